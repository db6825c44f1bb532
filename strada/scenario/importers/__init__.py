"""Importing maps drawn in Tiled or for Battle for Wesnoth."""

from pathlib import Path

from strada.hexmap.ground import STANDARD_TERRAIN
from strada.scenario.importers.imported import ImportedMap
from strada.scenario.importers.legend import load_legend
from strada.scenario.importers.limits import read_map_text
from strada.scenario.importers.tiled import import_tiled
from strada.scenario.importers.wesnoth import import_wesnoth
from strada.scenario.importers.wml import is_wml, map_in_scenario

__all__ = ["ImportedMap", "import_map"]


def import_map(
    path: str | Path,
    legend_path: str | Path | None = None,
    terrains: tuple[str, ...] = STANDARD_TERRAIN,
) -> ImportedMap:
    """The legend's lines come before those of the shipped legend for this kind of map.

    The legend and the tiles may name any of ``terrains``, which begins with the standard ones.
    """
    path = Path(path)
    text = read_map_text(path)
    own = None if legend_path is None else Path(legend_path)
    if not text.lstrip().startswith("<") and is_wml(text):
        path, text = map_in_scenario(path, text)
    elif text.lstrip().startswith(("<", "{", "[")):
        return import_tiled(path, text, load_legend("tiled", own, terrains))
    return import_wesnoth(path, text, load_legend("wesnoth", own, terrains))
