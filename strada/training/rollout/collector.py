"""The first step of an update: playing a batch of whole games, and keeping rows to learn from."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray

from strada.envs.batch import BatchEnv
from strada.envs.battle_mix import setup_of
from strada.envs.expert import with_random_actions
from strada.envs.rewards import RewardMix
from strada.players.learned.commander import (
    INPUTS,
    MASK,
    MEMORY,
    Actions,
    PolicySpec,
    in_parts,
    sample_actions,
)
from strada.players.learned.player import Commanders
from strada.players.player import Player
from strada.players.scripted import SCRIPTED
from strada.players.seats import Seated
from strada.players.seeds import rng_for
from strada.players.step import Step
from strada.rules.terms import SIDE_NAMES, Echelon
from strada.training.rollout.buffer import Estimates, Floats, TrajectoryBuffer
from strada.training.rollout.hyperparameters import Hyperparameters
from strada.training.rollout.matchups import Matchup, Scores, own_scores
from strada.training.rollout.rows import Rows, halved, joined, picked
from strada.training.rollout.sequences import POSITION, Recurrence

Flags = NDArray[np.bool_]

# The columns of the rows. Only the critic reads the privileged observation, which has no fog.
PRIVILEGED = "truth"
OBSERVATION = (*INPUTS, PRIVILEGED)
LABELS = "labels"  # the expert's actions
# These are the names that RLlib's losses read.
CHOSEN, LOGITS, LOG_PROBABILITIES = "actions", "action_dist_inputs", "action_logp"
REWARDS, ADVANTAGES, VALUE_TARGETS = "rewards", "advantages", "value_targets"


@dataclass(frozen=True)
class TrainablePolicy:
    """An echelon that is learning. It explores, and is recorded, in a share of its decisions."""

    spec: PolicySpec
    reward: RewardMix
    hyperparameters: Hyperparameters
    otherwise_greedy: bool  # whether it takes its best action, or samples, when not exploring

    def changed(self, **settings: float) -> "TrainablePolicy":
        return replace(self, hyperparameters=self.hyperparameters.model_copy(update=settings))


@dataclass(frozen=True)
class DaggerSettings:
    """For cloning: a teacher labels each decision, and a share of the actions are random."""

    teacher: Player
    teacher_plays: bool
    random_action_rate: float


@dataclass(frozen=True)
class Experience:
    rows: Rows
    decisions: int
    trajectories: int
    total_reward: float


@dataclass(frozen=True)
class RolloutResult:
    scores: Scores
    echelons: dict[Echelon, Experience]


class RolloutCollector:
    """Acts for one trainable policy, which explores by sampling its own outputs."""

    def __init__(
        self,
        policy: TrainablePolicy,
        module: Any,
        rng: np.random.Generator,
        dagger: DaggerSettings | None,
        halves_rows: bool = False,
    ) -> None:
        self.halves_rows, self.device = halves_rows, next(module.parameters()).device
        self.policy, self.module, self.rng, self.dagger = policy, module, rng, dagger
        self.settings = policy.hyperparameters
        self.buffer = TrajectoryBuffer(self.settings.discount, self.settings.gae_lambda)
        self.turns: list[Rows] = []
        self.recorded: list[Flags] = []
        self.recurrence: Recurrence | None = None

    def act(self, step: Step) -> Actions:
        assert step.privileged is not None
        spec, explore = self.policy.spec, self.settings.explore
        rows = spec.inputs(step.context, step.candidates, step.action_mask, step.observed)
        rows[PRIVILEGED] = step.privileged
        if spec.memory_size:
            own = self.recurrence or Recurrence(step, spec.memory_size, explore, self.rng)
            self.recurrence, rows[MEMORY] = own, own.memory_of(step)
            logits, values, memory = self._forward(rows)
            rows[POSITION], recorded = own.advance(step, memory)
        else:
            logits, values, _ = self._forward(rows)
            recorded = self.rng.random(len(values)) < explore
        actions = self.choose(logits, rows[MASK], recorded)
        if step.expert is not None:
            rows[LABELS] = step.expert
        if dagger := self.dagger:
            meant = rows[LABELS] if dagger.teacher_plays else actions
            actions = with_random_actions(meant, rows[MASK], dagger.random_action_rate, self.rng)

        rows |= {CHOSEN: actions, LOGITS: logits}
        kept = self.keep(rows, recorded)
        self.turns.append(halved(kept) if self.halves_rows else kept)
        self.recorded.append(recorded)
        self.buffer.decisions.append(((step.battle, step.agent), self.values(rows, values)))
        return self.policy.spec.orders[actions]

    def finish(self) -> Experience:
        estimates, recorded = self.buffer.compute_gae(), np.concatenate(self.recorded)
        rows, total = self.rows(estimates, recorded), estimates.rewards.sum(dtype=np.float64)
        return Experience(rows, len(recorded), self.buffer.count_trajectories(), float(total))

    def choose(self, logits: Floats, mask: Flags, recorded: Flags) -> Actions:
        exploring = recorded if self.policy.otherwise_greedy else slice(None)
        actions: Actions = logits.argmax(axis=1)
        uniform = self.rng.random(len(logits))
        actions[exploring] = sample_actions(logits[exploring], uniform[exploring])
        return actions

    def values(self, rows: Rows, critics: Floats) -> Floats:
        """The estimates of the return, from which earlier decisions are bootstrapped."""
        return critics

    def keep(self, rows: Rows, recorded: Flags) -> Rows:
        return rows if recorded.all() else picked(rows, np.flatnonzero(recorded))

    def rows(self, estimates: Estimates, recorded: Flags) -> Rows:
        rows, self.turns = joined(self.turns), []
        log_probabilities = torch.from_numpy(rows[LOGITS]).log_softmax(dim=1).numpy()
        return rows | {
            LOG_PROBABILITIES: log_probabilities[np.arange(len(rows[CHOSEN])), rows[CHOSEN]],
            REWARDS: estimates.rewards[recorded],
            ADVANTAGES: estimates.advantages[recorded],
            VALUE_TARGETS: estimates.value_targets[recorded],
        }

    def _forward(self, rows: Rows) -> tuple[Floats, Floats, Any]:
        """The logits, the critic's values and the new memory."""

        def forward(part: Rows) -> tuple[Any, ...]:
            batch = {name: torch.from_numpy(own).to(self.device) for name, own in part.items()}
            outputs = self.module.forward_exploration(batch)
            logits, values = outputs[LOGITS], self.module.compute_values(batch)
            memory = outputs[MEMORY].cpu().numpy() if MEMORY in batch else None
            return logits.cpu().numpy(), values.cpu().numpy(), memory

        if not len(rows[MASK]):  # a user's network need not cope with that
            return np.empty(rows[MASK].shape, np.float32), np.empty(0, np.float32), rows.get(MEMORY)
        with torch.inference_mode():
            logits, values, memory = in_parts(forward, rows)
        return logits, values, memory


class EpsilonGreedyCollector(RolloutCollector):
    """For a learner of action values."""

    def choose(self, logits: Floats, mask: Flags, recorded: Flags) -> Actions:
        rate = self.settings.epsilon * recorded.astype(np.float64)
        return with_random_actions(logits.argmax(axis=1), mask, rate, self.rng)


@dataclass(frozen=True)
class RolloutTask:
    """Games to learn from. ``frozen`` fills the echelons that are not learning."""

    matchup: Matchup
    frozen: Commanders
    policies: Mapping[Echelon, TrainablePolicy]
    dagger: DaggerSettings | None = None
    collector: type[RolloutCollector] = RolloutCollector
    halves_rows: bool = False

    def run(self, modules: Any) -> RolloutResult:
        """``modules`` has each policy's network and critic, under its echelon's name."""
        env, rng = self._environment(), rng_for(self.matchup.seeds[0], self.matchup.side)
        collectors = {
            name: self.collector(policy, modules[name], rng, self.dagger, self.halves_rows)
            for name, policy in self._by_name.items()
        }
        step = env.reset(self.matchup.seeds)
        while not step.done:
            if step.echelon in collectors:
                actions = collectors[step.echelon].act(step)
            else:  # an echelon above the one being cloned gives some random orders too
                assert self.dagger and step.expert is not None
                rate = self.dagger.random_action_rate
                actions = with_random_actions(step.expert, step.action_mask, rate, rng)
            turn, step = step.turn, env.step(actions)
            if step.turn > turn:
                for collector in collectors.values():
                    collector.buffer.rewards.append(step.rewards)
        experiences = [collector.finish() for collector in collectors.values()]
        scores = own_scores(env.running(), self.matchup.side)
        return RolloutResult(scores, dict(zip(self.policies, experiences, strict=True)))

    @property
    def _by_name(self) -> dict[str, TrainablePolicy]:
        return {echelon.name.lower(): policy for echelon, policy in self.policies.items()}

    def _environment(self) -> BatchEnv:
        policies = self._by_name
        agents, expert = list(policies), None
        if self.dagger:
            agents += [echelon.name for echelon in Echelon if echelon < max(self.policies)]
            expert = Seated("expert", self.frozen, set(self.frozen.seats), self.dagger.teacher)
        imitates = any(policy.hyperparameters.imitation for policy in policies.values())
        return BatchEnv(
            setup_of(self.matchup.battle),
            len(self.matchup.seeds),
            agents=agents,
            side=SIDE_NAMES[self.matchup.side],
            opponent=self.matchup.opponent,
            allies=self.frozen,
            reward={name: policy.reward for name, policy in policies.items()},
            ask="review",
            terminate="battle",  # or losing its recipient would spare an agent the defeat
            encoding={name: policy.spec.encoding for name, policy in policies.items()},
            observe={name: list(policy.spec.observe) for name, policy in policies.items()},
            expert=expert or (SCRIPTED if imitates else None),
            privileged=True,
            threads=1,
        )
