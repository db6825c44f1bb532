import errno

import pytest

from strada.players.names import load_player
from strada.training import train
from strada.training.run.checkpoint import read_checkpoint
from strada.training.run.event_file import EventFile
from tests.full_disk import each_write_failing

RECIPE = {
    "battles": "skirmish",
    "games_per_update": 4,
    "stages": [{"train": "army", "games": 4}],
    "trial": {"pairs": 0},
    "evaluation": {"pairs": 1},
}


def test_whichever_write_fails_the_run_resumes_to_the_same_end(local_ray, tmp_path, learned):
    ends, failed = [], set()
    for number, disk in enumerate(each_write_failing()):
        out = tmp_path / str(number)
        try:
            with disk:
                result = train(RECIPE, out=out)
        except OSError as error:
            assert error.errno == errno.ENOSPC and error.filename.startswith(str(out))
            failed.add(error.filename.rpartition("/")[2].partition("-")[0])
            assert not list(out.rglob("*.tmp"))
            for checkpoint in out.glob("checkpoint*"):
                read_checkpoint(checkpoint)
            if (out / "commanders" / "manifest.json").exists():
                load_player(str(out))
            result = train(RECIPE, out=out, resume=out.exists())
        ends.append(learned(result))
    assert all(end == ends[-1] for end in ends)
    assert failed > {"recipe.yaml", "checkpoint", "weights", "manifest.json", "result.json"}


def test_metrics_that_find_the_disk_full_name_their_folder(tmp_path):
    events = EventFile(tmp_path / "tensorboard", first_step=1)
    events._writer._py_recordio_writer._writer = open("/dev/full", "wb")  # noqa: PTH123, SIM115
    with pytest.raises(OSError, match=r"No space.*tensorboard"):
        events.add({"score/margin": 0.5}, step=1)
    events.close()
