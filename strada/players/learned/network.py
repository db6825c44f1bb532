"""The networks that score a commander's candidate orders, and the register of others."""

from collections.abc import Callable

import torch
from torch import Tensor, nn

from strada.battle.decisions import CANDIDATES
from strada.errors import StradaError
from strada.players.learned.flat import Cmac, NetworkPerAction, OneNetwork
from strada.players.learned.scorers import ADVISED_SCORER, AIMS, CANDIDATE_SCORER, LOGITS_PER_LIKING
from strada.players.learned.settings import WIDEST, check_whole
from strada.rules.codes import POSTURES
from strada.rules.terms import Posture

# Called with the numbers of context and candidate features, then a recipe's settings by keyword.
Architecture = Callable[..., nn.Module]


class CandidateScorer(nn.Module):
    """Scores every place with the same weights, so neither their order nor the map's matters.

    Each place is described by ``width`` traits. From the context and the mean of those traits
    comes what each posture wants of a place, and a score is how well the two match. So the deep
    part runs once for a decision, and not once for each candidate.
    """

    def __init__(self, context_size: int, candidate_size: int, width: int = 32) -> None:
        super().__init__()
        check_whole(width=(width, WIDEST))
        self.traits = nn.Linear(candidate_size, width)
        self.situation = nn.Linear(context_size + width, 3 * width)
        self.judgement = nn.Linear(3 * width, 3 * width)
        self.wants = nn.Linear(3 * width, width * len(Posture))
        self.posture = nn.Linear(3 * width, len(Posture))

    def forward(self, context: Tensor, candidates: Tensor, present: Tensor) -> Tensor:
        """From (rows, C), (rows, places, F) and (rows, places) to (rows, places, postures)."""
        traits = self.traits(candidates.flatten(0, 1)).relu_().unflatten(0, present.shape)
        shares = present / present.sum(dim=1, keepdim=True)
        typical = torch.bmm(shares[:, None], traits)[:, 0]
        situation = self.situation(torch.cat([context, typical], dim=1)).relu_()
        judgement = self.judgement(situation).relu_()
        wants = self.wants(judgement).unflatten(1, (-1, len(Posture)))
        return torch.baddbmm(self.posture(judgement)[:, None], traits, wants)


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
                "place": torch.zeros(candidate_size, len(AIMS)),
            }
        )
        self.traits = nn.Linear(candidate_size, width)
        self.situation = nn.Linear(context_size + 2 * width, 3 * width)
        self.judgement = nn.Linear(3 * width, 3 * width)
        self.wants = nn.Linear(3 * width, (width + 2) * POSTURES)
        nn.init.zeros_(self.wants.weight)
        nn.init.zeros_(self.wants.bias)

    def forward(self, context: Tensor, candidates: Tensor, present: Tensor) -> Tensor:
        scores, place = self._habit_scores(context, candidates), context[:, :CANDIDATES]
        traits = self.traits(candidates.flatten(0, 1)).relu_().unflatten(0, present.shape)
        shares = torch.stack([present / present.sum(dim=1, keepdim=True), place], dim=1)
        summary = torch.bmm(shares, traits).flatten(1)
        situation = self.situation(torch.cat([context, summary], dim=1)).relu_()
        wants = self.wants(self.judgement(situation).relu_()).unflatten(1, (-1, POSTURES))
        of_posture, of_advised_place = wants[:, :1], wants[:, 1:2]
        scores = torch.baddbmm(scores + of_posture, traits, wants[:, 2:])
        return torch.addcmul(scores, place[:, :, None], of_advised_place)

    def _habit_scores(self, context: Tensor, candidates: Tensor) -> Tensor:
        advised, likings = context[:, None, :CANDIDATES], context @ self.habits["situation"]
        postures = likings[:, :POSTURES] + context[:, CANDIDATES:][:, :POSTURES]
        places = candidates @ self.habits["place"]
        trust = likings[:, None, POSTURES:] + 1
        places = torch.addcmul(places - advised @ places, advised.mT, trust)
        return (places @ places.new_tensor(AIMS)).add_(postures[:, None]).mul_(LOGITS_PER_LIKING)


BUILT_IN: dict[str, Architecture] = {
    CANDIDATE_SCORER: CandidateScorer,
    ADVISED_SCORER: AdvisedScorer,
    "flat": OneNetwork,
    "per_action": NetworkPerAction,
    "cmac": Cmac,
}
ARCHITECTURES = dict(BUILT_IN)


def register_network(name: str, network: Architecture) -> None:
    """Lets recipes and stored commanders name ``network``. Nothing else is ever loaded by name."""
    if name in BUILT_IN:
        raise StradaError(f"'{name}' is Strada's own network. Register yours under another name.")
    ARCHITECTURES[name] = network


def architecture_named(name: str) -> Architecture:
    if name not in ARCHITECTURES:
        raise StradaError(
            f"There is no network called {name[:60]!r}, only {', '.join(ARCHITECTURES)}. If it "
            "is your own, call strada.training.register_network first, or give strada train the "
            "file that does with --import. If it is not, upgrade Strada."
        )
    return ARCHITECTURES[name]
