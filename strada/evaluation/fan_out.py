"""Batches of games as Ray tasks. Scenarios and players travel by value."""

import json
from collections.abc import Callable, Generator, Sequence
from typing import Any

import ray
from ray.exceptions import RayTaskError

from strada.battle.prepared import prepared
from strada.cluster import ray_session, wait_for_room
from strada.errors import StradaError
from strada.evaluation.matches import Result, Series
from strada.progress import tell


def run_on_cluster(
    job: Callable[[Series, int], Result], batches: Sequence[Series], address: str
) -> Generator[Result, None, None]:
    with ray_session(address):
        wait_for_room("CPU", 1, tell)
        task = ray.remote(num_cpus=1)(_run)
        setups = {id(batch.setup): batch.setup for batch in batches}
        players = {id(each): each for batch in batches for each in (batch.attacker, batch.defender)}
        texts = {key: ray.put(json.dumps(each.scenario.document)) for key, each in setups.items()}
        sent = {key: ray.put(player) for key, player in players.items()}
        pending = [
            task.remote(
                job,
                texts[id(batch.setup)],
                sent[id(batch.attacker)],
                sent[id(batch.defender)],
                batch.seeds,
                batch.replay_paths,
            )
            for batch in batches
        ]
        try:
            while pending:
                yield ray.get(pending.pop(0))
        except RayTaskError as error:
            # Ray's own message would bury the user's in a traceback.
            raise (error.cause if isinstance(error.cause, StradaError) else error) from None


def _run(job: Callable[[Series, int], Any], document: str, *rest_of_series: Any) -> Any:
    return job(Series(prepared(document), *rest_of_series), 1)
