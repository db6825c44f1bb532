"""Finding the map in a Wesnoth scenario, which is a ``.cfg`` file in WML."""

import re
from pathlib import Path, PureWindowsPath

from strada.errors import StradaError
from strada.scenario.importers.limits import read_map_text
from strada.scenario.problems import CUT_SHORT, quoted

_TAG = re.compile(r"^[ \t]*\[\+?[a-z_]+\][ \t\r]*(?:#.*)?$", re.MULTILINE)
_MAP_KEY = re.compile(r"^[ \t]*map_(data|file)[ \t]*=[ \t]*(\"|<<)?", re.MULTILINE)
_INCLUSION = re.compile(r"\{([^{}\n]+)\}")
_MOST_PARTS = 12


def is_wml(text: str) -> bool:
    return bool(_TAG.search(text))


def map_in_scenario(path: Path, text: str) -> tuple[Path, str]:
    """The file that holds the first map, and the map's text on the same lines as there."""
    if not (key := _MAP_KEY.search(text)):
        raise StradaError(
            f"{path}: this is a Wesnoth configuration file with no map_data or map_file. "
            "Give the scenario's file, or its .map."
        )
    closing = {'"': '"', "<<": ">>", None: "\n"}[key[2]]
    value, closed, _ = f"{text[key.end() :]}\n".partition(closing)
    if not closed:
        raise StradaError(f"{path}: the quotes round map_{key[1]} never close. {CUT_SHORT}")
    included = _INCLUSION.fullmatch(value.strip())
    if key[1] == "data" and not included:
        return path, "\n" * text.count("\n", 0, key.end()) + value
    found = _named_file(path, included[1] if included else value.partition("#")[0].strip())
    return found, read_map_text(found)


def _named_file(scenario: Path, written: str) -> Path:
    """Wesnoth's names start from its own data folder, so their ends are tried near the scenario."""
    name = PureWindowsPath(written[-200:])
    parts = [part for part in name.parts[bool(name.anchor) :] if part != ".."][-_MOST_PARTS:]
    here = scenario.absolute().parent
    for start in range(len(parts)):
        for folder in (here, here / "maps", here.parent / "maps", here.parent):
            if (found := folder.joinpath(*parts[start:])).is_file():
                return found
    raise StradaError(
        f"{scenario}: its map, {quoted(written)}, is missing. "
        "Put it beside the scenario, or in a folder called maps."
    )
