<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.twenty48.game</id>
  <name>2048</name>
  <summary@XML_LANG@>@listing-summary@</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p@XML_LANG@>@listing-full@</p>
  </description>
  <launchable type="desktop-id">twenty48.desktop</launchable>
  <provides>
    <binary>twenty48</binary>
    <mediatype>application/x-twenty48</mediatype>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <control>touch</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="@VERSION@" date="@DATE@"/>
  </releases>
</component>
