"""Rewards for a recipient's own part of the battle.

One battalion's order hardly shows in the score, which the whole army's luck moves. These are far
less noisy, but each can be gamed alone, so recipes mix them.
"""

import numpy as np
from numpy.typing import NDArray

from strada.battle.battles import Battles
from strada.battle.board import distances
from strada.battle.rewards import worth_in_points
from strada.rules.codes import ARTILLERY, PRESENT, ROUTED, UNIT

Floats = NDArray[np.float32]

_SECTOR = np.array([999, 999, 12, 8, 5])  # by level: hexes at which an objective counts a third
_THREAT = 4  # hexes from the enemy


def damage(before: Battles, after: Battles, side: int) -> Floats:
    """The losses that his men dealt. Paid for the exchange alone, troops learn to shun a fight."""
    return np.asarray(after.state.forces["dealt"] / worth_in_points(after.setup), np.float32)


def comrades(before: Battles, after: Battles, side: int) -> Floats:
    """His superior's exchange, so that leaving the fire to a neighbour gains him nothing."""
    forces, superior = after.state.forces, after.setup.board.roster["parent"]
    exchange = (forces["dealt"] - forces["taken"]) / worth_in_points(after.setup)
    return np.asarray(exchange[:, superior], np.float32)


def garrison(before: Battles, after: Battles, side: int) -> Floats:
    """Each turn, an objective's share of the points, split among those who stand on it in a fight.

    Holding one costs men now and pays only at the end.
    """
    roster, forces = after.setup.board.roster, after.state.forces
    can_hold = (forces["status"] == PRESENT) & (forces["cohesion"] != ROUTED)
    can_hold &= (roster["level"] == UNIT) & (roster["arm"] != ARTILLERY)
    on_it = can_hold[..., None] & (forces["hex"][..., None] == after.setup.board.objectives["hex"])
    wanted = before.state.flags["holder"] != side
    contested = (forces["range"] <= _THREAT)[..., None] | wanted[:, None]
    each = _shares(after) / on_it.sum(axis=1).clip(1)
    pay = ((on_it & contested) * each[:, None]).sum(axis=2, dtype=np.float32)
    for level in range(UNIT, 0, -1):
        members = roster["level"] == level
        np.add.at(pay.T, roster["parent"][members], pay.T[members])
    return np.asarray(pay)


def sector(before: Battles, after: Battles, side: int) -> Floats:
    """Objectives that changed hands, by how near they lie to the place that his superior was given.

    Measured from where he stands, it would pay him to run from one about to fall.
    """

    def held(battles: Battles) -> NDArray[np.float64]:
        holder = battles.state.flags["holder"]
        return np.asarray(0.5 * (holder == side) - 0.5 * (holder == 1 - side))

    board, gains = after.setup.board, (held(after) - held(before)) * _shares(after)
    pay, changed = np.zeros(after.state.forces.shape, np.float32), gains.any(axis=1)
    places = before.state.forces["place"][changed][:, board.roster["parent"]]
    away = distances(board.hexes, places[..., None], board.objectives["hex"])
    nearness = np.exp(-np.square(away / _SECTOR[board.roster["level"], None]))
    pay[changed] = (nearness * gains[changed, None]).sum(axis=2)
    return pay


def _shares(battles: Battles) -> NDArray[np.float64]:
    points = battles.setup.board.objectives["points"]
    return np.asarray(points / max(points.sum(), 1))
