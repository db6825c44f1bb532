"""The game's vocabulary. Stored files use the lower-cased names."""

from enum import IntEnum

ATTACKER, DEFENDER, NOBODY = 0, 1, -1
SIDE_NAMES = ("attacker", "defender")


class Echelon(IntEnum):
    """Who gives an order: the army to its corps, and so on down to a brigade to its units."""

    ARMY = 0
    CORPS = 1
    DIVISION = 2
    BRIGADE = 3


class Posture(IntEnum):
    EXTREME_ATTACK = 0
    ATTACK = 1
    WAIT = 2
    DEFEND = 3
    EXTREME_DEFEND = 4


class Arm(IntEnum):
    INFANTRY = 0
    CAVALRY = 1
    ARTILLERY = 2


class Purpose(IntEnum):
    """What drill takes a shape for. In code, "formation" means a brigade, division or corps."""

    MARCH = 0  # and assault
    FIRE = 1
    SQUARE = 2
    SKIRMISH = 3


class Spirit(IntEnum):
    """How much fight a formation has left."""

    FRESH = 0
    ENGAGED = 1
    SPENT = 2  # it will not attack
    BROKEN = 3  # it takes no orders, and withdraws


class Cohesion(IntEnum):
    STEADY = 0
    DISORDERED = 1
    ROUTED = 2
