import json
import re

import pytest
from PIL import Image

from strada.battle.replay import read_replay
from strada.cli import main


@pytest.fixture(scope="module")
def file(tmp_path_factory):
    folder = tmp_path_factory.mktemp("replays")
    arguments = ["scripted", "scripted:bold", "--pairs", "2", "--replays", str(folder)]
    assert main(["eval", "classic/skirmish", *arguments]) == 0
    return min(folder.iterdir())


def told(capsys, *arguments):
    capsys.readouterr()
    assert main(["replay", *map(str, arguments)]) == 0
    return capsys.readouterr().out


def test_the_story_has_every_turn_and_the_result(file, capsys):
    replay, story = read_replay(file), told(capsys, file)
    assert story.count("\nTurn ") == len(replay.turns)
    assert "is ordered" in story
    assert story.splitlines()[-1].endswith(f"{round(replay.score):+,}")
    everything = told(capsys, file, "--events")
    events = [event for turn in replay.turns for event in turn.events]
    assert all(str(event) in everything for event in events if event.kind != "capture")
    assert json.loads(told(capsys, file, "--json"))["score"] == replay.score


def test_the_story_names_sides_and_places(file, capsys):
    story = told(capsys, file)
    assert re.search(r"Blue: Left Wing is ordered: [a-z ]+ at [A-Z][\w ]+ \[\d+, \d+\]", story)
    assert "Red: Village Force is ordered" in story
    assert re.search(r"Blue: .+ takes (Aldham|Windmill Hill) \[", story)
    assert re.search(r"(?m)^Blue: .+ moves from", told(capsys, file, "--turn", 1, "--events"))


def test_one_turn_comes_as_text_or_as_a_picture(file, capsys, tmp_path):
    assert "[I]" in told(capsys, file, "--turn", 0)
    told(capsys, file, "--turn", 4, "-o", tmp_path / "turn.svg")
    assert "Turn 4 of" in (tmp_path / "turn.svg").read_text(encoding="utf-8")


def test_a_gif_has_the_opening_and_a_frame_for_each_turn(file, capsys, tmp_path):
    told(capsys, file, "--turn", 3, "-o", tmp_path / "battle.gif")
    with Image.open(tmp_path / "battle.gif") as gif:
        assert gif.n_frames == 4


@pytest.mark.parametrize(
    ("options", "hint"), [(["--turn", "99"], "from 0 to"), (["-o", "battle.mp4"], ".gif")]
)
def test_bad_options_are_refused(file, capsys, options, hint):
    assert main(["replay", str(file), *options]) == 2
    assert hint in capsys.readouterr().err


def test_a_missing_file_is_named(capsys, tmp_path):
    assert main(["replay", str(tmp_path / "lost.json.gz")]) == 2
    assert "lost.json.gz" in capsys.readouterr().err
