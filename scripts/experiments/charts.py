"""Learning curves, with the interval over the seeds as a band."""

import io
from collections.abc import Mapping

from matplotlib.figure import Figure
from matplotlib.ticker import StrMethodFormatter

from scripts.experiments.evidence import Runs
from strada.evaluation.statistics import mean_interval
from strada.training.run.curve import COLOURS

Panel = tuple[str, Mapping[str, Runs]]  # the figure to draw, and the arms by their labels


def curves(panels: Mapping[str, Panel]) -> bytes:
    figure = Figure(figsize=(10, 4), layout="constrained")
    row = figure.subplots(1, len(panels), squeeze=False)[0]
    for axes, (title, (measure, lines)) in zip(row, panels.items(), strict=True):
        for colour, (label, runs) in zip(COLOURS, lines.items(), strict=False):
            points = [mean_interval(100 * column) for column in runs.curves(measure).T]
            means, lows, highs = zip(*((p.mean, p.low, p.high) for p in points), strict=True)
            axes.plot(runs.games, means, color=colour, marker=".", label=label)
            axes.fill_between(runs.games, lows, highs, color=colour, alpha=0.12, linewidth=0)
        if measure == "margin":
            axes.axhline(0, color="#888888", linewidth=0.8, linestyle="--")
        name = "Margin over" if measure == "margin" else "Own score against"
        axes.set(title=title, xlabel="Games", ylabel=f"{name} the script")
        axes.set_xlim(left=0)
        axes.xaxis.set_major_formatter(StrMethodFormatter("{x:,.0f}"))
        axes.spines[["top", "right"]].set_visible(False)
    lines_drawn, labels = row[0].get_legend_handles_labels()  # all panels have the same
    columns = len(labels) if len(labels) <= 4 else 3
    figure.legend(lines_drawn, labels, loc="outside lower center", ncols=columns, frameon=False)
    picture = io.BytesIO()
    figure.savefig(picture, format="png", dpi=100)
    return picture.getvalue()
