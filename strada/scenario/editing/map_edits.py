"""Painting terrain and heights, and drawing and erasing what runs between hexes."""

import re
from collections.abc import Iterable, Mapping, Sequence

from strada.errors import StradaError
from strada.hexmap import hexgrid
from strada.hexmap.costs import water_flags
from strada.hexmap.ground import Ground, Hexside
from strada.hexmap.hexgrid import Hex
from strada.scenario.battlefield import HexsideFinder, hexside_features
from strada.scenario.courses import HexsideOf, across
from strada.scenario.editing.source import Source
from strada.scenario.load import Reading
from strada.scenario.map_rows import elevation_rows
from strada.scenario.map_text import entries_for, ground_to_document
from strada.scenario.model import Scenario
from strada.scenario.problems import KeyPath, Problems, keyword, quoted

_TERRAIN, _ELEVATION = ("map", "terrain"), ("map", "elevation")
_HIGHEST = 9999
_MOST_PIECES = 100
_CROSSINGS = (Hexside.BRIDGE, Hexside.FORD)
_LINKED = "This map is drawn in another file. Redraw it there, or copy it into the scenario."


def field_of(reading: Reading, hexes: Iterable[Hex] = ()) -> Scenario:
    """Its map, which must hold these hexes."""
    if reading.field is None or reading.problems.dropped_from(("map",)):
        raise StradaError("The map cannot be read. Mend its errors in a text editor first.")
    for at in hexes:
        if not reading.field.ground.contains(at):
            raise StradaError(f"{list(at)} is off the map.")
    return reading.field


def paint(source: Source, reading: Reading, hexes: Sequence[Hex], terrain: str) -> Source:
    field = field_of(reading, hexes)
    if terrain not in field.rules["terrain"]:
        raise StradaError(f"{quoted(terrain)} is not a terrain of this rule set.")
    if not isinstance(rows := source.get(_TERRAIN), str):
        raise StradaError(_LINKED)
    symbol = field.rules["terrain"][terrain]["symbol"]
    cells = {at: symbol for at in hexes if field.ground.terrain_at(at) != terrain}
    return source.set_rows(_TERRAIN, _with_cells(rows, cells, field.ground, wide=False))


def set_heights(source: Source, reading: Reading, levels: Mapping[Hex, int]) -> Source:
    ground = field_of(reading, levels).ground
    cells = {
        at: str(min(max(level, -_HIGHEST), _HIGHEST))
        for at, level in levels.items()
        if level != ground.elevation[at[::-1]]
    }
    if not cells:
        return source
    if source.get(_ELEVATION) is None:
        source = source.set(_ELEVATION, elevation_rows(ground.elevation))
    rows = _with_cells(str(source.get(_ELEVATION)), cells, ground, wide=True)
    return source.set_rows(_ELEVATION, rows)


def draw(source: Source, reading: Reading, feature: str, sides: Sequence[HexsideOf]) -> Source:
    """Where a road and water come to meet, there is a bridge."""
    field = field_of(reading, (at for at, _ in sides))
    ground, water = field.ground, water_flags(field.ground, field.rules)
    path, flag = _feature(ground, feature)
    there = _flags_on(ground, sides)
    new = [side for side in there if not there[side] & flag and ground.contains(across(side)[0])]
    if flag in _CROSSINGS:
        wet = [side for side in new if there[side] & water]
        if new and not wet:
            raise StradaError("No river or stream runs there. Click on the water.")
        new = wet
        other = "fords" if flag == Hexside.BRIDGE else "bridges"
        source = _without(source, reading, other, new)
    if len(entries := entries_for(new, flag, ground)) > _MOST_PIECES:
        raise StradaError(f"One stroke has at most {_MOST_PIECES} pieces. Draw a shorter one.")
    for entry in entries:
        source = source.insert(path, entry)
    if flag & (Hexside.ROAD | water):
        meeting = [side for side in new if _needs_a_bridge(there[side] | flag, water)]
        for entry in entries_for(meeting, Hexside.BRIDGE, ground):
            source = source.insert(("map", "bridges"), entry)
    return source


def erase(source: Source, reading: Reading, feature: str, sides: Sequence[HexsideOf]) -> Source:
    """A bridge or a ford goes with its water."""
    field = field_of(reading, (at for at, _ in sides))
    ground, water = field.ground, water_flags(field.ground, field.rules)
    flag = _feature(ground, feature)[1]
    there = _flags_on(ground, sides)
    changed = _without(source, reading, feature, sides)
    if changed is source and any(each & flag for each in there.values()):
        raise StradaError(_LINKED)
    dried = [side for side in sides if there[side] & water == flag]
    for crossing in ("bridges", "fords"):
        changed = _without(changed, reading, crossing, dried)
    return changed


def rename_place(source: Source, old: str, new: str) -> Source:
    """An objective or an exit that was named after it follows."""
    for key in ("objectives", "exits"):
        listed = source.get((key,))
        for index in range(len(listed)) if isinstance(listed, list) else ():
            if str(source.get((key, index, "name"))) == old:
                source = source.set((key, index, "name"), new)
    return source.rename(("map", "places", old), new)


def embed_map(source: Source, reading: Reading) -> Source:
    """Copies a linked map into the scenario."""
    field = field_of(reading)
    return source.set(("map",), ground_to_document(field.ground, field.rules))


def features_of(ground: Ground) -> dict[str, tuple[KeyPath, int]]:
    """What can be drawn, by its key, with its list in the file and its bit."""
    return {keys[-1]: (("map", *keys), flag) for keys, flag in hexside_features(ground).items()}


def sides_of_road(hexes: Sequence[Hex]) -> list[HexsideOf]:
    """Between any two of the hexes that touch; or all round a hex that is alone."""
    among = set(hexes)
    return [
        (at, direction)
        for at in among
        for direction, beyond in enumerate(hexgrid.neighbours(at))
        if beyond in among or len(among) == 1
    ]


def _feature(ground: Ground, key: str) -> tuple[KeyPath, int]:
    if key not in (features := features_of(ground)):
        raise StradaError(f"This rule set has no {quoted(key)}.")
    return features[key]


def _flags_on(ground: Ground, sides: Sequence[HexsideOf]) -> dict[HexsideOf, int]:
    return {(at, side): int(ground.hexsides[at[1], at[0], side]) for at, side in sides}


def _needs_a_bridge(flags: int, water: int) -> bool:
    return bool(flags & Hexside.ROAD and flags & water and not flags & sum(_CROSSINGS))


def _without(source: Source, reading: Reading, feature: str, sides: Sequence[HexsideOf]) -> Source:
    """Each entry that has any of the hexsides gives way to entries for the rest of it."""
    field, gone = field_of(reading), {*sides, *map(across, sides)}
    if not (reading.file and gone and feature in features_of(field.ground)):
        return source
    (path, flag), section = _feature(field.ground, feature), reading.file.map
    own = {keyword(name): entries for name, entries in section.hexsides.items()}
    entries = own.get(feature, []) if "hexsides" in path else getattr(section, feature)
    water = water_flags(field.ground, field.rules)
    for index, entry in reversed(list(enumerate(entries))):
        laid = HexsideFinder(field.ground, water, Problems("")).hexsides(entry, ())
        if not gone.isdisjoint(laid):
            rest = entries_for((side for side in laid if side not in gone), flag, field.ground)
            for part in reversed(rest):
                source = source.insert(path, part, index + 1)
            source = source.remove((*path, index))
    return source


def _with_cells(rows: str, cells: Mapping[Hex, str], ground: Ground, wide: bool) -> str:
    """The spacing of each row is kept. A ``wide`` cell may have several characters."""
    lines = rows.split("\n")
    numbers = [number for number, line in enumerate(lines) if line.strip()]
    for (column, row), cell in cells.items():
        line = lines[numbers[row]] if row < len(numbers) else ""
        is_packed = len(line.split()) == 1
        if wide and is_packed and len(cell) > 1:
            line, is_packed = " ".join(line.strip()), False
        found = list(re.finditer(r"\S+ *" if wide and not is_packed else r"\S", line))
        if len(found) != ground.width:
            raise StradaError(f"Row {row} has the wrong length. Mend it in a text editor first.")
        old = found[column]
        if old[0].endswith(" "):
            cell = f"{cell} ".ljust(len(old[0]))
        lines[numbers[row]] = line[: old.start()] + cell + line[old.end() :]
    return "\n".join(lines)
