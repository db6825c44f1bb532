"""What a learner is shown: the features of its decisions, and its critic's unfogged summary."""

import numpy as np
from numpy.typing import NDArray

from strada.battle.battles import Battles
from strada.battle.board import distances
from strada.battle.decisions import CANDIDATES
from strada.players.learned.encoding import Encoding
from strada.rules.codes import PRESENT, ROUTED
from strada.rules.terms import ATTACKER, Echelon

PRIVILEGED_FEATURES = (
    *("time_left", "attacker", "score", "objectives_held", "power_balance"),
    *("own_strength", "enemy_strength", "own_fatigue", "enemy_fatigue"),
    *("own_disorder", "enemy_disorder", "contact"),
    *("objective_balance_close", "objective_balance_wide", "objectives_occupied", "claims"),
)

_CLOSE, _WIDE = 2, 6  # hexes from an objective


def feature_names(encoding: Encoding, echelon: Echelon) -> list[str]:
    of_a_place = encoding.candidates(echelon)
    places = [f"candidate_{slot}.{name}" for slot in range(CANDIDATES) for name in of_a_place]
    return [*encoding.context(echelon), *places]


def privileged_observation(battles: Battles, side: int) -> NDArray[np.float32]:
    """By battle, with no fog, for a critic. The columns are ``PRIVILEGED_FEATURES``."""
    setup, state = battles.setup, battles.state
    board, tallies = setup.board, state.tallies
    own, enemy = state.forces[:, side], state.forces[:, 1 - side]
    units, roster = state.forces[:, setup.units], board.roster[setup.units]
    sign = np.where(roster["side"] == side, 1, -1).astype(np.float32)
    power = np.ascontiguousarray(units["power"])
    share = battles.stakes
    away = distances(board.hexes, units["hex"][..., None], board.objectives["hex"])

    def balance(within: int) -> NDArray[np.float64]:
        near = (away <= within) * power[..., None]
        return np.asarray((sign @ near / (near.sum(axis=1) + 1)) @ share)

    can_hold = (units["status"] == PRESENT) & (units["cohesion"] != ROUTED)
    holding = (can_hold & roster["holds_ground"])[..., None] & (away == 0)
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
