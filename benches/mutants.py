#!/usr/bin/env python3
"""How many bugs the first so many of `check`'s small mazes catch.

Usage: benches/mutants.py SEEDS FIREMAZE [PROGRAM.py...], as in `benches/mutants.py 1,2,3 target/release/firemaze`.
The bugs are mutants: copies of right Python programs with one small change each. It needs Linux.
"""

import ast
import contextlib
import copy
import io
import os
import resource
import signal
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from types import CodeType

PROGRAMS = Path(__file__).resolve().parent.parent / "tests" / "programs"
ORIGINALS = [PROGRAMS / "one_case.py", PROGRAMS / "causes" / "lockstep.py", PROGRAMS / "causes" / "two_pass.py"]
# Judge-size mazes are left out, as too large for thousands of mutants. So are the bugs of size that they would catch.
EXTREMES = 11
COUNTS = [50, 100, 150, 200, 300, 600, 1200]
MOST_MEMORY = 1 << 30
SWAPS = {
    ast.Lt: [ast.LtE], ast.LtE: [ast.Lt], ast.Gt: [ast.GtE], ast.GtE: [ast.Gt], ast.Eq: [ast.LtE, ast.GtE],
    ast.NotEq: [ast.Lt, ast.Gt], ast.Add: [ast.Sub], ast.Sub: [ast.Add], ast.And: [ast.Or], ast.Or: [ast.And],
    ast.Continue: [ast.Break], ast.Break: [ast.Continue],
}
METHODS = {"popleft": "pop", "append": "appendleft"}


def changes(node: ast.AST, names: list[str]) -> Iterator[ast.AST]:
    """The slips that can stand in the place of `node`."""
    yield from (other() for other in SWAPS.get(type(node), []))
    match node:
        case ast.Constant(value=int(number)):
            yield from map(ast.Constant, [number - 1, number + 1])
        case ast.Constant(value="#" | "." | "F" | "J" as symbol):
            yield from map(ast.Constant, "#.FJ".replace(symbol, ""))
        case ast.Name(id=name, ctx=ast.Load()) if name in names:
            yield from (ast.Name(other, ast.Load()) for other in names if other != name)
            yield from (ast.BinOp(node, sign, ast.Constant(1)) for sign in (ast.Add(), ast.Sub()))
        case ast.Attribute(attr=method) if method in METHODS:
            yield ast.Attribute(node.value, METHODS[method], node.ctx)
        case ast.BoolOp(op=op, values=tests):
            rests = (tests[:gone] + tests[gone + 1:] for gone in range(len(tests)))
            yield from (ast.BoolOp(op, rest) if len(rest) > 1 else rest[0] for rest in rests)
        case ast.Assign() | ast.AugAssign() | ast.Expr():
            yield ast.Pass()
        case ast.If():
            yield from (ast.Pass(), ast.If(node.test, [*node.body, ast.Break()], node.orelse))


def mutants(source: str) -> Iterator[str]:
    tree = ast.parse(source)
    names = sorted({node.id for node in ast.walk(tree) if isinstance(node, ast.Name) and type(node.ctx) is ast.Store})
    for parent in list(ast.walk(tree)):
        for field, old in ast.iter_fields(parent):
            for at, node in enumerate(old if isinstance(old, list) else [old]):
                for new in changes(node, names):
                    setattr(parent, field, [*old[:at], new, *old[at + 1:]] if isinstance(old, list) else new)
                    yield ast.unparse(ast.fix_missing_locations(copy.deepcopy(tree)))
            setattr(parent, field, old)


def output(code: CodeType, maze: str) -> str | None:
    """`None` for a crash or a time-out."""
    sys.stdin, printed = io.TextIOWrapper(io.BytesIO(maze.encode())), io.StringIO()
    try:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0.1)
        with contextlib.redirect_stdout(printed), contextlib.suppress(SystemExit):
            exec(code, {"__name__": "__main__"})
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
    except (Exception, KeyboardInterrupt):
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        return None
    return printed.getvalue().strip()


def first_failures(source: str, suites: list[list[tuple[str, str]]]) -> list[int]:
    """In each suite of mazes with answers, how many the program passes before it fails."""
    signal.signal(signal.SIGVTALRM, signal.default_int_handler)
    resource.setrlimit(resource.RLIMIT_AS, (MOST_MEMORY, MOST_MEMORY))
    try:
        code = compile(source, "mutant", "exec")
    except SyntaxError:
        return [0] * len(suites)
    failures = lambda suite: (at for at, (maze, answer) in enumerate(suite) if output(code, maze) != answer)
    return [next(failures(suite), len(suite)) for suite in suites]


def suite_of(firemaze: str, seed: str, work: str) -> list[tuple[str, str]]:
    """The small mazes that `check` gives a one-case program that is quick, in order, with their answers."""
    log = Path(work, "log")
    log.write_text("")
    # A path counts as machine code, and so gets the most mazes.
    recorder = ["/bin/sh", "-c", "echo @ >> log; tee -a log | ./quick > answer; echo = >> log; tee -a log < answer"]
    subprocess.run([firemaze, "check", "--seed", seed, "--judge", "waterloo", "--", *recorder], cwd=work, check=True,
                   capture_output=True, preexec_fn=lambda: os.sched_setaffinity(0, [0]))
    runs = [run.split("=\n") for run in log.read_text().split("@\n")[1:]]
    return [(maze, answer.strip()) for maze, answer in runs[:-EXTREMES]]


def main() -> None:
    seeds, firemaze, *programs = sys.argv[1:]
    originals = [Path(path) for path in programs] or ORIGINALS
    with tempfile.TemporaryDirectory() as work, ProcessPoolExecutor() as pool:
        subprocess.run(["c++", "-O2", "-DONLINE_JUDGE", "-o", "quick", PROGRAMS / "one_case.cpp"], cwd=work, check=True)
        suites = [suite_of(str(Path(firemaze).resolve()), seed, work) for seed in seeds.split(",")]
        sources = sorted({mutant for path in originals for mutant in mutants(path.read_text())})
        results = list(pool.map(partial(first_failures, suites=suites), sources, chunksize=16))
    # One that fails the sample's two mazes is never sent to a judge, and one that no maze fails may well be right.
    bugs = [own for own in results if own[0] >= 2 and any(at < len(suite) for at, suite in zip(own, suites))]
    print(f"{len(bugs)} mutants pass the sample, and fail some maze.\n")
    print("| Small mazes | Mutants missed, for each seed |\n|---|---|")
    for count in COUNTS:
        missed = (sum(bug[index] >= count for bug in bugs) for index in range(len(suites)))
        print(f"| {count} | {', '.join(map(str, missed))} |")


if __name__ == "__main__":
    main()
