# Made by strada new, with seed 16009. Edit freely, then run strada check.
# In 42 trial games between scripted commanders, the attacker won 17 and the defender 22.
format: 2
name: Encounter at Fonty
description: >-
  An invented battle: Blue's 82,890 men and 132 guns against Red's 84,380 men and 152 guns.
ruleset: napoleonic
start: "08:00"
# Each turn is 15 minutes.
turns: 36

# A hex is [column, row] from 0, or the name of a place. Odd columns sit lower.
map:
  # . clear, f forest, v village, r rough, m marsh, h farm, e earthwork, = ford, b bridge, ~ water,
  # x impassable
  terrain: |
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . r r . . . . . . . . . . . . . . . . f f . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . f . . . f f . . r r . . . . . . . . f f f . . . . . f f f . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . f . . . . . . . . f f f f f f f . . . r . . . . . . . . f f . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . f f f . . . . . . . f f f f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . m . m . .
    . . . . . . . . . . . v f f f f f . . . . . . f f f f f f . . . . . v v . . . . . . . . . . . . . . . . . . . . . . . . . . m m m m m .
    . f f . . . . . . . . f f f f f f . . . . . . . f f f f f . . . . . . m m . . . . . . . . . . . . . . . . . . . . . . . . . . . m . . .
    . f f f . . . . . . . f f f f f f . . . . . . . . . . . . . . . . . . m m . . . . . f f . . . . . . . . . . . f f . . . . . . . . . . .
    . f f f . . . . . . . f f . f f f f . . . . . . . . . . . . . . . . . m . . . . . . f f f . . . . . . . . . . f f . . f f . . . . . . .
    . . f f . . . . . . . . . . . f f . . . . . . . . . . . . . . . . . . . . . . . . . f f . . . . . . . . f . . . f v . . f . . . . . . .
    . . f f . . . . . . . . . . . . f . . . . . . . . . . . . v . . . . . . . . . f . . f . . . . . . . . . . . . . . v . . . . . . . . . .
    . . f f . . . . . . . . . . . . . . . . . . . . . . . r v . . . . . . . . . f f . . f . . . . . . . . . . . . . . . . . . . . . . . . .
    . . f f . . . . . . . . . . . . . . . . . . . . . . r r r . . m m m r . . . f . . . f . . h . . . . . . . . . . . . . . . . . . . . . .
    . . f f f . . . . . . . . . . . . . . . . . . . . . . . . . m m m f f f . . v . . . . . . . . . . v . . . . . . . . . . . . . . . . . .
    . . . . f . . . . . . . . . . . . . . . . . . . . . . . . . m m m f f f . . v . . . . . . . . . . v v . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . m m f f f . . . . . . . r r . . . . . v . . . . . . . . . . . . . . . . .
    . . . . . v . . . . . . . . . . . . . . . . . . . . . . . . . . m f f f . . . . . . . r r . . . . . . . . . . . f . . . . . . v . . . .
    . . . . . v v v . . . . . . . . . . . . . . . . . . . . . . . . m m f f . r f f . . . . . . . . . . . . . f . . . . . . . r . . . . . .
    . . . . . . . . . . m m . . . . . . . . . . . . . r . . . . . . m m f f r f f f . . . f . . . . . . . f f f . . . . . . . . . . . . . .
    . . . . . . . . . . m m . . . . . . . . . . . . r r . . . . . . m f f f f f f f . . f . . . . . f f f f f f f . . . . . . . . . . h . .
    . . . . . . . . . f f f f . . . . . . . . . . . . . . . . . . . . . f . f . f . . . f . . . . . . . f f f f f f . . . . . . . . . . . .
    . . . . . . . . . f f f f . . f . . v . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f f f f . . . . . . . . . .
    . . . . . . . . . f f f f f f f . . . . . . . f f . . . . . . . . . . . . . . . . . . . . . . . . . . . f . f f f f . . . . . . . . . .
    . . . . . . . h . f f f f f f f . . . . . . f f f . . . . v . . . . . . . . . . . . . . . . . . . . . . . . . . f . . . . . . . . . . .
    f f . . . . . . . f f f f f f . . . . . . . . f f . . . . v v . . . . . . . . h . . . . . . . . . . . . . . . . h . . . . . . . . . . .
    f f f f . . . . . . f f f f f . . . . . . . . f f . . . v . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    f f f f . . . . . . f f f f f . . . . . . . . . f . . . . . . . . . . . . . . . . . . . . . . . v v . . . . . . . . . . . . . . . . . .
    . f f . . . . . . . . . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . r . . . . . v v . . . . . . . . . . . . . . . . .
    . f f . . . . . . . . . . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . r r . . . . . . . . . . . . . . . . . . . . . . . .
    f f f . . . . . . . . . . . . . . . . . . f f f . . . . . . . . . . . . r f . . . . r r . . . . . . . . . r . . . . . . . r . . . . . .
    f f f f . f . . . . . . . . . . . . . f f . . . . . . . . m m m . . . . f f f f . f f r . . . . . . . . r r . . . . . . r r . . . . . .
    f . f f f f . . . . . . . . . r . . . f f . . . . . . . . m m . . . . . f f f f f . f . . . . . . . . . r . . . . . . . r r r . . . . .
    . . f f f f . . . . . . . . r r r r . f f . . . f . . . . . m . . . . . f f f f . . . v . . . . . . . f r . . . . . . . . . . . . . . .
    . . f f f . . . . . . . . . . . r . . . . . . . f . . . . . . . . . . . f f f f f . v . . . . . . . f f f f . . . . . . . . . . . f . f
    . . . . . . . . . . . . . . . . . . . . . f . . f . . . . . . . . . . f f f f f f f . . . . . . . . f f f f . . . . . . . . . . . f f f
    . f . . . . . . . . . . . . . . . . . . . f . . . . . . . . v v . . . f f f f f f f . . . . . . . . f f f f f f f . . . . . . . . f f f
    f . . . . . . . . . . . . . . . . . . . f . . . . . . . r . . . . . . f f . f f f f f . . . . . . . f f f f f f f . . . . . . . . . f .
    . . . . . . . . . . . . . . . . . . . f f . . . . . . . r . . . . . m . . . f f f f f . . . . . . f f f f f f f f . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . f f f . . . . . . . . . . . . . . m m . . f f f f . . . . . . . . f f f f f f f . . . . r . . . . . .
    . . . v . . . . . . . . . . r f f f f . . . . . . . . . . . . . . . . . m . f f f . . . . . . . . . . . f f f r . . . f f r r . . . . .
    . . . v v . . . . . . f f f r f f f f . . . . . . . . . . . . f . . . . . . . . . . . v . . . . . . . . . . . . . . f f f r r . . . . .
    . . v . . . . . . . . f f f f f f f f . . f h . . . . . . . . . . . . . . . . . . . m v . . . . h . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . f f f f f . f . f f f f . . . . . . . . . . . . . . . . . . . . v m . m . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . f f f f . . . . . . f f . . . . . . . . . . . . . . . . h . . . . . . m m m . . . . . . . . v . v . . . . . . . . . .
    . . . . . . . . . f f . . . . . . . f f f . . . . . . . . . . f f r r . . . . . . . . . m m m . . . . . . . . v v . . . . . . . . . . .
    . . . . . . . . . f . . . . . . . . f f . . . . . . . . . . . f f f r . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . f . . . . . . . . . f f f . . . . . . . . . f f f f . . . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . f . f . . . . . . . . . f f f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
  # The level of each hex.
  elevation: |
    4  4  4  3  3  3  3  3  3  4  4  3  3  3  4  4  4  4  5  5  5  5  5  5  6  6  6  5  6  5  5  5  4  3  3  3  0  3  3  3  3  3  3  3  3  3  3  3  3  3  3  3  2  2  1  0  0  0  1  1  2  2  3  3  3  3  3  3
    3  3  3  3  3  3  3  3  3  4  4  3  3  3  3  4  4  4  4  4  4  5  5  5  6  5  5  5  5  4  5  4  4  3  3  2  0  2  3  2  3  2  3  3  3  3  4  4  4  4  3  3  3  2  1  0  0  0  1  1  2  2  2  2  2  2  3  2
    3  3  3  3  3  3  3  4  4  4  4  4  3  3  3  4  4  4  4  4  4  4  5  5  5  5  5  4  4  4  4  3  3  2  2  2  0  2  2  2  2  1  2  2  3  4  4  4  4  4  4  3  3  2  1  1  0  1  1  1  1  1  2  1  1  1  2  1
    2  3  3  4  4  4  4  4  4  4  4  4  4  4  3  4  4  4  4  4  4  4  4  5  5  5  5  4  4  3  3  3  3  2  2  1  0  1  1  1  1  1  1  2  3  4  4  4  4  4  4  3  3  2  2  2  1  1  1  2  1  1  1  1  1  0  1  0
    2  3  3  4  4  4  4  5  4  5  4  4  4  4  4  4  4  4  4  4  4  4  4  4  5  4  4  3  3  3  3  3  2  2  1  1  0  1  1  1  1  1  1  2  3  4  4  4  4  4  3  3  3  3  2  2  2  2  2  2  1  1  1  0  0  1  0  1
    2  3  4  4  4  5  5  5  5  5  5  5  4  4  4  4  4  4  4  4  4  4  4  4  4  4  4  3  3  3  3  2  2  2  1  1  0  1  1  1  1  1  2  3  3  4  4  4  4  3  3  3  3  3  3  3  2  2  2  2  2  1  1  1  1  1  1  1
    3  4  4  5  5  5  5  5  5  6  6  6  5  5  4  4  4  4  4  4  4  4  4  4  4  4  3  3  3  2  3  2  2  1  1  0  0  1  1  1  1  2  2  3  3  4  4  4  3  3  3  4  4  4  3  3  3  3  2  2  2  2  1  2  1  2  2  2
    4  4  5  5  5  5  5  6  6  6  6  6  5  5  5  5  5  5  4  4  4  4  4  4  4  4  3  3  2  2  2  2  2  1  1  0  0  1  1  2  2  3  3  4  4  4  4  4  3  4  4  4  4  4  4  3  3  3  2  3  2  3  2  3  2  3  2  2
    4  5  5  5  5  5  5  6  6  6  6  6  5  5  5  5  5  5  5  4  4  4  4  4  4  4  3  3  2  2  2  1  1  0  0  0  1  1  2  3  3  4  4  4  4  4  4  4  4  4  4  4  4  4  4  3  3  3  3  3  3  3  3  3  3  3  3  2
    4  5  5  5  5  6  6  6  6  6  6  6  5  5  5  5  5  5  5  5  4  4  4  4  4  4  3  3  2  2  2  1  1  0  0  0  1  2  3  4  4  4  4  5  5  5  5  5  4  5  5  5  4  4  4  3  3  3  3  4  4  4  4  4  3  3  3  2
    4  4  5  5  5  6  6  6  6  6  6  6  5  5  5  5  5  5  5  5  4  4  4  5  4  4  3  3  2  1  1  1  0  0  0  1  1  2  3  4  4  4  4  5  5  6  5  6  5  5  5  5  5  4  4  4  3  4  4  5  5  5  4  4  4  3  3  3
    4  4  5  5  5  5  6  6  6  6  6  6  5  5  5  5  5  5  5  5  4  4  5  5  4  4  3  2  2  1  1  0  0  0  0  1  2  3  3  4  4  5  5  6  6  6  6  6  6  6  5  5  5  4  4  4  4  5  5  6  5  5  5  4  4  3  3  3
    3  4  4  5  5  5  5  5  6  6  6  5  5  5  5  5  5  5  5  5  4  4  5  4  4  4  3  2  1  1  1  0  0  0  1  1  2  3  4  4  4  5  5  6  6  7  7  7  6  6  5  5  5  5  5  5  5  6  6  6  6  6  5  4  4  3  3  3
    3  3  4  4  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  4  4  4  4  4  4  3  2  1  1  0  0  0  0  1  1  1  2  3  4  4  5  5  6  7  7  7  7  7  6  5  5  5  5  6  5  6  6  7  7  7  6  6  5  4  4  4  3  3
    3  3  4  4  4  4  4  4  5  5  5  5  5  5  5  5  5  5  5  5  4  4  4  4  4  3  2  1  1  0  0  0  0  1  1  1  2  3  4  5  5  6  6  7  7  8  7  7  6  5  5  6  6  6  6  7  7  7  7  7  7  6  5  5  4  4  3  3
    3  3  4  4  4  4  4  4  4  5  5  5  5  4  5  5  5  5  5  5  4  4  4  4  3  3  2  1  1  1  0  1  0  0  1  1  2  3  4  5  5  6  7  7  8  8  7  7  6  6  5  6  6  7  7  7  7  7  7  7  7  7  6  5  5  4  4  3
    3  4  3  3  4  3  4  4  4  4  5  4  4  4  4  4  5  5  5  4  4  4  4  4  3  3  2  1  1  1  1  1  0  0  0  1  2  3  4  5  6  7  7  7  8  7  7  7  6  6  6  7  7  7  7  7  7  7  8  8  7  7  6  6  5  5  4  3
    4  4  4  4  3  4  4  4  4  4  4  4  4  4  4  4  5  5  5  4  4  4  4  4  3  3  2  2  1  1  1  1  0  0  0  1  2  3  4  5  6  7  7  7  8  7  7  7  7  7  7  7  7  8  8  7  7  8  8  8  8  8  7  6  5  5  4  3
    4  4  4  5  4  4  4  4  4  5  4  4  4  4  4  4  5  5  5  4  4  4  4  4  4  4  3  2  2  2  1  1  1  1  1  1  2  4  5  6  6  6  7  7  7  8  7  8  7  7  7  8  8  8  8  7  7  8  8  9  8  8  7  7  6  5  4  3
    4  5  5  5  5  5  5  5  5  5  5  5  4  4  4  4  5  5  5  4  4  4  4  4  4  4  3  3  2  2  2  2  1  1  1  2  3  4  5  5  6  6  6  7  7  8  8  8  8  8  8  8  8  8  8  8  8  8  9  9  9  9  8  7  6  5  4  3
    4  5  5  5  5  5  5  5  5  5  5  5  5  5  4  5  5  5  5  5  4  4  4  5  5  4  4  3  3  2  2  2  2  2  2  3  3  4  5  5  6  6  6  7  7  8  8  8  8  8  8  8  8  8  8  8  8  9  9  10 9  9  8  7  6  5  4  4
    4  5  5  6  6  6  5  6  6  6  6  6  5  5  5  5  5  5  5  5  5  5  5  5  5  4  4  3  3  3  2  3  3  3  3  3  4  4  5  5  5  6  6  7  8  8  8  8  8  8  8  8  8  8  8  9  9  9  10 10 9  9  8  7  6  5  5  4
    4  4  5  5  6  5  5  6  6  6  6  6  6  6  6  6  6  6  5  6  5  5  5  5  5  4  4  3  3  3  3  3  3  4  3  4  4  5  5  5  6  6  6  7  8  8  9  8  8  8  8  8  8  9  9  9  9  10 10 10 9  9  8  7  6  6  5  5
    3  4  5  5  5  5  5  5  6  6  6  6  6  6  6  7  6  7  6  6  6  6  5  5  5  4  4  3  3  3  3  4  4  4  4  4  4  4  5  5  6  6  7  7  8  8  8  8  8  7  8  8  8  9  9  10 10 10 10 10 9  9  8  7  6  6  5  5
    3  3  4  4  4  4  5  5  6  6  6  6  6  7  7  7  7  7  7  7  6  6  6  5  5  4  4  3  3  3  4  4  4  4  4  4  4  4  5  6  6  6  7  7  8  8  8  7  7  7  8  8  9  9  10 10 10 9  10 9  9  9  8  7  7  6  6  5
    2  2  3  3  4  3  4  4  5  6  6  6  7  7  7  7  8  8  8  7  7  6  6  5  5  4  4  4  3  3  4  4  4  3  3  3  4  4  5  6  6  6  7  7  7  7  7  7  7  7  8  9  9  9  9  9  9  9  9  9  9  8  8  7  7  6  5  4
    2  2  3  3  3  3  4  4  5  5  6  6  6  7  7  8  8  8  8  7  7  6  6  6  5  5  4  4  3  3  3  3  3  3  3  3  4  4  5  6  6  6  6  6  7  6  7  7  7  7  8  9  9  9  9  9  9  8  9  9  9  8  8  7  6  5  5  4
    1  2  2  3  3  3  4  4  5  5  6  6  6  7  7  7  8  8  8  7  7  6  6  6  5  5  4  4  3  3  3  3  3  3  3  3  4  5  5  5  6  5  5  5  6  6  6  6  7  7  8  8  9  9  9  8  8  8  8  8  8  8  7  6  6  5  4  3
    1  2  2  3  3  4  4  5  5  6  6  6  6  7  7  7  8  8  8  7  7  6  6  6  6  5  4  4  3  3  3  3  3  3  3  3  4  5  5  5  5  4  5  4  5  5  6  6  7  7  8  8  8  8  8  8  8  8  8  8  8  7  7  5  5  4  4  3
    1  2  3  4  4  4  4  5  5  6  6  6  6  7  7  7  8  8  8  7  7  6  6  6  6  5  4  3  3  3  3  3  3  3  3  4  4  4  5  4  4  4  4  4  5  5  6  6  6  6  7  7  7  7  8  8  8  8  8  8  8  7  6  5  4  3  3  3
    2  3  3  4  4  5  5  6  6  7  7  7  7  7  7  8  8  8  8  7  7  7  6  6  6  5  4  3  3  2  3  3  3  3  4  4  4  4  4  4  4  4  4  4  4  4  5  5  5  5  6  6  7  7  7  7  8  8  8  8  7  6  5  4  4  3  3  3
    2  3  4  5  5  5  5  6  6  7  7  8  7  8  8  8  8  8  8  8  7  7  6  6  5  4  3  3  2  2  3  3  3  4  4  4  4  4  4  4  4  4  4  4  4  4  4  4  4  4  5  5  6  6  7  7  7  7  8  7  7  6  5  4  4  4  3  3
    2  4  4  5  5  6  6  7  7  8  8  8  8  8  8  9  9  9  9  8  8  7  7  6  5  4  3  2  2  2  3  3  3  3  4  4  4  4  4  4  4  4  4  4  4  4  4  3  3  3  4  4  5  6  7  7  7  7  7  7  6  5  5  4  4  4  4  4
    3  4  4  5  5  6  6  7  7  8  8  9  9  9  9  10 10 10 9  9  8  8  7  6  5  4  3  3  2  2  3  3  3  3  3  3  4  4  4  5  4  4  4  4  4  3  3  2  3  3  3  4  5  6  6  6  7  6  6  6  6  5  5  4  4  4  4  4
    4  4  5  5  6  6  6  7  8  8  9  9  9  9  10 10 10 11 10 10 9  8  7  6  5  5  3  3  2  3  2  2  3  3  3  3  4  4  5  5  5  4  4  3  3  3  3  2  2  3  3  4  5  6  6  6  6  6  6  6  6  5  5  4  4  4  4  4
    4  5  5  6  6  6  7  7  8  9  9  9  9  10 10 10 11 11 10 10 9  8  7  7  6  5  4  4  3  3  3  2  2  2  2  3  3  4  5  5  5  4  4  3  3  2  2  2  2  3  3  4  5  5  6  6  6  5  6  6  5  5  5  4  4  4  4  4
    4  5  5  6  6  7  7  8  8  9  9  9  9  10 10 10 11 11 10 10 9  8  8  7  7  6  5  4  3  3  3  2  2  2  2  3  3  4  4  4  4  3  3  2  2  2  2  2  3  3  4  4  5  5  5  5  5  5  5  6  5  5  4  4  4  3  3  3
    5  5  6  7  7  7  7  8  8  9  9  9  9  9  10 10 10 10 10 9  9  8  8  8  7  6  5  5  4  3  3  3  2  3  2  2  3  3  4  3  3  2  2  1  2  2  2  2  3  3  4  4  5  5  5  5  5  6  6  6  5  5  4  3  3  3  3  3
    5  6  6  7  7  8  8  8  9  9  9  9  9  9  9  9  10 9  9  8  8  8  8  8  7  6  6  5  4  4  3  3  3  3  3  3  2  3  3  2  2  1  1  1  1  2  2  2  3  3  4  4  5  5  5  5  5  6  6  6  5  4  4  3  2  2  3  3
    5  6  6  7  8  8  8  9  9  9  9  9  9  9  9  9  9  8  8  8  8  7  7  7  7  6  6  5  4  4  4  4  3  4  3  3  2  2  2  2  1  1  1  1  1  2  2  2  2  2  3  3  4  5  5  5  6  6  6  5  5  4  3  2  2  2  2  3
    5  6  7  7  8  8  8  9  9  10 10 9  9  9  9  8  8  8  8  7  7  7  7  6  6  6  5  4  4  4  4  4  4  4  3  3  3  2  2  1  1  1  1  1  1  1  2  1  2  2  2  3  4  4  5  5  5  5  5  5  4  4  3  2  2  2  3  3
    5  6  7  7  8  8  8  9  9  9  10 9  9  8  8  8  8  7  7  7  7  6  6  6  6  5  5  4  4  4  4  4  4  4  3  2  2  2  2  2  1  1  1  1  1  1  1  1  1  1  2  3  3  4  5  5  5  4  5  4  4  3  3  3  2  3  3  3
    5  6  7  7  8  8  8  9  9  9  9  9  9  8  8  8  8  7  7  6  6  6  6  5  5  5  4  4  4  4  4  4  4  3  3  2  2  2  2  2  2  2  1  1  1  1  1  1  1  1  2  3  3  4  4  4  4  4  4  4  4  3  3  3  3  3  3  3
    5  6  7  7  8  8  8  8  9  9  9  9  8  8  8  7  7  7  7  6  6  5  5  5  5  5  4  4  4  4  4  4  4  3  2  2  2  2  2  2  2  2  1  1  1  1  1  1  1  2  2  3  3  4  4  3  3  3  3  3  3  3  3  3  3  3  3  3
    5  6  7  7  7  7  8  8  8  8  9  8  8  8  7  7  7  7  7  6  5  5  5  5  5  5  4  4  4  4  4  3  3  2  2  2  2  2  2  2  2  2  1  1  1  2  1  2  2  2  3  3  3  4  3  3  3  3  3  3  3  3  3  3  3  3  3  3
    6  6  7  7  7  7  8  8  8  8  8  8  8  7  7  7  7  7  6  6  5  5  5  5  5  5  5  4  4  4  4  3  3  2  2  2  2  2  2  2  2  1  1  1  1  2  2  3  2  3  3  4  4  4  3  3  3  3  3  3  3  3  3  3  3  3  3  3
    6  6  7  7  7  7  7  7  8  8  8  8  7  7  7  7  7  6  6  5  5  5  5  5  5  5  5  4  4  4  3  3  3  3  2  2  2  2  2  2  1  1  1  1  1  2  2  3  3  3  4  4  4  4  3  3  3  3  3  4  4  3  3  3  3  3  3  3
  metres_per_level: 5
  places:
    Chaumois: [43, 40]
    Vaurely: [6, 16]
    Sauvigny: [31, 34]
    Aubesy: [57, 8]
    Fonty: [29, 23]
    Ormy: [42, 32]
    Tournany: [50, 13]
    Pierranay: [49, 25]
    Courac: [35, 4]
    Rochival: [3, 39]
    Claireloncourt: [63, 15]
    Montranières: [11, 4]
    Vauranois: [38, 12]
    Sauvange: [18, 20]
    Sauvoncourt: [29, 9]
    Couray: [56, 43]
    Beaurange Farm: [65, 18]
    Vaurac Farm: [39, 23]
    Brezières Farm: [56, 23]
    Marbaines Farm: [22, 40]
    Ormac Farm: [37, 42]
    Sauvy Farm: [45, 11]
    Sauvelac Farm: [48, 40]
    Beauray Farm: [7, 22]
    Blue's road home: [32, 0]
    Red's road home: [33, 46]
    Brezac Hill: [17, 34]
    Chaumesival Hill: [46, 22]
    Rochanival Hill: [59, 20]
    Montrac Hill: [3, 21]
    Aubac Hill: [18, 25]
    Beaurac Hill: [9, 40]
    Tournois Hill: [66, 1]
    Aubanival Hill: [57, 39]
    Courois Hill: [23, 11]
    Pierranois Hill: [59, 30]
    Beaurières Hill: [24, 1]
    Grenelange Wood: [14, 5]
    Auboncourt Wood: [11, 22]
    Chaumelières Wood: [38, 33]
    Marbac Wood: [52, 35]
    Pierrange Wood: [26, 4]
    Brezignières Wood: [52, 19]
    Beaury Wood: [17, 39]
    Ormelange Wood: [3, 30]
    Aubay Wood: [34, 14]
    Tournoncourt Wood: [2, 7]
    Fontanois Wood: [66, 34]
  # Each road is a list of waypoints.
  roads:
    - [[0, 8], [1, 7], [1, 12], [3, 13], [4, 15], [8, 17], [8, 25], [8, 31], [5, 32], [1, 38],
       [0, 38]]
    - [[1, 7], [1, 2], [4, 1], [11, 4], [11, 3], [12, 3], [20, 7], [26, 10], [28, 9], [29, 9],
       [29, 11], [28, 12], [28, 20], [28, 21], [23, 18], [20, 19], [18, 20], [18, 18], [16, 17],
       [16, 16], [14, 14], [9, 16], [8, 16], [7, 16]]
    - [[1, 38], [3, 39], [3, 41], [10, 45], [11, 44], [13, 45], [14, 45], [16, 46], [24, 42],
       [25, 41], [27, 41], [30, 40], [29, 38], [29, 34], [28, 33], [33, 35], [34, 35], [36, 36],
       [42, 33], [43, 35], [43, 40], [37, 43], [36, 43], [35, 43], [34, 45], [33, 45], [33, 46]]
    - [[2, 38], [2, 39]]
    - [[3, 0], [3, 1]]
    - [[28, 21], [28, 29], [28, 33]]
    - [[28, 24], [29, 23]]
    - [[29, 9], [29, 4], [31, 2], [35, 4], [36, 4], [37, 4], [37, 11], [40, 13], [45, 10], [51, 13],
       [51, 16], [50, 17], [50, 22], [49, 22], [49, 25], [48, 26], [47, 27], [45, 28], [45, 30],
       [42, 32], [42, 33]]
    - [[30, 40], [35, 42], [35, 43]]
    - [[31, 2], [31, 1], [32, 0]]
    - [[43, 40], [44, 40], [49, 42], [52, 41], [58, 44], [59, 43], [63, 45], [63, 46]]
    - [[51, 13], [57, 10], [60, 11], [62, 12], [62, 14], [63, 14], [65, 17], [66, 18], [66, 26],
       [66, 28], [64, 29], [64, 35], [66, 36], [65, 37], [64, 37], [63, 37], [62, 40], [61, 42],
       [61, 44]]
    - [[56, 0], [57, 2], [57, 10]]
    - [[66, 18], [67, 18]]
    - [[66, 37], [67, 37]]
    - {at: [0, 8], sides: [SW]}
    - {at: [0, 38], sides: [NW]}
    - {at: [3, 0], sides: [N]}
    - {at: [16, 46], sides: [S]}
    - {at: [32, 0], sides: [N]}
    - {at: [33, 46], sides: [S]}
    - {at: [56, 0], sides: [N]}
    - {at: [63, 46], sides: [S]}
    - {at: [67, 18], sides: [SE]}
    - {at: [67, 37], sides: [SE]}
  # These run between hexes, and slow those who cross.
  streams:
    - along: [[0, 14], [4, 16], [5, 15], [7, 16], [8, 16], [11, 17], [12, 17], [13, 17], [13, 15]]
      side: south
    - along: [[28, 23], [28, 21], [30, 19], [32, 18], [32, 17], [33, 16], [31, 13], [31, 11],
         [35, 5], [35, 0]]
      side: east
    - along: [[34, 27], [33, 27], [32, 29], [30, 30], [29, 32], [30, 34], [34, 36], [35, 37],
         [36, 38], [37, 39], [39, 40], [42, 39], [42, 38], [46, 36], [46, 35], [47, 34], [42, 32],
         [42, 29], [44, 27], [48, 25]]
      side: south
    - {along: [[67, 4], [62, 5], [58, 7], [56, 10], [52, 12], [51, 13], [50, 14]], side: north}
    - {along: [[42, 40], [46, 42], [45, 43], [44, 44], [43, 45]], side: west}
    - {at: [13, 14], sides: [SE]}
    - {at: [42, 46], sides: [NE]}
    - {at: [49, 14], sides: [NE]}
    - {at: [49, 24], sides: [SW, NW]}
  bridges:
    - {at: [7, 16], sides: [SE]}
    - {at: [28, 33], sides: [SE]}
    - {at: [35, 4], sides: [NE]}
    - {at: [42, 32], sides: [NE]}
    - {at: [42, 41], sides: [NE]}
    - {at: [43, 37], sides: [S]}
    - {at: [50, 13], sides: [SE]}

# The attacker scores the points of those that it holds.
objectives:
  - {name: Aubac Hill, at: [18, 25], points: 510, holder: nobody}
  - {name: Fonty, at: [29, 23], points: 650, holder: nobody}
  - {name: Vaurac Farm, at: [39, 23], points: 455, holder: nobody}
  - {name: Pierranay, at: [49, 25], points: 565, holder: nobody}
  - {name: Brezières Farm, at: [56, 23], points: 610, holder: nobody}
  - {name: Sauvigny, at: [31, 34], points: 470, holder: defender}
  - {name: Sauvoncourt, at: [29, 9], points: 450, holder: attacker}

# The attacker's score at which each result begins.
victory: {minor_defeat: -2005, draw: -1886, minor_victory: 2319, major_victory: 5637}

# Units gather round their formation's 'at', and inherit its quality and facing.
attacker:
  name: Blue
  briefing: The enemy is marching for the same ground. Be there first. Fonty matters most.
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
              at: [57, 16]
              units:
                - {type: infantry, count: 3, men: 660}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 4
              quality: 2
              at: [54, 17]
              units:
                - {type: infantry, count: 4, men: 660}
            - name: 3rd Brigade
              leadership: 4
              quality: 3
              at: [57, 12]
              units:
                - {type: infantry, count: 4, men: 710}
            - name: 4th Brigade
              leadership: 4
              quality: 4
              at: [53, 12]
              units:
                - {type: infantry, count: 2, men: 700}
                - {type: light_infantry, men: 410}
                - {type: artillery, guns: 8}
        - name: 2nd Division
          leadership: 4
          brigades:
            - name: 5th Brigade
              leadership: 3
              quality: 4
              at: [50, 17]
              units:
                - {type: infantry, count: 4, men: 680}
            - name: 6th Brigade
              leadership: 4
              quality: 3
              at: [46, 18]
              units:
                - {type: infantry, count: 3, men: 590}
                - {type: artillery, guns: 8}
            - name: 7th Brigade
              leadership: 3
              quality: 2
              at: [48, 13]
              units:
                - {type: infantry, count: 3, men: 570}
        - name: 3rd Division
          leadership: 3
          brigades:
            - name: 8th Brigade
              leadership: 3
              quality: 4
              at: [42, 17]
              units:
                - {type: infantry, count: 2, men: 600}
                - {type: light_infantry, men: 580}
                - {type: artillery, guns: 8}
            - name: 9th Brigade
              leadership: 3
              quality: 4
              at: [39, 15]
              units:
                - {type: infantry, count: 5, men: 700}
            - name: 10th Brigade
              leadership: 4
              quality: 5
              at: [41, 12]
              units:
                - {type: infantry, count: 2, men: 500}
                - {type: light_infantry, men: 550}
                - {type: artillery, guns: 8}
        - name: 4th Division
          leadership: 4
          brigades:
            - name: 11th Cavalry Brigade
              leadership: 4
              quality: 4
              at: [57, 9]
              units:
                - {type: cavalry, count: 4, men: 350}
                - {type: horse_artillery, guns: 6}
            - name: 12th Cavalry Brigade
              leadership: 4
              quality: 5
              at: [53, 9]
              units:
                - {type: heavy_cavalry, count: 5, men: 320}
            - name: 13th Cavalry Brigade
              leadership: 4
              quality: 4
              at: [54, 7]
              units:
                - {type: cavalry, count: 2, men: 380}
                - {type: horse_artillery, guns: 6}
    - name: II Corps
      leadership: 3
      wagons: 4
      divisions:
        - name: 5th Division
          leadership: 3
          brigades:
            - name: 14th Brigade
              leadership: 4
              quality: 5
              at: [36, 15]
              units:
                - {type: infantry, count: 3, men: 580}
                - {type: light_infantry, men: 430}
            - name: 15th Brigade
              leadership: 3
              quality: 4
              at: [31, 16]
              units:
                - {type: infantry, count: 3, men: 600}
                - {type: artillery, guns: 8}
            - name: 16th Brigade
              leadership: 3
              quality: 4
              at: [35, 11]
              units:
                - {type: infantry, count: 3, men: 660}
            - name: 17th Brigade
              leadership: 4
              quality: 5
              at: [30, 11]
              units:
                - {type: infantry, count: 4, men: 710}
                - {type: artillery, guns: 8}
        - name: 6th Division
          leadership: 3
          brigades:
            - name: 18th Brigade
              leadership: 4
              quality: 4
              at: [28, 17]
              units:
                - {type: infantry, count: 4, men: 730}
            - name: 19th Brigade
              leadership: 4
              quality: 3
              at: [24, 17]
              units:
                - {type: infantry, count: 4, men: 520}
                - {type: artillery, guns: 8}
            - name: 20th Brigade
              leadership: 3
              quality: 4
              at: [28, 13]
              units:
                - {type: infantry, count: 4, men: 650}
            - name: 21st Brigade
              leadership: 5
              quality: 3
              at: [24, 13]
              units:
                - {type: infantry, count: 3, men: 640}
                - {type: artillery, guns: 8}
        - name: 7th Division
          leadership: 3
          brigades:
            - name: 22nd Brigade
              leadership: 2
              quality: 3
              at: [21, 18]
              units:
                - {type: infantry, count: 4, men: 570}
            - name: 23rd Brigade
              leadership: 3
              quality: 4
              at: [17, 18]
              units:
                - {type: infantry, count: 4, men: 510}
                - {type: artillery, guns: 8}
            - name: 24th Brigade
              leadership: 4
              quality: 3
              at: [19, 14]
              units:
                - {type: infantry, count: 3, men: 690}
                - {type: light_infantry, men: 460}
        - name: 8th Division
          leadership: 4
          brigades:
            - name: 25th Brigade
              leadership: 4
              quality: 5
              at: [14, 18]
              units:
                - {type: infantry, count: 3, men: 710}
                - {type: artillery, guns: 8}
            - name: 26th Brigade
              leadership: 5
              quality: 4
              at: [9, 16]
              units:
                - {type: infantry, count: 4, men: 500}
                - {type: light_infantry, men: 470}
            - name: 27th Brigade
              leadership: 4
              quality: 4
              at: [12, 13]
              units:
                - {type: infantry, count: 3, men: 560}
                - {type: light_infantry, men: 530}
                - {type: artillery, guns: 8}
    - name: III Corps
      leadership: 3
      wagons: 3
      divisions:
        - name: 9th Division
          leadership: 4
          brigades:
            - name: 28th Brigade
              leadership: 4
              quality: 4
              at: [45, 8]
              units:
                - {type: infantry, count: 3, men: 550}
                - {type: light_infantry, men: 420}
            - name: 29th Brigade
              leadership: 3
              quality: 4
              at: [41, 7]
              units:
                - {type: infantry, count: 5, men: 530}
            - name: 30th Brigade
              leadership: 4
              quality: 4
              at: [44, 6]
              units:
                - {type: infantry, count: 2, men: 550}
                - {type: light_infantry, men: 500}
                - {type: artillery, guns: 8}
            - name: 31st Brigade
              leadership: 2
              quality: 4
              at: [40, 5]
              units:
                - {type: infantry, count: 5, men: 590}
        - name: 10th Division
          leadership: 3
          brigades:
            - name: 32nd Brigade
              leadership: 3
              quality: 5
              at: [37, 6]
              units:
                - {type: infantry, count: 4, men: 550}
                - {type: artillery, guns: 8}
            - name: 33rd Brigade
              leadership: 4
              quality: 3
              at: [33, 6]
              units:
                - {type: infantry, count: 4, men: 580}
            - name: 34th Brigade
              leadership: 4
              quality: 5
              at: [37, 4]
              units:
                - {type: infantry, count: 3, men: 530}
                - {type: artillery, guns: 8}
            - name: 35th Brigade
              leadership: 3
              quality: 3
              at: [34, 5]
              units:
                - {type: infantry, count: 4, men: 640}
                - {type: light_infantry, men: 560}
        - name: 11th Division
          leadership: 3
          brigades:
            - name: 36th Cavalry Brigade
              leadership: 4
              quality: 4
              at: [29, 7]
              units:
                - {type: cavalry, count: 4, men: 300}
            - name: 37th Cavalry Brigade
              leadership: 4
              quality: 4
              at: [26, 8]
              units:
                - {type: heavy_cavalry, count: 5, men: 330}
            - name: 38th Cavalry Brigade
              leadership: 3
              quality: 5
              at: [28, 6]
              units:
                - {type: cavalry, count: 3, men: 290}

defender:
  name: Red
  briefing: The enemy is marching for the same ground. Be there first. Fonty matters most.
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
              quality: 3
              at: [10, 30]
              units:
                - {type: infantry, count: 2, men: 560}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 3
              quality: 3
              at: [13, 30]
              units:
                - {type: infantry, count: 3, men: 650}
            - name: 3rd Brigade
              leadership: 4
              quality: 2
              at: [10, 34]
              units:
                - {type: infantry, count: 4, men: 670}
            - name: 4th Brigade
              leadership: 3
              quality: 5
              at: [14, 35]
              units:
                - {type: infantry, count: 2, men: 710}
                - {type: artillery, guns: 8}
        - name: 2nd Division
          leadership: 4
          brigades:
            - name: 5th Brigade
              leadership: 4
              quality: 5
              at: [17, 32]
              units:
                - {type: infantry, count: 4, men: 720}
            - name: 6th Brigade
              leadership: 3
              quality: 3
              at: [21, 31]
              units:
                - {type: infantry, count: 4, men: 620}
                - {type: artillery, guns: 8}
            - name: 7th Brigade
              leadership: 4
              quality: 3
              at: [19, 35]
              units:
                - {type: infantry, count: 4, men: 510}
                - {type: light_infantry, men: 460}
        - name: 3rd Division
          leadership: 5
          brigades:
            - name: 8th Brigade
              leadership: 4
              quality: 4
              at: [25, 30]
              units:
                - {type: infantry, count: 2, men: 580}
                - {type: artillery, guns: 8}
            - name: 9th Brigade
              leadership: 4
              quality: 4
              at: [28, 30]
              units:
                - {type: infantry, count: 5, men: 670}
            - name: 10th Brigade
              leadership: 3
              quality: 3
              at: [26, 34]
              units:
                - {type: infantry, count: 3, men: 610}
                - {type: artillery, guns: 8}
        - name: 4th Division
          leadership: 3
          brigades:
            - name: 11th Cavalry Brigade
              leadership: 4
              quality: 4
              at: [10, 37]
              units:
                - {type: heavy_cavalry, count: 4, men: 350}
            - name: 12th Cavalry Brigade
              leadership: 3
              quality: 5
              at: [14, 38]
              units:
                - {type: cavalry, count: 3, men: 360}
            - name: 13th Cavalry Brigade
              leadership: 4
              quality: 4
              at: [10, 40]
              units:
                - {type: heavy_cavalry, count: 4, men: 360}
                - {type: horse_artillery, guns: 6}
            - name: 14th Cavalry Brigade
              leadership: 2
              quality: 4
              at: [15, 41]
              units:
                - {type: cavalry, count: 3, men: 350}
                - {type: horse_artillery, guns: 6}
    - name: II Corps
      leadership: 3
      wagons: 4
      divisions:
        - name: 5th Division
          leadership: 3
          brigades:
            - name: 15th Brigade
              leadership: 4
              quality: 5
              at: [32, 29]
              units:
                - {type: infantry, count: 5, men: 530}
            - name: 16th Brigade
              leadership: 4
              quality: 4
              at: [35, 28]
              units:
                - {type: infantry, count: 3, men: 600}
                - {type: light_infantry, men: 450}
                - {type: artillery, guns: 8}
            - name: 17th Brigade
              leadership: 3
              quality: 4
              at: [32, 33]
              units:
                - {type: infantry, count: 3, men: 630}
            - name: 18th Brigade
              leadership: 4
              quality: 5
              at: [35, 32]
              units:
                - {type: infantry, count: 2, men: 710}
                - {type: artillery, guns: 8}
        - name: 6th Division
          leadership: 3
          brigades:
            - name: 19th Brigade
              leadership: 3
              quality: 4
              at: [39, 28]
              units:
                - {type: infantry, count: 4, men: 600}
            - name: 20th Brigade
              leadership: 3
              quality: 3
              at: [43, 30]
              units:
                - {type: infantry, count: 4, men: 620}
                - {type: artillery, guns: 8}
            - name: 21st Brigade
              leadership: 3
              quality: 2
              at: [42, 34]
              units:
                - {type: infantry, count: 3, men: 580}
        - name: 7th Division
          leadership: 3
          brigades:
            - name: 22nd Brigade
              leadership: 4
              quality: 3
              at: [46, 31]
              units:
                - {type: infantry, count: 3, men: 630}
                - {type: light_infantry, men: 570}
            - name: 23rd Brigade
              leadership: 2
              quality: 4
              at: [50, 30]
              units:
                - {type: infantry, count: 2, men: 640}
                - {type: artillery, guns: 8}
            - name: 24th Brigade
              leadership: 4
              quality: 5
              at: [46, 35]
              units:
                - {type: infantry, count: 3, men: 700}
            - name: 25th Brigade
              leadership: 2
              quality: 3
              at: [49, 34]
              units:
                - {type: infantry, count: 3, men: 550}
                - {type: artillery, guns: 8}
        - name: 8th Division
          leadership: 5
          brigades:
            - name: 26th Brigade
              leadership: 5
              quality: 3
              at: [54, 30]
              units:
                - {type: infantry, count: 4, men: 680}
            - name: 27th Brigade
              leadership: 3
              quality: 4
              at: [57, 29]
              units:
                - {type: infantry, count: 2, men: 710}
                - {type: light_infantry, men: 470}
                - {type: artillery, guns: 8}
            - name: 28th Brigade
              leadership: 3
              quality: 4
              at: [55, 33]
              units:
                - {type: infantry, count: 3, men: 620}
    - name: III Corps
      leadership: 4
      wagons: 4
      divisions:
        - name: 9th Division
          leadership: 3
          brigades:
            - name: 29th Brigade
              leadership: 3
              quality: 5
              at: [22, 40]
              units:
                - {type: infantry, count: 2, men: 750}
                - {type: artillery, guns: 8}
            - name: 30th Brigade
              leadership: 3
              quality: 3
              at: [25, 39]
              units:
                - {type: infantry, count: 3, men: 590}
            - name: 31st Brigade
              leadership: 4
              quality: 4
              at: [21, 42]
              units:
                - {type: infantry, count: 4, men: 740}
                - {type: artillery, guns: 8}
            - name: 32nd Brigade
              leadership: 3
              quality: 4
              at: [25, 42]
              units:
                - {type: infantry, count: 4, men: 710}
                - {type: light_infantry, men: 570}
        - name: 10th Division
          leadership: 6
          brigades:
            - name: 33rd Brigade
              leadership: 4
              quality: 4
              at: [29, 38]
              units:
                - {type: infantry, count: 4, men: 730}
                - {type: artillery, guns: 8}
            - name: 34th Brigade
              leadership: 4
              quality: 4
              at: [33, 37]
              units:
                - {type: infantry, count: 2, men: 530}
                - {type: light_infantry, men: 500}
            - name: 35th Brigade
              leadership: 4
              quality: 4
              at: [31, 40]
              units:
                - {type: infantry, count: 2, men: 570}
                - {type: light_infantry, men: 440}
                - {type: artillery, guns: 8}
        - name: 11th Division
          leadership: 4
          brigades:
            - name: 36th Brigade
              leadership: 4
              quality: 3
              at: [37, 37]
              units:
                - {type: infantry, count: 3, men: 580}
            - name: 37th Brigade
              leadership: 4
              quality: 4
              at: [41, 38]
              units:
                - {type: infantry, count: 4, men: 510}
            - name: 38th Brigade
              leadership: 5
              quality: 5
              at: [38, 40]
              units:
                - {type: infantry, count: 3, men: 540}
                - {type: artillery, guns: 8}
        - name: 12th Division
          leadership: 3
          arrives: 2
          at: [67, 37]
          brigades:
            - name: 39th Cavalry Brigade
              leadership: 5
              quality: 2
              units:
                - {type: heavy_cavalry, count: 3, men: 330}
                - {type: horse_artillery, guns: 6}
            - name: 40th Cavalry Brigade
              leadership: 4
              quality: 4
              units:
                - {type: heavy_cavalry, count: 4, men: 390}
                - {type: horse_artillery, guns: 6}
            - name: 41st Cavalry Brigade
              leadership: 3
              quality: 4
              units:
                - {type: cavalry, count: 4, men: 340}
            - name: 42nd Cavalry Brigade
              leadership: 4
              quality: 3
              units:
                - {type: cavalry, count: 4, men: 300}
