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
    <file>wg-flame-symbolic.svg</file>
  </gresource>
  <!-- It is in the first frame, where an SVG renderer would cost 7 MB. Made from wg-bag.svg by rsvg-convert. -->
  <gresource prefix="/wordgrid/icons">
    <file alias="16x16/actions/wg-bag-symbolic.symbolic.png">wg-bag-16.png</file>
    <file alias="32x32/actions/wg-bag-symbolic.symbolic.png">wg-bag-32.png</file>
  </gresource>
</gresources>
