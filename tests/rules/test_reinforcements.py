from collections import Counter

import pytest

from strada.hexmap import hexgrid
from tests.plain import happenings, plain, turns_of

GAMES = 120


def arrivals(arrives, *changes, attacker="idle", games=GAMES):
    """By game, the events of the reserve's arrival."""
    played = turns_of(plain(*changes, reserve=f"arrives: {arrives}"), attacker, games=games)
    return played, [happenings(played, "arrive", game) for game in range(games)]


def turns(arrived):
    assert all(len({turn for turn, _ in events}) <= 1 for events in arrived), "they come together"
    return Counter(events[0][0] if events else None for events in arrived)


def test_within_a_window_every_turn_is_as_likely():
    counts = turns(arrivals('{earliest: "13:00", latest: 13:45}')[1])
    assert sorted(counts) == [4, 5, 6, 7] and min(counts.values()) > GAMES / 8


def test_by_chance_it_may_never_come_unless_there_is_a_latest():
    counts = turns(arrivals("{earliest: 13, chance: 0.3}")[1])
    assert set(counts) == {13, 14, 15, None}
    assert counts[None] / GAMES == pytest.approx(0.7**3, abs=0.12)
    assert set(turns(arrivals("{earliest: 13, chance: 0.3, latest: 14}")[1])) == {13, 14}


def test_on_an_event_it_comes_after_its_delay_and_otherwise_not_at_all():
    played, arrived = arrivals("{lost: Village, delay: 2}", attacker="scripted", games=1)
    (fall, _), *_ = happenings(played, "capture")
    assert set(turns(arrived)) == {fall + 2}
    assert set(turns(arrivals("{lost: Village}", games=2)[1])) == {None}


def test_it_comes_when_the_enemy_is_seen_near_its_entry():
    options = {"attacker": "scripted", "games": 1}
    soon, late = (turns(arrivals(f"{{enemy_within: {n}}}", **options)[1]) for n in (20, 14))
    assert 1 < min(soon) < min(late)
    assert set(turns(arrivals("{enemy_within: 14}", games=1)[1])) == {None}


def test_it_takes_one_entry_with_its_wagon_though_its_divisions_come_apart():
    entries = (
        "at: [26, 9]",
        "entries: [North Road, [27, 11]]",
        "name: Second,",
        "name: Second, arrives: 5,",
    )
    played, arrived = arrivals("3", *entries, games=40)
    northern = [{event.hex[1] < 6 for _, event in events} for events in arrived]
    assert sorted(set(map(tuple, northern))) == [(False,), (True,)]
    for game, events in enumerate(arrived):
        (wagon,) = played[4].position(game).wagons
        assert hexgrid.distance(wagon.hex, events[0][1].hex) <= 6
        assert not played[2].position(game).wagons
