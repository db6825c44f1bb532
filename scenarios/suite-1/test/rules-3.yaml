# Made by strada new, with seed 17022. Edit freely, then run strada check.
# In 44 trial games between scripted commanders, the attacker won 36 and the defender 8.
format: 2
name: Assault on Tournaines Hill
description: >-
  An invented battle: Blue's 93,140 men and 138 guns against Red's 62,830 men and 100 guns.
ruleset: civil-war
start: "07:30"
# Each turn is 15 minutes.
turns: 40

# A hex is [column, row] from 0, or the name of a place. Odd columns sit lower.
map:
  # . clear, f forest, v village, r rough, m marsh, h farm, e earthwork, = ford, b bridge, ~ water,
  # x impassable
  terrain: |
    . . . . . . . . . . . . . . . f f f f f f f f . . . . . . . r . . . . . . . . . . . . . . . . . . . . . . m m m f f f . . . . . .
    . . . . . . . . . . . . . . . . f . . . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . m m . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f . f . . . . . . . . . . . . . . m . . . . . . . . . .
    . . . . . . . f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f . . . . . . . . . . f f . . . . . . . . . . . .
    . . . . . . . f f . . . . . . . . . . m m . . . . . . . . . . . . . . . . f f f . . . . . . . . . f f f f . . f . . . . . . . . .
    . . . . . . . f . . . . . . . . . m m m m . . . . . . . . . . . . . . . . f f f . . . . . . . . . . f f f . f f f . . . . . . . .
    . . . . . . f f f . . . . . . . . . m . . . . . . . . . . . . . . . . . f f f . . . . . . . . . . . . m . . f . f f . . . . . . .
    . . . . . . . . f . . . . . . . v . . . . . . . . . . . . . . . . . . . . . f . . . . . . . . . . . . . . . . . f f . . . . . . .
    . . . . . . . . . . . . . . . . v . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f . . . . . . .
    . . . . . . . f . . . . . . . . . . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . m m . . . . . . f . . . . .
    . . . . . f f f . . . . . . . m . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f . . .
    . . . . f v f . . . . . . . . m m f f . . . . . . . . . . . . . . . . . . . f . . . . . . . . . . . . . v . . . . . . . f . . . .
    . . . . v . . . . . . . . . . m m . . . . . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . . . . . v . . . .
    . . h . . . . . . . . . . . . . . . . . . . . . . . . . f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . m . . . . . . . . . . . . . . . . . . . . f . . . f f . f . . . . . . . f . . . . . . . . . . . . h . . . . . .
    . . . . . . . . . m m m . . . . . . . . . . . . . . . . . . . . . . f f f f f f . . . . . . f f . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f f f f . . . . . . . f . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f f . f . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . v v . . . . . . . . . h . . . . . . v f f f f . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . v v . . . . . . . . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . h . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . r . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . r r r r . . f . f . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . r . r . f f f f f . . . . f . . . . . . . . . f f f f . . . . . .
    . . . f . . . . . . . . . . . . f . f . . . . . . . . . . . . . . . . . . f f . . . . f f f f . . . . . v v f f f f f . . . . . .
    . . . . . . . . . . . . . . . . . . . . . v . . . . . . . . . . . . . f f f f . . . . . f f f . . . . . v f f f f f f . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f f . . . . f f f . . . . . f f f . . . . . . . . . .
    . . . . . . . . . . . . . . . . h m . . . . . . . . . . . . . . . . . f f f f m m m m m . f f . . . . . f f . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . m . . . . . . . f . . m . . . . . f f . f f f m m m m . . f . . . . f f f f f . . . . . . . . .
    . . . f f . . . . . . . . . . m m . . . . . . . f f . . m . . . . . f . f f f . . . . . . . . . . . f f f . f f . . . . . . . . .
    . . . . . . . . . . . f f . . . m . . . . . . . f . . . m . . . . . . . . . . . . . . . . . . h . . . . . f f f . . . . m . . . .
    . . . . . . . . . . f f . . . . . f f f . . . f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f . . . . . . . . .
    . . . . . . . . . . f v . . . . . f f f f . . . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f . . . . . . . . . .
    . . . . . . . . . . . m m . . . . . f f f . . . . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . f v . . . . . . . . . . . f f f . . . . . . . . . . . . . . m . m m . . . . . . . . . . .
    . . . . . . . . . . m . . . . . . . . . . . . . . . . . . . . . . f f f f . . f f . . . . . . . . m m m m v . . . . . . . . . . .
    . . . v . m m m . . . . . . . . . . . . . . . . . . . . . . . . . f f f . . . f f f . . . . . f . m m m m f v . . . . . h . . . .
    . . . v . m m . . . . f . . . . . . . . . . . . . . . . . . . . . f f . . . . . f f f . . . . . . m m . . . f . . . . . . . . . .
    m . . m m m m . . . . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f . . . . . . . m m . . . . . . . . . . . . . .
    . . . . m . . . . f f . . . . . . . . . . . . . . . . f . . . f . . . . . . . . f . . . . . . . . m . . . . . . . . . . . f . . .
    . . . . . . . . . f f . . . . . . . . . . . . . . . f f . . . . . . . . . . . . . . . . . . f f . . . . . . . . . . . . f f f . .
    . . . . . . . . f f . . . . . . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . . f f . . . . . . . . . . . . . f f f .
    . . . . f . . f f f . . . . . . . . . . . . . . . f f . . . . . . . . . . . . . . . . . . f f f f . . . . . . . . . . . . f f f f
    . . . . . . f f f . . . . . . . . . . . f f . f f . . . . . . . . . . . . . . . . . . . . . f . . . . . . . . . . . . . . f f f .
  # The level of each hex.
  elevation: |
    4 4 5 5 5 5 5 5 5 5 4 4 3 3 3 2 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 3 2 2 2 2 2 2 2 3 3 3 3 4 4 4 4 4 4 4 3 3 3 2 2 3 3 3 3 3 3 4 4 4 4
    4 4 5 5 5 5 5 5 5 5 4 4 3 3 3 2 3 3 3 3 4 3 4 3 4 4 4 4 4 4 3 3 2 2 2 2 2 3 3 3 3 3 4 4 4 4 4 4 4 3 3 3 3 2 3 3 3 3 3 3 3 3 4 4 4
    4 4 4 5 5 5 5 5 5 4 4 4 3 3 3 2 3 3 3 3 3 3 3 3 3 4 4 4 4 4 3 3 3 3 2 3 3 3 3 3 3 4 4 4 4 4 4 4 4 3 3 3 2 3 3 3 3 3 3 3 3 3 4 4 4
    4 4 4 5 5 5 5 4 4 4 4 4 3 3 3 3 2 3 3 3 3 3 3 3 3 3 4 4 4 4 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 3 3 2 2 3 3 3 3 3 3 3 3 3 4 4 4
    4 4 4 5 5 5 4 4 4 4 4 4 3 3 3 3 2 2 3 2 3 3 3 3 3 3 4 4 4 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 2 3 3 3 3 3 3 3 3 3 4 4 4 5
    4 4 4 5 5 4 4 4 4 4 4 4 3 3 3 2 2 2 2 2 3 3 3 3 3 3 4 4 4 3 3 3 3 3 3 3 4 4 4 4 4 5 5 5 5 4 4 4 3 3 3 2 3 3 3 3 3 3 3 3 3 4 4 5 5
    4 4 5 5 5 4 4 4 4 4 4 3 3 3 2 2 2 2 2 3 3 3 3 3 3 3 4 4 4 3 3 3 3 3 3 4 4 4 4 5 5 5 5 5 4 4 4 3 3 3 3 2 3 3 3 3 3 3 3 4 4 4 5 5 5
    4 5 5 5 5 4 4 4 4 4 4 3 3 3 2 2 2 2 2 3 3 3 3 3 3 3 3 4 4 4 3 3 3 3 3 4 4 4 5 5 5 5 5 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 5 5 5
    5 5 5 5 5 5 4 4 4 4 4 3 3 3 2 2 2 2 3 3 3 3 3 3 3 4 3 4 4 4 3 3 3 3 4 4 4 5 5 5 5 5 5 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 5 4 4
    5 5 5 5 5 5 4 4 4 4 4 3 3 3 2 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 3 4 4 4 4 5 5 5 5 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4
    5 5 5 5 5 5 5 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 5 5 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4
    5 5 5 5 5 5 5 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 5 4 5 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4
    4 4 5 5 5 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4
    4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4
    4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 4
    4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 5 4 5 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4
    4 5 4 5 5 5 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 5 5 5 5 5 5 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 4 3 3 3 4 3 4 4 4 4 4 4 4 4 4 4
    5 6 5 6 6 6 5 4 4 4 4 4 4 4 4 4 4 5 5 4 4 4 4 4 5 5 4 5 5 5 5 5 5 5 5 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 5 5 5 5 5 4 4 4 4 4
    6 6 6 6 6 6 5 5 4 4 4 4 4 4 4 5 5 5 5 5 5 5 4 5 5 5 5 5 5 5 5 5 5 5 4 4 4 4 4 4 4 4 4 4 4 5 4 6 5 5 4 4 4 5 4 6 6 6 6 5 5 4 4 3 3
    6 6 6 6 6 6 6 5 5 4 4 4 4 4 5 5 5 5 5 5 5 5 5 5 5 5 5 4 4 4 5 4 5 5 4 4 4 4 4 4 4 4 4 4 4 5 5 5 6 6 5 5 5 6 5 6 6 6 5 5 4 3 3 3 3
    6 5 6 6 5 5 5 5 4 4 4 4 4 4 5 5 5 5 5 5 5 5 5 5 5 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 4 3 4 4 4 4 5 5 5 5 5 6 6 5 6 5 5 5 4 4 4 3 3 3 3
    5 4 5 5 5 4 5 5 4 4 4 4 4 4 4 4 5 5 5 5 5 5 5 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 4 5 4 5 4 6 5 5 4 5 4 4 4 4 3 3 3 3 3 3
    4 4 5 5 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 4 3 3 3 3 4 3 4 4 5 4 4 3 4 3 3 3 3 3 3 3 3 3 4
    4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 5 4 5 5 4 4 5 4 4 4 4 4 3 3 3 3 3 3 3 4 3 3 3 3 3 3 3 3 3 3 4 3 4 4
    4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 5 5 5 5 5 5 5 5 5 5 5 5 5 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4
    4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 5 5 5 5 5 5 5 5 5 5 5 5 5 4 4 4 4 4 4 4 3 4 3 4 3 3 3 4 3 4 4 4 4 4 4 4 4 4 4
    4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 5 5 5 5 5 4 5 5 5 5 5 4 5 4 4 4 4 4 4 4 4 4 4 4 3 4 4 4 4 4 4 4 4 4 4 3 4 3 3
    4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 5 4 4 4 4 4 4 5 4 4 4 4 4 4 4 4 4 4 3 3 4 3 4 4 4 4 4 3 4 3 3 3 3 3 3 3 3 3 3
    4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3
    4 4 4 4 4 4 4 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 5 5 5 5 5 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3
    4 4 4 4 3 3 3 3 3 3 3 3 3 3 4 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 5 5 5 5 5 5 5 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 2 3 3 3 3 3 3 3 3 3 3 3
    4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 5 5 5 5 5 5 5 5 5 4 4 4 3 3 3 3 2 3 2 3 2 2 2 2 2 2 2 3 3 3 3 3 3 3
    4 4 4 3 3 3 3 2 2 2 2 2 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 5 5 5 6 6 6 5 6 5 5 5 4 4 3 3 2 2 2 2 2 2 2 2 1 2 2 2 2 2 3 3 3 3 3 3
    4 4 3 3 3 2 2 2 2 2 2 2 2 2 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 5 5 6 6 6 6 6 6 6 5 5 4 4 3 3 2 2 2 2 1 2 1 1 1 1 1 1 2 2 3 3 3 3 3 3
    4 3 3 2 2 2 2 2 2 2 2 2 2 2 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 5 5 6 6 6 7 7 6 6 6 6 5 4 4 3 3 2 2 1 1 1 1 1 1 0 1 1 1 2 2 2 3 3 3 3 3
    4 3 2 2 2 2 2 2 1 1 1 2 2 2 3 3 3 4 4 4 4 3 4 4 4 4 4 4 4 5 5 6 6 7 7 7 7 6 6 6 5 4 4 3 3 2 2 1 1 1 1 0 0 0 1 1 1 2 2 2 3 3 3 4 4
    3 2 2 2 2 2 2 2 1 1 1 2 2 2 3 3 3 4 4 3 3 3 3 4 4 4 4 4 5 5 6 6 7 7 7 7 7 6 6 5 5 5 4 3 3 2 2 1 1 0 1 0 0 0 0 1 1 2 2 2 3 3 3 4 4
    3 2 2 2 2 2 2 1 1 2 2 2 2 3 3 3 3 4 3 3 3 3 3 3 4 4 4 4 5 5 6 6 7 7 7 7 7 6 6 5 5 5 4 4 3 2 2 1 1 0 0 0 0 1 1 1 1 2 2 3 3 4 4 4 5
    3 1 2 2 2 2 1 2 2 2 2 2 3 3 3 4 4 4 3 3 3 3 3 3 4 4 4 4 4 5 6 6 7 7 7 7 7 6 6 5 5 5 4 4 3 2 2 1 1 0 0 1 1 1 1 2 2 2 2 3 3 4 4 4 5
    1 2 1 1 2 1 1 2 2 2 2 3 3 4 4 4 4 4 4 4 3 3 3 3 3 3 4 4 4 5 5 6 6 7 7 6 6 6 6 5 5 5 4 3 3 2 1 1 1 0 1 1 1 2 2 2 2 3 3 3 4 4 4 5 5
    3 2 2 2 1 2 2 2 2 3 3 3 3 4 4 5 4 4 4 4 3 3 3 3 3 3 3 4 4 5 5 6 6 6 6 6 6 6 6 5 5 4 4 3 3 2 1 1 1 0 1 2 2 2 2 2 2 3 3 4 4 4 4 4 5
    3 2 2 2 2 2 2 3 3 3 3 4 4 5 5 5 5 5 4 4 3 3 3 2 3 3 3 3 4 4 5 5 6 6 6 6 6 6 5 5 5 4 4 3 3 2 2 2 1 0 2 2 2 3 2 3 3 3 3 4 4 4 4 4 4
    3 3 2 2 2 2 2 3 3 4 4 4 4 5 5 5 5 5 4 4 3 3 2 2 2 3 3 4 4 4 5 5 5 5 6 6 6 6 5 5 5 4 4 3 3 3 2 2 2 0 2 3 3 3 3 3 3 3 3 4 4 4 4 4 4
    3 3 2 2 2 3 3 3 4 4 4 5 5 5 5 6 5 5 4 4 3 3 2 2 3 3 3 4 4 4 4 4 5 5 5 5 6 5 5 5 4 4 4 3 3 3 3 3 2 0 3 3 3 3 3 3 3 3 3 4 4 4 4 4 5
    3 3 3 3 3 3 3 4 4 4 5 5 5 6 6 6 5 5 4 4 3 3 3 3 3 3 3 4 4 4 4 4 5 5 5 5 5 5 5 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 5 5
  metres_per_level: 5
  places:
    Sauvoncourt: [16, 20]
    Ormanaines Farm: [27, 19]
    Vauray: [34, 19]
    Ormaines Farm: [51, 21]
    Montrignange: [53, 36]
    Fontanoncourt: [21, 35]
    Aubignange: [16, 8]
    Marbanange: [52, 25]
    Couresois: [21, 26]
    Marbières: [52, 11]
    Beauraneuil: [3, 38]
    Clairois: [11, 33]
    Sauvesy: [4, 12]
    Grenay: [60, 13]
    Beauresaines Farm: [2, 14]
    Beaurois Farm: [60, 37]
    Montrois Farm: [16, 28]
    Tournesoncourt Farm: [58, 15]
    Pierrigny Farm: [47, 31]
    Blue's road home: [25, 44]
    Red's road home: [38, 0]
    Tournaines Hill: [47, 18]
    Vauranières Hill: [58, 18]
    Courois Hill: [15, 43]
    Pierroncourt Hill: [6, 19]
    Courignois Hill: [34, 34]
    Clairignival Hill: [63, 39]
    Chaumesoncourt Hill: [44, 5]
    Rochely Hill: [62, 6]
    Sauvac Hill: [1, 33]
    Fontières Hill: [36, 11]
    Montrival Wood: [36, 17]
    Rocheuil Wood: [37, 27]
    Rochanois Wood: [56, 25]
    Sauvange Wood: [38, 4]
    Coury Wood: [34, 36]
    Aubières Wood: [62, 43]
    Pierraines Wood: [19, 33]
    Marbay Wood: [51, 4]
  # Each road is a list of waypoints.
  roads:
    - [[0, 16], [1, 15], [1, 23], [0, 25]]
    - [[1, 15], [4, 14], [4, 13], [6, 13], [14, 9], [16, 8], [17, 8], [17, 15], [16, 16], [16, 23],
       [19, 24], [20, 26], [21, 26], [21, 34], [20, 36], [18, 35], [16, 35], [12, 33], [9, 34],
       [8, 34], [7, 34], [6, 36], [4, 37], [3, 38]]
    - [[1, 24], [2, 25], [3, 26], [5, 27], [6, 29], [8, 30], [8, 34]]
    - [[4, 13], [4, 12], [3, 10], [3, 6], [5, 3], [5, 0]]
    - [[16, 8], [22, 5], [22, 4], [23, 2], [23, 0], [26, 2], [28, 1], [31, 2], [32, 2], [34, 3],
       [36, 2], [35, 4], [35, 12], [34, 14], [33, 14], [32, 16], [30, 17], [30, 22], [22, 26],
       [21, 26]]
    - [[21, 35], [21, 37], [25, 39], [25, 44]]
    - [[25, 39], [25, 34], [28, 33], [28, 32], [29, 30], [29, 25], [30, 24], [30, 22], [34, 20],
       [35, 21], [38, 23], [39, 22], [43, 24], [45, 23], [47, 24], [48, 24], [50, 25], [51, 24],
       [53, 24], [56, 23], [59, 23], [62, 25], [62, 29], [61, 29], [61, 31], [56, 34], [56, 36],
       [54, 37], [53, 36]]
    - [[34, 19], [34, 20]]
    - [[36, 2], [38, 1], [46, 5], [48, 6], [48, 9], [52, 11], [54, 10], [60, 13], [60, 16],
       [59, 16], [59, 18], [58, 19], [58, 23]]
    - [[38, 0], [38, 1]]
    - [[54, 37], [55, 37], [55, 40], [62, 44]]
    - [[57, 11], [57, 9], [61, 7], [61, 5], [63, 4], [62, 3], [62, 2], [60, 1], [60, 0]]
    - [[62, 27], [64, 28]]
    - [[63, 4], [64, 5]]
    - {at: [0, 16], sides: [SW]}
    - {at: [0, 25], sides: [SW]}
    - {at: [5, 0], sides: [N]}
    - {at: [23, 0], sides: [N]}
    - {at: [25, 44], sides: [S]}
    - {at: [38, 0], sides: [N]}
    - {at: [60, 0], sides: [N]}
    - {at: [62, 44], sides: [S]}
    - {at: [64, 5], sides: [SE]}
    - {at: [64, 28], sides: [SE]}
  # These run between hexes, and slow those who cross.
  streams:
    - along: [[0, 38], [1, 37], [4, 39], [6, 37], [9, 35], [9, 34], [15, 31], [15, 30], [17, 29],
         [17, 28], [19, 27], [19, 26], [23, 24], [23, 23], [25, 22]]
      side: south
    - {along: [[15, 0], [15, 2], [16, 3], [16, 6], [20, 4]], side: south}
    - along: [[28, 30], [28, 32], [27, 32], [26, 34], [22, 36], [21, 37], [22, 38], [22, 40],
         [23, 40], [23, 43]]
      side: west
    - along: [[36, 21], [37, 20], [42, 21], [46, 23], [47, 22], [50, 24], [51, 23], [53, 23],
         [56, 22], [58, 22], [64, 19]]
      side: south
    - along: [[40, 28], [43, 28], [45, 29], [47, 32], [48, 33], [49, 34], [50, 35], [51, 36],
         [53, 34], [59, 31]]
      side: south
    - {along: [[49, 43], [49, 37], [50, 37]], side: east}
    - {along: [[50, 14], [50, 12], [51, 10], [51, 3], [54, 0]], side: east}
    - {along: [[16, 7], [16, 13]], side: west}
    - {at: [9, 16], sides: [N, NE]}
    - {at: [10, 17], sides: [SE, S, SW, NW]}
    - {at: [11, 16], sides: [SE, S]}
    - {at: [12, 16], sides: [SE, S]}
    - {at: [13, 15], sides: [SE, S]}
    - {at: [14, 15], sides: [NE, SE, S]}
    - {at: [15, 13], sides: [SE]}
    - {at: [15, 14], sides: [N, NW]}
    - {at: [21, 3], sides: [S]}
    - {at: [28, 29], sides: [S]}
    - {at: [35, 21], sides: [NE]}
    - {at: [39, 27], sides: [S]}
    - {at: [60, 31], sides: [S]}
  bridges:
    - {at: [15, 8], sides: [NE]}
    - {at: [51, 10], sides: [SE]}
    - {at: [58, 22], sides: [S]}

# The attacker scores the points of those that it holds.
objectives:
  - {name: Sauvoncourt, at: [16, 20], points: 445, holder: defender}
  - {name: Ormanaines Farm, at: [27, 19], points: 455, holder: defender}
  - {name: Vauray, at: [34, 19], points: 390, holder: defender}
  - {name: Ormaines Farm, at: [51, 21], points: 550, holder: defender}
  - {name: Tournaines Hill, at: [47, 18], points: 565, holder: defender}
  - {name: Aubignange, at: [16, 8], points: 500, holder: defender}
  - {name: Marbières, at: [52, 11], points: 545, holder: defender}

# The attacker's score at which each result begins.
victory: {minor_defeat: 262, draw: 5118, minor_victory: 5183, major_victory: 5280}

# Units gather round their formation's 'at', and inherit its quality and facing.
attacker:
  name: Blue
  briefing: The enemy stands on the defensive. Break his line. Tournaines Hill matters most.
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
              at: [10, 30]
              units:
                - {type: infantry, count: 2, men: 580}
                - {type: light_infantry, men: 620}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 4
              quality: 4
              at: [13, 29]
              units:
                - {type: infantry, count: 4, men: 600}
            - name: 3rd Brigade
              leadership: 4
              quality: 4
              at: [12, 35]
              units:
                - {type: infantry, count: 4, men: 560}
        - name: 2nd Division
          leadership: 2
          brigades:
            - name: 4th Brigade
              leadership: 4
              quality: 5
              at: [16, 29]
              units:
                - {type: infantry, count: 2, men: 690}
                - {type: light_infantry, men: 560}
                - {type: artillery, guns: 8}
            - name: 5th Brigade
              leadership: 3
              quality: 4
              at: [20, 29]
              units:
                - {type: infantry, count: 5, men: 740}
            - name: 6th Brigade
              leadership: 4
              quality: 4
              at: [16, 33]
              units:
                - {type: infantry, count: 2, men: 740}
                - {type: light_infantry, men: 430}
                - {type: artillery, guns: 8}
            - name: 7th Brigade
              leadership: 2
              quality: 4
              at: [21, 33]
              units:
                - {type: infantry, count: 4, men: 770}
                - {type: light_infantry, men: 610}
        - name: 3rd Division
          leadership: 4
          brigades:
            - name: 8th Brigade
              leadership: 4
              quality: 3
              at: [23, 28]
              units:
                - {type: infantry, count: 3, men: 720}
                - {type: light_infantry, men: 620}
                - {type: artillery, guns: 8}
            - name: 9th Brigade
              leadership: 3
              quality: 4
              at: [27, 27]
              units:
                - {type: infantry, count: 4, men: 670}
            - name: 10th Brigade
              leadership: 5
              quality: 5
              at: [23, 31]
              units:
                - {type: infantry, count: 5, men: 650}
            - name: 11th Brigade
              leadership: 3
              quality: 4
              at: [27, 31]
              units:
                - {type: infantry, count: 4, men: 760}
                - {type: artillery, guns: 8}
        - name: 4th Division
          leadership: 5
          brigades:
            - name: 12th Cavalry Brigade
              leadership: 3
              quality: 3
              at: [10, 37]
              units:
                - {type: cavalry, count: 4, men: 280}
                - {type: horse_artillery, guns: 6}
            - name: 13th Cavalry Brigade
              leadership: 4
              quality: 3
              at: [14, 37]
              units:
                - {type: heavy_cavalry, count: 4, men: 300}
                - {type: horse_artillery, guns: 6}
            - name: 14th Cavalry Brigade
              leadership: 3
              quality: 5
              at: [12, 39]
              units:
                - {type: heavy_cavalry, count: 3, men: 280}
    - name: II Corps
      leadership: 4
      wagons: 4
      divisions:
        - name: 5th Division
          leadership: 4
          brigades:
            - name: 15th Brigade
              leadership: 2
              quality: 3
              at: [30, 28]
              units:
                - {type: infantry, count: 3, men: 690}
                - {type: light_infantry, men: 610}
            - name: 16th Brigade
              leadership: 2
              quality: 5
              at: [34, 28]
              units:
                - {type: infantry, count: 4, men: 730}
                - {type: artillery, guns: 8}
            - name: 17th Brigade
              leadership: 4
              quality: 3
              at: [30, 32]
              units:
                - {type: infantry, count: 3, men: 530}
            - name: 18th Brigade
              leadership: 2
              quality: 4
              at: [34, 32]
              units:
                - {type: infantry, count: 3, men: 780}
                - {type: light_infantry, men: 510}
                - {type: artillery, guns: 8}
        - name: 6th Division
          leadership: 2
          brigades:
            - name: 19th Brigade
              leadership: 4
              quality: 5
              at: [36, 29]
              units:
                - {type: infantry, count: 3, men: 580}
                - {type: light_infantry, men: 530}
            - name: 20th Brigade
              leadership: 3
              quality: 3
              at: [40, 30]
              units:
                - {type: infantry, count: 3, men: 620}
                - {type: artillery, guns: 8}
            - name: 21st Brigade
              leadership: 2
              quality: 5
              at: [39, 32]
              units:
                - {type: infantry, count: 2, men: 610}
                - {type: light_infantry, men: 510}
        - name: 7th Division
          leadership: 4
          brigades:
            - name: 22nd Brigade
              leadership: 5
              quality: 4
              at: [44, 29]
              units:
                - {type: infantry, count: 4, men: 570}
            - name: 23rd Brigade
              leadership: 4
              quality: 3
              at: [48, 30]
              units:
                - {type: infantry, count: 4, men: 610}
                - {type: artillery, guns: 8}
            - name: 24th Brigade
              leadership: 4
              quality: 3
              at: [46, 34]
              units:
                - {type: infantry, count: 5, men: 630}
        - name: 8th Division
          leadership: 4
          brigades:
            - name: 25th Brigade
              leadership: 3
              quality: 4
              at: [50, 32]
              units:
                - {type: infantry, count: 2, men: 610}
                - {type: artillery, guns: 8}
            - name: 26th Brigade
              leadership: 3
              quality: 3
              at: [55, 28]
              units:
                - {type: infantry, count: 5, men: 760}
            - name: 27th Brigade
              leadership: 5
              quality: 4
              at: [52, 34]
              units:
                - {type: infantry, count: 3, men: 650}
                - {type: artillery, guns: 8}
    - name: III Corps
      leadership: 2
      wagons: 4
      divisions:
        - name: 9th Division
          leadership: 2
          brigades:
            - name: 28th Brigade
              leadership: 2
              quality: 4
              at: [20, 38]
              units:
                - {type: infantry, count: 4, men: 710}
            - name: 29th Brigade
              leadership: 2
              quality: 4
              at: [24, 37]
              units:
                - {type: infantry, count: 4, men: 600}
                - {type: artillery, guns: 8}
            - name: 30th Brigade
              leadership: 4
              quality: 4
              at: [22, 40]
              units:
                - {type: infantry, count: 3, men: 720}
        - name: 10th Division
          leadership: 4
          brigades:
            - name: 31st Brigade
              leadership: 3
              quality: 5
              at: [28, 36]
              units:
                - {type: infantry, count: 3, men: 700}
                - {type: light_infantry, men: 610}
            - name: 32nd Brigade
              leadership: 3
              quality: 4
              at: [31, 36]
              units:
                - {type: infantry, count: 3, men: 680}
                - {type: artillery, guns: 8}
            - name: 33rd Brigade
              leadership: 4
              quality: 4
              at: [30, 39]
              units:
                - {type: infantry, count: 5, men: 700}
        - name: 11th Division
          leadership: 3
          brigades:
            - name: 34th Brigade
              leadership: 4
              quality: 4
              at: [36, 38]
              units:
                - {type: infantry, count: 3, men: 560}
                - {type: artillery, guns: 8}
            - name: 35th Brigade
              leadership: 4
              quality: 5
              at: [39, 38]
              units:
                - {type: infantry, count: 4, men: 720}
                - {type: light_infantry, men: 500}
            - name: 36th Brigade
              leadership: 2
              quality: 5
              at: [38, 41]
              units:
                - {type: infantry, count: 3, men: 730}
                - {type: light_infantry, men: 520}
                - {type: artillery, guns: 8}
        - name: 12th Division
          leadership: 4
          brigades:
            - name: 37th Cavalry Brigade
              leadership: 4
              quality: 4
              at: [43, 38]
              units:
                - {type: heavy_cavalry, count: 3, men: 300}
                - {type: horse_artillery, guns: 6}
            - name: 38th Cavalry Brigade
              leadership: 2
              quality: 5
              at: [47, 38]
              units:
                - {type: cavalry, count: 5, men: 370}
            - name: 39th Cavalry Brigade
              leadership: 2
              quality: 4
              at: [45, 40]
              units:
                - {type: cavalry, count: 3, men: 300}

defender:
  name: Red
  briefing: Hold your position. Tournaines Hill matters most.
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
              quality: 5
              at: [53, 17]
              units:
                - {type: infantry, count: 2, men: 610}
                - {type: light_infantry, men: 430}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 4
              quality: 5
              at: [49, 18]
              units:
                - {type: infantry, count: 3, men: 690}
                - {type: light_infantry, men: 420}
            - name: 3rd Brigade
              leadership: 3
              quality: 4
              at: [51, 14]
              units:
                - {type: infantry, count: 4, men: 680}
                - {type: light_infantry, men: 390}
        - name: 2nd Division
          leadership: 5
          brigades:
            - name: 4th Brigade
              leadership: 4
              quality: 4
              at: [45, 18]
              units:
                - {type: infantry, count: 2, men: 630}
                - {type: artillery, guns: 8}
            - name: 5th Brigade
              leadership: 3
              quality: 5
              at: [41, 17]
              units:
                - {type: infantry, count: 3, men: 600}
                - {type: light_infantry, men: 400}
            - name: 6th Brigade
              leadership: 2
              quality: 3
              at: [43, 14]
              units:
                - {type: infantry, count: 2, men: 490}
                - {type: light_infantry, men: 420}
                - {type: artillery, guns: 8}
        - name: 3rd Division
          leadership: 3
          brigades:
            - name: 7th Brigade
              leadership: 4
              quality: 5
              at: [38, 18]
              units:
                - {type: infantry, count: 4, men: 680}
            - name: 8th Brigade
              leadership: 2
              quality: 5
              at: [33, 17]
              units:
                - {type: infantry, count: 3, men: 710}
                - {type: artillery, guns: 8}
            - name: 9th Brigade
              leadership: 4
              quality: 2
              at: [36, 14]
              units:
                - {type: infantry, count: 4, men: 690}
    - name: II Corps
      leadership: 4
      wagons: 3
      divisions:
        - name: 4th Division
          leadership: 3
          brigades:
            - name: 10th Brigade
              leadership: 4
              quality: 4
              at: [30, 17]
              units:
                - {type: infantry, count: 5, men: 720}
            - name: 11th Brigade
              leadership: 3
              quality: 5
              at: [27, 16]
              units:
                - {type: infantry, count: 4, men: 720}
                - {type: artillery, guns: 8}
            - name: 12th Brigade
              leadership: 5
              quality: 4
              at: [28, 12]
              units:
                - {type: infantry, count: 4, men: 620}
                - {type: light_infantry, men: 420}
        - name: 5th Division
          leadership: 3
          brigades:
            - name: 13th Brigade
              leadership: 2
              quality: 5
              at: [22, 18]
              units:
                - {type: infantry, count: 3, men: 720}
                - {type: artillery, guns: 8}
            - name: 14th Brigade
              leadership: 3
              quality: 5
              at: [19, 18]
              units:
                - {type: infantry, count: 4, men: 580}
            - name: 15th Brigade
              leadership: 3
              quality: 5
              at: [21, 14]
              units:
                - {type: infantry, count: 3, men: 730}
                - {type: light_infantry, men: 520}
                - {type: artillery, guns: 8}
        - name: 6th Division
          leadership: 4
          brigades:
            - name: 16th Brigade
              leadership: 4
              quality: 4
              at: [15, 18]
              units:
                - {type: infantry, count: 4, men: 610}
            - name: 17th Brigade
              leadership: 4
              quality: 3
              at: [11, 19]
              units:
                - {type: infantry, count: 5, men: 540}
            - name: 18th Brigade
              leadership: 5
              quality: 4
              at: [13, 14]
              units:
                - {type: infantry, count: 2, men: 710}
                - {type: artillery, guns: 8}
    - name: III Corps
      leadership: 3
      wagons: 3
      divisions:
        - name: 7th Division
          leadership: 3
          brigades:
            - name: 19th Brigade
              leadership: 4
              quality: 4
              at: [40, 9]
              units:
                - {type: infantry, count: 4, men: 610}
                - {type: light_infantry, men: 420}
            - name: 20th Brigade
              leadership: 5
              quality: 4
              at: [36, 9]
              units:
                - {type: infantry, count: 4, men: 660}
                - {type: artillery, guns: 8}
            - name: 21st Brigade
              leadership: 3
              quality: 5
              at: [39, 6]
              units:
                - {type: infantry, count: 4, men: 680}
        - name: 8th Division
          leadership: 3
          brigades:
            - name: 22nd Brigade
              leadership: 2
              quality: 4
              at: [32, 8]
              units:
                - {type: infantry, count: 3, men: 700}
                - {type: artillery, guns: 8}
            - name: 23rd Brigade
              leadership: 3
              quality: 3
              at: [28, 7]
              units:
                - {type: infantry, count: 4, men: 730}
            - name: 24th Brigade
              leadership: 3
              quality: 3
              at: [31, 5]
              units:
                - {type: infantry, count: 3, men: 590}
                - {type: artillery, guns: 8}
        - name: 9th Division
          leadership: 4
          brigades:
            - name: 25th Cavalry Brigade
              leadership: 4
              quality: 4
              at: [25, 7]
              units:
                - {type: heavy_cavalry, count: 3, men: 320}
            - name: 26th Cavalry Brigade
              leadership: 2
              quality: 4
              at: [21, 9]
              units:
                - {type: cavalry, count: 3, men: 290}
                - {type: horse_artillery, guns: 6}
            - name: 27th Cavalry Brigade
              leadership: 5
              quality: 4
              at: [22, 7]
              units:
                - {type: cavalry, count: 3, men: 380}
                - {type: horse_artillery, guns: 6}
