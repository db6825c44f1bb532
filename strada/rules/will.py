"""The will to fight: what spends a formation, what a spent one may do, and an army's retreat."""

from strada.jit import inlined, kernel
from strada.rules import dice, events
from strada.rules.battle import Battle, forces_of, subordinates, units
from strada.rules.casualties import lose_men, whole_men
from strada.rules.codes import (
    ARMY,
    ATTACK,
    AWAITED,
    BRIGADE,
    BROKEN,
    DEFEND,
    ENGAGED,
    FRESH,
    NEVER,
    NONE,
    PRESENT,
    ROUTED,
    SPENT,
    UNIT,
    WAIT,
)
from strada.rules.exits import exit_at, leave
from strada.rules.geometry import distance, reach_along
from strada.rules.terms import ATTACKER, DEFENDER

_CLOSE_PURSUIT = 2  # hexes


@inlined
def _enemy_behind(b: Battle, unit: int) -> bool:
    force = b.forces[unit]
    if force.range > b.rules.will.rear_range:
        return False
    front = b.roster[b.roster[unit].side].front
    return bool(reach_along(b, force.hex, b.forces[force.foe].hex, front) < -0.4 * force.range)


@kernel
def _weigh_units(b: Battle) -> None:
    """A unit that has left by an exit counts as it was then, and a destroyed one as nothing."""
    rules = b.rules.will
    for unit in units(b):
        force, full = b.forces[unit], b.roster[unit].men
        force.fielded = 0 if force.status == AWAITED else full
        if force.status == PRESENT:
            strain = rules.losses * (1 - force.men / full)
            strain += rules.fatigue * force.fatigue / b.rules.fatigue.most
            strain += rules.rout * (force.cohesion == ROUTED) + rules.rear * _enemy_behind(b, unit)
            force.will = max(1 - strain, 0.0)
        elif not force.exited:
            force.will = 0.0


@kernel
def _armys_outlook(b: Battle, side: int) -> float:
    """What fresh brigades add to its will, less what an enemy seen on its way home takes off."""
    army, rules, home = b.forces[side], b.rules.will, b.frame.retreat[side]
    fresh, threat, way = 0, 0.0, distance(b, army.hex, home)
    for brigade in forces_of(b, BRIGADE, side):
        force = b.forces[brigade]
        fresh += force.men * (force.status == PRESENT and force.will >= rules.fresh)
    for unit in forces_of(b, UNIT, 1 - side):
        force = b.forces[unit]
        seen = force.status == PRESENT and force.seen_on == b.tally.turn
        if seen and 2 * distance(b, force.hex, home) < way:
            threat += force.seen_power
    reserve = min(fresh / army.fielded / max(rules.rearguard, 0.01), 1.0)
    dismay = rules.last_reserve * (1 - reserve) + rules.way_home * min(threat / army.power, 0.5)
    # Those who have left by an exit have nothing to fear.
    return float(-dismay * army.men / (army.men + b.tally.men_exited[side]))


@kernel
def _quit_the_field(b: Battle, side: int) -> None:
    """The brigades with the most will left stand as a rearguard."""
    b.tally.quit_on[side] = b.tally.turn
    events.note(b, events.QUIT, side)
    for level in range(ARMY + 1, UNIT):
        for formation in forces_of(b, level, side):
            force = b.forces[formation]
            force.posture, force.place, force.courier_due = WAIT, b.frame.retreat[side], NEVER
    wanted = b.rules.will.rearguard * b.forces[side].men
    while wanted > 0:
        best, most = NONE, b.rules.will.broken
        for brigade in forces_of(b, BRIGADE, side):
            force = b.forces[brigade]
            fit = force.status == PRESENT and not (force.rearguard or force.broken)
            merit = force.will - 0.02 * min(force.range, 20)  # nearer the enemy is better
            if fit and merit > most:
                best, most = brigade, merit
        if best == NONE:
            return
        force = b.forces[best]
        force.rearguard, force.posture, force.place = True, DEFEND, force.hex
        force.ordered_on, force.courier_due = b.tally.turn, NEVER
        wanted -= force.men


@kernel
def _judge(b: Battle, formation: int, may_change: bool) -> None:
    """A formation is no better than the one that it belongs to, once that is spent."""
    force, entry, rules = b.forces[formation], b.roster[formation], b.rules.will
    quit_on, before = b.tally.quit_on[entry.side], force.spirit
    if entry.level == ARMY:
        force.spirit = BROKEN if quit_on else FRESH if force.will >= rules.fresh else ENGAGED
        return
    if may_change:
        force.broken = force.will < (rules.spent if force.broken else rules.broken)
    spirit = FRESH if force.will >= rules.fresh else ENGAGED if force.will >= rules.spent else SPENT
    above = b.forces[entry.parent].spirit
    if force.rearguard and b.tally.turn < quit_on + rules.rearguard_turns:
        above = SPENT
    force.spirit = BROKEN if force.broken else max(spirit, above if above >= SPENT else FRESH)
    if may_change and force.spirit > max(before, ENGAGED, above) and not entry.implicit:
        events.note(b, events.BREAK if force.broken else events.SPENT, formation)


@kernel
def weigh_will(b: Battle, after_fighting: bool) -> None:
    """Only a turn's fighting can break a formation. Taking stock of a position cannot."""
    _weigh_units(b)
    for formation in range(b.frame.first[UNIT, 0] - 1, -1, -1):
        fielded, will = 0, 0.0
        for member in subordinates(b, formation):
            fielded += b.forces[member].fielded
            will += b.forces[member].fielded * b.forces[member].will
        b.forces[formation].fielded = fielded
        b.forces[formation].will = will / fielded if fielded else 1.0
    for side in range(2):
        if b.forces[side].status == PRESENT:
            b.forces[side].will = max(b.forces[side].will + _armys_outlook(b, side), 0.0)
    weaker = ATTACKER if b.forces[ATTACKER].will <= b.forces[DEFENDER].will else DEFENDER
    undecided = not (b.tally.quit_on[ATTACKER] or b.tally.quit_on[DEFENDER])
    army = b.forces[weaker]
    if after_fighting and undecided and army.status == PRESENT and army.will < b.rules.will.quits:
        _quit_the_field(b, weaker)
    for formation in range(b.frame.first[UNIT, 0]):
        if b.forces[formation].status == PRESENT:
            _judge(b, formation, after_fighting)
    for unit in units(b):
        b.forces[unit].spirit = b.forces[b.roster[unit].parent].spirit


@kernel
def temper_orders(b: Battle) -> None:
    """Whatever they were told, spent troops do not attack, and broken ones withdraw."""
    for unit in units(b):
        force, entry = b.forces[unit], b.roster[unit]
        if force.status != PRESENT or force.spirit < SPENT:
            continue
        if force.spirit == BROKEN:
            pursued = b.forces[entry.parent].range <= b.rules.will.safe_range
            goes = pursued or b.tally.quit_on[entry.side]
            force.posture, force.place = WAIT, b.frame.retreat[entry.side] if goes else force.hex
            force.ordered_shape, force.ordered_facing, force.courier_due = NONE, NONE, NEVER
        elif force.posture <= ATTACK:
            force.posture = DEFEND
            if force.range <= b.rules.fatigue.contact_range + 1:
                force.place = force.hex


@kernel
def retreat(b: Battle) -> None:
    """Broken troops lose stragglers to a close pursuit, and a beaten army's leave the map."""
    for unit in units(b):
        force, side = b.forces[unit], b.roster[unit].side
        if force.status != PRESENT or force.spirit != BROKEN:
            continue
        home = b.frame.retreat[side]
        if b.tally.quit_on[side] and distance(b, force.hex, home) <= 1:
            leave(b, unit, exit_at(b, home, side))
        elif force.range <= _CLOSE_PURSUIT or force.horse_range <= 2 * _CLOSE_PURSUIT:
            men = min(
                whole_men(b, unit, dice.STRAGGLING, force.men * b.rules.will.stragglers), force.men
            )
            if men:
                events.report(b, events.STRAGGLERS, unit, NONE, force.hex, men, 0.0, 0)
                lose_men(b, unit, men, dice.STRAGGLING)
