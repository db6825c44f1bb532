"""What importing a map gives."""

import json
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from strada.hexmap.ground import Ground
from strada.hexmap.hexgrid import Hex

_MOST_LISTED = 200


@dataclass(frozen=True)
class ImportedMap:
    ground: Ground
    warnings: tuple[str, ...]
    starts: dict[int, Hex]  # by side, counted from 1


class Clue(NamedTuple):
    """What may help a designer to tell an unknown tile."""

    terrain: str = ""
    remark: str = ""


def legend_key(name: str) -> str:
    return json.dumps(name, ensure_ascii=False)


def unknown_tiles_warning(
    path: Path, hexes: Counter[str], terrain: str, clues: Mapping[str, Clue] = {}
) -> list[str]:
    """The lines that a legend lacks, ready to paste, commonest tile first."""
    if not hexes:
        return []
    lines = [
        f"  {legend_key(name)}: {likely or terrain}  # {count} hex{'es' * (count > 1)}{remark}"
        for name, count in hexes.most_common(_MOST_LISTED)
        for likely, remark in [clues.get(name, Clue())]
    ]
    if len(hexes) > _MOST_LISTED:
        lines.append(f"  # and {len(hexes) - _MOST_LISTED} rarer ones")
    heading = (
        f"{path.name}: the legend does not know {len(hexes)} of the tiles. They count as "
        f"{terrain}, or leave the terrain beneath them as it is. Add these lines to a legend "
        "file (--legend), with the right terrain:"
    )
    return ["\n".join([heading, "tiles:", *lines])]
