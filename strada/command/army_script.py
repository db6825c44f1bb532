"""The scripted army commander: he shares his corps out among the objectives."""

from strada.command.actions import action
from strada.command.appraisal import appraise, chance_at, objective_slots, take_the_measure
from strada.command.picture import is_ours, turns_left
from strada.command.places import HERE, STANDING
from strada.jit import inlined, kernel
from strada.rules.battle import MAX_SUBORDINATES, Battle, subordinates
from strada.rules.codes import ATTACK, DEFEND, EXTREME_ATTACK, EXTREME_DEFEND, NONE, PRESENT, WAIT
from strada.rules.records import Record

_BEST = MAX_SUBORDINATES  # where in ``choices`` the best allocation so far is kept
_CORPS_FOR_A_RESERVE = 3
_CONTACT = 3
_PASSES = 2


@kernel
def _improve(b: Battle, army: int, doctrine: Record) -> float:
    """Moves one corps at a time for as long as that helps, and gives the value reached."""
    first, value = b.roster[army].first, appraise(b, army, doctrine)
    for _ in range(_PASSES):
        for corps in subordinates(b, army):
            kept = b.choices[corps - first]
            for slot in objective_slots(b):
                if kept != NONE and slot != kept:
                    b.choices[corps - first] = slot
                    changed = appraise(b, army, doctrine)
                    if changed > value:
                        kept, value = slot, changed
            b.choices[corps - first] = kept
    return value


@kernel
def _allocate(b: Battle, army: int, doctrine: Record) -> None:
    """Starts from everyone at each objective in turn, since no lone corps would begin a massing."""
    first, most = b.roster[army].first, -1.0
    for start in objective_slots(b):
        for corps in subordinates(b, army):
            b.choices[corps - first] = start if b.forces[corps].status == PRESENT else NONE
        value = _improve(b, army, doctrine)
        if value > most:
            most = value
            for corps in subordinates(b, army):
                b.choices[_BEST + corps - first] = b.choices[corps - first]
    for corps in subordinates(b, army):
        b.choices[corps - first] = b.choices[_BEST + corps - first]
    appraise(b, army, doctrine)


@kernel
def _reserve(b: Battle, army: int, doctrine: Record) -> int:
    """The best of the smaller corps, until the fighting starts."""
    if b.tally.turn >= doctrine.army_reserve * b.frame.turns or b.forces[army].range <= _CONTACT:
        return NONE
    present, best, grade = 0, NONE, 0.0
    for corps in subordinates(b, army):
        force = b.forces[corps]
        if force.status == PRESENT:
            present += 1
            small = force.power * _CORPS_FOR_A_RESERVE <= b.forces[army].power
            if small and b.roster[corps].grade > grade:
                best, grade = corps, b.roster[corps].grade
    return best if present >= _CORPS_FOR_A_RESERVE else NONE


@inlined
def _stay(b: Battle, corps: int) -> int:
    force = b.forces[corps]
    settled = force.posture == DEFEND and b.hexes[force.place].objective == NONE
    return action(DEFEND, STANDING if settled else HERE)


@kernel
def _order_to(b: Battle, corps: int, slot: int, in_reserve: bool, doctrine: Record) -> int:
    if is_ours(b, b.slots[slot], b.roster[corps].side):
        return action(EXTREME_DEFEND if turns_left(b) <= doctrine.last_stand else DEFEND, slot)
    if chance_at(b, slot) < doctrine.hopeless:
        return _stay(b, corps)
    if in_reserve:  # it follows up, and keeps out of contact
        return action(WAIT, slot)
    return action(EXTREME_ATTACK if turns_left(b) <= doctrine.final_push else ATTACK, slot)


@kernel
def order_corps(b: Battle, army: int, doctrine: Record) -> None:
    """Leaves an action for each corps in ``choices``."""
    first, reserve = b.roster[army].first, _reserve(b, army, doctrine)
    take_the_measure(b, army, doctrine)
    _allocate(b, army, doctrine)
    for corps in subordinates(b, army):
        slot = b.choices[corps - first]
        if slot != NONE:
            b.choices[corps - first] = _order_to(b, corps, slot, corps == reserve, doctrine)
