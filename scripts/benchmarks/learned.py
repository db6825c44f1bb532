"""How strong the learned commanders are: the tables of policies/README.md.

Run from the repository's root: scripts/locked python scripts/benchmarks/learned.py [PLAYER]
It exits with 1 if a figure misses its target.
"""

import argparse
import sys
from collections.abc import Iterator
from functools import cache

import numpy as np
from generalship import generated

from strada.battle.setup import Setup, prepare
from strada.evaluation.paired import evaluate
from strada.evaluation.statistics import Interval, mean_interval, pair_points, share_interval
from strada.evaluation.suite import prepare_part
from strada.players.names import load_player
from strada.players.seats import ECHELON_NAMES
from strada.scenario.load import load_scenario, shipped_scenarios

FRESH, SUITE = "fresh battles", "suite-1:test"
PAIRS, PAIRS_FOR_AN_ECHELON = 200, 800


@cache
def setups(where: str) -> list[Setup]:
    """Training's generated battles all have seeds above 2**40."""
    if where == FRESH:
        return generated(40, first_seed=9100)
    return list(prepare_part(where).values()) if where == SUITE else [prepare(load_scenario(where))]


def win_rate(a: str, b: str, where: str, pairs: int) -> Interval:
    """Wilson's interval is the wider one at the ends, and Student's allows for unlike battles."""
    players, each = (load_player(a), load_player(b)), -(-pairs // len(setups(where)))
    won = np.array(
        [pair_points(evaluate(s, *players, each, n).margins) for n, s in enumerate(setups(where))]
    )
    by_pair = share_interval(won.ravel())
    by_battle = mean_interval(won.mean(axis=1)) if len(won) > 1 else by_pair
    low, high = min(by_pair.low, by_battle.low), max(by_pair.high, by_battle.high)
    return Interval(by_pair.mean, low, min(high, 1))


def report(player: str, rival: str, where: str, least: float, pairs: int = PAIRS) -> bool:
    rate = win_rate(player, rival, where, pairs)
    missed = ", **missed**" * (rate.mean < least)
    figure = f"{rate.mean:.1%} ({100 * rate.low:.0f} to {100 * rate.high:.0f})"
    print(f"| `{rival}` | {where} | {figure} | {least:.0%}{missed} |", flush=True)
    return rate.mean >= least


def script(player: str) -> Iterator[bool]:
    yield report(player, "scripted", FRESH, 0.85)
    yield report(player, "scripted", SUITE, 0.85)
    yield from (report(player, "scripted", name, 0.70) for name in shipped_scenarios())


def echelons(player: str) -> Iterator[bool]:
    for name in ECHELON_NAMES:
        yield report(player, f"scripted@{name}+{player}", FRESH, 0.58, PAIRS_FOR_AN_ECHELON)


def first_release(player: str) -> Iterator[bool]:
    yield from (report(player, "learned:v1", name, 0.70) for name in ("borodino", "quatre-bras"))


def searches(player: str) -> Iterator[bool]:
    for rival in ("plan", "search"):
        yield from (report(player, rival, name, 0.70) for name in ("borodino", "quatre-bras"))


if __name__ == "__main__":
    parts = {part.__name__: part for part in (script, echelons, first_release, searches)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("player", nargs="?", default="learned")
    parser.add_argument("--only", nargs="+", choices=parts, default=list(parts))
    options = parser.parse_args()
    print("| Against | On | Wins (95% interval) | Target |\n|---|---|---|---|")
    met = [each for name in options.only for each in parts[name](options.player)]
    sys.exit(0 if all(met) else 1)
