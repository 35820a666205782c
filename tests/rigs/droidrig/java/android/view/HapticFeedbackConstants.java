package android.view;

public final class HapticFeedbackConstants {
    public static final int CONTEXT_CLICK = 6;
    public static final int TEXT_HANDLE_MOVE = 9;
    public static final int REJECT = 17;

    private HapticFeedbackConstants() {}

    /** The level from which a constant exists. The three above each end a level's range. */
    static int apiLevelOf(int constant) {
        if (constant <= CONTEXT_CLICK) {
            return 23;
        }
        if (constant <= TEXT_HANDLE_MOVE) {
            return 27;
        }
        return constant <= REJECT ? 30 : 34;
    }
}
