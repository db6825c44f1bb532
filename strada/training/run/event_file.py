"""Metrics for TensorBoard."""

import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from tensorboardX.event_file_writer import EventsWriter
from tensorboardX.proto.event_pb2 import Event, SessionLog
from tensorboardX.proto.summary_pb2 import Summary


class EventFile:
    """``SummaryWriter`` writes in a thread, which a full disk ends. Its callers then hang."""

    def __init__(self, folder: Path, first_step: int) -> None:
        self._folder = folder
        folder.mkdir(exist_ok=True)
        with self._naming_the_folder():
            self._writer = EventsWriter(str(folder / "events"))
        # TensorBoard then forgets what a killed run logged after its last checkpoint.
        self._write(first_step, session_log=SessionLog(status=SessionLog.START))

    def add(self, scalars: Mapping[str, float], step: int) -> None:
        values = [Summary.Value(tag=name, simple_value=own) for name, own in scalars.items()]
        self._write(step, summary=Summary(value=values))

    def close(self) -> None:
        with suppress(OSError):  # what it still holds has failed to be written before
            self._writer.close()

    def _write(self, step: int, **content: Any) -> None:
        with self._naming_the_folder():
            self._writer.write_event(Event(wall_time=time.time(), step=step, **content))
            self._writer.flush()

    @contextmanager
    def _naming_the_folder(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise OSError(error.errno, error.strerror, str(self._folder)) from error
