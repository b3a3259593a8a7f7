#!/usr/bin/env bash
# Builds the iOS app on a Mac, and prints the path of voxpad.app as its last line.
# A device needs VOXPAD_TEAM, an Apple team ID. VOXPAD_BUNDLE_ID replaces the app's identifier.
set -euo pipefail
cd "$(dirname "$0")"
# shellcheck source=scripts/lib/target.sh
source ../scripts/lib/target.sh

fail() {
    echo "$2" >&2
    exit "$1"
}

case "$*" in
"" | simulator)
    sdk=iphonesimulator
    options=(-destination "generic/platform=iOS Simulator" CODE_SIGN_IDENTITY=-)
    ;;
device)
    [[ -n ${VOXPAD_TEAM:-} ]] || fail 2 "Set VOXPAD_TEAM to your Apple team ID, so that the app can be signed."
    sdk=iphoneos
    options=(-destination "generic/platform=iOS" -allowProvisioningUpdates "DEVELOPMENT_TEAM=$VOXPAD_TEAM")
    ;;
*) fail 2 "Usage: ios/build.sh [device|simulator]" ;;
esac
[[ -z ${VOXPAD_BUNDLE_ID:-} ]] || options+=("PRODUCT_BUNDLE_IDENTIFIER=$VOXPAD_BUNDLE_ID")

xcodebuild -version >/dev/null 2>&1 || fail 1 "The iOS app builds only on a Mac with Xcode."
command -v xcodegen >/dev/null || fail 1 "Install XcodeGen first: brew install xcodegen"

products=$CARGO_TARGET_DIR/xcode
xcodegen generate --spec project.yml >&2
xcodebuild -project voxpad.xcodeproj -scheme voxpad -configuration Release \
    -derivedDataPath "$products" "${options[@]}" build >&2
echo "$products/Build/Products/Release-$sdk/voxpad.app"
