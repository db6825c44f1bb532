"""Putting the engine back into each moment of a replay, to see what its commanders saw.

The recorded positions are written in, and no turn is played again, so a replay made under other
rules serves as well.
"""

from collections.abc import Iterator, Sequence

import numpy as np

from strada.battle.battles import Battles
from strada.battle.position import FormationPosition, Position, UnitPosition
from strada.battle.replay import Replay
from strada.battle.replay_orders import GivenOrder
from strada.battle.setup import Setup
from strada.hexmap.hexgrid import Direction
from strada.rules.codes import BROKEN, GONE, NEVER, NONE, PRESENT, UNKNOWN_TURN
from strada.rules.terms import Echelon, Posture

_OF_A_UNIT = ("men", "facing", "cohesion", "fatigue", "ammunition")
_SENT = ["sent_posture", "sent_place", "sent_shape", "sent_facing"]
_STANDING = ["posture", "place", "ordered_shape", "ordered_facing"]


def can_be_reenacted(setup: Setup, replay: Replay) -> bool:
    """The kernels trust their arrays, so nothing from a file reaches them unchecked."""
    forces, roster = range(len(setup.forces)), setup.board.roster
    units = [unit for position in replay.positions for unit in position.units]
    formations = [each for position in replay.positions for each in position.formations]
    orders = [order for turn in replay.turns for order in turn.orders]
    return (
        0 <= replay.seed < 2**64
        and len(replay.turns) <= setup.scenario.turns
        and all(position.turn == turn for turn, position in enumerate(replay.positions))
        and all(
            event.actor in forces
            for turn in replay.turns
            for event in turn.events
            if event.kind in ("leader_hit", "exit")
        )
        and all(each.force in forces[: setup.units.start] for each in formations)
        and all(
            setup.scenario.ground.contains(each.order.place)
            for position in replay.positions
            for each in _pieces(position)
            if each.order
        )
        and all(
            unit.force in forces[setup.units]
            and 0 < unit.men <= roster["men"][unit.force]
            and 0 <= unit.fatigue < 2**15
            for unit in units
        )
        and all(
            order.force in forces
            and setup.scenario.ground.contains(order.place)
            and 0 <= order.delay < 2**14
            and order.posture.upper() in Posture.__members__
            and (not order.shape or order.shape.lower() in setup.shapes)
            and (order.facing or "n").upper() in Direction.__members__
            for order in orders
        )
    )


def moments(setup: Setup, replay: Replay) -> Iterator[tuple[Battles, Echelon, list[GivenOrder]]]:
    """The battle just before each echelon's orders of each turn, and both sides' orders."""
    battles = Battles(setup, [replay.seed])
    battles.state.forces["seen_on"] = NEVER
    for position, turn in zip(replay.positions, replay.turns, strict=False):
        _take_up(battles, position)
        for echelon in Echelon:
            orders = [each for each in turn.orders if setup.forces[each.force].level == echelon + 1]
            yield battles, echelon, orders
            _send(battles, orders)
        forces = battles.state.forces[0]
        units = forces[setup.units]
        withdrawing = units["spirit"] == BROKEN
        units["ordered_shape"][withdrawing] = units["ordered_facing"][withdrawing] = NONE
        units["courier_due"][withdrawing] = NEVER
        absence = setup.scenario.rules["command"]["leader_replaced"]
        for event in turn.events:
            if event.kind == "leader_hit":
                forces["leader_back"][event.actor] = battles.turn + 1 + absence
            elif event.kind == "exit":
                forces["exited"][event.actor] = True


def _take_up(battles: Battles, position: Position) -> None:
    state, ground = battles.state, battles.setup.scenario.ground
    forces, numbers = state.forces[0], [unit.force for unit in position.units]
    state.tallies["turn"], state.tallies["over"] = position.turn, False
    state.flags["holder"] = position.holders
    _deliver(battles)

    status = forces["status"][battles.setup.units]
    if position.turn:
        status[status == PRESENT] = GONE
    else:
        status[:] = battles.setup.before_deployment.forces["status"][0, battles.setup.units]
    forces["status"][numbers] = PRESENT
    forces["seen_power"][forces["status"] == GONE] = 0
    forces["hex"][numbers] = [ground.number(unit.hex) for unit in position.units]
    for name in _OF_A_UNIT:
        forces[name][numbers] = [getattr(unit, name) for unit in position.units]
    forces["shape"][numbers] = [battles.setup.shape_number(unit.shape) for unit in position.units]
    forces["due"][battles.setup.units] = UNKNOWN_TURN - 1  # arrivals are written in, not rolled
    state.tallies["men_exited"] = position.exited
    unordered = [unit.force for unit in position.units if unit.order is None]
    forces["place"][unordered] = forces["hex"][unordered]
    if battles.setup.board.frames["has_will"][0]:
        _take_up_will(battles, position)
    battles.take_stock()
    state.tallies["score"] = position.score


def _take_up_will(battles: Battles, position: Position) -> None:
    """Who has quit or broken, and the orders that the rules have changed. The rest follows."""
    forces, ground = battles.state.forces[0], battles.setup.scenario.ground
    battles.state.tallies["quit_on"] = position.quit_on
    for formation in position.formations:
        record = forces[formation.force]
        if formation.rearguard and not record["rearguard"]:
            record["ordered_on"], record["courier_due"] = position.turn, NEVER
        record["broken"], record["rearguard"] = formation.spirit == BROKEN, formation.rearguard
    for each in _pieces(position):
        if each.order:
            record = forces[each.force]
            record["posture"], record["place"] = each.order.posture, ground.number(each.order.place)


def _pieces(position: Position) -> list[FormationPosition | UnitPosition]:
    return [*position.formations, *position.units]


def _send(battles: Battles, orders: Sequence[GivenOrder]) -> None:
    forces, ground = battles.state.forces[0], battles.setup.scenario.ground
    for order in orders:
        shape = battles.setup.shape_number(order.shape)
        facing = Direction[order.facing.upper()] if order.facing else NONE
        sent = Posture[order.posture.upper()], ground.number(order.place), shape, facing
        forces[_SENT][order.force] = sent
        forces["courier_due"][order.force] = battles.turn + order.delay
    _deliver(battles)


def _deliver(battles: Battles) -> None:
    forces = battles.state.forces[0]
    due = np.flatnonzero((forces["courier_due"] != NEVER) & (forces["courier_due"] <= battles.turn))
    for standing, sent in zip(_STANDING, _SENT, strict=True):
        forces[standing][due] = forces[sent][due]
    forces["ordered_on"][due], forces["courier_due"][due] = battles.turn, NEVER
