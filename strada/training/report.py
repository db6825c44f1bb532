"""What a run tells of itself: lines of progress, and TensorBoard metrics."""

import time
from collections import deque
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

import numpy as np
from tensorboardX import SummaryWriter

from strada.training.checkpoint import RunState
from strada.training.clock import Clock

_SECONDS_PER_LINE = 10
_CURVE_POINTS = 4000
_LEARNER_METRICS = (
    *("total_loss", "policy_loss", "vf_loss", "vf_explained_var", "entropy"),
    *("qf_mean", "td_error_mean"),
)


class Reporter:
    def __init__(self, folder: Path, games: int, clock: Clock, tell: Callable[[str], None]) -> None:
        # TensorBoard forgets what a killed run logged after its last checkpoint.
        self._board = SummaryWriter(str(folder / "tensorboard"), purge_step=games + 1)
        self._clock, self._tell = clock, tell
        self._margins: deque[float] = deque(maxlen=1000)
        self._told = (time.monotonic(), games)
        self._runners: int | None = None

    def say(self, text: str) -> None:
        minutes, seconds = divmod(int(self._clock.elapsed), 60)
        self._tell(f"{minutes:3}:{seconds:02}  {text}")

    def update(self, state: RunState, result: Mapping[str, Any], done: float) -> None:
        progress, sampled = state.progress, result["env_runners"]
        margin = sum(sampled["score"].values())
        scalars = {f"score/{side}": score for side, score in sampled["score"].items()}
        scalars |= {"score/margin": margin, "run/stage": progress.stage + 1}
        scalars |= {"run/decisions": progress.decisions, "run/pool": len(state.pool)}
        for echelon in state.recipe.stages[progress.stage].train:
            learned = result.get("learners", {}).get(echelon, {})
            scalars[f"{echelon}/return"] = sampled["module_episode_returns_mean"][echelon]
            scalars |= {
                f"{echelon}/{key}": learned[key] for key in _LEARNER_METRICS if key in learned
            }
        for name, value in scalars.items():
            if np.isfinite(value):
                self._board.add_scalar(name, float(value), progress.games)

        wanted, runners = (
            result["config"]["num_env_runners"],
            result["fault_tolerance"]["num_healthy_workers"],
        )
        if runners != (wanted if self._runners is None else self._runners):
            self.say(f"Working runners: {runners} of {wanted}.")
        self._runners = runners

        progress.curve.append([progress.games, progress.stage, round(float(margin), 4)])
        if len(progress.curve) > _CURVE_POINTS:
            del progress.curve[: _CURVE_POINTS // 2 : 2]
        self._margins.append(margin)
        then, games = self._told
        if progress.stage_updates == 1:
            self._told = (time.monotonic(), progress.games)
        elif (seconds := time.monotonic() - then) >= _SECONDS_PER_LINE:
            self.say(
                f"{min(done, 1):4.0%}  {progress.games:,} games, "
                f"{(progress.games - games) / seconds:,.0f} a second, "
                f"margin {np.mean(self._margins):+.0%}"
            )
            self._told = (time.monotonic(), progress.games)
            self._margins.clear()

    def verdict(self, verdict: Mapping[str, Any]) -> None:
        self._margins.clear()
        if not (trial := verdict["trial"]):
            self.say("Kept without a trial.")
            return
        before, after = trial["win_rate_before"]["mean"], trial["win_rate_after"]["mean"]
        self._board.add_scalar("trial/win_rate", after, verdict["games"])
        self._board.add_scalar("trial/gain", trial["gain"]["mean"], verdict["games"])
        self.say(
            f"{'Kept' if verdict['kept'] else 'Reverted'}: it wins {after:.0%} of "
            f"{trial['pairs']} pairs, against {before:.0%} before (choice: {verdict['choice']})."
        )

    def flush(self) -> None:
        self._board.flush()

    def close(self) -> None:
        self._board.close()
