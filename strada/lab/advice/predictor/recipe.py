"""How a predictor is made: see ``policies/predictor/recipe.yaml``."""

from pathlib import Path

from pydantic import BaseModel, ConfigDict
from ruamel.yaml import YAML

from strada.scenario.generator import BattleDistribution


class _Section(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class Share(_Section):
    maps: int
    generated: BattleDistribution = BattleDistribution()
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
