package android.view;

import rig.Rig;

public final class Window {
    private static final int FLAG_KEEP_SCREEN_ON = 0x80;

    private final View decorView = new View();
    private final WindowInsetsController insetsController = new SystemBars();

    public View getDecorView() {
        return decorView;
    }

    public void setFlags(int flags, int mask) {
        Rig.requireMainThread("Window.setFlags");
        if (mask != FLAG_KEEP_SCREEN_ON) {
            throw Rig.misuse("other flags of the window were changed");
        }
        Rig.report("awake " + ((flags & mask) != 0));
    }

    public WindowInsetsController getInsetsController() {
        Rig.requireApi(30, "Window.getInsetsController");
        return insetsController;
    }
}
