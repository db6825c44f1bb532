"""How the scripted commanders use an exit: hold as long as it pays, send the guns first, leave."""

from strada.command.appraisal import objective_slots
from strada.command.picture import is_ours, turns_left
from strada.command.places import HERE, PLACE, exit_behind
from strada.command.reasons import COVER_WITHDRAWAL, LEAVE, reasoned
from strada.jit import inlined, kernel
from strada.rules.battle import Battle, subordinates
from strada.rules.codes import ATTACK, DEFEND, NONE, ON_FOOT, PRESENT, WAIT
from strada.rules.exits import exit_at
from strada.rules.geometry import distance
from strada.rules.objectives import stake
from strada.rules.records import Record
from strada.rules.routes import marching_turns

_PURSUED = 4  # hexes from the enemy within which a formation on its way out leaves a rearguard
_BOUND = 4  # hexes that the others gain on the rearguard before it follows


@inlined
def is_leaving(b: Battle, force: int) -> bool:
    return exit_at(b, b.forces[force].place, b.roster[force].side) != NONE


@inlined
def gains_by_leaving(b: Battle, side: int) -> bool:
    for number in range(len(b.exits)):
        if b.exits[number].side == side and b.exits[number].points:
            return True
    return False


@inlined
def turns_to_spare(b: Battle, force: int, way_out: int, doctrine: Record) -> float:
    """Before it must set out, if all of it is to be off the map by the end."""
    march = marching_turns(b, ON_FOOT, b.forces[force].hex, way_out)
    return float(turns_left(b) - doctrine.exit_margin * (march + 1))


@kernel
def best_exit(b: Battle, corps: int, doctrine: Record) -> tuple[int, float]:
    """The army's slot for it, or ``NONE``, and the share of all points that leaving would earn."""
    force, entry, best, most = b.forces[corps], b.roster[corps], NONE, 0.0
    share = entry.worth * force.men / entry.men / b.roster[entry.side].worth
    for slot in objective_slots(b):
        way_out = exit_at(b, b.slots[slot], entry.side)
        if way_out != NONE:
            march = marching_turns(b, ON_FOOT, force.hex, b.slots[slot])
            timely = min(max(turns_left(b) - march + 1, 0.0) / 2, 1.0) / (1 + 0.01 * march)
            value = share * timely * b.exits[way_out].points / b.frame.points
            if value * (1.5 if force.place == b.slots[slot] else 1.0) > most:
                best, most = slot, value
    return best, most


@kernel
def pays_first(b: Battle, corps: int, at: int, way_out: int, doctrine: Record) -> bool:
    """Whether the objective there pays out before the corps must set out for the exit."""
    number, spare = b.hexes[at].objective, turns_to_spare(b, corps, way_out, doctrine)
    if number == NONE or stake(b, number) == 0:
        return False
    objective = b.objectives[number]
    if objective.points_per_turn and spare >= b.rules.command.army_review:
        return True
    return bool(objective.until - b.tally.turn <= spare)


@inlined
def leaving_posture(b: Battle, force: int, way_out: int) -> int:
    """A force fights its way to an exit that lies ahead, and falls back on one behind it."""
    return DEFEND if exit_behind(b, force) == way_out else ATTACK


@kernel
def order_withdrawal(b: Battle, superior: int, doctrine: Record) -> None:
    """Leaves an action for each subordinate in ``choices``. The hindmost covers the others."""
    above, first = b.forces[superior], b.roster[superior].first
    rearguard, farthest, next_farthest = NONE, -1, -1
    for member in subordinates(b, superior):
        b.choices[member - first] = reasoned(above.posture, PLACE, LEAVE)
        if b.forces[member].status == PRESENT:
            away = distance(b, b.forces[member].hex, above.place)
            next_farthest = max(next_farthest, min(away, farthest))
            if away > farthest:
                rearguard, farthest = member, away
    if above.posture >= WAIT and next_farthest >= 0 and farthest - next_farthest < _BOUND:
        in_time = turns_to_spare(b, rearguard, above.place, doctrine) > 0
        if in_time and b.forces[rearguard].range <= _PURSUED:
            b.choices[rearguard - first] = reasoned(DEFEND, HERE, COVER_WITHDRAWAL)


@kernel
def guns_go_first(b: Battle, unit: int, doctrine: Record) -> bool:
    """Once an exit behind them is worth more than all that the side will still hold in a while."""
    side, at = b.roster[unit].side, exit_behind(b, unit)
    if at == NONE:
        return False
    lasting, points = 0.0, b.exits[exit_at(b, at, side)].points
    late = turns_to_spare(b, unit, at, doctrine) <= doctrine.guns_first
    for number in range(len(b.objectives)):
        objective = b.objectives[number]
        if objective.until > b.tally.turn + doctrine.guns_first and is_ours(b, objective.hex, side):
            lasting += stake(b, number)
    return bool(points > lasting if late else points > 0 and lasting == 0 and side_defends(b, side))


@inlined
def side_defends(b: Battle, side: int) -> bool:
    for corps in subordinates(b, side):
        if b.forces[corps].status == PRESENT and b.forces[corps].posture <= ATTACK:
            return False
    return True
