"""Sharing out a batch of whole games' pay among the decisions that earned it."""

from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]
Recipients = tuple[NDArray[np.integer], NDArray[np.integer]]  # battles and forces

_DOUBT = 4  # imagined games with no advantage, which steady the mean of only a few


@dataclass(frozen=True)
class Credit:
    """One value for each decision, in the order made."""

    rewards: Floats  # all that the recipient was paid until his next order, or the battle's end
    advantages: Floats
    usual: Floats  # the advantage of the same order in the batch's other games
    value_targets: Floats
    first: NDArray[np.bool_]  # whether it was his first order


@dataclass(frozen=True)
class Steps:
    """One value for each decision, in the order made."""

    rewards: Floats  # discounted
    turns: Floats
    following: NDArray[np.int64]  # the number of his next decision, or -1


@dataclass
class Ledger:
    """One echelon's entries. Each turn adds who got an order, and then what everyone was paid."""

    discount: float  # for each turn
    gae_lambda: float  # for each decision
    orders: list[tuple[Recipients, Floats]] = field(default_factory=list)
    pay: list[Floats] = field(default_factory=list)

    def steps(self) -> Steps:
        """What lies between each order and the same recipient's next."""
        discounted, turns = np.zeros((2, *self.pay[0].shape), np.float32)
        following = np.full(turns.shape, -1)
        end, columns = sum(len(value) for _, value in self.orders), []
        for (who, value), pay in zip(self.orders[::-1], self.pay[::-1], strict=True):
            discounted = pay + self.discount * discounted
            turns += 1
            columns.append((discounted[who], turns[who], following[who]))
            end -= len(value)
            discounted[who], turns[who], following[who] = 0, 0, end + np.arange(len(value))
        return Steps(*map(np.concatenate, zip(*columns[::-1], strict=True)))

    def settle(self) -> Credit:
        """Generalised advantage estimation, over orders that stand for unequal times."""
        paid, discounted, next_value, next_advantage = np.zeros((4, *self.pay[0].shape), np.float32)
        decay = np.ones_like(paid)
        rewards, advantages, usual, targets = [], [], [], []
        for (who, value), pay in zip(self.orders[::-1], self.pay[::-1], strict=True):
            paid += pay
            discounted = pay + self.discount * discounted
            decay *= self.discount
            ahead = next_value[who] + self.gae_lambda * next_advantage[who]
            advantage = discounted[who] + decay[who] * ahead - value
            rewards.append(paid[who])
            advantages.append(advantage)
            usual.append(_among_others(advantage, who[1]))
            targets.append(advantage + value)
            next_value[who], next_advantage[who] = value, advantage
            paid[who], discounted[who], decay[who] = 0, 0, 1

        ordered, first = np.zeros(paid.shape, bool), []
        for who, _ in self.orders:
            first.append(~ordered[who])
            ordered[who] = True
        return Credit(
            np.concatenate(rewards[::-1]),
            np.concatenate(advantages[::-1]),
            np.concatenate(usual[::-1]),
            np.concatenate(targets[::-1]),
            np.concatenate(first),
        )


def _among_others(advantages: Floats, forces: NDArray[np.integer]) -> Floats:
    """What the critic gets wrong about a battle that it has never seen, all its games share."""
    others = np.bincount(forces, advantages)[forces] - advantages
    return np.asarray(others / (np.bincount(forces)[forces] - 1 + _DOUBT), np.float32)
