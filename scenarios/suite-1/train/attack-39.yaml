# Made by strada new, with seed 16038. Edit freely, then run strada check.
# In 47 trial games between scripted commanders, the attacker won 20 and the defender 19.
format: 2
name: Assault on Pedral Hill
description: >-
  An invented battle: Blue's 82,690 men and 136 guns against Red's 61,650 men and 94 guns.
ruleset: napoleonic
start: "07:00"
# Each turn is 15 minutes.
turns: 40

# A hex is [column, row] from 0, or the name of a place. Odd columns sit lower.
map:
  # . clear, f forest, v village, r rough, m marsh, h farm, e earthwork, = ford, b bridge, ~ water,
  # x impassable
  terrain: |
    . . . . . . . . . . . . . . . . . . . . . f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . v v . . . . . . . . . . . f . . . . f f . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . v v . . . . . . . . . f f f f f . . f f f f f . . . . . . . . . . . . . . . . . . . . . . . . . r r . . . . . . . .
    . . . . . . . . . . . . . . . . f f f f f f . . . . . . . . . . . . . . . . . . f . . . . . . . . . . . . . . . h . . . . . . .
    . . . . . . . . . . . m m m . . . . . . . . . . . . . . . . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . m m m m . . . . . . . . . . . . . . h . . . . . . . h f f f . f . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . m m m m . v v . . . . . . . . . . . . . . . . . f f f f f f . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . m m m m m m . m . . . . . . . . . . . f . . f . f f f f f h . . . . . . . . . . . . v . . . . .
    . . . . . . . . . . . . . . . . . . . . . . m . m . . . . . . . . . f f . . . . . . f f f . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f . . f . . . . . . . . . . . . . .
    . f f f f . . . . h . . . . . . r . . . . . . . . . . . . . . . . . . . . . . . . f f . . . f . f f f f . . . . . . . . . . . .
    f f f f f . . . . . . . . . . . r . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f . f . . . . . . . . . . . . .
    f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    f . . . . . . . . . . . . . . . . . . . . . . . . f . . . . . . . . . . . . . . v v v . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . f f f f f f f . . . . . . . . . . . . v . . . . . . . . . . . . . . . . . . . . .
    . . . . . . v . . . . . . . . . . . . . . f f f f f f f f f . . . f f . . . . . . . . . . . . . . . . . . . . v . . . . . . . .
    . . . . . v v . . . . . . . . . . . . . f . . f f f f f f . . . . f f f . . . . . . . . . . . . . . . m m . . v v . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . f f f f f . . . f f f f . . . . . . . . . . . . . . m . . . v . . f f . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . f f f f f f . . f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . f . f . f . . f f f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . v . . f . . . . . . . . . . . . . . . . f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . v v f f f f f f . . . . . . . . . . . . . . . . v v . . . . . . . . . . . . . h . f f f . f f . . . . .
    . . . . . . . . . . . . v f f f f f f f . . . . . . . . h . . . . . . . v . v . . . . . . . . . . . . . . f f f f f f f . . . .
    . . . . . . . . . . . . f f f f f f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f f f f . . . . .
    . . . . . . . . . . . . . . . f f f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f f f f m . . . .
    . . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . . . . . . . . . f . f . . . . . . . . . . . . f f f . . . m m m m
    . . . . . . . . . f . . . . . . . . m . . . . . . . . . . . . . . . . . . . . f f f f f . . . . . . . . . . . . . . . . . . m m
    . . . . . . . . . f f f . . . . . . . . . . . . . . . . . . . v . . . . . . f f f . f . . . . . . . . . . . . . . . . . . . . .
    . . . . v . . f f f f f . . . . . . . . . . . . . . . . . . v . . . . . . . f . . . . . v . . . . . . . . . . . . . . . . . . .
    . . . . v m m m m . . . . . . . . f . . . f . . . . . . . . v . . . . . . . . . . . . v v . . . . . . . . . . . . . . . . . . .
    . . . . v . f . m . . . . . . . v f f f f f . . . . . . . . . . . . . . . . . . . . . m v . . . . . . . . . . . . h . . . . . .
    m . . f . . . . . . . . . . . . . f f f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . f f f . . . . . . . . . . . .
    . f f f f . . . . . . . . . . . . . f f f r . . . f . . . f . . . . . . . . . . . . . . . . . . . f f f . . . . . . . . . . . .
    f f f f f . . . . . . r r r r . f f f . r r r . f f . . f f . . . . . . . . . . . . . . . . . f f f . . . . . . . . . . . . . .
    . . . . . . . . . . . r r r r r f . . . . . . . f f f f f f f f . . . . . . . . . . . . . f f f f . . . . . . . . . . . . . . .
    . . . . . . . . . v v . r r r . . . . . . . . f f f f f f f f f . . . . . . . . . . . . . f f f . . . . . . . . . . . . . . . .
    . . . . . . . . v v . . . . . . . . . . . . . f f f f f f f f f f . . . . . . . . . . . f f f . . . . . v . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . f f f f f f f . f . . . . . . . . . . f . . . . . . . . v . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f . . . . . . . . . f . f f . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . f f f . . . . . . . . . . . f f f . . . . . . . r r . . . . h . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . f f f . . . . . . . . . . . . f . . . . . . . . . r r . . f . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . f f f f r . . . . . . . . . . . . . . . . . . . . . . . . . . f . . . . . . . . .
  # The level of each hex.
  elevation: |
    6  5  5  4  4  3  3  0  3  3  3  4  4  4  4  4  4  4  4  4  4  4  4  5  5  5  5  4  4  4  3  3  3  4  4  4  4  4  4  3  3  2  2  2  3  4  4  4  4  4  4  4  4  4  5  5  5  5  5  5  5  5  4  4
    6  5  5  4  4  3  0  3  3  3  3  3  4  4  4  4  4  4  4  4  4  4  5  5  5  5  5  4  4  4  4  4  4  4  4  5  4  4  4  3  2  2  2  3  3  4  4  4  4  4  4  4  4  4  5  5  6  6  6  5  5  5  4  4
    5  4  4  4  3  3  0  3  3  3  3  3  3  3  3  3  3  3  4  4  4  4  5  5  5  5  5  5  4  4  4  4  4  5  5  5  5  4  4  3  2  2  2  3  3  4  4  4  4  4  4  4  4  5  5  6  6  6  6  5  5  5  4  4
    4  4  4  4  3  3  0  0  3  3  3  3  3  3  3  3  3  3  4  4  4  4  4  4  5  5  5  5  5  5  5  5  5  6  5  5  5  5  4  3  3  3  3  4  4  4  4  4  4  4  4  4  4  5  5  6  6  6  6  5  5  4  4  4
    4  4  4  4  3  3  3  3  0  0  3  3  3  2  2  2  3  2  3  3  3  3  4  4  4  4  5  5  5  5  5  6  6  6  6  6  5  5  4  4  3  4  3  4  4  5  5  4  4  4  4  4  5  5  6  6  6  6  5  5  5  4  4  4
    4  4  4  4  3  3  3  3  3  3  0  0  0  0  2  2  2  2  2  2  2  2  3  3  4  4  4  4  5  5  6  6  6  6  6  6  6  5  5  4  4  4  4  5  5  5  5  5  4  4  4  5  5  6  6  6  6  5  5  4  4  4  4  4
    3  4  4  4  4  3  3  3  3  3  3  3  2  2  0  0  1  1  1  1  1  1  2  2  3  3  4  4  5  5  5  6  6  6  6  6  6  5  5  5  4  5  5  5  5  5  5  5  5  5  5  5  5  6  6  6  6  5  4  4  4  4  4  4
    3  4  4  4  4  3  3  3  3  3  3  3  3  2  2  1  0  0  0  0  1  0  1  1  2  2  3  4  4  5  5  5  6  6  6  6  6  5  5  5  5  5  5  5  5  5  5  5  5  5  5  6  6  6  6  6  5  4  4  3  3  4  4  4
    3  4  4  4  4  4  3  4  4  4  3  3  3  2  2  1  1  0  0  0  0  0  1  1  2  2  3  3  4  4  5  5  5  6  6  6  6  5  5  5  5  5  5  5  5  5  5  5  5  5  5  6  6  6  6  5  5  4  4  3  3  4  4  5
    3  4  4  4  4  4  4  4  4  4  4  4  3  3  2  1  1  1  0  0  0  1  1  2  2  3  3  3  4  4  4  5  5  5  6  6  5  5  5  5  5  4  5  5  5  5  5  5  5  5  6  6  6  6  6  5  4  4  3  4  4  4  4  5
    4  4  4  4  4  4  4  4  4  4  4  4  3  3  2  2  1  1  1  1  1  2  1  2  2  3  3  4  4  4  4  5  5  6  6  5  5  5  5  4  4  4  5  5  5  5  5  5  5  5  5  5  6  5  5  4  4  4  3  4  4  5  5  5
    4  5  4  4  4  4  4  4  4  4  4  4  3  3  2  2  2  2  1  2  2  2  2  3  3  4  4  4  4  5  5  5  5  6  6  5  5  5  4  4  4  4  4  5  5  5  5  5  5  5  5  5  5  4  4  4  4  3  3  4  4  5  5  5
    5  5  5  5  5  5  4  4  4  4  4  3  3  3  2  2  2  2  2  3  3  3  3  4  4  4  4  4  4  5  5  5  6  6  5  5  5  4  4  4  4  4  4  5  5  5  5  5  5  5  5  4  5  4  4  3  3  3  4  4  4  5  5  5
    5  5  5  5  5  5  5  4  4  4  4  3  3  3  3  3  3  3  3  3  3  4  4  4  4  4  4  5  5  5  5  5  6  5  5  5  5  4  4  4  4  4  4  5  5  5  5  5  5  5  4  4  4  4  4  3  3  3  4  4  4  4  5  5
    5  5  5  5  5  5  5  4  4  4  4  3  3  3  3  3  3  3  3  4  4  4  4  4  4  4  5  5  5  5  5  5  5  5  5  4  4  4  4  4  4  4  4  5  5  5  5  5  5  4  4  4  4  4  4  3  3  4  4  4  4  4  4  4
    5  5  5  5  5  4  4  4  4  4  4  3  3  3  3  3  3  4  4  4  4  4  4  4  4  5  5  5  5  5  5  5  5  4  4  4  4  4  4  4  4  4  4  4  5  5  5  4  4  4  4  4  4  4  4  3  4  4  4  4  4  4  4  4
    5  5  5  5  5  4  4  4  4  4  4  3  3  3  3  4  4  4  4  4  4  4  4  4  5  5  5  5  5  5  5  5  5  4  4  4  4  4  4  5  4  5  4  4  4  4  4  4  4  4  4  4  4  4  4  4  3  4  4  4  4  4  4  4
    5  5  5  4  4  4  4  4  4  4  4  4  4  4  4  4  4  4  4  4  4  4  4  4  5  5  5  5  5  5  5  5  5  5  4  5  4  5  5  5  5  5  5  4  4  4  4  4  4  4  4  4  4  4  4  4  3  4  4  4  4  4  4  4
    4  4  4  4  4  4  4  4  4  4  4  4  4  4  4  4  4  4  4  4  4  4  4  4  4  4  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  4  4  4  4  4  4  4  4  4  4  4  4  3  4  4  4  4  4  4  4
    4  4  4  4  4  4  4  4  4  4  4  4  4  4  4  4  4  4  4  4  4  4  4  4  4  4  5  5  5  5  6  6  5  5  5  5  5  5  5  5  5  5  5  5  4  4  4  4  4  4  4  4  4  4  4  4  3  4  4  4  4  4  4  4
    4  4  4  4  4  4  4  4  4  4  4  4  3  3  3  3  3  3  4  4  4  4  4  4  4  4  4  4  5  5  5  5  5  5  5  4  5  4  4  4  5  4  4  4  4  4  4  4  4  4  4  4  4  4  4  4  3  4  4  4  4  4  4  4
    4  4  4  4  4  4  4  3  4  3  4  3  3  3  3  3  3  3  4  4  4  4  4  4  4  4  4  4  4  4  4  4  5  4  4  4  4  4  4  4  4  4  4  4  4  5  4  5  4  4  4  4  4  4  4  4  3  4  4  4  4  4  4  4
    4  4  4  4  4  3  3  3  3  3  3  3  3  3  3  3  3  3  3  3  3  3  3  3  3  3  4  3  3  3  3  3  4  3  3  3  4  4  4  4  4  5  5  5  4  5  5  6  5  5  4  4  4  4  4  4  3  4  4  4  4  4  4  4
    4  3  4  3  3  3  3  4  3  4  3  4  4  4  4  4  4  4  3  4  4  4  4  4  4  4  3  4  4  4  4  4  3  4  4  4  3  4  4  4  5  6  5  5  5  6  6  6  6  5  5  5  4  4  4  4  3  4  4  4  4  4  4  4
    3  3  3  3  3  4  4  5  4  5  4  5  5  4  4  4  4  4  4  4  4  5  4  4  4  5  4  4  4  4  4  4  4  4  4  4  4  4  4  5  5  6  6  6  5  6  6  6  6  6  6  5  4  4  4  4  3  4  4  4  4  4  4  4
    3  4  3  4  4  5  5  6  5  6  4  5  5  5  4  4  4  4  4  5  5  6  5  5  5  6  4  5  5  5  5  5  5  5  4  4  4  4  4  5  6  6  6  6  6  6  6  6  6  6  6  6  5  4  4  4  3  4  4  4  4  4  4  4
    4  5  4  5  5  6  6  6  6  6  5  6  5  5  4  4  4  4  4  5  5  6  6  6  6  6  5  6  6  6  6  6  5  5  4  4  4  4  4  4  5  5  6  6  6  6  6  6  6  6  6  5  5  4  4  4  3  3  4  4  4  4  4  4
    5  6  5  6  6  6  5  5  6  5  6  5  4  4  4  4  4  4  4  4  5  5  6  6  6  5  6  6  6  6  6  6  5  4  4  4  4  4  4  4  5  4  5  5  6  6  6  5  6  5  5  4  5  4  4  4  4  4  3  3  4  3  4  4
    6  6  6  6  6  5  5  4  5  4  5  4  4  4  4  4  4  4  4  4  4  4  5  5  5  5  6  5  5  5  5  5  4  4  4  4  4  4  4  4  4  4  4  5  6  5  6  5  5  5  4  4  4  4  4  4  4  4  4  4  3  4  3  3
    6  5  6  5  5  4  4  4  4  4  4  4  4  4  4  4  4  4  4  4  4  4  4  4  4  4  5  4  4  4  4  4  4  4  4  4  4  4  4  4  4  4  4  4  5  4  5  4  4  4  4  4  4  4  4  4  4  4  4  4  4  4  4  4
    5  4  5  4  4  4  4  4  4  4  4  4  4  4  4  4  4  4  4  4  4  4  4  4  4  4  4  4  4  4  4  4  4  4  4  4  4  4  4  5  4  5  4  4  4  4  4  4  4  4  4  4  4  4  4  4  4  4  4  4  4  4  4  4
    4  4  4  4  4  4  4  4  4  4  4  4  4  4  4  5  5  5  4  5  4  5  4  4  4  5  4  5  5  5  4  4  4  4  4  4  4  5  5  5  5  5  5  4  4  4  4  4  4  5  5  5  5  5  5  5  5  5  5  5  4  4  4  4
    4  3  4  4  4  4  4  4  4  4  4  4  4  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  4  4  4  4  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  4  4
    3  3  3  4  4  4  4  4  4  4  4  4  4  5  5  6  6  6  5  6  5  6  5  5  5  6  5  6  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  4  4  4  4  5  5  5  5  5  5  6  6  6  5  6  6  6  5  5  5  5
    3  3  3  4  4  4  4  4  4  4  4  4  5  5  6  6  6  7  6  6  6  6  6  6  6  7  6  7  6  6  6  6  5  5  5  5  5  5  5  5  5  5  5  5  4  5  5  5  5  6  6  6  6  6  6  6  6  6  6  6  6  5  5  5
    3  4  4  4  4  5  4  5  4  4  4  4  5  6  6  7  7  7  7  7  7  7  7  7  7  8  7  8  7  7  6  6  6  6  6  6  5  5  5  5  5  5  5  5  5  5  5  6  6  6  6  7  6  7  6  6  6  6  6  6  6  5  5  5
    4  4  4  5  5  5  5  5  4  4  4  5  5  6  7  8  8  8  7  8  8  8  8  8  8  9  8  9  8  8  7  7  6  6  6  6  5  5  5  5  5  5  5  5  5  6  6  6  6  7  7  7  7  7  7  7  7  7  6  6  6  5  5  5
    4  5  5  5  5  6  5  5  5  5  5  6  6  7  8  8  8  8  8  8  8  9  9  10 10 11 10 10 9  9  8  7  7  7  6  6  6  6  6  6  5  5  5  6  6  6  6  7  7  8  8  8  8  8  7  7  7  7  6  6  6  5  5  5
    5  5  5  6  6  6  6  5  5  5  5  6  7  8  8  8  8  8  8  8  9  10 10 11 11 12 11 11 10 9  8  8  7  7  6  6  6  6  6  6  6  5  6  6  6  6  7  8  8  9  9  9  8  8  8  8  7  7  7  6  6  6  5  5
    5  6  6  6  6  6  6  5  5  5  6  6  7  8  8  8  8  8  8  8  9  10 11 11 12 12 12 11 10 10 9  8  7  7  7  7  6  6  6  6  6  5  6  6  6  7  7  8  8  9  9  9  9  9  8  8  8  7  7  7  6  6  6  6
    5  6  6  6  6  6  6  5  5  5  6  6  7  7  8  7  8  7  8  8  9  10 11 11 12 12 12 11 10 9  9  8  8  8  7  7  6  6  6  6  5  5  5  5  6  6  7  8  8  9  9  9  9  8  8  8  8  7  7  7  6  6  6  6
    5  6  6  6  6  6  6  5  5  5  6  6  7  7  7  6  7  6  7  7  8  9  11 11 12 11 11 10 10 9  9  8  8  8  7  7  7  6  6  6  5  5  5  5  6  6  7  7  8  8  8  8  8  7  7  7  7  7  7  7  7  7  6  6
    6  6  6  7  6  6  6  6  6  6  6  6  6  6  6  5  6  5  6  6  8  8  10 10 11 10 10 9  9  8  9  8  8  8  8  8  7  7  6  6  5  5  5  6  6  6  7  7  7  7  7  6  7  6  6  6  6  6  7  6  7  7  7  6
    6  7  7  7  7  7  6  6  6  6  6  6  6  6  5  5  5  5  5  6  7  8  9  9  9  8  9  8  8  8  8  8  8  8  8  8  7  7  6  6  6  6  6  6  6  7  7  7  7  6  6  5  5  5  5  5  6  5  6  6  6  6  6  6
    7  8  8  8  8  8  7  7  7  7  6  6  6  6  5  5  4  4  5  5  6  7  8  7  8  7  7  7  7  7  7  8  8  8  8  7  7  7  6  6  6  6  6  7  7  7  7  6  6  5  5  4  4  4  4  4  5  5  5  5  6  6  6  6
  metres_per_level: 5
  places:
    Valdada: [13, 24]
    Baredo Farm: [28, 25]
    Fontillo: [37, 24]
    Carral Farm: [51, 24]
    Albanada: [44, 32]
    Espillares: [55, 18]
    Pedrillillo: [9, 38]
    Navedo: [41, 15]
    Fontillillo: [6, 3]
    Olmanosa: [19, 7]
    Torrona: [58, 8]
    Zarzereda: [30, 31]
    Montillo: [4, 32]
    Salillona: [52, 40]
    Pedrilleda: [6, 18]
    Baraneda: [16, 33]
    Saleral Farm: [38, 6]
    Barillejo Farm: [30, 6]
    Torrada Farm: [9, 12]
    Lucada Farm: [56, 4]
    Caldona Farm: [57, 33]
    Albona Farm: [45, 8]
    Pedraruela Farm: [56, 42]
    Blue's road home: [30, 0]
    Red's road home: [39, 44]
    Espillo Hill: [24, 41]
    Baruela Hill: [49, 40]
    Carranona Hill: [11, 26]
    Pedral Hill: [21, 25]
    Carranal Hill: [31, 19]
    Olmanona Hill: [31, 27]
    Montal Hill: [13, 38]
    Rivedo Hill: [40, 25]
    Rivilleda Hill: [2, 29]
    Barerona Hill: [54, 9]
    Calderejo Wood: [25, 17]
    Salona Wood: [55, 26]
    Fontillares Wood: [29, 38]
    Salares Wood: [17, 25]
    Montares Wood: [34, 20]
    Salerejo Wood: [42, 8]
    Lucosa Wood: [19, 34]
    Carrillillo Wood: [2, 13]
    Albuela Wood: [19, 3]
    Valdeda Wood: [46, 38]
  # Each road is a list of waypoints.
  roads:
    - [[0, 13], [6, 16], [6, 18], [8, 19], [10, 22], [13, 23], [14, 26], [14, 28], [16, 29],
       [16, 33], [12, 35], [11, 36], [9, 37], [9, 38], [8, 37], [8, 35], [4, 33], [4, 32]]
    - [[0, 42], [4, 44]]
    - [[1, 13], [1, 5], [6, 3], [8, 3], [10, 2], [11, 3], [19, 7], [19, 6], [24, 4], [28, 4],
       [30, 3], [29, 5], [29, 13], [30, 15], [37, 18], [37, 23], [36, 24], [36, 27], [35, 27],
       [34, 29], [30, 31], [28, 30], [26, 31], [25, 30], [23, 31], [22, 31], [20, 32], [19, 31],
       [16, 32]]
    - [[3, 43], [9, 40], [9, 38]]
    - [[10, 0], [10, 2]]
    - [[30, 0], [30, 3]]
    - [[34, 29], [34, 36], [36, 37], [36, 40], [37, 40], [38, 42], [39, 42], [39, 44]]
    - [[36, 25], [37, 23]]
    - [[36, 27], [38, 28], [39, 29], [45, 32], [46, 32], [49, 32], [52, 34], [52, 40], [45, 43],
       [44, 43], [39, 43]]
    - [[37, 18], [41, 16], [42, 17], [43, 18], [48, 21], [49, 20], [51, 20], [55, 18], [54, 17],
       [54, 11], [57, 9], [57, 8], [58, 7], [57, 5], [57, 2], [56, 1], [56, 0]]
    - [[41, 15], [41, 16]]
    - [[52, 35], [53, 34], [55, 35], [56, 35], [58, 36], [63, 33]]
    - [[58, 7], [60, 6], [63, 7]]
    - {at: [0, 13], sides: [NW]}
    - {at: [0, 42], sides: [NW]}
    - {at: [4, 44], sides: [S]}
    - {at: [10, 0], sides: [N]}
    - {at: [30, 0], sides: [N]}
    - {at: [39, 44], sides: [S]}
    - {at: [56, 0], sides: [N]}
    - {at: [63, 7], sides: [SE]}
    - {at: [63, 33], sides: [NE]}
  # These run between hexes, and slow those who cross.
  streams:
    - along: [[0, 24], [1, 23], [3, 23], [7, 21], [11, 21], [12, 21], [17, 21], [22, 22], [25, 22],
         [27, 22], [28, 22], [31, 22], [33, 22], [34, 22], [36, 23], [36, 27], [35, 27], [34, 29],
         [31, 30]]
      side: south
    - {along: [[0, 33], [2, 33], [6, 31], [10, 33], [10, 35], [9, 35], [9, 39]], side: south}
    - {along: [[8, 0], [7, 2], [15, 6], [18, 8], [19, 7], [26, 8], [28, 9]], side: south}
    - {along: [[11, 15], [14, 12], [16, 10], [17, 9]], side: east}
    - along: [[25, 30], [24, 30], [22, 30], [21, 29], [19, 29], [17, 28], [17, 27], [15, 26],
         [15, 22]]
      side: north
    - along: [[35, 15], [39, 13], [43, 15], [44, 17], [47, 18], [49, 17], [51, 17], [55, 15],
         [55, 12], [59, 7]]
      side: south
    - along: [[41, 40], [41, 34], [43, 33], [43, 32], [45, 30], [48, 29], [50, 29], [55, 26],
         [55, 18], [55, 16]]
      side: east
    - {along: [[63, 29], [61, 28], [59, 28], [56, 27]], side: north}
    - {at: [8, 40], sides: [SE]}
    - {at: [10, 16], sides: [SE]}
    - {at: [18, 9], sides: [SW, NW]}
    - {at: [30, 30], sides: [S]}
    - {at: [34, 16], sides: [SE]}
    - {at: [41, 41], sides: [NE]}
  bridges:
    - {at: [4, 32], sides: [S]}
    - {at: [44, 32], sides: [SE]}
    - {at: [54, 16], sides: [S]}

# The attacker scores the points of those that it holds.
objectives:
  - {name: Valdada, at: [13, 24], points: 295, holder: defender}
  - {name: Pedral Hill, at: [21, 25], points: 445, holder: defender}
  - {name: Baredo Farm, at: [28, 25], points: 390, holder: defender}
  - {name: Fontillo, at: [37, 24], points: 370, holder: defender}
  - {name: Carral Farm, at: [51, 24], points: 335, holder: defender}
  - {name: Baraneda, at: [16, 33], points: 320, holder: defender}
  - {name: Albanada, at: [44, 32], points: 345, holder: defender}

# The attacker's score at which each result begins.
victory: {minor_defeat: -1291, draw: 545, minor_victory: 3717, major_victory: 3880}

# Units gather round their formation's 'at', and inherit its quality and facing.
attacker:
  name: Blue
  briefing: The enemy stands on the defensive. Break his line. Pedral Hill matters most.
  retreat: Blue's road home
  scatter: 1
  corps:
    - name: I Corps
      leadership: 3
      wagons: 4
      divisions:
        - name: 1st Division
          leadership: 5
          brigades:
            - name: 1st Brigade
              leadership: 4
              quality: 5
              at: [53, 16]
              units:
                - {type: infantry, count: 4, men: 670}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 4
              quality: 5
              at: [50, 16]
              units:
                - {type: infantry, count: 3, men: 740}
                - {type: light_infantry, men: 570}
            - name: 3rd Brigade
              leadership: 4
              quality: 4
              at: [52, 13]
              units:
                - {type: infantry, count: 4, men: 560}
                - {type: light_infantry, men: 620}
        - name: 2nd Division
          leadership: 4
          brigades:
            - name: 4th Brigade
              leadership: 3
              quality: 4
              at: [47, 15]
              units:
                - {type: infantry, count: 3, men: 590}
                - {type: light_infantry, men: 610}
                - {type: artillery, guns: 8}
            - name: 5th Brigade
              leadership: 4
              quality: 4
              at: [43, 15]
              units:
                - {type: infantry, count: 5, men: 630}
            - name: 6th Brigade
              leadership: 3
              quality: 4
              at: [45, 11]
              units:
                - {type: infantry, count: 2, men: 570}
                - {type: light_infantry, men: 530}
                - {type: artillery, guns: 8}
        - name: 3rd Division
          leadership: 4
          brigades:
            - name: 7th Brigade
              leadership: 4
              quality: 6
              at: [40, 15]
              units:
                - {type: infantry, count: 5, men: 780}
            - name: 8th Brigade
              leadership: 4
              quality: 3
              at: [36, 15]
              units:
                - {type: infantry, count: 3, men: 560}
                - {type: artillery, guns: 8}
            - name: 9th Brigade
              leadership: 3
              quality: 4
              at: [38, 10]
              units:
                - {type: infantry, count: 5, men: 780}
        - name: 4th Division
          leadership: 3
          brigades:
            - name: 10th Cavalry Brigade
              leadership: 4
              quality: 5
              at: [53, 9]
              units:
                - {type: heavy_cavalry, count: 4, men: 340}
                - {type: horse_artillery, guns: 6}
            - name: 11th Cavalry Brigade
              leadership: 5
              quality: 4
              at: [49, 9]
              units:
                - {type: cavalry, count: 4, men: 390}
                - {type: horse_artillery, guns: 6}
            - name: 12th Cavalry Brigade
              leadership: 3
              quality: 2
              at: [51, 7]
              units:
                - {type: heavy_cavalry, count: 5, men: 370}
    - name: II Corps
      leadership: 4
      wagons: 4
      divisions:
        - name: 5th Division
          leadership: 3
          brigades:
            - name: 13th Brigade
              leadership: 3
              quality: 3
              at: [33, 15]
              units:
                - {type: infantry, count: 2, men: 700}
                - {type: artillery, guns: 8}
            - name: 14th Brigade
              leadership: 4
              quality: 3
              at: [30, 16]
              units:
                - {type: infantry, count: 4, men: 550}
            - name: 15th Brigade
              leadership: 5
              quality: 5
              at: [31, 12]
              units:
                - {type: infantry, count: 3, men: 680}
                - {type: artillery, guns: 8}
        - name: 6th Division
          leadership: 4
          brigades:
            - name: 16th Brigade
              leadership: 2
              quality: 4
              at: [27, 15]
              units:
                - {type: infantry, count: 4, men: 750}
                - {type: light_infantry, men: 420}
            - name: 17th Brigade
              leadership: 4
              quality: 4
              at: [22, 16]
              units:
                - {type: infantry, count: 2, men: 750}
                - {type: artillery, guns: 8}
            - name: 18th Brigade
              leadership: 4
              quality: 6
              at: [25, 12]
              units:
                - {type: infantry, count: 4, men: 720}
        - name: 7th Division
          leadership: 4
          brigades:
            - name: 19th Brigade
              leadership: 2
              quality: 4
              at: [19, 16]
              units:
                - {type: infantry, count: 4, men: 540}
                - {type: artillery, guns: 8}
            - name: 20th Brigade
              leadership: 3
              quality: 4
              at: [16, 15]
              units:
                - {type: infantry, count: 4, men: 650}
            - name: 21st Brigade
              leadership: 4
              quality: 4
              at: [20, 12]
              units:
                - {type: infantry, count: 2, men: 680}
                - {type: artillery, guns: 8}
            - name: 22nd Brigade
              leadership: 5
              quality: 6
              at: [16, 11]
              units:
                - {type: infantry, count: 5, men: 580}
        - name: 8th Division
          leadership: 4
          brigades:
            - name: 23rd Brigade
              leadership: 4
              quality: 5
              at: [13, 15]
              units:
                - {type: infantry, count: 5, men: 620}
            - name: 24th Brigade
              leadership: 2
              quality: 4
              at: [10, 16]
              units:
                - {type: infantry, count: 3, men: 740}
                - {type: light_infantry, men: 630}
                - {type: artillery, guns: 8}
            - name: 25th Brigade
              leadership: 3
              quality: 5
              at: [11, 11]
              units:
                - {type: infantry, count: 5, men: 580}
    - name: III Corps
      leadership: 4
      wagons: 3
      divisions:
        - name: 9th Division
          leadership: 3
          brigades:
            - name: 26th Brigade
              leadership: 3
              quality: 5
              at: [39, 5]
              units:
                - {type: infantry, count: 2, men: 720}
                - {type: artillery, guns: 8}
            - name: 27th Brigade
              leadership: 3
              quality: 5
              at: [36, 6]
              units:
                - {type: infantry, count: 4, men: 600}
            - name: 28th Brigade
              leadership: 3
              quality: 3
              at: [41, 3]
              units:
                - {type: infantry, count: 3, men: 560}
                - {type: light_infantry, men: 450}
                - {type: artillery, guns: 8}
            - name: 29th Brigade
              leadership: 3
              quality: 3
              at: [35, 3]
              units:
                - {type: infantry, count: 4, men: 690}
                - {type: light_infantry, men: 600}
        - name: 10th Division
          leadership: 4
          brigades:
            - name: 30th Brigade
              leadership: 5
              quality: 4
              at: [32, 7]
              units:
                - {type: infantry, count: 3, men: 750}
                - {type: artillery, guns: 8}
            - name: 31st Brigade
              leadership: 5
              quality: 4
              at: [28, 7]
              units:
                - {type: infantry, count: 4, men: 660}
                - {type: light_infantry, men: 440}
            - name: 32nd Brigade
              leadership: 3
              quality: 3
              at: [30, 5]
              units:
                - {type: infantry, count: 2, men: 530}
                - {type: artillery, guns: 8}
        - name: 11th Division
          leadership: 4
          brigades:
            - name: 33rd Cavalry Brigade
              leadership: 4
              quality: 4
              at: [24, 8]
              units:
                - {type: heavy_cavalry, count: 3, men: 320}
                - {type: horse_artillery, guns: 6}
            - name: 34th Cavalry Brigade
              leadership: 2
              quality: 3
              at: [21, 7]
              units:
                - {type: heavy_cavalry, count: 4, men: 400}
            - name: 35th Cavalry Brigade
              leadership: 3
              quality: 5
              at: [23, 5]
              units:
                - {type: cavalry, count: 2, men: 300}
                - {type: horse_artillery, guns: 6}

defender:
  name: Red
  briefing: Hold your position. Pedral Hill matters most.
  retreat: Red's road home
  scatter: 1
  corps:
    - name: I Corps
      leadership: 2
      wagons: 3
      divisions:
        - name: 1st Division
          leadership: 3
          brigades:
            - name: 1st Brigade
              leadership: 5
              quality: 4
              at: [10, 27]
              units:
                - {type: infantry, count: 3, men: 590}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 4
              quality: 3
              at: [14, 27]
              units:
                - {type: infantry, count: 3, men: 730}
                - {type: light_infantry, men: 420}
            - name: 3rd Brigade
              leadership: 4
              quality: 4
              at: [12, 30]
              units:
                - {type: infantry, count: 2, men: 660}
                - {type: light_infantry, men: 500}
        - name: 2nd Division
          leadership: 4
          brigades:
            - name: 4th Brigade
              leadership: 4
              quality: 4
              at: [18, 28]
              units:
                - {type: infantry, count: 2, men: 730}
                - {type: light_infantry, men: 490}
                - {type: artillery, guns: 8}
            - name: 5th Brigade
              leadership: 4
              quality: 3
              at: [22, 28]
              units:
                - {type: infantry, count: 4, men: 690}
            - name: 6th Brigade
              leadership: 4
              quality: 2
              at: [18, 31]
              units:
                - {type: infantry, count: 3, men: 550}
                - {type: artillery, guns: 8}
            - name: 7th Brigade
              leadership: 4
              quality: 3
              at: [22, 32]
              units:
                - {type: infantry, count: 3, men: 590}
        - name: 3rd Division
          leadership: 4
          brigades:
            - name: 8th Brigade
              leadership: 4
              quality: 3
              at: [26, 28]
              units:
                - {type: infantry, count: 4, men: 690}
                - {type: artillery, guns: 8}
            - name: 9th Brigade
              leadership: 2
              quality: 3
              at: [29, 27]
              units:
                - {type: infantry, count: 4, men: 610}
            - name: 10th Brigade
              leadership: 5
              quality: 5
              at: [28, 31]
              units:
                - {type: infantry, count: 4, men: 720}
                - {type: light_infantry, men: 410}
    - name: II Corps
      leadership: 4
      wagons: 3
      divisions:
        - name: 4th Division
          leadership: 4
          brigades:
            - name: 11th Brigade
              leadership: 5
              quality: 4
              at: [33, 26]
              units:
                - {type: infantry, count: 3, men: 720}
                - {type: artillery, guns: 8}
            - name: 12th Brigade
              leadership: 5
              quality: 5
              at: [37, 25]
              units:
                - {type: infantry, count: 4, men: 500}
            - name: 13th Brigade
              leadership: 3
              quality: 4
              at: [35, 29]
              units:
                - {type: infantry, count: 2, men: 520}
                - {type: artillery, guns: 8}
        - name: 5th Division
          leadership: 3
          brigades:
            - name: 14th Brigade
              leadership: 3
              quality: 4
              at: [41, 25]
              units:
                - {type: infantry, count: 4, men: 730}
            - name: 15th Brigade
              leadership: 2
              quality: 4
              at: [45, 26]
              units:
                - {type: infantry, count: 4, men: 730}
                - {type: artillery, guns: 8}
            - name: 16th Brigade
              leadership: 3
              quality: 4
              at: [43, 30]
              units:
                - {type: infantry, count: 3, men: 520}
                - {type: light_infantry, men: 520}
        - name: 6th Division
          leadership: 3
          brigades:
            - name: 17th Brigade
              leadership: 3
              quality: 3
              at: [49, 27]
              units:
                - {type: infantry, count: 4, men: 680}
            - name: 18th Brigade
              leadership: 3
              quality: 4
              at: [52, 28]
              units:
                - {type: infantry, count: 2, men: 700}
                - {type: artillery, guns: 8}
            - name: 19th Brigade
              leadership: 4
              quality: 2
              at: [51, 31]
              units:
                - {type: infantry, count: 5, men: 590}
    - name: III Corps
      leadership: 3
      wagons: 3
      divisions:
        - name: 7th Division
          leadership: 3
          brigades:
            - name: 20th Brigade
              leadership: 2
              quality: 3
              at: [19, 36]
              units:
                - {type: infantry, count: 2, men: 710}
                - {type: artillery, guns: 8}
            - name: 21st Brigade
              leadership: 3
              quality: 4
              at: [23, 37]
              units:
                - {type: infantry, count: 4, men: 530}
            - name: 22nd Brigade
              leadership: 3
              quality: 4
              at: [22, 39]
              units:
                - {type: infantry, count: 3, men: 720}
                - {type: artillery, guns: 8}
        - name: 8th Division
          leadership: 3
          brigades:
            - name: 23rd Brigade
              leadership: 4
              quality: 6
              at: [27, 36]
              units:
                - {type: infantry, count: 3, men: 640}
            - name: 24th Brigade
              leadership: 6
              quality: 4
              at: [31, 36]
              units:
                - {type: infantry, count: 4, men: 530}
            - name: 25th Brigade
              leadership: 3
              quality: 5
              at: [31, 40]
              units:
                - {type: infantry, count: 2, men: 710}
                - {type: artillery, guns: 8}
        - name: 9th Division
          leadership: 4
          brigades:
            - name: 26th Cavalry Brigade
              leadership: 3
              quality: 5
              at: [35, 34]
              units:
                - {type: heavy_cavalry, count: 4, men: 400}
            - name: 27th Cavalry Brigade
              leadership: 4
              quality: 4
              at: [39, 34]
              units:
                - {type: cavalry, count: 2, men: 350}
                - {type: horse_artillery, guns: 6}
            - name: 28th Cavalry Brigade
              leadership: 3
              quality: 4
              at: [36, 37]
              units:
                - {type: cavalry, count: 4, men: 400}
            - name: 29th Cavalry Brigade
              leadership: 3
              quality: 5
              at: [40, 37]
              units:
                - {type: heavy_cavalry, count: 5, men: 340}
