"""Where each brigade stands when the battle opens."""

from dataclasses import dataclass

import numpy as np

from strada.errors import StradaError
from strada.hexmap.ground import Hexside, Terrain
from strada.rules.terms import ATTACKER, SIDE_NAMES
from strada.scenario.generator.armies import Formation, brigades_of, unit_count
from strada.scenario.generator.field import Battlefield, GroundArrays, Kind, Reals

# The nearest and furthest that the attacker's and the defender's first line is from the front line.
_STAND_OFF: dict[Kind, tuple[tuple[int, int], tuple[int, int]]] = {
    "attack": ((3, 6), (3, 4)),
    "meeting": ((4, 6), (4, 6)),
    "river": ((3, 5), (3, 4)),
    "defile": ((3, 5), (3, 5)),
}
_AWKWARD = {Terrain.FOREST: 1.5, Terrain.ROUGH: 0.5, Terrain.MARSH: 2, Terrain.FORD: 4}
_BRIGADE_FRONT = 3.2
_BETWEEN_LINES = 2.5


@dataclass(frozen=True)
class Frontage:
    """The stretch of the front line that the battle is about."""

    left: float
    right: float

    @classmethod
    def choose(cls, field: Battlefield, units: int) -> "Frontage":
        line = field.flank[field.room & (abs(field.depth) < 6)]
        left, right = np.quantile(line, [0.03, 0.97]).tolist()
        middle = (left + right) / 2
        ways = [field.flank[field.ground.number(each.hexes[0])] for each in field.crossings]
        if nearest := sorted(ways, key=lambda way: abs(way - middle))[:1]:
            middle = nearest[0]
        width = min(right - left, 16 + 0.35 * units)
        left = min(max(middle - width / 2, left), right - width)
        return cls(left, left + width)

    @property
    def width(self) -> float:
        return self.right - self.left

    def at(self, share: float) -> float:
        return self.left + share * self.width


def draw_up(
    rng: np.random.Generator,
    field: Battlefield,
    frontage: Frontage,
    army: list[Formation],
    side: int,
) -> None:
    """Corps stand abreast, perhaps with one in reserve, and their brigades in successive lines."""
    arrays = GroundArrays(field.ground)
    back = -field.depth if side == ATTACKER else field.depth
    units = sum(unit_count(brigade) for corps in army for brigade in brigades_of(corps))
    stand_off = rng.integers(*_STAND_OFF[field.kind][side], endpoint=True).item()
    while (free := field.room & (back > stand_off)).sum() < 1.5 * units and stand_off > 0:
        stand_off -= 1
    if free.sum() < units:
        raise StradaError(
            f"The {SIDE_NAMES[side]}'s {units} units do not fit on its {free.sum()} hexes of the "
            "map. Ask for fewer units, or use a larger map."
        )
    awkward = np.array([_AWKWARD.get(kind, 0.0) for kind in Terrain])[arrays.terrain]
    hexes = np.flatnonzero(free)
    unease = awkward[hexes] + 0.5 * rng.random(len(hexes))
    works = (arrays.terrain[hexes] == Terrain.EARTHWORK) * (side != ATTACKER)
    behind, flank, x, y = (
        each[hexes] for each in (back - stand_off, field.flank, arrays.x, arrays.y)
    )

    abreast = len(army) - (3 <= len(army) <= 4 and rng.random() < 0.5)
    sector = frontage.width / abreast
    for index, corps in enumerate(army):
        in_reserve = index == abreast
        middle = frontage.at(rng.uniform(0.3, 0.7) if in_reserve else (index + 0.5) / abreast)
        middle += rng.uniform(-0.2, 0.2) * min(sector, 10)
        brigades = brigades_of(corps)
        in_line = max(1, min(int(sector / _BRIGADE_FRONT), -(-2 * len(brigades) // 3)))
        lines = -(-len(brigades) // in_line)
        for place, brigade in enumerate(brigades):
            # Filling each file from front to back keeps a division together.
            file, line = divmod(place, lines)
            wanted_flank = middle + (file - (in_line - 1) / 2) * min(sector / in_line, 4.5)
            wanted_depth = 1 + _BETWEEN_LINES * line + 4 * in_reserve
            miss = np.hypot(flank - wanted_flank, behind - wanted_depth)
            on_foot = brigade["units"][0]["type"] == "infantry"
            anchor = (miss + unease + works * (-2 if on_foot else 2)).argmin()
            around = np.where(np.isfinite(unease), np.hypot(x - x[anchor], y - y[anchor]), np.inf)
            size = unit_count(brigade)
            unease[np.argpartition(around, size - 1)[:size]] = np.inf
            unease[around < 2.1] += 1
            brigade["at"] = list(field.ground.hex(hexes[anchor]))
    if rng.random() < (0.6 if field.kind == "meeting" else 0.25):
        _delay_last_division(rng, field, arrays, back, frontage, army)


def _delay_last_division(
    rng: np.random.Generator,
    field: Battlefield,
    arrays: GroundArrays,
    back: Reals,
    frontage: Frontage,
    army: list[Formation],
) -> None:
    """It marches in by a road behind its army, if one is near enough to matter."""
    divisions = [division for corps in army for division in corps["divisions"]]
    entries = field.room & arrays.rim & arrays.has(Hexside.ROAD)
    entries &= (back > 7) & (back < 20) & (abs(field.flank - frontage.at(0.5)) < frontage.width)
    if len(divisions) >= 3 and entries.any():
        brigades = divisions[-1].pop("brigades")
        for brigade in brigades:
            del brigade["at"]
        entry = list(field.ground.hex(rng.choice(np.flatnonzero(entries))))
        divisions[-1] |= {"arrives": int(rng.integers(2, 6)), "at": entry, "brigades": brigades}
