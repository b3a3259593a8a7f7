#!/usr/bin/env bash
# Checks the iOS project without a Mac: lints check.py, then runs it.
set -euo pipefail
cd "$(dirname "$0")"
# shellcheck source=scripts/lib/target.sh
source ../scripts/lib/target.sh
# shellcheck source=scripts/lib/packages.sh
source ../scripts/lib/packages.sh

tools=$VOXPAD_CACHE/ios-check
if [[ ! -x $tools/bin/mypy ]]; then
    python3 -c 'import ensurepip' 2>/dev/null || need_packages python3-venv
    python3 -m venv "$tools"
    "$tools/bin/pip" install --quiet --disable-pip-version-check 'PyYAML~=6.0' types-PyYAML 'ruff<1' 'mypy<3'
fi
"$tools/bin/ruff" check --quiet --no-cache check.py
"$tools/bin/mypy" --strict --no-error-summary --cache-dir "$tools/mypy" check.py
"$tools/bin/python" check.py
