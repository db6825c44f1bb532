"""Reading what waits for a time or an event: the steps of a plan, and reinforcements."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count

from strada.hexmap.hexgrid import Hex
from strada.rules.terms import Echelon, Posture
from strada.scenario import schema
from strada.scenario.clock import Clock
from strada.scenario.model import Arrival, Objective, PlanStep, Trigger
from strada.scenario.places import Gazetteer
from strada.scenario.problems import KeyPath, Problems, quoted


@dataclass
class PlanReader:
    clock: Clock
    places: Gazetteer
    objectives: tuple[Objective, ...]
    # The side that must get there, the hex and where it is written, for a check once all is placed.
    awaited_places: list[tuple[int, Hex, KeyPath]] = field(default_factory=list)
    groups: Iterator[int] = field(default_factory=count)

    @property
    def problems(self) -> Problems:
        return self.places.problems

    def plan(
        self, entry: schema.Brigade, echelon: Echelon, side: int, above: KeyPath
    ) -> tuple[PlanStep, ...]:
        if entry.plan and entry.order:
            text = "A plan replaces the opening order. Make it the first step."
            self.problems.error((*above, "order"), text)
        steps, begins = [], 0
        for index, step in enumerate(entry.plan):
            path, is_last = (*above, "plan", index), index == len(entry.plan) - 1
            posture = Posture[step.posture.upper()]
            place = self.places.find(step.at, (*path, "at")) if step.at else None
            if echelon is Echelon.ARMY and (step.at or posture is not Posture.WAIT):
                text = "A whole army can only plan to wait where it stands."
                self.problems.error(path, f"{text} Give this step to one of its formations.")
            until = None
            if step.until:
                until = self._until(step.until, side, (*path, "until"), is_first=index == 0)
            elif not is_last:
                text = "This step can never end, so the next would never begin."
                self.problems.lack(path, f"{text} Give it an 'until'.", path)
            if until and until.turn is not None:
                self._check_time(until, begins, is_last, (*path, "until"))
                if not until.has_event:  # which could end the step sooner
                    begins = until.turn
            steps.append(PlanStep(posture, place, until))
        return tuple(steps)

    def arrival(
        self, entry: schema.Arrival, side: int, path: KeyPath
    ) -> tuple[int, Arrival | None]:
        """The first turn on which it can enter, and the rest if it is not certain to do so then."""
        earliest, latest = (
            None if moment is None else self.clock.turn(moment, (*path, key))
            for key, moment in (("earliest", entry.earliest), ("latest", entry.latest))
        )
        event = self._event(entry, side, path, at_the_start=True)
        if entry.delay and not event.has_event:
            text = (
                "A delay counts from an event. Add 'lost', 'taken' or 'enemy_within', or drop it."
            )
            self.problems.error((*path, "delay"), text)
        if not event.has_event and entry.chance is None and entry.latest is None:
            return earliest or 0, None
        if latest is not None and latest < max(earliest or 0, 1):
            text = f"The latest is {self.clock.written(latest)}, and nothing can arrive by then."
            advice = "Make it later than the start and the earliest."
            self.problems.error((*path, "latest"), f"{text} {advice}")
        trigger = event if event.has_event else None
        return max(earliest or 0, 1), Arrival(
            next(self.groups), latest, entry.chance, trigger, entry.delay
        )

    def _until(self, entry: schema.Until, side: int, path: KeyPath, is_first: bool) -> Trigger:
        if not entry.model_fields_set:
            text = "This step can never end. Give a time, or 'lost', 'taken' or 'enemy_within'."
            self.problems.lack(path, text, path)
        turn = None if entry.time is None else self.clock.turn(entry.time, (*path, "time"))
        return self._event(entry, side, path, is_first, turn)

    def _check_time(self, until: Trigger, begins: int, is_last: bool, path: KeyPath) -> None:
        assert until.turn is not None
        written, end = self.clock.written, self.clock.turns
        if until.turn <= begins:
            text = (
                f"This step would end at {written(until.turn)}, and it begins at {written(begins)}."
            )
            self.problems.error(path, f"{text} Give it a later time.")
        elif until.turn >= end + is_last and not until.has_event:
            text = f"This step can never end, since the battle ends at {written(end)}."
            advice = "Remove its 'until'" if is_last else "Remove the steps after it"
            self.problems.error(path, f"{text} {advice}, or give it an earlier time.")

    def _event(
        self,
        entry: schema.Event,
        side: int,
        path: KeyPath,
        at_the_start: bool,
        turn: int | None = None,
    ) -> Trigger:
        found = {}
        for key, taker in (("lost", 1 - side), ("taken", side)):
            where = getattr(entry, key)
            at = found[key] = self.places.find(where, (*path, key)) if where else None
            held = next((o for o in self.objectives if o.hex == at and o.holder == taker), None)
            if held and at_the_start:
                who = "The enemy" if key == "lost" else "This side"
                other = "taken" if key == "lost" else "lost"
                text = f"{who} holds {quoted(held.name)} from the start, so this happens at once."
                self.problems.warn((*path, key), f"{text} Did you mean '{other}'?")
            elif at and not held:
                self.awaited_places.append((taker, at, (*path, key)))
        return Trigger(turn, found["lost"], found["taken"], entry.enemy_within)
