"""Against an enemy who does nothing, the card and the arrows tell what the turn then does."""

from collections import Counter
from types import SimpleNamespace

import numpy as np

from strada.battle.previews import units_under
from strada.battle.setup import prepare
from strada.hexmap.hexgrid import Direction
from strada.players.scripted import SCRIPTED
from strada.rules.codes import FRESH, UNIT
from strada.rules.terms import Posture
from strada.scenario.load import scenario_from_document
from strada.web.match import Match
from strada.web.prospects import prospect
from strada.web.requests import Order
from strada.web.saves import MatchSettings, Save
from strada.web.view import view
from tests.field import document, foot, guns, horse, light

FIELDS, TURNS = 12, 8
POSTURES = [posture.name.lower() for posture in Posture] + ["attack", "extreme_attack"] * 2


def stand_still(battles, _echelon, side):
    """Even a unit that was driven back stays where it now is, and a broken one does not leave."""
    forces, his = battles.state.forces[0], battles.setup.board.roster["side"] == side
    forces["place"][his], forces["posture"][his] = forces["hex"][his], Posture.DEFEND
    forces["spirit"][his] = FRESH


PLAYERS = {"scripted": SCRIPTED, "nobody": SimpleNamespace(command=stand_still)}


def random_match(rng, folder):
    """All the ground is low, since the card promises nothing about an enemy out of sight."""
    words = rng.choice([".", "r", "m"], (9, 10), p=[0.8, 0.15, 0.05]).astype(object)
    kinds, units = [foot(), foot("column"), light(), horse(), guns(), guns("limbered")], {}
    for letter, at in zip("ABCDXYZ", rng.permutation(words.size), strict=False):
        words.flat[at] = letter
        units[letter] = kinds[rng.integers(len(kinds))] | {"facing": rng.choice(["N", "S"]).item()}
    ruleset = rng.choice(["classic", "napoleonic"]).item()
    picture = "\n".join(map(" ".join, words))
    written = document(picture, brigades=["ABC"], format=2, ruleset=ruleset, **units)
    seed = int(rng.integers(2**31))
    settings = MatchSettings("", 40, ("", ""), 0, 0, "", "scripted", "nobody", seed)
    return Match.begin(
        Save(folder), settings, prepare(scenario_from_document(written)), PLAYERS.get
    )


def random_order(rng, match, forces):
    force = forces[rng.integers(len(forces))]
    enemies = [unit.hex for unit in match.positions[-1].units if unit.side]
    anywhere = int(rng.integers(10)), int(rng.integers(9))
    order = {"force": force["force"], "posture": rng.choice(POSTURES).item()}
    order["place"] = enemies[rng.integers(len(enemies))] if rng.random() < 0.75 else anywhere
    if force["level"] == UNIT and rng.random() < 0.25:
        order["shape"] = rng.choice(force["shapes"]).item()
        order["facing"] = Direction(rng.integers(6)).name.lower()
    return Order(**order)


def promises(match, order):
    """Plays a turn with this order. Gives each kind of promise made, and whether it was kept."""
    task = order.force, order.place, order.posture, order.shape, order.facing
    told, units = prospect(match, *task)["outcome"], units_under(match.setup, order.force)
    match.give([order])
    shown = {force["force"]: force for force in view(match)["forces"] if force.get("order")}
    start = next((u.hex for u in match.positions[-1].units if u.force == order.force), None)
    match.end_turn()
    turn = match.turns[-1]
    events = [event for event in turn.events if event.actor in units]

    delay = shown[order.force]["order"]["delay"]
    yield "delay" if delay else "no delay", told["delay"] == delay
    for given in (each for each in turn.orders if each.force in shown):
        arrow = shown[given.force]["order"]
        yield "arrow", all(arrow[key] == vars(given)[key] for key in ("posture", "place", "delay"))
    if start:
        end = next((event.hex for event in events if event.kind == "move"), start)
        yield "march" if end != start else "no march", told["halts"][0] == end

    for name, kinds in (("fire", "fire defensive_fire"), ("assaults", "assault charge")):
        foretold = {each["hex"]: each for each in told[name] if each["turn"] == 1}
        done = {event.hex for event in events if event.kind in kinds.split()}
        if not foretold:
            yield f"no {name}", not done
        for at in {at for at, each in foretold.items() if each["share"] == 1} | done:
            yield name, at in done and at in foretold
        for at in done & set(foretold):
            if name == "fire":
                men = sum(e.men for e in events if e.kind in kinds.split() and e.hex == at)
                yield "losses", foretold[at]["losses"][0] <= men <= foretold[at]["losses"][1]
            else:
                ends = (e for e in turn.events if e.kind in ("carried", "repulsed") and e.hex == at)
                worst, best = foretold[at]["odds"]
                yield "odds", 0.95 * worst - 0.01 <= next(ends).value <= 1.05 * best + 0.01


def test_what_is_promised_is_what_happens(tmp_path):
    rng, made, broken = np.random.default_rng(0), Counter(), Counter()
    for field in range(FIELDS):
        match = random_match(rng, tmp_path / str(field))
        while not match.battles.finished and match.battles.turn < TURNS:
            own = [force for force in view(match)["forces"] if force["level"] >= UNIT - 1]
            if not (forces := [force for force in own if match.takes_orders(force["force"])]):
                break
            for kind, kept in promises(match, random_order(rng, match, forces)):
                made[kind] += 1
                broken[kind] += not kept
    assert len(made) == 11 and min(made.values()) >= 5, made
    assert not any(broken[kind] for kind in ("arrow", "delay", "no delay"))
    # A rehearsal is on other dice, so a rare roll may still undo what none of them did.
    assert all(broken[kind] <= max(1, made[kind] // 20) for kind in made), (made, broken)
