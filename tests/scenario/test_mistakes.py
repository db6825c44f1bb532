import re

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from strada.errors import StradaError
from strada.scenario.load import load_scenario, scenario_from_document, scenario_from_text


@pytest.mark.parametrize(
    ("old", "new", "where", "says"),
    [
        ("turns: 8", "turn: 8", "3:1", "Did you mean 'turns'?"),
        ("turns: 8", "turns: 501", "3:8", "1 to 500"),
        ("turns: 8\n", "", "1:1", "'turns' is missing"),
        ("format: 1", "format: 3\nweather: rain", "1:9", "Upgrade Strada"),
        ("artillery", "artilery", "23:30", "Did you mean 'artillery'?"),
        ("men: 500", "strength: 500", "27:37", "Did you mean 'men'?"),
        ("men: 500", "men: 5000", "27:42", "Split the unit"),
        (", men: 500", "", "27:7", "no men"),
        ("men: 500", "men: 500, guns: 2", "27:53", "Only artillery"),
        ("guns: 6", "guns: 6, shape: square", "23:57", "unlimbered, limbered"),
        ("500, at: Mill", "500, at: Mil", "27:51", "Did you mean 'Mill'?"),
        ("500, at: Mill", "500", "24:1", "nowhere to stand"),
        ("500, at: Mill", "500, at: [9, 5]", "27:51", "is water"),
        ("guns: 6", "guns: 6, at: [2, 5]", "23:54", "is marsh"),
        ("guns: 6", "guns: 6, at: Mill", "27:51", "enemy's 'Guns'"),
        ("[1, 3]", "[3, 6]", "20:11", "rows from 0 to 5"),
        ("[1, 3]", "1, 3", "20:11", "brackets"),
        ("[1, 3]", "[1, 3", "20:11", "Close each ["),
        ("[7, 1]", "[17, 1]", "13:11", "off the map"),
        ("[7, 1]", "7", "13:11", "two numbers"),
        ("f . . . . v", "f . . . v", "7:5", "9 hexes"),
        ("v . .", "q . .", "7:19", "'q' in row 1"),
        ("terrain: |", "terrain: >", "5:12", "'terrain: |'"),
        ("  name: Red", "\tname: Red", "25:1", "tab"),
        ("name: Red", "name: blue", "25:9", "Both sides"),
        ("name: Red", 'name: "\\e[2J"', "25:9", "control character"),
        ("name: Red", "name: !!python/name:os.system ''", "25:9", "no tags"),
        ("name: Red", "name: *nobody", "25:9", "No anchor"),
        ("points: 100", "points: 100, holder: Redd", "15:37", "Did you mean 'Red'?"),
        ("attacker:", "  - {at: [7, 1], points: 5}\nattacker:", "16:5", "already an objective"),
        ("  - {at: Mill, points: 100}", "  []", "15:3", "needs an objective"),
        ("  brigades:", "  brigades:\n    - name: Empty", "19:7", "no troops"),
        ("      units:", "      divisions:", "21:7", "lower echelons"),
        ("count: 2", "count: 32", "19:7", "33 units"),
        ("turns: 8", "turns: 8\nrules: {sight: {radios: 3}}", "4:17", "Did you mean 'radius'?"),
        ("turns: 8", "turns: 8\nrules: {sight: {radius: 99}}", "4:25", "1 to 15"),
        ("turns: 8", "turns: 8\nrules: {sight: 3}", "4:16", "group of rules"),
        ("turns: 8", "turns: 8\nanalysis: {pin: [Mill], ban: [[7, 1]]}", "4:31", "also pinned"),
        ("  places:", "  roads: [[Mill, [0, 9]]]\n  places:", "12:18", "off the map"),
        ("  places:", "  rivers: [{along: [[4, 0], [4, 5]]}]\n  places:", "12:12", "side: east"),
        ("  places:", "  bridges: [Mill]\n  places:", "12:13", "No river or stream"),
        (
            "turns: 8",
            "turns: 8\nvictory: {minor_defeat: 0, draw: 0, minor_victory: 2, major_victory: 3}",
            "4:34",
            "must be above",
        ),
    ],
)
def test_one_mistake_gets_one_located_line(refusal, old, new, where, says):
    (line,) = refusal(old, new).split("\n")
    assert line.startswith(f"mill.yaml:{where}: ")
    assert says in line


def test_mistakes_of_every_kind_are_told_at_once_in_the_order_of_the_file(refusal):
    message = refusal(
        *("turns: 8", "turns: eight"),
        *("v . .", "q . ."),
        *("[1, 3]", "[1, 30]"),
        *("type: infantry, count", "type: infantri, count"),
        *("guns: 6", "guns: 60"),
        *("500, at: Mill", "500, at: Hill"),
        add="  name: Crimson\n",
    )
    assert re.findall(r"^mill.yaml:(\d+):", message, re.M) == [
        *("3", "7", "20", "22", "23", "27", "28")
    ]


@pytest.mark.parametrize("text", ["", "# nothing\n", "- a\n- b\n", "hello"])
def test_a_file_that_is_no_scenario(text):
    with pytest.raises(StradaError, match="A scenario has the keys"):
        scenario_from_text(text)


def test_a_missing_file_and_a_folder(tmp_path):
    with pytest.raises(StradaError, match="Did you mean 'borodino'"):
        load_scenario("borodin")
    with pytest.raises(StradaError, match="folder"):
        load_scenario(tmp_path)


def test_a_documents_mistake_is_located_by_its_keys(load):
    document = load().document
    document["defender"]["units"][0]["at"] = [70, 1]
    with pytest.raises(StradaError, match=r"defender\.units\.0\.at: \[70, 1\] is off the map"):
        scenario_from_document(document)


def test_a_document_opens_no_file(load):
    with pytest.raises(StradaError, match="Only a scenario file"):
        scenario_from_document({**load().document, "map": {"file": "field.tmx"}})


JUNK = ["", "[]", "{}", "[[]]", "0", "-1", "1e400", "nan", "~", "[1]", "{a: b}", "[{}]", "*a", "|"]


@settings(
    max_examples=200, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck)
)
@given(st.lists(st.tuples(st.integers(0, 999), st.sampled_from(JUNK)), min_size=1, max_size=3))
def test_whatever_is_mistyped_the_file_loads_or_every_line_is_located(edited, slips):
    text = edited(add_to_map="  streams: [{along: [[4, 0], [4, 5]], side: east}]\n")
    for index, junk in slips:
        words = list(re.finditer(r"\[\d+, \d+\]|\w+", text))
        word = words[index % len(words)]
        text = text[: word.start()] + junk + text[word.end() :]
    try:
        scenario = scenario_from_text(text, "mill.yaml")
    except StradaError as error:
        assert all(re.match(r"mill.yaml:\d+:\d+: ", line) for line in str(error).split("\n"))
    else:
        assert scenario_from_document(scenario.document).sides == scenario.sides


@pytest.mark.parametrize(
    "last_kept", [". . f . .", "at: [1,", "name: Fir", "guns: 6}\n", "\ndefen", "Guard, type: inf"]
)
def test_a_file_that_is_cut_short_is_told_so(edited, last_kept):
    text = edited().partition(last_kept)[0] + last_kept
    with pytest.raises(StradaError) as caught:
        scenario_from_text(text)
    assert "cut short" in str(caught.value)
    assert all(line.count("cut short") <= 1 for line in str(caught.value).split("\n"))


@pytest.mark.parametrize(("old", "new"), [("[1, 3]", "[1, 3"), ("artillery", "artilery")])
def test_a_mistake_in_the_middle_is_not_taken_for_a_cut(refusal, old, new):
    assert "cut short" not in refusal(old, new, "500, at: Mill}\n", "500, at: Mill}")
