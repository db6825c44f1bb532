"""Maps of Battle for Wesnoth."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from strada.errors import StradaError
from strada.hexmap.hexgrid import Hex
from strada.scenario.importers import limits
from strada.scenario.importers.imported import ImportedMap, unknown_tiles_warning
from strada.scenario.importers.layers import TileLayers
from strada.scenario.importers.legend import Legend
from strada.scenario.importers.meaning import Meaning
from strada.scenario.schema import LONGEST_SIDE

_HEADER = re.compile(r"(border_size|usage)\s*=\s*(\w+)")
_CODE = re.compile(r"[^\s^]{1,4}(\^[^\s^]{0,4})?")
# Overlays that Wesnoth makes no easier to enter than their base: a wood in a chasm is a chasm.
_NO_EASIER = ("F", "Tf", "D", "Wm", "Cov", "Kov")
_MOST_LINES = 8 * LONGEST_SIDE


@dataclass(frozen=True)
class WesnothFile:
    """The playable hexes, without the border."""

    codes: list[list[str]]
    labels: dict[str, Hex]


def read_wesnoth(path: Path, text: str) -> WesnothFile:
    if text.count("\n") > _MOST_LINES or text.count(",") > _MOST_LINES * LONGEST_SIDE:
        raise StradaError(f"{path}: the limit is {LONGEST_SIDE}x{LONGEST_SIDE} hexes.")
    border = 1
    rows: list[tuple[int, list[str]]] = []
    for number, line in enumerate(text.split("\n"), 1):
        if header := _HEADER.fullmatch(line.strip()):
            border = 0 if header.groups() == ("border_size", "0") else border
        elif line.strip():
            rows.append((number, line.strip().removesuffix(",").split(",")))
    if not rows or min(len(rows), len(rows[0][1])) <= 2 * border:
        raise StradaError(
            f"{path}: not a Tiled map (TMX or JSON), nor a Wesnoth map with hexes inside its "
            "border. Check that this is the right file."
        )
    width, height = len(rows[0][1]) - 2 * border, len(rows) - 2 * border
    limits.check_size(path, width, height)

    codes: list[list[str]] = []
    labels: dict[str, Hex] = {}
    for row, (number, cells) in enumerate(rows, -border):
        if len(cells) != len(rows[0][1]):
            raise StradaError(
                f"{path}:{number}: this row has {len(cells)} cells and the first has "
                f"{len(rows[0][1])}. Make all rows equally long."
            )
        codes.append([])
        for column, cell in enumerate(cells, -border):
            *names, code = cell.rsplit(maxsplit=4) or [""]
            if not _CODE.fullmatch(code):
                raise StradaError(
                    f"{path}:{number}: cell {column + border + 1}, {cell.strip()[:40]!r}, is not "
                    "a terrain code such as Gg or Gg^Fp. Look for a missing or doubled comma."
                )
            if 0 <= column < width and 0 <= row < height:
                codes[-1].append(code)
                labels |= dict.fromkeys(names, (column, row))
    return WesnothFile([row for row in codes if row], labels)


def import_wesnoth(path: Path, text: str, legend: Legend) -> ImportedMap:
    file = read_wesnoth(path, text)
    hexes_of_code = defaultdict(list)
    for number, code in enumerate(code for row in file.codes for code in row):
        hexes_of_code[code].append(number)
    limits.check_variety(path, len(hexes_of_code))

    canvas = TileLayers(len(file.codes[0]), len(file.codes), legend)
    unknown: Counter[str] = Counter()
    names: set[str] = set()
    for code, numbers in hexes_of_code.items():
        hexes = np.array(numbers)
        base, _, overlay = code.partition("^")
        whole = overlay and legend.code(code)
        parts = [code] if whole else [base, f"^{overlay}"] if overlay else [base]
        if overlay.startswith(_NO_EASIER) and (legend.code(base) or Meaning()).bars:
            parts = parts[:1]
        names |= {code, base, f"^{overlay}"}
        for part in parts:
            meaning = legend.code(part)
            canvas.paint(hexes, meaning or Meaning())
            if meaning is None:
                unknown[part] += len(numbers)

    starts = {}
    for label, at in file.labels.items():
        if label.isdecimal() and len(label) < 4:
            starts[int(label)] = at
        else:
            canvas.name(at, label)
    warnings = unknown_tiles_warning(path, unknown, legend.terrains[legend.unknown])
    warnings += legend.unmatched(names)
    return ImportedMap(canvas.finish(legend.empty), tuple(warnings), starts)
