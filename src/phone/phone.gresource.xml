<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/wordgrid/phone">
    <file>index.html</file>
  </gresource>
</gresources>
