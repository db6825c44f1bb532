"""A corps or division in defence: it holds a line, relieves it, counter-attacks and returns."""

from strada.command import reasons
from strada.command.general.line import choose_line, form_line
from strada.command.general.staff import (
    assign,
    hold,
    is_free,
    is_horse,
    is_unordered,
    order_of,
    send_to,
    stand_by,
)
from strada.command.picture import AROUND, CLOSE, ENEMY, FRIENDS, is_ours, is_wanted, total
from strada.command.places import PLACE, SIDE_OBJECTIVE, STANDING, SUPPORT
from strada.command.posts import RELIEF, foremost, frontage, hardest_pressed, reliever_of
from strada.jit import inlined, kernel
from strada.rules.battle import Battle, subordinates
from strada.rules.codes import ATTACK, DEFEND, NONE, SPENT, WAIT
from strada.rules.geometry import RIGHT, distance, reach_along, x_of, y_of
from strada.rules.records import Record


@kernel
def _is_in_place(b: Battle, superior: int) -> bool:
    """Whether it stands, or its line has been sent, where it was told to defend."""
    above, slack = b.forces[superior], 1 + 0.6 * frontage(b, superior)
    east, south, count = 0.0, 0.0, 0
    for member in subordinates(b, superior):
        posture, place = order_of(b, member)
        if is_free(b, member) and posture != WAIT:
            east += x_of(b, place) - x_of(b, above.place)
            south += y_of(b, place) - y_of(b, above.place)
            count += 1
    sent = count > 0 and (east * east + south * south) ** 0.5 <= slack * count
    return bool(sent or distance(b, above.hex, above.place) <= slack)


@kernel
def _stands_behind(b: Battle, member: int, front: int, doctrine: Record) -> bool:
    superior, at = b.roster[member].parent, b.forces[member].hex
    own = foremost(b, member, at, front)
    for other in subordinates(b, superior):
        if other != member and b.forces[other].men and not is_horse(b, other):
            ahead = foremost(b, other, at, front) - own >= doctrine.second_line
            aside = abs(reach_along(b, at, b.forces[other].hex, front + RIGHT))
            if is_horse(b, member) or (ahead and aside <= doctrine.covered * frontage(b, superior)):
                return True
    return False


@inlined
def _on_objective(b: Battle, member: int) -> bool:
    at = b.forces[member].hex
    objective = b.objectives[b.hexes[at].nearest_objective].hex
    return is_ours(b, objective, b.roster[member].side) and distance(b, at, objective) <= 1


@kernel
def _is_reserve(b: Battle, member: int, front: int, doctrine: Record) -> bool:
    if is_unordered(b, member):
        return _stands_behind(b, member, front, doctrine) and not _on_objective(b, member)
    return order_of(b, member)[0] == WAIT


@kernel
def _best_reserve(b: Battle, superior: int, at: int, front: int, doctrine: Record) -> int:
    """The nearest fit reserve, or else a part of the line that has no enemy before it."""
    best, least = NONE, 1e9
    for member in subordinates(b, superior):
        force = b.forces[member]
        if not is_free(b, member) or force.spirit >= SPENT or force.will < doctrine.fit:
            continue
        in_reserve = _is_reserve(b, member, front, doctrine)
        idle = force.range > doctrine.idle and distance(b, force.hex, force.place) <= 3
        if in_reserve or (idle and not _on_objective(b, member)):
            cost = distance(b, force.hex, at) + 6 * is_horse(b, member) + 10 * (not in_reserve)
            if cost - 10 * force.will < least:
                best, least = member, cost - 10 * force.will
    return best


@kernel
def _power_sent(b: Battle, superior: int, at: int, reach: int) -> float:
    power = 0.0
    for member in subordinates(b, superior):
        force, (posture, place) = b.forces[member], order_of(b, member)
        if posture != WAIT and distance(b, place, at) <= reach and force.spirit < SPENT:
            power += force.power
    return power


@kernel
def _tend_objective(b: Battle, superior: int, slot: int, front: int, doctrine: Record) -> None:
    """Retakes one that the side has lost, and garrisons one that is threatened."""
    at, side = b.slots[slot], b.roster[superior].side
    if at == NONE or b.hexes[at].objective == NONE:
        return
    member, enemy = _best_reserve(b, superior, at, front, doctrine), total(b, ENEMY, at, CLOSE)
    if member == NONE:
        return
    power, reach = b.forces[member].power, frontage(b, superior) - 1
    theirs = b.objectives[b.hexes[at].objective].first_holder == 1 - side and slot != PLACE
    if is_wanted(b, at, side) and not theirs:
        friends = power + total(b, FRIENDS, at, CLOSE)
        if _power_sent(b, superior, at, 0) < enemy + 1 and friends > doctrine.retake * enemy:
            assign(b, member, ATTACK, slot, reasons.COUNTER_ATTACK)
    elif is_ours(b, at, side) and _power_sent(b, superior, at, reach) == 0:
        exposed = foremost(b, superior, at, front) < doctrine.second_line
        threatened = total(b, ENEMY, at, AROUND) > doctrine.garrison * power
        if (exposed or threatened) and total(b, FRIENDS, at, CLOSE) < min(power, enemy + 1):
            assign(b, member, DEFEND, slot, reasons.GARRISON)


@kernel
def _relieve(b: Battle, superior: int, front: int, doctrine: Record) -> None:
    pressed = hardest_pressed(b, superior)
    if pressed == NONE:
        return
    force = b.forces[pressed]
    enemy, friends = total(b, ENEMY, force.place, CLOSE), total(b, FRIENDS, force.place, CLOSE)
    worn, outnumbered = force.will < doctrine.relieve, enemy > doctrine.outnumbered * friends
    member = _best_reserve(b, superior, force.place, front, doctrine)
    if member != NONE and member != pressed and (worn or outnumbered):
        assign(b, member, DEFEND, RELIEF, reasons.RELIEVE if worn else reasons.REINFORCE)


@kernel
def _carry_on(b: Battle, member: int, front: int, doctrine: Record) -> None:
    """For one who has no new task."""
    force, entry = b.forces[member], b.roster[member]
    reliever, gap = reliever_of(b, member), frontage(b, entry.parent)
    relieved = reliever != NONE and distance(b, b.forces[reliever].hex, force.place) <= gap
    if _is_reserve(b, member, front, doctrine):
        far = distance(b, force.place, b.forces[entry.parent].place) > 3 * gap + 2
        if far and force.will >= doctrine.fit:
            assign(b, member, WAIT, SUPPORT, reasons.IN_RESERVE)
        else:
            stand_by(b, member, reasons.IN_RESERVE if force.will >= doctrine.fit else reasons.REST)
    elif relieved and doctrine.reserves and force.will < doctrine.relieve:
        stand_by(b, member, reasons.REST)
    elif relieved and doctrine.reserves and force.range > doctrine.quiet:
        send_to(b, member, WAIT, SUPPORT, reasons.RETURN, 2)
    elif force.posture <= ATTACK and is_wanted(b, force.place, entry.side) and force.spirit < SPENT:
        assign(b, member, ATTACK, STANDING, reasons.COUNTER_ATTACK)
    elif force.posture <= ATTACK and is_ours(b, force.place, entry.side):
        assign(b, member, DEFEND, STANDING, reasons.GARRISON)
    else:
        hold(b, member, reasons.HOLD_GROUND)


@kernel
def order_defence(b: Battle, superior: int, front: int, free: int, doctrine: Record) -> None:
    """Once in place, each holds the ground that it has. Until then they march to posts."""
    in_line = 0
    for member in subordinates(b, superior):
        in_line += is_free(b, member) and not _is_reserve(b, member, front, doctrine)
    thin = in_line == 0 or (in_line < free and not doctrine.reserves)
    if thin or not _is_in_place(b, superior):
        choose_line(b, superior, free, doctrine.defending_line, doctrine)
        form_line(b, superior, front, DEFEND)
        return
    for slot in (PLACE, SIDE_OBJECTIVE, SIDE_OBJECTIVE + 1):
        _tend_objective(b, superior, slot, front, doctrine)
    _relieve(b, superior, front, doctrine)
    for member in subordinates(b, superior):
        if is_free(b, member):
            _carry_on(b, member, front, doctrine)
