"""The network that scores a commander's candidate orders, and the register of others."""

from collections.abc import Callable

import torch
from torch import Tensor, nn

from strada.errors import StradaError
from strada.sim.terms import Posture

# Called with the numbers of context and candidate features, then a recipe's settings by keyword.
Architecture = Callable[..., nn.Module]

WIDEST = 1024


class CandidateScorer(nn.Module):
    """Scores every place with the same weights, so neither their order nor the map's matters."""

    def __init__(self, context_size: int, candidate_size: int, width: int = 32) -> None:
        super().__init__()
        if not isinstance(width, int) or not 1 <= width <= WIDEST:
            raise ValueError(f"width should be a whole number from 1 to {WIDEST}")
        self.situation = nn.Linear(context_size, 2 * width)
        self.place = nn.Linear(candidate_size, width, bias=False)
        self.place_in_situation = nn.Linear(2 * width, width)
        self.overview = nn.Linear(3 * width, 2 * width)
        self.merit = nn.Linear(width, width, bias=False)
        self.merit_in_overview = nn.Linear(2 * width, width)
        self.order = nn.Linear(width, len(Posture), bias=False)
        self.posture = nn.Linear(2 * width, len(Posture))

    def forward(self, context: Tensor, candidates: Tensor, present: Tensor) -> Tensor:
        """From (rows, C), (rows, places, F) and (rows, places) to (rows, places, postures)."""
        situation = self.situation(context).relu_()
        places = (self.place(candidates) + self.place_in_situation(situation)[:, None]).relu_()
        shares = present / present.sum(dim=1, keepdim=True)
        typical = (places * shares[:, :, None]).sum(dim=1)
        overview = self.overview(torch.cat([situation, typical], dim=1)).relu_()
        merits = (self.merit(places) + self.merit_in_overview(overview)[:, None]).relu_()
        scores: Tensor = self.order(merits) + self.posture(overview)[:, None]
        return scores


DEFAULT_ARCHITECTURE = "candidate_scorer"
_ARCHITECTURES: dict[str, Architecture] = {DEFAULT_ARCHITECTURE: CandidateScorer}


def register_network(name: str, network: Architecture) -> None:
    """Lets recipes and stored commanders name ``network``. Nothing else is ever loaded by name."""
    if name == DEFAULT_ARCHITECTURE:
        raise StradaError(f"'{name}' is Strada's own network. Register yours under another name.")
    _ARCHITECTURES[name] = network


def architecture_named(name: str) -> Architecture:
    if name not in _ARCHITECTURES:
        raise StradaError(
            f"There is no network called {name[:60]!r}, only {', '.join(_ARCHITECTURES)}. If it "
            "is your own, call strada.training.register_network first; if not, upgrade Strada."
        )
    return _ARCHITECTURES[name]
