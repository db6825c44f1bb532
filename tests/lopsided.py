"""A small generated battle under the default rules, in which the defender is sure to give way."""

from functools import cache

from strada.battle.battles import Battles
from strada.battle.setup import prepare
from strada.evaluation.recording import record
from strada.players.scripted import SCRIPTED
from strada.scenario.generator import generate
from strada.scenario.load import scenario_from_document


def lopsided_document(**rules):
    """Its men tire so readily that tuning the default rules will not change who quits."""
    document = generate(3, (24, 16), 50, "attack", odds=1.9)
    will = {"losses": 3, "fatigue": 0.6, "spent": 0.7, "broken": 0.55, "quits": 0.5}
    will |= {"stragglers": 0.04, "victory": 0.5, "pursuit": 6}
    return document | {"turns": 60, "rules": {"will": will, "uphill": {"cover": 0}} | rules}


def slow_to_start():
    """Its corps take two turns to get under way."""
    return lopsided_document(command={"men_per_turn": 1000, "longest_preparation": 2})


@cache
def lopsided():
    return prepare(scenario_from_document(lopsided_document()))


@cache
def lopsided_replay():
    (replay,) = record(Battles(lopsided(), [0], events=True), SCRIPTED, SCRIPTED)
    return replay
