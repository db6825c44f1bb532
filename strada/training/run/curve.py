"""The picture of a run's learning."""

import io

import numpy as np
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter, StrMethodFormatter

from strada.training.run.checkpoint import RunState

COLOURS = ("#1f5fa8", "#c2571a", "#2e7d4f", "#7b4ea3", "#a8324a", "#5d6570")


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

    margins.set(title="Training games, exploration included", ylabel="Margin (objective points)")
    gating.set(
        title="Gating match after each stage (x: reverted)", ylabel="Win rate", xlabel="Games"
    )
    gating.set(ylim=(-0.03, 1.03), xlim=(0, 1.03 * max(state.progress.games, 1)))
    gating.xaxis.set_major_formatter(StrMethodFormatter("{x:,.0f}"))
    if len(games):
        margins.legend(title="Stage", frameon=False, ncols=2)
    for axes, even in ((margins, 0), (gating, 0.5)):
        axes.axhline(even, color="#888888", linewidth=0.8, linestyle="--")
        axes.yaxis.set_major_formatter(PercentFormatter(1))
        axes.spines[["top", "right"]].set_visible(False)
    picture = io.BytesIO()
    figure.savefig(picture, format="png", dpi=110)
    return picture.getvalue()


def _smoothed(values: np.ndarray) -> np.ndarray:
    window = np.ones(max(len(values) // 12, 1))
    return np.convolve(values, window, "same") / np.convolve(np.ones(len(values)), window, "same")
