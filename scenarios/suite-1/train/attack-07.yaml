# Made by strada new, with seed 16006. Edit freely, then run strada check.
# In 44 trial games between scripted commanders, the attacker won 18 and the defender 18.
format: 2
name: Assault on Clairelières Farm
description: >-
  An invented battle: Blue's 75,820 men and 136 guns against Red's 65,680 men and 104 guns.
ruleset: napoleonic
start: "08:30"
# Each turn is 15 minutes.
turns: 38

# A hex is [column, row] from 0, or the name of a place. Odd columns sit lower.
map:
  # . clear, f forest, v village, r rough, m marsh, h farm, e earthwork, = ford, b bridge, ~ water,
  # x impassable
  terrain: |
    . . . . . . . . . f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f . . . . . . . . . . . .
    f f . . . . . . . f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    f f f . . . f f f f f . . . . f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . f f . . . . f f f . . . f f f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . v . . . .
    f f f f . . . v . . . . . f f f f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    f f f f . . v . . . . . . . f . f f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f .
    . . . . . . . . . . . . . . . . . . f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f .
    . . . . . . . . . . . . . . . . . . f f f f f . . . . . . . . f f f . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . f f . . . . . . . . . . f f f . . . . . . . . . . . f . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . v . . . . h f f f f f f . . . . . . . . . f f . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . v v . . . . f f f f f . . . . . . . . . . . f f . . . . . . .
    . . . . . . . . . . v v . . h . . . . . . . . . . . . . f f f f . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . f . . . . . f v . . . . . . . . . . . . f . . . .
    . . . . . . . . . . . . . . f f . . . . . . . . . . . . . . . . . . f v . . . . . m . . . . . f f . . . .
    . f . . . f . . . . . . . . f f . . . . f f . . . . . . . . . . . . . v . . . . . m m m . . . f f . . . .
    . f . . f f f f . f m m m . . . . . . . f f f f . . . . . . . . . . . . . . . . . . m . . . f f f f . . .
    . f f f f f f f f f . m m . . . . . . . f f f f . . . . . . . . . f . . . . . . . . . . . v f f f f . . .
    . . f f f f f f f f f m m . . . . . . . . . . . . . . . . . . . . f f . . . f f . . . . v v f f f f f . .
    . . . f f f f f f f f . m . . . . . . . . . . . . . . . . . . . . . f f . f f f f . . r . . . . . . f . .
    . . . . f f f f f f f f . . . . . . . . . . . . f . . . . . . . . . f f f f f f f f . . . . . . . . . . .
    . . . f f f f . . . f . . . . . . . . . . . . . f . . . . . . . . . . . f f f f f f f . . . . . . . . . .
    . . . f . . f f . . . . . . . . . r . . . . . . f . . . . . . . . . . . . . f . f . f . . . . . . . . . .
    . . . . . . . f f . . . . . . . r r r . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f
    . . . . . . . . . . . . . . . . . . r . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f
    . . . . . . . f . . v . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f
    . . . . . . . f f . . . . . . . . . . . . . . . . . . . . . v v v . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . f . . . . . . . . . . . . r . . . . . . . . . . v . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . f . . . . . . . . . r . . . . . . . . . . . . . . . . . . . . . . . f . . . . . . .
    . . . . . . . . . . . f f f . . . . . . . r r . . . . . . . . . . . . . . f . . . . f . . . f . . . . . f
    . . . . . . . . . . . f f f . . . . . . . . . f . . . . . . . . . . . . f f . . . . . . . . . . . . . . f
    . . . . . . . . . . . . f . . . . . . . . . f f f . . . . . . . . . f f f f . . . . . . . . . . . . . . f
    . . . . . . . . . . . . m m . . . . . . . . f f f . . . . h . . . . f f f f . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . m . . . . . . . . . f . . . . . . . . . . . . f . . . . . . . . . . . v v v . .
    . . . . . . . . . . . . v . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f . . . . . . . v . .
    . f . . . . . . . f . . . f . . . . . f . . . . . . . . . . . . . . . . . . . . f f f f . f . . . . . . .
    f f f . . . . . . f f . f f f f . . . f f f . . . f . . . . . . . . . . . . . . f f f f f f f f . . . . .
    f f f . . . . . . . f f f f f f f f f f f f f f f f f . . . . . . . . . . . . . f f f f f f f f . . . . .
    f f f . . . . . . . . f f f f f f f f f f f f f f f . . . . . . . . . . . . . . . . f . . h f f . . . . .
    f f f f . . . . h . . . f f f . f f f f f f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    f f f f . . . . . . . . . . m . f f f f . . f . . . . . e . . . . . . . . . . . . . . . . . . . . . . . .
    . . f f f . . . . . . . . . m m m m f f f f . . . . . . . f . . . . . . . . . . . . . . . . . . . . . . .
    . . f f f . . . . . . . . . . . . . m m f f . . . . . . . f f f . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . m v v . . . . . . f f f . . . . f f . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f . . . f . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f . . . . . . . . . . . . v . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f . . . . . . . . . . . v . . . . . . .
    . f . . . . . . . . . . . . . . . . . . . . . . . . . . . v v . f . . . . . . . . . . . v v . f f f . . .
    f f . . . . . . . . . h . . . . . . . . . . . . . . . . . . . . f . . . . . . . . . . . . . f f f f . f f
    f f f f . f . . . . . . . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f f f f
    f f f f f f . . f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f . .
    f f f f f f . . f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f . . f f . .
    f . f f f f f f f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f . . . f . .
    . . . . f f f f f f f f . . . . . f . . . . . . . . . . . . . . . . . . . . . . . . . f . . . . . . . . .
    . . . . . . f . f f f f f . . . . . . . . . . f f . . . . . . . . . . . h . . . . . . . f . . . . . . . .
    . . . . . . . . . . f . . . . . . . . . . . . f f . . . . . . . . . . . . . . . . . . . . . . . . f f . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f
    . . . . . . . . . . . . . . . . . . . . . f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f
    . . . . . . . . . . . . . . . . . . . . . . f . . . . . . . . . . f . . . . . . . . . . . . . . . . . . f
  # The level of each hex.
  elevation: |
    4 4 5 5 5 5 4 4 4 4 4 4 5 5 5 5 5 5 5 5 4 4 4 4 4 4 4 4 5 5 5 5 4 4 4 4 4 3 3 3 3 2 2 2 2 3 3 3 3 3 3 3 4
    4 4 4 4 5 4 4 4 4 4 4 5 5 5 5 5 5 5 5 5 4 4 4 4 4 4 4 4 5 5 5 5 4 4 4 4 4 3 3 3 3 2 2 2 2 2 3 3 3 3 3 3 4
    4 4 4 4 4 4 4 4 4 4 4 5 5 5 5 5 5 5 5 4 4 4 4 4 4 4 4 4 5 5 5 5 4 4 4 4 4 3 3 3 3 3 2 2 2 2 3 3 3 3 3 3 4
    4 4 4 4 4 4 4 3 4 4 4 4 5 5 5 5 5 5 5 4 4 4 4 4 4 4 4 4 5 5 5 4 4 4 4 4 4 3 3 3 3 3 3 3 2 3 3 3 3 3 3 3 4
    4 4 4 4 4 3 3 3 3 4 4 4 4 4 5 5 5 5 5 4 4 4 4 4 4 4 4 4 5 5 5 5 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4
    4 4 4 4 4 3 3 3 3 3 4 4 4 4 4 4 5 5 5 4 4 4 4 4 4 4 4 4 5 5 5 5 5 4 4 4 4 4 3 4 3 4 3 4 3 4 4 4 3 4 3 4 4
    4 4 4 4 4 3 3 3 3 3 4 4 4 4 4 4 4 4 5 4 4 4 4 4 4 4 4 4 4 5 5 5 5 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4
    4 4 4 4 4 3 3 3 3 3 3 3 4 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 5 5 4 4 4 4 4 4 4 4 4 4 4 4 4 4 5 5 5 4 4 4 4
    4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 5 5 5 4 4 4 4
    4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 4 4 4 4 5 4 4 4 4
    4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 4 4 4 4 4 4 4 4 4
    4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 5 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 4 3 4 3 3 3 4
    5 4 4 4 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 5 5 5 5 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3
    5 5 4 4 4 3 3 3 3 2 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 5 6 6 6 5 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 2 3 3 3
    5 5 5 5 4 4 3 3 3 2 2 2 3 3 3 4 4 4 4 4 4 4 4 4 4 4 5 6 6 5 5 4 4 4 4 4 3 3 3 3 3 3 3 3 3 2 3 2 2 2 2 3 3
    5 5 5 5 4 4 3 3 3 3 2 2 2 3 3 3 4 4 4 4 4 4 4 4 4 5 5 6 6 6 4 4 4 4 4 4 4 3 3 3 3 3 3 2 2 2 2 2 2 2 2 3 3
    5 5 5 5 4 4 3 3 3 3 3 2 2 3 3 3 4 4 4 4 4 4 4 4 4 5 5 6 6 6 5 4 4 4 4 4 4 4 3 4 3 3 3 2 2 2 2 2 2 2 3 3 3
    5 5 5 5 4 4 3 3 3 3 3 2 2 2 3 3 4 4 4 4 4 4 4 4 4 5 5 5 6 6 5 5 4 4 4 4 4 4 4 4 4 3 3 2 2 2 2 2 2 2 3 3 3
    5 5 5 4 4 3 3 3 3 2 2 2 2 2 3 3 3 4 4 4 4 4 4 4 4 4 5 5 6 6 6 5 4 5 4 4 4 4 4 4 4 4 3 3 2 2 2 2 2 2 2 2 2
    5 5 5 4 4 3 3 2 2 2 2 2 2 2 2 3 3 4 4 4 4 4 4 5 4 4 5 5 6 6 6 6 6 5 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 2 2 2
    6 5 5 4 4 3 3 2 2 2 2 1 1 1 2 2 3 4 4 4 4 4 5 5 5 4 4 5 6 6 6 6 6 5 4 4 4 4 4 5 4 4 4 4 3 3 3 3 3 3 2 2 2
    6 5 5 5 4 3 3 2 2 1 1 1 1 1 2 2 3 3 4 4 4 4 5 5 5 4 4 4 5 5 6 6 6 5 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 2
    6 5 5 5 4 3 3 2 1 1 1 0 0 1 1 2 3 3 4 4 4 4 5 5 5 5 4 4 4 5 6 6 6 5 4 4 4 4 4 5 4 4 4 4 4 4 4 4 4 4 3 3 3
    5 5 5 5 4 4 3 2 1 1 0 0 0 0 1 1 2 3 3 4 4 4 5 5 6 5 4 4 4 5 6 6 6 5 5 4 4 4 4 5 4 4 4 4 4 4 5 5 4 4 4 3 3
    5 5 5 5 4 4 3 2 2 1 1 1 0 0 1 1 2 3 3 4 4 4 5 5 5 5 4 4 4 5 6 6 5 6 5 4 4 4 5 5 5 4 4 4 4 4 5 4 4 4 4 4 4
    5 5 5 4 4 4 3 2 2 1 1 0 0 1 1 2 2 3 3 3 4 4 5 5 5 5 4 4 4 5 5 5 5 5 5 4 4 5 5 5 5 4 4 4 4 4 4 4 4 4 4 4 4
    4 4 4 4 4 3 3 2 2 2 0 2 1 1 1 2 2 3 3 3 4 4 4 5 5 4 4 4 4 4 5 4 5 4 4 4 4 5 5 5 5 4 4 4 4 4 4 4 4 4 4 4 4
    4 4 4 4 4 3 3 2 2 2 0 2 2 2 2 2 2 3 3 4 4 4 5 5 5 4 4 4 4 4 4 4 4 4 4 4 4 4 5 5 5 4 4 4 4 3 4 3 3 3 3 3 3
    4 4 4 4 3 3 2 2 2 0 0 2 2 2 2 3 3 3 3 4 4 4 5 5 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 2 3
    5 5 4 4 3 3 2 2 2 0 2 2 2 2 2 3 3 4 4 4 4 4 5 5 5 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 2 2 2 2
    5 5 4 4 3 3 2 2 2 2 0 0 2 2 2 3 3 4 4 4 4 4 5 4 4 4 4 4 4 4 4 5 5 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 2 2 2 2
    4 4 4 4 3 3 2 2 2 2 2 2 0 2 2 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 5 6 5 5 4 4 4 4 4 4 4 3 3 2 3 3 3 3 3 2 2 1 1
    4 4 4 4 3 3 3 2 2 2 2 2 0 0 2 3 3 4 4 4 4 4 4 4 4 4 4 4 4 5 5 6 5 4 4 4 4 4 4 4 3 3 3 2 2 2 3 3 2 2 2 2 1
    4 4 4 4 3 3 3 3 3 3 2 2 2 0 2 3 3 4 4 4 4 4 4 4 4 4 4 4 5 6 6 6 5 4 4 4 4 4 4 4 3 3 3 2 2 3 2 2 2 2 2 2 2
    4 4 4 4 4 3 3 3 3 3 3 3 2 0 3 3 3 4 4 4 4 4 4 4 4 3 4 5 5 6 6 5 5 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 2 2 2 2 2
    4 4 4 4 4 4 3 3 3 3 3 3 3 0 3 3 3 4 4 4 4 4 4 4 4 3 4 5 6 6 6 5 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 2 2 2 2 2
    4 4 4 4 4 4 4 3 3 3 3 3 3 0 3 3 3 4 4 4 4 4 4 4 3 4 4 5 6 6 5 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 2 2 2 2
    4 4 4 5 4 4 4 4 3 3 3 3 3 0 3 3 3 4 4 4 4 4 4 3 3 4 5 6 6 5 4 4 4 4 4 4 4 4 4 4 4 5 4 5 4 4 4 3 3 3 2 2 2
    4 4 5 5 5 5 4 4 4 4 4 4 3 0 3 3 3 4 4 4 4 4 4 3 4 4 5 6 5 4 4 4 4 4 4 4 4 4 4 5 5 5 5 5 4 4 4 4 3 3 3 3 2
    4 4 5 5 5 5 4 4 4 4 4 4 3 0 3 3 3 4 4 4 4 4 4 4 3 4 5 6 5 6 5 4 4 4 4 4 4 4 4 5 5 5 5 5 5 4 4 4 4 3 3 3 2
    4 4 4 5 5 5 5 5 4 4 4 4 4 3 0 3 3 4 4 4 4 4 4 4 3 4 5 5 6 6 5 4 4 4 4 4 4 4 4 5 5 5 5 5 4 4 4 4 4 4 3 3 3
    3 4 4 4 5 4 5 5 5 5 4 4 4 3 0 0 0 0 4 4 4 4 4 4 3 3 4 4 5 5 6 5 4 4 4 4 4 4 4 5 5 5 5 4 4 4 4 4 4 4 3 3 3
    3 3 4 4 4 4 4 5 5 5 5 4 4 4 3 3 3 4 0 0 4 4 4 4 4 3 3 3 4 4 5 5 4 4 4 4 4 4 4 5 5 5 5 4 4 4 4 4 4 3 3 3 2
    3 3 3 4 4 4 4 4 5 5 5 4 4 4 4 4 4 4 4 4 0 0 4 0 0 0 3 3 3 4 4 4 4 4 4 4 4 4 4 4 5 4 4 4 4 4 4 4 4 3 3 3 2
    3 3 3 4 4 4 4 4 5 5 5 4 4 4 4 4 4 4 4 4 4 4 0 4 4 4 0 0 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 2 2
    3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 0 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 2
    3 4 4 4 4 5 4 5 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 0 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3
    3 3 4 4 5 5 5 5 5 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 0 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3
    3 3 4 4 5 5 5 5 5 5 4 5 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 0 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4
    3 3 4 4 5 5 5 5 5 5 5 5 5 5 4 4 4 4 4 4 4 4 4 4 4 4 3 3 0 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4
    2 3 3 4 4 4 5 4 5 5 5 5 5 5 5 4 4 4 4 4 4 4 4 4 4 4 4 3 0 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 5 4
    2 3 3 3 4 4 4 4 4 4 5 5 5 5 5 4 4 4 4 4 4 4 4 4 4 4 4 3 0 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 5 5 5 5
    2 3 3 3 3 3 4 3 4 4 5 5 5 5 5 4 4 4 4 4 4 4 4 4 4 4 4 3 0 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 5 5 5 5 5 5
    2 2 3 3 3 3 3 3 3 4 4 4 5 4 4 4 4 4 4 4 4 4 4 4 4 4 4 0 0 3 4 5 4 4 4 4 4 4 4 4 4 4 4 4 4 5 5 5 5 5 5 5 5
    2 2 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 0 3 4 4 5 5 4 4 4 4 4 4 4 4 4 4 4 5 5 5 6 5 5 5 5 5
    2 2 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 0 3 3 4 5 6 5 4 4 4 4 4 4 4 4 4 4 4 5 5 5 6 6 6 5 5 5
    2 2 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 0 3 4 6 5 6 5 5 4 4 4 4 4 4 4 4 4 4 5 5 5 6 6 6 5 5 5
    2 2 2 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 0 0 3 4 6 6 5 6 5 4 4 4 4 4 4 4 4 4 4 4 5 5 5 6 5 5 5 5
    1 2 2 2 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 5 5 6 6 6 5 4 4 4 4 4 4 4 4 3 4 4 4 4 5 5 5 5 5 5 5
  metres_per_level: 5
  places:
    Courignoncourt Farm: [28, 9]
    Pierray: [31, 26]
    Clairelières Farm: [29, 32]
    Vaurières: [30, 47]
    Couray: [49, 33]
    Chaumignac: [11, 11]
    Beauresy: [45, 46]
    Fonty: [23, 10]
    Ormesois: [35, 13]
    Sauvesaines: [12, 34]
    Grenesois: [7, 4]
    Tournange: [48, 3]
    Rochay: [10, 25]
    Rochières: [45, 16]
    Rochois: [21, 43]
    Vaurignac Farm: [36, 54]
    Brezeseuil Farm: [8, 39]
    Montrois Farm: [11, 48]
    Brezaines Farm: [45, 38]
    Brezigny Farm: [14, 11]
    Blue's road home: [0, 34]
    Red's road home: [52, 26]
    Grenanival Redoubt: [28, 40]
    Sauvelières Hill: [29, 56]
    Tournelay Hill: [24, 23]
    Ormignaines Hill: [27, 37]
    Couresival Hill: [28, 13]
    Couroncourt Hill: [47, 23]
    Clairaines Hill: [46, 7]
    Sauvaines Hill: [47, 54]
    Beaurignoncourt Hill: [25, 45]
    Beaurac Hill: [1, 30]
    Greneuil Hill: [4, 49]
    Marbois Hill: [10, 42]
    Marbange Wood: [5, 17]
    Ormaines Wood: [20, 38]
    Tournignaines Wood: [39, 19]
    Beaurelival Wood: [16, 4]
    Ormac Wood: [42, 36]
    Vauroncourt Wood: [3, 50]
    Auboncourt Wood: [48, 49]
    Ormelay Wood: [31, 9]
    Beauranières Wood: [48, 16]
    Brezanoncourt Wood: [1, 38]
    Ormois Wood: [30, 44]
  # Each road is a list of waypoints.
  roads:
    - [[0, 4], [2, 3], [6, 3], [7, 4], [8, 4], [8, 10], [12, 12], [12, 14], [13, 14], [13, 21],
       [12, 22], [12, 24], [9, 25], [9, 27], [8, 28], [7, 29], [2, 32], [1, 33], [0, 34]]
    - [[0, 51], [1, 51], [2, 53], [4, 54], [5, 55], [9, 57], [10, 57], [13, 57], [13, 58]]
    - [[1, 33], [3, 34], [3, 38], [4, 39], [5, 41], [2, 47], [1, 49], [1, 51]]
    - [[6, 0], [6, 3]]
    - [[7, 29], [8, 30], [9, 31], [12, 33], [11, 35], [11, 41], [15, 43], [16, 43], [19, 43],
       [20, 44], [20, 47], [18, 48], [18, 52], [13, 54], [13, 57]]
    - [[8, 30], [8, 29], [12, 27], [14, 27], [15, 26], [17, 26], [19, 25], [25, 28], [27, 27],
       [33, 27], [31, 26], [31, 27]]
    - [[11, 11], [16, 9], [18, 10], [19, 9], [22, 10], [24, 11], [25, 10], [27, 11], [28, 11],
       [34, 14], [32, 15], [32, 20], [31, 20], [31, 26]]
    - [[20, 44], [21, 43], [23, 43], [24, 43], [29, 45], [30, 47], [31, 47], [31, 55], [30, 58]]
    - [[31, 48], [34, 49], [36, 50], [38, 49], [41, 49], [44, 51], [45, 49], [48, 51], [49, 52],
       [51, 52], [52, 52]]
    - [[33, 0], [35, 1], [35, 9], [35, 13], [34, 14]]
    - [[33, 27], [34, 27], [37, 27], [40, 29], [45, 26], [47, 26], [50, 25], [51, 25], [51, 29],
       [49, 30], [49, 38], [49, 40], [46, 42], [46, 45], [45, 45], [45, 49]]
    - [[35, 1], [38, 3], [40, 2], [45, 4], [44, 5], [44, 8], [43, 8], [43, 13], [39, 11], [35, 13]]
    - [[43, 13], [44, 14], [45, 16], [45, 20], [50, 23], [50, 25]]
    - [[45, 4], [48, 3]]
    - [[51, 25], [52, 26]]
    - {at: [0, 4], sides: [SW]}
    - {at: [0, 34], sides: [SW]}
    - {at: [0, 51], sides: [NW]}
    - {at: [6, 0], sides: [N]}
    - {at: [13, 58], sides: [S]}
    - {at: [30, 58], sides: [S]}
    - {at: [33, 0], sides: [N]}
    - {at: [52, 26], sides: [SE]}
    - {at: [52, 52], sides: [NE]}
  # These run between hexes, and slow those who cross.
  streams:
    - along: [[7, 5], [7, 11], [8, 12], [9, 13], [10, 14], [10, 13], [12, 11], [15, 9], [19, 11],
         [20, 11], [22, 11], [25, 9], [25, 8], [24, 7], [24, 5], [22, 4]]
      side: south
    - along: [[26, 57], [26, 55], [28, 52], [28, 49], [27, 47], [27, 44], [24, 43], [22, 44],
         [16, 41], [14, 41], [14, 40], [13, 38], [13, 34], [10, 31], [8, 30], [8, 28], [9, 26],
         [9, 25], [11, 24], [11, 16], [11, 15]]
      side: east
    - along: [[34, 14], [37, 12], [39, 13], [40, 13], [45, 15], [45, 16], [46, 16], [52, 19]]
      side: south
    - along: [[35, 30], [39, 32], [40, 32], [42, 32], [43, 31], [46, 33], [47, 32], [49, 33],
         [51, 32], [51, 31], [52, 31]]
      side: south
    - {along: [[43, 0], [46, 2], [47, 1], [49, 2]], side: south}
    - {along: [[44, 50], [44, 45], [47, 43], [52, 44]], side: south}
    - along: [[23, 36], [23, 35], [24, 34], [24, 33], [26, 31], [27, 29], [27, 28], [28, 28],
         [26, 27], [26, 24], [27, 23]]
      side: east
    - {at: [7, 4], sides: [SE, S]}
    - {at: [11, 14], sides: [S, SW]}
    - {at: [23, 37], sides: [N, SW, NW]}
    - {at: [23, 38], sides: [S, SW, NW]}
    - {at: [23, 39], sides: [NE, SE]}
    - {at: [23, 40], sides: [NE]}
    - {at: [24, 41], sides: [S, SW, NW]}
    - {at: [24, 42], sides: [NE]}
    - {at: [25, 42], sides: [N, NE, SE]}
    - {at: [26, 58], sides: [N, NW]}
  bridges:
    - {at: [8, 29], sides: [NE]}
    - {at: [11, 24], sides: [NE]}
    - {at: [27, 44], sides: [SE]}
    - {at: [28, 28], sides: [NE]}
    - {at: [49, 33], sides: [S]}

# The attacker scores the points of those that it holds.
objectives:
  - {name: Couresival Hill, at: [28, 13], points: 295, holder: defender}
  - {name: Pierray, at: [31, 26], points: 370, holder: defender}
  - {name: Clairelières Farm, at: [29, 32], points: 520, holder: defender}
  - {name: Grenanival Redoubt, at: [28, 40], points: 485, holder: defender}
  - {name: Vaurières, at: [30, 47], points: 475, holder: defender}
  - {name: Rochières, at: [45, 16], points: 460, holder: defender}
  - {name: Sauvac Field, at: [41, 28], points: 315, holder: defender}
  - {name: Beauresy, at: [45, 46], points: 485, holder: defender}

# The attacker's score at which each result begins.
victory: {minor_defeat: -1760, draw: 864, minor_victory: 1206, major_victory: 1844}

# Units gather round their formation's 'at', and inherit its quality and facing.
attacker:
  name: Blue
  briefing: The enemy stands on the defensive. Break his line. Clairelières Farm matters most.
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
              leadership: 4
              quality: 5
              at: [18, 9]
              units:
                - {type: infantry, count: 3, men: 650}
                - {type: light_infantry, men: 520}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 4
              quality: 4
              at: [18, 12]
              units:
                - {type: infantry, count: 4, men: 570}
                - {type: light_infantry, men: 430}
            - name: 3rd Brigade
              leadership: 4
              quality: 4
              at: [14, 9]
              units:
                - {type: infantry, count: 4, men: 640}
            - name: 4th Brigade
              leadership: 3
              quality: 4
              at: [14, 12]
              units:
                - {type: infantry, count: 3, men: 610}
                - {type: light_infantry, men: 560}
                - {type: artillery, guns: 8}
        - name: 2nd Division
          leadership: 2
          brigades:
            - name: 5th Brigade
              leadership: 3
              quality: 4
              at: [18, 15]
              units:
                - {type: infantry, count: 5, men: 510}
            - name: 6th Brigade
              leadership: 4
              quality: 4
              at: [18, 18]
              units:
                - {type: infantry, count: 3, men: 650}
                - {type: light_infantry, men: 500}
                - {type: artillery, guns: 8}
            - name: 7th Brigade
              leadership: 4
              quality: 4
              at: [14, 16]
              units:
                - {type: infantry, count: 5, men: 490}
        - name: 3rd Division
          leadership: 3
          brigades:
            - name: 8th Brigade
              leadership: 2
              quality: 4
              at: [19, 21]
              units:
                - {type: infantry, count: 2, men: 610}
                - {type: artillery, guns: 8}
            - name: 9th Brigade
              leadership: 3
              quality: 2
              at: [19, 24]
              units:
                - {type: infantry, count: 3, men: 640}
                - {type: light_infantry, men: 470}
            - name: 10th Brigade
              leadership: 4
              quality: 5
              at: [14, 23]
              units:
                - {type: infantry, count: 2, men: 640}
                - {type: artillery, guns: 8}
        - name: 4th Division
          leadership: 3
          brigades:
            - name: 11th Cavalry Brigade
              leadership: 4
              quality: 3
              at: [11, 8]
              units:
                - {type: cavalry, count: 2, men: 320}
                - {type: horse_artillery, guns: 6}
            - name: 12th Cavalry Brigade
              leadership: 4
              quality: 4
              at: [11, 11]
              units:
                - {type: cavalry, count: 3, men: 310}
            - name: 13th Cavalry Brigade
              leadership: 4
              quality: 5
              at: [8, 9]
              units:
                - {type: cavalry, count: 3, men: 340}
                - {type: horse_artillery, guns: 6}
            - name: 14th Cavalry Brigade
              leadership: 4
              quality: 3
              at: [8, 12]
              units:
                - {type: heavy_cavalry, count: 4, men: 310}
                - {type: horse_artillery, guns: 6}
    - name: II Corps
      leadership: 4
      wagons: 4
      divisions:
        - name: 5th Division
          leadership: 5
          brigades:
            - name: 15th Brigade
              leadership: 2
              quality: 3
              at: [20, 28]
              units:
                - {type: infantry, count: 4, men: 500}
            - name: 16th Brigade
              leadership: 4
              quality: 4
              at: [19, 30]
              units:
                - {type: infantry, count: 3, men: 520}
                - {type: artillery, guns: 8}
            - name: 17th Brigade
              leadership: 3
              quality: 4
              at: [15, 29]
              units:
                - {type: infantry, count: 5, men: 520}
        - name: 6th Division
          leadership: 4
          brigades:
            - name: 18th Brigade
              leadership: 3
              quality: 5
              at: [18, 34]
              units:
                - {type: infantry, count: 3, men: 540}
                - {type: light_infantry, men: 440}
                - {type: artillery, guns: 8}
            - name: 19th Brigade
              leadership: 5
              quality: 5
              at: [17, 36]
              units:
                - {type: infantry, count: 4, men: 600}
            - name: 20th Brigade
              leadership: 3
              quality: 4
              at: [14, 35]
              units:
                - {type: infantry, count: 4, men: 530}
                - {type: light_infantry, men: 500}
        - name: 7th Division
          leadership: 4
          brigades:
            - name: 21st Brigade
              leadership: 3
              quality: 4
              at: [18, 40]
              units:
                - {type: infantry, count: 2, men: 600}
                - {type: artillery, guns: 8}
            - name: 22nd Brigade
              leadership: 3
              quality: 5
              at: [18, 44]
              units:
                - {type: infantry, count: 4, men: 610}
                - {type: light_infantry, men: 390}
            - name: 23rd Brigade
              leadership: 3
              quality: 4
              at: [14, 42]
              units:
                - {type: infantry, count: 3, men: 640}
                - {type: artillery, guns: 8}
        - name: 8th Division
          leadership: 4
          brigades:
            - name: 24th Brigade
              leadership: 3
              quality: 6
              at: [20, 47]
              units:
                - {type: infantry, count: 3, men: 710}
                - {type: light_infantry, men: 550}
            - name: 25th Brigade
              leadership: 2
              quality: 4
              at: [20, 50]
              units:
                - {type: infantry, count: 3, men: 630}
                - {type: artillery, guns: 8}
            - name: 26th Brigade
              leadership: 5
              quality: 4
              at: [15, 46]
              units:
                - {type: infantry, count: 5, men: 700}
            - name: 27th Brigade
              leadership: 4
              quality: 4
              at: [16, 50]
              units:
                - {type: infantry, count: 2, men: 510}
                - {type: artillery, guns: 8}
    - name: III Corps
      leadership: 4
      wagons: 3
      divisions:
        - name: 9th Division
          leadership: 3
          brigades:
            - name: 28th Brigade
              leadership: 5
              quality: 3
              at: [9, 21]
              units:
                - {type: infantry, count: 4, men: 490}
                - {type: light_infantry, men: 500}
            - name: 29th Brigade
              leadership: 3
              quality: 3
              at: [9, 24]
              units:
                - {type: infantry, count: 2, men: 700}
                - {type: light_infantry, men: 470}
                - {type: artillery, guns: 8}
            - name: 30th Brigade
              leadership: 3
              quality: 5
              at: [6, 22]
              units:
                - {type: infantry, count: 4, men: 590}
            - name: 31st Brigade
              leadership: 4
              quality: 5
              at: [7, 24]
              units:
                - {type: infantry, count: 2, men: 700}
                - {type: artillery, guns: 8}
        - name: 10th Division
          leadership: 3
          brigades:
            - name: 32nd Brigade
              leadership: 3
              quality: 3
              at: [10, 28]
              units:
                - {type: infantry, count: 4, men: 500}
                - {type: light_infantry, men: 390}
            - name: 33rd Brigade
              leadership: 3
              quality: 5
              at: [9, 31]
              units:
                - {type: infantry, count: 5, men: 500}
            - name: 34th Brigade
              leadership: 4
              quality: 4
              at: [7, 29]
              units:
                - {type: infantry, count: 2, men: 670}
                - {type: artillery, guns: 8}
        - name: 11th Division
          leadership: 5
          brigades:
            - name: 35th Cavalry Brigade
              leadership: 2
              quality: 4
              at: [9, 34]
              units:
                - {type: heavy_cavalry, count: 3, men: 310}
            - name: 36th Cavalry Brigade
              leadership: 4
              quality: 4
              at: [9, 37]
              units:
                - {type: cavalry, count: 3, men: 310}
            - name: 37th Cavalry Brigade
              leadership: 3
              quality: 4
              at: [7, 34]
              units:
                - {type: heavy_cavalry, count: 5, men: 300}
            - name: 38th Cavalry Brigade
              leadership: 3
              quality: 3
              at: [7, 37]
              units:
                - {type: heavy_cavalry, count: 3, men: 280}
                - {type: horse_artillery, guns: 6}

defender:
  name: Red
  briefing: Hold your position. Clairelières Farm matters most.
  retreat: Red's road home
  scatter: 1
  corps:
    - name: I Corps
      leadership: 2
      wagons: 4
      divisions:
        - name: 1st Division
          leadership: 3
          brigades:
            - name: 1st Brigade
              leadership: 3
              quality: 3
              at: [32, 50]
              units:
                - {type: infantry, count: 2, men: 510}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 3
              quality: 3
              at: [33, 47]
              units:
                - {type: infantry, count: 4, men: 670}
            - name: 3rd Brigade
              leadership: 3
              quality: 4
              at: [36, 48]
              units:
                - {type: infantry, count: 3, men: 460}
        - name: 2nd Division
          leadership: 3
          brigades:
            - name: 4th Brigade
              leadership: 5
              quality: 3
              at: [32, 43]
              units:
                - {type: infantry, count: 2, men: 580}
                - {type: artillery, guns: 8}
            - name: 5th Brigade
              leadership: 3
              quality: 4
              at: [30, 40]
              units:
                - {type: infantry, count: 5, men: 540}
            - name: 6th Brigade
              leadership: 5
              quality: 3
              at: [35, 42]
              units:
                - {type: infantry, count: 4, men: 490}
                - {type: artillery, guns: 8}
        - name: 3rd Division
          leadership: 3
          brigades:
            - name: 7th Brigade
              leadership: 4
              quality: 3
              at: [30, 37]
              units:
                - {type: infantry, count: 4, men: 630}
            - name: 8th Brigade
              leadership: 4
              quality: 5
              at: [32, 34]
              units:
                - {type: infantry, count: 3, men: 500}
                - {type: artillery, guns: 8}
            - name: 9th Brigade
              leadership: 4
              quality: 4
              at: [36, 36]
              units:
                - {type: infantry, count: 3, men: 620}
        - name: 4th Division
          leadership: 3
          brigades:
            - name: 10th Cavalry Brigade
              leadership: 5
              quality: 3
              at: [39, 49]
              units:
                - {type: heavy_cavalry, count: 5, men: 370}
            - name: 11th Cavalry Brigade
              leadership: 3
              quality: 4
              at: [39, 46]
              units:
                - {type: cavalry, count: 4, men: 390}
            - name: 12th Cavalry Brigade
              leadership: 3
              quality: 4
              at: [42, 50]
              units:
                - {type: cavalry, count: 5, men: 290}
            - name: 13th Cavalry Brigade
              leadership: 3
              quality: 5
              at: [42, 46]
              units:
                - {type: cavalry, count: 3, men: 350}
    - name: II Corps
      leadership: 4
      wagons: 4
      divisions:
        - name: 5th Division
          leadership: 5
          brigades:
            - name: 14th Brigade
              leadership: 4
              quality: 5
              at: [32, 31]
              units:
                - {type: infantry, count: 2, men: 680}
                - {type: artillery, guns: 8}
            - name: 15th Brigade
              leadership: 4
              quality: 4
              at: [32, 28]
              units:
                - {type: infantry, count: 3, men: 590}
            - name: 16th Brigade
              leadership: 4
              quality: 4
              at: [36, 29]
              units:
                - {type: infantry, count: 2, men: 620}
                - {type: artillery, guns: 8}
        - name: 6th Division
          leadership: 3
          brigades:
            - name: 17th Brigade
              leadership: 2
              quality: 4
              at: [31, 24]
              units:
                - {type: infantry, count: 5, men: 570}
            - name: 18th Brigade
              leadership: 3
              quality: 4
              at: [31, 21]
              units:
                - {type: infantry, count: 4, men: 640}
                - {type: light_infantry, men: 520}
            - name: 19th Brigade
              leadership: 3
              quality: 4
              at: [36, 23]
              units:
                - {type: infantry, count: 2, men: 660}
                - {type: artillery, guns: 8}
        - name: 7th Division
          leadership: 2
          brigades:
            - name: 20th Brigade
              leadership: 4
              quality: 5
              at: [30, 18]
              units:
                - {type: infantry, count: 4, men: 480}
            - name: 21st Brigade
              leadership: 3
              quality: 4
              at: [29, 15]
              units:
                - {type: infantry, count: 3, men: 590}
                - {type: artillery, guns: 8}
            - name: 22nd Brigade
              leadership: 3
              quality: 5
              at: [35, 17]
              units:
                - {type: infantry, count: 2, men: 530}
                - {type: light_infantry, men: 470}
            - name: 23rd Brigade
              leadership: 3
              quality: 2
              at: [34, 15]
              units:
                - {type: infantry, count: 2, men: 570}
                - {type: artillery, guns: 8}
        - name: 8th Division
          leadership: 4
          brigades:
            - name: 24th Brigade
              leadership: 4
              quality: 4
              at: [31, 12]
              units:
                - {type: infantry, count: 4, men: 630}
                - {type: light_infantry, men: 420}
            - name: 25th Brigade
              leadership: 3
              quality: 4
              at: [34, 8]
              units:
                - {type: infantry, count: 3, men: 540}
                - {type: artillery, guns: 8}
            - name: 26th Brigade
              leadership: 4
              quality: 4
              at: [36, 10]
              units:
                - {type: infantry, count: 3, men: 590}
    - name: III Corps
      leadership: 4
      wagons: 3
      divisions:
        - name: 9th Division
          leadership: 3
          brigades:
            - name: 27th Brigade
              leadership: 5
              quality: 4
              at: [39, 36]
              units:
                - {type: infantry, count: 2, men: 550}
                - {type: light_infantry, men: 450}
                - {type: artillery, guns: 8}
            - name: 28th Brigade
              leadership: 3
              quality: 4
              at: [41, 32]
              units:
                - {type: infantry, count: 3, men: 560}
                - {type: light_infantry, men: 390}
            - name: 29th Brigade
              leadership: 3
              quality: 3
              at: [43, 34]
              units:
                - {type: infantry, count: 3, men: 660}
        - name: 10th Division
          leadership: 4
          brigades:
            - name: 30th Brigade
              leadership: 2
              quality: 5
              at: [41, 29]
              units:
                - {type: infantry, count: 3, men: 640}
                - {type: artillery, guns: 8}
            - name: 31st Brigade
              leadership: 2
              quality: 5
              at: [41, 26]
              units:
                - {type: infantry, count: 4, men: 620}
            - name: 32nd Brigade
              leadership: 4
              quality: 4
              at: [44, 28]
              units:
                - {type: infantry, count: 2, men: 530}
                - {type: light_infantry, men: 540}
                - {type: artillery, guns: 8}
        - name: 11th Division
          leadership: 4
          brigades:
            - name: 33rd Cavalry Brigade
              leadership: 3
              quality: 3
              at: [41, 22]
              units:
                - {type: cavalry, count: 5, men: 400}
            - name: 34th Cavalry Brigade
              leadership: 4
              quality: 5
              at: [41, 18]
              units:
                - {type: heavy_cavalry, count: 5, men: 280}
            - name: 35th Cavalry Brigade
              leadership: 4
              quality: 4
              at: [43, 20]
              units:
                - {type: cavalry, count: 5, men: 320}
