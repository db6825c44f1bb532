"""A run at a storage URI works in a temporary folder, which is copied there at each checkpoint."""

import itertools
import shutil
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from strada.players.stored import MANIFEST
from strada.storage import RemoteFolder, StorageError
from strada.training.run.folder import (
    CHECKPOINT,
    COMMANDERS,
    PREVIOUS_CHECKPOINT,
    RECIPE,
    RunFolder,
    search_checkpoint,
)

PAUSES = (1, 2, 4, 8, 15, 30)  # seconds between the tries of the last upload
_PROBE = ".strada"


class MirroredFolder(RunFolder):
    def __init__(self, local: Path, remote: RemoteFolder) -> None:
        super().__init__(local)
        self.remote, self.name, self.has_secret = remote, remote.name, remote.has_secret
        # Once a file has been written and read back, one that cannot be read is missing.
        remote.write(_PROBE, b"")
        remote.read(_PROBE)
        for name in (CHECKPOINT, PREVIOUS_CHECKPOINT, RECIPE, f"{COMMANDERS}/{MANIFEST}"):
            remote.fetch(name, local)
        for number in itertools.count():
            if not remote.fetch(search_checkpoint(number), local):
                break
        self._sent = self._files()

    def publish(self, say: Callable[[str], None]) -> None:
        try:
            self.upload()
        except StorageError as error:
            say(f"{error} Trying again at the next checkpoint.")

    def upload(self) -> None:
        files = self._files()
        # Last come the files that speak for the others.
        for name in sorted(files, key=lambda name: (name == CHECKPOINT, name.endswith(".json"))):
            if self._sent.get(name) != files[name]:
                self.remote.write(name, (self.local / name).read_bytes())
                self._sent[name] = files[name]
        for name in self._sent.keys() - files.keys():
            del self._sent[name]
            with suppress(StorageError):  # weights that no manifest names do no harm
                self.remote.delete(name)

    def _files(self) -> dict[str, tuple[int, int]]:
        files = (path for path in self.local.rglob("[!.]*") if path.is_file())
        found = {path.relative_to(self.local).as_posix(): path.stat() for path in files}
        return {name: (own.st_mtime_ns, own.st_size) for name, own in found.items()}


@contextmanager
def mirrored_folder(uri: str, say: Callable[[str], None]) -> Iterator[MirroredFolder]:
    """However the run ends, its copy is deleted only once the storage has all of it."""
    remote, local = RemoteFolder(uri), Path(tempfile.mkdtemp(prefix="strada-run-"))
    try:
        folder = MirroredFolder(local, remote)
    except BaseException:
        shutil.rmtree(local)
        raise
    kept = f"The run is kept in {local}. Copy that folder there, or resume it with --out {local}."
    try:
        yield folder
    except BaseException:
        try:
            folder.upload()
            shutil.rmtree(local)
        except StorageError as error:
            say(f"{error} {kept}")
        raise
    for pause in (*PAUSES, None):
        try:
            folder.upload()
            break
        except StorageError as error:
            if pause is None:
                raise StorageError(f"{error} {kept}") from None
            say(f"{error} The run is safe in {local}. Trying again in {pause} s.")
            time.sleep(pause)
    shutil.rmtree(local)
