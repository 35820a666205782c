<?xml version="1.0" encoding="utf-8"?>
<resources>
    <color name="indigo">#232842</color>
    <style name="Game" parent="@android:style/Theme.Material.NoActionBar">
        <item name="android:windowBackground">@color/indigo</item>
        <item name="android:statusBarColor">@color/indigo</item>
        <item name="android:navigationBarColor">@color/indigo</item>
    </style>
</resources>
