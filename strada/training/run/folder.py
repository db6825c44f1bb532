"""Where a run keeps its files: a folder, or a storage URI that mirrors a temporary folder."""

import itertools
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from strada.errors import StradaError
from strada.resources import user_path

CHECKPOINT, RECIPE, COMMANDERS = "checkpoint.safetensors", "recipe.yaml", "commanders"
SEARCH = "search"  # a checkpoint for each of its runs
RUNS = Path("runs")


class RunFolder:
    def __init__(self, local: Path) -> None:
        self.local, self.name = local, str(local)

    def inside(self, name: str) -> str:
        """What ``open_run_folder`` takes for a folder within this one."""
        return f"{self.name}/{name}"

    def publish(self) -> None:
        """Makes what was written to ``local`` safe."""


class MirroredFolder(RunFolder):
    def __init__(self, local: Path, uri: str) -> None:
        from pyarrow import ArrowException, fs

        super().__init__(local)
        self._sent: dict[str, int] = {}
        try:
            self._storage, self._root = fs.FileSystem.from_uri(uri.rstrip("/"))
            self.name = self._root if self._storage.type_name == "local" else uri.rstrip("/")
            self._fetch(fs.FileSelector(self._root, allow_not_found=True))
        except (ArrowException, OSError) as error:
            raise StradaError(
                f"Cannot use {uri} for the run's files: {error}. "
                "Give a folder, or a URI such as s3://bucket/run or file:///shared/run."
            ) from error

    def publish(self) -> None:
        files = self._files()
        try:
            # Last come the files that speak for the others.
            for name in sorted(files, key=lambda name: name.endswith((".json", CHECKPOINT))):
                if self._sent.get(name) != files[name]:
                    self._send(name)
                    self._sent[name] = files[name]
            for name in self._sent.keys() - files.keys():
                self._storage.delete_file(f"{self._root}/{name}")
                del self._sent[name]
        except OSError as error:
            raise StradaError(f"Cannot write to {self.name}: {error}.") from error

    def _send(self, name: str) -> None:
        target = f"{self._root}/{name}"
        self._storage.create_dir(target.rpartition("/")[0])
        with self._storage.open_output_stream(f"{target}.part", compression=None) as stream:
            stream.write((self.local / name).read_bytes())
        self._storage.move(f"{target}.part", target)

    def _fetch(self, selector: Any) -> None:
        """Only a run's own files, in case the URI is a whole bucket."""
        for info in self._storage.get_file_info(selector):
            if info.base_name in (COMMANDERS, SEARCH):
                self._fetch(type(selector)(info.path))
            elif info.base_name in (CHECKPOINT, RECIPE) or selector.base_dir != self._root:
                path = self.local / Path(info.path).relative_to(self._root)
                path.parent.mkdir(exist_ok=True)
                with self._storage.open_input_stream(info.path, compression=None) as stream:
                    path.write_bytes(stream.read())
        self._sent = self._files()

    def _files(self) -> dict[str, int]:
        paths = (path for path in self.local.rglob("[!.]*") if path.is_file())
        return {path.relative_to(self.local).as_posix(): path.stat().st_mtime_ns for path in paths}


@contextmanager
def open_run_folder(out: str | Path | None, title: str, resume: bool) -> Iterator[RunFolder]:
    if out is not None and "://" in str(out):
        with tempfile.TemporaryDirectory(prefix="strada-") as local:
            yield MirroredFolder(Path(local), str(out))
        return
    path = user_path(out) if out is not None else _default(title, resume)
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
            *path.glob(f".{CHECKPOINT}.*.tmp"),
            *path.glob(f"{COMMANDERS}/.*.tmp"),
            *path.glob(f"{SEARCH}/.*.tmp"),
        ):
            draft.unlink()  # left by a run that was killed while it wrote
        yield RunFolder(path)
    finally:
        (path / ".lock").unlink(missing_ok=True)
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
