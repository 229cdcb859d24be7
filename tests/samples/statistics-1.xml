<?xml version="1.0" encoding="UTF-8"?>
<statistics format="1">
  <result id="0b9f6c1e-52d4-4c57-9d0e-6a1f3c7e8a01" ended="2026-12-20T19:02:11+01:00" game="clash" language="en" player="Åsa" rival="normal" outcome="won" score="15" rounds="1" whole="yes" words="STONE:8 CAT:3"/>
  <result id="0b9f6c1e-52d4-4c57-9d0e-6a1f3c7e8a02" ended="2026-12-21T23:40:00+01:00" game="clash" language="sv" player="ÅSA" rival="people" outcome="lost" score="33" rounds="3" whole="yes" words="ÄPPLE:9"/>
  <result id="0b9f6c1e-52d4-4c57-9d0e-6a1f3c7e8a02" ended="2026-12-21T23:40:00+01:00" game="clash" language="sv" player="Robin" rival="people" outcome="won" score="45" rounds="3" whole="yes" words="KATTEN:10"/>
  <result id="0b9f6c1e-52d4-4c57-9d0e-6a1f3c7e8a03" ended="2026-12-22T08:15:30+01:00" game="crossword" language="en" player="" rival="casual" outcome="resigned" score="0" rounds="1" whole="no" words=""/>
</statistics>
