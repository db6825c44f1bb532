import json
import re
import threading

import pytest

from strada.errors import StradaError
from strada.hexmap.ground import Hexside, Terrain
from strada.scenario.load import load_scenario, scenario_from_document
from strada.scenario.watch import saves


def draw(path, tile):
    path.parent.mkdir(exist_ok=True)
    path.write_text((", ".join([tile] * 14) + "\n") * 12)


@pytest.fixture
def battle(edited, tmp_path):
    path = tmp_path / "battle.yaml"
    text = edited(add_to_map="  roads: [[[0, 1], Mill]]\n")
    path.write_text(re.sub(r"terrain: \|.*~", r"file: maps\\field.map", text, flags=re.DOTALL))
    return path


def test_redrawing_the_map_keeps_the_armies(battle):
    draw(battle.parent / "maps/field.map", "Gg")
    before = load_scenario(battle)
    draw(battle.parent / "maps/field.map", "Gg^Fp")
    after = load_scenario(battle)
    assert (before.ground.terrain == Terrain.CLEAR).all()
    assert (after.ground.terrain == Terrain.FOREST).all()
    assert after.sides == before.sides


def test_the_document_carries_the_map_and_what_was_added_to_it(battle):
    draw(battle.parent / "maps/field.map", "Gg^Fp")
    scenario = load_scenario(battle)
    (battle.parent / "maps/field.map").unlink()
    again = scenario_from_document(json.loads(json.dumps(scenario.document)))
    assert (again.ground.terrain == Terrain.FOREST).all()
    assert (again.ground.hexsides[1, 7] & Hexside.ROAD).any()
    assert (again.sides, again.objectives) == (scenario.sides, scenario.objectives)


def test_a_missing_map_is_reported_where_it_is_named(battle):
    with pytest.raises(StradaError, match=r"battle\.yaml:5:9: .*field\.map"):
        load_scenario(battle)


def test_saving_the_map_counts_as_saving_the_scenario(battle):
    watching = saves(battle)
    next(watching)
    waiter = threading.Thread(target=next, args=[watching], daemon=True)
    waiter.start()
    waiter.join(0.5)
    assert waiter.is_alive()
    draw(battle.parent / "maps/field.map", "Gg")
    waiter.join(30)
    assert not waiter.is_alive()


@pytest.mark.parametrize("label", ["Mill", "mill", "MILL"])
def test_a_place_in_the_scenario_replaces_the_maps_own_whatever_its_case(battle, label):
    path = battle.parent / "maps/field.map"
    draw(path, "Gg")
    rows = path.read_text().splitlines()
    rows[3] = rows[3].replace(", Gg", f", {label} Gg", 1)
    path.write_text("\n".join(rows))
    scenario = load_scenario(battle)
    assert scenario.ground.places == {"Mill": (7, 1)}
    assert scenario.objectives[0].hex == (7, 1)
    assert scenario_from_document(scenario.document).objectives == scenario.objectives
