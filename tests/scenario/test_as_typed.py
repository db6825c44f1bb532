"""YAML as people type and save it."""

import json
import unicodedata

import pytest

from strada.errors import StradaError
from strada.scenario.load import load_scenario, scenario_from_document, scenario_from_text


@pytest.mark.parametrize(
    "number", ["0712", "3:1", "1,200", "1 200", "1.200", "0x10", "1_000", "12.5"]
)
def test_a_doubtful_number_is_never_guessed_at(refusal, number):
    message = refusal("  - {at: Mill, points: 100}", f"  - at: Mill\n    points: {number}")
    assert message.startswith(f"mill.yaml:16:13: '{number}'")


@pytest.mark.parametrize(("typed", "advised"), [("-050", "-50"), ("00100", "100"), ("00", "0")])
def test_the_advice_on_a_leading_zero_keeps_the_value(refusal, typed, advised):
    assert f"Drop the zero: '{advised}'." in refusal("men: 500", f"men: {typed}")


def test_a_thousands_comma_between_braces_does_not_leave_one_man(refusal):
    assert "no comma in a number" in refusal("men: 500", "men: 1,500")


@pytest.mark.parametrize("name", ["No", "on", "0712", "3:1", "1812", "1e3", "1812-09-07", "True"])
def test_a_name_stays_as_written(load, name):
    scenario = load("    Mill: [7, 1]", f"    Mill: [7, 1]\n    {name}: [1, 2]", "[1, 3]", name)
    assert scenario.ground.places[name] == (1, 2)
    assert (1, 2) in [unit.hex for unit in scenario.sides[0].army.all_units()]


def test_an_exponent_makes_a_number(load):
    scenario = load("men: 500", "men: 5e2", add="rules: {uphill: {cover: 3e-4}}")
    assert scenario.rules["uphill"]["cover"] == 0.0003
    assert scenario.sides[1].army.all_units()[0].men == 500


def test_a_repeated_key_names_both_lines(refusal):
    assert refusal(add="turns: 9").startswith("mill.yaml:28:1: 'turns' is already given on line 3")
    assert "twice" in refusal(add="Turns: 9")


def test_a_repeated_unit_name_names_both_lines(refusal):
    message = refusal("name: Guns", "name: 2/foot")
    assert message.startswith("mill.yaml:23:18:")
    assert "on line 22" in message


def test_the_two_sides_may_share_a_unit_name(load):
    assert load("name: Guard", "name: Guns").unit_count == 4


def test_anchors_and_merge_keys(load):
    scenario = load(
        "turns: 8",
        "turns: 8\ntemplates:\n  - &foot {type: infantry, men: 450, quality: 2}\n"
        "  - &elite {quality: 6}",
        "type: infantry, men: 500",
        "men: 500, <<: [*elite, *foot]",
        "type: infantry, count: 2, men: 600",
        "<<: *foot",
    )
    first = [side.army.all_units()[0] for side in scenario.sides]
    assert [(unit.men, unit.quality) for unit in first] == [(450, 2), (500, 6)]
    assert "templates" not in scenario.document


def test_a_number_sign_does_not_cut_a_row_short(refusal):
    assert refusal(". . f . . . . v . .", ". . f . # . . v . .").startswith("mill.yaml:7:13: '#'")
    assert refusal(". . f . . . . v . .", "# . f . . . . v . .").startswith("mill.yaml:7:5: '#'")


def test_a_number_sign_that_cuts_a_name_short_is_warned_of(load):
    (warning,) = load("name: First", "name: Brigade #1").warnings
    assert warning.startswith("mill.yaml:19:13:")
    assert not load("name: First", "name: Brigade  # 1st").warnings


SAVINGS = {
    "byte-order mark": lambda text: "\ufeff" + text,
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "trailing spaces": lambda text: text.replace("\n", "  \n"),
    "trailing tabs": lambda text: text.replace("\n", "\t\n"),
    "non-breaking spaces": lambda text: text.replace(" ", "\N{NO-BREAK SPACE}"),
    "no last newline": str.rstrip,
    "blank lines": lambda text: text.replace("\n", "\n\n"),
    "decomposed accents": lambda text: unicodedata.normalize("NFD", text),
    "capitals": lambda text: text.replace("infantry", "Infantry").replace("men:", "Men:"),
    "capital symbols": lambda text: text.replace(" f ", " F "),
    "packed rows": lambda text: text.replace(". ", "."),
    "quoted numbers": lambda text: text.replace("600", '"600"'),
    "document markers": lambda text: f"---\n{text}...\n",
    "a blank key": lambda text: text + "victory:\n",
    "JSON": lambda text: json.dumps(scenario_from_text(text).document),
}


@pytest.mark.parametrize("saving", SAVINGS)
def test_how_a_file_is_saved_changes_nothing(edited, tmp_path, saving):
    text = edited("name: Guard", "name: Légère").replace("Mill", "Семёновское")
    path = tmp_path / "сражение 1.yaml"
    path.write_bytes(SAVINGS[saving](text).encode())
    saved, clean = load_scenario(path), scenario_from_text(text)
    assert (saved.name, saved.sides, saved.objectives) == (
        clean.name,
        clean.sides,
        clean.objectives,
    )
    assert saved.document == clean.document


@pytest.mark.parametrize("encoding", ["utf-16", "cp1252", "utf-16-le"])
def test_another_encoding_gets_a_message(edited, tmp_path, encoding):
    path = tmp_path / "old.yaml"
    path.write_bytes(edited("name: Guard", "name: Légère").encode(encoding))
    with pytest.raises(StradaError, match="UTF-8"):
        load_scenario(path)


@pytest.mark.parametrize(
    ("stem", "name"), [("~old", "~old"), ("x" * 120, "x" * 100), ("a\x1b  b", "a b")]
)
def test_any_file_gives_a_name_that_its_replays_can_hold(edited, tmp_path, monkeypatch, stem, name):
    monkeypatch.chdir(tmp_path)
    (tmp_path / f"{stem}.yaml").write_text(edited("name: Mill\n", ""))
    scenario = load_scenario(f"{stem}.yaml")
    assert scenario.name == scenario_from_document(scenario.document).name == name
