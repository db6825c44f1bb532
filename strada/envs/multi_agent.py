"""What the two PettingZoo environments share: one battle, seen agent by agent."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
from gymnasium import spaces

from strada.battle.battles import Battles
from strada.battle.decisions import ACTIONS
from strada.envs.batch import BatchEnv
from strada.envs.battle_mix import is_one_scenario
from strada.envs.options import switch
from strada.envs.single import SingleBattle, checked_action
from strada.envs.spaces import WAITING, blank, boxes, flat, flat_box, row_of
from strada.errors import StradaError
from strada.players.step import Step

Observation = Any  # a dict of arrays, or one array if the environment is flat


class MultiAgentBattle(SingleBattle):
    def __init__(
        self,
        scenario: str | Path,
        *,
        render_mode: str | None = None,
        flat: bool = False,
        **options: Any,
    ) -> None:
        """The options are those of ``strada.batch_env``."""
        if not is_one_scenario(scenario):
            raise StradaError(
                "A PettingZoo environment's agents never change, so it plays one scenario. "
                "Name a file or a shipped battle, or give the list to strada.batch_env."
            )
        super().__init__(render_mode)
        self._flat = switch("flat", flat)
        if flat:  # a vector of agents cannot shrink
            options.setdefault("terminate", "battle")
        self._batch = BatchEnv(scenario, 1, threads=1, **options)
        self.roles = self._batch.roles
        self.possible_agents = list(self.roles)
        self.agents: list[str] = []
        self._index = {agent: index for index, agent in enumerate(self.roles)}

        echelons = {role.echelon for role in self.roles.values()}
        self._boxes = {echelon: boxes(self._batch, echelon) for echelon in echelons}
        self.action_spaces: dict[str, spaces.Space[Any]] = {
            agent: spaces.Discrete(ACTIONS) for agent in self.roles
        }
        mask = {"action_mask": spaces.Box(0, 1, (ACTIONS,), np.int8)}
        by_echelon: dict[str, spaces.Space[Any]] = {
            echelon: flat_box(own) if flat else spaces.Dict([*(own | mask).items()])
            for echelon, own in self._boxes.items()
        }
        self.observation_spaces = {a: by_echelon[role.echelon] for a, role in self.roles.items()}
        state = Battles(self._batch.setup, [0]).unfogged()[0]
        self.state_space = spaces.Box(-np.inf, np.inf, state.shape, np.float32)

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def observe(self, agent: str) -> Observation:
        """An agent with no order to give now keeps the view that it last had."""
        self._batch.running()
        if self._flat:
            return flat(self._views[agent])
        view = {name: part.copy() for name, part in self._views[agent].items()}
        return view | {"action_mask": self._mask(agent)}

    def _mask(self, agent: str) -> Any:
        row = self._rows.get(agent)
        return (WAITING if row is None else self._step.action_mask[row]).astype(np.int8)

    def _begin(self, seed: int | None) -> None:
        blanks = {echelon: blank(own) for echelon, own in self._boxes.items()}
        self._views = {agent: blanks[role.echelon] for agent, role in self.roles.items()}
        step, self.agents = self._batch.reset(seed), list(self.possible_agents)
        self._take(step, new_turn=True)

    def _give(self, actions: Mapping[str, Any]) -> None:
        missing = [agent for agent in self._rows if agent not in actions]
        if missing:
            raise StradaError(f"There is no action for {missing[0]}, who has an order to give.")
        step = self._batch.step([checked_action(actions[agent]) for agent in self._rows])
        self._take(step, new_turn=step.turn != self._step.turn)

    def _take(self, step: Step, *, new_turn: bool) -> None:
        self._step = step
        self._rows = {self.possible_agents[agent]: row for row, agent in enumerate(step.agent)}
        self._views |= {agent: row_of(step, row) for agent, row in self._rows.items()}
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
        """A flat environment's have the same keys at every step, for those who stack them."""
        shared = {"turn": self._step.turn, "score": float(self._step.score[0])}
        infos: dict[str, dict[str, Any]] = {
            agent: {"deciding": agent in self._rows, **shared} for agent in self.agents
        }
        columns = {name: getattr(self._step, name) for name in ("expert", "privileged")}
        columns = {name: column for name, column in columns.items() if column is not None}
        if self._flat:
            for agent, info in infos.items():
                info |= {k: np.zeros(v.shape[1:], v.dtype)[()] for k, v in columns.items()}
                info["action_mask"] = self._mask(agent)
        for name, column in columns.items():
            for agent, row in self._rows.items():
                infos[agent][name] = column[row]
        return infos
