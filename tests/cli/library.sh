#!/usr/bin/env bash
# What each bundled pattern's sentence claims is true. Usage: library.sh LIFE RULES_SOURCE_FOLDER
# A sentence needs at least one of the phrases in check_sentence, and no number outside them.
source "$(dirname "$0")/library_parts.sh"
source "$(dirname "$0")/../support/script.sh"
life=$1
rules=$2
N='([0-9]+)'
declare -A species=([Sky]=0 [Amber]=1 [Jade]=2 [Rose]=3)
declare -A direction=([-1,0]=left [1,0]=right [0,-1]=up [0,1]=down)

holds() { (($1)) || fail "$file: \"$phrase\" is wrong: $1 does not hold"; }
is() { [[ $1 == "$2" ]] || fail "$file: \"$phrase\" is wrong: got \"$1\", expected \"$2\""; }

# claim REGEX: strikes the phrase out of the sentence, if it is there. Its groups are a, b and c.
claim() {
    [[ $unchecked =~ $1 ]] || return 1
    phrase=${BASH_REMATCH[0]} a=${BASH_REMATCH[1]-} b=${BASH_REMATCH[2]-} c=${BASH_REMATCH[3]-}
    unchecked=${unchecked/"$phrase"/_}
}

# found KEY: that value in the identity, or 0.
found() { [[ $identity =~ \"$1\":\ \"?([^\",\}]*) ]] && echo "${BASH_REMATCH[1]}" || echo 0; }

# Only on demand, because it is slow for a pattern that grows for ever.
identify() { [[ $identity ]] || identity=$("$life" identify "$file" --json); }

# play ROUNDS: sets population, and states to the count of each state from 1 up.
play() {
    [[ $("$life" run "$file" -g "$1" --json) =~ \"population\":\ $N,\ \"states\":\ \[([^]]*) ]] ||
        fail "$file: cannot be played"
    population=${BASH_REMATCH[1]}
    read -ra states <<<"${BASH_REMATCH[2]//,/}"
}

# gains CELLS ROUNDS: the pattern grows at that steady rate once it has warmed up.
gains() {
    play $((10 * $2))
    local before=$population periods
    for periods in 1 2 7; do
        play $(((10 + periods) * $2))
        holds "$population == $before + $periods * $1"
    done
}

# copies ROUNDS: how many times the first picture appears in the later one.
copies() {
    "$life" run "$file" -o first.cells &>/dev/null
    "$life" run "$file" -g "$1" -o later.cells &>/dev/null
    awk '/^!/ { next }
         NR == FNR { rows++; for (x = 1; x <= length; x++) if (substr($0, x, 1) == "O") {
                         dx[++cells] = x - 1; dy[cells] = rows - 1 }
                     next }
         { later[++height] = $0 }
         END { for (y = 1; y <= height; y++) for (x = 1; x <= length(later[y]); x++) {
                   for (i = 1; i <= cells && substr(later[y + dy[i]], x + dx[i], 1) == "O";) i++
                   count += i > cells }
               print count + 0 }' first.cells later.cells
}

apgcode_in() { sed -n 's/^#C \(x[spq][0-9]*_[0-9a-z_]*\)$/\1/p' "$1"; }

check_identity() {
    if claim 'still life' || claim "(oscillator|spaceship) of period $N"; then
        identify
        is "$(found kind)" "${a:-still life}"
        is "$(found period)" "${b:-1}"
        phrase='the apgcode' code=$(found apgcode)
        ((${#code} < 64)) || code=
    fi
    is "$(apgcode_in "$file")" "$code"
    if claim "moves $N squares? ([a-z]+) each period"; then
        local dx=$(found dx) dy=$(found dy) distance=$a
        if [[ $b == diagonally ]]; then
            is "${dx#-},${dy#-}" "$a,$a"
        else
            holds "${dx#-} + ${dy#-} == $a"
            is "${direction[$((dx / a)),$((dy / a))]-}" "$b"
        fi
        if claim 'speed ([0-9]*)c/?([0-9]*)'; then
            holds "$distance * ${b:-1} == ${a:-1} * $(found period)"
        fi
    fi
}

check_fate() {
    claim "(settles|dies)( out)? at round $N" || return 0
    identify
    is "$(found kind) $(found generation)" "$a $c"
    if claim "([A-Z][a-z]+) wins with $N cells"; then
        play "$(found generation)"
        is "${states[${species[$a]}]}" "$b"
        unset "states[${species[$a]}]"
        for rival in "${states[@]}"; do holds "$rival < $b"; done
    fi
    while claim "$N (beehive|blinker|block|boat|glider|pentadecathlon|pond|ship)"; do
        is "$(found "$(apgcode_in "$rules/life/$b.rle")")" "$a"
    done
}

check_growth() {
    if claim "a glider every $N rounds"; then gains 5 "$a"; fi
    if claim "gains $N cells every $N rounds"; then gains "$a" "$b"; fi
    if claim "become $N by round $N"; then
        play "$b"
        is "$population" "$a"
    fi
    if claim "vanishes, but leaves a trace of $N squares by round $N"; then
        play "$b"
        is "$population ${states[1]}" "$a $a"
    fi
    if claim "$N copies of itself at round $N"; then
        is "$(copies "$b")" "$a"
        play 0
        local each=$population
        play "$b"
        holds "$population == $a * $each"
    fi
}

cells_at() { "$life" run "$file" -g "$1" -o - | sed '/^[#x]/d'; }

check_motion() {
    if claim "busy at round $N"; then
        [[ $(cells_at "$a") != "$(cells_at $((a + 2)))" ]] || fail "$file: it has come to rest"
    fi
    if claim 'keeps all its cells'; then
        play 0
        local before=${states[*]}
        play 500
        is "${states[*]}" "$before"
    fi
}

check_start() {
    play 0
    if claim "$N cells"; then is "$population" "$a"; fi
    if claim "$N species"; then is "$(printf '%s\n' "${states[@]}" | grep -cvx 0)" "$a"; fi
    if claim 'starts without ([A-Z][a-z]+)'; then is "${states[${species[$a]}]}" 0; fi
    if claim 'of equal size'; then
        for army in "${states[@]}"; do is "$army" "${states[0]}"; done
    fi
}

check_sentence() {
    local sentence unchecked identity= code= phrase='the apgcode'
    sentence=$(sed -n '/^#C /{ s///; s/\([0-9]\),\([0-9]\)/\1\2/g; p; q; }' "$file")
    unchecked=$sentence
    check_identity
    check_fate
    check_growth
    check_motion
    check_part
    check_reaction
    check_start
    [[ $unchecked != "$sentence" ]] || fail "$file: its sentence claims nothing that is checked"
    [[ ! " ${unchecked,,}" =~ [0-9]|\ (two|three|four|five|six|seven|eight|nine|ten)[^a-z] ]] ||
        fail "$file: a number is not checked in \"$unchecked\""
}

for file in "$rules"/*/*.rle; do
    grep -q '^#N .' "$file" || fail "$file: it has no name"
    check_sentence
    "$life" run "$file" --json >>played
done

(($(grep -c '"rule": "Life"' played) >= 40)) || fail 'fewer than 40 patterns for Life'
"$life" rules --json | grep -o '"name": "[^"]*"' | cut -d ' ' -f 2- >offered
while read -r rule; do
    grep -qF "\"rule\": $rule" played || fail "no pattern for $rule"
done <offered
