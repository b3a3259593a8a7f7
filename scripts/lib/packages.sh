# shellcheck shell=bash
# Source this file for `need_packages`.

# need_packages NAME...
# Installs the Debian or Ubuntu packages that are missing. On other systems it only names them.
need_packages() {
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        echo "This needs your system's equivalents of these Debian packages: $*" >&2
        return 0
    fi

    local package missing=()
    for package in "$@"; do
        if [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null) != installed* ]]; then
            missing+=("$package")
        fi
    done
    [[ ${#missing[@]} -gt 0 ]] || return 0

    local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=600)
    [[ $(id -u) -eq 0 ]] || apt=(sudo "${apt[@]}")

    echo "Installing ${missing[*]}" >&2
    # apt waits for dpkg's lock, but not for those on its lists and downloads: hence the retries.
    local attempt
    for attempt in 1 2 3 4 5 6; do
        "${apt[@]}" update >&2 || echo "Going on with the package lists that apt already has." >&2
        "${apt[@]}" install -y --no-install-recommends "${missing[@]}" >&2 && return 0
        [[ $attempt -eq 6 ]] || sleep 10
    done
    echo "Could not install ${missing[*]}." >&2
    return 1
}
