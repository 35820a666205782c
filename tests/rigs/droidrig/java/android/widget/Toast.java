package android.widget;

import android.content.Context;
import rig.Rig;

public final class Toast {
    private final CharSequence text;

    private Toast(CharSequence text) {
        this.text = text;
    }

    public static Toast makeText(Context context, CharSequence text, int duration) {
        Rig.requireLooper("Toast.makeText");
        return new Toast(text);
    }

    public void show() {
        Rig.report("toast " + text);
    }
}
