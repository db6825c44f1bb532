"""Importing maps drawn in Tiled or for Battle for Wesnoth."""

from pathlib import Path

from strada.scenario.maps.imported import ImportedMap
from strada.scenario.maps.legend import load_legend
from strada.scenario.maps.limits import read_map_text
from strada.scenario.maps.tiled import import_tiled
from strada.scenario.maps.wesnoth import import_wesnoth

__all__ = ["ImportedMap", "import_map"]


def import_map(path: str | Path, legend_path: str | Path | None = None) -> ImportedMap:
    """The legend's lines come before those of the shipped legend for this kind of map."""
    path = Path(path)
    text = read_map_text(path)
    own = None if legend_path is None else Path(legend_path)
    if text.lstrip().startswith(("<", "{")):
        return import_tiled(path, text, load_legend("tiled", own))
    return import_wesnoth(path, text, load_legend("wesnoth", own))
