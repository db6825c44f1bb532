"""What the person is told once the battle is over."""

from collections import defaultdict
from typing import Any

from strada.battle.battles import Battles
from strada.battle.previews import units_under
from strada.battle.score_account import SIGNS, exit_points
from strada.players.turns import play_out
from strada.rules.codes import ARMY
from strada.web.match import Match
from strada.web.viewer.review import review

Json = dict[str, Any]


def match_review(match: Match) -> Json:
    """Every turn without fog, and how the person's own command did."""
    replay, seat = match.replay(), match.settings.seat
    whole = review(replay)
    if seat is None:
        return whole | {"command": None}
    units = units_under(match.setup, seat)
    records = match.battles.state.forces[0, units.start : units.stop]
    men = int(match.setup.board.roster["men"][seat])
    is_army = match.setup.forces[seat].level == ARMY
    account = whole["turns"][-1]["account"]
    command = {
        "seat": seat,
        "side": match.settings.side,
        "men": men,
        "men_lost": men - int(records["men"].sum()),
        "men_exited": int(records["men"] @ records["exited"]),
        "orders": sum(order.by_person for turn in replay.turns for order in turn.orders),
        "parts": _army_parts(seat, account) if is_army else _formation_parts(match, seat),
    }
    return whole | {"command": command | match.merit}


def _army_parts(side: int, account: list[Json]) -> dict[str, float]:
    """The whole score, as that side gains by it."""
    parts = defaultdict[str, float](float, inflicted=0, suffered=0, objectives=0)
    for part in account:
        losses = "suffered" if part["number"] == side else "inflicted"
        name = {"losses": losses, "objective": "objectives"}.get(part["kind"]) or part["kind"]
        parts[name] += SIGNS[side] * part["points"]
    return parts


def _formation_parts(match: Match, seat: int) -> dict[str, float]:
    """What the seat's own troops did for the side's score. The ``rest`` is everyone else's."""
    setup, merit = match.setup, match.merit
    per_wagon = setup.scenario.rules["supply"]["wagon_points"]
    parts = defaultdict[str, float](
        float, inflicted=merit["dealt"], suffered=-merit["taken"], objectives=merit["captured"]
    )

    def is_his(force: int | None) -> bool:
        return force is not None and (force == seat or match.is_under(force, seat))

    for event in (event for turn in match.turns for event in turn.events):
        if event.kind == "wagon_lost" and (is_his(event.actor) or is_his(event.target)):
            parts["wagons"] += per_wagon if is_his(event.actor) else -per_wagon
        elif event.kind in ("exit", "wagon_exit") and is_his(event.actor):
            parts["exits"] += exit_points(setup.scenario, setup.forces, event)
    score = SIGNS[match.settings.side] * match.positions[-1].score
    return parts | {"rest": score - sum(parts.values())}


def par(match: Match) -> Json:
    """The same battle, with the same dice, had his allies filled his seat too."""
    settings, seed = match.settings, match.replay().seed
    allies, opponent = match.players(settings.allies), match.players(settings.opponent)
    attacker, defender = (opponent, allies) if settings.side else (allies, opponent)
    battles = Battles(match.setup, [seed])
    play_out(battles, attacker, defender)
    return {"player": settings.allies, "score": battles.score[0], "result": int(battles.results[0])}
