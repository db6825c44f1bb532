"""What a Tiled tile is called, and what the legend makes of it."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import PureWindowsPath
from typing import Any

from strada.scenario.importers.legend import HEIGHTS, Legend, words_in
from strada.scenario.importers.meaning import Meaning, parse_field
from strada.scenario.importers.tiled_format import Named, Tile, Tileset

_LONGEST_NAME = 80
_MOST_NAMES = 12
_PACKAGING = {"hex", "hexes", "tile", "tiles", "tileset", "set", "sheet", "layer", "anim", "x"}


@dataclass(frozen=True)
class NamedTile:
    id: int  # within its tileset, as the editor shows it
    key: str  # "tileset:id"
    names: tuple[str, ...]  # the most telling first
    properties: dict[str, Any]
    tileset_names: tuple[str, ...]  # which may be about other tiles than this


class TileNames:
    def __init__(self, tilesets: list[Tileset]) -> None:
        self._tilesets = tilesets if tilesets else [Tileset(name="tiles")]
        self._first_gids = [tileset.firstgid for tileset in self._tilesets]
        self._tiles = [{tile.id: tile for tile in tileset.tiles} for tileset in self._tilesets]
        self._painted = list(map(_terrain_brushes, self._tilesets))

    def __getitem__(self, gid: int) -> NamedTile:
        index = max(bisect_right(self._first_gids, gid) - 1, 0)
        tileset, number = self._tilesets[index], gid - self._first_gids[index]
        tile = self._tiles[index].get(number) or Tile(id=0)
        own = tileset.properties[:100] + tile.properties[:100]
        properties = {each.name.casefold(): each.value for each in own}
        names = [tile.type, tile.class_, PureWindowsPath(tile.image).stem]
        names += [*_texts(properties), self._painted[index].get(number, "")]
        names += [each.name for each in own if _is_flag(each.name.casefold(), each.value)]
        shared = tileset.name[:_LONGEST_NAME], PureWindowsPath(tileset.image).stem[:_LONGEST_NAME]
        following = self._first_gids[index + 1 : index + 2]
        alone = tileset.tilecount == 1 or following == [tileset.firstgid + 1]
        # "forest" among other tilesets is all forest; "forest world" is not.
        if alone or len(self._tilesets) > 1:
            names += shared if alone else filter(_is_one_word, shared)
        kept = [name[:_LONGEST_NAME] for name in names if name][:_MOST_NAMES]
        return NamedTile(number, f"{shared[0]}:{number}", (*kept,), properties, shared)


def _terrain_brushes(tileset: Tileset) -> dict[int, str]:
    """By tile, the terrain of the editor's terrain brush that covers the most of it."""

    def commonest(corners: list[int], kinds: list[Named], first: int) -> str:
        names = (kinds[n - first].name for n in corners if 0 <= n - first < len(kinds))
        return next((name for name, _ in Counter(names).most_common(1)), "")

    old = {tile.id: commonest(tile.terrain, tileset.terrains, 0) for tile in tileset.tiles}
    return old | {
        tile.tileid: commonest(tile.wangid, each.colors, 1)
        for each in tileset.wangsets
        for tile in each.wangtiles
    }


def _is_flag(name: str, value: Any) -> bool:
    return value in (True, "true") and name not in Meaning.__dataclass_fields__


def _is_one_word(name: str) -> bool:
    return len(words_in(name) - _PACKAGING) == 1


def tile_meaning(
    tile: NamedTile, layer: str, overlay: bool, legend: Legend, faults: list[str]
) -> Meaning | None:
    """``None`` for a tile that nothing explains. An ``overlay`` may be named for what it holds.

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
        return legend.guess([layer]) if _is_one_word(layer[:_LONGEST_NAME]) and overlay else None
    return replace(named or Meaning(), **stated)


def _texts(properties: dict[str, Any]) -> Iterator[str]:
    for value in properties.values():
        if isinstance(value, dict):
            yield from _texts(value)
        elif isinstance(value, str) and value[:1].isalpha() and value not in ("true", "false"):
            yield value
