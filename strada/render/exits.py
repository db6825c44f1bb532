"""Exits: a hex in its side's colour, with an arrow towards the nearest edge."""

import math

from strada.hexmap import hexgrid
from strada.hexmap.ground import Ground
from strada.hexmap.hexgrid import Hex
from strada.render import palette
from strada.render.shapes import Area, Group, Key, Shape, moved, placed
from strada.scenario.model import Scenario
from strada.scenario.wording import exit_in_words

_HALF_ARROW = [(0, -0.38), (0.3, -0.02), (0.12, -0.02), (0.12, 0.32)]
_ARROW = [*_HALF_ARROW, *((-x, y) for x, y in reversed(_HALF_ARROW[1:]))]


def exit_marks(scenario: Scenario) -> list[Shape]:
    return [
        Group(
            _mark(each.hex, each.side, _outward(scenario.ground, each.hex)),
            f"{each.name}: {exit_in_words(scenario, each)}",
            "exit",
        )
        for each in scenario.exits
    ]


def exit_keys(scenario: Scenario) -> list[Key]:
    return [
        (
            f"{each.name}: {exit_in_words(scenario, each)}",
            [moved(Group(_mark((0, 0), each.side, 0)), (0, 0), 0.7)],
        )
        for each in scenario.exits
    ]


def _mark(at: Hex, side: int, turn: float) -> list[Shape]:
    return [
        Area([hexgrid.corners(at)], palette.SIDE_TINTS[side], palette.SIDE_INKS[side], 0.07),
        Area([placed(_ARROW, hexgrid.centre(at), turn)], palette.WHITE, palette.INK, 0.03),
    ]


def _outward(ground: Ground, at: Hex) -> float:
    column, row = at
    gaps = [row, ground.width - 1 - column, ground.height - 1 - row, column]
    return gaps.index(min(gaps)) * math.pi / 2
