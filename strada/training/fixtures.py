"""Which battles are played, against whom, and on which seeds. All of it travels by value."""

import hashlib
import json
import threading
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, TypeVar

import numpy as np

from strada.battle.setup import Setup, prepare
from strada.players.player import Player
from strada.players.seeds import practice_seeds
from strada.rules.terms import ATTACKER, DEFENDER
from strada.scenario.generator import BattleDistribution
from strada.scenario.load import scenario_from_document

Item = TypeVar("Item")
Key = tuple[int | str, ...]

_PREPARING = threading.Lock()


@dataclass(frozen=True)
class Written:
    digest: str
    document: Mapping[str, Any] = field(compare=False, repr=False)

    @classmethod
    def of(cls, document: Mapping[str, Any]) -> "Written":
        text = json.dumps(document, sort_keys=True)
        return cls(hashlib.sha256(text.encode()).hexdigest(), document)


@dataclass(frozen=True)
class Invented:
    """A generated battle, which each runner makes for itself."""

    distribution: BattleDistribution
    seed: int

    @property
    def document(self) -> Mapping[str, Any]:
        return self.distribution.sample(self.seed)


@dataclass(frozen=True)
class Fixture:
    """A batch of games on one side of one battle."""

    battle: Written | Invented
    side: int
    opponent: Player
    seeds: Sequence[int]


def setup_of(battle: Written | Invented) -> Setup:
    with _PREPARING:  # so that two threads do not both prepare it
        return _prepared(battle)


@lru_cache(maxsize=8)
def _prepared(battle: Written | Invented) -> Setup:
    return prepare(scenario_from_document(battle.document))


def dice_for(*key: int | str) -> np.random.Generator:
    """Everything random in a run hangs on such a key, and none of it on who does the work."""
    return np.random.default_rng(practice_seeds(*key, count=2))


def draw_fixtures(
    battles: Sequence[tuple[Written | BattleDistribution, float]],
    opponents: Sequence[tuple[Player, float]],
    pairs: int,
    batch: int,
    key: Key,
) -> list[Fixture]:
    """Twice ``pairs`` games: each fixture as attacker is followed by its twin as defender."""
    fixtures = []
    for start in range(0, pairs, batch):
        dice = dice_for(*key, start)
        source, opponent = _weighted_choice(battles, dice), _weighted_choice(opponents, dice)
        seeds = practice_seeds(*key, start, "games", count=min(batch, pairs - start))
        battle = source if isinstance(source, Written) else Invented(source, seeds[0])
        fixtures += [Fixture(battle, side, opponent, seeds) for side in (ATTACKER, DEFENDER)]
    return fixtures


def _weighted_choice(options: Sequence[tuple[Item, float]], dice: np.random.Generator) -> Item:
    weights = np.array([weight for _, weight in options], float)
    return options[int(dice.choice(len(options), p=weights / weights.sum()))][0]
