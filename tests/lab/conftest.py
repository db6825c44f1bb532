import re

import pytest

from strada.battle.setup import prepare
from strada.lab.playtest.panel import choose_panel
from strada.lab.playtest.run import playtest
from strada.players.names import load_player
from strada.players.seeds import evaluation_seeds
from strada.scenario.load import find_scenario, scenario_from_text


@pytest.fixture(scope="session")
def skirmish():
    """The classic one's text, with each (pattern, replacement) applied."""

    def edited(*edits):
        text = find_scenario("classic/skirmish").read_text("utf-8")
        for pattern, replacement in edits:
            text, count = re.subn(pattern, replacement, text)
            assert count, pattern
        return text

    return edited


@pytest.fixture(scope="session")
def doubled():
    """The edit that doubles the attacker's army."""

    def twice(army):
        units = re.sub(r"count: (\d+)", lambda count: f"count: {2 * int(count[1])}", army[0])
        return re.sub(r"(type: \w+,)(?! count)", r"\1 count: 2,", units)

    return r"(?s)\nattacker:.*?\ndefender:", twice


@pytest.fixture(scope="session")
def lab():
    def play(text, games=64, panel=(), other=None, seed=0, players=("scripted",) * 2, **options):
        scenario = scenario_from_text(text)
        return playtest(
            prepare(scenario),
            *map(load_player, players),
            evaluation_seeds(seed, games),
            choose_panel(panel, scenario),
            prepare(scenario_from_text(other)) if other else None,
            **options,
        )

    return play
