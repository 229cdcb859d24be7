<?xml version="1.0" encoding="UTF-8"?>
<room format="1" code="KXM47" locked="on" active="2026-01-01T19:30:00Z" matches="2" match="games/sample.wordgrid">
  <device id="5c0e91ab" kind="shared" host="on" token-sha256="5947d7c33d783f94b3b4c1a96ebc8991ed28f1b069b71e03376cba8caa98a720"/>
  <name device="5c0e91ab" text="Åsa"/>
  <name device="5c0e91ab" text="Bo &amp; Co"/>
  <device id="77d20c14" kind="main" token-sha256="5d0b193317e951a7444b9bd4c632e0f1793fcbdfad115ae4caeba4f7ae39cca5"/>
  <lobby game="crossword"/>
  <option key="language" value="sv"/>
  <option key="words" value="normal"/>
  <option key="open-racks" value="off"/>
  <seat name="Åsa" device="5c0e91ab" wins="1"/>
  <seat name="Bo &amp; Co" device="5c0e91ab" wins="0"/>
</room>
