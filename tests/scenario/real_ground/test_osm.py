import bz2
import re
import tracemalloc
from pathlib import Path

import networkx as nx
import numpy as np
import osmium
import pytest
from scipy.sparse.csgraph import connected_components

from strada.errors import StradaError
from strada.hexmap import hexgrid
from strada.hexmap.ground import Hexside, Terrain
from strada.scenario.generator.field import GroundArrays
from strada.scenario.importers.legend import load_legend
from strada.scenario.real_ground import Site, extract, import_ground, node_store
from tests import survey
from tests.survey import Osm, square, valley

SITE = Site(survey.LATITUDE, survey.LONGITUDE, survey.WIDTH, survey.HEIGHT)
BAYREUTH = Path(__file__).parents[4] / "shared" / "ground"
CROSSING = Hexside.BRIDGE | Hexside.FORD


@pytest.fixture
def imported(tmp_path):
    def read(osm, legend=None):
        (tmp_path / "legend.yaml").write_text(legend or "")
        path = osm.write(tmp_path / "a.osm")
        return import_ground(SITE, path, legend_path=legend and tmp_path / "legend.yaml")

    return read


def terrain_at(ground, x, y):
    return ground.terrain_at(hexgrid.hex_at(x, y))


def count(ground, *features):
    """Hexsides that have all of these."""
    return np.all([ground.hexsides & each.value for each in features], axis=0).sum() // 2


def banks(ground):
    """A label for each hex, shared by those that no river parts."""
    arrays = GroundArrays(ground)
    graph = arrays.graph(arrays.sides & Hexside.RIVER.value == 0)
    graph.eliminate_zeros()
    return connected_components(graph)[1].reshape(ground.terrain.shape)


def pieces(ground, flags):
    graph = nx.Graph()
    for row, column, side in np.argwhere(ground.hexsides & flags.value).tolist():
        corners = hexgrid.corners((column, row))
        graph.add_edge(corners[side], corners[(side + 1) % 6])
    return nx.number_connected_components(graph)


def test_a_valley_has_its_wood_village_river_and_one_bridge(imported):
    real = imported(valley())
    ground = real.ground
    assert [terrain_at(ground, *at) for at in ((3, 9), (12.2, 5), (12, 12))] == [
        "forest",
        "village",
        "clear",
    ]
    assert ground.places == {"Sart-Dames": (15, 5)}
    assert banks(ground).max() == 1
    assert count(ground, Hexside.BRIDGE) == count(ground, Hexside.RIVER, Hexside.ROAD) == 1
    assert not (ground.hexsides[8:] & Hexside.ROAD.value).any()
    assert (real.warnings, "OpenStreetMap contributors" in real.credit) == ((), True)


def test_every_way_of_saving_an_extract_gives_the_same_ground(tmp_path):
    plain = valley().write(tmp_path / "a.osm")
    text = plain.read_text()
    lines = text.splitlines()
    ways_first = [*lines[:3], *reversed(lines[3:-1]), lines[-1]]  # as Overpass may give them
    (tmp_path / "map").write_text("\ufeff" + "\r\n".join(ways_first), newline="")
    (tmp_path / "a.osm.bz2").write_bytes(bz2.compress(text.encode()))
    valley(first_id=-5000).write(tmp_path / "josm.osm")
    with osmium.SimpleWriter(tmp_path / "a.pbf") as writer:
        osmium.apply(plain, writer)
    wanted = import_ground(SITE, plain).ground
    for name in ("map", "a.osm.bz2", "josm.osm", "a.pbf"):
        ground = import_ground(SITE, tmp_path / name).ground
        assert (ground.terrain == wanted.terrain).all(), name
        assert (ground.hexsides == wanted.hexsides).all(), name
    for name in ("a.osm", "a.pbf", "a.osm.bz2"):
        whole = (tmp_path / name).read_bytes()
        (tmp_path / name).write_bytes(whole[: len(whole) * 2 // 3])
        with pytest.raises(StradaError, match=f"{name}: this extract is cut short"):
            import_ground(SITE, tmp_path / name)


@pytest.mark.parametrize("seed", range(8))
def test_any_river_parts_the_map_and_a_road_beside_it_makes_no_bridge(imported, seed):
    rng, osm = np.random.default_rng(seed), Osm()
    along = np.arange(-20, 20, 0.25)
    aside = sum(rng.uniform(0, 0.8) * np.sin(along * rng.uniform(0.3, 2)) for _ in range(2))
    turn = np.exp(1j * rng.uniform(0, np.pi))

    def line(along, aside):
        return [(z.real, z.imag) for z in ((along + 1j * aside) * turn + 8 + 8j).tolist()]

    river = line(along, aside)
    osm.way(river[:81], waterway="river")
    osm.way(river[80:], waterway="river", tunnel="culvert")
    osm.way([*line(np.array([2.0]), np.array([-5.0])), river[86]], waterway="stream")
    osm.way(line(along, aside + 0.3), highway="primary")
    ground = imported(osm).ground
    shores = [hexgrid.hex_at(*at)[::-1] for at in line(np.zeros(2), np.array([-4, 4]))]
    assert banks(ground)[shores[0]] != banks(ground)[shores[1]]
    assert pieces(ground, Hexside.RIVER | Hexside.STREAM) == 1
    assert count(ground, Hexside.ROAD) > 12
    assert count(ground, Hexside.RIVER, Hexside.ROAD) == count(ground, Hexside.RIVER, CROSSING) == 0


def test_a_ford_is_no_bridge_and_a_road_crosses_a_wide_river(imported):
    osm = Osm()
    osm.way([(8, -9), (8, 3), (8, 25)], waterway="river")
    osm.way([(-9, 3), (8, 3), (30, 3)], highway="tertiary")
    osm.node((8, 3), ford="yes")
    osm.way(square(8, 11, 2), natural="water")
    osm.way([(-9, 11), (5.8, 11)], highway="tertiary")
    osm.way([(5.8, 11), (10.2, 11)], highway="tertiary", bridge="yes")
    ground = imported(osm).ground
    assert count(ground, Hexside.FORD, Hexside.ROAD) == count(ground, Hexside.BRIDGE) == 1
    assert (ground.terrain == Terrain.BRIDGE).sum() >= 4
    assert terrain_at(ground, 7, 9.6) == "water"


def test_areas_are_whole_though_cut_at_the_edge_or_far_larger_than_the_map(imported):
    osm = Osm()
    far = square(8, 8, 300)
    sides = [osm.way(far[number : number + 2][:: (-1) ** number]) for number in range(4)]
    pond = osm.way(square(4, 4, 2))
    osm.relation(sides, [pond], landuse="forest")
    osm.way([(10, 10), (15, 10), (15, 30), None, (10, 30), (10, 10)], natural="wetland")
    osm.relation([osm.way([(10, -9), (10, 3), (15, 3), (15, -9)]), 999], natural="scrub")
    ground = imported(osm).ground
    found = [terrain_at(ground, *at) for at in ((4, 12), (4, 4), (12, 13), (12, 1))]
    assert found == ["forest", "clear", "marsh", "rough"]


def test_the_sea_lies_on_the_right_of_the_coast(imported):
    osm = Osm()
    osm.way([(6, -50), (6, 6), (2, 8), (6, 10), (6, 50)], natural="coastline")
    ground = imported(osm).ground
    found = [terrain_at(ground, *at) for at in ((0, 8), (4, 2), (4, 8), (12, 8))]
    assert found == ["water", "water", "clear", "clear"]
    osm = Osm()
    osm.way([(200, -50), (200, 50)], natural="coastline")
    with pytest.raises(StradaError, match="is all sea"):
        imported(osm)


def test_places_keep_their_names_and_houses_make_a_village(imported):
    osm = Osm()
    osm.node((2, 2), place="hamlet", name="Sart")
    osm.node((9, 9), place="village", name="sart")
    osm.node((14, 3), natural="peak", name='=1+1 <b>"Mont"\n')
    osm.way(square(5.2, 12, 0.2), landuse="farmyard")
    for house in range(6):
        osm.way(square(12.1, 12.8 + house / 20, 0.02), building="yes")
    ground = imported(osm).ground
    assert ground.places == {"sart": (10, 9), '=1+1 <b>"Mont"': (16, 3), "Sart (2)": (2, 2)}
    found = [terrain_at(ground, *at) for at in ((2, 2), (14, 3), (5.2, 12), (12.1, 13))]
    assert found == ["village", "clear", "farm", "village"]


def test_places_of_one_name_are_numbered_in_turn(imported):
    osm = Osm()
    for x in (2, 6, 10):
        osm.node((x, 2), place="hamlet", name="Sart")
    assert list(imported(osm).ground.places) == ["Sart", "Sart (2)", "Sart (3)"]


def test_a_legend_changes_any_mapping(imported):
    legend = "tags: {highway = motorway: road, landuse: marsh, waterway=river: stream, a=b: water}"
    real = imported(valley(), legend)
    assert terrain_at(real.ground, 3, 9) == "marsh"
    assert (count(real.ground, Hexside.RIVER), count(real.ground, Hexside.BRIDGE)) == (0, 2)
    assert real.warnings == ("legend.yaml: nothing on the map matches 'a=b'. Check the spelling.",)


def test_a_map_beyond_the_extract_is_explained(tmp_path):
    path = valley().write(tmp_path / "a.osm", reach=12)
    assert "lies beyond a.osm" in import_ground(SITE, path).warnings[0]
    for centre, message in (((4.5, 50), r"swapped\. Write 50,4\.5"), ((50, -4.5), "signs")):
        with pytest.raises(StradaError, match=f"outside .*a.osm, which covers .*{message}"):
            import_ground(Site(*centre, 20, 16), path)
    with pytest.raises(StradaError, match="nothing on the map"):
        import_ground(Site(50.2, 4.5, 20, 16), valley().write(path))


def test_a_long_way_does_not_stretch_an_extract_that_states_no_bounds(tmp_path):
    osm = valley()
    osm.way([(x / 2000, 4 + x % 2 * 8) for x in range(12_000)], power="line")
    path = osm.write(tmp_path / "a.osm")
    path.write_text(re.sub("<bounds.*", "", path.read_text()))
    assert "lies beyond a.osm" in import_ground(SITE, path).warnings[0]


def test_an_extract_past_the_limit_is_refused_unread(tmp_path):
    path = valley().write(tmp_path / "a.osm")
    with path.open("r+b") as file:
        file.truncate(extract.MOST_BYTES + 10**6)
    with pytest.raises(StradaError, match=r"500 MB.*--bbox=4\.46,49\.98,4\.54,50\.02"):
        import_ground(SITE, path)


def test_what_lies_off_the_map_is_not_kept(tmp_path, monkeypatch):
    monkeypatch.setattr(node_store, "_BLOCK", 200)
    monkeypatch.setattr(extract, "_BATCH", 400)
    peaks = []
    for woods in (100, 100, 1000):
        osm = valley()
        for number in range(woods):
            osm.way(square(100 + number / 10, 100, 0.02), landuse="forest")
        path = osm.write(tmp_path / "a.osm")
        tracemalloc.start()
        features = extract.read_extract(path, SITE, load_legend("osm", None)).features
        peaks.append(tracemalloc.get_traced_memory()[1])
        tracemalloc.stop()
        assert len(features) == 5
    assert peaks[2] < 1.5 * peaks[1]


@pytest.mark.skipif(not BAYREUTH.is_dir(), reason="the real ground is not beside the repository")
def test_the_ground_north_of_bayreuth():
    site = Site(50.014, 11.532, 72, 70)
    tiles = sorted(BAYREUTH.glob("*.hgt.zip"))
    real = import_ground(site, BAYREUTH / "north-bayreuth.osm.pbf", tiles)
    ground = real.ground
    rows = [line.split("|")[1:4] for line in (BAYREUTH / "README.md").read_text().splitlines()]
    villages = [row for row in rows if row and row[2].strip().isdecimal()]
    assert len(villages) == 5
    for name, degrees, metres in villages:
        latitude, longitude = map(float, degrees.split(","))
        x = (longitude - site.longitude) * 716.7 + 35.5 * hexgrid.COLUMN_PITCH
        at = hexgrid.hex_at(x, (site.latitude - latitude) * 1112.3 + 34.75)
        assert hexgrid.distance(ground.places[name.strip()], at) <= 1
        height = real.lowest + ground.metres_per_level * ground.elevation[at[::-1]]
        assert height == pytest.approx(int(metres), abs=10)
    shores = [
        banks(ground)[ground.places[name][::-1]]
        for name in ("Altdrossenfeld", "Altenplos", "Neudrossenfeld")
    ]
    assert shores[0] == shores[1] != shores[2]
    assert (pieces(ground, Hexside.RIVER), banks(ground).max()) == (1, 1)
    assert count(ground, Hexside.RIVER, Hexside.ROAD) == count(ground, Hexside.RIVER, CROSSING) > 0
