# Made by strada new, with seed 16007. Edit freely, then run strada check.
# In 39 trial games between scripted commanders, the attacker won 16 and the defender 19.
format: 2
name: Crossing near Rivada Hill
description: >-
  An invented battle: Blue's 86,750 men and 176 guns against Red's 71,790 men and 124 guns.
ruleset: napoleonic
start: "08:00"
# Each turn is 15 minutes.
turns: 37

# A hex is [column, row] from 0, or the name of a place. Odd columns sit lower.
map:
  # . clear, f forest, v village, r rough, m marsh, h farm, e earthwork, = ford, b bridge, ~ water,
  # x impassable
  terrain: |
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f f f . . . . . . . . . . . . . . . . . r . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . f f . . f f . . f f f f . v v . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . f f r r . . . . . . f . . . v . . . . . . . . . . . . . . . . . . . . . . . . f . . .
    . . . . . . . . . . . . . . . . . f f f . . . . . . . . f f . . . . h . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f .
    . . . . . . . . . . . . . f . . . f f f f f . . . . . . f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f
    . . . . . . . . . . . . . f f f f f f . f f f . . . . . . . . . . . . . . . . . . r . . . . . . . . . . . . . . . . . . . . . . . . . . f
    . . . . . . . . . . . . . f f f f f f f f f f . . . . . . . . . . . . . . . . r r r r . . . . . . . . f . . . . . . . . . f f . . . . . .
    . . . . . . . . . . . . . f f f f . f f f . f . . . . . . v . . . . . . . . r r r r r . . . . . . . . . . . . . . . . . f f . . . . . . .
    . . . . . f . f f f f f f f f f f . . . . . . . . . . . . . . . . . . . . . . . r . . . . . . . . . . . f f . . . . . . f f r . . . . . .
    . . . . . f f f f f f f f f f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . f . . . f . . . f f . . . . . f f r . . . . . .
    . . . . . f f f f f f f f f . . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f f . . . . . . . . . . . r . . . . . . r
    . . h . . . f f f f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f f f f . . . . . . . . . . . v . . . r
    f f . f . . . . . . f f . . f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f f f f . . . . . . . . . . . v . . . r
    f f f f f . . . . . . r r r f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f . . f f f f f . . . . . . . . . . . m m . . . .
    . . f f f . . . . . r r r r . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f . . . . . . . . . . m m m m . . . .
    f f . . . . . . . r r r r . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . m m . . . . . .
    f f . . . . . . r r r r r . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . r . . . . . . . . . . . . . . .
    . . . . . . . . r r r . . . . . . . . . . . . . . . . . . . . . . . . f . . . . . r r r . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . m . . . . . f f . . . . . . . . . . . . . . . r r r r . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . r . . . . . . . . . m . . . . m m . r . . f . v v . . e f . f . . . . . . r r r . . . . . . . . . . . . . . . . . . r r r . . . . .
    . . r r . . . . . . . . m v . . . . . . . . r . . f v v . f f f f f f . . r . . . . . . . . . . . . . m . . . . . . . . . r r . . . . r .
    . . r . . . . . . . . . . . . . . . . . . . . . . . . . . f f f . . . r r r . . . . . . . . . . . . . . m m . . . v . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f f f . r r . . . . . . . . . . . . . . . m m m m v . v f . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f f f . . . . . . . . . . . . . v . . . f . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . f f . f f f f . . . . . . . . . . . . h . . . . v . f f f . . . . . . . . . . . . . . . .
    . . . r r r . . . . . . . . . . . . . . . . . . f f f f f f f f . . . . . . . . . . . . . . . f . r f f f f . . . . . . . . . . . . . . .
    . . . . r . . . . . . . . . . . . . . . . . . . . . . f f . . f f f . . . . . . . . . . . . f f f f f f f f . . . . f . . . . . f m . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . f . . . f v . . . . . r . r . . . . f r r f f f f f . . . . . . . . . . m m m m .
    . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . v v v . . f r r r r r . . . . r r f f . f f . r r . . . . . . . . m m m .
    f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f f f r r . . . . r r r f f . . . . . . r . . . . r . m m m m . .
    . f f f . . f f . . . . . . . . . . . . . . . . . . . . . . . . . f f f f f f . . . . . . . r . . . h . . . . . . . . . . r r . m . f . .
    . . f f f . f f f . . . . . . . . . . . . . . . . . . . . . . . h . f f f f . . . . . . . . . . . . . . . . . . . . . . r r r . . . . . .
    . . f f f f . f f . . . . . . . . . v . m m . . . . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . . . . . f v v . . . . . r r
    . . . f f f f f f f . . . . . . . v v . . . . . . . . . . . . . . f . . f . . . . . . . . . . . . . . . . . . . . . . . v . . . . . . r r
    . r r f f f f f f f f . . . . . . . v . . r . . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . r
    . r r f f f f . . . f . . . . . . . . r r r . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . f f f f f f . . . . . . . . . . r r r . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f . . . . . . . . . . . . . . .
    . f . . . . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f . . . . . . . . . . . . r . . . . . . .
    . . . r . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . r r . . . . . . .
    . . r . . . . . . . . . . . . . . . . . . r . . . . . . . . . . . . . . . r . . . . . . . . . v . . . . . . . . . . . . r . . . . . . . r
    . . . . . . . . . . . . . . . . . . . . . r . . . . . . . . . . . f . . r r . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
  # The level of each hex.
  elevation: |
    2 2 2 2 2 1 1 2 2 2 2 2 2 2 2 2 2 3 3 4 4 4 4 4 4 4 3 3 3 4 4 4 4 4 4 4 3 3 3 2 3 2 2 2 2 2 2 2 3 3 3 3 3 3 3 4 4 5 5 6 6 6 6 6 6 6 6 5 5
    2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 4 4 4 4 4 4 4 3 3 3 4 4 4 4 4 4 3 3 3 3 2 2 2 2 2 2 2 2 2 3 3 3 3 3 4 4 5 5 5 6 6 6 6 6 6 6 5 5 5 5
    2 2 2 2 2 2 2 3 2 3 2 3 3 3 3 3 3 3 3 4 4 4 5 4 4 4 4 3 3 4 4 4 4 4 4 3 3 3 2 2 2 2 2 2 2 2 2 3 3 3 3 3 4 4 4 5 5 6 6 6 6 6 6 6 6 5 5 5 5
    3 3 2 3 3 3 3 3 3 4 3 3 3 3 3 3 3 3 4 4 4 4 5 4 4 4 4 4 3 4 4 4 4 4 4 3 3 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 4 4 4 5 5 5 6 6 6 6 6 6 5 5 5 4 4
    3 3 3 3 3 4 4 4 4 4 4 4 4 4 3 4 3 4 4 4 4 4 4 4 4 4 4 4 3 4 4 4 4 4 3 3 3 3 2 2 2 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 5 5 6 6 6 6 6 6 5 5 4 4 4
    3 3 3 3 4 4 4 5 5 5 5 5 4 5 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 4 4 4 4 4 3 3 3 3 2 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 5 5 5 5 6 5 6 5 5 4 4 4 3
    3 3 3 4 4 5 5 5 5 6 5 6 5 5 5 5 4 4 4 4 4 4 4 4 4 4 4 3 3 3 4 4 4 4 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 5 5 5 5 5 5 5 4 4 3 3
    3 4 4 4 4 5 5 6 6 6 6 6 6 6 6 6 5 5 5 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 4 4 3 4 3 4 3 4 4 4 4 5 4 5 4 5 4 5 4 4 4 4 4 4 4 4 4 4 5 4 4 3 3 2 2
    4 4 4 4 5 5 6 6 6 6 6 6 6 6 6 6 6 5 5 5 4 4 4 4 4 4 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 4 5 5 5 5 5 5 5 5 5 5 5 4 4 4 4 4 4 4 4 4 3 3 2 2 2 2
    4 4 4 5 5 6 6 6 6 6 6 6 6 6 6 6 6 6 5 5 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 4 4 4 4 5 4 5 5 5 5 5 5 5 5 5 5 5 5 5 4 4 4 4 4 4 4 3 3 3 3 2 2 1 1
    4 4 4 5 5 6 6 6 6 6 6 6 6 6 6 6 6 5 5 5 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 4 4 4 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 4 4 4 4 4 4 3 3 3 3 2 2 1 1 1 1
    3 4 4 5 5 5 6 6 6 6 6 6 6 6 6 5 6 5 5 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 4 4 4 5 5 5 5 5 5 5 5 5 5 5 5 5 5 4 4 4 4 4 3 3 3 3 2 2 2 1 1 1 1 1
    3 4 4 4 5 5 5 5 6 6 6 6 6 5 6 5 5 4 5 4 4 3 4 3 4 4 4 4 4 4 3 3 3 3 4 4 4 4 5 5 5 5 5 5 5 5 5 5 5 5 5 4 4 4 4 4 4 3 3 2 2 2 2 1 1 1 1 1 1
    4 4 4 4 4 4 5 5 5 5 5 5 5 5 5 4 4 4 4 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 5 4 4 4 5 4 5 5 5 5 5 4 4 4 4 4 4 3 3 3 3 2 2 1 1 1 1 1 1 2 2
    4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 4 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 4 3 3 3 3 3 3 3 2 2 1 1 1 1 1 1 2 2 2
    4 4 4 4 4 3 3 3 3 3 3 3 3 2 3 2 3 2 3 2 2 2 3 3 3 3 4 4 4 4 4 5 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 2 3 2 3 2 3 3 3 2 2 2 1 1 1 1 1 2 2 3 3
    4 4 4 3 3 3 3 2 2 2 2 2 2 1 2 1 2 1 2 1 2 2 2 3 3 3 4 4 4 4 4 5 5 4 4 4 4 3 3 3 3 2 3 2 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1 1 1 1 2 2 3 3
    4 3 3 3 3 2 2 1 2 1 1 1 1 1 1 0 1 0 1 0 1 1 2 2 3 3 3 4 4 4 4 4 4 4 4 3 3 3 3 2 2 2 2 2 2 2 2 1 1 1 1 1 1 1 2 2 2 2 2 2 1 1 1 1 2 2 3 3 4
    4 3 3 2 2 1 1 0 1 0 1 0 1 0 0 0 0 0 0 0 0 0 1 2 3 3 3 3 4 4 4 4 4 4 4 3 3 2 2 1 2 1 2 1 1 1 1 1 1 0 1 0 1 1 1 1 1 1 1 1 1 1 1 2 2 3 3 4 4
    3 2 2 1 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 1 2 2 2 3 4 3 4 3 4 3 3 2 2 1 1 1 1 1 1 1 1 1 1 0 0 0 0 0 0 0 1 1 1 1 1 1 1 1 1 2 2 3 3 4 4
    2 1 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 1 2 2 2 2 3 2 3 3 3 3 3 2 2 1 1 1 1 0 1 0 1 0 0 0 0 0 0 0 0 0 0 0 1 1 1 1 1 1 1 1 2 2 3 3 4
    1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 0 1 0 0 0 0 0 0 1 1 1 1 2 1 2 2 2 2 2 2 1 1 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 1 1 1 2 2 3 3 3
    1 0 0 0 0 0 0 1 0 1 0 1 0 1 1 1 1 2 1 1 0 0 0 0 0 0 0 0 1 0 1 1 1 1 2 1 1 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 0 1 1 1 1 2 2 3
    0 0 0 0 0 0 1 2 1 1 1 1 1 1 1 2 2 2 2 2 1 1 1 1 0 0 0 0 0 0 0 0 0 0 1 1 1 0 0 0 0 0 0 0 0 0 0 0 0 1 1 1 0 0 0 0 0 0 0 0 0 0 0 0 1 1 1 1 2
    0 1 0 1 0 1 1 2 1 2 1 2 1 2 2 2 2 2 2 2 2 2 1 1 1 1 1 1 0 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 1 1 1 1 1 1 0 0 0 0 0 0 0 0 0 0 0 0 1 1 1
    1 2 1 2 2 2 2 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1 0 0 0 0 0 0 0 0 0 0 0 1 0 1 0 1 1 2 1 2 2 2 1 2 1 1 0 0 0 0 0 0 0 0 0 0 0 1 1
    2 3 2 3 2 3 3 3 3 3 2 3 2 3 2 3 2 2 2 2 2 2 2 3 2 2 2 2 1 2 1 1 0 0 0 0 0 0 0 1 1 2 1 2 1 2 2 3 2 3 3 3 2 3 2 2 1 1 1 1 0 1 0 0 0 0 0 0 0
    3 4 3 3 3 4 3 4 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 3 3 3 3 3 2 3 2 2 1 1 0 0 0 1 1 2 2 3 2 3 2 3 3 4 4 4 4 4 3 4 3 3 2 2 2 2 1 2 1 0 0 0 0 0 0
    4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 2 2 2 2 2 2 3 3 3 3 3 3 3 2 2 2 1 1 1 1 2 2 3 3 3 3 4 3 4 4 5 5 6 5 5 5 5 4 4 3 3 2 2 2 2 1 1 0 0 0 0 0
    4 5 4 5 4 5 4 4 4 4 3 3 3 3 3 3 2 2 2 2 2 2 2 2 3 3 3 3 2 2 2 2 2 1 2 2 2 3 3 4 4 4 4 5 4 5 5 6 6 7 6 6 6 6 5 5 4 4 3 3 2 2 1 1 1 1 0 0 0
    5 6 5 5 5 5 5 4 4 4 4 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 3 2 2 2 2 2 1 2 2 2 3 4 4 5 5 5 5 6 5 6 6 7 7 7 7 7 6 6 5 5 4 4 4 3 3 2 2 2 1 1 1 1 1
    6 6 5 6 5 5 5 5 4 4 4 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1 2 2 3 3 4 5 5 5 6 6 6 6 7 7 7 7 8 7 7 7 6 6 5 5 4 4 3 3 3 2 2 2 2 1 2 2
    6 6 6 6 5 5 5 4 4 4 4 3 3 2 2 2 2 2 2 1 1 1 2 2 2 2 2 2 2 1 1 2 2 2 2 3 4 4 5 5 6 6 6 7 7 7 7 8 8 8 7 7 7 6 6 5 5 4 4 3 3 3 3 3 2 3 2 2 2
    6 6 6 6 5 5 5 4 4 4 4 3 3 2 2 2 2 2 1 1 1 1 1 1 2 2 2 1 1 2 2 2 2 3 3 3 4 4 5 5 6 6 6 7 7 7 7 7 8 7 7 7 7 6 6 5 5 4 4 3 3 3 3 3 3 3 3 3 3
    7 7 6 6 5 5 4 4 4 3 3 3 3 2 2 2 2 2 2 2 2 2 1 2 1 1 1 2 2 3 2 3 3 3 3 4 4 4 5 5 6 6 6 6 7 6 7 7 7 7 7 7 7 6 6 5 5 4 4 4 3 3 3 3 3 4 4 4 4
    7 7 6 6 5 5 4 4 4 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 4 3 4 4 4 4 4 5 5 5 5 6 5 6 6 6 6 7 6 7 6 6 6 6 5 5 4 4 4 3 3 3 4 4 4 4 4 4
    7 7 6 6 5 5 4 4 3 3 3 2 2 2 2 2 2 2 2 3 2 3 2 2 2 3 2 3 3 4 4 4 4 4 4 4 4 4 5 5 5 5 5 5 5 5 5 5 6 6 6 6 6 6 6 5 5 5 4 4 4 4 4 4 4 4 4 4 4
    7 7 6 6 5 5 4 4 3 3 3 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 4 4 4 4 5 4 5 4 4 4 4 4 4 5 4 5 4 4 4 5 4 5 5 6 6 6 6 6 5 5 5 4 4 4 4 4 4 4 4 4 4 4
    7 7 6 6 5 5 4 4 3 3 3 3 2 3 2 3 3 3 3 3 3 4 4 4 4 4 4 5 5 5 5 5 5 5 5 5 4 4 4 4 4 4 4 4 4 4 4 4 4 5 5 5 5 5 5 5 5 5 5 5 5 5 4 5 4 4 4 4 4
    7 6 6 6 5 5 4 4 4 4 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 5 5 5 5 6 6 6 6 6 5 5 4 4 4 4 4 4 4 4 4 3 4 4 4 4 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 4 4 4
    6 6 6 5 5 5 4 4 4 4 4 4 3 3 3 3 3 3 3 4 4 4 4 5 5 5 5 6 6 6 6 7 6 6 5 5 5 4 4 4 4 4 4 3 3 3 3 4 4 4 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 4 4 4
    6 5 5 5 5 5 4 4 4 4 4 4 4 4 4 4 3 4 4 4 4 4 5 5 5 6 6 6 6 7 7 7 7 6 6 6 5 5 4 4 4 3 3 3 3 3 3 4 4 4 4 5 5 5 5 5 5 5 5 5 5 6 5 5 5 5 5 5 4
    6 5 5 5 5 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 5 5 5 5 6 6 6 6 6 7 7 7 7 6 6 5 5 4 4 4 3 3 3 3 3 3 4 4 4 4 5 5 5 5 5 5 5 5 6 6 6 6 6 5 5 5 5 5
    5 5 5 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 5 5 6 6 6 6 6 6 6 6 6 7 7 6 6 6 5 5 4 4 3 3 3 3 3 3 4 4 4 4 4 5 5 5 5 5 5 6 6 6 6 6 6 6 5 5 5 5
    5 4 4 4 4 4 4 3 4 3 4 4 4 4 4 4 4 4 4 4 5 5 5 6 6 6 6 6 6 6 6 6 6 6 6 6 6 5 5 4 4 4 3 3 3 4 4 4 4 4 4 4 5 5 5 5 5 6 6 6 6 6 6 6 6 6 5 5 5
    4 4 4 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 4 5 5 6 6 6 6 6 5 5 5 5 5 6 6 6 6 6 5 5 4 4 4 4 4 4 4 4 4 4 4 4 4 5 5 5 5 6 6 6 7 7 7 6 6 6 6 5 5 5
  metres_per_level: 5
  places:
    Pedrejo: [33, 27]
    Carrejo: [47, 23]
    Olmeda: [26, 20]
    Albada: [57, 21]
    Naval: [13, 20]
    Calduela: [61, 32]
    Espejo: [64, 12]
    Carrada: [18, 33]
    Torraral: [29, 7]
    Lucanejo: [47, 42]
    Lucillo: [40, 2]
    Rivanejo Farm: [32, 31]
    Montosa Farm: [2, 11]
    Montillada Farm: [50, 30]
    Carrarona Farm: [34, 3]
    Monteda Farm: [43, 24]
    Blue's road home: [39, 45]
    Red's road home: [34, 0]
    Espares Bridge: [47, 21]
    Albosa Ford: [26, 22]
    Torreral Ford: [15, 18]
    Carrosa Bridge: [35, 25]
    Zarzerillo Ford: [57, 23]
    Navuela Redoubt: [30, 19]
    Albillo Hill: [47, 32]
    Espeda Hill: [67, 19]
    Lucejo Hill: [29, 27]
    Pedreda Hill: [31, 40]
    Espilleda Hill: [31, 16]
    Espal Hill: [22, 2]
    Esparada Hill: [9, 12]
    Monterosa Hill: [1, 38]
    Montilleda Hill: [63, 4]
    Riveda Hill: [45, 13]
    Zarzillo Hill: [17, 22]
    Luceruela Wood: [10, 10]
    Valdillo Wood: [49, 12]
    Olmejo Wood: [5, 34]
    Navillo Wood: [30, 22]
    Valdedo Wood: [51, 26]
    Salal Wood: [36, 30]
    Barillosa Wood: [18, 5]
  # Each road is a list of waypoints.
  roads:
    - [[0, 19], [1, 19], [2, 21], [4, 21], [7, 19], [9, 19], [11, 18], [13, 18], [14, 18], [15, 18],
       [14, 20], [13, 20]]
    - [[0, 32], [1, 32], [2, 35], [2, 43], [2, 45]]
    - [[1, 32], [3, 32], [5, 31], [5, 30], [12, 27], [18, 30], [18, 33]]
    - [[15, 19], [18, 21], [18, 29], [18, 30]]
    - [[18, 0], [18, 2], [26, 6], [28, 7], [28, 15], [28, 19], [26, 20], [26, 23], [24, 23],
       [22, 22], [20, 22], [18, 21]]
    - [[18, 32], [20, 31], [23, 32], [31, 28], [32, 28], [31, 27], [29, 28], [26, 27], [26, 23]]
    - [[28, 7], [30, 7], [30, 6], [32, 5], [32, 4], [34, 2], [35, 2], [35, 10], [35, 14], [34, 15],
       [34, 23], [34, 25], [35, 25], [34, 27], [32, 28]]
    - [[34, 0], [34, 2]]
    - [[35, 2], [39, 2], [41, 1], [43, 2], [44, 2], [46, 2], [48, 1], [52, 1], [52, 7], [55, 8],
       [56, 10], [62, 13], [64, 12], [65, 12], [65, 16], [64, 16], [57, 19], [57, 21], [52, 19],
       [47, 21], [48, 22], [47, 23], [46, 23], [44, 24], [43, 23], [40, 25], [39, 24], [35, 26],
       [35, 34], [35, 36], [39, 38], [39, 45]]
    - [[39, 44], [40, 44], [44, 44], [47, 42], [49, 43], [50, 43], [53, 44], [53, 45]]
    - [[52, 1], [53, 0]]
    - [[53, 44], [53, 42], [61, 38], [63, 37], [60, 36], [60, 33], [61, 32], [59, 31], [59, 25],
       [57, 22], [57, 21]]
    - [[63, 37], [66, 39], [67, 40], [68, 41]]
    - [[65, 16], [67, 17], [68, 19]]
    - {at: [0, 19], sides: [NW]}
    - {at: [0, 32], sides: [NW]}
    - {at: [2, 45], sides: [S]}
    - {at: [18, 0], sides: [N]}
    - {at: [34, 0], sides: [N]}
    - {at: [39, 45], sides: [S]}
    - {at: [53, 0], sides: [N]}
    - {at: [53, 45], sides: [S]}
    - {at: [68, 19], sides: [SE]}
    - {at: [68, 41], sides: [SE]}
  # These run between hexes, and slow those who cross.
  streams:
    - along: [[7, 36], [8, 36], [12, 36], [20, 32], [23, 33], [24, 33], [26, 33], [31, 30],
         [31, 29], [34, 26]]
      side: south
    - {along: [[27, 0], [28, 1], [28, 3], [29, 3], [29, 7], [30, 8], [31, 9], [32, 10]], side: west}
    - {along: [[38, 3], [43, 0]], side: south}
    - {along: [[42, 44], [42, 43], [45, 39]], side: east}
    - {along: [[55, 41], [52, 42], [49, 43], [46, 42], [45, 42]], side: north}
    - {along: [[60, 35], [60, 34], [61, 32], [61, 31], [63, 30], [63, 29], [66, 28]], side: east}
    - {along: [[61, 14], [64, 13], [64, 12], [68, 10]], side: south}
    - {along: [[44, 1], [45, 0], [50, 3], [50, 4]], side: south}
    - {at: [42, 45], sides: [NE]}
    - {at: [43, 1], sides: [NE]}
    - {at: [44, 42], sides: [S]}
    - {at: [46, 39], sides: [SW, NW]}
    - {at: [50, 4], sides: [S]}
    - {at: [55, 40], sides: [SE]}
  # These run between hexes, and are crossed only at a bridge or a ford.
  rivers:
    - along: [[0, 23], [1, 22], [3, 22], [3, 21], [7, 19], [13, 19], [15, 18], [20, 19], [21, 20],
         [25, 22], [26, 22], [28, 23], [29, 22], [35, 25], [41, 22], [45, 22], [50, 20], [57, 23],
         [58, 23], [60, 24], [61, 23], [65, 25], [66, 27], [68, 27]]
      side: south
  bridges:
    - {at: [28, 7], sides: [SE]}
    - {at: [33, 27], sides: [NE]}
    - {at: [35, 25], sides: [S]}
    - {at: [41, 1], sides: [SE]}
    - {at: [46, 2], sides: [NE]}
    - {at: [47, 21], sides: [SE]}
  fords:
    - {at: [15, 18], sides: [S]}
    - {at: [26, 22], sides: [S]}
    - {at: [57, 23], sides: [SE]}

# The attacker scores the points of those that it holds.
objectives:
  - {name: Albada, at: [57, 21], points: 435, holder: defender}
  - {name: Olmeda, at: [26, 20], points: 365, holder: defender}
  - {name: Rival Field, at: [15, 15], points: 375, holder: defender}
  - {name: Rivada Hill, at: [34, 22], points: 500, holder: defender}
  - {name: Pedruela Field, at: [52, 19], points: 335, holder: defender}
  - {name: Torraral, at: [29, 7], points: 350, holder: defender}
  - {name: Torrona Field, at: [35, 13], points: 470, holder: defender}

# The attacker's score at which each result begins.
victory: {minor_defeat: -1568, draw: -1388, minor_victory: 838, major_victory: 1570}

# Units gather round their formation's 'at', and inherit its quality and facing.
attacker:
  name: Blue
  briefing: Force the river, and push on beyond it. Rivada Hill matters most.
  retreat: Blue's road home
  scatter: 1
  corps:
    - name: I Corps
      leadership: 4
      wagons: 4
      divisions:
        - name: 1st Division
          leadership: 2
          brigades:
            - name: 1st Brigade
              leadership: 2
              quality: 4
              at: [9, 26]
              units:
                - {type: infantry, count: 3, men: 620}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 3
              quality: 2
              at: [13, 26]
              units:
                - {type: infantry, count: 3, men: 600}
                - {type: light_infantry, men: 560}
            - name: 3rd Brigade
              leadership: 4
              quality: 4
              at: [10, 31]
              units:
                - {type: infantry, count: 3, men: 500}
            - name: 4th Brigade
              leadership: 3
              quality: 3
              at: [13, 30]
              units:
                - {type: infantry, count: 3, men: 590}
                - {type: artillery, guns: 8}
        - name: 2nd Division
          leadership: 4
          brigades:
            - name: 5th Brigade
              leadership: 6
              quality: 3
              at: [16, 26]
              units:
                - {type: infantry, count: 3, men: 500}
                - {type: light_infantry, men: 530}
            - name: 6th Brigade
              leadership: 5
              quality: 2
              at: [20, 27]
              units:
                - {type: infantry, count: 3, men: 490}
                - {type: artillery, guns: 8}
            - name: 7th Brigade
              leadership: 2
              quality: 4
              at: [16, 30]
              units:
                - {type: infantry, count: 3, men: 470}
                - {type: light_infantry, men: 470}
            - name: 8th Brigade
              leadership: 3
              quality: 4
              at: [19, 30]
              units:
                - {type: infantry, count: 2, men: 640}
                - {type: artillery, guns: 8}
        - name: 3rd Division
          leadership: 2
          brigades:
            - name: 9th Cavalry Brigade
              leadership: 3
              quality: 4
              at: [11, 33]
              units:
                - {type: heavy_cavalry, count: 4, men: 300}
                - {type: horse_artillery, guns: 6}
            - name: 10th Cavalry Brigade
              leadership: 4
              quality: 5
              at: [14, 33]
              units:
                - {type: heavy_cavalry, count: 4, men: 410}
                - {type: horse_artillery, guns: 6}
            - name: 11th Cavalry Brigade
              leadership: 4
              quality: 3
              at: [12, 36]
              units:
                - {type: heavy_cavalry, count: 2, men: 300}
                - {type: horse_artillery, guns: 6}
        - name: 4th Division
          leadership: 4
          brigades:
            - name: 12th Cavalry Brigade
              leadership: 3
              quality: 4
              at: [9, 35]
              units:
                - {type: heavy_cavalry, count: 5, men: 290}
            - name: 13th Cavalry Brigade
              leadership: 4
              quality: 2
              at: [13, 33]
              units:
                - {type: heavy_cavalry, count: 4, men: 280}
            - name: 14th Cavalry Brigade
              leadership: 3
              quality: 4
              at: [10, 38]
              units:
                - {type: cavalry, count: 3, men: 320}
                - {type: horse_artillery, guns: 6}
            - name: 15th Cavalry Brigade
              leadership: 3
              quality: 4
              at: [15, 35]
              units:
                - {type: cavalry, count: 3, men: 290}
                - {type: horse_artillery, guns: 6}
    - name: II Corps
      leadership: 4
      wagons: 3
      divisions:
        - name: 5th Division
          leadership: 3
          brigades:
            - name: 16th Brigade
              leadership: 3
              quality: 3
              at: [23, 28]
              units:
                - {type: infantry, count: 3, men: 700}
                - {type: light_infantry, men: 510}
            - name: 17th Brigade
              leadership: 4
              quality: 4
              at: [26, 29]
              units:
                - {type: infantry, count: 2, men: 620}
                - {type: artillery, guns: 8}
            - name: 18th Brigade
              leadership: 4
              quality: 3
              at: [24, 33]
              units:
                - {type: infantry, count: 4, men: 580}
        - name: 6th Division
          leadership: 3
          brigades:
            - name: 19th Brigade
              leadership: 4
              quality: 4
              at: [29, 29]
              units:
                - {type: infantry, count: 3, men: 510}
            - name: 20th Brigade
              leadership: 3
              quality: 2
              at: [32, 31]
              units:
                - {type: infantry, count: 4, men: 610}
                - {type: artillery, guns: 8}
            - name: 21st Brigade
              leadership: 3
              quality: 4
              at: [31, 34]
              units:
                - {type: infantry, count: 4, men: 570}
        - name: 7th Division
          leadership: 4
          brigades:
            - name: 22nd Brigade
              leadership: 3
              quality: 2
              at: [35, 32]
              units:
                - {type: infantry, count: 3, men: 510}
                - {type: artillery, guns: 8}
            - name: 23rd Brigade
              leadership: 4
              quality: 4
              at: [39, 30]
              units:
                - {type: infantry, count: 5, men: 540}
            - name: 24th Brigade
              leadership: 3
              quality: 3
              at: [36, 36]
              units:
                - {type: infantry, count: 3, men: 680}
                - {type: artillery, guns: 8}
            - name: 25th Brigade
              leadership: 3
              quality: 5
              at: [39, 34]
              units:
                - {type: infantry, count: 3, men: 700}
    - name: III Corps
      leadership: 4
      wagons: 3
      divisions:
        - name: 8th Division
          leadership: 3
          brigades:
            - name: 26th Brigade
              leadership: 3
              quality: 3
              at: [42, 30]
              units:
                - {type: infantry, count: 3, men: 590}
                - {type: artillery, guns: 8}
            - name: 27th Brigade
              leadership: 2
              quality: 4
              at: [45, 29]
              units:
                - {type: infantry, count: 4, men: 590}
            - name: 28th Brigade
              leadership: 3
              quality: 4
              at: [44, 34]
              units:
                - {type: infantry, count: 3, men: 480}
                - {type: artillery, guns: 8}
        - name: 9th Division
          leadership: 3
          brigades:
            - name: 29th Brigade
              leadership: 2
              quality: 4
              at: [48, 28]
              units:
                - {type: infantry, count: 3, men: 560}
            - name: 30th Brigade
              leadership: 4
              quality: 3
              at: [52, 29]
              units:
                - {type: infantry, count: 4, men: 690}
            - name: 31st Brigade
              leadership: 3
              quality: 4
              at: [48, 32]
              units:
                - {type: infantry, count: 2, men: 610}
                - {type: artillery, guns: 8}
            - name: 32nd Brigade
              leadership: 4
              quality: 5
              at: [52, 32]
              units:
                - {type: infantry, count: 4, men: 690}
        - name: 10th Division
          leadership: 4
          brigades:
            - name: 33rd Brigade
              leadership: 3
              quality: 4
              at: [55, 29]
              units:
                - {type: infantry, count: 4, men: 520}
                - {type: artillery, guns: 8}
            - name: 34th Brigade
              leadership: 5
              quality: 5
              at: [58, 30]
              units:
                - {type: infantry, count: 2, men: 610}
                - {type: light_infantry, men: 490}
            - name: 35th Brigade
              leadership: 3
              quality: 3
              at: [55, 33]
              units:
                - {type: infantry, count: 3, men: 520}
                - {type: artillery, guns: 8}
            - name: 36th Brigade
              leadership: 4
              quality: 4
              at: [59, 34]
              units:
                - {type: infantry, count: 3, men: 570}
    - name: IV Corps
      leadership: 2
      wagons: 3
      divisions:
        - name: 11th Division
          leadership: 2
          brigades:
            - name: 37th Brigade
              leadership: 3
              quality: 4
              at: [26, 38]
              units:
                - {type: infantry, count: 2, men: 500}
                - {type: light_infantry, men: 430}
                - {type: artillery, guns: 8}
            - name: 38th Brigade
              leadership: 2
              quality: 3
              at: [30, 39]
              units:
                - {type: infantry, count: 5, men: 520}
            - name: 39th Brigade
              leadership: 3
              quality: 4
              at: [27, 40]
              units:
                - {type: infantry, count: 4, men: 550}
            - name: 40th Brigade
              leadership: 3
              quality: 4
              at: [31, 41]
              units:
                - {type: infantry, count: 2, men: 630}
                - {type: artillery, guns: 8}
        - name: 12th Division
          leadership: 4
          brigades:
            - name: 41st Brigade
              leadership: 3
              quality: 3
              at: [34, 41]
              units:
                - {type: infantry, count: 4, men: 500}
            - name: 42nd Brigade
              leadership: 4
              quality: 4
              at: [38, 40]
              units:
                - {type: infantry, count: 3, men: 610}
                - {type: artillery, guns: 8}
            - name: 43rd Brigade
              leadership: 4
              quality: 4
              at: [35, 43]
              units:
                - {type: infantry, count: 4, men: 650}
        - name: 13th Division
          leadership: 4
          brigades:
            - name: 44th Cavalry Brigade
              leadership: 3
              quality: 3
              at: [41, 38]
              units:
                - {type: heavy_cavalry, count: 4, men: 390}
                - {type: horse_artillery, guns: 6}
            - name: 45th Cavalry Brigade
              leadership: 2
              quality: 3
              at: [45, 38]
              units:
                - {type: cavalry, count: 3, men: 400}
                - {type: horse_artillery, guns: 6}
            - name: 46th Cavalry Brigade
              leadership: 2
              quality: 4
              at: [42, 41]
              units:
                - {type: cavalry, count: 4, men: 370}
            - name: 47th Cavalry Brigade
              leadership: 6
              quality: 5
              at: [45, 40]
              units:
                - {type: heavy_cavalry, count: 4, men: 310}
                - {type: horse_artillery, guns: 6}

defender:
  name: Red
  briefing: Keep the enemy from your bank. Rivada Hill matters most.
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
              leadership: 3
              quality: 5
              at: [58, 19]
              units:
                - {type: infantry, count: 4, men: 530}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 2
              quality: 4
              at: [54, 18]
              units:
                - {type: infantry, count: 4, men: 580}
            - name: 3rd Brigade
              leadership: 4
              quality: 4
              at: [56, 15]
              units:
                - {type: infantry, count: 4, men: 650}
        - name: 2nd Division
          leadership: 4
          brigades:
            - name: 4th Brigade
              leadership: 4
              quality: 5
              at: [50, 16]
              units:
                - {type: infantry, count: 2, men: 500}
                - {type: artillery, guns: 8}
            - name: 5th Brigade
              leadership: 4
              quality: 4
              at: [47, 17]
              units:
                - {type: infantry, count: 3, men: 670}
                - {type: light_infantry, men: 460}
            - name: 6th Brigade
              leadership: 4
              quality: 4
              at: [52, 13]
              units:
                - {type: infantry, count: 3, men: 670}
                - {type: artillery, guns: 8}
            - name: 7th Brigade
              leadership: 2
              quality: 3
              at: [46, 14]
              units:
                - {type: infantry, count: 3, men: 460}
        - name: 3rd Division
          leadership: 2
          brigades:
            - name: 8th Brigade
              leadership: 4
              quality: 3
              at: [44, 19]
              units:
                - {type: infantry, count: 2, men: 650}
                - {type: artillery, guns: 8}
            - name: 9th Brigade
              leadership: 3
              quality: 3
              at: [39, 19]
              units:
                - {type: infantry, count: 3, men: 590}
                - {type: light_infantry, men: 390}
            - name: 10th Brigade
              leadership: 3
              quality: 6
              at: [43, 14]
              units:
                - {type: infantry, count: 2, men: 450}
                - {type: light_infantry, men: 410}
                - {type: artillery, guns: 8}
            - name: 11th Brigade
              leadership: 4
              quality: 5
              at: [39, 15]
              units:
                - {type: infantry, count: 4, men: 550}
        - name: 4th Division
          leadership: 4
          brigades:
            - name: 12th Cavalry Brigade
              leadership: 3
              quality: 4
              at: [58, 12]
              units:
                - {type: cavalry, count: 3, men: 350}
                - {type: horse_artillery, guns: 6}
            - name: 13th Cavalry Brigade
              leadership: 4
              quality: 4
              at: [54, 11]
              units:
                - {type: cavalry, count: 5, men: 280}
            - name: 14th Cavalry Brigade
              leadership: 4
              quality: 4
              at: [58, 9]
              units:
                - {type: cavalry, count: 4, men: 270}
            - name: 15th Cavalry Brigade
              leadership: 3
              quality: 4
              at: [54, 8]
              units:
                - {type: cavalry, count: 3, men: 330}
    - name: II Corps
      leadership: 4
      wagons: 4
      divisions:
        - name: 5th Division
          leadership: 4
          brigades:
            - name: 16th Brigade
              leadership: 4
              quality: 4
              at: [36, 20]
              units:
                - {type: infantry, count: 3, men: 470}
                - {type: light_infantry, men: 450}
            - name: 17th Brigade
              leadership: 4
              quality: 4
              at: [30, 19]
              units:
                - {type: infantry, count: 2, men: 640}
                - {type: artillery, guns: 8}
            - name: 18th Brigade
              leadership: 4
              quality: 3
              at: [34, 17]
              units:
                - {type: infantry, count: 4, men: 540}
        - name: 6th Division
          leadership: 2
          brigades:
            - name: 19th Brigade
              leadership: 6
              quality: 4
              at: [27, 18]
              units:
                - {type: infantry, count: 2, men: 640}
                - {type: artillery, guns: 8}
            - name: 20th Brigade
              leadership: 2
              quality: 4
              at: [24, 17]
              units:
                - {type: infantry, count: 4, men: 660}
            - name: 21st Brigade
              leadership: 3
              quality: 4
              at: [28, 15]
              units:
                - {type: infantry, count: 2, men: 500}
                - {type: light_infantry, men: 430}
                - {type: artillery, guns: 8}
            - name: 22nd Brigade
              leadership: 2
              quality: 3
              at: [25, 13]
              units:
                - {type: infantry, count: 5, men: 590}
        - name: 7th Division
          leadership: 4
          brigades:
            - name: 23rd Brigade
              leadership: 3
              quality: 6
              at: [21, 15]
              units:
                - {type: infantry, count: 3, men: 550}
                - {type: artillery, guns: 8}
            - name: 24th Brigade
              leadership: 4
              quality: 6
              at: [17, 14]
              units:
                - {type: infantry, count: 3, men: 610}
                - {type: light_infantry, men: 450}
            - name: 25th Brigade
              leadership: 3
              quality: 3
              at: [19, 10]
              units:
                - {type: infantry, count: 5, men: 480}
        - name: 8th Division
          leadership: 4
          brigades:
            - name: 26th Brigade
              leadership: 5
              quality: 3
              at: [14, 15]
              units:
                - {type: infantry, count: 3, men: 500}
                - {type: light_infantry, men: 450}
                - {type: artillery, guns: 8}
            - name: 27th Brigade
              leadership: 4
              quality: 3
              at: [10, 16]
              units:
                - {type: infantry, count: 4, men: 550}
            - name: 28th Brigade
              leadership: 4
              quality: 4
              at: [12, 12]
              units:
                - {type: infantry, count: 3, men: 650}
                - {type: light_infantry, men: 460}
                - {type: artillery, guns: 8}
    - name: III Corps
      leadership: 2
      wagons: 3
      divisions:
        - name: 9th Division
          leadership: 4
          brigades:
            - name: 29th Brigade
              leadership: 4
              quality: 6
              at: [43, 9]
              units:
                - {type: infantry, count: 3, men: 450}
                - {type: light_infantry, men: 400}
            - name: 30th Brigade
              leadership: 4
              quality: 3
              at: [39, 10]
              units:
                - {type: infantry, count: 3, men: 550}
                - {type: artillery, guns: 8}
            - name: 31st Brigade
              leadership: 4
              quality: 4
              at: [41, 7]
              units:
                - {type: infantry, count: 3, men: 650}
                - {type: light_infantry, men: 530}
        - name: 10th Division
          leadership: 3
          brigades:
            - name: 32nd Brigade
              leadership: 2
              quality: 5
              at: [35, 12]
              units:
                - {type: infantry, count: 4, men: 570}
                - {type: artillery, guns: 8}
            - name: 33rd Brigade
              leadership: 2
              quality: 5
              at: [31, 10]
              units:
                - {type: infantry, count: 2, men: 620}
                - {type: light_infantry, men: 510}
            - name: 34th Brigade
              leadership: 4
              quality: 4
              at: [34, 10]
              units:
                - {type: infantry, count: 2, men: 550}
                - {type: light_infantry, men: 470}
                - {type: artillery, guns: 8}
        - name: 11th Division
          leadership: 4
          brigades:
            - name: 35th Cavalry Brigade
              leadership: 4
              quality: 5
              at: [28, 10]
              units:
                - {type: cavalry, count: 4, men: 290}
            - name: 36th Cavalry Brigade
              leadership: 4
              quality: 4
              at: [24, 8]
              units:
                - {type: heavy_cavalry, count: 3, men: 380}
                - {type: horse_artillery, guns: 6}
            - name: 37th Cavalry Brigade
              leadership: 4
              quality: 6
              at: [27, 7]
              units:
                - {type: cavalry, count: 5, men: 330}
            - name: 38th Cavalry Brigade
              leadership: 4
              quality: 4
              at: [23, 5]
              units:
                - {type: heavy_cavalry, count: 5, men: 400}
