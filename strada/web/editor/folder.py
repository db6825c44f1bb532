"""The folder that the editor runs in. A request can only choose among the files that it lists."""

import os
import re
from itertools import islice
from pathlib import Path
from typing import Any

from strada.battle.setup import prepare
from strada.errors import StradaError
from strada.evaluation.balance import balance
from strada.hexmap.ground import Ground
from strada.resources import data_folder, write_atomically
from strada.scenario.formats import FORMAT
from strada.scenario.load import scenario_from_document, shipped_scenarios
from strada.scenario.map_text import ground_to_document
from strada.scenario.problems import quoted
from strada.scenario.rule_sets import rule_set_name
from strada.scenario.schema import LONGEST_SIDE
from strada.scenario.values import tidy_name
from strada.scenario.writer import document_to_yaml
from strada.web.editor.requests import Start
from strada.web.refusal import Conflict, NotFound

_SUFFIXES = {
    "yaml": (".yaml", ".yml"),
    "maps": (".tmx", ".tmj", ".json", ".map", ".cfg"),
    "osm": (".pbf", ".osm", ".osm.gz", ".osm.bz2", ".xml"),
    "elevation": (".hgt", ".hgt.gz", ".zip", ".tif", ".tiff", ".asc"),
}
_MOST_FOLDERS, _MOST_LISTED = 200, 300
_FILE_NAME = re.compile(r'[^./\\:*?"<>|][^/\\:*?"<>|]{0,99}')
_BLANK_SIZE = "30x22"


class Folder:
    def __init__(self, root: Path, wanted: Path | None) -> None:
        """``wanted`` is a file that the command named, and that does not exist yet."""
        self._root, self._wanted = root, wanted

    def describe(self) -> dict[str, Any]:
        names = (f"battle{f'-{number}' * (number > 1)}.yaml" for number in range(1, 10**4))
        free = next((name for name in names if not os.path.lexists(self._root / name)), "")
        return {
            "folder": tidy_name(self._root.resolve().name),
            "name": self._wanted.name if self._wanted and not self._wanted.exists() else free,
            "files": self._files(),
            "shipped": shipped_scenarios(),
        }

    def open(self, name: str) -> Path:
        if name in shipped_scenarios():
            return own_copy(data_folder("scenarios") / f"{name}.yaml", self._root)
        return self._listed(name, "yaml")

    def create(self, start: Start) -> tuple[Path, list[str]]:
        """The new file, and warnings about its ground."""
        from strada.scenario.new_battle import Sources, new_battle  # slow to import

        path = self._new_file(start.name.strip())
        if start.ground == "blank":
            document, warnings, notes = _blank(start, path), list[str](), list[str]()
        else:
            is_real = start.ground == "real"
            if is_real and not ((start.osm or start.elevation) and start.centre):
                raise StradaError("Choose an extract, heights or both, and give the centre.")
            sources = Sources(
                self._listed(start.map or "", "maps") if start.ground == "map" else None,
                self._listed(start.osm, "osm") if start.osm else None,
                tuple(self._listed(name, "elevation") for name in start.elevation),
                start.centre,
                self._listed(start.legend, "yaml") if start.legend else None,
                start.size,
            )
            wishes = start.seed, start.units, start.kind, start.odds
            document, warnings, notes = new_battle(sources, *wishes, start.ruleset)
            document["victory"] = balance(prepare(scenario_from_document(document))).victory
        text = document_to_yaml(document, "\n".join(["Begun in strada edit.", *notes]))
        write_atomically(self._new_file(start.name.strip()), text)
        return path, warnings

    def _new_file(self, name: str) -> Path:
        if self._wanted and name == self._wanted.name:
            path = self._wanted
        elif _FILE_NAME.fullmatch(name) and name.isprintable():
            path = self._root / (
                name if name.lower().endswith(_SUFFIXES["yaml"]) else f"{name}.yaml"
            )
        else:
            raise StradaError(f"{quoted(name)} is not a file name. Write one such as battle.yaml.")
        if os.path.lexists(path):
            raise Conflict(f"{path.name} already exists. Choose another name, or open it.")
        return path

    def _listed(self, name: str, kind: str) -> Path:
        if name not in self._files()[kind]:
            raise NotFound(f"This folder has no such file as {quoted(name)}. Choose from the list.")
        return self._root / name

    def _files(self) -> dict[str, list[str]]:
        """Here, and one folder down."""
        folders = (each for each in self._root.glob("[!.]*") if os.path.isdir(each))  # noqa: PTH112
        names = [
            name
            for folder in (self._root, *sorted(islice(folders, _MOST_FOLDERS)))
            for file in sorted(folder.glob("[!.]*.*"))
            if (name := file.relative_to(self._root).as_posix()).isprintable()
        ]
        return {
            kind: [
                name
                for name in names
                if name.lower().endswith(suffixes) and (self._root / name).is_file()
            ][:_MOST_LISTED]
            for kind, suffixes in _SUFFIXES.items()
        }


def own_copy(shipped: Path, folder: Path) -> Path:
    """A shipped battle is never changed. The copy is made once, and opened again later."""
    parts = shipped.relative_to(data_folder("scenarios")).parts
    copy = folder / "-".join(parts)
    if not os.path.lexists(copy):
        write_atomically(copy, shipped.read_bytes())
    return copy


def _blank(start: Start, path: Path) -> dict[str, Any]:
    from strada.scenario.new_battle import read_size

    width, height = read_size(start.size or _BLANK_SIZE)
    if not 2 <= min(width, height) <= max(width, height) <= LONGEST_SIDE:
        raise StradaError(f"Each side of a map is 2 to {LONGEST_SIDE} hexes.")
    return {
        "format": FORMAT,
        "name": tidy_name(path.stem) or "Untitled",
        "ruleset": rule_set_name(start.ruleset),
        "start": "10:00",
        "turns": 20,
        "map": ground_to_document(Ground.blank(width, height)),
        "objectives": [],
        "attacker": {"name": "Blue"},
        "defender": {"name": "Red"},
    }
