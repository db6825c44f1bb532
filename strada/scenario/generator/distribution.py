"""An endless supply of battles, for training."""

from typing import Annotated, Any

import numpy as np
from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from strada.scenario import schema
from strada.scenario.generator.battle import FEWEST_UNITS, SHORTEST_SIDE, generate
from strada.scenario.generator.field import KINDS, Kind

_HEXES_PER_UNIT = 6


def _pair(value: Any) -> Any:
    return value if isinstance(value, list | tuple) else (value, value)


def _rising(bounds: tuple[int, int]) -> tuple[int, int]:
    if bounds[0] > bounds[1]:
        raise ValueError(f"write the smaller number first: [{bounds[1]}, {bounds[0]}]")
    return bounds


def _kinds(value: Any) -> Any:
    listed = value if isinstance(value, list | tuple) else [value]
    return [kind.casefold() if isinstance(kind, str) else kind for kind in listed]


_Side = Annotated[int, Field(ge=SHORTEST_SIDE, le=schema.LONGEST_SIDE)]
_Units = Annotated[int, Field(ge=FEWEST_UNITS, le=schema.MOST_UNITS)]
_Sides = Annotated[tuple[_Side, _Side], BeforeValidator(_pair), AfterValidator(_rising)]


class BattleDistribution(BaseModel):
    """A range is ``[least, most]``, or one number. ``units`` counts both sides."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    width: _Sides = (30, 44)
    height: _Sides = (20, 30)
    units: Annotated[tuple[_Units, _Units], BeforeValidator(_pair), AfterValidator(_rising)] = (
        36,
        90,
    )
    kinds: Annotated[tuple[Kind, ...], BeforeValidator(_kinds), Field(min_length=1)] = KINDS

    @model_validator(mode="after")
    def _armies_fit(self) -> "BattleDistribution":
        if self.units[0] * _HEXES_PER_UNIT > self.width[0] * self.height[0]:
            raise ValueError(
                f"a map of {self.width[0]}x{self.height[0]} has room for "
                f"{self.width[0] * self.height[0] // _HEXES_PER_UNIT} units: lower 'units'"
            )
        return self

    def sample(self, seed: int) -> dict[str, Any]:
        """A scenario document. A small map gets no more units than it has room for."""
        rng = np.random.default_rng(seed)
        width, height = (int(rng.integers(a, b + 1)) for a, b in (self.width, self.height))
        most = min(self.units[1], width * height // _HEXES_PER_UNIT)
        units = int(rng.integers(self.units[0], most + 1))
        return generate(seed, (width, height), units, self.kinds[rng.integers(len(self.kinds))])
