import math
from itertools import pairwise, product

import numpy as np
import pytest

from strada.hexmap import hexgrid
from strada.hexmap.hexgrid import Direction, centre

HEXES = list(product(range(-6, 7), repeat=2))
ORIGINS = [(0, 0), (1, 0), (-1, 2), (2, -1)]


def test_odd_columns_sit_lower():
    assert hexgrid.neighbours((2, 2)) == [(2, 1), (3, 1), (3, 2), (2, 3), (1, 2), (1, 1)]
    assert hexgrid.neighbours((3, 2)) == [(3, 1), (4, 2), (4, 3), (3, 3), (2, 3), (2, 2)]


@pytest.mark.parametrize("origin", ORIGINS)
def test_neighbours_are_the_six_nearest_drawn_centres(origin):
    nearest = sorted(HEXES, key=lambda at: math.dist(centre(at), centre(origin)))
    assert set(hexgrid.neighbours(origin)) == set(nearest[1:7])


@pytest.mark.parametrize("origin", ORIGINS)
def test_distance_is_breadth_first_steps(origin):
    seen, ring = {origin}, {origin}
    for steps in range(12):
        assert {hexgrid.distance(origin, at) for at in ring} == {steps}
        ring = {beyond for at in ring for beyond in hexgrid.neighbours(at)} - seen
        seen |= ring


@pytest.mark.parametrize("origin", ORIGINS)
def test_each_hexside_is_shared_with_the_neighbour_in_its_direction(origin):
    for direction in Direction:
        beyond = hexgrid.neighbour(origin, direction)
        assert hexgrid.direction_towards(origin, beyond) == direction
        assert hexgrid.neighbour(beyond, hexgrid.opposite(direction)) == origin
        ends = {hexgrid.corners(origin)[(direction + end) % 6] for end in (0, 1)}
        assert ends == set(hexgrid.corners(origin)) & set(hexgrid.corners(beyond))


def test_a_point_lies_in_the_hex_with_the_nearest_centre():
    for point in np.random.default_rng(0).uniform(-4, 4, (300, 2)).tolist():
        assert hexgrid.hex_at(*point) == min(HEXES, key=lambda at: math.dist(centre(at), point))


def test_a_line_is_a_shortest_chain_of_neighbours():
    for origin, end in product(ORIGINS, HEXES):
        chain = hexgrid.line(origin, end)
        assert (chain[0], chain[-1], len(chain) - 1) == (origin, end, hexgrid.distance(origin, end))
        assert all(b in hexgrid.neighbours(a) for a, b in pairwise(chain))


@pytest.mark.parametrize(("width", "height"), [(1, 3), (4, 3), (5, 2)])
def test_the_neighbour_table_numbers_the_same_neighbours(width, height):
    hexes = [(column, row) for row in range(height) for column in range(width)]
    expected = [
        [hexes.index(n) if n in hexes else -1 for n in hexgrid.neighbours(at)] for at in hexes
    ]
    assert hexgrid.neighbour_table(width, height).tolist() == expected
