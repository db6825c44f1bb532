from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from strada.resources import drafted, write_atomically


def test_a_write_waits_for_a_reader_as_it_must_on_windows(tmp_path, monkeypatch):
    in_use = PermissionError(13, "Access is denied")
    in_use.winerror, refusals = 5, [in_use, in_use]

    def replace(draft, path, real=Path.replace):
        if refusals:
            raise refusals.pop()
        return real(draft, path)

    monkeypatch.setattr(Path, "replace", replace)
    write_atomically(tmp_path / "file", "new")
    assert (tmp_path / "file").read_text() == "new" and not refusals


def test_two_threads_may_write_one_file(tmp_path):
    path = tmp_path / "file"
    with drafted(path) as draft, ThreadPoolExecutor(1) as other:
        draft.write_text("slow")
        other.submit(write_atomically, path, "quick").result()
    assert path.read_text() == "slow"
