from fractions import Fraction
from itertools import product

import numpy as np
import pytest

from strada.hexmap.ground import Ground, Terrain
from strada.hexmap.sight import compute_views, hexes_in_view, view_sizes
from strada.rules.table import default_rules, overridden

RULES = overridden(
    default_rules(),
    {"sight": {"radius": 15, "eye_height": 2}, "terrain": {"forest": {"height": 12}}},
)


def sights(ground, rules=RULES):
    views = compute_views(ground, rules)
    hexes = list(product(range(ground.width), range(ground.height)))
    seen = {at: set(hexes_in_view(views, ground, at)) for at in hexes}
    assert [len(seen[ground.hex(n)]) for n in range(len(hexes))] == view_sizes(views).tolist()
    return seen


def cube(at):
    slant = at[1] - at[0] // 2
    return np.array([at[0], slant, -at[0] - slant])


def sees(ground, rules, here, there):
    """In whole numbers and cube coordinates: the hexes under a point are all the nearest ones."""
    length = int(abs(cube(there) - cube(here)).max())
    if length > rules["sight"]["radius"]:
        return False
    floor = ground.elevation.T * int(ground.metres_per_level)
    for step in range(1, length):
        point = cube(here) * (length - step) + cube(there) * step
        column, slant = point[:2] // length
        near = [(c, s + c // 2) for c in (column, column + 1) for s in (slant, slant + 1)]
        gaps = [((cube(at) * length - point) ** 2).sum() for at in near]
        under = [at for at, gap in zip(near, gaps, strict=True) if gap == min(gaps)]
        ray = Fraction(int(floor[here] * (length - step) + floor[there] * step), length)
        tops = [
            floor[at] + rules["terrain"][Terrain(ground.terrain.T[at]).name.lower()]["height"]
            for at in under
            if ground.contains(at)
        ]
        if int(min(tops)) > ray + rules["sight"]["eye_height"]:
            return False
    return True


def countryside(width, height, seed):
    rng, ground = np.random.default_rng(seed), Ground.blank(width, height)
    ground.terrain[:] = rng.choice(
        [Terrain.CLEAR] * 14 + [Terrain.FOREST, Terrain.VILLAGE], (height, width)
    )
    ground.elevation[:] = rng.choice([0] * 12 + [1, 2, 4], (height, width))
    return ground


@pytest.mark.parametrize(("width", "height", "radius"), [(18, 9, 15), (5, 70, 15), (10, 10, 4)])
def test_sight_is_symmetric_and_matches_a_plain_implementation(width, height, radius):
    ground, rules = (
        countryside(width, height, radius),
        overridden(RULES, {"sight": {"radius": radius}}),
    )
    seen = sights(ground, rules)
    assert all(here in seen[there] for here in seen for there in seen[here])
    for here in list(seen)[:: len(seen) // 12]:
        assert seen[here] == {there for there in seen if sees(ground, rules, here, there)}


@pytest.mark.parametrize(
    ("woods", "visible"), [([(1, 0)], True), ([(1, 1)], True), ([(1, 0), (1, 1)], False)]
)
def test_a_line_along_a_hexside_is_blocked_only_from_both_sides(woods, visible):
    ground = Ground.blank(3, 3)
    for at in woods:
        ground.terrain.T[at] = Terrain.FOREST
    seen = sights(ground)
    assert ((2, 1) in seen[0, 1], (0, 1) in seen[2, 1]) == (visible, visible)


def test_a_wood_is_seen_into_but_not_through_except_from_a_hill():
    ground = Ground.blank(1, 7)
    ground.terrain[2] = Terrain.FOREST
    assert sights(ground)[0, 0] == {(0, 0), (0, 1), (0, 2)}
    ground.elevation[0] = 4
    assert sights(ground)[0, 0] == {(0, row) for row in (0, 1, 2, 4, 5, 6)}
