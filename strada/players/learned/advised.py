"""Commanders who hear the script's advice first, and learn where to depart from it."""

from dataclasses import dataclass, replace
from typing import ClassVar

import numpy as np
import torch
from torch import Tensor, nn

from strada.battle.battles import Battles
from strada.battle.decisions import CANDIDATES, Decisions
from strada.command.reasons import REASONS
from strada.observation.feature_layout import POSTURE_NAMES
from strada.players.learned.encoding import Encoding
from strada.players.learned.settings import WIDEST, check_whole
from strada.players.scripted import SCRIPTED
from strada.rules.codes import POSTURES
from strada.rules.terms import Echelon

ADVISED, ADVISED_SCORER = "advised", "advised_scorer"
ADVISED_REASONS = tuple(f"advised_reason_{number}" for number in range(len(REASONS)))
ADVICE = (
    *(f"advised_candidate_{slot}" for slot in range(CANDIDATES)),
    *(f"advised_{posture}" for posture in POSTURE_NAMES),
    *ADVISED_REASONS,
)
_AIMS = [[1, 1, 0, 0, 0], [0, 0, 1, 0, 0], [0, 0, 0, 1, 1]]  # the postures to attack, wait, defend
_LOGITS = 3.5  # for a liking of 1, so that a sampled order keeps to the advice two times in three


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


class AdvisedScorer(nn.Module):
    """An order's score is the sum of three parts. Untrained, it plays as the script.

    They are a fixed trust in the advice, ``habits`` that are linear in the features, and a
    candidate scorer, which only gradients train.
    """

    def __init__(self, context_size: int, candidate_size: int, width: int = 32) -> None:
        super().__init__()
        check_whole(width=(width, WIDEST))
        self.habits = nn.ParameterDict(
            {
                "situation": torch.zeros(context_size, POSTURES + 1),
                "place": torch.zeros(candidate_size, len(_AIMS)),
            }
        )
        self.traits = nn.Linear(candidate_size, width)
        self.situation = nn.Linear(context_size + 2 * width, 3 * width)
        self.judgement = nn.Linear(3 * width, 3 * width)
        self.wants = nn.Linear(3 * width, (width + 2) * POSTURES)
        nn.init.zeros_(self.wants.weight)
        nn.init.zeros_(self.wants.bias)

    def forward(self, context: Tensor, candidates: Tensor, present: Tensor) -> Tensor:
        scores = habit_scores(
            context, candidates, self.habits["situation"], self.habits["place"], 1
        )
        if not (torch.is_grad_enabled() or self.wants.bias.any()):
            return scores  # the rest would take most of the time, and add nothing yet
        place = context[:, :CANDIDATES]
        traits = self.traits(candidates.flatten(0, 1)).relu_().unflatten(0, present.shape)
        shares = torch.stack([present / present.sum(dim=1, keepdim=True), place], dim=1)
        summary = torch.bmm(shares, traits).flatten(1)
        situation = self.situation(torch.cat([context, summary], dim=1)).relu_()
        wants = self.wants(self.judgement(situation).relu_()).unflatten(1, (-1, POSTURES))
        of_posture, of_advised_place = wants[:, :1], wants[:, 1:2]
        scores = torch.baddbmm(scores + of_posture, traits, wants[:, 2:])
        return torch.addcmul(scores, place[:, :, None], of_advised_place)


def habit_scores(
    context: Tensor, candidates: Tensor, of_situation: Tensor, of_place: Tensor, trust: float = 0
) -> Tensor:
    """The weights are either the same for all rows, or have a first axis with each row's own.

    The situation gives a liking for each posture and for the advised place. A place is liked for
    how it differs from the advised one, with other weights to attack, to wait and to defend.
    """
    advised = context[:, None, :CANDIDATES]
    likings = context[:, None] @ of_situation
    postures = likings[..., :POSTURES] + trust * context[:, None, CANDIDATES:][..., :POSTURES]
    places = candidates @ of_place
    places = torch.addcmul(places - advised @ places, advised.mT, likings[..., POSTURES:] + trust)
    return (places @ places.new_tensor(_AIMS)).add_(postures).mul_(_LOGITS)
