"""What a battle is fought for: its objectives and victory levels."""

from itertools import pairwise

from strada.rules.terms import ATTACKER, DEFENDER, NOBODY
from strada.scenario import schema
from strada.scenario.model import Objective
from strada.scenario.places import NOWHERE, Gazetteer
from strada.scenario.problems import Problems, quoted, suggestion


def read_objectives(
    file: schema.ScenarioFile, places: Gazetteer, problems: Problems
) -> tuple[Objective, ...]:
    """An objective's name then stands for its hex, like a place's."""
    holders = {
        file.attacker.name or "attacker": ATTACKER,
        file.defender.name or "defender": DEFENDER,
    }
    holders |= {"attacker": ATTACKER, "defender": DEFENDER, "nobody": NOBODY}
    any_case = {name.casefold(): side for name, side in holders.items()}
    objectives: list[Objective] = []
    if not file.objectives:
        text = "A battle needs an objective, such as {at: [3, 4], points: 100}."
        problems.lack(("objectives",), text, ("objectives",))
    for index, entry in enumerate(file.objectives):
        path = ("objectives", index)
        holder = (entry.holder or "defender").casefold()
        if holder not in any_case:
            text = f"{quoted(entry.holder)} is not a side. {suggestion(holder, holders)}"
            problems.error((*path, "holder"), text)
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
        objectives.append(Objective(name, at, entry.points, any_case.get(holder, DEFENDER)))
    return tuple(objectives)


def read_victory(
    levels: schema.Victory | None, objectives: tuple[Objective, ...], problems: Problems
) -> tuple[int, int, int, int]:
    if levels is None:
        return _default_victory(objectives)
    for (lower, least), (higher, score) in pairwise(levels):
        if score <= least:
            text = f"{higher} ({score}) must be above {lower} ({least})."
            problems.error(
                ("victory", higher), f"{text} Each is the score at which a result begins."
            )
    return levels.minor_defeat, levels.draw, levels.minor_victory, levels.major_victory


def _default_victory(objectives: tuple[Objective, ...]) -> tuple[int, int, int, int]:
    """A draw is about what the attacker holds, half of what nobody does and a third of the rest."""
    share = {ATTACKER: 1, NOBODY: 1 / 2, DEFENDER: 1 / 3}
    par = round(sum(objective.points * share[objective.holder] for objective in objectives))
    step = sum(objective.points for objective in objectives) // 12 + 1
    return par - 4 * step, par - step, par + step, par + 4 * step
