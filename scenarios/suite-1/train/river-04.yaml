# Made by strada new, with seed 16003. Edit freely, then run strada check.
# In 44 trial games between scripted commanders, the attacker won 2 and the defender 42.
format: 2
name: Crossing near Marbeuil
description: >-
  An invented battle: Blue's 77,070 men and 144 guns against Red's 64,270 men and 116 guns.
ruleset: napoleonic
start: "07:00"
# Each turn is 15 minutes.
turns: 36

# A hex is [column, row] from 0, or the name of a place. Odd columns sit lower.
map:
  # . clear, f forest, v village, r rough, m marsh, h farm, e earthwork, = ford, b bridge, ~ water,
  # x impassable
  terrain: |
    . . . . f . . . f . . . . . . f f f f . r . . . . . . f f . . . . . . . . . f f f f . f . . . . . . . . . . . . . . . . . . f . f f f .
    . . . . . . . . . . . . . . . f f f f . . . . . . . . . f v . . . . . . . . f f f f f f . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . r r . . . . . . . . . . f . . . . . . . . . . f f v v . . . . . . . f f f f f f . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . r . . . . . . . . . . . . . . . . . . . . f f v . . . . . . . . . f f f f f . . . f f . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . r . . f f f f . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . f . . . . . . . . . . . . h . . . . . f f . . . f r . f f f f . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f f f . f f f f f f f . . . . . . h . . . . . . . . . . . . . f
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f f . . f . f f f f f . . . . . . . . . . . . . . . . . . . . f
    . . . . . . . . . r . . . . . . . . . . . r . . . . . . . . . . . . . f f . . . . . . . f f f . . v v v . . . . . r . r . . . . . . . .
    . . . . . . . . . . v v v . . . . . . . r r r . . . . . . . . . . . . . f . . . . . . . . f . . . . v . . . . r r r r r . . . . . . . .
    . . . . . . . f . . . . v . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f . . . . . . . . . . . . r r r . . . . . . . . .
    . . . . . . . f f . . f f . . f . . . . . . . . . . . . . . . . . . . . . . . f f f f f . . . . . . . . . . . f . . . . . . . . . . f f
    . . . . . . . f f . . . f . . f . . . . . . . . . . . . . . . . . . . . . . . f f f f . . . . . . . . . . . . f f f . . . . . . . . f f
    . r r . . . f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f . . . . . . . . . . . . . . f f f f . . . . . . . . .
    . . . . . . f f f . . f . . . . . f . . . . . . . . . . . . . f . . . r r r r . . . . v . . . . . . . . . . f f . . f . . f . . . . . .
    . . . . . f f f f . . f . . . f f f . . . . . . . . . f . . . f . . . . r r r . . . . . v . . . . . . . . . f f . . f . . f f f . f f f
    . . . . f f f . . . . . . f f f f f . . f . . . . . . . . . . f f . . . . . . . . . . . . . . . . . . f f . f f . . . f f f f f f f f f
    . . . . f f f . . . . . . . f f f f f f f r . . . . . . . . . . . . . . f . . . . . . . . . . . . . . f f f f f f f f f f f f . f . f f
    . . . . . f f f . r . . . . f f f f f f f r r . . . . . . f f . . . . . . . e . . . . . e . . . . . . f f f f f f f f f f f . . . . f f
    . . . f f f f f f f r r . r . . f r f f f f r . . . . f . f f . . . . . . . . . . . . . . . . . . . . f f f f f f f f f f . . . . . . f
    . . . f f f f f f f r . r r r r . . r f f f . . . f f f f f f . . . . . . . . . . . . . . . . . . . . e . . f f f f f f f . . . . . . f
    . . . . f f f f f . . . . r r r r . . f f . . . . f f f f f f . . . . . . . . . . . . . . v . . . . . . . f f f f f f f f f . . . . . .
    . r r r r . f f . . . . . v r . r r . . . . . . . . f . f f f . . . . . . . . . . . . . . . . . . . . . . f f f f f f f f f . . . f . .
    . r r r . . f f . . . . . . v . . . . . . . . . . . . . f f f . . . . . r r r r . . . . . . . . . . . . . f f f f . . . f . . . . f f .
    . . . . . . . f f . . . . . . . . . . . . . . . . . . . v f f . . . . . r r r . . . . . . f . . . . . . . . . . f . . . . . . . . . . .
    . f . . f f . . . r . . . . . . . . . . . f . . . . . . v f f f . f . . . . . . . . . . f f . . . . . . . . . . f . . . . . . . . . . .
    f f . f f . . . . . . . . . . . . . . . . f f . . . . r r f f f f f f . . . . . . . . . f . . . . . . . . . . . . . . r . . . . . f . .
    f f . r f . . . . . . . . . . . . . . r . . . . . . . . r r f f f f f . . . . . . . f f . . . . . . . v v . . f . . r r r . . . . f f f
    f f r r f r . . . . . . . . . . . . . . r v . . . . . . . . f f f f f . . . . . . f f f . . . . r r . . v . f f . . r . r . . . . f f f
    f f r r f f . . . . . . . . . . . . . . f . . . . . . . . . . f f f f . . . . . . f f . . . . . . r r r . . f f f . . . . . . . . . f f
    f . . . f f f f . . . r . . . . . . . . . . . . . . . f . f f f f f f . . . . . . . . . . . . . . . r . r . f . f . . . . . . . . . f f
    . . . . . . f f . . . . . . . . . . . . . . . . . . f f f f f f f . . h . . . . . . . f f . . . . . . . . . . . . . . . . . . . . . f f
    . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f f . . . . . . . f f . . f f . . . . . . . . . . . . . . . . . . . . . f f
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f . . . . . . . . . f f . f f . . . . . . . . . . . . . . . . . . . . . . .
    . . f f . f . . . . . . . . . . . f . . . . . . . . . . f f f . . . . . . . . . f f f f f . . . . . . . . . . . . . . . . . . . . . . .
    . . f f f f f . . r . . . . . . . f f f . . . . . . . . f f f . . . . . . . . . . f f f . . . . . . . . . . . . . . . . . . . . . . r .
    . . f f f f f . . . . . . . . . . f f f . . . . . . . . f f r . . . . . . . . . . f f f . . . . . f . . . v v v . . . . . . . . . . . .
    . . . . f f . . . . . . . . h . . f f f . . . . . . . . f . . . . . . . . . . . f f f . . . . . f . . . f f v . . . . . . . . . . . . .
    . . . . . f f f . . . . . . . f . f f . . . . . . . . . . . . . . . . . . . . . . f . . . . . . . . . . f f f . . . . . . . . . . f . .
    . . . . f f f f . . . . . . f f f f f . . . . . . . . . . . . . . . . . . . f . . . . . . . . . . . . r . f f f . f . . . . . . . f . .
    . . . . f f f f . r . . . . f f f f f f . . . . . . . . . . . . . . . . . . f . . . . . . . . . . . r r r f f f . f f . . . . . . . . .
    . . . . . . f f f . . . . . f f f f f f f . . . v v . . . . . . . . . . . . . . . f f f . . . f . . . . . f f f f f f . . . . . . . . .
    . . . . . . . . . . . . . . . f f f f f f f . . v . . . . . . . . . v . . . . . . . f f f . . . . . . f f f f f f f . . . . . . . . . .
    . . . . . . . . . . h . . f f f f f . f f . . . . . . . . . . . . . v . . . . . . . f f . . . . . . . . . . f f f f . . . . . . . . . f
    . . . . . . . . . . . f f f f f f f . f f . . . . . . . . . . . . . . . . . . . . . . . v v . . . . . . . . f f f f . . . . . . . . f f
    . . . . . . . . . . . . f f f f f f f f f . . . . . . . . . . . . f . . . . . . . . . f . . . . . . . . . f f f f . . . . . . . . . f f
    . . . . . . . . . . . . f . . . f f f f f f . . . . . . . . . . f f . . . . r r r r r f . . . . . . . . f f f f f . . . . . . . . . f f
  # The level of each hex.
  elevation: |
    4 4 4 4 5 5 5 6 5 5 5 5 5 5 5 5 5 5 5 6 6 6 5 5 5 4 4 4 3 4 4 4 4 5 5 5 6 6 6 6 6 7 7 7 7 7 7 7 7 7 7 7 7 7 7 8 8 8 8 7 7 7 6 6 5 5 4 4
    3 3 4 4 5 5 6 6 6 6 5 5 5 5 5 5 5 6 6 6 6 6 6 5 5 4 4 4 3 4 4 4 5 5 5 5 6 6 6 6 6 7 7 7 7 7 7 6 7 6 7 7 7 7 7 8 8 8 8 7 7 6 6 6 5 5 5 4
    3 3 3 4 5 5 6 6 6 6 6 6 5 5 5 5 5 6 6 6 6 6 6 5 5 4 4 4 3 3 4 4 4 4 5 5 5 5 6 6 7 7 7 7 7 6 6 6 6 6 6 7 7 7 8 7 8 7 7 7 7 6 6 5 5 5 5 4
    2 2 3 3 4 5 6 6 6 6 6 6 5 5 5 5 6 6 6 6 6 6 6 5 5 4 4 4 4 4 3 3 4 4 4 4 5 5 6 6 7 7 7 7 6 6 6 5 6 5 6 6 7 7 7 7 7 7 7 6 6 6 6 5 5 4 4 4
    2 2 3 3 4 4 5 5 6 6 6 6 6 6 6 6 6 6 6 6 6 5 5 5 5 5 5 5 4 4 4 4 3 3 4 4 4 4 5 6 6 6 7 6 6 6 5 5 5 5 5 5 6 6 6 6 7 6 6 6 6 5 5 4 4 3 3 3
    2 2 2 3 3 3 4 4 5 5 6 6 6 6 6 6 6 6 6 6 6 5 5 5 5 5 5 5 5 5 4 4 4 4 3 4 4 4 5 5 6 6 6 6 6 5 5 5 5 4 5 4 5 5 6 6 6 6 6 6 6 5 5 4 3 3 3 3
    2 2 2 2 3 3 3 3 4 4 5 5 6 6 6 5 6 5 6 5 5 6 5 6 5 6 5 5 5 5 5 5 4 4 4 4 4 4 4 4 5 5 6 6 6 5 5 5 4 4 4 4 4 4 5 5 6 6 6 6 5 5 4 4 3 3 3 3
    2 2 2 2 2 2 3 3 4 4 5 5 5 5 5 5 5 5 5 5 6 6 6 6 6 6 6 6 5 5 5 5 5 5 4 4 4 4 4 4 5 5 5 5 6 5 5 5 4 4 4 4 4 4 5 5 5 6 6 5 5 4 4 4 3 3 3 3
    2 1 1 1 1 1 2 3 3 4 4 5 5 4 5 4 5 5 5 5 6 6 6 7 6 6 6 6 6 6 6 6 5 5 5 5 4 4 4 4 4 5 5 5 5 5 5 5 4 4 4 4 4 5 5 5 6 6 5 5 5 4 4 4 4 4 4 4
    2 1 1 1 1 1 2 3 3 4 4 4 4 4 4 4 4 4 5 5 6 7 7 7 7 7 6 6 6 6 6 6 6 6 5 5 4 4 4 4 4 5 5 5 5 5 5 4 4 4 4 4 5 5 5 6 6 6 5 5 5 5 4 5 5 5 5 5
    1 1 1 1 1 1 2 3 3 4 4 4 4 4 4 4 4 4 5 5 6 6 7 7 7 7 7 7 7 7 6 6 6 6 5 5 4 4 4 4 4 5 5 5 5 4 4 4 4 4 4 5 5 6 6 6 6 6 6 6 5 5 5 5 5 6 5 6
    2 1 1 1 1 2 2 3 3 4 4 4 4 4 4 4 4 4 5 5 6 6 7 7 7 7 7 7 7 7 7 6 6 5 5 5 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 5 5 5 6 6 6 6 6 6 6 6 6 6 6 6 6 6
    2 2 2 2 2 2 2 3 3 4 4 5 5 5 4 4 4 5 5 5 6 6 7 7 7 8 8 7 7 7 7 6 6 5 5 5 4 4 4 3 4 3 4 4 4 4 4 4 4 4 4 4 5 5 5 5 6 6 6 7 6 6 6 6 6 6 6 6
    3 3 3 3 3 3 3 3 4 4 4 5 5 5 5 5 5 5 5 5 6 6 7 7 7 7 8 7 7 7 6 6 6 6 5 5 4 4 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 5 5 6 6 6 6 7 6 6 6 6 6 6 6
    3 4 4 4 3 4 3 4 4 4 4 5 5 5 5 4 5 5 5 6 6 6 7 7 7 7 7 7 7 6 6 6 6 6 5 5 4 3 3 2 2 2 2 2 3 3 4 4 4 4 4 3 4 3 4 4 5 5 6 6 6 6 6 6 6 5 6 6
    4 4 4 4 4 4 4 4 4 4 5 5 5 5 4 4 4 4 5 5 6 6 7 7 7 7 7 6 6 5 6 5 6 5 5 5 4 3 3 2 2 2 2 2 2 3 3 3 4 3 3 3 3 3 3 4 4 4 5 5 5 5 5 5 5 4 5 5
    4 4 4 4 4 4 4 4 5 4 4 5 5 4 4 3 4 4 5 5 6 6 7 7 7 6 6 5 5 5 5 5 5 5 5 4 4 3 3 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 4 4 4 4 5 4 4 4 4 4 4 4
    4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 2 3 3 4 4 5 5 6 6 6 5 5 5 5 5 5 4 4 4 4 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 3 2 3 3 3 3 3 3 4 4 4 3 4 3 3 2 3 3
    4 4 4 4 4 4 4 3 4 3 3 3 3 2 2 1 2 2 3 3 4 4 5 4 5 4 5 4 5 4 4 4 4 3 3 2 2 1 2 1 2 2 2 1 2 1 2 2 2 2 2 2 2 2 3 2 3 3 3 3 3 3 3 2 2 1 2 2
    4 4 4 4 4 3 3 2 3 2 2 2 2 1 1 0 1 1 2 2 3 3 3 3 4 3 4 4 4 4 4 3 3 2 2 1 1 0 1 0 1 1 1 1 1 1 1 1 2 2 2 2 2 2 2 2 2 2 3 3 3 2 2 1 1 0 1 1
    4 3 4 3 3 2 2 1 2 1 1 1 1 0 0 0 0 0 1 1 2 1 2 2 3 2 3 3 3 3 3 2 2 1 1 0 0 0 0 0 0 0 1 0 1 0 1 1 1 1 2 2 2 1 2 1 2 2 2 2 2 1 1 0 0 0 0 0
    3 3 3 2 2 1 1 0 1 0 0 0 0 0 0 1 0 0 0 0 1 0 1 1 2 1 2 2 3 2 2 1 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 1 1 1 2 1 1 1 1 1 2 1 1 0 0 0 0 0 0 0
    2 2 2 1 1 0 0 0 0 0 0 0 0 1 1 2 1 1 0 0 0 0 1 0 1 0 1 1 2 1 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 1 1 1 1 1 1 1 0 1 0 0 0 0 0 0 0 0 0
    1 0 2 1 0 0 0 1 0 1 1 1 1 2 2 3 2 2 1 0 0 0 0 0 0 0 0 0 1 0 1 0 0 0 0 0 0 1 0 1 0 0 0 0 0 0 0 0 0 0 1 1 1 1 1 0 0 0 0 0 0 0 0 0 0 1 0 0
    0 0 0 0 0 0 1 1 1 2 2 2 2 2 3 3 2 1 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 1 2 1 2 1 1 0 1 0 0 0 0 0 0 0 0 1 0 0 0 0 0 0 0 0 0 0 1 1 1 1 1
    0 0 0 0 0 0 0 1 1 2 2 2 2 3 3 3 2 2 1 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 1 2 2 2 2 2 1 1 1 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 1 1 1 2 1 1
    0 0 0 0 0 1 1 2 2 3 3 3 3 3 3 3 3 3 2 2 1 1 0 1 0 1 0 0 0 0 0 0 0 1 1 1 1 2 2 3 2 2 2 2 1 1 0 0 0 0 0 0 0 0 0 0 0 1 0 1 1 1 1 2 2 2 1 1
    0 1 0 1 1 2 2 3 3 3 3 3 3 3 4 4 3 3 3 2 2 2 1 1 1 2 1 1 0 1 0 1 1 1 1 2 2 2 3 3 3 3 2 2 2 1 1 1 0 0 0 0 0 0 0 1 1 1 1 2 1 2 2 2 2 2 1 1
    1 2 2 3 3 3 3 4 3 4 3 3 3 3 4 3 3 3 3 2 2 2 1 2 2 2 2 2 1 1 1 1 1 2 2 2 2 3 3 4 3 3 3 3 2 2 1 1 1 1 0 1 0 1 1 1 1 2 2 2 2 3 2 3 2 2 2 1
    2 3 3 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 1 2 1 2 2 2 2 3 3 4 4 4 4 3 3 3 2 2 2 2 2 2 1 2 1 2 2 2 2 3 2 3 3 3 3 3 3 3 2 2
    3 4 4 4 4 5 5 5 5 5 4 4 4 3 3 3 2 2 2 2 2 2 2 3 2 3 2 2 2 2 2 2 2 3 3 4 4 4 4 4 4 4 3 3 3 3 3 3 2 3 2 3 2 3 3 3 3 4 3 4 3 4 4 4 3 4 3 3
    4 5 4 5 5 5 5 6 5 6 5 5 4 4 3 2 2 2 2 2 2 2 3 3 3 3 3 3 2 3 2 3 3 3 3 4 4 4 4 5 4 4 4 4 4 4 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4
    5 5 5 5 5 6 6 6 6 6 5 5 4 4 3 3 2 2 2 2 2 2 3 3 3 3 3 3 3 4 3 4 4 4 4 4 4 4 5 5 5 5 5 5 4 4 4 4 3 3 3 4 3 4 4 4 4 4 4 4 4 5 4 5 5 5 4 4
    5 6 5 6 6 6 6 6 6 6 5 5 4 4 3 3 2 3 2 2 2 2 3 3 3 3 3 4 4 4 4 5 4 5 4 5 4 5 5 5 5 5 5 5 5 4 4 4 4 4 3 4 4 4 4 4 4 4 4 5 5 5 5 5 5 5 4 4
    6 6 6 6 6 7 6 6 6 5 5 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 4 4 4 4 4 4 4 4 3 4 3 4 4 4 4 5 5 5 5 5 5 4 4
    6 6 6 7 7 7 6 6 6 5 5 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 4 4 5 5 5 5 5 6 5 5 5 5 5 5 5 4 5 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 4 4 5 5 5 5 5 5 4 4
    5 6 6 7 7 7 6 6 6 5 5 4 4 4 4 4 4 3 3 3 3 3 3 3 3 4 4 4 5 5 5 5 5 6 6 6 6 5 5 5 5 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 4 4 4 5 5 5 5 5 5 4
    5 6 6 6 7 6 6 6 5 5 5 5 4 4 4 4 4 3 3 3 3 3 3 3 4 4 4 4 4 4 5 5 5 5 6 6 6 5 5 5 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 4 4 4 5 5 5 5 5 5
    5 6 6 6 6 6 6 5 5 5 5 5 5 5 4 4 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 5 5 5 5 5 5 5 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 5 5 5 5
    5 5 6 5 6 5 5 5 5 5 5 5 5 5 4 4 4 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 5 4 5 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 5 5 5 5 6
    5 5 5 5 5 5 5 5 5 5 5 5 5 5 4 4 4 4 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 5 5 5 5 6 6 6
    4 4 5 5 5 5 5 5 5 4 4 4 4 4 4 5 4 4 4 4 3 3 3 3 3 3 3 3 3 3 4 3 4 3 3 3 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 5 5 5 6 6 6 6 6
    3 3 4 4 5 5 5 4 4 4 4 4 4 4 4 4 5 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4 5 5 5 6 6 6 6 6 6
    2 3 4 4 5 4 5 4 4 4 3 3 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 2 3 3 3 4 4 5 4 5 4 4 4 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 5 5 5 6 6 6 6 6 6
    2 2 3 3 4 4 4 4 4 4 3 3 3 4 4 4 4 4 4 4 3 3 3 4 3 4 3 3 3 2 2 2 2 3 3 4 4 5 5 5 5 5 4 4 3 3 3 3 4 4 4 5 5 5 4 5 4 5 5 5 5 5 5 6 6 6 6 6
    2 2 3 3 4 4 4 4 4 4 4 4 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 2 2 2 3 3 4 5 5 5 5 5 5 4 4 4 4 3 4 4 4 4 5 5 5 5 5 5 5 5 5 5 5 5 5 6 6 6 6
    2 2 3 3 3 4 4 4 4 4 4 4 4 4 4 3 3 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 4 5 5 5 6 5 5 5 5 4 4 3 4 4 4 4 5 5 5 5 6 6 6 5 5 5 5 5 5 5 6 6 6
  metres_per_level: 5
  places:
    Fontignac: [45, 21]
    Ormoncourt: [13, 22]
    Ormeuil: [21, 28]
    Marbac: [54, 37]
    Clairanac: [52, 27]
    Grenesac: [29, 2]
    Pierreuil: [11, 9]
    Greneuil: [45, 44]
    Couresival: [24, 41]
    Marbeuil: [28, 24]
    Clairesange: [50, 8]
    Fontay: [34, 43]
    Claireseuil: [43, 14]
    Rochelay Farm: [26, 5]
    Courely Farm: [10, 43]
    Pierreleuil Farm: [35, 31]
    Fonteuil Farm: [53, 6]
    Fonteleuil Farm: [14, 37]
    Blue's road home: [25, 46]
    Red's road home: [42, 0]
    Grenigneuil Bridge: [54, 25]
    Marbesoncourt Ford: [47, 23]
    Marbanange Bridge: [11, 21]
    Chaumelival Bridge: [32, 24]
    Grenignaines Ford: [26, 24]
    Marbelières Bridge: [41, 21]
    Pierresac Bridge: [20, 23]
    Tournany Redoubt: [51, 20]
    Brezeseuil Redoubt: [38, 18]
    Auby Redoubt: [44, 18]
    Greny Hill: [23, 16]
    Pierrange Hill: [60, 13]
    Aubois Hill: [11, 16]
    Beaurival Hill: [9, 31]
    Tournely Hill: [6, 3]
    Pierrival Hill: [35, 37]
    Clairanois Hill: [54, 2]
    Aubeuil Hill: [35, 15]
    Ormival Hill: [2, 20]
    Tournignay Hill: [54, 31]
    Aubeseuil Hill: [15, 24]
    Tournignac Wood: [41, 2]
    Brezy Wood: [55, 18]
    Brezay Wood: [6, 20]
    Chaumeseuil Wood: [16, 17]
    Tourneseuil Wood: [32, 27]
    Grenelival Wood: [16, 40]
    Courois Wood: [55, 42]
    Aubange Wood: [4, 36]
    Couraines Wood: [42, 35]
    Pierrois Wood: [41, 11]
    Beauresoncourt Wood: [66, 16]
  # Each road is a list of waypoints.
  roads:
    - [[0, 22], [2, 22], [3, 21], [5, 22], [7, 21], [9, 21], [10, 21], [11, 21], [10, 22], [12, 23],
       [13, 22], [16, 23], [16, 25], [21, 27], [22, 30], [22, 38], [22, 40], [24, 41], [24, 44],
       [25, 44], [25, 45], [24, 45], [20, 45], [14, 42], [9, 44], [9, 45], [8, 45], [6, 45],
       [0, 42]]
    - [[3, 21], [3, 20], [9, 17], [9, 10], [11, 9], [11, 8], [17, 5], [17, 2], [19, 2], [21, 1],
       [24, 3], [27, 1], [29, 2], [31, 1], [34, 2], [39, 4], [39, 7], [38, 8], [38, 13], [42, 15],
       [42, 20], [41, 20], [40, 22], [35, 22], [32, 24], [31, 23], [25, 23], [23, 22], [20, 23],
       [19, 23]]
    - [[9, 45], [10, 46]]
    - [[17, 0], [17, 2]]
    - [[25, 46], [25, 45], [32, 42], [34, 43], [35, 42], [40, 43], [43, 44], [44, 44], [45, 44],
       [45, 41], [48, 38], [52, 36], [59, 39], [59, 46]]
    - [[26, 24], [23, 25], [23, 28], [22, 29], [24, 30], [32, 26], [32, 25], [33, 23]]
    - [[27, 44], [27, 40], [30, 37], [31, 35], [31, 34], [36, 32], [36, 27], [39, 25], [39, 24],
       [40, 23], [40, 22]]
    - [[39, 4], [40, 3], [40, 2], [42, 1], [42, 0]]
    - [[41, 21], [46, 22], [47, 22], [47, 23], [46, 23]]
    - [[42, 16], [44, 14], [48, 12], [48, 11], [50, 8], [57, 11], [59, 10], [61, 11], [62, 11],
       [64, 11], [65, 10], [67, 11]]
    - [[47, 22], [48, 23], [47, 23]]
    - [[48, 23], [53, 25], [54, 25], [53, 26], [52, 27], [52, 29], [53, 29], [53, 34], [54, 35],
       [54, 37]]
    - [[59, 39], [60, 39], [62, 39], [67, 36]]
    - {at: [0, 22], sides: [NW]}
    - {at: [0, 42], sides: [NW]}
    - {at: [10, 46], sides: [S]}
    - {at: [17, 0], sides: [N]}
    - {at: [25, 46], sides: [S]}
    - {at: [42, 0], sides: [N]}
    - {at: [59, 46], sides: [S]}
    - {at: [67, 11], sides: [SE]}
    - {at: [67, 36], sides: [NE]}
  # These run between hexes, and slow those who cross.
  streams:
    - {along: [[0, 9], [7, 9], [9, 10], [11, 9], [16, 10]], side: south}
    - along: [[22, 25], [22, 29], [19, 30], [20, 32], [21, 32], [21, 36], [20, 37], [22, 40],
         [23, 40], [23, 41], [26, 40]]
      side: west
    - {along: [[29, 0], [30, 2], [36, 5], [37, 6], [38, 7]], side: south}
    - {along: [[36, 42], [32, 44], [31, 45]], side: north}
    - along: [[40, 21], [40, 16], [42, 15], [42, 14], [47, 11], [47, 10], [50, 7], [48, 6], [48, 5]]
      side: east
    - {along: [[46, 45], [45, 43], [45, 42], [47, 40], [55, 36], [56, 36], [61, 38]], side: south}
    - {along: [[62, 7], [66, 5], [67, 5]], side: south}
    - {at: [30, 46], sides: [NE]}
    - {at: [36, 41], sides: [SE]}
    - {at: [47, 45], sides: [SW, NW]}
  # These run between hexes, and are crossed only at a bridge or a ford.
  rivers:
    - along: [[0, 25], [1, 24], [3, 24], [5, 22], [7, 21], [9, 21], [10, 21], [12, 21], [15, 19],
         [20, 22], [21, 23], [26, 24], [28, 25], [29, 24], [31, 24], [33, 22], [37, 20], [40, 21],
         [42, 22], [43, 21], [46, 22], [47, 22], [48, 24], [50, 25], [50, 26], [51, 25], [53, 25],
         [57, 23], [59, 23], [65, 20], [67, 21]]
      side: south
  bridges:
    - {at: [9, 10], sides: [S]}
    - {at: [10, 22], sides: [NE]}
    - {at: [19, 23], sides: [NE]}
    - {at: [21, 28], sides: [SE]}
    - {at: [24, 41], sides: [S]}
    - {at: [29, 2], sides: [NE]}
    - {at: [32, 24], sides: [NE]}
    - {at: [33, 42], sides: [SE]}
    - {at: [40, 22], sides: [NE]}
    - {at: [42, 15], sides: [S]}
    - {at: [54, 25], sides: [S]}
    - {at: [54, 37], sides: [SE]}
  fords:
    - {at: [25, 24], sides: [NE]}
    - {at: [46, 23], sides: [SE]}

# The attacker scores the points of those that it holds.
objectives:
  - {name: Tournany Redoubt, at: [51, 20], points: 455, holder: defender}
  - {name: Auby Redoubt, at: [44, 18], points: 440, holder: defender}
  - {name: Aubois Hill, at: [11, 16], points: 380, holder: defender}
  - {name: Brezeseuil Redoubt, at: [38, 18], points: 500, holder: defender}
  - {name: Marbeuil, at: [28, 24], points: 515, holder: defender}
  - {name: Pierreuil, at: [11, 9], points: 450, holder: defender}
  - {name: Clairesange, at: [50, 8], points: 445, holder: defender}

# The attacker's score at which each result begins.
victory: {minor_defeat: -1866, draw: -1743, minor_victory: -1706, major_victory: -1623}

# Units gather round their formation's 'at', and inherit its quality and facing.
attacker:
  name: Blue
  briefing: Force the river, and push on beyond it. Marbeuil matters most.
  retreat: Blue's road home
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
              quality: 4
              at: [10, 28]
              units:
                - {type: infantry, count: 4, men: 570}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 4
              quality: 4
              at: [13, 27]
              units:
                - {type: infantry, count: 5, men: 490}
            - name: 3rd Brigade
              leadership: 3
              quality: 4
              at: [11, 32]
              units:
                - {type: infantry, count: 3, men: 520}
        - name: 2nd Division
          leadership: 3
          brigades:
            - name: 4th Brigade
              leadership: 3
              quality: 4
              at: [17, 28]
              units:
                - {type: infantry, count: 4, men: 510}
                - {type: artillery, guns: 8}
            - name: 5th Brigade
              leadership: 4
              quality: 4
              at: [21, 30]
              units:
                - {type: infantry, count: 5, men: 550}
            - name: 6th Brigade
              leadership: 3
              quality: 4
              at: [19, 33]
              units:
                - {type: infantry, count: 2, men: 620}
                - {type: artillery, guns: 8}
        - name: 3rd Division
          leadership: 4
          brigades:
            - name: 7th Brigade
              leadership: 4
              quality: 4
              at: [24, 31]
              units:
                - {type: infantry, count: 5, men: 440}
            - name: 8th Brigade
              leadership: 3
              quality: 4
              at: [28, 32]
              units:
                - {type: infantry, count: 2, men: 650}
                - {type: light_infantry, men: 440}
                - {type: artillery, guns: 8}
            - name: 9th Brigade
              leadership: 4
              quality: 3
              at: [24, 35]
              units:
                - {type: infantry, count: 4, men: 580}
            - name: 10th Brigade
              leadership: 4
              quality: 4
              at: [27, 35]
              units:
                - {type: infantry, count: 3, men: 580}
                - {type: artillery, guns: 8}
        - name: 4th Division
          leadership: 3
          brigades:
            - name: 11th Cavalry Brigade
              leadership: 5
              quality: 5
              at: [10, 35]
              units:
                - {type: cavalry, count: 3, men: 410}
                - {type: horse_artillery, guns: 6}
            - name: 12th Cavalry Brigade
              leadership: 3
              quality: 4
              at: [14, 34]
              units:
                - {type: cavalry, count: 5, men: 320}
            - name: 13th Cavalry Brigade
              leadership: 2
              quality: 4
              at: [12, 37]
              units:
                - {type: cavalry, count: 4, men: 390}
    - name: II Corps
      leadership: 3
      wagons: 4
      divisions:
        - name: 5th Division
          leadership: 5
          brigades:
            - name: 14th Brigade
              leadership: 3
              quality: 4
              at: [32, 32]
              units:
                - {type: infantry, count: 4, men: 600}
            - name: 15th Brigade
              leadership: 3
              quality: 3
              at: [35, 29]
              units:
                - {type: infantry, count: 3, men: 510}
                - {type: artillery, guns: 8}
            - name: 16th Brigade
              leadership: 3
              quality: 4
              at: [32, 35]
              units:
                - {type: infantry, count: 5, men: 640}
            - name: 17th Brigade
              leadership: 3
              quality: 4
              at: [36, 33]
              units:
                - {type: infantry, count: 2, men: 490}
                - {type: light_infantry, men: 490}
                - {type: artillery, guns: 8}
        - name: 6th Division
          leadership: 4
          brigades:
            - name: 18th Brigade
              leadership: 3
              quality: 5
              at: [39, 27]
              units:
                - {type: infantry, count: 4, men: 440}
            - name: 19th Brigade
              leadership: 4
              quality: 3
              at: [43, 29]
              units:
                - {type: infantry, count: 2, men: 630}
                - {type: artillery, guns: 8}
            - name: 20th Brigade
              leadership: 5
              quality: 5
              at: [39, 31]
              units:
                - {type: infantry, count: 4, men: 460}
            - name: 21st Brigade
              leadership: 4
              quality: 4
              at: [42, 33]
              units:
                - {type: infantry, count: 4, men: 440}
                - {type: light_infantry, men: 420}
        - name: 7th Division
          leadership: 4
          brigades:
            - name: 22nd Brigade
              leadership: 4
              quality: 4
              at: [46, 31]
              units:
                - {type: infantry, count: 3, men: 510}
                - {type: artillery, guns: 8}
            - name: 23rd Brigade
              leadership: 4
              quality: 4
              at: [50, 33]
              units:
                - {type: infantry, count: 3, men: 490}
                - {type: light_infantry, men: 400}
            - name: 24th Brigade
              leadership: 5
              quality: 4
              at: [48, 36]
              units:
                - {type: infantry, count: 2, men: 470}
                - {type: artillery, guns: 8}
        - name: 8th Division
          leadership: 2
          brigades:
            - name: 25th Brigade
              leadership: 3
              quality: 3
              at: [53, 32]
              units:
                - {type: infantry, count: 5, men: 500}
            - name: 26th Brigade
              leadership: 2
              quality: 3
              at: [57, 30]
              units:
                - {type: infantry, count: 3, men: 640}
                - {type: light_infantry, men: 520}
                - {type: artillery, guns: 8}
            - name: 27th Brigade
              leadership: 2
              quality: 5
              at: [55, 35]
              units:
                - {type: infantry, count: 3, men: 590}
                - {type: light_infantry, men: 370}
    - name: III Corps
      leadership: 2
      wagons: 4
      divisions:
        - name: 9th Division
          leadership: 4
          brigades:
            - name: 28th Brigade
              leadership: 3
              quality: 4
              at: [22, 40]
              units:
                - {type: infantry, count: 2, men: 630}
                - {type: artillery, guns: 8}
            - name: 29th Brigade
              leadership: 3
              quality: 5
              at: [26, 40]
              units:
                - {type: infantry, count: 5, men: 650}
            - name: 30th Brigade
              leadership: 5
              quality: 4
              at: [24, 42]
              units:
                - {type: infantry, count: 2, men: 440}
                - {type: light_infantry, men: 430}
                - {type: artillery, guns: 8}
        - name: 10th Division
          leadership: 5
          brigades:
            - name: 31st Brigade
              leadership: 3
              quality: 3
              at: [29, 40]
              units:
                - {type: infantry, count: 5, men: 540}
            - name: 32nd Brigade
              leadership: 3
              quality: 4
              at: [33, 39]
              units:
                - {type: infantry, count: 3, men: 470}
                - {type: light_infantry, men: 470}
                - {type: artillery, guns: 8}
            - name: 33rd Brigade
              leadership: 3
              quality: 5
              at: [31, 42]
              units:
                - {type: infantry, count: 3, men: 510}
        - name: 11th Division
          leadership: 4
          brigades:
            - name: 34th Brigade
              leadership: 4
              quality: 2
              at: [37, 37]
              units:
                - {type: infantry, count: 4, men: 470}
                - {type: artillery, guns: 8}
            - name: 35th Brigade
              leadership: 4
              quality: 4
              at: [42, 38]
              units:
                - {type: infantry, count: 5, men: 480}
            - name: 36th Brigade
              leadership: 3
              quality: 5
              at: [39, 38]
              units:
                - {type: infantry, count: 5, men: 450}
        - name: 12th Division
          leadership: 4
          brigades:
            - name: 37th Cavalry Brigade
              leadership: 5
              quality: 4
              at: [45, 39]
              units:
                - {type: heavy_cavalry, count: 4, men: 330}
                - {type: horse_artillery, guns: 6}
            - name: 38th Cavalry Brigade
              leadership: 5
              quality: 3
              at: [48, 40]
              units:
                - {type: cavalry, count: 4, men: 290}
                - {type: horse_artillery, guns: 6}
            - name: 39th Cavalry Brigade
              leadership: 4
              quality: 3
              at: [46, 42]
              units:
                - {type: heavy_cavalry, count: 4, men: 370}
                - {type: horse_artillery, guns: 6}

defender:
  name: Red
  briefing: Keep the enemy from your bank. Marbeuil matters most.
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
              leadership: 4
              quality: 4
              at: [51, 20]
              units:
                - {type: infantry, count: 4, men: 490}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 4
              quality: 4
              at: [49, 18]
              units:
                - {type: infantry, count: 2, men: 570}
                - {type: light_infantry, men: 420}
            - name: 3rd Brigade
              leadership: 3
              quality: 4
              at: [53, 16]
              units:
                - {type: infantry, count: 2, men: 610}
                - {type: light_infantry, men: 490}
            - name: 4th Brigade
              leadership: 5
              quality: 4
              at: [50, 16]
              units:
                - {type: infantry, count: 4, men: 520}
                - {type: artillery, guns: 8}
        - name: 2nd Division
          leadership: 3
          brigades:
            - name: 5th Brigade
              leadership: 2
              quality: 3
              at: [44, 18]
              units:
                - {type: infantry, count: 5, men: 560}
            - name: 6th Brigade
              leadership: 3
              quality: 4
              at: [43, 15]
              units:
                - {type: infantry, count: 3, men: 510}
                - {type: artillery, guns: 8}
            - name: 7th Brigade
              leadership: 3
              quality: 5
              at: [45, 13]
              units:
                - {type: infantry, count: 3, men: 540}
                - {type: light_infantry, men: 440}
        - name: 3rd Division
          leadership: 3
          brigades:
            - name: 8th Brigade
              leadership: 4
              quality: 4
              at: [39, 16]
              units:
                - {type: infantry, count: 4, men: 490}
                - {type: artillery, guns: 8}
            - name: 9th Brigade
              leadership: 4
              quality: 5
              at: [35, 17]
              units:
                - {type: infantry, count: 5, men: 640}
            - name: 10th Brigade
              leadership: 3
              quality: 5
              at: [37, 12]
              units:
                - {type: infantry, count: 3, men: 450}
                - {type: light_infantry, men: 350}
                - {type: artillery, guns: 8}
        - name: 4th Division
          leadership: 3
          brigades:
            - name: 11th Cavalry Brigade
              leadership: 4
              quality: 4
              at: [54, 13]
              units:
                - {type: heavy_cavalry, count: 3, men: 290}
            - name: 12th Cavalry Brigade
              leadership: 3
              quality: 5
              at: [51, 13]
              units:
                - {type: cavalry, count: 3, men: 390}
                - {type: horse_artillery, guns: 6}
            - name: 13th Cavalry Brigade
              leadership: 3
              quality: 3
              at: [52, 11]
              units:
                - {type: cavalry, count: 4, men: 290}
    - name: II Corps
      leadership: 3
      wagons: 3
      divisions:
        - name: 5th Division
          leadership: 2
          brigades:
            - name: 14th Brigade
              leadership: 3
              quality: 4
              at: [31, 19]
              units:
                - {type: infantry, count: 4, men: 580}
            - name: 15th Brigade
              leadership: 3
              quality: 4
              at: [28, 21]
              units:
                - {type: infantry, count: 3, men: 630}
                - {type: light_infantry, men: 410}
                - {type: artillery, guns: 8}
            - name: 16th Brigade
              leadership: 5
              quality: 3
              at: [32, 15]
              units:
                - {type: infantry, count: 3, men: 570}
            - name: 17th Brigade
              leadership: 5
              quality: 2
              at: [28, 17]
              units:
                - {type: infantry, count: 4, men: 530}
                - {type: artillery, guns: 8}
        - name: 6th Division
          leadership: 4
          brigades:
            - name: 18th Brigade
              leadership: 5
              quality: 5
              at: [24, 20]
              units:
                - {type: infantry, count: 4, men: 580}
                - {type: light_infantry, men: 400}
            - name: 19th Brigade
              leadership: 4
              quality: 5
              at: [21, 18]
              units:
                - {type: infantry, count: 2, men: 620}
                - {type: artillery, guns: 8}
            - name: 20th Brigade
              leadership: 3
              quality: 5
              at: [22, 15]
              units:
                - {type: infantry, count: 4, men: 560}
        - name: 7th Division
          leadership: 4
          brigades:
            - name: 21st Brigade
              leadership: 4
              quality: 5
              at: [15, 14]
              units:
                - {type: infantry, count: 3, men: 590}
                - {type: light_infantry, men: 420}
                - {type: artillery, guns: 8}
            - name: 22nd Brigade
              leadership: 4
              quality: 4
              at: [12, 17]
              units:
                - {type: infantry, count: 3, men: 460}
                - {type: light_infantry, men: 510}
            - name: 23rd Brigade
              leadership: 4
              quality: 3
              at: [16, 12]
              units:
                - {type: infantry, count: 2, men: 620}
                - {type: artillery, guns: 8}
            - name: 24th Brigade
              leadership: 4
              quality: 3
              at: [12, 13]
              units:
                - {type: infantry, count: 4, men: 450}
    - name: III Corps
      leadership: 3
      wagons: 3
      divisions:
        - name: 8th Division
          leadership: 4
          brigades:
            - name: 25th Brigade
              leadership: 4
              quality: 5
              at: [44, 9]
              units:
                - {type: infantry, count: 2, men: 480}
                - {type: light_infantry, men: 350}
                - {type: artillery, guns: 8}
            - name: 26th Brigade
              leadership: 2
              quality: 3
              at: [41, 8]
              units:
                - {type: infantry, count: 5, men: 510}
            - name: 27th Brigade
              leadership: 4
              quality: 3
              at: [45, 5]
              units:
                - {type: infantry, count: 3, men: 520}
                - {type: light_infantry, men: 420}
            - name: 28th Brigade
              leadership: 4
              quality: 3
              at: [39, 5]
              units:
                - {type: infantry, count: 3, men: 640}
                - {type: artillery, guns: 8}
        - name: 9th Division
          leadership: 4
          brigades:
            - name: 29th Brigade
              leadership: 3
              quality: 3
              at: [38, 8]
              units:
                - {type: infantry, count: 3, men: 460}
            - name: 30th Brigade
              leadership: 3
              quality: 4
              at: [33, 9]
              units:
                - {type: infantry, count: 2, men: 460}
                - {type: artillery, guns: 8}
            - name: 31st Brigade
              leadership: 3
              quality: 4
              at: [35, 5]
              units:
                - {type: infantry, count: 4, men: 500}
        - name: 10th Division
          leadership: 3
          brigades:
            - name: 32nd Cavalry Brigade
              leadership: 4
              quality: 5
              at: [30, 11]
              units:
                - {type: cavalry, count: 4, men: 290}
            - name: 33rd Cavalry Brigade
              leadership: 4
              quality: 4
              at: [26, 11]
              units:
                - {type: cavalry, count: 5, men: 400}
            - name: 34th Cavalry Brigade
              leadership: 4
              quality: 4
              at: [27, 8]
              units:
                - {type: cavalry, count: 4, men: 300}
                - {type: horse_artillery, guns: 6}
