package android.view;

import android.os.IBinder;
import rig.Rig;

public final class View {
    public static final int SYSTEM_UI_FLAG_LIGHT_NAVIGATION_BAR = 0x10;
    public static final int SYSTEM_UI_FLAG_LIGHT_STATUS_BAR = 0x2000;

    /** A view is attached at its window's first layout, which comes after onResume. */
    private static boolean isAttached() {
        return Rig.get("view").equals("attached");
    }

    public IBinder getWindowToken() {
        return null;
    }

    public WindowInsets getRootWindowInsets() {
        return isAttached() ? new WindowInsets() : null;
    }

    public void setSystemUiVisibility(int flags) {
        Rig.requireMainThread("View.setSystemUiVisibility");
        boolean isStatusBarLight = (flags & SYSTEM_UI_FLAG_LIGHT_STATUS_BAR) != 0;
        boolean isNavigationBarLight = (flags & SYSTEM_UI_FLAG_LIGHT_NAVIGATION_BAR) != 0;
        SystemBars.report(isStatusBarLight, isNavigationBarLight, "setSystemUiVisibility");
    }

    public boolean performHapticFeedback(int kind) {
        Rig.requireMainThread("View.performHapticFeedback");
        Rig.requireApi(HapticFeedbackConstants.apiLevelOf(kind), "Haptic feedback " + kind);
        if (isAttached()) {
            Rig.report("haptic " + kind);
        }
        return isAttached();
    }
}
