"""The report's two charts, as SVG. They hold no text from the scenario."""

import io
from itertools import pairwise
from typing import Any

import matplotlib.style
import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter
from numpy.typing import NDArray

from strada.lab.playtest.run import Playtest
from strada.render import palette

# From the attacker's major defeat to his major victory.
RESULT_COLOURS = ("#d9532a", "#f6ae90", "#cfc8b8", "#8fa8e0", palette.SIDE_FILLS[0])
_BARS = 44
_INKED = ("axes.edgecolor", "axes.labelcolor", "xtick.color", "ytick.color")
_STYLE: dict[str, Any] = {
    "svg.fonttype": "none",
    "svg.hashsalt": "strada",
    "axes.spines.top": False,
    "axes.spines.right": False,
    **dict.fromkeys(_INKED, palette.FAINT_INK),
}


def spread(test: Playtest) -> str:
    """The final scores, coloured by result. An outline shows those of the version compared."""
    games, levels = test.games.outcomes, test.setup.scenario.victory
    before = test.comparison.games.outcomes["score"] if test.comparison else games["score"]
    edges = np.histogram_bin_edges([*games["score"], *before, *levels], _BARS)
    with matplotlib.style.context(["default", _STYLE]):
        axes, below = _axes("The attacker's final score", "Share of games"), np.zeros(_BARS)
        for result, colour in enumerate(RESULT_COLOURS):
            shares = np.histogram(games["score"][games["result"] == result], edges)[0] / len(games)
            widths = np.diff(edges) * 0.92
            axes.bar(edges[:-1], shares, widths, below, align="edge", color=colour, linewidth=0)
            below = below + shares
        if test.comparison:
            shares = np.histogram(before, edges)[0] / len(before)
            axes.stairs(shares, edges, color=palette.INK, linewidth=1.2, label="Before the edit")
            axes.legend(frameon=False)
        for level in levels:
            axes.axvline(level, color=palette.FAINT_INK, linewidth=0.8, linestyle=(0, (4, 3)))
        axes.yaxis.set(major_locator=MaxNLocator(4), major_formatter=PercentFormatter(1))
        return _svg(axes)


def course(test: Playtest) -> str:
    """The score turn by turn: its median, and the middle half and nine tenths of the games."""
    scores, levels = test.games.scores, test.setup.scenario.victory
    turns = np.arange(scores.shape[1])
    fan: NDArray[np.float64] = np.percentile(scores, (5, 25, 50, 75, 95), axis=0)
    least, most = min(fan.min(), levels[0]), max(fan.max(), levels[-1])
    bounds = [least - (most - least) / 12, *levels, most + (most - least) / 12]
    with matplotlib.style.context(["default", _STYLE]):
        axes = _axes("After turn", "The attacker's score")
        for (low, high), colour in zip(pairwise(bounds), RESULT_COLOURS, strict=True):
            axes.axhspan(low, high, color=colour, alpha=0.22, linewidth=0)
        for low, high in ((fan[0], fan[4]), (fan[1], fan[3])):
            axes.fill_between(turns, low, high, color=palette.INK, alpha=0.16, linewidth=0)
        axes.plot(turns, fan[2], color=palette.INK, linewidth=2)
        axes.set(xlim=(0, turns[-1]), ylim=(bounds[0], bounds[-1]))
        axes.xaxis.set_major_locator(MaxNLocator(12, integer=True))
        if (scenario := test.setup.scenario).start is not None:
            axes.xaxis.set_major_formatter(lambda turn, _: str(scenario.time_of(round(turn))))
            axes.set_xlabel("Time of day")
            axes.figure.subplots_adjust(right=0.965)  # room for the last time
        return _svg(axes)


def _axes(across: str, up: str) -> Axes:
    figure = Figure((7.6, 3.1))
    figure.subplots_adjust(left=0.105, right=0.985, top=0.97, bottom=0.16)
    return figure.add_subplot(xlabel=across, ylabel=up)


def _svg(axes: Axes) -> str:
    figure, text = axes.get_figure(root=True), io.StringIO()
    assert figure is not None
    nothing = dict.fromkeys(("Creator", "Date", "Format", "Type"))
    figure.savefig(text, format="svg", transparent=True, metadata=nothing)
    return text.getvalue()[text.getvalue().index("<svg") :]
