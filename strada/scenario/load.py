"""Loading a scenario: from a shipped name, a file, its text, or plain data."""

import shlex
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from strada.analysis.model import AnalysisSettings
from strada.errors import StradaError
from strada.hexmap.costs import step_costs
from strada.hexmap.ground import Ground, RulesTable
from strada.resources import data_folder, user_path
from strada.rules.terms import Echelon
from strada.scenario import cautions, schema
from strada.scenario.battlefield import build_ground
from strada.scenario.clock import MOST_TURNS, Clock, minutes_of
from strada.scenario.deployment import deploy
from strada.scenario.formats import FIRST_FORMAT
from strada.scenario.map_rows import elevation_rows, terrain_rows
from strada.scenario.map_text import ground_to_document
from strada.scenario.model import Formation, Scenario, Side
from strada.scenario.order_of_battle import OrderOfBattle, count_units
from strada.scenario.places import Gazetteer
from strada.scenario.plans import PlanReader
from strada.scenario.problems import Problem, Problems, suggestion
from strada.scenario.reader import MOST_CHARACTERS, read_file, read_yaml
from strada.scenario.rule_sets import RuleSet, find_rule_set
from strada.scenario.stakes import read_exits, read_objectives, read_victory
from strada.scenario.suite import PARTS, suite_battles, suite_part
from strada.scenario.validation import validated
from strada.scenario.values import tidy_name


def shipped_scenarios() -> list[str]:
    return sorted(path.stem for path in data_folder("scenarios").glob("*.yaml"))


def classic_scenarios() -> list[str]:
    """The shipped battles in format 1, which are found by name but not offered."""
    folder = data_folder("scenarios") / "classic"
    return sorted(f"classic/{path.stem}" for path in folder.glob("*.yaml"))


def find_scenario(name_or_path: str | Path) -> Path:
    path, names = user_path(name_or_path), [*shipped_scenarios(), *classic_scenarios()]
    if str(name_or_path).casefold().startswith("suite"):
        names += [name for part in PARTS for name in suite_battles(part)]
    try:
        if path.exists() and not path.is_dir():
            return path
        if (name := str(name_or_path).casefold().replace("_", "-")) in names:
            return data_folder("scenarios") / f"{name}.yaml"
        if part := suite_part(name):
            raise StradaError(
                f"{part} is a set of battles. Name one of them, such as {suite_battles(part)[0]}."
            )
        if path.is_dir():
            raise StradaError(f"{path}: This is a folder. Name a scenario file in it.")
        nearby = [str(other) for other in sorted(path.parent.glob("*.y*ml"))[:200]]
    except OSError as error:
        raise StradaError(f"{path}: {error.strerror}.") from None
    offered = names if "classic" in name or name.startswith("suite") else shipped_scenarios()
    advice = suggestion(str(path), [*offered, *nearby])
    raise StradaError(f"{path}: There is no such file or shipped scenario. {advice}")


def load_scenario(name_or_path: str | Path) -> Scenario:
    """Raises ``StradaError`` with one line for each mistake in the file."""
    path = find_scenario(name_or_path)
    refuse_a_map(path)
    return scenario_from_text(read_file(path), path)


def refuse_a_map(path: Path) -> None:
    if path.suffix.lower() in (".tmx", ".tmj", ".map"):
        raise StradaError(
            f"{path}: This is a map, not a scenario."
            f" Make one on it with: strada new battle.yaml --map {shlex.quote(str(path))}"
        )


def scenario_from_text(text: str, path: str | Path = "scenario.yaml") -> Scenario:
    """``path`` names the text in messages, and a map file is looked for beside it."""
    if len(text) > MOST_CHARACTERS:
        raise StradaError(f"{path}: A scenario has at most {MOST_CHARACTERS:,} characters.")
    problems = Problems(str(path))
    problems.data = read_yaml(text, problems)
    return _build(problems, Path(path))


def scenario_from_document(document: Mapping[str, Any]) -> Scenario:
    """From plain data such as ``Scenario.document``. It opens no file."""
    data = dict(document) if isinstance(document, Mapping) else document
    return _build(Problems("scenario", data), None)


@dataclass
class Reading:
    """As much of a scenario as could be read in spite of its mistakes, for the editor to show."""

    problems: Problems
    file: schema.ScenarioFile | None = None
    places: Gazetteer | None = None
    field: Scenario | None = None  # without its armies
    armies: tuple[OrderOfBattle, ...] = ()
    scenario: Scenario | None = None  # if it has no errors


def read_leniently(text: str, path: Path) -> Reading:
    reading = Reading(problems := Problems(str(path)))
    try:
        problems.data = read_yaml(text, problems)
        reading.scenario = _build(problems, path, reading)
    except StradaError as error:
        if not problems.errors:  # it is in another file
            problems.errors.append(Problem(None, str(error)))
    return reading


def _build(problems: Problems, path: Path | None, reading: Reading | None = None) -> Scenario:
    reading = reading or Reading(problems)
    file = reading.file = validated(problems)
    if (count := count_units(file.attacker) + count_units(file.defender)) > schema.MOST_UNITS:
        text = f"A battle has at most {schema.MOST_UNITS:,} units, not {count:,}. Merge some."
        problems.refuse(("attacker",), text)
    file.name = file.name or (path and tidy_name(path.stem)) or "Untitled"
    file.format = file.format  # so that a document always states it
    folder = path.parent if path else None
    rule_set = find_rule_set(file, folder, problems)
    rules = rule_set.rules
    if file.rules:
        file.rules, rules = rule_set.amended(file.rules, file.format, problems)
    ground = build_ground(file.map, rules, folder, problems)
    places = Gazetteer(ground, problems)
    clock = _clock(file, problems)
    objectives = read_objectives(file, places, clock, problems)
    exits = read_exits(file, objectives, places, problems)
    victory = read_victory(file.victory, objectives, exits, problems)
    analysis = _analysis_settings(file.analysis, places)
    attackers, defenders = (
        Side(name, Formation(name, Echelon.ARMY))
        for name in (file.attacker.name or "Attacker", file.defender.name or "Defender")
    )
    field = Scenario(
        name=file.name,
        description=file.description,
        ground=ground,
        sides=(attackers, defenders),
        objectives=objectives,
        turns=clock.turns,
        victory=victory,
        rules=rules,
        analysis=analysis,
        ruleset=rule_set.name,
        exits=exits,
        start=clock.start,
    )
    reading.places, reading.field = places, field

    plans = PlanReader(clock, places, objectives)
    attacker = OrderOfBattle(file.attacker, 0, plans, rules, problems)
    defender = OrderOfBattle(file.defender, 1, plans, rules, problems)
    if attacker.name.casefold() == defender.name.casefold():
        problems.error(("defender", "name"), "Both sides have this name. Rename one.")
    units, costs = attacker.units + defender.units, step_costs(ground, rules)
    reading.armies = attacker, defender
    deploy(units, ground, rules, costs, problems)
    problems.stop_if_any()

    reach = cautions.Reach(units, ground, costs)
    cautions.refuse_the_unreachable(reach, exits, plans.awaited_places, problems)
    cautions.refuse_barred_retreats(reach, reading.armies, problems)
    cautions.warn_of_isolation(reach, objectives, problems)
    cautions.warn_of_latecomers(units, clock.turns, problems)
    cautions.warn_of_broken_roads(ground, rules, costs, problems)
    sides = (
        Side(attacker.name, attacker.army.deployed(), file.attacker.briefing, attacker.retreat),
        Side(defender.name, defender.army.deployed(), file.defender.briefing, defender.retreat),
    )
    document = _document(file, ground, rule_set, rules)
    return replace(field, sides=sides, document=document, warnings=problems.warning_lines())


def _clock(file: schema.ScenarioFile, problems: Problems) -> Clock:
    clock = Clock(minutes_of(file.start) if file.start else None, problems)
    if (turns := clock.turn(file.turns, ("turns",))) == 0:
        text = f"The battle would end as it begins. Give it from 1 to {MOST_TURNS} turns."
        problems.error(("turns",), text)
    clock.turns = turns or MOST_TURNS
    return clock


def _document(
    file: schema.ScenarioFile, ground: Ground, rule_set: RuleSet, rules: RulesTable
) -> dict[str, Any]:
    """The same whichever way the file was typed, with its rule set and any map file drawn in."""
    if file.format > FIRST_FORMAT:
        file.ruleset = rule_set.document()
    file.map.terrain = terrain_rows(ground, rules)
    file.map.elevation = file.map.elevation and elevation_rows(ground.elevation)
    document = file.model_dump(mode="json", exclude_unset=True, exclude_none=True)
    if file.map.file is not None:
        document["map"] = ground_to_document(ground, rules)
    return document


def _analysis_settings(wishes: schema.Analysis | None, places: Gazetteer) -> AnalysisSettings:
    if wishes is None:
        return AnalysisSettings()
    pinned, banned = (
        [places.find(where, ("analysis", key, index)) for index, where in enumerate(listed)]
        for key, listed in (("pin", wishes.pin), ("ban", wishes.ban))
    )
    for index, at in enumerate(banned):
        if at and at in pinned:
            places.problems.error(("analysis", "ban", index), "This is also pinned. Choose one.")
    return AnalysisSettings(
        wishes.zones, wishes.locations, tuple(filter(None, pinned)), tuple(filter(None, banned))
    )
