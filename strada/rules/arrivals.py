"""Deployment and reinforcements."""

from strada.jit import kernel
from strada.rules import dice, events
from strada.rules.battle import Battle, subordinates, units
from strada.rules.codes import AWAITED, BRIGADE, NONE, PRESENT, UNKNOWN_TURN
from strada.rules.geometry import walk
from strada.rules.plans import changed_hands, enemy_seen_within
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
def _call(b: Battle, unit: int) -> None:
    """Fixes the turn and the hex at which it enters, once its conditions are met."""
    force, entry, turn = b.forces[unit], b.roster[unit], b.tally.turn
    terms = b.arrivals[entry.arrival]
    if terms.has_event and force.called_on == UNKNOWN_TURN:
        called = changed_hands(b, terms, entry.side)
        for spot in range(terms.entry_count if terms.enemy_within else 0):
            # Troops look around after the arrivals, so these are the last turn's sightings.
            at = terms.entries[spot]
            called |= enemy_seen_within(b, entry.side, at, terms.enemy_within, turn - 1)
        force.called_on = turn if called else UNKNOWN_TURN
    ready = turn >= entry.arrives and (not terms.has_event or turn >= force.called_on + terms.delay)
    chance = terms.chance if terms.chance else 1 / max(terms.turn - turn + 1, 1)
    if turn >= terms.turn or (ready and dice.roll_on(b, turn, terms.group, dice.ARRIVAL) < chance):
        which = int(dice.roll_on(b, 0, terms.entry_group, dice.ENTRY) * terms.entry_count)
        force.due, force.hex = turn, terms.entries[which]


@kernel
def bring_on(b: Battle) -> None:
    """Units that are due enter the map. One that finds no room tries again next turn."""
    for unit in units(b):
        force = b.forces[unit]
        if force.status != AWAITED:
            continue
        if force.due == UNKNOWN_TURN:
            _call(b, unit)
        if force.due <= b.tally.turn:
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
