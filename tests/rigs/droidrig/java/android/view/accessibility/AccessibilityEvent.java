package android.view.accessibility;

import android.view.View;

public final class AccessibilityEvent {
    private final int type;
    private int source;

    private AccessibilityEvent(int type) {
        this.type = type;
    }

    public static AccessibilityEvent obtain(int type) {
        return new AccessibilityEvent(type);
    }

    public int getEventType() {
        return type;
    }

    public void setSource(View root, int node) {
        source = node;
    }

    /** For the rig alone. */
    public int source() {
        return source;
    }

    public void setPackageName(CharSequence name) {}

    public void setContentChangeTypes(int types) {}

    public void setItemCount(int count) {}

    public void setCurrentItemIndex(int index) {}
}
