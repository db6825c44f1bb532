# Made by strada new, with seed 17025. Edit freely, then run strada check.
# In 50 trial games between scripted commanders, the attacker won 27 and the defender 20.
format: 2
name: Encounter at Rivares Field
description: >-
  An invented battle: Blue's 63,810 men and 120 guns against Red's 66,040 men and 128 guns.
ruleset: civil-war
start: "10:00"
# Each turn is 15 minutes.
turns: 37

# A hex is [column, row] from 0, or the name of a place. Odd columns sit lower.
map:
  # . clear, f forest, v village, r rough, m marsh, h farm, e earthwork, = ford, b bridge, ~ water,
  # x impassable
  terrain: |
    . . . . . . . . . . . . . . . . . . . . . . . . . . f f . . . . . . . . . . . . . . . . m m . . . m . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . . . . . . m . . . . . . . . . . . .
    . . . . . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f m . . . . . . . . . . . .
    . . . . . f f . h . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f . . . . . . . . . . f f . . . . . . . . f f f . . .
    . . r r . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f . . . . . . . . . . . f . . . . . . . . . f . . . .
    . . . . . . . . . . . . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f
    . . . . . . . . . . . . . . . . . . . . r . . . . . . . . . . . . . . . . f . . . . . . . . . . . v . . . . . . . . . . f f f
    . . . . . . . . . . . . . . . . . . . . r . . . . . . . . . . . . . . . . f f . . . . . . . . . . . v v . . . . . . . . f . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f . . . . . . . . v . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . f . . v . . . . . . . . . . . . . . . . . . . . f . . . . . f f . . . r . . . . . . . . . . .
    . . . . . . . . . . . . . . . m f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f r r r r . . . . . . . . .
    . . . . . . . . . . . m . m m . . . . . . . . . . . . . . . . . . . . . . . f . . . . . . . f f . . r r r r . . . . . . . . .
    . . . . . . m m . m m m m . . . . . . . . . . . . . . . . . h . . . . f f f f . . . . . . . . f . . r r r . . . . . . . . . .
    . . . . . m m m m m m . r . . . . . . . . . f f f . . . . . . . . f f f f f f . . . . . . . . . . . . . . . . f . . . . . . .
    . . . . . . . . m . . . . . . . . . . h . . m m f . . . . . . f f f m f f f f . . . . . . . . . . . . . . . f f . . . f . . .
    . . . . . . . f . . . . . . . . . . . . . . . . m m v v v . . . f f f f f f . . . v . . . f . . . . . . . . . . . f f f f . .
    . f f m . f f f f f . . . . . . . . . . . . . . . . m . v . . . f f f f f . . . . v . . . . . . . . . . . . . . f f f f f . .
    . . f m f f f f f . . . . . . . . f . . . . . . . . . . . . . . f f f . r . . . . . . . . . . . . . . . . . . . . . f f f . .
    . . . m m . f f f . . . . . . f f f f f . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . v f f . . . . . . . . f f . f . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . v f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . v . v . . . . . m . . . . . . .
    . . . f f . . . . . . . . . . . . . . . . . . . . . . f f . . . . . . . . . . . . . . . . . . . v . . . . . m m . . f . f r .
    . f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . m . . . r . . . . . . . . m . . . . . . r .
    . . f . r r r r . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . m m m . . r . . . r r . . . . . . . . . . . .
    . . . r r r r r . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . m m . . . . . . . . . . . . . . . . . . . . .
    . . . . r r r r . . . . . . . . . . . . . . . . . . . . . . . . . . v v . . . . . . . . . . . . . . . . . . . . . . . f . . .
    . . . . r r r . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f . . . . f f . . . . . . . . . . f f f f
    . . . . . . . . . . . . . . . . . . f f . . . . . . . . . . . . . . . . . . . . . . . . f f f . f . . . . . . . . f f f f f f
    . . . . . . . . . . . . . . . . . . f f f f f . . . . . . . . . . . . . . . . . . . . . f . . . . . . . . . . . . . f f f . .
    . . . . . . . . . . . . . . . . . . f f f . . . . . . . . . . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f . . . . f . f . . . . . . . . . . . . . . . . .
    f . . . . . . . . . . . . . . v v . . . . . . . . . . . . . . . . . . . . . . . . f f m f f f f . . . . . . . . . . . . . . .
    . . f f f . . . . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . . . . m m m m . f f . . . . . . . . . . . . . . .
    . f f f f f f f f f . . . . . . f f f f . . . . . . . . . . . . . . . . . . . . v . m r . . . . . r . . . . . . . . . . . . .
    . . f . f f f f f f f . . . . . f f f . . . . . . . . . . . . . . . . . . . . . v v r r . . . . r r r . . r r f f . . . . . .
    . v v v . . f . . . . . . . . . . h f . . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . r . . . r r f . . . . . .
    . . . . . . . . . . . . . r r r . . . . . . . . . . . . . m f r . . . . . . . . . f . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . r r r f f f . . . . . . . v . . m f f r r . . . . . . f f f . . . . . . . . . . . . . . . . . . . . .
    . . . f f . . . . . . . r . . f f . . . . . . . . v . . r r r r r . . . . . . f f f . . . . . . . . . . . . . . . . . . . . .
    . . . . f . . . . . . . . f f f f . . . . . . . . v . . r r r r r . . . . . f . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
  # The level of each hex.
  elevation: |
    1 1 2 2 2 2 1 1 1 1 1 1 1 2 2 2 2 2 1 1 1 1 0 1 1 1 1 1 1 1 1 1 1 1 0 0 0 0 0 0 0 0 0 0 0 0 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1
    1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1 1 1 1 1 1 1 1 1 1 1 1 1 0 0 0 1 1 1 1 1 0 0 0 0 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1
    1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 2 1 2 2 2 1 2 1 1 1 1 1 1 1 1 1 1 1 1 1 1 0 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1
    1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1 1 1 1 1 1 1 2 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 2 2
    1 1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 2 1 1 1 2 2 2 2 2 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 2 2
    1 1 1 1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 2 1 1 1 1 1 1 1 1 1 1 1 1 1 1 2 2 2
    1 1 1 1 1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 2 3 2 3 2 3 2 2 2 3 2 3 2 2 2 2 2 2 2 1 1 1 1 1 1 1 1 1 1 1 1 2 2 2 2
    1 1 1 1 1 1 1 2 2 2 2 2 2 2 2 2 2 1 1 1 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 1 1 1 1 1 1 1 2 2 2 2 2 2 2 2
    1 1 1 1 1 1 1 1 2 2 2 2 2 2 2 2 1 1 1 1 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 1 1 1 1 1 1 2 2 2 2 2 2 2 3 3
    1 1 1 1 1 1 1 1 1 1 2 1 2 1 2 1 1 1 1 1 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 1 1 1 1 1 2 2 2 2 2 2 3 3 3 3
    1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 1 2 2 2 2 2 2 2 3 3 3 3 3
    1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3
    1 1 1 1 1 0 1 1 1 1 1 1 1 1 1 1 1 2 1 1 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 3 2 3 2 2 2 2 3 3 3 3 3
    1 0 1 0 0 0 0 0 1 0 0 1 1 1 1 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 3 2 3
    0 0 0 0 0 0 0 0 0 0 0 1 1 1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2
    0 0 0 0 0 0 0 0 0 1 1 1 1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2
    0 0 0 0 0 0 0 1 1 1 1 1 1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 1 2 2 2 2 2
    0 1 0 0 0 1 1 1 1 1 1 1 1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 1 1 1 1 2 2 2
    1 1 1 0 1 1 1 1 1 1 1 1 1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 2 3 2 3 3 3 2 2 1 1 1 1 1 1 1 2
    1 1 1 0 1 1 1 1 1 1 1 1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 2 3 2 2 2 2 2 2 2 2 2 2 2 1 1 1 1 1 1 1
    1 1 1 0 1 1 1 1 1 1 1 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 2 2 2 3 2 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 2 1 1 1 1 1
    1 1 1 0 1 1 1 1 1 1 1 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1 1
    1 1 1 1 0 0 1 1 1 1 1 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1
    1 1 1 1 0 1 1 1 1 1 1 2 2 2 2 2 2 2 2 3 3 3 3 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1
    1 1 1 1 1 1 1 1 1 1 1 2 2 2 2 3 2 3 2 3 3 3 3 4 4 4 4 4 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1
    2 2 1 1 1 1 1 1 1 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 3 3 3 3 2 3 2 2 2 2 2 2 2 2 2 2 2 2 1
    2 2 1 1 1 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 3 3 3 3 3 3 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 1
    2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 3 3 3 3 3 3 3 3 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2
    2 2 2 2 2 2 2 3 2 2 2 2 2 3 3 3 3 3 3 3 3 2 3 2 3 2 3 3 3 3 4 3 3 3 3 3 3 3 3 2 2 2 2 2 3 2 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2
    3 3 2 3 2 3 3 3 2 2 2 2 2 2 3 2 3 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 3 3 3 3 3 3 2 2 2 2 2 2 2 3 2
    3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 2 2 2 2 2 3 3 3 3
    3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 2 2 2 3 3 3 3 3
    3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 2 3 2 3 2 3 2 3 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3
    3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3
    2 2 3 2 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 2 2 2 2 2 2 2 2 1 1 1 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3
    2 2 2 2 2 2 2 2 2 2 2 3 2 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1 1 1 1 2 2 2 2 2 1 1 1 1 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3
    2 2 2 2 2 2 2 2 2 2 2 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1 1 1 0 1 1 1 2 2 2 2 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3
    1 1 1 2 2 2 2 2 2 2 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 1 1 1 1 0 0 0 0 1 1 1 2 2 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3
    1 1 1 2 2 2 2 2 2 3 3 3 3 3 2 2 2 2 2 2 2 2 2 1 1 1 1 1 1 0 0 0 0 1 1 1 2 1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3
    1 1 1 2 2 2 2 3 3 3 3 3 3 2 2 2 2 2 2 2 2 1 1 1 1 1 1 0 0 1 0 0 0 1 1 1 1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3
    1 1 1 2 2 2 2 3 3 2 2 2 2 2 2 2 2 2 2 2 1 1 1 1 1 1 0 1 1 1 1 1 1 1 1 1 1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3
    1 1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1 1 1 1 0 0 1 1 1 1 1 1 1 1 1 1 1 1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3
    1 1 1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3
  metres_per_level: 5
  places:
    Valdanares: [16, 33]
    Montillillo: [4, 21]
    Pedrona: [27, 16]
    Naveda: [19, 10]
    Lucereda: [48, 22]
    Valdillillo: [40, 36]
    Espona: [34, 26]
    Salaral: [25, 40]
    Navaredo: [50, 8]
    Carranada: [2, 37]
    Valdillosa: [41, 17]
    Salona Farm: [19, 15]
    Torraredo Farm: [8, 3]
    Navuela Farm: [30, 13]
    Salejo Farm: [17, 37]
    Blue's road home: [33, 42]
    Red's road home: [36, 0]
    Navillona Hill: [30, 28]
    Valdanal Hill: [7, 40]
    Pedrejo Hill: [7, 28]
    Montarillo Hill: [24, 5]
    Olmeda Wood: [36, 15]
    Caldejo Wood: [6, 18]
    Barillares Wood: [58, 17]
    Fontuela Wood: [60, 28]
    Zarzosa Wood: [19, 29]
    Torrerares Wood: [6, 36]
  # Each road is a list of waypoints.
  roads:
    - [[0, 28], [1, 27], [1, 35], [2, 37], [4, 38], [5, 37], [12, 41], [14, 40], [14, 42]]
    - [[1, 27], [7, 24], [7, 23], [5, 21], [4, 20], [5, 18], [5, 17], [4, 16], [4, 15], [0, 13],
       [3, 11], [3, 6], [4, 5], [4, 2], [6, 1], [9, 1], [17, 5], [17, 9], [25, 13], [25, 15],
       [32, 19], [32, 24], [33, 24], [34, 26], [37, 27], [37, 32], [36, 33], [34, 36], [32, 36],
       [31, 35], [26, 38], [25, 40], [20, 38], [16, 38], [15, 37], [14, 38], [14, 40]]
    - [[8, 0], [8, 1]]
    - [[15, 37], [15, 33], [16, 33]]
    - [[21, 11], [24, 10], [24, 9], [25, 7], [25, 6], [33, 2], [36, 1], [37, 1], [38, 4], [38, 7],
       [39, 7], [39, 10], [42, 12], [42, 17], [41, 17], [42, 18], [41, 19], [38, 21], [38, 28],
       [37, 27]]
    - [[33, 36], [33, 42]]
    - [[33, 41], [39, 38], [39, 37], [40, 36]]
    - [[36, 0], [36, 1]]
    - [[37, 28], [38, 28]]
    - [[41, 11], [42, 11], [42, 12]]
    - [[42, 11], [49, 7], [50, 8], [50, 4], [51, 2], [58, 6], [62, 4]]
    - [[42, 17], [42, 18]]
    - [[42, 19], [50, 23], [56, 26], [56, 29], [59, 30], [62, 29]]
    - [[51, 0], [51, 2]]
    - {at: [0, 13], sides: [SW]}
    - {at: [0, 28], sides: [SW]}
    - {at: [8, 0], sides: [N]}
    - {at: [14, 42], sides: [S]}
    - {at: [33, 42], sides: [S]}
    - {at: [36, 0], sides: [N]}
    - {at: [51, 0], sides: [N]}
    - {at: [62, 4], sides: [NE]}
    - {at: [62, 29], sides: [NE]}
  # These run between hexes, and slow those who cross.
  streams:
    - along: [[0, 15], [1, 14], [5, 14], [7, 13], [9, 13], [17, 9], [19, 10], [21, 13], [28, 17],
         [29, 16], [31, 16], [33, 15], [33, 14], [38, 12], [41, 12]]
      side: south
    - {along: [[6, 24], [4, 23], [4, 22], [3, 20], [3, 16]], side: east}
    - along: [[22, 30], [18, 32], [17, 33], [18, 34], [18, 36], [19, 36], [19, 39], [21, 40],
         [22, 40], [24, 41], [26, 39], [30, 37], [35, 39], [38, 38], [38, 37], [40, 35], [45, 32]]
      side: south
    - along: [[35, 25], [36, 25], [40, 25], [40, 24], [42, 22], [44, 21], [49, 21], [51, 22],
         [52, 22], [54, 22], [54, 21], [56, 20], [56, 19], [58, 18], [62, 20]]
      side: south
    - {along: [[44, 0], [47, 0], [50, 1], [50, 7], [51, 7], [51, 8]], side: west}
    - {at: [3, 15], sides: [SE]}
    - {at: [23, 29], sides: [S, SW]}
    - {at: [24, 42], sides: [NE]}
    - {at: [34, 26], sides: [N, NE]}
  bridges:
    - {at: [18, 38], sides: [SE]}
    - {at: [28, 17], sides: [SE]}
    - {at: [33, 38], sides: [S]}
    - {at: [38, 25], sides: [S]}
    - {at: [47, 21], sides: [SE]}
    - {at: [50, 7], sides: [S]}

# The attacker scores the points of those that it holds.
objectives:
  - {name: Rivares Field, at: [12, 22], points: 510, holder: nobody}
  - {name: Albal Field, at: [22, 21], points: 400, holder: nobody}
  - {name: Espona, at: [34, 26], points: 500, holder: nobody}
  - {name: Lucereda, at: [48, 22], points: 315, holder: nobody}
  - {name: Valdillosa, at: [41, 17], points: 415, holder: nobody}
  - {name: Lucanedo Field, at: [39, 9], points: 390, holder: defender}
  - {name: Valdillillo, at: [40, 36], points: 375, holder: attacker}

# The attacker's score at which each result begins.
victory: {minor_defeat: -1545, draw: 1968, minor_victory: 4407, major_victory: 4546}

# Units gather round their formation's 'at', and inherit its quality and facing.
attacker:
  name: Blue
  briefing: The enemy is marching for the same ground. Be there first. Rivares Field matters most.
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
              leadership: 3
              quality: 4
              at: [10, 29]
              units:
                - {type: infantry, count: 3, men: 560}
                - {type: light_infantry, men: 560}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 4
              quality: 5
              at: [14, 27]
              units:
                - {type: infantry, count: 3, men: 530}
                - {type: light_infantry, men: 510}
            - name: 3rd Brigade
              leadership: 4
              quality: 5
              at: [12, 32]
              units:
                - {type: infantry, count: 4, men: 500}
        - name: 2nd Division
          leadership: 4
          brigades:
            - name: 4th Brigade
              leadership: 4
              quality: 5
              at: [18, 27]
              units:
                - {type: infantry, count: 3, men: 680}
                - {type: artillery, guns: 8}
            - name: 5th Brigade
              leadership: 4
              quality: 3
              at: [21, 27]
              units:
                - {type: infantry, count: 4, men: 590}
                - {type: light_infantry, men: 470}
            - name: 6th Brigade
              leadership: 2
              quality: 5
              at: [20, 32]
              units:
                - {type: infantry, count: 2, men: 710}
                - {type: light_infantry, men: 530}
                - {type: artillery, guns: 8}
        - name: 3rd Division
          leadership: 4
          brigades:
            - name: 7th Brigade
              leadership: 4
              quality: 5
              at: [25, 27]
              units:
                - {type: infantry, count: 4, men: 540}
                - {type: light_infantry, men: 550}
            - name: 8th Brigade
              leadership: 4
              quality: 4
              at: [29, 28]
              units:
                - {type: infantry, count: 3, men: 520}
                - {type: artillery, guns: 8}
            - name: 9th Brigade
              leadership: 3
              quality: 4
              at: [25, 31]
              units:
                - {type: infantry, count: 3, men: 530}
            - name: 10th Brigade
              leadership: 4
              quality: 3
              at: [29, 32]
              units:
                - {type: infantry, count: 4, men: 550}
                - {type: artillery, guns: 8}
        - name: 4th Division
          leadership: 4
          brigades:
            - name: 11th Cavalry Brigade
              leadership: 4
              quality: 3
              at: [11, 35]
              units:
                - {type: cavalry, count: 3, men: 330}
                - {type: horse_artillery, guns: 6}
            - name: 12th Cavalry Brigade
              leadership: 4
              quality: 4
              at: [14, 34]
              units:
                - {type: heavy_cavalry, count: 4, men: 290}
            - name: 13th Cavalry Brigade
              leadership: 4
              quality: 5
              at: [12, 38]
              units:
                - {type: cavalry, count: 2, men: 300}
                - {type: horse_artillery, guns: 6}
    - name: II Corps
      leadership: 4
      wagons: 3
      divisions:
        - name: 5th Division
          leadership: 3
          brigades:
            - name: 14th Brigade
              leadership: 3
              quality: 4
              at: [33, 29]
              units:
                - {type: infantry, count: 5, men: 550}
            - name: 15th Brigade
              leadership: 3
              quality: 4
              at: [37, 28]
              units:
                - {type: infantry, count: 2, men: 740}
                - {type: light_infantry, men: 560}
                - {type: artillery, guns: 8}
            - name: 16th Brigade
              leadership: 3
              quality: 4
              at: [35, 33]
              units:
                - {type: infantry, count: 4, men: 560}
                - {type: light_infantry, men: 440}
        - name: 6th Division
          leadership: 5
          brigades:
            - name: 17th Brigade
              leadership: 3
              quality: 6
              at: [40, 28]
              units:
                - {type: infantry, count: 2, men: 710}
                - {type: light_infantry, men: 440}
                - {type: artillery, guns: 8}
            - name: 18th Brigade
              leadership: 4
              quality: 5
              at: [44, 27]
              units:
                - {type: infantry, count: 4, men: 640}
            - name: 19th Brigade
              leadership: 4
              quality: 4
              at: [43, 31]
              units:
                - {type: infantry, count: 4, men: 690}
                - {type: artillery, guns: 8}
        - name: 7th Division
          leadership: 4
          brigades:
            - name: 20th Brigade
              leadership: 4
              quality: 4
              at: [48, 26]
              units:
                - {type: infantry, count: 3, men: 680}
            - name: 21st Brigade
              leadership: 4
              quality: 4
              at: [52, 26]
              units:
                - {type: infantry, count: 4, men: 550}
            - name: 22nd Brigade
              leadership: 4
              quality: 4
              at: [50, 30]
              units:
                - {type: infantry, count: 3, men: 600}
                - {type: artillery, guns: 8}
    - name: III Corps
      leadership: 4
      wagons: 3
      divisions:
        - name: 8th Division
          leadership: 2
          brigades:
            - name: 23rd Brigade
              leadership: 4
              quality: 5
              at: [20, 36]
              units:
                - {type: infantry, count: 3, men: 520}
            - name: 24th Brigade
              leadership: 3
              quality: 3
              at: [24, 37]
              units:
                - {type: infantry, count: 3, men: 630}
                - {type: artillery, guns: 8}
            - name: 25th Brigade
              leadership: 3
              quality: 4
              at: [21, 38]
              units:
                - {type: infantry, count: 4, men: 690}
        - name: 9th Division
          leadership: 3
          brigades:
            - name: 26th Brigade
              leadership: 2
              quality: 4
              at: [28, 37]
              units:
                - {type: infantry, count: 3, men: 660}
                - {type: artillery, guns: 8}
            - name: 27th Brigade
              leadership: 4
              quality: 2
              at: [32, 38]
              units:
                - {type: infantry, count: 5, men: 550}
            - name: 28th Brigade
              leadership: 4
              quality: 4
              at: [30, 40]
              units:
                - {type: infantry, count: 4, men: 530}
                - {type: artillery, guns: 8}
        - name: 10th Division
          leadership: 3
          arrives: 2
          at: [33, 42]
          brigades:
            - name: 29th Cavalry Brigade
              leadership: 3
              quality: 3
              units:
                - {type: heavy_cavalry, count: 5, men: 330}
            - name: 30th Cavalry Brigade
              leadership: 4
              quality: 5
              units:
                - {type: heavy_cavalry, count: 4, men: 340}
                - {type: horse_artillery, guns: 6}
            - name: 31st Cavalry Brigade
              leadership: 4
              quality: 3
              units:
                - {type: cavalry, count: 2, men: 340}
                - {type: horse_artillery, guns: 6}

defender:
  name: Red
  briefing: The enemy is marching for the same ground. Be there first. Rivares Field matters most.
  retreat: Red's road home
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
              leadership: 6
              quality: 5
              at: [53, 13]
              units:
                - {type: infantry, count: 3, men: 500}
                - {type: light_infantry, men: 380}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 3
              quality: 3
              at: [49, 13]
              units:
                - {type: infantry, count: 4, men: 680}
                - {type: light_infantry, men: 400}
            - name: 3rd Brigade
              leadership: 4
              quality: 5
              at: [51, 9]
              units:
                - {type: infantry, count: 3, men: 480}
        - name: 2nd Division
          leadership: 5
          brigades:
            - name: 4th Brigade
              leadership: 5
              quality: 3
              at: [46, 14]
              units:
                - {type: infantry, count: 4, men: 480}
                - {type: artillery, guns: 8}
            - name: 5th Brigade
              leadership: 3
              quality: 4
              at: [42, 14]
              units:
                - {type: infantry, count: 4, men: 690}
            - name: 6th Brigade
              leadership: 4
              quality: 3
              at: [47, 9]
              units:
                - {type: infantry, count: 3, men: 660}
                - {type: artillery, guns: 8}
            - name: 7th Brigade
              leadership: 3
              quality: 3
              at: [42, 10]
              units:
                - {type: infantry, count: 4, men: 590}
        - name: 3rd Division
          leadership: 4
          brigades:
            - name: 8th Brigade
              leadership: 4
              quality: 4
              at: [39, 14]
              units:
                - {type: infantry, count: 3, men: 650}
                - {type: artillery, guns: 8}
            - name: 9th Brigade
              leadership: 2
              quality: 4
              at: [36, 16]
              units:
                - {type: infantry, count: 4, men: 570}
                - {type: light_infantry, men: 480}
            - name: 10th Brigade
              leadership: 5
              quality: 3
              at: [38, 11]
              units:
                - {type: infantry, count: 3, men: 580}
                - {type: artillery, guns: 8}
        - name: 4th Division
          leadership: 4
          brigades:
            - name: 11th Cavalry Brigade
              leadership: 3
              quality: 2
              at: [52, 6]
              units:
                - {type: cavalry, count: 3, men: 280}
                - {type: horse_artillery, guns: 6}
            - name: 12th Cavalry Brigade
              leadership: 5
              quality: 4
              at: [48, 6]
              units:
                - {type: cavalry, count: 3, men: 370}
            - name: 13th Cavalry Brigade
              leadership: 2
              quality: 4
              at: [50, 4]
              units:
                - {type: heavy_cavalry, count: 4, men: 310}
    - name: II Corps
      leadership: 4
      wagons: 4
      divisions:
        - name: 5th Division
          leadership: 3
          brigades:
            - name: 14th Brigade
              leadership: 3
              quality: 5
              at: [33, 16]
              units:
                - {type: infantry, count: 5, men: 660}
            - name: 15th Brigade
              leadership: 5
              quality: 5
              at: [29, 15]
              units:
                - {type: infantry, count: 4, men: 470}
                - {type: artillery, guns: 8}
            - name: 16th Brigade
              leadership: 3
              quality: 3
              at: [31, 11]
              units:
                - {type: infantry, count: 3, men: 600}
        - name: 6th Division
          leadership: 4
          brigades:
            - name: 17th Brigade
              leadership: 4
              quality: 3
              at: [26, 15]
              units:
                - {type: infantry, count: 3, men: 600}
                - {type: artillery, guns: 8}
            - name: 18th Brigade
              leadership: 4
              quality: 3
              at: [23, 13]
              units:
                - {type: infantry, count: 3, men: 510}
            - name: 19th Brigade
              leadership: 3
              quality: 4
              at: [25, 10]
              units:
                - {type: infantry, count: 2, men: 640}
                - {type: artillery, guns: 8}
        - name: 7th Division
          leadership: 4
          brigades:
            - name: 20th Brigade
              leadership: 4
              quality: 3
              at: [20, 14]
              units:
                - {type: infantry, count: 4, men: 660}
            - name: 21st Brigade
              leadership: 3
              quality: 3
              at: [16, 14]
              units:
                - {type: infantry, count: 3, men: 650}
            - name: 22nd Brigade
              leadership: 5
              quality: 4
              at: [18, 10]
              units:
                - {type: infantry, count: 3, men: 520}
                - {type: artillery, guns: 8}
        - name: 8th Division
          leadership: 3
          brigades:
            - name: 23rd Brigade
              leadership: 3
              quality: 4
              at: [13, 14]
              units:
                - {type: infantry, count: 3, men: 500}
                - {type: light_infantry, men: 510}
            - name: 24th Brigade
              leadership: 4
              quality: 4
              at: [9, 15]
              units:
                - {type: infantry, count: 2, men: 520}
                - {type: artillery, guns: 8}
            - name: 25th Brigade
              leadership: 3
              quality: 4
              at: [11, 11]
              units:
                - {type: infantry, count: 5, men: 680}
    - name: III Corps
      leadership: 4
      wagons: 3
      divisions:
        - name: 9th Division
          leadership: 4
          brigades:
            - name: 26th Brigade
              leadership: 4
              quality: 5
              at: [42, 5]
              units:
                - {type: infantry, count: 2, men: 580}
                - {type: light_infantry, men: 530}
                - {type: artillery, guns: 8}
            - name: 27th Brigade
              leadership: 4
              quality: 4
              at: [38, 6]
              units:
                - {type: infantry, count: 3, men: 500}
            - name: 28th Brigade
              leadership: 5
              quality: 5
              at: [39, 3]
              units:
                - {type: infantry, count: 3, men: 660}
                - {type: artillery, guns: 8}
        - name: 10th Division
          leadership: 3
          brigades:
            - name: 29th Brigade
              leadership: 4
              quality: 2
              at: [34, 7]
              units:
                - {type: infantry, count: 4, men: 610}
            - name: 30th Brigade
              leadership: 3
              quality: 4
              at: [31, 6]
              units:
                - {type: infantry, count: 2, men: 630}
                - {type: artillery, guns: 8}
            - name: 31st Brigade
              leadership: 3
              quality: 6
              at: [32, 4]
              units:
                - {type: infantry, count: 2, men: 580}
                - {type: light_infantry, men: 490}
        - name: 11th Division
          leadership: 3
          arrives: 5
          at: [0, 13]
          brigades:
            - name: 32nd Cavalry Brigade
              leadership: 3
              quality: 4
              units:
                - {type: heavy_cavalry, count: 2, men: 350}
                - {type: horse_artillery, guns: 6}
            - name: 33rd Cavalry Brigade
              leadership: 3
              quality: 5
              units:
                - {type: heavy_cavalry, count: 2, men: 350}
                - {type: horse_artillery, guns: 6}
            - name: 34th Cavalry Brigade
              leadership: 4
              quality: 4
              units:
                - {type: cavalry, count: 3, men: 370}
                - {type: horse_artillery, guns: 6}
            - name: 35th Cavalry Brigade
              leadership: 5
              quality: 4
              units:
                - {type: heavy_cavalry, count: 4, men: 290}
