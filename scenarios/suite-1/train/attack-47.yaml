# Made by strada new, with seed 16046. Edit freely, then run strada check.
# In 46 trial games between scripted commanders, the attacker won 18 and the defender 23.
format: 2
name: Assault on Loganino Farm
description: >-
  An invented battle: Blue's 75,720 men and 142 guns against Red's 63,650 men and 106 guns.
ruleset: napoleonic
start: "08:30"
# Each turn is 15 minutes.
turns: 38

# A hex is [column, row] from 0, or the name of a place. Odd columns sit lower.
map:
  # . clear, f forest, v village, r rough, m marsh, h farm, e earthwork, = ford, b bridge, ~ water,
  # x impassable
  terrain: |
    . . . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f . . . . . . . . . . . . . . . . . . . . . . . r . . .
    . . . f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f . . . . . . . . . . . . . . . . . . . . . r r . . .
    . . f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f . . . . . . . . . . . . . . . . . . . . . . . . .
    . f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f . . . . . . . . . . . . . v . . . . . . . . . . . .
    f f f f f f . r r r . . . . . . . . . . . . . . . . . . . . . . . f . . f f f . . . . . . . . . . . . . . . . . . . . . . . . . .
    f f f f f f r r r r r r . . . . . . . . . . . . . . . . . . . . . . . f f f . . . . . . . . . . . . . f . . . . . . . . . . . . .
    f f f f f f f f r r r r . . . . . . . . . . . . . . . . . . . . . f f f f . . . . . . . . . . . . . . f f . . . . . . . . . . f .
    f . . . f f f f . . r . . . . . . . . . . . . . . . . . . . . . . f f f f . . . . r r . . . . . . f . . r . . . . . . . . . f f f
    . . . . . f f f f . . . . . . . . . . . . . . . . f . . . . . . . . . . . . . . . r r . . . . . f . . . . f . . . . . . . . . r .
    . . . . f . f f f v . . . . . . . . . v . . . . f f h . . . . . . . . . . . . . . . r . . . . . f . . . f . . . f . . . . . . r r
    . . . . . . . f . . . . . . . . . . v v . . . . f f . . . . . . . . . . . . . . . . . f f . . v v . . . . . . . . f . . . . . . .
    . . . . . . . f . . . . . . . . . . v . . . . . . . . . . . . . . . . . . . . . . . h . . . . . . . . . . . . f f f f . . . . . .
    . . . . . . f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f . . . . . . .
    . . . . . f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f . . . . . . . .
    . . . . . . r . . . . . . . . f f f f f f f f f . . . . . . . . . r r . v v . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . v . v . . . f . f f f f . f f f . f . . . . . . . . . . . r . v . v . . f . . . . . . . . . f f . v v . f f . . . . . .
    . . . . . . v . . . . f f f f f . . f . . . . f . . . . . . . . . . r r . f . . f f . . . . . . . . f f f f f f f f . . . . . f f
    . . . . . . v . . . . . f f f . . . . . . . f f f . . . . . . . . . r r . . . . . . . . . . . . . . f f f f f f f . . . . . . f f
    . . . . . . . . . . . . . f f . . . . . . . f f f f . . . . . . . . . . . . . . . . . . . . . . . . f f f f f . . . . . . . . f .
    . . . . . . . . . . . . . . f . . . . . . . f f f f . . . . . . . . . . . . h . . . . . . . . . . . f f f f f . . . . . . . f f .
    . . . . . . . . . . . . . . . . . . . . . . f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . f . . . . . . . . . f f .
    . . . . . . . . . . . . . . . . . . . . . . f f f . . . . . . . . . . . . . . . . . . . . . . . . . . f . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . f f f . . . . . . . . . . . . . . . . . . . . . . . . . f f . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . f f . . . . . . . . . . . . h . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . f f f f h . . . . . . . . f . . . . . . . . . . . . . . . . . . . . . . . . . . v f f f f f . . . . . . . . .
    . . . . . . . . . . f f f f f . . . . . . . v v . . . . . . . . . . . . . . . . . . . . . . . . . . v f f f f f . . . . . . . . .
    . . . . . . . . . . f f f f f . . . . . . . v . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f f . . . . . . . .
    . . . . . . . . . . . f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . v v . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    f f . . . . . . . . . . . . . . . . v . . . . . . . . . . . . . . . . . . . . . . . . v . . . . . . . . f . . . . . . . . . . . .
    f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f . . . . v . . . . . . . r . . . . . . . . . . . .
    f r . . . . . . . . . . . . . . . . . . . . . . . v . . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . . . . . . . . .
    r r r . . . . . . . . . . . . . . . . . . . . . . v . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f v . .
    r r r . . . . . f f . . . . . . . . . . . . . . . f . . . . f . . . . . . . . . . . . . . . . . . . . f . . h . . f f f f . . . .
    r r r . . . . . f . . . . . . . . . . . . . . f f f f f . . . . . . . . . . . . . . . r . . . . . . f . . . . . f f f . . . . . .
    r r r v . . . . . . . . . . . . . . . . . . f f f f f f . . . . . . . . . . . . . . . r r r . . . . . . . . . . f f . . . f . . .
    . . v v . . . . . . . . . . . . . . . . . . f f f . f . . . . . . . . . . . . . . . . . r . . . . . . . . . . r f f f f f . . . .
    . . . . v r . . . . . . f . . . . . . . . . f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . r r f f . . . . . . .
    . r r r r r r . . . . . . . . . . . . f . . f f . . . . . . . . . v . . . . . . . . . . . . . . . . . . . . r r r r . . . . . . .
    . r r r r f f r . . . . . . . . . . f f f f f . . . . . . . . . . v . . . . . . . . . . . . . . . f . . . . . . r r . . . . . . .
    r r r r r r f . . . . . . . . . . f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . f f . . . . . . . . . . . . . . .
    r r r r r r r . . . . . . . . . . . . f f . . . . . . . . . f . . . . . . . . . . . . . . . . . f . . . . . . . . . . . . . . . .
    r r r . r . . . . . . . . . . . . . . f f . . . . . . f . . f . . . . . . . . . . . . . . . r . f . . f f . . . . . . . . . . . .
  # The level of each hex.
  elevation: |
    10 10 10 9  9  8  8  8  8  8  8  8  7  7  7  7  6  7  7  7  7  7  7  7  6  6  5  6  5  6  6  7  7  8  8  8  8  8  8  8  8  7  6  6  5  5  5  5  5  5  4  4  5  5  6  6  6  7  7  7  7  6  6  6  6
    10 9  9  9  8  8  8  7  7  7  8  8  8  8  7  7  7  6  7  6  7  7  7  7  6  6  6  6  6  6  6  7  7  8  8  8  8  8  8  7  7  6  6  6  5  5  5  5  5  5  5  5  4  5  6  6  6  7  7  7  7  7  6  7  7
    9  9  9  8  8  7  7  7  7  7  8  8  8  8  7  7  7  6  6  6  6  6  6  6  6  7  6  7  7  7  7  7  7  8  8  8  8  8  8  7  7  6  6  6  5  6  5  6  6  6  5  5  4  4  5  6  6  7  7  8  7  8  7  7  7
    9  8  8  7  7  7  7  6  7  7  7  7  8  7  7  7  6  6  6  5  6  6  6  6  7  7  7  7  7  7  7  7  7  8  8  8  8  8  7  7  7  6  6  6  6  6  6  6  6  6  5  5  5  4  5  6  6  7  7  8  8  8  8  8  8
    8  8  8  7  7  7  6  6  6  6  7  7  7  7  7  6  6  5  5  5  5  5  6  6  7  7  7  7  7  7  7  7  7  7  8  8  8  8  7  7  7  7  6  6  6  6  6  6  6  6  6  5  4  5  5  6  6  7  8  8  8  9  8  8  8
    8  8  8  7  7  7  6  6  6  6  6  6  6  6  6  6  6  5  5  5  5  5  6  6  7  7  7  7  7  7  7  7  7  7  8  8  8  8  8  8  7  7  6  6  6  6  6  6  6  6  6  4  4  6  6  6  7  8  8  9  9  9  9  8  8
    8  8  8  8  7  7  6  6  5  5  5  5  6  5  6  5  5  5  5  5  5  5  6  6  7  7  7  7  7  7  7  7  7  7  8  8  8  8  8  8  8  7  7  6  6  5  6  4  6  4  4  6  6  6  6  7  7  8  8  9  9  9  9  8  8
    8  8  8  8  7  7  6  5  5  4  4  4  5  5  5  5  5  5  5  5  5  5  6  6  7  7  7  7  7  7  7  7  7  7  8  8  8  8  8  8  8  7  7  6  6  5  5  4  4  5  6  6  6  7  7  7  7  8  8  9  9  9  8  8  7
    8  8  8  7  7  6  6  5  4  4  4  4  4  4  5  5  5  4  4  4  5  5  6  6  6  7  7  7  7  7  7  7  7  7  8  8  8  8  8  8  8  7  7  6  5  5  4  5  5  5  6  6  7  7  7  7  7  8  8  9  9  9  8  8  7
    7  7  7  7  7  6  5  4  4  4  4  4  4  4  4  4  4  4  4  4  4  5  5  6  6  6  7  7  7  7  7  7  7  7  7  7  8  8  8  8  8  7  7  6  5  5  4  5  5  5  6  6  7  7  7  7  7  8  8  8  9  9  8  8  7
    7  7  7  7  6  6  5  4  4  4  4  4  4  4  4  4  4  4  4  4  4  5  5  5  6  6  7  7  7  8  7  7  7  7  7  7  7  7  8  7  7  7  6  6  5  5  5  5  5  5  6  6  7  7  7  7  7  7  8  8  9  9  8  8  8
    7  7  7  6  6  5  5  4  4  4  4  4  4  4  4  4  4  4  4  4  4  4  5  5  6  6  7  7  7  8  8  8  7  7  7  7  7  7  7  7  7  7  6  6  5  5  5  5  5  6  6  6  6  6  6  7  7  7  8  8  9  8  8  8  8
    7  6  6  6  6  5  5  4  4  4  4  4  5  5  4  4  4  5  5  5  5  5  4  4  6  6  7  7  7  8  8  7  7  7  7  6  6  6  7  7  7  6  6  6  5  5  5  5  5  6  6  6  6  6  6  7  7  7  8  8  8  8  8  8  8
    7  6  6  6  6  5  5  5  4  5  5  5  5  5  5  5  5  5  5  5  5  6  4  6  6  6  6  7  7  7  7  7  7  7  6  6  6  6  6  6  6  6  6  6  5  5  5  5  5  6  6  6  6  6  6  7  7  7  7  8  8  7  8  7  7
    7  6  6  6  6  5  5  5  5  5  5  5  5  5  5  5  5  5  6  6  6  6  4  4  6  6  6  6  7  7  7  7  7  7  6  6  6  6  6  6  6  6  6  6  5  5  5  6  6  6  6  6  6  6  6  7  7  7  7  7  7  7  7  7  7
    6  6  6  6  6  5  5  5  5  5  5  5  5  5  5  5  5  6  6  6  6  6  6  4  6  6  6  6  7  7  7  7  7  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  7  7  7  7  7  7  7  7  7  7
    6  6  6  6  6  6  5  5  5  6  6  6  5  6  5  6  6  6  6  6  6  6  6  4  6  6  6  6  6  6  7  7  7  7  6  6  6  6  6  7  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  7  7  7  7  7  7  7  7  7
    6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  4  6  6  6  6  6  6  6  7  7  7  7  7  7  7  6  7  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  7  7  7  7  7  6  6  7  7
    6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  4  6  6  6  6  6  6  6  6  7  7  7  7  7  7  7  7  7  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  7  6  6  6  6  6  6  6
    6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  4  6  6  6  6  6  6  6  6  7  7  7  7  7  7  7  7  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6
    6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  4  4  6  6  6  6  6  6  6  6  6  7  7  6  6  6  7  6  6  6  6  6  6  4  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6
    6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  4  4  6  4  6  6  6  6  6  6  6  6  6  6  6  4  4  4  4  4  4  6  4  4  4  4  4  4  4  4  4  4  6  6  6  6  6  4  5  6  6
    6  7  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  4  6  4  4  4  4  4  4  6  6  6  4  4  6  6  7  6  6  6  7  6  6  6  6  6  6  6  5  5  5  4  4  4  4  4  5  4  4  4
    7  7  7  7  6  7  6  6  6  6  6  6  6  6  6  7  7  7  7  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  4  4  4  6  6  6  7  7  6  7  6  7  7  7  6  7  6  6  6  6  6  6  5  5  5  5  5  5  6  6  6
    7  7  7  7  7  7  7  7  7  7  7  6  6  6  7  7  7  7  7  7  6  7  6  6  6  7  6  7  7  7  7  7  6  6  6  6  6  6  6  7  7  7  7  7  7  7  7  7  7  7  7  7  6  6  6  6  6  6  5  5  5  6  6  6  7
    7  7  7  7  7  7  7  7  7  7  7  6  6  6  7  7  7  7  7  7  7  7  7  7  7  7  7  7  7  7  7  7  7  6  6  6  6  6  7  7  7  7  7  7  7  7  7  7  7  7  7  7  6  6  6  6  6  6  6  6  6  6  6  7  7
    7  6  7  7  7  7  7  7  7  7  6  6  6  6  7  7  7  7  7  7  7  7  7  7  7  7  7  7  7  7  7  6  6  6  6  6  6  6  7  7  7  6  7  6  7  6  7  6  7  7  7  6  6  6  6  6  6  6  6  6  6  6  6  6  7
    6  6  6  6  7  7  7  7  7  6  6  6  6  6  6  6  6  6  6  6  7  6  7  7  7  6  7  6  7  7  7  6  6  6  6  6  6  6  7  7  7  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6
    6  6  6  6  7  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  7  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6
    6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6
    6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  7  6  6  6  6  6  6  6  6  6  6  6  5  5  5  5
    5  5  5  5  5  5  5  5  5  5  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  7  7  7  7  7  6  6  6  6  6  6  6  6  6  5  5  5  6
    5  4  5  5  5  5  5  5  5  5  5  5  6  6  6  6  6  6  6  6  6  6  6  6  5  5  6  5  6  6  6  6  6  6  6  6  6  6  6  6  6  5  6  6  6  6  7  7  7  7  7  7  7  6  6  6  6  6  6  6  5  5  5  5  6
    4  4  4  4  5  4  4  5  5  5  5  5  5  5  6  6  6  6  6  6  6  6  6  5  5  5  5  5  6  5  6  5  6  5  5  5  5  5  5  5  5  5  5  5  6  6  7  7  7  7  7  7  7  7  7  7  6  6  6  6  5  5  5  5  6
    3  3  3  3  4  4  4  5  5  5  5  5  5  5  6  6  6  6  6  6  6  6  6  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  6  6  7  7  7  7  7  7  7  7  7  7  7  7  6  6  6  5  5  6  6
    2  2  3  3  3  4  4  4  5  5  5  5  5  5  6  6  6  6  6  6  6  6  5  5  5  5  5  4  5  4  4  4  4  4  5  5  5  5  5  5  5  4  5  5  6  6  7  7  7  7  7  7  7  7  7  7  7  7  7  6  6  6  5  6  6
    1  1  2  2  3  3  4  5  5  5  5  5  5  6  6  6  6  6  6  6  6  5  5  5  5  4  4  4  4  4  4  4  4  4  4  4  4  4  4  4  4  4  4  5  5  6  6  7  7  7  7  7  7  7  7  7  7  7  7  6  6  6  6  6  6
    1  1  2  2  3  3  4  5  5  5  6  6  6  6  6  6  6  6  6  6  6  5  5  4  4  4  4  4  4  4  3  3  3  3  4  4  4  3  4  3  4  4  4  5  5  6  6  7  7  7  7  7  7  7  7  7  7  7  7  7  6  6  6  6  6
    0  1  1  2  3  4  4  5  5  6  6  6  6  7  6  6  6  6  6  5  5  5  5  4  4  4  4  4  4  4  3  3  3  3  3  3  3  3  3  3  3  4  4  4  5  6  6  7  7  7  7  7  7  7  7  7  7  7  7  7  7  7  7  7  7
    0  1  2  3  3  4  5  6  6  6  6  7  7  7  6  6  6  6  5  5  5  5  5  4  4  4  4  4  4  4  3  3  3  3  3  3  3  3  3  3  3  4  4  4  5  6  6  6  7  7  7  7  7  6  6  6  6  6  7  7  7  7  7  7  7
    0  1  2  3  4  5  5  6  6  7  7  7  7  6  6  6  6  5  5  5  5  5  5  5  4  4  4  4  4  4  4  3  3  3  3  2  3  3  3  3  3  4  4  4  5  5  6  6  7  7  7  7  7  6  6  6  6  6  7  7  7  7  7  6  6
    1  2  3  4  5  6  6  7  7  7  7  7  7  6  6  5  5  5  5  6  5  6  5  5  5  5  4  4  4  4  3  3  3  3  2  2  3  3  3  4  4  4  4  4  5  5  5  5  6  6  6  6  6  6  6  6  6  6  7  7  7  7  7  6  6
    1  3  4  5  5  6  7  7  7  7  7  6  6  5  5  5  5  5  5  6  6  6  6  6  5  5  5  4  4  4  3  3  3  2  2  3  3  3  4  4  4  5  4  4  4  4  5  5  5  6  6  6  6  6  6  6  6  7  7  7  7  6  6  5  5
    2  3  4  5  6  7  7  7  7  7  7  6  6  5  5  5  5  5  6  6  7  7  7  6  6  5  5  4  4  4  3  3  3  3  2  3  3  4  4  5  5  5  5  4  4  4  4  4  5  5  6  6  6  6  6  7  7  7  7  6  6  5  5  5  5
  metres_per_level: 5
  places:
    Loganino Farm: [14, 24]
    Tenichyany: [23, 25]
    Olshyany Farm: [37, 23]
    Olshanevo: [50, 24]
    Dubranyany: [47, 10]
    Borkino: [33, 39]
    Peskanevo: [37, 14]
    Lipishche: [25, 33]
    Sosnichskoye: [19, 10]
    Sosnichovo: [9, 9]
    Sosnyany: [17, 29]
    Olshniki: [3, 37]
    Zarishche: [52, 3]
    Belelskoye: [43, 30]
    Gorbniki: [62, 33]
    Logichskoye: [6, 16]
    Zarino: [54, 15]
    Logniki Farm: [42, 11]
    Borkovka Farm: [54, 34]
    Logevo Farm: [38, 19]
    Kalishche Farm: [26, 9]
    Blue's road home: [26, 0]
    Red's road home: [29, 43]
    Peskichets Hill: [6, 42]
    Rudutovo Hill: [12, 3]
    Logskoye Hill: [60, 11]
    Ruditsa Hill: [63, 25]
    Olshskoye Hill: [29, 12]
    Loganitsa Hill: [3, 7]
    Belino Hill: [41, 22]
    Lipovo Hill: [32, 25]
    Zarichishche Hill: [40, 9]
    Lipelniki Hill: [48, 40]
    Belutovka Wood: [52, 18]
    Gorbevo Wood: [2, 5]
    Klenichitsa Wood: [23, 19]
    Belishche Wood: [12, 26]
    Mokrelyany Wood: [37, 2]
    Dubrovka Wood: [24, 36]
    Rudovka Wood: [13, 16]
    Rudino Wood: [54, 26]
    Gorbovo Wood: [57, 36]
  # Each road is a list of waypoints.
  roads:
    - [[0, 18], [1, 17], [2, 18], [2, 26], [1, 26], [1, 28], [0, 28]]
    - [[1, 28], [3, 32], [3, 37], [4, 38], [4, 43]]
    - [[2, 18], [4, 19], [6, 18], [6, 16], [8, 15], [8, 14], [9, 12], [9, 9], [11, 8], [14, 10],
       [16, 9], [24, 13], [27, 14], [28, 16], [29, 16], [30, 19], [30, 24], [25, 26], [23, 25],
       [22, 27], [17, 29], [17, 28], [15, 29], [13, 28], [11, 29], [9, 28], [3, 31]]
    - [[11, 8], [12, 7], [12, 1], [17, 1], [21, 3], [21, 8], [20, 9], [19, 10]]
    - [[12, 0], [12, 1]]
    - [[21, 3], [26, 1], [26, 8], [27, 8], [27, 14]]
    - [[21, 27], [25, 29], [25, 33], [28, 35], [29, 34], [29, 42], [29, 43]]
    - [[26, 0], [27, 1], [28, 1], [31, 1], [33, 2], [36, 1], [38, 1], [39, 0], [44, 3], [45, 2],
       [49, 4], [53, 2], [53, 6], [51, 7], [51, 9], [50, 10], [49, 11], [47, 10], [39, 14],
       [37, 14], [37, 13], [33, 11], [28, 14], [27, 13]]
    - [[29, 34], [29, 30], [30, 29], [30, 24]]
    - [[29, 41], [35, 38], [38, 40], [39, 39], [45, 42], [45, 43]]
    - [[35, 38], [35, 36], [42, 33], [42, 31], [43, 29], [43, 27], [50, 24], [49, 22], [49, 15],
       [52, 14], [55, 15], [58, 14], [60, 14], [61, 13], [64, 14]]
    - [[45, 42], [46, 42], [50, 42], [54, 40], [57, 41], [62, 39], [64, 40]]
    - [[49, 11], [52, 13], [52, 14]]
    - [[50, 24], [50, 26], [58, 30], [62, 32], [62, 39]]
    - [[53, 2], [56, 1], [56, 0]]
    - {at: [0, 18], sides: [SW]}
    - {at: [0, 28], sides: [NW]}
    - {at: [4, 43], sides: [S]}
    - {at: [12, 0], sides: [N]}
    - {at: [26, 0], sides: [N]}
    - {at: [29, 43], sides: [S]}
    - {at: [39, 0], sides: [N]}
    - {at: [45, 43], sides: [S]}
    - {at: [56, 0], sides: [N]}
    - {at: [64, 14], sides: [SE]}
    - {at: [64, 40], sides: [SE]}
  # These run between hexes, and slow those who cross.
  streams:
    - {along: [[0, 38], [8, 34], [11, 32], [11, 31], [16, 29]], side: south}
    - along: [[4, 18], [4, 16], [7, 14], [7, 12], [8, 11], [8, 10], [11, 8], [15, 10], [17, 9],
         [23, 12], [24, 15], [24, 18], [23, 18], [24, 20], [26, 21], [27, 20], [29, 21], [30, 21],
         [33, 21], [35, 22], [40, 20], [44, 20], [45, 19], [47, 20], [48, 20], [51, 20], [53, 21],
         [54, 21], [57, 22], [58, 22], [60, 22], [61, 21], [63, 21], [64, 21]]
      side: south
    - along: [[25, 32], [25, 36], [28, 38], [29, 37], [32, 38], [35, 39], [35, 40], [39, 38],
         [39, 37], [41, 34], [41, 33], [42, 32], [42, 31], [43, 29], [43, 28], [44, 28]]
      side: south
    - {along: [[33, 42], [33, 41], [34, 41]], side: east}
    - along: [[37, 14], [39, 14], [40, 14], [42, 15], [44, 14], [44, 13], [46, 12], [46, 8],
         [48, 6], [51, 4], [51, 3], [52, 3], [50, 1], [49, 0]]
      side: east
    - {along: [[58, 31], [61, 32], [61, 31], [64, 30]], side: south}
    - {at: [24, 32], sides: [NE]}
    - {at: [36, 14], sides: [NE, SE]}
    - {at: [45, 27], sides: [S]}
    - {at: [57, 30], sides: [S]}
  bridges:
    - {at: [3, 36], sides: [S]}
    - {at: [9, 9], sides: [S]}
    - {at: [29, 37], sides: [S]}
    - {at: [30, 21], sides: [S]}
    - {at: [33, 39], sides: [NE]}
    - {at: [37, 39], sides: [SE]}
    - {at: [46, 11], sides: [NE]}
    - {at: [49, 20], sides: [S]}
    - {at: [52, 3], sides: [NE]}
    - {at: [61, 31], sides: [SE]}

# The attacker scores the points of those that it holds.
objectives:
  - {name: Loganino Farm, at: [14, 24], points: 675, holder: defender}
  - {name: Tenichyany, at: [23, 25], points: 565, holder: defender}
  - {name: Olshyany Farm, at: [37, 23], points: 660, holder: defender}
  - {name: Olshanevo, at: [50, 24], points: 475, holder: defender}
  - {name: Lipishche, at: [25, 33], points: 495, holder: defender}
  - {name: Belelskoye, at: [43, 30], points: 400, holder: defender}

# The attacker's score at which each result begins.
victory: {minor_defeat: -1817, draw: -1705, minor_victory: 195, major_victory: 4942}

# Units gather round their formation's 'at', and inherit its quality and facing.
attacker:
  name: Blue
  briefing: The enemy stands on the defensive. Break his line. Loganino Farm matters most.
  retreat: Blue's road home
  scatter: 1
  corps:
    - name: I Corps
      leadership: 5
      wagons: 4
      divisions:
        - name: 1st Division
          leadership: 4
          brigades:
            - name: 1st Brigade
              leadership: 3
              quality: 3
              at: [54, 15]
              units:
                - {type: infantry, count: 4, men: 670}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 5
              quality: 3
              at: [51, 14]
              units:
                - {type: infantry, count: 3, men: 510}
                - {type: light_infantry, men: 520}
            - name: 3rd Brigade
              leadership: 2
              quality: 3
              at: [52, 11]
              units:
                - {type: infantry, count: 3, men: 690}
                - {type: light_infantry, men: 510}
        - name: 2nd Division
          leadership: 4
          brigades:
            - name: 4th Brigade
              leadership: 4
              quality: 3
              at: [47, 14]
              units:
                - {type: infantry, count: 3, men: 490}
                - {type: light_infantry, men: 550}
                - {type: artillery, guns: 8}
            - name: 5th Brigade
              leadership: 4
              quality: 5
              at: [44, 14]
              units:
                - {type: infantry, count: 4, men: 560}
                - {type: light_infantry, men: 390}
            - name: 6th Brigade
              leadership: 4
              quality: 4
              at: [45, 9]
              units:
                - {type: infantry, count: 3, men: 490}
                - {type: light_infantry, men: 390}
                - {type: artillery, guns: 8}
        - name: 3rd Division
          leadership: 4
          brigades:
            - name: 7th Brigade
              leadership: 3
              quality: 3
              at: [41, 13]
              units:
                - {type: infantry, count: 4, men: 640}
            - name: 8th Brigade
              leadership: 4
              quality: 4
              at: [37, 14]
              units:
                - {type: infantry, count: 2, men: 520}
                - {type: light_infantry, men: 400}
                - {type: artillery, guns: 8}
            - name: 9th Brigade
              leadership: 4
              quality: 3
              at: [39, 10]
              units:
                - {type: infantry, count: 4, men: 560}
        - name: 4th Division
          leadership: 4
          brigades:
            - name: 10th Cavalry Brigade
              leadership: 3
              quality: 4
              at: [54, 8]
              units:
                - {type: heavy_cavalry, count: 3, men: 330}
                - {type: horse_artillery, guns: 6}
            - name: 11th Cavalry Brigade
              leadership: 4
              quality: 4
              at: [50, 8]
              units:
                - {type: cavalry, count: 4, men: 400}
                - {type: horse_artillery, guns: 6}
            - name: 12th Cavalry Brigade
              leadership: 4
              quality: 4
              at: [52, 5]
              units:
                - {type: heavy_cavalry, count: 3, men: 310}
                - {type: horse_artillery, guns: 6}
    - name: II Corps
      leadership: 3
      wagons: 4
      divisions:
        - name: 5th Division
          leadership: 2
          brigades:
            - name: 13th Brigade
              leadership: 3
              quality: 4
              at: [34, 15]
              units:
                - {type: infantry, count: 2, men: 540}
                - {type: light_infantry, men: 410}
                - {type: artillery, guns: 8}
            - name: 14th Brigade
              leadership: 4
              quality: 4
              at: [30, 16]
              units:
                - {type: infantry, count: 3, men: 710}
            - name: 15th Brigade
              leadership: 3
              quality: 4
              at: [34, 11]
              units:
                - {type: infantry, count: 2, men: 550}
                - {type: artillery, guns: 8}
            - name: 16th Brigade
              leadership: 3
              quality: 3
              at: [30, 12]
              units:
                - {type: infantry, count: 5, men: 590}
        - name: 6th Division
          leadership: 4
          brigades:
            - name: 17th Brigade
              leadership: 5
              quality: 3
              at: [27, 16]
              units:
                - {type: infantry, count: 3, men: 680}
                - {type: light_infantry, men: 440}
            - name: 18th Brigade
              leadership: 4
              quality: 3
              at: [24, 16]
              units:
                - {type: infantry, count: 3, men: 680}
                - {type: artillery, guns: 8}
            - name: 19th Brigade
              leadership: 4
              quality: 5
              at: [25, 12]
              units:
                - {type: infantry, count: 5, men: 670}
        - name: 7th Division
          leadership: 3
          brigades:
            - name: 20th Brigade
              leadership: 2
              quality: 3
              at: [20, 16]
              units:
                - {type: infantry, count: 2, men: 660}
                - {type: light_infantry, men: 390}
                - {type: artillery, guns: 8}
            - name: 21st Brigade
              leadership: 2
              quality: 4
              at: [17, 15]
              units:
                - {type: infantry, count: 3, men: 690}
            - name: 22nd Brigade
              leadership: 4
              quality: 3
              at: [20, 12]
              units:
                - {type: infantry, count: 3, men: 550}
                - {type: artillery, guns: 8}
            - name: 23rd Brigade
              leadership: 4
              quality: 3
              at: [16, 11]
              units:
                - {type: infantry, count: 5, men: 680}
        - name: 8th Division
          leadership: 3
          brigades:
            - name: 24th Brigade
              leadership: 4
              quality: 4
              at: [13, 14]
              units:
                - {type: infantry, count: 3, men: 500}
                - {type: artillery, guns: 8}
            - name: 25th Brigade
              leadership: 3
              quality: 2
              at: [10, 14]
              units:
                - {type: infantry, count: 4, men: 490}
                - {type: light_infantry, men: 470}
            - name: 26th Brigade
              leadership: 3
              quality: 3
              at: [13, 10]
              units:
                - {type: infantry, count: 2, men: 510}
                - {type: artillery, guns: 8}
            - name: 27th Brigade
              leadership: 3
              quality: 3
              at: [10, 10]
              units:
                - {type: infantry, count: 5, men: 660}
    - name: III Corps
      leadership: 5
      wagons: 3
      divisions:
        - name: 9th Division
          leadership: 3
          brigades:
            - name: 28th Brigade
              leadership: 4
              quality: 3
              at: [40, 5]
              units:
                - {type: infantry, count: 3, men: 500}
            - name: 29th Brigade
              leadership: 4
              quality: 4
              at: [37, 6]
              units:
                - {type: infantry, count: 3, men: 690}
                - {type: light_infantry, men: 450}
                - {type: artillery, guns: 8}
            - name: 30th Brigade
              leadership: 4
              quality: 4
              at: [39, 3]
              units:
                - {type: infantry, count: 4, men: 610}
        - name: 10th Division
          leadership: 3
          brigades:
            - name: 31st Brigade
              leadership: 4
              quality: 2
              at: [32, 6]
              units:
                - {type: infantry, count: 4, men: 590}
                - {type: artillery, guns: 8}
            - name: 32nd Brigade
              leadership: 3
              quality: 4
              at: [28, 8]
              units:
                - {type: infantry, count: 3, men: 630}
                - {type: light_infantry, men: 490}
            - name: 33rd Brigade
              leadership: 3
              quality: 4
              at: [31, 3]
              units:
                - {type: infantry, count: 3, men: 530}
                - {type: light_infantry, men: 560}
                - {type: artillery, guns: 8}
        - name: 11th Division
          leadership: 3
          brigades:
            - name: 34th Cavalry Brigade
              leadership: 3
              quality: 5
              at: [25, 7]
              units:
                - {type: cavalry, count: 3, men: 300}
                - {type: horse_artillery, guns: 6}
            - name: 35th Cavalry Brigade
              leadership: 5
              quality: 4
              at: [21, 6]
              units:
                - {type: cavalry, count: 4, men: 300}
                - {type: horse_artillery, guns: 6}
            - name: 36th Cavalry Brigade
              leadership: 4
              quality: 5
              at: [24, 5]
              units:
                - {type: heavy_cavalry, count: 3, men: 410}

defender:
  name: Red
  briefing: Hold your position. Loganino Farm matters most.
  retreat: Red's road home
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
              quality: 4
              at: [9, 25]
              units:
                - {type: infantry, count: 4, men: 510}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 3
              quality: 4
              at: [15, 26]
              units:
                - {type: infantry, count: 5, men: 540}
            - name: 3rd Brigade
              leadership: 4
              quality: 4
              at: [13, 29]
              units:
                - {type: infantry, count: 4, men: 570}
        - name: 2nd Division
          leadership: 3
          brigades:
            - name: 4th Brigade
              leadership: 3
              quality: 4
              at: [18, 26]
              units:
                - {type: infantry, count: 4, men: 490}
                - {type: artillery, guns: 8}
            - name: 5th Brigade
              leadership: 3
              quality: 3
              at: [22, 27]
              units:
                - {type: infantry, count: 4, men: 510}
                - {type: light_infantry, men: 480}
            - name: 6th Brigade
              leadership: 4
              quality: 4
              at: [21, 30]
              units:
                - {type: infantry, count: 3, men: 700}
                - {type: light_infantry, men: 500}
                - {type: artillery, guns: 8}
        - name: 3rd Division
          leadership: 5
          brigades:
            - name: 7th Brigade
              leadership: 4
              quality: 3
              at: [26, 28]
              units:
                - {type: infantry, count: 3, men: 540}
            - name: 8th Brigade
              leadership: 2
              quality: 4
              at: [30, 27]
              units:
                - {type: infantry, count: 4, men: 600}
                - {type: artillery, guns: 8}
            - name: 9th Brigade
              leadership: 3
              quality: 3
              at: [28, 32]
              units:
                - {type: infantry, count: 3, men: 600}
                - {type: light_infantry, men: 540}
        - name: 4th Division
          leadership: 3
          brigades:
            - name: 10th Cavalry Brigade
              leadership: 4
              quality: 4
              at: [11, 32]
              units:
                - {type: heavy_cavalry, count: 4, men: 380}
            - name: 11th Cavalry Brigade
              leadership: 3
              quality: 4
              at: [15, 33]
              units:
                - {type: cavalry, count: 3, men: 380}
                - {type: horse_artillery, guns: 6}
            - name: 12th Cavalry Brigade
              leadership: 3
              quality: 2
              at: [13, 35]
              units:
                - {type: heavy_cavalry, count: 4, men: 320}
                - {type: horse_artillery, guns: 6}
    - name: II Corps
      leadership: 3
      wagons: 3
      divisions:
        - name: 5th Division
          leadership: 4
          brigades:
            - name: 13th Brigade
              leadership: 3
              quality: 3
              at: [34, 26]
              units:
                - {type: infantry, count: 4, men: 500}
                - {type: artillery, guns: 8}
            - name: 14th Brigade
              leadership: 3
              quality: 5
              at: [38, 26]
              units:
                - {type: infantry, count: 4, men: 500}
            - name: 15th Brigade
              leadership: 2
              quality: 4
              at: [36, 30]
              units:
                - {type: infantry, count: 3, men: 620}
                - {type: artillery, guns: 8}
        - name: 6th Division
          leadership: 3
          brigades:
            - name: 16th Brigade
              leadership: 5
              quality: 3
              at: [42, 25]
              units:
                - {type: infantry, count: 2, men: 490}
                - {type: light_infantry, men: 420}
            - name: 17th Brigade
              leadership: 4
              quality: 5
              at: [45, 24]
              units:
                - {type: infantry, count: 4, men: 580}
            - name: 18th Brigade
              leadership: 3
              quality: 4
              at: [43, 28]
              units:
                - {type: infantry, count: 3, men: 660}
                - {type: light_infantry, men: 500}
                - {type: artillery, guns: 8}
        - name: 7th Division
          leadership: 3
          brigades:
            - name: 19th Brigade
              leadership: 3
              quality: 3
              at: [49, 25]
              units:
                - {type: infantry, count: 5, men: 620}
            - name: 20th Brigade
              leadership: 5
              quality: 3
              at: [53, 27]
              units:
                - {type: infantry, count: 4, men: 520}
                - {type: artillery, guns: 8}
            - name: 21st Brigade
              leadership: 4
              quality: 3
              at: [51, 30]
              units:
                - {type: infantry, count: 5, men: 710}
    - name: III Corps
      leadership: 4
      wagons: 3
      divisions:
        - name: 8th Division
          leadership: 2
          brigades:
            - name: 22nd Brigade
              leadership: 3
              quality: 4
              at: [25, 37]
              units:
                - {type: infantry, count: 2, men: 680}
                - {type: light_infantry, men: 560}
                - {type: artillery, guns: 8}
            - name: 23rd Brigade
              leadership: 2
              quality: 4
              at: [29, 36]
              units:
                - {type: infantry, count: 5, men: 630}
            - name: 24th Brigade
              leadership: 5
              quality: 5
              at: [28, 39]
              units:
                - {type: infantry, count: 2, men: 720}
                - {type: artillery, guns: 8}
        - name: 9th Division
          leadership: 3
          brigades:
            - name: 25th Brigade
              leadership: 3
              quality: 4
              at: [32, 35]
              units:
                - {type: infantry, count: 3, men: 610}
                - {type: light_infantry, men: 440}
            - name: 26th Brigade
              leadership: 2
              quality: 3
              at: [36, 35]
              units:
                - {type: infantry, count: 2, men: 660}
                - {type: artillery, guns: 8}
            - name: 27th Brigade
              leadership: 4
              quality: 4
              at: [34, 37]
              units:
                - {type: infantry, count: 4, men: 700}
        - name: 10th Division
          leadership: 3
          brigades:
            - name: 28th Cavalry Brigade
              leadership: 3
              quality: 3
              at: [40, 34]
              units:
                - {type: cavalry, count: 3, men: 320}
                - {type: horse_artillery, guns: 6}
            - name: 29th Cavalry Brigade
              leadership: 4
              quality: 3
              at: [44, 34]
              units:
                - {type: cavalry, count: 4, men: 320}
            - name: 30th Cavalry Brigade
              leadership: 4
              quality: 5
              at: [42, 36]
              units:
                - {type: heavy_cavalry, count: 3, men: 400}
