"""Saved games outlive the server, and the release that wrote them."""

import gzip
import json
import math
import shutil
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import reduce
from operator import getitem
from pathlib import Path
from threading import Barrier, BrokenBarrierError

import pytest

from strada.web import saves
from tests.full_disk import each_write_failing
from tests.web.client import Client, Played

FORMAT_1 = Path(__file__).parents[1] / "stored" / "format-1" / "saved-game"


def reopened(match):
    return Played(Client(match.client.saves), match.id)


def test_a_resumed_game_goes_on_exactly_as_an_unbroken_one(client):
    def open_with(match):
        match.order(client.number("Hussars"), "extreme_attack", [12, 9]).follow_the_staff(3)
        return match.order(client.number("Right Wing"), "wait", [1, 1])

    unbroken, broken = open_with(client.begin()), open_with(client.begin())
    resumed = reopened(broken)
    assert resumed.view == broken.view
    for match in (unbroken, resumed):
        match.change("undo").follow_the_staff()
    assert resumed.get("review") == unbroken.get("review")


def test_a_match_that_follows_advice_is_not_read_from_disk_again(client, monkeypatch):
    match = client.begin()
    monkeypatch.delattr(saves.Save, "saved_turns")
    assert match.follow_the_staff(1).view["turn"] == 1


def test_two_servers_on_one_folder_never_play_a_turn_twice(client):
    first = client.begin()
    reopened(first).change("end-turn")
    assert first.send("end-turn").status_code == 409
    assert first.get()["turn"] == 1


def test_a_turn_counts_once_its_file_is_written(client):
    match = client.begin().order(2, "attack", [10, 4])
    progress = client.saves / match.id / "progress.json"
    stale = progress.read_bytes()
    match.change("end-turn")
    progress.write_bytes(stale)
    assert reopened(match).view == match.view


def test_of_two_orders_at_once_to_two_servers_one_is_refused(client, monkeypatch):
    first = client.begin()
    second, both_writing, write = reopened(first), Barrier(2), saves.write_atomically

    def write_together(*task):
        with suppress(BrokenBarrierError):
            both_writing.wait(0.5)
        write(*task)

    def order(match):
        return match.send("orders", orders=[{"force": 2, "posture": "attack", "place": [10, 4]}])

    monkeypatch.setattr(saves, "write_atomically", write_together)
    with ThreadPoolExecutor(2) as pool:
        assert sorted(reply.status_code for reply in pool.map(order, (first, second))) == [200, 409]


@pytest.mark.parametrize("what", ["orders", "end-turn"])
def test_whichever_write_fails_the_game_is_as_the_reply_says(client, what):
    order = {"force": client.number("Right Wing"), "posture": "wait", "place": [1, 1]}
    body, statuses = {"orders": [order]} if what == "orders" else {}, []
    for disk in each_write_failing():
        match = client.begin()
        with disk:
            reply = match.send(what, **body)
        statuses.append(reply.status_code)
        assert reply.is_success or "No space" in reply.json()["error"]
        wanted = reply.json() if reply.is_success else match.view
        assert reopened(match).view == match.get() == wanted
        assert reopened(match).change("end-turn").view["turn"] == wanted["turn"] + 1
    assert statuses == ([507, 200] if what == "orders" else [507, 200, 200])


def test_a_game_that_cannot_be_saved_is_not_begun(client):
    for disk in each_write_failing():
        with disk:
            reply = client.post("matches", json={"battle": "skirmish"})
        folders = [each for each in client.saves.iterdir() if each.is_dir()]
        assert (reply.status_code, len(folders)) in [(507, 0), (201, 1)]


def test_an_impossible_value_is_damage(client):
    match = client.begin().follow_the_staff(1)
    path = client.saves / match.id / "turn-001.json.gz"
    whole = gzip.decompress(path.read_bytes())
    for *keys, last, value in [
        ("turn", "position", "holders", []),
        ("turn", "position", "score", math.nan),
        ("turn", "position", "units", 0, "force", 30_000),
        ("turn", "events", 0, "actor", -7),
        ("turn", "events", 0, "hex", [30_000, 0]),
        ("turn", "events", 0, "value", math.inf),
        ("turn", "orders", 0, "place", [0, -1]),
        ("state", "forces", "fatigue", -1, None),
        ("state", "tallies", "score", 0, 3e38),
        ("state", "tallies", "turn", 0, 0),
        ("merit", "captured", math.nan),
    ]:
        saved = json.loads(whole)
        reduce(getitem, keys, saved["content"])[last] = value
        path.write_bytes(gzip.compress(json.dumps(saved).encode()))
        reply = Client(client.saves).get(match.path)
        assert reply.status_code == 409 and "is damaged" in reply.json()["error"], (keys, last)


def test_a_seed_that_no_game_could_have_is_damage(client):
    match = client.begin()
    path = client.saves / match.id / "match.json"
    settings = json.loads(path.read_text())["content"] | {"seed": -1}
    path.write_text(json.dumps({"format": 1, "content": settings}))
    assert "damaged (match.json.seed" in Client(client.saves).get(match.path).json()["error"]


def test_a_lost_turn_is_damage_and_a_stray_copy_is_not(client):
    match = client.begin().follow_the_staff(2)
    first, last = (client.saves / match.id / f"turn-00{turn}.json.gz" for turn in (1, 2))
    shutil.copy(last, last.with_name("turn-002 (copy).json.gz"))
    assert reopened(match).view == match.view
    shutil.copy(first, last)
    assert "in the place of turn 2" in Client(client.saves).get(match.path).json()["error"]
    last.unlink()
    assert "turn 2 is missing" in Client(client.saves).get(match.path).json()["error"]


@pytest.mark.parametrize(
    ("file", "content", "hint"),
    [
        ("turn-001.json.gz", b"\x1f\x8b", "damaged"),
        ("match.json", b'{"format": 1, "content": {}}', "damaged"),
        ("match.json", b'{"format": 2}', "Upgrade"),
    ],
)
def test_an_unreadable_save_is_named_and_harms_no_other(client, file, content, hint):
    sound, spoilt = client.begin(), client.begin().change("end-turn")
    (client.saves / spoilt.id / file).write_bytes(content)
    later = Client(client.saves)
    assert hint in later.get(spoilt.path).json()["error"]
    assert {save["id"] for save in later.get("matches").json()} == {sound.id, spoilt.id}
    assert later.delete(spoilt.path).status_code == 204
    assert [save["id"] for save in later.get("matches").json()] == [sound.id]


def test_a_game_saved_in_format_1_can_be_finished(client):
    shutil.copytree(FORMAT_1, client.saves / "0123456789ab")
    match = Played(client, "0123456789ab")
    assert (match.view["turn"], match.view["can_undo"]) == (2, True)
    assert match.follow_the_staff().view["over"]
