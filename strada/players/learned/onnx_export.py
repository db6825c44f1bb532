"""Writing a user's network as an ONNX graph."""

import logging
import warnings
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from strada.errors import StradaError
from strada.players.learned.commander import MEMORY, Commander
from strada.players.learned.onnx_graph import OnnxCommander
from strada.players.learned.torch_calls import masked_outputs
from strada.user_code import described

_OUTPUTS = ["logits", f"next_{MEMORY}"]


class _Positional(nn.Module):
    def __init__(self, network: nn.Module, names: list[str]) -> None:
        super().__init__()
        self.network, self.names = network, names

    def forward(self, inputs: tuple[Tensor, ...]) -> tuple[Tensor, ...]:
        outputs = masked_outputs(self.network, dict(zip(self.names, inputs, strict=True)))
        return tuple(output for output in outputs if output is not None)


@lru_cache(maxsize=8)
def exported(commander: Commander) -> bytes:
    """Refuses a graph that does not score as the network does, on another number of rows."""
    try:
        graph = _traced(commander.network, commander.spec.sample_inputs(rows=3))
        copy = OnnxCommander(commander.spec, commander.weights, commander.choice, graph)
        inputs = commander.spec.sample_inputs(rows=5)
        pairs = list(zip(commander.forward(inputs), copy.forward(inputs), strict=True))
    except Exception as error:
        raise StradaError(described(error.__cause__ or error)) from error
    if not all(a is None or b is None or np.allclose(a, b, 1e-3, 1e-3) for a, b in pairs):
        raise StradaError("the graph gives other scores than the network")
    return graph


def _traced(network: nn.Module, inputs: Mapping[str, Any]) -> bytes:
    rows = torch.export.Dim("rows")
    logging.disable(logging.CRITICAL)  # the exporter tells of each library that it does without
    try:
        with warnings.catch_warnings(action="ignore"):
            program = torch.onnx.export(
                _Positional(network, list(inputs)).eval(),
                (tuple(map(torch.from_numpy, inputs.values())),),
                input_names=list(inputs),
                output_names=_OUTPUTS[: 1 + (MEMORY in inputs)],
                dynamic_shapes=(tuple({0: rows} for _ in inputs),),
                dynamo=True,
                verbose=False,
            )
    finally:
        logging.disable(logging.NOTSET)
    assert program is not None
    model = program.model_proto
    for node in model.graph.node:
        del node.metadata_props[:]  # they hold the paths and lines of the user's source
    return bytes(model.SerializeToString())
