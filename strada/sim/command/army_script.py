"""The scripted army commander: he shares his corps out among the objectives."""

from strada.jit import inlined, kernel
from strada.sim.battle import Battle, subordinates
from strada.sim.codes import (
    ATTACK,
    DEFEND,
    EXTREME_ATTACK,
    EXTREME_DEFEND,
    NONE,
    ON_FOOT,
    PRESENT,
    WAIT,
)
from strada.sim.command.actions import action
from strada.sim.command.picture import (
    AROUND,
    CLOSE,
    ENEMY,
    FRIENDS,
    WIDE,
    is_ours,
    total,
    turns_left,
    worth,
)
from strada.sim.command.places import CANDIDATES, HERE, PLACE, STANDING
from strada.sim.records import Record
from strada.sim.routes import travel_cost

_SENT, _NEEDED = 0, 1  # rows of ``weights``, by slot
_TURNS_TO_TAKE = 3
_CORPS_FOR_A_RESERVE = 3
_GARRISON = 0.03  # of the army: why a quiet objective needs no corps
_CONTACT = 3


@inlined
def _chance(power: float, needed: float) -> float:
    """S-shaped, so that two corps at one place are worth more than one at each of two."""
    return power * power / (power * power + needed * needed + 1)


@kernel
def _needed_at(b: Battle, army: int, at: int, doctrine: Record) -> float:
    side, own = b.roster[army].side, b.forces[army].power
    assumed = doctrine.unseen * own * (0.3 + worth(b, at))
    if is_ours(b, at, side):
        seen = 0.5 * (total(b, ENEMY, at, AROUND) + total(b, ENEMY, at, WIDE))
        early = max(1 - 2 * b.tally.turn / b.frame.turns, 0.0)
        return float(doctrine.defence_ratio * max(seen, 2 * assumed * early))
    seen = 0.5 * (total(b, ENEMY, at, CLOSE) + total(b, ENEMY, at, AROUND))
    scouted = total(b, FRIENDS, at, CLOSE) > 1
    return float(doctrine.attack_ratio * max(seen, assumed * (0.2 if scouted else 1.0)))


@kernel
def _gain(b: Battle, corps: int, slot: int, doctrine: Record) -> float:
    force, at = b.forces[corps], b.slots[slot]
    ours = is_ours(b, at, b.roster[corps].side)
    sent, needed = b.weights[_SENT, slot], b.weights[_NEEDED, slot]
    march = travel_cost(b, ON_FOOT, force.hex, at) / max(b.types[0].allowance, 1.0)
    to_spare = turns_left(b) - march - (0 if ours else _TURNS_TO_TAKE)
    timely = min(max((to_spare + 2) / 4, 0.05), 1.0) / (1 + doctrine.haste * march)
    added = _chance(sent + force.power, needed) - _chance(sent, needed) + 0.02
    return float(worth(b, at) * added * timely * (doctrine.persistence if force.place == at else 1))


@kernel
def _reserve(b: Battle, army: int, doctrine: Record) -> int:
    """The best of the smaller corps, until the fighting starts."""
    if b.tally.turn >= doctrine.army_reserve * b.frame.turns or b.forces[army].range <= 1:
        return NONE
    present, best, grade = 0, NONE, 0.0
    for corps in subordinates(b, army):
        force = b.forces[corps]
        if force.status == PRESENT:
            present += 1
            small = force.power * _CORPS_FOR_A_RESERVE <= b.forces[army].power
            if small and force.range > _CONTACT and b.roster[corps].grade > grade:
                best, grade = corps, b.roster[corps].grade
    return best if present >= _CORPS_FOR_A_RESERVE else NONE


@inlined
def _stay(b: Battle, corps: int, posture: int) -> int:
    force = b.forces[corps]
    settled = force.posture == posture and b.hexes[force.place].objective == NONE
    return action(posture, STANDING if settled else HERE)


@kernel
def _order_to(b: Battle, corps: int, slot: int, doctrine: Record) -> int:
    if slot == NONE:
        return _stay(b, corps, DEFEND)
    if is_ours(b, b.slots[slot], b.roster[corps].side):
        return action(EXTREME_DEFEND if turns_left(b) <= doctrine.last_stand else DEFEND, slot)
    if _chance(b.weights[_SENT, slot], b.weights[_NEEDED, slot]) < doctrine.hopeless:
        return _stay(b, corps, DEFEND)
    return action(EXTREME_ATTACK if turns_left(b) <= doctrine.final_push else ATTACK, slot)


@kernel
def order_corps(b: Battle, army: int, doctrine: Record) -> None:
    """Leaves an action for each corps in ``choices``."""
    first, reserve = b.roster[army].first, _reserve(b, army, doctrine)
    for slot in range(PLACE, CANDIDATES):
        at = b.slots[slot]
        if at != NONE and worth(b, at) > 0:
            garrison = _GARRISON * b.forces[army].power * is_ours(b, at, b.roster[army].side)
            b.weights[_SENT, slot] = garrison
            b.weights[_NEEDED, slot] = _needed_at(b, army, at, doctrine)
    for corps in subordinates(b, army):
        b.choices[corps - first] = NONE

    while True:
        best_corps, best_slot, most = NONE, NONE, 0.0
        for corps in subordinates(b, army):
            if b.choices[corps - first] != NONE or b.forces[corps].status != PRESENT:
                continue
            for slot in range(PLACE, CANDIDATES):
                if b.slots[slot] != NONE and worth(b, b.slots[slot]) > 0:
                    gain = _gain(b, corps, slot, doctrine)
                    if gain > most:
                        best_corps, best_slot, most = corps, slot, gain
        if best_corps == NONE:
            break
        b.choices[best_corps - first] = best_slot
        b.weights[_SENT, best_slot] += b.forces[best_corps].power

    for corps in subordinates(b, army):
        slot = b.choices[corps - first]
        held_back = corps == reserve and not (slot != NONE and _is_guard(b, corps, slot))
        b.choices[corps - first] = (
            _stay(b, corps, WAIT) if held_back else _order_to(b, corps, slot, doctrine)
        )


@inlined
def _is_guard(b: Battle, corps: int, slot: int) -> bool:
    """Nobody else was sent to this objective of ours."""
    alone = b.weights[_SENT, slot] < 1.5 * b.forces[corps].power
    return bool(alone and is_ours(b, b.slots[slot], b.roster[corps].side))
