<?xml version="1.0" encoding="utf-8"?>
<!-- For themed icons, where only opacity counts. -->
<vector xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="108dp" android:height="108dp"
    android:viewportWidth="108" android:viewportHeight="108">
    <group android:pivotX="54" android:pivotY="54" android:scaleX="0.85" android:scaleY="0.85">
        <path android:fillColor="#FF000000" android:pathData="M54 24L71.3 34L54 44L36.7 34Z" />
        <path android:fillColor="#B3000000" android:pathData="M36.7 34L54 44V64L36.7 54Z" />
        <path android:fillColor="#73000000" android:pathData="M71.3 34L54 44V64L71.3 54Z" />
        <path android:fillColor="#B3000000" android:pathData="M28 62L54 77V84L28 69Z" />
        <path android:fillColor="#73000000" android:pathData="M80 62L54 77V84L80 69Z" />
        <path android:fillColor="#33000000" android:pathData="M28 62L39.3 55.5L54 64L68.7 55.5L80 62L54 77Z" />
    </group>
</vector>
