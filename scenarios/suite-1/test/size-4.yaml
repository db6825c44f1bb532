# Made by strada new, with seed 17011. Edit freely, then run strada check.
# In 29 trial games between scripted commanders, the attacker won 12 and the defender 12.
format: 2
name: Crossing near Pierresival Field
description: >-
  An invented battle: Blue's 118,160 men and 190 guns against Red's 85,930 men and 136 guns.
ruleset: napoleonic
start: "08:00"
# Each turn is 15 minutes.
turns: 40

# A hex is [column, row] from 0, or the name of a place. Odd columns sit lower.
map:
  # . clear, f forest, v village, r rough, m marsh, h farm, e earthwork, = ford, b bridge, ~ water,
  # x impassable
  terrain: |
    . . . . . . . . m m . . . . . f f . f . . . . . . m m r r r . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . r r f f . . . . . . . . m m m r . . . . . . . . . . m . . . . . . f . . . . . . . . . .
    . . . . . v . v . . . . . r r . f . . . . . . . . . m m m m f f f . . . . . m v . . . . . . h . . . . . . . . . .
    f . . . . . v . . f f f . . r . . . . . . . . . . . . . m m . . f f . . . . v . v . . . . . . . . . . . . . . . .
    f . . . . . v . . . f f f f . . . . . . . . . . . . . . m m m m m . . f f f r . . . . . . . . v . . . . . . . . .
    . . . . . . . . . . . . f f f . . . . . . f f . . . . . . . m m m . . . f f r . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . f f . . . . . . f f . . . v v . m m . . . . f f f . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . f f v . m . . . . . f f . . . . . . . . . . . f . . . . . . .
    . . . . . . . f . . . . . . . . . . . . . . . . . . f f f f . . . . . . . . . . . . . . . . . . f f f . . . . . .
    . . . . . . . f . . . . . . . . . . . r . r . . . f f f f f . . . . r r . . . . . . . . . . . f f f f . . . . . .
    . . . . . . . f f f . . . . . . . . . r r r . . . f f f f m . . . . r r . . v . . . . . . . . f f f f r . . . . .
    . . . . . . . . f f f . . . . . . . . . r r . . . f f . m m m . . . . . . . v v . . . . . . . f f . r r . . . . .
    . . . f . . . . . . f f . . . . . . . . . . . . . . f . . . . r . . . . . . . . . . . . . . . . . . . . h . . . .
    . . . . . . . . . . . . . f . . . . . . . . . . . . . . . . . r r . . . . . . . . . . . . . . . . . . . . . . . .
    f . . . . . . . . . . . . f f . . . . . . . . . . . v v . . . r r . . . . . . . . . . . . . . . . . . . . . . . .
    f . . . . . . . . . . . . f f . . . . . . . . . . f v . . . r . . . . . . . . . . . . . f . . . . . . . . . . . .
    f . . . . . . . . . . . . . f . . . . r r f . f f f f f . . . . . . . . . . . . . . . . f . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . r r r f r f f f f f f . . . . m m . . . . . . . . f . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . r r r r r r . . f f f f . . . . . . . . . . . . . . . h . . . . . . v . . . .
    . . . . . . . . . . . . . . . . . . r r r r r . . . f f f . . . . . . f f f . f . . . . . . . . . . . . . . . . f
    . . . . . . . . . . . . . . . . . f . . . . . . . m m m f v . . . . . . f f f f . . . . . . . . . . . . . . . f f
    . . . . . . . . . . . . . . . . f f f . . . . . . . m m m v . . . . . . f f f f f . . . . . . . . . . . . . f f f
    . . v . . . . . . . . f . . . . f f f . . . . . . . . . m . . . . . . . . . f f f f . . . . . . . . . . . . f f f
    . . . . . . . . . . . . . . . . . f f . . . . . . . . . . . . . . . . . . . . . f f . . . . . . . . . f . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . f . r . . . . . . . . . . . . . . . . f . . . . . . . f . . f .
    . . . . . . . . . . . . . . . . . . . . . . . . f f r r r r . . . . . . . . . . . . . . . . . . . . . . . . f f f
    . f . . . . . . . f . . . . . . . . . . . . . . f f f r r r . . . . . . . . . . . . . . . . . . . . . . . . . f f
    . f f . . . . . . . . . . . . . . . . . . . . . r r r . . . . h f . . . . . . . . . . . . . . . . . . . . . . . f
    . . f . . . . . . . . . . f . f . . . . . . . . . . r . f f . f . . . . . . . f . . . . . . . . . . . . . . . . .
    . . . . . . . . . f . . . . f f f . . . . . . . . . . . . f f f . . . . . . . . r r . . . . . . . . . . . . . . .
    . . . . . . . . f . . . . . . f f . . . . . . . . . . v . . f . f . . . . . . . r r . f . f f . . . . . . . . . .
    . . . . . . . . . . . . . m . . f . . . . . . . . . v . . . . . . . . . . . . . . . f f f f . . . . . . . . . . .
    . . . . . . f . . . . . . . v m . m . . . . . . . . f . . . . . . . . . . . . . . . f f f f . . . . . . . . . . .
    . . . . . . f . . . . . . . v m m m m . . . . . . f f f . f . . . . . . . . . . . . f f f f f . . . . . . . . f f
    . . . . . . f . . . . . . . . . m . m . . . . . . f f f f r r r . . . . . . . . . . f f f . . . . . . . . . . f f
    . . . . . f . . . . . . . . . . . . . . . . . . . . f f f r r r r . . f f . . . . . . . . . . . . . . . . . . . f
    . . . . f f f . . . . . . . . . . . . . . . . m m m m f f r r r . . . . f . . . . . . . . . . r . . . . . . . . f
    . . . . . . f f . . . . . . . h . . . . . . . . m m . . . r r . . . . . . . . . . . . . . . . . r . . . . . . . f
    . . . . . . f f f f . . . . . . f . . . . . . . m m m . . r r . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . f f . . . . . . . . f f f f . . . . m . . . r . . . . . . . . . f . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . f f f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . f f f f f . . . . . v . . . . . . h . . . . . . . . . . . . . . . f f . .
    . . . . . . . . . . . . . . . . . . . . f f f . . . . . . . v . f f f f . . . . . . . . . . . . . . . . . . f . .
    . . . . . . . . . . . . . . . . . . . . f r . . . . . . . . . m m m m m . . . . . . . . . . . . . . . . . . f . .
    . . . . . . . . . . . . . . . . . . . . r r . . . . . . . . m m m f f f f f . . . . . . . . . f . . . . . . f f .
    . . . . . . . . r r . . . . . . . . . . r r . . . . . . . . m m . . f f f f . . . . . . . r . f . . . . . . f . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . m m . . . f f f . . . . . . . . f f . . . . . . . . . .
    . . . . . . . . . . . . . . . . f . . . . . . . h . . . . m m r . . . . . . . . . . . f f f f . v . . . . . . . .
    . . . . . . . m . . . . . . . . . . . . . . . . f f . . . m m r r v . . . . . . . . . . f f f . . . . . . . . . .
    . . . . . . m m m m . . . . . . . . . . . . . . f f f f . m m . r v . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . m . m m m f . . . . . . . . . . . . . f f f . m m . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . v . v . . f f m m . . . . . . . . . r . . . . f . m m . f . . . . . . . . . v v . . . . . . . . . . . . . .
    . . . . v . . f f f f f m h . . . . . . . . . . . . . m m m f f . . . . . . . . . . v v . . . . . . . . . . . . .
    . . . . v . . . f f f f . . . . . . . . . . . f f . m m m r f f f . . . . . . f . . . . . . . . . . . . . . . . .
    . . . . . . . . f . . . . . . . . . . . . f f f . . . . r . . . . . . . . . f f . . . . . . . . . . . . . . . . .
    . . . . . . . f . . . . . . . . . . . . . f f f . . . . . . . . . . . . . f f . . . . . . . . . . . . . . . . . .
    . . . . . . . f . . . . . . . . . . . . . f f f . . . v . . . . . . . f f f f r . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . f f f . v f f f . . . . . f f f f . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . f f f r . . . . . f f . . . . . . . . . . . . . . . . . . . .
    . . . . . f . . . . . . . . . . . . . . . . . . . r . f . r r . . . f f f . . . . . . . . . . . . . . . . . . . .
    . . . . f f f . . . . . . . . . . . . . . . . . r r r . . . r . . . . f . . . . . . . f . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . r r r r . . . . . . f f . . . . . . . . . . . . . . . . . . . . .
    . . . f . . . . . . . . . . . . . . . . . . . . . f r r r . . . . . f f . . . . . . . . . . . . . . . . . . . f f
    . . . . f . . . . . . . . . . . . . f f . . . . . . . r r . . . . . . r . . . . . . f . . . . . . . . . . . . f f
    . . . . . . . . . . . . f . . . . . . . . . . . . f f f r . . . . . r r . . . . . . . . . . . . . . . . . . . . f
    . . . . . . . . . . . . . . . . . . . . . . . . . f f f . . . . v v v . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . f f f f f . r . . v . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . f f f f f . r r . . . . . . f f . . . . . . . . . . . . . . . .
  # The level of each hex.
  elevation: |
    4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 2 2 2 1 0 0 0 0 1 1 1 1 2 2 2 2 3 2 2 2 3 3 3 4 4 4 4 5 5 5 5 5 5 6 6 6 6
    4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 2 2 1 1 0 0 0 0 0 0 1 1 2 2 2 2 2 2 2 2 3 3 3 4 4 4 4 5 5 5 5 6 6 6 6 6 6
    4 4 4 4 4 4 4 4 4 4 4 5 5 5 5 5 4 4 3 3 2 2 1 1 0 0 0 0 0 0 0 1 2 2 2 2 2 2 2 2 3 3 3 4 4 4 4 5 5 5 6 6 6 6 6 6 6
    5 5 4 5 4 4 4 4 4 5 5 5 5 6 5 5 5 4 4 3 3 2 1 1 1 1 0 0 0 0 0 0 1 1 2 2 2 2 2 2 3 3 3 4 4 4 4 5 5 6 6 6 6 6 6 6 6
    5 5 5 5 4 4 4 4 4 5 5 6 6 6 6 6 5 5 4 4 3 3 2 2 1 1 1 0 0 0 0 0 0 1 2 2 2 2 2 3 3 3 3 4 4 4 4 5 5 6 6 6 6 6 6 6 6
    5 5 5 5 4 4 4 5 5 5 6 6 6 6 6 6 5 5 5 4 4 4 3 3 2 1 1 1 0 0 0 0 0 1 2 2 2 3 3 3 3 4 4 4 4 4 4 5 5 6 6 6 6 6 6 6 6
    5 5 5 5 4 4 4 5 5 6 6 7 6 6 6 6 5 5 5 5 4 4 3 3 2 2 2 2 1 0 0 0 0 1 2 2 2 3 3 4 4 4 4 4 4 5 5 5 5 6 6 6 6 6 6 6 6
    6 5 5 5 4 4 4 5 5 6 6 7 7 7 6 6 6 5 5 5 5 4 4 4 3 3 2 1 1 0 0 0 0 1 2 2 3 3 3 4 4 4 4 5 5 5 5 5 5 6 6 6 6 6 6 6 6
    6 5 5 5 4 5 5 5 6 6 7 7 7 7 6 6 6 5 5 5 5 4 4 3 3 3 2 1 0 0 0 0 0 1 2 2 3 3 4 4 4 5 5 5 5 5 5 6 6 6 6 6 6 6 6 6 6
    6 5 5 5 5 5 5 6 6 6 7 7 7 7 6 6 6 5 5 5 4 4 4 3 3 2 2 1 0 0 0 0 0 1 2 3 3 4 4 4 4 5 5 5 5 6 6 6 6 6 6 6 6 6 6 6 6
    6 6 5 5 5 5 5 6 6 6 7 6 7 6 6 6 6 5 5 5 4 4 4 3 3 2 1 0 0 0 0 0 1 2 2 3 3 4 4 4 5 5 5 5 5 6 6 6 7 7 7 7 7 7 6 6 6
    6 6 5 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 5 5 4 4 3 3 3 2 1 0 0 0 0 0 1 2 3 3 3 4 4 4 5 5 5 5 5 6 6 6 7 7 7 7 7 7 7 7 6
    6 6 6 6 6 6 6 7 6 6 6 6 6 6 6 6 6 5 5 5 4 4 4 3 2 1 1 0 0 0 0 1 1 2 3 3 4 4 4 5 5 5 5 5 5 6 6 6 7 7 7 7 7 7 7 7 6
    6 6 6 6 6 7 7 7 7 7 6 6 6 6 6 6 6 5 5 5 5 4 3 2 2 1 0 0 0 0 0 1 2 2 2 3 4 4 4 5 5 5 5 5 5 6 6 6 7 7 7 7 7 7 7 7 6
    6 6 6 6 6 7 7 7 7 7 6 6 6 6 6 5 5 5 5 5 4 3 3 2 1 0 0 0 0 0 0 1 2 2 3 3 3 3 4 4 5 5 5 6 6 6 6 6 7 7 7 7 7 7 7 7 7
    7 7 7 7 6 6 7 7 7 7 7 6 6 6 6 5 5 5 5 4 4 3 2 1 1 0 0 0 0 0 1 2 2 2 2 2 3 3 4 4 5 5 5 6 6 6 6 6 6 7 7 6 6 6 6 6 7
    7 7 7 7 6 6 6 7 7 7 7 6 6 6 6 5 5 5 5 4 4 3 2 1 0 0 0 0 0 1 1 2 2 2 2 2 3 3 4 4 4 5 5 6 6 6 6 7 7 6 6 6 6 6 6 6 6
    7 7 7 7 6 6 6 7 7 7 7 6 6 6 6 5 5 5 5 4 3 2 1 0 0 0 0 0 0 1 2 2 2 2 2 3 3 3 3 4 4 5 5 5 6 6 7 7 7 6 6 6 6 6 6 6 6
    7 7 7 7 6 6 6 7 7 7 6 6 6 6 6 5 5 5 5 4 3 2 1 0 0 0 0 0 1 2 1 2 2 2 2 3 3 3 4 4 4 4 5 5 6 6 6 6 6 6 6 6 6 6 6 6 6
    7 6 7 6 6 7 7 7 7 6 6 6 6 6 6 5 5 5 5 4 3 2 1 0 0 0 0 0 1 1 1 1 2 2 2 3 3 3 4 4 4 4 5 5 6 6 6 6 6 6 6 6 6 6 6 7 7
    6 6 6 6 6 7 7 7 6 6 6 6 6 5 6 5 5 5 4 4 3 2 1 1 0 0 0 0 0 0 1 1 1 2 2 2 3 3 4 4 4 5 5 5 5 6 6 6 6 6 6 6 6 6 6 7 7
    6 6 6 6 6 7 7 6 6 6 6 5 5 5 5 5 5 5 4 4 3 3 2 1 0 0 0 0 0 0 0 1 1 1 2 2 3 4 4 5 5 5 5 5 5 5 6 5 5 5 6 6 6 7 7 7 7
    6 6 6 6 6 6 6 6 6 6 6 5 5 5 5 5 5 5 4 4 3 3 2 2 1 1 0 0 0 0 0 0 1 1 1 2 3 4 4 5 5 5 5 6 6 5 5 5 5 5 6 6 6 7 7 7 7
    6 6 6 6 6 6 6 6 6 5 5 5 5 5 5 5 5 5 4 4 3 3 3 2 2 2 1 0 0 0 0 0 0 1 1 2 3 4 4 5 5 6 6 6 6 6 5 5 5 6 6 6 6 7 7 7 7
    6 6 6 6 6 6 6 6 5 5 5 5 5 5 5 5 5 4 4 4 4 3 3 3 2 2 1 1 0 0 0 0 0 1 2 2 3 4 4 5 5 6 6 6 6 6 6 6 6 6 6 6 6 7 7 7 7
    6 6 6 6 6 6 6 5 5 5 5 4 4 4 4 4 4 4 4 4 4 4 3 3 2 2 2 2 1 0 0 0 0 1 2 3 3 4 4 5 5 5 6 6 6 6 6 6 6 6 6 6 6 6 7 6 6
    6 6 6 6 6 5 5 5 5 4 4 4 4 4 4 3 4 3 4 4 4 4 3 3 3 2 2 1 1 0 0 0 0 1 2 3 3 4 4 5 5 5 6 6 6 6 6 6 6 7 6 6 6 6 6 6 6
    5 5 6 5 5 5 5 4 4 4 4 4 4 3 3 3 3 3 3 3 4 3 4 3 3 3 2 1 0 0 0 0 0 1 2 3 4 4 5 5 5 6 6 6 6 6 7 7 7 7 7 6 6 6 6 6 6
    5 5 5 5 5 5 4 4 4 4 4 3 3 2 3 2 3 2 3 3 3 3 3 3 3 3 2 1 0 0 0 0 0 1 2 3 4 5 5 6 6 6 6 6 6 7 7 7 7 7 6 6 6 6 6 6 6
    5 5 5 5 5 4 4 4 4 3 3 2 2 2 2 2 2 2 2 2 3 3 3 3 3 2 2 1 0 0 0 0 1 2 2 3 4 5 5 6 6 6 6 7 7 7 7 7 7 6 6 6 6 6 6 6 6
    5 5 5 5 5 5 4 4 3 3 2 2 2 1 2 1 2 2 2 2 2 2 3 2 3 2 1 0 0 0 0 0 1 2 3 4 4 5 5 6 6 7 7 7 7 7 7 7 7 6 6 6 6 6 6 6 6
    5 5 5 5 5 5 4 4 3 2 2 1 1 1 1 1 2 2 2 2 2 2 2 2 2 1 1 0 0 0 0 0 1 2 3 4 4 5 5 6 6 7 7 7 7 7 7 7 7 6 6 6 6 5 5 5 5
    5 6 6 6 5 5 5 4 3 2 1 1 1 1 1 1 1 1 2 2 2 2 2 2 2 1 0 0 0 0 0 1 1 2 3 3 4 5 5 6 6 7 7 7 7 7 7 7 6 6 6 6 6 5 5 5 5
    5 6 6 6 6 6 5 4 3 2 1 1 1 1 1 1 1 2 1 1 2 2 2 2 1 0 0 0 0 0 0 1 2 3 3 3 4 4 5 5 6 6 7 7 7 7 7 6 6 6 6 6 6 5 5 5 5
    5 6 6 6 6 6 5 4 3 3 2 1 1 1 1 1 1 2 2 2 1 1 2 1 1 0 0 0 0 0 1 2 2 3 3 4 4 4 5 5 6 6 7 7 7 6 6 6 6 6 6 6 6 5 5 5 4
    5 6 6 6 6 6 5 4 4 3 2 2 2 2 1 2 1 2 2 2 2 2 1 0 0 0 0 0 0 1 1 2 3 3 3 4 4 4 5 5 5 6 6 6 6 6 6 6 6 5 6 5 6 5 5 5 4
    6 6 6 6 6 5 5 4 4 3 3 3 2 3 2 2 2 2 2 2 2 2 1 0 0 0 0 0 0 1 2 3 3 3 4 4 4 4 5 5 5 5 6 6 6 5 5 5 5 5 5 5 5 5 5 5 5
    6 6 6 6 6 5 5 4 4 4 3 4 3 3 3 3 2 2 2 2 2 2 1 0 0 0 0 0 1 2 2 3 3 3 4 4 4 4 4 4 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5
    6 6 6 6 6 5 5 4 4 4 4 4 4 4 3 3 3 3 2 2 2 1 1 0 0 0 0 0 1 1 2 2 3 3 4 4 4 4 4 4 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5
    6 7 6 6 6 5 5 5 4 4 4 4 4 4 4 4 3 3 3 2 2 1 1 1 0 0 0 0 0 0 1 2 3 3 3 3 4 4 4 4 4 4 4 4 5 5 5 5 5 5 5 5 5 5 5 5 5
    6 6 6 6 6 6 5 5 5 5 5 5 4 5 4 4 4 4 3 3 2 2 1 1 0 0 0 0 0 0 1 1 2 2 3 3 3 3 4 4 4 4 4 4 4 4 5 5 5 5 5 5 5 5 5 5 5
    6 6 6 6 6 6 6 6 5 5 5 5 5 5 5 4 4 4 3 3 3 2 2 2 1 1 0 0 0 0 0 0 1 2 3 3 3 3 3 3 4 4 4 4 4 4 5 5 5 5 5 6 6 6 5 5 5
    6 6 6 6 6 6 6 6 6 6 5 6 5 5 5 4 4 4 3 3 3 3 2 2 2 1 0 0 0 0 0 0 1 1 2 2 3 3 3 3 3 3 4 4 4 4 4 4 5 5 6 6 6 6 6 5 5
    6 6 6 6 6 6 6 6 6 6 6 6 5 5 5 5 4 4 3 3 3 3 3 3 2 2 1 1 0 0 0 0 0 1 2 2 3 3 3 3 3 3 3 3 3 3 4 4 5 5 6 6 6 6 6 6 5
    5 5 6 6 6 6 6 6 6 6 6 6 6 6 5 5 4 4 4 4 3 3 3 3 3 3 2 1 0 0 0 0 0 1 2 2 3 3 3 3 3 3 3 3 3 3 4 4 5 5 6 6 6 6 6 6 5
    6 6 5 5 5 5 6 5 6 6 6 6 6 6 5 5 5 4 4 4 4 4 3 3 3 2 2 1 0 0 0 0 0 1 2 2 3 3 3 3 3 3 3 3 3 3 4 4 5 5 6 6 6 6 6 5 5
    6 6 5 5 5 5 5 5 5 5 6 6 6 5 5 5 5 4 4 4 4 4 4 3 3 2 2 1 0 0 0 1 1 1 2 3 3 3 3 3 3 3 3 3 3 4 4 5 5 6 6 6 6 6 6 5 5
    6 6 5 5 5 4 4 4 5 5 5 5 5 5 5 5 5 4 4 4 4 4 4 3 3 2 2 1 0 0 0 1 2 2 2 3 3 3 3 3 3 3 3 3 3 4 4 5 5 6 6 6 6 5 5 5 5
    6 6 5 5 5 4 4 4 4 4 5 5 5 4 5 4 4 4 4 4 4 4 3 3 3 2 2 1 0 0 0 1 2 2 3 3 3 3 3 3 3 3 3 3 3 4 5 5 6 6 6 6 6 5 5 5 5
    6 5 5 5 5 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 4 3 3 3 2 2 2 1 0 0 0 0 1 2 3 3 4 4 3 3 3 3 3 4 4 4 5 6 6 6 6 6 6 5 5 5 5
    6 5 5 5 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 2 2 2 2 2 1 0 0 0 0 0 1 2 3 3 4 4 4 4 4 4 4 4 4 5 5 6 6 6 6 6 6 6 5 5 5
    5 5 5 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 2 2 2 2 1 2 1 1 0 0 0 0 1 1 2 3 3 4 4 4 4 4 4 4 4 5 5 5 6 6 6 6 6 6 6 6 6 6
    5 5 4 4 4 4 4 5 5 4 4 4 4 4 4 3 3 3 3 2 2 1 1 1 1 0 0 0 0 0 1 2 1 2 3 3 4 4 4 4 4 4 4 5 5 5 5 6 6 6 6 6 6 6 6 6 6
    5 5 4 4 4 4 4 5 5 4 4 4 4 4 4 3 3 3 2 2 2 1 1 1 0 0 0 0 0 1 1 2 2 3 3 4 4 4 4 4 4 5 5 5 5 5 5 5 6 6 6 6 6 6 6 6 6
    5 5 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 2 2 1 1 0 0 0 0 0 0 2 2 3 3 4 4 4 4 4 4 5 5 5 5 5 5 5 5 5 6 6 6 6 6 6 6 6 6
    5 5 5 5 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 2 2 1 1 0 0 0 0 0 1 2 3 4 4 4 4 5 5 5 5 5 5 5 5 5 5 5 5 6 6 6 6 6 6 7 7 7 6
    5 5 5 5 5 5 4 4 4 5 4 4 4 4 4 3 3 3 3 2 2 2 1 0 0 0 0 0 1 2 3 4 4 4 5 5 5 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 7 7 6
    5 5 5 5 5 4 4 5 5 5 5 5 4 4 4 3 3 3 2 2 2 2 1 0 0 0 0 0 1 2 3 3 4 4 5 5 5 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6
    5 4 5 4 4 4 4 5 5 5 5 5 4 4 4 3 3 3 2 2 2 1 1 1 0 0 0 0 1 1 2 3 4 4 5 5 5 6 6 6 6 6 6 6 6 6 6 7 7 7 7 6 6 6 6 6 6
    4 4 4 4 4 4 4 5 5 5 5 5 5 4 4 4 3 3 2 2 2 2 1 1 0 0 0 0 0 1 2 2 3 3 4 5 5 6 6 6 6 6 6 6 6 7 7 7 7 7 7 7 6 6 6 6 6
    4 4 4 4 4 4 4 5 5 5 5 5 5 5 4 4 3 3 3 2 2 2 1 1 1 1 1 0 0 0 1 1 2 3 4 5 5 6 6 6 6 6 6 6 7 7 7 7 7 7 7 7 6 6 6 6 6
    4 3 4 4 4 4 5 5 5 5 5 5 5 5 4 4 4 4 3 3 2 2 2 2 2 1 0 1 0 0 0 1 2 3 4 5 6 6 6 6 6 6 6 6 7 7 7 7 7 7 7 6 6 6 6 6 6
    3 3 3 3 4 4 5 5 5 5 5 5 5 5 5 4 4 4 3 3 3 3 2 2 2 2 1 1 1 0 0 1 2 3 4 5 6 6 6 6 6 6 6 7 7 7 7 7 7 6 6 6 6 6 6 6 6
    3 3 3 3 4 4 5 5 5 5 5 5 5 5 5 4 4 4 4 4 3 3 2 3 2 3 2 1 0 0 0 1 2 3 4 5 6 6 6 6 7 7 7 7 7 7 7 6 6 6 6 6 6 6 6 6 6
    2 2 3 3 4 4 5 5 5 5 5 5 5 5 4 4 4 4 4 4 3 4 3 3 3 3 2 1 0 0 0 1 2 3 4 5 5 6 6 7 7 7 7 7 7 7 6 6 6 5 6 5 6 6 6 6 6
    2 2 3 3 4 4 5 5 5 5 5 5 5 4 4 4 4 4 4 4 4 4 4 4 3 3 2 1 0 0 0 0 2 3 4 4 5 6 6 6 7 7 7 7 7 7 6 6 5 5 5 5 5 5 6 6 6
    2 3 3 3 4 4 5 5 5 5 5 5 5 4 4 4 4 4 4 4 4 4 4 4 3 3 2 1 0 0 0 0 2 3 4 4 5 6 6 6 7 7 7 7 7 7 6 6 5 5 5 5 5 5 5 5 6
    2 3 3 4 4 4 4 4 5 4 5 4 5 4 4 4 4 4 4 4 4 4 4 4 3 3 2 1 0 0 0 0 2 3 4 4 5 5 6 6 7 7 7 7 7 7 6 6 5 5 5 5 5 5 5 5 6
  metres_per_level: 5
  places:
    Tournanange: [27, 14]
    Greneseuil: [26, 31]
    Rochanaines: [29, 21]
    Fontange: [30, 41]
    Montraines: [52, 18]
    Montreuil: [42, 52]
    Rochac: [6, 3]
    Marbesières: [4, 52]
    Brezois: [14, 33]
    Brezival: [39, 2]
    Couranange: [26, 57]
    Pierray: [47, 4]
    Rocheuil: [48, 47]
    Clairay: [33, 48]
    Greneuil: [33, 65]
    Tournanoncourt: [2, 22]
    Vauroncourt: [27, 6]
    Ormaines: [38, 11]
    Brezelac Farm: [13, 52]
    Marboncourt Farm: [52, 12]
    Aubanaines Farm: [31, 27]
    Sauvesoncourt Farm: [45, 18]
    Clairigneuil Farm: [37, 41]
    Sauvigny Farm: [15, 37]
    Tournignange Farm: [24, 47]
    Sauveleuil Farm: [46, 2]
    Blue's road home: [56, 36]
    Red's road home: [0, 33]
    Montrival Bridge: [27, 40]
    Grenac Bridge: [29, 23]
    Tournelières Ford: [28, 13]
    Tournival Bridge: [25, 54]
    Fonteloncourt Bridge: [28, 32]
    Courignières Hill: [31, 55]
    Clairanival Hill: [25, 44]
    Couroncourt Hill: [25, 63]
    Aubois Hill: [25, 28]
    Beaury Hill: [5, 33]
    Aubignac Hill: [11, 6]
    Fontoncourt Hill: [23, 7]
    Vaurival Hill: [31, 37]
    Sauvières Hill: [36, 63]
    Clairignois Hill: [30, 17]
    Chaumac Hill: [13, 45]
    Aubelières Hill: [41, 32]
    Tournois Hill: [18, 19]
    Couresay Wood: [43, 32]
    Sauvois Wood: [27, 9]
    Montray Wood: [27, 17]
    Brezoncourt Wood: [21, 40]
    Aubac Wood: [26, 66]
    Grenesac Wood: [38, 21]
    Chaumois Wood: [49, 9]
    Marbelac Wood: [9, 52]
    Tournanay Wood: [35, 45]
    Aubesy Wood: [22, 56]
    Beaurois Wood: [36, 57]
    Ormival Wood: [45, 47]
    Pierrange Wood: [17, 21]
  # Each road is a list of waypoints.
  roads:
    - [[0, 14], [1, 14], [1, 21], [2, 22], [2, 26], [3, 26], [3, 29], [1, 30], [1, 33], [0, 33]]
    - [[0, 65], [1, 64], [5, 66], [5, 67]]
    - [[1, 14], [1, 9], [3, 8], [3, 4], [9, 1], [14, 4], [18, 2], [20, 2], [21, 1], [21, 3],
       [24, 5], [25, 6], [24, 7], [24, 12], [27, 13], [27, 14]]
    - [[1, 33], [3, 34], [3, 42], [5, 46], [5, 50], [4, 51], [3, 52], [2, 53], [1, 55], [1, 63],
       [1, 64]]
    - [[3, 34], [6, 35], [8, 36], [10, 35], [13, 35], [16, 36], [24, 40], [26, 41], [27, 40],
       [30, 41], [33, 42], [33, 50], [33, 52], [26, 56], [26, 57], [25, 55], [25, 54], [19, 51],
       [17, 51], [15, 50], [13, 50], [7, 47], [5, 48]]
    - [[10, 35], [14, 33], [14, 32], [15, 31], [17, 31], [19, 30], [24, 33], [23, 34], [22, 35],
       [22, 39]]
    - [[21, 0], [21, 1]]
    - [[24, 33], [26, 31], [28, 32], [29, 31]]
    - [[25, 6], [26, 6], [27, 6]]
    - [[26, 31], [26, 30], [27, 28], [27, 27], [30, 26], [30, 24], [29, 23], [30, 23], [29, 21],
       [30, 20], [30, 18], [29, 16], [29, 13], [28, 13], [27, 13]]
    - [[29, 13], [34, 11], [36, 12], [38, 11], [43, 13], [44, 13], [52, 17], [52, 18]]
    - [[29, 40], [37, 36], [41, 38], [42, 38], [45, 39], [49, 37], [51, 38], [51, 40], [49, 41],
       [49, 45], [48, 46], [45, 50], [42, 52], [38, 50], [36, 50], [33, 48]]
    - [[29, 54], [30, 55], [30, 57], [31, 57], [32, 59], [33, 59], [33, 65]]
    - [[38, 11], [38, 8], [40, 7], [40, 3], [39, 2]]
    - [[40, 3], [44, 1], [45, 2], [47, 3], [47, 4]]
    - [[44, 0], [44, 1]]
    - [[44, 51], [45, 52], [47, 53], [47, 55], [52, 58], [52, 62], [54, 63], [55, 65], [54, 67]]
    - [[51, 38], [56, 36]]
    - [[52, 17], [54, 18], [54, 21], [53, 21], [53, 25], [54, 26], [54, 34], [55, 36]]
    - [[54, 21], [56, 22]]
    - [[55, 64], [56, 64]]
    - {at: [0, 14], sides: [NW]}
    - {at: [0, 33], sides: [NW]}
    - {at: [0, 65], sides: [SW]}
    - {at: [5, 67], sides: [S]}
    - {at: [21, 0], sides: [N]}
    - {at: [44, 0], sides: [N]}
    - {at: [54, 67], sides: [S]}
    - {at: [56, 22], sides: [SE]}
    - {at: [56, 36], sides: [NE]}
    - {at: [56, 64], sides: [NE]}
  # These run between hexes, and slow those who cross.
  streams:
    - {along: [[2, 10], [2, 9], [4, 8], [4, 6], [5, 4], [5, 3], [8, 0]], side: east}
    - along: [[4, 52], [4, 51], [6, 49], [7, 48], [12, 51], [13, 50], [16, 51], [24, 55]]
      side: south
    - {along: [[11, 27], [12, 30], [14, 33], [15, 32], [18, 33], [24, 36]], side: south}
    - along: [[29, 13], [37, 17], [45, 21], [48, 22], [48, 21], [50, 20], [50, 19], [52, 18]]
      side: south
    - {along: [[31, 4], [37, 1], [39, 1], [40, 1], [48, 5], [51, 6]], side: south}
    - {along: [[31, 43], [33, 42], [41, 46], [42, 47], [42, 52], [46, 54]], side: south}
    - {at: [4, 53], sides: [N, NW]}
    - {at: [10, 27], sides: [NE]}
    - {at: [46, 54], sides: [SE]}
    - {at: [51, 7], sides: [NE]}
    - {at: [52, 18], sides: [NE]}
  # These run between hexes, and are crossed only at a bridge or a ford.
  rivers:
    - along: [[26, 0], [27, 1], [29, 2], [30, 4], [31, 4], [31, 8], [30, 9], [30, 11], [29, 11],
         [29, 13], [28, 14], [25, 18], [26, 19], [27, 20], [29, 21], [30, 23], [31, 23], [31, 27],
         [30, 28], [30, 31], [29, 31], [26, 36], [25, 36], [27, 39], [28, 40], [29, 41], [30, 42],
         [31, 44], [30, 47], [30, 51], [29, 51], [28, 53], [26, 54], [25, 56], [26, 57], [27, 58],
         [28, 59], [29, 60], [30, 61], [30, 67]]
      side: west
  bridges:
    - {at: [13, 33], sides: [NE]}
    - {at: [22, 35], sides: [S]}
    - {at: [25, 54], sides: [S]}
    - {at: [27, 40], sides: [SE]}
    - {at: [28, 32], sides: [NE]}
    - {at: [29, 13], sides: [S]}
    - {at: [29, 23], sides: [NE]}
    - {at: [33, 42], sides: [S]}
    - {at: [41, 51], sides: [SE]}
  fords:
    - {at: [28, 13], sides: [SE]}

# The attacker scores the points of those that it holds.
objectives:
  - {name: Greneseuil, at: [26, 31], points: 410, holder: defender}
  - {name: Pierresival Field, at: [24, 23], points: 670, holder: defender}
  - {name: Tournanange, at: [27, 14], points: 450, holder: defender}
  - {name: Tournignange Farm, at: [24, 47], points: 610, holder: defender}
  - {name: Sauvanaines Hill, at: [21, 35], points: 655, holder: defender}
  - {name: Brezois, at: [14, 33], points: 435, holder: defender}
  - {name: Clairières Field, at: [9, 35], points: 645, holder: defender}
  - {name: Montrignoncourt Field, at: [11, 49], points: 390, holder: defender}

# The attacker's score at which each result begins.
victory: {minor_defeat: -2320, draw: 1019, minor_victory: 1586, major_victory: 2898}

# Units gather round their formation's 'at', and inherit its quality and facing.
attacker:
  name: Blue
  briefing: Force the river, and push on beyond it. Pierresival Field matters most.
  retreat: Blue's road home
  scatter: 1
  corps:
    - name: I Corps
      leadership: 2
      wagons: 5
      divisions:
        - name: 1st Division
          leadership: 3
          brigades:
            - name: 1st Brigade
              leadership: 4
              quality: 4
              at: [36, 60]
              units:
                - {type: infantry, count: 2, men: 670}
                - {type: light_infantry, men: 390}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 4
              quality: 4
              at: [34, 56]
              units:
                - {type: infantry, count: 5, men: 510}
            - name: 3rd Brigade
              leadership: 5
              quality: 4
              at: [40, 59]
              units:
                - {type: infantry, count: 4, men: 560}
                - {type: light_infantry, men: 430}
            - name: 4th Brigade
              leadership: 5
              quality: 3
              at: [40, 56]
              units:
                - {type: infantry, count: 2, men: 570}
                - {type: light_infantry, men: 410}
                - {type: artillery, guns: 8}
        - name: 2nd Division
          leadership: 4
          brigades:
            - name: 5th Brigade
              leadership: 3
              quality: 5
              at: [36, 54]
              units:
                - {type: infantry, count: 3, men: 650}
                - {type: light_infantry, men: 540}
            - name: 6th Brigade
              leadership: 3
              quality: 6
              at: [36, 51]
              units:
                - {type: infantry, count: 2, men: 650}
                - {type: light_infantry, men: 440}
                - {type: artillery, guns: 8}
            - name: 7th Brigade
              leadership: 4
              quality: 4
              at: [41, 53]
              units:
                - {type: infantry, count: 5, men: 490}
            - name: 8th Brigade
              leadership: 4
              quality: 3
              at: [40, 51]
              units:
                - {type: infantry, count: 3, men: 680}
                - {type: artillery, guns: 8}
        - name: 3rd Division
          leadership: 3
          brigades:
            - name: 9th Brigade
              leadership: 4
              quality: 4
              at: [37, 48]
              units:
                - {type: infantry, count: 3, men: 540}
                - {type: light_infantry, men: 440}
            - name: 10th Brigade
              leadership: 4
              quality: 4
              at: [38, 46]
              units:
                - {type: infantry, count: 4, men: 680}
            - name: 11th Brigade
              leadership: 3
              quality: 4
              at: [41, 48]
              units:
                - {type: infantry, count: 3, men: 650}
                - {type: artillery, guns: 8}
            - name: 12th Brigade
              leadership: 4
              quality: 4
              at: [41, 45]
              units:
                - {type: infantry, count: 5, men: 470}
        - name: 4th Division
          leadership: 4
          brigades:
            - name: 13th Cavalry Brigade
              leadership: 4
              quality: 5
              at: [43, 58]
              units:
                - {type: cavalry, count: 4, men: 320}
                - {type: horse_artillery, guns: 6}
            - name: 14th Cavalry Brigade
              leadership: 3
              quality: 3
              at: [43, 55]
              units:
                - {type: cavalry, count: 5, men: 380}
            - name: 15th Cavalry Brigade
              leadership: 3
              quality: 4
              at: [46, 59]
              units:
                - {type: cavalry, count: 3, men: 410}
            - name: 16th Cavalry Brigade
              leadership: 4
              quality: 4
              at: [46, 56]
              units:
                - {type: cavalry, count: 4, men: 340}
                - {type: horse_artillery, guns: 6}
    - name: II Corps
      leadership: 5
      wagons: 4
      divisions:
        - name: 5th Division
          leadership: 3
          brigades:
            - name: 17th Brigade
              leadership: 4
              quality: 3
              at: [37, 43]
              units:
                - {type: infantry, count: 2, men: 610}
                - {type: artillery, guns: 8}
            - name: 18th Brigade
              leadership: 4
              quality: 2
              at: [37, 40]
              units:
                - {type: infantry, count: 3, men: 670}
                - {type: light_infantry, men: 370}
            - name: 19th Brigade
              leadership: 4
              quality: 2
              at: [41, 42]
              units:
                - {type: infantry, count: 3, men: 670}
                - {type: artillery, guns: 8}
            - name: 20th Brigade
              leadership: 4
              quality: 4
              at: [42, 40]
              units:
                - {type: infantry, count: 4, men: 640}
        - name: 6th Division
          leadership: 5
          brigades:
            - name: 21st Brigade
              leadership: 5
              quality: 5
              at: [34, 38]
              units:
                - {type: infantry, count: 4, men: 590}
                - {type: light_infantry, men: 380}
            - name: 22nd Brigade
              leadership: 3
              quality: 5
              at: [35, 34]
              units:
                - {type: infantry, count: 2, men: 630}
                - {type: light_infantry, men: 390}
                - {type: artillery, guns: 8}
            - name: 23rd Brigade
              leadership: 5
              quality: 3
              at: [40, 36]
              units:
                - {type: infantry, count: 4, men: 640}
                - {type: light_infantry, men: 530}
        - name: 7th Division
          leadership: 2
          brigades:
            - name: 24th Brigade
              leadership: 3
              quality: 3
              at: [36, 32]
              units:
                - {type: infantry, count: 3, men: 560}
                - {type: light_infantry, men: 380}
                - {type: artillery, guns: 8}
            - name: 25th Brigade
              leadership: 3
              quality: 4
              at: [37, 29]
              units:
                - {type: infantry, count: 3, men: 480}
                - {type: light_infantry, men: 380}
            - name: 26th Brigade
              leadership: 4
              quality: 4
              at: [41, 32]
              units:
                - {type: infantry, count: 3, men: 620}
                - {type: artillery, guns: 8}
            - name: 27th Brigade
              leadership: 3
              quality: 3
              at: [42, 30]
              units:
                - {type: infantry, count: 4, men: 680}
                - {type: light_infantry, men: 540}
        - name: 8th Division
          leadership: 4
          brigades:
            - name: 28th Cavalry Brigade
              leadership: 4
              quality: 4
              at: [44, 43]
              units:
                - {type: cavalry, count: 3, men: 380}
                - {type: horse_artillery, guns: 6}
            - name: 29th Cavalry Brigade
              leadership: 2
              quality: 4
              at: [45, 39]
              units:
                - {type: heavy_cavalry, count: 3, men: 320}
            - name: 30th Cavalry Brigade
              leadership: 3
              quality: 5
              at: [47, 42]
              units:
                - {type: cavalry, count: 4, men: 320}
            - name: 31st Cavalry Brigade
              leadership: 4
              quality: 4
              at: [47, 39]
              units:
                - {type: heavy_cavalry, count: 2, men: 390}
                - {type: horse_artillery, guns: 6}
    - name: III Corps
      leadership: 4
      wagons: 5
      divisions:
        - name: 9th Division
          leadership: 3
          brigades:
            - name: 32nd Brigade
              leadership: 4
              quality: 3
              at: [37, 26]
              units:
                - {type: infantry, count: 3, men: 680}
                - {type: light_infantry, men: 480}
            - name: 33rd Brigade
              leadership: 5
              quality: 4
              at: [37, 23]
              units:
                - {type: infantry, count: 2, men: 560}
                - {type: artillery, guns: 8}
            - name: 34th Brigade
              leadership: 4
              quality: 4
              at: [41, 27]
              units:
                - {type: infantry, count: 3, men: 520}
                - {type: light_infantry, men: 430}
            - name: 35th Brigade
              leadership: 2
              quality: 3
              at: [41, 24]
              units:
                - {type: infantry, count: 4, men: 520}
                - {type: artillery, guns: 8}
        - name: 10th Division
          leadership: 3
          brigades:
            - name: 36th Brigade
              leadership: 3
              quality: 5
              at: [38, 23]
              units:
                - {type: infantry, count: 5, men: 600}
            - name: 37th Brigade
              leadership: 3
              quality: 4
              at: [35, 18]
              units:
                - {type: infantry, count: 4, men: 600}
                - {type: artillery, guns: 8}
            - name: 38th Brigade
              leadership: 2
              quality: 4
              at: [41, 21]
              units:
                - {type: infantry, count: 4, men: 570}
                - {type: light_infantry, men: 440}
            - name: 39th Brigade
              leadership: 5
              quality: 4
              at: [41, 18]
              units:
                - {type: infantry, count: 4, men: 580}
        - name: 11th Division
          leadership: 5
          brigades:
            - name: 40th Brigade
              leadership: 5
              quality: 3
              at: [35, 15]
              units:
                - {type: infantry, count: 3, men: 470}
                - {type: light_infantry, men: 370}
                - {type: artillery, guns: 8}
            - name: 41st Brigade
              leadership: 4
              quality: 4
              at: [36, 13]
              units:
                - {type: infantry, count: 4, men: 500}
            - name: 42nd Brigade
              leadership: 4
              quality: 3
              at: [39, 16]
              units:
                - {type: infantry, count: 3, men: 550}
                - {type: artillery, guns: 8}
            - name: 43rd Brigade
              leadership: 4
              quality: 4
              at: [41, 13]
              units:
                - {type: infantry, count: 5, men: 670}
        - name: 12th Division
          leadership: 5
          brigades:
            - name: 44th Brigade
              leadership: 3
              quality: 5
              at: [37, 10]
              units:
                - {type: infantry, count: 3, men: 680}
                - {type: light_infantry, men: 510}
                - {type: artillery, guns: 8}
            - name: 45th Brigade
              leadership: 3
              quality: 4
              at: [38, 8]
              units:
                - {type: infantry, count: 4, men: 680}
                - {type: light_infantry, men: 410}
            - name: 46th Brigade
              leadership: 4
              quality: 3
              at: [41, 10]
              units:
                - {type: infantry, count: 3, men: 480}
            - name: 47th Brigade
              leadership: 4
              quality: 4
              at: [42, 8]
              units:
                - {type: infantry, count: 4, men: 640}
                - {type: artillery, guns: 8}
    - name: IV Corps
      leadership: 4
      wagons: 3
      divisions:
        - name: 13th Division
          leadership: 3
          brigades:
            - name: 48th Brigade
              leadership: 3
              quality: 5
              at: [46, 45]
              units:
                - {type: infantry, count: 4, men: 540}
            - name: 49th Brigade
              leadership: 3
              quality: 3
              at: [45, 40]
              units:
                - {type: infantry, count: 2, men: 470}
                - {type: artillery, guns: 8}
            - name: 50th Brigade
              leadership: 3
              quality: 3
              at: [48, 42]
              units:
                - {type: infantry, count: 4, men: 630}
        - name: 14th Division
          leadership: 5
          brigades:
            - name: 51st Brigade
              leadership: 4
              quality: 3
              at: [46, 36]
              units:
                - {type: infantry, count: 4, men: 600}
                - {type: artillery, guns: 8}
            - name: 52nd Brigade
              leadership: 3
              quality: 6
              at: [47, 33]
              units:
                - {type: infantry, count: 4, men: 490}
                - {type: light_infantry, men: 530}
            - name: 53rd Brigade
              leadership: 4
              quality: 4
              at: [48, 34]
              units:
                - {type: infantry, count: 2, men: 480}
                - {type: artillery, guns: 8}
        - name: 15th Division
          leadership: 4
          brigades:
            - name: 54th Cavalry Brigade
              leadership: 3
              quality: 4
              at: [45, 29]
              units:
                - {type: cavalry, count: 4, men: 340}
            - name: 55th Cavalry Brigade
              leadership: 2
              quality: 5
              at: [46, 27]
              units:
                - {type: cavalry, count: 3, men: 340}
                - {type: horse_artillery, guns: 6}
            - name: 56th Cavalry Brigade
              leadership: 3
              quality: 4
              at: [48, 30]
              units:
                - {type: heavy_cavalry, count: 5, men: 340}
            - name: 57th Cavalry Brigade
              leadership: 3
              quality: 3
              at: [49, 26]
              units:
                - {type: heavy_cavalry, count: 4, men: 330}

defender:
  name: Red
  briefing: Keep the enemy from your bank. Pierresival Field matters most.
  retreat: Red's road home
  scatter: 1
  corps:
    - name: I Corps
      leadership: 3
      wagons: 3
      divisions:
        - name: 1st Division
          leadership: 3
          brigades:
            - name: 1st Brigade
              leadership: 3
              quality: 4
              at: [23, 12]
              units:
                - {type: infantry, count: 2, men: 500}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 2
              quality: 4
              at: [21, 15]
              units:
                - {type: infantry, count: 4, men: 590}
            - name: 3rd Brigade
              leadership: 3
              quality: 3
              at: [18, 12]
              units:
                - {type: infantry, count: 4, men: 550}
            - name: 4th Brigade
              leadership: 4
              quality: 3
              at: [15, 15]
              units:
                - {type: infantry, count: 2, men: 610}
                - {type: light_infantry, men: 420}
                - {type: artillery, guns: 8}
        - name: 2nd Division
          leadership: 3
          brigades:
            - name: 5th Brigade
              leadership: 3
              quality: 4
              at: [20, 19]
              units:
                - {type: infantry, count: 3, men: 550}
                - {type: light_infantry, men: 490}
            - name: 6th Brigade
              leadership: 2
              quality: 4
              at: [21, 22]
              units:
                - {type: infantry, count: 3, men: 590}
                - {type: artillery, guns: 8}
            - name: 7th Brigade
              leadership: 4
              quality: 3
              at: [16, 19]
              units:
                - {type: infantry, count: 5, men: 570}
            - name: 8th Brigade
              leadership: 4
              quality: 5
              at: [16, 23]
              units:
                - {type: infantry, count: 5, men: 520}
        - name: 3rd Division
          leadership: 2
          brigades:
            - name: 9th Cavalry Brigade
              leadership: 5
              quality: 5
              at: [14, 12]
              units:
                - {type: heavy_cavalry, count: 2, men: 320}
                - {type: horse_artillery, guns: 6}
            - name: 10th Cavalry Brigade
              leadership: 3
              quality: 4
              at: [12, 15]
              units:
                - {type: cavalry, count: 4, men: 280}
            - name: 11th Cavalry Brigade
              leadership: 4
              quality: 4
              at: [10, 13]
              units:
                - {type: heavy_cavalry, count: 3, men: 270}
                - {type: horse_artillery, guns: 6}
    - name: II Corps
      leadership: 4
      wagons: 4
      divisions:
        - name: 4th Division
          leadership: 3
          brigades:
            - name: 12th Brigade
              leadership: 5
              quality: 4
              at: [23, 25]
              units:
                - {type: infantry, count: 4, men: 610}
                - {type: artillery, guns: 8}
            - name: 13th Brigade
              leadership: 3
              quality: 4
              at: [24, 29]
              units:
                - {type: infantry, count: 3, men: 610}
            - name: 14th Brigade
              leadership: 4
              quality: 5
              at: [19, 25]
              units:
                - {type: infantry, count: 2, men: 480}
                - {type: artillery, guns: 8}
            - name: 15th Brigade
              leadership: 2
              quality: 4
              at: [19, 28]
              units:
                - {type: infantry, count: 5, men: 700}
        - name: 5th Division
          leadership: 5
          brigades:
            - name: 16th Brigade
              leadership: 4
              quality: 6
              at: [22, 32]
              units:
                - {type: infantry, count: 3, men: 610}
                - {type: artillery, guns: 8}
            - name: 17th Brigade
              leadership: 2
              quality: 3
              at: [20, 35]
              units:
                - {type: infantry, count: 4, men: 490}
                - {type: light_infantry, men: 450}
            - name: 18th Brigade
              leadership: 4
              quality: 4
              at: [16, 32]
              units:
                - {type: infantry, count: 5, men: 590}
            - name: 19th Brigade
              leadership: 3
              quality: 4
              at: [16, 35]
              units:
                - {type: infantry, count: 3, men: 700}
                - {type: artillery, guns: 8}
        - name: 6th Division
          leadership: 4
          brigades:
            - name: 20th Cavalry Brigade
              leadership: 4
              quality: 4
              at: [14, 26]
              units:
                - {type: cavalry, count: 4, men: 330}
            - name: 21st Cavalry Brigade
              leadership: 3
              quality: 3
              at: [16, 28]
              units:
                - {type: cavalry, count: 3, men: 390}
                - {type: horse_artillery, guns: 6}
            - name: 22nd Cavalry Brigade
              leadership: 5
              quality: 4
              at: [11, 25]
              units:
                - {type: cavalry, count: 4, men: 410}
            - name: 23rd Cavalry Brigade
              leadership: 4
              quality: 3
              at: [12, 29]
              units:
                - {type: heavy_cavalry, count: 3, men: 330}
    - name: III Corps
      leadership: 3
      wagons: 3
      divisions:
        - name: 7th Division
          leadership: 3
          brigades:
            - name: 24th Brigade
              leadership: 3
              quality: 4
              at: [20, 38]
              units:
                - {type: infantry, count: 4, men: 620}
            - name: 25th Brigade
              leadership: 4
              quality: 4
              at: [23, 42]
              units:
                - {type: infantry, count: 4, men: 560}
                - {type: artillery, guns: 8}
            - name: 26th Brigade
              leadership: 4
              quality: 3
              at: [16, 40]
              units:
                - {type: infantry, count: 3, men: 600}
                - {type: light_infantry, men: 420}
        - name: 8th Division
          leadership: 3
          brigades:
            - name: 27th Brigade
              leadership: 3
              quality: 3
              at: [25, 45]
              units:
                - {type: infantry, count: 3, men: 570}
                - {type: artillery, guns: 8}
            - name: 28th Brigade
              leadership: 4
              quality: 3
              at: [23, 48]
              units:
                - {type: infantry, count: 5, men: 490}
            - name: 29th Brigade
              leadership: 3
              quality: 5
              at: [19, 45]
              units:
                - {type: infantry, count: 3, men: 480}
                - {type: light_infantry, men: 530}
            - name: 30th Brigade
              leadership: 4
              quality: 4
              at: [19, 48]
              units:
                - {type: infantry, count: 2, men: 650}
                - {type: artillery, guns: 8}
        - name: 9th Division
          leadership: 3
          brigades:
            - name: 31st Brigade
              leadership: 4
              quality: 4
              at: [21, 52]
              units:
                - {type: infantry, count: 5, men: 640}
            - name: 32nd Brigade
              leadership: 4
              quality: 5
              at: [20, 55]
              units:
                - {type: infantry, count: 4, men: 530}
                - {type: artillery, guns: 8}
            - name: 33rd Brigade
              leadership: 4
              quality: 3
              at: [16, 52]
              units:
                - {type: infantry, count: 4, men: 600}
            - name: 34th Brigade
              leadership: 5
              quality: 4
              at: [16, 55]
              units:
                - {type: infantry, count: 4, men: 480}
                - {type: artillery, guns: 8}
    - name: IV Corps
      leadership: 3
      wagons: 3
      divisions:
        - name: 10th Division
          leadership: 4
          brigades:
            - name: 35th Brigade
              leadership: 4
              quality: 4
              at: [13, 27]
              units:
                - {type: infantry, count: 4, men: 470}
            - name: 36th Brigade
              leadership: 2
              quality: 5
              at: [11, 31]
              units:
                - {type: infantry, count: 5, men: 540}
            - name: 37th Brigade
              leadership: 4
              quality: 4
              at: [9, 28]
              units:
                - {type: infantry, count: 2, men: 620}
                - {type: light_infantry, men: 550}
                - {type: artillery, guns: 8}
        - name: 11th Division
          leadership: 4
          brigades:
            - name: 38th Brigade
              leadership: 4
              quality: 5
              at: [11, 34]
              units:
                - {type: infantry, count: 4, men: 700}
                - {type: light_infantry, men: 520}
            - name: 39th Brigade
              leadership: 4
              quality: 4
              at: [11, 37]
              units:
                - {type: infantry, count: 2, men: 690}
                - {type: artillery, guns: 8}
            - name: 40th Brigade
              leadership: 2
              quality: 6
              at: [8, 36]
              units:
                - {type: infantry, count: 4, men: 630}
        - name: 12th Division
          leadership: 3
          brigades:
            - name: 41st Cavalry Brigade
              leadership: 3
              quality: 4
              at: [12, 41]
              units:
                - {type: cavalry, count: 4, men: 280}
            - name: 42nd Cavalry Brigade
              leadership: 4
              quality: 4
              at: [11, 44]
              units:
                - {type: cavalry, count: 4, men: 360}
            - name: 43rd Cavalry Brigade
              leadership: 5
              quality: 3
              at: [9, 42]
              units:
                - {type: cavalry, count: 2, men: 390}
                - {type: horse_artillery, guns: 6}
