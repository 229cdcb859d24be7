<?xml version="1.0" encoding="UTF-8"?>
<word-list format="1" name="Glosor &amp; gåtor" language="sv" words="3" deals-grids="no"/>
