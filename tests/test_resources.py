from pathlib import Path

from strada.resources import write_atomically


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
