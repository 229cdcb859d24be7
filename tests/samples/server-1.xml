<?xml version="1.0" encoding="UTF-8"?>
<server format="1" address="127.0.0.1" port="41234"/>
