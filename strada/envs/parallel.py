"""The PettingZoo Parallel environment."""

from collections.abc import Mapping
from typing import Any

from pettingzoo import ParallelEnv

from strada.envs.multi_agent import MultiAgentBattle, Observation

Infos = dict[str, dict[str, Any]]


class EchelonByEchelonEnv(MultiAgentBattle, ParallelEnv[str, Observation, int]):
    """A battle in which one step is one echelon's orders, on both sides at once.

    Every agent is listed from the start, reinforcements included, since trainers such as RLlib
    learn who exists from the first reset.
    """

    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[dict[str, Observation], Infos]:
        self._begin(seed)
        return {agent: self.observe(agent) for agent in self.agents}, self._infos()

    def step(
        self, actions: Mapping[str, int]
    ) -> tuple[dict[str, Observation], dict[str, float], dict[str, bool], dict[str, bool], Infos]:
        """Agents that are not deciding may be left out; their actions are ignored."""
        self._batch.running()
        if self._flat and not self.agents and not actions:
            return {}, {}, {}, {}, {}  # only thus does SuperSuit's black_death learn of the end
        self._require_agents()
        self._give(actions)
        observations = {agent: self.observe(agent) for agent in self.agents}
        rewards, terminations, infos = self._rewards(), self._terminations(), self._infos()
        truncations = dict.fromkeys(self.agents, False)
        self.agents = [agent for agent in self.agents if not terminations[agent]]
        return observations, rewards, terminations, truncations, infos
