"""Making a predictor from its recipe: simulate battles, fit the ensemble, measure its errors."""

import math
from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy, l1_loss

from strada.lab.advice.known_types import KNOWN_TYPES
from strada.lab.advice.predictor.examples import Example, examples_on_a_map
from strada.lab.advice.predictor.features import BattleFeatures, score_scale, stacked
from strada.lab.advice.predictor.network import Outcome, layer_sizes, run
from strada.lab.advice.predictor.prediction import Bounds, Predictor
from strada.lab.advice.predictor.recipe import Fitting, PredictorRecipe
from strada.lab.advice.predictor.validation import errors_of, validation_case
from strada.players.learned.torch_calls import one_torch_thread
from strada.players.stored import Weights
from strada.progress import Progress
from strada.rules.table import default_rules


def train_predictor(recipe: PredictorRecipe, progress: Progress) -> Predictor:
    wanted, maps = recipe.examples, []
    for share_number, share in enumerate(wanted.shares):
        for number in range(share.maps):
            maps.append(examples_on_a_map(wanted, share, recipe.seed, share_number, number))
            progress(len(maps), sum(each.maps for each in wanted.shares))
    weights = fit(maps, recipe.fitting, recipe.seed)
    cases = [validation_case(recipe.trial, recipe.seed, n) for n in range(recipe.trial.scenarios)]
    seen = [example.measures for on_a_map in maps for example in on_a_map]
    units, turns, odds = np.quantile(seen, [0.005, 0.995], axis=0, method="nearest").T.round(2)
    bounds = Bounds(units=tuple(units), turns=tuple(turns), odds=tuple(odds))
    return Predictor(weights, bounds, errors_of(weights, cases), recipe.trial.ruleset)


def fit(maps: Sequence[Sequence[Example]], settings: Fitting, seed: int) -> Weights:
    """Every map has the same number of examples."""
    examples = [example for on_a_map in maps for example in on_a_map]
    battles = stacked([example.battle for example in examples])
    most = battles.points.shape[1]
    outcomes = [
        each.outcome._replace(holds=np.resize(each.outcome.holds, most)) for each in examples
    ]
    inputs = [torch.from_numpy(part) for part in battles]
    targets = [torch.tensor(np.array(part, np.float32)) for part in zip(*outcomes, strict=True)]

    rng = torch.Generator().manual_seed(seed)
    learned = _first_weights(battles, settings, rng)
    weights = learned | _scaling(inputs[1].flatten(0, 1))
    matrices = [value for name, value in learned.items() if name.endswith(".weight")]
    others = [value for name, value in learned.items() if not name.endswith(".weight")]
    optimiser = torch.optim.AdamW(matrices, weight_decay=settings.decay)
    optimiser.add_param_group({"params": others, "weight_decay": 0})
    steps = settings.epochs * math.ceil(len(maps) / settings.maps_at_once)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, settings.rate, total_steps=steps)
    by_map = torch.arange(len(examples)).reshape(len(maps), -1)
    with one_torch_thread():
        for _ in range(settings.epochs):
            shuffled = by_map[torch.randperm(len(maps), generator=rng)]
            for rows in torch.split(shuffled, settings.maps_at_once):
                batch = BattleFeatures(*(part[rows.flatten()] for part in inputs))
                target = Outcome(*(part[rows.flatten()] for part in targets))
                optimiser.zero_grad()
                _loss(batch, run(weights, batch, torch), target, len(rows)).backward()  # type: ignore[no-untyped-call]
                optimiser.step()
                schedule.step()
    return {name: value.detach().numpy() for name, value in weights.items()}


def _loss(battles: BattleFeatures, guess: Outcome, target: Outcome, maps: int) -> Tensor:
    """Advice rests on differences between armies on one map, so those count again."""
    miss: Tensor = ((guess.score - target.score) / score_scale(battles)).reshape(
        len(guess.score), maps, -1
    )
    on_one_map = miss - miss.mean(dim=2, keepdim=True)
    share = battles.points / battles.points.sum(1, keepdim=True)
    holds = binary_cross_entropy(guess.holds, target.holds.expand_as(guess.holds), reduction="none")
    losses = [
        l1_loss(part, real.expand_as(part))
        for part, real in zip(guess[2:], target[2:], strict=True)
    ]
    held: Tensor = (holds * share).sum(2).mean()
    return miss.abs().mean() + on_one_map.abs().mean() + held + sum(losses)


def _first_weights(
    battles: BattleFeatures, settings: Fitting, rng: torch.Generator
) -> dict[str, Tensor]:
    """A man starts at the worth that the rules' own rule of thumb gives him."""
    power = torch.tensor([default_rules()["types"][kind]["power"] for kind in KNOWN_TYPES])
    worth = torch.cat([power * 0.7, power * 1.3]).log()[:, None]
    shape = settings.members, 2, len(worth), settings.channels
    weights = {"worth": worth + 0.3 * torch.randn(shape, generator=rng)}
    for name, (wide, high) in layer_sizes(battles, settings.channels, settings.width).items():
        noise = torch.randn(settings.members, wide, high, generator=rng)
        weights[f"{name}.weight"] = noise * 0.4 / math.sqrt(wide)
        weights[f"{name}.bias"] = torch.zeros(settings.members, 1, high)
    return {name: value.requires_grad_() for name, value in weights.items()}


def _scaling(sites: Tensor) -> dict[str, Tensor]:
    return {
        "least": sites.amin(dim=0),
        "most": sites.amax(dim=0),
        "mean": sites.mean(dim=0),
        "spread": sites.std(dim=0) + 1e-3,
    }
