"""An army in its line of battle: a first line, a second in support, and a reserve."""

import numpy as np

from strada.hexmap.ground import Hexside
from strada.rules.terms import ATTACKER
from strada.scenario.generator.armies import Formation, is_mounted
from strada.scenario.generator.field import ROADS_HOME, Battlefield, GroundArrays
from strada.scenario.generator.positions import DeploymentArea, Frontage, delay_last_division

# In hexes. The first lines stand this far from the front line: the attacker's, the defender's.
_STAND_OFF, _STAND_OFF_TO_MEET = (6, 4), (6, 6)
_BRIGADE_FRONT = 3.3
_FIRST_LINE, _BETWEEN_LINES, _RESERVE = 0.7, 4.0, 8.5
_FULL_DEPTH = 13  # on less ground than this, the lines close up


def draw_up(
    rng: np.random.Generator, field: Battlefield, army: list[Formation], side: int
) -> Frontage:
    """Corps and their divisions stand from left to right, and the last of three in reserve."""
    meeting = field.kind == "meeting"
    stand_off = (_STAND_OFF_TO_MEET if meeting else _STAND_OFF)[side]
    area = DeploymentArea(rng, field, army, side, stand_off)
    closing, rightwards = min(1, area.depth / _FULL_DEPTH), _rightwards(field, side)

    in_line = army[:-1] if len(army) >= 3 else army
    foot = [each for corps in in_line for each in corps["divisions"] if not _is_cavalry(each)]
    files = sum(_first_line(division) for division in foot)
    frontage = Frontage.central(field, _BRIGADE_FRONT * files)
    per_file, left = frontage.width / files, -frontage.width / 2

    def form(division: Formation, middle: float, abreast: int, first: float, gap: float) -> None:
        brigades = division["brigades"]
        for line, start in enumerate(range(0, len(brigades), abreast)):
            row = brigades[start : start + abreast]
            for place, brigade in enumerate(row):
                aside = middle + (place - (len(row) - 1) / 2) * min(per_file * 1.1, _BRIGADE_FRONT)
                behind = _FIRST_LINE + closing * (first + gap * line)
                area.place(brigade, frontage.at(0.5) + rightwards * aside, behind)

    cavalry = []
    for corps in in_line:
        corps_left = left
        for division in corps["divisions"]:
            if _is_cavalry(division):
                outer_end = max(corps_left, left, key=abs)
                cavalry.append((division, outer_end - np.sign(outer_end) * _BRIGADE_FRONT))
                continue
            sector = per_file * _first_line(division)
            abreast = min(_first_line(division), max(1, round(sector / _BRIGADE_FRONT + 0.2)))
            form(division, left + sector / 2, abreast, 0, _BETWEEN_LINES)
            left += sector
    for division, middle in cavalry:
        form(division, middle, _first_line(division), _RESERVE - 1.5, 2)

    for corps in army[len(in_line) :]:
        sectors = [_BRIGADE_FRONT * _first_line(division) for division in corps["divisions"]]
        left = rng.uniform(-0.05, 0.05) * frontage.width - sum(sectors) / 2
        for division, sector in zip(corps["divisions"], sectors, strict=True):
            form(division, left + sector / 2, _first_line(division), _RESERVE, 2)
            left += sector
    if meeting and rng.random() < 0.6:
        delay_last_division(rng, field, frontage, army, side)
    return frontage


def line_of_retreat(field: Battlefield, side: int) -> str | list[int]:
    """The side's road home or, on a map that names none, a hex far to its rear."""
    if ROADS_HOME[side] in field.ground.places:
        return ROADS_HOME[side]
    arrays = GroundArrays(field.ground)
    aside = abs(field.flank - np.median(field.flank[field.room]))
    merit = field.back(side) - 0.5 * aside + 2 * arrays.rim + 4 * arrays.has(Hexside.ROAD)
    own_ground = field.room & (field.back(side) > 0)
    return list(field.ground.hex(int(np.where(own_ground, merit, -np.inf).argmax())))


def _is_cavalry(division: Formation) -> bool:
    return is_mounted(division["brigades"][0])


def _first_line(division: Formation) -> int:
    """How many of its brigades stand in front."""
    return (len(division["brigades"]) + 1) // 2


def _rightwards(field: Battlefield, side: int) -> int:
    """1 if ``flank`` grows towards that side's right hand, and otherwise -1."""
    arrays, room = GroundArrays(field.ground), field.room
    (depth_x, depth_y), (flank_x, flank_y) = (
        [np.cov(axis[room], each[room])[0, 1] for axis in (arrays.x, arrays.y)]
        for each in (field.depth, field.flank)
    )
    return 1 if (depth_x * flank_y > depth_y * flank_x) == (side == ATTACKER) else -1
