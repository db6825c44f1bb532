"""The networks that a run starts with: the recipe's, or those of the players named by ``init``."""

import inspect
from dataclasses import replace

import torch
from torch import nn

from strada.battle.setup import Setup
from strada.envs.battle_mix import setup_of
from strada.errors import StradaError
from strada.observation.raw_layout import CHANNELS
from strada.players.learned.advised import ADVISED, Advised
from strada.players.learned.classic import CLASSIC, Classic, encoding_named
from strada.players.learned.commander import PolicySpec
from strada.players.learned.encoding import Encoding
from strada.players.learned.network import BUILT_IN, architecture_named
from strada.players.learned.player import Commanders
from strada.players.learned.scorers import ADVISED_SCORER
from strada.players.learned.torch_calls import masked_outputs
from strada.players.names import load_player
from strada.players.player import Player
from strada.players.scripted import SCRIPTED, BuiltIn
from strada.players.seats import Seated, seated_at
from strada.players.step import observation_names
from strada.rules.terms import Echelon
from strada.scenario.problems import Problems, quoted, suggestion
from strada.training.run.checkpoint import RunState
from strada.training.run.recipe import Clone, Recipe, Stage
from strada.training.run.resolve import ResolvedRecipe, located
from strada.user_code import described

COMMUNICATION = "peer_"


def with_init_as_teacher(recipe: Recipe) -> Recipe:
    """A built-in player has no weights to continue from, so it is cloned."""
    recipe = recipe.model_copy(deep=True)
    for echelon, player in _starting_players(recipe).items():
        stage = next((stage for stage in recipe.stages if echelon in stage.echelons), None)
        if stage and isinstance(player, BuiltIn):
            stage.clone = (stage.clone or Clone()).model_copy(update={"teacher": player.name})
    return recipe


def initial_state(resolved: ResolvedRecipe, problems: Problems) -> RunState:
    recipe = resolved.recipe
    kept = {
        echelon: player.under(_first_setup(resolved, echelon).scenario.rules).seats[echelon]
        for echelon, player in _starting_players(recipe).items()
        if isinstance(player, Commanders)
    }
    specs = {}
    for echelon in sorted({echelon for stage in recipe.stages for echelon in stage.echelons}):
        if echelon in kept:
            specs[echelon] = kept[echelon].spec
            continue
        with located(problems, ("encoding",)):
            encoding = encoding_named(recipe.encoding, _first_setup(resolved, echelon), echelon)
            with located(problems, ("network",)):
                specs[echelon] = policy_spec(recipe, echelon, encoding)
    problems.stop_if_any()
    for index, stage in enumerate(recipe.stages):
        with located(problems, ("stages", index)):
            for echelon in stage.echelons:
                _check_teachable(recipe, stage, specs[echelon], echelon in kept)
    problems.stop_if_any()
    return RunState(recipe, dict(resolved.scenarios), specs, kept, begun=set(kept))


def policy_spec(recipe: Recipe, echelon: Echelon, encoding: Encoding | None = None) -> PolicySpec:
    def seen(names: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(n for n in names if recipe.communication or not n.startswith(COMMUNICATION))

    name, settings = recipe.network.name, recipe.network.settings
    encoding = encoding or Encoding()
    features = seen(encoding.context(echelon)), seen(encoding.candidates(echelon))
    architecture = architecture_named(name)
    observe = observation_names(getattr(architecture, "observe", ()))
    channels = {own: CHANNELS[own] for own in observe}
    spec = PolicySpec(echelon, name, architecture, settings, *features, encoding, channels)
    if not (spec.candidates or spec.is_flat):
        raise StradaError(
            f"The network '{name}' scores candidates, and the classic encoding describes none. "
            "Choose flat, per_action or cmac."
        )
    if name == ADVISED_SCORER and not isinstance(encoding, Advised):
        raise StradaError(f"The network '{name}' needs the advice. Add 'encoding: {ADVISED}'.")
    try:
        network = spec.build()
    except (TypeError, ValueError) as error:
        reason = _unknown_setting(spec) or f"{error}."
        raise StradaError(f"The network '{name}' refuses its settings: {reason}") from error
    spec = replace(spec, memory_size=getattr(network, "memory_size", 0))
    if name not in BUILT_IN:
        _try_out(spec, network)
    return spec


def _try_out(spec: PolicySpec, network: nn.Module) -> None:
    """A mistake in a user's network is found before Ray starts, and not inside a worker."""
    rows, size = 3, spec.memory_size
    wanted = f"scores shaped (rows, 16, 5){f' and a memory shaped (rows, {size})' * bool(size)}"
    try:
        batch = {name: torch.from_numpy(own) for name, own in spec.sample_inputs(rows).items()}
        _, memory = masked_outputs(network.eval(), batch)
        if memory is not None and memory.shape != (rows, size):
            raise ValueError(f"the memory of {rows} rows is shaped {tuple(memory.shape)}")
    except Exception as error:
        raise StradaError(
            f"The network '{spec.name}' should return {wanted}, but fails on a trial input: "
            f"{described(error)}"
        ) from error


def inherited_networks(state: RunState) -> list[str]:
    """A line for each echelon that ``init`` gives a network other than the recipe's."""
    recipe, lines = state.recipe, []
    for echelon, own in state.specs.items():
        encoding = {Classic: CLASSIC, Advised: ADVISED}.get(type(own.encoding), "candidates")
        if (
            own.name != recipe.network.name
            or encoding != recipe.encoding
            or any(own.settings.get(k) != value for k, value in recipe.network.settings.items())
        ):
            lines.append(
                f"The {echelon.name.lower()} keeps the network that 'init' gave it "
                f"({own.name}, {encoding}), whatever the recipe names."
            )
    return lines


def _unknown_setting(spec: PolicySpec) -> str | None:
    parameters = list(inspect.signature(architecture_named(spec.name)).parameters.values())
    sizes = {f"{name}_size" for name in spec.observe}
    known = [each.name for each in parameters[2:] if each.name not in sizes]
    unknown = [name for name in spec.settings if name not in known]
    if known and unknown and all(each.kind != each.VAR_KEYWORD for each in parameters):
        return f"{quoted(unknown[0])} is not one of them. {suggestion(unknown[0], known)}"
    return None


def _first_setup(resolved: ResolvedRecipe, echelon: Echelon) -> Setup:
    """The first battle that the echelon learns in, or the run's first if it does not learn."""
    stages = resolved.recipe.stages
    stage = next((stage for stage in stages if echelon in stage.echelons), stages[0])
    return setup_of(resolved.first_battle(stage))


def _check_teachable(recipe: Recipe, stage: Stage, spec: PolicySpec, has_weights: bool) -> None:
    copies = recipe.hyperparameters(stage, spec.echelon).imitation or (
        stage.clone and not has_weights
    )
    if stage.evolve and spec.name != ADVISED_SCORER:
        raise StradaError(
            f"Only the network '{ADVISED_SCORER}' has habits to evolve, and the "
            f"{spec.echelon.name.lower()} has '{spec.name}'. Write 'encoding: {ADVISED}', and "
            "start from commanders that have it or from none."
        )
    if copies and isinstance(spec.encoding, Classic):
        raise StradaError(
            "The classic encoding lacks some of the script's orders, so it cannot copy them. "
            "Remove 'clone' and 'imitation'."
        )


def _starting_players(recipe: Recipe) -> dict[Echelon, BuiltIn | Commanders]:
    """Of several that fill one echelon, the last counts."""
    seats: dict[Echelon, BuiltIn | Commanders] = {}
    for name in recipe.init:
        team = load_player(name)
        for echelon in _named_seats(team):
            player = seated_at(team, echelon)
            if isinstance(player, Commanders):
                if echelon not in player.seats:
                    continue
                player.seats[echelon].network  # noqa: B018 (ONNX alone cannot be trained on)
            elif not isinstance(player, BuiltIn):
                raise StradaError(
                    f"Training cannot start from '{name}'. "
                    "Name a folder of commanders, or a built-in player such as scripted:bold."
                )
            seats[echelon] = player
    return dict(sorted(seats.items()))


def _named_seats(player: Player) -> set[Echelon]:
    """Without those that a team leaves to the script."""
    if not isinstance(player, Seated):
        return set(Echelon)
    return set(player.echelons) | (
        _named_seats(player.others) if player.others != SCRIPTED else set()
    )
