"""The short reports that subordinates send up. They are made only from what their side saw."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from strada.battle.board import distances
from strada.battle.events import Event
from strada.battle.position import FormationPosition, Position, UnitPosition
from strada.battle.previews import units_under
from strada.battle.setup import Setup
from strada.hexmap import hexgrid
from strada.hexmap.hexgrid import Hex
from strada.rules.codes import Ammunition
from strada.rules.terms import Arm, Cohesion, Posture
from strada.rules.troops import arm_of
from strada.scenario.whereabouts import whereabouts
from strada.scenario.wording import place_name
from strada.web.viewer.combat_log import men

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
    urgent: bool = True  # it stops a run of quiet turns


def dispatches(
    setup: Setup, senders: Sequence[int], before: Position, after: Position, events: Sequence[Event]
) -> list[Dispatch]:
    """From fogged positions and events: all the urgent news, and then the rest."""
    urgent, routine = [], []
    for sender in senders:
        reporter = _Reporter(setup, sender, before, after, events)
        pressing = [Dispatch(after.turn, sender, *news) for news in reporter.urgent() if news]
        lesser = [Dispatch(after.turn, sender, *n, False) for n in reporter.routine() if n]
        urgent += pressing
        if not (pressing or lesser) and (news := reporter.how_it_stands()):
            lesser.append(Dispatch(after.turn, sender, *news, False))
        routine += lesser
    return urgent + routine


class _Reporter:
    def __init__(
        self, setup: Setup, sender: int, before: Position, after: Position, events: Sequence[Event]
    ) -> None:
        self._scenario, self._side = setup.scenario, setup.forces[sender].side
        self._hexes = setup.board.hexes
        self._sender, self._before, self._after = sender, before, after
        own = units_under(setup, sender)
        self._then, self._now = ([u for u in p.units if u.force in own] for p in (before, after))
        self._events = [event for event in events if event.actor in own]
        of_formations = [
            event
            for event in events
            if event.kind in ("spent", "break", "leader_hit")
            if units_under(setup, event.actor).start in own
            if event.actor >= sender  # superiors come first in the numbering
        ]
        self._worn = [event for event in of_formations if event.kind != "leader_hit"]
        self._leaders_hit = [event for event in of_formations if event.kind == "leader_hit"]
        self._suffered = [event for event in events if event.target in own]
        engaged = {event.target for event in self._events}
        self._put_to_flight = [e for e in events if e.kind == "rout" and e.actor in engaged]
        self._exited = sum(event.men for event in self._did("exit"))
        fewer = sum(u.men for u in self._then) - sum(u.men for u in self._now)
        self._lost = max(fewer - self._exited, 0)

    def urgent(self) -> Iterator[News | None]:
        if not self._now:
            if self._exited:
                yield self._departure()
            elif self._then and self._after.exited[self._side]:
                yield "bad", "None of this command remains on the field.", self._then[0].hex
            elif self._then:
                yield "bad", "This command no longer exists.", self._then[0].hex
            return
        yield from map(self._will, self._worn)
        yield self._destruction()
        yield self._rout()
        yield self._melee()
        yield self._flight()
        yield self._arrival()
        yield self._contact()

    def routine(self) -> Iterator[News | None]:
        if not self._now:
            return
        for event in self._leaders_hit:
            yield "bad", f"{event.actor_name} has lost its leader.", event.hex
        yield self._departure()
        yield self._stragglers()

    def how_it_stands(self) -> News | None:
        """For a turn in which there is nothing else to tell."""
        return (self._losses() or self._in_position() or self._wear()) if self._now else None

    def _where(self, at: Hex) -> str:
        return whereabouts(self._scenario, at)

    def _did(self, *kinds: str) -> list[Event]:
        return [event for event in self._events if event.kind in kinds]

    def _will(self, event: Event) -> News:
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

    def _destruction(self) -> News | None:
        if not (gone := self._did("destroyed")):
            return None
        names, at = ", ".join(event.actor_name for event in gone), gone[0].hex
        return "bad", f"Destroyed or taken {self._where(at)}: {names}.", at

    def _flight(self) -> News | None:
        if not (routs := self._put_to_flight):
            return None
        who = routs[0].actor_name if len(routs) == 1 else f"{len(routs)} enemy units"
        return "good", f"We have routed {who} {self._where(routs[0].hex)}.", routs[0].hex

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
        if not routs:
            return None
        at, who = routs[0].hex, routs[0].actor_name
        who = f"{len(routs)} of my units have" if len(routs) > 1 else f"{who} has"
        who = "We have" if routs[0].actor == self._sender else who
        return "bad", f"{who} routed {self._where(at)}. {self._toll()}", at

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
        counts = tone == "bad" and not self._did("rout")  # word of a rout gives the losses
        return tone, f"{text} {self._toll()}" if counts else text, fight.hex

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
        enemies = [unit for unit in position.units if unit.side != self._side]
        posts, seen = (
            np.array([self._scenario.ground.number(unit.hex) for unit in units], int)
            for units in (own, enemies)
        )
        near = distances(self._hexes, posts, seen[:, None]) <= _CONTACT
        return [unit for unit, to_each in zip(enemies, near, strict=True) if to_each.any()]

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
