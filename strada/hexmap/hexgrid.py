"""Geometry of flat-topped hexes whose odd columns sit lower.

A hex is ``(column, row)``. Arrays number it ``row * width + column``.
"""

import math
from enum import IntEnum

import numpy as np
from numpy.typing import NDArray

Hex = tuple[int, int]

COLUMN_PITCH = math.sqrt(3) / 2


class Direction(IntEnum):
    """The six hexsides, clockwise."""

    N = 0
    NE = 1
    SE = 2
    S = 3
    SW = 4
    NW = 5


# (column, row) steps by direction, from an even column and from an odd one.
_STEPS = np.array(
    [
        [(0, -1), (1, -1), (1, 0), (0, 1), (-1, 0), (-1, -1)],
        [(0, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0)],
    ]
)


def opposite(direction: int) -> int:
    return (direction + 3) % 6


def neighbour(at: Hex, direction: int) -> Hex:
    column_step, row_step = _STEPS[at[0] & 1, direction].tolist()
    return at[0] + column_step, at[1] + row_step


def neighbours(at: Hex) -> list[Hex]:
    """All six, by direction, whether or not they are on the map."""
    return [neighbour(at, direction) for direction in range(6)]


def distance(a: Hex, b: Hex) -> int:
    across = b[0] - a[0]
    along = (b[1] - (b[0] >> 1)) - (a[1] - (a[0] >> 1))
    return (abs(across) + abs(along) + abs(across + along)) // 2


def centre(at: Hex) -> tuple[float, float]:
    """Where a hex is drawn: x grows east, y grows south, and neighbours are 1 apart."""
    return at[0] * COLUMN_PITCH, at[1] + (at[0] & 1) / 2


def centres(width: int, height: int) -> NDArray[np.float64]:
    """Where every hex of a map is drawn, by number."""
    rows, columns = np.divmod(np.arange(width * height), width)
    return np.column_stack([columns * COLUMN_PITCH, rows + (columns & 1) / 2])


def corners(at: Hex) -> list[tuple[float, float]]:
    """Corners ``d`` and ``d + 1`` are the ends of hexside ``d``.

    They come from a lattice, so hexes that share a corner give exactly the same numbers.
    """
    x, y = 3 * at[0], 2 * at[1] + (at[0] & 1)
    lattice = ((-1, -1), (1, -1), (2, 0), (1, 1), (-1, 1), (-2, 0))
    return [((x + dx) * COLUMN_PITCH / 3, (y + dy) / 2) for dx, dy in lattice]


def hex_at(x: float, y: float) -> Hex:
    """The hex drawn under a point."""
    west = math.floor(x / COLUMN_PITCH)
    near = [(column, round(y - (column & 1) / 2)) for column in (west, west + 1)]
    return min(near, key=lambda at: math.dist(centre(at), (x, y)))


def direction_towards(origin: Hex, target: Hex) -> Direction:
    (x0, y0), (x1, y1) = centre(origin), centre(target)
    return Direction(round(math.atan2(x1 - x0, y0 - y1) / (math.pi / 3)) % 6)


def line(a: Hex, b: Hex) -> list[Hex]:
    """A straight chain of neighbours from ``a`` to ``b``, both included."""
    (x0, y0), (x1, y1) = centre(a), centre(b)
    steps = max(distance(a, b), 1)
    # The nudge keeps a line that runs along hexsides on one side of them.
    chain = [
        hex_at(x0 + (x1 - x0) * i / steps + 1e-6, y0 + (y1 - y0) * i / steps + 3e-6)
        for i in range(steps + 1)
    ]
    return list(dict.fromkeys(chain))


def neighbour_table(width: int, height: int) -> NDArray[np.int32]:
    """The six neighbours of every hex, by number. Off the map is ``-1``."""
    rows, columns = np.divmod(np.arange(width * height), width)
    steps = _STEPS[columns & 1]
    to_column, to_row = columns[:, None] + steps[..., 0], rows[:, None] + steps[..., 1]
    on_map = (to_column >= 0) & (to_column < width) & (to_row >= 0) & (to_row < height)
    return np.where(on_map, to_row * width + to_column, -1).astype(np.int32)
