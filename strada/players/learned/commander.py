"""One echelon's network: what it sees, and how its scores become orders.

Torch is imported only where it is used, since the shipped commanders play without it.
"""

import hashlib
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from typing import TYPE_CHECKING, Any, Literal

import numpy as np
from numpy.typing import NDArray

from strada.battle.battles import Battles
from strada.battle.decisions import ACTIONS, CANDIDATES, Decisions
from strada.observation.raw_layout import CHANNELS, channel_axis, shape_of_row
from strada.players.learned.encoding import Encoding
from strada.players.learned.scorers import SCORERS
from strada.players.stored import Weights
from strada.rules.terms import Echelon, Posture

if TYPE_CHECKING:
    from torch import nn

    from strada.players.learned.network import Architecture

Choice = Literal["best", "sample"]
Floats = NDArray[np.float32]
Actions = NDArray[np.int64]
Mask = NDArray[np.bool_]
Inputs = dict[str, NDArray[Any]]
Outputs = tuple[Floats, Floats | None]  # the logits, and the new memory

CONTEXT, CANDIDATE_ROWS, MASK, MEMORY = "context", "candidates", "action_mask", "memory"
INPUTS = (CONTEXT, CANDIDATE_ROWS, MASK, *CHANNELS, MEMORY)  # all that a network may be given

ILLEGAL = -1e9
ROWS_AT_ONCE = 512  # more would spill out of the processor's cache


@dataclass(frozen=True)
class PolicySpec:
    """Everything about a network but its weights. Features go by name, so new ones do no harm."""

    echelon: Echelon
    name: str
    architecture: "Architecture | None"  # None where its code is not at hand, or not yet imported
    settings: Mapping[str, Any]
    context: tuple[str, ...]
    candidates: tuple[str, ...]
    encoding: Encoding = field(default_factory=Encoding)
    observe: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # each one's channels
    memory_size: int = 0

    @property
    def is_flat(self) -> bool:
        from strada.players.learned.flat import FlatNetwork

        return isinstance(self.architecture, type) and issubclass(self.architecture, FlatNetwork)

    @cached_property
    def orders(self) -> Actions:
        """The engine's action for each of the network's outputs."""
        return self.encoding.orders(self.echelon)

    def build(self) -> "nn.Module":
        from strada.players.learned.network import architecture_named

        sizes = len(self.context), len(self.candidates)
        if self.is_flat:
            sizes = sizes[0] + CANDIDATES * sizes[1], len(self.orders)
        channels = {f"{name}_size": len(own) for name, own in self.observe.items()}
        architecture = self.architecture or architecture_named(self.name)
        return architecture(*sizes, **channels, **self.settings)

    def ask(self, battles: Battles, side: int) -> Decisions:
        return self.encoding.ask(battles, self.echelon, side)

    def inputs(
        self, context: Floats, candidates: Floats, mask: Mask, observed: Mapping[str, Floats]
    ) -> Inputs:
        """Of all the encoding's features and the engine's actions, those that the network has."""
        return {
            CONTEXT: _pick(context, self.context, self.encoding.context(self.echelon)),
            CANDIDATE_ROWS: _pick(
                candidates, self.candidates, self.encoding.candidates(self.echelon)
            ),
            MASK: mask if len(self.orders) == mask.shape[1] else mask.take(self.orders, axis=1),
        } | {
            name: _pick(observed[name], wanted, CHANNELS[name], channel_axis(name))
            for name, wanted in self.observe.items()
        }

    def sample_inputs(self, rows: int) -> Inputs:
        """Of the right shapes, for trying a network out. Every number is 0 or 1."""
        rng = np.random.default_rng(rows)

        def drawn(*shape: int) -> Floats:
            return (rng.random((rows, *shape)) < 0.8).astype(np.float32)

        inputs = self.inputs(
            drawn(len(self.encoding.context(self.echelon))),
            drawn(CANDIDATES, len(self.encoding.candidates(self.echelon))),
            np.ones((rows, ACTIONS), bool),
            {name: drawn(*shape_of_row(name, self.echelon)) for name in self.observe},
        )
        return inputs | ({MEMORY: drawn(self.memory_size)} if self.memory_size else {})


@dataclass(frozen=True, eq=False)
class Commander:
    spec: PolicySpec
    weights: Weights
    choice: Choice

    def __reduce__(self) -> tuple[Any, ...]:
        return Commander, (self.spec, self.weights, self.choice)

    @cached_property
    def network(self) -> "nn.Module":
        from strada.players.learned.torch_calls import loaded

        return loaded(self.spec, self.weights)

    def forward(self, inputs: Inputs) -> Outputs:
        logits, memory = in_parts(self._forward, inputs)
        return logits, memory

    def inputs(self, battles: Battles, asked: Decisions) -> Inputs:
        """For decisions that came from ``spec.ask``."""
        spec, observed = self.spec, battles.observe(asked, self.spec.observe)
        inputs = spec.inputs(asked.context, asked.candidates, asked.mask, observed)
        if spec.memory_size:
            inputs[MEMORY] = battles.memories.read(self.digest, spec.memory_size, asked)
        return inputs

    def logits(self, battles: Battles, asked: Decisions) -> Floats:
        """A network with a memory remembers these decisions."""
        logits, memory = self.forward(self.inputs(battles, asked))
        if memory is not None:
            battles.memories.write(self.digest, asked, memory)
        return logits

    def choose(self, battles: Battles, decisions: Decisions) -> Actions:
        """The engine's actions."""
        logits, orders = self.logits(battles, decisions), self.spec.orders
        if self.choice == "best":
            return np.asarray(orders[logits.argmax(axis=1)])
        return orders[sample_actions(logits, uniform_samples(battles, decisions))]

    @cached_property
    def digest(self) -> str:
        content = b"".join(self.weights[name].tobytes() for name in sorted(self.weights))
        return hashlib.sha256(content).hexdigest()[:12]

    def _forward(self, inputs: Inputs) -> Outputs:
        if scorer := SCORERS.get(self.spec.name):
            mask = inputs[MASK]
            present = mask.reshape(-1, len(Posture)) @ np.ones(len(Posture), np.float32) > 0
            seen = inputs[CONTEXT], inputs[CANDIDATE_ROWS], present.reshape(-1, CANDIDATES)
            scores = scorer.scores(self.weights, *seen).reshape(mask.shape)
            return np.where(mask, scores, np.float32(ILLEGAL)), None
        from strada.players.learned.torch_calls import outputs_of

        return outputs_of(self.network, inputs)


def in_parts(forward: Callable[[Inputs], tuple[Any, ...]], inputs: Inputs) -> Any:
    """Runs a few rows at a time, and joins each of the outputs that is not None."""
    if len(inputs[MASK]) <= ROWS_AT_ONCE:
        return forward(inputs)
    parts = [
        forward({name: rows[start : start + ROWS_AT_ONCE] for name, rows in inputs.items()})
        for start in range(0, len(inputs[MASK]), ROWS_AT_ONCE)
    ]
    return tuple(None if o[0] is None else np.concatenate(o) for o in zip(*parts, strict=True))


def sample_actions(logits: Floats, uniform: NDArray[np.float64]) -> Actions:
    """Samples each row's softmax, given a number in [0, 1). An illegal order spans no interval."""
    totals = np.exp(logits - logits.max(axis=1, keepdims=True)).cumsum(axis=1, dtype=np.float64)
    return np.asarray(np.argmax(totals > uniform[:, None] * totals[:, -1:], axis=1))


def uniform_samples(battles: Battles, decisions: Decisions) -> NDArray[np.float64]:
    """A hash of seed, turn and force, so that a game is the same in any batch."""
    state = np.asarray(battles.seeds).astype(np.uint64)[decisions.battle]
    for key in (np.uint64(battles.turn), decisions.force.astype(np.uint64)):
        state = (state + key + np.uint64(1)) * np.uint64(0x9E3779B97F4A7C15)
        for shift, factor in ((30, 0xBF58476D1CE4E5B9), (27, 0x94D049BB133111EB)):
            state = (state ^ (state >> np.uint64(shift))) * np.uint64(factor)
        state ^= state >> np.uint64(31)
    return (state >> np.uint64(32)) / 2.0**32


def _pick(
    features: Floats, wanted: tuple[str, ...], offered: tuple[str, ...], axis: int = -1
) -> Floats:
    return features if wanted == offered else features.take(_columns(wanted, offered), axis)


@cache
def _columns(wanted: tuple[str, ...], offered: tuple[str, ...]) -> Sequence[int]:
    return [offered.index(name) for name in wanted]
