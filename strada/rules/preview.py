"""What a player is shown before he commits himself, from the kernels that resolve the turn.

Each works on the first battle of a state, and on the stacks that one side can see.
"""

import numpy as np
from numpy.typing import NDArray

from strada.hexmap.costs import BARRED
from strada.jit import entry
from strada.rules import dice
from strada.rules.assaults import joint_strengths
from strada.rules.battle import Scratch, current, forces_of
from strada.rules.bundle import bundle
from strada.rules.codes import NONE, UNIT
from strada.rules.couriers import command_radius, delay
from strada.rules.fire import can_fire, fire_value
from strada.rules.geometry import distance
from strada.rules.odds import assault_strength, can_assault, charges
from strada.rules.records import Board, Records, State, record_type
from strada.rules.routes import UNREACHED, cost_from, window_towards
from strada.rules.stacks import in_zone_of_control, largest_in, stack_up

LINK = record_type(radius="f8", delay="i8")

BLOW = record_type(
    unit="i8",
    fire="f8",
    fire_modifiers="i8",
    assault="f8",
    assault_modifiers="i8",
    charges="?",
)


@entry
def survey_command(
    board: Board,
    state: State,
    scratch: Scratch,
    side: int,
    links: Records,
    controlled: NDArray[np.bool_],
) -> None:
    """Fills the side's ``links``, by force, and marks the hexes in the enemy's zones of control."""
    b = bundle((board, scratch, current(board, state, 0)))
    stack_up(b, side)
    for level in range(UNIT + 1):
        for force in forces_of(b, level, side):
            links[force].radius = command_radius(b, force) if level < UNIT else 0.0
            links[force].delay = delay(b, force) if level else 0
    for at in range(len(controlled)):
        controlled[at] = in_zone_of_control(b, at, 1 - side)


@entry
def weigh_attack(
    board: Board, state: State, scratch: Scratch, side: int, at: int, blows: Records
) -> tuple[float, float]:
    """Fills in what each unit could do to a hex of seen enemies, from where it stands.

    Gives the strengths of both sides in a melee of all that are beside it and can assault.
    """
    b = bundle((board, scratch, current(board, state, 0)))
    dice.shake(b)
    stack_up(b, side)
    target, count = largest_in(b, at), 0
    for row in range(len(blows)):
        blow = blows[row]
        unit = blow.unit
        origin = b.forces[unit].hex
        if can_fire(b, unit) and distance(b, origin, at) <= b.types[b.roster[unit].type].range:
            blow.fire, blow.fire_modifiers = fire_value(b, unit, target)
        for direction in range(6):
            if b.hexes[origin].next[direction] == at and can_assault(b, unit, direction):
                blow.assault, blow.assault_modifiers = assault_strength(b, unit, at)
                blow.charges = charges(b, unit, at)
                b.found[count] = unit
                count += 1
    return joint_strengths(b, at, count) if count else (0.0, 0.0)


@entry
def trace_route(
    board: Board,
    state: State,
    scratch: Scratch,
    gait: int,
    origin: int,
    goal: int,
    route: NDArray[np.int64],
) -> int:
    """Lists the hexes of a march over an empty map, the origin first, and gives their number."""
    b = bundle((board, scratch, current(board, state, 0)))
    route[0], count = origin, 1
    while count < len(route):
        at = route[count - 1]
        window = window_towards(b, gait, at, goal)
        if window == NONE or cost_from(b, window, at) == 0:
            break
        least, here = 2 * UNREACHED, b.hexes[at]
        for direction in range(6):
            total = here.effort[gait, direction] + cost_from(b, window, here.next[direction])
            if here.cost[gait, direction] != BARRED and total < least:
                least, route[count] = total, here.next[direction]
        count += 1
    return count
