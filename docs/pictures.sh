#!/bin/sh
# Remakes the README's pictures.
set -eu
cd "$(dirname "$0")/.."
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
picture() { cargo run --quiet --release -- export --theme dark "$@"; }

picture warehouse -o docs/warehouse.gif
picture lesson --case 4 --at 2 --size 100x30 -o docs/teaching.png

# This needs the packages that .ci/run installs in tests/browser.
FIREMAZE=target/release/firemaze node --input-type=module - <<'END'
import { PHONE, finish, open, read } from "./tests/browser/setup.js";
const page = await open("lesson", { address: "#slide-4", viewport: { ...PHONE, deviceScaleFactor: 1.5 } });
for (const cell of ["(0, 0)", "(1, 1)", "(1, 2)"]) await page.tap(`[aria-label^="${cell}"]`);
await page.tap("#next");
await read();
await page.screenshot({ path: "docs/phone.png" });
await finish();
END

# The wrong program of debugging.md, with its two prints added.
grep '^for(int i' docs/debugging.md > "$work/prints"
sed "/int minutes = escape();/r $work/prints" tests/programs/left_column.c > "$work/main.c"
printf '1\n5 6\n######\n...J.#\n.###.#\nF....#\n######\n' > "$work/in.txt"
picture "$work/in.txt" --size 100x30 -o docs/debugging.png -- "$work/main.c"
