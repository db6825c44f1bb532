"""``train``: from a recipe and its options to evaluated commanders."""

import json
from collections.abc import Callable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from strada.cluster import joins_a_cluster, ray_session
from strada.envs.battle_mix import WrittenBattle, setup_of
from strada.errors import StradaError
from strada.evaluation.paired import evaluate
from strada.players.learned.player import load_commanders, one_torch_thread
from strada.progress import Progress
from strada.resources import write_atomically
from strada.scenario.load import load_scenario
from strada.scenario.problems import Problems
from strada.training.run import resolve
from strada.training.run.checkpoint import (
    RunState,
    as_first_released,
    read_checkpoint,
    write_checkpoint,
)
from strada.training.run.clock import Clock
from strada.training.run.folder import CHECKPOINT, COMMANDERS, RECIPE, RunFolder, open_run_folder
from strada.training.run.initial_state import (
    inherited_networks,
    initial_state,
    with_init_as_teacher,
)
from strada.training.run.recipe_file import HEADER, digest, read_recipe, recipe_to_yaml
from strada.training.run.resolve import ResolvedRecipe

RecipeSource = str | Path | Mapping[str, Any]
_MOST_SEED = 2**53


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
    progress: Callable[[str], None] | None = None,
) -> dict[str, Any]:
    """Does what ``strada train`` does, and returns what it prints with ``--json``.

    ``recipe`` is a shipped name, a file, or the same keys as plain data.
    """
    clock = Clock()
    if minutes is not None and not 0.01 <= minutes <= 1_000_000:
        raise StradaError(f"Cannot train for {minutes:g} minutes. Give from 0.01 to 1,000,000.")
    title = Path(recipe).stem if isinstance(recipe, str | Path) else ""
    with open_run_folder(out, title, resume) as folder:
        if resuming := resume and (folder.local / CHECKPOINT).exists():
            state = read_checkpoint(folder.local / CHECKPOINT)
            _check_same_run(folder, state, recipe, scenario, seed)
            problems = Problems(f"{folder.name}/{RECIPE}")
            resolved = resolve.resolve_recipe(state.recipe, problems, state.scenarios)
            clock.limit(resolved.recipe.minutes if minutes is None else minutes)
        else:
            _check_unused(folder)
            if recipe is None:
                recipe = folder.local / RECIPE if resume and _is_ours(folder) else "default"
            resolved, state, problems = _begin(recipe, scenario, minutes, seed, init)
            clock.limit(resolved.recipe.minutes)

        # RLlib takes seconds to import, and a mistake in the recipe should not wait for it.
        from strada.training.rllib.registry import algorithm_named
        from strada.training.run import search as searching
        from strada.training.run.driver import Run
        from strada.training.run.report import Reporter

        with resolve.located(problems, ("algorithm",)):
            algorithm_named(resolved.recipe.algorithm)
        problems.stop_if_any()
        search, searched = resolved.recipe.search, []
        if search and (runners or learners):
            raise StradaError(
                "A search gives each of its runs one core. Leave out --runners and --learners."
            )
        if search and not resuming:
            searched = searching.initial_states(resolved, search, problems)
        resumed_from = state.progress.games
        with ray_session(address), one_torch_thread():
            write_atomically(folder.local / RECIPE, recipe_to_yaml(resolved.recipe))
            searching.write_states(folder, searched)
            write_checkpoint(folder.local / CHECKPOINT, state)
            folder.publish()
            report = Reporter(folder.local, resumed_from, clock, progress)
            run = Run(resolved, state, folder, clock, report)
            try:
                verb = f"Resuming after {resumed_from:,} games" if resumed_from else "Training"
                report.say(f"{verb} in {folder.name}")
                for line in inherited_networks(state):
                    report.say(line)
                if search:
                    best = searching.best_run(
                        resolved, search, folder, joins_a_cluster(address), report
                    )
                    run.state = replace(best, written_recipe=state.written_recipe)
                    write_atomically(folder.local / RECIPE, recipe_to_yaml(best.recipe))
                    run.store()
                elif state.progress.stage < len(resolved.recipe.stages):
                    run.train(joins_a_cluster(address), runners, learners)
            finally:
                report.close()
        run.export()
        report.say(title := f"Evaluating against {resolved.recipe.evaluation.opponent}")
        with report.bar(title) as bar:
            result = _result(resolved, run.state, folder, bar) | {
                "resumed_from_games": resumed_from
            }
        result["seconds"] = round(clock.elapsed, 1)
        write_atomically(folder.local / "result.json", json.dumps({"format": 1} | result, indent=1))
        folder.publish()
        return result


def _begin(
    source: RecipeSource,
    scenario: str | Path | None,
    minutes: float | None,
    seed: int | None,
    init: str | Path | None,
) -> tuple[ResolvedRecipe, RunState, Problems]:
    written, problems = read_recipe(source)
    recipe = resolve.anchored(written, Path(problems.source).parent)
    if scenario is not None:
        load_scenario(scenario)  # so that its errors are not blamed on the recipe
        recipe = resolve.on_scenario(recipe, str(scenario))
    if minutes is not None:
        recipe = resolve.in_minutes(recipe, minutes)
    if seed is not None:
        if not 0 <= seed <= _MOST_SEED:
            raise StradaError(f"{seed} cannot be a seed. Choose from 0 to {_MOST_SEED}.")
        recipe.seed = seed
    if init is not None:
        recipe.init = [str(init)]
        recipe = with_init_as_teacher(recipe)
    else:
        with resolve.located(problems, ("init",)):
            recipe = with_init_as_teacher(recipe)
    resolved = resolve.resolve_recipe(resolve.anchored(recipe, Path()), problems)
    return (
        resolved,
        replace(initial_state(resolved, problems), written_recipe=digest(written)),
        problems,
    )


def _check_unused(folder: RunFolder) -> None:
    if (folder.local / CHECKPOINT).exists():
        raise StradaError(
            f"{folder.name} already holds a run. Add --resume to continue it, "
            "or give --out a new folder."
        )
    for name in (COMMANDERS, RECIPE):
        if (folder.local / name).exists() and not (name == RECIPE and _is_ours(folder)):
            raise StradaError(
                f"{folder.name}/{name} would be overwritten. Give --out a new folder."
            )


def _is_ours(folder: RunFolder) -> bool:
    path = folder.local / RECIPE
    return path.is_file() and path.read_bytes().startswith(HEADER.encode())


def _check_same_run(
    folder: RunFolder,
    state: RunState,
    recipe: RecipeSource | None,
    scenario: str | Path | None,
    seed: int | None,
) -> None:
    known = {state.written_recipe, digest(state.recipe)}
    given = None if recipe is None else read_recipe(recipe)[0]
    differs = {
        "recipe": given is not None
        and not known & {digest(given), digest(as_first_released(given))},
        "scenario": scenario is not None
        and WrittenBattle.of(load_scenario(scenario).document) not in state.scenarios.values(),
        "seed": seed is not None and seed != state.recipe.seed,
    }
    for what in filter(differs.get, differs):
        raise StradaError(
            f"The run in {folder.name} began with another {what}. Leave the {what} out to resume "
            f"it, or start a new run from it with --init {folder.name}/{COMMANDERS}."
        )


def _result(
    resolved: ResolvedRecipe, state: RunState, folder: RunFolder, bar: Progress
) -> dict[str, Any]:
    ending, progress = resolved.recipe.evaluation, state.progress
    name = f"{folder.name}/{COMMANDERS}"
    commanders = replace(load_commanders(folder.local / COMMANDERS), name=name)
    setup, opponent = setup_of(resolved.evaluation_battle()), resolved.players[ending.opponent]
    return {
        "commanders": name,
        "echelons": [echelon.name.lower() for echelon in sorted(state.specs)],
        "kept": [echelon.name.lower() for echelon in sorted(state.kept)],
        "games": progress.games,
        "decisions": progress.decisions,
        "hurried": progress.hurried,
        "agreement": progress.agreement,
        "stages": progress.verdicts,
        "evaluation": evaluate(
            setup, commanders, opponent, ending.pairs, resolved.recipe.seed, progress=bar
        ).to_json(),
    } | ({"search": progress.search} if progress.search else {})
