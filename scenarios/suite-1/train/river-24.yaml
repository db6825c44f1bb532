# Made by strada new, with seed 16023. Edit freely, then run strada check.
# In 50 trial games between scripted commanders, the attacker won 20 and the defender 20.
format: 2
name: Crossing near Morerau Redoubt
description: >-
  An invented battle: Blue's 81,210 men and 126 guns against Red's 56,790 men and 86 guns.
ruleset: napoleonic
start: "07:00"
# Each turn is 15 minutes.
turns: 40

# A hex is [column, row] from 0, or the name of a place. Odd columns sit lower.
map:
  # . clear, f forest, v village, r rough, m marsh, h farm, e earthwork, = ford, b bridge, ~ water,
  # x impassable
  terrain: |
    . . . . . . . . . . r . . . . . . . . . . . r r . . . . . . . . . . . f f . . . f . . . . . . . . . . f . . . . . . . . . .
    . r . . . . . . . . . . . . . . . . . . . . r . . . . . . . . . . . . . . . . . . . . . . . . . . . f . . . . . . . . . . .
    r r r r . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    r r r . . . . . . . . . . . . . . . . f f f . . . . . . . . . v . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . f f f f f . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . f f f f f f f . . . . . . . . . . . . . . . . . . . . . . f f f . f . f . . . . . . . .
    . f . . . . . . . . . . . . . . . . f f f . f f f . . . . . . . . . . . . . . . . . . . . . f f f f f f f f f . . . . . . .
    f f f . . . . . . . . . . . . f . . . . . . . . . . . . . . . f f f . . . . . . . . . . . . f f f f f f f f f . . . . . . .
    f f f f f . . . . . . . . . . f f . . . . . . . . . . . . . . f f f . . . . . . . . . . . . f f f . f . f . f . . . . . . .
    f f f f . . . . . . . . . . . f f f . . . . . . . . . . . . . f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . .
    f f f f . . . . . . . . . . f . . . . . . . . v v f . . . . . . f . . . . . . f . . . . . . . . . . . . . . . . . . . . . .
    f f f . . . . . . . . f . . . . . . . . . . v v f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . f . . . . . .
    . . . . . . . . . . f h . . . . . . . . . . . . f f f . . . . . . . . . . . . . . . . . v v . . . . . . . r f f . . . . . .
    . . . . . . . . . . f . . . . . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . . . . . . . . r f f f f . . . . .
    . . . . . . . . . . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f . . . . . .
    r r . . . f f . . f f . . . . . . . . . . . . . . . . . . . . . . . . . . f . . . . . . . . . . . . . . . f f . . . f . . .
    r r . . . . . . . f f f f f . . . . . r r . . f . . . . . . . . . . . . f f f . . . . . . . . . . . . . . . . . . . . f . .
    r r . . . . . . f f f . f f f f . . . r r . . f f f . . . . . . . . . . f f f f . . . f . . r . . . f . . . . . . . . . . .
    . . . . . . . . f f f f f f f . . . r . . ~ . f f f f f . . . . . . . . f f f f f . . f f f r . . . f f . f . . . . . . . .
    . . . . . . . . f f f f . . . . . . . ~ ~ . ~ ~ f f f f f . . . . . . . f f f f f f f f f f f . . . f f f ~ . . . . . . . .
    f . . . . . . . f . . . . ~ . ~ . ~ ~ r r . f f ~ ~ f . f f . . . . . . . f f f f . f . . r r . . . . ~ ~ f ~ ~ . ~ . . . .
    f . . . . . . . . ~ ~ ~ = . ~ . ~ r r r . e f f f f ~ b ~ ~ . ~ . . . . . f f r r . . . . . . . . ~ b . f f f . ~ . ~ ~ ~ ~
    ~ ~ . . . . . f f ~ . v . . . f r r r . . . f f f f . . . . ~ r ~ ~ . . . . f f r . . ~ . ~ . ~ ~ . . . v . . . . . . . . .
    f . ~ ~ . ~ . ~ ~ . . . . . f f f . . . . f f f f f r . . . r r r ~ . . . . f . . ~ ~ . ~ . ~ . . . . . . . . . . . . . . .
    . . . r ~ r ~ r f f r r . . . f f . . . f . . . f f . . e . r r r r ~ ~ . ~ . ~ b . . . . . . . . f . . . . . . . . . . . .
    . . . r r r r f f r r . . . . . f . . . . . . . . . . . . . r r r r . . ~ . ~ . . v v . . . . f f f f . . . . . . . . . . .
    . . . r r r f . r . . . . . . . . . . . . . . . . . . . . . . r r . . . . . . r . v . . . . . . f f f . . . . . . . . v . .
    . . r r r . . f . . . . . . . . . . . . . . . . . . . . . . . . . e f f f f r r r . . . . . . . f f f . . . . . . . . v v .
    . . r . . . f . . . . . . . . . . . . f . . . . . . . . . . . . . . f f f f . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . h . . . . . . . . . . f f . . . . . . . . . . . . . f f f . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . f . . . . . . . . . . . f f f . . . . f . f . . f f f . f . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . f f f f f . . . . v . . . . . . f f f f . . . . . . . . . f f f f f . . . . . . . . . . . . . . f . .
    . . . . . . . . . . . f f f f f . . . . . . . . h . . f f f f . . . . . . . . . . f f f f . . . . . . . . . . . . f f f . .
    . . . . . . . . . . . f f f f . . . . . . . . . . . . f f f . . . . . . . h . . . . f f f . . . . . . . . . . f f f f f f .
    . . . . . . . . . . f f f f f . . . . . . . . . . . . f f . . . . . . . . . . . . . f f f . . . . . . . . . f f f . f f f .
    f f . . . . . . . f f . . f f . . r r . . . . . . f f . . . . . . . . . . . . . . f f . . . . . . . . . . . . f f . . . . .
    f . . . . . . . . . f . . . . . . . r . . . . . f . . . . . . . . . . . . . . . f f . . . . . . . . . . . . . r . . . . . .
    f . v . . . . . . . . . . . . . . . . . . . . f . . . . . . . . . . . . . . . . f f f . . . . f . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . . . . . . f f . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . r . . . . . . . . . . . . . . . . . . . f r . . . . . .
    f f . . . . . . . . . . . . . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f r . . . . .
    f f f f . . . . . . . . . . . . . . . . . . . . . f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    f f f f f . . . . . . . . . . . . . . . . . . . . f f . . . . . . . . . . . . . . . . . . . . r r . . . . . . . . . . . . .
  # The level of each hex.
  elevation: |
    3 3 3 3 3 3 3 3 2 3 2 3 3 3 3 4 4 4 4 4 4 4 3 3 3 3 3 2 3 2 2 2 2 2 2 3 3 3 3 3 4 4 4 4 4 4 4 4 4 5 5 5 5 5 5 5 5 5 5 4 4 4
    3 4 4 4 4 4 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 3 3 3 3 2 2 2 2 2 2 2 2 2 2 3 3 3 3 4 4 4 4 5 4 4 4 5 5 5 5 5 5 5 5 5 5 5 5 4 4 3
    4 4 4 4 4 4 4 4 3 4 3 4 4 4 4 4 4 4 4 4 4 3 3 2 2 2 2 2 2 2 2 1 2 2 2 3 3 3 3 4 4 4 4 5 5 5 5 5 5 5 5 5 5 5 5 5 5 4 4 4 3 3
    4 4 4 5 4 5 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 2 2 2 1 1 1 1 1 1 1 2 2 2 3 3 3 4 4 4 4 5 5 5 5 5 5 5 5 5 5 5 5 5 4 4 4 4 3 3 3
    4 5 5 5 5 5 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 2 2 2 1 1 1 1 1 1 1 2 2 2 2 3 3 4 4 4 4 4 5 5 5 5 5 5 5 5 5 5 5 5 5 4 4 4 4 3 3 3
    5 5 5 5 5 5 5 4 4 4 4 4 4 5 4 4 4 4 3 3 3 2 2 1 1 1 1 1 1 1 1 2 2 2 3 3 3 4 4 4 4 4 5 5 5 5 5 4 5 5 5 5 5 4 4 4 4 4 3 3 3 2
    5 5 5 5 5 5 5 4 4 4 4 4 4 5 5 4 4 4 3 3 3 2 2 1 1 1 1 1 1 1 2 2 2 3 3 3 4 4 4 4 4 4 4 4 5 4 4 4 4 4 5 4 4 4 4 4 4 3 3 3 3 2
    5 5 5 5 5 5 5 4 4 4 4 4 4 5 5 4 4 4 3 3 2 2 2 1 1 1 1 1 1 2 2 2 2 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 2
    5 5 5 4 5 4 4 4 4 4 4 4 4 4 5 4 4 3 3 3 2 2 1 1 1 1 1 1 1 2 2 2 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 2
    4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 2 2 1 1 1 1 1 1 2 2 2 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 2
    4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 2 2 2 2 1 1 1 1 2 2 2 2 3 3 3 3 3 4 4 4 4 4 3 4 3 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 2
    4 3 4 3 4 3 4 4 4 4 4 4 4 4 4 4 4 3 3 2 2 2 2 2 1 1 1 2 2 2 3 3 3 3 3 3 4 4 4 4 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 2
    3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4 3 3 2 2 2 2 1 1 2 2 2 2 2 3 3 3 3 3 3 3 3 4 3 3 3 3 3 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 2 2 2
    3 3 3 3 3 3 3 3 4 3 4 4 4 3 4 3 3 3 3 2 2 2 1 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 3 3 3 3 3 3 2 2 2 2 2
    2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 1 1 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 4 3 4 4 3 3 3 3 3 2 3 2 2 2 2 2 2 2
    2 2 2 2 3 3 3 3 3 3 3 3 3 2 3 2 3 2 2 1 1 1 1 1 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 4 3 3 3 3 2 2 2 2 2 2 1 2 2 2 1
    2 2 2 2 3 2 3 3 3 2 2 2 2 2 2 2 2 2 2 1 1 0 1 1 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 1 2 1 2 1 1 1 1 1
    1 1 2 2 2 2 2 2 2 2 2 2 2 1 2 1 2 1 1 0 0 0 0 0 1 1 1 1 1 1 2 1 2 2 2 2 3 3 3 3 3 3 3 2 3 2 3 2 2 2 2 1 1 0 1 1 1 1 1 1 1 1
    1 1 2 2 2 2 2 2 2 1 1 1 1 0 1 0 1 0 0 0 0 0 0 0 0 0 1 1 1 1 1 1 1 1 2 2 3 3 3 3 3 2 2 2 2 2 2 2 2 1 1 0 0 0 0 0 1 0 1 0 0 0
    1 1 1 1 2 1 1 1 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 0 1 1 2 2 2 2 3 3 3 2 2 1 2 1 2 1 1 0 0 0 0 0 0 0 0 0 0 0 0 0
    0 0 1 1 1 1 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 0 0 0 0 0 0 0 0 0 0 0 0 1 1 2 2 3 2 2 1 1 0 1 0 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0
    0 0 0 0 1 0 1 0 0 0 0 0 0 0 0 0 0 0 0 1 1 2 1 1 0 0 0 0 0 0 0 0 0 0 0 0 1 1 2 1 1 0 0 0 0 0 0 0 0 0 0 0 0 1 0 0 0 0 0 0 0 0
    0 0 0 0 0 0 0 0 0 0 0 0 0 1 0 1 0 1 1 2 2 2 2 2 1 1 0 0 0 0 0 0 0 0 0 0 1 0 1 0 0 0 0 0 0 0 0 0 0 0 0 1 1 1 1 1 0 1 0 0 0 0
    0 0 0 0 0 0 0 0 0 0 0 1 1 2 1 2 1 2 2 2 2 3 2 2 2 2 1 1 1 1 0 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 1 1 1 2 1 1 1 1 0 0 0 0
    1 1 0 0 0 0 0 0 0 1 1 2 2 2 2 2 2 2 2 2 2 3 3 3 2 2 2 2 2 2 1 1 0 0 0 0 0 0 0 0 0 0 0 1 0 1 0 1 1 2 1 2 2 2 2 2 1 1 1 1 1 1
    1 2 1 1 0 1 0 1 1 2 2 2 2 3 2 2 2 2 2 2 3 3 3 3 3 3 2 2 2 2 2 2 1 1 0 0 0 0 0 0 0 1 1 1 1 2 1 2 2 2 2 2 2 2 2 2 1 1 1 1 1 1
    2 2 2 2 1 2 1 2 2 3 3 3 3 3 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 2 3 2 2 1 1 0 1 0 1 1 2 1 2 1 2 2 2 2 3 3 3 3 3 2 2 2 2 1 1 1 1
    3 3 2 3 2 3 2 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 2 2 1 2 1 2 2 2 2 3 2 3 2 3 3 3 3 3 3 3 2 2 2 2 1 1 1 1
    3 4 3 3 3 3 3 3 3 4 4 3 3 3 3 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 3 3 3 3 3 3 4 4 4 4 3 3 3 3 2 2 2 2 2 1 2
    4 4 4 4 3 4 3 4 4 4 4 3 3 3 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 4 3 4 3 3 3 3 2 3 2 3 3 3 3 4 3 4 4 4 4 4 4 3 3 3 3 2 2 2 2 2 2 2
    4 4 4 4 4 4 4 4 4 4 4 3 3 3 2 2 2 2 2 2 2 3 3 3 3 3 3 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 4 3 3 3 3 3 2 3 2 2 2 3
    4 4 4 4 4 4 4 3 3 3 3 3 3 2 2 2 2 2 2 3 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3
    4 4 4 4 4 4 4 3 3 3 3 3 3 2 2 2 2 2 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 3 4 3 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3
    4 4 4 4 4 3 3 3 3 3 3 2 2 2 2 2 2 3 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 4 3 4 4 4
    4 4 4 3 3 3 3 3 3 2 2 2 2 2 2 2 2 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 4 4 4 4 4
    3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 4 4 4 4 4
    3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 5 5 5 4 4 4 4 3 3 3 3 3 3 3 3 3 4 4 4 4 4
    3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 5 5 5 5 5 4 4 4 3 3 3 3 3 3 2 3 3 3 3 4 4 4 3
    3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 5 5 5 5 5 5 5 5 4 4 4 3 3 3 3 2 2 2 2 2 3 3 3 3 3 3
    3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 5 5 5 5 5 5 5 5 5 4 4 4 3 3 3 2 2 2 2 2 2 3 3 3 3 3 3
    3 4 3 4 4 4 3 3 3 3 2 2 2 2 2 2 2 2 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 5 5 5 5 5 5 5 5 5 4 4 4 3 3 2 2 2 2 2 2 2 2 2 3 3 3 2
    4 4 4 4 4 4 4 4 3 3 2 2 2 2 2 2 2 2 3 3 3 4 4 4 4 3 4 4 4 4 4 4 4 4 4 4 5 5 5 5 5 5 5 5 4 4 3 3 2 2 2 2 2 1 2 2 2 2 2 2 2 2
    4 4 4 4 4 4 4 4 3 3 3 2 2 2 2 2 2 2 3 3 3 3 4 3 3 3 3 3 4 4 4 4 4 4 4 4 5 5 5 5 5 5 5 4 4 4 3 2 2 2 2 2 1 1 1 1 2 2 2 2 2 2
  metres_per_level: 5
  places:
    Tannitz: [11, 22]
    Mordorf: [52, 22]
    Grunbach: [41, 25]
    Grunstedt: [2, 37]
    Rabensitz: [23, 10]
    Haselenstedt: [59, 27]
    Steinheim: [31, 3]
    Ostenhagen: [20, 31]
    Dornensingen: [44, 12]
    Lindelau Farm: [11, 12]
    Erlerdorf Farm: [24, 32]
    Kalteringen Farm: [8, 29]
    Falkerrode Farm: [37, 33]
    Blue's road home: [26, 0]
    Red's road home: [31, 42]
    Birkelhagen Bridge: [50, 21]
    Altfeld Ford: [12, 21]
    Steinfeld Bridge: [40, 24]
    Altdorf Bridge: [27, 21]
    Morerau Redoubt: [28, 24]
    Morrode Redoubt: [21, 21]
    Birkelbach Redoubt: [33, 27]
    Erlerhagen Hill: [14, 8]
    Wenderstedt Hill: [50, 28]
    Dornelstedt Hill: [13, 25]
    Wendelau Hill: [46, 15]
    Kaltelrode Hill: [1, 28]
    Haselenitz Hill: [25, 16]
    Tannhagen Hill: [7, 41]
    Ostrode Hill: [58, 1]
    Tannfeld Hill: [5, 3]
    Steinenstedt Wood: [38, 19]
    Morhagen Wood: [13, 32]
    Eichelhagen Wood: [48, 7]
    Ostelrode Wood: [20, 5]
    Erlenstedt Wood: [1, 9]
    Rabenau Wood: [28, 32]
    Eichensau Wood: [43, 32]
    Lindheim Wood: [24, 22]
    Falkingen Wood: [9, 17]
  # Each road is a list of waypoints.
  roads:
    - [[0, 13], [4, 15], [6, 18], [7, 18], [7, 20], [9, 20], [10, 20], [12, 20], [12, 22], [11, 22],
       [13, 23], [12, 26], [11, 27], [9, 28], [8, 30], [2, 33], [0, 32]]
    - [[1, 13], [1, 12], [7, 9], [7, 2], [10, 3], [13, 4], [14, 4], [16, 4], [21, 1], [25, 1],
       [26, 1], [28, 2], [28, 10], [28, 11], [25, 9], [23, 10]]
    - [[1, 32], [1, 34], [2, 35], [2, 37]]
    - [[6, 0], [7, 2]]
    - [[13, 24], [14, 25], [15, 27], [16, 29], [23, 32], [23, 31], [26, 30], [26, 34], [27, 34],
       [27, 39], [31, 41], [31, 42]]
    - [[26, 0], [26, 1]]
    - [[28, 5], [31, 3], [39, 7], [44, 10], [44, 14], [45, 14], [46, 16], [47, 16], [47, 19],
       [48, 20], [44, 22], [43, 21], [40, 23], [40, 25], [38, 26], [37, 25], [34, 26], [26, 30],
       [26, 25], [27, 23], [27, 20], [29, 19], [29, 15], [28, 14], [28, 11]]
    - [[40, 25], [41, 25]]
    - [[44, 10], [44, 6], [46, 5], [46, 4], [48, 3], [48, 0]]
    - [[47, 17], [50, 16], [52, 16], [53, 15], [55, 15], [61, 12]]
    - [[48, 20], [56, 24], [60, 26], [59, 28], [60, 31], [60, 35], [59, 35], [59, 39], [58, 40],
       [57, 42]]
    - [[60, 26], [61, 25]]
    - {at: [0, 13], sides: [NW]}
    - {at: [0, 32], sides: [NW]}
    - {at: [6, 0], sides: [N]}
    - {at: [26, 0], sides: [N]}
    - {at: [31, 42], sides: [S]}
    - {at: [48, 0], sides: [N]}
    - {at: [57, 42], sides: [S]}
    - {at: [61, 12], sides: [NE]}
    - {at: [61, 25], sides: [NE]}
  # These run between hexes, and slow those who cross.
  streams:
    - along: [[2, 37], [4, 36], [6, 36], [7, 35], [11, 35], [13, 34], [13, 33], [16, 30], [18, 29],
         [22, 31]]
      side: south
    - along: [[21, 17], [21, 12], [23, 11], [23, 10], [24, 9], [24, 8], [25, 6], [25, 5], [33, 1]]
      side: east
    - {along: [[42, 21], [42, 15], [41, 13], [41, 12], [47, 9]], side: east}
    - {along: [[52, 41], [52, 36]], side: east}
    - {along: [[54, 31], [54, 30], [58, 28], [58, 27], [59, 25], [59, 22]], side: east}
    - {along: [[11, 37], [12, 38], [13, 39], [14, 40], [14, 41]], side: west}
    - {at: [10, 37], sides: [NE, SE]}
    - {at: [14, 42], sides: [N, NE]}
    - {at: [22, 32], sides: [NE]}
    - {at: [34, 1], sides: [S]}
    - {at: [42, 22], sides: [NE]}
    - {at: [48, 9], sides: [SW, NW]}
    - {at: [52, 42], sides: [NE]}
    - {at: [54, 32], sides: [N, NW]}
  bridges:
    - {at: [17, 29], sides: [SE]}
    - {at: [24, 10], sides: [NE]}
    - {at: [28, 4], sides: [S]}
    - {at: [42, 22], sides: [NE]}
    - {at: [44, 11], sides: [S]}
    - {at: [59, 25], sides: [SE]}

# The attacker scores the points of those that it holds.
objectives:
  - {name: Mordorf, at: [52, 22], points: 545, holder: defender}
  - {name: Tannitz, at: [11, 22], points: 565, holder: defender}
  - {name: Grunbach, at: [41, 25], points: 540, holder: defender}
  - {name: Morerau Redoubt, at: [28, 24], points: 725, holder: defender}
  - {name: Ostenhagen, at: [20, 31], points: 520, holder: defender}
  - {name: Grundorf Field, at: [46, 36], points: 410, holder: defender}

# The attacker's score at which each result begins.
victory: {minor_defeat: -1846, draw: -268, minor_victory: 1704, major_victory: 2307}

# Units gather round their formation's 'at', and inherit its quality and facing.
attacker:
  name: Blue
  briefing: Force the river, and push on beyond it. Morerau Redoubt matters most.
  retreat: Blue's road home
  scatter: 1
  corps:
    - name: I Corps
      leadership: 2
      wagons: 4
      divisions:
        - name: 1st Division
          leadership: 3
          brigades:
            - name: 1st Brigade
              leadership: 4
              quality: 4
              at: [51, 13]
              units:
                - {type: infantry, count: 3, men: 570}
                - {type: light_infantry, men: 580}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 2
              quality: 3
              at: [48, 15]
              units:
                - {type: infantry, count: 4, men: 710}
            - name: 3rd Brigade
              leadership: 4
              quality: 4
              at: [49, 10]
              units:
                - {type: infantry, count: 5, men: 570}
        - name: 2nd Division
          leadership: 3
          brigades:
            - name: 4th Brigade
              leadership: 4
              quality: 4
              at: [45, 15]
              units:
                - {type: infantry, count: 4, men: 640}
                - {type: artillery, guns: 8}
            - name: 5th Brigade
              leadership: 4
              quality: 4
              at: [41, 16]
              units:
                - {type: infantry, count: 4, men: 660}
            - name: 6th Brigade
              leadership: 2
              quality: 6
              at: [45, 11]
              units:
                - {type: infantry, count: 3, men: 780}
                - {type: artillery, guns: 8}
            - name: 7th Brigade
              leadership: 3
              quality: 5
              at: [42, 12]
              units:
                - {type: infantry, count: 4, men: 710}
        - name: 3rd Division
          leadership: 3
          brigades:
            - name: 8th Brigade
              leadership: 3
              quality: 4
              at: [39, 16]
              units:
                - {type: infantry, count: 2, men: 710}
                - {type: light_infantry, men: 440}
                - {type: artillery, guns: 8}
            - name: 9th Brigade
              leadership: 3
              quality: 4
              at: [35, 16]
              units:
                - {type: infantry, count: 3, men: 780}
            - name: 10th Brigade
              leadership: 3
              quality: 3
              at: [37, 13]
              units:
                - {type: infantry, count: 3, men: 570}
        - name: 4th Division
          leadership: 3
          brigades:
            - name: 11th Cavalry Brigade
              leadership: 2
              quality: 3
              at: [52, 5]
              units:
                - {type: cavalry, count: 5, men: 400}
            - name: 12th Cavalry Brigade
              leadership: 3
              quality: 3
              at: [46, 9]
              units:
                - {type: cavalry, count: 3, men: 360}
                - {type: horse_artillery, guns: 6}
            - name: 13th Cavalry Brigade
              leadership: 4
              quality: 4
              at: [49, 4]
              units:
                - {type: heavy_cavalry, count: 3, men: 280}
                - {type: horse_artillery, guns: 6}
    - name: II Corps
      leadership: 5
      wagons: 4
      divisions:
        - name: 5th Division
          leadership: 3
          brigades:
            - name: 14th Brigade
              leadership: 4
              quality: 6
              at: [32, 15]
              units:
                - {type: infantry, count: 3, men: 730}
                - {type: artillery, guns: 8}
            - name: 15th Brigade
              leadership: 3
              quality: 4
              at: [29, 14]
              units:
                - {type: infantry, count: 2, men: 780}
                - {type: light_infantry, men: 630}
            - name: 16th Brigade
              leadership: 3
              quality: 5
              at: [30, 11]
              units:
                - {type: infantry, count: 3, men: 610}
                - {type: artillery, guns: 8}
        - name: 6th Division
          leadership: 4
          brigades:
            - name: 17th Brigade
              leadership: 4
              quality: 5
              at: [26, 14]
              units:
                - {type: infantry, count: 4, men: 730}
            - name: 18th Brigade
              leadership: 3
              quality: 6
              at: [23, 12]
              units:
                - {type: infantry, count: 4, men: 760}
                - {type: artillery, guns: 8}
            - name: 19th Brigade
              leadership: 4
              quality: 3
              at: [24, 9]
              units:
                - {type: infantry, count: 4, men: 730}
        - name: 7th Division
          leadership: 3
          brigades:
            - name: 20th Brigade
              leadership: 4
              quality: 4
              at: [19, 12]
              units:
                - {type: infantry, count: 2, men: 630}
                - {type: artillery, guns: 8}
            - name: 21st Brigade
              leadership: 4
              quality: 4
              at: [16, 14]
              units:
                - {type: infantry, count: 3, men: 570}
            - name: 22nd Brigade
              leadership: 4
              quality: 3
              at: [18, 9]
              units:
                - {type: infantry, count: 3, men: 730}
                - {type: light_infantry, men: 470}
        - name: 8th Division
          leadership: 3
          brigades:
            - name: 23rd Brigade
              leadership: 3
              quality: 4
              at: [13, 13]
              units:
                - {type: infantry, count: 2, men: 690}
                - {type: artillery, guns: 8}
            - name: 24th Brigade
              leadership: 2
              quality: 5
              at: [9, 14]
              units:
                - {type: infantry, count: 4, men: 740}
                - {type: light_infantry, men: 600}
            - name: 25th Brigade
              leadership: 5
              quality: 3
              at: [11, 10]
              units:
                - {type: infantry, count: 3, men: 790}
                - {type: artillery, guns: 8}
    - name: III Corps
      leadership: 3
      wagons: 3
      divisions:
        - name: 9th Division
          leadership: 2
          brigades:
            - name: 26th Brigade
              leadership: 3
              quality: 4
              at: [39, 8]
              units:
                - {type: infantry, count: 4, men: 760}
                - {type: light_infantry, men: 450}
            - name: 27th Brigade
              leadership: 3
              quality: 3
              at: [35, 7]
              units:
                - {type: infantry, count: 4, men: 620}
                - {type: artillery, guns: 8}
            - name: 28th Brigade
              leadership: 2
              quality: 4
              at: [37, 5]
              units:
                - {type: infantry, count: 4, men: 580}
                - {type: light_infantry, men: 630}
        - name: 10th Division
          leadership: 5
          brigades:
            - name: 29th Brigade
              leadership: 4
              quality: 4
              at: [31, 5]
              units:
                - {type: infantry, count: 4, men: 630}
                - {type: artillery, guns: 8}
            - name: 30th Brigade
              leadership: 3
              quality: 4
              at: [28, 5]
              units:
                - {type: infantry, count: 4, men: 590}
                - {type: light_infantry, men: 630}
            - name: 31st Brigade
              leadership: 4
              quality: 4
              at: [30, 3]
              units:
                - {type: infantry, count: 4, men: 790}
        - name: 11th Division
          leadership: 4
          brigades:
            - name: 32nd Cavalry Brigade
              leadership: 3
              quality: 2
              at: [24, 4]
              units:
                - {type: cavalry, count: 4, men: 290}
            - name: 33rd Cavalry Brigade
              leadership: 4
              quality: 5
              at: [21, 2]
              units:
                - {type: cavalry, count: 4, men: 360}
                - {type: horse_artillery, guns: 6}
            - name: 34th Cavalry Brigade
              leadership: 3
              quality: 3
              at: [24, 1]
              units:
                - {type: cavalry, count: 3, men: 320}
                - {type: horse_artillery, guns: 6}
            - name: 35th Cavalry Brigade
              leadership: 3
              quality: 5
              at: [20, 0]
              units:
                - {type: heavy_cavalry, count: 4, men: 330}
                - {type: horse_artillery, guns: 6}

defender:
  name: Red
  briefing: Keep the enemy from your bank. Morerau Redoubt matters most.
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
              leadership: 5
              quality: 5
              at: [10, 26]
              units:
                - {type: infantry, count: 3, men: 630}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 4
              quality: 4
              at: [14, 25]
              units:
                - {type: infantry, count: 2, men: 610}
                - {type: light_infantry, men: 460}
            - name: 3rd Brigade
              leadership: 5
              quality: 3
              at: [12, 29]
              units:
                - {type: infantry, count: 4, men: 670}
                - {type: light_infantry, men: 470}
        - name: 2nd Division
          leadership: 3
          brigades:
            - name: 4th Brigade
              leadership: 3
              quality: 5
              at: [18, 24]
              units:
                - {type: infantry, count: 2, men: 770}
                - {type: artillery, guns: 8}
            - name: 5th Brigade
              leadership: 5
              quality: 4
              at: [21, 22]
              units:
                - {type: infantry, count: 3, men: 720}
                - {type: light_infantry, men: 450}
            - name: 6th Brigade
              leadership: 4
              quality: 4
              at: [19, 27]
              units:
                - {type: infantry, count: 2, men: 550}
                - {type: light_infantry, men: 520}
                - {type: artillery, guns: 8}
        - name: 3rd Division
          leadership: 4
          brigades:
            - name: 7th Brigade
              leadership: 3
              quality: 4
              at: [25, 25]
              units:
                - {type: infantry, count: 2, men: 790}
                - {type: light_infantry, men: 560}
            - name: 8th Brigade
              leadership: 2
              quality: 5
              at: [29, 25]
              units:
                - {type: infantry, count: 4, men: 600}
                - {type: artillery, guns: 8}
            - name: 9th Brigade
              leadership: 4
              quality: 3
              at: [26, 29]
              units:
                - {type: infantry, count: 5, men: 670}
    - name: II Corps
      leadership: 3
      wagons: 3
      divisions:
        - name: 4th Division
          leadership: 2
          brigades:
            - name: 10th Brigade
              leadership: 4
              quality: 5
              at: [33, 27]
              units:
                - {type: infantry, count: 3, men: 650}
            - name: 11th Brigade
              leadership: 3
              quality: 4
              at: [37, 29]
              units:
                - {type: infantry, count: 3, men: 610}
                - {type: light_infantry, men: 540}
                - {type: artillery, guns: 8}
            - name: 12th Brigade
              leadership: 4
              quality: 3
              at: [34, 32]
              units:
                - {type: infantry, count: 2, men: 760}
                - {type: light_infantry, men: 500}
        - name: 5th Division
          leadership: 3
          brigades:
            - name: 13th Brigade
              leadership: 2
              quality: 4
              at: [40, 28]
              units:
                - {type: infantry, count: 2, men: 640}
                - {type: artillery, guns: 8}
            - name: 14th Brigade
              leadership: 3
              quality: 5
              at: [44, 27]
              units:
                - {type: infantry, count: 4, men: 700}
            - name: 15th Brigade
              leadership: 5
              quality: 4
              at: [42, 30]
              units:
                - {type: infantry, count: 2, men: 570}
                - {type: light_infantry, men: 640}
                - {type: artillery, guns: 8}
        - name: 6th Division
          leadership: 3
          brigades:
            - name: 16th Brigade
              leadership: 4
              quality: 4
              at: [47, 26]
              units:
                - {type: infantry, count: 3, men: 650}
            - name: 17th Brigade
              leadership: 6
              quality: 6
              at: [51, 24]
              units:
                - {type: infantry, count: 4, men: 550}
            - name: 18th Brigade
              leadership: 5
              quality: 4
              at: [50, 29]
              units:
                - {type: infantry, count: 3, men: 580}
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
              quality: 3
              at: [22, 32]
              units:
                - {type: infantry, count: 3, men: 550}
                - {type: light_infantry, men: 450}
            - name: 20th Brigade
              leadership: 4
              quality: 4
              at: [25, 33]
              units:
                - {type: infantry, count: 2, men: 600}
                - {type: artillery, guns: 8}
            - name: 21st Brigade
              leadership: 4
              quality: 3
              at: [23, 35]
              units:
                - {type: infantry, count: 4, men: 790}
        - name: 8th Division
          leadership: 4
          brigades:
            - name: 22nd Brigade
              leadership: 4
              quality: 4
              at: [29, 34]
              units:
                - {type: infantry, count: 2, men: 760}
                - {type: light_infantry, men: 610}
                - {type: artillery, guns: 8}
            - name: 23rd Brigade
              leadership: 3
              quality: 3
              at: [33, 36]
              units:
                - {type: infantry, count: 2, men: 670}
                - {type: light_infantry, men: 470}
            - name: 24th Brigade
              leadership: 4
              quality: 5
              at: [30, 37]
              units:
                - {type: infantry, count: 3, men: 650}
                - {type: light_infantry, men: 540}
        - name: 9th Division
          leadership: 4
          brigades:
            - name: 25th Cavalry Brigade
              leadership: 4
              quality: 5
              at: [37, 37]
              units:
                - {type: cavalry, count: 4, men: 320}
                - {type: horse_artillery, guns: 6}
            - name: 26th Cavalry Brigade
              leadership: 3
              quality: 5
              at: [42, 36]
              units:
                - {type: cavalry, count: 4, men: 390}
            - name: 27th Cavalry Brigade
              leadership: 3
              quality: 4
              at: [38, 40]
              units:
                - {type: heavy_cavalry, count: 3, men: 290}
