import json
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components

from strada.hexmap import hexgrid
from strada.hexmap.ground import Ground, Hexside, Terrain
from strada.hexmap.hexgrid import Direction
from strada.rules.table import default_rules
from strada.scenario import schema
from strada.scenario.battlefield import build_ground
from strada.scenario.load import load_scenario, shipped_scenarios
from strada.scenario.map_text import ground_to_document
from strada.scenario.problems import Problems

FIELD = ("." * 12 + "\n") * 9
quickly = settings(max_examples=100, derandomize=True, deadline=None)


def built(section, rules=None):
    problems = Problems("map")
    layout = schema.Map.model_validate(section)
    ground = build_ground(layout, rules or default_rules(), None, problems)
    problems.stop_if_any()
    return ground


def sides(ground, at, feature):
    return {side.name for side in Direction if ground.hexsides[at[1], at[0], side] & feature}


def pieces(ground, is_open):
    beyond = hexgrid.neighbour_table(ground.width, ground.height)
    here, side = np.nonzero(is_open.reshape(-1, 6) & (beyond >= 0))
    graph = coo_array((np.ones(len(here)), (here, beyond[here, side])), (len(beyond),) * 2)
    return connected_components(graph)[1]


def test_rows_give_terrain_and_elevation():
    ground = built({"terrain": ". f v\n~ = x\n", "elevation": "012\n-1 10 3\n"})
    assert [Terrain(kind).name for kind in ground.terrain.flat] == [
        *("CLEAR", "FOREST", "VILLAGE", "WATER", "FORD", "IMPASSABLE")
    ]
    assert ground.elevation.tolist() == [[0, 1, 2], [-1, 10, 3]]


@pytest.mark.parametrize(
    ("along", "side", "expected"),
    [
        ([[4, 1], [4, 6]], "east", {"NE", "SE"}),
        ([[4, 6], [4, 1]], "east", {"NE", "SE"}),
        ([[4, 1], [4, 6]], "right", {"NW", "SW"}),
        ([[4, 6], [4, 1]], "left", {"NW", "SW"}),
        ([[2, 3], [6, 5]], "north", {"N", "NE"}),
    ],
)
def test_a_stream_runs_on_the_side_named(along, side, expected):
    ground = built({"terrain": FIELD, "streams": [{"along": along, "side": side}]})
    assert sides(ground, (4, 4), Hexside.STREAM) == expected


@quickly
@given(st.lists(st.integers(2, 9), min_size=3, max_size=3), st.booleans(), st.booleans())
def test_a_river_from_edge_to_edge_cannot_be_walked_round(offsets, southward, left):
    if southward:
        along, shores = [*zip(offsets, (0, 4, 8), strict=True)], [(0, 4), (11, 4)]
    else:
        rows = [min(offset, 6) for offset in offsets]
        along, shores = [*zip((0, 6, 11), rows, strict=True)], [(6, 0), (6, 8)]
    river = {"along": along, "side": "left" if left else "right"}
    ground = built({"terrain": FIELD, "rivers": [river]})
    labels = pieces(ground, ground.hexsides & Hexside.RIVER == 0)
    assert labels[ground.number(shores[0])] != labels[ground.number(shores[1])]


@quickly
@given(st.lists(st.tuples(st.integers(0, 11), st.integers(0, 8)), min_size=2, unique=True))
def test_a_road_joins_its_waypoints(waypoints):
    ground = built({"terrain": FIELD, "roads": [waypoints]})
    labels = pieces(ground, ground.hexsides & Hexside.ROAD != 0)
    assert len({labels[ground.number(at)] for at in waypoints}) == 1


def test_a_bridge_is_where_the_road_crosses():
    ground = built(
        {
            "terrain": FIELD,
            "places": {"Bridge": [4, 4]},
            "roads": [[[2, 3], [6, 5]]],
            "rivers": [{"along": [[4, 0], [4, 8]], "side": "east"}],
            "bridges": ["bridge"],
            "fords": [{"at": [4, 7], "sides": ["north-east"]}],
        }
    )
    assert sides(ground, (4, 4), Hexside.BRIDGE) == {"SE"}
    assert sides(ground, (5, 4), Hexside.BRIDGE) == {"NW"}
    assert sides(ground, (4, 7), Hexside.FORD) == {"NE"}


def assert_survives_as_text(ground, rules=None):
    again = built(json.loads(json.dumps(ground_to_document(ground, rules))), rules)
    for array in ("terrain", "elevation", "hexsides"):
        np.testing.assert_array_equal(getattr(again, array), getattr(ground, array))
    assert (again.places, again.metres_per_level) == (ground.places, ground.metres_per_level)


@pytest.mark.parametrize("seed", range(40))
def test_any_ground_survives_as_text(seed):
    random = np.random.default_rng(seed)
    ground = Ground.blank(*random.integers(2, 12, 2))
    ground.terrain[:] = random.integers(len(Terrain), size=ground.terrain.shape)
    ground.elevation[:] = random.integers(-seed, seed + 1, size=ground.terrain.shape)
    for feature in Hexside:
        chosen = random.random(ground.hexsides.shape) < random.random() / 2
        for row, column, side in np.argwhere(chosen).tolist():
            ground.mark_hexside((column, row), side, feature)
    assert_survives_as_text(replace(ground, metres_per_level=2.5, places={"No": (1, 1)}))


@pytest.mark.parametrize("name", shipped_scenarios())
def test_a_shipped_map_survives_with_its_streams_as_courses(name):
    scenario = load_scenario(name)
    assert_survives_as_text(scenario.ground, scenario.rules)
    assert "along" in ground_to_document(scenario.ground, scenario.rules)["streams"][0]
