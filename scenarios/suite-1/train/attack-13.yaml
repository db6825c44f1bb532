# Made by strada new, with seed 16012. Edit freely, then run strada check.
# In 51 trial games between scripted commanders, the attacker won 20 and the defender 24.
format: 2
name: Assault on Wenderrode
description: >-
  An invented battle: Blue's 65,190 men and 106 guns against Red's 56,700 men and 100 guns.
ruleset: napoleonic
start: "10:30"
# Each turn is 15 minutes.
turns: 39

# A hex is [column, row] from 0, or the name of a place. Odd columns sit lower.
map:
  # . clear, f forest, v village, r rough, m marsh, h farm, e earthwork, = ford, b bridge, ~ water,
  # x impassable
  terrain: |
    . f f f f f r f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f . . . . . . .
    . f f f f f f f . . . . . . . . . . . . . . . . . . . . . . m m . . . . . f . . . . . . . . . . . . . . . r . . . . . f f f
    . f . . f f f f . . . . . . . . . . . . . . . . . . . . . . m m . . . . . f f f . f . . . . . f f . . . . . . . . f f f f f
    . m m m . . f . . h . . . . . . . . . . v . . . . . . . . . m m . . . . . f f f f f . . . . . r f . . f f . . . . . f . f f
    m m m m . . v . . . . f . . . . . f f f . . . . . . . . . . m f m m . . . . f f f f f . . . . r r . f f f . . . . . . . f f
    f . . . . . v . . f f f f f f f . . f f f f . . . . . . . . . . f v . . . . f f f f f f f . . r r . . . . . . . . . . . f f
    f f . . . . . . . . f . f f f f . f f f f f f . . f . . . . . . . v . . . . f f f f f . . . . . r . . . . . . . . . . . . .
    f f f . . . . . . . . . . f f f f f f f f . . . . . . . . . . . . . . . . . f . f . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . f . f . f . r . . . . . . f f . . . . . . . . . . . . . . f f . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . f . . . . . . m . . . . . . . . . . . . . . . f f f . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f . f f f . . m m . . . . . . . f . . . f f f f f f . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . h . . . . . . f . f f f . . . . m . . . . . . . . . f . . . f f f f . . . . . .
    . . . . . . . . m m . . . . . . . . . . . . . . . . . . . . . . f f . f . . . . . . . . . . . f f . . . f h f . . . . . . .
    . . . . . . . . . . m . . v . . . . . . . . f . . . . . . . . . . . . . f f . . . . . . . v . . f . . . . . . . . . . . . .
    . . . . . . f . . . . . . . v . . . . . . . . . . . . . . . . . . . . . f f f f . . . . v v . f . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . m . . . . . . . . . . . . . . . . . . . f f f f f . . . . . f . f . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f . e . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . e . . . . . . . . . f f f . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . v . . . . . . . . . . . . h . . . . . . . . v . . . . . . . . . . . . . . .
    . . . . . . . . . . . . h . . . . . . . e . . v v . . . . . . . . . . . . . . . . . . . . f v v . . e . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . . . . . . . . . f f . f . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . f f . . . . . . . . . . . . . . . . v v . . . . . . . . f f f f . . . . . . . . . f f . . .
    . . . . . m . . . . . . . . . f f f . . . . . . . . . . . . . . . . . . . f . . . . . . f f f f . . . . . . . . . . . . . .
    . . v v m . . . . . . . . . . f f f . . . . . . . . . . . . . f r r . . . . . . . . . . f f f f . . . . . . . . . . . . . .
    . . v . . . . . . . . . . . . f f f f . . . . f . . . . . . . . r f . . . . . . . . . f f f f f . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . f f f . f f f f f f . . . . . . . f . f . f . . . . . f f f f f f . . . . . . . . . . . . .
    . f . f f . . . . . . . . . . . f f f . . . f f f f f . . . . . . . f f f f f . . . . . f f f f f . v v v . . . . . . . . .
    . . f f f f . . . . . . . . . . f f f . . . . f f f f . . . . . . . . . . . . . . . . . . f f . . . . v . . . . . . . . . .
    . . . . f f f . . . . f . . . . . . f . . . . . f v . . . . . . . . . . . . . v v . . . . . . . . . . . . . . . . . . . . .
    f f . . f . . . . . . . . . f . . . . . . . . . . . v . . . . . . . . . . . . v v . . . . . . . . . . . . . . . . . . . . r
    f f . . . . . r r . . . . f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f . . . . . . . . . .
    f f . . . . . r r . . . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f f f . . . . . .
    . . . . m m . . . . . . . . . . . . . . . . . . . . . . . . . . f f f . . . . . . . . f f f f f f . . . f f f f . f f f . .
    . . . . m m m m . . . . f f f f . . . . . . . . . f . f f f . . f . f f . . . . . . . . f f f f f . . . . . f f f f f f . .
    . . . . . . m m m . . . f f f f f f . . . r . . h f f f f f . . . r . . . . . . . . . . . . f f f . . . . f f f f f f . . .
    . . . . . f m m m . . . . . f f f . f . r r . . . . f f f . . f f f r f . v . . . . . . . . . . f . . . f . f . . . . . . .
    . . . . . m m m f f f f f f f . . . . . . . . . . . . . . f f f f r f f . m . . . . . . . . m . . . . . . . . . . . . . . .
    . . . . . m m f f f . . f f . . . . . . . . . . . . . . . . . . . . . m m . . . . . . . . r . . . . m . . . . . . . . . . .
    . . . . . m m r . . . . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . r r r . . . . . . . . . . . . . .
    . . . . . . m . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . r . . . . . . . f f . . . . . .
    . . . . . . . f . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f . . . . . . . . . f . f . . . . . . f f . . . f
    . . . . . . f f f . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f f f f . . . . . . f f f . . . . f f . . . f f
    . . . f . . . . . . . . . . . . . . . f . . . . . . . . . . . . . r . f f f f f f f f f . . . . . f f . . . . f f . . . . .
  # The level of each hex.
  elevation: |
    4 4 4 3 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 3 2 2 2 2 2 1 2 2 2 2 3 3 3 4 4 4 5 5 5 5 6 6 6 7 7 7 7 7 7 6 6 5 5 5 4 4 4
    4 3 3 2 3 2 3 2 3 2 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 1 2 1 1 1 2 2 2 2 3 3 3 4 4 4 5 5 5 6 6 7 7 7 7 7 7 7 6 6 5 5 5 5 4 5
    3 2 2 2 2 1 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 1 1 1 1 1 1 1 1 2 2 2 3 3 3 4 4 4 5 5 6 6 6 7 7 7 7 7 6 6 6 5 5 5 5 5 5
    2 2 2 1 1 1 1 1 1 2 2 2 3 3 3 3 3 3 3 3 3 3 2 2 2 2 1 1 1 1 1 1 1 1 2 2 2 3 3 3 3 4 4 4 5 5 6 6 7 7 7 7 7 6 6 6 5 5 5 5 5 5
    1 1 1 1 1 1 1 1 1 1 2 2 3 3 3 3 3 3 3 3 3 2 2 2 2 2 1 1 1 1 1 1 1 1 2 2 2 3 3 3 3 4 4 4 4 4 5 5 6 6 6 6 6 6 6 6 5 5 5 6 5 6
    2 2 2 1 1 1 1 1 1 1 2 2 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 1 1 1 1 1 2 2 2 3 3 3 4 4 4 4 4 4 4 4 5 5 5 6 6 6 6 6 6 6 6 5 6 6 6
    3 3 2 2 1 1 1 1 1 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 3 2 2 2 2 2 2 2 2 3 3 4 4 4 4 4 4 4 4 4 4 5 5 5 5 6 6 6 6 6 6 5 6 6 6
    3 3 3 3 2 2 2 2 2 2 2 3 3 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 3 3 4 4 4 4 4 4 4 4 4 4 4 5 5 5 6 6 6 5 6 5 5 5 5 5
    4 3 3 3 2 2 2 2 2 2 3 3 3 4 4 4 4 4 4 4 3 4 3 4 4 4 3 4 3 3 3 2 2 2 2 2 3 3 4 4 4 4 4 4 4 4 4 4 4 5 5 5 5 5 6 5 6 5 5 5 5 5
    4 3 3 3 3 3 2 3 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 2 2 2 2 3 3 3 3 4 4 4 4 4 4 4 4 4 4 5 5 5 5 5 5 5 5 5 5 5 4
    4 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 5 5 4 4 4 4 4 3 3 3 3 3 2 2 2 2 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4 5 5 5 4 5 4 4 4 4 4
    4 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 5 5 5 5 4 4 4 4 3 3 3 3 3 2 3 2 3 3 3 3 3 3 3 3 3 4 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4
    4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 5 4 5 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 3 4 3 4 3 4 3 4 4 4 4
    4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4
    4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 4 3 3 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4
    4 3 3 3 3 3 3 3 3 3 3 4 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 4 5 5 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 3 3 3 3 3 4
    4 4 4 4 4 4 4 4 4 4 3 4 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 5 6 5 5 5 4 4 3 3 3 4 4 4 4 3 3 3 3 3 3 3 4 3 4 4 4 3 3 3 3 3 3
    4 4 4 4 4 5 4 5 5 5 4 5 4 4 3 3 3 3 3 4 3 3 3 4 4 5 5 4 4 5 5 5 5 5 5 4 4 3 3 4 4 5 5 5 4 4 3 4 4 3 4 5 4 5 5 4 3 3 3 3 3 3
    4 5 5 5 5 5 5 5 5 5 5 5 4 4 3 3 3 3 3 4 4 4 4 5 5 6 6 5 5 5 5 5 5 5 5 4 4 3 3 3 4 4 5 5 5 5 4 5 4 4 4 5 5 5 4 3 3 2 2 2 3 2
    5 5 5 5 5 4 5 4 4 4 5 4 4 4 3 3 3 3 4 4 4 5 4 5 5 5 5 5 5 5 5 4 4 5 4 4 3 3 3 3 3 4 4 4 5 5 5 5 5 4 5 4 5 4 4 2 3 2 2 2 2 2
    5 4 4 4 4 4 4 3 4 4 4 4 4 4 3 3 3 3 4 4 5 5 5 5 5 5 5 5 5 4 4 3 4 4 4 3 3 2 2 2 3 2 3 3 4 4 5 5 5 5 5 3 4 3 3 2 2 2 2 2 2 2
    4 4 3 3 3 3 3 3 3 3 4 3 4 3 3 3 3 3 4 4 5 4 5 4 4 4 4 4 4 3 3 3 3 3 3 3 3 2 3 3 2 3 2 2 3 3 5 4 4 4 4 3 3 2 2 2 2 2 2 2 2 3
    4 3 3 3 3 3 3 3 3 3 4 3 3 3 3 3 3 3 3 3 4 4 4 3 4 3 3 3 3 4 4 4 3 3 3 2 2 3 3 3 3 3 3 3 2 2 4 3 4 3 3 2 2 2 2 3 2 3 3 3 3 3
    3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 3 3 2 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 3 2 3 3 3 3 3 3 3 3 3
    3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 3 4 3 4 4 4 4 4 4 4 4 3 3 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3
    3 3 3 3 3 3 3 3 3 3 3 4 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4
    3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 3 4 4 4 4 4 4 5 4 4 4 4 4 3 3 3 3 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4
    3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 5 4 4 4 4 4 3 3 3 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4
    3 2 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 2 2 2 2 2 3 3 3 3 3 4 4 4 4 4 4 4 3 4 3 3 3 3 3 3 3 3 3 3 3 3 4 4
    3 2 2 2 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 2 2 2 2 2 2 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3
    2 2 2 2 2 2 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 2 2 2 2 2 2 3 3 3 3 4 4 4 4 4 4 5 4 4 4 5 4 4 4 4 3 3 3 3 3 2 3 3 3 3
    2 2 2 2 2 2 2 3 3 3 4 4 4 4 4 4 4 4 4 5 4 4 4 4 3 3 3 3 2 2 2 2 2 3 3 4 4 4 4 4 4 5 5 5 5 5 5 5 5 5 4 4 4 4 3 3 2 2 2 2 3 3
    3 2 2 2 2 2 2 2 3 3 3 3 4 4 4 4 4 4 4 5 5 5 4 4 4 4 3 3 2 2 2 3 3 3 3 4 4 4 4 4 4 4 5 5 5 5 5 5 5 5 5 5 4 4 3 3 2 2 2 3 3 3
    3 3 2 2 1 1 1 1 2 2 3 2 3 3 4 3 4 4 4 4 5 5 4 5 4 4 4 4 3 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 5 5 5 5 5 5 5 4 4 3 3 3 3 3 3 3
    3 3 2 2 1 1 1 0 1 1 2 2 2 2 3 3 3 3 4 4 4 4 5 5 5 5 4 4 4 4 3 3 3 3 4 4 4 4 4 4 4 3 4 3 4 4 4 4 5 5 5 5 5 4 4 4 3 3 3 3 3 3
    4 3 2 2 1 1 0 0 0 0 1 1 2 2 2 2 3 3 3 3 4 4 4 5 5 5 5 5 4 4 4 4 3 3 3 3 4 3 4 3 3 3 3 3 3 3 3 3 4 4 5 4 5 4 4 4 3 3 3 3 3 3
    4 3 3 2 1 1 0 0 0 0 1 1 1 2 2 2 3 3 3 3 4 4 4 5 5 5 5 5 5 4 4 4 4 3 3 3 3 3 3 3 3 2 3 2 2 2 3 3 3 3 4 4 4 4 4 4 3 3 3 3 3 3
    4 3 3 2 1 1 1 0 0 1 1 1 1 2 2 3 3 3 3 3 4 4 4 4 5 5 5 5 5 4 4 4 3 3 3 3 3 2 3 2 2 3 2 3 2 2 2 3 3 3 3 3 4 3 4 3 3 3 3 3 3 3
    3 3 2 2 1 1 0 1 1 1 1 2 2 2 3 3 3 3 3 4 4 4 4 5 5 5 5 4 4 4 4 3 3 3 3 2 2 3 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3
    3 2 2 1 1 1 0 1 1 2 2 3 3 3 3 3 3 4 4 4 4 5 5 5 5 5 5 4 4 4 4 3 3 3 3 2 3 3 3 3 3 4 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 3 4
    3 2 2 1 1 0 0 2 2 2 2 3 3 3 3 3 4 4 4 4 4 5 5 5 5 5 5 4 4 3 3 3 3 3 2 3 3 3 3 4 4 4 4 3 3 3 3 4 3 4 4 4 4 4 4 4 4 4 4 4 4 4
    2 2 1 1 1 0 1 2 2 3 3 3 3 3 3 4 4 4 4 4 5 5 5 5 5 5 5 4 4 3 3 3 3 3 2 3 3 3 3 4 4 3 3 3 3 3 4 4 4 4 4 5 4 5 5 5 5 5 5 5 5 5
    3 2 2 1 1 0 1 2 2 3 3 3 3 4 4 4 4 4 4 4 4 4 5 5 5 5 4 4 4 3 3 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 4 4 4 5 5 5 5 5 5 5 5 5 5 5 5 5
    3 3 2 2 1 2 2 2 2 3 3 4 4 4 4 4 4 4 4 4 4 4 5 4 5 4 4 3 3 3 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 4 4 4 4 5 5 5 5 6 5 5 5 5 5 5 5 5
  metres_per_level: 5
  places:
    Lindeldorf Farm: [12, 20]
    Dorndorf: [24, 20]
    Altitz Farm: [37, 19]
    Wenderrode: [46, 20]
    Lindensdorf: [44, 15]
    Falkeritz: [26, 30]
    Eichbach: [37, 36]
    Steinheim: [3, 24]
    Kaltbach: [35, 22]
    Birkelrode: [6, 5]
    Altingen: [14, 15]
    Birkhagen: [33, 6]
    Tannfeld: [51, 27]
    Haselfeld: [40, 30]
    Ostheim: [20, 3]
    Oststedt Farm: [9, 3]
    Dornenbach Farm: [53, 13]
    Erlensingen Farm: [22, 12]
    Falkheim Farm: [24, 35]
    Blue's road home: [27, 43]
    Red's road home: [32, 0]
    Eichhagen Redoubt: [41, 17]
    Haselerdorf Redoubt: [26, 18]
    Haselitz Redoubt: [50, 20]
    Grunhagen Redoubt: [20, 20]
    Ostenfeld Hill: [31, 16]
    Alterstedt Hill: [54, 17]
    Haselelstedt Hill: [11, 17]
    Birkelfeld Hill: [44, 18]
    Falkstedt Hill: [52, 35]
    Falkhagen Hill: [49, 3]
    Wendelrode Hill: [19, 32]
    Lindhagen Hill: [41, 39]
    Birkfeld Hill: [2, 37]
    Grunstedt Hill: [1, 19]
    Steinensfeld Wood: [40, 5]
    Erlau Wood: [46, 26]
    Erlfeld Wood: [37, 16]
    Morrode Wood: [19, 6]
    Wendstedt Wood: [24, 27]
    Erlingen Wood: [5, 1]
    Wenderhagen Wood: [55, 34]
    Falkenfeld Wood: [14, 35]
    Gruneningen Wood: [37, 42]
    Falkensdorf Wood: [52, 11]
  # Each road is a list of waypoints.
  roads:
    - [[0, 16], [1, 16], [1, 20], [3, 21], [3, 24], [1, 25], [0, 27]]
    - [[1, 16], [1, 15], [2, 14], [2, 11], [5, 6], [5, 5], [6, 5], [12, 8], [12, 11], [14, 12],
       [14, 15], [15, 14], [23, 18], [24, 19], [25, 20], [27, 19], [28, 20], [28, 25], [27, 25],
       [27, 28], [26, 29], [25, 30], [27, 31], [28, 33], [30, 34], [30, 39], [27, 40], [27, 42],
       [25, 41], [22, 42], [14, 42], [13, 42], [13, 43]]
    - [[2, 25], [5, 26], [6, 28], [8, 29], [8, 31], [9, 31], [9, 34], [11, 35], [11, 39], [13, 40],
       [13, 42]]
    - [[7, 5], [15, 1], [17, 0], [20, 2], [21, 3], [26, 6], [27, 5], [30, 7], [30, 13], [28, 14],
       [28, 20]]
    - [[27, 42], [27, 43]]
    - [[28, 22], [30, 21], [32, 22], [33, 21], [36, 23], [37, 22], [40, 24], [40, 31], [37, 32],
       [37, 36], [31, 39], [30, 39]]
    - [[30, 7], [33, 5], [34, 7], [35, 7], [35, 9], [39, 11], [40, 13], [45, 15], [46, 18],
       [46, 20], [45, 19], [43, 19], [41, 18], [37, 20], [36, 22], [35, 22]]
    - [[32, 0], [33, 1], [34, 2], [34, 5], [33, 5]]
    - [[37, 36], [43, 39], [43, 43]]
    - [[40, 30], [42, 30], [43, 29], [45, 29], [49, 27], [52, 28], [56, 30], [57, 31], [60, 33],
       [60, 37], [59, 36], [55, 38], [54, 38], [51, 39], [48, 38], [45, 38], [43, 39]]
    - [[44, 15], [46, 14], [46, 13], [48, 11], [53, 8], [53, 2], [52, 1], [52, 0]]
    - [[46, 20], [51, 22], [51, 27]]
    - [[53, 2], [61, 6]]
    - [[60, 37], [61, 37]]
    - {at: [0, 16], sides: [NW]}
    - {at: [0, 27], sides: [SW]}
    - {at: [13, 43], sides: [S]}
    - {at: [17, 0], sides: [N]}
    - {at: [27, 43], sides: [S]}
    - {at: [32, 0], sides: [N]}
    - {at: [43, 43], sides: [S]}
    - {at: [52, 0], sides: [N]}
    - {at: [61, 6], sides: [SE]}
    - {at: [61, 37], sides: [SE]}
  # These run between hexes, and slow those who cross.
  streams:
    - along: [[0, 3], [3, 3], [6, 4], [7, 4], [8, 6], [9, 6], [9, 12], [16, 16], [16, 22], [17, 22]]
      side: west
    - along: [[4, 42], [4, 40], [5, 38], [5, 37], [6, 36], [6, 35], [4, 34], [4, 33], [2, 32],
         [2, 25], [4, 23], [5, 22]]
      side: east
    - {along: [[17, 36], [9, 36], [8, 36]], side: north}
    - along: [[26, 30], [27, 29], [29, 30], [32, 27], [34, 26], [34, 25], [35, 23], [35, 22],
         [37, 21], [37, 20], [38, 20], [40, 21], [41, 20], [47, 23], [48, 23], [50, 23], [58, 19],
         [60, 19], [61, 18]]
      side: south
    - along: [[31, 0], [31, 3], [33, 4], [33, 7], [34, 8], [35, 9], [43, 13], [48, 14], [50, 14],
         [51, 13], [52, 14]]
      side: south
    - along: [[33, 42], [33, 39], [35, 37], [37, 36], [39, 36], [41, 35], [44, 36], [47, 37],
         [48, 37], [49, 37]]
      side: south
    - {at: [4, 43], sides: [NE]}
    - {at: [7, 35], sides: [SE, S]}
    - {at: [17, 23], sides: [NE]}
    - {at: [17, 36], sides: [NE]}
    - {at: [49, 38], sides: [NE]}
  bridges:
    - {at: [11, 35], sides: [S]}
    - {at: [32, 6], sides: [NE]}
    - {at: [35, 22], sides: [SE]}
    - {at: [38, 37], sides: [SE]}
    - {at: [39, 11], sides: [S]}
    - {at: [45, 14], sides: [NE]}
    - {at: [51, 22], sides: [S]}

# The attacker scores the points of those that it holds.
objectives:
  - {name: Lindeldorf Farm, at: [12, 20], points: 235, holder: defender}
  - {name: Grunhagen Redoubt, at: [20, 20], points: 270, holder: defender}
  - {name: Haselerdorf Redoubt, at: [26, 18], points: 360, holder: defender}
  - {name: Eichhagen Redoubt, at: [41, 17], points: 345, holder: defender}
  - {name: Wenderrode, at: [46, 20], points: 370, holder: defender}
  - {name: Ostfeld Field, at: [12, 9], points: 320, holder: defender}
  - {name: Birkhagen, at: [33, 6], points: 325, holder: defender}

# The attacker's score at which each result begins.
victory: {minor_defeat: -1259, draw: -1134, minor_victory: 66, major_victory: 823}

# Units gather round their formation's 'at', and inherit its quality and facing.
attacker:
  name: Blue
  briefing: The enemy stands on the defensive. Break his line. Wenderrode matters most.
  retreat: Blue's road home
  scatter: 1
  corps:
    - name: I Corps
      leadership: 5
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
                - {type: infantry, count: 3, men: 590}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 5
              quality: 5
              at: [14, 28]
              units:
                - {type: infantry, count: 4, men: 600}
                - {type: light_infantry, men: 550}
            - name: 3rd Brigade
              leadership: 3
              quality: 4
              at: [12, 33]
              units:
                - {type: infantry, count: 5, men: 680}
        - name: 2nd Division
          leadership: 4
          brigades:
            - name: 4th Brigade
              leadership: 3
              quality: 3
              at: [18, 30]
              units:
                - {type: infantry, count: 3, men: 620}
                - {type: artillery, guns: 8}
            - name: 5th Brigade
              leadership: 3
              quality: 4
              at: [21, 29]
              units:
                - {type: infantry, count: 5, men: 610}
            - name: 6th Brigade
              leadership: 3
              quality: 5
              at: [19, 32]
              units:
                - {type: infantry, count: 2, men: 520}
                - {type: artillery, guns: 8}
        - name: 3rd Division
          leadership: 3
          brigades:
            - name: 7th Brigade
              leadership: 4
              quality: 4
              at: [25, 29]
              units:
                - {type: infantry, count: 3, men: 620}
                - {type: light_infantry, men: 450}
            - name: 8th Brigade
              leadership: 4
              quality: 3
              at: [29, 28]
              units:
                - {type: infantry, count: 3, men: 560}
                - {type: artillery, guns: 8}
            - name: 9th Brigade
              leadership: 2
              quality: 3
              at: [27, 33]
              units:
                - {type: infantry, count: 3, men: 550}
                - {type: light_infantry, men: 400}
        - name: 4th Division
          leadership: 3
          brigades:
            - name: 10th Cavalry Brigade
              leadership: 4
              quality: 4
              at: [10, 35]
              units:
                - {type: cavalry, count: 3, men: 290}
                - {type: horse_artillery, guns: 6}
            - name: 11th Cavalry Brigade
              leadership: 5
              quality: 4
              at: [13, 36]
              units:
                - {type: cavalry, count: 4, men: 350}
            - name: 12th Cavalry Brigade
              leadership: 3
              quality: 3
              at: [10, 38]
              units:
                - {type: heavy_cavalry, count: 5, men: 370}
    - name: II Corps
      leadership: 3
      wagons: 3
      divisions:
        - name: 5th Division
          leadership: 4
          brigades:
            - name: 13th Brigade
              leadership: 4
              quality: 2
              at: [32, 27]
              units:
                - {type: infantry, count: 3, men: 620}
                - {type: artillery, guns: 8}
            - name: 14th Brigade
              leadership: 4
              quality: 3
              at: [36, 28]
              units:
                - {type: infantry, count: 3, men: 660}
            - name: 15th Brigade
              leadership: 4
              quality: 3
              at: [32, 31]
              units:
                - {type: infantry, count: 4, men: 590}
                - {type: artillery, guns: 8}
            - name: 16th Brigade
              leadership: 4
              quality: 3
              at: [36, 31]
              units:
                - {type: infantry, count: 4, men: 550}
                - {type: light_infantry, men: 480}
        - name: 6th Division
          leadership: 3
          brigades:
            - name: 17th Brigade
              leadership: 3
              quality: 4
              at: [40, 27]
              units:
                - {type: infantry, count: 5, men: 530}
            - name: 18th Brigade
              leadership: 4
              quality: 4
              at: [43, 27]
              units:
                - {type: infantry, count: 3, men: 650}
                - {type: light_infantry, men: 370}
                - {type: artillery, guns: 8}
            - name: 19th Brigade
              leadership: 4
              quality: 3
              at: [42, 31]
              units:
                - {type: infantry, count: 5, men: 490}
        - name: 7th Division
          leadership: 2
          brigades:
            - name: 20th Brigade
              leadership: 4
              quality: 5
              at: [47, 28]
              units:
                - {type: infantry, count: 2, men: 640}
                - {type: artillery, guns: 8}
            - name: 21st Brigade
              leadership: 4
              quality: 5
              at: [51, 28]
              units:
                - {type: infantry, count: 4, men: 480}
            - name: 22nd Brigade
              leadership: 3
              quality: 4
              at: [49, 33]
              units:
                - {type: infantry, count: 4, men: 490}
                - {type: artillery, guns: 8}
    - name: III Corps
      leadership: 5
      wagons: 3
      divisions:
        - name: 8th Division
          leadership: 4
          brigades:
            - name: 23rd Brigade
              leadership: 3
              quality: 4
              at: [21, 38]
              units:
                - {type: infantry, count: 4, men: 550}
            - name: 24th Brigade
              leadership: 4
              quality: 4
              at: [25, 38]
              units:
                - {type: infantry, count: 4, men: 640}
                - {type: artillery, guns: 8}
            - name: 25th Brigade
              leadership: 4
              quality: 4
              at: [24, 41]
              units:
                - {type: infantry, count: 4, men: 650}
        - name: 9th Division
          leadership: 3
          brigades:
            - name: 26th Brigade
              leadership: 3
              quality: 4
              at: [29, 36]
              units:
                - {type: infantry, count: 3, men: 610}
                - {type: light_infantry, men: 450}
                - {type: artillery, guns: 8}
            - name: 27th Brigade
              leadership: 3
              quality: 2
              at: [32, 35]
              units:
                - {type: infantry, count: 2, men: 500}
                - {type: light_infantry, men: 500}
            - name: 28th Brigade
              leadership: 3
              quality: 4
              at: [31, 38]
              units:
                - {type: infantry, count: 3, men: 560}
                - {type: light_infantry, men: 420}
        - name: 10th Division
          leadership: 4
          brigades:
            - name: 29th Cavalry Brigade
              leadership: 4
              quality: 4
              at: [37, 36]
              units:
                - {type: cavalry, count: 4, men: 360}
                - {type: horse_artillery, guns: 6}
            - name: 30th Cavalry Brigade
              leadership: 4
              quality: 3
              at: [40, 36]
              units:
                - {type: heavy_cavalry, count: 5, men: 330}
            - name: 31st Cavalry Brigade
              leadership: 4
              quality: 3
              at: [39, 38]
              units:
                - {type: heavy_cavalry, count: 3, men: 350}
                - {type: horse_artillery, guns: 6}

defender:
  name: Red
  briefing: Hold your position. Wenderrode matters most.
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
              at: [51, 17]
              units:
                - {type: infantry, count: 2, men: 680}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 2
              quality: 3
              at: [47, 17]
              units:
                - {type: infantry, count: 5, men: 570}
            - name: 3rd Brigade
              leadership: 4
              quality: 3
              at: [49, 14]
              units:
                - {type: infantry, count: 3, men: 660}
                - {type: light_infantry, men: 540}
        - name: 2nd Division
          leadership: 2
          brigades:
            - name: 4th Brigade
              leadership: 4
              quality: 4
              at: [44, 17]
              units:
                - {type: infantry, count: 3, men: 560}
                - {type: light_infantry, men: 470}
                - {type: artillery, guns: 8}
            - name: 5th Brigade
              leadership: 2
              quality: 4
              at: [40, 15]
              units:
                - {type: infantry, count: 4, men: 620}
            - name: 6th Brigade
              leadership: 4
              quality: 5
              at: [42, 12]
              units:
                - {type: infantry, count: 4, men: 540}
                - {type: artillery, guns: 8}
        - name: 3rd Division
          leadership: 3
          brigades:
            - name: 7th Brigade
              leadership: 3
              quality: 6
              at: [35, 16]
              units:
                - {type: infantry, count: 3, men: 480}
                - {type: light_infantry, men: 430}
            - name: 8th Brigade
              leadership: 4
              quality: 2
              at: [32, 16]
              units:
                - {type: infantry, count: 4, men: 510}
                - {type: artillery, guns: 8}
            - name: 9th Brigade
              leadership: 3
              quality: 4
              at: [34, 12]
              units:
                - {type: infantry, count: 4, men: 540}
    - name: II Corps
      leadership: 3
      wagons: 3
      divisions:
        - name: 4th Division
          leadership: 4
          brigades:
            - name: 10th Brigade
              leadership: 4
              quality: 5
              at: [26, 18]
              units:
                - {type: infantry, count: 4, men: 470}
                - {type: light_infantry, men: 490}
            - name: 11th Brigade
              leadership: 3
              quality: 6
              at: [24, 19]
              units:
                - {type: infantry, count: 3, men: 570}
                - {type: light_infantry, men: 390}
                - {type: artillery, guns: 8}
            - name: 12th Brigade
              leadership: 3
              quality: 4
              at: [27, 14]
              units:
                - {type: infantry, count: 3, men: 470}
                - {type: light_infantry, men: 480}
        - name: 5th Division
          leadership: 4
          brigades:
            - name: 13th Brigade
              leadership: 4
              quality: 3
              at: [21, 18]
              units:
                - {type: infantry, count: 3, men: 560}
                - {type: artillery, guns: 8}
            - name: 14th Brigade
              leadership: 4
              quality: 5
              at: [17, 17]
              units:
                - {type: infantry, count: 4, men: 460}
                - {type: light_infantry, men: 430}
            - name: 15th Brigade
              leadership: 3
              quality: 4
              at: [19, 13]
              units:
                - {type: infantry, count: 3, men: 630}
                - {type: artillery, guns: 8}
        - name: 6th Division
          leadership: 2
          brigades:
            - name: 16th Brigade
              leadership: 4
              quality: 3
              at: [14, 17]
              units:
                - {type: infantry, count: 4, men: 630}
                - {type: light_infantry, men: 510}
            - name: 17th Brigade
              leadership: 5
              quality: 4
              at: [10, 17]
              units:
                - {type: infantry, count: 4, men: 470}
                - {type: artillery, guns: 8}
            - name: 18th Brigade
              leadership: 4
              quality: 4
              at: [12, 13]
              units:
                - {type: infantry, count: 4, men: 610}
    - name: III Corps
      leadership: 4
      wagons: 3
      divisions:
        - name: 7th Division
          leadership: 5
          brigades:
            - name: 19th Brigade
              leadership: 4
              quality: 4
              at: [39, 7]
              units:
                - {type: infantry, count: 5, men: 580}
            - name: 20th Brigade
              leadership: 4
              quality: 3
              at: [35, 7]
              units:
                - {type: infantry, count: 3, men: 650}
                - {type: artillery, guns: 8}
            - name: 21st Brigade
              leadership: 5
              quality: 2
              at: [37, 5]
              units:
                - {type: infantry, count: 3, men: 620}
        - name: 8th Division
          leadership: 4
          brigades:
            - name: 22nd Brigade
              leadership: 4
              quality: 3
              at: [32, 7]
              units:
                - {type: infantry, count: 3, men: 470}
                - {type: light_infantry, men: 390}
                - {type: artillery, guns: 8}
            - name: 23rd Brigade
              leadership: 3
              quality: 5
              at: [27, 10]
              units:
                - {type: infantry, count: 4, men: 570}
            - name: 24th Brigade
              leadership: 3
              quality: 4
              at: [29, 6]
              units:
                - {type: infantry, count: 3, men: 620}
                - {type: artillery, guns: 8}
        - name: 9th Division
          leadership: 4
          brigades:
            - name: 25th Cavalry Brigade
              leadership: 4
              quality: 3
              at: [24, 10]
              units:
                - {type: cavalry, count: 3, men: 310}
            - name: 26th Cavalry Brigade
              leadership: 5
              quality: 4
              at: [20, 9]
              units:
                - {type: heavy_cavalry, count: 3, men: 370}
                - {type: horse_artillery, guns: 6}
            - name: 27th Cavalry Brigade
              leadership: 2
              quality: 4
              at: [23, 7]
              units:
                - {type: cavalry, count: 3, men: 290}
                - {type: horse_artillery, guns: 6}
