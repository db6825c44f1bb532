import pytest

from strada.battle.previews import Previews
from strada.players.scripted import SCRIPTED
from strada.rules.terms import ATTACKER, DEFENDER
from tests.field import STEADFAST, Field, column, foot, guns

COVER = 0.4


def walled(picture, at, sides, seeds=1, rules=STEADFAST, **keys):
    layout = {"walls": [{"at": list(at), "sides": sides}]} if sides else {}
    rules = rules | {"hexsides": {"wall": {"fire_cover": COVER}}}
    return Field(picture, seeds, format=2, ruleset="classic", layout=layout, rules=rules, **keys)


def shot(at, sides):
    field = walled(column("A", ".", ".", "X", "."), at, sides, A=guns())
    (event,) = field.play().events("defensive_fire", "A")
    return event


def test_a_wall_lessens_the_fire_that_comes_across_it_and_the_log_says_so():
    bare, covered = shot((1, 3), []), shot((1, 3), ["N"])
    assert covered.value == pytest.approx(bare.value * (1 - COVER), abs=0.01)
    assert "wall or hedge" in str(covered)
    assert "wall" not in str(bare)


@pytest.mark.parametrize(
    ("at", "sides"),
    [((1, 3), ["NE", "SE", "S", "SW", "NW"]), ((1, 0), ["S"]), ((1, 1), ["S"])],
    ids=["on the other sides", "before the firer", "between them"],
)
def test_a_wall_elsewhere_gives_no_cover(at, sides):
    assert shot(at, sides) == shot(at, [])


def test_the_preview_of_fire_names_the_wall():
    field = walled(column("A", ".", "X"), (1, 2), ["N"])
    attack = Previews(field.battles, ATTACKER).attack(field.number["A"], (1, 2))
    assert "wall_or_hedge" in attack.fire[0].modifiers


def test_a_wall_to_its_front_steadies_a_unit():
    def routs(sides):
        rules = {"morale": {"nerve": 1, "nerve_per_man": 0, "cover": 10}}
        field = walled(column("A", "X", "."), (1, 1), sides, 100, rules, X=foot(quality=1))
        return field.play().share("rout", "X")

    assert routs(["N"]) == 0
    assert routs(["S"]) > 0.2


def test_the_script_posts_a_battery_behind_a_wall_near_its_place():
    def sites(sides):
        picture = column("A", *"." * 12, "X*", ".", ".", width=7)
        field = walled(picture, (3, 14), sides, 8, A=foot(), X=guns("limbered"))
        field.battles.command(DEFENDER, SCRIPTED.doctrine)
        return {field.ground.hex(at) for at in field["X"]["place"]}

    assert (3, 14) not in sites([])
    assert (3, 14) in sites(["N"])
