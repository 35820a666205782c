package android.content;

import android.net.Uri;
import java.util.List;

public final class ClipData {
    public static final class Item {
        private final CharSequence text;

        private Item(CharSequence text) {
            this.text = text;
        }

        /** Null for an item that holds something else. */
        public CharSequence getText() {
            return text;
        }
    }

    private final List<Item> items;
    Uri uri;

    ClipData(CharSequence text) {
        items = List.of(new Item(text));
    }

    public static ClipData newPlainText(CharSequence label, CharSequence text) {
        return new ClipData(text);
    }

    public static ClipData newRawUri(CharSequence label, Uri uri) {
        ClipData clip = new ClipData(null);
        clip.uri = uri;
        return clip;
    }

    public Item getItemAt(int index) {
        return items.get(index);
    }
}
