#!/usr/bin/env bash
# An installation works, even after a move, and a third party's module runs with it.
# Usage: install.sh BUILD_FOLDER
module=$(realpath "$(dirname "$0")/../modules/drift.c")
source "$(dirname "$0")/../support/script.sh"
unset DISPLAY

cmake --install "$1" --prefix "$scratch/first" >/dev/null
mv first 'moved here'
life="$scratch/moved here/bin/life"
contains "$("$life" rules)" 'moved here'
contains "$("$life" run --rule QuadLife --random 1 --grid 4x4 --json)" '"population": 16'
exits 1 'no display' "$life"

mkdir -p .local/share/life/rules
for compiler in 'cc -std=c99' 'cc -std=c11' 'c++ -std=c++20 -x c++'; do
    $compiler -Wall -Wpedantic -Werror -shared -fPIC -I 'moved here/include' "$module" \
        -o .local/share/life/rules/drift.so
    contains "$(echo 'o!' | "$life" run - --rule Drift -g 5 --json)" '"bounds": {"x": 5, "y": 5,'
done
