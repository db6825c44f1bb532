"""What a picture is made of. Lengths are in hexes, as in ``hexgrid.centre``."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

from PIL import Image

Point = tuple[float, float]
Line = Sequence[Point]
Box = tuple[float, float, float, float]  # left, top, right, bottom


@dataclass(frozen=True)
class Area:
    """Closed rings. ``holes`` are cut out of them."""

    rings: Sequence[Line]
    fill: str | None
    stroke: str | None = None
    width: float = 0.02
    opacity: float = 1.0
    holes: Sequence[Line] = ()


@dataclass(frozen=True)
class Strokes:
    lines: Sequence[Line]
    colour: str
    width: float
    opacity: float = 1.0
    dash: tuple[float, float] | None = None  # drawn, then left out


@dataclass(frozen=True)
class Discs:
    centres: Sequence[Point]
    radius: float
    fill: str
    stroke: str | None = None
    width: float = 0.02


@dataclass(frozen=True)
class Text:
    """One line, centred vertically on ``at``."""

    at: Point
    text: str
    size: float
    colour: str
    anchor: str = "middle"  # or "start", "end"
    face: str = "plain"  # or "bold", "place"
    halo: str | None = None


@dataclass(frozen=True, eq=False)
class Bitmap:
    image: Image.Image
    box: Box


@dataclass(frozen=True)
class Group:
    """In an SVG, the title shows under the pointer."""

    shapes: Sequence["Shape"]
    title: str = ""
    name: str = ""


Shape = Area | Strokes | Discs | Text | Bitmap | Group
# A legend's entry: its words, and its symbol drawn around the origin at the size of a hex.
Key = tuple[str, Sequence[Shape]]


@dataclass(frozen=True)
class Drawing:
    box: Box
    pixels_per_hex: float
    background: str
    shapes: Sequence[Shape]

    @property
    def size(self) -> tuple[int, int]:
        left, top, right, bottom = self.box
        scale = self.pixels_per_hex
        return round((right - left) * scale), round((bottom - top) * scale)


def placed(line: Line, at: Point, turn: float = 0.0, scale: float = 1.0) -> list[Point]:
    """A figure drawn around the origin, turned clockwise by radians and moved to a point."""
    cos, sin = math.cos(turn) * scale, math.sin(turn) * scale
    return [(at[0] + x * cos - y * sin, at[1] + x * sin + y * cos) for x, y in line]


def moved(shape: Shape, at: Point, scale: float = 1.0, turn: float = 0.0) -> Shape:
    """As ``placed``, for a whole shape. Text stays upright."""

    def each(lines: Sequence[Line]) -> list[Line]:
        return [placed(line, at, turn, scale) for line in lines]

    match shape:
        case Area():
            rings, holes = each(shape.rings), each(shape.holes)
            return replace(shape, rings=rings, holes=holes, width=shape.width * scale)
        case Strokes():
            dash = (shape.dash[0] * scale, shape.dash[1] * scale) if shape.dash else None
            return replace(shape, lines=each(shape.lines), width=shape.width * scale, dash=dash)
        case Discs():
            centres, radius = placed(shape.centres, at, turn, scale), shape.radius * scale
            return replace(shape, centres=centres, radius=radius, width=shape.width * scale)
        case Text():
            return replace(shape, at=each([[shape.at]])[0][0], size=shape.size * scale)
        case Group():
            return replace(shape, shapes=[moved(part, at, scale, turn) for part in shape.shapes])
    raise TypeError("A bitmap cannot be moved.")


def rectangle(left: float, top: float, right: float, bottom: float) -> list[Point]:
    return [(left, top), (right, top), (right, bottom), (left, bottom)]


def star(points: int, outer: float, inner: float) -> list[Point]:
    radii = [outer, inner] * points
    return [placed([(0, -r)], (0, 0), i * math.pi / points)[0] for i, r in enumerate(radii)]


def bearing(origin: Point, target: Point) -> float:
    """Radians clockwise from north."""
    return math.atan2(target[0] - origin[0], origin[1] - target[1])


def smoothed(line: Line, closed: bool = False, passes: int = 2) -> list[Point]:
    """Corners cut into curves that still pass through the middle of every segment."""
    points = list(line)
    for _ in range(passes):
        pairs = zip(points, points[1:] + points[:closed], strict=False)
        cut = [
            (ax + (bx - ax) * share, ay + (by - ay) * share)
            for (ax, ay), (bx, by) in pairs
            for share in (0.25, 0.75)
        ]
        points = cut if closed else [points[0], *cut, points[-1]]
    return points


def eased(line: Line, passes: int) -> list[Point]:
    """Smoothed, and rid of the zigzag that a straight way has on a hex grid."""
    points = list(line)
    for _ in range(passes):
        points[1:-1] = [
            ((ax + 2 * bx + cx) / 4, (ay + 2 * by + cy) / 4)
            for (ax, ay), (bx, by), (cx, cy) in zip(points, points[1:], points[2:], strict=False)
        ]
    return smoothed(points)


def arrow(line: Line, colour: str, width: float, opacity: float = 1.0) -> list[Shape]:
    """A stroke whose head ends at the line's last point."""
    head, shaft = 0.14 + 2 * width, list(line)
    tip = shaft.pop()
    while len(shaft) > 1 and math.dist(shaft[-1], tip) < head + width:
        shaft.pop()
    turn = bearing(shaft[-1], tip)
    shaft += placed([(0, head + width * 0.4)], tip, turn)
    barbs = placed([(0, 0), (0.55, 1), (-0.55, 1)], tip, turn, head)
    return [Strokes([shaft], colour, width, opacity), Area([barbs], colour, opacity=opacity)]
