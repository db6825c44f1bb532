# Made by strada new, with seed 17007. Edit freely, then run strada check.
# In 39 trial games between scripted commanders, the attacker won 14 and the defender 25.
format: 2
name: Crossing near Kalitsa
description: >-
  An invented battle: Blue's 93,470 men and 166 guns against Red's 64,070 men and 132 guns.
ruleset: napoleonic
start: "08:30"
# Each turn is 15 minutes.
turns: 37

# A hex is [column, row] from 0, or the name of a place. Odd columns sit lower.
map:
  # . clear, f forest, v village, r rough, m marsh, h farm, e earthwork, = ford, b bridge, ~ water,
  # x impassable
  terrain: |
    . . . . . . . . . . . . . . . . . . f f . . . . . . . . . . . . . . . . . . . . . . . r r f f f f f . . . . . . . . . . . . . . . . . . .
    f f . . . . . . . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . . . . . . . r f f f f f f . . . . . . . . . . . . . . . . . .
    f f f . . . . . . . f . . . . . . r f f f f . . . . . . . . . . . . . . . . . . . . . . . . f . f f f . . . . . . . . . . . . . . . . . .
    f f f . . . . . . . . . . . . r r r f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f . . . . . . . . . . .
    f f f f . . . f . f f f . . . r r r . . f . . . . . . . . . . . . f f f . . . . . . . . . . . . . . . . . . . . . f . . . . . . . . . r r
    f f f f f f f f f f f . . . . . r r . f f . . . . . . . . v . . . f f f . . . . . . . . . . . . f f . . . . . . . . . . . . . v . . . . .
    f f f f f f f f f f f . . . . . . . . f f . . . . . . . . . v . r f f . . . . . . . . . . . . . . . . . . . . . . . . f . f . . . . . . .
    f . . . . f f f f f f . . . . . . . . f f f . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . . . . . . f f f f f f f . f f . .
    . . . . . . f f f f f . . . . . . . . f f f . . . . . . . . . f f f f . . . . . . . . . . . . . . . . . . . . . . . f f f f f f f f f . .
    . . . . . . . . . . . . . . . . . v . . f f f f . . . . . . . f f f f f . . . . . f . . . . . . . . . . . . . . . . f f f f f . . . . . .
    . . . . . . . . . . . . . . . . . . . . . f f f f . . . . . . . f f f f . . . . . f f f f . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . f f f f . . . . . . . . f f f . . . . f f f f f . . . . . . . . . . . . . . . . . . . . . . . f
    . . . . . . . . . . . . . . . f . . . . f f f f f . . . . . . . . f f f . . . . f f f f f f . . . . . . . . . . . . . f . f . . . . . . .
    . . . . . . . . . . . . . . . f f . . . f f f . . . . . . . . . . . f f . . . . f f f f f . . . . . . . . . . . . . h f f f f . . . . . .
    . . . . . . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . . . . . r . . f f f . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . h . . . . . . . . . . . . . . . . . . . . . . . . . . . . . r r . . . . f f f . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . r r f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f . . . . . . . f f f . f . . . . . . . . . . .
    . . . . . . . . . . . r f f r . . . . v . . . . . . . . . r . . . . . . . . . . . v . . f f . . . . . f f f f f f f f f . r r r . . . . .
    . . . f f . . . . r r f f f . . . . v . . . . . . . . . . r r f . . . . . . . . . . v . . f . . . . f f f f f f f f f f . r r r . . . . .
    . f f f f . . . . r . f f f . . . . . . . . . . . . . . . . r f f v . . . . . . . . v . . f f r . . f . . . f f f f f . . r r r . . . . .
    f f f f f . . . r . f f f f . . . . . . . . . . . r . . . . . . . v . . . . . . . . . . . f f r . . . . . . . . . . . r r r r . . . . . .
    r r f f f . . . . . . . f f . . . . . . . . . r r r r f . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f .
    r r f f f . . . . . . . . f f f . f f f . . . . r r . f f f . . . . . . . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . f . .
    r . f f f . . . . . . . . f f f f r f f . . . f f f f f f f . . . . . . . . . . . . . . . . f . . . . . . . . . . v v . . . . . . . f f .
    . . . . f . . . . r . . f f f . . r f f f f f f f f f f f f f f r r . . . . . . . . . . . . . . . . . . . . . . . v v . . . . . . f f f f
    f f f f f f . . r . r . . . . . . . f f f f f f f . f . f f f f . . r r . . . . . . . . . v . . . . . . . . . . . . . . . . . . f f f f f
    f f f f f r r r . . . . . f f f . f f . . . . f . . . . . . f f . . r r r . . . . . . . . . v . . . . . . . . . . . . . . . f f f f f f r
    . f f f f r r r . . . . . f f f f . . . . . f f v . . . . . . . . . . r r . . . . . . . . . . . . . . . . . . f f f . r . . f f f f f f f
    . f f f f r r r . . . . . f f f . . . . . . f f f . . . . . . . . . r . . . . . . . . r . . . . . . . . . . f f f r r . . . f f f f f f f
    f f f f f . r r . . . . . . f f . . . . . . . . . . . . . . . . . . . . . . . . . . . r f f . . . . . . . f f f . . r . . . . . f . f f f
    f f f . . . r . . . . . . . f f . . . . . . . . . . . . . . . . . . . . . . . . h . . . . . . . . . . . . f f f . . . . . . . . . . f f f
    . . . . . f f . . . . . . . f f . . . . . . . . . . . . . . . . . . . . . . f . . . . . . . . . . . . . f f f f . . . . . . . . . . f f f
    . . . . r f f . . . . . . . f f f . . . . . . . . . . . . . . . . . . . . . . . . r . . . . . f . . . . f f f . . . . . . . . . . . . f r
    . . . . . . . . . . . . . . f f f . . . . . . . . f . . . . . . . . . . . . . . r r . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . f . f . . . . . . f f . . . . . . . . . . . f f . r . . f . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . f f f . . . . . . f f . . . . . . . . . . . . f . r . f f . . . . . . . . . . . . . . . . . . . r r . . . .
    . . . . . . . . . . . . . . f f f f . . . . h f f f f f v . . . . . . . f . . . . f f f f . . . . . . . . . . . . . . . . . . r r . . . .
    . . . . . . . . . . . . . . f f f f . . . . . f f f f f . . . . . . . . f . . . . . . . f . . . . . . . . . . . . . . . . . . r . . . . .
    . f f . . . . . . . . . . . . f f f . v . f f f f f f f . . . . . . . . . . . . . . . . . . . . r . . . . . . . . f . . . . . . . . . . .
    . . f . . . . . . . . . . . . . f . . . v . f . f f f f . . . . . . . . . . . f . . . . . . . . . . . . . . . . . f f f . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . f f f f . . . . . . . . . . f f f . . . . . . . . f . . . . . f f f f f . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . r . . . . f f f . . . . . . . . . . . f f . . . . . . . . f f f f . . f f f f f f f . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . r . . . . . . . . . . . . . . . . . . . . . . . . . r r f f f f . . f f f f f f f f . . . f f . .
    . . . . . . . . . . . f . . . . . . . . . . . . . . . . . v . . . . . . . . . . . . . . . . . . . . . . . . f f f f f f f . . . . f f f .
    . . . . . . . . . . . f f f . . . . . . . . . . . . . . . v . . . . . . . f . . . . . . . . . . . . . . . . . f f f f f f . . . . . f f f
    . . . . . . . . . . . f f f . . . . . . . . . . . . . . . . . . . . . . f f f . . . . . . . . . . f . . . . . . . . f f f . . . . . . f f
  # The level of each hex.
  elevation: |
    8  8  8  7  7  7  6  5  5  5  5  5  6  6  7  7  6  6  6  5  6  6  6  6  6  5  5  4  4  4  5  5  5  5  5  5  5  5  5  5  6  6  6  6  6  6  6  7  7  7  7  6  5  4  4  3  3  4  4  5  5  5  6  6  6  7  7  7  7
    8  8  8  7  7  6  6  5  4  4  5  5  6  6  6  6  6  5  5  5  5  5  6  5  5  5  4  4  4  4  5  5  5  5  5  4  4  4  5  5  5  6  6  6  6  6  7  7  7  7  7  6  5  5  4  4  4  5  5  5  5  6  6  6  6  7  7  7  7
    8  8  8  7  7  6  5  4  4  4  5  5  6  6  6  5  5  4  5  4  5  5  5  5  5  5  4  5  4  5  5  5  5  4  4  4  4  4  5  5  5  6  6  6  6  6  7  7  8  8  7  6  5  5  4  5  5  5  5  6  6  6  6  6  6  6  7  7  6
    9  8  8  7  6  5  5  4  4  4  5  5  5  6  5  5  5  4  4  4  4  4  5  5  5  5  5  5  5  5  5  5  5  4  4  4  4  4  5  5  6  6  6  6  6  7  7  8  8  8  7  7  6  6  5  6  6  7  6  7  6  6  6  6  6  6  6  6  6
    9  8  8  7  6  5  5  5  4  5  5  5  6  6  5  5  4  4  3  3  4  4  5  5  5  5  5  6  6  6  5  5  5  5  4  4  4  5  5  6  6  6  6  7  7  7  8  8  8  8  7  7  6  6  6  7  7  8  7  8  7  7  6  6  6  6  6  6  6
    9  8  8  7  6  5  5  5  5  5  5  6  6  5  5  4  4  3  3  3  4  4  5  5  5  6  6  6  6  6  6  6  5  5  4  5  4  5  5  6  6  7  7  7  7  8  8  8  8  8  8  7  7  7  7  8  8  8  8  8  7  7  6  6  6  5  6  5  5
    9  9  8  7  6  6  5  5  5  6  6  6  6  5  5  4  4  3  3  3  3  4  5  5  6  6  6  7  7  6  6  6  5  5  5  5  5  6  6  6  7  7  7  7  7  8  8  8  8  8  8  8  7  8  8  8  8  9  8  8  7  7  6  5  5  5  5  5  5
    9  8  8  7  7  6  6  6  6  6  6  6  5  5  5  4  4  3  3  3  4  4  5  6  6  7  7  7  7  6  6  6  5  5  5  5  5  6  6  7  7  7  7  7  7  7  8  8  8  8  8  8  8  8  8  9  9  9  9  8  7  6  6  5  5  5  5  4  5
    9  8  8  7  7  7  7  7  6  6  6  5  5  4  4  4  3  3  3  3  4  5  5  6  6  7  7  6  6  6  6  5  5  5  5  6  6  6  6  7  7  6  7  6  7  7  7  8  8  8  8  9  9  9  9  9  9  9  8  7  7  6  5  5  5  4  4  4  4
    8  7  7  7  7  7  7  7  7  6  6  5  5  4  4  3  3  3  3  4  4  5  5  6  7  7  7  6  6  5  5  5  5  5  6  6  6  6  7  6  6  6  6  6  6  6  7  7  8  8  9  9  9  10 9  10 9  9  8  7  6  6  5  4  4  4  4  4  4
    7  6  7  6  7  7  7  7  7  6  6  5  4  4  3  3  3  3  3  4  4  5  6  7  7  7  7  6  5  5  5  5  5  5  6  6  6  6  6  6  6  6  6  6  6  6  6  7  8  8  9  9  10 10 10 10 9  9  8  7  6  6  5  4  4  4  4  4  4
    6  5  6  6  7  7  7  7  7  6  5  5  4  4  4  4  3  3  3  3  4  5  6  7  7  7  6  6  5  5  4  5  5  5  6  6  6  6  6  6  6  5  5  5  5  6  6  7  8  8  9  10 10 10 10 9  9  9  8  7  7  6  5  5  4  4  4  4  5
    5  5  5  5  6  6  7  7  6  6  5  5  4  4  4  4  4  4  4  3  5  5  6  7  7  7  6  5  5  5  4  5  5  5  6  6  6  5  5  5  5  5  5  5  5  5  6  7  8  9  9  10 10 10 10 9  9  8  8  8  7  6  5  5  4  4  4  4  5
    5  4  5  5  6  6  6  6  6  5  5  5  5  5  5  5  4  5  4  5  3  5  6  6  7  6  6  5  5  5  5  5  5  6  6  5  5  4  5  4  4  4  4  4  5  5  6  7  8  9  9  10 10 9  9  8  9  8  8  8  7  7  6  6  5  5  4  4  4
    4  4  5  5  5  5  6  5  5  5  5  5  5  5  6  6  5  5  5  5  3  5  5  6  6  6  6  5  5  5  5  5  5  5  5  5  4  4  4  3  4  3  4  4  5  5  6  7  8  9  9  9  9  8  8  7  8  7  8  7  7  7  6  6  5  5  4  4  4
    5  5  5  5  5  5  5  4  4  4  4  4  5  6  6  6  6  6  5  5  3  4  5  5  6  5  5  4  4  4  5  5  5  5  5  4  4  3  3  2  3  2  3  3  4  4  6  6  8  8  9  8  8  7  7  6  7  6  7  7  7  7  6  5  5  4  4  4  4
    5  5  5  5  5  4  4  4  4  3  4  4  5  5  6  6  6  5  5  4  3  2  4  4  5  4  5  3  4  4  4  4  5  4  4  3  3  2  2  2  2  2  2  2  3  4  5  6  7  7  8  7  7  6  6  5  6  5  6  6  7  6  5  5  4  4  4  3  3
    4  5  4  4  4  4  4  3  3  3  4  3  5  4  6  5  5  4  4  3  3  1  3  2  4  3  4  3  3  3  3  3  4  3  4  3  2  2  2  1  1  1  2  2  3  3  4  5  6  6  7  6  6  4  5  3  5  4  5  5  6  5  5  4  4  3  4  3  3
    4  4  4  4  4  4  3  3  3  2  3  3  4  3  5  4  4  2  3  1  1  0  1  1  2  2  3  2  2  2  2  2  3  2  3  2  2  1  1  1  1  1  1  2  2  2  3  3  5  4  5  4  4  3  3  2  4  2  4  4  5  4  4  3  3  3  3  2  3
    3  3  3  3  3  3  3  2  2  2  2  2  3  2  3  2  2  1  1  0  0  0  0  0  1  1  2  1  1  1  1  1  2  1  2  1  1  1  1  1  1  1  1  1  2  2  3  2  4  3  4  3  3  2  2  1  2  1  2  2  3  3  3  2  2  2  3  2  2
    3  3  3  3  2  3  2  2  2  1  2  1  2  1  2  1  1  0  0  0  0  1  0  0  0  0  1  0  1  0  0  0  1  1  1  1  1  1  1  2  1  1  1  1  1  1  2  2  3  2  2  1  2  1  1  0  1  0  1  1  2  2  2  1  1  1  2  1  2
    2  2  2  2  2  2  2  1  1  0  1  0  1  0  1  0  0  0  0  1  1  3  1  1  0  0  0  0  0  0  0  0  0  0  1  1  1  1  1  1  1  1  1  1  1  1  1  1  2  1  1  0  0  0  0  0  0  0  0  0  1  1  1  0  0  0  1  0  1
    1  1  1  1  1  1  1  0  0  0  0  0  0  0  0  0  0  1  1  3  3  4  3  3  1  1  0  1  0  0  0  0  0  0  0  0  1  1  1  1  1  1  1  1  1  0  1  0  1  0  1  0  0  0  0  1  0  1  0  0  0  0  0  0  0  0  0  0  0
    0  0  0  0  0  0  0  0  0  1  0  1  0  1  0  1  1  3  3  4  4  6  4  4  3  2  1  2  1  1  0  0  0  0  0  0  0  0  1  1  1  0  0  0  0  0  0  0  0  0  0  0  0  0  0  1  1  2  1  1  0  0  0  0  0  0  0  0  0
    0  0  0  0  0  0  0  1  1  3  1  3  1  3  1  3  3  4  4  6  5  6  5  5  4  4  2  3  2  2  2  1  0  0  0  0  0  0  0  0  0  0  0  0  0  0  0  0  0  0  0  0  0  0  0  1  1  2  2  1  1  1  1  1  1  1  0  1  0
    1  1  1  1  1  1  1  3  3  4  3  4  3  4  3  4  4  6  6  7  6  7  6  6  5  5  3  4  3  3  2  3  2  2  1  1  0  0  0  0  0  0  0  0  0  0  0  0  0  0  0  0  0  1  1  1  2  2  2  2  1  1  1  2  2  2  1  2  1
    2  2  2  2  2  2  3  4  4  5  4  5  4  6  4  6  6  7  7  7  7  7  7  6  6  5  4  4  3  3  3  4  3  3  2  2  0  0  0  0  0  0  0  0  0  1  0  1  0  1  0  1  1  1  1  2  2  2  2  3  2  2  2  2  3  3  2  3  2
    3  3  3  3  4  4  4  5  5  6  5  6  6  7  6  8  7  8  8  8  8  7  7  7  6  5  5  5  4  4  4  4  4  4  3  3  1  1  0  0  0  1  1  1  1  1  1  1  1  1  1  1  1  2  2  2  2  3  3  3  3  3  3  3  3  4  3  4  3
    4  4  4  4  5  5  5  6  6  7  6  7  7  8  7  9  9  9  8  8  8  7  7  7  6  6  5  5  4  5  5  5  5  5  4  4  2  2  1  1  1  1  1  1  1  2  1  2  1  2  1  2  2  2  2  3  3  4  4  4  4  4  4  4  4  5  4  5  4
    5  5  5  5  6  6  6  7  7  8  7  8  8  9  9  10 9  9  9  8  8  7  7  7  7  6  5  6  5  5  5  6  6  6  5  5  3  3  2  2  2  2  2  2  2  2  2  2  2  2  2  2  2  3  3  4  4  5  5  6  5  6  5  5  5  6  5  6  6
    5  5  5  6  6  6  7  8  8  8  8  9  9  10 10 10 10 9  9  8  8  7  7  7  7  7  6  6  6  6  6  7  6  7  6  5  4  4  3  3  3  4  3  4  3  3  2  3  2  3  2  3  3  3  3  4  4  6  6  7  6  7  6  6  6  6  6  7  7
    6  6  6  6  6  7  7  8  8  9  9  10 10 11 10 11 10 9  9  8  8  7  7  7  7  7  6  6  6  6  7  7  7  7  6  6  5  4  4  4  4  5  4  4  4  4  3  3  3  3  3  3  3  3  4  4  5  6  7  8  7  7  7  7  7  7  7  8  8
    6  6  6  7  7  7  7  8  8  9  9  10 10 11 11 10 10 9  8  8  7  7  7  7  7  7  6  6  6  6  7  7  7  7  6  6  5  5  4  5  5  5  5  5  5  5  4  4  3  4  3  3  3  4  4  5  5  7  7  8  8  8  8  7  7  8  8  9  9
    7  7  7  7  7  7  8  8  9  9  9  10 10 10 10 10 9  8  8  7  7  7  7  7  7  6  6  6  6  6  7  7  7  7  6  6  6  5  5  5  6  6  6  6  5  5  4  4  4  4  4  4  4  4  4  5  6  7  7  8  8  8  8  8  8  8  9  10 9
    7  7  7  7  7  8  8  8  9  9  9  9  10 9  9  9  9  7  7  7  7  6  7  6  6  6  6  5  6  6  6  6  7  6  6  6  6  6  6  6  6  7  6  6  6  5  5  5  4  4  4  4  4  4  4  5  6  7  7  8  8  8  8  8  8  9  9  11 10
    7  7  7  7  7  8  8  8  9  9  9  9  9  8  8  7  7  6  7  6  6  6  6  6  6  5  5  5  5  5  6  6  6  6  6  6  6  6  6  7  7  7  7  6  6  6  5  5  5  5  5  5  4  5  5  5  6  6  7  7  8  7  8  8  9  10 10 11 11
    6  6  7  7  7  7  8  8  8  8  8  8  8  7  7  6  6  6  6  5  6  5  5  5  5  5  5  4  5  4  5  5  6  6  6  6  6  7  7  7  7  7  7  7  6  6  6  6  5  6  5  5  5  5  5  6  6  6  7  7  7  7  8  8  9  10 11 12 12
    6  6  6  6  7  7  7  8  8  8  8  7  7  6  6  5  5  5  5  5  5  4  5  4  5  4  4  4  4  4  5  5  5  6  6  6  6  7  7  7  7  7  7  7  7  7  6  7  6  6  6  6  5  5  5  6  6  6  7  7  7  7  8  8  9  10 11 12 12
    6  6  6  6  6  6  7  7  8  7  7  7  7  6  6  5  5  5  5  4  4  4  4  4  4  4  4  4  4  4  4  5  5  5  6  6  6  6  7  7  7  7  7  8  7  8  7  7  7  7  6  6  6  6  6  6  6  6  6  7  7  7  8  8  9  10 11 11 12
    6  5  5  5  5  5  6  6  7  7  7  6  6  6  5  5  5  5  4  4  4  3  3  3  3  3  4  4  4  4  4  5  5  5  6  6  6  6  6  6  7  7  8  8  8  8  8  8  7  7  7  6  6  6  6  6  6  6  6  6  7  7  8  8  9  10 11 11 11
    6  5  5  4  5  4  5  5  6  6  6  6  6  6  6  5  5  5  4  4  3  3  3  2  3  3  3  3  4  4  4  4  5  5  6  6  6  6  6  6  6  7  7  8  8  8  8  8  8  7  7  6  6  6  5  5  5  5  6  6  7  7  8  8  9  9  10 10 10
    6  5  5  4  4  3  4  4  5  5  5  5  5  5  6  6  5  5  4  3  3  2  2  2  3  3  3  3  3  3  4  4  5  5  5  5  5  5  5  5  6  6  7  7  8  8  8  8  7  7  7  6  6  5  5  5  5  5  6  6  6  7  7  7  8  8  9  9  9
    5  4  4  3  3  3  3  3  4  4  4  4  5  5  5  5  5  5  4  3  3  2  2  2  2  3  3  3  3  3  3  3  4  4  5  5  5  4  4  4  5  6  7  7  8  7  8  7  7  6  6  6  6  5  5  5  5  5  5  6  6  6  7  7  7  7  8  8  8
    5  4  3  2  2  2  2  2  3  3  4  4  4  5  5  5  5  5  4  3  3  2  2  3  2  2  2  2  2  2  3  3  4  4  4  4  4  4  4  4  5  5  6  7  7  7  7  6  6  5  6  6  6  5  5  5  5  6  6  6  6  6  6  6  6  6  7  7  7
    4  3  2  1  1  1  2  2  2  2  3  3  4  4  5  5  5  4  4  3  3  3  3  3  3  3  3  3  2  2  2  2  3  3  3  3  3  3  4  4  5  5  6  6  6  6  6  5  5  5  5  5  5  6  6  6  6  6  6  6  6  6  6  5  6  5  6  6  7
    3  2  2  1  1  1  1  2  2  2  3  3  4  4  4  4  4  4  4  3  3  4  4  4  4  4  3  3  2  2  2  2  2  2  3  3  3  3  3  4  5  6  6  6  6  5  5  4  4  4  5  5  5  6  6  6  6  7  7  7  7  6  6  5  5  5  5  5  6
  metres_per_level: 5
  places:
    Dubrelovo: [33, 20]
    Veshniki: [45, 25]
    Belniki: [19, 17]
    Zarovo: [57, 23]
    Kalitsa: [42, 18]
    Sosnniki: [29, 43]
    Gorbelishche: [20, 39]
    Klenelovo: [17, 9]
    Peskovka: [24, 27]
    Veshutskoye: [28, 36]
    Zaranovo: [63, 5]
    Gorbino: [29, 5]
    Peskanyany Farm: [40, 30]
    Mokritsa Farm: [58, 13]
    Olshets Farm: [22, 36]
    Logino Farm: [7, 15]
    Blue's road home: [37, 45]
    Red's road home: [36, 0]
    Tenovo Ford: [43, 24]
    Lipitsa Bridge: [31, 21]
    Logevo Ford: [10, 22]
    Dubrutevo Bridge: [21, 18]
    Lipskoye Bridge: [50, 24]
    Veshskoye Ford: [56, 21]
    Peskniki Hill: [21, 23]
    Rudskoye Hill: [14, 17]
    Zarskoye Hill: [13, 31]
    Rudanskoye Hill: [67, 36]
    Mokrishche Hill: [59, 31]
    Sosnovo Hill: [50, 15]
    Zaryany Hill: [60, 16]
    Mokrets Hill: [33, 30]
    Zarishche Hill: [24, 13]
    Rudutniki Hill: [59, 4]
    Borkino Hill: [44, 42]
    Olshichskoye Wood: [7, 6]
    Olshishche Wood: [42, 12]
    Klenichishche Wood: [25, 37]
    Gorbets Wood: [57, 41]
    Tenanniki Wood: [65, 27]
    Sosnitsa Wood: [60, 8]
    Dubrevo Wood: [56, 18]
    Klenovka Wood: [22, 11]
    Rudevo Wood: [2, 27]
    Klenino Wood: [33, 9]
    Dubrets Wood: [27, 23]
  # Each road is a list of waypoints.
  roads:
    - [[0, 8], [7, 11], [13, 8], [15, 9], [16, 9], [18, 10], [20, 14], [20, 17], [18, 18], [17, 19],
       [12, 22], [11, 21], [10, 22], [11, 22], [11, 24], [14, 26], [15, 25], [18, 26], [23, 26],
       [28, 29], [28, 36], [26, 35], [20, 38], [20, 39], [19, 38], [16, 40], [16, 42], [13, 43],
       [12, 43], [9, 44], [8, 44], [6, 44], [2, 42], [0, 43]]
    - [[9, 44], [9, 45]]
    - [[17, 9], [18, 8], [18, 7], [21, 5], [21, 4], [22, 3], [22, 2], [23, 1], [21, 0]]
    - [[19, 17], [21, 18], [21, 24], [22, 25], [22, 26]]
    - [[21, 18], [26, 21], [27, 20], [30, 21], [31, 21], [31, 24], [32, 25], [32, 28], [29, 28],
       [28, 29]]
    - [[23, 1], [24, 2], [25, 3], [29, 5], [36, 2], [36, 10], [36, 18], [35, 19], [31, 21]]
    - [[28, 36], [29, 36], [30, 39], [30, 43], [29, 43]]
    - [[30, 43], [32, 42], [37, 44], [37, 45]]
    - [[32, 28], [34, 29], [34, 37], [34, 42], [35, 42], [35, 43]]
    - [[34, 29], [39, 26], [41, 26], [43, 25], [49, 25], [51, 24], [50, 24]]
    - [[36, 0], [36, 2]]
    - [[36, 19], [40, 17], [42, 18], [42, 23], [43, 23], [43, 25]]
    - [[37, 44], [38, 44], [46, 44], [53, 44], [55, 45]]
    - [[42, 18], [43, 17], [45, 17], [46, 16], [46, 14], [50, 12], [50, 10], [58, 6], [60, 5],
       [65, 5], [67, 6], [67, 10], [68, 11]]
    - [[51, 24], [53, 24], [56, 23], [57, 23], [58, 25], [61, 26], [61, 29], [64, 31], [60, 33],
       [59, 34], [55, 36], [55, 38], [53, 39], [52, 42], [52, 44]]
    - [[56, 21], [56, 23]]
    - [[64, 31], [68, 33]]
    - {at: [0, 8], sides: [NW]}
    - {at: [0, 43], sides: [SW]}
    - {at: [9, 45], sides: [S]}
    - {at: [21, 0], sides: [N]}
    - {at: [36, 0], sides: [N]}
    - {at: [37, 45], sides: [S]}
    - {at: [55, 45], sides: [SE]}
    - {at: [68, 11], sides: [SE]}
    - {at: [68, 33], sides: [SE]}
  # These run between hexes, and slow those who cross.
  streams:
    - {along: [[19, 5], [18, 8], [17, 9], [18, 10], [21, 15], [21, 18]], side: west}
    - {along: [[20, 39], [22, 40], [23, 41], [25, 42], [26, 42], [29, 43], [29, 44]], side: south}
    - along: [[34, 22], [36, 20], [38, 18], [39, 17], [41, 18], [41, 14], [42, 13], [42, 12],
         [43, 11]]
      side: east
    - {at: [18, 5], sides: [NE]}
    - {at: [33, 22], sides: [SE]}
  # These run between hexes, and are crossed only at a bridge or a ford.
  rivers:
    - along: [[0, 23], [6, 23], [9, 21], [15, 21], [21, 18], [26, 21], [27, 20], [29, 21], [30, 21],
         [38, 25], [40, 25], [42, 24], [44, 24], [45, 23], [51, 23], [53, 21], [55, 20], [58, 21],
         [61, 22], [62, 22], [65, 22], [68, 23]]
      side: south
  bridges:
    - {at: [16, 9], sides: [SE]}
    - {at: [20, 14], sides: [S]}
    - {at: [21, 18], sides: [S, NW]}
    - {at: [31, 21], sides: [S]}
    - {at: [41, 17], sides: [SE]}
    - {at: [50, 24], sides: [SE]}
  fords:
    - {at: [10, 22], sides: [SE]}
    - {at: [43, 24], sides: [S]}
    - {at: [56, 21], sides: [S]}

# The attacker scores the points of those that it holds.
objectives:
  - {name: Kalitsa, at: [42, 18], points: 385, holder: defender}
  - {name: Dubrelovo, at: [33, 20], points: 350, holder: defender}
  - {name: Belniki, at: [19, 17], points: 250, holder: defender}
  - {name: Zarishche Hill, at: [24, 13], points: 255, holder: defender}
  - {name: Rudovo Field, at: [50, 22], points: 375, holder: defender}
  - {name: Klenelovo, at: [17, 9], points: 315, holder: defender}
  - {name: Belovka Hill, at: [36, 11], points: 265, holder: defender}
  - {name: Rudichevo Hill, at: [49, 12], points: 360, holder: defender}

# The attacker's score at which each result begins.
victory: {minor_defeat: -1401, draw: -1286, minor_victory: -1193, major_victory: 3843}

# Units gather round their formation's 'at', and inherit its quality and facing.
attacker:
  name: Blue
  briefing: Force the river, and push on beyond it. Kalitsa matters most.
  retreat: Blue's road home
  scatter: 1
  corps:
    - name: I Corps
      leadership: 5
      wagons: 4
      divisions:
        - name: 1st Division
          leadership: 3
          brigades:
            - name: 1st Brigade
              leadership: 4
              quality: 4
              at: [9, 28]
              units:
                - {type: infantry, count: 2, men: 610}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 4
              quality: 4
              at: [12, 29]
              units:
                - {type: infantry, count: 3, men: 450}
            - name: 3rd Brigade
              leadership: 4
              quality: 4
              at: [9, 32]
              units:
                - {type: infantry, count: 5, men: 610}
            - name: 4th Brigade
              leadership: 4
              quality: 4
              at: [13, 32]
              units:
                - {type: infantry, count: 2, men: 590}
                - {type: artillery, guns: 8}
        - name: 2nd Division
          leadership: 3
          brigades:
            - name: 5th Brigade
              leadership: 4
              quality: 6
              at: [16, 28]
              units:
                - {type: infantry, count: 3, men: 550}
                - {type: light_infantry, men: 370}
            - name: 6th Brigade
              leadership: 4
              quality: 4
              at: [19, 26]
              units:
                - {type: infantry, count: 3, men: 560}
                - {type: artillery, guns: 8}
            - name: 7th Brigade
              leadership: 4
              quality: 4
              at: [17, 31]
              units:
                - {type: infantry, count: 3, men: 480}
            - name: 8th Brigade
              leadership: 4
              quality: 4
              at: [19, 29]
              units:
                - {type: infantry, count: 3, men: 600}
                - {type: artillery, guns: 8}
        - name: 3rd Division
          leadership: 4
          brigades:
            - name: 9th Brigade
              leadership: 2
              quality: 4
              at: [22, 26]
              units:
                - {type: infantry, count: 3, men: 590}
            - name: 10th Brigade
              leadership: 3
              quality: 3
              at: [25, 27]
              units:
                - {type: infantry, count: 3, men: 450}
                - {type: light_infantry, men: 470}
            - name: 11th Brigade
              leadership: 4
              quality: 4
              at: [22, 30]
              units:
                - {type: infantry, count: 2, men: 490}
                - {type: artillery, guns: 8}
        - name: 4th Division
          leadership: 4
          brigades:
            - name: 12th Cavalry Brigade
              leadership: 3
              quality: 5
              at: [10, 36]
              units:
                - {type: cavalry, count: 4, men: 290}
            - name: 13th Cavalry Brigade
              leadership: 3
              quality: 4
              at: [13, 35]
              units:
                - {type: cavalry, count: 4, men: 310}
            - name: 14th Cavalry Brigade
              leadership: 3
              quality: 5
              at: [11, 38]
              units:
                - {type: heavy_cavalry, count: 3, men: 370}
                - {type: horse_artillery, guns: 6}
            - name: 15th Cavalry Brigade
              leadership: 3
              quality: 4
              at: [14, 38]
              units:
                - {type: cavalry, count: 3, men: 300}
                - {type: horse_artillery, guns: 6}
    - name: II Corps
      leadership: 4
      wagons: 4
      divisions:
        - name: 5th Division
          leadership: 2
          brigades:
            - name: 16th Brigade
              leadership: 4
              quality: 4
              at: [28, 28]
              units:
                - {type: infantry, count: 4, men: 490}
            - name: 17th Brigade
              leadership: 3
              quality: 4
              at: [31, 28]
              units:
                - {type: infantry, count: 3, men: 660}
                - {type: artillery, guns: 8}
            - name: 18th Brigade
              leadership: 3
              quality: 3
              at: [27, 31]
              units:
                - {type: infantry, count: 4, men: 600}
            - name: 19th Brigade
              leadership: 3
              quality: 4
              at: [30, 32]
              units:
                - {type: infantry, count: 2, men: 560}
                - {type: light_infantry, men: 450}
                - {type: artillery, guns: 8}
        - name: 6th Division
          leadership: 5
          brigades:
            - name: 20th Brigade
              leadership: 4
              quality: 4
              at: [33, 30]
              units:
                - {type: infantry, count: 4, men: 610}
            - name: 21st Brigade
              leadership: 4
              quality: 4
              at: [36, 31]
              units:
                - {type: infantry, count: 3, men: 580}
                - {type: light_infantry, men: 370}
            - name: 22nd Brigade
              leadership: 4
              quality: 4
              at: [34, 34]
              units:
                - {type: infantry, count: 3, men: 460}
                - {type: artillery, guns: 8}
        - name: 7th Division
          leadership: 4
          brigades:
            - name: 23rd Brigade
              leadership: 3
              quality: 5
              at: [39, 32]
              units:
                - {type: infantry, count: 4, men: 510}
                - {type: light_infantry, men: 370}
            - name: 24th Brigade
              leadership: 4
              quality: 5
              at: [42, 31]
              units:
                - {type: infantry, count: 2, men: 520}
                - {type: light_infantry, men: 450}
                - {type: artillery, guns: 8}
            - name: 25th Brigade
              leadership: 4
              quality: 4
              at: [40, 36]
              units:
                - {type: infantry, count: 5, men: 470}
        - name: 8th Division
          leadership: 3
          brigades:
            - name: 26th Cavalry Brigade
              leadership: 3
              quality: 3
              at: [37, 38]
              units:
                - {type: heavy_cavalry, count: 3, men: 310}
                - {type: horse_artillery, guns: 6}
            - name: 27th Cavalry Brigade
              leadership: 5
              quality: 3
              at: [40, 39]
              units:
                - {type: cavalry, count: 5, men: 280}
            - name: 28th Cavalry Brigade
              leadership: 4
              quality: 3
              at: [37, 41]
              units:
                - {type: heavy_cavalry, count: 3, men: 300}
            - name: 29th Cavalry Brigade
              leadership: 5
              quality: 4
              at: [41, 41]
              units:
                - {type: heavy_cavalry, count: 3, men: 280}
    - name: III Corps
      leadership: 4
      wagons: 4
      divisions:
        - name: 9th Division
          leadership: 3
          brigades:
            - name: 30th Brigade
              leadership: 4
              quality: 4
              at: [45, 30]
              units:
                - {type: infantry, count: 2, men: 590}
                - {type: light_infantry, men: 370}
                - {type: artillery, guns: 8}
            - name: 31st Brigade
              leadership: 3
              quality: 5
              at: [47, 30]
              units:
                - {type: infantry, count: 3, men: 560}
                - {type: light_infantry, men: 460}
            - name: 32nd Brigade
              leadership: 3
              quality: 3
              at: [44, 35]
              units:
                - {type: infantry, count: 5, men: 590}
            - name: 33rd Brigade
              leadership: 4
              quality: 4
              at: [47, 34]
              units:
                - {type: infantry, count: 3, men: 600}
                - {type: artillery, guns: 8}
        - name: 10th Division
          leadership: 4
          brigades:
            - name: 34th Brigade
              leadership: 3
              quality: 4
              at: [50, 31]
              units:
                - {type: infantry, count: 4, men: 650}
                - {type: light_infantry, men: 480}
            - name: 35th Brigade
              leadership: 3
              quality: 4
              at: [52, 30]
              units:
                - {type: infantry, count: 2, men: 560}
                - {type: artillery, guns: 8}
            - name: 36th Brigade
              leadership: 3
              quality: 5
              at: [50, 35]
              units:
                - {type: infantry, count: 2, men: 580}
                - {type: light_infantry, men: 410}
            - name: 37th Brigade
              leadership: 4
              quality: 4
              at: [53, 33]
              units:
                - {type: infantry, count: 2, men: 640}
                - {type: light_infantry, men: 400}
                - {type: artillery, guns: 8}
        - name: 11th Division
          leadership: 3
          brigades:
            - name: 38th Brigade
              leadership: 3
              quality: 4
              at: [56, 29]
              units:
                - {type: infantry, count: 4, men: 620}
            - name: 39th Brigade
              leadership: 4
              quality: 3
              at: [59, 28]
              units:
                - {type: infantry, count: 5, men: 650}
            - name: 40th Brigade
              leadership: 4
              quality: 4
              at: [56, 32]
              units:
                - {type: infantry, count: 3, men: 480}
                - {type: light_infantry, men: 450}
                - {type: artillery, guns: 8}
            - name: 41st Brigade
              leadership: 3
              quality: 4
              at: [59, 32]
              units:
                - {type: infantry, count: 4, men: 530}
                - {type: light_infantry, men: 370}
    - name: IV Corps
      leadership: 3
      wagons: 3
      divisions:
        - name: 12th Division
          leadership: 3
          brigades:
            - name: 42nd Brigade
              leadership: 3
              quality: 3
              at: [23, 35]
              units:
                - {type: infantry, count: 3, men: 620}
                - {type: light_infantry, men: 500}
                - {type: artillery, guns: 8}
            - name: 43rd Brigade
              leadership: 2
              quality: 3
              at: [28, 37]
              units:
                - {type: infantry, count: 5, men: 460}
            - name: 44th Brigade
              leadership: 4
              quality: 5
              at: [26, 39]
              units:
                - {type: infantry, count: 2, men: 480}
                - {type: light_infantry, men: 380}
                - {type: artillery, guns: 8}
        - name: 13th Division
          leadership: 5
          brigades:
            - name: 45th Brigade
              leadership: 4
              quality: 3
              at: [32, 38]
              units:
                - {type: infantry, count: 4, men: 630}
            - name: 46th Brigade
              leadership: 4
              quality: 5
              at: [35, 39]
              units:
                - {type: infantry, count: 5, men: 640}
            - name: 47th Brigade
              leadership: 4
              quality: 3
              at: [34, 41]
              units:
                - {type: infantry, count: 3, men: 650}
                - {type: light_infantry, men: 510}
                - {type: artillery, guns: 8}
        - name: 14th Division
          leadership: 4
          brigades:
            - name: 48th Cavalry Brigade
              leadership: 4
              quality: 3
              at: [40, 41]
              units:
                - {type: cavalry, count: 3, men: 340}
                - {type: horse_artillery, guns: 6}
            - name: 49th Cavalry Brigade
              leadership: 4
              quality: 3
              at: [43, 39]
              units:
                - {type: heavy_cavalry, count: 3, men: 360}
                - {type: horse_artillery, guns: 6}
            - name: 50th Cavalry Brigade
              leadership: 4
              quality: 4
              at: [40, 44]
              units:
                - {type: cavalry, count: 3, men: 330}

defender:
  name: Red
  briefing: Keep the enemy from your bank. Kalitsa matters most.
  retreat: Red's road home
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
              at: [55, 15]
              units:
                - {type: infantry, count: 2, men: 520}
                - {type: light_infantry, men: 490}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 4
              quality: 4
              at: [49, 19]
              units:
                - {type: infantry, count: 4, men: 600}
            - name: 3rd Brigade
              leadership: 2
              quality: 4
              at: [53, 13]
              units:
                - {type: infantry, count: 4, men: 670}
        - name: 2nd Division
          leadership: 3
          brigades:
            - name: 4th Brigade
              leadership: 4
              quality: 3
              at: [47, 17]
              units:
                - {type: infantry, count: 4, men: 500}
                - {type: artillery, guns: 8}
            - name: 5th Brigade
              leadership: 3
              quality: 4
              at: [44, 20]
              units:
                - {type: infantry, count: 2, men: 600}
                - {type: light_infantry, men: 420}
            - name: 6th Brigade
              leadership: 4
              quality: 4
              at: [45, 14]
              units:
                - {type: infantry, count: 3, men: 470}
                - {type: light_infantry, men: 450}
                - {type: artillery, guns: 8}
        - name: 3rd Division
          leadership: 2
          brigades:
            - name: 7th Brigade
              leadership: 3
              quality: 3
              at: [40, 21]
              units:
                - {type: infantry, count: 4, men: 570}
            - name: 8th Brigade
              leadership: 3
              quality: 4
              at: [36, 20]
              units:
                - {type: infantry, count: 4, men: 450}
                - {type: artillery, guns: 8}
            - name: 9th Brigade
              leadership: 4
              quality: 5
              at: [39, 17]
              units:
                - {type: infantry, count: 5, men: 630}
            - name: 10th Brigade
              leadership: 3
              quality: 5
              at: [36, 16]
              units:
                - {type: infantry, count: 3, men: 480}
                - {type: light_infantry, men: 410}
                - {type: artillery, guns: 8}
        - name: 4th Division
          leadership: 3
          brigades:
            - name: 11th Cavalry Brigade
              leadership: 5
              quality: 5
              at: [55, 9]
              units:
                - {type: cavalry, count: 4, men: 290}
                - {type: horse_artillery, guns: 6}
            - name: 12th Cavalry Brigade
              leadership: 3
              quality: 4
              at: [51, 11]
              units:
                - {type: cavalry, count: 3, men: 280}
                - {type: horse_artillery, guns: 6}
            - name: 13th Cavalry Brigade
              leadership: 3
              quality: 5
              at: [53, 7]
              units:
                - {type: cavalry, count: 3, men: 380}
    - name: II Corps
      leadership: 3
      wagons: 3
      divisions:
        - name: 5th Division
          leadership: 3
          brigades:
            - name: 14th Brigade
              leadership: 2
              quality: 3
              at: [32, 18]
              units:
                - {type: infantry, count: 5, men: 470}
            - name: 15th Brigade
              leadership: 4
              quality: 3
              at: [28, 17]
              units:
                - {type: infantry, count: 2, men: 510}
                - {type: artillery, guns: 8}
            - name: 16th Brigade
              leadership: 4
              quality: 4
              at: [30, 13]
              units:
                - {type: infantry, count: 3, men: 520}
        - name: 6th Division
          leadership: 2
          brigades:
            - name: 17th Brigade
              leadership: 3
              quality: 3
              at: [25, 16]
              units:
                - {type: infantry, count: 4, men: 530}
                - {type: artillery, guns: 8}
            - name: 18th Brigade
              leadership: 4
              quality: 6
              at: [21, 14]
              units:
                - {type: infantry, count: 3, men: 620}
            - name: 19th Brigade
              leadership: 3
              quality: 5
              at: [25, 12]
              units:
                - {type: infantry, count: 5, men: 590}
        - name: 7th Division
          leadership: 4
          brigades:
            - name: 20th Brigade
              leadership: 3
              quality: 5
              at: [17, 16]
              units:
                - {type: infantry, count: 2, men: 660}
                - {type: artillery, guns: 8}
            - name: 21st Brigade
              leadership: 3
              quality: 3
              at: [14, 18]
              units:
                - {type: infantry, count: 5, men: 620}
            - name: 22nd Brigade
              leadership: 3
              quality: 4
              at: [14, 14]
              units:
                - {type: infantry, count: 3, men: 610}
                - {type: light_infantry, men: 480}
                - {type: artillery, guns: 8}
    - name: III Corps
      leadership: 2
      wagons: 3
      divisions:
        - name: 8th Division
          leadership: 2
          brigades:
            - name: 23rd Brigade
              leadership: 4
              quality: 4
              at: [45, 10]
              units:
                - {type: infantry, count: 5, men: 500}
            - name: 24th Brigade
              leadership: 4
              quality: 3
              at: [39, 12]
              units:
                - {type: infantry, count: 4, men: 630}
                - {type: artillery, guns: 8}
            - name: 25th Brigade
              leadership: 3
              quality: 4
              at: [42, 9]
              units:
                - {type: infantry, count: 3, men: 530}
                - {type: light_infantry, men: 410}
        - name: 9th Division
          leadership: 4
          brigades:
            - name: 26th Brigade
              leadership: 4
              quality: 4
              at: [36, 11]
              units:
                - {type: infantry, count: 3, men: 650}
                - {type: artillery, guns: 8}
            - name: 27th Brigade
              leadership: 3
              quality: 4
              at: [32, 9]
              units:
                - {type: infantry, count: 5, men: 610}
            - name: 28th Brigade
              leadership: 4
              quality: 5
              at: [35, 8]
              units:
                - {type: infantry, count: 3, men: 610}
                - {type: light_infantry, men: 390}
                - {type: artillery, guns: 8}
        - name: 10th Division
          leadership: 3
          brigades:
            - name: 29th Cavalry Brigade
              leadership: 3
              quality: 4
              at: [28, 8]
              units:
                - {type: heavy_cavalry, count: 3, men: 410}
                - {type: horse_artillery, guns: 6}
            - name: 30th Cavalry Brigade
              leadership: 2
              quality: 3
              at: [25, 7]
              units:
                - {type: cavalry, count: 3, men: 320}
                - {type: horse_artillery, guns: 6}
            - name: 31st Cavalry Brigade
              leadership: 4
              quality: 2
              at: [28, 6]
              units:
                - {type: cavalry, count: 4, men: 300}
                - {type: horse_artillery, guns: 6}
            - name: 32nd Cavalry Brigade
              leadership: 2
              quality: 4
              at: [24, 5]
              units:
                - {type: cavalry, count: 3, men: 300}
                - {type: horse_artillery, guns: 6}
