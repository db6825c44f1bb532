"""One side of a single battle, where a person gives some orders and a player the rest."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace

import numpy as np

from strada.battle.battles import Battles
from strada.battle.replay_orders import SENT, STANDING
from strada.players.player import Player
from strada.rules.codes import NEVER, NONE
from strada.rules.terms import Echelon


@dataclass(frozen=True)
class Instruction:
    """An order in the engine's numbers."""

    posture: int
    place: int
    shape: int = NONE
    facing: int = NONE
    reason: str | None = field(default=None, compare=False)


def share_command(
    battles: Battles,
    side: int,
    player: Player,
    recipients: Collection[int],
    instructions: Mapping[int, Instruction],
) -> None:
    """Gives a turn's orders, top down. The person's recipients take none from the player."""
    for echelon in Echelon:
        theirs = np.intersect1d(battles.setup.recipients(echelon, side), list(recipients))
        theirs = theirs.astype(np.intp)
        untouched = battles.state.forces[0, theirs]
        player.command(battles, echelon, side)
        battles.state.forces[0, theirs] = untouched
        for force in theirs.tolist():
            (battles.reasons or {}).pop((0, force), None)
            order, due = instructions.get(force), battles.state.forces["courier_due"][0, force]
            # Sending again an order that is on its way would only put it off.
            if order and not (due != NEVER and order == latest_order(battles, force)):
                battles.order(side, 0, force, order.posture, order.place, order.shape, order.facing)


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
