import json
import shlex
from dataclasses import dataclass

import pytest

from strada.battle.replay import read_replay
from strada.cli import main
from strada.lab.playtest.band import Band, read_band
from strada.lab.playtest.panel import choose_panel
from strada.players import names
from strada.players.scripted import SCRIPTED
from strada.rules.terms import Echelon
from strada.scenario.load import load_scenario, scenario_from_text

SHORT = ["playtest", "skirmish", "--games", "40", "--panel", "none"]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


def run(capsys, *arguments, code=0):
    assert main([*arguments, "--json"]) == code
    return json.loads(capsys.readouterr().out)


def test_json_counts_the_named_players_games_and_writes_no_report(capsys, folder):
    players = ["--attacker", "scripted:bold", "--defender", "rush"]
    result = run(capsys, *SHORT, *players, "--panel", "idle")
    measured = run(capsys, "eval", "skirmish", "scripted:bold", "rush", "--pairs", "40")
    rate = result["attacker_win_rate"]
    assert (result["games"], rate["mean"]) == (40, measured["as_attacker"]["wins"] / 40)
    assert rate["low"] <= rate["mean"] <= rate["high"]
    assert [(row["side"], row["difficulty"]) for row in result["panel"]] == [
        ("attacker", "very hard"),
        ("defender", "very hard"),
    ]
    assert result["checks"]["games"] == 120
    assert list(folder.iterdir()) == []


def test_the_band_decides_the_exit_code(capsys):
    rate = run(capsys, *SHORT)["attacker_win_rate"]["mean"]
    assert run(capsys, *SHORT, "--band", f"{rate}-{rate}")["findings"] == []
    (finding,) = run(capsys, *SHORT, "--band", f"{rate + 0.01}-1", code=1)["findings"]
    assert finding["kind"] == "outside_band"
    assert "within chance" in finding["message"]


@pytest.mark.parametrize("text", ["30-50", " 30% - 50% ", "30-50%", "0.3:0.5", ".3,.5", "30 to 50"])
def test_a_band_is_read_as_people_type_it(text):
    assert read_band(text) == Band(0.3, 0.5)


@dataclass(frozen=True)
class Cheat:
    """Stands in for a fault in the engine that shows in one game of many."""

    name: str = "cheat"

    def command(self, battles, echelon, side):
        SCRIPTED.command(battles, echelon, side)
        if echelon == Echelon.ARMY and battles.turn == 3:
            battles.state.tallies["men_lost"][battles.seeds % 16 == 0, side] += 1


def test_a_broken_rule_fails_the_run_with_a_command_that_repeats_it(capsys, monkeypatch, folder):
    monkeypatch.setattr(names, "BUILT_IN", (*names.BUILT_IN, Cheat()))
    result = run(capsys, *SHORT, "--panel", "cheat", code=1)
    first = result["checks"]["breaches"][0]
    assert (first["seed"] % 16, first["turn"], first["attacker"]) == (0, 4, "cheat")

    command = shlex.split(result["findings"][0]["message"].partition("To repeat it: strada")[2])
    again = run(capsys, *command, "--replays", "games", code=1)
    assert (again["games"], again["checks"]["breaches"]) == (1, [first])
    (saved,) = (folder / "games").iterdir()
    assert read_replay(saved).seed == first["seed"]


@pytest.mark.parametrize(
    ("arguments", "says"),
    [
        (["--band", "50-30"], "is not a band"),
        (["--band", "30-150"], "is not a band"),
        (["--band", "fair"], "is not a band"),
        (["--games", "0"], "--games"),
        (["--games", "1000000"], "--games"),
        (["--games", "5", "--repeat", "1"], "Leave one out"),
        (["--panel", "rsuh"], "Did you mean 'rush'?"),
        (["--compare", "nothing.yaml"], "no such file"),
        (["-o", "mine.yaml"], ".html"),
        (["-o", "mine.yaml/report.html"], "mine.yaml"),
    ],
)
def test_bad_input_is_refused_before_any_game(capsys, folder, monkeypatch, arguments, says):
    monkeypatch.delattr("strada.lab.playtest.run.run_batches")
    (folder / "mine.yaml").write_text("mine")
    assert main(["playtest", "skirmish", *arguments]) == 2
    assert says in capsys.readouterr().err
    assert {path.name: path.read_text() for path in folder.iterdir()} == {"mine.yaml": "mine"}


def test_the_slow_players_join_a_large_battle_only_by_name(skirmish):
    def members(wishes, scenario):
        return [player.name for player in choose_panel(wishes, scenario).players]

    assert {"idle", "learned", "plan", "search"} <= set(
        members(["full"], load_scenario("borodino"))
    )
    large = scenario_from_text(skirmish(("turns: 12", "turns: 200"), ("count: 3", "count: 20")))
    assert not {"plan", "search"} & set(members(["Full"], large))
    assert "--panel plan" in choose_panel(["full"], large).notes[0]
    assert members(["search", "rush", "quick"], large)[::6] == ["idle", "search"]


def test_whoever_names_the_slow_players_is_not_told_to():
    large = load_scenario("waterloo")
    assert len(choose_panel(["full", "plan"], large).notes) == 1
    assert choose_panel(["full", "plan", "search"], large).notes == ()
