"""A recipe with the user's options applied, and everything that it names found and checked."""

import math
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from strada.envs.battle_mix import (
    BattleEntry,
    BattleMix,
    DrawnBattle,
    WrittenBattle,
    battle_from,
    mix_of,
)
from strada.envs.rewards import RewardMix
from strada.errors import StradaError
from strada.players.names import is_built_in, is_python, load_player, members_of
from strada.players.player import Player
from strada.players.python import PREFIX
from strada.players.scripted import SCRIPTED, BuiltIn
from strada.players.stored import MANIFEST
from strada.resources import user_path
from strada.scenario.load import load_scenario
from strada.scenario.problems import KeyPath, Problems, quoted
from strada.training.run.folder import COMMANDERS
from strada.training.run.recipe import SELF, Recipe, Stage

_FIXED_MINUTES = 0.75  # starting and the last evaluation take as long in a run of any length
_FEWEST_PAIRS = 32


@dataclass(frozen=True)
class ResolvedRecipe:
    recipe: Recipe
    scenarios: Mapping[str, WrittenBattle]
    players: Mapping[str, Player]

    def battles(self, stage: Stage) -> BattleMix:
        return mix_of(stage.battles or self.recipe.battles, self.scenarios.__getitem__)

    def opponents(self, stage: Stage) -> list[tuple[Player, float]]:
        """Those that have names, without the pool."""
        weights = stage.opponents or self.recipe.opponents
        return [(self.players[name], weight) for name, weight in weights.items() if name != SELF]

    def gating_opponents(self, stage: Stage) -> list[tuple[Player, float]]:
        """Those against whom commanders are measured, even in a stage of pure self-play."""
        return self.opponents(stage) or [(SCRIPTED, 1.0)]

    def self_play(self, stage: Stage) -> float:
        return (stage.opponents or self.recipe.opponents).get(SELF, 0)

    def evaluation_battle(self) -> DrawnBattle:
        if name := self.recipe.evaluation.scenario:
            return self.scenarios[name]
        return self.first_battle(self.recipe.stages[-1])

    def first_battle(self, stage: Stage) -> DrawnBattle:
        return battle_from(self.battles(stage)[0][0], self.recipe.seed)


def resolve_recipe(
    recipe: Recipe, problems: Problems, scenarios: Mapping[str, WrittenBattle] | None = None
) -> ResolvedRecipe:
    """``scenarios`` are those already at hand, whose files are not needed again."""
    found = dict(scenarios or {})
    players: dict[str, Player] = {}

    def find_battles(entry: BattleEntry, path: KeyPath) -> None:
        with located(problems, path):
            for name in entry.names:
                found[name] = found.get(name) or WrittenBattle.of(load_scenario(name).document)

    def find_player(name: str, path: KeyPath) -> None:
        with located(problems, path):
            players[name] = players.get(name) or load_player(name)

    holders: list[tuple[KeyPath, Recipe | Stage]] = [((), recipe)]
    holders += [(("stages", index), stage) for index, stage in enumerate(recipe.stages)]
    for at, holder in holders:
        for index, battle in enumerate(holder.battles or ()):
            find_battles(battle, (*at, "battles", index))
        for name in (holder.opponents or {}).keys() - {SELF}:
            find_player(name, (*at, "opponents", name))
        if isinstance(holder, Stage) and holder.learning:
            with located(problems, (*at, "learning", "rewards")):
                RewardMix.of(holder.learning.rewards)
        if isinstance(holder, Stage) and holder.clone:
            find_player(teacher := holder.clone.teacher, path := (*at, "clone", "teacher"))
            if teacher in players and not isinstance(players[teacher], BuiltIn):
                problems.error(path, f"{quoted(teacher)} cannot teach. Name a style of the script.")
    for echelon, learning in recipe.echelons.items():
        with located(problems, ("echelons", echelon, "rewards")):
            RewardMix.of(learning.rewards)
    if recipe.evaluation.scenario is not None:
        find_battles(BattleEntry(scenario=recipe.evaluation.scenario), ("evaluation", "scenario"))
    find_player(recipe.evaluation.opponent, ("evaluation", "opponent"))
    problems.stop_if_any()
    return ResolvedRecipe(recipe, found, players)


def python_players(recipe: Recipe) -> list[str]:
    """Every player in a recipe that would run Python, among those of its search too."""

    def names(value: object) -> Iterator[str]:
        if isinstance(value, dict | list):
            for item in value.items() if isinstance(value, dict) else zip(value):
                for part in item:
                    yield from names(part)
        elif isinstance(value, str):
            yield from (who for who, _ in members_of(value) if is_python(who))

    return list(names(recipe.model_dump(mode="json")))


@contextmanager
def located(problems: Problems, path: KeyPath) -> Iterator[None]:
    try:
        yield
    except StradaError as error:
        problems.error(path, str(error))


def anchored(recipe: Recipe, folder: Path) -> Recipe:
    """Paths become absolute. They are looked for in ``folder``, then in the working directory."""
    recipe = recipe.model_copy(deep=True)

    def place(name: str, is_there: Callable[[Path], bool] = Path.is_file) -> str:
        paths = (base / user_path(name) for base in (folder, Path()))
        return next((str(path.resolve()) for path in paths if name and is_there(path)), name)

    def holds_commanders(path: Path) -> bool:
        return any((path / file).is_file() for file in (MANIFEST, f"{COMMANDERS}/{MANIFEST}"))

    def member(who: str) -> str:
        if is_python(who):
            source, _, function = who.strip()[len(PREFIX) :].rpartition(":")
            return f"{PREFIX}{place(source)}:{function}" if source else who
        return who if is_built_in(who) else place(who, holds_commanders)

    def player(name: str) -> str:
        if (whole := member(name)) != name and not is_python(name):
            return whole
        members = members_of(name)
        return "+".join(member(who) + ("" if at is None else f"@{at}") for who, at in members)

    holders: list[Recipe | Stage] = [recipe, *recipe.stages]
    for holder in holders:
        for battle in holder.battles or ():
            battle.scenario = battle.scenario and place(battle.scenario)
        if holder.opponents:
            holder.opponents = {player(name): weight for name, weight in holder.opponents.items()}
    ending = recipe.evaluation
    ending.scenario = ending.scenario and place(ending.scenario)
    ending.opponent = player(ending.opponent)
    recipe.init = list(map(player, recipe.init))
    return recipe


def on_scenario(recipe: Recipe, scenario: str) -> Recipe:
    recipe = recipe.model_copy(deep=True)
    recipe.battles, recipe.evaluation.scenario = [BattleEntry(scenario=scenario)], None
    for stage in recipe.stages:
        stage.battles = None
    return recipe


def in_minutes(recipe: Recipe, minutes: float) -> Recipe:
    """The counts of games change with the time, so that the clock seldom has to decide."""
    recipe = recipe.model_copy(deep=True)
    scale = _working(minutes) / _working(recipe.minutes or minutes)
    recipe.minutes = minutes
    for stage in recipe.stages:
        stage.games = math.ceil(stage.games * scale)
        if stage.clone and scale < 1:
            stage.clone.games = math.ceil(stage.clone.games * scale)
            stage.clone.rows = max(round(stage.clone.rows * scale), 100)
    pairs = recipe.trial.pairs
    recipe.trial.pairs = min(pairs, max(round(pairs * scale), _FEWEST_PAIRS))
    return recipe


def _working(minutes: float) -> float:
    return max(minutes - _FIXED_MINUTES, minutes / 4)
