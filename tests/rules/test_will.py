"""The will to fight, fresh troops, ground and friction, under the napoleonic rules."""

import numpy as np
import pytest

from strada.battle.battles import Battles
from strada.rules.codes import BROKEN, CORPS, ENGAGED, FRESH, GONE, NEVER, SPENT
from strada.rules.terms import ATTACKER, DEFENDER, Posture
from tests.field import NO_FIRE, STEADFAST, Field, column, foot, horse

QUIET = STEADFAST | NO_FIRE
NEVER_QUITS = QUIET | {"will": {"quits": 0}}
FACING = column(*"...", "N*", *"...", "A", *"." * 12)


def field(picture, rules=NEVER_QUITS, seeds=4, **keys):
    return Field(picture, seeds, format=2, rules=rules, **keys)


def worn(battle, name, fatigue=0, men=600):
    battle[name]["fatigue"], battle[name]["men"] = fatigue, men
    return battle


@pytest.mark.parametrize(
    ("fatigue", "men", "spirit"),
    [(0, 600, FRESH), (450, 600, ENGAGED), (850, 600, SPENT), (0, 330, SPENT), (850, 450, BROKEN)],
)
def test_losses_and_fatigue_spend_a_brigade(fatigue, men, spirit):
    assert (worn(field(FACING), "A", fatigue, men).play()["A Brigade"]["spirit"] == spirit).all()


def test_under_the_classic_rules_nobody_is_spent():
    battle = worn(Field(FACING, 4, rules=QUIET), "A", 900, 200).play()
    assert (battle["A Brigade"]["spirit"] == FRESH).all()


def test_an_enemy_behind_it_lowers_the_will():
    def will(*words):
        battle = field(column("O", *"." * 14, *words, *"." * 14, "B"))
        return battle.play()["A"]["will"].mean()

    assert will("A", *"...", "N") < will("N", *"...", "A") - 0.1


def test_a_spent_brigade_does_not_attack_and_a_fresh_one_does():
    fresh, spent = field(FACING), worn(field(FACING), "A", 850).play()
    start = fresh["A"]["hex"].copy()
    for battle in (fresh, spent):
        battle.order("A", "extreme_attack", "N").play(3)
    assert (fresh["A"]["hex"] != start).all()
    assert (spent["A"]["hex"] == start).all()


def test_a_broken_brigade_withdraws_whatever_it_is_told_and_halts_in_safety():
    battle = worn(field(FACING), "A", 900, 400).play().order("A", "extreme_defend").play(6)
    rows = [row for _, row in battle.hexes("A")]
    assert min(rows) > 7 + 3
    assert (battle["A"]["status"] != GONE).all()


def test_an_hour_or_two_of_attacking_spends_a_brigade_and_an_hour_of_rest_does_not_restore_it():
    battle = field(column("N*", ".", "A", *"." * 14), STEADFAST | {"will": {"quits": 0}})
    assert (battle.order("A", "attack", "N").play(2)["A Brigade"]["spirit"] < SPENT).all()
    assert (battle.play(6)["A Brigade"]["spirit"] >= SPENT).all()
    resting = worn(field(column("N*", *"." * 14, "A")), "A", 800).order("A", "wait").play(4)
    assert (resting["A Brigade"]["spirit"] >= ENGAGED).all()


@pytest.mark.parametrize(
    ("post", "layout"),
    [("Nv*", None), ("N*", {"elevation": "1 1 1\n0 0 0\n0 0 0"})],
    ids=["village", "crest"],
)
def test_good_ground_lets_troops_last_longer(post, layout):
    battle = field(column(post, ".", "A"), layout=layout).play(4)
    assert (battle["N"]["fatigue"] < 0.85 * battle["A"]["fatigue"]).all()


def test_blown_horse_cannot_charge():
    def lost(fatigue):
        picture, rules = column("N*", ".", ".", "A"), NEVER_QUITS | {"condition": {"exhausted": 1}}
        battle = field(picture, rules, 100, A=horse(), N=foot("skirmish", type="light_infantry"))
        battle["A"]["fatigue"] = fatigue
        return battle.order("A", "extreme_attack", "N").play().lost("N").mean()

    assert 0 < lost(450) < 0.6 * lost(0)


def test_a_unit_in_a_line_routs_less_often_than_one_alone():
    def routs(row):
        rules = {"morale": {"nerve": 1, "nerve_per_man": 0, "panic": 0}, "will": {"quits": 0}}
        battle = field(f"{row}\n. . . . .\n. . A . .", rules, 1500, N=foot(quality=2))
        return battle.play().share("rout", "N")

    assert routs("x O N* P x") < routs("O . N* . P") - 0.1


ARMIES = """
O . N* . P
. . . . .
. . . . .
. . . . .
. . . . .
. . . . .
B . A . C
. . . . .
. . . . .
. . . . .
. . . . .
. . . . .
"""


@pytest.fixture
def beaten():
    battle = field(ARMIES, QUIET)
    return worn(worn(worn(battle, "A", 900, 500), "B", 900, 500), "C", 100).play()


def test_an_army_whose_will_gives_way_quits_behind_its_freshest_brigade(beaten):
    assert beaten.battles.broke.tolist() == [[True, False]] * 4
    assert [beaten[f"{name} Brigade"]["rearguard"].all() for name in "ABC"] == [False, False, True]
    posts = beaten["C"]["hex"].copy()
    beaten.play(2)
    assert (beaten["C"]["hex"] == posts).all()
    assert (beaten["A"]["status"] == GONE).all()


def test_quitting_decides_the_battle_and_those_who_get_away_are_not_lost(beaten):
    beaten.play(beaten.rules["will"]["pursuit"])
    assert beaten.battles.finished
    assert (beaten.battles.score <= -50).all()
    assert (beaten.battles.losses[:, ATTACKER] < 0.15).all()


def test_an_army_that_has_mostly_left_by_its_exit_does_not_quit():
    picture = column("O", "N", "P*", *"." * 10, "A")
    exits = [{"at": [0, 0], "side": "defender", "points": 100}]
    rules = QUIET | {"will": {"quits": 0.85, "last_reserve": 0.25, "fatigue": 0.1, "fresh": 0.99}}
    battle = field(picture, rules, exits=exits)
    for name in "NO":
        battle.order(name, "defend", (0, 0))
    worn(battle.play(3), "P", 500).play()
    assert battle.battles.exited[:, DEFENDER].min() > 0.6
    assert not battle.battles.broke.any()


@pytest.mark.parametrize(("name", "takes_time"), [("borodino", True), ("classic/borodino", False)])
def test_a_corps_takes_time_to_get_under_way_and_none_to_halt(shipped, name, takes_time):
    setup = shipped(name)
    battles, roster = Battles(setup, [0, 1]), setup.board.roster
    corps = np.flatnonzero((roster["level"] == CORPS) & (roster["side"] == ATTACKER))[0]
    force = battles.state.forces[:, corps]
    goal = setup.board.objectives["hex"][0]
    battles.order(ATTACKER, np.array([0]), corps, Posture.ATTACK, goal)
    battles.order(ATTACKER, np.array([1]), corps, Posture.DEFEND, force["hex"][1])
    assert (force["courier_due"] != NEVER).tolist() == [takes_time, False]
