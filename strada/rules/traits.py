"""What a unit's type and present shape let it do."""

from strada.jit import inlined
from strada.rules import events
from strada.rules.battle import Battle
from strada.rules.codes import FOR_SKIRMISH, FOR_SQUARE, STEADY


@inlined
def purpose_of(b: Battle, unit: int) -> int:
    return int(b.shapes[b.forces[unit].shape].purpose)


@inlined
def in_square(b: Battle, unit: int) -> bool:
    return purpose_of(b, unit) == FOR_SQUARE


@inlined
def is_mounted(b: Battle, unit: int) -> bool:
    return bool(b.shapes[b.forces[unit].shape].mounted)


@inlined
def is_on_foot(b: Battle, unit: int) -> bool:
    return not (b.roster[unit].battery or is_mounted(b, unit))


@inlined
def ready_to_charge(b: Battle, unit: int) -> bool:
    force, blown = b.forces[unit], b.rules.fatigue.blown
    fit = force.cohesion == STEADY and (blown == 0 or force.fatigue < blown)
    return bool(b.roster[unit].charges and is_mounted(b, unit) and fit)


@inlined
def target_modifiers(b: Battle, target: int) -> int:
    purpose = purpose_of(b, target)
    if purpose == FOR_SQUARE:
        return events.ON_SQUARE
    return events.ON_SKIRMISHERS if purpose == FOR_SKIRMISH else 0
