package rig;

import android.app.Activity;
import android.content.Intent;
import android.view.accessibility.AccessibilityNodeProvider;
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;

/** The calls that Android makes into the app's own Java classes. They come on the main thread. */
final class Commands {
    private static Intent firstIntent;
    private static Activity activity;

    private Commands() {}

    /**
     * As on Android, the app's classes have a loader of their own, which FindClass does not ask.
     */
    static Activity createActivity() throws IOException, ReflectiveOperationException {
        ClassLoader app = new URLClassLoader(new URL[] {new File("app.jar").toURI().toURL()});
        Class<?> type = app.loadClass(System.getenv("rig.activity"));
        activity = (Activity)type.getConstructor().newInstance();
        activity.setIntent(firstIntent);
        return activity;
    }

    /** The words are encoded as in an address. */
    static void run(String line) {
        List<String> words = Stream.of(line.split(" "))
                                 .map(word -> URLDecoder.decode(word, StandardCharsets.UTF_8))
                                 .toList();
        List<String> rest = words.subList(1, words.size());
        IntUnaryOperator number = index -> Integer.parseInt(rest.get(index));
        switch (words.get(0)) {
        case "intent":
            firstIntent = Intent.of(rest);
            break;
        case "onNewIntent":
            activity.deliver(Intent.of(rest));
            break;
        case "onActivityResult":
            Intent data = rest.size() > 2 ? Intent.of(rest.subList(2, rest.size())) : null;
            activity.deliver(number.applyAsInt(0), number.applyAsInt(1), data);
            break;
        case "read":
            read();
            break;
        case "act":
            provider().performAction(number.applyAsInt(0), number.applyAsInt(1), null);
            break;
        default:
            throw Rig.misuse("there is no command " + line);
        }
    }

    private static AccessibilityNodeProvider provider() {
        return activity.getWindow().getDecorView().getAccessibilityNodeProvider();
    }

    private static void read() {
        AccessibilityNodeProvider provider = provider();
        if (provider != null) {
            var window =
                provider.createAccessibilityNodeInfo(AccessibilityNodeProvider.HOST_VIEW_ID);
            if (window.isFocusable()) {
                throw Rig.misuse("TalkBack would read all the texts in a focusable window as one");
            }
            for (int child : window.children()) {
                Rig.report("node " + provider.createAccessibilityNodeInfo(child));
            }
        }
    }
}
