"""What each echelon can learn, by which method, and what the terrain analysis adds to it.

Run from the repository's root: scripts/locked python scripts/benchmarks/credit.py [--only PART]
Each run trains in one process and on suite-1:train, and is measured on fresh battles.
"""

import argparse
import copy
import time
from dataclasses import replace
from functools import cache

import numpy as np
from learned import FRESH, PAIRS_FOR_AN_ECHELON, figure, win_rate

from strada.battle.battles import Battles
from strada.battle.setup import Setup
from strada.cluster import ray_session
from strada.envs.battle_mix import read_battle_mix, setup_of
from strada.evaluation.statistics import mean_interval
from strada.players.learned.advised import Advised
from strada.players.learned.player import Commanders
from strada.players.scripted import SCRIPTED
from strada.players.seats import ECHELON_NAMES
from strada.rules.codes import NONE
from strada.training.run.initial_state import initial_state
from strada.training.run.recipe_file import read_recipe
from strada.training.run.resolve import resolve_recipe
from strada.training.run.tuning import UnattendedRun

BATTLES, PAIRS = "suite-1:train", 400
MINUTES_FOR_A_METHOD, GAMES_FOR_THE_MIDDLE = 1.4, 6144


class WithoutAnalysis(Advised):
    """The objectives stay. Every other place is random, as it is for `scripted:no-terrain`."""

    def ask(self, battles: Battles, *whom, **options):
        view = copy.copy(battles)  # which shares the state
        view.setup = _with_random_places(battles.setup)
        return super().ask(view, *whom, **options)


@cache
def _with_random_places(setup: Setup) -> Setup:
    board, hexes = setup.board, setup.board.hexes.copy()
    ordinary = hexes["objective"] == NONE
    hexes["merit"][ordinary], hexes["kind"][ordinary] = 0, NONE
    # The second version of each table is the random one.
    tables = {
        name: getattr(board, name)[[1, 1]] for name in ("positions", "avenues", "places_near")
    }
    army_places = np.ascontiguousarray(board.army_places[:, [1, 1]])
    return replace(setup, board=board._replace(hexes=hexes, army_places=army_places, **tables))


def trained(stage: dict, seed: int = 0, minutes: float | None = None, encoding=None):
    """The commanders, and the games that they learned from."""
    keys = {"battles": BATTLES, "encoding": "advised", "choice": "best", "trial": {"pairs": 0}}
    keys |= {"games_per_update": 256, "games_per_batch": 32, "seed": seed, "stages": [stage]}
    recipe, problems = read_recipe(keys)
    resolved = resolve_recipe(recipe, problems)
    state = initial_state(resolved, problems)
    if encoding:
        state.specs = {own: replace(spec, encoding=encoding) for own, spec in state.specs.items()}
    with UnattendedRun.opened(resolved, state) as run:
        run.store = lambda: None
        run.clock.limit(minutes)
        run.finish()
    return Commanders("learner", state.kept), state.progress.games


def methods(_: list[int]) -> None:
    """One echelon at a time among scripted ones, for the same time."""
    print("| Echelon | Method | Games | CPU seconds | Wins against `scripted` |")
    for echelon in ECHELON_NAMES:
        for name, evolve in (("PPO", False), ("Evolution", True)):
            learning = {"rewards": {"score": 1, "will": 6}, "gae_lambda": 0.7}
            stage = {"train": echelon, "evolve": evolve, "games": 10**6, "learning": learning}
            start = time.process_time()
            team, games = trained(stage, minutes=MINUTES_FOR_A_METHOD)
            seconds = time.process_time() - start
            rate = figure(win_rate(team, SCRIPTED, FRESH, PAIRS))
            print(f"| {echelon} | {name} | {games:,} | {seconds:.0f} | {rate} |", flush=True)


def _middle(seed: int, encoding=None) -> Commanders:
    learning = {"rewards": {"score": 1, "will": 6}, "habit_rate": 6}
    stage = {"train": ["corps", "division"], "evolve": True, "games": GAMES_FOR_THE_MIDDLE}
    return trained(stage | {"learning": learning}, seed, encoding=encoding)[0]


def middle(seeds: list[int]) -> None:
    """A short recipe for corps and divisions, with the analysis and without."""
    print("| Seed | Wins | Against scripted corps | Divisions | Wins without the analysis |")
    gaps = []
    for seed in seeds:
        team, denied = _middle(seed), _middle(seed, WithoutAnalysis())
        parts = [Commanders("part", {e: team.seats[e]}) for e in sorted(team.seats, reverse=True)]
        rates = [win_rate(team, SCRIPTED, FRESH, PAIRS)]
        rates += [win_rate(team, part, FRESH, PAIRS_FOR_AN_ECHELON // 2) for part in parts]
        rates += [win_rate(denied, SCRIPTED, FRESH, PAIRS)]
        gaps.append(rates[0].mean - rates[-1].mean)
        print(f"| {seed} | {' | '.join(f'{rate.mean:.1%}' for rate in rates)} |", flush=True)
    if len(gaps) > 1:
        print(f"The analysis is worth {figure(mean_interval(np.array(gaps)))}.")


if __name__ == "__main__":
    parts = {part.__name__: part for part in (methods, middle)}
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--only", nargs="+", choices=parts, default=list(parts))
    parser.add_argument("--seeds", nargs="+", type=int, default=list(range(5)))
    options = parser.parse_args()
    for battle, _ in read_battle_mix(BATTLES):
        setup_of(battle)  # or the first run would spend its time on this
    with ray_session():
        for name in options.only:
            parts[name](options.seeds)
