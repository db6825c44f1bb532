"""Keeps ``.environment/`` equal to ``requirements.lock``, and runs a program from it."""

import fcntl
import hashlib
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
LOCK = ROOT / "requirements.lock"
ENVIRONMENT = ROOT / ".environment"
PYTHON = ENVIRONMENT / "bin" / "python"
STAMP = ENVIRONMENT / "complete"


def fingerprint() -> str:
    # An environment holds absolute paths, so a checkout that was moved needs a new one.
    return hashlib.sha256(LOCK.read_bytes() + bytes(ROOT)).hexdigest()


def is_current() -> bool:
    return PYTHON.exists() and STAMP.exists() and STAMP.read_text() == fingerprint()


def build() -> None:
    """The stamp goes first and returns last, so an interrupted build is started again."""
    print(f"Installing into {ENVIRONMENT}. This takes a few minutes, once.", file=sys.stderr)
    wanted = fingerprint()
    STAMP.unlink(missing_ok=True)
    install = [PYTHON, "-I", "-m", "pip", "install", "-qq", "--disable-pip-version-check"]
    for step in (
        [sys.executable, "-m", "venv", "--clear", ENVIRONMENT],
        [*install, "--requirement", LOCK],
        [*install, "--no-deps", "--no-build-isolation", "--editable", ROOT],
    ):
        if subprocess.run(step, stdin=subprocess.DEVNULL, stdout=sys.stderr).returncode:
            sys.exit("The installation failed, for the reason above. Run this again to retry.")
    STAMP.write_text(wanted)


def main() -> None:
    if len(sys.argv) < 2:
        sys.exit("Usage: scripts/locked PROGRAM [ARGUMENT...]")
    if not is_current():
        with Path(__file__).open() as one_builder_at_a_time:
            fcntl.flock(one_builder_at_a_time, fcntl.LOCK_EX)
            if not is_current():
                build()
    os.environ["PATH"] = f"{PYTHON.parent}{os.pathsep}{os.environ.get('PATH', os.defpath)}"
    os.execvp(sys.argv[1], sys.argv[1:])


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit(130)
