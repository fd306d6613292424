#!/usr/bin/env bash
# Remakes demo.gif by playing the built program in xterm on a virtual display.
# On Debian it needs: xvfb xterm xdotool ffmpeg gifsicle fonts-dejavu-core
set -euo pipefail
cd "$(dirname "$0")"

scratch=$(mktemp -d)
trap 'kill $(jobs -p) 2>/dev/null; rm -r "$scratch"' EXIT
ln -s "$PWD/../dist/life.cjs" "$scratch/life"

Xvfb -displayfd 3 -screen 0 1280x800x24 -nolisten tcp 3>"$scratch/display" 2>/dev/null &
until [ -s "$scratch/display" ]; do sleep 0.1; done
DISPLAY=":$(cat "$scratch/display")"
export DISPLAY

env -i DISPLAY="$DISPLAY" PATH="$scratch:$PATH" LANG=C.UTF-8 PS1='$ ' HISTFILE='' \
  xterm -geometry 100x28+0+0 -fa 'DejaVu Sans Mono:pixelsize=14' -b 10 -bw 0 -bg '#0d1117' -fg '#d8dee9' \
  -e env COLORTERM=truecolor bash --norc &
eval "$(xdotool search --sync --class xterm getwindowgeometry --shell)"
xdotool mousemove 20 20

press() { xdotool key --delay 130 "$@"; }
say() { xdotool type --delay 70 "$1"; }

say 'life --seed 11'
ffmpeg -loglevel error -nostdin -f x11grab -draw_mouse 0 -framerate 15 -video_size "${WIDTH}x$HEIGHT" -i "$DISPLAY" \
  -c:v libx264rgb -preset ultrafast -qp 0 "$scratch/raw.mkv" &
recorder=$!
sleep 0.8

# A soup plays, pauses and steps back.
press Return
sleep 4
press space
sleep 0.6
press Left Left Left Left Left Left
sleep 0.6

# A gun from the library, and its billionth generation.
press p
say gosper
sleep 1.5
press Tab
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
press Tab g
say 1200
press Return
sleep 0.5
press f i
sleep 3.5

kill -INT "$recorder"
wait "$recorder" || true
ffmpeg -loglevel error -nostdin -ss 1.6 -i "$scratch/raw.mkv" \
  -vf 'split[a][b];[a]palettegen=max_colors=96[p];[b][p]paletteuse=dither=none' "$scratch/raw.gif"
gifsicle -O3 "$scratch/raw.gif" -o demo.gif
