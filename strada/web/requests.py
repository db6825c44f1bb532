"""The bodies of the API's requests."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, StrictBool, StrictInt

from strada.scenario.schema import MOST_UNITS

Number = Annotated[StrictInt, Field(ge=0, lt=2**31)]
Name = Annotated[str, Field(max_length=1000)]
PostureName = Literal["extreme_attack", "attack", "wait", "defend", "extreme_defend"]
ShapeName = Literal["line", "column", "square", "skirmish", "mounted", "limbered", "unlimbered"]


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class NewBattle(Body):
    seed: Number | None = None
    size: Literal["small", "medium", "large"] = "medium"
    kind: Literal["attack", "meeting", "river", "defile"] | None = None


class NewMatch(Body):
    battle: Name = Field(description="An id from the catalogue.")
    side: Literal["attacker", "defender"] = "attacker"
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
    facing: Literal["n", "ne", "se", "s", "sw", "nw"] | None = None


class Change(Body):
    revision: Number = Field(
        description="That of the latest view, so that no change is made twice."
    )


class Orders(Change):
    orders: tuple[Order, ...] = Field(min_length=1, max_length=4 * MOST_UNITS)


class Transfer(Change):
    force: Number
