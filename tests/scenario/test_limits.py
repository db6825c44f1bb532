import pytest

from strada.errors import StradaError
from strada.scenario.load import load_scenario, scenario_from_document, scenario_from_text


def test_an_alias_bomb(refusal):
    bomb = "".join(f"  - &a{n + 1} [{', '.join([f'*a{n}'] * 9)}]\n" for n in range(12))
    assert "each use of an alias" in refusal(add=f"templates:\n  - &a0 x\n{bomb}")


def test_a_long_text_repeated_by_alias(refusal):
    bomb = f"templates: [&a {'x' * 100_000}{', *a' * 100}]"
    assert "each use of an alias" in refusal(add=bomb)


def test_an_alias_inside_its_own_anchor(refusal):
    assert "No anchor" in refusal(add="templates: &a [*a]")


def test_endless_brackets(refusal):
    assert "nested" in refusal(add="templates: " + "[" * 100_000)


def test_an_endless_list(refusal):
    assert "at most 20,000 items" in refusal(add=f"templates: [{'a,' * 20_001}]")


def test_a_huge_file(tmp_path):
    path = tmp_path / "huge.yaml"
    path.write_text("#" * 5_000_000)
    with pytest.raises(StradaError, match="at most 4,000,000 characters"):
        load_scenario(path)


def test_a_flood_of_mistakes_is_cut_short(refusal):
    lines = refusal(add="".join(f"key{n}: 1\n" for n in range(500))).split("\n")
    assert lines[50:] == ["Stopped after 50 errors."]


def battle(width, height, corps, divisions):
    """Each division has 25 units."""

    def army(column):
        division = {"units": [{"type": "infantry", "count": 25, "men": 500}]}
        return {
            "at": [column, height // 2],
            "corps": [{"divisions": [division] * divisions}] * corps,
        }

    return {
        "turns": 500,
        "map": {"terrain": ("." * width + "\n") * height},
        "objectives": [{"at": [0, 0], "points": 1}],
        "attacker": army(width // 4),
        "defender": army(width - width // 4),
    }


def test_the_largest_battle_loads():
    scenario = scenario_from_document(battle(256, 256, 10, 10))
    hexes = {unit.hex for side in scenario.sides for unit in side.army.all_units()}
    assert len(hexes) == scenario.unit_count == 5000


@pytest.mark.parametrize(
    ("size", "says"),
    [
        ((257, 9, 1, 1), "at most 256 columns"),
        ((9, 257, 1, 1), "at most 256 rows"),
        ((99, 99, 10, 11), "at most 5,000 units, not 5,500"),
        ((99, 99, 33, 1), "33 subordinates"),
        ((4, 4, 2, 2), "no room"),
    ],
)
def test_past_a_limit(size, says):
    with pytest.raises(StradaError, match=says):
        scenario_from_document(battle(*size))


def test_too_many_objectives(edited):
    more = "".join(f"  - {{at: [{n % 8}, {n // 8 + 2}], points: 1}}\n" for n in range(32))
    with pytest.raises(StradaError, match="at most 32"):
        scenario_from_text(edited("attacker:", f"{more}attacker:"))


def test_an_endless_road():
    document = battle(256, 4, 1, 1)
    document["map"]["roads"] = [[[0, 0], [255, 0]] * 500]
    with pytest.raises(StradaError, match="at most 100,000 hexes"):
        scenario_from_document(document)
