"""The vocabulary as plain integers, which is what kernels compare and store."""

from enum import IntEnum

from strada.hexmap.costs import Gait
from strada.rules.terms import Arm, Cohesion, Echelon, Posture, Purpose, Spirit


class Status(IntEnum):
    AWAITED = 0
    PRESENT = 1
    GONE = 2


class Ammunition(IntEnum):
    FULL = 0
    LOW = 1
    NONE = 2


ARMY, CORPS, DIVISION, BRIGADE = map(int, Echelon)
UNIT = BRIGADE + 1
EXTREME_ATTACK, ATTACK, WAIT, DEFEND, EXTREME_DEFEND = map(int, Posture)
POSTURES = len(Posture)
INFANTRY, CAVALRY, ARTILLERY = map(int, Arm)
FOR_MARCH, FOR_FIRE, FOR_SQUARE, FOR_SKIRMISH = map(int, Purpose)
STEADY, DISORDERED, ROUTED = map(int, Cohesion)
FRESH, ENGAGED, SPENT, BROKEN = map(int, Spirit)
AWAITED, PRESENT, GONE = map(int, Status)
FULL_AMMUNITION, LOW_AMMUNITION, NO_AMMUNITION = map(int, Ammunition)
ON_FOOT, ON_WHEELS = int(Gait.COLUMN), int(Gait.GUNS)

NONE = -1  # no hex, unit, shape or facing
NEVER = -1000  # a turn
UNKNOWN_TURN = 30_000  # one that has not been fixed, or never comes
OUT_OF_SIGHT = 99  # a range
