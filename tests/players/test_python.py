"""Python players, and teams."""

import json
import subprocess
import sys

import cloudpickle
import numpy as np
import pytest

import strada
from strada.battle.battles import Battles
from strada.cli import main
from strada.errors import StradaError
from strada.players.names import load_player
from strada.players.seats import seated_at
from strada.players.turns import play_out, play_turn
from strada.rules.terms import ATTACKER, Echelon
from tests.web.client import Client

MINE = '''
import pathlib, sys
import numpy as np
import my_postures

pathlib.Path(__file__).with_name("ran").touch()

def act(step):
    """Depends on all that it is shown."""
    appeal = step.places[..., 1] + step.candidates.sum(axis=2) * (step.agent[:, None] % 3)
    return 5 * np.where(step.action_mask[:, ::5], appeal, -99).argmax(axis=1) + my_postures.ATTACK
act.echelons, act.observe = ["army", "brigade"], ["places"]

def counts(step):
    step.memory += 1
    return np.minimum(step.memory[:, 0] // 2, 4).astype(int) + 5
counts.echelons, counts.ask, counts.memory_size = "army", "review", 1

def raises(step):
    return [0] * len(step.agent) if step.turn < 2 or step.echelon != "corps" else 1 / 0

exits = lambda step: sys.exit(3)
nothing = lambda step: None
too_many = lambda step: step.action_mask
fractions = lambda step: np.zeros(len(step.agent))
masked = lambda step: step.action_mask.argmin(axis=1)
too_high = lambda step: [80] * len(step.agent)
blind = lambda step: 0
blind.observe = ["pixels"]

if __name__ == "__main__":
    raise SystemExit("run as a script")
'''


@pytest.fixture(scope="module")
def mine(tmp_path_factory):
    folder = tmp_path_factory.mktemp("my a+b@home")
    (folder / "my_postures.py").write_text("ATTACK = 1\n")
    (folder / "mine.py").write_text(MINE)
    return f"python:{folder / 'mine.py'}"


def played(setup, attacker, seeds=(0, 1, 2)):
    battles = Battles(setup, seeds)
    play_out(battles, attacker, load_player("scripted"))
    return battles


def test_it_is_shown_what_the_batch_environment_shows(mine, shipped):
    player = load_player(f"{mine}:act")
    act = player.function
    env = strada.batch_env("skirmish", 3, agents=act.echelons, side="attacker", observe=act.observe)
    step = env.reset(0)
    while not step.done:
        step = env.step(act(step))
    assert np.array_equal(played(shipped("skirmish"), player).unfogged(), env.state())
    strada.batch_env("skirmish", side="defender", opponent=act).reset(0)


def test_its_memory_follows_each_recipient_through_copies_and_not_into_the_enemys_guess(
    mine, shipped
):
    player, battles = load_player(f"{mine}:counts"), Battles(shipped("skirmish"), [0, 1])
    asked = np.zeros(battles.state.forces.shape)
    for _ in range(7):
        decisions = battles.decisions(Echelon.ARMY, ATTACKER)
        asked[decisions.battle, decisions.force] += 1
        play_turn(battles.copy(), player, player)
        play_turn(battles := battles.copy(), player, load_player("scripted"))
    (table,) = battles.memories.tables.values()
    assert 1 < table.max() < 7
    assert np.array_equal(table[..., 0], asked[:, battles.setup.recipients(0, ATTACKER)])
    assert battles.guess(0, [1, 2]).memories.tables and not battles.guess(1, [1, 2]).memories.tables
    assert main(["serve", f"{mine}:counts", "--port", "0"]) == 2


def test_it_travels_with_the_modules_beside_it(mine):
    player = load_player(f"{mine}:act@army")
    code = "import pickle, sys; act = pickle.load(sys.stdin.buffer).player.function\n"
    code += "print(act.__globals__['my_postures'].ATTACK)"
    sent = cloudpickle.dumps(player)
    assert subprocess.check_output([sys.executable, "-c", code], input=sent).strip() == b"1"


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("raises", r"for the corps on turn 3\. It raised ZeroDivisionError.*\(mine\.py, line 20\)"),
        ("exits", r"for the army on turn 1\. It raised SystemExit: 3"),
        ("nothing", r"for the army on turn 1\. It returned None"),
        ("too_many", r"for the army on turn 1\. It returned shape \(\d+, 80\)"),
        ("fractions", r"for the army on turn 1\. .* float64"),
        ("masked", r"for the army on turn 1\. Action \d+ in row 0 is not open to"),
        ("too_high", r"for the army on turn 1\. Action 80"),
    ],
)
def test_a_failure_names_the_player_the_echelon_and_the_turn(mine, shipped, name, message):
    with pytest.raises(StradaError, match=f"^The player python:.*:{name} failed {message}"):
        played(shipped("skirmish"), load_player(f"{mine}:{name}"))


def test_what_cannot_be_loaded_gets_one_line(mine, tmp_path):
    (tmp_path / "broken.py").write_text("x = 1\nimport no_such_library\n")
    for name, message in {
        f"{mine}:acts": "Did you mean 'act'",
        f"{mine}:blind": "Unknown observation 'pixels'",
        mine: "python:FILE.py:NAME",
        mine.removeprefix("python:"): r"Try python:.*mine\.py:NAME",
        f"python:{tmp_path}/broken.py:act": r"no_such_library.*\(broken\.py, line 2\)",
        f"python:{tmp_path}/absent.py:act": "no Python file",
        "python:no_such_module:act": "No module named",
        "rush@army+idle@army,corps": "two players for the army",
        "rush+idle": "say whose orders",
    }.items():
        with pytest.raises(StradaError, match=message):
            load_player(name)


def test_a_module_is_found_in_the_working_directory(tmp_path, monkeypatch):
    (tmp_path / "my_bots.py").write_text("def act(step): ...")
    monkeypatch.chdir(tmp_path)
    assert load_player("python:my_bots:act").function.__module__ == "my_bots"


def test_each_member_of_a_team_gives_its_own_echelons_orders(mine):
    def members(name):
        return [seated_at(load_player(name), echelon).name for echelon in Echelon]

    team = f"Rush@army + {mine}:act@division, corps"
    assert members(team) == ["rush", f"{mine}:act", f"{mine}:act", "scripted"]
    assert load_player(team).name == f"rush@army+{mine}:act@corps,division"
    assert members("idle@corps+random") == ["random", "idle", "random", "random"]


def test_it_plays_in_every_command(mine, capsys, tmp_path):
    team = f"{mine}:act@army+rush@corps"
    for command in (
        ["eval", "skirmish", team, "scripted", "--pairs", "2"],
        ["league", "skirmish", team, "idle", "--pairs", "2"],
        ["playtest", "skirmish", "--attacker", team, "--games", "4", "--panel", "none"],
    ):
        more = ["-o", str(tmp_path / "report.html")] * (command[0] == "playtest")
        assert main([*command, *more, "--json"]) == 0
        assert json.dumps(team) in capsys.readouterr().out


def test_the_server_runs_only_the_python_that_its_command_line_names(mine, tmp_path):
    name, saves = f"{mine}:counts", tmp_path / "saves"
    client = Client(saves, against=name)
    whole = client.begin(opponent=name)
    whole.follow_the_staff(8)
    broken = client.begin(opponent=name)
    broken.follow_the_staff(4)
    broken.client = Client(saves, against=name)
    broken.follow_the_staff(4)
    assert broken.view | {"id": ""} == whole.view | {"id": ""}, "its memory was saved"

    marker = next(tmp_path.parent.glob("my a+b@home*/ran"))
    marker.unlink()
    broken.client = Client(saves)
    assert broken.send("end-turn").status_code == 404
    asked = {"battle": "skirmish", "opponent": name}
    assert broken.client.post("matches", json=asked).status_code == 404
    assert not marker.exists()
