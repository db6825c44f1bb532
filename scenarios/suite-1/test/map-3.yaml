# Made by strada new, with seed 17002. Edit freely, then run strada check.
# In 49 trial games between scripted commanders, the attacker won 20 and the defender 21.
format: 2
name: Assault on Dubrniki Redoubt
description: >-
  An invented battle: Blue's 85,000 men and 144 guns against Red's 65,630 men and 112 guns.
ruleset: napoleonic
start: "07:00"
# Each turn is 15 minutes.
turns: 36

# A hex is [column, row] from 0, or the name of a place. Odd columns sit lower.
map:
  # . clear, f forest, v village, r rough, m marsh, h farm, e earthwork, = ford, b bridge, ~ water,
  # x impassable
  terrain: |
    . . . . r . . . . . . . . . . f f f . . . . . . . . . . . . r . . . f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . f f .
    . . . . . . . . . . . . . . . f f f f f . . . . . . . . . . . . . . . f f f . . . . . . . . . . . . . . . . . . . . . . . . . r f f f
    . . . . . . . . . . . . . f f f f f f f . . . . . . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . . . . . . . . . r f f f
    . . . . . . . . . . . v . . f f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f . .
    . . . . . . . . . . . v v . . . f . . . . . v . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f . . . . . . . . . . . . .
    . . . . . . . . r r . . v . . . . r . f . . . f f . . . . . . . . . . f f . . . . . . . . . . . . . . v f . . . . . . . . . . . . . .
    . . . . . . . . r . . . . f f f r r . . h f f f f . . . . . . . . . f f . . . . . . h . . . . r . . . v . . . . . . . . . . . . . . .
    . . . . . . . . . . . m f f f f f . r . . . f f f . . . . . . . . . f f f f . . . . . . . . . r r . v v . . . . . . . . . . . . . . .
    . . . f f . . . . . . m f f f f . . . . . . f f f . . . . . f f . . . f f f . . . . f f f f . . . . . . . . . . . . . . . . . . . . .
    . . f f v v . . . . f f f f f . . . . . . . . f f . . . . f f f . . . f f . . . . . f f f f f f . . . . . . . . . . . . . . . . . . .
    . . f f . v . . . f f f f f f . . . . . . . . f . . . . . . f f . . . . . . . . . . f f f f f f . . . . . . . f f . . . . . . . . . .
    . . . . f . . . . f f f f f . . . . . . . . . . . . . . . . . . . . . . . . f . . . . . f f f f . . . . . f f f f f f . . . . . . . .
    . . . . . . . . . f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f . . . . . . f f f . . . . . . . m . . .
    . . . . . . . . . f f f f . . . . . . . . . . . . . . . . . . . . . . f . . . . . . . v . . . . . . . . . . f f f . . . . v . . m . .
    . . . . . . . . . . f . f . . . . . . . . . . . . . . . . . v v . . . . . . . . . . . . . . . . . . . . . . . f f . f . . . . . . . .
    . . . . . . . . . . . . . . . . . v . f f . . . . . . . . . . . . . . . . . . . . . . . . . . f . . . . . . . . . . f . . . . . . . f
    . . . . . . . . . . . . . . . . . v . f f . . . . . . . . . . . . . f f . . . . . . . . . . . . f r . . . . . . . . . . . . . . . f f
    . . f f . . . . . . . . . . . . v v . f f f . . . . . . . . . . . . f f f . . . . . . . . . r r . f f f . . . . . . . . . . . . . f f
    . . . . . . . . . m m m . . . . . . f f f . . . . m . . . . . . . . f . . . . . . . . . . . . . . f f f f . f f . . . . . . . . f f f
    . . . . . . . . . m . . . . . . . . f f f f . . . m m . . . . . . . . f . . . . . . . . . . . . . f f f f . f f f f . . . . . . . f f
    . . . . . . . . . m . . . . . . . . f f f f . . . . . . . . . . . . . . f . . . . . . . . . . . . f f f f . . . . . . . . . . . . f f
    . . . . . . . . . m . . . . . . . . f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f . . . . . . . . . . . . f .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . v . . . . . . . . . . . f f f f . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . e . . . . . . . h . . . . . . . . . . . . . . . . . . . f f f . h . . . . . . . . . . . . . . .
    . . . . f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . v . . . . f f f f f f . . . . . . . . . . . . . . .
    . . . . . f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . v v . . . f f f f f f f . . . . . . . . . . . . . .
    . . . . . f f f f f v v . . . . . . . . . . . . . . . . . . . e . . . . . . . . . . . . . . . . f f f f f f . . . . . . . . . . . . .
    . . . . . . f f f f . . . . . . . . . . . v v v . . . . . . . . . . . . . . . . . . . . . . . . . f f f f . . . . . . . . . . . . . .
    . . . . . . f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . e . . f . . . . . . . . . f f . . . . . . . . . . . . . .
    . . . . . f . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f . . m v . . . . . f f . . . . . f . . . . . . . . .
    . . . . . f f . . . . v . . . . . . . . . . . . . . . . . . . . . . . . . . . f f . m . . . . . . . . f f . . . . f f f f . . . . . .
    . . . . . . . . . . . v . . . . . f . . . . . . . . . . . . . . . . . . . . . f f . . . . . . . . . . f f . . . . . f f f . . . . . .
    . . . . . . . . . . v v . . . . . f f f f . . . . . . . . . . . . . . . . . f f f . . . . . . . . . . . . . . . . . f f . . . . . . .
    . . . . . . . . . . . . . . . . . . f f f f . . . . . . . . . . . . . . . . . f f . . . . . . . . . . . . . r r r . . . . . . . . . .
    . . h . . . . . . . . . . . . . . f f f f . . . . . . v . . . . . . . f . . . . f . . . . . . . f . . . . r r r r . . . . . . . v . .
    . . . . . . . . . . . . . . . . . f f f f . . . . . . v . . . . . . . f f f . . . . . . . . . . . . . . . . . . . . . f . . . . . . .
    . . . . . . . f . . . . . . . . . . f . . . . . . . . . . . . . . . . . f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . f f . . . . . . . . . f . . . . . . . . . . . . . . . . . . f . f . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . f f . . . . . . . . . f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f . . . . . . .
    . . . . f f f f . . . . . . . . f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f . . . . . .
    . . . . . f f f . . . . . . . . . . . . . . . . . . . f . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . f f f f . . . . . . . . . . . . . . f f f f f f f . . r r . . . . . f . . . . . . . . . . . . . . . f f f f f . . . . . . .
    . . . . . f f f f f . . . . . . . . . . . h . . f f f f f f . . . . . f . . f f . . . . . . . . . . . . . . f f f f f f f f . . . . .
    . . . . . . f f f . . . . . . . . . . . . . . . . f f f f f . . . . f f f f f f . f . . . . . . . . . . . . f f . . f f f f . . . . .
    . . . . . . f f f . . . . . . . . . . . . . . . . . f f f f f f . . f f f f f f . . . . . . . . . . . . . . f . . . f . . . . . . . .
  # The level of each hex.
  elevation: |
    4 4 4 4 3 3 2 2 2 2 2 2 2 3 3 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4 3 4 4 4 4 4 3 3 3 3 3 3 2 2 2 2 2 3 3
    4 4 4 3 3 2 2 2 2 2 2 2 2 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 4 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 2 2 3 3 3 3
    4 4 4 3 3 2 2 2 2 2 2 2 2 2 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 4 3 4 4 4 4 4 4 4 4 5 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 2 2 2 3 3 4 4
    4 4 4 3 3 2 2 2 2 2 2 2 2 2 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 5 5 5 5 5 4 5 4 5 4 5 5 5 4 4 4 4 3 3 3 3 2 3 3 3 3 4 4
    4 4 4 3 3 3 2 2 2 2 2 2 2 2 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 3 4 4 4 4 4 4 4 4 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 4 4 4 3 3 3 3 3 3 3 3 3 4 4
    5 4 4 4 3 3 3 3 3 3 3 3 2 3 3 3 3 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 4 4 4 4 4 4 5 5 5 5 5 5 5 5 5 6 6 6 6 6 5 5 4 4 4 4 3 3 3 3 3 4 4 4 4
    4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 5 5 5 5 5 5 6 6 6 6 6 5 5 5 5 4 4 4 4 4 3 4 4 4 4 4 4
    4 4 4 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4 5 4 5 5 5 5 6 6 6 5 5 5 5 4 4 4 4 4 4 4 4 4 4 4 4
    4 4 4 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 5 4 4 4 4 4 4 3 3 3 3 3 3 4 4 4 4 3 3 3 4 4 4 4 4 4 4 4 5 5 5 5 5 4 5 4 4 4 4 4 4 4 4 3 4 4 4 4 4
    4 4 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 4 4 4 3 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 4 3 3 3 3 3 4 3 4
    4 4 4 4 3 4 3 3 3 3 3 3 3 3 3 3 4 4 4 3 4 3 3 3 3 3 3 3 3 3 4 4 4 3 3 3 3 3 3 3 4 3 4 3 4 4 4 3 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3
    4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2
    4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 3 3 3 3 2 2 2 2 2 2 2 2 2
    3 3 3 3 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 3 2 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 3 2 2 2 2 2 2 2 2 2 2
    3 3 3 3 3 3 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2
    3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2
    3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 3 2 3 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2
    3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2
    3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 3 3 3 2 3 2 3 2 2 2 2 2 2 2 2 2
    3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 3 4 3 4 3 3 3 3 2 2 2 2 2 2 2
    3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 3 3 3 3 4 4 4 4 4 3 3 3 3 3 2 2 2 2 2
    3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 3 2 3 2 3 2 2 2 3 3 3 3 3 3 3 2 3 2 2 2 2 2 2 2 2 2 3 3 4 3 4 3 3 3 3 2 2 2 2 2 2
    4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 3 2 3 2 3 3 3 2 2 2 2 3 3 2 2 2 2 2 3 2 2 2 2 2 2 3 3 3 3 3 2 3 3 2 2 2 2 2 2 2
    5 5 5 5 4 4 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 2 3 3 3 2 2 2 3 2 3 3 3 3 2 2 2 2 2 2 2 3 2 2 2 2 2 2 2 2 2 2 2 2
    5 5 5 5 5 4 3 3 3 3 3 3 3 3 3 4 4 5 5 5 5 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 3 4 4 4 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2
    5 5 5 5 4 4 3 3 3 4 3 4 3 4 4 4 4 5 5 5 5 4 3 3 3 3 3 4 3 4 3 3 4 4 3 3 3 4 3 4 4 5 4 5 4 4 3 3 3 3 3 3 2 3 2 3 2 3 2 3 3 3 3 3 3 3 3
    5 4 4 4 4 4 3 3 3 4 4 5 4 5 5 5 5 5 5 5 4 3 3 3 3 3 3 3 4 4 4 5 5 5 4 4 4 4 4 5 5 5 5 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4
    4 4 4 4 4 3 3 3 3 4 5 5 5 5 5 5 5 5 5 4 3 3 3 3 3 3 3 3 4 3 5 5 5 5 5 5 5 5 5 5 5 5 5 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4
    3 3 3 3 3 3 3 3 3 4 5 5 5 5 5 5 4 4 4 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 5 5 5 5 5 5 5 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 3 3 3 3 3
    3 4 3 3 3 3 3 3 3 4 4 5 5 5 5 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 5 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 3 3 3 3 3 3 3
    4 4 4 4 4 4 3 3 3 3 4 4 5 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 3 3 3 4 3 3 3 3 3 3 3 3 3 3 3 4 4 3 4 3 4 3 4 3 3 3 3 3 3 3 3 3
    4 4 4 4 4 4 4 3 3 3 3 3 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3
    4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3
    4 4 5 5 5 5 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 5 4 4 4 4 4 4 3 3 3
    4 4 5 5 5 5 4 4 4 4 3 4 3 4 4 3 3 4 3 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 5 5 5 4 5 5 5 5 5 5 5 4 4 4 4 4
    4 4 5 5 5 5 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 2 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 5 5 5 5 5 5 5 6 5 5 5 5 5 5 5 5 4
    4 4 4 4 5 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 2 2 2 2 2 2 2 3 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4 5 5 5 5 5 6 5 6 6 6 6 6 6 6 5 5 5
    4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 4 4 4 4 4 4 3 3 3 3 3 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 5 5 5 6 6 6 6 6 6 6 6 6 6 6 6 6 6 5
    3 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 4 4 4 4 4 4 3 3 3 3 2 2 2 2 2 2 2 2 2 3 2 3 3 3 3 3 4 4 4 4 4 5 5 5 6 6 6 6 6 6 6 6 6 7 6 6 6 6 6 6
    3 4 4 4 5 5 4 4 4 4 4 3 3 3 3 3 3 4 4 4 4 4 4 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 4 4 4 4 4 5 5 5 6 6 6 6 6 6 6 6 7 7 6 6 6 6 6 6
    4 4 4 5 5 5 4 4 4 4 4 3 3 3 3 3 3 4 4 4 4 4 4 3 3 3 3 3 2 2 2 2 2 1 2 1 2 1 2 2 2 2 3 3 4 4 4 4 5 5 5 6 6 6 6 6 6 7 7 7 7 6 6 6 6 5 5
    4 4 4 5 5 5 4 4 4 4 4 3 3 3 3 3 4 4 4 4 4 4 4 3 3 3 3 3 2 2 2 2 1 1 1 1 1 1 1 1 2 2 3 3 4 4 4 4 5 5 5 5 6 6 6 6 6 7 7 7 7 6 6 6 5 5 5
    4 4 4 4 5 4 4 4 4 4 3 3 3 3 3 3 4 4 4 4 4 4 4 4 3 3 3 3 2 2 2 2 1 1 1 1 1 0 1 1 1 2 2 3 3 3 4 4 4 4 5 5 6 6 6 6 7 7 7 7 7 6 6 5 5 5 5
    3 4 4 4 4 4 4 4 4 3 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 3 3 3 2 2 2 1 1 1 0 0 0 0 1 1 2 2 3 3 3 3 3 4 4 5 5 5 5 6 6 6 7 7 6 6 6 6 5 5 5 5
    3 3 4 4 4 3 4 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 2 2 1 1 1 0 0 0 0 1 1 2 2 2 3 3 3 3 4 4 4 5 5 5 6 6 6 6 6 6 6 5 5 5 5 5 5
    3 3 3 3 3 3 3 3 3 2 3 2 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 2 2 1 1 1 0 0 0 0 1 1 2 2 2 2 2 3 3 3 4 4 4 5 5 6 6 6 6 6 6 6 5 5 5 5 5 5
  metres_per_level: 5
  places:
    Borkyany: [11, 27]
    Gorbevo Farm: [27, 24]
    Belevo: [41, 25]
    Kalutovka Farm: [51, 24]
    Borkelniki: [17, 16]
    Peskitsa: [43, 13]
    Zarelevo: [30, 14]
    Dubrevo: [22, 28]
    Peskino: [11, 32]
    Logets: [11, 4]
    Zarichniki: [61, 13]
    Rudelino: [44, 30]
    Gorbanino: [27, 36]
    Belanyany: [37, 22]
    Mokrishche: [5, 9]
    Lipevo: [22, 4]
    Sosnichyany: [51, 6]
    Borkutino: [64, 35]
    Sosnitsa Farm: [42, 6]
    Zarutovka Farm: [2, 35]
    Veshino Farm: [20, 6]
    Peskelyany Farm: [21, 43]
    Blue's road home: [28, 0]
    Red's road home: [29, 45]
    Olshyany Redoubt: [31, 27]
    Dubrniki Redoubt: [19, 24]
    Lipovo Redoubt: [38, 29]
    Dubritsa Hill: [18, 8]
    Dubrelskoye Hill: [4, 24]
    Mokrniki Hill: [56, 21]
    Tenanyany Hill: [46, 17]
    Rudevo Hill: [12, 30]
    Sosnovka Hill: [48, 7]
    Lipovka Hill: [60, 38]
    Kalelniki Hill: [34, 27]
    Olshichovo Hill: [4, 42]
    Sosnishche Hill: [64, 26]
    Peskutovo Hill: [38, 5]
    Zarichskoye Wood: [27, 43]
    Gorbovka Wood: [11, 11]
    Rudskoye Wood: [16, 2]
    Loganyany Wood: [50, 27]
    Logyany Wood: [7, 43]
    Veshovka Wood: [50, 19]
    Logutets Wood: [45, 9]
    Olshanino Wood: [19, 19]
    Olshets Wood: [7, 27]
    Tenelets Wood: [19, 34]
    Lipanovo Wood: [59, 43]
  # Each road is a list of waypoints.
  roads:
    - [[0, 2], [2, 3], [2, 5], [3, 5], [4, 7], [5, 7], [6, 9], [5, 9], [8, 11], [8, 14], [12, 16],
       [13, 15], [16, 17], [16, 20], [15, 20], [14, 22], [11, 23], [11, 31], [10, 34], [10, 38],
       [7, 36], [1, 39], [1, 42], [0, 43]]
    - [[6, 9], [10, 7], [10, 5], [11, 4], [13, 5], [14, 5], [16, 5], [17, 4], [21, 4], [27, 1],
       [28, 2], [28, 6], [26, 7], [26, 10], [21, 12], [20, 14], [18, 15], [17, 16], [16, 17]]
    - [[10, 38], [11, 39], [13, 40], [13, 45]]
    - [[11, 27], [19, 31], [22, 30], [22, 33], [25, 34], [26, 37], [26, 42], [24, 41], [17, 44],
       [16, 44], [13, 44]]
    - [[21, 13], [22, 16], [22, 24], [22, 30]]
    - [[24, 11], [30, 14], [31, 13], [37, 16], [37, 23], [43, 26], [43, 29], [44, 30], [43, 31],
       [40, 32], [37, 32], [35, 33], [34, 33], [26, 37]]
    - [[26, 42], [27, 43], [29, 44], [29, 45]]
    - [[28, 0], [28, 2]]
    - [[37, 19], [42, 17], [42, 13], [44, 13], [44, 11], [51, 7], [51, 6], [59, 10], [60, 12],
       [61, 12], [61, 19], [62, 20], [62, 28], [62, 30], [65, 31], [65, 34], [57, 38], [55, 39],
       [47, 35], [43, 33], [43, 31]]
    - [[51, 6], [52, 5], [52, 1], [53, 0]]
    - [[54, 45], [54, 42], [55, 40], [55, 39]]
    - [[61, 12], [66, 10]]
    - [[65, 31], [66, 31]]
    - {at: [0, 2], sides: [NW]}
    - {at: [0, 43], sides: [SW]}
    - {at: [13, 45], sides: [S]}
    - {at: [28, 0], sides: [N]}
    - {at: [29, 45], sides: [S]}
    - {at: [53, 0], sides: [N]}
    - {at: [54, 45], sides: [S]}
    - {at: [66, 10], sides: [NE]}
    - {at: [66, 31], sides: [NE]}
  # These run between hexes, and slow those who cross.
  streams:
    - {along: [[5, 8], [8, 10], [9, 9], [11, 9], [11, 3], [8, 2], [8, 0]], side: east}
    - along: [[11, 32], [7, 30], [7, 29], [6, 28], [6, 24], [7, 22], [7, 21], [8, 20], [8, 18],
         [10, 17], [14, 17], [17, 15], [17, 14], [21, 12], [28, 13], [31, 14], [35, 12], [35, 10],
         [36, 10]]
      side: east
    - {along: [[18, 29], [23, 26], [23, 21], [24, 20], [24, 19], [25, 17], [25, 14]], side: east}
    - {along: [[26, 35], [31, 37], [33, 40], [37, 42], [37, 44]], side: south}
    - along: [[40, 30], [41, 29], [43, 29], [45, 28], [45, 27], [48, 26], [48, 23], [45, 21],
         [41, 23], [40, 23], [38, 24], [36, 23], [34, 24], [32, 22], [30, 23], [29, 22], [25, 22]]
      side: north
    - along: [[43, 13], [51, 13], [55, 15], [56, 15], [60, 15], [60, 14], [64, 12], [66, 12]]
      side: south
    - {along: [[66, 23], [63, 23], [60, 24], [57, 24], [53, 24], [49, 22]], side: north}
    - {at: [12, 32], sides: [S]}
    - {at: [17, 29], sides: [SE]}
    - {at: [24, 22], sides: [NE]}
    - {at: [25, 13], sides: [SE]}
    - {at: [36, 10], sides: [NE]}
    - {at: [39, 30], sides: [SE]}
    - {at: [48, 22], sides: [SE]}
  bridges:
    - {at: [5, 9], sides: [NE]}
    - {at: [11, 31], sides: [S]}
    - {at: [15, 16], sides: [SE]}
    - {at: [21, 12], sides: [S]}
    - {at: [22, 27], sides: [S]}
    - {at: [43, 29], sides: [SE]}
    - {at: [61, 13], sides: [S]}

# The attacker scores the points of those that it holds.
objectives:
  - {name: Borkyany, at: [11, 27], points: 395, holder: defender}
  - {name: Dubrniki Redoubt, at: [19, 24], points: 610, holder: defender}
  - {name: Olshyany Redoubt, at: [31, 27], points: 595, holder: defender}
  - {name: Belevo, at: [41, 25], points: 365, holder: defender}
  - {name: Kalutovka Farm, at: [51, 24], points: 385, holder: defender}
  - {name: Gorbanino, at: [27, 36], points: 580, holder: defender}
  - {name: Rudelino, at: [44, 30], points: 580, holder: defender}

# The attacker's score at which each result begins.
victory: {minor_defeat: -1844, draw: -1668, minor_victory: 1096, major_victory: 5379}

# Units gather round their formation's 'at', and inherit its quality and facing.
attacker:
  name: Blue
  briefing: The enemy stands on the defensive. Break his line. Dubrniki Redoubt matters most.
  retreat: Blue's road home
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
              leadership: 4
              quality: 5
              at: [56, 17]
              units:
                - {type: infantry, count: 2, men: 570}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 3
              quality: 5
              at: [53, 16]
              units:
                - {type: infantry, count: 5, men: 700}
            - name: 3rd Brigade
              leadership: 4
              quality: 5
              at: [54, 14]
              units:
                - {type: infantry, count: 4, men: 520}
        - name: 2nd Division
          leadership: 5
          brigades:
            - name: 4th Brigade
              leadership: 4
              quality: 5
              at: [49, 15]
              units:
                - {type: infantry, count: 2, men: 590}
                - {type: artillery, guns: 8}
            - name: 5th Brigade
              leadership: 3
              quality: 3
              at: [46, 15]
              units:
                - {type: infantry, count: 4, men: 610}
            - name: 6th Brigade
              leadership: 4
              quality: 5
              at: [48, 11]
              units:
                - {type: infantry, count: 3, men: 560}
                - {type: artillery, guns: 8}
        - name: 3rd Division
          leadership: 5
          brigades:
            - name: 7th Brigade
              leadership: 3
              quality: 4
              at: [42, 17]
              units:
                - {type: infantry, count: 3, men: 620}
            - name: 8th Brigade
              leadership: 3
              quality: 3
              at: [38, 18]
              units:
                - {type: infantry, count: 2, men: 680}
                - {type: light_infantry, men: 590}
                - {type: artillery, guns: 8}
            - name: 9th Brigade
              leadership: 4
              quality: 4
              at: [40, 13]
              units:
                - {type: infantry, count: 3, men: 740}
                - {type: light_infantry, men: 540}
        - name: 4th Division
          leadership: 3
          brigades:
            - name: 10th Cavalry Brigade
              leadership: 2
              quality: 4
              at: [56, 9]
              units:
                - {type: cavalry, count: 4, men: 320}
                - {type: horse_artillery, guns: 6}
            - name: 11th Cavalry Brigade
              leadership: 2
              quality: 4
              at: [52, 9]
              units:
                - {type: cavalry, count: 4, men: 320}
                - {type: horse_artillery, guns: 6}
            - name: 12th Cavalry Brigade
              leadership: 3
              quality: 4
              at: [54, 7]
              units:
                - {type: cavalry, count: 2, men: 380}
                - {type: horse_artillery, guns: 6}
    - name: II Corps
      leadership: 4
      wagons: 4
      divisions:
        - name: 5th Division
          leadership: 4
          brigades:
            - name: 13th Brigade
              leadership: 4
              quality: 4
              at: [36, 16]
              units:
                - {type: infantry, count: 2, men: 630}
                - {type: artillery, guns: 8}
            - name: 14th Brigade
              leadership: 5
              quality: 3
              at: [31, 16]
              units:
                - {type: infantry, count: 3, men: 750}
                - {type: light_infantry, men: 480}
            - name: 15th Brigade
              leadership: 4
              quality: 4
              at: [33, 12]
              units:
                - {type: infantry, count: 4, men: 580}
                - {type: artillery, guns: 8}
        - name: 6th Division
          leadership: 2
          brigades:
            - name: 16th Brigade
              leadership: 3
              quality: 4
              at: [28, 16]
              units:
                - {type: infantry, count: 3, men: 660}
                - {type: light_infantry, men: 550}
            - name: 17th Brigade
              leadership: 5
              quality: 4
              at: [24, 15]
              units:
                - {type: infantry, count: 4, men: 610}
            - name: 18th Brigade
              leadership: 5
              quality: 5
              at: [28, 12]
              units:
                - {type: infantry, count: 2, men: 780}
                - {type: artillery, guns: 8}
            - name: 19th Brigade
              leadership: 4
              quality: 6
              at: [24, 11]
              units:
                - {type: infantry, count: 4, men: 740}
                - {type: light_infantry, men: 560}
        - name: 7th Division
          leadership: 4
          brigades:
            - name: 20th Brigade
              leadership: 3
              quality: 4
              at: [21, 15]
              units:
                - {type: infantry, count: 4, men: 710}
                - {type: artillery, guns: 8}
            - name: 21st Brigade
              leadership: 2
              quality: 5
              at: [17, 16]
              units:
                - {type: infantry, count: 3, men: 700}
            - name: 22nd Brigade
              leadership: 4
              quality: 4
              at: [21, 11]
              units:
                - {type: infantry, count: 2, men: 560}
                - {type: light_infantry, men: 460}
                - {type: artillery, guns: 8}
            - name: 23rd Brigade
              leadership: 3
              quality: 4
              at: [17, 12]
              units:
                - {type: infantry, count: 5, men: 530}
        - name: 8th Division
          leadership: 5
          brigades:
            - name: 24th Brigade
              leadership: 2
              quality: 3
              at: [13, 17]
              units:
                - {type: infantry, count: 2, men: 650}
                - {type: light_infantry, men: 620}
                - {type: artillery, guns: 8}
            - name: 25th Brigade
              leadership: 4
              quality: 4
              at: [10, 17]
              units:
                - {type: infantry, count: 5, men: 720}
            - name: 26th Brigade
              leadership: 4
              quality: 5
              at: [13, 13]
              units:
                - {type: infantry, count: 4, men: 670}
                - {type: artillery, guns: 8}
    - name: III Corps
      leadership: 4
      wagons: 4
      divisions:
        - name: 9th Division
          leadership: 3
          brigades:
            - name: 27th Brigade
              leadership: 4
              quality: 4
              at: [46, 6]
              units:
                - {type: infantry, count: 3, men: 590}
                - {type: light_infantry, men: 470}
            - name: 28th Brigade
              leadership: 4
              quality: 4
              at: [43, 7]
              units:
                - {type: infantry, count: 4, men: 630}
                - {type: artillery, guns: 8}
            - name: 29th Brigade
              leadership: 3
              quality: 3
              at: [46, 3]
              units:
                - {type: infantry, count: 5, men: 620}
            - name: 30th Brigade
              leadership: 3
              quality: 4
              at: [41, 5]
              units:
                - {type: infantry, count: 4, men: 530}
        - name: 10th Division
          leadership: 3
          brigades:
            - name: 31st Brigade
              leadership: 2
              quality: 4
              at: [38, 9]
              units:
                - {type: infantry, count: 3, men: 690}
                - {type: light_infantry, men: 550}
                - {type: artillery, guns: 8}
            - name: 32nd Brigade
              leadership: 4
              quality: 5
              at: [34, 8]
              units:
                - {type: infantry, count: 4, men: 550}
            - name: 33rd Brigade
              leadership: 2
              quality: 3
              at: [36, 6]
              units:
                - {type: infantry, count: 2, men: 700}
                - {type: artillery, guns: 8}
        - name: 11th Division
          leadership: 5
          brigades:
            - name: 34th Brigade
              leadership: 2
              quality: 5
              at: [31, 7]
              units:
                - {type: infantry, count: 3, men: 690}
            - name: 35th Brigade
              leadership: 3
              quality: 4
              at: [27, 6]
              units:
                - {type: infantry, count: 2, men: 590}
                - {type: light_infantry, men: 590}
                - {type: artillery, guns: 8}
            - name: 36th Brigade
              leadership: 3
              quality: 5
              at: [29, 4]
              units:
                - {type: infantry, count: 4, men: 720}
        - name: 12th Division
          leadership: 4
          brigades:
            - name: 37th Cavalry Brigade
              leadership: 3
              quality: 5
              at: [21, 7]
              units:
                - {type: heavy_cavalry, count: 2, men: 400}
                - {type: horse_artillery, guns: 6}
            - name: 38th Cavalry Brigade
              leadership: 3
              quality: 3
              at: [18, 8]
              units:
                - {type: cavalry, count: 4, men: 360}
            - name: 39th Cavalry Brigade
              leadership: 2
              quality: 4
              at: [21, 4]
              units:
                - {type: cavalry, count: 4, men: 330}

defender:
  name: Red
  briefing: Hold your position. Dubrniki Redoubt matters most.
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
              leadership: 3
              quality: 4
              at: [12, 29]
              units:
                - {type: infantry, count: 2, men: 580}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 4
              quality: 3
              at: [16, 28]
              units:
                - {type: infantry, count: 4, men: 730}
            - name: 3rd Brigade
              leadership: 3
              quality: 2
              at: [14, 32]
              units:
                - {type: infantry, count: 3, men: 660}
        - name: 2nd Division
          leadership: 4
          brigades:
            - name: 4th Brigade
              leadership: 4
              quality: 3
              at: [20, 26]
              units:
                - {type: infantry, count: 3, men: 710}
                - {type: artillery, guns: 8}
            - name: 5th Brigade
              leadership: 4
              quality: 5
              at: [24, 26]
              units:
                - {type: infantry, count: 4, men: 750}
            - name: 6th Brigade
              leadership: 4
              quality: 4
              at: [22, 30]
              units:
                - {type: infantry, count: 4, men: 710}
                - {type: artillery, guns: 8}
        - name: 3rd Division
          leadership: 2
          brigades:
            - name: 7th Brigade
              leadership: 3
              quality: 4
              at: [27, 26]
              units:
                - {type: infantry, count: 5, men: 740}
            - name: 8th Brigade
              leadership: 4
              quality: 5
              at: [31, 27]
              units:
                - {type: infantry, count: 2, men: 600}
                - {type: light_infantry, men: 440}
                - {type: artillery, guns: 8}
            - name: 9th Brigade
              leadership: 4
              quality: 4
              at: [29, 30]
              units:
                - {type: infantry, count: 2, men: 560}
                - {type: light_infantry, men: 460}
        - name: 4th Division
          leadership: 2
          brigades:
            - name: 10th Cavalry Brigade
              leadership: 4
              quality: 4
              at: [12, 36]
              units:
                - {type: cavalry, count: 3, men: 280}
                - {type: horse_artillery, guns: 6}
            - name: 11th Cavalry Brigade
              leadership: 3
              quality: 3
              at: [16, 35]
              units:
                - {type: heavy_cavalry, count: 3, men: 380}
                - {type: horse_artillery, guns: 6}
            - name: 12th Cavalry Brigade
              leadership: 2
              quality: 4
              at: [14, 38]
              units:
                - {type: heavy_cavalry, count: 4, men: 390}
                - {type: horse_artillery, guns: 6}
    - name: II Corps
      leadership: 3
      wagons: 3
      divisions:
        - name: 5th Division
          leadership: 3
          brigades:
            - name: 13th Brigade
              leadership: 2
              quality: 5
              at: [35, 28]
              units:
                - {type: infantry, count: 4, men: 600}
                - {type: artillery, guns: 8}
            - name: 14th Brigade
              leadership: 3
              quality: 4
              at: [38, 29]
              units:
                - {type: infantry, count: 3, men: 580}
                - {type: light_infantry, men: 440}
            - name: 15th Brigade
              leadership: 3
              quality: 4
              at: [37, 32]
              units:
                - {type: infantry, count: 4, men: 680}
                - {type: artillery, guns: 8}
        - name: 6th Division
          leadership: 5
          brigades:
            - name: 16th Brigade
              leadership: 4
              quality: 3
              at: [42, 28]
              units:
                - {type: infantry, count: 4, men: 750}
            - name: 17th Brigade
              leadership: 4
              quality: 4
              at: [46, 27]
              units:
                - {type: infantry, count: 4, men: 570}
                - {type: artillery, guns: 8}
            - name: 18th Brigade
              leadership: 3
              quality: 3
              at: [45, 30]
              units:
                - {type: infantry, count: 4, men: 750}
        - name: 7th Division
          leadership: 4
          brigades:
            - name: 19th Brigade
              leadership: 3
              quality: 5
              at: [50, 26]
              units:
                - {type: infantry, count: 2, men: 660}
                - {type: light_infantry, men: 620}
                - {type: artillery, guns: 8}
            - name: 20th Brigade
              leadership: 5
              quality: 3
              at: [54, 28]
              units:
                - {type: infantry, count: 4, men: 600}
            - name: 21st Brigade
              leadership: 3
              quality: 3
              at: [53, 31]
              units:
                - {type: infantry, count: 2, men: 570}
                - {type: artillery, guns: 8}
    - name: III Corps
      leadership: 2
      wagons: 3
      divisions:
        - name: 8th Division
          leadership: 5
          brigades:
            - name: 22nd Brigade
              leadership: 4
              quality: 3
              at: [24, 35]
              units:
                - {type: infantry, count: 5, men: 590}
            - name: 23rd Brigade
              leadership: 3
              quality: 4
              at: [27, 35]
              units:
                - {type: infantry, count: 3, men: 670}
                - {type: artillery, guns: 8}
            - name: 24th Brigade
              leadership: 5
              quality: 4
              at: [25, 37]
              units:
                - {type: infantry, count: 2, men: 720}
                - {type: light_infantry, men: 550}
        - name: 9th Division
          leadership: 2
          brigades:
            - name: 25th Brigade
              leadership: 3
              quality: 3
              at: [31, 36]
              units:
                - {type: infantry, count: 3, men: 640}
                - {type: light_infantry, men: 420}
            - name: 26th Brigade
              leadership: 4
              quality: 4
              at: [35, 37]
              units:
                - {type: infantry, count: 2, men: 720}
                - {type: light_infantry, men: 560}
                - {type: artillery, guns: 8}
            - name: 27th Brigade
              leadership: 4
              quality: 4
              at: [34, 40]
              units:
                - {type: infantry, count: 5, men: 600}
        - name: 10th Division
          leadership: 3
          brigades:
            - name: 28th Cavalry Brigade
              leadership: 4
              quality: 4
              at: [40, 37]
              units:
                - {type: cavalry, count: 3, men: 350}
                - {type: horse_artillery, guns: 6}
            - name: 29th Cavalry Brigade
              leadership: 5
              quality: 3
              at: [43, 36]
              units:
                - {type: cavalry, count: 3, men: 380}
            - name: 30th Cavalry Brigade
              leadership: 4
              quality: 6
              at: [41, 38]
              units:
                - {type: heavy_cavalry, count: 4, men: 340}
