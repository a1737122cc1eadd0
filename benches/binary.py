#!/usr/bin/env python3
"""Times the real binary beside the baselines, and prints the tables of docs/performance.md.

Usage: benches/binary.py BASELINES [SEED]. BASELINES holds families.py, textbook.cpp and tuned.c.
It needs Linux, for /proc.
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
LARGE = ["open", "scatter", "perfect", "snake", "fires"]
FRAME_END = b"\x1b[?2026l"
ROUNDS = 15
HOME, END, PAN_UP, PAN_DOWN = "\x1b[H", "\x1b[F", "\x1b[1;2A", "\x1b[1;2B"


class Player:
    """The player on a 200x50 pseudo-terminal."""

    def __init__(self, path: Path) -> None:
        self.master, slave = os.openpty()
        fcntl.ioctl(slave, termios.TIOCSWINSZ, struct.pack("4H", 50, 200, 0, 0))
        environment = {**os.environ, "TERM": "xterm-256color", "COLORTERM": "truecolor"}
        started = time.perf_counter()
        self.process = subprocess.Popen(
            [FIREMAZE, path, "--paused"], stdin=slave, stdout=slave, env=environment, start_new_session=True
        )
        os.close(slave)
        self.first_frame = self.frame_after(started)

    def __enter__(self) -> "Player":
        return self

    def __exit__(self, *_: object) -> None:
        self.process.kill()
        self.process.wait()
        os.close(self.master)

    def frame_after(self, started: float) -> float:
        tail = b""
        while not tail.endswith(FRAME_END):
            assert select.select([self.master], [], [], 10)[0], "no frame came"
            tail = tail[-8:] + os.read(self.master, 1 << 16)
        return (time.perf_counter() - started) * 1000

    def latency(self, key: str) -> float:
        started = time.perf_counter()
        os.write(self.master, key.encode())
        return self.frame_after(started)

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
        times[name] = timed(*commands, f"cat {path} | {FIREMAZE} solve", f"cat {path} | {WORK}/tuned")
    times["all six"] = [sum(column) for column in zip(*times.values())]
    rows = [[name, a, b, f"{a / b:.2f}", c, d, f"{c / d:.2f}"] for name, (a, b, c, d) in times.items()]
    table("Family | `solve` | `tuned.c` | Ratio | `solve`, piped | `tuned.c`, piped | Ratio", rows)


def opening_row(name: str, paths: dict[int, Path]) -> list[object]:
    def opened(side: int) -> tuple[float, int]:
        with Player(paths[side]) as player:
            player.listen(0.05, END)
            return player.first_frame, player.peak_bytes()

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
            player.listen(0.3, "z" * 20 + "x" * 5 + PAN_UP * 2 + PAN_DOWN)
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
    commands += [f"export -o {WORK}/out.svg", f"export -o {WORK}/out.gif"]
    rows = [
        [f"`{command.replace(f'{WORK}/', '')}`", *in_turn(*(lambda p=p: wall_ms(f"{FIREMAZE} {command} {p}") for p in paths), rounds=3)]
        for command in commands
    ]
    # What to press first, then the key that is timed.
    down, right = "\x1b[B", "\x1b[C"
    for name, before, key in [
        ("Open the queue", "", "\t"),
        ("One operation", "\t", "."),
        ("Pick `per-fire`", "a" + down * 3, "\r"),
        ("Open versus `tie-is-safe`", "v" + down * 7, "\r"),
        ("Reveal a guess", "g", "\r"),
        ("Inspect the best exit", "i", "\t"),
        ("Paint a cell", "e" + right, "f"),
        ("Open the list", "", "o"),
    ]:

        def latency(path: Path, before: str = before, key: str = key) -> float:
            with Player(path) as player:
                player.listen(0.15, before)
                return player.latency(key)

        rows.append([name, *in_turn(*(lambda p=p: latency(p) for p in paths), rounds=3)])
    table("Command or key | `warehouse` | scatter | snake | fires", rows)


def main() -> None:
    baselines, seed = Path(sys.argv[1]).resolve(), sys.argv[2] if len(sys.argv) > 2 else "1"
    inputs = WORK / f"seed-{seed}"
    subprocess.run(["cargo", "build", "--release", "--quiet"], cwd=ROOT, check=True)
    if not inputs.exists():
        subprocess.run([sys.executable, baselines / "families.py", inputs, seed], check=True)
    for compiler, source in (("cc", "tuned.c"), ("c++", "textbook.cpp")):
        subprocess.run([compiler, "-O2", "-o", WORK / Path(source).stem, baselines / source], check=True)
    sys.path.insert(0, str(baselines))
    sys.dont_write_bytecode = True
    families = importlib.import_module("families")
    cases = {name: {side: one_case(families, name, side, seed) for side in (316, 1000, 3163)} for name in LARGE}
    solve_table(inputs)
    table(
        "Family | First frame | `textbook.cpp` | Ratio | `show --at` | Time, 10x cells: first frame / `solve` | Bytes a cell: 1000 / 3163 | Memory, 10x cells",
        [opening_row(name, paths) for name, paths in cases.items()],
    )
    table(
        "Family | Step | Jump | Pan | Zoom | 3163 over 316: step / jump / pan | Frames a second | Paused, in 1 s",
        [keys_row(name, paths) for name, paths in cases.items()],
    )
    commands_table([ROOT / "mazes" / "warehouse.txt", *(cases[name][1000] for name in ("scatter", "snake", "fires"))])


if __name__ == "__main__":
    main()
