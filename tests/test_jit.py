"""The kernel cache, in a scratch package that has the real ``jit.py`` and two small kernels."""

import os
import shutil
import subprocess
import sys

import pytest

from strada import jit, progress

CALLER = """
from strada.jit import entry
from strada.rules.callee import answer

@entry
def ask_it():
    return answer()

print(ask_it())
"""
CALLEE = "from strada.jit import kernel\n\n@kernel\ndef answer():\n    return {}\n"


@pytest.fixture
def run(tmp_path):
    package = tmp_path / "strada"
    (package / "rules").mkdir(parents=True)
    (package / "hexmap").mkdir()
    shutil.copy(jit.__file__, package)
    shutil.copy(progress.__file__, package)
    for name, text in {"__init__.py": "", "rules/caller.py": CALLER}.items():
        (package / name).write_text(text)

    def run_with(answer, cache=tmp_path / "cache", prefix=()):
        (package / "rules/callee.py").write_text(CALLEE.format(answer))
        done = subprocess.run(
            [*prefix, sys.executable, "-B", "-m", "strada.rules.caller"],
            cwd=tmp_path,
            env=os.environ | {"XDG_CACHE_HOME": str(cache), "HOME": str(cache)},
            capture_output=True,
            text=True,
        )
        assert done.returncode == 0, done.stderr
        run_with.said = done.stderr
        return int(done.stdout), "Compiling 'ask it'" in done.stderr

    return run_with


def test_the_cache_is_reused_until_a_callee_in_another_file_changes(run):
    assert [run(1), run(1), run(2)] == [(1, True), (1, False), (2, True)]


def test_kernels_run_where_nothing_can_be_cached(run, tmp_path):
    (tmp_path / "file").touch()
    assert run(1, cache=tmp_path / "file" / "cache")[0] == 1
    assert "The next run will compile again" in run.said


def test_a_damaged_cache_is_compiled_again_and_a_read_only_one_is_used(run, tmp_path):
    run(1)
    (index,), (code,) = ((tmp_path / "cache").rglob(f"*.{end}") for end in ("nbi", "nbc"))
    index.write_bytes(index.read_bytes()[:-20])
    assert run(1) == (1, True)
    code.write_bytes(code.read_bytes()[:500] + bytes(64) + code.read_bytes()[564:])
    assert run(1) == (1, True)

    # Permissions would not stop root.
    unshare = ["unshare", "--mount", *(["--map-root-user"] if os.geteuid() else [])]
    prefix = [*unshare, "sh", "-c", 'mount -o bind,ro "$0" "$0" && exec "$@"', tmp_path / "cache"]
    if subprocess.run([*prefix, "true"], capture_output=True).returncode:
        pytest.skip("cannot make a mount namespace here")
    assert run(1, prefix=prefix) == (1, False)
