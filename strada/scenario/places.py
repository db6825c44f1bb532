"""Turning ``[column, row]`` or a name into a hex on the map."""

import re

from strada.hexmap.ground import Ground
from strada.hexmap.hexgrid import Hex
from strada.scenario.problems import KeyPath, Problems, folded, quoted, suggestion

NOWHERE = (-1, -1)  # where a name stands once its mistake is reported


class Gazetteer:
    """The names that stand for hexes. Their case does not matter."""

    def __init__(self, ground: Ground, problems: Problems) -> None:
        self.ground, self.problems = ground, problems
        self.named: dict[str, tuple[str, Hex]] = {}
        self.places_lost = problems.dropped_from(("map", "places"))
        for name, at in ground.places.items():
            self.add(name, at)

    def add(self, name: str, at: Hex) -> None:
        self.named.setdefault(folded(name), (name, at))

    def name_of(self, at: Hex) -> str | None:
        return next((name for name, place in self.named.values() if place == at), None)

    def find(self, where: Hex | str, path: KeyPath) -> Hex | None:
        """``None`` once the reason is reported."""
        if isinstance(where, str):
            return self._find_name(where, path)
        if self.ground.contains(where):
            return where
        self.problems.error(
            path,
            f"{list(where)} is off the map. A hex is [column, row], with columns from 0 to"
            f" {self.ground.width - 1} and rows from 0 to {self.ground.height - 1}.",
        )
        return None

    def _find_name(self, name: str, path: KeyPath) -> Hex | None:
        if known := self.named.get(folded(name)):
            return known[1] if self.ground.contains(known[1]) else None
        if self.places_lost:
            return None
        if re.fullmatch(r"[-\d\s,.;()]+", name):
            advice = "Write each hex in its own brackets: [column, row]."
        elif names := [name for name, at in self.named.values() if at != NOWHERE]:
            advice = suggestion(name, names)
        else:
            advice = "Name it under the map's 'places', or write [column, row]."
        self.problems.error(path, f"There is no place {quoted(name)}. {advice}")
        self.add(name, NOWHERE)
        return None
