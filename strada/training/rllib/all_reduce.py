"""Summing a tensor over all the learners, in a time that grows with the logarithm of their number.

Gloo sums around a ring, so a gradient of a few hundred kilobytes would wait for two messages for
each learner. Here small groups sum, then the first of each group, and so on up a tree.
"""

from typing import Any

from torch import Tensor, distributed

GROUP = 4


class PeerLostError(Exception):
    """Another learner has died or failed."""


class AllReduce:
    """Every process of the default group must make one, at the same point."""

    def __init__(self, alone: bool = False) -> None:
        self.count, self.rank = 1, 0
        if not alone:
            self.count, self.rank = distributed.get_world_size(), distributed.get_rank()
        # NCCL builds trees of its own.
        self._is_tree = self.count > GROUP and distributed.get_backend() != "nccl"
        self._groups: list[Any] = [] if self._is_tree or self.count == 1 else [None]
        apart = 1
        while self._is_tree and apart < self.count:
            for first in range(0, self.count - apart, apart * GROUP):
                members = list(range(first, self.count, apart)[:GROUP])
                group = distributed.new_group(members)
                self._groups += [group] if self.rank in members else []
            apart *= GROUP

    def __call__(self, tensor: Tensor) -> Tensor:
        """In place."""
        try:
            for group in self._groups:
                distributed.all_reduce(tensor, group=group)
            if self._is_tree:
                distributed.broadcast(tensor, 0)
        except RuntimeError as error:
            raise PeerLostError(str(error)) from error
        return tensor
