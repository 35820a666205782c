package android.os;

public final class SystemProperties {
    private SystemProperties() {}

    public static String get(String name, String absent) {
        return System.getenv().getOrDefault(name, absent);
    }
}
