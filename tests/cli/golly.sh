#!/usr/bin/env bash
# Golly reads what we write and plays it to the same cells. Usage: golly.sh LIFE
source "$(dirname "$0")/../support/script.sh"
life=$1

cells() { "$life" run "$1" --edges unbounded -o - | grep -v -e '^#' -e '^x'; }

# Two boards that have died out would agree whatever had happened on the way.
same_life() {
    same "$1" "$2"
    grep -v -e '^#' -e '^x' <<<"$1" | grep '[oA-X]' >/dev/null || fail "nothing is alive in \"$1\""
}

for edges in unbounded wrap dead; do
    for format in rle mc rle.gz; do
        "$life" run --random 0.4 --seed 1 --grid 70x45 --edges $edges -g 3 -o start.$format >/dev/null
        "$life" run start.$format -g 97 -o ours.rle >/dev/null
        bgolly -a HashLife -m 100 -o golly.rle start.$format >/dev/null 2>&1
        sed -i 's/:[TP].*//' golly.rle
        same_life "$(cells golly.rle)" "$(cells ours.rle)"
    done
done

# Golly plays each kind of rule as we do, and can use those that we export.
"$life" rules export QuadLife >/dev/null
exits 1 'makes cells in empty space' "$life" rules export B03/S23
cp /usr/share/golly/Rules/{LifeHistory,WireWorld,Codd,Langtons-Ant}.rule .
hensel=B2ein3cijn4cnrwy5cnq6e7c/S1c2-ai3acny4aijkqtz5aejkry6-ac8
map=MAPARYXfhZofugWaH7oaIDogBZofuhogOiAaIDogIAAgAAWaH7oaIDogGiA6ICAAIAAaIDogIAAgACAAIABBBCAAA
for game in QuickLife:{$hensel,$map,MAPFgFoF2gXgH5oF4B+gH4A6A,MAPAQ9P/w,B2/S34H,B13/S012V} \
    QuickLife:{W30,W110,B013/S2,B026/S1,B0123478/S01234678,B02a3/S1e2,B01/S2H,B0/S4V} \
    "Larger than Life:"{Bosco,R3\,C4\,S3-9\,B4-8\,NN,R4\,C0\,M0\,S20..40\,B18..30\,NC,1\,3\,3\,3\,4} \
    Generations:{345/2/4,12-a3/2-a3/9} RuleLoader:{QuadLife,LifeHistory,WireWorld,Codd,Langtons-Ant}; do
    run() { "$life" run --rules-dir . --edges unbounded "$@"; }
    run --rule "${game#*:}" --random 0.4 --seed 1 --grid 50x40 -o start.rle >/dev/null
    bgolly -a "${game%%:*}" -s ./ -m 13 -o golly.rle start.rle >/dev/null 2>&1
    same_life "$(run golly.rle -o - | tail -n +3)" "$(run start.rle -g 13 -o - | tail -n +3)"
done

# A board goes to History or Super and back by a change of rule, and its live cells play on as before.
"$life" run --rule HighLife --random 0.4 --seed 1 --grid 50x40 --edges unbounded -o start.rle >/dev/null
bgolly -m 30 -o golly.rle start.rle >/dev/null 2>&1
"$life" run start.rle --rule B36/S23History -g 10 -o history.rle >/dev/null
"$life" run history.rle --rule B36/S23Super -g 10 -o super.rle >/dev/null
"$life" run super.rle --rule B36/S23History -g 10 -o history.rle >/dev/null
contains "$(cells history.rle)" B
"$life" run history.rle --rule B36/S23 -o plain.rle >/dev/null
same_life "$(cells golly.rle)" "$(cells plain.rle)"

# Each topology, under a rule that tells left from right and keeps a board busy up to its corners.
# Golly keeps the place and the generation.
busy=MAPU2CCYFOrAIJlyobtIBY0iZPabusaY77Eh6gWTGQnT5c88mSclAW7QImc/KAxdlO9ACMPFtnS0pEKJLBw6uXnDg
for grid in P9,7 T0,7 P9,0 T9+2,7 T9,7-3 K9*,7 K9,7* K8*+1,7 K9,6*+1 K8*+1,6 K8,6*+1 C9,7 S8; do
    printf 'x = 5, y = 5, rule = %s:%s\n2obo$b4o$o2bo$3obo$b2o!\n' "$busy" "$grid" >seed.rle
    "$life" run seed.rle -g 3 -o start.rle >/dev/null
    bgolly -a HashLife -m 40 -o golly.mc start.rle >/dev/null 2>&1
    same_life "$("$life" run golly.mc -o -)" "$("$life" run start.rle -g 37 -o -)"
done

"$life" run --random 0.4 --seed 1 --grid 70x45 --edges unbounded -o start.cells >/dev/null
bgolly -m 0 -o golly.rle start.cells >/dev/null 2>&1
same_life "$(cells golly.rle)" "$(cells start.cells)"

# Under B0 a file's cells keep their meaning on another grid, even while the background is alive.
printf 'x = 5, y = 5, rule = B026/S1\n2obo$b4o$o2bo$3obo$b2o!\n' >seed.rle
"$life" run seed.rle -g 3 -o plane.rle >/dev/null
"$life" run plane.rle --grid 70x70 --edges wrap -g 4 -o torus.mc >/dev/null
bgolly -m 7 -o golly.rle seed.rle >/dev/null 2>&1
same_life "$(cells golly.rle)" "$(cells torus.mc)"
