"""Who did what to whom in a turn, as plain data and as sentences."""

from dataclasses import dataclass
from typing import Any

from pydantic import TypeAdapter

from strada.battle.setup import Setup
from strada.hexmap.hexgrid import Hex
from strada.rules.codes import NONE
from strada.rules.events import EventKind, Modifier
from strada.rules.records import State

_SENTENCES = {
    "move": "{actor} moves from {origin} to {hex}",
    "defensive_fire": "{actor} fires first on {target} at {hex}: {men}",
    "fire": "{actor} fires on {target} at {hex}: {men}",
    "assault": "{actor} assaults {target} at {hex} with strength {value:.0f}",
    "charge": "{actor} charges {target} at {hex} with strength {value:.0f}",
    "carried": "{actor} carries {hex} at {value:.1f} to 1; the defenders lose {men}",
    "repulsed": "{actor} fails to carry {hex} at {value:.1f} to 1; the defenders lose {men}",
    "melee_loss": "{actor} costs the attackers {men}",
    "form_square": "{actor} forms square",
    "fall_back": "{actor} falls back to {hex}",
    "trapped": "{actor} has no way back, and loses {men} as prisoners",
    "disorder": "{actor} is disordered",
    "rout": "{actor} routs",
    "rally": "{actor} rallies",
    "destroyed": "{actor} is destroyed, with its last {men}",
    "leader_hit": "{actor} loses its leader",
    "ammunition_low": "{actor} runs short of ammunition",
    "resupply": "{actor} is resupplied",
    "wagon_lost": "{actor} takes a wagon of {target} at {hex}",
    "arrive": "{actor} arrives at {hex}",
    "capture": "{actor} takes the objective at {hex}, worth {value:.0f}",
    "order_delivered": "{actor} receives its order by courier",
    "exit": "{actor} leaves the field at {hex} with {men}",
    "wagon_exit": "A wagon of {actor} leaves the field at {hex}",
    "next_step": "{actor} begins step {value:.0f} of its plan, at {hex}",
    "released": "{actor} has finished its plan, and takes orders again",
    "objective_counted": "The objective at {hex} is counted for {actor}, for good",
    "spent": "{actor} is spent, and will not attack",
    "break": "{actor} breaks, and withdraws",
    "quit": "{actor} gives way, and quits the field",
    "stragglers": "{actor} loses {men} as stragglers",
}


@dataclass(frozen=True)
class Event:
    kind: str  # an ``EventKind``, lower-cased
    actor: int  # force numbers
    actor_name: str
    target: int | None
    target_name: str
    origin: Hex
    hex: Hex
    men: int
    value: float  # a fire value, a melee strength, the odds, or an objective's points
    modifiers: tuple[str, ...]

    def __str__(self) -> str:
        men = f"{self.men} {'man' if self.men == 1 else 'men'}"
        names = {"men": men, "actor": self.actor_name, "target": self.target_name}
        hexes = {"origin": list(self.origin), "hex": list(self.hex)}
        sentence = _SENTENCES.get(self.kind, "{actor}: {kind}").format(**vars(self) | names | hexes)
        modifiers = ", ".join(self.modifiers).replace("_", " ")
        return f"{sentence} ({modifiers})." if modifiers else f"{sentence}."

    def to_json(self) -> Any:
        return _EVENT.dump_python(self, mode="json")


_EVENT = TypeAdapter(Event)


def read_events(setup: Setup, state: State, battle: int) -> list[Event]:
    ground, forces = setup.scenario.ground, setup.forces
    records = state.events[battle, : state.tallies["events"][battle]]
    return [
        Event(
            kind=EventKind(kind).name.lower(),
            actor=actor,
            actor_name=forces[actor].name,
            target=None if target == NONE else target,
            target_name="" if target == NONE else forces[target].name,
            origin=ground.hex(origin),
            hex=ground.hex(at),
            men=men,
            value=round(value, 2),
            modifiers=tuple(str(modifier.name).lower() for modifier in Modifier(modifiers)),
        )
        for kind, actor, target, origin, at, men, value, modifiers in records.tolist()
    ]
