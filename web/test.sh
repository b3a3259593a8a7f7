#!/usr/bin/env bash
# Builds the web app and drives it in Chromium as a phone. Arguments go to web/build.sh.
set -euo pipefail
cd "$(dirname "$0")/.."
# shellcheck source=scripts/lib/packages.sh
source scripts/lib/packages.sh
# shellcheck source=scripts/lib/target.sh
source scripts/lib/target.sh

need_packages chromium fonts-noto-cjk
command -v npm >/dev/null || need_packages nodejs npm
VOXPAD_SITE=$(web/build.sh "$@" | tail -n 1)
cargo build --locked --no-default-features --features cli --target-dir "$CARGO_TARGET_DIR/cli"
export VOXPAD_SITE VOXPAD_COMMAND=$CARGO_TARGET_DIR/cli/debug/voxpad
cd web/test
npm ci --silent
node --test --test-reporter=spec app.e2e.js
