"""Changed bytes in a stored file are refused with a message, or change nothing."""

import pickle
import shutil
from pathlib import Path

import numpy as np
import pytest

from strada.battle.replay import encode_replay, read_replay
from strada.errors import StradaError
from strada.players.names import load_player
from strada.players.stored import Manifest, read_stored
from strada.training.run.checkpoint import read_checkpoint, read_last_good, write_checkpoint

STORED = Path(__file__).parent / "format-1"


def damaged_copies(path, count):
    whole, rng = path.read_bytes(), np.random.default_rng(0)
    for _ in range(count):
        start, length = rng.integers(len(whole)), rng.choice([1, 1, 64])
        filling = rng.bytes(length) if rng.random() < 0.7 else bytes(length)
        path.write_bytes((whole[:start] + filling + whole[start + length :])[: len(whole)])
        yield


def refusals(path, read, count=60):
    whole, refused = read(), 0
    for _ in damaged_copies(path, count):
        try:
            assert read() == whole
        except StradaError as error:
            refused += path.name in str(error)
    return refused / count


@pytest.mark.parametrize("kind", ["commanders", "imitator"])
def test_weights(kind, tmp_path):
    folder = shutil.copytree(STORED / kind, tmp_path / kind)
    (path,) = folder.glob("*.safetensors")
    assert refusals(path, lambda: pickle.dumps(sorted(read_stored(folder, Manifest, 1)[1]))) > 0.8
    with pytest.raises(StradaError, match="damaged"):
        load_player(str(folder))


def test_a_replay(tmp_path):
    path = Path(shutil.copy(STORED / "replay.json.gz", tmp_path))
    assert refusals(path, lambda: encode_replay(read_replay(path))) > 0.8


def test_a_checkpoint_gives_way_to_the_one_before(tmp_path):
    state, said = read_checkpoint(STORED / "run" / "checkpoint.safetensors"), []
    write_checkpoint(path := tmp_path / "checkpoint.safetensors", state)

    def read():
        write_checkpoint(tmp_path / "copy", read_checkpoint(path))
        return (tmp_path / "copy").read_bytes()

    assert refusals(path, read) > 0.7
    path.write_bytes(path.read_bytes()[:-999] + bytes(range(1, 112)) * 9)
    with pytest.raises(StradaError, match=r"checkpoint\.safetensors: This is cut short or damaged"):
        read_last_good(tmp_path, said.append)
    write_checkpoint(tmp_path / "checkpoint-previous.safetensors", state)
    assert read_last_good(tmp_path, said.append).progress == state.progress
    assert read_checkpoint(path).progress == state.progress and "is damaged" in said[0]
