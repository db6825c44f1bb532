"""``search``: Monte Carlo search over army orders, in guesses at what the fog hides."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from strada.battle.battles import Battles
from strada.battle.decisions import Decisions, candidate_features, context_features
from strada.players.halving import successive_halving
from strada.players.playouts import finish_turn_by_script, score_for
from strada.players.scripted import SCRIPTED
from strada.players.seeds import practice_seeds
from strada.rules.terms import Echelon, Posture

# The options in each round of a race, and the games that each plays in it.
_OPENING = ((24, 2), (10, 3), (4, 6))  # the first orders shape the whole battle
_WIDE = ((12, 1), (6, 2), (2, 3))
_NARROW = ((3, 1), (2, 2))
_WIDE_EVERY = 3
# A head start for the standing orders, as a share of the objectives' points: without one, chance
# in a few games would have the corps marching to and fro.
_STEADINESS = 0.08
_WORTH = candidate_features(Echelon.ARMY).index("worth")
_STANDING = [context_features(Echelon.ARMY).index(f"standing_{p.name.lower()}") for p in Posture]
_ATTEMPTS = 20


@dataclass(frozen=True)
class Searcher:
    name: str = "search"

    def command(self, battles: Battles, echelon: Echelon, side: int) -> None:
        if echelon != Echelon.ARMY:
            SCRIPTED.command(battles, echelon, side)
        elif len(asked := battles.decisions(echelon, side, every_turn=True)):
            battles.give(asked, _best_actions(battles, asked))


def _rounds(turn: int) -> tuple[tuple[int, int], ...]:
    if turn == 0:
        return _OPENING
    return _NARROW if turn % _WIDE_EVERY else _WIDE


def _best_actions(battles: Battles, asked: Decisions) -> NDArray[np.int64]:
    """Each battle is a race between options, each of which is an action for every corps."""
    rounds = _rounds(battles.turn)
    searched, race = np.unique(asked.battle, return_inverse=True)
    games, side = sum(count for _, count in rounds), asked.side
    keys = [("search", seed, battles.turn, side) for seed in battles.seeds[searched].tolist()]
    seeds = np.array([practice_seeds(*key, count=games) for key in keys])
    options = army_options(battles, asked, rounds[0][0], seeds[:, 0])
    head_start = _STEADINESS * battles.setup.scenario.points

    def play_once(alive: NDArray[np.intp], game: int) -> NDArray[np.float64]:
        guesses = battles.select(searched).guess(side, seeds[:, game])
        worlds = guesses.select(np.repeat(np.arange(len(alive)), alive.shape[1]))
        world = np.arange(alive.size).reshape(alive.shape)[race]
        slot, posture = np.divmod(np.take_along_axis(options, alive[race], 1), len(Posture))
        place = np.take_along_axis(asked.places, slot, 1)
        worlds.order(side, world, asked.force[:, None], posture, place)
        scores = _played_out(worlds, side).reshape(alive.shape)
        return scores + np.where(alive == 0, head_start, 0.0)

    def play(alive: NDArray[np.intp], numbers: range) -> NDArray[np.float64]:
        return np.stack([play_once(alive, game) for game in numbers], axis=-1)

    best = successive_halving(play, len(searched), rounds)[:, 0]
    return options[np.arange(len(race)), best[race]]


def _played_out(worlds: Battles, side: int) -> NDArray[np.float64]:
    """The orders given stand to the end, and the script directs any corps still to arrive."""
    awaited = ~(worlds.active | worlds.eliminated)
    expects_a_corps = awaited[:, worlds.setup.recipients(Echelon.ARMY, side)].any()
    while not worlds.finished:
        if expects_a_corps:
            asked = worlds.decisions(Echelon.ARMY, side)
            late = asked.select(awaited[asked.battle, asked.force])
            worlds.give(late, worlds.advice(late, SCRIPTED.doctrine))
        finish_turn_by_script(worlds, side)
    return score_for(worlds, side)


def army_options(
    battles: Battles, asked: Decisions, count: int, seeds: NDArray[np.int64]
) -> NDArray[np.int64]:
    """Actions as ``[row, option]``, with a seed for each battle that has rows.

    The standing orders come first and the script's choice next. The rest vary those two.
    """
    advice = battles.advice(asked, SCRIPTED.doctrine)
    standing = asked.context[:, _STANDING].argmax(axis=1) if battles.turn else advice
    options = []
    for battle, seed in zip(np.unique(asked.battle), seeds, strict=True):
        rows, rng = asked.battle == battle, np.random.default_rng(seed)
        places, worth = asked.places[rows], asked.candidates[rows, :, _WORTH]
        found = {_meaning(each, places): each for each in (standing[rows], advice[rows])}
        bases = list(found.values())
        for _ in range(_ATTEMPTS * count):
            if len(found) == count:
                break
            varied = _varied(bases[rng.integers(len(bases))], places, worth, rng)
            found.setdefault(_meaning(varied, places), varied)
        options.append(np.resize(list(found.values()), (count, len(places))).T)
    return np.concatenate(options)


def _meaning(actions: NDArray[np.int64], places: NDArray[np.int32]) -> tuple[int, ...]:
    """Two candidates can be the same hex."""
    slots, postures = np.divmod(actions, len(Posture))
    return (*places[np.arange(len(slots)), slots].tolist(), *postures.tolist())


def _varied(
    actions: NDArray[np.int64],
    places: NDArray[np.int32],
    worth: NDArray[np.float32],
    rng: np.random.Generator,
) -> NDArray[np.int64]:
    """A new posture, a new place or both, for one corps or for all. Objectives are favoured."""
    slots, postures = np.divmod(actions, len(Posture))
    corps = np.full(len(slots), rng.random() < 0.35)
    corps[rng.integers(len(slots))] = True
    change = rng.integers(3)
    if change != 0:
        postures[corps] = rng.choice(len(Posture), p=(0.3, 0.2, 0.05, 0.2, 0.25))
    if change != 1:
        appeal = (places[corps] >= 0).all(axis=0) * (0.03 + worth[corps].min(axis=0).astype(float))
        appeal[0] = 0
        slots[corps] = rng.choice(len(appeal), p=appeal / appeal.sum())
    return np.asarray(slots * len(Posture) + postures, np.int64)
