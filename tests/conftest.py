from functools import cache

import pytest

from strada.battle.setup import prepare
from strada.scenario.load import load_scenario


@pytest.fixture(scope="session")
def shipped():
    """A shipped scenario made ready to play, by name."""
    return cache(lambda name: prepare(load_scenario(name)))


def pytest_collection_modifyitems(items):
    """The browser's long file goes before training's, or one process would end alone with it."""
    late = ("tests/training/", "tests/web/")
    items.sort(key=lambda item: item.nodeid.startswith(late) and "test_browser" not in item.nodeid)
