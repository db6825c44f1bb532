"""Opening a Tiled map: its tilesets, and the tiles of each layer."""

import base64
import json
import zlib
from dataclasses import dataclass
from pathlib import Path, PureWindowsPath
from typing import Any, TypeVar

import numpy as np
import zstandard
from numpy.typing import NDArray
from pydantic import ValidationError

from strada.errors import StradaError
from strada.scenario.importers import limits
from strada.scenario.importers.tiled_format import Chunk, Layer, Part, TiledMap, Tileset
from strada.scenario.importers.tmx import parse_tmx
from strada.scenario.problems import quoted
from strada.scenario.schema import LONGEST_SIDE

TILE_ID_BITS = 0x0FFFFFFF  # the other four flip and rotate the tile
_SMALLEST_CHUNK = 16 * 16

_OTHER_JSON = (
    ({"type", "features"}, "GeoJSON"),
    ({"osm3s", "elements"}, "Overpass's JSON, whose XML can be given as --osm"),
    ({"jsonVersion", "levels"}, "an LDtk project"),
    ({"ogmoVersion"}, "an Ogmo level"),
    ({"attacker", "defender"}, "a scenario, not a map"),
)

_Part = TypeVar("_Part", bound=Part)


@dataclass(frozen=True)
class TileLayer:
    """The cells that hold a tile, in the editor's coordinates. ``gids`` keep their flag bits."""

    name: str
    x: NDArray[np.int32]
    y: NDArray[np.int32]
    gids: NDArray[np.uint32]


class TiledFile:
    def __init__(self, path: Path, text: str) -> None:
        self.path = path
        self.warnings: list[str] = []
        self._bytes_left = limits.MAX_BYTES
        self._elements_left = limits.MAX_ELEMENTS
        self._cells_left = limits.MAX_CELLS
        self.map = self._parse(TiledMap, text, path)
        if self.map.orientation != "hexagonal":
            raise StradaError(
                f"{path}: the map is {self.map.orientation[:20]!r}, not hexagonal. In Tiled, "
                "set Map > Map Properties > Orientation to Hexagonal (Staggered)."
            )
        if not self.map.infinite:
            limits.check_size(path, self.map.width, self.map.height)
        layers = [layer for layer, _, _ in self.map.walk() if layer.type == "tilelayer"]
        if len(layers) > limits.MAX_LAYERS or len(self.map.tilesets) > limits.MAX_DISTINCT_TILES:
            raise StradaError(
                f"{path}: a map may have {limits.MAX_LAYERS} tile layers and "
                f"{limits.MAX_DISTINCT_TILES} tilesets. Merge or remove some."
            )
        self.layers = [self._tile_layer(layer) for layer in layers]
        self.tilesets = sorted(map(self._tileset, self.map.tilesets), key=lambda t: t.firstgid)

    def _parse(self, model: type[_Part], text: str, path: Path) -> _Part:
        self._bytes_left -= len(text)
        elements = text.count("<") - text.count("</") + text.count("{") + text.count("[")
        # The oldest layer format has an element for each cell, which costs little to read.
        cells = text.count("<tile gid=") + text.count("<tile/>")
        self._elements_left -= elements - cells + cells // 10
        if self._elements_left < 0:
            raise StradaError(
                f"{path}: more than {limits.MAX_ELEMENTS:,} elements. In Tiled, set the tile "
                "layer format to CSV, and remove objects that the battle does not need."
            )
        try:
            is_xml = text.lstrip().startswith("<")
            data = parse_tmx(text, path) if is_xml else json.loads(text)
            if model is TiledMap:
                _refuse_other_files(data, path)
            return model.model_validate(data)
        except StradaError:
            raise
        except json.JSONDecodeError as error:
            fault = f":{error.lineno}:{error.colno}: broken JSON ({error.msg})"
        except ValidationError as error:
            first = error.errors(include_input=False)[0]
            where = ".".join(map(str, first["loc"][:8]))
            what = "map" if model is TiledMap else "tileset"
            fault = f": not a Tiled {what} ({where or 'top level'}: {first['msg']})"
        except (RecursionError, ValueError):
            fault = ": nested too deeply, or holding a number that is too long"
        raise StradaError(f"{path}{fault}. Save the file again from Tiled.")

    def _tileset(self, listed: Tileset) -> Tileset:
        if not listed.source:
            return listed
        source = PureWindowsPath(listed.source)  # accepts either kind of slash
        path = self.path.parent / source.as_posix()
        try:
            found = path.is_file()
        except OSError:
            found = False
        if not found:
            self.warnings.append(
                f"{self.path.name}: the tileset {listed.source!r} is missing, so its tiles have "
                "no names or properties. Copy it along with the map."
            )
            return listed.model_copy(update={"name": source.stem})
        text = limits.read_map_text(path, self._bytes_left)
        return self._parse(Tileset, text, path).model_copy(update={"firstgid": listed.firstgid})

    def _tile_layer(self, layer: Layer) -> TileLayer:
        chunks = layer.chunks
        if not chunks and (layer.data or not self.map.infinite):
            width, height = layer.width or self.map.width, layer.height or self.map.height
            chunks = [Chunk(width=width, height=height, data=layer.data)]
        cells = [np.zeros((3, 0), np.int32)]
        for chunk in chunks:
            gids = self._decode(chunk, layer).reshape(chunk.height, chunk.width)
            y, x = np.nonzero(gids & TILE_ID_BITS)
            found = [x + chunk.x, y + chunk.y, gids[y, x].view(np.int32)]
            cells.append(np.array(found, np.int32))
        x, y, gids = np.concatenate(cells, axis=1)
        return TileLayer(layer.name, x, y, gids.view(np.uint32))

    def _decode(self, chunk: Chunk, layer: Layer) -> NDArray[np.uint32]:
        count = chunk.width * chunk.height
        where = f"{self.path}: layer {layer.name[:60]!r}"
        self._cells_left -= max(count, _SMALLEST_CHUNK)
        if self._cells_left < 0 or count > (2 * LONGEST_SIDE) ** 2:
            raise StradaError(
                f"{where} is too large: the limit is {LONGEST_SIDE}x{LONGEST_SIDE} hexes."
            )
        try:
            if layer.encoding == "base64":
                packed = _inflate(base64.b64decode(chunk.data), layer.compression, 4 * count + 4)
                gids = np.frombuffer(packed, "<u4")
            elif isinstance(chunk.data, str):
                numbers = chunk.data.rstrip(",").split(",", count + 1)[: count + 1]
                gids = np.array([int(number) for number in numbers], np.uint32)
            else:
                gids = np.array([int(number) for number in chunk.data[: count + 1]], np.uint32)
        except (ValueError, TypeError, KeyError, OverflowError, zlib.error, zstandard.ZstdError):
            raise StradaError(f"{where} is damaged. Save the map again from Tiled.") from None
        if len(gids) != count:
            raise StradaError(
                f"{where} holds {'more' if len(gids) > count else 'fewer'} tiles than its "
                f"{chunk.width}x{chunk.height} cells. Save the map again from Tiled."
            )
        return gids


def _refuse_other_files(data: Any, path: Path) -> None:
    keys = data.keys() if isinstance(data, dict) else set()
    if "orientation" in keys or {"tilesets", "tilewidth"} <= keys:
        return
    if "tilewidth" in keys and keys & {"tilecount", "tiles"}:
        raise StradaError(f"{path}: this is a Tiled tileset. Give the map that uses it.")
    unknown = "another program's JSON" + f", with the keys {quoted(', '.join(keys))}" * bool(keys)
    kind = next((kind for signs, kind in _OTHER_JSON if signs <= keys), unknown)
    raise StradaError(f"{path}: this is {kind}. Strada reads the maps of Tiled and of Wesnoth.")


def _inflate(packed: bytes, compression: str, most_bytes: int) -> bytes:
    if compression == "zstd":
        return zstandard.ZstdDecompressor().stream_reader(packed).read(most_bytes)
    if compression:
        either_header = zlib.MAX_WBITS | 32
        return zlib.decompressobj(either_header).decompress(packed, most_bytes)
    return packed
