package android.app;

public final class NativeActivity extends Activity {}
