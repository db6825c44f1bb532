"""Rivers and streams along hexsides, and roads through hexes, with their bridges and fords."""

import heapq
import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

import numpy as np
import shapely
from shapely.ops import substring

from strada.hexmap import hexgrid
from strada.hexmap.ground import Ground, Hexside, Terrain
from strada.hexmap.hexgrid import Hex
from strada.scenario.courses import HexsideOf, across
from strada.scenario.real_ground.extract import MARGIN, Feature
from strada.scenario.real_ground.site import Site, hexes_at

Corner = frozenset[Hex]  # the three hexes that meet there

_STRIDE = 0.1  # hexes between the points at which a line is sampled
_LONGEST_LEG = 6.0  # a road is routed in pieces, so that it cuts no bends short
_CORRIDOR = 2.2  # how far a road may stray to reach its bridge
_NEAREST_WATER = 1.2  # from a real crossing to the hexside that stands for it
# What a step costs a road that is being routed. Its distance from the real line is added.
_NEW_STEP, _SHARED_STEP, _OVER_A_STREAM, _BARRED = 1.0, 0.4, 1.5, 1000.0
_WATER = {"river": Hexside.RIVER, "stream": Hexside.STREAM}


class Banks:
    """The real rivers, for keeping what stands beside one on its own side."""

    def __init__(self, features: Iterable[Feature], site: Site) -> None:
        self._rivers = shapely.MultiLineString(_lines(features, "river", site))
        shapely.prepare(self._rivers)

    def hexes_near(self, x: float, y: float) -> list[Hex]:
        """The hex under a point and those round it: on its own bank first, then the nearest."""

        def remoteness(at: Hex) -> tuple[bool, float]:
            way = [(x, y), hexgrid.centre(at)]
            return self._rivers.crosses(shapely.LineString(way)), math.dist(*way)

        under = hexgrid.hex_at(x, y)
        return sorted([under, *hexgrid.neighbours(under)], key=remoteness)


def hexes_along(shape: shapely.Geometry, site: Site) -> list[Hex]:
    inside = shapely.segmentize(shapely.clip_by_rect(shape, *site.box(MARGIN)), _STRIDE)
    hexes = np.unique(hexes_at(shapely.get_coordinates(inside)), axis=0).tolist()
    return [(c, r) for c, r in hexes if 0 <= c < site.width and 0 <= r < site.height]


def lay_hexsides(ground: Ground, features: Sequence[Feature], site: Site) -> None:
    """Each line runs between the hexes' centres as the real one does, so it has no gaps."""
    kinds = _WATER | {"embankment": Hexside.EMBANKMENT}
    courses = [
        (flag, _corners(line))
        for kind, flag in kinds.items()
        for line in _merged(_lines(features, kind, site))
    ]
    ends = {corners[end] for _, corners in courses for end in (0, -1)}
    for flag, corners in courses:
        for one, other in pairwise(_without_loops(corners, ends)):
            at, beyond = one & other
            if ground.contains(at) and ground.contains(beyond):
                ground.mark_hexside(at, hexgrid.direction_towards(at, beyond), flag)
    sides = ground.hexsides
    sides[sides & Hexside.RIVER.value != 0] &= ~np.uint32(Hexside.STREAM)


def lay_roads(ground: Ground, features: Sequence[Feature], site: Site, banks: Banks) -> None:
    """A road crosses a river only where a real one does, however close the two run."""
    crossings = _crossings(ground, features, site)
    bridges = [
        each.shape
        for each in features
        if each.label.meaning.road and each.label.passage == "bridge"
    ]
    spanned = {at for shape in bridges for at in hexes_along(shape, site)}
    for line in _merged(_lines(features, "road", site)):
        legs = max(math.ceil(line.length / _LONGEST_LEG), 3 if line.is_closed else 1)
        for start, end in pairwise(np.linspace(0, line.length, legs + 1)):
            for at, direction in _route(ground, substring(line, start, end), banks, crossings):
                _pave(ground, at, direction, crossings, spanned)
    for side, crossing in crossings.items():
        if _features_at(ground, side) & Hexside.RIVER:
            ground.mark_hexside(*side, crossing)


def _lines(features: Iterable[Feature], kind: str, site: Site) -> list[shapely.LineString]:
    shapes = [each.shape for each in features if getattr(each.label.meaning, kind)]
    parts = shapely.get_parts(shapely.clip_by_rect(np.array(shapes, object), *site.box(MARGIN)))
    return [part for part in parts if part.geom_type == "LineString" and part.length]


def _merged(lines: list[shapely.LineString]) -> list[shapely.LineString]:
    """Whole lines from one junction to the next."""
    return list(shapely.get_parts(shapely.line_merge(shapely.union_all(lines))))


def _corner_at(x: float, y: float) -> Corner:
    at = hexgrid.hex_at(x, y)
    corners = hexgrid.corners(at)
    nearest = min(range(6), key=lambda number: math.dist(corners[number], (x, y)))
    return frozenset([at, hexgrid.neighbour(at, nearest), hexgrid.neighbour(at, (nearest - 1) % 6)])


def _corners(line: shapely.LineString) -> list[Corner]:
    """The nearest corner to each point of the line, each a hexside from the last."""
    # The nudge keeps a line off the centres of hexes, where six corners are equally near.
    points = shapely.get_coordinates(shapely.segmentize(line, _STRIDE)) + (1.3e-4, 0.7e-4)  # noqa: RUF005
    corners = [_corner_at(*points[0])]

    def advance(start: np.ndarray, end: np.ndarray) -> None:
        corner = _corner_at(*end)
        if len(corner & corners[-1]) == 2:
            corners.append(corner)
        elif corner != corners[-1] and math.dist(start, end) > 1e-9:
            advance(start, (start + end) / 2)
            advance((start + end) / 2, end)

    for start, end in pairwise(points):
        advance(start, end)
    return corners


def _without_loops(corners: list[Corner], ends: set[Corner]) -> list[Corner]:
    """A meander that doubles back or rings one hex is left out, unless another line joins it."""
    kept: list[Corner] = []
    for corner in corners:
        kept.append(corner)
        for length in (2, 6):
            if kept[-length - 1 : -length] == [corner] and ends.isdisjoint(kept[-length:-1]):
                del kept[-length:]
    return kept


def _features_at(ground: Ground, side: HexsideOf) -> int:
    (column, row), direction = side
    return int(ground.hexsides[row, column, direction])


def _crossings(ground: Ground, features: Sequence[Feature], site: Site) -> dict[HexsideOf, Hexside]:
    """Each hexside that stands for a real bridge or ford, from both of its hexes."""
    crossings: dict[HexsideOf, Hexside] = {}
    fords = [each for each in features if each.label.meaning.terrain == Terrain.FORD]
    roads = [
        each for each in features if each.label.meaning.road and each.label.passage != "tunnel"
    ]
    wading = shapely.GeometryCollection([each.shape for each in fords]).buffer(0.05)
    for kind, flag in _WATER.items():
        water = shapely.MultiLineString(_lines(features, kind, site))
        shapely.prepare(water)
        for label, shape in (*fords, *roads):
            if not shapely.dwithin(water, shape, 0.05):
                continue
            points = shape if shape.geom_type == "Point" else shape & water
            for x, y in shapely.get_coordinates(points).tolist():
                is_ford = label.passage != "bridge" and shapely.intersects_xy(wading, x, y)
                if side := _nearest_side(ground, x, y, flag):
                    crossings[side] = crossings[across(side)] = (
                        Hexside.FORD if is_ford else Hexside.BRIDGE
                    )
    return crossings


def _nearest_side(ground: Ground, x: float, y: float, flag: Hexside) -> HexsideOf | None:
    under = hexgrid.hex_at(x, y)
    gaps = {
        (at, direction): math.dist((x, y), np.add(hexgrid.centre(at), hexgrid.centre(beyond)) / 2)
        for at in filter(ground.contains, [under, *hexgrid.neighbours(under)])
        for direction, beyond in enumerate(hexgrid.neighbours(at))
        if _features_at(ground, (at, direction)) & flag
    }
    nearest = min(gaps, key=gaps.__getitem__, default=None)
    return nearest if nearest and gaps[nearest] <= _NEAREST_WATER else None


def _route(
    ground: Ground, line: shapely.LineString, banks: Banks, crossings: dict[HexsideOf, Hexside]
) -> Iterator[HexsideOf]:
    """The steps on the map of the cheapest chain of hexes between the line's ends."""
    start, goal = (banks.hexes_near(*line.coords[end])[0] for end in (0, -1))
    frontier: list[tuple[float, Hex, HexsideOf | None]] = [(0, start, None)]
    came_by: dict[Hex, HexsideOf | None] = {}
    while goal not in came_by:
        spent, at, step = heapq.heappop(frontier)
        if at in came_by:
            continue
        came_by[at] = step
        around = hexgrid.neighbours(at)
        strays = shapely.distance(line, shapely.points([hexgrid.centre(each) for each in around]))
        for direction, (beyond, stray) in enumerate(zip(around, strays.tolist(), strict=True)):
            if beyond not in came_by and stray <= _CORRIDOR:
                cost = 2 * stray**2 + _step_cost(ground, (at, direction), beyond, crossings)
                heapq.heappush(frontier, (spent + cost, beyond, (at, direction)))
    while step := came_by[goal]:
        if ground.contains(step[0]) and ground.contains(goal):
            yield step
        goal = step[0]


def _step_cost(
    ground: Ground, side: HexsideOf, beyond: Hex, crossings: dict[HexsideOf, Hexside]
) -> float:
    if not (ground.contains(side[0]) and ground.contains(beyond)):
        return _NEW_STEP
    there = _features_at(ground, side)
    if there & Hexside.ROAD or side in crossings:
        return _SHARED_STEP
    is_wet = there & Hexside.STREAM or ground.terrain_at(beyond) == "water"
    return _BARRED if there & Hexside.RIVER else _NEW_STEP + _OVER_A_STREAM * bool(is_wet)


def _pave(
    ground: Ground, at: Hex, direction: int, crossings: dict[HexsideOf, Hexside], spanned: set[Hex]
) -> None:
    there, crossing = _features_at(ground, (at, direction)), crossings.get((at, direction))
    if there & Hexside.RIVER and not crossing:
        return
    ground.mark_hexside(at, direction, Hexside.ROAD)
    if there & Hexside.STREAM and crossing != Hexside.FORD:
        ground.mark_hexside(at, direction, Hexside.BRIDGE)
    for column, row in (at, hexgrid.neighbour(at, direction)):
        kind = ground.terrain[row, column]
        if kind == Terrain.WATER and (
            crossing or not spanned.isdisjoint([(column, row), *hexgrid.neighbours((column, row))])
        ):
            ground.terrain[row, column] = (
                Terrain.FORD if crossing == Hexside.FORD else Terrain.BRIDGE
            )
        elif kind in (Terrain.WATER, Terrain.IMPASSABLE):
            ground.terrain[row, column] = Terrain.CLEAR  # the shore that the road runs along
