#!/usr/bin/env bash
# Turns a compiled .wasm file into the site, as FOLDER/site, and prints that path.
set -euo pipefail
if [[ $# -ne 2 ]]; then
    echo "Usage: web/package.sh FILE.wasm FOLDER" >&2
    exit 2
fi
root=$(cd "$(dirname "$0")/.." && pwd)
# shellcheck source=scripts/lib/target.sh
source "$root/scripts/lib/target.sh"

# The tool reads only what its own version of the library wrote.
version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/^version = "\(.*\)"$/\1/p;}' "$root/Cargo.lock")
bindgen=wasm-bindgen
if [[ $(wasm-bindgen --version 2>/dev/null) != "wasm-bindgen $version" ]]; then
    tools=$VOXPAD_CACHE/wasm-bindgen-$version
    bindgen=$tools/bin/wasm-bindgen
    [[ -x $bindgen ]] || CARGO_TARGET_DIR=$CARGO_TARGET_DIR/tools \
        cargo install wasm-bindgen-cli --version "$version" --bin wasm-bindgen --root "$tools" >&2
fi

mkdir -p "$2"
folder=$(cd "$2" && pwd)
draft=$(mktemp -d "$folder/draft.XXXXXX")
trap 'rm -rf "$draft"' EXIT

"$bindgen" --target web --no-typescript --remove-name-section --remove-producers-section \
    --out-name voxpad --out-dir "$draft" "$1"
cd "$draft"
cp "$root"/web/{boot.js,style.css,manifest.webmanifest,icon-192.png,icon-512.png} "$root/assets/icon.svg" .
sed "s/@WASM_BYTES@/$(($(wc -c <voxpad_bg.wasm)))/" "$root/web/index.html" >index.html

digest() { openssl dgst -sha256 -binary | openssl base64 -A; }
files=$(find . -type f | LC_ALL=C sort | while read -r file; do
    printf '"%s": "sha256-%s", ' "$file" "$(digest <"$file")"
done)
build=$(cat - "$root/web/service-worker.js" <<<"$files" | digest)
sed -e "s|@VERSION@|$build|" -e "s|/\* @FILES@ \*/|$files|" "$root/web/service-worker.js" >service-worker.js

cd "$folder"
chmod 755 "$draft"
rm -rf site
mv "$draft" site
echo "$folder/site"
