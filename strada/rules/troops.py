"""Unit types and shapes: the rows of a rule set's ``types`` and ``formations``."""

from collections.abc import Iterator, Mapping
from enum import IntEnum
from typing import Any

from strada.hexmap.costs import Gait
from strada.hexmap.ground import RulesTable
from strada.rules.terms import Arm

Row = Mapping[str, Any]
Fault = tuple[tuple[str, ...], str]  # the keys that lead to it, and what is wrong


class Purpose(IntEnum):
    """What drill takes a shape for."""

    MARCH = 0  # and assault
    FIRE = 1
    SQUARE = 2
    SKIRMISH = 3


def _words(terms: type[IntEnum]) -> tuple[str, ...]:
    return tuple(term.name.lower() for term in terms)


# By section and column: the words that it allows, or the section whose rows it lists.
WORDS = {
    ("types", "arm"): _words(Arm),
    ("formations", "purpose"): _words(Purpose),
    ("formations", "gait"): _words(Gait),
}
LISTS = {("types", "shapes"): "formations"}


def check_troops(rules: RulesTable) -> list[Fault]:
    """What is wrong between the rows of a whole table, whose values are each of the right kind."""
    return [
        (("types", name, "shapes"), text)
        for name, row in rules["types"].items()
        for text in _faults(name, row, rules["formations"])
    ]


def _faults(name: str, row: Row, shapes: Mapping[str, Row]) -> Iterator[str]:
    listed = list(row["shapes"])
    purposes = {shapes[shape]["purpose"] for shape in listed if shape in shapes}

    def add_one(purpose: str) -> str:
        fitting = ", ".join(shape for shape, each in shapes.items() if each["purpose"] == purpose)
        return f"Add one whose purpose is {purpose}" + (f": {fitting}." if fitting else ".")

    if not listed:
        yield f"{name!r} has no shape. Choose from: {', '.join(shapes)}."
    elif unknown := [shape for shape in listed if shape not in shapes]:
        yield f"There is no shape {unknown[0]!r}. Choose from: {', '.join(shapes)}."
    elif twice := [shape for shape in listed if listed.count(shape) > 1]:
        yield f"{name!r} lists the shape {twice[0]!r} twice. Keep one."
    elif purposes == {"square"} or (row["battery"] and "march" not in purposes):
        still = "If it must not move, give it 'allowance: 0' as well."
        yield f"{name!r} has no shape to move in. {add_one('march')} {still}"
    elif row["battery"] and "fire" not in purposes:
        yield f"{name!r} is a battery with no shape to fire in. {add_one('fire')}"
