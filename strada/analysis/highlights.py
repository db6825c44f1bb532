"""The few positions and avenues that a picture or a summary has room for."""

import math
from collections.abc import Sequence

from strada.analysis.model import Avenue, DefensivePosition
from strada.hexmap import hexgrid
from strada.hexmap.hexgrid import Hex

_HEXES_TO_A_POSITION = 100
_FEWEST_POSITIONS, _MOST_POSITIONS = 12, 60
_HALF_INTEREST = 8  # hexes from the nearest objective
_MOST_AVENUES = 8


def chief_positions(
    positions: Sequence[DefensivePosition], objectives: Sequence[Hex], map_hexes: int
) -> list[DefensivePosition]:
    """Those that are strong, long and near an objective, and hardly overlap. Best first."""

    def interest(position: DefensivePosition) -> float:
        middle = position.hexes[len(position.hexes) // 2]
        away = min((hexgrid.distance(middle, at) for at in objectives), default=0)
        frontage = 4 if position.all_round else len(position.hexes)
        return position.merit * math.sqrt(frontage) / (1 + (away / _HALF_INTEREST) ** 2)

    room = min(max(map_hexes // _HEXES_TO_A_POSITION, _FEWEST_POSITIONS), _MOST_POSITIONS)
    chosen: list[DefensivePosition] = []
    held: set[Hex] = set()
    for position in sorted(positions, key=interest, reverse=True):
        if len(chosen) < room and 4 * len(held.intersection(position.hexes)) <= len(position.hexes):
            chosen.append(position)
            held.update(position.hexes)
    return sorted(chosen, key=lambda position: -position.merit)


def chief_avenues(avenues: Sequence[Avenue]) -> list[Avenue]:
    """The best hidden, of those that keep clear of each other."""
    chosen: list[Avenue] = []
    near: set[Hex] = set()
    for avenue in sorted(avenues, key=lambda avenue: -avenue.concealment):
        if len(chosen) < _MOST_AVENUES and near.isdisjoint(avenue.hexes):
            chosen.append(avenue)
            near.update(beside for at in avenue.hexes for beside in hexgrid.neighbours(at))
    return chosen
