"""The scripted army commander's estimate of what an allocation of his corps would win.

An allocation is a slot for each corps, in ``choices``. The working is kept in ``weights``.
"""

from strada.command.picture import (
    CLOSE,
    FRIENDS,
    is_ours,
    remembered,
    total,
    turns_left,
    turns_until_counted,
    worth,
)
from strada.command.places import CANDIDATES, PLACE
from strada.jit import inlined, kernel
from strada.rules.battle import LISTING, Battle, forces_of, subordinates
from strada.rules.codes import NONE, ON_FOOT, UNIT
from strada.rules.exits import exit_at
from strada.rules.geometry import distance
from strada.rules.records import Record
from strada.rules.routes import marching_turns

# Rows of ``weights``, each by slot. Then a row for each slot, and then one for each corps.
_NEEDED, _SENT, _ENEMY, _SHARE = range(4)
_SPILL, _ARRIVING = 0, CANDIDATES

_SCOUTED = 0.2  # of the enemy assumed at a place, once friends are close to it
_BLOCKED = 0.5  # of the points of an enemy's exit, which holding it denies him
_GARRISON = 0.02  # of the army: why a quiet objective needs no corps


@inlined
def objective_slots(b: Battle) -> range:
    """The army's places begin with the objectives and the exits."""
    return range(PLACE, PLACE + b.frame.army_goals[b.viewpoint[LISTING]])


@inlined
def value_of(b: Battle, at: int, side: int) -> float:
    """An objective's worth, or part of what the enemy could still earn by an exit there."""
    way_out, enemy = exit_at(b, at, 1 - side), 1 - side
    if way_out == NONE:
        return worth(b, at)
    remaining = 1 - b.tally.men_exited[enemy] / b.roster[enemy].men
    return float(_BLOCKED * remaining * b.exits[way_out].points / b.frame.points)


@kernel
def _share_among_objectives(b: Battle, at: int, doctrine: Record) -> None:
    """How troops in a hex divide their weight: by nearness, and a little by value."""
    whole = 0.0
    for slot in objective_slots(b):
        away = distance(b, at, b.slots[slot]) / doctrine.spread
        b.weights[_SHARE, slot] = (0.5 + worth(b, b.slots[slot])) / (1 + away * away)
        whole += b.weights[_SHARE, slot]
    for slot in objective_slots(b):
        b.weights[_SHARE, slot] /= whole


@kernel
def _weigh_the_enemy(b: Battle, army: int, doctrine: Record) -> None:
    side, own, known = b.roster[army].side, b.forces[army].power, 0.0
    for slot in objective_slots(b):
        b.weights[_ENEMY, slot] = 0.0
    for unit in forces_of(b, UNIT, 1 - side):
        power = remembered(b, unit)
        if power > 0:
            known += power
            _share_among_objectives(b, b.forces[unit].seen_hex, doctrine)
            for slot in objective_slots(b):
                b.weights[_ENEMY, slot] += power * b.weights[_SHARE, slot]
    hidden = max(doctrine.unseen * own - known, 0.0) * turns_left(b) / b.frame.turns
    for slot in objective_slots(b):
        at, seen = b.slots[slot], b.weights[_ENEMY, slot]
        if is_ours(b, at, side):
            # The enemy elsewhere may come here too, while there is time.
            roving = doctrine.exposure * (known - seen) * turns_left(b) / b.frame.turns
            needed = doctrine.defence_ratio * (seen + (hidden + roving) * worth(b, at))
        else:
            hidden_here = hidden * (_SCOUTED if total(b, FRIENDS, at, CLOSE) > 1 else 1.0)
            needed = doctrine.attack_ratio * (seen + hidden_here * worth(b, at))
        b.weights[_NEEDED, slot] = needed + 1


@kernel
def take_the_measure(b: Battle, army: int, doctrine: Record) -> None:
    _weigh_the_enemy(b, army, doctrine)
    first, side = b.roster[army].first, b.roster[army].side
    for slot in objective_slots(b):
        at = b.slots[slot]
        _share_among_objectives(b, at, doctrine)
        for other in objective_slots(b):
            b.weights[_SPILL + slot, other] = b.weights[_SHARE, other]
        for corps in subordinates(b, army):
            force = b.forces[corps]
            march = max(marching_turns(b, ON_FOOT, force.hex, at) - 1, 0.0)
            to_take = b.rules.objectives.turns_to_take * (not is_ours(b, at, side))
            to_spare = turns_until_counted(b, at) - march - to_take
            timely = min(max((to_spare + 1) / 3, 0.01), 1.0) / (1 + doctrine.haste * march)
            b.weights[_ARRIVING + corps - first, slot] = force.power * timely


@inlined
def chance_at(b: Battle, slot: int) -> float:
    """Under the allocation last appraised. It is S-shaped, which is what rewards massing."""
    odds = (b.weights[_SENT, slot] / b.weights[_NEEDED, slot]) ** 2
    return float(odds / (1 + odds))


@kernel
def appraise(b: Battle, army: int, doctrine: Record) -> float:
    """The share of the objectives' points that he expects to hold, less the cost of new orders."""
    first, side, value = b.roster[army].first, b.roster[army].side, 0.0
    for slot in objective_slots(b):
        b.weights[_SENT, slot] = _GARRISON * b.forces[army].power * is_ours(b, b.slots[slot], side)
    for corps in subordinates(b, army):
        sent_to, force = b.choices[corps - first], b.forces[corps]
        if sent_to != NONE:
            arriving = b.weights[_ARRIVING + corps - first, sent_to]
            for slot in objective_slots(b):
                b.weights[_SENT, slot] += arriving * b.weights[_SPILL + sent_to, slot]
            value += doctrine.persistence * (force.place == b.slots[sent_to])
            value += doctrine.nearness * arriving / b.forces[army].power
    for slot in objective_slots(b):
        value += value_of(b, b.slots[slot], side) * chance_at(b, slot)
    return value
