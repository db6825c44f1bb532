"""Leaving the map. A side earns an exit's points in proportion to what leaves there."""

from strada.jit import inlined, kernel
from strada.rules import events
from strada.rules.battle import Battle
from strada.rules.casualties import points_for
from strada.rules.codes import GONE, NEVER, NONE, WAIT
from strada.rules.fog import mark_again
from strada.rules.stacks import lift


@inlined
def exit_at(b: Battle, at: int, side: int) -> int:
    for number in range(len(b.exits)):
        if b.exits[number].hex == at and b.exits[number].side == side:
            return number
    return NONE


@inlined
def _earn(b: Battle, way_out: int, worth: float) -> None:
    side = b.exits[way_out].side
    b.tally.exit_points[side] += b.exits[way_out].points * worth / b.roster[side].worth


@kernel
def leave_if_sent(b: Battle, unit: int) -> bool:
    """One that merely stands on an exit, as a reinforcement may, leaves only with its brigade."""
    force, entry = b.forces[unit], b.roster[unit]
    way_out = exit_at(b, force.hex, entry.side) if force.place == force.hex else NONE
    ordered = force.ordered_on != NEVER and force.posture != WAIT
    sent = force.steps or (ordered and b.forces[entry.parent].place == force.hex)
    if way_out == NONE or not sent:
        return False
    if force.steps:
        events.note(b, events.MOVE, unit)
    leave(b, unit, way_out)
    return True


@kernel
def leave(b: Battle, unit: int, way_out: int) -> None:
    """By an exit, or with none by its army's line of retreat."""
    force, entry = b.forces[unit], b.roster[unit]
    events.report(b, events.EXIT, unit, NONE, force.hex, force.men, 0.0, 0)
    if way_out != NONE:
        _earn(b, way_out, points_for(b, unit, force.men))
    b.tally.men_exited[entry.side] += force.men
    lift(b, unit)
    mark_again(b, entry.side, force.hex)
    force.status, force.exited, force.steps = GONE, True, 0
    force.power, force.seen_power, force.seen_men = 0.0, 0.0, 0


@kernel
def wagons_exit(b: Battle, formation: int) -> int:
    """A wagon makes for the exit to which any unit of its formation has been sent."""
    entry = b.roster[formation]
    for unit in range(entry.first_unit, entry.end_unit if len(b.exits) else 0):
        force = b.forces[unit]
        if force.exited or (force.status != GONE and force.place != force.hex):
            way_out = exit_at(b, force.place, entry.side)
            if way_out != NONE:
                return way_out
    return NONE


@kernel
def wagon_leaves(b: Battle, number: int, way_out: int) -> None:
    wagon = b.wagons[number]
    wagon.status = GONE
    _earn(b, way_out, b.rules.supply.wagon_points)
    events.report(b, events.WAGON_EXIT, wagon.formation, NONE, wagon.hex, 0, 0.0, 0)
