"""Strada at ten times the size, and how long it takes to start.

Run from the repository's root: scripts/locked python scripts/benchmarks/speed.py
It exits with 1 if a figure misses its target.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import tracemalloc
from collections.abc import Callable
from statistics import median
from typing import NamedTuple

import numpy as np

from strada.battle.battles import Battles
from strada.battle.setup import prepare
from strada.evaluation.speed import measure, scripted_games
from strada.scenario.generator import KINDS, generate
from strada.scenario.load import scenario_from_document

SECONDS = 1.5
SMALL, LARGE = ((52, 42), 260), ((164, 133), 2600)
ONE_PAIR = ("eval", "classic/skirmish", "scripted", "scripted", "--pairs", "1")


def report(figure: str, value: float, unit: str, least: float = 0, most: float = np.inf) -> bool:
    target = f"at least {least}" if least else f"at most {most}" if most < np.inf else ""
    met = least <= value <= most
    number = f"{value:,.0f}" if value >= 100 else f"{value:.2f}"
    line = f"  {figure:44} {number:>10} {unit:28} {target}{'' if met else '  MISSED'}"
    print(line.rstrip(), flush=True)
    return met


class Run(NamedTuple):
    seconds: float
    cpu_seconds: float
    stdout: str
    stderr: str


def strada(*arguments: str, **variables: str) -> Run:
    start, command = os.times(), [sys.executable, "-m", "strada", *arguments]
    done = subprocess.run(command, env=os.environ | variables, capture_output=True, text=True)
    if done.returncode:
        sys.exit(done.stderr)
    _, _, user, system, elapsed = np.subtract(os.times(), start)
    return Run(elapsed, user + system, done.stdout, done.stderr)


def report_time(figure: str, runs: list[Run], combine: Callable[..., float], most: float) -> bool:
    """Where the clock shows much more than the CPU, other work held the machine."""
    cpu = combine(run.cpu_seconds for run in runs)
    return report(figure, combine(run.seconds for run in runs), f"s ({cpu:.2f} of CPU)", most=most)


def _costs(seed: int, size: tuple[int, int], units: int) -> tuple[float, float, float]:
    """Nanoseconds for a unit-turn; MB at the peak of preparing; kB for each battle in a batch."""
    scenario = scenario_from_document(generate(seed, size, units, KINDS[seed], ruleset="classic"))
    tracemalloc.start()
    setup = prepare(scenario)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    each = sum(array.nbytes for array in Battles(setup, [0]).state)
    return 1e9 / measure(scripted_games(setup, 1), SECONDS).per_cpu_second, peak / 1e6, each / 1e3


def scale() -> list[bool]:
    print(
        f"Ten times the hexes and units, means of {len(KINDS)} generated battles, one of each kind"
    )
    prepare(scenario_from_document(generate(0, ruleset="classic")))  # the kernels take memory too
    costs = [[_costs(seed, *size) for size in (SMALL, LARGE)] for seed in range(len(KINDS))]
    figures = (
        ("A unit-turn", "ns", 1.5),
        ("Peak memory", "MB", np.inf),
        ("Each battle", "kB", np.inf),
    )
    met = []
    for (figure, unit, most), values in zip(figures, np.mean(costs, axis=0).T, strict=True):
        for ((width, height), units), value in zip((SMALL, LARGE), values, strict=True):
            report(f"{figure}, {width}x{height} with {units:,} units", value, unit)
        met.append(report("  large against small", values[1] / values[0], "times", most=most))
    return met


def compilation() -> list[bool]:
    print("With an empty cache")
    with tempfile.TemporaryDirectory() as cache:
        first = strada(*ONE_PAIR, XDG_CACHE_HOME=cache)
        if "Compiling" not in first.stderr:
            sys.exit("The first run did not say that it was compiling.")
        rest = strada("bench", "classic/skirmish", "--seconds", "0.01", XDG_CACHE_HOME=cache)
    return [
        report_time("The first eval", [first], sum, 90),
        report_time("  and then the first environment", [first, rest], sum, 90),
    ]


def start_up() -> list[bool]:
    print("Once compiled, medians of 5")
    strada(*ONE_PAIR)
    return [
        report_time(" ".join(arguments), [strada(*arguments) for _ in range(5)], median, most)
        for arguments, most in ((ONE_PAIR, 4), (("--help",), 0.5))
    ]


def main() -> int:
    parts = {part.__name__: part for part in (scale, compilation, start_up)}
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--only", nargs="+", choices=parts, default=list(parts))
    chosen = parser.parse_args().only
    met = [each for name in chosen for each in parts[name]()]
    print("Every target is met." if all(met) else f"Targets missed: {met.count(False)}.")
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
