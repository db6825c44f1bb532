"""Terrain and hexsides that a designer adds, and walls and hedges, from the file to the game."""

import json
import random
import re
from copy import deepcopy

import numpy as np
import pytest

from strada.battle.battles import Battles
from strada.battle.replay import read_replay, write_replay
from strada.battle.setup import prepare
from strada.errors import StradaError
from strada.evaluation.recording import record
from strada.hexmap.costs import Gait, hexside_effect, step_costs
from strada.hexmap.hexgrid import Direction
from strada.hexmap.sight import compute_views, hexes_in_view
from strada.lab.playtest.edits import edits
from strada.players.names import load_player
from strada.render.deployment import deployment_drawing
from strada.render.landscape import landscape, landscape_keys
from strada.render.raster import Canvas
from strada.render.shapes import Drawing
from strada.render.svg import to_svg
from strada.render.text import battle_text
from strada.scenario.load import load_scenario, scenario_from_document, scenario_from_text
from strada.scenario.map_text import ground_to_document
from strada.scenario.rule_rows import TABLES

RULES = """\
rules:
  terrain:
    orchard: {like: rough, symbol: o, cover: 0.15, height: 6, cavalry: 5}
  hexsides:
    ditch: {like: stream}
    snake fence: {like: hedge, column: 7}
"""
LINES = """\
  walls: [{along: [[5, 0], [5, 5]], side: east}]
  hedges: [{at: [3, 3], sides: [N]}]
  hexsides:
    Snake Fence: [{at: [3, 3], sides: [S]}]
    ditch: [{along: [[8, 0], [8, 5]], side: east}]
  roads: [[[4, 2], [9, 2]]]
  bridges: [[8, 2]]
"""


@pytest.fixture
def farm(second):
    return second(". . f", ". o f", add=RULES, add_to_map=LINES)


def game(scenario):
    script = load_player("scripted")
    (replay,) = record(Battles(prepare(scenario), [3], events=True), script, script)
    return replay


def test_an_added_terrain_is_costed_and_blocks_sight(farm):
    ground, rules = farm.ground, farm.rules
    assert step_costs(ground, rules)[Gait.CAVALRY, ground.number((1, 0)), Direction.S] == 5
    seen = hexes_in_view(compute_views(ground, rules), ground, (1, 0))
    assert (1, 1) in seen
    assert (1, 2) not in seen


def test_walls_and_hedges_cost_and_cover_except_that_a_road_has_a_gate(farm):
    ground, rules = farm.ground, farm.rules
    costs, cover = (
        step_costs(ground, rules)[Gait.COLUMN],
        hexside_effect(ground, rules, "fire_cover"),
    )
    clear, sides = rules["terrain"]["clear"]["column"], rules["hexsides"]
    for at, side, row in (
        ((5, 4), Direction.NE, "wall"),
        ((6, 4), Direction.SW, "wall"),
        ((3, 3), Direction.N, "hedge"),
        ((3, 3), Direction.S, "snake_fence"),
    ):
        assert costs[ground.number(at), side] == clear + sides[row]["column"] > clear
        assert cover[ground.number(at), side] == sides[row]["fire_cover"] > 0
    on_road = ground.hexsides.reshape(-1, 6) & 1 != 0
    assert cover[on_road].max() == sides["wall"]["fire_cover"]
    assert set(costs[on_road]) == {rules["road"]["column"]}  # the ditch is bridged too


@pytest.mark.parametrize(
    ("written", "said"),
    [
        ("hexsides: {dich: []}", "14:14: .*Did you mean 'ditch'"),
        ("hexsides: {wall: []}", "14:14: .*Write 'walls:'"),
        ("hexsides: {ditch: [{at: Mill, sids: [N]}]}", "14:33: .*Did you mean 'sides'"),
        ("hexsides: {Ditch: [{at: Mil, sides: [N]}]}", "14:27: .*Did you mean 'Mill'"),
        ("walls: [{along: [[5, 0], [5, 5]]}]", "14:11: .*side: east"),
    ],
)
def test_a_mistake_in_laying_hexsides_is_located(second, written, said):
    with pytest.raises(StradaError, match=f"^mill.yaml:{said}"):
        second(add=RULES, add_to_map=f"  {written}\n")


def test_the_ground_survives_as_text(farm):
    again = scenario_from_document(
        {**farm.document, "map": ground_to_document(farm.ground, farm.rules)}
    )
    assert np.array_equal(again.ground.terrain, farm.ground.terrain)
    assert np.array_equal(again.ground.hexsides, farm.ground.hexsides)


def test_a_legend_names_an_added_terrain(edited, tmp_path):
    (tmp_path / "field.map").write_text((", ".join(["Gg", "Zq"] * 7) + "\n") * 12)
    (tmp_path / "legend.yaml").write_text("tiles: {Zq: Orchard}\n")
    text = edited("format: 1", "format: 2", add=RULES)
    text = re.sub(r"terrain: \|.*~", "file: field.map\n  legend: legend.yaml", text, flags=re.S)
    scenario = scenario_from_text(text, tmp_path / "battle.yaml")
    for ground in (scenario.ground, scenario_from_document(scenario.document).ground):
        assert [ground.terrain_at((column, 0)) for column in (0, 1)] == ["orchard", "clear"]


def test_each_row_is_drawn_apart_and_named_in_the_key(farm):
    keys = dict(landscape_keys(farm.ground, farm.rules))
    assert {"orchard", "wall", "hedge", "snake fence", "ditch"} < keys.keys()
    assert "rough" not in keys
    assert ">snake fence<" in to_svg(deployment_drawing(farm))

    def picture(terrain="clear", hexside=None):
        ground = deepcopy(farm.ground)
        ground.terrain[0, 0] = ground.terrain_names.index(terrain)
        ground.mark_hexside((0, 0), Direction.S, ground.hexside_flags.get(hexside, 0))
        drawing = Drawing((-1, -1, 1, 1), 32, "#ffffff", [landscape(ground, farm.rules)])
        return Canvas(drawing).image().tobytes()

    pictures = [picture(), picture("rough"), picture("orchard")]
    pictures += [picture(hexside=name) for name in farm.ground.hexside_flags]
    assert len(set(pictures)) == len(pictures)


def test_adding_a_row_changes_no_hex(farm, second):
    more = RULES.replace("  hexsides:", "    copse: {like: forest, symbol: c}\n  hexsides:")
    more += "    abatis: {like: wall}\n"
    assert list(edits(farm, second(". . f", ". o f", add=more, add_to_map=LINES))) == [
        "The rule terrain.copse: added.",
        "The rule hexsides.abatis: added.",
    ]


def test_a_battle_on_added_ground_is_replayed(farm, tmp_path):
    write_replay(played := game(farm), tmp_path / "farm.replay")
    replay = read_replay(tmp_path / "farm.replay")
    assert replay.positions == played.positions
    assert "o orchard" in battle_text(replay.scenario, replay.positions[0])


def test_a_copy_of_each_row_gives_the_same_analysis_and_game():
    classic = load_scenario("classic/borodino")
    document = deepcopy(dict(classic.document)) | {"format": 2, "ruleset": "classic"}
    rows = classic.rules["terrain"]
    signs = {name: chr(0x3B1 + number) for number, name in enumerate(rows)}
    document["rules"] = document.get("rules", {}) | {
        "terrain": {f"own_{name}": {"like": name, "symbol": signs[name]} for name in rows},
        "hexsides": {"brook": {"like": "stream"}, "ravine": {"like": "embankment"}},
    }
    section = document["map"]
    swaps = {ord(row["symbol"]): signs[name] for name, row in rows.items()}
    section["terrain"] = section["terrain"].translate(swaps)
    section["hexsides"] = {"brook": section.pop("streams"), "ravine": section.pop("embankments")}
    copy = scenario_from_document(document)

    old, new = prepare(classic).analysis, prepare(copy).analysis
    assert np.array_equal(old.zones, new.zones)
    places = [[(at.hex, at.kind, at.merit) for at in each.locations[-1]] for each in (old, new)]
    assert places[0] == places[1]
    assert any(at.reason.startswith("an own village") for at in new.locations[-1])
    assert game(copy).positions == game(classic).positions


def test_shuffling_the_rows_gives_the_same_game(second):
    rules = RULES + (
        "  shapes: {open order: {like: skirmish, fire: 0.9}, mass: {like: column, assault: 2}}\n"
        "  types:\n"
        "    rifles: {like: light_infantry, range: 3, shapes: [mass, open order]}\n"
        "    guards: {like: infantry, melee: 1.4}\n"
    )
    types = "infantry, count", "rifles, count", "infantry, men", "guards, men"
    scenario = second(". . f", ". o f", *types, add=rules, add_to_map=LINES)
    expected = game(scenario)
    assert any(event.kind == "fire" for turn in expected.turns for event in turn.events)
    for seed in range(3):
        dice, document = random.Random(seed), json.loads(json.dumps(scenario.document))
        for tables in (document["ruleset"], document["rules"]):
            for table in TABLES:
                tables[table] = dict(dice.sample(list(tables[table].items()), len(tables[table])))
        assert game(scenario_from_document(document)).turns == expected.turns
