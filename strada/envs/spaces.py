"""One row of a step as a Gymnasium observation: a Dict of arrays, or all of them in one Box."""

from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from strada.battle.decisions import ACTIONS
from strada.envs.batch import BatchEnv
from strada.players.step import BOUND, Step
from strada.scenario.schema import LONGEST_SIDE

Parts = dict[str, NDArray[Any]]

# An agent with no order to give is allowed this action alone, and it does nothing.
WAITING = np.arange(ACTIONS) == 0


def boxes(batch: BatchEnv, echelon: str) -> dict[str, spaces.Box]:
    """The features, and then whatever was asked for by name."""
    features = spaces.Box(-BOUND, BOUND, (len(batch.feature_names(echelon)),), np.float32)
    return {"observation": features} | {
        name: spaces.Box(-LONGEST_SIDE, LONGEST_SIDE, shape, np.float32)
        for name, shape in batch.observed_shapes(echelon).items()
    }


def flat_box(parts: dict[str, spaces.Box]) -> spaces.Box:
    high = flat({name: box.high for name, box in parts.items()})
    return spaces.Box(-high, high, dtype=np.float32)


def blank(parts: dict[str, spaces.Box]) -> Parts:
    return {name: np.zeros(box.shape, np.float32) for name, box in parts.items()}


def row_of(step: Step, row: int) -> Parts:
    return {"observation": step.observation[row]} | {k: v[row] for k, v in step.observed.items()}


def flat(parts: Parts) -> NDArray[np.float32]:
    return np.concatenate([part.ravel() for part in parts.values()])
