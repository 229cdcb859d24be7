<?xml version="1.0" encoding="UTF-8"?>
<house-words format="1" use="on">
  <add word="MUMIN"/>
  <add word="ÖFRE"/>
  <ban word="DUM"/>
</house-words>
