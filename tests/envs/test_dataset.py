import json
import signal

import numpy as np
import pyarrow.parquet as pq
import pytest

import strada
from strada.cli import main
from tests.full_disk import each_write_failing


def record(folder, *options):
    return main(["dataset", "skirmish", "scripted", "-o", str(folder), *options])


def test_playing_the_recorded_actions_again_gives_the_recorded_rows(tmp_path, capsys):
    options = "--games 3 --echelons army,brigade --observe planes --random-rate 0.3 --json"
    assert record(tmp_path, *options.split(), "--reward", "score, exchange=0.5") == 0
    files = json.loads(capsys.readouterr().out)["files"]
    tables = {name: pq.read_table(own["path"]) for name, own in files.items()}
    about = json.loads(tables["brigade"].schema.metadata[b"strada"])
    assert set(tables["army"]["game"].to_pylist()) == {0, 1, 2}
    assert set(tables["army"]["side"].to_pylist()) == {"attacker", "defender"}
    assert files["army"]["rows"] == len(tables["army"])

    rows = [row for table in tables.values() for row in table.to_pylist() if row["game"] == 2]
    assert 0.1 < np.mean([row["action"] != row["expert"] for row in rows]) < 0.5
    options = {"side": rows[0]["side"], "ask": about["ask"], "reward": about["reward"]}
    env = strada.batch_env(
        "skirmish", agents=list(files), observe="planes", terminate="battle", **options
    )
    assert about["feature_names"] == env.feature_names("brigade")
    waiting, latest = {(row["turn"], row["agent"]): row for row in rows}, {}
    step = env.reset(rows[0]["seed"])
    while not step.done:
        own = [waiting.pop((step.turn, env.possible_agents[agent])) for agent in step.agent]
        for number, row in enumerate(own):
            planes = np.reshape(row["planes"], about["shapes"]["planes"])
            assert np.array_equal(planes, step.planes[number])
            assert row["observation"] == step.observation[number].tolist()
            assert row["action_mask"] == step.action_mask[number].tolist()
            latest[step.agent[number]], row["earned"] = row, 0
        step = env.step([row["action"] for row in own])
        for agent, row in latest.items():
            row["earned"] += step.rewards[0, agent]
    assert not waiting and rows[0]["score"] == step.score[0]
    for row, following in zip(rows, [*rows[1:], None], strict=True):
        assert row["reward"] == pytest.approx(row["earned"], abs=1e-5)
        assert row["terminated"] == any(row is last for last in latest.values())
        later = 0 if row["terminated"] else following["return"]
        assert row["return"] == pytest.approx(row["reward"] + later, abs=1e-5)


def test_a_full_disk_leaves_all_the_files_or_none(tmp_path):
    for disk in each_write_failing():
        with disk:
            code = record(tmp_path, "--games", "1", "--echelons", "army,corps")
        assert (code, len(list(tmp_path.iterdir()))) in [(2, 0), (0, 2)]


def test_sigterm_leaves_no_draft(tmp_path, monkeypatch):
    def write_then_signal(writer, table, write=pq.ParquetWriter.write_table):
        write(writer, table)
        signal.raise_signal(signal.SIGTERM)

    monkeypatch.setattr(pq.ParquetWriter, "write_table", write_then_signal)
    assert record(tmp_path, "--games", "1") == 143
    assert not list(tmp_path.iterdir())


def test_a_dataset_is_never_lost_or_left_half_written(tmp_path, capsys):
    options = ["--games", "1", "--echelons", "army"]
    assert record(tmp_path, *options) == 0
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    for wrong, said in (([], "--force"), (["--force", "--reward", "glory"], "not a reward")):
        assert record(tmp_path, *options, *wrong) == 2
        assert said in capsys.readouterr().err
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before
