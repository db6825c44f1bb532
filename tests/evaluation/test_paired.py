import json
import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from strada.battle.battles import Battles
from strada.battle.replay import read_replay
from strada.battle.setup import prepare
from strada.cli import main
from strada.evaluation import matches
from strada.evaluation.matches import BATCH
from strada.evaluation.paired import evaluate
from strada.evaluation.statistics import pair_points
from strada.players.names import load_player
from strada.players.turns import play_out
from strada.scenario.load import load_scenario


@pytest.fixture(scope="module")
def setup():
    return prepare(load_scenario("skirmish"))


def match(setup, a, b, pairs, **options):
    return evaluate(setup, load_player(a), load_player(b), pairs, **options).to_json()


def test_equal_players_tie_every_pair(setup):
    result = match(setup, "random", "random", 10)
    assert (result["win_rate"]["mean"], result["margin"]["mean"], result["p_value"]) == (0.5, 0, 1)
    assert len({pair["a"] for pair in result["scores"]}) > 1


def test_the_figures_are_those_of_the_games(setup):
    result = match(setup, "scripted", "random", 12)
    seeds = [pair["seed"] for pair in result["scores"]]
    attack, defence = Battles(setup, seeds), Battles(setup, seeds)
    play_out(attack, load_player("scripted"), load_player("random"))
    play_out(defence, load_player("random"), load_player("scripted"))

    assert [pair["a"] for pair in result["scores"]] == attack.score.tolist()
    assert result["margin"]["mean"] == pytest.approx(np.mean(attack.score - defence.score))
    assert result["win_rate"]["mean"] == np.mean(attack.score > defence.score) > 0.5
    assert result["unit_turns"] == attack.unit_turns.sum() + defence.unit_turns.sum()
    assert result["as_attacker"]["wins"] == (attack.results > 2).sum()
    assert result["as_defender"] == pytest.approx(
        {
            "wins": (defence.results < 2).sum(),
            "draws": (defence.results == 2).sum(),
            "losses": (defence.results > 2).sum(),
            "score": defence.score.mean(),
            "own_losses": defence.losses[:, 1].mean(),
            "enemy_losses": defence.losses[:, 0].mean(),
            "broke": defence.broke[:, 1].mean(),
            "enemy_broke": defence.broke[:, 0].mean(),
            "exited": defence.exited[:, 1].mean(),
        }
    )


def test_workers_and_batches_change_nothing(setup, monkeypatch):
    alone = match(setup, "random@corps", "rush", 70, workers=1)
    monkeypatch.setattr(matches, "BATCH", 1000)
    assert match(setup, "random@corps", "rush", 70, workers=3) == alone


def test_another_process_gives_the_same_result_and_another_seed_does_not(setup):
    command = [sys.executable, "-m", "strada", "eval", "skirmish", "random", "rush", "--json"]
    printed = subprocess.check_output(
        [*command, "--pairs", "3", "--seed", "0"],
        env=os.environ | {"PYTHONHASHSEED": "123"},
        cwd=Path(__file__).parents[2],
    )
    assert json.loads(printed) == match(setup, "random", "rush", 3)
    assert json.loads(printed)["scores"] != match(setup, "random", "rush", 3, seed=1)["scores"]


def test_replays_are_the_games_that_were_scored(setup, tmp_path):
    result = match(setup, "rush", "random@army", 2, replays=tmp_path / "games")
    assert result == match(setup, "rush", "random@army", 2)
    replays = map(read_replay, sorted((tmp_path / "games").iterdir()))
    assert [(each.players[0], each.seed, each.score) for each in replays] == [
        (attacker, pair["seed"], pair[key])
        for pair in result["scores"]
        for attacker, key in (("rush", "a"), ("random@army", "b"))
    ]


def test_the_command_prints_a_summary(capsys):
    assert main(["eval", "skirmish", "scripted", "idle", "--pairs", "8"]) == 0
    out = capsys.readouterr().out
    assert "scripted against idle on Skirmish, 8 pairs\nWin rate 100.0%" in out


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["skirmish", "scripted", "napoleon"], "Unknown player 'napoleon'"),
        (["nowhere.yaml", "idle", "idle"], "nowhere.yaml"),
        (["skirmish", "idle", "idle", "--pairs", "0"], "Cannot play 0 pairs"),
        (["skirmish", "idle", "idle", "--replays", __file__], "test_paired.py"),
    ],
)
def test_bad_input_exits_with_one_message(arguments, message, capsys):
    assert main(["eval", *arguments, "--json"]) == 2
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    assert message in err


def test_progress_hears_the_win_rate_of_the_pairs_played_so_far():
    setup, heard = prepare(load_scenario("skirmish")), []
    players = load_player("rush"), load_player("scripted")
    whole = evaluate(setup, *players, BATCH + 6, progress=lambda *report: heard.append(report))
    early, final = pair_points(whole.margins[:BATCH]).mean(), whole.win_rate.mean
    note, total = "win rate of rush against scripted {:.0%} on Skirmish".format, 2 * BATCH + 12
    assert heard == [
        (0, total),
        (BATCH, total, ""),
        (2 * BATCH, total, note(early)),
        (2 * BATCH + 6, total, note(early)),
        (total, total, note(final)),
    ]
