"""Where a run keeps its files."""

import itertools
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from strada.errors import StradaError
from strada.resources import user_path
from strada.storage import file_uri_as_path, within

CHECKPOINT, RECIPE, COMMANDERS = "checkpoint.safetensors", "recipe.yaml", "commanders"
PREVIOUS_CHECKPOINT = "checkpoint-previous.safetensors"
SEARCH = "search"  # a checkpoint for each of its runs
RUNS = Path("runs")


class RunFolder:
    has_secret = False

    def __init__(self, local: Path) -> None:
        self.local, self.name = local, str(local)

    def inside(self, name: str) -> str:
        """The path or URI by which the user knows something in it."""
        return within(self.name, name)

    def publish(self, say: Callable[[str], None]) -> None:
        """Makes what was written to ``local`` safe, or says why it cannot yet."""


def search_checkpoint(number: int) -> str:
    return f"{SEARCH}/run-{number}.safetensors"


@contextmanager
def local_folder(out: str | Path | None, title: str, resume: bool) -> Iterator[RunFolder]:
    """Only one run at a time may have it. With a ``file://`` URI, a resumed run need not exist."""
    plain = None if out is None else file_uri_as_path(str(out))
    if plain and "://" in plain:
        raise StradaError(
            f"Cannot use {re.sub('//.*@', '//', plain)} for the run's files. Give a folder, "
            "or a URI that starts with s3://, gs://, abfs://, hdfs:// or file://."
        )
    path = _default(title, resume) if plain is None else user_path(plain)
    resume = resume and (out is None or plain == str(out))
    if path.exists() and not path.is_dir():
        raise StradaError(f"{path} is a file. Give --out a folder.")
    if resume and not path.exists():
        raise StradaError(f"There is no run to resume at {path}. Check --out, or drop --resume.")
    created = not path.exists()
    path.mkdir(parents=True, exist_ok=True)
    lock = FileLock(path / ".lock", timeout=0)
    try:
        lock.acquire()
    except Timeout:
        raise StradaError(f"Another run is writing to {path}. Give --out a new folder.") from None
    try:
        for draft in (
            *path.glob(".checkpoint*.tmp"),
            *path.glob(f"{COMMANDERS}/.*.tmp"),
            *path.glob(f"{SEARCH}/.*.tmp"),
        ):
            draft.unlink()  # left by a run that was killed while it wrote
        yield RunFolder(path)
    finally:
        with suppress(OSError):  # Windows deletes no open file, and filelock then does so itself
            (path / ".lock").unlink()
        lock.release()
        if created:
            with suppress(OSError):
                path.rmdir()  # only if the run was refused before it wrote anything


def _default(title: str, resume: bool) -> Path:
    if resume:
        recipes = RUNS.glob(f"{title}*/{RECIPE}" if title else f"*/{RECIPE}")
        latest = max(recipes, key=lambda path: path.parent.stat().st_mtime_ns, default=None)
        return latest.parent if latest else RUNS / (title or "default")
    names = (f"{title or 'default'}-{number}".removesuffix("-1") for number in itertools.count(1))
    return next(RUNS / name for name in names if not (RUNS / name).exists())
