package android.view.accessibility;

import android.graphics.Rect;
import android.view.View;
import java.util.ArrayList;
import java.util.List;
import rig.Rig;

public final class AccessibilityNodeInfo {
    public static final class RangeInfo {
        private final float current;

        private RangeInfo(float current) {
            this.current = current;
        }

        public static RangeInfo obtain(int type, float least, float most, float current) {
            return new RangeInfo(current);
        }
    }

    private final int id;
    private final List<Integer> children = new ArrayList<>();
    private CharSequence kind;
    private CharSequence words;
    private Object state;
    private int actions;
    private Rect bounds;
    private boolean isFocusable;

    private AccessibilityNodeInfo(int id) {
        this.id = id;
    }

    public static AccessibilityNodeInfo obtain(View root, int id) {
        return new AccessibilityNodeInfo(id);
    }

    public boolean isFocusable() {
        return isFocusable;
    }

    /** For the rig alone. */
    public List<Integer> children() {
        return children;
    }

    /** As reader.py reads it. */
    @Override
    public String toString() {
        return id + " " + kind + " " + Rig.quote(words) + " " + state + " " + actions + " " +
            bounds.flattenToString();
    }

    public void addChild(View root, int child) {
        children.add(child);
    }

    public void addAction(int action) {
        actions |= action;
    }

    public void setClassName(CharSequence name) {
        kind = name;
    }

    public void setContentDescription(CharSequence text) {
        words = text;
    }

    public void setChecked(boolean isChecked) {
        state = isChecked;
    }

    public void setRangeInfo(RangeInfo range) {
        state = range.current;
    }

    public void setBoundsInScreen(Rect rect) {
        bounds = rect;
    }

    public void setPackageName(CharSequence name) {}

    public void setParent(View parent) {}

    public void setLiveRegion(int mode) {}

    public void setAccessibilityFocused(boolean value) {}

    public void setCheckable(boolean value) {}

    public void setEditable(boolean value) {}

    public void setEnabled(boolean value) {}

    public void setFocusable(boolean value) {
        isFocusable = value;
    }

    public void setFocused(boolean value) {}

    public void setPassword(boolean value) {}

    public void setScrollable(boolean value) {}

    public void setSelected(boolean value) {}

    public void setVisibleToUser(boolean value) {}
}
