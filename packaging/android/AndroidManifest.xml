<?xml version="1.0" encoding="utf-8"?>
<!-- `scripts/package android` adds the version and the API levels. -->
<manifest xmlns:android="http://schemas.android.com/apk/res/android" package="org.twenty48.game">

    <uses-feature android:name="android.hardware.vulkan.version" android:version="0x400003" android:required="true" />
    <uses-feature android:name="android.hardware.touchscreen" android:required="false" />
    <uses-feature android:name="android.hardware.gamepad" android:required="false" />

    <!-- enableOnBackInvokedCallback: without it, Back closes the app and never reaches the game.
         extractNativeLibs: lets the library be compressed, to a third of its size. -->
    <application
        android:appCategory="game"
        android:enableOnBackInvokedCallback="false"
        android:extractNativeLibs="true"
        android:hasCode="false"
        android:icon="@mipmap/icon"
        android:label="2048"
        android:theme="@style/Game">

        <!-- Bevy starts only once in a process, so nothing may make a second activity:
             hence the launch mode, and every change of configuration. -->
        <activity
            android:name="android.app.NativeActivity"
            android:configChanges="colorMode|density|fontScale|keyboard|keyboardHidden|layoutDirection|locale|mcc|mnc|navigation|orientation|screenLayout|screenSize|smallestScreenSize|touchscreen|uiMode"
            android:exported="true"
            android:launchMode="singleTask">
            <meta-data android:name="android.app.lib_name" android:value="twenty48" />
            <intent-filter>
                <action android:name="android.intent.action.MAIN" />
                <category android:name="android.intent.category.LAUNCHER" />
            </intent-filter>
        </activity>
    </application>
</manifest>
