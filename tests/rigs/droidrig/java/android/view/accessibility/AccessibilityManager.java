package android.view.accessibility;

import java.util.List;
import rig.Rig;

/**
 * The property "accessibility" names the service that is on: "talkback", "television" for TalkBack
 * without a touch screen, or "passwords" for one that reads nothing aloud.
 */
public final class AccessibilityManager {
    private static final int FEEDBACK_SPOKEN = 1;

    private static boolean isAnyOf(String... services) {
        return List.of(services).contains(Rig.get("accessibility"));
    }

    public boolean isEnabled() {
        return isAnyOf("talkback", "television", "passwords");
    }

    public boolean isTouchExplorationEnabled() {
        return isAnyOf("talkback");
    }

    public List<Object> getEnabledAccessibilityServiceList(int feedback) {
        boolean isListed = (feedback & FEEDBACK_SPOKEN) != 0 && isAnyOf("talkback", "television");
        return isListed ? List.of(new Object()) : List.of();
    }
}
