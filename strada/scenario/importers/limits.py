"""How large a map file may be, and reading one within those limits."""

from pathlib import Path

from strada.errors import StradaError
from strada.scenario.file_kinds import kind_of, read_head
from strada.scenario.schema import LONGEST_SIDE

MAX_BYTES = 8_000_000  # a map and its tilesets together
MAX_ELEMENTS = 30_000
MAX_LAYERS = 64
MAX_DISTINCT_TILES = 5_000
# Over all layers. The chunks of an infinite map overhang what is drawn.
MAX_CELLS = MAX_LAYERS * (LONGEST_SIDE + 32) ** 2


def read_map_text(path: Path, most_bytes: int = MAX_BYTES) -> str:
    content = read_head(path, most_bytes + 1)
    if kind := kind_of(content):
        raise StradaError(f"{path}: this is {kind}.")
    if len(content) > most_bytes:
        raise StradaError(
            f"{path}: too large. A map and its tilesets may take {MAX_BYTES // 10**6} MB together."
        )
    try:
        return content.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise StradaError(f"{path}: not UTF-8 text. Save it as UTF-8.") from None


def check_size(path: Path, width: int, height: int) -> None:
    if max(width, height) > LONGEST_SIDE:
        raise StradaError(
            f"{path}: the map is {width}x{height} hexes, and the limit is "
            f"{LONGEST_SIDE}x{LONGEST_SIDE}. Crop it."
        )


def check_variety(path: Path, distinct_tiles: int) -> None:
    if distinct_tiles > MAX_DISTINCT_TILES:
        raise StradaError(
            f"{path}: the map uses more than {MAX_DISTINCT_TILES:,} different tiles. "
            "Remove the layers that only decorate it."
        )
