package android.os;

public final class Looper {
    private static final ThreadLocal<Looper> own = new ThreadLocal<>();
    private static volatile Looper main;

    private Looper() {}

    public static void prepare() {
        if (own.get() != null) {
            throw new IllegalStateException("Only one Looper may be created per thread");
        }
        own.set(new Looper());
    }

    public static void prepareMainLooper() {
        prepare();
        main = own.get();
    }

    public static Looper myLooper() {
        return own.get();
    }

    public static Looper getMainLooper() {
        return main;
    }
}
