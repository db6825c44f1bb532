"""The general of an army: where to strike, whom to pin with, and when the reserve goes in."""

from strada.command import reasons
from strada.command.appraisal import objective_slots, value_of
from strada.command.general.staff import (
    assign,
    begin,
    hold,
    is_free,
    is_horse,
    is_unordered,
    order_of,
    send_to,
    stand_by,
)
from strada.command.picture import (
    AROUND,
    ENEMY,
    FRIENDS,
    NEAR,
    is_ours,
    total,
    turns_left,
    turns_until_counted,
)
from strada.command.places import ENEMY_SEEN, STANDING
from strada.command.posts import (
    AVENUE,
    RELIEF,
    STANDOFF,
    foremost,
    hardest_pressed,
    own_post,
    position_merit,
)
from strada.jit import inlined, kernel
from strada.rules.battle import Battle, forces_of, subordinates
from strada.rules.codes import ARTILLERY, ATTACK, DEFEND, NONE, ON_FOOT, SPENT, UNIT, WAIT
from strada.rules.geometry import RIGHT, distance, heading, reach_along, walk
from strada.rules.records import Record
from strada.rules.routes import marching_turns
from strada.rules.terms import ATTACKER

_CORPS_FOR_A_RESERVE = 3
_GUARDING = 6  # hexes from an objective
_LONGEST_RELIEF = 8  # turns of marching
_WIDEST_SECTOR = 2  # sectors aside, beyond which a corps would march across the whole front
_STRIDE = 9  # hexes from one look along a way to the next
_BEHIND = 3.0  # hexes behind the army's foremost corps, at which a corps counts as a reserve


@kernel
def _has_the_upper_hand(b: Battle, army: int, doctrine: Record) -> bool:
    """Each enemy counts as he was last seen, and those never seen fade as the battle goes on."""
    seen, men = 0.0, 0
    for unit in forces_of(b, UNIT, 1 - army):
        seen, men = seen + b.forces[unit].seen_power, men + b.forces[unit].seen_men
    men += b.tally.men_lost[1 - army]
    unseen = max(doctrine.unseen * b.roster[army].men - men, 0.0) * turns_left(b) / b.frame.turns
    in_good_heart = b.forces[army].will > b.rules.will.quits + doctrine.call_off + 0.05
    return bool(b.forces[army].power > doctrine.counterstroke * (seen + unseen) and in_good_heart)


@inlined
def _is_fit(b: Battle, corps: int, doctrine: Record) -> bool:
    return bool(b.forces[corps].spirit < SPENT and b.forces[corps].will >= doctrine.corps_worn)


@kernel
def _is_in_reserve(b: Battle, corps: int, free: int, doctrine: Record) -> bool:
    """At first those that stand well back are, and horse. After that, those that still wait."""
    force, army = b.forces[corps], b.roster[corps].parent
    if not doctrine.reserves:
        return False
    if not is_unordered(b, corps):
        return order_of(b, corps)[0] == WAIT and force.will >= doctrine.fit
    ahead, front = 0, b.roster[army].front
    own = foremost(b, corps, force.hex, front)
    for other in subordinates(b, army):
        ahead += foremost(b, other, force.hex, front) - own >= _BEHIND
    far_back = ahead >= _CORPS_FOR_A_RESERVE - 1 and force.range > doctrine.idle / 2
    return bool(far_back or (is_horse(b, corps) and free >= _CORPS_FOR_A_RESERVE))


@kernel
def _enemy_on_the_way(b: Battle, origin: int, at: int) -> float:
    """Those who stand before a place, and must be beaten to get there."""
    way, hours, enemy = distance(b, origin, at), heading(b, at, origin), 0.0
    for back in range(_STRIDE, way, _STRIDE):
        enemy += total(b, ENEMY, walk(b, at, hours, back + 4, ON_FOOT), NEAR)
    return enemy


@kernel
def _lies_beyond_another(b: Battle, origin: int, at: int, side: int) -> bool:
    """Whether the way there passes an objective that the enemy holds."""
    way = distance(b, origin, at)
    for number in range(len(b.objectives)):
        other = b.objectives[number].hex
        nearer = distance(b, origin, other)
        passed = nearer < way - 3 and nearer + distance(b, other, at) <= way + 4
        if passed and b.flags[number].holder == 1 - side:
            return True
    return False


@inlined
def _is_the_enemys(b: Battle, at: int, side: int) -> bool:
    number = b.hexes[at].objective
    return bool(number != NONE and b.flags[number].holder == 1 - side)


@inlined
def _suitability(b: Battle, corps: int, at: int) -> float:
    """Horse neither takes nor holds walls."""
    return 0.2 if is_horse(b, corps) and b.hexes[at].cover >= b.rules.morale.good_cover else 1.0


@kernel
def _own_objective(b: Battle, corps: int) -> tuple[int, int]:
    """The slot of the nearest objective that its side holds, and the distance to it."""
    best, least = NONE, 1000
    for slot in objective_slots(b):
        away = distance(b, b.forces[corps].hex, b.slots[slot])
        if is_ours(b, b.slots[slot], b.roster[corps].side) and away < least:
            best, least = slot, away
    return best, least


@kernel
def _prospect(b: Battle, corps: int, slot: int, main: int, doctrine: Record) -> tuple[float, float]:
    """What attacking a place promises this corps, and its odds there."""
    force, side, at = b.forces[corps], b.roster[corps].side, b.slots[slot]
    march, value = marching_turns(b, ON_FOOT, force.hex, at), value_of(b, at, side)
    if value == 0 or is_ours(b, at, side) or march + 2 > turns_until_counted(b, at):
        return 0.0, 0.0
    enemy = total(b, ENEMY, at, AROUND) + doctrine.on_the_way * _enemy_on_the_way(b, force.hex, at)
    odds = force.power / (enemy + doctrine.hidden * force.power)
    if total(b, ENEMY, at, NEAR) > 0 or _is_the_enemys(b, at, side):
        odds /= 1 + doctrine.respect_ground * position_merit(b, at, 1 - side)
    value *= _suitability(b, corps, at)
    posture, place = order_of(b, corps)
    aside = reach_along(b, force.hex, at, b.roster[side].front + RIGHT) / doctrine.sector
    value *= (abs(aside) < _WIDEST_SECTOR) / (1 + aside * aside)
    value *= doctrine.beyond if _lies_beyond_another(b, force.hex, at, side) else 1.0
    value *= odds / (1 + odds) / (1 + doctrine.march_cost * march) ** 2
    value *= 1 + doctrine.perseverance * (place == at and posture <= ATTACK)
    if main != NONE:
        apart = distance(b, at, b.slots[main])
        value *= (
            doctrine.same_place if apart == 0 else 1 + doctrine.massing / (1 + (apart / 10) ** 2)
        )
    return value, odds


@inlined
def _is_fair_game(b: Battle, corps: int, at: int, offensive: bool) -> bool:
    """On the defensive, it still goes for what nobody held, unless it guards something richer."""
    number, side = b.hexes[at].objective, b.roster[corps].side
    if offensive or number == NONE or b.objectives[number].first_holder != NONE:
        return offensive
    slot, away = _own_objective(b, corps)
    guards = away <= _GUARDING and b.forces[corps].foe != NONE
    return not (guards and value_of(b, b.slots[slot], side) > value_of(b, at, side))


@kernel
def _best_attack(
    b: Battle, army: int, main: int, offensive: bool, free: int, doctrine: Record
) -> tuple[int, int, float]:
    """Of the corps in the line: the corps, the slot and the odds."""
    best, best_slot, best_odds, most = NONE, NONE, 0.0, 0.0
    for corps in subordinates(b, army):
        fit = is_free(b, corps) and _is_fit(b, corps, doctrine)
        if not fit or _is_in_reserve(b, corps, free, doctrine):
            continue
        for slot in objective_slots(b):
            if _is_fair_game(b, corps, b.slots[slot], offensive):
                value, odds = _prospect(b, corps, slot, main, doctrine)
                if value > most:
                    best, best_slot, best_odds, most = corps, slot, odds, value
    return best, best_slot, best_odds


@kernel
def _attack(b: Battle, corps: int, slot: int, reason: int, doctrine: Record) -> None:
    """A defended place is bombarded first, and a far one is approached under cover."""
    force, at = b.forces[corps], b.slots[slot]
    held, (posture, place) = _is_the_enemys(b, at, b.roster[corps].side), order_of(b, corps)
    early = b.tally.turn < doctrine.prepare * turns_until_counted(b, at) and posture > ATTACK
    avenue = own_post(b, corps, AVENUE) if distance(b, force.hex, at) > doctrine.approach else NONE
    has_guns = b.roster[corps].arms[ARTILLERY] > 0
    if held and early and has_guns and total(b, ENEMY, at, AROUND) > 0.1 * force.power:
        _pin(b, corps, reasons.PREPARE)
    elif held and avenue != NONE and posture > ATTACK and distance(b, avenue, at) < 10:
        assign(b, corps, ATTACK, AVENUE, reasons.APPROACH)
    else:
        assign(b, corps, ATTACK, STANDING if place == at and posture <= ATTACK else slot, reason)


@kernel
def _pin(b: Battle, corps: int, reason: int) -> None:
    force = b.forces[corps]
    settled = force.posture >= DEFEND and not is_unordered(b, corps)
    near = distance(b, force.place, own_post(b, corps, STANDOFF)) <= 5 or force.range <= 8
    assign(b, corps, DEFEND, STANDING if settled and near else STANDOFF, reason)


@kernel
def _crisis(b: Battle, corps: int, doctrine: Record) -> int:
    """The slot of the objective that most needs this corps, having been lost or being about to."""
    force, side, best, most = b.forces[corps], b.roster[corps].side, NONE, 0.0
    for slot in objective_slots(b):
        at, number = b.slots[slot], b.hexes[b.slots[slot]].objective
        enemy, friends = total(b, ENEMY, at, NEAR + 1), total(b, FRIENDS, at, NEAR + 1)
        for other in subordinates(b, side):
            posture, place = order_of(b, other)
            coming = place == at and posture != WAIT and distance(b, b.forces[other].hex, at) > 7
            friends += b.forces[other].power * (coming and other != corps)
        march = marching_turns(b, ON_FOOT, force.hex, at)
        if number == NONE or march + 3 > turns_until_counted(b, at):
            continue
        if is_ours(b, at, side):
            slight = max(doctrine.vital / max(value_of(b, at, side), 0.01), 1.0)
            urgent = enemy > doctrine.crisis * slight * friends + 0.1 * force.power
        else:
            ours_by_right = b.objectives[number].first_holder != 1 - side
            too_much = enemy > doctrine.lost_crisis * friends or b.forces[corps].place == at
            urgent = ours_by_right and too_much and friends + force.power > doctrine.retake * enemy
        value = urgent * value_of(b, at, side) * _suitability(b, corps, at)
        value /= (1 + doctrine.march_cost * march) ** 2
        if value > most:
            best, most = slot, value
    return best


@kernel
def _meet_crisis(b: Battle, corps: int, doctrine: Record) -> bool:
    slot, pressed = _crisis(b, corps, doctrine), hardest_pressed(b, b.roster[corps].parent)
    if slot != NONE and is_ours(b, b.slots[slot], b.roster[corps].side):
        assign(b, corps, DEFEND, slot, reasons.REINFORCE)
    elif slot != NONE:
        assign(b, corps, ATTACK, slot, reasons.COUNTER_ATTACK)
    elif pressed != NONE and pressed != corps and b.forces[pressed].will < doctrine.corps_worn:
        march = marching_turns(b, ON_FOOT, b.forces[corps].hex, b.forces[pressed].place)
        if march <= _LONGEST_RELIEF:
            assign(b, corps, DEFEND, RELIEF, reasons.RELIEVE)
    return not is_free(b, corps)


@kernel
def _use_reserve(b: Battle, corps: int, leader: int, main: int, doctrine: Record) -> bool:
    """In an offensive it follows the main effort, and goes in when that flags or time is short."""
    best, most, best_odds = NONE, 0.0, 0.0
    for slot in objective_slots(b):
        value, odds = _prospect(b, corps, slot, main, doctrine)
        if value > most:
            best, most, best_odds = slot, value, odds
    flags = leader == NONE or b.forces[leader].will < doctrine.commit
    if best != NONE and (flags or turns_left(b) <= doctrine.all_in):
        reason = reasons.EXPLOIT if best_odds >= doctrine.exploit else reasons.MAIN_EFFORT
        assign(b, corps, ATTACK, best, reason)
        return True
    if b.forces[corps].range > doctrine.follow:
        assign(b, corps, WAIT, STANDOFF, reasons.FOLLOW_UP)
    return False


@kernel
def _wait_in_reserve(b: Battle, corps: int, doctrine: Record) -> None:
    """One that is far from the field, as a reinforcement is, closes up."""
    force, (slot, away) = b.forces[corps], _own_objective(b, corps)
    if slot != NONE and away > doctrine.idle and force.range > doctrine.idle:
        send_to(b, corps, WAIT, slot, reasons.IN_RESERVE, 0)
    else:
        stand_by(b, corps, reasons.IN_RESERVE)


@kernel
def command_army(b: Battle, army: int, doctrine: Record) -> None:
    """Leaves an action and its reason for each corps in ``choices``."""
    free, leader, main = begin(b, army), NONE, NONE
    if b.tally.quit_on[1 - army]:
        for corps in subordinates(b, army):
            if b.forces[corps].range <= doctrine.follow:
                assign(b, corps, ATTACK, ENEMY_SEEN, reasons.PURSUE)
            else:
                hold(b, corps, reasons.HOLD_GROUND)
        return
    called_off = b.forces[army].will < b.rules.will.quits + doctrine.call_off
    offensive = not called_off and (army == ATTACKER or _has_the_upper_hand(b, army, doctrine))
    attacks = int(doctrine.attacking_corps * free + 0.5) if doctrine.reserves else free
    for number in range(0 if called_off else free):
        corps, slot, odds = _best_attack(b, army, main, offensive, free, doctrine)
        if corps == NONE:
            break
        if main == NONE:
            leader, main = corps, slot
            _attack(b, corps, slot, reasons.MAIN_EFFORT, doctrine)
        elif odds >= doctrine.exploit:
            _attack(b, corps, slot, reasons.EXPLOIT, doctrine)
        elif number < attacks or turns_left(b) <= doctrine.all_in:
            _attack(b, corps, slot, reasons.BESIDE, doctrine)
        else:
            _pin(b, corps, reasons.PIN)

    committed = False  # one reserve at a time
    for corps in subordinates(b, army):
        force, (posture, place) = b.forces[corps], order_of(b, corps)
        if not is_free(b, corps):
            continue
        fit = _is_fit(b, corps, doctrine)
        in_reserve = _is_in_reserve(b, corps, free, doctrine)
        idle = force.range > doctrine.idle and distance(b, force.hex, place) <= 5
        if in_reserve and offensive and not committed:
            committed = _use_reserve(b, corps, leader, main, doctrine)
        elif posture <= ATTACK and fit and not called_off and _crisis(b, corps, doctrine) != NONE:
            _meet_crisis(b, corps, doctrine)
        elif fit and (in_reserve or idle) and not committed:
            committed = _meet_crisis(b, corps, doctrine)
        if not is_free(b, corps):
            continue
        if in_reserve:
            _wait_in_reserve(b, corps, doctrine)
        elif posture <= ATTACK and is_ours(b, place, army):
            assign(b, corps, DEFEND, STANDING, reasons.HOLD_OBJECTIVE)
        elif idle and not doctrine.reserves and is_unordered(b, corps):
            assign(b, corps, DEFEND, STANDOFF, reasons.JOIN_LINE)
        else:
            gave_up = called_off and army == ATTACKER
            hold(b, corps, reasons.CALLED_OFF if gave_up else reasons.HOLD_GROUND)
