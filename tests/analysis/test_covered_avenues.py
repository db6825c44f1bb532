"""Ways to an objective that a wargamer would see are hidden."""

import itertools

import numpy as np

from strada.analysis.analyse import analyse
from strada.analysis.model import AnalysisSettings
from strada.hexmap import hexgrid
from strada.hexmap.ground import Ground, Terrain
from strada.rules.table import default_rules

GOAL = (20, 20)


def avenues(ground):
    return analyse(ground, default_rules(), [("Mill", GOAL, 100)], AnalysisSettings()).avenues


def ring(radius):
    rows = [[hexgrid.distance(GOAL, (x, y)) == radius for x in range(41)] for y in range(41)]
    return np.array(rows)


def ravine():
    """From the north to within five hexes of the objective, across a plain."""
    ground = Ground.blank(41, 41)
    ground.elevation[:] = 3
    ground.elevation[:18, 24] = 0
    return ground


def test_an_open_plain_has_none():
    assert avenues(Ground.blank(41, 41)) == ()


def test_an_avenue_follows_a_ravine():
    best = avenues(ravine())[0]
    assert {column for column, _ in best.hexes} == {24}
    assert (best.objective, best.concealment) == (GOAL, 1.0)
    assert 12 <= hexgrid.distance(best.hexes[0], GOAL) <= 20
    assert 4 <= hexgrid.distance(best.hexes[-1], GOAL) <= 6


def test_a_ravine_that_guns_cannot_use_is_no_avenue():
    ground = ravine()
    ground.terrain[:18, 24] = Terrain.MARSH
    assert avenues(ground) == ()


def test_an_objective_among_woods_is_approached_from_all_round():
    ground = Ground.blank(41, 41)
    ground.terrain[ring(4)] = Terrain.FOREST
    found = avenues(ground)
    assert 4 <= len(found) <= 6
    for one, other in itertools.combinations(found, 2):
        assert hexgrid.distance(one.hexes[0], other.hexes[0]) >= 10
        assert set(one.hexes).isdisjoint(other.hexes)


def test_an_objective_that_cannot_be_reached_has_none():
    ground = Ground.blank(41, 41)
    ground.terrain[ring(4)], ground.terrain[ring(3)] = Terrain.FOREST, Terrain.WATER
    assert avenues(ground) == ()


def test_an_avenue_keeps_clear_of_another_objective():
    ground = Ground.blank(41, 41)
    ground.terrain[ring(4)] = Terrain.FOREST
    other = avenues(ground)[0].hexes[4]
    objectives = [("Mill", GOAL, 100), ("Farm", other, 50)]
    found = analyse(ground, default_rules(), objectives, AnalysisSettings()).avenues
    marched = [at for each in found if each.objective == GOAL for at in each.hexes]
    assert min(hexgrid.distance(at, other) for at in marched) > 2
