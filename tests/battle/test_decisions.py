import numpy as np
import pytest

from strada.battle.battles import Battles
from strada.battle.decisions import (
    ACTIONS,
    CANDIDATES,
    candidate_features,
    context_features,
)
from strada.command.doctrine import doctrine
from strada.envs.observations import PRIVILEGED_FEATURES, privileged_observation
from strada.errors import StradaError
from strada.rules.terms import ATTACKER, DEFENDER, Echelon, Posture
from strada.rules.troops import CLASSIC_SHAPES
from tests.field import Field, column, horse

SCRIPT = doctrine("scripted")


@pytest.fixture(scope="module")
def seen(shipped):
    """Every echelon's decisions through whole battles, of which one has an exit and plans."""
    rows = {echelon: [] for echelon in Echelon}
    for name, player in (("borodino", SCRIPT), ("coa", doctrine("random"))):
        battles = Battles(shipped(name), [0, 1])
        while not battles.finished:
            for echelon in Echelon:
                for side in (ATTACKER, DEFENDER):
                    rows[echelon].append(battles.decisions(echelon, side, every_turn=True))
                    battles.command(side, player, echelon, echelon)
            battles.resolve()
        assert not battles.decisions(Echelon.BRIGADE, ATTACKER, every_turn=True)
        assert privileged_observation(battles, ATTACKER).shape == (2, len(PRIVILEGED_FEATURES))
    return rows


@pytest.mark.parametrize("echelon", Echelon)
def test_features_are_named_and_small_and_the_standing_order_is_always_open(seen, echelon):
    context, candidates = context_features(echelon), candidate_features(echelon)
    assert len({*context}) == len(context)
    assert len({*candidates}) == len(candidates)
    for rows in seen[echelon]:
        assert rows.context.shape == (len(rows), len(context))
        assert rows.candidates.shape == (len(rows), CANDIDATES, len(candidates))
        assert max(abs(rows.context).max(initial=0), abs(rows.candidates).max(initial=0)) <= 3
        assert rows.mask[:, : len(Posture)].all()
        assert not rows.candidates[rows.places < 0].any()


def test_every_feature_varies(seen):
    everything = [rows for of_echelon in seen.values() for rows in of_echelon]
    context = np.concatenate([rows.context for rows in everything])
    candidates = np.concatenate([rows.candidates[rows.places >= 0] for rows in everything])
    names = context_features(Echelon.BRIGADE) + candidate_features(Echelon.BRIGADE)
    spread = np.concatenate([np.ptp(context, axis=0), np.ptp(candidates, axis=0)])
    assert [name for name, varies in zip(names, spread, strict=True) if not varies] == []


def test_features_mean_what_they_are_called():
    field = Field(column("Ae", ".", "X", ".", "*"), 1, X=horse())
    field["A"]["fatigue"] = field.rules["fatigue"]["most"] / 2
    rows = field.battles.decisions(Echelon.BRIGADE, ATTACKER)
    context = dict(zip(context_features(Echelon.BRIGADE), rows.context[0], strict=True))
    assert [context[name] for name in ("attacker", "time_left", "shape_line")] == [1, 1, 1]
    assert (context["fatigue"], context["arm_cavalry"]) == (0.5, 0)
    assert min(context["own_cover"], context["horse_near"]) > 0

    features = dict(zip(candidate_features(Echelon.BRIGADE), rows.candidates[0].T, strict=True))
    for name, at in {"enemy_in_hex": (1, 2), "wanted": (1, 4), "kind_here": (1, 0)}.items():
        assert set(rows.places[0][features[name] > 0]) == {field.ground.number(at)}


def test_an_action_is_a_candidate_with_its_shape_and_a_posture():
    field = Field(column("A", "x", "X"), 1)
    rows = field.battles.decisions(Echelon.BRIGADE, ATTACKER)
    candidate = rows.shapes[0].tolist().index(field.setup.shape_number("square"))
    field.battles.give(rows, [candidate * len(Posture) + Posture.EXTREME_DEFEND])
    assert (field.play().shapes("A"), field["A"]["posture"]) == ({"square"}, Posture.EXTREME_DEFEND)


@pytest.mark.parametrize("actions", [[-1], [ACTIONS], [ACTIONS - 1], [0, 0], []], ids=str)
def test_an_illegal_action_is_refused_and_changes_nothing(actions):
    battles = Field(column("A", "x", "X"), 1).battles
    before = battles.position(0)
    with pytest.raises(StradaError, match=r"not open to A|Expected 1 action"):
        battles.give(battles.decisions(Echelon.BRIGADE, ATTACKER), actions)
    assert battles.position(0) == before


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ({"side": DEFENDER}, "does not command A"),
        ({"battle": 1}, "battle 1"),
        ({"force": 0}, "force 0"),
        ({"posture": 5}, "posture 5"),
        ({"place": 9}, "hex 9"),
        ({"place": -1}, "hex -1"),
        ({"shape": len(CLASSIC_SHAPES)}, "shape 7"),
        ({"facing": 6}, "facing 6"),
        ({"shape": CLASSIC_SHAPES.index("skirmish")}, "A cannot take the shape 'skirmish'"),
    ],
)
def test_an_impossible_order_is_refused(change, complaint):
    field = Field(column("A", "x", "X"), 1)
    order = {"side": ATTACKER, "battle": 0, "force": field.number["A"], "posture": 0, "place": 0}
    with pytest.raises(StradaError, match=complaint):
        field.battles.order(**order | change)
