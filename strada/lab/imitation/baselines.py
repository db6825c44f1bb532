"""Guessing orders without looking at the battle. Each gives three actions a row, best first."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from strada.battle.decisions import ACTIONS, CANDIDATES
from strada.command.places import PLACE
from strada.lab.imitation.demonstrations import changed
from strada.lab.imitation.fitting import GUESSES
from strada.rules.codes import NONE, POSTURES

Labels = NDArray[Any]


def trivial_guesses(seen: Labels, asked: Labels, changing: bool) -> dict[str, NDArray[np.int64]]:
    """When ``changing``, they are told that the order changes, which the network is not."""
    seen = seen[changed(seen)] if changing else seen
    given = _aliases(seen) == seen["action"][:, None]
    every = np.arange(ACTIONS)

    def commonest(key: str) -> NDArray[Any]:
        counts = np.stack([given[seen[key] == posture].sum(axis=0) for posture in range(POSTURES)])
        return np.asarray(counts[asked[key]])

    likings = {
        "a random order": np.random.default_rng(0).random((len(asked), ACTIONS)),
        "the standing order": every == asked["standing"][:, None],
        "the superior's order": every == PLACE * POSTURES + asked["superior"][:, None],
        "the commonest order": np.tile(given.sum(axis=0), (len(asked), 1)),
        "the commonest after that posture": commonest("standing"),
        "the commonest under that superior's posture": commonest("superior"),
    }
    return {name: _favourites(liking, asked, changing) for name, liking in likings.items()}


def _aliases(labels: Labels) -> NDArray[np.int64]:
    """By row and action: the first action that makes the same order, or -1."""
    first = labels["first"].astype(np.int64).repeat(POSTURES, axis=1)
    return np.where(first == NONE, NONE, first * POSTURES + np.tile(range(POSTURES), CANDIDATES))


def _favourites(liking: NDArray[Any], asked: Labels, changing: bool) -> NDArray[np.int64]:
    aliases, rows, found = _aliases(asked), np.arange(len(asked)), []
    spent = (aliases == NONE) | (changing & (aliases == asked["standing"][:, None]))
    for _ in range(GUESSES):
        found.append(aliases[rows, np.where(spent, -1, liking).argmax(axis=1)])
        spent |= aliases == found[-1][:, None]
    return np.column_stack(found)
