from dataclasses import replace

from strada.lab.playtest.edits import edits
from strada.lab.playtest.findings import findings
from strada.scenario.load import scenario_from_text


def test_doubling_an_army_shows(lab, skirmish, doubled):
    test = lab(skirmish(doubled), other=skirmish())
    changes = {change.measure: change for change in test.comparison.changes}
    for measure in ("score", "attacker_win_rate", "defender_losses"):
        assert changes[measure].significant
        assert changes[measure].difference.low > 0
    assert changes["score"].after == test.games.outcomes["score"].mean()
    assert test.comparison.edits == (
        "Blue: from 6,080 men and 14 guns in 13 units to 12,160 men and 28 guns in 26 units.",
    )
    assert findings(test, "x.yaml")[0].kind == "changed"


def test_a_file_does_not_differ_from_itself(lab, skirmish):
    test = lab(skirmish(), other=skirmish())
    assert test.comparison.edits == ()
    assert {(each.difference.mean, each.p_value) for each in test.comparison.changes} == {(0, 1)}
    assert findings(test, "x.yaml") == []


def test_an_army_that_only_turns_to_face_the_enemy_is_not_called_edited():
    text = """
        turns: 2
        map: {terrain: ROWS}
        objectives: [{at: [4, 4], points: 10}]
        attacker: {name: Blue, units: [{type: infantry, men: 500, at: HEX}]}
        defender: {name: Red, units: [{type: infantry, men: 500, at: [4, 4]}]}
    """.replace("ROWS", '"' + r"........\n" * 8 + '"')
    old, new = (scenario_from_text(text.replace("HEX", at)) for at in ("[4, 0]", "[4, 7]"))
    blue, red = edits(old, new)
    assert blue.startswith("Blue: the same numbers")
    assert red.startswith("Red: not edited")


def test_an_edit_that_only_stirs_the_luck_is_noise(lab, skirmish):
    test = lab(skirmish(("men: 450", "men: 451")), other=skirmish())
    assert any(change.difference.mean for change in test.comparison.changes)
    assert not any(change.significant for change in test.comparison.changes)


def test_edits_are_listed_and_only_shared_objectives_are_compared(lab, skirmish):
    edited = skirmish(
        ("turns: 12", "turns: 3\nrules: {stacking: {guns: 20}}"),
        ("at: Aldham, points: 100", "at: Aldham, points: 150"),
        ("at: Windmill Hill, points", "at: Brook Farm, points"),
        (r"    f f \. \. \. \. f f", "    f . . . . . f f"),
    )
    comparison = lab(edited, games=2, other=skirmish()).comparison
    assert set(comparison.edits) >= {
        "Turns: from 12 to 3.",
        "Aldham: from 100 to 150 points.",
        "Windmill Hill: no longer an objective.",
        "Brook Farm: now an objective.",
        "The map: 1 hex differs.",
        "The rule stacking.guns: from 14 to 20.",
    }
    assert [each.measure for each in comparison.changes if ":" in each.measure] == [
        "objective:Aldham"
    ]


def test_steeper_hills_are_an_edit(skirmish):
    old = scenario_from_text(skirmish())
    new = replace(old, ground=replace(old.ground, metres_per_level=12.5))
    assert list(edits(old, new)) == [
        f"A level: from {old.ground.metres_per_level:g} to 12.5 metres."
    ]
