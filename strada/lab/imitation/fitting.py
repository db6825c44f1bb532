"""Training one echelon's network on its demonstrations, and reading its guesses."""

import math
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.nn.functional import cross_entropy

from strada.lab.imitation.dataset import Splits
from strada.lab.imitation.demonstrations import Demonstration
from strada.lab.imitation.network import ELSEWHERE, ImitatorNetwork
from strada.lab.imitation.observation import InputBatch, batch_of
from strada.players.learned.commander import ILLEGAL
from strada.players.learned.torch_calls import weights_of
from strada.players.stored import Weights
from strada.progress import Progress
from strada.rules.codes import NONE

GUESSES = 3

_AT_ONCE = 8  # demonstrations
_RATE, _DECAY = 0.006, 0.05
_FEWEST_STEPS = 100


def fit(
    network: ImitatorNetwork, demonstrations: Splits, epochs: int, seed: int, progress: Progress
) -> Weights:
    """Leaves the network as it was after its best epoch, and gives those weights."""
    rng, training = np.random.default_rng(seed), demonstrations.training
    steps = math.ceil(len(training) / _AT_ONCE)
    epochs = max(epochs, math.ceil(_FEWEST_STEPS / steps))
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=_DECAY, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, _RATE, total_steps=epochs * steps, pct_start=0.1
    )
    rows = sum(len(demonstration.labels) for demonstration in training) / steps
    best, least = weights_of(network), math.inf
    for epoch in range(epochs):
        for batch in _batches([training[index] for index in rng.permutation(len(training))]):
            optimiser.zero_grad()
            (_loss(network, *batch) / rows).backward()  # type: ignore[no-untyped-call]
            optimiser.step()
            schedule.step()
        with torch.inference_mode():
            loss = sum(
                float(_loss(network, *batch)) for batch in _batches(demonstrations.validation)
            )
        if loss <= least:
            best, least = weights_of(network), loss
        progress(epoch + 1, epochs)
    network.load_state_dict({name: torch.tensor(value) for name, value in best.items()})
    return best


@torch.inference_mode()
def guesses(network: ImitatorNetwork, demonstrations: Sequence[Demonstration]) -> NDArray[np.int64]:
    """The likeliest actions, by row. One that goes elsewhere, but to the wrong hex, is -1."""
    found = [np.empty((0, GUESSES), np.int64)]
    for batch, labels, places in _batches(demonstrations):
        output = network(batch)
        actions = output.logits.topk(GUESSES).indices
        rows = torch.from_numpy(np.flatnonzero(labels["action"] >= ELSEWHERE))
        if len(rows):
            wrong = rows[network.hex_logits(batch, output, rows).argmax(1) != places[rows]]
            actions[wrong] = actions[wrong].masked_fill(actions[wrong] >= ELSEWHERE, NONE)
        found.append(actions.numpy())
    return np.concatenate(found)


def _batches(
    demonstrations: Sequence[Demonstration],
) -> Iterator[tuple[InputBatch, NDArray[Any], Tensor]]:
    """With the labels, and their hexes as the batch numbers them."""
    for start in range(0, len(demonstrations), _AT_ONCE):
        some = demonstrations[start : start + _AT_ONCE]
        starts = np.cumsum([0, *(len(each.view.ground.planes) for each in some)])
        places = [each.labels["place"] + first for each, first in zip(some, starts, strict=False)]
        labels = np.concatenate([each.labels for each in some])
        yield batch_of([each.view for each in some]), labels, torch.from_numpy(np.hstack(places))


def _loss(
    network: ImitatorNetwork, batch: InputBatch, labels: NDArray[Any], places: Tensor
) -> Tensor:
    output, actions = network(batch), torch.tensor(labels["action"].copy())
    losses = cross_entropy(output.logits, actions, reduction="none")
    loss = losses[losses < -ILLEGAL / 2].sum()  # a rare order elsewhere teaches nothing
    rows = torch.nonzero(actions >= ELSEWHERE)[:, 0]
    if network.anywhere and len(rows):
        loss += cross_entropy(
            network.hex_logits(batch, output, rows), places[rows], reduction="sum"
        )
    return loss
