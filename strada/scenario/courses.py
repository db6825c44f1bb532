"""The courses of roads, which cross hexsides, and of streams, which run along them."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from strada.hexmap import hexgrid
from strada.hexmap.ground import Ground
from strada.hexmap.hexgrid import Hex

HexsideOf = tuple[Hex, int]  # a hex and a direction

_COMPASS = {"north": (0, -1), "south": (0, 1), "east": (1, 0), "west": (-1, 0)}


def across(side: HexsideOf) -> HexsideOf:
    """The same hexside, from its other hex."""
    return hexgrid.neighbour(*side), hexgrid.opposite(side[1])


def chain(waypoints: Sequence[Hex], ground: Ground) -> list[Hex]:
    """Neighbouring hexes through all the waypoints."""
    hexes = [waypoints[0]]
    for start, end in pairwise(waypoints):
        if hexgrid.distance(start, end) == 1:
            hexes.append(end)
        else:
            # A straight line along the top or bottom row zigzags off the map.
            line = hexgrid.line(start, end)[1:]
            hexes += [(column, min(max(row, 0), ground.height - 1)) for column, row in line]
    return hexes


def sides_crossed(hexes: Sequence[Hex]) -> list[HexsideOf]:
    return [(at, hexgrid.direction_towards(at, onward)) for at, onward in pairwise(hexes)]


def is_right_bank(side: str, start: Hex, end: Hex) -> bool | None:
    """Whether ``side`` is on the right from start to end; ``None`` if it is ahead or behind."""
    if side in ("left", "right"):
        return side == "right"
    (x0, y0), (x1, y1), (x, y) = hexgrid.centre(start), hexgrid.centre(end), _COMPASS[side]
    rightward, ahead = (x1 - x0) * y - (y1 - y0) * x, (x1 - x0) * x + (y1 - y0) * y
    return rightward > 0 if abs(rightward) > abs(ahead) / 4 else None


def right_bank(start: Hex, end: Hex) -> str:
    """The point of the compass that is most to the right, going from start to end."""
    (x0, y0), (x1, y1) = hexgrid.centre(start), hexgrid.centre(end)
    return max(
        _COMPASS, key=lambda side: (x1 - x0) * _COMPASS[side][1] - (y1 - y0) * _COMPASS[side][0]
    )


def sides_beside(hexes: Sequence[Hex], right: bool, ground: Ground) -> Iterator[HexsideOf]:
    """The unbroken line of hexsides on one side of a chain.

    Where the chain ends on the edge of the map, so does the line: nobody walks round a river.
    """
    if not right:
        hexes = hexes[::-1]
    steps = [direction for _, direction in sides_crossed(hexes)]
    behind = [_way_out(hexes[0], hexgrid.opposite(steps[0]), ground), *map(hexgrid.opposite, steps)]
    ahead = [*steps, _way_out(hexes[-1], steps[-1], ground)]
    for at, onward, back in zip(hexes, ahead, behind, strict=True):
        for turn in range(1, (back - onward - 1) % 6 + 1):
            direction = (onward + turn) % 6
            if ground.contains(hexgrid.neighbour(at, direction)):
                yield at, direction


def _way_out(at: Hex, heading: int, ground: Ground) -> int:
    """The direction nearest to ``heading`` that leaves the map, or else ``heading``."""
    for turn in (0, 1, -1, 2, -2):
        if not ground.contains(hexgrid.neighbour(at, (heading + turn) % 6)):
            return (heading + turn) % 6
    return heading
