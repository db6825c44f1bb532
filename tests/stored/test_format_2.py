"""Files in the first release of format 2. Never rewrite one: add a folder for a new format."""

import json
import shutil
from pathlib import Path

from strada.battle.battles import Battles
from strada.battle.replay import read_replay
from strada.battle.setup import prepare
from strada.cli import main
from strada.command.doctrine import doctrine
from strada.rules.terms import ATTACKER, DEFENDER, NOBODY, Posture
from strada.scenario.load import load_scenario
from strada.scenario.model import Exit, PlanStep, Trigger
from tests.web.client import Client, Played

SCENARIO = Path(__file__).with_name("format-2") / "scenario.yaml"
MILLHAM, SIGNPOST, EAST_ROAD = (10, 3), (6, 3), (15, 3)


def test_the_scenario_is_checked_clean(capsys):
    assert main(["check", str(SCENARIO), "--json"]) == 0
    summary = json.loads(capsys.readouterr().out)
    expected = {"name": "The Mill Road", "ruleset": "Frontier", "turns": 16, "units": 10}
    assert summary.items() >= (expected | {"warnings": []}).items()


def test_its_rule_set_opens_whole():
    rules = load_scenario(SCENARIO).rules
    assert (rules["types"]["militia"]["fire"], rules["types"]["rifles"]["range"]) == (2.5, 3)
    assert rules["formations"]["loose_line"]["musketry"] == 0.8
    assert rules["terrain"]["orchard"]["cover"] == 0.15
    assert rules["hexsides"]["fence"]["cover"] == 0.05
    assert rules["melee"]["charge"] == 2.5


def test_its_map_keeps_its_walls_hedges_and_fences():
    layout = load_scenario(SCENARIO).document["map"]
    assert layout["walls"] == [{"at": "Glebe Farm", "sides": ["NW", "SW"]}]
    assert layout["hedges"] == [{"along": [[9, 2], [9, 3]], "side": "west"}]
    assert layout["hexsides"] == {"fence": [{"at": [7, 5], "sides": ["N"]}]}


def test_its_objectives_and_its_exit_open_whole():
    scenario = load_scenario(SCENARIO)
    assert [(o.points, o.points_per_turn, o.until, o.only_for) for o in scenario.objectives] == [
        (100, 0, 8, NOBODY),
        (0, 5, 6, DEFENDER),
        (20, 0, None, ATTACKER),
    ]
    assert scenario.exits == (Exit("The Way Home", EAST_ROAD, DEFENDER, 200),)


def test_its_plans_open_whole():
    assert [list(side.army.subordinates[0].plan) for side in load_scenario(SCENARIO).sides] == [
        [
            PlanStep(Posture.ATTACK, SIGNPOST, Trigger(4, None, SIGNPOST, None)),
            PlanStep(Posture.ATTACK, MILLHAM, None),
        ],
        [
            PlanStep(Posture.WAIT, None, Trigger(None, None, None, 4)),
            PlanStep(Posture.DEFEND, MILLHAM, Trigger(6, MILLHAM, None, None)),
            PlanStep(Posture.DEFEND, EAST_ROAD, None),
        ],
    ]


def test_its_reinforcements_open_whole():
    units = {u.name: u for side in load_scenario(SCENARIO).sides for u in side.army.all_units()}
    grenadiers = units["1/Grenadiers"]
    terms = grenadiers.arrival
    assert (grenadiers.arrives, terms.latest, terms.chance, terms.delay) == (2, 6, 0.5, 1)
    assert terms.trigger == Trigger(None, None, SIGNPOST, None)
    assert grenadiers.entries.hexes == ((0, 3), (0, 7))
    assert units["Guns"].arrives == 5
    assert units["Hussars"].arrival.trigger == Trigger(None, MILLHAM, None, 8)


def test_it_plays_to_the_end_and_the_garrison_leaves():
    battles = Battles(prepare(load_scenario(SCENARIO)), range(8))
    battles.play(doctrine("scripted"), doctrine("scripted"))
    assert battles.finished
    assert battles.exited[:, DEFENDER].any()
    # An army that quits the field leaves the map too, by its own line of retreat.
    stood = ~battles.broke[:, ATTACKER]
    assert stood.any() and not battles.exited[stood, ATTACKER].any()


def test_the_replay_keeps_its_reasons_and_its_retreat():
    replay = read_replay(SCENARIO.with_name("replay.json.gz"))
    assert (replay.result, len(replay.turns), replay.positions[-1].quit_on) == (4, 16, (0, 14))
    assert sum(len(turn.events) for turn in replay.turns) == 322
    assert sum(order.reason is not None for turn in replay.turns for order in turn.orders) == 41


def test_the_saved_game_plays_on_to_its_end(tmp_path):
    shutil.copytree(SCENARIO.with_name("saved-game"), tmp_path / "0123456789ab")
    match = Played(Client(tmp_path), "0123456789ab")
    assert (match.view["turn"], match.view["can_undo"]) == (4, False)
    assert match.follow_the_staff().view["over"]
