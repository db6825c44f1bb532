"""How a predictor is made: see ``policies/predictor/recipe.yaml``."""

from pathlib import Path
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, ConfigDict
from ruamel.yaml import YAML

from strada.scenario.generator import BattleDistribution
from strada.scenario.rule_sets import CLASSIC


def _classic(data: Any) -> Any:
    """A recipe that names no rule set was written when there was only one."""
    return {"ruleset": CLASSIC} | data if isinstance(data, dict) else data


class _Section(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class Share(_Section):
    maps: int
    generated: Annotated[BattleDistribution, BeforeValidator(_classic)] = BattleDistribution(
        ruleset=CLASSIC
    )
    scenario: str | None = None  # in place of generated battles
    late: float = 0.0


class Examples(_Section):
    shares: list[Share]
    turns: tuple[int, int]
    armies: int
    games: int


class Fitting(_Section):
    members: int
    channels: int
    width: int
    epochs: int
    maps_at_once: int
    rate: float
    decay: float


class Validation(_Section):
    ruleset: str = CLASSIC  # that of the examples too
    scenarios: int
    games: int
    advised: int
    advised_games: int


class PredictorRecipe(_Section):
    seed: int
    examples: Examples
    fitting: Fitting
    trial: Validation  # a released key


def read_recipe(path: Path) -> PredictorRecipe:
    return PredictorRecipe.model_validate(YAML(typ="safe").load(path))
