from collections import Counter

import numpy as np
import pytest

from strada.battle.battles import Battles
from strada.evaluation.matches import Series, play_series
from strada.evaluation.recording import record
from strada.hexmap import hexgrid
from strada.lab.playtest.summary import summary
from strada.rules.terms import Cohesion


@pytest.fixture(scope="module")
def test(lab, skirmish):
    return lab(skirmish(("turns: 12", "turns: 5")), games=6, players=("scripted", "random"))


@pytest.fixture(scope="module")
def replays(test):
    return record(Battles(test.setup, test.games.seeds, events=True), *test.players)


def test_the_games_are_those_that_eval_plays(test):
    (outcomes,) = play_series([Series(test.setup, *test.players, test.games.seeds)])
    assert np.array_equal(outcomes, test.games.outcomes)


def test_scores_holders_and_contests_agree_with_the_replays(test, replays):
    for game, replay in enumerate(replays):
        assert test.games.scores[game].tolist() == [each.score for each in replay.positions]
        assert test.games.holders[game].tolist() == [[*each.holders] for each in replay.positions]
        units = [unit for position in replay.positions for unit in position.units]
        able = [unit for unit in units if unit.cohesion != Cohesion.ROUTED]
        assert test.games.contested[game].tolist() == [
            {unit.side for unit in able if hexgrid.distance(unit.hex, objective.hex) <= 2} == {0, 1}
            for objective in replay.scenario.objectives
        ]


def test_the_maps_hold_every_blow_and_every_man_lost(test, replays):
    ground, games = test.setup.scenario.ground, test.games
    blows = Counter(
        event.hex
        for replay in replays
        for turn in replay.turns
        for event in turn.events
        if event.kind in ("fire", "defensive_fire", "assault", "charge")
    )
    assert {ground.hex(at): games.blows[at] for at in np.flatnonzero(games.blows)} == blows
    for side in (0, 1):
        men = [
            [sum(unit.men for unit in each.units if unit.side == side) for each in replay.positions]
            for replay in replays
        ]
        lost = [first - last for first, *_, last in men]
        assert games.men_lost[:, side].tolist() == lost
        assert games.fallen[side].sum() == sum(lost) > 0


def test_the_replays_shown_are_the_best_the_worst_and_a_middling_game(test):
    scores = sorted(test.games.outcomes["score"])
    shown = {label: replay.score for label, replay in test.replays().items()}
    assert shown == {"worst": scores[0], "typical": scores[3], "best": scores[-1]}


def test_the_number_of_cores_changes_nothing(lab, skirmish, doubled):
    def play(workers):
        test = lab(skirmish(), games=70, panel=["rush"], other=skirmish(doubled), workers=workers)
        return summary(test, []), test.games.fallen.tolist()

    assert play(1) == play(3)
