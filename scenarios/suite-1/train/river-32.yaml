# Made by strada new, with seed 16031. Edit freely, then run strada check.
# In 39 trial games between scripted commanders, the attacker won 16 and the defender 22.
format: 2
name: Crossing near Rochy
description: >-
  An invented battle: Blue's 109,140 men and 180 guns against Red's 73,160 men and 118 guns.
ruleset: napoleonic
start: "07:00"
# Each turn is 15 minutes.
turns: 39

# A hex is [column, row] from 0, or the name of a place. Odd columns sit lower.
map:
  # . clear, f forest, v village, r rough, m marsh, h farm, e earthwork, = ford, b bridge, ~ water,
  # x impassable
  terrain: |
    . . . . . . . . . . . f f f . . . . . r . . . . . f f f f f . . . . . . . . . . r r . . . . . . . . . r . . . f . f f f f f . . . . . . . .
    f . . . . . . f f f f f f f f . . . . . . . . . . f f f f . . . . . . . . . . . r f . . . . . . . . . . r . . f f f f f f f f . . v . . . .
    . . . f f f f f f f f f f f f f . . . . . . . . . . f f . . . . . . . . . . . . f f f . . . . . . . . . . . . . f f f f f f f f . v . . . .
    f . f f f . . . . . f f f f f . . . . . . . . . . . f f . . . . . . . . . . . . . . f f . . . . . . . . . . . . f f . . . . f . . . . . . .
    f . . . . . . . . f f f f f f . . . . . . . . . . . f f . . . . . . . . . . . . . . f . . . . . . . . . . . . . f . . . . . f . . . . . . .
    . . . . . . . . . . . . f f f f . . . . . . . . . . f f f . . . . . . . . . . . . . f f . . . . . . . . . . . . . . . . . f f . . r . . . .
    . . . . . . . . . . . f f f f . . . . . . . . . . . f f f . . . . . . . . . . . . f f f . . . . . . . . . . . . . . . . . . . . . r h . . .
    f . . . . . . . . . . f f f f . . f . . . . . h . . . v v v . . r . . . . . . . f . f f f . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . f f f . . . . . . . . . f . v . . . . . . . . . . . . . . f f . f . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f . . . . . . . . . . . . . . . . . . . . . . .
    . f . . . . . . . . . f . f f . . . . . . . . . . . . . . . . f . f . . . . . . . . . f f f f f . . h . . . . . . . . . . . . . . . . . . .
    f f . . . . . . . . r f f f f . . . r r . . . . . . . . . f f f f . . . . . . . . . . . . . f . . . . . . . . . . r . f f f f f . . . . . .
    f . . . . . . . . . r f f f f . . . r . . . . . . . f . . . f f . . . . . . . . . . . r . r r r . . . . r . . . . r f f f f f f . . . . . .
    f . . . . . . . . . . f f f f f f . . . . . . . . . . . . . . f . . . . . . . . . r r r r r r r . . . . . . . . . . f f f f f f f . . . . .
    . . . r . f . f f f f f f f f f f f . . . . . . . . . . . . . . . . . . r r . . . . r r r . . . . . . . . . . . . f . . f f f f . . . . . .
    . f r r f f . f f f f f f f f f f f f . . . . . . . . . . . . . . . . . r f . . . . . . r . . f . . . . . . . . . f . . f f f f . . . . . .
    f f f f f . . f f f f f f f f . . . f v . . . . . . . f f . . f f f . . f f . . . f f f f . f f . . . . . . . . f . . . f f f f . . . . . .
    f f f f f . . . f . . . . . . . . . . v v . . . . . f r . . . . f f f f f f f . . . f . . v . . . . . . . . . . . . . . . . f f . . . . . .
    . . f . m m m m m m . . . . . . . . . v . . . . . f r r r . . . . . . . f . . . . . . . . . v . . . . . . . . v . . . r . . f . . . . . . .
    . m . . m m m m m m . . . . . . . r . . . . . . f f r r r . . . . . . . . . . . . . . . . . . m . m . . . . . . . . r r r r . . v v . . . .
    m . . . . . . . . . . . . . . . . . . . . f . . . . . r r . . . . . . . . . . . . . . . . . . m m m . r . . . . . . r r r r r . . . . . . .
    m . . . . . . . . . . . . . . . . . . . . f f . f . . v r . . . . m . . . . . m . . . f . f m f m f f r . . . . . . . . . . . . . . . . . .
    . . . . . f . . . . f . . . . . . . . . f . . . . . . . . . . . . m m m . . . . . . . f f f . f f f f r . . . . r . m m . . . m m m . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . f . . . . . . . . m m . . . . . . . . f f f . f f f f . . . . . . . . . . . . m m . . . .
    . . . . . . . . . . . . . . . . . . . . . . e r f f . . . . . . . . . r . . . . . . . . . . . . . f f f . . . e . . . . . . . . m m m m . .
    . . . . v . . . . . . . . . . f . . . . . . . . r f . . . . . . . . . r r v . . . . . . . . . . . . f f . . f . . f . f . . . . . . m m m .
    . . . . . . . . . . . f . f f f f f . . . . . . . f . . f . . . . . . f r v . . . . . . . . . . . . . . . f f f f f f f f f . r . . . . . .
    . . . . . . . . . f f f f f f f f f f f . . . . . . . . . . . f f f f f f . . . . . . . . . . . . . . . f f f f f f f f f f f r r r . f f f
    f . . . . . . . f f f f f f f f f f f f . . . . . . . . . h . . f f f f f . . . . . . . . . . . . . . . f . f f f f f f f f f . r . . . . .
    . . . . . . . . f f f f f f f f f . f . . . . . . . . . . . . . . . . f f . . . . . . . . . . . . . . . . . f f f f f f f f . . . . . . . .
    . . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . . f f f . f . . . . . . . . . . . . . . . . . . . f . f . . f f . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f . f . f . . . . . . . . . . . h . . . . . . f . . . . . . . . .
    . . . h . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f . f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . r f . . . . . . . . . f f f f f f f . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . r . v . . . . . . . . . f . f . f . . . . . . . . . . . . . . . . . . . . . . . . f
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f . . . . . r . r . . . . . . . . . . . . . .
    . . . . . . . . . . v v . . . . . . . . . . . . f f . . . . . . . . . . . . . . . . . f f f f . v v . . r r r r . . . . . . . . . . . . . .
    . . . f f f f f . . . . . . . . . . . . . . . v f . . . . . . . . . . . . . . . . . . f f f f f . f v . r r r . . . . . . . . . . . . . . .
    . f f f f f f f . f f f . r . . . . . . . v v f f f f . . . . . . . . . . . . . . . f f f f f f f . . . . . . . . . . . . . . . . . . . . .
    f . . f f f f f f f f . . . r . . . . f f . . f f . f f . f . . . r r . . . . . . . f f f f f . . . . . . . . f f . . . . . . . . f f . . .
    . . . f f . f f f f . f . . . . . . f . f f . . . . f f f . . f f . r . . . . . . . . . . . . . . . . . . . . . . f . f f f f . f f f f . .
    . . . . . . . . f f f f f . . . . . . f f f f . . . . . . . . . . . r . . . . . . . . . . . . . . . . . . . . . f f f f f . . . . . f f . .
    . . . . . . . . . . f . . f . f . f f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f . . . . . r r . . .
    . . . . . . . . . . . . . f f f f f f . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f f f . . . . . r . . .
  # The level of each hex.
  elevation: |
    6  6  6  6  6  6  6  6  7  7  7  6  6  6  6  7  6  7  6  6  5  6  5  6  5  5  5  5  5  5  5  5  5  5  3  5  6  6  6  6  6  5  5  5  5  5  6  6  6  6  6  7  7  7  7  6  6  6  6  6  7  7  7  7  7  7  6  6  6  5
    6  6  6  6  6  6  6  6  7  7  7  6  6  7  7  7  7  7  7  7  6  6  6  7  6  6  5  5  5  4  5  3  5  3  3  6  6  6  6  6  5  5  5  5  5  5  5  5  5  6  6  7  7  7  7  6  6  5  6  6  6  6  7  6  7  6  6  6  6  5
    5  6  6  6  6  6  6  6  6  6  6  6  7  7  7  8  8  8  7  7  7  7  7  7  7  6  6  5  4  4  3  4  3  5  5  6  6  7  6  6  6  6  5  6  6  6  6  5  5  6  6  7  7  7  7  6  6  5  5  5  6  6  6  5  6  5  6  6  6  5
    5  6  6  6  6  6  6  6  6  6  6  7  7  8  8  9  8  8  7  7  7  7  7  7  7  6  5  4  4  3  3  3  4  5  5  6  7  7  7  7  6  6  6  6  6  6  6  6  6  6  6  7  7  7  7  7  6  6  5  5  5  5  5  4  5  5  5  6  6  6
    5  6  6  7  6  7  6  6  6  7  7  7  8  9  9  10 9  9  8  8  7  7  7  7  7  6  5  4  3  3  3  3  4  4  5  6  7  7  7  8  7  7  6  6  6  6  6  6  6  6  7  7  7  7  7  7  6  6  6  6  5  5  4  4  4  4  5  6  6  6
    5  6  6  7  7  7  7  7  7  7  7  8  8  10 10 11 10 10 9  8  8  8  7  7  7  6  5  4  3  3  3  4  4  4  5  6  7  7  8  8  7  7  7  7  6  6  6  6  6  6  7  7  7  7  7  7  6  6  6  6  5  5  4  4  4  4  5  6  6  6
    5  5  6  6  7  6  7  7  7  7  8  9  9  10 10 11 11 10 9  9  8  8  7  7  6  5  5  4  3  4  4  4  4  5  5  6  7  8  8  8  8  8  7  7  7  6  6  6  6  6  6  6  7  7  7  6  6  6  6  6  5  5  4  4  4  4  5  6  6  6
    5  5  6  6  6  6  6  7  7  8  8  9  9  10 11 11 11 10 10 9  8  8  7  6  6  5  4  4  4  5  5  5  5  6  6  6  7  8  8  8  8  8  7  7  7  7  6  6  6  6  6  6  6  6  6  6  6  6  6  6  5  5  4  4  4  5  5  6  6  6
    4  5  5  5  6  5  6  7  7  8  8  9  9  10 10 10 11 10 10 9  8  7  7  6  5  4  4  4  5  5  6  6  6  6  6  7  7  8  8  9  8  8  8  8  7  7  7  6  6  5  5  5  5  5  5  5  5  5  6  5  5  5  4  4  4  5  5  5  6  5
    4  5  5  5  5  5  6  7  7  8  9  9  9  9  9  9  10 9  9  8  8  7  6  5  5  4  4  4  5  6  6  7  7  7  7  7  8  8  9  9  9  8  8  8  8  8  7  6  6  5  5  4  5  4  5  4  5  5  5  5  5  5  4  4  4  5  5  5  5  4
    4  5  5  5  5  5  6  7  8  9  9  9  9  8  9  8  9  9  9  8  8  6  6  5  4  4  4  4  5  6  7  7  7  7  7  8  8  8  9  9  9  8  8  8  8  8  7  6  6  5  4  4  4  4  4  4  4  4  5  5  5  5  5  5  5  5  5  4  4  3
    4  4  5  4  5  5  6  7  8  9  9  8  8  8  8  8  8  8  8  7  7  6  6  5  4  4  4  4  5  6  7  7  8  8  8  8  8  8  8  8  8  8  8  8  8  7  7  6  5  4  4  4  4  4  4  4  4  4  5  5  5  5  5  5  5  5  5  4  3  3
    4  4  4  4  4  5  6  6  7  8  8  8  8  7  7  7  8  7  7  7  7  6  6  5  5  5  4  5  5  6  7  7  8  8  8  8  8  8  8  8  8  7  7  7  7  6  6  5  4  3  3  3  4  4  4  4  4  4  4  5  5  5  6  6  5  5  5  4  3  2
    4  3  4  3  4  4  5  6  7  7  7  6  7  6  6  6  7  6  7  6  6  5  5  5  5  5  5  5  5  6  7  8  8  8  8  8  8  8  8  7  7  6  7  6  6  5  5  4  3  2  3  3  3  3  4  4  4  4  4  4  5  5  5  5  5  5  5  4  3  2
    3  3  3  3  3  4  4  5  5  5  6  5  5  4  5  5  6  5  6  5  5  5  5  5  5  5  5  6  6  7  7  8  8  8  8  8  8  8  8  7  7  6  6  5  5  4  4  3  2  2  2  2  3  3  3  3  3  3  4  4  4  5  5  5  5  4  4  4  3  3
    3  3  3  3  3  3  4  4  4  4  4  3  4  3  3  3  5  4  5  4  5  4  5  5  5  5  6  6  6  7  7  8  8  8  8  8  8  8  7  7  6  5  5  4  4  3  3  2  2  2  2  2  2  3  3  3  3  3  4  4  4  4  4  4  4  4  4  3  3  3
    3  3  3  3  3  3  3  3  3  3  3  2  2  2  2  2  3  3  4  4  4  3  4  4  5  5  5  6  6  7  7  8  8  7  8  7  8  7  7  6  6  5  4  3  3  2  2  2  2  2  2  2  2  2  3  3  3  3  4  4  4  4  4  3  3  3  3  3  3  2
    3  3  3  2  2  2  2  2  2  2  2  1  1  1  1  1  2  2  3  3  4  3  3  4  4  4  5  5  6  7  7  7  7  6  7  6  7  6  6  5  5  4  3  2  2  2  2  1  2  2  2  2  2  2  2  2  3  3  4  4  4  4  3  3  2  2  3  2  3  2
    2  2  2  1  1  1  1  1  1  1  1  0  0  0  0  0  1  1  2  2  3  2  3  3  4  4  5  5  6  7  7  7  7  5  6  5  5  5  5  4  4  3  2  1  1  1  1  1  1  1  1  1  1  1  2  2  3  3  4  4  4  4  3  2  2  2  2  2  2  2
    2  1  1  0  0  0  0  0  0  0  0  0  0  0  0  0  0  0  1  1  2  1  2  2  3  3  4  5  6  6  6  6  6  4  5  4  4  4  4  3  3  2  2  1  1  1  1  1  1  1  1  0  0  0  1  1  2  3  3  4  4  3  3  2  2  2  2  2  2  2
    1  0  0  0  0  0  0  0  0  0  0  0  0  0  1  1  0  0  0  0  1  0  1  1  2  2  3  4  5  5  6  5  5  3  4  3  3  3  3  2  2  1  1  0  0  0  1  0  1  0  0  0  0  0  0  0  1  2  3  3  3  3  3  2  2  1  2  1  2  1
    0  0  0  0  0  0  0  0  0  0  0  0  0  1  1  2  1  1  0  0  0  0  0  0  1  1  2  2  4  4  4  4  4  2  3  2  2  2  2  1  1  0  0  0  0  0  0  0  0  0  0  0  0  0  0  0  1  1  2  2  2  2  2  1  1  1  1  1  1  1
    0  0  0  0  0  0  0  0  0  0  0  1  1  2  2  3  2  2  1  1  0  1  0  0  0  0  1  1  2  2  2  2  2  1  2  1  1  1  1  0  0  0  0  0  0  0  0  0  0  0  0  0  0  0  0  0  0  0  1  1  1  1  1  0  1  1  1  1  1  0
    0  0  0  1  1  1  1  1  1  1  1  2  2  3  3  4  3  3  2  2  1  3  1  1  0  0  0  0  1  1  1  1  1  0  0  0  0  0  0  0  0  0  0  0  0  0  0  0  0  0  0  1  1  2  1  1  0  0  0  0  0  0  0  0  0  0  1  0  0  0
    0  1  1  2  2  2  2  2  2  2  2  3  3  4  4  5  4  5  4  4  2  4  3  3  1  1  0  0  0  0  0  0  0  0  0  0  0  0  0  0  0  0  0  1  1  2  0  1  0  1  1  2  2  3  2  2  1  1  0  0  0  0  0  0  0  0  0  1  1  0
    1  2  2  2  2  3  3  3  3  3  3  4  4  5  5  6  6  6  5  5  4  5  4  4  3  3  1  1  0  0  0  0  0  0  0  0  0  0  0  0  0  1  1  2  2  3  2  2  1  2  2  3  3  4  3  4  2  2  1  1  1  1  0  0  0  0  0  0  1  0
    2  3  3  3  3  4  4  4  4  4  4  4  5  6  6  7  7  7  6  6  5  6  6  6  4  4  2  2  1  1  1  0  0  1  0  0  0  0  0  1  1  2  2  3  3  3  3  3  2  3  3  4  4  5  4  5  4  4  2  2  2  2  1  0  0  0  0  0  0  0
    2  3  3  4  4  4  4  4  4  4  4  5  5  6  7  8  8  8  7  7  6  7  6  6  5  5  4  3  2  2  1  1  1  2  1  1  1  1  1  2  2  3  3  4  4  4  3  4  3  3  3  4  5  5  5  5  5  5  4  3  3  3  2  1  0  0  0  0  0  0
    3  4  4  5  4  5  4  5  4  4  4  5  6  7  8  9  9  9  8  8  7  7  7  6  6  5  4  3  3  2  2  2  2  3  2  2  2  2  2  3  3  4  4  5  5  5  4  5  4  4  4  5  5  6  6  6  5  5  5  4  4  4  2  2  1  1  0  0  0  0
    4  5  5  5  5  5  5  5  5  5  5  6  6  8  8  9  9  9  9  8  7  7  7  6  6  4  4  3  2  3  3  3  3  3  2  2  2  3  3  3  4  4  5  5  6  6  5  5  5  5  5  6  6  6  6  6  6  6  5  5  5  4  3  3  2  2  1  1  0  1
    5  6  6  6  6  6  6  6  6  6  6  7  7  8  9  9  10 10 9  9  8  8  7  6  5  4  3  2  2  3  3  3  3  3  3  2  3  3  3  4  4  5  5  6  6  6  6  6  5  6  6  6  6  7  6  6  6  6  6  6  6  5  4  3  2  3  2  2  1  2
    6  6  6  6  6  6  6  6  6  7  7  8  8  9  9  9  10 10 9  9  8  8  7  6  5  4  3  2  3  3  3  4  4  3  3  2  3  3  3  4  4  5  5  6  6  6  6  6  6  6  6  6  7  7  6  6  6  6  6  6  6  6  5  4  3  4  3  3  2  3
    6  6  6  6  6  6  6  6  7  8  8  8  8  9  9  9  10 10 10 9  9  8  7  6  5  4  3  2  3  3  4  4  4  3  3  3  3  3  3  4  4  5  5  5  6  6  6  6  6  5  6  6  6  6  6  6  6  6  6  6  6  6  5  5  4  5  4  4  3  4
    5  6  6  5  5  5  6  7  7  8  8  9  9  9  9  9  9  9  9  9  9  8  8  7  5  4  3  2  3  3  4  4  4  3  3  3  3  4  4  4  5  5  5  5  6  6  6  5  5  5  5  5  6  6  6  6  6  6  6  6  6  6  6  6  5  5  5  5  4  4
    5  6  6  5  5  5  6  7  7  8  9  9  9  8  9  9  9  9  9  9  9  8  8  7  6  5  3  3  2  3  3  3  3  3  3  3  3  4  4  5  5  5  5  5  6  5  5  5  5  4  5  5  5  6  6  6  6  6  6  6  6  6  6  6  6  6  6  5  4  4
    5  6  6  5  5  6  6  7  8  8  9  9  9  8  8  9  9  9  9  8  8  8  8  7  6  5  4  4  2  2  3  3  3  3  3  3  4  4  5  5  5  5  5  5  5  5  5  4  4  4  4  5  5  6  6  6  6  6  6  6  6  6  6  6  6  6  6  5  5  4
    5  5  6  5  6  6  6  7  8  9  9  9  8  8  9  9  9  9  9  8  8  7  7  7  6  6  4  4  3  3  2  2  2  2  3  3  4  5  5  5  5  5  5  5  5  5  5  4  4  3  4  4  5  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  5  5
    5  5  5  5  6  6  7  8  8  8  9  8  8  9  9  9  9  9  9  8  8  7  7  7  6  6  5  5  4  3  3  2  2  2  2  3  4  4  5  5  5  5  5  4  5  4  4  3  3  3  3  4  5  6  6  6  6  6  6  7  6  6  6  6  6  6  6  6  6  6
    5  5  5  5  6  6  7  7  8  8  8  8  8  9  9  10 10 10 9  8  8  7  7  7  7  7  6  5  4  4  3  3  2  2  2  3  4  4  5  5  5  4  4  4  4  3  3  3  3  2  3  4  5  5  6  6  6  6  7  7  7  7  7  7  6  7  7  7  6  6
    4  4  5  5  5  6  7  7  8  7  8  8  8  9  9  10 10 10 9  9  8  7  7  7  7  7  6  6  5  5  4  4  3  3  3  3  3  4  4  4  4  4  4  4  3  3  3  2  2  2  3  3  4  5  5  5  6  6  7  7  7  8  7  7  7  7  7  7  7  7
    4  4  4  5  5  6  6  7  7  7  7  7  8  8  9  10 10 10 9  8  8  7  7  7  7  7  7  6  6  6  5  5  4  4  3  3  3  4  4  4  4  4  4  4  3  3  2  2  2  2  2  3  4  4  5  4  5  6  7  8  8  8  8  7  7  7  7  7  7  7
    4  4  4  5  5  6  6  6  7  7  7  7  8  8  9  9  10 9  9  8  8  7  7  7  7  7  7  6  6  6  6  6  5  5  4  4  4  4  4  4  4  4  4  4  3  3  2  2  2  2  2  3  3  3  4  4  5  6  7  8  8  9  8  8  7  7  7  8  8  7
    4  5  5  5  5  6  6  6  7  7  7  7  8  8  9  9  9  8  8  8  7  7  7  7  7  6  6  6  6  7  6  6  6  5  4  4  4  4  4  4  4  4  4  4  3  3  3  3  2  2  3  3  3  3  4  4  5  6  7  8  9  9  9  8  8  8  8  8  8  7
    4  5  5  5  5  6  6  6  7  7  7  8  8  8  8  8  8  8  8  7  7  7  7  7  7  7  6  6  6  7  7  7  6  6  5  4  4  4  4  4  4  4  4  4  3  3  3  3  3  3  2  3  3  3  3  4  5  6  7  8  9  9  9  9  9  9  8  9  8  7
    4  5  5  6  6  6  6  6  7  7  8  8  8  8  8  7  8  7  7  7  7  7  8  8  7  7  6  6  6  7  7  7  6  6  5  5  4  5  4  4  4  4  3  3  3  3  3  3  3  2  2  2  3  3  3  4  5  6  7  9  9  10 10 10 9  10 9  9  8  8
    4  5  5  6  6  6  6  6  7  7  7  7  7  7  7  6  7  6  7  6  7  7  8  8  7  7  7  7  6  7  7  7  7  6  6  6  5  5  5  5  4  4  3  3  3  3  3  3  2  2  2  2  2  2  3  4  5  6  7  8  9  9  10 10 10 10 10 10 9  8
  metres_per_level: 5
  places:
    Vauray: [19, 19]
    Grenesival: [45, 19]
    Vaurignois: [55, 20]
    Clairanival: [27, 23]
    Montraines: [28, 7]
    Coureuil: [37, 27]
    Rochy: [30, 36]
    Pierresaines: [49, 38]
    Rocheuil: [11, 38]
    Pierraines: [22, 40]
    Marbois: [65, 21]
    Beaurigny: [4, 27]
    Chaumay: [65, 2]
    Tourny Farm: [3, 34]
    Montrival Farm: [66, 6]
    Vaurange Farm: [53, 33]
    Rochelival Farm: [23, 7]
    Chaumières Farm: [50, 12]
    Beaurival Farm: [29, 30]
    Blue's road home: [37, 0]
    Red's road home: [33, 45]
    Brezange Ford: [28, 25]
    Rochelaines Ford: [55, 22]
    Auboncourt Ford: [44, 22]
    Rocheleuil Bridge: [16, 20]
    Vaureuil Ford: [37, 25]
    Chaumange Redoubt: [22, 26]
    Tournesival Redoubt: [55, 26]
    Marbival Hill: [9, 11]
    Chaumeuil Hill: [16, 6]
    Brezanois Hill: [29, 18]
    Chaumesival Hill: [44, 29]
    Marbignival Hill: [59, 19]
    Chaumigneuil Hill: [61, 44]
    Claironcourt Hill: [16, 41]
    Courival Hill: [24, 28]
    Beauray Hill: [45, 9]
    Rochières Hill: [66, 34]
    Tournignay Hill: [36, 3]
    Grenanac Wood: [12, 2]
    Montrois Wood: [13, 16]
    Fonteseuil Wood: [15, 29]
    Montreuil Wood: [57, 29]
    Rochanac Wood: [61, 14]
    Brezac Wood: [45, 39]
    Grenesois Wood: [5, 40]
    Pierrac Wood: [58, 44]
    Vauranières Wood: [57, 1]
    Ormois Wood: [49, 24]
    Beauraines Wood: [2, 19]
  # Each road is a list of waypoints.
  roads:
    - [[0, 16], [2, 16], [3, 15], [6, 16], [6, 19], [9, 19], [11, 19], [14, 18], [17, 19], [16, 20],
       [16, 22], [8, 26], [5, 27], [4, 27], [2, 28], [2, 31], [1, 31], [1, 35], [0, 36]]
    - [[1, 35], [6, 38], [7, 37], [10, 39], [11, 37], [13, 38], [16, 37], [22, 40], [21, 40],
       [20, 43], [20, 45]]
    - [[13, 0], [15, 1], [16, 1], [21, 3], [22, 5], [27, 7], [27, 11], [26, 12], [25, 14], [25, 17],
       [20, 20], [19, 19], [17, 19]]
    - [[20, 20], [28, 24], [29, 24], [28, 25]]
    - [[22, 40], [24, 39], [26, 39], [28, 38], [28, 37], [29, 36], [30, 38], [33, 39], [33, 45]]
    - [[27, 7], [35, 3], [35, 2], [37, 1], [37, 9], [38, 12], [38, 18], [39, 18], [39, 22],
       [38, 23], [37, 24], [33, 22], [29, 24]]
    - [[29, 36], [30, 36]]
    - [[33, 39], [35, 38], [35, 33], [37, 32], [37, 25], [45, 21], [46, 21], [45, 20], [45, 21]]
    - [[33, 44], [34, 44], [36, 44], [40, 42], [44, 44], [45, 43], [48, 45], [51, 43], [51, 39],
       [49, 38]]
    - [[37, 0], [37, 1]]
    - [[37, 24], [37, 25]]
    - [[45, 19], [45, 20]]
    - [[46, 21], [47, 20], [51, 20], [52, 20], [56, 22], [55, 22]]
    - [[51, 39], [53, 40], [56, 39], [56, 38], [60, 36], [62, 36], [67, 33], [69, 34]]
    - [[55, 20], [55, 21]]
    - [[56, 22], [59, 23], [60, 23], [62, 23], [68, 20], [68, 14], [69, 13]]
    - [[65, 2], [66, 4], [68, 5], [68, 13], [68, 14]]
    - {at: [0, 16], sides: [NW]}
    - {at: [0, 36], sides: [SW]}
    - {at: [13, 0], sides: [N]}
    - {at: [20, 45], sides: [S]}
    - {at: [33, 45], sides: [S]}
    - {at: [37, 0], sides: [N]}
    - {at: [48, 45], sides: [S]}
    - {at: [69, 13], sides: [NE]}
    - {at: [69, 34], sides: [SE]}
  # These run between hexes, and slow those who cross.
  streams:
    - {along: [[0, 40], [1, 39], [4, 40], [7, 41], [10, 40], [10, 39], [11, 38]], side: south}
    - {along: [[25, 10], [25, 9], [26, 8], [26, 7], [28, 5], [31, 1], [33, 0]], side: east}
    - along: [[27, 42], [27, 40], [32, 38], [32, 37], [28, 35], [28, 34], [27, 32], [27, 30],
         [28, 29], [28, 26]]
      side: east
    - {along: [[49, 37], [49, 42], [50, 43], [50, 44]], side: west}
    - {at: [11, 38], sides: [NE]}
    - {at: [27, 43], sides: [N, NW]}
    - {at: [28, 25], sides: [SE]}
    - {at: [49, 44], sides: [SE]}
  # These run between hexes, and are crossed only at a bridge or a ford.
  rivers:
    - along: [[0, 23], [0, 22], [4, 20], [10, 20], [14, 18], [20, 21], [21, 20], [29, 24], [30, 24],
         [32, 24], [33, 23], [35, 24], [36, 24], [38, 24], [44, 21], [46, 22], [47, 21], [49, 21],
         [52, 20], [59, 23], [60, 23], [62, 24], [63, 23], [65, 24], [66, 26], [68, 27], [69, 26]]
      side: south
  bridges:
    - {at: [16, 20], sides: [NE]}
    - {at: [31, 38], sides: [SE]}
    - {at: [49, 44], sides: [NE]}
  fords:
    - {at: [28, 25], sides: [NE]}
    - {at: [37, 24], sides: [S]}
    - {at: [44, 22], sides: [NE]}
    - {at: [55, 22], sides: [NE]}

# The attacker scores the points of those that it holds.
objectives:
  - {name: Chaumange Redoubt, at: [22, 26], points: 465, holder: defender}
  - {name: Tournesival Redoubt, at: [55, 26], points: 485, holder: defender}
  - {name: Coureuil, at: [37, 27], points: 515, holder: defender}
  - {name: Sauvignaines Hill, at: [15, 22], points: 455, holder: defender}
  - {name: Pierraines, at: [22, 40], points: 340, holder: defender}
  - {name: Rochy, at: [30, 36], points: 525, holder: defender}
  - {name: Pierresaines, at: [49, 38], points: 510, holder: defender}

# The attacker's score at which each result begins.
victory: {minor_defeat: -1783, draw: -1678, minor_victory: 332, major_victory: 1245}

# Units gather round their formation's 'at', and inherit its quality and facing.
attacker:
  name: Blue
  briefing: Force the river, and push on beyond it. Rochy matters most.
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
              leadership: 4
              quality: 2
              at: [59, 17]
              units:
                - {type: infantry, count: 2, men: 780}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 3
              quality: 3
              at: [56, 16]
              units:
                - {type: infantry, count: 3, men: 590}
            - name: 3rd Brigade
              leadership: 3
              quality: 4
              at: [58, 13]
              units:
                - {type: infantry, count: 3, men: 750}
                - {type: light_infantry, men: 500}
        - name: 2nd Division
          leadership: 4
          brigades:
            - name: 4th Brigade
              leadership: 3
              quality: 4
              at: [54, 14]
              units:
                - {type: infantry, count: 3, men: 610}
                - {type: artillery, guns: 8}
            - name: 5th Brigade
              leadership: 4
              quality: 3
              at: [51, 14]
              units:
                - {type: infantry, count: 5, men: 680}
            - name: 6th Brigade
              leadership: 5
              quality: 5
              at: [54, 11]
              units:
                - {type: infantry, count: 3, men: 710}
                - {type: artillery, guns: 8}
            - name: 7th Brigade
              leadership: 3
              quality: 5
              at: [50, 11]
              units:
                - {type: infantry, count: 5, men: 680}
        - name: 3rd Division
          leadership: 3
          brigades:
            - name: 8th Brigade
              leadership: 2
              quality: 4
              at: [48, 16]
              units:
                - {type: infantry, count: 2, men: 610}
                - {type: artillery, guns: 8}
            - name: 9th Brigade
              leadership: 3
              quality: 4
              at: [44, 15]
              units:
                - {type: infantry, count: 5, men: 680}
            - name: 10th Brigade
              leadership: 3
              quality: 4
              at: [47, 11]
              units:
                - {type: infantry, count: 3, men: 710}
                - {type: artillery, guns: 8}
            - name: 11th Brigade
              leadership: 3
              quality: 3
              at: [44, 10]
              units:
                - {type: infantry, count: 4, men: 640}
        - name: 4th Division
          leadership: 3
          brigades:
            - name: 12th Cavalry Brigade
              leadership: 3
              quality: 3
              at: [59, 10]
              units:
                - {type: cavalry, count: 3, men: 350}
                - {type: horse_artillery, guns: 6}
            - name: 13th Cavalry Brigade
              leadership: 3
              quality: 5
              at: [55, 8]
              units:
                - {type: cavalry, count: 3, men: 380}
                - {type: horse_artillery, guns: 6}
            - name: 14th Cavalry Brigade
              leadership: 4
              quality: 5
              at: [58, 8]
              units:
                - {type: cavalry, count: 3, men: 350}
                - {type: horse_artillery, guns: 6}
            - name: 15th Cavalry Brigade
              leadership: 5
              quality: 4
              at: [56, 6]
              units:
                - {type: cavalry, count: 4, men: 310}
                - {type: horse_artillery, guns: 6}
    - name: II Corps
      leadership: 5
      wagons: 3
      divisions:
        - name: 5th Division
          leadership: 3
          brigades:
            - name: 16th Brigade
              leadership: 4
              quality: 5
              at: [41, 16]
              units:
                - {type: infantry, count: 3, men: 590}
            - name: 17th Brigade
              leadership: 3
              quality: 4
              at: [38, 18]
              units:
                - {type: infantry, count: 2, men: 770}
                - {type: light_infantry, men: 480}
                - {type: artillery, guns: 8}
            - name: 18th Brigade
              leadership: 3
              quality: 3
              at: [42, 12]
              units:
                - {type: infantry, count: 3, men: 790}
            - name: 19th Brigade
              leadership: 4
              quality: 3
              at: [39, 13]
              units:
                - {type: infantry, count: 2, men: 630}
                - {type: artillery, guns: 8}
        - name: 6th Division
          leadership: 2
          brigades:
            - name: 20th Brigade
              leadership: 3
              quality: 5
              at: [35, 18]
              units:
                - {type: infantry, count: 3, men: 550}
            - name: 21st Brigade
              leadership: 4
              quality: 4
              at: [33, 16]
              units:
                - {type: infantry, count: 2, men: 700}
                - {type: artillery, guns: 8}
            - name: 22nd Brigade
              leadership: 3
              quality: 3
              at: [36, 14]
              units:
                - {type: infantry, count: 3, men: 770}
                - {type: light_infantry, men: 620}
            - name: 23rd Brigade
              leadership: 3
              quality: 4
              at: [33, 13]
              units:
                - {type: infantry, count: 3, men: 540}
                - {type: light_infantry, men: 460}
                - {type: artillery, guns: 8}
        - name: 7th Division
          leadership: 4
          brigades:
            - name: 24th Brigade
              leadership: 3
              quality: 4
              at: [30, 18]
              units:
                - {type: infantry, count: 3, men: 610}
            - name: 25th Brigade
              leadership: 5
              quality: 4
              at: [27, 17]
              units:
                - {type: infantry, count: 4, men: 720}
            - name: 26th Brigade
              leadership: 3
              quality: 5
              at: [29, 14]
              units:
                - {type: infantry, count: 2, men: 730}
                - {type: light_infantry, men: 590}
                - {type: artillery, guns: 8}
    - name: III Corps
      leadership: 5
      wagons: 3
      divisions:
        - name: 8th Division
          leadership: 3
          brigades:
            - name: 27th Brigade
              leadership: 4
              quality: 4
              at: [24, 16]
              units:
                - {type: infantry, count: 4, men: 590}
                - {type: light_infantry, men: 540}
            - name: 28th Brigade
              leadership: 4
              quality: 4
              at: [21, 14]
              units:
                - {type: infantry, count: 3, men: 720}
                - {type: artillery, guns: 8}
            - name: 29th Brigade
              leadership: 4
              quality: 5
              at: [24, 12]
              units:
                - {type: infantry, count: 3, men: 790}
                - {type: light_infantry, men: 600}
            - name: 30th Brigade
              leadership: 4
              quality: 3
              at: [21, 10]
              units:
                - {type: infantry, count: 2, men: 630}
                - {type: light_infantry, men: 620}
                - {type: artillery, guns: 8}
        - name: 9th Division
          leadership: 4
          brigades:
            - name: 31st Brigade
              leadership: 3
              quality: 3
              at: [17, 13]
              units:
                - {type: infantry, count: 5, men: 670}
            - name: 32nd Brigade
              leadership: 3
              quality: 4
              at: [15, 11]
              units:
                - {type: infantry, count: 2, men: 760}
                - {type: light_infantry, men: 520}
                - {type: artillery, guns: 8}
            - name: 33rd Brigade
              leadership: 4
              quality: 5
              at: [17, 9]
              units:
                - {type: infantry, count: 5, men: 760}
        - name: 10th Division
          leadership: 3
          brigades:
            - name: 34th Brigade
              leadership: 3
              quality: 5
              at: [12, 12]
              units:
                - {type: infantry, count: 5, men: 560}
            - name: 35th Brigade
              leadership: 3
              quality: 3
              at: [9, 14]
              units:
                - {type: infantry, count: 3, men: 620}
                - {type: artillery, guns: 8}
            - name: 36th Brigade
              leadership: 4
              quality: 3
              at: [13, 8]
              units:
                - {type: infantry, count: 5, men: 720}
            - name: 37th Brigade
              leadership: 4
              quality: 5
              at: [9, 10]
              units:
                - {type: infantry, count: 2, men: 610}
                - {type: artillery, guns: 8}
    - name: IV Corps
      leadership: 2
      wagons: 4
      divisions:
        - name: 11th Division
          leadership: 4
          brigades:
            - name: 38th Brigade
              leadership: 3
              quality: 4
              at: [45, 6]
              units:
                - {type: infantry, count: 3, men: 770}
            - name: 39th Brigade
              leadership: 4
              quality: 2
              at: [41, 7]
              units:
                - {type: infantry, count: 4, men: 780}
                - {type: artillery, guns: 8}
            - name: 40th Brigade
              leadership: 4
              quality: 4
              at: [44, 4]
              units:
                - {type: infantry, count: 2, men: 540}
                - {type: light_infantry, men: 590}
            - name: 41st Brigade
              leadership: 4
              quality: 4
              at: [41, 5]
              units:
                - {type: infantry, count: 2, men: 620}
                - {type: light_infantry, men: 630}
                - {type: artillery, guns: 8}
        - name: 12th Division
          leadership: 4
          brigades:
            - name: 42nd Brigade
              leadership: 3
              quality: 4
              at: [37, 9]
              units:
                - {type: infantry, count: 3, men: 570}
            - name: 43rd Brigade
              leadership: 4
              quality: 4
              at: [34, 9]
              units:
                - {type: infantry, count: 4, men: 720}
                - {type: artillery, guns: 8}
            - name: 44th Brigade
              leadership: 4
              quality: 5
              at: [36, 7]
              units:
                - {type: infantry, count: 5, men: 750}
            - name: 45th Brigade
              leadership: 3
              quality: 2
              at: [33, 6]
              units:
                - {type: infantry, count: 3, men: 760}
        - name: 13th Division
          leadership: 4
          brigades:
            - name: 46th Cavalry Brigade
              leadership: 4
              quality: 3
              at: [30, 9]
              units:
                - {type: cavalry, count: 4, men: 270}
            - name: 47th Cavalry Brigade
              leadership: 3
              quality: 5
              at: [26, 9]
              units:
                - {type: cavalry, count: 2, men: 360}
                - {type: horse_artillery, guns: 6}
            - name: 48th Cavalry Brigade
              leadership: 4
              quality: 6
              at: [29, 6]
              units:
                - {type: cavalry, count: 3, men: 400}
                - {type: horse_artillery, guns: 6}
            - name: 49th Cavalry Brigade
              leadership: 4
              quality: 3
              at: [25, 5]
              units:
                - {type: cavalry, count: 5, men: 300}

defender:
  name: Red
  briefing: Keep the enemy from your bank. Rochy matters most.
  retreat: Red's road home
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
              leadership: 4
              quality: 4
              at: [13, 23]
              units:
                - {type: infantry, count: 2, men: 710}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 4
              quality: 5
              at: [17, 24]
              units:
                - {type: infantry, count: 3, men: 590}
                - {type: light_infantry, men: 610}
            - name: 3rd Brigade
              leadership: 4
              quality: 4
              at: [15, 26]
              units:
                - {type: infantry, count: 5, men: 780}
        - name: 2nd Division
          leadership: 3
          brigades:
            - name: 4th Brigade
              leadership: 4
              quality: 5
              at: [22, 26]
              units:
                - {type: infantry, count: 4, men: 680}
                - {type: artillery, guns: 8}
            - name: 5th Brigade
              leadership: 3
              quality: 3
              at: [26, 28]
              units:
                - {type: infantry, count: 5, men: 810}
            - name: 6th Brigade
              leadership: 4
              quality: 4
              at: [23, 30]
              units:
                - {type: infantry, count: 4, men: 550}
                - {type: artillery, guns: 8}
        - name: 3rd Division
          leadership: 4
          brigades:
            - name: 7th Brigade
              leadership: 3
              quality: 4
              at: [29, 29]
              units:
                - {type: infantry, count: 2, men: 570}
                - {type: light_infantry, men: 470}
            - name: 8th Brigade
              leadership: 3
              quality: 4
              at: [33, 28]
              units:
                - {type: infantry, count: 2, men: 680}
                - {type: light_infantry, men: 540}
                - {type: artillery, guns: 8}
            - name: 9th Brigade
              leadership: 3
              quality: 5
              at: [31, 33]
              units:
                - {type: infantry, count: 5, men: 680}
        - name: 4th Division
          leadership: 4
          brigades:
            - name: 10th Cavalry Brigade
              leadership: 2
              quality: 3
              at: [14, 32]
              units:
                - {type: cavalry, count: 4, men: 400}
                - {type: horse_artillery, guns: 6}
            - name: 11th Cavalry Brigade
              leadership: 3
              quality: 4
              at: [17, 31]
              units:
                - {type: heavy_cavalry, count: 3, men: 380}
                - {type: horse_artillery, guns: 6}
            - name: 12th Cavalry Brigade
              leadership: 5
              quality: 3
              at: [16, 34]
              units:
                - {type: cavalry, count: 4, men: 340}
                - {type: horse_artillery, guns: 6}
    - name: II Corps
      leadership: 3
      wagons: 3
      divisions:
        - name: 5th Division
          leadership: 3
          brigades:
            - name: 13th Brigade
              leadership: 4
              quality: 3
              at: [37, 29]
              units:
                - {type: infantry, count: 4, men: 750}
                - {type: artillery, guns: 8}
            - name: 14th Brigade
              leadership: 6
              quality: 4
              at: [40, 28]
              units:
                - {type: infantry, count: 4, men: 690}
            - name: 15th Brigade
              leadership: 5
              quality: 4
              at: [38, 33]
              units:
                - {type: infantry, count: 3, men: 790}
                - {type: artillery, guns: 8}
        - name: 6th Division
          leadership: 3
          brigades:
            - name: 16th Brigade
              leadership: 2
              quality: 2
              at: [44, 26]
              units:
                - {type: infantry, count: 4, men: 610}
                - {type: light_infantry, men: 630}
            - name: 17th Brigade
              leadership: 3
              quality: 5
              at: [48, 27]
              units:
                - {type: infantry, count: 4, men: 620}
                - {type: artillery, guns: 8}
            - name: 18th Brigade
              leadership: 3
              quality: 3
              at: [46, 31]
              units:
                - {type: infantry, count: 5, men: 720}
        - name: 7th Division
          leadership: 4
          brigades:
            - name: 19th Brigade
              leadership: 4
              quality: 4
              at: [52, 25]
              units:
                - {type: infantry, count: 3, men: 720}
                - {type: artillery, guns: 8}
            - name: 20th Brigade
              leadership: 4
              quality: 5
              at: [55, 26]
              units:
                - {type: infantry, count: 5, men: 700}
            - name: 21st Brigade
              leadership: 4
              quality: 4
              at: [53, 30]
              units:
                - {type: infantry, count: 5, men: 790}
    - name: III Corps
      leadership: 4
      wagons: 3
      divisions:
        - name: 8th Division
          leadership: 5
          brigades:
            - name: 22nd Brigade
              leadership: 4
              quality: 3
              at: [25, 36]
              units:
                - {type: infantry, count: 2, men: 780}
                - {type: artillery, guns: 8}
            - name: 23rd Brigade
              leadership: 3
              quality: 5
              at: [28, 38]
              units:
                - {type: infantry, count: 5, men: 580}
            - name: 24th Brigade
              leadership: 3
              quality: 3
              at: [27, 40]
              units:
                - {type: infantry, count: 2, men: 680}
                - {type: artillery, guns: 8}
        - name: 9th Division
          leadership: 3
          brigades:
            - name: 25th Brigade
              leadership: 5
              quality: 3
              at: [32, 38]
              units:
                - {type: infantry, count: 3, men: 700}
                - {type: light_infantry, men: 450}
            - name: 26th Brigade
              leadership: 4
              quality: 4
              at: [36, 38]
              units:
                - {type: infantry, count: 4, men: 610}
                - {type: artillery, guns: 8}
            - name: 27th Brigade
              leadership: 4
              quality: 4
              at: [34, 40]
              units:
                - {type: infantry, count: 5, men: 580}
        - name: 10th Division
          leadership: 4
          brigades:
            - name: 28th Cavalry Brigade
              leadership: 4
              quality: 5
              at: [40, 37]
              units:
                - {type: cavalry, count: 4, men: 280}
            - name: 29th Cavalry Brigade
              leadership: 4
              quality: 4
              at: [44, 34]
              units:
                - {type: heavy_cavalry, count: 2, men: 360}
                - {type: horse_artillery, guns: 6}
            - name: 30th Cavalry Brigade
              leadership: 3
              quality: 4
              at: [43, 37]
              units:
                - {type: heavy_cavalry, count: 2, men: 340}
                - {type: horse_artillery, guns: 6}
