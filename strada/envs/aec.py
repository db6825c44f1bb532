"""The PettingZoo AEC environment."""

from collections import deque
from typing import Any

from pettingzoo import AECEnv

from strada.envs.multi_agent import MultiAgentBattle, Observation
from strada.envs.single import checked_action
from strada.errors import StradaError


class AgentByAgentEnv(MultiAgentBattle, AECEnv[str, Observation, int | None]):
    """A battle in which agents with an order to give come up one by one, top down.

    An echelon's orders take effect together, so none of its agents sees another's choice.
    """

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        self._begin(seed)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self._call_next_echelon()

    def step(self, action: int | None) -> None:
        self._require_agents()
        agent = self.agent_selection
        if self.terminations[agent]:
            if action is not None:
                raise StradaError(f"{agent} has finished, so its only action is None.")
            self._was_dead_step(None)
        else:
            self._chosen[agent] = checked_action(action)
            self._cumulative_rewards[agent] = 0.0
            self._clear_rewards()
        self._queue.popleft()
        if self._queue:
            self.agent_selection = self._queue[0]
        elif self.agents:
            self._give(self._chosen)
            self._call_next_echelon()

    def last(self, observe: bool = True) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        self._batch.running()
        return super().last(observe)

    def agent_iter(self, max_iter: int = 2**63) -> Any:
        self._batch.running()
        return super().agent_iter(max_iter)

    def _call_next_echelon(self) -> None:
        """Steps in which nobody has an order to give pass by themselves."""
        self.rewards = self._rewards()
        while not self._rows and not self._step.done:
            self._give({})
            self.rewards = {
                agent: self.rewards[agent] + reward for agent, reward in self._rewards().items()
            }
        self._accumulate_rewards()
        self.terminations, self.infos = self._terminations(), self._infos()
        self.truncations = dict.fromkeys(self.agents, False)
        self._chosen: dict[str, int] = {}
        finished = [agent for agent in self.agents if self.terminations[agent]]
        self._queue = deque([*finished, *self._rows])
        self.agent_selection = self._queue[0]
