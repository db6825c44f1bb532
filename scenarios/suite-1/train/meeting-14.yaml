# Made by strada new, with seed 16013. Edit freely, then run strada check.
# In 44 trial games between scripted commanders, the attacker won 34 and the defender 10.
format: 2
name: Encounter at Albares
description: >-
  An invented battle: Blue's 64,890 men and 116 guns against Red's 64,830 men and 108 guns.
ruleset: napoleonic
start: "08:00"
# Each turn is 15 minutes.
turns: 40

# A hex is [column, row] from 0, or the name of a place. Odd columns sit lower.
map:
  # . clear, f forest, v village, r rough, m marsh, h farm, e earthwork, = ford, b bridge, ~ water,
  # x impassable
  terrain: |
    . . . . . . . . . . f f f . . . . . . . . . . . . . . . . f f f . f f f f f . . f . . . f f f f f . . . . . . . . . . . . . . . . . .
    . . . . . . . . . f . . . . . r r . . . . . . . . . . f f . f f f f f f f f . . . . . . r . f f f . . . . . . . . f . . . . . f f f .
    . . . . . . . . . . f . . f . r r . . . . . . . . . . f f . . f f f f f f f . . . . . . r . f . . . . . . . . . . . f f . . . f f . .
    . . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . f f . f . . . . . . . . . . . . . . . . . . . . . . . . . . . f f . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f . . . . . . . . . . . . . . . . . . . . . . . . f f . . . . . . f f
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f . . . r . . . . . . . . . . . . . . r . . . . . . . . . f . f . . . . f f
    . . . . . . . f . . . . . . . . . . . . . . . . . . . . f . . r r r . . . . . . . . . . . . . . . . v v v . . . . . . . f . . . f f f
    . . . . . . f f r f . . . . . . . . . . . . . . . . . . . . . . r . . . . . . . . . . . . . . . . . . . . . . . . . . f . . . . f f f
    . . . . . . f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f . . . . . . . . . . . . . . . . f f f f f . . . f
    . . . . f f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f . f f . f f f . . . .
    . . . f f f f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . r . . . . . f . f . f f f f f . . . . . . r r r
    . f f f f f f f f f f . . . . r . . . . . . . . . . f f . . . . . . . . . . . . . r r r r . . . . f f f f f f f f . . . . . . . r r r
    . f f f f f f f f . . . . . . r . . . . f . . f . f f f . . . . . . . . h . . . . f f f . f . f f f f f f f . . . . . . . . . . r . r
    f f f f f f f . . . . . . . . . . . . . . f . f f f f f . . . . . . . . f . . . . . f f f f f f f f f f f . . . . . . . . . . . . . .
    f f f f f . . . . . . . . . . . . . . . f f f . f . f . . . . . . . . f f f . . . . f f f f f f f . . . . . . . . . . . . . . . . . .
    f . f . . . . . . . . . . . . . . . . v . f f . . . . . . . . . . f f f f f f f f . . . . f f f v v . . . . . r r r . . . . . . . . .
    f f f . . . . . . v . . . . . . . . . v v . . . . f . f f r . . . . f . . f f f f . . . . . f f v f . . h . . r r r r r . . . . . . .
    f f f . . . . . v . . . . . . . . . . . . . . . . f f f f . . . . . . . . f f . . . . . . . . f f . . . . . . . v v r . . . . . . . .
    . . . . . . . . . . . . f . . . . . . . . . . f f f f . . . . . . . . . . . h . . . . . . . f f . . . . . . . . v . v . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . f f . . . . . . . . . . . . . . . . . . f . f . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . f . . . . . . . . . . . v . . . . . . . . . . . . . . . . . . . r r r . . . . . . . . . . . . . . . . . . f
    . . . . . . . . . r . . f f . . . . . . . . . . . . v . . . . . . . . . . . . . . . . r r r r . . . . . . . . . . . . . . . . . . f f
    . . . v . . . . r r r . . . . . . . . f . . . . . . . . . . . . . . . . . . . . . . . r r f r . . . . . . . . . . f f f . . . . f f f
    . . . v . . . f f . . . . . . . . . . f f f . . . . . . . . . . . . . . . . . . . . . f f . . . . . . . . . . . . f f f . . . . f f f
    . . v . v f f f f . . . . . . . . . . . f h . . . . . . . . . . . v . r . . . . . . f . . . . . . . . . . . f f f f f f f f . f f . f
    . . . . . . f f f f . . . . . . . . . . . . . . . . . . . . . . . v . r . . . . . . f . . . . . . . . . . . f f f f f f f f . . . . f
    . . . . . r r f f f f f . . . . . . . . . . . f . . . . . . . . v r r . . . . . . . . . . . . . . . . . f . . f . . f f f f . . . . .
    . . . r r f f f f f f f . . . . . . . . . . . . . r r . . . . . . r r . . . . . . . . f . . . f f . . . f f f f . . f . f . . . . . .
    . . r f f f f f f . f . . . . . . f . . . . . . r r r f . . . . r . . . . . . f f f f f . . f r r . . . . f f . . . . . . f . . f f f
    . f f f f f . . . v . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f f f . . . . . . . . . . . . . . . . . f f f f f . .
    . f f f f . . . v . . . . . . . . . . . . . . . f . . . . . . . . f f f f f f f f . . . . . . . . . . . . . . . . . . . f f f f . . .
    f f f . . . . . v . . . . . . . . . . . . . . . . . . . . . . . . f f f f f f f f . . . . . . . . . . . . . . . . . . . . . f . . . .
    . . f f . . . . . . . . . r r r . . f . . . . . . . . . f f f . . . f f f f f f f . . . . . . . . r . . . . . . . . . . . . . . . . .
    . . f f . . . . . . . . r r r r . . . . . . . . . f . f f f f . . . . f f f f . . v . . . . . . r r r . . . . . . . . . . . . . . . .
    f f f f . . . . . . . . r r r . . . . . v v . . f f f f f f f . . . . f f f f . . v v . . . . . r . . . . . . . . . . . . . . . . . .
    . . f f f . . . . . . . . . . . . . . . . v v . . . . . . f f f . . . . . . . . . . v . . . . . . . . . . . . . . . . . . . . . . . .
    . . . f f . . . . . . . . . . . . . . . . . f . . . . . . . f f f . . . . . . . . . . . . . . . . . . . . . . r . r . . . r . . . . .
    . . . . . . . . . r r r r . . . . . . . . f f . . f . r r r r f f . . . . . . . . . . . . . . . . . . . . r r r r f f f r r . . . . .
    . . . . . r r r r r f f r . . . . . . . f f f f . r r r r r r . f . . . . . . . . . . . . . . . . . . . . r r r f f f f f . . . . . .
    . . . . . r r . r . f . . . . . . . . . f . f f f . r . r . . . . . . . . . . . . . . . . . . . . . . . . . r f f f f f f . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f f f f v . . . . .
    . . . . . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f f f f f f f f . . . . .
    . . . . . . . f . . . . . . . . . r . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f f f f f f f f f . . . . r .
    . . . . . . . . f f . . . . . . . r r . . . . . . . . . . . . . . . . . . r r . . . . . . f . . . f f f f f f f f f f f f . . . . . f
    . f f . . . . . f . . . . . . . r . . . . . . f . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f f f f . f f . f f f . f .
  # The level of each hex.
  elevation: |
    2 2 2 2 2 2 2 3 3 3 3 4 4 4 3 4 4 4 4 4 4 4 5 5 5 5 5 4 4 3 4 4 5 6 6 6 6 6 5 5 5 6 6 6 6 6 5 5 5 5 6 6 6 5 5 5 5 5 6 6 7 6 6 5 5 5 5
    2 2 2 3 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 4 5 5 6 6 6 6 6 6 6 6 6 7 6 6 5 5 5 5 6 6 6 5 5 5 5 5 6 6 6 6 6 5 5 5 6
    3 3 3 3 3 3 3 4 4 4 4 5 4 4 4 4 4 4 4 4 4 3 4 3 4 3 3 2 2 2 3 3 4 5 6 6 6 6 6 6 6 6 7 7 7 6 6 5 5 5 5 5 5 5 5 4 5 5 5 5 6 5 5 5 5 6 6
    3 3 3 3 3 4 4 5 5 5 5 5 5 4 4 4 4 4 4 4 4 3 3 2 3 2 2 2 2 2 2 3 4 4 5 5 6 5 5 5 6 6 7 7 7 6 6 5 5 4 5 5 5 5 5 4 4 4 5 5 5 5 5 5 5 6 6
    3 3 3 4 4 5 5 5 5 5 5 5 5 4 4 5 5 5 4 4 4 3 2 2 2 2 2 1 2 2 2 3 3 4 5 5 5 5 5 5 6 6 7 7 7 6 5 5 4 4 4 4 4 4 4 4 4 4 4 5 5 5 5 5 5 6 6
    3 3 3 4 4 5 5 5 6 5 5 5 5 4 4 4 5 5 5 4 4 3 2 2 1 1 1 1 2 2 2 3 3 4 5 5 5 5 5 5 5 6 6 6 6 6 5 4 4 3 4 3 4 3 4 4 4 4 4 4 5 5 5 5 5 5 6
    3 3 3 4 4 5 5 5 5 5 5 4 4 4 4 4 4 4 5 4 4 3 2 2 1 1 1 2 2 2 2 3 3 4 4 5 5 5 5 5 5 5 6 6 6 5 5 4 4 3 3 3 3 3 3 3 3 4 4 4 4 4 5 4 5 5 5
    3 3 4 4 4 4 5 5 5 4 5 4 4 4 4 4 4 4 4 4 4 3 2 2 2 1 2 2 2 2 2 2 3 3 4 4 5 5 5 5 5 5 5 5 5 5 5 4 4 4 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 5
    4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 4 3 4 3 3 3 3 2 2 2 1 2 2 2 2 2 2 3 3 4 4 5 5 5 5 4 4 4 5 4 5 4 4 4 3 3 3 3 3 3 3 3 3 3 4 3 4 3 4 4 4
    4 4 4 4 4 4 4 3 3 3 3 3 3 4 3 3 3 3 3 3 3 3 3 3 2 2 1 2 2 2 2 2 2 2 3 3 4 4 5 4 4 4 4 3 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4
    4 4 4 4 4 3 3 2 3 2 3 3 3 4 3 3 3 3 3 3 3 3 3 3 2 2 1 2 2 2 2 2 2 2 2 2 3 4 4 4 4 3 3 3 3 3 4 3 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4
    4 4 4 3 3 3 3 2 2 2 2 3 3 3 4 3 3 3 3 3 3 3 3 3 3 2 1 2 2 2 2 2 2 2 2 2 3 3 4 3 3 3 3 2 2 2 3 3 3 3 3 2 2 2 3 3 3 3 3 3 3 2 2 2 3 3 4
    4 3 3 3 3 2 2 2 1 1 2 2 3 3 3 3 3 2 3 3 3 4 4 3 3 2 1 2 2 2 2 2 2 2 2 2 2 3 3 3 3 2 2 2 2 2 2 2 3 2 2 2 2 2 2 2 3 3 3 3 2 2 2 2 3 3 3
    3 2 3 2 2 2 2 1 1 1 2 2 3 3 3 3 2 2 2 3 3 4 4 3 3 2 1 2 2 2 2 3 2 2 2 2 2 2 3 2 2 2 2 1 1 1 2 2 2 2 2 1 2 1 2 2 2 2 3 2 2 2 2 2 2 2 3
    2 2 2 2 2 2 2 1 1 1 1 2 2 2 2 2 2 2 2 2 3 3 4 3 3 2 1 1 2 2 2 3 3 3 2 2 2 2 2 2 2 1 1 1 1 1 1 1 1 1 1 1 1 1 2 2 2 2 2 2 2 2 2 2 2 2 2
    2 1 1 1 1 1 1 1 1 1 1 1 2 2 2 2 1 0 2 2 3 3 3 3 2 2 1 1 1 2 2 2 3 3 3 2 2 2 2 2 2 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 2 2 2 2 2 2 2 2 2 1 1
    2 1 1 1 1 1 1 0 0 0 1 1 2 2 2 0 0 1 0 0 2 2 3 2 2 1 1 1 1 1 2 2 2 2 2 2 2 2 2 2 1 1 1 1 1 1 1 1 1 1 1 1 2 2 1 1 1 1 2 2 2 3 3 2 2 1 1
    2 1 1 1 1 0 0 1 1 1 0 0 0 0 0 2 1 1 1 0 2 2 2 2 2 1 1 1 1 1 1 1 2 2 2 2 2 2 2 1 1 1 1 1 1 1 1 1 1 1 1 1 2 2 2 1 1 1 1 2 2 3 3 3 2 2 1
    1 1 1 0 0 1 1 1 1 1 1 2 2 2 2 2 2 2 2 2 0 1 1 1 1 1 1 1 1 1 1 1 1 1 2 1 1 1 1 2 2 1 1 1 1 1 1 1 1 1 1 1 2 2 2 1 1 1 1 1 2 2 3 3 2 2 1
    1 1 1 0 1 1 1 1 1 1 1 2 2 2 2 3 3 3 2 2 0 0 1 1 1 1 1 1 1 1 1 1 1 1 1 2 2 3 2 2 2 2 1 2 1 2 1 1 1 1 1 1 2 2 2 1 1 1 1 1 2 2 3 3 2 2 2
    0 0 1 0 1 1 1 1 1 1 2 2 2 3 3 3 3 3 3 2 2 1 0 0 0 0 1 1 1 1 1 1 1 1 2 2 3 3 3 3 2 2 2 2 2 2 2 2 1 1 1 1 1 1 2 1 1 1 1 1 2 2 3 3 2 2 2
    0 0 0 0 1 1 1 1 1 2 2 2 2 3 3 3 3 3 3 2 2 1 1 0 0 0 0 1 1 1 1 1 1 2 2 3 3 4 3 3 3 3 3 3 3 3 2 2 1 1 1 1 1 2 2 2 1 1 1 2 2 2 3 3 3 3 3
    0 0 0 0 0 1 1 1 1 2 2 3 3 3 3 3 4 3 3 2 2 1 0 0 0 0 0 1 1 1 1 1 1 2 3 3 4 4 4 4 3 3 3 3 3 4 3 3 2 2 1 1 1 2 2 2 2 2 2 2 2 3 3 3 3 3 3
    0 1 1 1 0 0 1 1 2 2 3 3 3 3 3 3 3 3 3 2 2 1 1 1 0 1 0 1 1 1 1 1 2 2 3 4 4 5 4 4 4 4 3 3 4 4 4 3 3 3 2 2 2 3 3 3 3 3 2 3 3 3 3 4 3 4 4
    1 1 1 1 0 0 1 1 2 3 3 3 3 3 3 3 3 3 3 2 2 2 1 1 1 1 1 1 1 1 1 2 2 3 3 4 4 5 5 5 4 4 4 3 4 4 4 4 3 3 3 3 3 3 3 4 3 4 3 3 3 3 4 4 4 4 4
    1 2 1 1 0 0 1 1 2 2 3 3 3 3 3 3 3 3 3 2 2 2 2 2 1 2 1 2 1 2 2 2 2 3 3 4 4 4 5 5 4 4 4 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 4 4 4 5 5 5
    2 2 1 1 0 0 0 1 2 2 3 3 3 3 3 3 3 3 3 3 2 3 2 3 2 3 2 3 2 3 3 3 3 3 3 4 4 4 5 5 4 4 4 3 3 3 4 4 4 5 4 5 4 5 5 5 5 5 4 4 4 4 4 5 5 5 5
    2 2 1 1 0 0 0 1 1 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 3 4 4 4 4 4 4 4 4 5 5 5 4 4 3 3 3 4 4 5 5 6 5 5 5 5 5 5 5 5 4 4 4 5 5 5 5
    2 1 1 0 0 0 0 0 1 1 2 1 2 2 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 5 4 5 4 4 4 4 4 5 5 5 4 4 3 3 4 4 5 6 6 6 6 6 6 6 5 6 5 5 5 5 4 5 5 5 5
    2 1 1 0 0 0 0 0 1 1 1 1 1 2 2 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 5 5 5 5 4 4 4 4 4 4 5 5 4 4 4 4 4 5 5 6 6 7 6 6 6 6 6 6 6 6 5 5 5 5 5 5 5
    2 1 1 0 0 0 0 1 0 0 1 1 1 1 2 2 3 3 3 3 3 3 4 4 4 4 4 4 4 5 5 5 5 5 5 5 4 4 4 4 5 5 5 4 4 4 4 5 6 7 7 7 7 6 6 6 6 6 6 6 6 6 5 5 5 4 4
    2 1 1 1 0 1 1 1 1 1 0 1 1 1 2 2 3 3 3 3 3 3 4 4 4 5 4 4 4 5 5 5 6 6 5 5 4 4 4 4 4 4 4 4 4 4 4 5 6 7 7 7 7 7 6 6 6 7 7 7 6 6 5 5 5 4 4
    2 1 1 1 1 1 1 1 1 1 1 1 1 2 2 3 3 3 3 3 3 3 4 4 5 5 5 5 5 5 5 5 6 6 6 5 4 4 4 4 4 4 4 4 4 4 4 5 6 7 7 7 7 7 6 6 6 7 7 7 6 6 5 5 5 4 4
    2 2 1 1 1 1 1 1 1 1 1 1 1 2 2 3 3 3 3 3 3 3 3 4 5 5 5 5 5 5 5 6 6 6 6 5 5 4 4 4 4 4 4 4 4 4 4 5 6 6 7 7 7 7 6 6 6 6 6 6 6 5 5 5 5 4 4
    2 2 2 2 1 1 1 1 1 1 1 2 2 2 3 3 3 3 3 3 3 3 3 4 5 5 5 6 5 5 5 6 6 6 6 5 5 4 4 4 4 4 4 4 4 4 4 5 6 6 7 7 7 7 6 6 6 6 6 5 5 4 5 4 4 4 4
    2 2 2 2 2 2 1 1 1 2 2 2 2 3 3 3 3 3 3 3 3 3 3 4 5 5 6 6 6 6 6 6 6 6 6 5 5 4 4 4 4 4 4 4 4 5 5 5 5 6 6 6 7 6 6 6 6 5 5 4 4 3 4 3 4 4 4
    3 3 3 3 2 2 2 2 2 2 2 2 2 3 3 3 3 4 3 3 3 3 3 4 4 5 5 5 6 6 6 5 6 5 5 5 5 4 4 4 4 4 4 5 5 5 5 5 5 6 6 6 6 6 6 6 6 5 4 3 3 2 3 3 3 3 4
    3 3 3 3 3 3 2 2 2 3 3 3 3 3 3 4 4 4 4 4 3 3 3 3 4 4 5 5 5 5 5 5 5 5 5 4 4 4 4 4 4 4 5 5 5 6 6 6 6 5 6 6 6 6 6 5 5 4 3 2 2 1 2 2 3 3 4
    3 3 3 3 3 3 3 3 3 4 3 4 4 4 4 4 4 4 4 4 4 4 3 3 3 4 4 4 5 5 5 4 5 4 4 4 4 4 4 4 4 4 5 5 6 6 6 6 6 5 5 5 5 5 5 4 4 3 3 1 1 1 1 2 3 3 4
    3 3 3 3 3 3 3 4 4 4 4 5 5 5 4 5 4 5 5 5 4 4 3 3 3 3 4 4 4 4 4 4 4 3 4 3 4 4 4 4 4 4 5 5 5 5 6 6 5 5 5 5 5 4 4 3 3 2 2 1 1 1 1 2 3 3 4
    3 3 3 4 4 4 4 4 4 5 5 6 5 5 5 5 5 5 5 5 5 4 4 3 3 3 3 4 4 4 4 3 3 3 3 3 3 4 4 4 4 4 4 4 5 5 5 5 5 5 5 4 4 3 3 2 2 1 1 0 0 0 1 2 3 3 4
    3 3 3 4 4 4 4 4 5 5 6 6 6 6 5 5 5 5 5 5 5 4 4 4 3 3 3 4 4 4 4 3 3 2 3 3 3 4 4 4 4 4 4 4 4 4 5 5 5 5 4 4 4 3 3 2 1 1 0 0 0 0 1 2 3 3 4
    3 3 4 4 4 4 4 4 5 5 5 6 6 6 5 5 5 5 5 5 5 4 4 4 3 3 4 4 4 4 3 3 3 2 2 2 3 3 4 4 4 4 4 4 4 4 4 4 5 4 4 4 3 2 2 1 1 1 0 0 0 0 1 2 2 3 4
    3 4 4 4 4 4 4 4 4 4 5 5 5 5 5 5 5 4 5 5 5 4 4 4 3 3 4 4 4 4 3 3 2 2 2 2 3 3 3 3 4 3 4 4 4 4 4 4 4 4 4 4 3 2 2 1 1 1 0 1 0 1 1 1 2 3 4
    4 4 4 5 4 4 4 4 4 4 4 4 5 4 5 4 4 4 4 4 4 4 4 4 3 3 4 4 4 3 3 3 2 2 2 2 2 2 3 2 3 3 3 4 4 4 4 4 4 4 4 4 3 3 2 1 1 1 0 1 1 1 1 2 2 3 4
  metres_per_level: 5
  places:
    Olmares: [48, 16]
    Lucada: [42, 34]
    Albares: [26, 21]
    Montillada: [57, 17]
    Salillejo: [33, 25]
    Naverejo: [51, 6]
    Espillo: [3, 23]
    Albanillo: [19, 16]
    Torrillosa: [61, 40]
    Olmuela: [21, 34]
    Pedrillo: [8, 30]
    Fonteda: [9, 16]
    Lucuela Farm: [36, 12]
    Valduela Farm: [52, 16]
    Baranedo Farm: [38, 18]
    Riveredo Farm: [21, 24]
    Blue's road home: [39, 44]
    Red's road home: [26, 0]
    Salona Hill: [8, 5]
    Montedo Hill: [59, 32]
    Lucona Hill: [10, 41]
    Olmillona Hill: [37, 23]
    Albedo Hill: [16, 22]
    Montosa Hill: [22, 13]
    Olmarares Hill: [49, 30]
    Baranillo Hill: [44, 4]
    Espares Hill: [26, 35]
    Zarzejo Hill: [44, 38]
    Caldosa Hill: [18, 5]
    Olmada Wood: [5, 11]
    Albejo Wood: [37, 31]
    Caldarares Wood: [58, 39]
    Rivares Wood: [58, 24]
    Zarzada Wood: [50, 12]
    Salal Wood: [35, 1]
    Valdedo Wood: [8, 27]
    Rivarosa Wood: [26, 13]
    Albal Wood: [28, 34]
    Valdona Wood: [65, 6]
    Navaral Wood: [37, 15]
  # Each road is a list of waypoints.
  roads:
    - [[0, 15], [5, 17], [3, 18], [3, 24], [2, 25], [2, 27], [0, 28]]
    - [[2, 27], [8, 30], [5, 35], [5, 37], [4, 38], [4, 41], [3, 41], [3, 44]]
    - [[5, 17], [8, 16], [11, 17], [12, 17], [14, 17], [17, 15], [19, 16], [20, 18], [28, 22],
       [30, 23], [31, 24], [28, 26], [27, 25], [21, 28], [21, 34], [15, 31], [11, 31], [8, 30]]
    - [[8, 0], [9, 1], [10, 1], [13, 1], [14, 2], [14, 10], [16, 11], [16, 16]]
    - [[14, 2], [16, 3], [18, 2], [21, 3], [23, 2], [25, 2], [26, 2], [27, 3], [28, 3], [29, 3],
       [30, 6], [30, 14], [31, 15], [38, 19], [38, 22], [33, 24], [33, 25], [31, 24]]
    - [[26, 0], [26, 2]]
    - [[30, 5], [32, 5], [35, 3], [37, 3], [38, 3], [43, 5], [47, 3], [47, 1], [51, 3], [51, 8],
       [52, 9], [52, 15], [49, 15], [41, 19], [38, 21]]
    - [[37, 22], [40, 24], [41, 25], [44, 27], [44, 35], [41, 36], [41, 39], [39, 40], [39, 44]]
    - [[38, 22], [38, 23]]
    - [[42, 34], [42, 36]]
    - [[44, 35], [46, 34], [48, 35], [49, 34], [52, 36], [53, 35], [57, 35], [59, 34], [64, 37],
       [62, 38], [62, 40], [61, 40]]
    - [[47, 0], [47, 1]]
    - [[52, 15], [58, 18], [60, 17], [60, 16], [64, 14], [66, 15]]
    - [[64, 37], [66, 36]]
    - {at: [0, 15], sides: [NW]}
    - {at: [0, 28], sides: [SW]}
    - {at: [3, 44], sides: [S]}
    - {at: [8, 0], sides: [N]}
    - {at: [26, 0], sides: [N]}
    - {at: [39, 44], sides: [S]}
    - {at: [47, 0], sides: [N]}
    - {at: [66, 15], sides: [SE]}
    - {at: [66, 36], sides: [NE]}
  # These run between hexes, and slow those who cross.
  streams:
    - along: [[0, 21], [2, 20], [2, 18], [8, 15], [11, 16], [12, 16], [14, 16], [15, 15], [18, 16],
         [19, 16], [20, 18], [24, 20], [24, 21], [26, 19], [27, 17], [26, 16], [26, 8], [25, 6],
         [25, 5], [28, 4]]
      side: south
    - {along: [[43, 33], [41, 34], [40, 34], [39, 36], [37, 39], [35, 40], [34, 43]], side: west}
    - along: [[51, 6], [54, 8], [54, 13], [53, 13], [54, 15], [57, 16], [58, 19], [60, 22],
         [61, 22], [61, 24]]
      side: west
    - {along: [[57, 43], [57, 42], [59, 41], [59, 40], [60, 39], [60, 38]], side: east}
    - along: [[1, 21], [2, 21], [4, 22], [5, 24], [5, 27], [11, 30], [12, 30], [14, 31], [15, 30],
         [20, 33], [24, 39]]
      side: south
    - {along: [[25, 21], [26, 21], [30, 23], [31, 24], [35, 26]], side: south}
    - along: [[26, 20], [28, 19], [30, 20], [36, 17], [38, 17], [40, 16], [42, 16], [43, 15],
         [45, 16], [50, 14], [51, 14]]
      side: south
    - {at: [0, 22], sides: [NE]}
    - {at: [24, 22], sides: [NE]}
    - {at: [33, 43], sides: [SE]}
    - {at: [43, 33], sides: [NE]}
    - {at: [50, 6], sides: [NE, SE]}
    - {at: [52, 15], sides: [N, NW]}
  bridges:
    - {at: [4, 17], sides: [SE]}
    - {at: [15, 16], sides: [NE]}
    - {at: [25, 20], sides: [SE]}
    - {at: [30, 25], sides: [NE]}
    - {at: [51, 6], sides: [S]}
    - {at: [52, 14], sides: [S]}
    - {at: [56, 17], sides: [SE]}

# The attacker scores the points of those that it holds.
objectives:
  - {name: Albedo Hill, at: [16, 22], points: 455, holder: nobody}
  - {name: Albares, at: [26, 21], points: 610, holder: nobody}
  - {name: Olmillona Hill, at: [37, 23], points: 395, holder: nobody}
  - {name: Espillejo Field, at: [50, 24], points: 560, holder: nobody}
  - {name: Olmal Field, at: [30, 8], points: 475, holder: defender}
  - {name: Lucada, at: [42, 34], points: 515, holder: attacker}

# The attacker's score at which each result begins.
victory: {minor_defeat: -1500, draw: 4529, minor_victory: 4586, major_victory: 4739}

# Units gather round their formation's 'at', and inherit its quality and facing.
attacker:
  name: Blue
  briefing: The enemy is marching for the same ground. Be there first. Albares matters most.
  retreat: Blue's road home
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
              leadership: 3
              quality: 4
              at: [12, 28]
              units:
                - {type: infantry, count: 3, men: 520}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 5
              quality: 4
              at: [16, 28]
              units:
                - {type: infantry, count: 4, men: 520}
            - name: 3rd Brigade
              leadership: 3
              quality: 5
              at: [12, 32]
              units:
                - {type: infantry, count: 3, men: 500}
                - {type: light_infantry, men: 430}
            - name: 4th Brigade
              leadership: 3
              quality: 5
              at: [16, 32]
              units:
                - {type: infantry, count: 3, men: 450}
                - {type: light_infantry, men: 500}
                - {type: artillery, guns: 8}
        - name: 2nd Division
          leadership: 3
          brigades:
            - name: 5th Brigade
              leadership: 3
              quality: 4
              at: [20, 29]
              units:
                - {type: infantry, count: 5, men: 590}
            - name: 6th Brigade
              leadership: 4
              quality: 4
              at: [23, 29]
              units:
                - {type: infantry, count: 3, men: 570}
                - {type: light_infantry, men: 430}
                - {type: artillery, guns: 8}
            - name: 7th Brigade
              leadership: 4
              quality: 5
              at: [21, 33]
              units:
                - {type: infantry, count: 5, men: 540}
        - name: 3rd Division
          leadership: 4
          brigades:
            - name: 8th Brigade
              leadership: 4
              quality: 4
              at: [27, 29]
              units:
                - {type: infantry, count: 2, men: 480}
                - {type: light_infantry, men: 470}
                - {type: artillery, guns: 8}
            - name: 9th Brigade
              leadership: 3
              quality: 4
              at: [31, 28]
              units:
                - {type: infantry, count: 4, men: 650}
            - name: 10th Brigade
              leadership: 3
              quality: 5
              at: [31, 32]
              units:
                - {type: infantry, count: 3, men: 540}
                - {type: artillery, guns: 8}
        - name: 4th Division
          leadership: 3
          brigades:
            - name: 11th Cavalry Brigade
              leadership: 2
              quality: 3
              at: [12, 35]
              units:
                - {type: cavalry, count: 5, men: 370}
            - name: 12th Cavalry Brigade
              leadership: 4
              quality: 3
              at: [16, 35]
              units:
                - {type: heavy_cavalry, count: 4, men: 370}
            - name: 13th Cavalry Brigade
              leadership: 3
              quality: 4
              at: [13, 37]
              units:
                - {type: cavalry, count: 4, men: 390}
            - name: 14th Cavalry Brigade
              leadership: 5
              quality: 4
              at: [16, 38]
              units:
                - {type: heavy_cavalry, count: 5, men: 400}
    - name: II Corps
      leadership: 4
      wagons: 3
      divisions:
        - name: 5th Division
          leadership: 3
          brigades:
            - name: 15th Brigade
              leadership: 3
              quality: 5
              at: [35, 28]
              units:
                - {type: infantry, count: 3, men: 550}
                - {type: light_infantry, men: 450}
            - name: 16th Brigade
              leadership: 3
              quality: 3
              at: [39, 27]
              units:
                - {type: infantry, count: 2, men: 460}
                - {type: artillery, guns: 8}
            - name: 17th Brigade
              leadership: 3
              quality: 5
              at: [34, 33]
              units:
                - {type: infantry, count: 4, men: 660}
            - name: 18th Brigade
              leadership: 3
              quality: 5
              at: [40, 33]
              units:
                - {type: infantry, count: 4, men: 570}
                - {type: artillery, guns: 8}
        - name: 6th Division
          leadership: 3
          brigades:
            - name: 19th Brigade
              leadership: 4
              quality: 5
              at: [44, 28]
              units:
                - {type: infantry, count: 3, men: 610}
                - {type: light_infantry, men: 400}
            - name: 20th Brigade
              leadership: 4
              quality: 4
              at: [47, 29]
              units:
                - {type: infantry, count: 3, men: 610}
                - {type: artillery, guns: 8}
            - name: 21st Brigade
              leadership: 3
              quality: 5
              at: [44, 32]
              units:
                - {type: infantry, count: 3, men: 520}
                - {type: light_infantry, men: 520}
        - name: 7th Division
          leadership: 2
          brigades:
            - name: 22nd Brigade
              leadership: 5
              quality: 4
              at: [50, 30]
              units:
                - {type: infantry, count: 3, men: 610}
                - {type: artillery, guns: 8}
            - name: 23rd Brigade
              leadership: 4
              quality: 4
              at: [54, 30]
              units:
                - {type: infantry, count: 3, men: 490}
            - name: 24th Brigade
              leadership: 4
              quality: 3
              at: [52, 34]
              units:
                - {type: infantry, count: 2, men: 580}
                - {type: light_infantry, men: 410}
                - {type: artillery, guns: 8}
    - name: III Corps
      leadership: 4
      wagons: 3
      divisions:
        - name: 8th Division
          leadership: 4
          brigades:
            - name: 25th Brigade
              leadership: 3
              quality: 4
              at: [26, 39]
              units:
                - {type: infantry, count: 5, men: 500}
            - name: 26th Brigade
              leadership: 2
              quality: 6
              at: [29, 38]
              units:
                - {type: infantry, count: 3, men: 520}
                - {type: light_infantry, men: 490}
                - {type: artillery, guns: 8}
            - name: 27th Brigade
              leadership: 4
              quality: 4
              at: [24, 41]
              units:
                - {type: infantry, count: 3, men: 450}
            - name: 28th Brigade
              leadership: 2
              quality: 3
              at: [29, 41]
              units:
                - {type: infantry, count: 2, men: 490}
                - {type: light_infantry, men: 360}
                - {type: artillery, guns: 8}
        - name: 9th Division
          leadership: 3
          brigades:
            - name: 29th Brigade
              leadership: 3
              quality: 4
              at: [33, 37]
              units:
                - {type: infantry, count: 4, men: 600}
            - name: 30th Brigade
              leadership: 3
              quality: 4
              at: [37, 37]
              units:
                - {type: infantry, count: 2, men: 590}
                - {type: light_infantry, men: 460}
            - name: 31st Brigade
              leadership: 2
              quality: 4
              at: [35, 39]
              units:
                - {type: infantry, count: 3, men: 510}
                - {type: artillery, guns: 8}
        - name: 10th Division
          leadership: 5
          arrives: 3
          at: [66, 36]
          brigades:
            - name: 32nd Cavalry Brigade
              leadership: 3
              quality: 4
              units:
                - {type: heavy_cavalry, count: 4, men: 380}
                - {type: horse_artillery, guns: 6}
            - name: 33rd Cavalry Brigade
              leadership: 3
              quality: 4
              units:
                - {type: heavy_cavalry, count: 2, men: 290}
                - {type: horse_artillery, guns: 6}
            - name: 34th Cavalry Brigade
              leadership: 3
              quality: 4
              units:
                - {type: cavalry, count: 3, men: 320}

defender:
  name: Red
  briefing: The enemy is marching for the same ground. Be there first. Albares matters most.
  retreat: Red's road home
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
              leadership: 2
              quality: 4
              at: [54, 17]
              units:
                - {type: infantry, count: 2, men: 470}
                - {type: light_infantry, men: 490}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 4
              quality: 5
              at: [50, 17]
              units:
                - {type: infantry, count: 4, men: 530}
            - name: 3rd Brigade
              leadership: 3
              quality: 4
              at: [52, 14]
              units:
                - {type: infantry, count: 4, men: 450}
        - name: 2nd Division
          leadership: 4
          brigades:
            - name: 4th Brigade
              leadership: 4
              quality: 3
              at: [48, 15]
              units:
                - {type: infantry, count: 2, men: 550}
                - {type: light_infantry, men: 520}
                - {type: artillery, guns: 8}
            - name: 5th Brigade
              leadership: 4
              quality: 4
              at: [42, 15]
              units:
                - {type: infantry, count: 3, men: 500}
            - name: 6th Brigade
              leadership: 3
              quality: 4
              at: [45, 11]
              units:
                - {type: infantry, count: 4, men: 640}
                - {type: artillery, guns: 8}
        - name: 3rd Division
          leadership: 3
          brigades:
            - name: 7th Brigade
              leadership: 3
              quality: 5
              at: [39, 14]
              units:
                - {type: infantry, count: 4, men: 610}
            - name: 8th Brigade
              leadership: 3
              quality: 4
              at: [35, 15]
              units:
                - {type: infantry, count: 3, men: 550}
                - {type: artillery, guns: 8}
            - name: 9th Brigade
              leadership: 3
              quality: 5
              at: [37, 11]
              units:
                - {type: infantry, count: 5, men: 490}
        - name: 4th Division
          leadership: 2
          brigades:
            - name: 10th Cavalry Brigade
              leadership: 4
              quality: 5
              at: [54, 9]
              units:
                - {type: cavalry, count: 5, men: 360}
            - name: 11th Cavalry Brigade
              leadership: 5
              quality: 4
              at: [50, 10]
              units:
                - {type: cavalry, count: 5, men: 290}
            - name: 12th Cavalry Brigade
              leadership: 2
              quality: 2
              at: [52, 7]
              units:
                - {type: cavalry, count: 4, men: 320}
                - {type: horse_artillery, guns: 6}
    - name: II Corps
      leadership: 4
      wagons: 3
      divisions:
        - name: 5th Division
          leadership: 5
          brigades:
            - name: 13th Brigade
              leadership: 4
              quality: 4
              at: [31, 15]
              units:
                - {type: infantry, count: 4, men: 450}
                - {type: light_infantry, men: 390}
            - name: 14th Brigade
              leadership: 4
              quality: 4
              at: [27, 15]
              units:
                - {type: infantry, count: 2, men: 580}
                - {type: artillery, guns: 8}
            - name: 15th Brigade
              leadership: 4
              quality: 5
              at: [29, 12]
              units:
                - {type: infantry, count: 5, men: 600}
        - name: 6th Division
          leadership: 3
          brigades:
            - name: 16th Brigade
              leadership: 3
              quality: 3
              at: [23, 16]
              units:
                - {type: infantry, count: 4, men: 630}
                - {type: artillery, guns: 8}
            - name: 17th Brigade
              leadership: 3
              quality: 3
              at: [20, 16]
              units:
                - {type: infantry, count: 3, men: 460}
            - name: 18th Brigade
              leadership: 3
              quality: 4
              at: [23, 11]
              units:
                - {type: infantry, count: 3, men: 650}
                - {type: artillery, guns: 8}
            - name: 19th Brigade
              leadership: 2
              quality: 6
              at: [19, 11]
              units:
                - {type: infantry, count: 5, men: 510}
        - name: 7th Division
          leadership: 5
          brigades:
            - name: 20th Brigade
              leadership: 3
              quality: 5
              at: [16, 15]
              units:
                - {type: infantry, count: 4, men: 510}
            - name: 21st Brigade
              leadership: 3
              quality: 5
              at: [12, 15]
              units:
                - {type: infantry, count: 3, men: 520}
                - {type: light_infantry, men: 510}
                - {type: artillery, guns: 8}
            - name: 22nd Brigade
              leadership: 3
              quality: 5
              at: [16, 11]
              units:
                - {type: infantry, count: 5, men: 620}
            - name: 23rd Brigade
              leadership: 3
              quality: 3
              at: [12, 11]
              units:
                - {type: infantry, count: 3, men: 560}
                - {type: artillery, guns: 8}
    - name: III Corps
      leadership: 4
      wagons: 3
      divisions:
        - name: 8th Division
          leadership: 4
          brigades:
            - name: 24th Brigade
              leadership: 3
              quality: 4
              at: [43, 5]
              units:
                - {type: infantry, count: 5, men: 470}
            - name: 25th Brigade
              leadership: 3
              quality: 4
              at: [39, 5]
              units:
                - {type: infantry, count: 3, men: 610}
                - {type: light_infantry, men: 410}
                - {type: artillery, guns: 8}
            - name: 26th Brigade
              leadership: 4
              quality: 4
              at: [41, 3]
              units:
                - {type: infantry, count: 4, men: 650}
        - name: 9th Division
          leadership: 4
          brigades:
            - name: 27th Brigade
              leadership: 3
              quality: 4
              at: [36, 6]
              units:
                - {type: infantry, count: 4, men: 550}
            - name: 28th Brigade
              leadership: 2
              quality: 3
              at: [32, 8]
              units:
                - {type: infantry, count: 3, men: 470}
                - {type: artillery, guns: 8}
            - name: 29th Brigade
              leadership: 3
              quality: 4
              at: [36, 3]
              units:
                - {type: infantry, count: 2, men: 570}
                - {type: light_infantry, men: 460}
            - name: 30th Brigade
              leadership: 3
              quality: 4
              at: [32, 5]
              units:
                - {type: infantry, count: 2, men: 460}
                - {type: artillery, guns: 8}
        - name: 10th Division
          leadership: 4
          arrives: 4
          at: [0, 15]
          brigades:
            - name: 31st Cavalry Brigade
              leadership: 5
              quality: 3
              units:
                - {type: cavalry, count: 3, men: 270}
            - name: 32nd Cavalry Brigade
              leadership: 4
              quality: 4
              units:
                - {type: cavalry, count: 4, men: 310}
            - name: 33rd Cavalry Brigade
              leadership: 5
              quality: 4
              units:
                - {type: cavalry, count: 4, men: 390}
                - {type: horse_artillery, guns: 6}
