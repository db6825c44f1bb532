"""Units as blocks on the map. The outline gives the shape, the mark the arm, the nose the facing.

The attacker's are dark with light marks, and the defender's light with dark marks.
"""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache

from strada.battle.position import UnitPosition
from strada.hexmap import hexgrid
from strada.hexmap.ground import RulesTable
from strada.hexmap.hexgrid import Hex
from strada.render import palette
from strada.render.shapes import (
    Area,
    Discs,
    Group,
    Key,
    Point,
    Shape,
    Strokes,
    Text,
    moved,
    placed,
    rectangle,
)
from strada.rules.terms import SIDE_NAMES, Arm, Cohesion
from strada.rules.troops import arm_of, shape_likeness
from strada.scenario.model import Unit

# Half the width and half the depth of a block that faces north, by its shape's likeness.
_BLOCKS = {
    None: (0.24, 0.14),
    "line": (0.42, 0.1),
    "column": (0.19, 0.23),
    "square": (0.23, 0.23),
    "skirmish": (0.42, 0.08),
    "mounted": (0.32, 0.17),
    "limbered": (0.15, 0.26),
    "unlimbered": (0.32, 0.13),
}
_MOST_SHOWN = 4  # in one pile


@dataclass(frozen=True)
class Counter:
    """``likeness`` is None for a supply wagon."""

    name: str
    side: int
    hex: Hex
    likeness: str | None  # the classic shape that it is drawn as
    arm: Arm = Arm.INFANTRY
    facing: int = 0
    men: int = 0
    guns: int = 0
    cohesion: Cohesion = Cohesion.STEADY
    names: tuple[str, ...] = ()  # of its type and its shape

    def describe(self) -> str:
        if self.likeness is None:
            return f"{self.name}: supply wagon"
        strength = f"{self.guns} guns" if self.arm == Arm.ARTILLERY else f"{self.men} men"
        words = (*self.names, self.cohesion.name)
        return f"{self.name}: {strength}, {', '.join(words).lower().replace('_', ' ')}"


def unit_counter(
    rules: RulesTable, side: int, unit: Unit | UnitPosition, cohesion: Cohesion = Cohesion.STEADY
) -> Counter:
    likeness, arm = shape_likeness(rules["formations"][unit.shape]), arm_of(rules, unit.type)
    return Counter(
        unit.name, side, unit.hex, likeness, arm, unit.facing, unit.men, unit.guns, cohesion,
        names=(unit.type, unit.shape),
    )  # fmt: skip


def stacks(counters: Iterable[Counter]) -> dict[Hex, list[Counter]]:
    by_hex = defaultdict(list)
    for counter in counters:
        by_hex[counter.hex].append(counter)
    return by_hex


def draw_counters(counters: Iterable[Counter], with_strengths: bool = True) -> list[Shape]:
    blocks: list[Shape] = []
    strengths: list[Shape] = []
    for at, stack in stacks(counters).items():
        x, y = hexgrid.centre(at)
        # Beside troops, wagons are parked in a corner.
        troops = [each for each in stack if each.likeness is not None] or stack
        if wagons := [each for each in stack if each not in troops]:
            blocks.append(moved(_pile(wagons), (x + 0.38, y + 0.15), 0.55))
        by_arm = ([each for each in troops if each.arm == arm] for arm in Arm)
        piles = [
            sorted(pile, key=lambda each: (each.cohesion, -each.men)) for pile in by_arm if pile
        ]
        for pile, (centre, scale) in zip(
            piles, _slots([p[0] for p in piles], (x, y - 0.07)), strict=True
        ):
            blocks.append(moved(_pile(pile), centre, scale))
        if with_strengths and (words := _strength(stack)):
            ink = palette.SIDE_INKS[stack[0].side]
            strengths.append(Text((x, y + 0.39), words, 0.19, ink, face="bold", halo=palette.WHITE))
        if worst := max(counter.cohesion for counter in stack):
            strengths.append(moved(_badge(worst), (x - 0.3, y - 0.3)))
    return blocks + strengths


def counter_keys(side_names: Sequence[str], in_battle: bool) -> list[Key]:
    def key(words: str, likeness: str | None, arm: Arm = Arm.INFANTRY) -> Key:
        return words, _symbol(0, likeness, arm, Cohesion.STEADY)

    keys: list[Key] = [
        (f"{name} ({role})", _symbol(side, "column", Arm.INFANTRY, Cohesion.STEADY))
        for side, (name, role) in enumerate(zip(side_names, SIDE_NAMES, strict=True))
    ]
    keys += [
        key("line", "line"),
        key("column", "column"),
        key("square", "square"),
        key("skirmishers", "skirmish"),
        key("cavalry", "mounted", Arm.CAVALRY),
        key("battery", "unlimbered", Arm.ARTILLERY),
        key("limbered", "limbered", Arm.ARTILLERY),
        key("wagon", None),
        ("men", [Text((0.1, 0), "600", 0.3, palette.SIDE_INKS[0], face="bold")]),
        ("guns", [Text((0.2, 0), "8g", 0.3, palette.SIDE_INKS[0], face="bold")]),
    ]
    for state in (Cohesion.DISORDERED, Cohesion.ROUTED) if in_battle else ():
        keys.append((state.name.lower(), [moved(_badge(state), (0.1, 0), 1.7)]))
    return keys


def flag(at: Point, holder: int) -> Group:
    """An objective's flag. The attacker's is a pennant, and the defender's swallow-tailed."""
    fly = ([(0.52, -0.17)], [(0.48, -0.34), (0.34, -0.17), (0.48, 0)], [(0.42, -0.34), (0.42, 0)])
    cloth = placed([(0, -0.34), *fly[holder], (0, 0)], (at[0], at[1] - 0.36), scale=1.15)
    pole = Strokes([[at, (at[0], at[1] - 0.78)]], palette.INK, 0.045)
    fringe = Area([cloth], None, palette.INK, 0.1)
    return Group(
        [fringe, Area([cloth], palette.SIDE_FILLS[holder], palette.GOLD, 0.06), pole], name="flag"
    )


def objective_mark(at: Hex, holder: int) -> tuple[Shape, Shape]:
    """What goes under the troops, and what goes over them."""
    corners = hexgrid.corners(at)
    tile = [
        Area([corners], palette.GOLD, opacity=0.25),
        Area([corners], None, palette.INK, 0.11),
        Area([corners], None, palette.GOLD, 0.07),
    ]
    return Group(tile), flag(corners[1], holder)


def _pile(pile: Sequence[Counter]) -> Group:
    """The first block, lying on the others of its arm as counters do on a board."""
    top, count = pile[0], min(len(pile), _MOST_SHOWN)
    turn = 0 if top.likeness is None else top.facing * math.pi / 3
    layers = []
    for depth in reversed(range(count)):
        symbol = Group(_symbol(top.side, top.likeness, top.arm, top.cohesion, beneath=depth > 0))
        shift = 0.085 * (depth - (count - 1) / 2)
        layers.append(moved(symbol, placed([(shift / 2, shift)], (0, 0), turn)[0], 0.92, turn))
    return Group(layers, "; ".join(each.describe() for each in pile), "units")


def _strength(stack: Sequence[Counter]) -> str:
    men = sum(each.men for each in stack if each.arm != Arm.ARTILLERY)
    guns = sum(each.guns for each in stack)
    return "+".join(words for words, count in ((f"{men}", men), (f"{guns}g", guns)) if count)


def _slots(stack: Sequence[Counter], centre: Point) -> Iterator[tuple[Point, float]]:
    """Where each pile of a stack goes, and how large: in ranks, the way the first one faces."""
    count = len(stack)
    width = 2 * max(_BLOCKS[each.likeness][0] for each in stack) + 0.06
    depth = 2 * max(_BLOCKS[each.likeness][1] for each in stack) + 0.14

    def fit(files: int) -> float:
        return min(1, 0.92 / (files * width), 0.88 / (math.ceil(count / files) * depth))

    files = max(range(1, count + 1), key=fit)
    ranks, scale = math.ceil(count / files), fit(files)
    for index in range(count):
        rank, file = divmod(index, files)
        abreast = min(files, count - rank * files)
        offset = (file - (abreast - 1) / 2) * width, (rank - (ranks - 1) / 2) * depth
        yield placed([offset], centre, stack[0].facing * math.pi / 3, scale)[0], scale


def _badge(cohesion: Cohesion) -> Group:
    routed = cohesion == Cohesion.ROUTED
    fill, ink = (palette.INK, palette.WHITE) if routed else (palette.WARNING, palette.INK)
    letter = Text((0, 0), cohesion.name[0], 0.18, ink, face="bold")
    return Group([Discs([(0, 0)], 0.125, fill, palette.INK), letter])


@cache
def _symbol(
    side: int, likeness: str | None, arm: Arm, cohesion: Cohesion, beneath: bool = False
) -> list[Shape]:
    fill, mark, edge = palette.SIDE_FILLS[side], palette.SIDE_MARKS[side], palette.INK
    if cohesion == Cohesion.ROUTED:
        fill = palette.ROUTED_FILLS[side]
        mark = edge = palette.SIDE_INKS[side]
    if beneath:
        fill = mark = palette.SIDE_TINTS[side]
    if likeness is None:
        tilt = [(-0.24, 0.08), (-0.24, -0.08), (-0.15, -0.16), (0.15, -0.16), (0.24, -0.08)]
        wheels = Discs([(-0.13, 0.11), (0.13, 0.11)], 0.07, palette.WHITE, palette.INK, 0.03)
        return [Area([[*tilt, (0.24, 0.08)]], fill, edge), wheels]

    x, y = _BLOCKS[likeness]
    tip = x if likeness in ("column", "limbered") else 0.11
    nose = [(-tip, -y), (0, -y - 0.13), (tip, -y)]
    body = Area([[(-x, -y), *nose, (x, -y), (x, y), (-x, y)]], fill, edge, 0.025)
    if likeness == "skirmish":
        pairs = [(across * 0.17, 0.05 * (-1) ** across) for across in range(-2, 3)]
        return [Area([nose], fill, edge), Discs(pairs, 0.07, fill, edge)]
    if likeness == "square":
        walls = Area([rectangle(-x, -y, x, y)], fill, edge, 0.025)
        return [walls, Area([rectangle(-0.11, -0.11, 0.11, 0.11)], palette.PAPER, edge)]
    x, y = x - 0.035, y - 0.035
    if arm == Arm.INFANTRY:
        x = min(x, 0.13)
        return [body, Strokes([[(-x, -y), (x, y)], [(-x, y), (x, -y)]], mark, 0.03)]
    if arm == Arm.CAVALRY:
        return [body, Area([[(-x, y), (x, -y), (x, y)]], mark)]
    if likeness == "limbered":
        return [body, Discs([(0, -0.1), (0, 0.11)], 0.07, mark)]
    barrels = [[(across, 0), (across, -y - 0.17)] for across in (-0.2, 0.2)]
    return [Strokes(barrels, palette.INK, 0.07), body, Discs([(0, 0)], 0.08, mark)]
