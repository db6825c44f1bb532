"""What a commander is paid: a weighted mix of the game's rewards and any of the user's own."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray

from strada.battle.battles import REWARDS, Battles
from strada.errors import StradaError
from strada.scenario.problems import keyword, quoted, suggestion
from strada.training.local_rewards import comrades, damage, garrison, sector

# From the battles before and after a turn, and a side, to (battles,) or (battles, forces).
Reward = Callable[[Battles, Battles, int], ArrayLike]

_LOCAL = {each.__name__: each for each in (comrades, damage, garrison, sector)}
NAMED_REWARDS: dict[str, Reward] = dict(_LOCAL)


def register_reward(name: str, reward: Reward) -> None:
    """Lets a recipe give ``reward`` a weight beside the built-in ones."""
    if keyword(name) in (*REWARDS, *_LOCAL):
        raise StradaError(f"'{name}' is a built-in reward. Register yours under another name.")
    NAMED_REWARDS[keyword(name)] = reward


@dataclass(frozen=True)
class Mix:
    """It carries the user's functions, so that a remote runner need not register them."""

    weights: tuple[float, ...]
    own: tuple[tuple[str, float, Reward], ...]

    @classmethod
    def of(cls, weights: Mapping[str, float]) -> "Mix":
        known = [*REWARDS, *NAMED_REWARDS]
        for name in weights:
            if name not in known:
                raise StradaError(f"{quoted(name)} is not a reward. {suggestion(name, known)}")
        own = tuple(
            (name, weight, NAMED_REWARDS[name])
            for name, weight in weights.items()
            if name in NAMED_REWARDS
        )
        return cls(tuple(weights.get(name, 0) for name in REWARDS), own)

    def pay(
        self, built_in: NDArray[np.float32], before: Battles, after: Battles, side: int
    ) -> NDArray[np.float32]:
        """One turn's pay, by battle and force."""
        pay = built_in @ np.array(self.weights, np.float32)
        for name, weight, reward in self.own:
            amount = np.asarray(reward(before, after, side), np.float32)
            if amount.shape not in (pay.shape, pay.shape[:1]):
                raise StradaError(
                    f"The reward '{name}' should be shaped (battles,) or (battles, forces), here "
                    f"{pay.shape[:1]} or {pay.shape}. What it gave is shaped {amount.shape}."
                )
            if not np.isfinite(amount).all():
                raise StradaError(f"The reward '{name}' gave NaN or infinity. Keep it finite.")
            pay += weight * amount.reshape(len(pay), -1) * ~before.over[:, None]
        return pay
