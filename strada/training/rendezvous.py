"""How remote learners find each other when all of them are on this machine."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import ray
from ray.train.torch import config as torch_backend

from strada.cluster import LOOPBACK_NAMES


@contextmanager
def private_rendezvous() -> Iterator[None]:
    """Torch would listen for them on every interface, with no password. Here they use a file."""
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
