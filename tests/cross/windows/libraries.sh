#!/usr/bin/env bash
# libraries.sh PREFIX: builds the libraries that Life needs for Windows, as static ones, from
# Debian's source packages. What has been built is kept. inih and cgif are stand-ins: see docs/windows.md.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
prefix=$1
work=$prefix/work
cc=x86_64-w64-mingw32-gcc
mkdir -p "$work"/{lists/partial,parts} "$prefix"/{include,lib/pkgconfig}
cd "$work"

# With lists of its own, so the system's need not offer sources, and are left as they are.
apt_get() {
    apt-get -qq -o Dir::Etc::SourceList="$work/sources.list" -o Dir::Etc::SourceParts="$work/parts" \
        -o Dir::State::Lists="$work/lists" -o Dir::Cache="$work" -o APT::Sandbox::User="$(id -un)" "$@"
}

# Unpacks a source package into a folder of its name.
fetch() {
    if [[ ! -e sources.list ]]; then
        apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) main' 'Component: main' \
            "Release: $(. /etc/os-release && echo "$VERSION_CODENAME")" | sort -u >sources.list
    fi
    apt_get update
    apt_get source --download-only "$1"
    rm -rf "$1"
    dpkg-source -x "$1"_*.dsc "$1"
}

# with_cmake PACKAGE OPTIONS
with_cmake() {
    fetch "$1"
    cmake -S "$1" -B "$1/built" -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_C_COMPILER=$cc \
        -DCMAKE_C_FLAGS=-O1 -DCMAKE_BUILD_TYPE=None -DCMAKE_INSTALL_PREFIX="$prefix" \
        -DCMAKE_FIND_ROOT_PATH="$prefix;/usr/x86_64-w64-mingw32" "${@:2}"
    cmake --build "$1/built" --parallel "$(nproc)" --target install
}

# by_hand NAME VERSION "REQUIRED PACKAGES" "HEADERS" SOURCES: for a library of a file or two.
by_hand() {
    mkdir -p "objects/$1"
    cp $4 "$prefix/include"
    (cd "objects/$1" && $cc -O1 -c "${@:5}" -I"$prefix"/include{,/SDL2,/freetype2} &&
        ${cc%gcc}ar rcs "$prefix/lib/lib$1.a" ./*.o)
    printf '%s\n' "Name: $1" "Description: $1" "Version: $2" "Requires: $3" \
        "Cflags: -I$prefix/include" "Libs: -L$prefix/lib -l$1" >"$prefix/lib/pkgconfig/$1.pc"
}

version_of() { dpkg-parsechangelog -l "$1/debian/changelog" -S Version | sed 's/.*://; s/[-+].*//'; }

# Its build asks for a C++ compiler, but has no use for one on this system.
build_sdl2() {
    with_cmake libsdl2 -DCMAKE_CXX_COMPILER=$cc -DCMAKE_CXX_COMPILER_WORKS=ON -DSDL_{SHARED,TEST}=OFF \
        -DSDL_{AUDIO,JOYSTICK,HAPTIC,HIDAPI,SENSOR,POWER,RENDER_D3D,DIRECTX,VULKAN,OPENGLES}=OFF
}

build_freetype2() { with_cmake freetype -DFT_DISABLE_{BZIP2,PNG,HARFBUZZ,BROTLI}=ON; }

build_libpng() { with_cmake libpng1.6 -DPNG_{SHARED,TESTS,EXECUTABLES,HARDWARE_OPTIMIZATIONS}=OFF; }

build_SDL2_ttf() {
    fetch libsdl2-ttf
    by_hand SDL2_ttf "$(version_of libsdl2-ttf)" "sdl2 freetype2" libsdl2-ttf/SDL_ttf.h \
        "$work/libsdl2-ttf/SDL_ttf.c"
}

build_minizip() {
    fetch zlib
    by_hand minizip "$(version_of zlib)" "" "$(echo zlib/contrib/minizip/{unzip,ioapi}.h)" \
        "$work"/zlib/contrib/minizip/{unzip,ioapi}.c
}

build_inih() { by_hand inih 0 "" /usr/include/ini.h "$here/../stand_ins/inih.c"; }
build_cgif() { by_hand cgif 0 "" /usr/include/cgif.h "$here/../stand_ins/cgif.c"; }

for library in sdl2 freetype2 libpng SDL2_ttf minizip inih cgif; do
    [[ -e $prefix/lib/pkgconfig/$library.pc ]] && continue
    echo "Building $library for Windows; the log is $work/$library.log" >&2
    "build_$library" >"$library.log" 2>&1
done
