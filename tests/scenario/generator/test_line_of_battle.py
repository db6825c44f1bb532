from collections import Counter
from functools import cache
from itertools import pairwise

import numpy as np
import pytest

from strada.hexmap import hexgrid
from strada.hexmap.ground import Hexside, Terrain
from strada.rules.terms import Arm
from strada.scenario.generator import KINDS, generate, generate_battlefield
from strada.scenario.load import scenario_from_document

each_battle = pytest.mark.parametrize(
    ("seed", "kind"), [(seed, "attack") for seed in (0, 1, 5, 6)] + [*enumerate(KINDS[1:], 2)]
)


@cache
def battle(seed, kind):
    return scenario_from_document(generate(seed, kind=kind)), generate_battlefield(seed, kind=kind)


def hexes(field, formation):
    return [field.ground.number(unit.hex) for unit in formation.all_units() if not unit.arrives]


def is_infantry(formation):
    return formation.all_units()[0].arm == Arm.INFANTRY


def first_line(army):
    divisions = [each for corps in army.subordinates[:-1] for each in corps.subordinates]
    return [each for each in divisions if is_infantry(each)]


@each_battle
def test_the_usual_battle_is_army_sized(seed, kind):
    scenario, _ = battle(seed, kind)
    assert 250 <= scenario.unit_count <= 340
    assert 36 <= scenario.turns <= 40
    assert 4 <= len(scenario.objectives) <= 8
    assert (scenario.document["format"], scenario.warnings) == (2, ())
    for side in scenario.sides:
        assert all(3 <= len(each.subordinates or each.units) <= 5 for each in side.army.walk())
        arms = [{unit.arm for unit in each.units} for each in side.army.walk() if each.units]
        assert not any({Arm.INFANTRY, Arm.CAVALRY} <= each for each in arms)
        assert any(Arm.CAVALRY in each for each in arms)
        assert 0.33 <= np.mean([Arm.ARTILLERY in e for e in arms if Arm.INFANTRY in e]) <= 0.55


@each_battle
def test_an_army_has_two_lines_a_reserve_and_open_flanks(seed, kind):
    scenario, field = battle(seed, kind)
    for number, side in enumerate(scenario.sides):
        back, divisions = field.back(number), first_line(side.army)
        first, second = (
            np.mean([back[hexes(field, each.subordinates[place])].mean() for each in divisions])
            for place in (0, -1)
        )
        assert 3 <= second - first <= 6
        assert 7 <= back[hexes(field, side.army.subordinates[-1])].mean() - first <= 11
        assert back.max() - first >= 14
        held = np.sort(field.flank[[at for each in divisions for at in hexes(field, each)]])
        assert np.diff(held).max() < 4
        assert min(held[0], field.flank.max() - held[-1]) >= 4


@each_battle
def test_divisions_stand_in_order_from_their_own_left(seed, kind):
    scenario, _ = battle(seed, kind)

    def middle(formation):
        return np.mean([hexgrid.centre(u.hex) for u in formation.all_units() if not u.arrives], 0)

    for own, enemy in (scenario.sides, scenario.sides[::-1]):
        east, south = middle(enemy.army) - middle(own.army)
        rightwards = [middle(each) @ (-south, east) for each in first_line(own.army)]
        assert all(left < right for left, right in pairwise(rightwards))


@pytest.mark.parametrize("seed", [0, 1, 5, 6])
def test_the_defender_stands_by_a_position_with_strong_and_weak_parts(seed):
    scenario, field = battle(seed, "attack")
    levels, terrain = field.ground.elevation.ravel(), field.ground.terrain.ravel()
    line = field.flank[hexes(field, scenario.sides[1].army)]
    crests = []
    for across in np.arange(line.min(), line.max()):
        strip = abs(field.flank - across) < 0.6
        before, on, behind = (
            levels[strip & (field.depth > near) & (field.depth < far)]
            for near, far in ((-1, 1), (2, 6), (6, 9))
        )
        crests.append(on.max() > max(before.max(), behind.min()))
    assert 0.35 < np.mean(crests) < 0.95
    position = (field.depth > 0) & (field.depth < 6)
    assert {Terrain.VILLAGE, Terrain.FARM} <= set(terrain[position].tolist())
    depths = [field.depth[field.ground.number(each.hex)] for each in scenario.objectives]
    assert sum(depth < 7 for depth in depths) >= 3
    assert max(depths) > 8
    blue, red = (field.depth[hexes(field, side.army)] for side in scenario.sides)
    assert red.min() < 6
    assert 8 <= red.min() - blue.max() <= 12


@each_battle
def test_a_road_leaves_the_map_behind_each_army(seed, kind):
    scenario, field = battle(seed, kind)
    beyond = hexgrid.neighbour_table(field.ground.width, field.ground.height)
    for number, side in enumerate(scenario.sides):
        home = field.ground.number(scenario.ground.places[f"{side.name}'s road home"])
        roads = scenario.ground.hexsides.reshape(-1, 6)[home] & Hexside.ROAD != 0
        assert (beyond[home, roads] < 0).any()
        assert field.ground.number(side.retreat) == home
        assert field.room[home]
        assert field.back(number)[home] > 17


def test_an_army_has_several_ways_over_a_river_or_a_barrier():
    assert len(battle(3, "river")[1].crossings) >= 4
    assert len(battle(4, "defile")[1].crossings) >= 4


def test_about_half_of_the_battles_are_attacks():
    kinds = Counter(generate_battlefield(seed, (8, 8)).kind for seed in range(120))
    assert kinds.keys() == set(KINDS)
    assert 45 <= kinds["attack"] <= 75
