package android.view;

import rig.Rig;

/** Not one of Android's classes. It reports what the status and navigation bars are set for. */
final class SystemBars implements WindowInsetsController {
    private int appearance;

    static void report(boolean isStatusBarLight, boolean isNavigationBarLight, String method) {
        String status = isStatusBarLight ? "light" : "dark";
        String navigation = isNavigationBarLight ? "light" : "dark";
        Rig.report("bars " + status + " " + navigation + " " + method);
    }

    @Override
    public void setSystemBarsAppearance(int wanted, int mask) {
        Rig.requireMainThread("WindowInsetsController.setSystemBarsAppearance");
        appearance = (appearance & ~mask) | (wanted & mask);
        boolean isStatusBarLight = (appearance & APPEARANCE_LIGHT_STATUS_BARS) != 0;
        boolean isNavigationBarLight = (appearance & APPEARANCE_LIGHT_NAVIGATION_BARS) != 0;
        report(isStatusBarLight, isNavigationBarLight, "setSystemBarsAppearance");
    }
}
