"""An endless supply of battles, for training."""

import math
from typing import Annotated, Any

import numpy as np
from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from strada.scenario import schema
from strada.scenario.generator.battle import (
    FEWEST_UNITS,
    HIGHEST_ODDS,
    LOWEST_ODDS,
    SHORTEST_SIDE,
    generate,
)
from strada.scenario.generator.field import KINDS, Kind
from strada.scenario.rule_sets import CLASSIC, DEFAULT, rule_set_name, shipped_name

_HEXES_PER_UNIT = 6
_HEIGHT_PER_WIDTH = 0.7
_CLASSIC_DEFAULTS = {"width": (30, 44), "height": (20, 30), "units": (36, 90), "kinds": KINDS}


def _pair(value: Any) -> Any:
    return value if isinstance(value, list | tuple) else (value, value)


def _rising(bounds: tuple[float, float]) -> tuple[float, float]:
    if bounds[0] > bounds[1]:
        raise ValueError(f"write the smaller number first: [{bounds[1]}, {bounds[0]}]")
    return bounds


def _kinds(value: Any) -> Any:
    listed = value if isinstance(value, list | tuple) else [value]
    return [kind.casefold() if isinstance(kind, str) else kind for kind in listed]


_Odds = Annotated[float, Field(ge=LOWEST_ODDS, le=HIGHEST_ODDS)]
_Side = Annotated[int, Field(ge=SHORTEST_SIDE, le=schema.LONGEST_SIDE)]
_Units = Annotated[int, Field(ge=FEWEST_UNITS, le=schema.MOST_UNITS)]
_Sides = Annotated[tuple[_Side, _Side], BeforeValidator(_pair), AfterValidator(_rising)]
_UnitRange = Annotated[tuple[_Units, _Units], BeforeValidator(_pair), AfterValidator(_rising)]
_OddsRange = Annotated[tuple[_Odds, _Odds], BeforeValidator(_pair), AfterValidator(_rising)]
_Kinds = Annotated[tuple[Kind, ...], BeforeValidator(_kinds), Field(min_length=1)]


class BattleDistribution(BaseModel):
    """A range is ``[least, most]``, or one number. ``units`` counts both sides.

    What is left out is chosen as ``generate`` chooses it, to suit the rest.
    """

    model_config = ConfigDict(extra="forbid", frozen=True)

    width: _Sides | None = None
    height: _Sides | None = None
    units: _UnitRange | None = None
    kinds: _Kinds | None = None
    odds: _OddsRange | None = None
    ruleset: Annotated[str, AfterValidator(rule_set_name)] = DEFAULT

    @model_validator(mode="before")
    @classmethod
    def _classic_defaults(cls, data: Any) -> Any:
        if isinstance(data, dict) and shipped_name(str(data.get("ruleset"))) == CLASSIC:
            return _CLASSIC_DEFAULTS | {k: v for k, v in data.items() if v is not None}
        return data

    @model_validator(mode="after")
    def _armies_fit(self) -> "BattleDistribution":
        width, height = (side[0] if side else schema.LONGEST_SIDE for side in self._sides)
        if self.units and self.units[0] * _HEXES_PER_UNIT > width * height:
            raise ValueError(
                f"a map of {width}x{height} has room for "
                f"{width * height // _HEXES_PER_UNIT} units: lower 'units'"
            )
        return self

    @property
    def _sides(self) -> tuple[tuple[int, int] | None, ...]:
        return self.width, self.height

    def sample(self, seed: int) -> dict[str, Any]:
        """A scenario document. A small map gets no more units than it has room for."""
        rng = np.random.default_rng(seed)
        size, units = self._size(rng), None
        if self.units:
            room = size[0] * size[1] // _HEXES_PER_UNIT if size else schema.MOST_UNITS
            units = int(rng.integers(self.units[0], min(self.units[1], room) + 1))
        kind = self.kinds[rng.integers(len(self.kinds))] if self.kinds else None
        odds = rng.uniform(*self.odds) if self.odds else None
        return generate(seed, size, units, kind, odds=odds, ruleset=self.ruleset)

    def _size(self, rng: np.random.Generator) -> tuple[int, int] | None:
        width, height = (int(rng.integers(s[0], s[1] + 1)) if s else 0 for s in self._sides)
        if width and height:
            return width, height
        if not (given := width or height):
            return None
        in_proportion = given * _HEIGHT_PER_WIDTH if width else given / _HEIGHT_PER_WIDTH
        needed = _HEXES_PER_UNIT * self.units[1] / given if self.units else 0
        other = min(math.ceil(max(in_proportion, needed, SHORTEST_SIDE)), schema.LONGEST_SIDE)
        return width or other, height or other
