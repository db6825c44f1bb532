"""What a commander observes of a recipient and of each candidate place."""

import math

import numpy as np
from numpy.typing import NDArray

from strada.command.actions import place_of, shape_of, survey
from strada.command.picture import (
    AROUND,
    CLOSE,
    ENEMY,
    FRIENDS,
    NEAR,
    WIDE,
    draw_up,
    is_ours,
    is_wanted,
    total,
    turns_left,
    turns_until_counted,
    worth,
)
from strada.command.places import CANDIDATES, PLACE, SIDE_OBJECTIVE
from strada.command.posts import FAR_LEFT, POSITION
from strada.command.unit_places import SPARE, UNFIT, file_of
from strada.jit import entry, inlined, kernel
from strada.rules.battle import LISTING, TERRAIN, Battle, Scratch, current, forces_of, subordinates
from strada.rules.bundle import bundle
from strada.rules.codes import ARMY, ATTACK, NONE, ON_FOOT, PRESENT, SPENT, UNIT, WAIT
from strada.rules.couriers import delay, takes_orders, up_for_review
from strada.rules.dice import shake
from strada.rules.exits import exit_at
from strada.rules.geometry import RIGHT, distance, faces, reach_along
from strada.rules.objectives import is_open, stake
from strada.rules.odds import odds_alone
from strada.rules.records import Board, Record, Records, State
from strada.rules.routes import marching_turns
from strada.rules.stacks import held_by, largest_in, load
from strada.rules.terms import ATTACKER
from strada.rules.traits import in_square, is_mounted

_LOCATION_KINDS = 6  # those of the terrain analysis that have a feature, objectives first


@inlined
def _share(part: float, rest: float) -> float:
    return part / (part + rest + 1e-6)


@inlined
def _soft(value: float, half: float) -> float:
    """From 0 towards 2, and 1 at ``half``."""
    return 2 * value / (value + half)


@kernel
def _describe_battle(b: Battle, side: int, row: Record) -> None:
    row.time_left = turns_left(b) / b.frame.turns
    row.ending = max(1 - turns_left(b) / 8, 0.0)
    row.attacker = side == ATTACKER
    score = b.tally.score / b.frame.points
    row.score = min(max(score if side == ATTACKER else 1 - score, -2.0), 2.0)
    for number in range(len(b.objectives)):
        if b.flags[number].holder == side:
            row.objectives_held += stake(b, number) / b.frame.points
    row.army_strength = b.forces[side].men / b.roster[side].men
    row.army_odds = _share(
        b.sums[b.sums.shape[0] - 1, b.sums.shape[1] - 1, ENEMY], b.forces[side].power
    )


@inlined
def _hexes_beside(b: Battle, at: int, side: int) -> float:
    count = 0
    for direction in range(6):
        count += held_by(b, b.hexes[at].next[direction], side)
    return count / 3


@kernel
def _describe_fight(b: Battle, recipient: int, row: Record) -> None:
    """How the latest turn went for him, and the nearest enemy in sight."""
    force, listed = b.forces[recipient], b.roster[recipient]
    hard_turn = 0.002 * listed.power + 1e-6  # in points: about one man in twenty
    row.own_losses_dealt = _soft(force.dealt, hard_turn)
    row.own_losses_taken = _soft(force.taken, hard_turn)
    row.own_crowding = load(b, force.hex)
    row.own_hemmed_in = _hexes_beside(b, force.hex, 1 - listed.side)
    if force.foe != NONE:
        foe = b.forces[force.foe]
        row.foe_near = force.range <= 2
        row.foe_ahead = listed.level == UNIT and faces(b, force, foe.hex)
        row.foe_exposed = not faces(b, foe, force.hex)
        row.foe_horse, row.foe_guns = is_mounted(b, force.foe), b.roster[force.foe].battery
        row.foe_shaken = foe.cohesion / 2
        row.foe_odds = _share(foe.seen_power, force.power)


@kernel
def _describe_recipient(b: Battle, recipient: int, row: Record) -> None:
    force, listed = b.forces[recipient], b.roster[recipient]
    row.up_for_review = up_for_review(b, recipient)
    row.size = math.log10(force.power + 1) - 3
    row.strength = force.men / listed.men
    row.fatigue = force.fatigue / b.rules.fatigue.most
    row.quality = (listed.grade - 3.5) / 2.5
    row.disorder = force.disorder
    row.will, row.spent = force.will, force.spirit >= SPENT
    row.superior_will, row.army_will = b.forces[listed.parent].will, b.forces[listed.side].will
    for arm in range(3):
        row.arm[arm] = listed.arms[arm]
    if listed.level == UNIT:
        row.shape[b.shapes[force.shape].likeness] = 1
        row.ammunition = force.ammunition / 2
        row.horse_near = max(1 - force.horse_range / 6, 0.0)
        row.spare, row.unfit = file_of(b, recipient) == SPARE, file_of(b, recipient) == UNFIT
    row.contact = max(1 - force.range / 8, 0.0)
    row.enemy_adjacent = force.range <= 1
    row.in_command = delay(b, recipient) == 0
    row.own_cover = 2 * b.hexes[force.hex].cover
    row.on_objective = b.hexes[force.hex].objective != NONE
    row.own_enemies_near = _share(total(b, ENEMY, force.hex, NEAR), 2 * force.power)
    row.own_friends_near = _share(total(b, FRIENDS, force.hex, NEAR), 4 * force.power)
    row.standing[force.posture] = 1
    row.standing_age = min(b.tally.turn - force.ordered_on, 8) / 8


@kernel
def _describe_exits(b: Battle, recipient: int, row: Record) -> None:
    """The side's richest exit, and how much of the time left the march to it would take."""
    listed, most = b.roster[recipient], -1
    row.superior_place_exit = exit_at(b, b.forces[listed.parent].place, listed.side) != NONE
    for number in range(len(b.exits)):
        way_out = b.exits[number]
        if way_out.side == listed.side and way_out.points > most:
            most, row.exit_worth = way_out.points, 2 * way_out.points / b.frame.points
            march = marching_turns(b, ON_FOOT, b.forces[recipient].hex, way_out.hex)
            row.exit_haste = min(march / turns_left(b), 2.0)


@kernel
def _describe_superior(b: Battle, recipient: int, front: int, row: Record) -> None:
    superior, side = b.roster[recipient].parent, b.roster[recipient].side
    force, above = b.forces[recipient], b.forces[superior]
    place, away = above.place, distance(b, force.hex, above.place)
    row.share_of_superior = force.power / (above.power + 1e-6)
    row.superior[above.posture] = 1
    row.superior_distance = _soft(away, 6)
    row.superior_place_ours = is_ours(b, place, side)
    row.superior_place_wanted = is_wanted(b, place, side)
    row.superior_place_odds = _share(total(b, ENEMY, place, NEAR), total(b, FRIENDS, place, NEAR))
    row.superior_strength = above.men / b.roster[superior].men
    row.superior_disorder = above.disorder
    row.superior_contact = max(1 - above.range / 8, 0.0)

    others = 0
    for sibling in subordinates(b, superior):
        others += sibling != recipient and b.forces[sibling].status == PRESENT
    row.siblings = _soft(others, 3)
    for sibling in subordinates(b, superior):
        peer = b.forces[sibling]
        if sibling == recipient or peer.status != PRESENT:
            continue
        row.rank_nearest += (distance(b, peer.hex, place) < away) / others
        row.rank_strongest += (peer.power > force.power) / others
        row.rank_freshest += (peer.fatigue < force.fatigue) / others
        row.rank_from_left += (reach_along(b, peer.hex, force.hex, front + RIGHT) > 0) / others
        row.peer_attacking += (peer.posture <= ATTACK) / others
        row.peer_waiting += (peer.posture == WAIT) / others
        row.peer_defending += (peer.posture > WAIT) / others


@kernel
def _describe_ground(b: Battle, recipient: int, at: int, front: int, row: Record) -> None:
    force, listed, there = b.forces[recipient], b.roster[recipient], b.hexes[at]
    gait = listed.arm if listed.level == UNIT else ON_FOOT
    march = marching_turns(b, gait, force.hex, at)
    row.travel = _soft(march, 2)
    row.distance = _soft(distance(b, force.hex, at), 3)
    row.too_far = min(march / turns_left(b), 1.0)
    row.from_superiors_place = _soft(distance(b, b.forces[listed.parent].place, at), 4)
    advance = reach_along(b, force.hex, at, front)
    row.advance = 2 * advance / (abs(advance) + 4)
    row.is_standing_place = at == force.place
    row.worth = 2 * worth(b, at)
    row.ours, row.wanted = is_ours(b, at, listed.side), is_wanted(b, at, listed.side)
    objective = b.objectives[there.nearest_objective].hex
    if there.objective != NONE and is_open(b, there.objective):
        terms = b.objectives[there.objective]
        row.counted_soon = 1 - turns_until_counted(b, at) / turns_left(b)
        row.worth_per_turn = 1 - terms.points / stake(b, there.objective)
    for number in range(len(b.exits)):
        if b.exits[number].hex == at:
            sign = 1 if b.exits[number].side == listed.side else -1
            row.exit += sign * (1 + b.exits[number].points / b.frame.points) / 2
    row.worth_nearby = 2 * worth(b, objective) * max(1 - distance(b, at, objective) / 6, 0.0)
    row.cover, row.outlook, row.merit = 2 * there.cover, there.outlook, there.merit
    row.height = min(max(there.level - b.hexes[force.hex].level, -3), 3) / 3


@kernel
def _describe_troops(b: Battle, recipient: int, at: int, row: Record) -> None:
    force, listed = b.forces[recipient], b.roster[recipient]
    enemies, friends = total(b, ENEMY, at, AROUND), total(b, FRIENDS, at, AROUND)
    scale = b.forces[listed.parent].power
    row.enemies_close = _soft(total(b, ENEMY, at, CLOSE), 2 * force.power + 1)
    row.friends_close = _soft(total(b, FRIENDS, at, CLOSE), 2 * force.power + 1)
    row.enemies_around, row.friends_around = _soft(enemies, scale), _soft(friends, scale)
    row.odds_around = _share(enemies, friends + force.power)
    row.enemies_wide = _soft(total(b, ENEMY, at, WIDE), scale)
    row.enemies_beside = _hexes_beside(b, at, 1 - listed.side)
    row.friends_beside = _hexes_beside(b, at, listed.side)
    if held_by(b, at, 1 - listed.side):
        enemy = largest_in(b, at)
        row.enemy_in_hex = 1
        row.enemy_shaken = b.forces[enemy].cohesion / 2
        row.enemy_in_square = in_square(b, enemy)
        row.enemy_guns = b.roster[enemy].battery
        row.enemy_horse = is_mounted(b, enemy)
        row.enemy_exposed = not faces(b, b.forces[enemy], force.hex)
        if listed.level == UNIT:
            row.assault_odds = _soft(odds_alone(b, recipient, at), 1.5)
    elif at != force.hex:
        row.filled = load(b, at)

    away, reach = distance(b, force.hex, at), UNIT - listed.level
    row.nearest_sibling = 1
    for sibling in subordinates(b, listed.parent):
        peer = b.forces[sibling]
        if sibling != recipient and peer.status == PRESENT:
            if distance(b, peer.hex, at) < away:
                row.nearest_sibling = 0
            if distance(b, peer.place, at) <= reach // 2 + reach // 3:
                row.peer_power_sent += 2 * peer.power / scale
                row.peer_power_attacking += 2 * peer.power / scale * (peer.posture <= ATTACK)


@inlined
def _mark_kind(b: Battle, recipient: int, slot: int, at: int, row: Record) -> None:
    level = b.roster[recipient].level
    general = b.viewpoint[LISTING] and level < UNIT
    if general and slot >= (POSITION if level == ARMY + 1 else FAR_LEFT):
        row.post[slot - FAR_LEFT] = 1
    elif level == UNIT or slot < (PLACE if level == ARMY + 1 else SIDE_OBJECTIVE):
        row.kind[slot] = 1
    elif 0 <= b.hexes[at].kind < _LOCATION_KINDS:
        row.kind[SIDE_OBJECTIVE + b.hexes[at].kind] = 1


@entry
def list_recipients(
    board: Board,
    state: State,
    scratch: Scratch,
    echelon: int,
    side: int,
    every_turn: bool,
    asked: NDArray[np.bool_],
) -> None:
    for number in range(len(asked)):
        b = bundle((board, scratch, current(board, state, number)))
        for force in forces_of(b, echelon + 1, side):
            due = every_turn or up_for_review(b, force)
            asked[number, force] = due and takes_orders(b, force) and not b.tally.over


@entry
def describe_decisions(
    board: Board,
    state: State,
    scratch: Scratch,
    first: int,
    end: int,
    listing: int,
    rows: NDArray[np.int64],
    contexts: Records,
    candidates: Records,
    places: NDArray[np.int32],
    shapes: NDArray[np.int8],
) -> None:
    """Each of ``rows`` is a battle and a force, sorted. The features must start as zeros."""
    front = 0
    for row in range(first, end):
        number, recipient = rows[row, 0], rows[row, 1]
        b = bundle((board, scratch, current(board, state, number)))
        side, superior = b.roster[recipient].side, b.roster[recipient].parent
        new_battle = row == first or number != rows[row - 1, 0]
        if new_battle:
            shake(b)
            b.viewpoint[LISTING], b.viewpoint[TERRAIN] = listing and b.rules.script.general, 0
            draw_up(b, side)
        if new_battle or superior != b.roster[rows[row - 1, 1]].parent:
            front = survey(b, superior)
        _describe_battle(b, side, contexts[row])
        _describe_recipient(b, recipient, contexts[row])
        _describe_fight(b, recipient, contexts[row])
        _describe_exits(b, recipient, contexts[row])
        _describe_superior(b, recipient, front, contexts[row])
        for slot in range(CANDIDATES):
            at = places[row, slot] = place_of(b, recipient, slot, front)
            shapes[row, slot] = shape_of(b, recipient, slot)
            if at != NONE:
                _mark_kind(b, recipient, slot, at, candidates[row, slot])
                _describe_ground(b, recipient, at, front, candidates[row, slot])
                _describe_troops(b, recipient, at, candidates[row, slot])
