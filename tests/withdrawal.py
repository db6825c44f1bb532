"""The plain with plans, an exit, timed stakes, and help that never comes."""

from tests.plain import plain

WITHDRAWAL = plain(
    "{at: Village, points: 100}",
    '{at: Village, points: 100, until: "12:45"}\n'
    "  - {at: Ridge, points_per_turn: 5, for: defender}",
    "attacker:",
    "exits: [{at: East Road, side: defender, points: 300}]\nattacker:",
    "name: Van",
    "name: Van\n      plan: [{posture: wait, until: {taken: East Road}}]",
    "    - name: Reserve",
    "    - name: Relief\n"
    "      at: North Road\n"
    "      arrives: {lost: North Road}\n"
    "      units: [{name: Yeomen, type: infantry, men: 300}]\n"
    "    - name: Reserve",
    reserve='plan: [{posture: wait, until: "12:30"}, {posture: defend, at: Ridge, until: "13:00"}]',
)
# The reserve's plan ends at the exit.
LEAVING = WITHDRAWAL.replace('"13:00"}]', '"13:00"}, {posture: wait, at: East Road}]')
