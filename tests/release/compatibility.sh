#!/usr/bin/env bash
# What was written for a release, or stored by one, still works. The folders beside this script are
# never edited. Usage: compatibility.sh LIFE
releases=$(realpath "$(dirname "$0")")
current_headers=$(realpath "$(dirname "$0")/../../rules/include")
source "$(dirname "$0")/../support/window.sh"

# Each line of a release's list is a command, and the next is what it printed. Fields may be added.
fields() { sed 's/[][{}]/,/g' | tr , '\n' | sed 's/^ *//' | sort -u; }
repeat_commands() {
    while read -r -a command && read -r printed; do
        now=$("$life" "${command[@]}" 2>&1)
        same "$(comm -23 <(fields <<<"$printed") <(xargs -d '\n' <<<"$now" | fields))" ''
    done <"$release/commands.txt"
}

release=$releases/1.0

# A module works as it was compiled then, and its source still compiles now.
mkdir rules
echo 'there is only one' >rules/reason.txt
for headers in "$release/include" "$current_headers"; do
    cc -O2 -Wno-psabi -shared -fPIC -I "$headers" "$release/toolkit.c" -o toolkit.so
    contains "$("$life" rules check toolkit.so)" 'own vector kernel'
    cc -O2 -Wno-psabi -shared -fPIC -I "$headers" "$release/module.c" -o rules/relay.so
    contains "$("$life" rules check rules/relay.so)" kernel
    same "$(printf 'x = 2, y = 1, rule = Relay/1\nAB!' |
        "$life" run - --rules-dir rules -g 101 --csv - | sed -n '1p; $p' | xargs)" \
        'generation,population,births,deaths,oldest,Tick,Tock 101,2,101,101,2,1,1'
    exits 1 'there is only one' "$life" run --rules-dir rules --rule Relay/2 --random 1
done

cp -r "$release"/stored/. .
repeat_commands

# Work that was left by a crash comes back, and so does the list of recent files.
mkdir -p .local
cp -r "$release/state" .local/
launch Untitled
key Return
eventually has_title '\*board.rle'
same "$(saved)" '#CXRLE Pos=-2,1 Gen=7 #N Pair #O A player x = 3, y = 1, rule = QuadLife:T40,30 ABD!'
key alt+f r Right g Return
eventually has_title glider.cells
key ctrl+q
await_end

release=$releases/1.1
rm -r .local
cp -r "$release"/stored/. .

# Its commands play its modules: as they were compiled then, with and without loops that are vector
# code, and compiled now.
export LIFE_RULES_PATH=$scratch/rules
play_modules() {
    for module in "$release"/modules/*.c; do
        cc "$@" -shared -fPIC "$module" -o "rules/$(basename "$module" .c).so"
    done
    rm -f Mine.c Copy.c
    repeat_commands
}
play_modules -O2 -I "$release/include"
play_modules -O0 -I "$release/include"
diff -rq "$release/include" "$current_headers" >/dev/null || play_modules -O2 -I "$current_headers"

# Both tabs of a crashed window come back, in a window of the size that was left. So does a folder
# that was added to the library.
mkdir .local
cp -r "$release"/{state,share} .local/
touch -d '1 hour ago' .local/state/life/autosave/*2/board.rle
launch Untitled
contains "$(xdotool getwindowgeometry "$(<window)")" 900x700
key Return
eventually has_title '\*board.rle'
same "$(saved)" "$(grep -v '^#C ' "$release"/state/life/autosave/*1/board.rle | xargs)"
key ctrl+w
eventually has_title '\*Untitled'
key ctrl+s
name recovered
eventually has_title recovered.rle
cmp recovered.rle "$release"/state/life/autosave/*2/board.rle
key p
name Heirloom
eventually has_title heirloom.rle
key ctrl+q
await_end
