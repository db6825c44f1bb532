# Made by strada new, with seed 16029. Edit freely, then run strada check.
# In 40 trial games between scripted commanders, the attacker won 12 and the defender 28.
format: 2
name: Encounter at Kaltheim Field
description: >-
  An invented battle: Blue's 83,360 men and 160 guns against Red's 84,020 men and 144 guns.
ruleset: napoleonic
start: "07:30"
# Each turn is 15 minutes.
turns: 36

# A hex is [column, row] from 0, or the name of a place. Odd columns sit lower.
map:
  # . clear, f forest, v village, r rough, m marsh, h farm, e earthwork, = ford, b bridge, ~ water,
  # x impassable
  terrain: |
    f f . . . . . . . . . . . . . . . . . . . m m . . . . . . . . . . . . . . . . . . . . . . f . f f . . . . . .
    f f f . . . . . . . . . . . . . . . . . . m m . . . f . . . . . . . . . . . . . . . . . . f f f f . . v v v .
    f f f . . . . . . . . . . . . . . . . . . . v v . . . . . . . . . . . . . . . . . . . f . . f f f . . . v . .
    . . . . . . . . . . . . . . . . r . . . . . . . . . . . . . . . r . . . . . . . . . f f . . . . . . . . . . .
    . . . . . . . . . . f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f . . . . . . . . . . .
    . . . . . . . . . f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . r . . . . f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . f f f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f . . . . . . . . .
    . . . . . . . . . f f f f f . . . v . . . . . . f f . . . . . . . . . . . . . . . . . . f f f f . . . . . . .
    . . . h . . . . . f f f f f . . v v . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f . . . . . . .
    . . . . . . . . . . f . f f . . . . . . . . . . . . . . . . . . f . . . . . . . . . . . . . m m . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . m . . . . . . . . . . . . . . . . . f f . . . . . . . r . . .
    . . . . . . . v . . . . . . . . . . . f . . . . m . h . . . . . . . . . . . . . . . f . . v . v . . . . . . .
    . . . . . v v v . . . . . . . . . . . . f . . . . . . . . r . . . . . . . . . . . . . . . v v . . . . . . . .
    . . . . . . . r . . . f . . . . h . . . . . . f . . . . . . r . . . v v . . . . . . . . . . . . . . . . . . .
    . . . . . . . r r . f f . . . . . . . . . . . f f f . . . . . . . . . . . . . . . . . f . . . . . . . . . f .
    . . . . . . . . . . . . . . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f
    . . . . . . . . . . . . . . . . . . . . . . . . f . . . . . . . . h . . . . . . . . . . . . . . . . . . . . f
    . . . . . . . . . . . . . . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . v v . . . . . . . . . . . . . . . . f f . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f . . . . . f r . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f f . . . . . f . . . . . . . . . . . .
    . f f r . . . . . f . . . . . . . . . . . . . . . . . . . . . f f . . . . . . . . . . . . . . . . . . . . . .
    . f f r . . . . f f . . . . . . . m m . . . . . . . h . . f f f . . . . . . . . . . . . . . . . . . . . . . .
    . r r . . . . . . . . f . . . . . m m . . . . . . . . . r r f r . . . . . . . . . . . . . . . . . . . . . . .
    . . . . f . . . . . . f . . . . . m m . . . . . . . . . . r r r r . . . . . . f f . . . . . . r r . . . . . .
    . . . . . . . . . . . f f . . v m m . . . . . . . . . . . . r r r . . . . . . . f . . . . . . r r . . . . . .
    . . . . . . . . . . . . . . . . v . . . . . . . . . . . . . . . . m m m . . . . . . . . . . . . r . . . . . .
    . . . m . . . . . . . . . . . . . . . . . . . . . . . . . . . . . v . . . . . . . . . . . . . . . . f . . . .
    . . . . m . . . . . . . . . . . . . . f . . . . . . . . . . . . . . v . . . . r . . . . . . . . . . f . . m m
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . r r . . . . . . . . . . . m m m m
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . r r r . . . . . . . . . m m m . .
    . . . . . . . . . . . . . . . . . . . . . . r . . m . . . . . h . . . . . . . r r . . . . . . . . . m r . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . m m . . . . . . . . . . . . . r . . . . . . . . . r r r . .
    . . . . . . . . . . . . . . . . . . . . . . . . . m m r . . . . . . . . . . . . r . . f . . . . . . r r r r .
    . . . . . . . . . . . . . . . . . . . . . . . f f . r r . . . . . . . . . . . . . . f f . . . . . . . . r . .
    . . . . . . . . . . . . . . . . . . . . . . . f f . . f . . . . . . . . . . . . . . f f f . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . f f . . f f f f . . . . . . . . . . . . f f f . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . f f . . . . f . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . v . f . . . . h . . . . . . . f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . f f . . . . . . . . . . . f f . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . .
    . . . f . . . . f f f . . . . . . . . . . . f . . . . . . . . f . . . . . . . . . . . . . . . . . . . . . . .
    . . . f f f . . . f f . . . . . . . . . . . . . . . . . . . . f f f f . . . . . . . . . . . . . . . . . . . .
    . . . f f . . . . . f . . . v . . . . . . . . . . . . . . . . . f f . . v . . . . . . . . . . . . . . . . . .
    . . . . f . . . . . . . . . v . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . r . .
    . . . . . . . . . . . . . . . . . . . r r . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . r . .
    . . . . . . . . . . . . . . . . . . . r r . . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . v . . . . . . . . . . . . . . . . . . . . . . . . f f . . f f f . . . . . . . . . . . . . . .
    . . . . . . . . v . . . . . . . m . . . . . . . . . . . . . . . . . f f f f f f f . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . m m . f f . . . . . . . . . . . . . . f f f f f . f . . . . . . . . . . . f f .
    . . . . . . . . . . . . . r . m m v . f f f . . . . . . . . . . . . . . f . . . . . . . . . . . . . . . . f .
    . . . . . . . . . . . . . r . . v . . f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . v . . f f f f f . r . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . f f f f . . r r . . . . . . . . . . . . . . . f f f f . . . . . . . r .
    f . . . . . . . . . . . . . . . . . . f f f f . r r r r . . . . . . . . . . . . . f f f f . . . . . . . . r .
    . . . . . . . . . . . . . . . . . . . f f f f . . r r r . . . . . . . . . v . . . . f . . . . . f . . . . . f
    . . . . . . . . . . . . . . . . . . . . . . . . . . r . . . f . . . . . . . . . . . f . . . . . . . . . . . .
    . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . m . . . . . . . . . . . . . . . .
  # The level of each hex.
  elevation: |
    5 5 5 5 5 5 4 5 5 5 5 5 5 5 5 5 4 4 3 3 3 2 2 2 2 2 1 2 1 2 2 2 3 3 4 4 5 5 5 5 5 5 5 5 5 4 4 3 3 2 2 2 2 2 2
    5 5 5 5 5 5 5 5 5 6 6 6 5 5 5 5 4 4 3 3 3 3 2 3 2 3 2 2 2 2 2 3 3 3 4 4 4 5 5 5 5 5 5 4 4 4 3 3 2 1 1 1 1 1 1
    5 5 5 5 5 5 5 6 6 6 6 6 6 6 5 5 5 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 5 5 5 5 4 4 4 4 3 3 2 2 1 1 1 1 1 1
    5 5 5 5 5 5 5 6 6 6 6 6 6 6 6 6 5 5 4 4 3 3 3 3 3 4 3 3 3 4 4 4 4 4 4 5 5 5 5 5 5 4 4 4 4 3 3 2 2 2 1 2 1 1 0
    5 5 5 5 5 5 6 6 6 6 6 6 6 6 6 6 5 5 4 4 3 3 3 3 4 3 3 3 4 4 4 4 4 5 5 5 5 5 5 5 5 5 4 4 4 4 3 3 2 2 2 3 2 2 1
    5 6 5 6 6 6 6 6 6 6 6 5 6 6 6 5 5 5 4 4 3 3 3 3 3 3 3 3 4 4 4 4 4 5 5 5 5 6 6 6 5 5 5 4 4 4 3 3 3 3 3 4 3 3 2
    6 6 6 6 6 7 6 7 6 6 5 5 5 5 5 5 5 4 4 4 3 3 3 3 3 3 3 3 3 4 4 4 4 4 5 5 6 6 6 6 6 5 5 5 4 4 4 4 3 4 4 4 4 4 3
    6 6 6 6 7 7 7 7 6 6 6 5 5 5 5 5 5 4 4 4 4 4 4 3 3 3 3 3 4 4 4 4 4 4 5 5 6 6 6 6 6 6 5 5 5 4 4 4 4 4 4 5 5 4 4
    6 6 6 6 7 7 7 7 7 6 6 6 5 6 5 5 5 5 4 4 4 4 4 4 3 4 4 4 4 5 4 5 4 5 5 5 6 6 6 6 6 6 5 5 5 5 4 4 4 4 4 4 5 4 4
    6 6 6 6 6 6 7 6 6 6 6 6 6 6 5 5 5 5 5 5 5 5 4 4 4 4 4 5 5 5 5 5 5 5 5 6 6 6 6 6 6 6 5 5 5 5 4 4 4 4 4 5 4 4 4
    6 6 5 5 6 5 6 6 6 6 6 6 6 6 6 6 5 6 5 6 5 5 5 4 4 4 5 5 6 6 6 6 5 6 6 6 6 6 6 6 6 6 6 6 5 5 5 4 4 5 5 5 5 5 4
    6 6 5 5 5 5 5 5 5 5 5 5 5 5 6 5 5 6 6 6 6 6 5 4 4 4 5 5 6 6 6 6 6 6 6 7 7 7 6 6 6 6 6 6 6 5 5 5 5 5 5 6 5 5 4
    6 6 5 5 5 5 5 5 5 5 5 5 5 5 5 5 6 6 6 6 6 6 5 4 4 4 5 5 5 5 5 5 6 6 6 7 7 6 6 6 6 6 6 6 6 6 5 5 5 6 6 6 6 6 5
    6 6 6 6 5 5 5 6 5 5 5 5 5 5 5 5 5 6 6 6 6 5 5 4 4 4 4 4 4 4 4 4 5 5 6 6 6 6 6 6 6 7 7 7 6 6 6 6 6 6 6 7 6 6 6
    7 6 6 6 6 6 6 6 6 6 6 6 5 5 5 5 6 6 6 6 6 5 5 4 4 4 4 4 4 4 4 4 5 5 6 6 6 6 6 6 6 7 7 7 7 7 6 6 6 7 7 7 7 6 6
    7 7 6 6 6 6 6 7 7 7 6 7 6 6 6 6 6 6 6 6 6 5 5 5 4 5 4 4 4 4 4 4 5 5 5 6 6 6 6 6 6 7 7 8 7 7 7 7 7 7 7 6 6 5 6
    7 7 6 6 6 6 7 7 7 7 7 7 7 7 7 7 7 7 7 6 6 6 5 5 5 5 5 5 4 5 5 5 5 6 6 6 6 6 6 6 7 8 8 8 8 7 7 7 7 7 7 6 6 5 5
    7 7 6 6 6 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 6 6 5 6 5 5 5 5 5 5 5 6 6 7 7 7 6 7 6 7 7 8 8 8 8 8 7 8 8 7 7 6 5 5 4
    7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 7 6 6 6 6 6 6 6 6 6 5 6 6 7 7 8 8 8 7 7 7 8 8 9 8 8 8 8 8 8 8 8 7 6 5 5 4
    7 7 7 8 7 8 7 8 7 7 7 7 7 7 7 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 7 8 8 8 8 8 8 8 9 9 9 9 8 8 8 8 8 8 8 7 6 5 5 5
    7 7 7 8 8 8 8 8 7 7 7 7 7 6 6 6 6 5 5 5 5 5 6 6 6 6 6 6 6 6 7 7 8 8 8 7 8 8 8 9 9 9 9 8 8 8 8 8 8 8 7 6 5 5 5
    7 7 8 8 8 8 8 8 7 7 7 7 7 6 6 5 5 4 4 4 5 5 5 5 6 6 6 6 6 7 7 7 7 7 7 7 7 7 8 8 9 8 8 7 8 8 8 8 8 7 7 5 5 5 5
    6 6 7 7 8 7 8 7 7 7 7 7 7 6 5 5 4 4 4 4 4 4 5 5 5 6 6 6 7 7 7 7 7 7 7 6 7 7 8 8 8 7 7 7 7 7 8 8 8 7 6 5 5 5 5
    6 6 7 7 7 6 7 6 7 6 7 7 7 6 5 4 4 3 3 4 4 4 4 5 5 5 6 7 7 8 8 8 7 7 7 6 7 7 7 7 7 6 6 6 6 7 8 7 8 6 6 5 5 5 5
    5 5 6 6 6 5 6 5 6 6 6 6 6 5 5 4 4 3 3 3 4 4 4 4 5 5 6 7 7 7 8 7 7 7 6 6 6 7 7 6 6 5 5 5 5 6 7 7 7 6 5 4 4 5 5
    4 4 5 5 5 5 5 4 5 5 6 5 5 4 4 3 3 3 3 3 4 4 4 4 5 5 6 6 7 7 7 7 7 6 6 6 6 6 6 6 6 4 4 4 5 5 6 6 6 5 5 4 4 5 5
    3 4 4 4 5 4 4 4 5 5 5 5 5 4 3 3 3 3 3 3 3 3 3 3 4 4 5 6 6 6 7 6 6 5 5 5 6 6 6 5 5 4 4 3 4 4 5 4 5 4 4 4 4 4 5
    3 3 4 4 4 4 4 4 5 5 5 5 4 3 3 2 2 2 3 2 3 2 3 3 4 4 5 5 6 5 6 5 5 4 4 4 5 5 5 4 4 3 3 2 3 3 4 3 4 3 3 3 4 4 4
    2 3 3 3 4 3 4 4 5 5 5 5 4 3 3 2 2 2 2 2 2 2 2 2 3 3 4 4 5 5 5 4 4 3 3 3 4 4 4 3 3 2 2 2 2 2 3 3 3 2 3 3 3 3 4
    2 2 3 3 3 3 3 4 5 5 5 5 4 4 3 3 2 2 2 2 2 1 1 1 2 2 3 4 4 4 4 4 3 1 1 1 1 1 3 3 2 1 1 1 2 1 2 2 2 2 2 2 3 3 3
    3 3 2 2 3 3 3 4 5 5 5 5 4 4 3 3 3 3 2 2 2 1 1 1 1 1 3 3 4 4 4 1 1 3 3 3 3 3 1 1 2 1 1 1 1 1 1 1 2 2 2 2 3 3 3
    3 3 3 3 2 3 3 4 4 5 5 4 4 4 3 3 3 3 3 3 2 2 1 2 2 2 1 3 3 1 1 4 4 3 3 3 3 3 3 3 1 1 1 0 0 0 1 1 1 1 2 2 2 0 0
    3 3 3 3 3 3 3 4 4 5 4 4 4 4 4 4 4 4 3 3 3 3 2 2 2 2 1 1 1 4 4 4 4 4 3 3 3 4 3 3 2 2 1 0 0 0 0 0 1 1 2 2 0 3 3
    4 4 3 3 3 3 4 4 5 5 5 5 4 4 4 4 4 4 4 4 4 4 3 3 2 3 2 3 1 4 4 4 4 4 3 3 4 4 4 3 2 2 1 1 0 0 0 0 1 0 2 0 0 3 3
    4 4 3 3 3 4 4 5 5 6 5 6 5 5 5 5 5 5 5 5 4 5 4 4 3 3 3 3 4 4 4 4 4 4 3 3 4 4 4 3 3 2 1 1 1 1 0 1 0 1 0 2 2 3 3
    4 4 4 4 3 3 4 5 6 6 6 6 6 6 6 6 6 6 5 6 5 5 5 4 3 3 3 4 4 5 5 5 4 4 4 4 4 4 4 4 3 3 2 2 1 1 1 2 1 2 2 3 3 3 3
    4 5 4 4 4 3 4 5 6 6 6 6 6 7 6 6 6 6 6 6 6 6 5 4 4 3 3 4 4 5 5 5 5 4 4 4 4 4 4 4 3 3 2 3 2 2 2 3 2 3 3 4 3 4 4
    5 5 5 5 4 4 3 5 5 6 6 6 6 6 6 6 6 6 6 6 6 6 5 4 3 3 3 3 4 5 5 5 5 5 5 5 5 5 5 5 4 4 3 3 3 3 3 4 3 4 4 5 4 5 4
    6 6 5 5 5 5 3 3 5 5 6 6 6 6 6 5 6 5 6 6 6 6 5 4 3 3 3 3 4 5 5 5 5 5 5 6 5 6 5 5 5 5 4 5 4 4 4 5 4 5 5 5 5 5 5
    6 6 6 6 5 5 5 3 5 5 5 5 5 5 5 5 5 5 5 6 6 6 5 4 3 3 3 4 4 5 5 5 5 5 5 6 6 6 6 6 5 6 5 5 5 5 5 5 5 5 6 6 6 6 6
    6 6 6 6 5 5 5 3 5 5 5 5 5 5 5 4 4 5 5 5 6 6 5 4 4 4 3 4 4 5 5 5 5 5 6 6 6 6 6 6 6 6 6 6 6 6 5 5 5 5 6 5 5 5 5
    6 6 6 5 5 5 5 3 5 5 5 5 5 5 4 4 4 5 5 5 6 6 5 5 4 5 4 5 5 5 5 6 5 6 6 6 6 6 6 6 6 6 6 6 6 6 5 5 5 5 5 5 5 4 5
    6 6 6 5 5 4 4 3 4 4 5 5 5 5 5 4 4 5 5 5 6 6 5 5 5 5 5 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 5 5 5 5 5 4 4 4
    6 5 5 5 4 4 4 3 4 4 4 4 5 5 5 4 4 5 5 5 6 6 6 5 5 6 6 6 6 6 6 6 6 7 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 6 5 5 4 4 4
    5 5 5 5 4 4 3 3 3 3 4 4 4 4 4 4 4 4 5 5 5 5 5 5 5 5 6 6 6 6 6 6 7 7 7 6 6 6 6 6 6 7 7 6 6 6 6 6 6 6 6 5 4 4 4
    5 5 5 5 4 4 4 4 3 3 3 3 3 3 4 4 4 4 4 4 5 5 5 5 5 5 5 5 6 6 6 6 6 6 6 6 6 6 6 7 7 7 7 6 6 6 6 6 6 7 6 5 4 4 4
    5 5 5 5 5 5 4 4 4 4 4 4 4 4 3 3 3 3 4 4 4 5 5 5 5 5 5 5 5 5 5 5 5 5 6 6 6 6 6 7 7 7 7 6 6 6 6 6 7 6 6 5 4 4 4
    5 5 5 6 6 6 5 5 4 4 4 4 4 4 4 3 3 3 3 4 4 5 5 5 5 6 5 6 5 6 6 6 6 6 5 5 5 6 6 7 7 7 7 6 6 6 6 6 6 6 6 4 4 3 4
    5 5 5 6 6 6 5 5 4 5 5 5 5 5 4 4 3 3 3 4 4 5 5 6 6 6 6 6 6 7 6 7 6 6 5 5 5 6 6 7 7 7 7 6 6 5 6 6 6 6 5 4 3 3 3
    4 5 5 6 6 6 5 5 4 5 5 5 5 5 5 4 3 4 4 4 4 5 6 6 6 7 7 7 7 8 7 8 7 7 6 5 5 6 6 7 7 7 6 5 5 5 5 6 6 5 5 3 3 2 3
    4 4 5 6 6 6 5 5 4 5 5 5 5 5 5 4 3 4 4 4 5 6 6 6 6 7 7 7 8 8 8 8 8 7 6 6 6 6 6 7 7 6 6 5 5 4 5 5 6 5 4 3 2 2 2
    4 5 5 6 6 5 5 4 4 4 5 5 5 5 4 4 3 4 4 5 5 6 6 6 6 7 7 7 8 8 8 8 8 7 6 6 6 6 7 7 7 6 5 4 4 4 5 5 5 5 4 3 3 3 3
    4 5 5 6 6 6 5 5 4 4 5 5 5 4 4 3 3 3 4 4 5 6 6 6 6 6 7 7 8 8 8 7 7 6 6 5 6 6 7 6 6 5 5 4 4 4 4 5 5 5 4 4 3 4 4
    4 5 6 6 6 6 5 5 5 5 5 5 5 4 3 3 3 3 4 4 5 5 6 6 6 6 6 7 7 7 7 7 6 5 5 4 5 5 6 5 6 5 4 4 4 4 4 4 5 4 4 4 4 4 4
    4 5 6 6 6 6 5 5 5 5 5 5 5 4 3 3 3 3 4 4 5 5 5 5 6 6 6 6 7 7 7 6 6 4 4 4 4 4 5 4 5 4 4 3 3 4 4 4 4 4 4 4 4 5 5
    4 5 6 6 6 5 5 5 5 6 6 6 5 5 4 4 3 4 4 5 5 5 5 5 5 6 6 6 7 7 6 6 5 4 4 3 3 3 4 3 4 3 3 3 3 3 4 4 4 4 4 4 4 5 5
    5 5 5 5 5 5 5 5 5 6 6 6 5 5 4 4 4 5 5 5 5 5 5 5 5 5 6 6 6 6 6 6 5 4 4 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4
    5 5 5 5 5 5 5 5 5 6 6 6 5 5 5 5 5 5 5 5 5 5 5 5 5 5 6 5 6 6 6 6 5 5 4 3 3 3 3 3 3 2 2 3 3 3 3 3 4 4 4 5 5 5 4
    5 6 5 5 5 5 5 5 6 6 6 6 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 6 5 5 4 4 4 3 3 3 2 2 3 3 3 3 3 3 3 4 4 4 5 5 5 4
    6 6 6 6 5 6 5 6 6 7 6 6 5 5 5 5 5 5 5 5 5 5 5 5 5 4 4 4 5 4 5 5 5 4 4 3 3 3 3 2 3 3 3 3 3 3 3 4 4 4 5 5 5 5 4
    6 7 6 6 6 6 6 7 7 7 7 6 6 5 5 5 5 5 5 4 5 4 5 4 4 4 4 3 4 4 4 4 4 4 4 3 3 3 2 3 3 3 3 4 4 4 4 4 4 4 5 5 5 5 4
    7 7 7 7 6 7 7 7 7 7 7 7 6 6 5 5 5 4 4 4 4 4 4 4 4 3 3 3 3 4 4 4 4 4 4 3 3 3 2 3 3 4 4 4 4 4 4 4 4 5 5 5 5 5 4
  metres_per_level: 5
  places:
    Wenderitz: [22, 2]
    Birkstedt: [36, 46]
    Falkelheim: [7, 42]
    Osthagen: [33, 30]
    Haselenrode: [52, 2]
    Haselbach: [15, 28]
    Alteningen: [34, 14]
    Ostensfeld: [14, 47]
    Steinheim: [8, 52]
    Altingen: [46, 13]
    Falkhagen: [6, 13]
    Haselelitz: [37, 59]
    Altheim: [17, 8]
    Falkau: [17, 21]
    Altensfeld: [16, 55]
    Mordorf Farm: [26, 25]
    Steinau Farm: [33, 17]
    Dornbach Farm: [14, 42]
    Kaltenshagen Farm: [26, 12]
    Steinitz Farm: [3, 9]
    Kaltensitz Farm: [16, 14]
    Birkingen Farm: [31, 34]
    Blue's road home: [0, 26]
    Red's road home: [54, 36]
    Ostrode Hill: [48, 23]
    Eichdorf Hill: [49, 45]
    Birkheim Hill: [13, 36]
    Ostelstedt Hill: [32, 50]
    Erlheim Hill: [29, 23]
    Wendensdorf Hill: [28, 10]
    Alterhagen Hill: [52, 7]
    Grunau Hill: [39, 20]
    Tannelingen Hill: [12, 23]
    Wendfeld Hill: [5, 47]
    Grunelhagen Hill: [2, 21]
    Ostingen Hill: [38, 33]
    Steinerfeld Wood: [11, 7]
    Lindenheim Wood: [21, 56]
    Grunelitz Wood: [37, 52]
    Grunensitz Wood: [23, 41]
    Birkerau Wood: [35, 22]
    Wenderheim Wood: [47, 1]
    Alterheim Wood: [43, 38]
    Morau Wood: [1, 1]
  # Each road is a list of waypoints.
  roads:
    - [[0, 13], [1, 12], [1, 20], [1, 25], [0, 26], [2, 29], [5, 30], [5, 33], [4, 34], [4, 41],
       [0, 41]]
    - [[1, 12], [2, 12], [5, 12], [8, 13], [11, 13], [13, 14], [13, 18], [17, 20], [17, 24],
       [16, 25], [16, 27], [15, 27], [14, 29], [13, 28], [7, 31], [5, 30]]
    - [[3, 41], [5, 41], [4, 41]]
    - [[5, 41], [7, 42], [8, 44], [14, 47], [13, 47], [11, 50], [8, 52]]
    - [[6, 0], [7, 1], [14, 5], [16, 8], [17, 8], [14, 13], [12, 14]]
    - [[7, 31], [13, 34], [14, 34], [17, 34], [20, 35], [22, 35], [25, 33], [33, 37], [36, 39],
       [36, 46], [38, 47], [39, 48], [41, 49], [41, 53], [38, 55], [37, 57], [37, 59], [35, 60],
       [34, 60], [32, 60], [27, 57], [27, 56], [20, 53], [15, 55], [10, 53], [9, 53], [9, 61]]
    - [[10, 51], [10, 53]]
    - [[17, 8], [22, 6], [22, 5], [29, 8], [30, 10], [32, 11], [33, 12], [34, 13], [34, 14],
       [35, 13], [38, 15], [37, 17], [37, 25], [36, 28], [36, 30], [33, 30], [33, 32], [28, 35]]
    - [[22, 2], [22, 5]]
    - [[35, 13], [38, 12], [38, 15]]
    - [[36, 39], [37, 38], [42, 41], [47, 38], [49, 38], [54, 36]]
    - [[37, 59], [39, 60], [40, 60], [45, 60], [45, 61]]
    - [[38, 12], [42, 10], [44, 11], [45, 12], [47, 13], [48, 13], [50, 13], [51, 12], [53, 13],
       [54, 15]]
    - [[45, 60], [48, 59], [48, 58], [52, 56], [54, 56]]
    - [[48, 13], [48, 10], [50, 7], [50, 6], [51, 4], [51, 2], [52, 1], [52, 0]]
    - {at: [0, 13], sides: [SW]}
    - {at: [0, 26], sides: [SW]}
    - {at: [0, 41], sides: [NW]}
    - {at: [6, 0], sides: [N]}
    - {at: [9, 61], sides: [S]}
    - {at: [45, 61], sides: [S]}
    - {at: [52, 0], sides: [N]}
    - {at: [54, 15], sides: [SE]}
    - {at: [54, 36], sides: [NE]}
    - {at: [54, 56], sides: [NE]}
  # These run between hexes, and slow those who cross.
  streams:
    - along: [[0, 29], [4, 31], [4, 35], [5, 35], [7, 39], [7, 43], [11, 45], [12, 45], [15, 46],
         [16, 46], [17, 46], [17, 47], [18, 47], [20, 47], [24, 45], [26, 46], [27, 45], [30, 46],
         [33, 46], [35, 47], [35, 46], [37, 44]]
      side: south
    - along: [[3, 15], [3, 12], [5, 11], [10, 12], [14, 12], [14, 11], [15, 9], [15, 8], [21, 5],
         [21, 0]]
      side: south
    - {along: [[14, 31], [14, 30], [16, 28], [17, 26], [17, 22]], side: east}
    - {along: [[14, 57], [14, 55], [16, 52], [16, 49]], side: east}
    - {along: [[29, 39], [27, 38], [25, 38], [25, 31], [24, 31], [22, 31], [18, 29]], side: east}
    - along: [[37, 15], [35, 15], [34, 15], [32, 15], [31, 14], [27, 14], [26, 14], [24, 14],
         [24, 7], [22, 6]]
      side: north
    - {along: [[37, 60], [37, 59], [39, 57], [43, 55], [43, 53], [44, 52], [44, 50]], side: east}
    - {along: [[46, 15], [46, 10], [47, 8], [47, 3], [51, 1], [54, 2]], side: east}
    - along: [[54, 32], [50, 34], [49, 33], [47, 33], [46, 33], [44, 33], [39, 30], [37, 30],
         [36, 30], [33, 30], [28, 33], [26, 32]]
      side: north
    - {along: [[9, 45], [9, 50]], side: west}
    - {at: [6, 55], sides: [SE]}
    - {at: [6, 56], sides: [NE, SE, S]}
    - {at: [6, 57], sides: [SW, NW]}
    - {at: [7, 52], sides: [SE]}
    - {at: [7, 53], sides: [NE, SE, S]}
    - {at: [7, 54], sides: [SW, NW]}
    - {at: [8, 51], sides: [SE]}
    - {at: [8, 52], sides: [N, SW, NW]}
    - {at: [16, 48], sides: [SE]}
    - {at: [17, 21], sides: [S, SW]}
    - {at: [17, 28], sides: [NE]}
    - {at: [30, 39], sides: [S]}
    - {at: [37, 15], sides: [NE]}
    - {at: [38, 44], sides: [SW, NW]}
    - {at: [44, 49], sides: [SE]}
  bridges:
    - {at: [4, 12], sides: [SE]}
    - {at: [4, 35], sides: [S]}
    - {at: [6, 42], sides: [SE]}
    - {at: [14, 55], sides: [SE]}
    - {at: [17, 21], sides: [S]}
    - {at: [22, 5], sides: [S]}
    - {at: [25, 33], sides: [SE]}
    - {at: [36, 29], sides: [S]}
    - {at: [37, 59], sides: [SE]}
    - {at: [46, 13], sides: [SE]}

# The attacker scores the points of those that it holds.
objectives:
  - {name: Kaltenshagen Farm, at: [26, 12], points: 610, holder: nobody}
  - {name: Mordorf Farm, at: [26, 25], points: 525, holder: nobody}
  - {name: Haselelau Hill, at: [29, 30], points: 595, holder: nobody}
  - {name: Kaltheim Field, at: [26, 40], points: 615, holder: nobody}
  - {name: Lindhagen Hill, at: [29, 49], points: 345, holder: nobody}
  - {name: Altenshagen Hill, at: [37, 26], points: 415, holder: defender}
  - {name: Haselbach, at: [15, 28], points: 310, holder: attacker}

# The attacker's score at which each result begins.
victory: {minor_defeat: -1857, draw: -1768, minor_victory: -1703, major_victory: 2392}

# Units gather round their formation's 'at', and inherit its quality and facing.
attacker:
  name: Blue
  briefing: >-
    The enemy is marching for the same ground. Be there first. Kaltheim Field matters most.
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
              quality: 6
              at: [20, 9]
              units:
                - {type: infantry, count: 2, men: 690}
                - {type: light_infantry, men: 480}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 4
              quality: 5
              at: [20, 12]
              units:
                - {type: infantry, count: 4, men: 520}
            - name: 3rd Brigade
              leadership: 3
              quality: 6
              at: [15, 11]
              units:
                - {type: infantry, count: 4, men: 630}
        - name: 2nd Division
          leadership: 3
          brigades:
            - name: 4th Brigade
              leadership: 3
              quality: 4
              at: [19, 15]
              units:
                - {type: infantry, count: 3, men: 700}
                - {type: artillery, guns: 8}
            - name: 5th Brigade
              leadership: 3
              quality: 4
              at: [19, 19]
              units:
                - {type: infantry, count: 4, men: 590}
                - {type: light_infantry, men: 430}
            - name: 6th Brigade
              leadership: 5
              quality: 3
              at: [15, 15]
              units:
                - {type: infantry, count: 3, men: 660}
                - {type: light_infantry, men: 500}
                - {type: artillery, guns: 8}
            - name: 7th Brigade
              leadership: 4
              quality: 4
              at: [15, 19]
              units:
                - {type: infantry, count: 2, men: 490}
                - {type: light_infantry, men: 500}
        - name: 3rd Division
          leadership: 4
          brigades:
            - name: 8th Brigade
              leadership: 3
              quality: 3
              at: [20, 23]
              units:
                - {type: infantry, count: 2, men: 600}
                - {type: light_infantry, men: 550}
                - {type: artillery, guns: 8}
            - name: 9th Brigade
              leadership: 4
              quality: 3
              at: [21, 25]
              units:
                - {type: infantry, count: 4, men: 600}
            - name: 10th Brigade
              leadership: 4
              quality: 5
              at: [15, 22]
              units:
                - {type: infantry, count: 2, men: 500}
                - {type: artillery, guns: 8}
            - name: 11th Brigade
              leadership: 2
              quality: 3
              at: [16, 26]
              units:
                - {type: infantry, count: 3, men: 680}
        - name: 4th Division
          leadership: 5
          brigades:
            - name: 12th Cavalry Brigade
              leadership: 4
              quality: 4
              at: [14, 9]
              units:
                - {type: cavalry, count: 4, men: 290}
                - {type: horse_artillery, guns: 6}
            - name: 13th Cavalry Brigade
              leadership: 5
              quality: 3
              at: [11, 12]
              units:
                - {type: cavalry, count: 4, men: 370}
                - {type: horse_artillery, guns: 6}
            - name: 14th Cavalry Brigade
              leadership: 3
              quality: 3
              at: [9, 10]
              units:
                - {type: cavalry, count: 4, men: 340}
    - name: II Corps
      leadership: 2
      wagons: 4
      divisions:
        - name: 5th Division
          leadership: 4
          brigades:
            - name: 15th Brigade
              leadership: 3
              quality: 4
              at: [20, 29]
              units:
                - {type: infantry, count: 3, men: 650}
                - {type: artillery, guns: 8}
            - name: 16th Brigade
              leadership: 4
              quality: 3
              at: [19, 32]
              units:
                - {type: infantry, count: 4, men: 490}
                - {type: light_infantry, men: 460}
            - name: 17th Brigade
              leadership: 6
              quality: 5
              at: [16, 29]
              units:
                - {type: infantry, count: 3, men: 690}
                - {type: artillery, guns: 8}
            - name: 18th Brigade
              leadership: 2
              quality: 5
              at: [15, 32]
              units:
                - {type: infantry, count: 5, men: 610}
        - name: 6th Division
          leadership: 2
          brigades:
            - name: 19th Brigade
              leadership: 3
              quality: 4
              at: [19, 35]
              units:
                - {type: infantry, count: 2, men: 650}
                - {type: artillery, guns: 8}
            - name: 20th Brigade
              leadership: 5
              quality: 4
              at: [19, 39]
              units:
                - {type: infantry, count: 4, men: 470}
                - {type: light_infantry, men: 520}
            - name: 21st Brigade
              leadership: 4
              quality: 5
              at: [15, 35]
              units:
                - {type: infantry, count: 4, men: 610}
                - {type: light_infantry, men: 560}
            - name: 22nd Brigade
              leadership: 4
              quality: 3
              at: [15, 39]
              units:
                - {type: infantry, count: 3, men: 520}
                - {type: artillery, guns: 8}
        - name: 7th Division
          leadership: 3
          brigades:
            - name: 23rd Brigade
              leadership: 4
              quality: 4
              at: [20, 42]
              units:
                - {type: infantry, count: 3, men: 540}
            - name: 24th Brigade
              leadership: 4
              quality: 4
              at: [20, 45]
              units:
                - {type: infantry, count: 3, men: 540}
                - {type: artillery, guns: 8}
            - name: 25th Brigade
              leadership: 5
              quality: 5
              at: [15, 42]
              units:
                - {type: infantry, count: 3, men: 470}
            - name: 26th Brigade
              leadership: 4
              quality: 3
              at: [16, 46]
              units:
                - {type: infantry, count: 2, men: 630}
                - {type: artillery, guns: 8}
        - name: 8th Division
          leadership: 2
          brigades:
            - name: 27th Brigade
              leadership: 3
              quality: 5
              at: [21, 48]
              units:
                - {type: infantry, count: 3, men: 550}
                - {type: light_infantry, men: 460}
            - name: 28th Brigade
              leadership: 3
              quality: 4
              at: [20, 52]
              units:
                - {type: infantry, count: 3, men: 530}
                - {type: artillery, guns: 8}
            - name: 29th Brigade
              leadership: 3
              quality: 4
              at: [16, 51]
              units:
                - {type: infantry, count: 5, men: 660}
    - name: III Corps
      leadership: 4
      wagons: 4
      divisions:
        - name: 9th Division
          leadership: 4
          brigades:
            - name: 30th Brigade
              leadership: 6
              quality: 3
              at: [10, 18]
              units:
                - {type: infantry, count: 2, men: 520}
                - {type: artillery, guns: 8}
            - name: 31st Brigade
              leadership: 4
              quality: 4
              at: [10, 21]
              units:
                - {type: infantry, count: 5, men: 570}
            - name: 32nd Brigade
              leadership: 3
              quality: 4
              at: [7, 17]
              units:
                - {type: infantry, count: 3, men: 500}
                - {type: artillery, guns: 8}
            - name: 33rd Brigade
              leadership: 4
              quality: 4
              at: [7, 21]
              units:
                - {type: infantry, count: 3, men: 650}
        - name: 10th Division
          leadership: 4
          brigades:
            - name: 34th Brigade
              leadership: 4
              quality: 5
              at: [10, 25]
              units:
                - {type: infantry, count: 3, men: 500}
                - {type: artillery, guns: 8}
            - name: 35th Brigade
              leadership: 5
              quality: 2
              at: [10, 28]
              units:
                - {type: infantry, count: 5, men: 520}
            - name: 36th Brigade
              leadership: 4
              quality: 2
              at: [8, 26]
              units:
                - {type: infantry, count: 3, men: 700}
        - name: 11th Division
          leadership: 4
          brigades:
            - name: 37th Brigade
              leadership: 4
              quality: 5
              at: [10, 31]
              units:
                - {type: infantry, count: 4, men: 640}
                - {type: artillery, guns: 8}
            - name: 38th Brigade
              leadership: 4
              quality: 6
              at: [11, 34]
              units:
                - {type: infantry, count: 4, men: 650}
            - name: 39th Brigade
              leadership: 4
              quality: 3
              at: [8, 33]
              units:
                - {type: infantry, count: 2, men: 490}
                - {type: artillery, guns: 8}
        - name: 12th Division
          leadership: 3
          arrives: 2
          at: [9, 61]
          brigades:
            - name: 40th Cavalry Brigade
              leadership: 3
              quality: 5
              units:
                - {type: cavalry, count: 2, men: 400}
                - {type: horse_artillery, guns: 6}
            - name: 41st Cavalry Brigade
              leadership: 5
              quality: 3
              units:
                - {type: cavalry, count: 4, men: 280}
                - {type: horse_artillery, guns: 6}
            - name: 42nd Cavalry Brigade
              leadership: 3
              quality: 5
              units:
                - {type: cavalry, count: 5, men: 280}

defender:
  name: Red
  briefing: >-
    The enemy is marching for the same ground. Be there first. Kaltheim Field matters most.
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
              leadership: 3
              quality: 3
              at: [35, 51]
              units:
                - {type: infantry, count: 4, men: 550}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 2
              quality: 4
              at: [35, 48]
              units:
                - {type: infantry, count: 4, men: 690}
            - name: 3rd Brigade
              leadership: 4
              quality: 4
              at: [39, 50]
              units:
                - {type: infantry, count: 5, men: 600}
        - name: 2nd Division
          leadership: 5
          brigades:
            - name: 4th Brigade
              leadership: 3
              quality: 3
              at: [35, 45]
              units:
                - {type: infantry, count: 2, men: 550}
                - {type: light_infantry, men: 430}
                - {type: artillery, guns: 8}
            - name: 5th Brigade
              leadership: 4
              quality: 4
              at: [35, 42]
              units:
                - {type: infantry, count: 3, men: 480}
                - {type: light_infantry, men: 420}
            - name: 6th Brigade
              leadership: 4
              quality: 5
              at: [39, 43]
              units:
                - {type: infantry, count: 3, men: 500}
                - {type: artillery, guns: 8}
        - name: 3rd Division
          leadership: 4
          brigades:
            - name: 7th Brigade
              leadership: 3
              quality: 5
              at: [33, 38]
              units:
                - {type: infantry, count: 4, men: 530}
            - name: 8th Brigade
              leadership: 3
              quality: 4
              at: [33, 35]
              units:
                - {type: infantry, count: 4, men: 600}
                - {type: artillery, guns: 8}
            - name: 9th Brigade
              leadership: 4
              quality: 3
              at: [38, 39]
              units:
                - {type: infantry, count: 3, men: 660}
                - {type: light_infantry, men: 540}
            - name: 10th Brigade
              leadership: 3
              quality: 4
              at: [38, 36]
              units:
                - {type: infantry, count: 4, men: 640}
        - name: 4th Division
          leadership: 3
          brigades:
            - name: 11th Cavalry Brigade
              leadership: 3
              quality: 4
              at: [42, 52]
              units:
                - {type: cavalry, count: 2, men: 410}
                - {type: horse_artillery, guns: 6}
            - name: 12th Cavalry Brigade
              leadership: 4
              quality: 4
              at: [42, 49]
              units:
                - {type: cavalry, count: 3, men: 390}
                - {type: horse_artillery, guns: 6}
            - name: 13th Cavalry Brigade
              leadership: 4
              quality: 4
              at: [45, 50]
              units:
                - {type: cavalry, count: 4, men: 270}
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
              at: [35, 32]
              units:
                - {type: infantry, count: 2, men: 570}
                - {type: light_infantry, men: 450}
                - {type: artillery, guns: 8}
            - name: 15th Brigade
              leadership: 5
              quality: 5
              at: [35, 28]
              units:
                - {type: infantry, count: 4, men: 540}
            - name: 16th Brigade
              leadership: 4
              quality: 4
              at: [39, 30]
              units:
                - {type: infantry, count: 2, men: 560}
                - {type: light_infantry, men: 550}
                - {type: artillery, guns: 8}
        - name: 6th Division
          leadership: 2
          brigades:
            - name: 17th Brigade
              leadership: 4
              quality: 5
              at: [35, 25]
              units:
                - {type: infantry, count: 3, men: 500}
                - {type: light_infantry, men: 490}
            - name: 18th Brigade
              leadership: 4
              quality: 5
              at: [37, 22]
              units:
                - {type: infantry, count: 4, men: 630}
                - {type: artillery, guns: 8}
            - name: 19th Brigade
              leadership: 3
              quality: 4
              at: [39, 24]
              units:
                - {type: infantry, count: 4, men: 520}
                - {type: light_infantry, men: 500}
        - name: 7th Division
          leadership: 4
          brigades:
            - name: 20th Brigade
              leadership: 5
              quality: 5
              at: [35, 19]
              units:
                - {type: infantry, count: 4, men: 620}
                - {type: artillery, guns: 8}
            - name: 21st Brigade
              leadership: 2
              quality: 3
              at: [33, 15]
              units:
                - {type: infantry, count: 4, men: 530}
            - name: 22nd Brigade
              leadership: 3
              quality: 4
              at: [39, 19]
              units:
                - {type: infantry, count: 5, men: 660}
            - name: 23rd Brigade
              leadership: 4
              quality: 4
              at: [38, 16]
              units:
                - {type: infantry, count: 2, men: 620}
                - {type: artillery, guns: 8}
        - name: 8th Division
          leadership: 4
          brigades:
            - name: 24th Brigade
              leadership: 3
              quality: 5
              at: [33, 12]
              units:
                - {type: infantry, count: 3, men: 600}
                - {type: light_infantry, men: 470}
            - name: 25th Brigade
              leadership: 3
              quality: 3
              at: [35, 9]
              units:
                - {type: infantry, count: 4, men: 520}
                - {type: artillery, guns: 8}
            - name: 26th Brigade
              leadership: 2
              quality: 5
              at: [39, 10]
              units:
                - {type: infantry, count: 4, men: 590}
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
              at: [44, 41]
              units:
                - {type: infantry, count: 2, men: 530}
                - {type: artillery, guns: 8}
            - name: 28th Brigade
              leadership: 3
              quality: 4
              at: [44, 37]
              units:
                - {type: infantry, count: 4, men: 530}
                - {type: light_infantry, men: 470}
            - name: 29th Brigade
              leadership: 4
              quality: 4
              at: [47, 40]
              units:
                - {type: infantry, count: 3, men: 560}
                - {type: light_infantry, men: 390}
                - {type: artillery, guns: 8}
            - name: 30th Brigade
              leadership: 4
              quality: 4
              at: [46, 37]
              units:
                - {type: infantry, count: 4, men: 620}
                - {type: light_infantry, men: 560}
        - name: 10th Division
          leadership: 3
          brigades:
            - name: 31st Brigade
              leadership: 3
              quality: 4
              at: [44, 34]
              units:
                - {type: infantry, count: 4, men: 620}
                - {type: light_infantry, men: 570}
            - name: 32nd Brigade
              leadership: 2
              quality: 4
              at: [44, 31]
              units:
                - {type: infantry, count: 3, men: 630}
                - {type: light_infantry, men: 540}
                - {type: artillery, guns: 8}
            - name: 33rd Brigade
              leadership: 3
              quality: 4
              at: [47, 31]
              units:
                - {type: infantry, count: 2, men: 670}
                - {type: light_infantry, men: 450}
        - name: 11th Division
          leadership: 4
          brigades:
            - name: 34th Brigade
              leadership: 4
              quality: 2
              at: [44, 27]
              units:
                - {type: infantry, count: 2, men: 550}
                - {type: artillery, guns: 8}
            - name: 35th Brigade
              leadership: 3
              quality: 4
              at: [44, 24]
              units:
                - {type: infantry, count: 4, men: 570}
            - name: 36th Brigade
              leadership: 3
              quality: 4
              at: [46, 27]
              units:
                - {type: infantry, count: 3, men: 580}
                - {type: artillery, guns: 8}
            - name: 37th Brigade
              leadership: 4
              quality: 4
              at: [46, 24]
              units:
                - {type: infantry, count: 2, men: 710}
                - {type: light_infantry, men: 570}
        - name: 12th Division
          leadership: 2
          arrives: 3
          at: [45, 61]
          brigades:
            - name: 38th Cavalry Brigade
              leadership: 3
              quality: 4
              units:
                - {type: cavalry, count: 4, men: 290}
                - {type: horse_artillery, guns: 6}
            - name: 39th Cavalry Brigade
              leadership: 4
              quality: 3
              units:
                - {type: heavy_cavalry, count: 5, men: 360}
            - name: 40th Cavalry Brigade
              leadership: 3
              quality: 4
              units:
                - {type: heavy_cavalry, count: 4, men: 290}
                - {type: horse_artillery, guns: 6}
