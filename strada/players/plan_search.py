"""Looking for the fixed army orders that do best against the script."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from strada.battle.battles import Battles
from strada.battle.setup import Setup
from strada.players.halving import successive_halving
from strada.players.playouts import finish_turn_by_script, score_for
from strada.players.scripted import SCRIPTED
from strada.players.seeds import practice_seeds
from strada.rules.terms import Echelon, Posture
from strada.scenario.model import Scenario

CHANGES = 3
GENERATIONS = 8
HEATS = ((48, 2), (24, 2), (12, 4), (6, 8))
FINAL = ((12, 16), (6, 24), (3, 48))
GAMES = GENERATIONS * sum(a * b for a, b in HEATS) + sum(a * b for a, b in FINAL)


@dataclass(frozen=True, eq=False)
class Plan:
    """The opening orders and each change to them, as phases."""

    turns: NDArray[np.int64]  # [phase], rising from 0: when it begins
    orders: NDArray[np.int64]  # [phase, corps, (posture, hex number)]


def follow(battles: Battles, side: int, plans: Sequence[Plan], of_battle: NDArray[np.intp]) -> None:
    """Gives this turn's army orders, each battle by the plan with its number."""
    phases = [np.searchsorted(plan.turns, battles.turn, "right") - 1 for plan in plans]
    orders = np.array([plan.orders[phase] for plan, phase in zip(plans, phases, strict=True)])
    corps = battles.setup.recipients(Echelon.ARMY, side)
    asked = battles.decisions(Echelon.ARMY, side, every_turn=True)
    given = orders[of_battle[asked.battle], np.searchsorted(corps, asked.force)]
    battles.order(side, asked.battle, asked.force, given[:, 0], given[:, 1])


def best_plan(setup: Setup, side: int) -> Plan:
    """Breeds plans from the script's own and from simple ones, racing each generation."""
    rng = np.random.default_rng(side)
    places = [setup.scenario.ground.number(each.hex) for each in setup.analysis.locations[0]]
    generator = _PlanGenerator(rng, np.array(places), setup.scenario)
    size = HEATS[0][0]
    plans = _plans_of_the_script(setup, side, generator, size // 4)
    plans += [generator.simple(plans[0]) for _ in range(size - len(plans))]
    winners: list[Plan] = []
    for generation in range(GENERATIONS):
        best = _race(setup, side, plans, HEATS, generation)
        winners = best + [plan for plan in winners if plan not in best]
        plans = best + [generator.child(best) for _ in range(size - len(best))]
    finalists = (winners + plans)[: FINAL[0][0]]
    return _race(setup, side, finalists, FINAL, GENERATIONS)[0]


def _race(
    setup: Setup, side: int, plans: list[Plan], rounds: Sequence[tuple[int, int]], number: int
) -> list[Plan]:
    seeds = np.array(practice_seeds("plan", side, number, count=sum(n for _, n in rounds)))

    def play(alive: NDArray[np.intp], games: range) -> NDArray[np.float64]:
        battles = Battles(setup, np.tile(seeds[games], alive.size), threads=None)
        while not battles.finished:
            follow(battles, side, plans, np.repeat(alive, len(games)))
            finish_turn_by_script(battles, side)
        return score_for(battles, side).reshape(1, alive.size, len(games))

    return [plans[index] for index in successive_halving(play, 1, rounds)[0]]


def _plans_of_the_script(
    setup: Setup, side: int, generator: "_PlanGenerator", count: int
) -> list[Plan]:
    """What the script ordered in some games of its own, noted at a few turns."""
    battles = Battles(setup, practice_seeds("plan", side, "script", count=count), threads=None)
    corps = setup.recipients(Echelon.ARMY, side)
    orders = np.empty((setup.scenario.turns, count, len(corps), 2), np.int64)
    orders[:] = Posture.ATTACK, generator.places[0]
    for turn in range(setup.scenario.turns):
        asked = battles.decisions(Echelon.ARMY, side)
        candidate, posture = np.divmod(battles.advice(asked, SCRIPTED.doctrine), len(Posture))
        place = asked.places[np.arange(len(candidate)), candidate]
        orders[turn:, asked.battle, np.searchsorted(corps, asked.force)] = np.c_[posture, place]
        battles.play(SCRIPTED.doctrine, SCRIPTED.doctrine, turns=1)
    timings = [generator.timing() for _ in range(count)]
    return [Plan(turns, orders[turns, game]) for game, turns in enumerate(timings)]


@dataclass(frozen=True)
class _PlanGenerator:
    rng: np.random.Generator
    places: NDArray[np.int64]  # the army's key locations, objectives first
    scenario: Scenario

    def timing(self) -> NDArray[np.int64]:
        return np.sort([0, *self.rng.integers(self.scenario.turns, size=CHANGES)])

    def order(self) -> tuple[int, int]:
        on_an_objective = self.rng.random() < 0.6
        places = self.places[: len(self.scenario.objectives)] if on_an_objective else self.places
        return int(self.rng.integers(len(Posture))), int(self.rng.choice(places))

    def simple(self, like: Plan) -> Plan:
        """One order for each corps throughout, often the same for all."""
        orders = np.empty_like(like.orders)
        count = 1 if self.rng.random() < 0.4 else orders.shape[1]
        orders[:] = [self.order() for _ in range(count)]
        return Plan(self.timing(), orders)

    def child(self, parents: Sequence[Plan]) -> Plan:
        rng = self.rng
        mother, father = (parents[rng.integers(len(parents), size=2).min()] for _ in range(2))
        turns, orders = mother.turns, mother.orders.copy()
        while turns is mother.turns and np.array_equal(orders, mother.orders):
            corps, other = rng.integers(orders.shape[1], size=2)
            first, last = np.sort(rng.choice(CHANGES + 2, size=2, replace=False))
            phases = slice(first, last)
            match rng.integers(7):
                case 0:
                    turns = self.timing()
                case 1:
                    orders[:, corps] = father.orders[:, corps]
                case 2:
                    orders[phases, corps] = orders[phases, other]
                case 3:
                    orders[phases, corps, 0] = self.order()[0]
                case 4:
                    orders[phases, corps, 1] = self.order()[1]
                case 5:
                    orders[phases, :, 0] = self.order()[0]
                case _:
                    orders[phases, corps] = self.order()
        return Plan(turns, orders)
