# Made by strada new, with seed 16035. Edit freely, then run strada check.
# In 45 trial games between scripted commanders, the attacker won 18 and the defender 22.
format: 2
name: Crossing near Falkheim
description: >-
  An invented battle: Blue's 84,930 men and 130 guns against Red's 57,660 men and 94 guns.
ruleset: napoleonic
start: "08:00"
# Each turn is 15 minutes.
turns: 39

# A hex is [column, row] from 0, or the name of a place. Odd columns sit lower.
map:
  # . clear, f forest, v village, r rough, m marsh, h farm, e earthwork, = ford, b bridge, ~ water,
  # x impassable
  terrain: |
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . v . . . . . . . . . . . . . . . . . . . f f f f f f . f . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . v . . . . . . . . . . . . . . . . . . . . . f f f f f f . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . v v . f . . . . f . f . . . . . . . . . . . . . . . . . . r . . . . . . .
    . . . . . . . r r r . . . . . . . . . . . f f . . . . . . . . v . . . . . . . . . . . . . . . . . . . . . . . . . . . h r . . . f . .
    . . . . . . . . r . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . h . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . f f . . . . . . . . . . . f . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . f f . . . . . . . . . . . . . . . . . . f f f . . . . . . . . . f f f f . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f . . . . . . v . . . . . f . f .
    . . . . . r r . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f f . . . . . . . . . . . f f f f f f
    . . . . . r r . . . . . . . . . . . . . . . . v . . . . . . . . . . . . . . . . . . . . f f f f f f f f . . . . . . . . . h f f f f f
    . . f . . . r . . . . . . . . . . . . . . . . . v . . . . . . . . . . . . . . . . . . . f f f f f f f f . . . . . . . . . . . r f f f
    . . . . . f f . . . . . . . . r . . . . . . . . . f . . . . . . . . . . . . . . . . . f f f f . f f f f f . . . . . . r . r . . f . .
    . . . . . f f . . f f f . . . . . . . . . . . . f f . . . . . . . . . . . . . . . r . r f . . . f f f . f . . f . f . . r . . . . . .
    . . . . . . . f f f f f f . . . . . . . . r . f f f . . . . . . . . . . . . . r r r r r . . . . . . . . . f f f f f . . . . . . . . .
    . . . . . f f f f f f f f f . . . . . r . r r f f f f f . r r r . . . . . . . . r r r . . . . . . . . . . h f . f f f f . . . . . . .
    . . . . f f f f f . . . f . . . . . r f f f r r f r f f . . r r . . . . . f f f f . . . . . . . . . . . r r . . . f f f f . . . . . .
    f . . . . f f f f . . . . . . . . . f f f f . . . . f f . . . . . . . v . . f f f . . f . . . . . . . . r r . . . . f v v . . . . . .
    . . . f . . f . . f . f . . . . . . f f f f . . . . . . . . . . . . . v . . . f f f f f . e . . . . . . r . . . . . . . . . . . . . .
    f f f f . . . . . f f f . . . . . e . f f f . . . . v . . . . . . . . . v . f f f f f . . . . . . . . . . . . . . . . . . . . . . . r
    . . f f . . . . . . f . . f f f . . . . . f f f . . v . . . . . . . . . . . f f f f f . v v . . . . . . . . . . . r . r r r r r . m r
    . . . . f f . . . . . v v . f . . . . . . . f . . . . . . . . . . . . . . f f f f f f . . . . . . . . . . . . r r r r . r r r r r r m
    . . . . . . . . . . . . v . . . . . . . . . . . . . . . . . . . . . . f f f f f f . r r r . . . . . . . . . . . r . . . . . . . . . .
    . . . r . . . . . . . . . . . . . f . . . . . r r r . . . f f f f f f f f f f . . . r . . . . . . . . . . . . . . . . . . . . f . . .
    . . . r f . . . . . . . . . . . . r r r r r r r r r . . . f f f f f f f f . . . . . . . . . . . f f r r . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . r r r r r r r r . . . . r f f f f f f f . . . . . . . . . . f f . r r . . . . . . . . . . . . f f f
    . . . . . . . . . . . . . . . . . . r r r . . . . . . . . . f f f f f f f . . . . . . . . r . f f . r . r . . . v v . . . . . f f f f
    . . . . . . . . . . . . . . . . . . r . . . . . . . . . . . f f f f f f . . . . . . . . . . . . . . f f . . . . . . . . . . . . . . f
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f f f f . . . . . . . . . . . . . f f . . . . . . . . . . . h . f f
    . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . f f f f f . . . . . . . . . . . . . . . f . . . . . . . . . r r . . . f f
    . . . . . . . . . . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . r r . r . . . . . . . . . . . . . . . . . . . . . . . f . . . f f
    . . . . . . . . . . . v . f f . . . . . . . . . . . . . . f . . . r r r r r . . . . . . . . . . . . . . . . . . . . . f f f f . . . .
    . . . . . . . . f f v v v . . . . . . . . . . . . . . . f . . . . . r . r . . . . . . . . . . . . . . . . . . . . . . . f f . . . . .
    . . v v . . . . f f f f f f . . . . . . . . . . . . . . . . . . . h . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f . . .
    . . v v . . . . f f f f f . . . . . . . . . . f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f . . .
    . . . . . . . . f . f . . . . . . . . . . . f f f f . . . . . . . . . . . . . . . . . . . . . f . . . . . . . . . . . . . . . f . f f
    . . . . . . . . . . . . . . . f . . . . . . . f f . . . . . . . . . . . . . . . . . . v v . f f . . . . . . . . . . . . . . f f . . f
    . . . . . . . f . . . . . . . . . . . f . . f f f . . . . . . . . . . . . . . f . . . . v . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . f . . . . . . . . . . f f f f f f f f f . . . v v . . . . . . . f . f . . . . . . . . . . . . v . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . f f f f f f f f . . . . v . . . . . r r r . . f f f . . . . . . . . . . v v . . . . . . . . . . .
    . f f . . . . . . . . . . . . . . . f . f f f f f f . . . . . . . . . r r r r . . f f . . . . . . . . . . . v . . . . . . . . r . f f
    . f f . . . . . . . . . . . . . . f f . . . f . f . . . . . . . . . . . r r . . . . . . . . . . . . . . . f . . . . . . . . r r r . f
    . f . . . . . . . . . . . . r r f f . . . . . . . . . . . . . . . f f . . . . . . . . . . . . . f . . f f . . . . . . . . . . . . . .
  # The level of each hex.
  elevation: |
    9  9  9  9  8  8  7  7  7  6  7  6  6  5  5  4  4  4  4  5  5  5  5  5  6  6  7  7  8  8  9  10 10 11 11 11 11 11 11 10 10 9  9  8  8  7  6  5  5  5  6  6  7  7  7  8  8  9  9  9  9  9  8  8  8  7  7
    8  8  8  8  8  8  7  6  6  6  6  6  6  5  5  4  4  4  4  5  5  5  5  5  6  6  7  7  8  8  9  9  10 10 11 11 11 11 11 10 10 9  9  8  8  7  6  5  5  5  6  6  6  7  7  8  8  8  9  9  9  9  8  8  7  7  7
    8  8  8  8  8  8  7  6  6  5  5  5  5  5  5  5  4  4  4  5  5  5  5  6  6  6  7  7  8  8  9  9  10 10 11 11 11 11 10 10 9  9  9  8  7  7  6  5  5  5  5  5  6  7  7  7  8  8  9  9  9  8  8  8  7  7  6
    8  8  8  8  8  8  7  6  6  5  5  5  5  5  5  5  5  5  5  5  5  6  6  6  6  7  7  7  8  8  8  9  9  10 10 11 11 11 10 10 9  9  8  8  7  7  6  5  5  5  5  5  6  6  7  7  8  8  8  8  8  8  8  7  7  6  6
    9  9  8  9  8  8  7  7  6  5  5  5  5  5  5  5  5  5  5  6  6  6  6  7  7  7  7  8  8  8  8  9  9  9  10 10 11 10 10 10 9  8  8  7  7  7  6  5  5  5  5  5  5  6  7  7  7  7  8  8  8  8  7  7  7  6  6
    9  9  9  9  9  9  8  7  6  6  5  5  5  5  5  5  5  6  5  6  6  7  7  7  7  7  7  8  8  8  8  9  9  9  10 10 10 10 10 9  9  8  8  7  7  6  6  5  5  5  5  5  5  6  6  7  7  7  8  7  8  7  7  6  6  6  5
    10 10 9  9  9  9  8  8  7  6  6  5  5  5  5  6  6  6  6  6  6  7  7  7  7  8  8  8  8  9  9  9  9  9  9  9  10 10 10 9  9  8  8  7  7  6  6  6  5  5  5  5  5  6  6  7  7  7  7  7  7  7  7  6  6  5  5
    10 10 10 10 9  9  9  9  8  7  6  6  6  6  6  6  6  6  6  7  7  7  7  8  8  8  8  8  8  9  9  9  9  9  9  9  10 10 10 9  9  8  7  7  6  6  6  5  5  5  5  5  5  6  6  7  7  7  7  7  7  7  6  6  5  5  5
    10 10 10 10 10 10 9  9  8  8  7  6  6  6  6  6  6  7  7  7  7  7  7  8  8  8  8  8  8  9  9  9  9  9  9  9  9  10 10 9  9  8  7  7  6  6  6  5  5  5  5  5  5  6  6  7  7  7  7  7  7  7  6  6  5  5  5
    11 11 10 10 10 10 9  9  9  8  7  7  6  6  6  7  7  7  7  7  7  7  7  8  8  8  8  8  8  8  9  9  9  9  9  9  9  9  10 9  9  8  7  7  6  5  5  5  5  5  5  5  5  5  6  7  7  7  7  7  7  7  6  6  5  5  5
    11 11 10 10 10 9  9  9  9  8  7  7  6  6  6  7  7  7  7  7  7  7  7  7  7  7  7  7  8  8  9  9  9  9  9  9  9  9  9  9  9  8  7  7  6  5  5  5  5  5  5  5  5  5  6  6  7  7  7  7  7  7  7  6  6  5  5
    11 11 11 10 10 9  9  8  8  8  7  6  6  6  6  6  7  7  7  7  7  7  7  7  7  7  7  7  7  7  8  8  9  9  9  9  9  9  9  9  9  8  8  7  6  5  5  4  5  4  5  4  5  5  6  6  7  7  7  7  7  7  7  7  6  6  5
    11 11 10 10 9  8  8  7  8  7  7  6  6  5  6  6  6  7  7  7  7  7  7  7  7  7  7  7  7  7  7  7  8  8  8  8  8  8  9  9  9  8  8  7  6  5  5  4  4  4  4  4  5  5  5  6  6  7  7  7  7  7  7  7  7  6  6
    10 10 10 9  9  8  7  6  7  6  6  5  5  5  5  5  6  6  7  7  7  7  7  6  6  6  6  6  6  6  7  6  7  7  8  7  8  7  8  8  8  8  8  7  6  5  5  4  4  4  4  4  4  5  5  5  6  6  7  6  6  6  7  7  7  7  6
    9  9  9  9  8  7  7  5  5  5  5  4  4  4  4  4  5  5  6  6  7  6  6  6  6  6  6  5  6  5  6  5  6  6  7  6  7  6  7  7  8  7  7  7  6  5  5  4  4  4  4  4  4  5  5  5  6  5  6  5  5  5  6  6  7  7  7
    8  8  9  8  7  6  6  4  4  3  4  3  3  3  3  3  4  4  5  5  6  5  6  5  5  5  5  4  5  5  5  4  5  5  6  5  6  5  6  6  7  7  7  7  6  5  5  4  4  4  4  4  4  4  5  5  5  5  5  4  4  4  5  5  6  6  7
    7  7  7  7  7  5  5  4  3  2  3  2  2  2  2  2  3  4  5  4  5  4  5  4  4  4  4  3  4  4  4  3  4  4  5  4  5  4  5  5  6  6  6  6  6  5  5  4  4  4  4  4  4  4  4  4  4  3  4  2  3  3  4  4  5  5  6
    5  5  6  6  6  5  4  3  3  2  2  1  2  1  2  2  3  3  4  3  4  3  3  2  2  2  2  2  3  3  3  2  3  3  3  3  3  3  4  4  5  5  6  5  5  5  4  4  4  3  4  3  3  4  4  3  3  2  2  1  1  1  3  3  4  4  5
    4  4  5  4  5  4  4  2  2  1  1  1  1  1  1  1  2  2  3  2  3  2  2  1  1  1  1  1  2  2  2  1  2  2  2  2  2  2  3  3  4  4  5  5  5  4  4  3  3  2  3  3  3  3  3  2  2  1  1  0  0  0  1  1  3  3  4
    2  2  3  3  4  3  3  2  2  1  1  0  1  1  1  1  1  2  2  1  2  1  1  0  0  0  0  0  1  1  1  0  1  1  1  1  1  1  2  2  3  3  4  4  4  4  3  3  2  2  3  2  2  2  2  1  1  0  0  0  0  0  0  0  1  1  3
    1  1  2  2  3  2  2  2  1  1  0  0  1  1  1  1  1  2  2  1  1  0  0  0  0  0  0  0  0  0  0  0  0  0  0  0  0  0  1  1  2  2  3  3  3  3  3  2  2  1  2  1  1  1  1  0  0  0  0  1  1  1  0  0  0  0  1
    0  0  1  1  2  2  2  2  1  1  1  0  1  0  1  1  1  1  1  1  1  0  0  1  1  1  1  1  0  0  0  0  0  0  0  0  0  0  0  0  1  1  2  2  3  2  2  1  1  0  1  0  0  0  0  0  0  1  1  2  2  2  1  1  0  0  0
    0  0  0  0  1  1  1  1  1  1  0  0  0  0  0  0  0  0  0  0  0  0  0  1  2  2  2  2  1  1  0  0  0  0  0  0  0  0  0  0  0  0  1  2  2  1  1  0  0  0  0  0  0  0  0  1  1  2  2  4  4  4  2  2  1  1  0
    1  1  0  0  0  0  1  0  1  0  0  0  0  0  0  0  0  0  0  0  0  1  1  2  2  3  3  3  2  2  0  1  0  0  0  0  0  0  0  0  0  1  1  1  1  0  0  0  0  1  0  1  1  1  1  2  2  3  3  4  5  5  4  4  2  2  1
    2  2  1  1  0  0  0  0  0  0  0  0  0  0  0  0  0  0  0  1  1  2  2  4  3  4  4  4  3  3  2  2  1  1  1  1  1  1  0  0  0  0  0  0  0  0  0  1  1  2  1  2  2  2  2  3  3  4  4  5  5  5  5  5  4  4  2
    4  4  2  2  1  1  0  0  0  0  0  0  0  0  0  1  1  1  1  2  2  4  4  5  5  6  5  5  4  4  3  3  2  2  2  2  2  1  1  1  0  0  0  0  0  1  1  2  2  3  2  3  3  3  3  4  4  4  5  5  6  6  6  6  5  5  4
    5  5  4  3  2  2  1  1  0  1  1  2  0  1  1  2  2  2  2  4  4  5  5  6  6  7  6  6  5  5  4  5  3  3  3  3  2  2  2  2  1  1  1  1  1  2  2  3  3  4  3  4  4  4  4  4  4  5  5  6  6  6  6  6  6  6  5
    6  6  5  4  3  3  2  2  1  2  2  3  2  3  3  3  3  3  3  5  5  6  6  7  7  8  7  7  6  6  5  6  4  4  4  4  3  3  3  3  2  2  2  2  2  3  3  4  4  5  4  5  4  4  4  5  5  5  5  6  6  7  7  7  7  7  6
    6  6  5  5  4  4  3  3  2  3  3  4  3  4  4  4  4  4  5  6  6  7  7  8  8  8  8  8  7  7  6  6  5  5  5  5  4  4  4  4  3  3  3  4  3  4  4  5  5  6  5  6  5  5  5  5  5  6  6  6  6  7  7  7  7  7  7
    6  6  6  5  5  4  4  4  3  4  4  4  4  4  4  5  5  5  6  7  7  8  8  8  8  9  8  8  7  7  6  7  6  6  6  5  5  5  4  5  4  5  5  5  5  5  5  6  6  6  6  6  6  6  5  6  6  6  6  7  7  7  7  8  8  8  7
    5  5  5  5  5  4  4  4  3  4  4  4  4  5  5  5  5  6  6  7  7  8  8  8  9  9  8  8  7  7  7  7  6  6  6  6  5  5  5  5  5  5  6  6  6  6  6  6  6  7  6  6  6  6  6  6  6  6  6  7  7  7  8  8  8  9  8
    5  5  5  5  4  4  4  3  3  4  4  4  4  5  5  5  6  6  7  7  8  8  8  8  9  8  8  8  7  7  6  6  6  6  6  6  5  5  5  5  5  6  6  6  6  6  6  6  6  7  6  6  6  6  6  6  6  7  7  7  7  8  8  8  9  9  9
    4  4  4  4  4  4  3  3  3  3  4  4  4  5  5  5  6  6  7  7  8  8  8  8  8  8  8  7  7  6  6  5  6  5  6  5  5  5  5  5  5  6  6  6  7  7  7  6  6  6  6  6  6  6  6  6  6  7  7  7  7  8  8  8  9  9  9
    4  3  4  4  4  3  3  3  3  3  3  4  4  4  5  5  6  6  6  7  7  8  8  8  8  8  8  7  7  6  5  5  5  4  5  5  5  4  5  4  5  5  6  6  7  7  7  6  6  6  6  6  6  6  6  6  6  6  7  7  7  8  8  8  9  9  9
    3  3  3  3  4  3  3  3  3  3  3  4  4  4  5  5  5  6  6  7  7  7  7  7  8  7  7  7  6  5  5  4  4  4  4  4  4  4  4  4  4  4  5  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  7  7  7  7  8  8  9  9  9
    3  3  3  3  3  4  3  3  3  3  3  4  4  4  5  5  5  6  6  6  7  7  7  7  7  7  7  6  6  5  4  4  3  3  3  3  3  3  3  3  4  4  5  5  6  6  6  6  6  6  6  5  6  5  5  5  6  6  6  6  7  7  8  8  8  9  9
    3  3  3  3  3  4  4  4  3  4  4  4  4  5  5  5  5  6  6  6  7  7  7  6  7  6  6  6  6  5  4  3  3  3  3  3  3  3  3  3  3  3  4  4  5  5  6  6  6  5  5  5  5  5  5  5  5  5  6  6  7  7  7  7  8  8  9
    3  3  3  3  4  4  4  5  4  5  4  5  5  6  5  6  6  6  6  6  6  6  6  6  6  6  6  5  5  5  4  3  3  2  2  2  3  3  3  3  3  3  4  4  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  6  6  7  7  7  8  8  8
    3  3  3  3  4  5  5  5  5  6  5  6  6  6  6  7  6  6  6  6  6  6  6  6  6  5  5  5  5  4  4  3  3  3  2  2  3  3  3  3  3  3  3  4  4  5  5  5  5  5  5  4  5  4  5  5  5  5  5  6  6  6  7  7  7  7  8
    3  3  3  4  4  5  5  6  6  6  6  7  7  7  7  7  7  7  7  7  6  6  6  6  5  5  5  5  5  4  4  2  2  2  2  3  3  3  3  4  4  4  4  4  4  4  5  4  5  5  4  4  4  4  4  4  5  5  5  6  6  7  7  7  7  7  8
    4  4  4  4  4  5  6  7  7  7  7  8  7  8  8  8  8  8  7  7  7  7  6  6  5  5  5  5  5  2  2  4  4  3  3  3  3  4  4  5  4  5  4  5  4  5  4  5  4  4  4  4  4  4  4  4  5  5  5  6  6  7  7  7  7  7  7
    4  4  4  4  5  5  6  7  7  8  8  8  8  8  8  8  8  8  8  7  7  7  6  6  5  5  5  4  2  4  4  4  4  4  4  4  4  5  5  6  5  6  5  5  5  5  5  5  5  5  5  4  4  4  4  5  5  5  5  6  6  7  7  8  7  8  7
    5  5  5  5  5  6  6  7  7  8  8  8  8  8  8  8  8  8  8  8  7  7  7  6  6  5  5  5  2  4  5  5  4  5  4  5  5  5  5  6  6  7  6  6  6  6  6  6  5  5  5  5  4  5  4  5  5  5  5  6  6  7  7  8  8  8  8
    5  5  5  5  5  6  6  7  7  8  8  8  8  8  8  8  8  8  8  7  7  7  7  6  6  6  5  5  2  5  5  5  5  5  5  5  5  6  6  7  7  7  7  7  7  7  6  6  6  6  5  5  5  5  5  5  5  5  6  6  7  7  8  8  8  8  8
    5  5  5  6  6  6  6  7  7  8  8  8  8  8  8  8  8  8  8  7  7  7  7  6  6  6  5  5  2  5  5  5  5  5  5  5  5  6  6  7  7  8  8  8  7  7  7  7  6  6  6  6  5  5  5  5  5  6  6  6  7  7  8  8  8  9  8
  metres_per_level: 5
  places:
    Lindenitz: [11, 22]
    Erlensstedt: [59, 18]
    Eichelingen: [26, 21]
    Wendheim: [45, 21]
    Falkheim: [35, 19]
    Tanndorf: [30, 41]
    Dornhagen: [14, 3]
    Tanningen: [11, 34]
    Ostitz: [2, 36]
    Altau: [54, 41]
    Wendau: [44, 38]
    Lindheim: [31, 4]
    Eichstedt: [56, 27]
    Erlelheim: [23, 11]
    Steinheim: [57, 9]
    Birkerrode Farm: [59, 5]
    Tannfeld Farm: [33, 35]
    Falkenbach Farm: [53, 16]
    Lindelstedt Farm: [40, 6]
    Wendelau Farm: [61, 11]
    Moritz Farm: [63, 29]
    Blue's road home: [31, 44]
    Red's road home: [33, 0]
    Birkrode Bridge: [23, 19]
    Haselelheim Bridge: [47, 22]
    Wendhagen Bridge: [10, 24]
    Falkingen Ford: [35, 21]
    Rabrode Bridge: [57, 19]
    Ostelstedt Redoubt: [45, 19]
    Moringen Redoubt: [17, 20]
    Ostenstedt Hill: [60, 23]
    Steinelrode Hill: [1, 27]
    Falkfeld Hill: [25, 29]
    Dornfeld Hill: [1, 12]
    Falkenitz Hill: [65, 14]
    Lindrode Hill: [42, 30]
    Ostenshagen Hill: [43, 15]
    Tannerrode Hill: [20, 14]
    Erlau Hill: [39, 43]
    Falkstedt Hill: [7, 40]
    Altitz Hill: [11, 28]
    Kaltensau Wood: [40, 21]
    Falkerau Wood: [32, 26]
    Steinbach Wood: [47, 11]
    Haselrode Wood: [23, 41]
    Dornrode Wood: [37, 1]
    Morfeld Wood: [64, 11]
    Morelhagen Wood: [7, 16]
    Steinau Wood: [20, 19]
    Eichitz Wood: [57, 16]
    Haselensheim Wood: [9, 36]
  # Each road is a list of waypoints.
  roads:
    - [[0, 12], [1, 11], [1, 16], [2, 17], [3, 18], [4, 19], [4, 21], [10, 24], [10, 26], [12, 27],
       [12, 34], [9, 32], [1, 36], [1, 40], [0, 41]]
    - [[1, 11], [6, 9], [6, 1], [7, 0], [9, 1], [10, 1], [18, 5], [19, 5], [21, 8], [22, 9],
       [23, 11], [22, 12], [22, 18], [23, 18], [24, 20], [26, 21], [18, 25], [12, 28]]
    - [[1, 40], [3, 41], [4, 43], [6, 44]]
    - [[10, 24], [11, 22]]
    - [[11, 34], [13, 33], [21, 37], [29, 41], [30, 41], [30, 43], [31, 43], [31, 44]]
    - [[23, 11], [31, 7], [34, 9], [34, 17], [34, 21], [35, 21], [33, 22], [31, 21], [29, 21],
       [27, 20], [26, 21]]
    - [[31, 7], [31, 4], [33, 2], [34, 3], [34, 9]]
    - [[31, 43], [35, 41], [35, 40], [40, 38], [42, 39], [43, 38], [44, 39], [44, 42], [47, 43],
       [47, 44]]
    - [[33, 0], [33, 2]]
    - [[34, 19], [35, 19]]
    - [[34, 22], [35, 23], [37, 24], [37, 29], [38, 30], [38, 38], [38, 39]]
    - [[37, 25], [39, 24], [41, 25], [42, 25], [44, 25], [48, 23], [56, 27], [63, 30], [55, 34],
       [54, 35], [54, 41], [51, 41], [47, 43]]
    - [[44, 38], [44, 39]]
    - [[45, 21], [47, 22], [47, 23]]
    - [[50, 24], [58, 20], [57, 19], [63, 16], [63, 14], [64, 14], [60, 12], [60, 11], [57, 9],
       [57, 8], [58, 7], [58, 4], [62, 2], [62, 0]]
    - [[63, 30], [64, 31], [65, 32], [66, 33]]
    - [[64, 14], [66, 13]]
    - {at: [0, 12], sides: [SW]}
    - {at: [0, 41], sides: [SW]}
    - {at: [6, 44], sides: [S]}
    - {at: [7, 0], sides: [N]}
    - {at: [31, 44], sides: [S]}
    - {at: [33, 0], sides: [N]}
    - {at: [47, 44], sides: [S]}
    - {at: [62, 0], sides: [N]}
    - {at: [66, 13], sides: [NE]}
    - {at: [66, 33], sides: [SE]}
  # These run between hexes, and slow those who cross.
  streams:
    - {along: [[0, 36], [6, 33], [9, 33], [14, 34], [15, 34]], side: south}
    - {along: [[9, 2], [12, 4], [16, 2], [16, 0]], side: south}
    - {along: [[11, 23], [11, 21], [10, 20], [13, 18], [13, 17], [14, 17]], side: east}
    - along: [[28, 43], [28, 41], [33, 38], [33, 37], [34, 37], [36, 37], [37, 36], [40, 37],
         [42, 38], [43, 37], [46, 39], [47, 38], [49, 39], [50, 39], [52, 40], [53, 39], [55, 39],
         [57, 38], [59, 38]]
      side: south
    - {along: [[48, 21], [48, 13], [50, 12], [50, 7], [49, 5], [49, 4]], side: east}
    - {at: [8, 2], sides: [S]}
    - {at: [28, 44], sides: [NE]}
    - {at: [48, 22], sides: [NE]}
    - {at: [49, 3], sides: [S]}
    - {at: [60, 38], sides: [S]}
  # These run between hexes, and are crossed only at a bridge or a ford.
  rivers:
    - along: [[0, 21], [8, 25], [11, 23], [13, 23], [14, 23], [18, 23], [21, 21], [21, 20],
         [24, 19], [27, 19], [30, 21], [31, 20], [33, 21], [34, 21], [37, 21], [40, 23], [41, 24],
         [42, 24], [44, 24], [49, 21], [51, 21], [52, 21], [54, 21], [60, 18], [66, 21]]
      side: south
  bridges:
    - {at: [6, 34], sides: [NE]}
    - {at: [10, 24], sides: [S]}
    - {at: [11, 34], sides: [NE]}
    - {at: [14, 3], sides: [SE]}
    - {at: [23, 19], sides: [SE]}
    - {at: [38, 37], sides: [S]}
    - {at: [44, 38], sides: [S]}
    - {at: [47, 22], sides: [S]}
    - {at: [54, 40], sides: [S]}
    - {at: [57, 19], sides: [SE]}
  fords:
    - {at: [34, 22], sides: [NE]}

# The attacker scores the points of those that it holds.
objectives:
  - {name: Moringen Redoubt, at: [17, 20], points: 345, holder: defender}
  - {name: Ostelstedt Redoubt, at: [45, 19], points: 530, holder: defender}
  - {name: Lindenitz, at: [11, 22], points: 540, holder: defender}
  - {name: Falkheim, at: [35, 19], points: 595, holder: defender}
  - {name: Falkenbach Farm, at: [53, 16], points: 440, holder: defender}
  - {name: Morhagen Field, at: [19, 6], points: 455, holder: defender}
  - {name: Lindheim, at: [31, 4], points: 465, holder: defender}

# The attacker's score at which each result begins.
victory: {minor_defeat: -1970, draw: -1738, minor_victory: 1011, major_victory: 3674}

# Units gather round their formation's 'at', and inherit its quality and facing.
attacker:
  name: Blue
  briefing: Force the river, and push on beyond it. Falkheim matters most.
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
              at: [9, 31]
              units:
                - {type: infantry, count: 4, men: 640}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 3
              quality: 4
              at: [14, 30]
              units:
                - {type: infantry, count: 5, men: 530}
            - name: 3rd Brigade
              leadership: 4
              quality: 5
              at: [11, 34]
              units:
                - {type: infantry, count: 4, men: 490}
        - name: 2nd Division
          leadership: 3
          brigades:
            - name: 4th Brigade
              leadership: 5
              quality: 3
              at: [17, 30]
              units:
                - {type: infantry, count: 2, men: 620}
                - {type: light_infantry, men: 490}
                - {type: artillery, guns: 8}
            - name: 5th Brigade
              leadership: 4
              quality: 4
              at: [21, 28]
              units:
                - {type: infantry, count: 4, men: 600}
            - name: 6th Brigade
              leadership: 4
              quality: 3
              at: [19, 33]
              units:
                - {type: infantry, count: 4, men: 580}
                - {type: artillery, guns: 8}
        - name: 3rd Division
          leadership: 4
          brigades:
            - name: 7th Brigade
              leadership: 3
              quality: 5
              at: [24, 27]
              units:
                - {type: infantry, count: 4, men: 500}
                - {type: light_infantry, men: 450}
            - name: 8th Brigade
              leadership: 5
              quality: 3
              at: [28, 27]
              units:
                - {type: infantry, count: 3, men: 550}
                - {type: artillery, guns: 8}
            - name: 9th Brigade
              leadership: 3
              quality: 5
              at: [26, 30]
              units:
                - {type: infantry, count: 4, men: 640}
        - name: 4th Division
          leadership: 5
          brigades:
            - name: 10th Cavalry Brigade
              leadership: 2
              quality: 5
              at: [10, 38]
              units:
                - {type: heavy_cavalry, count: 3, men: 340}
            - name: 11th Cavalry Brigade
              leadership: 3
              quality: 3
              at: [14, 37]
              units:
                - {type: cavalry, count: 4, men: 280}
                - {type: horse_artillery, guns: 6}
            - name: 12th Cavalry Brigade
              leadership: 3
              quality: 3
              at: [10, 41]
              units:
                - {type: heavy_cavalry, count: 3, men: 320}
            - name: 13th Cavalry Brigade
              leadership: 4
              quality: 5
              at: [13, 39]
              units:
                - {type: cavalry, count: 4, men: 320}
                - {type: horse_artillery, guns: 6}
    - name: II Corps
      leadership: 3
      wagons: 4
      divisions:
        - name: 5th Division
          leadership: 4
          brigades:
            - name: 14th Brigade
              leadership: 5
              quality: 4
              at: [31, 27]
              units:
                - {type: infantry, count: 3, men: 690}
                - {type: light_infantry, men: 450}
            - name: 15th Brigade
              leadership: 4
              quality: 3
              at: [36, 30]
              units:
                - {type: infantry, count: 4, men: 640}
                - {type: artillery, guns: 8}
            - name: 16th Brigade
              leadership: 3
              quality: 2
              at: [31, 31]
              units:
                - {type: infantry, count: 3, men: 630}
            - name: 17th Brigade
              leadership: 4
              quality: 4
              at: [35, 32]
              units:
                - {type: infantry, count: 3, men: 570}
                - {type: light_infantry, men: 560}
                - {type: artillery, guns: 8}
        - name: 6th Division
          leadership: 4
          brigades:
            - name: 18th Brigade
              leadership: 3
              quality: 4
              at: [39, 30]
              units:
                - {type: infantry, count: 4, men: 690}
            - name: 19th Brigade
              leadership: 3
              quality: 4
              at: [42, 31]
              units:
                - {type: infantry, count: 3, men: 680}
                - {type: artillery, guns: 8}
            - name: 20th Brigade
              leadership: 4
              quality: 6
              at: [40, 35]
              units:
                - {type: infantry, count: 4, men: 660}
                - {type: light_infantry, men: 550}
        - name: 7th Division
          leadership: 5
          brigades:
            - name: 21st Brigade
              leadership: 4
              quality: 4
              at: [46, 30]
              units:
                - {type: infantry, count: 5, men: 570}
            - name: 22nd Brigade
              leadership: 3
              quality: 3
              at: [49, 28]
              units:
                - {type: infantry, count: 4, men: 600}
                - {type: artillery, guns: 8}
            - name: 23rd Brigade
              leadership: 4
              quality: 5
              at: [47, 33]
              units:
                - {type: infantry, count: 4, men: 550}
                - {type: light_infantry, men: 390}
        - name: 8th Division
          leadership: 3
          brigades:
            - name: 24th Brigade
              leadership: 3
              quality: 3
              at: [52, 28]
              units:
                - {type: infantry, count: 4, men: 700}
                - {type: artillery, guns: 8}
            - name: 25th Brigade
              leadership: 2
              quality: 5
              at: [56, 27]
              units:
                - {type: infantry, count: 5, men: 720}
            - name: 26th Brigade
              leadership: 4
              quality: 5
              at: [52, 32]
              units:
                - {type: infantry, count: 2, men: 700}
                - {type: artillery, guns: 8}
            - name: 27th Brigade
              leadership: 3
              quality: 4
              at: [56, 31]
              units:
                - {type: infantry, count: 4, men: 680}
                - {type: light_infantry, men: 450}
    - name: III Corps
      leadership: 4
      wagons: 4
      divisions:
        - name: 9th Division
          leadership: 2
          brigades:
            - name: 28th Brigade
              leadership: 3
              quality: 4
              at: [21, 37]
              units:
                - {type: infantry, count: 3, men: 720}
            - name: 29th Brigade
              leadership: 3
              quality: 4
              at: [25, 35]
              units:
                - {type: infantry, count: 2, men: 640}
                - {type: light_infantry, men: 490}
                - {type: artillery, guns: 8}
            - name: 30th Brigade
              leadership: 3
              quality: 3
              at: [25, 38]
              units:
                - {type: infantry, count: 4, men: 530}
        - name: 10th Division
          leadership: 4
          brigades:
            - name: 31st Brigade
              leadership: 4
              quality: 5
              at: [29, 36]
              units:
                - {type: infantry, count: 2, men: 500}
                - {type: artillery, guns: 8}
            - name: 32nd Brigade
              leadership: 4
              quality: 4
              at: [33, 37]
              units:
                - {type: infantry, count: 3, men: 670}
            - name: 33rd Brigade
              leadership: 3
              quality: 4
              at: [30, 39]
              units:
                - {type: infantry, count: 4, men: 560}
                - {type: artillery, guns: 8}
        - name: 11th Division
          leadership: 3
          brigades:
            - name: 34th Brigade
              leadership: 4
              quality: 4
              at: [37, 38]
              units:
                - {type: infantry, count: 4, men: 500}
            - name: 35th Brigade
              leadership: 5
              quality: 4
              at: [41, 40]
              units:
                - {type: infantry, count: 4, men: 550}
            - name: 36th Brigade
              leadership: 4
              quality: 3
              at: [38, 41]
              units:
                - {type: infantry, count: 4, men: 530}
                - {type: artillery, guns: 8}
        - name: 12th Division
          leadership: 5
          brigades:
            - name: 37th Cavalry Brigade
              leadership: 4
              quality: 5
              at: [44, 40]
              units:
                - {type: cavalry, count: 2, men: 330}
                - {type: horse_artillery, guns: 6}
            - name: 38th Cavalry Brigade
              leadership: 3
              quality: 3
              at: [48, 38]
              units:
                - {type: cavalry, count: 5, men: 400}
            - name: 39th Cavalry Brigade
              leadership: 4
              quality: 4
              at: [47, 40]
              units:
                - {type: cavalry, count: 5, men: 270}

defender:
  name: Red
  briefing: Keep the enemy from your bank. Falkheim matters most.
  retreat: Red's road home
  scatter: 1
  corps:
    - name: I Corps
      leadership: 4
      wagons: 3
      divisions:
        - name: 1st Division
          leadership: 4
          brigades:
            - name: 1st Brigade
              leadership: 5
              quality: 3
              at: [54, 17]
              units:
                - {type: infantry, count: 2, men: 660}
                - {type: light_infantry, men: 420}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 3
              quality: 5
              at: [50, 18]
              units:
                - {type: infantry, count: 2, men: 490}
                - {type: light_infantry, men: 420}
            - name: 3rd Brigade
              leadership: 4
              quality: 5
              at: [52, 12]
              units:
                - {type: infantry, count: 2, men: 660}
                - {type: light_infantry, men: 490}
        - name: 2nd Division
          leadership: 2
          brigades:
            - name: 4th Brigade
              leadership: 2
              quality: 4
              at: [45, 19]
              units:
                - {type: infantry, count: 4, men: 550}
                - {type: artillery, guns: 8}
            - name: 5th Brigade
              leadership: 5
              quality: 3
              at: [41, 18]
              units:
                - {type: infantry, count: 5, men: 540}
            - name: 6th Brigade
              leadership: 4
              quality: 3
              at: [44, 16]
              units:
                - {type: infantry, count: 2, men: 600}
                - {type: artillery, guns: 8}
        - name: 3rd Division
          leadership: 4
          brigades:
            - name: 7th Brigade
              leadership: 4
              quality: 4
              at: [37, 16]
              units:
                - {type: infantry, count: 3, men: 610}
            - name: 8th Brigade
              leadership: 3
              quality: 4
              at: [34, 17]
              units:
                - {type: infantry, count: 4, men: 600}
            - name: 9th Brigade
              leadership: 4
              quality: 5
              at: [37, 13]
              units:
                - {type: infantry, count: 2, men: 680}
                - {type: light_infantry, men: 440}
                - {type: artillery, guns: 8}
    - name: II Corps
      leadership: 3
      wagons: 3
      divisions:
        - name: 4th Division
          leadership: 3
          brigades:
            - name: 10th Brigade
              leadership: 4
              quality: 3
              at: [31, 16]
              units:
                - {type: infantry, count: 5, men: 540}
            - name: 11th Brigade
              leadership: 3
              quality: 3
              at: [27, 15]
              units:
                - {type: infantry, count: 3, men: 540}
                - {type: artillery, guns: 8}
            - name: 12th Brigade
              leadership: 3
              quality: 4
              at: [31, 12]
              units:
                - {type: infantry, count: 4, men: 620}
            - name: 13th Brigade
              leadership: 3
              quality: 4
              at: [27, 11]
              units:
                - {type: infantry, count: 3, men: 500}
                - {type: light_infantry, men: 500}
                - {type: artillery, guns: 8}
        - name: 5th Division
          leadership: 3
          brigades:
            - name: 14th Brigade
              leadership: 3
              quality: 4
              at: [23, 14]
              units:
                - {type: infantry, count: 4, men: 630}
            - name: 15th Brigade
              leadership: 4
              quality: 4
              at: [20, 16]
              units:
                - {type: infantry, count: 4, men: 500}
                - {type: light_infantry, men: 490}
            - name: 16th Brigade
              leadership: 2
              quality: 3
              at: [21, 12]
              units:
                - {type: infantry, count: 3, men: 670}
                - {type: artillery, guns: 8}
        - name: 6th Division
          leadership: 4
          brigades:
            - name: 17th Brigade
              leadership: 2
              quality: 4
              at: [16, 19]
              units:
                - {type: infantry, count: 5, men: 470}
            - name: 18th Brigade
              leadership: 3
              quality: 3
              at: [12, 20]
              units:
                - {type: infantry, count: 2, men: 650}
                - {type: light_infantry, men: 480}
                - {type: artillery, guns: 8}
            - name: 19th Brigade
              leadership: 4
              quality: 4
              at: [14, 15]
              units:
                - {type: infantry, count: 3, men: 670}
                - {type: light_infantry, men: 480}
    - name: III Corps
      leadership: 4
      wagons: 3
      divisions:
        - name: 7th Division
          leadership: 3
          brigades:
            - name: 20th Brigade
              leadership: 3
              quality: 5
              at: [41, 10]
              units:
                - {type: infantry, count: 3, men: 670}
                - {type: light_infantry, men: 370}
            - name: 21st Brigade
              leadership: 4
              quality: 5
              at: [37, 8]
              units:
                - {type: infantry, count: 3, men: 540}
                - {type: artillery, guns: 8}
            - name: 22nd Brigade
              leadership: 4
              quality: 3
              at: [39, 6]
              units:
                - {type: infantry, count: 5, men: 630}
        - name: 8th Division
          leadership: 2
          brigades:
            - name: 23rd Brigade
              leadership: 2
              quality: 4
              at: [33, 8]
              units:
                - {type: infantry, count: 2, men: 650}
                - {type: artillery, guns: 8}
            - name: 24th Brigade
              leadership: 4
              quality: 4
              at: [29, 7]
              units:
                - {type: infantry, count: 4, men: 660}
                - {type: light_infantry, men: 520}
            - name: 25th Brigade
              leadership: 4
              quality: 4
              at: [31, 5]
              units:
                - {type: infantry, count: 2, men: 680}
                - {type: artillery, guns: 8}
        - name: 9th Division
          leadership: 2
          brigades:
            - name: 26th Cavalry Brigade
              leadership: 4
              quality: 5
              at: [26, 6]
              units:
                - {type: cavalry, count: 4, men: 290}
                - {type: horse_artillery, guns: 6}
            - name: 27th Cavalry Brigade
              leadership: 4
              quality: 3
              at: [22, 7]
              units:
                - {type: heavy_cavalry, count: 3, men: 350}
            - name: 28th Cavalry Brigade
              leadership: 4
              quality: 4
              at: [24, 4]
              units:
                - {type: cavalry, count: 3, men: 360}
