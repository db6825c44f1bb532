"""The ``map`` section of a scenario, as ground."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

import numpy as np

from strada.errors import StradaError
from strada.hexmap import hexgrid
from strada.hexmap.costs import water_flags
from strada.hexmap.ground import Ground, Hexside, RulesTable, hexside_flags, terrain_names
from strada.hexmap.hexgrid import Direction, Hex
from strada.scenario import courses, schema
from strada.scenario.courses import HexsideOf
from strada.scenario.map_rows import read_elevation, read_terrain
from strada.scenario.places import Gazetteer
from strada.scenario.problems import KeyPath, Problems, folded, keyword, quoted, suggestion
from strada.scenario.reader import beside

LONGEST_COURSES = 100_000  # hexes, over all roads and all that runs along hexsides

# The rows of hexsides that have a key of their own in the map. Others go under ``hexsides``.
_KEY_OF_ROW = {
    "stream": "streams",
    "embankment": "embankments",
    "wall": "walls",
    "hedge": "hedges",
    "bridge": "bridges",
    "ford": "fords",
}


def hexside_features(ground: Ground) -> dict[tuple[str, ...], int]:
    """Each feature's keys in the map, and its bit. A crossing needs the road and water laid."""
    first = {("roads",): Hexside.ROAD, ("streams",): Hexside.STREAM, ("rivers",): Hexside.RIVER}
    last = {("bridges",): Hexside.BRIDGE, ("fords",): Hexside.FORD}
    others = {
        (_KEY_OF_ROW[name],) if name in _KEY_OF_ROW else ("hexsides", name): flag
        for name, flag in ground.hexside_flags.items()
        if flag not in last.values()
    }
    return {keys: int(flag) for part in (first, others, last) for keys, flag in part.items()}


def build_ground(
    section: schema.Map, rules: RulesTable, folder: Path | None, problems: Problems
) -> Ground:
    """A map file is looked for in ``folder``. The section's other keys add to what it holds."""
    ground = _bare_ground(section, rules, folder, problems)
    ground = replace(ground, terrain_names=terrain_names(rules), hexside_flags=hexside_flags(rules))
    if section.elevation is not None:
        levels = read_elevation(section.elevation, ground.width, ground.height, problems)
        ground = replace(ground, elevation=levels)
    if section.metres_per_level is not None:
        ground = replace(ground, metres_per_level=float(section.metres_per_level))
    # The scenario's own places replace a map file's, and a name's case does not matter.
    own = set(map(folded, section.places))
    kept = {
        name: at
        for name, at in ground.places.items()
        if name in section.places or folded(name) not in own
    }
    ground = replace(ground, places=kept | section.places)

    finder = HexsideFinder(ground, water_flags(ground, rules), problems)
    seen: dict[str, str] = {}
    for name, at in section.places.items():
        finder.places.find(at, ("map", "places", name))
        if (first := seen.setdefault(folded(name), name)) != name:
            text = f"There is already a place {quoted(first)}. Rename one."
            problems.error(("map", "places", name), text)
    laid = _rows_laid(section, rules, problems)
    for (key, *row), feature in hexside_features(ground).items():
        entries, path = getattr(section, key), ["map", key]
        if row:
            written = laid.get(row[0], "")
            entries, path = entries.get(written, []), [*path, written]
        for index, entry in enumerate(entries):
            for at, direction in finder.hexsides(entry, (*path, index)):
                ground.mark_hexside(at, direction, feature)
    return ground


def _bare_ground(
    section: schema.Map, rules: RulesTable, folder: Path | None, problems: Problems
) -> Ground:
    if section.legend is not None and section.file is None:
        problems.lack(
            ("map", "legend"), "A legend is for a map 'file'. Remove it.", ("map", "file")
        )
    if section.file is None and section.terrain is not None:
        terrain = read_terrain(section.terrain, rules, problems)
        return replace(Ground.blank(terrain.shape[1], terrain.shape[0]), terrain=terrain)
    if section.file is None:
        problems.lack(("map",), "The map needs 'terrain: |' and its rows, or a 'file'.", ("map",))
    elif section.terrain is not None:
        problems.error(("map", "file"), "The map has both 'file' and 'terrain'. Keep one.")
    elif folder is None:
        problems.error(("map", "file"), "Only a scenario file can refer to a map file.")
    else:
        from strada.scenario.importers import import_map

        legend = beside(folder, section.legend) if section.legend else None
        try:
            imported = import_map(beside(folder, section.file), legend, terrain_names(rules))
        except StradaError as error:
            problems.error(("map", "file"), str(error))
        else:
            for warning in imported.warnings:
                problems.warn(("map", "file"), warning)
            ground: Ground = imported.ground
            return replace(ground, hexsides=ground.hexsides.copy())
    raise problems.refusal()


def _rows_laid(section: schema.Map, rules: RulesTable, problems: Problems) -> dict[str, str]:
    """The rows named under ``hexsides``, each with its name as written."""
    for name, key in _KEY_OF_ROW.items():
        if getattr(section, key) and name not in rules["hexsides"]:
            text = f"The rule set has no hexside {name!r}. Add that row, or remove these."
            problems.error_at_key(("map", key), text)
    rows, laid = rules["hexsides"], {}
    keys = {"road": "roads", "river": "rivers"} | _KEY_OF_ROW
    for written in section.hexsides:
        name, path = keyword(written), ("map", "hexsides", written)
        if name in laid:
            text = f"{quoted(name)} is given twice here. Keep one."
        elif name in keys or (name not in rows and name in keys.values()):
            text = f"This has a key of its own. Write '{keys.get(name, name)}:' under 'map'."
        elif name not in rows:
            own = [row for row in rows if row not in keys]
            advice = suggestion(name, own) if own else "Add it under 'rules: {hexsides: ...}'."
            text = f"The rule set has no hexside {quoted(written)}. {advice}"
        elif rows[name]["look"] in ("bridge", "ford"):
            text = "Only 'bridges' and 'fords' cross water. Use those, and change their rows."
        else:
            laid[name] = written
            continue
        problems.error_at_key(path, text)
    return laid


class HexsideFinder:
    """Finds the hexsides that each road, stream or crossing means."""

    def __init__(self, ground: Ground, water: int, problems: Problems) -> None:
        self.ground, self.water, self.problems = ground, water, problems
        self.places = Gazetteer(ground, problems)
        self.length = 0

    def hexsides(
        self, entry: schema.Road | schema.Hexsides | schema.Crossing, path: KeyPath
    ) -> list[HexsideOf]:
        if isinstance(entry, schema.Crossing):
            if not entry.sides:
                return self.crossing(entry, path)
        elif entry.along and entry.at is None and not entry.sides:
            return self.course(entry, path)
        elif entry.along or entry.at is None or not entry.sides:
            text = "Give either 'along' with waypoints, or 'at' with 'sides'."
            self.problems.lack(path, text, path[:2])
            return []
        at = self.places.find(entry.at, (*path, "at"))
        if at and isinstance(entry, schema.Crossing):
            self.warn_if_dry(at, entry.sides, path)
        return [(at, Direction[side]) for side in entry.sides] if at else []

    def warn_if_dry(self, at: Hex, sides: Sequence[str], path: KeyPath) -> None:
        water = self.ground.hexsides[at[1], at[0]] & self.water
        wet = [direction.name for direction in Direction if water[direction]]
        dry = [side for side in sides if side not in wet]
        if dry and not self.problems.errors:  # the water may be what could not be read
            fix = f"The water is to the {' and '.join(wet)}." if wet else "Use a hex on its bank."
            text = f"No river or stream runs {' or '.join(dry)} of {list(at)}."
            self.problems.warn((*path, "sides"), f"{text} {fix}")

    def course(self, entry: schema.Road | schema.Hexsides, path: KeyPath) -> list[HexsideOf]:
        found = [self.places.find(at, (*path, "along", i)) for i, at in enumerate(entry.along)]
        waypoints = [at for at in found if at]
        if len(waypoints) < len(found):
            return []
        if len(set(waypoints)) < 2:
            text = "This needs at least two different waypoints, as in [[0, 4], [9, 6]]."
            self.problems.lack(path, text, path[:2])
            return []
        self.length += sum(hexgrid.distance(*leg) for leg in pairwise(waypoints))
        if self.length > LONGEST_COURSES:
            text = f"Roads, streams and banks run for at most {LONGEST_COURSES:,} hexes in all."
            self.problems.refuse(path, f"{text} Remove some.")
        hexes = courses.chain(waypoints, self.ground)
        if isinstance(entry, schema.Road):
            return courses.sides_crossed(hexes)
        if entry.side is None:
            text = "This runs between hexes. Say on which side of these, as in 'side: east'."
            self.problems.lack(path, text, path[:2])
            return []
        right = courses.is_right_bank(entry.side, hexes[0], hexes[-1])
        if right is None:
            text = f"These hexes have no clear {entry.side} side. Use left or right."
            self.problems.error((*path, "side"), text)
            return []
        return list(courses.sides_beside(hexes, right, self.ground))

    def crossing(self, entry: schema.Crossing, path: KeyPath) -> list[HexsideOf]:
        if not (at := self.places.find(entry.at, (*path, "at"))):
            return []
        sides = self.ground.hexsides[at[1], at[0]]
        wet = sides & self.water != 0
        by_road = wet & (sides & Hexside.ROAD.value != 0)
        directions = np.flatnonzero(by_road if by_road.any() else wet).tolist()
        if by_road.any() or len(directions) == 1:
            return [(at, direction) for direction in directions]
        if self.problems.errors:
            return []  # the road or the water may be what could not be read
        if directions:
            names = [Direction(direction).name for direction in directions]
            example = f"{{at: {list(at)}, sides: [{names[0]}]}}"
            text = f"No road shows if this crosses to the {' or '.join(names)}. Write {example}."
        else:
            text = f"No river or stream touches {list(at)}. Use a hex on its bank."
        self.problems.error(path, text)
        return []
