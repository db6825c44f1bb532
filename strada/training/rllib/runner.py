"""An RLlib runner that plays whole batches of games, for runs that have runners apart."""

from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any, Protocol, TypeVar

import numpy as np
import torch
from ray.rllib.core import COMPONENT_RL_MODULE
from ray.rllib.env.env_runner import EnvRunner

from strada.players.stored import Weights
from strada.resources import available_cores

Result_co = TypeVar("Result_co", covariant=True)


class Task(Protocol[Result_co]):
    def run(self, modules: Any) -> Result_co: ...


def play(tasks: Sequence[Task[Result_co]], modules: Any, all_cores: bool) -> list[Result_co]:
    if not all_cores or available_cores() == 1:
        return [task.run(modules) for task in tasks]
    # In a new thread torch would use all cores, and round otherwise than a remote runner does.
    threads = ThreadPoolExecutor(available_cores(), "games", torch.set_num_threads, (1,))
    try:
        return list(threads.map(lambda task: task.run(modules), tasks))
    finally:
        threads.shutdown(cancel_futures=True)


class BattleRunner(EnvRunner):
    """It remembers nothing that matters: each request brings its games and all the weights.

    So a restarted runner cannot play with stale weights, and any runner can replace another.
    """

    def __init__(self, *, config: Any, **kwargs: Any) -> None:
        super().__init__(config=config, **kwargs)
        self.module = self.config.get_multi_rl_module_spec(spaces=self.get_spaces()).build()
        self.module.foreach_module(lambda _, module: module.eval())
        if self.worker_index:
            torch.set_num_threads(1)

    def sample(
        self, tasks: Sequence[Task[Result_co]], weights: Mapping[str, Weights]
    ) -> list[Result_co]:
        """A remote runner has one core. The local one is in the driver, and uses them all."""
        self.module.set_state(weights)
        return play(tasks, self.module, all_cores=not self.worker_index)

    def get_spaces(self) -> dict[str, Any]:
        specs = self.config.rl_module_spec.rl_module_specs
        return {name: (spec.observation_space, spec.action_space) for name, spec in specs.items()}

    def get_state(self, *_: Any, **__: Any) -> dict[str, Any]:
        return {COMPONENT_RL_MODULE: self.module.get_state()}

    def set_state(self, state: Mapping[str, Any]) -> None:
        """RLlib's own broadcasts are not needed, and could arrive late."""

    def assert_healthy(self) -> None:
        assert self.module is not None


def on_runners(
    algorithm: Any, tasks: Sequence[Task[Result_co]], weights: Mapping[str, Weights]
) -> list[Result_co]:
    """Shares tasks among the runners. What a lost runner had is played again by the others."""
    group = algorithm.env_runner_group
    results: dict[int, Result_co] = {}
    algorithm.restore_env_runners(group)
    while waiting := [index for index in range(len(tasks)) if index not in results]:
        runners = group.healthy_worker_ids()[: len(waiting)]
        if not runners:
            results |= _sample({i: tasks[i] for i in waiting}, weights, group.local_env_runner)
            break
        shares = np.array_split(waiting, len(runners))
        requests = [partial(_sample, {i: tasks[i] for i in share}, weights) for share in shares]
        for reply in group.foreach_env_runner(
            requests, remote_worker_ids=runners, local_env_runner=False
        ):
            results |= reply
    return [results[index] for index in range(len(tasks))]


def _sample(
    tasks: Mapping[int, Task[Result_co]], weights: Mapping[str, Weights], runner: BattleRunner
) -> dict[int, Result_co]:
    return dict(zip(tasks, runner.sample(list(tasks.values()), weights), strict=True))
