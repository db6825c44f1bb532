"""Refusing an order that the engine could not carry out."""

import numpy as np
from numpy.typing import NDArray

from strada.battle.setup import Setup
from strada.errors import StradaError
from strada.rules.codes import NONE, POSTURES
from strada.rules.terms import SIDE_NAMES


def check_orders(setup: Setup, battles: int, side: int, orders: NDArray[np.int64]) -> None:
    """Each row is a battle, a force, a posture, a place, a shape and a facing."""
    roster = setup.board.roster
    names = ("battle", "force", "posture", "hex", "shape", "facing")
    least = np.array([0, len(SIDE_NAMES), 0, 0, NONE, NONE])
    ends = np.array([battles, len(roster), POSTURES, len(setup.board.hexes), len(setup.shapes), 6])
    for row, column in np.argwhere((orders < least) | (orders >= ends))[:1]:
        span = f"{least[column]} to {ends[column] - 1}"
        raise StradaError(f"An order names {names[column]} {orders[row, column]}: use {span}.")

    force, shape = orders[:, 1], orders[:, 4]
    for number in force[roster["side"][force] != side][:1]:
        raise StradaError(f"The {SIDE_NAMES[side]} does not command {setup.forces[number].name}.")
    for row in np.flatnonzero((shape != NONE) & ~setup.can_form[force, shape])[:1]:
        name = setup.shapes[shape[row]]
        raise StradaError(f"{setup.forces[force[row]].name} cannot take the shape '{name}'.")
