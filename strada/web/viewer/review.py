"""A finished battle with the fog lifted, for the page that replays it."""

from collections.abc import Iterator, Sequence
from typing import Any

from strada.battle.forces import Force, number_forces
from strada.battle.position import FormationPosition, Position, UnitPosition
from strada.battle.replay import Replay, Turn
from strada.battle.score_account import score_accounts
from strada.errors import StradaError
from strada.render.plans import why_bound
from strada.render.spirits import why_retreating
from strada.rules.terms import ATTACKER
from strada.scenario.model import Scenario
from strada.scenario.whereabouts import whereabouts
from strada.web.viewer.battlefield import describe_battlefield, describe_force
from strada.web.viewer.combat_log import combat_log
from strada.web.viewer.turning_points import turning_points


def review(replay: Replay) -> dict[str, Any]:
    scenario, forces = replay.scenario, number_forces(replay.scenario)
    turns = [Turn((), (), replay.opening), *replay.turns]
    named = [order.force for turn in turns for order in turn.orders]
    units = [unit for turn in turns for unit in turn.position.units]
    named += [force for unit in units for force in (unit.force, unit.parent)]
    named += [event.actor for turn in turns for event in turn.events]
    if not all(0 <= force < len(forces) for force in named):
        raise StradaError("This replay is damaged: it names troops that its scenario lacks.")
    accounts = score_accounts(scenario, forces, turns, True, ATTACKER)
    return {
        "battlefield": describe_battlefield(scenario),
        "forces": [describe_force(scenario.rules, *each) for each in enumerate(forces)],
        "players": replay.players,
        "seed": replay.seed,
        "result": replay.result,
        "turning_points": list(map(vars, turning_points(replay, forces))),
        "turns": [
            {
                "position": turn.position.to_json(),
                "account": list(map(vars, account)),
                "orders": [
                    vars(o) | {"where": whereabouts(scenario, o.place)} for o in turn.orders
                ],
                "bound": list(_bound(scenario, forces, turn.position)),
                "events": [event.to_json() for event in turn.events],
                "log": list(map(vars, combat_log(scenario, forces, turn.events))),
            }
            for turn, account in zip(turns, accounts, strict=True)
        ],
    }


def _bound(
    scenario: Scenario, forces: Sequence[Force], position: Position
) -> Iterator[dict[str, Any]]:
    """The orders that plans and retreats impose."""
    pieces: list[FormationPosition | UnitPosition] = [*position.formations, *position.units]
    for each in pieces:
        reason = each.bound_by and why_bound(scenario, forces, each.force, each.bound_by)
        if isinstance(each, FormationPosition) and each.spirit is not None:
            has_quit = bool(position.quit_on[each.side])
            reason = why_retreating(each.spirit, each.rearguard, has_quit) or reason
        if reason and each.order:
            yield {
                "force": each.force,
                "posture": each.order.posture.name.lower(),
                "place": each.order.place,
                "where": whereabouts(scenario, each.order.place),
                "reason": reason,
                "bound": True,
            }
