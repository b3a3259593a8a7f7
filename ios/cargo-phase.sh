#!/usr/bin/env bash
# Xcode's build phase: compiles the `voxpad` binary and makes it the app's executable.
set -euo pipefail
: "${PLATFORM_NAME:?Xcode runs this script. Use ios/build.sh.}"
cd "$(dirname "$0")/.."
# Xcode does not read the shell's profile. Apple's compilers come first, ahead of Homebrew's.
export PATH=${CARGO_HOME:-$HOME/.cargo}/bin:/usr/bin:$PATH:/opt/homebrew/bin
# shellcheck source=scripts/lib/target.sh
source scripts/lib/target.sh

case $PLATFORM_NAME in
iphoneos) triple=aarch64-apple-ios ;;
iphonesimulator) triple=aarch64-apple-ios-sim ;;
*)
    echo "error: voxpad does not build for $PLATFORM_NAME." >&2
    exit 1
    ;;
esac

# Build scripts run on the Mac, so they must not be linked against the phone's SDK.
unset SDKROOT LIBRARY_PATH
use_target "$triple"
cargo build --locked --bin voxpad --profile "${CARGO_PROFILE:?}" "${TARGET_FLAGS[@]}"

executable=${TARGET_BUILD_DIR:?}/${EXECUTABLE_PATH:?}
mkdir -p "$(dirname "$executable")"
install -m 755 "$CROSS_TARGET_DIR/$triple/$CARGO_PROFILE/voxpad" "$executable"
