"""Terrain and elevation as rows of text."""

import re
from collections import Counter

import numpy as np
from numpy.typing import NDArray

from strada.hexmap.ground import Ground, RulesTable, terrain_names
from strada.scenario.problems import KeyPath, Problems, quoted
from strada.scenario.schema import LONGEST_SIDE

_LEVEL = re.compile(r"0|-?[1-9][0-9]{0,3}")
_TERRAIN: KeyPath = ("map", "terrain")
_ELEVATION: KeyPath = ("map", "elevation")
_NO_COMMENTS = "A '#' starts no comment among the rows: put comments above the key."


def symbol_key(rules: RulesTable) -> str:
    return ", ".join(f"{row['symbol']} {name}" for name, row in rules["terrain"].items())


def terrain_rows(ground: Ground, rules: RulesTable) -> str:
    symbols = [rules["terrain"][name]["symbol"] for name in ground.terrain_names]
    return "".join(
        " ".join(symbols[kind] for kind in row) + "\n" for row in ground.terrain.tolist()
    )


def elevation_rows(elevation: NDArray[np.int16]) -> str:
    width = max(len(str(level)) for level in (elevation.min(), elevation.max()))
    # Padding goes on the right, because YAML takes a block's indentation from its first line.
    rows = (" ".join(str(level).ljust(width) for level in row) for row in elevation.tolist())
    return "".join(row.rstrip() + "\n" for row in rows)


def read_terrain(text: str, rules: RulesTable, problems: Problems) -> NDArray[np.uint8]:
    """Spaces between the symbols are optional. A hex that cannot be read counts as clear."""
    symbols = [rules["terrain"][name]["symbol"] for name in terrain_names(rules)]
    kinds = {symbol.upper(): number for number, symbol in enumerate(symbols)}
    kinds |= {symbol: number for number, symbol in enumerate(symbols)}
    lines = _lines(text, _TERRAIN, problems)
    rows = ["".join(line.split()) for _, line in lines]
    width = Counter(map(len, rows)).most_common(1)[0][0]
    if width > LONGEST_SIDE:
        problems.refuse(_TERRAIN, f"A map has at most {LONGEST_SIDE} columns, not {width:,}.")
    terrain = np.zeros((len(rows), width), np.uint8)
    for number, (row, (index, line)) in enumerate(zip(rows, lines, strict=True)):
        if strange := set(row) - kinds.keys():
            column = next(column for column, symbol in enumerate(line) if symbol in strange)
            advice = (
                _NO_COMMENTS + " Impassable is x."
                if line[column] == "#"
                else f"Use {symbol_key(rules)}."
            )
            text = f"{quoted(line[column])} in row {number} is not a terrain symbol. {advice}"
            problems.error(_TERRAIN, text, problems.mark_in_text(_TERRAIN, index, column))
        elif len(row) != width:
            text = f"Row {number} has {len(row)} hexes, and others have {width}. Make them equal."
            problems.error(_TERRAIN, text, problems.mark_in_text(_TERRAIN, index, 0))
        else:
            terrain[number] = [kinds[symbol] for symbol in row]
    return terrain


def read_elevation(text: str, width: int, height: int, problems: Problems) -> NDArray[np.int16]:
    """Spaces between the levels are optional in a row of single digits."""
    elevation = np.zeros((height, width), np.int16)
    lines = _lines(text, _ELEVATION, problems)
    if len(lines) != height:
        text = f"The elevation has {len(lines)} rows, and the terrain {height}. Make them equal."
        problems.error(_ELEVATION, text)
    for number, (index, line) in enumerate(lines[:height]):
        levels = line.split()
        if len(levels) == 1 and width > 1:
            levels = list(levels[0])
        if not all(map(_LEVEL.fullmatch, set(levels))):
            strange = next(level for level in levels if not _LEVEL.fullmatch(level))
            advice = _NO_COMMENTS if "#" in strange else "Use whole numbers, with no leading zero."
            text = f"{quoted(strange)} in row {number} is not a level. {advice}"
            mark = problems.mark_in_text(_ELEVATION, index, line.find(strange))
            problems.error(_ELEVATION, text, mark)
        elif len(levels) != width:
            text = f"Row {number} has {len(levels)} levels for {width} hexes. Give each hex one."
            problems.error(_ELEVATION, text, problems.mark_in_text(_ELEVATION, index, 0))
        else:
            elevation[number] = list(map(int, levels))
    return elevation


def _lines(text: str, path: KeyPath, problems: Problems) -> list[tuple[int, str]]:
    lines = [(index, line) for index, line in enumerate(text.split("\n")) if line.strip()]
    if len(lines) > LONGEST_SIDE:
        problems.refuse(path, f"A map has at most {LONGEST_SIDE} rows, not {len(lines):,}.")
    if len(lines) < 2:
        advice = f"Write '{path[-1]}: |', then one indented line for each."
        problems.refuse(path, f"A map needs at least two rows. {advice}")
    return lines
