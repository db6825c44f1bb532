import base64
import pickle
import socket
import subprocess
import sys
import threading
from pathlib import Path

import numpy as np
import pytest

from strada.battle.battles import Battles
from strada.battle.setup import prepare
from strada.errors import StradaError
from strada.evaluation.paired import evaluate
from strada.players.names import load_player
from strada.players.turns import play_out, play_turn
from strada.rules.codes import PRESENT, UNIT
from strada.rules.terms import ATTACKER, DEFENDER, Echelon, Posture
from strada.scenario.load import load_scenario, scenario_from_text
from tests.withdrawal import WITHDRAWAL

SCRIPTED = load_player("scripted")
LEFT_WING, VILLAGE_FORCE = 2, 4
ORDER = {"battle": 0, "force": LEFT_WING, "posture": "attack", "hex": [5, 6]}


def first_legal(request):
    return {"actions": [decision["mask"].index(1) for decision in request["decisions"]]}


def test_the_example_plays_well_enough_to_beat_an_idle_army(setup):
    example = Path(__file__).parents[3] / "examples" / "http_player.py"
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL, "text": True}
    with subprocess.Popen([sys.executable, example, "0"], **pipes) as process:
        try:
            player = pickle.loads(pickle.dumps(load_player(process.stdout.readline())))
            assert evaluate(setup, player, load_player("idle@army"), 20).win_rate.low > 0.5
        finally:
            process.terminate()


def test_actions_mean_what_they_do_in_the_environment(setup, foreigner):
    class Local:
        name = "local"

        def command(self, battles, echelon, side):
            asked = battles.decisions(echelon, side)
            battles.give(asked, asked.mask.argmax(axis=1))

    foreigner.answer = first_legal
    there, here = Battles(setup, [4, 5]), Battles(setup, [4, 5])
    for _ in range(3):
        play_turn(there, load_player(foreigner.url), SCRIPTED)
        play_turn(here, Local(), SCRIPTED)
    assert np.array_equal(there.state.forces, here.state.forces)
    request = foreigner.requests[0]
    assert (request["echelon"], request["side"], request["turn"]) == ("army", "attacker", 0)
    decision = request["decisions"][0]
    assert decision["name"] == "Left Wing"
    assert len(decision["context"]) == len(request["context_features"])
    assert len(decision["candidates"][0]) == len(request["candidate_features"])


def test_an_order_may_name_any_hex(setup, foreigner):
    foreigner.card |= {"wants": ["position"]}
    foreigner.answer = lambda request: {"orders": [ORDER]}
    battles = Battles(setup, [0])
    load_player(foreigner.url).command(battles, Echelon.ARMY, ATTACKER)
    order = battles.position(0).formations[LEFT_WING].order
    assert (order.posture, order.place) == (Posture.ATTACK, (5, 6))


def test_an_order_to_a_force_that_a_plan_binds_is_dropped(foreigner):
    foreigner.card |= {"wants": ["position"]}
    foreigner.answer = lambda request: {"orders": [ORDER]}
    battles = Battles(prepare(scenario_from_text(WITHDRAWAL)), [0])
    load_player(foreigner.url).command(battles, Echelon.ARMY, ATTACKER)
    _, van = foreigner.requests[0]["battles"][0]["position"]["formations"][:2]
    assert van["bound_by"] == {"formation": ORDER["force"], "step": 0}
    assert battles.position(0).formations[ORDER["force"]].order.posture == Posture.WAIT


@pytest.mark.parametrize(("card", "seats"), [({"echelons": ["corps"]}, ""), ({}, "@corps")])
def test_the_script_fills_the_other_seats(setup, foreigner, card, seats):
    foreigner.card, foreigner.answer = foreigner.card | card, first_legal
    play_out(Battles(setup, [0]), SCRIPTED, load_player(foreigner.url + seats))
    assert {request["echelon"] for request in foreigner.requests} == {"corps"}


def test_nothing_sent_changes_when_unseen_enemies_do(foreigner):
    setup = prepare(load_scenario("borodino"))
    foreigner.card |= {"wants": ["decisions", "position", "scenario", "state"]}
    foreigner.answer = first_legal
    battles = Battles(setup, [0])
    forces, roster = battles.state.forces[0], setup.board.roster
    hidden = (roster["side"] == DEFENDER) & (roster["level"] == UNIT) & (forces["seen_on"] < 0)
    assert (forces["status"][hidden] == PRESENT).any()
    altered = battles.copy()
    altered.state.forces["men"][0, hidden] //= 2
    altered.state.forces["hex"][0, hidden] = len(setup.board.hexes) - 1
    for each in (battles, altered):
        load_player(foreigner.url).command(each, Echelon.ARMY, ATTACKER)
    first, second = foreigner.requests
    assert base64.b64decode(first["state"]["forces"])
    assert first == second


@pytest.mark.parametrize(
    ("answer", "says"),
    [
        ({"actions": [0]}, "Expected 2 actions"),
        ({"actions": [0, 999]}, "Action 999 is not open to Right Wing"),
        ({"actions": [0, -1]}, "Action -1 is not open"),
        ({"actions": [0, 10**30]}, "actions.1"),
        ({"actions": [0, 1.5]}, "actions.1"),
        ({"actions": [0, True]}, "actions.1"),
        ({}, "Send either"),
        ({"actions": [0, 0], "orders": []}, "Send either"),
        (b"<html>", "Invalid JSON"),
        ({"orders": [ORDER, ORDER | {"force": VILLAGE_FORCE}]}, "Force 4 of battle 0 takes no"),
        ({"orders": [ORDER | {"battle": 1}]}, "of battle 1 takes no order"),
        ({"orders": [ORDER | {"hex": [16, 0]}]}, "[16, 0] is off the map"),
        ({"orders": [ORDER | {"posture": "charge"}]}, "'charge' is not a posture"),
        ({"orders": [ORDER | {"shape": "square"}]}, "cannot take the shape"),
        ((500, b"out of\nmemory"), "status 500: out of memory"),
        ((302, b""), "status 302"),
        (None, "No player answers"),
    ],
)
def test_a_bad_reply_is_explained_and_changes_nothing(setup, foreigner, answer, says):
    foreigner.answer = lambda request: answer
    battles = Battles(setup, [0])
    before = battles.copy()
    with pytest.raises(StradaError) as error:
        load_player(foreigner.url).command(battles, Echelon.ARMY, ATTACKER)
    assert says in str(error.value)
    assert foreigner.url in str(error.value)
    assert np.array_equal(battles.state.forces, before.state.forces)


def test_a_slow_player_is_given_the_time_that_it_asked_for(setup, foreigner):
    released = threading.Event()
    foreigner.card |= {"seconds": 0.1}
    foreigner.answer = lambda request: released.wait() and None
    try:
        with pytest.raises(StradaError, match=r"did not reply within 0\.1 s"):
            play_turn(Battles(setup, [0]), load_player(foreigner.url), SCRIPTED)
    finally:
        released.set()


def test_headers_that_trickle_in_do_not_put_the_limit_off(setup, foreigner):
    released = threading.Event()

    def trickle(handler):
        handler.wfile.write(b"HTTP/1.1 200 OK\r\nX: ")
        while not released.wait(0.02):
            handler.wfile.write(b"x")

    foreigner.card |= {"seconds": 0.3}
    foreigner.RequestHandlerClass = type(
        "Slow", (foreigner.RequestHandlerClass,), {"do_POST": trickle}
    )
    try:
        with pytest.raises(StradaError, match=r"did not reply within 0\.3 s"):
            play_turn(Battles(setup, [0]), load_player(foreigner.url), SCRIPTED)
    finally:
        released.set()


def test_a_dead_player_is_found_out_at_once():
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        with pytest.raises(StradaError, match=r"No player answers.*strada serve"):
            load_player(f"http://127.0.0.1:{silent.getsockname()[1]}")


@pytest.mark.parametrize("card", [b"<html>", {"format": 2}, {"format": 1, "wants": ["luck"]}])
def test_another_kind_of_server_is_not_a_player(foreigner, card):
    foreigner.card = card
    with pytest.raises(StradaError, match="is not a player"):
        load_player(foreigner.url)


def test_a_wrong_url_is_refused_unasked(foreigner):
    for wrong in (foreigner.url.replace("http", "ftp"), "http://", foreigner.url + "x"):
        with pytest.raises(StradaError, match="not a player's URL"):
            load_player(wrong)
    with pytest.raises(StradaError, match="leave out the password"):
        load_player(foreigner.url.replace("//", "//me:secret@") + "/")


def test_a_proxy_in_the_environment_is_not_used(foreigner, monkeypatch):
    with socket.socket() as proxy:
        proxy.bind(("127.0.0.1", 0))
        monkeypatch.setenv("http_proxy", f"http://127.0.0.1:{proxy.getsockname()[1]}")
        monkeypatch.setenv("no_proxy", "")
        assert load_player(f"{foreigner.url}/proxied").introduction.seconds == 30
