package rig;

import android.os.Looper;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** What the framework's classes know of the phone, and their way to report to the rig. */
public final class Rig {
    public static final int API_LEVEL = Integer.parseInt(System.getenv("ro.build.version.sdk"));

    private static final Map<String, String> properties = new ConcurrentHashMap<>();

    private Rig() {}

    /** The host calls this first, on the main thread. */
    static void start() {
        Looper.prepareMainLooper();
        // Android ends the process for an exception on any thread, even one that is only detaching.
        Thread.setDefaultUncaughtExceptionHandler((thread, exception) -> {
            report("fatal uncaught " + exception);
            Runtime.getRuntime().halt(10);
        });
    }

    static void set(String name, String value) {
        properties.put(name, value);
    }

    /** Empty if it has not been set. */
    public static String get(String name) {
        return properties.getOrDefault(name, "");
    }

    public static native void report(String line);

    /** The descriptor of the open file, or a negative number. */
    public static native int openFile(String path, boolean isForWriting);

    public static native boolean closeFile(int descriptor);

    /** Any text as one word of a report. */
    public static String quote(CharSequence text) {
        return URLEncoder.encode(String.valueOf(text), StandardCharsets.UTF_8);
    }

    /** A misuse fails the check, even if the game catches the exception. */
    public static RuntimeException misuse(String what) {
        report("misuse " + what);
        return new RuntimeException(what);
    }

    public static void requireApi(int level, String method) {
        if (API_LEVEL < level) {
            throw misuse(method + " needs API " + level + ", and this is " + API_LEVEL);
        }
    }

    public static void requireMainThread(String method) {
        if (Looper.myLooper() != Looper.getMainLooper()) {
            throw misuse(method + " was not called on the main thread");
        }
    }

    /** Android makes a Handler for the calling thread there, which needs a looper. */
    public static void requireLooper(String method) {
        if (Looper.myLooper() == null) {
            throw misuse(method + " was called on a thread without a looper");
        }
    }
}
