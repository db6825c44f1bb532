# Made by strada new, with seed 16047. Edit freely, then run strada check.
# In 42 trial games between scripted commanders, the attacker won 17 and the defender 21.
format: 2
name: Crossing near Kalichovo Redoubt
description: >-
  An invented battle: Blue's 86,590 men and 138 guns against Red's 65,730 men and 132 guns.
ruleset: napoleonic
start: "07:00"
# Each turn is 15 minutes.
turns: 38

# A hex is [column, row] from 0, or the name of a place. Odd columns sit lower.
map:
  # . clear, f forest, v village, r rough, m marsh, h farm, e earthwork, = ford, b bridge, ~ water,
  # x impassable
  terrain: |
    . . . . f f f . . . . . . . . . . . . m m m . . . f . . . . . . . . . . . . f . . . . . . . . . . . . f
    . . . . f . f . . . . . . . . . . m m m m m m m f . . . . . . . . . . . . . . . . . . . . . . . . . f f
    . . . . . . . . . . . . . . . . m m m f . . m . . . . . . . . . . r . . . . . . . . . . . . . . f f f f
    . . . . . . . f f f . . . . . . . . f f . r . f f . . f . . . . . . . . . . . . . . . . . . . . f f f f
    . . . . . . . f f f . . . . . . v v . . . r r f f f . f f f . . . . . . . . . f . f . . . . . . . . f .
    . . . . . . . . f . . . . . . v v . . . . r r r f f . . f f f . . . . . . f f f f . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . r r f . . . f f . . . . . . . f f v . . . . . . . . . . . .
    . . . . . . . m . . . . . . . . . . . . . . r r r . . m f . . . . . . . . f f . v v . . . . . . . . . .
    . . . . . . . . . f . f . . . . . . . . . . . . r . m m . . . . . . . . f . . . v . . . . . . . . . . .
    . . . . . . . . f f f f . . . . . . . . . . . . . . . . . r r . . . . . . . . . . . . . . . . . . . . f
    . . . . . . . . f f . . . . . . . . . . . . . . . . . . v . r . . . . . . . . . . . . . . . . . . . . f
    . . . . . . . . . . . . . f . . . . . . . . . . . . . . v v r . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . r . . . . . . . . . . . . v . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . r r . . . . . . . . . . . . . . . . . . . . f f f . . . . . . . . . . . .
    . . . . . . . . . . . . . . . r r . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . r . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f . .
    . . . . . . . . . . . . . f . f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f
    . . . . . . . . . . . . . f f v f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f .
    . . . f f . . . . . . . . . v . . . . . . . . . . . . . e . . . . . . . . . . . . . . . . . . . . . . .
    . f f f f . . . . . . . . . . . . . . . . f . . . f f f . . . . . . . . . . . v . . r r . . . . . . . .
    . . f f . . . . . . . . m . . . . . . f f . . . . f f f . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . f f f . m m f . f . . . . . . . . f f f f . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . m . . . . . . . . . . . . f f f f f . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . m . . . . . . . . . . . f . f f f f f . . . . . . . . . r r
    . . . . f f f . . . . . . . . . . . . . . . . . . . m . . . . . . . . . . f f f f . . . . . . . . . r .
    . . . f f f f . . . . . . . . . . . . . . . . . . m m . . . . . . . . . . f f f . . . . . . . . . . . .
    . . . f f f f f . . . . . v v . . . . . . . . . . . . . . . . . . . . . . . f f f . . . . . . . . . . .
    . . . . f f f f . . . . . . v . . . . . . . . f . f . . . . . . . . . . . . f f f . . . . . . . . f . .
    . . . . . . . . . . . . . . . . . . . . . . . f f f f f . f f . . . . . . . f f f . . . . . . . . f . .
    . . . . . . . . . . . . . . . . . . . . . . f f f f f f f . . . . . . . . . f f . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . f f f . . . . . . . . . . f f f . . . . . . . . . . .
    . . . . . . . . . f . . . . . . . . . . . . . . . f f . . . . . . . . r . . f . . . . f f . . . . . . f
    . . . . . . . . . f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f . . r . . . .
    . . . . . . . . f f f . . . . . . . . r r r . . . . . . . . . . . . . . . . . . . . . . . . . r . . . .
    . . . . . . . . f f f f f f . . . . . r r r . . f m . . . . e r . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . f f f f f f . . . . . r r . . f m . . . f . r r . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . f . f f f . . . . . r r . . . . . f f f f f r r . . . . . . . . . . . . . . . . . .
    . . . . . . . . . r . . . . . . . . . . r r r . . . . . f . f . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . r r . . . . . . . . . r r r . . . . v . . . h . . . . . . . r . . . . . . . . . . . .
    . . . . . . . . . r r . . . . . . . . . . r r . . . . v v . . . . . . . . . . r r r . . . . . . . . . .
    f . . . . . . . . h . . . . . . . . . . . . r . . . . v f . . . f f . . . . . . f r . . . . . r . . . .
    . . . . . . . . . . . . f f . . . f . . . . . . . . . . . . . . . . . . . . . . r r . . . f . r r r . .
    . . . . . . . . . . . f f f f f f f . . . . . . . . . . e . . . . . . . . . . . . . . f f f . . r r f .
    . . . . . . . . . . f f f f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . f . . . r . . .
    . . . . . . . . . . . . . . f . . . . . . . . . . . . . r . . . . . . f . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . r r . . . v . . . . . . . . . r . . . . . . . . . . . . . . . . . . . . . . .
    . f . . . . . . . . . . . . r . . v v . . . . . . . . . m m . . . . . m m m m m r . . . . . . . . f . .
    f f . . . f . . . . . . . . . . . . . . . . . . . . . r m m m . . m m m m m m . r . . v . . . . . . . .
    . . . . f f . . . . . . f f f f . f . . . . . . . h . . m m m m m . m . . . . . . . . v v . . . . f f .
    . . . . . . . . . . . . f f f f f f f . . . . . . . . . . . m . v . . . . . . . . . . v . . . . . f f f
    . . . . . . . . . . . . . . f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f . . . . . . . . . f f f
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f . . . . . f f f f f f . . . . . . . . . f .
    . . . . . . h . . . . . . . . . . . . . . . . . . . . . . f f . . f f f f f f f f . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . f f f f f f . . f f f . . f f . . . . . . . . . . . f
    . . . . . . . . . . . . . . . . . f f . . . . . f f f f f f f . . . f . . . . . . . . . . . . . . . f f
    . . . . . . . . . . . . . . . . . . f . . . . . . . f . . . . . . . . . r r . . . . . . . . . . . . f f
    . . . . . . . . . . . . . . . . . . . f . . . . . . . m . . . . . . . . r . . f f f . . . . . . . . . .
  # The level of each hex.
  elevation: |
    6 5 5 5 4 4 4 4 3 3 3 3 2 2 2 2 2 1 1 0 0 0 0 0 1 1 1 2 3 3 4 5 5 6 7 7 7 7 7 7 7 6 7 7 7 7 7 6 6 6 6 6
    5 5 5 5 5 4 4 4 4 4 3 3 3 2 2 2 2 1 1 0 0 0 0 0 0 1 1 2 2 3 4 4 5 6 6 7 7 7 7 6 6 6 6 6 7 7 7 6 6 6 6 6
    5 5 5 4 4 4 4 4 4 4 4 4 3 3 2 2 2 1 1 1 0 0 0 0 0 0 1 1 2 2 3 4 5 5 6 7 7 7 7 6 6 6 6 6 7 7 7 7 6 6 6 7
    4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 2 2 2 2 2 1 0 0 0 0 0 0 0 1 2 3 3 4 5 6 6 7 7 6 6 6 6 6 6 7 7 7 7 7 7 7 7
    4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 2 3 2 2 1 1 0 0 0 0 0 0 1 1 2 3 4 5 6 6 6 6 6 6 6 6 6 7 7 7 7 7 7 7 7 7
    4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 2 3 2 2 1 0 0 0 0 1 2 3 4 4 5 6 6 6 6 6 6 6 6 7 7 7 7 7 7 7 7 7
    4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 4 3 4 3 2 1 1 0 0 1 2 2 3 4 4 5 5 6 6 6 6 6 6 6 7 7 7 7 7 7 7 7 7
    5 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 3 3 2 1 0 0 1 2 2 3 4 4 5 5 6 6 6 6 6 6 6 6 7 7 7 7 7 7 7 7
    4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 4 4 4 3 3 2 2 1 0 0 1 2 3 3 4 4 5 5 6 6 6 6 6 6 6 6 7 7 7 7 7 7 7 7
    4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 4 4 4 3 3 2 1 0 0 0 1 2 3 3 4 4 5 5 6 6 6 6 6 6 6 6 6 7 7 7 7 7 7 7
    3 3 3 3 4 3 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 1 1 0 0 1 1 2 3 3 4 4 5 5 6 6 6 6 6 6 6 6 6 6 7 7 7 7 7 7
    3 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 1 0 0 0 1 2 3 3 3 4 4 5 5 6 6 6 5 6 5 6 6 6 6 7 7 7 7 7 7
    2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 1 0 0 0 0 1 2 3 3 4 4 4 5 5 5 5 5 5 5 5 6 6 6 6 7 7 7 7 7 6
    2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 1 0 0 0 0 1 2 2 3 4 4 4 4 5 5 5 5 5 5 5 6 6 6 7 7 7 7 7 7 6
    3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 3 3 3 3 2 1 1 0 0 0 0 1 2 2 3 4 4 4 5 5 5 5 5 5 5 5 6 6 7 7 7 7 7 7 7 6
    3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 3 3 2 1 0 0 0 0 0 1 2 3 3 4 4 4 4 5 5 5 5 5 5 6 6 7 7 7 7 7 7 7 7 6
    3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 1 0 0 0 0 0 1 2 3 4 4 4 4 5 5 5 5 5 5 5 6 6 7 7 8 8 8 7 7 7 6
    4 4 4 4 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 1 0 0 0 0 0 1 2 2 3 3 4 4 5 5 5 5 5 5 5 5 6 6 7 7 8 8 8 7 7 7 7
    4 4 4 4 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 1 1 0 0 0 0 0 1 2 3 3 3 4 4 5 5 5 5 5 5 5 5 5 6 6 7 7 8 7 7 7 7 7
    4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 1 0 0 0 0 0 1 1 2 2 3 4 4 4 5 5 5 5 5 5 5 5 5 6 6 7 7 7 7 7 7 7 7
    4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 1 0 0 0 0 0 1 1 2 2 3 3 4 4 5 5 6 6 5 5 5 5 5 5 6 6 7 7 7 7 7 7 6
    5 4 4 4 4 3 3 3 3 3 3 3 3 3 3 2 2 2 2 1 0 0 0 0 0 1 1 1 2 2 3 3 4 5 5 6 6 6 5 5 5 5 5 6 6 6 7 7 7 6 6 6
    5 5 5 4 4 4 3 3 3 3 3 3 3 3 2 2 2 2 2 1 0 0 0 0 0 0 1 1 1 2 2 3 4 4 5 5 6 6 5 5 5 5 5 6 6 7 7 7 7 7 6 6
    5 5 5 5 4 4 4 4 3 3 3 3 3 3 3 2 2 2 2 2 1 0 0 0 0 0 0 0 1 1 2 2 3 4 5 5 6 5 5 5 5 5 5 6 6 7 7 7 7 7 6 6
    5 5 5 5 5 5 4 4 4 4 3 3 3 3 3 2 2 2 2 2 1 1 0 0 0 0 0 0 1 1 2 2 3 3 4 5 5 5 5 5 5 5 5 6 6 7 7 7 7 7 7 6
    5 5 5 6 5 5 4 4 4 4 4 3 3 3 3 3 3 3 2 2 2 2 1 1 0 0 0 0 0 0 1 2 2 3 4 5 5 5 5 5 5 6 6 6 7 7 7 7 7 7 7 6
    5 6 6 6 6 5 5 4 4 4 4 4 3 3 3 3 3 3 3 3 2 2 2 1 0 0 0 0 0 0 1 1 2 3 4 5 5 6 6 6 6 6 6 6 7 7 7 7 7 7 7 7
    6 6 6 6 6 6 5 5 4 4 4 4 4 4 3 4 3 4 3 3 3 2 2 1 1 1 0 0 0 0 0 1 2 3 4 5 5 6 6 6 6 6 6 7 7 7 7 7 7 7 7 7
    6 6 6 6 6 6 5 5 4 4 4 4 4 4 4 4 4 4 4 4 3 3 2 2 1 1 0 0 0 0 0 1 2 3 4 5 5 6 6 6 6 7 6 7 7 7 7 7 7 7 7 7
    6 6 6 6 6 6 5 5 5 5 4 4 4 4 4 4 4 4 4 4 4 3 2 2 1 1 1 0 0 0 0 1 2 3 4 5 5 6 6 6 7 7 7 7 7 7 7 7 7 7 7 7
    6 6 6 6 6 6 6 5 5 5 5 5 4 4 4 4 4 4 4 4 4 3 2 1 1 1 0 0 0 0 0 1 2 3 4 4 5 6 6 6 7 7 7 7 7 8 7 8 7 7 7 7
    6 6 6 6 6 6 6 6 5 5 5 5 5 4 4 4 4 4 4 4 4 3 2 1 1 0 0 0 0 0 0 1 2 2 3 4 5 5 6 6 6 6 7 7 7 8 8 8 8 8 8 8
    5 5 5 6 6 6 6 6 6 6 5 5 5 4 4 4 4 4 4 4 3 2 2 1 1 0 0 0 0 0 1 2 2 2 3 4 4 4 5 5 6 6 7 7 7 8 8 8 8 8 8 8
    5 5 5 5 6 6 6 6 6 6 6 5 5 4 4 4 4 4 4 3 3 2 2 1 1 0 0 0 0 1 1 2 2 3 3 3 4 4 4 4 5 5 6 6 7 7 8 8 8 8 8 8
    5 5 5 5 6 6 6 6 6 6 6 6 5 5 4 4 3 3 3 3 3 2 2 1 0 0 0 0 0 1 2 2 2 3 3 3 4 4 4 4 5 5 6 6 7 7 8 8 8 8 8 8
    5 5 5 5 5 6 6 6 6 6 6 6 5 5 4 4 3 3 3 3 3 2 2 1 0 0 0 0 0 1 1 2 2 3 3 3 4 4 4 4 4 5 6 6 7 7 7 8 8 7 8 7
    5 5 5 5 5 5 6 6 6 6 6 6 6 5 4 4 4 4 3 3 2 2 2 1 0 0 0 0 1 1 1 2 2 3 3 4 4 4 4 4 5 5 6 7 7 8 8 8 7 7 7 7
    4 4 5 5 5 5 5 5 6 6 6 6 6 5 5 4 4 4 4 3 3 2 1 0 0 0 0 0 1 1 1 2 2 2 3 3 4 4 4 4 5 5 6 7 7 8 8 8 8 8 7 7
    4 4 4 4 5 4 5 5 6 6 6 6 6 6 5 5 4 4 4 3 3 2 1 0 0 0 0 0 1 1 1 1 2 2 3 3 3 3 4 4 5 5 6 7 8 8 8 8 8 8 8 8
    4 4 4 4 4 4 4 5 5 5 6 6 6 5 5 5 4 4 4 3 2 1 1 0 0 0 0 1 1 1 1 1 2 2 2 3 3 3 3 3 4 5 6 6 7 8 8 9 8 8 8 8
    4 4 4 4 4 4 4 4 5 5 5 5 6 5 5 4 4 4 4 3 2 1 0 0 0 0 0 1 1 2 1 1 2 2 2 2 3 3 3 3 3 4 5 6 7 7 8 8 9 9 9 9
    4 4 4 4 4 4 4 4 5 5 5 5 5 5 5 4 4 3 3 3 2 1 0 0 0 0 0 1 1 2 2 2 2 2 2 2 2 2 2 2 3 3 4 5 6 7 8 8 8 9 9 9
    4 4 4 4 4 4 4 4 5 5 5 5 5 4 4 4 3 3 3 2 2 1 0 0 0 0 0 1 2 1 2 2 2 2 2 2 2 2 2 2 2 2 3 4 5 6 7 7 8 8 9 8
    4 4 4 4 4 4 4 5 5 5 5 5 5 4 4 3 3 3 2 2 2 1 0 0 0 0 0 0 1 1 2 1 2 2 2 2 2 2 2 2 2 2 3 4 5 5 6 7 8 8 8 8
    3 4 4 4 4 5 5 5 5 5 5 4 4 4 3 3 3 2 2 2 1 1 1 0 0 0 0 0 1 1 1 1 1 1 1 2 2 2 2 2 2 2 3 4 5 5 6 7 7 7 8 8
    3 4 4 4 4 5 5 5 5 4 4 4 4 3 3 3 3 2 2 2 2 2 1 1 0 0 0 0 0 0 1 1 1 1 1 1 1 1 2 2 2 2 3 4 5 5 6 6 7 7 7 7
    3 4 4 5 5 5 5 5 5 4 4 4 3 3 3 2 2 2 2 2 2 2 2 1 0 0 0 0 0 0 0 1 1 1 1 1 1 1 1 2 2 2 3 4 5 5 6 6 7 7 7 7
    4 4 4 5 5 5 5 5 5 5 4 4 3 3 2 2 2 2 2 3 2 2 2 2 1 1 0 0 0 0 0 0 0 1 1 1 1 1 1 2 2 2 3 4 4 5 6 6 7 7 7 7
    4 4 5 5 5 5 5 5 5 5 4 4 3 3 2 2 2 2 2 2 2 2 2 2 2 2 1 0 0 0 0 0 1 1 1 1 1 2 2 2 2 3 3 4 4 5 5 5 6 6 7 7
    4 4 5 5 5 5 6 6 5 5 5 4 3 3 2 2 2 2 2 2 2 2 2 2 2 1 1 1 0 0 0 0 0 1 1 2 2 2 2 2 2 3 3 4 4 4 5 5 6 6 7 7
    3 4 4 4 5 5 6 6 6 6 5 5 4 3 3 2 2 2 2 3 2 2 2 2 2 2 1 1 0 0 0 0 0 1 1 2 2 2 2 3 3 3 3 4 4 4 5 5 5 6 6 6
    3 3 4 4 5 5 5 5 6 6 5 5 4 4 3 3 2 3 3 3 2 2 2 2 1 1 1 1 0 0 0 0 0 1 1 2 2 3 3 3 3 3 4 4 4 5 5 5 5 6 6 6
    3 3 3 4 4 4 5 5 5 5 5 5 4 4 3 3 3 3 3 3 3 3 2 2 1 1 1 0 0 0 0 0 0 1 1 2 2 2 3 3 3 3 4 4 5 5 5 5 5 6 6 6
    3 3 3 4 4 4 4 4 5 5 5 4 4 3 3 2 2 2 3 3 3 3 2 2 1 1 1 0 0 0 0 0 1 1 1 1 2 2 2 2 3 3 4 4 5 5 5 6 6 6 6 6
    3 4 3 4 4 4 4 4 4 4 4 3 3 2 2 2 2 2 2 3 3 3 2 2 2 1 0 0 0 0 0 1 1 1 1 1 2 2 2 2 2 3 4 4 5 5 6 6 6 6 6 6
    4 4 4 4 4 4 4 4 4 4 4 3 3 2 1 1 1 1 2 2 3 3 2 2 1 0 0 0 0 0 0 1 1 1 1 2 2 2 2 2 2 2 3 4 4 5 5 6 6 6 6 6
    4 5 5 5 5 5 4 4 4 4 3 3 2 2 1 1 1 1 2 2 2 2 2 2 1 0 0 0 0 0 1 1 1 2 2 2 2 2 2 2 2 2 3 3 4 4 5 5 6 6 6 6
    4 5 5 5 5 5 4 4 4 4 3 3 2 2 1 1 1 1 1 2 2 2 2 2 1 0 0 0 0 1 1 1 2 2 2 3 2 3 2 2 2 2 3 3 4 4 4 5 5 5 6 6
  metres_per_level: 5
  places:
    Gorbyany: [28, 11]
    Sosnutevo: [27, 39]
    Olshyany: [39, 19]
    Peskovka: [15, 17]
    Lipovka: [40, 7]
    Klenitsa: [16, 5]
    Zarovo: [43, 48]
    Klenutovka: [14, 26]
    Zarichets: [18, 46]
    Klenniki: [32, 49]
    Rudichino Farm: [6, 53]
    Veshskoye Farm: [31, 38]
    Tenyany Farm: [9, 40]
    Klenishche Farm: [25, 48]
    Blue's road home: [0, 26]
    Red's road home: [51, 27]
    Kalitsa Bridge: [24, 17]
    Sosnevo Bridge: [26, 45]
    Dubrishche Ford: [25, 39]
    Kalniki Bridge: [26, 12]
    Olshanishche Bridge: [27, 33]
    Olshets Bridge: [28, 27]
    Lipishche Ford: [24, 23]
    Kalichovo Redoubt: [28, 42]
    Peskichino Redoubt: [28, 18]
    Olshanovo Redoubt: [30, 34]
    Gorbskoye Hill: [21, 6]
    Borkutyany Hill: [9, 51]
    Zarelitsa Hill: [47, 39]
    Tenovka Hill: [19, 15]
    Veshyany Hill: [45, 17]
    Klenskoye Hill: [20, 29]
    Tenniki Hill: [35, 20]
    Rudevo Hill: [35, 2]
    Olshniki Hill: [37, 30]
    Lipelevo Hill: [21, 55]
    Belelevo Hill: [46, 54]
    Sosnutishche Wood: [38, 23]
    Logskoye Wood: [5, 25]
    Rudovo Wood: [26, 29]
    Gorbino Wood: [50, 50]
    Dubryany Wood: [13, 42]
    Lipets Wood: [38, 53]
    Rudovka Wood: [10, 34]
    Rudishche Wood: [50, 3]
    Gorbelyany Wood: [26, 55]
    Tenanovka Wood: [28, 5]
  # Each road is a list of waypoints.
  roads:
    - [[0, 4], [2, 3], [4, 3], [8, 1], [16, 5], [16, 10], [20, 12], [20, 18], [18, 19], [15, 17],
       [15, 25], [11, 27], [10, 29], [8, 30], [0, 26]]
    - [[0, 40], [1, 39], [3, 40], [4, 40], [9, 42], [10, 44], [12, 45], [13, 46], [15, 46],
       [16, 46], [19, 46], [22, 48], [22, 56], [22, 57]]
    - [[1, 26], [1, 34], [1, 39]]
    - [[7, 0], [7, 1]]
    - [[8, 30], [15, 33], [16, 33], [18, 33], [21, 31], [24, 32], [27, 33], [26, 36], [26, 40],
       [24, 39]]
    - [[14, 26], [17, 26], [21, 28], [21, 31]]
    - [[20, 18], [23, 16], [24, 17], [24, 25], [23, 26], [20, 28]]
    - [[22, 48], [26, 46], [26, 44], [31, 46], [31, 48], [37, 51], [41, 49], [41, 57]]
    - [[23, 16], [23, 13], [28, 11], [28, 8], [31, 6], [36, 9], [36, 15], [37, 15], [37, 18],
       [31, 21], [31, 25], [28, 27], [27, 26], [25, 26], [24, 26]]
    - [[26, 44], [26, 40], [27, 39]]
    - [[27, 33], [33, 30], [36, 31], [38, 32], [46, 28], [41, 25], [41, 20], [37, 18]]
    - [[29, 0], [31, 4], [31, 6]]
    - [[36, 9], [40, 7]]
    - [[41, 49], [45, 47], [45, 43], [46, 42], [46, 39], [49, 37], [51, 38]]
    - [[46, 28], [49, 26], [50, 27], [50, 35], [50, 38]]
    - [[50, 27], [51, 27]]
    - {at: [0, 4], sides: [SW]}
    - {at: [0, 26], sides: [NW]}
    - {at: [0, 40], sides: [SW]}
    - {at: [7, 0], sides: [N]}
    - {at: [22, 57], sides: [S]}
    - {at: [29, 0], sides: [N]}
    - {at: [41, 57], sides: [S]}
    - {at: [51, 27], sides: [SE]}
    - {at: [51, 38], sides: [SE]}
  # These run between hexes, and slow those who cross.
  streams:
    - {along: [[0, 42], [4, 40], [5, 40]], side: south}
    - {along: [[7, 19], [11, 19], [14, 18], [14, 17], [15, 16], [21, 19]], side: south}
    - {along: [[10, 28], [10, 27], [14, 25], [14, 24], [20, 21]], side: south}
    - {along: [[13, 47], [14, 47], [15, 47], [15, 46], [23, 42]], side: south}
    - {along: [[20, 1], [16, 3], [16, 7], [13, 8], [12, 8], [8, 8], [4, 6]], side: north}
    - {along: [[27, 12], [32, 15], [34, 14], [38, 16], [41, 21], [41, 25]], side: west}
    - along: [[27, 9], [35, 13], [37, 14], [39, 13], [39, 12], [40, 11], [40, 8], [39, 6], [39, 5],
         [40, 4]]
      side: south
    - {along: [[31, 48], [36, 46], [39, 46], [45, 49]], side: south}
    - {at: [6, 19], sides: [S]}
    - {at: [10, 29], sides: [N, NW]}
    - {at: [12, 48], sides: [N, NE]}
    - {at: [21, 20], sides: [S]}
    - {at: [26, 12], sides: [S]}
    - {at: [30, 49], sides: [SE]}
    - {at: [40, 3], sides: [SE]}
  # These run between hexes, and are crossed only at a bridge or a ford.
  rivers:
    - along: [[21, 0], [23, 1], [24, 3], [26, 4], [27, 6], [27, 9], [26, 10], [26, 13], [25, 13],
         [25, 15], [24, 16], [24, 18], [23, 18], [22, 21], [23, 21], [24, 23], [26, 24], [27, 25],
         [28, 26], [29, 28], [29, 30], [28, 31], [27, 33], [26, 36], [26, 38], [25, 38], [25, 40],
         [24, 41], [27, 45], [29, 46], [31, 50], [27, 56], [27, 57]]
      side: west
  bridges:
    - {at: [15, 4], sides: [SE]}
    - {at: [15, 23], sides: [S]}
    - {at: [16, 46], sides: [SE]}
    - {at: [18, 19], sides: [NE]}
    - {at: [23, 16], sides: [SE]}
    - {at: [25, 12], sides: [NE]}
    - {at: [26, 33], sides: [SE]}
    - {at: [26, 45], sides: [S]}
    - {at: [27, 26], sides: [SE]}
    - {at: [28, 10], sides: [S]}
    - {at: [31, 48], sides: [SE]}
    - {at: [36, 14], sides: [S]}
    - {at: [37, 15], sides: [S]}
    - {at: [39, 7], sides: [NE]}
    - {at: [39, 19], sides: [SE]}
    - {at: [42, 49], sides: [NE]}
  fords:
    - {at: [24, 23], sides: [S]}
    - {at: [24, 39], sides: [SE]}

# The attacker scores the points of those that it holds.
objectives:
  - {name: Peskichino Redoubt, at: [28, 18], points: 305, holder: defender}
  - {name: Kalichovo Redoubt, at: [28, 42], points: 515, holder: defender}
  - {name: Olshanovo Redoubt, at: [30, 34], points: 515, holder: defender}
  - {name: Gorbyany, at: [28, 11], points: 475, holder: defender}
  - {name: Olshyany, at: [39, 19], points: 400, holder: defender}
  - {name: Lipanevo Hill, at: [46, 40], points: 430, holder: defender}

# The attacker's score at which each result begins.
victory: {minor_defeat: -1402, draw: -1193, minor_victory: 1041, major_victory: 1491}

# Units gather round their formation's 'at', and inherit its quality and facing.
attacker:
  name: Blue
  briefing: Force the river, and push on beyond it. Kalichovo Redoubt matters most.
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
              quality: 4
              at: [19, 8]
              units:
                - {type: infantry, count: 2, men: 670}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 3
              quality: 4
              at: [18, 12]
              units:
                - {type: infantry, count: 4, men: 520}
                - {type: light_infantry, men: 520}
            - name: 3rd Brigade
              leadership: 4
              quality: 4
              at: [13, 8]
              units:
                - {type: infantry, count: 5, men: 570}
            - name: 4th Brigade
              leadership: 3
              quality: 3
              at: [13, 12]
              units:
                - {type: infantry, count: 3, men: 680}
                - {type: artillery, guns: 8}
        - name: 2nd Division
          leadership: 2
          brigades:
            - name: 5th Brigade
              leadership: 3
              quality: 4
              at: [17, 14]
              units:
                - {type: infantry, count: 3, men: 640}
                - {type: light_infantry, men: 420}
            - name: 6th Brigade
              leadership: 4
              quality: 5
              at: [15, 18]
              units:
                - {type: infantry, count: 3, men: 560}
                - {type: light_infantry, men: 380}
                - {type: artillery, guns: 8}
            - name: 7th Brigade
              leadership: 5
              quality: 3
              at: [11, 14]
              units:
                - {type: infantry, count: 3, men: 520}
            - name: 8th Brigade
              leadership: 3
              quality: 4
              at: [11, 17]
              units:
                - {type: infantry, count: 3, men: 640}
                - {type: artillery, guns: 8}
        - name: 3rd Division
          leadership: 2
          brigades:
            - name: 9th Brigade
              leadership: 4
              quality: 3
              at: [15, 21]
              units:
                - {type: infantry, count: 5, men: 580}
            - name: 10th Brigade
              leadership: 3
              quality: 4
              at: [15, 24]
              units:
                - {type: infantry, count: 3, men: 480}
                - {type: light_infantry, men: 430}
            - name: 11th Brigade
              leadership: 3
              quality: 4
              at: [11, 22]
              units:
                - {type: infantry, count: 2, men: 600}
                - {type: light_infantry, men: 420}
                - {type: artillery, guns: 8}
        - name: 4th Division
          leadership: 3
          brigades:
            - name: 12th Cavalry Brigade
              leadership: 2
              quality: 3
              at: [8, 8]
              units:
                - {type: cavalry, count: 5, men: 390}
            - name: 13th Cavalry Brigade
              leadership: 5
              quality: 2
              at: [9, 11]
              units:
                - {type: cavalry, count: 3, men: 380}
                - {type: horse_artillery, guns: 6}
            - name: 14th Cavalry Brigade
              leadership: 4
              quality: 3
              at: [6, 10]
              units:
                - {type: cavalry, count: 5, men: 400}
    - name: II Corps
      leadership: 3
      wagons: 4
      divisions:
        - name: 5th Division
          leadership: 4
          brigades:
            - name: 15th Brigade
              leadership: 2
              quality: 5
              at: [18, 27]
              units:
                - {type: infantry, count: 4, men: 500}
            - name: 16th Brigade
              leadership: 3
              quality: 2
              at: [20, 30]
              units:
                - {type: infantry, count: 3, men: 580}
                - {type: artillery, guns: 8}
            - name: 17th Brigade
              leadership: 4
              quality: 3
              at: [12, 27]
              units:
                - {type: infantry, count: 5, men: 560}
            - name: 18th Brigade
              leadership: 3
              quality: 4
              at: [15, 30]
              units:
                - {type: infantry, count: 3, men: 610}
                - {type: artillery, guns: 8}
        - name: 6th Division
          leadership: 4
          brigades:
            - name: 19th Brigade
              leadership: 3
              quality: 4
              at: [19, 33]
              units:
                - {type: infantry, count: 5, men: 570}
            - name: 20th Brigade
              leadership: 5
              quality: 4
              at: [18, 37]
              units:
                - {type: infantry, count: 5, men: 660}
            - name: 21st Brigade
              leadership: 3
              quality: 4
              at: [14, 34]
              units:
                - {type: infantry, count: 4, men: 670}
                - {type: artillery, guns: 8}
        - name: 7th Division
          leadership: 3
          brigades:
            - name: 22nd Brigade
              leadership: 3
              quality: 4
              at: [17, 39]
              units:
                - {type: infantry, count: 3, men: 470}
                - {type: light_infantry, men: 540}
            - name: 23rd Brigade
              leadership: 4
              quality: 2
              at: [17, 43]
              units:
                - {type: infantry, count: 3, men: 480}
                - {type: artillery, guns: 8}
            - name: 24th Brigade
              leadership: 3
              quality: 4
              at: [13, 39]
              units:
                - {type: infantry, count: 3, men: 670}
            - name: 25th Brigade
              leadership: 3
              quality: 4
              at: [12, 44]
              units:
                - {type: infantry, count: 3, men: 480}
                - {type: light_infantry, men: 480}
                - {type: artillery, guns: 8}
        - name: 8th Division
          leadership: 5
          brigades:
            - name: 26th Brigade
              leadership: 4
              quality: 5
              at: [18, 46]
              units:
                - {type: infantry, count: 4, men: 690}
            - name: 27th Brigade
              leadership: 3
              quality: 3
              at: [20, 49]
              units:
                - {type: infantry, count: 3, men: 480}
                - {type: light_infantry, men: 430}
            - name: 28th Brigade
              leadership: 5
              quality: 3
              at: [13, 46]
              units:
                - {type: infantry, count: 4, men: 690}
                - {type: artillery, guns: 8}
            - name: 29th Brigade
              leadership: 4
              quality: 4
              at: [17, 50]
              units:
                - {type: infantry, count: 4, men: 520}
    - name: III Corps
      leadership: 4
      wagons: 4
      divisions:
        - name: 9th Division
          leadership: 4
          brigades:
            - name: 30th Brigade
              leadership: 2
              quality: 4
              at: [6, 16]
              units:
                - {type: infantry, count: 3, men: 520}
                - {type: artillery, guns: 8}
            - name: 31st Brigade
              leadership: 5
              quality: 4
              at: [6, 19]
              units:
                - {type: infantry, count: 4, men: 490}
                - {type: light_infantry, men: 410}
            - name: 32nd Brigade
              leadership: 3
              quality: 4
              at: [4, 17]
              units:
                - {type: infantry, count: 4, men: 550}
                - {type: artillery, guns: 8}
        - name: 10th Division
          leadership: 3
          brigades:
            - name: 33rd Brigade
              leadership: 3
              quality: 6
              at: [6, 22]
              units:
                - {type: infantry, count: 4, men: 550}
            - name: 34th Brigade
              leadership: 3
              quality: 4
              at: [7, 25]
              units:
                - {type: infantry, count: 4, men: 610}
            - name: 35th Brigade
              leadership: 4
              quality: 5
              at: [3, 23]
              units:
                - {type: infantry, count: 2, men: 520}
                - {type: light_infantry, men: 520}
                - {type: artillery, guns: 8}
        - name: 11th Division
          leadership: 4
          brigades:
            - name: 36th Brigade
              leadership: 2
              quality: 4
              at: [6, 29]
              units:
                - {type: infantry, count: 4, men: 480}
                - {type: light_infantry, men: 510}
            - name: 37th Brigade
              leadership: 2
              quality: 4
              at: [8, 31]
              units:
                - {type: infantry, count: 2, men: 590}
                - {type: light_infantry, men: 450}
                - {type: artillery, guns: 8}
            - name: 38th Brigade
              leadership: 5
              quality: 5
              at: [5, 31]
              units:
                - {type: infantry, count: 3, men: 550}
        - name: 12th Division
          leadership: 5
          brigades:
            - name: 39th Cavalry Brigade
              leadership: 2
              quality: 5
              at: [8, 35]
              units:
                - {type: heavy_cavalry, count: 4, men: 280}
                - {type: horse_artillery, guns: 6}
            - name: 40th Cavalry Brigade
              leadership: 4
              quality: 4
              at: [8, 39]
              units:
                - {type: heavy_cavalry, count: 4, men: 360}
            - name: 41st Cavalry Brigade
              leadership: 3
              quality: 4
              at: [6, 37]
              units:
                - {type: cavalry, count: 3, men: 350}
                - {type: horse_artillery, guns: 6}

defender:
  name: Red
  briefing: Keep the enemy from your bank. Kalichovo Redoubt matters most.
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
              leadership: 4
              quality: 6
              at: [34, 46]
              units:
                - {type: infantry, count: 3, men: 520}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 2
              quality: 4
              at: [31, 43]
              units:
                - {type: infantry, count: 3, men: 590}
                - {type: light_infantry, men: 450}
            - name: 3rd Brigade
              leadership: 2
              quality: 4
              at: [39, 45]
              units:
                - {type: infantry, count: 2, men: 730}
                - {type: light_infantry, men: 590}
        - name: 2nd Division
          leadership: 5
          brigades:
            - name: 4th Brigade
              leadership: 3
              quality: 3
              at: [29, 40]
              units:
                - {type: infantry, count: 3, men: 600}
                - {type: artillery, guns: 8}
            - name: 5th Brigade
              leadership: 3
              quality: 5
              at: [32, 37]
              units:
                - {type: infantry, count: 2, men: 680}
                - {type: light_infantry, men: 520}
            - name: 6th Brigade
              leadership: 4
              quality: 3
              at: [34, 39]
              units:
                - {type: infantry, count: 3, men: 600}
                - {type: artillery, guns: 8}
        - name: 3rd Division
          leadership: 4
          brigades:
            - name: 7th Brigade
              leadership: 4
              quality: 4
              at: [32, 34]
              units:
                - {type: infantry, count: 3, men: 590}
            - name: 8th Brigade
              leadership: 5
              quality: 4
              at: [33, 30]
              units:
                - {type: infantry, count: 3, men: 580}
                - {type: light_infantry, men: 540}
                - {type: artillery, guns: 8}
            - name: 9th Brigade
              leadership: 3
              quality: 4
              at: [38, 32]
              units:
                - {type: infantry, count: 3, men: 580}
        - name: 4th Division
          leadership: 4
          brigades:
            - name: 10th Cavalry Brigade
              leadership: 3
              quality: 3
              at: [42, 47]
              units:
                - {type: cavalry, count: 2, men: 360}
                - {type: horse_artillery, guns: 6}
            - name: 11th Cavalry Brigade
              leadership: 4
              quality: 4
              at: [41, 43]
              units:
                - {type: cavalry, count: 5, men: 380}
            - name: 12th Cavalry Brigade
              leadership: 2
              quality: 5
              at: [45, 46]
              units:
                - {type: cavalry, count: 4, men: 370}
                - {type: horse_artillery, guns: 6}
            - name: 13th Cavalry Brigade
              leadership: 3
              quality: 4
              at: [44, 44]
              units:
                - {type: heavy_cavalry, count: 3, men: 320}
                - {type: horse_artillery, guns: 6}
    - name: II Corps
      leadership: 4
      wagons: 3
      divisions:
        - name: 5th Division
          leadership: 3
          brigades:
            - name: 14th Brigade
              leadership: 3
              quality: 3
              at: [33, 27]
              units:
                - {type: infantry, count: 3, men: 670}
                - {type: artillery, guns: 8}
            - name: 15th Brigade
              leadership: 4
              quality: 5
              at: [32, 24]
              units:
                - {type: infantry, count: 2, men: 650}
                - {type: light_infantry, men: 550}
            - name: 16th Brigade
              leadership: 4
              quality: 6
              at: [37, 26]
              units:
                - {type: infantry, count: 2, men: 540}
                - {type: light_infantry, men: 540}
                - {type: artillery, guns: 8}
        - name: 6th Division
          leadership: 3
          brigades:
            - name: 17th Brigade
              leadership: 4
              quality: 3
              at: [28, 21]
              units:
                - {type: infantry, count: 4, men: 580}
                - {type: light_infantry, men: 430}
            - name: 18th Brigade
              leadership: 3
              quality: 4
              at: [28, 18]
              units:
                - {type: infantry, count: 3, men: 740}
                - {type: artillery, guns: 8}
            - name: 19th Brigade
              leadership: 3
              quality: 4
              at: [33, 19]
              units:
                - {type: infantry, count: 4, men: 640}
        - name: 7th Division
          leadership: 4
          brigades:
            - name: 20th Brigade
              leadership: 4
              quality: 4
              at: [30, 14]
              units:
                - {type: infantry, count: 3, men: 570}
                - {type: artillery, guns: 8}
            - name: 21st Brigade
              leadership: 3
              quality: 3
              at: [31, 10]
              units:
                - {type: infantry, count: 5, men: 700}
            - name: 22nd Brigade
              leadership: 3
              quality: 5
              at: [35, 13]
              units:
                - {type: infantry, count: 3, men: 650}
            - name: 23rd Brigade
              leadership: 4
              quality: 3
              at: [35, 10]
              units:
                - {type: infantry, count: 3, men: 690}
                - {type: artillery, guns: 8}
    - name: III Corps
      leadership: 2
      wagons: 3
      divisions:
        - name: 8th Division
          leadership: 3
          brigades:
            - name: 24th Brigade
              leadership: 3
              quality: 4
              at: [42, 36]
              units:
                - {type: infantry, count: 3, men: 730}
                - {type: light_infantry, men: 580}
            - name: 25th Brigade
              leadership: 4
              quality: 5
              at: [42, 32]
              units:
                - {type: infantry, count: 2, men: 570}
                - {type: light_infantry, men: 440}
                - {type: artillery, guns: 8}
            - name: 26th Brigade
              leadership: 3
              quality: 6
              at: [44, 34]
              units:
                - {type: infantry, count: 3, men: 530}
        - name: 9th Division
          leadership: 3
          brigades:
            - name: 27th Brigade
              leadership: 4
              quality: 4
              at: [42, 29]
              units:
                - {type: infantry, count: 2, men: 610}
                - {type: artillery, guns: 8}
            - name: 28th Brigade
              leadership: 3
              quality: 4
              at: [42, 26]
              units:
                - {type: infantry, count: 4, men: 590}
            - name: 29th Brigade
              leadership: 3
              quality: 4
              at: [45, 28]
              units:
                - {type: infantry, count: 3, men: 570}
                - {type: artillery, guns: 8}
            - name: 30th Brigade
              leadership: 5
              quality: 5
              at: [45, 25]
              units:
                - {type: infantry, count: 3, men: 530}
                - {type: light_infantry, men: 460}
        - name: 10th Division
          leadership: 4
          brigades:
            - name: 31st Cavalry Brigade
              leadership: 3
              quality: 4
              at: [42, 22]
              units:
                - {type: cavalry, count: 3, men: 370}
                - {type: horse_artillery, guns: 6}
            - name: 32nd Cavalry Brigade
              leadership: 3
              quality: 4
              at: [40, 19]
              units:
                - {type: cavalry, count: 3, men: 400}
                - {type: horse_artillery, guns: 6}
            - name: 33rd Cavalry Brigade
              leadership: 4
              quality: 4
              at: [45, 22]
              units:
                - {type: cavalry, count: 5, men: 380}
            - name: 34th Cavalry Brigade
              leadership: 4
              quality: 4
              at: [43, 18]
              units:
                - {type: cavalry, count: 4, men: 300}
                - {type: horse_artillery, guns: 6}
