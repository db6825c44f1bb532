"""Installs what is needed of ``requirements.lock`` into ``.environment/``, and runs a program.

``strada`` starts with the libraries for playing, and any other program with the whole lock.
"""

import fcntl
import hashlib
import importlib
import os
import re
import subprocess
import sys
import tomllib
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
LOCK = ROOT / "requirements.lock"
ENVIRONMENT = ROOT / ".environment"
PYTHON = ENVIRONMENT / "bin" / "python"

# Each part holds those before it, and leaves a stamp of its name once it is installed.
PARTS = PLAYING, TRAINING, COMPLETE = "playing", "training", "complete"
# These wait until they are imported. Each is imported by the name that it is installed by.
FOR_TRAINING = {"torch", "ray", "onnxscript", "tensorboardX"}
ON_DEMAND = {"gymnasium", "matplotlib", "onnxruntime", "osmium", "pettingzoo", "psutil", "pyarrow"}
ON_DEMAND |= {"pyproj", "rasterio", "zstandard"}


def requirements(part: str) -> list[str]:
    if part == COMPLETE:
        return ["--requirement", str(LOCK)]
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    later = FOR_TRAINING | ON_DEMAND if part == PLAYING else set()
    wanted = [own for own in project["dependencies"] if re.split(r"[\[<>=]", own)[0] not in later]
    return [*wanted, "hatchling", "editables"]


def fingerprint() -> str:
    # An environment holds absolute paths, so a checkout that was moved needs a new one.
    return hashlib.sha256(LOCK.read_bytes() + bytes(ROOT)).hexdigest()


def is_installed(part: str) -> bool:
    stamps = [ENVIRONMENT / name for name in PARTS[PARTS.index(part) :]]
    return PYTHON.exists() and any(s.exists() and s.read_text() == fingerprint() for s in stamps)


def run(*step: str | Path) -> None:
    if subprocess.run(step, stdin=subprocess.DEVNULL, stdout=sys.__stderr__).returncode:
        sys.exit("The installation failed, for the reason above. Run this again to retry.")


def install(*wanted: str | Path) -> None:
    # Python compiles what it imports, which is a small share of what is installed.
    quick = ["-qq", "--disable-pip-version-check", "--no-compile", "--no-warn-conflicts"]
    run(PYTHON, "-I", "-m", "pip", "install", *quick, "--constraint", LOCK, *wanted)


def build(part: str) -> None:
    """The stamp is written last, so an interrupted installation is started again."""
    wait = "about a minute" if part == PLAYING else "a few minutes"
    print(f"Installing into {ENVIRONMENT}. This takes {wait}, once.", file=sys.stderr)
    wanted, is_new = fingerprint(), not is_installed(PLAYING)
    if is_new:
        for name in PARTS:
            (ENVIRONMENT / name).unlink(missing_ok=True)
        run(sys.executable, "-m", "venv", "--clear", ENVIRONMENT)
    install(*requirements(part))
    if is_new:
        install("--no-deps", "--no-build-isolation", "--editable", ROOT)
    (ENVIRONMENT / part).write_text(wanted)


def ensure(part: str, library: str | None = None) -> None:
    with Path(__file__).open() as one_installer_at_a_time:
        fcntl.flock(one_installer_at_a_time, fcntl.LOCK_EX)
        if not is_installed(part):
            build(part)
        if library:
            print(f"Installing {library} into {ENVIRONMENT}, once.", file=sys.stderr)
            install(library)


class InstallOnImport:
    """The last of Python's finders, so it hears only of what is missing."""

    @staticmethod
    def find_spec(name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if name not in FOR_TRAINING | ON_DEMAND:
            return None
        importer = sys._getframe(1)
        while importer.f_back and "importlib" in importer.f_code.co_filename:
            importer = importer.f_back
        if Path(importer.f_code.co_filename).is_relative_to(ENVIRONMENT):
            return None  # a library that only looks whether another is there
        if name in FOR_TRAINING:
            ensure(TRAINING)
        else:
            ensure(PLAYING, name)
        importlib.invalidate_caches()
        return PathFinder.find_spec(name)


def keep_bytecode() -> None:
    """Nothing is compiled on installing, so without a cache every process compiles torch anew."""
    if os.environ.pop("PYTHONDONTWRITEBYTECODE", None):
        os.environ.setdefault("PYTHONPYCACHEPREFIX", str(ENVIRONMENT / "bytecode"))


def main() -> None:
    if len(sys.argv) < 2:
        sys.exit("Usage: scripts/locked PROGRAM [ARGUMENT...]")
    program, *arguments = sys.argv[1:]
    # Training installs first, or that would count against its time limit.
    trains = arguments[:1] == ["train"] and "--help" not in arguments
    part = COMPLETE if program != "strada" else TRAINING if trains else PLAYING
    if not is_installed(part):
        ensure(part)
    os.environ["PATH"] = f"{PYTHON.parent}{os.pathsep}{os.environ.get('PATH', os.defpath)}"
    keep_bytecode()
    if is_installed(TRAINING):
        os.execvp(program, sys.argv[1:])
    if Path(sys.prefix) != ENVIRONMENT:
        os.execv(PYTHON, [PYTHON, "-P", __file__, *sys.argv[1:]])
    sys.meta_path.append(InstallOnImport)
    del sys.argv[0]
    sys.exit(importlib.import_module("strada.cli").main())


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit(130)
