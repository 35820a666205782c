<?xml version="1.0" encoding="utf-8"?>
<!-- Debian's description of Android stops at API 29. This adds a later attribute that the manifest uses,
     and lets configChanges be a number, since some of its bits have no name there. -->
<resources>
    <attr name="enableOnBackInvokedCallback" format="boolean" />
    <public type="attr" name="enableOnBackInvokedCallback" id="0x0101066c" />
    <attr name="configChanges" format="integer" />
    <public type="attr" name="configChanges" id="0x0101001f" />
</resources>
