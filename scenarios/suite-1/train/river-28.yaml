# Made by strada new, with seed 16027. Edit freely, then run strada check.
# In 50 trial games between scripted commanders, the attacker won 20 and the defender 20.
format: 2
name: Crossing near Tannfeld
description: >-
  An invented battle: Blue's 84,750 men and 144 guns against Red's 56,830 men and 106 guns.
ruleset: napoleonic
start: "10:00"
# Each turn is 15 minutes.
turns: 37

# A hex is [column, row] from 0, or the name of a place. Odd columns sit lower.
map:
  # . clear, f forest, v village, r rough, m marsh, h farm, e earthwork, = ford, b bridge, ~ water,
  # x impassable
  terrain: |
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f . . r . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . r r r . f f . f f . . . . . . . . . . . . .
    . . . h . . . . . . . f . . . . . . . . . . . . . . . . . f . . . . . . . . . . . . . . r r r . f f f f . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . h f . f f f f . . . . . . . . . . . . . r r r . . . f . . h . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . f f f f f . . . . . . . . . . . . . . . . . r . . . f f . . . . . . . . . . . . . f
    . . . . . . . . . . . . . . . . . . . . f . . . . . f . . . . . . . . . . . . . . . . . . . . . . . . f . . . . . . . . . . . . f f
    f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . v . . . .
    f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . v v . . . . . . . . . . . . . . . . . . . . . . . . . . . . . v . . . .
    f f f f f . . . . . . . . . . . . . . . . . . . . . . . . . v v . . . f . . . . . . . . . . . . . . . . . . . . . . . . v v . . . r
    f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . m v v . . . . . . . . . . . . . . . . . . . f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . m m v v . . . . . . . . . . . . . . . . . . f f f . . . . . r . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . r f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . r f . . . . . . . . . . . . . . . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . . . r r . . . . . . . . . . .
    . . . r r r r . . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f . . . f . f . . . .
    . . . r r . v v . . . . . . . . . . . . f . . . . . . . . . r r . . . . . . f . . . . . . . . . . . . . f f f f f f f f f f . . . .
    . . . . . ~ ~ ~ . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . h . . . . . . . . f f f f f . f f f f . . . .
    . . . ~ ~ f . f ~ b . . . . . . . . r r r r . . . . . . . . m m . . . . . f . r r r . . . . . . . . . . . . . . . . . . f . . . . .
    . . ~ f f f f f . . ~ ~ . . . . . . r r r . . . . . . . . ~ ~ ~ . . . r f f f r r f . . . . . . . . . . . . . . . . . . . . . . . .
    . ~ ~ f f . . . . . . . ~ ~ . . . . . . . . . . . . . ~ ~ f f . = ~ . . f m f . . f f . . . . . . . . f . ~ . ~ . . . . . . . . . .
    ~ . . . f . . . . . . . . . ~ b ~ ~ m m f f f . . b ~ v f f f . . . ~ ~ . ~ m m v v f . . . f . . . . m ~ m ~ . = ~ . . . . . . . .
    . . . . . . . . . . . . . . . . . v ~ ~ m f f . . ~ . v v . . . . . . . ~ . ~ ~ m . v . . . . . . . m ~ ~ m m . . m ~ ~ . . . m . f
    . . . . . . . . . . . . . . . . . v v m ~ ~ ~ ~ ~ f f f v . . . . . . . . . m m ~ = . m . . . . . ~ ~ m m . . . . . m m ~ ~ . ~ m m
    . . . . . . . . . . . . . . . . . . . . . . . . f f f . . . . . . . . . . . . r . . ~ ~ . . . ~ = . m v . . . . . . m m v . ~ . ~ ~
    . . . . . . . . . . . . . . . . . . . . . . . . f f f . . . . . . . . . . . . . r . . . ~ ~ ~ r . v v v . . . . . m m m . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . r r f . . . . . . . . . . . . . . . . . . . . r r . . . . . . . . . m . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . r r r r . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . m . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . f r . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f . f f . . r . r . .
    . . . . . . . . . . . . . . . r . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f . . r r r . .
    f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f . . . r r r . . .
    . . . . . . . . . v . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f . . . . . . f . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . v . . . . . . f f . . . . . . f . . . . . . . . . . . . . . . . . . f . f f f . .
    . . . . . . . . . . . . . . . . . . . . . . . . v . . . . . . . f . . . . . . . . . . . . . . . . . . . . . . f . . f f f f f . . .
    . . . . . . . . f f f . . . . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f f f . . . . .
    . . . . . . f f f f f . . f f f . . . . . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . . v . . . . . f f f . . . . . .
    . . . . . . f f f . . . . . f f . . . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . . . v . . . . . . . f . . . . . . .
    . . . . . . . . . . . . . . . m . . v v . . . . . . . . f f f . . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . m m . v . . . . . . . . . . f f . . . f . h . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . h . . . . . . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
  # The level of each hex.
  elevation: |
    4  5  5  5  4  4  4  3  3  3  3  3  4  4  5  5  6  6  6  6  7  7  6  6  5  5  5  5  5  6  6  7  7  7  7  7  6  6  5  5  5  4  4  4  3  3  3  3  3  4  4  5  5  5  4  4  4  4  4  4  4  4  3  3  3  3
    5  5  5  5  5  4  4  4  3  4  3  4  4  4  5  5  5  6  6  6  7  7  6  6  6  6  5  6  6  6  6  7  7  7  7  7  6  6  6  6  5  5  4  5  4  4  4  5  4  5  5  5  5  5  5  5  5  5  5  4  4  4  3  3  3  3
    5  5  5  5  5  5  4  4  4  4  4  5  4  5  5  5  5  6  6  6  7  7  7  6  6  6  6  6  6  6  7  7  7  7  7  7  7  7  6  6  6  6  5  6  5  6  5  6  5  6  6  6  5  5  5  5  5  5  5  5  4  4  3  3  3  3
    5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  5  6  6  7  7  7  7  7  6  6  6  6  6  7  7  7  7  6  7  6  7  7  7  7  7  7  6  7  6  7  6  7  7  7  6  6  6  6  5  5  5  5  5  5  4  4  4  3  3  3
    5  5  5  5  5  4  5  5  5  5  5  5  5  5  5  5  6  6  6  7  7  7  7  7  7  7  6  7  7  7  7  6  6  6  6  6  7  7  7  7  7  8  7  8  7  8  8  8  7  7  7  6  6  6  6  6  5  5  5  5  4  4  4  4  3  4
    5  4  4  4  4  4  4  5  5  5  5  5  5  5  5  6  6  6  6  7  7  7  7  7  7  7  7  7  7  6  6  6  6  6  6  6  7  7  7  8  8  8  8  8  8  8  8  8  8  7  7  6  6  6  6  6  6  5  5  5  5  4  4  4  4  4
    5  4  4  4  4  4  4  4  5  5  5  5  5  5  5  5  6  6  6  7  7  7  7  7  7  7  7  7  7  6  6  6  6  6  6  7  7  8  8  8  8  8  8  8  8  9  8  8  8  7  7  6  6  6  6  5  5  5  5  5  5  5  5  5  5  5
    5  4  4  4  3  3  4  4  4  4  5  5  5  5  5  5  6  6  6  6  7  6  7  6  6  6  6  6  6  6  6  6  6  6  7  7  7  8  8  8  8  8  8  8  9  8  8  8  8  7  7  6  6  5  5  5  5  5  5  5  5  5  5  5  5  5
    5  4  4  3  3  3  3  4  4  4  4  4  4  5  5  5  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  6  7  7  8  8  8  8  8  8  8  8  8  8  8  8  8  7  7  6  6  5  5  5  5  5  5  5  5  5  5  5  5  5  5
    5  4  4  3  3  3  3  3  4  4  4  4  4  4  5  5  6  6  6  6  6  6  6  6  6  5  6  5  6  5  5  6  6  7  7  8  8  8  8  8  8  8  8  8  8  8  8  7  7  7  6  6  5  5  5  5  5  5  5  5  5  5  5  5  5  5
    5  4  4  3  3  3  3  3  3  3  4  4  4  5  5  5  6  6  6  6  6  6  6  5  5  5  5  5  5  5  5  5  6  6  7  7  8  8  8  8  8  8  8  8  8  8  8  7  7  6  6  6  6  5  5  5  5  5  5  5  5  5  5  5  5  4
    5  4  3  3  3  3  3  3  3  3  3  4  4  5  5  6  6  6  6  6  6  6  6  6  5  5  5  5  5  4  5  5  6  6  7  7  7  7  8  7  8  8  8  8  8  8  8  7  7  6  6  6  6  6  5  5  5  5  5  5  5  5  5  5  4  4
    4  3  3  3  3  2  2  2  3  3  3  4  4  5  5  6  6  6  6  6  6  6  6  6  6  5  5  5  4  4  4  4  5  5  6  6  7  7  7  7  7  8  8  8  8  7  7  7  7  6  6  6  6  6  5  5  5  5  5  5  5  5  5  5  4  3
    3  3  3  2  2  2  2  2  3  3  3  4  4  5  5  6  6  6  6  6  6  6  6  6  6  6  5  5  4  4  4  4  5  5  6  6  6  6  7  7  7  8  8  8  8  7  7  6  6  6  6  6  6  5  5  5  5  5  5  5  5  5  5  4  4  3
    3  2  2  2  2  2  2  2  2  2  3  3  4  4  5  5  5  5  6  6  6  6  6  6  6  6  5  5  4  4  4  4  4  5  5  6  6  6  7  7  7  8  8  8  7  7  7  6  6  6  6  5  5  5  5  4  4  4  5  4  5  4  5  4  4  4
    3  2  2  2  2  1  1  1  2  2  3  3  4  4  4  4  5  4  5  5  6  6  6  6  6  5  5  4  4  3  3  3  4  4  5  5  6  6  6  7  7  7  8  7  7  7  6  6  6  5  5  5  5  4  4  3  4  3  4  4  4  4  4  4  4  4
    2  2  2  1  1  0  0  0  1  1  2  2  3  3  4  4  4  4  4  5  5  6  6  5  5  4  4  3  3  2  2  2  3  3  4  5  5  5  6  6  7  7  7  7  7  6  6  5  5  5  5  4  4  3  3  3  3  3  3  3  4  3  4  3  3  4
    2  1  1  0  0  0  0  0  0  0  1  1  2  2  3  3  3  3  4  4  5  5  5  5  5  4  3  2  2  1  1  1  2  2  4  4  5  4  5  6  7  6  7  6  6  6  5  5  5  4  4  3  3  2  3  2  2  2  3  2  3  3  3  3  3  3
    1  0  0  0  0  0  0  0  0  0  0  0  1  1  2  2  2  2  3  3  4  4  4  4  4  2  2  1  1  0  0  0  1  1  3  3  4  3  4  4  5  5  6  5  6  5  5  4  4  4  3  2  2  1  2  1  2  1  2  2  2  2  2  2  3  3
    0  0  0  0  0  0  0  0  0  0  0  0  0  0  1  1  1  1  2  3  3  4  4  3  3  1  1  0  0  0  0  0  0  0  1  1  3  2  3  3  4  4  5  4  5  5  4  3  4  3  3  2  1  0  1  0  1  1  1  1  2  1  2  2  2  3
    0  0  0  0  0  1  1  1  0  0  0  0  0  0  1  1  1  1  2  2  3  3  3  2  1  0  0  0  0  0  0  0  0  0  0  0  1  1  2  2  3  3  3  3  4  4  4  3  3  2  2  0  0  0  0  0  0  0  1  1  1  1  1  1  2  2
    0  0  0  0  1  1  1  1  1  1  0  0  0  0  0  0  0  0  1  1  2  2  2  0  0  0  0  0  0  0  0  0  0  0  0  0  0  0  1  0  2  1  2  2  3  3  3  2  2  1  0  0  0  0  0  0  0  0  0  0  1  0  1  1  1  1
    0  0  0  1  1  1  2  2  1  2  1  1  0  1  0  0  0  0  0  0  1  1  0  0  0  0  0  0  0  1  1  1  0  0  0  0  0  0  0  0  0  0  1  1  2  2  2  2  2  0  0  0  0  0  0  0  0  0  0  0  0  0  0  0  1  1
    1  1  1  2  1  2  2  2  2  2  2  2  1  2  1  1  1  1  0  0  0  0  0  0  0  0  0  1  1  2  2  2  1  1  0  0  0  0  0  0  0  0  0  1  2  2  2  1  1  0  0  0  0  0  0  1  0  0  0  0  0  0  0  0  0  0
    1  2  2  2  2  2  2  3  2  3  3  3  2  2  2  2  2  2  1  1  0  0  0  0  0  0  0  1  2  3  3  3  2  2  1  1  0  1  0  0  0  0  0  0  1  1  1  0  0  0  0  0  0  1  1  1  1  0  0  0  0  0  0  0  0  0
    2  3  3  3  2  3  3  3  3  4  3  3  3  3  3  3  3  3  2  2  1  0  0  0  0  2  1  2  2  3  3  3  2  2  2  2  1  2  1  2  1  1  0  0  0  0  0  0  0  0  0  1  1  1  1  1  1  1  0  0  0  0  0  0  0  0
    3  3  3  3  3  4  3  4  4  4  4  3  4  4  3  3  3  4  3  3  2  2  1  2  2  3  3  3  3  4  3  3  3  3  2  2  2  3  2  2  2  2  1  1  0  0  0  1  1  1  1  2  1  2  2  2  1  1  1  1  0  0  0  0  0  0
    3  3  3  4  4  4  4  4  4  4  4  3  4  4  4  4  4  4  4  4  3  3  3  3  3  4  4  4  4  4  4  3  3  3  3  3  3  3  3  3  3  3  2  2  1  1  1  2  2  2  2  2  2  3  2  3  2  2  1  2  1  1  1  1  0  1
    3  4  4  4  4  4  4  4  4  4  4  3  4  4  4  4  5  5  4  4  4  4  4  4  4  5  5  5  4  4  4  4  3  3  3  3  3  4  4  4  4  4  3  3  2  2  2  3  2  3  3  3  3  3  3  3  3  3  2  2  2  2  1  2  1  1
    3  4  4  4  4  4  4  4  4  4  4  3  4  4  4  4  5  5  5  5  5  5  5  5  5  6  5  5  5  4  4  4  4  4  3  4  3  4  4  4  4  5  4  4  3  3  3  3  3  4  3  4  4  4  4  4  3  3  3  3  2  3  2  2  2  2
    4  4  4  5  5  5  4  4  4  3  3  3  3  4  4  4  5  5  5  5  5  6  6  6  6  6  6  5  5  4  4  4  4  4  4  4  4  4  4  5  5  5  5  5  4  4  4  4  4  4  4  4  4  4  4  4  4  4  3  3  3  3  3  3  3  3
    4  4  5  5  5  5  4  4  4  3  3  3  3  4  4  5  5  5  5  6  6  6  6  6  6  5  5  5  5  4  4  4  4  4  4  4  4  4  5  5  5  5  5  5  5  4  4  5  4  5  5  5  5  5  4  4  4  4  4  4  3  4  3  4  3  3
    4  5  5  5  5  5  5  4  4  3  3  3  4  4  4  5  5  5  5  5  6  5  6  5  5  4  5  4  4  4  4  4  4  4  4  4  4  5  5  5  5  5  5  5  5  5  5  5  5  6  5  6  5  5  5  5  4  4  4  4  4  4  4  4  4  4
    5  5  5  6  5  5  5  5  4  4  4  4  4  4  5  5  5  5  5  5  5  5  5  4  4  4  4  3  3  3  4  4  4  4  4  4  4  5  5  5  5  6  6  6  5  5  5  6  6  6  6  6  6  6  5  5  5  5  5  5  4  5  4  4  4  4
    5  6  6  6  6  6  5  5  4  4  4  4  4  5  5  5  5  5  5  5  5  4  4  4  4  3  3  3  3  4  4  4  4  4  4  4  4  5  5  5  5  6  6  6  6  6  6  6  6  7  7  7  6  6  6  6  5  6  5  6  5  5  5  5  4  5
    5  6  6  6  6  6  5  5  5  5  5  5  5  5  5  4  5  4  4  4  4  4  4  3  3  3  3  3  3  4  4  5  5  5  5  5  5  5  5  5  5  6  6  6  6  6  6  7  7  7  7  7  7  7  6  7  6  7  6  6  6  6  5  5  5  5
    6  6  6  7  6  6  6  5  5  5  5  5  5  4  4  4  4  4  4  3  4  3  3  3  3  3  3  4  4  5  5  5  5  5  5  5  5  5  5  6  6  6  6  6  6  6  7  7  7  7  7  7  7  7  7  7  7  7  7  7  7  7  6  6  6  6
    7  7  7  7  6  6  6  6  5  5  5  5  5  4  4  3  3  3  3  3  3  3  3  3  3  4  4  4  5  5  5  6  5  5  5  5  5  6  6  6  6  6  6  7  6  7  7  8  7  8  7  7  7  7  7  8  8  8  8  8  7  7  6  6  6  6
    7  8  7  7  7  7  6  6  6  6  5  5  4  4  3  3  3  2  3  3  3  3  3  3  3  4  4  5  5  6  6  6  6  5  5  5  5  6  6  6  6  7  7  7  7  8  8  8  8  8  8  8  7  8  8  8  8  8  8  8  7  7  7  6  6  6
    8  8  8  8  7  7  7  7  6  6  5  5  4  3  3  2  2  2  2  3  3  3  3  3  4  4  5  5  6  6  6  6  6  5  5  6  6  6  6  7  7  7  7  8  8  9  8  9  8  9  8  8  8  8  8  8  8  8  8  8  7  7  7  7  6  6
    8  8  8  8  7  7  7  7  7  6  6  5  4  3  3  3  2  2  2  2  3  3  3  3  4  4  5  5  6  5  6  5  5  5  5  5  6  6  6  7  7  8  8  9  9  9  9  10 9  9  8  8  8  8  8  8  8  8  8  7  7  7  7  7  6  6
    8  8  8  8  8  7  7  7  7  6  6  5  4  4  3  3  3  3  3  3  2  3  3  3  4  4  5  5  5  5  5  5  5  5  5  5  6  6  6  7  7  8  8  9  9  10 10 10 10 9  9  8  8  8  8  8  8  7  8  7  7  7  7  7  7  6
    8  8  8  7  7  7  7  7  7  7  6  5  5  4  4  4  3  3  3  3  2  3  3  3  4  4  4  5  5  5  5  4  5  5  5  5  5  6  6  6  7  7  8  9  9  10 10 10 10 9  9  8  8  8  8  7  7  7  7  7  7  7  7  7  7  7
    7  7  7  7  7  7  7  7  7  7  6  5  5  5  4  4  4  4  3  3  2  3  3  3  4  4  4  4  4  4  4  4  4  5  5  5  5  5  6  6  6  7  8  8  9  9  10 9  9  9  8  8  8  7  7  6  7  6  7  6  7  7  7  7  7  7
    7  7  7  7  7  7  7  7  7  6  6  5  5  5  5  4  4  4  4  3  2  3  3  3  3  3  4  4  4  4  4  5  5  5  5  5  5  5  5  5  6  6  7  7  8  8  9  9  9  8  8  7  7  6  6  6  6  5  6  6  6  7  7  7  7  7
  metres_per_level: 5
  places:
    Birkelstedt: [17, 23]
    Tannrode: [50, 26]
    Gruneringen: [19, 39]
    Tannstedt: [7, 17]
    Haselheim: [61, 7]
    Haselerrode: [11, 10]
    Ostau: [30, 8]
    Ostdorf: [9, 32]
    Tannfeld: [27, 23]
    Ostensfeld: [41, 22]
    Osterbach: [60, 25]
    Altbach: [25, 34]
    Birkheim: [51, 37]
    Morerau Farm: [53, 3]
    Grunrode Farm: [36, 40]
    Lindhagen Farm: [4, 41]
    Lindbach Farm: [3, 2]
    Lindelrode Farm: [43, 18]
    Lindrode Farm: [24, 3]
    Blue's road home: [34, 0]
    Red's road home: [35, 44]
    Dornbach Ford: [56, 22]
    Ostbach Bridge: [25, 22]
    Eichdorf Bridge: [15, 22]
    Morstedt Ford: [41, 24]
    Steinrode Ford: [48, 25]
    Rabenhagen Ford: [32, 21]
    Wendstedt Bridge: [9, 19]
    Erlensbach Hill: [40, 17]
    Erlrode Hill: [25, 29]
    Steinenitz Hill: [21, 19]
    Gruningen Hill: [47, 40]
    Eichhagen Hill: [45, 6]
    Morelfeld Hill: [28, 40]
    Steindorf Hill: [41, 29]
    Tannitz Hill: [9, 25]
    Grunstedt Hill: [15, 12]
    Haselitz Hill: [9, 42]
    Ostheim Wood: [54, 17]
    Morelau Wood: [59, 35]
    Erlfeld Wood: [1, 7]
    Eichenbach Wood: [25, 25]
    Ostendorf Wood: [8, 37]
  # Each road is a list of waypoints.
  roads:
    - [[0, 2], [2, 2], [4, 1], [7, 1], [9, 1], [11, 5], [12, 7], [14, 8], [13, 9], [11, 10],
       [11, 15], [7, 17], [9, 18], [9, 20]]
    - [[0, 27], [1, 26], [9, 30], [9, 32], [17, 36], [20, 38], [19, 39], [21, 40], [21, 44]]
    - [[9, 1], [11, 0]]
    - [[9, 18], [15, 21], [15, 23], [16, 23], [18, 24], [18, 29], [16, 30], [15, 31], [11, 33]]
    - [[14, 9], [16, 8], [19, 8], [22, 10], [27, 7], [29, 8], [30, 8], [31, 8], [30, 11], [30, 13],
       [31, 13], [31, 15], [33, 16], [33, 20], [31, 21], [31, 23], [30, 23], [26, 23], [24, 22]]
    - [[18, 25], [21, 26], [26, 24], [26, 23]]
    - [[20, 39], [23, 37], [23, 36], [25, 34], [31, 31], [31, 28], [34, 30], [34, 38], [34, 43],
       [32, 42], [29, 43], [28, 43], [24, 43], [23, 42], [21, 43]]
    - [[30, 8], [30, 7], [32, 5], [34, 4], [34, 6], [33, 6], [31, 9]]
    - [[31, 28], [31, 23], [36, 26], [37, 25], [39, 25], [42, 24], [42, 23], [41, 22]]
    - [[34, 0], [34, 4]]
    - [[34, 1], [39, 3], [40, 3], [42, 4], [43, 3], [46, 5], [47, 4], [49, 4], [56, 1], [59, 2],
       [59, 6], [61, 7], [59, 8], [58, 11], [58, 15], [57, 15], [57, 18], [56, 19], [56, 23],
       [50, 26], [46, 24], [44, 24], [42, 23]]
    - [[34, 39], [39, 36], [42, 37], [44, 38], [47, 36], [50, 37], [51, 37], [51, 39], [55, 41],
       [55, 44]]
    - [[34, 43], [35, 43], [35, 44]]
    - [[50, 26], [51, 26], [51, 34], [51, 37], [53, 36], [53, 35], [60, 32], [65, 34]]
    - [[55, 23], [58, 25], [59, 24], [60, 25], [60, 32]]
    - [[56, 0], [56, 1]]
    - [[61, 7], [64, 6], [64, 5], [65, 4]]
    - {at: [0, 2], sides: [NW]}
    - {at: [0, 27], sides: [SW]}
    - {at: [11, 0], sides: [N]}
    - {at: [21, 44], sides: [S]}
    - {at: [34, 0], sides: [N]}
    - {at: [35, 44], sides: [S]}
    - {at: [55, 44], sides: [S]}
    - {at: [56, 0], sides: [N]}
    - {at: [65, 4], sides: [NE]}
    - {at: [65, 34], sides: [SE]}
  # These run between hexes, and slow those who cross.
  streams:
    - {along: [[5, 8], [5, 13], [6, 14], [6, 17]], side: west}
    - {along: [[6, 17], [6, 12], [12, 9]], side: east}
    - {along: [[12, 22], [12, 30], [11, 30], [9, 33]], side: west}
    - {along: [[15, 39], [17, 38], [19, 38], [24, 36], [24, 35], [27, 33]], side: south}
    - {along: [[20, 43], [20, 41], [19, 40]], side: east}
    - {along: [[29, 18], [29, 10], [29, 9], [30, 8], [30, 7], [32, 5], [33, 4]], side: east}
    - along: [[53, 8], [54, 8], [56, 9], [57, 8], [58, 9], [58, 8], [60, 7], [60, 6], [62, 4],
         [64, 2], [65, 1]]
      side: south
    - along: [[52, 36], [52, 35], [54, 33], [56, 32], [56, 31], [57, 29], [57, 26], [59, 24]]
      side: east
    - {at: [4, 8], sides: [NE]}
    - {at: [8, 34], sides: [NE]}
    - {at: [13, 8], sides: [S]}
    - {at: [14, 40], sides: [N, NE]}
    - {at: [18, 40], sides: [NE]}
    - {at: [20, 44], sides: [NE]}
    - {at: [28, 33], sides: [S]}
    - {at: [29, 19], sides: [NE]}
    - {at: [52, 9], sides: [N, NE]}
  bridges:
    - {at: [9, 32], sides: [SE]}
    - {at: [23, 36], sides: [S]}
    - {at: [59, 24], sides: [SE]}
    - {at: [60, 7], sides: [SE]}

# The attacker scores the points of those that it holds.
objectives:
  - {name: Tannrode, at: [50, 26], points: 370, holder: defender}
  - {name: Tannfeld, at: [27, 23], points: 555, holder: defender}
  - {name: Birkelstedt, at: [17, 23], points: 425, holder: defender}
  - {name: Steindorf Hill, at: [41, 29], points: 540, holder: defender}
  - {name: Altfeld Crossroads, at: [55, 23], points: 510, holder: defender}
  - {name: Gruneringen, at: [19, 39], points: 375, holder: defender}
  - {name: Altbach, at: [25, 34], points: 355, holder: defender}
  - {name: Birkheim, at: [51, 37], points: 355, holder: defender}

# The attacker's score at which each result begins.
victory: {minor_defeat: -1800, draw: 612, minor_victory: 804, major_victory: 1317}

# Units gather round their formation's 'at', and inherit its quality and facing.
attacker:
  name: Blue
  briefing: Force the river, and push on beyond it. Tannfeld matters most.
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
              leadership: 4
              quality: 5
              at: [55, 14]
              units:
                - {type: infantry, count: 2, men: 580}
                - {type: light_infantry, men: 590}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 2
              quality: 5
              at: [51, 15]
              units:
                - {type: infantry, count: 3, men: 760}
                - {type: light_infantry, men: 510}
            - name: 3rd Brigade
              leadership: 2
              quality: 3
              at: [53, 10]
              units:
                - {type: infantry, count: 3, men: 690}
                - {type: light_infantry, men: 590}
        - name: 2nd Division
          leadership: 4
          brigades:
            - name: 4th Brigade
              leadership: 2
              quality: 4
              at: [48, 17]
              units:
                - {type: infantry, count: 4, men: 620}
                - {type: artillery, guns: 8}
            - name: 5th Brigade
              leadership: 3
              quality: 4
              at: [45, 18]
              units:
                - {type: infantry, count: 4, men: 610}
                - {type: light_infantry, men: 480}
            - name: 6th Brigade
              leadership: 3
              quality: 3
              at: [46, 14]
              units:
                - {type: infantry, count: 2, men: 700}
                - {type: artillery, guns: 8}
        - name: 3rd Division
          leadership: 4
          brigades:
            - name: 7th Brigade
              leadership: 3
              quality: 4
              at: [42, 18]
              units:
                - {type: infantry, count: 3, men: 720}
                - {type: light_infantry, men: 610}
            - name: 8th Brigade
              leadership: 3
              quality: 4
              at: [38, 16]
              units:
                - {type: infantry, count: 4, men: 590}
                - {type: artillery, guns: 8}
            - name: 9th Brigade
              leadership: 3
              quality: 3
              at: [39, 12]
              units:
                - {type: infantry, count: 5, men: 720}
        - name: 4th Division
          leadership: 2
          brigades:
            - name: 10th Cavalry Brigade
              leadership: 2
              quality: 5
              at: [55, 7]
              units:
                - {type: cavalry, count: 3, men: 310}
                - {type: horse_artillery, guns: 6}
            - name: 11th Cavalry Brigade
              leadership: 3
              quality: 4
              at: [51, 8]
              units:
                - {type: cavalry, count: 3, men: 330}
                - {type: horse_artillery, guns: 6}
            - name: 12th Cavalry Brigade
              leadership: 2
              quality: 5
              at: [53, 5]
              units:
                - {type: cavalry, count: 4, men: 290}
                - {type: horse_artillery, guns: 6}
    - name: II Corps
      leadership: 3
      wagons: 4
      divisions:
        - name: 5th Division
          leadership: 5
          brigades:
            - name: 13th Brigade
              leadership: 4
              quality: 4
              at: [34, 15]
              units:
                - {type: infantry, count: 3, men: 680}
                - {type: artillery, guns: 8}
            - name: 14th Brigade
              leadership: 2
              quality: 4
              at: [30, 13]
              units:
                - {type: infantry, count: 3, men: 750}
            - name: 15th Brigade
              leadership: 3
              quality: 6
              at: [35, 11]
              units:
                - {type: infantry, count: 3, men: 620}
                - {type: artillery, guns: 8}
            - name: 16th Brigade
              leadership: 4
              quality: 4
              at: [31, 9]
              units:
                - {type: infantry, count: 4, men: 580}
        - name: 6th Division
          leadership: 3
          brigades:
            - name: 17th Brigade
              leadership: 4
              quality: 3
              at: [27, 14]
              units:
                - {type: infantry, count: 2, men: 650}
                - {type: light_infantry, men: 610}
                - {type: artillery, guns: 8}
            - name: 18th Brigade
              leadership: 3
              quality: 4
              at: [24, 16]
              units:
                - {type: infantry, count: 5, men: 540}
            - name: 19th Brigade
              leadership: 4
              quality: 4
              at: [26, 11]
              units:
                - {type: infantry, count: 3, men: 720}
                - {type: artillery, guns: 8}
        - name: 7th Division
          leadership: 3
          brigades:
            - name: 20th Brigade
              leadership: 6
              quality: 5
              at: [21, 17]
              units:
                - {type: infantry, count: 4, men: 780}
            - name: 21st Brigade
              leadership: 3
              quality: 2
              at: [17, 15]
              units:
                - {type: infantry, count: 3, men: 540}
                - {type: light_infantry, men: 450}
                - {type: artillery, guns: 8}
            - name: 22nd Brigade
              leadership: 3
              quality: 4
              at: [20, 13]
              units:
                - {type: infantry, count: 4, men: 580}
            - name: 23rd Brigade
              leadership: 3
              quality: 3
              at: [17, 11]
              units:
                - {type: infantry, count: 3, men: 600}
                - {type: artillery, guns: 8}
        - name: 8th Division
          leadership: 4
          brigades:
            - name: 24th Brigade
              leadership: 4
              quality: 3
              at: [13, 14]
              units:
                - {type: infantry, count: 4, men: 530}
            - name: 25th Brigade
              leadership: 5
              quality: 4
              at: [10, 13]
              units:
                - {type: infantry, count: 4, men: 610}
                - {type: artillery, guns: 8}
            - name: 26th Brigade
              leadership: 4
              quality: 4
              at: [12, 10]
              units:
                - {type: infantry, count: 4, men: 750}
    - name: III Corps
      leadership: 2
      wagons: 4
      divisions:
        - name: 9th Division
          leadership: 3
          brigades:
            - name: 27th Brigade
              leadership: 5
              quality: 4
              at: [47, 8]
              units:
                - {type: infantry, count: 3, men: 740}
            - name: 28th Brigade
              leadership: 2
              quality: 5
              at: [44, 10]
              units:
                - {type: infantry, count: 2, men: 670}
                - {type: artillery, guns: 8}
            - name: 29th Brigade
              leadership: 2
              quality: 2
              at: [45, 7]
              units:
                - {type: infantry, count: 4, men: 580}
        - name: 10th Division
          leadership: 3
          brigades:
            - name: 30th Brigade
              leadership: 4
              quality: 4
              at: [40, 8]
              units:
                - {type: infantry, count: 3, men: 750}
                - {type: artillery, guns: 8}
            - name: 31st Brigade
              leadership: 4
              quality: 4
              at: [36, 7]
              units:
                - {type: infantry, count: 4, men: 650}
            - name: 32nd Brigade
              leadership: 4
              quality: 4
              at: [38, 5]
              units:
                - {type: infantry, count: 2, men: 740}
                - {type: light_infantry, men: 490}
                - {type: artillery, guns: 8}
        - name: 11th Division
          leadership: 4
          brigades:
            - name: 33rd Brigade
              leadership: 3
              quality: 4
              at: [32, 5]
              units:
                - {type: infantry, count: 3, men: 580}
                - {type: light_infantry, men: 530}
            - name: 34th Brigade
              leadership: 3
              quality: 3
              at: [28, 5]
              units:
                - {type: infantry, count: 2, men: 760}
                - {type: light_infantry, men: 550}
                - {type: artillery, guns: 8}
            - name: 35th Brigade
              leadership: 4
              quality: 4
              at: [30, 2]
              units:
                - {type: infantry, count: 2, men: 550}
                - {type: light_infantry, men: 600}
        - name: 12th Division
          leadership: 2
          brigades:
            - name: 36th Cavalry Brigade
              leadership: 5
              quality: 4
              at: [24, 7]
              units:
                - {type: cavalry, count: 4, men: 390}
            - name: 37th Cavalry Brigade
              leadership: 3
              quality: 5
              at: [21, 8]
              units:
                - {type: cavalry, count: 3, men: 310}
                - {type: horse_artillery, guns: 6}
            - name: 38th Cavalry Brigade
              leadership: 3
              quality: 4
              at: [24, 5]
              units:
                - {type: cavalry, count: 3, men: 290}
            - name: 39th Cavalry Brigade
              leadership: 4
              quality: 4
              at: [20, 6]
              units:
                - {type: cavalry, count: 5, men: 370}

defender:
  name: Red
  briefing: Keep the enemy from your bank. Tannfeld matters most.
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
              leadership: 4
              quality: 3
              at: [11, 24]
              units:
                - {type: infantry, count: 3, men: 500}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 3
              quality: 5
              at: [15, 26]
              units:
                - {type: infantry, count: 5, men: 600}
            - name: 3rd Brigade
              leadership: 3
              quality: 5
              at: [13, 29]
              units:
                - {type: infantry, count: 3, men: 590}
        - name: 2nd Division
          leadership: 2
          brigades:
            - name: 4th Brigade
              leadership: 5
              quality: 4
              at: [19, 27]
              units:
                - {type: infantry, count: 3, men: 510}
                - {type: artillery, guns: 8}
            - name: 5th Brigade
              leadership: 3
              quality: 4
              at: [23, 28]
              units:
                - {type: infantry, count: 5, men: 560}
            - name: 6th Brigade
              leadership: 3
              quality: 3
              at: [21, 32]
              units:
                - {type: infantry, count: 3, men: 550}
                - {type: artillery, guns: 8}
        - name: 3rd Division
          leadership: 5
          brigades:
            - name: 7th Brigade
              leadership: 4
              quality: 6
              at: [27, 26]
              units:
                - {type: infantry, count: 4, men: 740}
            - name: 8th Brigade
              leadership: 3
              quality: 4
              at: [31, 24]
              units:
                - {type: infantry, count: 3, men: 530}
                - {type: artillery, guns: 8}
            - name: 9th Brigade
              leadership: 4
              quality: 4
              at: [29, 29]
              units:
                - {type: infantry, count: 4, men: 660}
    - name: II Corps
      leadership: 4
      wagons: 3
      divisions:
        - name: 4th Division
          leadership: 4
          brigades:
            - name: 10th Brigade
              leadership: 3
              quality: 3
              at: [35, 26]
              units:
                - {type: infantry, count: 3, men: 750}
                - {type: artillery, guns: 8}
            - name: 11th Brigade
              leadership: 3
              quality: 4
              at: [38, 27]
              units:
                - {type: infantry, count: 4, men: 640}
            - name: 12th Brigade
              leadership: 3
              quality: 3
              at: [36, 31]
              units:
                - {type: infantry, count: 3, men: 740}
                - {type: artillery, guns: 8}
        - name: 5th Division
          leadership: 4
          brigades:
            - name: 13th Brigade
              leadership: 4
              quality: 5
              at: [42, 29]
              units:
                - {type: infantry, count: 2, men: 660}
                - {type: light_infantry, men: 520}
            - name: 14th Brigade
              leadership: 4
              quality: 5
              at: [46, 30]
              units:
                - {type: infantry, count: 3, men: 730}
                - {type: artillery, guns: 8}
            - name: 15th Brigade
              leadership: 3
              quality: 4
              at: [44, 34]
              units:
                - {type: infantry, count: 2, men: 530}
                - {type: light_infantry, men: 490}
        - name: 6th Division
          leadership: 4
          brigades:
            - name: 16th Brigade
              leadership: 2
              quality: 4
              at: [50, 28]
              units:
                - {type: infantry, count: 4, men: 530}
                - {type: artillery, guns: 8}
            - name: 17th Brigade
              leadership: 3
              quality: 4
              at: [54, 26]
              units:
                - {type: infantry, count: 4, men: 700}
            - name: 18th Brigade
              leadership: 4
              quality: 5
              at: [51, 31]
              units:
                - {type: infantry, count: 3, men: 650}
                - {type: light_infantry, men: 520}
    - name: III Corps
      leadership: 4
      wagons: 3
      divisions:
        - name: 7th Division
          leadership: 3
          brigades:
            - name: 19th Brigade
              leadership: 5
              quality: 4
              at: [22, 37]
              units:
                - {type: infantry, count: 2, men: 700}
                - {type: artillery, guns: 8}
            - name: 20th Brigade
              leadership: 4
              quality: 5
              at: [26, 36]
              units:
                - {type: infantry, count: 5, men: 720}
            - name: 21st Brigade
              leadership: 5
              quality: 4
              at: [24, 39]
              units:
                - {type: infantry, count: 2, men: 600}
                - {type: light_infantry, men: 470}
                - {type: artillery, guns: 8}
        - name: 8th Division
          leadership: 3
          brigades:
            - name: 22nd Brigade
              leadership: 3
              quality: 5
              at: [30, 34]
              units:
                - {type: infantry, count: 2, men: 550}
                - {type: light_infantry, men: 400}
            - name: 23rd Brigade
              leadership: 4
              quality: 3
              at: [34, 35]
              units:
                - {type: infantry, count: 3, men: 540}
                - {type: artillery, guns: 8}
            - name: 24th Brigade
              leadership: 4
              quality: 3
              at: [32, 36]
              units:
                - {type: infantry, count: 4, men: 690}
        - name: 9th Division
          leadership: 4
          brigades:
            - name: 25th Cavalry Brigade
              leadership: 5
              quality: 4
              at: [38, 36]
              units:
                - {type: cavalry, count: 3, men: 290}
                - {type: horse_artillery, guns: 6}
            - name: 26th Cavalry Brigade
              leadership: 3
              quality: 3
              at: [42, 38]
              units:
                - {type: cavalry, count: 3, men: 370}
                - {type: horse_artillery, guns: 6}
            - name: 27th Cavalry Brigade
              leadership: 2
              quality: 5
              at: [39, 38]
              units:
                - {type: cavalry, count: 2, men: 370}
                - {type: horse_artillery, guns: 6}
