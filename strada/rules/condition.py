"""How fit a unit is to march and fight."""

from strada.jit import inlined, kernel
from strada.rules import events
from strada.rules.battle import Battle
from strada.rules.codes import DISORDERED, FULL_AMMUNITION, ROUTED, SPENT, STEADY
from strada.rules.geometry import distance

_MIDDLING_QUALITY = 3.5


@inlined
def _cohesion_factor(b: Battle, unit: int) -> float:
    cohesion, rules = b.forces[unit].cohesion, b.rules.condition
    return float(rules.routed if cohesion == ROUTED else rules.disordered if cohesion else 1.0)


@inlined
def effectiveness(b: Battle, unit: int) -> float:
    """The factor that quality, fatigue and cohesion put on all its strengths."""
    rules = b.rules.condition
    quality = max(1 + rules.quality_step * (b.roster[unit].quality - _MIDDLING_QUALITY), 0.0)
    freshness = 1 - (1 - rules.exhausted) * b.forces[unit].fatigue / b.rules.fatigue.most
    return float(quality * freshness * _cohesion_factor(b, unit))


@inlined
def condition_modifiers(b: Battle, unit: int) -> int:
    tired = events.TIRED if b.forces[unit].fatigue >= b.rules.fatigue.medium else 0
    return tired | (events.IN_DISORDER if b.forces[unit].cohesion != STEADY else 0)


@inlined
def power(b: Battle, unit: int) -> float:
    return float(b.forces[unit].men * b.types[b.roster[unit].type].power * effectiveness(b, unit))


@inlined
def apparent_power(b: Battle, unit: int) -> float:
    """What an enemy makes of it from afar."""
    weight = b.types[b.roster[unit].type].power
    return float(b.forces[unit].men * weight * _cohesion_factor(b, unit))


@inlined
def tire(b: Battle, unit: int, amount: float) -> None:
    b.forces[unit].fatigue = min(max(b.forces[unit].fatigue + amount, 0.0), b.rules.fatigue.most)


@inlined
def is_led(b: Battle, unit: int) -> bool:
    brigade = b.forces[b.roster[unit].parent]
    near = distance(b, brigade.hex, b.forces[unit].hex) <= b.rules.command.leader_reach
    return bool(near and brigade.leader_back <= b.tally.turn)


@inlined
def _covered_flanks(b: Battle, unit: int) -> int:
    """Those on which a friend stands beside it."""
    force, count = b.forces[unit], 0
    beside, side = b.hexes[force.hex].next, b.roster[unit].side
    for first in (force.facing + 1, force.facing + 4):
        count += b.owner[beside[first % 6]] == side or b.owner[beside[(first + 1) % 6]] == side
    return count


@kernel
def morale(b: Battle, unit: int) -> float:
    force, entry, rules = b.forces[unit], b.roster[unit], b.rules.morale
    total = entry.quality + rules.base
    total += rules.leader * is_led(b, unit)
    here = b.hexes[force.hex]
    cover = here.cover + here.fire_cover[force.facing] / 100
    total += rules.cover * (cover >= rules.good_cover - 1e-6)
    total += rules.disorder * (force.cohesion == DISORDERED)
    total += rules.low_ammunition * (force.ammunition != FULL_AMMUNITION)
    total += rules.enfilade * force.enfiladed
    total += rules.heavy_losses * (force.men < rules.heavy_losses_at * entry.men)
    total -= rules.spent * (force.spirit >= SPENT)
    if rules.flanks and cover < rules.good_cover - 1e-6:
        total += rules.flanks * (_covered_flanks(b, unit) - 1)
    if force.fatigue >= b.rules.fatigue.high:
        total += rules.high_fatigue
    elif force.fatigue >= b.rules.fatigue.medium:
        total += rules.medium_fatigue
    return float(total)
