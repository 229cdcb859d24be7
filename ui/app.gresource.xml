<?xml version="1.0" encoding="UTF-8"?>
<!-- SPDX-License-Identifier: GPL-3.0-or-later -->
<gresources>
  <gresource prefix="/wordgrid">
    <file>style.css</file>
    <file preprocess="xml-stripblanks">lists/house-group.ui</file>
    <file preprocess="xml-stripblanks">lists/house-page.ui</file>
    <file preprocess="xml-stripblanks">lists/import-row.ui</file>
    <file preprocess="xml-stripblanks">lists/list-page.ui</file>
    <file preprocess="xml-stripblanks">lists/lists-page.ui</file>
    <file preprocess="xml-stripblanks">room/invitation.ui</file>
    <file preprocess="xml-stripblanks">room/room-page.ui</file>
    <file>statistics/statistics.css</file>
    <file preprocess="xml-stripblanks">statistics/figure-card.ui</file>
    <file preprocess="xml-stripblanks">statistics/figures-view.ui</file>
    <file preprocess="xml-stripblanks">statistics/statistics-page.ui</file>
    <file preprocess="xml-stripblanks">wg-bracket-view.ui</file>
    <file preprocess="xml-stripblanks">wg-checker-page.ui</file>
    <file preprocess="xml-stripblanks">wg-continue-row.ui</file>
    <file preprocess="xml-stripblanks">wg-credits-page.ui</file>
    <file preprocess="xml-stripblanks">wg-daily-card.ui</file>
    <file preprocess="xml-stripblanks">wg-entry-form.ui</file>
    <file preprocess="xml-stripblanks">wg-game-card.ui</file>
    <file preprocess="xml-stripblanks">wg-license-page.ui</file>
    <file preprocess="xml-stripblanks">wg-loading-page.ui</file>
    <file preprocess="xml-stripblanks">wg-lobby-page.ui</file>
    <file preprocess="xml-stripblanks">wg-main-menu.ui</file>
    <file preprocess="xml-stripblanks">wg-page.ui</file>
    <file preprocess="xml-stripblanks">wg-pairing-card.ui</file>
    <file preprocess="xml-stripblanks">wg-position-row.ui</file>
    <file preprocess="xml-stripblanks">wg-preferences-page.ui</file>
    <file preprocess="xml-stripblanks">wg-seat-card.ui</file>
    <file preprocess="xml-stripblanks">wg-seat-list.ui</file>
    <file preprocess="xml-stripblanks">wg-shortcuts-page.ui</file>
    <file preprocess="xml-stripblanks">wg-start-page.ui</file>
    <file preprocess="xml-stripblanks">wg-tournament-card.ui</file>
    <file preprocess="xml-stripblanks">wg-tournament-page.ui</file>
    <file preprocess="xml-stripblanks">wg-window.ui</file>
  </gresource>
  <gresource prefix="/wordgrid/icons/scalable/actions">
    <file alias="wg-coin-symbolic.svg">icons/wg-coin-symbolic.svg</file>
    <file alias="wg-computer-symbolic.svg">icons/wg-computer-symbolic.svg</file>
    <file alias="wg-person-symbolic.svg">icons/wg-person-symbolic.svg</file>
    <file alias="wg-put-away-symbolic.svg">icons/wg-put-away-symbolic.svg</file>
    <file alias="wg-statistics-symbolic.svg">icons/wg-statistics-symbolic.svg</file>
  </gresource>
</gresources>
