<?xml version="1.0" encoding="UTF-8"?>
<!-- SPDX-License-Identifier: GPL-3.0-or-later -->
<gresources>
  <gresource prefix="/wordgrid">
    <file>style.css</file>
    <file preprocess="xml-stripblanks">wg-loading-page.ui</file>
    <file preprocess="xml-stripblanks">wg-main-menu.ui</file>
    <file preprocess="xml-stripblanks">wg-start-page.ui</file>
    <file preprocess="xml-stripblanks">wg-window.ui</file>
  </gresource>
</gresources>
