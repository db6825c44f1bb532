"""What a player would do in each row of a step, and random actions among his."""

import numpy as np
from numpy.typing import NDArray

from strada.battle.battles import Battles
from strada.battle.board import distances
from strada.battle.decisions import CANDIDATE_LISTING, Decisions
from strada.battle.replay_orders import SENT, STANDING
from strada.players.player import Player
from strada.players.scripted import BuiltIn
from strada.players.seats import seated_at
from strada.rules.codes import NEVER, NONE, POSTURES
from strada.rules.terms import Echelon


def expert_actions(
    expert: Player, battles: Battles, listing: str, asked: Decisions
) -> NDArray[np.int64]:
    """An order to a hex that is no candidate is labelled with the nearest candidate."""
    echelon = Echelon(asked.echelon)
    expert = seated_at(expert, echelon)
    if not len(asked):
        return np.empty(0, np.int64)
    is_general = battles.setup.scenario.rules["script"]["general"]
    same_slots = listing == CANDIDATE_LISTING or not is_general
    if isinstance(expert, BuiltIn) and same_slots and expert.doctrine.settings["terrain"].all():
        return battles.advice(asked, expert.doctrine)
    ordered = battles.copy()
    expert.command(ordered, echelon, asked.side)
    battles.memories = ordered.memories  # a recurrent expert follows the game
    forces = ordered.state.forces[asked.battle, asked.force]
    posture, place, shape, _ = (
        np.where(forces["courier_due"] == NEVER, forces[standing], forces[sent])[:, None]
        for standing, sent in zip(STANDING, SENT, strict=True)
    )
    away = distances(battles.setup.board.hexes, asked.places, place)
    mismatch = np.where(asked.places == NONE, np.inf, 2 * away + (asked.shapes != shape))
    return np.asarray(mismatch.argmin(axis=1) * POSTURES + posture[:, 0], np.int64)


def with_random_actions(
    actions: NDArray[np.int64],
    mask: NDArray[np.bool_],
    rate: float | NDArray[np.float64],
    rng: np.random.Generator,
) -> NDArray[np.int64]:
    actions, replaced = np.array(actions), rng.random(len(actions)) < rate
    legal = mask[replaced]
    actions[replaced] = (legal * (1 + rng.random(legal.shape))).argmax(axis=1)
    return actions
