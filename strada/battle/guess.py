"""Filling in what the fog hides, from what a side has seen."""

import numpy as np

from strada.battle.setup import Setup
from strada.rules.codes import AWAITED, GONE, NONE, UNIT
from strada.rules.records import State

_VISIBLE = (
    "hex",
    "men",
    "status",
    "shape",
    "facing",
    "cohesion",
    "fatigue",
    "ammunition",
    "exited",
)
_REMEMBERED = ("seen_on", "seen_hex", "seen_men", "seen_power")


def forget_the_unseen(setup: Setup, state: State, side: int) -> None:
    """An unseen enemy is put back where he was last seen, or else where the scenario deploys him.

    He is left awaited, for the engine to find him room. All the enemy's orders are dropped.
    """
    roster, fresh = setup.board.roster, setup.before_deployment
    enemy = np.flatnonzero(roster["side"] != side)
    true, guess = state.forces[:, enemy], np.repeat(fresh.forces[:, enemy], len(state.forces), 0)
    is_unit = roster["level"][enemy] == UNIT
    in_sight = true["seen_on"] == state.tallies["turn"][:, None]
    known = is_unit & (in_sight | (true["status"] == GONE))
    remembered = is_unit & ~known & (true["seen_on"] >= 0)

    for name in _REMEMBERED:
        guess[name] = true[name]
    for name in _VISIBLE:
        guess[name][known] = true[name][known]
    for name in ("hex", "men"):
        guess[name][remembered] = true[f"seen_{name}"][remembered]
    guess["status"][~known] = AWAITED
    guess["due"][remembered] = 0
    guess["place"][:, is_unit] = guess["hex"][:, is_unit]
    state.forces[:, enemy] = guess

    theirs = roster["side"][fresh.wagons["formation"][0]] != side
    standing = theirs & (state.wagons["status"] != GONE)
    state.wagons[standing] = np.broadcast_to(fresh.wagons, state.wagons.shape)[standing]
    on_objective = true["hex"][..., None] == setup.board.objectives["hex"]
    watched = (on_objective & (in_sight & is_unit)[..., None]).any(axis=1)
    unwatched = (state.flags["claimant"] == 1 - side) & ~watched
    state.flags["claimant"][unwatched], state.flags["claim"][unwatched] = NONE, 0
    state.flags["taker"][state.flags["holder"] != side] = NONE
    state.tallies["men_fielded"][:, 1 - side] = known @ roster["men"][enemy]
