"""The players who try each side of a battle against the script, from weak to strong."""

from collections.abc import Sequence
from dataclasses import dataclass

from strada.players.names import load_player
from strada.players.player import Player
from strada.scenario.model import Scenario

MOST_GAMES = 100  # for one player on one side
# A game of `search` simulates some 130 others.
MOST_SEARCHED_GAMES, SEARCHED_AT_ONCE = 20, 5
_LARGEST_SEARCHED = 10_000  # units times turns

# From weak to strong.
ABOUT = {
    "idle": "gives no orders but to wait",
    "random": "gives any legal order",
    "rush": "sends all to the richest objective",
    "scripted:cautious": "the script, careful of its men",
    "scripted:bold": "the script, careless of its men",
    "scripted": "the standard opponent",
    "plan": "the best fixed timetable found",
    "learned": "the shipped trained commanders",
    "search": "tries out its orders first",
}
_QUICK = ("idle", "random", "rush", "scripted:cautious", "scripted:bold", "scripted")
_SLOW = ("plan", "search")
_LEFT_OUT = (
    "In a battle this large, plan and search take many minutes, so they join "
    "the panel only by name: --panel full --panel plan --panel search."
)


@dataclass(frozen=True)
class Panel:
    players: tuple[Player, ...] = ()
    notes: tuple[str, ...] = ()  # who was left out, and why


def choose_panel(wishes: Sequence[str], scenario: Scenario) -> Panel:
    """Each wish is ``full``, ``quick``, ``none`` or a player."""
    is_large = scenario.unit_count * scenario.turns > _LARGEST_SEARCHED
    full = (*_QUICK, "learned", *(() if is_large else _SLOW))
    groups = {"none": (), "quick": _QUICK, "full": full}
    names = [name for wish in wishes for name in groups.get(wish.strip().lower(), [wish])]
    players = {player.name: player for player in map(load_player, names)}
    ranks = {name: rank for rank, name in enumerate(ABOUT)}
    ranked = sorted(players.values(), key=lambda player: ranks.get(player.name, len(ranks)))
    wants_full = any(wish.strip().lower() == "full" for wish in wishes)
    left_out = wants_full and any(name not in players for name in _SLOW)
    return Panel(tuple(ranked), (_LEFT_OUT,) if left_out else ())
