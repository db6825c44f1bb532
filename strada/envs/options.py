"""Reading the options that an environment and a training recipe have in common."""

from collections.abc import Mapping, Sequence
from difflib import get_close_matches
from numbers import Integral, Real
from typing import Annotated, Any

import numpy as np
from pydantic import PlainValidator

from strada.errors import StradaError
from strada.players.seats import ECHELON_NAMES, named_echelons
from strada.rules.terms import ATTACKER, DEFENDER, Echelon
from strada.scenario.model import Scenario
from strada.scenario.values import read_number, read_text
from strada.storage import without_secrets


def number(least: float, most: float) -> Any:
    return PlainValidator(lambda value: read_number(value, least, most))


def listed(value: object) -> Sequence[object]:
    return value if isinstance(value, list | tuple) else [value]


def weighted(value: Any) -> object:
    """A name, or a list of names, stands for equal weights."""
    names = listed(value)
    return dict.fromkeys(names, 1) if all(isinstance(name, str) for name in names) else value


Reference = Annotated[
    str, PlainValidator(lambda value: without_secrets(read_text(value, 4096).strip()))
]
Share = Annotated[float, number(0, 1)]
Weight = Annotated[float, number(0.000001, 1_000_000)]


def chosen(option: str, value: object, choices: Sequence[str]) -> str:
    if (key := str(value).strip().lower()) not in choices:
        raise StradaError(f"Unknown {option} {value!r}. Choose from {', '.join(choices)}.")
    return key


def chosen_sides(side: str | None, scenario: Scenario | None) -> list[int]:
    """A side can go by its name only when there is one ``scenario`` to look it up in."""
    sides = scenario.sides if scenario else ()
    choices = {each.name.lower(): [index] for index, each in enumerate(sides)}
    choices |= {"attacker": [ATTACKER], "defender": [DEFENDER], "both": [ATTACKER, DEFENDER]}
    return choices[chosen("side", "both" if side is None else side, list(choices))]


def switch(option: str, value: object) -> bool:
    if not isinstance(value, bool | np.bool_):
        raise StradaError(f"Unknown {option} {value!r}. Choose from True, False.")
    return bool(value)


def whole_number(option: str, value: object, least: int) -> int:
    if not isinstance(value, Integral) or value < least:
        raise StradaError(f"Cannot use {option}={value!r}. Give a whole number, at least {least}.")
    return int(value)


def by_echelon(value: Any, default: Any) -> dict[Echelon, Any]:
    """``value`` serves every echelon, unless it maps echelons to values that are not weights."""
    keys = list(map(str, value)) if isinstance(value, Mapping) else []
    is_echelon = keys and all(
        get_close_matches(key.lower(), ECHELON_NAMES, cutoff=0.7) for key in keys
    )
    if is_echelon and not any(isinstance(own, Real) for own in value.values()):
        given = {named_echelons([key])[0]: own for key, own in value.items()}
        return {echelon: given.get(echelon, default) for echelon in Echelon}
    return dict.fromkeys(Echelon, default if value is None else value)
