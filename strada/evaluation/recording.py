"""Playing battles while noting all that a replay holds."""

import numpy as np

from strada.battle.battles import Battles
from strada.battle.replay import Replay, Turn
from strada.battle.replay_orders import orders_given
from strada.players.player import Player
from strada.players.turns import give_orders


def record(battles: Battles, attacker: Player, defender: Player) -> list[Replay]:
    """Plays new battles, made with ``events=True``, to their end."""
    openings = [battles.position(number) for number in range(len(battles))]
    turns: list[list[Turn]] = [[] for _ in openings]
    while not battles.finished:
        before, battles.reasons = battles.copy(), {}
        give_orders(battles, attacker, defender)
        orders = orders_given(before, battles)
        battles.resolve()
        for number in np.flatnonzero(~before.over).tolist():
            events = tuple(battles.events(number))
            turns[number].append(Turn(orders[number], events, battles.position(number)))
    scenario, players = battles.setup.scenario, (attacker.name, defender.name)
    games = zip(battles.seeds.tolist(), battles.results.tolist(), openings, turns, strict=True)
    return [
        Replay(scenario, players, seed, result, opening, tuple(played))
        for seed, result, opening, played in games
    ]
