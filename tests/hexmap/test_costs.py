import numpy as np
import pytest

from strada.hexmap import hexgrid
from strada.hexmap.costs import BARRED, Gait, passable, step_costs
from strada.hexmap.ground import Ground, Hexside, Terrain
from strada.hexmap.hexgrid import Direction
from strada.rules.table import default_rules

RULES = default_rules()
CLEAR = RULES["terrain"]["clear"]


def step(gait, onto=Terrain.CLEAR, across=0, climb=0):
    ground = Ground.blank(1, 2)
    ground.terrain[1], ground.elevation[1] = onto, climb
    ground.mark_hexside((0, 0), Direction.S, Hexside(across))
    return step_costs(ground, RULES)[gait, 0, Direction.S]


@pytest.mark.parametrize("gait", Gait)
def test_a_step_costs_the_hex_entered_the_hexside_and_the_climb(gait):
    name, sides = gait.name.lower(), RULES["hexsides"]
    for terrain in Terrain:
        assert step(gait, terrain) == (RULES["terrain"][terrain.name.lower()][name] or BARRED)
    assert step(gait, across=Hexside.STREAM | Hexside.EMBANKMENT) == (
        CLEAR[name] + sides["stream"][name] + sides["embankment"][name]
    )
    assert step(gait, climb=2) == CLEAR[name] + 2 * RULES["uphill"][name]
    assert step(gait, climb=-2) == CLEAR[name]


@pytest.mark.parametrize("gait", Gait)
def test_a_river_needs_a_bridge_or_a_ford(gait):
    name, sides = gait.name.lower(), RULES["hexsides"]
    assert step(gait, across=Hexside.RIVER) == BARRED
    assert step(gait, across=Hexside.RIVER | Hexside.ROAD) == BARRED
    assert step(gait, across=Hexside.RIVER | Hexside.FORD) == CLEAR[name] + sides["ford"][name]
    for water in (Hexside.RIVER, Hexside.STREAM):
        assert step(gait, across=water | Hexside.BRIDGE) == CLEAR[name] + sides["bridge"][name]


def test_a_road_carries_guns_over_a_marsh_but_nobody_over_water():
    assert step(Gait.GUNS, Terrain.MARSH) == BARRED
    assert step(Gait.GUNS, Terrain.MARSH, Hexside.ROAD) == RULES["road"]["guns"]
    assert {step(gait, Terrain.WATER, Hexside.ROAD) for gait in Gait} == {BARRED}


def test_open_steps_run_both_ways_between_passable_hexes():
    rng, ground = np.random.default_rng(0), Ground.blank(12, 9)
    ground.terrain[:] = rng.integers(len(Terrain), size=ground.terrain.shape)
    for number, direction, feature in rng.integers([108, 6, len(Hexside)], size=(200, 3)).tolist():
        ground.mark_hexside(ground.hex(number), direction, Hexside(1 << feature))
    beyond = hexgrid.neighbour_table(ground.width, ground.height)
    for gait, costs in zip(Gait, step_costs(ground, RULES), strict=True):
        here, direction = np.nonzero(costs != BARRED)
        assert (beyond[here, direction] >= 0).all()
        assert (costs[beyond[here, direction], (direction + 3) % 6] != BARRED).all()
        assert passable(ground, RULES, gait)[here].all()
