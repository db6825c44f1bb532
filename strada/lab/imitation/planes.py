"""The map as one side knows it: a number for every hex in each of several planes."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from strada.battle.battles import Battles
from strada.battle.setup import Setup
from strada.hexmap.costs import BARRED, Gait
from strada.rules.codes import ATTACK, PRESENT, STEADY, UNIT, WAIT
from strada.rules.terms import Arm

# A stored imitator names its planes. Other planes need another name.
PLANES = "planes-1"
GROUND_PLANES, TROOP_PLANES = 9, 14

_BATTALION = 600


@dataclass(frozen=True, eq=False)
class GroundPlanes:
    """What never changes, by hex."""

    planes: NDArray[np.float32]
    neighbours: NDArray[np.int64]  # the hex itself at the map's edge
    axes: NDArray[np.float32]  # cube coordinates


def ground_planes(setup: Setup) -> GroundPlanes:
    hexes = setup.board.hexes
    costs, level = hexes["cost"][:, Gait.COLUMN], hexes["level"]
    pace = np.where(costs == BARRED, 0, 2 / np.maximum(costs, 1))
    planes = [
        2 * hexes["cover"],
        hexes["hexside_cover"].mean(axis=1) / 25,
        hexes["open"],
        (costs == BARRED).mean(axis=1),
        pace.mean(axis=1),
        pace.max(axis=1),
        np.tanh(level - level[hexes["next"]].mean(axis=1)),
        hexes["outlook"],
        hexes["merit"],
    ]
    axes = [hexes["column"], hexes["slant"], hexes["column"] + hexes["slant"]]
    return GroundPlanes(
        np.column_stack(planes).astype(np.float32),
        hexes["next"].astype(np.int64),
        np.column_stack(axes).astype(np.float32),
    )


def troop_marks(
    battles: Battles, chosen: NDArray[np.int64], echelon: int, side: int
) -> tuple[NDArray[np.int64], NDArray[np.float32]]:
    """The few hexes that are not empty, counted on through the battles, and what to add there."""
    board, state = battles.setup.board, battles.state
    roster, forces = board.roster, np.take(state.forces, chosen, axis=0)
    own, units = roster["side"] == side, roster["level"] == UNIT
    present, age = forces["status"] == PRESENT, battles.turn - forces["seen_on"]
    fading = np.maximum(1 - age / max(battles.setup.scenario.rules["fog"]["memory"], 1), 0)

    friends = (own & units & present) * forces["power"] / _BATTALION
    known = (~own & units) * fading * forces["seen_power"] / _BATTALION
    enemies = known * (age == 0)
    peers = (own & (roster["level"] == echelon + 1) & present) * np.log1p(
        forces["power"] / _BATTALION
    )
    shaken = forces["cohesion"] != STEADY
    worth = 3 * battles.stakes
    held = state.flags["holder"][chosen] == side
    layers: list[tuple[NDArray[Any], list[NDArray[Any]]]] = [
        (
            forces["hex"],
            [
                *(friends * (roster["arm"] == arm) for arm in Arm),
                friends * shaken,
                friends * forces["fatigue"] / 450,
            ],
        ),
        (
            forces["seen_hex"],
            [*(enemies * (roster["arm"] == arm) for arm in Arm), enemies * shaken, known - enemies],
        ),
        (
            forces["place"],
            [peers * (forces["posture"] <= ATTACK), peers * (forces["posture"] >= WAIT)],
        ),
        (np.broadcast_to(board.objectives["hex"], held.shape), [worth * held, worth * ~held]),
    ]
    hexes, marks, first = [], [], 0
    for at, planes in layers:
        values = np.stack(planes, axis=-1).astype(np.float32)
        battle, piece = np.nonzero(values.any(axis=-1))
        hexes.append(battle * len(board.hexes) + at[battle, piece])
        marks.append(np.zeros((len(battle), TROOP_PLANES), np.float32))
        marks[-1][:, first : first + len(planes)] = values[battle, piece]
        first += len(planes)
    return np.concatenate(hexes), np.concatenate(marks)
