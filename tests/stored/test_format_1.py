"""Files as the first release wrote them. Never rewrite one: add a folder for a new format."""

import json
from pathlib import Path

import pytest

from strada.battle.replay import read_replay
from strada.battle.setup import prepare
from strada.cli import main
from strada.evaluation.paired import evaluate
from strada.hexmap.ground import Terrain
from strada.players.names import load_player
from strada.rules.terms import Echelon
from strada.scenario.importers.legend import load_legend
from strada.scenario.load import load_scenario
from strada.training.run.recipe_file import read_recipe

STORED = Path(__file__).with_name("format-1")


def test_the_scenario_opens_whole(capsys):
    assert main(["check", str(STORED / "scenario.yaml"), "--json"]) == 0
    summary = json.loads(capsys.readouterr().out)
    expected = {"name": "The Crossing", "width": 14, "height": 8, "turns": 10, "units": 13}
    assert summary.items() >= (expected | {"warnings": []}).items()
    objectives = load_scenario(STORED / "scenario.yaml").objectives
    assert [(each.hex, each.points) for each in objectives] == [((10, 3), 200), ((9, 6), 100)]


def test_the_legend_opens_whole():
    legend = load_legend("tiled", STORED / "legend.yaml")
    pines, knoll = legend.tile(["Pines"]), legend.tile(["knoll"])
    assert (pines.terrain, knoll.terrain, knoll.elevation) == (Terrain.FOREST, Terrain.ROUGH, 2)
    assert legend.layer("Contours") == "heights"
    assert (legend.unknown, legend.metres_per_level) == (Terrain.MARSH, 10)


def test_the_recipe_opens_whole():
    recipe, _ = read_recipe(STORED / "recipe.yaml")
    (stage,) = recipe.stages
    assert (stage.train, stage.games, stage.clone.games) == (["army"], 64, 12)
    assert recipe.opponents == {"scripted": 2, "self": 1}
    assert recipe.echelons["army"].rewards == {"score": 1, "order": 0.1}


def test_the_replay_opens_whole(tmp_path):
    replay = read_replay(STORED / "replay.json.gz")
    assert (replay.players, replay.result) == (("scripted:bold", "scripted"), 4)
    assert (len(replay.turns), replay.score) == (10, pytest.approx(311.44))
    assert sum(len(turn.events) for turn in replay.turns) == 223
    assert sum(len(turn.orders) for turn in replay.turns) == 113
    assert main(["replay", str(STORED / "replay.json.gz"), "-o", str(tmp_path / "page.html")]) == 0
    assert "The Crossing" in (tmp_path / "page.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("folder", "echelon"), [("commanders", Echelon.ARMY), ("imitator", Echelon.BRIGADE)]
)
def test_stored_players_give_their_own_orders(folder, echelon):
    player, setup = load_player(str(STORED / folder)), prepare(load_scenario("skirmish"))
    assert set(player.seats) == {echelon}
    assert evaluate(setup, player, load_player("scripted"), 2).margins.any()
