#!/usr/bin/env bash
# Rewind, selections, the clipboard, the library and exports, in a real window. Usage: lab.sh LIFE
source "$(dirname "$0")/../support/window.sh"
board() { printf '#CXRLE Pos=%s x = %s, y = %s, rule = B3/S23:T96,60 %s' "$@"; }
clipboard_has() { [[ $(xclip -selection clipboard -o 2>/dev/null) == *"$1"* ]]; }

board $'0,0\n' 3 3 $'\nbo$2bo$3o!\n' | sed 's/^ //' >board.rle
launch board.rle board.rle
key f

# Back and the timeline; painting in the past branches, and undo brings the future back.
key n n n n n n n n n b
same "$(saved)" "$(board '2,2 Gen=8' 3 3 'bo$2bo$3o!')"
click 38 754
same "$(saved)" "$(board 0,0 3 3 'bo$2bo$3o!')"
click $(at 0 0)
contains "$(saved)" '2o$2bo$3o!'
key ctrl+z
click 905 754
contains "$(saved)" 'Gen=9'
key r

# Select, drag, nudge, turn and flip.
key s
drag 1 0 0 2 2
drag 1 1 1 11 1
key Down period
same "$(saved)" "$(board 10,1 3 3 'o$obo$2o!')"
key x
contains "$(saved)" '2bo$obo$b2o!'

# Cut gives other programs RLE, and theirs floats until it is placed.
key ctrl+x
eventually clipboard_has '2bo$obo$b2o!'
contains "$(saved)" 'x = 0, y = 0'
printf 'x = 5, y = 1\n5o!\n' | xclip -selection clipboard 2>/dev/null
eventually clipboard_has '5o!'
key ctrl+v period
contains "$(saved)" 'x = 0, y = 0'
click $(at -10 0)
eventually has_saved "$(board -10,-2 1 5 'o$o$o$o$o!')"
key ctrl+z Escape d

# Shift draws a straight line, whichever way the pointer went.
xdotool keydown shift mousemove $(at 0 0) mousedown 1 mousemove $(at 5 9) mousemove $(at 3 0) \
    mouseup 1 keyup shift
same "$(saved)" "$(board 0,0 4 1 '4o!')"

# A pattern from the library is placed, and one of the user's own is opened whole.
key ctrl+Delete p
name pentadecathlon
click $(at 0 0)
is_placed() { saved >/dev/null && "$life" identify board.rle | grep -q xp15_4r4z4r4; }
eventually is_placed
mkdir -p .local/share/life/patterns
printf '#N Zigzag\nx = 3, y = 1\nobo!\n' >.local/share/life/patterns/mine.rle
key p
xdotool type zigzag
key shift+Tab shift+Tab Return
eventually has_title mine.rle

# Search finds a command.
run 'picture png'
key Return
name shot
eventually test -s .local/share/life/patterns/shot.png
key ctrl+q
await_end
