"""The shipped predictors, and what they say of a battle."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, Literal

import numpy as np
from pydantic import BaseModel

from strada.battle.setup import Setup
from strada.lab.advice.known_types import nearest_known
from strada.lab.advice.predictor.features import (
    FEATURES,
    BattleFeatures,
    GroundFeatures,
    score_scale,
    stacked,
)
from strada.lab.advice.predictor.network import Outcome, run
from strada.players.stored import Manifest, Weights, part_of, read_stored, write_stored
from strada.resources import data_folder
from strada.rules.terms import DEFENDER, NOBODY
from strada.scenario.model import Scenario
from strada.scenario.rule_sets import CLASSIC, shipped_rule_set

FORMAT = 1


class Bounds(BaseModel):
    """The least and the most in the battles that it learned from."""

    units: tuple[int, int]
    turns: tuple[int, int]
    odds: tuple[float, float]


class Errors(BaseModel):
    """Mean absolute errors on unseen battles, as shares of what was at stake in each."""

    score: float
    effect: float


class _Manifest(Manifest):
    features: Literal["reach-1"]
    bounds: Bounds
    errors: Errors
    ruleset: str = CLASSIC


@dataclass(frozen=True)
class Prediction:
    """The mean of many games between scripted commanders. Errors are in victory points."""

    score: float
    error: float
    losses: tuple[float, float]  # the attacker's share of his men, and the defender's
    result: int  # that this score would give: from 0, a major defeat, to 4, a major victory
    effect_error: float  # of the difference that one change to an army makes
    cautions: tuple[str, ...]


@dataclass(frozen=True, eq=False)
class Predictor:
    weights: Weights
    bounds: Bounds
    errors: Errors
    ruleset: str  # that it learned under

    def outcomes(self, battles: BattleFeatures) -> Outcome:
        return Outcome(*(part.mean(axis=0) for part in run(self.weights, battles)))

    def predict(self, setups: Sequence[Setup]) -> list[Prediction]:
        """They differ only in their armies."""
        ground = GroundFeatures(setups[0])
        battles = stacked([ground.describe(setup) for setup in setups])
        outcomes, scales = self.outcomes(battles), score_scale(battles).tolist()
        # The network scores an objective from 0 up, and one for the defender alone runs up to 0.
        denied = sum(o.worth for o in setups[0].scenario.objectives if o.only_for == DEFENDER)
        scores = (outcomes.score - denied).tolist()
        rows = zip(setups, scores, outcomes.men_lost.tolist(), scales, strict=True)
        return [
            Prediction(
                score=score,
                error=self.errors.score * scale,
                losses=tuple(losses),
                result=int(np.searchsorted(setup.scenario.victory, score, side="right")),
                effect_error=self.errors.effect * scale,
                cautions=self._cautions(setup),
            )
            for setup, score, losses, scale in rows
        ]

    def _cautions(self, setup: Setup) -> tuple[str, ...]:
        cautions = [
            f"This battle has {said.format(value)}, and the predictor learned from "
            f"{least:.3g} to {most:.3g}, so it may miss by more than it says."
            for value, said, (least, most) in zip(
                measures(setup),
                ("{} units", "{} turns", "odds of {:.2g} to 1"),
                (self.bounds.units, self.bounds.turns, self.bounds.odds),
                strict=True,
            )
            if not least <= value <= most
        ]
        rules, usual = setup.scenario.rules, shipped_rule_set(self.ruleset).rules
        if rules != usual and (ruleset := setup.scenario.ruleset) != self.ruleset:
            cautions.insert(
                0,
                f"The predictor was trained under the {self.ruleset} rules, not {ruleset}, so it "
                "may miss by far more than it says.",
            )
        elif rules != usual:
            cautions.append(
                "This battle changes the rules, and the predictor knows the usual ones."
            )
        if unknown := _unknown_terms(setup.scenario):
            cautions.append(
                f"The predictor knows nothing of this battle's {', '.join(unknown)}, "
                "so it may miss by far more than it says."
            )
        if taken := [
            f"{kind} for {known}".replace("_", " ")
            for kind in rules["types"]
            if (known := nearest_known(rules, kind)) != kind
        ]:
            cautions.append(f"The predictor knows six types of unit, and takes {', '.join(taken)}.")
        return tuple(cautions)


def _unknown_terms(scenario: Scenario) -> list[str]:
    formations = [each for side in scenario.sides for each in side.army.walk()]
    objectives = scenario.objectives
    used = {
        "plans": any(each.plan for each in formations),
        "uncertain reinforcements": any(u.is_uncertain for f in formations for u in f.units),
        "exits": bool(scenario.exits),
        "timed objectives": any(o.until is not None or o.points_per_turn for o in objectives),
        "one-sided objectives": any(each.only_for != NOBODY for each in objectives),
    }
    return [name for name, is_used in used.items() if is_used]


def measures(setup: Setup) -> tuple[int, int, float]:
    """The units, the turns, and the attacker's men to each of the defender's."""
    attackers, defenders = setup.board.roster["men"][:2].tolist()
    return setup.scenario.unit_count, setup.scenario.turns, attackers / defenders


def predict(setup: Setup) -> Prediction:
    return shipped_predictor(setup.scenario.ruleset).predict([setup])[0]


@cache
def shipped_predictor(ruleset: str) -> Predictor:
    return read_predictor(predictor_folder(ruleset))


def predictor_folder(ruleset: str) -> Path:
    return data_folder("policies") / ("predictor-classic" if ruleset == CLASSIC else "predictor")


def read_predictor(folder: Path) -> Predictor:
    manifest, weights = read_stored(folder, _Manifest, FORMAT)
    network = part_of(weights, "network")
    return Predictor(network, manifest.bounds, manifest.errors, manifest.ruleset)


def write_predictor(folder: Path, predictor: Predictor, origin: Mapping[str, Any]) -> None:
    manifest = {
        "format": FORMAT,
        "kind": "predictor",
        "features": FEATURES,
        "ruleset": predictor.ruleset,
        "bounds": predictor.bounds.model_dump(),
        "errors": predictor.errors.model_dump(),
        "origin": dict(origin),
    }
    write_stored(folder, manifest, {"network": predictor.weights})
