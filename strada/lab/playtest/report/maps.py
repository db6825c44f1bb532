"""Where the fighting and the losses were: one map, with a layer for each."""

import math
from collections.abc import Iterator

import numpy as np
from matplotlib import colormaps
from matplotlib.colors import to_hex

from strada.hexmap import hexgrid
from strada.lab.playtest.game_log import GameLog
from strada.render import palette
from strada.render.relief import map_box
from strada.render.shapes import Area, Group, Shape, placed, rectangle
from strada.render.sheet import Sheet
from strada.render.svg import to_svg
from strada.scenario.model import Scenario

_PIXELS = 1000
_FAINTEST = 0.015  # of the worst hex; less is not drawn
_LARGEST_RADIUS = 0.48
_HALF_DISC = [(-math.sin(turn), math.cos(turn)) for turn in np.linspace(0, math.pi, 11).tolist()]


def battle_map(scenario: Scenario, games: GameLog) -> str:
    """The page shows the group named ``fighting`` or the one named ``losses``."""
    sheet = Sheet(scenario, _PIXELS)
    rings = [hexgrid.corners(each.hex) for each in scenario.objectives]
    borders = [Area(rings, None, palette.INK, 0.11), Area(rings, None, palette.GOLD, 0.07)]
    veil = Area([rectangle(*map_box(scenario.ground))], palette.PAPER, opacity=0.35)
    layers = [
        Group([*_fighting(sheet, games)], name="fighting"),
        Group([*_losses(sheet, games)], name="losses"),
    ]
    return to_svg(sheet.drawing([veil, *layers, *borders, *sheet.place_names()]))


def _fighting(sheet: Sheet, games: GameLog) -> Iterator[Shape]:
    blows = games.blows / len(games)
    worst = blows.max()
    note = f"The darkest hex takes {worst:.1f} a game" if worst else "There were none"
    yield from sheet.heading("Volleys and assaults received", note)
    for number in np.flatnonzero(blows > _FAINTEST * worst).tolist():
        at, heat = sheet.ground.hex(number), float(np.sqrt(blows[number] / worst))
        colour = to_hex(colormaps["YlOrRd"](0.1 + 0.9 * heat))
        tile = Area([hexgrid.corners(at)], colour, opacity=round(0.4 + 0.5 * heat, 2))
        yield Group([tile], f"{list(at)}: {blows[number]:.1f} a game")


def _losses(sheet: Sheet, games: GameLog) -> Iterator[Shape]:
    """Half a disc for each side, the attacker's on the left, with its area in proportion to men."""
    fallen, sides = games.fallen / len(games), sheet.scenario.sides
    worst = fallen.max()
    note = f"The largest half disc is {worst:,.0f} men a game" if worst else "There were none"
    yield from sheet.heading("Men lost", note)
    for number in np.flatnonzero(fallen.max(axis=0) > _FAINTEST * worst).tolist():
        at, men = sheet.ground.hex(number), fallen[:, number]
        centre, radii = hexgrid.centre(at), _LARGEST_RADIUS * np.sqrt(men / worst)
        discs = [
            Area([placed(_HALF_DISC, centre, side * math.pi, radius)], palette.SIDE_FILLS[side])
            for side, radius in enumerate(radii)
        ]
        told = ", ".join(f"{side.name} {lost:,.0f}" for side, lost in zip(sides, men, strict=True))
        yield Group(discs, f"{list(at)}: {told} men a game")
