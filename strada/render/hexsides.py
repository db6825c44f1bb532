"""What runs along and across hexsides: water, banks, walls, hedges, roads, bridges and fords."""

import math
from collections import Counter
from collections.abc import Iterator

import numpy as np
import shapely

from strada.hexmap import hexgrid
from strada.hexmap.ground import Ground, Hexside, Terrain
from strada.hexmap.hexgrid import Hex
from strada.render import palette
from strada.render.scenery import HEDGE, WALL, Scenery
from strada.render.shapes import (
    Area,
    Discs,
    Line,
    Point,
    Shape,
    Strokes,
    bearing,
    eased,
    placed,
    rectangle,
)

_BUSHES = [(-0.23, 0.01), (-0.115, -0.015), (0, 0.015), (0.115, -0.01), (0.23, 0.005)]


def streams(ground: Ground) -> Iterator[Shape]:
    brooks, rivers = _watercourses(ground, Hexside.STREAM), _watercourses(ground, Hexside.RIVER)
    yield Strokes(brooks, palette.SHORE, 0.085)
    yield Strokes(rivers, palette.SHORE, 0.27)
    yield Strokes(brooks, palette.WATER, 0.035)
    yield Strokes(rivers, palette.WATER, 0.21)


def _watercourses(ground: Ground, feature: Hexside) -> list[Line]:
    """One that ends between two hexes on the rim flows on, as nobody can walk round it."""
    segments, sides = [], _hexsides(ground, feature)
    ends = Counter(point for side in sides for point in _along(*side))
    for at, direction in sides:
        segments.append(_along(at, direction))
        for end, turn in zip(segments[-1], (-1, 1), strict=True):
            third = hexgrid.neighbour(at, (direction + turn) % 6)
            between = ground.contains(hexgrid.neighbour(at, direction))
            if ends[end] == 1 and between and not ground.contains(third):
                east = (third[0] >= ground.width) - (third[0] < 0)
                south = (third[1] >= ground.height) - (third[1] < 0)
                segments.append([end, (end[0] + east, end[1] + south)])
    return _joined(segments)


def embankments(ground: Ground) -> Iterator[Shape]:
    """A line with teeth that point downhill."""
    crests, teeth = [], []
    for at, direction in _hexsides(ground, Hexside.EMBANKMENT):
        beyond, turn = hexgrid.neighbour(at, direction), direction * math.pi / 3
        if ground.contains(beyond) and ground.elevation[beyond[::-1]] > ground.elevation[at[::-1]]:
            turn += math.pi
        middle = _middle(at, direction)
        crests.append(_along(at, direction))
        for x in (-0.18, 0, 0.18):
            teeth.append(placed([(x - 0.055, 0), (x + 0.055, 0), (x, -0.17)], middle, turn))
    yield Strokes(crests, palette.EARTH, 0.04)
    yield Area(teeth, palette.EARTH)


def enclosures(ground: Ground) -> Iterator[Shape]:
    """A hedge is a row of bushes, and a wall a row of stones."""
    bushes = [
        bush
        for at, side in _hexsides(ground, HEDGE)
        for bush in placed(_BUSHES, _middle(at, side), side * math.pi / 3)
    ]
    if bushes:
        yield Discs(bushes, 0.068, palette.HEDGEROW)
        yield Discs([(x - 0.012, y - 0.015) for x, y in bushes], 0.036, palette.CROWN_LIGHT)
    stones = [
        placed(
            rectangle(x - 0.072, -0.045, x + 0.072, 0.045), _middle(at, side), side * math.pi / 3
        )
        for at, side in _hexsides(ground, WALL)
        for x in (-0.216, -0.072, 0.072, 0.216)
    ]
    if stones:
        yield Area(stones, palette.MASONRY, palette.INK, 0.024)


def bands(scenery: Scenery) -> Iterator[Shape]:
    """The colour under each row of hexsides that has one."""
    ground = scenery.ground
    for name, colour in scenery.hexside_colours.items():
        lines = [_along(*side) for side in _hexsides(ground, ground.hexside_flags[name])]
        yield Strokes(lines, colour, 0.24, 0.75)


def roads(ground: Ground) -> Iterator[Shape]:
    lines = _road_lines(ground)
    yield Strokes(lines, palette.ROAD_EDGE, 0.135)
    yield Strokes(lines, palette.ROAD, 0.085)


def _road_lines(ground: Ground) -> list[Line]:
    segments: list[Line] = []
    for at, direction in _hexsides(ground, Hexside.ROAD):
        segments.append([hexgrid.centre(at), hexgrid.centre(hexgrid.neighbour(at, direction))])
    # A road that ends on the rim goes on beyond it.
    on_road = ground.hexsides & Hexside.ROAD.value > 0
    for row, column in np.argwhere(on_road.sum(axis=2) == 1).tolist():
        x, y = hexgrid.centre((column, row))
        east = (column == ground.width - 1) - (column == 0)
        south = (row == ground.height - 1) - (row == 0)
        if east or south:
            segments.append([(x, y), (x + 1.2 * east, y + 1.2 * south)])
    return _joined(segments, easing=1)


def crossings(ground: Ground) -> Iterator[Shape]:
    fords = [
        placed([(0, -0.26), (0, 0.26)], _middle(at, direction), direction * math.pi / 3)
        for at, direction in _hexsides(ground, Hexside.FORD)
    ]
    yield Strokes(fords, palette.SHALLOWS, 0.24)
    yield Strokes(fords, palette.WALL, 0.075, dash=(0.01, 0.115))

    spans = [(_middle(*side), side[1], 0.2) for side in _hexsides(ground, Hexside.BRIDGE)]
    for row, column in np.argwhere(ground.terrain == Terrain.BRIDGE).tolist():
        spans.append((hexgrid.centre((column, row)), _lie_of_bridge(ground, (column, row)), 0.48))
    decks, parapets = [], []
    network = shapely.MultiLineString(_road_lines(ground) if spans else [])
    for middle, direction, half in spans:
        at, turn = _on_road(network, middle) or (middle, direction * math.pi / 3)
        decks.append(placed(rectangle(-0.1, -half, 0.1, half), at, turn))
        for x in (-0.1, 0.1):
            wall = [(x * 1.7, -half - 0.06), (x, -half), (x, half), (x * 1.7, half + 0.06)]
            parapets.append(placed(wall, at, turn))
    yield Area(decks, palette.ROAD)
    yield Strokes(parapets, palette.INK, 0.04)


def _on_road(network: shapely.MultiLineString, at: Point) -> tuple[Point, float] | None:
    """Roads are drawn as curves, and a bridge must lie along its own."""
    x, y = at
    pieces = shapely.get_parts(shapely.clip_by_rect(network, x - 0.3, y - 0.3, x + 0.3, y + 0.3))
    if not len(pieces):
        return None
    start, *_, end = max(pieces, key=shapely.length).coords
    return ((start[0] + end[0]) / 2, (start[1] + end[1]) / 2), bearing(start, end)


def _lie_of_bridge(ground: Ground, at: Hex) -> int:
    """The direction, of three, with the most road and land at its ends."""

    def footing(direction: int) -> int:
        beyond = hexgrid.neighbour(at, direction)
        land = ground.contains(beyond) and ground.terrain[beyond[::-1]] != Terrain.WATER
        return int(land) + 2 * bool(ground.hexsides[at[1], at[0], direction] & Hexside.ROAD.value)

    return max(range(3), key=lambda direction: footing(direction) + footing(direction + 3))


def _hexsides(ground: Ground, feature: int) -> list[tuple[Hex, int]]:
    """Each marked hexside, once."""
    return [
        ((column, row), direction)
        for row, column, direction in np.argwhere(ground.hexsides & int(feature)).tolist()
        if direction < 3 or not ground.contains(hexgrid.neighbour((column, row), direction))
    ]


def _along(at: Hex, direction: int) -> Line:
    corners = hexgrid.corners(at)
    return [corners[direction], corners[(direction + 1) % 6]]


def _middle(at: Hex, direction: int) -> Point:
    return placed([(0, -0.5)], hexgrid.centre(at), direction * math.pi / 3)[0]


def _joined(segments: list[Line], easing: int = 0) -> list[Line]:
    """Segments that meet end to end, as flowing curves from fork to fork."""
    merged = shapely.line_merge(shapely.MultiLineString(segments))
    return [eased(list(line.coords), easing) for line in shapely.get_parts(merged)]
