# Made by strada new, with seed 17015. Edit freely, then run strada check.
# In 50 trial games between scripted commanders, the attacker won 20 and the defender 20.
format: 2
name: Defile near Altelitz Field
description: >-
  An invented battle: Blue's 72,430 men and 124 guns against Red's 54,420 men and 100 guns.
ruleset: napoleonic
start: "08:00"
# Each turn is 15 minutes.
turns: 40

# A hex is [column, row] from 0, or the name of a place. Odd columns sit lower.
map:
  # . clear, f forest, v village, r rough, m marsh, h farm, e earthwork, = ford, b bridge, ~ water,
  # x impassable
  terrain: |
    . . . . . . . . . . . . . . . . f f . . . . . f . . . . . . . . . . . . . . . . . . . . . . . . . . f f . . . . . . . . . .
    . . . . . . . . . . . . . . . . . r r r r . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f . . . . . . . . . . .
    . . . . . . . . . . . . . . . . r r r r . . . . . v . . . . . . . . . f . . . . . . . . . . . . . . f . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . r . . . . . . v . . . . . . f f f f f f . r r . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . v . . . . . . . f . f f f f . . . . . . . . . . . . . f . . . . . . . . . .
    . . . . . . . v . . . . . . . v . . . . . . . . . . . . . . . . . . . f f . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . r r v . v . . . . . . . v . . . . . . . . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . r . . . . . . . . . . . . . . . . f . . . . . . . . . . . r . . f . . . . . . . . . . . . . f f f f . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . f f . . . . . . . . . . r . . . . . . . f . . . . . . . . . . . f f . f . . . . . .
    . . . . . . . . . . . . . . . f . . . . . . . . . . . . . . . . h . . . . . . . . . . . . . . . . . . . . . f f . . . . . .
    . . . . . . . . . . . . . . . f f f f f . . . . . . . . . . . . . . . . . . . . f f . . . . . . . . . . . f . . . . . . . .
    f f . . . . . . . . . . . . . . f f f . . . . . . . . . . . f . . . . . . . . . f . f . . . . . . . . . f . . . . . . . . .
    . f . . . . . . . . . . . . . f f f . r . . . . . . . . . . . . . . . . . . . f . . . . . . . . v . . . . . . . . . . v . .
    f f . . . . . . . . . v . . . . f . . f . . . . . . . . . . . f . . . . . . . f f f f f . . . . . . . . . . . . . . . m . .
    f f f f h . . . . . . v . . . . . f . . . . . m v . . . . . . . f f . . . f f . f f f . . . . . . . . . . . . . . . . . . m
    f f f f f . . . . . . v v . . . f f f f . . . m m . . . . . . . . f . . . . f . . r . r . r . r . . . . . f . . . . . . m m
    f f f f f f . . . . . m . . . . . f f f f . . m m . . . . . . . f . f . . . . . . r r r f r r r r . . . . . f f . . . . . .
    f f f f f f . . . . m ~ m m . f f f f f f . m . . . . . . . . . . m . . . . . f . . r m . . r f f f . . . f . . . . f . . .
    f f f m f m f m . . ~ ~ ~ . . . . . f . . . m . . . . . . . . . m ~ m m . . f . . ~ m ~ m . . . f . . . f f f f . . . . . .
    m m m ~ m ~ m ~ . ~ ~ ~ ~ ~ . . . . . m m m m m . . . . . m . ~ ~ ~ m ~ m . . . m ~ ~ ~ ~ ~ . . . . . . . . f m . . . m . .
    ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . . m ~ ~ ~ ~ m v . . . . m ~ ~ ~ ~ ~ ~ ~ . . . ~ ~ ~ ~ ~ ~ . . . . f f f f m ~ . ~ . ~ ~ ~
    ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ m ~ m . . . . m ~ ~ ~ ~ ~ v . . . . ~ ~ ~ ~ ~ ~ ~ ~ . . . ~ ~ ~ ~ ~ ~ ~ ~ m . . . f f ~ ~ ~ ~ ~ ~ ~ ~
    ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ m m . v v . . m m ~ ~ ~ ~ f . . . . ~ ~ ~ ~ ~ ~ ~ m . . . m m ~ ~ ~ ~ ~ ~ ~ . . . . . ~ ~ ~ ~ ~ ~ ~ ~
    ~ ~ ~ m ~ ~ ~ m ~ ~ r r . . v . v . . m ~ . . . . . . . . m ~ ~ ~ ~ ~ . . . . . . . m m ~ ~ ~ ~ ~ v . . . . ~ ~ ~ ~ ~ ~ ~ ~
    . m m . m m m m ~ m r . . . . . . . . . m . . f . . . f . . m ~ ~ m m . . . . . . . . . m m ~ . ~ v v r . . ~ m ~ ~ ~ ~ ~ m
    . . . . . . . . m . . . . . . . . . . . . . . f f . . . . . . . m r . . . . . . . . . . . . m . . . r . . . m m ~ m ~ m m .
    . . . . . . . . . . . . . . . . . . . . . . . f f . . . . . . . . . . . . . . . . . . . . e . . . . . . . . . . m f m . . .
    . . . . . . . . . . . . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . . . . . . . f . f . . . . . . f . . . . .
    . . . . . . . . . . . . . . . . . . . . . f . v . . . . . . . . . . . . . . . . . . . . . . . . . . f f . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . v m . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . h . .
    . . . . . . . . . . . . . . . . . . . . . . . m . . . . . . . . . . . . . . . . . . . . . . . . . . f . . . . . . . . . . .
    . . . . . . . . v . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . r r r
    . . . . . . . . v . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f . . . . . . . r .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . f . . . . . . . . . . . . . . . . . h . . . . f f . f . f . . . . . .
    . . . . . . . . . . . . . . . . . . . r . f f . . . f . . . . . . . . . . . . . . . . . . . . . . . . . f f f f f . . . . .
    f f f . . . . . . . . . . . . . . f r r . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f . . . . . . . . .
    f f f f . . . . . . . . . . . f f f . . . v v . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f . . . . . .
    f f f f f . . . . . . . . . . f f . . . v . . . . . . . . . . . . . . . . . . f f f . f . . . . . . . . . f f f f . . . . .
    f f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . v . f f f f f . . . . . . . . f f f . . . . . . .
    f f f f f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . v v f f f . f . . . . . . . . . . . f . . . . . . .
    f f f f f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . v f f f . . . . . . . . . . . . . . . . . . . . .
    f f f f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . f . .
    . . f f f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . f f f f .
  # The level of each hex.
  elevation: |
    4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 4 4 4 5 5 5 5 6 6 7 7 6 6 6 6 6 6 6 5 5 5 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4
    4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 4 4 4 5 5 5 6 6 6 6 6 6 6 6 6 6 6 6 5 5 5 5 4 4 3 3 4 3 4 3 4 3 4 3 3 3 3 3 3 3 3 3 3 3 3 4 4
    4 4 4 4 4 3 3 3 3 3 3 3 3 3 4 4 4 5 5 6 6 6 6 6 6 6 6 6 6 5 6 5 5 5 5 4 4 4 4 4 4 4 4 5 4 4 4 4 4 4 3 4 3 4 3 3 3 3 3 4 4 4
    4 4 4 4 4 3 3 3 3 2 3 3 3 4 4 4 5 5 5 5 6 6 6 6 6 5 5 5 5 5 5 5 5 4 4 4 4 4 4 5 5 5 5 5 5 5 4 5 4 4 4 4 4 4 3 3 3 3 3 3 4 4
    4 4 4 4 4 3 3 2 2 2 3 3 3 4 4 4 5 5 5 5 5 5 5 5 5 5 5 5 5 4 5 4 4 4 4 4 4 5 5 6 5 6 6 6 5 5 5 5 5 5 4 4 4 4 3 3 3 3 3 3 3 3
    5 4 4 3 3 2 2 2 2 2 3 3 3 3 4 4 4 4 5 5 5 5 5 5 5 4 4 4 4 4 4 4 4 4 4 5 5 6 6 7 6 7 6 6 6 6 5 5 5 5 5 4 4 4 3 3 3 3 3 3 3 3
    5 4 4 3 3 2 2 2 2 2 3 3 3 3 3 3 4 4 4 4 5 4 4 4 4 4 4 4 4 4 4 4 4 5 5 6 6 7 7 7 7 7 7 6 6 6 6 6 5 5 5 4 4 3 3 3 3 3 3 2 3 2
    4 3 3 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 5 5 5 6 6 7 7 7 7 7 7 6 6 6 6 6 5 5 4 4 3 3 3 3 3 2 2 2 2 2
    4 3 3 2 2 2 2 2 2 2 2 1 2 2 2 2 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 5 5 5 6 6 7 7 7 7 7 6 6 6 6 6 6 5 5 4 4 3 3 3 3 2 2 2 2 1 1 1
    3 2 2 2 2 2 2 2 2 1 1 1 1 2 2 2 3 3 3 3 4 3 3 3 3 3 4 4 4 4 4 5 5 5 6 6 7 6 7 6 6 6 6 6 6 6 5 5 4 4 4 3 3 3 3 2 2 2 2 1 1 1
    3 3 2 3 2 2 2 2 1 1 1 1 1 2 2 2 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 5 5 6 5 6 6 6 6 6 6 6 6 6 5 5 4 4 4 4 3 3 3 3 2 2 1 1 1 1 1
    3 3 3 3 3 3 2 2 1 1 1 1 1 2 2 2 3 2 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 5 5 5 5 6 5 6 5 6 5 5 5 5 4 4 4 4 3 3 3 3 2 2 1 1 1 1 1
    3 4 3 3 3 3 2 2 2 1 1 1 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 4 4 4 4 5 5 5 5 5 5 5 5 5 4 4 4 4 4 4 3 3 3 2 2 2 1 1 1 1 1
    4 4 4 4 3 3 2 2 2 2 1 1 1 1 1 1 1 1 2 1 2 2 2 2 2 2 2 2 3 2 3 3 3 3 4 4 4 5 5 5 5 4 5 4 4 4 4 4 4 4 4 3 3 2 2 1 1 1 1 1 1 1
    4 4 4 4 3 3 3 2 2 1 1 1 1 1 1 0 1 1 1 1 1 2 2 2 2 2 2 2 2 2 2 2 3 2 3 3 4 4 5 4 4 4 4 4 4 4 4 4 4 3 3 3 3 2 2 1 1 1 1 1 1 0
    4 4 4 3 3 3 3 2 2 1 1 0 1 0 0 0 0 0 1 1 1 1 1 1 1 1 2 2 2 2 2 2 2 2 3 3 4 4 4 4 4 3 4 3 3 3 3 3 3 3 3 2 2 2 1 1 1 1 1 1 0 0
    4 4 3 3 3 2 2 2 1 1 1 0 0 0 0 0 0 1 1 1 1 1 1 1 1 1 1 2 2 2 2 2 2 1 2 2 3 3 4 3 3 2 3 2 3 2 3 3 3 2 2 2 2 1 1 1 1 1 1 1 1 1
    3 3 3 2 2 1 2 1 1 0 0 0 0 0 0 0 0 1 1 1 1 1 1 1 1 1 1 1 2 1 2 1 1 1 2 2 3 3 3 2 2 1 2 1 2 1 2 2 2 2 2 2 1 1 1 1 1 1 1 1 1 1
    2 2 2 1 2 1 1 0 1 0 0 0 0 0 0 0 1 1 1 0 0 0 0 1 1 1 1 1 1 1 1 1 1 0 1 1 2 2 3 2 1 0 1 0 1 1 1 1 2 2 2 2 1 1 1 1 1 1 1 1 1 1
    1 1 1 0 1 0 1 0 0 0 0 0 0 0 0 1 1 1 1 0 0 0 0 0 1 1 1 1 1 0 1 0 0 0 1 0 1 1 2 1 1 0 0 0 0 0 1 1 1 1 2 1 1 1 1 1 1 0 1 0 0 0
    0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 1 1 0 0 0 0 0 0 1 1 1 1 1 0 0 0 0 0 0 0 0 1 1 1 0 0 0 0 0 0 1 1 1 1 1 2 1 1 1 0 1 0 1 0 0 0
    0 0 0 0 0 0 0 0 0 0 0 1 0 1 0 1 1 1 0 0 0 0 0 0 0 1 1 1 0 0 0 0 0 0 0 0 0 1 1 1 0 0 0 0 0 0 0 0 1 1 1 2 1 1 0 0 0 0 0 0 0 0
    0 0 0 0 0 0 0 0 0 0 0 1 1 1 1 1 1 1 0 0 0 0 0 0 0 1 1 1 0 0 0 0 0 0 0 0 1 1 1 1 1 1 0 0 0 0 0 0 0 1 1 2 1 1 0 0 0 0 0 0 0 0
    0 0 0 1 0 0 0 1 0 0 1 2 1 2 2 2 1 1 1 0 0 0 0 0 0 1 1 1 1 1 0 0 0 0 0 1 1 1 2 2 1 1 1 1 0 0 0 0 0 1 1 2 1 1 0 0 0 0 0 0 0 0
    1 1 1 2 1 1 1 1 0 1 1 2 2 2 2 2 2 1 1 1 0 1 1 1 1 1 1 2 1 1 1 0 0 1 1 2 2 2 2 2 2 2 1 1 1 1 0 1 0 1 1 2 1 1 0 1 0 0 0 0 0 1
    2 2 2 3 2 2 2 2 1 2 2 3 2 3 3 3 2 2 1 1 1 1 1 1 1 2 2 2 2 2 1 1 1 2 2 2 2 3 3 3 2 2 2 1 1 1 1 1 1 1 1 2 1 1 1 1 0 1 0 1 1 1
    3 3 3 3 3 3 3 3 2 3 3 3 3 4 3 3 3 3 2 2 1 1 1 1 2 2 2 3 2 2 2 2 2 2 2 3 3 3 3 3 2 2 2 2 1 2 1 2 1 2 2 2 2 2 1 1 1 1 1 1 1 2
    3 3 3 4 3 4 4 4 3 4 4 4 4 4 4 4 3 3 2 2 2 2 2 2 2 3 3 3 3 3 2 2 2 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 2 1 2 2 2
    4 4 4 4 4 4 4 5 4 5 5 5 5 5 5 5 4 4 3 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 3 3 3 2 3 2 2 2 2 2 3
    4 4 4 4 4 5 5 5 5 6 5 6 6 6 5 5 4 4 3 3 2 2 2 2 3 3 3 3 3 3 3 3 3 4 4 4 3 3 3 3 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 2 3 2 3 3 3
    4 4 4 5 5 5 6 6 6 6 6 7 6 6 6 5 5 4 3 3 3 3 3 2 3 3 3 3 3 3 3 4 4 4 4 4 3 3 3 3 3 3 3 3 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 4
    4 4 4 5 5 6 6 6 6 7 7 7 7 7 6 6 5 4 4 3 3 3 3 2 3 2 3 3 3 4 4 4 4 4 4 4 3 3 3 3 3 3 3 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 4 4
    4 4 5 5 6 6 6 7 7 7 7 7 7 7 6 6 5 4 4 3 3 3 2 2 2 2 3 3 3 4 4 4 4 4 4 4 3 3 3 3 3 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4
    4 5 5 5 6 6 6 7 7 7 7 7 7 7 6 5 5 4 4 3 3 2 2 2 2 2 3 3 3 4 4 4 4 4 4 4 3 3 3 3 3 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 4 4 4 4 5
    5 5 5 5 6 6 6 7 7 7 7 7 7 6 6 5 5 4 3 3 2 2 2 2 2 2 3 3 3 4 4 4 4 4 4 4 3 3 3 3 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 5
    5 5 5 5 6 6 6 7 7 7 7 7 7 6 6 5 4 4 3 2 2 2 2 2 2 2 3 3 3 4 4 4 4 4 4 4 3 3 3 3 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 5
    5 5 5 5 6 6 6 7 7 7 7 6 6 5 5 4 4 3 3 2 2 2 2 2 2 2 3 3 3 4 4 4 4 4 4 4 4 3 3 3 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4
    5 5 5 5 5 6 6 6 6 6 6 5 5 5 5 4 4 3 3 2 2 2 2 2 2 3 3 3 3 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 3 4 4 4 4
    4 4 5 5 5 5 6 5 6 5 5 5 5 4 4 4 3 3 2 2 2 2 2 2 3 3 3 3 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4
    4 4 4 4 5 5 5 5 5 5 5 4 4 4 4 4 3 3 3 2 2 3 2 3 3 3 3 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 5
    4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 5
    4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 4 3 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 5 5
    3 4 4 4 4 4 4 4 4 4 4 5 4 4 4 4 4 4 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 5 5 5
  metres_per_level: 5
  places:
    Eichstedt: [50, 24]
    Linddorf: [15, 22]
    Erlhagen: [24, 21]
    Steindorf: [24, 14]
    Eichensbach: [7, 5]
    Ostenstedt: [11, 14]
    Ostensrode: [21, 36]
    Ostelau: [22, 29]
    Dorneringen: [59, 12]
    Birkelingen: [25, 3]
    Steinelhagen: [16, 6]
    Wenditz: [48, 12]
    Lindhagen: [37, 39]
    Falkensitz: [8, 32]
    Altau Farm: [45, 33]
    Erlelrode Farm: [59, 29]
    Wendelingen Farm: [32, 9]
    Birkensbach Farm: [4, 14]
    Blue's road home: [25, 0]
    Red's road home: [25, 42]
    Falkelbach Gap: [26, 22]
    Birkrode Gap: [16, 21]
    Haselhagen Gap: [38, 20]
    Steinensrode Gap: [51, 22]
    Lindau Redoubt: [45, 26]
    Tannitz Hill: [36, 9]
    Morau Hill: [13, 31]
    Ostfeld Hill: [19, 2]
    Lindenstedt Hill: [38, 25]
    Linderfeld Hill: [47, 7]
    Birkitz Hill: [60, 41]
    Raberingen Hill: [27, 26]
    Lindfeld Hill: [3, 25]
    Dornhagen Hill: [32, 1]
    Dornstedt Wood: [2, 16]
    Altbach Wood: [2, 38]
    Falkrode Wood: [18, 16]
    Eichensitz Wood: [35, 3]
    Moringen Wood: [40, 39]
  # Each road is a list of waypoints.
  roads:
    - [[0, 4], [4, 2], [4, 4], [7, 5], [7, 4], [10, 3], [16, 6], [13, 7], [13, 13], [11, 14]]
    - [[0, 39], [8, 35], [8, 32], [10, 31], [16, 34], [19, 32], [20, 33], [20, 36], [21, 36],
       [21, 39], [25, 41], [25, 42]]
    - [[4, 0], [4, 2]]
    - [[10, 31], [10, 26], [14, 24], [14, 23], [16, 22], [18, 23], [19, 24], [21, 24], [22, 24],
       [24, 24], [25, 23], [25, 26], [24, 27], [23, 28], [20, 30], [20, 33]]
    - [[16, 6], [20, 4], [24, 4], [25, 3], [25, 11], [25, 14], [24, 14]]
    - [[16, 22], [16, 21], [17, 21], [17, 22]]
    - [[24, 21], [25, 21], [25, 23]]
    - [[25, 0], [25, 3]]
    - [[25, 14], [25, 21], [26, 22]]
    - [[25, 16], [28, 18], [29, 17], [31, 17], [33, 16], [38, 19], [38, 22], [46, 26], [46, 34],
       [46, 41], [44, 41], [38, 38], [37, 38], [37, 39], [36, 39], [34, 40], [31, 38], [25, 41]]
    - [[25, 26], [25, 28], [29, 30], [29, 38], [29, 39]]
    - [[37, 18], [37, 17], [45, 13], [49, 11], [52, 13], [55, 11], [58, 13], [61, 11]]
    - [[45, 41], [46, 42]]
    - [[46, 26], [50, 24], [51, 24], [52, 26], [56, 28], [61, 25]]
    - [[50, 24], [50, 23], [51, 22]]
    - [[54, 0], [54, 5], [55, 5], [55, 7], [56, 8], [56, 12]]
    - {at: [0, 4], sides: [SW]}
    - {at: [0, 39], sides: [SW]}
    - {at: [4, 0], sides: [N]}
    - {at: [25, 0], sides: [N]}
    - {at: [25, 42], sides: [S]}
    - {at: [46, 42], sides: [S]}
    - {at: [54, 0], sides: [N]}
    - {at: [61, 11], sides: [NE]}
    - {at: [61, 25], sides: [NE]}
  # These run between hexes, and slow those who cross.
  streams:
    - {along: [[9, 4], [8, 5], [7, 7], [11, 9], [11, 13], [12, 14], [12, 16]], side: west}
    - {along: [[18, 38], [21, 36], [21, 35], [22, 34], [22, 26], [22, 24]], side: east}
    - {along: [[22, 19], [22, 17], [23, 15], [23, 9], [30, 6]], side: east}
    - {along: [[60, 10], [60, 13], [61, 13], [61, 14]], side: west}
    - {at: [9, 3], sides: [SE]}
    - {at: [11, 16], sides: [SE]}
    - {at: [22, 23], sides: [SE]}
    - {at: [31, 5], sides: [S]}
    - {at: [59, 9], sides: [NE]}
  bridges:
    - {at: [11, 14], sides: [NE]}
    - {at: [21, 36], sides: [S]}
    - {at: [22, 24], sides: [SE]}
    - {at: [22, 29], sides: [NE]}
    - {at: [25, 8], sides: [S]}
    - {at: [59, 12], sides: [NE]}

# The attacker scores the points of those that it holds.
objectives:
  - {name: Raberingen Hill, at: [27, 26], points: 420, holder: defender}
  - {name: Linddorf, at: [15, 22], points: 440, holder: defender}
  - {name: Lindau Redoubt, at: [45, 26], points: 445, holder: defender}
  - {name: Eichstedt, at: [50, 24], points: 385, holder: defender}
  - {name: Ostensrode, at: [21, 36], points: 390, holder: defender}
  - {name: Altelitz Field, at: [46, 35], points: 695, holder: defender}

# The attacker's score at which each result begins.
victory: {minor_defeat: -1525, draw: 301, minor_victory: 763, major_victory: 1498}

# Units gather round their formation's 'at', and inherit its quality and facing.
attacker:
  name: Blue
  briefing: Force a way through, and push on beyond it. Altelitz Field matters most.
  retreat: Blue's road home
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
              leadership: 3
              quality: 3
              at: [51, 15]
              units:
                - {type: infantry, count: 4, men: 620}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 3
              quality: 5
              at: [47, 15]
              units:
                - {type: infantry, count: 4, men: 640}
                - {type: light_infantry, men: 620}
            - name: 3rd Brigade
              leadership: 3
              quality: 5
              at: [51, 11]
              units:
                - {type: infantry, count: 5, men: 580}
            - name: 4th Brigade
              leadership: 2
              quality: 2
              at: [47, 11]
              units:
                - {type: infantry, count: 4, men: 710}
                - {type: artillery, guns: 8}
        - name: 2nd Division
          leadership: 4
          brigades:
            - name: 5th Brigade
              leadership: 4
              quality: 5
              at: [44, 15]
              units:
                - {type: infantry, count: 4, men: 520}
                - {type: light_infantry, men: 610}
            - name: 6th Brigade
              leadership: 4
              quality: 5
              at: [41, 12]
              units:
                - {type: infantry, count: 3, men: 650}
                - {type: light_infantry, men: 550}
                - {type: artillery, guns: 8}
            - name: 7th Brigade
              leadership: 2
              quality: 4
              at: [42, 10]
              units:
                - {type: infantry, count: 3, men: 620}
        - name: 3rd Division
          leadership: 4
          brigades:
            - name: 8th Brigade
              leadership: 3
              quality: 4
              at: [36, 14]
              units:
                - {type: infantry, count: 4, men: 660}
                - {type: artillery, guns: 8}
            - name: 9th Brigade
              leadership: 3
              quality: 4
              at: [32, 15]
              units:
                - {type: infantry, count: 4, men: 710}
            - name: 10th Brigade
              leadership: 3
              quality: 4
              at: [34, 11]
              units:
                - {type: infantry, count: 4, men: 550}
                - {type: light_infantry, men: 550}
        - name: 4th Division
          leadership: 3
          brigades:
            - name: 11th Cavalry Brigade
              leadership: 4
              quality: 4
              at: [51, 8]
              units:
                - {type: heavy_cavalry, count: 3, men: 310}
                - {type: horse_artillery, guns: 6}
            - name: 12th Cavalry Brigade
              leadership: 2
              quality: 4
              at: [47, 8]
              units:
                - {type: heavy_cavalry, count: 3, men: 350}
                - {type: horse_artillery, guns: 6}
            - name: 13th Cavalry Brigade
              leadership: 3
              quality: 4
              at: [51, 5]
              units:
                - {type: heavy_cavalry, count: 3, men: 380}
                - {type: horse_artillery, guns: 6}
            - name: 14th Cavalry Brigade
              leadership: 3
              quality: 5
              at: [47, 5]
              units:
                - {type: cavalry, count: 3, men: 380}
                - {type: horse_artillery, guns: 6}
    - name: II Corps
      leadership: 3
      wagons: 3
      divisions:
        - name: 5th Division
          leadership: 2
          brigades:
            - name: 15th Brigade
              leadership: 4
              quality: 5
              at: [29, 15]
              units:
                - {type: infantry, count: 2, men: 660}
                - {type: artillery, guns: 8}
            - name: 16th Brigade
              leadership: 3
              quality: 2
              at: [25, 15]
              units:
                - {type: infantry, count: 5, men: 530}
            - name: 17th Brigade
              leadership: 3
              quality: 3
              at: [29, 11]
              units:
                - {type: infantry, count: 4, men: 580}
                - {type: artillery, guns: 8}
            - name: 18th Brigade
              leadership: 4
              quality: 4
              at: [25, 11]
              units:
                - {type: infantry, count: 5, men: 640}
        - name: 6th Division
          leadership: 2
          brigades:
            - name: 19th Brigade
              leadership: 3
              quality: 3
              at: [21, 15]
              units:
                - {type: infantry, count: 3, men: 760}
                - {type: artillery, guns: 8}
            - name: 20th Brigade
              leadership: 4
              quality: 2
              at: [17, 13]
              units:
                - {type: infantry, count: 5, men: 550}
            - name: 21st Brigade
              leadership: 3
              quality: 3
              at: [20, 11]
              units:
                - {type: infantry, count: 3, men: 680}
        - name: 7th Division
          leadership: 3
          brigades:
            - name: 22nd Brigade
              leadership: 6
              quality: 4
              at: [14, 13]
              units:
                - {type: infantry, count: 2, men: 560}
                - {type: light_infantry, men: 570}
                - {type: artillery, guns: 8}
            - name: 23rd Brigade
              leadership: 4
              quality: 4
              at: [10, 13]
              units:
                - {type: infantry, count: 3, men: 630}
            - name: 24th Brigade
              leadership: 4
              quality: 2
              at: [12, 9]
              units:
                - {type: infantry, count: 2, men: 700}
                - {type: artillery, guns: 8}
    - name: III Corps
      leadership: 4
      wagons: 3
      divisions:
        - name: 8th Division
          leadership: 3
          brigades:
            - name: 25th Brigade
              leadership: 5
              quality: 5
              at: [42, 5]
              units:
                - {type: infantry, count: 4, men: 620}
            - name: 26th Brigade
              leadership: 3
              quality: 3
              at: [38, 4]
              units:
                - {type: infantry, count: 3, men: 590}
                - {type: artillery, guns: 8}
            - name: 27th Brigade
              leadership: 3
              quality: 4
              at: [41, 2]
              units:
                - {type: infantry, count: 4, men: 550}
        - name: 9th Division
          leadership: 4
          brigades:
            - name: 28th Brigade
              leadership: 4
              quality: 4
              at: [34, 6]
              units:
                - {type: infantry, count: 2, men: 520}
                - {type: artillery, guns: 8}
            - name: 29th Brigade
              leadership: 5
              quality: 4
              at: [30, 6]
              units:
                - {type: infantry, count: 4, men: 590}
                - {type: light_infantry, men: 590}
            - name: 30th Brigade
              leadership: 2
              quality: 4
              at: [33, 2]
              units:
                - {type: infantry, count: 3, men: 720}
        - name: 10th Division
          leadership: 4
          brigades:
            - name: 31st Cavalry Brigade
              leadership: 4
              quality: 4
              at: [27, 6]
              units:
                - {type: cavalry, count: 4, men: 310}
                - {type: horse_artillery, guns: 6}
            - name: 32nd Cavalry Brigade
              leadership: 3
              quality: 4
              at: [23, 6]
              units:
                - {type: cavalry, count: 3, men: 330}
                - {type: horse_artillery, guns: 6}
            - name: 33rd Cavalry Brigade
              leadership: 4
              quality: 5
              at: [26, 4]
              units:
                - {type: cavalry, count: 4, men: 350}
            - name: 34th Cavalry Brigade
              leadership: 4
              quality: 3
              at: [22, 4]
              units:
                - {type: heavy_cavalry, count: 4, men: 310}

defender:
  name: Red
  briefing: Keep the enemy in the defiles. Altelitz Field matters most.
  retreat: Red's road home
  scatter: 1
  corps:
    - name: I Corps
      leadership: 3
      wagons: 3
      divisions:
        - name: 1st Division
          leadership: 4
          brigades:
            - name: 1st Brigade
              leadership: 3
              quality: 5
              at: [10, 24]
              units:
                - {type: infantry, count: 3, men: 510}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 4
              quality: 6
              at: [14, 24]
              units:
                - {type: infantry, count: 3, men: 540}
                - {type: light_infantry, men: 490}
            - name: 3rd Brigade
              leadership: 4
              quality: 4
              at: [12, 28]
              units:
                - {type: infantry, count: 3, men: 670}
        - name: 2nd Division
          leadership: 4
          brigades:
            - name: 4th Brigade
              leadership: 4
              quality: 3
              at: [17, 25]
              units:
                - {type: infantry, count: 2, men: 630}
                - {type: artillery, guns: 8}
            - name: 5th Brigade
              leadership: 3
              quality: 4
              at: [21, 26]
              units:
                - {type: infantry, count: 4, men: 630}
            - name: 6th Brigade
              leadership: 4
              quality: 4
              at: [19, 29]
              units:
                - {type: infantry, count: 3, men: 490}
                - {type: artillery, guns: 8}
        - name: 3rd Division
          leadership: 3
          brigades:
            - name: 7th Brigade
              leadership: 4
              quality: 5
              at: [25, 26]
              units:
                - {type: infantry, count: 4, men: 610}
            - name: 8th Brigade
              leadership: 5
              quality: 5
              at: [29, 26]
              units:
                - {type: infantry, count: 3, men: 560}
                - {type: artillery, guns: 8}
            - name: 9th Brigade
              leadership: 4
              quality: 4
              at: [27, 30]
              units:
                - {type: infantry, count: 4, men: 470}
    - name: II Corps
      leadership: 3
      wagons: 3
      divisions:
        - name: 4th Division
          leadership: 3
          brigades:
            - name: 10th Brigade
              leadership: 3
              quality: 4
              at: [32, 26]
              units:
                - {type: infantry, count: 2, men: 590}
                - {type: artillery, guns: 8}
            - name: 11th Brigade
              leadership: 4
              quality: 4
              at: [36, 25]
              units:
                - {type: infantry, count: 3, men: 660}
            - name: 12th Brigade
              leadership: 4
              quality: 5
              at: [34, 30]
              units:
                - {type: infantry, count: 4, men: 660}
                - {type: artillery, guns: 8}
        - name: 5th Division
          leadership: 5
          brigades:
            - name: 13th Brigade
              leadership: 4
              quality: 2
              at: [40, 25]
              units:
                - {type: infantry, count: 5, men: 570}
            - name: 14th Brigade
              leadership: 3
              quality: 5
              at: [45, 26]
              units:
                - {type: infantry, count: 3, men: 620}
            - name: 15th Brigade
              leadership: 4
              quality: 3
              at: [42, 29]
              units:
                - {type: infantry, count: 3, men: 470}
                - {type: light_infantry, men: 440}
                - {type: artillery, guns: 8}
        - name: 6th Division
          leadership: 5
          brigades:
            - name: 16th Brigade
              leadership: 3
              quality: 5
              at: [48, 27]
              units:
                - {type: infantry, count: 3, men: 680}
            - name: 17th Brigade
              leadership: 3
              quality: 4
              at: [51, 26]
              units:
                - {type: infantry, count: 3, men: 700}
                - {type: light_infantry, men: 510}
                - {type: artillery, guns: 8}
            - name: 18th Brigade
              leadership: 4
              quality: 3
              at: [49, 30]
              units:
                - {type: infantry, count: 3, men: 600}
                - {type: light_infantry, men: 500}
    - name: III Corps
      leadership: 4
      wagons: 3
      divisions:
        - name: 7th Division
          leadership: 3
          brigades:
            - name: 19th Brigade
              leadership: 4
              quality: 3
              at: [20, 35]
              units:
                - {type: infantry, count: 2, men: 480}
                - {type: light_infantry, men: 520}
                - {type: artillery, guns: 8}
            - name: 20th Brigade
              leadership: 4
              quality: 3
              at: [24, 35]
              units:
                - {type: infantry, count: 4, men: 620}
            - name: 21st Brigade
              leadership: 3
              quality: 4
              at: [22, 37]
              units:
                - {type: infantry, count: 3, men: 650}
                - {type: artillery, guns: 8}
        - name: 8th Division
          leadership: 4
          brigades:
            - name: 22nd Brigade
              leadership: 3
              quality: 3
              at: [28, 35]
              units:
                - {type: infantry, count: 4, men: 610}
            - name: 23rd Brigade
              leadership: 2
              quality: 5
              at: [32, 35]
              units:
                - {type: infantry, count: 3, men: 590}
                - {type: artillery, guns: 8}
            - name: 24th Brigade
              leadership: 4
              quality: 4
              at: [29, 37]
              units:
                - {type: infantry, count: 4, men: 610}
        - name: 9th Division
          leadership: 4
          brigades:
            - name: 25th Cavalry Brigade
              leadership: 4
              quality: 3
              at: [35, 34]
              units:
                - {type: heavy_cavalry, count: 4, men: 330}
            - name: 26th Cavalry Brigade
              leadership: 3
              quality: 4
              at: [39, 33]
              units:
                - {type: cavalry, count: 3, men: 350}
                - {type: horse_artillery, guns: 6}
            - name: 27th Cavalry Brigade
              leadership: 5
              quality: 4
              at: [37, 35]
              units:
                - {type: cavalry, count: 4, men: 320}
                - {type: horse_artillery, guns: 6}
