"""Giving orders to only some of those who are asked."""

import numpy as np
from numpy.typing import NDArray

from strada.battle.decisions import Decisions


def rows_of(asked: Decisions, rows: NDArray[np.bool_]) -> Decisions:
    echelon, side, *columns = vars(asked).values()
    return Decisions(echelon, side, *(column[rows] for column in columns))
