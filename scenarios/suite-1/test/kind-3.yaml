# Made by strada new, with seed 17016. Edit freely, then run strada check.
# In 49 trial games between scripted commanders, the attacker won 20 and the defender 27.
format: 2
name: Defile near Logskoye
description: >-
  An invented battle: Blue's 86,860 men and 150 guns against Red's 58,050 men and 100 guns.
ruleset: napoleonic
start: "07:00"
# Each turn is 15 minutes.
turns: 36

# A hex is [column, row] from 0, or the name of a place. Odd columns sit lower.
map:
  # . clear, f forest, v village, r rough, m marsh, h farm, e earthwork, = ford, b bridge, ~ water,
  # x impassable
  terrain: |
    . . f f f . f f f . . . . . . . . . . . . . f . . . f . . . . . . . . . . . f f f f f . . . . . . . . . . . f . . . f . f f f . . . .
    . . . f f . . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f f . . . . . . . . . . . . . . . . . . . f f . . .
    . . . f f f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f . . . . . . . . . . . . . . . . . . . . f f f .
    . . . . f . . . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . f . f f f f . . v . . . . . . . . . . . . . . . f . f f f f
    . . . . . f . . . . . . . . . . . v . . . . . . . . . . v v . . . . . . . f f f f f f . v . . . . . . . . . . . . . . . . f f f f f f
    . . . . f f . . . . . . . . . . . . v . . . . . . . . . . . v . . . . . . . f f f . f . . . . . . . . . . . . . . . . . . f f f f f f
    . . . . . . . . . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . . . . . . . . . . f . f . . . . . . . f . . . . f f f f f
    . . . . . . . . . . . . . . . . . . . f . . . . . . . f f . . . . . . . . . . . . f f f . . . . f . . . v . . . . f f f . . f . f . f
    . . . . f f . . . f . . . . . . . . . . f f . . . . . . f . . . . . . . . . . f f f f f f . . f . . . . . . . . . . f . f . . . . . .
    . . . . f . . . . f . . . . f f f . . . f . . . . f . . . f . . . . . . . . . . f . . . . . . f f . . . . . . . . f . . . . . . . . .
    . . . . . . . . . f f f . f f f f . . . . . . . f f f f f f f f . . . . . . . . . . . . . . . . f . . . . . . . . f f f f . . . . . .
    . . . . . . . f f f f f f f f f . . . . . . . . f . f f f f f . . . . . . . . f . . . . . . . . . . . . . . . . . . f f . . . . . . .
    . . . . . . f f f . f f f f f f f f f f . . . . . . . . . . f . . . . . . . . . . . . . . . . . . . . f . . . . . . . . . . . . . . .
    . . . . . r . . . . . f f f f f f . f . f . . . . . . . . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . r . . . . . .
    . . . . r r r r . . . . f . . . . . . . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . r f r r . . . . . . . . . f . f . . . . . . . . . . . . f f . f . . v . f . . . . . . . . f . . . . . . . . . . . . . . f f .
    . . . . f . r . . . . . . . . . . f f f f f . . . . . . . . . . f . f . f v v . . . . . . . . . . f f f . . . . . . . . . . . . f f .
    . . . . . . . . . . . . . . . . . . f f f f f f . . . . . . . . . . . . m m v . . . h . . . . . . . f . . . . f . . . . . . . . . . .
    . . . m m m . . . . . . . . . . . . . . f . f . . . . . . . m m m m . m ~ m . . . . . . . . . . . f f f . . f f f . . . . . . m m m .
    . f f ~ ~ ~ m m . f . . . . r r . . . . . . . . . . . m . ~ ~ ~ ~ ~ m ~ ~ ~ . . . . . . . . . f f f f f f f f f f f . . . . . ~ ~ ~ ~
    ~ ~ m ~ ~ ~ ~ ~ f . . . . . r m r m m m . . . . . . m ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . f . . . m m m m m . . f f f f f f f m f f ~ ~ ~ ~ ~
    ~ ~ ~ ~ ~ ~ ~ ~ . . . . . m m ~ ~ ~ ~ ~ m . v v . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . v . ~ ~ ~ ~ . m m f f f f f m m ~ ~ ~ ~ ~ ~ ~ ~
    ~ ~ ~ ~ ~ ~ ~ m . . . . . ~ ~ ~ ~ ~ ~ ~ m . v . . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . . v ~ ~ ~ ~ ~ ~ m f f f f f ~ ~ ~ ~ ~ ~ ~ ~ m ~
    ~ ~ ~ ~ ~ . ~ m f . . . f ~ ~ ~ ~ ~ ~ ~ ~ . . . . . m ~ ~ ~ m m . . ~ ~ m m ~ m . . . . . m ~ ~ ~ ~ ~ ~ f . . . f ~ ~ ~ ~ ~ ~ ~ ~ . m
    ~ ~ ~ . ~ . m . f . . f f f ~ ~ ~ ~ ~ ~ ~ . . . . . m m m m m . . . ~ r . . m f f . . . . . ~ ~ ~ ~ ~ ~ f . . . f m ~ ~ ~ ~ ~ ~ m . .
    m m m . . . . . . . r r f . ~ . m m m . . . . . . . . . . . . . . m ~ m . . . . f . . . . . . . ~ ~ ~ m v v . . f m ~ m ~ ~ ~ m m . .
    r . h f f f . f . . r r . . . . . v . v . . . . . . . . . . . . . . m . . . . . . . . . . . . . . f m . v . . . . . m . . . . . f f f
    . . f f f f f . f f f . . . . . . v v . . . . . e . . . . . . . . . . . . . . . . . . . . . . . f f f . . . e . . . . . . . . . . . .
    . . . f f f . . f f f . . . . . . . . f f f . . . . . . . . . . . . . . . f f . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . f f f f f f f . . . . . . . . . . f . . . . . . . . . . f f . . . . . f f . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . f f f f f f f f f f . . . . . . . . . . . . . . . . . . f . f f f . . . . . . f f . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . f f f f f f f f f f h . . . . . . . . . f . . . f f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . f f f f f f f . f . . . . f . . . f f . . . f f f . . . . . . . . . . . . . . . . . . . . . . . . v . . . . . . . . . . .
    . . . . . . . . . . f f . . f f . . . f f . . . . . . . . . f . . . . . . . . . . . . . . . . . . . . . . . . v v . . . . . . . . . .
    . . . . . . . . . . f f f f f f . v . . f . . . . . . . f f . . . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . f f f . . . . . . . . . . . . . . . f . . . . . . . . . . . . . . f f . . . . . . . . . . . . . . . . . . r f f f
    . . . v . . . . . . f . f . . . . . . . . f . . . . . . . . . . . . . . . . . . . . . . f . . . . . . . . . . . . . . . . . r . . f f
    . . . . . . . . . . . . . . . . . . . . f f . . . . . . . . . . . . . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . . f f
    . . . . . . . . . . . . . . . . . . . . . h . . . . . . . . . . . . . . . . . . . . . . . . f f f f . . . . f f . . . . . . . f f f f
    . . . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f . . . . f f f f f f . f f f . . . . . . . . f f f
    . . f . . . . . . . . . . . . . . . . . f f . . . . . . . . . . v . . . f . . . . . . . . f f f f f f f f f f f . . . . . . . . f f .
    . f . . . . . . . . . . . . r . . . . . . . . f . . . . . f . f v . . . . . . . . . . . . f f . . . . . . . f f f f . . f f . f f f .
    . f f . . . . . . . . . . . . . . . . . . . f f . . . . . f f f f f . . . f . f f f . . . f f . . . . . . . f f f f f . f f f f f f f
    f f f . . . . . . . . . . . . . . . . . . . f f . . . . . . f f f f f . f . f f f f . . . f f f . . . . . . f f f f f . . f f f . . .
    f . . . . . . . . . . . . . f . . . f f . . . . . . . . . . . . f . . . . . . . . f f f . . f . . . . . . . . . f f f f f f f f . . .
  # The level of each hex.
  elevation: |
    4 4 3 4 3 4 4 4 4 4 4 4 3 4 4 5 5 5 6 6 6 6 7 7 7 7 8 7 7 7 7 6 6 6 6 6 6 5 5 5 5 5 5 5 6 6 6 6 5 5 5 4 4 4 4 4 4 4 5 5 5 5 6 5 5 4 4
    5 5 4 4 4 4 4 4 4 4 4 4 4 4 4 5 5 6 6 6 6 6 7 7 7 7 7 7 7 6 6 6 6 6 6 6 6 5 5 4 4 4 4 4 5 5 6 6 5 5 5 4 4 4 4 3 4 3 4 4 5 5 5 5 5 4 4
    5 5 5 5 4 5 4 5 4 5 4 4 4 4 5 5 5 6 6 7 7 7 7 7 7 7 7 6 6 6 6 6 6 6 6 6 6 5 5 4 4 3 4 4 4 5 5 5 5 5 4 4 4 3 3 3 3 3 4 4 4 4 5 4 5 4 4
    6 6 5 5 5 5 5 5 5 5 5 5 5 5 5 6 6 6 6 7 7 7 7 7 7 7 6 6 6 6 6 5 6 6 6 6 6 5 5 4 4 3 3 4 4 4 5 5 5 4 4 3 3 3 3 3 3 3 3 3 4 3 4 4 4 4 5
    6 6 6 6 6 6 6 6 6 6 6 6 5 6 6 6 6 6 7 7 7 7 7 7 7 7 6 6 6 6 5 5 5 5 6 5 6 5 5 5 4 4 3 3 4 4 5 5 5 4 4 3 3 2 2 2 3 3 3 3 3 3 3 4 4 4 5
    6 7 7 7 7 7 6 7 6 7 6 7 6 7 6 7 6 7 7 7 7 7 7 7 7 7 6 6 6 6 5 5 5 5 5 5 5 5 5 5 4 4 4 4 3 3 5 4 4 3 3 2 2 1 2 2 2 3 3 3 3 3 3 4 4 5 5
    7 7 7 8 7 8 7 7 7 7 7 8 7 8 7 7 7 7 7 7 7 7 7 7 7 7 6 6 6 6 5 5 5 5 5 5 5 5 5 5 5 5 4 5 4 5 3 3 4 3 2 1 1 1 1 1 2 2 3 3 3 4 4 4 4 5 6
    7 8 8 8 8 8 8 8 7 8 8 8 8 8 8 8 7 7 7 7 7 7 7 7 7 7 6 6 6 6 6 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 4 3 3 2 1 1 0 0 0 1 2 3 3 3 4 4 5 5 6 6
    7 8 8 9 9 9 8 8 8 8 8 8 8 9 8 8 8 8 7 7 7 7 7 7 7 7 6 6 6 6 6 6 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 4 4 3 2 1 1 0 0 0 1 1 2 3 3 4 4 5 5 6 7
    7 8 8 8 9 9 9 9 8 9 8 9 9 9 9 9 8 8 7 7 7 7 7 7 7 7 6 6 6 6 6 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 4 4 4 3 2 2 1 1 0 0 1 1 2 3 3 4 5 5 6 7 7
    7 7 8 8 9 9 9 9 9 9 9 9 9 9 9 9 8 8 7 7 7 7 7 7 7 7 7 6 6 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 4 4 4 3 3 2 1 1 1 0 1 1 2 2 3 4 5 6 6 7 8
    6 6 7 7 8 8 9 9 9 9 9 9 9 9 9 9 8 8 7 7 7 7 7 7 7 7 6 6 6 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 4 4 4 3 3 3 2 2 1 1 0 0 2 2 3 4 5 5 6 7 7
    6 6 6 6 7 7 8 9 9 9 9 9 9 9 9 9 8 8 7 7 7 6 7 6 7 6 6 6 5 5 5 4 5 4 5 4 4 4 4 4 5 5 5 5 5 5 4 4 4 4 3 3 3 3 2 2 2 0 2 2 3 4 4 5 6 6 7
    5 5 5 5 6 6 8 8 9 9 9 9 9 9 9 8 8 8 7 7 7 6 6 6 6 6 6 5 5 4 4 4 4 4 4 4 4 4 4 4 4 4 5 5 5 5 4 4 4 4 4 4 4 4 3 3 2 0 2 2 3 3 4 4 5 5 6
    5 5 5 5 5 5 7 7 8 8 9 9 9 8 9 8 8 8 7 7 6 6 6 5 5 5 5 4 5 4 4 4 4 4 4 3 3 3 4 4 4 4 4 4 5 5 5 5 4 5 4 5 4 4 4 4 3 3 0 2 3 3 4 4 4 4 5
    4 4 4 4 4 5 6 6 7 7 8 8 8 8 8 7 7 7 7 6 6 5 5 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 4 3 4 4 4 4 5 5 5 5 5 5 5 5 4 4 3 3 0 0 2 2 3 3 3 3 4
    4 3 4 3 3 4 5 5 6 7 7 7 8 7 7 6 7 6 6 6 6 5 5 4 4 3 3 3 3 2 2 2 2 2 3 2 2 2 3 3 3 3 4 4 4 4 4 5 5 5 5 5 5 5 5 4 3 3 2 0 2 2 2 2 3 3 3
    3 3 3 2 2 3 4 4 6 5 6 6 7 6 6 5 5 5 5 5 5 5 5 4 3 3 3 2 2 2 2 2 2 2 2 1 1 1 2 3 3 3 3 4 4 3 4 4 4 4 5 5 5 5 5 4 4 3 2 2 0 2 2 1 2 2 2
    2 2 2 1 1 1 3 3 4 4 5 5 6 5 5 4 4 4 4 4 4 4 4 3 3 2 2 1 1 1 1 1 1 1 2 1 0 1 2 2 3 3 3 3 3 3 3 3 4 4 5 5 5 5 5 4 4 3 2 2 0 0 1 1 1 1 1
    1 1 1 0 0 0 2 2 3 3 4 5 5 4 4 3 3 3 3 2 3 3 4 3 2 2 1 1 1 0 0 0 0 0 1 0 0 0 1 1 2 3 3 3 3 2 2 2 3 3 4 4 4 4 4 4 3 3 2 2 1 1 0 0 0 0 0
    0 0 1 0 0 0 0 0 2 3 4 4 4 3 3 1 1 1 1 1 2 2 3 3 2 1 1 0 0 0 0 0 0 0 0 0 0 0 0 1 2 2 3 2 2 1 1 1 1 1 3 3 3 3 4 3 3 2 2 1 1 1 0 0 0 0 0
    0 0 0 0 0 0 0 0 2 3 4 3 3 1 1 0 0 0 0 0 1 2 3 3 2 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 2 3 2 1 0 0 0 0 1 1 1 2 3 3 2 2 1 1 0 0 0 0 0 0 0 0
    0 0 0 0 0 0 0 1 1 3 4 3 1 0 0 0 0 0 0 0 1 1 2 3 2 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 2 3 2 1 0 0 0 0 0 0 1 2 2 3 2 1 0 0 0 0 0 0 0 0 1 0
    0 0 0 0 0 1 0 1 3 4 4 3 1 0 0 0 0 0 0 0 0 1 2 3 2 2 1 0 0 0 1 1 1 1 0 0 1 1 0 1 1 2 3 2 1 1 0 0 0 0 0 0 1 2 3 2 1 0 0 0 0 0 0 0 0 1 1
    0 0 0 1 0 1 2 3 3 4 4 3 1 1 0 0 0 0 0 0 0 1 2 3 3 2 1 1 1 1 1 2 2 1 0 1 1 2 1 2 2 3 3 3 2 1 0 0 0 0 0 0 1 2 3 2 1 1 0 0 0 0 0 0 1 2 2
    1 1 1 3 1 3 3 4 4 5 4 4 3 2 0 2 2 1 1 1 1 2 2 3 3 3 2 2 2 2 2 2 2 1 0 1 2 3 2 3 3 3 3 3 2 2 1 1 0 0 0 1 1 2 3 3 2 1 0 1 0 0 0 1 1 2 3
    3 3 3 4 3 4 4 5 5 6 5 4 3 3 2 3 3 3 3 3 2 3 3 4 4 4 3 3 3 2 2 2 2 2 1 2 2 4 3 4 4 4 3 3 3 3 2 2 1 1 1 2 2 3 3 3 2 2 1 2 1 1 1 1 2 2 3
    4 4 4 5 4 5 5 6 6 6 5 5 4 4 3 4 4 4 4 4 4 4 4 5 5 5 4 4 3 3 3 3 3 3 2 4 4 5 4 5 4 5 4 4 4 4 3 3 2 2 2 3 3 4 4 4 3 3 2 2 2 1 1 2 2 2 3
    6 6 5 6 5 5 5 6 6 6 6 6 5 5 4 5 5 5 5 4 4 5 5 6 5 5 5 5 4 4 4 4 3 4 3 5 5 6 5 6 5 5 5 4 4 4 4 4 3 3 3 3 3 4 4 4 4 4 3 3 2 2 2 2 2 3 3
    7 7 6 6 5 6 6 6 6 7 7 7 6 6 5 6 5 5 5 5 5 6 6 6 6 6 5 5 5 4 4 4 4 5 4 5 6 6 6 6 6 5 5 5 4 4 4 4 3 3 3 3 4 4 4 4 4 4 3 4 3 3 2 3 3 3 3
    7 7 7 7 6 6 6 6 6 6 7 7 7 6 6 6 6 6 6 6 6 6 6 6 6 6 6 5 5 5 5 5 5 5 5 6 6 7 6 6 6 5 5 5 4 5 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3
    8 7 7 7 6 6 6 6 6 6 6 6 7 6 6 6 6 6 6 6 6 7 6 7 6 6 6 5 5 5 5 5 5 6 6 6 7 7 7 6 6 5 5 4 4 4 5 5 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 4 4
    7 7 7 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 7 7 7 7 6 6 5 5 5 5 5 6 6 6 6 7 7 7 6 6 5 5 4 4 4 5 5 5 5 4 5 4 4 4 4 4 4 4 5 4 4 4 4 4 4 4
    7 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 7 7 7 7 7 7 6 6 5 5 5 5 6 6 6 6 6 6 6 6 6 5 5 4 4 4 4 4 5 5 5 5 4 5 4 4 4 5 5 5 5 4 4 4 4 4 4
    6 5 6 5 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 7 7 7 7 7 7 6 6 5 5 5 5 6 6 6 6 6 6 6 6 5 5 5 4 4 4 4 4 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 4 4 4
    6 5 5 5 5 5 6 5 5 5 5 6 6 6 6 7 6 7 6 6 6 7 7 7 7 7 6 6 6 5 5 5 5 5 5 5 6 5 6 5 5 5 5 5 4 4 4 4 5 5 5 5 5 5 5 5 5 5 5 6 6 6 5 5 4 4 4
    5 5 5 5 5 5 5 5 5 5 5 5 6 6 6 7 7 7 7 7 6 6 7 7 7 7 6 6 6 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 4 4 4 4 4 5 5 5 5 5 5 5 5 6 6 6 6 6 6 6 5 5 4
    5 5 5 5 5 6 6 5 5 5 5 5 6 6 7 7 7 7 7 7 6 6 6 6 7 7 6 6 6 6 5 5 5 5 5 5 5 5 5 5 5 5 5 4 4 4 4 4 4 4 5 5 5 5 5 5 5 6 6 7 7 7 7 6 6 5 4
    5 5 5 6 6 6 6 6 5 5 5 5 5 6 7 7 8 8 7 7 7 6 6 6 6 7 7 6 6 6 5 5 5 4 5 5 5 5 5 5 5 5 5 4 4 4 4 4 4 4 5 5 5 5 5 6 6 6 6 7 7 7 7 7 6 6 5
    5 6 6 6 6 6 6 6 6 5 5 5 5 6 7 7 8 8 8 7 7 7 6 6 6 7 7 7 6 6 5 5 4 4 5 5 5 5 5 5 5 5 4 4 4 4 4 3 4 4 4 5 5 5 6 6 6 6 6 7 7 8 8 7 7 6 5
    6 6 6 7 7 7 7 6 6 6 5 5 5 6 7 7 8 8 8 7 7 7 7 7 7 7 7 7 7 6 5 5 4 4 4 5 5 6 6 6 5 5 4 4 4 3 3 3 3 3 4 4 5 5 6 6 6 7 7 7 7 8 8 8 7 7 6
    6 6 6 7 7 7 7 7 6 6 6 6 6 6 7 7 8 8 8 7 7 7 7 7 7 8 8 8 7 7 5 5 4 4 4 5 5 6 6 6 5 5 4 4 3 3 3 3 3 3 4 4 4 5 5 6 6 7 7 7 8 8 8 8 7 7 6
    6 7 7 7 7 7 7 7 7 7 6 7 7 7 7 8 8 8 8 7 7 7 7 8 8 8 8 8 8 7 6 5 4 4 4 5 5 6 6 6 6 5 4 4 3 3 3 3 3 3 3 4 4 4 5 5 6 7 7 7 8 8 8 8 7 7 6
    7 7 7 8 7 7 7 7 7 7 7 7 7 8 8 8 8 8 8 8 7 8 8 8 8 9 9 9 8 8 7 6 5 5 4 5 5 5 6 6 5 5 4 4 3 3 3 3 3 3 3 3 4 4 5 5 6 6 7 7 8 8 8 8 7 7 6
    7 7 8 8 8 8 7 7 7 7 7 8 8 9 8 9 8 8 8 8 8 8 8 8 9 9 9 9 8 8 7 6 5 5 4 5 5 5 5 5 5 4 4 3 3 3 3 3 3 4 4 4 4 4 4 4 5 6 7 7 7 7 8 7 7 7 6
  metres_per_level: 5
  places:
    Gorbichitsa: [44, 22]
    Rudniki: [23, 21]
    Rudichitsa: [52, 7]
    Logichitsa: [17, 34]
    Mokranevo: [44, 4]
    Tenanyany: [3, 36]
    Kalevo: [38, 16]
    Peskets: [32, 40]
    Logskoye: [55, 32]
    Sosnovka: [52, 25]
    Veshutovka: [29, 4]
    Sosnskoye: [18, 27]
    Tenelets: [18, 5]
    Mokrevo Farm: [21, 38]
    Dubryany Farm: [14, 31]
    Dubrovka Farm: [2, 26]
    Peskyany Farm: [42, 17]
    Blue's road home: [24, 0]
    Red's road home: [31, 44]
    Logichniki Gap: [23, 23]
    Borkovo Gap: [42, 23]
    Tenskoye Gap: [10, 23]
    Dubrishche Gap: [54, 24]
    Belitsa Redoubt: [24, 27]
    Peskovka Redoubt: [54, 27]
    Zaritsa Hill: [65, 11]
    Gorbelovka Hill: [9, 26]
    Tenovka Hill: [37, 30]
    Borkevo Hill: [27, 43]
    Klenovo Hill: [3, 8]
    Mokrskoye Hill: [53, 18]
    Mokrets Hill: [62, 39]
    Dubrniki Hill: [11, 14]
    Tenanets Hill: [47, 1]
    Rudets Hill: [16, 38]
    Veshskoye Hill: [22, 19]
    Lipniki Wood: [64, 5]
    Rudino Wood: [55, 20]
    Gorbanets Wood: [7, 30]
    Mokranovka Wood: [12, 12]
    Zarovka Wood: [40, 2]
    Veshelitsa Wood: [56, 42]
    Kalovka Wood: [47, 39]
    Borkitsa Wood: [65, 38]
    Lipino Wood: [20, 17]
    Belelitsa Wood: [29, 10]
    Logyany Wood: [29, 31]
  # Each road is a list of waypoints.
  roads:
    - [[0, 9], [6, 6], [6, 1], [9, 1], [17, 5], [18, 5], [23, 7], [23, 15], [23, 20], [18, 18],
       [15, 18], [10, 21], [10, 23]]
    - [[0, 29], [1, 29], [1, 32], [2, 33], [3, 35], [3, 37], [2, 38], [1, 40], [8, 44]]
    - [[3, 35], [8, 36], [11, 37], [13, 36], [13, 40], [7, 43]]
    - [[6, 0], [6, 1]]
    - [[13, 36], [18, 34], [25, 37], [26, 39], [27, 39], [28, 42], [29, 43], [31, 44]]
    - [[17, 34], [17, 33], [16, 32], [16, 28], [18, 27], [20, 27], [24, 25], [25, 25], [25, 31],
       [26, 32], [26, 35], [27, 35], [27, 39]]
    - [[20, 6], [23, 4], [23, 7]]
    - [[23, 4], [23, 2], [24, 1], [29, 3], [29, 4]]
    - [[23, 18], [31, 14], [32, 14], [34, 15], [35, 14], [39, 16], [40, 18], [41, 18], [42, 21],
       [42, 23], [43, 22], [44, 24], [50, 27], [52, 26], [52, 31], [50, 31], [46, 29], [38, 33],
       [37, 34], [31, 37], [31, 39], [28, 41]]
    - [[23, 20], [23, 23], [24, 24], [24, 25]]
    - [[24, 0], [24, 1]]
    - [[29, 3], [34, 1], [37, 2], [40, 1], [43, 1], [44, 2], [44, 4], [45, 4], [45, 8], [40, 11],
       [39, 13], [39, 15], [38, 16]]
    - [[31, 39], [32, 40]]
    - [[40, 0], [40, 1]]
    - [[43, 22], [44, 22]]
    - [[44, 2], [47, 0]]
    - [[45, 4], [48, 6], [49, 5], [52, 7], [60, 3], [61, 2], [66, 3]]
    - [[52, 25], [52, 26], [54, 25], [61, 28], [65, 26], [65, 24], [66, 24]]
    - [[52, 31], [55, 32], [55, 35], [59, 37], [59, 41], [64, 44]]
    - [[54, 24], [54, 25]]
    - {at: [0, 9], sides: [SW]}
    - {at: [0, 29], sides: [NW]}
    - {at: [6, 0], sides: [N]}
    - {at: [8, 44], sides: [S]}
    - {at: [24, 0], sides: [N]}
    - {at: [31, 44], sides: [SE]}
    - {at: [40, 0], sides: [N]}
    - {at: [47, 0], sides: [N]}
    - {at: [64, 44], sides: [S]}
    - {at: [66, 3], sides: [SE]}
    - {at: [66, 24], sides: [NE]}
  # These run between hexes, and slow those who cross.
  streams:
    - {along: [[0, 36], [2, 36], [3, 35], [8, 36], [11, 37], [11, 38]], side: south}
    - {along: [[12, 0], [13, 0], [15, 3], [19, 5], [19, 6]], side: west}
    - along: [[18, 26], [18, 32], [17, 32], [18, 33], [19, 34], [20, 35], [21, 36], [23, 37],
         [22, 40]]
      side: west
    - {along: [[27, 4], [28, 4], [31, 4], [37, 7], [38, 10], [38, 17], [37, 17]], side: west}
    - {along: [[32, 38], [33, 38], [33, 40], [34, 41], [35, 43]], side: west}
    - {along: [[41, 2], [49, 6], [51, 7], [52, 7], [54, 7], [60, 4], [61, 4]], side: south}
    - {along: [[45, 33], [46, 34], [46, 36], [47, 36], [47, 42], [46, 43]], side: west}
    - {along: [[50, 27], [51, 28], [52, 29], [53, 30], [56, 32], [56, 35]], side: west}
    - along: [[62, 19], [60, 18], [60, 17], [57, 12], [57, 11], [55, 10], [55, 9], [54, 9]]
      side: east
    - {at: [11, 39], sides: [N, NE]}
    - {at: [17, 25], sides: [NE]}
    - {at: [19, 7], sides: [N, NE]}
    - {at: [21, 40], sides: [SE]}
    - {at: [40, 2], sides: [S]}
    - {at: [44, 33], sides: [S]}
    - {at: [45, 43], sides: [NE, SE]}
    - {at: [49, 26], sides: [NE]}
    - {at: [53, 8], sides: [NE]}
  bridges:
    - {at: [17, 5], sides: [NE]}
    - {at: [17, 34], sides: [NE]}
    - {at: [37, 15], sides: [SE]}
    - {at: [49, 26], sides: [SE]}
    - {at: [52, 30], sides: [S]}

# The attacker scores the points of those that it holds.
objectives:
  - {name: Belitsa Redoubt, at: [24, 27], points: 430, holder: defender}
  - {name: Peskovka Redoubt, at: [54, 27], points: 405, holder: defender}
  - {name: Sosnskoye, at: [18, 27], points: 345, holder: defender}
  - {name: Logskoye, at: [55, 32], points: 505, holder: defender}
  - {name: Logichitsa, at: [17, 34], points: 385, holder: defender}
  - {name: Gorbniki Field, at: [38, 34], points: 495, holder: defender}

# The attacker's score at which each result begins.
victory: {minor_defeat: -1372, draw: -1263, minor_victory: 497, major_victory: 3886}

# Units gather round their formation's 'at', and inherit its quality and facing.
attacker:
  name: Blue
  briefing: Force a way through, and push on beyond it. Logskoye matters most.
  retreat: Blue's road home
  scatter: 1
  corps:
    - name: I Corps
      leadership: 5
      wagons: 4
      divisions:
        - name: 1st Division
          leadership: 5
          brigades:
            - name: 1st Brigade
              leadership: 3
              quality: 3
              at: [56, 17]
              units:
                - {type: infantry, count: 3, men: 610}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 4
              quality: 5
              at: [53, 16]
              units:
                - {type: infantry, count: 3, men: 560}
            - name: 3rd Brigade
              leadership: 3
              quality: 4
              at: [56, 13]
              units:
                - {type: infantry, count: 5, men: 700}
            - name: 4th Brigade
              leadership: 4
              quality: 4
              at: [52, 13]
              units:
                - {type: infantry, count: 3, men: 660}
                - {type: light_infantry, men: 520}
                - {type: artillery, guns: 8}
        - name: 2nd Division
          leadership: 3
          brigades:
            - name: 5th Brigade
              leadership: 3
              quality: 3
              at: [49, 17]
              units:
                - {type: infantry, count: 2, men: 620}
                - {type: light_infantry, men: 460}
            - name: 6th Brigade
              leadership: 2
              quality: 4
              at: [46, 16]
              units:
                - {type: infantry, count: 3, men: 540}
                - {type: artillery, guns: 8}
            - name: 7th Brigade
              leadership: 4
              quality: 4
              at: [47, 12]
              units:
                - {type: infantry, count: 5, men: 550}
        - name: 3rd Division
          leadership: 3
          brigades:
            - name: 8th Brigade
              leadership: 3
              quality: 5
              at: [42, 16]
              units:
                - {type: infantry, count: 2, men: 690}
                - {type: light_infantry, men: 490}
                - {type: artillery, guns: 8}
            - name: 9th Brigade
              leadership: 3
              quality: 5
              at: [38, 15]
              units:
                - {type: infantry, count: 3, men: 620}
                - {type: light_infantry, men: 470}
            - name: 10th Brigade
              leadership: 2
              quality: 5
              at: [40, 12]
              units:
                - {type: infantry, count: 4, men: 620}
        - name: 4th Division
          leadership: 3
          brigades:
            - name: 11th Cavalry Brigade
              leadership: 3
              quality: 3
              at: [56, 10]
              units:
                - {type: cavalry, count: 4, men: 300}
                - {type: horse_artillery, guns: 6}
            - name: 12th Cavalry Brigade
              leadership: 4
              quality: 5
              at: [52, 10]
              units:
                - {type: cavalry, count: 2, men: 410}
                - {type: horse_artillery, guns: 6}
            - name: 13th Cavalry Brigade
              leadership: 4
              quality: 5
              at: [54, 8]
              units:
                - {type: cavalry, count: 4, men: 320}
    - name: II Corps
      leadership: 3
      wagons: 4
      divisions:
        - name: 5th Division
          leadership: 4
          brigades:
            - name: 14th Brigade
              leadership: 3
              quality: 5
              at: [35, 14]
              units:
                - {type: infantry, count: 2, men: 510}
                - {type: light_infantry, men: 430}
                - {type: artillery, guns: 8}
            - name: 15th Brigade
              leadership: 4
              quality: 5
              at: [31, 15]
              units:
                - {type: infantry, count: 2, men: 650}
                - {type: light_infantry, men: 510}
            - name: 16th Brigade
              leadership: 2
              quality: 3
              at: [33, 10]
              units:
                - {type: infantry, count: 4, men: 640}
                - {type: artillery, guns: 8}
        - name: 6th Division
          leadership: 4
          brigades:
            - name: 17th Brigade
              leadership: 3
              quality: 4
              at: [28, 15]
              units:
                - {type: infantry, count: 5, men: 720}
            - name: 18th Brigade
              leadership: 4
              quality: 3
              at: [24, 16]
              units:
                - {type: infantry, count: 3, men: 620}
                - {type: artillery, guns: 8}
            - name: 19th Brigade
              leadership: 4
              quality: 5
              at: [25, 11]
              units:
                - {type: infantry, count: 3, men: 670}
        - name: 7th Division
          leadership: 4
          brigades:
            - name: 20th Brigade
              leadership: 2
              quality: 4
              at: [21, 15]
              units:
                - {type: infantry, count: 4, men: 600}
                - {type: light_infantry, men: 490}
            - name: 21st Brigade
              leadership: 4
              quality: 4
              at: [16, 16]
              units:
                - {type: infantry, count: 3, men: 540}
                - {type: artillery, guns: 8}
            - name: 22nd Brigade
              leadership: 2
              quality: 3
              at: [21, 12]
              units:
                - {type: infantry, count: 3, men: 670}
                - {type: light_infantry, men: 450}
            - name: 23rd Brigade
              leadership: 5
              quality: 2
              at: [17, 11]
              units:
                - {type: infantry, count: 3, men: 610}
                - {type: artillery, guns: 8}
        - name: 8th Division
          leadership: 3
          brigades:
            - name: 24th Brigade
              leadership: 4
              quality: 3
              at: [13, 16]
              units:
                - {type: infantry, count: 4, men: 660}
            - name: 25th Brigade
              leadership: 3
              quality: 5
              at: [10, 16]
              units:
                - {type: infantry, count: 2, men: 500}
                - {type: light_infantry, men: 500}
                - {type: artillery, guns: 8}
            - name: 26th Brigade
              leadership: 4
              quality: 3
              at: [10, 13]
              units:
                - {type: infantry, count: 5, men: 510}
    - name: III Corps
      leadership: 4
      wagons: 4
      divisions:
        - name: 9th Division
          leadership: 4
          brigades:
            - name: 27th Brigade
              leadership: 3
              quality: 5
              at: [48, 8]
              units:
                - {type: infantry, count: 2, men: 480}
                - {type: artillery, guns: 8}
            - name: 28th Brigade
              leadership: 4
              quality: 5
              at: [44, 7]
              units:
                - {type: infantry, count: 5, men: 580}
            - name: 29th Brigade
              leadership: 2
              quality: 5
              at: [46, 5]
              units:
                - {type: infantry, count: 4, men: 730}
        - name: 10th Division
          leadership: 5
          brigades:
            - name: 30th Brigade
              leadership: 2
              quality: 4
              at: [40, 7]
              units:
                - {type: infantry, count: 4, men: 620}
                - {type: artillery, guns: 8}
            - name: 31st Brigade
              leadership: 4
              quality: 3
              at: [36, 5]
              units:
                - {type: infantry, count: 3, men: 650}
                - {type: light_infantry, men: 470}
            - name: 32nd Brigade
              leadership: 4
              quality: 4
              at: [41, 5]
              units:
                - {type: infantry, count: 4, men: 510}
                - {type: artillery, guns: 8}
            - name: 33rd Brigade
              leadership: 2
              quality: 4
              at: [36, 3]
              units:
                - {type: infantry, count: 3, men: 650}
                - {type: light_infantry, men: 550}
        - name: 11th Division
          leadership: 2
          brigades:
            - name: 34th Brigade
              leadership: 4
              quality: 4
              at: [33, 5]
              units:
                - {type: infantry, count: 3, men: 500}
                - {type: artillery, guns: 8}
            - name: 35th Brigade
              leadership: 2
              quality: 4
              at: [29, 6]
              units:
                - {type: infantry, count: 5, men: 720}
            - name: 36th Brigade
              leadership: 5
              quality: 4
              at: [33, 2]
              units:
                - {type: infantry, count: 4, men: 550}
            - name: 37th Brigade
              leadership: 4
              quality: 5
              at: [28, 4]
              units:
                - {type: infantry, count: 3, men: 680}
                - {type: artillery, guns: 8}
        - name: 12th Division
          leadership: 3
          brigades:
            - name: 38th Cavalry Brigade
              leadership: 3
              quality: 4
              at: [25, 6]
              units:
                - {type: cavalry, count: 4, men: 280}
                - {type: horse_artillery, guns: 6}
            - name: 39th Cavalry Brigade
              leadership: 4
              quality: 4
              at: [21, 7]
              units:
                - {type: cavalry, count: 3, men: 400}
                - {type: horse_artillery, guns: 6}
            - name: 40th Cavalry Brigade
              leadership: 4
              quality: 3
              at: [23, 5]
              units:
                - {type: cavalry, count: 4, men: 410}
                - {type: horse_artillery, guns: 6}

defender:
  name: Red
  briefing: Keep the enemy in the defiles. Logskoye matters most.
  retreat: Red's road home
  scatter: 1
  corps:
    - name: I Corps
      leadership: 4
      wagons: 3
      divisions:
        - name: 1st Division
          leadership: 3
          brigades:
            - name: 1st Brigade
              leadership: 3
              quality: 3
              at: [12, 28]
              units:
                - {type: infantry, count: 3, men: 530}
                - {type: light_infantry, men: 420}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 3
              quality: 4
              at: [16, 27]
              units:
                - {type: infantry, count: 3, men: 570}
            - name: 3rd Brigade
              leadership: 4
              quality: 3
              at: [15, 31]
              units:
                - {type: infantry, count: 4, men: 540}
        - name: 2nd Division
          leadership: 3
          brigades:
            - name: 4th Brigade
              leadership: 3
              quality: 4
              at: [19, 27]
              units:
                - {type: infantry, count: 2, men: 530}
                - {type: light_infantry, men: 530}
                - {type: artillery, guns: 8}
            - name: 5th Brigade
              leadership: 3
              quality: 4
              at: [24, 27]
              units:
                - {type: infantry, count: 2, men: 580}
                - {type: light_infantry, men: 610}
            - name: 6th Brigade
              leadership: 3
              quality: 3
              at: [21, 31]
              units:
                - {type: infantry, count: 2, men: 610}
                - {type: artillery, guns: 8}
        - name: 3rd Division
          leadership: 3
          brigades:
            - name: 7th Brigade
              leadership: 5
              quality: 4
              at: [27, 26]
              units:
                - {type: infantry, count: 4, men: 550}
            - name: 8th Brigade
              leadership: 4
              quality: 4
              at: [31, 26]
              units:
                - {type: infantry, count: 3, men: 620}
                - {type: artillery, guns: 8}
            - name: 9th Brigade
              leadership: 4
              quality: 4
              at: [30, 30]
              units:
                - {type: infantry, count: 5, men: 550}
    - name: II Corps
      leadership: 4
      wagons: 3
      divisions:
        - name: 4th Division
          leadership: 4
          brigades:
            - name: 10th Brigade
              leadership: 4
              quality: 3
              at: [35, 26]
              units:
                - {type: infantry, count: 2, men: 560}
                - {type: artillery, guns: 8}
            - name: 11th Brigade
              leadership: 4
              quality: 2
              at: [39, 26]
              units:
                - {type: infantry, count: 5, men: 530}
            - name: 12th Brigade
              leadership: 4
              quality: 3
              at: [37, 29]
              units:
                - {type: infantry, count: 3, men: 730}
                - {type: artillery, guns: 8}
        - name: 5th Division
          leadership: 3
          brigades:
            - name: 13th Brigade
              leadership: 3
              quality: 5
              at: [42, 27]
              units:
                - {type: infantry, count: 4, men: 610}
                - {type: light_infantry, men: 530}
            - name: 14th Brigade
              leadership: 4
              quality: 4
              at: [46, 27]
              units:
                - {type: infantry, count: 4, men: 600}
                - {type: artillery, guns: 8}
            - name: 15th Brigade
              leadership: 3
              quality: 4
              at: [45, 30]
              units:
                - {type: infantry, count: 4, men: 610}
                - {type: light_infantry, men: 510}
        - name: 6th Division
          leadership: 3
          brigades:
            - name: 16th Brigade
              leadership: 3
              quality: 4
              at: [50, 28]
              units:
                - {type: infantry, count: 3, men: 750}
                - {type: artillery, guns: 8}
            - name: 17th Brigade
              leadership: 3
              quality: 4
              at: [54, 28]
              units:
                - {type: infantry, count: 3, men: 550}
                - {type: light_infantry, men: 470}
            - name: 18th Brigade
              leadership: 4
              quality: 3
              at: [52, 32]
              units:
                - {type: infantry, count: 4, men: 580}
                - {type: artillery, guns: 8}
    - name: III Corps
      leadership: 3
      wagons: 3
      divisions:
        - name: 7th Division
          leadership: 3
          brigades:
            - name: 19th Brigade
              leadership: 3
              quality: 2
              at: [24, 36]
              units:
                - {type: infantry, count: 3, men: 750}
                - {type: light_infantry, men: 490}
            - name: 20th Brigade
              leadership: 4
              quality: 5
              at: [27, 35]
              units:
                - {type: infantry, count: 3, men: 620}
                - {type: artillery, guns: 8}
            - name: 21st Brigade
              leadership: 2
              quality: 3
              at: [26, 38]
              units:
                - {type: infantry, count: 4, men: 540}
        - name: 8th Division
          leadership: 4
          brigades:
            - name: 22nd Brigade
              leadership: 4
              quality: 5
              at: [31, 35]
              units:
                - {type: infantry, count: 4, men: 740}
            - name: 23rd Brigade
              leadership: 2
              quality: 3
              at: [35, 34]
              units:
                - {type: infantry, count: 3, men: 600}
                - {type: artillery, guns: 8}
            - name: 24th Brigade
              leadership: 3
              quality: 3
              at: [34, 37]
              units:
                - {type: infantry, count: 3, men: 720}
                - {type: light_infantry, men: 580}
        - name: 9th Division
          leadership: 2
          brigades:
            - name: 25th Cavalry Brigade
              leadership: 4
              quality: 3
              at: [39, 35]
              units:
                - {type: heavy_cavalry, count: 4, men: 290}
                - {type: horse_artillery, guns: 6}
            - name: 26th Cavalry Brigade
              leadership: 4
              quality: 3
              at: [42, 36]
              units:
                - {type: cavalry, count: 3, men: 330}
                - {type: horse_artillery, guns: 6}
            - name: 27th Cavalry Brigade
              leadership: 2
              quality: 4
              at: [40, 38]
              units:
                - {type: heavy_cavalry, count: 4, men: 350}
