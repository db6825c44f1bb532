import shutil
from pathlib import Path

import pytest

from strada.battle.setup import prepare
from strada.cli import main
from strada.cluster import ray_session
from strada.errors import StradaError
from strada.evaluation.paired import evaluate
from strada.players.learned.commander import Commander
from strada.players.learned.folder import write_folder
from strada.players.learned.torch_calls import weights_of
from strada.players.names import load_player
from strada.rules.terms import Echelon
from strada.scenario.load import find_scenario, load_scenario
from strada.training.run.initial_state import policy_spec
from strada.training.run.recipe_file import read_recipe


@pytest.fixture(scope="module", autouse=True)
def cluster():
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PYTHONPATH", str(Path(__file__).parents[2]))
        with ray_session():
            yield


def test_a_cluster_needs_none_of_the_drivers_files_and_plays_the_same_games(tmp_path):
    files = tmp_path / "files"
    spec = policy_spec(read_recipe("army")[0], Echelon.ARMY)
    commander = Commander(spec, weights_of(spec.build()), "sample")
    write_folder(files / "me@home", {Echelon.ARMY: commander})
    setup = prepare(load_scenario(shutil.copy(find_scenario("skirmish"), files)))
    players = load_player(f"{files / 'me@home'}@army"), load_player("random@corps")
    shutil.rmtree(files)

    def play(pairs, **options):
        return evaluate(setup, *players, pairs, **options).to_json()

    assert play(70, address="auto") == play(70)
    play(1, address="auto", replays=tmp_path / "there")
    play(1, replays=tmp_path / "here")
    there, here = (sorted((tmp_path / name).iterdir()) for name in ("there", "here"))
    assert len(there) == 2
    assert list(map(Path.read_bytes, there)) == list(map(Path.read_bytes, here))


def test_a_playtest_is_the_same_on_a_cluster(capsys):
    command = ["playtest", "skirmish", "--games", "70", "--panel", "rush", "--json"]
    assert main(command) == main([*command, "--address", "auto"]) == 0
    here, there = capsys.readouterr().out.splitlines()
    assert here == there


def test_a_players_mistake_on_a_worker_is_told_without_a_traceback():
    class Forgetful:
        name = "forgetful"

        def command(self, battles, echelon, side):
            if battles.turn:
                raise StradaError("I forget.")

    with pytest.raises(StradaError, match=r"^I forget\.$"):
        evaluate(prepare(load_scenario("skirmish")), Forgetful(), Forgetful(), 1, address="auto")
