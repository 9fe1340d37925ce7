# The claims of circuit parts, for library.sh. A set of cells is a file of sorted "x y" lines.

# Long enough for any of the reactions to end, and a multiple of each part's period.
AFTERWARDS=120

# advance ROUNDS: from the pattern on standard input to a set.
advance() { "$life" run - -g "$1" -o later.lif &>/dev/null && sed '/^#/d' later.lif | sort; }
move() { awk -v dx="$1" -v dy="$2" '{ print $1 + dx, $2 + dy }' | sort; }
code_of() { identity=$("$life" identify - --json <"$1") && found apgcode; }

# heading SET: "dx dy", if it is one glider.
heading() {
    local identity
    identity=$("$life" identify - --json <"$1")
    [[ $(found apgcode) == xq4_153 ]] && echo "$(found dx) $(found dy)"
}

# The device is what is there both before and after. All else that comes in must be one glider.
take_apart() {
    advance 0 <"$file" >before
    advance $AFTERWARDS <"$file" >after
    comm -12 before after >device
    comm -23 before after >input
    comm -13 before after >output
    read -r dx dy < <(heading input) || fail "$file: more than a glider is used up"
}

# follows ROUNDS CELLS: with a second glider that far behind, the device is left with so many cells.
follows() {
    local squares=$((($1 + 3) / 4))
    advance $((4 * squares - $1)) <input | move $((-squares * dx)) $((-squares * dy)) >second
    cat before second | advance $((2 * AFTERWARDS)) >after
    is "$(comm -23 device after | wc -l) $(comm -13 device after | wc -l)" "0 $2"
}

check_part() {
    local dx dy out_x out_y left_by_two=0
    if claim "turns the glider through $N degrees"; then
        take_apart
        read -r out_x out_y < <(heading output) || fail "$file: no glider comes out"
        holds "$a == 90 - 45 * (dx * out_x + dy * out_y)"
        left_by_two=10
    elif claim 'eats the glider'; then
        take_apart
        is "$(wc -l <output)" 0
    elif claim 'keeps the glider as a boat'; then
        take_apart
        is "$(code_of output)" "$(apgcode_in "$rules/life/boat.rle")"
    fi
    if claim "next may follow $N rounds later"; then follows "$a" $left_by_two; fi
}

check_reaction() {
    local dx dy
    if claim "move the block by $N squares left and $N up"; then
        advance $AFTERWARDS <"$file" >after
        is "$(code_of after)" xs4_33
        is "$(advance 0 <"$file" | comm -12 - <(move "$a" "$b" <after) | wc -l)" 4
    elif claim 'leaves only the upper, flying back'; then
        advance 0 <"$file" | sort -n -k 2 | sed -n 1,5p >input
        advance $AFTERWARDS <"$file" >after
        read -r dx dy < <(heading input)
        is "$(heading after)" "$((-dx)) $((-dy))"
    elif claim "from $N gliders, which meet and make a lightweight spaceship"; then
        is "$(advance 0 <"$file" | wc -l) $(advance 4 <"$file" | wc -l)" "$((5 * a)) $((5 * a))"
        advance $AFTERWARDS <"$file" >after
        is "$(code_of after)" "$(apgcode_in "$rules/life/lightweight-spaceship.rle")"
    fi
}
