<?xml version="1.0" encoding="UTF-8"?>
<!-- SPDX-License-Identifier: GPL-3.0-or-later -->
<gresources>
  <gresource prefix="/wordgrid/review">
    <file>review.css</file>
    <file preprocess="xml-stripblanks">lesson-view.ui</file>
    <file preprocess="xml-stripblanks">move-row.ui</file>
    <file preprocess="xml-stripblanks">review-page.ui</file>
  </gresource>
</gresources>
