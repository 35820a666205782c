package android.view;

import rig.Rig;

public final class Window {
    private final View decorView = new View();
    private final WindowInsetsController insetsController = new SystemBars();

    public View getDecorView() {
        return decorView;
    }

    public WindowInsetsController getInsetsController() {
        Rig.requireApi(30, "Window.getInsetsController");
        return insetsController;
    }
}
