"""How strong the learned commanders are: the tables of policies/README.md.

Run from the repository's root: scripts/locked python scripts/benchmarks/learned.py --maps FOLDER
It exits with 1 if a figure misses its target.
"""

import argparse
import copy
import sys
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np

from strada.battle.battles import Battles
from strada.battle.results import is_victory
from strada.battle.setup import Setup, prepare
from strada.errors import StradaError
from strada.evaluation.matches import Series, play_series
from strada.evaluation.paired import Evaluation, evaluate, pair_seeds
from strada.evaluation.statistics import Interval, mean_interval, pair_points, share_interval
from strada.players.names import load_player
from strada.players.seats import ECHELON_NAMES
from strada.players.turns import play_turn
from strada.rules.terms import SIDE_NAMES
from strada.scenario.generator import generate
from strada.scenario.importers import import_map
from strada.scenario.load import load_scenario, scenario_from_document

ARMY_ONLY = "learned:army-only"
TARGETS = [
    ("scripted", "classic/borodino", 0.85),
    ("scripted", "classic/shevardino", 0.85),
    ("scripted", "classic/quatre-bras", 0.70),
    ("scripted", "generated", 0.70),
    ("scripted", "imported", 0.70),
    ("scripted", "classic/skirmish", 0),
    ("scripted:bold", "classic/borodino", 0.75),
    ("scripted:cautious", "classic/borodino", 0.75),
    ("plan", "classic/borodino", 0.60),
    (ARMY_ONLY, "classic/borodino", 0.60),
    (ARMY_ONLY, "generated", 0.60),
]
GENERATED, LARGE = 100, 20  # battles
FOUR_TIMES_THE_LARGEST = (112, 84), 160  # training's largest map is 56x42, with that many units

classic_battle = partial(generate, ruleset="classic")

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("player", nargs="?", default="learned")
parser.add_argument("--maps", type=Path, help="a folder of Wesnoth and Tiled maps")
parser.add_argument("--pairs", type=int, default=200, help="for each row, at least")
parser.add_argument("--seed", type=int, default=0)


@cache
def setups(where: str) -> list[Setup]:
    """Training's generated battles all have seeds above 2**40."""
    first = options.seed * GENERATED
    if where == "generated":
        documents = [classic_battle(first + number) for number in range(GENERATED)]
    elif where == "large":
        documents = [
            classic_battle(first + number, *FOUR_TIMES_THE_LARGEST) for number in range(LARGE)
        ]
    elif where == "imported":
        documents = list(imported(options.maps))
    else:
        documents = [load_scenario(where).document]
    return [prepare(scenario_from_document(document)) for document in documents]


def imported(folder: Path) -> Iterator[dict[str, Any]]:
    for path in sorted(folder.rglob("*")):
        if path.suffix in (".map", ".tmx", ".tmj"):
            try:
                found = import_map(path)
                for seed in range(2):
                    yield classic_battle(seed, ground=found.ground, starts=found.starts)
            except StradaError:
                print(f"  ({path.name} gives no battle)")


@cache
def match(a: str, b: str, where: str) -> list[Evaluation]:
    players, pairs = (load_player(a), load_player(b)), -(-options.pairs // len(setups(where)))
    return [evaluate(setup, *players, pairs, options.seed) for setup in setups(where)]


def points(a: str, b: str, where: str) -> np.ndarray:
    """Pairs on one battle are alike, so with several battles each is one observation."""
    won = np.array([pair_points(each.margins) for each in match(a, b, where)])
    return won[0] if len(won) == 1 else won.mean(axis=1)


def margins(a: str, where: str) -> np.ndarray:
    """Against the script, as a share of the objectives' points."""
    own = [
        each.margins / sum(objective.points for objective in setup.scenario.objectives)
        for each, setup in zip(match(a, "scripted", where), setups(where), strict=True)
    ]
    return own[0] if len(own) == 1 else np.mean(own, axis=1)


def win_rate(a: str, b: str, where: str) -> Interval:
    """Wilson's interval is the wider one at the ends, and Student's allows for unlike battles."""
    won = points(a, b, where)
    pairs = share_interval(np.concatenate([pair_points(e.margins) for e in match(a, b, where)]))
    battles = mean_interval(won) if len(setups(where)) > 1 else pairs
    return Interval(pairs.mean, min(pairs.low, battles.low), min(max(pairs.high, battles.high), 1))


def report(figure: str, value: Interval, least: float = 0, sign: str = "") -> bool:
    mean, low, high = (f"{100 * each:{sign}.1f}" for each in (value.mean, value.low, value.high))
    target = f"at least {100 * least:.0f}" + "  MISSED" * (value.mean < least) if least else ""
    print(f"  {figure:58} {mean:>6}  ({low} to {high})  {target}".rstrip(), flush=True)
    return value.mean >= least


def targets(player: str) -> list[bool]:
    print(f"{player}: pairs won, per cent")
    met = [
        report(f"against {rival} on {where}", win_rate(player, rival, where), least)
        for rival, where, least in TARGETS
        if where != "imported" or options.maps
    ]

    def victories(who: str) -> np.ndarray:
        (played,) = match(who, "scripted", "classic/borodino")
        halves = enumerate((played.a_attacking, played.b_attacking))
        return np.mean([is_victory(games["result"], side) for side, games in halves], axis=0)

    print("Victories in 100 games of classic/borodino against scripted, half on each side")
    report(player, mean_interval(victories(player)))
    report("scripted", mean_interval(victories("scripted")))
    more = mean_interval(victories(player) - victories("scripted"))
    return [*met, report("the difference", more, 0.2, "+")]


def echelons(player: str) -> list[bool]:
    ladder = [f"{player}@{','.join(ECHELON_NAMES[:count])}" for count in (1, 2, 3)] + [player]
    for where in ("classic/borodino", "generated"):
        print(f"Against scripted on {where}: pairs won, and margin gained in objective points, %")
        report(ARMY_ONLY, win_rate(ARMY_ONLY, "scripted", where))
        for (before, after), name in zip(
            pairwise(["scripted", *ladder]), ECHELON_NAMES, strict=True
        ):
            report(f"down to {name}", win_rate(after, "scripted", where))
            report(
                "  gain", mean_interval(margins(after, where) - margins(before, where)), sign="+"
            )
        for name in ECHELON_NAMES:
            others = f"{player}@{','.join(each for each in ECHELON_NAMES if each != name)}"
            gain = mean_interval(margins(player, where) - margins(others, where))
            report(f"gain from the {name}, added last", gain, sign="+")
    return []


def thinned(part: Any) -> Any:
    """A quarter fewer men in every unit. Batteries keep their guns."""
    if isinstance(part, list):
        return [thinned(item) for item in part]
    if isinstance(part, dict):
        return {k: round(0.75 * v) if k == "men" else thinned(v) for k, v in part.items()}
    return part


def harder(player: str) -> list[bool]:
    print("Under harder conditions: pairs won against scripted, per cent")
    document, script = (
        copy.deepcopy(dict(load_scenario("classic/borodino").document)),
        load_player("scripted"),
    )
    attacking, defending = (
        prepare(scenario_from_document(document | {side: thinned(document[side])}))
        for side in SIDE_NAMES
    )
    seeds = pair_seeds(options.seed, options.pairs)
    for name in (player, "scripted"):
        own = load_player(name)
        a, b = play_series(
            [Series(attacking, own, script, seeds), Series(defending, script, own, seeds)]
        )
        won = share_interval(pair_points(a["score"] - b["score"]))
        report(f"{name} on classic/borodino with a quarter fewer men", won)
    report(f"{player} on maps of 112x84", win_rate(player, "scripted", "large"))
    return []


def early(player: str) -> list[bool]:
    """A player who wins by a last dash would be behind until then."""
    print(f"{player}: pairs in which it is ahead of scripted on classic/borodino, per cent")
    (setup,), own, script = setups("classic/borodino"), load_player(player), load_player("scripted")
    pair = [Battles(setup, pair_seeds(options.seed, options.pairs)) for _ in range(2)]
    for turn in range(1, setup.scenario.turns + 1):
        play_turn(pair[0], own, script)
        play_turn(pair[1], script, own)
        if turn % 5 == 0:
            report(f"after turn {turn}", share_interval(pair_points(pair[0].score - pair[1].score)))
    return []


def search(player: str) -> list[bool]:
    print(f"{player}: pairs won, per cent")
    return [
        report("against search on classic/borodino", win_rate(player, "search", "classic/borodino"))
    ]


PARTS: Sequence[Callable[[str], list[bool]]] = (targets, echelons, harder, early, search)

if __name__ == "__main__":
    parts = {part.__name__: part for part in PARTS}
    parser.add_argument("--only", nargs="+", choices=parts, default=list(parts))
    options = parser.parse_args()
    met = [each for name in options.only for each in parts[name](options.player)]
    sys.exit(0 if all(met) else 1)
