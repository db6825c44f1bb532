"""Who the agents are: one for each recipient of orders, belonging to its superior's echelon."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from strada.battle.setup import Setup
from strada.errors import StradaError
from strada.players.names import named_echelons
from strada.rules.terms import ATTACKER, DEFENDER, SIDE_NAMES, Echelon
from strada.scenario.model import Scenario


@dataclass(frozen=True)
class Role:
    side: str
    echelon: str
    recipient: str  # the formation or unit that this agent gives orders to


def chosen_echelons(agents: str | Iterable[str] | None) -> list[Echelon]:
    if agents is None:
        return list(Echelon)
    echelons = named_echelons(agents.split(",") if isinstance(agents, str) else agents)
    if not echelons:
        raise StradaError("'agents' is empty. Name at least one echelon, such as ['army'].")
    return echelons


def chosen_sides(side: str | None, scenario: Scenario) -> list[int]:
    choices = {each.name.lower(): [number] for number, each in enumerate(scenario.sides)}
    choices |= {"attacker": [ATTACKER], "defender": [DEFENDER], "both": [ATTACKER, DEFENDER]}
    key = "both" if side is None else str(side).strip().lower()
    if key not in choices:
        raise StradaError(f"Unknown side {side!r}. Choose from {', '.join(choices)}.")
    return choices[key]


def cast_agents(
    setup: Setup, echelons: Sequence[Echelon], sides: Sequence[int]
) -> tuple[dict[str, Role], list[int]]:
    """Each agent's role by name, and its recipient's force number, in the order that they act."""
    roles, forces = {}, []
    for echelon in echelons:
        for side in sides:
            for index, force in enumerate(setup.recipients(echelon, side).tolist()):
                role = Role(SIDE_NAMES[side], echelon.name.lower(), setup.forces[force].name)
                roles[f"{role.side}_{role.echelon}_{index}"] = role
                forces.append(force)
    return roles, forces
