"""The choices before one echelon of one side or of both, across a batch."""

from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from strada.command.places import CANDIDATES
from strada.observation.feature_layout import (
    CANDIDATE,
    CONTEXT,
    candidate_features,
    context_features,
)
from strada.rules.codes import POSTURES
from strada.rules.records import Records
from strada.rules.terms import ATTACKER, DEFENDER

__all__ = [
    "ACTIONS",
    "BOTH",
    "CANDIDATES",
    "CANDIDATE_LISTING",
    "FIRST_LISTING",
    "Decisions",
    "candidate_features",
    "context_features",
]

ACTIONS = CANDIDATES * POSTURES
BOTH = 2  # in place of a side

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

    @classmethod
    def blank(
        cls, echelon: int, side: int, battle: NDArray[np.int64], force: NDArray[np.int64]
    ) -> "Decisions":
        """With room for all that a kernel writes."""
        slots, number = (len(battle), CANDIDATES), np.dtype(np.float32)
        context = np.empty((len(battle), CONTEXT.itemsize // number.itemsize), number)
        candidates = np.empty((*slots, CANDIDATE.itemsize // number.itemsize), number)
        places, shapes = np.empty(slots, np.int32), np.empty(slots, np.int8)
        mask = np.empty((len(battle), ACTIONS), np.bool_)
        return cls(echelon, side, battle, force, context, candidates, places, shapes, mask)

    def __len__(self) -> int:
        return len(self.battle)

    def select(self, rows: NDArray[np.bool_] | slice) -> "Decisions":
        echelon, side, *columns = vars(self).values()
        return Decisions(echelon, side, *(column[rows] for column in columns))

    def by_side(self, roster: Records) -> list["Decisions"]:
        if self.side != BOTH:
            return [self]
        first = int(np.searchsorted(roster["side"][self.force], DEFENDER))
        parts = {ATTACKER: slice(first), DEFENDER: slice(first, None)}
        return [replace(self.select(rows), side=side) for side, rows in parts.items()]
