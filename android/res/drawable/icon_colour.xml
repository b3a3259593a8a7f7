<?xml version="1.0" encoding="utf-8"?>
<!-- The paths of assets/icon.svg, scaled to fit the circle that every launcher shows. -->
<vector xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="108dp" android:height="108dp"
    android:viewportWidth="108" android:viewportHeight="108">
    <group android:pivotX="54" android:pivotY="54" android:scaleX="0.85" android:scaleY="0.85">
        <path android:fillColor="#56627F" android:pathData="M54 47L80 62L54 77L28 62Z" />
        <path android:fillColor="#3C465E" android:pathData="M28 62L54 77V84L28 69Z" />
        <path android:fillColor="#2B3347" android:pathData="M80 62L54 77V84L80 69Z" />
        <path android:fillColor="#333C52" android:pathData="M54 53.5L69.6 62.5L54 71.5L38.4 62.5Z" />
        <path android:fillColor="#FFB648" android:pathData="M54 24L71.3 34V54L54 64L36.7 54V34Z" />
        <path android:fillColor="#FFD98F" android:pathData="M54 24L71.3 34L54 44L36.7 34Z" />
        <path android:fillColor="#DB8724" android:pathData="M71.3 34L54 44V64L71.3 54Z" />
    </group>
</vector>
