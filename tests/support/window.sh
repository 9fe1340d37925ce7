# Sourced by the window tests: a display of their own, and ways to play.
source "$(dirname "${BASH_SOURCE[0]}")/script.sh"
life=$1

Xvfb -displayfd 3 -screen 0 1280x800x24 -noreset 3>display >/dev/null 2>&1 &
server=$!
eventually test -s display
export DISPLAY=:$(<display)
mkdir bin
printf '#!/bin/sh\necho "$1" >opened\n' >bin/xdg-open
chmod +x bin/xdg-open

has_title() { xdotool search --all --pid "$app" --name "^$1 - Life\$" >window 2>/dev/null; }
key() { xdotool key "$@"; }
click() { xdotool mousemove "$1" "$2" click "${3:-1}"; }
name() { xdotool type "$1" && key Return; }

# Runs a command by its name, or a rule or a pattern by what it is called.
run() { key ctrl+k && name "$1"; }

# The 96 x 60 grid is drawn at 10 pixels a cell, with cell (0, 0) at this pixel.
at() { echo $((493 + 10 * $1)) $((429 + 10 * $2)); }
drag() { xdotool mousemove $(at "$2" "$3") mousedown "$1" mousemove $(at "$4" "$5") mouseup "$1"; }

# Saves in place, and gives the file on one line.
saved() {
    rm -f board.rle
    key ctrl+s
    eventually test -e board.rle
    grep -v '^#C ' board.rle | xargs
}
has_saved() { [[ $(saved) == *"$1"* ]]; }

# launch TITLE [ARGS]
launch() {
    PATH=$scratch/bin:$PATH "$life" "${@:2}" 2>>errors &
    app=$!
    eventually has_title "$1"
    xdotool windowfocus --sync "$(<window)"
}

is_gone() { ! kill -0 "$app" 2>/dev/null; }
await_end() {
    eventually is_gone
    wait "$app" || fail "the window ended badly: $(<errors)"
}
