"""Kinds of real file that were once misread, or blamed on the wrong cause."""

import json

import numpy as np
import pytest

from strada.errors import StradaError
from strada.hexmap.ground import Terrain
from strada.scenario.importers import import_map
from strada.scenario.load import load_scenario

GRASS, FOREST, WATER, ROAD, STREAM, VILLAGE, GIZMO = range(1, 8)
POINTER = "version https://git-lfs.github.com/spec/v1\noid sha256:4d7a\nsize 12345\n"


def wesnoth(code="Gg"):
    return f"Gg, Gg, Gg, Gg\nGg, {code}, Gg, Gg\nGg, Gg, Gg, Gg\n"


def filled(tile, spot=None):
    cells = np.full((5, 5), tile)
    cells[2, 2] = tile if spot is None else spot
    return cells.tolist()


@pytest.mark.parametrize(
    ("codes", "terrain"),
    [
        (r"Mv Gg^_fme Gg^_s Gg^Eqf Rr^Pr/ Rr^Pw\ Rr^Pr| Gg^Qhux Qxu^Fp Xu^Dr", Terrain.IMPASSABLE),
        ("Wdt Wo^Fp", Terrain.WATER),
        (r"Rr^Pr/o Rr^Pw\o Gg^_mh Gg^Qhh Gg^Efm", Terrain.CLEAR),
        ("Qxu^Bs| Wo^Bw/", Terrain.BRIDGE),
    ],
)
def test_what_wesnoth_bars_to_foot_is_barred(tiled, codes, terrain):
    for code in codes.split():
        assert import_map(tiled.write("a.map", wesnoth(code))).ground.terrain[0, 0] == terrain, code


@pytest.mark.parametrize("line", ["\u201cW*\u201d: water", "\u2018W*\u2019: \u201ewater\u201c"])
def test_a_word_processors_quotes_are_quotes(tiled, line):
    legend = tiled.write("legend.yaml", f"tiles:\n  {line}\n")
    found = import_map(tiled.write("a.map", wesnoth("Ww")), legend)
    assert (found.ground.terrain[0, 0], found.warnings) == (Terrain.WATER, ())


def test_every_legend_key_that_matches_nothing_is_named(tiled):
    legend = tiled.write(
        "legend.yaml",
        "tiles: {gras: rough, 'for*': marsh, 'land:0': farm, 'z*': water}\n"
        "layers: {Tracks: road, G: marsh}\nwords: {wald forst: forest, grass: clear}\n"
        "properties: {elevation: alt}",
    )
    (warning,) = import_map(tiled.tmx({"G": [[GRASS, FOREST]]}), legend).warnings
    assert "matches 'gras', 'z*', 'Tracks', 'wald forst', 'alt'." in warning
    legend = tiled.write("legend.yaml", "tiles: {Wq: water, 'G*': rough}")
    (warning,) = import_map(tiled.write("a.map", wesnoth()), legend).warnings
    assert "matches 'Wq'." in warning


@pytest.mark.parametrize("spot", [None, VILLAGE])
def test_a_tile_that_fills_an_upper_layer_is_filler_unless_the_legend_names_it(tiled, spot):
    path = tiled.tmx({"Ground": filled(GRASS), "Lakes": filled(WATER, spot)})
    found = import_map(path)
    assert np.count_nonzero(found.ground.terrain) == bool(spot)
    (warning,) = found.warnings
    assert "'land:2' fills the layer 'Lakes'" in warning
    legend = tiled.write("legend.yaml", "tiles:\n  " + warning.split("add '")[1].split("'")[0])
    assert import_map(path, legend).ground.terrain[0, 0] == Terrain.WATER


def test_an_island_drawn_over_a_backdrop_is_no_filler(tiled):
    found = import_map(tiled.tmx({"Back": filled(FOREST), "Land": filled(WATER, GRASS)}))
    assert ((found.ground.terrain == Terrain.WATER).sum(), found.warnings) == (24, ())


@pytest.mark.parametrize("rest", [0, GRASS])
def test_a_covered_layer_is_named(tiled, rest):
    layers = {"Towns": filled(rest, VILLAGE), "Meadow": filled(GRASS)}
    (warning,) = import_map(tiled.tmx(layers)).warnings
    assert "'Towns' lies under 'Meadow'" in warning
    assert import_map(tiled.tmx({"Meadow": filled(GRASS), "Towns": layers["Towns"]})).warnings == ()


@pytest.mark.parametrize("axis", ["x", "y"])
def test_odd_tile_sizes_are_rounded_down_as_the_editor_does(tiled, axis):
    """Tiles of 61 by 53 with sides of 31 are drawn 45 apart, in lines 52 apart."""
    levels = np.ones((60, 60), int)
    levels[58, 58] = 2
    x, y = (45 * 58 + 30, 52 * 58 + 26)[:: 1 if axis == "x" else -1]
    point = f'<objectgroup><object name="Mill" x="{x}" y="{y}"><point/></object></objectgroup>'
    text = tiled.tmx({"G": levels.tolist()}, axis=axis, extra=point).read_text()
    for name in ("tilewidth", "tileheight"):
        text = text.replace(f'{name}="60"', f'{name}="61"').replace(f'{name}="52"', f'{name}="53"')
    ground = import_map(tiled.write("map.tmx", text.replace('length="30"', 'length="31"'))).ground
    assert ground.terrain_at(ground.places["Mill"]) == "forest"


@pytest.mark.parametrize(
    "line",
    [
        f'map_data="{wesnoth("Ss")}"',
        f"map_data = <<\n{wesnoth('Ss')}>>",
        'map_data="{~add-ons/Fens/maps/fen.map}"',
        "map_file=fen.map  # by the river",
        'map_file="campaigns/Fens/maps/fen.map"',
    ],
)
def test_a_wesnoth_scenario_gives_its_map(tiled, line):
    tiled.write("maps/fen.map", wesnoth("Ss"))
    text = f"#textdomain fens\n[scenario]\n  # map_file=old.map\n  {line}\n[/scenario]\n"
    path = tiled.write("scenarios/01.cfg", "\ufeff" + text.replace("\n", "\r\n"))
    assert import_map(path).ground.terrain.tolist() == [[Terrain.MARSH, Terrain.CLEAR]]


@pytest.mark.parametrize(
    ("tileset", "layer"),
    [
        ({"name": "Ocean Tiles"}, "Top"),
        ({"name": "set 2", "image": "art/hex_ocean.png"}, "Top"),
        ({"tiles": [{"id": 1, "image": "deepocean.png"}]}, "Top"),
        ({"tiles": [{"id": 1, "properties": [{"name": "isOcean", "value": True}]}]}, "Top"),
        ({"terrains": [{"name": "Ocean"}], "tiles": [{"id": 1, "terrain": [0, 0, -1, 0]}]}, "Top"),
        (
            {
                "wangsets": [
                    {
                        "colors": [{"name": "Sand"}, {"name": "Ocean"}],
                        "wangtiles": [{"tileid": 1, "wangid": [0, 2, 0, 1, 0, 2, 0, 2]}],
                    }
                ]
            },
            "Top",
        ),
        ({}, "Oceans"),
    ],
)
def test_a_tile_is_known_by_whatever_names_it(tiled, tileset, layer):
    content = json.loads(tiled.json({"G": [[GRASS, GRASS]], layer: [[0, 11]]}).read_text())
    content["tilesets"].append({"firstgid": 10, "name": "my own art", "tilecount": 4} | tileset)
    found = import_map(tiled.write("map.json", json.dumps(content)))
    assert (found.ground.terrain.tolist(), found.warnings) == ([[0, Terrain.WATER]], ())


def test_the_terrain_brushes_of_an_xml_tileset_name_its_tiles(tiled):
    tileset = """<tileset firstgid="1" name="art" tilecount="9">
      <terraintypes><terrain name="Tree"/></terraintypes><tile id="0" terrain="0,,0,0"/>
      <wangsets><wangset><wangcolor name="Ocean"/><wangtile tileid="1" wangid="0,1,0,1,0,1,0,1"/>
      </wangset></wangsets></tileset>"""
    ground = import_map(tiled.tmx({"G": [[1, 2]]}, tileset=tileset)).ground
    assert ground.terrain.tolist() == [[Terrain.FOREST, Terrain.WATER]]


def test_the_warning_offers_what_a_tile_may_be(tiled):
    tileset = {"firstgid": 1, "name": "ocean world", "tilecount": 9}
    assert (
        '"ocean world:0": water'
        in import_map(tiled.json({"G": [[1]]}, tileset=tileset)).warnings[0]
    )
    assert "called 'gizmo'" in import_map(tiled.json({"G": [[GIZMO]]})).warnings[0]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (POINTER, "Git LFS pointer"),
        ('{"type": "FeatureCollection", "features": []}', "is GeoJSON"),
        ('{"hexes": [], "width": 3}', "another program's JSON, with the keys 'hexes, width'"),
        ("[[1, 2], [3, 4]]", "another program's JSON"),
        ('<?xml version="1.0"?><kml/>', "another program's XML, which begins with <kml>"),
        ("<!DOCTYPE html>\n<html><p>", "a web page"),
        ('<?xml version="1.0"?>\n<osm version="0.6"/>', "Give it as --osm"),
        ('<tileset name="a" tilewidth="8" tilecount="1"/>', "a Tiled tileset"),
        ("[campaign]\n  id=a\n[/campaign]", "no map_data or map_file"),
        ("[scenario]\n  map_file=/etc/passwd\n[/scenario]", "'/etc/passwd', is missing"),
        ('[scenario]\n  map_data="Gg, Gg', "cut short"),
    ],
)
def test_another_kind_of_file_is_named_for_what_it_is(tiled, text, message):
    with pytest.raises(StradaError, match=message) as refusal:
        import_map(tiled.write("map.tmx", text))
    assert "again from Tiled" not in str(refusal.value)


def test_a_pointer_is_named_in_place_of_a_tileset_a_legend_or_a_scenario(tiled):
    pointer = tiled.write("lfs.tsx", POINTER)
    path = tiled.json({"G": [[1]]}, tileset={"firstgid": 1, "source": "lfs.tsx"})
    for read in (import_map, lambda _: load_scenario(pointer), lambda at: import_map(at, pointer)):
        with pytest.raises(StradaError, match=r"lfs\.tsx: .his is a Git LFS pointer"):
            read(path)
