package android.view;

import rig.Rig;

public interface WindowManager {
    default WindowMetrics getCurrentWindowMetrics() {
        Rig.requireApi(30, "WindowManager.getCurrentWindowMetrics");
        return new WindowMetrics();
    }
}
