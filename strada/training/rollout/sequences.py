"""Training a network that has a memory, on whole runs of one agent's decisions.

Such a policy's rows have two more columns. ``memory`` is what the agent remembered before the
decision, and ``position`` rises by one from each of its decisions to the next.
"""

from collections.abc import Mapping
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from strada.players.learned.commander import INPUTS, MASK, MEMORY
from strada.players.learned.torch_calls import masked_outputs
from strada.players.step import Floats, Step

POSITION = "position"
_DECISION_BITS = 16  # the rest of a position tells the trajectory


class Recurrence:
    """The memory of each agent in a batch. One that explores does so, and is recorded, all game."""

    def __init__(self, step: Step, size: int, explore: float, rng: np.random.Generator) -> None:
        agents = step.rewards.shape
        self._memory = np.zeros((*agents, size), np.float32)
        self._recorded = rng.random(agents) < explore
        self._position = rng.integers(2**46, size=agents) << _DECISION_BITS

    def memory_of(self, step: Step) -> Floats:
        return self._memory[step.battle, step.agent]

    def advance(self, step: Step, memory: Floats) -> tuple[NDArray[np.int64], NDArray[np.bool_]]:
        """Each row's position, and whether it is recorded."""
        who = step.battle, step.agent
        self._memory[who] = memory
        self._position[who] += 1
        return self._position[who], self._recorded[who]


def shuffled_order(rows: Mapping[str, NDArray[Any]], rng: np.random.Generator) -> NDArray[np.intp]:
    """A recurrent policy's trajectories stay whole and in order."""
    if POSITION not in rows:
        return rng.permutation(len(rows[MASK]))
    positions = rows[POSITION]
    trajectories, own = np.unique(positions >> _DECISION_BITS, return_inverse=True)
    return np.lexsort((positions, rng.permutation(len(trajectories))[own]))


def unrolled_logits(network: nn.Module, batch: Mapping[str, Tensor]) -> Tensor:
    """Backpropagation through time, along each run of rows that follow each other.

    A run begins from its stored memory, so a minibatch may cut a trajectory anywhere.
    """
    follows = batch[POSITION].diff() == 1
    goes_on = torch.cat([follows, follows.new_zeros(1)])
    rows = torch.cat([follows.new_ones(1), ~follows]).nonzero()[:, 0]
    memory, order, logits = batch[MEMORY][rows], [], []
    while len(rows):
        inputs = {name: batch[name][rows] for name in INPUTS if name in batch}
        own, remembered = masked_outputs(network, inputs | {MEMORY: memory})
        assert remembered is not None
        order.append(rows)
        logits.append(own)
        rows, memory = rows[goes_on[rows]] + 1, remembered[goes_on[rows]]
    return torch.cat(logits)[torch.cat(order).argsort()]
