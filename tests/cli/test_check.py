import json
import signal
import subprocess
import sys
from xml.etree import ElementTree

import pytest

from strada.cli import main
from strada.scenario.load import find_scenario, load_scenario
from tests.field import document
from tests.withdrawal import WITHDRAWAL

SKIRMISH = find_scenario("skirmish").read_text("utf-8")


def test_json_is_all_that_goes_to_standard_output(tmp_path, capsys):
    path = tmp_path / "late.yaml"
    path.write_text(SKIRMISH.replace("name: Blue", "name: Blue\n  arrives: 400"), "utf-8")
    assert main(["check", str(path), "--json"]) == 0
    out, err = capsys.readouterr()
    scenario = load_scenario(path)
    data = json.loads(out)
    late = sum(each["units"] for each in data.pop("reinforcements"))
    assert late == len(scenario.sides[0].army.all_units())
    assert data == {
        "name": "Skirmish",
        "width": 16,
        "height": 12,
        "turns": scenario.turns,
        "units": scenario.unit_count,
        "ruleset": "napoleonic",
        "warnings": list(scenario.warnings),
        "start": "09:00",
        "end": "13:00",
        "objectives": [
            {"name": o.name, "hex": list(o.hex), "worth": o.points, "terms": f"{o.points} points"}
            for o in scenario.objectives
        ],
        "exits": [],
        "plans": [],
    }
    assert scenario.warnings[0] in err


def test_it_tells_and_draws_the_clock_the_stakes_the_plans_and_the_arrivals(tmp_path, capsys):
    path, picture = tmp_path / "withdrawal.yaml", tmp_path / "withdrawal.svg"
    path.write_text(WITHDRAWAL, "utf-8")
    assert main(["check", str(path), "-o", str(picture)]) == 0
    told, drawn = capsys.readouterr().out, "".join(ElementTree.parse(picture).getroot().itertext())
    for words in (
        "12:00 to 16:00",
        "East Road: an exit for Red, worth up to 300 points",
        "Red: Reserve is to wait where it stands until 12:30; then defend Ridge until 13:00.",
        "Red: Relief arrives when North Road is lost, at North Road.",
    ):
        assert words in told and words in drawn
    assert "Village: 100 points for holding it at 12:45." in told
    assert "Ridge (5 a turn, Red only)" in drawn
    assert main(["check", str(path), "--json"]) == 0
    data = json.loads(capsys.readouterr().out)
    assert (data["start"], data["objectives"][1]["worth"]) == ("12:00", 80)
    assert [plan["name"] for plan in data["plans"]] == ["Van", "Reserve"]


@pytest.mark.parametrize(
    ("arguments", "says"),
    [
        (["skirmsh"], "Did you mean 'skirmish'?"),
        (["skirmish", "-o", "map.pdf"], ".svg or .png"),
        (["skirmish", "--watch", "--json"], "Leave one out"),
    ],
)
def test_bad_input_exits_with_2(capsys, arguments, says):
    assert main(["check", *arguments]) == 2
    out, err = capsys.readouterr()
    assert not out
    assert says in err


def test_watch_redraws_on_each_save_and_outlives_a_mistake(tmp_path):
    path, picture = tmp_path / "draft.yaml", tmp_path / "draft.svg"
    path.write_text(SKIRMISH, "utf-8")
    command = [sys.executable, "-m", "strada", "check", path, "--watch", "-o", picture]
    with subprocess.Popen(
        command,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        text=True,
        # A test run in the background inherits an ignored Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as watcher:

        def report():
            lines = ""
            while "Watching" not in (line := watcher.stderr.readline()) and line:
                lines += line
            return lines, " ".join(ElementTree.parse(picture).getroot().itertext())

        try:
            assert "Aldham" in report()[1]
            path.write_text(SKIRMISH.replace("turns:", "trns:"), "utf-8")
            said, drawn = report()
            assert "Did you mean 'turns'?" in said
            assert "Aldham" in drawn
            path.write_text(SKIRMISH.replace("Aldham", "Newham"), "utf-8")
            assert "Newham" in report()[1]
            watcher.send_signal(signal.SIGINT)
            assert watcher.wait(30) == 130
        finally:
            watcher.kill()


def test_a_map_given_as_a_scenario_points_to_strada_new(tmp_path, capsys):
    (tmp_path / "field.tmx").write_text("<map/>", encoding="utf-8")
    assert main(["check", str(tmp_path / "field.tmx")]) == 2
    assert "strada new battle.yaml --map" in capsys.readouterr().err


def test_a_plan_is_told_once_though_implied_formations_share_it(tmp_path, capsys):
    battle = document("A . . X")
    battle["attacker"]["brigades"][0] |= {"name": "Guard", "plan": [{"posture": "defend"}]}
    (path := tmp_path / "planned.yaml").write_text(json.dumps(battle | {"format": 2}))
    assert main(["check", str(path), "--json"]) == 0
    assert [plan["name"] for plan in json.loads(capsys.readouterr().out)["plans"]] == ["Guard"]
