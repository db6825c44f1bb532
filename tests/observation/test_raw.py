"""The planes, units and places, against the side's own position worked through in plain Python."""

import math

import numpy as np
import pytest

import strada
from strada.battle.battles import Battles
from strada.command.doctrine import doctrine
from strada.hexmap.hexgrid import centre, distance
from strada.observation.raw_layout import CELL_HEXES, CHANNELS
from strada.rules.terms import ATTACKER, Echelon
from tests.field import Field, column

PLANE, UNIT, PLACE = (CHANNELS[name].index for name in ("planes", "units", "places"))


@pytest.fixture(scope="module", params=[(s, e) for s in (0, 1) for e in Echelon], ids=str)
def seen(request, shipped):
    side, echelon = request.param
    battles = Battles(shipped("quatre-bras"), [3])
    battles.play(doctrine("scripted"), doctrine("scripted"), 9)
    asked = battles.decisions(echelon, side, every_turn=True)
    return battles, asked, battles.observe(asked, list(CHANNELS))


def bearing(battles, asked, row, at):
    """Ahead and right of the recipient, in units of the planes' radius."""
    setup = battles.setup
    here = setup.scenario.ground.hex(battles.state.forces["hex"][0, asked.force[row]])
    east, south = np.subtract(centre(at), centre(here)) / (7 * CELL_HEXES[asked.echelon])
    angle = math.radians(60 * int(setup.board.roster["front"][asked.side] // 2))
    sine, cosine = math.sin(angle), math.cos(angle)
    return here, (east * sine - south * cosine, east * cosine + south * sine)


def test_each_place_lies_where_its_candidate_does(seen):
    battles, asked, observed = seen
    assert np.array_equal(observed["places"][..., PLACE("present")], asked.places >= 0)
    for row, slot in np.argwhere(asked.places >= 0):
        place, at = (
            observed["places"][row, slot],
            battles.setup.scenario.ground.hex(asked.places[row, slot]),
        )
        assert (place[PLACE("column")], place[PLACE("row")]) == at
        expected = bearing(battles, asked, row, at)[1]
        assert place[[PLACE("ahead"), PLACE("right")]] == pytest.approx(expected, abs=1e-5)


def test_a_places_cell_is_the_one_that_the_planes_mark(seen):
    _, asked, observed = seen
    y, x = observed["places"][:, 0, [PLACE("plane_row"), PLACE("plane_column")]].astype(int).T
    marks = observed["planes"][:, PLANE("standing_place")]
    inside = marks.any(axis=(1, 2))
    assert inside.any() and np.array_equal(marks[np.arange(len(asked)), y, x], inside)


def test_the_ground_turns_with_the_places(shipped):
    for side in (0, 1):
        battles = Battles(shipped("waterloo"), [0])
        asked, hexes = battles.decisions(Echelon.BRIGADE, side, True), battles.setup.board.hexes
        observed = battles.observe(asked, ["planes", "places"])
        cells = observed["places"][..., [PLACE("plane_row"), PLACE("plane_column")]].astype(int)
        rows, slots = np.nonzero((asked.places >= 0) & (abs(cells - 7) < 7).all(axis=2))
        cover = observed["planes"][rows, PLANE("cover"), *cells[rows, slots].T]
        assert cover.any() and np.allclose(cover, 2 * hexes["cover"][asked.places[rows, slots]])


def test_the_units_are_the_nearest_that_the_side_knows_of(seen):
    battles, asked, observed = seen
    known = battles.position(0, asked.side).units
    for row, units in enumerate(observed["units"]):
        own, enemy = np.split(units, 2)
        here, _ = bearing(battles, asked, row, (0, 0))
        hexes = np.rint(units[:, UNIT("distance")] * 7 * CELL_HEXES[asked.echelon]).reshape(2, -1)
        away = sorted(distance(here, unit.hex) for unit in known if unit.side == asked.side)
        assert hexes[0, own[:, UNIT("own")] == 1].tolist() == away[: len(own)]
        in_sight = enemy[:, UNIT("in_sight")] == 1
        away = sorted(distance(here, unit.hex) for unit in known if unit.side != asked.side)
        assert away and hexes[1, in_sight].tolist() == away[: in_sight.sum()]
        assert in_sight.sum() == len(away) or enemy[:, UNIT("present")].all()
        assert not units[units[:, UNIT("present")] == 0].any()
        assert not enemy[:, UNIT("posture_extreme_attack") :].any()
    if asked.echelon == Echelon.BRIGADE:
        assert observed["units"][:, 0, UNIT("in_command")].all()


def test_an_enemy_shows_while_in_sight_and_fades_where_he_was_last_seen():
    field = Field(column("A", ".", ".", "f", "X", width=1), 1, rules={"fog": {"memory": 3}})
    shown = []
    for place in (None, (0, 3), (0, 4), None, None):
        battles = (field.order("X", "defend", place) if place else field).play().battles
        asked = battles.decisions(Echelon.BRIGADE, ATTACKER, every_turn=True)
        planes, units = (own[0] for own in battles.observe(asked, ["planes", "units"]).values())
        channels = planes[[PLANE("enemy_infantry"), PLANE("enemy_remembered")]]
        shown.append([*channels.sum(axis=(1, 2)), units[16, UNIT("distance")] * 7])
    in_sight, remembered, away = np.transpose(shown)
    assert (in_sight > 0).tolist() == [False, True, False, False, False]
    assert remembered[2] > remembered[3] > 0 and not remembered[[0, 1, 4]].any()
    assert away == pytest.approx([0, 3, 3, 3, 0])


def test_the_environment_gives_only_what_is_asked_for_and_names_its_channels():
    env = strada.batch_env("skirmish", 2, observe={"army": " Planes", "corps": ["units", "places"]})
    army = env.reset(0)
    corps = env.step(army.action_mask.argmax(axis=1))
    assert army.planes.shape == (len(army.agent), len(env.channel_names("planes")), 15, 15)
    assert corps.units.shape == (len(corps.agent), 64, len(env.channel_names("units")))
    assert corps.places.shape == (len(corps.agent), 16, len(env.channel_names("places")))
    assert army.units is army.places is corps.planes is None
    with pytest.raises(strada.StradaError, match="Choose from planes, units, places"):
        strada.batch_env("skirmish", observe=["map"])
