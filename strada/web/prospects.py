"""What a player may ask about one of his forces before he orders it."""

from dataclasses import asdict, replace
from typing import Any

from strada.battle.previews import Previews
from strada.battle.rehearsal import rehearse
from strada.hexmap.hexgrid import Hex
from strada.players.scripted import SCRIPTED
from strada.players.shared_command import share_command
from strada.rules.codes import ATTACK, NEVER
from strada.rules.terms import Posture
from strada.scenario.whereabouts import whereabouts
from strada.web.match import Match
from strada.web.pending_orders import UndoStep
from strada.web.refusal import NotFound, Refusal
from strada.web.requests import Order

Json = dict[str, Any]

_SPARE_TURNS, _MOST_TURNS = 4, 16  # of a rehearsal: beyond the delay and the march, and in all


def surroundings(match: Match, force: int) -> Json:
    previews = _previews(match, force)
    return {
        "sight": previews.sight(force),
        "reach": previews.reach(force),
        "radius": previews.radius(force),
        "delay": previews.delay(force),
    }


def prospect(
    match: Match, force: int, at: Hex, posture: str, shape: str | None, facing: str | None
) -> Json:
    previews, scenario = _previews(match, force), match.setup.scenario
    if not scenario.ground.contains(at):
        raise Refusal(f"{list(at)} is off the map.")
    code, march = Posture[posture.upper()], previews.march(force, at)
    preparation = previews.preparation(force, code, at)
    delay = previews.delay(force) + preparation
    order = Order(force=force, posture=posture, place=at, shape=shape, facing=facing)
    outcome = _outcome(match, order, march.turns or 0)
    if attack := previews.attack(force, at):
        attack = replace(attack, within_reach=attack.within_reach and not delay)
        if code > ATTACK and not (outcome and outcome["assaults"]):
            attack = replace(attack, assault=(), within_reach=False, odds=0.0, chance=0.0)
    return {
        "where": whereabouts(scenario, at),
        "delay": delay,
        "preparation": preparation,
        "march": vars(march),
        "attack": attack and asdict(attack),
        "outcome": outcome,
    }


def _outcome(match: Match, order: Order, march: int) -> Json | None:
    """None unless the person can give this order. One to his own seat goes to all under it."""
    battles, side, scenario = match.battles, match.settings.side, match.setup.scenario
    wanted = match.subordinates if order.force == match.settings.seat else [order.force]
    forces = list(filter(match.takes_orders, wanted))
    if battles.finished or not forces:
        return None
    orders = tuple(order.model_copy(update={"force": force}) for force in forces)
    match.check_order(orders[0])
    ordered = match.ordered_by(match.pending.after(UndoStep(orders, tuple(forces))))
    dues = ordered.state.forces["courier_due"][0, forces].tolist()
    delay = max(0 if due == NEVER else due - battles.turn for due in dues)
    turns = min(delay + march + _SPARE_TURNS, _MOST_TURNS, scenario.turns - battles.turn)
    his = match.recipients | {*forces}
    # In later turns the script stands in for the allies, who may be slow or far away.
    outcome = rehearse(
        ordered,
        order.force,
        order.place,
        delay,
        turns,
        lambda copies: share_command(copies, side, SCRIPTED, his, {}),
    )
    told: Json = asdict(outcome) | {"delay": delay, "turns": turns}
    for engagement in (*told["fire"], *told["assaults"]):
        engagement["where"] = whereabouts(scenario, engagement["hex"])
    return told


def _previews(match: Match, force: int) -> Previews:
    forces, settings = match.setup.forces, match.settings
    known = 0 <= force < len(forces) and (
        settings.seat is None or forces[force].side == settings.side
    )
    if not known or not match.battles.active[0, force]:
        raise NotFound(f"Your side has no force {force} on the map.")
    return Previews(match.battles, forces[force].side)
