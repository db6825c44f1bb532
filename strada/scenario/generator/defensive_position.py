"""Ground worth holding: ridges, woods and strongpoints along the defender's front, with gaps."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from strada.hexmap.ground import Terrain
from strada.scenario.generator import countryside
from strada.scenario.generator.field import GroundArrays, Mask, Reals
from strada.scenario.generator.names import PlaceNames

CREST = 3.5  # hexes behind the front line, give or take one

_Feature = Literal["ridge", "wood", "gap"]
_LENGTHS: dict[_Feature, tuple[int, int]] = {"ridge": (11, 17), "wood": (3, 6), "gap": (3, 6)}
_BETWEEN_STRONGPOINTS = 11


@dataclass(frozen=True)
class _Stretch:
    feature: _Feature
    middle: float  # along the front line
    length: float


class DefensivePosition:
    """It runs the whole width of the map, so that a line of any length finds some of it."""

    def __init__(
        self, arrays: GroundArrays, rng: np.random.Generator, depth: Reals, flank: Reals
    ) -> None:
        self._arrays, self._rng, self._flank = arrays, rng, flank
        self._extent = float(flank.max())
        bends = np.sin(2 * np.pi * (flank / rng.uniform(18, 30) + rng.random()))
        self._behind_crest = depth - min(CREST, depth.max() / 3) - 0.7 * bends
        self._stretches = self._divide()
        self.ground: Mask = (self._behind_crest > -5) & (self._behind_crest < 3)

    def shape_land(self, heights: Reals) -> Reals:
        """Ridges rise from a level plain, which a brook's valley crosses on one wing."""
        rng, behind = self._rng, self._behind_crest
        plain = max(1, round(heights[self.ground].mean()))
        levelling = np.exp(-(((behind + 2) / 11) ** 4))
        heights = heights + 0.88 * levelling * (plain - heights)
        ragged = behind + 0.4 * self._arrays.noise(rng, 7)
        for stretch in self._stretches:
            if stretch.feature == "ridge":
                slopes = np.exp(-((ragged / np.where(ragged < 0, 2.4, 1.8)) ** 2))
                heights += rng.choice((1.3, 2.2, 2.2)) * slopes * self._along(stretch)
        # A swell on the attacker's side leaves dead ground behind it.
        swell = _Stretch("ridge", self._extent * rng.uniform(0.2, 0.8), rng.uniform(8, 14))
        heights += 1.3 * np.exp(-(((ragged + 7) / 1.6) ** 2)) * self._along(swell)

        from_edge = self._flank if rng.random() < 0.5 else self._extent - self._flank
        downstream = (1 - from_edge / (self._extent * rng.uniform(0.45, 0.75))).clip(0)
        heights -= 1.1 * np.sqrt(downstream) * np.exp(-(((behind + 3) / 2) ** 2))
        return heights

    def grow_woods(self) -> None:
        """Clears a field of fire, but for the position's own woods and a covered way or two."""
        rng, terrain = self._rng, self._arrays.terrain
        terrain[self.ground] = Terrain.CLEAR
        fringe = 0.3 * self._arrays.noise(rng, 4)

        def plant(middle: float, length: float, behind: float, deep: float) -> None:
            aside, back = (self._flank - middle) / length, (self._behind_crest - behind) / deep
            terrain[2 * np.hypot(aside, back) < 1 + 0.6 * fringe] = Terrain.FOREST

        for stretch in self._stretches:
            if stretch.feature == "wood":
                plant(stretch.middle, stretch.length + 1, 0.7, rng.uniform(3.5, 5))
        ways = round(self._extent / rng.uniform(22, 45))
        for way in range(ways):
            middle = self._extent * (way + rng.uniform(0.2, 0.8)) / ways
            plant(middle, rng.uniform(3, 4.5), -rng.uniform(5.5, 6.5), rng.uniform(6, 8))

    def build_strongpoints(self, names: PlaceNames, room: Mask) -> list[int]:
        """Villages in the line and farms before it. Gives the villages' centres."""
        arrays, rng, villages = self._arrays, self._rng, []
        count, first = max(1, round(self._extent / _BETWEEN_STRONGPOINTS) - 1), rng.integers(2)
        for index in range(count):
            is_village = (index + first) % 2 == 0
            wanted = self._extent * (0.12 + 0.76 * (index + rng.uniform(0.25, 0.75)) / count)
            forward = rng.uniform(0, 1) if is_village else rng.uniform(1, 2)
            free = room & (arrays.terrain == Terrain.CLEAR) & ~arrays.rim
            miss = np.hypot(0.5 * (self._flank - wanted), self._behind_crest + forward)
            site = int((miss + arrays.size * ~free).argmin())
            if is_village:
                countryside.build_village(arrays, rng, names, site, free)
                villages.append(site)
            else:
                countryside.build_farm(arrays, names, site)
        return villages

    def _divide(self) -> list[_Stretch]:
        """Ridges, with a gap, a wood or both between each and the next."""
        rng, stretches = self._rng, []
        partings: list[list[_Feature]] = [["gap"], ["wood"], ["gap"], ["wood", "gap"]]
        turn, reached = int(rng.integers(len(partings))), -rng.uniform(0, min(10, self._extent / 3))
        while reached < self._extent:
            features: list[_Feature] = ["ridge", *partings[turn % len(partings)]]
            for feature in features:
                length = rng.uniform(*_LENGTHS[feature])
                stretches.append(_Stretch(feature, reached + length / 2, length))
                reached += length
            turn += 1
        return stretches

    def _along(self, stretch: _Stretch) -> Reals:
        """1 within the stretch, falling to 0 at its ends."""
        return np.asarray(np.exp(-((2 * (self._flank - stretch.middle) / stretch.length) ** 6)))
