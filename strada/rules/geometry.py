"""Distances and directions between numbered hexes.

A *direction* is one of 6 hexsides. A *heading* is one of 12, like the hours of a clock.
"""

from strada.hexmap.costs import BARRED
from strada.hexmap.hexgrid import COLUMN_PITCH
from strada.jit import inlined, kernel
from strada.rules.battle import Battle
from strada.rules.records import Record

LEFT, RIGHT, BACK = 9, 3, 6  # added to a heading

_TAN_15, _TAN_75 = 0.2679, 3.732
_EAST = (0.0, 0.5, COLUMN_PITCH, 1.0, COLUMN_PITCH, 0.5)
_EAST_BY_HEADING = _EAST + tuple(-x for x in _EAST)


@inlined
def distance(b: Battle, origin: int, target: int) -> int:
    across: int = b.spots[target].column - b.spots[origin].column
    along: int = b.spots[target].slant - b.spots[origin].slant
    return (abs(across) + abs(along) + abs(across + along)) >> 1


@inlined
def x_of(b: Battle, at: int) -> float:
    return float(b.spots[at].column * COLUMN_PITCH)


@inlined
def y_of(b: Battle, at: int) -> float:
    return float(b.spots[at].slant + b.spots[at].column * 0.5)


@kernel
def heading_of(east: float, south: float) -> int:
    wide, tall = abs(east), abs(south)
    hours = int(wide > tall * _TAN_15) + int(wide > tall) + int(wide > tall * _TAN_75)
    if south > 0:
        hours = 6 - hours
    return hours if east >= 0 or hours == 0 else 12 - hours


@inlined
def heading(b: Battle, origin: int, target: int) -> int:
    return heading_of(x_of(b, target) - x_of(b, origin), y_of(b, target) - y_of(b, origin))


@inlined
def direction_of(b: Battle, hours: int) -> int:
    return ((hours + int(b.tally.tie_break > 0)) >> 1) % 6


@inlined
def reach_along(b: Battle, origin: int, target: int, hours: int) -> float:
    """How far the target lies from the origin, measured along a heading."""
    east, south = _EAST_BY_HEADING[hours % 12], _EAST_BY_HEADING[(hours + 9) % 12]
    return (x_of(b, target) - x_of(b, origin)) * east + (y_of(b, target) - y_of(b, origin)) * south


@inlined
def reach_per_step(hours: int) -> tuple[float, float]:
    """What one more column, and one more step of slant, each add to ``reach_along``."""
    east, south = _EAST_BY_HEADING[hours % 12], _EAST_BY_HEADING[(hours + 9) % 12]
    return COLUMN_PITCH * east + 0.5 * south, south


@inlined
def faces(b: Battle, unit: Record, target: int) -> bool:
    """The front is the half of the field ahead. Some shapes have no flank."""
    if b.shapes[unit.shape].all_round:
        return True
    return reach_along(b, unit.hex, target, 2 * unit.facing) > -0.1


@inlined
def turned(b: Battle, direction: int, hexsides: int) -> int:
    """For looking round from a direction, one way or the other as the dice say."""
    result: int = direction + hexsides * b.tally.tie_break
    return result + 6 if result < 0 else result - 6 if result > 5 else result


@kernel
def walk(b: Battle, origin: int, hours: int, steps: int, gait: int) -> int:
    """The hex some steps along a heading, or the last before the way is barred."""
    at = origin
    lean = int(b.tally.tie_break > 0)
    for step in range(steps):
        direction = ((hours + ((step + lean) & 1)) >> 1) % 6
        if b.hexes[at].cost[gait, direction] == BARRED:
            break
        at = b.hexes[at].next[direction]
    return at
