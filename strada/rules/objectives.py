"""Taking objectives, the score, and the end of the battle."""

from strada.jit import inlined, kernel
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


@inlined
def is_open(b: Battle, number: int) -> bool:
    """Once an objective has been counted, it stays its holder's."""
    return bool(b.tally.turn < b.objectives[number].until)


@inlined
def stake(b: Battle, number: int) -> int:
    """The points that still depend on who holds an objective."""
    objective = b.objectives[number]
    turns = min(objective.until, b.frame.turns) - b.tally.turn
    return int(objective.points + objective.points_per_turn * turns) if is_open(b, number) else 0


@kernel
def controller(b: Battle, at: int) -> int:
    """The holder of an open objective. Any other hex is held only by standing in it."""
    number, unit = b.hexes[at].objective, _occupier(b, at)
    if number != NONE and b.tally.turn <= b.objectives[number].until:
        return int(b.flags[number].holder)
    return NONE if unit == NONE else int(b.roster[unit].side)


@kernel
def _contest(b: Battle, number: int) -> None:
    objective, flag = b.objectives[number], b.flags[number]
    unit = _occupier(b, objective.hex)
    side = NONE if unit == NONE else b.roster[unit].side
    if side == flag.holder and unit != NONE:
        flag.taker = unit
    if side == NONE or side == flag.holder:
        flag.claimant, flag.claim = NONE, 0
        return
    flag.claim = flag.claim + 1 if flag.claimant == side else 1
    flag.claimant = side
    if flag.claim >= b.rules.objectives.turns_to_take:
        if flag.taker != NONE:
            b.forces[flag.taker].captured -= stake(b, number)
        b.forces[unit].captured += stake(b, number)
        flag.holder, flag.taker, flag.claimant, flag.claim = side, unit, NONE, 0
        events.report(b, events.CAPTURE, unit, NONE, objective.hex, 0, stake(b, number), 0)


@inlined
def _halves(b: Battle, number: int) -> int:
    """How many halves of an objective's points the attacker's score gets, under its holder."""
    holder, only_for = b.flags[number].holder, b.objectives[number].only_for
    if only_for != NONE:
        return 0 if holder != only_for else 2 if holder == ATTACKER else -2
    return 2 if holder == ATTACKER else int(holder != DEFENDER)


@kernel
def contest_objectives(b: Battle) -> None:
    """An objective changes hands only after a stay, so a dash on the last turn takes nothing."""
    for number in range(len(b.objectives)):
        objective, flag = b.objectives[number], b.flags[number]
        if is_open(b, number):
            if not (b.tally.quit_on[ATTACKER] or b.tally.quit_on[DEFENDER]):
                _contest(b, number)
            flag.earned += _halves(b, number) * objective.points_per_turn
            if objective.until == b.tally.turn + 1:
                flag.claimant, flag.claim = NONE, 0
                if flag.holder != NONE:
                    kind = events.OBJECTIVE_COUNTED
                    events.report(b, kind, flag.holder, NONE, objective.hex, 0, objective.points, 0)


@kernel
def keep_score(b: Battle) -> None:
    """An army that keeps the field alone holds all the open objectives, for the turns to come."""
    tally, rules = b.tally, b.rules.will
    gone = b.forces[ATTACKER].status == GONE or b.forces[DEFENDER].status == GONE
    quit_on = tally.quit_on[ATTACKER] + tally.quit_on[DEFENDER]
    lead = int(b.forces[DEFENDER].status == GONE) - int(b.forces[ATTACKER].status == GONE)
    score = tally.points_lost[DEFENDER] - tally.points_lost[ATTACKER]
    score += tally.exit_points[ATTACKER] - tally.exit_points[DEFENDER]
    if quit_on:
        lead = 1 if tally.quit_on[DEFENDER] else -1
        score += lead * rules.victory * b.frame.points
    for number in range(len(b.objectives)):
        points, flag = b.objectives[number].points, b.flags[number]
        if (gone or quit_on) and is_open(b, number):
            points = stake(b, number)
            if lead:
                flag.holder = ATTACKER if lead > 0 else DEFENDER
        score += (_halves(b, number) * points + flag.earned) / 2
    tally.score = score
    pursued = quit_on > 0 and tally.turn >= quit_on + rules.pursuit
    tally.over = gone or pursued or tally.turn >= b.frame.turns
