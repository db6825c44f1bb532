"""The array sampler as an RLlib env runner."""

from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any, Protocol, TypeVar

import torch
from ray.rllib.core import COMPONENT_RL_MODULE
from ray.rllib.env.env_runner import EnvRunner

from strada.battle.battles import available_cores
from strada.players.stored import Weights

Result_co = TypeVar("Result_co", covariant=True)


class Job(Protocol[Result_co]):
    def run(self, modules: Any) -> Result_co: ...


class BattleRunner(EnvRunner):
    """It remembers nothing that matters: each request brings its games and all the weights.

    So a restarted runner cannot play with stale weights, and any runner can replace another.
    """

    def __init__(self, *, config: Any, **kwargs: Any) -> None:
        super().__init__(config=config, **kwargs)
        self.module = self.config.get_multi_rl_module_spec(spaces=self.get_spaces()).build()
        self.module.foreach_module(lambda _, module: module.eval())
        # A remote runner has one core. The local one shares a process, and uses them all.
        self.threads = ThreadPoolExecutor(1 if self.worker_index else available_cores())
        if self.worker_index:
            torch.set_num_threads(1)

    def sample(
        self, jobs: Sequence[Job[Result_co]], weights: Mapping[str, Weights]
    ) -> list[Result_co]:
        self.module.set_state(weights)
        return list(self.threads.map(lambda job: job.run(self.module), jobs))

    def get_spaces(self) -> dict[str, Any]:
        specs = self.config.rl_module_spec.rl_module_specs
        return {name: (spec.observation_space, spec.action_space) for name, spec in specs.items()}

    def get_state(self, *_: Any, **__: Any) -> dict[str, Any]:
        return {COMPONENT_RL_MODULE: self.module.get_state()}

    def set_state(self, state: Mapping[str, Any]) -> None:
        """RLlib's own broadcasts are not needed, and could arrive late."""

    def assert_healthy(self) -> None:
        assert self.module is not None

    def stop(self) -> None:
        self.threads.shutdown(cancel_futures=True)
