"""A person's plans, through the API."""

import pytest

from strada.scenario.writer import document_to_yaml
from tests.lopsided import slow_to_start
from tests.web.client import Client, Played
from tests.web.exercise import EXERCISE, VILLAGE

HERE, THERE = [2, 11], [5, 11]


@pytest.fixture(scope="module")
def scenario(tmp_path_factory):
    (path := tmp_path_factory.mktemp("battle") / "exercise.yaml").write_text(EXERCISE, "utf-8")
    return str(path)


@pytest.fixture
def match(tmp_path, scenario):
    return Client(tmp_path, scenario).begin(battle="own")


def number(match, name):
    return next(force["force"] for force in match.view["forces"] if force["name"] == name)


def orders(match, force, turns):
    """The force's order as each turn begins."""
    given = []
    for _ in range(turns):
        order = match.force(force)["order"]
        given.append(order and (order["posture"], order["place"], order["delay"]))
        match.change("end-turn")
    return given


@pytest.mark.parametrize("name", ["Rear", "Guards"])
def test_steps_end_at_their_time_or_their_event_and_outlive_the_server(match, scenario, name):
    steps = [
        {"posture": "wait", "at": HERE, "until": {"time": 9, "lost": "Farm 2"}},
        {"posture": "defend", "at": THERE, "until": "12:45"},
        {"posture": "attack", "at": "Village", "until": 4},
    ]
    force = number(match, name)
    assert (
        orders(match.change("plan", force=force, steps=steps), force, 2) == [("wait", HERE, 0)] * 2
    )
    assert match.force(force)["order"]["reason"] == "as step 2 of its plan"
    assert [step["ends"] for step in match.force(force)["steps"]] == ["until 12:45", "until 13:00"]

    resumed = Played(Client(match.client.saves, scenario), match.id)
    assert resumed.view == match.view
    assert orders(resumed, force, 2) == [("defend", THERE, 0), ("attack", list(VILLAGE), 0)]
    assert resumed.force(force)["released"] and not resumed.force(force)["steps"]
    told = [(d["turn"], d["urgent"]) for d in resumed.view["dispatches"] if "plan" in d["text"]]
    assert told == [(2, False), (3, False), (4, True)] and not resumed.view["quiet"]


def test_an_order_ends_a_plan_and_undoing_it_brings_the_plan_back(match):
    force, steps = number(match, "Guards"), [{"posture": "defend", "at": THERE}]
    planned = match.change("plan", force=force, steps=steps).change("end-turn").force(force)
    assert planned["yours"] and planned["your_plan"]
    for change in (
        lambda: match.order(force, "wait", HERE),
        lambda: match.change("plan", force=force, steps=[]),
        lambda: match.change("hand-back", force=force),
    ):
        assert not change().force(force)["steps"]
        assert match.change("undo").force(force) == planned


def test_troops_still_to_come_take_up_their_plan_when_they_arrive(match):
    relief = number(match, "Relief")
    match.change("plan", force=relief, steps=[{"posture": "attack", "at": THERE}])
    assert orders(match, relief, 9) == [None] * 8 + [("attack", THERE, 0)]


def test_a_halt_stops_all_under_the_force_where_they_are(match):
    def posts():
        return [unit["hex"] for unit in match.view["position"]["units"] if unit["side"] == 0]

    steps = [{"posture": "attack", "at": [2, 2], "until": 2}, {"posture": "wait"}]
    opening = posts()
    orders(match.change("plan", force=number(match, "Van"), steps=steps), 2, 4)
    halted = posts()
    orders(match, 2, 2)
    assert opening != halted == posts()


@pytest.mark.parametrize(("begins", "delay"), [(1, 1), (3, 0)])
def test_a_later_step_is_prepared_for_meanwhile_but_is_never_quicker_than_an_order(
    tmp_path, begins, delay
):
    (path := tmp_path / "slow.yaml").write_text(document_to_yaml(slow_to_start(), ""))
    match = Client(tmp_path / "saves", str(path)).begin(battle="own")
    steps = [{"posture": "wait", "until": begins}, {"posture": "attack", "at": [12, 8]}]
    match.change("plan", force=2, steps=steps)
    assert orders(match, 2, begins + 1)[-1] == ("attack", [12, 8], delay)


def test_a_bad_plan_is_refused_with_its_step_and_changes_nothing(match):
    wait = {"posture": "wait"}
    match.change("end-turn").change("end-turn")
    files, rear = match.client.files(), number(match, "Rear")
    for hint, body in {
        "Step 1: This step can never end": {"steps": [wait, wait]},
        "Step 2: There is no place 'Vilage'": {
            "steps": [wait | {"until": 5}, wait | {"at": "Vilage"}]
        },
        "off the map": {"steps": [wait | {"until": {"lost": [99, 0]}}]},
        "has passed": {"steps": [wait | {"until": "12:15"}]},
        "falls within a turn": {"steps": [wait | {"until": "13:05"}]},
        "over at once": {"steps": [wait | {"until": {"lost": "Farm 1"}}]},
        "not a posture": {"steps": [{"posture": "charge"}]},
        "at most 16": {"steps": [wait] * 17},
        "not a unit": {"steps": [wait], "shape": "line"},
        "not under your command": {"steps": [wait], "force": 1},
        "no plan of yours": {"steps": []},
    }.items():
        reply = match.send("plan", **{"force": rear} | body)
        assert reply.status_code in (409, 422) and hint in reply.json()["error"]
    assert match.client.files() == files


@pytest.mark.parametrize("damage", [('"turn": 5', '"turn": 99999'), ("[5, 11]", "[5, 99]")])
def test_a_damaged_plan_in_a_save_is_named(match, damage):
    match.change("plan", force=2, steps=[{"posture": "wait", "at": THERE, "until": 5}])
    progress = match.client.saves / match.id / "progress.json"
    progress.write_text(progress.read_text().replace(*damage).replace("checksum", "unchecked"))
    assert "damaged" in match.client.get(match.path).json()["error"]
