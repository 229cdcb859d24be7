<?xml version="1.0" encoding="UTF-8"?>
<!-- SPDX-License-Identifier: GPL-3.0-or-later -->
<gresources>
  <gresource prefix="/wordgrid/widgets">
    <file preprocess="xml-stripblanks">board-view.ui</file>
    <file preprocess="xml-stripblanks">rack-view.ui</file>
  </gresource>
</gresources>
