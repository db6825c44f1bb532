"""The demonstrations in many replays, split into training, validation and test sets."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path

import numpy as np

from strada.battle.replay import read_heading, read_replay
from strada.battle.setup import Setup
from strada.errors import StradaError
from strada.lab.imitation.demonstrations import Demonstration, demonstrations_in
from strada.lab.imitation.planes import GroundPlanes, ground_planes
from strada.lab.imitation.reenactment import can_be_reenacted
from strada.lab.recordings import chosen_player, scenario_key, setup_from_key
from strada.progress import Progress
from strada.rules.terms import Echelon

FEWEST_TO_HOLD_OUT = 5  # games; with fewer, turns are held out instead

_TEST, _VALIDATION = 0.15, 0.1
# Past these, each game is thinned to its share. A decision takes 1.6 kB.
_MOST_DECISIONS, _MOST_IN_A_DEMONSTRATION = 500_000, 48


@dataclass(frozen=True)
class Splits:
    training: list[Demonstration]
    validation: list[Demonstration]  # chooses when to stop
    test: list[Demonstration]


@dataclass(frozen=True)
class Dataset:
    player: str
    games: int
    held_out_games: int
    demonstrations: dict[Echelon, Splits]
    shares: dict[Echelon, float]  # of the echelon's recipients, those that took his orders


@dataclass
class _Group:
    """Demonstrations that go into the same set: those of one seed, or of one turn."""

    demonstrations: list[Demonstration] = field(default_factory=list)
    games: int = 0  # that are wholly in it


def read_dataset(
    files: Sequence[Path], wanted: str | None, seed: int, progress: Progress
) -> Dataset:
    """Games on the same dice go together: the two of a pair can be almost alike."""
    headings = [(scenario_key(each.scenario), each.players) for each in map(read_heading, files)]
    player = chosen_player([players for _, players in headings], wanted)
    his_games = [
        (key, file)
        for (key, players), file in zip(headings, files, strict=True)
        if player in players
    ]
    rng, prepared = np.random.default_rng(seed), lru_cache(maxsize=1)(_prepared)
    allowance = _MOST_DECISIONS / len(his_games)
    by_seed: dict[tuple[str, int], _Group] = defaultdict(_Group)
    ordered, recipients = Counter[Echelon](), Counter[Echelon]()
    for done, (scenario, file) in enumerate(sorted(his_games), 1):
        replay = read_replay(file)
        setup, ground = prepared(scenario)
        if not can_be_reenacted(setup, replay):
            raise StradaError(f"{file} is a damaged replay: it does not fit its own scenario.")
        demonstrations = list(demonstrations_in(setup, ground, replay, player))
        for demonstration in demonstrations:
            ordered[demonstration.echelon] += len(demonstration.labels)
            recipients[demonstration.echelon] += demonstration.recipients
        group = by_seed[scenario, replay.seed]
        group.demonstrations += _thinned(demonstrations, allowance, rng)
        group.games += 1
        progress(done, len(his_games))

    groups = list(by_seed.values())
    if len(groups) < FEWEST_TO_HOLD_OUT:
        groups = _by_turn(groups)
    splits, held_out_games = _split(groups, rng)
    shares = {echelon: ordered[echelon] / max(recipients[echelon], 1) for echelon in Echelon}
    return Dataset(player, len(his_games), held_out_games, splits, shares)


def _by_turn(groups: Sequence[_Group]) -> list[_Group]:
    turns: dict[int, _Group] = defaultdict(_Group)
    for group in groups:
        for demonstration in group.demonstrations:
            turns[demonstration.turn].demonstrations.append(demonstration)
    return list(turns.values())


def _split(groups: Sequence[_Group], rng: np.random.Generator) -> tuple[dict[Echelon, Splits], int]:
    """Each echelon's sets, and the number of whole games in the test set."""
    # The first is always learned from: a person may give nearly all his orders on the first turn.
    first, others = groups[:1], [groups[index] for index in rng.permutation(len(groups)) if index]
    tests, validations = (max(round(share * len(groups)), 1) for share in (_TEST, _VALIDATION))
    test, validation = others[:tests], others[tests : tests + validations]
    training = [*first, *others[tests + validations :]]

    def at(echelon: Echelon, part: Sequence[_Group]) -> list[Demonstration]:
        return [each for group in part for each in group.demonstrations if each.echelon == echelon]

    splits = {e: Splits(at(e, training), at(e, validation), at(e, test)) for e in Echelon}
    return splits, sum(group.games for group in test)


def _prepared(scenario: str) -> tuple[Setup, GroundPlanes]:
    setup = setup_from_key(scenario)
    return setup, ground_planes(setup)


def _thinned(
    demonstrations: list[Demonstration], allowance: float, rng: np.random.Generator
) -> list[Demonstration]:
    demonstrations = [
        each.of_rows(rng.permutation(len(each.labels))[:_MOST_IN_A_DEMONSTRATION])
        for each in demonstrations
    ]
    chance = allowance / max(sum(len(each.labels) for each in demonstrations), 1)
    return [each for each in demonstrations if rng.random() < chance]
