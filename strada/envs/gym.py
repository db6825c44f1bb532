"""The Gymnasium environment."""

from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from strada.battle.decisions import ACTIONS
from strada.envs.batch import BatchEnv
from strada.envs.options import chosen, switch
from strada.envs.single import SingleBattle, checked_action
from strada.envs.spaces import WAITING, blank, boxes, flat, flat_box, row_of
from strada.errors import StradaError
from strada.players.seats import ECHELON_NAMES
from strada.players.seeds import practice_seeds
from strada.players.step import Step
from strada.rules.terms import SIDE_NAMES

_NOT_OPTIONS = ("agents", "battles", "terminate", "threads")


class OrderByOrderEnv(SingleBattle, gymnasium.Env[Any, int]):
    """One agent gives all of an echelon's orders on one side, one order a step.

    A turn's orders take effect together, with the last of them. That step brings the mean of the
    rewards of the echelon's recipients. The other options are those of ``strada.batch_env``.
    """

    def __init__(
        self,
        scenario: Any,
        echelon: str = "army",
        *,
        side: str = "attacker",
        flat: bool = False,
        render_mode: str | None = None,
        **options: Any,
    ) -> None:
        super().__init__(render_mode)
        for name in options.keys() & _NOT_OPTIONS:
            raise StradaError(
                f"gym_env has one agent in one battle, so it takes no '{name}'. Leave it out."
            )
        self.echelon = chosen("echelon", echelon, ECHELON_NAMES)
        self._batches = [
            BatchEnv(scenario, agents=echelon, side=own, terminate="battle", threads=1, **options)
            for own in (SIDE_NAMES if str(side).strip().lower() == "both" else [side])
        ]
        self._batch = self._batches[0]
        self._boxes = boxes(self._batch, self.echelon)
        self._flat = switch("flat", flat) or len(self._boxes) == 1
        self.action_space: spaces.Space[Any] = spaces.Discrete(ACTIONS)
        self.observation_space = (
            flat_box(self._boxes) if self._flat else spaces.Dict([*self._boxes.items()])
        )

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Any, dict[str, Any]]:
        super().reset(seed=seed)
        self._batch = self._batches[self.np_random.integers(len(self._batches))]
        if seed is None:
            (seed,) = practice_seeds(int(self.np_random.integers(2**63)), count=1)
        self._view, self._reward, self._over = blank(self._boxes), 0.0, False
        self._await_orders(self._batch.reset(seed))
        return self._observe()

    def step(self, action: int) -> tuple[Any, float, bool, bool, dict[str, Any]]:
        self._batch.running()
        if self._over:
            raise StradaError("The battle is over. Call reset() to start again.")
        self._chosen.append(checked_action(action))
        if len(self._chosen) == len(self._step.agent):
            self._await_orders(self._batch.step(self._chosen))
        reward, self._reward, self._over = self._reward, 0.0, self._step.done
        observation, info = self._observe()
        return observation, reward, self._over, False, info

    def action_masks(self) -> NDArray[np.bool_]:
        """The actions that are open now, under the name that sb3-contrib looks for."""
        self._batch.running()
        return np.array(WAITING if self._step.done else self._step.action_mask[len(self._chosen)])

    def feature_names(self, echelon: str | None = None) -> list[str]:
        return super().feature_names(echelon or self.echelon)

    def _await_orders(self, step: Step) -> None:
        """Turns in which there is no order to give pass by themselves."""
        while True:
            self._reward += float(step.rewards.mean())
            if self.render_mode == "human":
                self.render()
            if len(step.agent) or step.done:
                break
            step = self._batch.step([])
        self._step = step
        self._chosen: list[int] = []

    def _observe(self) -> tuple[Any, dict[str, Any]]:
        step, row = self._step, len(self._chosen)
        info = {
            "turn": step.turn,
            "score": float(step.score[0]),
            "action_mask": self.action_masks(),
        }
        if not step.done:
            self._view = row_of(step, row)
            role = self._batch.roles[self._batch.possible_agents[step.agent[row]]]
            info |= {"side": role.side, "recipient": role.recipient}
            for name in ("expert", "privileged"):
                if (column := getattr(step, name)) is not None:
                    info[name] = column[row]
        view = flat(self._view) if self._flat else {k: v.copy() for k, v in self._view.items()}
        return view, info
