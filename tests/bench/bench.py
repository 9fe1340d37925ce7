#!/usr/bin/env python3
"""Measures Life, beside bgolly where that can do the same work. Usage: bench.py BUILD [PART...]"""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from itertools import combinations_with_replacement, pairwise
from pathlib import Path
from statistics import median

import collection

BUILD = Path(sys.argv[1]).resolve()
LIFE = BUILD / "bin/life"
LIBRARY = next(BUILD.glob("lib*/**/life/life-window")).parent
GOLLY = Path("/usr/share/golly/Patterns")
BREEDER = GOLLY / "Life/Breeders/breeder.lif"
LIDKA = GOLLY / "Life/Methuselahs/lidka-predecessor.rle"
SOURCES = Path(__file__).resolve().parent
REPEATS = 5

# Otherwise NumPy can lose most of its time to memory that malloc gives back between generations.
KEEP_MEMORY = (f"MALLOC_TRIM_THRESHOLD_={2**30}", f"MALLOC_MMAP_THRESHOLD_={2**24}")


@dataclass
class Run:
    seconds: float
    megabytes: float
    output: str


def run(*command: object) -> Run:
    """Times a whole process. GNU time gives its peak memory, which Python's would hide."""
    start = time.perf_counter()
    done = subprocess.run(["time", "-f", " %M", *map(str, command)], capture_output=True, text=True, check=True)
    return Run(time.perf_counter() - start, int(done.stderr.split()[-1]) / 1024, done.stdout)


def life(*arguments: object) -> Run:
    runs = [run(LIFE, "run", "--json", *arguments) for _ in range(REPEATS)]
    return sorted(runs, key=lambda one: one.seconds)[REPEATS // 2]


def times_longer(arguments: Sequence[object], other: Sequence[object]) -> float:
    """Two runs of Life take turns, and the median ratio of their times counts."""
    return median(run(LIFE, "run", *arguments).seconds / run(LIFE, "run", *other).seconds for _ in range(2 * REPEATS + 1))


def soup(side: int, rule: str = "Life") -> Path:
    path = Path(f"{rule}-{side}.rle")
    if not path.exists():
        run(LIFE, "run", "--rule", rule, "--grid", side, "--edges", "unbounded", "--random", 0.37, "--seed", 1, "-o", path)
    return path


def write_quadlife_table() -> None:
    """QuadLife as a rule table, which is how Golly can run it."""
    lines = ["@RULE QuadLife", "@TABLE", "n_states:5", "neighborhood:Moore", "symmetries:permute"]
    lines += [f"var live{i}={{1,2,3,4}}" for i in range(4)]
    lines += [f"var any{i}={{0,1,2,3,4}}" for i in range(8)]
    for a, b, c in combinations_with_replacement((1, 2, 3, 4), 3):
        lines.append(f"0,{a},{b},{c},0,0,0,0,0,{b if b in (a, c) else 10 - a - b - c}")
    lines += ["live0,live1,live2,0,0,0,0,0,0,live0", "live0,live1,live2,live3,0,0,0,0,0,live0"]
    lines.append("live0," + ",".join(f"any{i}" for i in range(8)) + ",0")
    Path("QuadLife.rule").write_text("\n".join(lines) + "\n")


def race(name: str, pattern: Path, generations: int, algorithm: str, *flags: object) -> None:
    """The two programs take turns, and the median ratio counts."""
    ratios = []
    for _ in range(REPEATS):
        ours = run(LIFE, "run", pattern, "-g", generations, "--json", *flags)
        theirs = run("bgolly", "-a", algorithm, "-s", "./", "-m", generations, "-i", generations, pattern)
        if json.loads(ours.output)["population"] != int(theirs.output.split()[-1].replace(",", "")):
            sys.exit(f"{name}: the populations differ")
        ratios.append(theirs.seconds / ours.seconds)
    print(f"{name:34}{median(ratios):6.1f} x bgolly {ours.seconds:7.3f} s "
          f"{ours.megabytes:5.0f} MB against {theirs.megabytes:.0f} MB")


def as_rle(pattern: Path) -> Path:
    run("bgolly", "-m", 0, "-o", f"{pattern.stem}.rle", pattern)
    return Path(f"{pattern.stem}.rle")


def rate() -> None:
    rates = [float(run(BUILD / "tests/bench/bench-rate", LIBRARY).output) for _ in range(REPEATS)]
    print(f"{'Life, 2048^2 torus, one thread':34}{median(rates) / 1e9:6.1f} x 10^9 cell updates a second")


def tiles() -> None:
    one = ("--engine", "tiles", "--threads", 1)
    write_quadlife_table()
    race("Life soup 2048^2", soup(2048), 2000, "QuickLife", *one)
    race("  on two threads", soup(2048), 2000, "QuickLife", "--engine", "tiles", "--threads", 2)
    race("  with --stats", soup(2048), 2000, "QuickLife", *one, "--stats")
    race("Breeder", as_rle(BREEDER), 8000, "QuickLife", *one)
    race("Lidka", LIDKA, 30000, "QuickLife", *one)
    race("QuadLife soup 512^2", soup(512, "QuadLife"), 256, "RuleLoader", *one)


def rules() -> None:
    """Rule strings. The Life-like ones have no kernel, and run as derived circuits."""
    one = ("--engine", "tiles", "--threads", 1)
    race("B36/S23 soup 2048^2", soup(2048, "HighLife"), 1000, "QuickLife", *one)
    race("Day & Night soup 2048^2", soup(2048, "Day & Night"), 1000, "QuickLife", *one)
    race("Brian's Brain soup 512^2", soup(512, "Brian's Brain"), 256, "Generations", *one)


def torus(rule: str, side: int, density: float) -> Path:
    path = Path("torus.rle")
    run(LIFE, "run", "--rules-dir", "modules", "--rule", rule, "--grid", side, "--edges", "wrap", "--random", density, "--seed", 1, "-o", path)
    return path


def race_numpy(name: str, job: str, rule: str, side: int, density: float, generations: int) -> None:
    """Each has a soup of its own, so the populations need only be alike."""
    pattern, ratios = torus(rule, side, density), []
    for _ in range(REPEATS):
        ours = run(LIFE, "run", pattern, "--rules-dir", "modules", "-g", generations, "--json", "--threads", 1)
        theirs = run("env", *KEEP_MEMORY, SOURCES / "peers.py", job, side, generations)
        if not 0.5 < json.loads(ours.output)["population"] / int(theirs.output) < 2:
            sys.exit(f"{name}: the populations differ")
        ratios.append(theirs.seconds / ours.seconds)
    print(f"{name:34}{median(ratios):6.1f} x NumPy  {ours.seconds:7.3f} s")


def compile_module(name: str) -> None:
    """As a user would, into the folder `modules`."""
    Path("modules").mkdir(exist_ok=True)
    run("cc", "-O2", "-shared", "-fPIC", "-I", SOURCES / "../../rules/include", SOURCES / f"{name}.c", "-o", f"modules/{name}.so")


def wide() -> None:
    """Rules that run in row loops."""
    compile_module("demons")
    race("Bosco's rule 1024^2", torus("R5,C0,M1,S34..58,B34..45,NM", 1024, 0.5), 300, "Larger than Life", "--threads", 1)
    race("A disc of radius 10, 1024^2", torus("R10,C0,M1,S100..200,B105..145,NC", 1024, 0.45), 30, "Larger than Life", "--threads", 1)
    race_numpy("ForestFire 1024^2", "forest", "ForestFire(growth=0.01,lightning=0.0001)", 1024, 0.67, 200)
    race_numpy("A plain rule of 16 states, 1024^2", "demons", "Demons", 1024, 0.9375, 1000)
    race_numpy("Lenia 512^2", "lenia", "Lenia(s=0.03)", 512, 0.4, 100)


def hashlife() -> None:
    flags = ("--engine", "hashlife", "--threads", 1)
    race("Metacatacryst", GOLLY / "HashLife/metacatacryst.mc", 2**30, "HashLife", *flags)
    race("Gotts dots", GOLLY / "HashLife/gotts-dots.mc", 2**30, "HashLife", *flags)
    race("Lidka", LIDKA, 2**15, "HashLife", *flags)


def broad() -> None:
    collection.race(LIFE, GOLLY, GOLLY.parent / "Rules")


def search() -> None:
    def soups(rule: str, count: int, threads: int = 1) -> Run:
        return run(LIFE, "search", "--rules-dir", "modules", "--rule", rule, "--root", "bench_", "--soups", count, "--threads", threads, "--json")

    compile_module("plain")
    for rule, count in (("Life", 10000), ("B2-a/S12", 10000), ("23/3/3", 10000), ("Plain", 5000), ("QuadLife", 500), ("R2,C2,S6-9,B7-8", 500), ("Seeds", 10)):
        runs = [soups(rule, count) for _ in range(3)]
        print(f"{rule:34}{count / median(one.seconds for one in runs):6.0f} soups a second, {json.loads(runs[0].output)['unsettled']} of {count} unsettled")
    gain = median(soups("Life", 10000).seconds / soups("Life", 10000, 2).seconds for _ in range(REPEATS))
    print(f"{'Life on two threads':34}{gain:6.1f} x the rate on one")
    few, many = (soups("Life", count, 2).megabytes for count in (20000, 200000))
    print(f"{'Ten times the soups':34}{many:6.0f} MB for 200,000, against {few:.0f} MB")


def scale() -> None:
    def play(side: int, edges: str, generations: int) -> Sequence[object]:
        return ("--grid", side, "--edges", edges, "--random", 0.37, "--seed", 1, "-g", generations, "--engine", "tiles", "--threads", 1)

    for side in (2048, 2000, 2049):
        ratio = times_longer(play(side, "wrap", 1000), play(side, "unbounded", 1000))
        print(f"{f'Torus {side}^2':34}{ratio:6.2f} x the time of the plane")
    for sides in pairwise((2048, 6476, 20480)):
        small, large = (play(side, "unbounded", 500) for side in sides)
        memory = run(LIFE, "run", *large).megabytes / run(LIFE, "run", *small).megabytes
        print(f"{f'Ten times the area of {sides[0]}^2':34}{times_longer(large, small):6.1f} x the time, {memory:.1f} x the memory")
    print(f"{'Soup 16384^2':34}{run(LIFE, 'run', *play(16384, 'unbounded', 20)).megabytes:6.0f} MB")


def files() -> None:
    """The larger soup has ten times the area of the smaller."""
    for suffix in ("rle", "rle.gz", "mc", "cells", "lif"):
        paths = [Path(f"{side}.{suffix}") for side in (1024, 3238)]
        writes = [life(soup(int(path.name.split(".")[0])), "-o", path) for path in paths]
        small, large = (life(path) for path in paths)
        print(f"{f'.{suffix}, {paths[1].stat().st_size / 1e6:.0f} MB':34}{large.seconds:6.2f} s to read; for ten times the cells, "
              f"{large.seconds / small.seconds:.1f} x the time, {large.megabytes / small.megabytes:.1f} x the memory, "
              f"{writes[1].seconds / writes[0].seconds:.1f} x the time to write")


def idle_share() -> float:
    def busy_seconds(pid: int) -> float:
        return sum(int(path.read_text().split()[0]) for path in Path(f"/proc/{pid}/task").glob("*/schedstat")) / 1e9

    with subprocess.Popen([LIFE]) as app:
        time.sleep(1)
        before = busy_seconds(app.pid)
        time.sleep(4)
        share = (busy_seconds(app.pid) - before) / 4
        app.terminate()
    return share


@contextmanager
def display() -> Iterator[dict[str, str]]:
    """An environment with an X server of its own."""
    with subprocess.Popen(["Xvfb", "-displayfd", "1", "-screen", "0", "1280x800x24", "-noreset"],
                          stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            yield {**os.environ, "DISPLAY": ":" + (server.stdout.readline().strip() if server.stdout else "")}
        finally:
            server.terminate()


def window() -> None:
    with display() as environment:
        os.environ.update(environment)
        for name, grid, speed in (("Default grid", "96x60", 1000), ("4096^2 soup, max speed", "4096", "max")):
            Path("window.ini").write_text(f"[simulation]\nspeed = {speed}\n")
            start = time.monotonic()
            output = run(BUILD / "tests/bench/bench-window", LIBRARY, "--config", "window.ini", "--grid", grid, "--random", 0.37).output
            first, frames, slowest = map(float, output.split())
            print(f"{name:34}{frames:6.0f} frames a second, slowest click {1000 * slowest:.0f} ms, "
                  f"first frame {1000 * (first - start):.0f} ms")
        print(f"{'Idle':34}{100 * idle_share():6.2f} % of a core")


def rewind() -> None:
    typical, slowest = map(float, run(BUILD / "tests/bench/bench-rewind", LIBRARY).output.split())
    print(f"{'Back, after a million rounds':34}{1000 * typical:6.1f} ms on average, {1000 * slowest:.1f} ms at most")


def soak() -> None:
    """Two windows play at max speed for ten minutes, with memory_mb = 128."""
    def megabytes(pid: int, field: str) -> float:
        return int(Path(f"/proc/{pid}/status").read_text().split(f"{field}:")[1].split()[0]) / 1024

    Path("soak.ini").write_text("[simulation]\nspeed = max\nmemory_mb = 128\nthreads = 1\n")
    boards = {"Glider gun": LIBRARY / "rules/life/gosper-glider-gun.rle", "Soup 2048^2, unbounded": soup(2048)}
    with ExitStack() as stack:
        windows = []
        for name, board in boards.items():
            environment = stack.enter_context(display())
            app = stack.enter_context(subprocess.Popen([LIFE, board, "--config", "soak.ini"], env=environment))
            stack.callback(app.kill)
            time.sleep(3)
            windows.append((name, app.pid, megabytes(app.pid, "VmRSS")))
            subprocess.run(["xdotool", "search", "--name", " - Life$", "windowfocus", "--sync"], env=environment, check=True)
            subprocess.run(["xdotool", "key", "space"], env=environment, check=True)
        time.sleep(600)
        for name, pid, at_rest in windows:
            print(f"{name:34}{megabytes(pid, 'VmHWM'):6.0f} MB at most, from {at_rest:.0f} MB before the start")


PARTS: dict[str, Callable[[], None]] = {part.__name__: part for part in (rate, tiles, rules, wide, hashlife, broad, search, scale, files, window, rewind, soak)}

if __name__ == "__main__":
    if unknown := set(sys.argv[2:]) - set(PARTS):
        sys.exit(f"unknown part {unknown.pop()}; the parts are {', '.join(PARTS)}")
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        os.environ.update(XDG_CONFIG_HOME=scratch, XDG_DATA_HOME=scratch, XDG_STATE_HOME=scratch)
        for title in sys.argv[2:] or [title for title in PARTS if title != "soak"]:
            print(f"\n{title}", flush=True)
            PARTS[title]()
