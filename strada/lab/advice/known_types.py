"""The six types of unit that the predictor learned from, and which of them any other is like."""

import math

from strada.hexmap.ground import RulesTable
from strada.rules.table import default_rules
from strada.rules.troops import drill_of

# In the order of a stored predictor's weights.
KNOWN_TYPES = (
    *("infantry", "light_infantry", "cavalry", "heavy_cavalry"),
    *("artillery", "horse_artillery"),
)
_NUMBERS = ("allowance", "fire", "range", "falloff", "fire_on_move", "melee", "power")


def nearest_known(rules: RulesTable, kind: str) -> str:
    """Traits decide first, and then numbers."""
    if kind in KNOWN_TYPES and rules["types"][kind]["arm"] == default_rules()["types"][kind]["arm"]:
        return kind
    traits, numbers = _profile(rules, kind)

    def remoteness(known: str) -> tuple[list[bool], float]:
        its_traits, its_numbers = _profile(default_rules(), known)
        differences = [own != its for own, its in zip(traits, its_traits, strict=True)]
        return differences, math.dist(numbers, its_numbers)

    return min(KNOWN_TYPES, key=remoteness)


def _profile(rules: RulesTable, kind: str) -> tuple[list[object], list[float]]:
    """The traits come in order of weight."""
    row, drill = rules["types"][kind], drill_of(rules, kind)
    mounted = rules["formations"][drill.assault]["mounted"]
    traits = [row["battery"], mounted, drill.skirmish is None, row["arm"]]
    return traits, [math.log1p(row[column]) for column in _NUMBERS]
