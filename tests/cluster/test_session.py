"""A private Ray, watched from outside the process that starts it."""

import ipaddress
import os
import re
import shutil
import socket
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest

from strada.cluster import ray_session
from strada.errors import StradaError

ROOT = Path(__file__).parents[2]
ISOLATE = ["unshare", "--net", *(["--map-root-user"] if os.geteuid() else [])]
# The second address leads nowhere, but gives Ray a routable one that it could be tempted to use.
LOOPBACK_ONLY = """
ip link set lo up || exit
ip address add 192.0.2.1/24 dev lo && ip route add default dev lo src 192.0.2.1
exec "$@"
"""
DRIVER = """
import os, sys, time
import ray  # before Strada, as a user's script might
from strada.cluster import ray_session

with ray_session():
    print(ray.get(ray.remote(lambda: os.environ["HOME"]).remote()), flush=True)
    time.sleep(float(sys.argv[1]))
"""


def environment(home):
    return os.environ | {"HOME": str(home), "PYTHONPATH": os.pathsep.join([str(ROOT), *sys.path])}


def alive(processes):
    def running(process):
        try:
            return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return False

    return [process for process in processes if running(process)]


def test_a_private_ray_uses_only_loopback_and_leaves_the_home_folder_alone(tmp_path):
    if not all(map(shutil.which, ["unshare", "ip", "strace"])):
        pytest.skip("needs unshare, ip and strace")
    watch = [*ISOLATE, "sh", "-c", LOOPBACK_ONLY, "sh", "strace", "-f", "--seccomp-bpf", "-qq"]
    watch += ["-e", "trace=bind,connect,sendto", "-e", "signal=none", "-o", tmp_path / "calls"]
    if subprocess.run([*watch, "true"], capture_output=True).returncode:
        pytest.skip("cannot trace a process in a network namespace here")
    home = tmp_path / "home"
    home.mkdir()

    driver = subprocess.run(
        [*watch, sys.executable, "-c", DRIVER, "1"],
        env=environment(home) | {"RAY_ADDRESS": "127.0.0.1:1"},
        capture_output=True,
        text=True,
        timeout=240,
    )

    assert driver.stdout.strip() == str(home), driver.stderr
    assert not list(home.iterdir())
    calls = (tmp_path / "calls").read_text()
    found = re.findall(r'(bind|connect|sendto)\(.*(?:inet_addr\(|AF_INET6, )"([^"]+)"(.*)', calls)
    assert {"bind", "connect"} <= {call for call, _, _ in found}
    strays = {
        (call, address)
        for call, address, _ in found
        if not ipaddress.ip_address(address.removeprefix("::ffff:")).is_loopback
    }
    assert not strays


def test_nothing_outlives_a_killed_owner(tmp_path):
    command = [sys.executable, "-c", DRIVER, "300"]
    with subprocess.Popen(command, env=environment(tmp_path), stdout=subprocess.PIPE) as driver:
        try:
            assert driver.stdout.readline()
            family = psutil.Process(driver.pid).children(recursive=True)
            (raylet,) = [process for process in family if process.name() == "raylet"]
            folder = Path(raylet.environ()["HOME"])
            assert folder.is_dir()
        finally:
            driver.kill()
    deadline = time.monotonic() + 20
    while alive(family) and time.monotonic() < deadline:
        time.sleep(0.1)
    assert not alive(family)
    assert not folder.exists()


@pytest.fixture
def no_ray_yet(monkeypatch):
    """Other tests may have left theirs up."""
    monkeypatch.setattr("ray.is_initialized", lambda: False)


@pytest.mark.parametrize("address", ["head", "http://127.0.0.1:8265", "127.0.0.1:port", ""])
def test_a_malformed_address_is_explained(address, no_ray_yet):
    with pytest.raises(StradaError, match="HOST:PORT"), ray_session(address):
        pass


def test_an_address_where_nothing_answers_is_explained(no_ray_yet):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{closed.getsockname()[1]}"
        with pytest.raises(StradaError, match="No Ray cluster answers"), ray_session(address):
            pass
