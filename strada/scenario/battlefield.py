"""The ``map`` section of a scenario, as ground."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

import numpy as np

from strada.errors import StradaError
from strada.hexmap import hexgrid
from strada.hexmap.ground import Ground, Hexside
from strada.hexmap.hexgrid import Direction, Hex
from strada.scenario import courses, schema
from strada.scenario.courses import HexsideOf
from strada.scenario.map_rows import read_elevation, read_terrain
from strada.scenario.places import Gazetteer
from strada.scenario.problems import KeyPath, Problems, folded, quoted

LONGEST_COURSES = 100_000  # hexes, over all roads, streams, rivers and embankments

# In the order they are laid: a crossing looks for the road and the water.
FEATURES = {
    "roads": Hexside.ROAD,
    "streams": Hexside.STREAM,
    "rivers": Hexside.RIVER,
    "embankments": Hexside.EMBANKMENT,
    "bridges": Hexside.BRIDGE,
    "fords": Hexside.FORD,
}


def build_ground(section: schema.Map, folder: Path | None, problems: Problems) -> Ground:
    """A map file is looked for in ``folder``. The section's other keys add to what it holds."""
    ground = _bare_ground(section, folder, problems)
    if section.elevation is not None:
        levels = read_elevation(section.elevation, ground.width, ground.height, problems)
        ground = replace(ground, elevation=levels)
    if section.metres_per_level is not None:
        ground = replace(ground, metres_per_level=float(section.metres_per_level))
    ground = replace(ground, places=ground.places | section.places)
    surveyor = _HexsideFinder(ground, problems)
    seen: dict[str, str] = {}
    for name, at in section.places.items():
        surveyor.places.find(at, ("map", "places", name))
        if (first := seen.setdefault(folded(name), name)) != name:
            text = f"There is already a place {quoted(first)}. Rename one."
            problems.error(("map", "places", name), text)
    for key, feature in FEATURES.items():
        for index, entry in enumerate(getattr(section, key)):
            for at, direction in surveyor.hexsides(entry, ("map", key, index)):
                ground.mark_hexside(at, direction, feature)
    return ground


def _bare_ground(section: schema.Map, folder: Path | None, problems: Problems) -> Ground:
    if section.legend is not None and section.file is None:
        problems.lack(
            ("map", "legend"), "A legend is for a map 'file'. Remove it.", ("map", "file")
        )
    if section.file is None and section.terrain is not None:
        terrain = read_terrain(section.terrain, problems)
        return replace(Ground.blank(terrain.shape[1], terrain.shape[0]), terrain=terrain)
    if section.file is None:
        problems.lack(("map",), "The map needs 'terrain: |' and its rows, or a 'file'.", ("map",))
    elif section.terrain is not None:
        problems.error(("map", "file"), "The map has both 'file' and 'terrain'. Keep one.")
    elif folder is None:
        problems.error(("map", "file"), "Only a scenario file can refer to a map file.")
    else:
        from strada.scenario.importers import import_map

        try:
            imported = import_map(*map_files(section.file, section.legend, folder))
        except StradaError as error:
            problems.error(("map", "file"), str(error))
        else:
            for warning in imported.warnings:
                problems.warn(("map", "file"), warning)
            ground: Ground = imported.ground
            return replace(ground, hexsides=ground.hexsides.copy())
    raise problems.refusal()


def map_files(file: str, legend: str | None, folder: Path) -> tuple[Path, Path | None]:
    # A scenario written on Windows must find its map elsewhere too.
    return folder / file.replace("\\", "/"), folder / legend.replace("\\", "/") if legend else None


class _HexsideFinder:
    """Finds the hexsides that each road, stream or crossing means."""

    def __init__(self, ground: Ground, problems: Problems) -> None:
        self.ground, self.problems = ground, problems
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
        water = self.ground.hexsides[at[1], at[0]] & (Hexside.RIVER | Hexside.STREAM).value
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
            self.problems.error(path, f"{text} Remove some.")
            raise self.problems.refusal()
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
        wet = sides & (Hexside.RIVER | Hexside.STREAM).value != 0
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
