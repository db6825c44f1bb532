"""Changed bytes in a stored file are refused with a message, or change nothing."""

import pickle
import shutil
from pathlib import Path

import pytest

from strada.battle.replay import encode_replay, read_replay
from strada.errors import StradaError
from strada.players.learned.folder import entry_of, write_folder
from strada.players.names import load_player
from strada.players.stored import Manifest, read_stored
from strada.training.run.checkpoint import read_checkpoint, read_last_good, write_checkpoint
from strada.web.saves import Save
from tests.stored.damage import damaged_copies, mistyped_copies

STORED = Path(__file__).parent / "format-1"


def refusals(path, read, copies=damaged_copies):
    whole, refused = read(), 0
    for _ in copies(path, 60):
        try:
            assert read() == whole
        except StradaError as error:
            refused += path.name in str(error)
    return refused / 60


@pytest.mark.parametrize("kind", ["commanders", "imitator"])
def test_weights(kind, tmp_path):
    folder = shutil.copytree(STORED / kind, tmp_path / kind)
    (path,) = folder.glob("*.safetensors")
    assert refusals(path, lambda: pickle.dumps(sorted(read_stored(folder, Manifest, 1)[1]))) > 0.8
    with pytest.raises(StradaError, match="damaged"):
        load_player(str(folder))


def test_a_manifest(tmp_path):
    write_folder(tmp_path, load_player(str(STORED / "commanders")).seats, {"seed": 12})

    def read():
        seats = load_player(str(tmp_path)).seats.values()
        return [(entry_of(own.spec, own.choice), own.digest) for own in seats]

    assert refusals(tmp_path / "manifest.json", read, mistyped_copies) > 0.9


@pytest.mark.parametrize(
    "name", ["match.json", "progress.json", "scenario.json.gz", "turn-000.json.gz"]
)
def test_a_saved_game(name, tmp_path):
    old, new = Save(STORED / "saved-game"), Save(tmp_path)
    new.begin(old.settings(), old.scenario(), old.saved_turns()[0])

    def read():
        return repr((new.settings(), new.scenario(), new.saved_turns(), new.in_progress()))

    copies = damaged_copies if name.endswith(".gz") else mistyped_copies
    assert refusals(tmp_path / name, read, copies) > 0.6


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
