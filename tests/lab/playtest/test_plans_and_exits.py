import pytest

from strada.battle.setup import prepare
from strada.lab.advice.changes import variants
from strada.lab.advice.predictor import predict
from strada.lab.playtest.edits import edits
from strada.lab.playtest.findings import findings
from strada.lab.playtest.summary import summary
from strada.rules.terms import DEFENDER
from strada.scenario.load import scenario_from_text
from tests.withdrawal import LEAVING, WITHDRAWAL

PLAYERS = ("idle", "idle@army")


def kinds(test):
    return {(each.kind, each.subject) for each in findings(test, "plain.yaml")}


def test_it_finds_the_endless_step_the_absent_relief_and_the_unused_exit(lab):
    found = kinds(lab(WITHDRAWAL, 32, players=("idle", "idle")))
    assert {each for each in found if each[0] == "endless_step"} == {("endless_step", "Van")}
    assert {("absent_reinforcements", "Relief"), ("unused_exit", "East Road")} <= found
    assert not {subject for kind, subject in found if kind == "idle_formation"} & {"Van", "Blue"}


def test_men_who_leave_are_neither_lost_nor_idle_and_keep_the_battle_open(lab):
    test = lab(LEAVING, 32, players=PLAYERS)
    assert not {"unused_exit", "idle_formation", "broken_rule"} & {kind for kind, _ in kinds(test)}
    data = summary(test, [])
    assert data["exits"][0]["exited"]["mean"] == pytest.approx(1120 / 1220)
    assert data["exited"]["defender"] == data["exits"][0]["exited"]
    assert data["losses"]["defender"]["mean"] == 0 and data["decided_by_turn"]["50"] > 4


def test_the_edits_name_the_clock_the_terms_and_the_plans():
    edited = LEAVING.replace('start: "12:00"', 'start: "11:45"').replace("300}]\na", "200}]\na")
    edited = edited.replace("per_turn: 5", "per_turn: 7")
    told = "\n".join(edits(scenario_from_text(WITHDRAWAL), scenario_from_text(edited)))
    assert "The start: from 12:00 to 11:45." in told and "now 7 points a turn" in told
    assert "now an exit for Red, worth up to 200 points" in told
    assert "then wait at East Road to the end." in told and "Van" not in told


def test_the_predictor_says_what_it_does_not_know_and_changes_keep_arrivals_whole():
    text = WITHDRAWAL.replace("points: 100, until", "points_per_turn: 9, until")
    setup = prepare(scenario_from_text(text.replace("Yeomen, type: infantry", "Y, type: cavalry")))
    prediction = predict(setup)
    assert abs(prediction.score) < 1000
    assert "plans, uncertain reinforcements, exits, timed" in " ".join(prediction.cautions)
    for variant in variants(setup, DEFENDER):
        corps = {each.name: each for each in variant.setup.scenario.sides[1].army.subordinates}
        relief = corps["Relief"].all_units() if "Relief" in corps else []
        assert all(unit.arrival for unit in relief) and len(corps["Reserve"].plan) == 2
        assert all(not unit.arrival for unit in corps["Reserve"].all_units())
