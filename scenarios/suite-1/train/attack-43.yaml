# Made by strada new, with seed 16042. Edit freely, then run strada check.
# In 40 trial games between scripted commanders, the attacker won 17 and the defender 16.
format: 2
name: Assault on Birkbach
description: >-
  An invented battle: Blue's 89,520 men and 146 guns against Red's 69,440 men and 114 guns.
ruleset: napoleonic
start: "07:30"
# Each turn is 15 minutes.
turns: 38

# A hex is [column, row] from 0, or the name of a place. Odd columns sit lower.
map:
  # . clear, f forest, v village, r rough, m marsh, h farm, e earthwork, = ford, b bridge, ~ water,
  # x impassable
  terrain: |
    . . . . . . . . . . . . . . . . . . . f f . . . . . . . . . . . f f f f f . . . . . . f f . . . . . . . . . . . . . . . . . . . . . . . . . .
    r . . . . . . . . . . . . f f . f . . . . . . . . . . . . . . . . . f . . . . . . . f f f . . . . . . f f . . . . . . . . . . . . . . . f . .
    r . . . f . . . . . . . f f . . . . . . . v . v . . . . . . . . . . . . . . . . . . f . v v . . . . . f f . . . . . . . . . . . . . . f f . .
    r . . . . . . . . . . . f . . . . . . . . . v . . . . . . . . . . . . . . . . . . . . . v . . . . f . . f . . . . . . . . . . . . . . f f . .
    r . . . . . . . . f . . m . . . . . . . . f . . . . . . . . . . . . . . . . . . . . . . . . . f f f . . . . . . . . . . . . . . . . . f f . .
    . . . . . f f f f . . m m . . . . . . . f f . . . . . . . . . . . . . . . . r . . . . . . f f f f . . . . . . . . f . . . . . . . . f f . . .
    . . . . h f f . . . v m m . . . . . . . f f . . . . . . . . . . . . v v . . r r . . . . . f . . . . . . . . . . . f f . . . . . . f f f . . .
    . . . . . . . . . v v m . . . . . . . . . . . . . f . . . . . . . . v f . . . . . . . f f . . . . . . . . . . . . . . . . . . f . f f . . . .
    . . . . . . . . . . v . . . . . . . . . . . . f f f f . . . . . . . . . . . . . . . . f f . . . . . . . . . . . . . . . . . . f f . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f r r . v v . . . . f . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f r r f . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f . . . . f m m m . . . . . . . . . . . .
    . . . . . . . f . . . . . m . . . . . . . f . . . . . . . v f . . . . . . . . f . . . . . . . f f . . . . . . f m . m . . . . . . . . . . . .
    . . . . . . . f f . . . . . . . . . . . . . . . . . . . . v f . . . . . . . . f . . . . . . . f f . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . f f . . . . . . . . . . . v . . . . . . v . v . . . . . . . . . . . . . . . . f f . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . f f . . . . . . . m . m v v v m . m . m . . . . . . . . . . . . . . . . . . . . . . . . m v . . . . . . . . f f . . . . . . f
    . . . . . . . . . . . . . . . . . . m . m m m m m m m m . . . m . m . . . f . . . . . . . . . . . . . . m m . . . . . . . . f . . . v . . . .
    . . . . . . . . . . . . . f f . . . . . . . . . m . m m m m m m m m m m . . . . f f f f . . . . . . . . m m . . . . . . . . . f . . . . . . .
    . . . . . . . . . . . . . f f f . . . . . . . . . . . . m m m . m . m m m . . . f f f f . . . . . . h . . . . f . . . . . . . f f f . f . . .
    . . . . . . . . . . . . . f f f . . . . . . . . . f . . . . . . . . . . m . . . f f f f . . . . . . . . . m f f f . . . . . . . f . f f . . .
    . . . . . . . . . . . . . f f f . . . . . . . f f . . . . . . . . . . . . . . . . f f f . . . . . . . . . f f f f . . . . . . . . . . . . . .
    . . . . . . . . . . . . . f f f f . . . . . . f f . . . . . . . . . . . . . . . . f f f . . . . . . . . . f f f f . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . f f . . . . . . . . . . . . . . . . . . . . . . . . . f f . . . . . . . . . . f f f f . . . . . . . . . . . . . .
    . . . . . . . . . . . . . f f f . . . . . . . . . . . . . . . . . . . . . . . . . . f . . . . . . . . . . f f f f . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . f f . . . . . . . . . . . . . . . . . f v v . . . . . . f . . h . . . . . . . f f f . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . v . . . . . . . h . . . . . f f f . . . . . . e . f . . . . . . . . . . . f . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . v . . . . . . . . . . . . f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . v . . . . . . . . . . . . f f f f . . . . . . . . . . . e . . . . e . . . v v . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . e . . f f f . f . . . . . . . . . . . . . . . . . . . . v . . . . . . . . . . . . f . . .
    . . . . . . . . . . . . . f . . . . . . . . . . . . . . . . f . . . f . v . . . . . . . . . . m . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . f . . . . . . . . . . . . . . . . . . . . . m . . . . . . . . . . . . . . m v . . . . . . . . m m . . . . . . . . . . . . .
    . . v v . . . . . . . . . . . . . . . . . . . . . . . . . . m m . . . . . f . . . . . . . . . v v . m m . . . . . . . . . . . . . . . . . . f
    . . v . . . . . . . . . . . . . . . . . . f . . . . . f f f m m . . . . f f f . . . . . . . f . v . . . . . . . . . . . . . . . . . . . . . f
    . . v . . f . . . . . . . . . . . . . . . f . v . . . f f m m m . . . . f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . f . . .
    . . . . f . . . . . . . . . . v . . . . . . . . v . f m m m m . . . . . . . f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . m m . h . . . . . . . f . . . . . . . . . . . . . . f f . . . . . . f f . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . m . . . . . . . . . . . . . . . . . . . . . . . . f f f . . . . . f f f . . . . . . . . .
    r . . . . . . f . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f . . . . . f f f . . . . . . . . . .
    r . . . . . . . f f . . . . . . . . f . . . . . . . . . . . . . . . . . . r . r . . . . . . . . . . . f f f . . . . f f f . . . . . . . . . .
    . . . . . . . . f f . . . . . . . . . . . . . . . . . . r . f f . . . . . . r f . . . . . . . . . f f f f f h . . . . . . . . . . . . . . . .
    . . . . . . . . f . . f . . . . . . . . . . . . . . . . . . f . . . . . . . f f . . . . h . . . . f f f f . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . f . . . . . . . . f . . . . . . . . . . f . . . . . . . . . . . . . . . . . . . .
    . . . . v v v . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f . f f
    . . . . . . v . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f . . . . f f . .
    . . . . . . . . . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f . . . . . . . . . . . . . . . . . . f . . . . . f . .
    f . . . . . . . f f f . . . . . . . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f . . . . . . . r f . . . . .
  # The level of each hex.
  elevation: |
    5 4 3 3 3 3 3 3 2 2 2 2 1 2 2 2 3 3 3 4 4 5 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 3 4 4 5 5 5 4 4 4 3 3 3 3 3 3 3 2 2 2 3 3 3 4 4 4 4 5 6 6
    5 5 4 3 3 3 3 3 3 2 2 2 1 1 2 2 3 4 4 5 5 6 5 5 4 4 3 3 3 4 4 4 4 3 3 3 3 3 3 3 2 3 3 4 5 5 5 5 5 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 4 4 4 4 5 6 6
    6 5 4 3 3 3 3 3 3 2 2 2 2 1 2 2 3 4 5 5 6 6 6 6 5 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 4 4 4 5 6 6 6 5 5 4 4 4 4 4 4 4 3 3 3 3 3 3 3 4 4 4 5 5 6 6
    6 5 4 3 3 3 3 3 3 2 2 2 2 1 2 3 3 4 5 6 6 6 6 6 5 5 4 4 4 5 4 4 4 3 3 2 3 3 3 4 4 4 4 5 5 6 6 6 5 5 5 5 4 5 4 4 4 4 3 3 3 3 3 4 4 4 4 5 5 6 6
    5 5 4 3 3 3 3 2 2 2 2 2 1 2 2 3 3 4 5 5 6 6 6 6 5 5 5 5 5 5 5 4 4 3 2 2 2 3 3 4 4 5 5 5 5 6 6 6 6 6 5 5 5 5 5 5 4 4 3 3 3 3 3 4 4 4 5 5 5 6 6
    5 4 4 3 3 3 2 2 2 2 2 1 1 2 2 3 3 4 4 5 5 5 6 5 5 5 5 5 5 5 5 4 3 2 2 1 2 2 3 4 5 5 6 6 6 6 6 6 6 6 6 6 5 5 5 5 4 4 3 3 3 3 3 4 4 4 5 5 6 6 7
    5 4 4 3 3 3 2 2 2 1 1 1 1 2 2 2 3 3 4 4 5 4 5 5 5 5 5 5 5 4 4 4 3 2 2 1 2 2 3 4 5 5 6 6 6 5 6 6 6 6 6 6 6 5 5 4 4 3 3 3 3 3 3 4 4 4 5 5 6 7 7
    4 4 3 3 3 3 2 2 1 1 1 1 1 1 2 2 3 3 3 3 4 4 4 4 5 4 4 4 4 4 4 3 3 2 1 1 1 2 3 4 5 5 5 5 5 5 5 5 6 5 5 5 5 5 5 4 4 3 3 2 3 3 3 3 4 4 5 5 6 6 7
    4 3 3 3 3 3 2 2 2 1 1 1 1 1 2 2 2 2 2 2 3 3 4 4 4 4 4 3 4 3 3 3 2 1 1 1 1 2 3 3 4 4 5 5 5 5 5 5 5 5 5 4 4 4 4 3 3 2 2 2 2 2 3 3 4 4 4 5 5 6 7
    3 3 3 3 3 3 3 3 2 2 1 1 1 1 2 2 2 2 2 2 2 3 3 3 4 3 3 3 3 2 3 3 1 2 2 2 2 2 2 3 3 3 4 4 4 4 5 4 5 4 4 3 4 3 3 2 2 1 1 1 2 2 3 3 3 3 4 4 5 5 6
    3 3 3 3 3 3 3 3 2 2 2 2 1 2 2 2 2 2 2 2 2 2 3 3 3 3 3 2 2 2 2 1 1 3 2 2 2 2 2 3 3 3 3 3 4 4 4 4 4 3 3 3 3 2 2 1 1 1 1 1 1 1 2 3 3 3 3 3 4 4 5
    3 3 3 2 2 2 3 3 3 2 2 2 1 2 2 2 2 2 2 2 2 2 3 3 3 3 3 2 2 1 1 2 3 3 3 3 2 3 2 3 3 3 3 3 3 3 4 3 3 3 3 2 2 1 1 0 0 0 0 0 1 1 2 2 3 3 3 3 3 3 4
    3 3 2 2 2 2 2 2 3 2 2 2 1 1 2 2 2 2 2 2 2 2 3 3 3 3 2 2 2 1 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 1 0 0 1 1 1 0 0 1 1 2 2 3 3 3 2 2 2 3
    3 2 2 2 2 2 2 2 2 2 2 2 2 1 1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 1 2 2 2 2 3 2 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 1 1 0 1 1 1 1 0 1 1 1 2 2 2 2 3 2 2 2 2
    3 2 2 2 2 2 2 2 2 2 2 2 2 1 1 1 1 2 2 2 2 2 2 2 2 2 2 2 1 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 2 2 2 2 2 1 1 0 1 1 1 1 1 1 1 1 1 2 2 2 2 2 2 2 2 2
    3 2 2 2 2 2 2 2 2 2 2 2 2 1 1 1 1 1 2 1 2 2 2 1 1 1 2 1 1 2 2 2 2 2 2 2 2 2 2 3 3 3 3 2 2 2 2 2 2 2 1 1 0 1 1 1 1 2 1 1 1 2 2 2 2 2 2 2 2 2 2
    2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1 2 2 1 2 1 1 1 1 1 1 1 1 2 2 2 1 2 1 2 2 2 2 2 2 2 2 3 2 2 2 2 2 2 2 1 1 0 1 1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2
    2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 2 1 2 1 1 1 2 1 2 1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1 0 0 1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2
    2 2 2 2 2 2 2 2 2 2 2 2 2 3 2 2 2 2 2 2 2 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1 0 1 1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2
    2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 0 1 1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2
    2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 0 1 1 1 2 1 1 1 1 0 0 0 2 0 2 0 2
    2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 2 3 2 2 2 2 2 2 2 2 2 2 1 2 1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 0 0 1 1 1 0 0 0 0 1 1 1 0 1 0 1 0
    2 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 2 1 2 2 2 2 2 2 2 2 2 2 2 2 1 2 2 2 2 2 1 1 1 0 0 0 1 1 1 1 1 2 2 1 2 1 2 1
    3 3 3 3 3 3 3 3 2 2 2 2 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1 1 1 1 1 1 1 0 1 1 1 1 2 2 2 3 3 2 3 2 3 2
    3 4 3 4 4 3 3 3 2 2 2 2 3 3 3 4 3 3 3 3 2 3 2 3 2 3 2 2 2 2 2 1 2 2 2 2 2 2 2 3 3 3 2 3 2 3 2 3 1 1 1 1 1 1 1 1 1 1 1 1 2 3 3 3 4 4 3 4 3 4 2
    4 4 4 4 4 4 3 3 2 2 2 2 3 3 4 4 4 4 4 3 3 4 3 4 3 3 3 3 3 2 2 1 2 2 2 2 2 2 2 3 4 4 3 4 3 4 3 4 2 2 1 1 1 1 1 1 1 1 1 2 2 3 3 4 4 4 4 4 4 4 3
    4 4 5 4 4 4 3 3 2 2 2 2 3 3 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 2 2 1 2 2 2 2 2 2 2 3 4 4 4 4 4 4 4 4 3 3 2 2 2 2 1 2 1 2 2 2 2 3 3 4 4 4 4 3 4 3 4
    5 4 5 4 4 3 3 3 3 3 2 3 3 3 4 4 4 4 4 4 4 3 4 3 4 3 4 3 3 2 2 1 2 2 2 2 2 2 2 3 3 3 4 3 4 3 4 3 4 4 3 3 3 3 2 2 1 2 2 2 2 2 2 3 3 3 3 2 3 2 3
    4 3 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 3 3 4 3 3 2 2 1 2 2 2 2 2 2 2 2 2 2 3 2 3 2 2 2 3 3 4 4 3 3 2 2 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2
    3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 3 3 3 2 3 2 3 3 3 3 3 2 2 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 2 2 2 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2
    3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 3 2 2 2 2 1 2 2 2 2 2 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1 1 2 2 2 2 2 2 2 2 2 2 2 2 2
    3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 2 2 2 2 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2
    3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 2 2 2 2 3 3 3 3 3 3 2 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 2 3 2 3 2 3 2 2 2
    3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 2 2 2 2 2 2 2 2 3 3 3 3 3 3 2 3 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 2
    3 4 3 4 4 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1 2 2 2 2 2 2 2 2 2 3 3 3 4 3 4 3 3 3 2 2 2 2 2 2 3 2 3 3 3 3 3 3 3 3 3 3 4 3 3 3
    4 4 4 4 4 4 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 2 1 1 2 2 2 2 2 2 2 2 2 2 2 2 3 3 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 3 4 4 4 3
    4 4 4 4 4 4 4 3 3 3 2 2 2 2 2 2 2 2 2 3 3 3 2 2 2 1 1 2 2 2 2 2 2 3 2 2 2 2 2 2 2 3 4 4 4 5 4 4 3 3 3 3 3 3 3 4 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4
    4 4 4 4 4 4 4 4 3 3 2 2 2 2 2 2 2 3 3 3 3 3 2 2 2 2 2 2 2 3 2 3 3 3 3 3 2 2 2 2 2 3 4 5 5 5 4 4 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3
    5 5 4 4 4 4 4 4 3 3 3 2 2 2 2 2 2 3 3 3 3 3 3 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 5 5 5 4 4 4 4 4 5 5 5 5 5 5 5 4 4 4 4 4 4 4 4 3 3 3 3 3
    5 5 4 4 4 4 4 4 3 3 3 3 2 2 2 2 3 3 3 3 3 3 3 3 2 3 3 4 4 4 4 4 3 3 3 3 3 4 4 4 4 4 4 4 5 5 4 4 4 4 5 5 5 6 6 6 5 5 4 4 4 4 4 4 4 4 3 3 3 3 3
    5 5 5 4 4 4 4 3 3 3 3 3 3 3 2 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 3 3 3 3 4 4 4 5 4 4 4 4 4 4 4 4 4 5 5 6 6 7 7 7 6 6 5 5 4 4 4 4 4 4 3 3 3 3 2
    5 5 5 4 4 4 3 3 3 3 3 3 3 3 3 2 3 2 3 3 3 3 3 3 3 4 4 4 5 5 4 4 3 3 3 3 4 5 5 5 5 4 4 4 4 4 4 4 5 5 5 6 7 7 7 7 7 6 6 6 5 5 4 4 4 4 3 3 3 2 2
    5 5 5 5 4 4 3 3 3 2 3 3 3 3 3 2 2 2 2 3 3 3 3 3 3 3 4 4 4 4 4 3 3 3 3 3 4 4 5 5 5 4 4 4 4 4 4 4 5 5 6 6 7 7 7 7 7 7 6 6 5 5 5 4 4 3 3 3 3 2 2
    5 5 5 5 4 4 3 3 2 2 2 2 3 3 2 2 2 2 2 2 3 3 3 3 3 3 3 3 4 4 4 3 3 3 3 3 4 4 4 4 4 3 4 3 4 4 4 4 5 5 5 6 6 6 7 7 7 7 6 6 6 5 5 4 4 3 3 2 2 2 2
    5 5 5 4 4 4 3 3 2 2 2 2 2 2 2 2 2 1 2 2 3 3 3 3 3 3 3 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 5 5 5 6 6 6 6 6 6 6 6 6 5 5 4 3 2 2 2 2 1 1
    5 4 4 4 4 3 3 3 2 2 2 2 2 2 2 2 1 1 2 2 3 3 3 3 3 2 2 2 2 2 3 3 3 3 3 3 3 2 3 2 2 2 3 3 3 4 4 4 4 4 5 5 5 5 6 5 6 5 6 5 5 5 4 3 3 2 1 1 1 0 0
  metres_per_level: 5
  places:
    Grundorf: [16, 26]
    Tannerfeld Farm: [25, 25]
    Althagen: [35, 24]
    Ostfeld Farm: [45, 24]
    Steinerau: [54, 27]
    Dorndorf: [48, 31]
    Dornensrode: [21, 15]
    Birkbach: [15, 34]
    Raberfeld: [34, 6]
    Lindenfeld: [53, 15]
    Grunelau: [10, 7]
    Steinelrode: [29, 13]
    Steinhagen: [5, 42]
    Haselerbach: [56, 9]
    Steinfeld: [44, 2]
    Dornelbach: [66, 16]
    Tannhagen: [22, 3]
    Erlfeld: [36, 29]
    Moritz: [23, 33]
    Steinelstedt: [2, 32]
    Tanndorf Farm: [54, 39]
    Birkingen Farm: [4, 6]
    Lindingen Farm: [50, 18]
    Haselheim Farm: [44, 40]
    Wendhagen Farm: [30, 35]
    Blue's road home: [26, 0]
    Red's road home: [43, 45]
    Rabhagen Redoubt: [40, 25]
    Erlitz Redoubt: [49, 27]
    Falkelheim Redoubt: [44, 27]
    Wendenitz Redoubt: [26, 28]
    Steiningen Hill: [69, 6]
    Falkfeld Hill: [28, 41]
    Oststedt Hill: [64, 24]
    Wendelhagen Hill: [19, 3]
    Grunenitz Hill: [2, 27]
    Rabingen Hill: [52, 41]
    Eichensdorf Hill: [42, 6]
    Falkelitz Hill: [52, 6]
    Kaltdorf Hill: [39, 42]
    Haselerheim Hill: [30, 5]
    Birkerheim Hill: [1, 4]
    Birkstedt Wood: [54, 22]
    Dornbach Wood: [42, 19]
    Altingen Wood: [14, 20]
    Dorningen Wood: [51, 39]
    Lindbach Wood: [30, 27]
    Wenditz Wood: [37, 32]
    Lindheim Wood: [60, 37]
  # Each road is a list of waypoints.
  roads:
    - [[0, 19], [5, 21], [5, 24], [6, 25], [6, 27], [5, 27], [4, 29], [2, 30], [2, 32], [3, 32],
       [3, 34], [5, 35], [5, 42], [4, 43], [3, 44], [0, 43]]
    - [[2, 20], [5, 18], [5, 16], [7, 14], [9, 13], [9, 12], [10, 11], [10, 4], [6, 2], [6, 0]]
    - [[3, 32], [6, 33], [8, 34], [10, 33], [13, 34], [14, 34], [16, 34], [17, 33], [19, 33],
       [20, 33], [22, 34], [30, 30], [31, 29], [33, 30], [38, 28], [38, 30], [41, 31], [41, 39],
       [41, 42], [43, 43], [43, 45]]
    - [[3, 44], [3, 45]]
    - [[10, 4], [12, 3], [14, 3], [15, 2], [17, 2], [19, 1], [22, 3], [26, 1], [31, 3], [31, 10],
       [29, 11], [29, 13], [26, 15], [24, 14], [21, 15], [19, 14], [16, 15], [17, 17], [17, 21],
       [16, 22], [16, 26], [15, 26], [15, 34]]
    - [[26, 0], [26, 1]]
    - [[29, 13], [32, 14], [35, 15], [36, 17], [37, 17], [37, 23], [35, 24], [37, 25], [38, 28]]
    - [[31, 7], [34, 6], [34, 5], [40, 2], [42, 3], [46, 1], [50, 3], [51, 4], [56, 7], [56, 9],
       [59, 10], [59, 12], [53, 15], [54, 16], [54, 18], [52, 19], [52, 26], [54, 27], [54, 29],
       [51, 30], [50, 30], [48, 31], [47, 30], [44, 31], [42, 32], [41, 31]]
    - [[31, 10], [31, 12], [32, 13], [32, 14]]
    - [[37, 23], [37, 25]]
    - [[43, 43], [45, 43], [46, 43], [51, 43], [54, 44], [56, 45]]
    - [[54, 29], [54, 31], [61, 34], [62, 34], [69, 37], [68, 39], [60, 43], [57, 44], [56, 44],
       [55, 44]]
    - [[59, 10], [60, 11], [61, 12], [66, 15], [66, 16]]
    - [[66, 15], [66, 12], [69, 10], [70, 11]]
    - [[68, 0], [69, 2], [69, 4], [68, 5], [68, 9], [69, 9], [69, 10]]
    - [[69, 37], [70, 37]]
    - {at: [0, 19], sides: [NW]}
    - {at: [0, 43], sides: [NW]}
    - {at: [3, 45], sides: [S]}
    - {at: [6, 0], sides: [N]}
    - {at: [26, 0], sides: [N]}
    - {at: [43, 45], sides: [S]}
    - {at: [56, 45], sides: [S]}
    - {at: [68, 0], sides: [N]}
    - {at: [70, 11], sides: [SE]}
    - {at: [70, 37], sides: [NE]}
  # These run between hexes, and slow those who cross.
  streams:
    - along: [[12, 0], [13, 2], [12, 5], [11, 7], [12, 8], [13, 10], [15, 14], [16, 14], [18, 15],
         [19, 14], [21, 15], [22, 15], [24, 16], [27, 14], [27, 13], [28, 12], [28, 11], [34, 8],
         [34, 7]]
      side: south
    - along: [[14, 36], [14, 35], [17, 33], [22, 34], [25, 35], [27, 34], [28, 35], [28, 34],
         [30, 33], [30, 25], [30, 23], [32, 21], [33, 20], [35, 20], [35, 18], [33, 17], [30, 18],
         [28, 18], [26, 17]]
      side: east
    - along: [[58, 12], [55, 12], [54, 13], [53, 15], [54, 18], [56, 21], [57, 21], [57, 22],
         [60, 21], [62, 21], [64, 20], [66, 21], [67, 20], [70, 21]]
      side: south
    - {along: [[57, 23], [57, 29]], side: west}
    - {at: [13, 36], sides: [N, NE]}
    - {at: [14, 36], sides: [S]}
    - {at: [25, 16], sides: [NE]}
    - {at: [34, 6], sides: [SE]}
    - {at: [46, 30], sides: [N, NE]}
    - {at: [47, 29], sides: [S]}
    - {at: [47, 30], sides: [NE]}
    - {at: [48, 30], sides: [S]}
    - {at: [49, 30], sides: [SE, S, SW]}
    - {at: [50, 31], sides: [N, NE]}
    - {at: [51, 30], sides: [S]}
    - {at: [51, 31], sides: [NE]}
    - {at: [52, 31], sides: [S]}
    - {at: [53, 31], sides: [SE, S, SW]}
    - {at: [54, 31], sides: [SE, S]}
    - {at: [55, 30], sides: [SE, S]}
    - {at: [56, 30], sides: [SE, S]}
    - {at: [58, 12], sides: [NE]}
  bridges:
    - {at: [16, 15], sides: [NE]}
    - {at: [31, 9], sides: [S]}

# The attacker scores the points of those that it holds.
objectives:
  - {name: Grundorf, at: [16, 26], points: 295, holder: defender}
  - {name: Wendenitz Redoubt, at: [26, 28], points: 350, holder: defender}
  - {name: Althagen, at: [35, 24], points: 415, holder: defender}
  - {name: Falkelheim Redoubt, at: [44, 27], points: 435, holder: defender}
  - {name: Steinerau, at: [54, 27], points: 410, holder: defender}
  - {name: Birkbach, at: [15, 34], points: 465, holder: defender}
  - {name: Dornfeld Field, at: [41, 36], points: 415, holder: defender}
  - {name: Dorndorf, at: [48, 31], points: 340, holder: defender}

# The attacker's score at which each result begins.
victory: {minor_defeat: 298, draw: 892, minor_victory: 1072, major_victory: 4716}

# Units gather round their formation's 'at', and inherit its quality and facing.
attacker:
  name: Blue
  briefing: The enemy stands on the defensive. Break his line. Birkbach matters most.
  retreat: Blue's road home
  scatter: 1
  corps:
    - name: I Corps
      leadership: 3
      wagons: 3
      divisions:
        - name: 1st Division
          leadership: 5
          brigades:
            - name: 1st Brigade
              leadership: 5
              quality: 3
              at: [61, 15]
              units:
                - {type: infantry, count: 2, men: 470}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 4
              quality: 5
              at: [56, 16]
              units:
                - {type: infantry, count: 5, men: 590}
            - name: 3rd Brigade
              leadership: 3
              quality: 4
              at: [59, 11]
              units:
                - {type: infantry, count: 4, men: 490}
                - {type: light_infantry, men: 400}
        - name: 2nd Division
          leadership: 4
          brigades:
            - name: 4th Brigade
              leadership: 2
              quality: 4
              at: [54, 17]
              units:
                - {type: infantry, count: 3, men: 610}
                - {type: artillery, guns: 8}
            - name: 5th Brigade
              leadership: 3
              quality: 3
              at: [50, 17]
              units:
                - {type: infantry, count: 3, men: 540}
            - name: 6th Brigade
              leadership: 4
              quality: 4
              at: [54, 13]
              units:
                - {type: infantry, count: 4, men: 460}
                - {type: artillery, guns: 8}
            - name: 7th Brigade
              leadership: 3
              quality: 4
              at: [50, 13]
              units:
                - {type: infantry, count: 4, men: 540}
        - name: 3rd Division
          leadership: 3
          brigades:
            - name: 8th Cavalry Brigade
              leadership: 4
              quality: 3
              at: [60, 8]
              units:
                - {type: heavy_cavalry, count: 5, men: 380}
            - name: 9th Cavalry Brigade
              leadership: 2
              quality: 4
              at: [56, 9]
              units:
                - {type: heavy_cavalry, count: 4, men: 400}
            - name: 10th Cavalry Brigade
              leadership: 4
              quality: 3
              at: [60, 5]
              units:
                - {type: cavalry, count: 3, men: 390}
                - {type: horse_artillery, guns: 6}
            - name: 11th Cavalry Brigade
              leadership: 4
              quality: 4
              at: [56, 6]
              units:
                - {type: cavalry, count: 3, men: 340}
                - {type: horse_artillery, guns: 6}
    - name: II Corps
      leadership: 4
      wagons: 3
      divisions:
        - name: 4th Division
          leadership: 2
          brigades:
            - name: 12th Brigade
              leadership: 4
              quality: 4
              at: [47, 16]
              units:
                - {type: infantry, count: 3, men: 520}
                - {type: artillery, guns: 8}
            - name: 13th Brigade
              leadership: 4
              quality: 6
              at: [43, 16]
              units:
                - {type: infantry, count: 5, men: 640}
            - name: 14th Brigade
              leadership: 3
              quality: 4
              at: [45, 12]
              units:
                - {type: infantry, count: 5, men: 610}
        - name: 5th Division
          leadership: 3
          brigades:
            - name: 15th Brigade
              leadership: 5
              quality: 4
              at: [40, 16]
              units:
                - {type: infantry, count: 3, men: 550}
                - {type: light_infantry, men: 500}
                - {type: artillery, guns: 8}
            - name: 16th Brigade
              leadership: 5
              quality: 3
              at: [37, 15]
              units:
                - {type: infantry, count: 5, men: 520}
            - name: 17th Brigade
              leadership: 5
              quality: 3
              at: [40, 12]
              units:
                - {type: infantry, count: 3, men: 670}
                - {type: artillery, guns: 8}
            - name: 18th Brigade
              leadership: 3
              quality: 5
              at: [36, 11]
              units:
                - {type: infantry, count: 5, men: 640}
        - name: 6th Division
          leadership: 4
          brigades:
            - name: 19th Brigade
              leadership: 2
              quality: 5
              at: [34, 15]
              units:
                - {type: infantry, count: 2, men: 490}
                - {type: artillery, guns: 8}
            - name: 20th Brigade
              leadership: 4
              quality: 2
              at: [30, 16]
              units:
                - {type: infantry, count: 4, men: 520}
            - name: 21st Brigade
              leadership: 3
              quality: 5
              at: [33, 10]
              units:
                - {type: infantry, count: 4, men: 540}
            - name: 22nd Brigade
              leadership: 4
              quality: 3
              at: [29, 11]
              units:
                - {type: infantry, count: 4, men: 600}
                - {type: artillery, guns: 8}
    - name: III Corps
      leadership: 4
      wagons: 4
      divisions:
        - name: 7th Division
          leadership: 2
          brigades:
            - name: 23rd Brigade
              leadership: 3
              quality: 4
              at: [27, 14]
              units:
                - {type: infantry, count: 3, men: 490}
            - name: 24th Brigade
              leadership: 4
              quality: 3
              at: [22, 17]
              units:
                - {type: infantry, count: 3, men: 470}
                - {type: light_infantry, men: 530}
                - {type: artillery, guns: 8}
            - name: 25th Brigade
              leadership: 2
              quality: 4
              at: [26, 12]
              units:
                - {type: infantry, count: 4, men: 590}
            - name: 26th Brigade
              leadership: 3
              quality: 4
              at: [23, 12]
              units:
                - {type: infantry, count: 3, men: 580}
                - {type: artillery, guns: 8}
        - name: 8th Division
          leadership: 3
          brigades:
            - name: 27th Brigade
              leadership: 3
              quality: 5
              at: [19, 17]
              units:
                - {type: infantry, count: 3, men: 520}
            - name: 28th Brigade
              leadership: 2
              quality: 5
              at: [16, 17]
              units:
                - {type: infantry, count: 3, men: 560}
                - {type: light_infantry, men: 510}
            - name: 29th Brigade
              leadership: 3
              quality: 3
              at: [20, 13]
              units:
                - {type: infantry, count: 3, men: 500}
                - {type: artillery, guns: 8}
            - name: 30th Brigade
              leadership: 4
              quality: 3
              at: [16, 13]
              units:
                - {type: infantry, count: 5, men: 560}
        - name: 9th Division
          leadership: 3
          brigades:
            - name: 31st Brigade
              leadership: 3
              quality: 4
              at: [13, 16]
              units:
                - {type: infantry, count: 3, men: 590}
                - {type: light_infantry, men: 500}
                - {type: artillery, guns: 8}
            - name: 32nd Brigade
              leadership: 4
              quality: 5
              at: [10, 16]
              units:
                - {type: infantry, count: 4, men: 620}
            - name: 33rd Brigade
              leadership: 3
              quality: 4
              at: [13, 11]
              units:
                - {type: infantry, count: 3, men: 600}
                - {type: artillery, guns: 8}
            - name: 34th Brigade
              leadership: 4
              quality: 5
              at: [9, 11]
              units:
                - {type: infantry, count: 3, men: 540}
                - {type: light_infantry, men: 500}
    - name: IV Corps
      leadership: 4
      wagons: 3
      divisions:
        - name: 10th Division
          leadership: 2
          brigades:
            - name: 35th Brigade
              leadership: 4
              quality: 4
              at: [45, 7]
              units:
                - {type: infantry, count: 5, men: 590}
            - name: 36th Brigade
              leadership: 6
              quality: 4
              at: [41, 7]
              units:
                - {type: infantry, count: 2, men: 580}
                - {type: light_infantry, men: 360}
                - {type: artillery, guns: 8}
            - name: 37th Brigade
              leadership: 4
              quality: 4
              at: [44, 5]
              units:
                - {type: infantry, count: 3, men: 670}
            - name: 38th Brigade
              leadership: 4
              quality: 5
              at: [40, 5]
              units:
                - {type: infantry, count: 2, men: 600}
                - {type: light_infantry, men: 420}
                - {type: artillery, guns: 8}
        - name: 11th Division
          leadership: 3
          brigades:
            - name: 39th Brigade
              leadership: 4
              quality: 3
              at: [37, 6]
              units:
                - {type: infantry, count: 3, men: 560}
            - name: 40th Brigade
              leadership: 4
              quality: 4
              at: [34, 7]
              units:
                - {type: infantry, count: 3, men: 450}
                - {type: artillery, guns: 8}
            - name: 41st Brigade
              leadership: 3
              quality: 5
              at: [35, 3]
              units:
                - {type: infantry, count: 5, men: 630}
        - name: 12th Division
          leadership: 4
          brigades:
            - name: 42nd Cavalry Brigade
              leadership: 5
              quality: 3
              at: [29, 6]
              units:
                - {type: cavalry, count: 3, men: 360}
                - {type: horse_artillery, guns: 6}
            - name: 43rd Cavalry Brigade
              leadership: 5
              quality: 3
              at: [26, 9]
              units:
                - {type: heavy_cavalry, count: 4, men: 280}
            - name: 44th Cavalry Brigade
              leadership: 5
              quality: 2
              at: [28, 5]
              units:
                - {type: heavy_cavalry, count: 3, men: 370}

defender:
  name: Red
  briefing: Hold your position. Birkbach matters most.
  retreat: Red's road home
  scatter: 1
  corps:
    - name: I Corps
      leadership: 3
      wagons: 4
      divisions:
        - name: 1st Division
          leadership: 2
          brigades:
            - name: 1st Brigade
              leadership: 3
              quality: 4
              at: [14, 28]
              units:
                - {type: infantry, count: 4, men: 520}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 3
              quality: 5
              at: [18, 28]
              units:
                - {type: infantry, count: 4, men: 620}
            - name: 3rd Brigade
              leadership: 4
              quality: 3
              at: [14, 32]
              units:
                - {type: infantry, count: 3, men: 470}
                - {type: light_infantry, men: 450}
            - name: 4th Brigade
              leadership: 5
              quality: 5
              at: [18, 32]
              units:
                - {type: infantry, count: 4, men: 510}
                - {type: artillery, guns: 8}
        - name: 2nd Division
          leadership: 4
          brigades:
            - name: 5th Brigade
              leadership: 4
              quality: 3
              at: [22, 28]
              units:
                - {type: infantry, count: 2, men: 610}
                - {type: light_infantry, men: 520}
            - name: 6th Brigade
              leadership: 4
              quality: 6
              at: [26, 28]
              units:
                - {type: infantry, count: 3, men: 540}
                - {type: artillery, guns: 8}
            - name: 7th Brigade
              leadership: 4
              quality: 4
              at: [22, 32]
              units:
                - {type: infantry, count: 5, men: 650}
            - name: 8th Brigade
              leadership: 4
              quality: 4
              at: [25, 31]
              units:
                - {type: infantry, count: 2, men: 630}
                - {type: artillery, guns: 8}
        - name: 3rd Division
          leadership: 2
          brigades:
            - name: 9th Brigade
              leadership: 3
              quality: 4
              at: [29, 26]
              units:
                - {type: infantry, count: 3, men: 480}
                - {type: light_infantry, men: 470}
            - name: 10th Brigade
              leadership: 4
              quality: 3
              at: [34, 26]
              units:
                - {type: infantry, count: 3, men: 640}
                - {type: artillery, guns: 8}
            - name: 11th Brigade
              leadership: 4
              quality: 2
              at: [32, 30]
              units:
                - {type: infantry, count: 3, men: 620}
        - name: 4th Division
          leadership: 2
          brigades:
            - name: 12th Cavalry Brigade
              leadership: 5
              quality: 3
              at: [14, 35]
              units:
                - {type: heavy_cavalry, count: 4, men: 390}
                - {type: horse_artillery, guns: 6}
            - name: 13th Cavalry Brigade
              leadership: 3
              quality: 4
              at: [18, 35]
              units:
                - {type: heavy_cavalry, count: 4, men: 320}
            - name: 14th Cavalry Brigade
              leadership: 4
              quality: 4
              at: [16, 37]
              units:
                - {type: cavalry, count: 5, men: 290}
    - name: II Corps
      leadership: 3
      wagons: 3
      divisions:
        - name: 5th Division
          leadership: 4
          brigades:
            - name: 15th Brigade
              leadership: 5
              quality: 3
              at: [37, 26]
              units:
                - {type: infantry, count: 3, men: 620}
                - {type: light_infantry, men: 430}
            - name: 16th Brigade
              leadership: 5
              quality: 3
              at: [41, 27]
              units:
                - {type: infantry, count: 3, men: 480}
                - {type: artillery, guns: 8}
            - name: 17th Brigade
              leadership: 4
              quality: 5
              at: [37, 30]
              units:
                - {type: infantry, count: 5, men: 690}
            - name: 18th Brigade
              leadership: 3
              quality: 4
              at: [41, 31]
              units:
                - {type: infantry, count: 3, men: 540}
                - {type: artillery, guns: 8}
        - name: 6th Division
          leadership: 5
          brigades:
            - name: 19th Brigade
              leadership: 3
              quality: 4
              at: [45, 27]
              units:
                - {type: infantry, count: 5, men: 570}
            - name: 20th Brigade
              leadership: 4
              quality: 4
              at: [48, 28]
              units:
                - {type: infantry, count: 2, men: 630}
                - {type: light_infantry, men: 450}
                - {type: artillery, guns: 8}
            - name: 21st Brigade
              leadership: 3
              quality: 3
              at: [47, 31]
              units:
                - {type: infantry, count: 3, men: 530}
                - {type: light_infantry, men: 450}
        - name: 7th Division
          leadership: 4
          brigades:
            - name: 22nd Brigade
              leadership: 4
              quality: 5
              at: [52, 28]
              units:
                - {type: infantry, count: 3, men: 510}
                - {type: light_infantry, men: 520}
                - {type: artillery, guns: 8}
            - name: 23rd Brigade
              leadership: 4
              quality: 4
              at: [56, 27]
              units:
                - {type: infantry, count: 4, men: 690}
            - name: 24th Brigade
              leadership: 3
              quality: 4
              at: [54, 32]
              units:
                - {type: infantry, count: 4, men: 510}
                - {type: light_infantry, men: 510}
    - name: III Corps
      leadership: 3
      wagons: 3
      divisions:
        - name: 8th Division
          leadership: 3
          brigades:
            - name: 25th Brigade
              leadership: 3
              quality: 3
              at: [23, 36]
              units:
                - {type: infantry, count: 4, men: 640}
                - {type: artillery, guns: 8}
            - name: 26th Brigade
              leadership: 4
              quality: 3
              at: [27, 36]
              units:
                - {type: infantry, count: 5, men: 540}
            - name: 27th Brigade
              leadership: 3
              quality: 3
              at: [25, 38]
              units:
                - {type: infantry, count: 3, men: 690}
                - {type: artillery, guns: 8}
        - name: 9th Division
          leadership: 5
          brigades:
            - name: 28th Brigade
              leadership: 4
              quality: 4
              at: [31, 35]
              units:
                - {type: infantry, count: 3, men: 540}
                - {type: light_infantry, men: 430}
            - name: 29th Brigade
              leadership: 3
              quality: 3
              at: [35, 34]
              units:
                - {type: infantry, count: 4, men: 610}
                - {type: artillery, guns: 8}
            - name: 30th Brigade
              leadership: 4
              quality: 4
              at: [34, 37]
              units:
                - {type: infantry, count: 5, men: 580}
        - name: 10th Division
          leadership: 4
          brigades:
            - name: 31st Cavalry Brigade
              leadership: 3
              quality: 4
              at: [39, 36]
              units:
                - {type: cavalry, count: 3, men: 330}
                - {type: horse_artillery, guns: 6}
            - name: 32nd Cavalry Brigade
              leadership: 4
              quality: 4
              at: [43, 36]
              units:
                - {type: cavalry, count: 4, men: 340}
            - name: 33rd Cavalry Brigade
              leadership: 3
              quality: 3
              at: [41, 38]
              units:
                - {type: cavalry, count: 3, men: 340}
                - {type: horse_artillery, guns: 6}
