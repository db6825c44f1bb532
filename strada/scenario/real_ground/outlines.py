"""Shapes from OpenStreetMap's ways, which an extract may have cut at its edge."""

import math
from collections.abc import Iterator, Sequence

import numpy as np
import shapely

from strada.scenario.real_ground.site import Reals


def lines_of(points: Reals) -> shapely.Geometry:
    """The line breaks where a node is missing."""
    pieces = np.split(points, np.flatnonzero(np.isnan(points[:, 0])))
    return shapely.MultiLineString([piece for piece in map(known, pieces) if len(piece) > 1])


def area_of(ring: Reals) -> shapely.Geometry:
    """A straight line takes the place of what is missing."""
    ring = known(ring)
    if len(ring) < 3:
        return shapely.Polygon()
    return shapely.make_valid(shapely.Polygon(ring), method="structure", keep_collapsed=False)


def multipolygon(outer: Sequence[Reals], inner: Sequence[Reals]) -> shapely.Geometry:
    """From the ways of a relation, in any order and direction."""
    rings = [(area_of(ring), ways is outer) for ways in (outer, inner) for ring in _rings(ways)]
    whole = shapely.Polygon()
    # The largest first, since an island may stand in a lake in a wood.
    for area, is_outer in sorted(rings, key=lambda ring: -ring[0].area):
        whole = whole | area if is_outer else whole - area
    return whole


def known(points: Reals) -> Reals:
    return np.asarray(points[~np.isnan(points[:, 0])])


def _rings(ways: Sequence[Reals]) -> Iterator[Reals]:
    """Ways are joined end to end, and across a gap to the nearest loose end."""
    lines = shapely.MultiLineString([way for way in map(known, ways) if len(way) > 1])
    loose = []
    for part in shapely.get_parts(shapely.line_merge(lines)):
        if part.is_closed:
            yield shapely.get_coordinates(part)
        else:
            loose.append(shapely.get_coordinates(part))
    while loose:
        ring = loose.pop()
        while loose:
            gaps = np.linalg.norm(np.array([way[[0, -1]] for way in loose]) - ring[-1], axis=2)
            if gaps.min() >= math.dist(ring[0], ring[-1]):
                break
            number, backwards = divmod(int(gaps.argmin()), 2)
            ring = np.concatenate([ring, loose.pop(number)[:: -1 if backwards else 1]])
        yield ring
