"""The five results of a battle. They are the attacker's, and stored as their number here."""

import math

import numpy as np
from numpy.typing import ArrayLike, NDArray

from strada.rules.terms import ATTACKER, DEFENDER

RESULTS = ("major_defeat", "minor_defeat", "draw", "minor_victory", "major_victory")
DRAW = RESULTS.index("draw")


def result_in_words(result: int) -> str:
    return RESULTS[result].replace("_", " ")


def score_in_words(score: float) -> str:
    """Rounded down, so that it never shows a victory level that it has not reached."""
    return f"{math.floor(score):+,}"


def results_of(levels: ArrayLike, scores: ArrayLike, broke: NDArray[np.bool_]) -> NDArray[np.int64]:
    """``broke`` ends in the side: an army that has quit the field has lost, whatever the score."""
    by_score = np.searchsorted(np.asarray(levels), np.asarray(scores), side="right")
    least = np.where(broke[..., DEFENDER], DRAW + 1, 0)
    return np.asarray(by_score.clip(least, np.where(broke[..., ATTACKER], DRAW - 1, DRAW + 2)))


def is_victory(results: ArrayLike, side: int) -> NDArray[np.bool_]:
    return np.asarray(np.greater(results, DRAW) if side == ATTACKER else np.less(results, DRAW))
