"""A format 2 battle on an open plain, as text that a test can edit."""

from strada.battle.battles import Battles
from strada.battle.setup import prepare
from strada.players.names import load_player
from strada.players.turns import play_turn
from strada.scenario.load import scenario_from_text

_ROW = "    " + " ".join("." * 30) + "\n"
PLAIN = f"""\
format: 2
name: Plain
ruleset: classic
start: "12:00"
turns: 16
map:
  terrain: |
{_ROW * 12}\
  places: {{Village: [14, 5], Ridge: [22, 5], East Road: [29, 5], North Road: [27, 0]}}
objectives:
  - {{at: Village, points: 100}}
attacker:
  name: Blue
  corps:
    - name: Van
      at: [4, 5]
      units: [{{name: Foot, type: infantry, count: 4, men: 700}}]
defender:
  name: Red
  corps:
    - name: Garrison
      at: Village
      units: [{{name: Militia, type: infantry, men: 100, quality: 1}}]
    - name: Reserve
      at: [26, 9]
      wagons: 1
      divisions:
        - {{name: First, units: [{{name: Guards, type: infantry, count: 2, men: 500}}]}}
        - {{name: Second, units: [{{name: Guns, type: artillery, guns: 6}}]}}
"""


def plain(*changes, reserve=None):
    """Each pair of ``changes`` is a text and its replacement. ``reserve`` is a line for it."""
    text = PLAIN
    if reserve:
        changes = (*changes, "      wagons: 1\n", f"      wagons: 1\n      {reserve}\n")
    for old, new in zip(changes[::2], changes[1::2], strict=True):
        assert old in text
        text = text.replace(old, new, 1)
    return text


def turns_of(text, attacker="scripted", defender="scripted", games=1):
    """The battles at the start, and then after each turn."""
    battles = Battles(prepare(scenario_from_text(text)), range(games), events=True)
    players = load_player(attacker), load_player(defender)
    played = [battles.copy()]
    while not battles.finished:
        play_turn(battles, *players)
        played.append(battles.copy())
    return played


def named(battles, name, game=0):
    position = battles.position(game)
    return next((f for f in (*position.formations, *position.units) if f.name == name), None)


def happenings(played, kind, game=0):
    return [(each.turn, e) for each in played for e in each.events(game) if e.kind == kind]
