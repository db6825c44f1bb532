"""What a run tells of itself: its progress, and TensorBoard metrics."""

from collections import deque
from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import Any

import numpy as np

from strada.progress import Progress, progress_bar, tell
from strada.training.run.checkpoint import RunState
from strada.training.run.clock import Clock
from strada.training.run.event_file import EventFile

_UPDATES_IN_A_WIN_RATE = 4
_CURVE_POINTS = 4000
_LEARNER_METRICS = (
    *("total_loss", "policy_loss", "vf_loss", "vf_explained_var", "entropy"),
    *("qf_mean", "td_error_mean"),
)


class Reporter:
    """Lines go to ``write``. Without that, a terminal gets live bars."""

    def __init__(
        self, folder: Path, games: int, clock: Clock, write: Callable[[str], None] | None
    ) -> None:
        self._board = EventFile(folder / "tensorboard", first_step=games + 1)
        self._clock, self._write = clock, write
        self._runners: int | None = None

    def say(self, text: str) -> None:
        minutes, seconds = divmod(int(self._clock.elapsed), 60)
        (self._write or tell)(f"{minutes:3}:{seconds:02}  {text}")

    def bar(self, title: str, unit: str = "games") -> AbstractContextManager[Progress]:
        return progress_bar(title, unit, self._write)

    def rounds(self, title: str, count: int) -> Iterator[int]:
        with self.bar(title, "rounds") as bar:
            for number in range(count):
                bar(number, count)
                yield number

    @contextmanager
    def stage(self, title: str, state: RunState) -> Iterator[None]:
        stage = state.recipe.stages[state.progress.stage]
        opponents = ", ".join(stage.opponents or state.recipe.opponents)
        self._opponents = "the kept commanders" if stage.exploiter else opponents
        self._win_rates: deque[float] = deque(maxlen=_UPDATES_IN_A_WIN_RATE)
        with self.bar(title) as self._bar:
            self._bar(min(state.progress.stage_games, stage.games), stage.games)
            yield

    def update(self, state: RunState, result: Mapping[str, Any]) -> None:
        progress, sampled = state.progress, result["env_runners"]
        margin = sum(sampled["score"].values())
        scalars = {f"score/{side}": score for side, score in sampled["score"].items()}
        scalars |= {
            "score/margin": margin,
            "score/win_rate": sampled["win_rate"],
            "run/stage": progress.stage + 1,
        }
        scalars |= {"run/decisions": progress.decisions, "run/pool": len(state.pool)}
        for echelon in state.recipe.stages[progress.stage].train:
            learned = result.get("learners", {}).get(echelon, {})
            scalars[f"{echelon}/return"] = sampled["module_episode_returns_mean"][echelon]
            scalars |= {
                f"{echelon}/{key}": learned[key] for key in _LEARNER_METRICS if key in learned
            }
        self._board.add({n: own for n, own in scalars.items() if np.isfinite(own)}, progress.games)

        wanted = result["config"]["num_env_runners"]
        runners = result["fault_tolerance"]["num_healthy_workers"]
        if runners != (wanted if self._runners is None else self._runners):
            self.say(f"Working runners: {runners} of {wanted}.")
        self._runners = runners

        progress.curve.append([progress.games, progress.stage, round(float(margin), 4)])
        if len(progress.curve) > _CURVE_POINTS:
            del progress.curve[: _CURVE_POINTS // 2 : 2]
        self._win_rates.append(sampled["win_rate"])
        note = f"win rate against {self._opponents} {np.mean(self._win_rates):.0%} while exploring"
        total = state.recipe.stages[progress.stage].games
        self._bar(min(progress.stage_games, total), total, note)

    def verdict(self, verdict: Mapping[str, Any]) -> None:
        if not (match := verdict["trial"]):
            self.say("Kept without a gating match.")
            return
        before, after = match["win_rate_before"]["mean"], match["win_rate_after"]["mean"]
        scalars = {"trial/win_rate": after, "trial/gain": match["gain"]["mean"]}
        self._board.add(scalars, verdict["games"])
        fate = "Joins the pool" if "exploiter" in verdict else "Kept"
        self.say(
            f"{fate if verdict['kept'] else 'Reverted'}: it wins {after:.0%} of "
            f"{match['pairs']} pairs, against {before:.0%} before (choice: {verdict['choice']})."
        )

    def close(self) -> None:
        self._board.close()
