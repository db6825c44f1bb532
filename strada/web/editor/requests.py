"""The bodies of the editor's requests. Each edit knows how it changes the file."""

from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, JsonValue, StrictInt

from strada.errors import StradaError
from strada.scenario import courses
from strada.scenario.editing import army_edits, map_edits
from strada.scenario.editing.source import Source
from strada.scenario.load import Reading
from strada.scenario.problems import keyword, quoted
from strada.scenario.schema import LONGEST_SIDE
from strada.scenario.values import read_name

_DEEPEST, _MOST_VALUES = 12, 1000
_LONGEST_STROKE = 2000


def _small(value: JsonValue) -> JsonValue:
    level, count = [value], 0
    for _ in range(_DEEPEST):
        count += len(level)
        holders = (
            each.values() if isinstance(each, dict) else each
            for each in level
            if isinstance(each, dict | list)
        )
        level = [inner for each in holders for inner in each]
    if level or count > _MOST_VALUES:
        raise ValueError(f"one edit has at most {_MOST_VALUES} values, {_DEEPEST} deep")
    return value


Text = Annotated[str, Field(max_length=1000)]
Index = Annotated[StrictInt, Field(ge=0, le=10**6)]
Axis = Annotated[StrictInt, Field(ge=0, lt=LONGEST_SIDE)]
Hex = tuple[Axis, Axis]
Hexes = Annotated[list[Hex], Field(max_length=LONGEST_SIDE**2)]
KeyPath = Annotated[tuple[Index | Text, ...], Field(min_length=1, max_length=_DEEPEST + 4)]
Value = Annotated[JsonValue, AfterValidator(_small)]


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class SetValue(Body):
    """``null`` removes it."""

    kind: Literal["set"]
    path: KeyPath
    value: Value

    def apply(self, source: Source, _reading: Reading) -> Source:
        return source.set(self.path, self.value)


class Append(Body):
    kind: Literal["append"]
    path: KeyPath
    value: Value

    def apply(self, source: Source, _reading: Reading) -> Source:
        return source.insert(self.path, self.value)


class Move(Body):
    kind: Literal["move"]
    path: KeyPath
    to: Hex

    def apply(self, source: Source, reading: Reading) -> Source:
        return army_edits.move(source, reading, self.path, self.to)


class Transfer(Body):
    kind: Literal["transfer"]
    path: KeyPath
    superior: KeyPath

    def apply(self, source: Source, reading: Reading) -> Source:
        return army_edits.transfer(source, reading, self.path, self.superior)


class Paint(Body):
    kind: Literal["paint"]
    hexes: Hexes
    terrain: Text

    def apply(self, source: Source, reading: Reading) -> Source:
        return map_edits.paint(source, reading, self.hexes, self.terrain)


class Heights(Body):
    kind: Literal["heights"]
    hexes: Hexes
    level: Annotated[StrictInt, Field(ge=-999, le=999)]
    relative: bool

    def apply(self, source: Source, reading: Reading) -> Source:
        elevation = map_edits.field_of(reading, self.hexes).ground.elevation
        levels = {
            (column, row): self.level + (int(elevation[row, column]) if self.relative else 0)
            for column, row in self.hexes
        }
        return map_edits.set_heights(source, reading, levels)


class Road(Body):
    kind: Literal["road"]
    hexes: Annotated[list[Hex], Field(min_length=1, max_length=_LONGEST_STROKE)]
    erase: bool = False

    def apply(self, source: Source, reading: Reading) -> Source:
        hexes = courses.chain(self.hexes, map_edits.field_of(reading, self.hexes).ground)
        if len(hexes) > _LONGEST_STROKE:
            raise StradaError(f"One stroke has at most {_LONGEST_STROKE:,} hexes.")
        if self.erase:
            return map_edits.erase(source, reading, "roads", map_edits.sides_of_road(hexes))
        return map_edits.draw(source, reading, "roads", courses.sides_crossed(hexes))


class Hexsides(Body):
    """Each side is a hex and a direction."""

    kind: Literal["hexsides"]
    feature: Text
    sides: Annotated[list[tuple[Hex, Literal[0, 1, 2, 3, 4, 5]]], Field(max_length=_LONGEST_STROKE)]
    erase: bool = False

    def apply(self, source: Source, reading: Reading) -> Source:
        act = map_edits.erase if self.erase else map_edits.draw
        return act(source, reading, self.feature, self.sides)


class NamePlace(Body):
    """An empty name removes the one that the hex has."""

    kind: Literal["name"]
    at: Hex
    name: Text

    def apply(self, source: Source, reading: Reading) -> Source:
        places = map_edits.field_of(reading, [self.at]).ground.places
        old = next((name for name, at in places.items() if at == self.at), None)
        path = ("map", "places", old or "")
        if old and source.get(path) is None:
            raise StradaError(f"{quoted(old)} is named in the map's own file. Rename it there.")
        if not self.name.strip():
            return source.remove(path)
        try:
            name = read_name(self.name)
        except ValueError as error:
            raise StradaError(str(error)) from None
        if any(keyword(other) == keyword(name) for other in places if other != old):
            raise StradaError(f"There is already a place {quoted(name)}. Choose another name.")
        if old is None:
            return source.set(("map", "places", name), self.at)
        return source if name == old else map_edits.rename_place(source, old, name)


class EmbedMap(Body):
    kind: Literal["embed"]

    def apply(self, source: Source, reading: Reading) -> Source:
        return map_edits.embed_map(source, reading)


class Revised(Body):
    revision: Text = Field(description="That of the latest view, so that nothing is overwritten.")


class Edit(Revised):
    label: Text = Field(description="What undo calls it.")
    edit: Annotated[
        SetValue
        | Append
        | Move
        | Transfer
        | Paint
        | Heights
        | Road
        | Hexsides
        | NamePlace
        | EmbedMap,
        Field(discriminator="kind"),
    ]


class Open(Body):
    file: Text


class Start(Body):
    """Files are named as the server listed them."""

    name: Text
    ground: Literal["blank", "generated", "map", "real"]
    ruleset: Text = "napoleonic"
    size: Text | None = None
    seed: Annotated[int, Field(ge=0, lt=2**31)] = 0
    units: Annotated[int, Field(ge=0, lt=2**31)] | None = None
    odds: Annotated[float, Field(allow_inf_nan=False)] | None = None
    kind: Text | None = None
    map: Text | None = None
    legend: Text | None = None
    osm: Text | None = None
    elevation: Annotated[list[Text], Field(max_length=64)] = []
    centre: Text | None = None
