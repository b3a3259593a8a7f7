<?xml version="1.0" encoding="utf-8"?>
<resources>
    <color name="ink">#161A23</color>
    <color name="amber">#FFB648</color>

    <style name="Theme" parent="android:Theme.DeviceDefault.NoActionBar">
        <item name="android:windowBackground">@color/ink</item>
        <item name="android:colorAccent">@color/amber</item>
        <item name="android:statusBarColor">@android:color/transparent</item>
        <item name="android:navigationBarColor">@android:color/transparent</item>
        <item name="android:windowLayoutInDisplayCutoutMode">@integer/always_around_cutouts</item>
    </style>
</resources>
