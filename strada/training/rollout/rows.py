"""Decisions as columns of rows: keeping them small, and dealing them out as minibatches."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from strada.players.learned.commander import CANDIDATE_ROWS, MASK

Rows = dict[str, NDArray[Any]]
Order = NDArray[np.intp]

# These are nine tenths of a row, and three significant figures are enough for them.
_HALVED = (CANDIDATE_ROWS, "planes", "units")


def length(rows: Mapping[str, Any]) -> int:
    return len(rows[MASK])


def halved(rows: Rows) -> Rows:
    """With the large observations as 16-bit floats, which torch converts far faster than NumPy."""
    return rows | {n: torch.from_numpy(rows[n]).half().numpy() for n in _HALVED if n in rows}


def joined(parts: Sequence[Rows]) -> Rows:
    return {name: np.concatenate([part[name] for part in parts]) for name in parts[0]}


def picked(rows: Rows, order: Order) -> Rows:
    return {name: column.take(order, axis=0) for name, column in rows.items()}


def minibatches(
    parts: Sequence[Rows], orders: Sequence[Order], steps: int, device: torch.device
) -> Iterator[dict[str, Tensor]]:
    """Each takes its share of every part, in that part's order. So the parts are never joined."""
    slices = [np.array_split(order, steps) for order in orders]
    for picks in zip(*slices, strict=True):
        ends, batch = np.cumsum(list(map(len, picks))).tolist(), {}
        for name, first in parts[0].items():
            column = np.empty((ends[-1], *first.shape[1:]), first.dtype)
            for part, pick, end in zip(parts, picks, ends, strict=True):
                # In any other mode, NumPy writes to a buffer first.
                part[name].take(pick, axis=0, out=column[end - len(pick) : end], mode="clip")
            tensor = torch.from_numpy(column).to(device)
            batch[name] = tensor.float() if tensor.dtype == torch.half else tensor
        yield batch
