import base64
import itertools
import json
import math
import zlib

import numpy as np
import pytest
import zstandard

from strada.errors import StradaError
from strada.hexmap import hexgrid
from strada.hexmap.ground import Hexside, Terrain
from strada.scenario.importers import import_map

GRASS, FOREST, WATER, ROAD, STREAM, VILLAGE, GIZMO = range(1, 8)
ROWS = [[GRASS, FOREST, WATER], [VILLAGE, 0, GRASS]]
TERRAIN = [
    [Terrain.CLEAR, Terrain.FOREST, Terrain.WATER],
    [Terrain.VILLAGE, Terrain.IMPASSABLE, Terrain.CLEAR],
]
LAYOUTS = list(itertools.product("xy", ("odd", "even")))


def drawn_at(x, y, axis, index):
    """The pixel at which the editor draws a cell's centre."""
    if axis == "x":
        return 45 * x + 30, 52 * y + 26 + 26 * (x % 2 == (index == "odd"))
    return 52 * x + 26 + 26 * (y % 2 == (index == "odd")), 45 * y + 30


def hexes_with(ground, feature):
    return {(c, r, side) for r, c, side in np.argwhere(ground.hexsides & feature.value).tolist()}


@pytest.mark.parametrize("encoding", ["csv", "xml", "", "zlib", "gzip", "zstd"])
def test_every_encoding_gives_the_same_ground(tiled, encoding):
    for write in (tiled.tmx,) if encoding == "xml" else (tiled.tmx, tiled.json):
        for cells in (ROWS, {(-16, 16): ROWS}):
            imported = import_map(write({"Ground": cells}, encoding))
            assert imported.ground.terrain.tolist() == TERRAIN
            assert imported.warnings == ()


@pytest.mark.parametrize("origin", [None, (0, 0), (-9, -4), (-4, -7), (3, 5)])
@pytest.mark.parametrize(("axis", "index"), LAYOUTS)
def test_the_map_keeps_its_shape(tiled, axis, index, origin):
    """Each cell has a level of its own, by which it is found again."""
    levels = np.arange(1, 21).reshape(4, 5)
    layers = {"Ground": np.ones_like(levels).tolist(), "Heights": (levels + 1).tolist()}
    if origin:
        x0, y0 = origin
        layers = {k: {(x0, y0): rows[:2], (x0, y0 + 2): rows[2:]} for k, rows in layers.items()}
    x0, y0 = origin or (0, 0)
    pixels = {levels[y, x]: drawn_at(x + x0, y + y0, axis, index) for y, x in np.ndindex(4, 5)}
    points = "".join(
        f'<object name="P{level}" x="{x + 9 - 100}" y="{y - 9}"><point/></object>'
        for level, (x, y) in pixels.items()
    )
    extra = f'<group offsetx="100"><objectgroup>{points}</objectgroup></group>'
    ground = import_map(tiled.tmx(layers, axis=axis, index=index, extra=extra)).ground

    hexes = {level: ground.hex(np.argmax(ground.elevation == level)) for level in pixels}
    assert ground.places == {f"P{level}": at for level, at in hexes.items()}
    for a, b in itertools.combinations(pixels, 2):
        touching = math.dist(pixels[a], pixels[b]) < 60
        assert touching == (hexgrid.distance(hexes[a], hexes[b]) == 1)
        dx, dy = np.subtract(pixels[b], pixels[a]) / 52
        turned = (dx, dy) if axis == "x" else (dy, -dx)
        assert np.subtract(*(hexgrid.centre(hexes[n]) for n in (b, a))) == pytest.approx(
            turned, abs=0.01
        )


def test_all_four_flag_bits_are_cleared(tiled):
    ground = import_map(tiled.tmx({"G": [[FOREST | flags << 28 for flags in range(16)]]})).ground
    assert (ground.terrain == Terrain.FOREST).all()


def test_external_tilesets_of_either_format_and_a_missing_one(tiled):
    tsx = '<tileset name="t"><tile id="1"><image source="art/DenseTrees_2.png"/></tile></tileset>'
    tiled.write("my tiles/a.tsx", tsx)
    tiled.write("my tiles/b.tsj", json.dumps({"name": "swamp", "tilecount": 1}))
    for source, gid, terrain in (("a.tsx", 6, Terrain.FOREST), ("b.tsj", 5, Terrain.MARSH)):
        tileset = {"firstgid": 5, "source": f"my tiles/../my tiles/{source}"}
        assert import_map(tiled.json({"G": [[gid]]}, tileset=tileset)).ground.terrain == terrain
    lost = import_map(tiled.json({"G": [[1]]}, tileset={"firstgid": 1, "source": "lost.tsx"}))
    assert "'lost.tsx' is missing" in lost.warnings[0]


def test_the_lines_in_the_warning_make_a_legend(tiled):
    path = tiled.tmx({"Ground": [[GIZMO, FOREST]], "Above": [[0, GIZMO]]})
    guessed = import_map(path)
    assert guessed.ground.terrain.tolist() == [[Terrain.CLEAR, Terrain.FOREST]]
    lines = guessed.warnings[0].split("\n", 1)[1]
    told = import_map(path, tiled.write("legend.yaml", lines.replace("clear", "Marsh")))
    assert (told.ground.terrain == Terrain.MARSH).all()
    assert told.warnings == ()


def test_a_road_joins_up_and_bridges_water(tiled):
    layers = {"Ground": [[FOREST], [WATER], [GRASS], [GRASS]], "Roads": [[7], [7], [7], [0]]}
    ground = import_map(tiled.tmx(layers)).ground
    assert ground.terrain[:2, 0].tolist() == [Terrain.FOREST, Terrain.BRIDGE]
    assert hexes_with(ground, Hexside.ROAD) == {(0, 0, 3), (0, 1, 0), (0, 1, 3), (0, 2, 0)}


def test_stream_tiles_make_one_unbroken_stream(tiled):
    cells = np.zeros((9, 9), int)
    for column, row in [*hexgrid.line((1, 4), (4, 2)), *hexgrid.line((4, 2), (7, 7))]:
        cells[row, column] = STREAM
    ground = import_map(tiled.tmx({"G": [[GRASS] * 9] * 9, "Top": cells.tolist()})).ground
    segments = {
        frozenset((hexgrid.corners((c, r))[side], hexgrid.corners((c, r))[(side + 1) % 6]))
        for c, r, side in hexes_with(ground, Hexside.STREAM)
    }
    reached = {hexgrid.corners((1, 4))[1]}
    for _ in segments:
        reached = reached.union(*(segment for segment in segments if segment & reached))
    assert reached == set().union(*segments)
    assert hexgrid.corners((7, 7))[1] in reached


@pytest.mark.parametrize(
    ("axis", "flags", "side"), [("x", 0, 1), ("x", 8, 5), ("x", 4, 2), ("x", 3, 4), ("y", 0, 5)]
)
def test_tile_properties_give_terrain_height_and_sides(tiled, axis, flags, side):
    properties = {"Biome": "marsh", "alt": 3, "stream": "NE"}
    listed = [{"name": name, "value": value} for name, value in properties.items()]
    tileset = {"firstgid": 1, "name": "t", "tiles": [{"id": 1, "properties": listed}]}
    rows = [[1, 1, 1], [1, 2 | flags << 28, 1], [1, 1, 1]]
    legend = tiled.write("legend.yaml", "properties: {terrain: biome, elevation: ALT}")
    ground = import_map(tiled.json({"G": rows}, axis=axis, tileset=tileset), legend).ground
    at = ground.hex(np.argmax(ground.terrain == Terrain.MARSH))
    assert ground.elevation[at[::-1]] == 3
    beyond = hexgrid.neighbour(at, side)
    assert hexes_with(ground, Hexside.STREAM) == {(*at, side), (*beyond, hexgrid.opposite(side))}


def test_properties_meant_for_another_game_are_passed_over(tiled):
    """The tileset is as Tiled wrote it before version 1.2."""
    properties = {"0": {"road": "paved", "elevation": 850, "stream": "E"}}
    tileset = {"firstgid": 1, "tiles": {"0": {"image": "bog.png"}}, "tileproperties": properties}
    imported = import_map(tiled.json({"G": [[1, 1]]}, tileset=tileset))
    assert (imported.ground.terrain == Terrain.MARSH).all()
    for warning, fault in zip(imported.warnings, ("850", "'paved'", "no E side"), strict=True):
        assert fault in warning


def test_a_legend_overrules_guesses_and_can_ignore_a_layer(tiled):
    text = "\ufeffTiles: \r\n  'LAND:*': rough\r\n  water: ford\r\nlayers: {sketch*: ignore}\r\n"
    path = tiled.tmx({"Ground": [[GRASS, WATER, 0]], "Sketch 2": [[0, GRASS, GRASS]]})
    ground = import_map(path, tiled.write("legend.yaml", text + "empty: water")).ground
    assert ground.terrain.tolist() == [[Terrain.ROUGH, Terrain.FORD, Terrain.WATER]]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("tiles:\n  a: clear\n  b: forrest", r"legend.yaml:3:6: .*Did you mean 'forest'"),
        ("tiles:\n  a: clear\n  a: forest", r":3:3: .*line 2"),
        ("tile:\n  a: clear", r":1:1: .*Did you mean 'tiles'"),
        ("tiles: {a: {elevation: high}}", "not a number of levels"),
        ("format: 2\nnovelty: 1", "newer Strada"),
        ("- forest", "not a legend"),
        ("", "legend is empty"),
        ("tiles:\n  a: clear\n  b: for", "legend.yaml:3:6: .*cut short"),
        ("tiles:\n  é: {terrain: rough,\n", "cut short"),
        ("tiles:\n  a:\n", "Nothing follows a colon"),
        ("tiles:\n  a: {road: }\n", "Nothing follows a colon"),
        ("tiles: {a: forest}\nTiles: {b: water}\n", "legend.yaml:2:1: 'tiles' is given twice"),
    ],
)
def test_a_faulty_legend_is_explained(tiled, text, message):
    with pytest.raises(StradaError, match=message):
        import_map(tiled.tmx({"G": ROWS}), tiled.write("legend.yaml", text))


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("hexagonal", "orthogonal", "not hexagonal"),
        ('width="3"', 'width="300"', "limit is 256x256"),
        ('width="3"', 'width="4"', "fewer tiles"),
        ('width="3"', 'width="wide"', "not a Tiled map .width"),
        ("1,2,3", "1,x,3", "'G' is damaged"),
        ("</map>", "", r"map.tmx:\d+:\d+: broken XML"),
        ("<map ", '<!DOCTYPE m [<!ENTITY a "b"><!ENTITY c "&a;&a;">]><map ', "entities"),
        ("</map>", "<group>" * 5000 + "</group>" * 5000 + "</map>", "too deeply"),
        ("</map>", "<a/>" * 40_000 + "</map>", "elements"),
    ],
    ids=lambda text: text[:20],
)
def test_a_faulty_map_is_explained(tiled, old, new, message):
    text = tiled.tmx({"G": ROWS}).read_text()
    with pytest.raises(StradaError, match=message):
        import_map(tiled.write("map.tmx", text.replace(old, new)))


@pytest.mark.parametrize(("name", "pack"), [("zlib", zlib.compress), ("zstd", zstandard.compress)])
def test_a_layer_that_balloons_is_refused(tiled, name, pack):
    content = json.loads(tiled.json({"G": ROWS}, name).read_text())
    content["layers"][0]["layers"][0]["data"] = base64.b64encode(pack(bytes(10**7))).decode()
    with pytest.raises(StradaError, match="more tiles than its 3x2 cells"):
        import_map(tiled.write("map.json", json.dumps(content)))


def test_chunks_far_apart_are_refused(tiled):
    with pytest.raises(StradaError, match="limit is 256x256"):
        import_map(tiled.tmx({"G": {(0, 0): ROWS, (10**9, -(10**9)): ROWS}}))
