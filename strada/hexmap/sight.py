"""Line of sight, worked out once per map and kept as bits.

A hex's view is one 64-bit word for each of the ``VIEW_COLUMNS`` columns centred on it. The
map is cut into bands of ``BAND_ROWS`` rows, and a word covers the hex's band and ``BAND_MARGIN``
rows on either side. So one AND against the units in a column finds those in sight.
"""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from strada.hexmap import hexgrid
from strada.hexmap.costs import terrain_effect
from strada.hexmap.ground import Ground, RulesTable
from strada.hexmap.hexgrid import Hex
from strada.jit import entry

MAX_SIGHT = 15
VIEW_COLUMNS = 2 * MAX_SIGHT + 1
BAND_ROWS = 32
BAND_MARGIN = 16

Views = NDArray[np.uint64]


def compute_views(ground: Ground, rules: RulesTable) -> Views:
    """What every hex sees, as ``[hex, column]`` words. Sight is symmetric."""
    floor = ground.elevation * float(ground.metres_per_level)
    tops = floor + terrain_effect(ground, rules, "height").reshape(floor.shape)
    views = np.zeros((floor.size, VIEW_COLUMNS), np.uint64)
    eyes = np.ascontiguousarray(floor + rules["sight"]["eye_height"])
    rays = _rays(int(rules["sight"]["radius"]))
    _trace_lines_of_sight(eyes, np.ascontiguousarray(tops), rays, views)
    return views


def view_sizes(views: Views) -> NDArray[np.int64]:
    """How many hexes each hex sees, itself included."""
    return np.asarray(np.bitwise_count(views).sum(axis=1, dtype=np.int64))


def hexes_in_view(views: Views, ground: Ground, at: Hex) -> list[Hex]:
    words = views[ground.number(at)]
    columns, bits = np.nonzero(words[:, None] >> np.arange(64, dtype=np.uint64) & np.uint64(1))
    top = at[1] // BAND_ROWS * BAND_ROWS - BAND_MARGIN
    return list(zip((columns + at[0] - MAX_SIGHT).tolist(), (bits + top).tolist(), strict=True))


@cache
def _rays(radius: int) -> NDArray[np.int64]:
    """Half of all sight lines from hex (0, 0); the other half are these, reversed.

    ``[ray, 0]`` is the far end and the length. ``[ray, i]`` is the hex ``i`` steps along,
    twice: a line along a hexside runs between two hexes, and is blocked only if both block it.
    """
    span = range(-radius, radius + 1)
    ends = [(c, r) for c in span for r in span if (c, r) > (0, 0)]
    ends = [end for end in ends if hexgrid.distance((0, 0), end) <= radius]
    rays = np.zeros((len(ends), radius + 1, 4), np.int64)
    for ray, end in zip(rays, ends, strict=True):
        length = hexgrid.distance((0, 0), end)
        x, y = hexgrid.centre(end)
        ray[0, :3] = *end, length
        for step in range(1, length):
            along = step / length
            left = hexgrid.hex_at(x * along + 1e-6 * y, y * along - 1e-6 * x)
            right = hexgrid.hex_at(x * along - 1e-6 * y, y * along + 1e-6 * x)
            ray[step] = *left, *right
    return rays


@entry
def _trace_lines_of_sight(
    eyes: NDArray[np.float64], tops: NDArray[np.float64], rays: NDArray[np.int64], views: Views
) -> None:
    height, width = eyes.shape
    one = np.uint64(1)
    for row in range(height):
        for column in range(width):
            own_bit = one << np.uint64(row % BAND_ROWS + BAND_MARGIN)
            views[row * width + column, MAX_SIGHT] |= own_bit
            odd = column & 1
            for ray in range(len(rays)):
                across, length = rays[ray, 0, 0], rays[ray, 0, 2]
                far_column, far_row = column + across, row + rays[ray, 0, 1] + (odd & across)
                if far_column >= width or not 0 <= far_row < height:
                    continue
                near_eye, far_eye = eyes[row, column], eyes[far_row, far_column]
                blocked = False
                for step in range(1, length):
                    lowest = np.inf
                    for side in range(0, 4, 2):
                        over = rays[ray, step, side]
                        at_row = row + rays[ray, step, side + 1] + (odd & over)
                        if 0 <= at_row < height:
                            lowest = min(lowest, tops[at_row, column + over])
                    if lowest * length > near_eye * (length - step) + far_eye * step:
                        blocked = True
                        break
                if not blocked:
                    far_bit = far_row - row // BAND_ROWS * BAND_ROWS + BAND_MARGIN
                    near_bit = row - far_row // BAND_ROWS * BAND_ROWS + BAND_MARGIN
                    far = far_row * width + far_column
                    views[row * width + column, MAX_SIGHT + across] |= one << np.uint64(far_bit)
                    views[far, MAX_SIGHT - across] |= one << np.uint64(near_bit)
