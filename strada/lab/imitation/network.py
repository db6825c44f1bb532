"""A convolutional network over the hexes, and the scores of the orders that it is read for."""

from typing import Any, NamedTuple

import torch
from torch import Tensor, nn
from torch.nn.functional import embedding_bag, relu

from strada.battle.decisions import ACTIONS
from strada.lab.imitation.observation import FeatureNames, InputBatch
from strada.lab.imitation.planes import GROUND_PLANES, TROOP_PLANES
from strada.players.learned.commander import ILLEGAL
from strada.rules.codes import POSTURES

ARCHITECTURE = "hex-convolution-1"
# The engine's actions come first. These further ones are a posture at any other hex.
ELSEWHERE = ACTIONS

_ANCHORS = 3
_REACHES = (1.0, 4.0, 16.0)  # hexes over which nearness to an anchor fades


class _RingMean(torch.autograd.Function):
    """Neighbourhood is mutual, so the gradient is the same gather, and needs no slow scatter."""

    @staticmethod
    def forward(context: Any, values: Tensor, neighbours: Tensor) -> Tensor:
        context.neighbours = neighbours
        return embedding_bag(neighbours, values.detach().contiguous(), mode="sum").div_(6)

    @staticmethod
    def backward(context: Any, *gradients: Tensor) -> tuple[Tensor, None]:
        return _RingMean.forward(context, gradients[0], context.neighbours), None


class HexConvolution(nn.Module):
    """A kernel of seven hexes whose outer six share their weights.

    What it learns therefore holds on a map that is turned or mirrored.
    """

    def __init__(self, inputs: int, outputs: int) -> None:
        super().__init__()
        self.centre, self.ring = nn.Linear(inputs, outputs), nn.Linear(inputs, outputs, bias=False)

    def forward(self, planes: Tensor, neighbours: Tensor) -> Tensor:
        around = _RingMean.apply(self.ring(planes), neighbours)  # type: ignore[no-untyped-call]
        return relu(self.centre(planes).add_(around))


class ImitatorOutput(NamedTuple):
    logits: Tensor  # [row, action]
    hexes: Tensor  # [hex, channel]
    situations: Tensor  # [row, width]


class ImitatorNetwork(nn.Module):
    def __init__(self, features: FeatureNames, channels: int, width: int, anywhere: bool) -> None:
        super().__init__()
        self.anywhere = anywhere
        self.convolutions = nn.ModuleList(
            HexConvolution(inputs, channels)
            for inputs in (GROUND_PLANES + TROOP_PLANES, channels, channels)
        )
        self.situation = nn.Linear(len(features.context) + _ANCHORS * channels, 2 * width)
        self.brief = nn.Linear(2 * width, width)
        self.candidate = nn.Linear(len(features.candidates) + channels, width, bias=False)
        self.overview = nn.Linear(3 * width, width)
        self.compare = nn.Linear(width, width, bias=False)
        self.postures = nn.Linear(width, POSTURES)
        self.elsewhere = nn.Linear(width, POSTURES)
        self.pointer = nn.Linear(width, channels + _ANCHORS * len(_REACHES))

    def forward(self, batch: InputBatch) -> ImitatorOutput:
        hexes = batch.planes
        for convolution in self.convolutions:
            hexes = convolution(hexes, batch.neighbours)

        def at(places: Tensor) -> Tensor:
            return hexes.index_select(0, places.flatten()).view(*places.shape, -1)

        listed = (batch.places >= 0)[..., None]
        own = relu(self.situation(torch.cat([batch.context, at(batch.anchors).flatten(1)], 1)))
        seen = torch.cat([batch.candidates, at(batch.places.clamp(min=0))], 2)
        alone = relu(self.candidate(seen).add_(self.brief(own)[:, None]))
        situations = self.overview(torch.cat([own, (alone * listed).sum(1) / 8], 1))
        compared = relu(self.compare(alone).add_(situations[:, None]))
        logits = self.postures(compared).masked_fill(~listed, ILLEGAL).flatten(1)
        elsewhere = self.elsewhere(relu(situations)) + (0 if self.anywhere else ILLEGAL)
        return ImitatorOutput(torch.cat([logits, elsewhere], 1), hexes, relu(situations))

    def hex_logits(self, batch: InputBatch, output: ImitatorOutput, rows: Tensor) -> Tensor:
        """Where these rows' orders would go, if elsewhere: [row, hex]."""
        query, anchors = self.pointer(output.situations[rows]), batch.anchors[rows]
        channels = output.hexes.shape[1]
        away = torch.cdist(batch.axes[anchors.flatten()], batch.axes, p=torch.inf)
        nearness = torch.stack([torch.exp(-away / reach) for reach in _REACHES], 1)
        pull = query[:, None, channels:] @ nearness.view(len(rows), -1, len(batch.axes))
        logits: Tensor = query[:, :channels] @ output.hexes.T + 8 * pull[:, 0]
        return logits.masked_fill(batch.battle != batch.battle[anchors[:, :1]], ILLEGAL)
