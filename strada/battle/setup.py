"""A scenario made ready to play."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from strada.analysis.analyse import analyse
from strada.analysis.model import Analysis
from strada.battle.board import army_tables, build_board
from strada.battle.forces import Force, level_starts, number_forces
from strada.errors import StradaError
from strada.hexmap.sight import compute_views
from strada.rules import codes
from strada.rules.codes import NEVER, NONE, UNKNOWN_TURN
from strada.rules.records import EVENT, FLAG, FORCE, TALLY, WAGON, Board, Records, State
from strada.rules.terms import ATTACKER, DEFENDER
from strada.scenario.model import Formation, Scenario, Side, Unit


@dataclass(frozen=True, eq=False)
class Setup:
    scenario: Scenario
    analysis: Analysis
    forces: tuple[Force, ...]
    board: Board
    before_deployment: State  # of one battle

    def recipients(self, echelon: int, side: int) -> NDArray[np.int64]:
        starts = self.board.frames["first"][0, echelon + 1]
        return np.arange(starts[side], starts[side + 1])

    @property
    def units(self) -> slice:
        return slice(int(self.board.frames["first"][0, codes.UNIT, 0]), len(self.forces))

    @cached_property
    def shapes(self) -> tuple[str, ...]:
        """Their names, by the numbers that kernels give them."""
        return tuple(self.scenario.rules["formations"])

    def shape_name(self, number: int) -> str | None:
        return None if number == NONE else self.shapes[number]

    def shape_number(self, name: str | None) -> int:
        if name is None:
            return NONE
        if name.lower() not in self.shapes:
            raise StradaError(f"'{name[:40]}' is not a shape. Use {', '.join(self.shapes)}.")
        return self.shapes.index(name.lower())

    @cached_property
    def can_form(self) -> NDArray[np.bool_]:
        """By force and shape. A formation takes none."""
        kinds = self.scenario.rules["types"].values()
        by_type = np.array([[shape in kind["shapes"] for shape in self.shapes] for kind in kinds])
        roster = self.board.roster
        return np.asarray(by_type[roster["type"]] & (roster["level"] == codes.UNIT)[:, None])


def prepare(scenario: Scenario) -> Setup:
    views = compute_views(scenario.ground, scenario.rules)
    objectives = [(o.name, o.hex, o.worth) for o in scenario.objectives]
    analysis = analyse(scenario.ground, scenario.rules, objectives, scenario.analysis, views)
    forces = number_forces(scenario)
    return _ready(scenario, analysis, forces, build_board(scenario, forces, analysis, views))


def refit(setup: Setup, sides: tuple[Side, Side]) -> Setup:
    """The same field with other armies, at a fraction of the cost of ``prepare``.

    The scenario's ``document`` is left empty, so these battles cannot be recorded or sent away.
    """
    scenario = replace(setup.scenario, sides=sides, document={})
    forces, frames = number_forces(scenario), setup.board.frames.copy()
    frames["first"] = level_starts(forces)
    board = setup.board._replace(frames=frames, **army_tables(scenario, forces))
    return _ready(scenario, setup.analysis, forces, board)


def _ready(
    scenario: Scenario, analysis: Analysis, forces: tuple[Force, ...], board: Board
) -> Setup:
    flags = np.array([(o.holder, NONE, 0, NONE, 0) for o in scenario.objectives], FLAG)
    state = State(
        forces=_waiting_forces(scenario, forces, board)[None],
        wagons=_wagons(scenario, forces)[None],
        flags=flags[None],
        tallies=np.zeros(1, TALLY),
        events=np.zeros((1, 0), EVENT),
    )
    return Setup(scenario, analysis, forces, board, state)


def _waiting_forces(scenario: Scenario, forces: tuple[Force, ...], board: Board) -> Records:
    """Until it is given an order, every force defends where it stands."""
    records, shapes = np.zeros(len(forces), FORCE), list(scenario.rules["formations"])
    records["posture"] = codes.DEFEND
    for name in ("foe", "ordered_shape", "ordered_facing", "assault", "came_from", "bound_by"):
        records[name] = NONE
    for name in ("ordered_on", "courier_due", "seen_on", "released_on"):
        records[name] = NEVER
    records["will"] = 1
    records["called_on"] = UNKNOWN_TURN
    records["due"] = np.where(
        board.roster["arrival"] == NONE, board.roster["arrives"], UNKNOWN_TURN
    )
    records["range"] = records["horse_range"] = codes.OUT_OF_SIGHT
    for number in reversed(range(len(forces))):
        record, source, entry = records[number], forces[number].source, board.roster[number]
        if isinstance(source, Unit):
            record["hex"], record["men"] = scenario.ground.number(source.hex), source.men
            record["shape"], record["facing"] = shapes.index(source.shape), source.facing
            record["fatigue"] = source.fatigue
        else:
            record["hex"] = records["hex"][(entry["first"] + entry["end"] - 1) // 2]
        record["place"] = record["start_hex"] = record["seen_hex"] = record["hex"]
        if isinstance(source, Formation) and source.order:
            record["posture"], record["ordered_on"] = source.order.posture, 0
            record["place"] = scenario.ground.number(source.order.place)

    # An army has no superior. Without an opening order, its task is the richest objective.
    richest = max(scenario.objectives, key=lambda objective: objective.worth)
    for side in (ATTACKER, DEFENDER):
        if not scenario.sides[side].army.order:
            records["place"][side] = scenario.ground.number(richest.hex)
            records["posture"][side] = codes.DEFEND if richest.holder == side else codes.ATTACK
    return records


def _wagons(scenario: Scenario, forces: tuple[Force, ...]) -> Records:
    loads = scenario.rules["supply"]["wagon_loads"]
    rows = [
        (
            scenario.ground.number(wagon.hex),
            loads,
            number,
            wagon.arrives,
            not wagon.arrives,
            wagon.is_escorted,
        )
        for number, force in enumerate(forces)
        if isinstance(force.source, Formation)
        for wagon in force.source.wagons
    ]
    return np.array(rows, WAGON)
