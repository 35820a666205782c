<?xml version="1.0" encoding="utf-8"?>
<!-- `scripts/package android` adds the version, the API levels, and the link to the game's page. -->
<manifest xmlns:android="http://schemas.android.com/apk/res/android" package="org.twenty48.game">

    <!-- Vulkan is used where it works, and OpenGL ES 3 elsewhere. -->
    <uses-feature android:glEsVersion="0x00030000" android:required="true" />
    <uses-feature android:name="android.hardware.touchscreen" android:required="false" />
    <uses-feature android:name="android.hardware.gamepad" android:required="false" />
    <uses-feature android:name="android.software.leanback" android:required="false" />

    <!-- enableOnBackInvokedCallback: without it, Back closes the app and never reaches the game.
         extractNativeLibs: lets the library be compressed, to a third of its size.
         hasFragileUserData: uninstalling asks whether to keep the saved games. -->
    <application
        android:appCategory="game"
        android:banner="@drawable/banner"
        android:enableOnBackInvokedCallback="false"
        android:extractNativeLibs="true"
        android:hasFragileUserData="true"
        android:icon="@mipmap/icon"
        android:isGame="true"
        android:label="2048"
        android:theme="@style/Game">

        <!-- Bevy starts only once in a process, so nothing may make a second activity:
             hence the launch mode, and every change of configuration that Android has a bit for. -->
        <activity
            android:name="org.twenty48.game.GameActivity"
            android:configChanges="0xd000ffff"
            android:exported="true"
            android:launchMode="singleTask">
            <meta-data android:name="android.app.lib_name" android:value="twenty48" />
            <meta-data android:name="android.app.func_name" android:value="twenty48_on_create" />
            <intent-filter>
                <action android:name="android.intent.action.MAIN" />
                <category android:name="android.intent.category.LEANBACK_LAUNCHER" />
            </intent-filter>
            <intent-filter>
                <action android:name="android.intent.action.SEND" />
                <category android:name="android.intent.category.DEFAULT" />
                <data android:mimeType="text/plain" />
                <data android:mimeType="application/json" />
                <data android:mimeType="application/octet-stream" />
                <data android:mimeType="application/x-twenty48" />
            </intent-filter>
            <!-- Android knows no type for a .2048 file, and the address of a file seldom has its name. -->
            <intent-filter>
                <action android:name="android.intent.action.VIEW" />
                <category android:name="android.intent.category.DEFAULT" />
                <data android:scheme="content" />
                <data android:mimeType="application/octet-stream" />
                <data android:mimeType="application/x-twenty48" />
            </intent-filter>
            <!--LINK-->
        </activity>

        <!-- Icons on home screens point to this name, and would vanish with it.
             NativeActivity reads its meta-data from whichever name started it. -->
        <activity-alias
            android:name="android.app.NativeActivity"
            android:exported="true"
            android:targetActivity="org.twenty48.game.GameActivity">
            <meta-data android:name="android.app.lib_name" android:value="twenty48" />
            <meta-data android:name="android.app.func_name" android:value="twenty48_on_create" />
            <intent-filter>
                <action android:name="android.intent.action.MAIN" />
                <category android:name="android.intent.category.LAUNCHER" />
            </intent-filter>
        </activity-alias>

        <!-- Another app can read only a picture that the player has shared with it. -->
        <provider
            android:name="org.twenty48.game.PictureProvider"
            android:authorities="org.twenty48.game.pictures"
            android:exported="false"
            android:grantUriPermissions="true" />
    </application>
</manifest>
