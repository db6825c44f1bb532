"""``scripts/study``"""

import json
import shutil
from pathlib import Path

import pytest

from scripts.experiments.__main__ import main
from scripts.experiments.arms import FULL, QUICK, design
from scripts.experiments.evidence import Runs
from scripts.experiments.findings import QUESTIONS, Claim, verdict
from scripts.experiments.page import write_page
from scripts.experiments.results import Results
from strada.scenario.generator import BattleDistribution
from strada.scenario.load import load_scenario

ROOT = Path(__file__).parents[2]


def test_the_quick_study_answers_every_question_and_resumes(tmp_path, capsys, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    assert main(["--quick", "--out", str(tmp_path)]) == 0
    page, path = (tmp_path / "study.md").read_text(), tmp_path / "study" / "results.json"
    assert all(question in page for question in QUESTIONS) and "have not been run" not in page
    assert len(list((tmp_path / "pictures").iterdir())) == page.count("](pictures/") == 7

    stored = json.loads(path.read_text())
    del stored["runs"]["unseen/flat 0"]
    path.write_text(json.dumps(stored))
    capsys.readouterr()
    assert main(["approximators", "--quick", "--out", str(tmp_path)]) == 0
    assert "0 of 6 runs to go" in capsys.readouterr().err
    assert "have not been run in full: terrain." in (tmp_path / "study.md").read_text()


def test_the_page_in_the_docs_is_what_the_results_give(tmp_path):
    shutil.copytree(ROOT / "docs" / "study", tmp_path / "study")
    page = write_page(Results(tmp_path, FULL), tmp_path)
    assert page.read_text() == (ROOT / "docs" / "study.md").read_text()


def test_the_stored_runs_of_an_arm_are_alike_and_no_run_is_stored_twice():
    results = Results(ROOT / "docs", FULL)
    arms = [results.records(arm) for arm in design(FULL).values()]
    for records in arms:
        shapes = {(r["inputs"], r["actions"], r["curve"][-1]["games"]) for r in records}
        assert len(shapes) == 1
    curves = [json.dumps(record["curve"]) for records in arms for record in records]
    assert len(set(curves)) == len(curves)


def test_every_arm_is_played_under_the_rules_that_the_page_names():
    for arm in design(FULL).values():
        battles = arm.recipe["battles"]
        if isinstance(battles, str):
            assert load_scenario(battles).ruleset == "napoleonic"
        else:
            assert BattleDistribution(**battles["generated"]).ruleset == "napoleonic"


def test_a_result_counts_only_for_the_settings_that_gave_it(tmp_path):
    Results(tmp_path, QUICK).add(design(QUICK)["borodino/flat"], 0, {"seconds": 1})
    assert Results(tmp_path, QUICK).record(design(QUICK)["borodino/flat"], 0)["seconds"] == 1
    assert Results(tmp_path, FULL).record(design(FULL)["borodino/flat"], 0) is None


def runs(*margins):
    """Five seeds, spread a little around a curve."""
    curves = [
        [{"games": 100 * (at + 1), "margin": margin + luck} for at, margin in enumerate(margins)]
        for luck in (-0.02, -0.01, 0, 0.01, 0.02)
    ]
    return Runs([{"curve": curve, "final": {"scripted": curve[-1]}} for curve in curves])


def test_the_script_is_passed_only_by_a_lead_that_is_sure_and_lasts():
    assert runs(-0.5, 0.2, -0.1, 0.2, 0.3).games_to_pass() == 400
    assert runs(-0.5, 0.2, 0.01).games_to_pass() is None
    assert runs(-0.5, 0.2, 0.01).games_to_lead() == 200
    assert runs(0, 0.3, 0.1).setbacks("margin") == pytest.approx([0.1] * 5)


@pytest.mark.parametrize(
    ("margins", "said"),
    [
        ((0.2, 0.1), "Holds"),
        ((0.2, -0.1), "Holds in part"),
        ((0.01, -0.1), "Does not hold"),
        ((0.01, -0.01), "Not shown"),
    ],
)
def test_a_verdict_follows_the_intervals(margins, said):
    assert verdict([Claim.above_zero("", runs(each).margin()) for each in margins]) == said


@pytest.mark.parametrize(
    ("stored", "arguments", "message"),
    [
        ('{"format": 1, "ru', [], "cut short"),
        ('{"format": 2, "runs": {}}', [], "Upgrade"),
        ('{"format": 1, "runs": {}}', ["terain"], "terrain"),
    ],
)
def test_bad_input_is_explained_and_changes_nothing(stored, arguments, message, tmp_path, capsys):
    path = tmp_path / "study" / "results.json"
    path.parent.mkdir()
    path.write_text(stored)
    assert main([*arguments, "--out", str(tmp_path)]) == 2
    assert message in capsys.readouterr().err and path.read_text() == stored
