import gzip
import json
from dataclasses import replace

import numpy as np
import pytest

from strada.battle.battles import Battles
from strada.battle.replay import write_replay
from strada.battle.setup import prepare
from strada.cli import main
from strada.evaluation.paired import evaluate
from strada.evaluation.recording import record
from strada.lab.imitation.dataset import read_dataset
from strada.lab.recordings import chosen_player, replay_files
from strada.players.names import load_player
from strada.players.scripted import SCRIPTED
from strada.rules.terms import ATTACKER, Echelon, Posture
from strada.scenario.load import load_scenario

ODD_HEX = (2, 11)  # no key location


@pytest.fixture(scope="module")
def setup():
    return prepare(load_scenario("classic/skirmish"))


@pytest.fixture(scope="module")
def games(setup, tmp_path_factory):
    folder = tmp_path_factory.mktemp("games")
    evaluate(setup, load_player("scripted:bold"), SCRIPTED, pairs=10, replays=folder)
    return folder


class Person:
    """On the third turn, between reviews, he sends his first corps to a hex of his own choosing."""

    name = "person"

    def command(self, battles, echelon, side):
        corps = battles.setup.recipients(Echelon.ARMY, side)
        if echelon != Echelon.ARMY or battles.turn == 0:
            SCRIPTED.command(battles, echelon, side)
        elif battles.turn == 2:
            place = battles.setup.scenario.ground.number(ODD_HEX)
            battles.order(side, np.arange(len(battles)), corps[0], Posture.WAIT, place)


def save_matches(setup, folder, count):
    for replay in record(Battles(setup, range(count), events=True), Person(), SCRIPTED):
        his = setup.recipients(Echelon.ARMY, ATTACKER)
        turns = [
            replace(turn, orders=tuple(replace(o, by_person=o.force in his) for o in turn.orders))
            for turn in replay.turns
        ]
        match = folder / str(replay.seed)
        write_replay(replace(replay, turns=tuple(turns)), match / "replay.json.gz")
        (match / "turn-000.json.gz").write_bytes(gzip.compress(b'{"format": 1}'))


def imitate(capsys, *arguments):
    assert main(["imitate", *map(str, arguments), "--json"]) == 0
    printed = capsys.readouterr()
    return json.loads(printed.out), printed.err


def test_a_clone_beats_the_baseline_and_plays(setup, games, tmp_path, capsys):
    result, told = imitate(capsys, games, "--out", tmp_path, "--epochs", 5)
    assert (result["player"], result["games"], result["held_out_games"]) == ("scripted:bold", 20, 4)
    assert result["accuracy"] > result["baseline_accuracy"] + 0.1 > 0.3
    assert result["changed_orders"]["top3"] > result["changed_orders"]["top1"]
    assert "Too little data" in told
    clone = load_player(result["commanders"])
    assert evaluate(setup, clone, load_player("random"), pairs=8).win_rate.mean > 0.8


def test_it_learns_a_persons_own_orders_to_any_hex_on_any_turn(setup, tmp_path, capsys):
    save_matches(setup, tmp_path / "saves", 10)
    result, _ = imitate(capsys, tmp_path / "saves", "--out", tmp_path / "me", "--epochs", 25)
    assert result["player"] == "person" and list(result["echelons"]) == ["army"]

    new = Battles(setup, range(100, 106), events=True)
    replays = record(new, load_player(result["commanders"]), SCRIPTED)
    corps = setup.recipients(Echelon.ARMY, ATTACKER)[0]
    orders = [
        [(o.posture, o.place) for turn in each.turns[1:4] for o in turn.orders if o.force == corps]
        for each in replays
    ]
    assert orders.count([("wait", ODD_HEX)]) >= 5


def test_one_match_gives_a_player_with_warnings_and_the_same_one_again(setup, tmp_path, capsys):
    save_matches(setup, tmp_path / "saves", 1)
    results = [imitate(capsys, tmp_path / "saves", "--out", tmp_path / name) for name in "ab"]
    assert "Too little data: 1 game." in results[0][1] and "turns were held out" in results[0][1]
    assert len({(tmp_path / name / "manifest.json").read_text() for name in "ab"}) == 1


def test_no_game_is_both_learned_from_and_tested_on(games):
    dataset = read_dataset(replay_files([games, games]), None, 0, lambda *_: None)
    demonstrations = dataset.demonstrations[Echelon.ARMY]
    for part, count in (
        (demonstrations.training, 14),
        (demonstrations.validation, 2),
        (demonstrations.test, 4),
    ):
        assert sum(demonstration.turn == 0 for demonstration in part) == count
        assert len(part) == count * 12


def test_whom_it_imitates():
    assert chosen_player([("scripted", "rush"), ("rush", "scripted")], None) == "rush"
    assert chosen_player([("rush", "idle"), ("idle", "rush")], None) == "rush"
    assert chosen_player([("rush", "idle"), ("rush", "person")], None) == "person"
    assert chosen_player([("rush", "idle")], " Idle") == "idle"


def test_bad_input_is_explained_and_harms_nothing(games, tmp_path, capsys):
    for name in ("trained", "empty", "cut"):
        (tmp_path / name).mkdir()
    (manifest := tmp_path / "trained" / "manifest.json").write_text('{"format": 1}')
    (tmp_path / "cut" / "game.json.gz").write_bytes(next(games.iterdir()).read_bytes()[:900])
    out = ["--out", tmp_path / "out"]
    for arguments, message in (
        ([tmp_path / "nowhere", *out], "no such replay"),
        ([tmp_path / "empty", *out], "holds no replays"),
        ([games, tmp_path / "cut", *out], "game.json.gz is a damaged replay"),
        ([manifest, *out], "is not a replay"),
        ([games, *out, "--player", "nobody"], "Choose from scripted:bold, scripted"),
        ([games, *out, "--echelons", "legion"], "Unknown echelon"),
        ([games, "--out", manifest.parent], "already holds something else"),
        ([games, "--out", manifest], "is a file"),
    ):
        assert main(["imitate", *map(str, arguments)]) == 2
        assert message in capsys.readouterr().err
    assert manifest.read_text() == '{"format": 1}' and not (tmp_path / "out").exists()
