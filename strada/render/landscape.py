"""The map itself: what grows and stands in each hex, over the relief."""

import math
import random
from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from strada.hexmap import hexgrid
from strada.hexmap.ground import Ground, Hexside, RulesTable, Terrain
from strada.render import palette
from strada.render.hexsides import bands, crossings, embankments, enclosures, roads, streams
from strada.render.relief import map_box, patches, relief
from strada.render.scenery import Scenery, terrain_on
from strada.render.shapes import (
    Area,
    Discs,
    Group,
    Key,
    Line,
    Point,
    Shape,
    Strokes,
    moved,
    placed,
    rectangle,
    star,
)

_RIM = 3.5  # hexes of paper that hide what runs off the map
_TINT = 0.55  # the opacity of a row's own colour
_GROUND_COLOURS = {
    Terrain.FOREST: palette.WOOD,
    Terrain.VILLAGE: palette.YARD,
    Terrain.ROUGH: palette.SCRUB,
    Terrain.MARSH: palette.MARSH,
    Terrain.FORD: palette.SHALLOWS,
    Terrain.BRIDGE: palette.WATER,
    Terrain.WATER: palette.WATER,
    Terrain.IMPASSABLE: palette.ROCK,
}


def landscape(
    ground: Ground,
    rules: RulesTable,
    detailed: bool = True,
    overlay: Sequence[Shape] = (),
    grid: float = 0.13,
) -> Group:
    """Without ``detailed``, hexes get fewer ornaments: for maps drawn small.

    The ``overlay`` lies on the land, under streams, roads and buildings. ``grid`` is an opacity.
    """
    left, top, right, bottom = box = map_box(ground)
    surround = rectangle(left - _RIM, top - _RIM, right + _RIM, bottom + _RIM)
    shapes = [
        *relief(ground),
        *_features(Scenery.of(ground, rules), detailed, overlay, grid),
        Area([surround], palette.PAPER, holes=[rectangle(*box)]),
        Area([rectangle(*box)], None, palette.INK, 0.03),
    ]
    return Group(shapes, name="map")


def landscape_keys(ground: Ground, rules: RulesTable) -> list[Key]:
    """For each thing that is on this map, a sample: the drawing of a map of one hex."""
    scenery = Scenery.of(ground, rules)
    # A ford of whole hexes and one on a hexside share a key, and so do the bridges.
    keys: dict[str, list[Shape]] = {}
    for name in terrain_on(ground):
        if name != "clear" or name in scenery.terrain_colours:
            keys[name] = _terrain_sample(scenery.sample(), name)
    flags = {"road": Hexside.ROAD.value, "river": Hexside.RIVER.value, **ground.hexside_flags}
    for name, flag in sorted(flags.items(), key=lambda item: item[1]):
        if (ground.hexsides & flag).any():
            twin = name in keys and name not in ("ford", "bridge")
            keys[f"{name} (hexside)" if twin else name] = _hexside_sample(scenery.sample(), flag)
    return [(name.replace("_", " "), symbol) for name, symbol in keys.items()]


def _terrain_sample(sample: Scenery, name: str) -> list[Shape]:
    sample.ground.terrain[:] = sample.ground.terrain_names.index(name)
    looks, ring = sample.looks(), hexgrid.corners((0, 0))
    tile = [Area([ring], _GROUND_COLOURS.get(looks.terrain[0, 0], palette.MIDLAND))]
    if colour := sample.terrain_colours.get(name):
        tile.append(Area([ring], colour, opacity=_TINT))
    symbol = [*tile, *_growth(looks, 6), *crossings(looks), *_buildings(looks)]
    return [moved(shape, (0, 0), 0.85) for shape in symbol]


def _hexside_sample(sample: Scenery, flag: int) -> list[Shape]:
    under = Hexside.RIVER.value if flag in (Hexside.BRIDGE, Hexside.FORD) else 0
    sample.ground.mark_hexside((0, 0), 0, flag | under)
    symbol = [*bands(sample), *_lines(sample.looks())]
    if flag == Hexside.ROAD:
        return [moved(shape, (-0.4, 0), 0.8, math.pi / 2) for shape in symbol]
    return [moved(shape, (0, 0.5)) for shape in symbol]


def _lines(ground: Ground) -> Iterator[Shape]:
    for draw in (streams, embankments, enclosures, roads, crossings):
        yield from draw(ground)


def _features(
    scenery: Scenery, detailed: bool, overlay: Sequence[Shape], grid: float
) -> Iterator[Shape]:
    ground = scenery.looks()

    def where(*kinds: Terrain) -> NDArray[np.bool_]:
        return np.isin(ground.terrain, kinds)

    for patch in patches(where(Terrain.ROUGH), palette.SCRUB):
        yield Area(patch.rings, patch.fill, opacity=0.6, holes=patch.holes)
    yield from patches(where(Terrain.MARSH), palette.MARSH)
    yield from patches(where(Terrain.VILLAGE), palette.YARD)
    yield from patches(where(Terrain.FOREST), palette.WOOD, palette.WOOD_EDGE)
    yield from patches(where(Terrain.IMPASSABLE), palette.ROCK, palette.ROCK_DARK)
    wet = where(Terrain.WATER, Terrain.BRIDGE, Terrain.FORD)
    yield from patches(wet, palette.WATER, palette.SHORE)
    yield from patches(where(Terrain.FORD), palette.SHALLOWS)
    for name, colour in scenery.terrain_colours.items():
        for patch in patches(scenery.hexes_of(name), colour):
            yield Area(patch.rings, colour, opacity=_TINT, holes=patch.holes)
            yield Area(patch.rings, None, colour, 0.035, holes=patch.holes)
    yield _grid(ground, grid)
    yield from _growth(ground, 6 if detailed else 2)
    yield from overlay
    yield from bands(scenery)
    yield from _lines(ground)
    yield from _buildings(ground)


def _grid(ground: Ground, opacity: float) -> Strokes:
    lines = []
    for number in range(ground.terrain.size):
        column, row = at = ground.hex(number)
        corners = hexgrid.corners(at)
        on_rim = column == ground.width - 1 or row == ground.height - 1
        lines.append([*corners, corners[0]] if on_rim else [corners[i] for i in (4, 5, 0, 1)])
    return Strokes(lines, palette.INK, 0.012, opacity)


def _scatter(ground: Ground, kind: Terrain, count: int, radius: float) -> list[Point]:
    """Points in a loose ring in each hex of a kind. A hex always gets the same ones."""
    points = []
    for row, column in np.argwhere(ground.terrain == kind).tolist():
        rng = random.Random(column * 7919 + row)
        start, centre = rng.uniform(0, math.tau), hexgrid.centre((column, row))
        for index in range(count):
            away = radius * (rng.uniform(0.85, 1.15) if index < 5 else 0.1)
            turn = start + index * math.tau / min(count, 5) + rng.uniform(-0.2, 0.2)
            points += placed([(0, away)], centre, turn)
    return points


def _growth(ground: Ground, density: int) -> Iterator[Shape]:
    trees = _scatter(ground, Terrain.FOREST, density, 0.31)
    yield Discs(trees, 0.115, palette.CROWN)
    yield Discs([(x - 0.022, y - 0.026) for x, y in trees], 0.082, palette.CROWN_LIGHT)
    yield Discs(_scatter(ground, Terrain.ROUGH, density, 0.3), 0.03, palette.STONE)
    yield Discs(_scatter(ground, Terrain.FORD, density, 0.26), 0.03, palette.SHORE)

    tuft: list[Line] = [
        [(-0.13, 0.05), (0.13, 0.05)],
        *([(lean * 0.04, 0.05), (lean * 0.08, -0.08 + abs(lean) * 0.04)] for lean in (-1, 0, 1)),
    ]
    reeds = _scatter(ground, Terrain.MARSH, min(density, 3), 0.25)
    yield Strokes([placed(line, at) for at in reeds for line in tuft], palette.REED, 0.02)

    crags = _scatter(ground, Terrain.IMPASSABLE, 2, 0.17)
    for side, colour in ((-0.22, palette.ROCK_LIGHT), (0.22, palette.ROCK_DARK)):
        yield Area([placed([(0, -0.2), (side, 0.14), (0.04, 0.14)], at) for at in crags], colour)


def _buildings(ground: Ground) -> Iterator[Shape]:
    def centres(kind: Terrain) -> list[Point]:
        return [hexgrid.centre((c, r)) for r, c in np.argwhere(ground.terrain == kind).tolist()]

    houses = []
    for row, column in np.argwhere(ground.terrain == Terrain.VILLAGE).tolist():
        rng, centre = random.Random(column * 7919 + row), hexgrid.centre((column, row))
        for side in range(6):
            if not ground.hexsides[row, column, side] & Hexside.ROAD.value and rng.random() < 0.9:
                long, out = rng.uniform(0.07, 0.12), rng.uniform(0.24, 0.32)
                turn = side * math.pi / 3 + rng.uniform(-0.15, 0.15)
                houses.append(
                    placed(rectangle(-long, -out - 0.06, long, -out + 0.06), centre, turn)
                )

    farms = centres(Terrain.FARM)
    walls = [placed(rectangle(-0.28, -0.24, 0.28, 0.24), at, 0.25) for at in farms]
    yield Area(walls, palette.YARD, palette.WALL, 0.045)
    for barn in (rectangle(-0.28, -0.24, 0.28, -0.09), rectangle(-0.28, -0.02, -0.12, 0.24)):
        houses += [placed(barn, at, 0.25) for at in farms]
    yield Area(houses, palette.ROOF, palette.WALL, 0.016)

    works = [placed(star(4, 0.45, 0.24), at, math.pi / 4) for at in centres(Terrain.EARTHWORK)]
    yield Area(works, palette.YARD, palette.EARTH, 0.07)
