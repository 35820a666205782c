package android.content;

import java.util.Map;
import java.util.TreeMap;

public final class Intent {
    private final String action;
    private final Map<String, Object> extras = new TreeMap<>();
    private String type;

    public Intent(String action) {
        this.action = action;
    }

    public static Intent createChooser(Intent target, CharSequence title) {
        Intent chooser = new Intent("android.intent.action.CHOOSER");
        chooser.extras.put("android.intent.extra.INTENT", target);
        if (title != null) {
            chooser.extras.put("android.intent.extra.TITLE", title);
        }
        return chooser;
    }

    public Intent setType(String type) {
        this.type = type;
        return this;
    }

    public Intent putExtra(String name, String value) {
        extras.put(name, value);
        return this;
    }

    /** As JSON, for the rig to read. */
    @Override
    public String toString() {
        StringBuilder json = new StringBuilder("{\"action\": " + toJson(action));
        json.append(", \"type\": ").append(toJson(type));
        extras.forEach((name, value) -> json.append(", " + toJson(name) + ": " + toJson(value)));
        return json + "}";
    }

    private static String toJson(Object value) {
        if (!(value instanceof CharSequence)) {
            return String.valueOf(value);
        }
        String text = value.toString().replace("\\", "\\\\").replace("\"", "\\\"");
        return '"' + text.replace("\n", "\\n") + '"';
    }
}
