"""The bodies of the API's requests. The classes' names are released in the OpenAPI document."""

from collections.abc import Iterable
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, GetPydanticSchema, StrictBool, StrictInt
from pydantic_core.core_schema import literal_schema

from strada.hexmap.hexgrid import Direction
from strada.rules.terms import SIDE_NAMES, Posture
from strada.scenario.schema import MOST_STEPS, MOST_UNITS, Step

Number = Annotated[StrictInt, Field(ge=0, lt=2**31)]
Name = Annotated[str, Field(max_length=1000)]


def _one_of(names: Iterable[str]) -> GetPydanticSchema:
    return GetPydanticSchema(lambda *_: literal_schema([name.lower() for name in names]))


PostureName = Annotated[str, _one_of(Posture.__members__)]
FacingName = Annotated[str, _one_of(Direction.__members__)]
ShapeName = Annotated[str, Field(min_length=1, max_length=100)]


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class NewBattle(Body):
    seed: Number | None = None
    size: Literal["small", "medium", "large"] = "medium"
    kind: Literal["attack", "meeting", "river", "defile"] | None = None


class NewMatch(Body):
    battle: Name = Field(description="An id from the catalogue.")
    side: Annotated[str, _one_of(SIDE_NAMES)] = "attacker"
    seat: Number | None = Field(None, description="A formation of that side; by default its army.")
    opponent: Name | None = Field(None, description="A player from the catalogue.")
    allies: Name | None = Field(None, description="Who gives the side's other orders.")
    watch: StrictBool = Field(False, description="Take no seat, and see both sides.")
    seed: Number | None = None


class Order(Body):
    force: Number
    posture: PostureName
    place: tuple[Number, Number] = Field(description="Column and row.")
    shape: ShapeName | None = Field(None, description="Units only; by default drill chooses.")
    facing: FacingName | None = None
    reason: Name | None = Field(
        default=None,
        exclude=True,
        description="Ignored, so that the staff's advice can be posted as it is.",
    )


class Change(Body):
    revision: Number = Field(
        description="That of the latest view, so that no change is made twice."
    )


class Orders(Change):
    orders: tuple[Order, ...] = Field(min_length=1, max_length=4 * MOST_UNITS)


class Transfer(Change):
    force: Number


class NewPlan(Transfer):
    steps: tuple[Step, ...] = Field(
        max_length=MOST_STEPS, description="As in a scenario. With none, its plan is called off."
    )
    shape: ShapeName | None = Field(None, description="For a unit, in every step.")
    facing: FacingName | None = None
