"""Names for places: invented, in one tongue to a battlefield, or after a real place nearby."""

from collections.abc import Iterable, Mapping
from itertools import count

import numpy as np

from strada.analysis.words import compass_point
from strada.hexmap import hexgrid
from strada.hexmap.hexgrid import Hex
from strada.scenario.problems import folded

_TONGUES = (
    (
        "Alt Birk Dorn Eich Erl Falk Grun Hasel Kalt Lind Mor Ost Rab Stein Tann Wend",
        "en el er ens",
        "au bach dorf feld hagen heim ingen itz rode stedt",
    ),
    (
        "Aub Beaur Brez Chaum Clair Cour Font Gren Marb Montr Orm Pierr Roch Sauv Tourn Vaur",
        "an el ign es",
        "ac aines ange ay euil ières ival ois oncourt y",
    ),
    (
        "Bel Bork Dubr Gorb Kal Klen Lip Log Mokr Olsh Pesk Rud Sosn Ten Vesh Zar",
        "an ich ut el",
        "ino ovo ovka itsa niki evo ishche yany skoye ets",
    ),
    (
        "Alb Bar Cald Carr Esp Font Luc Mont Nav Olm Pedr Riv Sal Torr Vald Zarz",
        "an ill er ar",
        "eda osa ejo uela ares ona illo edo al ada",
    ),
)


def described(noun: str, at: Hex, places: Mapping[str, Hex], taken: Iterable[str]) -> str:
    """Such as "Hill north of Plancenoit"."""
    name = noun
    if places:
        nearest = min(places, key=lambda place: hexgrid.distance(places[place], at))
        name = f"{noun} {compass_point(places[nearest], at)} of {nearest[:60].strip()}"
    known = set(map(folded, taken))
    numbered = (name if number == 1 else f"{name} {number}" for number in count(1))
    return next(each for each in numbered if folded(each) not in known)


class PlaceNames:
    """In the tongue of the names already ``taken``, if they have one."""

    def __init__(self, rng: np.random.Generator, taken: Iterable[str] = ()) -> None:
        self._rng = rng
        self._taken = {name.split()[0] for name in taken}
        tongues = [[part.split() for part in _TONGUES[i]] for i in rng.permutation(len(_TONGUES))]
        self._parts = max(
            tongues, key=lambda parts: sum(name.startswith((*parts[0],)) for name in self._taken)
        )

    def invent(self) -> str:
        name, tries = "", 0
        while not name or name in self._taken:
            start, middle, end = (part[self._rng.integers(len(part))] for part in self._parts)
            name = start + (middle if self._rng.random() < 0.4 else "") + end
            tries += 1
            if tries > 10:  # the largest maps use up the single words
                name += f"-{self._rng.choice(self._parts[0])}{end}"
        self._taken.add(name)
        return name
