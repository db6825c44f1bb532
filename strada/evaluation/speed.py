"""How fast this machine plays a scenario."""

import time
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count

import numpy as np

from strada.battle.battles import Battles
from strada.battle.decisions import ACTIONS
from strada.battle.setup import Setup
from strada.command.doctrine import doctrine
from strada.envs.batch import BatchEnv
from strada.envs.parallel import EchelonByEchelonEnv

# Endless work, which yields how much it has done since it last yielded.
Work = Iterator[int]

_UNITS_PER_THREAD = 8000
_UNITS_OBSERVED = 2000


@dataclass(frozen=True)
class Rate:
    per_cpu_second: float
    per_second: float


def measure(work: Work, seconds: float) -> Rate:
    """The first piece of work loads or compiles the kernels, and is not timed."""
    next(work)
    done, start, cpu_start = 0, time.perf_counter(), time.process_time()
    for amount in work:
        done += amount
        elapsed, cpu = time.perf_counter() - start, time.process_time() - cpu_start
        if elapsed >= seconds and cpu > 0:
            break
    return Rate(done / cpu, done / elapsed)


def scripted_games(setup: Setup, threads: int) -> Work:
    """Unit-turns of whole games from deployment on, with the script at every echelon."""
    script = doctrine("scripted")
    size = threads * max(_UNITS_PER_THREAD // setup.scenario.unit_count, 1)
    for first in count(step=size):
        battles = Battles(setup, np.arange(first, first + size), threads=threads)
        battles.play(script, script)
        yield int(battles.unit_turns.sum())


def batch_steps(scenario: str, units: int) -> Work:
    """Orders given through ``batch_env``, each after an observation, on one thread."""
    env = BatchEnv(scenario, max(_UNITS_OBSERVED // units, 1), threads=1)
    rng, step = np.random.default_rng(0), env.reset(seed=0)
    while True:
        mask = step.action_mask
        actions = (rng.random(mask.shape, np.float32) + mask).argmax(axis=1)
        step = env.step(actions)
        if step.done:
            step = env.reset()
        yield len(actions)


def parallel_steps(scenario: str) -> Work:
    """The same through ``parallel_env``. Only the agents that are asked for an order count."""
    env, rng = EchelonByEchelonEnv(scenario), np.random.default_rng(0)
    seen, infos = env.reset(seed=0)
    while True:
        asked = [agent for agent in env.agents if infos[agent]["deciding"]]
        masks = np.reshape([seen[agent]["action_mask"] for agent in asked], (-1, ACTIONS))
        actions = (rng.random(masks.shape, np.float32) + masks).argmax(axis=1)
        seen, _, _, _, infos = env.step(dict(zip(asked, actions.tolist(), strict=True)))
        if not env.agents:
            seen, infos = env.reset()
        yield len(asked)
