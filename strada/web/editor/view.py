"""All that the page shows of a file, whether or not it is yet a playable battle."""

import hashlib
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import numpy as np

from strada.analysis.analyse import analyse
from strada.errors import StradaError
from strada.hexmap.costs import water_flags
from strada.hexmap.hexgrid import Hex
from strada.rules.codes import NONE, UNIT
from strada.rules.terms import SIDE_NAMES, Echelon
from strada.scenario.editing.army_edits import formations
from strada.scenario.editing.map_edits import features_of
from strada.scenario.editing.values import value_at
from strada.scenario.load import Reading
from strada.scenario.model import Scenario
from strada.scenario.order_of_battle import UndeployedFormation
from strada.scenario.problems import MOST_PROBLEMS, Problem, folded, keyword
from strada.web.editor.draft import Draft
from strada.web.viewer.battlefield import describe_battlefield

_HEX = re.compile(r"\[(\d{1,3}), (\d{1,3})\]")
_BEST_POSITIONS = 12  # hilly ground has hundreds
_OF_THE_MAP = ("file", "metres_per_level")  # the keys that the page shows as they are written


def view(draft: Draft) -> dict[str, Any]:
    reading, document = draft.reading, None
    with suppress(StradaError):
        document = _shown(draft.source().data)
    problems = [
        _problem(each, severity, reading, document)
        for severity, found in (
            ("error", reading.problems.errors),
            ("warning", reading.problems.warnings),
        )
        for each in list(dict.fromkeys(found))[:MOST_PROBLEMS]
    ]
    return {
        "revision": draft.revision,
        "file": draft.path.name,
        "path": draft.path.as_posix(),
        "undo": draft.history.label(forwards=False),
        "redo": draft.history.label(forwards=True),
        "document": document,
        "problems": problems,
        "playable": reading.scenario is not None,
        "field": reading.field and _field(reading.field, reading),
        "forces": _forces(reading),
    }


def map_key(field: Scenario) -> str:
    """The same for as long as the map's picture is."""
    ground = field.ground
    looks = (
        ground.terrain.shape,
        ground.metres_per_level,
        field.rules["terrain"],
        field.rules["hexsides"],
    )
    arrays = b"".join(
        each.tobytes() for each in (ground.terrain, ground.elevation, ground.hexsides)
    )
    return hashlib.sha256(repr(looks).encode() + arrays).hexdigest()[:16]


def terrain_analysis(field: Scenario) -> dict[str, Any]:
    """As the army's commander sees it. It needs no armies."""
    objectives = [(each.name, each.hex, each.worth) for each in field.objectives]
    found = analyse(field.ground, field.rules, objectives, field.analysis)
    return {
        "zones": found.zones[Echelon.ARMY].tolist(),
        "locations": [
            {"hex": each.hex, "kind": each.kind.name.lower(), "reason": each.reason}
            for each in found.locations[Echelon.ARMY]
        ],
        "chokepoints": found.chokepoints,
        "positions": [
            {"hexes": each.hexes, "reason": each.reason}
            for each in found.positions[:_BEST_POSITIONS]
        ],
        "avenues": [each.hexes for each in found.avenues],
    }


def _field(field: Scenario, reading: Reading) -> dict[str, Any]:
    named = reading.places.named.values() if reading.places else ()
    key, wet = map_key(field), field.ground.hexsides & water_flags(field.ground, field.rules)
    analysed = key, field.rules, field.objectives, field.analysis
    return describe_battlefield(field) | {
        "levels": field.ground.elevation.tolist(),
        "water": np.argwhere(wet)[:, [1, 0, 2]].tolist(),
        "features": list(features_of(field.ground)),
        "named": [{"name": name, "hex": at} for name, at in named if field.ground.contains(at)],
        "map_key": key,
        "analysis_key": hashlib.sha256(ascii(analysed).encode()).hexdigest()[:16],
    }


def _shown(data: dict[str, Any]) -> dict[str, Any]:
    """With the keys as the schema spells them, and without what the board draws."""

    def spelt(value: Any) -> Any:
        if isinstance(value, dict):
            return {keyword(key): spelt(each) for key, each in value.items()}
        return list(map(spelt, value)) if isinstance(value, list) else value

    kept = {key: each for key, each in data.items() if keyword(key) not in ("map", "templates")}
    return dict(spelt(kept), map={key: value_at(data, ("map", key)) for key in _OF_THE_MAP})


def _problem(problem: Problem, severity: str, reading: Reading, document: Any) -> dict[str, Any]:
    at = next(_hexes_of(problem, reading, document), None)
    return {
        "severity": severity,
        "text": problem.text,
        "line": problem.mark and problem.mark[0],
        "path": problem.path,
        "hex": at if at and reading.field and reading.field.ground.contains(at) else None,
    }


def _hexes_of(problem: Problem, reading: Reading, document: Any) -> Iterator[Hex]:
    """The hex that it speaks of, and then those of whatever it is in."""
    # A hex in a message's last sentence is an example of what to write.
    told = problem.text.rpartition(". ")[0]
    if found := _HEX.search(told):
        yield int(found[1]), int(found[2])
    named = reading.places.named if reading.places else {}
    for depth in range(len(problem.path), 0, -1):
        match value_at(document, (*problem.path[:depth], "at")):
            case [int(column), int(row)]:
                yield column, row
            case str(name) if folded(name) in named:
                yield named[folded(name)][1]


def _forces(reading: Reading) -> list[dict[str, Any]]:
    """As the board wants them: every unit under a brigade, a division, a corps and an army."""
    forces: list[dict[str, Any]] = []

    def add(source: Any, side: int, level: int, parent: int, **more: Any) -> int:
        while parent != NONE and forces[parent]["level"] < level - 1:
            # A skipped echelon stands for the formation below it, or for a formation's own units.
            twin = forces[parent] if level == UNIT else vars(source)
            parent = enter(twin, side, forces[parent]["level"] + 1, parent, implicit=True)
        return enter(vars(source), side, level, parent, **more)

    def enter(source: dict[str, Any], side: int, level: int, parent: int, **more: Any) -> int:
        place = {"force": len(forces), "side": side, "level": level, "parent": parent}
        forces.append({"name": source["name"], "path": source["path"]} | place | more)
        return len(forces) - 1

    numbers: dict[Any, int] = {}
    for formation in formations(reading):
        side = SIDE_NAMES.index(str(formation.path[0]))
        parent = numbers.get(formation.path[:-2], NONE)
        number = add(formation, side, formation.echelon, parent, orders=_orders(formation))
        numbers[formation.path] = number
        for unit in formation.units:
            if unit.given.at:
                facts = {key: getattr(unit, key) for key in ("type", "men", "guns", "shape", "hex")}
                facts |= {"facing": unit.facing.name.lower(), "arrives": unit.given.arrives}
                number = forces[add(unit, side, UNIT, number, **facts)]["parent"]
    # The board colours a corps by its number, which follows the armies' as in the game.
    forces.sort(key=lambda force: force["level"])
    renumbered = {force["force"]: number for number, force in enumerate(forces)} | {NONE: NONE}
    return [each | {key: renumbered[each[key]] for key in ("force", "parent")} for each in forces]


def _orders(formation: UndeployedFormation) -> list[dict[str, Any]]:
    """Its plan, or its opening order. A place of ``None`` is wherever it then stands."""
    if order := formation.entry.order:
        return [{"posture": order.posture, "place": formation.order_at}]
    return [{"posture": step.posture.name.lower(), "place": step.place} for step in formation.plan]
