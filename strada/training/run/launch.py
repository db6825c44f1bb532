"""``train``: from a recipe and its options to evaluated commanders."""

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from strada.cluster import joins_a_cluster, ray_session
from strada.envs.battle_mix import BattleEntry, WrittenBattle, setup_of
from strada.errors import StradaError
from strada.evaluation.paired import evaluate
from strada.evaluation.suite import evaluate_suite
from strada.players.learned.player import load_commanders
from strada.players.learned.torch_calls import one_torch_thread
from strada.progress import Progress, tell
from strada.resources import write_atomically
from strada.scenario.load import load_scenario
from strada.scenario.problems import Problems
from strada.scenario.suite import suite_part
from strada.storage import is_remote, without_secrets
from strada.training.run import resolve
from strada.training.run.checkpoint import (
    RunProgress,
    RunState,
    as_first_released,
    read_last_good,
    write_checkpoint,
)
from strada.training.run.clock import Clock
from strada.training.run.folder import CHECKPOINT, COMMANDERS, RECIPE, RunFolder, local_folder
from strada.training.run.initial_state import (
    inherited_networks,
    initial_state,
    with_init_as_teacher,
)
from strada.training.run.mirror import mirrored_folder
from strada.training.run.recipe import MOST_SEEDS, Recipe
from strada.training.run.recipe_file import (
    HEADER,
    digest,
    read_recipe,
    recipe_to_data,
    recipe_to_yaml,
)
from strada.training.run.resolve import ResolvedRecipe
from strada.training.run.termination import on_sigterm, terminate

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
    wishes = _Wishes(recipe, scenario, minutes, seed, seeds, init, resume)
    with on_sigterm(terminate):
        return _launch(wishes, out, _Means(address, runners, learners, progress))[0]


@dataclass(frozen=True)
class _Wishes:
    """What is to be trained."""

    recipe: RecipeSource | None
    scenario: str | Path | None = None
    minutes: float | None = None
    seed: int | None = None
    seeds: int | None = None
    init: str | Path | None = None
    resume: bool = False


@dataclass(frozen=True)
class _Means:
    """Where it is trained, and who is told."""

    address: str | None
    runners: int | None
    learners: int | None
    progress: Callable[[str], None] | None


def _launch(
    wishes: _Wishes, out: str | Path | None, means: _Means
) -> tuple[dict[str, Any], RunProgress]:
    clock = Clock()
    title = Path(wishes.recipe).stem if isinstance(wishes.recipe, str | Path) else ""
    say = means.progress or tell
    with (
        mirrored_folder(str(out), say)
        if is_remote(str(out))
        else local_folder(out, title, wishes.resume)
    ) as folder:
        if resuming := wishes.resume and (folder.local / CHECKPOINT).exists():
            state = read_last_good(folder.local, say)
            _check_same_run(folder, state, wishes)
            problems = Problems(folder.inside(RECIPE))
            resolved = resolve.resolve_recipe(state.recipe, problems, state.scenarios)
            clock.limit(resolved.recipe.minutes if wishes.minutes is None else wishes.minutes)
        else:
            _check_unused(folder, wishes.resume)
            resolved, state, problems = _begin(_recipe_to_begin(folder, wishes), wishes)
            clock.limit(resolved.recipe.minutes)

        if resolved.recipe.seeds:
            from strada.training.run.seeds import train_seeds

            def train_one(recipe: Recipe, own: str) -> tuple[dict[str, Any], RunProgress]:
                resume = wishes.resume and (is_remote(own) or Path(own).exists())
                return _launch(_Wishes(recipe_to_data(recipe), resume=resume), own, means)

            with ray_session(means.address):
                result = train_seeds(folder, resolved.recipe, train_one, say)
        else:
            result, state = _train(resolved, state, problems, folder, clock, means, resuming)
        result["seconds"] = round(clock.elapsed, 1)
        write_atomically(folder.local / "result.json", json.dumps({"format": 1} | result, indent=1))
        return result, state.progress


def _train(
    resolved: ResolvedRecipe,
    state: RunState,
    problems: Problems,
    folder: RunFolder,
    clock: Clock,
    means: _Means,
    resuming: bool,
) -> tuple[dict[str, Any], RunState]:
    # RLlib takes seconds to import, and a mistake in the recipe should not wait for it.
    from strada.training.rllib.registry import algorithm_named
    from strada.training.run import search as searching
    from strada.training.run.driver import Run
    from strada.training.run.report import Reporter
    from strada.training.run.resources import WorkerRequest

    with resolve.located(problems, ("algorithm",)):
        algorithm_named(resolved.recipe.algorithm)
    problems.stop_if_any()
    search, searched, shared = resolved.recipe.search, [], joins_a_cluster(means.address)
    if search and (means.runners or means.learners):
        raise StradaError(
            "A search gives each of its runs one core. Leave out --runners and --learners."
        )
    if search and shared and folder.has_secret:
        raise StradaError(
            "On a cluster, Ray Tune would store the URI's secret among its files. Take it out of "
            "--out, and give it to every node, as in AWS_SECRET_ACCESS_KEY."
        )
    if search and not resuming:
        searched = searching.initial_states(resolved, search, problems)
    resumed_from = state.progress.games
    with ray_session(means.address), on_sigterm(terminate), one_torch_thread():
        write_atomically(folder.local / RECIPE, recipe_to_yaml(resolved.recipe))
        searching.write_states(folder, searched)
        write_checkpoint(folder.local / CHECKPOINT, state)
        report = Reporter(folder.local, resumed_from, clock, means.progress)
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
                    run.train(WorkerRequest(shared, means.runners, means.learners))
        finally:
            report.close()
    run.export()
    report.say(title := f"Evaluating against {resolved.recipe.evaluation.opponent}")
    with report.bar(title) as bar:
        result = _result(resolved, run.state, folder, bar)
    return result | {"resumed_from_games": resumed_from}, run.state


def _recipe_to_begin(folder: RunFolder, wishes: _Wishes) -> RecipeSource:
    if wishes.recipe is not None:
        return wishes.recipe
    if not (wishes.resume and _is_ours(folder)):
        return "default"
    _refuse_stored_python(folder, read_recipe(folder.local / RECIPE)[0], None)
    return folder.local / RECIPE


def _begin(source: RecipeSource, wishes: _Wishes) -> tuple[ResolvedRecipe, RunState, Problems]:
    scenario, minutes, seed, init = wishes.scenario, wishes.minutes, wishes.seed, wishes.init
    written, problems = read_recipe(source)
    recipe = resolve.anchored(written, Path(problems.source).parent)
    if scenario is not None:
        _scenarios_of(scenario)  # so that its errors are not blamed on the recipe
        recipe = resolve.on_scenario(recipe, str(scenario))
    if minutes is not None:
        recipe = resolve.in_minutes(recipe, minutes)
    if seed is not None:
        if not 0 <= seed <= _MOST_SEED:
            raise StradaError(f"{seed} cannot be a seed. Choose from 0 to {_MOST_SEED}.")
        recipe.seed = seed
    recipe.seeds = wishes.seeds or recipe.seeds
    if init is not None:
        recipe.init = [without_secrets(str(init))]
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


def _check_unused(folder: RunFolder, resume: bool) -> None:
    has_seeds = _is_ours(folder) and read_recipe(folder.local / RECIPE)[0].seeds
    if (folder.local / CHECKPOINT).exists() or (has_seeds and not resume):
        raise StradaError(
            f"{folder.name} already holds a run. Add --resume to continue it, "
            "or give --out a new folder."
        )
    if resume and (folder.local / COMMANDERS).exists():
        raise StradaError(
            f"{folder.inside(CHECKPOINT)} is missing, so the run cannot be resumed. To train its "
            f"commanders further, give --init {folder.inside(COMMANDERS)} and a new --out."
        )
    for name in (COMMANDERS, RECIPE):
        if (folder.local / name).exists() and not (name == RECIPE and _is_ours(folder)):
            raise StradaError(
                f"{folder.inside(name)} would be overwritten. Give --out a new folder."
            )


def _is_ours(folder: RunFolder) -> bool:
    path = folder.local / RECIPE
    return path.is_file() and path.read_bytes().startswith(HEADER.encode())


def _scenarios_of(name: str | Path) -> list[WrittenBattle]:
    names = BattleEntry(scenario=str(name)).names
    return [WrittenBattle.of(load_scenario(each).document) for each in names]


def _refuse_stored_python(folder: RunFolder, stored: Recipe, given: Recipe | None) -> None:
    """A run's files may come from anyone, so they alone never cause Python to be run."""
    named = resolve.python_players(given) if given else []
    for player in resolve.python_players(stored):
        if player not in named:
            raise StradaError(
                f"The run in {folder.name} plays against {player}, and Strada runs Python only "
                f"when you name it. To resume, name the recipe: {folder.inside(RECIPE)} will do."
            )


def _check_same_run(folder: RunFolder, state: RunState, wishes: _Wishes) -> None:
    if wishes.seeds:
        raise StradaError(f"The run in {folder.name} has one seed. Leave out --seeds to resume it.")
    scenario, seed = wishes.scenario, wishes.seed
    known = {state.written_recipe, digest(state.recipe)}
    given, problems = (None, None) if wishes.recipe is None else read_recipe(wishes.recipe)
    differs = {
        "recipe": given is not None
        and not known & {digest(given), digest(as_first_released(given))},
        "scenario": scenario is not None
        and not set(_scenarios_of(scenario)) <= set(state.scenarios.values()),
        "seed": seed is not None and seed != state.recipe.seed,
    }
    for what in filter(differs.get, differs):
        raise StradaError(
            f"The run in {folder.name} began with another {what}. Leave the {what} out to resume "
            f"it, or start a new run from it with --init {folder.inside(COMMANDERS)}."
        )
    named = given and problems and resolve.anchored(given, Path(problems.source).parent)
    _refuse_stored_python(folder, state.recipe, named or None)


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
