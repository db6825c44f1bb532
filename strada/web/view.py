"""A match as its player is sent it. All that concerns the enemy passes through the fog here."""

from dataclasses import replace
from typing import Any
from weakref import WeakKeyDictionary

from strada.battle.score_account import score_accounts
from strada.battle.sightings import field_of_view, fogged, last_seen, witnessed
from strada.hexmap import hexgrid
from strada.players.shared_command import latest_order, staff_advice
from strada.rules.codes import NONE, UNIT
from strada.scenario.whereabouts import whereabouts
from strada.web.army_dispatches import army_dispatches, plan_dispatches
from strada.web.dispatches import dispatches
from strada.web.match import Match
from strada.web.order_of_battle import known_forces, own_reinforcements
from strada.web.pending_orders import spell_out
from strada.web.refusal import Conflict, NotFound
from strada.web.viewer.combat_log import combat_log

Json = dict[str, Any]

_UNCHANGED = "to keep to the order that it has been given"
_SAME_TASK = 2  # hexes by which a superior may shift an order without its being news

_reports: WeakKeyDictionary[Match, dict[int, Json]] = WeakKeyDictionary()


def view(match: Match) -> Json:
    settings, setup, turn = match.settings, match.setup, match.battles.turn
    side, position, over = settings.side, match.positions[-1], match.battles.finished
    reports = [turn_report(match, number) for number in range(turn + 1)]
    seen = {"in_view": None, "last_seen": []} if settings.seat is None else _fog(match, reports)
    account = score_accounts(setup.scenario, setup.forces, match.turns, over, side)[-1]
    return seen | {
        "id": match.save.folder.name,
        "revision": match.pending.revision,
        "turn": turn,
        "over": over,
        "result": match.result,
        "side": side,
        "seat": settings.seat,
        "allies": settings.allies,
        "opponent": settings.opponent,
        "briefing": setup.scenario.sides[side].briefing,
        "reinforcements": own_reinforcements(match),
        "position": (position if settings.seat is None else fogged(position, side)).to_json(),
        "scores": [each.score for each in match.positions],
        "account": list(map(vars, account)),
        "forces": known_forces(match),
        "can_undo": bool(match.pending.steps),
        "dispatches": [dispatch for report in reports for dispatch in report["dispatches"]],
        "quiet": not (any(d["urgent"] for d in reports[-1]["dispatches"]) or _has_new_task(match)),
        "events": reports[-1]["events"],
        "log": reports[-1]["log"],
    }


def turn_report(match: Match, number: int) -> Json:
    if not 0 <= number < len(match.turns):
        raise NotFound(f"Turn {number} has not been played.")
    known = _reports.setdefault(match, {})
    if number not in known:
        setup, side, turn = match.setup, match.settings.side, match.turns[number]
        before, after = match.positions[max(number - 1, 0)], turn.position
        events, sent = list(turn.events), []
        if match.settings.seat is not None and number:
            events = list(witnessed(setup, before, after, events, side))
            positions = fogged(before, side), fogged(after, side)
            seat = match.settings.seat
            sent = list(army_dispatches(setup, seat, *positions, events))
            sent += plan_dispatches(setup, seat, after, events, match.plan_news[number])
            sent += dispatches(setup, match.subordinates, *positions, events)
        # An actor that the side did not see is one of the enemy's.
        log = [
            replace(entry, side=1 - side) if entry.side == NONE else entry
            for entry in combat_log(setup.scenario, setup.forces, events)
        ]
        known[number] = {
            "turn": number,
            "events": [event.to_json() for event in events],
            "log": list(map(vars, log)),
            "dispatches": list(map(vars, sent)),
        }
    return known[number]


def advice(match: Match, staff: str) -> Json:
    if match.battles.finished or match.settings.seat is None:
        raise Conflict("You have no orders to give.")
    setup, players = match.setup, (match.players(staff), match.players(match.settings.allies))
    asked = sorted(filter(match.takes_orders, match.recipients))
    orders = staff_advice(match.battles, match.settings.side, *players, asked)
    places = {force: setup.scenario.ground.hex(order.place) for force, order in orders.items()}
    # Nobody gives an order, and so a reason, while an opening order or a courier's stands.
    otherwise = _UNCHANGED if players[0].name.startswith(("scripted", "learned")) else None
    reasons = {
        force: (order.reason or otherwise) if setup.forces[force].level < UNIT else None
        for force, order in orders.items()
    }
    return {
        "staff": staff,
        "orders": [
            spell_out(setup, f, order) | {"reason": reasons[f]} for f, order in orders.items()
        ],
        "where": [whereabouts(setup.scenario, place) for place in places.values()],
    }


def _has_new_task(match: Match) -> bool:
    """Whether the person's own superior is sending him a different order."""
    seat, ground = match.settings.seat, match.setup.scenario.ground
    if seat is None or not (new := latest_order(match.ordered(), seat)):
        return False
    old = latest_order(match.battles, seat)
    if not old or old.posture != new.posture:
        return True
    return hexgrid.distance(ground.hex(old.place), ground.hex(new.place)) > _SAME_TASK


def _fog(match: Match, reports: list[Json]) -> Json:
    setup, side, positions = match.setup, match.settings.side, match.positions
    rows = field_of_view(setup, positions[-1], side).tolist()
    events = (event for report in reports for event in report["events"])
    gone = {event["actor"] for event in events if event["kind"] in ("destroyed", "exit")}
    contacts = [each for each in last_seen(setup, positions, side) if each.unit.force not in gone]
    units = replace(positions[-1], units=tuple(each.unit for each in contacts)).to_json()["units"]
    return {
        "in_view": ["".join("01"[seen] for seen in row) for row in rows],
        "last_seen": [unit | {"turn": c.turn} for unit, c in zip(units, contacts, strict=True)],
    }
