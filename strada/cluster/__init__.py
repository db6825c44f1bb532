"""The one place where Strada starts or joins Ray.

Left to itself, a local Ray listens on the network and asks cloud metadata addresses where it is
running, even with usage statistics off. The one started here uses nothing but loopback.
"""

import logging
import math
import os
import re
import secrets
import site
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from pathlib import Path
from urllib.parse import urlsplit

from strada.cluster import watchdog
from strada.errors import StradaError
from strada.resources import available_cores
from strada.termination import sigterm_restorer

LOOPBACK_NAMES = ("localhost", "127.0.0.1", "::1")
_LONGEST_PARENT = 18  # Ray's socket paths add some 70 characters, and the limit is about 104


@contextmanager
def private_environment() -> Iterator[dict[str, str]]:
    """The variables under which a Ray node keeps to loopback and to a private ``HOME``.

    No process started with them outlives this block, even if this process is killed.
    """
    parent = tempfile.gettempdir()
    too_long = len(parent) >= _LONGEST_PARENT and os.name == "posix"  # Windows has no such sockets
    home = tempfile.mkdtemp(prefix="ray-", dir="/tmp" if too_long else parent)
    # Ray asks the metadata addresses only when this file is missing.
    Path(home, "ray_bootstrap_config.yaml").write_text("{}\n")
    guard = subprocess.Popen(
        [sys.executable, watchdog.__file__, home], stdin=subprocess.PIPE, start_new_session=True
    )
    try:
        yield {
            "HOME": home,
            "USERPROFILE": home,  # where Python looks for the home on Windows
            "PYTHONUSERBASE": site.getuserbase(),  # or `pip install --user` would move with HOME
            "RAY_AUTH_TOKEN": secrets.token_hex(32),
            "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0",  # despite its name: 0 means loopback only
            "RAY_USAGE_STATS_ENABLED": "0",
            "RAY_USAGE_STATS_REPORT_URL": "disabled",
            "RAY_enable_worker_prestart": "0",
            "RAY_worker_niceness": "0",  # or any other program would starve the learners
            "GLOO_SOCKET_IFNAME": socket.if_indextoname(1),
            "NCCL_SOCKET_IFNAME": socket.if_indextoname(1),
            "SPT_NOENV": "1",  # or a process that takes a title would wipe out its mark
            watchdog.MARK: home,
        }
    finally:
        guard.terminate()
        guard.communicate()
        watchdog.clear_up(home)


@contextmanager
def ray_session(address: str | None = None) -> Iterator[None]:
    """Joins the cluster at ``address``, or starts a private Ray that ends with this process.

    Under ``ray job submit`` it joins the job's cluster. A Ray already started is left as it is.
    """
    import ray

    if ray.is_initialized():
        yield
        return
    take_sigterm_back = sigterm_restorer()  # Ray takes it, to dump its stack and abort
    with ExitStack() as stack:
        stack.callback(take_sigterm_back)
        if joins_a_cluster(address):
            _join("auto" if address is None else address, stack)
        else:
            _start(stack)
        take_sigterm_back()
        yield


def joins_a_cluster(address: str | None) -> bool:
    return "RAY_JOB_CONFIG_JSON_ENV_VAR" in os.environ if address is None else address != "local"


def wait_for_room(
    resource: str, needed: float, say: Callable[[str], None], patience: float | None = None
) -> float:
    """Gives how much of a CPU or GPU is free, once that is enough.

    Ray itself would wait in silence. After ``patience`` seconds, one free is enough.
    """
    import ray

    start, said, noun = time.monotonic(), 0, "core" if resource == "CPU" else resource
    while (free := ray.available_resources().get(resource, 0)) < needed - 1e-6:
        waited = time.monotonic() - start
        if patience is not None and waited > patience and free >= 1:
            break
        if waited > 3 + 60 * said:  # what has just been given back takes a moment to show
            said, total = said + 1, ray.cluster_resources().get(resource, 0)
            say(
                f"Waiting for {math.ceil(needed)} free {noun}{'s' * (needed > 1)}. The cluster has "
                f"{total:g}, and other work holds {total - free:g}."
            )
        time.sleep(0.1)
    return float(max(free, 0))


def _start(stack: ExitStack) -> None:
    import ray
    from ray._private.utils import get_num_cpus

    variables = stack.enter_context(private_environment())
    # Workers keep the user's home, where the compiled kernels are, and import what this can.
    inherited = dict.fromkeys(("HOME", "USERPROFILE"), str(Path.home()))
    inherited["PYTHONPATH"] = os.pathsep.join(sys.path)
    stack.enter_context(environment({"RAY_AUTH_TOKEN": variables["RAY_AUTH_TOKEN"]}))
    stack.enter_context(_loopback_only())
    stack.callback(ray.shutdown)
    _forget_token()
    with environment(variables):
        ray.init(
            address="local",
            num_cpus=min(get_num_cpus(), available_cores()),  # Ray counts cores that we may not use
            include_dashboard=False,
            logging_level=logging.ERROR,
            log_to_driver=False,
            runtime_env={"env_vars": inherited},
            _temp_dir=variables["HOME"],
        )


def _join(address: str, stack: ExitStack) -> None:
    import ray
    from ray.exceptions import AuthenticationError

    if address != "auto" and _reachable_host(address) in LOOPBACK_NAMES:
        stack.enter_context(_loopback_only())  # or Ray swaps it for the routable address
    stack.callback(ray.shutdown)
    _forget_token()
    try:
        ray.init(address=address, logging_level=logging.ERROR, log_to_driver=False)
    except AuthenticationError as error:
        raise StradaError(
            f"The Ray cluster at {address} wants its token. Set RAY_AUTH_TOKEN to it, or copy "
            "~/.ray/auth_token from the head node."
        ) from error
    except ConnectionError as error:
        raise StradaError(
            f"Could not join a Ray cluster at {address}. Run this command on one of its nodes, "
            "with the head's HOST:PORT, or send it there with `ray job submit`."
        ) from error
    except RuntimeError as error:
        if len(found := re.findall(r"Ray: (\S+)\s+Python: (\S+)", str(error))) != 2:
            raise
        theirs, ours = (f"Ray {own[0]} on Python {own[1]}" for own in found)
        raise StradaError(
            f"The cluster at {address} runs {theirs}, and this is {ours}. Both must be the same, "
            "to the last digit. Run from the cluster's own image, as `ray job submit` does."
        ) from error


def _reachable_host(address: str) -> str:
    """Ray would retry a wrong address for minutes."""
    try:
        parts = urlsplit(f"//{address}")
        host, port = parts.hostname, parts.port
    except ValueError:
        host = port = None
    if "://" in address or not host or not port:
        raise StradaError(
            f"'{address}' is not a Ray cluster's address. Give the head's HOST:PORT, or 'auto'. "
            "For a dashboard's URL, use `ray job submit`."
        )
    try:
        socket.create_connection((host, port), timeout=5).close()
    except OSError as error:
        raise StradaError(
            f"No Ray cluster answers at {address} ({error.strerror or error}). "
            "Check the address, or leave out --address to work on this machine."
        ) from error
    return host


def _forget_token() -> None:
    """Ray keeps the first token that a process reads, and each cluster has its own."""
    from ray._raylet import AuthenticationTokenLoader  # type: ignore[attr-defined]

    AuthenticationTokenLoader.instance().reset_cache()


@contextmanager
def _loopback_only() -> Iterator[None]:
    """Ray reads the matching variable on import, which may have happened long ago."""
    from ray._private import ray_constants

    before, ray_constants.ENABLE_RAY_CLUSTER = ray_constants.ENABLE_RAY_CLUSTER, False
    try:
        yield
    finally:
        ray_constants.ENABLE_RAY_CLUSTER = before


@contextmanager
def environment(variables: Mapping[str, str]) -> Iterator[None]:
    before = {name: os.environ.get(name) for name in variables}
    os.environ.update(variables)
    try:
        yield
    finally:
        for name, value in before.items():
            if value is None:
                os.environ.pop(name, None)
            else:
                os.environ[name] = value
