"""What must hold on every map, however odd."""

import itertools

import networkx as nx
import numpy as np
import pytest

from strada.analysis.analyse import analyse
from strada.analysis.model import AnalysisSettings
from strada.errors import StradaError
from strada.hexmap import hexgrid
from strada.hexmap.costs import BARRED, Gait, passable, step_costs
from strada.hexmap.ground import Ground, Hexside, Terrain
from strada.rules.table import default_rules

RULES = default_rules()


def jumble(seed):
    dice = np.random.default_rng(seed)
    ground = Ground.blank(int(dice.integers(1, 25)), int(dice.integers(1, 20)))
    odds = dice.dirichlet(np.full(len(Terrain), 0.3))
    ground.terrain[:] = dice.choice(len(Terrain), ground.terrain.shape, p=odds)
    ground.terrain[0, 0] = Terrain.FORD if seed % 2 else Terrain.CLEAR
    ground.elevation[:] = dice.integers(0, 1 + seed % 4, ground.terrain.shape)
    for _ in range(ground.terrain.size * (seed % 3)):
        at = ground.hex(dice.integers(ground.terrain.size))
        ground.mark_hexside(at, int(dice.integers(6)), list(Hexside)[dice.integers(len(Hexside))])
    return ground


@pytest.mark.parametrize("seed", range(60))
def test_zones_nest_connect_and_cover_and_lists_extend_each_other(seed):
    ground = jumble(seed)
    objectives = [("Corner", (0, 0), 100)] if seed % 5 else []
    settings = AnalysisSettings(zones=seed % 7 or None)
    analysis = analyse(ground, RULES, objectives, settings)

    standing = passable(ground, RULES, Gait.COLUMN)
    beyond = hexgrid.neighbour_table(ground.width, ground.height)
    here, direction = np.nonzero(step_costs(ground, RULES)[Gait.COLUMN] != BARRED)
    there = beyond[here, direction]
    for zones in analysis.zones:
        assert np.array_equal(zones >= 0, standing)
        inside = zones[here] == zones[there]
        graph = nx.Graph(zip(here[inside], there[inside], strict=True))
        graph.add_nodes_from(np.flatnonzero(standing))
        assert nx.number_connected_components(graph) == zones.max() + 1
    for coarse, fine in zip(analysis.zones, analysis.zones[1:], strict=False):
        assert len(set(zip(fine, coarse, strict=True))) == len(set(fine))

    finest = analysis.locations[-1]
    assert analysis.locations[0]
    assert all(finest[: len(each)] == each for each in analysis.locations)
    assert len({each.hex for each in finest}) == len({each.name for each in finest}) == len(finest)
    assert all(standing[ground.number(each.hex)] and 0 <= each.merit <= 1 for each in finest)


@pytest.mark.parametrize("seed", range(60))
def test_positions_and_avenues_are_lines_that_troops_can_use(seed):
    ground = jumble(seed)
    analysis = analyse(ground, RULES, [("Corner", (0, 0), 100)], AnalysisSettings())
    standing, costs = passable(ground, RULES, Gait.COLUMN), step_costs(ground, RULES)

    def marchable(hexes, gaits):
        return len(set(hexes)) == len(hexes) and all(
            (costs[gaits, ground.number(a), hexgrid.neighbours(a).index(b)] != BARRED).all()
            for a, b in itertools.pairwise(hexes)
        )

    merits = [each.merit for each in analysis.positions]
    assert merits == sorted(merits, reverse=True)
    for position in analysis.positions:
        assert 1 <= len(position.hexes) <= 12
        assert 0 < position.merit <= 1
        assert position.reason
        assert all(standing[ground.number(at)] for at in position.hexes)
        assert marchable(position.hexes, [Gait.COLUMN])
    for avenue in analysis.avenues:
        assert marchable(avenue.hexes, list(Gait))


def test_a_map_of_one_hex_has_one_zone_and_one_location():
    analysis = analyse(Ground.blank(1, 1), RULES, [], AnalysisSettings())
    assert analysis.zones.tolist() == [[0]] * 4
    assert [len(each) for each in analysis.locations] == [1] * 4


def test_a_map_of_water_alone_is_refused():
    ground = Ground.blank(5, 5)
    ground.terrain[:] = Terrain.WATER
    with pytest.raises(StradaError, match="stand nowhere"):
        analyse(ground, RULES, [], AnalysisSettings())
