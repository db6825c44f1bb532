"""The will to fight, in words and as marks on a map."""

from collections.abc import Iterator

from strada.battle.position import Position
from strada.hexmap import hexgrid
from strada.render import palette
from strada.render.shapes import Area, Group, Key, Shape, Text, moved, rectangle
from strada.rules.terms import Echelon, Spirit
from strada.scenario.model import Scenario
from strada.scenario.wording import moment

_MARKED = (Spirit.SPENT, Spirit.BROKEN)


def quitting(scenario: Scenario, position: Position) -> str | None:
    """Such as "French quit the field at 18:30"."""
    armies = zip(scenario.sides, position.quit_on, strict=True)
    told = (f"{side.name} quit the field at {moment(scenario, on)}" for side, on in armies if on)
    return next(told, None)


def why_retreating(spirit: int, rearguard: bool, army_has_quit: bool) -> str | None:
    """Why a force takes no orders, if its will or its army's is the cause."""
    if spirit == Spirit.BROKEN and army_has_quit:
        return "The army has quit the field, and is leaving by its line of retreat."
    if spirit == Spirit.BROKEN:
        return "It is broken, and withdraws until it has recovered."
    return "It is the rearguard, and stands to cover the army's retreat." if rearguard else None


def spirit_lines(scenario: Scenario, position: Position) -> Iterator[str]:
    """A formation that is only as worn as its superior is not named."""
    spirits = {each.force: each.spirit for each in position.formations}
    for number, side in enumerate(scenario.sides):
        own = [each for each in position.formations if each.side == number and each.level]
        apart = [
            each for each in own if not each.rearguard and each.spirit != spirits.get(each.parent)
        ]
        lists = {s.name.lower(): [e.name for e in apart if e.spirit == s] for s in _MARKED}
        lists["rearguard"] = [each.name for each in own if each.rearguard]
        yield from (f"{side.name}, {how}: {', '.join(who)}" for how, who in lists.items() if who)


def spirit_marks(position: Position) -> Iterator[Shape]:
    """At each brigade's leader. A brigade is no better than any formation that it belongs to."""
    for each in position.formations:
        if each.level == Echelon.BRIGADE and each.spirit is not None and each.spirit in _MARKED:
            x, y = hexgrid.centre(each.hex)
            title = f"{each.name}: {each.spirit.name.lower()}"
            yield Group([moved(_tag(each.spirit), (x + 0.3, y - 0.38))], title, "spirit")


def spirit_keys() -> list[Key]:
    return [(f"{s.name.lower()} brigade", [moved(_tag(s), (0.1, 0), 1.2)]) for s in _MARKED]


def _tag(spirit: Spirit) -> Group:
    fill, ink = (
        (palette.FIRE, palette.WHITE) if spirit == Spirit.BROKEN else (palette.WHITE, palette.INK)
    )
    box = Area([rectangle(-0.19, -0.19, 0.19, 0.19)], fill, palette.INK, 0.03)
    return Group([box, Text((0, 0), spirit.name[0], 0.32, ink, face="bold")])
