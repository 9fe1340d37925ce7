#!/usr/bin/env bash
# Golly reads what we write and plays it to the same cells. Usage: golly.sh LIFE
source "$(dirname "$0")/../support/script.sh"
life=$1

cells() { "$life" run "$1" --edges unbounded -o - | grep -v -e '^#' -e '^x'; }

for edges in unbounded wrap dead; do
    for format in rle mc rle.gz; do
        "$life" run --random 0.4 --seed 1 --grid 70x45 --edges $edges -g 3 -o start.$format >/dev/null
        "$life" run start.$format -g 97 -o ours.rle >/dev/null
        bgolly -a HashLife -m 100 -o golly.rle start.$format >/dev/null 2>&1
        sed -i 's/:[TP].*//' golly.rle
        same "$(cells golly.rle)" "$(cells ours.rle)"
    done
done
