"""Rolls keyed on seed, turn, force and purpose, so that two players can meet the same rolls."""

import numpy as np

from strada.jit import inlined, kernel
from strada.rules.battle import Battle

(
    INITIATIVE,
    SCATTER,
    SCATTER_HEADING,
    LAST_STAND,
    SQUARE_IN_TIME,
    ATTACKER_LOSS,
    DEFENDER_LOSS,
    PANIC,
    RECOVERY,
    RANDOM_POSTURE,
    RANDOM_PLACE,
    VICTIM,
    ARRIVAL,
    ENTRY,
) = range(14)

# These are rolled in several phases of a turn: add the phase.
PHASES = 4
SHOT, CARTRIDGES, NERVE, MORALE, TIRING, LEADER, ROUNDING = range(16, 16 + 7 * PHASES, PHASES)
DEFENSIVE_FIRE, OFFENSIVE_FIRE, CLOSING_FIRE, MELEE = range(PHASES)

# A phase for the last three alone. It is so large that their sums come after all the others.
STRAGGLING = 3 * PHASES

_PURPOSES = 64
_GOLDEN = np.uint64(0x9E3779B97F4A7C15)
_MIX_1, _MIX_2 = np.uint64(0xBF58476D1CE4E5B9), np.uint64(0x94D049BB133111EB)


@inlined
def _mix(value: int) -> int:
    """The SplitMix64 finaliser."""
    bits = np.uint64(value) * _GOLDEN + _GOLDEN
    bits = (bits ^ (bits >> np.uint64(30))) * _MIX_1
    bits = (bits ^ (bits >> np.uint64(27))) * _MIX_2
    return np.int64(bits ^ (bits >> np.uint64(31)))  # type: ignore[return-value]


@inlined
def shake(b: Battle) -> None:
    """Call before any roll of a turn."""
    of_seed = _mix(b.tally.seed)
    b.tally.tie_break = 1 if of_seed & 1 else -1
    b.tally.key = _mix(of_seed + b.tally.turn)


@inlined
def roll(b: Battle, force: int, purpose: int) -> float:
    """From 0 up to 1."""
    bits = _mix(np.int64(b.tally.key) + force * _PURPOSES + purpose)  # type: ignore[arg-type]
    return ((bits >> 11) & (2**53 - 1)) / 2.0**53


@inlined
def roll_on(b: Battle, turn: int, group: int, purpose: int) -> float:
    """The roll for a given turn, which is the same whenever it is made."""
    bits = _mix(_mix(_mix(b.tally.seed) + turn) + group * _PURPOSES + purpose)
    return ((bits >> 11) & (2**53 - 1)) / 2.0**53


@inlined
def between(b: Battle, force: int, purpose: int, least: float, most: float) -> float:
    return least + (most - least) * roll(b, force, purpose)


@inlined
def die(b: Battle, force: int, purpose: int) -> int:
    return 1 + int(6 * roll(b, force, purpose))


@kernel
def enqueue(b: Battle, count: int, unit: int) -> int:
    """Puts a unit at a random spot among the ``count`` in the queue, and gives the new count."""
    spot = int(roll(b, unit, INITIATIVE) * (count + 1))
    b.queue[count] = b.queue[spot]
    b.queue[spot] = unit
    return count + 1
