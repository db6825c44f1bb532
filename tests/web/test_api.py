"""A script plays through the JSON API."""

import pytest

from strada.battle.replay import read_replay

ALDHAM, HILL = [10, 4], [12, 9]


@pytest.mark.parametrize("seat", [None, "Left Wing", "3rd Division", "2nd Brigade"])
def test_a_person_in_any_seat_orders_his_own_subordinates(client, seat):
    forces = client.get("battles/skirmish").json()["forces"]
    seat = forces[client.number(seat) if seat else 0]
    match = client.begin(seat=seat["force"], side=["attacker", "defender"][seat["side"]])
    own = {force["force"] for force in forces if force["parent"] == seat["force"]}
    assert {force["force"] for force in match.view["forces"] if force.get("yours")} == own
    assert bool(match.force(seat["force"])["order"]) == (seat["level"] > 0)

    match.follow_the_staff()
    replay = read_replay(client.saves / match.id / "replay.json.gz")
    given = [order for turn in replay.turns for order in turn.orders]
    assert {order.force for order in given if order.by_person} == own
    assert all(order.by_person for order in given if order.force in own)
    assert replay.players[seat["side"]] == "person"
    assert (replay.score, replay.result) == (match.view["scores"][-1], match.view["result"])
    assert match.get("review")["command"]["orders"] == sum(order.by_person for order in given)
    assert match.view["dispatches"]


def test_an_order_stands_and_subordinates_carry_it_out(client):
    wing, match = client.number("Left Wing"), client.begin(opponent="random")
    division = client.number("1st Division")
    start = next(f for f in match.view["position"]["formations"] if f["force"] == wing)["hex"]
    assert match.force(division)["order"] is None
    match.order(wing, "extreme_attack", HILL)
    planned = match.force(division)["order"]

    match.change("end-turn")
    formations = {each["force"]: each for each in match.view["position"]["formations"]}
    assert formations[division]["order"] == {key: planned[key] for key in ("posture", "place")}
    for _ in range(5):
        match.change("end-turn")
    assert match.force(wing)["order"]["place"] == HILL
    leader = next(f for f in match.view["position"]["formations"] if f["force"] == wing)
    assert leader["hex"][0] > start[0]


def test_orders_are_undone_one_by_one_until_the_turn_ends(client):
    wing, match = client.number("Left Wing"), client.begin()
    opening = match.view["forces"]
    first = match.order(wing, "attack", ALDHAM).view["forces"]
    match.order(client.number("Hussars"), "wait", [0, 0])
    assert match.change("undo").view["forces"] == first
    assert match.change("undo").view["forces"] == opening
    match.order(wing, "attack", ALDHAM).change("end-turn")
    assert match.send("undo").status_code == 409


def test_a_unit_taken_over_obeys_the_person_until_it_is_handed_back(client):
    match, rifles = client.begin(), client.number("Rifles")
    match.order(client.number("Left Wing"), "attack", ALDHAM)
    match.order(rifles, "defend", [2, 5], shape="square", facing="nw")
    for _ in range(3):
        match.change("end-turn")
    unit = next(unit for unit in match.view["position"]["units"] if unit["force"] == rifles)
    assert (unit["hex"], unit["shape"], unit["facing"]) == ([2, 5], "square", "nw")

    match.change("hand-back", force=client.number("Light Brigade"))
    assert not match.force(rifles)["yours"]
    assert match.force(rifles)["order"]["place"] != [2, 5]


def test_advice_gives_no_order_and_following_it_matches_the_staffs_own_battle(client):
    match = client.begin(seat=client.number("2nd Brigade"))
    assert match.get("advice")["orders"]
    assert match.get() == match.view
    match.follow_the_staff()
    assert match.get("par")["score"] == match.view["scores"][-1]


def test_an_onlooker_sees_both_sides_and_commands_neither(client):
    match = client.begin(watch=True, allies="rush")
    assert len(match.view["position"]["units"]) == 24
    order = {"force": 2, "posture": "wait", "place": [0, 0]}
    assert match.send("orders", orders=[order]).status_code == 422
    while not match.view["over"]:
        match.change("end-turn")
    assert match.get("review")["players"] == ["rush", "scripted"]


def test_a_generated_battle_can_be_played(client):
    battle = client.post("battles", json={"size": "small", "kind": "river", "seed": 0}).json()
    assert battle in client.get("catalogue").json()["battles"]
    assert client.begin(battle=battle["id"]).follow_the_staff(1).view["turn"] == 1


def test_the_manual_lists_every_route(client, pytestconfig):
    manual = (pytestconfig.rootpath / "docs/playing.md").read_text(encoding="utf-8")
    for path, methods in client.get("openapi.json").json()["paths"].items():
        for method in methods:
            assert f"`{method.upper()} {path}" in manual
