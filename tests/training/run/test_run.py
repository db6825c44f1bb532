"""Whole runs, on one Ray that they share."""

import json
import os
import pickle
import shutil
import signal
import subprocess
import sys
import threading
import time
from pathlib import Path

import numpy as np
import pytest
import ray
import torch
from filelock import FileLock
from PIL import Image

from strada.battle.battles import Battles
from strada.cli import main
from strada.envs.batch import BatchEnv
from strada.envs.battle_mix import setup_of
from strada.errors import StradaError
from strada.players.learned.player import load_commanders
from strada.players.names import load_player
from strada.players.scripted import SCRIPTED
from strada.players.turns import give_orders
from strada.rules.terms import ATTACKER, DEFENDER, SIDE_NAMES, Echelon
from strada.training import BattlePPO, register_algorithm, train
from strada.training.rllib.group import LearnerLostError
from strada.training.run.checkpoint import read_checkpoint
from tests.field import designed_skirmish

pytestmark = pytest.mark.usefixtures("local_ray")

ECHELONS = ["army", "corps", "division", "brigade"]
SMALL = {
    "battles": "skirmish",
    "games_per_update": 16,
    "games_per_batch": 8,
    "trial": {"pairs": 0},
    "evaluation": {"pairs": 2},
}
LOGITS_ELSEWHERE = """
import pickle, sys
from strada.players.names import load_player
seats, (battles, asked) = load_player(sys.argv[1]).seats, pickle.load(sys.stdin.buffer)
pickle.dump([seats[each.echelon].logits(battles, each) for each in asked], sys.stdout.buffer)
assert "ray" not in sys.modules
"""


@pytest.fixture(scope="module")
def watched(tmp_path_factory, local_ray):
    """A run of self-play, with all that RLlib was given and reported at each update."""
    updates = []

    class Watched(BattlePPO):
        def _log(self, results):
            self.results = results
            super()._log(results)

        def step(self):
            rivals = [each.matchup.opponent for each in self.next_iteration.tasks]
            before = pickle.dumps(rivals)
            result = super().step()
            updates.append((self, self.next_iteration, self.results, result, rivals, before))
            return result

    register_algorithm("watched", Watched)
    recipe = SMALL | {"algorithm": "watched", "opponents": "self", "pool": {"size": 2, "every": 16}}
    recipe["stages"] = [{"train": ECHELONS, "games": 64}]
    return train(recipe, out=tmp_path_factory.mktemp("watched")), updates


def test_a_run_leaves_its_records(undisturbed):
    folder = Path(undisturbed["commanders"]).parent
    assert undisturbed["echelons"] == undisturbed["kept"] == ECHELONS
    assert (undisturbed["games"], undisturbed["resumed_from_games"]) == (12 + 384, 0)
    assert undisturbed["decisions"] > undisturbed["games"] and not undisturbed["hurried"]
    assert undisturbed["evaluation"]["pairs"] == 4
    assert json.loads((folder / "result.json").read_text()) == {"format": 1} | undisturbed
    assert Image.open(folder / "learning-curve.png").width > 500
    (events,) = (folder / "tensorboard").iterdir()
    for metric in (b"score/margin", b"brigade/return", b"army/entropy", b"trial/win_rate"):
        assert metric in events.read_bytes()


def test_the_resolved_recipe_repeats_the_run_and_another_seed_does_not(tmp_path, learned):
    first = train(SMALL | {"stages": [{"train": "army", "games": 32}]}, seed=0, out=tmp_path / "a")
    again = train(tmp_path / "a" / "recipe.yaml", out=tmp_path / "b")
    other = train(tmp_path / "a" / "recipe.yaml", seed=1, out=tmp_path / "c")
    assert learned(first) == learned(again)
    assert learned(first)[0]["weights"] != learned(other)[0]["weights"]


def test_a_designers_own_types_shapes_and_terrain_can_be_trained_on(tmp_path):
    battle = tmp_path / "designed.yaml"
    battle.write_text(designed_skirmish(), "utf-8")
    stage = {"train": "brigade", "clone": {"games": 16, "epochs": 4}, "games": 16}
    result = train(SMALL | {"stages": [stage]}, scenario=battle, out=tmp_path / "run")
    assert (result["kept"], result["evaluation"]["pairs"]) == (["brigade"], 2)


def test_exported_commanders_give_the_trainers_logits_in_a_process_without_ray(watched):
    result, updates = watched
    algorithm, iteration = updates[-1][:2]
    battles = Battles(setup_of(iteration.tasks[0].matchup.battle), [1, 2])
    give_orders(battles, SCRIPTED, SCRIPTED)
    battles.resolve()
    asked = [battles.decisions(echelon, ATTACKER, every_turn=True) for echelon in Echelon]
    command = [sys.executable, "-c", LOGITS_ELSEWHERE, result["commanders"]]
    root = Path(__file__).parents[3]
    output = subprocess.check_output(command, input=pickle.dumps((battles, asked)), cwd=root)

    (trainer,) = algorithm.learner_group.foreach_learner(lambda learner: learner.module)
    for name, each, logits in zip(ECHELONS, asked, pickle.loads(output), strict=True):
        batch = {"context": each.context, "candidates": each.candidates, "action_mask": each.mask}
        own = trainer.get()[name].forward_train({k: torch.tensor(v) for k, v in batch.items()})
        np.testing.assert_allclose(logits, own["action_dist_inputs"].detach(), atol=1e-6)


def test_the_returns_that_rllib_reports_are_the_games_own(watched):
    for _, iteration, results, result, *_ in watched[1]:
        setup = setup_of(iteration.tasks[0].matchup.battle)
        opening = BatchEnv("skirmish").reset(0).score[0] / sum(
            o.points for o in setup.scenario.objectives
        )
        sides = [task.matchup.side for task in iteration.tasks]
        for echelon in Echelon:
            # The pay is the score's change, so each recipient's return is all of it.
            gains = [r.scores - opening * (1 - 2 * s) for r, s in zip(results, sides, strict=True)]
            counts = [len(setup.recipients(echelon, side)) for side in sides]
            reported = result["env_runners"]["module_episode_returns_mean"][echelon.name.lower()]
            assert reported == pytest.approx(
                np.average(np.mean(gains, 1), weights=counts), abs=1e-5
            )


def test_snapshots_stay_frozen_and_both_sides_are_trained(watched):
    result, updates = watched
    for _, iteration, _, reported, rivals, before in updates:
        assert pickle.dumps(rivals) == before
        assert {task.matchup.side for task in iteration.tasks} == {ATTACKER, DEFENDER}
        assert set(reported["env_runners"]["score"]) == set(SIDE_NAMES)
    older, newer = read_checkpoint(
        Path(result["commanders"]).parent / "checkpoint.safetensors"
    ).pool
    assert pickle.dumps(older[Echelon.ARMY]) != pickle.dumps(newer[Echelon.ARMY])


def test_a_stage_that_hurts_is_reverted_and_init_carries_the_rest_on(tmp_path):
    clone = {"teacher": "scripted", "games": 96, "epochs": 8}
    recipe = SMALL | {"stages": [{"train": "army", "clone": clone, "games": 0}]}
    start = train(recipe, out=tmp_path / "start")
    harm = {"train": ["army", "brigade"], "games": 16}
    recipe = SMALL | {"stages": [harm], "trial": {"pairs": 24}, "choice": "sample"}
    result = train(recipe, init=start["commanders"], out=tmp_path / "next")

    assert (result["kept"], result["stages"][0]["kept"]) == (["army"], False)
    assert result["stages"][0]["trial"]["gain"]["high"] < 0
    before, after = (load_commanders(each["commanders"]).seats for each in (start, result))
    np.testing.assert_equal(after[Echelon.ARMY].weights, before[Echelon.ARMY].weights)


def test_frozen_echelons_do_not_change_and_commanders_can_be_opponents(undisturbed, tmp_path):
    start = undisturbed["commanders"]
    generated = {"generated": {"width": [16, 20], "height": 14, "units": 16}}
    recipe = SMALL | {"stages": [{"train": "corps", "games": 32}], "battles": generated}
    recipe |= {"opponents": f"{start}@army"}
    result = train(recipe, init=start, out=tmp_path)
    before, after = load_commanders(start).seats, load_commanders(result["commanders"]).seats
    same = {
        echelon
        for echelon in Echelon
        if all(
            np.array_equal(v, after[echelon].weights[k]) for k, v in before[echelon].weights.items()
        )
    }
    assert same == set(Echelon) - {Echelon.CORPS}


def test_an_exploiter_meets_only_the_kept_commanders_and_then_joins_the_league(tmp_path):
    met = []

    class Noted(BattlePPO):
        def step(self):
            met.append({task.matchup.opponent.name for task in self.next_iteration.tasks})
            return super().step()

    register_algorithm("noted", Noted)
    stages = [{"train": "army", "games": 16}, {"train": "army", "games": 32, "exploiter": True}]
    stages += [{"train": "corps", "games": 64, "games_per_update": 64, "opponents": "self"}]
    recipe = SMALL | {"stages": stages, "league": True, "algorithm": "noted", "games_per_batch": 2}
    result = train(recipe | {"encoding": "advised"}, out=tmp_path)

    state = read_checkpoint(tmp_path / "checkpoint.safetensors")
    exploiter, snapshot = (seats[Echelon.ARMY].digest for seats in state.pool)
    assert exploiter != snapshot == state.kept[Echelon.ARMY].digest
    assert met[:3] == [{"scripted"}, {"frozen"}, {"frozen"}]
    assert len(met[3]) == 2 and f"snapshot {exploiter}" in met[3]
    standings = state.progress.standings
    assert standings.keys() == {"scripted", *met[3]}
    assert sum(played for _, played in standings.values()) == 8 + 32
    assert [stage.get("exploiter", False) for stage in result["stages"]] == [False, True, False]


def test_sigterm_ends_a_run_with_a_checkpoint_of_the_update_under_way(tmp_path, capsys):
    updates = []

    class Signalled(BattlePPO):
        def step(self):
            updates.append(self)
            if len(updates) == 2:
                signal.raise_signal(signal.SIGTERM)
            return super().step()

    register_algorithm("signalled", Signalled)
    recipe = SMALL | {"stages": [{"train": "army", "games": 160}], "algorithm": "signalled"}
    (tmp_path / "mine.yaml").write_text(json.dumps(recipe | {"checkpoint_seconds": 3600}))
    before = signal.getsignal(signal.SIGTERM)
    assert main(["train", str(tmp_path / "mine.yaml"), "--out", str(tmp_path / "run")]) == 143
    assert capsys.readouterr().err.splitlines()[-1].startswith("Stopped by SIGTERM. Add --resume")
    assert read_checkpoint(tmp_path / "run" / "checkpoint.safetensors").progress.games == 32
    assert signal.getsignal(signal.SIGTERM) == before


def test_sigterm_does_not_wait_for_a_lost_learner_to_be_replaced(tmp_path):
    updates = []

    class Lost(BattlePPO):
        def step(self):
            updates.append(self)
            if len(updates) == 1:
                raise LearnerLostError
            return super().step()

    def signal_on_loss(line):
        if "Lost a learner" in line:
            signal.raise_signal(signal.SIGTERM)

    register_algorithm("lost", Lost)
    recipe = SMALL | {"stages": [{"train": "army", "games": 32}], "algorithm": "lost"}
    with pytest.raises(SystemExit, match="143"):
        train(recipe, out=tmp_path, progress=signal_on_loss)
    assert len(updates) == 1


def test_sigterm_is_answered_while_the_driver_waits_inside_ray(tmp_path):
    def wait_until_signalled(line):
        if "Training in" in line:
            pending = ray.remote(lambda: time.sleep(60)).remote()
            threading.Timer(0.3, os.kill, [os.getpid(), signal.SIGTERM]).start()
            try:
                ray.get(pending)
            finally:
                ray.cancel(pending, force=True)

    with pytest.raises(SystemExit) as stop:
        recipe = SMALL | {"stages": [{"train": "army", "games": 16}]}
        train(recipe, out=tmp_path, progress=wait_until_signalled)
    assert stop.value.code == 143


def test_the_clock_cuts_a_run_short_but_every_stage_has_its_turn(tmp_path):
    stages = [{"train": name, "games": 10**9} for name in ("army", "corps")]
    result = train(SMALL | {"stages": stages}, minutes=0.01, out=tmp_path)
    assert (result["hurried"], result["kept"], result["games"]) == (True, ["army", "corps"], 32)


@pytest.mark.parametrize("uri", [Path.as_uri, "file://{}".format], ids=["escaped", "as typed"])
def test_a_file_uri_is_a_plain_path(uri, undisturbed, tmp_path, learned):
    stored = shutil.copytree(Path(undisturbed["commanders"]).parent, tmp_path / "a run #2?")
    shutil.rmtree(stored / "commanders")
    with FileLock(stored / ".lock"), pytest.raises(StradaError, match="Another run is writing"):
        train(out=uri(stored), resume=True)
    result = train(out=uri(stored), resume=True)
    assert result["commanders"] == str(stored / "commanders")
    assert result["resumed_from_games"] == undisturbed["games"]
    assert learned(result) == learned(undisturbed)
    assert len(load_player(uri(stored)).seats) == 4


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({}, "Add --resume"),
        ({"resume": True, "seed": 5}, "another seed"),
        ({"resume": True, "recipe": "army"}, "another recipe"),
        ({"resume": True, "scenario": "borodino"}, "another scenario"),
    ],
)
def test_a_run_is_neither_overwritten_nor_resumed_as_another(undisturbed, options, message):
    with pytest.raises(StradaError, match=message):
        train(out=Path(undisturbed["commanders"]).parent, **options)


def test_a_damaged_checkpoint_costs_nothing_and_a_missing_one_is_explained(
    undisturbed, tmp_path, learned
):
    run = shutil.copytree(Path(undisturbed["commanders"]).parent, tmp_path / "run")
    whole = (path := run / "checkpoint.safetensors").read_bytes()
    path.write_bytes(whole[:-400_000] + bytes(200_000) + whole[-200_000:])
    assert learned(train(out=run, resume=True)) == learned(undisturbed)
    path.unlink()
    with pytest.raises(StradaError, match=r"checkpoint\.safetensors is missing.*--init.*previous"):
        train(out=run, resume=True)


def test_a_run_that_the_first_release_left_unfinished_resumes(tmp_path):
    shutil.copytree(Path(__file__).parents[2] / "stored" / "format-1" / "run", tmp_path / "run")
    result = train(out=tmp_path / "run", resume=True)
    assert (result["resumed_from_games"], result["games"], result["kept"]) == (44, 76, ["army"])
