package android.content;

import android.content.res.AssetManager;
import android.view.inputmethod.InputMethodManager;

public class Context {
    public static final String CLIPBOARD_SERVICE = "clipboard";
    public static final String INPUT_METHOD_SERVICE = "input_method";

    private ClipboardManager clipboard;

    public AssetManager getAssets() {
        return new AssetManager();
    }

    public synchronized Object getSystemService(String name) {
        if (name.equals(CLIPBOARD_SERVICE)) {
            if (clipboard == null) {
                clipboard = new ClipboardManager();
            }
            return clipboard;
        }
        return name.equals(INPUT_METHOD_SERVICE) ? new InputMethodManager() : null;
    }
}
