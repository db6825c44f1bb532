"""What kernels report of a turn, when a batch was asked to keep events."""

from enum import IntEnum, IntFlag, auto

from strada.jit import inlined, kernel
from strada.rules.battle import Battle
from strada.rules.codes import NONE


class EventKind(IntEnum):
    MOVE = 0
    DEFENSIVE_FIRE = 1
    FIRE = 2
    ASSAULT = 3
    CHARGE = 4
    CARRIED = 5
    REPULSED = 6
    FORM_SQUARE = 7
    FALL_BACK = 8
    DISORDER = 9
    ROUT = 10
    RALLY = 11
    DESTROYED = 12
    LEADER_HIT = 13
    AMMUNITION_LOW = 14
    RESUPPLY = 15
    WAGON_LOST = 16
    ARRIVE = 17
    CAPTURE = 18
    ORDER_DELIVERED = 19
    MELEE_LOSS = 20
    TRAPPED = 21
    EXIT = 22
    WAGON_EXIT = 23
    NEXT_STEP = 24
    RELEASED = 25
    OBJECTIVE_COUNTED = 26
    SPENT = 27
    BREAK = 28
    QUIT = 29
    STRAGGLERS = 30


class Modifier(IntFlag):
    COVER = auto()
    UPHILL = auto()
    OBSTACLE = auto()
    FLANK = auto()
    DENSE_TARGET = auto()
    CROWDED = auto()
    MOVED = auto()
    DISORDERED = auto()
    TIRED = auto()
    LOW_AMMUNITION = auto()
    LEADER = auto()
    SQUARE = auto()
    SKIRMISHERS = auto()
    LAST_STAND = auto()
    WALL_OR_HEDGE = auto()


(
    MOVE,
    DEFENSIVE_FIRE,
    FIRE,
    ASSAULT,
    CHARGE,
    CARRIED,
    REPULSED,
    FORM_SQUARE,
    FALL_BACK,
    DISORDER,
    ROUT,
    RALLY,
    DESTROYED,
    LEADER_HIT,
    AMMUNITION_LOW,
    RESUPPLY,
    WAGON_LOST,
    ARRIVE,
    CAPTURE,
    ORDER_DELIVERED,
    MELEE_LOSS,
    TRAPPED,
    EXIT,
    WAGON_EXIT,
    NEXT_STEP,
    RELEASED,
    OBJECTIVE_COUNTED,
    SPENT,
    BREAK,
    QUIT,
    STRAGGLERS,
) = map(int, EventKind)

(
    IN_COVER,
    UPHILL,
    OBSTACLE,
    FLANK,
    DENSE_TARGET,
    CROWDED,
    MOVED,
    IN_DISORDER,
    TIRED,
    SHORT_OF_AMMUNITION,
    LED,
    ON_SQUARE,
    ON_SKIRMISHERS,
    LAST_STAND,
    WALL_OR_HEDGE,
) = map(int, Modifier)

EVENTS_PER_FORCE = 24


@kernel
def report(
    b: Battle, kind: int, actor: int, target: int, at: int, men: int, value: float, modifiers: int
) -> None:
    if b.tally.events < len(b.events):
        event = b.events[b.tally.events]
        b.tally.events += 1
        event.kind, event.actor, event.target, event.hex = kind, actor, target, at
        event.origin = b.forces[actor].start_hex if kind == MOVE else b.forces[actor].hex
        event.men, event.value, event.modifiers = men, value, modifiers


@inlined
def note(b: Battle, kind: int, actor: int) -> None:
    """An event that concerns one force alone."""
    if len(b.events):
        report(b, kind, actor, NONE, b.forces[actor].hex, 0, 0.0, 0)
