"""The parts of Tiled's format that matter here, named as in its JSON files."""

from collections.abc import Iterator
from itertools import islice
from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, model_validator

Coordinate = Annotated[int, Field(ge=-(2**30), le=2**30)]
Length = Annotated[int, Field(ge=0, le=2**30)]
Pixels = Annotated[float, Field(ge=-1e12, le=1e12)]


def many() -> Any:
    """A list whose checking stops at the first fault, however long it is."""
    return Field(default_factory=list, fail_fast=True)


class Part(BaseModel):
    model_config = ConfigDict(defer_build=True)


class Property(Part):
    name: str
    value: Any = ""  # a mapping, for a property of a custom class


def _listed(properties: Any) -> Any:
    """Before Tiled 1.2, JSON files kept properties in a mapping."""
    if isinstance(properties, dict):
        return [{"name": name, "value": value} for name, value in islice(properties.items(), 100)]
    return properties


Properties = Annotated[list[Property], Field(fail_fast=True), BeforeValidator(_listed)]


def _corners(numbers: Any) -> Any:
    """XML has them in one string, where a blank or an old file's hexadecimal stands for none."""
    if isinstance(numbers, str):
        return [int(each) if each.isdecimal() else -1 for each in numbers[:100].split(",")]
    return numbers


Corners = Annotated[list[int], Field(fail_fast=True), BeforeValidator(_corners)]


class Named(Part):
    name: str = ""


class WangTile(Part):
    tileid: Length
    wangid: Corners = Field(default_factory=list)  # colours, counted from 1


class WangSet(Part):
    """What the editor calls a terrain set."""

    colors: list[Named] = many()
    wangtiles: list[WangTile] = many()


class Tile(Part):
    id: Length
    terrain: Corners = Field(default_factory=list)  # before Tiled 1.5, counted from 0
    type: str = ""
    class_: str = Field(default="", alias="class")
    image: str = ""
    properties: Properties = Field(default_factory=list)


class Tileset(Part):
    firstgid: Length = 1
    source: str = ""
    name: str = ""
    tilecount: int = 0
    image: str = ""
    tiles: list[Tile] = many()
    terrains: list[Named] = many()
    wangsets: list[WangSet] = many()
    properties: Properties = Field(default_factory=list)

    @model_validator(mode="before")
    @classmethod
    def _list_tiles(cls, data: Any) -> Any:
        """Before Tiled 1.2, JSON files kept tiles and their properties in mappings by id."""
        if not isinstance(data, dict) or isinstance(data.get("tiles"), list):
            return data
        tiles, properties = data.get("tiles", {}), data.get("tileproperties", {})
        try:
            listed = [
                {"id": key, "properties": properties.get(key, {})} | tiles.get(key, {})
                for key in tiles | properties
            ]
        except (TypeError, AttributeError):
            raise ValueError("its tiles should be a list") from None
        return data | {"tiles": listed}


class Chunk(Part):
    x: Coordinate = 0
    y: Coordinate = 0
    width: Length
    height: Length
    data: Any


class MapObject(Part):
    name: str = ""
    x: Pixels = 0
    y: Pixels = 0
    point: bool = False


class Layer(Part):
    type: str
    name: str = ""
    width: Length = 0
    height: Length = 0
    offsetx: Pixels = 0
    offsety: Pixels = 0
    encoding: Literal["csv", "base64"] = "csv"
    compression: Literal["", "zlib", "gzip", "zstd"] = ""
    data: Any = None
    chunks: list[Chunk] = many()
    objects: list[MapObject] = many()
    layers: list["Layer"] = many()

    def walk(self, x: float = 0, y: float = 0) -> Iterator[tuple["Layer", float, float]]:
        """This layer and those grouped in it, bottom first, each with its offset in pixels."""
        x, y = x + self.offsetx, y + self.offsety
        yield self, x, y
        for member in self.layers:
            yield from member.walk(x, y)


class TiledMap(Part):
    orientation: str
    width: Length
    height: Length
    infinite: bool = False
    tilewidth: Length = 0
    tileheight: Length = 0
    hexsidelength: Length = 0
    staggeraxis: Literal["x", "y"] = "y"
    staggerindex: Literal["odd", "even"] = "odd"
    tilesets: list[Tileset] = many()
    layers: list[Layer] = many()

    def walk(self) -> Iterator[tuple[Layer, float, float]]:
        for layer in self.layers:
            yield from layer.walk()
