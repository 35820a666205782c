package rig;

import android.app.Activity;
import android.content.ContentProvider;
import android.content.Intent;
import android.net.Uri;
import android.view.accessibility.AccessibilityNodeProvider;
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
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
    private static Object create(String name) throws IOException, ReflectiveOperationException {
        ClassLoader app = new URLClassLoader(new URL[] {new File("app.jar").toURI().toURL()});
        return app.loadClass(name).getConstructor().newInstance();
    }

    static Activity createActivity() throws IOException, ReflectiveOperationException {
        activity = (Activity)create(System.getenv("rig.activity"));
        activity.setIntent(firstIntent);
        return activity;
    }

    /** The words are encoded as in an address. */
    static void run(String line) throws IOException, ReflectiveOperationException {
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
        case "fetch":
            fetch(rest.get(0), Uri.parse(rest.get(1)), Path.of(rest.get(2)));
            break;
        default:
            throw Rig.misuse("there is no command " + line);
        }
    }

    /** Does as an app that has been sent a file: asks what it is, and copies it. */
    private static void fetch(String providerClass, Uri uri, Path copy)
        throws IOException, ReflectiveOperationException {
        ContentProvider provider = (ContentProvider)create(providerClass);
        provider.onCreate();
        Rig.report("fetched " + provider.getType(uri));
        Rig.report("fetched " + provider.query(uri, null, null, null, null));
        Rig.report("fetched " +
                   provider.query(uri, new String[] {"_size", "_data"}, null, null, null));
        int descriptor = provider.openFile(uri, "r").getFd();
        Files.write(copy, Files.readAllBytes(Path.of("/proc/self/fd/" + descriptor)));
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
