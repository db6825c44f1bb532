"""The score worked out again from the scenario's terms, apart from the kernels that keep it."""

import numpy as np
from numpy.typing import NDArray

from strada.battle.setup import Setup
from strada.rules.codes import GONE, NONE
from strada.rules.events import EventKind
from strada.rules.records import State
from strada.rules.terms import ATTACKER, DEFENDER, NOBODY
from strada.scenario.model import Scenario

Floats = NDArray[np.float64]


def score_error(setup: Setup, before: State, after: State) -> Floats:
    """By game. Points that build up are checked by what the turn added to them."""
    scenario, tallies, holder = setup.scenario, after.tallies, after.flags["holder"]
    points, per_turn = np.array([(o.points, o.points_per_turn) for o in scenario.objectives]).T
    until, turn = counted_after(scenario), tallies["turn"][:, None]
    ended = field_is_won(after)[:, None]

    earned = (after.flags["earned"] - before.flags["earned"]) / 2
    pay = per_turn * ((turn > before.tallies["turn"][:, None]) & (turn <= until))
    mispaid = abs(earned - pay * _share(scenario, holder))
    # The winner is handed the objectives only after the turn has paid, perhaps to one who took it.
    handed_over = ended & ~field_is_won(before)[:, None]
    for paid in (before.flags["holder"], 1 - holder):
        mispaid[handed_over & (earned == pay * _share(scenario, paid))] = 0

    to_come = ended * per_turn * (np.minimum(until, scenario.turns) - turn).clip(min=0)
    held = _share(scenario, holder) * (points + to_come) + after.flags["earned"] / 2
    gains = tallies["points_lost"][:, ::-1] + tallies["exit_points"]
    due = held.sum(axis=1) + gains[:, ATTACKER] - gains[:, DEFENDER]
    broke = (tallies["quit_on"] > 0) * scenario.rules["will"]["victory"] * scenario.points
    due += broke[:, DEFENDER] - broke[:, ATTACKER]
    left = tallies["exit_points"] - before.tallies["exit_points"]
    unearned = abs(left - _exit_points(setup, before, after))
    return np.asarray(abs(tallies["score"] - due) + mispaid.sum(axis=1) + unearned.sum(axis=1))


def field_is_won(state: State) -> NDArray[np.bool_]:
    """By game: one army has quit the field, or is no longer on it."""
    gone = state.forces["status"][:, [ATTACKER, DEFENDER]] == GONE
    return np.asarray((gone | (state.tallies["quit_on"] > 0)).any(axis=1))


def ways_out(setup: Setup, state: State) -> NDArray[np.int64]:
    """By game and unit, the hex by which it may leave from where it is, or ``NONE``.

    That is an exit of its side under it or, once its army has quit, its line of retreat beside it.
    """
    board, at = setup.board, state.forces["hex"][:, setup.units]
    sides = board.roster["side"][setup.units]
    home = board.frames["retreat"][0][sides]
    beside = (at == home) | (at[..., None] == board.hexes["next"][home]).any(axis=2)
    on_exit = (at[..., None] == board.exits["hex"]) & (sides[:, None] == board.exits["side"])
    retreats = beside & (state.tallies["quit_on"][:, sides] > 0)
    return np.where(on_exit.any(axis=2), at, np.where(retreats, home, NONE))


def counted_after(scenario: Scenario) -> Floats:
    """By objective, the turns after which it is fixed."""
    return np.array([np.inf if o.until is None else o.until for o in scenario.objectives], float)


def _share(scenario: Scenario, holder: NDArray[np.int8]) -> Floats:
    """Of each objective's points, in the attacker's score."""
    only_for = np.array([each.only_for for each in scenario.objectives])
    one_sided = (holder == only_for) * np.where(only_for == ATTACKER, 1, -1)
    shared = (holder == ATTACKER) + (holder == NOBODY) / 2
    return np.asarray(np.where(only_for == NOBODY, shared, one_sided))


def _exit_points(setup: Setup, before: State, after: State) -> Floats:
    """By game and side, for what left in this turn."""
    scenario, earned = setup.scenario, np.zeros((len(after.tallies), 2))
    if not scenario.exits:
        return earned
    sides, roster = setup.board.roster["side"], setup.board.roster[setup.units]
    per_man = np.array([kind["points"] for kind in scenario.rules["types"].values()])
    per_man, per_wagon = per_man[roster["type"]], scenario.rules["supply"]["wagon_points"]
    units, counts = after.forces[:, setup.units], after.tallies["events"]
    leaving = units["exited"] & ~before.forces["exited"][:, setup.units]
    events, by = after.events[:, : counts.max()], ways_out(setup, after)
    fresh = np.arange(events.shape[1]) < (counts * _played(before, after))[:, None]
    wagons = fresh & (events["kind"] == EventKind.WAGON_EXIT)
    for way_out in scenario.exits:
        side, at = way_out.side, scenario.ground.number(way_out.hex)
        own = per_man * (roster["side"] == side)
        whole = (
            roster["men"] @ own + per_wagon * (sides[after.wagons["formation"][0]] == side).sum()
        )
        theirs = sides.take(events["actor"], mode="clip") == side
        worth = (units["men"] * (leaving & (by == at))) @ own
        worth += per_wagon * (wagons & theirs & (events["hex"] == at)).sum(axis=1)
        earned[:, side] += way_out.points * worth / max(whole, 1e-9)
    return earned


def _played(before: State, after: State) -> NDArray[np.bool_]:
    return np.asarray(after.tallies["turn"] > before.tallies["turn"])
