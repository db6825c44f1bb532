"""Simulated battles to learn from: many maps, and several pairs of armies on each."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from strada.battle.battles import Battles
from strada.battle.setup import Setup, prepare, refit
from strada.lab.advice.changes import Army
from strada.lab.advice.known_types import KNOWN_TYPES
from strada.lab.advice.predictor.features import BattleFeatures, GroundFeatures
from strada.lab.advice.predictor.network import Outcome
from strada.lab.advice.predictor.prediction import measures
from strada.lab.advice.predictor.recipe import Examples, Share
from strada.players.scripted import SCRIPTED
from strada.players.seeds import practice_seeds
from strada.rules.terms import ATTACKER, DEFENDER
from strada.scenario.load import load_scenario, scenario_from_document
from strada.scenario.model import Side

# Standard deviations of the logarithm of a factor on a whole army, and on each kind of unit in it.
_ARMY_SPREAD, _KIND_SPREAD = 0.15, 0.25


class Example(NamedTuple):
    battle: BattleFeatures
    outcome: Outcome
    measures: Any


def examples_on_a_map(wanted: Examples, share: Share, *keys: int) -> list[Example]:
    """The battle's own armies come first. All fight on the same dice."""
    seed, *seeds = practice_seeds("predictor", *keys, count=1 + wanted.games)
    rng = np.random.default_rng(seed)
    written = share.scenario and dict(load_scenario(share.scenario).document)
    document = written or share.generated.sample(seed)
    if not written and rng.random() < 0.5:
        document["turns"] = int(rng.integers(*wanted.turns, endpoint=True))
    first = prepare(scenario_from_document(document))
    others = [
        refit(
            first,
            (_varied(rng, first, ATTACKER, share.late), _varied(rng, first, DEFENDER, share.late)),
        )
        for _ in range(wanted.armies - 1)
    ]
    ground = GroundFeatures(first)
    return [example_of(setup, ground, seeds) for setup in (first, *others)]


def example_of(setup: Setup, ground: GroundFeatures, seeds: Sequence[int]) -> Example:
    battles, battle = Battles(setup, seeds), ground.describe(setup)
    battles.play(SCRIPTED.doctrine, SCRIPTED.doctrine)
    holders = battles.state.flags["holder"]
    holds = np.select([holders == ATTACKER, holders == DEFENDER], [1.0, 0.0], 0.5)
    points_lost = battles.state.tallies["points_lost"] / battle.armies
    means = (part.mean(axis=0) for part in (battles.score, holds, battles.losses, points_lost))
    return Example(battle, Outcome(*means), measures(setup))


def _varied(rng: np.random.Generator, setup: Setup, side: int, late: float) -> Side:
    army = Army(setup.scenario.sides[side], setup.scenario.rules)
    size, few = rng.normal(0, _ARMY_SPREAD), len(army.units()) / 25
    for kind in KNOWN_TYPES:
        count = len(army.units(kind))
        more = round(count * np.expm1(size + rng.normal(0, _KIND_SPREAD)) + rng.normal(0, few))
        for _ in range(abs(more)):
            (army.add if more > 0 else army.remove)(kind)
        army.upgrade(kind, int(rng.choice([-1, 0, 0, 1])))
    if late:
        chance, latest = rng.uniform(0, 2 * late), 0.7 * setup.scenario.turns
        army.delay(round(rng.uniform(1, latest) * (rng.random() < chance)) for _ in army.units())
    return army.side()
