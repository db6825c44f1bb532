# Made by strada new, with seed 16005. Edit freely, then run strada check.
# In 50 trial games between scripted commanders, the attacker won 20 and the defender 20.
format: 2
name: Encounter at Wenditz Farm
description: >-
  An invented battle: Blue's 66,850 men and 128 guns against Red's 67,650 men and 114 guns.
ruleset: napoleonic
start: "08:00"
# Each turn is 15 minutes.
turns: 37

# A hex is [column, row] from 0, or the name of a place. Odd columns sit lower.
map:
  # . clear, f forest, v village, r rough, m marsh, h farm, e earthwork, = ford, b bridge, ~ water,
  # x impassable
  terrain: |
    . . . . . . . . . . . . f f f f . . . . . . . . . . . . . . . . f f . . . f f f f f f f f . . . . .
    . . . . . . . r . . . . f f f . . . . . . . . . . . . . . . . . . . f . . f f . . . f f . . . . . .
    . . . . . . r r . . . . . . . r . . h . . . . . . . . . . . . r . . . . . . f f . . f f . . . . . .
    . . . . . f . . . . . . . r r r . . . . . . . . . . . . . . . r r r . . . . f . . . . . . . . v v .
    . . . . . . . . . . . . . r r . . . . . . . . . . . . . . . h . r . . . . . . . . . . . . . v v . f
    . . . f . . . . . . . f . . . . . . . f . . . . . . . . . . . . . . . . r f . . . . . . . . . . . f
    . . . . f . . . . . . . f f . . . . . . . . . . . . . . . . . . . . . . . f r . . . . . . . . . . .
    . . . . . . . . . . . . f f . f . . . . . . . . . . . . . . . . . . . . v . . . . . . . . . . . . .
    f f . . . . . v . . . . . . f f f . . . . . . . . . . . . . . . . . . . . . . . h r . . . . . . . .
    f f f . . . v . . . . . . . . . . . f f . . . . . . . . . . . . . . . . . . . . . r r . . . . . . .
    f f f . . . v . . . . . . . . . . . f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    f . f . . . . . . . . . . . . . . . f f f . . . . . . . . . . . . . . . . . . . f . . . . . . . . .
    . . . . . . . . . . . . . . . . r f f f . . . . . . . . . . . f f f . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . r f f f f . . . . . . . . . . . f f f f . . f . . . . . . . . . . . .
    . . . . . . . . . . . . . . . r . f f f . . . . . . . r . . . . f f f r . . f . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . f f . . . . . . . . r r r . f r . f r . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . f f . . . f . . . . r r . . f . . . . r r . . . v . . . . . . . .
    . . . . . . . . . . . . . . . . . f f . . f . . . . . . . . . . . . f f r . . . . v v r r . . . . .
    . . . . . . . . . . . . . . . f f f f . f f f . . . . . . . . . . . f . f f . . . . r r r . . . . .
    . . . . . . . . . . . . . . . . f f f . f f . . . . . . . . . . . . h . . f f f . . r r r . . . . .
    . . . . . . . f f . . . . . . . . f f f f f . . . . . . . . . . . . . . . f f f f f . . . . . . . .
    . . . . . . . . f . . . . . f f . f f f f f . . . v . . . . . . . . . . . f f f f f . . . . . . . .
    . . f f . . . . . . . . . . f f . . f f f f f . . . . . . . . . . . . . . f f f f f f f . f . . . .
    . . . . . . . . v v v . . . . . . . . . . . f . . . . . . . r r . . . . . f f f f f f f f f . r r .
    . . . . r r . . v . . . . . f f . . . . . . . . . . . . . . r r . . . . . f f f f f f f f f . r r r
    . f . . r . . . . . . . . . . . . . . . . . . . . . . . . r r r r . . f f f f . f . f f f . . r r r
    f f f . . . . . . . . . . . . . . . . . . . . . . . . . h . r r r . . f f f f f f . f f f f . . r r
    . f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f f f . f f . . . r .
    . . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f . f f f f f f f f f f . . . . f
    . . . . . . . . . r . . . . . . . . . . . . . . . . . . . . . . . f f f f f r f f f f f . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f f f f . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f . f f f . . . . . . . . .
    . . . . . . . . . . . . . . r r . . . . . . . . . . f f . . . . . . . . . . . . . r . . . . . . . .
    . . . . . . . . . . . . . . . r . . . . . . . . . f f f . . . . . f . h . . . v v . . . . . . . . .
    . . . . . . . . . . . . f f . . r . . . . . . . . f f r . v . . f f . . . . . . v . . . . . . . . .
    . . . . . . . . . f . . f f . . . . . . . . . . . f r v v f . . . . . . . . . . . . r r . . . . . .
    . . . . . . . v f f f f f f . . . f . . . . . . . f . . . f f f r . . . . . . . . . . . . . . . . .
    . . . . . . . v . f f f f . . . . f . . . . . . . . f f f f f f f . . . . . . . . . . . . . . . . .
    . . . . . . v v . . f . . . . . . . . . . . . . . . . f f f f f f . . . . . . . . . . . . . . . . .
    . . f f . . . . . . . . . . . f f . . . f . . . . . . . f . f f f . . v v v . . . . . . . . . . . .
    . . f . r r . . . . . . . . . f f f . . f . . . f . . . . . . . f f . . v . . . . . . . . . . . . .
    . . . . r r r r . . . . . . . f f f v v f . . . . . . . . . . . f f f f f f . . . . . . . . . . . .
    . f f . . . r . r r . . . . . . f f . . v f . . . . . . v . . . . . f f f f f f . . . . . . . . . .
    . f f . . . . . . r . . . . . . . . . . . . . . . . . . v . . . . . f f f f f f f . . . . . . . . .
    . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f . . . f f . f f f . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f . . f . . . f f . . f . . . . . .
    . . . . . . . v . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f f f . f f f . . . . .
    f . . . . . v . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f . . . . . . . . . .
    f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f . . f f . . f . . . f f . .
    f f . . . . . . . . . . . . . . f f . . . . . . . . . . . . . . . . . f . . . . . . f f . . f f . .
    f f . . . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . . . . . . . . . . f . . . f . .
    f f f f . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    f . . . . . . f . . . . . . . f f . . . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . f f f . . . . . . f . . . f r r r . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . f . f f f . . f . . . . . . f f f r r r . . . . . . . . . . . . . . f . . . . . . . . . .
    . . . . f f f . f f . . . . . . . . . . f f f r r . . . . . . . . . . . . . r f f f . . . . . . . .
    . . . . f f f . . . f f . . . . . . . . . . f f . . . . . . . . . . . . . . r f f f f f . . . . . .
  # The level of each hex.
  elevation: |
    4 4 3 3 2 2 2 3 3 3 3 3 3 3 3 3 3 4 3 3 3 3 3 3 4 4 4 4 4 3 3 3 3 3 3 3 3 2 2 1 1 1 1 1 1 1 1 1 1 2
    4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 3 3 3 4 4 4 4 4 4 3 3 3 3 3 3 3 2 2 1 1 1 1 1 1 1 1 1 1 1 1
    4 4 4 3 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 2 2 1 1 1 1 1 1 1 1 1 1 1 1
    5 5 4 4 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 5 4 4 4 4 3 3 3 3 3 3 2 2 2 1 1 1 1 1 1 1 1 1 1 1
    5 5 4 4 4 4 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 5 5 5 4 4 4 4 4 3 3 3 3 3 2 2 2 1 1 1 1 1 1 1 2 1 2
    5 5 5 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 5 5 5 4 4 4 4 4 4 3 3 3 3 3 2 2 1 1 1 2 1 2 2 2 2 2
    5 5 5 5 4 4 4 4 4 5 5 5 4 5 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 2 2 2 2 2 2 2 2 2 3 2 2
    5 5 5 5 4 4 4 5 5 5 5 5 5 5 5 5 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 2 2 2 2 2 2 2 2 3 3 3 3
    5 5 5 5 5 5 4 5 5 5 5 5 5 5 5 5 5 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 2 2 2 2 2 2 3 3 3 3 3
    5 5 5 5 5 4 4 4 5 5 5 5 5 5 5 5 5 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 2 2 2 2 2 3 3 3 3 3
    5 5 5 5 5 4 4 4 4 5 5 5 5 5 5 5 5 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 2 2 2 2 3 3 3 3 3 3
    5 5 5 5 5 5 4 4 4 4 5 5 5 5 5 5 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 4 3 3
    5 5 5 5 5 5 4 4 4 4 4 5 5 5 5 4 4 4 4 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4
    5 5 5 5 5 5 5 5 4 4 4 5 5 5 5 4 4 4 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4
    5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 4 4 3 3 4 4 4 4 4 4 4 4 4 4 5 5 4 4 3 3 3 3 3 3 3 3 3 3 4 4 4 5 4 4
    5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 4 4 3 3 3 4 4 4 4 4 4 4 4 5 5 5 5 4 4 3 3 3 3 3 3 3 3 3 3 4 4 4 5 4
    5 5 5 5 5 5 5 5 5 4 5 5 5 5 5 5 4 4 3 3 3 4 4 4 4 4 4 4 4 5 5 5 5 5 4 4 3 3 3 2 2 2 3 3 3 4 4 4 4 4
    4 4 5 5 5 5 5 4 4 4 5 5 5 5 5 5 4 4 3 3 3 4 4 4 4 4 4 4 5 5 5 5 5 5 4 4 3 3 3 2 2 2 2 3 3 3 4 4 4 4
    4 4 4 4 5 4 4 4 4 4 4 4 5 5 5 5 4 4 3 3 3 3 4 4 4 4 4 4 4 5 5 5 5 5 5 4 4 3 3 2 2 2 2 3 3 3 4 4 4 4
    4 4 4 4 4 4 4 4 4 4 4 4 5 5 5 5 4 4 3 3 3 3 4 4 4 3 4 4 4 4 5 5 5 5 5 4 4 3 3 2 2 2 2 2 3 3 3 3 4 4
    4 4 4 4 4 4 4 4 3 3 4 4 4 5 5 4 4 4 3 3 3 3 3 3 3 3 3 3 4 4 4 4 5 4 4 4 3 3 3 2 2 2 2 2 3 3 3 3 3 3
    4 3 4 3 4 4 4 3 3 3 3 4 4 4 5 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 3 3 2 2 2 2 2 2 2 2 2 3 3 3 3
    3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 3 3 2 2 1 1 1 2 2 2 2 2 2 3 3
    3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 1 1 1 1 2 2 2 2 2 2 2 2
    2 2 2 2 2 2 3 2 2 2 3 3 3 3 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 1 1 1 1 1 1 2 2 2 2 2 2 2
    2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 4 3 3 3 3 3 3 3 3 3 3 3 3 2 3 3 3 3 3 3 2 1 1 0 1 1 1 2 2 2 2 2 2 2
    2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 3 3 3 2 2 1 1 0 0 1 1 2 2 2 2 2 2 3
    2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 2 3 2 2 2 2 2 2 2 2 2 2 2 2 1 1 0 0 1 1 2 2 2 2 2 2 3
    2 1 1 1 1 1 2 2 2 2 3 3 3 3 3 3 3 4 3 3 3 3 2 2 2 2 2 2 2 1 1 1 2 2 2 2 2 1 0 0 0 0 1 1 2 2 2 2 2 3
    1 1 1 1 1 1 1 1 2 2 2 3 3 3 3 3 4 4 4 3 3 3 2 2 2 2 2 2 1 1 1 1 2 2 2 2 1 1 0 0 0 0 1 1 2 2 2 2 2 2
    1 1 1 1 1 1 1 1 2 2 2 2 3 3 3 3 3 3 4 3 3 3 2 2 2 2 2 1 1 1 1 1 1 2 2 2 1 1 0 0 0 0 1 1 2 2 2 2 2 2
    1 1 1 1 1 1 1 1 1 2 2 2 2 2 3 3 3 3 3 3 3 2 2 2 2 2 2 1 1 1 1 1 1 1 2 2 1 1 0 0 0 1 1 1 2 2 2 2 2 2
    1 1 1 1 1 1 1 1 1 1 2 2 2 2 2 2 3 3 3 3 3 2 2 2 2 1 1 1 1 0 1 1 1 1 2 1 1 1 1 0 0 1 1 1 2 2 2 2 2 2
    1 1 1 1 1 1 1 1 1 1 2 2 2 2 2 2 2 2 3 2 2 2 2 1 1 1 1 1 1 0 0 0 1 1 1 1 1 1 1 0 0 1 1 2 2 2 2 2 2 2
    1 1 1 1 1 1 1 1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1 1 1 1 0 0 0 0 0 0 0 1 0 1 0 0 0 1 1 1 1 2 2 2 2 2 2
    1 1 1 1 1 1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1 1 1 1 0 0 0 0 0 1 1 0 1 0 1 1 1 0 0 1 1 2 2 2 2 2 2
    2 2 1 1 1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1 1 1 1 0 0 0 0 0 1 1 1 1 1 1 1 1 1 1 0 0 1 2 2 2 2 2
    2 2 2 1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1 1 1 1 0 0 0 0 1 1 1 1 1 1 1 1 1 1 1 1 1 0 0 2 2 2 2
    2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 2 2 2 2 2 2 2 1 1 1 1 0 1 1 1 1 2 2 2 1 2 1 2 1 2 2 2 2 2 0 0 2 2
    3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 2 2 2 2 2 2 2 2 1 1 1 1 1 1 1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 0 0
    3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 3 3 3 2 2 2 2 2 2 2 2 1 1 1 1 1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2
    4 3 3 3 3 3 3 3 2 2 2 2 2 2 2 3 3 3 2 2 2 2 2 2 2 2 1 1 1 1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2
    4 4 3 3 3 3 3 3 3 3 2 2 2 3 3 3 3 3 3 2 2 2 2 3 2 2 2 2 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2
    4 3 3 3 3 3 3 3 3 3 3 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2
    4 3 3 3 3 3 3 3 3 3 3 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1
    4 3 3 3 3 3 3 3 3 3 3 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 1 1 1
    4 3 3 3 3 3 3 3 3 3 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 1 1 1
    4 3 3 3 3 3 3 3 3 3 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 1 1 1 1
    4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 1 1 1 1
    4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 1 1 1
    3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 3 4 3 3 3 3 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 1 1 1
    3 3 3 3 3 3 3 2 3 2 3 3 3 3 3 3 3 3 3 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 1 1
    3 3 3 3 3 3 3 2 2 2 2 3 3 3 3 3 3 3 3 3 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2
    2 3 3 3 3 3 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2
    2 2 3 3 3 3 2 2 2 2 2 3 3 3 3 2 2 2 3 3 3 3 3 2 2 2 2 2 2 2 3 2 3 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 2
    2 2 2 3 3 2 2 2 2 2 2 3 3 3 3 2 2 2 2 2 3 2 2 2 1 1 1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3
    2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 2 2 2 2 2 2 2 2 1 1 1 1 1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3
  metres_per_level: 5
  places:
    Grunenitz: [7, 46]
    Kaltheim: [6, 9]
    Dornensbach: [36, 7]
    Falkitz: [19, 41]
    Linditz: [40, 33]
    Ostensitz: [28, 35]
    Rabhagen: [41, 16]
    Steinstedt: [25, 21]
    Dornensdorf: [7, 37]
    Falkdorf: [28, 43]
    Tannrode: [9, 23]
    Birkelingen: [36, 40]
    Wendheim: [47, 3]
    Grunstedt Farm: [18, 2]
    Eichau Farm: [34, 19]
    Tannau Farm: [40, 8]
    Dornendorf Farm: [35, 33]
    Birkelau Farm: [30, 4]
    Wenditz Farm: [28, 26]
    Blue's road home: [0, 25]
    Red's road home: [49, 23]
    Ostitz Hill: [47, 14]
    Birkdorf Hill: [18, 30]
    Tannstedt Hill: [21, 51]
    Kaltfeld Hill: [26, 4]
    Rabingen Hill: [13, 20]
    Birkenbach Hill: [16, 38]
    Ostbach Hill: [1, 3]
    Steindorf Hill: [32, 15]
    Steinelheim Hill: [47, 6]
    Lindbach Hill: [33, 26]
    Grunrode Wood: [39, 21]
    Rabendorf Wood: [30, 38]
    Ostfeld Wood: [20, 21]
    Grunitz Wood: [36, 30]
    Ostingen Wood: [38, 43]
    Erlrode Wood: [18, 13]
    Erlitz Wood: [33, 13]
    Ostenstedt Wood: [1, 9]
    Grunelhagen Wood: [10, 37]
    Steiningen Wood: [8, 54]
  # Each road is a list of waypoints.
  roads:
    - [[0, 25], [1, 24], [6, 27], [6, 35], [7, 37], [7, 45], [7, 50], [6, 51], [6, 56]]
    - [[6, 27], [8, 28], [13, 25], [9, 23], [9, 15], [9, 11], [6, 10], [6, 7], [9, 5], [9, 4],
       [15, 1], [14, 0]]
    - [[7, 39], [15, 43], [17, 43], [19, 41], [21, 41], [23, 40], [30, 44], [33, 48], [34, 49],
       [35, 50], [36, 51], [36, 55], [38, 56]]
    - [[10, 24], [10, 27]]
    - [[13, 25], [14, 25], [19, 27], [27, 23], [27, 26], [28, 27], [28, 29], [29, 29], [29, 34],
       [26, 36], [26, 39], [27, 39], [27, 42]]
    - [[15, 1], [19, 3], [24, 1], [27, 1], [29, 2], [31, 1], [34, 3], [34, 6], [36, 7], [35, 7],
       [38, 9], [38, 12], [39, 12], [41, 16], [41, 19], [38, 18], [30, 22], [28, 23], [25, 21]]
    - [[26, 0], [26, 1]]
    - [[27, 23], [28, 23]]
    - [[28, 43], [29, 42], [31, 42], [36, 40], [36, 36], [41, 33], [49, 37]]
    - [[36, 8], [39, 6], [41, 6], [47, 3]]
    - [[40, 34], [40, 32], [46, 29], [46, 23], [47, 22], [41, 19]]
    - [[47, 22], [49, 23]]
    - {at: [0, 25], sides: [SW]}
    - {at: [6, 56], sides: [S]}
    - {at: [14, 0], sides: [N]}
    - {at: [26, 0], sides: [N]}
    - {at: [38, 56], sides: [S]}
    - {at: [49, 23], sides: [SE]}
    - {at: [49, 37], sides: [SE]}
  # These run between hexes, and slow those who cross.
  streams:
    - along: [[0, 31], [1, 30], [4, 31], [5, 31], [5, 26], [7, 25], [7, 24], [8, 23], [8, 21]]
      side: east
    - {along: [[5, 46], [9, 46], [11, 45], [11, 40], [9, 38], [4, 36], [4, 33]], side: east}
    - {along: [[6, 0], [6, 8], [6, 10], [8, 11]], side: west}
    - along: [[20, 8], [20, 12], [19, 12], [19, 17], [20, 18], [20, 20], [22, 21], [23, 20],
         [29, 23], [29, 28], [30, 29], [30, 34], [33, 34], [37, 34], [39, 33], [39, 25], [39, 23],
         [40, 22], [40, 17], [38, 16]]
      side: south
    - along: [[26, 48], [26, 47], [27, 45], [27, 37], [28, 36], [21, 39], [20, 42], [20, 45]]
      side: north
    - {along: [[36, 7], [40, 5], [40, 3], [41, 1], [41, 0]], side: east}
    - {along: [[49, 39], [41, 35], [40, 35]], side: north}
    - {at: [4, 32], sides: [SE]}
    - {at: [4, 46], sides: [SE]}
    - {at: [8, 12], sides: [NE]}
    - {at: [8, 20], sides: [SE]}
    - {at: [19, 45], sides: [SE]}
    - {at: [20, 7], sides: [S]}
    - {at: [29, 34], sides: [SE, S]}
    - {at: [29, 35], sides: [NW]}
    - {at: [37, 15], sides: [NE]}
    - {at: [39, 34], sides: [NE]}
  bridges:
    - {at: [5, 26], sides: [SE]}
    - {at: [7, 46], sides: [S]}
    - {at: [11, 41], sides: [SE]}
    - {at: [19, 41], sides: [SE]}
    - {at: [27, 23], sides: [NE]}
    - {at: [27, 42], sides: [SE]}
    - {at: [39, 34], sides: [NE]}
    - {at: [40, 19], sides: [SE]}

# The attacker scores the points of those that it holds.
objectives:
  - {name: Steinstedt, at: [25, 21], points: 290, holder: nobody}
  - {name: Wenditz Farm, at: [28, 26], points: 405, holder: nobody}
  - {name: Ostensitz, at: [28, 35], points: 370, holder: nobody}
  - {name: Falkdorf, at: [28, 43], points: 345, holder: nobody}
  - {name: Altrode, at: [40, 34], points: 370, holder: defender}
  - {name: Tannrode, at: [9, 23], points: 275, holder: attacker}

# The attacker's score at which each result begins.
victory: {minor_defeat: -1054, draw: 536, minor_victory: 1259, major_victory: 3231}

# Units gather round their formation's 'at', and inherit its quality and facing.
attacker:
  name: Blue
  briefing: The enemy is marching for the same ground. Be there first. Wenditz Farm matters most.
  retreat: Blue's road home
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
              at: [17, 10]
              units:
                - {type: infantry, count: 2, men: 500}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 3
              quality: 4
              at: [16, 14]
              units:
                - {type: infantry, count: 5, men: 580}
            - name: 3rd Brigade
              leadership: 4
              quality: 4
              at: [13, 11]
              units:
                - {type: infantry, count: 4, men: 530}
        - name: 2nd Division
          leadership: 5
          brigades:
            - name: 4th Brigade
              leadership: 3
              quality: 5
              at: [16, 17]
              units:
                - {type: infantry, count: 3, men: 590}
                - {type: artillery, guns: 8}
            - name: 5th Brigade
              leadership: 4
              quality: 4
              at: [16, 20]
              units:
                - {type: infantry, count: 4, men: 620}
            - name: 6th Brigade
              leadership: 4
              quality: 3
              at: [12, 19]
              units:
                - {type: infantry, count: 2, men: 720}
                - {type: light_infantry, men: 590}
                - {type: artillery, guns: 8}
        - name: 3rd Division
          leadership: 5
          brigades:
            - name: 7th Brigade
              leadership: 5
              quality: 4
              at: [16, 23]
              units:
                - {type: infantry, count: 4, men: 640}
                - {type: light_infantry, men: 510}
            - name: 8th Brigade
              leadership: 4
              quality: 4
              at: [16, 27]
              units:
                - {type: infantry, count: 3, men: 560}
                - {type: light_infantry, men: 410}
                - {type: artillery, guns: 8}
            - name: 9th Brigade
              leadership: 3
              quality: 4
              at: [12, 23]
              units:
                - {type: infantry, count: 4, men: 660}
            - name: 10th Brigade
              leadership: 4
              quality: 4
              at: [12, 26]
              units:
                - {type: infantry, count: 3, men: 630}
                - {type: light_infantry, men: 480}
                - {type: artillery, guns: 8}
        - name: 4th Division
          leadership: 4
          brigades:
            - name: 11th Cavalry Brigade
              leadership: 3
              quality: 3
              at: [10, 10]
              units:
                - {type: cavalry, count: 3, men: 300}
            - name: 12th Cavalry Brigade
              leadership: 3
              quality: 4
              at: [10, 13]
              units:
                - {type: cavalry, count: 3, men: 340}
                - {type: horse_artillery, guns: 6}
            - name: 13th Cavalry Brigade
              leadership: 3
              quality: 4
              at: [7, 11]
              units:
                - {type: cavalry, count: 3, men: 400}
                - {type: horse_artillery, guns: 6}
    - name: II Corps
      leadership: 3
      wagons: 3
      divisions:
        - name: 5th Division
          leadership: 3
          brigades:
            - name: 14th Brigade
              leadership: 3
              quality: 5
              at: [18, 30]
              units:
                - {type: infantry, count: 3, men: 600}
            - name: 15th Brigade
              leadership: 4
              quality: 4
              at: [19, 33]
              units:
                - {type: infantry, count: 4, men: 650}
                - {type: artillery, guns: 8}
            - name: 16th Brigade
              leadership: 2
              quality: 3
              at: [13, 31]
              units:
                - {type: infantry, count: 4, men: 580}
        - name: 6th Division
          leadership: 4
          brigades:
            - name: 17th Brigade
              leadership: 4
              quality: 6
              at: [18, 37]
              units:
                - {type: infantry, count: 2, men: 620}
                - {type: artillery, guns: 8}
            - name: 18th Brigade
              leadership: 4
              quality: 4
              at: [17, 39]
              units:
                - {type: infantry, count: 3, men: 700}
            - name: 19th Brigade
              leadership: 3
              quality: 4
              at: [14, 37]
              units:
                - {type: infantry, count: 2, men: 680}
                - {type: artillery, guns: 8}
            - name: 20th Brigade
              leadership: 4
              quality: 4
              at: [13, 39]
              units:
                - {type: infantry, count: 5, men: 650}
        - name: 7th Division
          leadership: 3
          brigades:
            - name: 21st Brigade
              leadership: 3
              quality: 4
              at: [17, 43]
              units:
                - {type: infantry, count: 4, men: 590}
            - name: 22nd Brigade
              leadership: 3
              quality: 3
              at: [17, 46]
              units:
                - {type: infantry, count: 2, men: 650}
                - {type: light_infantry, men: 470}
                - {type: artillery, guns: 8}
            - name: 23rd Brigade
              leadership: 4
              quality: 4
              at: [13, 44]
              units:
                - {type: infantry, count: 3, men: 700}
                - {type: light_infantry, men: 510}
    - name: III Corps
      leadership: 3
      wagons: 3
      divisions:
        - name: 8th Division
          leadership: 3
          brigades:
            - name: 24th Brigade
              leadership: 4
              quality: 3
              at: [7, 21]
              units:
                - {type: infantry, count: 2, men: 730}
                - {type: light_infantry, men: 540}
                - {type: artillery, guns: 8}
            - name: 25th Brigade
              leadership: 3
              quality: 5
              at: [7, 25]
              units:
                - {type: infantry, count: 4, men: 700}
            - name: 26th Brigade
              leadership: 4
              quality: 5
              at: [5, 21]
              units:
                - {type: infantry, count: 2, men: 500}
                - {type: artillery, guns: 8}
            - name: 27th Brigade
              leadership: 3
              quality: 5
              at: [4, 25]
              units:
                - {type: infantry, count: 4, men: 500}
        - name: 9th Division
          leadership: 4
          brigades:
            - name: 28th Brigade
              leadership: 3
              quality: 4
              at: [7, 28]
              units:
                - {type: infantry, count: 4, men: 560}
                - {type: artillery, guns: 8}
            - name: 29th Brigade
              leadership: 4
              quality: 4
              at: [7, 31]
              units:
                - {type: infantry, count: 2, men: 540}
                - {type: light_infantry, men: 430}
            - name: 30th Brigade
              leadership: 3
              quality: 5
              at: [4, 30]
              units:
                - {type: infantry, count: 2, men: 630}
                - {type: light_infantry, men: 450}
                - {type: artillery, guns: 8}
        - name: 10th Division
          leadership: 2
          brigades:
            - name: 31st Cavalry Brigade
              leadership: 3
              quality: 4
              at: [8, 35]
              units:
                - {type: heavy_cavalry, count: 3, men: 370}
                - {type: horse_artillery, guns: 6}
            - name: 32nd Cavalry Brigade
              leadership: 3
              quality: 4
              at: [8, 38]
              units:
                - {type: cavalry, count: 4, men: 360}
                - {type: horse_artillery, guns: 6}
            - name: 33rd Cavalry Brigade
              leadership: 3
              quality: 4
              at: [5, 36]
              units:
                - {type: cavalry, count: 4, men: 370}

defender:
  name: Red
  briefing: The enemy is marching for the same ground. Be there first. Wenditz Farm matters most.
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
              leadership: 4
              quality: 4
              at: [31, 46]
              units:
                - {type: infantry, count: 3, men: 540}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 4
              quality: 4
              at: [32, 43]
              units:
                - {type: infantry, count: 4, men: 520}
            - name: 3rd Brigade
              leadership: 5
              quality: 4
              at: [36, 45]
              units:
                - {type: infantry, count: 4, men: 710}
        - name: 2nd Division
          leadership: 4
          brigades:
            - name: 4th Brigade
              leadership: 2
              quality: 3
              at: [33, 39]
              units:
                - {type: infantry, count: 2, men: 620}
                - {type: artillery, guns: 8}
            - name: 5th Brigade
              leadership: 4
              quality: 6
              at: [33, 36]
              units:
                - {type: infantry, count: 4, men: 690}
            - name: 6th Brigade
              leadership: 4
              quality: 6
              at: [36, 38]
              units:
                - {type: infantry, count: 2, men: 590}
                - {type: artillery, guns: 8}
        - name: 3rd Division
          leadership: 4
          brigades:
            - name: 7th Brigade
              leadership: 4
              quality: 4
              at: [32, 33]
              units:
                - {type: infantry, count: 5, men: 490}
            - name: 8th Brigade
              leadership: 3
              quality: 3
              at: [32, 30]
              units:
                - {type: infantry, count: 2, men: 690}
                - {type: artillery, guns: 8}
            - name: 9th Brigade
              leadership: 3
              quality: 4
              at: [36, 33]
              units:
                - {type: infantry, count: 4, men: 500}
            - name: 10th Brigade
              leadership: 4
              quality: 4
              at: [36, 30]
              units:
                - {type: infantry, count: 4, men: 550}
                - {type: artillery, guns: 8}
        - name: 4th Division
          leadership: 3
          brigades:
            - name: 11th Cavalry Brigade
              leadership: 2
              quality: 4
              at: [40, 47]
              units:
                - {type: cavalry, count: 4, men: 380}
            - name: 12th Cavalry Brigade
              leadership: 5
              quality: 4
              at: [40, 42]
              units:
                - {type: cavalry, count: 4, men: 300}
                - {type: horse_artillery, guns: 6}
            - name: 13th Cavalry Brigade
              leadership: 5
              quality: 4
              at: [41, 44]
              units:
                - {type: cavalry, count: 4, men: 390}
    - name: II Corps
      leadership: 5
      wagons: 3
      divisions:
        - name: 5th Division
          leadership: 3
          brigades:
            - name: 14th Brigade
              leadership: 2
              quality: 4
              at: [32, 27]
              units:
                - {type: infantry, count: 3, men: 590}
            - name: 15th Brigade
              leadership: 4
              quality: 4
              at: [31, 23]
              units:
                - {type: infantry, count: 4, men: 620}
            - name: 16th Brigade
              leadership: 3
              quality: 3
              at: [36, 24]
              units:
                - {type: infantry, count: 4, men: 580}
                - {type: artillery, guns: 8}
        - name: 6th Division
          leadership: 3
          brigades:
            - name: 17th Brigade
              leadership: 4
              quality: 5
              at: [30, 20]
              units:
                - {type: infantry, count: 2, men: 510}
                - {type: light_infantry, men: 530}
            - name: 18th Brigade
              leadership: 4
              quality: 4
              at: [32, 16]
              units:
                - {type: infantry, count: 4, men: 590}
                - {type: artillery, guns: 8}
            - name: 19th Brigade
              leadership: 4
              quality: 3
              at: [35, 20]
              units:
                - {type: infantry, count: 5, men: 520}
            - name: 20th Brigade
              leadership: 4
              quality: 4
              at: [36, 16]
              units:
                - {type: infantry, count: 4, men: 680}
                - {type: artillery, guns: 8}
        - name: 7th Division
          leadership: 4
          brigades:
            - name: 21st Brigade
              leadership: 3
              quality: 4
              at: [33, 11]
              units:
                - {type: infantry, count: 5, men: 640}
            - name: 22nd Brigade
              leadership: 5
              quality: 5
              at: [32, 9]
              units:
                - {type: infantry, count: 3, men: 620}
                - {type: artillery, guns: 8}
            - name: 23rd Brigade
              leadership: 4
              quality: 4
              at: [36, 12]
              units:
                - {type: infantry, count: 5, men: 590}
    - name: III Corps
      leadership: 4
      wagons: 3
      divisions:
        - name: 8th Division
          leadership: 3
          brigades:
            - name: 24th Brigade
              leadership: 3
              quality: 4
              at: [41, 36]
              units:
                - {type: infantry, count: 4, men: 670}
            - name: 25th Brigade
              leadership: 4
              quality: 6
              at: [41, 33]
              units:
                - {type: infantry, count: 2, men: 700}
                - {type: light_infantry, men: 540}
                - {type: artillery, guns: 8}
            - name: 26th Brigade
              leadership: 3
              quality: 3
              at: [44, 34]
              units:
                - {type: infantry, count: 5, men: 650}
        - name: 9th Division
          leadership: 4
          brigades:
            - name: 27th Brigade
              leadership: 3
              quality: 4
              at: [41, 30]
              units:
                - {type: infantry, count: 2, men: 650}
                - {type: light_infantry, men: 560}
                - {type: artillery, guns: 8}
            - name: 28th Brigade
              leadership: 4
              quality: 4
              at: [41, 26]
              units:
                - {type: infantry, count: 3, men: 500}
                - {type: light_infantry, men: 540}
            - name: 29th Brigade
              leadership: 5
              quality: 4
              at: [44, 29]
              units:
                - {type: infantry, count: 4, men: 680}
                - {type: artillery, guns: 8}
        - name: 10th Division
          leadership: 5
          brigades:
            - name: 30th Cavalry Brigade
              leadership: 4
              quality: 3
              at: [41, 22]
              units:
                - {type: cavalry, count: 3, men: 340}
                - {type: horse_artillery, guns: 6}
            - name: 31st Cavalry Brigade
              leadership: 4
              quality: 3
              at: [41, 19]
              units:
                - {type: heavy_cavalry, count: 4, men: 320}
            - name: 32nd Cavalry Brigade
              leadership: 5
              quality: 4
              at: [44, 21]
              units:
                - {type: heavy_cavalry, count: 2, men: 370}
                - {type: horse_artillery, guns: 6}
