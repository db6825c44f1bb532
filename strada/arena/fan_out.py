"""Batches of games as Ray tasks. Scenarios and players travel by value."""

import json
from collections.abc import Generator, Sequence
from functools import lru_cache
from pathlib import Path

import ray

from strada.arena.matches import Played, Series, play_batch
from strada.cluster import ray_session
from strada.commanders.player import Player
from strada.game.setup import Setup, prepare
from strada.scenario.load import scenario_from_document


def play_on_cluster(batches: Sequence[Series], address: str) -> Generator[Played, None, None]:
    with ray_session(address):
        task = ray.remote(num_cpus=1)(_play)
        setups = {id(batch.setup): batch.setup for batch in batches}
        players = {id(each): each for batch in batches for each in (batch.attacker, batch.defender)}
        texts = {key: ray.put(json.dumps(each.scenario.document)) for key, each in setups.items()}
        sent = {key: ray.put(player) for key, player in players.items()}
        pending = [
            task.remote(
                texts[id(batch.setup)],
                sent[id(batch.attacker)],
                sent[id(batch.defender)],
                batch.seeds,
                batch.replay_paths,
            )
            for batch in batches
        ]
        while pending:
            yield ray.get(pending.pop(0))


def _play(
    document: str, attacker: Player, defender: Player, seeds: Sequence[int], paths: Sequence[Path]
) -> Played:
    return play_batch(Series(_prepared(document), attacker, defender, seeds, paths), threads=1)


@lru_cache(maxsize=8)
def _prepared(document: str) -> Setup:
    return prepare(scenario_from_document(json.loads(document)))
