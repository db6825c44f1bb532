"""The keys of a training recipe, with their defaults. docs/training.md explains each."""

# ruff: noqa: RUF012 (pydantic copies its defaults)

import re
from typing import Annotated, Any

from pydantic import BeforeValidator, Field, PlainValidator, model_validator

from strada.envs.battle_mix import BattleEntry, BattleList
from strada.envs.options import Reference, Share, Weight, listed, number, weighted
from strada.evaluation import paired, suite
from strada.players.learned.advised import ADVISED
from strada.players.learned.classic import CLASSIC, ENCODINGS
from strada.players.learned.scorers import ADVISED_SCORER
from strada.players.seats import ECHELON_NAMES
from strada.rules.terms import Echelon
from strada.scenario.schema import Section
from strada.scenario.suite import suite_part
from strada.scenario.values import Name, one_of, read_number, whole
from strada.storage import without_secrets
from strada.training.rollout.hyperparameters import Hyperparameters

FORMAT = 1
SELF = "self"  # among opponents: the pool of snapshots
MOST_GAMES = 10**10
MOST_SEEDS = 1000
LARGEST_SEED = 2**53


def _setting(value: Any) -> Any:
    """A user's network has no schema, so what reads as a number or a switch is one."""
    if isinstance(value, list):
        return [_setting(item) for item in value]
    if isinstance(value, dict):
        return {key: _setting(item) for key, item in value.items()}
    if isinstance(value, str) and re.fullmatch(r"[-+]?\.?\d[\d.eE+-]*", value):
        return read_number(value, -1e12, 1e12)
    if isinstance(value, str):
        return {"true": True, "false": False}.get(value, without_secrets(value))
    return value


def _switched(value: Any) -> Any:
    """A section may be written as true, for its defaults, or false."""
    switch = _setting(value)
    return {} if switch is True else None if switch is False else value


_Setting = Annotated[Any, PlainValidator(_setting)]
Games = Annotated[int, whole(0, MOST_GAMES)]
_Seed = Annotated[int, PlainValidator(lambda seed: read_number(seed, 0, LARGEST_SEED, whole=True))]
_Echelon = Annotated[str, one_of("an echelon", ECHELON_NAMES)]
Opponents = Annotated[dict[Reference, Weight], BeforeValidator(weighted), Field(min_length=1)]


class Network(Section):
    name: Name = "candidate_scorer"
    settings: dict[str, _Setting] = {}

    @classmethod
    def spelt_out(cls, data: Any) -> Any:
        return {"name": data} if isinstance(data, str) else data


class Clone(Section):
    teacher: Name = "scripted"
    games: Annotated[int, whole(1, MOST_GAMES)] = 512
    rows: Annotated[int, whole(100, 10_000_000)] = 60_000
    epochs: Annotated[int, whole(1, 1000)] = 4
    smoothing: Share = 0.02

    @classmethod
    def spelt_out(cls, data: Any) -> Any:
        return {"teacher": data} if isinstance(data, str) else data


class Stage(Section):
    train: Annotated[list[_Echelon], BeforeValidator(listed), Field(min_length=1)]
    games: Games
    games_per_update: Annotated[int, whole(2, 1_000_000)] | None = None
    share: Weight = 1
    clone: Clone | None = None
    learning: Hyperparameters | None = None
    opponents: Opponents | None = None
    battles: BattleList | None = None
    evolve: bool = False
    exploiter: bool = False

    @property
    def echelons(self) -> list[Echelon]:
        return sorted({Echelon[name.upper()] for name in self.train})

    @property
    def title(self) -> str:
        echelons = ", ".join(echelon.name.lower() for echelon in self.echelons)
        return f"{echelons}, as an exploiter" if self.exploiter else echelons


class Pool(Section):
    size: Annotated[int, whole(1, 1000)] = 8
    every: Annotated[int, whole(1, MOST_GAMES)] = 4096


class Gating(Section):
    pairs: Annotated[int, whole(0, 1_000_000)] = 128
    tolerance: Annotated[float, number(-10, 10)] = 1


class FinalEvaluation(Section):
    scenario: Reference | None = None
    opponent: Reference = "scripted"
    pairs: Annotated[int, whole(1, 1_000_000)] = paired.PAIRS

    @model_validator(mode="after")
    def _with_a_suites_default(self) -> "FinalEvaluation":
        if "pairs" not in self.model_fields_set and suite_part(self.scenario):
            self.pairs = suite.PAIRS
        return self


_Bound = Annotated[float, number(-1e12, 1e12)]


class Dimension(Section):
    choice: Annotated[list[_Setting], Field(min_length=1)] | None = None
    uniform: list[_Bound] | None = None
    log_uniform: list[_Bound] | None = None

    @classmethod
    def spelt_out(cls, data: Any) -> Any:
        if isinstance(data, list):
            return {"choice": data}
        if isinstance(data, dict) and any(isinstance(each, dict) for each in data.values()):
            raise ValueError("Join a path's keys with dots, as in 'echelons.army.epochs: [1, 2]'.")
        return data

    @property
    def bounds(self) -> list[float]:
        return self.uniform or self.log_uniform or []

    @model_validator(mode="after")
    def _is_one_thing(self) -> "Dimension":
        if [self.choice, self.uniform, self.log_uniform].count(None) != 2:
            raise ValueError("Give a list, '{uniform: [A, B]}' or '{log_uniform: [A, B]}'.")
        if not self.choice and not (len(self.bounds) == 2 and self.bounds[0] < self.bounds[1]):
            raise ValueError("A range is two numbers, with the smaller first.")
        if self.log_uniform and self.bounds[0] <= 0:
            raise ValueError("A log_uniform range lies above 0. Raise its start, or use uniform.")
        return self


class Population(Section):
    every: Annotated[int, whole(1, MOST_GAMES)] = 2048


class Search(Section):
    space: Annotated[dict[Reference, Dimension], Field(min_length=1)]
    runs: Annotated[int, whole(2, 1000)] = 8
    pairs: Annotated[int, whole(1, 1_000_000)] = 128
    pbt: Annotated[Population | None, BeforeValidator(_switched)] = None


class Recipe(Section):
    format: Annotated[int, whole(1, FORMAT)] = FORMAT
    seed: _Seed = 0
    seeds: Annotated[int, whole(1, MOST_SEEDS)] | None = None
    minutes: Annotated[float, number(0.01, 1_000_000)] | None = None
    init: Annotated[list[Reference], BeforeValidator(listed)] = []
    battles: BattleList = [BattleEntry(scenario="borodino")]
    opponents: Opponents = {"scripted": 1}
    pool: Pool = Pool()
    league: bool = False
    encoding: Annotated[str, one_of("an encoding", ENCODINGS)] = "candidates"
    communication: bool = True
    network: Network = Network()
    algorithm: Name = "ppo"
    choice: Annotated[str, one_of("a choice", ["auto", "best", "sample"])] = "auto"
    games_per_update: Annotated[int, whole(2, 1_000_000)] = 128
    games_per_batch: Annotated[int, whole(1, 4096)] = 32
    checkpoint_seconds: Annotated[float, number(0, 86_400)] = 10
    echelons: dict[_Echelon, Hyperparameters] = {}
    stages: Annotated[list[Stage], Field(min_length=1, max_length=100)]
    trial: Gating = Gating()
    evaluation: FinalEvaluation = FinalEvaluation()
    search: Search | None = None

    @model_validator(mode="after")
    def _with_the_encodings_defaults(self) -> "Recipe":
        if self.encoding == ADVISED and "name" not in self.network.model_fields_set:
            self.network = Network(name=ADVISED_SCORER, settings=self.network.settings)
        if self.encoding == CLASSIC:
            if "communication" not in self.model_fields_set:
                self.communication = False
            if "name" not in self.network.model_fields_set:
                self.network = Network(name="flat", settings=self.network.settings)
        return self

    def hyperparameters(self, stage: Stage, echelon: Echelon) -> Hyperparameters:
        """The echelon's own settings, under any that the stage gives."""
        changes = stage.learning.model_dump(exclude_unset=True) if stage.learning else {}
        return self.echelons.get(echelon.name.lower(), Hyperparameters()).model_copy(update=changes)

    @property
    def batches_per_update(self) -> int:
        """At most. An even number, since each battle drawn is played from both sides."""
        games = max(stage.games_per_update or self.games_per_update for stage in self.stages)
        return 2 * -(-games // (2 * self.games_per_batch))
