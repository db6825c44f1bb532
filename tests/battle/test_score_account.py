"""Each part of the account, worked out from a battle's record, is what the engine counted."""

from pathlib import Path

import pytest

from strada.battle.battles import Battles
from strada.battle.replay import Turn
from strada.battle.results import score_in_words
from strada.battle.score_account import score_accounts
from strada.battle.setup import prepare
from strada.players.names import load_player
from strada.players.turns import play_turn
from strada.scenario.load import load_scenario

# It has an exit, wagons, and objectives that pay by the turn, end early or are one side's.
MILL_ROAD = Path(__file__).parents[1] / "stored" / "format-2" / "scenario.yaml"


def test_the_parts_are_those_of_the_engine():
    setup, seen = prepare(load_scenario(MILL_ROAD)), set()
    for seed in range(12):
        battles, side = Battles(setup, [seed], events=True), seed % 2
        players = load_player("rush" if seed % 3 else "scripted"), load_player("scripted")
        turns, tallies = [Turn((), (), battles.position(0))], [battles.state.tallies[0].copy()]
        while not battles.finished:
            play_turn(battles, *players)
            turns.append(Turn((), tuple(battles.events(0)), battles.position(0)))
            tallies.append(battles.state.tallies[0].copy())
        accounts, score = score_accounts(setup.scenario, setup.forces, turns, True, side), None
        for account, tally in zip(accounts, tallies, strict=True):
            parts = {(part.kind, part.number): part.points for part in account}
            seen |= {part.kind for part in account if part.points}
            for each, sign in enumerate((1, -1)):
                lost = parts["losses", each] + parts.get(("wagons", each), 0)
                assert -sign * lost == pytest.approx(tally["points_lost"][each], abs=1e-4)
                earned = sign * parts.get(("exits", each), 0)
                assert earned == pytest.approx(tally["exit_points"][each], abs=1e-4)
            change = 0 if score is None else tally["score"] - score
            assert sum(part.change for part in account) == pytest.approx(change, abs=1e-4)
            score = tally["score"]
    assert seen >= {"objective", "losses", "exits", "quit"}


def test_a_score_is_never_written_as_a_level_that_it_has_not_reached():
    assert list(map(score_in_words, (229.52, 1230, -100.3))) == ["+229", "+1,230", "-101"]
