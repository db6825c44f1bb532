"""Finding files, and writing them so that a crash never leaves half of one."""

import errno
import json
import os
import threading
import time
import zlib
from collections.abc import Collection, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any, Literal

_PACKAGE = Path(__file__).parent
_PAUSES = (0.01, 0.05, 0.2, 0.5, 1)  # seconds
_CHECKSUM = "checksum"


def data_folder(name: Literal["scenarios", "terrain", "policies"]) -> Path:
    """A wheel carries the data folders inside the package; a checkout keeps them beside it."""
    packaged = _PACKAGE / "_data" / name
    return packaged if packaged.is_dir() else _PACKAGE.parent / name


def user_path(typed: str | Path) -> Path:
    """With ``~`` expanded. ``Path.expanduser`` would raise for a file called ``~old.yaml``."""
    return Path(os.path.expanduser(typed))  # noqa: PTH111


@contextmanager
def drafted(path: Path) -> Iterator[Path]:
    """A file to write, which takes the place of ``path`` if the block ends well."""
    with drafted_together([path]) as (draft,):
        yield draft


@contextmanager
def drafted_together(paths: Collection[Path]) -> Iterator[list[Path]]:
    """None takes the place of its path until all of them are on the disk."""
    with ExitStack() as stack:
        drafts = [stack.enter_context(_draft_of(path)) for path in paths]
        yield drafts
        for draft in drafts:
            with draft.open("rb+") as file:  # some disks tell only now that they are full
                os.fsync(file.fileno())
        for draft, path in zip(drafts, paths, strict=True):
            _replace(draft, path)


def _replace(draft: Path, path: Path) -> None:
    """Windows replaces no file that is open. Strada's readers soon close theirs."""
    for pause in _PAUSES:
        try:
            draft.replace(path)
            return
        except PermissionError as error:
            if not getattr(error, "winerror", None):
                raise
            time.sleep(pause)
    draft.replace(path)


def with_checksum(data: dict[str, Any]) -> dict[str, Any]:
    """For JSON that nothing else guards. It covers the values, however the file is laid out."""
    values = {key: value for key, value in data.items() if key != _CHECKSUM}
    return {_CHECKSUM: zlib.crc32(json.dumps(values, sort_keys=True).encode())} | values


def is_intact(data: dict[str, Any]) -> bool:
    """The first release wrote no checksum, and whoever edits a file may delete it."""
    return _CHECKSUM not in data or data[_CHECKSUM] == with_checksum(data)[_CHECKSUM]


def write_atomically(path: Path, content: bytes | str) -> None:
    with drafted(path) as draft:
        draft.write_bytes(content.encode() if isinstance(content, str) else content)


def check_writable(path: Path) -> None:
    """Fails now as writing the file would fail after long work. It leaves nothing behind."""
    missing = [folder for folder in path.parents if not folder.exists()]
    with _draft_of(path) as draft:
        if path.is_dir():
            raise IsADirectoryError(errno.EISDIR, os.strerror(errno.EISDIR))
        draft.write_bytes(b"\n")
    for folder in missing:
        with suppress(OSError):  # another process has begun to use it
            folder.rmdir()


@contextmanager
def _draft_of(path: Path) -> Iterator[Path]:
    """A failed write names no file, or the draft. Here it names the file that the user knows."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}-{threading.get_native_id()}.tmp")
    try:
        yield draft
    except OSError as error:
        if error.errno and error.filename in (None, str(draft)):
            raise OSError(error.errno, os.strerror(error.errno), str(path)) from error
        raise
    finally:
        with suppress(OSError):
            draft.unlink()


def available_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
