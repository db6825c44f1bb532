# Made by strada new, with seed 16028. Edit freely, then run strada check.
# In 47 trial games between scripted commanders, the attacker won 35 and the defender 12.
format: 2
name: Assault on Beaurange
description: >-
  An invented battle: Blue's 88,210 men and 164 guns against Red's 59,690 men and 108 guns.
ruleset: napoleonic
start: "10:30"
# Each turn is 15 minutes.
turns: 36

# A hex is [column, row] from 0, or the name of a place. Odd columns sit lower.
map:
  # . clear, f forest, v village, r rough, m marsh, h farm, e earthwork, = ford, b bridge, ~ water,
  # x impassable
  terrain: |
    . . . . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . r f f f f f . . . . . . . . . .
    . r . r . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . r r r f f f . . . . . . . . . .
    . r r r r . . . . f f f . . . . . . . . . . . . . . . . . . . . . . . . . . r . . f f f . . . . . . . . .
    . . r . . . . . . . f f f . . . . . r . . . . . . . . . . . . . . . f f . . . . . . f . . . . m m v v . r
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f . . . . . . . . . . m . v . . . .
    . . . . . . . r . . . . . . . . . . . . . . . . . f f f f f f f . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . r . . . . . . . . . . . . . . . . f f f f f f f f f . . . . . . . . . . . . r f r r . . .
    . . . . . . v . . . . . . . . . . f . . . . . . . f f . f . f . f . . . v . . . . . . . . r r r f f r r r
    . . . . . . . . . . . . . . . . f f . . . . . . . . . . . . . f . . . . . . . f f . . . . r r r f r . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f . . . . . . . f . . . . . . . . . . . .
    . . . . . . h r . . . . . . . . . . . . . . . . h . . . . . . f f . . . . . . . . r . . . . . . . . . . .
    . . . . . r r r . . . . . . . . . . . . . . . . . . . . . f f f f . . . . . . r r r . . . . . . . . . . .
    . . . . . . r . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . r r . . . . . . . . .
    . . . f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . r r . . . . . . . . .
    . . . . f . . . . . . . . . . . . . . . . . . . . . . . . . . . f . . . . . . . . . r r . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . f f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f . . . . . . .
    . . . . . r r f f f . . . . . . . . . . . r . . . . . . . . . . . . . . . . . . . . . . f . . . . . . . .
    . . . . . . . f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f . . . . .
    . . . . . . . . . v . . . . . . . . . . . . . f . f . . . . . . . . . . . . . . . . . r . . f f f f . . .
    . . . . . . . . r r v . . . . . . . . . f f f f f f f . . . . . . . . . . . . . . . r . . . f f f f . r .
    . . . . . . . . . m m m . . . . . . . f f f f f f . . . . . . . . . . . . . . . . . . f f f f f f f r r r
    . . . . . . . . . . m m . . . . . . . f f f f f . . . . . . . . . . . . . . . . . . f f f f f f f f r r r
    . r . . . . . . . m m m . . . . . h . . f f f . . . . . . . . . . . . . . . . . . . f . . . f . f . . . .
    r f r . . . . m m f m f . . . . . . . . f v . . . . . . . f . f . . . r . . . . . . . . . . . . . . v . .
    f f r . . v . . . . f f f . . . . . . . . . . . . . . . f f f f . . r r r . . . . . . . . m . . . . v . .
    . f f . . v . . . . . f f . . . r r r . . . . . . . . . . . f . . . . . . . . . . f . m m m . . . . . . .
    . . f f . . . . . . . . f . . . . . r . . . . . . . . . . . . . . . . . . . . . . f . m m . . . . . . . .
    . . . . . . . . . . . . . . . v . . . . . . . . . . . . . . . . . . . . . . . . . . m m . . . . . . . . .
    . . . . . . . . . . . . . . . f . . . . . . . . . . . r . . . . . . . . . . . . . . . . . . r . . . . . .
    . . . . . . . . . . r r . . . . f . . . . . . . . . . r r . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . r . . . . . . . . . . . . . . . . . r . . . . . . . . . . . . . . . . . . r . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . r . . . . . . . . . . . . . . . . . . r r . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . v . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . . . . . v v . . . . . . . . . f . . . . . . .
    . . . . . . . . . . f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f . . . . .
    . . . . . . . . . . f f . . . . . . . . . . . . h . . . f . . . . . . . . . . . . . . . . . f . . . . . .
    . . . . . . . . . f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . r r . . f f . . f . f f . v . . . . . . . . . . . . f . . . . . f f . . . . . . . . . . f . . .
    . . . . r r . . . . . . . . f . f . . . . . . . . . . . . . f f . . . . . . f . . . . . . . . . f f f . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    f f f . . . . . . . . . . . . . . . . . . . . . . . . . . m m . . . . . . . . . . . . . . . . . . . . . .
    f f f . . . . . . . . . . . . . . . . . . . v . . . . . . m m . . . . . . . . . . . . . . . . . . . . . .
    f f f . . . . . . . . . . . . . . . . . . . . . . . . . . m m . . . h . . . . . . . . . . r . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . m m . . . . . . . . . . . . r r r . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f . . . . . . . . . . . . . . r . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f r . . . f f . . . . . . . . . . . . . . . f
    f . . . . . . . . . . . . . . . . . . . . . . . . f f f f f r r r . . . f . . . . . . . . . . . . . . . .
    f . . . . . . . . . h . . . . . . f . . . . . . . f f f f f f f . . . . . . . . . . . . . v . . . . . . .
    f . . . . . . . . . . . . . . . f f . . . . . . . f f f f . f . f . . . . . f f . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . f f f . . . . . . . . f . . . . . . . . . . . f f . . . . . . . . . . . . .
    . . . . . . . . v . . . . . f f f f f . . f . . . . . . . . . v . . . . . . f f f f . . . . . . . . . . .
    . . . . . . . . v . . . . . . . f . . f f f f . . . . . . . . . v . . . . . . . f f . . . . . . . . . . .
    . . . . . . . . . . . . . . . f . . f f f f f f . . . . . . . . . . . . . . . . f f f . . . . . . . . . .
    . . . . . . . . . . . . . . . . . f f f f f f f . . . . . . . . . . . . . . . . . f f . . . r r . . . . .
    . . . . . . . . . . . . . . . . . . f f f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . f
    . . . . . . . . . . . . . . . . . . . . f f f f . . . . . . . . . . . . . . . . . . . . . f . . . . . . .
  # The level of each hex.
  elevation: |
    8 8 8 7 6 6 5 5 5 4 4 4 4 4 4 4 4 4 4 4 4 5 6 6 6 6 5 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 2 2 2 1 1 0
    8 8 7 7 6 6 5 4 4 5 4 4 4 4 4 4 4 4 4 4 5 6 6 6 5 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 2 3 2 2 2 2 2 2 2 1 1 0
    8 7 7 6 6 5 4 5 5 5 5 5 4 4 4 4 4 4 4 4 5 6 6 5 5 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 2 2 2 2 2 2 2 2 2 1 1 1 0
    7 7 7 6 6 4 4 5 5 6 5 5 4 4 4 4 4 4 4 4 5 6 5 5 4 3 3 4 4 4 4 4 4 4 4 4 4 4 3 3 2 2 2 2 2 1 2 1 1 2 1 1 1
    7 6 6 5 5 4 5 5 6 6 6 6 5 5 4 4 4 4 4 4 5 5 5 4 4 3 4 4 4 4 4 4 4 4 4 4 4 4 3 3 2 2 2 2 1 1 1 2 2 2 2 2 1
    6 6 6 5 5 4 5 5 6 6 6 6 5 5 5 5 4 4 4 4 5 5 5 4 4 3 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 2 2 1 1 1 2 2 2 2 3 2
    6 5 5 5 5 4 5 5 6 6 6 6 6 5 5 5 5 5 4 4 4 4 4 4 3 3 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 2 2 2 2 2 2 2 3 3 4 3
    6 5 5 5 4 4 4 5 5 6 6 6 6 6 5 5 5 5 4 5 4 5 4 4 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 2 2 2 3 3 4 4 5 4
    5 5 5 5 4 4 4 5 5 6 6 6 6 6 5 5 5 5 5 5 5 5 5 4 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 4 4 5 5 6 5
    5 5 5 5 4 4 4 5 5 6 6 6 6 6 6 5 5 5 5 5 5 5 5 5 4 4 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 5 4 4 3 4 3 4 5 5 6 6 6
    6 6 5 5 5 5 5 5 5 6 6 6 6 6 6 5 5 5 5 5 5 5 5 5 4 4 3 4 4 4 4 4 4 4 4 4 4 4 4 5 5 5 5 5 4 4 4 5 5 6 6 7 7
    6 6 6 6 5 5 5 5 5 6 6 6 6 6 6 5 5 5 5 4 4 4 5 5 5 4 3 3 4 4 4 4 4 4 4 4 4 5 5 6 6 6 6 6 5 5 5 5 6 6 6 7 7
    6 6 6 6 6 6 5 6 6 6 6 6 6 5 5 5 5 5 4 4 4 4 5 5 5 5 4 3 4 4 4 4 4 4 4 5 5 5 5 6 6 7 6 7 6 6 5 6 6 6 7 7 7
    6 6 6 6 6 6 6 6 6 6 6 5 6 5 5 5 5 4 4 4 4 4 5 5 5 5 4 3 4 4 4 4 4 4 5 5 5 6 6 7 7 7 7 7 6 6 6 6 6 6 7 7 7
    6 6 6 6 6 6 6 6 6 5 5 5 5 5 5 5 5 4 4 4 4 4 4 5 5 5 4 3 3 4 4 4 4 5 5 5 5 6 6 7 7 8 8 7 7 7 6 6 6 6 7 6 7
    6 6 6 6 6 6 6 5 5 5 5 4 5 4 4 4 4 4 4 4 4 4 4 5 5 5 4 3 3 4 4 4 4 5 5 5 6 6 7 7 8 8 8 7 7 6 6 6 6 6 6 6 6
    6 6 6 6 6 5 5 5 5 4 4 3 4 4 4 4 4 4 4 4 4 4 4 5 5 5 4 3 3 4 4 4 4 5 5 5 6 6 7 7 7 7 8 7 7 6 6 6 6 6 6 6 6
    5 5 6 5 5 5 5 4 4 3 3 3 3 3 3 3 4 4 4 4 4 4 4 5 5 5 4 3 3 4 4 4 4 5 5 5 6 6 7 7 7 7 7 6 6 6 6 5 6 5 6 5 5
    5 5 5 5 5 4 4 3 3 3 3 2 3 3 3 3 3 3 4 3 4 4 4 4 5 4 4 3 3 3 4 4 4 5 5 5 6 6 6 6 7 6 6 6 6 5 5 5 5 5 5 5 5
    5 5 5 4 4 3 3 3 3 2 2 2 2 2 3 3 3 3 3 3 3 4 4 4 4 4 4 3 3 3 4 4 4 5 5 5 6 6 6 6 6 6 6 5 5 4 4 4 4 4 4 4 4
    5 5 4 4 3 3 3 2 2 2 2 1 2 2 3 3 3 3 3 3 3 4 4 4 4 3 3 3 3 3 4 4 4 4 5 5 5 5 5 5 5 5 5 4 4 4 4 3 4 3 3 3 3
    5 4 4 3 3 2 2 2 2 1 1 1 1 2 2 3 3 3 3 3 3 3 4 3 4 3 3 3 3 3 4 4 4 4 5 5 5 5 5 5 5 4 4 4 4 3 3 3 3 3 3 2 3
    4 4 3 3 2 2 2 1 1 1 1 1 1 2 2 3 3 3 3 3 4 4 3 3 3 3 3 3 3 4 4 4 4 4 4 4 5 4 4 4 4 4 4 3 3 3 3 2 2 2 2 2 2
    4 4 3 3 2 2 1 1 1 1 1 1 1 2 2 3 3 3 3 4 4 4 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 2 2 2 2 1 2 1 1
    4 4 3 3 2 2 1 1 1 1 1 1 1 2 2 3 3 3 4 4 4 4 4 4 3 3 3 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 2 2 2 2 1 1 2 1 1 1
    4 4 3 3 2 2 1 1 1 1 1 1 2 2 2 3 3 4 4 4 4 5 5 5 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 2 3 2 2 2 2 1 1 2 2 2 2 2 1
    4 4 3 3 2 2 2 1 2 2 2 2 2 2 3 3 3 4 4 5 5 6 5 5 4 4 4 4 4 4 4 4 4 4 4 3 3 2 2 2 2 2 2 1 1 2 2 2 2 2 2 2 2
    4 4 3 3 2 1 1 2 2 2 2 2 2 3 3 3 3 4 4 5 6 6 5 4 4 4 4 4 4 4 4 4 4 4 3 3 3 2 2 2 2 1 1 1 2 2 2 2 2 3 2 2 2
    4 3 3 3 1 3 1 3 3 3 3 3 3 3 3 4 4 4 4 5 6 6 5 4 4 4 4 4 5 5 4 4 4 4 4 3 3 2 2 2 1 1 1 1 2 2 2 3 3 3 3 3 2
    3 3 3 1 1 3 3 3 3 4 4 4 3 4 4 4 4 4 4 5 6 6 5 5 4 4 4 5 5 5 5 5 4 4 4 3 3 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 2
    3 1 1 3 3 3 3 4 4 5 4 5 4 4 4 4 4 4 5 5 6 6 6 5 4 4 4 5 5 5 5 5 4 4 4 4 3 3 2 2 2 2 2 2 2 3 3 4 4 4 3 3 3
    1 2 3 3 3 4 4 5 5 5 5 5 5 5 4 4 4 4 5 4 5 6 6 5 4 4 4 4 4 5 5 5 4 4 4 4 3 3 3 3 2 3 3 3 3 3 4 4 4 4 4 3 3
    2 2 3 3 3 4 4 5 5 6 6 5 5 5 4 4 4 4 4 4 5 6 6 5 4 5 4 4 4 5 5 5 4 4 4 4 3 3 3 3 3 4 3 4 4 4 4 5 5 5 4 4 3
    2 2 2 3 3 4 4 5 5 6 6 6 5 5 5 4 4 4 4 4 5 6 6 6 5 5 4 4 4 5 5 5 4 4 4 4 4 4 3 4 4 4 4 4 4 4 4 5 5 5 4 4 3
    2 2 2 3 3 4 4 5 5 6 6 5 5 5 5 5 4 4 4 4 5 6 6 6 5 5 4 4 4 5 5 5 4 4 4 4 4 4 4 4 4 5 4 5 4 5 5 5 5 5 5 4 4
    2 2 3 3 3 4 4 5 5 5 6 5 5 5 5 5 4 4 4 4 5 5 6 5 5 5 4 4 4 5 5 5 4 4 4 4 4 4 4 4 5 5 5 5 5 5 5 5 5 5 5 4 4
    2 3 3 3 3 4 4 5 5 5 5 5 5 5 5 5 4 4 4 4 4 5 5 5 5 4 4 4 5 5 5 5 4 4 4 4 4 4 4 5 5 5 5 5 5 4 5 5 5 5 5 4 4
    3 3 3 3 4 4 4 5 5 5 5 5 5 5 5 5 4 4 4 4 4 4 4 4 4 4 4 4 5 5 5 5 4 4 4 4 4 4 4 5 5 5 5 5 5 4 4 4 5 5 5 4 4
    3 3 3 4 4 4 4 5 5 5 5 5 5 5 4 4 4 4 4 4 4 4 4 4 4 4 4 4 5 5 5 5 4 5 5 5 4 5 5 5 5 5 5 5 4 4 4 4 4 4 4 4 4
    3 3 4 4 4 4 4 5 5 5 5 5 5 5 4 4 4 4 4 4 4 5 4 5 4 4 4 4 5 4 5 4 4 5 5 5 5 4 5 5 5 5 5 5 4 4 4 4 4 4 4 4 4
    3 3 4 4 4 4 5 5 5 5 5 5 5 4 4 4 4 4 4 5 5 5 5 5 5 5 4 4 4 4 4 4 4 5 5 5 5 4 4 4 5 5 5 5 4 4 4 4 4 4 4 4 4
    3 3 4 4 4 4 5 5 5 5 5 5 5 4 4 4 4 4 4 5 5 6 6 6 5 5 5 4 4 4 4 4 4 4 5 4 4 4 4 4 5 5 5 4 4 4 4 4 4 4 4 3 3
    3 4 4 4 4 4 5 5 5 5 5 5 4 4 4 4 4 4 4 5 5 6 6 5 5 5 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3
    3 4 4 4 4 5 5 5 5 5 5 4 4 4 4 4 4 4 4 5 5 6 6 6 5 5 5 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3
    3 4 4 4 4 5 5 5 5 5 5 4 4 4 4 4 4 4 4 5 5 6 6 6 5 5 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3
    4 4 4 5 5 5 5 5 5 4 4 4 4 4 4 4 4 4 4 5 5 6 6 5 5 5 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3
    4 4 5 5 5 4 5 4 5 4 4 4 4 4 4 4 4 4 4 5 6 6 6 5 4 4 4 4 4 4 4 4 4 4 5 4 4 4 4 4 4 3 3 3 3 2 2 2 3 2 2 2 3
    4 4 5 5 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 5 6 6 5 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 2 2 2 2 2 2 2 2 2 2
    4 4 5 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 5 6 6 5 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 2 2 2 2 2 2 2 2 2 2
    4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 5 6 6 5 5 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 2 2 2 2 2 2 2 2 2 2
    4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 5 6 6 6 5 5 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 2 2 2 2 3 3 3 2 2 2
    4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 5 6 6 5 5 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 2 2 2 2 3 3 3 2 2 2
    4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 5 5 5 5 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 2 2 2 3 3 3 2 2 2
    4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 5 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 2 2 2 2 3 3 2 2 2
    4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 2 2 2 3 2 2 2 2
    4 5 5 5 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 2 3 2 3 2 2 2
    4 5 5 5 5 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 4 3 3 3 3 3 3 3 3 3 3 2
    4 5 5 5 5 5 4 5 5 5 5 5 5 5 5 5 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 4 4 4 4 3 3 3 3 3 3 3 3 3
  metres_per_level: 5
  places:
    Tournelières Farm: [24, 10]
    Marbois: [21, 24]
    Brezay Farm: [24, 36]
    Couresy: [22, 43]
    Brezesois: [15, 28]
    Fonty: [45, 49]
    Marbay: [32, 53]
    Beaurange: [10, 20]
    Rocheuil: [5, 26]
    Grenesy: [36, 7]
    Clairy: [8, 52]
    Chaumois: [49, 3]
    Ormy: [6, 7]
    Clairay: [18, 38]
    Ormanay: [50, 24]
    Fontival: [35, 34]
    Pierrival Farm: [34, 44]
    Aubelières Farm: [6, 10]
    Grenanières Farm: [17, 23]
    Fontois Farm: [10, 49]
    Blue's road home: [52, 31]
    Red's road home: [0, 25]
    Marbeuil Hill: [42, 14]
    Vaurival Hill: [20, 27]
    Pierray Hill: [21, 3]
    Fontange Hill: [21, 51]
    Courignac Hill: [10, 32]
    Rochignoncourt Hill: [1, 1]
    Clairaines Hill: [51, 8]
    Vaurières Hill: [1, 27]
    Tournigneuil Hill: [48, 32]
    Montrival Hill: [25, 17]
    Aubanières Hill: [10, 4]
    Claironcourt Wood: [20, 55]
    Aubac Wood: [21, 21]
    Tournelange Wood: [47, 21]
    Beauresival Wood: [27, 49]
    Auboncourt Wood: [28, 6]
    Pierresay Wood: [1, 42]
    Aubival Wood: [8, 17]
    Tourneseuil Wood: [41, 1]
  # Each road is a list of waypoints.
  roads:
    - [[0, 25], [7, 28], [6, 30], [4, 31], [3, 33], [3, 35], [2, 36], [2, 38], [1, 38], [1, 40],
       [0, 41]]
    - [[1, 40], [4, 42], [4, 50], [8, 52], [6, 55], [3, 56], [3, 57]]
    - [[2, 0], [3, 1], [5, 2], [5, 6], [6, 7], [6, 9], [8, 10], [8, 18], [8, 19], [7, 18], [6, 19],
       [5, 21], [5, 26], [4, 27]]
    - [[7, 28], [8, 28], [16, 32], [17, 32], [18, 34], [19, 34], [20, 37], [18, 38]]
    - [[8, 19], [10, 20]]
    - [[8, 53], [10, 53], [15, 50], [15, 49], [17, 48], [17, 47], [19, 45], [22, 44], [24, 45],
       [24, 49], [32, 53], [34, 54], [35, 55], [36, 56], [36, 57]]
    - [[12, 30], [14, 29], [14, 31]]
    - [[14, 29], [18, 27], [18, 26], [22, 24], [24, 24], [28, 22], [28, 15], [30, 14], [30, 13],
       [35, 10], [35, 9], [36, 8], [36, 7], [38, 8], [41, 6], [43, 6], [49, 3], [51, 4], [50, 5],
       [50, 10], [49, 10], [49, 16], [50, 17], [50, 25], [50, 30], [45, 32], [44, 32], [36, 36],
       [35, 35], [32, 36], [27, 38], [19, 34]]
    - [[20, 37], [22, 38], [22, 44]]
    - [[22, 38], [24, 37]]
    - [[35, 34], [35, 35]]
    - [[36, 7], [36, 1], [37, 0]]
    - [[36, 56], [43, 52], [43, 51], [45, 50], [45, 49]]
    - [[50, 30], [52, 31]]
    - [[51, 4], [52, 4]]
    - {at: [0, 25], sides: [NW]}
    - {at: [0, 41], sides: [SW]}
    - {at: [2, 0], sides: [N]}
    - {at: [3, 57], sides: [S]}
    - {at: [36, 57], sides: [S]}
    - {at: [37, 0], sides: [N]}
    - {at: [52, 4], sides: [NE]}
    - {at: [52, 31], sides: [SE]}
  # These run between hexes, and slow those who cross.
  streams:
    - {along: [[0, 31], [4, 29], [4, 28], [7, 24], [10, 23], [10, 22], [8, 20]], side: east}
    - along: [[0, 51], [1, 50], [6, 51], [8, 52], [9, 51], [11, 51], [12, 50], [12, 46], [14, 44],
         [16, 41], [16, 40], [18, 38], [20, 38]]
      side: south
    - {along: [[5, 8], [5, 3], [7, 1], [10, 0]], side: east}
    - {along: [[17, 32], [14, 29], [12, 27], [10, 24]], side: east}
    - along: [[26, 36], [26, 32], [25, 30], [25, 23], [22, 22], [20, 22], [17, 20], [12, 23]]
      side: east
    - along: [[26, 4], [25, 4], [25, 7], [26, 8], [26, 10], [28, 11], [28, 19], [28, 21], [27, 21],
         [26, 23]]
      side: west
    - along: [[30, 42], [30, 45], [29, 45], [29, 48], [28, 49], [29, 50], [35, 53], [36, 53],
         [38, 53], [44, 50], [44, 48], [46, 47], [51, 47], [52, 48]]
      side: south
    - {along: [[34, 7], [42, 3], [44, 4], [45, 3], [47, 3], [52, 1]], side: south}
    - along: [[35, 33], [37, 32], [37, 30], [39, 28], [42, 27], [43, 27], [43, 26], [49, 23],
         [52, 24]]
      side: south
    - {at: [5, 9], sides: [NE]}
    - {at: [7, 19], sides: [NE]}
    - {at: [11, 22], sides: [S]}
    - {at: [17, 32], sides: [SE]}
    - {at: [26, 3], sides: [SE]}
    - {at: [34, 34], sides: [SE]}
  bridges:
    - {at: [5, 27], sides: [SE]}
    - {at: [8, 52], sides: [S]}
    - {at: [14, 29], sides: [NE]}
    - {at: [25, 23], sides: [NE]}
    - {at: [36, 6], sides: [S]}
    - {at: [50, 24], sides: [S]}

# The attacker scores the points of those that it holds.
objectives:
  - {name: Tournelières Farm, at: [24, 10], points: 360, holder: defender}
  - {name: Marbois, at: [21, 24], points: 345, holder: defender}
  - {name: Brezay Farm, at: [24, 36], points: 350, holder: defender}
  - {name: Couresy, at: [22, 43], points: 415, holder: defender}
  - {name: Beaurange, at: [10, 20], points: 445, holder: defender}
  - {name: Brezesois, at: [15, 28], points: 445, holder: defender}
  - {name: Clairay, at: [18, 38], points: 355, holder: defender}

# The attacker's score at which each result begins.
victory: {minor_defeat: 1186, draw: 4099, minor_victory: 4172, major_victory: 4284}

# Units gather round their formation's 'at', and inherit its quality and facing.
attacker:
  name: Blue
  briefing: The enemy stands on the defensive. Break his line. Beaurange matters most.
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
              quality: 4
              at: [33, 49]
              units:
                - {type: infantry, count: 3, men: 550}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 4
              quality: 5
              at: [31, 46]
              units:
                - {type: infantry, count: 3, men: 680}
                - {type: light_infantry, men: 420}
            - name: 3rd Brigade
              leadership: 4
              quality: 5
              at: [36, 49]
              units:
                - {type: infantry, count: 3, men: 630}
            - name: 4th Brigade
              leadership: 4
              quality: 4
              at: [37, 46]
              units:
                - {type: infantry, count: 2, men: 600}
                - {type: artillery, guns: 8}
        - name: 2nd Division
          leadership: 3
          brigades:
            - name: 5th Brigade
              leadership: 3
              quality: 4
              at: [33, 44]
              units:
                - {type: infantry, count: 4, men: 670}
            - name: 6th Brigade
              leadership: 3
              quality: 5
              at: [33, 40]
              units:
                - {type: infantry, count: 4, men: 610}
                - {type: artillery, guns: 8}
            - name: 7th Brigade
              leadership: 5
              quality: 3
              at: [37, 43]
              units:
                - {type: infantry, count: 4, men: 720}
            - name: 8th Brigade
              leadership: 4
              quality: 4
              at: [37, 40]
              units:
                - {type: infantry, count: 2, men: 710}
                - {type: artillery, guns: 8}
        - name: 3rd Division
          leadership: 3
          brigades:
            - name: 9th Cavalry Brigade
              leadership: 2
              quality: 4
              at: [39, 48]
              units:
                - {type: cavalry, count: 2, men: 400}
                - {type: horse_artillery, guns: 6}
            - name: 10th Cavalry Brigade
              leadership: 4
              quality: 4
              at: [40, 46]
              units:
                - {type: cavalry, count: 3, men: 310}
                - {type: horse_artillery, guns: 6}
            - name: 11th Cavalry Brigade
              leadership: 5
              quality: 3
              at: [42, 49]
              units:
                - {type: cavalry, count: 4, men: 310}
            - name: 12th Cavalry Brigade
              leadership: 3
              quality: 4
              at: [43, 45]
              units:
                - {type: cavalry, count: 3, men: 330}
    - name: II Corps
      leadership: 3
      wagons: 3
      divisions:
        - name: 4th Division
          leadership: 3
          brigades:
            - name: 13th Brigade
              leadership: 3
              quality: 4
              at: [34, 38]
              units:
                - {type: infantry, count: 3, men: 490}
                - {type: light_infantry, men: 550}
            - name: 14th Brigade
              leadership: 4
              quality: 3
              at: [33, 35]
              units:
                - {type: infantry, count: 3, men: 600}
                - {type: artillery, guns: 8}
            - name: 15th Brigade
              leadership: 4
              quality: 3
              at: [37, 37]
              units:
                - {type: infantry, count: 3, men: 710}
        - name: 5th Division
          leadership: 3
          brigades:
            - name: 16th Brigade
              leadership: 4
              quality: 4
              at: [34, 33]
              units:
                - {type: infantry, count: 2, men: 700}
                - {type: artillery, guns: 8}
            - name: 17th Brigade
              leadership: 4
              quality: 6
              at: [33, 29]
              units:
                - {type: infantry, count: 4, men: 550}
            - name: 18th Brigade
              leadership: 4
              quality: 3
              at: [37, 31]
              units:
                - {type: infantry, count: 3, men: 720}
                - {type: light_infantry, men: 570}
        - name: 6th Division
          leadership: 3
          brigades:
            - name: 19th Brigade
              leadership: 2
              quality: 5
              at: [32, 27]
              units:
                - {type: infantry, count: 3, men: 570}
                - {type: artillery, guns: 8}
            - name: 20th Brigade
              leadership: 3
              quality: 6
              at: [33, 24]
              units:
                - {type: infantry, count: 5, men: 720}
            - name: 21st Brigade
              leadership: 4
              quality: 3
              at: [38, 26]
              units:
                - {type: infantry, count: 2, men: 490}
                - {type: light_infantry, men: 430}
                - {type: artillery, guns: 8}
    - name: III Corps
      leadership: 4
      wagons: 3
      divisions:
        - name: 7th Division
          leadership: 3
          brigades:
            - name: 22nd Brigade
              leadership: 3
              quality: 5
              at: [34, 22]
              units:
                - {type: infantry, count: 4, men: 570}
            - name: 23rd Brigade
              leadership: 4
              quality: 4
              at: [34, 19]
              units:
                - {type: infantry, count: 3, men: 620}
                - {type: artillery, guns: 8}
            - name: 24th Brigade
              leadership: 4
              quality: 6
              at: [38, 21]
              units:
                - {type: infantry, count: 5, men: 630}
        - name: 8th Division
          leadership: 3
          brigades:
            - name: 25th Brigade
              leadership: 4
              quality: 3
              at: [34, 16]
              units:
                - {type: infantry, count: 2, men: 670}
                - {type: artillery, guns: 8}
            - name: 26th Brigade
              leadership: 4
              quality: 5
              at: [34, 13]
              units:
                - {type: infantry, count: 4, men: 710}
                - {type: light_infantry, men: 560}
            - name: 27th Brigade
              leadership: 4
              quality: 5
              at: [38, 17]
              units:
                - {type: infantry, count: 4, men: 600}
                - {type: artillery, guns: 8}
            - name: 28th Brigade
              leadership: 3
              quality: 3
              at: [38, 14]
              units:
                - {type: infantry, count: 4, men: 560}
        - name: 9th Division
          leadership: 5
          brigades:
            - name: 29th Brigade
              leadership: 3
              quality: 4
              at: [35, 10]
              units:
                - {type: infantry, count: 2, men: 580}
                - {type: light_infantry, men: 440}
                - {type: artillery, guns: 8}
            - name: 30th Brigade
              leadership: 3
              quality: 4
              at: [34, 8]
              units:
                - {type: infantry, count: 4, men: 510}
                - {type: light_infantry, men: 400}
            - name: 31st Brigade
              leadership: 4
              quality: 5
              at: [38, 11]
              units:
                - {type: infantry, count: 4, men: 500}
            - name: 32nd Brigade
              leadership: 2
              quality: 5
              at: [38, 8]
              units:
                - {type: infantry, count: 2, men: 680}
                - {type: artillery, guns: 8}
    - name: IV Corps
      leadership: 4
      wagons: 3
      divisions:
        - name: 10th Division
          leadership: 2
          brigades:
            - name: 33rd Brigade
              leadership: 3
              quality: 4
              at: [42, 35]
              units:
                - {type: infantry, count: 4, men: 570}
            - name: 34th Brigade
              leadership: 3
              quality: 4
              at: [42, 32]
              units:
                - {type: infantry, count: 4, men: 710}
                - {type: artillery, guns: 8}
            - name: 35th Brigade
              leadership: 4
              quality: 6
              at: [44, 35]
              units:
                - {type: infantry, count: 4, men: 600}
            - name: 36th Brigade
              leadership: 4
              quality: 4
              at: [45, 32]
              units:
                - {type: infantry, count: 4, men: 550}
                - {type: artillery, guns: 8}
        - name: 11th Division
          leadership: 3
          brigades:
            - name: 37th Brigade
              leadership: 4
              quality: 5
              at: [42, 29]
              units:
                - {type: infantry, count: 4, men: 570}
            - name: 38th Brigade
              leadership: 4
              quality: 5
              at: [43, 25]
              units:
                - {type: infantry, count: 2, men: 560}
                - {type: light_infantry, men: 550}
                - {type: artillery, guns: 8}
            - name: 39th Brigade
              leadership: 5
              quality: 4
              at: [45, 27]
              units:
                - {type: infantry, count: 4, men: 500}
                - {type: light_infantry, men: 530}
        - name: 12th Division
          leadership: 3
          brigades:
            - name: 40th Cavalry Brigade
              leadership: 3
              quality: 4
              at: [43, 20]
              units:
                - {type: cavalry, count: 4, men: 340}
                - {type: horse_artillery, guns: 6}
            - name: 41st Cavalry Brigade
              leadership: 5
              quality: 5
              at: [42, 18]
              units:
                - {type: heavy_cavalry, count: 4, men: 370}
                - {type: horse_artillery, guns: 6}
            - name: 42nd Cavalry Brigade
              leadership: 4
              quality: 3
              at: [44, 23]
              units:
                - {type: cavalry, count: 4, men: 280}
                - {type: horse_artillery, guns: 6}
            - name: 43rd Cavalry Brigade
              leadership: 4
              quality: 3
              at: [45, 18]
              units:
                - {type: heavy_cavalry, count: 4, men: 280}
                - {type: horse_artillery, guns: 6}

defender:
  name: Red
  briefing: Hold your position. Beaurange matters most.
  retreat: Red's road home
  scatter: 1
  corps:
    - name: I Corps
      leadership: 3
      wagons: 3
      divisions:
        - name: 1st Division
          leadership: 4
          brigades:
            - name: 1st Brigade
              leadership: 3
              quality: 4
              at: [22, 10]
              units:
                - {type: infantry, count: 3, men: 580}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 3
              quality: 4
              at: [22, 14]
              units:
                - {type: infantry, count: 5, men: 690}
            - name: 3rd Brigade
              leadership: 3
              quality: 3
              at: [18, 12]
              units:
                - {type: infantry, count: 4, men: 520}
                - {type: light_infantry, men: 430}
        - name: 2nd Division
          leadership: 5
          brigades:
            - name: 4th Brigade
              leadership: 3
              quality: 4
              at: [23, 17]
              units:
                - {type: infantry, count: 3, men: 680}
                - {type: artillery, guns: 8}
            - name: 5th Brigade
              leadership: 3
              quality: 3
              at: [21, 19]
              units:
                - {type: infantry, count: 2, men: 510}
                - {type: light_infantry, men: 380}
            - name: 6th Brigade
              leadership: 4
              quality: 4
              at: [17, 18]
              units:
                - {type: infantry, count: 2, men: 670}
                - {type: artillery, guns: 8}
        - name: 3rd Division
          leadership: 2
          brigades:
            - name: 7th Brigade
              leadership: 3
              quality: 5
              at: [19, 23]
              units:
                - {type: infantry, count: 4, men: 560}
            - name: 8th Brigade
              leadership: 3
              quality: 5
              at: [20, 27]
              units:
                - {type: infantry, count: 3, men: 670}
                - {type: artillery, guns: 8}
            - name: 9th Brigade
              leadership: 3
              quality: 4
              at: [16, 24]
              units:
                - {type: infantry, count: 4, men: 550}
            - name: 10th Brigade
              leadership: 5
              quality: 5
              at: [16, 27]
              units:
                - {type: infantry, count: 3, men: 600}
                - {type: artillery, guns: 8}
    - name: II Corps
      leadership: 3
      wagons: 3
      divisions:
        - name: 4th Division
          leadership: 4
          brigades:
            - name: 11th Brigade
              leadership: 4
              quality: 4
              at: [21, 30]
              units:
                - {type: infantry, count: 4, men: 480}
            - name: 12th Brigade
              leadership: 3
              quality: 4
              at: [21, 33]
              units:
                - {type: infantry, count: 3, men: 470}
                - {type: light_infantry, men: 410}
                - {type: artillery, guns: 8}
            - name: 13th Brigade
              leadership: 4
              quality: 5
              at: [16, 32]
              units:
                - {type: infantry, count: 3, men: 680}
        - name: 5th Division
          leadership: 3
          brigades:
            - name: 14th Brigade
              leadership: 4
              quality: 4
              at: [22, 37]
              units:
                - {type: infantry, count: 3, men: 550}
                - {type: artillery, guns: 8}
            - name: 15th Brigade
              leadership: 3
              quality: 4
              at: [21, 40]
              units:
                - {type: infantry, count: 5, men: 480}
            - name: 16th Brigade
              leadership: 4
              quality: 5
              at: [17, 38]
              units:
                - {type: infantry, count: 2, men: 660}
                - {type: light_infantry, men: 550}
        - name: 6th Division
          leadership: 4
          brigades:
            - name: 17th Brigade
              leadership: 4
              quality: 4
              at: [19, 43]
              units:
                - {type: infantry, count: 2, men: 580}
                - {type: artillery, guns: 8}
            - name: 18th Brigade
              leadership: 3
              quality: 5
              at: [19, 47]
              units:
                - {type: infantry, count: 5, men: 610}
            - name: 19th Brigade
              leadership: 2
              quality: 4
              at: [15, 45]
              units:
                - {type: infantry, count: 3, men: 570}
                - {type: artillery, guns: 8}
    - name: III Corps
      leadership: 4
      wagons: 3
      divisions:
        - name: 7th Division
          leadership: 5
          brigades:
            - name: 20th Brigade
              leadership: 4
              quality: 4
              at: [11, 19]
              units:
                - {type: infantry, count: 5, men: 520}
            - name: 21st Brigade
              leadership: 5
              quality: 4
              at: [12, 23]
              units:
                - {type: infantry, count: 4, men: 640}
                - {type: artillery, guns: 8}
            - name: 22nd Brigade
              leadership: 2
              quality: 4
              at: [8, 21]
              units:
                - {type: infantry, count: 4, men: 560}
        - name: 8th Division
          leadership: 3
          brigades:
            - name: 23rd Brigade
              leadership: 3
              quality: 4
              at: [10, 26]
              units:
                - {type: infantry, count: 3, men: 550}
                - {type: artillery, guns: 8}
            - name: 24th Brigade
              leadership: 3
              quality: 5
              at: [11, 29]
              units:
                - {type: infantry, count: 3, men: 620}
                - {type: light_infantry, men: 390}
            - name: 25th Brigade
              leadership: 3
              quality: 3
              at: [7, 25]
              units:
                - {type: infantry, count: 3, men: 660}
                - {type: artillery, guns: 8}
            - name: 26th Brigade
              leadership: 4
              quality: 3
              at: [8, 29]
              units:
                - {type: infantry, count: 3, men: 470}
                - {type: light_infantry, men: 460}
        - name: 9th Division
          leadership: 6
          brigades:
            - name: 27th Cavalry Brigade
              leadership: 2
              quality: 4
              at: [11, 32]
              units:
                - {type: heavy_cavalry, count: 4, men: 310}
            - name: 28th Cavalry Brigade
              leadership: 4
              quality: 2
              at: [12, 36]
              units:
                - {type: heavy_cavalry, count: 3, men: 410}
                - {type: horse_artillery, guns: 6}
            - name: 29th Cavalry Brigade
              leadership: 4
              quality: 4
              at: [9, 34]
              units:
                - {type: cavalry, count: 4, men: 390}
                - {type: horse_artillery, guns: 6}
