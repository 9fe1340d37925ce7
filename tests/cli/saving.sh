#!/usr/bin/env bash
# What a save leaves when the disk is full or the program is ended. Usage: saving.sh LIFE
source "$(dirname "$0")/../support/script.sh"
life=$1
mkdir out
echo '3o!' | "$life" run - -o old.rle >/dev/null
soup=("$life" run --random 0.4 --seed 1 --grid 600)
"${soup[@]}" -o new.rle >/dev/null
listing() { ls -A out | xargs; }

# A limit on file size stands in for a full disk.
cramped() { (ulimit -f 8 && exec "$@"); }
for name in a.rle a.rle.gz a.mc a.png a.gif; do
    cp old.rle "out/$name"
    exits 1 "out/$name: cannot save: File too large" cramped "${soup[@]}" -o "out/$name"
    cmp old.rle "out/$name"
    same "$(listing)" "$name"
    rm "out/$name"
done

# A file stays one with its hard links, whether the save fails or not.
cp old.rle out/a.rle
ln out/a.rle link.rle
exits 1 'cannot save' cramped "${soup[@]}" -o out/a.rle
cmp old.rle link.rle
"${soup[@]}" -o out/a.rle >/dev/null
cmp new.rle link.rle
same "$(listing)" a.rle
rm out/a.rle

# What a kill leaves of such a file is not taken for a pattern.
for name in torn.rle torn.cells torn.lif torn.mc; do
    "${soup[@]}" -o $name &>/dev/null
    echo "Saving this file was cut short. It is whole in rescued-1-$name" |
        dd of=$name bs=512 conv=sync,notrunc status=none
    exits 1 $name "$life" run $name
done

# A film is written for as long as the run lasts, so the signal comes in the middle of the save.
is_saving() { [[ $(readlink "/proc/$1"/fd/* 2>/dev/null) == */out/* ]]; }
for signal in TERM HUP INT KILL; do
    cp old.rle out/a.gif
    env --default-signal "${soup[@]}" -g 1e9 -o out/a.gif >/dev/null 2>log &
    eventually is_saving $!
    kill -s $signal $!
    status=0
    wait $! 2>/dev/null || status=$?
    same $status $((128 + $(kill -l $signal)))
    cmp old.rle out/a.gif
    [[ $signal == KILL ]] || contains "$(<log)" stopped
    [[ $signal == KILL ]] || same "$(listing)" a.gif
done
