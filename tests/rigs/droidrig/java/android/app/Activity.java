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
    private Intent intent;

    public Intent getIntent() {
        return intent;
    }

    public void setIntent(Intent intent) {
        this.intent = intent;
    }

    protected void onNewIntent(Intent intent) {}

    protected void onActivityResult(int request, int result, Intent data) {}

    /** For the rig alone. */
    public final void deliver(Intent intent) {
        onNewIntent(intent);
    }

    /** For the rig alone. */
    public final void deliver(int request, int result, Intent data) {
        onActivityResult(request, result, data);
    }

    public Application getApplication() {
        return application;
    }

    public Window getWindow() {
        return window;
    }

    public WindowManager getWindowManager() {
        return new WindowManager() {};
    }

    public void startActivity(Intent intent) {
        Rig.report("intent " + intent);
        requireOtherApps();
    }

    public void startActivityForResult(Intent intent, int request) {
        Rig.requireMainThread("Activity.startActivityForResult");
        requireOtherApps();
        Rig.report("picker " + request + " " + intent);
    }

    /** It throws while the property "other-apps" is "none". */
    private static void requireOtherApps() {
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
