#!/usr/bin/env bash
# What was written for a release, or stored by one, still works. The folders beside this script are
# never edited. Usage: compatibility.sh LIFE
release=$(realpath "$(dirname "$0")/1.0")
current_headers=$(realpath "$(dirname "$0")/../../rules/include")
source "$(dirname "$0")/../support/window.sh"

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

# Each line of this file is a command, and the next is what it printed. Fields may be added.
cp -r "$release"/stored/. .
fields() { sed 's/[][{}]/,/g' | tr , '\n' | sed 's/^ *//' | sort -u; }
while read -r -a command && read -r printed; do
    now=$("$life" "${command[@]}" 2>&1)
    same "$(comm -23 <(fields <<<"$printed") <(xargs -d '\n' <<<"$now" | fields))" ''
done <"$release/commands.txt"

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
