"""What a player behind HTTP says. Keys that this release does not know are ignored."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from strada.players.seats import ECHELON_NAMES, EchelonName

FORMAT = 1
MOST_BYTES = 64 * 2**20

Part = Literal["decisions", "position", "scenario", "state"]
Whole = Annotated[int, Field(ge=-(2**31), lt=2**31)]


class Introduction(BaseModel):
    """The reply to a GET: what the player commands, and what it needs to be told."""

    format: Literal[1]
    name: str = ""
    echelons: frozenset[EchelonName] = frozenset(ECHELON_NAMES)
    wants: frozenset[Part] = frozenset({"decisions"})
    seconds: float = Field(30, gt=0, le=3600)


class Order(BaseModel):
    model_config = ConfigDict(strict=True)

    battle: Whole
    force: Whole
    posture: str
    hex: tuple[Whole, Whole]
    shape: str | None = None
    facing: str | None = None


class Reply(BaseModel):
    """The reply to a POST, with one of the two."""

    model_config = ConfigDict(strict=True)

    actions: list[Whole] | None = None
    orders: list[Order] | None = None
