"""A corps or division on the move: who goes in the line, at which post, and who follows."""

from strada.command import reasons
from strada.command.general.staff import assign, is_free, is_horse, order_of, send_to, stand_by
from strada.command.picture import is_ours, is_wanted
from strada.command.places import (
    ENEMY_SEEN,
    HERE,
    LEFT_WING,
    PLACE,
    RIGHT_WING,
    SIDE_OBJECTIVE,
    STANDING,
    SUPPORT,
)
from strada.command.posts import FAR_LEFT, FAR_RIGHT, frontage
from strada.jit import inlined, kernel
from strada.rules.battle import Battle, subordinates
from strada.rules.codes import ATTACK, DEFEND, NONE, SPENT, WAIT
from strada.rules.geometry import RIGHT, distance, reach_along
from strada.rules.records import Record

_ARRIVED = 2  # hexes from its post


@inlined
def _fitness(b: Battle, member: int, doctrine: Record) -> float:
    """Whoever is in the line stays there until he is worn. Horse goes in last."""
    force = b.forces[member]
    stays = order_of(b, member)[0] != WAIT and force.will >= doctrine.relieve
    away = distance(b, force.hex, b.forces[b.roster[member].parent].place)
    return float(
        force.will + 0.5 * stays - doctrine.spare_horse * is_horse(b, member) - 0.01 * away
    )


@inlined
def _cannot_attack(b: Battle, member: int) -> bool:
    """It is spent, and its superior is attacking."""
    attacks = b.forces[b.roster[member].parent].posture <= ATTACK
    return bool(attacks and b.forces[member].spirit >= SPENT)


@kernel
def choose_line(b: Battle, superior: int, free: int, share: float, doctrine: Record) -> None:
    """Orders the least fit to rest or to follow, and leaves the others free."""
    above, entry = b.forces[superior], b.roster[superior]
    wanted = max(int(share * (entry.end - entry.first) + 0.5), 2) if doctrine.reserves else free
    while free:
        worst, least = NONE, 1e9
        for member in subordinates(b, superior):
            if is_free(b, member):
                fitness = _fitness(b, member, doctrine) - 10 * _cannot_attack(b, member)
                if fitness < least:
                    worst, least = member, fitness
        force, spent = b.forces[worst], _cannot_attack(b, worst)
        if free <= wanted and not spent:
            return
        free -= 1
        objective = b.objectives[b.hexes[force.hex].nearest_objective].hex
        guards = is_ours(b, objective, entry.side) and distance(b, force.hex, objective) <= 2
        if spent and guards and force.range > 2:
            assign(
                b, worst, DEFEND, STANDING if force.posture == DEFEND else HERE, reasons.GARRISON
            )
        elif spent or force.will < doctrine.fit:
            stand_by(b, worst, reasons.REST)
        else:
            reason = reasons.FOLLOW_UP if above.posture <= ATTACK else reasons.IN_RESERVE
            send_to(b, worst, WAIT, SUPPORT, reason, 2)


@kernel
def _attack_on_a_wing(b: Battle, member: int, post: int, posture: int) -> None:
    """It makes for an objective near its post. Once at the post, it turns inwards."""
    force, entry = b.forces[member], b.roster[member]
    at, gap = b.slots[post], frontage(b, entry.parent)
    for slot in range(SIDE_OBJECTIVE, SIDE_OBJECTIVE + 2):
        beside = b.slots[slot]
        if beside != NONE and is_wanted(b, beside, entry.side) and distance(b, beside, at) < gap:
            send_to(b, member, posture, slot, reasons.TAKE_OBJECTIVE, 0)
            return
    turned_in = force.place == b.slots[PLACE] and force.posture <= ATTACK
    arrived = distance(b, force.hex, force.place) <= _ARRIVED and force.posture <= ATTACK
    if is_wanted(b, b.slots[PLACE], entry.side) and (arrived or turned_in) and force.range > 2:
        send_to(b, member, posture, PLACE, reasons.OUTFLANK, 0)
    elif arrived and force.range <= gap + 2:
        assign(b, member, posture, ENEMY_SEEN if force.range > 2 else STANDING, reasons.OUTFLANK)
    else:
        send_to(b, member, posture, post, reasons.BESIDE, gap // 2 + 1)


@kernel
def form_line(b: Battle, superior: int, front: int, posture: int) -> None:
    """The free subordinates take posts in the order in which they stand from left to right."""
    place, first, count = b.forces[superior].place, b.roster[superior].first, 0
    mean = 0.0
    for member in subordinates(b, superior):
        b.weights[1, member - first] = is_free(b, member)
        if is_free(b, member):
            aside = reach_along(b, place, b.forces[member].hex, front + RIGHT)
            b.weights[0, member - first] = aside + 1e-3 * (member - first) * b.tally.tie_break
            mean, count = mean + b.weights[0, member - first], count + 1
    centre = (count - int(mean > 0)) // 2
    for member in subordinates(b, superior):
        if not b.weights[1, member - first]:
            continue
        file = -centre
        for other in range(b.roster[superior].end - first):
            file += b.weights[1, other] and b.weights[0, other] < b.weights[0, member - first]
        far, wing = (FAR_LEFT, LEFT_WING) if file < 0 else (FAR_RIGHT, RIGHT_WING)
        post = PLACE if file == 0 else far if abs(file) % 2 == 0 else wing
        if posture > ATTACK:
            reason = reasons.IN_RESERVE if posture == WAIT else reasons.JOIN_LINE
            send_to(b, member, posture, post, reason, 1 + (posture == WAIT))
        elif file == 0:
            send_to(b, member, posture, PLACE, reasons.MAIN_EFFORT, 0)
        else:
            _attack_on_a_wing(b, member, post, posture)
