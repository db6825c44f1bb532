"""Networks from one vector to an output for each action: the STRADA papers' three approximators."""

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from strada.players.learned.settings import WIDEST, check_whole

_CELLS = 256  # of one tiling; tiles beyond that share them


class FlatNetwork(nn.Module):
    """Built with the numbers of inputs and actions. It maps (rows, inputs) to (rows, actions)."""


class Projection(nn.Module):
    """Principal component analysis. Dropped components are zeros, so the shape never changes."""

    mean: Tensor
    basis: Tensor

    def __init__(self, inputs: int, variance: float) -> None:
        super().__init__()
        if not isinstance(variance, int | float) or not 0 < variance <= 1:
            raise ValueError("pca should be the share of the variance to keep, such as 0.9995")
        self.variance = variance
        self.register_buffer("mean", torch.zeros(inputs))
        self.register_buffer("basis", torch.eye(inputs))

    @property
    def components(self) -> int:
        return int(self.basis.any(dim=0).sum())

    def fit(self, observations: NDArray[np.float32]) -> None:
        if not len(observations):  # as where plans bind all of an echelon's forces
            return
        spreads, axes = np.linalg.eigh(np.cov(observations, rowvar=False, bias=True))
        spreads, axes = spreads[::-1], axes[:, ::-1]
        explained_before = np.cumsum(spreads) - spreads
        kept = explained_before <= self.variance * spreads.sum()
        self.mean.copy_(torch.from_numpy(observations.mean(axis=0)))
        self.basis.copy_(torch.from_numpy(axes * kept))

    def forward(self, observations: Tensor) -> Tensor:
        return (observations - self.mean) @ self.basis


class OneNetwork(FlatNetwork):
    def __init__(
        self, inputs: int, actions: int, width: int = 64, depth: int = 2, pca: float | None = None
    ) -> None:
        super().__init__()
        check_whole(width=(width, WIDEST), depth=(depth, 8))
        self.projection = nn.Identity() if pca is None else Projection(inputs, pca)
        self.hidden = nn.ModuleList(
            nn.Linear(width if layer else inputs, width) for layer in range(depth)
        )
        self.output = nn.Linear(width, actions)

    def forward(self, observations: Tensor) -> Tensor:
        values: Tensor = self.projection(observations)
        for layer in self.hidden:
            values = layer(values).relu_()
        outputs: Tensor = self.output(values)
        return outputs


class NetworkPerAction(FlatNetwork):
    """Each action has a hidden layer of its own, and learns nothing from the others."""

    def __init__(self, inputs: int, actions: int, width: int = 32) -> None:
        super().__init__()
        check_whole(width=(width, WIDEST))
        self.hidden = nn.Linear(inputs, actions * width)
        self.output = nn.Parameter(torch.empty(actions, width).uniform_(-1, 1) / width**0.5)
        self.bias = nn.Parameter(torch.zeros(actions))

    def forward(self, observations: Tensor) -> Tensor:
        hidden: Tensor = self.hidden(observations).relu_().unflatten(1, self.output.shape)
        return (hidden * self.output).sum(dim=2) + self.bias


class Cmac(FlatNetwork):
    """Tile coding. A grid over all the inputs would be too large, so each tiling takes a few."""

    watched: Tensor
    offsets: Tensor
    strides: Tensor

    def __init__(
        self, inputs: int, actions: int, tilings: int = 64, dimensions: int = 3, tiles: int = 2
    ) -> None:
        """``tiles`` is how many lie along a unit of an input."""
        super().__init__()
        check_whole(tilings=(tilings, WIDEST), dimensions=(dimensions, inputs), tiles=(tiles, 64))
        self.tiles = tiles
        self.register_buffer(
            "watched", torch.rand(tilings, inputs).argsort()[:, :dimensions].clone()
        )
        self.register_buffer("offsets", torch.rand(tilings, dimensions))
        self.register_buffer("strides", 2 * torch.randint(_CELLS // 2, (tilings, dimensions)) + 1)
        self.cells = nn.Parameter(torch.zeros(tilings * _CELLS, actions))

    def forward(self, observations: Tensor) -> Tensor:
        tile = (observations[:, self.watched] * self.tiles + self.offsets).floor().long()
        first = _CELLS * torch.arange(len(self.watched), device=tile.device)
        cell = first + (tile * self.strides.long()).sum(dim=2) % _CELLS
        return nn.functional.embedding_bag(cell, self.cells, mode="sum")
