"""Who stands in each hex, and where there is room."""

from numba.cpython.unsafe.numbers import trailing_zeros

from strada.hexmap.costs import BARRED
from strada.jit import inlined, kernel
from strada.rules.battle import Battle, fill, units
from strada.rules.codes import NONE, ON_FOOT, PRESENT, ROUTED
from strada.rules.geometry import faces

_FULL = 1 + 1e-9


@inlined
def put(b: Battle, unit: int, at: int) -> None:
    b.forces[unit].hex = at
    b.forces[unit].stacked_on = b.top[at]
    b.top[at], b.owner[at] = unit, b.roster[unit].side


@kernel
def lift(b: Battle, unit: int) -> None:
    at, below = b.forces[unit].hex, b.forces[unit].stacked_on
    above = b.top[at]
    if above == unit:
        b.top[at] = below
        b.owner[at] = NONE if below == NONE else b.owner[at]
        return
    while b.forces[above].stacked_on != unit:
        above = b.forces[above].stacked_on
    b.forces[above].stacked_on = below


@kernel
def stack_up(b: Battle, viewer: int) -> None:
    """Rebuilds the stacks from the units that a side can see, or from all for ``NONE``."""
    fill(b.top, NONE)
    fill(b.owner, NONE)
    for unit in units(b):
        force = b.forces[unit]
        known = viewer == NONE or b.roster[unit].side == viewer or force.seen_on == b.tally.turn
        if force.status == PRESENT and known:
            put(b, unit, force.hex)


@inlined
def held_by(b: Battle, at: int, side: int) -> bool:
    return bool(b.owner[at] == side)


@inlined
def next_to(b: Battle, at: int, side: int) -> int:
    """A bit for each direction in which the side holds the next hex."""
    directions = 0
    for direction in range(6):
        directions |= int(b.owner[b.hexes[at].next[direction]] == side) << direction
    return directions


@inlined
def load(b: Battle, at: int) -> float:
    """The share of the hex that is filled."""
    total = 0.0
    unit = b.top[at]
    while unit != NONE:
        total += b.forces[unit].men * b.roster[unit].bulk
        unit = b.forces[unit].stacked_on
    return total


@inlined
def power_in(b: Battle, at: int) -> float:
    total = 0.0
    unit = b.top[at]
    while unit != NONE:
        total += b.forces[unit].power
        unit = b.forces[unit].stacked_on
    return total


@inlined
def largest_in(b: Battle, at: int) -> int:
    largest: int = b.top[at]
    unit = b.forces[largest].stacked_on
    while unit != NONE:
        if b.forces[unit].men > b.forces[largest].men:
            largest = unit
        unit = b.forces[unit].stacked_on
    return largest


@kernel
def man_in(b: Battle, at: int, fraction: float) -> int:
    """The unit of the man who stands that far along all the men in a hex."""
    men, unit = 0, int(b.top[at])
    while unit != NONE:
        men, unit = men + b.forces[unit].men, b.forces[unit].stacked_on
    before, unit = fraction * men, b.top[at]
    while b.forces[unit].stacked_on != NONE and before >= b.forces[unit].men:
        before, unit = before - b.forces[unit].men, b.forces[unit].stacked_on
    return int(unit)


@kernel
def has_room(b: Battle, unit: int, at: int) -> bool:
    if b.top[at] == NONE:
        return True
    if not held_by(b, at, b.roster[unit].side):
        return False
    return bool(load(b, at) + b.forces[unit].men * b.roster[unit].bulk <= _FULL)


@kernel
def in_zone_of_control(b: Battle, at: int, enemy: int) -> bool:
    """Unrouted units control the hexes to their front that they could step into."""
    directions = next_to(b, at, enemy)
    while directions:
        direction = trailing_zeros(directions)
        directions &= directions - 1
        if b.hexes[at].cost[ON_FOOT, direction] != BARRED:
            unit = b.top[b.hexes[at].next[direction]]
            while unit != NONE:
                force = b.forces[unit]
                if (
                    force.cohesion != ROUTED
                    and b.shapes[force.shape].controls
                    and faces(b, force, at)
                ):
                    return True
                unit = force.stacked_on
    return False
