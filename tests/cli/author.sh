#!/usr/bin/env bash
# The rule author's commands, and the examples in the tutorial. Usage: author.sh LIFE
tutorial=$(realpath "$(dirname "$0")/../../docs/rules.md")
source "$(dirname "$0")/../support/script.sh"
life=$1
population() { echo '3o2$3o!' | "$life" run - --rule "$1" -g 1 --json | grep -o '"population": [0-9]*'; }

"$life" rules new Mine >/dev/null
exits 1 'Mine.c: cannot create it' "$life" rules new Mine
exits 1 "a rule's name is" "$life" rules new '../a b'
exits 2 'needs its FILE.c' "$life" rules build
contains "$("$life" rules build Mine.c 2>&1)" 'It runs as a circuit'
same "$(population Mine)" '"population": 4'

# A name reaches the compiler as it is.
odd='-a b;touch x $(touch x).c'
sed 's/"Mine"/"Odd"/' Mine.c >"./$odd"
"$life" rules build -- "$odd" >/dev/null
[[ ! -e x ]] || fail 'a shell has read the name'
contains "$("$life" rules check Odd)" 'Odd is sound: 2 states, checked on all 512 neighbourhoods'
exits 1 'install a C compiler' env CC=/nowhere/cc "$life" rules build Mine.c

# A build that is faulty or does not compile fails, and leaves the good module and nothing else.
rules=.local/share/life/rules
cp $rules/Mine.so good.so
mkdir bad
sed 's/return neighbours == 3;/return neighbours == 8 ? 9 : 0;/' Mine.c >bad/Mine.c
exits 1 'bad/Mine.c: its next function gave state 9' "$life" rules build bad/Mine.c
exits 1 'bad/Mine.c: its next function gave state 9' env --ignore-signal=CHLD "$life" rules build bad/Mine.c
echo 'int nothing;' >bad/Mine.c
exits 1 'bad/Mine.c: it has no entry point' "$life" rules build bad/Mine.c
echo 'oops' >bad/Mine.c
exits 1 'bad/Mine.c: it does not compile' env --ignore-signal=CHLD "$life" rules build bad/Mine.c
cmp good.so $rules/Mine.so
same "$(ls -A $rules | grep -c '^\.')" 0
same "$(stat -c %a .local .local/share/life .cache/life | sort -u)" 700

# A build is tried once, and playing it does not try it again. This module logs who loads it.
{ sed 's/"Mine"/"Once"/' Mine.c && cat; } >Once.c <<'C'
#include <stdlib.h>
__attribute__((constructor)) static void log_host(void) { (void)!system("cat /proc/$PPID/comm >>hosts"); }
C
"$life" rules build Once.c >/dev/null
same "$(population Once)" '"population": 4'
same "$(xargs <hosts)" 'life-vet life'
rm $rules/Once.so

cp Mine.c Mine2.c
"$life" rules build Mine2.c >/dev/null
exits 0 'Mine2.so: it is not used, because the rule in Mine.so is also called Mine' "$life" rules
rm $rules/Mine2.so

# A copy plays as its original does, and leaves the original its name and its patterns.
"$life" rules new Twin --from life >/dev/null
contains "$("$life" rules build Twin.c 2>&1)" 'Twin is sound'
same "$(population Twin)" "$(population Life)"
contains "$(echo '3o!' | "$life" run - --rule B3/S23 --json)" '"rule": "Life"'
exits 1 'needs another name' "$life" rules new life --from Life
exits 1 'HighLife has no source to copy' "$life" rules new Other --from HighLife
exits 1 'the kinds are next, range, sum, chance, block' "$life" rules new Other --kind sand
exits 2 'either --kind or --from' "$life" rules new Other --kind sum --from Life

# C++ builds too, and a warning is shown although the build succeeds.
{ sed 's/"Mine"/"Plus"/' Mine.c && echo 'namespace { int idle() { return 0; } }'; } >Plus.cpp
exits 0 'Plus.cpp:' "$life" rules build Plus.cpp
same "$(population Plus)" "$(population Life)"
exits 1 'install a C++ compiler, or name one in CXX' env CXX=/nowhere/c++ "$life" rules build Plus.cpp

# --watch builds each save, and one that does not compile leaves the last module.
"$life" rules build --watch Mine.c >log 2>&1 &
eventually grep -q Watching log
sed -i 's/return neighbours == 3;/return neighbours % 3 == 0 \&\& neighbours;/' Mine.c
is_highlife() { [[ $(population Mine) == *5 ]]; }
eventually is_highlife
echo 'oops' >>Mine.c
eventually grep -q 'Mine.c: it does not compile' log
is_highlife
kill $!

examples=$(grep -c '^```c$' "$tutorial")
((examples >= 8)) || fail 'the tutorial has lost its examples'
awk '/^```/ { file = /c$/ ? "example" ++n ".c" : ""; next } file { print >file }' "$tutorial"
for source in example*.c; do
    same "$("$life" rules build "$source" 2>&1 >/dev/null)" ''
done
same "$(population MyHighLife)" "$(population B36/S23)"
same "$(population FastSeeds)" "$(population B2/S)"
contains "$(echo 'A.A!' | "$life" run - --rule Embers -g 1 --json)" '"states": [3, 2]'
contains "$(printf 'x=2,y=1,rule=Demons\nAB!' | "$life" run - -g 1 --json)" '"states": [7, 2, 0,'
same "$(echo 'o3bo3$3bo!' | "$life" run - --rule Knights -g 1 -o - | tail -1)" 'o!'
contains "$(echo 'o!' | "$life" run - --rule Stripes -g 1 --json)" '"population": 29,'
contains "$(echo 'o!' | "$life" run - --rule 'Lichen(spread=1)' -g 2 --json)" '"population": 9,'
contains "$(echo '4o$4o!' | "$life" run - --rule Ink -g 50 --json)" '"population": 8,'

# Each template builds without a warning, and keeps a random board alive.
for kind in range sum chance block; do
    "$life" rules new "My$kind" --kind $kind >/dev/null
    same "$("$life" rules build "My$kind.c" 2>&1 >/dev/null)" ''
    contains "$("$life" run --rule "My$kind" --grid 128 --edges wrap --random 0.5 --seed 1 -g 20 --json)" '"bounds": {'
done

# A copy from the gallery plays as its original does.
"$life" rules new Woods --from forestfire >/dev/null
same "$("$life" rules build --debug Woods.c 2>&1 >/dev/null)" ''
woods() { "$life" run --rule "$1(growth=0.1,lightning=0.01)" --grid 32 --edges wrap --seed 1 -g 20 -o - | sed '/^[#x]/d'; }
same "$(woods Woods)" "$(woods ForestFire)"

# A build notes where its source is, and a check takes the values that it is given.
"$life" rules new Grove --from Woods >/dev/null
contains "$("$life" rules check 'Lichen(crowd=2)')" 'Lichen(crowd=2) is sound'
printf '%s\n' '#include <life/rule.h>' 'static const LifeParam params[] = {LIFE_PARAM("k", 0, 0, 1), {0}};' \
    'static uint8_t update(LifeCell *cell) { return cell->params[0] == 0.25f ? 7 : 0; }' \
    'LIFE_RULE(.name = "Rare", .states = 2, .update = update, .params = params);' >Rare.c
"$life" rules build Rare.c >/dev/null
exits 1 'with k=0.25' "$life" rules check 'Rare(k=0.25)'

# One soup can be tried with other luck.
contains "$("$life" run --rule 'Lichen(seed=7)' --random 0.1 --seed 2)" 'Lichen(seed=7)'
contains "$("$life" run --rule 'Lichen(seed=7)' --seed 2)" 'Lichen(seed=2)'

# The report tells of a field that is read and was not asked for.
sed 's/\.period = 2,//; s/"Ising"/"Timeless"/' "$(dirname "$tutorial")/../rules/ising/ising.c" >Timeless.c
contains "$("$life" rules build Timeless.c)" 'are 0 without .period'
sed 's/, *\.weight = weight//' Mysum.c >bad/Mysum.c
contains "$("$life" rules build bad/Mysum.c 2>&1)" 'is 0 without .weight'
tiny() { # tiny EXPRESSION FIELDS
    printf '%s\n' '#include <life/rule.h>' 'const uint32_t two[] = {0, 0xFF0000};' \
        "static uint8_t update(LifeCell *cell) { return $1; }" \
        "LIFE_RULE(.name = \"Tiny\", .update = update, $2);" >Tiny.c
    "$life" rules build Tiny.c 2>&1
}
contains "$(tiny 'cell->params[0] > 0' '.states = 2')" 'that .params does not list'
contains "$(tiny 'cell->state' '.states = 3, .colors = two' || echo refused)" refused
exits 1 'fewer entries than .states' "$life" rules build Tiny.c
contains "$(tiny 'cell->state' '.states = 2, .weight = update')" 'Tiny.c: it does not compile'
[[ $(tiny 'cell->state' '.states = 2, .colors = two') != *@(warning|does not list)* ]] ||
    fail 'a sound rule gets a warning'
