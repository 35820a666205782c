package android.app;

import android.content.ActivityNotFoundException;
import android.content.Context;
import android.content.Intent;
import android.view.Window;
import android.view.WindowManager;
import rig.Rig;

public class Activity extends Context {
    private static final Application application = new Application();

    private final Window window = new Window();

    public Application getApplication() {
        return application;
    }

    public Window getWindow() {
        return window;
    }

    public WindowManager getWindowManager() {
        return new WindowManager() {};
    }

    /** It throws while the property "other-apps" is "none". */
    public void startActivity(Intent intent) {
        Rig.report("intent " + intent);
        if (Rig.get("other-apps").equals("none")) {
            throw new ActivityNotFoundException("No Activity found to handle the Intent");
        }
    }

    public void finish() {
        Rig.report("leave finish");
    }

    public boolean moveTaskToBack(boolean nonRoot) {
        Rig.report("leave moveTaskToBack");
        return true;
    }
}
