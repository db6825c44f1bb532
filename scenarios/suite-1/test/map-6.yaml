# Made by strada new, with seed 17005. Edit freely, then run strada check.
# In 52 trial games between scripted commanders, the attacker won 38 and the defender 14.
format: 2
name: Encounter at Ormay Farm
description: >-
  An invented battle: Blue's 64,370 men and 126 guns against Red's 62,740 men and 106 guns.
ruleset: napoleonic
start: "07:30"
# Each turn is 15 minutes.
turns: 36

# A hex is [column, row] from 0, or the name of a place. Odd columns sit lower.
map:
  # . clear, f forest, v village, r rough, m marsh, h farm, e earthwork, = ford, b bridge, ~ water,
  # x impassable
  terrain: |
    . . . . . . . . f f f f f f . . . . . . . . . r r . . . . f f f . . f f f f f . . . . . . . f f f f f f
    . r . . . . . . f f f f f . . . . . . . . . . . . . . . f f f . . . f f f f . . . . . . . . f f f f f f
    r r r r . . . . f f f f f . . . . . . . . . . . . . . . f . . . . . . f f f . . . . . . . . f f f f f f
    r r r r . . . . f f f f . . . . . . . . . . . . f . . f f . . . . . . f f f . . . . . . . . . . f . f f
    . . . . . . . . . . f f . . . . . . . . . . . . . . . f f . . . . . . . f . . . . . . . . . . . . . f f
    . . . . . . . . . . f . . . . . . . . . . . . . . . f f f . . . . . . . . . . . . . . . . . . . . . f .
    . . . . . . . . . . . . . . . . . . . . . r . . . . f f . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . f . . . . . . . . . . . . f f f f f . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . f . . . . . . . . . . . . f f f f f . . . v . . . . . . . . . . . . . . . . . . . . .
    . . f . . . . . f f f f . . . . . . . . . . . . f f . . . . v v . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . f f f f . . . . . . . . . . . . f . . . . . v . . f . . . . . . . . . . . . . . . . . .
    . . . . . . . f f f f f . . . . . . . . . . . . . f . . . . . . . f . . . . . . . . f . . . . . . f . .
    . . . . . . . f f f f . . . . . . . . . . . . . f f . . . . . . . . . . . . . . . . f . . . . m . f f .
    . . . . . . . f f f . f . . . . . . . . . . . . f . . . . . . . . . . . . . . . . . f . . m m m m f . .
    . . . . . . . . f . . f f f . . . . . . . . . h . . . . . . . . . f . f f f . . . . . . f m m . f f f f
    . . . . . . . . . . . f f f . . . . . . . . . . . . . . . . . . f f f f f f . . v v . . . m m . f f f f
    . . . . . . . . . . f f f . . . . . . . . . . . . . . . v v . . . . f f f . . . v . . . . . . . f f f f
    . . . . . . . . . v f f . . . . . . . . . . . . . m . . . . . . . . . . . . . . . . . . . . . . . f f f
    . . . . . . . . . v f . . . . . . . . . . . . . m . . . . . . . . . . . . . . . . . . . . . . . . f f f
    . . . . . . . r v . . . . . . . . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f .
    . . . . . . r r r . . . . f f f f f . . . . . . . . . . . . . . . . . . . . . h . . . . . r . . . . . .
    . . . . . r r r r . . . . f f . f . . . . . . . . . . . . . . . . . . . . . . . . . . . r r r . . . . .
    . m . m . . r f r . . f . . . . . . . . . . . f . . . . . . . f . . . . . . . . . . . . r . . . . . . .
    m . . v v . . f f . . f . . . . . . . . . . . . . . . . . f f f . . . . . . . . . . . . . . . . . . . .
    . . f v . . . f f f f . . . . . . . . . . . . . . h . . . f f f . . . . . . . . . . . . . . . . . . . .
    . f f . . . . f f f f . . . . . . . . . . . . . . . . . . . f f f f . f . . . . . . . . . . . f f f . .
    . . . . . . . f f f f f . . . . . . . . . . . . . . . . . . f f f f f f . . . . . . . . . . f f f f . .
    . . . . . . . f f f f f . . . . . . . . r r . . . . . . . . f f f f f f . . . . . . . . . f f f f f . .
    . . . . . . . f f f f f . . . . . . . r r r . . . . . . . . f f f f f f . . . . . . . . . f f f f f f f
    . . . . . r . r f f f f . . . . . . . r r . . . . . . . . . . f f f f f f . . . . . . . . f f f f f f f
    . . . . . r r r f f f f . . . . . . . . . . . . . . . . . . . . f f f f f f f . . . . . . f f f f f f f
    . . . . . r r r f f f . . . . . . . . . . . . . . . . . . . . . f f f . . . . . . . . . . f f f f f f f
    . . . v . r r f f f f . . . . . . . . . . . . . . . . . . . . . f . . . . . . . h . . . . . f . f f f f
    . . . . . . . f f f f . . . . . . . . . . . . f . . . . . . . . . v . . . . . . . . . . . . . . f f f f
    . . . . . . . f f . . . . . . . . . . . . . . f f f . . . . . . . . v v . . . . . . . . . . . . . . . f
    . . . . . . f f . . . . . . . . . . . . . . f f f f . . . . . . . . v . . . . . . . . . . . . . . . . f
    . . . . . . f f . f f . . . . . . . . . . . f f f f f . . . . . . . . . . . . . . . . . . . . . . . . f
    . . . . . f f f f f f . . . . . . . . . . . f . . f f . . f . . . . . . . . . . . . . . . . . . . . f f
    . . . . . f f f f f f . . . . . . . . . . f f . . f . . . f . . . . . . . . . . . . . . . . . v v . f f
    f . . . f f f f f f . . . . . . . . . . . . f f . f . . f f . . . . . . . . . . . . . . . . . v v . . .
    . . . . f f f f f f . . . . . . . . . . . . . . f . . . . . . . . . . . . f f . . . . . . f . . . . . .
    . . h . . . f f f . . . . . . . . . . . . . . . . . . . . . . f f . . f . f f . . . . . f f . f . f f .
    . . . . . . f f . . . . . . . . . . . . . v . . . . . . h . . f f f f f f f f . . . . . f f f f f f f .
    . . . . . . . . . . . v . v . . . . . . . . v . . . . . . . . . f f f f f f f . . . . f f f f f f . f .
    . . . . . . . . . f f . v v . . . . . . . . . . . . . . . . . . . . f f f f . . . . . f f f f f f . . .
    . . . . . . . . . f f . . . . . . . . . . . . . . . . . . v . . . r r f f f . . . . . . f . . f . . . .
    . . . . . . . . . . . . . . . . . . . . . r . . . . . . . v v . r r r f f r r . . . . . . . . f . . . .
    . . . . . . . . . . . . . . . . . . . r r r r f . . . . . . . . r . f f r . . . . . . . . . . f . . . .
    . . . . . . . . . r r f f f . . . . . r r r f f f . . . . . m m . . . . . . . . . . . . . . . f . . . .
    . . . . . . . . . f f f f f . . . . . r r f f f f . . . . . m m m . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . f f f f f . . . . . . . f f . f . . . . . . m m . . . . . . . . . . . . . . . . . . .
    . . . f . . . . . f f f f . . . . . . . . f f . . . . . f f . . m . . . . . . . . . . . . . . . . . . .
    . . . f . . . . . f f f f . . . . . . . f v . . . . . f f f . . . . . . . . . . . . . . . . . . . . . .
    . . . f f . . f f f f f f . . . . . . . . . . . . . . f f f f f . . . . . . . . . . . . . . . . . . . .
    . . . . . . f f f f f f f . . . . . . . . . . . . . f f f f f f . . . . . . . . . . . . . . . f . . . .
    . . . . . f f f f f f . . . . . . . . . . . . . . . f f f f f f . f f f . . . . . . . . f f f f . . . .
    . . . . . . f . f f f . . . . . . . . . . . . . . . . . . . f f f f f f . . . . . . . . f f f f . . . .
  # The level of each hex.
  elevation: |
    7  8  8  9  9  9  9  9  9  9  9  9  8  8  7  7  7  6  6  6  5  5  6  6  7  8  9  9  9  8  8  8  8  8  8  7  7  6  6  5  5  6  6  7  7  7  7  6  6  5  6  6
    7  7  8  9  9  9  9  9  9  9  9  9  9  8  8  7  7  7  6  6  5  6  6  6  7  7  8  8  8  8  8  8  8  8  8  7  7  6  6  6  6  6  6  7  7  7  6  6  5  5  5  6
    6  7  8  9  9  9  9  9  9  9  9  9  9  9  8  8  7  7  6  6  6  6  6  6  6  7  7  8  8  8  8  8  8  7  7  7  7  7  6  6  6  6  7  7  7  7  6  5  5  5  5  5
    6  7  8  8  9  9  9  9  9  9  9  10 9  9  8  8  7  7  7  7  7  7  6  6  6  6  7  7  8  8  8  8  7  7  7  7  7  7  6  6  6  6  7  7  7  7  6  5  5  4  5  5
    6  7  8  8  9  9  9  9  9  9  10 10 9  9  8  8  8  8  7  8  7  7  6  6  6  6  7  7  7  7  8  7  7  7  7  7  7  7  7  7  6  6  7  7  7  7  6  6  5  5  4  5
    6  6  7  8  8  8  9  9  9  9  10 10 10 9  9  8  8  8  8  8  8  8  7  7  6  6  6  7  7  7  7  7  7  7  7  7  7  7  7  7  7  6  6  6  7  6  6  6  5  5  4  4
    6  6  7  7  8  8  8  9  9  9  10 10 10 9  9  9  8  8  8  8  8  8  7  7  6  6  6  7  7  7  7  7  7  6  7  7  7  7  7  7  7  6  6  6  6  6  6  6  5  5  4  4
    6  6  7  7  8  8  8  9  9  9  9  9  10 10 9  9  9  9  9  9  8  8  7  7  7  7  7  7  7  7  7  6  6  6  6  6  7  7  7  7  7  6  6  5  6  6  6  5  5  4  4  3
    6  6  7  7  8  8  8  8  9  9  9  9  10 10 10 10 9  9  9  9  8  8  8  7  7  7  7  7  7  7  6  6  6  5  6  6  7  7  7  7  6  6  5  5  5  5  5  5  5  4  4  3
    6  6  7  8  8  9  8  8  8  8  9  9  9  10 10 10 9  9  9  9  8  8  8  8  7  7  7  7  7  6  6  6  5  5  5  5  6  6  7  7  6  6  5  5  5  5  5  5  4  4  3  3
    6  7  7  8  8  9  9  8  8  8  8  8  9  9  10 10 10 9  9  9  9  8  8  8  7  7  7  6  6  6  6  5  5  5  5  5  6  6  6  6  6  5  5  5  5  4  5  4  4  3  3  3
    6  7  7  8  9  9  9  8  8  7  8  8  8  9  9  10 10 9  9  9  9  9  8  8  7  7  7  6  6  6  6  5  5  5  5  5  5  5  6  5  6  5  5  4  4  4  4  4  3  3  3  3
    7  7  7  8  9  9  9  8  8  7  7  7  8  8  9  9  9  9  9  9  9  9  8  8  7  6  6  5  5  5  5  5  5  5  5  4  5  5  5  5  5  5  5  4  4  4  4  3  3  3  3  3
    7  7  7  8  8  8  8  8  7  7  7  7  8  8  9  9  9  9  9  9  9  8  8  7  7  6  5  5  5  5  5  5  5  5  4  4  4  4  5  5  5  5  4  4  4  3  3  3  3  3  3  3
    7  7  7  7  8  8  8  7  7  7  7  7  7  8  8  8  9  9  9  8  8  8  8  7  6  5  5  4  4  4  5  5  5  5  4  4  4  4  4  5  5  4  4  4  3  3  3  3  3  4  4  4
    8  8  7  7  7  7  7  7  7  7  7  7  7  7  8  8  8  8  8  8  8  7  7  6  6  5  5  4  4  4  5  5  5  5  4  4  4  4  4  4  4  4  4  3  3  3  3  4  4  4  4  4
    8  7  7  6  6  6  6  6  6  6  6  6  7  7  8  8  8  8  8  7  7  7  7  6  5  5  4  4  4  4  5  5  5  5  4  4  4  4  4  5  5  5  4  4  3  3  3  4  4  5  5  5
    8  7  6  6  6  5  6  6  6  6  6  6  7  7  8  8  8  8  8  7  7  6  6  5  5  4  4  5  4  5  4  4  5  4  4  4  4  5  5  5  5  5  4  4  3  3  3  4  4  5  5  5
    7  6  6  5  5  5  5  5  6  6  6  6  7  7  8  8  8  8  8  7  6  5  5  4  4  5  5  5  5  5  5  5  4  5  5  5  4  5  5  5  5  6  5  5  4  4  4  4  4  5  5  5
    7  5  5  4  4  4  5  5  6  6  6  6  6  7  8  8  8  8  7  7  6  5  5  4  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  6  6  6  6  6  5  5  4  4  4  4  5  4
    6  5  4  4  4  4  5  5  5  6  6  6  6  7  7  8  8  8  7  7  6  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  6  6  6  7  6  6  6  5  4  4  4  4  4  4
    5  4  4  3  3  4  4  5  5  6  6  6  6  7  7  8  8  8  7  7  6  5  5  5  5  5  5  5  5  5  5  5  5  6  6  6  6  6  6  6  6  7  7  7  6  6  5  4  4  4  4  4
    5  3  3  3  3  3  4  5  5  6  6  6  6  7  7  8  8  8  8  7  6  6  5  5  5  5  5  5  5  5  5  5  6  6  6  7  6  6  6  6  7  7  7  7  7  6  5  4  4  4  4  4
    3  4  4  3  3  3  4  4  5  6  6  7  7  7  7  8  8  8  8  8  7  7  6  6  6  5  5  5  5  5  5  5  6  7  7  7  7  7  6  7  7  7  7  7  7  6  5  5  4  4  4  5
    5  5  4  4  3  3  3  4  5  6  6  7  7  7  7  8  8  8  8  8  7  7  6  6  6  6  5  5  5  5  5  6  6  7  7  7  7  7  7  7  7  7  7  7  6  6  5  5  4  5  5  5
    5  5  4  4  3  3  3  4  5  6  6  7  7  8  8  8  8  8  8  8  8  7  7  6  6  6  5  5  5  5  5  6  6  7  7  7  7  7  7  7  7  7  7  7  6  6  5  5  5  5  5  5
    6  6  5  5  4  3  3  4  5  5  6  7  7  8  8  8  8  9  9  9  8  7  7  6  6  5  5  6  6  6  6  6  6  6  7  7  7  7  7  7  7  7  7  6  6  6  5  5  5  5  5  5
    6  7  6  5  4  4  3  4  4  5  6  7  7  8  8  8  9  9  9  9  8  7  7  6  6  5  6  6  6  6  6  6  6  6  7  6  7  6  7  6  6  6  6  6  6  6  6  6  5  6  5  5
    7  7  6  6  5  4  4  4  5  5  6  7  7  8  8  8  9  9  9  9  8  7  6  6  5  5  6  6  7  7  7  7  6  6  6  6  6  6  6  6  6  6  6  6  6  7  6  6  6  6  6  5
    7  7  7  6  5  5  4  5  5  5  6  7  7  8  8  8  9  9  9  8  8  7  6  6  5  5  6  6  7  7  7  7  6  6  6  6  6  6  6  5  6  6  6  7  7  7  7  7  6  6  6  5
    7  7  7  7  6  5  5  5  5  6  6  7  7  8  8  8  8  8  8  8  8  7  6  6  5  6  6  7  7  7  7  7  6  6  6  6  6  6  5  5  5  6  6  7  7  8  8  8  7  6  6  6
    8  7  7  7  6  6  5  5  5  6  6  7  7  7  8  7  8  7  8  7  7  7  6  6  6  6  6  7  7  7  7  7  6  6  6  6  6  6  5  5  5  6  6  7  8  8  8  8  7  7  6  6
    8  7  7  7  6  6  5  5  5  5  6  7  7  7  7  7  7  6  7  6  7  6  6  6  6  6  6  6  7  7  7  6  6  6  6  6  6  5  5  6  5  6  6  7  8  8  8  8  8  7  7  7
    8  7  7  7  7  6  6  5  5  5  6  6  7  7  7  6  6  5  6  5  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  5  6  6  6  6  6  7  7  8  8  9  8  8  8  7  7
    7  7  7  7  7  6  6  5  5  5  5  6  7  7  7  6  5  5  5  5  5  6  6  6  6  6  6  6  6  6  6  6  6  6  6  5  5  6  6  7  6  7  7  8  8  8  8  8  8  8  8  8
    7  7  7  7  7  6  5  5  4  4  5  5  6  6  6  5  5  4  4  4  5  5  6  6  6  5  6  5  6  6  6  6  6  5  5  5  6  6  6  7  7  7  7  8  8  8  8  8  8  8  8  9
    7  7  7  7  7  6  5  5  4  4  4  5  5  5  5  5  5  4  4  4  5  5  5  5  5  5  5  5  5  5  6  5  5  5  5  5  6  6  7  7  7  8  8  8  8  8  8  8  8  8  9  9
    6  6  6  6  6  6  5  5  4  4  4  4  5  5  5  4  4  4  4  4  4  4  5  4  5  4  4  4  5  5  5  5  5  5  5  5  5  6  7  7  8  8  8  8  8  8  8  8  8  9  9  9
    6  5  6  6  6  6  5  5  4  4  4  3  4  4  4  4  4  4  4  4  4  4  4  4  4  3  4  3  4  4  5  5  5  5  5  5  5  6  6  7  7  7  8  7  8  8  8  8  8  8  9  8
    5  5  5  5  6  6  5  5  4  4  3  3  3  3  4  3  3  3  4  4  4  3  4  3  3  3  3  3  3  3  4  4  4  4  4  4  5  5  6  6  7  7  7  7  7  7  8  8  8  8  8  8
    5  4  5  5  5  5  5  5  4  4  3  3  3  4  3  4  4  4  3  3  3  3  3  3  3  3  3  2  3  2  3  3  4  4  4  4  5  5  6  6  7  6  7  7  7  7  8  8  8  8  8  7
    5  4  4  4  5  5  5  5  5  4  3  3  3  4  4  4  4  4  3  3  3  3  3  3  3  2  2  2  2  2  2  2  3  3  4  4  4  5  5  6  6  6  6  6  7  7  7  7  8  7  7  6
    5  5  4  5  5  5  5  5  5  4  4  3  3  4  4  5  4  4  3  3  2  2  2  3  3  2  2  1  1  1  1  1  2  2  3  3  4  4  5  5  6  6  6  6  6  6  7  6  7  6  6  6
    5  5  5  5  5  6  6  5  5  4  4  4  4  4  5  5  5  4  3  3  2  2  2  2  3  2  2  1  1  0  1  1  1  2  3  3  4  4  5  5  6  6  6  6  6  6  6  6  6  6  6  5
    5  6  5  6  5  6  6  6  5  5  4  4  4  5  5  5  5  5  4  3  2  2  2  2  2  2  2  1  1  0  0  0  1  1  2  2  3  4  4  5  5  6  6  6  6  5  5  5  5  5  5  5
    6  6  6  6  6  6  6  6  5  5  4  4  4  5  5  6  5  5  4  4  3  3  2  2  2  2  2  1  0  0  0  0  1  1  2  2  3  3  4  5  5  6  6  6  6  5  5  4  4  4  5  5
    6  7  6  6  6  6  6  6  6  5  5  5  5  5  5  6  6  6  5  5  3  3  3  2  2  2  1  1  0  0  0  0  1  1  2  2  3  3  4  5  6  6  6  6  6  5  5  4  4  4  4  5
    7  7  7  7  6  6  6  6  6  6  5  5  5  5  5  6  6  6  6  5  4  4  3  3  2  2  1  1  1  1  0  1  1  2  2  2  3  3  4  5  6  6  6  6  6  5  5  4  4  4  4  5
    7  7  7  6  6  6  6  6  6  6  6  6  5  5  6  6  6  7  6  6  5  5  3  3  2  2  2  2  1  1  0  0  1  2  2  3  3  4  4  5  6  6  6  6  6  5  5  4  4  4  4  5
    8  7  7  6  6  6  6  6  7  7  6  6  6  6  6  6  7  7  7  7  6  5  4  4  3  3  2  2  2  2  0  2  0  2  3  3  4  5  5  5  6  6  6  6  6  5  5  5  5  5  5  5
    8  7  7  6  5  5  6  6  6  7  7  7  6  6  6  7  7  8  8  7  6  6  4  4  3  4  3  3  2  2  2  2  0  3  3  4  4  5  5  6  6  6  6  6  6  6  5  5  5  5  5  5
    8  7  6  5  5  5  5  5  6  7  7  7  7  7  7  7  8  8  8  8  7  6  5  5  4  4  4  4  3  3  2  2  0  3  3  4  5  6  6  6  6  6  6  6  6  6  5  5  5  5  5  5
    7  6  6  5  5  5  5  5  6  6  7  7  7  7  7  8  8  9  8  8  7  7  6  5  5  5  5  5  4  4  3  3  0  0  4  5  5  6  6  6  6  6  6  6  6  5  5  5  5  4  5  5
    6  6  6  5  5  4  4  5  5  6  6  7  7  7  8  8  8  9  9  9  8  7  6  6  6  6  6  6  5  4  3  3  3  0  4  5  5  6  6  6  6  6  6  6  6  5  5  4  4  4  4  4
    6  5  5  5  5  4  4  4  5  5  6  7  7  7  8  8  9  9  9  9  8  8  7  7  6  6  6  6  5  5  4  4  0  4  4  5  5  6  6  6  6  6  6  6  6  5  5  4  4  3  4  4
    5  5  5  5  5  4  4  4  5  5  6  7  7  7  8  8  9  9  9  10 9  9  8  7  7  6  6  6  5  5  4  4  0  4  4  5  5  5  6  6  6  5  6  5  5  5  4  3  3  3  3  4
    4  5  5  5  5  4  4  4  4  5  6  6  7  7  8  8  9  9  10 10 10 10 8  8  7  6  6  6  5  5  5  5  0  4  4  4  5  5  5  5  5  5  5  5  5  4  4  3  3  3  3  4
  metres_per_level: 5
  places:
    Aubac: [34, 34]
    Aubanoncourt: [12, 44]
    Sauvesy: [3, 23]
    Montraines: [29, 46]
    Brezeuil: [28, 16]
    Tournois: [9, 18]
    Ormeloncourt: [21, 42]
    Sauvoncourt: [41, 15]
    Couroncourt: [21, 52]
    Brezignac: [47, 38]
    Clairange: [3, 32]
    Grenay: [30, 9]
    Brezelange Farm: [23, 14]
    Ormay Farm: [28, 42]
    Claireseuil Farm: [25, 24]
    Greneuil Farm: [39, 20]
    Montranois Farm: [40, 32]
    Chaumoncourt Farm: [2, 41]
    Blue's road home: [0, 30]
    Red's road home: [51, 31]
    Ormange Hill: [19, 55]
    Courignange Hill: [46, 33]
    Pierray Hill: [1, 27]
    Brezanange Hill: [13, 34]
    Beauresay Hill: [4, 12]
    Beauroncourt Hill: [44, 22]
    Grenival Hill: [19, 26]
    Aubières Hill: [39, 9]
    Rochignois Hill: [37, 51]
    Brezaneuil Hill: [15, 11]
    Coureloncourt Wood: [9, 27]
    Vauraines Wood: [32, 27]
    Brezanaines Wood: [47, 28]
    Brezoncourt Wood: [7, 38]
    Ormesival Wood: [10, 2]
    Fontigneuil Wood: [11, 50]
    Greny Wood: [49, 1]
    Rochac Wood: [36, 43]
    Tournelival Wood: [46, 43]
    Sauvières Wood: [28, 54]
  # Each road is a list of waypoints.
  roads:
    - [[0, 8], [1, 8], [1, 13], [9, 17], [8, 19], [5, 20], [3, 24], [3, 28], [1, 29], [1, 30],
       [0, 30]]
    - [[0, 48], [1, 48], [1, 53], [5, 55], [5, 56]]
    - [[1, 8], [8, 5], [10, 6], [14, 4], [14, 2], [16, 1], [17, 1], [18, 3], [26, 7], [30, 9],
       [30, 14], [28, 15], [27, 14], [24, 15], [21, 16], [20, 16], [12, 20], [9, 18]]
    - [[1, 30], [2, 32], [9, 35], [10, 35], [15, 37], [15, 41], [13, 42], [11, 45], [9, 46],
       [8, 46], [2, 49], [1, 48]]
    - [[13, 36], [18, 34], [20, 34], [23, 32], [29, 35], [30, 35], [30, 40], [29, 40], [29, 42],
       [28, 43], [27, 45], [19, 41], [18, 41], [15, 41]]
    - [[16, 0], [16, 1]]
    - [[21, 52], [29, 48], [29, 46], [27, 45]]
    - [[28, 15], [29, 16], [32, 18], [34, 17], [36, 17], [40, 15], [41, 15], [41, 21], [42, 22],
       [42, 30], [42, 32], [40, 31], [40, 30], [32, 34], [30, 35]]
    - [[29, 46], [33, 48], [33, 51], [34, 52], [34, 54], [36, 55], [36, 56]]
    - [[30, 9], [38, 5], [38, 3], [42, 1], [48, 4], [48, 7], [47, 7], [47, 9], [43, 11], [43, 14],
       [41, 15]]
    - [[34, 33], [34, 34]]
    - [[36, 55], [40, 55], [48, 51], [50, 50], [50, 47], [49, 45], [49, 39], [47, 38], [47, 33],
       [45, 33], [42, 32]]
    - [[42, 0], [42, 1]]
    - [[47, 33], [51, 31]]
    - [[48, 4], [49, 3], [51, 4]]
    - [[50, 47], [51, 47]]
    - {at: [0, 8], sides: [NW]}
    - {at: [0, 30], sides: [NW]}
    - {at: [0, 48], sides: [NW]}
    - {at: [5, 56], sides: [S]}
    - {at: [16, 0], sides: [N]}
    - {at: [36, 56], sides: [S]}
    - {at: [42, 0], sides: [N]}
    - {at: [51, 4], sides: [SE]}
    - {at: [51, 31], sides: [NE]}
    - {at: [51, 47], sides: [SE]}
  # These run between hexes, and slow those who cross.
  streams:
    - {along: [[0, 22], [3, 22], [3, 21], [5, 19], [9, 17], [9, 12]], side: east}
    - {along: [[6, 28], [6, 27], [4, 24]], side: east}
    - along: [[12, 47], [11, 45], [11, 40], [13, 39], [15, 39], [16, 39], [21, 41], [23, 44],
         [26, 46], [30, 44], [30, 42], [33, 40], [33, 39], [34, 38], [34, 34], [36, 32], [39, 30]]
      side: south
    - {along: [[21, 0], [23, 1], [25, 5]], side: west}
    - along: [[23, 19], [23, 18], [27, 16], [27, 15], [28, 15], [32, 17], [38, 14], [41, 14],
         [45, 14], [45, 13], [51, 10]]
      side: south
    - {along: [[32, 55], [32, 53], [31, 51], [31, 49], [30, 48], [30, 47], [29, 45]], side: east}
    - {at: [4, 23], sides: [S, SW]}
    - {at: [6, 29], sides: [NE]}
    - {at: [13, 47], sides: [SW, NW]}
    - {at: [23, 19], sides: [S]}
    - {at: [32, 56], sides: [NE]}
  bridges:
    - {at: [11, 45], sides: [NE]}
    - {at: [15, 39], sides: [S]}
    - {at: [20, 42], sides: [SE]}
    - {at: [27, 45], sides: [SE]}
    - {at: [28, 15], sides: [S]}

# The attacker scores the points of those that it holds.
objectives:
  - {name: Brezelange Farm, at: [23, 14], points: 260, holder: nobody}
  - {name: Claireseuil Farm, at: [25, 24], points: 375, holder: nobody}
  - {name: Clairois Hill, at: [27, 31], points: 285, holder: nobody}
  - {name: Ormay Farm, at: [28, 42], points: 450, holder: nobody}
  - {name: Aubac, at: [34, 34], points: 235, holder: defender}
  - {name: Beaurac Crossroads, at: [13, 36], points: 310, holder: attacker}

# The attacker's score at which each result begins.
victory: {minor_defeat: -1010, draw: 2863, minor_victory: 2932, major_victory: 3024}

# Units gather round their formation's 'at', and inherit its quality and facing.
attacker:
  name: Blue
  briefing: The enemy is marching for the same ground. Be there first. Ormay Farm matters most.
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
              quality: 3
              at: [20, 10]
              units:
                - {type: infantry, count: 2, men: 700}
                - {type: light_infantry, men: 400}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 4
              quality: 6
              at: [19, 13]
              units:
                - {type: infantry, count: 2, men: 610}
                - {type: light_infantry, men: 570}
            - name: 3rd Brigade
              leadership: 3
              quality: 3
              at: [15, 11]
              units:
                - {type: infantry, count: 2, men: 600}
                - {type: light_infantry, men: 540}
        - name: 2nd Division
          leadership: 3
          brigades:
            - name: 4th Brigade
              leadership: 3
              quality: 5
              at: [19, 16]
              units:
                - {type: infantry, count: 3, men: 510}
                - {type: artillery, guns: 8}
            - name: 5th Brigade
              leadership: 3
              quality: 4
              at: [18, 20]
              units:
                - {type: infantry, count: 3, men: 610}
                - {type: light_infantry, men: 460}
            - name: 6th Brigade
              leadership: 4
              quality: 2
              at: [14, 18]
              units:
                - {type: infantry, count: 2, men: 620}
                - {type: light_infantry, men: 450}
                - {type: artillery, guns: 8}
        - name: 3rd Division
          leadership: 2
          brigades:
            - name: 7th Brigade
              leadership: 4
              quality: 6
              at: [18, 23]
              units:
                - {type: infantry, count: 4, men: 620}
            - name: 8th Brigade
              leadership: 3
              quality: 4
              at: [18, 27]
              units:
                - {type: infantry, count: 2, men: 580}
                - {type: artillery, guns: 8}
            - name: 9th Brigade
              leadership: 4
              quality: 3
              at: [14, 25]
              units:
                - {type: infantry, count: 4, men: 510}
        - name: 4th Division
          leadership: 3
          brigades:
            - name: 10th Cavalry Brigade
              leadership: 4
              quality: 5
              at: [12, 10]
              units:
                - {type: heavy_cavalry, count: 5, men: 340}
            - name: 11th Cavalry Brigade
              leadership: 3
              quality: 4
              at: [12, 13]
              units:
                - {type: cavalry, count: 3, men: 340}
            - name: 12th Cavalry Brigade
              leadership: 4
              quality: 4
              at: [9, 10]
              units:
                - {type: cavalry, count: 4, men: 330}
                - {type: horse_artillery, guns: 6}
            - name: 13th Cavalry Brigade
              leadership: 3
              quality: 4
              at: [9, 14]
              units:
                - {type: cavalry, count: 4, men: 280}
                - {type: horse_artillery, guns: 6}
    - name: II Corps
      leadership: 3
      wagons: 3
      divisions:
        - name: 5th Division
          leadership: 3
          brigades:
            - name: 14th Brigade
              leadership: 3
              quality: 4
              at: [18, 30]
              units:
                - {type: infantry, count: 2, men: 600}
                - {type: light_infantry, men: 450}
                - {type: artillery, guns: 8}
            - name: 15th Brigade
              leadership: 4
              quality: 3
              at: [20, 33]
              units:
                - {type: infantry, count: 3, men: 600}
            - name: 16th Brigade
              leadership: 4
              quality: 3
              at: [14, 32]
              units:
                - {type: infantry, count: 3, men: 610}
                - {type: artillery, guns: 8}
        - name: 6th Division
          leadership: 4
          brigades:
            - name: 17th Brigade
              leadership: 2
              quality: 3
              at: [19, 36]
              units:
                - {type: infantry, count: 4, men: 700}
            - name: 18th Brigade
              leadership: 4
              quality: 4
              at: [17, 39]
              units:
                - {type: infantry, count: 5, men: 660}
            - name: 19th Brigade
              leadership: 4
              quality: 4
              at: [13, 38]
              units:
                - {type: infantry, count: 4, men: 680}
                - {type: artillery, guns: 8}
        - name: 7th Division
          leadership: 4
          brigades:
            - name: 20th Brigade
              leadership: 2
              quality: 4
              at: [17, 43]
              units:
                - {type: infantry, count: 4, men: 590}
                - {type: light_infantry, men: 480}
            - name: 21st Brigade
              leadership: 3
              quality: 5
              at: [17, 46]
              units:
                - {type: infantry, count: 3, men: 510}
                - {type: artillery, guns: 8}
            - name: 22nd Brigade
              leadership: 4
              quality: 4
              at: [13, 44]
              units:
                - {type: infantry, count: 4, men: 660}
                - {type: light_infantry, men: 520}
    - name: III Corps
      leadership: 4
      wagons: 3
      divisions:
        - name: 8th Division
          leadership: 3
          brigades:
            - name: 23rd Brigade
              leadership: 3
              quality: 4
              at: [9, 19]
              units:
                - {type: infantry, count: 3, men: 500}
                - {type: artillery, guns: 8}
            - name: 24th Brigade
              leadership: 3
              quality: 4
              at: [9, 22]
              units:
                - {type: infantry, count: 3, men: 570}
                - {type: light_infantry, men: 490}
            - name: 25th Brigade
              leadership: 3
              quality: 3
              at: [6, 19]
              units:
                - {type: infantry, count: 2, men: 660}
                - {type: artillery, guns: 8}
            - name: 26th Brigade
              leadership: 3
              quality: 2
              at: [6, 23]
              units:
                - {type: infantry, count: 5, men: 490}
        - name: 9th Division
          leadership: 4
          brigades:
            - name: 27th Brigade
              leadership: 4
              quality: 3
              at: [11, 25]
              units:
                - {type: infantry, count: 4, men: 510}
                - {type: artillery, guns: 8}
            - name: 28th Brigade
              leadership: 3
              quality: 3
              at: [9, 29]
              units:
                - {type: infantry, count: 5, men: 540}
            - name: 29th Brigade
              leadership: 3
              quality: 3
              at: [6, 28]
              units:
                - {type: infantry, count: 4, men: 650}
                - {type: artillery, guns: 8}
        - name: 10th Division
          leadership: 4
          arrives: 3
          at: [16, 0]
          brigades:
            - name: 30th Cavalry Brigade
              leadership: 3
              quality: 2
              units:
                - {type: heavy_cavalry, count: 3, men: 320}
                - {type: horse_artillery, guns: 6}
            - name: 31st Cavalry Brigade
              leadership: 3
              quality: 3
              units:
                - {type: cavalry, count: 3, men: 390}
                - {type: horse_artillery, guns: 6}
            - name: 32nd Cavalry Brigade
              leadership: 4
              quality: 4
              units:
                - {type: cavalry, count: 4, men: 400}
                - {type: horse_artillery, guns: 6}

defender:
  name: Red
  briefing: The enemy is marching for the same ground. Be there first. Ormay Farm matters most.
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
              at: [31, 46]
              units:
                - {type: infantry, count: 3, men: 610}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 2
              quality: 4
              at: [32, 44]
              units:
                - {type: infantry, count: 3, men: 650}
                - {type: light_infantry, men: 420}
            - name: 3rd Brigade
              leadership: 4
              quality: 4
              at: [38, 45]
              units:
                - {type: infantry, count: 4, men: 530}
        - name: 2nd Division
          leadership: 3
          brigades:
            - name: 4th Brigade
              leadership: 4
              quality: 5
              at: [33, 39]
              units:
                - {type: infantry, count: 2, men: 600}
                - {type: light_infantry, men: 380}
                - {type: artillery, guns: 8}
            - name: 5th Brigade
              leadership: 2
              quality: 3
              at: [33, 36]
              units:
                - {type: infantry, count: 4, men: 640}
                - {type: light_infantry, men: 380}
            - name: 6th Brigade
              leadership: 6
              quality: 4
              at: [37, 38]
              units:
                - {type: infantry, count: 3, men: 620}
                - {type: artillery, guns: 8}
        - name: 3rd Division
          leadership: 3
          brigades:
            - name: 7th Brigade
              leadership: 3
              quality: 5
              at: [33, 33]
              units:
                - {type: infantry, count: 4, men: 470}
                - {type: light_infantry, men: 550}
            - name: 8th Brigade
              leadership: 5
              quality: 5
              at: [33, 29]
              units:
                - {type: infantry, count: 4, men: 470}
                - {type: artillery, guns: 8}
            - name: 9th Brigade
              leadership: 4
              quality: 5
              at: [37, 31]
              units:
                - {type: infantry, count: 4, men: 620}
        - name: 4th Division
          leadership: 4
          brigades:
            - name: 10th Cavalry Brigade
              leadership: 4
              quality: 4
              at: [41, 46]
              units:
                - {type: heavy_cavalry, count: 5, men: 340}
            - name: 11th Cavalry Brigade
              leadership: 2
              quality: 4
              at: [40, 43]
              units:
                - {type: heavy_cavalry, count: 4, men: 340}
                - {type: horse_artillery, guns: 6}
            - name: 12th Cavalry Brigade
              leadership: 2
              quality: 5
              at: [42, 45]
              units:
                - {type: heavy_cavalry, count: 3, men: 400}
                - {type: horse_artillery, guns: 6}
    - name: II Corps
      leadership: 4
      wagons: 3
      divisions:
        - name: 5th Division
          leadership: 4
          brigades:
            - name: 13th Brigade
              leadership: 3
              quality: 4
              at: [33, 26]
              units:
                - {type: infantry, count: 2, men: 600}
                - {type: light_infantry, men: 540}
                - {type: artillery, guns: 8}
            - name: 14th Brigade
              leadership: 4
              quality: 5
              at: [32, 23]
              units:
                - {type: infantry, count: 4, men: 640}
                - {type: light_infantry, men: 520}
            - name: 15th Brigade
              leadership: 5
              quality: 4
              at: [37, 24]
              units:
                - {type: infantry, count: 3, men: 670}
                - {type: light_infantry, men: 430}
                - {type: artillery, guns: 8}
        - name: 6th Division
          leadership: 4
          brigades:
            - name: 16th Brigade
              leadership: 3
              quality: 3
              at: [32, 20]
              units:
                - {type: infantry, count: 3, men: 650}
            - name: 17th Brigade
              leadership: 4
              quality: 4
              at: [33, 16]
              units:
                - {type: infantry, count: 3, men: 520}
            - name: 18th Brigade
              leadership: 4
              quality: 3
              at: [37, 18]
              units:
                - {type: infantry, count: 4, men: 500}
                - {type: artillery, guns: 8}
        - name: 7th Division
          leadership: 5
          brigades:
            - name: 19th Brigade
              leadership: 4
              quality: 3
              at: [34, 13]
              units:
                - {type: infantry, count: 4, men: 510}
            - name: 20th Brigade
              leadership: 3
              quality: 5
              at: [34, 10]
              units:
                - {type: infantry, count: 3, men: 670}
                - {type: artillery, guns: 8}
            - name: 21st Brigade
              leadership: 3
              quality: 4
              at: [38, 12]
              units:
                - {type: infantry, count: 3, men: 490}
                - {type: light_infantry, men: 450}
    - name: III Corps
      leadership: 2
      wagons: 3
      divisions:
        - name: 8th Division
          leadership: 4
          brigades:
            - name: 22nd Brigade
              leadership: 4
              quality: 3
              at: [42, 38]
              units:
                - {type: infantry, count: 4, men: 640}
                - {type: artillery, guns: 8}
            - name: 23rd Brigade
              leadership: 4
              quality: 5
              at: [42, 34]
              units:
                - {type: infantry, count: 3, men: 590}
                - {type: light_infantry, men: 400}
            - name: 24th Brigade
              leadership: 5
              quality: 4
              at: [44, 36]
              units:
                - {type: infantry, count: 3, men: 580}
                - {type: light_infantry, men: 420}
                - {type: artillery, guns: 8}
        - name: 9th Division
          leadership: 3
          brigades:
            - name: 25th Brigade
              leadership: 4
              quality: 4
              at: [42, 31]
              units:
                - {type: infantry, count: 4, men: 590}
            - name: 26th Brigade
              leadership: 6
              quality: 4
              at: [42, 28]
              units:
                - {type: infantry, count: 3, men: 500}
                - {type: light_infantry, men: 550}
                - {type: artillery, guns: 8}
            - name: 27th Brigade
              leadership: 4
              quality: 4
              at: [44, 30]
              units:
                - {type: infantry, count: 5, men: 570}
        - name: 10th Division
          leadership: 4
          brigades:
            - name: 28th Cavalry Brigade
              leadership: 3
              quality: 4
              at: [42, 25]
              units:
                - {type: heavy_cavalry, count: 4, men: 340}
            - name: 29th Cavalry Brigade
              leadership: 4
              quality: 4
              at: [42, 21]
              units:
                - {type: cavalry, count: 5, men: 350}
            - name: 30th Cavalry Brigade
              leadership: 2
              quality: 4
              at: [44, 23]
              units:
                - {type: cavalry, count: 3, men: 290}
                - {type: horse_artillery, guns: 6}
