"""Giving an order, and its delay when the recipient is beyond his superior's command radius."""

from strada.jit import inlined, kernel
from strada.rules import events
from strada.rules.battle import Battle
from strada.rules.codes import (
    ARMY,
    BROKEN,
    CORPS,
    DIVISION,
    NEVER,
    NONE,
    PRESENT,
    ROUTED,
    UNIT,
    WAIT,
)
from strada.rules.geometry import distance

_ORDINARY_LEADER = 3
_WITHIN_ITS_GROUND = 3  # hexes


@inlined
def command_radius(b: Battle, formation: int) -> float:
    rules, level = b.rules.command, b.roster[formation].level
    if level <= CORPS:
        radius = rules.army_radius if level == ARMY else rules.corps_radius
    else:
        radius = rules.division_radius if level == DIVISION else rules.brigade_radius
    radius *= 1 + rules.leadership_step * (b.roster[formation].quality - _ORDINARY_LEADER)
    leaderless = b.forces[formation].leader_back > b.tally.turn
    return float(radius * rules.leaderless if leaderless else radius)


@inlined
def delay(b: Battle, recipient: int) -> int:
    """Turns that an order takes. The first one was given before the battle, and takes none."""
    force, superior = b.forces[recipient], b.roster[recipient].parent
    beyond = distance(b, force.hex, b.forces[superior].hex) - command_radius(b, superior)
    if beyond <= 0 or force.ordered_on == NEVER:
        return 0
    return 1 + int(beyond / b.rules.command.courier_speed)


@inlined
def preparation(b: Battle, recipient: int) -> int:
    """Turns that a large formation needs to get under way, or to change its task."""
    rules = b.rules.command
    if rules.men_per_turn == 0 or b.roster[recipient].level == UNIT or b.roster[recipient].implicit:
        return 0
    return int(min(b.forces[recipient].men / rules.men_per_turn, rules.longest_preparation))


@inlined
def obeys(b: Battle, recipient: int) -> bool:
    """It is on the map, and no plan or retreat has taken it out of its superior's hands."""
    force = b.forces[recipient]
    retreats = force.spirit == BROKEN or force.rearguard
    return bool(force.status == PRESENT and force.bound_by == NONE and not retreats)


@inlined
def takes_orders(b: Battle, recipient: int) -> bool:
    force = b.forces[recipient]
    return bool(obeys(b, recipient) and force.cohesion != ROUTED and force.courier_due == NEVER)


@inlined
def up_for_review(b: Battle, recipient: int) -> bool:
    rules, superior, turn = b.rules.command, b.roster[recipient].parent, b.tally.turn
    if b.forces[recipient].ordered_on == NEVER or b.forces[recipient].released_on == turn:
        return True
    if b.roster[recipient].briefed and turn <= b.roster[recipient].arrives:
        return False
    level = b.roster[superior].level
    if level <= CORPS:
        period = rules.army_review if level == ARMY else rules.corps_review
    else:
        period = rules.division_review if level == DIVISION else rules.brigade_review
    return bool(period < 2 or turn % int(period) == 0 or b.forces[superior].ordered_on == turn)


@inlined
def _obey(b: Battle, recipient: int) -> None:
    force = b.forces[recipient]
    force.posture, force.place = force.sent_posture, force.sent_place
    force.ordered_shape, force.ordered_facing = force.sent_shape, force.sent_facing
    force.ordered_on, force.courier_due, force.bombards = b.tally.turn, NEVER, False


@kernel
def send(b: Battle, recipient: int, posture: int, place: int, shape: int, facing: int) -> None:
    """Repeating the standing order needs no courier, and recalls any on his way."""
    force = b.forces[recipient]
    same = force.posture == posture and force.place == place and force.ordered_on != NEVER
    if same and force.ordered_shape == shape and force.ordered_facing == facing:
        force.courier_due = NEVER
        return
    force.sent_posture, force.sent_place = posture, place
    force.sent_shape, force.sent_facing = shape, facing
    # To halt, or to stand where it is, needs no preparation.
    halts = posture >= WAIT and distance(b, force.hex, place) <= _WITHIN_ITS_GROUND
    turns = delay(b, recipient) + (0 if halts else preparation(b, recipient))
    if turns:
        force.courier_due = b.tally.turn + turns
    else:
        _obey(b, recipient)


@kernel
def deliver_orders(b: Battle) -> None:
    for recipient in range(len(b.forces)):
        force = b.forces[recipient]
        if force.courier_due != NEVER and force.courier_due <= b.tally.turn:
            _obey(b, recipient)
            if force.status == PRESENT:
                events.note(b, events.ORDER_DELIVERED, recipient)
