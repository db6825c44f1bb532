"""What designers and players had on disk when format 2 was released. Never rewrite one of these."""

import shutil
from pathlib import Path

from strada.hexmap.ground import Terrain
from strada.scenario.importers.legend import NAME_ONLY, load_legend
from strada.web.editor.draft import Draft
from tests.web.client import Client, Played

STORED = Path(__file__).with_name("format-2")


def test_the_legend_for_real_ground_opens_whole():
    legend = load_legend("osm", STORED / "ground-legend.yaml")
    assert legend.tile(["highway=motorway"]).road and legend.tile(["waterway=river"]).stream
    assert legend.tile(["landuse=forest"]).terrain is None
    assert legend.tile(["leisure=park"]).terrain == Terrain.ROUGH
    assert (legend.tile(["natural=spring"]), legend.metres_per_level) == (NAME_ONLY, 5)


def test_the_editors_history_still_undoes_and_redoes(tmp_path):
    original = (STORED / "scenario.yaml").read_text("utf-8")
    path, histories = tmp_path / "battle.yaml", tmp_path / "histories"
    path.write_bytes(original.encode())
    draft = Draft(path, histories)
    draft.change(draft.revision, "", lambda source, _: source.set(("name",), "The Old Mill Road"))
    (history,) = histories.iterdir()  # its name comes from the scenario's path
    shutil.copy(STORED / "editor-history.json", history)

    draft = Draft(path, histories)
    assert draft.history.label(forwards=False) == "Rename the battle"
    draft.step(draft.revision, forwards=True)
    assert "points: 150" in draft.text and "points: 150" not in original
    for _ in range(2):
        draft.step(draft.revision, forwards=False)
    assert path.read_text("utf-8") == original


def test_the_saved_game_keeps_the_players_plan(tmp_path):
    shutil.copytree(STORED / "saved-game-with-plan", tmp_path / "0123456789ab")
    match = Played(Client(tmp_path), "0123456789ab")
    wing = match.force(2)
    assert (match.view["turn"], wing["your_plan"]["done"]) == (1, 1)
    assert [(step["posture"], step["at"], step["until"]) for step in wing["steps"]] == [
        ("attack", [10, 4], {"time": 8, "enemy_within": 1}),
        ("defend", [9, 4], None),
    ]
    assert match.change("end-turn").view["turn"] == 2
