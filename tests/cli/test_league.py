import json
import os

import pytest

from strada.cli import main
from strada.scenario.load import find_scenario


@pytest.fixture
def scenarios_played(capsys):
    def run(scenarios):
        assert main(["league", scenarios, "idle", "rush", "--pairs", "1", "--json"]) == 0
        return json.loads(capsys.readouterr().out)["scenarios"]

    return run


def test_a_list_may_be_longer_than_a_file_name(scenarios_played):
    assert scenarios_played(",".join(["skirmish"] * 40)) == ["Skirmish"]


def test_a_folder_in_a_list_may_begin_with_a_tilde(scenarios_played, tmp_path, monkeypatch):
    text = find_scenario("skirmish").read_text("utf-8").replace("name: Skirmish", "name: Mine")
    (tmp_path / "mine.yaml").write_text(text, "utf-8")
    expand = os.path.expanduser
    monkeypatch.setattr(
        os.path, "expanduser", lambda path: str(tmp_path) if path == "~/battles" else expand(path)
    )
    assert scenarios_played("skirmish,~/battles") == ["Skirmish", "Mine"]
