#!/usr/bin/env bash
# Includes carry their folder, point down the table of layers in docs/architecture.md, and form no
# ring. Usage: includes.sh SOURCE_ROOT
set -euo pipefail
cd "$1"

# "FILE HEADER" for each include of one of our own headers, or of SDL.
includes=$(grep -rE --include='*.[ch]' '^\s*#\s*include' core config frontend |
    sed -nE 's#^([^:]*):[^"<]*("([^"]*)"|<((core|config|frontend)/[^>]*|SDL[^>]*)>).*#\1 \3\4#p')

# "FOLDER ROW" for each folder in the table.
layers=$(sed -n '/^## Layers/,/^## /p' docs/architecture.md | grep '^| `' | cut -d '|' -f 2 |
    tr -d '`,' | awk '{ for (i = 1; i <= NF; i++) print $i, NR }')

# The same pairs, with each file replaced by its layer. The programs' main files are above all.
layer_pairs() {
    awk 'function layer(path) {
             while (sub("/[^/]*$", "", path)) if (path in row) return path
             return ""
         }
         function refuse(why) { print $1 ": " why >"/dev/stderr"; status = 1 }
         NR == FNR { row[$1] = $2; next }
         $2 ~ /^SDL/ { if ($1 ~ "^(core|config|frontend/(cli|launch|main))") refuse($2 " is for the window"); next }
         $2 !~ "^(core|config|frontend)/" || $2 ~ /\.\./ { refuse($2 " lacks its folder from the root"); next }
         $1 ~ "^frontend/[^/]*$" { next }
         !layer($1) { if (!told[$1]++) refuse("its folder is in no layer of docs/architecture.md"); next }
         layer($2) && row[layer($2)] < row[layer($1)] { refuse($2 " is in a higher layer"); next }
         layer($2) { print layer($1), layer($2) }
         END { exit status }' <(echo "$layers") <(echo "$includes")
}

# tsort fails on a ring, and names those in it. A .c and its .h count as one.
status=0
layer_pairs | tsort >/dev/null || status=1
sed -E 's/\.[ch]( |$)/\1/g' <<<"$includes" | tsort >/dev/null || status=1
exit $status
