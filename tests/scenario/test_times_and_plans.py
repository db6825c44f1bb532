import re

import pytest

from strada import StradaError
from strada.scenario import wording
from strada.scenario.load import scenario_from_document, scenario_from_text
from strada.scenario.writer import document_to_yaml
from tests.plain import plain

ISLAND = ("  places:", "  rivers: [{along: [[28, 0], [28, 11]], side: east}]\n  places:")
EVERYTHING = plain(
    "turns: 16",
    "turns: 16:00",
    "points: 100}",
    "points: 100, points_per_turn: 5, until: 14:00, for: Red}",
    "attacker:",
    "exits: [{at: East Road, side: Red, points: 300}]\nattacker:",
    "at: [4, 5]",
    "entries: [[0, 2], Ridge]\n      arrives: {earliest: 12:30, latest: 5, taken: Ridge, delay: 2}",
    reserve="plan: [{posture: wait, until: {time: 13:00, lost: Village}}, {posture: defend, at: Ridge}]",  # noqa: E501
)


def reserve(scenario):
    return scenario.sides[1].army.subordinates[1]


@pytest.mark.parametrize(
    "time", ['"14:30"', "14:30", "'14:30'", "2:30 pm", "2:30PM", "14h30", "14:30:00", "10"]
)
@pytest.mark.parametrize(
    "form",
    ["plan: [{{posture: wait, until: {}}}]", "plan:\n        - posture: wait\n          until: {}"],
)
def test_a_time_means_the_same_however_it_is_typed(time, form):
    (step,) = reserve(scenario_from_text(plain(reserve=form.format(time)))).plan
    assert step.until.turn == 10


def test_a_document_and_its_yaml_mean_what_the_file_did():
    scenario = scenario_from_text(EVERYTHING)
    assert (scenario.turns, scenario.time_of(50), scenario.points) == (16, "00:30", 440)
    text = document_to_yaml(scenario.document)
    for again in (scenario_from_document(scenario.document), scenario_from_text(text)):
        for part in ("sides", "objectives", "exits", "start", "turns", "victory", "document"):
            assert getattr(again, part) == getattr(scenario, part)


def test_each_part_can_be_told_in_words():
    scenario = scenario_from_text(EVERYTHING)
    assert [wording.step_in_words(scenario, step) for step in reserve(scenario).plan] == [
        "wait where it stands until 13:00, or until Village is lost",
        "defend Ridge to the end",
    ]
    assert wording.arrival_in_words(scenario, scenario.sides[0].army.all_units()[0]) == (
        "2 turns after Ridge is taken, not before 12:30, by 13:15 at the latest, at [0, 2] or Ridge"
    )
    assert wording.objective_in_words(scenario, scenario.objectives[0]) == (
        "100 points for holding it at 14:00 and 5 points a turn until 14:00, for Red only"
    )


def error_at(text, marker):
    with pytest.raises(StradaError) as refusal:
        scenario_from_text(text, "plain.yaml")
    line = next(n for n, each in enumerate(text.splitlines(), 1) if marker in each)
    (message,) = str(refusal.value).splitlines()
    assert message.startswith(f"plain.yaml:{line}:")
    return message


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("plan: [{posture: defend, at: Rigde}]", "Did you mean 'Ridge'"),
        ("plan: [{posture: wait, until: {lost: Vilage}}]", "Did you mean 'Village'"),
        ("plan: [{posture: wait, until: {lose: Village}}]", "Did you mean 'lost'"),
        ("plan: [wait, attack]", "can never end.*Give it an 'until'"),
        ("plan: [{posture: wait, until: {}}]", "can never end"),
        ("plan: [{posture: wait, until: 16}, attack]", "can never end.*ends at 16:00"),
        ("plan: [{posture: wait, until: 17:00}]", "can never end.*Remove its 'until'"),
        ("plan: [{posture: wait, until: 4}, {posture: wait, until: 13:00}]", "a later time"),
        ("plan: [{posture: wait, until: 11:00}]", "before the battle starts, at 12:00"),
        ("plan: [{posture: wait, until: 2:30}]", "Did you mean 14:30"),
        ("plan: [{posture: wait, until: 14:20}]", "Write 14:15 or 14:30"),
        ("plan: [{posture: wait, until: 14:75}]", "not a time of day"),
        ("plan: [{posture: wait, until: 14.00}]", 'with a colon: "14:00"'),
        ("plan: [{posture: wait, until: 1430}]", 'with a colon: "14:30"'),
        ("plan: [{posture: wait, until: dusk}]", "not a number"),
        ("plan: {posture: wait}", "should be a list"),
        (f"plan: [{', '.join(['wait'] * 17)}]", "at most 16"),
        ("arrives: 9:00", "before the battle starts"),
        ("arrives: {earliest: 6, latest: 4}", "Make it later"),
        ("arrives: {earliest: 6, delay: 4}", "counts from an event"),
        ("arrives: {chance: 30}", "Choose from 0.001 to 1"),
        ("arrives: {erliest: 3}", "Did you mean 'earliest'"),
    ],
)
def test_a_mistake_in_a_plan_or_an_arrival_gets_its_line_and_a_fix(line, advice):
    assert re.search(advice, error_at(plain(reserve=line), line))


@pytest.mark.parametrize(
    ("old", "new", "advice"),
    [
        ('start: "12:00"', "start: 1200", 'such as "11:30"'),
        ("turns: 16", "turns: 12:00", "end as it begins"),
        ("points: 100}", "points: 100, until: 17}", "from 12:15 to 16:00"),
        ("points: 100}", "points: 100, for: Rde}", "Did you mean 'Red'"),
        ("points: 100}", "points: 100, four: Red}", "Did you mean 'for'"),
        (", points: 100}", ", holder: Red}", "'points' is missing"),
        ("attacker:", "exits: [{at: Village, side: Red}]\nattacker:", "Put the exit beyond it"),
        ("attacker:", "exits: [{at: Ridge}]\nattacker:", "Add 'side: defender'"),
        ("attacker:", "exits: [{at: Ridge, side: nobody}]\nattacker:", "is not a side"),
        ("at: [26, 9]", "entries: [Ridge, North Road]", "Add 'arrives'"),
        ("name: Blue", "plan: [attack]", "whole army can only plan to wait"),
    ],
)
def test_other_mistakes_get_their_line_and_a_fix(old, new, advice):
    assert advice in error_at(plain(old, new), new.splitlines()[0])


def test_what_cannot_be_reached_is_refused():
    way_out = "exits: [{at: East Road, side: Red}]"
    text = plain(*ISLAND, "attacker:", f"{way_out}\nattacker:")
    assert "cannot reach the exit 'East Road'. Move it" in error_at(text, way_out)
    step = "plan: [{posture: wait, until: {taken: East Road}}]"
    assert "can never happen" in error_at(plain(*ISLAND, reserve=step), step)


def test_a_time_needs_a_start():
    assert "Add a line" in error_at(
        plain('start: "12:00"\n', "", reserve="arrives: 13:00"), "13:00"
    )


def test_an_event_that_is_true_from_the_start_gets_a_warning():
    text = plain(reserve="plan: [{posture: wait, until: {taken: Village}}]")
    assert "happens at once. Did you mean 'lost'" in scenario_from_text(text).warnings[0]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("name: Plain", "start: 12:00"),
        ("name: Plain", "exits: [{at: Ridge, side: Red}]"),
        ("wagons: 1", "plan: [wait]"),
        ("wagons: 1", "arrives: 13:00"),
        ("wagons: 1", "arrives: {chance: 0.5}"),
        ("wagons: 1", "entries: [Ridge]"),
        ("points: 100}", "points: 100, until: 3}"),
        ("points: 100}", "points: 100, for: Red}"),
        ("points: 100}", "points: 100, points_per_turn: 3}"),
    ],
)
def test_a_format_1_file_is_told_to_write_format_2(old, new):
    text = plain("format: 2", "format: 1", 'ruleset: classic\nstart: "12:00"\n', "", old, new)
    assert "Write 'format: 2'" in error_at(text, new)


@pytest.mark.parametrize(("chance", "words"), [(0.004, "0.4%"), (0.07, "7%"), (1, "100%")])
def test_the_chance_of_arriving_is_not_rounded_away(chance, words):
    scenario = scenario_from_text(plain(reserve=f"arrives: {{chance: {chance}}}"))
    unit = reserve(scenario).all_units()[0]
    assert f"a chance of {words} each turn" in wording.arrival_in_words(scenario, unit)


def test_reinforcements_go_by_the_name_in_the_file_where_it_skips_an_echelon(load):
    late = "    - {name: Late, at: [0, 0], arrives: 2, units: [{type: cavalry, men: 300}]}\n"
    scenario = load("defender:", f"{late}defender:")
    (arriving,) = wording.reinforcements(scenario, scenario.sides[0].army)
    assert arriving.name == "Late"
