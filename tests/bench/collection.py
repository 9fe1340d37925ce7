"""Races Life against bgolly over a folder of Golly's patterns, in processor time on one thread."""

import gzip
import json
import os
import re
import subprocess
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from statistics import geometric_mean, median

LEAST_SECONDS = 0.1
MOST_GENERATIONS = 2**24
TURNS = 3


@dataclass
class Heat:
    """A pattern, played for as long as keeps the quickest of Golly's algorithms busy."""

    family: str
    pattern: Path
    algorithm: str
    generations: int
    population: int


def processor_time(*command: object, limit: int = 60) -> tuple[float, str]:
    """The output is empty if the command failed, or ran out of its seconds."""
    with subprocess.Popen(["prlimit", f"--cpu={limit}", *map(str, command)], stdout=subprocess.PIPE,
                          stderr=subprocess.DEVNULL, text=True, errors="replace") as child:
        output = child.stdout.read() if child.stdout else ""
        _, status, usage = os.wait4(child.pid, 0)
    return usage.ru_utime + usage.ru_stime, "" if status else output


def family_of(pattern: Path, tables: Path) -> str | None:
    """None for a bounded grid, on which this bgolly is far slower than later ones, and for other kinds of rule."""
    data = pattern.read_bytes()
    text = (gzip.decompress(data) if data.startswith(b"\x1f\x8b") else data).decode("latin-1")
    stated = re.search(r"^(?:x.*rule *= *|#R )(\S+)", text, re.MULTILINE | re.IGNORECASE)
    rule = stated[1] if stated else "B3/S23"
    if (tables / f"{rule}.rule").exists():
        return "tables"
    for family, form in (("life", r"B3/?S23|S?23/B?3|Life"), ("life-like", r"B[1-8]*/?S\d*|S?\d*/B?[1-8]*"),
                         ("generations", r"\d*/\d*/\d+"), ("isotropic", r"B[1-8][-\w]*/S[-\w]*(/\d+)?")):
        if re.fullmatch(form, rule, re.IGNORECASE):
            return family
    return None


def golly(pattern: Path, tables: Path, algorithm: str, generations: int, limit: int = 60) -> tuple[float, str]:
    return processor_time("bgolly", "-a", algorithm, "-s", f"{tables}/", "-m", generations, "-i", generations, pattern, limit=limit)


def find_heat(pattern: Path, tables: Path) -> Heat | None:
    """None if bgolly cannot play it, or never needs LEAST_SECONDS for it."""
    family = family_of(pattern, tables)
    if not family:
        return None
    algorithms = {"tables": ["RuleLoader"], "generations": ["Generations"]}.get(family, ["HashLife", "QuickLife"])
    for generations in (4**power for power in range(2, MOST_GENERATIONS.bit_length() // 2 + 1)):
        runs = []
        for algorithm in algorithms:
            seconds, output = golly(pattern, tables, algorithm, generations, limit=2)
            runs += [(seconds, algorithm, output)] if output else []
            if output and seconds < LEAST_SECONDS:
                algorithms.sort(key=algorithm.__ne__)
                break
        if not runs:
            return None
        seconds, algorithm, output = min(runs)
        if seconds >= LEAST_SECONDS:
            return Heat(family, pattern, algorithm, generations, int(output.split()[-1].replace(",", "")))
    return None


def on_plane(program: Path, pattern: Path) -> Path:
    """An MCell file as RLE, without its board. Most Generations patterns come as those."""
    copy = Path(f"{pattern.stem}.rle")
    subprocess.run([program, "run", pattern, "--edges", "unbounded", "-o", copy], capture_output=True, check=True)
    return copy


def heats(program: Path, patterns: Path, tables: Path) -> Iterator[Heat]:
    paths = sorted(path for path in patterns.rglob("*") if re.search(r"\.(rle|mc)(\.gz)?$", path.name))
    paths += [on_plane(program, path) for path in sorted(patterns.glob("Generations/*.mcl"))]
    return (heat for path in paths if (heat := find_heat(path, tables)))


def life(program: Path, heat: Heat, tables: Path, engine: str, limit: int) -> float:
    seconds, output = processor_time(program, "run", heat.pattern, "-g", heat.generations, "--json", "--threads", 1,
                                     "--rules-dir", tables, "--engine", engine, limit=limit)
    if output and json.loads(output)["population"] != heat.population:
        raise SystemExit(f"{heat.pattern}: the populations differ")
    return seconds if output else float("inf")


def race(program: Path, patterns: Path, tables: Path) -> None:
    """For each family, Golly's time over Life's; and the time of --engine auto over that of the better engine."""
    gains: dict[str, list[tuple[float, str]]] = {}
    losses = []
    for heat in heats(program, patterns, tables):
        turns = [(golly(heat.pattern, tables, heat.algorithm, heat.generations)[0], life(program, heat, tables, "auto", 60))
                 for _ in range(TURNS)]
        ours = median(seconds for _, seconds in turns)
        better = min(life(program, heat, tables, engine, int(ours) + 1) for engine in ("tiles", "hashlife"))
        gains.setdefault(heat.family, []).append((median(theirs / seconds for theirs, seconds in turns), heat.pattern.name))
        losses.append((max(ours / better, 1), heat.pattern.name))
    for family, found in sorted(gains.items()):
        print(f"{f'{family}, {len(found)} patterns':34}{geometric_mean(ratio for ratio, _ in found):6.1f} x bgolly; "
              "worst {:.1f} ({}), best {:.0f} ({})".format(*min(found), *max(found)))
    print(f"{'--engine auto':34}{geometric_mean(ratio for ratio, _ in losses):6.2f} x the time of the better engine; "
          f"{sum(ratio > 1.3 for ratio, _ in losses)} of {len(losses)} over 1.3, " "worst {:.1f} ({})".format(*max(losses)))
