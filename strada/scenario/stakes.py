"""What a battle is fought for: its objectives, exits and victory levels."""

from itertools import pairwise

from strada.rules.terms import ATTACKER, DEFENDER, NOBODY
from strada.scenario import schema
from strada.scenario.clock import Clock
from strada.scenario.model import Exit, Objective
from strada.scenario.places import NOWHERE, Gazetteer
from strada.scenario.problems import KeyPath, Problems, quoted, suggestion


def read_objectives(
    file: schema.ScenarioFile, places: Gazetteer, clock: Clock, problems: Problems
) -> tuple[Objective, ...]:
    """An objective's name then stands for its hex, like a place's."""
    objectives: list[Objective] = []
    if not file.objectives:
        text = "A battle needs an objective, such as {at: [3, 4], points: 100}."
        problems.lack(("objectives",), text, ("objectives",))
    for index, entry in enumerate(file.objectives):
        path = ("objectives", index)
        held_by = entry.holder or "defender"
        holder = _side(file, held_by, (*path, "holder"), problems, or_nobody=True)
        only_for = (
            _side(file, entry.only_for, (*path, "for"), problems) if entry.only_for else NOBODY
        )
        until = None if entry.until is None else clock.turn(entry.until, (*path, "until"))
        if until is not None and not 0 < until <= clock.turns:
            span = f"from {clock.written(1)} to {clock.written(clock.turns)}"
            problems.error((*path, "until"), f"This is not within the battle. Choose {span}.")
        points, per_turn = entry.points or 0, entry.points_per_turn or 0
        if not (points or per_turn):
            problems.lack(path, "'points' is missing. Add 'points: 100'.", path)
        if entry.at is None and (entry.name is None or problems.dropped):
            problems.lack(path, "This objective has no hex. Add 'at: [column, row]'.", ())
            at = None
        else:
            at = places.find(entry.at or str(entry.name), (*path, "at" if entry.at else "name"))
        if at is None:
            if entry.name:
                places.add(entry.name, NOWHERE)
            continue
        name = entry.name or places.name_of(at) or f"Objective {index + 1}"
        for other in objectives:
            if other.hex == at or other.name.casefold() == name.casefold():
                text = f"{quoted(other.name)} at {list(other.hex)} is already an objective."
                problems.error(path, f"{text} Give each its own name and hex.")
        places.add(name, at)
        worth = points + per_turn * (until or clock.turns)
        objectives.append(Objective(name, at, points, holder, worth, per_turn, until, only_for))
    return tuple(objectives)


def read_exits(
    file: schema.ScenarioFile,
    objectives: tuple[Objective, ...],
    places: Gazetteer,
    problems: Problems,
) -> tuple[Exit, ...]:
    """An exit's name then stands for its hex, so that a plan can send a formation there."""
    exits: list[Exit] = []
    for index, entry in enumerate(file.exits):
        path = ("exits", index)
        side = _side(file, entry.side, (*path, "side"), problems)
        if (at := places.find(entry.at, (*path, "at"))) is None:
            continue
        name = entry.name or places.name_of(at) or f"Exit {index + 1}"
        if any(each.hex == at for each in objectives):
            text = "This hex is an objective, so troops sent to hold it would leave the map."
            problems.error((*path, "at"), f"{text} Put the exit beyond it.")
        elif any((each.hex, each.side) == (at, side) for each in exits):
            problems.error(path, f"This side already has an exit at {list(at)}. Keep one.")
        places.add(name, at)
        exits.append(Exit(name, at, side, entry.points))
    return tuple(exits)


def _side(
    file: schema.ScenarioFile, name: str, path: KeyPath, problems: Problems, or_nobody: bool = False
) -> int:
    sides = {file.attacker.name or "attacker": ATTACKER, file.defender.name or "defender": DEFENDER}
    sides |= {"attacker": ATTACKER, "defender": DEFENDER}
    if or_nobody:
        sides["nobody"] = NOBODY
    any_case = {each.casefold(): side for each, side in sides.items()}
    if name.casefold() not in any_case:
        problems.error(path, f"{quoted(name)} is not a side. {suggestion(name.casefold(), sides)}")
    return any_case.get(name.casefold(), DEFENDER)


def read_victory(
    levels: schema.Victory | None,
    objectives: tuple[Objective, ...],
    exits: tuple[Exit, ...],
    problems: Problems,
) -> tuple[int, int, int, int]:
    if levels is None:
        return _default_victory(objectives, exits)
    for (lower, least), (higher, score) in pairwise(levels):
        if score <= least:
            text = f"{higher} ({score}) must be above {lower} ({least})."
            problems.error(
                ("victory", higher), f"{text} Each is the score at which a result begins."
            )
    return levels.minor_defeat, levels.draw, levels.minor_victory, levels.major_victory


def _default_victory(
    objectives: tuple[Objective, ...], exits: tuple[Exit, ...]
) -> tuple[int, int, int, int]:
    """A draw is about what the attacker holds, half of what nobody does and a third of the rest.

    In it, half of each side that has an exit leaves by its best one.
    """
    share = {ATTACKER: 1, NOBODY: 1 / 2, DEFENDER: 1 / 3}
    held = sum(o.worth * (share[o.holder] - (o.only_for == DEFENDER)) for o in objectives)
    attackers_exit, defenders_exit = (
        max((each.points for each in exits if each.side == side), default=0)
        for side in (ATTACKER, DEFENDER)
    )
    par = round(held + (attackers_exit - defenders_exit) / 2)
    at_stake = sum(objective.worth for objective in objectives) + attackers_exit + defenders_exit
    step = at_stake // 12 + 1
    return par - 4 * step, par - step, par + step, par + 4 * step
