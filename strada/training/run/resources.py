"""Fitting a run's workers to what its cluster has, can use and has free."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from pickle import PicklingError

import ray
import torch
from ray import cloudpickle
from ray.exceptions import RayError
from ray.util.scheduling_strategies import NodeAffinitySchedulingStrategy
from torch.utils.flop_counter import FlopCounterMode

from strada.cluster import wait_for_room
from strada.players.learned.commander import PolicySpec
from strada.players.learned.torch_calls import masked_outputs
from strada.training.rllib.workers import WorkerSettings

# Operations for one decision. Under this, starting a GPU's kernels takes longer than the sums.
_LARGE_NETWORK = 1_000_000
_PATIENCE = 20  # seconds, after which a run that is free to choose takes the cores that there are


@dataclass(frozen=True)
class WorkerRequest:
    shared: bool  # whether the cluster is more than this run's private Ray
    runners: int | None = None
    learners: int | None = None

    def able_to_send(self, users_code: object, say: Callable[[str], None]) -> "WorkerRequest":
        """On the run's own machine, code that cannot be sent to a worker runs in the driver."""
        if self != WorkerRequest(shared=False):
            return self
        try:
            cloudpickle.dumps(users_code)
        except (TypeError, PicklingError) as error:
            say(f"Your code cannot be sent to other processes ({error}), so this will be slower.")
            return replace(self, runners=0, learners=0)
        return self

    def granted(
        self,
        specs: Iterable[PolicySpec],
        batches: int,
        gathers_rows: bool,
        say: Callable[[str], None],
    ) -> WorkerSettings:
        """It returns once there is room for them."""
        total, shared = ray.cluster_resources(), self.shared
        is_default = self.runners is None and self.learners is None and not gathers_rows
        gpus = int(total.get("GPU", 0))
        if self.learners == 0 or (gpus and is_default and not any(map(is_large, specs))):
            gpus = 0
        if gpus and (fault := _gpu_fault(say)):
            say(f"Warning: Ray counts a GPU, but torch cannot use it ({fault}). Using the CPU.")
            gpus = 0

        def fit(cores: int) -> WorkerSettings:
            room = {"cores": cores, "gpus": gpus, "batches": batches}
            if is_default:
                return WorkerSettings.decentralised(**room, shared=shared)
            return WorkerSettings.fitted(
                **room, shared=shared, runners=self.runners, learners=self.learners
            )

        workers = fit(
            gpus * _cores_beside_a_gpu() if gpus and is_default else int(total.get("CPU", 0))
        )
        free = wait_for_room("CPU", workers.cores, say, _PATIENCE if is_default else None)
        workers = workers if free >= workers.cores else fit(int(free))
        wait_for_room("GPU", workers.learners * workers.gpus_each, say)
        return workers


def is_large(spec: PolicySpec) -> bool:
    rows = 2
    inputs = {name: torch.from_numpy(own) for name, own in spec.sample_inputs(rows).items()}
    with torch.random.fork_rng(devices=[]), FlopCounterMode(display=False) as counter:
        masked_outputs(spec.build(), inputs)
    return bool(counter.get_total_flops() / rows >= _LARGE_NETWORK)


def wait_for_lost_nodes() -> None:
    """Ray counts a dead node's cores for a while, and workers that needed them would wait for good.

    A task pinned to a node ends only once the node has answered or been written off.
    """
    answer = ray.remote(num_cpus=0, max_retries=0)(lambda: None)
    pins = [NodeAffinitySchedulingStrategy(n["NodeID"], False) for n in ray.nodes() if n["Alive"]]
    calls = [answer.options(scheduling_strategy=pin).remote() for pin in pins]
    ray.wait(calls, num_returns=len(calls))


def _cores_beside_a_gpu() -> int:
    nodes = (node["Resources"] for node in ray.nodes() if node["Alive"])
    return max(min(int(own.get("CPU", 0) / own["GPU"]) for own in nodes if own.get("GPU")), 1)


def _gpu_fault(say: Callable[[str], None]) -> str:
    """It is tried where it is, since the driver's node may have none."""

    def fault() -> str:
        try:
            torch.ones(2, 2, device="cuda").matrix_power(2).sum().item()
        except (AssertionError, RuntimeError) as error:
            return str(error).splitlines()[0].rstrip(".")
        return ""

    wait_for_room("GPU", share := 0.01, say)
    try:
        return str(ray.get(ray.remote(num_cpus=0, num_gpus=share, max_retries=0)(fault).remote()))
    except RayError:
        return "the process that tried it died"
