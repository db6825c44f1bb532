"""Orders to any hex, as they cross HTTP."""

from collections.abc import Sequence
from enum import IntEnum

import numpy as np
from numpy.typing import NDArray

from strada.battle.battles import Battles
from strada.battle.replay_orders import orders_given
from strada.errors import StradaError
from strada.hexmap.hexgrid import Direction
from strada.players.remote.messages import Order
from strada.rules.codes import BROKEN, NONE
from strada.rules.terms import Echelon, Posture


def orders_between(before: Battles, after: Battles) -> list[Order]:
    """Those that would turn one into the other."""
    return [
        Order(
            battle=battle,
            force=order.force,
            posture=order.posture,
            hex=order.place,
            shape=order.shape,
            facing=order.facing,
        )
        for battle, orders in enumerate(orders_given(before, after))
        for order in orders
    ]


def checked_orders(
    battles: Battles, echelon: Echelon, side: int, orders: Sequence[Order]
) -> NDArray[np.int64]:
    """As the columns that ``Battles.order`` takes. Those that cannot be obeyed are dropped."""
    ground = battles.setup.scenario.ground
    listening = battles.decisions(echelon, side, every_turn=True)
    able = set(zip(listening.battle.tolist(), listening.force.tolist(), strict=True))
    own = battles.setup.recipients(echelon, side)
    records = battles.state.forces[:, own]
    retreating = (records["spirit"] == BROKEN) | records["rearguard"]
    battle, column = np.nonzero((records["bound_by"] != NONE) | retreating)
    bound = set(zip(battle.tolist(), own[column].tolist(), strict=True))
    rows = []
    for order in orders:
        if (order.battle, order.force) in bound:
            continue
        if (order.battle, order.force) not in able:
            raise StradaError(
                f"Force {order.force} of battle {order.battle} takes no order from this "
                f"{echelon.name.lower()} now."
            )
        if not ground.contains(order.hex):
            raise StradaError(f"{list(order.hex)} is off the map.")
        where = order.battle, order.force, _code(Posture, order.posture), ground.number(order.hex)
        rows.append(
            (*where, battles.setup.shape_number(order.shape), _code(Direction, order.facing))
        )
    return np.array(rows, np.int64).reshape(-1, 6).T


def _code(terms: type[IntEnum], name: str | None) -> int:
    if name is None:
        return NONE
    if name.upper() not in terms.__members__:
        known = ", ".join(terms.__members__).lower()
        raise StradaError(f"'{name[:40]}' is not a {terms.__name__.lower()}. Use {known}.")
    return terms[name.upper()]
