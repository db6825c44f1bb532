"""The orders given in a turn, as a replay keeps them."""

from dataclasses import dataclass

import numpy as np

from strada.game.battles import Battles
from strada.hexgrid import Hex
from strada.sim.codes import NEVER, NONE
from strada.sim.terms import Posture, Shape

_STANDING = ["posture", "place", "ordered_shape", "ordered_facing", "ordered_on"]


@dataclass(frozen=True)
class GivenOrder:
    force: int  # its recipient
    posture: str
    place: Hex
    shape: str | None  # None leaves it to drill
    delay: int  # the turns that its courier takes


def orders_given(before: Battles, after: Battles) -> list[tuple[GivenOrder, ...]]:
    """By battle. Repeating a standing order gives none."""
    old, new, ground = before.state.forces, after.state.forces, after.setup.scenario.ground
    riding = new["courier_due"] != NEVER
    sent = (old[_STANDING] != new[_STANDING]) | (
        riding & (old["courier_due"] != new["courier_due"])
    )
    delays = np.where(riding, new["courier_due"] - after.turn, 0)
    orders: list[list[GivenOrder]] = [[] for _ in new]
    for battle, force in np.argwhere(sent).tolist():
        order = new[battle, force]
        posture, place = Posture(order["sent_posture"]), ground.hex(order["sent_place"])
        shape = None if order["sent_shape"] == NONE else Shape(order["sent_shape"]).name.lower()
        delay = int(delays[battle, force])
        orders[battle].append(GivenOrder(force, posture.name.lower(), place, shape, delay))
    return list(map(tuple, orders))
