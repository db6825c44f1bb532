# Made by strada new, with seed 17017. Edit freely, then run strada check.
# In 41 trial games between scripted commanders, the attacker won 16 and the defender 16.
format: 2
name: Defile near Couroncourt
description: >-
  An invented battle: Blue's 85,080 men and 156 guns against Red's 57,910 men and 96 guns.
ruleset: napoleonic
start: "09:00"
# Each turn is 15 minutes.
turns: 39

# A hex is [column, row] from 0, or the name of a place. Odd columns sit lower.
map:
  # . clear, f forest, v village, r rough, m marsh, h farm, e earthwork, = ford, b bridge, ~ water,
  # x impassable
  terrain: |
    . . . . . . . . f f f . . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f . . . . f f f f f . f f f f f . . . . . . .
    . . . . . . . . f f f . . f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . f f . . . f f f f . . f f f f f . . . . . . . .
    . . . f f f . . f f f f f f f f f . . . . . . . . v . . . . . . . . . . . . . . . . . . . . . . . . f . . . . . f . f . . . . . . . .
    . . . . . f f f f f f f f f f f f . . . . . . . . v v . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f . . . . . . . .
    . . . . . f f f f f f f f f f f . . . . . . . . . . . . . . . . . f f f . . . . . . . . . . . . . . . . . . . f f f f . . . . . . . .
    . . . . . f r f f f f f f f f f f f . . . . . . . . . . . f . f . f f f f f . . . . . . . . . . . . . . . . . . f f . . . . . . . . .
    . . . . . . . r f . . . . f . . . . . . . . . . . . f . . f f f f f f f f f f . . . . . . m m m . . . . . . . . f . f f . . . . . . .
    . . . . . v . . . . . . . . . . . . . . . . . . . . . . f f f f f f f f f f f . . . . . . . m v . . . . . . . . . . f . . . . . . . .
    . . . . . . v . . . . . . . . . . . . v v v . . . . . . f f f f f f f f f f . . . . . . . . . v v . . . . . . . . . . . . . . . . . .
    . . h . . . . . . . . . . . . . . . . . v . . . . . . f f f f f f f f . f f f f . . . . . . . . . . . . . . . . r r f . . . . . . f f
    . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f f f f f . f f f f f . . . . . . . . . . . . . . . r r r . . f . f . . f
    . . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f . . f f f . . . f f . . . . . . . . . . . . r f r f f f f . . . f
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f . . . . f f . . . . . . . . . . . . . . . . . . . f f f . . . . . .
    . . . . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . . . . . . . v . . .
    . . . . . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f . . . r . h . . . . . f . . . . . . v . .
    . . . . . . . . . . . f f f f f f f . f . . . . . . . . . . . . . . . h . . f f . . . . f f . . r r . . . . . . . f f . . . . m . . .
    . . . . . . . . . . f f f f f f f f f f f . . . . . . . . . . . . . . . . . . . . . . . . f . r r r . . . . . . . f f . . . . m m . .
    . . . r r r r r r . . f f f f f f f f . . . . . . . . . . . . r . v . . . . . . . f . . . . r r r . . . . . . . . . . . . . m m m . .
    . . . r r ~ r m r . . f f f f m m f f f . . . . . . . . . m . r r . . . . . . f f f . . . . r r . . f . . . . . . . . . . . . . . . .
    . . . m r ~ m ~ m . v . f f f ~ m m f . . . . . . . . . . m m . . . . r . f f f f f . . . f f . . m . f f f . . . . . . . f . . . . .
    . ~ m ~ ~ ~ ~ ~ m . . . . f ~ ~ ~ ~ m v . . . . . m . m m m m . . . . m . m f . f f r . . . . m m ~ m ~ f f f f f . . m . . . . . . .
    ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . . f ~ ~ ~ ~ ~ v v . . . m ~ m ~ m m . . . . m ~ m ~ . ~ m m r . . . v ~ ~ ~ ~ ~ f f . . . f . m ~ . . m . . .
    ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . f f f m ~ ~ ~ . . . . . ~ ~ ~ ~ ~ m . . . . m ~ ~ ~ ~ ~ ~ ~ r . . . f ~ ~ ~ ~ ~ ~ . . . . . m ~ ~ ~ ~ ~ . ~ .
    ~ ~ ~ ~ ~ m ~ m m . . . . . f m ~ ~ m . . . . . ~ ~ ~ ~ ~ ~ . . . . ~ ~ ~ ~ ~ ~ ~ ~ . . . . . . ~ ~ ~ ~ ~ . . . . f ~ ~ ~ ~ ~ ~ ~ ~ .
    ~ . ~ m m . m . f f . f . . f . . . m . . . . . m ~ ~ ~ ~ ~ ~ . . . ~ . ~ ~ ~ ~ ~ . . . . . . m ~ . ~ m m f . f f f ~ ~ ~ ~ ~ ~ ~ ~ ~
    . . . . . f . f f f f f . . . . r . . . . . . . m m ~ ~ ~ ~ ~ . v v . . ~ ~ ~ m ~ . . m . . . . m . m . . f f . f . m ~ ~ ~ ~ ~ ~ ~ ~
    . f f f f f f f f . f . . . f . . . . . . . . . . f f ~ f . . . r . . . m m ~ m m . m . m m . . . . . . . . . . . . m m m . ~ ~ ~ ~ ~
    . . f f f f f r . . . . . . . . . . . . . . . . . . . f f . . . r . . . . . m f . . . . . . . . . . . . . . . . . . . . . . . . ~ m ~
    . . . f f f f . . . . . . . . . . . . . . . . . . f f f f . . . . . . . . . . f . . . . . . . . . . . . . . . . . . . . . . . . m . m
    . . . f f f f f . . . . . . . . . . . . . . . . . f f f f . . . . . . . . . . f . . . . . . . . v . . . . . . f . . . . . . . . . . .
    . . f f f . f . . . . . . . . . . . . . . . . f f f f f f . . . . . . f f f . f . . . . . . . . . . . . . . f f f . . . . . . . . . .
    . . f . . . . . . . . . . . . . . . . . . . . . f f f f . . . . . . . . f . f f f . . . . . . . . . . . . . . . f . . f . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . f . . . . . . . . . . . . f f r . . . . . . . . . . . . . f f f . f f . . . . r r
    . . v v v . . . . . . . . . . . . . . . . . . . . r . h . . . . . . . . . f f f f r . . . . . . . . . . r . . . f v . . . f . . r r r
    . . . . . . . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f r . . . . . . . . . . . . . . . v v . f f f . . . r r
    . . . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . . . . . f f f f f f . . . . . . . . . . . . . . v . f f f f . . . . r
    . . f f . . . . . . . . . f f . . . . . . . . . . . . . . . . . . . . f f f f f f . f . . . . . . . . . . . . . . . . f f . . . . . .
    . . f . . f . h . . . . . . . . . . . . . . . . . . . . . . . . . . . f f . f f . . . . . . . . . . . . . . . . . . . f f . . . . . .
    . . . . f f . . . . . . . . . . . v . v . . . . . . . . . . . . . . f f . f f f . . . . . . . . . . . . . . . . . . . . f f . . . . .
    . f f f f . . . . f . . . . . . . . v . . . . . . f f . . . . . . . f f f f f f . . . . . . . . . . . . . . . f f . . . . f f . . . .
    . . f r r . . . . . . . . . . . . . . . . . . . . f . . . . . . . . f f f f f f . . . . . . . . . . . . . . . f f f f f f . f . . . .
    . f . r r f f . . . . . . . . . . . . . . . . . f . . f . . . . . . . . f . f f f . . . . . . . . . . . . . . f . . f . f . . . . . .
    f f f . . . f . . . . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f . f . . r
    . . . . . . . . . . . . . . . . . . . . . f . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f f f . . .
    . . . . . . . . . . . . . . . . . . . f f f f f f f f . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . . f f f f f f . . .
    . f f . . . . . . . . . . . . . . . . . f f f f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f f . . .
  # The level of each hex.
  elevation: |
    3 3 3 3 3 3 3 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 4 4 4 4 5 5 5 4 5 4 4 4 4 4 5 4 4 4 4 4 4 4 4 4 4
    3 3 3 3 3 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4
    3 3 3 3 3 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 3 4 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4
    4 3 3 3 3 3 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 4 4 4 4 5 5 5 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 4 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4
    4 4 3 3 3 3 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 4 4 4 4 4 4 5 5 5 5 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4
    4 4 4 3 3 3 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 4 4 4 4 4 5 5 5 5 5 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4
    4 4 4 4 3 3 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 4 4 4 5 5 5 5 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 3 4 3 4
    4 4 4 4 3 3 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 4 4 4 4 5 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 3 3 3 3 3
    4 4 4 4 3 3 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 4 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 3 3 3 3 3 3
    4 4 4 4 3 3 3 3 3 3 2 3 2 3 3 3 3 3 3 2 2 2 3 3 3 4 4 4 4 4 4 3 4 3 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 4 4 4 4 4 4 4 3 3 3 2 2 2 3
    5 4 4 4 3 4 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 3 3 3 4 4 4 4 3 3 3 3 3 3 4 4 4 4 4 4 5 4 4 4 4 3 4 3 4 3 4 4 4 4 4 4 4 4 3 3 2 2 2 2 2 2
    5 5 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 5 5 5 5 5 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 2 2 2 2 2 2
    5 5 4 4 4 4 4 4 4 4 3 3 3 3 3 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 5 5 5 5 5 5 5 5 4 4 4 4 4 4 4 3 4 3 4 3 3 3 2 2 2 2 2 2 2
    5 5 4 4 4 4 4 4 4 4 4 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 3 2 2 2 3 3 3 3 3 3 4 4 5 5 5 5 5 5 5 5 5 5 4 4 4 3 3 3 3 3 3 3 3 2 2 2 2 1 2 2 2
    5 4 4 4 4 3 4 4 4 4 3 3 3 3 2 2 2 2 2 1 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 4 4 5 5 5 5 5 5 5 5 5 4 4 4 4 3 3 3 3 2 3 2 2 2 2 1 1 1 1 1 1
    4 4 4 3 3 3 3 3 3 3 3 3 3 2 2 2 2 1 1 1 1 1 1 1 1 1 2 2 2 2 2 2 2 2 3 3 4 4 5 5 5 5 5 5 5 5 5 4 4 3 3 2 2 2 2 2 2 2 2 1 1 1 1 1 1 1 1
    4 3 3 3 3 2 3 3 3 3 3 3 3 2 2 1 1 1 1 1 1 1 1 1 1 1 1 1 2 2 2 2 2 2 2 3 3 4 4 4 5 5 5 5 5 4 4 4 3 2 3 2 2 2 2 2 2 1 1 1 1 1 1 1 1 1 1
    3 2 2 2 2 1 2 2 3 3 3 3 2 2 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 2 1 2 2 2 2 3 3 4 4 4 4 5 4 4 4 4 3 3 2 2 2 2 2 2 1 1 1 1 1 1 1 1 1 1 1 1
    2 2 2 2 1 0 1 1 2 2 3 2 2 1 1 0 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 2 2 2 3 2 3 3 3 3 4 4 4 3 3 2 2 1 2 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1
    2 1 2 1 1 0 1 0 1 2 3 2 1 1 1 0 0 0 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 2 1 2 2 2 2 3 2 3 3 3 2 2 1 1 1 1 1 1 1 1 1 1 1 1 0 1 1 1 1 1 1 1
    1 0 1 0 0 0 0 0 1 1 2 2 1 1 0 0 0 0 0 0 1 1 1 1 1 0 1 0 1 1 1 1 1 1 1 1 1 1 1 1 1 1 2 2 2 1 1 1 1 0 1 0 1 1 1 1 1 1 0 0 0 0 1 1 1 1 1
    0 0 0 0 0 0 0 0 0 1 2 2 1 1 0 0 0 0 0 1 1 1 1 0 0 0 0 0 0 0 1 1 1 1 1 0 1 0 1 0 1 1 1 1 2 1 1 0 0 0 0 0 0 0 1 1 1 1 1 0 0 0 0 0 1 0 1
    0 0 0 0 0 0 0 0 0 1 2 2 1 1 1 1 0 0 0 1 1 1 1 0 0 0 0 0 0 0 1 1 1 0 0 0 0 0 0 0 0 0 0 1 1 1 0 0 0 0 0 0 0 0 1 1 1 0 0 0 0 0 0 0 0 0 0
    0 0 0 0 0 1 0 1 1 2 2 2 2 2 1 1 0 0 1 1 1 1 1 0 0 0 0 0 0 0 0 0 1 0 0 0 0 0 0 0 0 0 0 0 1 0 0 0 0 0 0 0 0 0 1 1 1 0 0 0 0 0 0 0 0 0 0
    0 1 0 1 1 1 1 2 2 2 2 3 3 2 2 2 1 1 1 1 1 1 1 1 0 0 0 0 0 0 0 0 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 1 1 1 0 0 0 0 0 0 0 0 0 0
    1 1 1 1 1 2 2 2 3 3 3 3 3 3 2 2 1 1 1 2 2 2 1 1 0 0 0 0 0 0 0 0 1 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 1 1 1 1 1 1 0 0 0 0 0 0 0 0 0
    1 2 1 2 2 3 2 3 3 4 4 4 3 3 3 3 2 2 2 3 2 2 2 2 1 1 0 0 0 0 0 1 1 1 1 1 0 0 0 0 0 0 0 0 0 0 0 0 0 1 0 1 1 1 1 1 1 1 1 1 0 1 0 0 0 0 0
    2 2 2 3 3 3 3 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 2 2 1 1 0 0 0 1 1 2 1 2 1 1 1 1 0 1 0 0 0 0 0 0 0 0 0 1 1 1 1 1 1 1 1 1 1 1 1 1 1 0 0 0 0
    2 3 2 3 3 4 3 4 4 4 4 4 4 4 4 4 3 3 3 4 4 3 3 2 2 2 1 1 1 2 2 2 2 2 2 2 1 1 1 1 1 1 0 0 0 0 0 0 0 1 1 1 1 1 1 2 2 2 1 1 1 1 1 1 0 1 0
    3 3 3 3 3 4 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 2 2 2 2 2 2 2 3 2 3 2 2 2 2 1 1 1 1 1 1 1 1 0 0 0 0 0 1 1 1 1 2 2 2 2 2 2 2 1 1 1 1 1
    3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 2 3 3 3 3 3 3 3 2 2 2 2 2 2 1 2 1 1 1 1 1 0 0 0 0 1 1 1 1 2 2 2 2 2 2 2 1 1 1 1 1
    3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 3 3 3 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 3 2 2 2 2 2 2 1 1 1 0 0 0 0 1 1 1 1 2 2 2 2 2 2 2 2 1 1 1 1
    3 3 3 3 3 3 3 3 3 4 4 4 4 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 2 2 2 1 1 0 0 0 0 1 1 1 1 2 2 2 2 2 2 2 2 2 1 2 1
    3 3 3 3 3 3 3 3 3 4 4 4 4 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 4 3 3 3 3 3 3 2 2 1 1 0 1 1 1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2
    3 3 3 3 3 3 3 3 3 4 4 3 3 3 3 3 3 4 4 4 4 4 4 5 5 5 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 2 2 1 1 1 1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3
    3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 5 5 5 5 5 5 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 2 2 2 1 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3
    3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 5 5 5 5 5 5 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 4 4
    3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 5 5 5 5 5 4 4 4 4 4 4 4 4 3 3 3 3 3 4 4 4 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 4 4 4
    3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 5 5 5 5 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 4 4 4
    3 3 3 3 3 4 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 5 5 5 5 5 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 3 3 3 3 2 2 2 2 3 3 3 4 4 4
    3 3 3 4 4 4 4 4 4 4 4 5 5 5 4 4 4 4 4 4 4 5 5 5 5 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 3 2 3 3 3 3 3 3 2 2 2 2 3 3 3 4 4 4
    3 4 4 4 4 5 4 5 4 5 5 5 5 5 5 5 4 4 4 5 5 5 5 5 5 4 4 4 4 4 4 4 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 2 2 2 2 3 3 4 4 4 4
    4 4 4 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 4 4 4 4 4 4 4 4 4 3 3 3 3 3 2 2 2 2 2 2 2 3 3 3 3 3 3 3 4 3 3 3 3 2 2 3 3 3 3 4 3 3
    4 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 4 4 4 4 4 4 4 4 4 4 3 3 3 3 2 2 2 2 2 2 2 3 3 3 3 3 3 3 4 4 3 3 3 3 2 2 3 3 3 3 3 3 3
    4 5 5 5 5 5 5 4 4 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 4 4 4 4 4 4 4 4 4 4 3 3 3 3 2 2 2 2 2 2 2 3 3 3 3 3 3 3 4 4 3 3 3 3 2 2 3 2 3 2 3 2 2
    4 4 5 4 4 4 4 4 4 4 5 5 5 5 5 5 5 5 5 5 5 5 5 5 4 4 4 4 4 4 4 4 4 3 3 3 3 3 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2
  metres_per_level: 5
  places:
    Couraines: [46, 21]
    Brezanange: [19, 21]
    Montrelaines: [6, 8]
    Marbeleuil: [18, 39]
    Chaumois: [56, 34]
    Clairières: [48, 8]
    Tournaneuil: [48, 29]
    Fonteuil: [20, 9]
    Ormières: [32, 25]
    Marbival: [33, 17]
    Montray: [3, 33]
    Fontival: [64, 14]
    Claireleuil: [10, 19]
    Couroncourt: [25, 3]
    Chaumaines Farm: [51, 14]
    Marbesay Farm: [35, 15]
    Grenay Farm: [27, 33]
    Grenanoncourt Farm: [7, 37]
    Fontignay Farm: [2, 9]
    Blue's road home: [35, 45]
    Red's road home: [40, 0]
    Ormange Gap: [55, 22]
    Clairelois Gap: [44, 21]
    Rochanange Gap: [21, 22]
    Rochois Gap: [32, 23]
    Courignay Gap: [11, 20]
    Pierresières Hill: [20, 28]
    Tourny Hill: [42, 17]
    Brezy Hill: [1, 13]
    Auboncourt Hill: [42, 35]
    Brezeuil Hill: [53, 42]
    Clairelange Hill: [63, 41]
    Grenesac Hill: [7, 27]
    Fontac Hill: [25, 10]
    Rochival Hill: [58, 11]
    Coury Hill: [33, 29]
    Ormoncourt Hill: [56, 28]
    Grenaines Wood: [13, 3]
    Rochesival Wood: [35, 6]
    Chaumac Wood: [13, 16]
    Beaurignaines Wood: [38, 35]
    Rochelières Wood: [26, 30]
    Fontay Wood: [60, 44]
    Pierrières Wood: [5, 27]
    Vauranois Wood: [40, 19]
    Beauranay Wood: [60, 35]
    Montrac Wood: [21, 44]
    Clairany Wood: [56, 1]
  # Each road is a list of waypoints.
  roads:
    - [[0, 18], [2, 18], [5, 16], [10, 19], [11, 20], [10, 21], [10, 23], [6, 25], [5, 24], [3, 25],
       [2, 25], [0, 25]]
    - [[1, 25], [1, 32], [9, 36], [14, 39], [15, 38], [17, 39], [18, 39], [18, 44], [16, 45]]
    - [[5, 16], [5, 13], [6, 12], [6, 8], [14, 4], [15, 3], [17, 3], [17, 1], [15, 0]]
    - [[10, 22], [13, 23], [14, 25], [16, 24], [18, 25], [19, 23], [19, 21], [21, 22], [23, 20],
       [29, 17], [31, 18], [32, 20], [33, 20], [32, 23], [32, 25], [33, 25], [33, 32], [32, 33],
       [31, 34], [30, 35], [29, 36], [28, 37], [28, 41], [29, 41], [27, 42], [25, 41], [20, 42],
       [18, 42]]
    - [[17, 1], [19, 2], [20, 2], [22, 2], [24, 1], [25, 1], [25, 3], [23, 4], [21, 7], [20, 8],
       [20, 9]]
    - [[19, 21], [20, 20], [20, 18], [21, 16], [21, 8], [20, 8]]
    - [[25, 0], [25, 1], [26, 1], [28, 2], [29, 1], [32, 2], [34, 2], [36, 1], [41, 1], [42, 2],
       [42, 10], [41, 10], [39, 13], [37, 14], [36, 16], [34, 17], [34, 18], [33, 17]]
    - [[29, 41], [35, 44], [35, 45]]
    - [[33, 20], [34, 19], [34, 18]]
    - [[33, 25], [41, 29], [45, 31], [48, 30], [48, 29], [50, 30], [51, 29], [56, 32], [56, 34],
       [57, 34], [58, 37], [59, 39], [59, 41], [57, 42], [57, 43], [49, 39], [46, 38], [41, 40],
       [40, 42], [35, 44]]
    - [[37, 15], [43, 18], [45, 22], [47, 25], [48, 26], [48, 29]]
    - [[40, 0], [40, 1]]
    - [[42, 6], [43, 6], [42, 7]]
    - [[43, 6], [46, 8], [47, 7], [50, 9], [55, 6], [61, 9], [62, 9], [64, 10], [64, 14], [66, 15]]
    - [[45, 21], [46, 21]]
    - [[48, 26], [49, 25], [52, 26], [53, 26], [53, 28], [51, 29]]
    - [[53, 26], [54, 25], [54, 23], [55, 22]]
    - [[56, 34], [57, 33], [59, 33], [61, 32], [65, 34], [66, 34]]
    - [[57, 43], [57, 45]]
    - {at: [0, 18], sides: [NW]}
    - {at: [0, 25], sides: [NW]}
    - {at: [15, 0], sides: [N]}
    - {at: [16, 45], sides: [S]}
    - {at: [25, 0], sides: [N]}
    - {at: [35, 45], sides: [S]}
    - {at: [40, 0], sides: [N]}
    - {at: [57, 45], sides: [S]}
    - {at: [66, 15], sides: [SE]}
    - {at: [66, 34], sides: [NE]}
  # These run between hexes, and slow those who cross.
  streams:
    - {along: [[7, 7], [9, 4], [9, 3], [8, 2], [9, 0]], side: east}
    - {along: [[16, 18], [19, 16], [19, 10], [20, 10]], side: east}
    - along: [[17, 38], [15, 36], [14, 35], [14, 34], [13, 34], [12, 36], [9, 36], [7, 36], [2, 34],
         [0, 34]]
      side: north
    - {along: [[28, 20], [30, 18], [32, 17]], side: south}
    - along: [[29, 40], [30, 40], [32, 40], [33, 39], [35, 39], [36, 39], [42, 42], [41, 44]]
      side: south
    - {along: [[38, 0], [40, 1], [42, 4], [49, 7]], side: south}
    - along: [[41, 25], [42, 25], [48, 28], [49, 30], [50, 30], [56, 33], [56, 36], [58, 37],
         [59, 39]]
      side: south
    - {along: [[59, 19], [59, 18], [63, 16], [63, 11]], side: east}
    - {along: [[49, 31], [50, 32], [50, 33]], side: west}
    - {at: [6, 8], sides: [SE]}
    - {at: [15, 18], sides: [SE]}
    - {at: [17, 38], sides: [SE]}
    - {at: [21, 9], sides: [SW, NW]}
    - {at: [27, 20], sides: [SE]}
    - {at: [40, 26], sides: [NE]}
    - {at: [48, 31], sides: [SE]}
    - {at: [50, 8], sides: [N, NW]}
    - {at: [59, 20], sides: [NE]}
    - {at: [63, 10], sides: [SE]}
  bridges:
    - {at: [8, 7], sides: [NE]}
    - {at: [8, 36], sides: [SE]}
    - {at: [30, 18], sides: [SE]}
    - {at: [42, 4], sides: [S]}

# The attacker scores the points of those that it holds.
objectives:
  - {name: Couraines, at: [46, 21], points: 380, holder: defender}
  - {name: Tourny Hill, at: [42, 17], points: 325, holder: defender}
  - {name: Brezanange, at: [19, 21], points: 300, holder: defender}
  - {name: Marbival, at: [33, 17], points: 240, holder: defender}
  - {name: Fonteuil, at: [20, 9], points: 375, holder: defender}
  - {name: Couroncourt, at: [25, 3], points: 425, holder: defender}
  - {name: Clairières, at: [48, 8], points: 380, holder: defender}

# The attacker's score at which each result begins.
victory: {minor_defeat: 650, draw: 1162, minor_victory: 2628, major_victory: 3852}

# Units gather round their formation's 'at', and inherit its quality and facing.
attacker:
  name: Blue
  briefing: Force a way through, and push on beyond it. Couroncourt matters most.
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
              quality: 4
              at: [10, 28]
              units:
                - {type: infantry, count: 3, men: 510}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 4
              quality: 5
              at: [13, 27]
              units:
                - {type: infantry, count: 5, men: 560}
            - name: 3rd Brigade
              leadership: 4
              quality: 4
              at: [11, 31]
              units:
                - {type: infantry, count: 4, men: 500}
        - name: 2nd Division
          leadership: 4
          brigades:
            - name: 4th Brigade
              leadership: 2
              quality: 3
              at: [17, 28]
              units:
                - {type: infantry, count: 2, men: 520}
                - {type: light_infantry, men: 360}
                - {type: artillery, guns: 8}
            - name: 5th Brigade
              leadership: 4
              quality: 3
              at: [21, 29]
              units:
                - {type: infantry, count: 5, men: 490}
            - name: 6th Brigade
              leadership: 3
              quality: 4
              at: [17, 32]
              units:
                - {type: infantry, count: 3, men: 650}
                - {type: artillery, guns: 8}
            - name: 7th Brigade
              leadership: 4
              quality: 6
              at: [21, 33]
              units:
                - {type: infantry, count: 4, men: 500}
        - name: 3rd Division
          leadership: 3
          brigades:
            - name: 8th Brigade
              leadership: 4
              quality: 2
              at: [24, 29]
              units:
                - {type: infantry, count: 3, men: 540}
                - {type: light_infantry, men: 390}
                - {type: artillery, guns: 8}
            - name: 9th Brigade
              leadership: 4
              quality: 4
              at: [28, 31]
              units:
                - {type: infantry, count: 4, men: 540}
                - {type: light_infantry, men: 410}
            - name: 10th Brigade
              leadership: 3
              quality: 4
              at: [26, 34]
              units:
                - {type: infantry, count: 3, men: 490}
                - {type: light_infantry, men: 400}
        - name: 4th Division
          leadership: 5
          brigades:
            - name: 11th Cavalry Brigade
              leadership: 2
              quality: 3
              at: [10, 35]
              units:
                - {type: heavy_cavalry, count: 4, men: 270}
            - name: 12th Cavalry Brigade
              leadership: 3
              quality: 5
              at: [14, 34]
              units:
                - {type: cavalry, count: 4, men: 390}
                - {type: horse_artillery, guns: 6}
            - name: 13th Cavalry Brigade
              leadership: 2
              quality: 3
              at: [10, 38]
              units:
                - {type: cavalry, count: 4, men: 330}
                - {type: horse_artillery, guns: 6}
            - name: 14th Cavalry Brigade
              leadership: 4
              quality: 4
              at: [14, 37]
              units:
                - {type: cavalry, count: 3, men: 340}
                - {type: horse_artillery, guns: 6}
    - name: II Corps
      leadership: 3
      wagons: 4
      divisions:
        - name: 5th Division
          leadership: 2
          brigades:
            - name: 15th Brigade
              leadership: 3
              quality: 5
              at: [31, 30]
              units:
                - {type: infantry, count: 4, men: 520}
                - {type: artillery, guns: 8}
            - name: 16th Brigade
              leadership: 3
              quality: 3
              at: [35, 29]
              units:
                - {type: infantry, count: 3, men: 630}
            - name: 17th Brigade
              leadership: 3
              quality: 4
              at: [31, 34]
              units:
                - {type: infantry, count: 3, men: 510}
                - {type: artillery, guns: 8}
            - name: 18th Brigade
              leadership: 2
              quality: 4
              at: [35, 33]
              units:
                - {type: infantry, count: 5, men: 620}
        - name: 6th Division
          leadership: 5
          brigades:
            - name: 19th Brigade
              leadership: 3
              quality: 4
              at: [38, 30]
              units:
                - {type: infantry, count: 3, men: 500}
                - {type: artillery, guns: 8}
            - name: 20th Brigade
              leadership: 4
              quality: 4
              at: [42, 29]
              units:
                - {type: infantry, count: 3, men: 560}
            - name: 21st Brigade
              leadership: 4
              quality: 5
              at: [40, 34]
              units:
                - {type: infantry, count: 2, men: 460}
                - {type: artillery, guns: 8}
        - name: 7th Division
          leadership: 3
          brigades:
            - name: 22nd Brigade
              leadership: 5
              quality: 5
              at: [45, 28]
              units:
                - {type: infantry, count: 5, men: 540}
            - name: 23rd Brigade
              leadership: 4
              quality: 3
              at: [49, 28]
              units:
                - {type: infantry, count: 5, men: 540}
            - name: 24th Brigade
              leadership: 4
              quality: 5
              at: [45, 32]
              units:
                - {type: infantry, count: 3, men: 450}
                - {type: light_infantry, men: 460}
                - {type: artillery, guns: 8}
            - name: 25th Brigade
              leadership: 4
              quality: 5
              at: [49, 32]
              units:
                - {type: infantry, count: 5, men: 580}
        - name: 8th Division
          leadership: 3
          brigades:
            - name: 26th Brigade
              leadership: 2
              quality: 5
              at: [52, 29]
              units:
                - {type: infantry, count: 2, men: 550}
                - {type: artillery, guns: 8}
            - name: 27th Brigade
              leadership: 3
              quality: 4
              at: [56, 29]
              units:
                - {type: infantry, count: 3, men: 490}
                - {type: light_infantry, men: 360}
            - name: 28th Brigade
              leadership: 3
              quality: 4
              at: [54, 33]
              units:
                - {type: infantry, count: 4, men: 590}
                - {type: artillery, guns: 8}
    - name: III Corps
      leadership: 5
      wagons: 4
      divisions:
        - name: 9th Division
          leadership: 2
          brigades:
            - name: 29th Brigade
              leadership: 5
              quality: 5
              at: [18, 37]
              units:
                - {type: infantry, count: 4, men: 520}
                - {type: light_infantry, men: 480}
            - name: 30th Brigade
              leadership: 4
              quality: 4
              at: [22, 38]
              units:
                - {type: infantry, count: 4, men: 480}
                - {type: light_infantry, men: 440}
            - name: 31st Brigade
              leadership: 3
              quality: 4
              at: [17, 39]
              units:
                - {type: infantry, count: 3, men: 660}
                - {type: light_infantry, men: 380}
                - {type: artillery, guns: 8}
            - name: 32nd Brigade
              leadership: 5
              quality: 5
              at: [21, 40]
              units:
                - {type: infantry, count: 3, men: 660}
                - {type: light_infantry, men: 460}
        - name: 10th Division
          leadership: 4
          brigades:
            - name: 33rd Brigade
              leadership: 4
              quality: 4
              at: [25, 38]
              units:
                - {type: infantry, count: 4, men: 460}
                - {type: artillery, guns: 8}
            - name: 34th Brigade
              leadership: 4
              quality: 5
              at: [29, 39]
              units:
                - {type: infantry, count: 4, men: 580}
                - {type: light_infantry, men: 420}
            - name: 35th Brigade
              leadership: 4
              quality: 4
              at: [26, 41]
              units:
                - {type: infantry, count: 2, men: 440}
                - {type: artillery, guns: 8}
            - name: 36th Brigade
              leadership: 3
              quality: 4
              at: [30, 42]
              units:
                - {type: infantry, count: 5, men: 640}
        - name: 11th Division
          leadership: 3
          brigades:
            - name: 37th Brigade
              leadership: 3
              quality: 3
              at: [33, 39]
              units:
                - {type: infantry, count: 2, men: 450}
                - {type: light_infantry, men: 360}
                - {type: artillery, guns: 8}
            - name: 38th Brigade
              leadership: 3
              quality: 4
              at: [37, 37]
              units:
                - {type: infantry, count: 5, men: 560}
            - name: 39th Brigade
              leadership: 3
              quality: 5
              at: [35, 41]
              units:
                - {type: infantry, count: 4, men: 650}
        - name: 12th Division
          leadership: 4
          brigades:
            - name: 40th Cavalry Brigade
              leadership: 4
              quality: 4
              at: [41, 38]
              units:
                - {type: cavalry, count: 3, men: 350}
                - {type: horse_artillery, guns: 6}
            - name: 41st Cavalry Brigade
              leadership: 4
              quality: 4
              at: [44, 37]
              units:
                - {type: cavalry, count: 3, men: 310}
                - {type: horse_artillery, guns: 6}
            - name: 42nd Cavalry Brigade
              leadership: 4
              quality: 5
              at: [42, 41]
              units:
                - {type: cavalry, count: 4, men: 320}
                - {type: horse_artillery, guns: 6}

defender:
  name: Red
  briefing: Keep the enemy in the defiles. Couroncourt matters most.
  retreat: Red's road home
  scatter: 1
  corps:
    - name: I Corps
      leadership: 4
      wagons: 3
      divisions:
        - name: 1st Division
          leadership: 2
          brigades:
            - name: 1st Brigade
              leadership: 3
              quality: 4
              at: [54, 18]
              units:
                - {type: infantry, count: 4, men: 470}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 2
              quality: 5
              at: [50, 17]
              units:
                - {type: infantry, count: 4, men: 460}
            - name: 3rd Brigade
              leadership: 4
              quality: 3
              at: [54, 14]
              units:
                - {type: infantry, count: 4, men: 580}
                - {type: light_infantry, men: 390}
            - name: 4th Brigade
              leadership: 3
              quality: 2
              at: [50, 14]
              units:
                - {type: infantry, count: 2, men: 600}
                - {type: light_infantry, men: 450}
                - {type: artillery, guns: 8}
        - name: 2nd Division
          leadership: 5
          brigades:
            - name: 5th Brigade
              leadership: 2
              quality: 4
              at: [46, 18]
              units:
                - {type: infantry, count: 3, men: 440}
                - {type: light_infantry, men: 430}
            - name: 6th Brigade
              leadership: 4
              quality: 4
              at: [42, 18]
              units:
                - {type: infantry, count: 3, men: 480}
                - {type: light_infantry, men: 400}
                - {type: artillery, guns: 8}
            - name: 7th Brigade
              leadership: 4
              quality: 4
              at: [44, 13]
              units:
                - {type: infantry, count: 4, men: 540}
                - {type: light_infantry, men: 480}
        - name: 3rd Division
          leadership: 3
          brigades:
            - name: 8th Brigade
              leadership: 3
              quality: 3
              at: [39, 17]
              units:
                - {type: infantry, count: 3, men: 620}
                - {type: light_infantry, men: 510}
                - {type: artillery, guns: 8}
            - name: 9th Brigade
              leadership: 5
              quality: 3
              at: [35, 18]
              units:
                - {type: infantry, count: 5, men: 590}
            - name: 10th Brigade
              leadership: 4
              quality: 4
              at: [37, 14]
              units:
                - {type: infantry, count: 3, men: 450}
                - {type: light_infantry, men: 380}
                - {type: artillery, guns: 8}
    - name: II Corps
      leadership: 3
      wagons: 3
      divisions:
        - name: 4th Division
          leadership: 3
          brigades:
            - name: 11th Brigade
              leadership: 3
              quality: 5
              at: [31, 19]
              units:
                - {type: infantry, count: 4, men: 500}
            - name: 12th Brigade
              leadership: 4
              quality: 5
              at: [27, 19]
              units:
                - {type: infantry, count: 4, men: 470}
                - {type: artillery, guns: 8}
            - name: 13th Brigade
              leadership: 3
              quality: 3
              at: [29, 15]
              units:
                - {type: infantry, count: 2, men: 550}
                - {type: light_infantry, men: 380}
        - name: 5th Division
          leadership: 3
          brigades:
            - name: 14th Brigade
              leadership: 5
              quality: 4
              at: [23, 18]
              units:
                - {type: infantry, count: 4, men: 510}
                - {type: artillery, guns: 8}
            - name: 15th Brigade
              leadership: 4
              quality: 3
              at: [20, 18]
              units:
                - {type: infantry, count: 5, men: 530}
            - name: 16th Brigade
              leadership: 4
              quality: 4
              at: [22, 14]
              units:
                - {type: infantry, count: 3, men: 430}
                - {type: artillery, guns: 8}
        - name: 6th Division
          leadership: 3
          brigades:
            - name: 17th Brigade
              leadership: 3
              quality: 5
              at: [16, 17]
              units:
                - {type: infantry, count: 3, men: 510}
                - {type: light_infantry, men: 340}
            - name: 18th Brigade
              leadership: 4
              quality: 4
              at: [12, 17]
              units:
                - {type: infantry, count: 2, men: 540}
                - {type: light_infantry, men: 480}
                - {type: artillery, guns: 8}
            - name: 19th Brigade
              leadership: 4
              quality: 5
              at: [14, 12]
              units:
                - {type: infantry, count: 3, men: 440}
                - {type: light_infantry, men: 400}
    - name: III Corps
      leadership: 4
      wagons: 3
      divisions:
        - name: 7th Division
          leadership: 4
          brigades:
            - name: 20th Brigade
              leadership: 4
              quality: 5
              at: [42, 9]
              units:
                - {type: infantry, count: 3, men: 560}
                - {type: light_infantry, men: 380}
            - name: 21st Brigade
              leadership: 4
              quality: 3
              at: [40, 11]
              units:
                - {type: infantry, count: 3, men: 570}
                - {type: light_infantry, men: 370}
                - {type: artillery, guns: 8}
            - name: 22nd Brigade
              leadership: 3
              quality: 5
              at: [41, 6]
              units:
                - {type: infantry, count: 5, men: 630}
        - name: 8th Division
          leadership: 4
          brigades:
            - name: 23rd Brigade
              leadership: 3
              quality: 4
              at: [35, 9]
              units:
                - {type: infantry, count: 2, men: 460}
                - {type: light_infantry, men: 350}
                - {type: artillery, guns: 8}
            - name: 24th Brigade
              leadership: 2
              quality: 4
              at: [31, 11]
              units:
                - {type: infantry, count: 4, men: 590}
            - name: 25th Brigade
              leadership: 5
              quality: 3
              at: [38, 8]
              units:
                - {type: infantry, count: 3, men: 560}
                - {type: artillery, guns: 8}
            - name: 26th Brigade
              leadership: 3
              quality: 2
              at: [31, 8]
              units:
                - {type: infantry, count: 2, men: 530}
                - {type: light_infantry, men: 400}
        - name: 9th Division
          leadership: 4
          brigades:
            - name: 27th Cavalry Brigade
              leadership: 3
              quality: 4
              at: [27, 11]
              units:
                - {type: cavalry, count: 4, men: 390}
            - name: 28th Cavalry Brigade
              leadership: 4
              quality: 4
              at: [24, 9]
              units:
                - {type: cavalry, count: 5, men: 300}
            - name: 29th Cavalry Brigade
              leadership: 4
              quality: 4
              at: [26, 7]
              units:
                - {type: cavalry, count: 3, men: 340}
