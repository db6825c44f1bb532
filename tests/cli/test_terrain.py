import json
from xml.etree import ElementTree

import pytest
import shapely

from strada.cli import main


def report(capsys, *options):
    assert main(["terrain", "skirmish", "--json", *options]) == 0
    return json.loads(capsys.readouterr().out)


def test_json_has_the_counts_asked_for(capsys):
    found = report(capsys, "--zones", "5", "--locations", "7")
    assert (len(found["zones"]), len(found["locations"])) == (5, 7)
    hexes = [tuple(at) for zone in found["zones"] for at in zone["hexes"]]
    assert len(hexes) == len(set(hexes)) == 16 * 12
    assert found["chokepoints"][0]["hexes"]
    assert found["locations"][0]["kind"] == "objective"
    assert all(each["reason"] and len(each["hex"]) == 2 for each in found["locations"])
    assert {each["side"] for each in found["avenues"]} == {"attacker"}


def test_a_lower_echelon_lies_within_the_one_above(capsys):
    army, corps = report(capsys), report(capsys, "--echelon", "Corps")
    assert len(corps["zones"]) > len(army["zones"])
    for zone in corps["zones"]:
        assert all(at in army["zones"][zone["parent"]]["hexes"] for at in zone["hexes"])


def test_a_count_that_cannot_be_met_is_explained(capsys):
    assert main(["terrain", "skirmish", "--locations", "1"]) == 0
    assert "2 locations, not 1" in capsys.readouterr().err


def test_the_picture_shows_every_zone_and_location(capsys, tmp_path):
    found = report(capsys, "-o", str(tmp_path / "map.svg"))
    classes = [each.get("class") for each in ElementTree.parse(tmp_path / "map.svg").iter()]
    for layer in ("zone", "location", "chokepoint", "avenue"):
        assert classes.count(layer) == len(found[f"{layer}s"])


def test_geojson_puts_each_location_in_one_zone(capsys, tmp_path):
    report(capsys, "-o", str(tmp_path / "map.geojson"))
    layers = {}
    for feature in json.loads((tmp_path / "map.geojson").read_text())["features"]:
        shape = shapely.geometry.shape(feature["geometry"])
        layers.setdefault(feature["properties"]["layer"], []).append(shape)
    assert all(zone.is_valid and zone.exterior.is_ccw for zone in layers["zone"])
    for location in layers["location"]:
        assert sum(zone.contains(location) for zone in layers["zone"]) == 1


@pytest.mark.parametrize(
    ("options", "hint"),
    [
        (["--echelon", "legion"], "brigade"),
        (["-o", "map.pdf"], ".geojson"),
        (["--zones", "0"], "--zones"),
    ],
)
def test_bad_options_are_refused(capsys, options, hint):
    assert main(["terrain", "skirmish", *options]) == 2
    assert hint in capsys.readouterr().err
