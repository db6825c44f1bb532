"""What a commander observes of each candidate place.

Much of that is the same whoever is asked, and an army's candidates are mostly the same few hexes.
So each hex is described once for a battle, and a candidate starts as a copy of that.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from strada.command.picture import (
    AROUND,
    CLOSE,
    ENEMY,
    FRIENDS,
    WIDE,
    is_ours,
    is_wanted,
    total,
    turns_left,
    turns_until_counted,
    worth,
)
from strada.command.places import CANDIDATES, PLACE, SIDE_OBJECTIVE
from strada.command.posts import FAR_LEFT, POSITION
from strada.jit import inlined, kernel
from strada.observation.context import hexes_beside, soft
from strada.observation.feature_layout import CANDIDATE, CONTEXT
from strada.rules.battle import LISTING, Battle, fill, subordinates
from strada.rules.codes import ARMY, ATTACK, NONE, ON_FOOT, PRESENT, UNIT
from strada.rules.geometry import distance, faces, reach_per_step
from strada.rules.objectives import is_open, stake
from strada.rules.odds import odds_alone
from strada.rules.prefetch import prefetch
from strada.rules.records import Record, Records, record_type
from strada.rules.routes import QUARTERS, UNREACHED, cell_in, likely_scale, marching_turns
from strada.rules.stacks import held_by, largest_in, load
from strada.rules.traits import in_square, is_mounted

# ``bundle((workspace,))``
Work = Any

_LOCATION_KINDS = 6  # those of the terrain analysis that have a feature, objectives first
_BLANK = 0  # the number of the description that stands for no place
_F = np.float32

_POWERS = ("enemies_close", "friends_close", "enemies_around", "friends_around", "enemies_wide")
_KNOWN = record_type(**dict.fromkeys((*_POWERS, "level"), "f4"), enemy="i4", kind="i4")
# A value for each of one recipient's candidates, side by side, so that loops use vector units.
_BY_SLOT = record_type(
    **dict.fromkeys(("description", "cell"), ("i4", (CANDIDATES,))),
    **dict.fromkeys(("column", "slant"), ("f4", (CANDIDATES,))),
    **dict.fromkeys((*_POWERS, "level", "march", "travel", "too_far"), ("f4", (CANDIDATES,))),
    **dict.fromkeys(("distance", "from_superior", "advance", "odds"), ("f4", (CANDIDATES,))),
    **dict.fromkeys(("nearest", "sent", "attacking"), ("f4", (CANDIDATES,))),
)


class Workspace(NamedTuple):
    description_of: NDArray[np.int32]  # by hex; ``_BLANK`` until it has been described
    described: NDArray[np.int64]  # one: the descriptions so far
    descriptions: Records  # the features that do not depend on the recipient
    known: Records  # for each of those, what the other features are made from
    by_slot: Records  # one
    contexts: Records  # zeros, and the current superior's

    @classmethod
    def for_hexes(cls, hexes: int) -> "Workspace":
        descriptions, known = np.empty(hexes + 1, CANDIDATE), np.empty(hexes + 1, _KNOWN)
        descriptions[:1].view(np.uint8)[:] = known[:1].view(np.uint8)[:] = 0
        numbers = np.empty(hexes, np.int32), np.empty(1, np.int64)
        return cls(*numbers, descriptions, known, np.empty(1, _BY_SLOT), np.zeros(2, CONTEXT))


@inlined
def forget_hexes(w: Work) -> None:
    fill(w.description_of, _BLANK)
    w.described[0] = 1


@kernel
def _describe_ground(b: Battle, side: int, at: int, row: Record) -> None:
    there = b.hexes[at]
    if there.objective != NONE and is_open(b, there.objective):
        row.worth = 2 * worth(b, at)
        row.ours, row.wanted = is_ours(b, at, side), is_wanted(b, at, side)
        row.counted_soon = 1 - turns_until_counted(b, at) / turns_left(b)
        row.worth_per_turn = 1 - b.objectives[there.objective].points / stake(b, there.objective)
    for number in range(len(b.exits)):
        if b.exits[number].hex == at:
            sign = 1 if b.exits[number].side == side else -1
            row.exit += sign * (1 + b.exits[number].points / b.frame.points) / 2
    objective = b.objectives[there.nearest_objective].hex
    row.worth_nearby = 2 * worth(b, objective) * max(1 - distance(b, at, objective) / 6, 0.0)
    row.cover, row.outlook, row.merit = 2 * there.cover, there.outlook, there.merit


@kernel
def _describe_troops(b: Battle, side: int, at: int, row: Record, known: Record) -> None:
    known.enemies_close = total(b, ENEMY, at, CLOSE)
    known.friends_close = total(b, FRIENDS, at, CLOSE)
    known.enemies_around = total(b, ENEMY, at, AROUND)
    known.friends_around = total(b, FRIENDS, at, AROUND)
    known.enemies_wide = total(b, ENEMY, at, WIDE)
    row.enemies_beside = hexes_beside(b, at, 1 - side)
    row.friends_beside = hexes_beside(b, at, side)
    known.enemy = NONE
    if held_by(b, at, 1 - side):
        enemy = known.enemy = largest_in(b, at)
        row.enemy_in_hex = 1
        row.enemy_shaken = b.forces[enemy].cohesion / 2
        row.enemy_in_square = in_square(b, enemy)
        row.enemy_guns = b.roster[enemy].battery
        row.enemy_horse = is_mounted(b, enemy)
    else:
        row.filled = load(b, at)


@inlined
def _description(b: Battle, w: Work, side: int, at: int) -> int:
    if w.description_of[at] == _BLANK:
        number = w.description_of[at] = w.described[0]
        w.described[0] = number + 1
        w.descriptions[number] = w.descriptions[_BLANK]
        known = w.known[number]
        known.level, known.kind = b.hexes[at].level, b.hexes[at].kind
        _describe_ground(b, side, at, w.descriptions[number])
        _describe_troops(b, side, at, w.descriptions[number], known)
    return int(w.description_of[at])


@inlined
def _gait(b: Battle, recipient: int) -> int:
    return int(b.roster[recipient].arm) if b.roster[recipient].level == UNIT else ON_FOOT


@kernel
def look_up(b: Battle, w: Work, recipient: int, places: NDArray[np.int32], row: int) -> None:
    """Each route's cost lies in memory far from the others', so all are fetched ahead of use."""
    slots, origin, gait = w.by_slot[0], b.forces[recipient].hex, _gait(b, recipient)
    for slot in range(CANDIDATES):
        at = origin if places[row, slot] == NONE else places[row, slot]
        slots.column[slot], slots.slant[slot] = b.spots[at].column, b.spots[at].slant
        prefetch(b.hexes, at)
        prefetch(b.hexes, at + 1)  # a hex's record is longer than a cache line
        goal = b.footing[gait, at]
        window = slots.cell[slot] = b.window_of[gait, goal, likely_scale(b, origin, goal)]
        prefetch(b.windows, window)
    for slot in range(CANDIDATES):
        slots.cell[slot] = cell_in(b, slots.cell[slot], origin)
        prefetch(b.route_costs, slots.cell[slot])
    for slot in range(CANDIDATES):
        at, side = places[row, slot], b.roster[recipient].side
        number = slots.description[slot] = _BLANK if at == NONE else _description(b, w, side, at)
        known = w.known[number]
        slots.enemies_close[slot] = known.enemies_close
        slots.friends_close[slot] = known.friends_close
        slots.enemies_around[slot] = known.enemies_around
        slots.friends_around[slot] = known.friends_around
        slots.enemies_wide[slot], slots.level[slot] = known.enemies_wide, known.level


@inlined
def _away(slots: Record, slot: int, spot: Any) -> Any:
    across, along = slots.column[slot] - spot[0], slots.slant[slot] - spot[1]
    return max(abs(across), abs(along), abs(across + along))


@inlined
def _spot(b: Battle, at: int) -> Any:
    return _F(b.spots[at].column), _F(b.spots[at].slant)


@kernel
def _weigh_siblings(b: Battle, recipient: int, slots: Record) -> None:
    superior, reach = b.roster[recipient].parent, UNIT - b.roster[recipient].level
    own = _spot(b, b.forces[recipient].hex)
    within, scale = _F(reach // 2 + reach // 3), b.forces[superior].power
    for slot in range(CANDIDATES):
        slots.distance[slot] = _away(slots, slot, own)
        slots.nearest[slot], slots.sent[slot], slots.attacking[slot] = 1, 0, 0
    for sibling in subordinates(b, superior):
        peer = b.forces[sibling]
        if sibling == recipient or peer.status != PRESENT:
            continue
        stands, sent_to = _spot(b, peer.hex), _spot(b, peer.place)
        power = _F(2 * peer.power / scale)
        attacking = power if peer.posture <= ATTACK else _F(0)
        for slot in range(CANDIDATES):
            slots.nearest[slot] *= _F(_away(slots, slot, stands) >= slots.distance[slot])
            is_sent = _F(_away(slots, slot, sent_to) <= within)
            slots.sent[slot] += is_sent * power
            slots.attacking[slot] += is_sent * attacking


@kernel
def _scale(b: Battle, recipient: int, front: int, slots: Record) -> None:
    """Turns counts and powers into features, in place."""
    force, above = b.forces[recipient], b.forces[b.roster[recipient].parent]
    (column, slant), place = _spot(b, force.hex), _spot(b, above.place)
    per_column, per_slant = reach_per_step(front)
    power, close, scale = force.power, _F(2 * force.power + 1), above.power
    turns, level, two = _F(turns_left(b)), _F(b.hexes[force.hex].level), _F(2)
    for slot in range(CANDIDATES):
        march, away = slots.march[slot], slots.distance[slot]
        slots.travel[slot] = two * march / (march + two)
        slots.too_far[slot] = min(march / turns, _F(1))
        slots.distance[slot] = two * away / (away + _F(3))
        away = _away(slots, slot, place)
        slots.from_superior[slot] = two * away / (away + _F(4))
        ahead = (slots.column[slot] - column) * _F(per_column)
        ahead += (slots.slant[slot] - slant) * _F(per_slant)
        slots.advance[slot] = two * ahead / (abs(ahead) + _F(4))
        slots.level[slot] = min(max(slots.level[slot] - level, _F(-3)), _F(3)) / _F(3)
    for slot in range(CANDIDATES):
        enemies, friends = slots.enemies_close[slot], slots.friends_close[slot]
        slots.enemies_close[slot] = two * enemies / (enemies + close)
        slots.friends_close[slot] = two * friends / (friends + close)
        enemies, friends = slots.enemies_around[slot], slots.friends_around[slot]
        slots.enemies_around[slot] = two * enemies / (enemies + scale)
        slots.friends_around[slot] = two * friends / (friends + scale)
        slots.odds[slot] = enemies / (enemies + friends + power + _F(1e-6))
        enemies = slots.enemies_wide[slot]
        slots.enemies_wide[slot] = two * enemies / (enemies + scale)


@inlined
def _mark_kind(b: Battle, level: int, slot: int, location: int, row: Record) -> None:
    general = b.viewpoint[LISTING] and level < UNIT
    if general and slot >= (POSITION if level == ARMY + 1 else FAR_LEFT):
        row.post[slot - FAR_LEFT] = 1
    elif level == UNIT or slot < (PLACE if level == ARMY + 1 else SIDE_OBJECTIVE):
        row.kind[slot] = 1
    elif 0 <= location < _LOCATION_KINDS:
        row.kind[SIDE_OBJECTIVE + location] = 1


@kernel
def describe_candidates(
    b: Battle, w: Work, recipient: int, front: int, places: Any, rows: Records, number: int
) -> None:
    """Call ``look_up`` first. Both ``places`` and ``rows`` are by decision and slot."""
    force, level, slots = b.forces[recipient], b.roster[recipient].level, w.by_slot[0]
    per_turn = _F(1 / QUARTERS / b.frame.foot_allowance)
    for slot in range(CANDIDATES):
        effort = UNREACHED if slots.cell[slot] == NONE else b.route_costs[slots.cell[slot]]
        slots.march[slot] = _F(effort) * per_turn
        if effort == UNREACHED and places[number, slot] != NONE:
            gait = _gait(b, recipient)
            slots.march[slot] = marching_turns(b, gait, force.hex, places[number, slot])
    _weigh_siblings(b, recipient, slots)
    _scale(b, recipient, front, slots)
    for slot in range(CANDIDATES):
        at, known = places[number, slot], w.known[slots.description[slot]]
        rows[number, slot] = w.descriptions[slots.description[slot]]
        if at == NONE:
            continue
        row = rows[number, slot]
        _mark_kind(b, level, slot, known.kind, row)
        row.travel, row.too_far = slots.travel[slot], slots.too_far[slot]
        row.distance, row.from_superiors_place = slots.distance[slot], slots.from_superior[slot]
        row.advance, row.height = slots.advance[slot], slots.level[slot]
        row.is_standing_place, row.nearest_sibling = at == force.place, slots.nearest[slot]
        row.enemies_close, row.friends_close = slots.enemies_close[slot], slots.friends_close[slot]
        row.enemies_around = slots.enemies_around[slot]
        row.friends_around = slots.friends_around[slot]
        row.enemies_wide, row.odds_around = slots.enemies_wide[slot], slots.odds[slot]
        row.peer_power_sent, row.peer_power_attacking = slots.sent[slot], slots.attacking[slot]
        row.filled *= at != force.hex
        if known.enemy != NONE:
            row.enemy_exposed = not faces(b, b.forces[known.enemy], force.hex)
            if level == UNIT:
                row.assault_odds = soft(odds_alone(b, recipient, at), 1.5)
