"""One arm with one seed, as a Tune trial: it trains, and is measured as it goes."""

import json
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from scripts.experiments.arms import SCRIPT, Arm, Size, design
from scripts.experiments.results import army_folder
from strada.envs.battle_mix import WrittenBattle, battle_from
from strada.evaluation import statistics
from strada.players.learned.flat import Projection
from strada.players.learned.folder import read_folder, write_folder
from strada.players.learned.player import Commanders
from strada.players.names import load_player
from strada.players.seeds import evaluation_seeds
from strada.players.stored import MANIFEST
from strada.rules.terms import ATTACKER, DEFENDER, Echelon
from strada.training.rollout.matchups import EvaluationTask, Matchup
from strada.training.run.checkpoint import Seats
from strada.training.run.folder import COMMANDERS
from strada.training.run.initial_state import initial_state, policy_spec
from strada.training.run.recipe_file import read_recipe
from strada.training.run.resolve import ResolvedRecipe, resolve_recipe
from strada.training.run.stage import StageRun
from strada.training.run.tuning import Task, UnattendedRun, delivery

RECORD = "record.json"


@dataclass(frozen=True)
class Experiment:
    size: Size
    folder: Path

    def run(self, task: Task) -> None:
        arm, seed, start = design(self.size)[task["arm"]], task["seed"], time.process_time()
        plan, seats, curve = self._train(arm, seed)
        final = {name: measure(plan, self.size, seats, name, True) for name in arm.opponents}
        learner = seats[plan.recipe.stages[0].echelons[0]]
        projection = getattr(learner.network, "projection", None)
        record = {
            "inputs": len(learner.spec.context),
            "actions": len(learner.spec.orders),
            "components": projection.components if isinstance(projection, Projection) else None,
            "final": final,
            "curve": [*curve[:-1], curve[-1] | final[SCRIPT]],
            "seconds": round(time.process_time() - start),
        }
        with delivery() as files:
            (files / RECORD).write_text(json.dumps(record))
            write_folder(files / COMMANDERS, seats)

    def _train(self, arm: Arm, seed: int) -> tuple[ResolvedRecipe, Seats, list[dict[str, Any]]]:
        """The curve's last point is left unmeasured."""
        recipe, problems = read_recipe({**arm.recipe, "seed": seed})
        plan = resolve_recipe(recipe, problems)
        state = initial_state(plan, problems)
        if arm.encoding:
            state.specs[Echelon.ARMY] = policy_spec(recipe, Echelon.ARMY, arm.encoding)
        if arm.under:
            state.kept = self._army(arm.under, seed)
        curve: list[dict[str, Any]] = []

        def look(stage: StageRun) -> None:
            progress = stage.progress
            due = sum(progress.stage_games >= games for games in self.size.checkpoints)
            if due > len(curve) and not stage.is_last_update:
                seen = measure(plan, self.size, stage.seats("best"), SCRIPT, False)
                curve.append({"games": progress.games} | seen)

        with _Watched.opened(plan, state) as run:
            run.look = look
            run.finish()
        return plan, state.kept, [*curve, {"games": state.progress.games}]

    def _army(self, arm: Arm, seed: int) -> Seats:
        """If its own trial has not delivered it yet, training it again gives the same weights."""
        stored = army_folder(self.folder, arm.fingerprint(self.size, seed))
        return read_folder(stored) if (stored / MANIFEST).exists() else self._train(arm, seed)[1]


class _Watched(UnattendedRun):
    look: Callable[[StageRun], None]

    def after_update(self, stage: StageRun) -> None:
        self.look(stage)

    def store(self) -> None:
        """A run takes minutes, so one that is interrupted simply starts again."""


def measure(
    plan: ResolvedRecipe, size: Size, seats: Seats, opponent: str, final: bool
) -> dict[str, float]:
    """Scores are from the learner's side, as shares of the objectives' points.

    Seeds and generated maps are those of evaluation, which training never draws.
    """
    source = plan.battles(plan.recipe.stages[0])[0][0]
    seeds = evaluation_seeds(plan.recipe.seed, size.final_pairs if final else size.curve_pairs)
    step = len(seeds) if isinstance(source, WrittenBattle) else size.pairs_per_unseen_map
    learner, rival, scores = Commanders("learner", seats), load_player(opponent), []
    for start in range(0, len(seeds), step):
        own = seeds[start : start + step]
        battle = battle_from(source, own[0])
        sides = (Matchup(battle, side, rival, own) for side in (ATTACKER, DEFENDER))
        scores.append([EvaluationTask(matchup, learner).run() for matchup in sides])
    attack, defence = np.concatenate(scores, axis=1)
    figures = {
        "attack": attack.mean(),
        "defence": defence.mean(),
        "margin": (attack + defence).mean(),
        "win_rate": statistics.pair_points(attack + defence).mean(),
        "p": statistics.p_value(attack + defence),
    }
    return {name: float(f"{value:.4g}") for name, value in figures.items()}
