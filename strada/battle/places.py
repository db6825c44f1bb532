"""The places that commanders choose among, as the tables that kernels read.

Each table comes twice: as the terrain analysis found it, and with as many places drawn at random.
"""

import zlib
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.spatial import KDTree

from strada.analysis.model import Analysis
from strada.command.places import ARMY_PLACES, NEAR_PLACES
from strada.command.posts import ARMY_GOALS
from strada.hexmap import hexgrid
from strada.hexmap.costs import BARRED, Gait
from strada.hexmap.ground import Ground, Hexside
from strada.rules.codes import NONE
from strada.rules.records import AVENUE, POSITION, Records
from strada.rules.terms import Echelon
from strada.scenario.model import Scenario

Hexes = NDArray[np.int32]

# A formation looks for its position ahead and behind, since a move along the line opens a gap.
_MOST_IN_DEPTH, _MOST_ASIDE = 4.6, 1.8  # hexes
_COST_IN_DEPTH, _COST_ASIDE = 0.015, 0.03  # merit given up for each hex
_OWN_OBJECTIVE = 0.15  # merit


def place_tables(
    scenario: Scenario, analysis: Analysis, hexes: Records, fronts: Sequence[int]
) -> tuple[dict[str, Any], list[int]]:
    """Those of the board, and for each listing how many of the army's places are goals."""
    ground = scenario.ground
    exits = list(dict.fromkeys(ground.number(each.hex) for each in scenario.exits))
    rng = np.random.default_rng(zlib.crc32(hexes["cost"].tobytes()))
    is_goal = hexes["objective"] != NONE
    open_ground = np.flatnonzero(~is_goal & (analysis.zones[Echelon.ARMY] >= 0))
    # One hex always stands for the same other, so that the echelons' lists still agree.
    chance = np.arange(len(hexes))
    if len(open_ground):
        chance[~is_goal] = rng.choice(open_ground, (~is_goal).sum())
    versions = [np.arange(len(hexes)), chance]

    found = [[ground.number(each.hex) for each in listed] for listed in analysis.locations]
    goals = [
        [*found[0][: min(len(scenario.objectives), most - len(exits))], *exits]
        for most in (ARMY_PLACES, ARMY_GOALS)
    ]

    def army_listing(own: list[int], to: NDArray[np.intp]) -> list[int]:
        places = [*own, *(to[at] for at in found[0] if at not in own)]
        return (places + [NONE] * ARMY_PLACES)[:ARMY_PLACES]

    army_places = [[army_listing(own, to) for to in versions] for own in goals]
    finer = [[at for at in found[e] if not is_goal[at]] for e in (Echelon.CORPS, Echelon.DIVISION)]
    near = [[nearest_hexes(ground, to[own], NEAR_PLACES) for own in finer] for to in versions]
    tables = {"army_places": np.array(army_places, np.int32), "places_near": np.array(near)}
    return tables | _general_tables(scenario, analysis, versions, fronts), list(map(len, goals))


def _general_tables(
    scenario: Scenario,
    analysis: Analysis,
    versions: Sequence[NDArray[np.intp]],
    fronts: Sequence[int],
) -> dict[str, Any]:
    ground = scenario.ground
    if not scenario.rules["script"]["general"]:
        return {"positions": np.zeros((2, 2, 0), POSITION), "avenues": np.zeros((2, 0), AVENUE)}
    positions = np.zeros((2, 2, ground.width * ground.height), POSITION)
    for side, front in enumerate(fronts):
        merits, as_centre = _merits(ground, analysis, front)
        own = [ground.number(o.hex) for o in scenario.objectives if o.holder == side]
        for version, to in enumerate(versions):
            table, centres = positions[version, side], np.zeros(len(merits))
            np.maximum.at(table["merit"], to, merits)
            np.maximum.at(centres, to, as_centre)
            centres[own] += _OWN_OBJECTIVE
            table["best_near"] = _best_near(ground, centres, front)
    ends = [(a.hexes[-1], ground.number(a.objective), a.concealment) for a in analysis.avenues]
    avenues = [[(to[ground.number(at)], *rest) for at, *rest in ends] for to in versions]
    return {"positions": positions, "avenues": np.array(avenues, AVENUE).reshape(2, -1)}


def _merits(ground: Ground, analysis: Analysis, front: int) -> NDArray[np.float64]:
    """Of each hex on a position that faces the front: for a unit, and as a brigade's centre."""
    merits = np.zeros((2, ground.width * ground.height))
    for position in analysis.positions:
        if position.all_round or abs((2 * position.facing - front + 6) % 12 - 6) <= 2:
            along = [ground.number(at) for at in position.hexes]
            # A brigade centred on the end of a position would leave half its men off it.
            inside = np.minimum(np.arange(len(along)), np.arange(len(along))[::-1]).clip(0, 1)
            np.maximum.at(merits[0], along, position.merit)
            np.maximum.at(merits[1], along, position.merit * (0.7 + 0.3 * inside))
    return merits


def _best_near(ground: Ground, merits: NDArray[np.float64], front: int) -> NDArray[np.intp]:
    """For every hex, the best one nearby on a position, or else itself."""
    centres, best = hexgrid.centres(ground.width, ground.height), np.arange(len(merits))
    posts = np.flatnonzero(merits)
    if not len(posts):
        return best
    pairs = KDTree(centres).sparse_distance_matrix(
        KDTree(centres[posts]), _MOST_IN_DEPTH, output_type="ndarray"
    )
    origin, post = pairs["i"], posts[pairs["j"]]
    ahead = np.array([np.sin(front * np.pi / 6), -np.cos(front * np.pi / 6)])
    move = centres[post] - centres[origin]
    aside = abs(move @ [ahead[1], -ahead[0]])
    gain = merits[post] - _COST_IN_DEPTH * abs(move @ ahead) - _COST_ASIDE * aside
    order = np.argsort(gain.round(6), kind="stable")
    order = order[(gain[order] > 0) & (aside[order] <= _MOST_ASIDE)]
    best[origin[order]] = post[order]  # the last written is the best
    return best


def nearest(ground: Ground, places: Sequence[int] | NDArray[np.integer], count: int) -> Records:
    """For every hex, the positions in ``places`` of the nearest; past its end where too few."""
    centres = hexgrid.centres(ground.width, ground.height)
    tree = KDTree(centres[np.asarray(places, int)])
    return np.asarray(tree.query(centres, k=list(range(1, count + 1)))[1])


def nearest_hexes(ground: Ground, places: Sequence[int] | NDArray[np.integer], count: int) -> Hexes:
    return np.array([*places, NONE], np.int32)[nearest(ground, places, count)]


def line_of_retreat(scenario: Scenario, side: int, front: int, hexes: Records) -> int:
    """The scenario's, or the side's richest exit, or else the edge of the map behind its army."""
    ground, own = scenario.ground, scenario.sides[side]
    exits = sorted((e for e in scenario.exits if e.side == side), key=lambda e: -e.points)
    if named := own.retreat or (exits and exits[0].hex):
        return ground.number(named)
    centres, numbers = hexgrid.centres(ground.width, ground.height), np.arange(len(hexes))
    middle = centres[[ground.number(unit.hex) for unit in own.army.all_units()]].mean(axis=0)
    behind = np.array([-np.sin(front * np.pi / 6), np.cos(front * np.pi / 6)])
    away = centres - middle
    merit = 2 * away @ behind - 1.5 * np.hypot(*away.T)
    merit += 3 * (ground.hexsides.reshape(-1, 6) & Hexside.ROAD.value != 0).any(axis=1)
    on_edge = (hexes["next"] == numbers[:, None]).any(axis=1)
    passable = (hexes["cost"][:, Gait.GUNS] != BARRED).any(axis=1)
    return int((merit.round(6) + 1000 * on_edge + 2000 * passable).argmax())
