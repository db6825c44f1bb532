"""Why the script gave an order to a formation. A kernel passes one on above the action's bits."""

from strada.jit import inlined
from strada.rules.codes import POSTURES

REASONS = (
    None,
    "to hold the best ground near it",
    "to take its place in the line",
    "to stay fresh in reserve",
    "to rest, since it is worn out",
    "to relieve troops that are worn out",
    "to reinforce a threatened place",
    "to garrison an objective",
    "to retake a lost objective",
    "to go back into reserve",
    "to pin the enemy in front of it",
    "to prepare the assault with its guns",
    "to approach under cover",
    "to make the main effort",
    "to attack beside the main effort",
    "to turn in on the enemy's flank",
    "to exploit a weak place",
    "to follow up the attack",
    "to pursue a beaten enemy",
    "to hold what it has, since the attack is called off",
    "to leave the field",
    "to cover the withdrawal",
    "to take an objective",
    "to hold an objective",
)
(
    NO_REASON,
    HOLD_GROUND,
    JOIN_LINE,
    IN_RESERVE,
    REST,
    RELIEVE,
    REINFORCE,
    GARRISON,
    COUNTER_ATTACK,
    RETURN,
    PIN,
    PREPARE,
    APPROACH,
    MAIN_EFFORT,
    BESIDE,
    OUTFLANK,
    EXPLOIT,
    FOLLOW_UP,
    PURSUE,
    CALLED_OFF,
    LEAVE,
    COVER_WITHDRAWAL,
    TAKE_OBJECTIVE,
    HOLD_OBJECTIVE,
) = range(len(REASONS))

ACTION_BITS = 8


@inlined
def reasoned(posture: int, slot: int, reason: int) -> int:
    return slot * POSTURES + posture | reason << ACTION_BITS
