import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest

from strada.cluster import ray_session
from strada.scenario.load import find_scenario
from strada.training import train
from strada.training.rllib.workers import WorkerSettings
from strada.training.run.checkpoint import read_checkpoint
from tests.training.s3 import S3Server

ROOT = Path(__file__).parents[2]

# Every part of a run in a few seconds: cloning, a frozen echelon, self-play and all echelons.
RECIPE = """
battles: battle.yaml
opponents: {scripted: 1, self: 2}
pool: {size: 3, every: 32}
games_per_update: 16
games_per_batch: 4
checkpoint_seconds: 0
stages:
  - {train: army, clone: {games: 12, epochs: 1}, games: 32}
  - {train: corps, games: 320}
  - {train: [army, corps, division, brigade], games: 32}
trial: {pairs: 4, tolerance: 10}
evaluation: {pairs: 4}
"""


@pytest.fixture(scope="package")
def local_ray():
    """It counts a GPU that torch cannot use. To save time, only a run that asks gets workers."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PYTHONPATH", str(ROOT))
        patch.setenv("RAY_OVERRIDE_RESOURCES", '{"CPU": 2, "GPU": 1}')
        patch.setattr(WorkerSettings, "decentralised", lambda **_: WorkerSettings())
        patch.setenv("CUDA_VISIBLE_DEVICES", "99")
        with ray_session():
            patch.delenv("RAY_OVERRIDE_RESOURCES")
            yield


@pytest.fixture
def s3(monkeypatch):
    monkeypatch.setenv("AWS_EC2_METADATA_DISABLED", "true")
    server = S3Server()
    server.start()
    yield server
    server.stop()


@pytest.fixture(scope="package")
def recipe(tmp_path_factory):
    folder = tmp_path_factory.mktemp("files")
    (folder / "battle.yaml").write_bytes(find_scenario("skirmish").read_bytes())
    (folder / "recipe.yaml").write_text(RECIPE)
    return folder / "recipe.yaml"


@pytest.fixture(scope="package")
def undisturbed(local_ray, recipe, tmp_path_factory):
    """The recipe's result when nothing goes wrong."""
    return train(recipe, out=tmp_path_factory.mktemp("undisturbed"))


@pytest.fixture
def learned():
    """What a run learned, in a form to compare: the file's name holds a digest of the weights."""

    def read(result):
        manifest = json.loads(Path(result["commanders"], "manifest.json").read_text())
        return manifest, result["games"], result["decisions"], result["evaluation"]["scores"]

    return read


class Driver:
    """``strada train`` in a process of its own."""

    def __init__(self, out, arguments, variables, uri):
        self.checkpoint, self.log = out / "checkpoint.safetensors", out.with_suffix(".log")
        with self.log.open("w") as log:
            self.process = subprocess.Popen(
                [
                    sys.executable,
                    "-m",
                    "strada",
                    "train",
                    *arguments,
                    "--out",
                    uri or out,
                    "--json",
                ],
                env=os.environ | {"PYTHONPATH": str(ROOT)} | variables,
                stdout=subprocess.PIPE,
                stderr=log,
                start_new_session=True,
                # A shell's background job would pass on its deafness to Ctrl-C.
                preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
            )

    def games(self):
        return read_checkpoint(self.checkpoint).progress.games if self.checkpoint.exists() else 0

    def wait_until(self, condition):
        deadline = time.monotonic() + 400
        while not (found := condition()):
            assert self.process.poll() is None, self.log.read_text()
            assert time.monotonic() < deadline, self.log.read_text()
            time.sleep(0.2)
        return found

    def wait_for_games(self, games):
        self.wait_until(lambda: self.games() >= games)

    def family(self):
        return psutil.Process(self.process.pid).children(recursive=True)

    def result(self):
        output, _ = self.process.communicate(timeout=400)
        assert self.process.returncode == 0, self.log.read_text()
        return json.loads(output)


@pytest.fixture
def launch():
    drivers = []

    def start(out, *arguments, variables=None, uri=None):
        drivers.append(Driver(out, arguments, variables or {}, uri))
        return drivers[-1]

    yield start
    for driver in drivers:
        driver.process.kill()
        driver.process.communicate()
