from functools import cache

import pytest

from strada.battle.setup import prepare
from strada.scenario.load import load_scenario


@pytest.fixture(scope="session")
def shipped():
    """A shipped scenario made ready to play, by name."""
    return cache(lambda name: prepare(load_scenario(name)))
