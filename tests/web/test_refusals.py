"""An illegal, malformed or repeated request gets a clear 4xx, and changes nothing."""

import pytest

from tests.web.client import Client


@pytest.fixture(scope="module")
def match(tmp_path_factory):
    client = Client(tmp_path_factory.mktemp("saves"))
    return client.begin(seat=client.number("Left Wing")).change("end-turn")


def refused(match, request, status, hint):
    files = match.client.files()
    reply = request()
    assert reply.status_code == status
    assert hint in reply.json()["error"]
    assert (match.get(), match.client.files()) == (match.view, files)


@pytest.mark.parametrize(
    ("name", "changes", "hint"),
    [
        ("Left Wing", {}, "not under your command"),
        ("2nd Division", {}, "not under your command"),
        ("3rd Division", {}, "not under your command"),
        ("Rifles", {"force": 10**6}, "not under your command"),
        ("Rifles", {"force": -1}, "force"),
        ("Rifles", {"force": True}, "force"),
        ("Rifles", {"place": [16, 0]}, "off the map"),
        ("Rifles", {"place": [1.5, 0]}, "place"),
        ("Rifles", {"place": [1]}, "place"),
        ("Rifles", {"posture": "charge"}, "extreme_attack"),
        ("Rifles", {"speed": 9}, "speed"),
        ("Hussars", {"shape": "square"}, "mounted"),
        ("Light Brigade", {"facing": "n"}, "not a unit"),
        ("1st Division", {}, "the same force"),
    ],
)
def test_one_bad_order_stops_the_good_ones_too(match, name, changes, hint):
    good = {"force": match.client.number("1st Division"), "posture": "attack", "place": [5, 5]}
    bad = good | {"force": match.client.number(name)} | changes
    refused(match, lambda: match.send("orders", orders=[good, bad]), 422, hint)


def test_a_repeated_request_is_not_carried_out_twice(match):
    refused(match, lambda: match.send("end-turn", revision=0), 409, "repeat")


@pytest.mark.parametrize(
    ("what", "hint"), [("take-over", "already"), ("hand-back", "taken over nothing")]
)
def test_a_pointless_transfer_is_refused(match, what, hint):
    force = match.client.number("1st Division")
    refused(match, lambda: match.send(what, force=force), 409, hint)


@pytest.mark.parametrize(
    ("content", "status"),
    [(b"", 422), (b"{", 422), (b"[]", 422), (b'{"revision": NaN}', 422), (b" " * 2**22, 413)],
    ids=["empty", "cut short", "list", "nan", "huge"],
)
def test_a_malformed_body_is_refused(match, content, status):
    request = {"content": content, "headers": {"Content-Type": "application/json"}}
    refused(match, lambda: match.client.post(f"{match.path}/end-turn", **request), status, ".")


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "example.com"},
        {"Host": "localhost.example.com:8812"},
        {"Origin": "http://example.com"},
        {"Origin": "http://127.0.0.1:9999"},
        {"Origin": "null"},
    ],
    ids=str,
)
def test_other_sites_can_neither_read_nor_play(match, headers):
    client, body = match.client, {"revision": match.view["revision"]}
    refused(match, lambda: client.get(match.path, headers=headers), 403, "server")
    path = f"{match.path}/end-turn"
    refused(match, lambda: client.post(path, json=body, headers=headers), 403, "server")


@pytest.mark.parametrize("key", ["battle", "opponent", "allies"])
def test_a_request_cannot_name_a_path_or_an_address(match, pytestconfig, key):
    scenario = pytestconfig.rootpath / "scenarios/skirmish.yaml"
    for name in (str(scenario), str(scenario.parent), "http://127.0.0.1:1"):
        settings = {"battle": "skirmish", key: name}
        refused(match, lambda t=settings: match.client.post("matches", json=t), 404, "Choose from")


@pytest.mark.parametrize("part", ["review", "par", "replay.json.gz", "replay.html"])
def test_the_fog_is_not_lifted_before_the_end(match, part):
    refused(match, lambda: match.client.get(f"{match.path}/{part}"), 409, "over")


def test_a_seat_must_be_a_formation_of_the_side(match):
    for name in ("Village Force", "Rifles"):
        settings = {"battle": "skirmish", "seat": match.client.number(name)}
        refused(match, lambda t=settings: match.client.post("matches", json=t), 422, "Seat")


def test_a_finished_battle_takes_no_more_turns(client):
    match = client.begin().follow_the_staff()
    refused(match, lambda: match.send("end-turn"), 409, "over")
