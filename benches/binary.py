#!/usr/bin/env python3
"""Times the real binary beside the baselines, and prints the tables of docs/performance.md.

Usage: benches/binary.py [SEED [TABLE...]]. It needs Linux, for /proc, and compilers for C and C++.
"""

import fcntl
import importlib
import os
import random
import re
import select
import struct
import subprocess
import sys
import termios
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median
from types import ModuleType

ROOT = Path(__file__).resolve().parent.parent
WORK = ROOT / "target" / "binary-bench"
FIREMAZE = ROOT / "target" / "release" / "firemaze"
BASELINES = ROOT / "benches" / "baselines"
LARGE = ["open", "scatter", "perfect", "snake", "fires"]
FRAME_END = b"\x1b[?2026l"
LEAVE_SCREEN = b"\x1b[?1049l"
ROUNDS = 15
HOME, END, PAN_UP, PAN_DOWN = "\x1b[H", "\x1b[F", "\x1b[1;2A", "\x1b[1;2B"


class Player:
    """The player on a pseudo-terminal."""

    def __init__(self, path: Path, columns: int = 200, rows: int = 50, beside: Path | None = None) -> None:
        self.master, slave = os.openpty()
        fcntl.ioctl(slave, termios.TIOCSWINSZ, struct.pack("4H", rows, columns, 0, 0))
        environment = {**os.environ, "TERM": "xterm-256color", "COLORTERM": "truecolor"}
        started = time.perf_counter()
        self.process = subprocess.Popen(
            [FIREMAZE, path, "--paused", *(["--", beside] if beside else [])],
            stdin=slave, stdout=slave, env=environment, start_new_session=True,
        )
        os.close(slave)
        self.first_frame = self.frame_after(started)
        self.searched = self.settle(started)

    def __enter__(self) -> "Player":
        return self

    def __exit__(self, *_: object) -> None:
        self.process.kill()
        self.process.wait()
        os.close(self.master)

    def frame_after(self, started: float) -> float:
        self.frame = bytearray()
        while not self.frame.endswith(FRAME_END):
            assert select.select([self.master], [], [], 20)[0], "no frame came"
            self.frame += os.read(self.master, 1 << 16)
        return (time.perf_counter() - started) * 1000

    def settle(self, started: float) -> float:
        """Waits for the frame with the search's result, if the latest frame said that one runs."""
        if b"arch" in self.frame.rsplit(FRAME_END, 2)[-2]:
            return self.frame_after(started)
        return (time.perf_counter() - started) * 1000

    def wait_until_idle(self) -> None:
        while (cpu := self.cpu_ms(), self.listen(0.06))[1] or self.cpu_ms() - cpu > 1:
            pass

    def latency(self, key: str) -> float:
        started = time.perf_counter()
        os.write(self.master, key.encode())
        return self.frame_after(started)

    def quit(self) -> float:
        """Until the shell's screen is back."""
        started, heard = time.perf_counter(), b""
        os.write(self.master, b"q")
        while LEAVE_SCREEN not in heard:
            heard += os.read(self.master, 1 << 16)
        return (time.perf_counter() - started) * 1000

    def median_latency(self, *keys: str) -> float:
        return median(self.latency(key) for _ in range(ROUNDS) for key in keys)

    def listen(self, seconds: float, keys: str = "") -> bytes:
        os.write(self.master, keys.encode())
        heard, deadline = bytearray(), time.perf_counter() + seconds
        while (left := deadline - time.perf_counter()) > 0:
            if select.select([self.master], [], [], left)[0]:
                heard += os.read(self.master, 1 << 16)
        return bytes(heard)

    def cpu_ms(self) -> float:
        threads = Path(f"/proc/{self.process.pid}/task").glob("*/schedstat")
        return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e6

    def peak_bytes(self) -> int:
        return int(re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{self.process.pid}/status").read_text())[0]) * 1024


def wall_ms(command: str) -> float:
    started = time.perf_counter()
    subprocess.run(command, shell=True, check=True, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    return (time.perf_counter() - started) * 1000


def in_turn(*measures: Callable[[], float], rounds: int = ROUNDS) -> list[float]:
    """The median of each. They take turns, so that a busy moment slows all alike."""
    return [median(times) for times in zip(*([measure() for measure in measures] for _ in range(rounds)))]


def timed(*commands: str) -> list[float]:
    return in_turn(*(lambda command=command: wall_ms(command) for command in commands))


def one_case(families: ModuleType, name: str, side: int, seed: str) -> Path:
    path, rng = WORK / f"{name}-{side}-{seed}.in", random.Random(f"{name}-{seed}")
    # The corridor families are one smaller than SIDE, and need that to be odd.
    families.SIDE = side + side % 2 if name in ("perfect", "snake") else side
    for _ in range(100):
        if path.exists():
            break
        try:
            path.write_bytes(families.as_uva([families.FAMILIES[name][0](rng)]))
        except IndexError:  # `scatter` may put Joe outside a grid smaller than it was written for.
            continue
    return path


def table(heading: str, rows: list[list[object]]) -> None:
    print(f"\n| {heading} |\n|{'---|' * (heading.count('|') + 1)}")
    for row in rows:
        print("| " + " | ".join(f"{cell:.1f}" if isinstance(cell, float) else str(cell) for cell in row) + " |", flush=True)


def solve_table(inputs: Path) -> None:
    times = {}
    for name in [*LARGE, "tiny"]:
        path = inputs / f"{name}.in"
        commands = [f"{FIREMAZE} solve {path}", f"{WORK}/tuned < {path}"]
        assert len({subprocess.check_output(command, shell=True) for command in commands}) == 1, f"{name}: the answers differ"
        on_one_core = [f"taskset 1 {command}" for command in commands]
        times[name] = timed(*on_one_core, *commands, f"cat {path} | {FIREMAZE} solve", f"cat {path} | {WORK}/tuned")
    times["all six"] = [sum(column) for column in zip(*times.values())]
    rows = [[name, a, b, f"{a / b:.2f}", c, f"{c / d:.2f}", e, f"{e / f:.2f}"] for name, (a, b, c, d, e, f) in times.items()]
    table("Family | `solve`, one core | `tuned.c` | Ratio | `solve`, two cores | Ratio | Two cores, piped | Ratio", rows)


def opening_row(name: str, paths: dict[int, Path]) -> list[object]:
    def opened(side: int) -> tuple[float, int]:
        with Player(paths[side]) as player:
            player.listen(0.05, END)
            return player.searched, player.peak_bytes()

    path = paths[1000]
    first, textbook, show, larger, solve, solve_larger = in_turn(
        lambda: opened(1000)[0],
        lambda: wall_ms(f"{WORK}/textbook < {path}"),
        lambda: wall_ms(f"{FIREMAZE} show {path} --at 300"),
        lambda: opened(3163)[0],
        lambda: wall_ms(f"{FIREMAZE} solve {path}"),
        lambda: wall_ms(f"{FIREMAZE} solve {paths[3163]}"),
        rounds=7,
    )
    peaks = {side: opened(side)[1] for side in (1000, 3163)}
    per_cell = " / ".join(f"{(peak - paths[side].stat().st_size - (8 << 20)) / side**2:.1f}" for side, peak in peaks.items())
    growth = f"{larger / first:.1f} / {solve_larger / solve:.1f}"
    return [name, first, textbook, f"{first / textbook:.2f}", show, growth, per_cell, peaks[3163] / peaks[1000]]


def keys_row(name: str, paths: dict[int, Path]) -> list[object]:
    def latencies(side: int) -> list[float]:
        with Player(paths[side]) as player:
            jump = player.median_latency(END, HOME)
            player.listen(0.2, "]]]")
            step, zoom = player.median_latency("h", "l"), player.median_latency("z", "x")
            # In to the largest tiles and back to one cell a dot, so that every size pans the same picture.
            player.listen(0.3, "z" * 20 + "x" * 7 + PAN_UP * 2 + PAN_DOWN)
            return [step, jump, player.median_latency(PAN_DOWN, PAN_UP), zoom]

    small, judge, large = map(latencies, (316, 1000, 3163))
    with Player(paths[1000]) as player:
        cpu, idle = player.cpu_ms(), player.listen(1.0)
        cpu = player.cpu_ms() - cpu
        player.listen(0.1, "+" * 30)
        frames = player.listen(0.8, " ").count(FRAME_END) / 0.8
    growth = " / ".join(f"{a / b:.1f}" for a, b in zip(large[:3], small))
    return [name, *judge, growth, round(frames), f"{len(idle)} B, {cpu:.1f} ms"]


def commands_table(paths: list[Path]) -> None:
    commands = ["solve --json", "solve --algorithm two-pass", "show --times", "export -o -"]
    commands += [f"export -o {WORK}/out.{extension}" for extension in ("svg", "png", "gif", "html")]
    rows = [
        [f"`{command.replace(f'{WORK}/', '')}`", *in_turn(*(lambda p=p: wall_ms(f"{FIREMAZE} {command} {p}") for p in paths), rounds=3)]
        for command in commands
    ]
    table("Command | `warehouse` | scatter | snake | fires", rows)


def others_table() -> None:
    commands = ["list", "export lesson -o out.html", "gen rooms --size 1000x1000", "gen maze --size 1000x1000"]
    commands += ["check --seed 1 -- ./textbook", f"check --seed 1 {ROOT}/tests/programs/left_column.c"]

    def row(command: str) -> list[object]:
        script = f"cd {WORK}; rm -f failing*; {FIREMAZE} {command}; [ $? -lt 2 ]"
        return [f"`{command.replace(f'{ROOT}/tests/programs/', '')}`", *in_turn(lambda: wall_ms(script), rounds=3)]

    table("Command | Time", [row(command) for command in commands])


def searching_table(seed: str) -> None:
    """Keys that start a search, or come while one runs. Each is pressed three times in one player, and the first press is also given."""
    right, down = "\x1b[C", "\x1b[B"
    # What to press first, the key that is timed, and what undoes the two.
    keys = {
        "Step": ("]]]", "h", HOME),
        "Jump to the end": ("", END, HOME),
        "Zoom": ("]]]]]", "z", "f" + HOME),
        "Open the queue": ("", "\t", "\t"),
        "Last operation": ("\t", END, HOME + "\t"),
        "Open versus": ("v" + down * 9, "\r", "ii"),
        "Inspect": ("", "i", "i"),
        "Inspect the best exit": ("i", "\t", "i"),
        "Paint a cell": ("e" + right, "j", "ue"),
        "Undo": ("e" + right + "j", "u", "e"),
        "Add a column": ("e", "c", "ue"),
        "The next case": ("", "n", "p"),
        "Open the list": ("", "o", "o"),
        "Guess": ("", "g", "g"),
        "Numbers": ("", "t", "ttt"),
    }

    def column(kind: str, side: int) -> list[object]:
        path = WORK / f"two-{kind}-{side}-{seed}.in"
        if not path.exists():
            path.write_bytes(subprocess.check_output(f"{FIREMAZE} gen {kind} --size {side}x{side} --cases 2 --seed {seed} 2>&-", shell=True))

        def bytes_a_cell() -> float:
            return (player.peak_bytes() - path.stat().st_size - (8 << 20)) / side**2

        def latency(before: str, key: str, after: str) -> float:
            player.listen(0, before)
            player.wait_until_idle()
            time = player.latency(key)
            player.wait_until_idle()
            player.listen(0, after)
            player.wait_until_idle()
            return time

        with Player(path) as player:
            watching = bytes_a_cell()
            each = [[latency(*presses) for _ in range(3)] for presses in keys.values()]
            times = [f"{presses[0]:.1f} / {median(presses):.1f}" for presses in each]
            player.listen(0.05, "n")
            helping, most = player.latency("?"), bytes_a_cell()
            return [player.first_frame, player.searched, *times, helping, player.quit(), watching, most]

    names = ["First frame", "Searched", *keys, "Help, during a search", "Quit", "Bytes a cell, watching", "Bytes a cell, at most"]
    columns = [column(kind, side) for kind in ("rooms", "snake", "fires") for side in (1000, 5000)]
    table("Key | rooms, 1000 | 5000 | snake, 1000 | 5000 | fires, 1000 | 5000", [list(row) for row in zip(names, *columns)])


def beside_table(paths: dict[str, Path]) -> None:
    """Keys with a program beside the maze. Each edit runs it again."""

    def row(name: str, path: Path) -> list[object]:
        with Player(path, beside=WORK / "textbook") as player:
            player.listen(2.0)
            step, jump = player.median_latency("l", "h"), player.median_latency(END, HOME)
            player.listen(0.2, "e\x1b[C")
            paints = [(player.latency(key), player.listen(0.3))[0] for key in "jujuju"]
            return [name, step, jump, median(paints)]

    table("Maze | Step | Jump | Paint or undo", [row(name, path) for name, path in paths.items()])


def decks_table(seed: str) -> None:
    """Every third slide has a maze, and the others have formulas and a table."""
    text = "# Costs\n\nIt is $O(V + E)$, and $$\\sum_{v \\in V} \\deg(v) = 2E$$\n\n| a | b |\n|---|---|\n| $x^2$ | two |\n"

    def row(slides: int) -> list[object]:
        rng, path = random.Random(seed), WORK / f"deck-{slides}.md"
        mazes = (subprocess.check_output(f"{FIREMAZE} gen maze --size 7x9 --seed {rng.randrange(10**6)}", shell=True, text=True) for _ in range(slides // 3))
        path.write_text("\n---\n\n".join(f"{text}\n---\n\n{text}\n---\n\nHow far?\n\n--ask\n```maze\n{maze[2:]}```\n\nSo far.\n" for maze in mazes))
        exports = in_turn(*(lambda more=more: wall_ms(f"{FIREMAZE} export {path} {more} -o {WORK}/out.html") for more in ("", "--key")), rounds=3)
        with Player(path) as player:
            return [slides, player.first_frame, player.median_latency("\x1b[6~"), player.latency("o"), *exports]

    table("Slides | First frame | PageDown | Open the list | `export` as a page | `--key`", [row(slides) for slides in (51, 501)])


def symbols_table(seed: str) -> None:
    """The screen that asks what the symbols of a grid of 0 and 1 mean."""

    def row(side: int) -> list[object]:
        path = WORK / f"bits-{side}.txt"
        maze = subprocess.check_output(f"{FIREMAZE} gen random --size {side}x{side} --seed {seed} 2>&-", shell=True)
        path.write_bytes(maze.split(b"\n", 2)[2].translate(bytes.maketrans(b"#.JF", b"1000")))
        with Player(path) as player:
            return [f"{side}x{side}", player.first_frame, player.latency("#"), player.latency("."), player.median_latency("\x1b[A", "\x1b[B")]

    table("Grid | First frame | Wall | Floor | An arrow", [row(side) for side in (30, 1000, 5000)])


def motion_table() -> None:
    """The showpiece, played for 12 of its 12.5 seconds."""
    rows = []
    for columns, lines in ((80, 24), (120, 36), (200, 50)):
        with Player(ROOT / "mazes" / "warehouse.txt", columns, lines) as player:
            cpu, heard = player.cpu_ms(), player.listen(12, " ")
            rows.append([f"{columns}x{lines}", heard.count(FRAME_END) / 12, len(heard) / 12_000, (player.cpu_ms() - cpu) / 120])
    table("Window | Frames a second that differ | kB a second | Percent of a core", rows)


def main() -> None:
    seed = sys.argv[1] if len(sys.argv) > 1 else "1"
    inputs = WORK / f"seed-{seed}"
    subprocess.run(["cargo", "build", "--release", "--quiet"], cwd=ROOT, check=True)
    if not inputs.exists():
        subprocess.run([sys.executable, BASELINES / "families.py", inputs, seed], check=True)
    for compiler, source in (("cc", "tuned.c"), ("c++", "textbook.cpp")):
        subprocess.run([compiler, "-O2", "-o", WORK / Path(source).stem, BASELINES / source], check=True)
    sys.path.insert(0, str(BASELINES))
    sys.dont_write_bytecode = True
    families = importlib.import_module("families")
    cases = {name: {side: one_case(families, name, side, seed) for side in (316, 1000, 3163)} for name in LARGE}
    tables: dict[str, Callable[[], None]] = {
        "solve": lambda: solve_table(inputs),
        "opening": lambda: table(
            "Family | Searched | `textbook.cpp` | Ratio | `show --at` | Time, 10x cells: searched / `solve` | Bytes a cell: 1000 / 3163 | Memory, 10x cells",
            [opening_row(name, paths) for name, paths in cases.items()],
        ),
        "keys": lambda: table(
            "Family | Step | Jump | Pan | Zoom | 3163 over 316: step / jump / pan | Frames a second | Paused, in 1 s",
            [keys_row(name, paths) for name, paths in cases.items()],
        ),
        "searching": lambda: searching_table(seed),
        "beside": lambda: beside_table(
            {"`warehouse`": ROOT / "mazes" / "warehouse.txt", **{name: cases[name][1000] for name in ("scatter", "snake")}}
        ),
        "decks": lambda: decks_table(seed),
        "symbols": lambda: symbols_table(seed),
        "motion": motion_table,
        "others": others_table,
        "commands": lambda: commands_table(
            [ROOT / "mazes" / "warehouse.txt", *(cases[name][1000] for name in ("scatter", "snake", "fires"))]
        ),
    }
    for name in sys.argv[2:] or tables:
        tables[name]()


if __name__ == "__main__":
    main()
