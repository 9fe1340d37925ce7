#!/usr/bin/env bash
# The window under Weston, which itself runs in Xvfb, where it can be seen and clicked.
# Usage: wayland.sh LIFE
source "$(dirname "$0")/../support/script.sh"
life=$1

Xvfb -displayfd 3 -screen 0 2560x1600x24 -noreset 3>display >/dev/null 2>&1 &
eventually test -s display
export DISPLAY=:$(<display) XDG_RUNTIME_DIR=$scratch
printf '[shell]\npanel-position=top\nstartup-animation=none\nanimation=none\nbackground-color=0xff336633\n' >weston.ini

# locate COLOUR [WIDTH]: sets w, h, x and y to the box around all pixels of that colour, left of WIDTH.
locate() {
    read -r w h x y < <(import -window root -crop "${2:-2560}x1600+0+0" ppm:- |
        convert - -fill black +opaque "$1" -bordercolor black -border 1 -format %@ info: 2>/dev/null | tr x+ '  '; echo)
    ((w > 0))
}
has_saved() { xdotool key ctrl+s && grep -q "$1" board.rle; }

# try OUTPUT_SCALE SETTING: in both, a point is two pixels, and the usual size is too large.
try() {
    weston --backend=x11-backend.so --use-pixman --socket="weston-$1" --config="$scratch/weston.ini" \
        --scale="$1" --width=$((2560 / $1)) --height=$((1600 / $1)) &>weston.log &
    local weston=$!
    eventually test -S "weston-$1"
    printf '[window]\nscale = %s\n[colors]\ncell = #ff00ff\n' "$2" >life.ini
    printf '#CXRLE Pos=0,0\nx = 1, y = 1\no!\n' >board.rle
    env -u DISPLAY WAYLAND_DISPLAY="weston-$1" "$life" board.rle &
    local app=$!

    eventually locate '#4c9aff' 400
    ((h == 2 * 32)) || fail "the Start button is $h pixels high"
    # Weston goes by how far the pointer has moved, so that starts from a corner.
    xdotool mousemove 2559 1599 sleep 0.2 mousemove 0 0 sleep 0.5
    eventually locate '#ff00ff' 1800
    xdotool mousemove $((x + w * 3 / 2 + 2)) $((y + h / 2)) sleep 0.2 click 1
    eventually has_saved '^2o!'
    locate '#171b22' || fail "the window's panels are not shown"
    ((w > 2500 && y + h < 1600)) || fail "the window is ${w}x$h at $y, and does not suit the screen"
    kill "$app" && wait "$app"
    kill "$weston"
}

try 2 auto
try 1 2
echo "Under Wayland the whole window shows, fits and takes a click, at scale 2"
