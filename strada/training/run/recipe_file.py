"""Recipes as files: finding, reading with located errors, and writing back."""

import hashlib
import io
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, get_args

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails
from ruamel.yaml import YAML

from strada.errors import StradaError
from strada.players.seats import ECHELON_NAMES
from strada.resources import data_folder, user_path
from strada.scenario.problems import KeyPath, Problems, quoted, suggestion, written_key
from strada.scenario.reader import MOST_CHARACTERS, read_file, read_yaml
from strada.scenario.values import NotAChoiceError
from strada.training.run.recipe import FORMAT, Recipe

HEADER = "# The recipe as it was run. `strada train` on this file repeats it.\n"

_EXAMPLES = {
    "space": "{network.settings.width: [16, 32]}",
    "stages": "[{train: army, games: 5000}]",
    "train": "army",
    "games": "5000",
}


def find_recipe(name_or_path: str | Path) -> Path:
    path = user_path(name_or_path)
    shipped = {path.stem: path for path in sorted(data_folder("policies").glob("*.yaml"))}
    if path.is_file():
        return path
    if (name := str(name_or_path).casefold()) in shipped:
        return shipped[name]
    advice = suggestion(path.stem, shipped)
    raise StradaError(f"{path}: There is no such file or shipped recipe. {advice}")


def read_recipe(source: str | Path | Mapping[str, Any]) -> tuple[Recipe, Problems]:
    """The problems come too, so that later checks can point at a line."""
    if isinstance(source, Mapping):
        problems = Problems("recipe", dict(source))
    else:
        path = find_recipe(source)
        problems = Problems(str(path))
        text = read_file(path)
        if len(text) > MOST_CHARACTERS:
            raise StradaError(f"{path}: A recipe has at most {MOST_CHARACTERS:,} characters.")
        problems.data = read_yaml(text, problems)
    _check_kind(problems)
    try:
        recipe = Recipe.model_validate(problems.data)
    except ValidationError as failure:
        for error in failure.errors(include_url=False):
            _report(error, problems)
        raise problems.refusal() from None
    problems.stop_if_any()
    return recipe, problems


def recipe_to_data(recipe: Recipe) -> dict[str, Any]:
    """Every default is spelt out, so that the data means the same to a later release."""
    data = recipe.model_dump(mode="json", exclude_none=True)
    for stage, written in zip(recipe.stages, data["stages"], strict=True):
        if stage.learning:
            written["learning"] = stage.learning.model_dump(mode="json", exclude_unset=True)
    return data


def digest(recipe: Recipe) -> str:
    """Defaults are left out, so that a key which a later release adds does not change it."""
    return hashlib.sha256(recipe.model_dump_json(exclude_defaults=True).encode()).hexdigest()


def recipe_to_yaml(recipe: Recipe) -> str:
    yaml, text = YAML(typ="safe", pure=True), io.StringIO()
    yaml.width, yaml.default_flow_style = 100, False  # in braces, scripted:bold would not read back
    yaml.representer.sort_base_mapping_type_on_output = False
    yaml.dump(recipe_to_data(recipe), text)
    return HEADER + text.getvalue()


def _check_kind(problems: Problems) -> None:
    data = problems.data
    if not isinstance(data, dict):
        problems.error((), f"This is not a recipe. Begin with 'stages: {_EXAMPLES['stages']}'.")
    elif written_key(data, "attacker") and not written_key(data, "stages"):
        problems.error((), "This is a scenario, not a recipe. Name it with --scenario.")
    else:
        problems.stop_if_newer_than(FORMAT)
        return
    raise problems.refusal()


def _report(error: ErrorDetails, problems: Problems) -> None:
    of_key = error["type"] == "extra_forbidden" or error["loc"][-1:] == ("[key]",)
    path = tuple(step for step in error["loc"] if step != "[key]")
    key = next((step for step in reversed(path) if isinstance(step, str)), "")
    match error["type"]:
        case "extra_forbidden":
            text = f"{quoted(key)} is not a key here. {suggestion(key, _keys(path[:-1]))}"
        case "value_error":
            text = str(cause := error["ctx"]["error"])
            if isinstance(cause, NotAChoiceError):
                text += f" {suggestion(cause.word, cause.choices)}"
        case "missing":
            text = f"{key!r} is missing. Add '{key}: {_EXAMPLES.get(key, '...')}'."
        case "too_short":
            text = f"{key!r} is empty. Name at least one."
        case "bool_parsing" | "bool_type":
            text = f"{key!r} should be true or false."
        case "model_type":
            text = f"This should be 'key: value' pairs. The keys are: {', '.join(_keys(path))}."
        case "dict_type":
            text = f"{key!r} should be 'name: value' pairs."
        case "list_type":
            text = f"{key!r} should be a list. Start each item with '- '."
        case _:
            text = f"{error['msg']}."
    problems.error(path, text, problems.mark(path, of_key=of_key))


def _keys(path: KeyPath) -> list[str]:
    section: type[BaseModel] = Recipe
    for step in path:
        if isinstance(step, str) and step in section.model_fields and step not in ECHELON_NAMES:
            section = next(_sections(section.model_fields[step].annotation))
    return list(section.model_fields)


def _sections(annotation: Any) -> Iterator[type[BaseModel]]:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        yield annotation
    for argument in get_args(annotation):
        yield from _sections(argument)
