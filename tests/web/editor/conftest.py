import pytest

# As a person writes one: with comments, an anchor, and names that others refer to.
CROSSING = """\
# My first battle
format: 2
name: The Crossing
start: "14:00"
turns: 6
templates:
  - &foot {type: infantry, men: 600}
map:
  terrain: |
    f f . . . . . . . . . .
    f . . . . . . . . . . .
    . . . . . . . . . v . .
    . . . . . . . . . v . .
    . . . . . . . . . . . .
    . . . . . . . . . . . .
    . . . . . . . . . . . .
    . . . . . . . . . . . ~
  places:
    Millham: [9, 3]  # the prize
    Toll Bridge: [5, 3]
  roads:
    - [[0, 3], Toll Bridge, Millham]
  rivers:
    - {along: [[5, 0], [5, 7]], side: east}
  bridges: [Toll Bridge]
objectives:
  - {at: Millham, points: 200, holder: Red}
attacker:
  name: Blue
  divisions:
    - name: Vanguard
      brigades:
        - name: Left
          at: [2, 2]  # by the wood
          units:
            - {<<: *foot, count: 2}
        - name: Right
          at: [2, 5]
          units: [*foot]
defender:
  name: Red
  brigades:
    - name: Garrison
      at: Millham
      units:
        - {<<: *foot, count: 2}
"""


@pytest.fixture
def crossing(tmp_path):
    path = tmp_path / "work" / "crossing.yaml"
    path.parent.mkdir()
    path.write_text(CROSSING)
    return path
