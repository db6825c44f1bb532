"""Runs at an S3 URI, with a query and a secret, and with no right to list or to delete."""

import json
import re
import tempfile
from pathlib import Path

import pytest

from strada.cli import main
from strada.errors import StradaError
from strada.storage import RemoteFolder
from strada.training import train
from strada.training.run import mirror
from tests.training.s3 import KEY, SECRET

pytestmark = pytest.mark.usefixtures("local_ray")

RECIPE = {
    "battles": "skirmish",
    "games_per_update": 8,
    "stages": [{"train": "army", "games": 8}, {"train": "corps", "games": 8}],
    "trial": {"pairs": 0},
    "evaluation": {"pairs": 2},
}


@pytest.fixture(autouse=True)
def temporary(tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    return tmp_path


def test_a_run_is_written_played_and_carried_on_and_no_secret_shows(s3, capsys, temporary):
    said = []
    first = train(RECIPE, out=s3.uri("first run"), seeds=1, progress=said.append)
    assert first["commanders"] == s3.uri("first run/seed-0/commanders", login="")
    init, out = s3.uri("first run/seed-0"), s3.uri("second")
    second = train(RECIPE | {"opponents": f"{init}@army"}, init=init, out=out, progress=said.append)
    assert main(["league", "skirmish", "scripted", out, "--pairs", "1"]) == 0
    said += capsys.readouterr()
    assert main(["eval", "skirmish", out, "scripted", "--pairs", "2", "--json"]) == 0
    said += (printed := capsys.readouterr())
    assert json.loads(printed.out)["scores"] == second["evaluation"]["scores"]
    with pytest.raises(StradaError, match="already holds a run") as refusal:
        train(RECIPE, out=out)

    files = s3.files()
    assert {"team/first run/learning-curves.png", "team/second/result.json"} < files.keys()
    everything = repr([said, first, second, refusal.value]).encode() + b"".join(files.values())
    assert not re.search(f"{KEY}|{SECRET[-4:]}@|dummy".encode(), everything)
    assert not list(temporary.glob("strada-*"))


def test_storage_that_refuses_is_found_before_any_work(s3, temporary):
    with pytest.raises(StradaError, match=r"Cannot write to s3://bucket.*ACCESS_DENIED") as refusal:
        train(RECIPE, out=s3.uri("run", login="OTHER:wrong@"))
    assert "wrong" not in str(refusal.value) and not list(temporary.glob("strada-*"))
    assert main(["eval", "skirmish", s3.uri("nothing"), "scripted"]) == 2


@pytest.mark.parametrize("comes_back", [True, False])
def test_the_last_upload_is_tried_again_and_then_the_copy_is_kept(comes_back, s3, monkeypatch):
    monkeypatch.setattr(mirror, "PAUSES", [0])

    def interfere(line):
        if "Evaluating against" in line:
            s3.stop()
        if "The run is safe in" in line and comes_back:
            s3.start()

    if comes_back:
        result = train(RECIPE, out=s3.uri("run"), progress=interfere)
        assert json.loads(s3.files()["team/run/result.json"]) == {"format": 1} | result
        return
    with pytest.raises(StradaError, match="The run is kept in") as refusal:
        train(RECIPE, out=s3.uri("run"), progress=interfere)
    kept = Path(re.search(r"--out (.*)\.$", str(refusal.value))[1])
    assert train(out=kept, resume=True)["resumed_from_games"] == 16


def grow_before_reads(s3, monkeypatch, times):
    """The file is replaced after its size was asked for, and before its bytes are."""
    remote, app, versions = RemoteFolder(s3.uri("run")), s3.app, [b"first"]
    remote.write("file", versions[-1])

    def answer(environ, start):
        if environ["REQUEST_METHOD"] == "GET" and len(versions) <= times:
            versions.append(versions[-1] + b" and more")
            remote.write("file", versions[-1])
        return app(environ, start)

    monkeypatch.setattr(s3, "app", answer)
    return remote


def test_a_file_that_is_replaced_while_it_is_read_arrives_whole(s3, monkeypatch):
    assert grow_before_reads(s3, monkeypatch, 2).read("file") == b"first and more and more"


def test_a_file_that_never_stops_changing_is_refused(s3, monkeypatch):
    with pytest.raises(StradaError, match="file keeps changing"):
        grow_before_reads(s3, monkeypatch, 100).read("file")
