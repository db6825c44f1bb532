"""The benchmark suite's battles, by name. ``evaluation/suite.py`` measures players on them."""

from strada.errors import StradaError
from strada.resources import data_folder

SUITE = "suite-1"
PARTS = (f"{SUITE}:train", f"{SUITE}:test")


def suite_part(name: object) -> str | None:
    """The part that a name stands for, if it is a suite's."""
    key = name.strip().casefold().replace("_", "-") if isinstance(name, str) else ""
    if key in PARTS:
        return key
    if key.startswith("suite-") and key.partition(":")[0][6:].isdigit() and ":" in key:
        raise StradaError(f"There is no suite '{key[:40]}'. Choose from {', '.join(PARTS)}.")
    return None


def suite_battles(part: str) -> list[str]:
    """Each is a shipped name, such as ``suite-1/test/size-1``."""
    folder = part.replace(":", "/")
    files = (data_folder("scenarios") / folder).glob("[!.]*.yaml")
    return sorted(f"{folder}/{path.stem}" for path in files)
