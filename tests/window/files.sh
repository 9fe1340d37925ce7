#!/usr/bin/env bash
# Work that outlives a kill, and the other ways into and out of a window. Usage: files.sh LIFE
source "$(dirname "$0")/../support/window.sh"
autosaves=.local/state/life/autosave
is_autosaved() { grep -rqs -- "$1" $autosaves; }

# Two windows keep their work apart, and the one that is killed gets all its tabs back.
printf 'x = 0, y = 0, rule = QuadLife:K96*,60\n!\n' >board.rle
launch board.rle board.rle
victim=$app
key 2
drag 1 0 0 4 0
eventually is_autosaved '5B!'
run file.fork
drag 1 0 2 2 2
eventually is_autosaved '5B2$3B!'
launch Untitled
key ctrl+n
drag 1 0 0 6 0
eventually is_autosaved '7o!'
kill -9 $victim
wait $victim 2>/dev/null || true
key ctrl+q Tab Return
await_end
! is_autosaved '7o!' || fail 'work that was given up is still there'

launch Untitled
key Return
eventually has_title '\*Untitled'
key ctrl+s
name fork
eventually has_title fork.rle
contains "$(<fork.rle)" '5B2$3B!'
key ctrl+w
eventually has_title '\*board.rle'
same "$(saved)" '#CXRLE Pos=0,0 x = 5, y = 1, rule = QuadLife:K96*,60 5B!'
is_tidy() { [[ -z $(ls -A $autosaves) ]]; }
eventually is_tidy

# The name and comments can be edited.
key ctrl+shift+i
xdotool type Row
key Tab Tab
name 'x = 1'
xdotool type 'and more'
key Tab Return
saved >/dev/null
contains "$(<board.rle)" $'#N Row\n#C x = 1\n#C and more\n'

# A file whose rule is missing can be opened under this one, and is left alone.
printf 'x = 2, y = 1, rule = Nonesuch\nCX!\n' >odd.rle
key ctrl+o
name odd.rle
eventually grep -q 'odd.rle:1: no module offers the rule "Nonesuch"' errors
key Return
eventually has_title Untitled
key ctrl+s
name copy
eventually has_title copy.rle
contains "$(xargs <copy.rle)" 'QuadLife CA!'

# From the clipboard; and Ctrl+S asks for another name where the format would drop the rule.
printf '.O\n..O\nOOO\n' | xclip -selection clipboard 2>/dev/null
key ctrl+shift+o
eventually has_title Untitled
key ctrl+s
name ship.cells
eventually has_title ship.cells
key ctrl+r
name Seeds
eventually has_title '\*ship.cells'
save_as_offered() { key ctrl+s Return && has_title ship.rle; }
eventually save_as_offered
contains "$(<ship.rle)" 'B2/S'

# File > Recent has the latest first.
key alt+f r Right c Return
eventually has_title copy.rle

kill -9 $app
wait $app 2>/dev/null || true

# Told to end, hung up on or left without its display, it asks nothing, keeps the drawing that it has
# had no time to autosave, and leaves nothing else behind.
length=2
for ending in TERM HUP display; do
    rm -rf $autosaves
    launch Untitled
    key ctrl+n
    drag 1 0 0 $((++length - 1)) 0
    eventually has_title '\*Untitled'
    if [[ $ending == display ]]; then
        kill $server
        eventually is_gone
    else
        kill -$ending $app
        await_end
    fi
    same "$(tail -qn 1 $autosaves/*/board.rle)" "${length}o!"
    same "$(find . -name '.life-*')" ''
done
