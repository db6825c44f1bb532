"""What the two PettingZoo environments share: a batch of one battle, seen agent by agent."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from strada.battle.battles import Battles
from strada.battle.decisions import ACTIONS
from strada.envs.batch import BatchEnv, Step, checked_actions
from strada.envs.battle_mix import is_one_scenario
from strada.envs.observations import BOUND
from strada.errors import StradaError

Observation = dict[str, NDArray[Any]]

RENDER_MODES = ["rgb_array", "ansi", "human"]
# An agent with no order to give is allowed this action alone, and it does nothing.
_WAITING = (np.arange(ACTIONS) == 0).astype(np.int8)


class SingleBattle:
    def __init__(
        self, scenario: str | Path, *, render_mode: str | None = None, **options: Any
    ) -> None:
        """The options are those of ``strada.batch_env``."""
        if not is_one_scenario(scenario):
            raise StradaError(
                "A PettingZoo environment's agents never change, so it plays one scenario. "
                "Name a file or a shipped battle, or give the list to strada.batch_env."
            )
        if render_mode not in (None, *RENDER_MODES):
            raise StradaError(
                f"Unknown render mode {render_mode!r}. Choose from {', '.join(RENDER_MODES)}."
            )
        self._batch = BatchEnv(scenario, 1, threads=1, **options)
        self.render_mode: str | None = render_mode
        self.metadata = {"name": "strada_v0", "render_modes": list(RENDER_MODES), "render_fps": 2}
        self.roles = self._batch.roles
        self.possible_agents = list(self.roles)
        self.agents: list[str] = []
        self._index = {agent: index for index, agent in enumerate(self.roles)}

        widths = {e: len(self.feature_names(e)) for e in {r.echelon for r in self.roles.values()}}
        self._widths = {agent: widths[role.echelon] for agent, role in self.roles.items()}
        self.action_spaces: dict[str, spaces.Space[Any]] = {
            agent: spaces.Discrete(ACTIONS) for agent in self.roles
        }
        self.observation_spaces: dict[str, spaces.Space[Any]] = {
            agent: spaces.Dict(
                observation=spaces.Box(-BOUND, BOUND, (self._widths[agent],), np.float32),
                action_mask=spaces.Box(0, 1, (ACTIONS,), np.int8),
            )
            for agent in self.roles
        }
        state = Battles(self._batch.setup, [0]).unfogged()[0]
        self.state_space = spaces.Box(-np.inf, np.inf, state.shape, np.float32)

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def feature_names(self, echelon: str = "army") -> list[str]:
        """The name of each element of that echelon's observations."""
        return self._batch.feature_names(echelon)

    def privileged_names(self) -> list[str]:
        return self._batch.privileged_names()

    def observe(self, agent: str) -> Observation:
        """An agent with no order to give now keeps the view that it last had."""
        row = self._rows.get(agent)
        mask = _WAITING if row is None else self._step.action_mask[row]
        return {"observation": self._views[agent].copy(), "action_mask": mask.astype(np.int8)}

    def state(self) -> NDArray[np.float32]:
        state: NDArray[np.float32] = self._batch.state()[0]
        return state

    def render(self) -> NDArray[np.uint8] | str | None:
        if self.render_mode is None:
            return None
        from strada import render  # training never pays for drawing

        scenario, position = self._batch.setup.scenario, self._batch.running().position(0)
        if self.render_mode == "rgb_array":
            return np.array(render.battle_image(scenario, position).convert("RGB"))
        text = render.battle_text(scenario, position)
        if self.render_mode == "ansi":
            return text
        print(text)
        return None

    def close(self) -> None:
        """There is nothing to release."""

    def _begin(self, seed: int | None) -> None:
        self.agents = list(self.possible_agents)
        self._views = {agent: np.zeros(width, np.float32) for agent, width in self._widths.items()}
        self._take(self._batch.reset(seed), new_turn=True)

    def _give(self, actions: Mapping[str, Any]) -> None:
        missing = [agent for agent in self._rows if agent not in actions]
        if missing:
            raise StradaError(f"There is no action for {missing[0]}, who has an order to give.")
        step = self._batch.step([checked_action(actions[agent]) for agent in self._rows])
        self._take(step, new_turn=step.turn != self._step.turn)

    def _take(self, step: Step, *, new_turn: bool) -> None:
        self._step = step
        self._rows = {self.possible_agents[agent]: row for row, agent in enumerate(step.agent)}
        self._views |= zip(self._rows, step.observation, strict=True)
        if new_turn and self.render_mode == "human":
            self.render()

    def _require_agents(self) -> None:
        if not self.agents:
            raise StradaError("No battle is under way. Call reset() first.")

    def _rewards(self) -> dict[str, float]:
        rewards = self._step.rewards[0].tolist()
        return {agent: rewards[self._index[agent]] for agent in self.agents}

    def _terminations(self) -> dict[str, bool]:
        terminated = self._step.terminated[0].tolist()
        return {agent: terminated[self._index[agent]] for agent in self.agents}

    def _infos(self) -> dict[str, dict[str, Any]]:
        shared = {"turn": self._step.turn, "score": float(self._step.score[0])}
        infos: dict[str, dict[str, Any]] = {
            agent: {"deciding": agent in self._rows, **shared} for agent in self.agents
        }
        for name in ("expert", "privileged"):
            if (column := getattr(self._step, name)) is not None:
                for agent, row in self._rows.items():
                    infos[agent][name] = column[row]
        return infos


def checked_action(action: Any) -> int:
    return int(checked_actions(np.ravel(action), rows=1)[0])
