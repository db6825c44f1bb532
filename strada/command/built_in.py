"""Running the built-in commanders, and passing on orders that others chose."""

import numpy as np
from numpy.typing import NDArray

from strada.command import reasons
from strada.command.actions import action, place_of, shape_of, survey
from strada.command.army_script import order_corps
from strada.command.brigade_script import order_unit
from strada.command.doctrine import IDLE, RANDOM, RELAY, SCRIPT
from strada.command.formation_script import order_formations
from strada.command.general.army import command_army
from strada.command.general.formation import command_formation
from strada.command.picture import draw_up, is_ours
from strada.command.places import CANDIDATES, HERE, PLACE, STANDING
from strada.command.withdrawal import gains_by_leaving, is_leaving, order_withdrawal
from strada.jit import entry, inlined, kernel
from strada.rules import dice
from strada.rules.battle import LISTING, TERRAIN, Battle, Scratch, current, forces_of, subordinates
from strada.rules.bundle import bundle
from strada.rules.codes import ARMY, ATTACK, BRIGADE, DEFEND, NONE, POSTURES, PRESENT, WAIT
from strada.rules.couriers import obeys, send, takes_orders, up_for_review
from strada.rules.records import Board, Record, Records, State


@kernel
def _plain_action(b: Battle, recipient: int, front: int, method: float) -> int:
    if method == IDLE:
        return action(WAIT, HERE)
    if method == RELAY:
        return action(b.forces[b.roster[recipient].parent].posture, PLACE)
    if method == RANDOM:
        legal, count = 0, 0
        for slot in range(CANDIDATES):
            if place_of(b, recipient, slot, front) != NONE:
                legal, count = legal | 1 << slot, count + 1
        skipped = int(dice.roll(b, recipient, dice.RANDOM_PLACE) * count)
        for slot in range(CANDIDATES):
            skipped -= legal >> slot & 1
            if skipped < 0:
                return action(int(dice.roll(b, recipient, dice.RANDOM_POSTURE) * POSTURES), slot)
    held = is_ours(b, place_of(b, recipient, PLACE, front), b.roster[recipient].side)
    return action(DEFEND if held else ATTACK, PLACE)


@kernel
def _order_formations(b: Battle, superior: int, front: int, doctrine: Record) -> None:
    """An army with an exit to gain weighs it against its objectives, as the classic script does."""
    is_army, is_general = b.roster[superior].level == ARMY, b.viewpoint[LISTING]
    if is_army and is_general and not gains_by_leaving(b, superior):
        command_army(b, superior, doctrine)
    elif is_army:
        order_corps(b, superior, doctrine)
    elif is_leaving(b, superior):
        order_withdrawal(b, superior, doctrine)
    elif is_general:
        command_formation(b, superior, front, doctrine)
    else:
        order_formations(b, superior, front, doctrine)


@inlined
def _plain_reason(b: Battle, side: int, posture: int, place: int) -> int:
    if posture == WAIT:
        return reasons.IN_RESERVE
    if b.hexes[place].objective != NONE:
        return reasons.HOLD_OBJECTIVE if is_ours(b, place, side) else reasons.TAKE_OBJECTIVE
    return reasons.BESIDE if posture <= ATTACK else reasons.JOIN_LINE


@kernel
def _command(b: Battle, superior: int, doctrine: Record) -> None:
    due = 0
    for recipient in subordinates(b, superior):
        due += takes_orders(b, recipient) and up_for_review(b, recipient)
    if not due:
        return
    front, level = survey(b, superior), b.roster[superior].level
    if doctrine.method == SCRIPT and level < BRIGADE:
        _order_formations(b, superior, front, doctrine)

    for recipient in subordinates(b, superior):
        if takes_orders(b, recipient) and up_for_review(b, recipient):
            if doctrine.method != SCRIPT:
                chosen = _plain_action(b, recipient, front, doctrine.method)
            elif level == BRIGADE:
                chosen = order_unit(b, recipient, front, doctrine)
            else:
                chosen = b.choices[recipient - b.roster[superior].first]
            order, action_only = b.orders[recipient], chosen & (1 << reasons.ACTION_BITS) - 1
            order.action, order.reason = action_only, chosen >> reasons.ACTION_BITS
            order.place = place_of(b, recipient, action_only // POSTURES, front)
            order.shape = shape_of(b, recipient, action_only // POSTURES)
            if doctrine.method == SCRIPT and level < BRIGADE and not order.reason:
                side = b.roster[superior].side
                order.reason = _plain_reason(b, side, action_only % POSTURES, order.place)


@kernel
def _pass_on(b: Battle, recipient: int) -> None:
    order = b.orders[recipient]
    standing = order.action // POSTURES == STANDING
    facing = b.forces[recipient].ordered_facing if standing else NONE
    send(b, recipient, order.action % POSTURES, order.place, order.shape, facing)
    b.forces[recipient].reason = order.reason


@entry
def give_scripted_orders(
    board: Board,
    state: State,
    scratch: Scratch,
    first: int,
    end: int,
    side: int,
    top: int,
    bottom: int,
    doctrines: Records,
    advice: NDArray[np.int64],
) -> None:
    """With room in ``advice``, by battle and force, the actions and reasons go there, unsent.

    An echelon's orders all leave together, so none is chosen in the knowledge of another.
    """
    for number in range(first, end):
        b = bundle((board, scratch, current(board, state, number)))
        if b.tally.over:
            continue
        dice.shake(b)
        doctrine = doctrines[int(b.rules.script.general)]
        b.viewpoint[LISTING], b.viewpoint[TERRAIN] = b.rules.script.general, not doctrine.terrain
        draw_up(b, side)
        for level in range(top, bottom + 1):
            for recipient in forces_of(b, level + 1, side):
                b.orders[recipient].action = NONE
            for superior in forces_of(b, level, side):
                if b.forces[superior].status == PRESENT:
                    _command(b, superior, doctrine)
            for recipient in forces_of(b, level + 1, side):
                if b.orders[recipient].action == NONE:
                    continue
                if advice.shape[1]:
                    order = b.orders[recipient]
                    advice[number, recipient] = order.action | order.reason << reasons.ACTION_BITS
                else:
                    _pass_on(b, recipient)


@kernel
def _send_chosen(b: Battle, force: int, posture: int, place: int, shape: int, facing: int) -> None:
    if not b.tally.over and obeys(b, force):
        b.forces[force].reason = reasons.NO_REASON
        send(b, force, posture, place, shape, facing)


@entry
def send_orders(board: Board, state: State, orders: NDArray[np.int64]) -> None:
    """Each row is a battle, a force, a posture, a place, a shape and a facing."""
    for order in orders:
        b = bundle((board, current(board, state, order[0])))
        _send_chosen(b, order[1], order[2], order[3], order[4], order[5])


@entry
def send_actions(
    board: Board,
    state: State,
    battles: NDArray[np.int64],
    forces: NDArray[np.int64],
    places: NDArray[np.int32],
    shapes: NDArray[np.int8],
    actions: NDArray[np.int64],
) -> None:
    """For each row, a legal action and the candidates that it chooses among."""
    row = 0
    while row < len(actions):
        number = battles[row]
        b = bundle((board, current(board, state, number)))
        while row < len(actions) and battles[row] == number:
            force, slot, posture = forces[row], actions[row] // POSTURES, actions[row] % POSTURES
            facing = b.forces[force].ordered_facing if slot == STANDING else NONE
            _send_chosen(b, force, posture, places[row, slot], shapes[row, slot], facing)
            row += 1
