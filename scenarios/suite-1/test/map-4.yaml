# Made by strada new, with seed 17003. Edit freely, then run strada check.
# In 41 trial games between scripted commanders, the attacker won 16 and the defender 22.
format: 2
name: Crossing near Tenskoye Redoubt
description: >-
  An invented battle: Blue's 82,690 men and 142 guns against Red's 68,500 men and 128 guns.
ruleset: napoleonic
start: "08:00"
# Each turn is 15 minutes.
turns: 39

# A hex is [column, row] from 0, or the name of a place. Odd columns sit lower.
map:
  # . clear, f forest, v village, r rough, m marsh, h farm, e earthwork, = ford, b bridge, ~ water,
  # x impassable
  terrain: |
    f . . . . . . . . . . . . . . . . . . . . . f f f . . . . . . . . . . . . . . . . . . . . . . . f f f f f f f f . . . . . . . . . . .
    . . . f . . . . . . . . . . . . . f . . . . . . f . . . . . . . . . . . . . . . . . . . . . . f . f f f f f f f f . . . . . . . . . .
    . . . f f f . . . . . . . . . . f f f . . h . . . . . . . . . . . . . . . . . f . . . . . . . f f f f f f . f . . . . . . . . . . . .
    f f . f f f . . . . . . . . . f f f f f . . . . . . . . v r . . . . . . . . f f f . . . . . . . f f f f . . . . . . . . . . f f . f .
    f f f f f f . . . . . . . . . f f f f . f f . . . . . . v r r . . . . . . f f f . . . . . . . . . . f . . . . . . . . . . . f f f f f
    f . f f f f . . . . . . . . . f f . . . . . . . . . . . . r r . . . . . . f f f . . . . . f . . . . . . . . . . . . . . . . . . f . f
    . . . . f f . . . . . . . . f m f . . . . . . . . . . . . . . . . . . . . f f f . . . f f f . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . v . m . . . . . . . . . . . . . . . . . . . . . f . f f f f f f . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f f . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . r . . v . . . f . . . . . . . . . . . . . f f f f . . . . . . . r r . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . v v . . . . . . . . . . . . . . . . . f f f . . . . . . . . r r r . . . . . . . . h . . .
    . . . . . . . . . . . . . . . . . . . . . . v . . . . . . . . . . . . . . . . h . . f . . . . . . . v . r r r . . . . . . . . . r r .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . v v . . . . . . f . . . . . . . . . . . v . . . . . . . . . f f . . r r f
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . v v . . . . . . . . . . . . . . . . . . . . . m . . . . . . . . . . . f f
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . r . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f
    . . . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f
    . . . . . . . . . . . f f f . . . . . . . . . f . . . . . . . . . . . . . . . . . . . r . e . . . . . . . f f f f f f f . . . . . . f
    . . . . . . . . . f f f f . . e . . . . . f f f . . . r r . . . . . . . . . . . . . . r . . . f . . . . . f f f f f f f . . . . . . .
    . . . . . . . . . . f f f . . . f f . f f f f f f . r r r r . . . . . . . . . . . . . . . . f f f . . f f f f . f f f f f . . . . . .
    r . . . . . . . . . . . . . . f f . . . f f f f . . r r r . . . . . . . . . . . . . . . . . . . . . . m f f . . . f f . . . . . . . .
    . r r . . . . . . . . . . . f f f . . . f f f f f v r . . . . . . r r e . . . . . . . . . . . . . . . m m f . . . f f . . . . . . . .
    . . r f f . . . . . . . . . f f f . . . f f f f f f . . . . . . . r r . . . . . . . . . . . . . . . f f f f . . . f f f . . . . r r .
    . . . f f . . . . . . . . . f f f f . . f f f f f f . . . . . . . . r . . . f . . . . . . . . . . . f f f f f f f f f f f . . . r . .
    . . . . . . . . . . . . . . . . . . . . . f f f f f f f f . . . . . r . . . . . v . . . . . . . . . . r f f f f f f f f f . . . . . m
    . . f f . . . . . . . . . . . . . . . . . f f f f f f f f . . . . . . f f . . . . . . r . . . . . . . . r . . . f . f . . . . . . . .
    . . . f f f . f v . . . . r . . . . . . . f f f f f f f f . . . . r f f f f . . . . . f r . . . . . . . . . . . . . . . . . . . . . .
    . . . f f f f f f . . . r r r . . . . . f f f . r r f . . . . . . f f f f f f f f f . f r . . . . . . . . . . . . . . . . . . . . . .
    . f f f f f f f f . . r r r r . . . . . f . f . . . . . . . . . . r f f f f f f f f f f . . . . . . f f . . . . . . . . . . r . . . .
    . . f f f f f f f . . . r . . . . . . . . . . . . . . . . . . . . r r . f f f f f f f f . . . . . . f . . . . . . . . . . r r . . . .
    . f f f f f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f f f f f . . . . f f . . . . . . . . . . r r . . . . .
    . . f f f . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f f f . . . . f f . . . . . . . . . . . . . . . . .
    . v v f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . f . . . . . . . . . . . . . . . . . . . . . v . . . . . . . . . . . . . . f f f . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . f f . . . . . . . . . . . . . . . . . . v . . . . . . . . . . . . f . f . . . . . . . . . . . . . . . . . . . . . . . . f
    . . . . . . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f . f f f . . . . . . . . . . f f f . . . . . . . . . f .
    . . . . . . . . . . . . . . . . . . . . . . . . . r . . . . . . . . . . . . . . . . . . . . . . . . . h . f f . . . . . . . . . . f f
    . . . . . . h . . . . . . . . . . f . f . . . . . r r . . . . . . . . . . h . . . . . . . . . . . f . . . f f . . . . . . . . f . . .
    . . . . . . . . . . . . . . . . f f f f f f . . r r r . f f . . . . . . . . . . . . . . . . . . . . f f f f f . . . . . . . . f f f .
    . . . . . . . . . . . . . . . . f f f f f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f f . . . . . . h . . f f f
    . . . . . . . . . . . . . . . . . f f f f f f f . . . f . f . . . . . . . . . . . . . . . . . . . . . f f f f f . f f f f f . . . . .
    . . . . . . . . . . . . . . . . f f f f f f f f f f f f f f . f f f . . . . . . . . . . . . . . . . . . f . f f f f f f f f . . . . .
    . . . . . . . . . . . . . . . . . . . . f f f f f f f f f f f f f f f . . . . . . . . . . . . . . . . . . . . . f f f f f f . . . . .
    . . . . h . . . . . . . . . . . . . . . . f f f f f f f f f f f f f f . . . . . . . . . . . . . . . . . . . . . f f f f f f f . . . .
    . . . . . . . . . . . . . . . . . . . . . f f f . . f f f f . . f f f . . . . . . . . . . . . . . . . . . . . f f f f f . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . f . . . . . . . . . f . . . . . . f . . . f . . . . . . . . . . . . f f f . . . . . . . .
  # The level of each hex.
  elevation: |
    4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4
    4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4
    4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 3 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4
    4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 3 2 3 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 3 4
    4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3
    4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 3 3 3 3 3 3 3 4 4 4 4 4 4 5 4 5 4 4 4 4 4 4 4 3 3
    4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 3 3 3 3 3 3 3 4 4 4 4 5 5 5 5 5 5 5 4 4 4 4 4 4 3
    4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 3 3 3 3 3 3 3 3 3 4 4 4 5 5 5 5 5 5 5 5 5 4 4 4 4 4
    4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 5 5 5 5 5 5 5 5 4 4 4 4 4
    4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 3 2 3 3 3 3 4 4 5 5 5 5 5 4 4 4 4 4 4
    4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4
    3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 3 3 3 3 4 4 4 4 4 4 4 4 4
    3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 4 3 4 4 4 4 4
    3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 4
    3 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3
    3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 3 4 3 3 3 3 3 3 3 3 3 3 2 3 3 3 3 3 3 3 3 2 2 3 2 3 2 3 2 2 2 2 2 2 2 2 2 2 2 1 2 2 2 2 2 2 2 3 3 3 2 3
    3 3 3 3 3 3 3 3 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 2 3 2 2 2 2 2 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 1 2 1 1 1 1 1 2 2 2 2 2 2 2 2 2 2 2
    2 3 3 3 3 3 3 3 4 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 2 2 2 2 2 2 2 2 1 2 1 2 1 1 1 1 1 1 1 1 1 2 2 2 2 2 2 2 2 2
    2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 1 1 1 1 1 2 1 2 1 2 1 1 1 2 2 2 2 3 3 2 2 2 2 2 1 1 1 1 0 1 0 1 0 1 0 0 0 0 0 1 1 1 1 1 1 2 2 2 1 1
    1 2 2 2 2 3 3 3 3 3 3 3 3 2 2 1 1 0 0 0 0 0 1 0 1 0 1 0 1 1 1 1 2 2 2 2 2 2 2 1 1 1 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 1 1 1 1 1 1 1 1
    1 1 2 2 2 2 3 3 3 3 3 3 2 1 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 1 1 1 2 2 2 2 2 1 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 1 1 1 1 1 1
    0 0 1 1 1 1 2 2 3 3 3 2 2 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 1 1 1 1 1 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 0 1 0 0
    0 0 0 0 0 0 1 1 2 2 2 1 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 1 1 1 1 0 0 0 0 0 0 1 0 1 0 1 0 1 1 1 1 0 0 0 0 0 0 0 0 0 0 0 0
    0 0 0 0 0 0 0 0 1 1 1 0 0 0 0 0 0 0 1 1 1 1 0 1 0 1 0 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 1 2 1 2 1 2 1 1 1 1 1 1 0 0 0 0 0 0 0 0 0 0 0
    0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 1 2 2 2 1 2 1 2 1 2 1 1 0 0 0 0 0 0 0 0 0 0 0 0 0 1 2 2 2 2 2 2 2 2 2 2 1 1 1 0 0 0 0 0 0 0 0 0 0
    1 1 0 0 0 0 0 0 0 0 0 0 0 0 0 1 1 2 2 2 3 3 2 3 2 3 2 3 2 2 1 1 0 0 0 0 0 0 0 0 0 1 1 1 1 2 2 3 2 3 2 2 2 2 2 2 1 1 0 0 0 0 0 0 0 0 0
    1 1 1 1 1 1 0 0 0 0 0 0 0 1 1 2 2 2 2 3 3 3 3 3 3 3 3 3 2 2 2 2 1 1 0 0 0 0 0 1 1 1 1 2 2 2 2 3 3 3 3 3 3 3 2 2 2 2 1 1 1 1 0 1 0 1 1
    1 2 1 1 1 1 1 1 0 0 0 1 1 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 1 1 1 1 1 1 1 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 1 1 1 1 1 1 1
    2 2 2 2 2 2 2 2 1 1 1 2 2 2 2 3 3 3 3 3 3 2 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 4 3 4 3 4 4 4 3 3 3 3 2 2 2 2 2 2 1 2 2
    2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 2 2 2 2 2 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 3 2 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 2 2 2 2 2 2 2
    2 2 2 2 2 3 3 3 2 2 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 2 2 2 2 3 3 3 3 3 4 4 4 4 4 4 4 4 5 4 5 4 4 4 4 3 3 3 3 3 3 2 3 2
    2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 2 3 3 3 3 3 3 4 4 4 4 4 4 5 4 5 5 5 5 5 5 5 4 4 4 4 3 3 3 3 3 3 3
    2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 5 5 5 5 5 5 5 5 5 5 5 5 4 4 4 3 3 3 3 3 3 3
    2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 4 4 4 4 3 3 3 3 3
    2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 4 3 4 4 4 4 4 4 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 4 4 3 3 3 3 3
    2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4 5 5 5 5 5 5 5 5 5 5 5 5 6 5 5 5 5 4 4 4 4 3 3 3
    2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 4 4 4 4 4 4 4 4 5 5 5 5 5 5 5 5 5 5 5 5 5 5 6 6 6 5 5 5 5 4 4 4 3 3
    2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 1 1 1 2 2 2 2 2 3 3 3 3 3 4 4 4 4 4 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 6 6 6 6 6 5 5 5 4 4 4 3
    2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 1 1 1 1 2 2 2 2 3 3 3 3 3 4 4 4 4 5 5 5 5 5 5 5 5 5 5 5 5 5 5 6 6 6 6 6 6 6 5 5 5 5 4 4 4
    2 2 2 2 2 3 3 3 3 4 3 4 3 3 3 3 3 3 3 2 2 2 1 1 1 1 1 1 2 2 2 2 3 3 3 3 4 4 4 4 5 5 5 5 5 5 5 5 5 5 5 5 6 6 6 6 6 6 6 6 6 5 5 5 5 5 4
    2 2 2 2 2 3 3 3 3 4 4 4 4 4 3 3 3 3 3 3 2 2 2 1 1 1 1 1 1 1 2 2 2 2 3 3 3 3 4 4 4 4 5 5 5 5 5 5 5 5 5 5 6 6 6 6 6 6 6 6 6 5 5 5 5 5 4
    2 2 2 2 2 3 3 3 3 4 4 4 4 4 4 4 3 3 3 3 3 2 2 2 1 1 1 1 1 1 1 1 2 2 2 3 3 3 3 3 4 4 4 4 5 5 5 5 5 5 5 5 6 6 6 6 6 6 6 6 5 5 5 5 5 5 5
    2 2 2 2 3 3 3 3 3 4 4 4 4 4 4 4 4 4 3 3 3 3 2 2 2 1 1 1 1 1 1 1 2 2 2 2 3 3 3 3 4 4 4 4 4 4 5 5 5 5 5 5 5 5 6 6 6 6 6 5 5 5 5 5 5 4 4
    2 2 2 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 3 3 3 3 2 2 2 2 1 1 1 1 1 1 1 2 2 2 3 3 3 3 3 3 4 4 4 4 4 4 5 5 5 5 5 5 5 5 6 6 6 5 5 5 5 5 4 4 4
    2 2 2 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 3 3 3 3 2 2 2 1 1 1 1 1 1 1 2 2 2 3 3 3 3 3 3 3 3 4 4 4 4 4 4 5 5 5 5 5 5 5 5 5 5 5 5 5 4 4 4 4
  metres_per_level: 5
  places:
    Klenanyany: [8, 25]
    Zarelniki: [40, 23]
    Zaranets: [50, 12]
    Tenanevo: [31, 12]
    Zarino: [27, 32]
    Olshskoye: [25, 20]
    Borkniki: [2, 31]
    Rudovo: [14, 7]
    Logitsa: [22, 10]
    Dubrovo: [28, 3]
    Logevo Farm: [63, 10]
    Logelovo Farm: [21, 2]
    Peskichniki Farm: [6, 36]
    Zarichniki Farm: [61, 38]
    Mokrets Farm: [37, 36]
    Kalutskoye Farm: [39, 11]
    Lipovo Farm: [51, 35]
    Mokrovka Farm: [4, 42]
    Blue's road home: [25, 44]
    Red's road home: [36, 0]
    Tenyany Bridge: [18, 20]
    Lipets Bridge: [38, 24]
    Veshniki Ford: [55, 19]
    Tenovo Bridge: [28, 21]
    Peskino Bridge: [10, 25]
    Olshichovka Redoubt: [15, 17]
    Borkelniki Redoubt: [45, 16]
    Tenskoye Redoubt: [35, 20]
    Dubrichniki Hill: [9, 21]
    Belutovka Hill: [20, 25]
    Rudskoye Hill: [53, 7]
    Kalanyany Hill: [45, 23]
    Klenovka Hill: [41, 5]
    Veshets Hill: [5, 30]
    Sosnino Hill: [20, 14]
    Lipichevo Hill: [39, 38]
    Rudichovka Hill: [34, 18]
    Belskoye Hill: [55, 35]
    Peskishche Hill: [19, 5]
    Lipanovka Wood: [22, 21]
    Lipichitsa Wood: [5, 27]
    Mokrskoye Wood: [38, 28]
    Olshichovo Wood: [19, 38]
    Klenichevo Wood: [58, 41]
    Mokrelyany Wood: [50, 2]
    Kalniki Wood: [28, 41]
    Olshanishche Wood: [43, 8]
    Lipskoye Wood: [57, 17]
    Kalichovo Wood: [4, 4]
    Dubrutovo Wood: [17, 3]
  # Each road is a list of waypoints.
  roads:
    - [[0, 7], [4, 9], [7, 7], [9, 8], [13, 6], [21, 10], [22, 10], [28, 13], [30, 12], [31, 12],
       [31, 15], [30, 16], [30, 19], [29, 19], [28, 21], [27, 20], [23, 20], [20, 19], [18, 20],
       [18, 26], [11, 29], [10, 29], [3, 32], [2, 31]]
    - [[0, 38], [1, 37], [9, 41], [13, 43], [13, 44]]
    - [[1, 37], [3, 34], [3, 32]]
    - [[8, 25], [9, 24], [10, 25], [10, 29]]
    - [[13, 6], [13, 5], [14, 4], [14, 3], [16, 0]]
    - [[13, 43], [18, 41], [20, 42], [21, 41], [25, 43], [25, 44]]
    - [[18, 26], [19, 27], [22, 28], [28, 31], [27, 32]]
    - [[22, 10], [22, 9], [24, 8], [24, 6], [26, 5], [26, 4], [31, 1], [34, 3], [34, 7], [33, 7],
       [33, 14], [31, 15]]
    - [[25, 43], [25, 38], [27, 37], [27, 36], [28, 36], [36, 40], [40, 42], [41, 41], [44, 43],
       [46, 42], [50, 44]]
    - [[28, 32], [29, 31], [29, 35], [28, 36]]
    - [[29, 31], [29, 23], [29, 22], [27, 21], [28, 21], [34, 24], [36, 23], [39, 24]]
    - [[34, 3], [36, 2], [36, 0]]
    - [[38, 24], [40, 23], [40, 22], [45, 19], [45, 17], [50, 15], [50, 12], [52, 13], [53, 12],
       [54, 13], [55, 15], [55, 20], [59, 22], [60, 24], [63, 24], [64, 25], [61, 26], [60, 28],
       [59, 28], [58, 30], [55, 31], [54, 33], [48, 36], [48, 40], [47, 40], [47, 42]]
    - [[50, 12], [50, 9], [52, 8], [52, 6], [54, 4], [55, 3], [62, 7], [63, 8], [66, 10]]
    - [[55, 3], [55, 2], [56, 1], [56, 0]]
    - [[64, 25], [66, 26]]
    - {at: [0, 7], sides: [NW]}
    - {at: [0, 38], sides: [SW]}
    - {at: [13, 44], sides: [S]}
    - {at: [16, 0], sides: [N]}
    - {at: [25, 44], sides: [S]}
    - {at: [36, 0], sides: [N]}
    - {at: [50, 44], sides: [S]}
    - {at: [56, 0], sides: [N]}
    - {at: [66, 10], sides: [SE]}
    - {at: [66, 26], sides: [SE]}
  # These run between hexes, and slow those who cross.
  streams:
    - {along: [[1, 23], [1, 30], [2, 31], [3, 32], [10, 36]], side: west}
    - along: [[13, 5], [21, 9], [21, 10], [22, 10], [24, 11], [25, 12], [26, 13], [26, 20]]
      side: west
    - {along: [[17, 35], [18, 35], [22, 37], [22, 31], [23, 30], [26, 32]], side: south}
    - {along: [[29, 10], [32, 12], [33, 13], [40, 17], [42, 21]], side: south}
    - {along: [[29, 43], [27, 41], [23, 39], [23, 38]], side: north}
    - {along: [[33, 5], [31, 4], [31, 1], [34, 0]], side: east}
    - {along: [[47, 9], [48, 10], [49, 11], [53, 13], [53, 18]], side: west}
    - {at: [12, 5], sides: [S]}
    - {at: [23, 37], sides: [S, SW]}
    - {at: [25, 20], sides: [SE]}
    - {at: [27, 32], sides: [N, NW]}
    - {at: [28, 10], sides: [NE, SE]}
    - {at: [29, 43], sides: [SE]}
    - {at: [34, 6], sides: [SW, NW]}
    - {at: [52, 19], sides: [SE]}
  # These run between hexes, and are crossed only at a bridge or a ford.
  rivers:
    - along: [[0, 22], [3, 23], [4, 23], [9, 25], [15, 22], [15, 21], [18, 20], [21, 20], [28, 21],
         [35, 24], [36, 24], [38, 24], [40, 23], [40, 22], [45, 19], [51, 19], [52, 19], [55, 19],
         [60, 22], [61, 23], [62, 23], [64, 23], [66, 22]]
      side: south
  bridges:
    - {at: [10, 25], sides: [S]}
    - {at: [18, 20], sides: [S]}
    - {at: [25, 20], sides: [SE]}
    - {at: [25, 39], sides: [S]}
    - {at: [27, 21], sides: [NE]}
    - {at: [31, 1], sides: [SE]}
    - {at: [33, 13], sides: [S]}
    - {at: [38, 24], sides: [SE]}
    - {at: [50, 12], sides: [S]}
  fords:
    - {at: [55, 19], sides: [S]}

# The attacker scores the points of those that it holds.
objectives:
  - {name: Olshichovka Redoubt, at: [15, 17], points: 325, holder: defender}
  - {name: Tenskoye Redoubt, at: [35, 20], points: 460, holder: defender}
  - {name: Borkelniki Redoubt, at: [45, 16], points: 395, holder: defender}
  - {name: Olshskoye, at: [25, 20], points: 400, holder: defender}
  - {name: Dubrichniki Hill, at: [9, 21], points: 360, holder: defender}
  - {name: Logitsa, at: [22, 10], points: 385, holder: defender}
  - {name: Zaranets, at: [50, 12], points: 390, holder: defender}

# The attacker's score at which each result begins.
victory: {minor_defeat: -1566, draw: -1394, minor_victory: 741, major_victory: 1167}

# Units gather round their formation's 'at', and inherit its quality and facing.
attacker:
  name: Blue
  briefing: Force the river, and push on beyond it. Tenskoye Redoubt matters most.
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
              quality: 3
              at: [10, 32]
              units:
                - {type: infantry, count: 2, men: 510}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 4
              quality: 2
              at: [14, 30]
              units:
                - {type: infantry, count: 3, men: 670}
                - {type: light_infantry, men: 410}
            - name: 3rd Brigade
              leadership: 3
              quality: 3
              at: [10, 36]
              units:
                - {type: infantry, count: 4, men: 590}
                - {type: light_infantry, men: 390}
            - name: 4th Brigade
              leadership: 3
              quality: 3
              at: [13, 34]
              units:
                - {type: infantry, count: 3, men: 640}
                - {type: artillery, guns: 8}
        - name: 2nd Division
          leadership: 4
          brigades:
            - name: 5th Brigade
              leadership: 2
              quality: 4
              at: [17, 28]
              units:
                - {type: infantry, count: 5, men: 640}
            - name: 6th Brigade
              leadership: 3
              quality: 4
              at: [21, 27]
              units:
                - {type: infantry, count: 3, men: 650}
                - {type: artillery, guns: 8}
            - name: 7th Brigade
              leadership: 3
              quality: 4
              at: [19, 31]
              units:
                - {type: infantry, count: 5, men: 680}
        - name: 3rd Division
          leadership: 2
          brigades:
            - name: 8th Brigade
              leadership: 4
              quality: 3
              at: [24, 28]
              units:
                - {type: infantry, count: 5, men: 630}
            - name: 9th Brigade
              leadership: 3
              quality: 5
              at: [28, 28]
              units:
                - {type: infantry, count: 4, men: 500}
                - {type: artillery, guns: 8}
            - name: 10th Brigade
              leadership: 3
              quality: 5
              at: [26, 32]
              units:
                - {type: infantry, count: 3, men: 650}
                - {type: light_infantry, men: 480}
        - name: 4th Division
          leadership: 3
          brigades:
            - name: 11th Cavalry Brigade
              leadership: 3
              quality: 3
              at: [10, 39]
              units:
                - {type: cavalry, count: 4, men: 380}
                - {type: horse_artillery, guns: 6}
            - name: 12th Cavalry Brigade
              leadership: 4
              quality: 3
              at: [14, 37]
              units:
                - {type: cavalry, count: 4, men: 300}
                - {type: horse_artillery, guns: 6}
            - name: 13th Cavalry Brigade
              leadership: 4
              quality: 4
              at: [11, 41]
              units:
                - {type: cavalry, count: 4, men: 380}
                - {type: horse_artillery, guns: 6}
    - name: II Corps
      leadership: 3
      wagons: 4
      divisions:
        - name: 5th Division
          leadership: 4
          brigades:
            - name: 14th Brigade
              leadership: 3
              quality: 4
              at: [31, 29]
              units:
                - {type: infantry, count: 4, men: 470}
                - {type: artillery, guns: 8}
            - name: 15th Brigade
              leadership: 2
              quality: 3
              at: [35, 31]
              units:
                - {type: infantry, count: 3, men: 500}
                - {type: light_infantry, men: 530}
            - name: 16th Brigade
              leadership: 3
              quality: 4
              at: [33, 34]
              units:
                - {type: infantry, count: 3, men: 490}
                - {type: light_infantry, men: 370}
                - {type: artillery, guns: 8}
        - name: 6th Division
          leadership: 4
          brigades:
            - name: 17th Brigade
              leadership: 4
              quality: 4
              at: [38, 31]
              units:
                - {type: infantry, count: 3, men: 590}
            - name: 18th Brigade
              leadership: 3
              quality: 4
              at: [44, 28]
              units:
                - {type: infantry, count: 4, men: 600}
            - name: 19th Brigade
              leadership: 2
              quality: 3
              at: [39, 34]
              units:
                - {type: infantry, count: 4, men: 590}
                - {type: artillery, guns: 8}
        - name: 7th Division
          leadership: 5
          brigades:
            - name: 20th Brigade
              leadership: 3
              quality: 4
              at: [47, 26]
              units:
                - {type: infantry, count: 3, men: 520}
            - name: 21st Brigade
              leadership: 4
              quality: 3
              at: [49, 26]
              units:
                - {type: infantry, count: 2, men: 550}
                - {type: artillery, guns: 8}
            - name: 22nd Brigade
              leadership: 5
              quality: 4
              at: [47, 30]
              units:
                - {type: infantry, count: 3, men: 490}
                - {type: light_infantry, men: 480}
        - name: 8th Division
          leadership: 3
          brigades:
            - name: 23rd Brigade
              leadership: 4
              quality: 4
              at: [52, 26]
              units:
                - {type: infantry, count: 2, men: 520}
                - {type: light_infantry, men: 460}
                - {type: artillery, guns: 8}
            - name: 24th Brigade
              leadership: 3
              quality: 3
              at: [56, 28]
              units:
                - {type: infantry, count: 3, men: 600}
                - {type: light_infantry, men: 540}
            - name: 25th Brigade
              leadership: 4
              quality: 4
              at: [54, 31]
              units:
                - {type: infantry, count: 4, men: 460}
    - name: III Corps
      leadership: 3
      wagons: 4
      divisions:
        - name: 9th Division
          leadership: 3
          brigades:
            - name: 26th Brigade
              leadership: 4
              quality: 5
              at: [20, 36]
              units:
                - {type: infantry, count: 4, men: 680}
                - {type: artillery, guns: 8}
            - name: 27th Brigade
              leadership: 3
              quality: 5
              at: [23, 36]
              units:
                - {type: infantry, count: 3, men: 500}
            - name: 28th Brigade
              leadership: 3
              quality: 3
              at: [21, 38]
              units:
                - {type: infantry, count: 4, men: 460}
                - {type: artillery, guns: 8}
        - name: 10th Division
          leadership: 4
          brigades:
            - name: 29th Brigade
              leadership: 2
              quality: 3
              at: [27, 36]
              units:
                - {type: infantry, count: 4, men: 480}
            - name: 30th Brigade
              leadership: 4
              quality: 4
              at: [31, 38]
              units:
                - {type: infantry, count: 4, men: 590}
                - {type: artillery, guns: 8}
            - name: 31st Brigade
              leadership: 4
              quality: 4
              at: [28, 39]
              units:
                - {type: infantry, count: 5, men: 680}
        - name: 11th Division
          leadership: 3
          brigades:
            - name: 32nd Brigade
              leadership: 3
              quality: 4
              at: [35, 40]
              units:
                - {type: infantry, count: 5, men: 530}
            - name: 33rd Brigade
              leadership: 3
              quality: 3
              at: [38, 40]
              units:
                - {type: infantry, count: 4, men: 660}
                - {type: artillery, guns: 8}
            - name: 34th Brigade
              leadership: 2
              quality: 3
              at: [35, 43]
              units:
                - {type: infantry, count: 3, men: 640}
                - {type: light_infantry, men: 420}
            - name: 35th Brigade
              leadership: 4
              quality: 3
              at: [38, 43]
              units:
                - {type: infantry, count: 2, men: 600}
                - {type: light_infantry, men: 470}
                - {type: artillery, guns: 8}
        - name: 12th Division
          leadership: 2
          brigades:
            - name: 36th Cavalry Brigade
              leadership: 4
              quality: 3
              at: [42, 38]
              units:
                - {type: heavy_cavalry, count: 4, men: 340}
            - name: 37th Cavalry Brigade
              leadership: 3
              quality: 2
              at: [46, 36]
              units:
                - {type: cavalry, count: 4, men: 360}
            - name: 38th Cavalry Brigade
              leadership: 4
              quality: 3
              at: [41, 40]
              units:
                - {type: cavalry, count: 4, men: 380}
                - {type: horse_artillery, guns: 6}
            - name: 39th Cavalry Brigade
              leadership: 3
              quality: 4
              at: [45, 38]
              units:
                - {type: cavalry, count: 4, men: 360}
                - {type: horse_artillery, guns: 6}

defender:
  name: Red
  briefing: Keep the enemy from your bank. Tenskoye Redoubt matters most.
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
              leadership: 3
              quality: 4
              at: [56, 15]
              units:
                - {type: infantry, count: 2, men: 660}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 4
              quality: 2
              at: [52, 15]
              units:
                - {type: infantry, count: 3, men: 700}
            - name: 3rd Brigade
              leadership: 3
              quality: 4
              at: [55, 11]
              units:
                - {type: infantry, count: 4, men: 580}
        - name: 2nd Division
          leadership: 2
          brigades:
            - name: 4th Brigade
              leadership: 4
              quality: 5
              at: [49, 15]
              units:
                - {type: infantry, count: 3, men: 580}
                - {type: artillery, guns: 8}
            - name: 5th Brigade
              leadership: 3
              quality: 3
              at: [46, 16]
              units:
                - {type: infantry, count: 4, men: 520}
            - name: 6th Brigade
              leadership: 4
              quality: 3
              at: [47, 11]
              units:
                - {type: infantry, count: 3, men: 510}
                - {type: light_infantry, men: 470}
                - {type: artillery, guns: 8}
        - name: 3rd Division
          leadership: 2
          brigades:
            - name: 7th Brigade
              leadership: 3
              quality: 4
              at: [42, 17]
              units:
                - {type: infantry, count: 3, men: 670}
            - name: 8th Brigade
              leadership: 4
              quality: 6
              at: [38, 19]
              units:
                - {type: infantry, count: 4, men: 660}
                - {type: artillery, guns: 8}
            - name: 9th Brigade
              leadership: 4
              quality: 5
              at: [40, 14]
              units:
                - {type: infantry, count: 4, men: 600}
        - name: 4th Division
          leadership: 3
          brigades:
            - name: 10th Cavalry Brigade
              leadership: 3
              quality: 2
              at: [56, 9]
              units:
                - {type: cavalry, count: 3, men: 350}
                - {type: horse_artillery, guns: 6}
            - name: 11th Cavalry Brigade
              leadership: 2
              quality: 4
              at: [52, 8]
              units:
                - {type: cavalry, count: 3, men: 380}
            - name: 12th Cavalry Brigade
              leadership: 3
              quality: 4
              at: [56, 6]
              units:
                - {type: cavalry, count: 4, men: 300}
                - {type: horse_artillery, guns: 6}
            - name: 13th Cavalry Brigade
              leadership: 3
              quality: 4
              at: [52, 5]
              units:
                - {type: heavy_cavalry, count: 3, men: 280}
                - {type: horse_artillery, guns: 6}
    - name: II Corps
      leadership: 5
      wagons: 4
      divisions:
        - name: 5th Division
          leadership: 4
          brigades:
            - name: 14th Brigade
              leadership: 4
              quality: 4
              at: [35, 20]
              units:
                - {type: infantry, count: 3, men: 690}
                - {type: artillery, guns: 8}
            - name: 15th Brigade
              leadership: 3
              quality: 3
              at: [31, 18]
              units:
                - {type: infantry, count: 4, men: 660}
                - {type: light_infantry, men: 460}
            - name: 16th Brigade
              leadership: 3
              quality: 4
              at: [35, 16]
              units:
                - {type: infantry, count: 3, men: 580}
                - {type: artillery, guns: 8}
            - name: 17th Brigade
              leadership: 3
              quality: 4
              at: [31, 14]
              units:
                - {type: infantry, count: 3, men: 590}
                - {type: light_infantry, men: 500}
        - name: 6th Division
          leadership: 3
          brigades:
            - name: 18th Brigade
              leadership: 3
              quality: 4
              at: [28, 16]
              units:
                - {type: infantry, count: 2, men: 620}
                - {type: light_infantry, men: 500}
                - {type: artillery, guns: 8}
            - name: 19th Brigade
              leadership: 4
              quality: 5
              at: [24, 17]
              units:
                - {type: infantry, count: 5, men: 600}
            - name: 20th Brigade
              leadership: 4
              quality: 3
              at: [26, 13]
              units:
                - {type: infantry, count: 2, men: 550}
                - {type: light_infantry, men: 510}
        - name: 7th Division
          leadership: 3
          brigades:
            - name: 21st Brigade
              leadership: 5
              quality: 5
              at: [21, 16]
              units:
                - {type: infantry, count: 2, men: 670}
                - {type: light_infantry, men: 410}
                - {type: artillery, guns: 8}
            - name: 22nd Brigade
              leadership: 3
              quality: 3
              at: [15, 17]
              units:
                - {type: infantry, count: 4, men: 520}
            - name: 23rd Brigade
              leadership: 3
              quality: 4
              at: [19, 12]
              units:
                - {type: infantry, count: 3, men: 510}
                - {type: artillery, guns: 8}
        - name: 8th Division
          leadership: 4
          brigades:
            - name: 24th Brigade
              leadership: 3
              quality: 4
              at: [12, 19]
              units:
                - {type: infantry, count: 3, men: 520}
            - name: 25th Brigade
              leadership: 5
              quality: 3
              at: [10, 21]
              units:
                - {type: infantry, count: 2, men: 570}
                - {type: light_infantry, men: 560}
                - {type: artillery, guns: 8}
            - name: 26th Brigade
              leadership: 3
              quality: 4
              at: [12, 15]
              units:
                - {type: infantry, count: 3, men: 600}
                - {type: light_infantry, men: 460}
    - name: III Corps
      leadership: 3
      wagons: 3
      divisions:
        - name: 9th Division
          leadership: 4
          brigades:
            - name: 27th Brigade
              leadership: 3
              quality: 4
              at: [46, 7]
              units:
                - {type: infantry, count: 2, men: 570}
                - {type: light_infantry, men: 390}
                - {type: artillery, guns: 8}
            - name: 28th Brigade
              leadership: 4
              quality: 3
              at: [40, 9]
              units:
                - {type: infantry, count: 5, men: 590}
            - name: 29th Brigade
              leadership: 2
              quality: 3
              at: [42, 6]
              units:
                - {type: infantry, count: 3, men: 660}
                - {type: artillery, guns: 8}
        - name: 10th Division
          leadership: 3
          brigades:
            - name: 30th Brigade
              leadership: 3
              quality: 3
              at: [36, 11]
              units:
                - {type: infantry, count: 4, men: 700}
            - name: 31st Brigade
              leadership: 4
              quality: 5
              at: [33, 10]
              units:
                - {type: infantry, count: 2, men: 690}
                - {type: artillery, guns: 8}
            - name: 32nd Brigade
              leadership: 4
              quality: 3
              at: [34, 8]
              units:
                - {type: infantry, count: 3, men: 480}
                - {type: light_infantry, men: 520}
        - name: 11th Division
          leadership: 5
          brigades:
            - name: 33rd Cavalry Brigade
              leadership: 5
              quality: 4
              at: [29, 8]
              units:
                - {type: heavy_cavalry, count: 3, men: 300}
                - {type: horse_artillery, guns: 6}
            - name: 34th Cavalry Brigade
              leadership: 3
              quality: 2
              at: [25, 7]
              units:
                - {type: cavalry, count: 5, men: 350}
            - name: 35th Cavalry Brigade
              leadership: 4
              quality: 4
              at: [27, 5]
              units:
                - {type: cavalry, count: 4, men: 360}
