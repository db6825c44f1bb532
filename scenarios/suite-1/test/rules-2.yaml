# Made by strada new, with seed 17021. Edit freely, then run strada check.
# In 55 trial games between scripted commanders, the attacker won 21 and the defender 34.
format: 2
name: Encounter at Tannitz Hill
description: >-
  An invented battle: Blue's 62,489 men and 102 guns against Red's 60,919 men and 108 guns.
ruleset: civil-war
start: "08:00"
# Each turn is 15 minutes.
turns: 36

# A hex is [column, row] from 0, or the name of a place. Odd columns sit lower.
map:
  # . clear, f forest, v village, r rough, m marsh, h farm, e earthwork, = ford, b bridge, ~ water,
  # x impassable
  terrain: |
    . . . . . . . . r r r r . . . . f . . . . . . . . . . . . . f f f . . . . . . . . . . . f . . . . .
    . . . . . . . . r r r . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . f . . . . . f . . . . . . . . . . . . . . . . . . . . . . . . . f
    . . . . . . . . . . . . . . . . . . . . . . . f f . . . . . . . . . . . . f . . . . . . . . . . . .
    . . . . . . . . f f . . . . . . h . . . . . . f f . . . . . . . . . . . . f . . . . . . . . . . . .
    . . . . . . . . f f f f . . . . . . . . . . . f f f . . . . . . . . . . f f f . . . . . . . h . . .
    . . . . . . . . . f f f . . . . . . . . . . . f f f . . . . . . . . . . f f f . . . . . . . . . . .
    . . . . . . . . . f f f f f . . . . . . . . h f f f . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . f f f f f . . . . . . . . . f . . . f . . . . . . . . . . . . . . . . . . . r r
    . . . . . . . . . . . f f f f f f f . . . . . . . . . . . . . . . f . f f . . . . v . f . . . r r r
    f . . . . . . . . . . f f f f f f f f f . . . . . . . . . . . f f f f f f f . . . . f . . . . r r r
    f . . m . . . . . . . . . . f f f f f f . . . . . r . . . . f f f . f f f f . . . . . f f . r r r r
    . . . . . . . . . . . . . . . . f f f f . . . . r r r . . . . . f f f f f f f f . f . f f . r r r .
    . . . . f v v . . . . . . . . . f f f f f . . . r r r . . . . . f f f f f f f f f f f f f f . r r .
    . . . . . v v . . . . . . . . . f f f f f . . . . . . . . . . . . . . . f f f f f f f f f . . . . .
    . . . . . . . . . . . . . . . . f f f f f . . . . . . . . . . . . . . . f . f f f f f f f . . . . .
    . . . . . . . . . . . . . . . f f f . . f . . . . . . . . . . . . . . . . . f f f f f f f f . . . .
    . . . . r . . . . . . . . . . f f . . . v . . . . . . . . . . . . . . . . . . . f . f f f f . . . .
    . . . . . . . . . . . . . . . f f f . . v m m m . . . . . . . . . . . . . . . . . . . f f f . . . .
    . . . . . . . . . . . . . . . f f f . . v . m m . . . . . . . . v . . . . . . . . . . r f f . . . .
    . . . . . . . . . . . . . . . f f f . . . . . . m . . . . . . . . . . . . . . . . . . . f r r . . .
    . . . . . . . . . . . . . . . . f . . f f . . . . . . . . . . . . . . f . . . . . . . . . . . . . .
    . . . . . . . . . f f . . . . . . . . . f . . . . . . . . . . . . . . f . . . f . . . . . . . . . .
    . . . . . . . . . f . . . . . . . . . . . f f f . . . . . . . . . . f f f f f . . . . . . . . . . .
    . . . . . . . . f f f f . . . f f . . . . . f f . . . . . . . . . r f f f f f . . . . . . . . . . .
    . . . . . . . . . f f f . . . f f . . . . . . . . . r r . . . . . r r f f . . . . . . . . . . . . .
    . . . . . . . . . f f . . . f f f . . . . . . . . . . . . . . . . . r f f . . . . . . f . . . . . .
    . . . . . . . . . . f . . . f f f f . f . . . . . . . . . . . . . f f . . . . . . . . . . . . f f .
    . . . . . . . . . . . . . . f f f f f . . . . . . . . . . . . . . . . . . . . r . . . . . . . . f .
    f f . . . . . . . . . . . . . f f f . f . f . . . . . . . . . . . . . f . . r r . . . . . . . . . .
    f f f f . . . . . . . . . . . f f f f f f f f . . . . . . . . . . . f f f . . . . . . . . . . . . .
    . . f f . . . . . . . . . . . f f . . f f . f f . . . . . . . . . . . f f f . . . . . . . . . . . .
    . . f f f . . . . . . . . . . r . . . . . . f f . . . . . . . . . . . f f f f f . . . . . . . . . .
    . . . . . . . . . . . . . . . r r . . . . . . f f f . f . . . . . . . . f f f f f f f . v v v . . .
    . . . m . . . . . v v . . . . r r . . . . . f f f f f f r r . . . . . . f f f f f f f f . v . . . .
    . . . . m m . . . . . . f f . . . . . . . . . . f f f f f r r . . . . . f . f f f f f f . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . f . f . . r r r . . . . . h . . f . f f m m . . . .
    f f . . . . . . . . . . . r r . . . . . . . . . . . . . . f f f . . . . . . . . . . f f m f f . . .
    f f f f . . . . . . . . . r r . . . . . . . . . . . . . f . f f . . . . . . . . . . f f m f f f . .
    f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . f f f . . . . . . . . . . f f f f . . .
    f f f f f f . f . . . . . . . . . . . . . . . . . . . . . . f f f v . v . . . . . . . . f f f . . .
    f f f f f f f f . . . . . . . . . . f f . . . . . . . . . . . f . v v m . . . . . . . . . . f . . .
    . f f f f f f f f . . . . . . . . . . . . . . . . . . . . . . . . . m m m m . . . . . . . . . . . .
    . f f f f f f f f f . . . . . f . . . . . . . . . . . . . . . . . . . . m m m . . . . f . . . . . .
    . . f f f . f f f f f f . . . f f f . . . . . . . . . . . . . . . . . . . . . . . f f f . . . . f .
    . . f . . . . . f f f f . . . f f f . . . . . . . . . . . . . . . . . . . . . . . f f f f f . . . .
    . . . . . . . . . . . . . f f f f f f f . f . . . . . . . . . . . . . . . . . . . f f f f f . f . f
    . r r . . . . m . . . . . . f f f f f f f f f f . . . . . . . . . . . . . . . . f f f f f f f f f f
    . . . . . . m . . r r r . . . f f f f f f f f f . . . . . . . . . . . . . . . . v m m m . . f f f f
    . . . . . . . . . r r r . . . . f . f f f f f f . . . . . . . . . . . . . . . . v . m . . . . f f f
    . . . . . . . . . . r . . . . . . . . f f f f f . . . . . . . . . . . . . . . r r . . . . . . f f f
    . . . . . . . . . . . . . . . . . . . . f f f f f f . . . . . . . . . f . . r . . . . . . . . . f f
    . . . . . . . . . . . . . . . . . . . . f f f f f f . . v v . . . . . . . . . . . . . . . . . . f f
    . . . . . . . . . . . . . . . . . . . . . . f f f . . . . v . . . . . . . . . . . . . . . . . . . .
    f f . . . . . . . . . . . . . . . . . . . f f f . . . . . . . . . . . . . . . . . . . f . . . . . .
  # The level of each hex.
  elevation: |
    2 2 2 2 2 2 2 2 2 3 3 3 4 4 4 4 4 4 3 3 3 3 2 2 2 2 2 2 2 2 2 2 3 3 3 3 2 2 2 2 2 2 2 3 3 3 3 3 3 3
    2 2 2 2 2 2 2 2 2 3 3 4 4 4 4 4 4 4 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3
    2 2 2 2 2 2 2 3 3 3 3 4 4 4 4 4 4 4 4 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3
    2 2 2 2 2 2 2 3 3 3 3 4 4 4 4 4 4 4 4 4 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 3 3 2 2 2 2 2 2 3 2 3 3 3 2
    2 2 2 2 2 2 3 3 3 3 3 3 4 4 4 4 4 4 4 4 3 3 3 3 2 3 2 2 2 2 2 2 2 2 2 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2
    2 2 2 2 2 2 2 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 3 3 3 3 3 3 2 2 2 2 2 2 3 3 3 2 2 2 2 1 1 1 2 2 2 2 2 2
    2 2 2 2 2 2 2 2 2 2 3 3 3 3 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 2 3 2 3 3 3 2 2 2 1 1 1 1 1 1 2 2 2 2 2
    2 2 2 2 2 2 2 2 2 2 2 3 3 3 4 4 4 4 5 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 1 1 1 1 1 1 1 2 2 2 2
    2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 4 4 4 4 4 4 4 4 4 3 4 3 4 3 3 3 3 3 3 3 2 2 2 1 1 1 1 1 1 1 1 2 2 2 2
    2 2 2 1 1 1 2 2 2 2 2 2 2 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 2 2 2 1 1 1 1 0 0 1 1 1 1 2 2 3
    2 2 1 1 1 1 1 2 2 2 2 2 2 2 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 2 2 2 1 1 1 0 0 0 0 1 1 1 2 2 3
    2 0 1 0 1 1 1 1 2 1 2 1 2 2 2 3 3 3 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 2 2 2 1 1 1 0 0 0 0 0 1 1 2 2 3
    0 2 0 0 1 1 1 1 1 1 1 1 1 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 1 1 1 0 0 0 0 0 0 1 1 2 2 3
    2 2 1 1 0 0 1 1 1 1 1 1 1 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 1 1 1 0 0 0 0 0 1 1 1 2 3 3
    2 2 1 1 1 1 0 0 1 1 1 1 1 2 2 2 2 2 3 3 3 3 3 3 3 2 3 2 3 3 3 3 3 2 2 1 1 0 0 1 0 1 0 1 1 1 2 2 3 3
    2 2 1 1 1 1 1 1 0 0 1 1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 2 2 2 2 1 0 1 1 1 1 1 1 1 1 2 2 2 3 3
    2 2 2 1 1 1 1 1 1 1 0 0 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 0 0 1 1 1 1 1 1 2 2 2 2 3 3 3
    2 2 2 2 1 1 1 1 1 1 1 2 0 0 2 0 2 0 2 0 2 2 2 2 2 2 2 2 2 2 2 2 2 0 0 2 1 2 1 2 2 2 2 2 2 2 2 3 3 3
    2 2 2 2 2 2 1 1 1 1 2 2 2 2 0 2 0 2 0 2 0 0 2 2 2 1 1 1 2 2 2 0 0 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3
    2 2 2 2 2 2 2 2 1 2 2 2 2 2 2 2 2 2 2 2 2 2 0 0 2 0 1 0 1 0 0 2 2 2 2 2 2 2 2 3 2 3 2 3 2 3 3 3 3 3
    2 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 0 1 0 1 0 2 2 2 2 2 2 3 2 3 3 3 3 3 3 3 3 3 3 3 3 3
    3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1 1 1 1 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3
    3 3 3 3 2 2 2 2 2 2 2 2 2 3 2 2 2 2 2 2 2 2 2 2 1 1 1 1 1 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2
    3 3 3 2 2 2 2 2 2 2 2 2 2 3 3 2 2 2 2 2 2 2 2 2 1 2 1 2 2 2 2 2 2 3 3 3 3 4 3 4 3 3 3 3 3 3 3 3 3 2
    3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 4 4 4 4 4 4 3 3 3 3 3 3 3 2 2
    3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 2 3 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 4 4 4 4 4 3 3 3 3 3 3 3 2 2 2
    3 2 2 2 2 2 2 1 2 1 2 2 2 2 2 2 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 3 3 4 4 4 4 4 4 3 3 3 3 3 3 3 3 2 2 2
    2 2 2 2 2 1 1 1 1 1 1 1 2 2 2 2 3 3 3 3 3 2 2 2 2 3 2 3 3 3 3 3 3 4 4 4 4 4 3 3 3 3 3 3 3 2 2 2 2 2
    2 2 2 1 1 1 1 1 1 1 1 1 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 3 3 3 3 3 3 2 2 2 2 2 2 2
    2 2 2 1 1 1 1 1 1 1 1 1 1 2 2 2 3 3 3 3 3 3 3 3 3 4 3 4 3 4 3 4 4 4 4 4 4 3 3 3 3 2 2 2 2 2 2 2 2 1
    2 1 1 1 1 1 1 1 1 1 1 1 1 2 2 2 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 2 2 2 2 2 2 1 1 1
    1 1 1 1 1 1 1 1 1 1 1 1 1 1 2 2 2 3 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 2 2 2 2 2 1 1 1 1 1
    1 1 1 1 1 1 1 1 1 1 1 1 1 1 2 2 2 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 2 2 2 2 2 1 1 1 1 1 2
    1 0 0 0 1 1 1 1 1 0 0 0 1 1 2 2 2 2 3 3 3 3 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 2 2 2 2 2 2 1 1 1 1 1 1 2
    0 1 1 0 1 1 1 0 0 0 0 0 1 1 1 2 2 2 3 3 3 3 4 3 4 4 4 3 4 3 3 3 3 3 3 2 2 2 2 2 2 2 1 1 1 1 1 1 2 2
    1 1 1 1 0 0 1 0 0 0 0 0 1 1 1 1 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 1 1 1 1 1 1 2 2
    1 1 1 1 1 0 0 0 0 0 0 0 1 1 1 1 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 1 2 1 2 2 2 1 1 1 1 1 1 1 2 2
    1 1 1 1 1 0 0 0 0 0 0 0 0 1 1 1 1 1 2 2 2 2 3 2 3 2 2 2 2 2 2 2 2 1 1 1 1 1 2 2 2 1 1 1 1 1 1 1 1 2
    1 1 1 1 1 0 0 0 0 0 0 0 0 0 1 1 1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1 1 1 1 1 1 1 1 2 1 1 1 1 1 1 1 1 1
    1 1 1 1 1 1 0 0 0 0 0 0 0 0 1 1 1 1 2 2 2 2 2 2 2 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1
    1 1 1 1 1 1 0 0 0 0 0 0 0 1 1 1 1 2 2 2 2 2 2 2 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1
    2 2 1 1 1 1 0 0 0 0 0 1 1 1 1 1 1 2 2 2 2 2 2 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1
    2 2 2 1 1 1 0 0 0 1 1 1 1 1 1 2 2 2 2 2 2 2 2 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1
    2 2 2 1 1 1 1 1 1 1 1 2 1 2 2 2 2 2 2 2 2 2 2 2 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1
    2 2 2 1 1 1 1 1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 0 1 0 0 0
    2 2 2 2 1 1 1 1 1 2 2 2 2 2 2 2 2 3 3 3 2 2 2 2 2 2 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 0 0 0 0 0 0 0 0 0
    2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 2 2 2 2 2 2 1 1 1 1 1 1 1 1 1 1 1 1 1 0 0 0 0 0 0 0 0 0 0 0
    2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 2 2 2 2 2 2 1 1 1 1 1 1 1 2 2 1 1 1 1 0 0 0 0 0 0 0 0 0 0 0
    2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 2 2 2 2 2 2 2 1 1 1 1 1 2 2 2 2 1 1 1 0 0 0 0 0 0 0 0 0 0 0 0
    2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 2 2 2 2 2 2 2 1 1 1 1 1 2 2 2 2 1 1 1 0 0 0 0 0 0 0 0 0 0 0 0
    2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 2 2 2 2 2 2 2 2 2 2 1 1 1 1 1 2 1 1 1 1 1 0 0 0 0 0 0 0 0 0 0 0 0
    2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 2 2 2 2 2 2 2 2 2 2 1 1 1 1 1 1 1 1 1 1 1 0 0 0 0 0 0 0 0 0 0 0 1
    1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1 1 1 1 1 1 1 1 1 1 1 1 0 0 0 0 0 0 0 0 0 1
    1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1 1 1 1 1 1 1 1 1 1 1 1 0 0 0 0 0 0 0 1 1 1
    1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1 1 1 1 1 1 1 1 1 1 1 1 1 0 0 0 0 1 1 1 1 1
  metres_per_level: 5
  places:
    Osthagen: [20, 18]
    Birkensingen: [32, 19]
    Lindenbach: [5, 13]
    Rabhagen: [41, 9]
    Ostelitz: [40, 48]
    Wendbach: [10, 34]
    Ostbach: [45, 33]
    Lindrode: [34, 41]
    Eichrode: [29, 52]
    Ostheim Farm: [37, 36]
    Ostau Farm: [46, 5]
    Eichbach Farm: [22, 7]
    Dorndorf Farm: [16, 4]
    Blue's road home: [49, 22]
    Red's road home: [0, 26]
    Falkenheim Hill: [18, 7]
    Dornbach Hill: [13, 22]
    Lindstedt Hill: [48, 13]
    Tannensdorf Hill: [34, 47]
    Haselstedt Hill: [36, 3]
    Tannensstedt Hill: [1, 12]
    Wendingen Hill: [28, 9]
    Tannensau Hill: [40, 24]
    Rabrode Hill: [40, 38]
    Morensfeld Hill: [19, 45]
    Falkitz Wood: [41, 14]
    Kaltfeld Wood: [3, 41]
    Grunstedt Wood: [21, 48]
    Steinenshagen Wood: [18, 13]
    Altfeld Wood: [38, 34]
    Rabstedt Wood: [43, 45]
    Dornheim Wood: [16, 28]
    Steineritz Wood: [25, 34]
    Dornelitz Wood: [11, 7]
    Falkerrode Wood: [36, 24]
  # Each road is a list of waypoints.
  roads:
    - [[0, 14], [1, 14], [3, 17], [4, 18], [4, 25], [1, 26], [0, 26]]
    - [[1, 14], [3, 13], [6, 14], [14, 18], [15, 17], [20, 18], [19, 19], [18, 20], [17, 21],
       [15, 22], [13, 21], [9, 23], [8, 23], [4, 25]]
    - [[1, 26], [8, 30], [9, 31], [10, 32], [10, 34], [11, 33], [11, 41], [11, 43], [12, 44],
       [12, 50], [11, 50], [11, 52], [8, 54]]
    - [[5, 13], [7, 12], [7, 4], [7, 3], [12, 1], [15, 1], [18, 2], [20, 3], [23, 1], [25, 2],
       [26, 2], [31, 4], [37, 1], [39, 4], [41, 5], [41, 11], [40, 12], [40, 14], [37, 15],
       [37, 17], [33, 19], [32, 19], [28, 21], [27, 20], [23, 20], [20, 19]]
    - [[11, 33], [19, 37], [25, 40], [25, 42], [27, 41], [30, 42], [32, 42], [33, 41], [35, 44],
       [39, 46], [40, 48], [34, 51], [33, 52], [31, 53], [23, 49], [15, 53], [14, 53], [12, 53],
       [11, 52]]
    - [[12, 0], [12, 1]]
    - [[15, 22], [23, 26], [25, 25], [31, 28], [32, 28], [34, 28], [42, 24], [40, 23], [40, 19],
       [37, 17]]
    - [[31, 53], [32, 54]]
    - [[33, 41], [35, 40], [37, 40], [41, 38], [41, 36], [44, 35], [44, 34], [45, 33], [47, 34],
       [49, 33]]
    - [[37, 0], [37, 1]]
    - [[41, 7], [43, 6], [46, 8], [49, 6]]
    - [[42, 24], [44, 25], [44, 32], [45, 32], [45, 33]]
    - [[44, 25], [49, 22]]
    - {at: [0, 14], sides: [NW]}
    - {at: [0, 26], sides: [NW]}
    - {at: [8, 54], sides: [S]}
    - {at: [12, 0], sides: [N]}
    - {at: [32, 54], sides: [S]}
    - {at: [37, 0], sides: [N]}
    - {at: [49, 6], sides: [NE]}
    - {at: [49, 22], sides: [NE]}
    - {at: [49, 33], sides: [NE]}
  # These run between hexes, and slow those who cross.
  streams:
    - along: [[0, 11], [1, 10], [4, 11], [5, 12], [13, 16], [20, 17], [26, 20], [27, 19], [29, 19],
         [36, 16], [36, 15], [41, 12], [41, 7], [42, 7]]
      side: south
    - {along: [[0, 33], [2, 32], [4, 33], [5, 34], [8, 36], [10, 34]], side: south}
    - {along: [[6, 47], [6, 41], [8, 40], [8, 37]], side: east}
    - along: [[26, 41], [27, 40], [29, 40], [30, 40], [32, 40], [33, 39], [34, 40], [35, 41],
         [41, 44], [41, 47], [42, 48], [42, 41], [44, 38], [44, 34], [46, 31]]
      side: south
    - {along: [[26, 0], [27, 0], [28, 2], [31, 3]], side: south}
    - {along: [[49, 46], [46, 48], [45, 47], [44, 48]], side: north}
    - {at: [6, 48], sides: [NE]}
    - {at: [25, 41], sides: [SE]}
    - {at: [43, 47], sides: [S]}
    - {at: [46, 30], sides: [S]}
  bridges:
    - {at: [33, 41], sides: [NE]}
    - {at: [45, 33], sides: [SE]}

# The attacker scores the points of those that it holds.
objectives:
  - {name: Tannitz Hill, at: [25, 11], points: 675, holder: nobody}
  - {name: Erlrode, at: [20, 19], points: 440, holder: nobody}
  - {name: Falkfeld Field, at: [24, 32], points: 550, holder: nobody}
  - {name: Wendelau Field, at: [25, 42], points: 575, holder: nobody}
  - {name: Ostensstedt Field, at: [11, 22], points: 360, holder: defender}
  - {name: Dorningen Hill, at: [38, 26], points: 425, holder: attacker}

# The attacker's score at which each result begins.
victory: {minor_defeat: -1592, draw: -1534, minor_victory: -1425, major_victory: 4627}

# Units gather round their formation's 'at', and inherit its quality and facing.
attacker:
  name: Blue
  briefing: The enemy is marching for the same ground. Be there first. Tannitz Hill matters most.
  retreat: Blue's road home
  scatter: 1
  corps:
    - name: I Corps
      leadership: 4
      wagons: 3
      divisions:
        - name: 1st Division
          leadership: 2
          brigades:
            - name: 1st Brigade
              leadership: 4
              quality: 2
              at: [32, 46]
              units:
                - {type: infantry, count: 4, men: 447}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 4
              quality: 4
              at: [33, 41]
              units:
                - {type: infantry, count: 5, men: 467}
            - name: 3rd Brigade
              leadership: 3
              quality: 3
              at: [37, 44]
              units:
                - {type: infantry, count: 4, men: 447}
                - {type: light_infantry, men: 467}
        - name: 2nd Division
          leadership: 4
          brigades:
            - name: 4th Brigade
              leadership: 4
              quality: 4
              at: [33, 38]
              units:
                - {type: infantry, count: 2, men: 517}
                - {type: artillery, guns: 8}
            - name: 5th Brigade
              leadership: 3
              quality: 4
              at: [33, 35]
              units:
                - {type: infantry, count: 3, men: 607}
                - {type: light_infantry, men: 418}
            - name: 6th Brigade
              leadership: 2
              quality: 3
              at: [37, 38]
              units:
                - {type: infantry, count: 2, men: 617}
                - {type: artillery, guns: 8}
            - name: 7th Brigade
              leadership: 3
              quality: 3
              at: [37, 35]
              units:
                - {type: infantry, count: 4, men: 477}
                - {type: light_infantry, men: 378}
        - name: 3rd Division
          leadership: 2
          brigades:
            - name: 8th Brigade
              leadership: 3
              quality: 4
              at: [33, 32]
              units:
                - {type: infantry, count: 3, men: 517}
                - {type: light_infantry, men: 388}
                - {type: artillery, guns: 8}
            - name: 9th Brigade
              leadership: 3
              quality: 3
              at: [31, 28]
              units:
                - {type: infantry, count: 4, men: 537}
                - {type: light_infantry, men: 358}
            - name: 10th Brigade
              leadership: 4
              quality: 3
              at: [37, 30]
              units:
                - {type: infantry, count: 3, men: 587}
                - {type: artillery, guns: 8}
    - name: II Corps
      leadership: 3
      wagons: 3
      divisions:
        - name: 4th Division
          leadership: 5
          brigades:
            - name: 11th Brigade
              leadership: 3
              quality: 3
              at: [31, 25]
              units:
                - {type: infantry, count: 4, men: 636}
            - name: 12th Brigade
              leadership: 5
              quality: 3
              at: [30, 22]
              units:
                - {type: infantry, count: 2, men: 447}
                - {type: light_infantry, men: 497}
                - {type: artillery, guns: 8}
            - name: 13th Brigade
              leadership: 3
              quality: 4
              at: [36, 27]
              units:
                - {type: infantry, count: 4, men: 617}
            - name: 14th Brigade
              leadership: 4
              quality: 3
              at: [36, 22]
              units:
                - {type: infantry, count: 4, men: 636}
                - {type: artillery, guns: 8}
        - name: 5th Division
          leadership: 3
          brigades:
            - name: 15th Brigade
              leadership: 4
              quality: 4
              at: [30, 19]
              units:
                - {type: infantry, count: 5, men: 557}
            - name: 16th Brigade
              leadership: 3
              quality: 4
              at: [30, 16]
              units:
                - {type: infantry, count: 3, men: 587}
                - {type: artillery, guns: 8}
            - name: 17th Brigade
              leadership: 5
              quality: 3
              at: [35, 17]
              units:
                - {type: infantry, count: 4, men: 597}
        - name: 6th Division
          leadership: 3
          brigades:
            - name: 18th Brigade
              leadership: 5
              quality: 4
              at: [31, 12]
              units:
                - {type: infantry, count: 2, men: 567}
                - {type: light_infantry, men: 527}
                - {type: artillery, guns: 8}
            - name: 19th Brigade
              leadership: 3
              quality: 4
              at: [32, 9]
              units:
                - {type: infantry, count: 3, men: 617}
                - {type: light_infantry, men: 368}
            - name: 20th Brigade
              leadership: 5
              quality: 5
              at: [37, 9]
              units:
                - {type: infantry, count: 3, men: 497}
                - {type: light_infantry, men: 398}
    - name: III Corps
      leadership: 2
      wagons: 3
      divisions:
        - name: 7th Division
          leadership: 4
          brigades:
            - name: 21st Brigade
              leadership: 3
              quality: 3
              at: [41, 37]
              units:
                - {type: infantry, count: 3, men: 587}
                - {type: light_infantry, men: 418}
                - {type: artillery, guns: 8}
            - name: 22nd Brigade
              leadership: 3
              quality: 4
              at: [43, 33]
              units:
                - {type: infantry, count: 5, men: 646}
            - name: 23rd Brigade
              leadership: 3
              quality: 4
              at: [45, 35]
              units:
                - {type: infantry, count: 4, men: 656}
                - {type: artillery, guns: 8}
        - name: 8th Division
          leadership: 4
          brigades:
            - name: 24th Brigade
              leadership: 2
              quality: 5
              at: [42, 31]
              units:
                - {type: infantry, count: 3, men: 617}
                - {type: light_infantry, men: 477}
            - name: 25th Brigade
              leadership: 5
              quality: 5
              at: [41, 27]
              units:
                - {type: infantry, count: 3, men: 567}
                - {type: artillery, guns: 8}
            - name: 26th Brigade
              leadership: 3
              quality: 5
              at: [44, 29]
              units:
                - {type: infantry, count: 5, men: 646}
        - name: 9th Division
          leadership: 4
          brigades:
            - name: 27th Cavalry Brigade
              leadership: 4
              quality: 5
              at: [40, 24]
              units:
                - {type: cavalry, count: 3, men: 280}
                - {type: horse_artillery, guns: 6}
            - name: 28th Cavalry Brigade
              leadership: 4
              quality: 3
              at: [40, 21]
              units:
                - {type: cavalry, count: 5, men: 370}
            - name: 29th Cavalry Brigade
              leadership: 3
              quality: 4
              at: [43, 22]
              units:
                - {type: cavalry, count: 4, men: 360}

defender:
  name: Red
  briefing: The enemy is marching for the same ground. Be there first. Tannitz Hill matters most.
  retreat: Red's road home
  scatter: 1
  corps:
    - name: I Corps
      leadership: 4
      wagons: 3
      divisions:
        - name: 1st Division
          leadership: 4
          brigades:
            - name: 1st Brigade
              leadership: 4
              quality: 3
              at: [18, 9]
              units:
                - {type: infantry, count: 3, men: 493}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 3
              quality: 4
              at: [15, 12]
              units:
                - {type: infantry, count: 5, men: 694}
            - name: 3rd Brigade
              leadership: 3
              quality: 5
              at: [12, 11]
              units:
                - {type: infantry, count: 2, men: 533}
                - {type: light_infantry, men: 463}
        - name: 2nd Division
          leadership: 4
          brigades:
            - name: 4th Brigade
              leadership: 4
              quality: 2
              at: [17, 15]
              units:
                - {type: infantry, count: 3, men: 674}
                - {type: artillery, guns: 8}
            - name: 5th Brigade
              leadership: 5
              quality: 3
              at: [16, 19]
              units:
                - {type: infantry, count: 4, men: 473}
                - {type: light_infantry, men: 473}
            - name: 6th Brigade
              leadership: 2
              quality: 4
              at: [12, 16]
              units:
                - {type: infantry, count: 4, men: 634}
                - {type: artillery, guns: 8}
            - name: 7th Brigade
              leadership: 2
              quality: 3
              at: [12, 19]
              units:
                - {type: infantry, count: 3, men: 533}
                - {type: light_infantry, men: 432}
        - name: 3rd Division
          leadership: 4
          brigades:
            - name: 8th Brigade
              leadership: 5
              quality: 3
              at: [16, 22]
              units:
                - {type: infantry, count: 4, men: 634}
                - {type: artillery, guns: 8}
            - name: 9th Brigade
              leadership: 3
              quality: 4
              at: [16, 26]
              units:
                - {type: infantry, count: 3, men: 654}
                - {type: light_infantry, men: 422}
            - name: 10th Brigade
              leadership: 4
              quality: 3
              at: [12, 24]
              units:
                - {type: infantry, count: 2, men: 483}
                - {type: light_infantry, men: 523}
                - {type: artillery, guns: 8}
    - name: II Corps
      leadership: 3
      wagons: 3
      divisions:
        - name: 4th Division
          leadership: 3
          brigades:
            - name: 11th Brigade
              leadership: 4
              quality: 3
              at: [17, 28]
              units:
                - {type: infantry, count: 3, men: 533}
                - {type: light_infantry, men: 463}
            - name: 12th Brigade
              leadership: 5
              quality: 6
              at: [18, 32]
              units:
                - {type: infantry, count: 3, men: 523}
                - {type: artillery, guns: 8}
            - name: 13th Brigade
              leadership: 3
              quality: 3
              at: [13, 30]
              units:
                - {type: infantry, count: 2, men: 513}
                - {type: light_infantry, men: 432}
        - name: 5th Division
          leadership: 5
          brigades:
            - name: 14th Brigade
              leadership: 4
              quality: 5
              at: [18, 35]
              units:
                - {type: infantry, count: 3, men: 553}
                - {type: light_infantry, men: 523}
                - {type: artillery, guns: 8}
            - name: 15th Brigade
              leadership: 4
              quality: 4
              at: [19, 38]
              units:
                - {type: infantry, count: 4, men: 674}
            - name: 16th Brigade
              leadership: 3
              quality: 4
              at: [14, 36]
              units:
                - {type: infantry, count: 3, men: 543}
                - {type: artillery, guns: 8}
            - name: 17th Brigade
              leadership: 3
              quality: 5
              at: [15, 38]
              units:
                - {type: infantry, count: 5, men: 463}
        - name: 6th Division
          leadership: 4
          brigades:
            - name: 18th Brigade
              leadership: 4
              quality: 4
              at: [19, 42]
              units:
                - {type: infantry, count: 3, men: 624}
                - {type: artillery, guns: 8}
            - name: 19th Brigade
              leadership: 4
              quality: 4
              at: [18, 45]
              units:
                - {type: infantry, count: 5, men: 543}
            - name: 20th Brigade
              leadership: 4
              quality: 5
              at: [14, 44]
              units:
                - {type: infantry, count: 3, men: 573}
                - {type: artillery, guns: 8}
    - name: III Corps
      leadership: 4
      wagons: 3
      divisions:
        - name: 7th Division
          leadership: 3
          brigades:
            - name: 21st Brigade
              leadership: 4
              quality: 4
              at: [7, 17]
              units:
                - {type: infantry, count: 4, men: 503}
                - {type: light_infantry, men: 473}
            - name: 22nd Brigade
              leadership: 4
              quality: 4
              at: [7, 21]
              units:
                - {type: infantry, count: 5, men: 563}
            - name: 23rd Brigade
              leadership: 4
              quality: 3
              at: [5, 19]
              units:
                - {type: infantry, count: 2, men: 523}
                - {type: artillery, guns: 8}
        - name: 8th Division
          leadership: 4
          brigades:
            - name: 24th Brigade
              leadership: 2
              quality: 4
              at: [7, 24]
              units:
                - {type: infantry, count: 3, men: 684}
                - {type: light_infantry, men: 493}
            - name: 25th Brigade
              leadership: 3
              quality: 4
              at: [7, 28]
              units:
                - {type: infantry, count: 2, men: 634}
                - {type: artillery, guns: 8}
            - name: 26th Brigade
              leadership: 6
              quality: 4
              at: [5, 26]
              units:
                - {type: infantry, count: 4, men: 483}
        - name: 9th Division
          leadership: 4
          arrives: 3
          at: [8, 54]
          brigades:
            - name: 27th Cavalry Brigade
              leadership: 3
              quality: 4
              units:
                - {type: cavalry, count: 3, men: 380}
                - {type: horse_artillery, guns: 6}
            - name: 28th Cavalry Brigade
              leadership: 4
              quality: 4
              units:
                - {type: heavy_cavalry, count: 5, men: 390}
            - name: 29th Cavalry Brigade
              leadership: 4
              quality: 3
              units:
                - {type: cavalry, count: 4, men: 380}
                - {type: horse_artillery, guns: 6}
