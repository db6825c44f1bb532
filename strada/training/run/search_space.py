"""Drawing recipes from the ``search`` of a recipe."""

import itertools
import math
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from strada.errors import StradaError
from strada.players.seeds import rng_for
from strada.scenario.problems import Problems, keyword, quoted
from strada.training.rollout.hyperparameters import Hyperparameters
from strada.training.run.recipe import Dimension, Recipe, Search
from strada.training.run.recipe_file import read_recipe, recipe_to_data
from strada.training.run.resolve import located

Settings = dict[str, Any]  # by path, such as echelons.army.learning_rate

_OF_THE_WHOLE = ("search", "format", "evaluation")
_HABITS = {"habit_noise", "habit_rate", "habit_changes"}
_IGNORED_BY = {
    "ppo": {"epsilon", "replay", *_HABITS},
    "double_dqn": {"clip", "entropy", "gae_lambda", *_HABITS},
    "sarsa": {"clip", "entropy", "replay", *_HABITS},
    "evolution": Hyperparameters.model_fields.keys() - {"rewards", *_HABITS},
}


def check_space(recipe: Recipe, search: Search, problems: Problems) -> None:
    for path, dimension in search.space.items():
        with located(problems, ("search", "space", path)):
            bounds = dimension.bounds
            for value in dimension.choice or bounds:
                with_settings(recipe, {path: value})
            if bounds:
                try:
                    with_settings(recipe, {path: math.fsum(bounds) / 2 + 1e-9})
                except StradaError:
                    raise StradaError("This takes whole numbers. Give a list of them.") from None
    if search.pbt and not any(map(can_change_midway, search.space)):
        text = "Population-based training needs something to vary under 'echelons' or 'learning'."
        problems.error(("search", "pbt"), text)
    problems.stop_if_any()


def check_effect(recipes: Sequence[Recipe], search: Search, problems: Problems) -> None:
    """Refuses a search that would run to its end without trying what it was asked to."""
    trained = {name for recipe in recipes for stage in recipe.stages for name in stage.train}
    algorithms = sorted(
        {"evolution" if s.evolve else r.algorithm for r in recipes for s in r.stages}
    )
    for path in search.space:
        section, echelon, *_ = *_steps(path), ""
        if section == "echelons" and echelon and echelon not in trained:
            text = f"No stage trains the {echelon}, so varying its settings changes nothing."
            problems.error(("search", "space", path), text)
        setting = _steps(path)[-1]
        if can_change_midway(path) and all(setting in _IGNORED_BY.get(a, ()) for a in algorithms):
            text = f"Varying '{setting}' changes nothing under {' or '.join(algorithms)}."
            problems.error(("search", "space", path), text)
    games = max(
        sum(s.games + (s.clone.games * len(s.train) if s.clone else 0) for s in recipe.stages)
        for recipe in recipes
    )
    if search.pbt and search.pbt.every >= games:
        text = (
            f"The runs would be compared every {search.pbt.every:,} games, and have only "
            f"{games:,}. Give fewer in 'pbt: {{every: N}}'."
        )
        problems.error(("search", "pbt"), text)
    problems.stop_if_any()


def can_change_midway(path: str) -> bool:
    """Whether it is among an echelon's settings, which each update reads afresh."""
    steps = _steps(path)
    return steps[0] == "echelons" or steps[::2][:2] == ["stages", "learning"]


def draw_settings(search: Search, seed: int) -> list[Settings]:
    """Every combination, if there are only lists and the runs suffice for that."""
    lists = [dimension.choice or [] for dimension in search.space.values()]
    if 0 < math.prod(map(len, lists)) <= search.runs and not search.pbt:
        return [dict(zip(search.space, each, strict=True)) for each in itertools.product(*lists)]
    rng = rng_for(seed, "search")
    return [
        {path: _draw(dimension, rng) for path, dimension in search.space.items()}
        for _ in range(search.runs)
    ]


def with_settings(recipe: Recipe, settings: Mapping[str, Any]) -> Recipe:
    """A recipe for one run, without the search."""
    data = recipe_to_data(recipe.model_copy(update={"search": None}))
    for path, value in settings.items():
        steps, node = _steps(path), data
        if steps[0] in _OF_THE_WHOLE:
            raise StradaError(f"'{steps[0]}' belongs to the whole search, and cannot vary.")
        for step in steps[:-1]:
            key = _key(node, step, path)
            node = node[key] if isinstance(node, list) else node.setdefault(key, {})
        node[_key(node, steps[-1], path)] = value
    try:
        return read_recipe(data)[0]
    except StradaError as error:
        raise StradaError(str(error).splitlines()[0].removeprefix("recipe: ")) from None


def _steps(path: str) -> list[str]:
    return list(map(keyword, path.split(".")))


def _key(node: object, step: str, path: str) -> Any:
    if isinstance(node, dict):
        return step
    if isinstance(node, list) and step in map(str, range(len(node))):
        return int(step)
    advice = (
        f"Number its items from 0 to {len(node) - 1}." if isinstance(node, list) else "End there."
    )
    raise StradaError(f"In {quoted(path)}, what comes before {quoted(step)} has no keys. {advice}")


def _draw(dimension: Dimension, rng: np.random.Generator) -> Any:
    if dimension.choice:
        return dimension.choice[rng.integers(len(dimension.choice))]
    least, most = dimension.bounds
    if dimension.uniform:
        return float(rng.uniform(least, most))
    return math.exp(rng.uniform(math.log(least), math.log(most)))
