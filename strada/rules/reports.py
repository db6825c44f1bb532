"""Reports go up: each formation sums its subordinates, and its leader rides among them."""

from strada.jit import kernel
from strada.rules.battle import Battle, subordinates, units
from strada.rules.codes import AWAITED, GONE, NONE, OUT_OF_SIGHT, PRESENT, STEADY, UNIT
from strada.rules.condition import power
from strada.rules.geometry import x_of, y_of


@kernel
def _sum_up(b: Battle, formation: int) -> None:
    total = b.forces[formation]
    men, might, fatigue, disorder, x, y = 0, 1e-6, 0.0, 0.0, 0.0, 0.0
    dealt, taken, captured = 0.0, 0.0, 0.0
    status, nearest, foe = GONE, OUT_OF_SIGHT, NONE
    for member in subordinates(b, formation):
        force = b.forces[member]
        dealt, taken, captured = dealt + force.dealt, taken + force.taken, captured + force.captured
        if force.status == PRESENT:
            status = PRESENT
            men += force.men
            might += force.power
            fatigue += force.fatigue * force.men
            disorder += force.disorder * force.men
            x += x_of(b, force.hex) * force.power
            y += y_of(b, force.hex) * force.power
            if force.range < nearest:
                nearest, foe = force.range, force.foe
        elif force.status == AWAITED and status == GONE:
            status = AWAITED
    total.dealt, total.taken, total.captured = dealt, taken, captured
    total.status, total.men, total.power, total.range, total.foe = status, men, might, nearest, foe
    if status != PRESENT:
        return
    total.fatigue, total.disorder = fatigue / men, disorder / men
    closest = 1e18
    for member in subordinates(b, formation):
        at = b.forces[member].hex
        east, south = x_of(b, at) - x / might, y_of(b, at) - y / might
        if b.forces[member].status == PRESENT and east * east + south * south < closest - 1e-6:
            closest, total.hex = east * east + south * south, at


@kernel
def gather_reports(b: Battle) -> None:
    for unit in units(b):
        force = b.forces[unit]
        force.power = power(b, unit) if force.status == PRESENT else 0.0
        force.disorder = force.cohesion != STEADY
    for formation in range(b.frame.first[UNIT, 0] - 1, -1, -1):
        _sum_up(b, formation)
