"""What must be true after every turn of every game, whatever the scenario and the players."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from strada.battle.battles import Battles
from strada.battle.setup import Setup
from strada.lab.playtest.score_check import counted_after, field_is_won, score_error, ways_out
from strada.rules.codes import ARMY, AWAITED, BROKEN, GONE, NEVER, NONE, PRESENT, WAIT
from strada.rules.records import State
from strada.rules.terms import ATTACKER, DEFENDER

_ROUNDING = 1e-3

Faults = NDArray[np.bool_]  # [game, suspect]


@dataclass(frozen=True)
class Breach:
    rule: str
    seed: int
    turn: int  # after which it showed; 0 is the deployment
    culprit: str  # a unit, a formation, a side or an objective


class _Turn:
    """A batch before and after a turn. Arrays are by game and unit unless they say otherwise."""

    def __init__(self, setup: Setup, before: State, after: State) -> None:
        self.setup, self.before, self.after = setup, before, after
        self.roster = setup.board.roster[setup.units]
        self.was, self.now = before.forces[:, setup.units], after.forces[:, setup.units]
        self.present = self.now["status"] == PRESENT
        self.hexes = self.now["hex"].clip(0, len(setup.board.hexes) - 1)
        self.of_side = self.roster["side"][:, None] == (ATTACKER, DEFENDER)  # [unit, side]
        places = self.hexes + len(setup.board.hexes) * np.arange(len(self.now))[:, None]
        self._stacks = np.unique(places.ravel(), return_inverse=True)[1]

    def _in_its_hex(self, amount: NDArray[np.generic]) -> NDArray[np.float64]:
        totals = np.bincount(self._stacks, np.where(self.present, amount, 0).ravel())
        return np.asarray(totals[self._stacks].reshape(self.present.shape), np.float64)

    def off_its_ground(self) -> Faults:
        footing = self.setup.board.footing[self.roster["arm"], self.hexes]
        return np.asarray(self.present & (footing != self.now["hex"]))

    def among_enemies(self) -> Faults:
        attackers, defenders = map(self._in_its_hex, self.of_side.T)
        return np.asarray(self.present & (attackers > 0) & (defenders > 0))

    def overstacked(self) -> Faults:
        load = self._in_its_hex(self.now["men"] * self.roster["bulk"])
        return np.asarray(self.present & (load > 1 + _ROUNDING))

    def wrong_strength(self) -> Faults:
        men = self.now["men"]
        emptied = (men == 0) != ((self.now["status"] == GONE) & ~self.now["exited"])
        return np.asarray((men < 0) | (men > self.was["men"]) | emptied)

    def out_of_its_time(self) -> Faults:
        early = self.roster["arrives"] > self.after.tallies["turn"][:, None]
        status = self.now["status"]
        return np.asarray((status < self.was["status"]) | (early & (status != AWAITED)))

    def wrong_fatigue(self) -> Faults:
        fatigue, most = self.now["fatigue"], self.setup.scenario.rules["fatigue"]["most"]
        return np.asarray(~((fatigue >= 0) & (fatigue <= most + _ROUNDING)))

    def wrong_shape(self) -> Faults:
        shape = self.now["shape"].clip(0, len(self.setup.shapes) - 1)
        can_form = self.setup.can_form[self.setup.units][np.arange(len(self.roster)), shape]
        return np.asarray((shape != self.now["shape"]) | ~can_form)

    def men_unaccounted(self) -> Faults:
        """By side."""
        tallies, standing = self.after.tallies, (self.now["men"] * self.present) @ self.of_side
        exited = (self.now["men"] * self.now["exited"]) @ self.of_side
        surviving = tallies["men_fielded"] - tallies["men_lost"]
        return np.asarray((standing + exited != surviving) | (exited != tallies["men_exited"]))

    def left_elsewhere(self) -> Faults:
        no_way = ways_out(self.setup, self.after) == NONE
        return np.asarray(self.now["exited"] & (self.present | no_way))

    def off_its_plan(self) -> Faults:
        """By formation. An army has no order to keep, and a retreat overrides any plan."""
        count, steps = self.setup.units.start, self.setup.board.steps
        now, roster = self.after.forces[:, :count], self.setup.board.roster[:count]
        planned, by = now["step"] < roster["steps"], now["bound_by"]
        binds = np.take_along_axis(planned, by.clip(0, count - 1), axis=1)
        misbound = np.where(planned, by != np.arange(count), (by != NONE) & ~binds)
        strays = (by != NONE) & (
            (now["courier_due"] != NEVER) | ~planned & (now["posture"] != WAIT)
        )
        if len(steps):
            step = steps.take(roster["first_step"] + now["step"], mode="clip")
            elsewhere = (step["place"] != NONE) & (now["place"] != step["place"])
            strays |= planned & (elsewhere | (now["posture"] != step["posture"]))
        strays &= (roster["level"] != ARMY) & ~now["rearguard"] & (now["spirit"] != BROKEN)
        return np.asarray((now["status"] == PRESENT) & (misbound | strays))

    def taken_from_afar(self) -> Faults:
        """By objective. An army that has won the field is given them all."""
        holder, places = self.after.flags["holder"], self.setup.board.objectives["hex"]
        takers = self.present[..., None] & (self.roster["side"][:, None] == holder[:, None])
        occupied = (takers & (self.hexes[..., None] == places)).any(axis=1)
        loser = self.after.tallies["quit_on"] > 0
        to_the_loser = (loser[:, None] & (holder[..., None] == (ATTACKER, DEFENDER))).any(axis=2)
        given = field_is_won(self.after)[:, None] & ~to_the_loser
        fixed = self.before.tallies["turn"][:, None] >= counted_after(self.setup.scenario)
        passed = holder != self.before.flags["holder"]
        return np.asarray(passed & (fixed | ~(occupied | given)))

    def wrong_score(self) -> Faults:
        """For the attacker alone."""
        return np.asarray(~(score_error(self.setup, self.before, self.after) <= _ROUNDING))[:, None]


def _unit(setup: Setup, number: int) -> str:
    return setup.forces[setup.units][number].name


def _formation(setup: Setup, number: int) -> str:
    return setup.forces[number].name


def _side(setup: Setup, number: int) -> str:
    return setup.scenario.sides[number].name


def _objective(setup: Setup, number: int) -> str:
    return setup.scenario.objectives[number].name


RULES: dict[str, tuple[Callable[[_Turn], Faults], Callable[[Setup, int], str]]] = {
    "A unit stands on the map, on ground open to its arm": (_Turn.off_its_ground, _unit),
    "Enemies never share a hex": (_Turn.among_enemies, _unit),
    "No hex holds more than the stacking limit": (_Turn.overstacked, _unit),
    "A unit never gains men, and leaves the map when it has none": (_Turn.wrong_strength, _unit),
    "A unit neither arrives early nor returns once gone": (_Turn.out_of_its_time, _unit),
    "Fatigue stays within its scale": (_Turn.wrong_fatigue, _unit),
    "A unit takes only the shapes of its type": (_Turn.wrong_shape, _unit),
    "A unit leaves only by an exit of its own side, or by its line of retreat": (
        _Turn.left_elsewhere,
        _unit,
    ),
    "A formation bound by a plan keeps that plan's order": (_Turn.off_its_plan, _formation),
    "Men on the map, men lost and men who left add up to men fielded": (
        _Turn.men_unaccounted,
        _side,
    ),
    "An objective passes only to a side that stands on it, and never once it is counted": (
        _Turn.taken_from_afar,
        _objective,
    ),
    "The score is objectives and exits plus the balance of losses": (_Turn.wrong_score, _side),
}


def breaches(before: State, battles: Battles) -> Iterator[Breach]:
    """One for each rule and game in which it is broken."""
    turn, tallies = _Turn(battles.setup, before, battles.state), battles.state.tallies
    for rule, (find, name) in RULES.items():
        faults = find(turn)
        for game in np.flatnonzero(faults.any(axis=1)):
            culprit = name(battles.setup, int(faults[game].argmax()))
            yield Breach(rule, int(tallies["seed"][game]), int(tallies["turn"][game]), culprit)
