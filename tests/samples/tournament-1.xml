<?xml version="1.0" encoding="UTF-8"?>
<tournament format="1">
  <options language="sv" words="normal"/>
  <entrant name="Ada"/>
  <entrant name="Åsa &amp; &lt;Bo&gt;"/>
  <entrant name="Computer 5" bot="master"/>
  <entrant name="Computer 2" bot="easy"/>
  <entrant name="Robin"/>
  <result pairing="1" winner="4" first-score="9" second-score="17"/>
  <result pairing="5" winner="2" first-score="12" second-score="3" conceded="yes"/>
</tournament>
