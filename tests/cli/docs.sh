#!/usr/bin/env bash
# The manual against the program. Usage: docs.sh LIFE SOURCE_ROOT
life=$(realpath "$1")
root=$(realpath "$2")
source "$(dirname "$0")/../support/script.sh"
unset DISPLAY
manual=$root/docs/command-line.md

# agree WHAT OF_PROGRAM OF_DOCS: two lists have the same lines, in any order.
agree() {
    local difference
    [[ $2 ]] || fail "the program gave no $1"
    difference=$(diff <(sort -u <<<"$2") <(sort -u <<<"$3") | grep '^[<>]') ||
        [[ ! $difference ]] || fail "the $1 differ (< only in the program, > only in the docs):
$difference"
}

# section PAGE HEADING
section() { sed -n "/^## $2\$/,/^## /p" "$1"; }

# block LANGUAGE: the fenced code of that language in stdin, of which there must be some.
block() { sed -n "/^\`\`\`$1\$/,/^\`\`\`\$/{/^\`\`\`/!p}" | grep '' || fail "no $1 example"; }

# The first column of a part of the help, and of a table in the manual.
in_help() { "$life" --help | sed -nE "/^$1:/,/^\$/{s/^ +//;T;s/  .*//p}"; }
in_table() { section "$manual" "$1" | sed -nE 's/\\\|/|/g; s/^\| `([^`]*)`.*/\1/p'; }
agree commands "$(in_help Usage)" "$(in_table Commands)"
agree flags "$(in_help Options)" "$(in_table Flags)"

# Each setting as "[section] key default".
settings=$("$life" config | sed -nE '/^\[/h; / = /{G; s/(.*) = (.*)\n(.*)/\3 \1 \2/p}')
agree settings "$settings" "$(section "$root/docs/settings.md" Keys |
    sed -nE 's/^\| `([^`]*)` \| `([^`]*)` \| `([^`]*)`.*/\1 \2 \3/p')"

# The keys of a census are apgcodes, and those within a section of `config` are the settings.
fields() { sed -E 's/("(census|emits|samples)": )\{[^}]*\}/\1/g' | grep -oE '"[^" ]+": ' | tr -d '": '; }
documented() { section "$manual" JSON | grep "^| $1 |" | cut -d '|' -f 3 | grep -oE '[a-z0-9_]+'; }
printf 'bo$2bo$3o!\n' >ship.rle
printf '2o$o!\n' >settles.rle
printf '2o$!\n' >dies.rle
printf '3o!\n' >blinks.rle
cp "$root/rules/life/gosper-glider-gun.rle" grows.rle
agree 'fields of run' "$("$life" run ship.rle --stats --json | fields)" "$(documented run)"
agree 'fields of identify' \
    "$(for kind in ship settles dies blinks grows; do "$life" identify $kind.rle -g 999 --json; done | fields)" \
    "$(documented identify)"
agree 'fields of search' "$("$life" search --soups 2 --json | fields)" "$(documented search)"
agree 'fields of rules' "$("$life" rules --json | fields)" "$(documented rules)"
agree 'fields of config' "$("$life" config --json | sed -E 's/: \{[^}]*\}/: /' | fields)" \
    "$(documented config)"
columns=$("$life" run ship.rle --csv - | sed -n '1s/,Alive$//p' | grep .)
contains "$(section "$manual" CSV)" "\`$columns\`"

# The README's rule is HighLife.
block c <"$root/README.md" >mine.c
same "$("$life" rules build mine.c 2>&1 >/dev/null)" ''
soup() { "$life" run --rule "$1" --random 0.35 --seed 1 -g 50 -o - | grep -v '^x'; }
cells=$(soup Mine)
same "$cells" "$(soup B36/S23)"
[[ $cells != "$(soup Life)" ]] || fail 'the soup does not tell HighLife from Life'

# The examples run without a warning.
for page in command-line settings formats; do
    examples=$(block sh <"$root/docs/$page.md")
    warnings=$(PATH=$(dirname "$life"):$PATH bash -eo pipefail -c "$examples" 2>&1 >/dev/null) ||
        fail "an example in $page.md fails: $warnings"
    same "$warnings" ''
done
block ini <"$root/docs/settings.md" >example.ini
same "$("$life" run --config example.ini 2>&1 >/dev/null)" ''

# Relative links lead to a file, and to a heading in it if they name one.
anchors() { sed -nE 's/^#+ //p' "$1" | tr 'A-Z ' 'a-z-' | tr -cd 'a-z0-9_\n-'; }
for page in "$root/README.md" "$root"/docs/*.md; do
    for link in $(sed '/^```/,/^```/d' "$page" | grep -oE '\]\([^):]+\)' | tr -d ']()'); do
        file=${link%%#*}
        target=$(dirname "$page")/${file:-$(basename "$page")}
        [[ -e $target ]] || fail "$page links to $link, which is not there"
        [[ $link != *#* ]] || grep -qxF -- "${link#*#}" <<<"$(anchors "$target")" ||
            fail "$page links to $link, which has no such heading"
    done
done
