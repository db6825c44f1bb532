# Made by strada new, with seed 16034. Edit freely, then run strada check.
# In 55 trial games between scripted commanders, the attacker won 22 and the defender 24.
format: 2
name: Assault on Erlensbach
description: >-
  An invented battle: Blue's 73,910 men and 126 guns against Red's 59,430 men and 100 guns.
ruleset: napoleonic
start: "09:30"
# Each turn is 15 minutes.
turns: 36

# A hex is [column, row] from 0, or the name of a place. Odd columns sit lower.
map:
  # . clear, f forest, v village, r rough, m marsh, h farm, e earthwork, = ford, b bridge, ~ water,
  # x impassable
  terrain: |
    . . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . . f . . . . . . . f f f . f . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f . . . . . . . .
    . . . . . . . . . r . . . . . . . . . . . . . . . . . . . . . . . . r r . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . v v . . . . . . . . . . . . . . . . . . f r r . . . . . . . . . . . . . . .
    . . . f f . . . . . . . . v v . . . . . . . . . . . . . . . . . . f f r r r r r . . . . . . . r . . .
    . . . f f f . . . . . . . . . . . . . . . . . f f f . f . f . . . . f f r r r . . . . f . . . r r . .
    . . . . f f . . . f . f . . . . . . . . . . . f f f f f f f f f . . . . f . . . . f f f f . . . r . .
    . . . . f f . . f f f f f . . . . . . . . . . . f . f f f f f f . . . . . f . f . f f f . . . . . . .
    . . . . . f f f f f f f f . . . . . . . . . . . . . . . f . f . . . . f f f f f f f f . . . . . . . .
    . . f f f f f f f f f f f . . . . . . . . . . . . . . . . . . . . . . f f f f f f f f . . . . v . f .
    . . f f f f f f f . f f f . . . . . . . . . . . . . . . . . . . . . . . . f f f f . f . . . m m f f f
    . . . . . . f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f . . . . . . . m m . f f
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . v . . . . h . m . . . f
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . m m . . . .
    . . . . . . . . . . . . . . . . . . . . . . . h . . . . . . . . . . . . . . . . . . . . m . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f m . . . . . . . . .
    . . . . . . . f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . m m m . . . . . . . . . .
    . r r r . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . m m m . . . . . . . . . . .
    . r r f . . . f . . . . . . . . . . . . . . . . . . . . . . . . . . . m m m m . . . . . . . . . . . .
    . . f f . . . . . . . . . f . . . . . . . . . . . . . . . . . . . . . m m . . . . . . v . . . . . . .
    . . . f . . . . . . . . f f . . . . . . . . . . . . . . . . . . . . . m m . . . . f . v v . . . . . .
    . . . . f f . . . f . . . . . . . . . . . . . . . . . . . . . . . f f f . . . . . . . f . . . . . . .
    . . . . f f f . . . . . . . . . . . . . . . . . . . . . . . . . f f f f . . . . f . . r . . . . h . .
    . . . . . f f . . . . . . . . . . . . . . . . . . . . . . f . . f f f f f r . . f f r r r r . . . . .
    . . . . . f f . . f . . . . . . . . . . . v . . . . . f f f f . m m f . f f . f f f f r r r . . . r .
    . . . . . f f f . . f f . . . . . . . . . . . . . . . f f f f . m m . . f f f f f f f . r . f f . . .
    . . . . . . f f . . f . . . . . . . . . . . . . . . . . f f . . m . . . . . f f . . f . . . f f f f .
    . . . r . . f f . . . . . . . . . . . . . . . . . . . . . . r . . . . . . . f f . . . . . . f f f . .
    . . . r . . . . . . . . . . v . . . . f f f . . . . . . . . . . . . . . . . . . f f . f . . . f f f .
    . . . r r . . . . . . . f f . . . . . f f f . . . . . . . r . . . . . . . . . . . . . . f . . . f f .
    . . . r r f . . . . . . f f . . . . f f f f f f . . . . . r . . . . . . . . . . . . . . f . . . . f f
    . . . . . f f f . f . . f . . . . . f . f f f f . . . . . r . f . . . . . . . . . . . . . . . . . f f
    . . . . . . f f f . . . . . . . . . . . . . f f . . . . r r r f r . . . . . . . . . . . . r . . . . f
    . . . . . . . f . . . . . . . . . . . . . . f . h . . . . . . . f . . . . . . . . . . . r r . . . . f
    . . . f . . . f . . . . . . . . . v . . . . . . . . . . . f . . . . . . . . . . . . . . r r . . . . .
    . . . f . . . . f . . . . . . . . v v . . . . . . . . . f f . . . m . . . . . . . . . . . v . . . . .
    . . . f . . . . . . . . . . . . . m . . . . . . . . . f f f f f . m . . . . . . . . . . . . v . . . .
    . . . f f f . . . . . . . . . . . m . . . . . . . . f f f f f f m m . . . . . . . . . f . . . . . . .
    . . . f f . . . . . . . . . . . m m m . . . . . . . f . f . . . m . . . . . . . f f . . . . . . . . .
    . . . f f f . . . . . r . . . m m m . . . . . . . . . . . . . . . . . . . . . . f f . . . . . . . . .
    . . . f f f . . . . . . . . . m m . . . . . . . . . . . . . . . . . . . . f . . f f . . . . . . . f .
    . . h . f f f . . . . . . . v v m f . . . . . . . . . . . . . . . . . . . . f f . . f f f f f f . f f
    . . . . f . . . . . . . . . . v v f . . . . . . . . . . . . . . . . . . . . f f . . f f . f f f . . .
    . . . . . . . . . . . . . . . . . . . . . v v . . . . . . . . . . . . . . . f f f f f f . . . r r r r
    . . . . . f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . h f f f f . f . . . r r r . .
    . f . f f f f f . . . . . . . . . h . . . . . . . . . v . . . . . . . . . . f f f . . . . . . . . . .
    f f f f f f f f . . . . . . . . . . . . . . . . . . . v . . . . . . . . . . . . f f . . . . . . . . .
    f f f f f f f r . . . . . r . . . . . . . . . . . . . v . . . . . . . . . . . . f f . . . . . . . . .
    f f f f f . . . . . . m m r . . . v v . . . . . . . . . . . . . . . . . . . . . . h . . . . . . . . .
    f f f m m m m v v . m m m r . . . v v . . . . . . . . . . . . . . . . . . . . f f . . . . . . . . . .
    . . f m m . . f . . . . m . . . . . . . . . . . . . . . . . . . . . . . . . . . f f . . . . . . . . .
    . . . f f f . f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . v . v .
    . . . f f . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . v . .
    . . f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f . . . . . . v m .
    . . . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f . f f f f f . . . . . . . . m
  # The level of each hex.
  elevation: |
    3 3 4 4 4 4 5 4 4 3 3 3 3 2 3 3 3 3 4 4 4 3 3 2 3 3 3 3 3 3 3 3 3 3 4 4 5 5 6 6 6 6 6 5 5 4 4 4 4 3 3
    3 3 3 4 4 4 4 4 4 3 3 3 3 2 3 3 3 3 3 4 4 4 3 2 2 3 3 3 3 3 3 3 3 4 4 5 5 5 6 6 6 5 5 4 4 4 3 3 3 3 3
    3 3 3 3 4 4 4 4 4 3 3 3 3 2 3 3 3 3 3 4 4 4 3 2 2 3 3 3 3 3 3 3 3 4 4 5 5 5 6 5 5 5 5 4 4 3 3 3 3 3 3
    3 3 3 3 4 4 4 4 4 4 3 3 3 2 3 3 3 3 4 4 4 4 3 2 2 3 3 3 3 3 3 3 4 4 4 5 5 5 5 5 5 4 4 4 4 3 3 3 3 3 3
    3 3 3 4 4 4 5 5 4 4 3 3 3 2 3 3 3 3 3 4 4 3 3 2 2 3 3 3 3 3 3 3 4 4 4 4 5 5 5 4 5 4 4 4 4 3 3 3 3 3 3
    3 3 3 4 4 4 5 5 4 4 3 3 3 2 3 3 3 3 3 4 4 3 2 2 2 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 2 2
    3 3 3 4 4 4 5 5 4 4 3 3 2 3 3 3 3 3 3 4 4 3 2 2 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 3 4 3 3 3 3 2 3 2 2 2 2
    3 3 3 4 4 4 5 5 4 4 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 3 3 3 3 3 3 3 3 3 3 4 3 3 3 3 2 3 2 2 2 2 1 2 0 0
    3 3 3 4 4 5 5 5 4 4 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 1 0 0 1 2
    3 3 4 4 5 5 5 5 5 5 4 4 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 1 0 1 1 2 2
    3 4 4 5 5 6 6 6 5 5 4 4 4 3 3 3 3 3 3 3 3 3 3 3 2 2 3 3 3 3 3 3 3 3 3 3 3 2 2 2 1 1 2 2 2 2 0 2 2 2 2
    3 4 4 5 5 6 6 6 6 6 5 4 4 4 3 3 3 3 3 3 3 3 3 3 2 2 2 3 3 3 3 3 3 3 3 2 2 2 2 1 1 1 2 2 2 2 0 2 2 2 3
    3 4 5 5 6 6 6 6 6 6 5 5 4 4 3 3 3 3 3 3 3 4 3 3 3 2 2 3 3 3 3 3 3 2 2 2 2 2 2 1 1 1 1 1 2 1 0 2 2 2 3
    3 4 5 5 6 6 6 6 6 6 5 5 4 4 4 3 3 3 3 3 4 4 4 3 3 2 2 3 3 3 3 2 2 2 2 2 2 1 1 1 1 1 1 1 1 0 0 1 2 2 3
    3 4 4 5 5 6 6 6 6 6 5 5 5 4 4 4 3 3 3 3 4 4 4 3 3 2 2 3 3 3 3 2 2 2 2 2 2 1 1 1 1 1 1 0 0 1 1 1 2 2 3
    3 4 4 5 5 6 6 6 6 6 6 5 5 4 4 4 3 3 3 3 4 4 4 3 3 2 2 3 3 3 2 2 2 2 2 2 1 1 1 1 0 0 0 1 1 1 1 2 2 2 3
    3 4 5 5 6 6 6 7 7 7 6 6 5 4 4 3 3 3 3 4 4 4 4 3 3 2 2 3 3 3 2 2 2 2 2 1 1 1 1 1 0 1 1 1 1 1 1 2 2 2 3
    3 4 5 5 6 6 7 7 7 7 6 5 5 4 4 3 3 3 3 4 4 4 4 3 3 2 2 3 3 3 2 2 2 2 2 1 1 1 1 1 1 1 1 1 1 2 2 2 2 3 3
    4 5 5 6 6 6 7 7 7 6 6 5 4 4 4 3 3 3 3 4 4 4 4 3 3 2 2 3 3 3 2 2 2 2 1 1 1 1 1 1 1 2 1 2 2 2 2 2 2 3 3
    4 5 5 6 6 6 6 6 6 6 5 5 4 4 3 3 3 3 3 4 4 4 4 4 3 2 2 3 3 3 2 2 2 2 1 1 1 1 1 2 2 2 2 2 2 2 2 2 3 3 3
    4 5 5 5 6 6 6 6 6 5 5 4 4 3 3 3 3 3 3 3 4 4 4 3 3 2 2 3 3 3 2 2 2 2 1 1 1 2 2 2 2 2 2 2 2 2 2 2 3 3 3
    4 5 5 5 6 5 5 5 5 5 5 4 4 3 3 3 3 3 4 4 4 4 4 3 3 2 2 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 4
    4 5 5 5 5 5 5 5 5 5 4 4 4 3 3 3 3 3 3 4 4 4 4 3 2 2 3 3 3 3 3 2 2 2 2 2 2 2 2 3 3 3 2 2 2 2 2 3 3 4 4
    5 5 5 5 5 5 5 5 5 5 4 4 4 3 3 3 3 3 3 4 4 4 3 3 2 2 3 3 3 3 3 3 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 4 4 5 5
    5 5 5 5 5 5 5 5 5 4 4 4 4 3 3 3 3 3 3 4 4 4 3 3 2 3 3 3 3 3 3 3 2 2 2 3 3 3 3 4 4 4 3 3 3 4 4 5 5 6 6
    5 5 5 5 5 5 5 5 5 4 4 4 4 3 3 3 3 3 3 4 4 4 3 3 3 3 3 3 3 3 3 3 2 3 3 3 3 4 4 4 4 4 4 4 4 4 4 5 5 6 6
    5 5 5 5 5 5 5 4 4 4 4 3 3 3 3 3 3 3 3 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 5 4 4 4 4 4 4 5 5 6 6 6
    5 4 5 4 5 4 4 4 4 4 4 3 3 3 3 3 3 3 3 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 5 5 4 4 4 4 4 4 5 5 6 6 6
    4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 4 3 3 3 3 3 3 3 4 4 4 4 3 3 3 4 4 4 4 4 4 4 4 4 4 4 5 5 6 6 6
    4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 3 3 3 4 4 4 4 4 4 4 4 4 4 5 5 5 6 6 6
    4 4 4 4 4 5 5 5 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 3 4 3 4 4 4 4 4 4 4 4 4 4 5 5 5 6 6 6
    4 4 4 4 5 5 5 5 5 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 3 4 4 4 4 4 4 4 4 4 4 5 5 5 6 6 6
    4 4 4 5 5 5 5 5 5 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 3 3 3 4 4 4 4 4 4 4 4 4 4 5 5 5 5 5
    4 4 4 5 5 5 5 5 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 5 4 5
    4 4 4 5 5 5 5 5 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 3 3 3 4 4 4 4 4 4 4 3 3 3 4 3 4 4 4
    4 4 4 5 5 5 5 5 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 3 3 3 3 4 4 4 4 4 3 3 3 3 3 3 3 4 4 4
    4 4 4 5 5 6 5 5 5 5 4 4 4 4 3 3 3 3 3 3 3 3 3 4 3 3 3 3 4 4 4 3 3 3 3 3 3 3 4 3 3 3 3 3 3 3 3 3 4 4 4
    4 5 5 5 6 6 6 6 5 5 4 4 4 3 3 3 3 3 3 3 3 4 4 4 4 3 3 3 4 4 4 3 3 3 3 4 4 4 3 4 3 3 3 3 3 3 3 4 4 4 4
    5 5 5 6 6 6 6 6 6 5 4 4 4 3 3 3 3 3 3 3 3 4 4 4 4 3 3 3 3 3 4 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 5
    5 5 5 6 6 6 6 6 6 5 4 4 3 3 3 3 3 3 3 3 4 4 4 4 4 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 5
    5 5 5 5 6 6 6 5 5 4 4 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 5
    5 5 5 5 5 5 5 5 5 4 4 3 3 3 3 3 3 3 3 3 4 4 4 4 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 5 5
    5 4 5 5 5 5 5 5 4 4 4 3 3 3 3 3 3 3 3 3 4 4 4 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 5 4 4 4 4 4 4 4 5 5
    4 4 4 4 5 4 5 4 4 4 3 3 3 3 3 3 3 3 3 3 4 4 4 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 5 5 5 5 5 4 4 4 4 4 5 6
    4 4 4 4 4 4 4 4 4 3 3 3 3 2 3 3 3 3 3 3 4 4 4 3 3 3 3 3 3 3 3 3 3 4 4 4 4 5 5 5 5 5 5 5 5 5 4 5 5 5 6
    4 3 4 3 4 3 3 3 3 3 3 2 2 2 2 3 3 3 3 3 4 4 4 4 3 3 3 3 3 3 3 3 4 4 4 4 5 5 5 6 5 6 5 5 5 5 5 5 5 5 6
    3 3 3 2 3 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 4 4 4 4 3 3 3 3 3 3 3 3 4 4 4 5 5 5 5 6 6 6 6 5 5 4 4 4 5 5 6
    3 2 2 1 2 1 1 1 2 1 2 1 2 2 2 2 3 3 3 3 3 3 4 3 3 3 3 3 3 3 3 4 4 4 5 5 5 6 6 6 6 6 5 5 5 4 4 4 4 5 5
    2 1 1 1 1 0 1 1 1 1 1 1 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 5 5 6 6 6 6 6 5 5 4 4 4 4 4 4 4 5
    1 1 1 0 0 0 0 1 1 1 1 1 1 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 5 5 5 6 6 6 5 5 5 4 4 4 4 4 4 4 4
    1 0 0 0 0 0 0 1 1 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 5 5 5 6 6 6 5 5 4 4 4 4 4 4 4 4 4
    0 1 0 0 0 1 1 1 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 5 5 6 6 6 6 5 5 4 4 4 4 4 3 3 3 3
    1 1 1 1 1 1 1 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 4 3 3 3 3 3 3 4 4 4 4 5 5 6 6 6 6 5 5 4 4 4 4 4 3 3 3 3
    1 1 1 1 1 1 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 4 4 4 4 4 3 4 3 3 4 4 4 4 5 5 6 6 6 6 5 5 4 4 4 3 3 3 3 2 2
    1 1 1 1 1 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 4 4 5 4 4 4 4 3 3 4 4 4 4 5 5 6 6 6 5 5 4 4 3 3 3 3 2 2 2 2
    1 1 1 2 2 2 2 3 3 3 3 3 2 3 3 3 3 3 3 3 3 4 5 5 5 4 4 3 3 3 4 4 4 4 5 5 5 5 6 5 5 4 3 3 3 2 2 2 2 2 2
  metres_per_level: 5
  places:
    Haselhagen Farm: [23, 14]
    Morheim: [21, 24]
    Wendensstedt Farm: [24, 33]
    Rabhagen: [22, 43]
    Wendstedt: [39, 12]
    Morerheim: [15, 41]
    Eichdorf: [27, 46]
    Haselitz: [18, 35]
    Wendrode: [8, 49]
    Dornau: [45, 35]
    Erlensbach: [14, 28]
    Kaltingen: [48, 53]
    Erlerdorf: [13, 3]
    Steiningen: [44, 20]
    Linderfeld: [18, 49]
    Rabbach: [47, 9]
    Rabingen Farm: [41, 48]
    Tannfeld Farm: [44, 12]
    Haselerstedt Farm: [17, 45]
    Morerstedt Farm: [36, 44]
    Birkerhagen Farm: [48, 22]
    Wendenshagen Farm: [2, 41]
    Blue's road home: [50, 34]
    Red's road home: [0, 27]
    Erlstedt Hill: [9, 17]
    Falkrode Hill: [49, 24]
    Kalterheim Hill: [23, 54]
    Lindenfeld Hill: [8, 39]
    Erlau Hill: [38, 2]
    Linderbach Hill: [6, 4]
    Eicherhagen Hill: [42, 46]
    Grunensbach Hill: [20, 6]
    Haselensingen Hill: [23, 19]
    Rabheim Hill: [8, 31]
    Moringen Wood: [10, 8]
    Althagen Wood: [2, 47]
    Birkerrode Wood: [38, 9]
    Ostfeld Wood: [20, 30]
    Wenderrode Wood: [28, 7]
    Osterau Wood: [34, 23]
    Falkstedt Wood: [39, 43]
    Wendensrode Wood: [29, 36]
    Linditz Wood: [47, 26]
    Steinitz Wood: [4, 39]
  # Each road is a list of waypoints.
  roads:
    - [[0, 27], [1, 26], [1, 34], [1, 41], [0, 41]]
    - [[1, 26], [2, 26], [9, 29], [12, 28], [14, 29], [15, 30], [18, 32], [18, 35], [16, 36],
       [14, 40], [16, 43], [18, 44], [18, 49], [17, 48], [12, 51], [8, 49], [8, 52], [7, 52],
       [6, 54], [4, 55]]
    - [[1, 41], [4, 43], [5, 42], [8, 44], [8, 49]]
    - [[6, 0], [7, 1], [10, 2], [15, 4], [15, 8], [20, 11], [21, 13], [21, 21], [21, 24], [14, 28],
       [14, 29]]
    - [[18, 32], [22, 34], [23, 33], [26, 34], [28, 34], [29, 33], [32, 35], [33, 34], [38, 37],
       [37, 38], [32, 41], [31, 42], [27, 44], [27, 45], [21, 42], [18, 44]]
    - [[21, 24], [23, 25], [29, 22], [29, 21], [32, 18], [39, 14], [39, 12], [40, 12], [42, 13],
       [42, 16], [44, 17], [44, 20], [45, 20], [45, 28], [46, 30], [47, 30], [47, 33], [49, 34],
       [46, 36], [44, 35], [42, 36], [41, 35], [38, 37]]
    - [[27, 45], [27, 51], [33, 54], [33, 55]]
    - [[33, 54], [39, 51], [44, 54], [47, 52], [48, 53], [48, 52], [49, 50], [49, 42], [48, 41],
       [48, 40], [46, 39], [46, 36]]
    - [[40, 12], [46, 9], [47, 9]]
    - [[46, 9], [46, 4], [47, 2], [47, 0]]
    - [[49, 34], [50, 34]]
    - {at: [0, 27], sides: [SW]}
    - {at: [0, 41], sides: [NW]}
    - {at: [4, 55], sides: [S]}
    - {at: [6, 0], sides: [N]}
    - {at: [33, 55], sides: [S]}
    - {at: [47, 0], sides: [N]}
    - {at: [50, 34], sides: [NE]}
  # These run between hexes, and slow those who cross.
  streams:
    - along: [[0, 51], [5, 48], [7, 48], [9, 47], [11, 47], [11, 46], [13, 45], [13, 43], [14, 42],
         [14, 41], [18, 35], [18, 32], [16, 30], [14, 27], [14, 26], [15, 24], [15, 19], [16, 19]]
      side: east
    - {along: [[13, 0], [13, 6]], side: west}
    - along: [[24, 0], [24, 6], [23, 6], [26, 12], [26, 20], [26, 22], [25, 22], [24, 25], [25, 25],
         [25, 29], [26, 30], [26, 33]]
      side: west
    - along: [[32, 27], [32, 24], [33, 22], [33, 21], [36, 18], [38, 17], [38, 16], [39, 14],
         [39, 9]]
      side: east
    - {along: [[42, 28], [42, 21], [43, 20], [42, 19], [42, 17], [41, 15]], side: east}
    - along: [[46, 41], [46, 40], [45, 38], [45, 36], [44, 36], [42, 37], [41, 36], [38, 38],
         [34, 36], [33, 36], [32, 39], [31, 40], [29, 41], [27, 45], [27, 48], [24, 50], [23, 49],
         [21, 50], [19, 49], [17, 50], [16, 50], [14, 51], [11, 49]]
      side: north
    - {along: [[49, 54], [48, 53], [48, 52], [46, 51], [46, 50], [44, 50]], side: east}
    - {along: [[50, 8], [47, 9], [47, 13], [43, 15]], side: west}
    - {at: [10, 49], sides: [NE]}
    - {at: [13, 7], sides: [N, NE]}
    - {at: [26, 34], sides: [N, NE]}
    - {at: [32, 28], sides: [NE]}
    - {at: [39, 8], sides: [S, SW]}
    - {at: [40, 15], sides: [SE, S]}
    - {at: [41, 15], sides: [N]}
    - {at: [42, 15], sides: [S]}
    - {at: [43, 49], sides: [SE, S]}
    - {at: [49, 54], sides: [SE]}
  bridges:
    - {at: [12, 3], sides: [SE]}
    - {at: [13, 50], sides: [NE]}
    - {at: [14, 41], sides: [SE]}
    - {at: [18, 32], sides: [SE]}
    - {at: [23, 25], sides: [NE]}
    - {at: [38, 37], sides: [S]}
    - {at: [39, 12], sides: [NE]}
    - {at: [42, 15], sides: [S]}
    - {at: [46, 9], sides: [SE]}

# The attacker scores the points of those that it holds.
objectives:
  - {name: Haselhagen Farm, at: [23, 14], points: 355, holder: defender}
  - {name: Morheim, at: [21, 24], points: 425, holder: defender}
  - {name: Wendensstedt Farm, at: [24, 33], points: 470, holder: defender}
  - {name: Rabhagen, at: [22, 43], points: 475, holder: defender}
  - {name: Erlensbach, at: [14, 28], points: 610, holder: defender}
  - {name: Haselitz, at: [18, 35], points: 540, holder: defender}
  - {name: Morerheim, at: [15, 41], points: 380, holder: defender}

# The attacker's score at which each result begins.
victory: {minor_defeat: -1685, draw: -1504, minor_victory: 1277, major_victory: 4990}

# Units gather round their formation's 'at', and inherit its quality and facing.
attacker:
  name: Blue
  briefing: The enemy stands on the defensive. Break his line. Erlensbach matters most.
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
              leadership: 3
              quality: 5
              at: [32, 46]
              units:
                - {type: infantry, count: 3, men: 700}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 3
              quality: 4
              at: [33, 42]
              units:
                - {type: infantry, count: 5, men: 700}
            - name: 3rd Brigade
              leadership: 3
              quality: 4
              at: [37, 45]
              units:
                - {type: infantry, count: 3, men: 660}
            - name: 4th Brigade
              leadership: 2
              quality: 4
              at: [37, 42]
              units:
                - {type: infantry, count: 3, men: 680}
                - {type: artillery, guns: 8}
        - name: 2nd Division
          leadership: 3
          brigades:
            - name: 5th Brigade
              leadership: 4
              quality: 3
              at: [33, 39]
              units:
                - {type: infantry, count: 4, men: 670}
            - name: 6th Brigade
              leadership: 3
              quality: 5
              at: [34, 36]
              units:
                - {type: infantry, count: 2, men: 720}
                - {type: artillery, guns: 8}
            - name: 7th Brigade
              leadership: 4
              quality: 4
              at: [37, 39]
              units:
                - {type: infantry, count: 4, men: 680}
            - name: 8th Brigade
              leadership: 4
              quality: 5
              at: [37, 35]
              units:
                - {type: infantry, count: 4, men: 570}
                - {type: artillery, guns: 8}
        - name: 3rd Division
          leadership: 2
          brigades:
            - name: 9th Brigade
              leadership: 3
              quality: 6
              at: [33, 32]
              units:
                - {type: infantry, count: 5, men: 740}
            - name: 10th Brigade
              leadership: 4
              quality: 5
              at: [32, 29]
              units:
                - {type: infantry, count: 3, men: 740}
                - {type: artillery, guns: 8}
            - name: 11th Brigade
              leadership: 5
              quality: 5
              at: [38, 31]
              units:
                - {type: infantry, count: 3, men: 710}
        - name: 4th Division
          leadership: 2
          brigades:
            - name: 12th Cavalry Brigade
              leadership: 4
              quality: 4
              at: [41, 45]
              units:
                - {type: heavy_cavalry, count: 4, men: 400}
            - name: 13th Cavalry Brigade
              leadership: 3
              quality: 4
              at: [40, 42]
              units:
                - {type: cavalry, count: 3, men: 370}
                - {type: horse_artillery, guns: 6}
            - name: 14th Cavalry Brigade
              leadership: 4
              quality: 3
              at: [42, 45]
              units:
                - {type: heavy_cavalry, count: 4, men: 360}
                - {type: horse_artillery, guns: 6}
    - name: II Corps
      leadership: 3
      wagons: 3
      divisions:
        - name: 5th Division
          leadership: 4
          brigades:
            - name: 15th Brigade
              leadership: 3
              quality: 4
              at: [31, 26]
              units:
                - {type: infantry, count: 2, men: 500}
                - {type: light_infantry, men: 560}
            - name: 16th Brigade
              leadership: 4
              quality: 5
              at: [32, 23]
              units:
                - {type: infantry, count: 2, men: 670}
                - {type: artillery, guns: 8}
            - name: 17th Brigade
              leadership: 4
              quality: 4
              at: [35, 24]
              units:
                - {type: infantry, count: 3, men: 660}
        - name: 6th Division
          leadership: 3
          brigades:
            - name: 18th Brigade
              leadership: 3
              quality: 4
              at: [32, 20]
              units:
                - {type: infantry, count: 2, men: 520}
                - {type: artillery, guns: 8}
            - name: 19th Brigade
              leadership: 4
              quality: 4
              at: [32, 16]
              units:
                - {type: infantry, count: 4, men: 590}
            - name: 20th Brigade
              leadership: 4
              quality: 3
              at: [36, 17]
              units:
                - {type: infantry, count: 3, men: 730}
                - {type: light_infantry, men: 470}
                - {type: artillery, guns: 8}
        - name: 7th Division
          leadership: 3
          brigades:
            - name: 21st Brigade
              leadership: 3
              quality: 5
              at: [32, 13]
              units:
                - {type: infantry, count: 3, men: 530}
            - name: 22nd Brigade
              leadership: 3
              quality: 4
              at: [32, 10]
              units:
                - {type: infantry, count: 3, men: 700}
                - {type: artillery, guns: 8}
            - name: 23rd Brigade
              leadership: 3
              quality: 3
              at: [36, 11]
              units:
                - {type: infantry, count: 4, men: 710}
                - {type: light_infantry, men: 550}
    - name: III Corps
      leadership: 3
      wagons: 3
      divisions:
        - name: 8th Division
          leadership: 4
          brigades:
            - name: 24th Brigade
              leadership: 4
              quality: 3
              at: [42, 38]
              units:
                - {type: infantry, count: 3, men: 700}
            - name: 25th Brigade
              leadership: 5
              quality: 3
              at: [42, 34]
              units:
                - {type: infantry, count: 2, men: 510}
                - {type: light_infantry, men: 600}
                - {type: artillery, guns: 8}
            - name: 26th Brigade
              leadership: 4
              quality: 5
              at: [44, 38]
              units:
                - {type: infantry, count: 5, men: 690}
            - name: 27th Brigade
              leadership: 3
              quality: 3
              at: [45, 35]
              units:
                - {type: infantry, count: 4, men: 620}
                - {type: artillery, guns: 8}
        - name: 9th Division
          leadership: 2
          brigades:
            - name: 28th Brigade
              leadership: 4
              quality: 6
              at: [42, 31]
              units:
                - {type: infantry, count: 5, men: 690}
            - name: 29th Brigade
              leadership: 4
              quality: 5
              at: [42, 28]
              units:
                - {type: infantry, count: 2, men: 670}
                - {type: light_infantry, men: 400}
                - {type: artillery, guns: 8}
            - name: 30th Brigade
              leadership: 2
              quality: 4
              at: [45, 29]
              units:
                - {type: infantry, count: 3, men: 570}
                - {type: light_infantry, men: 600}
        - name: 10th Division
          leadership: 2
          brigades:
            - name: 31st Cavalry Brigade
              leadership: 4
              quality: 2
              at: [40, 26]
              units:
                - {type: cavalry, count: 4, men: 320}
                - {type: horse_artillery, guns: 6}
            - name: 32nd Cavalry Brigade
              leadership: 3
              quality: 5
              at: [41, 21]
              units:
                - {type: heavy_cavalry, count: 4, men: 290}
            - name: 33rd Cavalry Brigade
              leadership: 3
              quality: 4
              at: [44, 25]
              units:
                - {type: heavy_cavalry, count: 4, men: 360}
                - {type: horse_artillery, guns: 6}
            - name: 34th Cavalry Brigade
              leadership: 2
              quality: 5
              at: [44, 21]
              units:
                - {type: cavalry, count: 4, men: 350}
                - {type: horse_artillery, guns: 6}

defender:
  name: Red
  briefing: Hold your position. Erlensbach matters most.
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
              leadership: 5
              quality: 4
              at: [18, 10]
              units:
                - {type: infantry, count: 3, men: 640}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 4
              quality: 3
              at: [20, 13]
              units:
                - {type: infantry, count: 4, men: 580}
                - {type: light_infantry, men: 440}
            - name: 3rd Brigade
              leadership: 3
              quality: 5
              at: [14, 11]
              units:
                - {type: infantry, count: 4, men: 520}
        - name: 2nd Division
          leadership: 3
          brigades:
            - name: 4th Brigade
              leadership: 2
              quality: 3
              at: [21, 16]
              units:
                - {type: infantry, count: 2, men: 590}
                - {type: artillery, guns: 8}
            - name: 5th Brigade
              leadership: 2
              quality: 3
              at: [20, 20]
              units:
                - {type: infantry, count: 5, men: 540}
            - name: 6th Brigade
              leadership: 4
              quality: 4
              at: [17, 16]
              units:
                - {type: infantry, count: 3, men: 590}
                - {type: artillery, guns: 8}
            - name: 7th Brigade
              leadership: 4
              quality: 3
              at: [15, 19]
              units:
                - {type: infantry, count: 3, men: 510}
                - {type: light_infantry, men: 520}
        - name: 3rd Division
          leadership: 2
          brigades:
            - name: 8th Brigade
              leadership: 4
              quality: 2
              at: [19, 22]
              units:
                - {type: infantry, count: 3, men: 700}
                - {type: light_infantry, men: 490}
            - name: 9th Brigade
              leadership: 4
              quality: 3
              at: [19, 26]
              units:
                - {type: infantry, count: 2, men: 710}
                - {type: artillery, guns: 8}
            - name: 10th Brigade
              leadership: 4
              quality: 5
              at: [15, 24]
              units:
                - {type: infantry, count: 3, men: 570}
    - name: II Corps
      leadership: 3
      wagons: 3
      divisions:
        - name: 4th Division
          leadership: 3
          brigades:
            - name: 11th Brigade
              leadership: 3
              quality: 3
              at: [18, 29]
              units:
                - {type: infantry, count: 3, men: 690}
                - {type: artillery, guns: 8}
            - name: 12th Brigade
              leadership: 4
              quality: 4
              at: [21, 32]
              units:
                - {type: infantry, count: 3, men: 630}
            - name: 13th Brigade
              leadership: 4
              quality: 3
              at: [15, 31]
              units:
                - {type: infantry, count: 3, men: 560}
                - {type: artillery, guns: 8}
        - name: 5th Division
          leadership: 2
          brigades:
            - name: 14th Brigade
              leadership: 4
              quality: 5
              at: [22, 36]
              units:
                - {type: infantry, count: 3, men: 690}
            - name: 15th Brigade
              leadership: 3
              quality: 4
              at: [22, 39]
              units:
                - {type: infantry, count: 3, men: 640}
            - name: 16th Brigade
              leadership: 3
              quality: 4
              at: [16, 37]
              units:
                - {type: infantry, count: 3, men: 670}
                - {type: artillery, guns: 8}
        - name: 6th Division
          leadership: 3
          brigades:
            - name: 17th Brigade
              leadership: 4
              quality: 5
              at: [20, 43]
              units:
                - {type: infantry, count: 2, men: 570}
                - {type: light_infantry, men: 490}
            - name: 18th Brigade
              leadership: 2
              quality: 4
              at: [20, 46]
              units:
                - {type: infantry, count: 4, men: 700}
                - {type: artillery, guns: 8}
            - name: 19th Brigade
              leadership: 4
              quality: 5
              at: [16, 44]
              units:
                - {type: infantry, count: 3, men: 690}
                - {type: light_infantry, men: 600}
    - name: III Corps
      leadership: 4
      wagons: 3
      divisions:
        - name: 7th Division
          leadership: 3
          brigades:
            - name: 20th Brigade
              leadership: 3
              quality: 2
              at: [10, 21]
              units:
                - {type: infantry, count: 4, men: 670}
                - {type: artillery, guns: 8}
            - name: 21st Brigade
              leadership: 4
              quality: 4
              at: [10, 24]
              units:
                - {type: infantry, count: 4, men: 720}
            - name: 22nd Brigade
              leadership: 4
              quality: 4
              at: [7, 22]
              units:
                - {type: infantry, count: 4, men: 570}
                - {type: light_infantry, men: 560}
        - name: 8th Division
          leadership: 3
          brigades:
            - name: 23rd Brigade
              leadership: 4
              quality: 4
              at: [10, 28]
              units:
                - {type: infantry, count: 3, men: 590}
                - {type: artillery, guns: 8}
            - name: 24th Brigade
              leadership: 2
              quality: 4
              at: [10, 31]
              units:
                - {type: infantry, count: 3, men: 590}
                - {type: light_infantry, men: 510}
            - name: 25th Brigade
              leadership: 4
              quality: 3
              at: [7, 29]
              units:
                - {type: infantry, count: 2, men: 740}
                - {type: light_infantry, men: 440}
                - {type: artillery, guns: 8}
        - name: 9th Division
          leadership: 3
          brigades:
            - name: 26th Cavalry Brigade
              leadership: 3
              quality: 4
              at: [10, 34]
              units:
                - {type: heavy_cavalry, count: 4, men: 410}
                - {type: horse_artillery, guns: 6}
            - name: 27th Cavalry Brigade
              leadership: 4
              quality: 5
              at: [11, 37]
              units:
                - {type: cavalry, count: 4, men: 400}
            - name: 28th Cavalry Brigade
              leadership: 2
              quality: 3
              at: [8, 36]
              units:
                - {type: cavalry, count: 3, men: 300}
                - {type: horse_artillery, guns: 6}
