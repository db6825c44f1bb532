"""The positions of an extract's nodes, kept on disk so that memory does not grow with it.

Osmium's own stores are in memory or mapped into it, and cannot hold the negative ids of JOSM.
"""

from array import array
from typing import IO

import numpy as np
from numpy.typing import NDArray
from osmium.osm import Node

from strada.scenario.real_ground.site import Box, Reals

_BLOCK = 250_000  # nodes
_SAMPLED = 100  # one node in so many
_DEGREE = 10**7
_NODE = np.dtype([("id", np.int64), ("x", np.int32), ("y", np.int32)])


class NodeStore:
    """A handler for osmium. Call ``flush`` after the last node."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file = file
        self._waiting = array("q")
        self._blocks: list[tuple[int, int, int, int]] = []  # offset, count, first and last id
        self._sample = np.zeros((0, 2), np.int32)
        self._corners: list[tuple[int, int]] = []

    def node(self, node: Node) -> None:
        at = node.location
        self._waiting.extend((node.id, at.x, at.y))
        if len(self._waiting) >= 3 * _BLOCK:
            self.flush()

    def flush(self) -> None:
        rows = np.array(self._waiting).reshape(-1, 3)
        self._waiting = array("q")
        rows = rows[(abs(rows[:, 1]) <= 180 * _DEGREE) & (abs(rows[:, 2]) <= 90 * _DEGREE)]
        if len(rows):
            block = np.rec.fromarrays(list(rows[rows[:, 0].argsort()].T), _NODE)
            self._blocks.append((self._file.tell(), len(block), block["id"][0], block["id"][-1]))
            self._file.write(block.tobytes())
            self._sample = np.concatenate([self._sample, rows[::_SAMPLED, 1:].astype(np.int32)])
            self._corners += [tuple(rows.min(axis=0)[1:]), tuple(rows.max(axis=0)[1:])]

    def bounds(self, strays: float = 0) -> Box | None:
        """Leaving out that share of the nodes on each side, if there are enough to tell."""
        if not self._corners:
            return None
        corners = np.array(self._corners)
        if strays and len(self._sample) * strays >= 1:
            corners = np.quantile(self._sample, [strays, 1 - strays], axis=0)
        (west, south), (east, north) = corners.min(axis=0) / _DEGREE, corners.max(axis=0) / _DEGREE
        return west, south, east, north

    def degrees(self, ids: NDArray[np.int64]) -> Reals:
        """A longitude and a latitude for each; not a number for a node that the extract lacks."""
        wanted, places = np.unique(ids, return_inverse=True)
        found = np.full((len(wanted), 2), np.nan)
        for offset, count, first, last in self._blocks:
            part = np.arange(wanted.searchsorted(first), wanted.searchsorted(last, "right"))
            if len(part):
                self._file.seek(offset)
                block = np.frombuffer(self._file.read(count * _NODE.itemsize), _NODE)
                nodes = block[block["id"].searchsorted(wanted[part])]
                known = nodes["id"] == wanted[part]
                found[part[known]] = np.stack([nodes["x"], nodes["y"]], axis=1)[known] / _DEGREE
        return found[places]
