"""Orders of battle, as the formations of a scenario document."""

import math
from itertools import count
from typing import Any

import numpy as np

from strada.scenario.schema import CREW_PER_GUN

Formation = dict[str, Any]


def raise_army(rng: np.random.Generator, units: int) -> list[Formation]:
    """Corps with exactly ``units`` units between them, in brigades of three to six."""
    sizes = _brigade_sizes(rng, units)
    horse = 0 if len(sizes) < 3 else max(1, round(len(sizes) * rng.uniform(0.12, 0.28)))
    foot_sizes, horse_sizes = rng.permutation(sizes[horse:]).tolist(), sizes[:horse]
    establishment = _Establishment(rng)
    foot = [
        establishment.infantry(size, i == 0, not horse and i == 0)
        for i, size in enumerate(foot_sizes)
    ]
    mounted = [establishment.cavalry(size) for size in horse_sizes]

    corps_count = _corps_count(rng, len(sizes))
    if corps_count >= 3 and horse >= 2 and rng.random() < 0.4 and len(sizes) < 100:
        shares = [*_deal(foot, corps_count - 1), mounted]
    else:
        shares = _deal(foot + mounted, corps_count)

    divisions, brigades = count(1), count(1)
    army = []
    for number, share in enumerate(shares, 1):
        corps: Formation = _formation(rng, f"{_roman(number)} Corps") | {
            "wagons": min(1 + len(share) // 4, 8)
        }
        corps["divisions"] = []
        each = rng.uniform(2, 2.8) if len(share) < 12 else 3.5
        for part in np.array_split(np.arange(len(share)), max(1, round(len(share) / each))):
            division = _formation(rng, f"{_ordinal(next(divisions))} Division")
            division["brigades"] = [
                _formation(rng, f"{_ordinal(next(brigades))} {share[i][0]}") | share[i][1]
                for i in part
            ]
            corps["divisions"].append(division)
        army.append(corps)
    return army


def brigades_of(corps: Formation) -> list[Formation]:
    return [brigade for division in corps["divisions"] for brigade in division["brigades"]]


def unit_count(brigade: Formation) -> int:
    return sum(unit.get("count", 1) for unit in brigade["units"])


def strength(army: list[Formation], of: str = "men") -> int:
    """``men``, with the guns' crews, or ``guns``."""
    units = [unit for corps in army for each in brigades_of(corps) for unit in each["units"]]
    crew = CREW_PER_GUN if of == "men" else 0
    return sum(u.get("count", 1) * (u.get(of, 0) + crew * u.get("guns", 0)) for u in units)


class _Establishment:
    """An army's habits: the size of its battalions and batteries, and how good its men are."""

    def __init__(self, rng: np.random.Generator) -> None:
        self._rng = rng
        self._battalion = rng.uniform(500, 700)
        self._battery = int(rng.choice([6, 8, 8, 12]))
        self._quality = rng.uniform(3.4, 4.4)
        self._gun_share = rng.uniform(0.45, 0.85)

    def infantry(self, size: int, with_guns: bool, with_horse: bool) -> tuple[str, Formation]:
        rng, attached = self._rng, list[Formation]()
        if size > 1 and (with_guns or rng.random() < self._gun_share):
            attached.append({"type": "artillery", "guns": self._battery})
        if size > 2 and with_horse:
            attached.append({"type": "cavalry", "men": self._men(320)})
        if size - len(attached) > 2 and rng.random() < 0.35:
            attached.insert(0, {"type": "light_infantry", "men": self._men(0.8 * self._battalion)})
        return "Brigade", self._brigade("infantry", self._battalion, size, attached)

    def cavalry(self, size: int) -> tuple[str, Formation]:
        kind = "heavy_cavalry" if self._rng.random() < 0.35 else "cavalry"
        guns = [{"type": "horse_artillery", "guns": 6}] if self._rng.random() < size / 8 else []
        return "Cavalry Brigade", self._brigade(kind, 340, size, guns)

    def _brigade(self, kind: str, men: float, size: int, attached: list[Formation]) -> Formation:
        body = {"type": kind, "count": size - len(attached), "men": self._men(men)}
        return {"quality": _grade(self._rng, self._quality), "units": [body, *attached]}

    def _men(self, usual: float) -> int:
        return 10 * round(usual * self._rng.uniform(0.8, 1.2) / 10)


def _brigade_sizes(rng: np.random.Generator, units: int) -> list[int]:
    """Smallest first."""
    if units < 6:
        return [units]
    brigades = int(
        np.clip(round(units / rng.uniform(3.8, 4.8)), max(2, -(-units // 6)), units // 3)
    )
    spare_places = rng.permutation(3 * brigades)[: units - 3 * brigades] // 3
    return sorted((3 + np.bincount(spare_places, minlength=brigades)).tolist())


def _corps_count(rng: np.random.Generator, brigades: int) -> int:
    if brigades > 90:
        return round(math.cbrt(brigades))
    fewest, most = (2, 3) if brigades < 9 else (2, 4) if brigades < 15 else (3, 4)
    return min(brigades, 2) if brigades < 5 else int(rng.integers(fewest, most + 1))


def _deal(brigades: list[tuple[str, Formation]], parts: int) -> list[list[tuple[str, Formation]]]:
    return [brigades[part::parts] for part in range(parts)]


def _formation(rng: np.random.Generator, name: str) -> Formation:
    return {"name": name, "leadership": _grade(rng, 3.5)}


def _grade(rng: np.random.Generator, usual: float) -> int:
    return min(max(round(rng.normal(usual, 0.8)), 2), 6)


def _ordinal(number: int) -> str:
    endings = {} if 11 <= number % 100 <= 13 else {1: "st", 2: "nd", 3: "rd"}
    return f"{number}{endings.get(number % 10, 'th')}"


def _roman(number: int) -> str:
    ones = ("", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX")
    return "X" * (number // 10) + ones[number % 10]
