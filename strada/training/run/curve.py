"""Pictures of learning: one run's, and those of several seeds."""

import io
from collections.abc import Mapping, Sequence

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter, StrMethodFormatter

from strada.training.run.checkpoint import RunProgress, RunState

COLOURS = ("#1f5fa8", "#c2571a", "#2e7d4f", "#7b4ea3", "#a8324a", "#5d6570")
_TRAINING, _MARGIN = "Training games, exploration included", "Margin (objective points)"


def learning_curve(state: RunState) -> bytes:
    figure = Figure(figsize=(9, 5.5), layout="constrained")
    margins, gating = figure.subplots(2, sharex=True, height_ratios=(3, 2))
    games, stages, margin = np.array(state.progress.curve).reshape(-1, 3).T
    for index, stage in enumerate(state.recipe.stages):
        own, colour = stages == index, COLOURS[index % len(COLOURS)]
        if own.any():
            margins.plot(games[own], margin[own], color=colour, alpha=0.25, linewidth=0.8)
            margins.plot(games[own], _smoothed(margin[own]), color=colour, label=stage.title)
    for index, verdict in enumerate(state.progress.verdicts):
        if verdict["trial"]:
            rate, colour = verdict["trial"]["win_rate_after"], COLOURS[index % len(COLOURS)]
            reach = [[rate["mean"] - rate["low"]], [rate["high"] - rate["mean"]]]
            marker = "o" if verdict["kept"] else "x"
            gating.errorbar(verdict["games"], rate["mean"], reach, marker=marker, color=colour)

    margins.set(title=_TRAINING, ylabel=_MARGIN)
    gating.set(
        title="Gating match after each stage (x: reverted)", ylabel="Win rate", xlabel="Games"
    )
    gating.set(ylim=(-0.03, 1.03), xlim=(0, 1.03 * max(state.progress.games, 1)))
    gating.xaxis.set_major_formatter(StrMethodFormatter("{x:,.0f}"))
    if len(games):
        margins.legend(title="Stage", frameon=False, ncols=2)
    return _finished(figure, margins, gating)


def curves_of_seeds(runs: Mapping[int, RunProgress], rates: Sequence[Mapping[str, float]]) -> bytes:
    """``rates`` are the runs' final win rates, with their intervals."""
    figure = Figure(figsize=(9, 4.5), layout="constrained")
    margins, final = figure.subplots(1, 2, width_ratios=(3, 1))
    curves = []
    for index, ((seed, run), rate) in enumerate(zip(runs.items(), rates, strict=True)):
        games, _, margin = np.array(run.curve).reshape(-1, 3).T
        colour = COLOURS[index % len(COLOURS)]
        if len(games):
            curves.append((games, _smoothed(margin)))
            margins.plot(*curves[-1], color=colour, alpha=0.6, linewidth=1)
        reach = [[rate["mean"] - rate["low"]], [rate["high"] - rate["mean"]]]
        final.errorbar(seed, rate["mean"], reach, marker="o", color=colour)
    if curves:
        games = min((own for own, _ in curves), key=max)
        mean = np.mean([np.interp(games, *curve) for curve in curves], axis=0)
        margins.plot(games, mean, color="black", linewidth=2.2, label="Mean of the seeds")
        margins.legend(frameon=False)
    margins.set(title=_TRAINING, ylabel=_MARGIN, xlabel="Games")
    margins.xaxis.set_major_formatter(StrMethodFormatter("{x:,.0f}"))
    final.set(title="Final evaluation", ylabel="Win rate", xlabel="Seed", ylim=(-0.03, 1.03))
    final.set_xlim(min(runs) - 0.5, max(runs) + 0.5)
    final.xaxis.set_major_locator(MaxNLocator(integer=True, min_n_ticks=1))
    return _finished(figure, margins, final)


def _finished(figure: Figure, margins: Axes, win_rates: Axes) -> bytes:
    for axes, even in ((margins, 0), (win_rates, 0.5)):
        axes.axhline(even, color="#888888", linewidth=0.8, linestyle="--")
        axes.yaxis.set_major_formatter(PercentFormatter(1))
        axes.spines[["top", "right"]].set_visible(False)
    picture = io.BytesIO()
    figure.savefig(picture, format="png", dpi=110)
    return picture.getvalue()


def _smoothed(values: np.ndarray) -> np.ndarray:
    window = np.ones(max(len(values) // 12, 1))
    return np.convolve(values, window, "same") / np.convolve(np.ones(len(values)), window, "same")
