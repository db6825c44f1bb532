"""Defensive positions: the lines and strongpoints that are worth holding."""

import itertools
import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from strada.analysis.defence import Defence
from strada.analysis.model import DefensivePosition
from strada.analysis.position_reasons import line_reason, shelter_name
from strada.analysis.survey import Mask, Numbers, Survey, Values, groups
from strada.hexmap.ground import Ground, RulesTable
from strada.hexmap.hexgrid import Direction
from strada.hexmap.sight import Views

_LONGEST = 12  # hexes of frontage; a longer line is divided evenly
_SHORTEST = 3  # unless it is as strong as this:
_STRONG = 0.2
_LARGEST_STRONGPOINT = 4  # hexes; a larger village or wood is held along its edges
_WEAKEST_LINK = 0.42  # a line ends at a hex with less than this share of its best one's merit


class _Line(NamedTuple):
    merit: float
    facing: int
    numbers: list[int]


def find_positions(
    ground: Ground, rules: RulesTable, views: Views
) -> tuple[DefensivePosition, ...]:
    survey = Survey(ground, rules)
    defence = Defence(survey, views)
    positions = list(_strongpoints(survey, defence))
    garrisoned = np.zeros(survey.size, bool)
    garrisoned[[ground.number(at) for each in positions for at in each.hexes]] = True
    lines = [line for facing in range(6) for line in _lines(survey, defence, facing, garrisoned)]
    for merit, facing, numbers in _distinct(lines):
        hexes = tuple(map(ground.hex, numbers))
        reason = line_reason(survey, defence, numbers, facing)
        positions.append(DefensivePosition(hexes, Direction(facing), merit, reason))
    return tuple(sorted(positions, key=lambda each: -each.merit))


def _strongpoints(survey: Survey, defence: Defence) -> Iterator[DefensivePosition]:
    """Small patches of shelter. Each faces the way in which it is strongest."""
    small = np.bincount(survey.patches)[survey.patches] <= _LARGEST_STRONGPOINT
    shelter = survey.sheltered & (survey.cover > 0)
    for patch in groups(survey.patches, small & shelter & survey.passable):
        numbers = _in_order(survey, patch.tolist())
        merits = defence.merit[numbers].mean(axis=0).round(6)
        yield DefensivePosition(
            tuple(map(survey.ground.hex, numbers)),
            Direction(int(merits.argmax())),
            round(float(merits.mean()), 3),
            shelter_name(survey, numbers[0]),
            all_round=True,
        )


def _in_order(survey: Survey, numbers: list[int]) -> list[int]:
    """The longest chain of neighbours among a few hexes."""
    joined = {(a, b) for a in numbers for b in survey.beyond[a][survey.steps[a]].tolist()}
    return next(
        list(chain)
        for length in range(len(numbers), 0, -1)
        for chain in itertools.permutations(numbers, length)
        if joined.issuperset(itertools.pairwise(chain))
    )


def _lines(survey: Survey, defence: Defence, facing: int, garrisoned: Mask) -> Iterator[_Line]:
    """Lines grow sideways from the best hexes that are left, one hex to each file."""
    merit = np.where(defence.worth_holding[:, facing] & ~garrisoned, defence.merit[:, facing], 0)
    # Each wing can step half forwards or half back. -1, for no step, finds a merit of nought.
    turns = [[(facing + turn) % 6 for turn in wing] for wing in ((-1, -2), (1, 2))]
    wings = [np.where(survey.steps, survey.beyond, -1)[:, each] for each in turns]
    prospects = [_prospects(merit, wing) for wing in wings]
    seeds = np.flatnonzero(merit)
    seeds = seeds[np.argsort(-(prospects[0] + prospects[1])[seeds].round(6), kind="stable")]
    # Each hex's merit, until a line takes it.
    untaken: list[float] = [*merit.tolist(), 0.0]
    in_file = survey.beyond[:, [facing, (facing + 3) % 6]]

    def extend(seed: int, wing: int) -> Iterator[int]:
        here, forwards = seed, 0
        while True:
            options = [
                (prospects[wing][there], -abs(forwards + step), step, there)
                for there, step in zip(wings[wing][here].tolist(), (1, -1), strict=True)
                if untaken[there] >= _WEAKEST_LINK * untaken[seed]
            ]
            if not options:
                return
            *_, step, here = max(options)
            forwards += step
            yield here

    for seed in seeds.tolist():
        if not untaken[seed]:
            continue
        line = [*reversed(list(extend(seed, 0))), seed, *extend(seed, 1)]
        if len(line) < _SHORTEST and untaken[seed] < _STRONG:
            continue
        for number in (*line, *in_file[line].ravel().tolist()):
            untaken[number] = 0.0
        for part in _divided(line):
            frontage = 0.8 + 0.2 * min(len(part), 8) / 8
            yield _Line(round(float(merit[part].mean()) * frontage, 3), facing, part)


def _prospects(merit: Values, wing: Numbers) -> Values:
    """A hex's merit, and a falling share of the best that lies beyond it on one wing."""
    prospects = np.append(merit, 0)
    for _ in range(4):
        prospects[:-1] = (merit > 0) * (merit + 0.6 * prospects[wing].max(axis=1))
    return prospects.round(6)


def _divided(line: list[int]) -> Iterator[list[int]]:
    parts = math.ceil(len(line) / _LONGEST)
    cuts = [round(len(line) * part / parts) for part in range(parts + 1)]
    return (line[start:end] for start, end in itertools.pairwise(cuts))


def _distinct(lines: Sequence[_Line]) -> Iterator[_Line]:
    """Leaves out a line that is mostly a better one, turned by a hexside.

    Equals both stay: a ridge that faces due east has no better claim to north-east than south-east.
    """
    best: dict[tuple[int, int], float] = {}
    for line in sorted(lines, key=lambda line: -line.merit):
        beside = [(line.facing + turn) % 6 for turn in (-1, 1)]
        bettered = sum(
            any(best.get((number, facing), 0) > line.merit for facing in beside)
            for number in line.numbers
        )
        if 3 * bettered < 2 * len(line.numbers):
            best.update({(number, line.facing): line.merit for number in line.numbers})
            yield line
