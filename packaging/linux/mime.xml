<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-twenty48">
    <comment@XML_LANG@>@listing-file-kind@</comment>
    <sub-class-of type="text/plain"/>
    <icon name="twenty48"/>
    <glob pattern="*.2048"/>
  </mime-type>
</mime-info>
