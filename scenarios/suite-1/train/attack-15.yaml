# Made by strada new, with seed 16014. Edit freely, then run strada check.
# In 44 trial games between scripted commanders, the attacker won 18 and the defender 18.
format: 2
name: Assault on Vaurois Farm
description: >-
  An invented battle: Blue's 89,890 men and 148 guns against Red's 66,450 men and 118 guns.
ruleset: napoleonic
start: "07:00"
# Each turn is 15 minutes.
turns: 36

# A hex is [column, row] from 0, or the name of a place. Odd columns sit lower.
map:
  # . clear, f forest, v village, r rough, m marsh, h farm, e earthwork, = ford, b bridge, ~ water,
  # x impassable
  terrain: |
    f f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . f . . . . . f . . . . . . . . . . . . . . . . . . . . . . r r . . . . . . . .
    . . . . . . . . . . . . . . f f f f . f f f . . . . . . . . . . . . . . . . . . . . r r . . . f f f . .
    . . . . . . . . . . . . . . f f f . . . f . f r . . . . . . . . . . . . . . . . . . r . . . f f f f f f
    . . . . . . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . . . m . m . . . . . . . . f f f f
    . . . . . . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . . . m m m . . . . . . . . . f . .
    . . . h . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f . . m . . . . . . . . . . m m r
    . . . . . . . . . . . . . . v . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . r
    . . . . . . . . . . . . . . . . . . . . . . . m m . . . . . . . . . . . . . . . . . . . m . . . . . . .
    f f . . . . . . . . . . . . . . . . . . . . m m . . . . . . . . . . . . . . . . . . . m m . . . . . . .
    f f v . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . v v . f . f . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . f . . . . . . . . . . . . . . . . . v f f f f f . f .
    . . . . . . . . . . . . . . . . . . . . . . . . . f . . . . h . . . . . . . . . . . . . f f f f f . . .
    . . . . . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f . f . . .
    . . . . . f f . f . . . . . . . . v . . . . . . . . . . . . . . . . . . . . . f f f f f . . f . . . . .
    . . . . . . f . . . . . . . . . . v v . . . . . . . . . . . . . . . . . . . f f f . f . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f . . . . . . . . . . .
    . . . . . . . . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . v . . . . . .
    f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . v v . . . r . .
    . . . f . . . . . . . . . . . . . . . . . r . . . . . . . . . . . . . . . . . . . . . m m f v . . r . .
    . . . f f f . f . . . . . . . . . f f f . f r . . . . v f f . . . . . . . . . . . . m m . f . . . . . .
    . . . . f f f f . . . . . . . . . . f f f f f . . . . f f f . . . . . . . . . . . . . . . . f . . . . .
    . . . . v v f f f . . . . . . . . . v . f f f . . . f f f f f . . . . . . . . . . . . . . . . . . . . f
    . . . . . . . . . . . . . . . . . . . . . . f . . f f f f f f . . . . . . f . . . . . . . . . . . . . f
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f f . . f . f . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f f f f f . . . . . . . . . m m . . . . .
    . m . . m . . . . . . . . . . . . . . . . . . . . . . . . . f f f . f f . . . . . . . v . m . . . . . .
    f m m m m m . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . v f . . . f . . . f
    f . m m m . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f . f f . . . .
    . . . . . f . . . . . . . . . . . h . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f . . .
    . . . . . f f . . . . . . . . . . . . . . f f f . . . . h . . . . r . . . . . . . . . . . . f f f f . .
    . . . r . . f . . . . . . . . . . . . . . . f . f v . . . . . . . . . . . . . . . . . . . . . . f . . .
    . . r r . . . . . . . . . . . . . . . . . f f f f f . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . r . . . . . . . . . . . . . . . . . . f f f f f . . . . . . . . . . . m m . . . . . r r . . . . . .
    . . . . . . . . . . . f . f . . f . . . . f f f f f f . . . . . . . . m m . . . . . . . r r r . . . . .
    . . . . . . . . . . f f v f m . . . . . . . f m f . . . . . . . . . . m . . . . . . . . . . . . . . . .
    . . . . . . . . . . f f f f . . . . . . . . . . . . . . . . . . . v . . . . . . . . . . . . . . . . . .
    . . . . . . . . f . f f f f f . . . . . . . . . . . . . . . . . . v v . . . . . . . . . . . h . . . . .
    . . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . . . v . . . . . . . . . . f f . . . . . .
    . . . . . . . . . . . . . . . . . m m . . . . . . . . . . . . . . . . . . f f f . . . . f f . . . . . .
    . . . f . . . . . . . f f . . . m m m . . . . . . . . . . . . . . f . . f f f f f f . . . . f f . . . .
    f . . f f f f . . . . . f . . . m m m m . . . . . . . . v . . . . . . . f f f f f f f . . . . f . . . .
    . . . . f . . . . . . . . . . v m . m m . f . . . . . . v . . . . . . . h f f . . . f . . r . . . . . .
    . . . . . . . . . . . . . v v v m . . . . . . . . . . . . . . . . . . . . . f f . . . . r r . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . r r . . . . . .
    . . . h . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . r . . . . . .
    . . . . . . . . . . . . . . . . . . . . . v . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . v v . . . . . . . . . v v . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . v v . . . . . . . . . . . . . . . . . .
    . f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f
    f f f f f . . . . . . . . . . . . f f f . . . m . . . . . . . . . . . . . . . . . . . . . . . . . . . f
    f f f f f f . . . . . . . . . f . f f f f f . f . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    f f f f f . . . . . . . . . . f f f f f f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . f f . . . f f f f f f f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . .
  # The level of each hex.
  elevation: |
    3 3 3 3 3 3 3 3 4 3 4 3 3 3 3 2 2 2 2 2 2 2 2 1 1 1 2 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 2 1 2 2 2 2
    3 2 3 2 3 2 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 1 1 2 2 2 3 3 2 2 2 2 2 2 2 1 2 1 2 1 1 1 1 1 1 1 1 2 2 2
    2 2 2 2 2 2 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 1 1 1 2 2 3 2 2 2 2 2 2 2 1 1 1 1 1 1 1 1 1 1 1 1 1 1 2 2
    2 1 2 2 2 2 2 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1 1 2 3 3 3 2 2 2 2 2 1 1 1 1 1 1 1 1 1 1 1 1 1 1 2 1
    1 1 1 2 2 2 2 3 3 2 2 2 2 1 2 2 2 2 2 2 2 2 2 2 1 1 1 1 2 3 3 2 2 2 2 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1
    1 1 1 2 2 2 2 3 3 2 2 2 2 1 1 1 2 2 2 2 2 2 2 2 1 1 1 1 2 3 3 3 2 2 2 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 0
    1 2 2 2 2 3 3 3 3 2 2 2 1 1 1 1 2 2 2 2 2 2 2 2 2 1 1 1 2 2 2 2 2 2 2 1 1 1 1 1 1 1 1 1 1 0 1 1 1 0 0 1
    2 2 2 2 2 3 3 3 3 2 2 2 1 1 1 1 1 2 2 2 2 2 2 2 2 1 1 1 1 1 2 2 2 2 2 1 1 1 1 1 1 1 1 1 0 0 1 0 0 1 1 1
    2 2 2 3 3 3 3 3 3 3 2 2 2 2 1 1 1 1 2 1 2 2 2 1 1 1 1 1 1 1 2 2 2 2 2 2 1 1 1 1 1 1 1 0 0 0 0 1 1 1 1 2
    2 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 1 1 1 1 1 1 2 2 1 1 1 1 1 1 2 2 2 2 2 2 2 1 1 1 1 1 0 0 0 0 1 1 1 1 2
    3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 1 1 1 1 1 1 2 2 2 1 1 1 1 1 2 2 2 2 2 2 2 2 1 1 1 1 1 0 0 0 1 1 1 2 2 2
    3 3 3 3 3 4 4 4 3 3 3 3 2 2 2 2 2 1 1 1 1 1 2 2 2 2 1 1 1 1 2 2 2 2 2 2 2 2 2 1 1 1 1 1 0 1 1 1 1 2 2 2
    3 3 3 3 4 4 4 4 4 3 3 3 2 2 2 2 2 2 1 1 1 2 2 2 2 2 1 1 1 1 1 2 2 2 2 2 2 2 2 1 1 1 1 1 1 1 1 2 2 2 2 2
    3 3 3 4 4 4 4 4 4 3 3 3 2 2 2 2 2 2 2 2 1 2 2 2 2 2 1 1 1 1 2 3 2 3 2 2 2 2 2 2 1 1 1 1 1 2 2 2 2 2 2 3
    4 4 4 4 4 4 4 4 4 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1 1 2 2 3 3 3 2 2 2 2 2 2 1 1 1 2 2 2 2 2 2 3 3 3
    4 4 4 4 4 4 4 4 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 4 4 3 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3
    4 4 4 4 4 4 4 4 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 4 4 4 4 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3
    4 5 5 5 4 4 4 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 4 4 4 3 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 2
    5 5 5 5 5 4 4 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 4 4 4 3 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 2 2 3
    5 5 5 5 4 4 4 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 4 4 3 3 2 2 2 2 2 2 3 3 3 3 3 3 3 3 2 2 3 3 3
    5 5 5 5 4 4 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 4 4 4 3 2 2 2 2 2 2 3 3 3 3 3 3 3 2 2 2 3 3 3 3
    5 5 5 4 4 4 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 3 4 4 3 2 2 2 2 2 2 3 3 3 3 3 3 3 2 2 2 2 3 3 3 3
    4 4 4 4 4 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 3 4 4 3 2 2 2 2 2 3 3 3 3 3 3 3 2 2 2 2 3 3 3 3 3
    4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 2 2 2 2 3 2 3 2 2 2 2 3 3 4 3 3 2 2 2 2 2 3 3 3 3 3 3 3 2 2 2 2 3 3 3 3 3
    3 3 3 3 3 3 3 3 3 4 4 4 3 3 3 3 2 2 2 3 3 3 2 2 2 2 3 3 3 2 2 2 2 2 2 2 3 3 3 3 3 3 2 2 2 2 3 3 3 3 3 3
    3 3 3 3 3 3 3 3 3 4 4 4 4 3 3 3 2 2 2 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 2 3 2 3 3 3 3 3 3 3
    2 2 3 2 3 3 3 3 3 4 4 4 4 4 3 3 3 3 2 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3
    2 2 2 2 2 2 3 3 3 3 4 4 4 4 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3
    1 2 2 2 2 2 2 2 3 3 4 4 4 4 4 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3
    1 1 1 1 2 1 2 2 3 3 3 4 4 4 4 4 3 3 3 3 4 3 2 3 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3
    1 1 1 1 1 1 2 2 2 3 3 4 4 4 4 4 3 3 3 3 4 4 3 3 2 2 2 3 3 3 3 3 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4
    1 1 1 1 1 1 1 2 2 3 3 4 4 4 4 4 3 3 3 3 3 3 3 3 2 2 2 3 3 4 3 3 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4
    1 1 1 1 1 1 1 2 2 3 3 3 4 4 4 3 3 3 3 3 3 2 3 2 3 2 3 3 4 4 4 3 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4
    2 2 1 1 1 1 1 2 2 3 3 3 4 3 4 3 3 3 3 3 2 2 2 2 2 2 2 3 4 4 4 4 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4
    2 2 1 2 1 2 2 2 2 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 3 3 3 4 4 3 2 2 2 2 2 3 3 3 3 3 3 3 4 4 4 4 4 4 4
    2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 3 3 4 4 3 2 2 2 2 2 2 2 2 3 3 3 3 4 4 4 4 4 4 4
    3 3 2 3 2 3 2 3 3 3 3 3 3 2 3 2 2 2 2 2 2 2 2 2 2 2 2 3 3 4 4 4 3 2 2 2 2 2 2 2 2 3 3 3 4 4 4 4 4 4 4 4
    3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 4 4 4 3 2 2 2 2 2 2 2 2 3 3 4 4 4 4 4 4 4 4 4
    3 4 3 4 3 4 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 4 4 4 4 3 2 2 2 2 2 2 2 3 3 3 4 4 4 4 4 4 4 4 4
    4 4 4 4 4 4 4 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 4 4 4 3 3 2 2 2 2 2 2 3 3 3 3 4 4 4 4 4 4 3 3 3
    4 4 4 4 4 4 4 4 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 4 4 4 3 2 2 2 2 2 2 2 3 3 3 3 4 4 4 4 3 3 3 3 3
    4 4 4 4 4 4 4 4 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 4 4 3 2 2 2 2 2 2 3 3 3 3 3 3 4 3 3 3 3 3 3 3
    4 4 4 4 4 4 4 4 4 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 4 4 3 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3
    4 4 4 4 4 4 4 4 4 4 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 4 4 3 2 2 2 3 3 3 3 3 3 3 3 4 3 3 3 3 3 3 3 3
    4 4 4 4 4 4 4 4 4 4 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 4 3 4 3 2 2 2 3 3 3 3 3 3 4 4 4 4 4 3 3 3 3 3 3
    4 4 4 4 4 4 4 4 4 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 2 2 2 3 3 3 3 3 3 4 4 4 4 4 4 4 3 3 3 3 3
    4 4 4 4 4 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 2 2 2 2 3 3 3 3 3 3 4 4 4 4 5 4 4 4 4 3 3 3 3
    4 4 4 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 4 4 5 5 5 5 5 4 4 4 3 3 3
    4 4 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 2 2 3 3 3 3 3 3 4 4 5 5 5 6 5 5 5 4 4 3 3 3
    4 4 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 2 3 3 3 3 3 3 4 4 5 5 6 6 6 6 5 5 4 4 4 3 3
    4 4 3 3 3 3 3 3 3 3 3 3 3 3 2 3 2 2 2 2 2 2 2 2 2 3 3 4 4 3 2 2 3 3 3 3 3 4 4 5 5 6 6 6 6 5 5 5 4 4 3 3
    4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 3 4 4 4 4 3 2 3 3 3 3 3 4 4 5 6 6 6 6 6 5 5 5 4 4 4 4
    4 4 3 3 3 3 3 3 3 4 4 4 3 3 3 3 3 3 2 2 2 2 2 2 2 3 4 4 4 4 3 3 3 3 3 3 3 4 4 5 6 6 6 6 6 5 5 5 4 4 4 4
    4 4 3 3 3 3 3 4 4 4 4 4 4 4 3 3 3 3 3 2 2 2 2 2 2 3 3 4 4 4 3 3 3 3 3 3 3 4 4 5 6 6 6 6 6 5 5 5 5 5 4 4
    4 4 3 3 3 4 4 4 4 4 4 4 4 4 4 3 3 3 3 2 2 2 2 2 2 3 3 4 5 4 3 3 3 3 3 3 3 4 4 5 5 5 6 5 5 5 5 5 5 5 4 4
    4 3 3 3 3 4 4 4 4 5 5 5 4 4 4 3 3 3 3 2 2 2 2 2 2 3 3 4 4 5 4 3 3 3 3 3 3 3 4 4 5 5 5 5 5 5 5 5 5 5 4 4
    4 3 3 3 4 4 4 4 5 5 5 4 4 4 4 3 3 3 3 3 2 2 2 2 2 3 3 3 4 4 4 3 3 3 3 3 3 3 4 4 5 5 5 5 5 5 5 5 5 4 4 4
    3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 2 2 2 2 2 3 3 3 4 4 3 3 2 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4
  metres_per_level: 5
  places:
    Fontignay Farm: [30, 13]
    Fontières: [27, 24]
    Vaurois Farm: [28, 34]
    Marbelange: [28, 46]
    Brezay: [43, 11]
    Beauroncourt: [25, 35]
    Chaumanival: [12, 39]
    Brezières: [2, 10]
    Aubois: [18, 26]
    Aubaines: [45, 22]
    Ormy: [43, 30]
    Rochières: [14, 7]
    Chaumoncourt: [5, 26]
    Chaumy: [17, 16]
    Fontelay: [33, 41]
    Fonteleuil: [22, 51]
    Pierrières: [32, 52]
    Sauvac: [14, 47]
    Couranival Farm: [3, 49]
    Montrival Farm: [3, 6]
    Ormac Farm: [46, 41]
    Clairelières Farm: [36, 46]
    Vauranival Farm: [17, 33]
    Blue's road home: [0, 23]
    Red's road home: [51, 28]
    Aubeuil Hill: [28, 54]
    Rochac Hill: [32, 15]
    Ormignange Hill: [21, 30]
    Beaury Hill: [30, 44]
    Ormois Hill: [29, 5]
    Marbesange Hill: [31, 33]
    Rochignières Hill: [40, 53]
    Tournanival Hill: [11, 55]
    Aubany Hill: [4, 18]
    Vauraines Hill: [12, 33]
    Montray Hill: [9, 44]
    Tourneuil Wood: [2, 55]
    Beaurac Wood: [23, 37]
    Sauvaines Wood: [18, 56]
    Sauvival Wood: [28, 27]
    Ormival Wood: [46, 13]
    Vauray Wood: [38, 44]
    Beaurignay Wood: [49, 3]
    Beaureleuil Wood: [47, 33]
  # Each road is a list of waypoints.
  roads:
    - [[0, 12], [2, 13], [3, 14], [4, 15], [5, 17], [5, 20], [0, 23]]
    - [[0, 54], [2, 54], [4, 53], [6, 54], [8, 53], [12, 55], [12, 57]]
    - [[2, 13], [2, 10], [5, 8], [11, 11], [15, 9], [16, 12], [17, 14], [17, 17], [16, 18],
       [16, 26], [8, 22], [5, 20]]
    - [[2, 22], [2, 25], [4, 26], [5, 25], [6, 27], [10, 29], [10, 32], [11, 32], [11, 38],
       [15, 40], [15, 46], [14, 47], [17, 48], [17, 53], [12, 56]]
    - [[9, 0], [13, 2], [14, 5], [14, 7], [15, 7], [15, 9]]
    - [[15, 7], [17, 6], [19, 6], [27, 2], [28, 5], [29, 6], [32, 8], [33, 9], [37, 11], [38, 11],
       [41, 11], [43, 11], [43, 14], [44, 15], [44, 22], [46, 23], [47, 25], [48, 27], [46, 27],
       [45, 26], [37, 30], [35, 31], [33, 30], [31, 31], [23, 27], [21, 28], [16, 26]]
    - [[17, 48], [22, 51], [22, 49], [28, 46], [32, 48], [32, 52], [33, 51], [41, 55], [43, 56],
       [43, 57]]
    - [[18, 26], [19, 26], [19, 27]]
    - [[23, 27], [25, 26], [25, 25], [27, 24]]
    - [[25, 28], [25, 35], [33, 39], [33, 43], [28, 46]]
    - [[27, 0], [27, 2]]
    - [[31, 31], [31, 38]]
    - [[40, 29], [43, 30], [45, 28], [47, 27]]
    - [[43, 56], [44, 55], [44, 54], [46, 52], [51, 49]]
    - [[48, 27], [51, 28]]
    - {at: [0, 12], sides: [NW]}
    - {at: [0, 23], sides: [SW]}
    - {at: [0, 54], sides: [NW]}
    - {at: [9, 0], sides: [N]}
    - {at: [12, 57], sides: [S]}
    - {at: [27, 0], sides: [N]}
    - {at: [43, 57], sides: [S]}
    - {at: [51, 28], sides: [SE]}
    - {at: [51, 49], sides: [NE]}
  # These run between hexes, and slow those who cross.
  streams:
    - {along: [[0, 5], [2, 6], [2, 12]], side: west}
    - {along: [[0, 30], [3, 31], [4, 30], [4, 27]], side: south}
    - along: [[9, 19], [11, 18], [11, 17], [17, 14], [17, 12], [18, 11], [18, 10], [13, 7], [13, 4]]
      side: east
    - along: [[12, 38], [13, 37], [19, 40], [19, 41], [23, 39], [23, 36], [24, 35], [21, 33]]
      side: south
    - {along: [[18, 27], [17, 25], [17, 17], [17, 15]], side: east}
    - along: [[22, 56], [22, 54], [21, 52], [21, 47], [17, 45], [16, 46], [15, 47], [11, 49],
         [10, 49], [5, 51], [4, 53]]
      side: north
    - along: [[24, 0], [25, 2], [28, 8], [28, 12], [29, 12], [28, 14], [27, 14], [27, 16], [26, 17],
         [25, 19], [25, 22], [24, 23], [25, 25], [26, 27], [27, 26], [32, 27], [34, 31], [34, 34],
         [35, 34], [35, 37], [40, 35], [40, 34], [42, 33], [42, 32], [45, 28], [46, 28]]
      side: west
    - along: [[32, 21], [32, 20], [34, 19], [34, 18], [37, 14], [42, 12], [42, 11], [44, 8],
         [44, 7], [42, 5], [39, 5], [37, 5]]
      side: east
    - {along: [[31, 51], [31, 50], [30, 49], [30, 48], [29, 47], [23, 47], [22, 47]], side: north}
    - {along: [[34, 46], [32, 45], [32, 44], [33, 42], [33, 40], [34, 39]], side: east}
    - {along: [[43, 23], [45, 21], [47, 19], [51, 17]], side: south}
    - {along: [[49, 42], [50, 43], [51, 44]], side: west}
    - {along: [[51, 6], [46, 9]], side: north}
    - {along: [[19, 10], [26, 7]], side: south}
    - {at: [4, 26], sides: [SE]}
    - {at: [8, 20], sides: [SE]}
    - {at: [11, 38], sides: [NE]}
    - {at: [17, 43], sides: [NE, SE, S]}
    - {at: [17, 44], sides: [SW, NW]}
    - {at: [18, 42], sides: [SE]}
    - {at: [18, 43], sides: [N, NW]}
    - {at: [20, 33], sides: [NE]}
    - {at: [21, 46], sides: [SE]}
    - {at: [22, 57], sides: [NE]}
    - {at: [31, 52], sides: [NE]}
    - {at: [32, 22], sides: [N, NW]}
    - {at: [34, 38], sides: [SE]}
    - {at: [42, 24], sides: [SE]}
    - {at: [45, 8], sides: [S]}
    - {at: [47, 27], sides: [S]}
    - {at: [48, 42], sides: [NE, SE]}
  bridges:
    - {at: [14, 47], sides: [SE]}
    - {at: [15, 7], sides: [S]}
    - {at: [17, 14], sides: [S]}
    - {at: [24, 4], sides: [NE]}
    - {at: [24, 27], sides: [NE]}
    - {at: [25, 47], sides: [NE]}
    - {at: [33, 30], sides: [SE]}
    - {at: [42, 12], sides: [NE]}
    - {at: [44, 22], sides: [SE]}

# The attacker scores the points of those that it holds.
objectives:
  - {name: Fontignay Farm, at: [30, 13], points: 520, holder: defender}
  - {name: Fontières, at: [27, 24], points: 460, holder: defender}
  - {name: Vaurois Farm, at: [28, 34], points: 650, holder: defender}
  - {name: Marbelange, at: [28, 46], points: 370, holder: defender}
  - {name: Aubaines, at: [45, 22], points: 465, holder: defender}
  - {name: Ormy, at: [43, 30], points: 580, holder: defender}

# The attacker's score at which each result begins.
victory: {minor_defeat: -151, draw: 845, minor_victory: 1107, major_victory: 1589}

# Units gather round their formation's 'at', and inherit its quality and facing.
attacker:
  name: Blue
  briefing: The enemy stands on the defensive. Break his line. Vaurois Farm matters most.
  retreat: Blue's road home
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
              leadership: 2
              quality: 4
              at: [20, 8]
              units:
                - {type: infantry, count: 2, men: 550}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 3
              quality: 5
              at: [20, 11]
              units:
                - {type: infantry, count: 3, men: 670}
                - {type: light_infantry, men: 510}
            - name: 3rd Brigade
              leadership: 4
              quality: 3
              at: [15, 9]
              units:
                - {type: infantry, count: 3, men: 690}
                - {type: light_infantry, men: 480}
        - name: 2nd Division
          leadership: 4
          brigades:
            - name: 4th Brigade
              leadership: 3
              quality: 4
              at: [19, 13]
              units:
                - {type: infantry, count: 3, men: 590}
                - {type: artillery, guns: 8}
            - name: 5th Brigade
              leadership: 3
              quality: 4
              at: [18, 17]
              units:
                - {type: infantry, count: 3, men: 680}
                - {type: light_infantry, men: 460}
            - name: 6th Brigade
              leadership: 3
              quality: 5
              at: [14, 14]
              units:
                - {type: infantry, count: 4, men: 600}
                - {type: artillery, guns: 8}
            - name: 7th Brigade
              leadership: 3
              quality: 4
              at: [14, 17]
              units:
                - {type: infantry, count: 4, men: 670}
        - name: 3rd Division
          leadership: 3
          brigades:
            - name: 8th Cavalry Brigade
              leadership: 5
              quality: 4
              at: [11, 8]
              units:
                - {type: heavy_cavalry, count: 5, men: 360}
            - name: 9th Cavalry Brigade
              leadership: 3
              quality: 4
              at: [10, 12]
              units:
                - {type: cavalry, count: 2, men: 280}
                - {type: horse_artillery, guns: 6}
            - name: 10th Cavalry Brigade
              leadership: 4
              quality: 5
              at: [8, 9]
              units:
                - {type: cavalry, count: 3, men: 270}
            - name: 11th Cavalry Brigade
              leadership: 3
              quality: 4
              at: [7, 11]
              units:
                - {type: heavy_cavalry, count: 5, men: 370}
    - name: II Corps
      leadership: 3
      wagons: 4
      divisions:
        - name: 4th Division
          leadership: 3
          brigades:
            - name: 12th Brigade
              leadership: 4
              quality: 5
              at: [18, 20]
              units:
                - {type: infantry, count: 3, men: 670}
                - {type: artillery, guns: 8}
            - name: 13th Brigade
              leadership: 2
              quality: 4
              at: [17, 22]
              units:
                - {type: infantry, count: 3, men: 640}
                - {type: light_infantry, men: 440}
            - name: 14th Brigade
              leadership: 4
              quality: 3
              at: [13, 19]
              units:
                - {type: infantry, count: 2, men: 690}
                - {type: light_infantry, men: 420}
                - {type: artillery, guns: 8}
            - name: 15th Brigade
              leadership: 3
              quality: 3
              at: [14, 22]
              units:
                - {type: infantry, count: 4, men: 690}
        - name: 5th Division
          leadership: 2
          brigades:
            - name: 16th Brigade
              leadership: 2
              quality: 5
              at: [17, 25]
              units:
                - {type: infantry, count: 2, men: 670}
                - {type: artillery, guns: 8}
            - name: 17th Brigade
              leadership: 4
              quality: 4
              at: [18, 28]
              units:
                - {type: infantry, count: 4, men: 630}
            - name: 18th Brigade
              leadership: 4
              quality: 4
              at: [14, 25]
              units:
                - {type: infantry, count: 3, men: 530}
                - {type: artillery, guns: 8}
            - name: 19th Brigade
              leadership: 3
              quality: 4
              at: [14, 28]
              units:
                - {type: infantry, count: 5, men: 510}
        - name: 6th Division
          leadership: 3
          brigades:
            - name: 20th Brigade
              leadership: 5
              quality: 4
              at: [17, 30]
              units:
                - {type: infantry, count: 3, men: 660}
            - name: 21st Brigade
              leadership: 2
              quality: 3
              at: [19, 32]
              units:
                - {type: infantry, count: 3, men: 610}
                - {type: artillery, guns: 8}
            - name: 22nd Brigade
              leadership: 3
              quality: 4
              at: [13, 30]
              units:
                - {type: infantry, count: 3, men: 490}
                - {type: light_infantry, men: 470}
            - name: 23rd Brigade
              leadership: 3
              quality: 4
              at: [14, 33]
              units:
                - {type: infantry, count: 3, men: 510}
                - {type: artillery, guns: 8}
    - name: III Corps
      leadership: 4
      wagons: 3
      divisions:
        - name: 7th Division
          leadership: 4
          brigades:
            - name: 24th Brigade
              leadership: 4
              quality: 4
              at: [19, 35]
              units:
                - {type: infantry, count: 3, men: 590}
            - name: 25th Brigade
              leadership: 4
              quality: 5
              at: [19, 38]
              units:
                - {type: infantry, count: 3, men: 600}
                - {type: artillery, guns: 8}
            - name: 26th Brigade
              leadership: 5
              quality: 4
              at: [15, 35]
              units:
                - {type: infantry, count: 4, men: 670}
            - name: 27th Brigade
              leadership: 4
              quality: 4
              at: [14, 38]
              units:
                - {type: infantry, count: 4, men: 630}
                - {type: artillery, guns: 8}
        - name: 8th Division
          leadership: 5
          brigades:
            - name: 28th Brigade
              leadership: 3
              quality: 6
              at: [17, 40]
              units:
                - {type: infantry, count: 4, men: 650}
            - name: 29th Brigade
              leadership: 2
              quality: 5
              at: [16, 43]
              units:
                - {type: infantry, count: 2, men: 500}
                - {type: light_infantry, men: 540}
                - {type: artillery, guns: 8}
            - name: 30th Brigade
              leadership: 4
              quality: 5
              at: [13, 42]
              units:
                - {type: infantry, count: 2, men: 530}
                - {type: light_infantry, men: 410}
        - name: 9th Division
          leadership: 4
          brigades:
            - name: 31st Brigade
              leadership: 4
              quality: 4
              at: [17, 46]
              units:
                - {type: infantry, count: 2, men: 610}
                - {type: light_infantry, men: 450}
                - {type: artillery, guns: 8}
            - name: 32nd Brigade
              leadership: 3
              quality: 2
              at: [17, 49]
              units:
                - {type: infantry, count: 4, men: 520}
            - name: 33rd Brigade
              leadership: 2
              quality: 2
              at: [13, 46]
              units:
                - {type: infantry, count: 4, men: 600}
                - {type: artillery, guns: 8}
            - name: 34th Brigade
              leadership: 4
              quality: 4
              at: [13, 49]
              units:
                - {type: infantry, count: 3, men: 680}
    - name: IV Corps
      leadership: 5
      wagons: 3
      divisions:
        - name: 10th Division
          leadership: 3
          brigades:
            - name: 35th Brigade
              leadership: 3
              quality: 3
              at: [9, 21]
              units:
                - {type: infantry, count: 5, men: 610}
            - name: 36th Brigade
              leadership: 3
              quality: 4
              at: [9, 24]
              units:
                - {type: infantry, count: 2, men: 600}
                - {type: light_infantry, men: 420}
                - {type: artillery, guns: 8}
            - name: 37th Brigade
              leadership: 5
              quality: 3
              at: [6, 23]
              units:
                - {type: infantry, count: 3, men: 530}
                - {type: light_infantry, men: 440}
        - name: 11th Division
          leadership: 3
          brigades:
            - name: 38th Brigade
              leadership: 4
              quality: 4
              at: [10, 28]
              units:
                - {type: infantry, count: 4, men: 500}
                - {type: artillery, guns: 8}
            - name: 39th Brigade
              leadership: 4
              quality: 4
              at: [9, 30]
              units:
                - {type: infantry, count: 5, men: 690}
            - name: 40th Brigade
              leadership: 3
              quality: 5
              at: [7, 28]
              units:
                - {type: infantry, count: 4, men: 550}
                - {type: artillery, guns: 8}
        - name: 12th Division
          leadership: 2
          brigades:
            - name: 41st Cavalry Brigade
              leadership: 3
              quality: 4
              at: [9, 34]
              units:
                - {type: heavy_cavalry, count: 5, men: 400}
            - name: 42nd Cavalry Brigade
              leadership: 3
              quality: 6
              at: [8, 37]
              units:
                - {type: cavalry, count: 4, men: 290}
                - {type: horse_artillery, guns: 6}
            - name: 43rd Cavalry Brigade
              leadership: 4
              quality: 5
              at: [7, 34]
              units:
                - {type: heavy_cavalry, count: 3, men: 340}
            - name: 44th Cavalry Brigade
              leadership: 2
              quality: 3
              at: [5, 37]
              units:
                - {type: cavalry, count: 3, men: 360}

defender:
  name: Red
  briefing: Hold your position. Vaurois Farm matters most.
  retreat: Red's road home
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
              quality: 5
              at: [29, 46]
              units:
                - {type: infantry, count: 4, men: 590}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 3
              quality: 5
              at: [30, 44]
              units:
                - {type: infantry, count: 3, men: 560}
            - name: 3rd Brigade
              leadership: 4
              quality: 2
              at: [34, 45]
              units:
                - {type: infantry, count: 4, men: 590}
        - name: 2nd Division
          leadership: 4
          brigades:
            - name: 4th Brigade
              leadership: 4
              quality: 6
              at: [30, 41]
              units:
                - {type: infantry, count: 3, men: 630}
                - {type: light_infantry, men: 440}
                - {type: artillery, guns: 8}
            - name: 5th Brigade
              leadership: 2
              quality: 4
              at: [31, 36]
              units:
                - {type: infantry, count: 3, men: 520}
            - name: 6th Brigade
              leadership: 3
              quality: 5
              at: [36, 39]
              units:
                - {type: infantry, count: 3, men: 650}
                - {type: artillery, guns: 8}
        - name: 3rd Division
          leadership: 3
          brigades:
            - name: 7th Brigade
              leadership: 4
              quality: 3
              at: [31, 33]
              units:
                - {type: infantry, count: 4, men: 540}
            - name: 8th Brigade
              leadership: 2
              quality: 4
              at: [32, 31]
              units:
                - {type: infantry, count: 4, men: 540}
            - name: 9th Brigade
              leadership: 4
              quality: 4
              at: [35, 32]
              units:
                - {type: infantry, count: 2, men: 630}
                - {type: artillery, guns: 8}
        - name: 4th Division
          leadership: 4
          brigades:
            - name: 10th Cavalry Brigade
              leadership: 5
              quality: 4
              at: [37, 47]
              units:
                - {type: cavalry, count: 3, men: 370}
            - name: 11th Cavalry Brigade
              leadership: 3
              quality: 4
              at: [39, 42]
              units:
                - {type: cavalry, count: 4, men: 360}
                - {type: horse_artillery, guns: 6}
            - name: 12th Cavalry Brigade
              leadership: 5
              quality: 3
              at: [40, 46]
              units:
                - {type: heavy_cavalry, count: 3, men: 400}
                - {type: horse_artillery, guns: 6}
    - name: II Corps
      leadership: 3
      wagons: 3
      divisions:
        - name: 5th Division
          leadership: 4
          brigades:
            - name: 13th Brigade
              leadership: 4
              quality: 3
              at: [31, 27]
              units:
                - {type: infantry, count: 4, men: 700}
            - name: 14th Brigade
              leadership: 3
              quality: 3
              at: [29, 23]
              units:
                - {type: infantry, count: 4, men: 670}
                - {type: artillery, guns: 8}
            - name: 15th Brigade
              leadership: 4
              quality: 4
              at: [35, 27]
              units:
                - {type: infantry, count: 4, men: 650}
            - name: 16th Brigade
              leadership: 4
              quality: 4
              at: [34, 24]
              units:
                - {type: infantry, count: 3, men: 610}
                - {type: artillery, guns: 8}
        - name: 6th Division
          leadership: 4
          brigades:
            - name: 17th Brigade
              leadership: 5
              quality: 4
              at: [29, 20]
              units:
                - {type: infantry, count: 4, men: 640}
            - name: 18th Brigade
              leadership: 4
              quality: 4
              at: [31, 17]
              units:
                - {type: infantry, count: 4, men: 500}
                - {type: light_infantry, men: 430}
            - name: 19th Brigade
              leadership: 4
              quality: 3
              at: [35, 18]
              units:
                - {type: infantry, count: 2, men: 680}
                - {type: artillery, guns: 8}
        - name: 7th Division
          leadership: 4
          brigades:
            - name: 20th Brigade
              leadership: 3
              quality: 4
              at: [32, 14]
              units:
                - {type: infantry, count: 3, men: 690}
                - {type: light_infantry, men: 430}
            - name: 21st Brigade
              leadership: 3
              quality: 4
              at: [31, 10]
              units:
                - {type: infantry, count: 3, men: 610}
                - {type: light_infantry, men: 490}
                - {type: artillery, guns: 8}
            - name: 22nd Brigade
              leadership: 2
              quality: 4
              at: [36, 14]
              units:
                - {type: infantry, count: 4, men: 640}
            - name: 23rd Brigade
              leadership: 3
              quality: 2
              at: [36, 11]
              units:
                - {type: infantry, count: 4, men: 590}
    - name: III Corps
      leadership: 3
      wagons: 3
      divisions:
        - name: 8th Division
          leadership: 4
          brigades:
            - name: 24th Brigade
              leadership: 4
              quality: 4
              at: [40, 37]
              units:
                - {type: infantry, count: 2, men: 550}
                - {type: light_infantry, men: 460}
                - {type: artillery, guns: 8}
            - name: 25th Brigade
              leadership: 4
              quality: 3
              at: [40, 34]
              units:
                - {type: infantry, count: 5, men: 590}
            - name: 26th Brigade
              leadership: 3
              quality: 4
              at: [43, 35]
              units:
                - {type: infantry, count: 2, men: 670}
                - {type: artillery, guns: 8}
        - name: 9th Division
          leadership: 4
          brigades:
            - name: 27th Brigade
              leadership: 4
              quality: 4
              at: [40, 31]
              units:
                - {type: infantry, count: 3, men: 490}
                - {type: light_infantry, men: 570}
            - name: 28th Brigade
              leadership: 4
              quality: 4
              at: [40, 27]
              units:
                - {type: infantry, count: 3, men: 680}
                - {type: artillery, guns: 8}
            - name: 29th Brigade
              leadership: 4
              quality: 5
              at: [42, 29]
              units:
                - {type: infantry, count: 4, men: 590}
                - {type: light_infantry, men: 440}
        - name: 10th Division
          leadership: 4
          brigades:
            - name: 30th Cavalry Brigade
              leadership: 2
              quality: 4
              at: [40, 24]
              units:
                - {type: heavy_cavalry, count: 4, men: 290}
                - {type: horse_artillery, guns: 6}
            - name: 31st Cavalry Brigade
              leadership: 4
              quality: 4
              at: [40, 21]
              units:
                - {type: cavalry, count: 3, men: 370}
                - {type: horse_artillery, guns: 6}
            - name: 32nd Cavalry Brigade
              leadership: 5
              quality: 3
              at: [43, 21]
              units:
                - {type: cavalry, count: 4, men: 380}
                - {type: horse_artillery, guns: 6}
