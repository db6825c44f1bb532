"""A scenario's map and analysis as the arrays that kernels read."""

from typing import Any

import numpy as np
from numpy.lib.recfunctions import require_fields
from numpy.typing import NDArray

from strada.analysis.model import Analysis, LocationKind
from strada.battle.forces import Force, build_roster, level_starts
from strada.battle.places import line_of_retreat, nearest, nearest_hexes, place_tables
from strada.battle.schedule import arrival_table, step_table
from strada.hexmap import hexgrid
from strada.hexmap.costs import BARRED, Gait, hexside_effect, passable, step_costs, terrain_effect
from strada.hexmap.ground import Ground, RulesTable
from strada.hexmap.sight import Views, view_sizes
from strada.rules.codes import NONE, UNKNOWN_TURN
from strada.rules.records import EXIT, FRAME, HEX, OBJECTIVE, SPOT, Board, Records
from strada.rules.routes import GAITS, QUARTERS, plot_routes
from strada.rules.rulebook import rulebook, shape_table, type_table
from strada.rules.troops import foot_allowance
from strada.scenario.model import Scenario


def build_board(
    scenario: Scenario, forces: tuple[Force, ...], analysis: Analysis, views: Views
) -> Board:
    ground, rules = scenario.ground, scenario.rules
    hexes = _hexes(scenario, analysis, views)
    objectives = np.array(
        [
            (
                ground.number(o.hex),
                o.points,
                o.points_per_turn,
                o.until or UNKNOWN_TURN,
                o.only_for,
                o.holder,
            )
            for o in scenario.objectives
        ],
        OBJECTIVE,
    )
    exits = np.array([(ground.number(e.hex), e.points, e.side) for e in scenario.exits], EXIT)
    hexes["nearest_objective"] = nearest(ground, objectives["hex"], 1)[:, 0]
    hexes["objective"][objectives["hex"]] = np.arange(len(objectives))
    hexes["kind"][objectives["hex"]] = LocationKind.OBJECTIVE

    standing = np.stack([passable(ground, rules, Gait(gait)) for gait in range(GAITS)])
    window_of, windows, route_costs = plot_routes(hexes, standing, ground.width, ground.height)
    armies = army_tables(scenario, forces)
    fronts = armies["roster"]["front"][:2].tolist()
    places, goals = place_tables(scenario, analysis, hexes, fronts)
    frames = np.zeros(1, FRAME)
    for name, value in {
        "width": ground.width,
        "height": ground.height,
        "turns": scenario.turns,
        "sight": rules["sight"]["radius"],
        "points": scenario.points,
        "foot_allowance": foot_allowance(rules),
        "army_goals": goals,
        "retreat": [line_of_retreat(scenario, *each, hexes) for each in enumerate(fronts)],
        "has_will": any(rules["will"][name] for name in ("losses", "fatigue", "rout", "rear")),
        "first": level_starts(forces),
    }.items():
        frames[name] = value
    return Board(
        frames=frames,
        rulebooks=rulebook(rules),
        types=type_table(rules),
        shapes=shape_table(rules),
        hexes=hexes,
        spots=require_fields(hexes, SPOT),
        views=views,
        objectives=objectives,
        exits=exits,
        **armies,
        **places,
        footing=np.stack([_footing(ground, where) for where in standing]),
        window_of=window_of,
        windows=windows,
        route_costs=route_costs,
    )


def army_tables(scenario: Scenario, forces: tuple[Force, ...]) -> dict[str, Any]:
    """The parts of the board that change with the order of battle."""
    return {
        "roster": build_roster(scenario, forces),
        "steps": step_table(scenario.ground, forces),
        "arrivals": arrival_table(scenario.ground, forces),
    }


def distances(
    hexes: Records, origins: NDArray[np.integer], targets: NDArray[np.integer]
) -> Records:
    columns, slants = hexes["column"].copy(), hexes["slant"].copy()
    across, along = columns[targets] - columns[origins], slants[targets] - slants[origins]
    return np.asarray((np.abs(across) + np.abs(along) + np.abs(across + along)) // 2)


def _hexes(scenario: Scenario, analysis: Analysis, views: Views) -> Records:
    ground, rules = scenario.ground, scenario.rules
    numbers = np.arange(ground.width * ground.height)
    beyond = hexgrid.neighbour_table(ground.width, ground.height)
    radius = rules["sight"]["radius"]
    hexes = np.zeros(len(numbers), HEX)
    hexes["next"] = np.where(beyond < 0, numbers[:, None], beyond)
    hexes["cost"] = step_costs(ground, rules).transpose(1, 0, 2)
    hexes["effort"] = _effort(hexes["cost"][:, :GAITS], rules)
    hexes["row"], hexes["column"] = np.divmod(numbers, ground.width)
    hexes["slant"] = hexes["row"] - hexes["column"] // 2
    hexes["level"] = ground.elevation.ravel()
    hexes["cover"] = terrain_effect(ground, rules, "cover")
    hexes["hexside_cover"] = np.rint(100 * hexside_effect(ground, rules, "cover").clip(0, 1))
    hexes["fire_cover"] = np.rint(100 * hexside_effect(ground, rules, "fire_cover").clip(0, 1))
    hexes["walled"] = hexes["fire_cover"].any(axis=1)
    hexes["open"] = terrain_effect(ground, rules, "open") > 0
    hexes["outlook"] = view_sizes(views) / (1 + 3 * radius * (radius + 1))
    hexes["objective"] = hexes["kind"] = NONE
    for location in analysis.locations[-1]:
        here = hexes[ground.number(location.hex)]
        here["merit"], here["kind"] = location.merit, location.kind
    return hexes


def _effort(costs: NDArray[np.int16], rules: RulesTable) -> NDArray[np.float64]:
    clear = np.array([rules["terrain"]["clear"][Gait(gait).name.lower()] for gait in range(GAITS)])
    # No step costs more than this, and a larger effort would overflow.
    saving = np.maximum(np.minimum(clear, BARRED - 1)[:, None] - costs, 0)
    return np.asarray(np.rint(QUARTERS * (costs + saving * (1 - rules["movement"]["road_pull"]))))


def _footing(ground: Ground, standing: NDArray[np.bool_]) -> NDArray[np.int32]:
    places = np.flatnonzero(standing) if standing.any() else np.arange(len(standing))
    return nearest_hexes(ground, places.tolist(), 1)[:, 0]
