"""One echelon's network: what it sees, and how its scores become orders."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from typing import Any, Literal

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from strada.battle.battles import Battles
from strada.battle.decisions import CANDIDATES, Decisions
from strada.players.learned.encoding import Encoding
from strada.players.learned.flat import FlatNetwork
from strada.players.learned.network import Architecture
from strada.players.stored import Weights
from strada.rules.terms import Echelon, Posture

Choice = Literal["best", "sample"]
Floats = NDArray[np.float32]
Actions = NDArray[np.int64]
Mask = NDArray[np.bool_]

ILLEGAL = -1e9
ROWS_AT_ONCE = 512  # more would spill out of the processor's cache


@dataclass(frozen=True)
class PolicySpec:
    """Everything about a network but its weights. Features go by name, so new ones do no harm."""

    echelon: Echelon
    name: str
    architecture: Architecture
    settings: Mapping[str, Any]
    context: tuple[str, ...]
    candidates: tuple[str, ...]
    encoding: Encoding = field(default_factory=Encoding)

    @property
    def is_flat(self) -> bool:
        return isinstance(self.architecture, type) and issubclass(self.architecture, FlatNetwork)

    @cached_property
    def orders(self) -> Actions:
        """The engine's action for each of the network's outputs."""
        return self.encoding.orders(self.echelon)

    def build(self) -> nn.Module:
        sizes = len(self.context), len(self.candidates)
        if self.is_flat:
            sizes = sizes[0] + CANDIDATES * sizes[1], len(self.orders)
        return self.architecture(*sizes, **self.settings)

    def ask(self, battles: Battles, side: int) -> Decisions:
        return self.encoding.ask(battles, self.echelon, side)

    def inputs(
        self, context: Floats, candidates: Floats, mask: Mask
    ) -> tuple[Floats, Floats, Mask]:
        """Of all the encoding's features and the engine's actions, those that the network has."""
        return (
            _pick(context, self.context, self.encoding.context(self.echelon)),
            _pick(candidates, self.candidates, self.encoding.candidates(self.echelon)),
            mask.take(self.orders, axis=1),
        )


@dataclass(frozen=True, eq=False)
class Commander:
    spec: PolicySpec
    weights: Weights
    choice: Choice

    def __reduce__(self) -> tuple[Any, ...]:
        return Commander, (self.spec, self.weights, self.choice)

    @cached_property
    def network(self) -> nn.Module:
        with torch.random.fork_rng(devices=[]):
            network = self.spec.build()
        network.load_state_dict({name: torch.tensor(value) for name, value in self.weights.items()})
        return network.eval()

    def logits(self, decisions: Decisions) -> Floats:
        arrays = self.spec.inputs(decisions.context, decisions.candidates, decisions.mask)
        parts = zip(*(torch.split(torch.from_numpy(a), ROWS_AT_ONCE) for a in arrays), strict=True)
        network = self.network
        with torch.inference_mode():
            return torch.cat([masked_logits(network, *part) for part in parts]).numpy()

    def choose(self, battles: Battles, decisions: Decisions) -> Actions:
        """The engine's actions, for decisions that came from ``spec.ask``."""
        logits, orders = self.logits(decisions), self.spec.orders
        if self.choice == "best":
            return np.asarray(orders[logits.argmax(axis=1)])
        return orders[sample_actions(logits, uniform_samples(battles, decisions))]


def flattened(context: Tensor, candidates: Tensor) -> Tensor:
    return torch.cat([context, candidates.flatten(1)], dim=1)


def masked_logits(network: nn.Module, context: Tensor, candidates: Tensor, mask: Tensor) -> Tensor:
    if isinstance(network, FlatNetwork):
        return torch.where(mask, network(flattened(context, candidates)), ILLEGAL)
    present = mask.unflatten(1, (-1, len(Posture))).any(dim=2)  # type: ignore[no-untyped-call]
    return torch.where(mask, network(context, candidates, present).flatten(1), ILLEGAL)


def sample_actions(logits: Floats, uniform: NDArray[np.float64]) -> Actions:
    """Samples each row's softmax, given a number in [0, 1). An illegal order spans no interval."""
    totals = torch.from_numpy(logits).softmax(dim=1).cumsum(dim=1, dtype=torch.float64).numpy()
    return np.asarray(np.argmax(totals > uniform[:, None] * totals[:, -1:], axis=1))


def weights_of(network: nn.Module) -> dict[str, NDArray[Any]]:
    return {name: value.cpu().numpy().copy() for name, value in network.state_dict().items()}


def uniform_samples(battles: Battles, decisions: Decisions) -> NDArray[np.float64]:
    """A hash of seed, turn and force, so that a game is the same in any batch."""
    state = np.asarray(battles.seeds).astype(np.uint64)[decisions.battle]
    for key in (np.uint64(battles.turn), decisions.force.astype(np.uint64)):
        state = (state + key + np.uint64(1)) * np.uint64(0x9E3779B97F4A7C15)
        for shift, factor in ((30, 0xBF58476D1CE4E5B9), (27, 0x94D049BB133111EB)):
            state = (state ^ (state >> np.uint64(shift))) * np.uint64(factor)
        state ^= state >> np.uint64(31)
    return (state >> np.uint64(32)) / 2.0**32


def _pick(features: Floats, wanted: tuple[str, ...], offered: tuple[str, ...]) -> Floats:
    return features if wanted == offered else features.take(_columns(wanted, offered), axis=-1)


@cache
def _columns(wanted: tuple[str, ...], offered: tuple[str, ...]) -> Sequence[int]:
    return [offered.index(name) for name in wanted]
