"""What never changes in a battle, as the page needs it: the map, the stakes and the troops."""

from functools import lru_cache
from typing import Any

import numpy as np

from strada.analysis.highlights import chief_avenues, chief_positions
from strada.analysis.model import Analysis
from strada.battle.forces import Force
from strada.hexmap.ground import RulesTable
from strada.render import palette
from strada.render.landscape import landscape
from strada.render.relief import map_box
from strada.render.shapes import Drawing
from strada.render.svg import to_svg
from strada.rules.drill import MARCHING_PACE
from strada.rules.terms import Echelon
from strada.rules.troops import shape_likeness
from strada.scenario.model import Scenario, Unit
from strada.scenario.wording import exit_in_words, objective_in_words
from strada.web.viewer.farmland import farmland

_MOST_DETAILED = 6000  # hexes
_MARKS_OF_WILL = ("fresh", "spent", "broken", "quits")


@lru_cache(maxsize=8)
def map_svg(scenario: Scenario) -> str:
    return draw_map(scenario, with_farmland=True)


def draw_map(scenario: Scenario, with_farmland: bool) -> str:
    """As SVG. The farmland takes longer to draw than all the rest."""
    ground = scenario.ground
    detailed = ground.terrain.size <= _MOST_DETAILED
    overlay = farmland(ground) if with_farmland and detailed else ()
    shapes = [landscape(ground, scenario.rules, detailed, overlay, grid=0.3)]
    return to_svg(Drawing(map_box(ground), 100, palette.PAPER, shapes))


def describe_battlefield(scenario: Scenario) -> dict[str, Any]:
    ground, effects = scenario.ground, scenario.rules["terrain"]
    kinds, turns = ground.terrain_names, range(scenario.turns + 1)
    return {
        "name": scenario.name,
        "description": scenario.description,
        "width": ground.width,
        "height": ground.height,
        "turns": scenario.turns,
        "sides": [side.name for side in scenario.sides],
        "victory": scenario.victory,
        "turns_to_take": scenario.rules["objectives"]["turns_to_take"],
        "fair_odds": scenario.rules["melee"]["fair_odds"],
        "fatigue": {grade: scenario.rules["fatigue"][grade] for grade in ("medium", "high")},
        "will": {mark: scenario.rules["will"][mark] for mark in _MARKS_OF_WILL},
        "times": None if scenario.start is None else list(map(scenario.time_of, turns)),
        "objectives": [
            vars(each) | {"terms": objective_in_words(scenario, each)}
            for each in scenario.objectives
        ],
        "exits": [vars(each) | {"terms": exit_in_words(scenario, each)} for each in scenario.exits],
        "places": [{"name": name, "hex": at} for name, at in ground.places.items()],
        "terrain_kinds": [{"name": kind, "cover": effects[kind]["cover"]} for kind in kinds],
        "types": _rows(scenario.rules["types"]),
        "shapes": [
            row | {"likeness": shape_likeness(row), "marches": row["pace"] >= MARCHING_PACE}
            for row in _rows(scenario.rules["formations"])
        ],
        "hexside_kinds": _hexside_kinds(scenario),
        "terrain": ground.terrain.tolist(),
        "metres": (ground.elevation * float(ground.metres_per_level)).round().tolist(),
    }


def _hexside_kinds(scenario: Scenario) -> list[dict[str, Any]]:
    """Each with its ``sides`` on the map: a column, a row and a direction, from both hexes."""
    ground = scenario.ground
    return [
        row | {"sides": np.argwhere(ground.hexsides & flag)[:, [1, 0, 2]].tolist()}
        for row in _rows(scenario.rules["hexsides"])
        for flag in [ground.hexside_flags[row["name"]]]
    ]


def _rows(table: RulesTable) -> list[dict[str, Any]]:
    return [{"name": name, **row} for name, row in table.items()]


def describe_analysis(analysis: Analysis) -> dict[str, Any]:
    return {
        echelon.name.lower(): {
            "zones": analysis.zones[echelon].tolist(),
            "locations": [
                {"hex": at.hex, "kind": at.kind.name.lower(), "name": at.name, "reason": at.reason}
                for at in analysis.locations[echelon]
            ],
        }
        for echelon in Echelon
    }


def describe_positions(scenario: Scenario, analysis: Analysis) -> dict[str, Any]:
    """Only the chief ones, since all of them would cover the map."""
    objectives = [objective.hex for objective in scenario.objectives]
    positions = chief_positions(analysis.positions, objectives, scenario.ground.terrain.size)
    return {
        "positions": [vars(each) | {"facing": each.facing.name.lower()} for each in positions],
        "avenues": list(map(vars, chief_avenues(analysis.avenues))),
    }


def identify_force(number: int, force: Force) -> dict[str, Any]:
    """As much as an enemy learns by seeing it."""
    place = {"side": force.side, "level": force.level, "parent": force.parent}
    return {"force": number, "name": force.name} | place


def describe_force(rules: RulesTable, number: int, force: Force) -> dict[str, Any]:
    source = force.source
    if isinstance(source, Unit):
        shapes = list(rules["types"][source.type]["shapes"])
        units = [source]
        own = {"type": source.type, "quality": source.quality, "shapes": shapes}
    else:
        units = source.all_units()
        own = {"leader": source.leader, "quality": source.leadership, "implicit": source.implicit}
    totals = {
        "units": len(units),
        "men": sum(unit.men for unit in units),
        "guns": sum(unit.guns for unit in units),
        "arrives": min(unit.arrives for unit in units),
        "uncertain": all(unit.arrives for unit in units) and any(unit.arrival for unit in units),
    }
    return identify_force(number, force) | own | totals
