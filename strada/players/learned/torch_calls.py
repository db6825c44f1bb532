"""Running a commander's network in torch, for training and for networks that have no NumPy form."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from strada.observation.raw_layout import CHANNELS
from strada.players.learned.commander import (
    CANDIDATE_ROWS,
    CONTEXT,
    ILLEGAL,
    MASK,
    MEMORY,
    Inputs,
    Outputs,
    PolicySpec,
)
from strada.players.learned.flat import FlatNetwork
from strada.players.stored import Weights
from strada.rules.terms import Posture


def loaded(spec: PolicySpec, weights: Weights) -> nn.Module:
    with torch.random.fork_rng(devices=[]):
        network = spec.build()
    network.load_state_dict({name: torch.tensor(value) for name, value in weights.items()})
    return network.eval()


def weights_of(network: nn.Module) -> dict[str, NDArray[Any]]:
    return {name: value.cpu().numpy().copy() for name, value in network.state_dict().items()}


def outputs_of(network: nn.Module, inputs: Inputs) -> Outputs:
    with torch.inference_mode(), one_torch_thread():
        tensors = {name: torch.from_numpy(array) for name, array in inputs.items()}
        logits, memory = masked_outputs(network, tensors)
        return logits.numpy(), None if memory is None else memory.numpy()


def flattened(context: Tensor, candidates: Tensor) -> Tensor:
    return torch.cat([context, candidates.flatten(1)], dim=1)


def masked_outputs(network: nn.Module, batch: Mapping[str, Tensor]) -> tuple[Tensor, Tensor | None]:
    """The logits, and the new memory of a network that has one."""
    context, candidates, mask = batch[CONTEXT], batch[CANDIDATE_ROWS], batch[MASK]
    if isinstance(network, FlatNetwork):
        return torch.where(mask, network(flattened(context, candidates)), ILLEGAL), None
    present = mask.unflatten(1, (-1, len(Posture))).any(dim=2)  # type: ignore[no-untyped-call]
    extras = {name: batch[name] for name in (*CHANNELS, MEMORY) if name in batch}
    outputs = network(context, candidates, present, **extras)
    scores, memory = outputs if MEMORY in extras else (outputs, None)
    return torch.where(mask, scores.flatten(1), ILLEGAL), memory


@contextmanager
def one_torch_thread() -> Iterator[None]:
    """More gain nothing on networks this small, and would make rounding depend on the machine."""
    before = torch.get_num_threads()
    if before == 1:
        yield
        return
    torch.set_num_threads(1)
    try:
        yield
    finally:
        torch.set_num_threads(before)
