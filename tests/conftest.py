import os
from functools import cache

import pytest

# Every test then checks the kernels' indices, with no second compilation for that.
os.environ["NUMBA_BOUNDSCHECK"] = "1"

# One process compiles the kernels while the other runs tests that need none.
FIRST = (
    "battle/test_decisions",
    "analysis/",
    "hexmap/",
    "cluster/",
    "scripts/test_env",
    "scenario/",
)
# Then come the long files, or one process would end alone with one.
NEXT = ("web/test_browser", "training/")


@pytest.fixture(scope="session")
def shipped():
    """A shipped scenario made ready to play, by name."""
    from strada.battle.setup import prepare  # Numba reads the variable when it is imported
    from strada.scenario.load import load_scenario

    return cache(lambda name: prepare(load_scenario(name)))


def pytest_collection_modifyitems(items):
    def rank(item):
        starts = [item.nodeid.startswith(f"tests/{start}") for start in (*FIRST, *NEXT)]
        return [*starts, True].index(True)

    items.sort(key=rank)
