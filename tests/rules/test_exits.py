"""Exits, and objectives that count until a time, by the turn, or for one side."""

import numpy as np
import pytest

from strada.battle.decisions import candidate_features, context_features
from strada.rules.terms import ATTACKER, DEFENDER, Echelon
from tests.plain import happenings, named, plain, turns_of

EXIT = ("attacker:", "exits: [{at: East Road, side: defender, points: 300}]\nattacker:")


def village(terms):
    return "{at: Village, points: 100}", f"{{at: Village, {terms}}}"


def without_losses(battles):
    lost = battles.state.tallies["points_lost"][0]
    return battles.score[0] - (lost[DEFENDER] - lost[ATTACKER])


def test_an_exit_pays_in_proportion_to_the_worth_of_what_leaves():
    text = plain(*EXIT, reserve="plan: [{posture: wait, at: East Road}]")
    played = turns_of(text, "idle", "idle@army")
    left, whole = 1000 * 0.04 + 120 * 0.15 + 10, 1100 * 0.04 + 120 * 0.15 + 10
    assert played[-1].score[0] == pytest.approx(-300 * left / whole)
    assert played[-1].position(0).exited == (0, 1120)
    assert played[-1].exited[0].tolist() == [0, 1120 / 1220] and not played[-1].losses.any()
    assert len(happenings(played, "exit")) == 3 and len(happenings(played, "wagon_exit")) == 1


def test_nobody_leaves_by_the_enemys_exit_or_by_entering_at_his_own():
    van = "name: Van\n      plan: [{posture: attack, at: East Road}]"
    text = plain(*EXIT, "name: Van", van, "at: [26, 9]", "at: East Road", reserve="arrives: 1")
    assert not turns_of(text, defender="idle")[-1].exited.any()


def test_a_rearguard_holds_until_the_objective_is_counted_and_sends_its_guns_first():
    text = plain(*EXIT, *village("points: 300, until: 7"), "at: [26, 9]", "at: [15, 6]")
    text = text.replace("count: 4", "count: 2")
    played = turns_of(text)
    places = [named(each, "Reserve").order.place for each in played[1:9]]
    assert places == [(14, 5)] * 6 + [(29, 5)] * 2
    assert named(played[6], "1/Guards").hex[0] < 19 < named(played[6], "Guns").hex[0]
    assert happenings(played, "exit")[0][1].actor_name == "Guns"
    assert played[-1].exited[0, DEFENDER] > 0.5 and happenings(played, "wagon_exit")


def test_the_script_stays_when_the_objective_is_worth_more_than_the_exit():
    text = plain(*EXIT, *village("points: 3000"), "at: [26, 9]", "at: [15, 6]")
    assert not turns_of(text, "idle")[-1].exited.any()


def test_an_attacker_makes_for_an_exit_that_is_worth_more_than_the_objective():
    way_out = "exits: [{at: North Road, side: attacker, points: 900}]\nattacker:"
    assert turns_of(plain("attacker:", way_out), defender="idle")[-1].exited[0, ATTACKER] > 0.9


def test_an_objective_is_fixed_once_it_has_been_counted():
    van = "name: Van\n      plan: [{posture: attack, at: Village}]"
    early, late = (
        turns_of(plain("name: Van", van, *village(f"points: 100, until: {turn}")), defender="idle")
        for turn in (2, 12)
    )
    assert (without_losses(early[-1]), without_losses(late[-1])) == (0, pytest.approx(100))
    assert [turn for turn, _ in happenings(early, "objective_counted")] == [2]
    assert not happenings(early, "capture")


@pytest.mark.parametrize(
    ("terms", "score"),
    [
        ("points_per_turn: 10, holder: attacker", 160),
        ("points_per_turn: 10, points: 5, holder: attacker, until: 13:00", 45),
        ("points_per_turn: 10", 0),
        ("points_per_turn: 10, for: Red", -160),
        ("points: 100, holder: nobody", 50),
        ("points: 100, holder: nobody, for: attacker", 0),
        ("points: 100, holder: attacker, for: attacker", 100),
        ("points: 100, holder: attacker, for: defender", 0),
        ("points: 100, for: defender", -100),
    ],
)
def test_what_an_undisturbed_objective_scores(terms, score):
    text = plain(*village(terms), "      at: Village\n", "      at: Ridge\n")
    assert turns_of(text, "idle", "idle")[-1].score[0] == score


def test_an_army_that_leaves_gives_up_the_turns_to_come():
    goes = "plan: [{posture: wait, at: East Road}]"
    text = plain(
        *EXIT,
        *village("points_per_turn: 10"),
        "      at: Village\n",
        f"      at: Ridge\n      {goes}\n",
        reserve=goes,
    )
    last = turns_of(text, "idle")[-1]
    assert last.turn < 16 and last.score[0] == pytest.approx(10 * (16 - last.turn) - 300)


def test_networks_see_exits_and_the_terms_of_objectives():
    battles = turns_of(plain(*EXIT, *village("points: 60, points_per_turn: 10, until: 4")))[0]

    def seen(side):
        asked = battles.decisions(Echelon.ARMY, side)
        context = dict(zip(context_features(0), asked.context[0], strict=True))
        return context, dict(zip(candidate_features(0), asked.candidates[0, 4:6].T, strict=True))

    (ours, places), (theirs, their_places) = seen(DEFENDER), seen(ATTACKER)
    assert (ours["exit_worth"], theirs["exit_worth"]) == (1.5, 0) and 0 < ours["exit_haste"] < 1
    assert places["exit"].tolist() == (-their_places["exit"]).tolist() == [0, 0.875]
    np.testing.assert_allclose(
        [places["counted_soon"][0], places["worth_per_turn"][0]], [0.75, 0.4]
    )
