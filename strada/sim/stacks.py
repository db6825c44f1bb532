"""Who stands in each hex, and where there is room."""

from strada.ground.costs import BARRED
from strada.jit import inlined, kernel
from strada.sim.battle import Battle, units
from strada.sim.codes import LIMBERED, NONE, ON_FOOT, PRESENT, ROUTED
from strada.sim.geometry import faces

_FULL = 1 + 1e-9


@inlined
def put(b: Battle, unit: int, at: int) -> None:
    b.forces[unit].hex = at
    b.forces[unit].stacked_on = b.top[at]
    b.top[at] = unit


@kernel
def lift(b: Battle, unit: int) -> None:
    at, below = b.forces[unit].hex, b.forces[unit].stacked_on
    above = b.top[at]
    if above == unit:
        b.top[at] = below
        return
    while b.forces[above].stacked_on != unit:
        above = b.forces[above].stacked_on
    b.forces[above].stacked_on = below


@kernel
def stack_up(b: Battle, viewer: int) -> None:
    """Rebuilds the stacks from the units that a side can see, or from all for ``NONE``."""
    for at in range(len(b.top)):
        b.top[at] = NONE
    for unit in units(b):
        force = b.forces[unit]
        known = viewer == NONE or b.roster[unit].side == viewer or force.seen_on == b.tally.turn
        if force.status == PRESENT and known:
            put(b, unit, force.hex)


@inlined
def held_by(b: Battle, at: int, side: int) -> bool:
    return bool(b.top[at] != NONE and b.roster[b.top[at]].side == side)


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
def has_room(b: Battle, unit: int, at: int) -> bool:
    if b.top[at] == NONE:
        return True
    if not held_by(b, at, b.roster[unit].side):
        return False
    return bool(load(b, at) + b.forces[unit].men * b.roster[unit].bulk <= _FULL)


@kernel
def in_zone_of_control(b: Battle, at: int, enemy: int) -> bool:
    """Unrouted units control the hexes to their front that they could step into."""
    for direction in range(6):
        beside = b.hexes[at].next[direction]
        if held_by(b, beside, enemy) and b.hexes[at].cost[ON_FOOT, direction] != BARRED:
            unit = b.top[beside]
            while unit != NONE:
                force = b.forces[unit]
                if force.cohesion != ROUTED and force.shape != LIMBERED and faces(b, force, at):
                    return True
                unit = force.stacked_on
    return False
