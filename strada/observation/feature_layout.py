"""The names of what a commander observes. A name keeps its meaning for good.

Kernels fill records with these fields. Viewed as plain floats, they are a network's input.
"""

from typing import Any

import numpy as np

from strada.rules.terms import Echelon, Posture
from strada.rules.troops import CLASSIC_SHAPES

# A name alone is one number. With a list, it is one number for each entry.
Fields = tuple[str | tuple[str, tuple[str, ...]], ...]

POSTURE_NAMES = tuple(posture.name.lower() for posture in Posture)
ARMS = ("infantry", "cavalry", "artillery")

_SHARED_KINDS = ("standing", "here", "rear", "enemy", "superiors_place")
_FORMATION_KINDS = (
    *_SHARED_KINDS,
    *("left_wing", "right_wing", "support", "objective"),
    *("chokepoint", "height", "strongpoint", "junction", "approach"),
)
_UNIT_KINDS = (
    *_SHARED_KINDS,
    *("station", "second_line", "objective", "weak_enemy", "enemy_flank", "best_ground"),
    *("in_square", "in_line", "vantage"),
)
KINDS = len(_UNIT_KINDS)

_CONTEXT: Fields = (
    *("time_left", "ending", "attacker", "score", "objectives_held", "up_for_review"),
    *("share_of_superior", "size", "strength", "fatigue", "quality", "disorder", "ammunition"),
    ("arm", ARMS),
    ("shape", CLASSIC_SHAPES),
    *("contact", "enemy_adjacent", "horse_near", "in_command", "spare", "unfit", "own_cover"),
    *("on_objective", "own_enemies_near", "own_friends_near"),
    *("own_crowding", "own_losses_dealt", "own_losses_taken", "own_hemmed_in"),
    *("foe_near", "foe_ahead", "foe_exposed", "foe_horse", "foe_guns", "foe_shaken", "foe_odds"),
    *("army_strength", "army_odds"),
    ("standing", POSTURE_NAMES),
    "standing_age",
    ("superior", POSTURE_NAMES),
    *("superior_distance", "superior_place_ours", "superior_place_wanted", "superior_place_odds"),
    *("superior_strength", "superior_disorder", "superior_contact"),
    *("siblings", "rank_nearest", "rank_strongest", "rank_freshest", "rank_from_left"),
    *("peer_attacking", "peer_waiting", "peer_defending"),
    *("exit_worth", "exit_haste", "superior_place_exit"),
    *("will", "spent", "superior_will", "army_will"),
)
_CANDIDATE: Fields = (
    *("travel", "distance", "too_far", "nearest_sibling", "from_superiors_place", "advance"),
    *("is_standing_place", "worth", "ours", "wanted", "worth_nearby"),
    *("cover", "height", "outlook", "merit"),
    *("enemies_close", "enemies_around", "friends_close", "friends_around", "odds_around"),
    *("filled", "enemy_in_hex", "assault_odds", "enemy_shaken", "enemy_in_square", "enemy_guns"),
    *("enemy_horse", "enemy_exposed", "enemies_beside", "friends_beside", "enemies_wide"),
    *("peer_power_sent", "peer_power_attacking"),
    *("exit", "counted_soon", "worth_per_turn"),
    ("post", ("far_left", "far_right", "position", "standoff", "avenue", "relief")),
)


def layout(fields: Fields) -> np.dtype[Any]:
    return np.dtype(
        [(f, "f4") if isinstance(f, str) else (f[0], "f4", (len(f[1]),)) for f in fields]
    )


def names(fields: Fields) -> tuple[str, ...]:
    groups = ([f] if isinstance(f, str) else [f"{f[0]}_{part}" for part in f[1]] for f in fields)
    return tuple(name for group in groups for name in group)


CONTEXT = layout(_CONTEXT)
CANDIDATE = layout((("kind", _UNIT_KINDS), *_CANDIDATE))


def context_features(echelon: int) -> tuple[str, ...]:
    """What is known of the recipient, his superior and the battle: the same at every echelon."""
    return names(_CONTEXT)


def candidate_features(echelon: int) -> tuple[str, ...]:
    kinds = _UNIT_KINDS if echelon == Echelon.BRIGADE else _FORMATION_KINDS
    return names((("kind", kinds), *_CANDIDATE))
