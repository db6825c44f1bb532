"""Deployment and reinforcements."""

from strada.jit import kernel
from strada.rules import dice, events
from strada.rules.battle import Battle, subordinates, units
from strada.rules.codes import AWAITED, BRIGADE, NONE, PRESENT
from strada.rules.geometry import walk
from strada.rules.stacks import has_room, lift, put


@kernel
def _room_near(b: Battle, unit: int, at: int) -> int:
    for steps in range(int(b.rules.movement.entry_spread) + 1):
        for hours in range(12):
            spot = walk(b, at, 12 + hours * b.tally.tie_break, steps, b.roster[unit].arm)
            if has_room(b, unit, spot):
                return spot
    return NONE


@kernel
def bring_on(b: Battle) -> None:
    """Units that are due enter the map. One that finds no room tries again next turn."""
    for unit in units(b):
        force = b.forces[unit]
        if force.status == AWAITED and b.roster[unit].arrives <= b.tally.turn:
            spot = _room_near(b, unit, force.hex)
            if spot != NONE:
                put(b, unit, spot)
                force.status, force.place, force.start_hex = PRESENT, spot, spot
                b.tally.men_fielded[b.roster[unit].side] += force.men
                if b.tally.turn:
                    events.note(b, events.ARRIVE, unit)


@kernel
def scatter(b: Battle) -> None:
    """Shifts each brigade as a whole. A unit whose new hex is taken stays where it was."""
    for brigade in range(b.frame.first[BRIGADE, 0], b.frame.first[BRIGADE, 2]):
        steps = int(dice.roll(b, brigade, dice.SCATTER) * (b.roster[brigade].scatter + 1))
        hours = int(dice.roll(b, brigade, dice.SCATTER_HEADING) * 12)
        for unit in subordinates(b, brigade):
            force = b.forces[unit]
            spot = walk(b, force.hex, hours, steps, b.roster[unit].arm)
            if force.status == PRESENT and spot != force.hex and has_room(b, unit, spot):
                lift(b, unit)
                put(b, unit, spot)
                force.place, force.start_hex = spot, spot
