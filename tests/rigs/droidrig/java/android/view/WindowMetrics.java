package android.view;

public final class WindowMetrics {
    public WindowInsets getWindowInsets() {
        return new WindowInsets();
    }
}
