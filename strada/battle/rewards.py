"""What each recipient earned in a turn, and the true state that a critic may read."""

import numpy as np
from numpy.typing import NDArray

from strada.battle.board import distances
from strada.battle.setup import Setup
from strada.rules.codes import ARTILLERY, ATTACK, PRESENT, ROUTED, WAIT
from strada.rules.records import State
from strada.rules.terms import ATTACKER

REWARDS = ("score", "objectives", "order", "exchange")

_TURNS_MARCH = 5  # hexes
_AT_THE_PLACE = 2  # hexes
_CLOSE, _WIDE = 2, 6  # hexes from an objective


def turn_rewards(setup: Setup, before: State, after: State) -> NDArray[np.float32]:
    """By battle, force and ``REWARDS``. Each sums to about 1 over a battle that goes very well."""
    roster, points = setup.board.roster, setup.board.frames["points"][0]
    forces = after.forces
    rewards = np.zeros((*forces.shape, len(REWARDS)), np.float32)
    gained = (after.tallies["score"] - before.tallies["score"]) / points
    rewards[..., 0] = gained[:, None] * np.where(roster["side"] == ATTACKER, 1, -1)
    rewards[..., 1] = forces["captured"] / points
    rewards[..., 2] = _progress(setup, before, after)
    rewards[..., 3] = (forces["dealt"] - forces["taken"]) / worth_in_points(setup)
    rewards[before.tallies["over"]] = 0
    return rewards


def worth_in_points(setup: Setup) -> NDArray[np.float64]:
    roster = setup.board.roster
    worth = np.zeros(len(roster))
    worth[setup.units] = (roster["men"] * setup.board.types["points"][roster["type"]])[setup.units]
    for level in range(roster["level"].max(), 0, -1):
        members = roster["level"] == level
        np.add.at(worth, roster["parent"][members], worth[members])
    return np.maximum(worth, 1e-6)


def _progress(setup: Setup, before: State, after: State) -> NDArray[np.float64]:
    """In the superior's order; a corps, whose superior has none, is judged on its own.

    An attack gains by closing and by standing on the place, a defence by being near a place
    that the enemy is not on, and a wait by recovering.
    """
    roster, hexes, turns = setup.board.roster, setup.board.hexes, setup.scenario.turns
    old, new = before.forces, after.forces
    giver = np.where(roster["level"] <= 1, np.arange(len(roster)), roster["parent"])
    posture, place = old["posture"][:, giver], old["place"][:, giver]
    away = distances(hexes, new["hex"], place)
    closed = (distances(hexes, old["hex"], place) - away) / _TURNS_MARCH

    occupier = np.full((len(new), len(hexes)), -1, np.int8)
    battle, unit = np.nonzero((new["status"] == PRESENT) & (roster["first"] == roster["end"]))
    occupier[battle, new["hex"][battle, unit]] = roster["side"][unit]
    on_place = np.take_along_axis(occupier, place, axis=1)
    near = away <= _AT_THE_PLACE
    taken, lost = on_place == roster["side"], on_place == 1 - roster["side"]

    rules = setup.scenario.rules["fatigue"]
    rested = (old["fatigue"] - new["fatigue"]) / max(rules["waiting_rest"], 1)
    recovered = (rested + old["disorder"] - new["disorder"]).clip(-1, 1)
    progress = np.where(
        posture <= ATTACK,
        closed + (near & taken),
        np.where(posture == WAIT, recovered, closed + (near & ~lost) - lost),
    )
    return np.asarray(progress * ((old["status"] == PRESENT) & (new["status"] == PRESENT)) / turns)


def critic_view(setup: Setup, state: State, side: int) -> NDArray[np.float32]:
    """The columns are ``CRITIC_FEATURES``."""
    board, tallies = setup.board, state.tallies
    own, enemy = state.forces[:, side], state.forces[:, 1 - side]
    units, roster = state.forces[:, setup.units], board.roster[setup.units]
    sign = np.where(roster["side"] == side, 1, -1).astype(np.float32)
    power = np.ascontiguousarray(units["power"])
    share = board.objectives["points"] / board.frames["points"][0]
    away = distances(board.hexes, units["hex"][..., None], board.objectives["hex"])

    def balance(within: int) -> NDArray[np.float64]:
        near = (away <= within) * power[..., None]
        return np.asarray((sign @ near / (near.sum(axis=1) + 1)) @ share)

    can_hold = (units["status"] == PRESENT) & (units["cohesion"] != ROUTED)
    holding = (can_hold & (roster["arm"] != ARTILLERY))[..., None] & (away == 0)
    claimant = state.flags["claimant"]
    score = tallies["score"] / board.frames["points"][0]
    most_fatigue = setup.scenario.rules["fatigue"]["most"]
    columns = [
        1 - tallies["turn"] / setup.scenario.turns,
        np.full(len(tallies), side == ATTACKER),
        (score if side == ATTACKER else 1 - score).clip(-2, 2),
        (state.flags["holder"] == side) @ share,
        2 * (own["power"] - enemy["power"]) / (own["power"] + enemy["power"]),
        own["men"] / board.roster["men"][side],
        enemy["men"] / board.roster["men"][1 - side],
        2 * own["fatigue"] / most_fatigue,
        2 * enemy["fatigue"] / most_fatigue,
        own["disorder"],
        enemy["disorder"],
        (units["range"] <= _CLOSE).mean(axis=1),
        balance(_CLOSE),
        balance(_WIDE),
        np.sign(sign @ holding) @ share,
        ((claimant == side).astype(int) - (claimant == 1 - side)) @ share,
    ]
    return np.column_stack(columns).astype(np.float32)
