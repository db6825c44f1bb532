"""Small maps on which a wargamer would know what the analysis should say."""

import itertools
import os
import subprocess
import sys

import numpy as np
import pytest

from strada.analysis.analyse import analyse
from strada.analysis.direct_avenues import find_direct_avenues
from strada.analysis.model import AnalysisSettings, LocationKind
from strada.analysis.outlines import zone_graph
from strada.cli import main
from strada.hexmap import hexgrid
from strada.hexmap.ground import Ground, Hexside, Terrain
from strada.rules.table import default_rules
from strada.rules.terms import Echelon
from strada.scenario.generator import generate_battlefield

RULES = default_rules()


def study(ground, objectives=(), **settings):
    return analyse(ground, RULES, objectives, AnalysisSettings(**settings))


def field():
    return Ground.blank(30, 20)


def divided_by(feature, after_column=10):
    ground = field()
    for row in range(ground.height):
        for direction in (1, 2):
            ground.mark_hexside((after_column, row), direction, feature)
    return ground


def lay_road(ground, start, end):
    chain = hexgrid.line(start, end)
    for here, there in itertools.pairwise(chain):
        ground.mark_hexside(here, hexgrid.direction_towards(here, there), Hexside.ROAD)


def army_zones(ground, **settings):
    return study(ground, **settings).zones[0].reshape(ground.terrain.shape)


@pytest.mark.parametrize("feature", [Hexside.STREAM, Hexside.EMBANKMENT])
def test_zones_end_at_a_hexside_barrier(feature):
    zones = army_zones(divided_by(feature))
    assert not set(zones[:, :11].flat) & set(zones[:, 11:].flat)


def test_a_wood_is_a_zone():
    ground = field()
    ground.terrain[5:15, 9:19] = Terrain.FOREST
    zones = army_zones(ground)
    assert not set(zones[ground.terrain > 0]) & set(zones[ground.terrain == 0])


def test_zones_end_on_a_ridge():
    ground = field()
    ground.elevation[:] = np.maximum(3 - abs(np.arange(30) - 11), 0)
    zones = army_zones(ground)
    assert not set(zones[:, :9].flat) & set(zones[:, 14:].flat)


@pytest.mark.parametrize("seed", range(12))
def test_every_river_crossing_is_a_chokepoint_and_no_zone_spans_the_river(seed):
    battlefield = generate_battlefield(
        seed, (30, 20), "river", crossings=seed % 4 + 1, ruleset="classic"
    )
    ground, analysis = battlefield.ground, study(battlefield.ground)
    marked = {at for chokepoint in analysis.chokepoints for at in chokepoint}
    assert all(marked.issuperset(crossing.hexes) for crossing in battlefield.crossings)
    assert len(marked) < 0.08 * ground.terrain.size
    ashore = ground.terrain.ravel() < Terrain.FORD
    for zones in analysis.zones:
        near, far = zones[ashore & (battlefield.depth < 0)], zones[ashore & (battlefield.depth > 0)]
        assert not set(near) & set(far)


@pytest.mark.parametrize("wall", [Terrain.IMPASSABLE, Terrain.WATER, Terrain.FOREST])
def test_a_gap_in_a_wall_is_a_defile(wall):
    ground = field()
    ground.terrain[:, 14:16] = wall
    ground.terrain[9:11, 14:16] = Terrain.CLEAR
    (defile,) = study(ground).chokepoints
    assert {row for _, row in defile} == {9, 10}
    assert all(column in (14, 15) for column, _ in defile)


def test_a_gap_between_two_ponds_is_no_defile():
    ground = field()
    ground.terrain[7:9, 14:16] = ground.terrain[11:13, 14:16] = Terrain.WATER
    assert study(ground).chokepoints == ()


def test_of_two_equal_hills_the_one_with_a_view_ranks_higher():
    ground = field()
    for hill in ((8, 10), (21, 10)):
        for column, row in (hill, *hexgrid.neighbours(hill)):
            ground.elevation[row, column] = 2
    for number in range(ground.terrain.size):
        if hexgrid.distance(ground.hex(number), (8, 10)) == 4:
            ground.terrain.flat[number] = Terrain.IMPASSABLE
    ground.terrain[10, 12] = Terrain.CLEAR
    heights = [each for each in study(ground).locations[0] if each.kind == LocationKind.HEIGHT]
    assert [each.hex[0] > 15 for each in heights] == [True, False]


@pytest.mark.parametrize("bank", [(10, 8), (11, 8)])
def test_a_bridge_bears_its_name_from_either_bank(bank):
    ground = divided_by(Hexside.RIVER)
    ground.mark_hexside((10, 8), hexgrid.Direction.SE, Hexside.BRIDGE)
    ground.places["Toll Bridge"] = bank
    assert study(ground).locations[0][0].name == "Toll Bridge"


def test_landmarks_have_kinds_reasons_and_nearby_names():
    ground = field()
    ground.terrain[6, 10] = Terrain.FARM
    lay_road(ground, (20, 0), (20, 19))
    lay_road(ground, (12, 16), (28, 8))
    ground.places.update({"La Haie": (10, 6), "Genappe": (20, 16)})
    found = {each.hex: each for each in study(ground).locations[0][:2]}
    assert (found[10, 6].kind, found[10, 6].name) == (LocationKind.STRONGPOINT, "La Haie")
    assert "walled farm" in found[10, 6].reason
    assert found[20, 12].name == "Crossroads north of Genappe"
    assert (found[20, 12].kind, found[20, 12].reason) == (
        LocationKind.JUNCTION,
        "4 roads meet here",
    )


def test_objectives_come_first_and_richest_first():
    objectives = [("Mill", (3, 3), 100), ("Church", (4, 3), 500)]
    army = study(field(), objectives).locations[0]
    assert [each.name for each in army[:2]] == ["Church", "Mill"]
    assert len(army) == 12
    assert LocationKind.APPROACH in {each.kind for each in army}


def test_a_designer_sets_counts_pins_and_bans():
    ground = field()
    ground.terrain[10, 15] = Terrain.EARTHWORK
    assert study(ground).locations[0][0].hex == (15, 10)
    analysis = study(ground, zones=9, locations=5, pinned=((1, 1),), banned=((15, 10),))
    assert analysis.zones[0].max() + 1 == 9
    assert len(analysis.locations[0]) == 5
    assert analysis.locations[0][0].hex == (1, 1)
    assert all(hexgrid.distance(each.hex, (15, 10)) > 1 for each in analysis.locations[-1])


def test_the_finest_locations_cover_the_map():
    ground = generate_battlefield(3, (35, 20), "attack", ruleset="classic").ground
    analysis = study(ground)
    counts = [len(each) for each in analysis.locations]
    assert counts == sorted(set(counts))
    for number in np.flatnonzero(analysis.zones[0] >= 0):
        at = ground.hex(number)
        assert min(hexgrid.distance(at, each.hex) for each in analysis.locations[-1]) <= 5


def test_the_graph_and_the_avenues_cross_a_river_only_at_its_bridge():
    ground = divided_by(Hexside.RIVER)
    ground.mark_hexside((10, 17), 1, Hexside.BRIDGE | Hexside.ROAD)
    graph = zone_graph(ground, RULES, study(ground), Echelon.CORPS)
    west = {zone for zone, centre in graph.nodes(data="centre") if centre[0] <= 10}
    (crossing,) = [data for a, b, data in graph.edges(data=True) if (a in west) != (b in west)]
    assert (crossing["frontage"], crossing["road"]) == (1, True)
    for zone in graph.nodes.values():
        assert zone["outline"].geom_type == "Polygon"
        assert zone["outline"].area == pytest.approx(len(zone["hexes"]) * hexgrid.COLUMN_PITCH)

    (avenue,) = find_direct_avenues(ground, RULES, [("Ney", (2, 2))], [("Mill", (20, 2))])
    assert (avenue.hexes[0], avenue.hexes[-1]) == ((2, 2), (20, 2))
    assert (10, 17) in avenue.hexes
    unbridged = divided_by(Hexside.RIVER)
    assert find_direct_avenues(unbridged, RULES, [("Ney", (2, 2))], [("Mill", (20, 2))]) == []


def test_another_process_finds_the_same(capsys):
    arguments = ["terrain", "borodino", "--echelon", "brigade", "--json"]
    assert main(arguments) == 0
    elsewhere = subprocess.check_output(
        [sys.executable, "-m", "strada", *arguments], env={**os.environ, "PYTHONHASHSEED": "7"}
    )
    assert elsewhere.decode().strip() == capsys.readouterr().out.strip()
