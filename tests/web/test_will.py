"""The will to fight, reasons and preparation, through the API."""

import pytest

from strada.battle.battles import Battles
from strada.battle.saved_state import restore_state, save_state
from strada.errors import StradaError
from strada.players.scripted import SCRIPTED
from strada.scenario.writer import document_to_yaml
from tests.lopsided import lopsided, slow_to_start
from tests.web.client import Client, Played


@pytest.fixture
def scenario(tmp_path):
    (path := tmp_path / "lopsided.yaml").write_text(document_to_yaml(slow_to_start(), ""))
    return str(path)


def test_a_beaten_army_refuses_orders_and_says_why(tmp_path, scenario):
    client = Client(tmp_path / "saves", scenario)
    match = client.begin(battle="own", side="defender")
    assert {force.get("spirit") for force in match.view["forces"] if force["side"]} == {"fresh"}
    while not any(match.view["position"]["quit_on"]):
        assert all(order["reason"] for order in match.get("advice")["orders"])
        match.follow_the_staff(1)
    assert not any("spirit" in force for force in match.view["forces"] if not force["side"])
    assert "We quit the field" in str(match.view["dispatches"])
    assert "quit" in {entry["kind"] for entry in match.view["log"]}
    assert match.get("advice")["orders"] == []
    refused = {}
    for force in match.view["forces"]:
        if force.get("bound") and force["level"]:
            order = {"force": force["force"], "posture": "attack", "place": [1, 1]}
            reply = match.send("orders", orders=[order])
            assert reply.status_code == 409 and force["bound"] in reply.json()["error"]
            refused[force["bound"]] = force
    assert "rearguard" in str(list(refused)) and "quit the field" in str(list(refused))

    assert Played(Client(client.saves, scenario), match.id).view == match.view
    match.follow_the_staff()
    assert match.view["result"] > 2 and match.view["turn"] < 60
    kinds = {entry["kind"] for turn in match.get("review")["turns"] for entry in turn["log"]}
    assert {"spent", "break", "quit", "stragglers"} <= kinds


def test_the_delay_shown_is_the_delay_that_the_order_takes(tmp_path, scenario):
    match = Client(tmp_path / "saves", scenario).begin(battle="own")
    corps = next(each for each in match.view["position"]["formations"] if each["level"] == 1)
    force, (column, row) = corps["force"], corps["hex"]
    halting = match.get("forces", force, "prospect", column=column, row=row, posture="defend")
    attacking = match.get("forces", force, "prospect", column=column, row=row)
    assert (halting["delay"], attacking["delay"], attacking["preparation"]) == (0, 2, 2)
    for delay in (2, 1, 0):  # repeating the order does not put it off
        assert match.order(force, "attack", corps["hex"]).force(force)["order"]["delay"] == delay
        match.change("end-turn")


def test_a_staff_that_gives_no_reasons_has_none(tmp_path, scenario):
    match = Client(tmp_path / "saves", scenario, staff="rush").begin(battle="own")
    assert {order["reason"] for order in match.get("advice")["orders"]} == {None}


def test_the_start_page_says_that_its_forecast_is_for_other_rules(tmp_path):
    cautions = Client(tmp_path).get("battles/cemetery-ridge/forecast").json()["cautions"]
    assert "trained under the napoleonic rules" in cautions[0]


def test_a_save_keeps_spirits_and_reasons_and_refuses_impossible_ones():
    battles = Battles(lopsided(), [0])
    battles.play(SCRIPTED.doctrine, SCRIPTED.doctrine)
    saved = save_state(battles)
    assert "broken" in saved["forces"]["spirit"] and any(saved["forces"]["reason"])
    assert (restore_state(lopsided(), saved).state.forces == battles.state.forces).all()
    for table, name, value in (("forces", "spirit", "keen"), ("tallies", "quit_on", [0, -1])):
        damaged = saved | {table: saved[table] | {name: [value] * len(saved[table][name])}}
        with pytest.raises(StradaError, match=name):
            restore_state(lopsided(), damaged)


@pytest.mark.parametrize("staff", ["scripted", "learned"])
def test_a_subordinates_order_keeps_its_reason_while_it_stands(tmp_path, staff):
    match = Client(tmp_path, staff=staff).begin().follow_the_staff(1)
    for _ in range(3):
        given = [
            f["order"] for f in match.view["forces"] if f["level"] in (2, 3) and f.get("order")
        ]
        assert given and all(order["reason"] for order in given)
        match.change("end-turn")
