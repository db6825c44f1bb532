"""Making a predictor from its recipe."""

import numpy as np

from strada.evaluation.matches import Progress
from strada.lab.advice.examples import examples_on_a_map
from strada.lab.advice.fitting import fit
from strada.lab.advice.predictor.prediction import Bounds, Predictor
from strada.lab.advice.recipe import Recipe
from strada.lab.advice.trial import errors_of, trial_case


def train_predictor(recipe: Recipe, progress: Progress) -> Predictor:
    wanted, maps = recipe.examples, []
    for kind, share in enumerate(wanted.shares):
        for number in range(share.maps):
            maps.append(examples_on_a_map(wanted, share, recipe.seed, kind, number))
            progress(len(maps), sum(each.maps for each in wanted.shares))
    weights = fit(maps, recipe.fitting, recipe.seed)
    cases = [trial_case(recipe.trial, recipe.seed, n) for n in range(recipe.trial.scenarios)]
    seen = [example.measures for on_a_map in maps for example in on_a_map]
    units, turns, odds = np.quantile(seen, [0.005, 0.995], axis=0, method="nearest").T.round(2)
    bounds = Bounds(units=tuple(units), turns=tuple(turns), odds=tuple(odds))
    return Predictor(weights, bounds, errors_of(weights, cases))
