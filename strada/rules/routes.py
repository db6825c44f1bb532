"""Cost fields that lead from any hex to any other, in memory proportional to the map.

Every hex has a field over a small window around it. Ever sparser landmarks have ever wider
windows, the sparsest the whole map. A march follows the finest field that reaches it.
"""

import numpy as np
from numpy.typing import NDArray

from strada.hexmap.costs import BARRED
from strada.jit import entry, inlined, kernel
from strada.rules.battle import Battle
from strada.rules.codes import NONE
from strada.rules.geometry import distance
from strada.rules.prefetch import prefetch
from strada.rules.records import WINDOW, Record, Records

UNREACHED = 65535
QUARTERS = 4  # fields count in these parts of a movement point
GAITS = 3  # a line follows the column's fields

# Steps from a hex to its landmark, and the radius of that landmark's window. Each radius
# spans its own spacing and the next, so a coarser field always leads into the finer one.
_SCALES = ((0, 6), (3, 16), (10, 40), (29, 10_000))
SCALES = len(_SCALES)


def plot_routes(
    hexes: Records, footing: NDArray[np.bool_], width: int, height: int
) -> tuple[NDArray[np.int32], Records, NDArray[np.uint16]]:
    """The ``window_of``, ``windows`` and ``route_costs`` of a board."""
    window_of = np.full((GAITS, len(hexes), SCALES), NONE, np.int32)
    queue, depth = np.empty(len(hexes), np.int32), np.empty(len(hexes), np.int32)
    found: list[NDArray[np.int32]] = []
    for gait in range(GAITS):
        for scale, (spacing, radius) in enumerate(_SCALES):
            marks = np.empty((len(hexes), 3), np.int32)
            nearest = np.full(len(hexes), NONE, np.int32)
            count = _choose_landmarks(
                hexes, footing[gait], gait, spacing, radius, marks, nearest, queue, depth
            )
            window_of[gait, :, scale] = np.where(nearest < 0, NONE, nearest + sum(map(len, found)))
            found.append(marks[:count])

    marks = np.concatenate(found)
    centres, radii = hexes[marks[:, 0]], marks[:, 2]
    windows = np.zeros(len(marks), WINDOW)
    for start, extent, limit in (("column", "width", width), ("row", "height", height)):
        windows[start] = np.maximum(centres[start] - radii, 0)
        windows[extent] = np.minimum(centres[start] + radii + 1, limit) - windows[start]
    sizes = windows["width"].astype(np.int64) * windows["height"]
    windows["start"] = np.cumsum(sizes) - sizes
    costs = np.full(sizes.sum(), UNREACHED, np.uint16)
    _fill_route_costs(hexes, marks, windows, costs, queue, np.zeros(len(hexes), np.bool_))
    return window_of, windows, costs


@entry
def _choose_landmarks(
    hexes: Records,
    footing: NDArray[np.bool_],
    gait: int,
    spacing: int,
    radius: int,
    marks: NDArray[np.int32],
    nearest: NDArray[np.int32],
    queue: NDArray[np.int32],
    depth: NDArray[np.int32],
) -> int:
    count = 0
    for landmark in range(len(hexes)):
        if not footing[landmark] or nearest[landmark] != NONE:
            continue
        nearest[landmark], depth[landmark], queue[0] = count, 0, landmark
        head, tail = 0, 1
        islet = spacing > 0
        while head < tail:
            at = queue[head]
            head += 1
            for direction in range(6):
                beyond = hexes[at].next[direction]
                if hexes[at].cost[gait, direction] == BARRED or nearest[beyond] == count:
                    continue
                if depth[at] == spacing or (
                    nearest[beyond] != NONE and depth[beyond] <= depth[at] + 1
                ):
                    islet = False
                    continue
                nearest[beyond], depth[beyond], queue[tail] = count, depth[at] + 1, beyond
                tail += 1
        marks[count, 0], marks[count, 1] = landmark, gait
        marks[count, 2] = spacing if islet else radius
        count += 1
    return count


@inlined
def _cell(window: Record, at: Record) -> int:
    column, row = at.column - window.column, at.row - window.row
    if 0 <= column < window.width and 0 <= row < window.height:
        return int(window.start + row * window.width + column)
    return NONE


@entry
def _fill_route_costs(
    hexes: Records,
    marks: NDArray[np.int32],
    windows: Records,
    costs: NDArray[np.uint16],
    queue: NDArray[np.int32],
    queued: NDArray[np.bool_],
) -> None:
    for number in range(len(windows)):
        window, goal, gait = windows[number], marks[number, 0], marks[number, 1]
        costs[_cell(window, hexes[goal])] = 0
        queue[0] = goal
        head, waiting = 0, 1
        while waiting:
            at = queue[head]
            head = head + 1 if head + 1 < len(queue) else 0
            waiting -= 1
            queued[at] = False
            onward = costs[_cell(window, hexes[at])]
            for direction in range(6):
                if hexes[at].cost[gait, direction] == BARRED:
                    continue
                before = hexes[at].next[direction]
                cell = _cell(window, hexes[before])
                back = direction + 3 if direction < 3 else direction - 3
                cost = onward + hexes[before].effort[gait, back]
                if cell != NONE and cost < costs[cell]:
                    costs[cell] = cost
                    if not queued[before]:
                        queued[before] = True
                        tail = head + waiting
                        queue[tail if tail < len(queue) else tail - len(queue)] = before
                        waiting += 1


@inlined
def cost_from(b: Battle, window: int, at: int) -> int:
    cell = _cell(b.windows[window], b.spots[at])
    return UNREACHED if cell == NONE else int(b.route_costs[cell])


@inlined
def look_onward(b: Battle, window: int, at: int) -> None:
    """Leaves in ``onward`` the cost from each neighbour. Most lie at fixed offsets in a field."""
    frame, here, costs = b.windows[window], b.spots[at], b.route_costs
    column, row, width = here.column - frame.column, here.row - frame.row, frame.width
    if (column > 0) & (column < width - 1) & (row > 0) & (row < frame.height - 1):
        cell = frame.start + row * width + column
        lower = cell + (here.column & 1) * width
        b.onward[0], b.onward[3] = costs[cell - width], costs[cell + width]
        b.onward[1], b.onward[5] = costs[lower - width + 1], costs[lower - width - 1]
        b.onward[2], b.onward[4] = costs[lower + 1], costs[lower - 1]
    else:
        for direction in range(6):
            b.onward[direction] = cost_from(b, window, b.hexes[at].next[direction])


@inlined
def prefetch_route(b: Battle, gait: int, origin: int, goal: int) -> None:
    """Starts to fetch the part of a field that a march will begin with."""
    scale = int(distance(b, origin, goal) > _SCALES[0][1])
    window, here = b.windows[max(b.window_of[gait, goal, scale], 0)], b.spots[origin]
    cell = window.start + (here.row - window.row) * window.width + here.column - window.column
    for rows in range(-1, 2):
        prefetch(b.route_costs, cell + rows * window.width)


@inlined
def window_towards(b: Battle, gait: int, origin: int, goal: int) -> int:
    """The finest field that leads from the origin to the goal, if any does."""
    goal = b.footing[gait, goal]
    for scale in range(SCALES):
        window: int = b.window_of[gait, goal, scale]
        if window != NONE and cost_from(b, window, origin) != UNREACHED:
            return window
    return NONE


@inlined
def likely_scale(b: Battle, origin: int, goal: int) -> int:
    """Of the first two, the finest whose field may span the origin."""
    here, there = b.spots[origin], b.spots[goal]
    return int(max(abs(here.column - there.column), abs(here.row - there.row)) > _SCALES[0][1])


@inlined
def cell_in(b: Battle, window: int, at: int) -> int:
    """A hex's index in ``route_costs``, if the window is one and spans it."""
    return NONE if window == NONE else _cell(b.windows[window], b.spots[at])


@kernel
def marching_turns(b: Battle, gait: int, origin: int, goal: int) -> float:
    """At infantry's pace: to the goal itself nearby, and to a landmark near it from farther off."""
    window = window_towards(b, gait, origin, goal)
    effort = UNREACHED if window == NONE else cost_from(b, window, origin)
    return float(effort / QUARTERS / b.frame.foot_allowance)
