"""How strong the learned commanders are: the tables of policies/README.md.

Run from the repository's root: scripts/locked python scripts/benchmarks/learned.py [PLAYER]
It exits with 1 if a figure misses its target.
"""

import argparse
import sys
import tempfile
from collections.abc import Iterator
from functools import cache
from itertools import product

import numpy as np
from generalship import generated

from strada.battle.setup import Setup, prepare
from strada.evaluation.paired import evaluate
from strada.evaluation.statistics import Interval, mean_interval, pair_points, share_interval
from strada.evaluation.suite import prepare_part
from strada.players.names import load_player
from strada.players.player import Player
from strada.players.seats import ECHELON_NAMES
from strada.scenario.load import load_scenario, shipped_scenarios

FRESH, SUITE = "fresh battles", "suite-1:test"
PAIRS, PAIRS_FOR_AN_ECHELON, PAIRS_AGAINST_SEARCH = 200, 800, 30
EXPLOITED, EXPLOITERS_GAMES = ("borodino", "quatre-bras", "shevardino"), 5120


@cache
def setups(where: str) -> list[Setup]:
    """Training's generated battles all have seeds above 2**40."""
    if where == FRESH:
        return generated(40, first_seed=9100)
    return list(prepare_part(where).values()) if where == SUITE else [prepare(load_scenario(where))]


def win_rate(a: Player, b: Player, where: str, pairs: int) -> Interval:
    """Wilson's interval is the wider one at the ends, and Student's allows for unlike battles."""
    each = -(-pairs // len(setups(where)))
    won = np.array(
        [pair_points(evaluate(s, a, b, each, n).margins) for n, s in enumerate(setups(where))]
    )
    by_pair = share_interval(won.ravel())
    by_battle = mean_interval(won.mean(axis=1)) if len(won) > 1 else by_pair
    low, high = min(by_pair.low, by_battle.low), max(by_pair.high, by_battle.high)
    return Interval(by_pair.mean, low, min(high, 1))


def figure(rate: Interval) -> str:
    return f"{rate.mean:.1%} ({100 * rate.low:.0f} to {100 * rate.high:.0f})"


def report(player: str, rival: str, where: str, least: float, pairs: int = PAIRS) -> bool:
    rate = win_rate(load_player(player), load_player(rival), where, pairs)
    missed = ", **missed**" * (rate.mean < least)
    print(f"| `{rival}` | {where} | {figure(rate)} | {least:.0%}{missed} |", flush=True)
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
        pairs = PAIRS_AGAINST_SEARCH if rival == "search" else PAIRS
        yield from (report(player, rival, own, 0.70, pairs) for own in ("borodino", "quatre-bras"))


def exploiters(player: str) -> Iterator[bool]:
    """The player with its army trained further, against the player itself and on one battle."""
    from strada.cluster import ray_session
    from strada.training import train

    army = {"gae_lambda": 0.7, "learning_rate": 0.0015, "entropy": 0.02}
    recipe = {
        "encoding": "advised",
        "choice": "best",
        "opponents": {player: 1},
        "stages": [{"train": "army", "games": EXPLOITERS_GAMES, "learning": army}],
        "trial": {"pairs": 0},
        "evaluation": {"opponent": player, "pairs": PAIRS},
    }
    with ray_session():
        for battle, seed in product(EXPLOITED, (0, 1)):
            with tempfile.TemporaryDirectory() as out:
                result = train(recipe, scenario=battle, seed=seed, init=player, out=out, learners=0)
            rate = Interval(**result["evaluation"]["win_rate"])
            missed = ", **missed**" * (rate.mean > 0.6)
            print(f"| Exploiter {seed} | {battle} | {figure(rate)} | at most 60%{missed} |")
            yield not missed


if __name__ == "__main__":
    parts = {
        part.__name__: part for part in (script, echelons, first_release, searches, exploiters)
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("player", nargs="?", default="learned")
    parser.add_argument("--only", nargs="+", choices=parts, default=list(parts))
    options = parser.parse_args()
    print("| Against | On | Wins (95% interval) | Target |\n|---|---|---|---|")
    met = [each for name in options.only for each in parts[name](options.player)]
    sys.exit(0 if all(met) else 1)
