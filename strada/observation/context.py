"""What a commander observes of a recipient, his superior and the battle."""

import math

from strada.command.picture import ENEMY, FRIENDS, NEAR, is_ours, is_wanted, total, turns_left
from strada.command.unit_places import SPARE, UNFIT, file_of
from strada.jit import inlined, kernel
from strada.rules.battle import Battle, subordinates
from strada.rules.codes import ATTACK, NONE, ON_FOOT, PRESENT, SPENT, UNIT, WAIT
from strada.rules.couriers import delay, up_for_review
from strada.rules.exits import exit_at
from strada.rules.geometry import RIGHT, distance, faces, reach_along
from strada.rules.objectives import stake
from strada.rules.records import Record
from strada.rules.routes import marching_turns
from strada.rules.stacks import held_by, load
from strada.rules.terms import ATTACKER
from strada.rules.traits import is_mounted


@inlined
def share(part: float, rest: float) -> float:
    return part / (part + rest + 1e-6)


@inlined
def soft(value: float, half: float) -> float:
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
    row.army_odds = share(
        b.sums[b.sums.shape[0] - 1, b.sums.shape[1] - 1, ENEMY], b.forces[side].power
    )


@inlined
def hexes_beside(b: Battle, at: int, side: int) -> float:
    count = 0
    for direction in range(6):
        count += held_by(b, b.hexes[at].next[direction], side)
    return count / 3


@kernel
def _describe_fight(b: Battle, recipient: int, row: Record) -> None:
    """How the latest turn went for him, and the nearest enemy in sight."""
    force, listed = b.forces[recipient], b.roster[recipient]
    hard_turn = 0.002 * listed.power + 1e-6  # in points: about one man in twenty
    row.own_losses_dealt = soft(force.dealt, hard_turn)
    row.own_losses_taken = soft(force.taken, hard_turn)
    row.own_crowding = load(b, force.hex)
    row.own_hemmed_in = hexes_beside(b, force.hex, 1 - listed.side)
    if force.foe != NONE:
        foe = b.forces[force.foe]
        row.foe_near = force.range <= 2
        row.foe_ahead = listed.level == UNIT and faces(b, force, foe.hex)
        row.foe_exposed = not faces(b, foe, force.hex)
        row.foe_horse, row.foe_guns = is_mounted(b, force.foe), b.roster[force.foe].battery
        row.foe_shaken = foe.cohesion / 2
        row.foe_odds = share(foe.seen_power, force.power)


@kernel
def _describe_state(b: Battle, recipient: int, row: Record) -> None:
    force, listed = b.forces[recipient], b.roster[recipient]
    row.up_for_review = up_for_review(b, recipient)
    row.size = math.log10(force.power + 1) - 3
    row.strength = force.men / listed.men
    row.fatigue = force.fatigue / b.rules.fatigue.most
    row.quality = (listed.grade - 3.5) / 2.5
    row.disorder = force.disorder
    row.will, row.spent = force.will, force.spirit >= SPENT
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
    row.own_enemies_near = share(total(b, ENEMY, force.hex, NEAR), 2 * force.power)
    row.own_friends_near = share(total(b, FRIENDS, force.hex, NEAR), 4 * force.power)
    row.standing[force.posture] = 1
    row.standing_age = min(b.tally.turn - force.ordered_on, 8) / 8


@kernel
def _describe_exits(b: Battle, recipient: int, row: Record) -> None:
    """The side's richest exit, and how much of the time left the march to it would take."""
    listed, most = b.roster[recipient], -1
    for number in range(len(b.exits)):
        way_out = b.exits[number]
        if way_out.side == listed.side and way_out.points > most:
            most, row.exit_worth = way_out.points, 2 * way_out.points / b.frame.points
            march = marching_turns(b, ON_FOOT, b.forces[recipient].hex, way_out.hex)
            row.exit_haste = min(march / turns_left(b), 2.0)


@kernel
def _describe_siblings(b: Battle, recipient: int, front: int, row: Record) -> None:
    superior = b.roster[recipient].parent
    force, above = b.forces[recipient], b.forces[superior]
    away = distance(b, force.hex, above.place)
    row.share_of_superior = force.power / (above.power + 1e-6)
    row.superior_distance = soft(away, 6)

    others = nearer = stronger = fresher = to_left = attacking = waiting = 0
    for sibling in subordinates(b, superior):
        peer = b.forces[sibling]
        counts = int((sibling != recipient) & (peer.status == PRESENT))
        others += counts
        nearer += counts & (distance(b, peer.hex, above.place) < away)
        stronger += counts & (peer.power > force.power)
        fresher += counts & (peer.fatigue < force.fatigue)
        to_left += counts & (reach_along(b, peer.hex, force.hex, front + RIGHT) > 0)
        attacking += counts & (peer.posture <= ATTACK)
        waiting += counts & (peer.posture == WAIT)
    each = 1 / max(others, 1)
    row.siblings = soft(others, 3)
    row.rank_nearest, row.rank_strongest = nearer * each, stronger * each
    row.rank_freshest, row.rank_from_left = fresher * each, to_left * each
    row.peer_attacking, row.peer_waiting = attacking * each, waiting * each
    row.peer_defending = (others - attacking - waiting) * each


@kernel
def describe_superior(b: Battle, superior: int, row: Record) -> None:
    """The features that all his subordinates share. The row must start as zeros."""
    above, side = b.forces[superior], b.roster[superior].side
    _describe_battle(b, side, row)
    row.superior[above.posture] = 1
    row.superior_place_ours = is_ours(b, above.place, side)
    row.superior_place_wanted = is_wanted(b, above.place, side)
    row.superior_place_exit = exit_at(b, above.place, side) != NONE
    enemies, friends = total(b, ENEMY, above.place, NEAR), total(b, FRIENDS, above.place, NEAR)
    row.superior_place_odds = share(enemies, friends)
    row.superior_strength = above.men / b.roster[superior].men
    row.superior_disorder = above.disorder
    row.superior_contact = max(1 - above.range / 8, 0.0)
    row.superior_will, row.army_will = above.will, b.forces[side].will


@kernel
def describe_recipient(b: Battle, recipient: int, front: int, row: Record) -> None:
    """Completes a copy of his superior's row."""
    _describe_state(b, recipient, row)
    _describe_fight(b, recipient, row)
    _describe_exits(b, recipient, row)
    _describe_siblings(b, recipient, front, row)
