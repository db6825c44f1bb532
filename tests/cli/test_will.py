"""The will to fight and the script's reasons, as the commands show them."""

import json
from dataclasses import replace

import numpy as np
import pytest

from strada.battle.battles import Battles
from strada.battle.replay import read_replay, write_replay
from strada.battle.results import DRAW
from strada.battle.sightings import fogged
from strada.cli import main
from strada.command.reasons import REASONS
from strada.evaluation.balance import balance_of_scores
from strada.players.scripted import SCRIPTED
from strada.players.seeds import evaluation_seeds
from strada.render.battle import battle_drawing
from strada.render.files import save_drawing
from strada.rules.terms import ATTACKER, DEFENDER, Spirit
from strada.scenario.writer import document_to_yaml
from tests.lopsided import lopsided, lopsided_document, lopsided_replay


@pytest.fixture
def told(capsys):
    def run(*arguments):
        assert main(list(map(str, arguments))) == 0
        return capsys.readouterr()

    return run


@pytest.fixture
def scenario(tmp_path):
    (path := tmp_path / "lopsided.yaml").write_text(document_to_yaml(lopsided_document(), ""))
    return path


@pytest.fixture
def replay(tmp_path):
    write_replay(lopsided_replay(), path := tmp_path / "game.json.gz")
    return path


def test_eval_counts_the_armies_that_quit_and_the_men_who_left(told, scenario):
    battles = Battles(lopsided(), evaluation_seeds(0, 4))
    battles.play(SCRIPTED.doctrine, SCRIPTED.doctrine)
    broke, exited = battles.broke.mean(axis=0), battles.exited.mean(axis=0)
    assert broke[DEFENDER] > broke[ATTACKER] and exited[DEFENDER] > 0
    command = "eval", scenario, "scripted", "scripted", "--pairs", 4
    result = json.loads(told(*command, "--json").out)
    for side, role in enumerate(("as_attacker", "as_defender")):
        found = [result[role][key] for key in ("broke", "enemy_broke", "exited")]
        assert found == pytest.approx([broke[side], broke[1 - side], exited[side]])
    assert "Enemy quit" in told(*command).out
    assert "uit" not in told("eval", scenario, "idle", "idle", "--pairs", 1).out


def test_trial_games_are_not_won_by_an_army_that_quit():
    scores, broke = np.arange(100.0), np.zeros((100, 2), bool)
    broke[90:, ATTACKER] = True
    found = balance_of_scores(scores, broke)
    assert (found.attacker_wins, found.defender_wins) == (30, 50)


def test_a_stored_replay_keeps_spirits_and_the_quitting_and_ends_early(replay):
    stored = read_replay(replay)
    assert stored.turns == lopsided_replay().turns
    last = stored.positions[-1]
    assert 0 == last.quit_on[ATTACKER] < last.quit_on[DEFENDER] < last.turn < stored.scenario.turns
    assert stored.result > DRAW
    assert {each.spirit for p in stored.positions for each in p.formations} == set(Spirit)


def test_a_side_knows_that_the_enemy_has_quit_but_not_his_spirit():
    battles = Battles(lopsided(), [0])
    battles.play(SCRIPTED.doctrine, SCRIPTED.doctrine)
    for view in (battles.position(0, ATTACKER), fogged(battles.position(0), ATTACKER)):
        assert view.quit_on[DEFENDER]
        assert {each.side for each in view.formations if each.spirit is not None} == {ATTACKER}


def test_why_gives_the_reason_for_every_order_to_a_formation(told, replay):
    first_unit = lopsided().units.start
    given = [o for turn in lopsided_replay().turns for o in turn.orders if o.force < first_unit]
    assert {order.reason for order in given} <= set(REASONS[1:])
    listed = json.loads(told("replay", replay, "--why", "--json").out)["orders"]
    assert [order["reason"] for order in listed] == [order.reason for order in given]
    assert told("replay", replay, "--why").out.count(", to ") == len(given)
    assert given[0].reason in told("replay", replay, "--why", "--turn", 1).out
    assert given[0].reason not in told("replay", replay).out


def test_text_and_pictures_show_who_is_spent_and_who_quit(told, replay, tmp_path):
    game = lopsided_replay()
    quit, turn = (
        f"{game.scenario.sides[DEFENDER].name} quit the field",
        game.positions[-1].quit_on[1],
    )
    assert quit in told("replay", replay).out.splitlines()[-1]
    assert quit not in told("replay", replay, "--turn", turn - 1).out
    text = told("replay", replay, "--turn", turn).out
    assert quit in text and ", rearguard: " in text
    told("replay", replay, "--turn", turn, "-o", picture := tmp_path / "turn.svg")
    assert all(words in picture.read_text() for words in (quit, ": broken", "spent brigade"))
    classic = replace(
        game.opening, formations=tuple(replace(f, spirit=None) for f in game.opening.formations)
    )
    save_drawing(battle_drawing(game.scenario, classic, ()), picture)
    assert "spent brigade" not in picture.read_text()


def test_advise_says_that_the_predictor_learned_other_rules(told):
    assert "under the napoleonic rules, not civil-war" in told("advise", "cemetery-ridge").err
    assert "trained under" not in told("advise", "borodino").err
