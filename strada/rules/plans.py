"""A formation's plan. While a step is in force, nobody gives the formation another order.

A step that waits where it stands binds all under the formation too, unless they have a plan.
"""

from strada.jit import inlined, kernel
from strada.rules import events
from strada.rules.battle import Battle, forces_of
from strada.rules.codes import ARMY, NEVER, NONE, PRESENT, UNIT, WAIT
from strada.rules.geometry import distance
from strada.rules.objectives import controller
from strada.rules.records import Record


@kernel
def enemy_seen_within(b: Battle, side: int, at: int, hexes: int, turn: int) -> bool:
    for unit in forces_of(b, UNIT, 1 - side):
        force = b.forces[unit]
        seen = force.status == PRESENT and force.seen_on == turn
        if seen and distance(b, at, force.seen_hex) <= hexes:
            return True
    return False


@inlined
def changed_hands(b: Battle, trigger: Record, side: int) -> bool:
    lost = trigger.lost != NONE and controller(b, trigger.lost) == 1 - side
    return bool(lost or (trigger.taken != NONE and controller(b, trigger.taken) == side))


@kernel
def _is_over(b: Battle, formation: int, step: Record) -> bool:
    entry = b.roster[formation]
    if b.tally.turn >= step.turn or changed_hands(b, step, entry.side):
        return True
    for unit in range(entry.first_unit, entry.end_unit if step.enemy_within else 0):
        force = b.forces[unit]
        if force.status != PRESENT:
            continue
        if enemy_seen_within(b, entry.side, force.hex, step.enemy_within, b.tally.turn):
            return True
    return False


@inlined
def _stands_fast(b: Battle, formation: int) -> bool:
    step = b.steps[b.roster[formation].first_step + b.forces[formation].step]
    return bool(step.posture == WAIT and step.place == NONE)


@kernel
def _bind(b: Battle, number: int, by: int, posture: int, place: int) -> None:
    force = b.forces[number]
    force.bound_by = by
    if b.roster[number].level != ARMY:
        force.posture, force.place = posture, force.hex if place == NONE else place
        force.ordered_shape = force.ordered_facing = NONE
        force.ordered_on, force.courier_due = b.tally.turn, NEVER


@kernel
def follow_plans(b: Battle) -> None:
    """Superiors come first in the numbering, so each force sees its superior's new step."""
    for number in range(len(b.forces) if len(b.steps) else 0):
        force, entry = b.forces[number], b.roster[number]
        if force.status != PRESENT:
            continue
        before = force.step
        while force.step < entry.steps and _is_over(
            b, number, b.steps[entry.first_step + force.step]
        ):
            force.step += 1
        above = NONE if entry.parent == NONE else b.forces[entry.parent].bound_by
        if force.step < entry.steps:
            if force.step != before or force.bound_by != number:
                step = b.steps[entry.first_step + force.step]
                _bind(b, number, number, step.posture, step.place)
        elif above != NONE and _stands_fast(b, above):
            if force.bound_by != above:
                _bind(b, number, above, WAIT, NONE)
        elif force.bound_by != NONE:
            force.bound_by, force.released_on = NONE, b.tally.turn
        if force.step != before and not entry.implicit:
            kind = events.NEXT_STEP if force.step < entry.steps else events.RELEASED
            events.report(b, kind, number, NONE, force.place, 0, force.step + 1, 0)
