"""A match as its player is sent it. All that concerns the enemy passes through the fog here."""

from dataclasses import asdict, replace
from typing import Any
from weakref import WeakKeyDictionary

from strada.battle.battles import Battles
from strada.battle.previews import Previews, units_under
from strada.battle.sightings import field_of_view, fogged, last_seen, witnessed
from strada.hexmap.hexgrid import Hex
from strada.players.shared_command import latest_order, staff_advice
from strada.players.turns import play_out
from strada.render.plans import plan_of
from strada.rules.codes import NEVER, NONE, ROUTED, UNIT, Status
from strada.rules.terms import Posture, Spirit
from strada.scenario.model import Unit
from strada.scenario.whereabouts import whereabouts
from strada.scenario.wording import arrival_in_words, end_in_words, reinforcements, step_in_words
from strada.web.dispatches import dispatches, plan_dispatches, quit_dispatches
from strada.web.match import Match
from strada.web.pending_orders import spell_out
from strada.web.refusal import Conflict, NotFound, Refusal
from strada.web.viewer.battlefield import describe_force, identify_force
from strada.web.viewer.combat_log import combat_log
from strada.web.viewer.review import review

Json = dict[str, Any]

_UNCHANGED = "to keep to the order that it has been given"

_reports: WeakKeyDictionary[Match, dict[int, Json]] = WeakKeyDictionary()


def view(match: Match) -> Json:
    settings, setup, turn = match.settings, match.setup, match.battles.turn
    side, position = settings.side, match.positions[-1]
    reports = [turn_report(match, number) for number in range(turn + 1)]
    seen = {"in_view": None, "last_seen": []} if settings.seat is None else _fog(match, reports)
    return seen | {
        "id": match.save.folder.name,
        "revision": match.pending.revision,
        "turn": turn,
        "over": match.battles.finished,
        "result": match.result,
        "side": side,
        "seat": settings.seat,
        "allies": settings.allies,
        "opponent": settings.opponent,
        "briefing": setup.scenario.sides[side].briefing,
        "reinforcements": _reinforcements(match),
        "position": (position if settings.seat is None else fogged(position, side)).to_json(),
        "scores": [each.score for each in match.positions],
        "forces": _forces(match),
        "can_undo": bool(match.pending.steps),
        "dispatches": [dispatch for report in reports for dispatch in report["dispatches"]],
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
            sent = quit_dispatches(setup, side, after, events)
            sent += plan_dispatches(setup, match.settings.seat, after, events)
            sent += dispatches(setup, match.subordinates, *positions, events)
        log = combat_log(setup.scenario, setup.forces, events)
        known[number] = {
            "turn": number,
            "events": [event.to_json() for event in events],
            "log": [vars(replace(e, side=1 - side) if e.side == NONE else e) for e in log],
            "dispatches": list(map(vars, sent)),
        }
    return known[number]


def advice(match: Match, staff: str) -> Json:
    if match.battles.finished or match.settings.seat is None:
        raise Conflict("You have no orders to give.")
    setup, players = match.setup, (match.players(staff), match.players(match.settings.allies))
    cohesion = match.battles.state.forces["cohesion"][0]
    asked = sorted(force for force in match.recipients if cohesion[force] != ROUTED)
    asked = [force for force in asked if not match.why_bound(force)]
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


def surroundings(match: Match, force: int) -> Json:
    previews = _previews(match, force)
    return {
        "sight": previews.sight(force),
        "reach": previews.reach(force),
        "radius": previews.radius(force),
        "delay": previews.delay(force),
    }


def prospect(match: Match, force: int, at: Hex, posture: str) -> Json:
    previews, scenario = _previews(match, force), match.setup.scenario
    if not scenario.ground.contains(at):
        raise Refusal(f"{list(at)} is off the map.")
    attack = previews.attack(force, at)
    preparation = previews.preparation(force, Posture[posture.upper()], at)
    return {
        "where": whereabouts(scenario, at),
        "delay": previews.delay(force) + preparation,
        "preparation": preparation,
        "march": vars(previews.march(force, at)),
        "attack": attack and asdict(attack),
    }


def _previews(match: Match, force: int) -> Previews:
    forces, settings = match.setup.forces, match.settings
    known = 0 <= force < len(forces) and (
        settings.seat is None or forces[force].side == settings.side
    )
    if not known or not match.battles.active[0, force]:
        raise NotFound(f"Your side has no force {force} on the map.")
    return Previews(match.battles, forces[force].side)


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


def _forces(match: Match) -> list[Json]:
    """His own side's, and of the enemy's the units that he has met and their formations."""
    settings, forces = match.settings, match.setup.forces
    met = {unit.force for position in match.positions for unit in position.units if unit.seen}
    for number in reversed(range(len(forces))):
        if number in met:
            met.add(forces[number].parent)
    recipients, ordered = match.recipients, match.pending.orders
    listed = []
    for number, force in enumerate(forces):
        if force.side == settings.side or settings.seat is None:
            his = {"yours": number in recipients, "ordered": number in ordered}
            listed.append(
                describe_force(match.setup.scenario.rules, number, force)
                | _standing(match, number)
                | _timetable(match, number)
                | his
            )
        elif number in met:
            listed.append(identify_force(number, force))
    return listed


def _reinforcements(match: Match) -> list[Json]:
    scenario = match.setup.scenario
    return [
        {"name": each.name, "men": sum(unit.men for unit in each.units), "arrival": each.arrival}
        for each in reinforcements(scenario, scenario.sides[match.settings.side].army)
    ]


def _timetable(match: Match, force: int) -> Json:
    """Its plan, its arrival and its departure. None of this is ever told of an enemy."""
    setup, scenario = match.setup, match.setup.scenario
    span, source = units_under(setup, force), setup.forces[force].source
    records = match.battles.state.forces[0, span.start : span.stop]
    units = [source] if isinstance(source, Unit) else source.all_units()
    first = min(units, key=lambda unit: unit.arrives)
    everyone, bound, step_ends = match.battles.state.forces[0], match.why_bound(force), None
    if bound and not match.why_retreating(force):
        by = int(everyone["bound_by"][force])
        step_ends = end_in_words(scenario, plan_of(setup.forces, by)[everyone["step"][by]])
    return {
        "plan": [step_in_words(scenario, step) for step in plan_of(setup.forces, force)],
        "bound": bound,
        "step_ends": step_ends,
        "released": bool(everyone["released_on"][force] == match.battles.turn),
        "arrival": arrival_in_words(scenario, first) if first.arrives else None,
        "exited": int(records["men"] @ records["exited"]),
    }


def _standing(match: Match, force: int) -> Json:
    """With the order that it will have if the turn is ended now."""
    setup, turn = match.setup, match.battles.turn
    battles = match.battles if match.settings.seat is None else match.plan()
    record, latest = battles.state.forces[0, force], latest_order(battles, force)
    order = None
    if latest and record["status"] == Status.PRESENT:
        due = int(record["courier_due"])
        order = spell_out(setup, force, latest) | {
            "delay": 0 if due == NEVER else due - turn,
            "new": bool(record["ordered_on"] == turn),
            "where": whereabouts(setup.scenario, setup.scenario.ground.hex(latest.place)),
        }
        del order["force"]
    has_spirit = setup.board.frames["has_will"][0] and record["status"] == Status.PRESENT
    spirit = Spirit(record["spirit"]).name.lower() if has_spirit else None
    return {"status": Status(record["status"]).name.lower(), "order": order, "spirit": spirit}


def match_review(match: Match) -> dict[str, Any]:
    """Every turn without fog, and how the person's own command did."""
    replay, seat = match.replay(), match.settings.seat
    if seat is None:
        return review(replay) | {"command": None}
    units = units_under(match.setup, seat)
    records = match.battles.state.forces[0, units.start : units.stop]
    men = int(match.setup.board.roster["men"][seat])
    command = {
        "seat": seat,
        "side": match.settings.side,
        "men": men,
        "men_lost": men - int(records["men"].sum()),
        "men_exited": int(records["men"] @ records["exited"]),
        "orders": sum(order.by_person for turn in replay.turns for order in turn.orders),
    }
    return review(replay) | {"command": command | match.merit}


def par(match: Match) -> dict[str, Any]:
    """The same battle, with the same dice, had his allies filled his seat too."""
    settings, seed = match.settings, match.replay().seed
    battles, players = Battles(match.setup, [seed]), [settings.allies, settings.opponent]
    play_out(battles, *map(match.players, players[::-1] if settings.side else players))
    return {"player": settings.allies, "score": battles.score[0], "result": int(battles.results[0])}
