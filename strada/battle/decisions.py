"""The choices before one echelon of one side, across a batch."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from strada.command.places import CANDIDATES
from strada.observation.feature_layout import candidate_features, context_features
from strada.rules.codes import POSTURES

__all__ = [
    "ACTIONS",
    "CANDIDATES",
    "CANDIDATE_LISTING",
    "FIRST_LISTING",
    "Decisions",
    "candidate_features",
    "context_features",
]

ACTIONS = CANDIDATES * POSTURES

# Stored commanders name the way their candidates were listed. Another way needs another name.
# The first offers key locations under any rules. The second offers a general's posts under rules
# whose script is one, and is otherwise the same.
FIRST_LISTING, CANDIDATE_LISTING = "slots-1", "slots-2"


@dataclass(frozen=True, eq=False)
class Decisions:
    """One row for each recipient who is asked. An action is ``candidate * 5 + posture``."""

    echelon: int
    side: int
    battle: NDArray[np.int64]
    force: NDArray[np.int64]
    context: NDArray[np.float32]  # [row, feature]
    candidates: NDArray[np.float32]  # [row, candidate, feature]
    places: NDArray[np.int32]  # [row, candidate]: a hex number, or -1 where there is none
    shapes: NDArray[np.int8]  # [row, candidate]: the shape that goes with it, or -1 for drill's
    mask: NDArray[np.bool_]  # [row, action]

    def __len__(self) -> int:
        return len(self.battle)
