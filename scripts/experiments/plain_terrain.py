"""A commander denied the terrain analysis: his zones are a grid, and his locations random.

He keeps the objectives, which come from the scenario. His subordinates and his enemy are scripted
as ever, so only his own choice and view differ.
"""

import copy
import zlib
from dataclasses import replace
from functools import lru_cache

import numpy as np

from strada.battle.battles import Battles
from strada.battle.decisions import Decisions
from strada.battle.setup import Setup
from strada.players.learned.classic import Classic
from strada.players.learned.encoding import Encoding
from strada.players.seeds import rng_for
from strada.rules.codes import NONE
from strada.rules.terms import Echelon

_COLUMNS, _ROWS = 3, 2
ZONES = _COLUMNS * _ROWS


class PlainCandidates(Encoding):
    listing = "plain-slots"

    def ask(
        self, battles: Battles, echelon: Echelon, side: int, every_turn: bool = False
    ) -> Decisions:
        view = copy.copy(battles)  # which shares the state
        view.setup = without_analysis(battles.setup)
        return super().ask(view, echelon, side, every_turn)


class PlainClassic(PlainCandidates, Classic):
    listing = "plain-classic"


@lru_cache(maxsize=8)
def without_analysis(setup: Setup) -> Setup:
    """For the army alone. A map always gets the same random locations."""
    ground, hexes, places = setup.scenario.ground, setup.board.hexes.copy(), setup.board.army_places
    ordinary = hexes["objective"] == NONE
    hexes["merit"][ordinary], hexes["kind"][ordinary] = 0, NONE

    found = (places != NONE) & ordinary[places]
    open_ground = np.flatnonzero(ordinary & (setup.analysis.zones[Echelon.ARMY] >= 0))
    rng, places = rng_for("plain", zlib.crc32(hexes["cost"].tobytes())), places.copy()
    places[found] = rng.choice(open_ground, found.sum(), replace=False)

    grid = hexes["row"] * _ROWS // ground.height * _COLUMNS
    grid += hexes["column"] * _COLUMNS // ground.width
    return replace(
        setup,
        analysis=replace(setup.analysis, zones=grid[None].astype(np.int32), locations=()),
        board=setup.board._replace(hexes=hexes, army_places=places),
    )
