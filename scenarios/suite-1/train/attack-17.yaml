# Made by strada new, with seed 16016. Edit freely, then run strada check.
# In 47 trial games between scripted commanders, the attacker won 24 and the defender 19.
format: 2
name: Assault on Borkyany
description: >-
  An invented battle: Blue's 72,520 men and 110 guns against Red's 60,890 men and 108 guns.
ruleset: napoleonic
start: "08:30"
# Each turn is 15 minutes.
turns: 40

# A hex is [column, row] from 0, or the name of a place. Odd columns sit lower.
map:
  # . clear, f forest, v village, r rough, m marsh, h farm, e earthwork, = ford, b bridge, ~ water,
  # x impassable
  terrain: |
    . . . . . . . . f f . . . . . . . f . f f f f f . . . . . . . . . . r r r . . . . . . . . . . . . . . . . . . f f f f f f f .
    . . . . . . . f f . . . . . . . . . f f f . f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f f f f .
    . . f f . . f . . . f . . . . f . . . . . . . . f f f f . . . . . . . . . . f . . . . . . . . . . . . . . f . . f f f f . . f
    . . f f . . . . . . . . . . f f . . . . . . . . . . f . . . . . . f f f . . . . . . . . . m . . . . . . . f f . . . . . . . .
    . f f f f f . . r r . . . . . . . . . . . . f . . . . . . . . . . f f m m f . . . . . m m m . . . . . . . . . . . . . m . . .
    f f f f f f f . r . . . . . . . . . . . . . . . . . . . . . . . f f f f m . . . . . . m m . . . . . . . . . . . . . v v . . .
    . r f f . . v . . h . . . . . . . . . . . . . . . . . . . . . . . f f f . . . . . m m m m . . . . . . . . . . . . . . . . . .
    . f f f . v v . . . . . . . . . . . . . . . . . . r . . . . . . . . f . . . . . . m m . . r f . . . . . . . . . . . . . . . .
    . f f . . . . . . . . . . . . . . . . . . . . . r r . . . . . . . . . . . f . . . m m . r f f . . . . . . . . . . . h . . . .
    . . . . . . . . . . . m . . . . . . . . . . . . r r . . . . . . . . . . . f f f . . . . . r . . . . . . . . . . . . . . . . .
    . . . . . . . . . f m m . . . . . . . . . . f f r . . . . . . . . . . . . f f f f . . v . . . . . . . . . . . . . . . f . . .
    . . . . . . . f f f m m . . . . . . . . . . f f f f . . . . . . . . . . . f f f f . . v . . . . . . . . . . . . . f f f f . .
    . . . . . f f f f f m m . . . . . f . . . f . . f f . . . . . . . . . . . . f . . . . . . . . . h . . . . . . . . f f f f . .
    . . . . f f f f f f m m m m . . f f f . f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f . . . . f . . . .
    . . . . f f f f f . . . m . . . f f f . . . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . f f f . f . . . . . . . f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f . . . . . . . . . . . . .
    . . . . . f f f f f . . . . f r . . v . . f . . . . . . . . . e . . . . . . . . . . . . . . . . . f f f . f f f . . . . . . .
    . . . . . f f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f f f f . . . . . . . .
    . . . . . . f . f . . . . . . . . . . . . . . . . . v . . . . . . . . . . . . . . . . . . . . . f f f f f f . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . v . . . . . . . . h . . . . . . . . . . . . f f f f f . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f . v v . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . h . . e . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . f . . . . . . . . . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . f . . . . . . . . . . . . . . . . f f f . . . . . . . . . . . f . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . f . . . . . . . . . . . . . . . . f f f f f . . . . . . . . . f f f .
    . . . . . . . . . . . . . . . . . . . . . f f f f . . . . . . . . . . . . . . . . . . . . f f f f f . . . . . . . . . . . . f
    . . . . . . . . . . . . . . . . . . . . f f f f f f . . . . . . . . . f . . . . . . . . f f f f f f . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . f f f f f . . . . . . . . . . f f . . . . . . . . f f f f . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . f f f f . r . . . . . . . . f f f f f . . . . . f . f f f f . . . . . . . . . . . . . .
    . f . . . . . . . . . . . . . . . . . f f f f . . . . . . . . . . f f f f f f f . . . . . f f f f v v f . f . . . . . . . . .
    . . f f f . . . . . . . . . . . . . . . f . . . . . . . . . . . . f f f f f f f f . . . . . f f . m v f f f . . . . . . . . .
    . . . f f . . . . . . . . . . . . . . . . . v . . . . . . m . f f . f f f f . . f . . . . . . f f m m f f f f m m m . m . . .
    f f . f f . . . . . . . . . . . . . . . . v v . . . h r r r m . f f f f f f f f . . . . . . . f m m m f f f f f m m m . . . .
    f f f . f . . . . . . f . . . . . . . . . . v . . . . . r r m . . . f f f f f . r . . . . . f f m m m f f f f f . . . . . . .
    f . . . . . . . . . . f f . . . . . . . . . . . . . . . . . . . . . f f f f . . . . . . . . f f m f f f . . f f . . . . . . .
    f . . . . . . . . . . . f f . . . . . . . . . . . . . . . . . . m m . . f . v . . . . . . . f f f f f f . . . . . r . . . . .
    f r . . . . . . . v . . . . f f . . . . . . . . . . . . . . . . . . m m . . . . . . . . . . . f f f . . . . . . r r r . . . .
    r r . . . . . . v . . . m m f f f f . . . . . . . . . . . . . . . . . . . . . . . . m m . . . . f f . . . . . . r r r . . . f
    r r . . . . . . . . . . m m m m f f f . . . . . . . . . . . . . . . . . . . . . . . . m m . . . . . f f . . . . r r r . . . f
    r . . . . . . . . . . . . . m m f . . f f . . f . . . . . . . . . . . . . . . . . . . r . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . m m . . . f f . . f f . . . f . . . . . . . . . . . . . . r . . . . . . . . . . . . . . . f . . .
    . . . . . . . . . . . . . . . . . . . f f f f f f . . . . . f f . . . . . . . . . . . . . . . . . . . . . . . . . . . f . . .
    . . . . . . . . . f . . . . . v . . f . f . f f f f . . . . . . . . . . . f . f . . . . . . v . . . . . . . . . . . . . . . .
    . . . . . . . . f f f f . . . . . . . . . . . . f f . . . . . . . . . . . . f f f . . . . . . . . m . . . . . f f . . . . . .
    . . . . . . . f f . f f f . . . . . . . . . . . f . r . . . . . . . . . . . . f f . . . . . . r m . . . . . . f . . . . . . .
  # The level of each hex.
  elevation: |
    2 2 3 3 4 4 4 4 4 4 4 3 3 3 3 3 2 2 2 1 1 1 2 2 2 1 1 1 2 2 3 3 4 4 3 3 3 2 3 3 3 3 2 2 1 1 1 1 1 2 2 2 2 2 2 2 2 3 3 3 3 3 3
    1 2 2 3 3 3 4 3 4 3 4 4 3 3 3 2 2 1 1 1 1 1 2 1 1 1 1 1 1 2 3 3 3 3 3 2 2 2 2 3 3 3 3 2 2 1 1 1 1 2 2 2 2 2 2 2 2 3 3 3 3 2 2
    1 1 2 2 3 3 3 3 3 3 4 4 4 4 3 2 2 1 1 1 1 1 2 1 1 1 1 1 1 2 2 3 3 3 3 2 2 2 2 2 3 3 3 2 2 2 1 1 2 2 2 2 3 3 2 2 2 2 2 2 2 2 2
    0 1 2 2 2 2 2 2 3 3 4 4 4 4 3 2 2 1 1 1 1 2 2 2 1 1 1 1 1 2 2 2 3 2 2 2 2 2 2 2 3 3 3 2 2 2 1 2 2 2 2 2 3 3 3 2 2 2 2 2 2 1 1
    0 0 1 2 2 2 2 2 2 3 3 4 4 4 3 2 2 1 1 1 1 2 2 2 1 1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1 2 2 2 2 2 2 3 3 2 2 2 2 1 1 1 1
    0 0 1 1 2 2 2 2 2 3 3 3 4 3 3 2 2 2 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 2 2 3 3 3 2 2 2 2 3 2 2 2 2 1 1 1 1
    0 0 1 1 1 2 2 2 2 2 3 3 3 3 3 2 2 2 2 2 2 3 2 3 2 2 2 2 2 2 2 2 2 2 2 1 2 1 2 1 2 1 1 1 1 2 3 3 3 3 3 3 2 2 3 3 2 2 2 2 1 1 1
    0 1 1 1 1 2 2 2 2 2 3 2 3 3 3 3 2 3 2 3 3 3 3 3 3 3 2 2 2 3 2 3 2 2 2 1 1 1 1 1 1 1 1 1 2 2 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 1
    1 1 1 1 1 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 1 1 1 1 1 1 1 1 1 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 1
    1 2 1 1 1 2 2 2 2 2 2 2 2 2 3 3 3 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 2 2 2 2 1 1 1 1 1 1 1 2 2 2 2 3 3 3 3 4 3 3 3 3 3 3 3 3 3 2 2
    2 2 1 2 2 2 2 2 2 2 2 2 2 3 3 3 3 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 2 2 2 2 2 1 1 1 2 2 2 2 2 2 2 3 3 3 4 4 4 3 4 3 3 3 3 3 3 2
    2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 4 4 4 4 4 3 3 3 3 3 3 3
    2 2 2 2 2 2 2 3 2 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 4 4 4 4 3 3 3 3 3 3 3
    2 3 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 3 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3
    3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3
    3 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 3
    4 4 3 4 3 3 3 3 3 3 3 3 3 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 3 3 3 3 3 3 2 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 3
    5 5 4 4 4 3 3 3 3 3 3 4 4 4 3 3 3 3 3 3 3 3 3 3 3 4 4 3 3 3 3 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 5 4
    5 4 5 4 4 3 3 2 3 3 3 4 4 4 4 4 4 4 3 3 3 3 3 3 3 4 4 3 3 3 3 3 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 5 5 5
    5 3 4 3 3 2 2 2 2 2 3 3 3 3 4 4 4 4 3 3 3 4 4 4 4 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 5 5 5
    4 2 3 2 2 2 2 2 2 2 2 2 3 3 4 4 4 4 4 4 4 4 4 4 4 3 3 2 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 5
    2 3 2 3 2 3 2 3 2 3 2 2 2 2 3 3 3 3 4 4 4 3 3 3 3 2 2 3 2 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4
    2 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 3 3 3 2 3 3 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3
    3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 3 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3
    3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 3 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3
    3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 3 3 3 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3
    3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3
    3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 3 3 3 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 3 2 3
    3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 3 3 3 3 2 2 2 3 2 3 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 3
    3 2 3 2 3 3 3 3 3 4 3 3 3 3 3 3 3 3 4 4 4 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 3 2 3 3 3 3 3 3 3 2 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2
    2 2 2 2 3 3 3 3 4 4 4 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 1 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 2 2 2 2 2 2 2 2 2 1 1 1 1 2 2 2
    2 2 2 2 3 3 3 3 4 4 4 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 1 1 1 2 2 2 2 2 1 1 1 2 2 2 2 2 2 2 2 2 1 2 2 2 2 2 1 1 1 1 1 1 2 2
    2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 3 2 2 2 1 1 1 2 2 2 2 1 1 1 1 1 1 2 2 2 2 2 1 1 1 1 2 2 2 2 1 1 1 1 1 1 1 2
    2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 3 3 3 2 2 2 1 2 2 2 2 2 1 0 0 0 0 1 2 2 2 2 2 1 1 1 1 2 2 2 2 2 1 1 1 1 1 2 1
    2 3 3 3 3 3 3 3 3 2 2 2 3 3 3 3 3 3 2 2 2 2 2 3 3 3 3 3 2 2 1 1 2 2 2 1 1 0 0 0 0 0 1 1 1 1 1 1 1 1 1 2 2 2 2 2 2 2 1 2 2 2 2
    2 3 3 4 4 3 3 3 2 2 2 2 2 3 3 3 3 2 2 2 2 3 3 3 3 4 3 3 3 2 2 2 1 1 2 1 1 0 0 0 0 0 0 1 1 1 1 1 1 1 1 2 2 3 2 2 2 2 2 2 2 2 2
    3 3 3 4 4 3 3 3 2 2 2 2 2 3 3 2 2 2 2 3 3 3 3 4 4 4 4 3 3 3 2 2 2 2 1 1 1 1 0 0 0 0 0 0 0 1 1 1 1 2 2 2 3 3 3 3 2 3 2 2 2 2 2
    3 3 3 4 4 4 3 3 2 2 2 2 2 2 2 2 2 2 3 3 3 4 4 4 4 4 4 3 3 3 3 3 2 2 2 1 1 1 1 1 0 0 0 0 0 0 1 1 1 2 2 2 3 3 3 3 3 3 3 3 3 2 2
    3 3 4 4 4 4 3 3 3 3 3 3 3 2 2 2 2 2 3 3 4 4 4 4 4 4 4 3 3 3 3 3 3 2 2 2 1 1 1 1 1 1 0 0 0 0 1 1 2 2 2 2 3 3 3 3 3 3 3 3 3 3 2
    3 4 4 4 4 4 4 3 3 3 3 3 3 2 2 2 2 2 3 3 4 4 4 4 4 4 4 4 4 4 4 3 3 3 2 2 2 2 1 2 1 1 1 1 1 0 1 1 2 2 2 2 2 2 3 3 3 3 3 3 3 3 2
    4 4 4 4 4 4 4 4 3 3 3 3 3 2 2 2 2 2 3 3 4 3 4 3 4 3 3 4 4 4 4 4 3 3 3 2 2 2 2 2 2 2 1 1 1 1 0 0 2 1 2 2 2 2 3 3 3 3 3 3 3 3 2
    4 5 5 4 4 4 4 4 4 4 3 3 3 2 2 2 2 2 3 3 3 3 3 3 3 3 4 4 4 4 4 4 3 3 3 3 2 3 2 2 2 2 2 2 1 1 1 0 1 1 1 2 2 2 3 3 3 3 3 3 3 3 3
    5 5 5 4 4 3 3 3 4 4 3 3 3 2 2 2 2 2 2 2 2 2 2 2 3 3 4 4 4 4 4 3 3 3 3 3 3 3 2 2 2 2 2 2 2 1 1 1 0 0 1 1 2 2 3 3 3 3 3 3 3 3 3
    5 5 5 4 4 3 3 3 3 3 3 3 2 2 2 1 2 2 2 2 2 2 2 2 3 3 4 4 4 4 4 3 3 3 3 4 3 3 3 2 2 2 2 2 2 2 1 1 1 0 1 2 2 2 3 3 3 3 3 3 3 4 3
    4 4 4 3 3 3 3 3 3 3 3 2 2 1 1 1 1 2 2 2 1 1 1 1 2 3 3 4 4 4 3 3 3 3 4 4 4 3 3 2 2 2 2 2 2 2 1 1 1 1 1 2 2 2 2 2 3 3 3 3 3 4 4
  metres_per_level: 5
  places:
    Sosnets Farm: [15, 21]
    Kalutovo: [26, 19]
    Logichishche Farm: [35, 19]
    Logelniki: [48, 20]
    Veshutitsa: [22, 32]
    Borkutets: [9, 36]
    Borkyany: [43, 10]
    Gorbovka: [46, 42]
    Veshelishche: [6, 7]
    Borkichskoye: [38, 35]
    Belelitsa: [18, 16]
    Dubrskoye: [15, 42]
    Olshutevo: [50, 30]
    Tenniki: [59, 5]
    Peskanino Farm: [48, 12]
    Klenevo Farm: [26, 32]
    Tenelevo Farm: [58, 8]
    Logevo Farm: [9, 6]
    Blue's road home: [34, 44]
    Red's road home: [35, 0]
    Tenyany Redoubt: [18, 21]
    Dubrelets Redoubt: [31, 16]
    Mokrishche Hill: [2, 18]
    Peskichevo Hill: [25, 24]
    Gorbelishche Hill: [13, 4]
    Lipanishche Hill: [60, 19]
    Kalniki Hill: [2, 41]
    Lipskoye Hill: [20, 38]
    Zaryany Hill: [9, 31]
    Zaritsa Hill: [41, 3]
    Gorbniki Hill: [52, 36]
    Rudutovo Hill: [61, 43]
    Lipitsa Wood: [47, 25]
    Logskoye Wood: [35, 29]
    Mokrevo Wood: [6, 14]
    Zarichevo Wood: [51, 17]
    Klenovo Wood: [22, 27]
    Belevo Wood: [53, 32]
    Rudutets Wood: [3, 4]
    Belovka Wood: [57, 1]
    Mokrovo Wood: [38, 10]
    Mokrovka Wood: [23, 41]
  # Each road is a list of waypoints.
  roads:
    - [[0, 3], [2, 4], [3, 5], [6, 7], [7, 6], [10, 8], [12, 7], [15, 8], [15, 14], [19, 16],
       [21, 15], [26, 18], [26, 19], [27, 18], [30, 20], [30, 28], [29, 29], [26, 30], [22, 32],
       [21, 31], [16, 34], [15, 33], [11, 35], [10, 35], [9, 35], [8, 37], [7, 37], [7, 39],
       [3, 41], [3, 43], [2, 44]]
    - [[0, 30], [1, 30], [3, 33], [6, 35], [7, 37]]
    - [[9, 36], [11, 37], [12, 40], [13, 41], [15, 42]]
    - [[12, 7], [19, 3], [19, 2], [21, 1], [26, 4], [28, 3], [31, 4], [31, 12], [31, 15], [30, 16],
       [29, 17], [27, 18]]
    - [[19, 0], [19, 2]]
    - [[28, 30], [28, 34], [32, 36], [34, 40], [34, 44]]
    - [[30, 17], [30, 20]]
    - [[31, 4], [34, 1], [35, 0]]
    - [[31, 9], [32, 10], [31, 10]]
    - [[32, 10], [38, 13], [43, 10], [44, 11], [44, 13], [45, 13], [45, 18], [50, 21], [50, 29],
       [50, 30], [49, 29], [41, 33], [37, 35], [37, 37], [34, 39]]
    - [[37, 37], [45, 41], [48, 42], [50, 43], [50, 44]]
    - [[44, 11], [52, 7], [58, 7], [59, 6], [60, 8], [61, 8], [61, 15], [60, 15], [55, 17],
       [54, 19], [50, 21]]
    - [[50, 43], [53, 41], [55, 41], [59, 39], [62, 40]]
    - [[59, 5], [59, 6]]
    - [[61, 15], [62, 16]]
    - {at: [0, 3], sides: [NW]}
    - {at: [0, 30], sides: [NW]}
    - {at: [2, 44], sides: [S]}
    - {at: [19, 0], sides: [N]}
    - {at: [34, 44], sides: [S]}
    - {at: [35, 0], sides: [N]}
    - {at: [50, 44], sides: [S]}
    - {at: [62, 16], sides: [SE]}
    - {at: [62, 40], sides: [SE]}
  # These run between hexes, and slow those who cross.
  streams:
    - {along: [[0, 5], [4, 7], [5, 6], [11, 9], [11, 12], [19, 16], [20, 17]], side: south}
    - along: [[0, 21], [1, 20], [3, 20], [5, 19], [10, 20], [18, 24], [21, 22], [23, 22], [28, 20],
         [31, 20], [34, 21], [35, 21]]
      side: south
    - {along: [[10, 36], [15, 38], [15, 43]], side: west}
    - along: [[36, 4], [36, 7], [39, 8], [41, 7], [41, 6], [43, 5], [43, 4], [45, 3], [45, 2],
         [46, 1], [46, 0]]
      side: south
    - {along: [[43, 15], [42, 14], [42, 9]], side: east}
    - along: [[48, 43], [46, 42], [46, 41], [44, 40], [44, 39], [42, 37], [38, 35], [35, 36],
         [30, 34], [30, 33], [26, 31], [21, 33]]
      side: north
    - along: [[49, 25], [50, 26], [50, 33], [49, 33], [48, 35], [47, 35], [46, 37], [45, 37]]
      side: west
    - {along: [[55, 30], [58, 32], [59, 31], [62, 33]], side: south}
    - {along: [[60, 5], [61, 4], [62, 5]], side: south}
    - {at: [9, 35], sides: [SE]}
    - {at: [20, 34], sides: [NE]}
    - {at: [21, 17], sides: [N, NW]}
    - {at: [36, 22], sides: [N, NW]}
    - {at: [42, 8], sides: [S, SW]}
    - {at: [44, 37], sides: [S]}
    - {at: [48, 25], sides: [NE, SE]}
    - {at: [49, 43], sides: [SW, NW]}
    - {at: [59, 5], sides: [N, NE]}
  bridges:
    - {at: [14, 42], sides: [SE]}
    - {at: [42, 11], sides: [NE]}
    - {at: [46, 42], sides: [NE]}
    - {at: [49, 29], sides: [SE]}

# The attacker scores the points of those that it holds.
objectives:
  - {name: Tenyany Redoubt, at: [18, 21], points: 295, holder: defender}
  - {name: Kalutovo, at: [26, 19], points: 260, holder: defender}
  - {name: Dubrelets Redoubt, at: [31, 16], points: 285, holder: defender}
  - {name: Logichishche Farm, at: [35, 19], points: 305, holder: defender}
  - {name: Logelniki, at: [48, 20], points: 370, holder: defender}
  - {name: Mokranovo Crossroads, at: [12, 7], points: 300, holder: defender}
  - {name: Tenets Hill, at: [32, 10], points: 345, holder: defender}
  - {name: Borkyany, at: [43, 10], points: 410, holder: defender}

# The attacker's score at which each result begins.
victory: {minor_defeat: -1222, draw: 725, minor_victory: 3848, major_victory: 3968}

# Units gather round their formation's 'at', and inherit its quality and facing.
attacker:
  name: Blue
  briefing: The enemy stands on the defensive. Break his line. Borkyany matters most.
  retreat: Blue's road home
  scatter: 1
  corps:
    - name: I Corps
      leadership: 4
      wagons: 4
      divisions:
        - name: 1st Division
          leadership: 4
          brigades:
            - name: 1st Brigade
              leadership: 3
              quality: 3
              at: [10, 28]
              units:
                - {type: infantry, count: 2, men: 560}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 4
              quality: 4
              at: [13, 28]
              units:
                - {type: infantry, count: 2, men: 580}
                - {type: light_infantry, men: 500}
            - name: 3rd Brigade
              leadership: 2
              quality: 6
              at: [12, 32]
              units:
                - {type: infantry, count: 4, men: 620}
        - name: 2nd Division
          leadership: 4
          brigades:
            - name: 4th Brigade
              leadership: 3
              quality: 4
              at: [16, 29]
              units:
                - {type: infantry, count: 3, men: 620}
                - {type: artillery, guns: 8}
            - name: 5th Brigade
              leadership: 3
              quality: 4
              at: [20, 31]
              units:
                - {type: infantry, count: 4, men: 520}
            - name: 6th Brigade
              leadership: 4
              quality: 5
              at: [18, 34]
              units:
                - {type: infantry, count: 2, men: 710}
                - {type: light_infantry, men: 440}
                - {type: artillery, guns: 8}
        - name: 3rd Division
          leadership: 3
          brigades:
            - name: 7th Brigade
              leadership: 3
              quality: 4
              at: [23, 29]
              units:
                - {type: infantry, count: 4, men: 720}
            - name: 8th Brigade
              leadership: 5
              quality: 4
              at: [26, 28]
              units:
                - {type: infantry, count: 3, men: 620}
                - {type: artillery, guns: 8}
            - name: 9th Brigade
              leadership: 3
              quality: 5
              at: [23, 33]
              units:
                - {type: infantry, count: 4, men: 570}
            - name: 10th Brigade
              leadership: 4
              quality: 3
              at: [26, 32]
              units:
                - {type: infantry, count: 4, men: 670}
        - name: 4th Division
          leadership: 2
          brigades:
            - name: 11th Cavalry Brigade
              leadership: 4
              quality: 4
              at: [10, 35]
              units:
                - {type: cavalry, count: 3, men: 400}
                - {type: horse_artillery, guns: 6}
            - name: 12th Cavalry Brigade
              leadership: 3
              quality: 4
              at: [14, 35]
              units:
                - {type: heavy_cavalry, count: 4, men: 270}
            - name: 13th Cavalry Brigade
              leadership: 3
              quality: 4
              at: [11, 37]
              units:
                - {type: heavy_cavalry, count: 4, men: 310}
    - name: II Corps
      leadership: 4
      wagons: 4
      divisions:
        - name: 5th Division
          leadership: 4
          brigades:
            - name: 14th Brigade
              leadership: 2
              quality: 5
              at: [29, 27]
              units:
                - {type: infantry, count: 2, men: 530}
                - {type: artillery, guns: 8}
            - name: 15th Brigade
              leadership: 2
              quality: 4
              at: [32, 28]
              units:
                - {type: infantry, count: 4, men: 620}
            - name: 16th Brigade
              leadership: 4
              quality: 5
              at: [31, 32]
              units:
                - {type: infantry, count: 3, men: 610}
                - {type: artillery, guns: 8}
        - name: 6th Division
          leadership: 5
          brigades:
            - name: 17th Brigade
              leadership: 4
              quality: 2
              at: [36, 28]
              units:
                - {type: infantry, count: 5, men: 680}
            - name: 18th Brigade
              leadership: 3
              quality: 4
              at: [40, 29]
              units:
                - {type: infantry, count: 4, men: 720}
                - {type: artillery, guns: 8}
            - name: 19th Brigade
              leadership: 2
              quality: 4
              at: [38, 34]
              units:
                - {type: infantry, count: 3, men: 560}
                - {type: light_infantry, men: 430}
        - name: 7th Division
          leadership: 4
          brigades:
            - name: 20th Brigade
              leadership: 3
              quality: 2
              at: [43, 30]
              units:
                - {type: infantry, count: 3, men: 530}
                - {type: artillery, guns: 8}
            - name: 21st Brigade
              leadership: 5
              quality: 3
              at: [46, 31]
              units:
                - {type: infantry, count: 5, men: 510}
            - name: 22nd Brigade
              leadership: 3
              quality: 5
              at: [42, 34]
              units:
                - {type: infantry, count: 3, men: 570}
                - {type: light_infantry, men: 410}
            - name: 23rd Brigade
              leadership: 4
              quality: 4
              at: [45, 34]
              units:
                - {type: infantry, count: 3, men: 690}
                - {type: artillery, guns: 8}
        - name: 8th Division
          leadership: 5
          brigades:
            - name: 24th Brigade
              leadership: 4
              quality: 5
              at: [49, 28]
              units:
                - {type: infantry, count: 5, men: 500}
            - name: 25th Brigade
              leadership: 3
              quality: 4
              at: [52, 28]
              units:
                - {type: infantry, count: 2, men: 620}
                - {type: light_infantry, men: 420}
                - {type: artillery, guns: 8}
            - name: 26th Brigade
              leadership: 3
              quality: 5
              at: [50, 30]
              units:
                - {type: infantry, count: 4, men: 690}
            - name: 27th Brigade
              leadership: 3
              quality: 3
              at: [53, 34]
              units:
                - {type: infantry, count: 3, men: 650}
                - {type: artillery, guns: 8}
    - name: III Corps
      leadership: 3
      wagons: 3
      divisions:
        - name: 9th Division
          leadership: 2
          brigades:
            - name: 28th Brigade
              leadership: 3
              quality: 4
              at: [24, 38]
              units:
                - {type: infantry, count: 3, men: 550}
                - {type: light_infantry, men: 470}
            - name: 29th Brigade
              leadership: 4
              quality: 4
              at: [27, 36]
              units:
                - {type: infantry, count: 2, men: 720}
                - {type: light_infantry, men: 570}
                - {type: artillery, guns: 8}
            - name: 30th Brigade
              leadership: 4
              quality: 4
              at: [26, 39]
              units:
                - {type: infantry, count: 4, men: 560}
        - name: 10th Division
          leadership: 5
          brigades:
            - name: 31st Brigade
              leadership: 5
              quality: 5
              at: [31, 36]
              units:
                - {type: infantry, count: 4, men: 490}
                - {type: light_infantry, men: 380}
            - name: 32nd Brigade
              leadership: 4
              quality: 4
              at: [35, 37]
              units:
                - {type: infantry, count: 3, men: 490}
                - {type: artillery, guns: 8}
            - name: 33rd Brigade
              leadership: 3
              quality: 4
              at: [33, 39]
              units:
                - {type: infantry, count: 2, men: 490}
                - {type: light_infantry, men: 510}
        - name: 11th Division
          leadership: 3
          brigades:
            - name: 34th Cavalry Brigade
              leadership: 2
              quality: 4
              at: [39, 38]
              units:
                - {type: heavy_cavalry, count: 3, men: 320}
            - name: 35th Cavalry Brigade
              leadership: 5
              quality: 4
              at: [42, 38]
              units:
                - {type: heavy_cavalry, count: 5, men: 310}
            - name: 36th Cavalry Brigade
              leadership: 3
              quality: 4
              at: [41, 40]
              units:
                - {type: cavalry, count: 3, men: 300}

defender:
  name: Red
  briefing: Hold your position. Borkyany matters most.
  retreat: Red's road home
  scatter: 1
  corps:
    - name: I Corps
      leadership: 2
      wagons: 3
      divisions:
        - name: 1st Division
          leadership: 4
          brigades:
            - name: 1st Brigade
              leadership: 3
              quality: 4
              at: [52, 16]
              units:
                - {type: infantry, count: 2, men: 640}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 5
              quality: 3
              at: [47, 18]
              units:
                - {type: infantry, count: 4, men: 510}
            - name: 3rd Brigade
              leadership: 4
              quality: 4
              at: [50, 13]
              units:
                - {type: infantry, count: 4, men: 580}
        - name: 2nd Division
          leadership: 4
          brigades:
            - name: 4th Brigade
              leadership: 4
              quality: 4
              at: [44, 19]
              units:
                - {type: infantry, count: 3, men: 500}
                - {type: light_infantry, men: 560}
                - {type: artillery, guns: 8}
            - name: 5th Brigade
              leadership: 3
              quality: 2
              at: [40, 18]
              units:
                - {type: infantry, count: 3, men: 620}
                - {type: light_infantry, men: 530}
            - name: 6th Brigade
              leadership: 4
              quality: 4
              at: [43, 15]
              units:
                - {type: infantry, count: 2, men: 650}
                - {type: light_infantry, men: 550}
                - {type: artillery, guns: 8}
        - name: 3rd Division
          leadership: 4
          brigades:
            - name: 7th Brigade
              leadership: 3
              quality: 3
              at: [37, 17]
              units:
                - {type: infantry, count: 3, men: 520}
                - {type: light_infantry, men: 400}
            - name: 8th Brigade
              leadership: 4
              quality: 5
              at: [31, 16]
              units:
                - {type: infantry, count: 3, men: 670}
                - {type: light_infantry, men: 470}
                - {type: artillery, guns: 8}
            - name: 9th Brigade
              leadership: 5
              quality: 3
              at: [35, 13]
              units:
                - {type: infantry, count: 4, men: 690}
                - {type: light_infantry, men: 490}
    - name: II Corps
      leadership: 3
      wagons: 3
      divisions:
        - name: 4th Division
          leadership: 4
          brigades:
            - name: 10th Brigade
              leadership: 5
              quality: 3
              at: [28, 17]
              units:
                - {type: infantry, count: 3, men: 510}
                - {type: light_infantry, men: 420}
                - {type: artillery, guns: 8}
            - name: 11th Brigade
              leadership: 4
              quality: 4
              at: [25, 17]
              units:
                - {type: infantry, count: 4, men: 510}
            - name: 12th Brigade
              leadership: 2
              quality: 4
              at: [27, 12]
              units:
                - {type: infantry, count: 4, men: 490}
                - {type: artillery, guns: 8}
        - name: 5th Division
          leadership: 2
          brigades:
            - name: 13th Brigade
              leadership: 3
              quality: 3
              at: [21, 18]
              units:
                - {type: infantry, count: 4, men: 490}
            - name: 14th Brigade
              leadership: 3
              quality: 4
              at: [18, 19]
              units:
                - {type: infantry, count: 3, men: 710}
                - {type: light_infantry, men: 420}
            - name: 15th Brigade
              leadership: 3
              quality: 2
              at: [19, 15]
              units:
                - {type: infantry, count: 3, men: 500}
                - {type: light_infantry, men: 570}
                - {type: artillery, guns: 8}
        - name: 6th Division
          leadership: 3
          brigades:
            - name: 16th Brigade
              leadership: 4
              quality: 3
              at: [14, 18]
              units:
                - {type: infantry, count: 4, men: 550}
            - name: 17th Brigade
              leadership: 4
              quality: 4
              at: [10, 17]
              units:
                - {type: infantry, count: 3, men: 660}
                - {type: artillery, guns: 8}
            - name: 18th Brigade
              leadership: 4
              quality: 3
              at: [12, 12]
              units:
                - {type: infantry, count: 4, men: 510}
    - name: III Corps
      leadership: 3
      wagons: 3
      divisions:
        - name: 7th Division
          leadership: 3
          brigades:
            - name: 19th Brigade
              leadership: 5
              quality: 3
              at: [39, 8]
              units:
                - {type: infantry, count: 3, men: 540}
                - {type: artillery, guns: 8}
            - name: 20th Brigade
              leadership: 3
              quality: 2
              at: [35, 8]
              units:
                - {type: infantry, count: 4, men: 650}
                - {type: light_infantry, men: 430}
            - name: 21st Brigade
              leadership: 4
              quality: 4
              at: [37, 6]
              units:
                - {type: infantry, count: 4, men: 500}
                - {type: artillery, guns: 8}
        - name: 8th Division
          leadership: 4
          brigades:
            - name: 22nd Brigade
              leadership: 5
              quality: 4
              at: [31, 7]
              units:
                - {type: infantry, count: 4, men: 650}
            - name: 23rd Brigade
              leadership: 3
              quality: 3
              at: [27, 7]
              units:
                - {type: infantry, count: 4, men: 620}
                - {type: artillery, guns: 8}
            - name: 24th Brigade
              leadership: 3
              quality: 5
              at: [31, 4]
              units:
                - {type: infantry, count: 4, men: 690}
            - name: 25th Brigade
              leadership: 3
              quality: 4
              at: [27, 4]
              units:
                - {type: infantry, count: 3, men: 670}
                - {type: artillery, guns: 8}
        - name: 9th Division
          leadership: 3
          brigades:
            - name: 26th Cavalry Brigade
              leadership: 3
              quality: 4
              at: [23, 9]
              units:
                - {type: cavalry, count: 4, men: 340}
                - {type: horse_artillery, guns: 6}
            - name: 27th Cavalry Brigade
              leadership: 5
              quality: 2
              at: [20, 10]
              units:
                - {type: heavy_cavalry, count: 3, men: 350}
            - name: 28th Cavalry Brigade
              leadership: 3
              quality: 4
              at: [22, 7]
              units:
                - {type: heavy_cavalry, count: 4, men: 360}
                - {type: horse_artillery, guns: 6}
