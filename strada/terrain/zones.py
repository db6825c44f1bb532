"""Zones: hexes are merged, cheapest join first, and each echelon stops at its own count.

A join costs more the larger and less compact its result, and the stronger the barrier along the
shared border. So the last borders left run along streams, crests, slopes and the edges of woods.
"""

import heapq
import math

import numpy as np
from numpy.typing import NDArray

from strada.ground.map import Hexside, Terrain
from strada.terrain.survey import Mask, Numbers, Survey, Values

_HEXES_PER_SMALLEST_ZONE = 12
_ACROSS_THE_RIVER = 1e18

# By seed, then by the seed it touches: the border's length and its total barrier.
Borders = list[dict[int, tuple[float, float]]]


class ZoneTree:
    """Every partition from single hexes to whole islands, each nested in the next."""

    def __init__(self, survey: Survey) -> None:
        self._survey = survey
        dry = _dry_land(survey)
        bank_steps = survey.steps & survey.within(dry) & ~survey.along(Hexside.RIVER)
        # A ford or a bridge goes with the nearest dry hex, and so with one bank only.
        nearest = survey.spread(np.flatnonzero(dry), survey.steps, survey.effort)[2]
        self._seed = np.where(survey.passable, nearest, np.arange(survey.size))
        self._seed_count = int(dry.sum())
        self.bank_sizes = np.unique(survey.pieces(bank_steps)[dry], return_counts=True)[1]
        self._joins = _join_all(survey, self._seed, bank_steps)

    def cut(self, count: int) -> Numbers:
        """Labels for ``count`` zones, or as near as the map allows; -1 where nobody can stand."""
        survey = self._survey
        joins = self._joins[: max(self._seed_count - count, 0)]
        root = np.arange(survey.size)
        root[joins[:, 1]] = joins[:, 0]
        while not np.array_equal(root, higher := root[root]):
            root = higher
        labels = np.full(survey.size, -1)
        found = np.unique(root[self._seed][survey.passable], return_inverse=True)[1]
        labels[survey.passable] = found
        return labels

    def cut_by_bank(self, count: int) -> Numbers:
        """As ``cut``, but no zone spans a river, and islets do not use up the count."""
        islets = int((self.bank_sizes * count * 8 < self.bank_sizes.sum()).sum())
        return self.cut(max(count + islets, len(self.bank_sizes)))

    def by_echelon(self, army_count: int | None) -> NDArray[np.int32]:
        area = int(self._survey.passable.sum())
        # The published study had 6 zones on 700 hexes and 11 on 2,184.
        usual = max(round(6 * math.sqrt(area / 700)), 1)
        levels = [self.cut(army_count) if army_count else self.cut_by_bank(usual)]
        coarsest = army_count or usual
        finest = max(area / _HEXES_PER_SMALLEST_ZONE, 3 * coarsest)
        for count in np.geomspace(coarsest, finest, 4)[1:]:
            finer = self.cut_by_bank(round(count))
            above = int(levels[-1].max()) + 1
            levels.append(finer if finer.max() >= above else self.cut(above + 1))
        return np.array(levels, np.int32)


def _dry_land(survey: Survey) -> Mask:
    """Where zones start. A sandbank counts as part of its ford, and a ford with no bank as dry."""
    dry = survey.passable & ~survey.wading
    banks = survey.pieces(survey.steps & survey.within(dry))
    dry &= np.bincount(banks)[banks] >= 4
    islands = survey.pieces(survey.steps)
    return np.asarray(dry | (survey.passable & (np.bincount(islands, dry)[islands] == 0)))


def _barriers(survey: Survey) -> Values:
    """How much each hexside divides the ground: the log of the factor on a join across it."""
    going = np.select(
        [survey.holds(Terrain.FOREST), survey.holds(Terrain.MARSH), survey.holds(Terrain.ROUGH)],
        [1.0, -1.0, 0.25],
    )
    built = survey.holds(Terrain.VILLAGE, Terrain.FARM, Terrain.EARTHWORK)
    levels = survey.ground.elevation.ravel().astype(float)
    crest = np.clip(survey.blurred(levels, 1) - survey.blurred(levels, 5), 0, 0.5)
    return np.asarray(
        2.6 * survey.along(Hexside.STREAM)
        + 1.6 * survey.along(Hexside.EMBANKMENT)
        + 2.0 * np.minimum(np.abs(going[:, None] - going[survey.beyond]), 1)
        + 0.5 * np.minimum(np.abs(levels[:, None] - levels[survey.beyond]), 3)
        + 1.5 * (crest[:, None] + crest[survey.beyond])
        - 2.0 * survey.within(built)
    )


def _borders(survey: Survey, seed: Numbers, bank_steps: Mask) -> Borders:
    """A border that is only a river crossing has no length."""
    borders: Borders = [{} for _ in range(survey.size)]
    here, direction = np.nonzero(survey.steps[:, :3])
    lengths = bank_steps[here, direction].astype(float)
    for a, b, length, barrier in zip(
        seed[here].tolist(),
        seed[survey.beyond[here, direction]].tolist(),
        lengths.tolist(),
        (_barriers(survey)[here, direction] * lengths).tolist(),
        strict=True,
    ):
        if a != b and (length or b not in borders[a]):
            borders[a][b] = borders[b][a] = length, barrier
    return borders


def _join_all(survey: Survey, seed: Numbers, bank_steps: Mask) -> Numbers:
    """The joins in order, as ``(kept, absorbed)``."""
    borders = _borders(survey, seed, bank_steps)
    areas = np.bincount(seed, minlength=survey.size).tolist()
    xs, ys = survey.x.tolist(), survey.y.tolist()

    def cheapest_join(a: int) -> tuple[float, int, int]:
        best, partner = math.inf, -1
        area, x, y = areas[a], xs[a], ys[a]
        for b, (length, barrier) in borders[a].items():
            other = areas[b]
            reduced = area * other / (area + other)
            cost = reduced * ((x - xs[b]) ** 2 + (y - ys[b]) ** 2 + 0.25 * (area + other))
            if length:
                cost *= math.exp(barrier / length) * (reduced / (length * length)) ** 0.25
            else:
                cost = (cost + 1) * _ACROSS_THE_RIVER
            if cost < best:
                best, partner = cost, b
        # Rounding lets ties fall by hex number, not by floating-point noise.
        return round(best, 6), a, partner

    # Each zone has one entry. It is brought up to date when it comes to the top.
    queue = [cheapest_join(a) for a in range(survey.size) if borders[a]]
    heapq.heapify(queue)
    joins = []
    while queue:
        queued_cost, a, _ = heapq.heappop(queue)
        if not borders[a]:
            continue
        cost, _, b = entry = cheapest_join(a)
        if cost > queued_cost:
            heapq.heappush(queue, entry)
            continue
        joins.append((a, b))
        share = areas[b] / (areas[a] + areas[b])
        xs[a] += (xs[b] - xs[a]) * share
        ys[a] += (ys[b] - ys[a]) * share
        areas[a] += areas[b]
        _hand_over_borders(borders, b, a)
        if borders[a]:
            heapq.heappush(queue, cheapest_join(a))
    return np.array(joins, np.int64).reshape(-1, 2)


def _hand_over_borders(borders: Borders, absorbed: int, kept: int) -> None:
    for other, (length, barrier) in borders[absorbed].items():
        del borders[other][absorbed]
        if other != kept:
            known = borders[kept].get(other, (0, 0))
            borders[kept][other] = borders[other][kept] = length + known[0], barrier + known[1]
    borders[absorbed] = {}
