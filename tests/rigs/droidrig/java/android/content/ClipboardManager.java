package android.content;

import rig.Rig;

/** The property "clipboard" makes it hold an "image", or "refuse". */
public final class ClipboardManager {
    private static volatile ClipData clip;

    ClipboardManager() {
        if (Rig.API_LEVEL < 28) {
            Rig.requireLooper("getSystemService(CLIPBOARD_SERVICE)");
        }
    }

    public ClipData getPrimaryClip() {
        use("read");
        return Rig.get("clipboard").equals("image") ? new ClipData(null) : clip;
    }

    public void setPrimaryClip(ClipData data) {
        use("write");
        clip = data;
    }

    private static void use(String how) {
        Rig.report("clipboard " + how);
        if (Rig.get("clipboard").equals("refuse")) {
            throw new SecurityException("the clipboard refuses");
        }
    }
}
