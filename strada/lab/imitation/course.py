"""The lessons in many replays, divided into those to learn from and those to be tested on."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path

import numpy as np

from strada.battle.replay import read_heading, read_replay
from strada.battle.setup import Setup
from strada.errors import StradaError
from strada.evaluation.matches import Progress
from strada.lab.imitation.imitator.planes import Chart, chart_of
from strada.lab.imitation.lessons import Lesson, lessons_in
from strada.lab.imitation.reenactment import can_be_reenacted
from strada.lab.recordings import chosen_player, scenario_key, setup_of
from strada.rules.terms import Echelon

FEWEST_TO_HOLD_OUT = 5  # games; with fewer, turns are held out instead

_TEST, _VALIDATION = 0.15, 0.1
# Past these, each game is thinned to its share. A decision takes 1.6 kB.
_MOST_DECISIONS, _MOST_IN_A_LESSON = 500_000, 48


@dataclass(frozen=True)
class Lessons:
    training: list[Lesson] = field(default_factory=list)
    validation: list[Lesson] = field(default_factory=list)  # chooses when to stop
    test: list[Lesson] = field(default_factory=list)


@dataclass(frozen=True)
class Course:
    player: str
    games: int
    held_out_games: int
    lessons: dict[Echelon, Lessons]
    shares: dict[Echelon, float]  # of the echelon's recipients, those that took his orders


def read_course(files: Sequence[Path], wanted: str | None, seed: int, progress: Progress) -> Course:
    """Games on the same dice go together: the two of a pair can be almost alike."""
    headings = [(scenario_key(each.scenario), each.players) for each in map(read_heading, files)]
    player = chosen_player([players for _, players in headings], wanted)
    his = [
        (key, file)
        for (key, players), file in zip(headings, files, strict=True)
        if player in players
    ]
    rng, prepared = np.random.default_rng(seed), lru_cache(maxsize=1)(_prepared)
    groups: dict[object, list[Lesson]] = defaultdict(list)
    games: dict[object, int] = defaultdict(int)
    counts = np.zeros((len(Echelon), 2))
    for done, (scenario, file) in enumerate(sorted(his), 1):
        replay, (setup, chart) = read_replay(file), prepared(scenario)
        if not can_be_reenacted(setup, replay):
            raise StradaError(f"{file} is a damaged replay: it does not fit its own scenario.")
        lessons = list(lessons_in(setup, chart, replay, player))
        for lesson in lessons:
            counts[lesson.echelon] += len(lesson.answers), lesson.recipients
        groups[scenario, replay.seed] += _thinned(lessons, _MOST_DECISIONS / len(his), rng)
        games[scenario, replay.seed] += 1
        progress(done, len(his))

    if len(groups) < FEWEST_TO_HOLD_OUT:
        everything, groups = (
            [each for group in groups.values() for each in group],
            defaultdict(list),
        )
        for lesson in everything:
            groups[lesson.turn].append(lesson)
    course, keys, held_out = {echelon: Lessons() for echelon in Echelon}, list(groups), 0
    tests, checks = (max(round(share * len(keys)), 1) for share in (_TEST, _VALIDATION))
    parts = ["training", *["test"] * tests, *["validation"] * checks, *["training"] * len(keys)]
    # The first is always learned from: a person may give nearly all his orders on the first turn.
    order = sorted(rng.permutation(len(keys)), key=bool)
    for index, part in zip(order, parts, strict=False):
        held_out += games[keys[index]] * (part == "test")
        for lesson in groups[keys[index]]:
            getattr(course[lesson.echelon], part).append(lesson)
    shares = dict(zip(Echelon, (counts[:, 0] / counts[:, 1].clip(1)).tolist(), strict=True))
    return Course(player, len(his), held_out, course, shares)


def _prepared(scenario: str) -> tuple[Setup, Chart]:
    setup = setup_of(scenario)
    return setup, chart_of(setup)


def _thinned(lessons: list[Lesson], allowance: float, rng: np.random.Generator) -> list[Lesson]:
    lessons = [
        each.of_rows(rng.permutation(len(each.answers))[:_MOST_IN_A_LESSON]) for each in lessons
    ]
    chance = allowance / max(sum(len(each.answers) for each in lessons), 1)
    return [each for each in lessons if rng.random() < chance]
