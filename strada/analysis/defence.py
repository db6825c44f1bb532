"""What each hex is worth to troops who hold it, for each way that they may face."""

import numpy as np

from strada.analysis.survey import Mask, Numbers, Survey, Values
from strada.hexmap.costs import hexside_effect
from strada.hexmap.ground import Hexside
from strada.hexmap.sight import Views

_ASSAULT = 0.6  # the share of an attack that is assault; the rest is fire
_MUSKETRY = (1, 2, 3)  # the ranges from which a position is fired on
_GUNNERY = (5, 7)  # the longer ranges at which its own field of fire is sampled
_LEAST_ADVANTAGE = 0.025  # one hexside of a stream, straight ahead, gives a little more
_LEAST_FIELD = 0.4  # the next hexes, which are always in sight, make a third
_BARRIER = 0.1  # a wall or a bridge that takes this much off is held with little field of fire
_CROSSING_HEXES = 2  # a river bank is worth holding only this close to a crossing
_RIVER_COVER = 0.4  # a bank cannot be assaulted, but it is held for the crossing's sake

# The steps in each direction, as columns and as rows along the grid's slant.
_STEPS = np.array([(0, -1), (1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0)])


class Defence:
    """Arrays are ``[hex, facing]``, and hold shares from 0 to 1."""

    def __init__(self, survey: Survey, views: Views) -> None:
        self._survey, self._views = survey, views
        ground, rules = survey.ground, survey.rules
        self._levels = ground.elevation.ravel()
        cover = survey.cover.clip(0, 1)[:, None]

        self.river = self._river_banks()
        obstacles = hexside_effect(ground, rules, "cover").clip(0, 1) * survey.steps
        walls = hexside_effect(ground, rules, "fire_cover").clip(0, 1)
        above = survey.steps & (self._levels[:, None] > self._levels[survey.beyond])
        lower_ground, near_field = self._front(_MUSKETRY)
        uphill = rules["uphill"]["cover"]

        # What the slope, the hexsides and the hex each take off an attack.
        self.slope: Values = uphill * (_ASSAULT * _ahead(above) + (1 - _ASSAULT) * lower_ground)
        self.hexsides = _ahead(
            _ASSAULT * (obstacles + _RIVER_COVER * self.river) + (1 - _ASSAULT) * walls
        )
        self.cover = np.broadcast_to(cover, self.slope.shape)
        outside_cover = (1 - self.slope) * (1 - self.hexsides)
        protection = 1 - (1 - cover) * outside_cover

        self.field_of_fire = (near_field + self._front(_GUNNERY)[1]) / 2
        self.dead_ground = self._dead_ground()
        behind = self._heights_behind()
        self.crest: Mask = behind.max(axis=0) <= 0
        self.reverse_slope: Mask = self.crest & (behind.min(axis=0) < 0)
        siting = 0.75 + 0.3 * self.field_of_fire + 0.15 * self.dead_ground
        # A forward slope has nowhere to shelter its supports, and nowhere to fall back unseen.
        siting *= 1 - 0.3 * ~self.crest * self.slope / np.maximum(protection, 1e-9)
        self.merit: Values = (protection * siting).clip(0, 1).round(6)

        # Deep in a wood the attacker has the same cover, so only its edge is a position.
        self.edge: Mask = _ahead(survey.on_map & (survey.cover[survey.beyond] < cover)) >= 0.5
        advantage = 1 - (1 - cover * self.edge) * outside_cover
        self.worth_holding: Mask = (
            survey.passable[:, None]
            & ~survey.wading[:, None]
            & (advantage >= _LEAST_ADVANTAGE)
            & (near_field >= _LEAST_FIELD * np.where(self.hexsides >= _BARRIER, 0.25, 1))
        )

    def _shifted(self, steps: Numbers) -> Numbers:
        """The hex that lies each of these steps from each hex, as ``[hex, step]``, or -1."""
        survey = self._survey
        columns = survey.columns[:, None] + steps[:, 0]
        rows = (survey.rows - survey.columns // 2)[:, None] + steps[:, 1] + (columns >> 1)
        width, height = survey.ground.width, survey.ground.height
        on_map = (columns >= 0) & (columns < width) & (rows >= 0) & (rows < height)
        return np.where(on_map, rows * width + columns, -1)

    def _front(self, ranges: tuple[int, ...]) -> tuple[Values, Values]:
        """Of the ground in front at these ranges: the share that is lower, and that is in sight."""
        survey = self._survey
        here = np.arange(survey.size)[:, None]
        lower, seen = np.zeros((2, survey.size, 6))
        for reach in ranges:
            places = np.arange(6 * reach)
            side, along = np.divmod(places, reach)
            ring = self._shifted(reach * _STEPS[side] + along[:, None] * _STEPS[(side + 2) % 6])
            # A hex counts for less the farther it lies from straight ahead.
            turn = (places[:, None] / reach - np.arange(6) + 3) % 6 - 3
            weights = np.where(abs(turn) <= 1 + 1e-9, 1 - abs(turn) / 2, 0)
            weights /= weights.sum(axis=0) * len(ranges)
            standing = (ring >= 0) & survey.passable[ring]
            lower += (standing & (self._levels[ring] < self._levels[here])) @ weights
            seen += (standing & survey.sees(self._views, here, ring)) @ weights
        return lower.round(6), seen.round(6)

    def _dead_ground(self) -> Values:
        """How much of the ground just behind is hidden from an enemy in front."""
        survey = self._survey
        enemies = [self._shifted(reach * _STEPS) for reach in (3, 6)]
        hidden = [
            (rear >= 0) & (enemy >= 0) & survey.passable[rear]
            & ~survey.sees(self._views, enemy, rear)
            for rear in (self._shifted(-depth * _STEPS) for depth in (2, 3, 4))
            for enemy in enemies
        ]  # fmt: skip
        return np.asarray(np.mean(hidden, axis=0))

    def _heights_behind(self) -> Numbers:
        """Levels above the hex, as ``[depth, hex, facing]``."""
        rears = np.array([self._shifted(-depth * _STEPS) for depth in (1, 2, 3, 4)])
        return np.where(rears >= 0, self._levels[rears].astype(int) - self._levels[:, None], 0)

    def _river_banks(self) -> Mask:
        """The hexsides near a crossing that have water beyond them, by ``[hex, direction]``."""
        survey = self._survey
        river = survey.along(Hexside.RIVER)
        crossings = survey.wading | (river & survey.steps).any(axis=1)
        near = survey.spread(np.flatnonzero(crossings), survey.on_map)[0] <= _CROSSING_HEXES
        water = river | (survey.wading | ~survey.passable)[survey.beyond]
        barred = ~survey.steps | survey.wading[survey.beyond]
        return np.asarray(near[:, None] & survey.on_map & water & barred)


def _ahead(sides: Values | Mask) -> Values:
    """The mean over the three front hexsides, of which the middle one counts double."""
    return np.asarray(0.5 * sides + 0.25 * np.roll(sides, 1, 1) + 0.25 * np.roll(sides, -1, 1))
