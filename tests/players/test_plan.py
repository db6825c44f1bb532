import json
import pickle
from itertools import pairwise

import pytest

from strada.battle.battles import Battles
from strada.battle.setup import prepare
from strada.players import plan, plan_search
from strada.players.names import load_player
from strada.players.plan import Planner
from strada.players.turns import play_out, play_turn
from strada.rules.terms import ATTACKER, DEFENDER, Echelon
from strada.scenario.load import load_scenario, scenario_from_document


@pytest.fixture(scope="module")
def setup():
    return prepare(load_scenario("classic/skirmish"))


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setattr(plan, "user_cache_path", lambda name: tmp_path)
    return tmp_path


@pytest.fixture
def short_search(monkeypatch):
    monkeypatch.setattr(plan_search, "GENERATIONS", 1)
    monkeypatch.setattr(plan_search, "HEATS", ((8, 1), (4, 1)))
    monkeypatch.setattr(plan_search, "FINAL", ((4, 1),))


def orders(planned):
    return planned.turns.tolist(), planned.orders.tolist()


def test_the_search_plays_2000_practice_games_and_finds_a_good_plan(setup, cache, monkeypatch):
    seeds = []

    def counted(setup, played, **options):
        seeds.extend(played)
        return Battles(setup, played, **options)

    def mean_score(defender):
        battles = Battles(setup, range(100))
        play_out(battles, load_player("scripted"), load_player(defender))
        return battles.score.mean()

    monkeypatch.setattr(plan_search, "Battles", counted)
    assert mean_score("plan") < min(mean_score("scripted"), mean_score("random@army"))
    assert len(seeds) >= 2000
    assert min(seeds) >= 2**40


def test_a_plan_never_reacts_and_changes_at_most_three_times(setup, cache, short_search):
    def army_orders(opponent, seed):
        battles, corps, given = Battles(setup, [seed]), setup.recipients(Echelon.ARMY, ATTACKER), []
        while not battles.finished:
            play_turn(battles, Planner(), load_player(opponent))
            given.append([f.order for f in battles.position(0).formations if f.force in corps])
        return given

    given = army_orders("idle", 0)
    assert given == army_orders("scripted", 1)
    assert sum(a != b for a, b in pairwise(given)) <= 3


def test_a_plan_is_searched_for_once_and_always_comes_out_alike(setup, cache, short_search, capsys):
    def plan_and_whether_searched(setup, side=DEFENDER):
        return orders(Planner().plan(setup, side)), "Planning" in capsys.readouterr().err

    first, searched = plan_and_whether_searched(setup)
    assert searched
    assert plan_and_whether_searched(setup) == (first, False)

    (stored,) = cache.rglob("*.json")
    stored.write_text(stored.read_text()[:20])
    assert plan_and_whether_searched(setup) == (first, True)

    damaged = json.loads(stored.read_text())
    damaged["orders"][0][0][1] += 1
    stored.write_text(json.dumps(damaged))
    assert plan_and_whether_searched(setup) == (first, True)

    edited = prepare(scenario_from_document({**setup.scenario.document, "turns": 5}))
    assert plan_and_whether_searched(edited)[1]
    assert plan_and_whether_searched(setup, ATTACKER)[1]


def test_a_player_carries_its_plan_to_a_machine_with_no_cache(setup, cache, short_search):
    planner = Planner()
    made = planner.plan(setup, ATTACKER)
    next(cache.rglob("*.json")).unlink()
    there = prepare(scenario_from_document(setup.scenario.document))
    assert orders(pickle.loads(pickle.dumps(planner)).plan(there, ATTACKER)) == orders(made)
    assert not list(cache.rglob("*.json"))
