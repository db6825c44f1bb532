"""The wheel holds all that Strada needs away from its checkout."""

import json
import os
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from hatchling.builders.wheel import WheelBuilder

ROOT = Path(__file__).parents[1]


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = str(tmp_path_factory.mktemp("dist"))
    (path,) = WheelBuilder(str(ROOT)).build(directory=folder, versions=["standard"])
    with zipfile.ZipFile(path) as archive:
        yield archive


def files_under(folder):
    paths = (path.relative_to(ROOT) for path in (ROOT / folder).rglob("*") if path.is_file())
    return {path.as_posix() for path in paths if "__pycache__" not in path.parts}


def test_it_holds_the_package_and_its_data_and_nothing_else(wheel):
    data = files_under("scenarios") | files_under("terrain") | files_under("policies")
    packed = {name for name in wheel.namelist() if ".dist-info/" not in name}
    assert packed == files_under("strada") | {f"strada/_data/{name}" for name in data}


@pytest.mark.parametrize("name", ["skirmish", "classic/skirmish"])
def test_it_finds_its_own_scenarios_and_rules(wheel, tmp_path, name):
    wheel.extractall(tmp_path / "site")
    program = "import strada.cli; print(strada.cli.__file__); strada.cli.main()"
    printed = subprocess.check_output(
        [sys.executable, "-c", program, "check", name, "--json"],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": str(tmp_path / "site")},
        text=True,
    )
    source, checked = printed.splitlines()
    assert Path(source).is_relative_to(tmp_path)
    assert json.loads(checked)["name"] == "Skirmish"
