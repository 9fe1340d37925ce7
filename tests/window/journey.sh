#!/usr/bin/env bash
# A player's journey through a real window, judged by the files that it saves.
# Usage: journey.sh LIFE MODULE
source "$(dirname "$0")/../support/window.sh"
launch Untitled

# Clear, draw ten cells in one jump of the pointer, retrace some, and erase two.
run edit.clear
drag 1 -5 0 4 0
drag 1 0 0 -3 0
drag 3 3 0 4 0
eventually has_title '\*Untitled'
key ctrl+s
name board
eventually has_title board.rle
row='#CXRLE Pos=-5,0 x = 8, y = 1, rule = B3/S23:T96,60 8o!'
same "$(saved)" "$row"

# Step, run, paint while running, and restore.
run play.step
same "$(saved)" '#CXRLE Pos=-4,-1 Gen=1 x = 6, y = 3, rule = B3/S23:T96,60 6o$6o$6o!'
key space
has_run() { [[ $(saved) =~ Gen=([2-9]|[0-9][0-9]) ]]; }
eventually has_run
drag 1 30 20 31 20
run play.restore
same "$(saved)" "$row"

# Switch rule, and paint two species.
run QuadLife
eventually has_saved QuadLife
key 3
click $(at 3 0)
run tool.next_state
click $(at 4 0)
quad='#CXRLE Pos=-5,0 x = 10, y = 1, rule = QuadLife:T96,60 8ACD!'
same "$(saved)" "$quad"
key ctrl+z
contains "$(saved)" '8AC!'
key ctrl+y
cp board.rle copy.rle

# Resize by the menu and by the dialog.
key alt+g Return
contains "$(saved)" 'QuadLife:T16,16 8ACD!'
key ctrl+shift+g 6 Tab 5 Tab Right Return
contains "$(saved)" 'QuadLife:P6,5 6A!'
eventually grep -q '4 cells no longer fit' errors

# A failed load leaves the board; a good one gets a tab.
printf 'x = 1, y = 1\no?!\n' >bad.rle
key ctrl+o
name bad.rle
eventually grep -q 'bad.rle:2: ' errors
contains "$(saved)" 'QuadLife:P6,5 6A!'
key ctrl+o
name copy.rle
eventually has_title copy.rle
key ctrl+Tab
eventually has_title board.rle
key ctrl+w
eventually has_title copy.rle

# Save As asks before it overwrites.
key ctrl+shift+s
name board.rle
key Escape
contains "$(<board.rle)" 'P6,5'
key Return Tab Return
eventually has_title board.rle
contains "$(saved)" 'QuadLife:T96,60 8AC!'

# life.ini applies live, and only the key that changed.
printf '[grid]\nwidth = 40\n' >life.ini
eventually has_saved 'QuadLife:T40,60'

# A module that is dropped in appears in the menu.
mkdir -p .local/share/life/rules
cp "$2" .local/share/life/rules/
pick_drift() { run Drift && key Escape && has_saved Drift; }
eventually pick_drift

# A rule can be typed.
key ctrl+r
name 23/36
eventually has_saved B36/S23

# A rule from the template is built and played, and so is each save that compiles.
run rule.new
name Mine
eventually has_saved 'rule = Mine'
eventually test -s opened
echo 'oops' >>"$(<opened)"
eventually grep -q '^Mine.c:.*error' errors
sed -i 's/"Mine"/"Better"/; $d' "$(<opened)"
eventually has_saved 'rule = Better:T40,60 9o'

# Go to Round takes a glider further than tiles could.
saved >/dev/null
printf 'bo$2bo$3o!\n' >glider.rle
key ctrl+o
name glider.rle
eventually has_title glider.rle
key ctrl+g
name 4e12
key ctrl+s
eventually grep -q 'Pos=1000000000000,1000000000000 Gen=4000000000000' glider.rle

# Quitting with an unsaved edit asks, and Save saves.
key ctrl+Delete
eventually has_title '\*glider.rle'
key ctrl+q
key Return
await_end
contains "$(<glider.rle)" 'x = 0, y = 0'
