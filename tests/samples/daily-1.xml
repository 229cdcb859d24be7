<?xml version="1.0" encoding="UTF-8"?>
<daily format="1">
  <grid date="2026-12-22" language="en" outcome="resigned" score="3" rival-score="5"/>
  <grid date="2026-12-23" language="en" outcome="lost" score="10" rival-score="16"/>
  <grid date="2026-12-24" language="sv" outcome="won" score="15" rival-score="11"/>
</daily>
