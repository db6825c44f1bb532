import gzip
import json

import pytest

from strada.cli import main
from tests.web.client import Client, Played
from tests.withdrawal import WITHDRAWAL

EXIT = [29, 5]


@pytest.fixture
def client(tmp_path):
    path = tmp_path / "withdrawal.yaml"
    path.write_text(WITHDRAWAL, "utf-8")
    return Client(tmp_path / "saves", str(path))


def begin(client, **settings):
    return client.begin(battle="own", side="defender", allies="scripted", **settings)


def test_a_bound_force_refuses_orders_with_its_reason_until_it_is_released(client, tmp_path):
    match, reserve, guns = begin(client), *(client.number(n, "own") for n in ("Reserve", "Guns"))
    for force, reason in ((reserve, "Its plan is to wait"), (guns, "It stands fast with Reserve")):
        reply = match.send("orders", orders=[{"force": force, "posture": "wait", "place": EXIT}])
        assert reply.status_code == 409 and reason in match.force(force)["bound"]
        assert match.force(force)["bound"] in reply.json()["error"]
    assert reserve not in [order["force"] for order in match.get("advice")["orders"]]

    match.change("end-turn").change("end-turn")
    resumed = Played(Client(client.saves, str(tmp_path / "withdrawal.yaml")), match.id)
    assert resumed.view == match.view and not match.force(guns)["bound"]
    assert match.force(reserve)["bound"].endswith("defend Ridge until 13:00. Then it takes orders.")
    assert match.force(reserve)["step_ends"] == "until 13:00"
    assert match.change("end-turn").change("end-turn").force(reserve)["released"]
    match.order(reserve, "defend", EXIT)
    told = [(each["turn"], each["text"]) for each in match.view["dispatches"]]
    assert (2, "By the plan, this command is now to defend Ridge until 13:00.") in told
    assert (4, "The plan is at an end. This command now takes orders.") in told


def test_the_enemys_plans_and_conditions_are_never_sent(client):
    match = client.begin(battle="own", allies="scripted")
    sent = [client.get("battles/own").json(), match.get("battlefield"), match.view]
    sent += [match.change("end-turn").view for _ in range(5)]
    for secret in ("defend Ridge", "North Road is lost", "next_step", '"kind": "released"'):
        assert secret not in json.dumps(sent)
    assert begin(client).view["reinforcements"][0]["arrival"].startswith("when North Road is lost")


@pytest.mark.parametrize("posture", ["attack", "wait", "defend"])
def test_a_force_sent_to_its_exit_leaves_and_is_not_lost(client, posture):
    match, reserve = begin(client), client.number("Reserve", "own")
    for _ in range(4):
        match.change("end-turn")
    match.order(reserve, posture, EXIT)
    while not match.view["over"]:
        match.change("end-turn")
    assert (match.force(reserve)["status"], match.force(reserve)["exited"]) == ("gone", 1120)
    told = " ".join(each["text"] for each in match.view["dispatches"])
    assert "Leaving the field by East Road" in told and "lost" not in told and "exists" not in told
    assert match.get("review")["command"]["men_lost"] == 0


def test_a_replay_tells_the_plans_and_ignores_a_binding_that_does_not_fit(client, tmp_path, capsys):
    match = begin(client)
    while not match.view["over"]:
        match.change("end-turn")
    data = json.loads(gzip.decompress(client.get(f"{match.path}/replay.json.gz").content))
    path = tmp_path / "replay.json"
    path.write_text(json.dumps(data))
    assert main(["replay", str(path)]) == main(["replay", str(path), "--turn", "3"]) == 0
    told = capsys.readouterr().out
    assert "Turn 2 of 16 (12:30)" in told and "Reserve is now to defend Ridge until 13:00." in told
    assert "Red: Reserve takes no orders. Its plan is to defend Ridge until 13:00." in told
    assert "Village [14, 5], 100 points for holding it at 12:45: counted for Red" in told

    for number, piece in enumerate([*data["opening"]["formations"], *data["opening"]["units"]]):
        piece["bound_by"] = {"formation": [piece["force"], 999, -7][number % 3], "step": 9}
    for event in (event for turn in data["turns"] for event in turn["events"]):
        event["value"] = 99
    path.write_text(json.dumps(data))
    for options in ([], ["--turn", "0"], ["-o", str(tmp_path / "page.html")]):
        assert main(["replay", str(path), *options]) == 0
