# Made by strada new, with seed 16018. Edit freely, then run strada check.
# In 37 trial games between scripted commanders, the attacker won 14 and the defender 15.
format: 2
name: Assault on Pierresières
description: >-
  An invented battle: Blue's 95,670 men and 154 guns against Red's 75,520 men and 122 guns.
ruleset: napoleonic
start: "07:30"
# Each turn is 15 minutes.
turns: 39

# A hex is [column, row] from 0, or the name of a place. Odd columns sit lower.
map:
  # . clear, f forest, v village, r rough, m marsh, h farm, e earthwork, = ford, b bridge, ~ water,
  # x impassable
  terrain: |
    . . . . . . . . . . . . . . . . . . . f f . . . . . . . . . . . . . . . . . . . . . . . f . . . . . f . . .
    . . . . . . . . . . f . . . . f . . . . . . . . . . . . . . . . . . . . . . . . . r . . . . . . . . . . . .
    . . . . . f f f . f f . v . . . . . . . . . . . . . . . . . . . . . . . . . . . f r r . . f . . . . . . . .
    . . . . . f f . . f . f f f . . . . . . . . . . . . . . . . . . . . . . f . . . . r r . f f f . . . . . . .
    . . . . . f f . . . f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . v . . . . . f . . . . . . .
    . . . . . . f f f . f f f f f . . f f . . . . . . . . . . . . . . . . f f f f f v . . . . . . f . . . . . .
    . . . . . . . f f f f f f f . . . . . . . . . . . . . . . . . . . . . . f f f . . . . . . . . . . . . . . .
    . . . . . . . f f f f . f . . . . . . . . . . . . . . . . . . . . . . . f f f . . . . . . . . . . . . . . .
    . . . . . . f f f f f f f f . . . . . . . . . . . . . . . . . . . . . . . . f f . f . . . . . f . f . . . .
    . . . . . . . . . . . f f . . . . . . . . . . v . . . . . . . . . . . . . m m f f . . . . . f f f f f f . .
    . . . . . r . . . . . . f . . . . . . . . . . f f . . . . h . . . . . m m . f f . . . . . f f f f . f f f .
    . . . v v . . . . . . . . . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . . f f . . . . . . f .
    . . . . v . . . . . . . . . . . . . . . . . . . . f . . . . . . . . . . . . . f . f . . f f . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . f . . . . . . . . . . . . . f f . . . v . f f . . f . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . f . . . . . . . . . . . . . f f . . . . . f f . . . . . .
    f . . . . . . . . . . . . r . . . . . . . . . . f f . . . . . . . . . . . . . f f f . m . f . . . f . . f f
    f f . . . . . . . . . . . r . . . . f f . f . f f f f . . . . . . . . . . . . f f f f m f f f . f f f f f f
    f f f . m . . . . . . . . . f . . . f f f v f f f f f . . . . . . . . . . . . . . . f m . . . f f f f f f f
    f f f m m . h . . . . . . . f f . f . f f f f f f f . . . . . . . . . . . . . . . . . . m . . . . . . f f f
    f f f f m . . . . . . . . . . f f f f f f f f f f f . . . . . . . . . . . . . . . . . . f . . . . . . f f f
    f f f f . . . . . . . . . . . f f f f . f f f . . f . . . v . v . . . . . . . . . . . . f . . . . . f f f f
    m m m . . . . . . v . . . . . f f f f . . f f f f f f . . v v . . . . . . . . . . . . . . v m . . . . . . r
    m . . . . . . . . v . r . . . f f f f . f f f f f f f . . . . . . . . . . . . . . . . . . . f f . . . . . .
    . . . . . . . . . r r r . . . . f f f . f f f f f . . . . . . . . . . . . . . . . . . . . . f . . . . . . .
    . . . . . . . . . r r r r . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . r r r r . . . . . . h . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . f f . . . . . r . . . . . . . . . . . . . . . . . . f f f . . . . . . . . . . . . . . . . . . . . . .
    . . . f f . . . . . . . . . . . . . . . . . . . . . . . . f f f f f . . . . . . . . . . . . . . . . . . . f
    . . . f . . . . . . . . . . . . . r r r . . . . . . . . . f f f f . . . . . . . . . . . . . . . . f . . . .
    . . . . . f f f . . . . . h . . . . r . . f f f f . . . . . f f . . f f . . . . . . . . . . . . f f . . . .
    . . . . f f f f f . . . . . . . . . . . f . f f f . . . . . f . . . f v v . . . . . . . . . . f f f . . . .
    . . . . f f . . . . . . . . . . . . . . . . . . . . . . . . e . . . . . v . . . . . . . . . . . f . . . . .
    . . . . f f . . . . . . . . . . . . . . . f f . . . . . h . . . . f f f f f f . . . . . . . . . . f f f . .
    f . . . f f f f . . f f . . . . . . . . . f f f . . . . . . . . . f f f f f f . . f . f . . . . . f f . . .
    . . . . f f f f f f f f . . . . . . . . . . . . . . . . . . . . . . f f f . . . f f f . . . f . . . f . . .
    . . . . . f f f f f . f . . . . . v . . . . . . . . . . . . . . . . . . . . . . f . . . . . . . . . . r . .
    f f . . . f f f f . . . . . . . v v . . . . . . . . . . . . . . . . . . f f . . . . . . . . . . . . r . . .
    f f . . . f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . f f . f . . . . . . . . . . . . . . .
    f . . . . f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . f . . f . f . . f . . . . . . h . . . . . . . . . . . . . v v . . . . . . . . . . . . . . . . . . h . . .
    f f f . . . . . . f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . f . . . . . . . . f . . . .
    f . f . . . . . . . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . m . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f . . . . . .
    . . . . . . . r r r . . . . . . . v . . . . . . . . . . . . . . . . . . . . . . . . . . . . f . . . . . . .
    . . . . . . . r r r r . . . . . . v v f . . . . . . . . . . . . . . . . . . . . . . . f . . . . . . . . . .
    . . . . . . . r r r . . f . . . . . f . . . . . . f . . . h . . . . . . . . . . . . v v v . . . . f . . . .
    . . . . . . . r r . . . . . . . . . . . . . . . f f . . . . . . . . . . . . . . . . v . . . . . f f . f . .
    . . . . . . . . . . . . . . . f . . . f . f . f f f f . . . . . . . . . . . . . . . . . . . . . . f f f . f
    . . . . . . . . . . . . . . f f . . . f f f f f f f f . . . . . . . . . . . . . . . . . . . . . . f f f f f
    . . . f f . . . . . . . . f f f f . . f f f f f f f . . . . . . . . . . . . . . . . . . f f . f f f f f f f
    . . . . f . . . . f f . . f f f f f r f f f f f f f . . . . . . . . . . . . . . . . . . f f f f f f f f f f
    . . . . . . . . . f f f h . f f f f f f f f f f f . . . . . . . . . . . . . . . . . . . f f f f f f f f f f
    . . . . . . . . . . . . . . f f f f f . f f f f h . . . . . . . . . . . . v . . . . . . . . f r f f f f f f
    . f . . . . . . . . . . . . . . . . v v . . . . . . . . . . . . . . . . . v v . . . . . . . . . f . f f f .
    . f . . . . . . . . . . . . . . . . v . . . . . . . . . . . . . . . . . . . v . . . . . . . . . . . . v . .
    . f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . h . . . . . . . . . . .
    f . . . . . . . . . . . . r r . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . r r r r . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . r r r r . . . . . . . . . . . . . . . . . . . . . . . . . . r . . . . . . . . . . . .
  # The level of each hex.
  elevation: |
    7 7 7 7 7 7 7 6 6 5 5 4 5 4 5 5 5 5 5 4 4 4 4 4 4 4 4 4 5 5 5 4 4 4 4 4 4 3 2 3 4 4 4 4 5 5 5 5 6 6 7 7 7 6
    7 7 7 7 7 7 6 6 5 5 5 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 5 5 5 5 4 4 4 4 4 4 3 2 3 3 3 4 4 4 4 5 5 6 6 7 7 6 6
    6 6 7 6 7 6 6 5 5 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 5 5 5 5 5 4 4 4 4 3 3 2 3 3 3 3 3 4 4 5 5 6 6 6 6 6 6
    6 6 6 6 6 6 5 5 5 5 4 5 4 4 4 4 4 4 4 5 4 4 4 4 4 4 4 5 5 6 5 5 5 4 4 4 3 3 2 2 2 2 3 3 3 4 4 5 6 6 6 6 6 6
    6 6 6 6 6 5 5 5 5 5 5 5 5 5 4 4 4 5 5 5 5 4 4 4 4 4 4 5 6 5 5 5 5 4 4 4 3 3 3 2 2 2 2 3 3 4 4 5 6 6 6 6 6 6
    6 6 6 5 5 5 5 5 5 5 5 6 5 5 5 5 5 5 5 5 5 4 4 4 4 4 5 5 6 5 5 5 5 4 4 4 3 3 3 2 2 2 2 3 3 4 4 5 5 6 6 6 6 6
    5 5 5 5 5 5 5 5 5 6 6 6 6 5 5 5 5 5 5 5 5 5 4 4 4 4 5 5 6 5 5 5 4 4 4 4 3 3 3 2 2 2 2 3 3 4 4 5 5 5 6 6 6 6
    5 5 5 4 5 5 5 5 6 6 6 6 6 6 5 5 5 5 5 5 5 5 4 4 4 4 5 5 5 5 5 4 4 4 4 4 3 3 3 2 2 2 2 3 3 3 4 4 5 5 6 6 6 6
    5 4 4 4 4 4 5 5 6 6 6 6 6 6 6 6 5 6 5 5 5 5 4 4 4 4 5 5 5 5 5 4 4 4 4 4 3 3 3 3 3 3 2 2 3 3 4 4 5 5 6 6 6 6
    4 4 4 4 4 4 5 5 6 6 6 6 6 6 6 6 6 6 5 5 5 5 4 4 4 4 4 4 5 4 5 4 4 4 4 4 3 3 3 3 3 3 3 2 3 3 4 4 5 5 6 6 6 6
    4 3 4 3 4 4 5 5 5 5 6 6 6 6 6 6 6 6 6 5 5 5 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 2 3 3 4 5 5 6 6 6 6
    4 3 3 3 3 4 4 4 5 5 5 5 6 6 6 6 6 6 6 5 5 5 5 5 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 2 3 3 4 5 6 6 6 6 6
    3 3 3 3 3 3 4 4 4 4 5 5 5 6 6 6 6 6 6 5 5 5 5 5 5 5 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 2 3 3 4 5 6 6 6 6 6
    3 3 3 3 3 3 3 3 4 4 5 5 5 6 6 6 6 6 6 5 5 5 5 5 5 5 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 2 3 3 4 5 5 6 6 6 6
    3 3 3 3 3 3 3 3 4 4 4 5 5 5 6 6 6 6 6 5 5 5 5 5 5 5 4 5 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 2 3 4 4 5 5 6 5 6 5
    3 3 3 2 3 2 3 3 3 4 4 5 5 5 6 6 6 6 6 5 5 5 5 5 5 5 5 4 4 4 4 5 4 4 4 4 4 4 4 4 4 4 3 3 2 3 4 4 5 5 5 5 5 5
    3 2 2 2 2 2 3 3 3 4 4 5 5 5 6 6 6 6 6 5 5 5 5 5 5 5 5 4 4 5 5 5 5 4 4 4 4 4 4 4 4 4 3 3 2 3 4 4 4 4 5 4 5 5
    2 2 2 2 2 2 2 3 3 4 4 5 5 5 5 6 6 6 6 5 5 5 5 5 5 5 4 4 4 5 5 5 5 4 4 4 4 4 4 4 4 4 3 3 2 3 3 3 4 4 4 4 4 4
    2 1 1 1 2 2 2 3 3 4 4 4 5 5 6 6 6 6 6 6 5 5 5 5 5 4 4 4 4 5 5 5 5 4 4 4 4 4 4 4 4 4 3 3 2 2 3 3 3 3 3 3 4 4
    1 1 1 1 1 1 2 3 3 3 4 4 4 5 6 6 6 6 6 5 5 5 5 5 5 4 4 4 4 5 5 5 5 4 4 4 4 4 4 4 4 3 3 3 3 2 3 3 3 3 3 3 4 4
    1 0 0 0 1 1 2 2 3 3 3 4 4 5 6 6 6 6 6 5 5 5 5 5 5 4 4 4 4 5 5 5 5 4 4 4 4 4 4 4 4 3 3 3 3 3 2 3 3 3 3 4 4 4
    0 0 0 0 1 1 2 2 3 3 3 4 4 5 6 7 7 6 6 5 5 5 5 5 5 4 4 4 4 5 5 5 5 4 4 4 4 4 4 4 3 3 3 3 3 2 2 3 3 3 3 4 4 4
    0 0 0 1 1 2 2 2 3 3 3 4 5 6 6 7 7 6 6 5 5 5 5 5 4 4 4 4 4 5 5 5 5 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 4 4 4 4 5
    0 0 0 1 1 2 2 2 3 3 3 4 5 6 6 7 7 6 6 5 5 5 5 4 4 4 4 4 4 4 5 5 5 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 4 4 5 5 5
    1 1 1 2 2 2 2 3 3 3 4 5 5 6 7 7 6 6 6 5 5 5 4 4 4 4 4 4 4 5 5 5 5 4 4 4 4 4 4 4 3 3 3 3 3 3 3 4 4 4 4 5 5 5
    1 2 2 2 2 3 3 3 3 4 4 5 6 7 7 7 6 6 5 5 5 4 4 4 4 4 4 4 4 5 5 4 4 4 4 4 4 4 4 4 3 3 3 3 3 4 4 4 4 4 4 5 5 5
    2 2 2 3 3 3 3 4 4 4 5 6 6 6 7 7 6 6 5 5 5 4 4 4 4 4 4 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 4 4 4 4 4 4 4 4 4 4 4
    3 3 3 3 4 4 4 4 4 5 5 6 6 6 6 6 6 5 5 5 4 4 4 4 4 4 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 5 5 5 4 4 4 4 4 4
    3 3 3 4 4 4 4 5 5 5 6 6 6 6 6 6 5 5 5 4 4 4 4 4 4 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 5 5 5 5 5 4 4 4 3 4 3
    3 4 4 4 4 4 4 5 5 5 6 6 6 6 6 5 5 5 5 4 4 4 4 4 4 3 3 4 3 4 4 4 4 4 4 4 4 4 4 4 4 5 5 5 5 5 5 5 4 4 4 3 3 3
    4 4 4 4 4 5 5 5 5 5 5 5 5 5 5 5 5 5 4 4 4 4 4 4 4 4 3 4 4 5 5 5 4 4 4 4 4 4 4 5 5 5 5 6 6 6 5 5 4 4 3 3 3 2
    4 4 4 5 5 5 5 5 5 5 5 5 5 5 5 5 5 4 4 4 4 4 4 4 4 4 3 4 4 5 6 5 5 4 4 4 4 4 4 5 5 6 6 6 6 6 5 5 4 4 3 3 3 2
    5 5 5 5 5 5 5 5 5 5 5 4 5 5 5 5 5 4 4 4 4 4 4 4 4 3 3 4 4 5 6 5 4 4 4 4 4 4 5 5 5 6 6 6 6 5 5 5 4 4 3 3 2 2
    5 5 5 5 5 5 5 5 5 5 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 4 4 5 6 6 5 5 4 4 4 4 4 5 5 6 6 6 6 6 5 5 4 4 4 3 2 2 1
    6 6 5 6 5 6 5 5 5 5 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 4 4 5 6 6 5 4 5 4 4 4 4 5 5 5 5 6 5 5 5 5 4 4 3 3 2 2 1
    6 6 6 6 6 6 6 5 5 5 5 5 5 4 4 4 4 4 4 4 4 4 4 4 4 3 4 4 5 6 6 6 5 5 4 4 4 4 5 5 5 5 5 5 5 5 4 4 4 3 3 2 1 1
    6 6 6 6 6 6 6 6 5 5 5 5 5 5 4 4 4 4 4 4 4 4 4 4 4 3 4 5 5 5 6 6 5 4 4 4 4 4 4 5 5 5 5 5 5 4 4 4 4 3 2 1 1 0
    6 6 6 6 6 6 6 6 6 6 6 6 5 5 4 4 4 4 4 4 4 4 4 4 4 3 4 4 4 5 6 6 5 5 4 4 4 4 4 5 5 5 5 5 5 4 4 4 3 3 2 1 0 0
    6 6 6 6 6 6 6 7 6 7 6 6 5 5 4 4 4 4 4 4 4 4 4 4 4 3 4 4 5 6 6 6 6 4 4 4 4 4 4 4 5 5 5 5 5 5 4 4 3 3 2 1 0 0
    6 6 6 6 6 7 7 7 7 7 7 6 5 5 4 4 4 4 4 4 4 4 4 4 4 3 4 4 5 5 5 6 5 4 4 4 4 4 4 4 4 5 5 5 5 5 4 4 3 3 2 1 1 1
    6 6 6 7 7 7 7 8 7 8 7 6 5 5 4 4 4 4 4 4 4 4 4 4 4 3 4 4 4 5 5 6 5 4 4 4 4 4 4 4 4 5 5 5 5 5 5 4 3 3 2 2 1 2
    6 6 6 7 7 8 8 8 8 8 7 6 6 5 4 4 4 4 4 4 4 4 4 4 4 4 3 3 4 4 5 5 4 4 4 4 4 4 4 4 5 5 5 5 5 5 5 4 4 3 3 3 2 2
    6 7 7 7 7 8 8 8 8 8 7 6 6 5 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 4 5 4 4 4 4 4 4 4 4 4 5 5 5 5 5 5 5 5 4 4 3 3 3 3
    6 7 7 8 8 8 8 9 8 8 7 6 6 5 5 4 4 4 4 3 4 4 4 4 4 4 3 3 3 4 4 4 4 4 4 4 4 4 4 5 5 5 5 5 5 5 5 5 5 4 4 4 4 4
    7 7 7 8 8 9 9 8 8 7 7 6 6 5 5 4 4 4 3 3 3 3 4 4 4 4 3 3 3 4 4 4 4 4 4 4 4 4 4 5 5 5 5 5 5 5 5 5 5 5 4 4 4 4
    7 7 8 8 8 9 9 8 8 7 6 6 5 5 5 4 4 3 3 3 3 3 4 4 4 4 3 3 3 4 4 4 4 4 4 4 4 4 4 5 5 5 5 5 5 5 5 5 5 5 5 4 4 4
    7 7 8 8 8 8 8 8 7 6 6 6 5 5 5 4 3 3 3 3 3 3 4 4 4 4 3 3 3 4 4 5 4 4 4 4 4 4 4 5 5 5 5 4 5 5 5 5 5 5 5 4 4 4
    7 7 8 8 8 8 8 7 7 6 6 5 5 5 4 4 3 3 3 3 3 3 3 4 4 4 3 3 3 4 5 6 5 5 4 4 4 4 4 5 5 4 4 4 4 5 5 5 5 4 4 4 4 4
    7 7 7 8 8 7 7 7 6 6 6 5 5 4 4 3 3 2 2 3 3 3 3 3 4 4 4 3 3 4 5 6 6 5 4 4 4 4 4 4 4 4 4 4 5 5 5 5 5 4 4 4 4 4
    6 6 7 7 7 7 7 6 6 6 5 5 5 4 4 3 3 3 2 3 3 3 3 4 4 4 4 3 4 4 5 6 6 5 4 4 4 4 4 4 4 4 4 5 5 5 5 5 5 4 4 4 4 4
    6 6 7 7 7 7 6 6 6 6 5 5 5 4 4 3 3 3 2 3 3 3 3 4 4 4 4 3 4 4 5 6 6 5 4 4 4 4 4 4 4 4 5 5 5 5 5 5 4 4 4 4 4 5
    5 6 6 6 6 6 6 6 6 5 5 5 5 4 4 4 3 3 2 3 3 3 3 4 4 4 4 3 3 4 5 6 6 5 4 4 4 4 4 4 4 4 5 5 5 6 5 5 5 4 4 4 4 5
    5 5 6 6 6 6 6 6 6 5 5 5 5 4 4 4 3 3 2 3 3 3 4 4 4 4 4 3 4 5 5 6 6 5 4 4 4 4 4 4 4 4 5 5 6 6 5 5 5 5 4 5 5 5
    5 5 6 6 6 6 6 6 6 5 5 5 5 4 4 4 4 4 2 2 3 4 4 4 4 4 4 3 3 4 6 6 6 5 4 4 4 4 4 4 4 4 5 5 6 6 5 5 5 5 5 5 5 6
    5 5 6 6 6 6 6 6 5 5 5 5 5 5 4 4 4 4 4 2 4 4 4 4 4 4 3 4 3 4 6 6 5 4 5 4 4 4 4 4 4 4 5 5 6 6 5 5 5 5 5 6 6 6
    5 5 6 6 6 6 6 6 5 5 5 5 5 5 4 4 4 4 4 2 4 4 4 4 4 3 3 3 4 6 6 6 5 4 4 4 4 4 4 4 4 4 5 5 5 6 5 6 5 6 6 6 6 6
    5 5 6 6 6 6 6 6 5 5 5 5 5 5 4 4 4 3 3 2 4 4 4 4 3 3 3 3 5 6 6 5 5 4 4 4 4 4 4 4 4 4 5 5 5 6 6 6 6 6 6 6 6 6
    5 5 6 6 6 6 6 6 5 5 5 5 5 5 4 4 3 3 2 3 4 4 4 3 3 3 3 4 5 6 5 5 4 4 4 4 4 4 4 4 4 5 5 6 6 6 6 7 6 6 6 6 6 6
    5 5 6 6 6 6 6 6 6 6 5 6 5 5 4 3 3 3 2 3 4 4 4 3 3 3 3 3 5 6 5 4 4 4 4 4 4 4 4 4 4 5 5 6 6 7 7 7 7 7 6 6 6 6
    5 5 6 6 6 6 6 6 6 6 6 6 5 5 4 3 3 2 2 3 3 4 4 3 3 3 3 4 5 6 5 4 4 4 4 4 4 4 4 4 5 5 6 7 7 8 7 8 7 7 7 6 6 6
    5 5 6 6 6 6 6 6 6 6 6 6 5 4 4 3 3 2 3 3 3 4 3 3 3 3 3 4 5 5 5 4 4 4 4 4 4 4 4 5 5 6 7 8 8 8 8 8 8 7 7 6 6 6
    5 6 6 6 6 6 6 6 7 7 6 6 5 4 4 3 3 3 3 3 3 3 3 3 3 3 3 4 5 4 4 4 4 4 4 4 4 4 5 5 6 7 7 8 8 9 9 8 8 7 7 6 6 5
  metres_per_level: 5
  places:
    Sauvignoncourt Farm: [29, 10]
    Pierresières: [30, 21]
    Vaureuil Farm: [28, 32]
    Clairival: [30, 39]
    Clairesois Farm: [29, 47]
    Claironcourt: [19, 55]
    Ormaneuil: [4, 12]
    Grenesival: [18, 46]
    Ormoncourt: [38, 55]
    Vaurignival: [44, 13]
    Grenival: [12, 2]
    Ormeuil: [45, 21]
    Coureuil: [35, 30]
    Fontois: [9, 21]
    Aubelac: [43, 47]
    Montrignières: [17, 35]
    Rochoncourt: [40, 5]
    Brezy: [21, 17]
    Greneuil: [23, 9]
    Grenesay: [51, 56]
    Courigneuil Farm: [13, 29]
    Coureseuil Farm: [12, 53]
    Beaureleuil Farm: [50, 39]
    Vauresaines Farm: [42, 58]
    Clairignières Farm: [6, 18]
    Rochesival Farm: [16, 39]
    Tournay Farm: [19, 25]
    Vauray Farm: [24, 54]
    Blue's road home: [0, 31]
    Red's road home: [53, 30]
    Beaurières Redoubt: [30, 31]
    Rochy Hill: [29, 59]
    Courois Hill: [32, 48]
    Montrois Hill: [7, 43]
    Couray Hill: [43, 60]
    Brezières Hill: [13, 25]
    Greneseuil Hill: [28, 6]
    Courelières Hill: [29, 34]
    Pierrac Hill: [49, 12]
    Sauvelières Hill: [45, 30]
    Vaury Hill: [50, 1]
    Sauvoncourt Hill: [5, 1]
    Chaumanival Hill: [29, 25]
    Clairac Wood: [21, 51]
    Brezelières Wood: [51, 51]
    Brezois Wood: [12, 5]
    Sauvières Wood: [17, 20]
    Tournanival Wood: [6, 35]
    Ormières Wood: [1, 18]
    Pierray Wood: [31, 27]
    Chaumeuil Wood: [52, 17]
    Beauray Wood: [25, 16]
    Ormelay Wood: [37, 6]
    Beaurignois Wood: [47, 9]
    Sauvay Wood: [40, 15]
  # Each road is a list of waypoints.
  roads:
    - [[0, 19], [3, 17], [3, 16], [4, 16], [7, 17], [7, 19], [8, 20], [9, 21], [10, 22], [8, 23],
       [8, 27], [0, 31]]
    - [[0, 57], [3, 55], [11, 59], [13, 60], [13, 61]]
    - [[4, 16], [4, 9], [5, 7], [5, 5], [12, 2], [15, 3], [16, 3], [19, 4], [19, 7], [23, 9],
       [21, 10], [21, 17], [20, 17], [18, 18], [17, 17], [9, 21]]
    - [[6, 28], [14, 32], [15, 32], [15, 34], [17, 35], [17, 41], [18, 42], [18, 46], [16, 47],
       [16, 50], [17, 50], [17, 53], [18, 54], [18, 56], [16, 57], [14, 60], [13, 60]]
    - [[12, 2], [12, 1], [13, 0]]
    - [[14, 32], [22, 28], [30, 24], [32, 23], [30, 22], [30, 21], [26, 19], [26, 18], [22, 16],
       [21, 16]]
    - [[17, 35], [23, 38], [24, 38], [26, 39], [27, 38], [29, 39], [30, 39], [30, 44], [38, 48],
       [40, 49], [39, 49], [39, 51], [38, 52], [38, 55], [36, 54], [28, 58], [26, 58], [24, 57],
       [22, 57], [19, 55], [18, 56]]
    - [[23, 9], [29, 6], [29, 4], [30, 3], [30, 1], [37, 4], [38, 4], [42, 6], [42, 8], [43, 8],
       [44, 11], [44, 17], [45, 17], [45, 23], [46, 24], [46, 26], [43, 27], [35, 23], [33, 22],
       [32, 23]]
    - [[30, 0], [30, 1]]
    - [[30, 39], [30, 33], [37, 29], [37, 25], [38, 25]]
    - [[37, 61], [37, 60], [38, 59], [38, 55]]
    - [[40, 49], [47, 45], [52, 48], [52, 56], [51, 56]]
    - [[42, 6], [44, 6], [45, 5], [48, 7], [53, 4]]
    - [[46, 26], [51, 28], [52, 30], [48, 32], [47, 34], [47, 42], [48, 45], [48, 46]]
    - [[51, 47], [52, 47], [52, 48]]
    - [[52, 30], [53, 30]]
    - [[52, 47], [53, 46]]
    - {at: [0, 19], sides: [SW]}
    - {at: [0, 31], sides: [SW]}
    - {at: [0, 57], sides: [SW]}
    - {at: [13, 0], sides: [N]}
    - {at: [13, 61], sides: [S]}
    - {at: [30, 0], sides: [N]}
    - {at: [37, 61], sides: [S]}
    - {at: [53, 4], sides: [NE]}
    - {at: [53, 30], sides: [SE]}
    - {at: [53, 46], sides: [NE]}
  # These run between hexes, and slow those who cross.
  streams:
    - {along: [[0, 21], [1, 21], [1, 20], [3, 17], [3, 9], [3, 8], [4, 8]], side: east}
    - along: [[9, 34], [12, 33], [17, 35], [17, 39], [18, 40], [19, 42], [19, 50], [19, 56],
         [18, 57], [18, 59], [17, 59], [17, 60]]
      side: west
    - {along: [[9, 2], [12, 1], [15, 2], [20, 0]], side: south}
    - {along: [[9, 22], [7, 22], [4, 21], [3, 21]], side: north}
    - along: [[22, 10], [24, 9], [29, 11], [30, 11], [32, 11], [39, 7], [39, 6], [40, 5], [40, 4],
         [38, 3], [38, 0]]
      side: south
    - along: [[22, 18], [22, 20], [21, 20], [21, 22], [27, 25], [27, 29], [26, 30], [26, 38],
         [26, 40], [27, 40], [28, 43], [28, 44], [30, 43], [32, 43], [34, 40], [34, 38], [35, 37]]
      side: west
    - {along: [[25, 60], [25, 59], [24, 58], [24, 57], [27, 52], [27, 45]], side: east}
    - {along: [[34, 60], [34, 59], [37, 57], [37, 56], [38, 55], [38, 52], [42, 47]], side: east}
    - along: [[34, 32], [34, 30], [33, 28], [33, 27], [35, 25], [41, 22], [43, 22], [45, 21],
         [45, 20], [43, 17], [43, 10], [41, 7]]
      side: east
    - {at: [2, 21], sides: [S]}
    - {at: [4, 8], sides: [NE]}
    - {at: [8, 35], sides: [SE]}
    - {at: [21, 10], sides: [SE]}
    - {at: [21, 17], sides: [NE]}
    - {at: [27, 44], sides: [SE]}
    - {at: [34, 61], sides: [N, NW]}
    - {at: [35, 37], sides: [NE]}
    - {at: [41, 6], sides: [S, SW]}
  bridges:
    - {at: [3, 16], sides: [NE]}
    - {at: [12, 1], sides: [S]}
    - {at: [17, 39], sides: [S]}
    - {at: [18, 56], sides: [NE]}
    - {at: [24, 57], sides: [SE]}
    - {at: [26, 26], sides: [NE]}
    - {at: [30, 43], sides: [S]}
    - {at: [37, 24], sides: [SE]}
    - {at: [40, 5], sides: [SE]}
    - {at: [45, 21], sides: [S]}

# The attacker scores the points of those that it holds.
objectives:
  - {name: Sauvignoncourt Farm, at: [29, 10], points: 565, holder: defender}
  - {name: Pierresières, at: [30, 21], points: 575, holder: defender}
  - {name: Beaurières Redoubt, at: [30, 31], points: 350, holder: defender}
  - {name: Clairival, at: [30, 39], points: 330, holder: defender}
  - {name: Courois Hill, at: [32, 48], points: 320, holder: defender}
  - {name: Vaurignival, at: [44, 13], points: 495, holder: defender}
  - {name: Aubelac, at: [43, 47], points: 535, holder: defender}

# The attacker's score at which each result begins.
victory: {minor_defeat: 596, draw: 1017, minor_victory: 1273, major_victory: 4881}

# Units gather round their formation's 'at', and inherit its quality and facing.
attacker:
  name: Blue
  briefing: The enemy stands on the defensive. Break his line. Pierresières matters most.
  retreat: Blue's road home
  scatter: 1
  corps:
    - name: I Corps
      leadership: 3
      wagons: 4
      divisions:
        - name: 1st Division
          leadership: 4
          brigades:
            - name: 1st Brigade
              leadership: 3
              quality: 6
              at: [19, 8]
              units:
                - {type: infantry, count: 2, men: 590}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 4
              quality: 5
              at: [19, 11]
              units:
                - {type: infantry, count: 3, men: 660}
                - {type: light_infantry, men: 430}
            - name: 3rd Brigade
              leadership: 5
              quality: 4
              at: [15, 9]
              units:
                - {type: infantry, count: 5, men: 500}
        - name: 2nd Division
          leadership: 4
          brigades:
            - name: 4th Brigade
              leadership: 3
              quality: 3
              at: [18, 14]
              units:
                - {type: infantry, count: 4, men: 640}
                - {type: artillery, guns: 8}
            - name: 5th Brigade
              leadership: 4
              quality: 5
              at: [20, 16]
              units:
                - {type: infantry, count: 4, men: 630}
            - name: 6th Brigade
              leadership: 4
              quality: 4
              at: [15, 14]
              units:
                - {type: infantry, count: 3, men: 650}
                - {type: artillery, guns: 8}
        - name: 3rd Division
          leadership: 4
          brigades:
            - name: 7th Brigade
              leadership: 4
              quality: 4
              at: [21, 18]
              units:
                - {type: infantry, count: 5, men: 530}
            - name: 8th Brigade
              leadership: 4
              quality: 4
              at: [20, 21]
              units:
                - {type: infantry, count: 2, men: 630}
                - {type: light_infantry, men: 460}
                - {type: artillery, guns: 8}
            - name: 9th Brigade
              leadership: 5
              quality: 4
              at: [16, 20]
              units:
                - {type: infantry, count: 4, men: 690}
        - name: 4th Division
          leadership: 3
          brigades:
            - name: 10th Cavalry Brigade
              leadership: 3
              quality: 4
              at: [11, 7]
              units:
                - {type: heavy_cavalry, count: 4, men: 340}
            - name: 11th Cavalry Brigade
              leadership: 3
              quality: 5
              at: [12, 12]
              units:
                - {type: heavy_cavalry, count: 4, men: 350}
                - {type: horse_artillery, guns: 6}
            - name: 12th Cavalry Brigade
              leadership: 4
              quality: 4
              at: [9, 9]
              units:
                - {type: heavy_cavalry, count: 4, men: 400}
            - name: 13th Cavalry Brigade
              leadership: 5
              quality: 2
              at: [9, 12]
              units:
                - {type: heavy_cavalry, count: 4, men: 300}
                - {type: horse_artillery, guns: 6}
    - name: II Corps
      leadership: 2
      wagons: 4
      divisions:
        - name: 5th Division
          leadership: 4
          brigades:
            - name: 14th Brigade
              leadership: 4
              quality: 5
              at: [20, 24]
              units:
                - {type: infantry, count: 3, men: 650}
                - {type: artillery, guns: 8}
            - name: 15th Brigade
              leadership: 4
              quality: 5
              at: [19, 26]
              units:
                - {type: infantry, count: 5, men: 550}
            - name: 16th Brigade
              leadership: 4
              quality: 4
              at: [15, 24]
              units:
                - {type: infantry, count: 3, men: 660}
            - name: 17th Brigade
              leadership: 2
              quality: 4
              at: [14, 27]
              units:
                - {type: infantry, count: 2, men: 640}
                - {type: light_infantry, men: 500}
                - {type: artillery, guns: 8}
        - name: 6th Division
          leadership: 2
          brigades:
            - name: 18th Brigade
              leadership: 2
              quality: 4
              at: [18, 30]
              units:
                - {type: infantry, count: 3, men: 470}
                - {type: light_infantry, men: 380}
            - name: 19th Brigade
              leadership: 2
              quality: 3
              at: [17, 32]
              units:
                - {type: infantry, count: 4, men: 650}
                - {type: artillery, guns: 8}
            - name: 20th Brigade
              leadership: 4
              quality: 5
              at: [14, 30]
              units:
                - {type: infantry, count: 5, men: 500}
            - name: 21st Brigade
              leadership: 5
              quality: 6
              at: [14, 33]
              units:
                - {type: infantry, count: 2, men: 470}
                - {type: artillery, guns: 8}
        - name: 7th Division
          leadership: 3
          brigades:
            - name: 22nd Brigade
              leadership: 4
              quality: 5
              at: [18, 35]
              units:
                - {type: infantry, count: 5, men: 630}
            - name: 23rd Brigade
              leadership: 3
              quality: 4
              at: [19, 37]
              units:
                - {type: infantry, count: 4, men: 530}
                - {type: artillery, guns: 8}
            - name: 24th Brigade
              leadership: 3
              quality: 4
              at: [13, 35]
              units:
                - {type: infantry, count: 3, men: 610}
            - name: 25th Brigade
              leadership: 4
              quality: 4
              at: [14, 38]
              units:
                - {type: infantry, count: 5, men: 630}
    - name: III Corps
      leadership: 3
      wagons: 3
      divisions:
        - name: 8th Division
          leadership: 4
          brigades:
            - name: 26th Brigade
              leadership: 4
              quality: 4
              at: [19, 40]
              units:
                - {type: infantry, count: 2, men: 630}
                - {type: artillery, guns: 8}
            - name: 27th Brigade
              leadership: 3
              quality: 3
              at: [20, 43]
              units:
                - {type: infantry, count: 5, men: 560}
            - name: 28th Brigade
              leadership: 3
              quality: 4
              at: [15, 40]
              units:
                - {type: infantry, count: 3, men: 610}
                - {type: light_infantry, men: 540}
                - {type: artillery, guns: 8}
            - name: 29th Brigade
              leadership: 4
              quality: 4
              at: [16, 43]
              units:
                - {type: infantry, count: 4, men: 580}
                - {type: light_infantry, men: 510}
        - name: 9th Division
          leadership: 4
          brigades:
            - name: 30th Brigade
              leadership: 3
              quality: 3
              at: [21, 45]
              units:
                - {type: infantry, count: 4, men: 510}
                - {type: artillery, guns: 8}
            - name: 31st Brigade
              leadership: 3
              quality: 5
              at: [20, 48]
              units:
                - {type: infantry, count: 4, men: 510}
            - name: 32nd Brigade
              leadership: 2
              quality: 4
              at: [17, 45]
              units:
                - {type: infantry, count: 4, men: 600}
                - {type: artillery, guns: 8}
            - name: 33rd Brigade
              leadership: 4
              quality: 4
              at: [16, 48]
              units:
                - {type: infantry, count: 4, men: 670}
                - {type: light_infantry, men: 390}
        - name: 10th Division
          leadership: 4
          brigades:
            - name: 34th Brigade
              leadership: 3
              quality: 5
              at: [18, 50]
              units:
                - {type: infantry, count: 5, men: 660}
            - name: 35th Brigade
              leadership: 4
              quality: 4
              at: [18, 53]
              units:
                - {type: infantry, count: 2, men: 630}
                - {type: artillery, guns: 8}
            - name: 36th Brigade
              leadership: 4
              quality: 4
              at: [13, 53]
              units:
                - {type: infantry, count: 3, men: 680}
    - name: IV Corps
      leadership: 3
      wagons: 3
      divisions:
        - name: 11th Division
          leadership: 2
          brigades:
            - name: 37th Brigade
              leadership: 4
              quality: 5
              at: [9, 24]
              units:
                - {type: infantry, count: 3, men: 680}
                - {type: artillery, guns: 8}
            - name: 38th Brigade
              leadership: 4
              quality: 4
              at: [9, 27]
              units:
                - {type: infantry, count: 4, men: 550}
            - name: 39th Brigade
              leadership: 6
              quality: 6
              at: [6, 26]
              units:
                - {type: infantry, count: 2, men: 530}
                - {type: light_infantry, men: 530}
                - {type: artillery, guns: 8}
        - name: 12th Division
          leadership: 3
          brigades:
            - name: 40th Brigade
              leadership: 4
              quality: 5
              at: [9, 31]
              units:
                - {type: infantry, count: 3, men: 480}
                - {type: light_infantry, men: 380}
            - name: 41st Brigade
              leadership: 3
              quality: 5
              at: [10, 35]
              units:
                - {type: infantry, count: 2, men: 630}
                - {type: artillery, guns: 8}
            - name: 42nd Brigade
              leadership: 4
              quality: 3
              at: [6, 32]
              units:
                - {type: infantry, count: 4, men: 580}
        - name: 13th Division
          leadership: 5
          brigades:
            - name: 43rd Cavalry Brigade
              leadership: 4
              quality: 5
              at: [9, 37]
              units:
                - {type: cavalry, count: 4, men: 350}
                - {type: horse_artillery, guns: 6}
            - name: 44th Cavalry Brigade
              leadership: 3
              quality: 4
              at: [11, 41]
              units:
                - {type: cavalry, count: 4, men: 310}
            - name: 45th Cavalry Brigade
              leadership: 4
              quality: 5
              at: [7, 39]
              units:
                - {type: cavalry, count: 3, men: 320}

defender:
  name: Red
  briefing: Hold your position. Pierresières matters most.
  retreat: Red's road home
  scatter: 1
  corps:
    - name: I Corps
      leadership: 3
      wagons: 4
      divisions:
        - name: 1st Division
          leadership: 4
          brigades:
            - name: 1st Brigade
              leadership: 2
              quality: 3
              at: [32, 52]
              units:
                - {type: infantry, count: 4, men: 660}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 3
              quality: 3
              at: [32, 49]
              units:
                - {type: infantry, count: 4, men: 660}
                - {type: light_infantry, men: 440}
            - name: 3rd Brigade
              leadership: 4
              quality: 4
              at: [36, 50]
              units:
                - {type: infantry, count: 3, men: 590}
                - {type: light_infantry, men: 540}
        - name: 2nd Division
          leadership: 3
          brigades:
            - name: 4th Brigade
              leadership: 2
              quality: 4
              at: [32, 46]
              units:
                - {type: infantry, count: 2, men: 630}
                - {type: artillery, guns: 8}
            - name: 5th Brigade
              leadership: 4
              quality: 3
              at: [32, 42]
              units:
                - {type: infantry, count: 2, men: 580}
                - {type: light_infantry, men: 440}
            - name: 6th Brigade
              leadership: 3
              quality: 4
              at: [36, 44]
              units:
                - {type: infantry, count: 2, men: 520}
                - {type: light_infantry, men: 510}
                - {type: artillery, guns: 8}
        - name: 3rd Division
          leadership: 3
          brigades:
            - name: 7th Brigade
              leadership: 5
              quality: 5
              at: [32, 39]
              units:
                - {type: infantry, count: 4, men: 620}
                - {type: light_infantry, men: 450}
            - name: 8th Brigade
              leadership: 3
              quality: 5
              at: [31, 35]
              units:
                - {type: infantry, count: 3, men: 510}
                - {type: light_infantry, men: 550}
                - {type: artillery, guns: 8}
            - name: 9th Brigade
              leadership: 3
              quality: 4
              at: [36, 38]
              units:
                - {type: infantry, count: 3, men: 480}
        - name: 4th Division
          leadership: 4
          brigades:
            - name: 10th Cavalry Brigade
              leadership: 3
              quality: 4
              at: [39, 52]
              units:
                - {type: heavy_cavalry, count: 4, men: 370}
                - {type: horse_artillery, guns: 6}
            - name: 11th Cavalry Brigade
              leadership: 4
              quality: 3
              at: [39, 48]
              units:
                - {type: heavy_cavalry, count: 3, men: 320}
                - {type: horse_artillery, guns: 6}
            - name: 12th Cavalry Brigade
              leadership: 2
              quality: 4
              at: [42, 52]
              units:
                - {type: cavalry, count: 3, men: 280}
            - name: 13th Cavalry Brigade
              leadership: 3
              quality: 4
              at: [42, 49]
              units:
                - {type: cavalry, count: 3, men: 330}
    - name: II Corps
      leadership: 3
      wagons: 4
      divisions:
        - name: 5th Division
          leadership: 3
          brigades:
            - name: 14th Brigade
              leadership: 4
              quality: 4
              at: [30, 31]
              units:
                - {type: infantry, count: 2, men: 510}
                - {type: light_infantry, men: 490}
            - name: 15th Brigade
              leadership: 4
              quality: 4
              at: [32, 29]
              units:
                - {type: infantry, count: 3, men: 590}
                - {type: artillery, guns: 8}
            - name: 16th Brigade
              leadership: 3
              quality: 4
              at: [35, 31]
              units:
                - {type: infantry, count: 3, men: 720}
            - name: 17th Brigade
              leadership: 3
              quality: 4
              at: [35, 28]
              units:
                - {type: infantry, count: 3, men: 680}
                - {type: artillery, guns: 8}
        - name: 6th Division
          leadership: 2
          brigades:
            - name: 18th Brigade
              leadership: 3
              quality: 5
              at: [31, 25]
              units:
                - {type: infantry, count: 3, men: 670}
                - {type: light_infantry, men: 570}
            - name: 19th Brigade
              leadership: 4
              quality: 4
              at: [32, 23]
              units:
                - {type: infantry, count: 2, men: 630}
                - {type: light_infantry, men: 420}
                - {type: artillery, guns: 8}
            - name: 20th Brigade
              leadership: 3
              quality: 3
              at: [36, 26]
              units:
                - {type: infantry, count: 3, men: 610}
            - name: 21st Brigade
              leadership: 3
              quality: 4
              at: [36, 22]
              units:
                - {type: infantry, count: 5, men: 670}
        - name: 7th Division
          leadership: 3
          brigades:
            - name: 22nd Brigade
              leadership: 3
              quality: 3
              at: [32, 19]
              units:
                - {type: infantry, count: 4, men: 650}
                - {type: artillery, guns: 8}
            - name: 23rd Brigade
              leadership: 4
              quality: 3
              at: [32, 16]
              units:
                - {type: infantry, count: 3, men: 590}
                - {type: light_infantry, men: 540}
            - name: 24th Brigade
              leadership: 3
              quality: 4
              at: [36, 19]
              units:
                - {type: infantry, count: 3, men: 600}
                - {type: artillery, guns: 8}
            - name: 25th Brigade
              leadership: 2
              quality: 3
              at: [36, 16]
              units:
                - {type: infantry, count: 4, men: 510}
        - name: 8th Division
          leadership: 2
          brigades:
            - name: 26th Brigade
              leadership: 3
              quality: 3
              at: [32, 13]
              units:
                - {type: infantry, count: 3, men: 650}
                - {type: light_infantry, men: 400}
                - {type: artillery, guns: 8}
            - name: 27th Brigade
              leadership: 4
              quality: 3
              at: [31, 9]
              units:
                - {type: infantry, count: 4, men: 690}
            - name: 28th Brigade
              leadership: 4
              quality: 3
              at: [36, 11]
              units:
                - {type: infantry, count: 4, men: 720}
    - name: III Corps
      leadership: 4
      wagons: 3
      divisions:
        - name: 9th Division
          leadership: 4
          brigades:
            - name: 29th Brigade
              leadership: 2
              quality: 4
              at: [41, 41]
              units:
                - {type: infantry, count: 2, men: 680}
                - {type: light_infantry, men: 390}
                - {type: artillery, guns: 8}
            - name: 30th Brigade
              leadership: 3
              quality: 3
              at: [41, 37]
              units:
                - {type: infantry, count: 5, men: 480}
            - name: 31st Brigade
              leadership: 3
              quality: 4
              at: [43, 39]
              units:
                - {type: infantry, count: 2, men: 670}
                - {type: light_infantry, men: 430}
                - {type: artillery, guns: 8}
        - name: 10th Division
          leadership: 4
          brigades:
            - name: 32nd Brigade
              leadership: 4
              quality: 2
              at: [39, 33]
              units:
                - {type: infantry, count: 3, men: 520}
            - name: 33rd Brigade
              leadership: 4
              quality: 3
              at: [40, 31]
              units:
                - {type: infantry, count: 2, men: 530}
                - {type: artillery, guns: 8}
            - name: 34th Brigade
              leadership: 3
              quality: 4
              at: [43, 32]
              units:
                - {type: infantry, count: 4, men: 700}
        - name: 11th Division
          leadership: 4
          brigades:
            - name: 35th Cavalry Brigade
              leadership: 2
              quality: 4
              at: [41, 27]
              units:
                - {type: cavalry, count: 3, men: 360}
                - {type: horse_artillery, guns: 6}
            - name: 36th Cavalry Brigade
              leadership: 3
              quality: 4
              at: [41, 24]
              units:
                - {type: cavalry, count: 3, men: 400}
            - name: 37th Cavalry Brigade
              leadership: 3
              quality: 4
              at: [44, 28]
              units:
                - {type: heavy_cavalry, count: 4, men: 290}
            - name: 38th Cavalry Brigade
              leadership: 4
              quality: 2
              at: [43, 24]
              units:
                - {type: cavalry, count: 4, men: 370}
