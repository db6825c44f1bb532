"""What a run starts from: the checkpoint in its folder, or else a recipe and the options."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from strada.envs.battle_mix import BattleEntry, WrittenBattle
from strada.errors import StradaError
from strada.scenario.load import load_scenario
from strada.scenario.problems import Problems
from strada.storage import without_secrets
from strada.training.run import resolve
from strada.training.run.checkpoint import RunState, as_first_released, read_last_good
from strada.training.run.folder import (
    CHECKPOINT,
    COMMANDERS,
    PREVIOUS_CHECKPOINT,
    RECIPE,
    RunFolder,
)
from strada.training.run.initial_state import initial_state, with_init_as_teacher
from strada.training.run.recipe import LARGEST_SEED, Recipe
from strada.training.run.recipe_file import HEADER, digest, read_recipe
from strada.training.run.resolve import ResolvedRecipe

RecipeSource = str | Path | Mapping[str, Any]


@dataclass(frozen=True)
class RunOptions:
    """Those of ``train`` that say what is trained."""

    recipe: RecipeSource | None
    scenario: str | Path | None = None
    minutes: float | None = None
    seed: int | None = None
    seeds: int | None = None
    init: str | Path | None = None
    resume: bool = False


@dataclass(frozen=True)
class Start:
    resolved: ResolvedRecipe
    state: RunState
    problems: Problems  # so that later checks can point at a line of the recipe
    resumed: bool = False


def start_in(folder: RunFolder, options: RunOptions, say: Callable[[str], None]) -> Start:
    """Refuses to overwrite a run, or to resume it as another."""
    if options.resume and (folder.local / CHECKPOINT).exists():
        state = read_last_good(folder.local, say)
        _check_same_run(folder, state, options)
        problems = Problems(folder.inside(RECIPE))
        resolved = resolve.resolve_recipe(state.recipe, problems, state.scenarios)
        return Start(resolved, state, problems, resumed=True)
    _check_unused(folder, options.resume)
    start = _begin(_recipe_to_begin(folder, options), options)
    if (seeds := _stored_seeds(folder)) and not start.resolved.recipe.seeds:
        raise StradaError(
            f"The run in {folder.name} began with --seeds {seeds}. To resume it, give that again, "
            "or leave the recipe out."
        )
    return start


def _recipe_to_begin(folder: RunFolder, options: RunOptions) -> RecipeSource:
    if options.recipe is not None:
        return options.recipe
    if not (options.resume and _is_ours(folder)):
        return "default"
    _refuse_stored_python(folder, read_recipe(folder.local / RECIPE)[0], None)
    return folder.local / RECIPE


def _begin(source: RecipeSource, options: RunOptions) -> Start:
    scenario, minutes, seed, init = options.scenario, options.minutes, options.seed, options.init
    written, problems = read_recipe(source)
    recipe = resolve.anchored(written, Path(problems.source).parent)
    if scenario is not None:
        _scenarios_of(scenario)  # so that its errors are not blamed on the recipe
        recipe = resolve.on_scenario(recipe, str(scenario))
    if minutes is not None:
        recipe = resolve.in_minutes(recipe, minutes)
    if seed is not None:
        if not 0 <= seed <= LARGEST_SEED:
            raise StradaError(f"{seed} cannot be a seed. Choose from 0 to {LARGEST_SEED}.")
        recipe.seed = seed
    recipe.seeds = options.seeds or recipe.seeds
    if init is not None:
        recipe.init = [without_secrets(str(init))]
        recipe = with_init_as_teacher(recipe)
    else:
        with resolve.located(problems, ("init",)):
            recipe = with_init_as_teacher(recipe)
    resolved = resolve.resolve_recipe(resolve.anchored(recipe, Path()), problems)
    state = replace(initial_state(resolved, problems), written_recipe=digest(written))
    return Start(resolved, state, problems)


def _check_unused(folder: RunFolder, resume: bool) -> None:
    if (folder.local / CHECKPOINT).exists() or (_stored_seeds(folder) and not resume):
        raise StradaError(
            f"{folder.name} already holds a run. Add --resume to continue it, "
            "or give --out a new folder."
        )
    if resume and (folder.local / COMMANDERS).exists():
        older = f" To go on from the checkpoint before it, give {PREVIOUS_CHECKPOINT} its name."
        raise StradaError(
            f"{folder.inside(CHECKPOINT)} is missing, so the run cannot be resumed. To train its "
            f"commanders further, give --init {folder.inside(COMMANDERS)} and a new --out."
            + (older if (folder.local / PREVIOUS_CHECKPOINT).exists() else "")
        )
    for name in (COMMANDERS, RECIPE):
        if (folder.local / name).exists() and not (name == RECIPE and _is_ours(folder)):
            raise StradaError(
                f"{folder.inside(name)} would be overwritten. Give --out a new folder."
            )


def _stored_seeds(folder: RunFolder) -> int | None:
    """A run on several seeds has no checkpoint of its own, so only its recipe tells of it."""
    return read_recipe(folder.local / RECIPE)[0].seeds if _is_ours(folder) else None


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


def _check_same_run(folder: RunFolder, state: RunState, options: RunOptions) -> None:
    if options.seeds:
        raise StradaError(f"The run in {folder.name} has one seed. Leave out --seeds to resume it.")

    def refusal(what: str) -> StradaError:
        return StradaError(
            f"The run in {folder.name} began with another {what}. Leave the {what} out to resume "
            f"it, or start a new run from it with --init {folder.inside(COMMANDERS)}."
        )

    given = None
    if options.recipe is not None:
        written, problems = read_recipe(options.recipe)
        known = {state.written_recipe, digest(state.recipe)}
        if not known & {digest(written), digest(as_first_released(written))}:
            raise refusal("recipe")
        given = resolve.anchored(written, Path(problems.source).parent)
    battles = set(state.scenarios.values())
    if options.scenario is not None and not battles.issuperset(_scenarios_of(options.scenario)):
        raise refusal("scenario")
    if options.seed is not None and options.seed != state.recipe.seed:
        raise refusal("seed")
    _refuse_stored_python(folder, state.recipe, given)
