import json

import pytest

from strada.cli import main
from strada.scenario.load import find_scenario


@pytest.fixture
def run(capsys):
    def run(*arguments):
        assert main([*map(str, arguments), "--pairs", "8", "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    return run


def test_the_stronger_player_rates_higher_and_matches_agree_with_eval(run):
    league = run("league", "skirmish", "random@army", "idle", "scripted")
    assert [each["player"] for each in league["ratings"]] == ["scripted", "random@army", "idle"]
    assert league["ratings"][0]["rating"]["low"] > league["ratings"][2]["rating"]["high"]
    alone = run("eval", "skirmish", "random@army", "scripted")["win_rate"]
    assert {"a": "random@army", "b": "scripted", "win_rate": alone} in league["matches"]


def test_a_set_of_scenarios_pools_their_pairs(run, tmp_path):
    text = find_scenario("skirmish").read_text(encoding="utf-8")
    short = text.replace("turns: 12", "turns: 4").replace("name: Skirmish", "name: Short")
    (tmp_path / "short.yaml").write_text(short, encoding="utf-8")
    league = run("league", f"skirmish,{tmp_path}", "rush", "scripted")
    assert league["scenarios"] == ["Skirmish", "Short"]
    rates = [
        run("eval", scenario, "rush", "scripted")["win_rate"]["mean"]
        for scenario in ("skirmish", tmp_path / "short.yaml")
    ]
    assert league["matches"][0]["win_rate"]["mean"] == sum(rates) / 2


def test_the_table_lists_the_best_first(capsys):
    assert main(["league", "skirmish", "idle", "scripted", "--pairs", "4"]) == 0
    first, second = (line.split() for line in capsys.readouterr().out.splitlines()[-2:])
    assert (first[1], first[-1], second[1], second[-2]) == ("scripted", "100%", "idle", "0%")


def test_one_player_is_no_league(capsys):
    assert main(["league", "skirmish", "idle", "idle"]) == 2
    assert "two different players" in capsys.readouterr().err
