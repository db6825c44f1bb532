"""Runs on a real cluster of two nodes, which keeps to loopback and ends with the tests."""

import ipaddress
import json
import os
import signal
import socket
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import psutil
import pytest

from strada.cluster import private_environment
from strada.training.run.checkpoint import read_checkpoint

ROOT = Path(__file__).parents[3]
RAY = [sys.executable, "-m", "ray.scripts.scripts"]
UNSHARE = ["unshare", "--mount", *(["--map-root-user"] if os.geteuid() else [])]
HOST = """
import json, sys
from ray.cluster_utils import Cluster

cluster = Cluster()
for line in sys.stdin:
    node = cluster.add_node(**json.loads(line))
    print(node.all_processes["raylet"][0].process.pid, flush=True)
"""


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def blind_to(folder):
    """What to put before a command so that it finds the folder empty, if that can be done here."""
    prefix = [*UNSHARE, "sh", "-c", 'mount -t tmpfs none "$0" && exec "$@"', str(folder)]
    with suppress(OSError):
        if subprocess.run([*prefix, "true"], capture_output=True).returncode == 0:
            return prefix
    return []


class Cluster:
    def __init__(self, variables, hidden):
        self.prefix = blind_to(hidden)
        self.variables = variables | {"RAY_TMPDIR": variables["HOME"], "PYTHONPATH": str(ROOT)}
        # The compiled kernels stay where they are.
        self.variables["XDG_CACHE_HOME"] = os.getenv("XDG_CACHE_HOME", str(Path.home() / ".cache"))
        self.host = subprocess.Popen(
            [*self.prefix, sys.executable, "-c", HOST],
            env=os.environ | self.variables,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
            cwd=variables["HOME"],
        )
        port, dashboard = free_port(), free_port()
        self.address, self.url = f"127.0.0.1:{port}", f"http://127.0.0.1:{dashboard}"
        self.head = self.add_node(
            gcs_server_port=port, include_dashboard=True, dashboard_port=dashboard
        )

    def add_node(self, **options):
        """Gives its raylet, the parent of all its workers."""
        options |= {"num_cpus": 1, "dashboard_agent_listen_port": free_port()}
        print(json.dumps(options), file=self.host.stdin, flush=True)
        return psutil.Process(int(self.host.stdout.readline()))


@pytest.fixture(scope="module")
def cluster(recipe):
    with private_environment() as variables:
        cluster = Cluster(variables, hidden=recipe.parent)
        yield cluster
    cluster.host.communicate()


def titled(node, title):
    found = []
    for process in node.children(recursive=True):
        with suppress(psutil.Error):
            found += [process] if title in " ".join(process.cmdline()[:1]) else []
    return found


def kill(node):
    for process in [node, *node.children(recursive=True)]:
        with suppress(psutil.NoSuchProcess):
            process.kill()


def listening(node):
    sockets = []
    for process in node.children(recursive=True):
        with suppress(psutil.Error):
            sockets += process.net_connections()
    hosts = {each.laddr.ip.removeprefix("::ffff:") for each in sockets if each.status == "LISTEN"}
    return set(map(ipaddress.ip_address, hosts))


def test_the_nodes_cannot_read_the_drivers_files(cluster, recipe):
    if not cluster.prefix:
        pytest.skip("cannot make a mount namespace here")
    assert recipe.exists()
    assert not Path(f"/proc/{cluster.head.pid}/root{recipe}").exists()


def test_a_run_outlasts_a_killed_runner_and_a_killed_node(
    cluster, undisturbed, recipe, launch, learned, tmp_path
):
    """Equal weights at the end show that each runner had the right ones, frozen army included."""
    worker = cluster.add_node()
    driver = launch(
        tmp_path / "run", recipe, "--address", cluster.address, variables=cluster.variables
    )
    driver.wait_for_games(60)
    (victim,), (_,) = titled(cluster.head, "BattleRunner"), titled(worker, "BattleRunner")

    # The driver is held still, or the run would be over before the runner is back.
    driver.process.send_signal(signal.SIGSTOP)
    victim.kill()
    games = driver.games()
    (restarted,) = driver.wait_until(lambda: set(titled(cluster.head, "BattleRunner")) - {victim})
    driver.wait_until(
        lambda: restarted.cmdline()[0].endswith("BattleRunner") and restarted.cpu_percent(1) < 5
    )
    driver.process.send_signal(signal.SIGCONT)
    driver.wait_for_games(games + 64)
    kill(worker)
    assert driver.games() < undisturbed["games"] - 64

    assert learned(driver.result()) == learned(undisturbed)
    assert "runners: 1 of 2" in driver.log.read_text()
    _, alive = psutil.wait_procs(titled(cluster.head, "BattleRunner"), timeout=60)
    assert not alive


def test_a_submitted_job_with_two_learners_outlasts_the_loss_of_one(cluster, recipe, tmp_path):
    worker, out = cluster.add_node(), tmp_path / "fetched"
    # No --working-dir: nodes on one machine would unpack it over each other's copy.
    sent = tmp_path / "recipe.yaml"
    # Without trials, since what they keep would depend on when the learner died.
    text = recipe.read_text().replace("pairs: 4, tolerance: 10", "pairs: 0")
    sent.write_text(text.replace("battle.yaml", "skirmish"))
    entry = [sys.executable, "-m", "strada", "train", sent, "--out", out.as_uri()]
    entry += ["--runners", "0", "--learners", "2"]
    submit = [*RAY, "job", "submit", "--address", cluster.url]
    with (tmp_path / "log").open("w") as log:
        job = subprocess.Popen(
            [*submit, "--", *entry], env=os.environ | cluster.variables, stdout=log, stderr=log
        )
    checkpoint, deadline = out / "checkpoint.safetensors", time.monotonic() + 400
    while not checkpoint.exists() or read_checkpoint(checkpoint).progress.games < 60:
        assert job.poll() is None and time.monotonic() < deadline, (tmp_path / "log").read_text()
        time.sleep(0.2)
    assert all(host.is_loopback for host in listening(psutil.Process(cluster.host.pid)))
    kill(worker)

    assert job.wait(400) == 0, (tmp_path / "log").read_text()
    assert "Lost a learner" in (tmp_path / "log").read_text()
    result = json.loads((out / "result.json").read_text())
    assert [stage["games"] for stage in result["stages"]] == [44, 364, 396]
    assert (result["games"], len(result["kept"])) == (396, 4)
    assert (out / "commanders" / "manifest.json").exists()
