"""Calling a group of learners, and how they meet. RLlib's own calls return or drop their errors."""

import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from datetime import timedelta
from pathlib import Path
from typing import Any, TypeVar

import ray
from ray.exceptions import RayError, RayTaskError
from ray.train.torch import config as torch_backend
from torch import distributed

from strada.cluster import LOOPBACK_NAMES
from strada.errors import StradaError
from strada.training.rllib.all_reduce import PeerLostError

Share = TypeVar("Share")
Reply = TypeVar("Reply")


class LearnerLostError(Exception):
    """A learner's process or node has died, and the group cannot go on."""


def on_each(group: Any, work: Callable[[Any], Reply]) -> list[Reply]:
    """The learners' replies, in the order of their ranks. An error ends them all."""
    if group.is_local:
        return [reply.get() for reply in group.foreach_learner(work)]
    # RLlib would wait for all, though those that are well are waiting for the one that failed.
    learners = group._workers
    try:
        return list(ray.get([learner.apply.remote(work) for learner in learners]))
    except BaseException as error:
        for learner in learners:
            ray.kill(learner)
        cause = error.cause if isinstance(error, RayTaskError) else error
        if isinstance(cause, PeerLostError | RayError):
            raise LearnerLostError from error
        # Ray's own message would bury the user's in a traceback.
        raise (cause if isinstance(cause, StradaError) else error) from None


def on_each_share(
    group: Any, work: Callable[[Any, Share], Reply], shares: Sequence[Share]
) -> list[Reply]:
    """Each learner fetches its own share alone."""
    if group.is_local:
        return on_each(group, lambda own: work(own, shares[0]))
    stored = [ray.put(share) for share in shares]
    return on_each(group, lambda own: work(own, ray.get(stored[own.rank])))


@contextmanager
def rendezvous(gpus_each: float) -> Iterator[None]:
    """Within this, new learners form the process group that suits them. RLlib has no setting.

    One alone needs none. NCCL wants a whole GPU for each. On one machine they meet by a file,
    since torch would listen on every interface.
    """
    join_group = torch_backend._setup_torch_process_group
    on_loopback = all(node["NodeManagerAddress"] in LOOPBACK_NAMES for node in ray.nodes())
    backend = "nccl" if gpus_each >= 1 else "gloo"
    with tempfile.TemporaryDirectory(prefix="strada-") as folder:
        file = str(Path(folder, "learners"))

        def join(world_rank: int, world_size: int, timeout_s: int, **given: Any) -> None:
            if world_size == 1:
                return
            if on_loopback:
                distributed.init_process_group(
                    backend,
                    store=distributed.FileStore(file, world_size),  # type: ignore[attr-defined]
                    rank=world_rank,
                    world_size=world_size,
                    timeout=timedelta(seconds=timeout_s),
                )
            else:
                join_group(backend, world_rank, world_size, given["init_method"], timeout_s)

        torch_backend._setup_torch_process_group = join
        try:
            yield
        finally:
            torch_backend._setup_torch_process_group = join_group
