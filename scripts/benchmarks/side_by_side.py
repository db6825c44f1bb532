"""Strada beside its first release, MAgent2 and stock RLlib, on a battle of 300 units.

Each release plays under its own default rules. They take turns, so that a slow spell of the
machine slows all, and each figure is the median over the rounds. It needs an idle machine.
MAgent2 is no dependency of Strada. Install it aside, and run from the repository's root:

    scripts/locked python -m pip install --no-deps --target /tmp/magent magent2==0.3.4 pygame-ce
    PYTHONPATH=/tmp/magent scripts/locked python scripts/benchmarks/side_by_side.py

It exits with 1 if a figure misses its target.
"""

import argparse
import json
import os
import runpy
import subprocess
import sys
import tempfile
import time
from collections import Counter
from importlib.util import find_spec
from pathlib import Path
from statistics import median

import numpy as np

import strada
from strada.evaluation.speed import Work, measure

ROOT, FIRST_RELEASE = Path(__file__).parents[2], "96358b0"
RATES = Path(__file__).with_name("rates.py")
BATTLE = ["--ruleset", "classic", "--units", "300", "--size", "64x44", "--kind", "attack"]
STOCK_STEPS = 128


def start(tree: Path, *arguments: object, cores: list[int] | None = None) -> subprocess.Popen[str]:
    return subprocess.Popen(
        [sys.executable, *map(str, arguments)],
        cwd=tree,
        env=os.environ | {"PYTHONPATH": str(tree)},
        stdout=subprocess.PIPE,
        text=True,
        preexec_fn=(lambda: os.sched_setaffinity(0, cores)) if cores else None,
    )


def output(process: subprocess.Popen[str]) -> dict:
    text, _ = process.communicate()
    if process.returncode:
        sys.exit(f"This failed: {process.args}")
    return json.loads(text)


def report(figure: str, values: list[float], least: float = 0) -> bool:
    shown = [
        f"{value:,.0f}" if value >= 100 else f"{value:.2f}"
        for value in (median(values), min(values), max(values))
    ]
    target = f"at least {least}" + "  MISSED" * (median(values) < least) if least else ""
    print("{:58} {:>9} ({} to {})".format(figure, *shown), target, flush=True)
    return median(values) >= least


def ratios(ours: list[float], theirs: list[float]) -> list[float]:
    return np.divide(ours, theirs).tolist()


def magent_steps() -> Work:
    from magent2.environments import battle_v4

    env, rng = battle_v4.parallel_env(), np.random.default_rng(0)
    env.reset(seed=0)
    choices = env.action_space(env.agents[0]).n
    while True:
        agents = list(env.agents)
        env.step(dict(zip(agents, rng.integers(choices, size=len(agents)).tolist(), strict=True)))
        if not env.agents:
            env.reset()
        yield len(agents)


def stock_decisions(battle: Path) -> float:
    """For each CPU-second of RLlib's own PPO on the PettingZoo environment, with one epoch."""
    import torch
    from ray.rllib.env.wrappers.pettingzoo_env import ParallelPettingZooEnv

    from strada.cluster import ray_session
    from strada.players.seats import ECHELON_NAMES

    class Counted(ParallelPettingZooEnv):
        def __init__(self) -> None:
            super().__init__(strada.parallel_env(battle, side="attacker"))
            self.counts: Counter[str] = Counter()

        def step(self, actions):
            *outcome, infos = super().step(actions)
            self.counts["decisions"] += sum(info["deciding"] for info in infos.values())
            return (*outcome, infos)

    torch.set_num_threads(1)
    configure = runpy.run_path(str(ROOT / "examples" / "stock_ppo.py"))["configure"]
    # RLlib checks a minibatch against the steps, though each has a row for every agent.
    config = configure(Counted, ECHELON_NAMES, STOCK_STEPS).experimental(_validate_config=False)
    with ray_session():
        algorithm = config.training(num_epochs=1, minibatch_size=1024).build_algo()
        algorithm.train()
        counts = algorithm.env_runner.env.envs[0].unwrapped.counts
        before, cpu = counts["decisions"], time.process_time()
        algorithm.train()
        return (counts["decisions"] - before) / (time.process_time() - cpu)


def playing(trees: dict[Path, Path], rounds: int) -> list[bool]:
    runs, magent = {tree: [] for tree in trees}, []
    for _ in range(rounds):
        for tree, battle in trees.items():
            runs[tree].append(output(start(tree, "-m", "strada", "bench", battle, "--json")))
        magent.append(measure(magent_steps(), 2).per_cpu_second)
    met = [report("MAgent2's battle_v4, agent-steps per CPU-second", magent)]
    for job, title, least in (
        ("scripted", "The engine, unit-turns", 1.3),
        ("batch_env", "The batch environment, agent-steps", 3),
        ("parallel_env", "The parallel environment, agent-steps", 0),
    ):
        then, now = ([run[job]["per_cpu_second"] for run in own] for own in runs.values())
        report(f"{title} per CPU-second", now)
        report("  the first release", then)
        met.append(report("  times the first release", ratios(now, then), least))
        report("  times MAgent2", ratios(now, magent))
    return met


def training(trees: dict[Path, Path], rounds: int) -> list[bool]:
    (first, _), (now, battle) = trees.items()
    cores = sorted(os.sched_getaffinity(0))[:2]

    def trained(tree: Path, *core_sets: list[int]) -> list[dict]:
        runs = [start(tree, RATES, "four", trees[tree], cores=own) for own in core_sets]
        return list(map(output, runs))

    old, one, two, apart = [], [], [], []
    for _ in range(rounds):
        old += trained(first, cores[:1])
        one += trained(now, cores[:1])
        two += trained(now, cores)
        apart.append(trained(now, cores[:1], cores[1:]))

    def rate(runs: list[dict], clock: str) -> list[float]:
        return [run["decisions"] / run[clock] for run in runs]

    report("Four echelons on one core, decisions per CPU-second", rate(one, "cpu"))
    report("  the first release", rate(old, "cpu"))
    met = [report("  times the first release", ratios(rate(one, "cpu"), rate(old, "cpu")), 2.5)]
    report("On two cores, decisions a second", rate(two, "wall"))
    met.append(report("  times one core", ratios(rate(two, "wall"), rate(one, "wall")), 1.75))
    together = [sum(rate(pair, "wall")) for pair in apart]
    report("  two separate runs at once, times one alone", ratios(together, rate(one, "wall")))
    stock = stock_decisions(battle)
    report("Stock RLlib PPO, decisions per CPU-second", [stock])
    report("  Strada, times that", [each / stock for each in rate(one, "cpu")])
    return met


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--only", choices=["playing", "training"])
    parser.add_argument("--rounds", type=int, default=3)
    options = parser.parse_args()
    parts = [part for part in (playing, training) if options.only in (None, part.__name__)]
    if playing in parts and not find_spec("magent2"):
        parser.error("MAgent2 is not installed. --help says how to get it.")
    with tempfile.TemporaryDirectory() as name:
        first, classic, current = Path(name), Path(name, "classic.yaml"), Path(name, "current.yaml")
        archive = subprocess.check_output(["git", "archive", FIRST_RELEASE], cwd=ROOT)
        subprocess.run(["tar", "-x", "-C", first], input=archive, check=True)
        output(start(ROOT, "-m", "strada", "new", classic, *BATTLE, "--seed", 1, "--json"))
        current.write_text(classic.read_text().replace("\nformat: 1\n", "\nformat: 2\n"))
        met = [m for part in parts for m in part({first: classic, ROOT: current}, options.rounds)]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
