package android.graphics;

public final class Rect {
    private final String edges;

    public Rect(int left, int top, int right, int bottom) {
        edges = left + " " + top + " " + right + " " + bottom;
    }

    public String flattenToString() {
        return edges;
    }
}
