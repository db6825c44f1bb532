"""The rules table as records for kernels, with the names that it has in YAML."""

from collections.abc import Mapping, Sequence
from enum import IntEnum
from typing import Any

import numpy as np

from strada.hexmap.ground import RulesTable
from strada.rules.records import Records, record_type
from strada.rules.table import default_rules
from strada.rules.terms import Shape, UnitType

_SECTIONS = (
    *("condition", "movement", "drill", "fire", "melee", "morale", "fatigue"),
    *("supply", "command", "fog", "objectives", "uphill"),
)


def as_records(rows: Sequence[Mapping[str, Any]], names: Sequence[str]) -> Records:
    layout = record_type(**dict.fromkeys(names, "f8"))
    return np.array([tuple(row[name] for name in names) for row in rows], layout)


def rulebook(rules: RulesTable) -> Records:
    sections = {name: as_records([rules[name]], list(default_rules()[name])) for name in _SECTIONS}
    book = np.zeros(1, record_type(**{name: part.dtype for name, part in sections.items()}))
    for name, part in sections.items():
        book[name] = part
    return book


def type_table(rules: RulesTable) -> Records:
    return _table(rules, "types", UnitType)


def shape_table(rules: RulesTable) -> Records:
    return _table(rules, "formations", Shape)


def _table(rules: RulesTable, section: str, kinds: type[IntEnum]) -> Records:
    names = [kind.name.lower() for kind in kinds]
    first = default_rules()[section][names[0]]
    numbers = [column for column, value in first.items() if not isinstance(value, str | list)]
    return as_records([rules[section][name] for name in names], numbers)
