"""One stage of a recipe: clone, learn, then keep or revert."""

import math
from collections.abc import Callable, Sequence

import torch

from strada.envs.rewards import RewardMix
from strada.players.learned.commander import CANDIDATE_ROWS, CONTEXT, Choice, Commander
from strada.players.learned.flat import Projection
from strada.players.learned.player import Commanders
from strada.players.learned.torch_calls import flattened, weights_of
from strada.players.player import Player
from strada.players.scripted import SCRIPTED
from strada.players.seeds import rng_for
from strada.players.stored import Weights
from strada.rules.terms import Echelon
from strada.training.rllib.algorithm import BattleAlgorithm, Iteration
from strada.training.rllib.module import actor_weights, as_module_state, module_id, module_spec
from strada.training.rollout.collector import (
    EpsilonGreedyCollector,
    RolloutTask,
    TrainablePolicy,
)
from strada.training.rollout.evolution import EvolutionCollector
from strada.training.rollout.matchups import Matchup, draw_matchups
from strada.training.rollout.rows import joined
from strada.training.run import cloning
from strada.training.run.checkpoint import RunState, Seats
from strada.training.run.clock import TimeBudget
from strada.training.run.gating import gating_match
from strada.training.run.league import League
from strada.training.run.recipe import Clone
from strada.training.run.report import Reporter
from strada.training.run.resolve import ResolvedRecipe

_WARM_UP_UPDATES = 4  # a new critic's first advantages are mostly noise


class StageRun:
    def __init__(
        self,
        resolved: ResolvedRecipe,
        state: RunState,
        algorithm: BattleAlgorithm,
        report: Reporter,
    ) -> None:
        self.resolved, self.state, self.algorithm, self.report = resolved, state, algorithm, report
        self.recipe, self.progress = resolved.recipe, state.progress
        self.stage = self.recipe.stages[self.progress.stage]
        self.usual_choice: Choice = "sample" if self.recipe.choice == "sample" else "best"
        self.frozen = Commanders("frozen", state.kept)  # it fills the echelons that do not learn
        self.gating_opponents = resolved.gating_opponents(self.stage)
        self.self_play = resolved.self_play(self.stage)
        if self.stage.exploiter:
            self.gating_opponents, self.self_play = [(self.frozen, 1.0)], 0
        self.league = League(self.progress.standings)
        number, count = self.progress.stage + 1, len(self.recipe.stages)
        self.title = f"Stage {number} of {count} ({self.stage.title})"

    @property
    def is_last_update(self) -> bool:
        """Of the whole run."""
        return (
            self.stage is self.recipe.stages[-1] and self.progress.stage_games >= self.stage.games
        )

    @property
    def _pairs_per_update(self) -> int:
        return math.ceil((self.stage.games_per_update or self.recipe.games_per_update) / 2)

    def warm_up(self) -> None:
        """Plays one game here, which says so if it compiles, and then one on each worker."""
        matchup = self._matchups([(SCRIPTED, 1.0)], 1, "warm-up")[0]
        policies = {echelon: self._policy(echelon) for echelon in self.stage.echelons}
        task, config = RolloutTask(matchup, Commanders("none", {}), policies), self.algorithm.config
        self.algorithm.env_runner.sample([task], {})
        self.algorithm.run_tasks([task] * (config.num_env_runners or config.num_learners), {})

    def open(self, budget: TimeBudget) -> None:
        """Each echelon starts from what was kept, or else from its last weights or a clone."""
        for echelon in self.stage.echelons:
            if echelon in self.state.kept:
                self._set_weights(echelon, as_module_state(self.state.kept[echelon].weights))
            elif echelon not in self.state.begun:
                self._fit_projection(echelon)
                if self.stage.clone:
                    self._clone(echelon, self.stage.clone, budget.part(0.6))
            self.state.begun.add(echelon)
        if self.self_play:
            self._join_pool(self.seats(self.usual_choice))
        self.progress.stage_opened = True

    def learn(self, budget: TimeBudget, after_update: Callable[["StageRun"], None]) -> None:
        progress, games = self.progress, self.stage.games
        self.algorithm.begin_stage()
        with self.report.stage(self.title, self.state):
            while progress.stage_games < games:
                done = progress.stage_games / games
                if progress.stage_updates and (pressure := budget.pressure) > done:
                    done, progress.hurried = pressure, True
                if done >= 1:
                    break
                pace = min(1 - done, (progress.stage_updates + 1) / _WARM_UP_UPDATES)
                self.algorithm.next_iteration = self._iteration(pace, done)
                result = self.algorithm.train()

                sampled = result["env_runners"]
                steps = sampled["num_module_steps_sampled"]
                progress.decisions += sum(int(steps[module_id(e)]) for e in self.stage.echelons)
                progress.games += int(sampled["num_episodes"])
                progress.stage_games += int(sampled["num_episodes"])
                progress.stage_updates += 1
                due = progress.games - progress.last_snapshot >= self.recipe.pool.every
                if self.recipe.league and not self.stage.exploiter:
                    matchups = [task.matchup for task in self.algorithm.next_iteration.tasks]
                    self.league.record(matchups, self.algorithm.last_scores)
                if due and self.self_play:
                    self._join_pool(self.seats(self.usual_choice))
                self.report.update(self.state, result)
                after_update(self)

    def close(self) -> None:
        recipe, progress = self.recipe, self.progress
        kept, choice, match = True, self.usual_choice, None
        if recipe.trial.pairs:
            choices: list[Choice] = ["best", "sample"] if recipe.choice == "auto" else [choice]
            result = gating_match(
                lambda tasks: self.algorithm.run_tasks(tasks, {}),
                self._matchups(self.gating_opponents, recipe.trial.pairs, "trial"),
                self.frozen,
                {each: Commanders("new", self.seats(each)) for each in choices},
                recipe.trial.tolerance,
            )
            kept, choice, match = result.kept, result.choice, result.to_json()
        if kept:
            self._keep(self.seats(choice))
        echelons = list(map(module_id, self.stage.echelons))
        progress.verdicts.append(
            {"echelons": echelons, "games": progress.games, "kept": kept, "choice": choice}
            | {"trial": match}
            | ({"exploiter": True} if self.stage.exploiter else {})
        )
        self.report.verdict(progress.verdicts[-1])
        progress.stage += 1
        progress.stage_opened, progress.stage_games, progress.stage_updates = False, 0, 0

    def _iteration(self, pace: float, done: float) -> Iteration:
        def annealed(policy: TrainablePolicy) -> TrainablePolicy:
            own = policy.hyperparameters
            return policy.changed(
                learning_rate=own.learning_rate * pace,
                entropy=own.entropy * (1 - done / 2),
                habit_rate=own.habit_rate * pace,
                imitation=0 if self.stage.evolve else own.imitation,
                epsilon=own.epsilon * (1 - 0.9 * done),
            )

        policies = {echelon: annealed(self._policy(echelon)) for echelon in self.stage.echelons}
        pairs = self._pairs_per_update
        collector = EvolutionCollector if self.stage.evolve else self.algorithm.collector
        matchups = self._matchups(self._opponents(), pairs, "update", self.progress.stage_updates)
        tasks = [RolloutTask(each, self.frozen, policies, collector=collector) for each in matchups]
        return Iteration(tasks, {e: policy.hyperparameters for e, policy in policies.items()})

    def _fit_projection(self, echelon: Echelon) -> None:
        """A network that asks for PCA has it fitted to games of random orders, and then fixed."""
        name, spec = module_id(echelon), self.state.specs[echelon]
        weights = self.algorithm.module_states([name])
        network = Commander(spec, actor_weights(weights[name]), "best").network
        if not isinstance(projection := getattr(network, "projection", None), Projection):
            return
        policies = {echelon: self._policy(echelon).changed(epsilon=1, explore=1)}
        pairs = self._pairs_per_update
        tasks = [
            RolloutTask(each, self.frozen, policies, collector=EpsilonGreedyCollector)
            for each in self._matchups(self.gating_opponents, pairs, "projection", name)
        ]
        results = self.algorithm.run_tasks(tasks, weights)
        rows = joined([each.echelons[echelon].rows for each in results])
        self.progress.games += 2 * pairs
        projection.fit(
            flattened(*map(torch.from_numpy, (rows[CONTEXT], rows[CANDIDATE_ROWS]))).numpy()
        )
        self._set_weights(echelon, as_module_state(weights_of(network)))
        self.report.say(
            f"PCA keeps {projection.components} of {len(projection.mean)} {name} inputs."
        )

    def _clone(self, echelon: Echelon, clone: Clone, budget: TimeBudget) -> None:
        name, teacher = module_id(echelon), self.resolved.players[clone.teacher]
        with torch.random.fork_rng(devices=[]):
            module = module_spec({echelon: self.state.specs[echelon]}).build()[name]
        module.set_state(self.algorithm.module_states([name])[name])
        cloner = cloning.BehaviourCloning(module, clone, rng_for(self.recipe.seed, "clone", name))
        policy, opponents = self._policy(echelon), self.gating_opponents
        for round_ in self.report.rounds(f"Cloning {teacher.name} at {name} level", cloning.ROUNDS):
            pairs = math.ceil(clone.games / 2 / cloning.ROUNDS)
            matchups = self._matchups(opponents, pairs, "clone", name, round_, split=4)
            tasks = cloning.dagger_tasks(matchups, self.frozen, policy, teacher, clone, round_)
            results = self.algorithm.run_tasks(tasks, {name: module.get_state()})
            self.progress.games += 2 * pairs
            self.progress.decisions += sum(each.echelons[echelon].decisions for each in results)
            rows = joined([each.echelons[echelon].rows for each in results])
            del results
            if not cloner.fit(rows, round_, budget):
                self.progress.hurried = True
                self.report.say(f"Cloned {teacher.name} at {name} level, as far as time allowed.")
                break
        else:
            self.progress.agreement[name] = cloner.agreement
            self.report.say(
                f"Cloned {teacher.name} at {name} level: {cloner.agreement:.0%} of orders agree."
            )
        self._set_weights(echelon, module.get_state())

    def _policy(self, echelon: Echelon) -> TrainablePolicy:
        settings = self.recipe.hyperparameters(self.stage, echelon)
        reward, greedy = RewardMix.of(settings.rewards), self.usual_choice == "best"
        return TrainablePolicy(self.state.specs[echelon], reward, settings, greedy)

    def _opponents(self) -> list[tuple[Player, float]]:
        if self.stage.exploiter:
            return self.gating_opponents
        weight, pool = self.self_play, self.state.pool
        snapshots = [(_member(seats), weight / len(pool)) for seats in pool if weight]
        opponents = [*self.resolved.opponents(self.stage), *snapshots]
        return self.league.weighted(opponents) if self.recipe.league else opponents

    def _matchups(
        self, opponents: Sequence[tuple[Player, float]], pairs: int, *key: int | str, split: int = 1
    ) -> list[Matchup]:
        batch = min(self.recipe.games_per_batch, math.ceil(pairs / split))
        key = (self.recipe.seed, self.progress.stage, *key)
        return draw_matchups(self.resolved.battles(self.stage), opponents, pairs, batch, key)

    def _keep(self, seats: Seats) -> None:
        if self.stage.exploiter:
            self._join_pool(seats)
        else:
            self.state.kept = seats

    def _join_pool(self, seats: Seats) -> None:
        """A full pool loses its oldest member, or in a league the one that wins least."""
        pool = self.state.pool
        if len(pool) >= self.recipe.pool.size:
            names = [_member(each).name for each in pool]
            leaver = min(names, key=self.league.win_rate)  # the first, if there are no standings
            del pool[names.index(leaver)]
            self.league.standings.pop(leaver, None)
        pool.append(seats)
        self.progress.last_snapshot = self.progress.games

    def seats(self, choice: Choice) -> Seats:
        """What was kept, with this stage's echelons as they are now."""
        states = self.algorithm.module_states(list(map(module_id, self.stage.echelons)))
        return self.state.kept | {
            e: Commander(self.state.specs[e], actor_weights(states[module_id(e)]), choice)
            for e in self.stage.echelons
        }

    def _set_weights(self, echelon: Echelon, state: Weights) -> None:
        self.algorithm.set_module_states({module_id(echelon): state})


def _member(seats: Seats) -> Commanders:
    return Commanders(" ".join(["snapshot", *(seats[e].digest for e in sorted(seats))]), seats)
