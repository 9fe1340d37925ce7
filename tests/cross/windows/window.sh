#!/usr/bin/env bash
# The Windows program under Wine, installed in a folder of its own. Usage: window.sh BUILD_FOLDER
tests=$(realpath "$(dirname "$0")/../..")
source "$tests/support/window.sh"
build=$1
export WINEPREFIX=$scratch/wine WINEDEBUG=-all WINEPATH=/usr/x86_64-w64-mingw32/lib LC_ALL=C.UTF-8
export WINEDLLOVERRIDES='mscoree,mshtml='
trap 'exec 2>/dev/null; wineserver -k || true; wineserver -w; kill -9 $(jobs -p) || true; rm -rf "$scratch"' EXIT
mkdir wine
wineserver -p
wineboot --init &>/dev/null

cmake --install "$build" --prefix "$scratch/Игра Жизнь" >/dev/null
life=$scratch/Игра\ Жизнь/bin/life.exe
rules=$(echo wine/drive_c/users/*/AppData/Roaming)/life/rules

# The terminal's commands.
printf '[grid]\nwidth = 97\n' >other.ini
contains "$(wine "$life" config --config other.ini)" 'width = 97'
contains "$(printf 'bo$2bo$3o!' | wine "$life" identify -)" xq4_153
contains "$(wine "$life" run "$tests/fuzz/seeds/a.zip" --json 2>/dev/null)" '"population": 3'
wine "$life" run --random 0.3 -o soup.png >/dev/null
same "$(head -c 4 soup.png | tail -c 3)" PNG

# Open the window, paint and save. Its frame takes room, so a cell has only 9 pixels.
at() { echo $((493 + 9 * $1)) $((438 + 9 * $2)); }
has_title() { xdotool search --name "^$1 - Life\$" >window 2>/dev/null; }
wine "$life" 2>>errors &
app=$!
eventually has_title Untitled
xdotool windowfocus --sync "$(<window)"
run edit.clear
drag 1 -5 0 4 0
eventually has_title '\*Untitled'
key ctrl+s
name board
eventually has_title board.rle
same "$(saved)" '#CXRLE Pos=-5,0 x = 10, y = 1, rule = B3/S23:T96,60 10o!'
key n
eventually has_saved '8o$8o$8o!'

# A DLL that is dropped into the rules folder is offered, and plays.
compile() { x86_64-w64-mingw32-gcc -O2 -shared -I "$tests/../rules/include" "$@"; }
compile "$tests/modules/drift.c" -o drift.dll
mkdir -p "$rules"
cp drift.dll "$rules"
pick_drift() { run Drift && key Escape && has_saved Drift; }
eventually pick_drift
cp board.rle before.rle
key n
eventually has_saved Gen=2
same "$(saved)" "$(wine "$life" run before.rle -g 1 -o - 2>/dev/null | grep -v '^#C ' | tr -d '\r' | xargs)"

# It can be overwritten while it is in play, and the game follows.
[[ $(wine "$life" run before.rle -g 9 --json) != *'"population": 0'* ]] || fail 'it dies anyway'
sed 's/return (cells.*/return 0 \&/' "$tests/modules/drift.c" >empty.c
compile empty.c -o drift.dll
cp drift.dll "$rules"
dies() { key n && has_saved 'x = 0, y = 0' || { key b && false; }; }
eventually dies

key ctrl+q
await_end
grep -q '^page ' wine/drive_c/users/*/AppData/Local/life/window.txt || fail 'nothing was remembered'
echo "Under Wine the window opens, paints, saves, and plays and reloads a DLL"
