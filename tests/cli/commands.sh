#!/usr/bin/env bash
# The command line from outside. Usage: commands.sh LIFE
source "$(dirname "$0")/../support/script.sh"
life=$1
unset DISPLAY
printf 'x = 3, y = 3\nbo$2bo$3o!\n' >glider.rle

# life text plays the ten-cell row whatever life.ini says.
printf '[grid]\nwidth = 5\nheight = 4\n[simulation]\nrule = QuadLife\n' >life.ini
same "$("$life" text -g 0 | sed -n '8p;18,$p')" \
    $'...XXXXXXXXXX...\nRounds: 0\nDead cells: 0\nOldest living cell (in rounds): 0'
same "$("$life" text -g 2 | grep -E '^(Dead|Oldest)' | grep -oE '[0-9]+' | xargs)" '0 0 2 1 22 2'
same "$(printf '\n\nq\n\n' | "$life" text)" "$("$life" text -g 2)"
same "$("$life" text glider.rle </dev/null | head -n 5 | xargs)" '....... ....... ...X... ....X.. ..XXX..'

# A flag beats the file, and the file beats life.ini.
same "$("$life" run glider.rle -g 4 --json --stats)" \
    '{"rule": "Life", "generation": 4, "population": 5, "states": [5], "bounds": {"x": 1, "y": 1, "width": 3, "height": 3}, "births": 8, "deaths": 8, "oldest": 4}'
contains "$("$life" run glider.rle --rule quadlife --grid 8x6 --edges dead -o -)" 'QuadLife:P8,6'
contains "$("$life" run --random 100% -o -)" 'x = 5, y = 4, rule = QuadLife:T5,4'
contains "$("$life" run --json)" '"bounds": null'
contains "$("$life" config --json --threads 3)" '"rule": "QuadLife", "speed": 15, "threads": 3'
contains "$("$life" config)" "; From $(pwd -P)/life.ini"
contains "$("$life" rules)" '4 species'
rm life.ini

# A GIF's size is in its bytes 6 to 9, and a PNG opens as the pattern that it shows.
gif_size() { "$life" run glider.rle -o a.gif "$@" >/dev/null && od -An -tu2 -j6 -N4 a.gif | xargs; }
same "$(gif_size -g 40 --every 4 --cell-size 2)" '32 32'
same "$(gif_size -g 40 --every 4 --cell-size 5 --follow --grid-lines)" '36 36'
same "$(gif_size -g 1000 --loop --cell-size 1)" "$(gif_size -g 4 --follow --cell-size 1)"
exits 2 '--loop needs -o with a .gif' "$life" run glider.rle --loop -o a.png
exits 2 'from 1 to 64' "$life" run glider.rle --cell-size 0 -o a.png
"$life" run glider.rle -g 9 --cell-size 3 -o a.png >/dev/null
same "$("$life" run - -o - <a.png)" "$("$life" run glider.rle -g 9 -o -)"

soup() { "$life" run --random 0.4 -o - "$@"; }
seeded=$(soup --seed 7)
same "$(soup --seed 7 | "$life" run - -o -)" "$seeded"
[[ $(soup --seed 8) != "$seeded" ]] || fail 'two seeds give the same soup'
[[ $(soup) != "$(soup)" ]] || fail 'two soups without a seed are the same'
contains "$("$life" run glider.rle -g 1e15 --json)" '"x": 250000000000000'

exits 1 'gone.rle: cannot open it' "$life" run gone.rle
exits 1 'life text' "$life"
exits 1 'memory_mb' "$life" run --grid 1000000x1000000 --random 0.4
exits 1 'unbounded' "$life" run --random 0.4 --engine hashlife
printf '[simulation]\nrule = Nonesuch\n' >odd.ini
exits 1 'odd.ini:2: ' "$life" run --config odd.ini --random 1
echo '3o!' >own.rle
exits 1 '--csv needs one of its own' "$life" run own.rle --csv ./own.rle
same "$(<own.rle)" '3o!'
exits 1 'leave out ":T20,20"' "$life" run own.rle --rule B3/S23:T20,20
exits 1 'from 1 to 500' "$life" run own.rle --rule R501,C0,M1,S34..58,B34..45,NM
exits 2 'the nearest is "run"' "$life" rn
exits 2 '--json takes no value' "$life" run --json=1
exits 2 'unknown option --gen' "$life" run --gen 3
exits 2 'unknown option --fast' "$life" run --fast
exits 2 '--generations must be' "$life" run -g -1
exits 2 '--stats does not go with life text' "$life" text --stats
exits 2 'HashLife cannot count' "$life" run --stats --engine hashlife

exits 1 '--csv needs one of its own' "$life" run glider.rle --csv own.rle -o ./own.rle
exits 1 'too large to print' "$life" text - -g 0 <<<'o9000$9000bo!'
exits 2 'only one of --json, -o - and --csv -' "$life" run glider.rle --json -o -
exits 2 'either a file or --random' "$life" run glider.rle --random 0.4
exits 1 'cannot write to standard output' sh -c '"$0" config >/dev/full' "$life"

# The figures of this run differ, so that a field cannot pass with the value of its neighbour.
printf '#CXRLE Pos=20,-30\nx = 10, y = 1\n10o!\n' >row.rle
same "$("$life" run row.rle -g 3 --stats --json)" \
    '{"rule": "Life", "generation": 3, "population": 40, "states": [40], "bounds": {"x": 20, "y": -33, "width": 10, "height": 7}, "births": 52, "deaths": 22, "oldest": 3}'
same "$("$life" run row.rle -g 3 --stats)" 'Rule:        Life
Grid:        unbounded
Generation:  3
Population:  40
Bounds:      10 × 7 at x 20, y -33
Births:      52
Deaths:      22
Oldest cell: 3'
contains "$("$life" identify - <<<'3o9b2o$12bo!' | tr -s ' ')" $'\n 1 Block xs4_33'

# A search's sample is a soup that any command opens, and its root stays text in a table.
contains "$("$life" search --root '=a' --soups 3 --csv - | grep xs4_33)" ",Block,\"Still life, 4 cells\",'=a0,"
longest=$("$life" search --root a --soups 9 --symmetry C2_4 | grep -A 1 'Settles at' | tail -n 1 | tr -s ' ')
contains "$("$life" identify --soup "${longest##* }" --symmetry C2_4)" "settles at round${longest% *},"

exits 1 nowhere/a.csv timeout 30 "$life" search --soups 1e9 --csv nowhere/a.csv
exits 0 'larger than the grid' "$life" run --soup a0 --grid 9

# Ctrl-C prints what it has, even if the signal comes twice, as it does from `timeout`.
env --default-signal=INT "$life" search --soups 1e9 --json >found &
is_searching() { (($(ls /proc/$!/task | wc -l) > 1)); }
eventually is_searching
for _ in {1..50}; do kill -INT $! 2>/dev/null || true; done
wait $! || true
contains "$(<found)" '"longest": ['

# JSON keeps its layout.
same "$("$life" identify - --json <<<'3o9b2o$12bo!')" \
    '{"kind": "settles", "generation": 1, "census": {"xp2_7": 1, "xs4_33": 1}}'
same "$("$life" rules --json | sed 's/ "description.*"}/}/' | sed -n '1,2p;$p')" \
    $'{"rules": [\n  {"name": "Life",},\n]}'
same "$("$life" config --json | sed -n '1,2p;$p')" '{"file": null,
 "grid": {"width": 96, "height": 60, "edges": "wrap"},
 "colors": {"background": "auto", "cell": "auto", "grid": "auto"}}'

# Controls and stray bytes in names and files come out as text.
odd=$'a\e[31m\xc2\x9b\xe9'
shown='a\x1b[31m\x9bé'
mkdir "$odd"
printf '@TABLE\nn_states:3\nneighborhood:Moore\n@NAMES\n1 a\e[2Jb\n' | tee "$odd/Odd.rule" >"$odd/$odd.rule"
printf '[grid]\n\e[2J = 1\n[simulation]\nrule = "a\e\\"\n' >"$odd/life.ini"
play_odd() { "$life" run - --rules-dir "$odd" "$@" <<<$'x = 1, y = 1, rule = Odd\nA!'; }
contains "$(play_odd)" '  a\x1b[2Jb '
contains "$(play_odd --csv -)" ',a\x1b[2Jb,'
contains "$("$life" rules --rules-dir "$odd")" $'\n'"$shown "
contains "$("$life" rules --rules-dir "$odd")" "$shown"$'\n'
contains "$("$life" config --config "$odd/life.ini" 2>&1)" "$shown/life.ini:2: unknown key \"\\x1b[2J\""
contains "$("$life" config --config "$odd/life.ini" 2>&1)" "$shown/life.ini"$'\n'
contains "$("$life" config --config "$odd/life.ini" 2>&1)" 'rule = a\x1b\'
contains "$("$life" config --config "$odd/life.ini" --json 2>&1)" 'a\u001b[31m\u009b\u00e9/life.ini"'
contains "$("$life" config --config "$odd/life.ini" --json 2>&1)" '"rule": "a\u001b\\"'
exits 1 "$shown.rle: cannot open it" "$life" run "$odd.rle"
exits 1 'cannot hold control characters' "$life" run --rules-dir "$odd" --rule "$odd" -o -
exits 2 "unexpected argument \"$shown\"" "$life" rules "$odd"

# On a terminal a long run shows progress, and Ctrl-C stops it before it writes anything.
mkfifo keys
env --default-signal=INT script -qefc \
    "'$life' run --grid 8192 --random 0.4 -g 1e12 -o late.rle" terminal.log <keys >/dev/null &
exec 3>keys
eventually grep -qs 'Ctrl-C stops' terminal.log
printf '\3' >&3
status=0
wait $! || status=$?
same "$status" 130
[[ ! -e late.rle ]] || fail 'an interrupted run wrote its output'

# --weights shares out a soup's states, and many levels are summed up.
soup=("$life" run --grid 8 --edges wrap --random 1)
contains "$("${soup[@]}" --rule QuadLife --weights 0,0,3 --json)" '"states": [0, 0, 64, 0]'
exits 1 'live states of Life end at 1' "${soup[@]}" --rule Life --weights 1,2
for bad in 0,0 1, 256 -1 1x ''; do
    exits 2 '--weights must be' "${soup[@]}" --weights "$bad"
done
exits 2 '--weights needs --random' "$life" run --weights 1
contains "$(printf 'x=3,y=1,rule=Lenia\nB.E!' | "$life" run -)" 'Levels:      2 to 5, mean 3.5'
