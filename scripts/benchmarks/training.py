"""How fast training runs: the army alone, all four echelons, and stock RLlib PPO beside them.

Run from the repository's root: scripts/locked python scripts/benchmarks/training.py
CPU time includes Ray's own processes. It exits with 1 if a figure misses its target.
"""

import argparse
import os
import runpy
import sys
import tempfile
import time
from collections import Counter
from contextlib import suppress
from pathlib import Path

import psutil
import torch
from ray.rllib.env.wrappers.pettingzoo_env import ParallelPettingZooEnv

import strada
from strada.cluster import ray_session
from strada.players.seats import ECHELON_NAMES
from strada.training import BattlePPO, register_algorithm, train
from strada.training.run.recipe_file import read_recipe, recipe_to_data

STOCK = Path(__file__).parents[2] / "examples" / "stock_ppo.py"
BATTLE = "classic/borodino"
UPDATES, STOCK_STEPS = 4, 160


def cpu_seconds() -> float:
    total = time.process_time()
    for child in psutil.Process().children(recursive=True):
        with suppress(psutil.Error):
            total += sum(child.cpu_times()[:2])
    return total


def fast_path(echelons: list[str], games_per_update: int) -> Counter[str]:
    """The default recipe's settings, except that every decision is explored and learned from."""
    updates: list[Counter[str]] = []

    class Timed(BattlePPO):
        learning = 0.0

        def learn(self, *arguments) -> None:
            start = time.process_time()
            super().learn(*arguments)
            self.learning += time.process_time() - start

        def train(self):
            self.learning, cpu, wall = 0.0, cpu_seconds(), time.perf_counter()
            result = super().train()
            sampled = result["env_runners"]
            updates.append(
                Counter(
                    wall=time.perf_counter() - wall,
                    cpu=cpu_seconds() - cpu,
                    learning=self.learning,
                    games=sampled["num_episodes"],
                    decisions=sum(sampled["num_module_steps_sampled"].values()),
                )
            )
            return result

    register_algorithm("timed", Timed)
    stage = {"train": echelons, "games": (UPDATES + 1) * games_per_update}
    stage |= {"games_per_update": games_per_update, "learning": {"explore": 1}}
    recipe = recipe_to_data(read_recipe("default")[0])
    recipe |= {"algorithm": "timed", "stages": [stage], "minutes": None, "battles": BATTLE}
    recipe |= {"trial": {"pairs": 0}, "evaluation": {"pairs": 1}}
    with tempfile.TemporaryDirectory() as out:
        train(recipe, out=out, runners=0, learners=0, progress=lambda line: None)
    return sum(updates[1:], Counter())  # the first one warms up


def stock_path() -> Counter[str]:
    class Counted(ParallelPettingZooEnv):
        counts: Counter[str]

        def step(self, actions):
            *outcome, infos = super().step(actions)
            self.counts["agent_steps"] += len(actions)
            self.counts["decisions"] += sum(info["deciding"] for info in infos.values())
            return (*outcome, infos)

    def make_env() -> Counted:
        env = Counted(strada.parallel_env(BATTLE, side="attacker"))
        env.counts = Counter()
        return env

    configure = runpy.run_path(str(STOCK))["configure"]
    config = configure(make_env, ECHELON_NAMES, STOCK_STEPS)
    # RLlib checks a minibatch against the steps, though each has a row for every agent.
    config = config.experimental(_validate_config=False)
    algorithm = config.training(num_epochs=1, minibatch_size=1024).build_algo()
    algorithm.train()
    counts = algorithm.env_runner.env.envs[0].unwrapped.counts
    counts.clear()
    start = cpu_seconds()
    algorithm.train()
    counts["cpu"] = cpu_seconds() - start
    algorithm.stop()
    return counts


def report(figure: str, value: float, least: float = 0) -> bool:
    target = f"at least {least:,}" + "  MISSED" * bool(value < least) if least else ""
    print(f"{figure:62} {value:10,.{0 if value >= 100 else 1}f}  {target}".rstrip(), flush=True)
    return value >= least


def cpu_rates() -> list[bool]:
    army, four = fast_path(["army"], 128), fast_path(list(ECHELON_NAMES), 64)
    stock = stock_path()
    rate = four["decisions"] / four["cpu"]
    met = [
        report("Army: games per CPU-second", army["games"] / army["cpu"], 50),
        report("  per cent of that time in the learner", 100 * army["learning"] / army["cpu"]),
        report("Four echelons: games per CPU-second", four["games"] / four["cpu"]),
        report("  decisions per CPU-second", rate, 20_000),
        report("  per cent of that time in the learner", 100 * four["learning"] / four["cpu"]),
    ]
    # An agent that is only waiting costs stock RLlib as much as one that decides.
    for counted, least in (("decisions", 8), ("agent_steps", 0)):
        theirs = stock[counted] / stock["cpu"]
        report(f"Stock PPO: {counted.replace('_', '-')} per CPU-second", theirs)
        met.append(report("  the fast path's decisions against that, times", rate / theirs, least))
    return met


def by_the_clock() -> None:
    cores = sorted(os.sched_getaffinity(0))
    for count in range(1, min(len(cores), 2) + 1):
        os.sched_setaffinity(0, cores[:count])
        army, four = fast_path(["army"], 128), fast_path(list(ECHELON_NAMES), 64)
        report(f"{count} of the cores: army games a second", army["games"] / army["wall"])
        report("  four echelons' decisions a second", four["decisions"] / four["wall"])


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=["cpu", "clock"], help="the clock needs an idle machine")
    only = parser.parse_args().only
    torch.set_num_threads(1)
    with ray_session():
        met = cpu_rates() if only != "clock" else []
        if only != "cpu":
            by_the_clock()
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
