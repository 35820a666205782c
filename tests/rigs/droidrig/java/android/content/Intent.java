package android.content;

import android.net.Uri;
import android.os.Parcelable;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

public final class Intent {
    private static final int FLAG_GRANT_READ_URI_PERMISSION = 1;

    private final String action;
    private final Map<String, Object> extras = new TreeMap<>();
    private String type;
    private String category;
    private String data;
    private int flags;
    private ClipData clip;

    public Intent(String action) {
        this.action = action;
    }

    /**
     * For the rig alone. Each part is NAME=VALUE, for the action, the data, the flags or an extra.
     */
    public static Intent of(List<String> parts) {
        Map<String, String> values = new TreeMap<>();
        parts.stream()
            .map(part -> part.split("=", 2))
            .forEach(pair -> values.put(pair[0], pair[1]));
        Intent intent = new Intent(values.remove("action"));
        intent.data = values.remove("data");
        intent.flags = Integer.parseInt(values.getOrDefault("flags", "0"));
        // A chat's text may be styled, and so need not be a String.
        values.forEach((name, value)
                           -> intent.extras.put(name, name.endsWith(".STREAM")
                                                          ? Uri.parse(value)
                                                          : new StringBuilder(value)));
        return intent;
    }

    public static Intent createChooser(Intent target, CharSequence title) {
        Intent chooser = new Intent("android.intent.action.CHOOSER");
        chooser.extras.put("android.intent.extra.INTENT", target);
        if (title != null) {
            chooser.extras.put("android.intent.extra.TITLE", title);
        }
        if ((target.flags & FLAG_GRANT_READ_URI_PERMISSION) != 0 && target.clip != null) {
            chooser.extras.put("rig.readable", target.clip.uri);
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

    public Intent putExtra(String name, Parcelable value) {
        extras.put(name, value);
        return this;
    }

    public void setClipData(ClipData clip) {
        this.clip = clip;
    }

    public Intent addFlags(int flags) {
        this.flags |= flags;
        return this;
    }

    public Intent addCategory(String category) {
        this.category = category;
        return this;
    }

    public String getAction() {
        return action;
    }

    public String getDataString() {
        return data;
    }

    public int getFlags() {
        return flags;
    }

    public CharSequence getCharSequenceExtra(String name) {
        return (CharSequence)extras.get(name);
    }

    public Parcelable getParcelableExtra(String name) {
        return (Parcelable)extras.get(name);
    }

    /** As JSON, for the rig to read. */
    @Override
    public String toString() {
        StringBuilder json = new StringBuilder("{\"action\": " + toJson(action));
        json.append(", \"type\": ").append(toJson(type));
        json.append(", \"category\": ").append(toJson(category));
        extras.forEach((name, value) -> json.append(", " + toJson(name) + ": " + toJson(value)));
        return json + "}";
    }

    private static String toJson(Object value) {
        if (!(value instanceof CharSequence || value instanceof Uri)) {
            return String.valueOf(value);
        }
        String text = value.toString().replace("\\", "\\\\").replace("\"", "\\\"");
        return '"' + text.replace("\n", "\\n") + '"';
    }
}
