#!/usr/bin/env bash
# An installation is whole and works, even after a move. Usage: install.sh BUILD_FOLDER|PACKAGE.deb
module=$(realpath "$(dirname "$0")/../modules/drift.c")
source "$(dirname "$0")/../support/window.sh"

if [[ $1 == *.deb ]]; then
    contains "$(dpkg-deb --field "$1" Depends)" libsdl2-ttf
    dpkg-deb --extract "$1" package
    mv package/usr first
    test -s first/share/doc/life/font-licence
else
    cmake --install "$1" --prefix "$scratch/first" >/dev/null
fi
prefix="$scratch/moved here"
mv first "$prefix"
life=$prefix/bin/life
contains "$("$life" rules)" 'moved here'
contains "$(echo 'b2o$2o$bo!' | "$life" identify -)" Beehive
contains "$("$life" config --config "$prefix/share/life/life.ini" 2>&1)" 'moved here'

# The manual's links lead somewhere.
for link in $(grep -oh '](\.\./[^)#]*' "$prefix"/share/doc/life/docs/*.md | cut -c 3-); do
    [[ -e $prefix/share/doc/life/docs/$link ]] || fail "the manual links to $link"
done

# The window plays both of the main rules.
printf 'x = 3, y = 1\n3o!\n' >board.rle
launch board.rle board.rle
key n
contains "$(saved)" 'B3/S23 o$o$o!'
key ctrl+r
name QuadLife
key n
contains "$(saved)" 'QuadLife 3A!'
key ctrl+q
await_end

# A new rule can be built by Life, with pkg-config in each language, and with CMake.
"$life" rules new Mine >/dev/null
"$life" rules build Mine.c >/dev/null
contains "$("$life" run board.rle --rule Mine --json)" '"rule": "Mine"'

drifts() {
    contains "$(echo 'o!' | "$life" run - --rule Drift --rules-dir "$1" -g 5 --json)" '"x": 5, "y": 5,'
}
eval "flags=($(PKG_CONFIG_PATH=$prefix/share/pkgconfig pkg-config --cflags life))"
mkdir plain project
for compiler in 'cc -std=c99' 'cc -std=c11' 'c++ -std=c++20 -x c++'; do
    $compiler -Wall -Wpedantic -Werror -shared -fPIC "${flags[@]}" "$module" -o plain/drift.so
    drifts plain
done
cat >project/CMakeLists.txt <<CMAKE
cmake_minimum_required(VERSION 3.21)
project(Drift C)
find_package(Life 1.0 REQUIRED)
add_library(drift MODULE "$module")
target_link_libraries(drift PRIVATE Life::rule)
CMAKE
{ cmake -S project -B built -DCMAKE_PREFIX_PATH="$prefix" && cmake --build built; } >/dev/null
drifts built

# The desktop knows the program and its files.
desktop-file-validate "$prefix/share/applications/life.desktop"
test -s "$prefix/share/icons/hicolor/scalable/apps/life.svg"
XDG_DATA_DIRS=$prefix/share update-mime-database "$prefix/share/mime"
contains "$(<"$prefix/share/mime/globs")" 'application/x-life-pattern:*.rle'
contains "$(<"$prefix/share/mime/globs")" 'application/x-compressed-life-pattern:*.mc.gz'

# The man page has every command and flag, and bash completes them.
in_help=$("$life" --help | grep -oE -- '--[a-z-]+|^  life( [a-z]+)+' | sed 's/^ *//' | sort -u)
in_manual=$(sed -n 's/\\-/-/g; /^\.BI\? /p' "$prefix/share/man/man6/life.6" |
    grep -oE -- '--[a-z-]+|life( [a-z]+)+' | sort -u)
same "$in_manual" "$in_help"

source "$prefix/share/bash-completion/completions/life"
completed() { COMP_CWORD=$1 _life "$life" "$3" "$2" && echo "${COMPREPLY[*]}"; }
same "$(completed 1 life r)" 'run rules'
same "$(completed 2 rules b)" build
same "$(completed 2 run --st)" --stats
same "$(completed 2 --rule Qu)" QuadLife
