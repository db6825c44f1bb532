"""The rules table of the rule set ``classic``, and the values that a rule may take."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

from ruamel.yaml import YAML

from strada.hexmap.ground import RulesTable
from strada.resources import data_folder

_SHARES = {
    *("open", "exhausted", "least_men", "frontage", "last_stand", "trapped_losses", "panic"),
    *("running_low", "road_pull", "leader_hit", "quality_step", "leadership_step"),
    "heavy_losses_at",
}
_DISTANCES = {
    *("range", "target_range", "flight", "reach", "wagon_distance", "horse_watch"),
    *("contact_range", "entry_spread"),
}
_WILL_SHARES = {"fresh", "spent", "broken", "quits", "stragglers", "rearguard"}
_DIVISORS = {"most", "most_odds", "nerve", "courier_speed", "memory", "turns_to_take"}
_SMALL = {"allowance", "wagon_allowance", "pace", "change", "turning", "disordered"}


@cache
def default_rules() -> RulesTable:
    """The rules and the terrain effects, as one tree of numbers."""
    files = (Path(__file__).with_name("rules.yaml"), data_folder("terrain") / "effects.yaml")
    return {key: part for file in files for key, part in YAML(typ="safe").load(file).items()}


def overridden(table: RulesTable, changes: RulesTable) -> RulesTable:
    merged = dict(table)
    for key, change in changes.items():
        merged[key] = overridden(table[key], change) if isinstance(change, Mapping) else change
    return merged


def limits(path: tuple[str, ...]) -> tuple[float, float]:
    """The least and the most that a scenario may set a rule to."""
    section, name = path[0], path[-1]
    if section == "morale" and default_rules()["morale"][name] < 0:
        return -6, 6
    if section == "will":
        if name.endswith(("range", "turns", "pursuit")):
            return 0, 15
        return 0, 1 if name in _WILL_SHARES else 10
    if name in _SHARES or (name in ("cover", "fire_cover") and section != "morale"):
        return 0, 1
    if name == "divides":
        return 0, 5
    if name in ("radius", "impulses"):
        return 1, 15
    if name in _DISTANCES or (section == "drill" and name != "give_way_odds"):
        return 0, 15
    if name in _DIVISORS or name.endswith("_review") or section == "stacking":
        return 1, 100_000
    return (0, 100) if name in _SMALL else (0, 10_000)
