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
    """The rows of terrain that every rule set has. The generator and the importers lay these."""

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


STANDARD_TERRAIN = tuple(kind.name.lower() for kind in Terrain)
# The rows of hexsides that every rule set has. Roads and rivers are no rows.
STANDARD_HEXSIDES = {
    name: Hexside[name.upper()].value for name in ("stream", "embankment", "ford", "bridge")
}


def terrain_names(rules: RulesTable) -> tuple[str, ...]:
    """A rule set's rows by their numbers on a map, whatever order they are written in."""
    return (*STANDARD_TERRAIN, *sorted(rules["terrain"].keys() - set(STANDARD_TERRAIN)))


def hexside_flags(rules: RulesTable) -> dict[str, int]:
    """The bit that stands for each row of a rule set's hexsides."""
    others = sorted(rules["hexsides"].keys() - STANDARD_HEXSIDES.keys())
    return STANDARD_HEXSIDES | {name: 1 << bit for bit, name in enumerate(others, len(Hexside))}


@dataclass(frozen=True, eq=False)
class Ground:
    """Arrays are indexed ``[row, column]``, and ``hexsides`` then by direction."""

    terrain: NDArray[np.uint8]  # positions in ``terrain_names``
    elevation: NDArray[np.int16]  # in levels
    hexsides: NDArray[np.uint32]  # the bits of ``Hexside`` and of ``hexside_flags``
    metres_per_level: float = 5.0
    places: dict[str, Hex] = field(default_factory=dict)
    terrain_names: tuple[str, ...] = STANDARD_TERRAIN
    hexside_flags: Mapping[str, int] = field(default_factory=STANDARD_HEXSIDES.copy)

    @classmethod
    def blank(cls, width: int, height: int) -> "Ground":
        return cls(
            np.zeros((height, width), np.uint8),
            np.zeros((height, width), np.int16),
            np.zeros((height, width, 6), np.uint32),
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

    def terrain_at(self, at: Hex) -> str:
        return self.terrain_names[int(self.terrain[at[1], at[0]])]

    def mark_hexside(self, at: Hex, direction: int, feature: int) -> None:
        """Both hexes that share the hexside record it."""
        beyond = hexgrid.neighbour(at, direction)
        for (column, row), side in ((at, direction), (beyond, hexgrid.opposite(direction))):
            if self.contains((column, row)):
                self.hexsides[row, column, side] |= int(feature)
