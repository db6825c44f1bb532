"""Measuring a predictor on scenarios that it has not seen."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from strada.battle.setup import prepare
from strada.lab.advice.changes import ArmyChange, variants
from strada.lab.advice.predictor.examples import Example, example_of
from strada.lab.advice.predictor.features import (
    BattleFeatures,
    GroundFeatures,
    score_scale,
    stacked,
)
from strada.lab.advice.predictor.network import run
from strada.lab.advice.predictor.prediction import Errors
from strada.lab.advice.predictor.recipe import Validation
from strada.lab.advice.ranking import scripted_scores
from strada.players.seeds import evaluation_seeds
from strada.players.stored import Weights
from strada.scenario.generator import generate
from strada.scenario.load import scenario_from_document


@dataclass(frozen=True, eq=False)
class Case:
    """A scenario as ``strada new`` makes it. Some have changes played too."""

    example: Example
    side: int
    changes: list[ArmyChange]
    battles: BattleFeatures  # as it stands, and after each change
    scores: NDArray[np.float64]  # [battle, game]

    @property
    def effects(self) -> NDArray[np.float64]:
        return self.gains(self.scores.mean(axis=1))

    def gains(self, scores: NDArray[np.float64]) -> NDArray[np.float64]:
        return np.asarray((scores[1:] - scores[0]) * (1 - 2 * self.side))

    def predicted_effects(self, weights: Weights) -> NDArray[np.float64]:
        return self.gains(run(weights, self.battles).score.mean(axis=0))


def validation_case(settings: Validation, seed: int, number: int) -> Case:
    own_seed, side = evaluation_seeds(seed, number + 1)[-1], number % 2
    setup = prepare(scenario_from_document(generate(own_seed, ruleset=settings.ruleset)))
    ground, advised = GroundFeatures(setup), number < settings.advised
    found = variants(setup, side) if advised else []
    setups = [setup, *(variant.setup for variant in found)]
    seeds = evaluation_seeds(own_seed, max(settings.games, settings.advised_games))
    return Case(
        example_of(setup, ground, seeds[: settings.games]),
        side,
        [variant.change for variant in found],
        stacked([ground.describe(each) for each in setups]),
        scripted_scores(setups, seeds[: settings.advised_games]) if advised else np.empty((1, 0)),
    )


def errors_of(weights: Weights, cases: list[Case]) -> Errors:
    battles = stacked([case.example.battle for case in cases])
    target = [case.example.outcome.score for case in cases]
    misses = abs(run(weights, battles).score.mean(axis=0) - target) / score_scale(battles)
    effects = [
        abs(case.predicted_effects(weights) - case.effects).mean()
        / score_scale(case.example.battle)
        for case in cases
        if case.changes
    ]
    return Errors(score=round(float(misses.mean()), 4), effect=round(float(np.mean(effects)), 4))
