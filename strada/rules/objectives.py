"""Taking objectives, the score, and the end of the battle."""

from strada.jit import kernel
from strada.rules import events
from strada.rules.battle import Battle
from strada.rules.codes import GONE, NONE, ROUTED
from strada.rules.terms import ATTACKER, DEFENDER


@kernel
def _occupier(b: Battle, at: int) -> int:
    unit: int = b.top[at]
    while unit != NONE and (not b.roster[unit].holds_ground or b.forces[unit].cohesion == ROUTED):
        unit = b.forces[unit].stacked_on
    return unit


@kernel
def contest_objectives(b: Battle) -> None:
    """An objective changes hands only after a stay, so a dash on the last turn takes nothing."""
    for number in range(len(b.objectives)):
        objective, flag = b.objectives[number], b.flags[number]
        unit = _occupier(b, objective.hex)
        side = NONE if unit == NONE else b.roster[unit].side
        if side == flag.holder and unit != NONE:
            flag.taker = unit
        if side == NONE or side == flag.holder:
            flag.claimant, flag.claim = NONE, 0
            continue
        flag.claim = flag.claim + 1 if flag.claimant == side else 1
        flag.claimant = side
        if flag.claim >= b.rules.objectives.turns_to_take:
            if flag.taker != NONE:
                b.forces[flag.taker].captured -= objective.points
            b.forces[unit].captured += objective.points
            flag.holder, flag.taker, flag.claimant, flag.claim = side, unit, NONE, 0
            events.report(b, events.CAPTURE, unit, NONE, objective.hex, 0, objective.points, 0)


@kernel
def keep_score(b: Battle) -> None:
    """An objective that nobody holds counts half. An army that alone remains holds them all."""
    attacker_gone, defender_gone = (
        b.forces[ATTACKER].status == GONE,
        b.forces[DEFENDER].status == GONE,
    )
    score = b.tally.points_lost[DEFENDER] - b.tally.points_lost[ATTACKER]
    for number in range(len(b.objectives)):
        if attacker_gone != defender_gone:
            b.flags[number].holder = DEFENDER if attacker_gone else ATTACKER
        if b.flags[number].holder == ATTACKER:
            score += b.objectives[number].points
        elif b.flags[number].holder != DEFENDER:
            score += b.objectives[number].points / 2
    b.tally.score = score
    b.tally.over = attacker_gone or defender_gone or b.tally.turn >= b.frame.turns
