"""The representation of the STRADA papers: a group, each side by zone, and a fixed list of orders.

It is tied to one map, since it has coordinates and numbers its zones and key locations.
"""

from dataclasses import dataclass, replace
from functools import cache
from typing import ClassVar

import numpy as np
from numpy.typing import NDArray

from strada.battle.battles import Battles
from strada.battle.decisions import CANDIDATES, Decisions
from strada.battle.setup import Setup
from strada.command.places import ARMY_PLACES, HERE, PLACE, SIDE_OBJECTIVE
from strada.errors import StradaError
from strada.players.learned.advised import ADVISED, Advised
from strada.players.learned.encoding import Encoding, FirstEncoding
from strada.rules.codes import NEVER, POSTURES, PRESENT, UNIT, WAIT
from strada.rules.records import Records
from strada.rules.terms import Echelon

Table = NDArray[np.float64]

CLASSIC = "classic"
ENCODINGS = ("candidates", ADVISED, CLASSIC)  # as recipes and environments name them
MOST_ZONES = 256

_GROUP = ("column", "row", "infantry", "cavalry", "artillery", "fatigue", "quality", "allowance")
_ZONE = ("own_strength", "own_fatigue", "enemy_strength", "enemy_fatigue")
_ORDER = ("posture", "column", "row")
_PARTNERS = 2
_TARGETED = [posture for posture in range(POSTURES) if posture != WAIT]
# Below the army: the place in the order received, then the objectives and locations nearest it.
_NEAR_SLOTS = (PLACE, *range(SIDE_OBJECTIVE, CANDIDATES))
_USUAL_ALLOWANCE = 10


@dataclass(frozen=True)
class Classic(FirstEncoding):
    listing: ClassVar[str] = "classic-1"

    zones: int
    locations: int

    def __post_init__(self) -> None:
        for count, most in ((self.zones, MOST_ZONES), (self.locations, ARMY_PLACES)):
            if not 1 <= count <= most:
                raise StradaError(
                    f"The classic encoding has 1 to {MOST_ZONES} zones and 1 to {ARMY_PLACES} "
                    f"locations, not {self.zones} and {self.locations}."
                )

    @classmethod
    def fitted(cls, setup: Setup, echelon: Echelon) -> "Classic":
        """The papers gave an army 8 locations for 6 zones and 12 for 11, and a corps 9."""
        if echelon == Echelon.BRIGADE:
            raise StradaError(
                "The classic encoding stops above the brigade, whose orders are for single hexes. "
                "Train the brigade in a recipe of its own."
            )
        zones = min(int(setup.analysis.zones[echelon].max()) + 1, MOST_ZONES)
        above = echelon == Echelon.ARMY
        return cls(zones, min(zones + 2, ARMY_PLACES) if above else len(_NEAR_SLOTS))

    def context(self, echelon: Echelon) -> tuple[str, ...]:
        return _names(self.zones, echelon)

    def candidates(self, echelon: Echelon) -> tuple[str, ...]:
        return ()

    def orders(self, echelon: Echelon) -> NDArray[np.int64]:
        slots = range(PLACE, CANDIDATES) if echelon == Echelon.ARMY else _NEAR_SLOTS
        targeted = np.array(slots[: self.locations])[:, None] * POSTURES + _TARGETED
        return np.append(targeted, HERE * POSTURES + WAIT)

    def ask(
        self, battles: Battles, echelon: Echelon, side: int, every_turn: bool = False
    ) -> Decisions:
        asked = super().ask(battles, echelon, side, every_turn)
        context = np.empty((len(asked), len(self.context(echelon))), np.float32)
        if len(asked):
            sides = filter(len, asked.by_side(battles.setup.board.roster))
            context[:] = np.vstack([self._describe(battles, own) for own in sides])
        return replace(asked, context=context, candidates=asked.candidates[..., :0].copy())

    def _describe(self, battles: Battles, asked: Decisions) -> Table:
        setup, forces = battles.setup, battles.state.forces
        # On another map than its own, the last zone takes in any that are left over.
        zone_of = setup.analysis.zones[asked.echelon].clip(0, self.zones - 1)
        parts = [
            _groups(setup, forces, asked),
            _zones(battles, asked.side, zone_of, self.zones)[asked.battle],
        ]
        if asked.echelon != Echelon.ARMY:
            superior = setup.board.roster["parent"][asked.force]
            parts.append(_orders(setup, forces[asked.battle, superior]))
        for partner in _partners(setup, asked).T:
            parts.append(_orders(setup, forces[asked.battle, partner]) * (partner >= 0)[:, None])
        return np.hstack(parts)


def encoding_named(name: str, setup: Setup, echelon: Echelon) -> Encoding:
    if name == CLASSIC:
        return Classic.fitted(setup, echelon)
    return Advised() if name == ADVISED else Encoding()


@cache
def _names(zones: int, echelon: Echelon) -> tuple[str, ...]:
    return (
        *(f"group_{name}" for name in _GROUP),
        *(f"zone_{zone}_{name}" for zone in range(zones) for name in _ZONE),
        *(f"received_{name}" for name in _ORDER if echelon != Echelon.ARMY),
        *(f"peer_{partner}_{name}" for partner in range(_PARTNERS) for name in _ORDER),
    )


def _groups(setup: Setup, forces: Records, asked: Decisions) -> Table:
    """Means over each recipient's units, weighted by their power; but each arm is a sum."""
    roster = setup.board.roster
    listed, units = roster[setup.units], forces[:, setup.units]
    leader = listed["parent"]
    for _ in range(Echelon.BRIGADE - asked.echelon - 1):
        leader = roster["parent"][leader]
    weights = units["power"][asked.battle].astype(float) * (leader == asked.force[:, None])
    total = weights.sum(axis=1).clip(1e-6)
    rank = roster["power"][setup.recipients(asked.echelon, asked.side)].mean()
    pace = (
        setup.board.types["allowance"][listed["type"]] * setup.board.shapes["pace"][units["shape"]]
    )

    def mean(values: Table) -> Table:
        each = np.broadcast_to(values, units.shape)[asked.battle]
        return np.asarray((weights * each).sum(axis=1) / total)

    return np.column_stack(
        [
            *map(mean, _coordinates(setup, units["hex"])),
            *((weights * (listed["arm"] == arm)).sum(axis=1) / rank for arm in range(3)),
            mean(_weariness(setup, units)),
            mean((listed["quality"] - 3.5) / 2.5),
            mean(pace / _USUAL_ALLOWANCE - 1),
        ]
    )


def _zones(battles: Battles, side: int, zone_of: NDArray[np.int32], zones: int) -> Table:
    """By battle. An enemy's strength is as last seen, and his fatigue shows only while he is."""
    setup, count = battles.setup, len(battles)
    starts = setup.board.frames["first"][0, UNIT]  # slices, since whole records are slow to copy
    own, enemy = (battles.state.forces[:, starts[s] : starts[s + 1]] for s in (side, 1 - side))
    unseen_for = battles.state.tallies["turn"][:, None] - enemy["seen_on"]
    fading = (1 - unseen_for / setup.scenario.rules["fog"]["memory"]).clip(0)
    half_army = setup.board.roster["power"][side] / 2

    def summed(hexes: NDArray[np.int32], values: Table) -> Table:
        cells = np.arange(count)[:, None] * zones + zone_of[hexes]
        sums = np.bincount(cells.ravel(), values.ravel(), count * zones)
        return np.asarray(sums, float).reshape(count, zones)

    columns = []
    for units, hexes, strength, in_sight in (
        (own, own["hex"], own["power"], True),
        (enemy, enemy["seen_hex"], enemy["seen_power"] * fading, unseen_for == 0),
    ):
        men = units["men"] * ((units["status"] == PRESENT) & in_sight)
        fatigue = summed(hexes, men * _weariness(setup, units)) / summed(hexes, men).clip(1)
        columns += [summed(hexes, strength) / half_army, fatigue]
    return np.stack(columns, axis=2).reshape(count, -1)


def _partners(setup: Setup, asked: Decisions) -> NDArray[np.int64]:
    """By row: the superior's first other subordinates, or -1 where he has too few."""
    roster, force = setup.board.roster, asked.force[:, None]
    superior = roster[roster["parent"][force]]
    others = superior["first"] + np.arange(_PARTNERS)
    others += others >= force
    return np.where(others < superior["end"], others, -1)


def _orders(setup: Setup, forces: Records) -> Table:
    """The posture runs from 1, extreme attack, to -1. With no order yet, all is 0."""
    columns = [(WAIT - forces["posture"]) / WAIT, *_coordinates(setup, forces["place"])]
    given = (forces["status"] == PRESENT) & (forces["ordered_on"] != NEVER)
    return np.asarray(np.column_stack(columns) * given[:, None])


def _coordinates(setup: Setup, hexes: NDArray[np.int32]) -> tuple[Table, Table]:
    """From -1 to 1."""
    ground = setup.scenario.ground
    row, column = np.divmod(hexes, ground.width)
    return (2 * column + 1) / ground.width - 1, (2 * row + 1) / ground.height - 1


def _weariness(setup: Setup, units: Records) -> Table:
    return np.asarray(units["fatigue"] * (2 / setup.scenario.rules["fatigue"]["most"]))
