"""The rules table as records for kernels, with the names that it has in YAML."""

from collections.abc import Iterable
from typing import Any

import numpy as np

from strada.hexmap.costs import Gait
from strada.hexmap.ground import RulesTable
from strada.rules.records import SHAPE, TYPE, Records, record_type
from strada.rules.table import default_rules
from strada.rules.terms import Purpose
from strada.rules.troops import CLASSIC_SHAPES, Row, shape_likeness

_SECTIONS = (
    *("condition", "movement", "drill", "fire", "melee", "morale", "fatigue"),
    *("supply", "command", "fog", "objectives", "uphill", "will", "script"),
)


def as_records(rows: Iterable[Row], names: Iterable[str]) -> Records:
    return _table(rows, record_type(**dict.fromkeys(names, "f8")))


def rulebook(rules: RulesTable) -> Records:
    sections = {name: as_records([rules[name]], list(default_rules()[name])) for name in _SECTIONS}
    book = np.zeros(1, record_type(**{name: part.dtype for name, part in sections.items()}))
    for name, part in sections.items():
        book[name] = part
    return book


def type_table(rules: RulesTable) -> Records:
    return _table(rules["types"].values(), TYPE)


def shape_table(rules: RulesTable) -> Records:
    return _table(map(_coded_shape, rules["formations"].values()), SHAPE)


def _coded_shape(row: Row) -> Row:
    return {
        **row,
        "purpose": Purpose[row["purpose"].upper()],
        "gait": Gait[row["gait"].upper()],
        "likeness": CLASSIC_SHAPES.index(shape_likeness(row)),
    }


def _table(rows: Iterable[Row], layout: np.dtype[Any]) -> Records:
    return np.array([tuple(row[name] for name in layout.names or ()) for row in rows], layout)
