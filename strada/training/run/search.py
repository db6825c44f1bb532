"""A search over settings: many runs as Ray Tune trials, of which the best becomes the run."""

import shutil
from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any

from ray import tune
from ray.tune.schedulers import PopulationBasedTraining

from strada.cluster import wait_for_room
from strada.evaluation.statistics import mean_interval
from strada.players.learned.player import Commanders
from strada.resources import write_atomically
from strada.scenario.problems import Problems
from strada.storage import is_remote
from strada.training.rllib.registry import Registry, algorithm_named
from strada.training.rollout.matchups import EvaluationTask, Matchup, draw_matchups, pair_margins
from strada.training.run import resolve
from strada.training.run.checkpoint import RunState, Seats, read_checkpoint, write_checkpoint
from strada.training.run.folder import CHECKPOINT, RunFolder, search_checkpoint
from strada.training.run.initial_state import initial_state, with_init_as_teacher
from strada.training.run.recipe import Dimension, Search
from strada.training.run.report import Reporter
from strada.training.run.resolve import ResolvedRecipe
from strada.training.run.search_space import (
    can_change_midway,
    check_effect,
    check_space,
    draw_settings,
    with_settings,
)
from strada.training.run.stage import StageRun
from strada.training.run.tuning import TASK, Task, UnattendedRun, delivery, run_trials

_TUNE_STORAGE = ".tune"


def initial_states(resolved: ResolvedRecipe, search: Search, problems: Problems) -> list[RunState]:
    check_space(resolved.recipe, search, problems)
    states = []
    for settings in draw_settings(search, resolved.recipe.seed):
        own = Problems(f"With {_described(settings)}")
        with resolve.located(problems, ("search", "space")):
            recipe = with_init_as_teacher(with_settings(resolved.recipe, settings))
            recipe = resolve.anchored(recipe, Path(problems.source).parent)
            algorithm_named(recipe.algorithm)
            states.append(
                initial_state(resolve.resolve_recipe(recipe, own, resolved.scenarios), own)
            )
            states[-1].progress.search = {"settings": settings, "history": [], "seconds": 0}
        problems.stop_if_any()
    check_effect([state.recipe for state in states], search, problems)
    return states


def write_states(folder: RunFolder, states: Sequence[RunState]) -> None:
    for number, state in enumerate(states):
        write_checkpoint(_path(folder, number), state)


def best_run(
    resolved: ResolvedRecipe, search: Search, folder: RunFolder, shared: bool, report: Reporter
) -> RunState:
    """Carries on each run in the folder that has not yet had its last score."""
    count = len(draw_settings(search, resolved.recipe.seed))
    states = [read_checkpoint(_path(folder, number)) for number in range(count)]
    waiting = [
        number for number, state in enumerate(states) if "margin" not in state.progress.search
    ]
    report.say(f"Searching with Ray Tune: {len(waiting)} of {count} runs to go.")

    def receive(index: int, files: Path) -> None:
        number = waiting[index]
        write_atomically(_path(folder, number), (files / CHECKPOINT).read_bytes())
        states[number] = read_checkpoint(_path(folder, number))
        folder.publish(report.say)
        record = states[number].progress.search
        if record["history"] and record["history"][-1]["games"] == states[number].progress.games:
            latest = record["history"][-1]
            report.say(
                f"Run {number}: margin {latest['margin']:+.0%} after {latest['games']:,} games, "
                f"with {_described(latest['settings'])}"
            )

    if waiting:
        wait_for_room("CPU", 1, report.say)
        last, key = resolved.recipe.stages[-1], (resolved.recipe.seed, "search")
        batch = resolved.recipe.games_per_batch
        matchups = draw_matchups(
            resolved.battles(last), resolved.gating_opponents(last), search.pairs, batch, key
        )
        recipes = [
            resolve.resolve_recipe(s.recipe, Problems(folder.name), s.scenarios) for s in states
        ]
        tasks = [{"run": number} | states[number].progress.search["settings"] for number in waiting]
        try:
            run_trials(
                _SearchJob(search, recipes, list(states), matchups).run_trial,
                tasks,
                receive,
                _population(search) if search.pbt else None,
                _storage(folder) if shared else None,
                Registry({s.recipe.algorithm: algorithm_named(s.recipe.algorithm) for s in states}),
            )
        finally:
            shutil.rmtree(folder.local / _TUNE_STORAGE, ignore_errors=True)

    records = [state.progress.search for state in states]
    best = max(range(count), key=lambda number: records[number]["margin"]["mean"])
    report.say(_verdict(states, best))
    runs = [{key: each[key] for key in ("settings", "margin", "history")} for each in records]
    states[best].progress.search = {"best": best, "runs": runs}
    return states[best]


def _verdict(states: Sequence[RunState], best: int) -> str:
    if any(verdict["kept"] for verdict in states[best].progress.verdicts):
        return f"Run {best} is the best."
    return (
        f"Run {best} is taken, but all its stages were reverted, so its margin says nothing of its "
        "settings. Add games, or compare what the runs learned with 'trial: {pairs: 0}'."
    )


@dataclass(frozen=True)
class _SearchJob:
    """What every Tune trial is sent. All runs are scored on the same games."""

    search: Search
    recipes: Sequence[ResolvedRecipe]
    states: Sequence[RunState]
    matchups: Sequence[Matchup]

    def run_trial(self, task: Task) -> None:
        """Under population-based training, Tune may bring another run's task and checkpoint."""
        resolved, state = self.recipes[task["run"]], self.states[task["run"]]
        if checkpoint := tune.get_checkpoint():
            with checkpoint.as_directory() as files:
                state = read_checkpoint(Path(files, CHECKPOINT))
        settings = {path: task[path] for path in self.search.space}
        state.progress.search["settings"] = settings
        changing = {path: value for path, value in settings.items() if can_change_midway(path)}
        state.recipe = with_settings(resolved.recipe, changing)
        with _SearchRun.opened(replace(resolved, recipe=state.recipe), state) as run:
            run.job = self
            run.clock.start -= state.progress.search["seconds"]
            run.clock.limit(state.recipe.minutes)
            run.finish()
            margin = state.progress.search["margin"] = run.score(state.kept)
            run.deliver(margin=margin["mean"], done=True)


class _SearchRun(UnattendedRun):
    job: _SearchJob

    def after_update(self, stage: StageRun) -> None:
        pbt, progress = self.job.search.pbt, self.state.progress
        history = progress.search["history"]
        scored = history[-1]["games"] if history else 0
        if pbt is None:
            super().after_update(stage)
        elif progress.games - scored >= pbt.every and not stage.is_last_update:
            margin = self.score(stage.seats(stage.usual_choice))
            self.state.learner = stage.algorithm.learner_state()
            self.deliver(margin=margin["mean"], round=len(history))

    def store(self) -> None:
        if self.job.search.pbt is None:
            self.deliver()

    def score(self, seats: Seats) -> dict[str, float]:
        tasks = (EvaluationTask(each, Commanders("run", seats)) for each in self.job.matchups)
        margin = mean_interval(pair_margins([task.run() for task in tasks]))
        progress = self.state.progress
        progress.search["history"].append(
            {
                "games": progress.games,
                "margin": margin.mean,
                "settings": progress.search["settings"],
            }
        )
        return asdict(margin)

    def deliver(self, **metrics: Any) -> None:
        self.state.progress.search["seconds"] = self.clock.elapsed
        with delivery(**metrics) as files:
            write_checkpoint(files / CHECKPOINT, self.state)


def _population(search: Search) -> PopulationBasedTraining:
    varying = {path: each for path, each in search.space.items() if can_change_midway(path)}

    def within_bounds(config: dict[str, Task]) -> dict[str, Task]:
        for path, dimension in varying.items():
            if not dimension.choice:
                least, most = dimension.bounds
                config[TASK][path] = float(min(max(config[TASK][path], least), most))
        return config

    return PopulationBasedTraining(
        time_attr="round",
        metric="margin",
        mode="max",
        perturbation_interval=1,
        hyperparam_mutations={TASK: {path: _domain(each) for path, each in varying.items()}},
        custom_explore_fn=within_bounds,
        log_config=False,
        require_attrs=False,
    )


def _domain(dimension: Dimension) -> Any:
    spread = tune.uniform if dimension.uniform else tune.loguniform
    return dimension.choice or spread(*dimension.bounds)


def _path(folder: RunFolder, number: int) -> Path:
    return folder.local / search_checkpoint(number)


def _storage(folder: RunFolder) -> str:
    storage = folder.inside(_TUNE_STORAGE)
    return storage if is_remote(storage) else str(Path(storage).resolve())


def _described(settings: dict[str, Any]) -> str:
    return ", ".join(
        f"{path} {value:.3g}" if isinstance(value, float) else f"{path} {value}"
        for path, value in settings.items()
    )
