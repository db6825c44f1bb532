"""What the generals at every echelon share: who is free, and noting an order in ``choices``."""

from strada.command.places import HERE, REAR, STANDING
from strada.command.posts import POSITION
from strada.command.reasons import REST, reasoned
from strada.jit import inlined, kernel
from strada.rules.battle import Battle, subordinates
from strada.rules.codes import BROKEN, DEFEND, INFANTRY, NEVER, NONE, PRESENT, WAIT
from strada.rules.geometry import distance

_OUT_OF_DANGER = 7  # hexes from the enemy


@inlined
def is_free(b: Battle, member: int) -> bool:
    return bool(b.choices[member - b.roster[b.roster[member].parent].first] == NONE)


@inlined
def assign(b: Battle, member: int, posture: int, slot: int, reason: int) -> None:
    b.choices[member - b.roster[b.roster[member].parent].first] = reasoned(posture, slot, reason)


@kernel
def send_to(b: Battle, member: int, posture: int, slot: int, reason: int, slack: int) -> None:
    """An order takes time to change, so one that is nearly right is left to stand."""
    force = b.forces[member]
    stands = force.posture == posture and force.ordered_on != NEVER
    near = distance(b, force.place, b.slots[slot]) <= slack
    assign(b, member, posture, STANDING if stands and near else slot, reason)


@kernel
def begin(b: Battle, superior: int) -> int:
    """Marks as free those who can be ordered, and gives their number."""
    free = 0
    for member in subordinates(b, superior):
        force = b.forces[member]
        b.choices[member - b.roster[superior].first] = NONE
        if force.status != PRESENT or force.bound_by != NONE or force.spirit == BROKEN:
            assign(b, member, WAIT, HERE, REST)
        else:
            free += 1
    return free


@inlined
def order_of(b: Battle, member: int) -> tuple[int, int]:
    """Its posture and place, counting an order that has yet to take effect."""
    force = b.forces[member]
    if force.courier_due != NEVER:
        return int(force.sent_posture), int(force.sent_place)
    return int(force.posture), int(force.place)


@inlined
def is_unordered(b: Battle, member: int) -> bool:
    return bool(b.forces[member].ordered_on == NEVER and b.forces[member].courier_due == NEVER)


@inlined
def is_horse(b: Battle, member: int) -> bool:
    return bool(b.roster[member].arms[INFANTRY] < 0.25)


@kernel
def hold(b: Battle, member: int, reason: int) -> None:
    force = b.forces[member]
    settled = force.posture >= DEFEND and force.ordered_on != NEVER
    assign(b, member, DEFEND, STANDING if settled else POSITION, reason)


@kernel
def stand_by(b: Battle, member: int, reason: int) -> None:
    """It waits out of the fight."""
    force = b.forces[member]
    if force.posture == WAIT and (force.range > 3 or distance(b, force.hex, force.place) > 2):
        assign(b, member, WAIT, STANDING, reason)
    else:
        assign(b, member, WAIT, REAR if force.range < _OUT_OF_DANGER else HERE, reason)
