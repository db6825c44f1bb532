"""Zones: hexes are merged, cheapest join first, and each echelon stops at its own count.

A join costs more the larger and less compact its result, and the stronger the barrier along the
shared border. So the last borders left run along streams, crests, slopes and the edges of woods.
"""

import math

import numpy as np
from numpy.typing import NDArray

from strada.analysis.survey import Mask, Numbers, Survey, Values
from strada.hexmap.ground import Hexside

_HEXES_PER_SMALLEST_ZONE = 12
# Joins are made in rounds, each open to this share of the zones: those with the cheapest joins.
_SHARE_PER_ROUND = 0.3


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
        [survey.holds("going", word) for word in ("wooded", "boggy", "broken")],
        [1.0, -1.0, 0.25],
    )
    built = survey.holds("shelter", "village", "farm", "earthwork")
    rows, flags = survey.rules["hexsides"], survey.ground.hexside_flags
    lines = sum(rows[name]["divides"] * survey.along(flag) for name, flag in flags.items())
    levels = survey.ground.elevation.ravel().astype(float)
    crest = np.clip(survey.blurred(levels, 1) - survey.blurred(levels, 5), 0, 0.5)
    return np.asarray(
        lines
        + 2.0 * np.minimum(np.abs(going[:, None] - going[survey.beyond]), 1)
        + 0.5 * np.minimum(np.abs(levels[:, None] - levels[survey.beyond]), 3)
        + 1.5 * (crest[:, None] + crest[survey.beyond])
        - 2.0 * survey.within(built)
    )


def _join_all(survey: Survey, seed: Numbers, bank_steps: Mask) -> Numbers:
    """The joins in order, as ``(kept, absorbed)``."""
    here, direction = np.nonzero(survey.steps[:, :3])
    a, b = seed[here], seed[survey.beyond[here, direction]]
    # A border that is only a river crossing has no length.
    length = bank_steps[here, direction].astype(float)
    barrier = _barriers(survey)[here, direction] * length
    area = np.bincount(seed, minlength=survey.size).astype(float)
    centre = survey.x + 1j * survey.y
    owner, joins = np.arange(survey.size), [np.empty((0, 2), np.int64)]
    while (apart := a != b).any():
        pairs = (np.minimum(a, b) * survey.size + np.maximum(a, b))[apart]
        pairs, border = np.unique(pairs, return_inverse=True)
        length, barrier = np.bincount(border, length[apart]), np.bincount(border, barrier[apart])
        a, b = np.divmod(pairs, survey.size)

        joint = area[a] + area[b]
        reduced = area[a] * area[b] / joint
        cost = reduced * (np.abs(centre[a] - centre[b]) ** 2 + 0.25 * joint)
        if length.any():  # rivers are crossed only when nothing else is left to join
            span = np.maximum(length, 1)
            cost *= np.exp(barrier / span) * (reduced / span**2) ** 0.25
            cost[length == 0] = np.inf
        chosen = _mutual_choices(a, b, cost)
        kept, absorbed = a[chosen], b[chosen]
        joins.append(np.column_stack([kept, absorbed]))
        area[kept] += area[absorbed]
        centre[kept] += (centre[absorbed] - centre[kept]) * area[absorbed] / area[kept]
        owner[absorbed] = kept
        a, b = owner[a], owner[b]
    return np.concatenate(joins)


def _mutual_choices(a: Numbers, b: Numbers, cost: Values) -> Numbers:
    """The cheap borders that are the cheapest of both their zones, cheapest first."""
    # Even ground is all ties. Scrambling them lets many pairs form at once.
    scrambled = (a * 7919 + b) * 40503 % 65521 / 65521
    borders = np.flatnonzero(np.isfinite(cost))
    borders = borders[np.argsort((cost.round(6) + 1e-6 * scrambled)[borders], kind="stable")]
    ranks = np.arange(len(borders))
    best = np.full(b.max() + 1, len(borders))
    for zones in (a, b):
        np.minimum.at(best, zones[borders], ranks)
    cheap = ranks <= np.quantile(best[best < len(borders)], _SHARE_PER_ROUND, method="lower")
    return np.asarray(borders[cheap & (best[a[borders]] == ranks) & (best[b[borders]] == ranks)])
