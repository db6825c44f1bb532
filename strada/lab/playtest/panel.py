"""The players who try each side of a battle against the script, from weak to strong."""

from collections.abc import Sequence
from dataclasses import dataclass

from strada.players.names import load_player
from strada.players.player import Player
from strada.scenario.model import Scenario

MOST_GAMES = 100  # for one player on one side
# A game of `search` plays some 130 others in its head.
MOST_SEARCHED_GAMES, SEARCHED_AT_ONCE = 20, 5
_LARGEST_SEARCHED = 10_000  # units times turns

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
_QUICK = list(ABOUT)[:6]


@dataclass(frozen=True)
class Panel:
    players: tuple[Player, ...] = ()
    notes: tuple[str, ...] = ()  # who was left out, and why


def choose_panel(wishes: Sequence[str], scenario: Scenario) -> Panel:
    """Each wish is ``full``, ``quick``, ``none`` or a player."""
    players: list[Player] = []
    notes = []
    for wish in wishes:
        group = wish.strip().lower()
        if group in ("quick", "full"):
            players += map(load_player, _QUICK)
        elif group != "none":
            players.append(load_player(wish))
        if group == "full":
            players.append(load_player("learned"))
            if scenario.unit_count * scenario.turns <= _LARGEST_SEARCHED:
                players += map(load_player, ("plan", "search"))
            else:
                notes.append(
                    "In a battle this large, plan and search take many minutes, so they join "
                    "the panel only by name: --panel full --panel plan --panel search."
                )
    ranks = {name: rank for rank, name in enumerate(ABOUT)}
    distinct = {player.name: player for player in players}.values()
    ranked = sorted(distinct, key=lambda player: ranks.get(player.name, len(ranks)))
    return Panel(tuple(ranked), tuple(notes))
