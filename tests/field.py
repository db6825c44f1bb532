"""Small battles from pictures, played on many seeds at once.

A picture has a word for each hex: a terrain symbol, ``*`` for an objective, and a capital letter
for each unit. A to M are the attacker's and N to Z the defender's. Odd columns sit lower, so
only a column is a straight line. Until it is given an order, a unit defends where it stands.
"""

import json

import numpy as np

from strada.battle.battles import Battles
from strada.battle.setup import prepare
from strada.hexmap.hexgrid import Direction
from strada.rules.codes import NONE, UNIT
from strada.rules.terms import Posture
from strada.scenario.load import load_scenario, scenario_from_document

# Nobody is disordered or routed by losses, so that a test sees one rule alone.
STEADFAST = {"morale": {"nerve": 100_000, "base": 50}}
NO_FIRE = {"fire": {"least": 0}, "types": {"infantry": {"fire": 0}, "artillery": {"fire": 0}}}
# Types and shapes of a designer's own, for a scenario of format 2.
DESIGNED = {
    "formations": {
        "attack_column": {"like": "column", "assault": 1.5, "pace": 0.8},
        "dismounted": {"like": "skirmish", "purpose": "fire", "fire": 0.8},
    },
    "types": {
        "rifles": {"like": "light_infantry", "range": 3},
        "militia": {"like": "infantry", "shapes": ["column", "line"]},
        "grenadiers": {"like": "infantry", "shapes": ["column", "attack_column", "line", "square"]},
        "dragoons": {
            "like": "cavalry",
            "shapes": ["mounted", "dismounted"],
            "fire": 2.5,
            "range": 2,
            "falloff": 1.2,
        },
    },
}


def foot(shape="line", **changes):
    return {"type": "infantry", "men": 600, "shape": shape} | changes


def light(shape="skirmish", **changes):
    return foot(shape, type="light_infantry", **changes)


def horse(**changes):
    return {"type": "cavalry", "men": 400} | changes


def guns(shape="unlimbered", **changes):
    return {"type": "artillery", "guns": 8, "shape": shape} | changes


def document(picture, *, brigades=(), wagons="", holder="defender", layout=None, **keys):
    """Units are keys too, by letter. Each is a brigade, unless ``brigades`` groups some."""
    rows = [line.split() for line in picture.strip().splitlines()]
    rows += [["x"] * len(rows[0])] * (len(rows) == 1)  # a map has at least two
    words = {(c, r): word for r, row in enumerate(rows) for c, word in enumerate(row)}
    hexes = {sign: list(at) for at, word in words.items() for sign in word if sign.isupper()}
    units = {name: keys.pop(name, foot()) | {"name": name, "at": at} for name, at in hexes.items()}
    groups = [*brigades, *(name for name in units if name not in "".join(brigades))]

    def side(attacking):
        return {
            "brigades": [
                {
                    "name": f"{group} Brigade",
                    "wagons": int(group[0] in wagons),
                    "units": [units[name] for name in group],
                }
                for group in sorted(groups)
                if (group < "N") == attacking
            ]
        }

    def symbol(word):
        return next((sign for sign in word if not sign.isupper() and sign != "*"), ".")

    objectives = [list(at) for at, word in words.items() if "*" in word] or [[0, 0]]
    return {
        "turns": 40,
        "map": {"terrain": "\n".join(" ".join(map(symbol, row)) for row in rows)} | (layout or {}),
        "objectives": [{"at": at, "points": 100, "holder": holder} for at in objectives],
        "attacker": side(True),
        "defender": side(False),
    } | keys


def designed_skirmish():
    """The shipped skirmish as a file's text, with ``DESIGNED`` troops, an orchard and a wall."""
    written = json.loads(json.dumps(load_scenario("classic/skirmish").document))
    kinds = {
        "Rifles": "rifles",
        "Dragoons": "dragoons",
        "Militia": "militia",
        "4th Foot": "grenadiers",
    }
    for side in ("attacker", "defender"):
        divisions = [each for corps in written[side]["corps"] for each in corps["divisions"]]
        for unit in [u for each in divisions for b in each["brigades"] for u in b["units"]]:
            unit["type"] = kinds.get(unit["name"], unit["type"])
    written["map"]["terrain"] = written["map"]["terrain"].replace("r", "o")
    written["map"]["walls"] = [{"at": [11, 8], "sides": ["SW", "NW"]}]
    rules = DESIGNED | {"terrain": {"orchard": {"like": "rough", "symbol": "o"}}}
    return json.dumps(
        written | {"format": 2, "ruleset": "classic", "rules": rules}, ensure_ascii=False
    )


class Field:
    def __init__(self, picture, seeds=300, **keys):
        self.setup = prepare(scenario_from_document(document(picture, **keys)))
        self.ground, self.rules = self.setup.scenario.ground, self.setup.scenario.rules
        self.battles = Battles(self.setup, np.arange(seeds), events=True)
        forces = list(enumerate(self.setup.forces))
        self.number = {force.name: number for number, force in forces if force.level >= UNIT - 1}

    def __getitem__(self, name):
        """The force's record in every battle. Writing to it changes the battles."""
        return self.battles.state.forces[:, self.number[name]]

    def order(self, name, posture, place=None, shape=None, facing=None):
        """The place is a hex or a unit's letter, and by default where the force stands."""
        place = place or name
        self.battles.order(
            self.setup.forces[self.number[name]].side,
            np.arange(len(self.battles)),
            self.number[name],
            Posture[posture.upper()],
            self[place]["hex"] if isinstance(place, str) else self.ground.number(place),
            self.setup.shape_number(shape),
            NONE if facing is None else Direction[facing],
        )
        return self

    def play(self, turns=1):
        for _ in range(turns):
            self.battles.resolve()
        return self

    def lost(self, name):
        return self.setup.forces[self.number[name]].source.men - self[name]["men"]

    def at(self, name, place):
        return self[name]["hex"] == self.ground.number(place)

    def shapes(self, name):
        return {self.setup.shapes[number] for number in self[name]["shape"]}

    def hexes(self, name):
        return [self.ground.hex(number) for number in self[name]["hex"]]

    def events(self, kind, actor=None):
        """Of the latest turn, in all the battles."""
        return [
            event
            for battle in range(len(self.battles))
            for event in self.battles.events(battle)
            if event.kind == kind and actor in (None, event.actor_name)
        ]

    def share(self, kind, actor=None):
        return len(self.events(kind, actor)) / len(self.battles)


def column(*words, width=3):
    """A picture of a north-south strip with these words down its middle."""
    margin = ["."] * (width // 2)
    return "\n".join(" ".join([*margin, word, *margin]) for word in words)
