"""Choosing each echelon's key locations from the features found."""

import heapq
from collections import Counter
from collections.abc import Iterable, Iterator

import numpy as np

from strada.analysis.features import Feature
from strada.analysis.model import LocationKind
from strada.analysis.survey import Numbers, Survey
from strada.analysis.zones import ZoneTree

ARMY_LOCATIONS = 12
# For corps, division and brigade: hexes per location, and the merit that always earns a place.
_LOWER_LISTS = ((40, 0.5), (20, 0.4), (12, 0.3))
_SPACING = 2  # features this close are one location
_CENTRE_MERIT = 0.1
_INEXACT = (LocationKind.HEIGHT, LocationKind.APPROACH)  # the next hex would serve nearly as well


def weigh_by_position(
    survey: Survey, features: Iterable[Feature], objectives: list[Feature]
) -> list[Feature]:
    """Ground matters less at the rim of the field, and far from every objective."""
    ground = survey.ground
    across = np.minimum(survey.columns + 0.5, ground.width - 0.5 - survey.columns) / ground.width
    down = np.minimum(survey.rows + 0.5, ground.height - 0.5 - survey.rows) / ground.height
    weight = 0.55 + 0.45 * np.sqrt(np.minimum(across / 0.25, 1) * np.minimum(down / 0.25, 1))
    if objectives:
        away = survey.spread(np.array([each.number for each in objectives]), survey.on_map)[0]
        weight *= 1 - 0.5 * np.minimum(away / (0.6 * max(ground.width, ground.height)), 1)
    weighed = [
        feature._replace(merit=round(float(feature.merit * weight[feature.number]), 4))
        for feature in features
        if survey.mainland[feature.number]
    ]
    return _best_first(weighed)


def combine_neighbours(survey: Survey, features: list[Feature]) -> list[Feature]:
    """A farm by a bridge is one place with two virtues: the better feature gains from the other."""
    combined: list[Feature] = []
    leader_at: dict[int, int] = {}
    credited: set[tuple[int, LocationKind]] = set()
    # An approach only ever adds to a landmark on it.
    for feature in sorted(features, key=lambda feature: feature.kind == LocationKind.APPROACH):
        index = leader_at.get(feature.number)
        if index is None:
            for near in survey.around(feature.number, _SPACING):
                leader_at.setdefault(near, len(combined))
            credited.add((len(combined), feature.kind))
            combined.append(feature)
            continue
        if (index, feature.kind) not in credited:
            credited.add((index, feature.kind))
            leader = combined[index]
            merit = round(leader.merit + 0.5 * feature.merit * (1 - leader.merit), 4)
            worth_saying = feature.merit >= 0.35 and feature.kind != LocationKind.APPROACH
            also = f"; {feature.noun} close by" if worth_saying and ";" not in leader.reason else ""
            combined[index] = leader._replace(merit=merit, reason=leader.reason + also)
        if feature.kind not in _INEXACT:
            combined.append(feature._replace(overshadowed=True))
    return _best_first(combined)


def _best_first(features: list[Feature]) -> list[Feature]:
    return sorted(features, key=lambda feature: (-feature.merit, feature.number))


class Ranking:
    """One growing list; each echelon's locations are a longer start of it."""

    def __init__(
        self, survey: Survey, tree: ZoneTree, features: list[Feature], banned: Iterable[int]
    ) -> None:
        self.chosen: list[Feature] = []
        self._survey, self._tree = survey, tree
        # Hexes to the nearest location or ban, counted no further than matters.
        self._clearance = np.full(survey.size, _SPACING + 1)
        for number in banned:
            self._keep_clear_of(number)
        self._features = [each for each in features if self._clearance[each.number] > _SPACING]

    def add(self, feature: Feature) -> None:
        self.chosen.append(feature)
        self._keep_clear_of(feature.number)

    def fill_army_list(self, count: int, zones: Numbers) -> None:
        """By merit, but each location cheapens others of its sort, in its zone or in its wood."""
        in_zone = Counter(int(zones[each.number]) for each in self.chosen)
        patches = self._survey.patches
        occupied = {patches[each.number] for each in self.chosen}
        of_sort: Counter[str] = Counter()
        queue = [(-each.merit, index) for index, each in enumerate(self._features)]
        while queue and len(self.chosen) < count:
            queued, index = heapq.heappop(queue)
            feature = self._features[index]
            zone = int(zones[feature.number])
            if feature.overshadowed or self._clearance[feature.number] <= _SPACING:
                continue
            worth = feature.merit * 0.93 ** min(in_zone[zone], 4) * 0.9 ** of_sort[feature.noun]
            sheltered = feature.kind == LocationKind.STRONGPOINT
            if sheltered and patches[feature.number] in occupied:
                worth *= 0.75
            if worth < -queued:
                heapq.heappush(queue, (-worth, index))
                continue
            self.add(feature)
            occupied.add(patches[feature.number])
            in_zone[zone] += 1
            of_sort[feature.noun] += 1
        cells = min(count, self._survey.size)
        while len(self.chosen) < count and cells <= 4 * self._survey.size:
            for feature in self._one_per_empty_cell(cells):
                if len(self.chosen) < count and self._clearance[feature.number]:
                    self.add(feature)
            cells = cells * 3 // 2 + 1

    def extend_to_lower_echelons(self) -> list[int]:
        """The length of the list after each."""
        area, lengths = int(self._survey.mainland.sum()), []
        for hexes_each, least_merit in _LOWER_LISTS:
            count = max(area // hexes_each, len(self.chosen) * 4 // 3)
            room = (count - len(self.chosen)) // 2
            for feature in self._features:
                if room > 0 and feature.merit >= least_merit and self._is_free(feature):
                    self.add(feature)
                    room -= 1
            for feature in self._one_per_empty_cell(count):
                if self._clearance[feature.number] >= 2:
                    self.add(feature)
            lengths.append(len(self.chosen))
        return lengths

    def _one_per_empty_cell(self, count: int) -> Iterator[Feature]:
        """Cuts the map into zones; for each without a location, its best feature or its centre."""
        survey = self._survey
        cells = self._tree.cut_by_bank(count)
        served = set(cells[[each.number for each in self.chosen]].tolist())
        for feature in self._features:
            if cells[feature.number] not in served and self._is_free(feature):
                served.add(cells[feature.number])
                yield feature

        numbers = np.flatnonzero(survey.mainland & ~np.isin(cells, list(served)))
        cell, x, y = cells[numbers], survey.x[numbers], survey.y[numbers]
        areas = np.bincount(cell)[cell]
        off_centre = np.hypot(
            x - np.bincount(cell, x)[cell] / areas, y - np.bincount(cell, y)[cell] / areas
        )
        awkward = survey.effort[numbers].mean(axis=1) / 2 + 2 * survey.wading[numbers]
        fault = (off_centre + awkward - 2 * self._clearance[numbers]).round(6)
        order = np.lexsort((fault, cell, -areas))
        for index in order[np.diff(cell[order], prepend=-1) != 0]:
            reason = "the middle of a stretch of ground with no other landmark"
            yield Feature(int(numbers[index]), LocationKind.CENTRE, _CENTRE_MERIT, "ground", reason)

    def _is_free(self, feature: Feature) -> bool:
        """Below the army, a bridge or a farm may lie closer to the next location than a hill."""
        spacing = _SPACING if feature.kind in _INEXACT else _SPACING - 1
        return bool(self._clearance[feature.number] > spacing)

    def _keep_clear_of(self, number: int) -> None:
        clearance = self._clearance
        for radius in range(_SPACING + 1):
            for near in self._survey.around(number, radius):
                if clearance[near] > radius:
                    clearance[near] = radius
