"""The orders given in a turn, as a replay keeps them."""

from dataclasses import dataclass

import numpy as np

from strada.battle.battles import Battles
from strada.hexmap.hexgrid import Direction, Hex
from strada.rules.codes import NEVER, NONE
from strada.rules.terms import Posture

STANDING = ["posture", "place", "ordered_shape", "ordered_facing"]
SENT = ["sent_posture", "sent_place", "sent_shape", "sent_facing"]


@dataclass(frozen=True)
class GivenOrder:
    force: int  # its recipient
    posture: str
    place: Hex
    shape: str | None  # None leaves it to drill
    delay: int  # the turns that its courier takes
    by_person: bool = False
    facing: str | None = None
    reason: str | None = None  # for an order to a formation


def orders_given(before: Battles, after: Battles) -> list[tuple[GivenOrder, ...]]:
    """By battle. Repeating a standing order gives none, unless that recalls a courier."""
    old, new, ground = before.state.forces, after.state.forces, after.setup.scenario.ground
    watched = [*STANDING, *SENT, "ordered_on", "courier_due"]
    orders: list[list[GivenOrder]] = [[] for _ in new]
    for battle, force in np.argwhere(old[watched] != new[watched]).tolist():
        record = new[battle, force]
        riding = record["courier_due"] != NEVER
        posture, place, shape, facing = record[SENT if riding else STANDING].item()
        order = GivenOrder(
            force,
            Posture(posture).name.lower(),
            ground.hex(place),
            shape=after.setup.shape_name(shape),
            delay=int(record["courier_due"]) - after.turn if riding else 0,
            facing=None if facing == NONE else Direction(facing).name.lower(),
            reason=after.reason(battle, force),
        )
        orders[battle].append(order)
    return list(map(tuple, orders))
