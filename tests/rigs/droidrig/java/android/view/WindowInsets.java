package android.view;

import android.graphics.Insets;
import java.util.Arrays;
import rig.Rig;

/** The property "insets.BIT" holds the four edges for that bit of WindowInsets.Type. */
public final class WindowInsets {
    private static final int SYSTEM_GESTURES = 16;

    public Insets getInsets(int types) {
        Rig.requireApi(30, "WindowInsets.getInsets");
        Insets widest = Insets.NONE;
        for (int rest = types; rest != 0; rest &= rest - 1) {
            widest = Insets.max(widest, ofType(Integer.lowestOneBit(rest)));
        }
        return widest;
    }

    public Insets getSystemGestureInsets() {
        Rig.requireApi(29, "WindowInsets.getSystemGestureInsets");
        return ofType(SYSTEM_GESTURES);
    }

    private static Insets ofType(int type) {
        String property = Rig.get("insets." + type);
        if (property.isEmpty()) {
            return Insets.NONE;
        }
        int[] edges = Arrays.stream(property.split(",")).mapToInt(Integer::parseInt).toArray();
        return Insets.of(edges[0], edges[1], edges[2], edges[3]);
    }
}
