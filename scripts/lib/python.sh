# shellcheck shell=bash
# Source this file, after packages.sh and target.sh, for `lint_python` and `lint_gdscript`.

PYTHON_TOOLS=$VOXPAD_CACHE/python-tools

# lint_python FILE...
# Runs ruff and mypy, which it installs in $PYTHON_TOOLS with the packages that our Python imports.
lint_python() {
    if [[ ! -x $PYTHON_TOOLS/bin/mypy ]]; then
        python3 -c 'import ensurepip' 2>/dev/null || need_packages python3-venv
        python3 -m venv "$PYTHON_TOOLS"
        "$PYTHON_TOOLS/bin/pip" install --quiet --disable-pip-version-check 'PyYAML~=6.0' types-PyYAML 'ruff<1' 'mypy<3'
    fi
    "$PYTHON_TOOLS/bin/ruff" check --quiet --no-cache "$@"
    "$PYTHON_TOOLS/bin/mypy" --strict --no-error-summary --cache-dir "$PYTHON_TOOLS/mypy" "$@"
}

# lint_gdscript FOLDER
# Runs gdtoolkit's formatter and linter, which it installs in a folder beside $PYTHON_TOOLS.
lint_gdscript() {
    local tools=$VOXPAD_CACHE/gdtoolkit
    if [[ ! -x $tools/bin/gdlint ]]; then
        python3 -c 'import ensurepip' 2>/dev/null || need_packages python3-venv
        python3 -m venv "$tools"
        "$tools/bin/pip" install --quiet --disable-pip-version-check 'gdtoolkit~=4.5'
    fi
    "$tools/bin/gdformat" --check "$1"
    "$tools/bin/gdlint" "$1"
}
