"""Fitting Tiled's four hex layouts to flat-topped hexes whose odd columns sit lower."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from strada.scenario.importers.tiled_format import TiledMap

Numbers = NDArray[np.int64]

# Degrees clockwise from north, as seen in the editor.
_FLAT_SIDES = {"N": 0, "NE": 60, "SE": 120, "S": 180, "SW": 240, "NW": 300}
_POINTY_SIDES = {"NE": 30, "E": 90, "SE": 150, "SW": 210, "W": 270, "NW": 330}


@dataclass(frozen=True)
class Stagger:
    """A pointy-topped map is turned a quarter anticlockwise, so that its top lies west."""

    pointy: bool = False
    odd: bool = True

    @classmethod
    def of(cls, tiled: TiledMap) -> "Stagger":
        return cls(tiled.staggeraxis == "y", tiled.staggerindex == "odd")

    @property
    def sides(self) -> dict[str, int]:
        return _POINTY_SIDES if self.pointy else _FLAT_SIDES

    def hexes(self, x: Numbers, y: Numbers, first_line: int) -> tuple[Numbers, Numbers]:
        """Columns and rows of cells, when the staggered line ``first_line`` becomes column 0."""
        line, along = (y, x) if self.pointy else (x, y)
        half_rows = 2 * along + ((line & 1) == self.odd)
        if self.pointy:
            half_rows = -half_rows
        column = line - first_line
        return column, (half_rows - (column & 1)) // 2

    def direction(self, side: str, gid: int) -> int:
        """The hexside on which a tile's ``side`` falls, once flipped and rotated as placed."""
        angle = self.sides[side]
        if gid & 0x80000000:
            angle = -angle
        if gid & 0x40000000:
            angle = 180 - angle
        angle += 60 * bool(gid & 0x20000000) + 120 * bool(gid & 0x10000000)
        return (angle - 90 * self.pointy) // 60 % 6


def cell_under(tiled: TiledMap, x: float, y: float) -> tuple[int, int]:
    """The cell that the editor draws at a pixel. It rounds odd sizes down."""
    stagger = Stagger.of(tiled)
    across, along, depth, pitch = x, y, tiled.tilewidth & ~1, tiled.tileheight & ~1
    if stagger.pointy:
        across, along, depth, pitch = along, across, pitch, depth
    lines = (across - depth / 2) / max((depth + tiled.hexsidelength) // 2, 1)
    near = []
    for line in (math.floor(lines), math.floor(lines) + 1):
        cells = along / max(pitch, 1) - 0.5 - ((line & 1) == stagger.odd) / 2
        near.append((0.75 * (lines - line) ** 2 + (cells - round(cells)) ** 2, line, round(cells)))
    _, line, cell = min(near)
    return (cell, line) if stagger.pointy else (line, cell)
