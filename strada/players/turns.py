"""Two players giving a batch of battles its orders."""

from strada.battle.battles import Battles
from strada.players.player import Player
from strada.players.scripted import BuiltIn
from strada.rules.terms import ATTACKER, DEFENDER, Echelon


def give_orders(battles: Battles, attacker: Player, defender: Player) -> None:
    for echelon in Echelon:
        attacker.command(battles, echelon, ATTACKER)
        defender.command(battles, echelon, DEFENDER)


def play_turn(battles: Battles, attacker: Player, defender: Player) -> None:
    give_orders(battles, attacker, defender)
    battles.resolve()


def play_out(battles: Battles, attacker: Player, defender: Player) -> None:
    if isinstance(attacker, BuiltIn) and isinstance(defender, BuiltIn):
        battles.play(attacker.doctrine, defender.doctrine)
    while not battles.finished:
        play_turn(battles, attacker, defender)
