# Made by strada new, with seed 16024. Edit freely, then run strada check.
# In 44 trial games between scripted commanders, the attacker won 18 and the defender 19.
format: 2
name: Assault on Wenderingen Farm
description: >-
  An invented battle: Blue's 83,130 men and 142 guns against Red's 71,310 men and 94 guns.
ruleset: napoleonic
start: "10:30"
# Each turn is 15 minutes.
turns: 40

# A hex is [column, row] from 0, or the name of a place. Odd columns sit lower.
map:
  # . clear, f forest, v village, r rough, m marsh, h farm, e earthwork, = ford, b bridge, ~ water,
  # x impassable
  terrain: |
    . . . . . . . . . . . . . m m . . . . . . . . . . . . . . . . . f f f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . m f f . . . . . . . . . . . . . . . . . f . . . . . . . . . . .
    . . . . . . . . . . . . m . . . . . . . . . . . . . . . . . . . . f m m . . . . . . . . . . . . . . . f f f f f . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f f f . . . . . . . . f f . . . . . f f f f f . . . . . . . .
    . . . . . . . . . . . . . . . f . . . . . . . . . . . . . . . f f f f f f . . . . . . . . . . . . . . f f f f f . . . . . . . . .
    . . . . . . . . . . . . . f f f . . . . . . . . . . . . . . . . f f f . f f . . . . . . . . . . . . . f f f f f . . . . . . . . .
    . . . . . . . . . . . . f f f f f f . . . . . . . . . v . . . f f . . . . f . . . . . . . . . . . . . . f . f f . . . . . . . . .
    . . . . . . . . . . . . v v f f f f . . . . . . . v v . . m f f f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . f f f f f f m . . . . . . v . . . m m f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . f f . f m m m m . . . . . . . . . m . f f f f f . . . . . . . . . . . . . . . . f . . . . . . . . . . .
    . . . . . . . . . . . . f f . f f f m . . . . . . . . . . . . . . . . . f . . . . . . . . . . . . . . f f . . . . . . . . . . . .
    . . . . . . . . . . . . f f f f f f . . . . . . . . . . . . . . . . v . . m m . . . . . . . . . . . . . f . . . . . . . . . . . .
    . . . . . . . . . . . . . . . f f f f . . . . . . . . . . . . . . . . . . . m . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f . . . . . . .
    . . . . . . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f . . . . . . . . . .
    . . . . . . . . . . . . h . . . . f . . . . . . . . . . . . . . r r . . . . . . . . h . . . . . . f . . f . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . f f f . . . . . . . . . . . . . . . . f f . . . . . . . . . v . . f . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . f f f f . . . . . . . . . . . . . . . . f f f . . . . . . . . v . . . . . . . . . . v v v . . . . .
    . . . . . . . . . . . . . . . f f f f . . . . . . . . . . . . . . f . . f f . . . . . . . . . . . . . . . . f . f . v . . . . . .
    . . . . . . . . . . . . . . f f f f . . . . . . . . . . . . . . f f f f f . . . . . . . . . f . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . f . f f f . . . . . . . . . . . . . . . f . f . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . f . . . . . . . . h . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . h . . . . . f . f . . . . . . .
    . . . . . . . . . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . e . f f f f f f f . . . . .
    . . . . . . . . . f f f . . . . v . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f f f f . . . . .
    . . . . . . . f f f f f f . . . . . . . . . . . . . . . . . . . . . . . . v v . e . . . . . . . . . . . . f f f f f f . . . . . .
    . . . . . . . . f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f . f . . . . . .
    . . . . . . . . . . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . h . . . . . . . .
    . f . . . . . . . . . . . . . . . . f . . . h . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . v v . . . . . . f . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . v . . . . . . f f . . . . . . . . . . . . v . . . . . . f f . . . .
    . . v . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f . . . . . . . . . . . m . . . . . . . . f . . . .
    . . v . . . . . . . . . . . . . . f f . . . . . . . . . . . . . . . . . f f f . . . . . . f f f . m m . . . . . . . f . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f . . . . . f f f . . . . . . . . . . . f . . . . . .
    . . . . . . . . . . . . . . . . . m . . v . . . . . . . . . . . . . . f f f f . . . . . f v . . . . . . . . . . . f . . . . . . .
    . . . . . . . . . . v v . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f v v . . . . . . . . . f f f . . . . . . .
    . . . . . . . . . . m m v . . . . . . . . . . . . . . . . . . . . . . v . . . . . . f . . . v . . . . . . . . . f f f . . . . . .
    . . . . . . . . . . . . m . . . . . . . . . . . . . . . . . . . . . . . v . . . . . . . . . . . . . . . . . . . . f f . . . . . .
    . . . . . . . . . . . . . . . . . f f f . . . f . . . . . . . . . . . . m m . . . . . . . . . . . . . . . . . f f f f . . . . . .
    . . . . . . . . . . . . . . . f f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f f . . . . . .
    . . . . . . . . . . . . . . . . f f f . f . . . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f . . . . . . . .
    . . . . . . . . . . . . . . . . f . f . . f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f . . .
    . . . . . . . . . . . . . . . . . . . . . f f f . . . . . . . . . . . . f f . f . . . . . . . . . . . . . . . . . . . . f f f . .
  # The level of each hex.
  elevation: |
    3 3 3 3 3 3 2 2 2 2 2 2 1 1 1 1 1 1 1 2 2 2 2 3 2 3 2 2 2 2 1 1 1 1 1 1 1 1 0 0 0 0 0 1 1 1 1 1 1 2 2 2 2 2 1 1 1 2 2 2 2 2 2 2 2
    3 3 3 3 3 2 2 2 2 2 2 2 1 1 1 1 1 1 2 2 2 2 3 3 3 3 3 3 2 2 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 2 2 2 2 2 2 2 1 2 2 2 2 2 2 2 2
    3 3 3 3 2 2 2 2 2 2 2 1 1 1 1 1 1 2 2 2 2 2 3 3 3 3 3 3 2 2 1 1 1 1 1 1 1 1 1 1 1 1 1 2 2 2 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2
    2 3 3 3 3 2 2 2 2 2 2 1 1 2 2 2 2 2 2 2 2 3 3 3 3 2 3 2 2 2 2 1 1 1 1 1 1 1 1 1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2
    2 3 3 3 3 3 2 2 2 2 2 2 1 2 2 2 2 2 2 3 3 3 3 3 2 2 2 2 2 2 2 2 1 1 1 1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2
    2 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 1 2 2 2 2 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2
    2 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 1 2 2 2 2 1 1 1 2 2 2 2 2 2 2 2 2 2 2 3 2 2 2 2 2 3 2 3 2 2 2
    2 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 3 2 3 2 2 2 2 2 2 2 2 2 2 2 2 1 1 1 1 1 1 1 1 1 1 1 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 2
    2 2 3 2 3 2 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1 1 1 1 1 1 1 1 1 1 1 1 1 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3
    2 2 2 2 2 2 2 2 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1 1 1 1 1 1 1 1 1 1 1 1 1 2 2 2 2 2 3 3 3 3 3 4 4 3 4 3 4 4 4 3 3 3
    2 2 2 2 2 2 2 2 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 3 2 2 2 2 2 2 1 1 1 1 1 1 1 1 1 1 1 1 2 2 2 2 2 3 3 3 3 3 4 4 4 4 4 4 4 4 4 3 3
    2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 2 3 2 2 2 2 2 2 3 3 3 3 2 2 2 2 2 1 1 1 1 1 1 1 1 1 1 1 2 2 2 2 2 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4 3
    2 2 2 2 2 3 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 3 3 3 3 2 2 2 2 2 2 1 1 1 1 1 1 1 1 1 2 2 2 2 2 2 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 4
    2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 1 2 1 1 1 1 1 1 1 2 2 2 2 2 2 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 4
    2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 3 2 2 2 2 2 1 1 1 1 1 2 2 2 2 2 2 2 3 3 3 3 3 3 3 4 3 4 3 4 3 4 3 4
    2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3
    2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 3 3 2 3 2 2 2 2 2 2 2 3 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3
    3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3
    3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 3 4 3 3 3 3 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3
    3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 3 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3
    3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 3 4 3
    3 2 3 3 3 2 3 2 3 2 3 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 3 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 3 4 4 4 4
    3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 4 4 4 3 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 3 4 3 4 3 3 3 4 3 4 3 3 3 3 3 4 4 5 4 5 4
    2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 4 4 4 4 4 4 4 4 4 4 4 3 4 3 3 3 3 3 3 3 3 3 3 4 4 4 5 4 4 4 4 4 5 4 4 3 3 3 3 3 4 5 5 5 5 5
    2 3 2 2 2 3 2 3 3 3 2 3 2 2 2 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 4 4 4 5 5 5 5 5 4 5 5 5 4 4 4 3 3 3 3 4 5 4 5 4 5
    3 4 3 3 3 4 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 4 4 4 5 5 5 5 5 5 5 5 5 5 4 5 4 3 3 3 3 3 4 4 4 4 4 4
    4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 4 3 3 3 3 3 3 3 4 3 3 3 3 3 3 3 3 3 3 3 4 4 5 5 5 4 5 4 5 3 5 4 4 3 4 4 3 3 3 3 3 3 4 3 4 3 4
    4 4 4 4 4 3 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 3 4 3 3 3 3 3 3 3 4 3 3 3 3 3 3 3 3 3 3 3 3
    4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3
    3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3
    3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 3 3 3 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3
    3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 2 3 2 3 2 3 2 3 3 3 3 3 3 3 3 3 3 3 3 3 4 3
    3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 4 4 4
    3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 4 4 4
    3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 4 4 4 4
    3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 4 4 4
    3 3 3 3 3 3 3 3 3 2 3 3 3 3 3 3 3 2 2 3 2 3 2 3 2 2 2 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 4 4 4
    3 3 3 3 3 3 3 3 3 3 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 1 1 1 2 2 2 2 2 2 2 2 2 2 3 2 3 2 3 3 3 3 3 3 4
    3 3 3 3 3 3 3 3 3 3 3 3 2 2 3 3 3 3 3 3 3 4 4 4 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 1 1 1 1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3
    3 3 3 3 3 3 3 3 3 3 3 3 3 2 3 3 3 3 3 3 4 4 4 4 4 4 3 3 3 3 3 3 3 2 2 2 2 2 2 1 1 1 1 1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3
    3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 3 3 3 3 3 4 4 4 4 4 4 4 3 3 3 3 3 3 2 2 2 2 2 2 2 1 1 1 1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3
    3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 3 3 3 3 4 4 4 4 4 4 4 3 3 3 3 3 2 2 2 2 2 2 2 2 1 1 1 1 1 2 2 2 2 2 2 2 2 3 2 2 2 2 2 2 2 2 3 3 3
    3 3 3 3 3 3 3 3 3 2 3 2 2 2 2 2 2 3 3 3 4 4 4 4 4 4 4 4 3 3 3 3 2 2 2 2 2 2 2 2 2 2 1 1 1 2 2 2 2 3 2 3 3 3 3 3 2 2 2 2 2 2 3 3 3
    3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 3 3 3 4 4 4 4 4 4 4 4 4 3 3 3 3 2 2 2 2 2 2 2 2 2 1 2 1 2 2 2 3 3 3 3 3 3 3 3 2 2 2 2 2 2 3 3 3
  metres_per_level: 5
  places:
    Erlfeld: [16, 25]
    Wenderingen Farm: [23, 22]
    Birkdorf: [37, 26]
    Dornstedt Farm: [49, 23]
    Eichingen: [31, 31]
    Lindensitz: [11, 36]
    Birkingen: [51, 30]
    Falkenitz: [36, 38]
    Rabeningen: [46, 17]
    Kaltau: [45, 36]
    Wendenfeld: [34, 11]
    Grunfeld: [58, 19]
    Falkhagen: [13, 7]
    Steinerdorf: [26, 7]
    Altau: [20, 35]
    Kalterhagen: [2, 32]
    Wendau Farm: [56, 28]
    Oststedt Farm: [42, 16]
    Falkelau Farm: [12, 16]
    Grunau Farm: [22, 29]
    Blue's road home: [26, 0]
    Red's road home: [25, 43]
    Morbach Redoubt: [51, 24]
    Tannelstedt Redoubt: [40, 26]
    Dorndorf Hill: [60, 24]
    Wendheim Hill: [40, 18]
    Moringen Hill: [48, 26]
    Ostenheim Hill: [5, 25]
    Eichfeld Hill: [54, 9]
    Kaltenhagen Hill: [30, 17]
    Grunbach Hill: [22, 38]
    Erlensrode Hill: [17, 5]
    Lindfeld Hill: [27, 2]
    Eichensstedt Hill: [49, 42]
    Grunerhagen Wood: [56, 25]
    Steinfeld Wood: [53, 4]
    Birkeringen Wood: [33, 4]
    Falkheim Wood: [16, 7]
    Osthagen Wood: [16, 19]
    Falkingen Wood: [10, 26]
    Erlerrode Wood: [17, 40]
    Gruneldorf Wood: [37, 33]
    Steinhagen Wood: [57, 39]
  # Each road is a list of waypoints.
  roads:
    - [[0, 17], [1, 16], [2, 17], [2, 25], [2, 33], [1, 34], [0, 35]]
    - [[1, 16], [8, 13], [8, 11], [12, 9], [12, 8], [13, 7], [11, 6], [11, 4], [7, 2], [7, 0]]
    - [[2, 32], [10, 36], [12, 36], [17, 33], [16, 32], [16, 25]]
    - [[13, 7], [14, 9], [19, 11], [26, 8], [26, 14], [25, 14], [25, 22], [23, 23], [23, 29],
       [24, 30], [24, 34], [21, 34], [19, 34], [17, 33]]
    - [[25, 43], [25, 35], [24, 34], [28, 32], [30, 32], [31, 31], [32, 32], [32, 34], [36, 36],
       [36, 38], [42, 35], [45, 36], [45, 38], [53, 42], [53, 43]]
    - [[26, 0], [26, 8]]
    - [[26, 9], [32, 12], [34, 11], [42, 15], [45, 16], [43, 17], [41, 20], [38, 22], [37, 24],
       [37, 26], [34, 25], [31, 26], [31, 31]]
    - [[35, 11], [41, 8], [41, 7], [44, 6], [44, 5], [47, 3], [47, 1], [45, 0]]
    - [[45, 16], [51, 19], [55, 17], [58, 19], [60, 18], [63, 19], [63, 26], [60, 27], [55, 29],
       [54, 29], [51, 30], [52, 33], [45, 36]]
    - [[60, 18], [63, 16], [63, 15], [64, 15]]
    - [[63, 26], [64, 27]]
    - {at: [0, 17], sides: [SW]}
    - {at: [0, 35], sides: [SW]}
    - {at: [7, 0], sides: [N]}
    - {at: [25, 43], sides: [S]}
    - {at: [26, 0], sides: [N]}
    - {at: [45, 0], sides: [N]}
    - {at: [53, 43], sides: [S]}
    - {at: [64, 15], sides: [NE]}
    - {at: [64, 27], sides: [SE]}
  # These run between hexes, and slow those who cross.
  streams:
    - {along: [[12, 30], [9, 31], [9, 36], [12, 37], [14, 41], [14, 42]], side: west}
    - along: [[15, 0], [14, 1], [13, 3], [13, 5], [14, 6], [15, 8], [16, 8], [18, 9], [19, 8],
         [23, 10], [23, 11]]
      side: west
    - along: [[18, 35], [19, 34], [21, 34], [22, 34], [24, 34], [27, 32], [30, 33], [31, 33],
         [31, 30], [34, 29], [34, 26]]
      side: south
    - {along: [[27, 6], [34, 10], [34, 3], [32, 2], [32, 0]], side: east}
    - along: [[30, 22], [28, 22], [24, 20], [22, 21], [21, 20], [15, 23], [14, 23], [6, 23],
         [3, 23], [0, 24]]
      side: north
    - {along: [[41, 21], [45, 19], [45, 14], [40, 12], [38, 12], [35, 10]], side: east}
    - along: [[43, 42], [43, 41], [41, 39], [37, 39], [35, 38], [35, 37], [33, 35], [32, 35]]
      side: north
    - {along: [[49, 37], [47, 35], [43, 37], [43, 38]], side: north}
    - {along: [[58, 42], [57, 40], [57, 39], [58, 39]], side: east}
    - along: [[58, 20], [57, 20], [57, 26], [56, 27], [55, 28], [51, 30], [51, 32], [47, 34]]
      side: west
    - {at: [13, 42], sides: [SE]}
    - {at: [17, 34], sides: [NE, SE]}
    - {at: [18, 35], sides: [SW]}
    - {at: [30, 22], sides: [NE]}
    - {at: [31, 34], sides: [NE]}
    - {at: [40, 22], sides: [SE]}
    - {at: [42, 39], sides: [SE]}
    - {at: [46, 35], sides: [NE]}
    - {at: [50, 38], sides: [SW, NW]}
    - {at: [58, 19], sides: [SE]}
    - {at: [59, 38], sides: [SW, NW]}
    - {at: [59, 42], sides: [SW, NW]}
  bridges:
    - {at: [8, 35], sides: [SE]}
    - {at: [21, 10], sides: [NE]}
    - {at: [24, 34], sides: [S]}
    - {at: [45, 16], sides: [SE]}
    - {at: [47, 35], sides: [NE]}

# The attacker scores the points of those that it holds.
objectives:
  - {name: Erlfeld, at: [16, 25], points: 380, holder: defender}
  - {name: Wenderingen Farm, at: [23, 22], points: 520, holder: defender}
  - {name: Tannelstedt Redoubt, at: [40, 26], points: 475, holder: defender}
  - {name: Morbach Redoubt, at: [51, 24], points: 445, holder: defender}
  - {name: Altau, at: [20, 35], points: 475, holder: defender}
  - {name: Eichingen, at: [31, 31], points: 330, holder: defender}
  - {name: Kaltau, at: [45, 36], points: 435, holder: defender}

# The attacker's score at which each result begins.
victory: {minor_defeat: -1683, draw: -1518, minor_victory: -42, major_victory: 907}

# Units gather round their formation's 'at', and inherit its quality and facing.
attacker:
  name: Blue
  briefing: The enemy stands on the defensive. Break his line. Wenderingen Farm matters most.
  retreat: Blue's road home
  scatter: 1
  corps:
    - name: I Corps
      leadership: 2
      wagons: 4
      divisions:
        - name: 1st Division
          leadership: 4
          brigades:
            - name: 1st Brigade
              leadership: 3
              quality: 4
              at: [55, 13]
              units:
                - {type: infantry, count: 3, men: 740}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 3
              quality: 4
              at: [51, 14]
              units:
                - {type: infantry, count: 4, men: 690}
            - name: 3rd Brigade
              leadership: 3
              quality: 4
              at: [53, 10]
              units:
                - {type: infantry, count: 5, men: 770}
        - name: 2nd Division
          leadership: 5
          brigades:
            - name: 4th Brigade
              leadership: 3
              quality: 4
              at: [48, 16]
              units:
                - {type: infantry, count: 4, men: 640}
                - {type: artillery, guns: 8}
            - name: 5th Brigade
              leadership: 2
              quality: 3
              at: [44, 16]
              units:
                - {type: infantry, count: 4, men: 800}
            - name: 6th Brigade
              leadership: 4
              quality: 5
              at: [48, 12]
              units:
                - {type: infantry, count: 3, men: 570}
                - {type: artillery, guns: 8}
            - name: 7th Brigade
              leadership: 4
              quality: 4
              at: [44, 12]
              units:
                - {type: infantry, count: 4, men: 570}
        - name: 3rd Division
          leadership: 4
          brigades:
            - name: 8th Brigade
              leadership: 3
              quality: 4
              at: [41, 16]
              units:
                - {type: infantry, count: 3, men: 550}
                - {type: artillery, guns: 8}
            - name: 9th Brigade
              leadership: 4
              quality: 3
              at: [37, 16]
              units:
                - {type: infantry, count: 3, men: 580}
                - {type: light_infantry, men: 560}
            - name: 10th Brigade
              leadership: 3
              quality: 3
              at: [39, 12]
              units:
                - {type: infantry, count: 4, men: 550}
                - {type: artillery, guns: 8}
        - name: 4th Division
          leadership: 2
          brigades:
            - name: 11th Cavalry Brigade
              leadership: 2
              quality: 2
              at: [54, 7]
              units:
                - {type: cavalry, count: 4, men: 300}
            - name: 12th Cavalry Brigade
              leadership: 4
              quality: 3
              at: [50, 8]
              units:
                - {type: cavalry, count: 3, men: 340}
                - {type: horse_artillery, guns: 6}
            - name: 13th Cavalry Brigade
              leadership: 3
              quality: 3
              at: [56, 4]
              units:
                - {type: heavy_cavalry, count: 4, men: 360}
                - {type: horse_artillery, guns: 6}
            - name: 14th Cavalry Brigade
              leadership: 3
              quality: 4
              at: [50, 5]
              units:
                - {type: cavalry, count: 3, men: 400}
                - {type: horse_artillery, guns: 6}
    - name: II Corps
      leadership: 4
      wagons: 4
      divisions:
        - name: 5th Division
          leadership: 2
          brigades:
            - name: 15th Brigade
              leadership: 2
              quality: 4
              at: [34, 16]
              units:
                - {type: infantry, count: 5, men: 750}
            - name: 16th Brigade
              leadership: 3
              quality: 5
              at: [30, 15]
              units:
                - {type: infantry, count: 3, men: 730}
                - {type: light_infantry, men: 510}
                - {type: artillery, guns: 8}
            - name: 17th Brigade
              leadership: 3
              quality: 4
              at: [32, 11]
              units:
                - {type: infantry, count: 4, men: 800}
        - name: 6th Division
          leadership: 4
          brigades:
            - name: 18th Brigade
              leadership: 4
              quality: 4
              at: [27, 14]
              units:
                - {type: infantry, count: 3, men: 580}
                - {type: artillery, guns: 8}
            - name: 19th Brigade
              leadership: 4
              quality: 5
              at: [24, 14]
              units:
                - {type: infantry, count: 3, men: 640}
                - {type: light_infantry, men: 540}
            - name: 20th Brigade
              leadership: 4
              quality: 3
              at: [25, 10]
              units:
                - {type: infantry, count: 4, men: 740}
                - {type: artillery, guns: 8}
        - name: 7th Division
          leadership: 4
          brigades:
            - name: 21st Brigade
              leadership: 3
              quality: 3
              at: [20, 14]
              units:
                - {type: infantry, count: 5, men: 620}
            - name: 22nd Brigade
              leadership: 3
              quality: 3
              at: [17, 14]
              units:
                - {type: infantry, count: 2, men: 760}
                - {type: artillery, guns: 8}
            - name: 23rd Brigade
              leadership: 4
              quality: 4
              at: [18, 11]
              units:
                - {type: infantry, count: 4, men: 690}
                - {type: light_infantry, men: 560}
        - name: 8th Division
          leadership: 4
          brigades:
            - name: 24th Brigade
              leadership: 4
              quality: 2
              at: [13, 15]
              units:
                - {type: infantry, count: 4, men: 780}
            - name: 25th Brigade
              leadership: 4
              quality: 4
              at: [10, 16]
              units:
                - {type: infantry, count: 2, men: 650}
                - {type: artillery, guns: 8}
            - name: 26th Brigade
              leadership: 2
              quality: 4
              at: [14, 10]
              units:
                - {type: infantry, count: 4, men: 790}
            - name: 27th Brigade
              leadership: 5
              quality: 3
              at: [10, 12]
              units:
                - {type: infantry, count: 4, men: 570}
                - {type: artillery, guns: 8}
    - name: III Corps
      leadership: 4
      wagons: 3
      divisions:
        - name: 9th Division
          leadership: 4
          brigades:
            - name: 28th Brigade
              leadership: 3
              quality: 3
              at: [41, 7]
              units:
                - {type: infantry, count: 2, men: 810}
                - {type: light_infantry, men: 610}
            - name: 29th Brigade
              leadership: 4
              quality: 3
              at: [37, 7]
              units:
                - {type: infantry, count: 2, men: 590}
                - {type: light_infantry, men: 560}
                - {type: artillery, guns: 8}
            - name: 30th Brigade
              leadership: 2
              quality: 4
              at: [39, 5]
              units:
                - {type: infantry, count: 5, men: 640}
        - name: 10th Division
          leadership: 2
          brigades:
            - name: 31st Brigade
              leadership: 4
              quality: 4
              at: [33, 6]
              units:
                - {type: infantry, count: 2, men: 690}
                - {type: artillery, guns: 8}
            - name: 32nd Brigade
              leadership: 3
              quality: 3
              at: [29, 6]
              units:
                - {type: infantry, count: 3, men: 670}
            - name: 33rd Brigade
              leadership: 3
              quality: 4
              at: [30, 4]
              units:
                - {type: infantry, count: 3, men: 690}
                - {type: artillery, guns: 8}
        - name: 11th Division
          leadership: 4
          brigades:
            - name: 34th Cavalry Brigade
              leadership: 3
              quality: 4
              at: [26, 6]
              units:
                - {type: heavy_cavalry, count: 4, men: 390}
                - {type: horse_artillery, guns: 6}
            - name: 35th Cavalry Brigade
              leadership: 3
              quality: 4
              at: [21, 5]
              units:
                - {type: heavy_cavalry, count: 2, men: 290}
                - {type: horse_artillery, guns: 6}
            - name: 36th Cavalry Brigade
              leadership: 4
              quality: 4
              at: [23, 3]
              units:
                - {type: cavalry, count: 4, men: 330}

defender:
  name: Red
  briefing: Hold your position. Wenderingen Farm matters most.
  retreat: Red's road home
  scatter: 1
  corps:
    - name: I Corps
      leadership: 6
      wagons: 4
      divisions:
        - name: 1st Division
          leadership: 4
          brigades:
            - name: 1st Brigade
              leadership: 3
              quality: 3
              at: [12, 27]
              units:
                - {type: infantry, count: 2, men: 780}
                - {type: light_infantry, men: 450}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 4
              quality: 4
              at: [15, 26]
              units:
                - {type: infantry, count: 4, men: 780}
            - name: 3rd Brigade
              leadership: 3
              quality: 4
              at: [13, 30]
              units:
                - {type: infantry, count: 4, men: 570}
        - name: 2nd Division
          leadership: 3
          brigades:
            - name: 4th Brigade
              leadership: 3
              quality: 4
              at: [19, 25]
              units:
                - {type: infantry, count: 4, men: 680}
                - {type: artillery, guns: 8}
            - name: 5th Brigade
              leadership: 3
              quality: 5
              at: [22, 25]
              units:
                - {type: infantry, count: 3, men: 550}
            - name: 6th Brigade
              leadership: 3
              quality: 3
              at: [21, 29]
              units:
                - {type: infantry, count: 3, men: 800}
                - {type: artillery, guns: 8}
        - name: 3rd Division
          leadership: 3
          brigades:
            - name: 7th Brigade
              leadership: 3
              quality: 4
              at: [26, 26]
              units:
                - {type: infantry, count: 4, men: 670}
                - {type: light_infantry, men: 500}
            - name: 8th Brigade
              leadership: 4
              quality: 4
              at: [30, 26]
              units:
                - {type: infantry, count: 4, men: 630}
                - {type: artillery, guns: 8}
            - name: 9th Brigade
              leadership: 4
              quality: 4
              at: [28, 30]
              units:
                - {type: infantry, count: 5, men: 790}
        - name: 4th Division
          leadership: 4
          brigades:
            - name: 10th Cavalry Brigade
              leadership: 4
              quality: 4
              at: [11, 33]
              units:
                - {type: cavalry, count: 5, men: 280}
            - name: 11th Cavalry Brigade
              leadership: 4
              quality: 4
              at: [15, 33]
              units:
                - {type: heavy_cavalry, count: 4, men: 290}
            - name: 12th Cavalry Brigade
              leadership: 4
              quality: 4
              at: [13, 35]
              units:
                - {type: cavalry, count: 4, men: 320}
    - name: II Corps
      leadership: 3
      wagons: 3
      divisions:
        - name: 5th Division
          leadership: 4
          brigades:
            - name: 13th Brigade
              leadership: 4
              quality: 4
              at: [34, 27]
              units:
                - {type: infantry, count: 3, men: 720}
                - {type: artillery, guns: 8}
            - name: 14th Brigade
              leadership: 4
              quality: 4
              at: [37, 27]
              units:
                - {type: infantry, count: 4, men: 730}
            - name: 15th Brigade
              leadership: 3
              quality: 5
              at: [36, 31]
              units:
                - {type: infantry, count: 3, men: 610}
                - {type: artillery, guns: 8}
        - name: 6th Division
          leadership: 3
          brigades:
            - name: 16th Brigade
              leadership: 4
              quality: 5
              at: [42, 27]
              units:
                - {type: infantry, count: 5, men: 770}
            - name: 17th Brigade
              leadership: 3
              quality: 4
              at: [45, 26]
              units:
                - {type: infantry, count: 3, men: 590}
                - {type: artillery, guns: 8}
            - name: 18th Brigade
              leadership: 3
              quality: 4
              at: [43, 30]
              units:
                - {type: infantry, count: 5, men: 590}
        - name: 7th Division
          leadership: 3
          brigades:
            - name: 19th Brigade
              leadership: 4
              quality: 3
              at: [49, 26]
              units:
                - {type: infantry, count: 3, men: 720}
                - {type: light_infantry, men: 530}
                - {type: artillery, guns: 8}
            - name: 20th Brigade
              leadership: 3
              quality: 3
              at: [52, 26]
              units:
                - {type: infantry, count: 3, men: 750}
                - {type: light_infantry, men: 570}
            - name: 21st Brigade
              leadership: 3
              quality: 4
              at: [51, 29]
              units:
                - {type: infantry, count: 4, men: 670}
                - {type: artillery, guns: 8}
    - name: III Corps
      leadership: 3
      wagons: 3
      divisions:
        - name: 8th Division
          leadership: 3
          brigades:
            - name: 22nd Brigade
              leadership: 4
              quality: 4
              at: [23, 34]
              units:
                - {type: infantry, count: 3, men: 570}
            - name: 23rd Brigade
              leadership: 4
              quality: 5
              at: [27, 34]
              units:
                - {type: infantry, count: 2, men: 760}
                - {type: artillery, guns: 8}
            - name: 24th Brigade
              leadership: 3
              quality: 4
              at: [25, 36]
              units:
                - {type: infantry, count: 5, men: 540}
        - name: 9th Division
          leadership: 4
          brigades:
            - name: 25th Brigade
              leadership: 3
              quality: 4
              at: [31, 34]
              units:
                - {type: infantry, count: 3, men: 570}
                - {type: light_infantry, men: 500}
                - {type: artillery, guns: 8}
            - name: 26th Brigade
              leadership: 4
              quality: 4
              at: [34, 36]
              units:
                - {type: infantry, count: 4, men: 750}
                - {type: light_infantry, men: 620}
            - name: 27th Brigade
              leadership: 3
              quality: 4
              at: [33, 37]
              units:
                - {type: infantry, count: 3, men: 630}
        - name: 10th Division
          leadership: 5
          brigades:
            - name: 28th Cavalry Brigade
              leadership: 5
              quality: 4
              at: [38, 36]
              units:
                - {type: cavalry, count: 5, men: 360}
            - name: 29th Cavalry Brigade
              leadership: 3
              quality: 2
              at: [43, 35]
              units:
                - {type: heavy_cavalry, count: 4, men: 380}
                - {type: horse_artillery, guns: 6}
            - name: 30th Cavalry Brigade
              leadership: 3
              quality: 3
              at: [40, 38]
              units:
                - {type: cavalry, count: 4, men: 280}
