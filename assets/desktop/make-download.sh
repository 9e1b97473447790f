#!/usr/bin/env bash
# Turn what build.spec made into the file that a player downloads, and print its path:
#   assets/desktop/make-download.sh linux|windows|macos [DIST]
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
dist=$(cd "${2:-dist}" && pwd)
version=$(cd "$here/../.." && python3 -c "from game.version import VERSION; print(VERSION)")
stem=$dist/last-marble-$version

case ${1:-} in
linux)
    download=$stem-linux-$(uname -m).tar.xz
    tar --create --xz --owner=0 --group=0 --numeric-owner --file "$download" -C "$dist" last-marble
    ;;
windows)
    # On Linux, whose NSIS has the 64-bit stubs that the Windows one lacks.
    download=$stem-windows-setup.exe
    makensis -V2 -WX -DVERSION="$version" -DFOLDER="$dist/last-marble" -DOUT="$download" \
        "$here/installer.nsi" >&2
    ;;
macos)
    [ "$(uname -m)" = arm64 ] && chip=apple-silicon || chip=intel
    download=$stem-macos-14-$chip.dmg
    contents=$(mktemp -d)
    trap 'rm -rf "$contents"' EXIT
    ditto "$dist/Last Marble.app" "$contents/Last Marble.app"
    ln -s /Applications "$contents/Applications"
    hdiutil create -volname "Last Marble" -srcfolder "$contents" -format ULFO -ov "$download" >&2
    ;;
*)
    echo "Name a system: linux, windows or macos." >&2
    exit 2
    ;;
esac
echo "$download"
