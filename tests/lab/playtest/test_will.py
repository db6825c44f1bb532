from dataclasses import replace

import numpy as np
import pytest

from strada.battle.battles import Battles
from strada.lab.playtest.findings import findings
from strada.lab.playtest.invariants import breaches
from strada.lab.playtest.summary import summary
from strada.players.scripted import SCRIPTED
from strada.rules.terms import DEFENDER
from strada.scenario.load import find_scenario
from strada.scenario.writer import document_to_yaml
from tests.lopsided import lopsided, lopsided_document, lopsided_replay


@pytest.fixture(scope="module")
def played(lab):
    return lab(document_to_yaml(lopsided_document(), ""), 32, panel=("rush", "random"))


def test_no_rule_is_broken_as_armies_quit_and_leave(played):
    assert played.games.quit_on.all() and played.games.outcomes["exited"].any()
    assert [breach for games in played.logs for breach in games.breaches] == []


def test_a_battle_that_ends_early_is_not_faulted_for_it(played):
    assert played.games.turns.mean() < 0.6 * played.setup.scenario.turns
    kinds = {each.kind for each in findings(played, "lopsided.yaml")}
    assert not kinds & {"decided_early", "unused_exit"}


def test_an_army_that_always_quits_is_why_no_levels_can_even_it_out(played):
    (fault,) = (each for each in findings(played, "lopsided.yaml") if each.kind == "same_score")
    name = played.setup.scenario.sides[DEFENDER].name
    assert fault.detail.startswith(f"The army of {name} quit the field in 32 of 32 games")


def test_losses_an_hour_count_the_hours_fought(played):
    battles = Battles(played.setup, played.games.seeds)
    battles.play(SCRIPTED.doctrine, SCRIPTED.doctrine)
    hourly = (battles.losses / (battles.state.tallies["turn"][:, None] / 4)).mean(axis=0)
    data = summary(played, [])
    for side, role in enumerate(("attacker", "defender")):
        assert data["losses_an_hour"][role]["mean"] == pytest.approx(hourly[side])
        assert data["broke"][role]["mean"] == pytest.approx(battles.broke[:, side].mean())
        assert data["losses"][role]["mean"] < data["fought"][role]["mean"] <= 1
    assert "CDB90" in data["historical_losses_an_hour"]["source"]


def test_a_reserve_that_stays_fresh_is_not_called_idle(lab):
    played = lab(find_scenario("shevardino").read_text("utf-8"), 32)
    held = played.games.in_reserve.mean(axis=0)[2:]
    reserve, front = 2 + held.argmax(), 2 + held.argmin()
    assert held.max() > 0.5 > held.min()
    for force, is_named in ((reserve, False), (front, True)):
        fought = np.ones_like(played.games.fought)
        fought[:, force] = False
        test = replace(played, games=replace(played.games, fought=fought, men_kept_out=0 * fought))
        assert any(each.kind == "idle_formation" for each in findings(test, "")) == is_named


def test_the_checks_still_catch_faults_once_an_army_has_quit():
    battles = Battles(lopsided(), [0], events=True)
    battles.play(SCRIPTED.doctrine, SCRIPTED.doctrine, lopsided_replay().positions[-1].quit_on[1])
    before = battles.copy().state
    assert list(breaches(before, battles)) == []
    battles.state.flags["holder"][0, 0] = DEFENDER
    rules = " ".join(breach.rule for breach in breaches(before, battles))
    assert "An objective passes" in rules and "The score" in rules
