"""Chokepoints: the bridges and fords over water, and the defiles between obstacles."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

import numpy as np

from strada.analysis.features import Feature
from strada.analysis.model import LocationKind
from strada.analysis.survey import Mask, Numbers, Survey, groups
from strada.analysis.words import hexes_in_words
from strada.hexmap import hexgrid
from strada.hexmap.ground import Hexside
from strada.hexmap.hexgrid import Hex

_WIDEST_DEFILE = 4
_WIDEST_FORD = 4
# A gap stops nobody if it can be skirted in fewer hexes than twice its width and this.
_DETOUR_ROUND_WALLS, _DETOUR_ROUND_THICKETS = 4, 7
_SMALLEST_ROOM = 20  # hexes on either side; less is a nook, and the gap leads nowhere
_MOST_OF_THE_MAP = 0.06  # in a maze, only the best defiles are worth a mark


class Chokepoint(NamedTuple):
    numbers: list[int]
    feature: Feature


def find_chokepoints(survey: Survey) -> list[Chokepoint]:
    """Best first."""
    found = [*_hexside_crossings(survey), *_whole_hex_crossings(survey)]
    taken = np.zeros(survey.size, bool)
    for crossing in found:
        for number in crossing.numbers:
            taken[survey.around(number, 2)] = True

    allowance = _MOST_OF_THE_MAP * survey.size - sum(len(each.numbers) for each in found)
    thickets = survey.holds("going", "wooded", "boggy") & ~survey.on_road
    defiles = list(_defiles(survey, ~survey.passable, _DETOUR_ROUND_WALLS, taken))
    if thickets.any():
        defiles += _defiles(survey, ~survey.passable | thickets, _DETOUR_ROUND_THICKETS, taken)
    for defile in sorted(defiles, key=lambda defile: -defile.feature.merit):
        allowance -= len(defile.numbers)
        if allowance >= 0:
            found.append(defile)
    return sorted(found, key=lambda chokepoint: -chokepoint.feature.merit)


def _chokepoint(
    survey: Survey, numbers: Numbers, merit: float, noun: str, reason: str
) -> Chokepoint:
    x, y = survey.x[numbers], survey.y[numbers]
    off_centre = np.hypot(x - x.mean(), y - y.mean()).round(6)
    middle = int(numbers[np.argmin(off_centre - survey.on_road[numbers] - survey.cover[numbers])])
    feature = Feature(middle, LocationKind.CHOKEPOINT, merit, noun, reason)
    return Chokepoint(numbers.tolist(), feature)


def _hexside_crossings(survey: Survey) -> Iterator[Chokepoint]:
    over_river = survey.steps & survey.along(Hexside.RIVER)
    bridged = survey.steps & survey.along(Hexside.BRIDGE)
    ends = np.asarray((over_river | bridged).any(axis=1))
    for numbers in groups(survey.pieces(survey.within(ends)), ends):
        if not over_river[numbers].any():
            reason = "a bridge that takes guns and wagons over a stream"
            yield _chokepoint(survey, numbers, 0.45, "bridge", reason)
        elif bridged[numbers].any():
            yield _chokepoint(survey, numbers, 0.95, "bridge", "a bridge over the river")
        elif len(numbers) <= 2 * _WIDEST_FORD:
            yield _chokepoint(survey, numbers, 0.85, "ford", "a ford through the river")


def _whole_hex_crossings(survey: Survey) -> Iterator[Chokepoint]:
    """Bridges, and fords that are narrow. Wide shallows hold nobody up at one point."""
    dry = survey.passable & ~survey.wading
    for noun, merit in (("bridge", 0.95), ("ford", 0.85)):
        span = survey.passable & survey.holds("crossing", noun)
        for numbers in groups(survey.pieces(survey.steps & survey.within(span)), span):
            touching = survey.beyond[numbers][survey.steps[numbers]]
            landings = _count_stretches(survey, set(touching[dry[touching]].tolist()))
            if landings < 2 or (noun == "ford" and len(numbers) > 3 * _WIDEST_FORD):
                continue
            reason = f"a {noun} {'over' if noun == 'bridge' else 'through'} the water"
            # Shallows beside a bridge are a way round it.
            bypassed = bool((survey.wading & ~span)[touching].any())
            yield _chokepoint(survey, numbers, merit * (0.6 if bypassed else 1), noun, reason)


def _count_stretches(survey: Survey, hexes: set[int]) -> int:
    count = 0
    while hexes:
        count += 1
        front = [hexes.pop()]
        while front:
            at = front.pop()
            joined = hexes.intersection(survey.beyond[at][survey.steps[at]].tolist())
            hexes -= joined
            front += joined
    return count


def _defiles(survey: Survey, walls: Mask, detour: int, taken: Mask) -> Iterator[Chokepoint]:
    """Gaps between walls that have room on both sides and no short way round. Marks ``taken``."""
    if not walls.any():
        return
    ways = np.where(survey.steps & survey.within(~walls), survey.beyond, -1).tolist()
    tried = np.zeros(survey.size, bool)
    for gap, ends, (across, down) in _gaps(survey, walls):
        middle = gap[len(gap) // 2]
        if tried[middle] or any(taken[number] for number in gap):
            continue
        sides: tuple[set[int], set[int]] = (set(), set())
        for number in {way for inside in gap for way in ways[inside]} - {-1, *gap}:
            dx, dy = survey.x[number] - survey.x[middle], survey.y[number] - survey.y[middle]
            sides[int(dx * down > dy * across)].add(number)
        reach = detour + 2 * len(gap)
        tried[middle] = True
        room = _room(ways, gap, reach, *sides)
        if room >= _SMALLEST_ROOM:
            room = min(room, _room(ways, gap, reach, *sides[::-1]))
        if room < _SMALLEST_ROOM:
            continue
        for number in gap:
            taken[survey.around(number, 3)] = True
        solid = sum(end >= 0 and not survey.passable[end] for end in ends)
        merit = (
            (0.42 + 0.24 * solid) * (1.06 - 0.06 * len(gap)) * min(0.6 + 0.6 * room / reach**2, 1)
        )
        flanks = " and ".join(dict.fromkeys(_obstacle(survey, end) for end in ends))
        width = hexes_in_words(len(gap))
        reason = f"a gap {width} wide between {flanks}, with no short way round"
        yield _chokepoint(survey, np.array(gap), merit, "defile", reason)


def _obstacle(survey: Survey, number: int) -> str:
    if number < 0:
        return "the edge of the field"
    words = {"water": "deep water", "forest": "woods", "marsh": "marshes"}
    look = survey.rules["terrain"][survey.ground.terrain_at(survey.ground.hex(number))]["look"]
    return survey.added_name(number) or words.get(look, "impassable ground")


def _room(
    ways: list[list[int]], gap: list[int], reach: int, side: set[int], other_side: set[int]
) -> int:
    """How many hexes lie near one side of a closed gap; 0 if the other side is among them."""
    seen, front = {-1, *gap, *side}, side
    for _ in range(reach):
        front = {way for at in front for way in ways[at]} - seen
        if not front:
            break
        if not front.isdisjoint(other_side):
            return 0
        seen |= front
    return len(seen) - len(gap) - 1


def _gaps(
    survey: Survey, walls: Mask
) -> Iterator[tuple[list[int], tuple[int, int], tuple[float, float]]]:
    """Short open lines from wall to wall, narrowest first: their hexes, ends and direction.

    The edge of the map serves as one wall, numbered -1.
    """
    width, height = survey.ground.width, survey.ground.height
    labels = survey.pieces(survey.within(walls))
    starts = np.flatnonzero(walls & (survey.on_map & ~walls[survey.beyond]).any(axis=1))
    starts = starts[np.bincount(labels)[labels[starts]] >= 3]
    columns, rows = survey.columns[starts, None], survey.rows[starts, None]
    for line in _lines():
        across, down = np.array(line).T
        to_column, to_row = columns + across, rows + down + (columns & across & 1)
        inside = (to_column >= 0) & (to_column < width) & (to_row >= 0) & (to_row < height)
        numbers = np.where(inside, to_row * width + to_column, -1)
        gaps, ends = numbers[:, :-1], numbers[:, -1]
        # A line between two walls is found from both; keep it once.
        closed = (ends < 0) | (walls[ends] & (ends > starts))
        # Wide lines within one wall are nearly all bays.
        closed &= (ends < 0) | (labels[ends] != labels[starts]) | (len(line) <= 3)
        found = closed & ((gaps >= 0) & ~walls[gaps]).all(axis=1)
        heading = hexgrid.centre(line[-1])
        for gap, start, end in zip(
            gaps[found].tolist(), starts[found].tolist(), ends[found].tolist(), strict=True
        ):
            yield gap, (start, end), heading


@cache
def _lines() -> list[list[Hex]]:
    span = range(-_WIDEST_DEFILE - 1, _WIDEST_DEFILE + 2)
    lines = [hexgrid.line((0, 0), (across, down))[1:] for across in span for down in span]
    return sorted((line for line in lines if 2 <= len(line) <= _WIDEST_DEFILE + 1), key=len)
