"""The five results of a battle. They are the attacker's, and stored as their number here."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from strada.rules.terms import ATTACKER

RESULTS = ("major_defeat", "minor_defeat", "draw", "minor_victory", "major_victory")
DRAW = RESULTS.index("draw")


def result_in_words(result: int) -> str:
    return RESULTS[result].replace("_", " ")


def is_victory(results: ArrayLike, side: int) -> NDArray[np.bool_]:
    return np.asarray(np.greater(results, DRAW) if side == ATTACKER else np.less(results, DRAW))
