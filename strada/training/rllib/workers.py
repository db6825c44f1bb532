"""RLlib's runners and learners: how many a run gets, and sharing its games among the runners."""

import math
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, Protocol, TypeVar

import numpy as np
import ray
import torch
from ray.rllib.core import COMPONENT_RL_MODULE
from ray.rllib.env.env_runner import EnvRunner
from ray.train.torch import config as torch_backend

from strada.battle.battles import available_cores
from strada.cluster import LOOPBACK_NAMES
from strada.players.stored import Weights

Result_co = TypeVar("Result_co", covariant=True)

_MOST_THREADS = 4  # beyond this, threads of one process mostly wait for each other


@dataclass(frozen=True)
class WorkerSettings:
    """With no runners or no learners, the driver does that work itself."""

    runners: int = 0
    learners: int = 0
    cores_each: float = 1
    gpus_each: int = 0

    @classmethod
    def fitted(
        cls,
        *,
        cores: int,
        gpus: int,
        batches: int,
        shared: bool,
        runners: int | None,
        learners: int | None,
    ) -> "WorkerSettings":
        """``shared`` is whether the cluster is more than this run's private Ray."""
        if learners is None:
            learners = min(gpus, 1)
        if runners is None:
            useful = min(batches, max(cores - learners, 1))
            runners = useful if shared or useful > _MOST_THREADS else 0
        # Whole fractions of a core always pack, so no actor waits for room that never comes.
        crowding = max(math.ceil((runners + learners) / max(cores, 1)), 1)
        cores_each = math.floor(1000 / crowding) / 1000 if cores else 0
        return cls(runners, learners, cores_each, int(0 < learners <= gpus))

    def applied_to(self, config: Any) -> Any:
        return (
            config.env_runners(
                env_runner_cls=BattleRunner,
                num_env_runners=self.runners,
                num_cpus_per_env_runner=self.cores_each,
                merge_env_runner_states=False,
                broadcast_env_runner_states=False,
            )
            .learners(
                num_learners=self.learners,
                num_cpus_per_learner=self.cores_each,
                num_gpus_per_learner=self.gpus_each,
            )
            .fault_tolerance(
                restart_failed_env_runners=True,
                # A runner whose node is gone never answers, and must not hold up the others.
                env_runner_health_probe_timeout_s=0.1,
                # Or one that meets a bug in the user's code is silent for a minute.
                delay_between_env_runner_restarts_s=0,
            )
        )

    def __str__(self) -> str:
        runners = (
            f"{self.runners} runner{'s' * (self.runners > 1)}" if self.runners else "the driver"
        )
        kind = "GPU learner" if self.gpus_each else "learner"
        learners = f"{self.learners} {kind}{'s' * (self.learners > 1)}"
        return f"Sampling on {runners}, learning on {learners if self.learners else 'the driver'}."


class Task(Protocol[Result_co]):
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
        self, tasks: Sequence[Task[Result_co]], weights: Mapping[str, Weights]
    ) -> list[Result_co]:
        self.module.set_state(weights)
        return list(self.threads.map(lambda task: task.run(self.module), tasks))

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


def run_tasks(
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


@contextmanager
def private_rendezvous() -> Iterator[None]:
    """Learners on one machine meet by a file, since torch would listen on every interface."""
    if any(node["NodeManagerAddress"] not in LOOPBACK_NAMES for node in ray.nodes()):
        yield
        return
    join_group = torch_backend._setup_torch_process_group
    with tempfile.TemporaryDirectory(prefix="strada-") as folder:
        meeting_place = Path(folder, "learners").as_uri()

        def join_by_file(**arguments: Any) -> None:
            join_group(**arguments | {"init_method": meeting_place})

        # RLlib has no setting for this.
        torch_backend._setup_torch_process_group = join_by_file
        try:
            yield
        finally:
            torch_backend._setup_torch_process_group = join_group
