"""A new battle on invented ground, on another program's map or on real ground."""

import re
import textwrap
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from strada.errors import StradaError
from strada.scenario.generator import generate
from strada.scenario.importers import import_map
from strada.scenario.map_rows import elevation_rows
from strada.scenario.rule_sets import DEFAULT

REAL_SIZE = 60, 50  # about 5 km each way


@dataclass(frozen=True)
class Sources:
    """Where the ground comes from. The centre and the size are as typed."""

    map_file: Path | None = None
    osm: Path | None = None
    elevation: tuple[Path, ...] = ()
    centre: str | None = None
    legend: Path | None = None
    size: str | None = None


class NewBattle(NamedTuple):
    document: dict[str, Any]  # without victory levels
    warnings: list[str]
    notes: list[str]  # for the file's opening comment


def new_battle(
    sources: Sources,
    seed: int = 0,
    units: int | None = None,
    kind: str | None = None,
    odds: float | None = None,
    ruleset: str = DEFAULT,
) -> NewBattle:
    _check(sources)
    size = None if sources.size is None else read_size(sources.size)
    wishes: dict[str, Any] = {"units": units, "kind": kind, "odds": odds, "ruleset": ruleset}
    if sources.centre is not None:
        return _on_real_ground(sources, sources.centre, size or REAL_SIZE, seed, wishes)
    if sources.map_file is None:
        return NewBattle(generate(seed, size, **wishes), [], [])
    imported = import_map(sources.map_file, sources.legend)
    try:
        document = generate(seed, ground=imported.ground, starts=imported.starts, **wishes)
    except StradaError as error:
        # What is wrong with the legend may be why there is no room for a battle.
        causes = "".join(f"\n{warning}" for warning in imported.warnings)
        raise StradaError(f"{sources.map_file}: {error}{causes}") from None
    return NewBattle(document, list(imported.warnings), [])


def read_size(text: str) -> tuple[int, int]:
    if not (sides := re.fullmatch(r"\s*(\d{1,9})\s*[xX\u00d7]\s*(\d{1,9})\s*", text)):
        raise StradaError(
            f"The size is {text[:40]!r}. Write the width and the height, as in 40x30."
        )
    return int(sides[1]), int(sides[2])


def _check(sources: Sources) -> None:
    is_real = bool(sources.osm or sources.elevation)
    if sources.map_file and (is_real or sources.centre is not None):
        raise StradaError("Give either --map, or real ground with --osm, --elevation and --centre.")
    if sources.map_file and sources.size:
        raise StradaError("A map has a size of its own. Give either --map or --size.")
    if is_real and sources.centre is None:
        raise StradaError("Real ground needs its centre. Add --centre LAT,LON, as in 50.68,4.41.")
    if sources.centre is not None and not is_real:
        raise StradaError(
            "A centre needs data, since Strada downloads nothing. "
            "Add --osm FILE, --elevation FILE or both."
        )
    if sources.legend and not (sources.map_file or is_real):
        raise StradaError("--legend needs a map. Add --map FILE or --osm FILE.")


def _on_real_ground(
    sources: Sources, centre: str, size: tuple[int, int], seed: int, wishes: dict[str, Any]
) -> NewBattle:
    from strada.scenario.real_ground import Site, import_ground, read_centre  # slow to import

    site = Site(*read_centre(centre), *size)
    real = import_ground(site, sources.osm, sources.elevation, sources.legend)
    try:
        document = generate(seed, ground=real.ground, is_real=True, **wishes)
    except StradaError as error:
        water = (real.ground.terrain == real.ground.terrain_names.index("water")).mean()
        cause = f" The map is {water:.0%} sea or lake: move the centre." if water > 0.5 else ""
        raise StradaError(f"{error}{cause}") from None
    # The description goes wherever the battle does, into replays and saved games too.
    document["description"] += f" {real.credit}"
    notes = [f"Real ground around {site}, with north up."]
    if real.lowest is not None:
        notes[0] += f" Level 0 is {real.lowest:g} m above the sea."
        levels = {"elevation": elevation_rows(real.ground.elevation)}
        step = {"metres_per_level": real.ground.metres_per_level}
        document["map"] = {"terrain": "", **levels, **step} | document["map"]  # on a plain too
    return NewBattle(document, list(real.warnings), [*notes, *textwrap.wrap(real.credit, 98)])
