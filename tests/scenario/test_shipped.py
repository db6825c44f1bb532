import json
import re
from functools import cache
from pathlib import Path

import jsonschema
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from ruamel.yaml import YAML

from scripts.benchmarks.shipped_battles import assault_failed, played, with_smoothbores_and_no_wall
from strada.battle.battles import Battles
from strada.battle.setup import prepare
from strada.command.doctrine import doctrine
from strada.errors import StradaError
from strada.resources import data_folder
from strada.rules.terms import ATTACKER, DEFENDER, Arm
from strada.scenario import schema
from strada.scenario.json_schema import json_schema
from strada.scenario.load import (
    classic_scenarios,
    find_scenario,
    load_scenario,
    scenario_from_document,
    scenario_from_text,
    shipped_scenarios,
)
from strada.scenario.writer import document_to_yaml

DOCS = Path(__file__).parents[2] / "docs"
shipped = cache(load_scenario)
each_shipped = pytest.mark.parametrize("name", shipped_scenarios() + classic_scenarios())


@each_shipped
def test_a_shipped_battle_is_clean_and_has_all_arms(name):
    scenario = shipped(name)
    assert scenario.warnings == ()
    for side in scenario.sides:
        assert side.briefing
        assert len(side.army.subordinates) >= 2
        assert {unit.arm for unit in side.army.all_units()} == set(Arm)


@pytest.mark.parametrize(
    ("name", "size", "points", "fewest_units"),
    [
        ("borodino", (35, 20), [300, 300, 600], 150),
        ("waterloo", (60, 42), [150, 200, 300, 400, 400, 500, 500], 300),
        ("shevardino", (52, 42), [100, 200, 200, 1000], 200),
    ],
)
def test_the_scale_of_the_historical_battles(name, size, points, fewest_units):
    scenario = shipped(name)
    assert (scenario.ground.width, scenario.ground.height) == size
    assert sorted(objective.points for objective in scenario.objectives) == points
    assert scenario.unit_count >= fewest_units


@pytest.mark.parametrize("name", ["borodino", "shevardino", "quatre-bras", "skirmish"])
def test_a_classic_battle_has_the_same_armies_and_is_found_but_not_offered(name):
    classic, current = shipped(f"classic/{name}"), shipped(name)
    assert (classic.ruleset, current.ruleset) == ("classic", "napoleonic")
    assert [side.army for side in classic.sides] == [side.army for side in current.sides]
    assert f"classic/{name}" not in shipped_scenarios()
    with pytest.raises(StradaError, match=f"Did you mean 'classic/{name}'"):
        find_scenario(f"classic/{name[:-1]}")


@pytest.mark.parametrize("name", ["borodino", "shevardino", "quatre-bras", "waterloo", "coa"])
def test_a_napoleonic_battle_has_a_clock_and_lines_of_retreat(name):
    assert shipped(name).start is not None
    assert all(side.retreat for side in shipped(name).sides)


def test_the_commanders_at_borodino():
    french, russians = (side.army for side in shipped("borodino").sides)
    assert [corps.leader for corps in french.subordinates] == ["Davout", "Ney", "Mortier"]
    assert russians.leader == "Bagration"


def test_both_sides_are_reinforced_at_quatre_bras():
    for side in shipped("quatre-bras").sides:
        assert any(unit.arrives for unit in side.army.all_units())


def test_the_ridge_at_waterloo_hides_what_stands_behind_it():
    battles = Battles(prepare(shipped("waterloo")), [0])
    seen = {unit.name for unit in battles.position(0, ATTACKER).units}
    assert {"Rogers", "Cleeves", "1/Bijlandt"} <= seen
    assert not [name for name in seen if name.endswith(("/Pack", "/Ompteda", "/Union Brigade"))]


def test_at_waterloo_the_guard_waits_and_the_prussians_come_in_the_afternoon():
    battles = Battles(prepare(shipped("waterloo")), [0])

    def hexes(brigade):
        return [u.hex for u in battles.position(0).units if u.name.endswith(f"/{brigade}")]

    posts = hexes("Old Guard Grenadiers")
    battles.play(doctrine("scripted"), doctrine("scripted"), turns=16)
    assert len(posts) == 4
    assert hexes("Old Guard Grenadiers") == posts
    assert not hexes("18th Regiment")
    battles.play(doctrine("scripted"), doctrine("scripted"), turns=5)
    assert hexes("18th Regiment")


def test_half_of_the_rearguard_gets_away_at_the_coa():
    away = played(shipped("coa"), 40).exited[:, DEFENDER]
    assert away.mean() >= 0.5
    assert (away >= 0.5).mean() >= 0.75


def test_the_assault_on_cemetery_ridge_fails_and_does_better_against_smoothbores_and_no_wall():
    scenario = shipped("cemetery-ridge")
    rifled, smooth = played(scenario, 100), played(with_smoothbores_and_no_wall(scenario), 100)
    assert assault_failed(rifled).mean() >= 0.8
    assert assault_failed(smooth).mean() <= assault_failed(rifled).mean() - 0.15
    assert smooth.losses[:, ATTACKER].mean() < rifled.losses[:, ATTACKER].mean()


@pytest.mark.parametrize("name", ["waterloo", "coa", "cemetery-ridge"])
def test_the_victory_levels_give_a_spread_of_results(name):
    results = played(shipped(name), 24).results
    assert results.min() < 2 < results.max()


@each_shipped
def test_the_document_stands_alone_as_json_and_as_yaml(name):
    scenario = shipped(name)
    text = document_to_yaml(scenario.document, "Written by a test")
    assert max(map(len, text.split("\n"))) <= max(100, 2 * scenario.ground.width + 4)
    from_json = scenario_from_document(json.loads(json.dumps(scenario.document)))
    for again in (from_json, scenario_from_text(text)):
        assert (again.sides, again.document) == (scenario.sides, scenario.document)


AWKWARD = st.text(st.sampled_from(" \n\t:#,[{'\"\\-&*?~.0e1NoЖ\u00a0\u2028\U0001f40e"), min_size=1)


@settings(max_examples=80, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
@given(AWKWARD.filter(lambda text: text.strip() and len(text) < 90), st.integers(1, 30))
def test_the_writer_keeps_any_text(load, text, repeats):
    document = load().document
    document["description"] = f"{text} word " * repeats
    document["map"]["places"][text] = [0, 0]
    document["defender"]["units"][0]["name"] = text
    document = scenario_from_document(document).document
    assert scenario_from_text(document_to_yaml(document)).document == document


def test_the_json_schema_is_in_step():
    stored = json.loads((data_folder("scenarios") / "scenario.schema.json").read_text("utf-8"))
    assert stored == json_schema(), "Write it again: python -m strada.scenario.json_schema"


@each_shipped
def test_an_editor_accepts_a_shipped_battle_and_marks_a_mistake(name):
    editor = jsonschema.Draft202012Validator(json_schema())
    data = YAML(typ="safe").load(find_scenario(name))
    editor.validate(data)
    data["attacker"]["quality"] = 7
    assert not editor.is_valid(data)


def yaml_blocks(page):
    return re.findall(r"```yaml\n(.*?)```", (DOCS / page).read_text("utf-8"), re.DOTALL)


def test_the_tutorials_file_is_a_battle_with_a_plan_and_an_exit():
    scenario = scenario_from_text("".join(yaml_blocks("tutorial.md")))
    assert scenario.warnings == ()
    assert scenario.exits
    assert any(formation.plan for formation in scenario.sides[1].army.walk())


def test_the_reference_has_every_key_and_its_examples_make_a_battle():
    page = (DOCS / "scenarios.md").read_text("utf-8")
    sections = [part for part in vars(schema).values() if hasattr(part, "known_keys")]
    assert {key for part in sections for key in part.known_keys if f"`{key}`" not in page} == set()
    blocks = [block for block in yaml_blocks("scenarios.md") if "file:" not in block]
    assert scenario_from_text("".join(blocks)).warnings == ()


@pytest.mark.parametrize("name", ["skirmish", "cemetery-ridge"])
def test_a_document_is_written_the_same_after_a_round_trip(name):
    text = json.dumps(load_scenario(name).document)
    assert json.dumps(scenario_from_document(json.loads(text)).document) == text
