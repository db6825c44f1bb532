"""Each fault is planted in the skirmish, which has none of its own."""

from dataclasses import replace

import numpy as np
import pytest

from strada.lab.playtest.findings import findings
from strada.players.plan_search import Plan
from strada.rules.terms import ATTACKER, Posture
from strada.scenario.load import find_scenario, shipped_scenarios

VICTORY = r"victory: .*"
WIDER = (r"(?m)^(    (?:[.a-z] ){15}[.a-z])$", r"\1" + " ." * 30)
LEVEL_GROUND = (r"(?m)^(    (?:\d ){15}\d)$", r"\1" + " 1" * 30)
LATECOMERS = """
    - name: Latecomers
      at: [45, 0]
      arrives: 11
      units: [{name: Stragglers, type: infantry, count: 2, men: 500}]
"""


def found(test):
    return {finding.kind: finding for finding in findings(test, "x.yaml")}


@pytest.mark.parametrize("name", shipped_scenarios())
def test_a_shipped_scenario_raises_no_alarm(lab, name):
    assert found(lab(find_scenario(name).read_text("utf-8"), games=48)) == {}


@pytest.mark.parametrize("seed", range(1, 4))
def test_nor_does_the_skirmish_with_a_panel_and_other_luck(lab, skirmish, seed):
    assert found(lab(skirmish(), games=32, panel=["quick"], seed=seed)) == {}


def test_a_one_sided_battle_and_the_levels_that_even_it(lab, skirmish, doubled):
    faults = found(lab(skirmish(doubled), games=128))
    assert faults["one_sided"].subject == "Blue"
    evened = lab(skirmish(doubled, (VICTORY, faults["victory_levels"].snippet)), 128, seed=1)
    assert "one_sided" not in found(evened)
    assert min(evened.games.win_rate(side).mean for side in (0, 1)) > 0.25


def test_one_sided_for_the_defender(lab, skirmish):
    steep = "victory: {minor_defeat: 300, draw: 400, minor_victory: 500, major_victory: 600}"
    assert found(lab(skirmish((VICTORY, steep))))["one_sided"].subject == "Red"


def test_a_battle_of_draws(lab, skirmish):
    wide = "victory: {minor_defeat: -300, draw: -200, minor_victory: 500, major_victory: 600}"
    assert set(found(lab(skirmish((VICTORY, wide))))) == {"mostly_drawn", "victory_levels"}


def test_an_objective_that_nobody_contests(lab, skirmish):
    far = ("objectives:\n", "objectives:\n  - {name: Far Mill, at: [45, 11], points: 5}\n")
    faults = found(lab(skirmish(WIDER, LEVEL_GROUND, far)))
    assert list(faults) == ["uncontested_objective"]
    assert faults["uncontested_objective"].title == "Far Mill is never contested"


def test_an_objective_that_is_a_gift(lab, skirmish):
    camp = ("objectives:\n", "objectives:\n  - {name: Camp, at: [45, 11], points: 5}\n")
    foragers = "    - {name: Foragers, at: [44, 11], units: [{type: infantry, men: 100}]}\n"
    test = lab(skirmish(WIDER, LEVEL_GROUND, camp, ("\ndefender:", f"{foragers}defender:")))
    fault = found(test)["uncontested_objective"]
    assert (fault.subject, "The defender stays away" in fault.message) == ("Camp", True)


def test_a_formation_that_never_fights_is_named_once(lab, skirmish):
    test = lab(skirmish(WIDER, LEVEL_GROUND) + LATECOMERS)
    (fault,) = findings(test, "x.yaml")
    assert (fault.kind, fault.subject) == ("idle_formation", "Latecomers")
    assert "It arrives on turn 12 of 12" in fault.message


def test_a_fixed_plan_that_always_wins(lab, skirmish, doubled):
    # The script's defence is spread over both objectives, and one of them is now enough.
    low = "victory: {minor_defeat: -90, draw: -60, minor_victory: -30, major_victory: 200}"
    test = lab(skirmish(doubled, (VICTORY, low), ("turns: 12", "turns: 14")), panel=["rush"])
    fault = found(test)["fixed_plan"]
    assert (fault.subject, "richest objective" in fault.message) == ("Blue", True)

    aldham, hill = (test.setup.scenario.ground.number(at) for at in ((10, 4), (12, 9)))
    opening = [(Posture.ATTACK, aldham), (Posture.WAIT, hill)]
    later = [(Posture.ATTACK, aldham), (Posture.EXTREME_ATTACK, hill)]
    plan = Plan(np.array([0, 4, 4, 9]), np.array([opening, opening, later, later]))
    planned = replace(test.panel_results[ATTACKER], player="plan", plan=plan)
    assert found(replace(test, panel_results=(planned,)))["fixed_plan"].message.endswith(
        "Turn 1: Left Wing attacks Aldham; Right Wing waits at Windmill Hill. "
        "Turn 5: Right Wing storms Windmill Hill."
    )


def test_a_battle_decided_long_before_its_end(lab, skirmish, doubled):
    fault = found(lab(skirmish(doubled, ("turns: 12", "turns: 48")), games=32))["decided_early"]
    assert fault.title.endswith("of 48")


def test_armies_that_never_meet(lab, skirmish):
    test = lab(skirmish(), games=32, players=("idle", "idle"))
    kinds = [finding.kind for finding in findings(test, "x.yaml")]
    assert kinds.count("idle_formation") == kinds.count("uncontested_objective") == 2
    assert "the same score" in found(test)["same_score"].detail
    assert "before it begins" in found(test)["decided_early"].title


def test_a_few_games_prove_nothing(lab, skirmish):
    assert found(lab(skirmish(), games=8, players=("idle", "idle"), panel=["idle"])) == {}
