package android.app;

import android.content.Context;

public final class Application extends Context {}
