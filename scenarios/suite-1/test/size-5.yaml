# Made by strada new, with seed 17012. Edit freely, then run strada check.
# In 27 trial games between scripted commanders, the attacker won 20 and the defender 7.
format: 2
name: Assault on Dubrets Farm
description: >-
  An invented battle: Blue's 119,530 men and 232 guns against Red's 92,310 men and 168 guns.
ruleset: napoleonic
start: "09:30"
# Each turn is 15 minutes.
turns: 37

# A hex is [column, row] from 0, or the name of a place. Odd columns sit lower.
map:
  # . clear, f forest, v village, r rough, m marsh, h farm, e earthwork, = ford, b bridge, ~ water,
  # x impassable
  terrain: |
    . . f f f f . . . . . . . . . . f f f f . . . . . . . . . . . . . . f f f f . . . . . . . . . . . . . . . . f . . . . . . . .
    . . . . f . . . . . . . . . . . . f f f f f . . . . . . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . . r . . . .
    . . . . . . f f . . . . . . . . . . f f f f . f . . . . . . . . . . . . . . f f . . . . . . . f . . . . . . . . . . . . . . .
    . . . . . . f . . . . . . . . . . . . . f f . f f f . . . . . . . . . . f f . . . . . r . . . . f . . . . . . . . . . . . . .
    . . f . . . . . . . . . . . . . f . . . . f . f f f f f . . . . . . . . f . . . . . . r r . . . . . . . . . . . . . . . . . .
    . . . . . . . . . r . . . . . . . . . . . f f f f f f f f . . . . . . . . . . . . . . . . . . . . . . f . . . . . . . v . . .
    . . . . . . . . r r r . . . . . . . . . . . f . f . f f f . . . . . . . . . . . . . . . . . . . . . . . f f . . . . . v . . .
    . . . . . . . . . . r . . . . . . . . . . . . . . . f . f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f . . . f f . . . . . . f f . . . . . . . . . . . . . . f . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f f f f . . . . f f . . . . . . . . . . . f . . f f f f .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f f f f f . . . . . . . . . . r . . . . f f f . f f f f f
    . . . . . . . . . . . . . . . . . . . f . . . . . . . . . . . . f f f f f f f . . . . . . . . . r r . f . . f . . . f f f f f
    . . . . . . . f . . . . . . . . . . . f f f . . . . . . . . . . . . f f f f f f . f f . . . . . . . . f f f . . . . f f f f f
    . . . . . . . f . . . . . . . . . . . f f f f m . . . . . . . . . . f f . f f f f f f . . . . . . . . . f f . . . . . . f f f
    . . . . . . f f . . . . . . . . . . f f f f f f . . . . . . . . . . f . f . . . f f f . . . . . . . v v m f f . . . . . . f f
    . . . . . . f f f f . r . r r r . . . . f f f f . . . . . . . . . . . . . . . . f f f f . . . . . . v v . f f . . . . . . r f
    . . . . . . . . f f f r r r r r r . . f f f f . . . . . . . . m . . . . . v v . f f f f . . . . . . . . . . f . . . . . . f .
    f . . . . . . . . . r r r . . . r f f f f f f . . . v . . . . . . . . . . . v v . f f f f . . . . . . . . . . . . . . . . f .
    f . . . . . . . . . . . . . . . . . f f f v v . . . . . . . . . . . . . . . . . . . f f f f . . . . . . . . . . . . . . . . .
    f . . . . . . . . . . . . . . . . . . . f f v . . e . . . . . . . h . . . . . . . . f f f f . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . f f f . . . . . . . . . . . . . . . . . . . f f f . . . . . . . . . . . . v . . . f .
    f . . . . . . v . . . . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . . f f f . v v v . . . . . . v v . . . . f f
    . . . . . . v v v . . . . . . . . . . . . . . . . . . . . . . . f . . . . . . r . . . . f . . v . . . . . . . . v . . . . . f
    . . . . . . . . . . . . . . . . . v . . . . . . . . . h . . . . f f . . . . . . . . . . . . . . . . . . f f . . . . f . . . .
    . . . f . . . . f . . . . . . . v v v f . . . . . . . . . . . . f f f f f . . . . . . . . . . . . . . . f f f . . . . . . . .
    f f f . . . . f . . . . m m . . . . f f f . . . . . . . . . . . f f f f . . . . . f . . . . . . . . . . . . . . . . . . . f f
    f f f . . . . f f f f f m m . . . . . f f . . . . . . . . . . . . . f f . . . . f f f . . . . . . . . . . . f f . . f f f f f
    . . . . . . . . f f f f . m . . . . . . f . . . . . . . . . . . . . . . . . . . f f f f . . . . . . . . . . . f f . . . f f f
    f f . . . . . . . f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f . . . . . . . . . . f . . . f f f
    f f . . . . . . . f f . . . . . . . . . . . . . . . . . . . . . . . f f . . . . . . . f f f . . . h . . . . . . . . . f f f f
    f f f f . . . . . . f . . . . . . . . . . . . . . . . . . . . . . f f f f f f f . . . . f . . . . . . . . . . . . . f f f . .
    f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f f f f . . . . . . . . . . . . . . . . . . . f f . .
    f . f f f . . . . . . . . . . . . v . . . . . . . . . . . . . . . . f . f . h . . . . f f f . f f . . . . . . . . . . f f r .
    . . f f f f . . . . . . . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . f f f f f f f . . . . . . . . . . . . r r
    . . f f f . . . . . . . . . . . . . . . . . . . f . . . . . . . . . . . . . . . . . f f f f f f f . . . . . . . . . . . . . .
    . . . . . . . f . . . . . . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . . f f f . . . . f . . . . . . v . . . .
    . . . . . . . f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f . . . . f f . . . . f . . . . .
    . . . . . . f f f f f . . . . . . . . . . . . . . . . v v . . . v v . . . . . . . f . . . . . . . . . . f . . . . . . . . . .
    . . . . . . . . . v . . . . . . . . . . . . . . . . . v v . . . v . . . . f f f f f . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . v v f f f . . f . . . . . . . . . . . . . . . . . . . . . f f f f f f . . . . . . . . . . . . . . . . . . .
    . . . . . . . . v f m . f . . . . . . . . . . . . e . . . . . . . . . . . . f f f f f f . . . . . . . . . . . . . . . . . . .
    . . . . . f . . . . m m . . . . . . . . . . . . . . . . . . . . . . . . . . f f f . f . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . m m . . . . . . f f . . . . . f . . . . . . . . . . . . f f . . . . . . . f . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . f f . . . f f f . . . . . . . . . v . . f f . . . . . . f f . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . f f f . . . . . . . . . v f f f . . . . . . . f f . . . . . . . . . . . . f f
    . . . f f . . . . . . . . . v v . . . . . . . . f f f f . . . . . . . . f f f . . . . . . . . f f f . . . . . . . . . v . f f
    . . f . . . . f . . . . . . . v v . . . . . . . . . f f . . . . . . . . . . . . . . . . . m f f . . f f . . . . . . v v . f f
    . . . . r . . . . . . . . . . . . . . . . r . . . . . . . . . . . . . . . . . . . . . v v . m f f . f f f . . . . . . v . f f
    . . . . . f f . . . . . . . . . . . . . r . . . . . . . . . . h . . . . . . . . . . . . . . . . f f f f f f . . . . . . . . .
    . . . . . . f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f f f . . . . . . . . .
    . . . . . . f f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f . . . . . . . . . . . .
    . . . . . . . . f f f . . . . . . . . . . v . . . . . . . . . . . . . . . . . . . . . . . . . . . f f . . . . . . . . . . . .
    . . . . . . . . . . f f . f f . . . . . v . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f . h . . . . . . . . . .
    . . . . . . . . . . f f f f f f . . . . . . . . . . . . . e . . . . . . . . . . . . . r . . . . . . f . . . . . . . . . . . .
    . . . . . . . . . . f f f f f . . . . . . . . . . . . . . . . . . . . f . f . . . . r r r v . f . . . . . . . . . . . . . f f
    . . . . . . . . . m m . f f . . . . . . . . . . . . . . . v . f f f f f f f f f . . r r r r . . . . . . . . . . . . . . . f f
    . . . . . . . m m m m . . . . . . . . . . . . . . . . . . . . . f f f f f f f . . . . . r . . . f . . . . . . . . . . . . f f
    . . . . . . . m m . . . . . . . v . . . . . . r . . . e . . . . . . f f f . . . . f . . . . . f f . . . . . . . . . . . . . f
    . . . . . . . . m . . . . . . . m . . . . . . f . . . . . . . . . . . . . . . . . . f f . . . f f f . . . . . . . . . . . . .
    . . . . . . . v v . . f f . . . . . . . . . . . . . . . . . . . . . . . . . . f f . . . f f . . f f f f . . . . . . . . . . .
    . . . . . . . . . f f f f . . . . m . . . . . . . . . . . . . . f f . . . . . . f f . . f f f . f f f f . . . . . . . . . f .
    . . . . . f f f f f f f . . . . . . . . . . . . . . . . . . . . f f . . . . . . f . . . . . . . f f f f . . . . . . h . . . .
    . . . f f f f . f f f f . . . . . . . . . . . . . . . . . . . . f . . . . . . . . . . . . . . f f f f f . . . . . . . . . . .
    . . . f f f f . . f f f . . . . . . m . . . . . . . . . . . . . . . . . . v . . . . . . . . . f f f f f f . . . . . . . . . .
    . . . f f f . f f f f f f . . . . . m . . . . . . . . . . . . . . f . v v v . . . . . . . . . . f f . . . . . . . . . . . . .
    . . . f f . f f f f f f f . . . . r m m . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f r f . . . . . . . . . . .
    . . . f . . f f f . . . f . . . . r r . . v . . . . . . . . . . . . . . . . . . . . . . . . . f f f f f f . . h . . . . . . .
    . . f . . . . . f . . . . . . . . r r . . v . . . . . . . . . . . . . . . . . . . . . . . . . f f f f . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f . f f . . . . . . . . . . . .
  # The level of each hex.
  elevation: |
    3 3 2 2 2 2 2 2 2 3 3 3 3 4 4 5 5 5 4 4 4 4 4 5 5 5 3 2 2 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1
    3 3 2 2 2 2 2 3 3 3 3 4 4 4 4 5 5 5 4 4 4 4 4 4 5 4 3 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 2 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1 1 0
    4 3 3 2 2 2 2 3 3 3 4 4 4 4 4 5 5 5 4 4 4 4 4 4 4 4 3 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 3 3 3 3 3 2 2 2 2 1 1 1 1 0
    4 3 3 2 2 2 3 3 3 4 4 4 4 4 4 5 5 5 5 4 4 4 3 3 4 3 3 3 2 2 2 2 3 3 3 3 3 3 3 3 3 4 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 1 1 1 1 0
    4 4 3 3 2 3 3 3 4 4 4 4 4 5 5 5 5 5 5 4 4 4 3 3 3 3 3 3 2 2 2 2 3 3 3 3 3 3 3 3 3 4 4 4 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 1 1 1
    4 4 3 3 3 3 3 4 4 4 4 5 5 5 5 6 6 5 5 4 4 4 3 3 3 3 3 3 3 2 2 2 3 3 3 3 3 3 3 3 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 1
    5 4 4 3 3 4 4 4 5 5 5 5 5 6 6 6 6 6 5 4 4 4 3 3 3 3 3 3 3 2 2 2 3 3 3 3 3 3 3 3 3 4 4 4 4 3 3 3 2 2 3 3 3 3 3 3 2 2 2 2 2 2 1
    5 4 4 4 4 4 4 5 5 5 6 6 6 6 6 6 6 6 5 5 4 4 3 3 3 3 3 4 3 3 2 2 2 2 3 3 3 3 3 3 3 4 4 4 4 3 3 2 2 2 2 2 3 3 3 3 3 3 2 2 2 1 1
    5 4 4 3 4 4 4 5 5 6 6 6 6 6 6 6 6 6 5 4 4 4 4 3 3 3 4 4 4 3 2 2 2 2 3 3 3 3 3 3 3 3 4 3 3 3 3 2 2 2 2 2 2 3 3 3 3 3 2 2 1 1 1
    4 4 4 3 4 4 4 5 5 5 6 6 6 6 6 6 6 5 5 5 4 4 3 3 3 3 4 5 4 4 3 3 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 3 3 4 3 3 2 2 1 1 0
    4 4 3 3 3 4 4 5 5 5 5 5 5 5 6 5 5 5 5 4 4 4 3 3 3 3 4 4 5 5 4 3 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 3 3 4 4 3 3 2 1 1 1
    4 4 3 4 4 4 4 5 5 5 5 5 5 5 5 6 5 5 5 4 4 4 3 3 3 3 3 4 5 5 4 3 2 2 3 3 3 3 3 4 3 3 3 3 3 3 3 3 3 3 2 2 2 2 3 3 4 4 3 3 2 1 1
    4 4 4 4 4 4 4 4 5 5 5 6 6 6 6 6 5 5 5 4 4 4 3 3 3 3 4 5 5 5 4 3 2 2 3 3 3 3 3 4 4 3 3 3 3 3 3 3 3 2 2 1 2 2 3 3 4 4 3 3 2 2 1
    4 4 4 4 4 4 4 4 5 5 5 6 6 6 6 6 5 5 5 4 4 3 3 3 3 4 4 5 5 4 4 3 2 2 3 3 3 3 3 4 4 3 3 3 3 2 3 3 3 2 2 1 1 1 2 3 3 4 4 3 2 2 1
    4 3 4 3 3 3 4 4 4 5 5 6 6 6 6 5 5 4 4 4 4 3 3 3 3 4 5 5 5 4 3 3 3 2 3 3 3 3 3 4 4 3 3 2 2 2 2 2 2 2 1 1 0 1 1 2 3 4 4 3 3 2 1
    3 3 3 3 3 3 3 3 4 4 5 5 6 5 5 4 4 4 4 3 3 3 3 3 4 5 5 5 4 3 3 2 2 3 3 3 3 3 3 4 4 4 3 2 2 2 2 2 2 0 0 0 0 1 2 3 3 4 4 3 3 2 1
    3 2 2 2 2 2 3 3 3 4 5 5 5 5 5 4 4 3 3 3 3 3 3 3 4 5 5 4 4 3 3 2 3 3 3 3 3 3 4 4 4 4 3 2 2 2 2 0 0 2 1 2 1 2 2 3 3 4 4 4 3 2 1
    3 2 2 2 2 2 2 2 3 3 4 4 4 4 4 3 3 3 3 3 3 3 3 3 5 5 5 4 3 3 2 3 3 3 3 3 3 3 4 4 4 4 3 3 2 2 2 0 2 2 2 2 2 3 3 3 4 4 4 3 3 2 2
    3 3 2 2 2 2 2 2 2 2 3 3 4 3 3 3 3 3 3 3 3 3 3 3 4 5 5 4 3 3 2 3 3 3 3 3 3 3 4 4 4 4 3 3 2 2 2 0 2 3 3 3 3 3 3 3 3 3 4 3 3 3 2
    3 3 3 3 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 5 5 3 3 3 2 3 3 3 3 3 3 3 3 3 4 3 3 3 3 2 2 0 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2
    3 3 3 2 2 2 2 1 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 4 5 4 3 3 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 0 2 2 2 3 0 3 0 3 3 3 3 3 3 3
    4 3 3 2 2 1 1 1 1 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 3 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 0 0 2 0 0 2 0 2 0 0 2 3 3 3 3
    3 2 2 1 1 1 1 1 1 1 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 4 4 3 2 2 3 3 3 3 3 3 3 4 3 3 3 3 3 3 3 3 2 2 1 1 0 2 2 2 2 3 2 2 0 0 2 2 2
    3 0 1 0 1 0 1 1 1 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 3 3 4 4 4 4 4 4 4 3 3 3 3 3 3 2 2 1 1 1 2 2 3 3 3 3 3 2 2 0 2 2
    0 2 0 1 0 0 1 1 1 1 2 2 2 1 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 3 3 4 4 4 4 4 4 4 4 4 3 4 3 3 3 3 2 2 2 3 3 3 3 3 3 3 2 2 0 0 2
    2 2 1 1 0 1 1 1 2 2 1 1 1 1 1 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 5 5 5 5 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 4 4 4 3 3 2 2 2 2 0
    3 3 2 1 1 1 1 2 2 2 2 1 1 1 1 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 5 5 5 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 4 4 3 3 3 2 2 2 1 1
    3 3 2 2 1 1 1 2 2 2 2 1 1 1 1 1 2 3 3 3 3 3 3 3 3 3 3 4 3 3 3 3 3 3 4 4 5 5 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 2 2 2 2 1
    4 4 3 2 1 1 1 2 2 2 2 2 1 1 1 2 2 3 3 3 3 3 3 3 3 3 4 4 4 4 3 3 3 3 3 4 5 5 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 2 2 2 1
    4 4 3 2 1 1 1 2 2 2 2 2 2 2 1 2 2 2 3 3 3 3 3 3 3 4 4 4 5 5 4 4 3 3 3 4 5 5 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 2 2 2
    4 4 3 2 2 2 2 2 2 3 3 3 2 2 2 2 2 2 3 3 3 3 3 3 3 3 4 4 5 5 5 5 4 3 3 4 5 5 4 4 4 5 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 2 2 1
    4 4 3 3 2 3 2 3 3 4 3 4 3 3 2 2 2 2 3 3 3 3 3 3 3 3 4 4 5 5 5 5 4 3 3 4 5 4 4 4 4 5 5 4 4 3 4 3 4 4 4 4 3 3 3 3 3 3 3 3 2 2 1
    5 5 4 4 3 4 3 4 4 4 4 4 4 3 3 2 2 2 3 3 3 3 3 3 3 3 4 5 5 5 5 4 4 3 3 4 5 4 4 4 4 4 4 4 4 3 3 3 3 4 4 4 3 3 3 3 3 3 3 2 2 1 1
    5 5 5 5 4 5 4 4 4 4 4 4 4 4 3 3 2 2 3 3 3 3 3 3 3 3 4 5 5 5 5 4 3 3 3 4 5 4 4 4 4 4 4 4 3 3 3 3 3 4 4 4 3 3 3 3 3 3 3 2 2 1 1
    6 6 6 6 5 5 5 4 4 4 4 4 4 4 3 3 2 2 2 3 3 3 3 3 3 3 4 5 5 4 4 3 3 3 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 4 3 3 3 3 3 3 3 3 2 2 1 1
    6 6 6 6 6 5 5 4 4 4 4 4 4 4 3 3 3 2 2 3 3 3 3 3 3 4 5 5 5 4 4 3 3 3 3 3 4 3 4 3 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 1 1
    6 6 6 6 6 5 5 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 4 5 5 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 3 3 3 3 2 2 1 1
    6 6 6 6 5 5 5 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 4 4 5 5 4 3 3 3 3 3 3 3 3 3 3 4 3 3 3 3 2 3 3 3 3 3 2 2 2 2 2 3 3 2 2 1 1 0
    6 6 5 5 5 5 5 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 4 5 5 5 5 4 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 3 2 2 2 2 2 2 2 3 2 2 2 1 0 0
    6 5 5 5 5 5 5 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 4 5 5 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1 0
    6 5 5 5 5 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 5 5 5 4 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 1 1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1 0
    6 5 5 5 5 4 4 3 3 3 3 3 3 3 3 2 3 3 3 3 3 3 3 3 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 2 2 1 1 1 1 1 2 2 2 3 3 3 2 2 2 2 2 2 2 2 2 2 1
    6 6 5 5 4 4 4 3 3 3 3 3 3 3 2 2 2 2 3 3 3 3 3 3 4 3 4 3 3 3 3 3 3 3 3 3 3 2 2 2 2 1 1 0 1 1 1 2 2 3 3 3 2 2 2 3 3 3 3 2 2 2 2
    6 6 5 5 4 4 3 3 3 3 3 3 3 3 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 1 1 0 0 1 1 2 2 2 3 3 3 2 2 2 3 3 3 2 2 2 2
    6 6 6 5 4 3 3 3 3 3 3 3 3 3 3 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 1 1 0 0 1 1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2
    6 6 5 4 4 3 3 2 3 3 3 3 3 3 3 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 1 1 0 0 0 1 1 1 2 2 0 2 0 2 2 2 1 2 1 2 0 0
    5 5 5 4 4 3 2 2 2 3 3 3 3 3 3 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 1 1 0 0 0 0 0 1 0 0 2 0 2 0 0 0 0 0 0 0 2 2
    5 4 4 4 3 2 2 2 2 2 2 2 3 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 1 1 1 0 0 0 0 1 0 2 2 2 2 2 2 1 1 1 1 1 2 2
    4 4 4 3 3 2 2 1 1 1 2 2 2 2 2 2 2 2 2 2 3 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 2 2 2 1 1 1 0 1 0 1 0 2 2 2 2 3 2 2 1 2 1 2 2 3 3
    3 4 3 3 2 2 1 1 1 1 1 1 1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 2 2 2 1 1 1 1 1 1 1 1 2 2 3 3 3 3 3 2 2 2 2 2 3 3
    3 4 3 3 3 2 2 1 1 1 1 1 1 1 1 2 2 2 2 2 2 1 2 2 2 2 3 3 3 4 3 3 3 3 3 3 3 3 2 2 2 2 1 1 1 1 1 1 1 2 2 3 3 3 3 3 3 3 3 3 3 3 4
    4 4 3 3 3 2 2 2 1 1 1 1 1 1 1 1 2 1 2 1 1 1 2 2 2 2 3 4 4 4 4 4 3 3 3 3 3 3 2 2 2 2 1 1 1 1 1 1 1 2 2 3 3 3 3 3 3 3 3 3 3 3 3
    4 4 3 3 3 2 2 2 2 1 1 1 1 1 1 1 1 1 1 1 1 1 2 2 2 2 3 4 4 5 4 4 3 3 3 3 3 3 2 2 2 2 1 1 1 1 1 1 1 2 2 3 3 3 3 3 3 3 3 3 3 3 3
    4 3 3 2 2 2 2 2 2 1 1 1 1 0 1 0 1 1 1 1 2 2 2 2 2 2 3 4 5 5 4 4 3 3 3 3 3 3 3 2 2 2 1 1 1 1 1 1 1 2 2 3 3 3 3 3 3 3 3 3 3 3 3
    3 3 3 2 2 1 2 1 1 1 1 0 0 0 0 0 1 1 1 2 2 2 2 2 2 2 3 4 5 5 4 3 3 3 3 3 3 3 3 3 2 2 1 1 1 1 1 2 2 3 3 3 3 4 3 3 3 3 3 3 3 3 3
    3 3 2 2 2 1 1 1 1 1 0 0 0 0 0 0 1 1 1 2 2 2 2 2 2 3 3 4 5 5 4 3 3 3 3 3 3 3 3 3 2 2 2 2 1 1 1 2 3 3 3 4 4 4 4 4 3 4 3 4 3 4 3
    3 3 2 2 2 1 1 1 1 1 0 0 0 0 0 0 1 1 1 2 2 2 2 2 3 3 4 5 5 5 4 4 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4
    3 3 3 2 2 2 1 1 1 1 1 1 1 1 1 1 0 1 2 2 2 2 2 3 3 4 4 5 5 4 4 4 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 3 4 4 4 5 4 4 4 4 4 5 5 5 5 4 4
    3 3 3 3 2 2 1 1 1 1 1 2 1 2 1 1 0 0 2 2 2 2 2 3 3 4 4 5 5 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 3 4 4 5 5 4 4 4 4 5 5 5 5 5 4 4
    3 3 3 3 2 2 2 1 1 1 2 2 2 2 2 1 1 0 1 2 2 2 3 3 3 4 4 5 5 4 3 3 3 3 3 3 3 3 3 3 4 4 3 3 2 2 3 3 4 5 5 5 5 5 4 5 5 5 5 5 4 4 4
    3 3 3 3 3 2 2 1 1 1 2 2 2 2 2 1 1 0 1 2 2 3 3 3 3 4 4 4 4 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 3 3 3 4 4 5 5 6 5 5 5 5 5 5 5 4 4 3 3
    3 3 3 3 3 2 2 1 1 1 2 2 2 2 2 2 1 0 0 2 2 3 3 3 3 3 4 4 4 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 3 4 3 4 5 6 6 6 6 6 5 5 5 5 5 4 4 3 3
    2 3 3 3 3 3 2 2 1 1 1 2 2 3 2 2 2 0 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 5 5 5 4 5 4 5 5 6 6 7 6 6 5 5 5 5 5 4 4 4 3
    3 3 3 3 3 3 2 2 1 1 1 2 2 3 3 3 2 2 0 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 5 5 5 5 5 5 6 6 6 7 6 6 6 5 5 5 5 5 4 4 4 4
    3 3 3 4 4 4 3 2 2 2 2 3 3 4 4 4 3 3 0 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 5 5 5 5 5 5 6 6 6 6 6 6 5 5 5 5 5 5 5 4 4 4
    4 4 4 4 4 4 3 3 2 3 2 3 4 4 4 4 3 3 0 0 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 5 5 5 5 5 5 5 5 6 5 5 5 5 5 5 4 4 4 4 4 4
    4 4 4 4 4 4 4 4 3 4 3 4 4 4 4 4 4 3 3 0 2 2 2 3 3 3 3 4 4 4 3 4 3 3 3 3 3 3 3 3 4 4 4 4 5 4 5 4 5 4 5 5 5 5 5 5 4 4 4 4 4 4 4
    4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 2 0 2 2 2 3 3 3 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4 5 5 5 4 4 4 4 4 4 4 4
    4 4 4 4 4 4 4 4 4 5 4 4 4 4 4 4 4 3 3 3 0 0 2 2 3 3 3 4 4 5 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 5 5 5 4 4 3 3 3 3 3 3
    4 4 4 4 4 4 4 4 5 5 5 4 4 4 4 3 3 3 3 3 2 0 2 2 3 3 3 3 5 5 5 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 5 4 4 4 4 3 3 2 3 3 3
    4 4 4 4 4 4 4 4 5 5 5 4 4 4 3 3 3 3 3 3 3 2 0 2 2 3 3 3 4 5 5 5 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 3 3 2 2 2 3 3 3
  metres_per_level: 5
  places:
    Logniki: [26, 17]
    Dubrets Farm: [27, 23]
    Tenyany: [27, 37]
    Dubrovo Farm: [31, 48]
    Veshovka: [29, 55]
    Tenevo: [15, 45]
    Lipyany: [59, 46]
    Olshichskoye: [47, 21]
    Peskino: [51, 14]
    Kalyany: [32, 37]
    Zarutskoye: [21, 51]
    Klenevo: [21, 67]
    Zarelyany: [45, 54]
    Klenniki: [17, 24]
    Veshelovo: [16, 57]
    Sosnniki: [44, 47]
    Sosnutovka: [8, 59]
    Gorbishche: [35, 43]
    Veshanovka: [9, 39]
    Sosnovo: [17, 32]
    Kalutishche: [56, 21]
    Olshyany: [22, 18]
    Belanovka: [58, 35]
    Olshutskoye: [36, 64]
    Veshskoye: [59, 6]
    Veshichitsa: [38, 17]
    Kalovo: [7, 22]
    Belanishche Farm: [58, 61]
    Logskoye Farm: [52, 52]
    Dubryany Farm: [55, 66]
    Mokrutovka Farm: [33, 19]
    Loganyany Farm: [49, 29]
    Dubrevo Farm: [38, 32]
    Blue's road home: [62, 28]
    Red's road home: [0, 41]
    Zarishche Redoubt: [25, 19]
    Klenichino Redoubt: [29, 53]
    Peskskoye Redoubt: [25, 40]
    Gorbelovka Redoubt: [27, 57]
    Mokrichskoye Hill: [27, 9]
    Rudovo Hill: [24, 1]
    Olshichitsa Hill: [1, 45]
    Borkanevo Hill: [28, 69]
    Kalutskoye Hill: [14, 64]
    Klenino Hill: [48, 19]
    Peskets Hill: [12, 15]
    Veshutishche Hill: [28, 29]
    Gorbutets Hill: [55, 25]
    Veshanevo Hill: [58, 13]
    Olshniki Hill: [57, 43]
    Gorbichyany Hill: [4, 35]
    Mokranniki Hill: [47, 64]
    Borkniki Hill: [42, 31]
    Kalishche Hill: [10, 7]
    Olshino Wood: [35, 10]
    Sosnichino Wood: [60, 11]
    Mokrutniki Wood: [21, 14]
    Klenishche Wood: [45, 33]
    Olshanyany Wood: [49, 61]
    Veshutets Wood: [10, 64]
    Rudovka Wood: [43, 18]
    Tenino Wood: [51, 48]
    Klenitsa Wood: [25, 4]
    Belevo Wood: [36, 56]
    Kalniki Wood: [12, 54]
    Peskniki Wood: [35, 30]
    Zarniki Wood: [39, 40]
    Zarutevo Wood: [1, 30]
    Tenanevo Wood: [10, 28]
  # Each road is a list of waypoints.
  roads:
    - [[0, 21], [2, 20], [7, 22], [10, 21], [17, 24], [17, 32], [15, 33], [15, 36], [9, 39],
       [8, 39], [5, 40], [3, 39], [0, 41]]
    - [[3, 20], [4, 19], [4, 17], [5, 15], [5, 7], [5, 1], [6, 1], [5, 0]]
    - [[6, 1], [12, 4], [16, 2], [20, 4], [20, 7], [21, 7], [22, 9], [24, 10], [25, 12], [25, 16],
       [22, 18], [23, 18], [23, 22], [20, 24], [19, 23], [17, 24]]
    - [[6, 70], [6, 68], [5, 66], [5, 65], [7, 62], [7, 59], [12, 57], [14, 58], [18, 56], [20, 57],
       [20, 65], [22, 68], [30, 64], [31, 63], [33, 63], [34, 63], [36, 64], [36, 66], [38, 67],
       [38, 70]]
    - [[9, 39], [8, 40], [8, 43], [12, 45], [13, 44], [17, 46], [18, 48], [21, 49], [21, 51],
       [19, 52], [18, 55], [18, 56]]
    - [[14, 37], [16, 38], [18, 37], [15, 35]]
    - [[18, 37], [22, 37], [26, 35], [27, 35], [27, 37], [29, 37], [31, 36], [35, 38], [35, 43],
       [34, 44], [34, 52], [33, 53], [30, 55], [30, 56], [22, 52], [21, 51]]
    - [[19, 3], [24, 1], [24, 0]]
    - [[25, 16], [27, 16], [28, 16], [33, 18], [37, 16], [38, 17], [38, 20], [44, 23], [45, 22],
       [46, 24], [48, 25], [48, 29], [41, 32], [40, 32], [36, 34], [32, 32], [26, 35]]
    - [[30, 56], [32, 57], [32, 59], [34, 60], [34, 63]]
    - [[33, 37], [36, 36], [36, 34]]
    - [[34, 60], [34, 59], [40, 56], [40, 55], [42, 53], [43, 52], [45, 53], [45, 54]]
    - [[35, 43], [39, 45], [40, 45], [44, 47], [44, 53]]
    - [[38, 69], [39, 68], [41, 69], [43, 68], [45, 68], [46, 68], [49, 69], [50, 69], [52, 70],
       [57, 67], [57, 60], [58, 59], [58, 56], [60, 55], [59, 53], [59, 50], [51, 54], [47, 52],
       [45, 53]]
    - [[45, 22], [48, 21], [50, 22], [53, 20], [56, 21], [57, 21], [57, 27], [58, 28], [56, 29],
       [55, 28], [52, 29], [50, 29], [49, 28], [48, 29]]
    - [[47, 21], [47, 20], [46, 19], [46, 16], [50, 14], [51, 14]]
    - [[50, 14], [50, 11], [58, 7], [59, 5], [59, 4], [57, 3], [57, 1], [56, 0]]
    - [[57, 28], [57, 34], [58, 35], [58, 39], [59, 39], [59, 47], [59, 50]]
    - [[58, 28], [59, 27], [61, 28], [62, 28]]
    - [[60, 55], [62, 56]]
    - {at: [0, 21], sides: [SW]}
    - {at: [0, 41], sides: [SW]}
    - {at: [5, 0], sides: [N]}
    - {at: [6, 70], sides: [S]}
    - {at: [24, 0], sides: [N]}
    - {at: [38, 70], sides: [S]}
    - {at: [52, 70], sides: [S]}
    - {at: [56, 0], sides: [N]}
    - {at: [62, 28], sides: [NE]}
    - {at: [62, 56], sides: [SE]}
  # These run between hexes, and slow those who cross.
  streams:
    - along: [[0, 24], [1, 23], [5, 23], [7, 22], [13, 25], [19, 22], [17, 19], [17, 18], [18, 18],
         [20, 18], [21, 16], [21, 15], [22, 14], [22, 13], [23, 12]]
      side: south
    - along: [[8, 62], [8, 60], [7, 58], [7, 56], [11, 54], [12, 55], [12, 54], [11, 52], [11, 50],
         [15, 48], [15, 43], [13, 42], [11, 42], [9, 41], [9, 38]]
      side: east
    - {along: [[26, 49], [18, 53], [14, 55], [15, 55], [17, 59], [19, 63], [22, 69]], side: west}
    - along: [[28, 0], [28, 2], [29, 2], [31, 6], [32, 8], [33, 8], [33, 14], [31, 15], [30, 18],
         [30, 20], [29, 20], [29, 22], [30, 23], [30, 25], [31, 25], [32, 27]]
      side: west
    - along: [[32, 38], [32, 40], [33, 40], [34, 42], [37, 43], [40, 42], [44, 44], [45, 46],
         [46, 46], [48, 47], [51, 45], [54, 46], [60, 46], [62, 45]]
      side: south
    - {along: [[44, 58], [44, 50], [44, 48]], side: east}
    - along: [[50, 9], [51, 9], [52, 12], [52, 15], [49, 15], [47, 16], [47, 19], [48, 20],
         [49, 21], [51, 21], [53, 20], [56, 21], [60, 23], [61, 24], [62, 25]]
      side: west
    - {along: [[13, 26], [14, 27], [17, 32], [18, 34]], side: west}
    - {at: [8, 63], sides: [NE]}
    - {at: [9, 37], sides: [SE]}
    - {at: [12, 26], sides: [SE]}
    - {at: [13, 54], sides: [S]}
    - {at: [22, 70], sides: [N, NE]}
    - {at: [23, 12], sides: [NE]}
    - {at: [27, 48], sides: [S, SW]}
    - {at: [31, 37], sides: [NE]}
    - {at: [44, 47], sides: [SE]}
    - {at: [44, 59], sides: [NE]}
    - {at: [49, 8], sides: [NE, SE]}
  bridges:
    - {at: [9, 39], sides: [NE]}
    - {at: [15, 45], sides: [SE]}
    - {at: [16, 33], sides: [NE]}
    - {at: [21, 50], sides: [S]}
    - {at: [35, 42], sides: [S]}
    - {at: [44, 53], sides: [SE]}
    - {at: [50, 11], sides: [NE]}
    - {at: [59, 46], sides: [S]}

# The attacker scores the points of those that it holds.
objectives:
  - {name: Logniki, at: [26, 17], points: 490, holder: defender}
  - {name: Dubrets Farm, at: [27, 23], points: 625, holder: defender}
  - {name: Tenyany, at: [27, 37], points: 525, holder: defender}
  - {name: Dubrovo Farm, at: [31, 48], points: 390, holder: defender}
  - {name: Gorbelovka Redoubt, at: [27, 57], points: 470, holder: defender}
  - {name: Klenniki, at: [17, 24], points: 580, holder: defender}
  - {name: Sosnovo, at: [17, 32], points: 605, holder: defender}
  - {name: Veshelovo, at: [16, 57], points: 530, holder: defender}

# The attacker's score at which each result begins.
victory: {minor_defeat: 2070, draw: 6412, minor_victory: 6526, major_victory: 6588}

# Units gather round their formation's 'at', and inherit its quality and facing.
attacker:
  name: Blue
  briefing: The enemy stands on the defensive. Break his line. Dubrets Farm matters most.
  retreat: Blue's road home
  scatter: 1
  corps:
    - name: I Corps
      leadership: 2
      wagons: 6
      divisions:
        - name: 1st Division
          leadership: 5
          brigades:
            - name: 1st Brigade
              leadership: 3
              quality: 5
              at: [39, 62]
              units:
                - {type: infantry, count: 3, men: 470}
                - {type: light_infantry, men: 440}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 3
              quality: 4
              at: [38, 60]
              units:
                - {type: infantry, count: 3, men: 410}
                - {type: light_infantry, men: 460}
            - name: 3rd Brigade
              leadership: 4
              quality: 4
              at: [43, 62]
              units:
                - {type: infantry, count: 3, men: 410}
                - {type: light_infantry, men: 440}
            - name: 4th Brigade
              leadership: 3
              quality: 4
              at: [42, 60]
              units:
                - {type: infantry, count: 2, men: 470}
                - {type: light_infantry, men: 430}
                - {type: artillery, guns: 8}
        - name: 2nd Division
          leadership: 4
          brigades:
            - name: 5th Brigade
              leadership: 3
              quality: 4
              at: [38, 57]
              units:
                - {type: infantry, count: 3, men: 600}
            - name: 6th Brigade
              leadership: 3
              quality: 5
              at: [39, 54]
              units:
                - {type: infantry, count: 3, men: 500}
                - {type: artillery, guns: 8}
            - name: 7th Brigade
              leadership: 4
              quality: 4
              at: [43, 57]
              units:
                - {type: infantry, count: 4, men: 460}
            - name: 8th Brigade
              leadership: 3
              quality: 3
              at: [43, 54]
              units:
                - {type: infantry, count: 3, men: 600}
                - {type: light_infantry, men: 410}
        - name: 3rd Division
          leadership: 4
          brigades:
            - name: 9th Brigade
              leadership: 3
              quality: 3
              at: [39, 51]
              units:
                - {type: infantry, count: 3, men: 410}
                - {type: artillery, guns: 8}
            - name: 10th Brigade
              leadership: 3
              quality: 4
              at: [39, 48]
              units:
                - {type: infantry, count: 3, men: 480}
                - {type: light_infantry, men: 380}
            - name: 11th Brigade
              leadership: 2
              quality: 4
              at: [44, 52]
              units:
                - {type: infantry, count: 2, men: 570}
                - {type: artillery, guns: 8}
            - name: 12th Brigade
              leadership: 3
              quality: 4
              at: [43, 49]
              units:
                - {type: infantry, count: 3, men: 580}
        - name: 4th Division
          leadership: 3
          brigades:
            - name: 13th Cavalry Brigade
              leadership: 2
              quality: 4
              at: [46, 62]
              units:
                - {type: cavalry, count: 5, men: 370}
            - name: 14th Cavalry Brigade
              leadership: 2
              quality: 5
              at: [46, 59]
              units:
                - {type: heavy_cavalry, count: 4, men: 330}
                - {type: horse_artillery, guns: 6}
            - name: 15th Cavalry Brigade
              leadership: 4
              quality: 4
              at: [49, 61]
              units:
                - {type: cavalry, count: 3, men: 340}
                - {type: horse_artillery, guns: 6}
            - name: 16th Cavalry Brigade
              leadership: 4
              quality: 5
              at: [49, 57]
              units:
                - {type: cavalry, count: 3, men: 400}
        - name: 5th Division
          leadership: 5
          brigades:
            - name: 17th Cavalry Brigade
              leadership: 3
              quality: 5
              at: [47, 61]
              units:
                - {type: cavalry, count: 4, men: 310}
            - name: 18th Cavalry Brigade
              leadership: 3
              quality: 6
              at: [46, 56]
              units:
                - {type: cavalry, count: 3, men: 280}
                - {type: horse_artillery, guns: 6}
            - name: 19th Cavalry Brigade
              leadership: 2
              quality: 4
              at: [50, 64]
              units:
                - {type: cavalry, count: 5, men: 310}
            - name: 20th Cavalry Brigade
              leadership: 5
              quality: 4
              at: [50, 58]
              units:
                - {type: cavalry, count: 2, men: 330}
                - {type: horse_artillery, guns: 6}
    - name: II Corps
      leadership: 3
      wagons: 5
      divisions:
        - name: 6th Division
          leadership: 3
          brigades:
            - name: 21st Brigade
              leadership: 3
              quality: 5
              at: [40, 46]
              units:
                - {type: infantry, count: 3, men: 560}
                - {type: artillery, guns: 8}
            - name: 22nd Brigade
              leadership: 3
              quality: 4
              at: [40, 43]
              units:
                - {type: infantry, count: 4, men: 570}
            - name: 23rd Brigade
              leadership: 3
              quality: 4
              at: [43, 46]
              units:
                - {type: infantry, count: 3, men: 480}
                - {type: light_infantry, men: 330}
            - name: 24th Brigade
              leadership: 4
              quality: 2
              at: [44, 44]
              units:
                - {type: infantry, count: 3, men: 510}
                - {type: artillery, guns: 8}
        - name: 7th Division
          leadership: 4
          brigades:
            - name: 25th Brigade
              leadership: 5
              quality: 5
              at: [37, 41]
              units:
                - {type: infantry, count: 3, men: 420}
                - {type: light_infantry, men: 330}
            - name: 26th Brigade
              leadership: 4
              quality: 5
              at: [37, 37]
              units:
                - {type: infantry, count: 2, men: 590}
                - {type: artillery, guns: 8}
            - name: 27th Brigade
              leadership: 3
              quality: 5
              at: [43, 41]
              units:
                - {type: infantry, count: 5, men: 560}
            - name: 28th Brigade
              leadership: 4
              quality: 5
              at: [43, 38]
              units:
                - {type: infantry, count: 4, men: 410}
                - {type: light_infantry, men: 440}
        - name: 8th Division
          leadership: 2
          brigades:
            - name: 29th Brigade
              leadership: 4
              quality: 3
              at: [40, 36]
              units:
                - {type: infantry, count: 3, men: 440}
                - {type: artillery, guns: 8}
            - name: 30th Brigade
              leadership: 2
              quality: 4
              at: [39, 33]
              units:
                - {type: infantry, count: 3, men: 480}
                - {type: light_infantry, men: 380}
            - name: 31st Brigade
              leadership: 4
              quality: 4
              at: [44, 36]
              units:
                - {type: infantry, count: 3, men: 570}
                - {type: artillery, guns: 8}
            - name: 32nd Brigade
              leadership: 3
              quality: 3
              at: [43, 33]
              units:
                - {type: infantry, count: 3, men: 460}
        - name: 9th Division
          leadership: 3
          brigades:
            - name: 33rd Cavalry Brigade
              leadership: 3
              quality: 3
              at: [46, 48]
              units:
                - {type: heavy_cavalry, count: 4, men: 300}
            - name: 34th Cavalry Brigade
              leadership: 3
              quality: 4
              at: [46, 42]
              units:
                - {type: cavalry, count: 3, men: 280}
                - {type: horse_artillery, guns: 6}
            - name: 35th Cavalry Brigade
              leadership: 4
              quality: 3
              at: [48, 46]
              units:
                - {type: heavy_cavalry, count: 3, men: 290}
                - {type: horse_artillery, guns: 6}
            - name: 36th Cavalry Brigade
              leadership: 3
              quality: 4
              at: [49, 43]
              units:
                - {type: cavalry, count: 5, men: 380}
    - name: III Corps
      leadership: 3
      wagons: 5
      divisions:
        - name: 10th Division
          leadership: 4
          brigades:
            - name: 37th Brigade
              leadership: 4
              quality: 4
              at: [40, 31]
              units:
                - {type: infantry, count: 2, men: 480}
                - {type: artillery, guns: 8}
            - name: 38th Brigade
              leadership: 4
              quality: 5
              at: [39, 28]
              units:
                - {type: infantry, count: 3, men: 560}
                - {type: light_infantry, men: 430}
            - name: 39th Brigade
              leadership: 4
              quality: 4
              at: [39, 25]
              units:
                - {type: infantry, count: 3, men: 550}
            - name: 40th Brigade
              leadership: 3
              quality: 5
              at: [43, 30]
              units:
                - {type: infantry, count: 3, men: 440}
                - {type: artillery, guns: 8}
            - name: 41st Brigade
              leadership: 3
              quality: 4
              at: [44, 27]
              units:
                - {type: infantry, count: 5, men: 530}
        - name: 11th Division
          leadership: 5
          brigades:
            - name: 42nd Brigade
              leadership: 3
              quality: 5
              at: [37, 23]
              units:
                - {type: infantry, count: 4, men: 580}
                - {type: artillery, guns: 8}
            - name: 43rd Brigade
              leadership: 3
              quality: 4
              at: [37, 20]
              units:
                - {type: infantry, count: 4, men: 580}
            - name: 44th Brigade
              leadership: 4
              quality: 4
              at: [43, 23]
              units:
                - {type: infantry, count: 4, men: 460}
                - {type: artillery, guns: 8}
            - name: 45th Brigade
              leadership: 4
              quality: 4
              at: [41, 20]
              units:
                - {type: infantry, count: 4, men: 500}
        - name: 12th Division
          leadership: 5
          brigades:
            - name: 46th Brigade
              leadership: 5
              quality: 3
              at: [38, 18]
              units:
                - {type: infantry, count: 3, men: 540}
            - name: 47th Brigade
              leadership: 3
              quality: 5
              at: [38, 15]
              units:
                - {type: infantry, count: 2, men: 550}
                - {type: light_infantry, men: 400}
                - {type: artillery, guns: 8}
            - name: 48th Brigade
              leadership: 4
              quality: 3
              at: [42, 18]
              units:
                - {type: infantry, count: 4, men: 520}
                - {type: light_infantry, men: 360}
            - name: 49th Brigade
              leadership: 3
              quality: 5
              at: [44, 16]
              units:
                - {type: infantry, count: 3, men: 590}
                - {type: light_infantry, men: 350}
                - {type: artillery, guns: 8}
        - name: 13th Division
          leadership: 4
          brigades:
            - name: 50th Brigade
              leadership: 3
              quality: 4
              at: [39, 11]
              units:
                - {type: infantry, count: 4, men: 540}
                - {type: light_infantry, men: 390}
            - name: 51st Brigade
              leadership: 3
              quality: 4
              at: [38, 9]
              units:
                - {type: infantry, count: 4, men: 420}
            - name: 52nd Brigade
              leadership: 2
              quality: 2
              at: [39, 6]
              units:
                - {type: infantry, count: 3, men: 410}
                - {type: artillery, guns: 8}
            - name: 53rd Brigade
              leadership: 4
              quality: 5
              at: [43, 12]
              units:
                - {type: infantry, count: 5, men: 550}
            - name: 54th Brigade
              leadership: 3
              quality: 4
              at: [42, 10]
              units:
                - {type: infantry, count: 3, men: 560}
                - {type: artillery, guns: 8}
    - name: IV Corps
      leadership: 4
      wagons: 5
      divisions:
        - name: 14th Division
          leadership: 3
          brigades:
            - name: 55th Brigade
              leadership: 3
              quality: 4
              at: [48, 50]
              units:
                - {type: infantry, count: 5, men: 450}
            - name: 56th Brigade
              leadership: 4
              quality: 5
              at: [49, 47]
              units:
                - {type: infantry, count: 2, men: 430}
                - {type: light_infantry, men: 450}
                - {type: artillery, guns: 8}
            - name: 57th Brigade
              leadership: 3
              quality: 3
              at: [51, 50]
              units:
                - {type: infantry, count: 4, men: 460}
            - name: 58th Brigade
              leadership: 4
              quality: 4
              at: [51, 45]
              units:
                - {type: infantry, count: 3, men: 570}
                - {type: light_infantry, men: 440}
        - name: 15th Division
          leadership: 3
          brigades:
            - name: 59th Brigade
              leadership: 4
              quality: 4
              at: [48, 40]
              units:
                - {type: infantry, count: 3, men: 510}
                - {type: artillery, guns: 8}
            - name: 60th Brigade
              leadership: 4
              quality: 4
              at: [47, 39]
              units:
                - {type: infantry, count: 4, men: 540}
            - name: 61st Brigade
              leadership: 2
              quality: 4
              at: [50, 42]
              units:
                - {type: infantry, count: 2, men: 440}
                - {type: artillery, guns: 8}
            - name: 62nd Brigade
              leadership: 2
              quality: 2
              at: [51, 39]
              units:
                - {type: infantry, count: 4, men: 570}
        - name: 16th Division
          leadership: 2
          brigades:
            - name: 63rd Brigade
              leadership: 3
              quality: 4
              at: [48, 36]
              units:
                - {type: infantry, count: 4, men: 410}
                - {type: artillery, guns: 8}
            - name: 64th Brigade
              leadership: 4
              quality: 4
              at: [49, 33]
              units:
                - {type: infantry, count: 2, men: 560}
                - {type: light_infantry, men: 370}
            - name: 65th Brigade
              leadership: 4
              quality: 5
              at: [50, 36]
              units:
                - {type: infantry, count: 3, men: 480}
            - name: 66th Brigade
              leadership: 2
              quality: 5
              at: [50, 33]
              units:
                - {type: infantry, count: 2, men: 470}
                - {type: artillery, guns: 8}
        - name: 17th Division
          leadership: 4
          brigades:
            - name: 67th Cavalry Brigade
              leadership: 3
              quality: 5
              at: [48, 29]
              units:
                - {type: cavalry, count: 4, men: 400}
            - name: 68th Cavalry Brigade
              leadership: 4
              quality: 4
              at: [47, 26]
              units:
                - {type: heavy_cavalry, count: 3, men: 330}
                - {type: horse_artillery, guns: 6}
            - name: 69th Cavalry Brigade
              leadership: 4
              quality: 5
              at: [51, 29]
              units:
                - {type: cavalry, count: 3, men: 280}
            - name: 70th Cavalry Brigade
              leadership: 4
              quality: 4
              at: [50, 26]
              units:
                - {type: heavy_cavalry, count: 4, men: 330}
                - {type: horse_artillery, guns: 6}

defender:
  name: Red
  briefing: Hold your position. Dubrets Farm matters most.
  retreat: Red's road home
  scatter: 1
  corps:
    - name: I Corps
      leadership: 3
      wagons: 4
      divisions:
        - name: 1st Division
          leadership: 3
          brigades:
            - name: 1st Brigade
              leadership: 5
              quality: 4
              at: [26, 8]
              units:
                - {type: infantry, count: 2, men: 550}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 3
              quality: 2
              at: [27, 11]
              units:
                - {type: infantry, count: 5, men: 540}
            - name: 3rd Brigade
              leadership: 3
              quality: 2
              at: [22, 8]
              units:
                - {type: infantry, count: 5, men: 490}
            - name: 4th Brigade
              leadership: 3
              quality: 4
              at: [21, 11]
              units:
                - {type: infantry, count: 2, men: 450}
                - {type: artillery, guns: 8}
        - name: 2nd Division
          leadership: 2
          brigades:
            - name: 5th Brigade
              leadership: 3
              quality: 4
              at: [25, 14]
              units:
                - {type: infantry, count: 4, men: 590}
                - {type: light_infantry, men: 430}
            - name: 6th Brigade
              leadership: 4
              quality: 5
              at: [25, 19]
              units:
                - {type: infantry, count: 3, men: 490}
                - {type: artillery, guns: 8}
            - name: 7th Brigade
              leadership: 5
              quality: 3
              at: [21, 14]
              units:
                - {type: infantry, count: 4, men: 570}
                - {type: light_infantry, men: 370}
            - name: 8th Brigade
              leadership: 3
              quality: 4
              at: [21, 18]
              units:
                - {type: infantry, count: 3, men: 560}
                - {type: artillery, guns: 8}
        - name: 3rd Division
          leadership: 2
          brigades:
            - name: 9th Brigade
              leadership: 4
              quality: 3
              at: [25, 22]
              units:
                - {type: infantry, count: 4, men: 440}
                - {type: light_infantry, men: 440}
            - name: 10th Brigade
              leadership: 3
              quality: 4
              at: [24, 25]
              units:
                - {type: infantry, count: 4, men: 510}
            - name: 11th Brigade
              leadership: 3
              quality: 3
              at: [21, 22]
              units:
                - {type: infantry, count: 2, men: 500}
                - {type: artillery, guns: 8}
        - name: 4th Division
          leadership: 4
          brigades:
            - name: 12th Cavalry Brigade
              leadership: 5
              quality: 3
              at: [18, 9]
              units:
                - {type: heavy_cavalry, count: 3, men: 400}
            - name: 13th Cavalry Brigade
              leadership: 3
              quality: 3
              at: [18, 12]
              units:
                - {type: cavalry, count: 4, men: 340}
            - name: 14th Cavalry Brigade
              leadership: 5
              quality: 3
              at: [15, 8]
              units:
                - {type: cavalry, count: 3, men: 300}
                - {type: horse_artillery, guns: 6}
            - name: 15th Cavalry Brigade
              leadership: 3
              quality: 4
              at: [15, 12]
              units:
                - {type: cavalry, count: 3, men: 340}
    - name: II Corps
      leadership: 3
      wagons: 4
      divisions:
        - name: 5th Division
          leadership: 4
          brigades:
            - name: 16th Brigade
              leadership: 2
              quality: 4
              at: [26, 27]
              units:
                - {type: infantry, count: 4, men: 430}
            - name: 17th Brigade
              leadership: 4
              quality: 2
              at: [27, 30]
              units:
                - {type: infantry, count: 3, men: 440}
                - {type: artillery, guns: 8}
            - name: 18th Brigade
              leadership: 5
              quality: 3
              at: [22, 29]
              units:
                - {type: infantry, count: 2, men: 450}
                - {type: light_infantry, men: 350}
        - name: 6th Division
          leadership: 4
          brigades:
            - name: 19th Brigade
              leadership: 4
              quality: 4
              at: [26, 33]
              units:
                - {type: infantry, count: 3, men: 560}
                - {type: artillery, guns: 8}
            - name: 20th Brigade
              leadership: 3
              quality: 4
              at: [26, 37]
              units:
                - {type: infantry, count: 3, men: 510}
            - name: 21st Brigade
              leadership: 3
              quality: 5
              at: [22, 34]
              units:
                - {type: infantry, count: 5, men: 430}
            - name: 22nd Brigade
              leadership: 3
              quality: 4
              at: [21, 36]
              units:
                - {type: infantry, count: 2, men: 580}
                - {type: light_infantry, men: 370}
                - {type: artillery, guns: 8}
        - name: 7th Division
          leadership: 4
          brigades:
            - name: 23rd Brigade
              leadership: 3
              quality: 5
              at: [25, 40]
              units:
                - {type: infantry, count: 2, men: 550}
                - {type: light_infantry, men: 470}
            - name: 24th Brigade
              leadership: 3
              quality: 4
              at: [23, 42]
              units:
                - {type: infantry, count: 3, men: 450}
                - {type: artillery, guns: 8}
            - name: 25th Brigade
              leadership: 3
              quality: 2
              at: [21, 39]
              units:
                - {type: infantry, count: 3, men: 490}
            - name: 26th Brigade
              leadership: 4
              quality: 5
              at: [20, 43]
              units:
                - {type: infantry, count: 2, men: 440}
                - {type: artillery, guns: 8}
        - name: 8th Division
          leadership: 3
          brigades:
            - name: 27th Cavalry Brigade
              leadership: 4
              quality: 3
              at: [18, 40]
              units:
                - {type: cavalry, count: 4, men: 400}
            - name: 28th Cavalry Brigade
              leadership: 2
              quality: 4
              at: [17, 43]
              units:
                - {type: heavy_cavalry, count: 4, men: 300}
            - name: 29th Cavalry Brigade
              leadership: 3
              quality: 5
              at: [15, 39]
              units:
                - {type: heavy_cavalry, count: 3, men: 340}
                - {type: horse_artillery, guns: 6}
            - name: 30th Cavalry Brigade
              leadership: 4
              quality: 3
              at: [16, 43]
              units:
                - {type: cavalry, count: 5, men: 300}
    - name: III Corps
      leadership: 3
      wagons: 4
      divisions:
        - name: 9th Division
          leadership: 4
          brigades:
            - name: 31st Brigade
              leadership: 3
              quality: 4
              at: [24, 46]
              units:
                - {type: infantry, count: 4, men: 420}
                - {type: light_infantry, men: 400}
            - name: 32nd Brigade
              leadership: 5
              quality: 4
              at: [28, 49]
              units:
                - {type: infantry, count: 4, men: 480}
            - name: 33rd Brigade
              leadership: 3
              quality: 3
              at: [21, 46]
              units:
                - {type: infantry, count: 2, men: 470}
                - {type: artillery, guns: 8}
            - name: 34th Brigade
              leadership: 4
              quality: 4
              at: [23, 49]
              units:
                - {type: infantry, count: 5, men: 520}
        - name: 10th Division
          leadership: 2
          brigades:
            - name: 35th Brigade
              leadership: 4
              quality: 5
              at: [27, 52]
              units:
                - {type: infantry, count: 3, men: 430}
                - {type: artillery, guns: 8}
            - name: 36th Brigade
              leadership: 4
              quality: 4
              at: [27, 55]
              units:
                - {type: infantry, count: 4, men: 540}
                - {type: light_infantry, men: 400}
            - name: 37th Brigade
              leadership: 4
              quality: 4
              at: [23, 52]
              units:
                - {type: infantry, count: 4, men: 430}
                - {type: artillery, guns: 8}
            - name: 38th Brigade
              leadership: 4
              quality: 5
              at: [22, 56]
              units:
                - {type: infantry, count: 4, men: 420}
        - name: 11th Division
          leadership: 4
          brigades:
            - name: 39th Brigade
              leadership: 4
              quality: 4
              at: [26, 59]
              units:
                - {type: infantry, count: 5, men: 520}
            - name: 40th Brigade
              leadership: 3
              quality: 4
              at: [26, 62]
              units:
                - {type: infantry, count: 2, men: 530}
                - {type: artillery, guns: 8}
            - name: 41st Brigade
              leadership: 4
              quality: 5
              at: [22, 59]
              units:
                - {type: infantry, count: 4, men: 560}
                - {type: light_infantry, men: 470}
            - name: 42nd Brigade
              leadership: 4
              quality: 3
              at: [22, 62]
              units:
                - {type: infantry, count: 2, men: 530}
                - {type: light_infantry, men: 470}
                - {type: artillery, guns: 8}
    - name: IV Corps
      leadership: 3
      wagons: 4
      divisions:
        - name: 12th Division
          leadership: 4
          brigades:
            - name: 43rd Brigade
              leadership: 3
              quality: 2
              at: [16, 29]
              units:
                - {type: infantry, count: 3, men: 440}
            - name: 44th Brigade
              leadership: 3
              quality: 5
              at: [17, 32]
              units:
                - {type: infantry, count: 4, men: 490}
                - {type: artillery, guns: 8}
            - name: 45th Brigade
              leadership: 3
              quality: 4
              at: [14, 29]
              units:
                - {type: infantry, count: 4, men: 520}
            - name: 46th Brigade
              leadership: 2
              quality: 3
              at: [14, 33]
              units:
                - {type: infantry, count: 5, men: 550}
        - name: 13th Division
          leadership: 3
          brigades:
            - name: 47th Brigade
              leadership: 4
              quality: 4
              at: [16, 36]
              units:
                - {type: infantry, count: 3, men: 540}
                - {type: light_infantry, men: 410}
                - {type: artillery, guns: 8}
            - name: 48th Brigade
              leadership: 3
              quality: 3
              at: [17, 37]
              units:
                - {type: infantry, count: 4, men: 460}
                - {type: light_infantry, men: 420}
            - name: 49th Brigade
              leadership: 2
              quality: 4
              at: [13, 35]
              units:
                - {type: infantry, count: 2, men: 440}
                - {type: artillery, guns: 8}
            - name: 50th Brigade
              leadership: 3
              quality: 4
              at: [14, 38]
              units:
                - {type: infantry, count: 2, men: 560}
                - {type: light_infantry, men: 410}
        - name: 14th Division
          leadership: 4
          brigades:
            - name: 51st Cavalry Brigade
              leadership: 5
              quality: 4
              at: [13, 42]
              units:
                - {type: cavalry, count: 4, men: 280}
                - {type: horse_artillery, guns: 6}
            - name: 52nd Cavalry Brigade
              leadership: 5
              quality: 4
              at: [16, 46]
              units:
                - {type: cavalry, count: 2, men: 310}
                - {type: horse_artillery, guns: 6}
            - name: 53rd Cavalry Brigade
              leadership: 3
              quality: 4
              at: [14, 42]
              units:
                - {type: cavalry, count: 3, men: 360}
            - name: 54th Cavalry Brigade
              leadership: 4
              quality: 2
              at: [13, 45]
              units:
                - {type: heavy_cavalry, count: 5, men: 280}
