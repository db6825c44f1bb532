"""Strips of ploughland over the clear ground. They are ornament, and change nothing in play."""

import math
from collections import defaultdict

import numpy as np
import shapely

from strada.hexmap.ground import Ground, Terrain
from strada.render.relief import map_box, patches
from strada.render.shapes import Area, Line, Point, Shape, Strokes, placed, rectangle

_CROPS = ("#d9b84e", "#8fb356", "#b58c55", "#fffbe0")
_FARM = 3.6  # hexes across
_FURROW = 0.085
_TILLED = 0.55  # the share of strips


def farmland(ground: Ground) -> list[Shape]:
    rng = np.random.default_rng(ground.terrain.size)
    left, top, right, bottom = map_box(ground)
    grid = np.mgrid[left : right + _FARM : _FARM, top : bottom + _FARM : _FARM].reshape(2, -1).T
    farms = shapely.voronoi_polygons(shapely.multipoints(grid + rng.normal(0, 0.8, grid.shape)))
    clear = [
        shapely.Polygon(patch.rings[0], patch.holes).buffer(-0.12)
        for patch in patches(ground.terrain == Terrain.CLEAR, None)
    ]
    arable = shapely.union_all(clear) & shapely.box(left, top, right, bottom)

    crops: dict[str, list[Line]] = defaultdict(list)
    furrows: list[Line] = []
    for farm in shapely.get_parts(farms):
        if (land := farm.buffer(-0.07) & arable).is_empty:
            continue
        at, turn = (land.centroid.x, land.centroid.y), rng.uniform(0, math.pi)
        edges = np.cumsum(rng.uniform(0.5, 1.2, 8)) - _FARM
        for start, end in zip(edges, edges[1:] - 0.05, strict=False):
            strip = land & shapely.Polygon(placed(rectangle(start, -_FARM, end, _FARM), at, turn))
            if strip.area > 0.3 and rng.random() < _TILLED:
                crops[str(rng.choice(_CROPS))] += _lines(strip.boundary)
                furrows += _furrows(strip, np.arange(start, end, _FURROW)[1:].tolist(), at, turn)
    return [
        *(Area(rings, colour, "#7d7440", 0.015, 0.16) for colour, rings in crops.items()),
        Strokes(furrows, "#7d7440", 0.014, 0.1),
    ]


def _furrows(strip: shapely.Geometry, offsets: list[float], at: Point, turn: float) -> list[Line]:
    lines = [placed([(x, -_FARM), (x, _FARM)], at, turn) for x in offsets]
    return _lines(shapely.intersection(strip, shapely.MultiLineString(lines)))


def _lines(geometry: shapely.Geometry) -> list[Line]:
    parts = shapely.get_parts(geometry)
    return [list(part.simplify(0.02).coords) for part in parts if not part.is_empty]
