"""All that a run must remember, and the one file that holds it. Nothing in it is pickled."""

import hashlib
import json
from collections.abc import Callable, Mapping
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

import numpy as np
import safetensors.numpy

from strada.envs.battle_mix import WrittenBattle
from strada.errors import StradaError, newer_format
from strada.players.learned.commander import Commander, PolicySpec
from strada.players.learned.folder import Entry, commander_from, entry_of, spec_from
from strada.players.learned.network import architecture_named
from strada.resources import write_atomically
from strada.rules.terms import Echelon
from strada.scenario.rule_sets import CLASSIC
from strada.training.run.folder import CHECKPOINT, PREVIOUS_CHECKPOINT
from strada.training.run.recipe import Recipe
from strada.training.run.recipe_file import recipe_to_data

FORMAT = 1
Seats = dict[Echelon, Commander]


class DamagedCheckpointError(StradaError):
    pass


@dataclass
class RunProgress:
    stage: int = 0
    stage_opened: bool = False  # cloning, and whatever else comes before its first update
    stage_games: int = 0
    stage_updates: int = 0
    games: int = 0
    decisions: int = 0
    last_snapshot: int = 0  # the count of games then
    hurried: bool = False  # whether the clock has changed anything
    agreement: dict[str, float] = field(default_factory=dict)  # of each clone with its teacher
    standings: dict[str, list[float]] = field(default_factory=dict)  # the league's
    verdicts: list[dict[str, Any]] = field(default_factory=list)
    curve: list[list[float]] = field(default_factory=list)  # games, stage, margin
    search: dict[str, Any] = field(default_factory=dict)  # its own record, or the winner's of all


@dataclass
class RunState:
    recipe: Recipe
    scenarios: dict[str, WrittenBattle]
    specs: dict[Echelon, PolicySpec]
    kept: Seats
    begun: set[Echelon]  # those whose weights are no longer random
    pool: list[Seats] = field(default_factory=list)
    learner: dict[str, Any] = field(default_factory=dict)  # weights, critics and optimisers
    progress: RunProgress = field(default_factory=RunProgress)
    written_recipe: str = ""  # a digest of the recipe before any option changed it


def write_checkpoint(path: Path, state: RunState) -> None:
    arrays: dict[str, Any] = {}
    record = {
        "format": FORMAT,
        "recipe": recipe_to_data(state.recipe),
        "written_recipe": state.written_recipe,
        "scenarios": {name: written.document for name, written in state.scenarios.items()},
        "blueprints": {each.name: entry_of(own, "best") for each, own in state.specs.items()},
        "begun": sorted(echelon.name for echelon in state.begun),
        "progress": asdict(state.progress),
        "networks": _flattened(
            [_seats_data(state.kept), list(map(_seats_data, state.pool)), state.learner], arrays
        ),
    }
    arrays["record"] = np.frombuffer(json.dumps(record).encode(), np.uint8)
    arrays["digest"] = _digest(arrays)
    write_atomically(path, safetensors.numpy.save(arrays))


def read_checkpoint(path: Path) -> RunState:
    try:
        arrays = safetensors.numpy.load(path.read_bytes())
        digest = arrays.pop("digest", None)  # the first release wrote none
        if digest is not None and digest.tobytes() != _digest(arrays).tobytes():
            raise ValueError("The digest differs.")
        record = json.loads(arrays["record"].tobytes())
        if record["format"] > FORMAT:
            raise StradaError(newer_format(record["format"], FORMAT))
        for entry in record["blueprints"].values():
            architecture_named(entry["architecture"])  # it cannot be trained without its code
        kept, pool, learner = _rebuilt(record["networks"], arrays)
        return RunState(
            Recipe.model_validate(_with_rule_sets(record["recipe"])),
            {name: WrittenBattle.of(document) for name, document in record["scenarios"].items()},
            {
                Echelon[name]: spec_from(Echelon[name], Entry(**entry))
                for name, entry in record["blueprints"].items()
            },
            _seats_from(kept),
            {Echelon[name] for name in record["begun"]},
            list(map(_seats_from, pool)),
            learner,
            RunProgress(**record["progress"]),
            record["written_recipe"],
        )
    except StradaError as error:
        raise StradaError(f"{path}: {error}") from error
    except (safetensors.SafetensorError, KeyError, TypeError, ValueError) as error:
        raise DamagedCheckpointError(
            f"{path}: This is cut short or damaged. Copy it again, or start a new run with "
            "--init on this run's commanders."
        ) from error


def read_last_good(folder: Path, say: Callable[[str], None]) -> RunState:
    """A damaged checkpoint gives way to the one before it."""
    try:
        return read_checkpoint(folder / CHECKPOINT)
    except DamagedCheckpointError as error:
        try:
            state = read_checkpoint(folder / PREVIOUS_CHECKPOINT)
        except (StradaError, FileNotFoundError):
            raise error from None
    say(f"Warning: {CHECKPOINT} is damaged. Going on from the checkpoint before it.")
    write_checkpoint(folder / CHECKPOINT, state)
    return state


def as_first_released(recipe: Recipe) -> Recipe:
    """What the recipe meant to a run that began when there was only one rule set."""
    return Recipe.model_validate(
        _with_rule_sets(recipe.model_dump(mode="json", exclude_unset=True))
    )


def _with_rule_sets(recipe: dict[str, Any]) -> dict[str, Any]:
    """A run that stored no rule set for its generated battles began when there was only one."""
    for part in (recipe, *recipe.get("stages", ())):
        for battle in part.get("battles") or ():
            if "generated" in battle:
                battle["generated"].setdefault("ruleset", CLASSIC)
    return recipe


def _digest(arrays: Mapping[str, Any]) -> Any:
    digest = hashlib.sha256()
    for name, array in sorted(arrays.items()):
        digest.update(f"{name} {array.dtype} {array.shape}".encode() + array.tobytes())
    return np.frombuffer(digest.digest(), np.uint8)


def _seats_data(seats: Seats) -> dict[str, Any]:
    return {
        echelon.name: [entry_of(own.spec, own.choice), own.weights]
        for echelon, own in seats.items()
    }


def _seats_from(data: Mapping[str, Any]) -> Seats:
    return {
        Echelon[name]: commander_from(Echelon[name], Entry(**entry), weights)
        for name, (entry, weights) in data.items()
    }


def _flattened(value: Any, arrays: dict[str, Any]) -> Any:
    """JSON data, with the arrays set aside. Mappings become pairs, since some keys are numbers."""
    if isinstance(value, np.ndarray | np.generic):
        arrays[name := str(len(arrays))] = np.array(value, order="C")
        return {"array": name}
    if isinstance(value, Mapping):
        return {"pairs": [[key, _flattened(item, arrays)] for key, item in value.items()]}
    if isinstance(value, list | tuple):
        return [_flattened(item, arrays) for item in value]
    return value


def _rebuilt(value: Any, arrays: Mapping[str, Any]) -> Any:
    if isinstance(value, list):
        return [_rebuilt(item, arrays) for item in value]
    if not isinstance(value, dict):
        return value
    if "array" in value:
        return arrays[value["array"]].copy()
    return {key: _rebuilt(item, arrays) for key, item in value["pairs"]}
