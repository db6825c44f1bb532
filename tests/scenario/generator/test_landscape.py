import numpy as np
import pytest

from strada.hexmap import hexgrid
from strada.hexmap.costs import BARRED, Gait, step_costs
from strada.hexmap.ground import Hexside, Terrain
from strada.rules.table import default_rules
from strada.scenario.generator import KINDS, generate_battlefield


def reachable(ground, start, open_steps, avoiding=()):
    reached, frontier = {start}, [start]
    while frontier:
        at = frontier.pop()
        for side in np.flatnonzero(open_steps[ground.number(at)]):
            beyond = hexgrid.neighbour(at, side)
            if beyond not in reached and beyond not in avoiding:
                reached.add(beyond)
                frontier.append(beyond)
    return reached


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize(("ruleset", "size"), [("classic", (35, 24)), ("napoleonic", None)])
def test_streams_are_unbroken_and_never_climb(kind, ruleset, size):
    fields = [generate_battlefield(seed, size, kind, ruleset=ruleset) for seed in range(8)]
    assert sum(bool(field.streams) for field in fields) >= 6
    for field in fields:
        ground = field.ground
        for stream in field.streams:
            banks = [[at, hexgrid.neighbour(at, side)] for at, side in stream]
            beds = [
                min(ground.elevation[r, c] for c, r in b if ground.contains((c, r))) for b in banks
            ]
            assert beds == sorted(beds, reverse=True)
            ends = [set((2 * hexgrid.corners(at))[side : side + 2]) for at, side in stream]
            assert all(len(ends[i] & ends[i + 1]) == 1 for i in range(len(ends) - 1))
            assert all(ground.hexsides[r, c, side] & Hexside.STREAM for (c, r), side in stream)


@pytest.mark.parametrize("count", [1, 2, 3, 4])
def test_a_river_is_crossed_at_each_of_its_crossings_and_nowhere_else(count):
    for seed in range(6):
        field = generate_battlefield(seed, (35, 20), "river", count)
        ground, costs = field.ground, step_costs(field.ground, default_rules())
        assert len(field.crossings) == count
        home, goal = (
            ground.hex(np.argmax(field.room & (field.depth == depth))) for depth in (-3.5, 3.5)
        )
        gates = {crossing.hexes[-1] for crossing in field.crossings}
        assert goal not in reachable(ground, home, costs[Gait.COLUMN] != BARRED, gates)
        for gate in gates:
            assert goal in reachable(ground, home, costs[Gait.GUNS] != BARRED, gates - {gate})


def test_a_barrier_is_passed_only_near_its_defiles():
    for seed in range(8):
        field = generate_battlefield(seed, (35, 20), "defile")
        ground = field.ground
        on_the_line = np.flatnonzero(field.room & (abs(field.depth) < 1))
        assert field.room[field.depth < -4].any()
        assert field.room[field.depth > 4].any()
        for at in map(ground.hex, on_the_line):
            assert min(hexgrid.distance(at, each.hexes[0]) for each in field.crossings) <= 3


@pytest.mark.parametrize("kind", KINDS)
def test_roads_join_all_villages(kind):
    for seed in range(6):
        ground = generate_battlefield(seed, kind=kind).ground
        villages = {
            at for at in ground.places.values() if ground.terrain[at[::-1]] == Terrain.VILLAGE
        }
        roads = ground.hexsides.reshape(-1, 6) & Hexside.ROAD != 0
        roads &= hexgrid.neighbour_table(ground.width, ground.height) >= 0
        assert len(villages) >= 3
        assert villages <= reachable(ground, min(villages), roads)
        assert (step_costs(ground, default_rules())[Gait.GUNS][roads] != BARRED).all()
