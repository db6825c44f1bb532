# Made by strada new, with seed 17013. Edit freely, then run strada check.
# In 21 trial games between scripted commanders, the attacker won 8 and the defender 12.
format: 2
name: Encounter at Dornbach
description: >-
  An invented battle: Blue's 155,340 men and 244 guns against Red's 150,830 men and 256 guns.
ruleset: napoleonic
start: "09:00"
# Each turn is 15 minutes.
turns: 39

# A hex is [column, row] from 0, or the name of a place. Odd columns sit lower.
map:
  # . clear, f forest, v village, r rough, m marsh, h farm, e earthwork, = ford, b bridge, ~ water,
  # x impassable
  terrain: |
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f . . . . . . . . . . . . . . . . . . . . . . f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f . . . . . . . . . . . . . . . . . . . . . . . f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f . . . . . . . . . . . . . . . . . . . . . . . . f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . f . . .
    . f f . . . . . . . . . . . . . . . . . r r . . . . . . . . f f f . . . . . . . . . . . . . . . . . . . . . . . . f f f . . . . . . . . . . . . . f . . . . . f f f . . . . f . . . .
    . f f . . . . . . f . . . . . . . . . . r r r . . . . . . f f f f . . . . . . . . . . . . . . . . . . . . . . . . f f m . . . . . . . . . . . . . . . . . . . . f . . . . . . f . . .
    . . f . . . . . . . . . . . . . . . . . r r r . . . . . . f f f f . . . . . m . . . . . . . . . . . . . . . . . . f f m . . . . . . . . . . . . . . . . . . . . f . . . . f f f f . .
    . . . . . . . . . . . . . . . . . . . . . . r . . . . . . . f f f . . . v . . . . . . . . . . . . . . . . . . . . f m m . . . . . . . . . . . . . f f f . f . f f . . r . f f f f . .
    . r . f . . . . . . . . . . . . . . . . . . r . . . . . . . f . . m m . v . . . . . . . . . . . . . . . . . . . . m m m . . . . . . . . . . . . . . f . . . . . . . . r . . f f f . .
    r f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . m m . . . . . . . . . . . . . . . . . . . . . . m m . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f f .
    r r r . . . . . . . . . . . . . . f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . m . . . . . . . . . . . . . . m . . . . . v . v . . . . . . f . . . .
    . r r . . . . . . . . . . . . . f . f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f . . . . . . . v v m m m . . . . . . . . .
    . r r . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . r . . . . . . . . . . . . . . . . . . . . . f . . . . . . f . . . . . . . . m m m m m m m m m m m m . f
    . . r . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . r r . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . m . . . . m m m m m m m . m .
    . . . . . . h . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . m m . . . . . . . . . . . . . . . . . . f . . . . . . . . . . m m m . . . . . . . m
    . . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . h . . . . . . . . . . m m . . . . . . . . . . . . . . . . . f . . . . . f . . . . m m m . . . . . . . . .
    . . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . m m m . . f f f . . . . . . . . . . . . . . . . . . . . . . m m m . . . . . . . . . .
    . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . m m . . f f f f . . . . . . . . . . . . . . . . . . . . . . m m . . . . . . . . . . .
    f f . . . . . . . . . . . . . . . . . . m m h . . . . . . . . . . . . . . . f . . . . . . . . . m m . . f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . v . v . . . . . . . . . . . f f . m . . . . . . . . . . . . . . . . . . . . . . . . . . v v m . . . . . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . v v . . . . . . . f . . . f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . v v . . . . . f . f f r . . . . . . . . . . . . . . . . . . v . . . . . . . . . . . . .
    . . . . . . . . . m m m . . . . f f f . . . . . . . . . . . . . . . v . . f . f . . . . . . . . . . . . . . . . r f f r . . . . . . . . . . . . h . . . . . . . . . . . . . h . . . .
    . . . . . . . . h . m m . f . f f f f . . . . . . . . . . . . . . . . f f f f f . . . . . . . . . . . . . . . . r f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . f . . .
    . . . . . . . . . . f f f m f . f f . . . . . . . . . . . . . . . . . . f . . . . . . . . . . . . . . . m . . . f f f f . . . . . . . . . . . . . r . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . m . . f f . . h . . . . . . . . f f f f . . f f . . . . . . . . . . . . . . . . . . f f f f f . . . . . . . . . . . . r r . m . . . . f . . . f f . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f f f f f . . r . . . . . . . . . . . . . . . f f f f f . . . . . . . . . . . . . f m m f f f f f f f f f . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f f . f . . . r r . . . . . . . . . . . . . f f f f f f . . r r . . m . . . . . . f f f f f f f . f f f f f . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f f f f . . r r r m m m m . . . . f f f f f . . . f f f . . . . . .
    . . . . . . . . . . . . v . . . f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . v v . . . . . r f f f f . . . . . r r . m . m m m m . . f f f f f . . . . . . . . . . . .
    . . . . . . . . . . . m v . . . . f . f . . . . . . . . . . . . . . . . . . . . . . . . . . . f . . . . r r f . h . . . . . . . . . . . . . m v . v . . f . . . . . . . . . . . . . f
    . . . . . . . . . . m m . . . . f f f f f . . . . . . . . . . . . . . . . . . . . . . r . . . f f . . . r . . . . . . . . . . . . . . . . . . . v . . . . . . . . . . . f . . . . . f
    . . . . . . . . . . m m . . . . f f f f . . . . . . . . . . . . . . . f . . . . . . . r r . . . . . . . . . . . . . . . . . . . . . . . . . . . v . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . m . . . . . . f f . . . . . . . . . . . . . . . . . . . . . . . . . r . . . . . . . . . . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . . . . . . f f
    . . . . . . . . . . m . . . . . f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . r r . . . . . . . . . . . . . . v . . . m . m . r . . . . . . . . . . . r . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . r r . . . . . . . . . . . . . v v . . . m m m m . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . r r . . . . . . . . . . . . . . . . . . . . m m m m . . . . . . . . . . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . r . r r r . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . m . . . . . . . . . . . . . . . . . . . . . . . . . . f . . . . . . . . . . . . . . . r r r r r r r . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f . . . . . . . . . . . . . . . . . . . . . . r r r r r r . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . f . . . . . . . . . . . v . . . . . . . . . f . f v . . f f . . . . . . . . . . . v v . . . . . . . . . . r r r f . . . . . . . . . . . . . . . . .
    . . . . r . . . . . . . . . . f f f f . . . . . . . . . . v . . . . . . . . . . f . . . f . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . m . . . . . . . . . . .
    . . . . . . . . . . . . . . . f f f f f . . . . . . . . v . v . . . . . . . . . . . . . . . . . . . . . . . . . . . f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . f f f f f f . . . . . . . . . . . . . f . f . . . . . . . . . . . . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . . v . . . . . . . . . . . .
    . . . . . . . . . . . . . . f f f f f f . . . . . . . . . . . . . f f f f f . . . . . r . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f f f f .
    . . . . . . . . . . . . . . f f f f f f . . . . . . . . . . . . f f f . . . . . . . r r r . . . . . . . . . . . . . . f . f . . . . . . . . . . . . . . . . . r r . f f f f f . f . .
    . . . . . . . . . . . . . . . f f f f . . . . . . . . . . . . . . f f f . . . . . . . . . . . . . . . . . . . . . . . f f f f f . . . . . . . v . . . . . . . . r . f f f . . . . . .
    . . . . . . . . . . . . . . . . f . . . . . . . . . . r . . . . . f f f . . . . . . . . . . . . . . . . . . . . . . f . f f f m . . . . . . v v v . . . . f . . . . f f f . . . . . .
    . . . . . . . . . . . . . . . . f f . . . . . . . . r r . . . . . . f . . . . . . . . . . . . . . . . . . . . . . . . r r f f m m m . . . . . m . . . f f f f . . . f f f f f . . . .
    . . . . . . . . . . . . . . . . f f f . . . . . . . r . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . r r f f f m m m m . . m m m . . f f f f . . . . . f . . . . . .
    . . . . . . . . . . . . . . . . . . . . v v v . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . . . . . . . . r r f . . . m m m m m m m . r r . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . f . . . v . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . r . . . . . . . m m m m . . r r r . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . f f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f . . . . . m m m . . . . r . . . . . . . . . . . . . .
    . . . . . v . . . . . . . . . f f . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . m m . . . . . . . . . . . . . . . . . . . .
    . . . . . v v . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . m v . . . . . . . . . . . . . . . . . . . . . . . . m m h . . . . . . . . . . . . . . . . . f .
    . . . m . . v . . . . . . . . . . h . . . . . . . . . . . . . . . . . . . . . . . . . m m . . . . . . . . . . . . . . . . . . . . . . . . m m . . . . . . . . . . . . . . . . . . f f
    . . . m m . . . . . . . . . . . . . . . . . . . . . h . . . . . . . . . . . . . . . . m m . . . . . . . . . . . . . . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . . f f
    . . m m . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . r f f f f . . . . . . . . . . . . . . . . . . .
    . . m m . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . r r f f f . . . . . . . . . . . . . . . . . . . .
  # The level of each hex.
  elevation: |
    5 5 5 5 5 5 4 4 4 4 4 4 4 4 4 4 4 4 5 5 5 6 6 6 6 6 6 6 6 6 6 6 5 5 4 4 4 4 3 4 4 4 5 5 5 5 6 6 6 5 5 5 5 4 4 4 5 5 5 4 4 4 4 1 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 4 4 4 5 5 6 6 6 6
    5 6 5 5 5 4 4 4 4 4 4 5 4 4 4 4 4 4 5 5 6 6 6 6 6 6 6 6 6 6 6 5 5 5 4 4 4 4 3 4 4 4 4 5 5 5 5 5 5 5 5 5 5 4 4 4 4 4 4 4 4 1 1 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 4 4 5 5 5 6 6 6 6
    6 6 5 5 5 4 4 4 4 4 5 5 5 4 4 4 4 4 5 5 5 6 6 6 6 6 6 5 6 5 5 5 5 4 4 4 4 3 3 3 4 4 4 4 5 5 5 5 5 5 5 4 4 4 4 4 4 4 4 4 4 1 4 4 4 4 4 4 4 4 4 4 4 4 4 5 4 4 4 4 3 3 4 4 5 5 6 6 6 6 6
    6 6 5 5 4 4 4 4 4 4 5 5 5 5 4 4 4 4 5 5 5 5 6 5 5 5 5 5 5 5 5 4 4 4 4 3 3 3 3 3 3 4 4 4 4 5 5 5 5 4 4 4 4 4 4 4 4 4 4 1 1 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 4 4 5 5 5 6 6 6 6
    6 6 5 5 4 4 4 4 4 4 5 5 5 5 4 4 4 4 5 5 5 5 5 5 5 5 5 5 5 4 4 4 4 4 4 3 3 3 3 3 3 4 4 4 4 5 5 5 4 4 4 3 4 3 4 3 4 3 4 1 4 4 4 4 5 5 5 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 4 4 5 5 5 6 6 6
    6 6 5 5 4 4 3 4 4 4 4 5 5 4 4 4 4 4 4 5 5 5 5 5 5 5 5 5 4 4 4 4 4 4 3 3 3 3 3 3 3 4 4 4 4 5 5 4 4 4 3 3 3 3 3 3 3 3 3 1 1 4 4 5 5 5 5 5 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 4 4 5 5 5 5 5
    6 6 5 5 4 4 3 4 4 4 4 5 5 4 4 4 4 4 4 5 5 5 5 5 5 5 5 5 4 4 4 4 4 3 3 3 3 3 3 3 3 4 4 4 5 5 5 4 4 3 3 3 3 2 3 3 3 3 3 1 3 4 4 5 5 5 5 5 4 4 4 3 3 3 4 3 3 3 3 2 2 2 3 3 3 3 4 4 5 4 5
    6 6 5 5 4 4 4 4 4 4 4 5 5 4 4 4 4 4 5 5 5 6 6 6 6 5 5 5 5 4 4 4 4 3 3 3 3 3 3 3 4 4 4 5 5 5 5 4 4 3 3 2 2 2 2 2 3 1 3 1 3 4 4 5 5 5 5 5 4 4 3 3 3 3 3 3 3 2 2 1 2 1 2 2 3 3 3 3 4 4 4
    6 6 5 5 4 4 4 4 4 4 5 5 5 5 4 4 4 5 5 5 5 6 6 6 6 6 5 5 5 4 4 4 4 4 3 3 3 3 3 4 4 4 4 5 5 5 5 4 3 3 2 2 2 1 2 1 2 1 1 3 3 3 4 4 5 5 5 4 4 3 3 3 3 3 3 2 2 2 2 1 1 1 1 1 2 2 3 3 3 3 4
    6 6 6 5 5 4 4 4 4 5 5 5 5 5 4 5 4 5 5 5 6 6 6 6 6 6 6 5 5 5 4 4 4 4 4 4 4 4 4 4 4 4 5 5 5 5 5 4 3 2 2 1 1 2 1 2 1 2 2 3 3 3 4 4 5 5 5 4 4 3 3 3 3 2 2 2 2 1 1 1 1 0 1 1 1 1 2 2 3 3 3
    6 6 6 5 5 5 4 4 4 5 5 5 5 5 5 5 5 5 5 5 6 6 6 6 6 6 6 6 5 5 4 4 4 4 4 4 4 4 4 4 4 4 5 5 5 5 4 4 3 2 2 1 2 2 2 2 2 2 2 3 3 3 4 4 5 5 4 4 4 3 3 2 2 2 2 2 2 1 1 0 0 0 0 0 1 1 1 2 2 2 3
    6 6 6 5 5 4 4 4 4 5 5 5 5 5 5 5 5 5 5 5 6 6 6 6 6 6 6 5 5 5 4 4 4 4 4 4 4 4 4 4 4 5 5 5 5 4 4 3 3 2 1 2 2 2 2 3 3 3 3 3 3 4 4 4 5 5 4 4 4 3 3 3 2 2 2 2 2 1 1 1 0 0 0 0 0 1 1 0 0 0 3
    6 5 5 5 5 4 4 4 4 4 5 5 5 5 5 5 5 5 5 5 5 5 6 6 6 6 6 5 5 5 4 4 4 4 4 4 4 4 4 4 4 5 5 5 5 4 4 3 3 1 1 2 2 3 3 3 3 3 3 3 3 4 4 5 5 5 4 4 4 3 3 3 2 2 2 2 2 1 1 1 0 0 0 0 0 0 0 0 2 0 3
    5 5 5 4 4 4 4 4 4 4 4 4 5 5 5 5 5 5 5 5 5 5 5 5 6 5 5 5 5 4 4 4 4 4 4 4 4 5 5 5 5 5 5 5 4 4 4 3 2 1 2 2 3 3 3 4 3 4 3 4 4 4 5 5 5 5 5 4 4 4 3 3 3 2 2 2 2 1 1 1 1 1 0 0 0 1 1 2 2 2 0
    5 4 4 3 3 3 3 3 3 3 4 4 4 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 4 4 4 4 4 4 5 5 5 5 5 5 5 5 5 4 4 3 3 3 1 2 3 3 3 4 4 4 4 4 4 4 5 5 5 5 5 5 5 4 4 3 3 3 2 2 2 2 2 1 1 1 1 1 1 1 1 1 2 2 3 3
    4 3 3 3 3 2 3 3 3 3 4 4 4 5 5 5 5 5 5 5 5 4 5 5 5 5 5 5 5 4 4 4 4 4 4 5 5 5 5 5 5 5 5 4 4 4 3 3 3 1 3 3 3 4 4 4 4 4 4 5 5 5 5 6 6 5 5 5 4 4 3 3 3 2 2 2 2 1 1 1 1 1 1 1 1 2 2 2 2 3 3
    3 3 3 2 2 2 2 2 3 3 3 4 4 4 5 5 5 5 5 4 4 4 4 4 5 5 5 5 4 4 4 4 4 4 4 5 5 5 5 5 5 5 5 4 4 3 3 3 1 3 3 3 3 3 4 4 4 4 4 5 5 5 6 6 6 6 5 5 4 4 3 3 3 2 2 2 2 1 1 1 1 2 1 2 1 2 2 3 3 3 3
    3 2 2 2 2 2 2 2 2 3 3 4 4 4 5 5 5 5 5 4 4 4 4 4 4 5 5 4 4 4 4 4 4 4 4 4 5 5 5 5 5 5 4 4 4 3 3 3 1 1 3 3 3 3 4 3 4 4 4 5 5 6 6 6 6 5 5 5 4 4 3 3 3 2 2 1 1 1 1 2 2 2 2 2 2 2 2 3 3 3 3
    3 1 1 1 1 2 2 2 2 3 3 4 4 4 5 5 5 5 4 4 4 4 4 4 4 5 5 4 4 4 4 4 4 4 4 4 4 4 5 4 4 4 4 4 3 3 3 2 2 1 2 2 3 3 3 3 3 4 4 5 5 5 6 6 6 5 5 4 4 4 3 3 2 2 2 1 1 1 1 2 2 2 2 2 2 3 3 3 3 3 3
    1 2 2 2 2 2 2 2 3 3 3 4 4 4 4 4 5 4 4 4 4 4 4 4 4 5 5 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 2 2 2 1 2 2 2 2 3 2 3 3 4 4 5 5 6 5 5 5 5 4 4 4 3 3 2 2 2 1 1 1 1 2 2 2 2 3 3 3 3 3 3 3 3
    3 2 2 2 2 2 2 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 5 5 5 4 4 4 4 4 4 4 3 4 4 4 4 4 3 3 3 3 2 2 2 2 1 2 2 2 2 2 2 3 3 4 4 5 5 5 5 5 4 4 4 4 3 3 3 2 2 2 1 1 1 2 2 2 3 3 3 3 3 3 3 3 3 3
    3 2 2 2 2 3 3 3 3 4 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 5 5 5 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 1 2 2 2 2 2 2 2 3 4 4 5 5 5 5 5 4 4 3 4 3 3 3 3 2 2 2 1 2 2 2 2 3 3 3 3 3 3 3 3 3 3
    3 3 3 3 3 3 3 4 4 4 3 3 4 3 4 4 4 4 4 4 4 4 4 4 4 5 5 5 5 5 4 4 4 4 4 4 3 3 3 3 3 3 3 3 2 2 2 1 1 1 1 2 2 2 2 2 2 3 4 4 5 5 5 4 4 4 3 3 3 3 3 3 3 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3
    3 3 3 3 3 4 4 4 4 4 4 4 3 3 3 4 4 4 4 4 4 4 4 4 5 5 5 5 5 5 5 5 4 4 4 4 4 4 4 4 4 4 3 3 2 2 2 1 1 1 1 2 2 2 2 2 3 4 4 5 5 5 5 4 4 3 3 3 3 3 3 3 3 3 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 2 2
    4 4 3 4 4 5 4 5 4 4 4 4 3 3 3 4 4 4 4 4 4 5 4 5 5 5 5 5 5 6 5 6 5 5 4 4 4 4 4 4 4 4 3 3 2 2 2 2 1 2 2 2 2 2 2 3 3 4 4 5 5 5 4 4 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 3 3 4 4 4 3 3 3 3 3 2 2
    4 4 4 4 4 5 5 5 5 4 4 4 4 4 4 4 4 4 4 5 5 5 5 5 5 5 5 6 6 6 6 6 6 6 5 5 5 5 4 5 4 4 4 4 3 2 2 2 2 2 2 2 2 3 3 3 4 4 5 5 5 5 4 4 3 3 3 3 3 3 3 3 3 3 2 2 2 2 3 3 3 4 4 4 4 4 3 3 2 2 2
    4 5 4 5 5 5 5 5 5 4 4 4 4 4 4 4 4 5 5 5 5 5 5 5 5 5 5 6 6 7 7 7 6 6 6 5 5 5 5 5 5 5 4 4 3 3 2 2 2 2 2 3 3 3 3 4 4 5 5 5 5 5 4 3 3 3 3 3 3 3 3 3 3 3 2 2 2 3 3 3 4 4 4 4 4 4 3 3 3 2 2
    5 5 5 5 5 5 5 5 5 4 4 4 4 4 4 5 5 5 5 6 5 5 5 5 5 5 6 6 6 7 7 7 7 6 6 6 5 5 5 6 5 5 5 4 4 3 3 3 2 3 3 3 3 3 3 4 4 5 5 5 5 5 4 3 3 3 3 3 3 3 3 3 3 3 2 2 2 3 3 4 4 5 5 5 5 5 4 4 3 3 2
    5 6 5 6 6 6 5 5 5 4 4 4 4 4 4 5 5 5 6 6 6 5 5 5 5 5 6 6 7 7 7 7 7 7 6 6 6 6 6 6 6 6 5 5 4 4 3 3 3 3 3 3 3 4 4 4 4 5 5 5 5 4 4 3 3 3 3 3 3 3 3 3 3 3 2 3 3 3 3 4 4 5 5 6 5 5 4 4 3 3 3
    6 6 6 6 6 5 5 5 4 4 4 4 4 4 5 5 5 5 6 6 6 5 5 5 5 5 6 6 7 7 7 7 7 6 6 6 6 6 6 6 6 6 6 5 4 4 4 4 3 4 4 4 4 4 4 4 5 5 5 5 5 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 5 5 6 6 6 6 6 5 5 4 4 3
    6 6 6 6 6 5 5 5 4 4 4 4 4 4 5 5 5 5 5 5 5 5 5 5 5 5 6 6 7 7 7 7 7 6 6 5 5 5 6 6 6 6 6 5 5 5 4 4 4 4 4 4 4 4 4 5 5 5 5 5 5 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 5 6 6 6 7 6 6 6 6 5 5 4
    7 7 6 6 6 5 5 4 4 4 4 4 4 4 4 4 5 5 5 5 5 5 5 5 5 5 6 6 6 6 7 6 6 5 5 5 5 5 6 6 6 6 6 6 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 4 4 4 3 3 3 3 3 3 3 3 3 3 3 4 4 5 5 6 6 7 7 7 7 7 6 6 5 5 5
    7 7 6 6 6 5 5 4 4 4 4 4 4 4 4 4 5 4 5 5 5 5 5 5 5 5 6 6 6 6 6 6 6 5 5 5 5 5 6 6 6 6 6 6 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 4 4 4 4 3 3 3 3 3 3 3 3 3 3 4 4 5 5 6 6 6 7 7 7 7 7 7 6 6 6 5
    7 7 6 6 6 5 5 4 4 4 4 4 4 4 4 4 4 4 4 5 5 4 5 5 5 5 5 6 6 6 6 5 5 5 5 5 5 5 6 6 6 6 6 6 6 6 6 6 6 6 6 6 5 5 5 5 5 5 5 5 4 4 4 3 3 3 3 3 3 2 3 2 3 3 4 4 5 6 6 6 7 7 7 7 7 7 7 7 6 6 5
    7 7 7 6 6 5 5 4 4 4 4 4 4 4 4 4 4 4 4 4 4 5 4 4 5 5 5 5 5 5 5 5 5 5 5 5 5 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 5 5 5 5 5 5 4 4 4 4 3 3 3 3 2 2 2 2 2 3 3 4 5 5 6 6 6 6 6 7 7 7 7 7 7 6 6 6
    7 7 7 6 6 5 5 5 4 5 5 5 5 5 4 4 4 4 4 5 5 5 5 5 4 4 5 5 5 5 5 5 5 5 5 5 5 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 5 5 5 5 5 5 4 4 3 3 3 3 2 2 1 1 1 2 2 2 3 4 5 5 6 6 6 6 6 6 7 7 7 7 7 6 6 6
    7 7 7 6 6 6 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 4 4 5 5 5 5 5 5 5 6 6 6 6 7 6 6 6 6 6 6 6 6 6 6 6 6 5 5 5 5 5 5 5 4 4 3 3 2 2 1 1 1 1 1 1 1 2 3 4 4 5 5 6 5 6 6 6 6 7 7 7 6 6 6 6
    7 7 7 7 6 6 5 5 5 6 6 6 6 6 5 5 5 5 5 5 5 6 6 6 5 5 5 4 5 4 4 5 5 5 6 6 6 7 7 7 6 6 6 6 6 6 6 6 6 6 6 5 5 5 5 5 5 5 4 4 4 3 3 2 2 1 1 0 0 0 1 1 2 3 4 4 5 5 5 5 5 5 6 6 6 6 7 6 6 6 6
    8 7 7 7 6 6 6 6 6 6 6 6 6 6 6 6 5 6 5 6 6 6 6 6 5 5 5 4 4 4 4 5 5 6 6 7 7 7 7 7 6 6 6 6 6 6 6 6 6 6 6 5 5 5 5 5 5 5 4 4 3 3 2 2 1 1 0 0 0 0 0 1 2 2 3 4 4 4 5 5 5 5 5 6 6 6 6 6 6 6 6
    8 7 7 7 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 5 5 5 5 4 4 4 4 5 5 6 6 7 7 7 7 7 6 6 6 6 6 6 6 6 6 6 5 5 5 5 5 5 5 5 4 4 3 3 2 2 1 1 0 0 0 0 0 1 2 2 3 3 4 4 4 4 4 5 5 5 6 6 6 6 6 6 6
    8 7 7 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 5 5 5 4 4 4 4 4 5 6 6 7 7 8 8 7 7 6 6 6 6 6 7 7 7 6 6 5 5 5 5 5 5 5 5 4 4 3 3 2 2 1 1 1 0 0 0 0 1 2 2 3 3 3 3 4 4 4 4 5 5 6 6 6 6 6 6 6
    8 7 7 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 5 5 5 4 4 4 5 5 5 6 7 7 8 8 8 7 7 6 6 6 7 7 7 7 7 6 6 5 5 5 5 5 5 5 5 4 4 3 3 2 2 1 1 1 1 1 1 0 1 1 2 2 3 3 3 3 3 4 4 5 5 5 6 6 6 6 6 6
    7 7 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 5 5 5 4 5 5 5 5 6 6 7 8 8 8 8 7 7 7 6 6 7 7 7 7 7 7 6 5 5 5 5 5 5 5 5 5 4 3 3 2 2 2 1 1 1 1 1 0 1 1 2 2 2 2 2 3 3 3 4 4 4 5 5 6 5 6 5 6
    7 6 6 6 6 5 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 5 5 5 5 4 4 5 5 6 6 6 7 7 8 8 8 8 7 7 7 7 7 7 7 8 7 7 7 6 6 5 5 5 5 5 5 5 5 4 3 3 2 2 2 2 1 1 1 1 0 0 1 1 2 2 2 2 3 3 3 3 4 4 5 5 5 5 5 5 5
    6 6 6 5 5 5 5 5 6 6 6 6 6 6 6 6 6 6 6 6 5 5 5 4 4 5 5 6 6 6 6 7 7 8 8 8 8 8 7 7 7 7 7 7 7 8 8 7 7 6 6 5 5 5 5 6 5 5 5 4 3 3 2 2 2 2 2 1 1 1 1 0 1 1 1 1 2 2 2 3 3 3 4 4 4 4 4 4 5 5 5
    6 5 5 5 5 5 5 5 5 5 5 5 6 6 6 6 6 6 6 5 5 5 5 4 5 6 6 6 6 6 6 7 7 8 8 8 8 7 7 7 7 6 7 7 7 7 7 7 7 6 6 6 6 6 6 6 5 5 4 4 3 3 2 2 2 2 2 1 1 1 1 0 1 1 1 1 2 2 2 3 3 3 3 3 4 4 4 4 4 4 5
    5 5 5 5 5 5 5 5 5 5 5 5 5 5 6 6 6 5 5 5 5 5 4 5 5 6 6 6 6 7 7 7 7 7 8 7 8 7 7 6 6 6 6 7 7 7 7 6 6 6 6 6 6 6 6 6 5 5 4 4 3 3 2 2 2 2 1 1 1 1 1 0 0 0 1 1 1 2 2 3 3 3 3 3 3 3 3 4 4 4 5
    5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 4 5 5 6 6 6 6 6 7 7 7 7 7 7 7 7 7 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 5 4 4 3 3 2 2 2 2 1 1 1 1 0 0 0 0 1 1 2 2 3 3 3 3 3 3 3 3 3 3 4 4 4
    5 4 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 4 4 4 5 5 6 6 6 6 6 6 6 6 6 7 7 7 6 6 6 6 5 6 6 6 6 6 5 6 5 6 6 6 6 6 6 6 5 4 4 3 3 2 2 2 2 1 1 1 0 0 0 0 0 1 1 2 3 3 3 4 4 3 3 3 3 3 3 4 4 4
    4 4 4 4 5 4 5 5 5 5 5 5 5 5 5 5 5 5 5 4 4 4 5 5 5 6 6 6 6 6 6 6 6 6 6 6 6 6 6 5 5 5 5 5 5 5 5 5 5 5 6 6 6 6 6 6 6 5 4 4 3 3 3 2 2 2 1 1 1 0 0 0 0 1 1 2 2 3 3 4 4 4 3 3 3 3 3 3 4 4 4
    4 4 4 4 4 4 4 4 5 5 5 5 5 5 5 6 5 5 5 5 4 4 5 5 5 6 6 6 6 6 6 5 6 5 6 6 6 6 6 5 5 5 5 5 5 5 5 5 5 5 6 6 6 7 6 6 6 5 5 4 4 3 3 3 2 2 1 1 1 1 0 0 0 1 1 2 2 3 3 4 4 4 3 3 3 3 3 3 4 4 4
    4 4 4 3 4 4 4 4 4 4 5 5 5 6 6 6 5 5 5 5 5 5 5 5 5 6 6 6 6 5 5 5 5 5 5 5 5 5 5 5 5 5 5 4 5 4 5 5 5 6 6 7 7 7 7 6 6 5 5 4 4 4 3 3 2 2 2 1 1 1 0 1 1 1 1 2 2 3 3 4 4 3 3 3 3 3 3 3 4 4 4
    4 3 3 3 3 3 4 4 4 4 5 5 5 6 6 6 6 6 5 5 5 5 5 6 6 6 6 6 5 5 5 5 5 5 5 5 5 5 5 5 5 4 4 4 4 4 5 5 5 6 6 7 7 7 7 6 6 5 5 4 4 4 3 3 3 2 2 1 1 1 0 1 1 1 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 4
    4 3 3 3 3 3 4 4 4 5 5 5 6 6 6 6 6 6 6 6 5 6 6 6 6 6 6 6 5 5 5 5 5 5 5 5 5 4 5 4 4 4 4 4 4 4 5 5 5 6 7 7 7 7 6 6 5 5 4 4 4 4 4 3 3 2 2 2 1 0 0 1 1 2 2 2 2 3 3 3 3 3 3 2 2 2 3 3 3 3 3
    4 3 3 3 3 3 4 4 4 5 5 6 6 6 6 6 6 6 6 6 6 6 6 7 6 6 6 6 5 5 5 5 5 4 4 4 4 4 4 4 4 4 4 4 4 4 5 5 6 6 7 7 7 7 6 6 5 4 4 4 4 4 4 3 3 3 2 2 0 2 1 2 2 2 2 2 2 2 3 3 3 3 3 2 2 2 2 2 3 2 3
    4 3 3 3 3 4 4 4 5 5 5 6 6 6 6 7 6 6 6 6 6 7 7 7 7 7 6 6 5 5 5 5 4 4 4 4 4 3 4 3 4 4 4 4 4 4 5 5 6 6 7 7 7 7 6 5 5 4 4 4 4 4 4 4 3 3 2 2 0 2 2 2 2 2 2 2 2 2 3 3 3 2 2 2 2 2 2 2 2 2 2
    4 3 3 3 3 4 4 5 5 6 6 6 6 7 7 7 7 7 7 7 7 7 7 7 7 7 6 6 6 5 5 5 4 4 4 3 3 3 3 3 3 3 4 4 4 4 5 5 6 6 7 7 7 6 6 5 5 4 4 4 4 4 4 4 3 3 3 2 0 2 2 3 2 3 2 3 2 3 3 3 2 2 2 2 2 2 2 2 2 1 1
  metres_per_level: 5
  places:
    Steinensbach: [42, 38]
    Birkstedt: [71, 44]
    Raberheim: [59, 38]
    Ostbach: [36, 7]
    Dornbach: [46, 27]
    Haselenfeld: [78, 10]
    Eichau: [21, 48]
    Grunfeld: [77, 19]
    Birkerheim: [6, 52]
    Falkensbach: [17, 34]
    Erlheim: [48, 19]
    Birkfeld: [29, 39]
    Steinstedt: [12, 28]
    Birkitz: [34, 20]
    Lindstedt: [4, 19]
    Ostfeld: [78, 41]
    Kaltstedt: [72, 29]
    Ostau: [44, 52]
    Haselrode Farm: [26, 54]
    Falkenrode Farm: [38, 14]
    Steinrode Farm: [56, 28]
    Rabelrode Farm: [86, 20]
    Steinfeld Farm: [72, 20]
    Steinerbach Farm: [17, 53]
    Eichstedt Farm: [6, 13]
    Steinbach Farm: [71, 52]
    Birkendorf Farm: [8, 21]
    Erlfeld Farm: [21, 23]
    Lindbach Farm: [22, 17]
    Blue's road home: [52, 0]
    Red's road home: [35, 56]
    Birkingen Hill: [46, 44]
    Wendau Hill: [36, 40]
    Birkdorf Hill: [75, 2]
    Dornheim Hill: [77, 35]
    Eichingen Hill: [79, 51]
    Steinitz Hill: [30, 26]
    Haselheim Hill: [18, 28]
    Morensrode Hill: [65, 16]
    Ostenitz Hill: [54, 51]
    Grunbach Hill: [46, 9]
    Altfeld Hill: [2, 11]
    Haselau Hill: [42, 29]
    Dornstedt Hill: [89, 14]
    Tannenfeld Hill: [63, 5]
    Erlrode Hill: [89, 4]
    Altitz Hill: [5, 24]
    Haselfeld Hill: [83, 28]
    Falkau Hill: [27, 10]
    Rabstedt Wood: [58, 24]
    Tannstedt Wood: [17, 41]
    Altingen Wood: [76, 26]
    Grunensbach Wood: [31, 4]
    Mordorf Wood: [87, 6]
    Birkhagen Wood: [18, 30]
    Eicherau Wood: [83, 44]
    Falkerfeld Wood: [32, 24]
    Eichhagen Wood: [17, 20]
    Kalthagen Wood: [61, 44]
    Altelitz Wood: [34, 43]
    Altbach Wood: [53, 16]
    Dornerrode Wood: [69, 55]
  # Each road is a list of waypoints.
  roads:
    - [[0, 9], [1, 8], [3, 9], [3, 16], [5, 17], [4, 20], [4, 22], [9, 24], [9, 26], [13, 28],
       [13, 30], [15, 31], [16, 33], [17, 33], [16, 35], [8, 39], [4, 41], [4, 43], [0, 45],
       [1, 45], [1, 48], [2, 49], [3, 50], [6, 52], [8, 51], [16, 55], [19, 55], [18, 56]]
    - [[1, 8], [1, 7], [3, 6], [3, 2], [6, 1], [11, 1], [15, 3], [20, 1], [22, 2], [25, 0], [28, 2],
       [28, 6], [29, 6], [30, 8], [33, 9], [34, 9], [34, 17], [35, 17], [35, 19], [34, 20]]
    - [[6, 0], [6, 1]]
    - [[17, 34], [21, 36], [22, 36], [29, 39], [28, 40], [27, 41], [26, 42], [25, 43], [23, 44],
       [22, 47], [21, 49], [21, 54], [19, 55]]
    - [[21, 51], [22, 51], [30, 55], [31, 54], [33, 55], [34, 55], [35, 55], [35, 56]]
    - [[29, 39], [32, 38], [34, 38], [39, 35], [42, 37], [42, 39], [41, 39], [41, 47], [37, 49],
       [36, 51], [35, 51], [35, 55], [43, 51], [41, 48], [41, 47]]
    - [[34, 9], [36, 8], [36, 7], [37, 6], [39, 7], [45, 4], [45, 9], [44, 10], [43, 11], [42, 12],
       [42, 19], [40, 18], [36, 20], [35, 19]]
    - [[42, 19], [42, 27], [42, 35], [42, 37]]
    - [[42, 21], [47, 18], [48, 19]]
    - [[42, 24], [44, 25], [45, 26], [46, 27]]
    - [[42, 38], [46, 36], [48, 36], [51, 34], [59, 38], [64, 36], [69, 38], [69, 40], [70, 41],
       [70, 43], [71, 43], [71, 45], [73, 46], [73, 54], [73, 55], [71, 54], [69, 55], [68, 55],
       [67, 55], [67, 56]]
    - [[43, 51], [44, 52]]
    - [[45, 4], [52, 1], [55, 1], [57, 1], [58, 1], [63, 3], [64, 3], [67, 3], [69, 4], [69, 7],
       [76, 11], [73, 12], [73, 17], [76, 19], [75, 19], [75, 23], [73, 24], [72, 27], [72, 29],
       [73, 29], [73, 31], [65, 35], [64, 36]]
    - [[52, 0], [52, 1]]
    - [[71, 44], [79, 40], [78, 39], [78, 37], [76, 36], [76, 35], [73, 33], [73, 31]]
    - [[73, 55], [73, 56]]
    - [[76, 11], [78, 10], [78, 9], [82, 7], [82, 6], [83, 4], [83, 3], [85, 1], [87, 0]]
    - [[76, 19], [81, 21], [89, 17], [90, 17]]
    - [[79, 40], [82, 42], [83, 41], [90, 45]]
    - {at: [0, 9], sides: [SW]}
    - {at: [0, 45], sides: [SW]}
    - {at: [6, 0], sides: [N]}
    - {at: [18, 56], sides: [S]}
    - {at: [25, 0], sides: [N]}
    - {at: [35, 56], sides: [S]}
    - {at: [52, 0], sides: [N]}
    - {at: [67, 56], sides: [S]}
    - {at: [73, 56], sides: [S]}
    - {at: [87, 0], sides: [N]}
    - {at: [90, 17], sides: [NE]}
    - {at: [90, 45], sides: [SE]}
  # These run between hexes, and slow those who cross.
  streams:
    - along: [[0, 19], [2, 18], [4, 18], [5, 17], [11, 20], [12, 22], [13, 22], [13, 23], [17, 21],
         [19, 21], [19, 20], [20, 19], [20, 17]]
      side: south
    - {along: [[2, 55], [2, 54], [4, 52], [10, 49], [10, 48], [11, 47]], side: south}
    - along: [[20, 50], [20, 48], [21, 46], [21, 45], [23, 43], [25, 42], [25, 41], [27, 40],
         [27, 39], [28, 38], [26, 36], [21, 33], [18, 35], [17, 34], [15, 34], [10, 32], [10, 29],
         [11, 27], [11, 25], [12, 25]]
      side: east
    - along: [[32, 18], [33, 19], [37, 21], [38, 21], [41, 21], [44, 22], [48, 22], [48, 15],
         [49, 13], [49, 12], [52, 9], [53, 8], [57, 8], [57, 7], [58, 6], [58, 5], [60, 3], [62, 1],
         [63, 0]]
      side: south
    - {along: [[33, 8], [33, 7], [37, 5], [37, 0]], side: east}
    - along: [[42, 39], [42, 37], [43, 35], [43, 34], [44, 33], [44, 32], [45, 30], [45, 29],
         [46, 28], [46, 25], [47, 23]]
      side: east
    - {along: [[46, 51], [45, 52], [44, 53], [43, 54], [41, 55]], side: west}
    - {along: [[52, 27], [52, 23], [51, 22], [49, 22]], side: east}
    - along: [[52, 42], [52, 40], [56, 38], [59, 38], [61, 39], [62, 39], [64, 39], [66, 38],
         [69, 38], [69, 40], [70, 41], [70, 43], [71, 43], [71, 47], [71, 46], [73, 44], [77, 42],
         [77, 41], [79, 40], [79, 39], [80, 39]]
      side: south
    - {along: [[62, 46], [63, 45], [69, 48], [70, 48]], side: south}
    - along: [[66, 26], [67, 25], [72, 28], [74, 27], [74, 26], [75, 24], [75, 19], [79, 14],
         [81, 11], [80, 11], [77, 11], [73, 11], [71, 10]]
      side: east
    - {along: [[68, 55], [68, 53], [69, 51], [69, 50], [70, 49]], side: east}
    - {along: [[90, 13], [88, 12], [82, 12]], side: north}
    - {at: [2, 56], sides: [NE]}
    - {at: [13, 24], sides: [SW, NW]}
    - {at: [31, 17], sides: [NE]}
    - {at: [40, 56], sides: [NE]}
    - {at: [46, 50], sides: [SE, S]}
    - {at: [52, 28], sides: [NE]}
    - {at: [61, 46], sides: [N, NE]}
    - {at: [65, 26], sides: [SE]}
    - {at: [68, 56], sides: [NE]}
  bridges:
    - {at: [5, 51], sides: [SE]}
    - {at: [11, 27], sides: [SE]}
    - {at: [42, 22], sides: [S]}
    - {at: [42, 38], sides: [NE]}
    - {at: [61, 2], sides: [SE]}
    - {at: [68, 55], sides: [SE]}
    - {at: [72, 28], sides: [S]}
    - {at: [75, 11], sides: [NE]}

# The attacker scores the points of those that it holds.
objectives:
  - {name: Steinstedt, at: [12, 28], points: 695, holder: nobody}
  - {name: Steinitz Hill, at: [30, 26], points: 900, holder: nobody}
  - {name: Dornbach, at: [46, 27], points: 910, holder: nobody}
  - {name: Steinrode Farm, at: [56, 28], points: 630, holder: nobody}
  - {name: Kaltstedt, at: [72, 29], points: 620, holder: nobody}
  - {name: Steinensbach, at: [42, 38], points: 730, holder: defender}
  - {name: Grunfeld, at: [77, 19], points: 425, holder: attacker}

# The attacker's score at which each result begins.
victory: {minor_defeat: -2770, draw: -2565, minor_victory: 576, major_victory: 4889}

# Units gather round their formation's 'at', and inherit its quality and facing.
attacker:
  name: Blue
  briefing: The enemy is marching for the same ground. Be there first. Dornbach matters most.
  retreat: Blue's road home
  scatter: 1
  corps:
    - name: I Corps
      leadership: 4
      wagons: 6
      divisions:
        - name: 1st Division
          leadership: 3
          brigades:
            - name: 1st Brigade
              leadership: 4
              quality: 3
              at: [80, 23]
              units:
                - {type: infantry, count: 2, men: 640}
                - {type: light_infantry, men: 460}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 5
              quality: 4
              at: [77, 22]
              units:
                - {type: infantry, count: 5, men: 490}
            - name: 3rd Brigade
              leadership: 3
              quality: 4
              at: [80, 19]
              units:
                - {type: infantry, count: 5, men: 540}
            - name: 4th Brigade
              leadership: 3
              quality: 3
              at: [77, 18]
              units:
                - {type: infantry, count: 2, men: 710}
                - {type: artillery, guns: 8}
        - name: 2nd Division
          leadership: 3
          brigades:
            - name: 5th Brigade
              leadership: 5
              quality: 4
              at: [75, 20]
              units:
                - {type: infantry, count: 5, men: 610}
            - name: 6th Brigade
              leadership: 4
              quality: 3
              at: [72, 21]
              units:
                - {type: infantry, count: 3, men: 690}
                - {type: artillery, guns: 8}
            - name: 7th Brigade
              leadership: 5
              quality: 5
              at: [74, 17]
              units:
                - {type: infantry, count: 3, men: 710}
            - name: 8th Brigade
              leadership: 3
              quality: 3
              at: [71, 17]
              units:
                - {type: infantry, count: 3, men: 720}
        - name: 3rd Division
          leadership: 3
          brigades:
            - name: 9th Brigade
              leadership: 3
              quality: 4
              at: [68, 22]
              units:
                - {type: infantry, count: 3, men: 590}
                - {type: artillery, guns: 8}
            - name: 10th Brigade
              leadership: 3
              quality: 3
              at: [65, 22]
              units:
                - {type: infantry, count: 3, men: 500}
                - {type: light_infantry, men: 560}
            - name: 11th Brigade
              leadership: 3
              quality: 4
              at: [68, 18]
              units:
                - {type: infantry, count: 4, men: 660}
                - {type: artillery, guns: 8}
            - name: 12th Brigade
              leadership: 2
              quality: 4
              at: [65, 18]
              units:
                - {type: infantry, count: 3, men: 530}
                - {type: light_infantry, men: 430}
            - name: 13th Brigade
              leadership: 3
              quality: 4
              at: [66, 14]
              units:
                - {type: infantry, count: 2, men: 680}
                - {type: artillery, guns: 8}
        - name: 4th Division
          leadership: 4
          brigades:
            - name: 14th Cavalry Brigade
              leadership: 3
              quality: 4
              at: [80, 16]
              units:
                - {type: cavalry, count: 4, men: 330}
                - {type: horse_artillery, guns: 6}
            - name: 15th Cavalry Brigade
              leadership: 4
              quality: 5
              at: [77, 15]
              units:
                - {type: cavalry, count: 5, men: 330}
            - name: 16th Cavalry Brigade
              leadership: 3
              quality: 3
              at: [79, 13]
              units:
                - {type: cavalry, count: 3, men: 390}
            - name: 17th Cavalry Brigade
              leadership: 4
              quality: 3
              at: [76, 13]
              units:
                - {type: heavy_cavalry, count: 5, men: 370}
        - name: 5th Division
          leadership: 3
          brigades:
            - name: 18th Cavalry Brigade
              leadership: 4
              quality: 4
              at: [82, 14]
              units:
                - {type: heavy_cavalry, count: 3, men: 310}
                - {type: horse_artillery, guns: 6}
            - name: 19th Cavalry Brigade
              leadership: 3
              quality: 2
              at: [76, 14]
              units:
                - {type: cavalry, count: 4, men: 410}
            - name: 20th Cavalry Brigade
              leadership: 2
              quality: 4
              at: [79, 12]
              units:
                - {type: heavy_cavalry, count: 4, men: 410}
            - name: 21st Cavalry Brigade
              leadership: 2
              quality: 4
              at: [74, 11]
              units:
                - {type: heavy_cavalry, count: 3, men: 330}
                - {type: horse_artillery, guns: 6}
    - name: II Corps
      leadership: 4
      wagons: 5
      divisions:
        - name: 6th Division
          leadership: 4
          brigades:
            - name: 22nd Brigade
              leadership: 2
              quality: 5
              at: [60, 22]
              units:
                - {type: infantry, count: 2, men: 500}
                - {type: light_infantry, men: 410}
            - name: 23rd Brigade
              leadership: 3
              quality: 3
              at: [55, 20]
              units:
                - {type: infantry, count: 4, men: 560}
            - name: 24th Brigade
              leadership: 2
              quality: 5
              at: [59, 19]
              units:
                - {type: infantry, count: 3, men: 480}
                - {type: artillery, guns: 8}
            - name: 25th Brigade
              leadership: 4
              quality: 3
              at: [56, 18]
              units:
                - {type: infantry, count: 2, men: 560}
                - {type: light_infantry, men: 560}
            - name: 26th Brigade
              leadership: 3
              quality: 3
              at: [58, 15]
              units:
                - {type: infantry, count: 3, men: 710}
                - {type: light_infantry, men: 450}
                - {type: artillery, guns: 8}
        - name: 7th Division
          leadership: 4
          brigades:
            - name: 27th Brigade
              leadership: 4
              quality: 4
              at: [52, 21]
              units:
                - {type: infantry, count: 3, men: 510}
                - {type: light_infantry, men: 410}
            - name: 28th Brigade
              leadership: 4
              quality: 4
              at: [49, 21]
              units:
                - {type: infantry, count: 2, men: 660}
                - {type: artillery, guns: 8}
            - name: 29th Brigade
              leadership: 5
              quality: 4
              at: [51, 16]
              units:
                - {type: infantry, count: 3, men: 500}
                - {type: light_infantry, men: 460}
            - name: 30th Brigade
              leadership: 4
              quality: 4
              at: [48, 18]
              units:
                - {type: infantry, count: 3, men: 700}
        - name: 8th Division
          leadership: 3
          brigades:
            - name: 31st Brigade
              leadership: 5
              quality: 6
              at: [45, 21]
              units:
                - {type: infantry, count: 3, men: 660}
                - {type: artillery, guns: 8}
            - name: 32nd Brigade
              leadership: 5
              quality: 3
              at: [42, 23]
              units:
                - {type: infantry, count: 3, men: 690}
            - name: 33rd Brigade
              leadership: 2
              quality: 4
              at: [45, 17]
              units:
                - {type: infantry, count: 4, men: 590}
                - {type: artillery, guns: 8}
            - name: 34th Brigade
              leadership: 4
              quality: 4
              at: [42, 19]
              units:
                - {type: infantry, count: 4, men: 580}
            - name: 35th Brigade
              leadership: 4
              quality: 4
              at: [43, 14]
              units:
                - {type: infantry, count: 3, men: 530}
                - {type: artillery, guns: 8}
        - name: 9th Division
          leadership: 4
          brigades:
            - name: 36th Brigade
              leadership: 4
              quality: 3
              at: [38, 23]
              units:
                - {type: infantry, count: 3, men: 520}
                - {type: light_infantry, men: 450}
            - name: 37th Brigade
              leadership: 5
              quality: 4
              at: [34, 21]
              units:
                - {type: infantry, count: 4, men: 650}
                - {type: light_infantry, men: 450}
            - name: 38th Brigade
              leadership: 3
              quality: 4
              at: [38, 19]
              units:
                - {type: infantry, count: 4, men: 700}
                - {type: artillery, guns: 8}
            - name: 39th Brigade
              leadership: 4
              quality: 3
              at: [35, 17]
              units:
                - {type: infantry, count: 4, men: 610}
                - {type: light_infantry, men: 390}
    - name: III Corps
      leadership: 4
      wagons: 5
      divisions:
        - name: 10th Division
          leadership: 4
          brigades:
            - name: 40th Brigade
              leadership: 4
              quality: 4
              at: [31, 19]
              units:
                - {type: infantry, count: 4, men: 480}
                - {type: artillery, guns: 8}
            - name: 41st Brigade
              leadership: 4
              quality: 2
              at: [29, 20]
              units:
                - {type: infantry, count: 4, men: 520}
            - name: 42nd Brigade
              leadership: 3
              quality: 3
              at: [32, 17]
              units:
                - {type: infantry, count: 4, men: 690}
                - {type: artillery, guns: 8}
            - name: 43rd Brigade
              leadership: 3
              quality: 5
              at: [29, 16]
              units:
                - {type: infantry, count: 4, men: 570}
        - name: 11th Division
          leadership: 3
          brigades:
            - name: 44th Brigade
              leadership: 4
              quality: 5
              at: [25, 21]
              units:
                - {type: infantry, count: 5, men: 630}
            - name: 45th Brigade
              leadership: 4
              quality: 4
              at: [22, 22]
              units:
                - {type: infantry, count: 3, men: 670}
                - {type: light_infantry, men: 390}
                - {type: artillery, guns: 8}
            - name: 46th Brigade
              leadership: 3
              quality: 3
              at: [25, 17]
              units:
                - {type: infantry, count: 3, men: 520}
                - {type: light_infantry, men: 560}
            - name: 47th Brigade
              leadership: 5
              quality: 3
              at: [22, 18]
              units:
                - {type: infantry, count: 4, men: 660}
                - {type: artillery, guns: 8}
            - name: 48th Brigade
              leadership: 3
              quality: 4
              at: [24, 13]
              units:
                - {type: infantry, count: 4, men: 560}
        - name: 12th Division
          leadership: 3
          brigades:
            - name: 49th Brigade
              leadership: 3
              quality: 5
              at: [19, 22]
              units:
                - {type: infantry, count: 2, men: 710}
                - {type: light_infantry, men: 500}
                - {type: artillery, guns: 8}
            - name: 50th Brigade
              leadership: 3
              quality: 3
              at: [15, 20]
              units:
                - {type: infantry, count: 4, men: 660}
            - name: 51st Brigade
              leadership: 3
              quality: 3
              at: [19, 18]
              units:
                - {type: infantry, count: 3, men: 580}
                - {type: light_infantry, men: 480}
            - name: 52nd Brigade
              leadership: 4
              quality: 4
              at: [15, 17]
              units:
                - {type: infantry, count: 4, men: 560}
                - {type: artillery, guns: 8}
        - name: 13th Division
          leadership: 3
          brigades:
            - name: 53rd Brigade
              leadership: 4
              quality: 3
              at: [12, 21]
              units:
                - {type: infantry, count: 3, men: 520}
            - name: 54th Brigade
              leadership: 3
              quality: 4
              at: [9, 19]
              units:
                - {type: infantry, count: 4, men: 550}
                - {type: artillery, guns: 8}
            - name: 55th Brigade
              leadership: 3
              quality: 4
              at: [12, 17]
              units:
                - {type: infantry, count: 3, men: 530}
            - name: 56th Brigade
              leadership: 5
              quality: 3
              at: [9, 16]
              units:
                - {type: infantry, count: 3, men: 560}
                - {type: light_infantry, men: 450}
    - name: IV Corps
      leadership: 4
      wagons: 5
      divisions:
        - name: 14th Division
          leadership: 4
          brigades:
            - name: 57th Brigade
              leadership: 3
              quality: 5
              at: [63, 14]
              units:
                - {type: infantry, count: 3, men: 570}
                - {type: artillery, guns: 8}
            - name: 58th Brigade
              leadership: 4
              quality: 3
              at: [60, 14]
              units:
                - {type: infantry, count: 4, men: 540}
            - name: 59th Brigade
              leadership: 3
              quality: 5
              at: [56, 13]
              units:
                - {type: infantry, count: 4, men: 710}
                - {type: artillery, guns: 8}
            - name: 60th Brigade
              leadership: 4
              quality: 5
              at: [62, 12]
              units:
                - {type: infantry, count: 4, men: 610}
            - name: 61st Brigade
              leadership: 4
              quality: 4
              at: [58, 11]
              units:
                - {type: infantry, count: 4, men: 530}
                - {type: artillery, guns: 8}
        - name: 15th Division
          leadership: 3
          brigades:
            - name: 62nd Brigade
              leadership: 3
              quality: 3
              at: [52, 12]
              units:
                - {type: infantry, count: 4, men: 650}
            - name: 63rd Brigade
              leadership: 5
              quality: 4
              at: [49, 12]
              units:
                - {type: infantry, count: 4, men: 670}
            - name: 64th Brigade
              leadership: 3
              quality: 4
              at: [53, 9]
              units:
                - {type: infantry, count: 3, men: 670}
                - {type: light_infantry, men: 390}
                - {type: artillery, guns: 8}
            - name: 65th Brigade
              leadership: 4
              quality: 4
              at: [48, 10]
              units:
                - {type: infantry, count: 5, men: 710}
        - name: 16th Division
          leadership: 4
          brigades:
            - name: 66th Brigade
              leadership: 3
              quality: 3
              at: [45, 12]
              units:
                - {type: infantry, count: 3, men: 620}
                - {type: artillery, guns: 8}
            - name: 67th Brigade
              leadership: 5
              quality: 3
              at: [40, 15]
              units:
                - {type: infantry, count: 5, men: 490}
            - name: 68th Brigade
              leadership: 3
              quality: 2
              at: [44, 10]
              units:
                - {type: infantry, count: 4, men: 490}
                - {type: artillery, guns: 8}
            - name: 69th Brigade
              leadership: 4
              quality: 5
              at: [41, 11]
              units:
                - {type: infantry, count: 4, men: 670}
        - name: 17th Division
          leadership: 3
          brigades:
            - name: 70th Cavalry Brigade
              leadership: 3
              quality: 4
              at: [37, 13]
              units:
                - {type: heavy_cavalry, count: 4, men: 400}
            - name: 71st Cavalry Brigade
              leadership: 5
              quality: 2
              at: [34, 12]
              units:
                - {type: cavalry, count: 3, men: 340}
                - {type: horse_artillery, guns: 6}
            - name: 72nd Cavalry Brigade
              leadership: 5
              quality: 4
              at: [37, 11]
              units:
                - {type: heavy_cavalry, count: 2, men: 310}
                - {type: horse_artillery, guns: 6}
            - name: 73rd Cavalry Brigade
              leadership: 2
              quality: 4
              at: [33, 9]
              units:
                - {type: heavy_cavalry, count: 4, men: 310}
                - {type: horse_artillery, guns: 6}

defender:
  name: Red
  briefing: The enemy is marching for the same ground. Be there first. Dornbach matters most.
  retreat: Red's road home
  scatter: 1
  corps:
    - name: I Corps
      leadership: 3
      wagons: 6
      divisions:
        - name: 1st Division
          leadership: 3
          brigades:
            - name: 1st Brigade
              leadership: 3
              quality: 3
              at: [10, 34]
              units:
                - {type: infantry, count: 2, men: 700}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 2
              quality: 5
              at: [13, 33]
              units:
                - {type: infantry, count: 4, men: 740}
                - {type: light_infantry, men: 450}
            - name: 3rd Brigade
              leadership: 5
              quality: 3
              at: [9, 37]
              units:
                - {type: infantry, count: 5, men: 600}
            - name: 4th Brigade
              leadership: 4
              quality: 4
              at: [13, 37]
              units:
                - {type: infantry, count: 2, men: 510}
                - {type: artillery, guns: 8}
        - name: 2nd Division
          leadership: 3
          brigades:
            - name: 5th Brigade
              leadership: 4
              quality: 3
              at: [16, 35]
              units:
                - {type: infantry, count: 2, men: 510}
                - {type: light_infantry, men: 580}
            - name: 6th Brigade
              leadership: 3
              quality: 5
              at: [19, 35]
              units:
                - {type: infantry, count: 2, men: 620}
                - {type: light_infantry, men: 510}
                - {type: artillery, guns: 8}
            - name: 7th Brigade
              leadership: 3
              quality: 3
              at: [16, 38]
              units:
                - {type: infantry, count: 5, men: 680}
            - name: 8th Brigade
              leadership: 3
              quality: 5
              at: [19, 39]
              units:
                - {type: infantry, count: 3, men: 740}
                - {type: artillery, guns: 8}
        - name: 3rd Division
          leadership: 3
          brigades:
            - name: 9th Brigade
              leadership: 4
              quality: 5
              at: [22, 35]
              units:
                - {type: infantry, count: 4, men: 710}
            - name: 10th Brigade
              leadership: 4
              quality: 5
              at: [26, 34]
              units:
                - {type: infantry, count: 2, men: 580}
                - {type: artillery, guns: 8}
            - name: 11th Brigade
              leadership: 3
              quality: 4
              at: [22, 39]
              units:
                - {type: infantry, count: 4, men: 620}
                - {type: light_infantry, men: 440}
            - name: 12th Brigade
              leadership: 5
              quality: 4
              at: [25, 38]
              units:
                - {type: infantry, count: 2, men: 580}
                - {type: light_infantry, men: 480}
                - {type: artillery, guns: 8}
        - name: 4th Division
          leadership: 4
          brigades:
            - name: 13th Brigade
              leadership: 3
              quality: 5
              at: [29, 33]
              units:
                - {type: infantry, count: 4, men: 510}
            - name: 14th Brigade
              leadership: 4
              quality: 5
              at: [32, 34]
              units:
                - {type: infantry, count: 3, men: 710}
                - {type: artillery, guns: 8}
            - name: 15th Brigade
              leadership: 4
              quality: 3
              at: [28, 38]
              units:
                - {type: infantry, count: 3, men: 730}
            - name: 16th Brigade
              leadership: 2
              quality: 5
              at: [31, 37]
              units:
                - {type: infantry, count: 4, men: 690}
                - {type: artillery, guns: 8}
        - name: 5th Division
          leadership: 4
          brigades:
            - name: 17th Cavalry Brigade
              leadership: 3
              quality: 3
              at: [10, 41]
              units:
                - {type: heavy_cavalry, count: 4, men: 340}
                - {type: horse_artillery, guns: 6}
            - name: 18th Cavalry Brigade
              leadership: 3
              quality: 5
              at: [13, 40]
              units:
                - {type: cavalry, count: 3, men: 290}
            - name: 19th Cavalry Brigade
              leadership: 4
              quality: 4
              at: [10, 44]
              units:
                - {type: heavy_cavalry, count: 4, men: 340}
            - name: 20th Cavalry Brigade
              leadership: 3
              quality: 4
              at: [14, 44]
              units:
                - {type: cavalry, count: 3, men: 290}
                - {type: horse_artillery, guns: 6}
    - name: II Corps
      leadership: 3
      wagons: 6
      divisions:
        - name: 6th Division
          leadership: 3
          brigades:
            - name: 21st Brigade
              leadership: 5
              quality: 3
              at: [35, 34]
              units:
                - {type: infantry, count: 5, men: 510}
            - name: 22nd Brigade
              leadership: 3
              quality: 4
              at: [38, 36]
              units:
                - {type: infantry, count: 2, men: 590}
                - {type: artillery, guns: 8}
            - name: 23rd Brigade
              leadership: 3
              quality: 4
              at: [34, 38]
              units:
                - {type: infantry, count: 5, men: 560}
            - name: 24th Brigade
              leadership: 4
              quality: 4
              at: [37, 39]
              units:
                - {type: infantry, count: 5, men: 740}
        - name: 7th Division
          leadership: 3
          brigades:
            - name: 25th Brigade
              leadership: 4
              quality: 4
              at: [41, 35]
              units:
                - {type: infantry, count: 3, men: 700}
                - {type: light_infantry, men: 460}
                - {type: artillery, guns: 8}
            - name: 26th Brigade
              leadership: 3
              quality: 4
              at: [44, 35]
              units:
                - {type: infantry, count: 3, men: 600}
                - {type: light_infantry, men: 430}
            - name: 27th Brigade
              leadership: 4
              quality: 3
              at: [40, 40]
              units:
                - {type: infantry, count: 2, men: 540}
                - {type: light_infantry, men: 440}
                - {type: artillery, guns: 8}
            - name: 28th Brigade
              leadership: 3
              quality: 5
              at: [43, 39]
              units:
                - {type: infantry, count: 4, men: 730}
        - name: 8th Division
          leadership: 3
          brigades:
            - name: 29th Brigade
              leadership: 2
              quality: 5
              at: [47, 34]
              units:
                - {type: infantry, count: 3, men: 540}
                - {type: artillery, guns: 8}
            - name: 30th Brigade
              leadership: 4
              quality: 5
              at: [50, 34]
              units:
                - {type: infantry, count: 5, men: 570}
            - name: 31st Brigade
              leadership: 5
              quality: 3
              at: [47, 38]
              units:
                - {type: infantry, count: 2, men: 660}
                - {type: light_infantry, men: 510}
                - {type: artillery, guns: 8}
            - name: 32nd Brigade
              leadership: 5
              quality: 6
              at: [50, 38]
              units:
                - {type: infantry, count: 2, men: 620}
                - {type: light_infantry, men: 520}
        - name: 9th Division
          leadership: 2
          brigades:
            - name: 33rd Brigade
              leadership: 4
              quality: 4
              at: [53, 33]
              units:
                - {type: infantry, count: 3, men: 690}
                - {type: light_infantry, men: 460}
                - {type: artillery, guns: 8}
            - name: 34th Brigade
              leadership: 4
              quality: 3
              at: [56, 35]
              units:
                - {type: infantry, count: 5, men: 540}
            - name: 35th Brigade
              leadership: 4
              quality: 3
              at: [53, 37]
              units:
                - {type: infantry, count: 2, men: 600}
                - {type: artillery, guns: 8}
            - name: 36th Brigade
              leadership: 3
              quality: 5
              at: [56, 39]
              units:
                - {type: infantry, count: 3, men: 520}
        - name: 10th Division
          leadership: 5
          brigades:
            - name: 37th Cavalry Brigade
              leadership: 4
              quality: 4
              at: [33, 40]
              units:
                - {type: cavalry, count: 4, men: 280}
                - {type: horse_artillery, guns: 6}
            - name: 38th Cavalry Brigade
              leadership: 3
              quality: 4
              at: [37, 43]
              units:
                - {type: cavalry, count: 3, men: 400}
            - name: 39th Cavalry Brigade
              leadership: 3
              quality: 4
              at: [40, 43]
              units:
                - {type: heavy_cavalry, count: 3, men: 340}
                - {type: horse_artillery, guns: 6}
            - name: 40th Cavalry Brigade
              leadership: 4
              quality: 4
              at: [35, 43]
              units:
                - {type: cavalry, count: 3, men: 410}
            - name: 41st Cavalry Brigade
              leadership: 3
              quality: 5
              at: [39, 45]
              units:
                - {type: heavy_cavalry, count: 4, men: 390}
    - name: III Corps
      leadership: 3
      wagons: 5
      divisions:
        - name: 11th Division
          leadership: 4
          brigades:
            - name: 42nd Brigade
              leadership: 3
              quality: 3
              at: [59, 36]
              units:
                - {type: infantry, count: 3, men: 570}
                - {type: artillery, guns: 8}
            - name: 43rd Brigade
              leadership: 4
              quality: 3
              at: [62, 36]
              units:
                - {type: infantry, count: 3, men: 530}
            - name: 44th Brigade
              leadership: 3
              quality: 5
              at: [59, 41]
              units:
                - {type: infantry, count: 2, men: 640}
                - {type: artillery, guns: 8}
            - name: 45th Brigade
              leadership: 4
              quality: 4
              at: [62, 40]
              units:
                - {type: infantry, count: 5, men: 740}
        - name: 12th Division
          leadership: 3
          brigades:
            - name: 46th Brigade
              leadership: 3
              quality: 4
              at: [65, 35]
              units:
                - {type: infantry, count: 4, men: 620}
            - name: 47th Brigade
              leadership: 3
              quality: 4
              at: [68, 35]
              units:
                - {type: infantry, count: 2, men: 520}
                - {type: artillery, guns: 8}
            - name: 48th Brigade
              leadership: 4
              quality: 5
              at: [65, 39]
              units:
                - {type: infantry, count: 4, men: 670}
            - name: 49th Brigade
              leadership: 3
              quality: 4
              at: [68, 39]
              units:
                - {type: infantry, count: 3, men: 510}
                - {type: artillery, guns: 8}
        - name: 13th Division
          leadership: 3
          brigades:
            - name: 50th Brigade
              leadership: 4
              quality: 4
              at: [71, 34]
              units:
                - {type: infantry, count: 4, men: 530}
            - name: 51st Brigade
              leadership: 4
              quality: 5
              at: [74, 34]
              units:
                - {type: infantry, count: 3, men: 620}
                - {type: artillery, guns: 8}
            - name: 52nd Brigade
              leadership: 5
              quality: 4
              at: [71, 38]
              units:
                - {type: infantry, count: 4, men: 560}
            - name: 53rd Brigade
              leadership: 5
              quality: 4
              at: [74, 38]
              units:
                - {type: infantry, count: 3, men: 510}
                - {type: artillery, guns: 8}
        - name: 14th Division
          leadership: 3
          brigades:
            - name: 54th Brigade
              leadership: 4
              quality: 5
              at: [77, 35]
              units:
                - {type: infantry, count: 4, men: 570}
            - name: 55th Brigade
              leadership: 4
              quality: 5
              at: [81, 36]
              units:
                - {type: infantry, count: 4, men: 620}
                - {type: artillery, guns: 8}
            - name: 56th Brigade
              leadership: 3
              quality: 4
              at: [77, 39]
              units:
                - {type: infantry, count: 5, men: 570}
            - name: 57th Brigade
              leadership: 3
              quality: 3
              at: [81, 40]
              units:
                - {type: infantry, count: 3, men: 680}
                - {type: artillery, guns: 8}
    - name: IV Corps
      leadership: 3
      wagons: 5
      divisions:
        - name: 15th Division
          leadership: 4
          brigades:
            - name: 58th Brigade
              leadership: 4
              quality: 5
              at: [32, 44]
              units:
                - {type: infantry, count: 3, men: 630}
            - name: 59th Brigade
              leadership: 4
              quality: 6
              at: [38, 46]
              units:
                - {type: infantry, count: 3, men: 660}
                - {type: artillery, guns: 8}
            - name: 60th Brigade
              leadership: 4
              quality: 5
              at: [42, 45]
              units:
                - {type: infantry, count: 4, men: 740}
            - name: 61st Brigade
              leadership: 3
              quality: 3
              at: [35, 46]
              units:
                - {type: infantry, count: 3, men: 590}
                - {type: artillery, guns: 8}
            - name: 62nd Brigade
              leadership: 3
              quality: 4
              at: [39, 48]
              units:
                - {type: infantry, count: 4, men: 530}
        - name: 16th Division
          leadership: 3
          brigades:
            - name: 63rd Brigade
              leadership: 4
              quality: 5
              at: [45, 43]
              units:
                - {type: infantry, count: 2, men: 540}
                - {type: light_infantry, men: 570}
                - {type: artillery, guns: 8}
            - name: 64th Brigade
              leadership: 4
              quality: 5
              at: [49, 43]
              units:
                - {type: infantry, count: 4, men: 640}
            - name: 65th Brigade
              leadership: 4
              quality: 5
              at: [45, 45]
              units:
                - {type: infantry, count: 4, men: 600}
            - name: 66th Brigade
              leadership: 4
              quality: 3
              at: [48, 46]
              units:
                - {type: infantry, count: 2, men: 670}
                - {type: light_infantry, men: 560}
                - {type: artillery, guns: 8}
        - name: 17th Division
          leadership: 4
          brigades:
            - name: 67th Brigade
              leadership: 5
              quality: 4
              at: [52, 43]
              units:
                - {type: infantry, count: 3, men: 490}
                - {type: light_infantry, men: 460}
            - name: 68th Brigade
              leadership: 4
              quality: 5
              at: [56, 44]
              units:
                - {type: infantry, count: 2, men: 600}
                - {type: artillery, guns: 8}
            - name: 69th Brigade
              leadership: 2
              quality: 5
              at: [53, 45]
              units:
                - {type: infantry, count: 3, men: 640}
            - name: 70th Brigade
              leadership: 3
              quality: 4
              at: [57, 46]
              units:
                - {type: infantry, count: 2, men: 660}
                - {type: artillery, guns: 8}
        - name: 18th Division
          leadership: 4
          brigades:
            - name: 71st Cavalry Brigade
              leadership: 2
              quality: 5
              at: [60, 45]
              units:
                - {type: cavalry, count: 5, men: 280}
            - name: 72nd Cavalry Brigade
              leadership: 5
              quality: 5
              at: [64, 44]
              units:
                - {type: heavy_cavalry, count: 4, men: 320}
            - name: 73rd Cavalry Brigade
              leadership: 4
              quality: 2
              at: [60, 48]
              units:
                - {type: cavalry, count: 4, men: 310}
            - name: 74th Cavalry Brigade
              leadership: 3
              quality: 5
              at: [66, 46]
              units:
                - {type: cavalry, count: 4, men: 300}
