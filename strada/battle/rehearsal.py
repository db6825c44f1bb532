"""What an order will do, found by playing it out on other dice against the enemy in sight.

The enemy defends where he stands, and those out of sight are left off the map.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from statistics import mode

import numpy as np

from strada.battle.battles import Battles
from strada.battle.board import distances
from strada.battle.guess import forget_the_unseen
from strada.battle.previews import Blow, chance_to_carry, modifier_names, units_under
from strada.battle.setup import Setup
from strada.hexmap.hexgrid import Hex
from strada.rules import events
from strada.rules.codes import AWAITED, FRESH, PRESENT, ROUTED, UNIT, UNKNOWN_TURN
from strada.rules.records import Records

# About half of these break ties as the battle does. No battle has such a seed.
_SEEDS = 2**40 + np.arange(48)
_SHOTS = (events.FIRE, events.DEFENSIVE_FIRE)
_BLOWS = (events.ASSAULT, events.CHARGE)
_OUTCOMES = (events.CARRIED, events.REPULSED)


@dataclass(frozen=True)
class Engagement:
    """A force's fire on one hex in one turn, or its assault."""

    turn: int  # 1 for this one
    hex: Hex
    share: float  # of the rehearsals in which it came about
    blows: tuple[Blow, ...]  # in a typical one
    losses: tuple[int, int]  # the fewest and the most men that it cost the enemy
    odds: tuple[float, float] | None = None  # the worst and the best, of an assault
    chance: float | None = None  # of carrying the hex, if the assault goes in


@dataclass(frozen=True)
class Outcome:
    halts: tuple[Hex, ...]  # where each turn's march ends, for the unit nearest the target
    shape: str | None  # of a unit, at the last of those
    # All of this turn's and, unless those do what was ordered, the next that is nearest to it.
    fire: tuple[Engagement, ...]
    assaults: tuple[Engagement, ...]


@dataclass(frozen=True)
class _Action:
    """In one rehearsal."""

    turn: int
    hex: int
    blows: Records
    men: int
    odds: float | None


def rehearse(
    ordered: Battles,
    force: int,
    target: Hex,
    delay: int,
    turns: int,
    command: Callable[[Battles], None],
) -> Outcome:
    """``ordered`` has this turn's orders of the force's side, and ``command`` gives later ones.

    For the first ``delay`` turns the force is still under its old order.
    """
    setup, side = ordered.setup, ordered.setup.forces[force].side
    ground, units = setup.scenario.ground, units_under(setup, force)
    copies, enemy = _against_the_seen(ordered, side), setup.board.roster["side"] != side
    own, at = copies.state.forces[:, force], ground.number(target)
    members = copies.state.forces[:, units.start : units.stop]
    fire: list[list[_Action]] = [[] for _ in own]
    assaults: list[list[_Action]] = [[] for _ in own]
    halts, shapes = [], []
    for turn in range(1, turns + 1):
        if turn > 1:
            command(copies)
        # Those in sight may be the worst off, and tell nothing of their formation's will.
        copies.state.forces["spirit"][:, enemy] = FRESH
        ends, absent = members["hex"].copy(), members["status"] != PRESENT
        copies.resolve()
        for copy, count in enumerate(copies.state.tallies["events"]):
            happened = copies.state.events[copy, :count]
            its = happened[(happened["actor"] >= units.start) & (happened["actor"] < units.stop)]
            moves = its[its["kind"] == events.MOVE]
            ends[copy, moves["actor"] - units.start] = moves["hex"]
            if 1 < turn <= delay:
                continue
            if turn == 1 or not any(each.turn > 1 and each.hex == at for each in fire[copy]):
                fire[copy] += _volleys(turn, its)
            assaults[copy] += _assaults(turn, its, happened)
        gaps = np.ma.array(distances(setup.board.hexes, ends, np.array(at)), mask=absent)
        halts.append(ground.hex(mode(ends[np.arange(len(ends)), gaps.argmin(axis=1)].tolist())))
        shapes.append(setup.shapes[mode(own["shape"].tolist())])
        stopped = (own["status"] != PRESENT) | (own["cohesion"] == ROUTED)
        ordered_ones = ([each for each in made if each.turn > delay] for made in assaults)
        stopped |= [any(force in units or each.hex == at for each in made) for made in ordered_ones]
        if copies.finished or stopped.mean() > 0.75:
            break
    while len(halts) > 1 and halts[-1] == halts[-2]:
        halts.pop()
    shape = shapes[len(halts) - 1] if force in units else None
    summed = (_sum_up(setup, each, at, delay) for each in (fire, assaults))
    return Outcome(tuple(halts), shape, *summed)


def _against_the_seen(ordered: Battles, side: int) -> Battles:
    known, roster = ordered.copy(), ordered.setup.board.roster
    known.keep_events(False)
    forget_the_unseen(known.setup, known.state, side)
    forces, enemy = known.state.forces[0], roster["side"] != side
    hidden = enemy & (roster["level"] == UNIT) & (forces["status"] == AWAITED)
    forces["due"][hidden] = UNKNOWN_TURN - 1
    forces["step"][enemy] = roster["steps"][enemy]  # his plans are secret too
    copies = known.select(np.zeros(len(_SEEDS), int))
    copies.reseed(_SEEDS)
    copies.take_stock()
    alike = copies.state.tallies["tie_break"] == ordered.state.tallies["tie_break"][0]
    copies = copies.select(np.flatnonzero(alike))
    copies.keep_events(True)
    return copies


def _of_kinds(happened: Records, kinds: tuple[int, int]) -> Records:
    return happened.compress((happened["kind"] == kinds[0]) | (happened["kind"] == kinds[1]))


def _volleys(turn: int, its: Records) -> Iterator[_Action]:
    shots = _of_kinds(its, _SHOTS)
    for at in dict.fromkeys(shots["hex"].tolist()):
        there = shots[shots["hex"] == at]
        yield _Action(turn, at, there, int(there["men"].sum()), None)


def _assaults(turn: int, its: Records, happened: Records) -> Iterator[_Action]:
    blows = _of_kinds(its, _BLOWS)
    for at in dict.fromkeys(blows["hex"].tolist()):
        there, ends = blows[blows["hex"] == at], _of_kinds(happened, _OUTCOMES)
        end = ends[(ends["hex"] == at) & (ends["target"] == there["target"][0])][0]
        yield _Action(turn, at, there, int(end["men"]), float(end["value"]))


def _sum_up(
    setup: Setup, actions: Sequence[list[_Action]], target: int, delay: int
) -> tuple[Engagement, ...]:
    now = [each for own in actions for each in own if each.turn == 1]
    groups = [[each for each in now if each.hex == at] for at in sorted({a.hex for a in now})]
    if delay or 2 * sum(each.hex == target for each in now) < len(actions):
        hexes = setup.board.hexes
        away = distances(hexes, np.arange(len(hexes)), np.array(target))
        later = ([each for each in own if each.turn > 1] for own in actions)
        firsts = [min(own, key=lambda a: (away[a.hex], a.turn)) for own in later if own]
        if firsts:
            groups.append(firsts)
    return tuple(_engagement(setup, group, len(actions)) for group in groups)


def _engagement(setup: Setup, group: list[_Action], rehearsals: int) -> Engagement:
    at = mode(each.hex for each in group)
    alike = [each for each in group if each.hex == at]
    alike.sort(key=lambda each: (each.turn, each.blows["value"].sum()))
    typical, men = alike[len(alike) // 2], [each.men for each in alike]
    if not (odds := [each.odds for each in alike if each.odds is not None]):
        # So few rehearsals would seldom see the best and the worst of the dice.
        rules = setup.scenario.rules["fire"]
        volleys = [each.blows["value"] / 1000 for each in alike]
        men = [int(np.floor(volley * rules["least"]).sum()) for volley in volleys]
        men += [int(np.ceil(volley * rules["most"]).sum()) for volley in volleys]
    return Engagement(
        turn=typical.turn,
        hex=setup.scenario.ground.hex(at),
        share=len(group) / rehearsals,
        blows=tuple(map(_blow, typical.blows)),
        losses=(min(men), max(men)),
        odds=(min(odds), max(odds)) if odds else None,
        chance=chance_to_carry(setup, float(np.median(odds))) if odds else None,
    )


def _blow(event: np.void) -> Blow:
    modifiers = modifier_names(event["modifiers"], event["kind"] == events.CHARGE)
    return Blow(int(event["actor"]), float(event["value"]), modifiers)
