# Made by strada new, with seed 16002. Edit freely, then run strada check.
# In 45 trial games between scripted commanders, the attacker won 18 and the defender 18.
format: 2
name: Assault on Montrange
description: >-
  An invented battle: Blue's 70,500 men and 140 guns against Red's 55,020 men and 108 guns.
ruleset: napoleonic
start: "08:30"
# Each turn is 15 minutes.
turns: 39

# A hex is [column, row] from 0, or the name of a place. Odd columns sit lower.
map:
  # . clear, f forest, v village, r rough, m marsh, h farm, e earthwork, = ford, b bridge, ~ water,
  # x impassable
  terrain: |
    . . . . . . . . . . . . . f f f f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f f f f . f f f f f f . . f .
    . . . . . . . . . . . . . . f f f f f f . . . . . . . . . . . . . . . . . . . . . . . r . . . . f . . . . . . . f f f f . . . .
    . . . . . h . . . . . . . . . . f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f . . . . . . . . f f . . . .
    . . . f f f . f . . . . . . . . . . . . . . . . . . . f . f . f . f f f f . . . . . . . . . . . f . . . . . . . . . . f f f . .
    . . . . f f . . . . . . . . . . . f . . . r . . . . . f f f f f f f f f f f . . . . . . . f . f . . . . . . . . . f f f f f f .
    . . . . . f f . . . . . . . . . . . . . r r r . . . . f f f f f f f f f f . . . . . . . . f f f . . . . . . . . . . f . f f f f
    . . . . . . f . . . . . . . . f f . . . r v v . . f f f f f f f f f f . . . . . . . . . . . f . . . . . . . . . . . . . . . f f
    . . . . . . . . . . . . . . . f f . . . . . . . . . f . f f f . . . . . . . . . . . . . . f f . . . . . . . . . . . . . . . . .
    . . . . v . . . . . . . . . . . f . . . . . . . . . f f . . f f . . . . . . . . . . . . . h . . . . . . . r . . . . . . v . . .
    . . . v v . r . . . . v v f . . . . . . . . . . . . f f f f f . . . . . . . . . . . . . . f . f . . . . r r . . . . . . . . . .
    . . . . . . . . . . . . v f f . . . . . . . . . . . f f f f f . . f . f . . . f . f . f f f f . f . . . r . . . . . f . . . . .
    . . . . . . . . . f f f v . f . . . . . . . . . f . . . f f f . f f f f . . f f f . . . v v . . . . . . . . . . . . . . . . . .
    . . . . . . . f f f f f . . . . . . . . . . . . . . . f . . . . . f f f . f f f f . . . v . . . . . f f . . . . . . . . . . . .
    . . . . . . . f f f f . . . . . . . . . . . . . . . f f . . . . . . f f f f f . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . f f f . . . f . . . . . . . v v . . . h . . . . . . . . . f f f . . . . . . . . . . . . f f f . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . v . . . . f . f . . . . . . f f f . . . . . . . . . . . . . . . f . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . v . . e . . . . . . f f f f f f . . . . . . . . v . . . . . e . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . v v . . . . . . . . . e f f f f f f . . . . . . . . v . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . h f . f . f . . . . . e . v v . . . . f . . . h . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . f . f . . . . . . . . . . . . . . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . f f f f . . . . . . . . . . . . . . . . . . . . . . . . f f . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . f f f f f . . . . . . . . . . . . . . . . . . . . . . f f f . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . f f f f f f . . . f . f . . . . . . . . . . . . . . f f f f . . r . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . f f f f f . . . . . . . . . . . . . . . . . . f . f f f f f . . . . . . . . . . . . . . . . . .
    . . . . . . . . v . . . . . . . f . f f f . . . . f . . . . . . . . . . . . f f f f f f f f . . . . . . . . . . . . . . . . . .
    . . . f . f . . v . . . . . . . . . f . . . . . . . . . . . . . . . . . . f f f f f f f f . . . . . . . . . . . . . . . . . . .
    . . . f f f f f . . . . . . . . . . f . . . . f . . . f . f . . . . . . f f f f f f f . f . . . . . . . . . . . . . . . . . . .
    . . . . f f f f . . . . . . h . . . f . . . . . . . . f f f . . . . . . . . . . . . . . . . . . . . . f . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . f . f f f . . . . . . . . . . . r r r . . . . . . . . . . . . . . . . . . . .
    r r . . . . . . . . . . . . . . . . . . . . . . . f f f f f f f . . . . . . . . r . r r . . . . . . . . . . . . . v . . . . . .
    r r . . . . . . . . . . . . . . . . . . . . . . . . f f f f f f . . . . . . . . . . . f . f . f . . . . . . . . v . . . . . . .
    r r . . . . . . f f . . . . . . . . . . . . . . . . f f f f f . . . . . . . . . . f f . f f f f . . . . . . . . . . . . . . . .
    . . . . . f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f . . f f f f . . . . . . . . . . . . . . . .
    . . . . . . f f . r . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f . . . f . f f . . . . . f f . . . . . . r
    . . . . . . f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f . . . . . . . . f f f . . . . f . . . . r r r
    . f f f f f . . f f . . . . . . . . . f . . . . . . . . . . . . . f . . . f f f f . . . . . . . . . f f f f . . . . . . r r r .
    f f f f f f . . f . . . . . . . . . f f f f . . . . f . . . . f f f f f f f f . f . . . . . . . . v f f f f f . . . . . . . . .
    f . . . . . . . . . . . . . . v . . f f f . . . . . . . . . . . f f f f f f . . . . . . . . . . . f f f f f f . . . . . . . . f
    . . v v . . . . . . . r . . v v . . . f f . . . . . . . . . . . . f f f f f f . . . . . . . . . . f f f f f . . . . . . . . f f
    . . . . . . . . . . r r r . v . . f f f f . . . . . . . . . . . f . . . . . . . . . . . . . . f . f f f f . . . . . . . . f f .
    . . . . . . . . . . r . . . . . . . f . . . h . . . . . . . . f f f . . . . . . . . . . . . . f f f f f f . . . . . . . . f f .
    . . . . . . . . f f . . . . . . . f f f . f . . . . . . . . . f f f . . . . . . . . . . . . . . f f f . . . . . . . . . . f f f
    . f f f f f f f f . . . . . . . . . f f f . . . . . . . . . f f f f . . . . . . . . . r . . . f f f . . . . . . . . . f f f f f
  # The level of each hex.
  elevation: |
    1  0  0  0  0  1  1  2  3  4  4  4  4  4  4  4  4  4  5  5  6  7  7  8  8  8  8  8  8  8  8  9  8  9  8  8  8  8  7  7  7  7  7  6  7  7  7  7  7  6  7  6  6  5  5  5  5  5  6  6  6  6  7  6
    1  1  0  1  1  1  2  3  3  4  4  5  4  5  4  5  4  5  5  6  6  7  7  8  8  8  8  9  8  9  9  9  9  9  8  8  8  8  7  7  7  6  6  6  6  6  6  6  6  6  6  5  5  4  5  4  5  5  6  6  6  6  6  6
    1  1  1  1  1  2  2  3  4  4  5  5  5  5  5  5  5  5  5  6  6  7  7  8  8  8  8  9  9  9  9  9  9  9  8  8  8  8  7  7  7  6  6  6  6  6  6  6  6  5  5  4  4  4  4  4  5  5  6  6  6  6  6  5
    2  2  1  2  2  2  3  3  4  4  5  5  5  5  5  5  5  5  6  6  6  6  7  7  8  8  8  8  8  8  8  8  8  8  8  8  8  8  7  7  6  6  6  6  6  5  5  5  5  4  4  4  4  3  4  4  5  5  6  6  6  5  5  5
    2  2  2  2  2  3  3  3  4  4  5  5  5  5  5  5  5  5  5  5  6  6  7  7  8  8  8  8  8  8  8  8  8  9  8  8  8  7  7  6  6  6  6  6  5  5  5  5  5  4  4  3  3  3  4  4  5  5  6  5  5  5  5  4
    2  2  2  2  2  3  3  3  4  4  5  5  5  5  5  5  5  5  5  5  6  6  7  7  7  8  8  8  8  8  8  8  9  9  8  8  8  7  7  6  6  6  6  6  6  5  5  5  4  4  3  3  3  3  4  4  5  5  5  5  5  4  4  3
    3  3  2  2  2  3  3  3  4  4  5  5  5  5  5  5  5  5  5  5  5  6  6  7  7  7  8  8  8  8  8  9  9  9  8  8  8  7  6  6  6  6  6  6  6  5  5  4  4  3  3  3  3  3  4  4  5  5  5  4  4  3  3  3
    3  3  2  2  2  3  3  3  4  4  4  5  5  5  5  5  5  5  5  5  5  6  6  6  7  7  7  7  8  8  8  9  9  8  8  8  7  6  6  6  6  6  6  6  6  5  5  4  4  3  3  3  3  3  4  4  5  4  4  4  3  3  2  2
    3  3  3  2  2  3  3  3  4  4  5  5  5  5  5  5  5  5  5  5  5  6  6  6  7  7  7  7  8  8  8  8  8  8  8  7  7  6  6  6  6  6  6  5  5  5  4  4  3  3  3  3  3  3  4  4  4  4  4  3  3  3  2  2
    3  3  3  3  3  3  3  4  4  4  5  5  5  5  5  5  5  5  5  5  5  5  6  6  6  6  7  7  7  7  8  8  8  7  7  7  6  6  6  6  6  6  5  5  5  5  4  4  3  4  3  3  4  4  3  3  3  3  3  3  3  3  2  3
    4  3  3  3  3  4  4  4  4  5  5  5  5  5  5  5  5  5  5  5  5  5  6  6  6  6  7  6  7  6  7  7  7  7  7  6  6  6  6  6  5  5  5  5  5  5  4  4  4  4  4  4  4  4  4  4  4  4  3  3  3  3  3  3
    4  4  4  4  4  4  4  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  5  5  5  5  5  5  5  4  4  4  4  4  4  4  4  4  4  4  4  4  4  4  4  3  4
    4  4  4  4  4  4  4  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  6  5  6  6  6  5  6  6  6  5  6  6  6  5  6  5  5  5  5  5  5  5  5  5  4  5  4  4  4  4  4  4  4  5  4  4  4  4  4  4
    4  4  4  4  4  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5
    4  4  4  4  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5
    5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  6  6  6  6  6  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5
    5  5  5  5  5  6  5  5  5  5  5  5  5  5  5  5  5  6  5  6  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  6  6  6  7  7  7  7  6  6  5  5  5  5  5  5  5  6  5  6  5  5  5  5  5  6
    6  6  6  6  6  7  6  6  5  5  5  5  5  6  6  6  6  6  6  6  6  6  5  5  5  6  5  5  5  5  5  5  5  5  5  5  5  5  6  7  7  7  7  7  7  7  6  6  5  5  5  5  5  6  6  6  6  6  6  6  6  6  6  6
    7  7  7  7  7  7  6  6  5  5  5  5  6  6  6  6  6  6  6  6  6  6  6  6  6  6  5  5  5  5  5  5  5  5  5  5  5  6  6  7  7  7  7  7  7  7  7  6  5  5  5  5  5  5  6  6  6  7  6  6  6  6  6  6
    7  7  7  7  7  6  6  6  5  5  5  5  5  6  6  6  6  5  6  5  6  6  6  6  6  5  5  5  5  5  5  5  5  5  5  6  6  7  7  6  7  7  7  7  6  6  6  5  5  4  4  5  5  5  6  6  7  6  6  7  6  6  6  6
    6  6  6  7  7  6  6  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  6  5  6  5  5  5  5  4  5  5  5  5  5  5  6  6  6  5  5  5  6  5  5  5  5  4  5  4  4  4  4  4  5  5  6  6  7  6  6  6  6  6
    6  5  6  6  6  5  6  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  4  4  4  4  4  4  4  5  5  5  5  5  5  5  5  5  5  5  5  4  4  4  4  4  4  4  5  5  6  5  6  5  6  5  6  5
    5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  4  5  4  4  4  4  4  4  5  4  5  4  4  4  4  4  4  4  4  5  4  5  5  5  5  5  4  4  5  5  5  4  4  4  5  4
    5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  4  5  4  5  5  6  6  5  5  5  5  6  5  6  5  5  5  5  5  5  4  4  4  5  5  5  4  5
    5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  6  6  6  6  6  6  5  6  6  6  6  6  5  5  5  5  5  5  4  5  5  5  5  5
    5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  6  6  6  6  7  6  6  6  6  6  6  6  6  5  5  5  5  5  5  5  5  5  5  5  5
    5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  6  5  6  5  6  5  5  5  5  5  5  5  5  5  5  5  6  6  6  6  6  6  6  6  6  6  5  6  5  6  6  5  5  5  5  5  5  5  5  5  5  5  5
    5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  6  6  6  6  6  6  6  5  6  5  5  5  5  5  5  6  6  6  6  6  6  6  6  6  6  6  6  6  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5
    6  6  6  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  6  6  6  6  6  6  6  6  6  6  6  5  6  6  6  6  6  6  6  6  7  7  7  6  6  6  6  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5
    6  6  6  6  5  5  5  6  6  6  6  6  5  6  5  5  5  6  6  6  6  7  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  7  7  7  7  7  7  7  6  6  6  6  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5
    6  6  6  6  6  6  6  6  6  6  6  6  5  6  6  6  6  6  6  7  7  7  7  7  6  7  6  7  6  6  6  6  6  6  6  6  6  7  7  8  8  8  8  8  7  7  6  6  6  6  5  5  5  5  5  5  5  5  5  5  5  5  5  5
    6  6  6  6  6  6  6  6  6  6  6  5  5  6  6  6  6  7  6  7  7  7  7  7  7  7  7  7  6  7  6  6  6  6  6  6  7  7  8  9  9  9  9  8  8  7  7  7  6  6  6  5  5  5  5  5  5  5  5  6  5  6  5  5
    6  6  6  6  6  6  6  6  6  6  6  5  6  6  6  6  6  7  7  7  7  7  7  7  7  7  7  7  7  7  7  6  6  6  7  7  7  8  8  9  9  9  9  9  8  8  7  7  6  6  6  5  5  5  5  5  5  6  6  6  6  6  6  5
    6  7  7  7  7  7  6  6  6  6  5  5  5  6  6  6  7  7  7  7  7  7  7  7  7  7  7  7  7  7  7  6  7  7  7  7  7  8  8  9  9  9  9  9  9  9  8  7  7  6  6  5  5  5  5  6  6  6  6  7  6  6  6  5
    7  7  7  8  7  8  7  7  6  6  6  6  6  6  6  7  7  7  7  7  7  7  7  7  7  7  7  7  7  6  7  6  7  7  7  7  7  8  8  9  9  9  9  9  9  9  8  7  7  6  6  5  5  5  5  6  6  7  7  7  7  7  6  6
    7  8  8  8  8  8  7  7  6  6  6  6  6  6  6  7  7  7  7  7  7  7  7  7  7  7  7  6  6  6  6  6  6  7  7  7  7  7  8  8  9  9  9  9  9  9  8  7  7  6  5  5  5  6  6  7  7  8  8  8  7  7  6  6
    8  9  9  9  9  9  8  8  7  7  6  7  6  7  6  7  7  7  7  8  8  8  7  7  7  6  6  6  6  5  6  6  6  6  7  7  7  7  8  8  8  8  9  9  9  8  8  7  7  6  6  6  5  6  6  7  8  8  8  8  8  8  7  6
    9  9  9  10 9  9  9  9  8  8  7  7  7  7  6  6  7  7  7  7  8  8  7  7  7  6  6  5  5  5  5  5  6  6  6  6  7  7  7  7  8  8  8  8  8  8  8  7  6  6  6  6  6  7  7  8  8  9  9  9  8  8  7  7
    9  10 10 10 10 10 9  9  8  8  8  8  7  7  7  6  7  7  7  7  8  7  7  7  6  5  5  4  5  4  5  5  5  5  6  6  6  7  7  7  8  8  8  8  8  8  7  7  7  7  6  7  7  8  8  9  9  9  9  9  9  8  8  7
    10 10 10 10 10 10 9  9  9  9  8  8  7  7  7  6  7  7  7  7  7  7  7  6  6  5  5  4  4  4  4  4  5  5  5  6  6  7  7  8  8  8  8  8  8  7  7  7  7  7  7  8  8  9  9  9  9  9  9  9  9  9  8  8
    10 10 10 10 10 10 10 9  9  9  8  8  7  7  7  6  7  7  7  7  7  7  7  6  6  5  4  4  4  3  4  4  4  4  5  6  6  7  7  8  8  8  8  8  8  7  7  7  7  8  8  9  9  10 10 10 10 9  9  9  9  8  8  7
    10 10 10 9  9  9  9  9  9  9  8  8  7  7  7  7  7  7  7  7  7  7  7  6  6  5  4  4  4  3  3  3  4  4  5  6  6  7  8  8  8  8  8  8  8  7  7  8  8  9  9  9  10 10 10 10 10 9  9  9  9  8  8  7
    9  9  9  9  9  9  9  9  9  9  8  8  7  7  7  7  7  7  7  7  7  7  7  6  6  5  5  4  4  3  3  3  4  4  5  6  6  7  8  8  8  8  8  8  8  8  8  8  8  9  9  10 10 10 10 10 10 9  9  8  8  7  7  6
    9  9  9  8  9  9  9  9  9  8  8  8  7  7  7  7  7  7  7  7  7  7  7  7  6  5  5  4  4  3  3  3  4  4  5  6  7  7  8  8  8  8  8  8  8  8  8  8  8  9  9  9  10 10 10 9  9  9  9  8  8  7  6  5
  metres_per_level: 5
  places:
    Montrange: [14, 18]
    Ormelaines Farm: [25, 19]
    Pierresac: [39, 18]
    Aubesaines Farm: [48, 19]
    Tournanac: [22, 14]
    Pierrange: [8, 26]
    Aubanaines: [60, 8]
    Brezoncourt: [4, 9]
    Fontesy: [44, 11]
    Chaumy: [57, 30]
    Ormac: [49, 37]
    Fontange: [12, 10]
    Montreseuil: [14, 39]
    Montroncourt: [22, 6]
    Couresoncourt: [3, 39]
    Fontières Farm: [45, 8]
    Sauvac Farm: [14, 28]
    Beaurival Farm: [5, 2]
    Chaumac Farm: [22, 41]
    Sauvay Farm: [26, 14]
    Blue's road home: [35, 43]
    Red's road home: [26, 0]
    Fontaines Redoubt: [45, 17]
    Rochaines Redoubt: [18, 17]
    Courois Redoubt: [36, 19]
    Vaurigneuil Redoubt: [24, 18]
    Vaureuil Hill: [56, 19]
    Marbesange Hill: [5, 17]
    Grenières Hill: [42, 31]
    Tournesières Hill: [31, 7]
    Couroncourt Hill: [43, 19]
    Chaumeuil Hill: [54, 40]
    Vaurignay Hill: [56, 7]
    Sauvelival Hill: [21, 36]
    Clairay Hill: [6, 40]
    Fonteuil Hill: [10, 2]
    Aubay Wood: [29, 5]
    Brezival Wood: [18, 23]
    Brezois Wood: [28, 31]
    Montray Wood: [52, 38]
    Aubelac Wood: [43, 24]
    Chaumelaines Wood: [28, 17]
    Courigneuil Wood: [34, 38]
    Aubelois Wood: [9, 12]
    Pierry Wood: [37, 13]
    Grenanay Wood: [17, 1]
  # Each road is a list of waypoints.
  roads:
    - [[0, 4], [1, 3], [1, 5], [2, 6], [4, 9], [7, 7], [12, 10], [13, 11], [15, 12], [15, 14],
       [16, 15], [16, 17], [14, 18], [14, 21], [7, 24], [7, 25], [5, 24], [1, 26], [0, 26]]
    - [[1, 3], [1, 2], [4, 1], [4, 0]]
    - [[1, 26], [1, 29], [2, 30], [2, 38], [3, 39], [5, 38], [9, 38], [10, 38], [13, 38], [14, 39],
       [14, 41], [17, 42], [17, 43]]
    - [[7, 25], [8, 26]]
    - [[16, 15], [18, 16], [16, 17]]
    - [[17, 42], [22, 40], [22, 38], [27, 35], [31, 37], [32, 39], [34, 40], [35, 42], [35, 43]]
    - [[18, 16], [22, 14], [24, 15], [24, 17], [23, 17], [22, 19], [21, 19], [21, 22], [24, 24],
       [24, 32], [28, 34], [28, 36]]
    - [[22, 14], [22, 6], [23, 4], [23, 2], [26, 1], [26, 0]]
    - [[24, 15], [26, 15], [27, 14], [29, 14], [31, 13], [37, 16], [39, 15], [39, 18]]
    - [[35, 41], [41, 38], [43, 38], [47, 36], [49, 37], [51, 36], [51, 35], [54, 34], [54, 33],
       [57, 31], [57, 30], [62, 28], [59, 26], [59, 29]]
    - [[39, 15], [43, 13], [51, 17], [52, 18], [53, 19], [54, 20], [55, 21], [59, 23], [59, 26]]
    - [[43, 13], [44, 12], [45, 12], [45, 14]]
    - [[44, 11], [44, 12]]
    - [[45, 12], [49, 10], [55, 10], [63, 6]]
    - [[61, 0], [62, 3], [62, 7]]
    - [[62, 28], [63, 27]]
    - {at: [0, 4], sides: [SW]}
    - {at: [0, 26], sides: [NW]}
    - {at: [4, 0], sides: [N]}
    - {at: [17, 43], sides: [S]}
    - {at: [26, 0], sides: [N]}
    - {at: [35, 43], sides: [S]}
    - {at: [61, 0], sides: [N]}
    - {at: [63, 6], sides: [NE]}
    - {at: [63, 27], sides: [NE]}
  # These run between hexes, and slow those who cross.
  streams:
    - along: [[3, 28], [3, 27], [10, 24], [10, 22], [9, 20], [9, 16], [7, 14], [3, 12], [3, 6],
         [2, 5], [2, 0]]
      side: east
    - along: [[23, 22], [24, 22], [26, 22], [29, 20], [31, 21], [32, 21], [34, 22], [35, 21],
         [39, 21], [40, 21], [46, 21], [47, 20], [49, 20], [50, 20], [53, 20], [58, 23], [60, 22],
         [62, 23], [63, 22]]
      side: south
    - {along: [[23, 15], [15, 11], [15, 9], [13, 10], [6, 7], [4, 7]], side: north}
    - {along: [[30, 42], [30, 39]], side: east}
    - {along: [[41, 9], [44, 11], [50, 8], [50, 6], [52, 4]], side: south}
    - along: [[46, 40], [46, 39], [48, 38], [48, 37], [50, 36], [50, 35], [52, 34], [52, 33],
         [54, 31], [58, 29], [58, 24]]
      side: east
    - {along: [[63, 8], [60, 9], [57, 10], [56, 10], [54, 10], [51, 8]], side: north}
    - along: [[12, 23], [13, 23], [13, 31], [12, 32], [11, 33], [13, 34], [15, 38], [15, 39]]
      side: west
    - {at: [3, 29], sides: [N, NW]}
    - {at: [11, 22], sides: [S]}
    - {at: [15, 39], sides: [S]}
    - {at: [22, 23], sides: [N, NE]}
    - {at: [30, 38], sides: [SE]}
    - {at: [30, 43], sides: [NE]}
    - {at: [40, 9], sides: [NE, SE]}
  bridges:
    - {at: [2, 2], sides: [NE]}
    - {at: [3, 8], sides: [SE]}
    - {at: [7, 25], sides: [SE]}
    - {at: [21, 14], sides: [NE]}
    - {at: [44, 11], sides: [S]}
    - {at: [56, 10], sides: [NE]}
    - {at: [58, 23], sides: [SE]}

# The attacker scores the points of those that it holds.
objectives:
  - {name: Montrange, at: [14, 18], points: 450, holder: defender}
  - {name: Ormelaines Farm, at: [25, 19], points: 265, holder: defender}
  - {name: Pierresac, at: [39, 18], points: 385, holder: defender}
  - {name: Fontaines Redoubt, at: [45, 17], points: 310, holder: defender}
  - {name: Montroncourt, at: [22, 6], points: 325, holder: defender}
  - {name: Fontesy, at: [44, 11], points: 355, holder: defender}

# The attacker's score at which each result begins.
victory: {minor_defeat: -126, draw: 666, minor_victory: 750, major_victory: 3148}

# Units gather round their formation's 'at', and inherit its quality and facing.
attacker:
  name: Blue
  briefing: The enemy stands on the defensive. Break his line. Montrange matters most.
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
              leadership: 5
              quality: 5
              at: [10, 28]
              units:
                - {type: infantry, count: 2, men: 580}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 5
              quality: 5
              at: [13, 27]
              units:
                - {type: infantry, count: 5, men: 460}
            - name: 3rd Brigade
              leadership: 3
              quality: 4
              at: [10, 32]
              units:
                - {type: infantry, count: 4, men: 440}
            - name: 4th Brigade
              leadership: 4
              quality: 5
              at: [14, 31]
              units:
                - {type: infantry, count: 3, men: 510}
                - {type: light_infantry, men: 480}
                - {type: artillery, guns: 8}
        - name: 2nd Division
          leadership: 3
          brigades:
            - name: 5th Brigade
              leadership: 3
              quality: 4
              at: [16, 27]
              units:
                - {type: infantry, count: 3, men: 540}
                - {type: light_infantry, men: 420}
            - name: 6th Brigade
              leadership: 4
              quality: 4
              at: [20, 27]
              units:
                - {type: infantry, count: 2, men: 600}
                - {type: artillery, guns: 8}
            - name: 7th Brigade
              leadership: 3
              quality: 4
              at: [18, 31]
              units:
                - {type: infantry, count: 4, men: 520}
        - name: 3rd Division
          leadership: 3
          brigades:
            - name: 8th Brigade
              leadership: 4
              quality: 4
              at: [23, 28]
              units:
                - {type: infantry, count: 4, men: 470}
                - {type: artillery, guns: 8}
            - name: 9th Brigade
              leadership: 4
              quality: 4
              at: [26, 29]
              units:
                - {type: infantry, count: 5, men: 600}
            - name: 10th Brigade
              leadership: 4
              quality: 5
              at: [25, 32]
              units:
                - {type: infantry, count: 4, men: 610}
                - {type: artillery, guns: 8}
        - name: 4th Division
          leadership: 4
          brigades:
            - name: 11th Cavalry Brigade
              leadership: 5
              quality: 4
              at: [10, 35]
              units:
                - {type: cavalry, count: 3, men: 270}
            - name: 12th Cavalry Brigade
              leadership: 3
              quality: 4
              at: [14, 34]
              units:
                - {type: cavalry, count: 3, men: 270}
            - name: 13th Cavalry Brigade
              leadership: 4
              quality: 3
              at: [12, 37]
              units:
                - {type: heavy_cavalry, count: 4, men: 340}
                - {type: horse_artillery, guns: 6}
    - name: II Corps
      leadership: 4
      wagons: 4
      divisions:
        - name: 5th Division
          leadership: 3
          brigades:
            - name: 14th Brigade
              leadership: 4
              quality: 4
              at: [30, 29]
              units:
                - {type: infantry, count: 5, men: 450}
            - name: 15th Brigade
              leadership: 4
              quality: 4
              at: [33, 29]
              units:
                - {type: infantry, count: 2, men: 580}
                - {type: light_infantry, men: 440}
                - {type: artillery, guns: 8}
            - name: 16th Brigade
              leadership: 5
              quality: 3
              at: [32, 33]
              units:
                - {type: infantry, count: 4, men: 540}
        - name: 6th Division
          leadership: 3
          brigades:
            - name: 17th Brigade
              leadership: 4
              quality: 4
              at: [37, 28]
              units:
                - {type: infantry, count: 2, men: 600}
                - {type: light_infantry, men: 430}
                - {type: artillery, guns: 8}
            - name: 18th Brigade
              leadership: 3
              quality: 3
              at: [40, 28]
              units:
                - {type: infantry, count: 2, men: 530}
                - {type: light_infantry, men: 380}
            - name: 19th Brigade
              leadership: 4
              quality: 3
              at: [38, 32]
              units:
                - {type: infantry, count: 3, men: 500}
                - {type: artillery, guns: 8}
        - name: 7th Division
          leadership: 4
          brigades:
            - name: 20th Brigade
              leadership: 3
              quality: 4
              at: [43, 27]
              units:
                - {type: infantry, count: 3, men: 560}
                - {type: light_infantry, men: 360}
            - name: 21st Brigade
              leadership: 4
              quality: 3
              at: [47, 27]
              units:
                - {type: infantry, count: 2, men: 610}
                - {type: light_infantry, men: 460}
                - {type: artillery, guns: 8}
            - name: 22nd Brigade
              leadership: 3
              quality: 4
              at: [44, 31]
              units:
                - {type: infantry, count: 5, men: 590}
            - name: 23rd Brigade
              leadership: 2
              quality: 4
              at: [47, 30]
              units:
                - {type: infantry, count: 4, men: 450}
        - name: 8th Division
          leadership: 4
          brigades:
            - name: 24th Brigade
              leadership: 3
              quality: 3
              at: [50, 28]
              units:
                - {type: infantry, count: 2, men: 450}
                - {type: artillery, guns: 8}
            - name: 25th Brigade
              leadership: 3
              quality: 4
              at: [54, 29]
              units:
                - {type: infantry, count: 2, men: 620}
                - {type: light_infantry, men: 400}
            - name: 26th Brigade
              leadership: 4
              quality: 3
              at: [51, 32]
              units:
                - {type: infantry, count: 2, men: 620}
                - {type: light_infantry, men: 430}
                - {type: artillery, guns: 8}
    - name: III Corps
      leadership: 3
      wagons: 4
      divisions:
        - name: 9th Division
          leadership: 4
          brigades:
            - name: 27th Brigade
              leadership: 3
              quality: 5
              at: [17, 35]
              units:
                - {type: infantry, count: 3, men: 520}
                - {type: light_infantry, men: 350}
            - name: 28th Brigade
              leadership: 4
              quality: 4
              at: [20, 36]
              units:
                - {type: infantry, count: 3, men: 600}
                - {type: artillery, guns: 8}
            - name: 29th Brigade
              leadership: 4
              quality: 4
              at: [18, 39]
              units:
                - {type: infantry, count: 4, men: 470}
                - {type: light_infantry, men: 380}
        - name: 10th Division
          leadership: 3
          brigades:
            - name: 30th Brigade
              leadership: 4
              quality: 4
              at: [24, 38]
              units:
                - {type: infantry, count: 2, men: 440}
                - {type: artillery, guns: 8}
            - name: 31st Brigade
              leadership: 4
              quality: 4
              at: [28, 38]
              units:
                - {type: infantry, count: 2, men: 490}
                - {type: light_infantry, men: 480}
            - name: 32nd Brigade
              leadership: 3
              quality: 5
              at: [26, 40]
              units:
                - {type: infantry, count: 2, men: 500}
                - {type: artillery, guns: 8}
        - name: 11th Division
          leadership: 4
          brigades:
            - name: 33rd Brigade
              leadership: 2
              quality: 4
              at: [31, 38]
              units:
                - {type: infantry, count: 3, men: 550}
                - {type: light_infantry, men: 450}
            - name: 34th Brigade
              leadership: 2
              quality: 4
              at: [35, 36]
              units:
                - {type: infantry, count: 4, men: 570}
                - {type: artillery, guns: 8}
            - name: 35th Brigade
              leadership: 4
              quality: 4
              at: [33, 40]
              units:
                - {type: infantry, count: 5, men: 450}
            - name: 36th Brigade
              leadership: 5
              quality: 5
              at: [36, 40]
              units:
                - {type: infantry, count: 4, men: 610}
                - {type: artillery, guns: 8}
        - name: 12th Division
          leadership: 4
          brigades:
            - name: 37th Cavalry Brigade
              leadership: 3
              quality: 4
              at: [41, 35]
              units:
                - {type: heavy_cavalry, count: 3, men: 350}
            - name: 38th Cavalry Brigade
              leadership: 5
              quality: 4
              at: [44, 35]
              units:
                - {type: heavy_cavalry, count: 3, men: 320}
                - {type: horse_artillery, guns: 6}
            - name: 39th Cavalry Brigade
              leadership: 2
              quality: 2
              at: [41, 38]
              units:
                - {type: cavalry, count: 4, men: 300}

defender:
  name: Red
  briefing: Hold your position. Montrange matters most.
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
              leadership: 4
              quality: 4
              at: [52, 17]
              units:
                - {type: infantry, count: 4, men: 550}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 5
              quality: 4
              at: [49, 16]
              units:
                - {type: infantry, count: 3, men: 520}
                - {type: light_infantry, men: 370}
            - name: 3rd Brigade
              leadership: 3
              quality: 5
              at: [51, 13]
              units:
                - {type: infantry, count: 5, men: 490}
        - name: 2nd Division
          leadership: 4
          brigades:
            - name: 4th Brigade
              leadership: 4
              quality: 4
              at: [45, 16]
              units:
                - {type: infantry, count: 2, men: 440}
                - {type: artillery, guns: 8}
            - name: 5th Brigade
              leadership: 4
              quality: 4
              at: [41, 16]
              units:
                - {type: infantry, count: 5, men: 520}
            - name: 6th Brigade
              leadership: 3
              quality: 6
              at: [45, 12]
              units:
                - {type: infantry, count: 4, men: 450}
                - {type: artillery, guns: 8}
            - name: 7th Brigade
              leadership: 3
              quality: 4
              at: [41, 12]
              units:
                - {type: infantry, count: 5, men: 610}
        - name: 3rd Division
          leadership: 3
          brigades:
            - name: 8th Brigade
              leadership: 4
              quality: 4
              at: [37, 17]
              units:
                - {type: infantry, count: 3, men: 470}
                - {type: artillery, guns: 8}
            - name: 9th Brigade
              leadership: 4
              quality: 5
              at: [33, 18]
              units:
                - {type: infantry, count: 4, men: 630}
            - name: 10th Brigade
              leadership: 3
              quality: 5
              at: [35, 14]
              units:
                - {type: infantry, count: 4, men: 480}
                - {type: artillery, guns: 8}
    - name: II Corps
      leadership: 4
      wagons: 3
      divisions:
        - name: 4th Division
          leadership: 4
          brigades:
            - name: 11th Brigade
              leadership: 2
              quality: 5
              at: [30, 16]
              units:
                - {type: infantry, count: 3, men: 520}
                - {type: light_infantry, men: 370}
            - name: 12th Brigade
              leadership: 4
              quality: 5
              at: [24, 18]
              units:
                - {type: infantry, count: 3, men: 610}
                - {type: light_infantry, men: 390}
                - {type: artillery, guns: 8}
            - name: 13th Brigade
              leadership: 3
              quality: 5
              at: [28, 14]
              units:
                - {type: infantry, count: 4, men: 570}
        - name: 5th Division
          leadership: 3
          brigades:
            - name: 14th Brigade
              leadership: 4
              quality: 5
              at: [22, 16]
              units:
                - {type: infantry, count: 3, men: 500}
                - {type: light_infantry, men: 490}
                - {type: artillery, guns: 8}
            - name: 15th Brigade
              leadership: 4
              quality: 4
              at: [18, 16]
              units:
                - {type: infantry, count: 3, men: 430}
                - {type: light_infantry, men: 360}
            - name: 16th Brigade
              leadership: 4
              quality: 5
              at: [20, 12]
              units:
                - {type: infantry, count: 4, men: 510}
                - {type: light_infantry, men: 470}
        - name: 6th Division
          leadership: 5
          brigades:
            - name: 17th Brigade
              leadership: 3
              quality: 4
              at: [14, 16]
              units:
                - {type: infantry, count: 4, men: 430}
                - {type: artillery, guns: 8}
            - name: 18th Brigade
              leadership: 4
              quality: 4
              at: [10, 17]
              units:
                - {type: infantry, count: 3, men: 540}
            - name: 19th Brigade
              leadership: 2
              quality: 2
              at: [12, 13]
              units:
                - {type: infantry, count: 3, men: 460}
                - {type: artillery, guns: 8}
    - name: III Corps
      leadership: 4
      wagons: 3
      divisions:
        - name: 7th Division
          leadership: 2
          brigades:
            - name: 20th Brigade
              leadership: 3
              quality: 4
              at: [40, 7]
              units:
                - {type: infantry, count: 4, men: 460}
            - name: 21st Brigade
              leadership: 3
              quality: 4
              at: [36, 9]
              units:
                - {type: infantry, count: 3, men: 540}
                - {type: light_infantry, men: 400}
                - {type: artillery, guns: 8}
            - name: 22nd Brigade
              leadership: 5
              quality: 4
              at: [37, 6]
              units:
                - {type: infantry, count: 5, men: 460}
        - name: 8th Division
          leadership: 3
          brigades:
            - name: 23rd Brigade
              leadership: 2
              quality: 4
              at: [32, 9]
              units:
                - {type: infantry, count: 4, men: 590}
                - {type: artillery, guns: 8}
            - name: 24th Brigade
              leadership: 3
              quality: 5
              at: [29, 8]
              units:
                - {type: infantry, count: 3, men: 520}
                - {type: light_infantry, men: 360}
            - name: 25th Brigade
              leadership: 3
              quality: 3
              at: [32, 7]
              units:
                - {type: infantry, count: 2, men: 530}
                - {type: artillery, guns: 8}
        - name: 9th Division
          leadership: 4
          brigades:
            - name: 26th Cavalry Brigade
              leadership: 3
              quality: 5
              at: [25, 8]
              units:
                - {type: cavalry, count: 3, men: 300}
                - {type: horse_artillery, guns: 6}
            - name: 27th Cavalry Brigade
              leadership: 4
              quality: 4
              at: [21, 7]
              units:
                - {type: cavalry, count: 4, men: 290}
                - {type: horse_artillery, guns: 6}
            - name: 28th Cavalry Brigade
              leadership: 4
              quality: 5
              at: [23, 6]
              units:
                - {type: cavalry, count: 4, men: 310}
