"""The classic script's army commander: he shares his corps out among the objectives.

Under any rules, he also commands an army that has an exit to gain.
"""

from strada.command.actions import action
from strada.command.appraisal import (
    appraise,
    chance_at,
    objective_slots,
    take_the_measure,
    value_of,
)
from strada.command.picture import is_ours, turns_until_counted
from strada.command.places import HERE, STANDING
from strada.command.reasons import LEAVE, reasoned
from strada.command.withdrawal import best_exit, leaving_posture, pays_first
from strada.jit import inlined, kernel
from strada.rules.battle import MAX_SUBORDINATES, Battle, subordinates
from strada.rules.codes import ATTACK, DEFEND, EXTREME_ATTACK, EXTREME_DEFEND, NONE, PRESENT, WAIT
from strada.rules.records import Record

_BEST = MAX_SUBORDINATES  # where in ``choices`` the best allocation so far is kept
_CORPS_FOR_A_RESERVE = 3
_CONTACT = 3
_PASSES = 2


@inlined
def _is_available(b: Battle, corps: int) -> bool:
    return bool(b.forces[corps].status == PRESENT and b.forces[corps].bound_by == NONE)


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
            b.choices[corps - first] = start if _is_available(b, corps) else NONE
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
        if _is_available(b, corps):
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
    at, side = b.slots[slot], b.roster[corps].side
    turns = turns_until_counted(b, at)
    if is_ours(b, at, side):
        return action(EXTREME_DEFEND if turns <= doctrine.last_stand else DEFEND, slot)
    if chance_at(b, slot) < doctrine.hopeless or value_of(b, at, side) == 0:
        return _stay(b, corps)
    if in_reserve:  # it follows up, and keeps out of contact
        return action(WAIT, slot)
    return action(EXTREME_ATTACK if turns <= doctrine.final_push else ATTACK, slot)


@kernel
def _way_out(b: Battle, army: int, corps: int, doctrine: Record) -> int:
    """The slot of an exit, if leaving by it now earns more than the corps' task would."""
    first = b.roster[army].first
    task, (slot, gain) = b.choices[corps - first], best_exit(b, corps, doctrine)
    if slot == NONE:
        return NONE
    with_it = appraise(b, army, doctrine)
    hopeful = chance_at(b, task) >= doctrine.hopeless
    if hopeful and pays_first(b, corps, b.slots[task], b.slots[slot], doctrine):
        return NONE
    b.choices[corps - first] = NONE
    loss = with_it - appraise(b, army, doctrine)
    b.choices[corps - first] = task
    return slot if gain > loss or b.forces[corps].place == b.slots[slot] else NONE


@kernel
def order_corps(b: Battle, army: int, doctrine: Record) -> None:
    """Leaves an action for each corps in ``choices``."""
    first, reserve = b.roster[army].first, _reserve(b, army, doctrine)
    take_the_measure(b, army, doctrine)
    _allocate(b, army, doctrine)
    for corps in subordinates(b, army):
        may_leave = len(b.exits) and b.choices[corps - first] != NONE
        way_out = _way_out(b, army, corps, doctrine) if may_leave else NONE
        b.choices[_BEST + corps - first] = way_out
        if way_out != NONE:
            b.choices[corps - first] = NONE
    appraise(b, army, doctrine)
    for corps in subordinates(b, army):
        slot, way_out = b.choices[corps - first], b.choices[_BEST + corps - first]
        if way_out != NONE:
            b.choices[corps - first] = reasoned(
                leaving_posture(b, corps, b.slots[way_out]), way_out, LEAVE
            )
        elif slot != NONE:
            b.choices[corps - first] = _order_to(b, corps, slot, corps == reserve, doctrine)
