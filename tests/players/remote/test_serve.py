import base64
import json
import signal
import subprocess
import sys
import threading
from contextlib import contextmanager
from pathlib import Path

import httpx
import numpy as np
import psutil
import pytest

from strada.battle.battles import Battles
from strada.battle.setup import prepare
from strada.cli import main
from strada.loopback import listen, server
from strada.players.names import load_player
from strada.players.remote.request import request_for
from strada.players.remote.server import application
from strada.players.turns import play_turn
from strada.rules.terms import ATTACKER, Echelon
from strada.scenario.load import load_scenario


@contextmanager
def serving(name):
    with listen(0) as listener:
        running = server(application(load_player(name)))
        thread = threading.Thread(target=running.run, args=([listener],))
        thread.start()
        try:
            yield f"http://127.0.0.1:{listener.getsockname()[1]}"
        finally:
            running.should_exit = True
            thread.join()


@pytest.mark.parametrize(
    ("name", "scenario", "games", "turns"),
    [
        ("scripted", "quatre-bras", 2, 14),  # with couriers and reinforcements
        ("random", "skirmish", 17, 3),  # more than one request holds
        ("learned", "skirmish", 2, 6),
        ("search", "skirmish", 1, 5),
    ],
)
def test_a_player_gives_the_same_orders_by_url(name, scenario, games, turns):
    setup, local = prepare(load_scenario(scenario)), load_player(name)
    there, here = Battles(setup, range(games)), Battles(setup, range(games))
    with serving(name) as url:
        remote = load_player(url)
        for _ in range(turns):
            play_turn(there, remote, remote)
            play_turn(here, local, local)
    for game in range(games):
        assert there.position(game) == here.position(game)


def test_bad_requests_are_explained_and_the_server_lives_on(setup):
    battles = Battles(setup, [0])
    good = request_for(battles, Echelon.ARMY, ATTACKER, {"scenario", "state"}, None)
    astray = battles.state.forces.copy()
    astray["hex"] = np.iinfo(np.int32).max

    def with_state(**changes):
        return good | {"state": good["state"] | changes}

    mistakes = {
        "echelon": good | {"echelon": "platoon"},
        "battles": good | {"battles": []},
        "objective": good | {"scenario": good["scenario"] | {"objectives": []}},
        "at both ends": with_state(layout="older"),
        "state.flags": with_state(flags="AAAA"),
        "forces.hex": with_state(forces=base64.b64encode(astray.tobytes()).decode()),
    }
    with serving("scripted") as url, httpx.Client(base_url=url, trust_env=False) as client:
        for says, request in mistakes.items():
            reply = client.post("/", json=request)
            assert (reply.status_code, says in reply.json()["error"]) == (422, True), says
        assert client.post("/", content=b"{").status_code == 422
        for header in ({"Host": "example.com"}, {"Origin": "http://example.com"}):
            assert client.post("/", json=good, headers=header).status_code == 403
        assert len(client.post("/", json=good).json()["orders"]) == 2


def test_the_command_listens_on_loopback_alone_and_stops_on_ctrl_c(capsys):
    command = [sys.executable, "-m", "strada", "serve", "rush", "--port", "0", "--json"]
    with subprocess.Popen(
        command,
        stdout=subprocess.PIPE,
        cwd=Path(__file__).parents[3],
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as child:
        try:
            url = json.loads(child.stdout.readline())["url"]
            assert {each.laddr.ip for each in psutil.Process(child.pid).net_connections()} == {
                "127.0.0.1"
            }
            assert main(["eval", "skirmish", url, "rush", "--pairs", "2", "--json"]) == 0
            assert json.loads(capsys.readouterr().out)["margin"]["mean"] == 0
            assert main(["serve", "idle", "--port", url.rpartition(":")[2]]) == 2
            assert "in use" in capsys.readouterr().err
        finally:
            child.send_signal(signal.SIGINT)
    assert child.returncode == 130
