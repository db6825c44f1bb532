import pytest

from strada.rules.codes import DISORDERED, LOW_AMMUNITION, ROUTED, STEADY
from tests.field import NO_FIRE, Field, column, foot, guns

# Any loss forces a check, which is passed on quality alone.
JUMPY = {"morale": {"nerve": 1, "nerve_per_man": 0, "base": 0, "leader": 0}}


def bombarded(target="X", rules=JUMPY, **keys):
    keys = {"X": foot(quality=4)} | keys
    picture = column("A", ".", ".", target, *"......", width=5)
    return Field(picture, 600, A=guns(guns=14), rules=rules, **keys)


def routs(field, name="X"):
    return field.play().share("rout", name)


def test_a_check_routs_or_disorders_by_a_die_against_quality():
    for quality in (2, 4):
        field = bombarded(X=foot(quality=quality))
        assert routs(field) == pytest.approx(1 - quality / 6, abs=0.08)
        assert field.share("rout") + field.share("disorder") > 0.9


def test_heavier_losses_force_more_checks():
    def checks(battery):
        field = Field(column("A", ".", ".", "X", "."), A=guns(guns=battery)).play()
        return field.share("rout") + field.share("disorder")

    assert checks(14) > checks(2) + 0.1


@pytest.mark.parametrize(
    ("name", "value"),
    [("cohesion", DISORDERED), ("fatigue", 700), ("ammunition", LOW_AMMUNITION), ("men", 300)],
)
def test_a_unit_in_poor_condition_routs_sooner(name, value):
    field = bombarded()
    field["X"][name] = value
    assert routs(field) > routs(bombarded()) + 0.08


def test_enfilade_shakes_and_cover_steadies():
    exposed = routs(bombarded())
    assert routs(bombarded().order("X", "defend", facing="S")) > exposed + 0.1
    assert routs(bombarded("Xe")) < exposed - 0.1


def test_a_leader_steadies_his_men_until_he_is_hit():
    rules = {"morale": JUMPY["morale"] | {"leader": 2}}
    led, leaderless = bombarded(rules=rules), bombarded(rules=rules)
    leaderless["X Brigade"]["leader_back"] = 5
    assert routs(led) < 0.25 < routs(leaderless)


def test_routed_troops_run_from_the_enemy():
    field = bombarded(X=foot(quality=1)).play()
    routed = field["X"]["cohesion"] == ROUTED
    rows = field["X"]["hex"] // field.ground.width
    assert routed.mean() > 0.5
    assert (rows[routed] > 3).all()


def test_rout_spreads_to_neighbours_only():
    def shaken(panic):
        picture = column("A", ".", ".", "X", "Y", ".", "~", ".", "Z")
        rules = {"morale": JUMPY["morale"] | {"panic": panic}}
        poor = dict.fromkeys("XYZ", foot(quality=1))
        field = Field(picture, A=guns(guns=14), rules=rules, **poor).play()
        return field.share("rout", "Y"), field.share("rout", "Z")

    assert shaken(0) == (0, 0)
    neighbour, distant = shaken(1)
    assert neighbour > 0.5
    assert distant == 0


def recovering(cohesion, quality=4, picture="A x x X"):
    field = Field(picture, 400, X=foot(quality=quality), rules=NO_FIRE)
    field["X"]["cohesion"] = cohesion
    return field.order("A", "extreme_defend")


def test_routed_troops_rally_into_disorder_and_then_re_form():
    field = recovering(ROUTED).play()
    assert set(field["X"]["cohesion"]) == {ROUTED, DISORDERED}
    assert field.share("rally") == (field["X"]["cohesion"] == DISORDERED).mean()
    assert (field.play(20)["X"]["cohesion"] == STEADY).mean() > 0.95


def test_good_troops_rally_sooner():
    poor, good = (recovering(ROUTED, quality).play().share("rally") for quality in (1, 6))
    assert good > poor + 0.1


def test_nobody_rallies_under_the_enemys_eyes():
    field = recovering(ROUTED, picture="A X").play(5)
    assert (field["X"]["cohesion"] == ROUTED).all()


def test_waiting_rests_more_than_defending_and_extreme_postures_tire():
    def fatigue(posture):
        field = Field("A x x X", 1, A=foot(fatigue=400)).order("A", posture)
        return field.play()["A"]["fatigue"][0]

    assert fatigue("wait") < fatigue("defend") < 400 < fatigue("extreme_defend")


def test_losses_tire():
    field = bombarded().play()
    assert (field["X"]["fatigue"][field.lost("X") > 0] > 0).all()
    assert field.lost("X").any()
