<?xml version="1.0" encoding="UTF-8"?>
<!-- SPDX-License-Identifier: GPL-3.0-or-later -->
<gresources>
  <gresource prefix="/wordgrid/play">
    <file>play.css</file>
    <file preprocess="xml-stripblanks">dock.ui</file>
    <file preprocess="xml-stripblanks">move-log.ui</file>
    <file preprocess="xml-stripblanks">play-header.ui</file>
    <file preprocess="xml-stripblanks">play-page.ui</file>
    <file preprocess="xml-stripblanks">player-card.ui</file>
    <file preprocess="xml-stripblanks">prompt-view.ui</file>
    <file preprocess="xml-stripblanks">result-view.ui</file>
    <file preprocess="xml-stripblanks">reader-view.ui</file>
    <file preprocess="xml-stripblanks">rule-card.ui</file>
    <file preprocess="xml-stripblanks">unseen-view.ui</file>
  </gresource>
  <gresource prefix="/wordgrid/icons/scalable/status">
    <file>wg-bag-symbolic.svg</file>
    <file>wg-flame-symbolic.svg</file>
  </gresource>
</gresources>
