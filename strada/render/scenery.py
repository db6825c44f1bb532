"""How a rule set's rows of terrain and hexsides look on a map."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from itertools import cycle
from typing import Any

import numpy as np
from numpy.typing import NDArray

from strada.hexmap.ground import STANDARD_HEXSIDES, STANDARD_TERRAIN, Ground, Hexside, RulesTable
from strada.render import palette

WALL, HEDGE = 1 << len(Hexside), 2 << len(Hexside)
_FLAG_OF_LOOK = STANDARD_HEXSIDES | {"wall": WALL, "hedge": HEDGE}


@dataclass(frozen=True, eq=False)
class Scenery:
    ground: Ground
    rules: RulesTable
    # By name, for the rows on the map that their look alone would not tell apart.
    terrain_colours: Mapping[str, str]
    hexside_colours: Mapping[str, str]

    @classmethod
    def of(cls, ground: Ground, rules: RulesTable) -> "Scenery":
        terrain = _colours(terrain_on(ground), rules["terrain"], palette.OWN_TERRAIN)
        hexsides = _colours(hexsides_on(ground), rules["hexsides"], palette.OWN_HEXSIDES)
        return cls(ground, rules, terrain, hexsides)

    def sample(self) -> "Scenery":
        """One blank hex, with the same colours."""
        names, flags = self.ground.terrain_names, self.ground.hexside_flags
        blank = replace(Ground.blank(1, 1), terrain_names=names, hexside_flags=flags)
        return replace(self, ground=blank)

    def looks(self) -> Ground:
        """The ground with a ``Terrain``, a ``Hexside``, ``WALL`` or ``HEDGE`` for each row."""
        ground, rules = self.ground, self.rules
        looks = [rules["terrain"][name]["look"] for name in ground.terrain_names]
        terrain = np.array([STANDARD_TERRAIN.index(look) for look in looks], np.uint8)
        sides = ground.hexsides & np.uint32(Hexside.ROAD | Hexside.RIVER)
        for name in ground.hexside_flags:
            sides[self.sides_of(name)] |= _FLAG_OF_LOOK[rules["hexsides"][name]["look"]]
        return Ground(terrain[ground.terrain], ground.elevation, sides, ground.metres_per_level)

    def hexes_of(self, name: str) -> NDArray[np.bool_]:
        return np.asarray(self.ground.terrain == self.ground.terrain_names.index(name))

    def sides_of(self, name: str) -> NDArray[np.bool_]:
        return np.asarray(self.ground.hexsides & self.ground.hexside_flags[name] != 0)


def terrain_on(ground: Ground) -> list[str]:
    return [ground.terrain_names[number] for number in np.unique(ground.terrain)]


def hexsides_on(ground: Ground) -> list[str]:
    return [name for name, flag in ground.hexside_flags.items() if (ground.hexsides & flag).any()]


def _colours(names: Iterable[str], rows: Mapping[str, Any], spare: Iterable[str]) -> dict[str, str]:
    unused = cycle(spare)
    return {
        name: next(unused) if rows[name]["colour"] == "auto" else rows[name]["colour"]
        for name in names
        if rows[name]["colour"] != "auto" or rows[name]["look"] != name
    }
