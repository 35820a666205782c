<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.twenty48.game</id>
  <name>2048</name>
  <summary>Slide and merge tiles to reach 2048</summary>
  <summary xml:lang="zh_CN">滑动并合并方块，拼出 2048</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Slide the tiles, merge equal neighbours, and reach 2048, on boards from 3×3 to 8×8,
      by keyboard, mouse, touch or gamepad.
    </p>
    <p>
      Every move is saved, and any game can be undone, replayed or shared in a chat.
      There is a new daily game every day.
      An offline coach gives hints and shows where a game turned.
    </p>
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
