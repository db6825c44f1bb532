"""A weighted list of battles, written or generated. Each travels to a worker by value."""

import hashlib
import json
import threading
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import Annotated, Any, TypeVar

import numpy as np
from pydantic import BeforeValidator, Field, TypeAdapter, ValidationError, model_validator

from strada.battle.setup import Setup, prepare
from strada.envs.options import Reference, Weight, listed
from strada.errors import StradaError, first_fault
from strada.scenario.generator import BattleDistribution
from strada.scenario.load import load_scenario, scenario_from_document
from strada.scenario.problems import keyword
from strada.scenario.schema import Section
from strada.scenario.suite import suite_battles, suite_part

Item = TypeVar("Item")

_PREPARING = threading.Lock()


class BattleEntry(Section):
    """An item of a recipe's ``battles``."""

    scenario: Reference | None = None
    generated: BattleDistribution | None = None
    weight: Weight = 1

    @classmethod
    def spelt_out(cls, data: Any) -> Any:
        if not isinstance(data, str | Path):
            return data
        return {"generated": {}} if keyword(str(data)) == "generated" else {"scenario": str(data)}

    @model_validator(mode="after")
    def _is_one_thing(self) -> "BattleEntry":
        if (self.scenario is None) == (self.generated is None):
            raise ValueError("A battle has either 'scenario: NAME' or 'generated: {...}'.")
        return self

    @property
    def names(self) -> list[str]:
        """Of the written battles that it stands for: a suite's, one, or none."""
        part = suite_part(self.scenario)
        return suite_battles(part) if part else [self.scenario] if self.scenario else []


BattleList = Annotated[list[BattleEntry], BeforeValidator(listed), Field(min_length=1)]


@dataclass(frozen=True)
class WrittenBattle:
    digest: str
    document: Mapping[str, Any] = field(compare=False, repr=False)

    @classmethod
    def of(cls, document: Mapping[str, Any]) -> "WrittenBattle":
        text = json.dumps(document, sort_keys=True)
        return cls(hashlib.sha256(text.encode()).hexdigest(), document)


@dataclass(frozen=True)
class GeneratedBattle:
    """Each worker generates it for itself."""

    distribution: BattleDistribution
    seed: int

    @property
    def document(self) -> Mapping[str, Any]:
        return self.distribution.sample(self.seed)


DrawnBattle = WrittenBattle | GeneratedBattle
BattleMix = Sequence[tuple[WrittenBattle | BattleDistribution, float]]


def is_one_scenario(battles: object) -> bool:
    """The bare word ``generated`` is a distribution, as in a recipe, unless it names a file."""
    if not isinstance(battles, str | Path):
        return False
    return (battles != "generated" and not suite_part(battles)) or Path(battles).is_file()


def read_battle_mix(battles: object) -> BattleMix:
    try:
        entries: list[BattleEntry] = TypeAdapter(BattleList).validate_python(battles)
    except ValidationError as error:
        fault = first_fault(error.errors()).split(" or instance")[0]
        raise StradaError(
            f"Cannot read the battles ({fault.rstrip('.')}). List scenarios "
            "and generated battles, as in ['borodino', {'generated': {}, 'weight': 3}]. "
            f"A generated battle's keys are {', '.join(BattleDistribution.model_fields)}."
        ) from None
    return mix_of(entries, lambda name: WrittenBattle.of(load_scenario(name).document))


def mix_of(entries: Sequence[BattleEntry], find: Callable[[str], WrittenBattle]) -> BattleMix:
    """A suite's battles share its weight."""
    mix: list[tuple[WrittenBattle | BattleDistribution, float]] = []
    for entry in entries:
        sources = [entry.generated] if entry.generated else list(map(find, entry.names))
        mix += [(source, entry.weight / len(sources)) for source in sources]
    return mix


def battle_from(source: WrittenBattle | BattleDistribution, seed: int) -> DrawnBattle:
    return source if isinstance(source, WrittenBattle) else GeneratedBattle(source, seed)


def weighted_choice(options: Sequence[tuple[Item, float]], rng: np.random.Generator) -> Item:
    weights = np.array([weight for _, weight in options], float)
    return options[int(rng.choice(len(options), p=weights / weights.sum()))][0]


def setup_of(battle: DrawnBattle) -> Setup:
    with _PREPARING:  # so that two threads do not both prepare it
        return (_written if isinstance(battle, WrittenBattle) else _generated)(battle)


def _prepared(battle: DrawnBattle) -> Setup:
    return prepare(scenario_from_document(battle.document))


# A written battle comes round again, and the whole suite has room. A generated one does not.
_written, _generated = lru_cache(maxsize=80)(_prepared), lru_cache(maxsize=8)(_prepared)
