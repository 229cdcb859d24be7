<?xml version="1.0" encoding="UTF-8"?>
<!-- SPDX-License-Identifier: GPL-3.0-or-later -->
<gresources>
  <gresource prefix="/wordgrid/tv">
    <file>tv.css</file>
    <file preprocess="xml-stripblanks">racks-page.ui</file>
    <file preprocess="xml-stripblanks">tv-console.ui</file>
    <file preprocess="xml-stripblanks">tv-table.ui</file>
    <file preprocess="xml-stripblanks">tv-welcome.ui</file>
    <file preprocess="xml-stripblanks">tv-window.ui</file>
  </gresource>
</gresources>
