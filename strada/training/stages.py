"""One stage of a recipe: clone, learn, then keep or revert."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace

import torch

from strada.players.learned.commander import Choice, Commander, flattened, weights_of
from strada.players.learned.flat import Projection
from strada.players.learned.player import Commanders
from strada.players.player import Player
from strada.players.scripted import SCRIPTED, BuiltIn
from strada.players.stored import Weights
from strada.rules.terms import Echelon
from strada.training import cloning
from strada.training.algorithm import BattleAlgorithm, Lesson
from strada.training.checkpoint import RunState, Seats
from strada.training.clock import Allowance
from strada.training.fixtures import Fixture, dice_for, draw_fixtures
from strada.training.module import (
    CANDIDATE_ROWS,
    CONTEXT,
    actor_weights,
    as_module_state,
    module_id,
    module_spec,
)
from strada.training.notebook import GreedyNotebook, Pupil, joined
from strada.training.plan import Plan
from strada.training.recipe import Clone
from strada.training.report import Reporter
from strada.training.rewards import Mix
from strada.training.sampler import Exercise
from strada.training.trial import hold_trial

_WARM_UP_UPDATES = 4  # a new critic's first advantages are mostly noise


class StageRun:
    def __init__(
        self, plan: Plan, state: RunState, algorithm: BattleAlgorithm, report: Reporter
    ) -> None:
        self.plan, self.state, self.algorithm, self.report = plan, state, algorithm, report
        self.recipe, self.progress = plan.recipe, state.progress
        self.stage = self.recipe.stages[self.progress.stage]
        self.usual_choice: Choice = "sample" if self.recipe.choice == "sample" else "best"

    @property
    def is_last_update(self) -> bool:
        """Of the whole run."""
        return (
            self.stage is self.recipe.stages[-1] and self.progress.stage_games >= self.stage.games
        )

    @property
    def _pairs_per_update(self) -> int:
        return math.ceil((self.stage.games_per_update or self.recipe.games_per_update) / 2)

    def rehearse(self) -> None:
        """Plays one game on each runner, and learns nothing from it."""
        fixture = self._fixtures([(SCRIPTED, 1.0)], 1, "rehearsal")[0]
        pupils = {echelon: self._pupil(echelon) for echelon in self.stage.echelons}
        exercise = Exercise(fixture, Commanders("none", {}), pupils)
        self.algorithm.spread([exercise] * max(self.algorithm.config.num_env_runners, 1), {})

    def open(self, allowance: Allowance) -> None:
        """Each echelon starts from what was kept, or else from its last draft or a clone."""
        for echelon in self.stage.echelons:
            if echelon in self.state.kept:
                self._set_weights(echelon, as_module_state(self.state.kept[echelon].weights))
            elif echelon not in self.state.begun:
                self._fit_projection(echelon)
                if self.stage.clone:
                    self._clone(echelon, self.stage.clone, allowance.part(0.6))
            self.state.begun.add(echelon)
        if self.plan.self_play(self.stage):
            self._take_snapshot()
        self.progress.stage_opened = True

    def learn(self, allowance: Allowance, after_update: Callable[["StageRun"], None]) -> None:
        progress, games = self.progress, self.stage.games
        self.algorithm.begin_stage()
        while progress.stage_games < games:
            done = progress.stage_games / games
            if progress.stage_updates and (pressure := allowance.pressure) > done:
                done, progress.hurried = pressure, True
            if done >= 1:
                break
            pace = min(1 - done, (progress.stage_updates + 1) / _WARM_UP_UPDATES)
            self.algorithm.lesson = self._lesson(pace, done)
            result = self.algorithm.train()

            sampled = result["env_runners"]
            steps = sampled["num_module_steps_sampled"]
            progress.decisions += sum(int(steps[module_id(e)]) for e in self.stage.echelons)
            progress.games += int(sampled["num_episodes"])
            progress.stage_games += int(sampled["num_episodes"])
            progress.stage_updates += 1
            due = progress.games - progress.last_snapshot >= self.recipe.pool.every
            if due and self.plan.self_play(self.stage):
                self._take_snapshot()
            self.report.update(self.state, result, max(done, progress.stage_games / games))
            after_update(self)

    def close(self) -> None:
        recipe, progress = self.recipe, self.progress
        kept, choice, trial = True, self.usual_choice, None
        if recipe.trial.pairs:
            choices: list[Choice] = ["best", "sample"] if recipe.choice == "auto" else [choice]
            verdict = hold_trial(
                lambda matches: self.algorithm.spread(matches, {}),
                self._fixtures(self.plan.judges(self.stage), recipe.trial.pairs, "trial"),
                Commanders("kept", self.state.kept),
                {each: Commanders("new", self.seats(each)) for each in choices},
                recipe.trial.tolerance,
            )
            kept, choice, trial = verdict.kept, verdict.choice, verdict.to_json()
        if kept:
            self.state.kept = self.seats(choice)
        echelons = list(map(module_id, self.stage.echelons))
        progress.verdicts.append(
            {"echelons": echelons, "games": progress.games, "kept": kept, "choice": choice}
            | {"trial": trial}
        )
        self.report.verdict(progress.verdicts[-1])
        progress.stage += 1
        progress.stage_opened, progress.stage_games, progress.stage_updates = False, 0, 0

    def _lesson(self, pace: float, done: float) -> Lesson:
        def annealed(pupil: Pupil) -> Pupil:
            own = pupil.learning
            changes = {
                "learning_rate": own.learning_rate * pace,
                "entropy": own.entropy * (1 - done / 2),
                "epsilon": own.epsilon * (1 - 0.9 * done),
            }
            return replace(pupil, learning=own.model_copy(update=changes))

        pupils = {echelon: annealed(self._pupil(echelon)) for echelon in self.stage.echelons}
        team = Commanders("frozen", {e: c for e, c in self.state.kept.items() if e not in pupils})
        pairs = self._pairs_per_update
        fixtures = self._fixtures(self._opponents(), pairs, "update", self.progress.stage_updates)
        return Lesson(
            [Exercise(each, team, pupils, notebook=self.algorithm.notebook) for each in fixtures],
            {echelon: pupil.learning for echelon, pupil in pupils.items()},
        )

    def _fit_projection(self, echelon: Echelon) -> None:
        """A network that asks for PCA has it fitted to games of random orders, and then fixed."""
        name, blueprint = module_id(echelon), self.state.blueprints[echelon]
        weights = self.algorithm.learner_group.get_weights([name])
        network = Commander(blueprint, actor_weights(weights[name]), "best").network
        if not isinstance(projection := getattr(network, "projection", None), Projection):
            return
        pupil, team = self._pupil(echelon), Commanders("frozen", self.state.kept)
        pupils = {
            echelon: replace(pupil, learning=pupil.learning.model_copy(update={"epsilon": 1}))
        }
        pairs = self._pairs_per_update
        fixtures = self._fixtures(self.plan.judges(self.stage), pairs, "projection", name)
        exercises = [Exercise(each, team, pupils, notebook=GreedyNotebook) for each in fixtures]
        rows = joined(
            [own.echelons[echelon].rows for own in self.algorithm.spread(exercises, weights)]
        )
        self.progress.games += 2 * pairs
        projection.fit(
            flattened(*map(torch.from_numpy, (rows[CONTEXT], rows[CANDIDATE_ROWS]))).numpy()
        )
        self._set_weights(echelon, as_module_state(weights_of(network)))
        self.report.say(
            f"PCA keeps {projection.components} of {len(projection.mean)} {name} inputs."
        )

    def _clone(self, echelon: Echelon, clone: Clone, allowance: Allowance) -> None:
        name, teacher = module_id(echelon), self.plan.players[clone.teacher]
        assert isinstance(teacher, BuiltIn)
        with torch.random.fork_rng(devices=[]):
            module = module_spec({echelon: self.state.blueprints[echelon]}).build()[name]
        module.set_state(self.algorithm.learner_group.get_weights([name])[name])
        copyist = cloning.Copyist(module, clone, dice_for(self.recipe.seed, "clone", name))
        team, pupil = Commanders("frozen", self.state.kept), self._pupil(echelon)
        opponents = self.plan.judges(self.stage)
        for round_ in range(cloning.ROUNDS):
            pairs = math.ceil(clone.games / 2 / cloning.ROUNDS)
            fixtures = self._fixtures(opponents, pairs, "clone", name, round_, split=4)
            exercises = cloning.tuition(fixtures, team, pupil, teacher, clone, round_)
            harvests = self.algorithm.spread(exercises, {name: module.get_state()})
            self.progress.games += 2 * pairs
            self.progress.decisions += sum(each.echelons[echelon].decisions for each in harvests)
            rows = joined([each.echelons[echelon].rows for each in harvests])
            del harvests
            if not copyist.study(rows, round_, allowance):
                self.progress.hurried = True
                self.report.say(f"Cloned {teacher.name} at {name} level, as far as time allowed.")
                break
        else:
            self.progress.agreement[name] = copyist.agreement
            self.report.say(
                f"Cloned {teacher.name} at {name} level: {copyist.agreement:.0%} of orders agree."
            )
        self._set_weights(echelon, module.get_state())

    def _pupil(self, echelon: Echelon) -> Pupil:
        learning = self.recipe.learning(self.stage, echelon)
        blueprint = self.state.blueprints[echelon]
        return Pupil(blueprint, Mix.of(learning.rewards), learning, self.usual_choice == "best")

    def _opponents(self) -> list[tuple[Player, float]]:
        weight, pool = self.plan.self_play(self.stage), self.state.pool
        snapshots = [
            (Commanders("snapshot", seats), weight / len(pool)) for seats in pool if weight
        ]
        return [*self.plan.opponents(self.stage), *snapshots]

    def _fixtures(
        self, opponents: Sequence[tuple[Player, float]], pairs: int, *key: int | str, split: int = 1
    ) -> list[Fixture]:
        batch = min(self.recipe.games_per_batch, math.ceil(pairs / split))
        key = (self.recipe.seed, self.progress.stage, *key)
        return draw_fixtures(self.plan.battles(self.stage), opponents, pairs, batch, key)

    def _take_snapshot(self) -> None:
        self.state.pool = [*self.state.pool, self.seats(self.usual_choice)][
            -self.recipe.pool.size :
        ]
        self.progress.last_snapshot = self.progress.games

    def seats(self, choice: Choice) -> Seats:
        """What was kept, with this stage's echelons as they are now."""
        states = self.algorithm.learner_group.get_weights(list(map(module_id, self.stage.echelons)))
        return self.state.kept | {
            e: Commander(self.state.blueprints[e], actor_weights(states[module_id(e)]), choice)
            for e in self.stage.echelons
        }

    def _set_weights(self, echelon: Echelon, state: Weights) -> None:
        self.algorithm.learner_group.set_weights({module_id(echelon): state})
