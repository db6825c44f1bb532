import pytest

from strada.errors import StradaError
from strada.hexmap.ground import Hexside, Terrain
from strada.scenario.importers import import_map

MAP = """\
Xu, Xu,      Xu,        Xu,     Xu,     Xu
Xu, 1 Kh,    Hh^Fp,     Rr,     Wo,     Xu
Xu, Gg^Vh,   gate Zq,   Wo^Bw|, Gg^Zz,  Xu
Xu, Rr^Xo,   _off^_usr, Gg^Br|, 2 Ss,   Xu
Xu, Xu,      Xu,        Xu,     Xu,     Xu
"""


def imported(folder, text=MAP, legend=None):
    (folder / "a.map").write_text(text, encoding="utf-8", newline="")
    (folder / "legend.yaml").write_text(legend or "")
    return import_map(folder / "a.map", legend and folder / "legend.yaml")


@pytest.mark.parametrize(
    "text", [MAP, f"border_size=1\nusage=map\n\n{MAP}", "\ufeff" + MAP.replace("\n", " \r\n")]
)
def test_the_border_goes_and_coordinates_stay(tmp_path, text):
    found = imported(tmp_path, text)
    assert [[Terrain(kind).name.lower() for kind in row] for row in found.ground.terrain] == [
        ["farm", "forest", "clear", "water"],
        ["village", "clear", "bridge", "clear"],
        ["impassable", "impassable", "clear", "marsh"],
    ]
    assert found.ground.elevation[0].tolist() == [0, 1, 0, 0]
    assert found.ground.hexsides[1, 2].tolist() == [Hexside.ROAD, 0, 0, Hexside.ROAD, 0, 0]
    assert found.starts == {1: (0, 0), 2: (3, 2)}
    assert found.ground.places == {"gate": (1, 1)}


def test_unknown_codes_are_listed_until_a_legend_names_them(tmp_path):
    (warning,) = imported(tmp_path).warnings
    assert '"Zq": clear' in warning
    assert '"^Zz": clear' in warning
    found = imported(tmp_path, legend='tiles: {"Z*": rough, "^Zz": ignore, "Hh^F*": water}')
    assert found.warnings == ()
    assert found.ground.terrain[:2, 1].tolist() == [Terrain.WATER, Terrain.ROUGH]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (MAP.replace("Gg^Vh,", ""), "a.map:3: this row has 5 cells"),
        (MAP.replace("Gg^Vh", ""), "a.map:3: cell 2"),
        ("", "not a Tiled map"),
        (("Gg," * 300 + "Gg\n") * 5, "limit is 256x256"),
    ],
    ids=["short row", "empty cell", "empty file", "too wide"],
)
def test_a_faulty_map_is_explained(tmp_path, text, message):
    with pytest.raises(StradaError, match=message):
        imported(tmp_path, text)
