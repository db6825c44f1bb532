import json
import subprocess
import sys
from pathlib import Path

import pytest

from strada.cli import main
from strada.hexmap.ground import Terrain
from strada.scenario.load import load_scenario
from strada.scenario.rule_sets import rules_of, shipped_rule_set
from tests import survey

ROOT = Path(__file__).parents[2]
SMALL = ["--size", "14x12", "--units", "9"]


@pytest.fixture(autouse=True)
def in_a_folder_with_a_map(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    rows = [["Gg"] * 16 for _ in range(12)]
    rows[1][1] = "Zq"
    (tmp_path / "field.map").write_text("\n".join(map(", ".join, rows)))


def printed_json(capsys, *arguments):
    assert main([*arguments, "--json"]) == 0
    return json.loads(capsys.readouterr().out)


def test_it_writes_what_was_asked_and_the_same_again(tmp_path, capsys):
    made = printed_json(capsys, "new", "a.yaml", *SMALL, "--kind", "River", "--seed", "3")
    assert (made["width"], made["height"], made["units"]) == (14, 12, 9)
    assert made == printed_json(capsys, "check", "a.yaml")
    assert "victory" in load_scenario("a.yaml").document
    main(["new", "b.yaml", *SMALL, "--kind", "river", "--seed", "3"])
    assert (tmp_path / "a.yaml").read_text() == (tmp_path / "b.yaml").read_text()


@pytest.mark.parametrize(("ruleset", "file_format"), [("classic", 1), ("civil-war", 2)])
def test_the_rules_and_the_odds_can_be_chosen(ruleset, file_format):
    assert main(["new", "a.yaml", *SMALL, "--ruleset", ruleset, "--odds", "2.5"]) == 0
    scenario = load_scenario("a.yaml")
    blue, red = (sum(unit.men for unit in side.army.all_units()) for side in scenario.sides)
    assert blue / red == pytest.approx(2.5, rel=0.02)
    assert scenario.document["format"] == file_format
    assert rules_of(scenario.document) == shipped_rule_set(ruleset).rules


def test_a_file_is_replaced_only_when_asked(tmp_path, capsys):
    (tmp_path / "a.yaml").write_text("mine")
    assert main(["new", "a.yaml", *SMALL]) == 2
    assert "--force" in capsys.readouterr().err
    assert (tmp_path / "a.yaml").read_text() == "mine"
    assert main(["new", "a.yaml", *SMALL, "--force"]) == 0
    assert load_scenario("a.yaml").unit_count == 9


def test_an_embedded_map_needs_its_file_no_more(tmp_path, capsys):
    made = printed_json(capsys, "new", "a.yaml", "--map", "field.map")
    assert '"Zq": clear' in made["warnings"][0]
    (tmp_path / "field.map").unlink()
    assert load_scenario("a.yaml").ground.terrain.shape == (10, 14)


def test_a_linked_map_can_be_redrawn_under_the_armies(tmp_path):
    (tmp_path / "legend.yaml").write_text("tiles: {Zq: forest}")
    assert (
        main(["new", "new/a.yaml", "--map", "field.map", "--legend", "legend.yaml", "--link"]) == 0
    )
    before = load_scenario("new/a.yaml")
    drawing = tmp_path / "field.map"
    drawing.write_text(drawing.read_text().replace("Gg", "Zq"))
    after = load_scenario("new/a.yaml")
    assert (before.ground.terrain == Terrain.FOREST).sum() == 1
    assert (after.ground.terrain == Terrain.FOREST).all()
    assert after.unit_count == before.unit_count


@pytest.mark.parametrize(
    "sources", ["--osm a.osm", "--elevation a.asc", "--osm a.osm --elevation a.asc"]
)
def test_real_ground_makes_an_ordinary_scenario_with_its_credit(tmp_path, sources):
    survey.valley().write(tmp_path / "a.osm")
    survey.ascii_grid(tmp_path / "a.asc")
    place = ["--centre", survey.CENTRE, "--size", survey.SIZE, "--units", "8"]
    assert main(["new", "a.yaml", *sources.split(), *place]) == 0
    scenario = load_scenario("a.yaml")
    assert (scenario.warnings, "victory" in scenario.document) == ((), True)
    assert scenario.ground.elevation.any() == ("Heights from a.asc" in scenario.description)
    assert scenario.ground.elevation.any() == ("a.asc" in sources)
    is_mapped = "--osm" in sources
    assert ("© OpenStreetMap contributors" in scenario.description) == is_mapped
    assert all("Sart-Dames" in each.name for each in scenario.objectives) == is_mapped


def test_only_real_ground_loads_its_libraries():
    code = "import sys, strada.scenario.new_battle, strada.cli.new; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True).split()
    assert {"osmium", "rasterio", "pyproj"}.isdisjoint(loaded)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("a.yaml --size 40", "as in 40x30"),
        ("a.yaml --size 999x999", "8 to 256"),
        ("a.yaml --odds 9", "0.25 to 4"),
        ("a.yaml --ruleset civl-war", "Did you mean 'civil-war'"),
        ("a.yaml --link", "Add --map"),
        ("a.yaml --map field.map --size 20x20", "either --map or --size"),
        ("a.yaml --map field.map --units 900", "field.map: The attacker's"),
        ("a.yaml --map lost.tmx", "lost.tmx: there is no such file"),
        ("field.map --map field.map --force", "is the map"),
        (".", "is a folder"),
        ("a.yaml --osm field.map", "Add --centre"),
        ("a.yaml --centre 50,4", "downloads nothing"),
        ("a.yaml --map field.map --osm a.osm --centre 50,4", "either --map, or real ground"),
        ("a.yaml --osm field.map --centre -33.9,18.4", "not an OpenStreetMap extract"),
        ("a.yaml --osm https://127.0.0.1/a.pbf --centre 50,4", "no such file"),
        ("a.yaml --elevation field.map --centre 50,4 --size 300x9", "8 to 256"),
    ],
)
def test_a_mistake_is_explained_and_writes_nothing(tmp_path, capsys, arguments, message):
    assert main(["new", *arguments.split()]) == 2
    assert message in capsys.readouterr().err
    assert [path.name for path in tmp_path.iterdir()] == ["field.map"]


def test_a_picture_is_not_taken_for_text_in_the_wrong_encoding(tmp_path, capsys):
    (tmp_path / "scan.png").write_bytes(b"\x89PNG\r\n\x1a\n")
    assert main(["new", str(tmp_path / "battle.yaml"), "--map", str(tmp_path / "scan.png")]) == 2
    assert "a picture cannot be imported" in capsys.readouterr().err
