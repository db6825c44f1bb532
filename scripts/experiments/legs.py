"""Running whatever some legs still lack."""

import json
from collections.abc import Callable, Collection
from pathlib import Path

from scripts.experiments.arms import LEGS, SCRIPT, design
from scripts.experiments.measuring import RECORD, Experiment
from scripts.experiments.results import Results, army_folder
from strada.cluster import ray_session
from strada.players.learned.folder import read_folder, write_folder
from strada.termination import on_sigterm
from strada.training.run.folder import COMMANDERS
from strada.training.run.tuning import run_trials


def run_legs(
    legs: Collection[str], results: Results, folder: Path, tell: Callable[[str], None]
) -> None:
    size, arms = results.size, design(results.size)
    superiors = {arm.under.name for arm in arms.values() if arm.under}
    wanted = {arm.name for arm in arms.values() if arm.leg in legs}
    wanted |= {arm.under.name for arm in arms.values() if arm.leg in legs and arm.under}
    waiting = [
        (arm, seed)
        for arm in arms.values()
        for seed in range(size.seeds)
        if arm.name in wanted and not results.record(arm, seed)
    ]
    waiting.sort(key=lambda run: (LEGS.index(run[0].leg), run[1]))
    tell(f"{len(waiting)} of {len(wanted) * size.seeds} runs to go.")

    def receive(index: int, files: Path) -> None:
        (arm, seed), record = waiting[index], json.loads((files / RECORD).read_bytes())
        if arm.name in superiors:
            kept = army_folder(folder, arm.fingerprint(size, seed))
            write_folder(kept, read_folder(files / COMMANDERS))
        results.add(arm, seed, record)
        rate = record["final"][SCRIPT]["win_rate"]
        tell(f"{arm.name}, seed {seed}: wins {rate:.0%} against {SCRIPT} ({record['seconds']} s)")

    if waiting:
        with on_sigterm(), ray_session():
            tasks = [{"arm": arm.name, "seed": seed} for arm, seed in waiting]
            run_trials(Experiment(size, folder.resolve()).run, tasks, receive)
