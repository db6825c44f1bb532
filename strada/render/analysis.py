"""The terrain analysis, drawn over its map."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace

import networkx as nx
import shapely

from strada.analysis.highlights import chief_avenues
from strada.analysis.model import DefensivePosition, LocationKind
from strada.analysis.outlines import outline
from strada.hexmap import hexgrid
from strada.render import palette
from strada.render.analysis_json import TerrainReport
from strada.render.exits import exit_keys
from strada.render.fonts import shortened
from strada.render.landscape import landscape_keys
from strada.render.relief import patches
from strada.render.shapes import (
    Area,
    Discs,
    Drawing,
    Group,
    Key,
    Line,
    Shape,
    Strokes,
    Text,
    arrow,
    eased,
    moved,
    placed,
    star,
)
from strada.render.sheet import Sheet, pixels_per_hex
from strada.rules.terms import Echelon

_ZONE_COLOURS = ("#7b4fb5", "#e08a00", "#0f8f9c", "#d1457a", "#4f6fd8", "#7f9400")
_BORDER, _GRAPH, _CHOKEPOINT = "#43305e", "#5b4a75", "#c0187a"
_POSITION, _COVERED_AVENUE = "#8c1313", "#00594f"
_MOST_LISTED = 24
_MOST_NUMBERED = 99
_ROW = 0.85  # the height of an entry in the list

# Each kind has an outline of its own as well as a colour.
_MARKERS: dict[LocationKind, tuple[Line, str]] = {
    LocationKind.OBJECTIVE: (star(5, 0.5, 0.32), "#ffd23c"),
    LocationKind.CHOKEPOINT: (star(2, 0.44, 0.44), "#ff9fd0"),
    LocationKind.HEIGHT: ([(0, -0.52), (0.47, 0.28), (-0.47, 0.28)], "#f3b567"),
    LocationKind.STRONGPOINT: (placed(star(2, 0.42, 0.42), (0, 0), math.pi / 4), "#ff9a85"),
    LocationKind.JUNCTION: (star(12, 0.33, 0.33), "#ffffff"),
    LocationKind.APPROACH: (
        [(-0.3, -0.26), (0.2, -0.26), (0.42, 0), (0.2, 0.26), (-0.3, 0.26)],
        "#b5d3ff",
    ),
    LocationKind.CENTRE: (placed(star(3, 0.3, 0.3), (0, 0), math.pi / 2), "#dcd8cc"),
    LocationKind.PINNED: (star(8, 0.42, 0.32), "#9fe8c0"),
}


def analysis_drawing(report: TerrainReport) -> Drawing:
    sheet = Sheet(report.scenario, tints=list(_zones(report)))
    sheet.shapes += _zone_graph(report)
    for side, avenue in report.direct_avenues:
        route = eased([hexgrid.centre(at) for at in avenue.hexes], 3)
        title = f"{avenue.origin} to {avenue.objective}"
        sheet.shapes.append(Group(_direct_avenue(route, side), title, "avenue"))
    chief = chief_avenues(report.analysis.avenues)
    for covered in report.analysis.avenues:
        route = eased([hexgrid.centre(at) for at in covered.hexes], 2)
        title = f"To {report.objective_of(covered).name}, {covered.concealment:.0%} hidden"
        faint = [Strokes([route], _COVERED_AVENUE, 0.05, 0.4, (0.2, 0.24))]
        shapes = _covered_avenue(route) if covered in chief else faint
        sheet.shapes.append(Group(shapes, title, "avenue"))
    for position in report.chief_positions:
        sheet.shapes.append(Group(_position(position), position.reason, "position"))
    for hexes in report.analysis.chokepoints:
        rings = [list(part.exterior.coords) for part in shapely.get_parts(outline(hexes))]
        sheet.shapes.append(Group(_chokepoint(rings), name="chokepoint"))

    for rank, location in reversed(list(enumerate(report.locations, 1))):
        at = hexgrid.centre(location.hex)
        scale = _marker_scale(rank, sheet.unit)
        marker = _marker(location.kind, rank if rank <= _MOST_NUMBERED else None)
        title = f"{location.name}: {location.reason}"
        sheet.shapes.append(moved(Group(marker, title, "location"), at, scale))
        sheet.labeller.reserve(at, 0.42 * scale)
    sheet.shapes += sheet.place_names()

    note = (
        f"{report.echelon.name.capitalize()} level: {len(report.graph)} zones, "
        f"{len(report.locations)} key locations"
    )
    sheet.shapes += sheet.heading(report.scenario.name, note)
    sheet.add_legend([*_keys(report), *exit_keys(report.scenario)])
    sheet.add_legend(landscape_keys(sheet.ground, report.scenario.rules))
    _list_locations(sheet, report)
    return sheet.drawing()


def _zones(report: TerrainReport) -> Iterator[Shape]:
    """Each zone is edged on the inside with its colour, as countries are in an atlas."""
    colours = nx.greedy_color(report.graph)
    width = 0.2 if report.echelon < Echelon.DIVISION else 0.12
    width = max(width, 5 / pixels_per_hex(report.scenario.ground))
    zones = report.analysis.zones[report.echelon].reshape(report.scenario.ground.terrain.shape)
    for number in report.graph:
        colour = _ZONE_COLOURS[colours[number] % len(_ZONE_COLOURS)]
        shapes: list[Shape] = []
        for patch in patches(zones == number, colour):
            inset = shapely.Polygon(patch.rings[0], patch.holes).buffer(-width / 2, quad_segs=2)
            band = shapely.get_rings(shapely.get_parts(inset))
            shapes += [
                replace(patch, opacity=0.05),
                Strokes([list(ring.coords) for ring in band], colour, width, 0.45),
                replace(patch, fill=None, stroke=_BORDER, width=0.022),
            ]
        yield Group(shapes, f"Zone {number}", "zone")


def _zone_graph(report: TerrainReport) -> list[Shape]:
    centres = {zone: hexgrid.centre(at) for zone, at in report.graph.nodes(data="centre")}
    return _links([[centres[a], centres[b]] for a, b in report.graph.edges])


def _links(lines: list[Line]) -> list[Shape]:
    nodes = sorted({point for line in lines for point in line})
    return [
        Strokes(lines, _GRAPH, 0.05, 0.7, (0.01, 0.13)),
        Discs(nodes, 0.11, palette.WHITE, _GRAPH, 0.05),
    ]


def _direct_avenue(route: Line, side: int) -> list[Shape]:
    # It stops short, so that the objective's marker does not hide its head.
    clear = [point for point in route if math.dist(point, route[-1]) > 0.5]
    return arrow(clear if len(clear) > 1 else route, palette.SIDE_INKS[side], 0.17, 0.38)


def _covered_avenue(route: Line) -> list[Shape]:
    *_, head = arrow(route, _COVERED_AVENUE, 0.17)
    shaft = [point for point in route if math.dist(point, route[-1]) > 0.35]
    return [
        Strokes([shaft], palette.WHITE, 0.24, 0.6),
        Strokes([shaft], _COVERED_AVENUE, 0.12, dash=(0.2, 0.24)),
        head,
    ]


def _position(position: DefensivePosition) -> list[Shape]:
    centres = [hexgrid.centre(at) for at in position.hexes]
    if position.all_round:
        return _strongpoint(shapely.MultiPoint(centres).convex_hull.buffer(0.62).exterior.coords)
    turn = position.facing * math.pi / 3
    # It is drawn along the front of its hexes, from the outer side of one flank to the other's.
    front = [
        *placed([(-0.4, -0.25)], centres[0], turn),
        *(placed([(0, -0.25)], at, turn)[0] for at in centres),
        *placed([(0.4, -0.25)], centres[-1], turn),
    ]
    return _defended_line(eased(front, 2))


def _defended_line(line: Line) -> list[Shape]:
    """Its teeth point at the enemy, who is on the left of one who walks along it."""
    path = shapely.LineString(line)
    count = max(round(path.length / 0.7), 2)
    teeth = []
    for tooth in range(count):
        middle = (tooth + 0.5) * path.length / count
        (x0, y0), (x1, y1) = (path.interpolate(middle + way).coords[0] for way in (-0.14, 0.14))
        teeth.append([(x0, y0), ((x0 + x1) / 2 + y1 - y0, (y0 + y1) / 2 - x1 + x0), (x1, y1)])
    return [
        Strokes([line], palette.WHITE, 0.2, 0.7),
        Strokes([line], _POSITION, 0.11),
        Area(teeth, _POSITION),
    ]


def _strongpoint(ring: Line) -> list[Shape]:
    return [Strokes([list(ring)], palette.WHITE, 0.2, 0.7), Strokes([list(ring)], _POSITION, 0.11)]


def _chokepoint(rings: Sequence[Line]) -> list[Shape]:
    return [Area(rings, _CHOKEPOINT, opacity=0.16), Area(rings, None, _CHOKEPOINT, 0.06)]


def _marker_scale(rank: int, unit: float) -> float:
    if rank <= _MOST_LISTED:
        return max(unit, 0.85)
    return 0.75 if rank <= _MOST_NUMBERED else 0.5


def _marker(kind: LocationKind, rank: int | None) -> list[Shape]:
    ring, colour = _MARKERS[kind]
    number = [Text((0, 0), str(rank), 0.29, palette.INK, face="bold")] if rank else []
    return [Area([ring], colour, palette.INK, 0.035), *number]


def _keys(report: TerrainReport) -> Iterator[Key]:
    for kind in sorted({location.kind for location in report.locations}):
        yield kind.name.lower(), [moved(shape, (0, 0), 0.85) for shape in _marker(kind, None)]
    tile = placed(hexgrid.corners((0, 0)), (0, 0), scale=0.7)
    yield "zone", [Area([tile], None, _ZONE_COLOURS[0], 0.16, 0.4), Area([tile], None, _BORDER)]
    yield "zone graph", _links([[(-0.4, 0), (0.4, 0)]])
    if report.analysis.chokepoints:
        yield "bridge, ford or defile", _chokepoint([tile])
    kinds = {position.all_round for position in report.chief_positions}
    if False in kinds:
        yield "defensive position", _defended_line([(-0.45, 0.1), (0.45, 0.1)])
    if True in kinds:
        yield "all-round position", _strongpoint(shapely.Point(0, 0).buffer(0.3).exterior.coords)
    if report.analysis.avenues:
        yield "covered avenue", _covered_avenue([(-0.5, 0), (0, 0), (0.5, 0)])
    for side in sorted({side for side, _ in report.direct_avenues}):
        name = report.scenario.sides[side].name
        yield f"avenue of approach: {name}", _direct_avenue([(-0.4, 0), (0.5, 0)], side)


def _list_locations(sheet: Sheet, report: TerrainReport) -> None:
    unit, listed = sheet.unit, report.locations[:_MOST_LISTED]
    columns = max(int((sheet.right - sheet.left) / (12 * unit)), 1)
    rows, width = math.ceil(len(listed) / columns), (sheet.right - sheet.left) / columns
    size, top = 0.25 * unit, sheet.foot + 0.35 * unit
    rule = [(sheet.left, top - 0.1 * unit), (sheet.right, top - 0.1 * unit)]
    sheet.shapes.append(Strokes([rule], palette.FAINT_INK, 0.015 * unit))
    for index, location in enumerate(listed):
        x, y = sheet.left + index // rows * width, top + (index % rows + 0.6) * _ROW * unit
        marker = Group(_marker(location.kind, index + 1))
        name = shortened(location.name, width - unit, size, "bold")
        reason = shortened(location.reason, width - unit, size)
        sheet.shapes += [
            moved(marker, (x + 0.33 * unit, y), 0.75 * unit),
            Text((x + 0.85 * unit, y - 0.17 * unit), name, size, palette.INK, "start", "bold"),
            Text((x + 0.85 * unit, y + 0.17 * unit), reason, size, palette.INK, "start"),
        ]
    sheet.foot = top + rows * _ROW * unit
