"""Ground on which a wargamer would know where to stand."""

import copy
import pickle

import pytest

from strada.analysis.analyse import analyse
from strada.analysis.model import AnalysisSettings
from strada.hexmap.ground import Ground, Hexside, Terrain
from strada.hexmap.hexgrid import Direction
from strada.rules.table import default_rules
from strada.scenario.load import load_scenario

RULES = default_rules()


def positions(ground, rules=RULES):
    return analyse(ground, rules, [], AnalysisSettings()).positions


def field():
    return Ground.blank(21, 24)


def ridge():
    ground = field()
    ground.elevation[10:13, 5:16] = 1
    return ground


def lined_with(feature):
    """Along the north of row 12."""
    ground = field()
    for column in range(ground.width):
        for direction in (0,) if column % 2 else (5, 0, 1):
            ground.mark_hexside((column, 12), direction, feature)
    return ground


def changed(*path, to):
    rules = section = copy.deepcopy(RULES)
    for key in path[:-1]:
        section = section[key]
    section[path[-1]] = to
    return rules


def best_facing(found, facing):
    return next(each for each in found if each.facing == facing)


def test_open_flat_ground_has_none():
    assert positions(field()) == ()


@pytest.mark.parametrize(("facing", "row"), [(Direction.N, 10), (Direction.S, 12)])
def test_a_ridge_is_held_along_its_crest_either_way(facing, row):
    crest = best_facing(positions(ridge()), facing)
    left_to_right = range(5, 16) if facing == Direction.N else range(15, 4, -1)
    assert crest.hexes == tuple((column, row) for column in left_to_right)
    assert (crest.reason, crest.all_round) == ("a crest with a reverse slope", False)


def test_a_slope_is_worth_what_the_rules_give_for_it():
    assert positions(ridge(), changed("uphill", "cover", to=0.0)) == ()
    for cover in (0.1, 0.25):
        merit = positions(ridge(), changed("uphill", "cover", to=cover))[0].merit
        assert merit == pytest.approx(cover, rel=0.2)


def test_a_crest_is_better_than_the_slope_below_it():
    ground = field()
    ground.elevation[8:, :], ground.elevation[11:14, :] = 1, 2
    northward = [each for each in positions(ground) if each.facing == Direction.N]
    assert [(each.hexes[0][1], each.reason) for each in northward] == [
        *[(11, "a crest with a reverse slope")] * 2,
        *[(8, "a forward slope")] * 2,
    ]


def test_a_wood_is_held_at_its_edge_and_not_on_a_slope_within():
    ground = field()
    ground.terrain[8:20, :] = Terrain.FOREST
    ground.elevation[14:, :] = 1
    found = positions(ground)
    assert {row for each in found for _, row in each.hexes} == {8, 19}
    assert best_facing(found, Direction.N).reason == "the edge of a wood"


def test_a_farm_is_held_all_round_for_its_cover_and_not_its_name():
    ground = field()
    ground.terrain[10, 10] = Terrain.FARM
    (farm,) = positions(ground)
    assert (farm.hexes, farm.all_round, farm.reason) == (((10, 10),), True, "a walled farm")
    assert farm.merit == pytest.approx(RULES["terrain"]["farm"]["cover"], rel=0.2)
    assert positions(ground, changed("terrain", "farm", "cover", to=0.0)) == ()


def test_a_stream_is_held_from_either_bank():
    found = positions(lined_with(Hexside.STREAM))
    for facing, row in ((Direction.N, 12), (Direction.S, 11)):
        bank = best_facing(found, facing)
        assert bank.reason == "behind a stream"
        assert len(bank.hexes) >= 10
        assert {at[1] for at in bank.hexes} == {row}


def test_a_river_is_held_only_at_its_crossing():
    ground = lined_with(Hexside.RIVER)
    assert positions(ground) == ()
    ground.mark_hexside((10, 12), Direction.N, Hexside.BRIDGE)
    bridgehead = best_facing(positions(ground), Direction.N)
    assert bridgehead.reason == "behind a river crossing"
    assert bridgehead.hexes == tuple((column, 12) for column in range(8, 13))


def test_a_mirrored_ridge_gives_mirrored_positions():
    ground, image = field(), field()
    for step in range(9):
        ground.elevation[6 + step : 10 + step, 4 + step] = 1
    image.elevation[:] = ground.elevation[:, ::-1]
    assert {(each.hexes, each.facing, each.merit) for each in positions(ground)} == {
        (tuple((20 - x, y) for x, y in reversed(each.hexes)), -each.facing % 6, each.merit)
        for each in positions(image)
    }


def test_they_are_found_when_first_asked_for_even_in_a_copy():
    analysis = analyse(ridge(), RULES, [], AnalysisSettings())
    assert not {"positions", "avenues"} & vars(analysis).keys()
    assert pickle.loads(pickle.dumps(analysis)).positions == analysis.positions != ()


def test_waterloo_has_wellingtons_ridge_and_the_farms():
    scenario = load_scenario("waterloo")
    found, places = positions(scenario.ground, scenario.rules), scenario.ground.places
    garrisons = {at for each in found if each.all_round for at in each.hexes}
    assert {places[name] for name in ("Hougoumont", "La Haye Sainte", "Papelotte")} <= garrisons
    crest = {
        at
        for each in found
        if each.facing == Direction.S and "a crest with a reverse slope" in each.reason
        for at in each.hexes
    }
    assert {column for column, row in crest if 9 <= row <= 17} >= set(range(15, 39))


def test_cemetery_ridge_has_its_wall():
    scenario = load_scenario("cemetery-ridge")
    found = positions(scenario.ground, scenario.rules)
    walls = [each for each in found if each.reason.startswith("behind a wall")]
    westward = [each for each in walls if each.facing in (Direction.NW, Direction.SW)]
    assert max(len(each.hexes) for each in westward) >= 6
