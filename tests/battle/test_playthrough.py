"""One whole battle as text, so that a change to the rules or the script reads as a diff.

To accept a change: scripts/locked python tests/battle/test_playthrough.py
"""

from pathlib import Path

from strada.battle.battles import Battles
from strada.battle.setup import prepare
from strada.evaluation.recording import record
from strada.players.names import load_player
from strada.render.text import battle_text, standing
from strada.scenario.load import load_scenario

COMMITTED = Path(__file__).with_name("skirmish.txt")


def _order(order, forces):
    shape = f", in {order.shape}" if order.shape else ""
    posture = order.posture.replace("_", " ")
    return f"  {forces[order.force].name} is ordered: {posture} at {list(order.place)}{shape}."


def _unit(unit):
    state = f"{unit.shape.name}, {unit.cohesion.name}, ammunition {unit.ammunition.name}".lower()
    return (
        f"  {unit.name} at {list(unit.hex)} facing {unit.facing.name}: "
        f"{unit.men} of {unit.full_strength} men, {state}, fatigue {unit.fatigue}."
    )


def playthrough():
    scenario, script = load_scenario("classic/skirmish"), load_player("scripted")
    setup = prepare(scenario)
    (replay,) = record(Battles(setup, [0], events=True), script, script)
    lines = ["Seed 0, scripted against scripted.", "", battle_text(scenario, replay.positions[0])]
    for number, turn in enumerate(replay.turns, 1):
        lines += ["", f"Orders for turn {number}"]
        lines += [_order(order, setup.forces) for order in turn.orders]
        lines += ["Events", *(f"  {event}" for event in turn.events)]
        lines.append(standing(scenario, turn.position))
    last = replay.positions[-1]
    lines += ["", battle_text(scenario, last), "", "Survivors", *map(_unit, last.units)]
    return "\n".join(lines) + "\n"


def test_the_skirmish_plays_as_committed():
    assert playthrough().splitlines() == COMMITTED.read_text("utf-8").splitlines(), __doc__


if __name__ == "__main__":
    COMMITTED.write_text(playthrough(), "utf-8")
