"""Charges and melee: the losses, the retreat and the advance."""

from strada.jit import kernel
from strada.rules import dice, events
from strada.rules.assaults import gather_attackers, joint_strengths, target_of
from strada.rules.battle import Battle, units
from strada.rules.casualties import destroy, lose_men, whole_men
from strada.rules.codes import ATTACK, EXTREME_DEFEND, NONE, PRESENT, ROUTED
from strada.rules.condition import tire
from strada.rules.morale import disorder
from strada.rules.odds import assault_strength, charges, defence_strength
from strada.rules.stacks import has_room, held_by, largest_in
from strada.rules.steps import relocate, step_away
from strada.rules.traits import in_square, is_mounted


@kernel
def _gather_defenders(b: Battle, at: int, first: int) -> int:
    """Lists them in ``found`` after the attackers, and gives the end of the list."""
    end, unit = first, b.top[at]
    while unit != NONE:
        b.found[end] = unit
        end += 1
        unit = b.forces[unit].stacked_on
    return end


@kernel
def _share_losses(b: Battle, first: int, end: int, men: float) -> int:
    """Spreads them over part of the ``found`` list, and gives the men really lost."""
    present, lost = 0, 0
    for spot in range(first, end):
        present += b.forces[b.found[spot]].men
    for spot in range(first, end):
        unit = b.found[spot]
        force = b.forces[unit]
        share = min(whole_men(b, unit, dice.MELEE, men * force.men / present), force.men)
        lost += share
        force.fought = True
        rode_in = force.assault != NONE and is_mounted(b, unit)
        tire(b, unit, b.rules.fatigue.per_melee + rode_in * b.rules.fatigue.per_charge)
        lose_men(b, unit, share, dice.MELEE)
    return lost


@kernel
def _points_taken(b: Battle, first: int, end: int) -> float:
    total = 0.0
    for spot in range(first, end):
        total += b.forces[b.found[spot]].taken
    return total


@kernel
def _credit(b: Battle, first: int, end: int, points: float) -> None:
    for spot in range(first, end):
        b.forces[b.found[spot]].dealt += points / (end - first)


@kernel
def _drive_back(b: Battle, unit: int, attacker: int) -> None:
    """Unlimbered guns are taken. Others with no way back lose prisoners, or surrender if routed."""
    force = b.forces[unit]
    if b.shapes[force.shape].abandoned:
        destroy(b, unit)
    elif step_away(b, unit, b.forces[attacker].hex):
        events.note(b, events.FALL_BACK, unit)
    elif force.cohesion == ROUTED:
        destroy(b, unit)
    else:
        prisoners = int(force.men * b.rules.melee.trapped_losses)
        events.report(b, events.TRAPPED, unit, NONE, force.hex, prisoners, 0.0, 0)
        lose_men(b, unit, prisoners, dice.MELEE)


@kernel
def _fight(b: Battle, leader: int, at: int) -> None:
    rules, defender = b.rules.melee, largest_in(b, at)
    attackers = gather_attackers(b, at, b.roster[leader].side)
    everyone = _gather_defenders(b, at, attackers)
    attack, defence = joint_strengths(b, at, attackers)
    odds = attack / defence
    if len(b.events):
        for spot in range(attackers):
            unit = b.found[spot]
            value, modifiers = assault_strength(b, unit, at)
            kind = events.CHARGE if charges(b, unit, at) else events.ASSAULT
            events.report(b, kind, unit, defender, at, 0, value, modifiers)

    # A square's strength against horse lies in not being broken, not in killing.
    stopping = defence
    if in_square(b, defender):
        stopping = min(defence, defence_strength(b, at, b.forces[leader].hex, False))
    suffered = dice.between(
        b, leader, dice.ATTACKER_LOSS, rules.attacker_least, rules.attacker_most
    )
    dealt = dice.between(b, leader, dice.DEFENDER_LOSS, rules.defender_least, rules.defender_most)
    carried = dealt * attack > suffered * defence
    suffered *= min(stopping, rules.most_odds * attack) * rules.bloodiness / 1000
    dealt *= min(attack, rules.most_odds * defence) * rules.bloodiness / 1000 * stopping / defence
    stands = b.forces[defender].posture == EXTREME_DEFEND and b.forces[defender].cohesion != ROUTED
    last_stand = carried and stands and dice.roll(b, defender, dice.LAST_STAND) < rules.last_stand
    if last_stand:
        carried, dealt = False, dealt * (1 + rules.last_stand_losses)

    # The outcome is reported before the losses, which may bring events of their own.
    outcome, reported = events.CARRIED if carried else events.REPULSED, b.tally.events
    events.report(b, outcome, leader, defender, at, 0, odds, events.LAST_STAND * last_stand)
    events.report(b, events.MELEE_LOSS, defender, leader, at, 0, odds, 0)
    attackers_before = _points_taken(b, 0, attackers)
    defenders_before = _points_taken(b, attackers, everyone)
    attackers_lost = _share_losses(b, 0, attackers, suffered)
    defenders_lost = _share_losses(b, attackers, everyone, dealt)
    if reported + 1 < len(b.events):
        b.events[reported].men, b.events[reported + 1].men = defenders_lost, attackers_lost

    for spot in range(everyone):
        unit, attacking = b.found[spot], spot < attackers
        force = b.forces[unit]
        if attacking or carried:
            force.assault = NONE
        if force.status != PRESENT:
            continue
        if attacking or carried or last_stand:
            disorder(b, unit)
        if attacking != carried or last_stand:
            force.shaken = True
        if carried and not attacking:
            _drive_back(b, unit, leader)
    _credit(b, 0, attackers, _points_taken(b, attackers, everyone) - defenders_before)
    _credit(b, attackers, everyone, _points_taken(b, 0, attackers) - attackers_before)
    if b.top[at] == NONE:
        _advance(b, at, attackers)


@kernel
def _advance(b: Battle, at: int, attackers: int) -> None:
    """One attacker follows up, and all that were ordered to this very hex."""
    for spot in range(attackers):
        unit = b.found[spot]
        force = b.forces[unit]
        eager = force.place == at or (force.posture <= ATTACK and b.top[at] == NONE)
        if force.status == PRESENT and eager and has_room(b, unit, at):
            relocate(b, unit, at)


@kernel
def fight_all(b: Battle) -> None:
    count = 0
    for unit in units(b):
        force = b.forces[unit]
        if force.status != PRESENT or b.shapes[force.shape].assault == 0:
            force.assault = NONE
        if force.assault != NONE:
            count = dice.enqueue(b, count, unit)
    for spot in range(count):
        unit = b.queue[spot]
        at = target_of(b, unit)
        if at == NONE or b.forces[unit].status != PRESENT:
            continue
        if held_by(b, at, 1 - b.roster[unit].side):
            _fight(b, unit, at)
        elif b.top[at] == NONE:  # the defenders ran before it came to blows
            b.found[0] = unit
            _advance(b, at, 1)
        b.forces[unit].assault = NONE
