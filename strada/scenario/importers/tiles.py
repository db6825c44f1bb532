"""What a Tiled tile is called, and what the legend makes of it."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import PureWindowsPath
from typing import Any

from strada.scenario.importers.legend import HEIGHTS, Legend
from strada.scenario.importers.meaning import Meaning, parse_field
from strada.scenario.importers.tiled_format import Tile, Tileset

_LONGEST_NAME = 80
_MOST_NAMES = 12
_ONE_WORD = re.compile(r"[A-Z]?[a-z]{1,20}[ _-]?\d{0,4}")


@dataclass(frozen=True)
class NamedTile:
    id: int  # within its tileset, as the editor shows it
    key: str  # "tileset:id"
    names: tuple[str, ...]  # the most telling first
    properties: dict[str, Any]


class TileNames:
    def __init__(self, tilesets: list[Tileset]) -> None:
        self._tilesets = tilesets if tilesets else [Tileset(name="tiles")]
        self._first_gids = [tileset.firstgid for tileset in self._tilesets]
        self._tiles = [{tile.id: tile for tile in tileset.tiles} for tileset in self._tilesets]

    def __getitem__(self, gid: int) -> NamedTile:
        index = max(bisect_right(self._first_gids, gid) - 1, 0)
        tileset, number = self._tilesets[index], gid - self._first_gids[index]
        tile = self._tiles[index].get(number) or Tile(id=0)
        own = tileset.properties[:100] + tile.properties[:100]
        properties = {each.name.casefold(): each.value for each in own}
        names = [tile.type, tile.class_, PureWindowsPath(tile.image).stem]
        names += _texts(properties)
        following = self._first_gids[index + 1 : index + 2]
        alone = tileset.tilecount == 1 or following == [tileset.firstgid + 1]
        # "forest" among other tilesets is all forest; "forest world" is not.
        if alone or (len(self._tilesets) > 1 and _ONE_WORD.fullmatch(tileset.name)):
            names += [tileset.name, PureWindowsPath(tileset.image).stem]
        kept = [name[:_LONGEST_NAME] for name in names if name][:_MOST_NAMES]
        return NamedTile(number, f"{tileset.name[:_LONGEST_NAME]}:{number}", (*kept,), properties)


def tile_meaning(tile: NamedTile, layer: str, legend: Legend, faults: list[str]) -> Meaning | None:
    """``None`` for a tile that nothing explains.

    A property that makes no sense here may be meant for another game, so it only adds a fault.
    """
    given = {field: tile.properties.get(name) for field, name in legend.properties.items()}
    terrain = given.pop("terrain")
    named, of_layer = legend.tile((tile.key, *tile.names)), legend.layer(layer)
    if of_layer == HEIGHTS:
        levels = (given["elevation"], named and named.elevation, tile.id)
        given = {"elevation": next(level for level in levels if level is not None)}
    stated = {}
    for field, part in given.items():
        try:
            if part is not None:
                stated[field] = parse_field(field, part)
        except ValueError as error:
            faults.append(str(error))

    if of_layer == HEIGHTS:
        return Meaning(**stated)
    if isinstance(of_layer, Meaning):
        # A tile's own sides are more exact than its layer's "join these up".
        sides: dict[str, Any] = {
            field: part for field, part in stated.items() if isinstance(part, tuple)
        }
        return replace(of_layer, **sides)

    if named is None:
        said = [text[:_LONGEST_NAME] for text in _texts({"": terrain})][:_MOST_NAMES]
        named = legend.added([*said, *tile.names]) or legend.guess(said) or legend.guess(tile.names)
    if named is None and all(part is False for part in stated.values()):
        return None
    return replace(named or Meaning(), **stated)


def _texts(properties: dict[str, Any]) -> Iterator[str]:
    for value in properties.values():
        if isinstance(value, dict):
            yield from _texts(value)
        elif isinstance(value, str) and value[:1].isalpha() and value not in ("true", "false"):
            yield value
