import numpy as np
import pytest

from strada.rules.codes import GONE, ROUTED, STEADY
from tests.field import NO_FIRE, STEADFAST, Field, column, foot, guns, horse, light

QUIET = NO_FIRE | STEADFAST
HOST, HANDFUL = foot("column", men=1800), foot(men=200)
OPEN_FIELD = column("A", "X", ".", ".", ".")


def storm(picture, seeds=100, rules=QUIET, **keys):
    field = Field(picture, seeds, rules=rules, **keys)
    return field.order("A", "extreme_attack", "X")


def test_the_winner_takes_the_hex_and_both_are_disordered():
    field = storm(OPEN_FIELD, A=HOST, X=HANDFUL).play()
    assert field.share("carried") == field.share("fall_back", "X") == 1
    assert field.at("A", (1, 1)).all()
    assert (field["A"]["cohesion"] != STEADY).all()
    assert (field["X"]["cohesion"] != STEADY).all()


def test_a_repulse_moves_nobody_and_disorders_the_attacker_alone():
    rules = QUIET | {"melee": {"counter_odds": 1000}}
    field = storm(OPEN_FIELD, rules=rules, A=HANDFUL, X=HOST).play()
    assert field.share("repulsed") == 1
    assert (field.at("A", (1, 0)) & field.at("X", (1, 1))).all()
    assert (field["A"]["cohesion"] != STEADY).all()
    assert (field["X"]["cohesion"] == STEADY).all()


@pytest.mark.parametrize(
    ("posture", "at_odds_of"),
    [
        ("extreme_attack", {0.5, 3, 9}),
        ("attack", {3, 9}),
        ("defend", {9}),
        ("extreme_defend", set()),
    ],
)
def test_the_posture_sets_the_odds_at_which_a_unit_assaults(posture, at_odds_of):
    def assaults(odds):
        rules = QUIET | {"melee": {"fair_odds": 2, "counter_odds": 6}}
        field = Field(OPEN_FIELD, 1, A=foot(men=int(200 * odds)), X=HANDFUL, rules=rules)
        field.order("A", posture, "X", "line").order("X", "extreme_defend")
        return field.play().events("assault", "A")

    assert {odds for odds in (0.5, 3, 9) if assaults(odds)} == at_odds_of


def test_neighbours_assault_together():
    alone = storm(". A .\n. X .\n. . .", 1).play().events("melee_loss")
    together = storm(". A .\nB X .\n. . .", 1).order("B", "extreme_attack", "X").play()
    assert len(together.events("assault")) == 2
    assert [fight.value for fight in together.events("melee_loss")] == pytest.approx(
        [2 * alone[0].value], abs=0.02
    )


def test_an_assault_meets_a_closing_volley():
    field = storm(OPEN_FIELD, rules=STEADFAST).play()
    assert field.share("defensive_fire", "X") == 2


def test_a_charge_needs_a_run_open_ground_and_good_order():
    def blow(*words, disordered=False):
        field = storm(column(*words, "."), 1, A=horse(), X=guns())
        field["A"]["cohesion"] = disordered
        (event,) = field.play().events("charge") + field.events("assault")
        return event

    charge, standing = blow("A", ".", "X"), blow("A", "X")
    assert (charge.kind, standing.kind) == ("charge", "assault")
    assert charge.value > 1.5 * standing.value
    assert blow("A", ".", "Xv").kind == "assault"
    assert blow("A", ".", "X", disordered=True).kind == "assault"


def test_a_column_forms_square_in_time_more_often_than_a_line():
    def squares(shape):
        field = storm(column("A", *"....", "X", "."), 400, NO_FIRE, A=horse(), X=foot(shape))
        return field.order("X", "defend", shape=shape).play().share("form_square")

    assert 0 < squares("line") < squares("column")


@pytest.mark.parametrize(("ground", "in_square"), [("X", True), ("Xf", False)])
def test_infantry_forms_square_by_itself_in_the_open(ground, in_square):
    field = Field(column("A", ".", ground), 1, A=horse(), rules=QUIET).play()
    assert (field.shapes("X") == {"square"}) == in_square


def test_cavalry_rides_down_skirmishers():
    field = storm(column("A", ".", "X", ".", "."), A=horse(), X=light(men=400))
    assert field.order("X", "defend", shape="skirmish").play().share("carried") > 0.95


def test_cavalry_meets_a_charge_only_from_the_front():
    def odds(facing):
        rules = QUIET | {"melee": {"flank": 1}}
        field = storm(column("A", ".", "X", "."), 1, rules, A=horse(), X=horse())
        field.order("X", "extreme_defend", facing=facing)
        return field.play().events("melee_loss")[0].value

    assert odds("S") > 1.5 * odds("N")


def test_unlimbered_guns_are_taken_and_limbered_ones_get_away():
    def taken(shape):
        field = storm(OPEN_FIELD, A=HOST, X=guns(shape)).order("X", "defend", shape=shape)
        return (field.play()["X"]["status"] == GONE).mean()

    assert taken("unlimbered") == 1
    assert taken("limbered") < 0.5


def test_troops_with_no_way_back_lose_prisoners_or_surrender():
    trapped, free = (storm(p, A=HOST, X=foot(men=200)) for p in (". A .\n~ X ~\n~ ~ ~", OPEN_FIELD))
    assert trapped.play().share("trapped") == 1
    assert trapped.lost("X").mean() > free.play().lost("X").mean() + 20

    routed = storm(". A .\n~ X ~\n~ ~ ~", A=HOST)
    routed["X"]["cohesion"] = ROUTED
    assert (routed.play()["X"]["status"] == GONE).all()


def test_a_last_stand_keeps_the_hex_at_a_price():
    rules = QUIET | {"melee": {"last_stand": 0.5}}
    field = storm(OPEN_FIELD, 400, rules, A=HOST, X=foot(men=250))
    kept = field.order("X", "extreme_defend").play().at("X", (1, 1))
    assert 0.4 < kept.mean() < 0.6
    assert field.lost("X")[kept].mean() > field.lost("X")[~kept].mean()


def test_a_stream_hinders_an_assault_and_a_river_bars_it():
    def blows(**layout):
        return storm(column("A", "X", width=1), 1, layout=layout).play().events("assault")

    bank = [{"at": [0, 0], "sides": ["S"]}]
    (dry,), (wet,) = blows(), blows(streams=bank)
    assert wet.value < dry.value
    assert "obstacle" in wet.modifiers
    assert not blows(rivers=bank)


def test_a_unit_breaks_up_below_its_least_men():
    rules = STEADFAST | {"condition": {"least_men": 0.9}}
    field = Field(column("A", "X"), X=foot(men=300), rules=rules)
    field.order("A", "extreme_defend").order("X", "extreme_defend").play()
    gone = field["X"]["status"] == GONE
    assert 0 < gone.mean() < 1
    assert np.array_equal(field["X"]["men"] == 0, gone)
    assert (field["X"]["men"][~gone] >= 270).all()


def test_horse_and_foot_on_a_square_lose_alike_whichever_leads():
    picture = column(".", "AB", "X", ".", ".")
    field = storm(picture, 600, A=foot("column"), B=horse(men=300), X=foot("square"))
    field.order("X", "defend", shape="square").order("B", "extreme_attack", "X").play()
    foot_led = np.array([event.target_name == "A" for event in field.events("melee_loss")])
    for lost in (field.lost("X"), field.lost("A") + field.lost("B")):
        assert lost[foot_led].mean() == pytest.approx(lost[~foot_led].mean(), rel=0.2)
