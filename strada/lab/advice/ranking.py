"""Ranking the changes to one side by their predicted effect, and checking them by simulation."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from strada.battle.setup import Setup
from strada.errors import StradaError
from strada.evaluation.matches import Series, play_series
from strada.evaluation.statistics import Interval, mean_interval
from strada.lab.advice.changes import ArmyChange, Variant, variants
from strada.lab.advice.predictor.prediction import Prediction, shipped_predictor
from strada.players.scripted import SCRIPTED
from strada.players.seeds import evaluation_seeds
from strada.progress import Progress
from strada.rules.terms import ATTACKER, SIDE_NAMES
from strada.scenario.problems import quoted


@dataclass(frozen=True, eq=False)
class ScenarioAdvice:
    """One scenario, and every change to one of its sides. The weights of a set add up to 1."""

    setup: Setup
    side: int
    weight: float
    prediction: Prediction
    variants: dict[ArmyChange, Variant]
    effects: dict[ArmyChange, float]

    @property
    def sign(self) -> int:
        return 1 if self.side == ATTACKER else -1

    def to_json(self) -> dict[str, Any]:
        scenario = self.setup.scenario
        return {
            "name": scenario.name,
            "side": SIDE_NAMES[self.side],
            "weight": self.weight,
            "predicted_score": self.prediction.score,
            "error": self.prediction.error,
            "predicted_losses": dict(zip(SIDE_NAMES, self.prediction.losses, strict=True)),
            "warnings": list(self.prediction.cautions),
        }


@dataclass(frozen=True)
class Suggestion:
    """Effects are victory points in the side's favour, whichever side it is."""

    change: ArmyChange
    effect: float
    detail: str  # empty for a set, where it differs by scenario
    simulated: Interval | None = None

    def to_json(self) -> dict[str, Any]:
        return {
            "change": self.change.verb,
            "unit": self.change.type,
            "effect": self.effect,
            "detail": self.detail,
            "simulated": self.simulated and asdict(self.simulated),
        }


@dataclass(frozen=True, eq=False)
class Advice:
    scenarios: list[ScenarioAdvice]
    suggestions: list[Suggestion]  # best first

    def mean(self, figure: str) -> float:
        """Of one of the predictions' figures, over the set."""
        return float(sum(each.weight * getattr(each.prediction, figure) for each in self.scenarios))

    def to_json(self) -> dict[str, Any]:
        return {
            "predicted_score": self.mean("score"),
            "error": self.mean("error"),
            "effect_error": self.mean("effect_error"),
            "changes": [each.to_json() for each in self.suggestions],
            "scenarios": [each.to_json() for each in self.scenarios],
        }


def advise(setups: Sequence[Setup], side: str, weights: Sequence[float]) -> Advice:
    """A change counts as nothing in a scenario where it cannot be made."""
    sides = [_side_named(setup, side) for setup in setups]
    shares = np.divide(weights, max(weights))
    scenarios = list(map(_advise_on, setups, sides, (shares / shares.sum()).tolist()))
    effects: dict[ArmyChange, float] = defaultdict(float)
    for part in scenarios:
        for change, effect in part.effects.items():
            effects[change] += part.weight * effect
    alone = len(scenarios) == 1
    suggestions = [
        Suggestion(change, effect, scenarios[0].variants[change].detail if alone else "")
        for change, effect in effects.items()
    ]
    return Advice(scenarios, sorted(suggestions, key=lambda each: -each.effect))


def checked(
    advice: Advice, top: int, games: int, seed: int, progress: Progress | None = None
) -> Advice:
    """Plays the first suggestions, on the same dice as the battles as they stand."""
    changes = [each.change for each in advice.suggestions[:top]]
    seeds = evaluation_seeds(seed, games)
    gains = np.zeros((len(changes), games))
    for part in advice.scenarios:
        rows = [row for row, change in enumerate(changes) if change in part.variants]
        changed = [part.variants[changes[row]].setup for row in rows]
        scores = scripted_scores([part.setup, *changed], seeds, progress)
        gains[rows] += part.weight * part.sign * (scores[1:] - scores[0])
    played = [
        replace(suggestion, simulated=mean_interval(gain))
        for suggestion, gain in zip(advice.suggestions, gains, strict=False)
    ]
    return Advice(advice.scenarios, played + advice.suggestions[top:])


def scripted_scores(
    setups: Sequence[Setup], seeds: Sequence[int], progress: Progress | None = None
) -> NDArray[np.float64]:
    series = [Series(setup, SCRIPTED, SCRIPTED, seeds) for setup in setups]
    return np.array([games["score"] for games in play_series(series, progress=progress)])


def _advise_on(setup: Setup, side: int, weight: float) -> ScenarioAdvice:
    found = {variant.change: variant for variant in variants(setup, side)}
    predictor = shipped_predictor(setup.scenario.ruleset)
    before, *after = predictor.predict([setup, *(v.setup for v in found.values())])
    part = ScenarioAdvice(setup, side, weight, before, found, {})
    for change, prediction in zip(found, after, strict=True):
        part.effects[change] = part.sign * (prediction.score - before.score)
    return part


def _side_named(setup: Setup, name: str) -> int:
    own = [side.name for side in setup.scenario.sides]
    for names in (SIDE_NAMES, [each.casefold() for each in own]):
        if name.strip().casefold() in names:
            return names.index(name.strip().casefold())
    raise StradaError(
        f"{setup.scenario.name} has no side {quoted(name)}. "
        f"Choose from attacker, defender, {own[0]} and {own[1]}."
    )
