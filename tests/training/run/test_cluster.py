"""Runs on a real cluster of two nodes, which keeps to loopback and ends with the tests."""

import ipaddress
import json
import os
import platform
import signal
import socket
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import psutil
import pytest
import ray

from strada.cluster import private_environment
from strada.storage import RemoteFolder
from strada.training import train
from tests.training.s3 import SECRET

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
    options = ["--address", cluster.address, "--runners", "2", "--learners", "0"]
    driver = launch(tmp_path / "run", recipe, *options, variables=cluster.variables)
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


@pytest.mark.parametrize(
    ("change", "shown"),
    [
        ("ray.__version__ = '2.0.1'", "Ray 2.0.1 on Python {python}"),
        ("sys.version_info = (3, 11, 99)", "Ray {ray} on Python 3.11.99"),
    ],
)
def test_a_cluster_of_another_version_is_explained(cluster, change, shown):
    script = f"import sys, ray\nfrom strada.cluster import ray_session\n{change}\n"
    script += "try:\n    with ray_session(sys.argv[1]): pass\nexcept ValueError as e: print(e)"
    command, variables = [sys.executable, "-c", script, cluster.address], cluster.variables
    said = subprocess.check_output(command, env=os.environ | variables, text=True)
    versions = {"ray": ray.__version__, "python": platform.python_version()}
    assert f"runs Ray {{ray}} on Python {{python}}, and this is {shown}.".format(**versions) in said


def test_a_run_on_two_nodes_outlasts_a_learner_its_storage_and_its_driver(
    cluster, local_ray, s3, recipe, launch, tmp_path
):
    """Equal weights at the end show that nothing was lost, whatever was played twice."""
    cluster.add_node()
    sent = tmp_path / "recipe.yaml"
    sent.write_text(recipe.read_text().replace("battle.yaml", "skirmish"))
    expected = train(sent, out=tmp_path / "undisturbed", learners=2)
    uri, fetched = s3.uri("run"), tmp_path / "fetched"
    variables = cluster.variables | {"AWS_EC2_METADATA_DISABLED": "true"}
    driver = launch(fetched, sent, "--address", cluster.address, variables=variables, uri=uri)

    def stored_games():
        RemoteFolder(uri).fetch("checkpoint.safetensors", fetched)
        return driver.games()

    driver.wait_until(lambda: stored_games() >= 44)
    assert "Playing and learning on 2 learners." in driver.log.read_text()
    assert all(host.is_loopback for host in listening(psutil.Process(cluster.host.pid)))
    titled(cluster.head, "_WrappedExecutable")[0].kill()
    driver.wait_until(lambda: "Lost a learner" in driver.log.read_text())
    s3.stop()
    driver.wait_until(lambda: "Trying again at the next checkpoint" in driver.log.read_text())
    s3.start()
    games = stored_games()
    driver.wait_until(lambda: stored_games() > games)
    driver.process.kill()

    # No --working-dir: nodes on one machine would unpack it over each other's copy.
    job = [*RAY, "job", "submit", "--address", cluster.url, "--"]
    job += ["env", "AWS_EC2_METADATA_DISABLED=true"]
    job += [sys.executable, "-m", "strada", "train", "--resume", "--out", uri]
    done = subprocess.run(job, env=os.environ | variables, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    result, stored = json.loads(s3.files()["team/run/result.json"]), s3.files()
    assert games < result["resumed_from_games"] < result["games"] == expected["games"]
    for file in Path(expected["commanders"]).iterdir():
        assert stored[f"team/run/commanders/{file.name}"] == file.read_bytes()
    assert SECRET not in driver.log.read_text()
