"""The demonstrations in many replays, split into training, validation and test sets."""

from collections import defaultdict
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
from strada.lab.recordings import chosen_player, scenario_key, setup_of
from strada.progress import Progress
from strada.rules.terms import Echelon

FEWEST_TO_HOLD_OUT = 5  # games; with fewer, turns are held out instead

_TEST, _VALIDATION = 0.15, 0.1
# Past these, each game is thinned to its share. A decision takes 1.6 kB.
_MOST_DECISIONS, _MOST_IN_A_DEMONSTRATION = 500_000, 48


@dataclass(frozen=True)
class Splits:
    training: list[Demonstration] = field(default_factory=list)
    validation: list[Demonstration] = field(default_factory=list)  # chooses when to stop
    test: list[Demonstration] = field(default_factory=list)


@dataclass(frozen=True)
class Dataset:
    player: str
    games: int
    held_out_games: int
    demonstrations: dict[Echelon, Splits]
    shares: dict[Echelon, float]  # of the echelon's recipients, those that took his orders


def read_dataset(
    files: Sequence[Path], wanted: str | None, seed: int, progress: Progress
) -> Dataset:
    """Games on the same dice go together: the two of a pair can be almost alike."""
    headings = [(scenario_key(each.scenario), each.players) for each in map(read_heading, files)]
    player = chosen_player([players for _, players in headings], wanted)
    his = [
        (key, file)
        for (key, players), file in zip(headings, files, strict=True)
        if player in players
    ]
    rng, prepared = np.random.default_rng(seed), lru_cache(maxsize=1)(_prepared)
    groups: dict[object, list[Demonstration]] = defaultdict(list)
    games: dict[object, int] = defaultdict(int)
    counts = np.zeros((len(Echelon), 2))
    for done, (scenario, file) in enumerate(sorted(his), 1):
        replay, (setup, ground) = read_replay(file), prepared(scenario)
        if not can_be_reenacted(setup, replay):
            raise StradaError(f"{file} is a damaged replay: it does not fit its own scenario.")
        demonstrations = list(demonstrations_in(setup, ground, replay, player))
        for demonstration in demonstrations:
            counts[demonstration.echelon] += len(demonstration.labels), demonstration.recipients
        groups[scenario, replay.seed] += _thinned(demonstrations, _MOST_DECISIONS / len(his), rng)
        games[scenario, replay.seed] += 1
        progress(done, len(his))

    if len(groups) < FEWEST_TO_HOLD_OUT:
        everything = [each for group in groups.values() for each in group]
        groups = defaultdict(list)
        for demonstration in everything:
            groups[demonstration.turn].append(demonstration)
    dataset, keys, held_out = {echelon: Splits() for echelon in Echelon}, list(groups), 0
    tests, checks = (max(round(share * len(keys)), 1) for share in (_TEST, _VALIDATION))
    parts = ["training", *["test"] * tests, *["validation"] * checks, *["training"] * len(keys)]
    # The first is always learned from: a person may give nearly all his orders on the first turn.
    order = sorted(rng.permutation(len(keys)), key=bool)
    for index, part in zip(order, parts, strict=False):
        held_out += games[keys[index]] * (part == "test")
        for demonstration in groups[keys[index]]:
            getattr(dataset[demonstration.echelon], part).append(demonstration)
    shares = dict(zip(Echelon, (counts[:, 0] / counts[:, 1].clip(1)).tolist(), strict=True))
    return Dataset(player, len(his), held_out, dataset, shares)


def _prepared(scenario: str) -> tuple[Setup, GroundPlanes]:
    setup = setup_of(scenario)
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
