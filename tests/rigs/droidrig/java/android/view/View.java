package android.view;

import android.content.Context;
import android.os.IBinder;
import android.view.accessibility.AccessibilityManager;
import android.view.accessibility.AccessibilityNodeProvider;
import java.util.Arrays;
import rig.Rig;

public final class View {
    public static final int SYSTEM_UI_FLAG_LIGHT_NAVIGATION_BAR = 0x10;
    public static final int SYSTEM_UI_FLAG_LIGHT_STATUS_BAR = 0x2000;

    public static class AccessibilityDelegate {
        public AccessibilityNodeProvider getAccessibilityNodeProvider(View host) {
            return null;
        }
    }

    private AccessibilityDelegate delegate = new AccessibilityDelegate();

    /** A view is attached at its window's first layout, which comes after onResume. */
    private static boolean isAttached() {
        return Rig.get("view").equals("attached");
    }

    public Context getContext() {
        return new Context();
    }

    public void getLocationOnScreen(int[] location) {
        Arrays.fill(location, 0);
    }

    public void invalidate() {
        Rig.requireMainThread("View.invalidate");
    }

    public void setAccessibilityDelegate(AccessibilityDelegate delegate) {
        Rig.requireMainThread("View.setAccessibilityDelegate");
        this.delegate = delegate;
    }

    public AccessibilityNodeProvider getAccessibilityNodeProvider() {
        return delegate.getAccessibilityNodeProvider(this);
    }

    public void announceForAccessibility(CharSequence text) {
        Rig.requireMainThread("View.announceForAccessibility");
        if (new AccessibilityManager().isEnabled()) {
            Rig.report("speech " + Rig.quote(text));
        }
    }

    public ViewParent getParent() {
        return (child, event) -> {
            Rig.requireMainThread("ViewParent.requestSendAccessibilityEvent");
            if (!new AccessibilityManager().isEnabled()) {
                throw Rig.misuse("an event was sent with accessibility off");
            }
            // Android asks for the node of some events before it has returned.
            getAccessibilityNodeProvider().createAccessibilityNodeInfo(event.source());
            Rig.report("event " + event.getEventType() + " " + event.source());
            return true;
        };
    }

    public boolean isAttachedToWindow() {
        return isAttached();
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
