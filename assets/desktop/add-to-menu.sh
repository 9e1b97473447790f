#!/bin/sh
# Put Last Marble in this user's applications menu. Run it again after moving the folder.
set -eu

folder=$(dirname "$(readlink -f "$0")")
menu=${XDG_DATA_HOME:-$HOME/.local/share}/applications

# A desktop entry needs whole paths. Exec is unescaped twice: as a value, then as a command.
as_value() { sed 's/\\/\\\\/g'; }
program=$(printf %s "$folder/last-marble" | sed 's/["`$\\]/\\&/g; s/%/%%/g' | as_value)
icon=$(printf %s "$folder/last-marble.png" | as_value)

mkdir -p "$menu"
{
    grep -v -e '^Exec=' -e '^Icon=' "$folder/last-marble.desktop"
    printf 'Exec="%s"\nIcon=%s\n' "$program" "$icon"
} >"$menu/last-marble.desktop"
echo "Last Marble is in the menu. To take it out, delete $menu/last-marble.desktop"
