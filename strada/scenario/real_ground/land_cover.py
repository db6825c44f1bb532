"""Woods, villages and waters as the terrain of hexes, and places with their names."""

from collections import Counter
from collections.abc import Sequence
from itertools import count

import numpy as np
import shapely
from numpy.typing import NDArray

from strada.hexmap.ground import Ground, Terrain
from strada.hexmap.hexgrid import Hex
from strada.scenario.importers.layers import MOST_NAMES
from strada.scenario.importers.legend import Legend
from strada.scenario.problems import keyword
from strada.scenario.real_ground.courses import Banks, hexes_along
from strada.scenario.real_ground.extract import Extract, Feature
from strada.scenario.real_ground.site import Reals, Site, hexes_at
from strada.scenario.values import LONGEST_NAME, tidy_name

# A hex is sampled at its centre and at six points round it.
_SAMPLES = np.array(
    [(0, 0), *(0.35 * np.exp(1j * np.pi / 3 * np.arange(6))).view(float).reshape(6, 2)]
)
_VILLAGE_WEIGHT = 1.5  # houses on three sevenths of a hex are enough to fight in
_FEWEST_BUILDINGS = 6
_STRONGPOINTS = (Terrain.FARM, Terrain.EARTHWORK)  # often smaller than a hex
_CLAIMABLE = (Terrain.CLEAR, Terrain.ROUGH, Terrain.FOREST)
_ALONG_THE_COAST = 0.05  # hexes either way, so that a headland's tip has a left and a right


def lay_terrain(ground: Ground, extract: Extract, site: Site) -> None:
    terrain = ground.terrain.reshape(-1)
    features = [each for each in extract.features if each.label.meaning.terrain is not None]
    areas = [each for each in features if shapely.get_dimensions(each.shape) == 2]
    samples = np.repeat(terrain, len(_SAMPLES))
    tree = shapely.STRtree(shapely.points((site.centres[:, None] + _SAMPLES).reshape(-1, 2)))
    # The largest first, since a pond or a village is often drawn on top of a wood.
    for label, shape in sorted(areas, key=lambda each: -each.shape.area):
        samples[tree.query(shape, predicate="intersects")] = label.meaning.terrain or 0
    kinds = np.arange(len(ground.terrain_names))
    shares = (samples.reshape(len(terrain), -1, 1) == kinds).sum(axis=1)
    terrain[:] = (shares * np.where(kinds == Terrain.VILLAGE, _VILLAGE_WEIGHT, 1)).argmax(axis=1)
    if extract.coasts and (sea := extract.coasts[0].label.meaning.terrain) is not None:
        terrain[_at_sea(extract.coasts, site.centres)] = sea

    buildings: Counter[tuple[Hex, int]] = Counter()
    small: list[tuple[Hex, int]] = []
    for label, shape in features:
        kind = label.meaning.terrain or Terrain.CLEAR
        if label.tag.startswith("building="):
            buildings[_hex_of(shape), kind] += 1
        elif shapely.get_dimensions(shape) == 1:
            for at in () if kind == Terrain.FORD else hexes_along(shape, site):
                ground.terrain[at[1], at[0]] = kind
        elif kind in _STRONGPOINTS:
            small.append((_hex_of(shape), kind))
    for (at, kind), number in buildings.items():
        if kind != Terrain.VILLAGE or (
            number >= _FEWEST_BUILDINGS and (at, Terrain.FARM) not in small
        ):
            _claim(ground, at, kind)
    for at, kind in small:
        _claim(ground, at, kind)


def name_places(ground: Ground, extract: Extract, banks: Banks, legend: Legend) -> None:
    """A place stays on its own bank of a river, and gives its hex its terrain."""
    ranks = list(dict.fromkeys(tag for table in legend.tiles[::-1] for tag in table.keys))

    def precedence(feature: Feature) -> tuple[int, bool]:
        """In the legend's order, and points before outlines."""
        tag = feature.label.tag
        return ranks.index(tag) if tag in ranks else len(ranks), not _is_point(feature)

    places = [
        each
        for each in extract.features
        if (each.label.name or _is_point(each)) and _is_place(each)
    ]
    taken: set[str] = set()
    named: set[Hex] = set()
    for place in sorted(places, key=precedence):
        name, point = tidy_name(place.label.name), place.shape.representative_point()
        is_repeat = not _is_point(place) and keyword(name) in taken
        if is_repeat or not ground.contains(_hex_of(point)):
            continue
        near = [at for at in banks.hexes_near(point.x, point.y) if ground.contains(at)]
        dry = [at for at in near if ground.terrain_at(at) != "water" and at not in named]
        if not dry:
            continue
        at, kind = dry[0], place.label.meaning.terrain
        if kind == Terrain.VILLAGE:
            ground.terrain[at[1], at[0]] = kind
        elif kind is not None:
            _claim(ground, at, kind)
        if name and len(named) < MOST_NAMES:
            stem, numbers = name[: LONGEST_NAME - 6], count(2)
            while keyword(name) in taken:
                name = f"{stem} ({next(numbers)})"
            taken.add(keyword(name))
            named.add(at)
            ground.places[name] = at


def _is_point(feature: Feature) -> bool:
    return bool(feature.shape.geom_type == "Point")


def _is_place(feature: Feature) -> bool:
    meaning = feature.label.meaning
    says_nothing = meaning.terrain is None and meaning.elevation is None
    is_building = feature.label.tag.startswith("building=")
    is_cover = feature.label.tag.startswith(("landuse=", "natural=")) and meaning.elevation is None
    return not (says_nothing or is_building or is_cover or meaning.terrain == Terrain.FORD)


def _hex_of(shape: shapely.Geometry) -> Hex:
    column, row = hexes_at(shapely.get_coordinates(shape.representative_point()))[0].tolist()
    return column, row


def _claim(ground: Ground, at: Hex, kind: int) -> None:
    if ground.contains(at) and ground.terrain[at[1], at[0]] in _CLAIMABLE:
        ground.terrain[at[1], at[0]] = kind


def _at_sea(coasts: Sequence[Feature], centres: Reals) -> NDArray[np.bool_]:
    """The sea lies on the right of the nearest coastline."""
    pieces = shapely.MultiLineString([line for each in coasts for line in each.shape.geoms])
    lines = shapely.simplify(shapely.get_parts(shapely.line_merge(pieces, directed=True)), 0.1)
    if not len(lines):
        return np.zeros(len(centres), bool)
    points = shapely.points(centres)
    nearest = lines[shapely.STRtree(lines).nearest(points)]
    along, length = shapely.line_locate_point(nearest, points), shapely.length(nearest)
    before, after = (
        shapely.get_coordinates(
            shapely.line_interpolate_point(
                nearest, np.where(shapely.is_closed(nearest), at % length, at.clip(0, length))
            )
        )
        for at in (along - _ALONG_THE_COAST, along + _ALONG_THE_COAST)
    )
    ahead, aside = after - before, centres - (before + after) / 2
    return np.asarray(ahead[:, 0] * aside[:, 1] > ahead[:, 1] * aside[:, 0])
