"""What the batch environment shows its agents, and a Python player its function."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from strada.battle.decisions import CANDIDATES
from strada.errors import StradaError
from strada.observation.raw_layout import CHANNELS

Floats = NDArray[np.float32]

BOUND = 10.0


@dataclass(eq=False)
class Step:
    """A row for each order that is wanted now, and what the last step brought every agent."""

    turn: int
    echelon: str
    battle: NDArray[np.intp]  # [row]
    agent: NDArray[np.intp]  # [row], an index into possible_agents
    context: Floats  # [row, feature]
    candidates: Floats  # [row, candidate, feature]
    action_mask: NDArray[np.bool_]  # [row, action]
    expert: NDArray[np.int64] | None  # [row]
    privileged: Floats | None  # [row, feature]
    rewards: Floats  # [battle, agent]
    terminated: NDArray[np.bool_]  # [battle, agent]; once true, it stays true
    score: NDArray[np.float64]  # [battle], the attacker's
    planes: Floats | None = None  # [row, channel, y, x]
    units: Floats | None = None  # [row, unit, channel]
    places: Floats | None = None  # [row, candidate, channel]
    memory: Floats | None = None  # [row, element], which a Python player replaces or writes into

    @cached_property
    def observation(self) -> Floats:
        """The context, then each candidate in turn. It is a copy, so it is made only if read."""
        width = CANDIDATES * self.candidates.shape[2]
        flat = np.hstack([self.context, self.candidates.reshape(len(self.context), width)])
        return np.clip(flat, -BOUND, BOUND, out=flat)

    @property
    def observed(self) -> dict[str, Floats]:
        """Those of the planes, units and places that were asked for."""
        return {name: seen for name in CHANNELS if (seen := getattr(self, name)) is not None}

    @property
    def done(self) -> bool:
        return bool(self.terminated.all())


def observation_names(observe: object) -> tuple[str, ...]:
    """From a list of names, or one string with commas. Each comes once, in a fixed order."""
    listed = observe.split(",") if isinstance(observe, str) else observe or ()
    names = listed if isinstance(listed, Iterable) else [listed]
    keys = [str(name).strip().lower() for name in names]
    for key in keys:
        if key not in CHANNELS:
            raise StradaError(
                f"Unknown observation {key[:40]!r}. Choose from {', '.join(CHANNELS)}."
            )
    return tuple(name for name in CHANNELS if name in keys)
