"""Orders as arrows from a formation to its place."""

import math
from collections.abc import Sequence

from strada.hexmap import hexgrid
from strada.hexmap.hexgrid import Hex
from strada.render import palette
from strada.render.shapes import (
    Group,
    Key,
    Point,
    Shape,
    Strokes,
    arrow,
    bearing,
    moved,
    placed,
    smoothed,
)
from strada.rules.terms import Posture

_EXTREMES = (Posture.EXTREME_ATTACK, Posture.EXTREME_DEFEND)


def middle_of(hexes: Sequence[Hex]) -> Point:
    xs, ys = zip(*map(hexgrid.centre, hexes), strict=True)
    return sum(xs) / len(xs), sum(ys) / len(ys)


def order_mark(origin: Point, place: Point, posture: Posture, side: int, bold: bool) -> list[Shape]:
    """An attack ends in a head and a defence in a bar, doubled if extreme. A wait is dotted."""
    colour = palette.SIDE_INKS[side]
    width, opacity = (0.2, 0.45) if bold else (0.055, 0.7)
    length, turn = math.dist(origin, place), bearing(origin, place)
    if length < 1.2:
        return []
    # A slight bow keeps arrows apart that run between the same two places.
    bow = [(0, 0), (0.12 * length, -length / 2), (0, 0.35 - length)]
    line = smoothed(placed(bow, origin, turn), passes=3)
    tip, heading = line[-1], bearing(line[-2], line[-1])
    if posture == Posture.WAIT:
        return [Strokes([line], colour, width * 0.8, opacity, (0.01, 1.6 * width + 0.06))]
    size = 0.16 + 1.3 * width
    if posture > Posture.WAIT:
        depths = (0, 0.07 + 1.3 * width) if posture in _EXTREMES else (0,)
        bars = [placed([(-size, depth), (size, depth)], tip, heading) for depth in depths]
        return [Strokes([line, *bars], colour, width * 0.8, opacity)]
    shapes = arrow(line, colour, width, opacity)
    if posture in _EXTREMES:
        chevron = placed([(-size, size * 1.1), (0, -size * 0.7), (size, size * 1.1)], tip, heading)
        shapes.append(Strokes([chevron], colour, 0.03 + width / 5, opacity))
    return shapes


def order_keys() -> list[Key]:
    def sample(posture: Posture) -> list[Shape]:
        mark = Group(order_mark((0, 0), (1.5, 0), posture, 0, bold=False))
        return [moved(mark, (-0.45, 0), 0.75)]

    postures = (Posture.ATTACK, Posture.EXTREME_ATTACK, Posture.DEFEND, Posture.EXTREME_DEFEND)
    return [
        (posture.name.lower().replace("_", " "), sample(posture))
        for posture in (*postures, Posture.WAIT)
    ]
