<?xml version="1.0" encoding="utf-8"?>
<!-- Debian's description of Android stops at API 29. This adds the one later attribute that the manifest uses. -->
<resources>
    <attr name="enableOnBackInvokedCallback" format="boolean" />
    <public type="attr" name="enableOnBackInvokedCallback" id="0x0101066c" />
</resources>
