package android.view.accessibility;

import android.os.Bundle;

public abstract class AccessibilityNodeProvider {
    public static final int HOST_VIEW_ID = -1;

    public AccessibilityNodeInfo createAccessibilityNodeInfo(int node) {
        return null;
    }

    public AccessibilityNodeInfo findFocus(int kind) {
        return null;
    }

    public boolean performAction(int node, int action, Bundle arguments) {
        return false;
    }
}
