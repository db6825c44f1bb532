"""Playouts of one side's army orders, with the script in every other seat."""

import numpy as np
from numpy.typing import NDArray

from strada.battle.battles import Battles
from strada.players.scripted import SCRIPTED
from strada.rules.terms import ATTACKER, Echelon


def finish_turn_by_script(battles: Battles, side: int) -> None:
    battles.command(side, SCRIPTED.doctrine, first=Echelon.CORPS)
    battles.command(1 - side, SCRIPTED.doctrine)
    battles.resolve()


def score_for(battles: Battles, side: int) -> NDArray[np.float64]:
    return battles.score if side == ATTACKER else -battles.score
