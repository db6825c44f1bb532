"""Reading from an OpenStreetMap extract the features that lie on the map."""

import math
import tempfile
from array import array
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import osmium
import shapely

from strada.errors import StradaError
from strada.scenario import file_kinds
from strada.scenario.importers.legend import Legend
from strada.scenario.importers.meaning import LINES, Meaning
from strada.scenario.problems import CUT_SHORT
from strada.scenario.real_ground import outlines
from strada.scenario.real_ground.node_store import NodeStore
from strada.scenario.real_ground.site import Box, Reals, Site

MOST_BYTES = 500 * 10**6
COASTLINE = "natural=coastline"
MARGIN = 3.0  # hexes round the map, so that rivers and roads run right off it

_FORMATS = {
    file_kinds.OSM_PBF: "pbf",
    file_kinds.OSM_XML: "osm",
    file_kinds.GZIP: "osm.gz",
    file_kinds.BZIP2: "osm.bz2",
}
_BATCH = 200_000  # nodes of ways, which are looked up together
_STRAYS = 0.01  # the share of nodes on each side that belong to ways which run out of an extract
_NAMED_AREAS = ("place=", "historic=", "natural=ridge")


class Label(NamedTuple):
    """What one of an object's tags makes of it."""

    tag: str  # "key=value"
    meaning: Meaning
    name: str
    passage: str  # "bridge", "ford", "tunnel" or ""


class Feature(NamedTuple):
    label: Label
    shape: shapely.Geometry  # on the map, in hexes


@dataclass(frozen=True)
class Extract:
    bounds: Box  # in degrees
    features: list[Feature]
    coasts: list[Feature]


def read_extract(path: Path, site: Site, legend: Legend) -> Extract:
    head = file_kinds.read_head(path)
    if (kind := file_kinds.kind_of(head)) not in _FORMATS:
        other = "not an OpenStreetMap extract. Give a .osm.pbf file, or .osm XML"
        raise StradaError(f"{path}: this is {kind or other}.{'' if head else ' ' + CUT_SHORT}")
    if (size := path.stat().st_size) > MOST_BYTES:
        west, south, east, north = _degrees_around(site)
        raise StradaError(
            f"{path}: an extract may have {MOST_BYTES // 10**6} MB, not {size / 1e6:,.0f}. "
            f"Cut it down with: osmium extract --bbox={west:.2f},{south:.2f},{east:.2f},{north:.2f}"
        )
    # Osmium would fetch a name that begins like an address, so the path is made absolute.
    file = osmium.io.File(str(path.absolute()), _FORMATS[kind])
    with tempfile.TemporaryFile() as scratch:
        try:
            return _Reader(path, site, legend, NodeStore(scratch)).read(file)
        except StradaError:
            raise
        except (RuntimeError, ValueError, IndexError, osmium.InvalidLocationError) as error:
            raise StradaError(
                f"{path}: this extract is cut short or damaged ({str(error)[:120]}). "
                "Download it again."
            ) from None


def _degrees_around(site: Site) -> Box:
    longitudes, latitudes = site.degrees(np.reshape(site.box(20), (2, 2)))
    return longitudes[0], latitudes[1], longitudes[1], latitudes[0]


class _Reader:
    """Two passes: over nodes and relations, and then over ways."""

    def __init__(self, path: Path, site: Site, legend: Legend, nodes: NodeStore) -> None:
        self._path, self._site, self._nodes = path, site, nodes
        self._meaning = lru_cache(maxsize=10_000)(lambda tag: legend.tile([tag]))
        keys = {tag.partition("=")[0] for table in legend.tiles for tag in table.keys}
        self._keys = keys | {key.casefold() for key in keys}
        self._features: list[Feature] = []
        self._coasts: list[Feature] = []
        self._nearest_coast: tuple[float, list[Feature]] = math.inf, []
        self._relations: list[tuple[list[Label], array[int], array[int]]] = []
        self._members: dict[int, Reals | None] = {}
        self._ways: list[tuple[int, list[Label], int]] = []  # each with where its nodes start
        self._refs = array("q")

    def read(self, file: osmium.io.File) -> Extract:
        first = self._pass(file, osmium.osm.NODE | osmium.osm.RELATION, self._nodes)
        box = first.header.box()
        corners = box.bottom_left, box.top_right
        stated = box.valid() and tuple(axis for at in corners for axis in (at.lon, at.lat))
        if stated:
            self._check_centre(stated, 0)
        for each in first:
            if each.is_node():
                self._nodes.node(each)
                self._point(each)
            else:
                self._relation(each)
        self._nodes.flush()
        if (bounds := self._nodes.bounds()) is None:
            raise StradaError(
                f"{self._path}: this extract has no nodes. Export it again, with the nodes of its "
                f"ways. {CUT_SHORT}"
            )
        if not stated:
            self._check_centre(bounds, 0.005)
        for each in self._pass(file, osmium.osm.WAY, self):
            self._queue(each, self._labels(each))
        self._place_ways()
        self._assemble_relations()
        # A distant coast only tells whether an empty map is at sea.
        coasts = self._coasts or ([] if self._features else self._nearest_coast[1])
        return Extract(stated or self._nodes.bounds(_STRAYS) or bounds, self._features, coasts)

    def way(self, way: Any) -> None:
        """Osmium's call for a way that has none of the legend's keys."""
        self._queue(way, [])

    def _pass(self, file: osmium.io.File, kinds: Any, others: Any) -> Any:
        # A short queue keeps the reading thread from unpacking far ahead.
        reading = osmium.FileProcessor(file, kinds, osmium.io.ThreadPool(1, 2))
        return reading.with_filter(osmium.filter.KeyFilter(*self._keys)).handler_for_filtered(
            others
        )

    def _check_centre(self, bounds: Box, slack: float) -> None:
        site, area = self._site, shapely.box(*bounds)
        if area.distance(shapely.Point(site.longitude, site.latitude)) > slack:
            swapped = area.distance(shapely.Point(site.latitude, site.longitude)) <= slack
            raise site.outside(str(self._path), bounds, swapped)

    def _labels(self, each: Any) -> list[Label]:
        tags = each.tags
        found = [
            (f"{key}={value}", meaning)
            for key, value in islice(tags, len(tags))  # osmium takes 25 µs to end a loop itself
            if key in self._keys and (meaning := self._meaning(f"{key}={value}"))
        ]
        if not found or not each.visible:
            return []
        passages = (key for key in ("bridge", "ford", "tunnel") if tags.get(key, "no") != "no")
        name, passage = tags.get("name", ""), next(passages, "")
        return [
            Label(
                tag,
                meaning,
                name if each.is_node() or tag.startswith(_NAMED_AREAS) else "",
                passage,
            )
            for tag, meaning in found
        ]

    def _point(self, node: Any) -> None:
        if (labels := self._labels(node)) and node.location.valid():
            at = self._site.project(np.array([node.lon]), np.array([node.lat]))
            if _touching(at, at, self._site.box(MARGIN))[0]:
                self._features += [Feature(label, shapely.Point(at[0])) for label in labels]

    def _relation(self, relation: Any) -> None:
        if relation.tags.get("type") != "multipolygon":
            return
        labels = [label for label in self._labels(relation) if not _is_line(label)]
        if labels:
            outer, inner = array("q"), array("q")
            for member in relation.members:
                if member.type == "w":
                    (inner if member.role == "inner" else outer).append(member.ref)
                    self._members[member.ref] = None
            self._relations.append((labels, outer, inner))

    def _queue(self, way: Any, labels: list[Label]) -> None:
        is_member = way.id in self._members
        if not (labels or is_member) or not len(way.nodes):
            return
        self._ways.append((way.id, labels, len(self._refs)))
        if is_member or not all(label.tag.startswith("building=") for label in labels):
            self._refs.extend([node.ref for node in way.nodes])
        else:
            self._refs.append(way.nodes[0].ref)
        if len(self._refs) + 10 * len(self._ways) >= _BATCH:
            self._place_ways()

    def _place_ways(self) -> None:
        if not self._ways:
            return
        site, refs = self._site, np.array(self._refs)
        points = site.project(*self._nodes.degrees(refs).T)
        points[~np.isfinite(points).all(axis=1)] = np.nan
        starts = [start for _, _, start in self._ways]
        extents = np.fmin.reduceat(points, starts), np.fmax.reduceat(points, starts)
        on_map = _touching(*extents, site.box(MARGIN))
        in_sight = _touching(*extents, site.box(site.width + site.height))
        ends = [*starts[1:], len(refs)]
        for number, (way, labels, start) in enumerate(self._ways):
            own, is_closed = points[start : ends[number]], refs[start] == refs[ends[number] - 1]
            if way in self._members:
                # A way to one side of the map encloses the same hexes as the line between its ends.
                kept = outlines.known(own)
                self._members[way] = kept if on_map[number] or len(kept) < 2 else kept[[0, -1]]
            for label in labels:
                if label.tag == COASTLINE:
                    self._coast(Feature(label, outlines.lines_of(own)), in_sight[number])
                elif on_map[number]:
                    self._keep(label, _shape(label, own, is_closed))
        self._ways, self._refs = [], array("q")

    def _coast(self, coast: Feature, in_sight: bool) -> None:
        away = coast.shape.distance(shapely.Point(self._site.middle))
        if in_sight and not coast.shape.is_empty:
            self._coasts.append(coast)
        elif away < self._nearest_coast[0]:
            self._nearest_coast = away, [coast]

    def _assemble_relations(self) -> None:
        for labels, *roles in self._relations:
            outer, inner = (
                [way for way in map(self._members.get, role) if way is not None and len(way)]
                for role in roles
            )
            if outer:
                points = np.concatenate(outer)
                extent = points.min(axis=0, keepdims=True), points.max(axis=0, keepdims=True)
                if _touching(*extent, self._site.box(MARGIN))[0]:
                    area = outlines.multipolygon(outer, inner)
                    for label in labels:
                        self._keep(label, area)

    def _keep(self, label: Label, shape: shapely.Geometry) -> None:
        if shape.intersects(shapely.box(*self._site.box(MARGIN))):
            self._features.append(Feature(label, shape))


def _is_line(label: Label) -> bool:
    return any(getattr(label.meaning, line) for line in LINES)


def _shape(label: Label, points: Reals, is_closed: bool) -> shapely.Geometry:
    if len(points) == 1 or label.tag.startswith("building="):
        return shapely.Point(outlines.known(points)[0])
    # An extract may leave an area open where it cut it, and these keys are only ever areas.
    is_area = is_closed or label.tag.startswith(("landuse=", "natural=wood", "natural=water"))
    return (
        outlines.area_of(points) if is_area and not _is_line(label) else outlines.lines_of(points)
    )


def _touching(least: Reals, greatest: Reals, box: Box) -> Any:
    return ((greatest >= box[:2]) & (least <= box[2:])).all(axis=1)
