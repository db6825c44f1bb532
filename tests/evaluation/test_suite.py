import json
from dataclasses import replace

import numpy as np
import pytest
from scipy.stats import trim_mean

import strada
from strada.battle.setup import prepare
from strada.cli import main
from strada.command.doctrine import doctrine
from strada.evaluation import suite
from strada.evaluation.paired import evaluate
from strada.evaluation.statistics import iqm_of_means, iqm_of_runs
from strada.players.names import load_player
from strada.scenario.load import load_scenario, scenario_from_document
from strada.scenario.suite import suite_battles


def test_the_test_part_is_as_pinned_and_each_battle_is_reported(capsys, shipped):
    """If the digests differ, results no longer compare: that calls for suite-2, not new pins."""
    assert main(["eval", "suite-1:test", "scripted", "rush@army", "--pairs", "2", "--json"]) == 0
    result = json.loads(capsys.readouterr().out)
    assert (result["suite"]["comparable"], result["suite"]["differs"]) == (True, [])
    battles = {each.pop("battle"): each for each in result["battles"]}
    assert len(battles) >= 24 and result["pairs"] == 2 * len(battles)
    rates = [each["win_rate"]["mean"] for each in battles.values()]
    assert result["win_rate"]["mean"] == pytest.approx(np.mean(rates))
    assert result["iqm"]["low"] < result["iqm"]["mean"] == pytest.approx(trim_mean(rates, 0.25))
    name, players = "suite-1/test/size-1", map(load_player, ("scripted", "rush@army"))
    assert battles[name] == evaluate(shipped(name), *players, 2).to_json()


def test_the_test_part_holds_out_maps_sizes_a_kind_and_a_rule_set():
    train = [load_scenario(name) for name in suite_battles("suite-1:train")[::4]]
    test = {name.split("/")[2]: load_scenario(name) for name in suite_battles("suite-1:test")}
    assert not {each.name for each in train} & {each.name for each in test.values()}
    for name, battle in test.items():
        assert (160 <= battle.unit_count <= 340) != name.startswith("size")
        assert ("civil-war" in str(battle.document["ruleset"])) == name.startswith("rules")
    assert all(160 <= each.unit_count <= 340 for each in train)


def test_other_rules_or_another_script_change_the_digests(shipped, monkeypatch):
    name = "suite-1/test/size-1"
    usual = suite.digests({name: shipped(name)})

    def changed(setup):
        return [key for key, own in suite.digests({name: setup}).items() if own != usual[key]]

    document = shipped(name).scenario.document | {"rules": {"types": {"infantry": {"fire": 9}}}}
    assert changed(prepare(scenario_from_document(document))) == ["rules", "script"]
    monkeypatch.setattr(
        suite, "doctrine", lambda style: doctrine(style.replace("scripted", "bold"))
    )
    assert changed(shipped(name)) == ["script"]

    script = load_player("scripted")
    result = suite.evaluate_suite("suite-1:test", script, script, 1, setups={name: shipped(name)})
    pinned = json.loads(suite.pins_path().read_text())["suite-1:test"]
    assert replace(result, digests=pinned).warning is None
    flagged = replace(result, digests=pinned | {"script": "0"})
    assert (
        "digest of the script" in flagged.warning and not flagged.to_json()["suite"]["comparable"]
    )


def test_the_intervals_cover_the_true_interquartile_mean():
    rng, chances = np.random.default_rng(0), np.linspace(0.2, 0.8, 8)[:, None]
    pairs = [iqm_of_means(1.0 * (rng.random((8, 32)) < chances)) for _ in range(20)]
    runs = [iqm_of_runs(chances + rng.normal(0, 0.1, (8, 10))) for _ in range(20)]
    for intervals in (pairs, runs):
        assert sum(each.low < 0.5 < each.high for each in intervals) >= 17
        assert max(each.high - each.low for each in intervals) < 0.2


def test_an_environment_draws_from_a_part_and_a_command_for_one_battle_says_so(capsys):
    env = strada.gym_env("suite-1:test")
    names = {env.reset(seed=seed) and env._batch.scenario_name for seed in range(3)}
    assert len(names) > 1
    assert main(["check", "suite-1:test"]) == main(["eval", "suite-2:test", "idle", "idle"]) == 2
    said = capsys.readouterr().err
    assert "such as suite-1/test/kind-1" in said and "Choose from suite-1:train" in said
