"""The order of battle, numbered as the kernels number it."""

from dataclasses import dataclass

import numpy as np

from strada.rules.codes import NONE, UNIT
from strada.rules.records import ROSTER, Records
from strada.rules.terms import Arm
from strada.rules.troops import drill_of
from strada.scenario.model import Formation, Scenario, Unit


@dataclass(frozen=True)
class Force:
    name: str
    side: int
    level: int  # 0 for an army, down to 3 for a brigade and 4 for a unit
    parent: int
    source: Formation | Unit


def number_forces(scenario: Scenario) -> tuple[Force, ...]:
    forces = [Force(s.army.name, side, 0, NONE, s.army) for side, s in enumerate(scenario.sides)]
    for number, force in enumerate(forces):  # breadth first: the list grows as it is read
        if isinstance(force.source, Formation):
            members: tuple[Formation | Unit, ...] = (
                *force.source.subordinates,
                *force.source.units,
            )
            forces += [Force(m.name, force.side, force.level + 1, number, m) for m in members]
    return tuple(forces)


def level_starts(forces: tuple[Force, ...]) -> list[list[int]]:
    ranks = [2 * force.level + force.side for force in forces]
    return [np.searchsorted(ranks, 2 * level + np.arange(3)).tolist() for level in range(UNIT + 1)]


def build_roster(scenario: Scenario, forces: tuple[Force, ...]) -> Records:
    roster = np.zeros(len(forces), ROSTER)
    for name in ("parent", "side", "level"):
        roster[name] = [getattr(force, name) for force in forces]
    numbers = np.arange(len(forces))
    roster["first"] = np.searchsorted(roster["parent"], numbers, side="left")
    roster["end"] = np.searchsorted(roster["parent"], numbers, side="right")
    angles = np.zeros(len(forces), complex)
    for number in reversed(range(len(forces))):
        entry, source = roster[number], forces[number].source
        if isinstance(source, Unit):
            _enter_unit(entry, source, scenario)
            entry["first_unit"], entry["end_unit"] = number, number + 1
            angles[number] = np.exp(1j * np.pi / 3 * source.facing)
        else:
            _enter_formation(entry, source, roster[entry["first"] : entry["end"]])
            entry["worth"] += len(source.wagons) * scenario.rules["supply"]["wagon_points"]
            angles[number] = angles[entry["first"] : entry["end"]].sum()
    roster["front"] = np.rint(np.angle(angles) * 6 / np.pi) % 12
    roster["first_step"] = np.cumsum(roster["steps"]) - roster["steps"]
    uncertain = [isinstance(f.source, Unit) and f.source.is_uncertain for f in forces]
    roster["arrival"] = np.where(uncertain, np.cumsum(uncertain) - 1, NONE)
    return roster


def _enter_unit(entry: np.void, unit: Unit, scenario: Scenario) -> None:
    rules, arm = scenario.rules, unit.arm
    kind, stacking, shapes = rules["types"][unit.type], rules["stacking"], list(rules["formations"])
    if arm == Arm.ARTILLERY:
        entry["bulk"] = unit.guns / stacking["guns"] / unit.men
    else:
        entry["bulk"] = 1 / stacking[arm.name.lower()]
    entry["type"], entry["arm"], entry["arms"][arm] = list(rules["types"]).index(unit.type), arm, 1
    for trait in ("battery", "charges", "holds_ground"):
        entry[trait] = kind[trait]
    drill = drill_of(rules, unit.type)
    for task, shape in drill._asdict().items():
        entry[f"{task}_shape"] = NONE if shape is None else shapes.index(shape)
    entry["charges"] &= any(rules["formations"][shape]["mounted"] for shape in kind["shapes"])
    entry["quality"] = entry["grade"] = unit.quality
    entry["men"], entry["arrives"] = unit.men, unit.arrives
    entry["power"], entry["worth"] = unit.men * kind["power"], unit.men * kind["points"]


def _enter_formation(entry: np.void, formation: Formation, members: Records) -> None:
    weights = members["power"] + 1e-6
    entry["quality"], entry["scatter"] = formation.leadership, min(formation.scatter, 100)
    entry["briefed"] = formation.order is not None
    entry["men"], entry["power"] = members["men"].sum(), members["power"].sum()
    entry["implicit"], entry["steps"] = formation.implicit, len(formation.plan)
    entry["first_unit"], entry["end_unit"] = members["first_unit"][0], members["end_unit"][-1]
    entry["worth"] = max(members["worth"].sum(), 1e-9)
    entry["arrives"] = members["arrives"].min()
    entry["grade"] = np.average(members["grade"], weights=weights)
    entry["arms"] = np.average(members["arms"], weights=weights, axis=0)
