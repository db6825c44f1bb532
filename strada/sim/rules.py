"""The rules table."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML

from strada.resources import data_folder

RulesTable = Mapping[str, Any]


@cache
def default_rules() -> RulesTable:
    """The rules and the terrain effects, as one tree of numbers."""
    files = (Path(__file__).with_name("rules.yaml"), data_folder("terrain") / "effects.yaml")
    return {key: part for file in files for key, part in YAML(typ="safe").load(file).items()}


def overridden(table: RulesTable, changes: RulesTable) -> RulesTable:
    merged = dict(table)
    for key, change in changes.items():
        merged[key] = overridden(table[key], change) if isinstance(change, Mapping) else change
    return merged


def limits(path: tuple[str, ...]) -> tuple[float, float]:
    """The least and the most that a scenario may set a rule to."""
    return (1, 15) if path == ("sight", "radius") else (0, 100_000)
