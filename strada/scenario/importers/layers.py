"""Laying tiles on the ground, layer upon layer."""

from collections import defaultdict
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from strada.hexmap import hexgrid
from strada.hexmap.ground import Ground, Hexside, Terrain
from strada.hexmap.hexgrid import Direction, Hex
from strada.scenario.importers.legend import Legend
from strada.scenario.importers.meaning import LINES, Meaning
from strada.scenario.importers.stagger import Numbers
from strada.scenario.problems import keyword
from strada.scenario.values import tidy_name

MOST_NAMES = 1_000

# Hexsides that lead from a hex's upper right corner to the same corner of a neighbour, each as
# (0 for the hex itself or 1 for the neighbour, its side).
_BETWEEN_CORNERS = {
    Direction.NE: ((1, Direction.NW), (1, Direction.N)),
    Direction.SE: ((0, Direction.NE), (1, Direction.N)),
    Direction.S: ((0, Direction.NE), (0, Direction.SE)),
}


class TileLayers:
    """Hexes are given by number."""

    def __init__(self, width: int, height: int, legend: Legend) -> None:
        blank = Ground.blank(width, height)
        self.ground = replace(
            blank, metres_per_level=legend.metres_per_level, terrain_names=legend.terrains
        )
        self._terrain = blank.terrain.reshape(-1)
        self._terrain[:] = legend.unknown
        self._sides = blank.hexsides.reshape(-1, 6)
        self._names: set[str] = set()
        self._tiled = np.zeros(width * height, bool)
        self._joining = {line: np.zeros(width * height, bool) for line in LINES}

    def paint(self, hexes: Numbers, meaning: Meaning) -> None:
        self._tiled[hexes] = True
        if meaning.terrain is not None:
            self._terrain[hexes] = meaning.terrain
        if meaning.elevation is not None:
            self.ground.elevation.reshape(-1)[hexes] = meaning.elevation
        if meaning.bars:
            self._joining["road"][hexes] = False
        if meaning.terrain == Terrain.BRIDGE:
            self._joining["road"][hexes] = True
        if meaning.road:
            under = self._terrain[hexes]
            self._terrain[hexes[under == Terrain.WATER]] = Terrain.BRIDGE
            self._terrain[hexes[under == Terrain.IMPASSABLE]] = Terrain.CLEAR
        for line in LINES:
            if getattr(meaning, line) is True:
                self._joining[line][hexes] = True

    def paint_side(self, hexes: Numbers, direction: int, line: str) -> None:
        self._sides[hexes, direction] |= Hexside[line.upper()].value

    def finish(self, empty: int) -> Ground:
        ground = self.ground
        self._terrain[~self._tiled] = empty
        beyond = hexgrid.neighbour_table(ground.width, ground.height)
        for line, hexes in self._joining.items():
            for number, direction in _links(hexes, beyond):
                if line == "road":
                    self._sides[number, direction] |= Hexside.ROAD.value
                    continue
                for end, side in _BETWEEN_CORNERS[direction]:
                    owner = beyond[number, direction] if end else number
                    self._sides[owner, side] |= Hexside[line.upper()].value

        from_beyond = self._sides[beyond, (np.arange(6) + 3) % 6]
        self._sides[:] = np.where(beyond >= 0, self._sides | from_beyond, 0)
        barred = np.isin(self._terrain, (Terrain.WATER, Terrain.IMPASSABLE))
        self._sides[barred[:, None] | barred[beyond]] &= 0xFF ^ Hexside.ROAD.value
        crossing = (Hexside.ROAD | Hexside.RIVER).value
        self._sides[self._sides & crossing == crossing] |= Hexside.BRIDGE.value
        return ground

    def name(self, at: Hex, name: str) -> None:
        """Of places named alike, the first is kept."""
        name = tidy_name(name)
        fresh = keyword(name) not in self._names and len(self._names) < MOST_NAMES
        if name and fresh and self.ground.contains(at):
            self._names.add(keyword(name))
            self.ground.places[name] = at


def _links(hexes: NDArray[np.bool_], beyond: NDArray[np.int32]) -> list[tuple[int, Direction]]:
    """Steps that join all neighbouring hexes of a line, without the third side of any triangle."""
    joined: defaultdict[int, set[int]] = defaultdict(set)
    links = []
    for direction in _BETWEEN_CORNERS:
        ends = beyond[:, direction]
        numbers = np.flatnonzero(hexes & (ends >= 0) & hexes[ends])
        for number, other in zip(numbers.tolist(), ends[numbers].tolist(), strict=True):
            if joined[number].isdisjoint(joined[other]):
                joined[number].add(other)
                joined[other].add(number)
                links.append((number, direction))
    return links
