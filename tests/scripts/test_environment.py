import os
import re
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from scripts import environment

ROOT = Path(__file__).parents[2]


def pins():
    lines = (ROOT / "requirements.lock").read_text().splitlines()
    return [line for line in lines if not line.startswith("#")]


def test_the_lock_holds_only_names_and_versions():
    assert [pin for pin in pins() if not re.fullmatch(r"[\w.-]+==[\w.]+", pin)] == []


def test_the_lock_meets_every_requirement():
    locked = {canonicalize_name(pin.split("==")[0]): pin.split("==")[1] for pin in pins()}
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    for text in project["dependencies"] + project["optional-dependencies"]["dev"]:
        wanted = Requirement(text)
        version = locked.get(canonicalize_name(wanted.name))
        assert version and version in wanted.specifier, f"{text}: run scripts/lock"


def test_a_failed_installation_is_never_taken_for_a_finished_one(tmp_path):
    checkout = tmp_path / "a checkout"
    shutil.copytree(ROOT / "scripts", checkout / "scripts")
    shutil.copy(ROOT / "pyproject.toml", checkout)
    (checkout / "requirements.lock").write_text("this is no requirement\n")
    stamp = checkout / ".environment" / "complete"
    stamp.parent.mkdir()
    stamp.write_text("the stamp of an earlier lock")

    run = subprocess.run([checkout / "scripts/strada", "--help"], cwd="/", capture_output=True)
    assert (run.returncode, run.stdout) == (1, b"")
    assert b"Run this again" in run.stderr
    assert not stamp.exists()


def test_bytecode_goes_to_the_environment_if_python_is_told_to_write_none(monkeypatch):
    monkeypatch.setattr(os, "environ", {"PYTHONDONTWRITEBYTECODE": "1"})
    environment.keep_bytecode()
    program = "import sys; print(sys.dont_write_bytecode, sys.pycache_prefix)"
    said = subprocess.check_output([sys.executable, "-c", program], env=os.environ, text=True)
    assert said == f"False {environment.ENVIRONMENT / 'bytecode'}\n"


def test_playing_installs_only_some_of_the_dependencies():
    playing, training = map(environment.requirements, ("playing", "training"))
    left_out = {Requirement(text).name for text in set(training) - set(playing)}
    assert left_out == environment.FOR_TRAINING | environment.ON_DEMAND


def test_a_library_is_installed_when_strada_imports_it_and_not_when_another_looks(monkeypatch):
    asked = []
    monkeypatch.setattr(environment, "ensure", lambda *wanted: asked.append(wanted))
    finder = environment.InstallOnImport
    for name in ("matplotlib", "torch", "no_dependency"):
        finder.find_spec(name)
    exec(compile("finder.find_spec('ray')", environment.ENVIRONMENT / "library.py", "exec"))
    assert asked == [("playing", "matplotlib"), ("training",)]
