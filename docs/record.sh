#!/usr/bin/env bash
# Remakes the manual's pictures in images/ with the built program. Those of the screen are taken in xterm, on a virtual
# display. On Debian it needs: xvfb xterm xdotool ffmpeg gifsicle fonts-dejavu-core
set -euo pipefail
cd "$(dirname "$0")/images"

scratch=$(mktemp -d)
trap 'kill $(jobs -p) 2>/dev/null; rm -r "$scratch"' EXIT
ln -s "$PWD/../../dist/life.cjs" "$scratch/life"
PATH="$scratch:$PATH"

life advance --rule spirals --size 135x90 --seed 2 --to 300 -o - | life advance --to +4 --fps 10 --cell-size 2 -o spirals.gif
life advance --rule bosco --size 270x180 --seed 2 --to 60 --cell-size 1 -o bosco.png
life advance langtons-ant --to 11500 --cell-size 3 -o ant.png

Xvfb -displayfd 3 -screen 0 1280x800x24 -nolisten tcp 3>"$scratch/display" 2>/dev/null &
until [ -s "$scratch/display" ]; do sleep 0.1; done
DISPLAY=":$(cat "$scratch/display")"
export DISPLAY

# Opens a shell in a window of this many columns and rows, and sets WINDOW, WIDTH and HEIGHT.
open_terminal() {
  env -i DISPLAY="$DISPLAY" PATH="$PATH" HOME="$scratch" LANG=C.UTF-8 PS1='$ ' HISTFILE='' \
    xterm -geometry "$1+0+0" -fa 'DejaVu Sans Mono:pixelsize=15' -b 10 -bw 0 -bg '#0d1117' -fg '#d8dee9' \
    -e env COLORTERM=truecolor bash --norc &
  terminal=$!
  eval "$(xdotool search --sync --class xterm getwindowgeometry --shell)"
  xdotool mousemove 20 20
}
close_terminal() { kill "$terminal" && { wait "$terminal" || true; }; }
press() { xdotool key --delay 130 "$@"; }
say() { xdotool type --delay 70 "$1"; }
grab() { exec ffmpeg -loglevel error -nostdin -y -f x11grab -draw_mouse 0 -framerate 15 -video_size "${WIDTH}x$HEIGHT" -i "$DISPLAY" "$@"; }
palette() { echo "split[a][b];[a]palettegen=max_colors=$1[p];[b][p]paletteuse=dither=none"; }
screenshot() { (grab -vf "trim=end_frame=1,$(palette 128)" -frames:v 1 -t 1 "$1"); }

open_terminal 80x24
say $'life glider --paused\n'
sleep 1.5
press c
sleep 0.5
screenshot counts.png
press q
sleep 0.5
say $'life search --root ink_ --soups 1e6\n'
sleep 8
screenshot search.png
press q
close_terminal

open_terminal 100x28
say 'life --seed 11'
grab -c:v libx264rgb -preset ultrafast -qp 0 "$scratch/raw.mkv" &
recorder=$!
sleep 0.8

# A soup plays, pauses and steps back.
press Return
sleep 3
press space
sleep 0.6
press Left Left Left Left Left Left
sleep 0.6

# A gun from the library gets its name, and goes to its billionth generation.
press p
say gosper
sleep 1.5
press Return
sleep 0.3
press space Up
sleep 3
press g
say 1e9
press Return
sleep 1.2
press f
sleep 1

# What the R-pentomino becomes.
press p
say r-pent
press Return g
say 1200
press Return
sleep 0.5
press i
sleep 3.5

kill -INT "$recorder"
wait "$recorder" || true
ffmpeg -loglevel error -nostdin -ss 1.6 -i "$scratch/raw.mkv" -vf "$(palette 96)" "$scratch/raw.gif"
gifsicle -O3 "$scratch/raw.gif" -o demo.gif
