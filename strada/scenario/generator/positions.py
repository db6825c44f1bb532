"""Where each brigade stands when the battle opens."""

from dataclasses import dataclass

import numpy as np

from strada.errors import StradaError
from strada.hexmap.ground import Hexside, Terrain
from strada.rules.terms import ATTACKER, SIDE_NAMES
from strada.scenario.generator.armies import Formation, brigades_of, is_mounted, unit_count
from strada.scenario.generator.field import Battlefield, GroundArrays, Kind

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
OPEN_FLANK = 7  # hexes beyond each end of an army's line


@dataclass(frozen=True)
class Frontage:
    """The stretch of the front line that the battle is about."""

    left: float
    right: float

    @classmethod
    def classic(cls, field: Battlefield, units: int) -> "Frontage":
        """One for both armies, about the middle of the front or the crossing nearest to it."""
        line = field.flank[field.room & (abs(field.depth) < 6)]
        left, right = np.quantile(line, [0.03, 0.97]).tolist()
        halfway = (left + right) / 2
        ways = [field.flank[field.ground.number(each.hexes[0])] for each in field.crossings]
        middle = min(ways, key=lambda way: abs(way - halfway), default=halfway)
        width = min(right - left, 16 + 0.35 * units)
        left = min(max(middle - width / 2, left), right - width)
        return cls(left, left + width)

    @classmethod
    def central(cls, field: Battlefield, width: float) -> "Frontage":
        """Narrower than ``width`` if that would leave no open flanks."""
        line = field.flank[field.room & (abs(field.depth) < 6)]
        extent, middle = float(np.ptp(line)), float(line.min() + line.max()) / 2
        width = min(width, extent - 2 * min(OPEN_FLANK, extent / 7))
        return cls(middle - width / 2, middle + width / 2)

    @property
    def width(self) -> float:
        return self.right - self.left

    def at(self, share: float) -> float:
        return self.left + share * self.width


class DeploymentArea:
    """A side's ground, from ``stand_off`` hexes behind the front line, or nearer if it must be."""

    def __init__(
        self,
        rng: np.random.Generator,
        field: Battlefield,
        army: list[Formation],
        side: int,
        stand_off: int,
    ) -> None:
        self._ground, arrays, back = field.ground, GroundArrays(field.ground), field.back(side)
        units = sum(unit_count(brigade) for corps in army for brigade in brigades_of(corps))
        while (free := field.room & (back > stand_off)).sum() < 1.5 * units and stand_off > 0:
            stand_off -= 1
        if free.sum() < units:
            raise StradaError(
                f"The {SIDE_NAMES[side]}'s {units} units do not fit on its {free.sum()} hexes of "
                "the map. Ask for fewer units, or use a larger map."
            )
        awkward = np.array([_AWKWARD.get(kind, 0.0) for kind in Terrain])[arrays.terrain]
        self._hexes = hexes = np.flatnonzero(free)
        # Against each hex as a brigade's anchor. It is infinite once the hex is taken.
        self._penalty = awkward[hexes] + 0.5 * rng.random(len(hexes))
        self._earthworks = (arrays.terrain[hexes] == Terrain.EARTHWORK) * (side != ATTACKER)
        self._behind, self._flank, self._x, self._y = (
            each[hexes] for each in (back - stand_off, field.flank, arrays.x, arrays.y)
        )
        self.depth = float(self._behind.max())

    def place(self, brigade: Formation, flank: float, behind: float) -> None:
        """As near there as it finds room and fair ground."""
        penalty, x, y = self._penalty, self._x, self._y
        miss = np.hypot(self._flank - flank, self._behind - behind)
        anchor = (miss + penalty + self._earthworks * (2 if is_mounted(brigade) else -2)).argmin()
        around = np.where(np.isfinite(penalty), np.hypot(x - x[anchor], y - y[anchor]), np.inf)
        size = unit_count(brigade)
        # Stable, since NumPy otherwise orders equally near hexes by the kind of processor.
        penalty[around.argsort(kind="stable")[:size]] = np.inf
        penalty[around < 2.1] += 1
        brigade["at"] = list(self._ground.hex(self._hexes[anchor]))


def draw_up_classic(
    rng: np.random.Generator,
    field: Battlefield,
    frontage: Frontage,
    army: list[Formation],
    side: int,
) -> None:
    """Corps stand abreast, perhaps with one in reserve, and their brigades in successive lines."""
    stand_off = rng.integers(*_STAND_OFF[field.kind][side], endpoint=True).item()
    area = DeploymentArea(rng, field, army, side, stand_off)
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
            area.place(brigade, wanted_flank, 1 + _BETWEEN_LINES * line + 4 * in_reserve)
    if rng.random() < (0.6 if field.kind == "meeting" else 0.25):
        delay_last_division(rng, field, frontage, army, side)


def delay_last_division(
    rng: np.random.Generator,
    field: Battlefield,
    frontage: Frontage,
    army: list[Formation],
    side: int,
) -> None:
    """It marches in by a road behind its army, if one is near enough to matter."""
    arrays, back = GroundArrays(field.ground), field.back(side)
    divisions = [division for corps in army for division in corps["divisions"]]
    entries = field.room & arrays.rim & arrays.has(Hexside.ROAD)
    entries &= (back > 7) & (back < 20) & (abs(field.flank - frontage.at(0.5)) < frontage.width)
    if len(divisions) >= 3 and entries.any():
        brigades = divisions[-1].pop("brigades")
        for brigade in brigades:
            del brigade["at"]
        entry = list(field.ground.hex(rng.choice(np.flatnonzero(entries))))
        divisions[-1] |= {"arrives": int(rng.integers(2, 6)), "at": entry, "brigades": brigades}
