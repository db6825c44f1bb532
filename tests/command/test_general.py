"""The script as a general, on army-sized battles."""

from functools import cache

import numpy as np
import pytest

from strada.battle.battles import Battles
from strada.battle.setup import prepare
from strada.command import reasons
from strada.command.doctrine import doctrine
from strada.evaluation.paired import evaluate
from strada.players.names import load_player
from strada.rules.codes import ARMY, ATTACK, BRIGADE, CORPS, NEVER, PRESENT, SPENT, UNIT, WAIT
from strada.rules.terms import ATTACKER, DEFENDER
from strada.scenario.generator import generate
from strada.scenario.load import scenario_from_document

GAMES = 6


@cache
def generated(seed=1, odds=1.3):
    return prepare(scenario_from_document(generate(seed, kind="attack", odds=odds)))


@cache
def watched(style="scripted", seed=1, odds=1.3):
    """The finished battles, and the forces' records by turn, battle and force."""
    battles = Battles(generated(seed, odds), range(GAMES))
    history = [battles.state.forces.copy()]
    while not battles.finished:
        battles.play(doctrine(style), doctrine(style), 1)
        history.append(battles.state.forces.copy())
    return battles, np.stack(history)


def of(battles, history, side, level):
    roster = battles.setup.board.roster
    return history[..., (roster["side"] == side) & (roster["level"] == level)]


def fresh_share(style, side, turn):
    brigades = of(*watched(style), side, BRIGADE)[turn]
    return (brigades["men"] * (brigades["will"] > 0.9)).sum() / brigades["men"].sum()


@pytest.mark.parametrize("side", [ATTACKER, DEFENDER])
def test_it_holds_brigades_back_unless_it_is_told_to_keep_no_reserves(side):
    brigades = [of(*watched(style), side, BRIGADE)[8:16] for style in ("scripted", "no-reserves")]
    waiting = [((own["posture"] == WAIT) & (own["spirit"] < SPENT)).mean() for own in brigades]
    assert waiting[0] > 0.2 > 0.1 > waiting[1]
    assert fresh_share("scripted", side, 16) > 0.25


def test_a_defender_stays_on_his_ground_for_the_first_hour():
    battles, history = watched()
    rows = battles.setup.board.hexes["row"].astype(int)
    columns = battles.setup.board.hexes["column"].astype(int)
    start, then = of(battles, history, DEFENDER, UNIT)[[0, 4]]["hex"]
    assert (np.hypot(rows[start] - rows[then], columns[start] - columns[then]) <= 6).mean() > 0.85


def test_an_attack_has_one_main_effort_and_does_not_send_every_corps_at_once():
    corps = of(*watched(), ATTACKER, CORPS)[6:14]
    assert (corps["posture"] <= ATTACK).any(axis=(0, 2)).all()
    assert not (corps["posture"] <= ATTACK).all(axis=2).any()
    assert (corps["reason"] == reasons.MAIN_EFFORT).any(axis=(0, 2)).all()


def test_every_order_to_a_formation_has_a_reason_and_the_day_calls_for_most_of_them():
    battles, history = watched()
    level = battles.setup.board.roster["level"]
    formations = history[1:, :, (level > ARMY) & (level < UNIT)]
    ordered = (formations["ordered_on"] != NEVER) & (formations["status"] == PRESENT)
    given = set(formations["reason"][ordered].tolist())
    assert reasons.NO_REASON not in given
    assert given >= {reasons.RELIEVE, reasons.COUNTER_ATTACK, reasons.REST, reasons.OUTFLANK}


def test_losses_are_as_historys_and_the_odds_decide_who_quits():
    weak, strong = (
        [watched("scripted", seed, odds)[0] for seed in (1, 2, 3)] for odds in (0.8, 1.9)
    )
    assert 0.06 < np.mean([battles.losses for battles in weak + strong]) < 0.24
    quits = [np.mean([battles.broke for battles in each], axis=(0, 1)) for each in (weak, strong)]
    assert quits[0][ATTACKER] > quits[0][DEFENDER]
    assert quits[1][ATTACKER] < quits[1][DEFENDER]


@pytest.mark.parametrize("rival", ["rush@army", "relay@corps,division", "scripted:no-reserves"])
def test_generalship_pays(rival):
    script, other = load_player("scripted"), load_player(rival)
    margins = [evaluate(generated(seed), script, other, 6, 0).margin.mean for seed in (1, 2, 3)]
    assert np.mean(margins) > 0
