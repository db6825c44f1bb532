"""The second step of an update: from a batch of whole games to each decision's advantage."""

from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]
Agents = tuple[NDArray[np.intp], NDArray[np.intp]]  # indices into [battle, agent]

# A mean over only a few games is shrunk, as if this many more had an advantage of zero.
_PRIOR_GAMES = 4


@dataclass(frozen=True)
class Estimates:
    """One value for each decision, in the order made."""

    rewards: Floats  # undiscounted, until the agent's next decision or the battle's end
    advantages: Floats
    value_targets: Floats


@dataclass(frozen=True)
class Transitions:
    """One value for each decision, in the order made."""

    rewards: Floats  # discounted, until the agent's next decision or the battle's end
    turns: Floats
    following: NDArray[np.int64]  # the number of the agent's next decision, or -1


@dataclass
class TrajectoryBuffer:
    """One echelon's games. Each turn adds who decided and with what value, and then the rewards.

    An agent does not decide on every turn, so a decision earns all the rewards until its next.
    """

    discount: float  # applied once a turn
    gae_lambda: float  # applied once a decision
    decisions: list[tuple[Agents, Floats]] = field(default_factory=list)
    rewards: list[Floats] = field(default_factory=list)  # each [battle, agent]

    def compute_gae(self) -> Estimates:
        """Generalised advantage estimation, backwards from the last turn."""
        shape = self.rewards[0].shape
        total, discounted, next_value, next_advantage = np.zeros((4, *shape), np.float32)
        decay, columns = np.ones(shape, np.float32), []
        for (who, value), reward in zip(self.decisions[::-1], self.rewards[::-1], strict=True):
            total += reward
            discounted = reward + self.discount * discounted
            decay *= self.discount
            ahead = next_value[who] + self.gae_lambda * next_advantage[who]
            advantage = discounted[who] + decay[who] * ahead - value
            centred = advantage - _mean_in_other_games(advantage, agents=who[1])
            columns.append((total[who], centred, advantage + value))
            next_value[who], next_advantage[who] = value, advantage
            total[who], discounted[who], decay[who] = 0, 0, 1
        return Estimates(*map(np.concatenate, zip(*columns[::-1], strict=True)))

    def transitions(self) -> Transitions:
        """What lies between each decision and the same agent's next, for Q-learning."""
        discounted, turns = np.zeros((2, *self.rewards[0].shape), np.float32)
        following = np.full(turns.shape, -1)
        end, columns = sum(len(value) for _, value in self.decisions), []
        for (who, value), reward in zip(self.decisions[::-1], self.rewards[::-1], strict=True):
            discounted = reward + self.discount * discounted
            turns += 1
            columns.append((discounted[who], turns[who], following[who]))
            end -= len(value)
            discounted[who], turns[who], following[who] = 0, 0, end + np.arange(len(value))
        return Transitions(*map(np.concatenate, zip(*columns[::-1], strict=True)))

    def count_trajectories(self) -> int:
        """A trajectory is an agent's game, if it made any decision there."""
        decided = np.zeros(self.rewards[0].shape, bool)
        for who, _ in self.decisions:
            decided[who] = True
        return int(decided.sum())


def _mean_in_other_games(advantages: Floats, agents: NDArray[np.intp]) -> Floats:
    """A second baseline, which cancels the error that the critic makes in every game of a batch."""
    others = np.bincount(agents, advantages)[agents] - advantages
    return np.asarray(others / (np.bincount(agents)[agents] - 1 + _PRIOR_GAMES), np.float32)
