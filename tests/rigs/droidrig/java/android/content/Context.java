package android.content;

import android.content.res.AssetManager;
import android.content.res.Resources;
import android.view.accessibility.AccessibilityManager;
import android.view.inputmethod.InputMethodManager;
import java.io.File;

public class Context {
    public static final String ACCESSIBILITY_SERVICE = "accessibility";
    public static final String CLIPBOARD_SERVICE = "clipboard";
    public static final String INPUT_METHOD_SERVICE = "input_method";

    private ClipboardManager clipboard;

    public AssetManager getAssets() {
        return new AssetManager();
    }

    public Resources getResources() {
        return new Resources();
    }

    public File getCacheDir() {
        File folder = new File("cache").getAbsoluteFile();
        folder.mkdir();
        return folder;
    }

    public String getPackageName() {
        return "org.twenty48.game";
    }

    public ContentResolver getContentResolver() {
        return new ContentResolver();
    }

    public synchronized Object getSystemService(String name) {
        if (name.equals(CLIPBOARD_SERVICE)) {
            if (clipboard == null) {
                clipboard = new ClipboardManager();
            }
            return clipboard;
        }
        if (name.equals(ACCESSIBILITY_SERVICE)) {
            return new AccessibilityManager();
        }
        return name.equals(INPUT_METHOD_SERVICE) ? new InputMethodManager() : null;
    }
}
