"""What lies in each hex and along each hexside."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import IntEnum, IntFlag
from typing import Any

import numpy as np
from numpy.typing import NDArray

from strada.hexmap import hexgrid
from strada.hexmap.hexgrid import Hex

# The numbers of the rules, the effects of the ground among them, as they are nested in YAML.
RulesTable = Mapping[str, Any]


class Terrain(IntEnum):
    """Lower-cased, these are the names in scenarios and in the terrain-effects table."""

    CLEAR = 0
    FOREST = 1
    VILLAGE = 2
    ROUGH = 3
    MARSH = 4
    FARM = 5
    EARTHWORK = 6
    FORD = 7
    BRIDGE = 8
    WATER = 9
    IMPASSABLE = 10


class Hexside(IntFlag):
    """A road and a bridge cross a hexside; the others run along it."""

    ROAD = 1
    STREAM = 2
    RIVER = 4
    EMBANKMENT = 8
    BRIDGE = 16
    FORD = 32


@dataclass(frozen=True, eq=False)
class Ground:
    """Arrays are indexed ``[row, column]``, and ``hexsides`` then by direction."""

    terrain: NDArray[np.uint8]
    elevation: NDArray[np.int16]  # in levels
    hexsides: NDArray[np.uint8]
    metres_per_level: float = 5.0
    places: dict[str, Hex] = field(default_factory=dict)

    @classmethod
    def blank(cls, width: int, height: int) -> "Ground":
        return cls(
            np.zeros((height, width), np.uint8),
            np.zeros((height, width), np.int16),
            np.zeros((height, width, 6), np.uint8),
        )

    @property
    def width(self) -> int:
        return int(self.terrain.shape[1])

    @property
    def height(self) -> int:
        return int(self.terrain.shape[0])

    def contains(self, at: Hex) -> bool:
        return 0 <= at[0] < self.width and 0 <= at[1] < self.height

    def number(self, at: Hex) -> int:
        return at[1] * self.width + at[0]

    def hex(self, number: int) -> Hex:
        return int(number) % self.width, int(number) // self.width

    def mark_hexside(self, at: Hex, direction: int, feature: Hexside) -> None:
        """Both hexes that share the hexside record it."""
        beyond = hexgrid.neighbour(at, direction)
        for (column, row), side in ((at, direction), (beyond, hexgrid.opposite(direction))):
            if self.contains((column, row)):
                self.hexsides[row, column, side] |= feature.value
