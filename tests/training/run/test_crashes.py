import os
import signal
import time

import psutil
import pytest

from strada.errors import StradaError
from strada.training import train


def survivors(processes):
    def alive(process):
        try:
            return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return False

    deadline = time.monotonic() + 20
    while any(map(alive, processes)) and time.monotonic() < deadline:
        time.sleep(0.1)
    return list(filter(alive, processes))


def test_ctrl_c_loses_nothing(undisturbed, recipe, launch, learned, tmp_path):
    """Equal weights at the end show that stage, pool, optimiser and frozen army came back."""
    out = tmp_path / "run"
    first = launch(out, recipe, "--learners", "0", variables={"PYTHONHASHSEED": "1"})
    first.wait_for_games(80)
    family = first.family()
    with pytest.raises(StradaError, match="Another run is writing"):
        train(out=out, resume=True)
    os.killpg(first.process.pid, signal.SIGINT)
    assert first.process.wait(60) == 130
    assert "--resume" in first.log.read_text() and "Traceback" not in first.log.read_text()
    assert len(family) > 3 and not survivors(family)

    games = first.games()
    result = train(out=out, resume=True)
    assert result["resumed_from_games"] == games < result["games"]
    assert learned(result) == learned(undisturbed)
