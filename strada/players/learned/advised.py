"""The encoding for commanders who hear the script's advice, and learn where to depart from it."""

from dataclasses import dataclass, replace
from typing import ClassVar

import numpy as np

from strada.battle.battles import Battles
from strada.battle.decisions import CANDIDATES, Decisions
from strada.command.reasons import REASONS
from strada.observation.feature_layout import POSTURE_NAMES
from strada.players.learned.encoding import Encoding
from strada.players.scripted import SCRIPTED
from strada.rules.codes import POSTURES
from strada.rules.terms import Echelon

ADVISED = "advised"
ADVISED_REASONS = tuple(f"advised_reason_{number}" for number in range(len(REASONS)))
ADVICE = (
    *(f"advised_candidate_{slot}" for slot in range(CANDIDATES)),
    *(f"advised_{posture}" for posture in POSTURE_NAMES),
    *ADVISED_REASONS,
)


@dataclass(frozen=True)
class Advised(Encoding):
    """The engine's features, with the script's order and its reason at the head of the context."""

    listing: ClassVar[str] = "advised-1"

    def context(self, echelon: Echelon) -> tuple[str, ...]:
        return (*ADVICE, *super().context(echelon))

    def ask(
        self, battles: Battles, echelon: Echelon, side: int, every_turn: bool = False
    ) -> Decisions:
        asked = super().ask(battles, echelon, side, every_turn)
        context = np.zeros((len(asked), len(ADVICE) + asked.context.shape[1]), np.float32)
        if len(asked):
            actions, reasons = battles.reasoned_advice(asked, SCRIPTED.doctrine)
            slots, postures = np.divmod(actions, POSTURES)
            for column in (slots, CANDIDATES + postures, CANDIDATES + POSTURES + reasons):
                context[np.arange(len(asked)), column] = 1
            context[:, len(ADVICE) :] = asked.context
        return replace(asked, context=context)
