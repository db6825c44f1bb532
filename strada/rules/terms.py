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


class UnitType(IntEnum):
    INFANTRY = 0
    LIGHT_INFANTRY = 1
    CAVALRY = 2
    HEAVY_CAVALRY = 3
    ARTILLERY = 4
    HORSE_ARTILLERY = 5

    @property
    def arm(self) -> Arm:
        return Arm(self // 2)


class Shape(IntEnum):
    """A unit's tactical formation. In code, "formation" means a brigade, division or corps."""

    LINE = 0
    COLUMN = 1
    SQUARE = 2
    SKIRMISH = 3
    MOUNTED = 4
    LIMBERED = 5
    UNLIMBERED = 6


class Cohesion(IntEnum):
    STEADY = 0
    DISORDERED = 1
    ROUTED = 2


# The first of each is the shape in which the unit deploys, unless the scenario says otherwise.
SHAPES_OF_TYPE = {
    UnitType.INFANTRY: (Shape.COLUMN, Shape.LINE, Shape.SQUARE),
    UnitType.LIGHT_INFANTRY: (Shape.COLUMN, Shape.LINE, Shape.SQUARE, Shape.SKIRMISH),
    UnitType.CAVALRY: (Shape.MOUNTED,),
    UnitType.HEAVY_CAVALRY: (Shape.MOUNTED,),
    UnitType.ARTILLERY: (Shape.UNLIMBERED, Shape.LIMBERED),
    UnitType.HORSE_ARTILLERY: (Shape.UNLIMBERED, Shape.LIMBERED),
}
