"""Draws where each learned echelon departs from the script's advice, for policies/README.md."""

import argparse
from pathlib import Path

import numpy as np
from battle_pictures import draw
from learned import FRESH, setups
from matplotlib.figure import Figure

from strada.battle.battles import Battles
from strada.battle.decisions import CANDIDATES
from strada.observation.feature_layout import POSTURE_NAMES
from strada.players.learned.player import Commanders
from strada.players.names import load_player
from strada.players.scripted import SCRIPTED
from strada.players.turns import play_out
from strada.rules.codes import POSTURES
from strada.rules.terms import Echelon

GAMES = 2  # on each side of each battle


class Watched:
    """Counts orders by echelon, advised posture, given posture, and whether the place changed."""

    def __init__(self, team: Commanders) -> None:
        self.name, self.team = team.name, team
        self.counts = np.zeros((len(Echelon), POSTURES, POSTURES, 2))

    def command(self, battles: Battles, echelon: Echelon, side: int) -> None:
        commander = self.team.seats[echelon]
        if len(asked := commander.spec.ask(battles, side)):
            actions, rows = commander.choose(battles, asked), np.arange(len(asked))
            slots, postures = np.divmod(actions, POSTURES)
            advised_slots = asked.context[:, :CANDIDATES].argmax(axis=1)
            advised = asked.context[:, CANDIDATES:][:, :POSTURES].argmax(axis=1)
            moved = asked.places[rows, slots] != asked.places[rows, advised_slots]
            np.add.at(self.counts[echelon], (advised, postures, moved.astype(int)), 1)
            battles.give(asked, actions)


def chart(counts: np.ndarray, path: Path) -> None:
    figure = Figure((15, 4.6), layout="constrained")
    names = [name.replace("_", " ") for name in POSTURE_NAMES]
    for echelon, axes in zip(Echelon, figure.subplots(1, 4, sharey=True), strict=True):
        own = counts[echelon] / counts[echelon].sum()
        shares = own.sum(axis=2)
        axes.imshow(shares, cmap="Blues", vmin=0, vmax=0.6)
        for (advised, given), share in np.ndenumerate(shares):
            if share >= 0.005:
                colour = "white" if share > 0.35 else "black"
                axes.text(given, advised, f"{share:.0%}", ha="center", va="center", color=colour)
        axes.set_xticks(range(POSTURES), names, rotation=30, ha="right")
        axes.set_yticks(range(POSTURES), names)
        axes.set_title(f"{echelon.name.title()}: another place in {own[..., 1].sum():.0%}")
    figure.supxlabel("The posture that it ordered")
    figure.supylabel("The posture that the script advised")
    figure.savefig(path, dpi=90)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("player", nargs="?", default="learned")
    parser.add_argument("--out", type=Path, default=Path("docs/pictures"))
    options = parser.parse_args()
    watched = Watched(load_player(options.player))
    for setup in setups(FRESH):
        for players in ((watched, SCRIPTED), (SCRIPTED, watched)):
            play_out(Battles(setup, range(GAMES)), *players)
    chart(watched.counts, options.out / "learned-departures.png")
    draw(setups(FRESH)[0], options.out / "learned-hours.png", watched.team)
