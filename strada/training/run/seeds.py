"""One recipe on several seeds: a run for each, in a folder of its own, and their aggregate."""

from collections.abc import Callable
from dataclasses import asdict
from typing import Any

import numpy as np

from strada.evaluation.statistics import Interval, iqm_of_runs, mean_interval
from strada.resources import write_atomically
from strada.training.run.checkpoint import RunProgress
from strada.training.run.curve import curves_of_seeds
from strada.training.run.folder import RECIPE, RunFolder
from strada.training.run.recipe import Recipe
from strada.training.run.recipe_file import recipe_to_yaml

Result = dict[str, Any]


def train_seeds(
    folder: RunFolder,
    recipe: Recipe,
    train_one: Callable[[Recipe, str], tuple[Result, RunProgress]],
    say: Callable[[str], None],
) -> Result:
    """The first seed's result, which is no better than another's, with all of them added."""
    if not (folder.local / RECIPE).exists():
        write_atomically(folder.local / RECIPE, recipe_to_yaml(recipe))
        folder.publish(say)
    results: list[Result] = []
    runs: dict[int, RunProgress] = {}
    for seed in range(recipe.seed, recipe.seed + (recipe.seeds or 1)):
        own = recipe.model_copy(update={"seed": seed, "seeds": None})
        result, runs[seed] = train_one(own, folder.inside(f"seed-{seed}"))
        results.append({"seed": seed} | result)
        rates = [each["evaluation"]["win_rate"] for each in results]
        write_atomically(folder.local / "learning-curves.png", curves_of_seeds(runs, rates))
    write_atomically(folder.local / RECIPE, recipe_to_yaml(recipe))
    return results[0] | {"seeds": results, "aggregate": _aggregate(results)}


def _aggregate(results: list[Result]) -> Result:
    evaluations = [result["evaluation"] for result in results]
    rate = mean_interval([each["win_rate"]["mean"] for each in evaluations])
    by_battle = [[b["win_rate"]["mean"] for b in e.get("battles", [e])] for e in evaluations]
    return {
        "win_rate": asdict(Interval(rate.mean, max(rate.low, 0), min(rate.high, 1))),
        "iqm": asdict(iqm_of_runs(np.array(by_battle).T)),
    }
