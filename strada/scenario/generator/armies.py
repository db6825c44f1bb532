"""Orders of battle, as the formations of a scenario document."""

import math
from collections.abc import Iterator
from itertools import count
from typing import Any

import numpy as np

from strada.scenario.schema import CREW_PER_GUN

Formation = dict[str, Any]
_Brigade = tuple[str, Formation]  # what it is called after its number, and its troops

_FULL_ARMY = 27  # brigades: three corps of three divisions of three
_DIVISIONS_IN_LINE, _DIVISIONS_IN_RESERVE = 6, 2  # of infantry, before more are mounted
_ON_FOOT = ("infantry", "light_infantry")


def raise_army(rng: np.random.Generator, units: int) -> list[Formation]:
    """Corps with exactly ``units`` units between them, and cavalry in divisions of its own.

    Given enough units, each formation has three to five subordinates.
    """
    brigades = round(units / rng.uniform(3.9, 4.4))
    if units >= 3 * _FULL_ARMY:
        brigades = max(brigades, _FULL_ARMY)
    sizes = rng.permutation(_brigade_sizes(rng, units, brigades, largest=5))
    span = math.cbrt(len(sizes))
    division_count, corps_count = round(span**2), max(round(span), min(len(sizes), 2))
    if len(sizes) >= _FULL_ARMY:
        division_count = min(division_count, len(sizes) // 3)
        corps_count = min(corps_count, division_count // 3)
    parts = np.array_split(sizes, division_count)
    shares = [len(share) for share in np.array_split(np.arange(division_count), corps_count)]
    horse = _cavalry_divisions(rng, shares)

    establishment = _Establishment(rng, quality=(3.7, 4.2), gun_share=(0, 0), batteries=(8,))
    # Batteries are dealt out evenly, since chance would give one army twice the other's guns.
    gun_share = rng.uniform(0.42, 0.48)
    with_guns = (number * gun_share % 1 < gun_share for number in count())
    remaining, army = (parts[i] for i in rng.permutation(division_count)), []
    for share, mounted in zip(shares, horse, strict=True):
        corps: list[list[_Brigade]] = []
        for place in range(share):
            part = next(remaining).tolist()
            if place >= share - mounted:
                corps.append([establishment.cavalry(size) for size in part])
                continue
            with_horse = [place == i == 0 and not any(horse) for i in range(len(part))]
            corps.append([*map(establishment.infantry, part, with_guns, with_horse)])
        army.append(corps)

    divisions, numbers = count(1), count(1)
    return [
        _corps(rng, number, sum(map(len, corps)))
        | {"divisions": [_division(rng, next(divisions), each, numbers) for each in corps]}
        for number, corps in enumerate(army, 1)
    ]


def raise_classic_army(rng: np.random.Generator, units: int) -> list[Formation]:
    """Corps with exactly ``units`` units between them, in brigades of three to six."""
    wanted = round(units / rng.uniform(3.8, 4.8)) if units >= 6 else 1
    sizes = _brigade_sizes(rng, units, wanted, largest=6)
    horse = 0 if len(sizes) < 3 else max(1, round(len(sizes) * rng.uniform(0.12, 0.28)))
    foot_sizes, horse_sizes = rng.permutation(sizes[horse:]).tolist(), sizes[:horse]
    establishment = _Establishment(
        rng, quality=(3.4, 4.4), gun_share=(0.45, 0.85), batteries=(6, 8, 8, 12)
    )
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
        corps = _corps(rng, number, len(share))
        each = rng.uniform(2, 2.8) if len(share) < 12 else 3.5
        corps["divisions"] = [
            _division(rng, next(divisions), [share[i] for i in part], brigades)
            for part in np.array_split(np.arange(len(share)), max(1, round(len(share) / each)))
        ]
        army.append(corps)
    return army


def set_odds(armies: list[list[Formation]], odds: float) -> None:
    """One side's battalions grow as the other's shrink, until the men stand at ``odds`` to one."""
    battalions = [[u for u in _units(army) if u["type"] in _ON_FOOT] for army in armies]
    for step in (10, 1):  # round numbers, if they come near enough
        foot = [sum(u.get("count", 1) * u["men"] for u in side) for side in battalions]
        others = [strength(army) - men for army, men in zip(armies, foot, strict=True)]
        surplus = others[0] - odds * others[1]
        growth = (math.sqrt(surplus**2 + 4 * odds * foot[0] * foot[1]) - surplus) / (2 * foot[0])
        for side, factor in zip(battalions, (growth, 1 / growth), strict=True):
            for unit in side:
                unit["men"] = step * round(unit["men"] * factor / step)
        if math.isclose(strength(armies[0]), odds * strength(armies[1]), rel_tol=0.01):
            return


def is_mounted(brigade: Formation) -> bool:
    return brigade["units"][0]["type"] not in _ON_FOOT


def brigades_of(corps: Formation) -> list[Formation]:
    return [brigade for division in corps["divisions"] for brigade in division["brigades"]]


def unit_count(brigade: Formation) -> int:
    return sum(unit.get("count", 1) for unit in brigade["units"])


def strength(army: list[Formation], of: str = "men") -> int:
    """``men``, with the guns' crews, or ``guns``."""
    crew = CREW_PER_GUN if of == "men" else 0
    return sum(u.get("count", 1) * (u.get(of, 0) + crew * u.get("guns", 0)) for u in _units(army))


def _units(army: list[Formation]) -> list[Formation]:
    return [unit for corps in army for each in brigades_of(corps) for unit in each["units"]]


class _Establishment:
    """An army's habits: the size of its battalions and batteries, and how good its men are."""

    def __init__(
        self,
        rng: np.random.Generator,
        quality: tuple[float, float],
        gun_share: tuple[float, float],
        batteries: tuple[int, ...],
    ) -> None:
        self._rng = rng
        self._battalion = rng.uniform(500, 700)
        self._battery = int(rng.choice(batteries))
        self._quality = rng.uniform(*quality)
        self._gun_share = rng.uniform(*gun_share)

    def infantry(self, size: int, with_guns: bool, with_horse: bool) -> _Brigade:
        rng, attached = self._rng, list[Formation]()
        if size > 1 and (with_guns or rng.random() < self._gun_share):
            attached.append({"type": "artillery", "guns": self._battery})
        if size > 2 and with_horse:
            attached.append({"type": "cavalry", "men": self._men(320)})
        if size - len(attached) > 2 and rng.random() < 0.35:
            attached.insert(0, {"type": "light_infantry", "men": self._men(0.8 * self._battalion)})
        return "Brigade", self._brigade("infantry", self._battalion, size, attached)

    def cavalry(self, size: int) -> _Brigade:
        kind = "heavy_cavalry" if self._rng.random() < 0.35 else "cavalry"
        guns = [{"type": "horse_artillery", "guns": 6}] if self._rng.random() < size / 8 else []
        return "Cavalry Brigade", self._brigade(kind, 340, size, guns)

    def _brigade(self, kind: str, men: float, size: int, attached: list[Formation]) -> Formation:
        body = {"type": kind, "count": size - len(attached), "men": self._men(men)}
        return {"quality": _grade(self._rng, self._quality), "units": [body, *attached]}

    def _men(self, usual: float) -> int:
        return 10 * round(usual * self._rng.uniform(0.8, 1.2) / 10)


def _brigade_sizes(rng: np.random.Generator, units: int, wanted: int, largest: int) -> list[int]:
    """Of about ``wanted`` brigades, smallest first."""
    if units < 6:
        return [units]
    brigades = int(np.clip(wanted, max(2, -(-units // largest)), units // 3))
    spare = largest - 3
    spare_places = rng.permutation(spare * brigades)[: units - 3 * brigades] // spare
    return sorted((3 + np.bincount(spare_places, minlength=brigades)).tolist())


def _cavalry_divisions(rng: np.random.Generator, divisions: list[int]) -> list[int]:
    """How many of each corps' ``divisions`` are mounted. The last corps is served first."""
    horse = [0] * len(divisions)
    if sum(divisions) < 4:
        return horse
    horse[-1] = 1
    for _ in range(round(sum(divisions) * rng.uniform(0.15, 0.22)) - 1):
        foot = np.subtract(divisions, horse)
        if foot[:-1].sum() > _DIVISIONS_IN_LINE:
            horse[int(foot[:-1].argmax())] += 1
        elif foot[-1] > _DIVISIONS_IN_RESERVE:
            horse[-1] += 1
    return horse


def _corps_count(rng: np.random.Generator, brigades: int) -> int:
    if brigades > 90:
        return round(math.cbrt(brigades))
    fewest, most = (2, 3) if brigades < 9 else (2, 4) if brigades < 15 else (3, 4)
    return min(brigades, 2) if brigades < 5 else int(rng.integers(fewest, most + 1))


def _deal(brigades: list[_Brigade], parts: int) -> list[list[_Brigade]]:
    return [brigades[part::parts] for part in range(parts)]


def _corps(rng: np.random.Generator, number: int, brigades: int) -> Formation:
    return _formation(rng, f"{_roman(number)} Corps") | {"wagons": min(1 + brigades // 4, 8)}


def _division(
    rng: np.random.Generator, number: int, brigades: list[_Brigade], numbers: Iterator[int]
) -> Formation:
    return _formation(rng, f"{_ordinal(number)} Division") | {
        "brigades": [
            _formation(rng, f"{_ordinal(next(numbers))} {title}") | troops
            for title, troops in brigades
        ]
    }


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
