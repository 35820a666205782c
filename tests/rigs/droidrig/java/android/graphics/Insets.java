package android.graphics;

public final class Insets {
    public static final Insets NONE = new Insets(0, 0, 0, 0);

    public final int left;
    public final int top;
    public final int right;
    public final int bottom;

    private Insets(int left, int top, int right, int bottom) {
        this.left = left;
        this.top = top;
        this.right = right;
        this.bottom = bottom;
    }

    public static Insets of(int left, int top, int right, int bottom) {
        return new Insets(left, top, right, bottom);
    }

    public static Insets max(Insets one, Insets other) {
        int left = Math.max(one.left, other.left);
        int top = Math.max(one.top, other.top);
        int right = Math.max(one.right, other.right);
        int bottom = Math.max(one.bottom, other.bottom);
        return of(left, top, right, bottom);
    }
}
