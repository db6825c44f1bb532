"""Draws battles of the script against itself, hour by hour, for docs/battles.md."""

import argparse
from pathlib import Path
from typing import Any

import numpy as np
from generalship import TURNS_AN_HOUR, generated
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from PIL import Image

from strada.battle.battles import Battles
from strada.battle.setup import Setup, prepare
from strada.hexmap.hexgrid import COLUMN_PITCH
from strada.players.player import Player
from strada.players.scripted import SCRIPTED
from strada.players.turns import play_turn
from strada.rules.codes import ATTACK, BROKEN, CORPS, PRESENT, SPENT, UNIT
from strada.scenario.load import load_scenario

SIDE_COLOURS, SPENT_COLOURS = ("#123c9c", "#b3121b"), ("#7fb2f0", "#f5a05a")
ARM_MARKERS = {"Foot": "s", "Horse": "^", "Guns": "P"}
PANELS_ACROSS = 4


def _panel(axes: Any, battles: Battles) -> None:
    board, forces = battles.setup.board, battles.state.forces[0]
    hexes, roster, present = board.hexes, board.roster, forces["status"] == PRESENT
    x, y = hexes["column"] * COLUMN_PITCH, -hexes["row"] - (hexes["column"] & 1) / 2
    axes.tricontourf(x, y, hexes["level"], cmap="YlOrBr", alpha=0.3)
    axes.scatter(x[hexes["cover"] > 0.15], y[hexes["cover"] > 0.15], 9, "#6a9a5b", marker="H", lw=0)
    at = board.objectives["hex"]
    holders = [(*SIDE_COLOURS, "white")[holder] for holder in battles.state.flags["holder"][0]]
    axes.scatter(x[at], y[at], 170, holders, marker="*", edgecolors="black", alpha=0.6)
    for side, arm in np.ndindex(2, len(ARM_MARKERS)):
        own = present & (roster["side"] == side) & (roster["arm"] == arm)
        units = forces[own & (roster["level"] == UNIT)]
        colours = np.where(units["spirit"] >= SPENT, SPENT_COLOURS[side], SIDE_COLOURS[side])
        colours = np.where(units["spirit"] == BROKEN, "white", colours).tolist()
        at, marker = units["hex"], list(ARM_MARKERS.values())[arm]
        axes.scatter(
            x[at], y[at], 13, colours, marker=marker, edgecolors=SIDE_COLOURS[side], lw=0.4
        )
    attacking = (forces["posture"] <= ATTACK) & (forces["spirit"] < SPENT)
    for corps in np.flatnonzero(present & attacking & (roster["level"] == CORPS)):
        start, end = ((x[at], y[at]) for at in (forces["hex"][corps], forces["place"][corps]))
        style = {"arrowstyle": "-|>", "color": SIDE_COLOURS[roster["side"][corps]], "lw": 1.6}
        axes.annotate("", end, start, arrowprops=style)
    lost, quits = battles.losses[0], battles.broke[0]
    title = f"{battles.turn / TURNS_AN_HOUR:g} h: {lost[0]:.0%} and {lost[1]:.0%} lost"
    title += ", the attacker quits" if quits[0] else ", the defender quits" if quits[1] else ""
    axes.set(xticks=[], yticks=[], aspect=1)
    axes.set_title(title, fontsize=10)


def _legend() -> list[Line2D]:
    marks = [(name, marker, "grey") for name, marker in ARM_MARKERS.items()]
    marks += [("Attacker", "s", SIDE_COLOURS[0]), ("spent", "s", SPENT_COLOURS[0])]
    marks += [("Defender", "s", SIDE_COLOURS[1]), ("spent", "s", SPENT_COLOURS[1])]
    marks += [("Broken or retreating", "s", "white"), ("Objective", "*", "grey")]
    marks += [("A corps' attack", r"$\rightarrow$", "black")]
    return [Line2D([], [], ls="", marker=m, mfc=c, mec="black", label=n) for n, m, c in marks]


def draw(setup: Setup, path: Path, attacker: Player = SCRIPTED) -> None:
    battles = Battles(setup, [0])
    hours = [battles.copy()]
    while not battles.finished:
        play_turn(battles, attacker, SCRIPTED)
        if battles.finished or battles.turn % TURNS_AN_HOUR == 0:
            hours.append(battles.copy())
    ground, down = setup.scenario.ground, -(-len(hours) // PANELS_ACROSS)
    height = 4 * ground.height / (ground.width * COLUMN_PITCH) + 0.3
    figure = Figure((4 * PANELS_ACROSS, down * height + 0.7), layout="constrained")
    for number, hour in enumerate(hours, 1):
        _panel(figure.add_subplot(down, PANELS_ACROSS, number), hour)
    figure.suptitle(setup.scenario.name)
    figure.legend(handles=_legend(), loc="outside lower center", ncols=10, frameon=False)
    figure.savefig(path, dpi=100)
    Image.open(path).convert("RGB").quantize(64).save(path, optimize=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=Path("docs/pictures"))
    out = parser.parse_args().out
    for name in ("waterloo", "borodino"):
        draw(prepare(load_scenario(name)), out / f"hours-{name}.png")
    for seed, setup in enumerate(generated(3, 9000), 9000):
        draw(setup, out / f"hours-{seed}.png")


if __name__ == "__main__":
    main()
