import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.rules import ordeal


@pytest.mark.parametrize("seed", range(4))
def test_invariants_hold_in_generated_battles(seed):
    assert ordeal.play_checked(ordeal.generated(seed), seed) > 0


@pytest.mark.parametrize("share_of_rules", [0, 0.15], ids=["shipped rules", "extreme rules"])
def test_invariants_hold_in_jumbled_battles(share_of_rules):
    losses = [ordeal.play_checked(ordeal.jumbled(seed, share_of_rules), seed) for seed in range(20)]
    assert sum(map(bool, losses)) > 10


def test_no_kernel_reads_or_writes_out_of_bounds():
    """The first run compiles every kernel again."""
    played = subprocess.run(
        [sys.executable, "-m", ordeal.__name__],
        cwd=Path(__file__).parents[2],
        env=os.environ | {"NUMBA_BOUNDSCHECK": "1"},
        capture_output=True,
        text=True,
    )
    assert played.returncode == 0, played.stderr
