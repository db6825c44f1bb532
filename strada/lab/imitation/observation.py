"""All that an imitator is shown when it gives one echelon's orders."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from strada.battle.battles import Battles
from strada.battle.decisions import CANDIDATES, Decisions, candidate_features, context_features
from strada.lab.imitation.planes import TROOP_PLANES, GroundPlanes, troop_marks
from strada.rules.codes import NONE
from strada.rules.terms import Echelon

_UNRECORDED = ("own_losses_dealt", "own_losses_taken")


@dataclass(frozen=True)
class FeatureNames:
    """They go by name, so that new ones do no harm."""

    echelon: Echelon
    context: tuple[str, ...]
    candidates: tuple[str, ...]

    @classmethod
    def current(cls, echelon: Echelon) -> "FeatureNames":
        return cls(echelon, context_features(echelon), candidate_features(echelon))

    @classmethod
    def recorded(cls, echelon: Echelon) -> "FeatureNames":
        """Those that a replay can restore. Any other would be blank in training alone."""
        context = (name for name in context_features(echelon) if name not in _UNRECORDED)
        return cls(echelon, tuple(context), candidate_features(echelon))


@dataclass(frozen=True, eq=False)
class ImitatorInput:
    """Of some battles on one map. Hexes are counted on from one battle to the next."""

    ground: GroundPlanes
    battles: int
    marked: NDArray[np.int64]
    marks: NDArray[Any]
    context: NDArray[Any]  # [row, feature]
    candidates: NDArray[Any]  # [row, candidate, feature]
    places: NDArray[np.int64]  # [row, candidate], or -1 for none and for a repeat
    anchors: NDArray[np.int64]  # [row]: his own hex, his place, and his superior's

    def of_rows(self, rows: NDArray[Any]) -> "ImitatorInput":
        by_row = ("context", "candidates", "places", "anchors")
        return replace(self, **{name: getattr(self, name)[rows] for name in by_row})


class InputBatch(NamedTuple):
    """Views of any maps, with all their hexes in one list."""

    planes: Tensor
    neighbours: Tensor
    axes: Tensor
    battle: Tensor  # by hex
    context: Tensor
    candidates: Tensor
    places: Tensor
    anchors: Tensor


def first_alike(asked: Decisions) -> NDArray[np.int64]:
    """For each candidate, the first that makes the same order: often the candidate itself."""
    same_place = asked.places[:, :, None] == asked.places[:, None, :]
    same_shape = asked.shapes[:, :, None] == asked.shapes[:, None, :]
    return np.asarray((same_place & same_shape).argmax(axis=2))


def input_of(
    battles: Battles, asked: Decisions, ground: GroundPlanes, wanted: FeatureNames
) -> ImitatorInput:
    offered = FeatureNames.current(wanted.echelon)
    context = asked.context[:, [offered.context.index(name) for name in wanted.context]]
    candidates = asked.candidates.take([offered.candidates.index(n) for n in wanted.candidates], 2)
    first = first_alike(asked)
    repeats = first != np.arange(CANDIDATES)
    # One order gets one score, so a place listed twice is of both kinds at its first listing.
    for slot in np.flatnonzero(repeats.any(axis=0)):
        rows = np.flatnonzero(repeats[:, slot])
        kept = rows, first[rows, slot]
        candidates[kept] = np.maximum(candidates[kept], candidates[rows, slot])

    chosen, battle = np.unique(asked.battle, return_inverse=True)
    start, forces = battle[:, None] * len(ground.planes), battles.state.forces
    superior = battles.setup.board.roster["parent"][asked.force]
    anchors = [
        forces["hex"][asked.battle, asked.force],
        forces["place"][asked.battle, asked.force],
        forces["place"][asked.battle, superior],
    ]
    return ImitatorInput(
        ground,
        len(chosen),
        *troop_marks(battles, chosen, asked.echelon, asked.side),
        context,
        candidates,
        np.where(repeats | (asked.places == NONE), NONE, start + asked.places),
        start + np.column_stack(anchors),
    )


def batch_of(views: Sequence[ImitatorInput]) -> InputBatch:
    grounds = [view.ground for view in views for _ in range(view.battles)]
    sizes = [len(ground.planes) for ground in grounds]
    starts = np.cumsum([0, *sizes])
    placed = list(zip(views, starts[np.cumsum([0, *(v.battles for v in views)])], strict=False))

    def joined(parts: list[NDArray[Any]], kind: type = np.float32) -> Tensor:
        return torch.from_numpy(np.concatenate(parts, dtype=kind))

    troops = torch.zeros(starts[-1], TROOP_PLANES).index_add_(
        0,
        joined([view.marked + start for view, start in placed], np.int64),
        joined([view.marks for view in views]),
    )
    return InputBatch(
        torch.cat([joined([ground.planes for ground in grounds]), troops], dim=1),
        joined([c.neighbours + start for c, start in zip(grounds, starts, strict=False)], np.int64),
        joined([ground.axes for ground in grounds]),
        torch.from_numpy(np.repeat(np.arange(len(grounds)), sizes)),
        joined([view.context for view in views]),
        joined([view.candidates for view in views]),
        joined([np.where(v.places < 0, NONE, v.places + start) for v, start in placed], np.int64),
        joined([view.anchors + start for view, start in placed], np.int64),
    )
