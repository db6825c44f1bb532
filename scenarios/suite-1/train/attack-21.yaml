# Made by strada new, with seed 16020. Edit freely, then run strada check.
# In 41 trial games between scripted commanders, the attacker won 21 and the defender 16.
format: 2
name: Assault on Wendenshagen Redoubt
description: >-
  An invented battle: Blue's 94,700 men and 196 guns against Red's 63,900 men and 108 guns.
ruleset: napoleonic
start: "09:00"
# Each turn is 15 minutes.
turns: 37

# A hex is [column, row] from 0, or the name of a place. Odd columns sit lower.
map:
  # . clear, f forest, v village, r rough, m marsh, h farm, e earthwork, = ford, b bridge, ~ water,
  # x impassable
  terrain: |
    f . . . . . . . . . . . . . . . . . . . . . . . . . . f f . . . . . . . . . . . . . . . . f f f . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . f f . . . . . . . . . . . . . . . f f f . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . f f . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . . . . . . . f .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . f f . . . . . . . . . . . . . . . . . . . . . . f . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f . . .
    . . . . . . . . . . h . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f . f . . .
    . . . m m . . . . . . . r . . . . . . . . . . . . . . . m m . . . . . . . . . . . . . . . . . . . . . . . .
    . . m v . . . . . . . . . . . . . . . . . . . . . . . . m m m m . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . m m m . . . . . . . . . . . m . . . . . . . . .
    . f f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . m . . . . . . . . . . . m f . . . f . v . .
    f f f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . m f f f f f f . . .
    f f f f f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . v m m f . f . . . . .
    f f f f f f f f . . . . . . . . . . . . . . . . . . . . . f f f . . m . . . . . . . . v m m m . . . . m . .
    f f f f f f f f . . . . . . . . . . . . . . . . . . . . . f f . . . m . . . . . . . . . f m m m . m m m . .
    f f f f f f f f . . . . . . . . . . . . . . v . . . . . . . . . . . m . . . . . . . . f . . m m m m m . . .
    f f f f f f f f f . . . . . . . . . . . . . . . . . . . . . . . . v m . . . . f f . f f f . . . m . . . . .
    f f f f f f f f f . . . . . . . . . . . . . . . . . . . . . . . . . v . . . f f f . f f f . f . . . . . . .
    f f f f f f f f f r . . . . . . . . . . . . . . . . . . . f . f f f . . . . f . . . . . . . . . . . . . . .
    f . . f f . f f f . . . . . . . . . . . . . . . . . . . . f f f f . . . . . . . . . . . . . . . . . . . . .
    . . . . . . f f r f . . . . . . . . . . . . . . . . . . . f f . f . . . . . . . . . . . . . . . . . . . . .
    . . . . . . f f f f f . . . . . . . . . . . . . . . . . f f f . . . . . . . . . . . . . . . . . . . . . . .
    . . h . . . f f f f . m m . . . . . . . . . . . . e . . f f f f f f . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . m m . . . . . . . . . . . . . . . f f f f f f . . . . . . . . . . . . . . . . . . . .
    . . . r . . . . . . m m m . . . . . . . . . . . . . . . . f f f f . . . . . . . . . . . . . . . . . . . . f
    . r r r r . . . . . m m . . . f . . . . . f f f f f h . . . . . . . . . . . . . . . . . . . . . . . . . f .
    . r r r r r . . . . m m m f f f f f . . . f f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . r r r r . . . . . m m f f f f f f . . f f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . m m . f f f f f . . . f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . m m v . f f f f . . . . . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . m . . . . . . . . . v . f f f f . . . . . . . . . . . . . . . . . . . f f . . . . . . . . . . . . . .
    . m . m . . . . . . . f f f f f f f f . . . . . v . . . . . . . . . . . . f f f . . . . . . . . . . . . . .
    . m m . . . . . . . f f f f f f f f . . . . . v v . . . . . . . . . . f f f f f f f . f . . . . . . . . . .
    m . . . . f . . . f . . f . . . f . . . . . . . v . . . . v . . . . . f f f f f f f f f f . . . . . . . . .
    . . . . . . . . f . . . . . . . . . . . . . . . . . . . . v v . . . . . f f f f f f f f . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . e . . . . . . . v . . . . . . . f f f f f f f . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . m . . . f f f f f f f . . . . . r . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f . . . f . f f f f f f r . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . f f f f f . . f f f f f f f f f . . . . . . . . . . . . m
    . . . . . . . . . . . . . . . . . . . . . . . f f f f f f f f f f f f f f . . . f . . . . . . . . . . m m .
    . . . . . . . . . . . . . . . . . f . . . . . . f f f f f f f f f . f f . . . . . . . . . . v . . . . m m .
    . . . . . . . . . . . . . . . f f f f . . . . . f f f . f v . . f . f . . . . . . . . r . . v . . . . . . .
    . . . . . . . . . . . . . . f f f . f . . e . . . . . . v . . . . . . . . . . . . . r r . . . . . . . . . .
    . . . . . . . . . . . . . . f f f . . . . . . . . . . . . . . . . . . . f . . . . . r . . . . . . . . . . .
    . . . . . . . . . . . . h . . f f f . f . . . . h . . . . . . . . . . . f . . . . . r . . . . . . . . h . .
    . . . . . . . . . . . . . m m m m f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . m m m f f f f f . . . . . . . . . . . . . . . . . . . . . . . . . r r . . . . . . .
    . . . . . . . . . . . . m . . f f f f f m . . . . . . . . . . . . . . . . . . f . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . f . f f f . . . . . . . . . . . . . . . . . . . . . f . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . f f . . . . . . . . . . . . . . . . . . . . . . . . . f . v v . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . r . . . . . v v . . . . f
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f . . . . . . . . . f f
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f . . . . . . . . . . .
    . . . . . . . . . f . . . . . . . . . v . . . . . . . . . . . . . . . . . . . . . . . . . . . r . . . h . .
    . r . . . f f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . r . . . . . . .
    r r . . . f f . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    r . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f . . . . . . . . . . . . . . . . . .
  # The level of each hex.
  elevation: |
    4 3 3 2 2 2 2 2 2 3 3 3 3 4 4 5 4 4 4 5 5 6 6 5 4 3 3 3 4 4 4 3 3 3 3 2 2 2 2 3 3 3 3 4 4 3 3 2 1 1 1 1 1 1
    4 3 3 3 2 2 2 3 3 3 3 3 4 4 4 5 5 4 4 5 5 6 6 5 4 3 3 3 4 3 4 3 3 3 3 2 2 3 3 3 3 4 4 4 4 4 3 2 2 1 1 1 1 1
    4 3 3 3 3 3 2 3 3 3 3 3 4 4 4 5 5 4 4 5 6 6 6 5 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 3 3 2 1 1 1 1 1
    4 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 5 4 4 5 6 6 6 5 4 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 4 3 3 2 2 1 1 1 1
    4 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4 5 5 5 4 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 5 5 4 4 4 4 4 3 3 2 2 1 1 1 1
    4 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 5 5 5 4 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 5 5 4 4 4 4 3 3 3 2 2 1 1 1 1
    3 3 3 2 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 3 3 3 3 3 2 2 1 1 1 1
    3 2 2 2 2 2 3 3 4 4 4 5 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 3 3 3 3 3 3 3 3 2 1 1 1 1
    2 2 2 2 2 3 3 4 4 5 5 5 5 5 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 3 3 3 3 3 3 3 3 3 3 3 2 2 1 2
    2 2 2 2 2 3 3 4 5 5 5 6 5 5 5 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2
    2 2 2 2 2 3 4 5 5 6 6 6 6 5 5 4 4 4 4 4 4 5 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2
    2 2 2 2 3 4 4 5 6 6 6 6 6 5 5 4 4 4 4 4 5 5 5 5 4 3 3 3 3 3 3 3 3 3 3 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2
    2 2 2 3 3 4 5 6 6 6 6 6 6 5 5 4 4 4 4 4 5 6 5 5 4 3 3 3 3 4 3 3 3 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 3
    2 2 2 3 4 5 5 6 6 6 6 6 6 5 5 4 4 4 4 4 5 6 5 5 4 3 3 3 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 3
    2 2 2 3 4 5 5 6 6 6 6 6 6 5 5 4 4 4 4 4 5 6 5 4 3 3 3 4 4 4 4 5 4 4 4 4 4 4 4 3 3 3 3 3 3 3 2 2 2 2 2 2 2 3
    2 2 3 3 4 5 6 6 6 6 6 5 5 5 5 4 4 4 4 4 5 6 6 5 4 3 3 3 4 4 5 5 4 4 4 4 4 4 4 4 3 3 3 3 3 3 2 2 2 2 2 2 2 3
    2 3 3 4 4 5 6 6 6 6 5 5 5 4 4 4 4 4 4 4 5 5 6 5 4 4 3 3 4 5 5 5 5 4 4 5 5 5 4 4 4 4 3 3 3 3 3 3 2 2 2 3 3 3
    3 3 3 4 5 6 6 6 6 5 5 4 4 4 4 4 4 4 4 4 4 5 6 6 5 4 4 4 4 5 5 5 5 5 5 5 5 5 5 5 4 4 4 4 3 3 3 3 3 3 3 3 3 3
    3 3 3 4 5 6 6 6 6 5 4 4 4 3 4 4 4 4 4 4 4 4 5 6 5 4 4 4 4 5 5 5 5 5 5 5 5 6 5 5 4 4 4 4 4 4 3 3 3 3 3 3 3 3
    3 4 4 4 5 5 6 5 5 4 4 3 3 3 3 3 4 4 4 4 4 4 5 6 5 5 4 4 4 5 5 6 5 5 5 6 6 6 6 6 5 5 4 5 4 4 4 4 4 4 3 3 3 3
    4 4 4 4 5 5 5 4 4 3 3 2 2 2 3 3 3 3 4 4 4 4 5 6 6 5 4 4 4 5 5 6 6 5 5 6 6 7 6 6 5 5 5 5 5 5 4 4 4 4 4 4 3 3
    4 4 4 4 4 4 4 3 3 2 2 1 1 1 2 2 3 3 3 4 4 4 5 6 6 5 5 4 4 5 5 6 6 5 5 6 6 7 7 6 6 5 5 5 5 5 5 5 4 5 4 4 4 4
    4 4 4 3 3 3 3 2 2 1 1 1 1 1 2 2 3 3 3 3 4 4 5 6 6 6 5 4 4 4 5 6 6 5 5 6 6 7 7 6 6 5 5 5 5 5 5 5 5 5 5 5 4 5
    4 4 4 3 3 2 2 1 1 1 1 0 1 1 1 2 2 3 3 4 4 4 5 6 6 6 5 4 4 4 5 5 6 5 5 6 6 6 7 6 6 5 5 5 5 6 5 6 5 6 5 6 5 5
    4 4 3 2 2 1 1 0 1 0 0 0 0 1 1 2 2 3 3 4 4 4 4 5 6 5 5 4 4 4 5 5 6 5 5 5 6 6 6 6 6 5 5 5 5 6 6 6 6 6 6 7 6 7
    4 4 3 2 1 1 0 0 0 0 0 0 0 1 1 2 2 3 3 4 4 4 5 5 5 5 5 4 4 4 5 5 6 5 5 5 6 6 6 6 6 5 5 5 6 6 6 7 6 7 7 7 7 7
    4 4 3 2 1 1 0 0 0 0 0 0 0 1 1 2 2 3 3 4 4 4 4 4 4 4 4 4 4 4 4 5 5 5 5 5 5 6 6 6 6 6 5 6 6 7 7 7 7 7 7 8 8 8
    4 4 3 2 1 1 0 0 0 0 0 1 0 1 1 2 2 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 5 4 5 5 5 5 6 6 6 6 6 6 6 7 7 7 7 7 7 8 8 8
    4 4 3 3 2 1 0 0 0 1 1 1 1 1 1 2 2 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 5 5 5 6 6 6 6 6 6 6 7 7 7 7 7 7 8 8 8
    4 4 4 3 2 0 1 0 1 1 1 1 1 1 2 2 2 3 3 4 4 4 4 5 5 5 4 4 4 4 4 4 4 4 4 4 5 5 6 6 6 6 6 6 6 6 7 6 7 7 7 7 8 8
    4 4 4 0 0 2 0 1 1 1 1 1 1 1 2 2 3 3 4 4 4 4 4 5 5 5 4 4 4 4 4 4 4 4 4 4 5 5 5 6 6 6 6 6 6 6 6 6 6 6 7 7 7 7
    4 4 4 0 3 2 2 2 2 2 2 2 1 2 2 3 3 4 4 4 4 4 4 5 6 5 4 4 4 4 4 4 4 4 4 4 4 5 5 5 6 6 6 5 5 5 6 6 6 6 6 6 7 6
    4 0 0 4 3 3 2 3 2 3 2 3 2 2 2 3 3 4 4 4 4 5 5 6 6 5 4 4 4 4 4 4 4 4 4 4 4 4 5 5 6 5 5 5 5 5 5 5 5 5 6 5 6 6
    0 4 4 4 4 4 3 3 3 4 3 4 3 3 3 3 3 4 4 4 4 5 6 6 6 5 4 4 4 4 4 4 4 4 4 4 4 4 5 5 5 5 5 4 4 4 5 5 5 5 5 5 5 5
    4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 4 4 4 4 6 6 6 5 4 4 4 4 4 4 4 4 4 4 4 4 4 5 5 5 5 5 4 4 4 4 4 5 5 5 4 4 4
    4 4 4 5 4 4 4 4 4 5 5 5 4 4 3 3 4 4 4 4 4 6 6 5 5 4 4 4 4 4 4 4 4 4 4 4 4 4 5 5 5 5 4 4 3 3 4 4 4 4 4 4 4 3
    4 5 5 5 5 5 4 5 5 5 5 5 5 4 4 4 4 4 4 4 4 6 6 5 5 4 4 4 4 4 4 4 4 4 4 4 4 4 5 5 5 5 4 3 3 2 3 3 4 3 4 3 3 2
    5 5 5 5 5 5 4 4 5 5 5 5 5 4 4 4 4 4 4 4 5 6 6 5 5 4 4 4 4 4 4 4 4 4 4 4 4 5 5 5 5 4 4 3 2 2 2 2 3 3 3 2 2 2
    5 5 5 5 5 4 4 4 5 5 5 5 5 5 4 4 4 4 4 4 5 6 6 5 5 4 4 4 4 4 4 4 4 4 4 4 4 5 5 5 5 4 3 2 2 1 2 2 2 2 2 2 2 1
    5 4 5 4 5 4 4 4 5 5 5 6 5 5 4 4 4 4 4 4 5 6 6 5 5 4 4 4 4 4 4 4 4 4 4 4 5 5 5 5 5 4 3 2 1 1 1 1 2 2 2 2 1 2
    4 4 4 4 5 5 4 5 5 5 5 6 5 5 5 4 4 4 4 5 6 6 6 5 5 4 4 4 4 4 4 4 4 4 4 4 5 5 5 5 5 4 3 2 1 1 1 1 1 2 2 1 1 2
    4 4 4 5 5 5 5 5 5 5 5 6 5 5 5 4 4 4 4 5 6 6 6 5 5 5 4 4 4 4 4 4 4 4 4 5 5 5 5 5 5 5 4 3 2 1 1 1 1 1 1 2 2 3
    4 5 5 5 5 5 5 6 5 5 6 6 5 5 5 5 4 4 4 5 6 6 5 5 5 4 4 4 4 4 4 4 4 4 4 5 5 5 5 6 5 5 4 4 2 2 1 1 1 2 2 2 2 3
    5 5 5 5 5 6 6 6 6 6 6 5 5 5 5 5 4 4 4 4 5 5 5 5 5 4 4 4 4 4 4 4 4 4 5 5 5 6 6 6 6 6 5 4 3 2 1 1 1 2 2 2 3 3
    5 5 5 6 6 6 6 6 6 6 5 5 5 5 5 5 4 4 4 4 4 4 5 4 4 4 4 4 4 4 4 4 4 5 5 5 6 6 6 6 6 6 6 5 3 3 2 2 1 2 2 3 3 3
    5 5 5 6 6 7 7 7 6 6 5 5 5 5 5 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 5 5 5 6 6 6 7 7 7 6 5 4 3 2 2 2 2 2 3 3 3
    5 5 5 6 6 7 7 7 6 6 5 5 5 5 5 5 5 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 5 5 5 6 6 7 7 7 7 6 5 4 3 2 2 2 2 3 3 3 4
    5 5 5 6 6 7 7 7 6 6 5 5 5 5 5 5 5 4 4 4 4 4 4 5 4 4 4 4 4 4 4 4 5 5 5 5 6 6 7 7 7 7 6 5 4 4 3 3 2 3 3 3 3 4
    5 5 5 6 6 7 7 7 6 6 5 5 5 5 5 5 5 4 4 4 4 4 4 5 5 5 4 4 4 4 4 4 4 5 5 5 6 6 7 7 7 6 6 5 5 4 3 3 3 3 3 4 4 4
    5 5 5 6 6 6 7 6 6 6 5 5 5 5 5 5 5 4 4 4 4 4 5 5 5 5 5 5 4 4 4 4 4 5 5 5 6 6 7 7 7 6 6 5 5 4 4 4 4 4 4 4 4 4
    5 5 6 6 6 6 6 6 6 6 5 5 5 6 5 5 5 4 4 4 4 4 5 5 5 5 5 5 5 5 4 4 5 5 5 5 6 6 7 7 7 6 6 5 5 5 4 4 4 4 4 5 5 5
    5 6 6 6 6 6 6 6 6 5 5 5 6 6 6 5 5 4 4 4 4 4 4 5 5 5 5 5 5 5 4 5 5 5 5 5 6 6 7 7 6 6 6 5 5 5 5 5 5 5 5 5 5 5
    5 5 6 5 6 5 5 5 5 5 5 5 5 5 6 5 5 4 4 4 4 4 4 4 5 6 5 5 5 5 5 5 5 5 5 5 6 6 7 7 6 6 6 5 5 5 5 5 5 5 5 5 5 5
    5 5 5 5 5 4 5 4 4 4 5 5 5 5 5 5 5 4 4 4 4 4 4 4 5 6 5 5 5 5 5 5 5 5 5 5 6 6 6 6 6 6 6 5 5 5 5 5 5 5 5 5 5 5
    5 5 5 4 4 4 4 3 4 3 4 4 5 5 5 5 5 5 4 4 4 4 4 5 5 6 5 5 5 5 5 5 5 5 5 5 6 6 6 6 6 6 5 5 5 5 5 5 5 5 5 5 5 5
    4 4 4 4 4 3 3 3 3 3 3 4 4 5 5 5 5 5 4 4 4 4 4 5 5 6 5 5 5 5 5 5 5 5 5 5 5 5 6 6 6 6 6 6 6 6 5 5 5 5 5 5 5 6
    3 3 3 3 3 3 3 2 3 3 3 3 4 4 5 5 5 5 5 5 5 5 5 5 5 6 5 5 5 5 5 5 5 5 5 5 5 5 5 5 6 6 6 6 6 6 6 6 5 5 5 5 6 6
    2 2 3 2 3 2 2 2 2 2 3 3 4 4 5 5 5 5 5 5 5 5 5 5 5 6 5 5 5 5 4 4 5 5 5 5 5 5 5 5 5 6 6 7 7 7 6 6 6 6 5 6 6 6
    1 1 2 2 2 2 2 2 2 2 3 3 3 4 4 5 5 5 5 5 5 5 5 5 5 6 5 5 5 4 4 4 4 4 4 4 4 4 5 5 6 6 7 7 7 8 7 7 6 6 6 6 6 6
  metres_per_level: 5
  places:
    Kaltitz: [22, 15]
    Rabheim Farm: [26, 25]
    Morheim: [24, 32]
    Kalterheim Farm: [24, 44]
    Steinau: [46, 40]
    Grunau: [51, 10]
    Altheim: [19, 53]
    Grunfeld: [47, 49]
    Oststedt: [3, 8]
    Eichstedt: [28, 42]
    Rabingen: [33, 16]
    Dornerstedt: [13, 29]
    Ostheim: [29, 34]
    Haselfeld: [43, 12]
    Birkrode Farm: [10, 6]
    Birkeringen Farm: [51, 53]
    Wenditz Farm: [12, 44]
    Birkfeld Farm: [2, 22]
    Dornitz Farm: [51, 44]
    Blue's road home: [53, 25]
    Red's road home: [0, 34]
    Falkingen Redoubt: [21, 42]
    Wendenshagen Redoubt: [25, 22]
    Steinitz Redoubt: [21, 35]
    Falkensingen Hill: [21, 12]
    Tannelbach Hill: [22, 3]
    Falkbach Hill: [41, 45]
    Tannelingen Hill: [37, 20]
    Altelfeld Hill: [2, 29]
    Erlstedt Hill: [39, 5]
    Tannau Hill: [23, 20]
    Ostau Hill: [25, 52]
    Linderstedt Hill: [5, 20]
    Birkingen Hill: [20, 40]
    Erlingen Hill: [14, 52]
    Birkenshagen Wood: [2, 12]
    Eichelbach Wood: [38, 33]
    Falkfeld Wood: [23, 26]
    Altensrode Wood: [27, 39]
    Dornenheim Wood: [17, 46]
    Haselelitz Wood: [15, 31]
    Falkelhagen Wood: [31, 22]
    Eichensrode Wood: [7, 21]
  # Each road is a list of waypoints.
  roads:
    - [[0, 4], [5, 6], [4, 8], [3, 8]]
    - [[0, 34], [2, 35], [3, 34], [6, 36], [11, 33], [13, 33], [14, 33], [16, 34], [19, 32],
       [13, 29]]
    - [[3, 5], [5, 4], [5, 6]]
    - [[5, 4], [7, 3], [7, 2], [10, 1], [16, 4], [18, 3], [21, 4], [21, 12], [21, 14], [22, 15],
       [21, 15], [21, 19], [20, 20], [20, 28], [19, 30], [18, 32]]
    - [[10, 0], [10, 1]]
    - [[11, 58], [11, 57], [19, 53], [21, 53], [22, 53], [28, 56], [29, 55], [31, 56], [33, 55],
       [38, 58], [45, 54], [45, 53], [47, 52], [47, 48], [50, 47], [50, 46], [52, 45], [52, 43],
       [45, 39], [43, 39], [42, 39], [40, 40], [39, 39], [34, 42], [33, 41], [31, 41], [30, 41],
       [25, 43], [24, 45], [21, 45], [19, 46], [19, 53]]
    - [[19, 32], [23, 30], [24, 32], [30, 35], [30, 41]]
    - [[21, 4], [28, 1], [28, 0]]
    - [[22, 15], [28, 18], [32, 16], [34, 17], [42, 13], [43, 11], [43, 8], [44, 8], [47, 8],
       [51, 10], [51, 12], [52, 13], [52, 15], [51, 15], [51, 17], [49, 18], [49, 24], [48, 24],
       [40, 28], [37, 29], [35, 28], [31, 28], [29, 27], [23, 30]]
    - [[46, 8], [46, 5], [52, 2], [53, 2]]
    - [[46, 40], [46, 38], [50, 36], [50, 28], [50, 26], [51, 25], [49, 24]]
    - [[51, 25], [52, 25], [53, 25]]
    - [[52, 43], [53, 43]]
    - {at: [0, 4], sides: [NW]}
    - {at: [0, 34], sides: [NW]}
    - {at: [10, 0], sides: [N]}
    - {at: [11, 58], sides: [S]}
    - {at: [28, 0], sides: [N]}
    - {at: [38, 58], sides: [S]}
    - {at: [53, 2], sides: [SE]}
    - {at: [53, 25], sides: [SE]}
    - {at: [53, 43], sides: [SE]}
  # These run between hexes, and slow those who cross.
  streams:
    - {along: [[0, 10], [2, 9], [2, 8], [3, 7]], side: south}
    - {along: [[0, 32], [6, 29], [6, 27], [10, 25], [10, 24], [12, 22], [16, 20]], side: south}
    - along: [[12, 46], [17, 43], [17, 39], [15, 36], [15, 35], [14, 34], [14, 33], [11, 28],
         [11, 26]]
      side: east
    - along: [[19, 52], [19, 48], [20, 47], [20, 46], [22, 45], [24, 45], [25, 44], [26, 45],
         [26, 44], [28, 43], [28, 42], [30, 41], [30, 36], [31, 35], [28, 34], [28, 33], [27, 31],
         [27, 23], [27, 19], [26, 18], [26, 16], [25, 14], [25, 7], [24, 6], [25, 4], [25, 0]]
      side: east
    - {along: [[33, 16], [33, 10], [27, 7]], side: east}
    - along: [[44, 9], [44, 12], [46, 13], [47, 14], [49, 14], [51, 13], [51, 6], [53, 4]]
      side: south
    - along: [[44, 35], [45, 35], [45, 38], [46, 39], [47, 40], [49, 40], [51, 39], [51, 38],
         [53, 37]]
      side: south
    - {along: [[46, 51], [46, 47], [47, 45], [47, 42]], side: east}
    - {at: [4, 7], sides: [S]}
    - {at: [11, 25], sides: [S, SW]}
    - {at: [17, 19], sides: [SW, NW]}
    - {at: [19, 53], sides: [NE]}
    - {at: [26, 7], sides: [SE, S]}
    - {at: [33, 17], sides: [NE]}
    - {at: [47, 41], sides: [SE]}
  bridges:
    - {at: [14, 33], sides: [SE]}
    - {at: [25, 2], sides: [NE]}
    - {at: [26, 17], sides: [SE]}
    - {at: [27, 28], sides: [NE]}
    - {at: [45, 39], sides: [SE]}
    - {at: [51, 12], sides: [SE]}

# The attacker scores the points of those that it holds.
objectives:
  - {name: Kaltitz, at: [22, 15], points: 380, holder: defender}
  - {name: Wendenshagen Redoubt, at: [25, 22], points: 475, holder: defender}
  - {name: Morheim, at: [24, 32], points: 325, holder: defender}
  - {name: Falkingen Redoubt, at: [21, 42], points: 345, holder: defender}
  - {name: Falkeningen Hill, at: [24, 48], points: 420, holder: defender}
  - {name: Dornerstedt, at: [13, 29], points: 290, holder: defender}
  - {name: Altitz Hill, at: [12, 34], points: 270, holder: defender}
  - {name: Wenditz Farm, at: [12, 44], points: 330, holder: defender}

# The attacker's score at which each result begins.
victory: {minor_defeat: -507, draw: 1216, minor_victory: 4249, major_victory: 4410}

# Units gather round their formation's 'at', and inherit its quality and facing.
attacker:
  name: Blue
  briefing: The enemy stands on the defensive. Break his line. Wendenshagen Redoubt matters most.
  retreat: Blue's road home
  scatter: 1
  corps:
    - name: I Corps
      leadership: 4
      wagons: 4
      divisions:
        - name: 1st Division
          leadership: 3
          brigades:
            - name: 1st Brigade
              leadership: 4
              quality: 5
              at: [35, 50]
              units:
                - {type: infantry, count: 2, men: 630}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 4
              quality: 3
              at: [36, 48]
              units:
                - {type: infantry, count: 3, men: 500}
            - name: 3rd Brigade
              leadership: 5
              quality: 3
              at: [39, 49]
              units:
                - {type: infantry, count: 2, men: 590}
                - {type: light_infantry, men: 410}
        - name: 2nd Division
          leadership: 4
          brigades:
            - name: 4th Brigade
              leadership: 4
              quality: 4
              at: [34, 46]
              units:
                - {type: infantry, count: 4, men: 530}
                - {type: artillery, guns: 8}
            - name: 5th Brigade
              leadership: 3
              quality: 5
              at: [33, 43]
              units:
                - {type: infantry, count: 3, men: 520}
            - name: 6th Brigade
              leadership: 5
              quality: 4
              at: [38, 44]
              units:
                - {type: infantry, count: 2, men: 490}
                - {type: artillery, guns: 8}
        - name: 3rd Division
          leadership: 4
          brigades:
            - name: 7th Brigade
              leadership: 4
              quality: 4
              at: [33, 41]
              units:
                - {type: infantry, count: 3, men: 680}
            - name: 8th Brigade
              leadership: 4
              quality: 4
              at: [34, 37]
              units:
                - {type: infantry, count: 3, men: 680}
                - {type: artillery, guns: 8}
            - name: 9th Brigade
              leadership: 4
              quality: 4
              at: [37, 41]
              units:
                - {type: infantry, count: 4, men: 540}
            - name: 10th Brigade
              leadership: 3
              quality: 3
              at: [38, 39]
              units:
                - {type: infantry, count: 2, men: 480}
                - {type: artillery, guns: 8}
        - name: 4th Division
          leadership: 2
          brigades:
            - name: 11th Cavalry Brigade
              leadership: 4
              quality: 6
              at: [42, 49]
              units:
                - {type: cavalry, count: 3, men: 310}
                - {type: horse_artillery, guns: 6}
            - name: 12th Cavalry Brigade
              leadership: 3
              quality: 4
              at: [43, 46]
              units:
                - {type: cavalry, count: 3, men: 390}
                - {type: horse_artillery, guns: 6}
            - name: 13th Cavalry Brigade
              leadership: 3
              quality: 3
              at: [45, 48]
              units:
                - {type: cavalry, count: 3, men: 350}
                - {type: horse_artillery, guns: 6}
    - name: II Corps
      leadership: 3
      wagons: 4
      divisions:
        - name: 5th Division
          leadership: 3
          brigades:
            - name: 14th Brigade
              leadership: 3
              quality: 3
              at: [33, 36]
              units:
                - {type: infantry, count: 2, men: 660}
                - {type: light_infantry, men: 450}
            - name: 15th Brigade
              leadership: 3
              quality: 4
              at: [34, 34]
              units:
                - {type: infantry, count: 3, men: 590}
                - {type: artillery, guns: 8}
            - name: 16th Brigade
              leadership: 3
              quality: 4
              at: [37, 36]
              units:
                - {type: infantry, count: 4, men: 530}
            - name: 17th Brigade
              leadership: 4
              quality: 4
              at: [38, 34]
              units:
                - {type: infantry, count: 3, men: 580}
        - name: 6th Division
          leadership: 2
          brigades:
            - name: 18th Brigade
              leadership: 5
              quality: 3
              at: [33, 32]
              units:
                - {type: infantry, count: 2, men: 680}
                - {type: artillery, guns: 8}
            - name: 19th Brigade
              leadership: 2
              quality: 4
              at: [34, 30]
              units:
                - {type: infantry, count: 4, men: 640}
            - name: 20th Brigade
              leadership: 4
              quality: 3
              at: [37, 30]
              units:
                - {type: infantry, count: 3, men: 540}
                - {type: artillery, guns: 8}
            - name: 21st Brigade
              leadership: 3
              quality: 4
              at: [39, 28]
              units:
                - {type: infantry, count: 4, men: 680}
        - name: 7th Division
          leadership: 3
          brigades:
            - name: 22nd Brigade
              leadership: 4
              quality: 3
              at: [35, 27]
              units:
                - {type: infantry, count: 4, men: 570}
                - {type: artillery, guns: 8}
            - name: 23rd Brigade
              leadership: 4
              quality: 3
              at: [34, 25]
              units:
                - {type: infantry, count: 3, men: 570}
                - {type: light_infantry, men: 480}
            - name: 24th Brigade
              leadership: 4
              quality: 3
              at: [38, 26]
              units:
                - {type: infantry, count: 3, men: 640}
                - {type: artillery, guns: 8}
        - name: 8th Division
          leadership: 2
          brigades:
            - name: 25th Brigade
              leadership: 3
              quality: 4
              at: [34, 24]
              units:
                - {type: infantry, count: 4, men: 540}
            - name: 26th Brigade
              leadership: 4
              quality: 4
              at: [34, 21]
              units:
                - {type: infantry, count: 3, men: 470}
                - {type: artillery, guns: 8}
            - name: 27th Brigade
              leadership: 3
              quality: 4
              at: [38, 23]
              units:
                - {type: infantry, count: 5, men: 490}
            - name: 28th Brigade
              leadership: 4
              quality: 4
              at: [39, 20]
              units:
                - {type: infantry, count: 3, men: 630}
                - {type: light_infantry, men: 490}
                - {type: artillery, guns: 8}
    - name: III Corps
      leadership: 4
      wagons: 3
      divisions:
        - name: 9th Division
          leadership: 4
          brigades:
            - name: 29th Brigade
              leadership: 5
              quality: 4
              at: [34, 18]
              units:
                - {type: infantry, count: 3, men: 530}
            - name: 30th Brigade
              leadership: 3
              quality: 3
              at: [34, 17]
              units:
                - {type: infantry, count: 3, men: 460}
            - name: 31st Brigade
              leadership: 4
              quality: 4
              at: [38, 19]
              units:
                - {type: infantry, count: 4, men: 620}
                - {type: artillery, guns: 8}
            - name: 32nd Brigade
              leadership: 2
              quality: 2
              at: [38, 16]
              units:
                - {type: infantry, count: 4, men: 530}
        - name: 10th Division
          leadership: 3
          brigades:
            - name: 33rd Brigade
              leadership: 5
              quality: 3
              at: [35, 14]
              units:
                - {type: infantry, count: 2, men: 630}
                - {type: artillery, guns: 8}
            - name: 34th Brigade
              leadership: 4
              quality: 4
              at: [34, 12]
              units:
                - {type: infantry, count: 3, men: 610}
                - {type: light_infantry, men: 490}
            - name: 35th Brigade
              leadership: 4
              quality: 4
              at: [38, 13]
              units:
                - {type: infantry, count: 3, men: 520}
                - {type: light_infantry, men: 500}
                - {type: artillery, guns: 8}
        - name: 11th Division
          leadership: 5
          brigades:
            - name: 36th Brigade
              leadership: 4
              quality: 4
              at: [33, 10]
              units:
                - {type: infantry, count: 4, men: 580}
            - name: 37th Brigade
              leadership: 4
              quality: 5
              at: [32, 8]
              units:
                - {type: infantry, count: 2, men: 530}
                - {type: light_infantry, men: 370}
                - {type: artillery, guns: 8}
            - name: 38th Brigade
              leadership: 4
              quality: 3
              at: [38, 10]
              units:
                - {type: infantry, count: 3, men: 600}
            - name: 39th Brigade
              leadership: 4
              quality: 3
              at: [36, 8]
              units:
                - {type: infantry, count: 4, men: 570}
                - {type: artillery, guns: 8}
    - name: IV Corps
      leadership: 3
      wagons: 3
      divisions:
        - name: 12th Division
          leadership: 3
          brigades:
            - name: 40th Brigade
              leadership: 5
              quality: 4
              at: [42, 37]
              units:
                - {type: infantry, count: 4, men: 630}
                - {type: light_infantry, men: 540}
            - name: 41st Brigade
              leadership: 2
              quality: 3
              at: [44, 35]
              units:
                - {type: infantry, count: 2, men: 570}
                - {type: artillery, guns: 8}
            - name: 42nd Brigade
              leadership: 3
              quality: 5
              at: [45, 37]
              units:
                - {type: infantry, count: 3, men: 460}
            - name: 43rd Brigade
              leadership: 4
              quality: 4
              at: [45, 34]
              units:
                - {type: infantry, count: 4, men: 560}
                - {type: light_infantry, men: 420}
        - name: 13th Division
          leadership: 3
          brigades:
            - name: 44th Brigade
              leadership: 3
              quality: 4
              at: [43, 30]
              units:
                - {type: infantry, count: 4, men: 660}
                - {type: artillery, guns: 8}
            - name: 45th Brigade
              leadership: 3
              quality: 4
              at: [43, 27]
              units:
                - {type: infantry, count: 4, men: 570}
            - name: 46th Brigade
              leadership: 3
              quality: 4
              at: [46, 29]
              units:
                - {type: infantry, count: 3, men: 680}
                - {type: artillery, guns: 8}
        - name: 14th Division
          leadership: 4
          brigades:
            - name: 47th Cavalry Brigade
              leadership: 5
              quality: 3
              at: [43, 23]
              units:
                - {type: cavalry, count: 3, men: 330}
                - {type: horse_artillery, guns: 6}
            - name: 48th Cavalry Brigade
              leadership: 3
              quality: 3
              at: [42, 21]
              units:
                - {type: cavalry, count: 4, men: 380}
                - {type: horse_artillery, guns: 6}
            - name: 49th Cavalry Brigade
              leadership: 3
              quality: 5
              at: [46, 24]
              units:
                - {type: heavy_cavalry, count: 3, men: 380}
            - name: 50th Cavalry Brigade
              leadership: 2
              quality: 3
              at: [45, 21]
              units:
                - {type: heavy_cavalry, count: 3, men: 360}
                - {type: horse_artillery, guns: 6}

defender:
  name: Red
  briefing: Hold your position. Wendenshagen Redoubt matters most.
  retreat: Red's road home
  scatter: 1
  corps:
    - name: I Corps
      leadership: 3
      wagons: 4
      divisions:
        - name: 1st Division
          leadership: 2
          brigades:
            - name: 1st Brigade
              leadership: 3
              quality: 4
              at: [21, 10]
              units:
                - {type: infantry, count: 2, men: 610}
                - {type: light_infantry, men: 400}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 3
              quality: 4
              at: [21, 14]
              units:
                - {type: infantry, count: 3, men: 680}
            - name: 3rd Brigade
              leadership: 5
              quality: 4
              at: [17, 12]
              units:
                - {type: infantry, count: 3, men: 650}
        - name: 2nd Division
          leadership: 3
          brigades:
            - name: 4th Brigade
              leadership: 4
              quality: 3
              at: [23, 17]
              units:
                - {type: infantry, count: 3, men: 550}
                - {type: light_infantry, men: 380}
                - {type: artillery, guns: 8}
            - name: 5th Brigade
              leadership: 4
              quality: 3
              at: [23, 20]
              units:
                - {type: infantry, count: 3, men: 520}
            - name: 6th Brigade
              leadership: 4
              quality: 4
              at: [19, 19]
              units:
                - {type: infantry, count: 3, men: 630}
                - {type: light_infantry, men: 500}
                - {type: artillery, guns: 8}
        - name: 3rd Division
          leadership: 4
          brigades:
            - name: 7th Brigade
              leadership: 4
              quality: 4
              at: [23, 24]
              units:
                - {type: infantry, count: 3, men: 650}
                - {type: light_infantry, men: 370}
            - name: 8th Brigade
              leadership: 4
              quality: 4
              at: [21, 28]
              units:
                - {type: infantry, count: 2, men: 510}
                - {type: artillery, guns: 8}
            - name: 9th Brigade
              leadership: 3
              quality: 3
              at: [18, 24]
              units:
                - {type: infantry, count: 3, men: 570}
                - {type: light_infantry, men: 470}
            - name: 10th Brigade
              leadership: 3
              quality: 4
              at: [19, 26]
              units:
                - {type: infantry, count: 3, men: 470}
                - {type: artillery, guns: 8}
        - name: 4th Division
          leadership: 3
          brigades:
            - name: 11th Cavalry Brigade
              leadership: 5
              quality: 4
              at: [13, 11]
              units:
                - {type: cavalry, count: 3, men: 330}
                - {type: horse_artillery, guns: 6}
            - name: 12th Cavalry Brigade
              leadership: 3
              quality: 4
              at: [14, 14]
              units:
                - {type: cavalry, count: 3, men: 400}
            - name: 13th Cavalry Brigade
              leadership: 3
              quality: 2
              at: [10, 13]
              units:
                - {type: cavalry, count: 4, men: 370}
                - {type: horse_artillery, guns: 6}
    - name: II Corps
      leadership: 4
      wagons: 3
      divisions:
        - name: 5th Division
          leadership: 4
          brigades:
            - name: 14th Brigade
              leadership: 5
              quality: 3
              at: [22, 31]
              units:
                - {type: infantry, count: 5, men: 660}
            - name: 15th Brigade
              leadership: 3
              quality: 3
              at: [21, 35]
              units:
                - {type: infantry, count: 4, men: 610}
            - name: 16th Brigade
              leadership: 4
              quality: 4
              at: [17, 33]
              units:
                - {type: infantry, count: 3, men: 680}
                - {type: artillery, guns: 8}
        - name: 6th Division
          leadership: 2
          brigades:
            - name: 17th Brigade
              leadership: 5
              quality: 4
              at: [20, 38]
              units:
                - {type: infantry, count: 3, men: 640}
                - {type: light_infantry, men: 540}
            - name: 18th Brigade
              leadership: 3
              quality: 3
              at: [21, 42]
              units:
                - {type: infantry, count: 2, men: 580}
                - {type: light_infantry, men: 400}
                - {type: artillery, guns: 8}
            - name: 19th Brigade
              leadership: 4
              quality: 4
              at: [17, 37]
              units:
                - {type: infantry, count: 3, men: 550}
            - name: 20th Brigade
              leadership: 4
              quality: 3
              at: [16, 40]
              units:
                - {type: infantry, count: 4, men: 690}
                - {type: artillery, guns: 8}
        - name: 7th Division
          leadership: 4
          brigades:
            - name: 21st Brigade
              leadership: 2
              quality: 5
              at: [22, 45]
              units:
                - {type: infantry, count: 4, men: 610}
            - name: 22nd Brigade
              leadership: 4
              quality: 4
              at: [22, 48]
              units:
                - {type: infantry, count: 3, men: 560}
                - {type: artillery, guns: 8}
            - name: 23rd Brigade
              leadership: 3
              quality: 3
              at: [18, 46]
              units:
                - {type: infantry, count: 4, men: 500}
                - {type: light_infantry, men: 390}
    - name: III Corps
      leadership: 3
      wagons: 3
      divisions:
        - name: 8th Division
          leadership: 4
          brigades:
            - name: 24th Brigade
              leadership: 4
              quality: 4
              at: [13, 22]
              units:
                - {type: infantry, count: 4, men: 580}
            - name: 25th Brigade
              leadership: 4
              quality: 2
              at: [13, 25]
              units:
                - {type: infantry, count: 4, men: 500}
                - {type: artillery, guns: 8}
            - name: 26th Brigade
              leadership: 3
              quality: 4
              at: [10, 23]
              units:
                - {type: infantry, count: 5, men: 540}
            - name: 27th Brigade
              leadership: 2
              quality: 4
              at: [10, 27]
              units:
                - {type: infantry, count: 2, men: 490}
                - {type: light_infantry, men: 420}
                - {type: artillery, guns: 8}
        - name: 9th Division
          leadership: 4
          brigades:
            - name: 28th Brigade
              leadership: 4
              quality: 5
              at: [13, 29]
              units:
                - {type: infantry, count: 2, men: 460}
                - {type: light_infantry, men: 430}
            - name: 29th Brigade
              leadership: 4
              quality: 4
              at: [13, 33]
              units:
                - {type: infantry, count: 3, men: 650}
                - {type: artillery, guns: 8}
            - name: 30th Brigade
              leadership: 2
              quality: 4
              at: [10, 31]
              units:
                - {type: infantry, count: 2, men: 680}
                - {type: light_infantry, men: 520}
        - name: 10th Division
          leadership: 3
          brigades:
            - name: 31st Cavalry Brigade
              leadership: 5
              quality: 4
              at: [12, 36]
              units:
                - {type: heavy_cavalry, count: 4, men: 270}
            - name: 32nd Cavalry Brigade
              leadership: 5
              quality: 4
              at: [12, 39]
              units:
                - {type: cavalry, count: 3, men: 330}
            - name: 33rd Cavalry Brigade
              leadership: 3
              quality: 3
              at: [9, 37]
              units:
                - {type: cavalry, count: 4, men: 290}
