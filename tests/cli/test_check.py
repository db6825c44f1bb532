import json
import signal
import subprocess
import sys
from xml.etree import ElementTree

import pytest

from strada.cli import main
from strada.scenario.load import find_scenario, load_scenario

SKIRMISH = find_scenario("skirmish").read_text("utf-8")


def test_json_is_all_that_goes_to_standard_output(tmp_path, capsys):
    path = tmp_path / "late.yaml"
    path.write_text(SKIRMISH.replace("name: Blue", "name: Blue\n  arrives: 400"), "utf-8")
    assert main(["check", str(path), "--json"]) == 0
    out, err = capsys.readouterr()
    scenario = load_scenario(path)
    assert json.loads(out) == {
        "name": "Skirmish",
        "width": 16,
        "height": 12,
        "turns": scenario.turns,
        "units": scenario.unit_count,
        "ruleset": "classic",
        "warnings": list(scenario.warnings),
    }
    assert scenario.warnings[0] in err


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
