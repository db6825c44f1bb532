"""Does generalship pay, and do battles go as battles went?

It plays generated, army-sized battles on which nothing was tuned, and each shipped battle.
It exits with 1 if a figure on the generated battles, or at Waterloo, misses its target.
"""

import argparse
import sys
from collections.abc import Iterator, Sequence
from copy import deepcopy
from dataclasses import dataclass
from typing import Any

import numpy as np
from ladder import WEAKER, report
from numpy.typing import NDArray

from strada.battle.battles import Battles
from strada.battle.setup import Setup, prepare
from strada.command.doctrine import doctrine
from strada.evaluation.paired import evaluate
from strada.evaluation.statistics import mean_interval
from strada.hexmap.hexgrid import distance
from strada.players.names import load_player
from strada.players.seeds import evaluation_seeds
from strada.rules.codes import PRESENT, UNIT
from strada.rules.terms import ATTACKER, DEFENDER
from strada.scenario.clock import MINUTES_PER_TURN
from strada.scenario.generator import KINDS, generate
from strada.scenario.load import load_scenario, scenario_from_document, shipped_scenarios

# Each rival, and the least share of the pairs that the script should win.
RIVALS = {
    "rush@army": 0.85,
    "relay@corps,division": 0.85,
    "scripted:no-terrain": 0.70,
    "scripted:no-reserves": 0.65,
    "learned:v1": 0.55,
}
PARTS = ("rivals", "course", "odds", "waterloo", "ladder", "shipped")
SCRIPT = doctrine("scripted")
TURNS_AN_HOUR = 60 // MINUTES_PER_TURN
MUSKET_RANGE = 2
BAIT = ([20, 38], [34, 38])  # behind the French line

Floats = NDArray[np.float64]


@dataclass(frozen=True)
class Course:
    """How games of the script against itself went. Each array is by game, and then by side."""

    lost: Floats
    hours: Floats
    quit: NDArray[np.bool_]
    fought: Floats  # the share of the men whose unit fired, fought or came within musket range
    captures: Floats


def generated(count: int, first_seed: int, odds: float | None = None) -> list[Setup]:
    return [
        prepare(scenario_from_document(generate(seed, kind=KINDS[seed % len(KINDS)], odds=odds)))
        for seed in range(first_seed, first_seed + count)
    ]


def _watched(setup: Setup, games: int) -> tuple[NDArray[Any], ...]:
    battles, roster = Battles(setup, evaluation_seeds(0, games)), setup.board.roster
    forces, holders = battles.state.forces, battles.state.flags["holder"]
    engaged, captures = np.zeros(forces.shape, bool), np.zeros(games)
    while not battles.finished:
        before = holders.copy()
        battles.play(SCRIPT, SCRIPT, 1)
        near = (forces["range"] <= MUSKET_RANGE) & (forces["status"] == PRESENT)
        engaged |= near | (forces["dealt"] > 0)
        # An army that quits the field gives up its objectives, and that is no capture.
        captures += (holders != before).sum(axis=1) * ~battles.broke.any(axis=1)
    men = [roster["men"] * (roster["level"] == UNIT) * (roster["side"] == side) for side in (0, 1)]
    fought = np.column_stack([engaged @ own / own.sum() for own in men])
    hours = battles.state.tallies["turn"][:, None] / TURNS_AN_HOUR
    return battles.losses, hours, battles.broke, fought, captures


def course_of(setups: Sequence[Setup], games: int) -> Course:
    return Course(*map(np.concatenate, zip(*(_watched(s, games) for s in setups), strict=True)))


def win_rates(setups: Sequence[Setup], rivals: dict[str, float], pairs: int) -> Iterator[bool]:
    """The interval is over battles, since games on one battle resemble each other."""
    for name, least in rivals.items():
        script, rival = load_player("scripted"), load_player(name)
        rate = mean_interval(
            np.array([evaluate(s, script, rival, pairs, 0).win_rate.mean for s in setups])
        )
        note = f"({rate.low:.0%} to {min(rate.high, 1):.0%})"
        yield report(f"against {name}", rate.mean, least, note=note)


def course(setups: Sequence[Setup], games: int) -> Iterator[bool]:
    went = course_of(setups, games)
    for side, name in ((ATTACKER, "attacker"), (DEFENDER, "defender")):
        yield report(f"{name}'s men lost", went.lost[:, side].mean(), 0.08, 0.24)
        yield report("  in an hour", (went.lost / went.hours)[:, side].mean(), most=0.024)
        yield report("  men who fought", went.fought[:, side].mean())
    yield report("an army quits the field", went.quit.any(axis=1).mean(), 0.4)
    winner = float(went.lost[went.quit[:, ::-1]].mean())
    yield report("  the winner's men lost", winner)
    yield report("  the loser's men lost", went.lost[went.quit].mean(), winner)
    print(f"  Objectives changed hands {went.captures.mean():.1f} times a game.")


def odds(count: int, first_seed: int, games: int) -> Iterator[bool]:
    for ratio, weaker in ((0.8, ATTACKER), (1.9, DEFENDER)):
        quits = course_of(generated(count, first_seed, ratio), games).quit.mean(axis=0)
        for side, name in ((ATTACKER, "attacker"), (DEFENDER, "defender")):
            least = float(quits[1 - side]) + 1e-9 if side == weaker else 0
            yield report(f"at odds of {ratio}, the {name} quits", quits[side], least)


def _without_plans(document: Any) -> Any:
    if isinstance(document, dict):
        return {key: _without_plans(value) for key, value in document.items() if key != "plan"}
    return list(map(_without_plans, document)) if isinstance(document, list) else document


def waterloo(games: int) -> Iterator[bool]:
    plain = _without_plans(load_scenario("waterloo").document)
    baited = deepcopy(plain)
    baited["objectives"] += [{"at": at, "points": 1000, "holder": "attacker"} for at in BAIT]
    for name, document in (("no plans", plain), ("with bait", baited)):
        setup = prepare(scenario_from_document(document))
        battles, roster = Battles(setup, evaluation_seeds(0, games)), setup.board.roster
        forces, ground = battles.state.forces, setup.scenario.ground
        allies = (roster["side"] == DEFENDER) & (roster["level"] == UNIT)
        allies &= forces["status"][0] == PRESENT
        posts = forces["hex"][:, allies].copy()
        battles.play(SCRIPT, SCRIPT, 2 * TURNS_AN_HOUR)
        away = np.vectorize(lambda a, b, at=ground.hex: distance(at(a), at(b)))
        stayed = (away(posts, forces["hex"][:, allies]) <= 6) & (
            forces["status"][:, allies] == PRESENT
        )
        men = roster["men"][allies]
        yield report(f"{name}: Allies at their posts", (stayed @ men).mean() / men.sum(), 0.8)
        battles.play(SCRIPT, SCRIPT)
        for side, who in ((ATTACKER, "French"), (DEFENDER, "Allied")):
            yield report(f"  {who} men lost", battles.losses[:, side].mean(), most=0.37)


def shipped(pairs: int) -> None:
    script = load_player("scripted")
    print(f"{'':15}", *(f"{name.split(':')[-1][:11]:>11}" for name in RIVALS), end=" ")
    print("       lost    an hour       quit     fought  captures")
    for name in shipped_scenarios():
        setup = prepare(load_scenario(name))
        rates = [evaluate(setup, script, load_player(r), pairs, 0).win_rate.mean for r in RIVALS]
        went = course_of([setup], pairs)
        shares = (went.lost, went.lost / went.hours, went.quit, went.fought)
        sides = [
            " ".join(f"{x:{'5.1%' if n == 1 else '5.0%'}}" for x in each.mean(axis=0))
            for n, each in enumerate(shares)
        ]
        print(f"{name:15}", *(f"{r:11.1%}" for r in rates), *sides, f"{went.captures.mean():6.1f}")
    print("Each pair of shares is the attacker's and then the defender's.")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--battles", type=int, default=20, help="generated ones")
    parser.add_argument("--first-seed", type=int, default=9000)
    parser.add_argument("--pairs", type=int, default=200, help="shared among the generated battles")
    options = parser.parse_args()
    count, seed, each = options.battles, options.first_seed, -(-options.pairs // options.battles)

    setups = generated(count, seed)
    parts = {
        "rivals": win_rates(setups, RIVALS, each),
        "course": course(setups, each),
        "odds": odds(count, seed, each),
        "waterloo": waterloo(options.pairs),
        "ladder": win_rates(setups, WEAKER, each),
    }
    met: list[bool] = []
    for name in options.only:
        print(name, flush=True)
        if name == "shipped":
            shipped(options.pairs)
        else:
            met += parts[name]
    print("Every target is met." if all(met) else f"Targets missed: {met.count(False)}.")
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
