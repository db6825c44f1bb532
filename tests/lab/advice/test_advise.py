import json

import pytest

from strada.cli import main


def advise(capsys, *arguments):
    assert main(["advise", *arguments, "--json"]) == 0
    return json.loads(capsys.readouterr().out)


def effects(result):
    return {(each["change"], each["unit"]): each["effect"] for each in result["changes"]}


@pytest.mark.parametrize("side", ["attacker", "Red"])
def test_changes_are_ranked_for_the_side_and_simulation_agrees(capsys, side):
    result = advise(capsys, "skirmish", "--side", side, "--check", "1", "--games", "300")
    ranked = [each["effect"] for each in result["changes"]]
    assert ranked == sorted(ranked, reverse=True)
    assert effects(result)["add", "infantry"] > 0 > effects(result)["remove", "infantry"]
    assert result["error"] > result["effect_error"] > 0
    assert result["changes"][0]["simulated"]["low"] > 0
    assert result["changes"][1]["simulated"] is None


def test_a_set_is_the_weighted_mean_of_its_scenarios(capsys):
    small, large = advise(capsys, "skirmish"), advise(capsys, "quatre-bras")
    both = advise(capsys, "skirmish", "quatre-bras", "--weights", "3, 1")
    expected = 0.75 * small["predicted_score"] + 0.25 * large["predicted_score"]
    assert both["predicted_score"] == pytest.approx(expected)
    for key, effect in effects(both).items():
        mean = 0.75 * effects(small).get(key, 0) + 0.25 * effects(large).get(key, 0)
        assert effect == pytest.approx(mean)


def test_the_table_gives_the_error_in_points(capsys):
    assert main(["advise", "skirmish"]) == 0
    printed = capsys.readouterr().out
    assert "Points gained by Blue, give or take" in printed and "add infantry: 600 men" in printed


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--side", "green"], "Choose from attacker, defender, Blue and Red"),
        *((["--weights", text], "one number above 0") for text in ("1,2", "0", "nan", "heavy")),
    ],
)
def test_bad_options_are_explained(capsys, options, message):
    assert main(["advise", "skirmish", *options]) == 2
    assert message in capsys.readouterr().err
