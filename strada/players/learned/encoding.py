"""What a network is shown, and which orders it chooses among."""

from dataclasses import dataclass
from typing import ClassVar

import numpy as np
from numpy.typing import NDArray

from strada.battle.battles import Battles
from strada.battle.decisions import (
    ACTIONS,
    CANDIDATE_LISTING,
    FIRST_LISTING,
    Decisions,
    candidate_features,
    context_features,
)
from strada.rules.terms import Echelon


@dataclass(frozen=True)
class Encoding:
    """The engine's own. A manifest stores an encoding's ``listing`` and its fields."""

    listing: ClassVar[str] = CANDIDATE_LISTING
    candidate_listing: ClassVar[str] = CANDIDATE_LISTING

    def context(self, echelon: Echelon) -> tuple[str, ...]:
        return context_features(echelon)

    def candidates(self, echelon: Echelon) -> tuple[str, ...]:
        return candidate_features(echelon)

    def orders(self, echelon: Echelon) -> NDArray[np.int64]:
        """The engine's action for each of the network's outputs."""
        return np.arange(ACTIONS)

    def ask(
        self, battles: Battles, echelon: Echelon, side: int, every_turn: bool = False
    ) -> Decisions:
        """With this encoding's features. The mask stays the engine's."""
        return battles.decisions(echelon, side, every_turn, self.candidate_listing)


class FirstEncoding(Encoding):
    """That of commanders who were trained to choose among key locations."""

    listing = candidate_listing = FIRST_LISTING
