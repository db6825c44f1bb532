"""One side of a battle, where a person gives some orders and a player the rest."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace

import numpy as np

from strada.battle.battles import Battles
from strada.battle.replay_orders import SENT, STANDING
from strada.players.player import Player
from strada.rules.codes import NEVER, NONE, PRESENT, UNIT, WAIT
from strada.rules.terms import Echelon


@dataclass(frozen=True)
class Instruction:
    """An order in the engine's numbers."""

    posture: int
    place: int
    shape: int = NONE
    facing: int = NONE
    reason: str | None = field(default=None, compare=False)
    # For a step of a plan: the turn on which the plan was sent, from which any delay counts,
    # and whether all under the force wait where they stand.
    sent_on: int | None = field(default=None, compare=False)
    stands_fast: bool = field(default=False, compare=False)


def share_command(
    battles: Battles,
    side: int,
    player: Player,
    recipients: Collection[int],
    instructions: Mapping[int, Instruction],
) -> None:
    """Gives a turn's orders, top down. The person's recipients take none from the player.

    Nor do the troops of one that has never had an order, or stands fast: they stay where they are.
    A batch is copies of one battle, and its first decides who those are.
    """
    forces, roster = battles.state.forces, battles.setup.board.roster
    of_person = np.isin(np.arange(len(roster)), list(recipients))
    unordered, halted = np.zeros((2, len(roster)), np.bool_)
    forces["by_person"] = of_person & (roster["level"] == UNIT)
    for echelon in Echelon:
        members = battles.setup.recipients(echelon, side)
        withheld = members[of_person[members] | (unordered | halted)[roster["parent"][members]]]
        if len(withheld) < len(members):
            untouched = forces[:, withheld]
            player.command(battles, echelon, side)
            forces[:, withheld] = untouched
        for force in withheld.tolist():
            (battles.reasons or {}).pop((0, force), None)
            record, parent = forces[0, force], roster["parent"][force]
            if order := instructions.get(force):
                _send(battles, side, force, order)
                halted[force] = order.stands_fast and record["courier_due"] == NEVER
            elif halted[parent] and not of_person[force]:
                halted[force] = True
                if record["posture"] != WAIT or forces["ordered_on"][0, parent] == battles.turn:
                    _send(battles, side, force, Instruction(WAIT, int(record["hex"])))
            unordered[force] = record["ordered_on"] == NEVER


def _send(battles: Battles, side: int, force: int, order: Instruction) -> None:
    records = battles.state.forces[:, force]
    # Sending again an order that is on its way would only put it off.
    riding = records["courier_due"][0] != NEVER and order == latest_order(battles, force)
    if riding or records["status"][0] != PRESENT:
        return
    everywhere = np.arange(len(battles))
    battles.order(side, everywhere, force, order.posture, order.place, order.shape, order.facing)
    if order.reason and battles.reasons is not None:
        battles.reasons[0, force] = order.reason
    if order.sent_on is not None and records["courier_due"][0] != NEVER:
        records["courier_due"] -= battles.turn - order.sent_on
        if records["courier_due"][0] <= battles.turn:
            records[STANDING] = records[SENT]
            records["ordered_on"], records["courier_due"] = battles.turn, NEVER
            records["bombards"] = False


def staff_advice(
    battles: Battles, side: int, staff: Player, allies: Player, recipients: Collection[int]
) -> dict[int, Instruction]:
    """What the staff would order the recipients now, whether or not a review is due."""
    copied, forces = battles.copy(), battles.setup.forces
    copied.reasons = {}
    for echelon in Echelon:
        asked = [force for force in recipients if forces[force].level == echelon + 1]
        # A commander whose own order is new reviews those of his subordinates.
        superiors = [forces[force].parent for force in asked]
        copied.state.forces["ordered_on"][0, superiors] = copied.turn
        (staff if asked else allies).command(copied, echelon, side)
    orders = {force: latest_order(copied, force) for force in recipients if copied.active[0, force]}
    return {f: replace(order, reason=copied.reason(0, f)) for f, order in orders.items() if order}


def latest_order(battles: Battles, force: int) -> Instruction | None:
    """The one that a courier is bringing, or else the standing one."""
    record = battles.state.forces[0, force]
    if record["courier_due"] != NEVER:
        return Instruction(*record[SENT].item())
    return None if record["ordered_on"] == NEVER else Instruction(*record[STANDING].item())
