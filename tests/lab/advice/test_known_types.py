import pytest

from strada.battle.setup import prepare
from strada.lab.advice.known_types import nearest_known
from strada.lab.advice.predictor.prediction import predict
from strada.lab.advice.ranking import advise
from strada.scenario.load import scenario_from_document
from tests.field import DESIGNED, column, document, foot


def battle(kind, rules=DESIGNED):
    picture = column("A", "B", ".", ".", "X*")
    written = document(picture, format=2, ruleset="classic", rules=rules, A=foot(type=kind))
    return prepare(scenario_from_document(written))


@pytest.mark.parametrize(
    ("kind", "known"),
    [("rifles", "light_infantry"), ("militia", "infantry"), ("dragoons", "cavalry")],
)
def test_a_new_type_is_taken_for_the_nearest(kind, known):
    assert nearest_known(battle("infantry").scenario.rules, kind) == known


def test_the_predictor_says_what_it_took_a_new_type_for():
    new, known = predict(battle("rifles")), predict(battle("light_infantry"))
    assert new.score == known.score != predict(battle("infantry")).score
    assert "rifles for light infantry" in " ".join(new.cautions)
    assert "types of unit" not in " ".join(predict(battle("infantry", {})).cautions)


def test_advice_weighs_changes_to_a_new_type():
    changes = advise([battle("rifles")], "attacker", [1]).to_json()["changes"]
    verbs = {each["change"] for each in changes if each["unit"] == "rifles"}
    assert verbs == {"add", "remove", "upgrade"}
