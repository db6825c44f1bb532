"""The file of results, which is small enough to commit after each leg."""

import json
import platform
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from scripts.experiments.arms import Arm, Size
from strada.errors import StradaError, newer_format
from strada.resources import write_atomically

FORMAT = 1
Record = dict[str, Any]


class Results:
    def __init__(self, folder: Path, size: Size) -> None:
        self.size, self._path = size, folder / "study" / "results.json"
        self._runs: dict[str, Record] = self._read() if self._path.exists() else {}

    def record(self, arm: Arm, seed: int) -> Record | None:
        """None if the run is still to do, or its settings have changed since."""
        record = self._runs.get(f"{arm.name} {seed}", {})
        return record if record.get("fingerprint") == arm.fingerprint(self.size, seed) else None

    def records(self, arm: Arm) -> list[Record]:
        """One for each seed, or none until all have been run."""
        found = [record for seed in range(self.size.seeds) if (record := self.record(arm, seed))]
        return found if len(found) == self.size.seeds else []

    def add(self, arm: Arm, seed: int, record: Mapping[str, Any]) -> None:
        origin = {"fingerprint": arm.fingerprint(self.size, seed), "processor": _processor()}
        self._runs[f"{arm.name} {seed}"] = origin | dict(record)
        lines = (f"{json.dumps(key)}: {json.dumps(self._runs[key])}" for key in sorted(self._runs))
        runs = ",\n".join(lines)
        write_atomically(self._path, f'{{"format": {FORMAT}, "runs": {{\n{runs}\n}}}}\n')

    def _read(self) -> dict[str, Record]:
        try:
            data = json.loads(self._path.read_bytes())
            number, runs = int(data["format"]), dict(data["runs"])
        except (ValueError, KeyError, TypeError) as error:
            raise StradaError(
                f"{self._path}: This is cut short or damaged. Restore or delete it."
            ) from error
        if number > FORMAT:
            raise StradaError(f"{self._path}: {newer_format(number, FORMAT)}")
        return runs


def army_folder(folder: Path, fingerprint: str) -> Path:
    """Where an army commander is kept for the corps that learn under him."""
    return folder / "study" / "armies" / fingerprint


def _processor() -> str:
    with suppress(OSError):
        for line in Path("/proc/cpuinfo").read_text().splitlines():
            if line.startswith("model name"):
                return line.partition(":")[2].strip()
    return platform.machine()
