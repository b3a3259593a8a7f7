<?xml version="1.0" encoding="utf-8"?>
<!-- As numbers, because Debian's build tools are too old to know them all by name. -->
<resources>
    <!-- Every CONFIG_ flag of ActivityInfo, up to Android 17. -->
    <integer name="every_config_change">0xd800ffff</integer>
    <!-- LAYOUT_IN_DISPLAY_CUTOUT_MODE_ALWAYS -->
    <integer name="always_around_cutouts">3</integer>
</resources>
