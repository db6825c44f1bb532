"""The sets of army orders that a search compares."""

import numpy as np
from numpy.typing import NDArray

from strada.battle.battles import Battles
from strada.battle.decisions import Decisions, candidate_features, context_features
from strada.players.scripted import SCRIPTED
from strada.rules.terms import Echelon, Posture

_WORTH = candidate_features(Echelon.ARMY).index("worth")
_STANDING = [context_features(Echelon.ARMY).index(f"standing_{p.name.lower()}") for p in Posture]
_ATTEMPTS = 20


def army_options(
    battles: Battles, asked: Decisions, count: int, seeds: NDArray[np.int64]
) -> NDArray[np.int64]:
    """Actions as ``[row, option]``, with a seed for each battle that has rows.

    The standing orders come first and the script's choice next. The rest vary those two.
    """
    advice = battles.advice(asked, SCRIPTED.doctrine)
    standing = asked.context[:, _STANDING].argmax(axis=1) if battles.turn else advice
    options = []
    for battle, seed in zip(np.unique(asked.battle), seeds, strict=True):
        rows, rng = asked.battle == battle, np.random.default_rng(seed)
        places, worth = asked.places[rows], asked.candidates[rows, :, _WORTH]
        found = {_meaning(each, places): each for each in (standing[rows], advice[rows])}
        bases = list(found.values())
        for _ in range(_ATTEMPTS * count):
            if len(found) == count:
                break
            varied = _varied(bases[rng.integers(len(bases))], places, worth, rng)
            found.setdefault(_meaning(varied, places), varied)
        options.append(np.resize(list(found.values()), (count, len(places))).T)
    return np.concatenate(options)


def _meaning(actions: NDArray[np.int64], places: NDArray[np.int32]) -> tuple[int, ...]:
    """Two candidates can be the same hex."""
    slots, postures = np.divmod(actions, len(Posture))
    return (*places[np.arange(len(slots)), slots].tolist(), *postures.tolist())


def _varied(
    actions: NDArray[np.int64],
    places: NDArray[np.int32],
    worth: NDArray[np.float32],
    rng: np.random.Generator,
) -> NDArray[np.int64]:
    """A new posture, a new place or both, for one corps or for all. Objectives are favoured."""
    slots, postures = np.divmod(actions, len(Posture))
    corps = np.full(len(slots), rng.random() < 0.35)
    corps[rng.integers(len(slots))] = True
    change = rng.integers(3)
    if change != 0:
        postures[corps] = rng.choice(len(Posture), p=(0.3, 0.2, 0.05, 0.2, 0.25))
    if change != 1:
        appeal = (places[corps] >= 0).all(axis=0) * (0.03 + worth[corps].min(axis=0).astype(float))
        appeal[0] = 0
        slots[corps] = rng.choice(len(appeal), p=appeal / appeal.sum())
    return np.asarray(slots * len(Posture) + postures, np.int64)
