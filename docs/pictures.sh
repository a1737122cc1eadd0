#!/bin/sh
# Remakes the README's pictures.
set -eu
cd "$(dirname "$0")/.."
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
picture() { cargo run --quiet --release -- export --theme dark "$@"; }

picture warehouse -o docs/warehouse.gif
picture lesson --case 4 --at 2 --size 100x30 -o docs/teaching.png

# The wrong program of debugging.md, with its two prints added.
print='for (int i = 0; i < R * C; i++) fprintf(stderr, "%d%c", TABLE[i / C][i % C], (i + 1) % C ? 32 : 10);'
prints="$(echo "$print" | sed s/TABLE/fire/) $(echo "$print" | sed s/TABLE/dist/)"
sed "s|int minutes = escape();|& $prints|" tests/programs/left_column.c > "$work/main.c"
printf '1\n5 6\n######\n...J.#\n.###.#\nF....#\n######\n' > "$work/in.txt"
picture "$work/in.txt" --size 100x30 -o docs/debugging.png -- "$work/main.c"
