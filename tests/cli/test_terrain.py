import json
from xml.etree import ElementTree

import pytest
import shapely

from strada.cli import main


def report(capsys, *options, battle="skirmish"):
    assert main(["terrain", battle, "--json", *options]) == 0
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


def test_positions_and_covered_avenues_are_exported_and_the_chief_ones_shown(capsys, tmp_path):
    picture, layers = tmp_path / "map.svg", tmp_path / "map.geojson"
    found = report(capsys, "-o", str(layers), battle="borodino")
    fleche = found["positions"][0]
    assert (fleche["hexes"], fleche["reason"]) == ([[22, 7]], "an earthwork")
    assert fleche["all_round"]
    assert {each["facing"] for each in found["positions"]} == {"n", "ne", "se", "s", "sw", "nw"}
    covered = [each for each in found["avenues"] if each["covered"]]
    assert 0 < len(covered) < len(found["avenues"])
    assert {each["side"] for each in covered} == {"attacker"}
    assert all(each.keys() == {*found["avenues"][0], "concealment"} for each in covered)
    exported = [each["properties"]["layer"] for each in json.loads(layers.read_text())["features"]]
    for layer in ("position", "avenue"):
        assert exported.count(layer) == len(found[f"{layer}s"])

    assert main(["terrain", "borodino", "-o", str(picture)]) == 0
    summary = capsys.readouterr().out
    classes = [each.get("class") for each in ElementTree.parse(picture).iter()]
    assert classes.count("position") == summary.count(" frontage ") == 12
    assert classes.count("avenue") == len(found["avenues"])
    assert 0 < summary.count("Covered avenue") < len(covered)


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
