package android.view;

/** Part of Android's Generic.kcm, in which Enter, Tab and Space are characters too. */
public final class KeyCharacterMap {
    private static final int KEYCODE_A = 29;
    private static final int KEYCODE_Z = 54;
    private static final int KEYCODE_TAB = 61;
    private static final int KEYCODE_SPACE = 62;
    private static final int KEYCODE_ENTER = 66;
    private static final int KEYCODE_NUMPAD_ENTER = 160;
    private static final int META_SHIFT = 0x1;
    private static final int META_CTRL_ALT_OR_META = 0x1000 | 0x2 | 0x10000;
    private static final int FULL = 4;

    public static int getDeadChar(int accent, int base) {
        return 0;
    }

    public int get(int code, int metaState) {
        if ((metaState & META_CTRL_ALT_OR_META) != 0) {
            return 0;
        }
        if (code >= KEYCODE_A && code <= KEYCODE_Z) {
            return ((metaState & META_SHIFT) != 0 ? 'A' : 'a') + code - KEYCODE_A;
        }
        if (code == KEYCODE_ENTER || code == KEYCODE_NUMPAD_ENTER) {
            return '\n';
        }
        if (code == KEYCODE_TAB) {
            return '\t';
        }
        return code == KEYCODE_SPACE ? ' ' : 0;
    }

    public int getKeyboardType() {
        return FULL;
    }
}
