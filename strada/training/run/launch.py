"""``train``: from a recipe and its options to evaluated commanders."""

import json
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from strada.cluster import joins_a_cluster, ray_session
from strada.envs.battle_mix import setup_of
from strada.errors import StradaError
from strada.evaluation.paired import evaluate
from strada.evaluation.suite import evaluate_suite
from strada.players.learned.player import load_commanders
from strada.players.learned.torch_calls import one_torch_thread
from strada.progress import Progress, tell
from strada.resources import write_atomically
from strada.scenario.suite import suite_part
from strada.storage import is_remote
from strada.termination import on_sigterm
from strada.training.run import resolve
from strada.training.run.checkpoint import RunProgress, RunState, write_checkpoint
from strada.training.run.clock import Clock
from strada.training.run.folder import CHECKPOINT, COMMANDERS, RECIPE, RunFolder, local_folder
from strada.training.run.initial_state import inherited_networks
from strada.training.run.mirror import mirrored_folder
from strada.training.run.recipe import MOST_SEEDS, Recipe
from strada.training.run.recipe_file import recipe_to_data, recipe_to_yaml
from strada.training.run.resolve import ResolvedRecipe
from strada.training.run.start import RecipeSource, RunOptions, Start, start_in


def train(
    recipe: RecipeSource | None = None,
    *,
    scenario: str | Path | None = None,
    minutes: float | None = None,
    seed: int | None = None,
    out: str | Path | None = None,
    resume: bool = False,
    init: str | Path | None = None,
    address: str | None = None,
    runners: int | None = None,
    learners: int | None = None,
    seeds: int | None = None,
    progress: Callable[[str], None] | None = None,
) -> dict[str, Any]:
    """Does what ``strada train`` does, and returns what it prints with ``--json``.

    ``recipe`` is a shipped name, a file, or the same keys as plain data.
    """
    if minutes is not None and not 0.01 <= minutes <= 1_000_000:
        raise StradaError(f"Cannot train for {minutes:g} minutes. Give from 0.01 to 1,000,000.")
    if seeds is not None and not 1 <= seeds <= MOST_SEEDS:
        raise StradaError(f"Cannot train on {seeds} seeds. Give from 1 to {MOST_SEEDS:,}.")
    options = RunOptions(recipe, scenario, minutes, seed, seeds, init, resume)
    with on_sigterm():
        return _launch(options, out, _Execution(address, runners, learners, progress))[0]


@dataclass(frozen=True)
class _Execution:
    """The options that say where a run is trained, and who hears of its progress."""

    address: str | None
    runners: int | None
    learners: int | None
    progress: Callable[[str], None] | None


def _launch(
    options: RunOptions, out: str | Path | None, execution: _Execution
) -> tuple[dict[str, Any], RunProgress]:
    clock = Clock()
    title = Path(options.recipe).stem if isinstance(options.recipe, str | Path) else ""
    say = execution.progress or tell
    with (
        mirrored_folder(str(out), say)
        if is_remote(str(out))
        else local_folder(out, title, options.resume)
    ) as folder:
        start = start_in(folder, options, say)
        resolved, state = start.resolved, start.state
        clock.limit(options.minutes or resolved.recipe.minutes)
        if resolved.recipe.seeds:
            from strada.training.run.seeds import train_seeds

            def train_one(recipe: Recipe, own: str) -> tuple[dict[str, Any], RunProgress]:
                resume = options.resume and (is_remote(own) or Path(own).exists())
                return _launch(RunOptions(recipe_to_data(recipe), resume=resume), own, execution)

            with ray_session(execution.address):
                result = train_seeds(folder, resolved.recipe, train_one, say)
        else:
            result, state = _train(start, folder, clock, execution)
        result["seconds"] = round(clock.elapsed, 1)
        write_atomically(folder.local / "result.json", json.dumps({"format": 1} | result, indent=1))
        return result, state.progress


def _train(
    start: Start, folder: RunFolder, clock: Clock, execution: _Execution
) -> tuple[dict[str, Any], RunState]:
    # RLlib takes seconds to import, and a mistake in the recipe should not wait for it.
    from strada.training.rllib.registry import algorithm_named
    from strada.training.run import search as searching
    from strada.training.run.driver import Run
    from strada.training.run.report import Reporter
    from strada.training.run.resources import WorkerRequest

    resolved, state, problems = start.resolved, start.state, start.problems
    with resolve.located(problems, ("algorithm",)):
        algorithm_named(resolved.recipe.algorithm)
    problems.stop_if_any()
    search, searched, shared = resolved.recipe.search, [], joins_a_cluster(execution.address)
    if search and (execution.runners or execution.learners):
        raise StradaError(
            "A search gives each of its runs one core. Leave out --runners and --learners."
        )
    if search and shared and folder.has_secret:
        raise StradaError(
            "On a cluster, Ray Tune would store the URI's secret among its files. Take it out of "
            "--out, and give it to every node, as in AWS_SECRET_ACCESS_KEY."
        )
    if search and not start.resumed:
        searched = searching.initial_states(resolved, search, problems)
    resumed_from = state.progress.games
    with ray_session(execution.address), one_torch_thread():
        write_atomically(folder.local / RECIPE, recipe_to_yaml(resolved.recipe))
        searching.write_states(folder, searched)
        write_checkpoint(folder.local / CHECKPOINT, state)
        report = Reporter(folder.local, resumed_from, clock, execution.progress)
        folder.publish(report.say)
        run = Run(resolved, state, folder, clock, report)
        try:
            verb = f"Resuming after {resumed_from:,} games" if resumed_from else "Training"
            report.say(f"{verb} in {folder.name}")
            for line in inherited_networks(state):
                report.say(line)
            if search:
                best = searching.best_run(resolved, search, folder, shared, report)
                run.state = replace(best, written_recipe=state.written_recipe)
                write_atomically(folder.local / RECIPE, recipe_to_yaml(best.recipe))
                run.store()
            elif state.progress.stage < len(resolved.recipe.stages):
                with on_sigterm(run.stop):
                    run.train(WorkerRequest(shared, execution.runners, execution.learners))
        finally:
            report.close()
    run.export()
    report.say(title := f"Evaluating against {resolved.recipe.evaluation.opponent}")
    with report.bar(title) as bar:
        result = _result(resolved, run.state, folder, bar)
    return result | {"resumed_from_games": resumed_from}, run.state


def _result(
    resolved: ResolvedRecipe, state: RunState, folder: RunFolder, bar: Progress
) -> dict[str, Any]:
    ending, progress = resolved.recipe.evaluation, state.progress
    name = folder.inside(COMMANDERS)
    commanders = replace(load_commanders(folder.local / COMMANDERS), name=name)
    match = commanders, resolved.players[ending.opponent], ending.pairs, resolved.recipe.seed
    if part := suite_part(ending.scenario):
        evaluation = evaluate_suite(part, *match, progress=bar).to_json()
    else:
        evaluation = evaluate(
            setup_of(resolved.evaluation_battle()), *match, progress=bar
        ).to_json()
    return {
        "commanders": name,
        "echelons": [echelon.name.lower() for echelon in sorted(state.specs)],
        "kept": [echelon.name.lower() for echelon in sorted(state.kept)],
        "games": progress.games,
        "decisions": progress.decisions,
        "hurried": progress.hurried,
        "agreement": progress.agreement,
        "stages": progress.verdicts,
        "evaluation": evaluation,
    } | ({"search": progress.search} if progress.search else {})
