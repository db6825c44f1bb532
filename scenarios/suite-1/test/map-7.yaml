# Made by strada new, with seed 17006. Edit freely, then run strada check.
# In 42 trial games between scripted commanders, the attacker won 16 and the defender 26.
format: 2
name: Assault on Valduela Redoubt
description: >-
  An invented battle: Blue's 80,750 men and 130 guns against Red's 66,230 men and 126 guns.
ruleset: napoleonic
start: "09:00"
# Each turn is 15 minutes.
turns: 40

# A hex is [column, row] from 0, or the name of a place. Odd columns sit lower.
map:
  # . clear, f forest, v village, r rough, m marsh, h farm, e earthwork, = ford, b bridge, ~ water,
  # x impassable
  terrain: |
    . . . . . . . . . . . . . . . . . . . . . m m . . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . m . . . . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . h . . . . . m m . . f f . f f f . . . f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . h . . . . . . . . . . . . . . . . . . m . f . f f f f . . . . f f f f f . . . . . . . . . . . . . . . . . . . . . . . . f
    . . . f f f f f . . . . . . . f f f f . . . . . . . . . . . . . . . . . f f f f f h . f f f f f . . . . . . . . . f f . . . . . f f
    . . . . . . f . . . . . . . . . . f f . . m . m . . . . . . . . . . . . f f f f f f . m f f f f . . . . . . . . . . f f . . . . f .
    . . . . . . . . . . . . . . . . . . . v m m m . . . . . . . . . . . . . . . f f f f f f m m f . f . . . . . . . . . . f f . . f f f
    . . . . . . . . . . . . . . . . . f . . v . . f f f f f . . r r . . . . . . . . f . f . m m . . . . . . r . . . . . . . f . . f f f
    . . . . . . . . . . . . . . . . f f . . . . . f f f f f f . r r . . . . . . . . . . . . m m m . . . . . . . . . . . . m v . f f f f
    . . . . . . . . . . . f f f . . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . m m . . . . f f f . . . m m f v . f f f .
    . . . . . r r . . . f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f m . . v . . f . . . . . m . . . . . . .
    f f . v . . r . . . . m . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f . m . v v . . . . . . . . . . . . . . . .
    f f m m v . . . . m m m . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . . f f . . . . . v . . . . . . . . . . . . . . .
    . . . . m m m . . . m . . . . v . . . . . . f f f f . . . . . . h . . . . . . . . . . f f . . . . . . . . . . . . . . . . . . . . .
    . . . . . . m . . . . . . . . . v . . . . . . v f . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . m m m m f . . . . . . . . . . . . . . . . . f . . . . . . . . f f f f . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . f f . m . . . . . . . f f . . . . . . . . . f f . . . . . . . . . f . f . . . . . . .
    . r . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . e . . . . v . . e f f f f . . h . . . . e . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . h . e . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f . . . . . . . . . v v v . . . . . . . . . . . .
    . . . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . . . . . . . f f f f . . . . . . . . . . v . . . . . . . . . . . f .
    . . . . . . . . . . . . f f f . . . . . . . . . . . . . . . . f . . . . . . f f f f f . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . f f . . . . . . r r r . . . . . . f f f f . . . . . . f f f . . . . . . . . . . f . . . . . . . . . . . .
    m m m m . . . . . . . f f f f . . . . f r r r f . . . . . v f f f f f f . . . f f f . . . . . . . . . . f . . . . . . . . . . . . .
    . . m . . . . . . . . . f f f f . . r r r f f f f . . . v m . . f . f . f . . f f f f . . . . . . . . . . . . . . f f f . . . . . .
    . . . . . . . . . . . . f f f . r . r . r . f . . . . . . m m . . . . . . . . . f f f . . . . . . . . . . . . . . . f . . . . . . .
    . . . . . . . . . . . . . f f . . . . . . . . . . . . . . m m . . . . . . . . . . . . . . . . . . . . . . . f . . f . . . . . . . .
    . . . . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f . . f . . . . . . f f f f . . . . . .
    . . . . . . f v . . . . . . . . . . . . . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . f . . . . . . . f . . . . . . .
    . . . . . f f v v . . . . . . . . . . . . . . . . . . . . . f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . f f . f f . . . . . . . . . . . . . . . . . . . . f f f f f . . . . f . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f f . . . f f f f f . . r r . . . . . f . . . . . . . . . . . . . .
    . . . . . f . f . . . . . . . f f f f f . . . . . . . . . . f . f . f . f f f f f f f . r r . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . f f f f . . . f f f f f f f f . . . . . . . . . . . . . . . f m m f . f r r . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . f f f . . . . . . f f f f f f . . . . . . . . . v . . . . f f f f f f f f . v . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . f . . . . . . . . . f f f . h . . . . . . . . . . . . . . f f . f f f f f . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . f f . . . . . f . f . . . . . . . f f f . . f f f . f . . . . . . . . . . . . . . . . . f f
    . . . . . . . . . . . . . . . . . . . . f f . f . . . f f . f . . . . h . . f . . . f . . . . . . . . . . f . f . . . . . . . . f f
    . . . . . . . . . . . . . . . . f f . f f . f . . . . f . . . . . . . . . . . . . . . . . . . . . . . . . . f f f . . . . . . . f f
    . . . f . . . . . . . . . . . . f h f f f . . . . . f . . . . . . . . . . f f . . . . . . . . . . . . . . . . f f f . . . . . . . .
    . f f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f . . . . . . . . . . . . . . . . f f f f f . . . . . .
    . . f f f f f . . . . . . . . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f . . . . . . .
    . . . f f . . . . . . . . . . . . . . . . . . . . f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . f f f f . f . . . . . . . . . . . . . . . . . f . f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
  # The level of each hex.
  elevation: |
    0 0 0 1 1 1 1 1 1 1 1 2 2 2 2 2 1 1 1 1 1 0 1 1 1 1 1 1 1 1 1 1 2 2 2 2 2 1 1 1 0 0 0 0 0 0 0 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1
    0 0 0 1 1 1 1 1 1 1 2 2 2 2 2 2 2 1 1 1 1 0 1 1 1 1 1 1 1 1 1 1 2 2 2 2 2 1 1 1 0 0 0 0 0 1 1 1 1 1 1 1 1 2 1 2 1 2 1 1 1 1 1 1 1 1
    0 0 0 0 1 1 1 1 1 1 2 2 2 2 2 2 2 1 1 1 1 1 0 0 1 0 1 0 1 1 1 1 1 2 2 1 1 1 1 0 0 0 0 0 0 1 1 1 1 1 1 2 2 2 2 2 2 2 2 2 1 2 1 2 1 2
    0 0 0 0 1 1 1 1 1 1 2 2 2 2 2 1 1 1 1 1 1 1 1 1 0 0 0 0 0 0 1 1 1 1 2 1 1 1 1 0 0 0 0 0 0 1 1 1 1 1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2
    0 0 0 0 0 0 1 1 1 1 2 2 2 2 2 1 1 1 1 1 1 1 1 0 0 0 0 0 0 0 1 1 1 1 1 1 1 1 1 0 0 0 0 0 0 0 1 1 1 1 1 2 2 2 2 2 2 1 2 2 2 2 2 2 2 1
    0 0 0 0 0 0 1 1 1 1 1 1 2 1 1 1 1 1 1 1 1 1 1 0 0 0 0 0 0 0 0 1 1 1 1 1 1 1 1 1 0 0 0 0 0 0 0 1 1 1 1 1 2 1 1 1 1 1 1 1 1 1 2 1 1 1
    0 0 0 0 0 0 0 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 0 0 0 0 0 0 0 0 0 1 1 1 1 1 1 1 1 1 0 0 0 0 0 0 0 0 1 1 1 1 1 1 1 1 1 0 1 1 1 1 1 1 1 1
    0 0 0 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 0 0 0 0 0 0 0 1 1 1 1 1 1 1 1 1 1 1 1 1 0 0 0 0 0 0 1 1 1 1 1 1 1 0 0 0 0 0 0 0 1 1 1 1
    0 0 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 0 1 0 1 1 1 1 1 1 1 1 2 2 2 2 1 1 1 0 0 0 0 0 0 1 1 1 1 1 1 1 0 0 0 0 0 0 0 0 0 0 0
    0 0 0 1 1 1 1 1 1 1 1 1 1 1 1 1 1 2 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 2 2 2 2 2 2 2 1 1 1 1 0 0 0 0 0 1 1 1 1 1 0 0 0 0 0 0 0 0 0 0 0 0
    0 0 0 0 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 2 2 2 2 2 2 2 2 2 1 1 1 1 0 0 0 0 0 1 1 1 1 1 0 0 0 0 0 0 0 0 0 0 0 0
    0 0 0 0 0 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 2 2 2 2 2 2 2 2 2 2 1 1 1 1 1 1 0 0 0 1 1 0 1 0 0 0 0 0 0 0 0 0 0 0 0 1
    0 0 0 0 0 0 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 2 1 2 2 2 2 2 2 2 1 1 1 1 1 1 1 0 1 0 0 1 0 0 0 0 0 0 0 0 0 0 0 0 1 0 1
    0 0 0 0 0 0 0 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 2 2 2 1 2 1 1 1 1 1 1 1 0 1 0 0 0 0 0 1 0 1 0 0 0 0 0 1 1 1 1 1
    0 0 0 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 0 1 0 0 1 0 1 1 1 1 1 1 1 1 1 1 1 1 1 1
    1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 0 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1
    1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 2 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 2 1 2
    1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 2 2 2 1 2 2 2 1 2 2 2 1 2 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 2 2
    2 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 2 2 2 2 2 3 2 3 2 3 2 2 2 2 2 2 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1
    3 2 2 1 1 1 1 1 1 1 2 2 1 1 1 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 1 1 1 1 1 1 1 1 1 1 2 1 2 1 2 1 2 2 2 1 2 1 2 1 2 1 1 1 0 1 0 1 0
    3 3 3 2 2 2 1 1 2 2 2 2 2 1 1 2 2 3 3 3 3 2 3 3 3 2 3 3 3 3 3 2 2 1 1 1 1 1 1 0 1 0 1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1 1 1 0 0 0 0 0
    3 3 3 3 3 3 2 2 3 3 3 2 2 1 1 2 2 3 3 3 3 2 3 2 2 1 2 2 2 2 2 1 1 1 0 0 1 0 0 0 0 0 1 1 2 2 2 2 2 2 2 2 2 1 2 1 2 1 0 0 0 0 0 0 0 0
    2 2 3 3 3 3 3 3 3 3 2 2 1 1 1 2 2 2 2 2 2 1 2 1 1 1 1 1 1 1 1 0 1 0 0 0 0 0 0 0 0 0 0 0 1 1 2 1 2 1 1 1 1 1 1 1 1 0 0 0 0 0 0 1 0 1
    1 1 2 2 2 2 3 3 3 2 2 2 1 1 1 1 1 2 2 1 1 1 1 1 1 1 1 1 1 0 0 1 0 0 0 0 0 0 0 1 0 1 0 0 1 0 1 0 1 0 0 0 0 0 1 0 1 0 0 0 0 1 1 1 1 1
    1 1 1 1 1 1 2 2 2 1 1 1 1 1 1 1 1 1 1 1 1 2 1 1 1 1 1 1 1 0 1 1 1 1 1 1 0 1 1 1 1 1 1 1 0 1 0 0 0 0 0 0 0 1 0 1 0 1 1 1 1 1 1 1 1 1
    1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 2 2 2 2 2 2 2 2 2 1 1 1 1 1 0 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 0 1 0 1 1 1 0 1 1 1 1 1 1 1 1 1 1 1 1 1
    1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 2 2 2 2 2 2 2 2 2 1 1 1 1 1 0 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1
    1 1 1 1 1 1 1 1 1 1 1 1 1 1 2 2 2 2 2 2 2 2 2 1 1 1 1 1 1 0 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1
    1 1 1 1 1 1 1 1 1 1 1 1 1 1 2 1 1 1 1 2 2 1 2 1 1 1 1 1 1 0 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1
    1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 0 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 2 1 1 1 1 1 1 1
    1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 0 1 1 1 0 1 1 0 1 1 1 1 1 1 1 1 1 1 2 1 2 1 1 1 1 1 1 1 1 1 1 1 1 1 2 1 2 2 2 1 1 1 1 1 1
    1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 0 0 0 0 0 0 0 0 0 1 1 1 1 1 1 1 1 1 2 2 2 2 2 1 1 1 1 1 1 1 1 1 2 1 2 2 2 2 2 2 2 1 1 1 1
    1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 0 0 0 0 0 0 0 0 1 1 1 1 1 1 1 1 1 2 2 2 2 2 2 2 1 1 1 1 1 1 1 2 2 2 2 2 2 2 2 2 2 2 1 1
    1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 0 0 0 0 0 0 0 0 0 1 1 1 1 1 1 1 1 2 2 2 2 2 2 1 2 1 1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1
    2 2 2 2 2 2 1 1 1 1 1 2 1 2 1 1 1 1 1 1 1 1 1 1 0 0 0 0 0 0 0 0 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2
    2 2 2 2 2 2 1 1 1 1 2 2 2 2 2 2 2 2 1 1 1 1 1 1 0 0 0 0 0 0 0 0 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 2 2 2 2 2 2 2 2 2 2 2 3 3 2 2 2 2
    2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1 1 1 0 0 0 0 0 0 0 0 0 0 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 2 2 2 2 2 2 2 2 2 2 2 3 3 3 2 2 2
    2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1 0 0 0 0 0 0 0 0 0 0 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2
    2 2 2 2 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1 1 0 0 0 0 0 0 0 0 0 0 1 1 1 1 1 1 1 1 1 1 1 1 1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1
    2 2 2 2 3 3 3 3 2 2 2 2 2 2 2 2 2 2 3 3 2 2 2 1 1 1 0 0 0 0 0 0 0 0 1 1 1 1 1 2 2 2 1 1 1 1 1 1 1 2 2 2 2 2 2 3 2 2 2 2 2 2 2 2 2 1
    2 2 2 2 3 3 3 3 2 2 2 2 2 2 2 2 2 2 3 3 2 2 2 2 1 1 1 1 0 0 0 0 0 1 1 1 1 2 2 2 2 2 2 2 1 1 1 2 2 2 2 2 2 2 3 3 3 3 3 2 2 2 2 1 1 1
    2 2 2 2 2 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1 1 1 1 1 0 0 1 1 1 1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 2 2 2 1 1 1
    2 2 2 2 2 2 2 2 2 2 2 1 1 1 2 2 2 2 2 2 2 2 2 2 2 1 1 1 1 1 0 1 1 1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 2 2 2 2 1 1 1
    2 2 2 2 2 2 2 2 2 1 1 1 1 1 1 1 1 1 2 1 2 1 2 1 1 1 1 1 1 1 1 1 1 1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 2 3 2 2 2 2 2 2 1 1 1
    1 1 2 2 2 2 2 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1 1 1 1
    1 1 2 2 2 2 2 1 1 1 1 0 0 0 1 0 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 2 2 2 2 2 2 2 2 3 2 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1 1 1 1 1 1
    1 1 1 1 1 1 1 1 1 1 0 0 0 0 0 0 0 0 0 0 1 1 1 1 1 1 1 1 1 1 1 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 2 2 2 2 2 1 2 2 2 2 2 1 1 1 1 1 1 1 1 1
  metres_per_level: 5
  places:
    Navada Farm: [17, 21]
    Carrilledo: [29, 20]
    Caldares Farm: [39, 20]
    Caldejo: [52, 22]
    Valdillada: [23, 14]
    Espona: [60, 9]
    Lucuela: [47, 37]
    Olmereda: [49, 11]
    Valdada: [15, 13]
    Olmuela: [20, 7]
    Saleredo: [33, 37]
    Torranillo: [29, 26]
    Lucaneda: [8, 32]
    Navedo: [4, 12]
    Esperada Farm: [24, 38]
    Navosa Farm: [5, 3]
    Navona Farm: [16, 2]
    Caldillal Farm: [17, 42]
    Carrona Farm: [32, 13]
    Caldal Farm: [35, 40]
    Albosa Farm: [41, 4]
    Blue's road home: [39, 46]
    Red's road home: [40, 0]
    Montereda Redoubt: [19, 21]
    Valduela Redoubt: [24, 20]
    Torrerona Redoubt: [44, 20]
    Olmillillo Redoubt: [32, 20]
    Espilledo Hill: [10, 21]
    Salosa Hill: [19, 40]
    Lucanedo Hill: [56, 21]
    Caldaneda Hill: [17, 9]
    Esperejo Hill: [62, 36]
    Bararillo Hill: [21, 18]
    Pedrarares Hill: [46, 22]
    Pedredo Hill: [4, 38]
    Salanillo Hill: [34, 3]
    Lucilledo Hill: [62, 5]
    Albillal Hill: [47, 33]
    Lucanosa Wood: [35, 18]
    Lucillada Wood: [38, 4]
    Pedrarona Wood: [31, 33]
    Riveda Wood: [20, 37]
    Valdedo Wood: [13, 26]
    Albaruela Wood: [43, 37]
    Caldillo Wood: [4, 44]
    Caldillejo Wood: [64, 8]
    Lucares Wood: [40, 27]
    Zarzedo Wood: [26, 8]
    Rivona Wood: [56, 42]
  # Each road is a list of waypoints.
  roads:
    - [[0, 2], [1, 1], [1, 8], [2, 9], [3, 10], [4, 11], [4, 12], [5, 11], [7, 12], [7, 14],
       [4, 16], [4, 24], [4, 27], [2, 28], [0, 27]]
    - [[1, 1], [2, 1], [5, 2], [8, 1], [14, 4], [15, 5], [17, 6], [18, 6], [20, 7], [20, 11],
       [16, 13], [11, 10], [9, 11], [8, 11], [6, 12]]
    - [[2, 28], [8, 31], [9, 32], [14, 35], [14, 37], [15, 37], [15, 42], [19, 44], [18, 46]]
    - [[8, 0], [8, 1]]
    - [[12, 34], [20, 30], [21, 29], [23, 29], [28, 27], [28, 35], [34, 38], [34, 42], [29, 44],
       [25, 42], [19, 45]]
    - [[15, 13], [16, 13]]
    - [[18, 12], [23, 14], [24, 14], [27, 14], [28, 15], [28, 20], [29, 20], [29, 26], [28, 27]]
    - [[20, 11], [20, 13]]
    - [[28, 15], [31, 13], [33, 14], [34, 14], [36, 14], [37, 13], [39, 13], [41, 12], [41, 19],
       [43, 20], [45, 23], [46, 24], [47, 26], [47, 30], [46, 31], [46, 35], [47, 35], [47, 39],
       [42, 42], [41, 43], [39, 44], [34, 42]]
    - [[39, 44], [39, 46]]
    - [[40, 0], [40, 2], [41, 2], [41, 10], [41, 12]]
    - [[41, 13], [44, 15], [45, 14], [48, 16], [49, 15], [50, 17], [52, 18], [52, 22], [48, 24],
       [47, 23], [46, 24]]
    - [[47, 37], [55, 33], [58, 35], [60, 34], [65, 36]]
    - [[49, 15], [49, 11], [51, 10], [53, 10], [59, 7], [60, 8], [60, 9], [63, 5], [65, 4]]
    - {at: [0, 2], sides: [SW]}
    - {at: [0, 27], sides: [NW]}
    - {at: [8, 0], sides: [N]}
    - {at: [18, 46], sides: [S]}
    - {at: [39, 46], sides: [S]}
    - {at: [40, 0], sides: [N]}
    - {at: [65, 4], sides: [NE]}
    - {at: [65, 36], sides: [SE]}
  # These run between hexes, and slow those who cross.
  streams:
    - along: [[0, 10], [6, 13], [7, 12], [9, 12], [12, 11], [18, 14], [19, 13], [22, 14], [25, 14],
         [26, 15]]
      side: south
    - {along: [[0, 25], [8, 29], [9, 29], [9, 35]], side: west}
    - {along: [[20, 6], [21, 5], [25, 5], [26, 5], [24, 3], [21, 1], [21, 0]], side: east}
    - {along: [[43, 0], [42, 3], [42, 5], [45, 6], [48, 11], [49, 11], [49, 13]], side: west}
    - along: [[46, 38], [44, 38], [41, 36], [37, 38], [36, 38], [32, 38], [27, 35], [27, 32],
         [28, 31], [28, 30], [29, 28], [29, 23], [31, 22], [33, 22], [35, 21], [42, 22], [43, 22],
         [43, 23], [44, 23], [46, 24], [47, 23], [51, 23], [52, 23], [56, 23], [63, 19], [65, 19]]
      side: east
    - {along: [[52, 12], [59, 8], [61, 9], [62, 9], [65, 9]], side: south}
    - {at: [46, 38], sides: [NE]}
    - {at: [48, 14], sides: [SE]}
  bridges:
    - {at: [7, 12], sides: [S]}
    - {at: [8, 32], sides: [SE]}
    - {at: [15, 13], sides: [NE]}
    - {at: [28, 32], sides: [S]}
    - {at: [46, 24], sides: [S]}

# The attacker scores the points of those that it holds.
objectives:
  - {name: Navada Farm, at: [17, 21], points: 420, holder: defender}
  - {name: Valduela Redoubt, at: [24, 20], points: 430, holder: defender}
  - {name: Olmillillo Redoubt, at: [32, 20], points: 395, holder: defender}
  - {name: Torrerona Redoubt, at: [44, 20], points: 330, holder: defender}
  - {name: Caldejo, at: [52, 22], points: 405, holder: defender}
  - {name: Olmuela, at: [20, 7], points: 295, holder: defender}
  - {name: Olmereda, at: [49, 11], points: 290, holder: defender}

# The attacker's score at which each result begins.
victory: {minor_defeat: -1441, draw: -1286, minor_victory: -1192, major_victory: 1221}

# Units gather round their formation's 'at', and inherit its quality and facing.
attacker:
  name: Blue
  briefing: The enemy stands on the defensive. Break his line. Valduela Redoubt matters most.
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
              leadership: 4
              quality: 4
              at: [10, 31]
              units:
                - {type: infantry, count: 2, men: 550}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 4
              quality: 5
              at: [13, 30]
              units:
                - {type: infantry, count: 3, men: 570}
            - name: 3rd Brigade
              leadership: 3
              quality: 4
              at: [10, 35]
              units:
                - {type: infantry, count: 4, men: 580}
            - name: 4th Brigade
              leadership: 3
              quality: 4
              at: [14, 35]
              units:
                - {type: infantry, count: 3, men: 540}
                - {type: light_infantry, men: 500}
                - {type: artillery, guns: 8}
        - name: 2nd Division
          leadership: 3
          brigades:
            - name: 5th Brigade
              leadership: 3
              quality: 3
              at: [17, 30]
              units:
                - {type: infantry, count: 3, men: 580}
                - {type: light_infantry, men: 400}
            - name: 6th Brigade
              leadership: 2
              quality: 3
              at: [20, 30]
              units:
                - {type: infantry, count: 4, men: 700}
                - {type: artillery, guns: 8}
            - name: 7th Brigade
              leadership: 4
              quality: 3
              at: [18, 34]
              units:
                - {type: infantry, count: 3, men: 560}
        - name: 3rd Division
          leadership: 4
          brigades:
            - name: 8th Brigade
              leadership: 6
              quality: 5
              at: [24, 29]
              units:
                - {type: infantry, count: 2, men: 680}
                - {type: light_infantry, men: 540}
                - {type: artillery, guns: 8}
            - name: 9th Brigade
              leadership: 3
              quality: 3
              at: [27, 28]
              units:
                - {type: infantry, count: 3, men: 630}
            - name: 10th Brigade
              leadership: 4
              quality: 5
              at: [26, 33]
              units:
                - {type: infantry, count: 4, men: 480}
                - {type: light_infantry, men: 400}
        - name: 4th Division
          leadership: 3
          brigades:
            - name: 11th Cavalry Brigade
              leadership: 6
              quality: 3
              at: [10, 39]
              units:
                - {type: cavalry, count: 4, men: 410}
                - {type: horse_artillery, guns: 6}
            - name: 12th Cavalry Brigade
              leadership: 2
              quality: 4
              at: [14, 38]
              units:
                - {type: cavalry, count: 3, men: 360}
                - {type: horse_artillery, guns: 6}
            - name: 13th Cavalry Brigade
              leadership: 3
              quality: 3
              at: [12, 41]
              units:
                - {type: heavy_cavalry, count: 4, men: 320}
                - {type: horse_artillery, guns: 6}
    - name: II Corps
      leadership: 4
      wagons: 4
      divisions:
        - name: 5th Division
          leadership: 4
          brigades:
            - name: 14th Brigade
              leadership: 3
              quality: 4
              at: [31, 28]
              units:
                - {type: infantry, count: 4, men: 530}
                - {type: artillery, guns: 8}
            - name: 15th Brigade
              leadership: 3
              quality: 3
              at: [34, 29]
              units:
                - {type: infantry, count: 4, men: 600}
            - name: 16th Brigade
              leadership: 4
              quality: 3
              at: [34, 34]
              units:
                - {type: infantry, count: 2, men: 490}
                - {type: light_infantry, men: 490}
                - {type: artillery, guns: 8}
        - name: 6th Division
          leadership: 6
          brigades:
            - name: 17th Brigade
              leadership: 4
              quality: 4
              at: [37, 29]
              units:
                - {type: infantry, count: 3, men: 580}
                - {type: light_infantry, men: 460}
            - name: 18th Brigade
              leadership: 2
              quality: 5
              at: [41, 29]
              units:
                - {type: infantry, count: 3, men: 640}
                - {type: artillery, guns: 8}
            - name: 19th Brigade
              leadership: 2
              quality: 4
              at: [39, 32]
              units:
                - {type: infantry, count: 2, men: 590}
                - {type: light_infantry, men: 480}
        - name: 7th Division
          leadership: 2
          brigades:
            - name: 20th Brigade
              leadership: 3
              quality: 3
              at: [44, 31]
              units:
                - {type: infantry, count: 4, men: 580}
            - name: 21st Brigade
              leadership: 3
              quality: 5
              at: [48, 31]
              units:
                - {type: infantry, count: 2, men: 500}
                - {type: light_infantry, men: 410}
                - {type: artillery, guns: 8}
            - name: 22nd Brigade
              leadership: 4
              quality: 5
              at: [46, 35]
              units:
                - {type: infantry, count: 3, men: 550}
                - {type: light_infantry, men: 460}
        - name: 8th Division
          leadership: 5
          brigades:
            - name: 23rd Brigade
              leadership: 2
              quality: 5
              at: [52, 30]
              units:
                - {type: infantry, count: 2, men: 690}
                - {type: artillery, guns: 8}
            - name: 24th Brigade
              leadership: 3
              quality: 4
              at: [55, 29]
              units:
                - {type: infantry, count: 4, men: 530}
            - name: 25th Brigade
              leadership: 3
              quality: 4
              at: [54, 34]
              units:
                - {type: infantry, count: 3, men: 480}
                - {type: artillery, guns: 8}
    - name: III Corps
      leadership: 4
      wagons: 4
      divisions:
        - name: 9th Division
          leadership: 4
          brigades:
            - name: 26th Brigade
              leadership: 3
              quality: 5
              at: [22, 39]
              units:
                - {type: infantry, count: 5, men: 630}
            - name: 27th Brigade
              leadership: 3
              quality: 5
              at: [25, 37]
              units:
                - {type: infantry, count: 4, men: 680}
                - {type: artillery, guns: 8}
            - name: 28th Brigade
              leadership: 4
              quality: 4
              at: [21, 41]
              units:
                - {type: infantry, count: 4, men: 650}
                - {type: light_infantry, men: 380}
            - name: 29th Brigade
              leadership: 3
              quality: 2
              at: [25, 40]
              units:
                - {type: infantry, count: 5, men: 510}
        - name: 10th Division
          leadership: 4
          brigades:
            - name: 30th Brigade
              leadership: 3
              quality: 5
              at: [29, 37]
              units:
                - {type: infantry, count: 2, men: 600}
                - {type: light_infantry, men: 540}
                - {type: artillery, guns: 8}
            - name: 31st Brigade
              leadership: 4
              quality: 3
              at: [32, 38]
              units:
                - {type: infantry, count: 4, men: 700}
                - {type: light_infantry, men: 560}
            - name: 32nd Brigade
              leadership: 5
              quality: 4
              at: [30, 41]
              units:
                - {type: infantry, count: 4, men: 640}
                - {type: artillery, guns: 8}
        - name: 11th Division
          leadership: 4
          brigades:
            - name: 33rd Brigade
              leadership: 5
              quality: 5
              at: [36, 39]
              units:
                - {type: infantry, count: 5, men: 600}
            - name: 34th Brigade
              leadership: 3
              quality: 3
              at: [40, 39]
              units:
                - {type: infantry, count: 3, men: 510}
                - {type: artillery, guns: 8}
            - name: 35th Brigade
              leadership: 3
              quality: 4
              at: [38, 41]
              units:
                - {type: infantry, count: 5, men: 660}
        - name: 12th Division
          leadership: 4
          brigades:
            - name: 36th Cavalry Brigade
              leadership: 2
              quality: 5
              at: [44, 40]
              units:
                - {type: cavalry, count: 3, men: 380}
            - name: 37th Cavalry Brigade
              leadership: 4
              quality: 5
              at: [47, 39]
              units:
                - {type: heavy_cavalry, count: 4, men: 350}
            - name: 38th Cavalry Brigade
              leadership: 4
              quality: 4
              at: [44, 43]
              units:
                - {type: cavalry, count: 4, men: 300}
            - name: 39th Cavalry Brigade
              leadership: 3
              quality: 5
              at: [48, 42]
              units:
                - {type: cavalry, count: 3, men: 330}

defender:
  name: Red
  briefing: Hold your position. Valduela Redoubt matters most.
  retreat: Red's road home
  scatter: 1
  corps:
    - name: I Corps
      leadership: 5
      wagons: 4
      divisions:
        - name: 1st Division
          leadership: 3
          brigades:
            - name: 1st Brigade
              leadership: 5
              quality: 2
              at: [53, 18]
              units:
                - {type: infantry, count: 2, men: 590}
                - {type: light_infantry, men: 390}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 4
              quality: 4
              at: [50, 19]
              units:
                - {type: infantry, count: 3, men: 650}
                - {type: light_infantry, men: 410}
            - name: 3rd Brigade
              leadership: 2
              quality: 4
              at: [52, 15]
              units:
                - {type: infantry, count: 4, men: 580}
        - name: 2nd Division
          leadership: 2
          brigades:
            - name: 4th Brigade
              leadership: 4
              quality: 4
              at: [44, 20]
              units:
                - {type: infantry, count: 3, men: 680}
                - {type: artillery, guns: 8}
            - name: 5th Brigade
              leadership: 3
              quality: 2
              at: [41, 18]
              units:
                - {type: infantry, count: 4, men: 690}
            - name: 6th Brigade
              leadership: 2
              quality: 4
              at: [44, 16]
              units:
                - {type: infantry, count: 3, men: 650}
                - {type: artillery, guns: 8}
        - name: 3rd Division
          leadership: 3
          brigades:
            - name: 7th Brigade
              leadership: 3
              quality: 5
              at: [38, 19]
              units:
                - {type: infantry, count: 4, men: 500}
            - name: 8th Brigade
              leadership: 4
              quality: 4
              at: [33, 17]
              units:
                - {type: infantry, count: 4, men: 640}
                - {type: artillery, guns: 8}
            - name: 9th Brigade
              leadership: 4
              quality: 4
              at: [36, 15]
              units:
                - {type: infantry, count: 3, men: 690}
                - {type: light_infantry, men: 510}
        - name: 4th Division
          leadership: 4
          brigades:
            - name: 10th Cavalry Brigade
              leadership: 2
              quality: 3
              at: [53, 11]
              units:
                - {type: heavy_cavalry, count: 3, men: 380}
                - {type: horse_artillery, guns: 6}
            - name: 11th Cavalry Brigade
              leadership: 4
              quality: 4
              at: [50, 12]
              units:
                - {type: cavalry, count: 4, men: 300}
                - {type: horse_artillery, guns: 6}
            - name: 12th Cavalry Brigade
              leadership: 2
              quality: 4
              at: [53, 8]
              units:
                - {type: heavy_cavalry, count: 3, men: 380}
                - {type: horse_artillery, guns: 6}
    - name: II Corps
      leadership: 4
      wagons: 3
      divisions:
        - name: 5th Division
          leadership: 4
          brigades:
            - name: 13th Brigade
              leadership: 4
              quality: 5
              at: [30, 18]
              units:
                - {type: infantry, count: 3, men: 660}
                - {type: artillery, guns: 8}
            - name: 14th Brigade
              leadership: 4
              quality: 6
              at: [27, 17]
              units:
                - {type: infantry, count: 4, men: 660}
            - name: 15th Brigade
              leadership: 3
              quality: 6
              at: [31, 13]
              units:
                - {type: infantry, count: 3, men: 680}
                - {type: artillery, guns: 8}
            - name: 16th Brigade
              leadership: 2
              quality: 3
              at: [27, 13]
              units:
                - {type: infantry, count: 4, men: 510}
        - name: 6th Division
          leadership: 5
          brigades:
            - name: 17th Brigade
              leadership: 3
              quality: 3
              at: [23, 18]
              units:
                - {type: infantry, count: 3, men: 510}
                - {type: artillery, guns: 8}
            - name: 18th Brigade
              leadership: 3
              quality: 4
              at: [19, 19]
              units:
                - {type: infantry, count: 2, men: 500}
                - {type: light_infantry, men: 450}
            - name: 19th Brigade
              leadership: 4
              quality: 6
              at: [21, 14]
              units:
                - {type: infantry, count: 4, men: 570}
                - {type: artillery, guns: 8}
        - name: 7th Division
          leadership: 3
          brigades:
            - name: 20th Brigade
              leadership: 3
              quality: 5
              at: [15, 19]
              units:
                - {type: infantry, count: 4, men: 660}
            - name: 21st Brigade
              leadership: 5
              quality: 4
              at: [12, 20]
              units:
                - {type: infantry, count: 3, men: 640}
                - {type: artillery, guns: 8}
            - name: 22nd Brigade
              leadership: 3
              quality: 4
              at: [13, 15]
              units:
                - {type: infantry, count: 3, men: 700}
    - name: III Corps
      leadership: 3
      wagons: 3
      divisions:
        - name: 8th Division
          leadership: 3
          brigades:
            - name: 23rd Brigade
              leadership: 3
              quality: 3
              at: [41, 9]
              units:
                - {type: infantry, count: 4, men: 550}
                - {type: light_infantry, men: 400}
            - name: 24th Brigade
              leadership: 4
              quality: 3
              at: [38, 10]
              units:
                - {type: infantry, count: 3, men: 510}
                - {type: light_infantry, men: 550}
                - {type: artillery, guns: 8}
            - name: 25th Brigade
              leadership: 4
              quality: 3
              at: [39, 7]
              units:
                - {type: infantry, count: 3, men: 500}
                - {type: light_infantry, men: 460}
        - name: 9th Division
          leadership: 2
          brigades:
            - name: 26th Brigade
              leadership: 3
              quality: 4
              at: [34, 9]
              units:
                - {type: infantry, count: 4, men: 550}
                - {type: artillery, guns: 8}
            - name: 27th Brigade
              leadership: 5
              quality: 3
              at: [30, 9]
              units:
                - {type: infantry, count: 3, men: 570}
                - {type: light_infantry, men: 530}
            - name: 28th Brigade
              leadership: 3
              quality: 3
              at: [34, 6]
              units:
                - {type: infantry, count: 3, men: 680}
                - {type: artillery, guns: 8}
            - name: 29th Brigade
              leadership: 3
              quality: 5
              at: [29, 6]
              units:
                - {type: infantry, count: 3, men: 640}
                - {type: light_infantry, men: 510}
        - name: 10th Division
          leadership: 4
          brigades:
            - name: 30th Cavalry Brigade
              leadership: 3
              quality: 4
              at: [26, 10]
              units:
                - {type: heavy_cavalry, count: 4, men: 340}
            - name: 31st Cavalry Brigade
              leadership: 3
              quality: 4
              at: [22, 11]
              units:
                - {type: cavalry, count: 4, men: 370}
                - {type: horse_artillery, guns: 6}
            - name: 32nd Cavalry Brigade
              leadership: 4
              quality: 3
              at: [25, 6]
              units:
                - {type: heavy_cavalry, count: 3, men: 360}
                - {type: horse_artillery, guns: 6}
