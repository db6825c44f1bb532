"""The two scorers' forward passes in NumPy, so that they play without torch.

``network.py`` has the modules that train them. Each row is a product of its own: that is too small
for BLAS to start threads, and rounds alike in any batch.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from strada.battle.decisions import CANDIDATES
from strada.players.learned.settings import WIDEST, check_whole
from strada.players.stored import Weights
from strada.rules.codes import POSTURES

Floats = NDArray[np.float32]
Mask = NDArray[np.bool_]
Shapes = dict[str, tuple[int, ...]]

CANDIDATE_SCORER, ADVISED_SCORER = "candidate_scorer", "advised_scorer"
# The postures to attack, to wait and to defend.
AIMS = np.array([[1, 1, 0, 0, 0], [0, 0, 1, 0, 0], [0, 0, 0, 1, 1]], np.float32)
LOGITS_PER_LIKING = 3.5  # so that a sampled order keeps to the advice two times in three


def candidate_scores(own: Weights, context: Floats, candidates: Floats, present: Mask) -> Floats:
    traits = _hidden(own, "traits", candidates)
    situation = np.concatenate([context[:, None], _shares(present) @ traits], axis=2)
    judgement = _hidden(own, "judgement", _hidden(own, "situation", situation))
    wants = _linear(own, "wants", judgement).reshape(len(context), -1, POSTURES)
    return traits @ wants + _linear(own, "posture", judgement)


def advised_scores(own: Weights, context: Floats, candidates: Floats, present: Mask) -> Floats:
    scores = habit_scores(context, candidates, own["habits.situation"], own["habits.place"], 1)
    if not own["wants.bias"].any():
        return scores  # the rest would take most of the time, and add nothing yet
    place, traits = context[:, None, :CANDIDATES], _hidden(own, "traits", candidates)
    situation = np.concatenate([context[:, None], _shares(present) @ traits, place @ traits], 2)
    judgement = _hidden(own, "judgement", _hidden(own, "situation", situation))
    wants = _linear(own, "wants", judgement).reshape(len(context), -1, POSTURES)
    scores += traits @ wants[:, 2:] + wants[:, :1] + place.mT * wants[:, 1:2]
    return scores


def habit_scores(
    context: Floats, candidates: Floats, of_situation: Floats, of_place: Floats, trust: float = 0
) -> Floats:
    """The weights are either the same for all rows, or have a first axis with each row's own.

    The situation gives a liking for each posture and for the advised place. A place is liked for
    how it differs from the advised one, with other weights to attack, to wait and to defend.
    """
    advised, likings = context[:, None, :CANDIDATES], context[:, None] @ of_situation
    postures = likings[..., :POSTURES] + trust * context[:, None, CANDIDATES:][..., :POSTURES]
    places = candidates @ of_place
    # One product adds up the parts, since NumPy is slow to broadcast over such short axes.
    parts = np.ones((len(context), CANDIDATES, len(AIMS) + 2), np.float32)
    parts[..., :-2], parts[..., -2] = places, advised[:, 0]
    weights = np.empty((len(context), len(AIMS) + 2, POSTURES), np.float32)
    weights[:, :-2], weights[:, -2] = AIMS, likings[..., POSTURES] + trust
    weights[:, -1:] = postures - advised @ places @ AIMS
    return parts @ (weights * LOGITS_PER_LIKING)


def _linear(own: Weights, layer: str, values: Floats) -> Floats:
    result: Floats = values @ np.ascontiguousarray(own[f"{layer}.weight"].T)
    result += own[f"{layer}.bias"]
    return result


def _hidden(own: Weights, layer: str, values: Floats) -> Floats:
    result = _linear(own, layer, values)
    np.maximum(result, 0, out=result)
    return result


def _shares(present: Mask) -> Floats:
    return np.asarray(present / present.sum(axis=1, keepdims=True), np.float32)[:, None]


def _layers(width: int, candidates: int, seen: int, **outputs: int) -> Shapes:
    check_whole(width=(width, WIDEST))
    sizes = {"traits": (width, candidates), "situation": (3 * width, seen)}
    sizes |= {
        name: (size, 3 * width) for name, size in (outputs | {"judgement": 3 * width}).items()
    }
    return {f"{name}.weight": size for name, size in sizes.items()} | {
        f"{name}.bias": size[:1] for name, size in sizes.items()
    }


def _candidate_shapes(context: int, candidates: int, width: int = 32) -> Shapes:
    return _layers(width, candidates, context + width, wants=width * POSTURES, posture=POSTURES)


def _advised_shapes(context: int, candidates: int, width: int = 32) -> Shapes:
    habits = {"habits.situation": (context, POSTURES + 1), "habits.place": (candidates, len(AIMS))}
    return _layers(width, candidates, context + 2 * width, wants=(width + 2) * POSTURES) | habits


@dataclass(frozen=True)
class Scorer:
    scores: Callable[[Weights, Floats, Floats, Mask], Floats]
    shapes: Callable[..., Shapes]  # of the weights, given what the module is built with


SCORERS = {
    CANDIDATE_SCORER: Scorer(candidate_scores, _candidate_shapes),
    ADVISED_SCORER: Scorer(advised_scores, _advised_shapes),
}
