# Made by strada new, with seed 16025. Edit freely, then run strada check.
# In 40 trial games between scripted commanders, the attacker won 16 and the defender 21.
format: 2
name: Encounter at Olshelishche
description: >-
  An invented battle: Blue's 84,260 men and 126 guns against Red's 80,930 men and 138 guns.
ruleset: napoleonic
start: "10:30"
# Each turn is 15 minutes.
turns: 40

# A hex is [column, row] from 0, or the name of a place. Odd columns sit lower.
map:
  # . clear, f forest, v village, r rough, m marsh, h farm, e earthwork, = ford, b bridge, ~ water,
  # x impassable
  terrain: |
    . . . . . r r r . . . . . . f . . . . . . . . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . r . . f . . . . . . f . . . . . f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . f f f . . . . . . . . . . . . f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . h f f f .
    . . . . . f f f f f f f . . . . . . . . . . . . . . . . . . . . . . . f . . . . . . . . . . . . . f f . .
    . . . . . f f f f f f f f . . f . . . . . . . . . . . . . . . . . f f f f f . . . . . . . . . . . . . . .
    . . . . . f f f f f f f f . . f f f . . . . . . . . . . . . . . f f f f f . . . . . . . . . . . . . . . .
    f f f f f f f f f f f h . . . . f . . . . . . . . . . . . . . . . . f f f . . . . . . . . . . . . . . . .
    f f f f f f f f f f f . . . . . . . . . . . . . . . . . . . f f . . . f f . . . . . . r . . . . . . . . .
    . . f . . f f f f f f r . . . . . . . . . . . . . . . . . . f f f f f f f . . . . . r r r . . . f . . . .
    . . . . . f f f f r r r r r . . . . . . . . . . . f f f . f f f f f f f f . . . . . . . . . . . . . . . .
    . . . . f f . . . . r r r r r . . . . . . . . . . f f f f f f f f f f f . . . . . . . . . . . . . . . . .
    . . . . f . . . . . r . r . . . . . . . . . . r . . f f f f f . f f f f . . . . . . . . . . . . . . . f f
    . . . . . . . . . . . . . . . . . . . . . . r r r . . . f f . . . . f . . . . . . . . . . . . . . . . f f
    . . . . . . . . . . . . . . . . . . . . . r r r r r . . f f f . . v v v . r . r . . . . . . . . . . f f f
    . . . . . . . . . . . . . . . . . . . v . . r r f r . . . f f f . . . . . r r r . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . f . . . . r r r . . . . . . . . . . . . . r . . . . . . . . f f . . . .
    . . . . . . . . . . . . . . . . . f f . . . r . . . . . . . . . . . . . . . . . . . . . . f f f f f r r .
    . . . . . . . . . . . . . f . f . . f . . . . . . . . . . . . . . . . . . . . . . . . . f f f r f r f r .
    . . . . . . . . . . . . . f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . r r r r r r
    . . . . . . . . . . f f f f f f f f . . . . . . . . . . . . . . . . . . . . . . . . . f . . . r r r r . r
    . . . . . . . . . . . f f . f . f . . . . . . . . . . . . . . . . . . . . . . . . . . . f . . . r . . . .
    . . . . . . . f f f f f f . . . . . . . . . . . . . . . . . . . . . . f . . . . . . . . . . . . . . . . .
    . . . . . f f f f f f f . . . f . . . . . . . . . . . . . . f f . . . . f . v . . . . . . . . h . . . . .
    . . . . . f f f f f f . . . f f . . . . . . . . . . . . . . . . f . . . f f . . . . . . . . . . . . . . .
    . . . . . f f f f f . . . . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f . . .
    . . . . . f f f f f . . . . f f . . . . h . . . . . . . . . . . . . . . . . . . . . . . . . r f f f . . .
    . . . . . f f f f f . . . . f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f . . . .
    . . . f f f . . f . v . . . f f f . . . . . . . . . . f . f . . . . . . . . . . . . . . . f f f f . . r r
    . . . . f . r . . . v . . . . . f . . . . . . . . f f f f f f f . . . . . . . . . . . . . . f f f . . r r
    . . . . . . . . . . v . . . . . . . . . . . . . f f f . f f f f . . v v . . . . . . . . . . f f . . . . .
    f f . . . . . . . . . . . . . . . . . . . . . f f f f f . f f . . . . . . . . . . . . . . . f f f . . . .
    f f f . . . . . . . . . . . . . . . . . . . . f f f f f f f . . . . . . . . . . . . . . . . . . f f . . .
    . . f . . . . . . . . . . . . . . . . . . f f f f f f f f . . . . . . r r r . . . . . . . . . . f . . . .
    . . . . . . . . . . . . . . . r r r . . . f f f f f f f . . . . . . . . r . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . r r . . . . f f f f f . . . . . . . . . . . . . . . . . . f f f f f f f f
    . . . . . . . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f f f f f f
    . . . . . . . . . . . . . . . f . f f f . . . . . . v . . . . . . . . . . . . . . f . f . . f f f . . . .
    . . . . . . . . . . . . . . . f f f f f f f . . . . . . . . . . . . . . . . . . . f f f . . f f f . . . .
    . . . . . . . . . . . . . . r r f . . . . . . . . . . . . . . . . . . . . . . . . f f f r r r f f . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f . f f f f . . . . . . . .
    . . f f . . . . f f . . . . . . . . . . . . . . . . . . . . . . . . f f . f f f f f f f f . . . . . . . .
    . . f f f f . f f f f f . . . . . . . . . . . . . . . . . . f f . . . f f f . . f f f . . . h . . v . . .
    . . f f f f f f f f f f . . . . . . . . . . . . . . . . . f f . f f f f f f . f f f . . . . . . . v v . .
    . f f f f f f f f f f . f . . . . . . . . . . . . . . f f f . . . f f f f . f f f f . . . . . . . v . . .
    . f f f f f f f f f . . . . . . . . . . . . . . . . . f f f . . . f f f f . f f f f . . . . . . . . . . .
    f f f f f f f f f f . . . . . . . . . . . . . . . . . f f f f f . f f f f . . . f . . . . . . . . . . . .
    . f f f f f f f f f . h . . . . . . . . . . . v v . f . . . f f f . . . . . . . . . . . . . . . . . . . .
    . f f f f f f f f . . . . . . . . . . . . . . f v f f f . . . . . . . . . . . . . . . . . . . . . . . . .
    . . f . f . . . . . . . . . . . . . . h . . f f f f f f f f . . . f . . . . . . . . . . . . . . . . . . .
    . f . . . . . v v . . . . . . . . . . . . f f . . f f f f f . . f f . . . . . . . . . . . . . . . . . . .
    f f . . . . v . . . . . . . . f f f . f f f . . . f f f f . . . . . . . . . . . . . . . . . . . . . . . r
    f f f . . . . . . . . . . . f . f f f f f . . . . f f f f . . . . . . . . . . . . . . . . . . . . . . . .
    f f f . . . . . . . . . . . . . v v . . . . . f f f f . . . . . . . . . . . . . . . . . . . . . . . . . .
    f . . . . . h . . . . . . . . . . . . r r r . f f f . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . r r f f f f f . . . . . . . . . . . . v . . . . . . . . . . . . f .
    . . f . . . . . . . . . . . . . . . . f f f f . f f . . . . . . . . . . . . . . . . . . . . r r . f f f f
    . . . . . . . . . . . . . . . . . . . f f f . . . . f . . . . . . . . . . . . . . . . . . r r . . f f f f
  # The level of each hex.
  elevation: |
    4  4  3  3  3  2  3  4  5  5  5  5  5  6  7  8  9  10 10 10 10 10 10 11 11 11 11 10 10 9  9  9  9  9  9  8  7  7  6  6  6  6  6  7  6  6  6  6  6  5  5  4  4
    4  3  3  2  2  2  3  3  4  5  5  6  6  6  7  8  9  10 11 11 10 10 10 11 11 11 11 11 10 10 9  10 9  9  9  9  8  7  6  6  6  7  7  7  6  6  6  5  5  5  4  4  4
    3  3  3  2  2  2  2  3  4  5  5  6  6  7  7  9  10 10 11 11 11 10 10 10 11 11 11 11 10 10 10 9  10 9  9  9  8  7  7  7  7  7  7  7  6  6  5  5  5  4  4  4  3
    3  3  3  2  2  2  2  3  4  5  6  7  7  8  8  9  10 10 11 11 10 10 10 10 10 10 11 10 10 10 9  9  9  9  9  9  8  8  7  7  7  7  7  7  6  6  5  5  4  4  4  4  3
    3  4  3  3  2  2  2  3  4  5  6  7  7  8  8  9  10 10 10 10 10 9  10 9  10 10 10 10 10 9  9  9  9  9  9  9  8  8  7  7  7  7  7  7  6  6  5  5  5  5  4  4  3
    4  4  4  3  3  3  3  4  5  6  6  7  8  8  8  8  9  9  10 9  9  9  9  9  9  9  9  9  9  8  8  8  8  8  9  9  8  8  8  8  8  8  7  7  7  7  6  6  5  5  5  5  4
    4  4  4  4  3  3  3  4  5  6  6  7  7  7  8  8  8  8  9  8  8  8  8  8  8  8  8  8  8  8  8  7  8  8  8  8  9  9  8  8  8  8  8  8  7  7  7  7  6  6  5  5  5
    5  5  4  4  3  3  3  4  4  5  6  6  7  7  7  6  7  6  7  7  7  7  7  6  7  7  7  7  7  7  7  7  7  7  8  8  9  9  9  8  8  8  8  8  7  8  7  7  7  7  6  6  6
    5  5  4  4  3  3  3  3  4  5  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  7  7  7  8  8  8  8  8  8  8  8  8  8  8  8  8  8  8  7  7  6
    5  5  4  4  4  4  4  4  3  3  3  3  6  3  6  3  3  3  3  3  5  5  5  5  5  5  5  5  5  5  6  6  6  6  7  7  8  8  8  8  8  8  8  8  8  8  8  8  8  8  7  7  7
    6  6  5  5  5  5  5  6  5  6  6  6  3  6  3  6  5  5  5  5  3  5  5  5  5  4  4  4  4  4  5  5  6  6  6  6  7  7  8  8  8  7  7  8  8  8  9  9  9  8  8  7  7
    7  7  6  7  6  7  6  7  6  7  7  7  7  7  6  6  6  6  5  5  3  5  5  4  4  4  4  4  4  4  5  5  5  5  6  6  6  7  7  7  8  7  7  8  8  8  9  9  9  9  8  8  7
    8  8  7  8  7  8  7  8  8  8  7  8  7  7  7  7  6  6  5  5  3  4  5  4  4  4  3  3  4  4  4  5  5  5  5  5  6  6  7  7  8  8  7  7  8  8  9  9  9  8  8  7  7
    8  8  8  8  8  9  8  9  8  8  8  8  8  7  7  7  6  5  5  3  3  4  4  4  4  3  3  3  3  4  4  5  5  5  5  5  5  6  7  7  7  7  7  7  7  7  8  8  9  8  8  7  7
    8  9  9  9  9  9  9  9  8  8  8  7  7  7  7  6  6  5  4  3  4  3  4  3  4  3  3  3  4  4  4  5  5  5  5  5  5  5  6  7  7  7  7  7  7  7  7  7  8  7  7  7  7
    8  8  8  8  8  8  8  8  8  7  7  7  7  6  6  6  5  4  4  3  3  3  3  4  3  4  4  4  4  5  5  6  5  6  5  5  5  6  5  5  7  7  7  6  6  6  6  7  7  7  7  7  6
    8  8  8  8  8  8  8  8  8  7  7  6  6  6  6  6  5  4  4  3  3  4  4  5  5  5  5  6  5  6  6  7  6  6  6  6  5  6  6  7  5  5  6  5  5  5  6  6  7  7  7  7  7
    7  7  7  7  7  7  7  7  7  7  7  6  6  6  6  6  5  5  4  4  4  5  5  6  6  7  6  7  6  7  7  8  7  7  6  6  6  6  7  7  7  7  5  5  5  5  5  6  7  7  7  8  7
    7  7  7  7  7  7  7  7  7  7  7  7  6  6  6  6  6  6  5  5  5  6  6  8  8  8  8  8  8  8  8  8  8  8  7  7  7  7  7  7  7  7  6  5  5  5  5  6  7  8  8  8  8
    6  6  7  7  7  7  7  7  7  7  7  7  6  6  6  6  6  6  5  6  6  7  7  8  9  9  9  9  9  9  9  9  9  9  8  8  7  7  7  7  7  6  6  5  5  5  6  7  8  9  9  9  9
    6  6  6  6  7  7  7  7  7  7  7  6  6  6  6  6  6  6  5  6  6  7  8  9  9  9  9  9  9  9  9  9  9  9  8  8  7  7  7  7  7  6  6  5  5  5  6  7  8  9  9  9  9
    6  6  6  6  7  7  7  7  7  7  6  6  6  5  6  6  6  6  5  6  6  7  8  8  9  9  9  9  9  9  9  9  9  8  8  7  7  7  7  6  6  6  6  6  5  6  6  7  8  9  9  9  10
    5  6  6  6  6  7  7  6  7  6  6  5  5  5  5  5  6  5  5  6  6  7  8  8  9  9  9  9  9  9  9  9  9  8  8  7  7  6  6  6  6  6  6  6  6  6  6  7  8  9  9  9  9
    6  6  6  7  7  7  7  6  6  5  5  5  5  5  5  5  5  6  6  7  7  7  8  8  9  9  9  9  9  9  9  9  9  8  8  7  7  7  6  7  6  7  6  7  6  7  7  8  8  9  9  10 10
    6  6  6  7  7  7  6  6  6  5  5  5  5  5  5  6  6  7  7  7  7  8  8  9  9  9  9  9  9  9  9  9  9  8  8  8  7  7  7  7  7  7  7  8  7  8  8  8  9  9  10 10 10
    6  6  7  7  7  7  7  6  6  5  5  5  5  6  6  7  7  8  7  8  8  9  9  10 9  10 10 10 10 10 9  9  9  9  8  8  8  7  7  8  8  8  8  8  8  9  8  9  9  10 10 11 11
    6  7  7  7  7  7  7  6  6  5  5  6  6  7  7  8  8  8  8  9  9  10 10 10 10 10 10 10 10 10 9  9  9  8  8  8  7  8  8  9  8  9  9  9  9  9  9  10 10 10 10 11 11
    7  7  7  7  7  7  7  7  6  6  6  6  6  7  8  9  9  9  9  9  10 10 10 10 10 10 10 9  10 9  9  9  8  8  8  7  7  8  9  9  9  9  9  10 9  10 10 10 10 10 10 11 11
    7  7  7  8  8  8  7  7  6  6  6  7  7  8  8  9  9  9  9  10 10 10 10 10 10 10 9  9  9  9  9  8  8  8  8  7  8  9  9  9  9  10 10 10 10 10 10 10 10 10 10 10 10
    8  8  7  8  8  8  8  7  7  7  6  7  8  9  9  10 10 10 10 10 10 10 10 10 10 9  9  9  9  8  8  8  8  7  7  8  8  9  9  10 10 10 10 9  9  9  9  9  9  9  9  9  10
    8  8  7  7  8  8  8  8  7  7  7  7  8  9  9  10 10 10 10 10 10 11 10 10 10 9  9  8  8  8  8  8  8  8  8  8  8  9  9  10 10 10 9  9  9  9  9  9  9  9  9  8  9
    8  7  7  7  8  8  8  8  7  7  7  8  8  9  10 10 10 10 10 10 10 11 11 11 10 9  9  8  8  8  8  8  8  8  8  8  9  9  10 10 10 10 9  9  9  9  9  9  9  8  8  8  8
    7  6  7  6  7  7  8  8  7  7  7  8  8  9  10 10 10 11 10 11 11 11 11 11 10 9  9  8  8  8  8  8  8  8  8  8  9  9  10 10 10 9  9  9  9  9  9  9  9  8  8  7  7
    7  6  6  6  7  7  8  8  8  7  7  8  8  9  10 11 11 11 11 11 11 11 11 10 10 9  8  8  8  8  8  8  8  8  8  8  9  9  9  9  10 9  9  9  9  9  9  9  8  8  7  7  7
    6  6  6  6  7  7  8  8  8  8  8  8  8  9  10 11 11 11 11 10 11 10 11 10 10 9  8  8  8  8  8  8  8  8  8  8  9  9  9  9  9  9  9  9  9  9  9  8  8  7  7  6  6
    6  6  6  7  7  8  8  9  8  8  8  8  9  9  10 11 11 11 11 10 10 10 10 9  9  8  8  7  7  8  8  9  9  9  8  9  9  9  9  9  9  9  9  9  9  9  8  8  8  7  6  6  6
    7  7  7  7  8  9  9  9  9  9  8  8  9  9  10 10 11 10 10 10 10 9  9  9  8  8  8  7  8  8  8  9  9  9  9  9  9  9  9  10 9  9  9  9  9  8  8  8  7  7  6  5  5
    8  8  7  8  8  9  9  9  9  9  9  8  9  9  10 10 10 10 10 9  9  8  8  8  8  8  8  7  8  8  9  9  10 10 9  9  9  9  9  10 10 10 9  9  9  8  8  7  7  6  6  5  5
    8  8  8  8  8  8  9  9  9  8  8  7  8  8  9  9  9  8  9  8  8  7  7  7  7  7  7  8  8  9  9  10 10 10 10 9  9  9  9  9  10 9  9  8  8  8  7  7  6  6  5  5  5
    8  8  8  7  8  7  8  8  8  7  7  7  7  7  8  7  8  7  7  6  7  6  6  6  7  7  7  8  8  8  9  9  10 9  10 9  9  9  9  9  9  8  8  7  8  6  7  6  6  5  5  5  5
    8  7  7  6  6  6  7  6  7  6  6  6  6  6  6  6  7  6  6  5  6  5  6  6  6  6  7  7  8  8  9  9  9  9  9  9  9  8  8  8  8  7  7  6  6  5  5  5  5  4  4  4  4
    7  6  6  5  5  5  6  6  6  6  6  5  5  5  6  5  6  5  5  5  5  5  5  5  6  6  7  7  7  8  8  8  8  8  8  8  8  7  7  7  7  6  6  5  5  4  4  4  4  3  4  4  4
    7  6  6  5  5  5  5  5  6  6  6  6  5  5  5  5  5  5  5  5  5  5  5  5  5  6  6  7  7  7  8  7  8  8  8  8  7  7  7  6  6  5  5  4  4  4  4  3  3  3  3  3  4
    6  6  5  5  5  5  5  6  6  6  6  6  6  5  5  5  5  5  5  5  5  5  5  5  5  6  6  6  7  7  7  7  7  7  8  7  7  7  6  6  5  5  4  4  4  4  4  3  3  3  3  3  3
    6  6  5  5  5  5  5  6  6  6  6  6  6  5  5  5  5  5  5  5  5  5  5  5  5  5  6  6  7  7  7  7  7  7  8  8  7  7  6  5  5  4  4  4  4  4  4  3  3  3  3  3  3
    6  5  5  5  5  5  5  5  6  6  6  6  6  5  5  4  4  4  5  5  5  5  5  5  5  5  6  6  7  7  7  7  7  7  8  7  7  7  6  5  5  4  4  4  4  4  4  4  3  3  3  3  3
    5  5  5  4  5  5  5  5  5  5  6  5  5  4  4  3  4  3  4  4  5  4  4  4  4  4  5  6  7  7  7  7  7  7  7  7  7  7  6  5  5  4  4  4  4  5  4  4  3  3  3  3  3
    4  4  4  4  4  4  4  4  4  4  5  4  4  4  4  3  3  3  3  4  4  4  4  4  4  4  5  6  6  7  7  7  7  7  7  7  7  6  6  5  4  4  4  4  5  5  5  4  4  3  3  3  4
    4  3  3  3  3  3  4  3  4  3  4  3  4  3  3  2  2  2  3  3  4  4  4  4  4  4  5  5  6  7  7  7  7  6  6  6  6  6  6  5  4  4  4  5  5  5  5  5  4  4  3  4  4
    3  3  3  3  3  3  3  3  3  3  3  3  3  3  3  2  2  2  3  3  3  4  4  3  3  4  4  5  6  6  7  6  6  5  6  5  6  5  5  5  5  4  4  5  5  6  6  6  5  5  4  5  5
    3  3  3  3  3  3  3  3  3  2  3  3  3  3  3  2  2  2  2  2  3  3  3  3  3  3  4  5  6  6  6  6  6  5  5  5  5  5  5  5  5  5  5  5  6  6  6  6  6  6  5  6  6
    4  4  3  3  3  3  3  3  2  2  2  2  3  2  2  2  2  1  2  2  3  3  3  3  3  3  4  4  5  5  6  5  5  4  4  4  4  4  5  5  5  5  5  5  6  6  7  7  6  6  6  6  7
    4  4  4  4  3  3  3  2  2  2  2  2  2  2  2  1  1  0  1  1  2  2  3  3  3  3  3  3  4  4  5  4  4  3  3  3  4  4  4  4  4  4  5  5  6  6  7  7  7  7  6  7  7
    5  5  4  4  4  3  3  2  2  2  2  2  2  2  1  1  0  0  0  1  2  2  3  3  3  3  3  3  3  3  4  3  3  2  2  2  3  3  4  4  4  4  4  5  5  6  7  7  7  7  7  7  7
    6  6  5  5  4  4  3  3  2  2  2  2  2  2  1  1  0  0  0  1  2  2  3  3  3  3  3  3  3  3  3  2  2  1  1  1  2  3  3  3  4  4  4  5  5  6  7  8  8  8  7  8  8
    6  6  5  5  4  4  3  3  3  3  2  2  2  2  1  1  1  0  1  2  2  3  3  4  3  3  3  3  3  2  2  2  2  1  1  1  2  2  3  3  4  4  4  5  6  7  7  8  8  9  8  9  9
    7  7  6  6  5  5  4  4  3  4  3  3  3  3  2  2  0  0  2  3  3  4  4  4  4  4  3  3  3  2  2  2  2  1  1  2  2  2  3  4  4  5  5  6  6  8  8  9  9  10 9  10 9
    7  7  6  6  6  5  5  5  4  4  4  4  4  4  3  3  3  3  3  4  4  5  5  5  4  4  3  3  2  2  2  2  2  2  1  2  2  3  3  4  4  5  5  7  7  8  9  10 10 10 10 10 10
  metres_per_level: 5
  places:
    Mokrichskoye: [19, 15]
    Olshelishche: [38, 23]
    Sosnino: [38, 55]
    Sosnniki: [26, 37]
    Belino: [10, 29]
    Zarichskoye: [34, 30]
    Tenino: [49, 43]
    Sosnovka: [16, 53]
    Zarets: [24, 48]
    Olshyany: [7, 50]
    Mokrovo: [34, 14]
    Zaranishche Farm: [19, 49]
    Mokrutskoye Farm: [46, 42]
    Kalovka Farm: [6, 54]
    Klenskoye Farm: [47, 23]
    Belanskoye Farm: [11, 7]
    Peskelniki Farm: [48, 3]
    Peskniki Farm: [20, 26]
    Olshino Farm: [11, 47]
    Blue's road home: [0, 26]
    Red's road home: [52, 26]
    Zarutino Hill: [24, 19]
    Tenniki Hill: [7, 13]
    Tenets Hill: [19, 3]
    Zaranovo Hill: [40, 38]
    Klenevo Hill: [7, 38]
    Loganevo Hill: [16, 36]
    Mokryany Hill: [48, 13]
    Rudets Hill: [1, 56]
    Mokrskoye Hill: [30, 51]
    Logskoye Hill: [46, 51]
    Zarskoye Hill: [37, 7]
    Mokrishche Wood: [7, 5]
    Logevo Wood: [7, 24]
    Rudovo Wood: [25, 32]
    Borkniki Wood: [4, 44]
    Mokrichniki Wood: [33, 10]
    Veshino Wood: [27, 50]
    Klenovo Wood: [47, 36]
    Rudevo Wood: [35, 44]
    Zarniki Wood: [47, 28]
    Mokrino Wood: [15, 19]
    Sosnutniki Wood: [1, 52]
  # Each road is a list of waypoints.
  roads:
    - [[0, 3], [1, 2], [1, 5], [3, 6], [3, 8], [4, 9], [5, 10], [13, 14], [15, 15], [16, 15],
       [19, 15], [23, 17], [23, 19], [22, 20], [22, 27], [14, 31], [11, 32], [10, 32], [8, 32],
       [2, 29], [2, 27], [0, 26]]
    - [[0, 39], [1, 38], [1, 46], [3, 49], [6, 51], [6, 53], [5, 53], [5, 57]]
    - [[1, 2], [1, 1], [3, 0]]
    - [[1, 38], [4, 37], [4, 36], [6, 35], [6, 31]]
    - [[6, 51], [7, 50], [14, 54], [16, 53], [20, 53], [22, 52], [22, 51], [24, 50], [24, 52],
       [32, 56], [33, 56], [33, 57]]
    - [[10, 29], [10, 32]]
    - [[14, 31], [20, 34], [21, 35], [23, 36], [24, 36], [26, 37], [26, 45], [25, 46], [24, 47],
       [24, 50]]
    - [[22, 27], [24, 28], [31, 24], [33, 24], [35, 23], [38, 24], [37, 25], [36, 26], [34, 30],
       [33, 31], [26, 35], [26, 37]]
    - [[23, 17], [26, 16], [28, 17], [31, 15], [33, 16], [34, 16], [35, 17], [37, 18], [37, 23]]
    - [[33, 56], [33, 55], [36, 54], [38, 55], [45, 51], [45, 50], [46, 50], [49, 51], [51, 50],
       [52, 51]]
    - [[34, 16], [34, 14], [36, 13], [36, 11], [37, 9], [37, 8], [39, 7], [39, 2], [38, 1], [38, 0]]
    - [[38, 23], [38, 24], [39, 23], [42, 25], [43, 24], [50, 25], [51, 25], [51, 33], [51, 35],
       [50, 36], [49, 38], [49, 45], [51, 46], [51, 50]]
    - [[51, 25], [52, 26]]
    - {at: [0, 3], sides: [SW]}
    - {at: [0, 26], sides: [NW]}
    - {at: [0, 39], sides: [SW]}
    - {at: [3, 0], sides: [N]}
    - {at: [5, 57], sides: [S]}
    - {at: [33, 57], sides: [S]}
    - {at: [38, 0], sides: [N]}
    - {at: [52, 26], sides: [SE]}
    - {at: [52, 51], sides: [SE]}
  # These run between hexes, and slow those who cross.
  streams:
    - along: [[4, 43], [4, 49], [9, 51], [10, 53], [13, 53], [15, 53], [16, 52], [16, 48], [17, 46],
         [17, 43], [22, 41], [22, 40], [25, 38], [25, 37], [28, 34]]
      side: south
    - along: [[5, 0], [5, 6], [9, 8], [10, 8], [12, 9], [13, 8], [16, 9], [19, 9], [20, 10],
         [20, 15], [23, 13], [25, 13], [28, 10]]
      side: south
    - along: [[9, 31], [9, 25], [11, 23], [14, 22], [16, 22], [17, 20], [17, 17], [19, 15]]
      side: east
    - {along: [[16, 56], [16, 54]], side: east}
    - {along: [[25, 46], [24, 47], [24, 53], [22, 54], [21, 53], [19, 54], [18, 54]], side: west}
    - {along: [[33, 56], [33, 55], [35, 54], [39, 54], [40, 54]], side: south}
    - along: [[34, 34], [33, 32], [33, 28], [37, 22], [39, 21], [41, 21], [44, 20], [44, 18],
         [42, 18], [34, 14], [33, 13], [31, 13], [30, 13], [28, 14], [27, 13]]
      side: east
    - {along: [[41, 46], [41, 45], [43, 43], [45, 42], [48, 43], [51, 44], [52, 44]], side: south}
    - {at: [4, 42], sides: [S]}
    - {at: [16, 57], sides: [NE]}
    - {at: [17, 53], sides: [SE, S]}
    - {at: [41, 47], sides: [NE]}
    - {at: [41, 53], sides: [S]}
  bridges:
    - {at: [6, 51], sides: [NE]}
    - {at: [16, 53], sides: [SE]}
    - {at: [23, 50], sides: [NE]}
    - {at: [26, 37], sides: [S]}
    - {at: [33, 31], sides: [NE]}
    - {at: [34, 14], sides: [NE]}
    - {at: [37, 23], sides: [SE]}

# The attacker scores the points of those that it holds.
objectives:
  - {name: Dubranitsa Field, at: [24, 11], points: 345, holder: nobody}
  - {name: Zarutino Hill, at: [24, 19], points: 345, holder: nobody}
  - {name: Sosnniki, at: [26, 37], points: 395, holder: nobody}
  - {name: Zarets, at: [24, 48], points: 475, holder: nobody}
  - {name: Gorbelyany Field, at: [27, 43], points: 385, holder: nobody}
  - {name: Olshelishche, at: [38, 23], points: 490, holder: defender}
  - {name: Belino, at: [10, 29], points: 460, holder: attacker}

# The attacker's score at which each result begins.
victory: {minor_defeat: -1580, draw: -1479, minor_victory: 1160, major_victory: 4437}

# Units gather round their formation's 'at', and inherit its quality and facing.
attacker:
  name: Blue
  briefing: The enemy is marching for the same ground. Be there first. Olshelishche matters most.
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
              leadership: 3
              quality: 4
              at: [17, 8]
              units:
                - {type: infantry, count: 3, men: 600}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 3
              quality: 4
              at: [18, 12]
              units:
                - {type: infantry, count: 3, men: 630}
            - name: 3rd Brigade
              leadership: 3
              quality: 5
              at: [14, 10]
              units:
                - {type: infantry, count: 5, men: 550}
        - name: 2nd Division
          leadership: 3
          brigades:
            - name: 4th Brigade
              leadership: 4
              quality: 3
              at: [19, 14]
              units:
                - {type: infantry, count: 2, men: 640}
                - {type: artillery, guns: 8}
            - name: 5th Brigade
              leadership: 2
              quality: 4
              at: [20, 18]
              units:
                - {type: infantry, count: 4, men: 610}
                - {type: light_infantry, men: 610}
            - name: 6th Brigade
              leadership: 3
              quality: 4
              at: [15, 16]
              units:
                - {type: infantry, count: 3, men: 750}
                - {type: artillery, guns: 8}
        - name: 3rd Division
          leadership: 5
          brigades:
            - name: 7th Brigade
              leadership: 4
              quality: 4
              at: [19, 20]
              units:
                - {type: infantry, count: 4, men: 680}
                - {type: light_infantry, men: 430}
            - name: 8th Brigade
              leadership: 3
              quality: 2
              at: [18, 24]
              units:
                - {type: infantry, count: 2, men: 680}
                - {type: artillery, guns: 8}
            - name: 9th Brigade
              leadership: 3
              quality: 4
              at: [14, 23]
              units:
                - {type: infantry, count: 5, men: 760}
        - name: 4th Division
          leadership: 4
          brigades:
            - name: 10th Cavalry Brigade
              leadership: 2
              quality: 4
              at: [11, 8]
              units:
                - {type: cavalry, count: 3, men: 320}
                - {type: horse_artillery, guns: 6}
            - name: 11th Cavalry Brigade
              leadership: 4
              quality: 5
              at: [11, 12]
              units:
                - {type: cavalry, count: 4, men: 330}
            - name: 12th Cavalry Brigade
              leadership: 3
              quality: 4
              at: [9, 10]
              units:
                - {type: heavy_cavalry, count: 4, men: 300}
                - {type: horse_artillery, guns: 6}
            - name: 13th Cavalry Brigade
              leadership: 4
              quality: 4
              at: [8, 13]
              units:
                - {type: heavy_cavalry, count: 3, men: 370}
                - {type: horse_artillery, guns: 6}
    - name: II Corps
      leadership: 2
      wagons: 4
      divisions:
        - name: 5th Division
          leadership: 3
          brigades:
            - name: 14th Brigade
              leadership: 3
              quality: 4
              at: [18, 27]
              units:
                - {type: infantry, count: 4, men: 580}
            - name: 15th Brigade
              leadership: 4
              quality: 4
              at: [18, 30]
              units:
                - {type: infantry, count: 3, men: 770}
                - {type: light_infantry, men: 610}
                - {type: artillery, guns: 8}
            - name: 16th Brigade
              leadership: 3
              quality: 2
              at: [14, 29]
              units:
                - {type: infantry, count: 5, men: 730}
        - name: 6th Division
          leadership: 3
          brigades:
            - name: 17th Brigade
              leadership: 5
              quality: 5
              at: [19, 33]
              units:
                - {type: infantry, count: 4, men: 560}
                - {type: artillery, guns: 8}
            - name: 18th Brigade
              leadership: 3
              quality: 3
              at: [19, 36]
              units:
                - {type: infantry, count: 5, men: 570}
            - name: 19th Brigade
              leadership: 4
              quality: 4
              at: [15, 35]
              units:
                - {type: infantry, count: 4, men: 540}
                - {type: artillery, guns: 8}
        - name: 7th Division
          leadership: 3
          brigades:
            - name: 20th Brigade
              leadership: 3
              quality: 4
              at: [20, 40]
              units:
                - {type: infantry, count: 5, men: 690}
            - name: 21st Brigade
              leadership: 4
              quality: 4
              at: [20, 43]
              units:
                - {type: infantry, count: 2, men: 600}
                - {type: light_infantry, men: 620}
                - {type: artillery, guns: 8}
            - name: 22nd Brigade
              leadership: 4
              quality: 3
              at: [16, 41]
              units:
                - {type: infantry, count: 4, men: 710}
                - {type: light_infantry, men: 530}
        - name: 8th Division
          leadership: 4
          brigades:
            - name: 23rd Brigade
              leadership: 3
              quality: 4
              at: [19, 45]
              units:
                - {type: infantry, count: 4, men: 630}
                - {type: light_infantry, men: 510}
            - name: 24th Brigade
              leadership: 2
              quality: 4
              at: [18, 49]
              units:
                - {type: infantry, count: 3, men: 600}
                - {type: artillery, guns: 8}
            - name: 25th Brigade
              leadership: 4
              quality: 3
              at: [14, 47]
              units:
                - {type: infantry, count: 3, men: 600}
                - {type: light_infantry, men: 570}
    - name: III Corps
      leadership: 4
      wagons: 3
      divisions:
        - name: 9th Division
          leadership: 5
          brigades:
            - name: 26th Brigade
              leadership: 4
              quality: 5
              at: [9, 21]
              units:
                - {type: infantry, count: 2, men: 610}
                - {type: light_infantry, men: 530}
                - {type: artillery, guns: 8}
            - name: 27th Brigade
              leadership: 4
              quality: 3
              at: [10, 25]
              units:
                - {type: infantry, count: 4, men: 730}
                - {type: light_infantry, men: 600}
            - name: 28th Brigade
              leadership: 6
              quality: 5
              at: [7, 21]
              units:
                - {type: infantry, count: 3, men: 770}
                - {type: artillery, guns: 8}
            - name: 29th Brigade
              leadership: 4
              quality: 5
              at: [7, 24]
              units:
                - {type: infantry, count: 3, men: 680}
                - {type: light_infantry, men: 530}
        - name: 10th Division
          leadership: 2
          brigades:
            - name: 30th Brigade
              leadership: 3
              quality: 5
              at: [10, 28]
              units:
                - {type: infantry, count: 3, men: 560}
            - name: 31st Brigade
              leadership: 3
              quality: 5
              at: [9, 31]
              units:
                - {type: infantry, count: 4, men: 710}
                - {type: artillery, guns: 8}
            - name: 32nd Brigade
              leadership: 3
              quality: 2
              at: [7, 29]
              units:
                - {type: infantry, count: 4, men: 790}
        - name: 11th Division
          leadership: 4
          brigades:
            - name: 33rd Cavalry Brigade
              leadership: 4
              quality: 4
              at: [9, 34]
              units:
                - {type: cavalry, count: 3, men: 370}
                - {type: horse_artillery, guns: 6}
            - name: 34th Cavalry Brigade
              leadership: 4
              quality: 4
              at: [10, 38]
              units:
                - {type: cavalry, count: 5, men: 390}
            - name: 35th Cavalry Brigade
              leadership: 5
              quality: 5
              at: [6, 35]
              units:
                - {type: cavalry, count: 5, men: 310}
            - name: 36th Cavalry Brigade
              leadership: 3
              quality: 3
              at: [7, 37]
              units:
                - {type: cavalry, count: 4, men: 350}
                - {type: horse_artillery, guns: 6}

defender:
  name: Red
  briefing: The enemy is marching for the same ground. Be there first. Olshelishche matters most.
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
              leadership: 4
              quality: 4
              at: [33, 48]
              units:
                - {type: infantry, count: 2, men: 660}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 4
              quality: 5
              at: [34, 46]
              units:
                - {type: infantry, count: 4, men: 740}
            - name: 3rd Brigade
              leadership: 3
              quality: 4
              at: [38, 48]
              units:
                - {type: infantry, count: 5, men: 580}
        - name: 2nd Division
          leadership: 2
          brigades:
            - name: 4th Brigade
              leadership: 4
              quality: 5
              at: [34, 42]
              units:
                - {type: infantry, count: 2, men: 650}
                - {type: artillery, guns: 8}
            - name: 5th Brigade
              leadership: 4
              quality: 4
              at: [34, 39]
              units:
                - {type: infantry, count: 3, men: 650}
            - name: 6th Brigade
              leadership: 4
              quality: 5
              at: [38, 42]
              units:
                - {type: infantry, count: 3, men: 540}
                - {type: artillery, guns: 8}
        - name: 3rd Division
          leadership: 3
          brigades:
            - name: 7th Brigade
              leadership: 5
              quality: 3
              at: [34, 36]
              units:
                - {type: infantry, count: 3, men: 710}
            - name: 8th Brigade
              leadership: 5
              quality: 5
              at: [33, 33]
              units:
                - {type: infantry, count: 2, men: 710}
                - {type: light_infantry, men: 590}
                - {type: artillery, guns: 8}
            - name: 9th Brigade
              leadership: 3
              quality: 4
              at: [38, 35]
              units:
                - {type: infantry, count: 4, men: 650}
        - name: 4th Division
          leadership: 4
          brigades:
            - name: 10th Cavalry Brigade
              leadership: 2
              quality: 4
              at: [41, 48]
              units:
                - {type: cavalry, count: 4, men: 410}
            - name: 11th Cavalry Brigade
              leadership: 3
              quality: 5
              at: [42, 45]
              units:
                - {type: heavy_cavalry, count: 2, men: 330}
                - {type: horse_artillery, guns: 6}
            - name: 12th Cavalry Brigade
              leadership: 5
              quality: 3
              at: [44, 49]
              units:
                - {type: heavy_cavalry, count: 3, men: 330}
                - {type: horse_artillery, guns: 6}
            - name: 13th Cavalry Brigade
              leadership: 3
              quality: 4
              at: [45, 45]
              units:
                - {type: cavalry, count: 4, men: 320}
    - name: II Corps
      leadership: 4
      wagons: 4
      divisions:
        - name: 5th Division
          leadership: 4
          brigades:
            - name: 14th Brigade
              leadership: 4
              quality: 4
              at: [32, 30]
              units:
                - {type: infantry, count: 2, men: 660}
                - {type: light_infantry, men: 540}
                - {type: artillery, guns: 8}
            - name: 15th Brigade
              leadership: 3
              quality: 4
              at: [32, 27]
              units:
                - {type: infantry, count: 2, men: 670}
                - {type: light_infantry, men: 570}
            - name: 16th Brigade
              leadership: 4
              quality: 3
              at: [37, 30]
              units:
                - {type: infantry, count: 3, men: 640}
                - {type: light_infantry, men: 480}
                - {type: artillery, guns: 8}
            - name: 17th Brigade
              leadership: 4
              quality: 5
              at: [37, 27]
              units:
                - {type: infantry, count: 4, men: 690}
        - name: 6th Division
          leadership: 3
          brigades:
            - name: 18th Brigade
              leadership: 5
              quality: 3
              at: [33, 24]
              units:
                - {type: infantry, count: 4, men: 710}
                - {type: artillery, guns: 8}
            - name: 19th Brigade
              leadership: 4
              quality: 4
              at: [33, 20]
              units:
                - {type: infantry, count: 3, men: 520}
            - name: 20th Brigade
              leadership: 3
              quality: 5
              at: [37, 22]
              units:
                - {type: infantry, count: 4, men: 640}
                - {type: artillery, guns: 8}
        - name: 7th Division
          leadership: 3
          brigades:
            - name: 21st Brigade
              leadership: 3
              quality: 4
              at: [34, 18]
              units:
                - {type: infantry, count: 4, men: 660}
            - name: 22nd Brigade
              leadership: 4
              quality: 4
              at: [34, 14]
              units:
                - {type: infantry, count: 3, men: 570}
                - {type: light_infantry, men: 510}
                - {type: artillery, guns: 8}
            - name: 23rd Brigade
              leadership: 3
              quality: 3
              at: [38, 17]
              units:
                - {type: infantry, count: 4, men: 640}
        - name: 8th Division
          leadership: 3
          brigades:
            - name: 24th Brigade
              leadership: 2
              quality: 4
              at: [36, 12]
              units:
                - {type: infantry, count: 5, men: 570}
            - name: 25th Brigade
              leadership: 5
              quality: 4
              at: [33, 8]
              units:
                - {type: infantry, count: 2, men: 680}
                - {type: light_infantry, men: 550}
                - {type: artillery, guns: 8}
            - name: 26th Brigade
              leadership: 3
              quality: 5
              at: [38, 10]
              units:
                - {type: infantry, count: 2, men: 740}
                - {type: light_infantry, men: 560}
    - name: III Corps
      leadership: 5
      wagons: 4
      divisions:
        - name: 9th Division
          leadership: 4
          brigades:
            - name: 27th Brigade
              leadership: 4
              quality: 4
              at: [44, 42]
              units:
                - {type: infantry, count: 2, men: 690}
                - {type: light_infantry, men: 510}
                - {type: artillery, guns: 8}
            - name: 28th Brigade
              leadership: 4
              quality: 5
              at: [42, 37]
              units:
                - {type: infantry, count: 3, men: 540}
            - name: 29th Brigade
              leadership: 4
              quality: 4
              at: [45, 38]
              units:
                - {type: infantry, count: 2, men: 650}
                - {type: artillery, guns: 8}
        - name: 10th Division
          leadership: 5
          brigades:
            - name: 30th Brigade
              leadership: 4
              quality: 3
              at: [43, 34]
              units:
                - {type: infantry, count: 2, men: 640}
                - {type: light_infantry, men: 470}
            - name: 31st Brigade
              leadership: 3
              quality: 3
              at: [42, 31]
              units:
                - {type: infantry, count: 3, men: 660}
                - {type: light_infantry, men: 410}
                - {type: artillery, guns: 8}
            - name: 32nd Brigade
              leadership: 3
              quality: 5
              at: [45, 32]
              units:
                - {type: infantry, count: 3, men: 730}
                - {type: light_infantry, men: 510}
        - name: 11th Division
          leadership: 3
          brigades:
            - name: 33rd Brigade
              leadership: 5
              quality: 4
              at: [42, 27]
              units:
                - {type: infantry, count: 2, men: 520}
                - {type: artillery, guns: 8}
            - name: 34th Brigade
              leadership: 4
              quality: 3
              at: [42, 24]
              units:
                - {type: infantry, count: 4, men: 730}
            - name: 35th Brigade
              leadership: 4
              quality: 2
              at: [44, 29]
              units:
                - {type: infantry, count: 4, men: 740}
                - {type: artillery, guns: 8}
            - name: 36th Brigade
              leadership: 2
              quality: 4
              at: [45, 23]
              units:
                - {type: infantry, count: 5, men: 530}
        - name: 12th Division
          leadership: 2
          arrives: 4
          at: [38, 0]
          brigades:
            - name: 37th Cavalry Brigade
              leadership: 4
              quality: 2
              units:
                - {type: heavy_cavalry, count: 4, men: 390}
            - name: 38th Cavalry Brigade
              leadership: 3
              quality: 3
              units:
                - {type: heavy_cavalry, count: 3, men: 350}
                - {type: horse_artillery, guns: 6}
            - name: 39th Cavalry Brigade
              leadership: 3
              quality: 3
              units:
                - {type: heavy_cavalry, count: 3, men: 290}
