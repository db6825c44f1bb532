"""Streams: rain is followed downhill along hexsides, and where enough gathers there is one.

Water flows from corner to corner. Hex ``n`` owns its upper left corner, ``2n``, and its upper
right one, ``2n + 1``.
"""

import heapq
from itertools import pairwise

import numpy as np
from numpy.typing import ArrayLike, NDArray

from strada.hexmap.ground import Hexside, Terrain
from strada.hexmap.hexgrid import Direction, Hex
from strada.scenario.generator.field import GroundArrays, Reals

_SHORTEST = 5  # hexsides


def lay_streams(
    arrays: GroundArrays, heights: Reals, catchment: float
) -> tuple[tuple[tuple[Hex, int], ...], ...]:
    """Where ``catchment`` hexes drain. Valleys are cut wherever a stream would have to climb."""
    hexes, links, sides = _corners(arrays)
    wet = arrays.has(Hexside.RIVER)[hexes].all(axis=1)
    wet |= np.isin(arrays.terrain, (Terrain.WATER, Terrain.BRIDGE, Terrain.FORD))[hexes].any(axis=1)
    outlets = (hexes < 0).any(axis=1) | (links < 0).any(axis=1) | wet
    floors = np.where(hexes >= 0, heights[hexes], 0).sum(axis=1) / (hexes >= 0).sum(axis=1)
    order, below = _drain(floors.tolist(), links.tolist(), np.flatnonzero(outlets).tolist())

    drained = [0.5] * len(below)
    for corner in reversed(order):
        if below[corner] >= 0:
            drained[below[corner]] += drained[corner]
    flowing = [corner for corner in order if drained[corner] >= catchment]
    fed = {below[corner] for corner in flowing}
    feeders: dict[int, int] = {}
    for corner in sorted(order, key=drained.__getitem__):
        feeders[below[corner]] = corner

    courses: list[list[int]] = []
    laid: set[int] = set()
    for source in (corner for corner in reversed(flowing) if corner not in fed):
        course = [source]
        while course[0] in feeders and drained[feeders[course[0]]] > catchment / 5:
            course.insert(0, feeders[course[0]])
        while below[course[-1]] >= 0 and course[-1] not in laid:
            course.append(below[course[-1]])
        if len(course) > _SHORTEST:
            courses.append(course)
            laid.update(course)
    _cut_valleys(arrays, hexes.tolist(), courses)

    streams = []
    for course in courses:
        steps = [sides[a, links[a].tolist().index(b)].tolist() for a, b in pairwise(course)]
        for number, direction in steps:
            arrays.mark(number, direction, Hexside.STREAM)
        streams.append(tuple((arrays.ground.hex(number), direction) for number, direction in steps))
    return tuple(streams)


def _corners(
    arrays: GroundArrays,
) -> tuple[NDArray[np.int64], NDArray[np.int64], NDArray[np.int64]]:
    """For each corner: its three hexes, the three next corners, and the hexsides to them."""
    own = np.arange(arrays.size)
    north, north_east, south_east, _, south_west, north_west = arrays.beyond.T

    def by_corner(left: list[ArrayLike], right: list[ArrayLike]) -> NDArray[np.int64]:
        columns = [np.broadcast_to(each, arrays.size) for each in left + right]
        return np.stack(columns, axis=1).reshape(-1, 3).astype(np.int64)

    hexes = by_corner([own, north, north_west], [own, north, north_east])
    links = by_corner(
        [2 * own + 1, 2 * south_west + 1, 2 * north_west + 1],
        [2 * own, 2 * south_east, 2 * north_east],
    )
    owners = by_corner([own, own, north_west], [own, own, north_east])
    directions = by_corner(
        [Direction.N, Direction.NW, Direction.NE], [Direction.N, Direction.NE, Direction.NW]
    )
    return hexes, links, np.stack([owners, directions], axis=2)


def _drain(
    floors: list[float], links: list[list[int]], outlets: list[int]
) -> tuple[list[int], list[int]]:
    """Floods the land from its outlets. Gives corners from mouth to source, and where each drains.

    A hollow drains over the lowest point of its rim.
    """
    below = [-1] * len(floors)
    reached = set(outlets)
    shore = sorted((floors[corner], corner) for corner in outlets)
    order = []
    while shore:
        _, corner = heapq.heappop(shore)
        order.append(corner)
        for above in links[corner]:
            if above >= 0 and above not in reached:
                reached.add(above)
                below[above] = corner
                heapq.heappush(shore, (floors[above], above))
    return order, below


def _cut_valleys(arrays: GroundArrays, hexes: list[list[int]], courses: list[list[int]]) -> None:
    """A stream's bed lies at the lower of its banks, and must never rise."""
    levels = arrays.levels.tolist()
    banks = [
        [[at for at in hexes[a] if at >= 0 and at in hexes[b]] for a, b in pairwise(course)]
        for course in courses
    ]
    cutting = True
    while cutting:
        cutting = False
        for course in banks:
            for upstream, downstream in pairwise(course):
                bed = min(levels[at] for at in upstream)
                lower = min(downstream, key=lambda at: (levels[at], at in upstream))
                if levels[lower] > bed:
                    levels[lower], cutting = bed, True
    arrays.levels[:] = levels
