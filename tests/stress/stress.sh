#!/usr/bin/env bash
# Random events at a real window. Usage: stress.sh BUILD_FOLDER EVENTS SEED
source "$(dirname "$0")/../support/window.sh"
mkdir -p .local/share/life/rules patterns
library=$(dirname "$(find "$1"/lib* -name life-window)")
cp "$library"/rules/*/*.rle patterns/
printf 'x = 1, y = 1\no?!\n' >patterns/bad.rle
printf 'x = 1, y = 1, rule = Nonesuch\no!\n' >patterns/odd.rle
printf 'x = 2, y = 1, rule = Drift\n2o!\n' >patterns/own.rle
cp "$1"/tests/modules/{drift,flash}.so "$1"/tests/faulty/NO_ENTRY.so .
PATH=$scratch/bin:$PATH "$1/tests/stress" "$library" "$2" "$3" 2>errors ||
    fail "$(tail -n 60 errors)"
