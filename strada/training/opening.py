"""The networks that a run starts with: the recipe's, or those of the players named by ``init``."""

from strada.commanders.learned.commander import Blueprint
from strada.commanders.learned.network import architecture_named
from strada.commanders.learned.player import Commanders
from strada.commanders.names import load_player
from strada.commanders.scripted import BuiltIn
from strada.commanders.seats import Seated
from strada.errors import StradaError
from strada.game.decisions import candidate_features, context_features
from strada.scenario.problems import Problems
from strada.sim.terms import Echelon
from strada.training.checkpoint import RunState
from strada.training.plan import Plan, located
from strada.training.recipe import Clone, Recipe

COMMUNICATION = "peer_"


def with_init_as_teacher(recipe: Recipe) -> Recipe:
    """A built-in player has no weights to continue from, so it is cloned."""
    recipe = recipe.model_copy(deep=True)
    for echelon, player in _starting_players(recipe).items():
        stage = next((stage for stage in recipe.stages if echelon in stage.echelons), None)
        if stage and isinstance(player, BuiltIn):
            stage.clone = (stage.clone or Clone()).model_copy(update={"teacher": player.name})
    return recipe


def opening_state(plan: Plan, problems: Problems) -> RunState:
    recipe = plan.recipe
    kept = {
        echelon: player.seats[echelon]
        for echelon, player in _starting_players(recipe).items()
        if isinstance(player, Commanders)
    }
    blueprints = {}
    with located(problems, ("network",)):
        for echelon in sorted({echelon for stage in recipe.stages for echelon in stage.echelons}):
            blueprints[echelon] = (
                kept[echelon].blueprint if echelon in kept else blueprint_of(recipe, echelon)
            )
    problems.stop_if_any()
    return RunState(recipe, dict(plan.scenarios), blueprints, kept, begun=set(kept))


def blueprint_of(recipe: Recipe, echelon: Echelon) -> Blueprint:
    def seen(names: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(n for n in names if recipe.communication or not n.startswith(COMMUNICATION))

    name, settings = recipe.network.name, recipe.network.settings
    features = seen(context_features(echelon)), seen(candidate_features(echelon))
    blueprint = Blueprint(echelon, name, architecture_named(name), settings, *features)
    try:
        blueprint.build()
    except (TypeError, ValueError) as error:
        raise StradaError(f"The network '{name}' refuses its settings: {error}.") from error
    return blueprint


def _starting_players(recipe: Recipe) -> dict[Echelon, BuiltIn | Commanders]:
    """Of several that fill one echelon, the last counts."""
    seats: dict[Echelon, BuiltIn | Commanders] = {}
    for name in recipe.init:
        player, echelons = load_player(name), set(Echelon)
        if isinstance(player, Seated):
            echelons, player = set(player.echelons), player.player
        if isinstance(player, Commanders):
            echelons &= player.seats.keys()
        elif not isinstance(player, BuiltIn):
            raise StradaError(
                f"Training cannot start from '{name}'. "
                "Name a folder of commanders, or a built-in player such as scripted:bold."
            )
        seats |= dict.fromkeys(sorted(echelons), player)
    return seats
