# Made by strada new, with seed 16040. Edit freely, then run strada check.
# In 37 trial games between scripted commanders, the attacker won 18 and the defender 15.
format: 2
name: Assault on Lucal
description: >-
  An invented battle: Blue's 97,380 men and 172 guns against Red's 72,050 men and 136 guns.
ruleset: napoleonic
start: "10:30"
# Each turn is 15 minutes.
turns: 39

# A hex is [column, row] from 0, or the name of a place. Odd columns sit lower.
map:
  # . clear, f forest, v village, r rough, m marsh, h farm, e earthwork, = ford, b bridge, ~ water,
  # x impassable
  terrain: |
    . . . . . . . . f . . . . . . . . . . f f f . . . . . . . . . . . . . . . . . . . . . . . . . r r . . . . . . . . . . . . . f f . . . . . . .
    . . f f . . . . . . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . . . . . . . f . r r . . v . . . . . . . . . . f f . . . . . . .
    . . f . . . . . f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f . . . v . . . . . . . . . . . . . . . . . f f .
    . . . . . . . . f . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f . . . . v . . . . . . . . . . . . . . . . . f . .
    . . . . . . . . . . . . . . . . . . r . . . . . . . . . . . . . . . . . . . . . . . f f f f . . . . . . . . . . . . . . f h . . . . . . . . .
    f f . . . . . . . . . . . . . . . . . . . . . . . . . . . v . . . f . . . . . . . . f f . . . . . . . . . . . . f f . . . . . . . . . . . f f
    f f . . . . . . . . . . . . . . . . . . . . . . . . . v v . . f f f f . . . . . . . f f f r . . . . . . . . . . . f . . . . . . . . . . . . f
    . f . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f . . . . . . . . . . . . . . . . f . . . . . f f f . . . . . . . . . . . . .
    . . f . . . . . . . . . . . . . . . . . . . . . . f . f f f f f . . . . . . . . . . . . . . . . f f . . . f . f f f f . . . . . . . . . . . .
    . . . f . . . . . . . f . . . . . . . . . . f f f f f f f f f f . . . . . . . . . . . . . . . . . . . . r f f f f f . . . . . r . . . . . . .
    . . . v . . . . . . . f f f . . . . . . . . f f f f f f f . f . . . . . . . . . . . . . . . . . . . . . . f f f f . . . . . . r r . . . . . .
    . . v v . . . . . . . f f f . . . . . . . f f f f . f . . . . . . . . . . . . . . . . . . . . . . . f f . . f f f . . . . . . . r . . . . . .
    f . . . . . . . . . . f f f . . . . . . . . f f f . . . . . . . . . . . . . . . . . . . . . . . . . . f f f v v f . . . . . . . . . . . . . .
    . . . . . . . . . f f f . . . . . . . . . . . v . . . . . . . . . . . . . . . . . . . . . . . . . . . f f . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . f f f . . . . . . . . . . . v f . . . . . . . . h . . . . . v . . . . . . . . . . . f . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . f . . . . . . . . . . . . . . . f f f . . . . . . f . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . . . . . f f f . . . . . . f f f . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . r r r . . . . . . . v . . . f f f . f . . . . f f . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . v . . . f f f f f . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . v . . . . . . . . . . . . . . . . . . . v . . . . f f f . f . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . v v . . . . . . . . . . . . . . . . . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . e . . . . . . . . . f . . . . . . . . . . h . . . . . . . . . v . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f . . . . . . . . . . . . . . . . . . v . . . . . . . . . . . . . . . .
    . . . . . . . . . v v v . . . . . . . . . . . . . . h . . . . f f f f f . r . . v v . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . v . . . . . . . . . . . . . . . . . . . . f f f f f r . . . v . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . r f f f f . r . . . . . . . . . . . . . . . . . . . . . . f . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . r . f . f f f f f f f r . . . . . . . . . . . . . . . . v . . . f . . f f . . . . . . . . . . .
    . . . f . . . . . . . . . . . . . . . . . . . f r f f f f f f r r . . . . . . . . . . . . . . . . . v v . f f f . . . . . . . . . . . . . . .
    . f f . . . . . . . . . . . . . . f . f . f . f f f f f f f . . . . . . . . . . . . . . . . . . . . . . f f f f f . . f . . . . . . . . . . .
    f f f . . . . . . . . . . . . . . . f . . . f f f f f f f f . . . . . . . . . . . . . . . . . . . . . . . . f . f . . . f h . . . . . . . . .
    . . . . . f f f . . . . . . . . . . . . . . . . f . f f . . . . . . . . . . . . . . . . . . . . . . . f f f . . . . . . . . . . . . . . . . .
    . . . . f f f f . . . . . . r . . . . . . . . . . . . . . . . . . . . . . . . f . . . . . . . . . . . . f . . . . . . . . . . . r . . . . . .
    . f . . . f f . . . . . . . . . . . . h f f . . . . . . . . . . . . . . . . . . v v . . . . . . . . . . . . . . . . f . . . . . . . . . . . .
    . . f f . . f . . . . . . . . . . . . . . f f . . . . . . . . . . . . . . . . . v v . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f . . . . f f . f f f . . . . v . . . . . . . . . . . . . . . . . .
    . . . . . . . . f f . . . . . . . . . f . . . v . . . . . . . . . f . f f f f f . . f f . . f f . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . f f . . . . . . . . f f . v v . . . . . . . . . f f f f f f . . . . f f f f f f . . . . . . . . . . . . . . . . . . . . . f
    . . . . . . . f . . f . . v . . . f . f f f . v . . . . . . . . f f f f f . . . . . . f f f f . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . f f f . v v v . r f f f . f . . . . . . . . . . f f f f f . . . . . . f f f . . . . . . . . . . . . . . . . f f . v . . . . . .
    . . . . . r . . f . . . . . r f f f f . . . . . . . . . . . . f f f f . . . . . . . f f f . . . . . . . . . . . . . . . . . f . v . . . . . .
    . . . . . r r . . . . . f . f f f f . . . f f r r . . . . . . f . . . . . . . . . . . . . . . . . . . . . . . . . . f f . . . . . . . . . . .
    . . . . r r r . . . . . f f . . f f f . . . f . . . . . . . . . . . . . . . . . . . . . . . . . . v . . . . . . . . . . . . . . . . . . . . .
    . . . . r . . . . . . . f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f . f .
    . . . . . . . . . . f f . . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . r . . . . . . . . . . . . f f f f f f f
    . . . . . . . . . . f f . . . . . . . . . . . . r . . . . f . . . . . . . . . . . . . . . . . . . . r r . . . . . . . . . f f f f f f r . . .
  # The level of each hex.
  elevation: |
    3 3 3 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 4 3 3 3 3 3 3 2 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 2 3 2 2 2 2 2 1 2 2 2 2 2 2 2 2 3 2 3 2 3 2 3 3 3 3
    3 3 3 3 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 4 3
    2 3 3 3 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 2 3 2 2 2 2 2 2 2 1 1 2 2 2 2 2 2 3 3 3 3 3 3 4 4 4 4 4 4 4 4
    2 2 3 3 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 2 2 2 1 1 1 2 1 2 2 2 2 3 3 3 3 3 3 3 4 4 4 4 4 5 4 5 4
    2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 1 1 2 2 2 3 3 3 3 3 3 3 4 4 4 5 5 5 5 5 5
    2 2 3 3 3 3 3 3 3 3 3 4 4 4 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 1 2 2 2 2 3 2 3 3 3 3 4 4 4 5 5 5 5 5 5
    2 2 2 2 3 3 3 3 3 3 3 4 4 4 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 4 3 3 3 3 3 3 2 3 2 2 1 2 2 2 2 2 2 3 3 3 4 4 4 5 5 5 5 5 5
    2 2 2 2 3 3 3 3 3 3 3 4 4 4 4 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 4 4 4 4 4 4 3 3 3 3 2 2 1 1 1 1 2 2 2 2 3 3 4 4 4 4 5 4 5 4 4
    2 2 2 2 3 3 3 3 3 3 3 3 4 4 4 4 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 4 4 4 4 4 4 4 3 3 3 3 2 2 1 1 1 1 1 2 2 2 3 3 4 4 4 4 4 4 4 4 4
    2 2 2 2 2 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 3 3 3 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 4 4 4 4 4 4 4 3 3 3 2 2 2 1 1 1 1 1 1 2 2 3 3 3 3 4 4 4 4 4 4 4
    2 2 2 2 2 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 3 3 3 2 2 2 2 2 2 2 2 2 3 3 3 3 3 4 4 4 4 4 4 4 3 3 3 2 2 2 2 1 1 1 1 1 2 2 2 2 3 3 3 4 4 4 4 4 4 4
    2 2 2 2 2 2 3 3 3 3 3 3 3 3 4 4 4 4 4 3 3 3 3 3 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 1 1 1 2 2 2 2 3 3 3 3 3 4 4 4 4 4
    2 3 2 2 2 2 3 3 3 3 3 3 3 3 3 4 4 3 3 3 3 3 3 3 3 2 2 2 2 3 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 1 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3
    3 3 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3
    3 3 3 3 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3
    3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3
    3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4
    3 3 3 3 3 4 3 3 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4
    3 4 3 4 4 4 4 4 4 4 4 4 3 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 5 4 4 5 5 5 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 3 3 3 3 3 3 3 4 4
    3 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 5 5 5 5 5 5 5 5 4 4 3 3 3 3 4 3 4 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 3 3 3 3 3 3 4
    4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 4 3 3 3 4 3 4 5 5 5 5 5 4 5 5 5 5 5 4 4 3 3 3 3 3 4 4 4 4 3 3 3 3 3 3 3 3 4 4 4 3 4 3 3 2 2 2 2 3 3
    4 4 4 4 4 3 3 3 3 3 3 3 4 3 3 3 3 3 3 3 3 4 4 4 3 5 4 5 5 5 5 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 4 3 4 4 4 4 4 4 3 4 4 4 4 4 3 3 3 2 2 2 2 2 2 2 2
    4 3 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 5 4 5 5 5 5 5 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 4 3 3 2 2 2 2 2 2 2 2 2 2
    3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 5 5 5 5 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 3 3 2 2 3 2 3 3 3 3 3 2 3 3
    3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 5 4 5 4 4 4 3 3 3 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 3 3 3 3 3 3 3 3 3 3
    3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 3 4 3 3 3 3 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 3 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3
    3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 2 3 3 3 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3
    3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 3 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3
    3 3 3 3 3 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3
    3 3 3 3 3 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3
    3 3 3 3 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 3 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3
    3 3 3 3 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2
    3 4 3 3 3 3 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 3 3 3 3 3 3 2 3 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2
    4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 3 3 3 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2
    4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 3 3 3 3 4 4 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2
    3 3 3 3 2 2 3 3 3 3 3 2 2 2 3 3 3 3 3 3 3 3 4 4 3 3 3 3 4 4 4 4 3 3 3 3 3 3 3 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2
    3 3 3 3 2 3 3 3 3 2 2 2 2 2 2 2 3 3 3 3 3 3 4 3 3 3 3 3 4 4 4 4 4 3 3 3 3 3 3 3 2 3 3 3 3 4 3 3 3 3 3 3 3 3 3 2 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2
    3 3 3 3 3 3 3 3 3 2 2 1 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 3 3 3 3 3 3 2 2 2 2 3 3 3 3 3 2 2 2 2 2 2 2 2
    3 3 3 3 3 3 3 2 2 2 2 1 1 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 3 3 3 4 3 4 3 3 3 4 4 4 4 4 3 3 3 3 3 3 3 2 2 2 2 2 3 2 2 2 2 2 2 2 2 2 2
    3 4 3 3 3 2 2 2 2 2 2 1 1 1 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 3 3 3 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3
    4 4 3 3 3 2 2 2 2 2 2 2 2 1 2 2 3 3 3 2 2 2 3 3 3 4 3 4 4 4 4 4 4 4 3 3 3 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 1 1 2 2 2 3 3 3
    4 4 3 3 2 2 2 1 2 2 2 2 2 1 2 2 2 2 2 2 2 2 3 3 4 4 4 4 4 4 4 4 4 4 3 3 3 3 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 2 2 2 2 1 1 1 1 1 1 1 2 2 3 3 3
    4 4 3 3 2 2 1 1 2 2 2 2 2 1 2 1 2 2 2 2 2 2 3 3 4 4 4 4 4 4 4 4 4 4 3 3 3 3 4 4 4 4 4 3 4 4 4 4 3 3 3 3 3 3 3 2 2 2 2 1 2 2 2 2 1 1 2 2 2 3 3
    4 4 3 3 2 2 1 1 1 1 2 1 1 1 1 1 1 1 2 2 2 3 3 4 4 5 5 5 4 4 4 4 4 4 4 3 3 3 3 3 4 3 3 3 3 3 4 3 3 3 3 2 3 3 3 2 2 2 2 1 2 2 2 2 1 2 2 2 2 3 3
    4 3 3 3 2 2 2 1 1 1 1 1 1 0 1 0 1 1 2 2 2 3 3 4 4 5 5 5 5 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 3 2 2 2 2 2 1 2 2 2 2 2 2 2 2 2 3 3
    4 3 3 3 3 2 2 1 1 1 1 1 0 0 0 0 1 1 2 3 3 3 4 4 4 5 5 5 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 3 3 2 2 2 2 1 2 2 2 2 2 2 2 2 2 3 3
    4 3 3 3 3 3 2 1 1 1 1 1 0 0 0 0 1 1 2 3 3 3 4 4 4 5 5 5 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 2 2 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 1 2 2 2 2 2 2 2 2 3 3
    3 3 3 3 3 3 2 2 1 1 1 1 0 1 0 1 1 1 2 3 3 3 3 4 4 5 5 5 5 4 4 4 4 4 4 3 3 3 3 3 3 3 3 2 2 2 3 3 3 3 3 3 2 2 3 2 2 2 2 2 1 2 2 2 2 2 2 2 2 2 3
  metres_per_level: 5
  places:
    Valdilluela: [16, 21]
    Carrarares Farm: [26, 24]
    Carraredo: [37, 19]
    Albejo Farm: [44, 22]
    Lucal: [54, 23]
    Rivedo: [12, 41]
    Saleda: [55, 12]
    Torrarada: [28, 6]
    Caldedo: [10, 24]
    Zarzerosa: [51, 28]
    Carrillo: [64, 41]
    Esparada: [50, 2]
    Valdarares: [24, 14]
    Pedrada: [40, 34]
    Salosa: [40, 14]
    Rivada: [23, 39]
    Navuela: [40, 24]
    Alberuela: [3, 10]
    Albillona: [52, 37]
    Albaredo: [49, 44]
    Fontillo Farm: [34, 14]
    Carrona Farm: [19, 33]
    Zarzanedo Farm: [61, 4]
    Navona Farm: [61, 30]
    Blue's road home: [27, 47]
    Red's road home: [34, 0]
    Lucerillo Redoubt: [23, 22]
    Olmuela Hill: [28, 20]
    Naverillo Hill: [63, 19]
    Montuela Hill: [36, 33]
    Navosa Hill: [25, 43]
    Albaral Hill: [20, 10]
    Torrosa Hill: [45, 7]
    Pedrosa Hill: [1, 32]
    Montareda Hill: [22, 35]
    Carrada Hill: [65, 4]
    Naval Hill: [55, 4]
    Olmada Hill: [4, 3]
    Monterejo Hill: [1, 43]
    Torrillo Wood: [33, 24]
    Valdejo Wood: [55, 9]
    Naveda Wood: [25, 29]
    Pedrerona Wood: [34, 40]
    Barillada Wood: [29, 8]
    Barejo Wood: [43, 19]
    Caldada Wood: [44, 40]
    Saleruela Wood: [16, 43]
    Montada Wood: [65, 46]
    Valdares Wood: [54, 29]
    Olmares Wood: [12, 11]
    Carrares Wood: [6, 32]
  # Each road is a list of waypoints.
  roads:
    - [[0, 16], [1, 15], [2, 17], [8, 20], [8, 23], [10, 24], [6, 26], [5, 27], [4, 28], [2, 31],
       [0, 31]]
    - [[1, 15], [1, 13], [2, 12], [2, 11], [6, 9], [6, 7], [10, 5], [10, 4], [16, 1], [22, 4],
       [23, 3], [28, 6], [28, 11], [26, 12], [25, 13], [23, 14], [23, 17], [15, 21], [10, 24]]
    - [[1, 31], [2, 32], [3, 33], [6, 35], [7, 37], [9, 40], [11, 41], [9, 42], [8, 44], [5, 45],
       [5, 47]]
    - [[11, 41], [19, 37], [27, 41], [28, 43], [29, 43], [27, 47]]
    - [[16, 0], [16, 1]]
    - [[25, 13], [28, 14], [32, 16], [33, 15], [37, 17], [37, 23], [38, 24], [38, 26], [36, 27],
       [36, 30], [34, 31], [33, 32], [31, 33], [31, 40], [28, 42], [27, 41]]
    - [[28, 6], [28, 5], [31, 3], [31, 2], [34, 1], [34, 4], [35, 4], [35, 6], [37, 7], [37, 15],
       [37, 17]]
    - [[29, 44], [30, 44], [33, 44], [35, 45], [36, 45], [38, 46], [42, 44], [45, 45], [45, 47]]
    - [[30, 41], [30, 44]]
    - [[34, 0], [34, 1]]
    - [[34, 2], [36, 1], [39, 1], [41, 1], [42, 1], [47, 1], [49, 2], [50, 2], [50, 8], [51, 8],
       [51, 10], [53, 11], [54, 13], [53, 13], [52, 15], [49, 15], [46, 17], [39, 13], [37, 13]]
    - [[36, 29], [37, 29], [36, 30]]
    - [[37, 29], [40, 31], [40, 34], [44, 36], [45, 35], [50, 36], [52, 37], [52, 39], [50, 40],
       [49, 42], [49, 44], [45, 46]]
    - [[38, 24], [41, 24], [46, 25], [51, 27], [51, 30], [50, 31], [51, 33], [51, 36]]
    - [[50, 2], [52, 2], [54, 1], [60, 1], [61, 0]]
    - [[51, 27], [51, 26], [52, 25], [52, 24], [54, 23], [54, 22], [53, 20], [53, 14]]
    - [[52, 37], [59, 40], [60, 40], [63, 40], [66, 41], [67, 41], [67, 47]]
    - [[54, 13], [55, 12], [57, 12], [61, 10], [64, 12], [65, 11], [70, 14]]
    - [[65, 40], [65, 39], [68, 38], [70, 38]]
    - {at: [0, 16], sides: [SW]}
    - {at: [0, 31], sides: [NW]}
    - {at: [5, 47], sides: [S]}
    - {at: [16, 0], sides: [N]}
    - {at: [27, 47], sides: [S]}
    - {at: [34, 0], sides: [N]}
    - {at: [45, 47], sides: [S]}
    - {at: [61, 0], sides: [N]}
    - {at: [67, 47], sides: [S]}
    - {at: [70, 14], sides: [SE]}
    - {at: [70, 38], sides: [NE]}
  # These run between hexes, and slow those who cross.
  streams:
    - {along: [[0, 9], [1, 8], [2, 9], [4, 12], [7, 12], [14, 16]], side: south}
    - along: [[7, 23], [8, 23], [10, 24], [11, 23], [13, 24], [14, 24], [16, 24], [16, 23],
         [17, 21], [17, 19], [19, 16], [19, 14], [21, 13], [23, 13], [25, 12], [25, 7], [20, 5],
         [18, 5]]
      side: east
    - {along: [[13, 46], [13, 45], [12, 44], [12, 40], [11, 38], [11, 37], [16, 35]], side: east}
    - along: [[29, 25], [31, 23], [34, 22], [37, 22], [39, 23], [43, 21], [44, 22], [44, 23],
         [45, 22], [51, 25], [52, 25], [56, 25], [64, 21], [70, 21]]
      side: south
    - {along: [[36, 36], [43, 32], [45, 32], [48, 29], [50, 28], [50, 27]], side: south}
    - {along: [[37, 0], [34, 2], [33, 3], [29, 5], [28, 7], [27, 7]], side: north}
    - {along: [[40, 15], [39, 14], [35, 14], [31, 12], [31, 11], [26, 9]], side: north}
    - {along: [[52, 0], [51, 2], [55, 8], [55, 13], [56, 14]], side: west}
    - {along: [[59, 46], [58, 45], [58, 41], [60, 40], [63, 40], [65, 41], [65, 42]], side: south}
    - {along: [[15, 43], [20, 41], [20, 40], [25, 37], [26, 38]], side: south}
    - {at: [6, 24], sides: [N, NE]}
    - {at: [14, 45], sides: [NE, SE, S]}
    - {at: [15, 44], sides: [NW]}
    - {at: [17, 34], sides: [S]}
    - {at: [26, 7], sides: [S]}
    - {at: [41, 14], sides: [S]}
    - {at: [50, 26], sides: [SE]}
    - {at: [56, 15], sides: [NE]}
    - {at: [59, 46], sides: [SE]}
    - {at: [65, 42], sides: [S]}
  bridges:
    - {at: [9, 24], sides: [NE]}
    - {at: [12, 41], sides: [NE]}
    - {at: [17, 20], sides: [NE]}
    - {at: [28, 6], sides: [S]}
    - {at: [34, 1], sides: [S]}
    - {at: [37, 13], sides: [S]}
    - {at: [37, 22], sides: [S]}
    - {at: [40, 34], sides: [SE]}
    - {at: [50, 2], sides: [SE]}
    - {at: [52, 25], sides: [S]}
    - {at: [54, 13], sides: [NE]}

# The attacker scores the points of those that it holds.
objectives:
  - {name: Valdilluela, at: [16, 21], points: 415, holder: defender}
  - {name: Lucerillo Redoubt, at: [23, 22], points: 485, holder: defender}
  - {name: Carraredo, at: [37, 19], points: 435, holder: defender}
  - {name: Albejo Farm, at: [44, 22], points: 320, holder: defender}
  - {name: Lucal, at: [54, 23], points: 515, holder: defender}
  - {name: Valdarares, at: [24, 14], points: 515, holder: defender}
  - {name: Saleda, at: [55, 12], points: 505, holder: defender}

# The attacker's score at which each result begins.
victory: {minor_defeat: -541, draw: 1420, minor_victory: 4817, major_victory: 4943}

# Units gather round their formation's 'at', and inherit its quality and facing.
attacker:
  name: Blue
  briefing: The enemy stands on the defensive. Break his line. Lucal matters most.
  retreat: Blue's road home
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
              leadership: 2
              quality: 5
              at: [9, 29]
              units:
                - {type: infantry, count: 2, men: 620}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 4
              quality: 5
              at: [12, 30]
              units:
                - {type: infantry, count: 4, men: 660}
            - name: 3rd Brigade
              leadership: 3
              quality: 4
              at: [11, 33]
              units:
                - {type: infantry, count: 4, men: 610}
                - {type: light_infantry, men: 490}
        - name: 2nd Division
          leadership: 4
          brigades:
            - name: 4th Brigade
              leadership: 3
              quality: 4
              at: [16, 30]
              units:
                - {type: infantry, count: 2, men: 490}
                - {type: light_infantry, men: 550}
                - {type: artillery, guns: 8}
            - name: 5th Brigade
              leadership: 4
              quality: 5
              at: [19, 30]
              units:
                - {type: infantry, count: 3, men: 580}
                - {type: light_infantry, men: 500}
            - name: 6th Brigade
              leadership: 3
              quality: 4
              at: [15, 34]
              units:
                - {type: infantry, count: 2, men: 490}
                - {type: artillery, guns: 8}
            - name: 7th Brigade
              leadership: 3
              quality: 4
              at: [19, 34]
              units:
                - {type: infantry, count: 3, men: 550}
        - name: 3rd Division
          leadership: 5
          brigades:
            - name: 8th Brigade
              leadership: 5
              quality: 3
              at: [22, 31]
              units:
                - {type: infantry, count: 3, men: 690}
                - {type: artillery, guns: 8}
            - name: 9th Brigade
              leadership: 2
              quality: 3
              at: [25, 31]
              units:
                - {type: infantry, count: 3, men: 540}
            - name: 10th Brigade
              leadership: 4
              quality: 4
              at: [22, 35]
              units:
                - {type: infantry, count: 3, men: 500}
                - {type: artillery, guns: 8}
            - name: 11th Brigade
              leadership: 4
              quality: 4
              at: [25, 35]
              units:
                - {type: infantry, count: 4, men: 700}
        - name: 4th Division
          leadership: 2
          brigades:
            - name: 12th Cavalry Brigade
              leadership: 2
              quality: 4
              at: [10, 36]
              units:
                - {type: heavy_cavalry, count: 4, men: 300}
            - name: 13th Cavalry Brigade
              leadership: 3
              quality: 5
              at: [14, 37]
              units:
                - {type: cavalry, count: 4, men: 350}
            - name: 14th Cavalry Brigade
              leadership: 3
              quality: 5
              at: [11, 38]
              units:
                - {type: cavalry, count: 4, men: 290}
                - {type: horse_artillery, guns: 6}
            - name: 15th Cavalry Brigade
              leadership: 2
              quality: 5
              at: [14, 40]
              units:
                - {type: cavalry, count: 4, men: 300}
    - name: II Corps
      leadership: 5
      wagons: 4
      divisions:
        - name: 5th Division
          leadership: 4
          brigades:
            - name: 16th Brigade
              leadership: 4
              quality: 5
              at: [28, 31]
              units:
                - {type: infantry, count: 3, men: 630}
                - {type: artillery, guns: 8}
            - name: 17th Brigade
              leadership: 3
              quality: 5
              at: [31, 30]
              units:
                - {type: infantry, count: 2, men: 650}
                - {type: light_infantry, men: 420}
            - name: 18th Brigade
              leadership: 3
              quality: 4
              at: [28, 35]
              units:
                - {type: infantry, count: 2, men: 590}
                - {type: artillery, guns: 8}
            - name: 19th Brigade
              leadership: 2
              quality: 3
              at: [31, 34]
              units:
                - {type: infantry, count: 4, men: 700}
        - name: 6th Division
          leadership: 4
          brigades:
            - name: 20th Brigade
              leadership: 2
              quality: 4
              at: [34, 29]
              units:
                - {type: infantry, count: 4, men: 570}
                - {type: artillery, guns: 8}
            - name: 21st Brigade
              leadership: 4
              quality: 4
              at: [37, 29]
              units:
                - {type: infantry, count: 5, men: 620}
            - name: 22nd Brigade
              leadership: 5
              quality: 4
              at: [34, 33]
              units:
                - {type: infantry, count: 4, men: 560}
            - name: 23rd Brigade
              leadership: 4
              quality: 4
              at: [37, 33]
              units:
                - {type: infantry, count: 3, men: 550}
                - {type: artillery, guns: 8}
        - name: 7th Division
          leadership: 4
          brigades:
            - name: 24th Brigade
              leadership: 2
              quality: 3
              at: [40, 29]
              units:
                - {type: infantry, count: 4, men: 690}
            - name: 25th Brigade
              leadership: 2
              quality: 5
              at: [43, 29]
              units:
                - {type: infantry, count: 3, men: 620}
                - {type: light_infantry, men: 470}
                - {type: artillery, guns: 8}
            - name: 26th Brigade
              leadership: 6
              quality: 4
              at: [40, 33]
              units:
                - {type: infantry, count: 5, men: 530}
            - name: 27th Brigade
              leadership: 4
              quality: 3
              at: [43, 33]
              units:
                - {type: infantry, count: 2, men: 570}
                - {type: artillery, guns: 8}
    - name: III Corps
      leadership: 3
      wagons: 4
      divisions:
        - name: 8th Division
          leadership: 3
          brigades:
            - name: 28th Brigade
              leadership: 5
              quality: 5
              at: [46, 30]
              units:
                - {type: infantry, count: 5, men: 610}
            - name: 29th Brigade
              leadership: 3
              quality: 5
              at: [49, 30]
              units:
                - {type: infantry, count: 3, men: 530}
                - {type: artillery, guns: 8}
            - name: 30th Brigade
              leadership: 3
              quality: 3
              at: [46, 34]
              units:
                - {type: infantry, count: 3, men: 690}
                - {type: light_infantry, men: 380}
            - name: 31st Brigade
              leadership: 3
              quality: 4
              at: [49, 34]
              units:
                - {type: infantry, count: 4, men: 660}
                - {type: artillery, guns: 8}
        - name: 9th Division
          leadership: 2
          brigades:
            - name: 32nd Brigade
              leadership: 3
              quality: 3
              at: [51, 32]
              units:
                - {type: infantry, count: 3, men: 610}
                - {type: light_infantry, men: 380}
            - name: 33rd Brigade
              leadership: 2
              quality: 4
              at: [55, 31]
              units:
                - {type: infantry, count: 2, men: 580}
                - {type: artillery, guns: 8}
            - name: 34th Brigade
              leadership: 3
              quality: 3
              at: [52, 35]
              units:
                - {type: infantry, count: 4, men: 660}
            - name: 35th Brigade
              leadership: 4
              quality: 2
              at: [55, 35]
              units:
                - {type: infantry, count: 3, men: 580}
                - {type: artillery, guns: 8}
        - name: 10th Division
          leadership: 5
          brigades:
            - name: 36th Brigade
              leadership: 2
              quality: 5
              at: [58, 31]
              units:
                - {type: infantry, count: 5, men: 480}
            - name: 37th Brigade
              leadership: 3
              quality: 4
              at: [61, 29]
              units:
                - {type: infantry, count: 4, men: 630}
            - name: 38th Brigade
              leadership: 4
              quality: 3
              at: [58, 35]
              units:
                - {type: infantry, count: 2, men: 500}
                - {type: artillery, guns: 8}
            - name: 39th Brigade
              leadership: 4
              quality: 4
              at: [61, 33]
              units:
                - {type: infantry, count: 4, men: 570}
    - name: IV Corps
      leadership: 3
      wagons: 3
      divisions:
        - name: 11th Division
          leadership: 3
          brigades:
            - name: 40th Brigade
              leadership: 5
              quality: 4
              at: [25, 39]
              units:
                - {type: infantry, count: 3, men: 510}
                - {type: light_infantry, men: 450}
                - {type: artillery, guns: 8}
            - name: 41st Brigade
              leadership: 4
              quality: 4
              at: [28, 40]
              units:
                - {type: infantry, count: 4, men: 540}
            - name: 42nd Brigade
              leadership: 3
              quality: 3
              at: [25, 42]
              units:
                - {type: infantry, count: 3, men: 670}
                - {type: artillery, guns: 8}
            - name: 43rd Brigade
              leadership: 4
              quality: 5
              at: [29, 42]
              units:
                - {type: infantry, count: 3, men: 620}
                - {type: light_infantry, men: 410}
        - name: 12th Division
          leadership: 3
          brigades:
            - name: 44th Brigade
              leadership: 2
              quality: 4
              at: [32, 39]
              units:
                - {type: infantry, count: 3, men: 500}
                - {type: artillery, guns: 8}
            - name: 45th Brigade
              leadership: 3
              quality: 5
              at: [35, 37]
              units:
                - {type: infantry, count: 2, men: 620}
                - {type: light_infantry, men: 460}
            - name: 46th Brigade
              leadership: 3
              quality: 5
              at: [36, 41]
              units:
                - {type: infantry, count: 2, men: 530}
                - {type: artillery, guns: 8}
        - name: 13th Division
          leadership: 3
          brigades:
            - name: 47th Cavalry Brigade
              leadership: 2
              quality: 5
              at: [40, 38]
              units:
                - {type: cavalry, count: 4, men: 280}
            - name: 48th Cavalry Brigade
              leadership: 4
              quality: 5
              at: [44, 38]
              units:
                - {type: cavalry, count: 4, men: 370}
            - name: 49th Cavalry Brigade
              leadership: 4
              quality: 4
              at: [42, 40]
              units:
                - {type: cavalry, count: 3, men: 360}
                - {type: horse_artillery, guns: 6}

defender:
  name: Red
  briefing: Hold your position. Lucal matters most.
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
              at: [60, 19]
              units:
                - {type: infantry, count: 2, men: 700}
                - {type: light_infantry, men: 480}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 4
              quality: 3
              at: [56, 20]
              units:
                - {type: infantry, count: 3, men: 560}
                - {type: light_infantry, men: 490}
            - name: 3rd Brigade
              leadership: 3
              quality: 3
              at: [58, 16]
              units:
                - {type: infantry, count: 5, men: 620}
        - name: 2nd Division
          leadership: 3
          brigades:
            - name: 4th Brigade
              leadership: 3
              quality: 5
              at: [52, 20]
              units:
                - {type: infantry, count: 4, men: 490}
                - {type: artillery, guns: 8}
            - name: 5th Brigade
              leadership: 5
              quality: 4
              at: [48, 19]
              units:
                - {type: infantry, count: 4, men: 720}
                - {type: light_infantry, men: 550}
            - name: 6th Brigade
              leadership: 5
              quality: 5
              at: [50, 16]
              units:
                - {type: infantry, count: 2, men: 530}
                - {type: light_infantry, men: 430}
                - {type: artillery, guns: 8}
        - name: 3rd Division
          leadership: 3
          brigades:
            - name: 7th Brigade
              leadership: 4
              quality: 5
              at: [45, 17]
              units:
                - {type: infantry, count: 4, men: 600}
            - name: 8th Brigade
              leadership: 2
              quality: 5
              at: [40, 18]
              units:
                - {type: infantry, count: 3, men: 520}
                - {type: artillery, guns: 8}
            - name: 9th Brigade
              leadership: 3
              quality: 6
              at: [45, 14]
              units:
                - {type: infantry, count: 4, men: 490}
            - name: 10th Brigade
              leadership: 3
              quality: 4
              at: [41, 14]
              units:
                - {type: infantry, count: 2, men: 640}
                - {type: artillery, guns: 8}
        - name: 4th Division
          leadership: 3
          brigades:
            - name: 11th Cavalry Brigade
              leadership: 5
              quality: 4
              at: [60, 12]
              units:
                - {type: cavalry, count: 3, men: 330}
                - {type: horse_artillery, guns: 6}
            - name: 12th Cavalry Brigade
              leadership: 3
              quality: 4
              at: [56, 13]
              units:
                - {type: heavy_cavalry, count: 4, men: 380}
            - name: 13th Cavalry Brigade
              leadership: 4
              quality: 4
              at: [59, 9]
              units:
                - {type: heavy_cavalry, count: 3, men: 350}
                - {type: horse_artillery, guns: 6}
            - name: 14th Cavalry Brigade
              leadership: 4
              quality: 3
              at: [57, 11]
              units:
                - {type: cavalry, count: 2, men: 310}
                - {type: horse_artillery, guns: 6}
    - name: II Corps
      leadership: 4
      wagons: 4
      divisions:
        - name: 5th Division
          leadership: 4
          brigades:
            - name: 15th Brigade
              leadership: 3
              quality: 2
              at: [37, 18]
              units:
                - {type: infantry, count: 5, men: 520}
            - name: 16th Brigade
              leadership: 4
              quality: 3
              at: [33, 18]
              units:
                - {type: infantry, count: 3, men: 710}
                - {type: light_infantry, men: 510}
                - {type: artillery, guns: 8}
            - name: 17th Brigade
              leadership: 5
              quality: 5
              at: [37, 14]
              units:
                - {type: infantry, count: 3, men: 630}
            - name: 18th Brigade
              leadership: 3
              quality: 4
              at: [33, 14]
              units:
                - {type: infantry, count: 3, men: 530}
                - {type: artillery, guns: 8}
        - name: 6th Division
          leadership: 5
          brigades:
            - name: 19th Brigade
              leadership: 3
              quality: 5
              at: [29, 20]
              units:
                - {type: infantry, count: 3, men: 700}
            - name: 20th Brigade
              leadership: 3
              quality: 4
              at: [25, 20]
              units:
                - {type: infantry, count: 2, men: 530}
                - {type: artillery, guns: 8}
            - name: 21st Brigade
              leadership: 4
              quality: 4
              at: [27, 16]
              units:
                - {type: infantry, count: 2, men: 550}
                - {type: light_infantry, men: 480}
        - name: 7th Division
          leadership: 5
          brigades:
            - name: 22nd Brigade
              leadership: 3
              quality: 4
              at: [22, 20]
              units:
                - {type: infantry, count: 2, men: 550}
                - {type: light_infantry, men: 510}
                - {type: artillery, guns: 8}
            - name: 23rd Brigade
              leadership: 3
              quality: 5
              at: [18, 19]
              units:
                - {type: infantry, count: 4, men: 590}
            - name: 24th Brigade
              leadership: 3
              quality: 5
              at: [20, 16]
              units:
                - {type: infantry, count: 3, men: 570}
                - {type: light_infantry, men: 390}
        - name: 8th Division
          leadership: 3
          brigades:
            - name: 25th Brigade
              leadership: 3
              quality: 3
              at: [14, 19]
              units:
                - {type: infantry, count: 2, men: 500}
                - {type: light_infantry, men: 560}
                - {type: artillery, guns: 8}
            - name: 26th Brigade
              leadership: 4
              quality: 4
              at: [10, 18]
              units:
                - {type: infantry, count: 4, men: 670}
            - name: 27th Brigade
              leadership: 4
              quality: 5
              at: [12, 15]
              units:
                - {type: infantry, count: 4, men: 660}
                - {type: artillery, guns: 8}
    - name: III Corps
      leadership: 4
      wagons: 3
      divisions:
        - name: 9th Division
          leadership: 3
          brigades:
            - name: 28th Brigade
              leadership: 3
              quality: 6
              at: [44, 10]
              units:
                - {type: infantry, count: 4, men: 580}
                - {type: light_infantry, men: 480}
            - name: 29th Brigade
              leadership: 4
              quality: 5
              at: [40, 9]
              units:
                - {type: infantry, count: 4, men: 570}
                - {type: artillery, guns: 8}
            - name: 30th Brigade
              leadership: 4
              quality: 5
              at: [42, 7]
              units:
                - {type: infantry, count: 4, men: 490}
        - name: 10th Division
          leadership: 4
          brigades:
            - name: 31st Brigade
              leadership: 4
              quality: 4
              at: [36, 9]
              units:
                - {type: infantry, count: 3, men: 650}
                - {type: artillery, guns: 8}
            - name: 32nd Brigade
              leadership: 3
              quality: 4
              at: [32, 10]
              units:
                - {type: infantry, count: 3, men: 730}
            - name: 33rd Brigade
              leadership: 3
              quality: 4
              at: [34, 7]
              units:
                - {type: infantry, count: 3, men: 660}
                - {type: artillery, guns: 8}
        - name: 11th Division
          leadership: 3
          brigades:
            - name: 34th Cavalry Brigade
              leadership: 5
              quality: 4
              at: [29, 11]
              units:
                - {type: heavy_cavalry, count: 3, men: 370}
            - name: 35th Cavalry Brigade
              leadership: 3
              quality: 5
              at: [25, 11]
              units:
                - {type: cavalry, count: 4, men: 400}
            - name: 36th Cavalry Brigade
              leadership: 3
              quality: 5
              at: [27, 9]
              units:
                - {type: cavalry, count: 4, men: 410}
                - {type: horse_artillery, guns: 6}
