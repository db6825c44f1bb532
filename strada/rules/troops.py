"""Unit types and shapes: the rows of a rule set's ``types`` and ``formations``."""

from collections.abc import Iterator, Mapping
from enum import IntEnum
from statistics import median
from typing import Any, NamedTuple

from strada.hexmap.costs import Gait
from strada.hexmap.ground import RulesTable
from strada.rules.terms import Arm, Purpose

Row = Mapping[str, Any]
Fault = tuple[tuple[str, ...], str]  # the keys that lead to it, and what is wrong


def _words(terms: type[IntEnum]) -> tuple[str, ...]:
    return tuple(term.name.lower() for term in terms)


# By section and column: the words that it allows.
WORDS = {
    ("types", "arm"): _words(Arm),
    ("formations", "purpose"): _words(Purpose),
    ("formations", "gait"): _words(Gait),
}

# Observations and pictures know these. Every other shape passes for the one that it resembles.
CLASSIC_SHAPES = ("line", "column", "square", "skirmish", "mounted", "limbered", "unlimbered")


class Drill(NamedTuple):
    """The shape that a type takes for each task."""

    march: str  # it also flees in this
    fire: str
    assault: str
    square: str | None
    skirmish: str | None


def arm_of(rules: RulesTable, kind: str) -> Arm:
    return Arm[rules["types"][kind]["arm"].upper()]


def drill_of(rules: RulesTable, kind: str) -> Drill:
    """Of the shapes with the right purpose, the best at the task, or the first of equals.

    A type that has no shape for marching or for firing makes do with another.
    """
    rows: dict[str, Row] = {
        name: rules["formations"][name] for name in rules["types"][kind]["shapes"]
    }

    def best(column: str, *purposes: str) -> str | None:
        for purpose in purposes:
            if fitting := [name for name, row in rows.items() if row["purpose"] == purpose]:
                return max(fitting, key=lambda name: rows[name][column])
        return None

    first = next(iter(rows))
    return Drill(
        march=best("pace", "march", "skirmish", "fire") or first,
        fire=best("fire", "fire", "skirmish", "march") or first,
        assault=best("assault", "march", "fire", "skirmish") or first,
        square=best("against_horse", "square"),
        skirmish=best("fire", "skirmish"),
    )


def foot_allowance(rules: RulesTable) -> float:
    """That of the middling type of line infantry, or of the nearest thing to it. At least 1."""
    types = rules["types"]
    foot = [kind for kind, row in types.items() if row["arm"] == "infantry" and not row["battery"]]
    line = [kind for kind in foot if drill_of(rules, kind).skirmish is None]
    return max(float(median(types[kind]["allowance"] for kind in line or foot or types)), 1.0)


def shape_likeness(row: Row) -> str:
    """The one of ``CLASSIC_SHAPES`` that a shape's traits resemble."""
    if row["mounted"]:
        return "mounted"
    if row["purpose"] in ("square", "skirmish"):
        return str(row["purpose"])
    on_the_march, firing = (
        ("limbered", "unlimbered") if row["gait"] == "guns" else ("column", "line")
    )
    return on_the_march if row["purpose"] == "march" else firing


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
    elif purposes == {"square"} or (row["battery"] and "march" not in purposes):
        still = "If it must not move, give it 'allowance: 0' as well."
        yield f"{name!r} has no shape to move in. {add_one('march')} {still}"
    elif row["battery"] and "fire" not in purposes:
        yield f"{name!r} is a battery with no shape to fire in. {add_one('fire')}"
