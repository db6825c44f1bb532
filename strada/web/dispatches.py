"""The short reports that subordinates send up. They are made only from what their side saw."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from strada.battle.events import Event
from strada.battle.position import FormationPosition, Position, UnitPosition
from strada.battle.previews import units_under
from strada.battle.setup import Setup
from strada.hexmap import hexgrid
from strada.hexmap.hexgrid import Hex
from strada.render.plans import step_begun
from strada.rules.codes import Ammunition
from strada.rules.terms import Arm, Cohesion, Posture
from strada.rules.troops import arm_of
from strada.scenario.whereabouts import whereabouts
from strada.scenario.wording import place_name
from strada.web.viewer.combat_log import men

_MOST = 4  # in a turn
_CONTACT = 6  # hexes
_HEAVY = 0.04  # the share of its men that a force must lose in a turn to report it

# The tone, and the words for one such melee and for several.
_MELEES = {
    "won": (
        "good",
        "We have driven back {defender} {where}.",
        "The enemy gives way {where}. We have carried {count} positions.",
    ),
    "failed": (
        "bad",
        "Our assault on {defender} {where} has failed.",
        "The enemy stands firm {where}, after {count} assaults.",
    ),
    "held": (
        "good",
        "We have beaten off {attacker} {where}.",
        "The line holds {where}, against {count} assaults.",
    ),
    "yielded": (
        "bad",
        "We are driven back {where} by {attacker}.",
        "I am hard pressed {where}, and losing ground.",
    ),
}

News = tuple[str, str, Hex]  # the tone, the text and the place


@dataclass(frozen=True)
class Dispatch:
    turn: int
    force: int  # its sender
    tone: str  # good, bad or plain
    text: str
    hex: Hex


def dispatches(
    setup: Setup, senders: Sequence[int], before: Position, after: Position, events: Sequence[Event]
) -> list[Dispatch]:
    """Each sender's most pressing news not yet told, from fogged positions and events."""
    found: dict[str, tuple[int, Dispatch]] = {}
    for sender in senders:
        for rank, news in enumerate(_Reporter(setup, sender, before, after, events).news()):
            if news and news[1] not in found:
                found[news[1]] = rank, Dispatch(after.turn, sender, *news)
                break
    return [dispatch for _, dispatch in sorted(found.values(), key=lambda pair: pair[0])[:_MOST]]


def plan_dispatches(
    setup: Setup, seat: int, after: Position, events: Sequence[Event]
) -> list[Dispatch]:
    """Of every plan in the seat's command or above it, however much other news there is."""
    own, sent = units_under(setup, seat), []
    for event in events:
        if event.kind == "released":
            held = any(each.bound_by for each in after.formations if each.force == event.actor)
            next_up = "stands fast with its superior" if held else "takes orders"
            text = f"The plan is at an end. This command now {next_up}."
        elif event.kind == "next_step":
            step = step_begun(setup.scenario, setup.forces, event)
            text = f"By the plan, this command is now to {step}."
        else:
            continue
        its = units_under(setup, event.actor)
        if its.start in own or own.start in its:
            sent.append(Dispatch(after.turn, event.actor, "plain", text, event.hex))
    return sent


def quit_dispatches(
    setup: Setup, side: int, after: Position, events: Sequence[Event]
) -> list[Dispatch]:
    """From the army's commander, to every seat."""
    own = "bad", "The army has given way. We quit the field, behind a rearguard."
    enemy = "good", "The enemy has given way, and quits the field. Pursue him."
    return [
        Dispatch(after.turn, side, *(own if event.actor == side else enemy), event.hex)
        for event in events
        if event.kind == "quit"
    ]


class _Reporter:
    def __init__(
        self, setup: Setup, sender: int, before: Position, after: Position, events: Sequence[Event]
    ) -> None:
        self._scenario, self._side = setup.scenario, setup.forces[sender].side
        self._sender, self._before, self._after = sender, before, after
        own = units_under(setup, sender)
        self._then, self._now = ([u for u in p.units if u.force in own] for p in (before, after))
        self._events = [event for event in events if event.actor in own]
        self._worn = [
            event
            for event in events
            if event.kind in ("spent", "break") and units_under(setup, event.actor).start in own
            if event.actor >= sender  # superiors come first in the numbering
        ]
        self._suffered = [event for event in events if event.target in own]
        self._exited = sum(event.men for event in self._did("exit"))
        fewer = sum(u.men for u in self._then) - sum(u.men for u in self._now)
        self._lost = max(fewer - self._exited, 0)

    def news(self) -> Iterator[News | None]:
        """The most pressing kind first."""
        if not self._now:
            if self._exited:
                yield self._departure()
            elif self._then and self._after.exited[self._side]:
                yield "bad", "None of this command remains on the field.", self._then[0].hex
            elif self._then:
                yield "bad", "This command no longer exists.", self._then[0].hex
            return
        yield self._will()
        yield self._objective()
        yield self._arrival()
        yield self._departure()
        yield self._stragglers()
        yield self._rout()
        yield self._melee()
        yield self._contact()
        yield self._losses()
        yield self._in_position()
        yield self._wear()

    def _where(self, at: Hex) -> str:
        return whereabouts(self._scenario, at)

    def _did(self, *kinds: str) -> list[Event]:
        return [event for event in self._events if event.kind in kinds]

    def _will(self) -> News | None:
        """Of the largest formation whose will has failed."""
        if not self._worn:
            return None
        event = min(self._worn, key=lambda each: each.actor)
        who = "This command" if event.actor == self._sender else event.actor_name
        how = "is spent {}, and will not attack"
        if event.kind == "break":
            how = "has broken {}, and is withdrawing"
        return "bad", f"{who} {how.format(self._where(event.hex))}.", event.hex

    def _stragglers(self) -> News | None:
        if not (lost := self._did("stragglers")):
            return None
        at, count = lost[0].hex, men(sum(event.men for event in lost))
        return "bad", f"Closely pursued {self._where(at)}. I have lost {count} as stragglers.", at

    def _objective(self) -> News | None:
        holders = zip(self._before.holders, self._after.holders, strict=True)
        for objective, (old, new) in zip(self._scenario.objectives, holders, strict=True):
            if any(event.hex == objective.hex for event in self._did("capture")):
                return "good", f"{objective.name} is ours.", objective.hex
            near = any(hexgrid.distance(u.hex, objective.hex) <= _CONTACT for u in self._now)
            if old == self._side != new and near:
                return "bad", f"{objective.name} has fallen to the enemy.", objective.hex
        return None

    def _arrival(self) -> News | None:
        if not (arrived := self._did("arrive")):
            return None
        fresh = sum(u.men for u in self._now if u.force in {event.actor for event in arrived})
        return "good", f"Arriving {self._where(arrived[0].hex)} with {men(fresh)}.", arrived[0].hex

    def _departure(self) -> News | None:
        if not self._exited:
            return None
        at = self._did("exit")[0].hex
        text = f"Leaving the field by {place_name(self._scenario, at)} with {men(self._exited)}."
        tone = "plain" if self._after.quit_on[self._side] else "good"
        return tone, text if self._now else f"{text} None of us remain.", at

    def _rout(self) -> News | None:
        routs = self._did("rout")
        if not routs or len(routs) < len(self._now) / 12:
            return None
        at, who = routs[0].hex, routs[0].actor_name
        who = f"{len(routs)} of my units have" if len(routs) > 1 else f"{who} has"
        who = "We have" if routs[0].actor == self._sender else who
        return "bad", f"{who} broken {self._where(at)}. I have lost {men(self._lost)}.", at

    def _melee(self) -> News | None:
        """Of whichever happened most."""
        outcomes = {
            "won": self._did("carried"),
            "failed": self._did("repulsed"),
            "held": [event for event in self._suffered if event.kind == "repulsed"],
            "yielded": [event for event in self._suffered if event.kind == "carried"],
        }
        outcome, fights = max(outcomes.items(), key=lambda each: len(each[1]))
        if not fights:
            return None
        fight, (tone, once, often) = max(fights, key=lambda event: event.men), _MELEES[outcome]
        names = {"attacker": fight.actor_name, "defender": fight.target_name, "count": len(fights)}
        text = (often if len(fights) > 1 else once).format(**names, where=self._where(fight.hex))
        return tone, f"{text} {self._toll()}" if tone == "bad" else text, fight.hex

    def _toll(self) -> str:
        return f"I have lost {men(self._lost)}."

    def _contact(self) -> News | None:
        enemies = self._near(self._after, self._now)
        if not enemies or (self._after.turn > 1 and self._near(self._before, self._then)):
            return None
        parts = [
            f"some {max(round(total, -2), 100):,} {word}"
            for arm, word in ((Arm.INFANTRY, "foot"), (Arm.CAVALRY, "horse"))
            if (total := sum(u.men for u in enemies if arm_of(self._scenario.rules, u.type) == arm))
        ]
        parts += [f"{guns} guns"] if (guns := sum(u.guns for u in enemies)) else []
        at = enemies[len(enemies) // 2].hex
        return "plain", f"Enemy {self._where(at)}: {', '.join(parts)}.", at

    def _near(self, position: Position, own: Sequence[UnitPosition]) -> list[UnitPosition]:
        posts = {unit.hex for unit in own}
        enemies = [unit for unit in position.units if unit.side != self._side]
        near = {
            at
            for at in {unit.hex for unit in enemies}
            if any(hexgrid.distance(at, post) <= _CONTACT for post in posts)
        }
        return [unit for unit in enemies if unit.hex in near]

    def _losses(self) -> News | None:
        if self._lost < _HEAVY * sum(unit.men for unit in self._then) or not self._lost:
            return None
        at = self._now[len(self._now) // 2].hex
        return "bad", f"Under heavy fire {self._where(at)}. {self._toll()}", at

    def _in_position(self) -> News | None:
        def find(position: Position) -> FormationPosition | UnitPosition | None:
            pieces: list[FormationPosition | UnitPosition] = [*position.formations, *position.units]
            return next((each for each in pieces if each.force == self._sender), None)

        then, now = find(self._before), find(self._after)
        if not (then and now and now.order):
            return None
        place, reach = now.order.place, 2 if isinstance(now, FormationPosition) else 0
        if not hexgrid.distance(now.hex, place) <= reach < hexgrid.distance(then.hex, place):
            return None
        doing = "Resting" if now.order.posture == Posture.WAIT else "In position"
        return "plain", f"{doing} {self._where(place)}.", place

    def _wear(self) -> News | None:
        tired = self._scenario.rules["fatigue"]["medium"]
        complaints = {
            "My men are tiring, and need rest.": lambda u: u.fatigue >= tired,
            "We are running short of ammunition.": lambda u: u.ammunition != Ammunition.FULL,
            "My ranks are in disorder.": lambda u: u.cohesion != Cohesion.STEADY,
        }
        for text, suffers in complaints.items():
            then, now = (sum(map(suffers, us)) / max(len(us), 1) for us in (self._then, self._now))
            if then < 0.4 <= now:
                return "plain", text, self._now[0].hex
        return None
