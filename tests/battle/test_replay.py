import gzip
import json

import pytest

from strada.battle import replay as replays
from strada.battle.battles import Battles
from strada.battle.replay import encode_replay, read_replay, write_replay
from strada.battle.setup import prepare
from strada.errors import StradaError
from strada.evaluation.recording import record
from strada.players.names import load_player
from strada.players.turns import play_out
from strada.rules.terms import Posture
from strada.scenario.load import load_scenario, scenario_from_text
from tests.field import designed_skirmish

PLAYERS = load_player("scripted"), load_player("random@corps")


@pytest.fixture(scope="module")
def setup():
    return prepare(load_scenario("skirmish"))


@pytest.fixture(scope="module")
def replay(setup):
    return record(Battles(setup, [9, 3], events=True), *PLAYERS)[1]


@pytest.fixture
def reopen(replay, tmp_path):
    """Reads the file back after a change to its bytes."""

    def reopen(change):
        (tmp_path / "game.json.gz").write_bytes(change(encode_replay(replay)))
        return read_replay(tmp_path / "game.json.gz")

    return reopen


def edited(**changes):
    return lambda packed: json.dumps(json.loads(gzip.decompress(packed)) | changes).encode()


def test_recording_does_not_change_the_game(setup, replay):
    battles = Battles(setup, [3])
    play_out(battles, *PLAYERS)
    assert replay.positions[-1] == battles.position(0)
    assert (replay.seed, replay.result, replay.score) == (3, battles.results[0], battles.score[0])
    assert [position.turn for position in replay.positions] == list(range(battles.turn + 1))


def test_the_recorded_orders_play_the_same_game_again(setup, replay):
    battles = Battles(setup, [replay.seed], events=True)
    for turn in replay.turns:
        for order in turn.orders:
            posture = Posture[order.posture.upper()]
            place = setup.scenario.ground.number(order.place)
            shape = setup.shape_number(order.shape)
            battles.order(setup.forces[order.force].side, 0, order.force, posture, place, shape)
        battles.resolve()
        assert (tuple(battles.events(0)), battles.position(0)) == (turn.events, turn.position)


def test_a_designers_troops_are_stored_by_name_and_must_be_in_the_scenario(tmp_path):
    setup = prepare(scenario_from_text(designed_skirmish()))
    (replay,) = record(Battles(setup, [0], events=True), *[load_player("scripted")] * 2)
    path = tmp_path / "game.json.gz"
    write_replay(replay, path)
    units = [unit for position in read_replay(path).positions for unit in position.units]
    assert ("dragoons", "dismounted") in {(unit.type, unit.shape) for unit in units}
    path.write_bytes(
        gzip.decompress(path.read_bytes()).replace(b'"shape":"mounted"', b'"shape":"wedge"')
    )
    with pytest.raises(StradaError, match="turn 0 does not fit"):
        read_replay(path)


def test_a_file_gives_back_all_that_was_recorded(replay, tmp_path):
    write_replay(replay, tmp_path / "new folder" / "game.json.gz")
    read = read_replay(tmp_path / "new folder" / "game.json.gz")
    assert vars(read) | {"scenario": None} == vars(replay) | {"scenario": None}
    assert read.scenario.document == replay.scenario.document


def test_an_unpacked_file_opens_too(replay, reopen):
    assert reopen(gzip.decompress).turns == replay.turns


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda packed: packed[:2000], "cut short"),
        (lambda packed: gzip.decompress(packed)[:2000], "cut short"),
        (lambda packed: packed[:999] + bytes(50) + packed[1049:], "corrupt"),
        (lambda packed: b"", "cut short"),
        (lambda packed: b"name: Borodino", "not a replay"),
        (lambda packed: b"[" * 100_000, "not a replay"),
        (lambda packed: b'{"format": 1}', "not a replay"),
        (edited(format=2), "format 2.*Upgrade"),
        (edited(turns=[{"orders": []}]), "damaged.*turns.0.events"),
        (edited(scenario={"format": 1}), "damaged"),
        (edited(scenario=load_scenario("borodino").document), "does not fit"),
    ],
)
def test_a_bad_file_gets_a_message(reopen, change, message):
    with pytest.raises(StradaError, match=rf"game\.json\.gz .*{message}"):
        reopen(change)


def test_a_file_that_balloons_is_refused(reopen):
    megabytes = replays.MOST_BYTES // 2**20 + 1
    with pytest.raises(StradaError, match="a replay's limit"):
        reopen(lambda packed: gzip.compress(bytes(2**20)) * megabytes)
