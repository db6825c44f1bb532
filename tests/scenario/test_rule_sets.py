import json
import random
import re
import threading
from copy import deepcopy
from pathlib import Path

import jsonschema
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from ruamel.yaml import YAML

from strada.errors import StradaError
from strada.rules.table import default_rules
from strada.scenario.json_schema import json_schema
from strada.scenario.load import load_scenario, scenario_from_document, scenario_from_text
from strada.scenario.rule_rows import TABLES
from strada.scenario.rule_sets import shipped_rule_set
from strada.scenario.watch import saves
from strada.scenario.writer import document_to_yaml

CLASSIC = default_rules()
ORCHARD = "rules: {terrain: {orchard: {like: rough, symbol: o, cover: 0.15}}}\n"
OWN = """\
format: 1
like: civil-war
types:
  dragoons: {like: troopers, range: 2}
  troopers: {like: cavalry, fire: 2}
terrain:
  orchard: {like: rough, symbol: o, colour: olive}
"""


def stored(scenario):
    return json.loads(json.dumps(scenario.document))


@pytest.fixture
def battle(edited, tmp_path):
    """Writes a rule set and a scenario that names it, and gives the scenario's path."""

    def write(rule_set, *pieces, **more):
        (tmp_path / "sets").mkdir(exist_ok=True)
        (tmp_path / "sets/own.yaml").write_bytes(rule_set.encode())
        heading = "format: 2\nruleset: sets\\own.yaml"
        (tmp_path / "mill.yaml").write_text(edited("format: 1", heading, *pieces, **more))
        return tmp_path / "mill.yaml"

    return write


def test_the_format_chooses_the_rule_set(load, second):
    for first in (load(), load("format: 1\n", "")):
        assert (first.ruleset, first.rules) == ("classic", CLASSIC)
        assert first.document["format"] == 1
        assert "ruleset" not in first.document
    assert second().ruleset == "napoleonic"
    assert second(add="ruleset: classic").rules == CLASSIC
    assert second(add="Ruleset: Civil War").ruleset == "civil-war"


def test_rifles_outrange_muskets_in_the_civil_war():
    rules = shipped_rule_set("civil-war").rules
    for kind in ("infantry", "artillery"):
        assert rules["types"][kind]["range"] > rules["types"][f"smoothbore_{kind}"]["range"]
    assert rules["melee"]["charge"] < CLASSIC["melee"]["charge"]


@pytest.mark.parametrize(
    ("add", "add_to_map", "where"),
    [
        ("ruleset: classic\n", "", "28:1"),
        ("ruleset: [1, 2]\n", "", "28:1"),
        (ORCHARD, "", "28:19"),
        ("rules: {types: {infantry: {like: cavalry}}}\n", "", "28:28"),
        ("rules: {types: {infantry: {arm: cavalry}}}\n", "", "28:28"),
        ("rules: {hexsides: {wall: {cover: 0.5}}}\n", "", "28:20"),
        ("rules: {shapes: {line: {fire: 2}}}\n", "", "28:9"),
        ("", "  Walls:\n    - {at: Mill, sides: [N]}\n", "14:3"),
        ("", "  hexsides: {fence: []}\n", "14:3"),
    ],
)
def test_a_format_2_key_in_a_format_1_file_says_so(refusal, add, add_to_map, where):
    message = refusal(add=add, add_to_map=add_to_map)
    assert re.fullmatch(f"mill.yaml:{where}: .*Write 'format: 2' at the top of the file.", message)


def test_a_row_is_like_any_other_in_any_order(second):
    rows = ["a: {like: b, fire: 1}", "b: {like: infantry, range: 5}", "infantry: {melee: 2}"]
    tables = [
        second(add=f"rules: {{types: {{{', '.join(order)}}}}}").rules["types"]
        for order in (rows, rows[::-1])
    ]
    assert list(tables[0].items()) == list(tables[1].items())
    assert tables[0]["a"] == CLASSIC["types"]["infantry"] | {"fire": 1, "range": 5, "melee": 2}


def test_rows_as_people_type_them(second):
    typed = """\
Rules:
  Shapes:
    Open Order: {Like: Skirmish, All-Round: Yes}
  Types:
    Jägers: {like: Light Infantry, shapes: "Column, open-order"}
  Terrain:
    Sunken Road: {like: Rough, Symbol: S, Color: 7A9C4E, open: no, look: Earthwork}
"""
    clean = """\
rules:
  formations:
    open_order: {like: skirmish, all_round: true}
  types:
    jägers: {like: light_infantry, shapes: [column, open_order]}
  terrain:
    sunken_road: {like: rough, symbol: s, colour: "#7a9c4e", open: 0, look: earthwork}
"""
    assert second(add=typed).document == second(add=clean).document
    assert second(add=typed).rules["formations"]["open_order"]["all_round"] is True


@pytest.mark.parametrize(
    ("rules", "marked", "said"),
    [
        ("types: {a: {like: b}, b: {like: a}}", "b}, b", "a is like b, which is like a"),
        ("types: {c: {like: a}, a: {like: a, range: 1}}", "a, range", "loop: a is like a."),
        ("types: {a: {like: infantri}}", "infantri", "Did you mean 'infantry'?"),
        ("types: {rifles: {range: 3}}", "rifles", "'like: infantry'"),
        ("types: {a: {like: infantry, arm: navy}}", "navy", "infantry, cavalry, artillery"),
        ("types: {a: {like: infantry, shapes: [wedge]}}", "[wedge", "no shape 'wedge'"),
        ("types: {<b>: {like: infantry}}", "<b>", "letters, digits and spaces"),
        ("shapes: {line: {mounted: maybe}}", "maybe", "true or false"),
        ("terrain: {forrest: {cover: 0.2}}", "forrest", "Did you mean 'forest'?"),
        ("terrain: {orchard: {like: rough}}", "orchard", "Add 'symbol: o'"),
        ("terrain: {fen: {like: marsh, symbol: F}}", "F", "already the symbol of forest"),
        ("terrain: {clear: {symbol: x}}", "x", "already the symbol of impassable"),
        ("terrain: {fen: {like: marsh, symbol: fe}}", "fe}", "one letter"),
        ("terrain: {fen: {like: marsh, symbol: n, colour: mud}}", "mud", "not a colour"),
        ("terrain: {marsh: {colour: #00ff00\n    }}", "colour", "Put quotes"),
        ("hexsides: {river: {like: stream}}", "river", "Choose another name"),
        ("hexsides: {wall: {fire_cover: 40}}", "40", "0 to 1"),
    ],
)
def test_a_mistake_in_a_row_is_located_in_the_file_that_has_it(second, battle, rules, marked, said):
    column = rules.index(marked) + 1
    with pytest.raises(StradaError) as in_scenario:
        second(add=f"rules:\n  {rules}\n")
    with pytest.raises(StradaError) as in_rule_set:
        load_scenario(battle(f"like: classic\n{rules}\n"))
    assert re.fullmatch(f"mill.yaml:29:{column + 2}: .*", str(in_scenario.value))
    assert re.fullmatch(f".*own.yaml:2:{column}: .*", str(in_rule_set.value))
    assert said in str(in_scenario.value)
    assert said in str(in_rule_set.value)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("", "This is empty"),
        ("format: 2\nlike: classic\n", "own.yaml:1:9: .*Upgrade Strada"),
        ("like: napoleon\n", "own.yaml:1:7: .*Did you mean 'napoleonic'"),
        ("melee: {charge: 2}\n", "lacks stacking.*'like: napoleonic'"),
        ("like: classic\nrules: {melee: {charge: 2}}\n", "own.yaml:2:1: .*top level"),
        ("like: classic\nlike: classic\n", "already given on line 1"),
        ("turns: 3\nattacker: {}\n", "not a rule set"),
    ],
)
def test_a_file_that_is_no_rule_set_is_refused(battle, text, said):
    with pytest.raises(StradaError, match=said):
        load_scenario(battle(text))


def test_an_unknown_rule_set_is_reported_where_it_is_named(second):
    with pytest.raises(StradaError, match=r"mill.yaml:28:10: .*Did you mean 'civil-war'"):
        second(add="ruleset: civilwar\n")
    with pytest.raises(StradaError, match=r"mill.yaml:28:8: .*goes under 'ruleset'"):
        second(add="rules: civil-war\n")
    with pytest.raises(StradaError, match=r"mill.yaml:28:42: .*not a number"):
        second(add="ruleset: {like: classic, melee: {charge: x}}\n")


def test_a_document_holds_its_rule_set_and_opens_no_file(battle):
    path = battle("\ufeff" + OWN.replace("\n", "\r\n"), ". . f", ". O f")
    scenario = load_scenario(path)
    assert scenario.rules["types"]["dragoons"]["fire"] == 2
    with pytest.raises(StradaError, match="Only a scenario file"):
        scenario_from_document(stored(scenario) | {"ruleset": str(path.parent / "sets/own.yaml")})
    (path.parent / "sets/own.yaml").unlink()
    text = document_to_yaml(scenario.document)
    assert "o orchard" in text
    for again in (scenario_from_document(stored(scenario)), scenario_from_text(text)):
        assert (again.ruleset, again.rules) == ("own.yaml", scenario.rules)
        assert again.document == scenario.document
        assert again.ground.terrain_at((1, 1)) == "orchard"


def test_a_stored_battle_keeps_its_numbers_and_gains_new_columns(battle):
    scenario = load_scenario(battle(OWN))
    earlier = stored(scenario)
    earlier["ruleset"] |= {"name": "napoleonic"}
    earlier["ruleset"]["melee"]["charge"] = 9
    for row in earlier["ruleset"]["types"].values():
        del row["charges"]
    opened = scenario_from_document(earlier)
    assert opened.rules["melee"]["charge"] == 9
    assert opened.rules["types"] == scenario.rules["types"]
    assert opened.rules["types"]["dragoons"]["charges"] is True
    assert "charge: 9" in document_to_yaml(opened.document)


def test_a_shipped_rule_set_is_written_by_name_and_an_editor_accepts_it(second):
    scenario = second(add=ORCHARD + "ruleset: civil-war\n")
    text = document_to_yaml(scenario.document)
    assert "\nruleset: civil-war\n" in text
    assert scenario_from_text(text).document == scenario.document
    jsonschema.validate(YAML(typ="safe").load(text), json_schema())


def test_a_rule_set_can_be_complete_in_itself(battle):
    whole = deepcopy(CLASSIC)
    del whole["types"]["heavy_cavalry"], whole["hexsides"]["wall"]
    for table in TABLES:
        whole[table] = dict(random.Random(1).sample(list(whole[table].items()), len(whole[table])))
    scenario = load_scenario(battle(json.dumps(whole)))
    assert scenario.rules == scenario_from_document(stored(scenario)).rules == whole
    assert list(scenario.rules["terrain"]) == list(CLASSIC["terrain"])
    with pytest.raises(StradaError, match=r"mill.yaml:15:3: The rule set has no hexside 'wall'"):
        load_scenario(battle(json.dumps(whole), add_to_map="  walls: [{at: Mill, sides: [N]}]\n"))
    del whole["terrain"]["marsh"]
    with pytest.raises(StradaError, match="'terrain' lacks marsh"):
        load_scenario(battle(json.dumps(whole)))


@pytest.mark.parametrize("table", TABLES)
def test_a_table_is_refused_past_its_limit(second, table):
    def rules(count):
        rows = {f"r{n}": {"like": TABLES[table].plain} for n in range(count)}
        for n, row in enumerate(rows.values() if table == "terrain" else ()):
            row["symbol"] = chr(0x4E00 + n)
        return f"ruleset: classic\nrules: {json.dumps({table: rows})}\n"

    most = TABLES[table].most
    room = most - len(CLASSIC[table])
    assert len(scenario_from_document(stored(second(add=rules(room)))).rules[table]) == most
    with pytest.raises(StradaError, match=f"mill.yaml:29:9: A rule set has at most {most} "):
        second(add=rules(room + 1))


def test_saving_the_rule_set_counts_as_saving_the_scenario(battle):
    path = battle(OWN)
    watching = saves(path)
    next(watching)
    waiter = threading.Thread(target=next, args=[watching], daemon=True)
    waiter.start()
    waiter.join(0.5)
    assert waiter.is_alive()
    (path.parent / "sets/own.yaml").write_text("like: classic\n")
    waiter.join(30)
    assert not waiter.is_alive()


def test_the_examples_in_the_manual_load(battle):
    page = (Path(__file__).parents[2] / "docs/rule-sets.md").read_text("utf-8")
    rules, rule_set = re.findall(r"```yaml\n(.*?)```", page, re.DOTALL)
    assert {"militia", "rifles"} < set(load_scenario(battle(rule_set, add=rules)).rules["types"])
    columns = {*CLASSIC["terrain"]["clear"], *CLASSIC["hexsides"]["wall"]}
    assert {column for column in columns if f"`{column}`" not in page} == set()


WORDS = st.sampled_from(
    [
        *("like", "types", "shapes", "terrain", "hexsides", "infantry", "line", "rough", "a", "o"),
        *("symbol", "colour", "arm", "look", "format", "name", "classic", "", "1", "sight"),
    ]
)
TREES = st.recursive(
    st.none() | WORDS, lambda inner: st.lists(inner, max_size=2) | st.dictionaries(WORDS, inner)
)


@settings(max_examples=150, deadline=None, derandomize=True)
@given(st.sampled_from(list(TABLES)), st.dictionaries(WORDS, TREES, max_size=3), st.booleans())
def test_whatever_rows_are_written_they_load_or_are_refused(table, rows, in_rule_set):
    document = stored(load_scenario("skirmish")) | {"format": 2}
    if in_rule_set:
        document["ruleset"] = {"like": "classic", table: rows}
    else:
        document["rules"] = {table: rows}
    try:
        scenario = scenario_from_document(document)
    except StradaError as error:
        assert str(error).startswith("scenario: ")
    else:
        assert scenario_from_document(stored(scenario)).rules == scenario.rules
