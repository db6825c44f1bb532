# Made by strada new, with seed 17023. Edit freely, then run strada check.
# In 42 trial games between scripted commanders, the attacker won 17 and the defender 22.
format: 2
name: Crossing near Olmanillo Hill
description: >-
  An invented battle: Blue's 89,410 men and 144 guns against Red's 70,120 men and 120 guns.
ruleset: civil-war
start: "07:00"
# Each turn is 15 minutes.
turns: 38

# A hex is [column, row] from 0, or the name of a place. Odd columns sit lower.
map:
  # . clear, f forest, v village, r rough, m marsh, h farm, e earthwork, = ford, b bridge, ~ water,
  # x impassable
  terrain: |
    . . . . . . . . . . . . . . . f . f . . . . . ~ . . . . . . . . f . . . . . . . . f f f . . f f f . f . . .
    . . . . . . . . . . . . . . . f f f f f . . . ~ . . . . . . . . . . . . . . . . . f f f . . f . . . . . . .
    . . . . . . . . . . . f f f . f f f f f f f . ~ . . . . . . . . . . . . . . . . . . f . . . . . . . . . . .
    . . . . . . . . . . . . f f f f f f f f f f . . ~ ~ . . . f . f . f . . . . . . . . . . . v v . . . . . . .
    . . . . . . . . . . . . f f f f f f f f f . . f . ~ . f f f f f f f f . . . . . . . . . . . . . . . . . . .
    . f f f . . . . . . . . . . f f f f f f . . . . f f ~ ~ f f f f f f f . . . . . . . . . . . . . . . . . . .
    . f f f f f . . . . . h . . . . f . f . f . . . . . f . ~ f f f f . . . . . . . . . . . . . . . . . . . . .
    f f f f f f . . . . . . . . . . . . . . . . . . . f f . ~ ~ f . . . . . . . . . . . . . . . . . . . . . . .
    f f . . f f . . . . . f . . . . . . . . . . . . . . f . . ~ . . . . . . . . . . . . . . . . . . . . . . . .
    f f . f f f . . . . . . f . . . . . . . . . . . . . . . . ~ . . . . . . . . . . . . . f . . . . . . . . . .
    f f f f f . . . . . . . f . . . . . . . . . . . . . h . . ~ . . . . . . . . . . h . f f f f . f f . . f f f
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . ~ . . . . . . . . . . . f f f f f f f f f f f f .
    . . . . . . . . . . . . v . . . . . . . . . . . . v . . = . f f . . . . . . . . f f f f f f f f f f f f f .
    . . . . . . . . . . . v v . . . . . . . . . . . . f v ~ ~ f f f f f . . . . . f f f f f f f f f f f f f . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . f ~ f f f f f . . . . . . . f f f f f . f f f f f . . .
    . . . . . . . . . . . . . f . . . . . . . . . . . . ~ f f f f f . . . . . . . . . . f . . . . . . . . . . .
    . . . . . . . . . . . f f f h . . . . . . . . . . . ~ f f f f . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . f f f f f f f . . . . . . . . . ~ ~ f f . e . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . f f f f f f f . . . . . . . . . ~ . f . . . . . . . . . . . . . . . . . . . . . . . . . .
    . f . . . . . . . . f f f f f f . . . . . . v v v ~ f f . . h . . . . . . . . . . . . . . . . . . . . . . .
    f f . . . . . . . . f f f f f f . . . . . . v . . = . r . . . . . . . . . . . . . . . . . . . . . . . . . .
    f f . . . . . . . . f f f . . f . . . f . . . . . ~ . r r . . . . . . . . . . . . . . . . f . . . . . . . .
    f . . . . . . . . . f f f f f f f f f f . . . f . ~ r . r e . . . . . . . . . . . . . f f . . . . . . . . .
    f . . . . . . . . f f f f f f f f f f f . . f f f . ~ . . . . . . . . . . f . . . . . . f . . . . . . . . .
    . . . . . . . . . . f f f f f f . . f . . . f f f . ~ ~ . . . . . . . . f f f f . f . . v . . . . . . . . .
    . . . . . . . . . . . . . . f f . . . . . . f f f f . ~ f . . . . . . . f f f f f f f f . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . f f . . ~ ~ . . . . . . f . f f f f f f . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . f . ~ . . v . . . f . . f f f f f f f . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . f f f . ~ . v . e . . f f f f f f f f . . . . . . . . .
    . . . . . . . f . . . . . . . . . . . . . . . f f f f f f . = . . . . . . . f . . . f . . . . . . . . . . .
    . . . . . f f f f . . . . . . . . . h . . f f f f f f f f . ~ . . . . . . . . . . f f . . . . . . . . . . .
    . . . . . . f f f f . . . . . . . . . . f f f f f f f f f ~ ~ . . . . . . . . . . . . . . f . . . . . . . .
    . . . . . . . f f f f f . . . . . . . . f f f f f f f f f ~ . . . . . . . . . . . . . . . f f f . f . . . .
    . . . . . . . f f f f f f . . . . r . . f . f f f f f ~ ~ . . . . . . . . . . . . . . . . . f f f f . . . .
    . . . . . . . f f f f f f . . . . . . . . . . . f f ~ f . . . . . . . . . . . . . . . . . . . . f f f . . .
    . . . . . . . f f f f f f . . . . . . . . . . . . ~ ~ f . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . v . . f f f f f f f . . . . . . . . . . . ~ . f . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . v . f f f f f f f f . . . . . . . . . . ~ . . . . f . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . f f f f f f . . . . . . . . . . . ~ ~ . . . . . . . f f . . . . . . . . . . . . . . . . . . .
    . . . . . . . f f f f f f . . . . . . . . . . . . ~ . . r . . f f f f . . . . . . . . . . . . . . . . . . .
    . . . . . . . . f f f f . . . . . . . . . . . . . . ~ b . r e . f . . . . . . . . . . . . . . . . . f f . .
    . . . . . . . . f f f . . . . . . . . . . . . . . . . ~ . . . . . . . . . . . . . . . . . . . . . f f f f .
    . . . . . . . . . . . . . . . . . . . . . f . . . . . v ~ ~ . . . . . . . . . . . . . f . . . . . f f . . .
    . . . . . . . . . . . . . f . . . f . . . f f f f r v v v ~ . . . . . f . f f f . . . . . . . . . . . . . f
    . . . . . . . h . . . . . . . . f f . f f f f f f f f f . ~ . f . f f f f f f f . f f . . . . . . . . f f .
    . . . v . . . . . . . . . . . . f f . f f f f f f f f f . ~ f f f f f f f f f v v f . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . f f f f f . . . f . . ~ f f f f f f f . . f v v . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . f f f f . . . . . . ~ . . f f f . . . f . . . . . . . . . . . . h . .
    . . . . . . . f f . . . . . . . . . . f f . f . . . . r . ~ . . . . f . . . . . . . . . . . . . . . . . . .
    . . . . . f f f f . . . . . . . . . . . . . . . . r r r . = . r . . . . . . . . . . . . . . . . . . . . . .
    . . . f f f f f . . . . . . . . . . . . . . . . . . r v . ~ . r r . . . . . . . . . . . . . . . . . . . . .
    . . . f f f f . . . . . v v . . . . . . . . . . . . . v ~ . . r r . . . . . . . . . . . . . . . . . . . . .
    . . . f f f f . . . . . . v v . . . f r . . . . . r . ~ ~ . . . . . . . . . . . . . . . . . . f . f . f . f
    . f f f f . . . . . . . . . . . . . . . . f f r r . . ~ . . . . . . . . . . . . . . . . . . . f f f f f f f
    . f f f . f . . . . . . . . . . . . . . . f f . r . ~ . . . . . . . . . . . . . . . . . . . f f f f f . f .
    . f f f f f f . . . . . . . . . . . . . . . f . . ~ ~ . . . . . . . . . . . . . . . . . . . f . . . . . . .
    . . f . . f f . . . . . . . . . . . . . . . f f . ~ . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . f . . . . . . . . . . . . . . . f f . ~ . . . r . f . f f f . . . . . . . . . . . . . . . . . .
  # The level of each hex.
  elevation: |
    3 3 4 4 4 4 5 5 5 5 5 5 6 6 6 5 5 4 3 2 1 0 0 0 0 1 1 1 2 2 2 3 3 4 4 4 5 5 5 5 5 5 5 5 5 4 4 4 4 4 4 3 3 3
    3 3 3 3 4 4 4 4 5 5 5 5 5 5 5 5 5 4 3 2 1 0 0 0 0 1 1 1 1 2 2 3 3 4 4 4 4 4 5 5 5 4 4 4 4 4 4 4 4 4 3 3 3 3
    3 3 3 3 3 3 4 4 4 4 5 4 5 4 5 4 4 3 3 2 1 0 0 0 0 0 1 1 1 2 2 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3
    3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 4 3 3 2 1 0 0 0 0 0 0 1 1 1 2 2 3 3 3 4 4 4 4 4 4 4 4 4 4 3 4 4 3 3 3 3 3 3
    3 3 3 3 3 3 3 3 3 3 4 3 4 4 4 3 3 3 2 2 1 1 0 0 0 0 0 0 1 1 2 2 2 3 3 3 4 4 4 4 4 4 4 4 4 4 3 3 3 4 3 3 3 3
    3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 1 0 0 0 0 0 0 0 1 2 3 3 3 3 4 4 4 5 5 5 4 4 4 4 4 4 4 4 4 4 3 3
    4 4 3 3 3 3 3 2 2 2 3 3 3 3 3 3 3 3 3 3 2 2 1 1 0 0 0 0 0 0 1 1 2 2 3 3 4 4 4 5 5 5 5 4 4 4 4 4 4 4 4 4 4 4
    4 4 4 3 3 3 2 2 2 2 2 3 3 3 3 3 3 3 3 3 2 2 2 1 1 1 0 0 0 0 0 1 2 2 3 3 4 4 4 5 5 5 5 5 4 4 4 4 4 4 4 4 4 4
    4 4 4 3 3 3 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 2 2 2 1 1 0 0 0 0 0 1 2 2 3 3 3 4 4 5 5 5 5 5 5 5 4 4 4 4 4 4 4 4
    4 4 4 3 3 3 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 2 2 1 1 1 0 0 0 0 1 2 2 2 3 3 3 4 4 5 5 5 5 5 5 5 4 4 4 4 4 4 4
    4 4 3 3 3 3 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 2 2 2 1 1 1 0 0 0 0 1 1 2 2 2 3 3 4 4 4 5 5 5 5 5 5 5 4 4 4 4 4 3
    4 4 3 3 3 3 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 2 1 1 1 0 0 0 0 0 1 1 2 2 2 3 3 3 4 4 4 5 5 5 5 5 5 4 4 4 3 3 4
    4 4 3 3 3 3 3 2 2 2 2 2 3 3 3 3 3 3 3 3 3 2 2 1 1 0 0 0 0 0 0 1 1 2 2 2 3 3 3 3 4 4 5 5 5 5 5 5 4 4 4 3 3 4
    4 4 3 3 3 3 3 3 3 3 2 3 2 2 3 3 3 3 3 3 3 2 2 1 1 0 0 0 0 0 1 1 1 2 2 2 3 3 3 3 4 4 4 5 5 5 5 5 4 4 4 3 3 4
    4 4 3 3 3 3 3 3 3 3 3 3 3 3 2 3 3 3 3 3 3 2 2 1 0 0 0 0 0 1 1 1 2 2 2 2 3 3 3 3 4 4 4 4 5 5 5 5 4 4 3 3 3 4
    4 4 4 4 3 3 3 3 3 3 3 3 3 3 2 2 3 2 3 2 2 1 1 1 0 0 0 0 0 1 1 2 2 2 2 2 3 3 3 3 4 4 4 4 4 4 5 4 4 4 3 3 3 4
    4 4 4 4 4 4 3 4 4 4 3 3 3 3 2 2 2 2 2 2 2 1 1 0 0 0 0 0 1 1 1 2 2 2 2 2 3 3 3 3 4 4 4 4 4 4 4 4 4 4 3 3 3 4
    4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 2 2 2 2 2 2 1 1 0 0 0 0 0 1 1 2 2 2 2 2 2 3 3 3 4 4 4 4 3 4 4 4 4 4 4 3 4 4 4
    4 5 5 5 4 4 4 4 4 5 4 4 4 4 3 3 2 2 2 2 2 1 1 0 0 0 0 1 1 2 2 2 2 2 2 2 3 3 3 4 4 4 3 3 3 3 3 4 4 4 4 4 4 4
    5 5 5 5 5 5 5 5 5 5 5 5 4 4 3 3 2 2 2 2 2 1 1 0 0 0 0 1 2 2 2 2 2 2 2 3 3 3 3 4 4 3 3 3 3 3 3 4 4 4 4 4 4 4
    5 5 5 5 5 5 5 5 5 5 5 5 5 4 4 3 3 2 2 2 2 1 1 0 0 0 0 1 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4
    4 5 5 5 5 5 5 5 5 5 5 5 5 4 4 3 3 2 2 2 2 2 1 0 0 0 0 1 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4
    4 4 5 4 5 5 5 5 5 5 5 5 5 4 4 3 3 2 2 2 2 2 1 0 0 0 0 0 1 2 2 2 2 2 3 2 2 2 2 2 2 2 2 3 3 3 3 3 4 4 4 4 4 4
    3 3 4 4 4 4 5 5 5 5 5 5 5 4 4 3 3 2 2 2 2 2 1 0 0 0 0 0 1 1 2 2 2 2 2 2 2 2 2 1 2 2 2 2 3 3 3 3 3 3 4 4 4 4
    3 3 3 3 4 4 5 5 5 5 5 4 4 4 3 3 3 3 2 2 2 2 1 1 0 0 0 0 0 1 1 1 2 2 2 2 2 2 1 1 1 1 2 2 3 3 3 3 3 3 3 3 4 4
    2 2 3 3 4 4 4 5 5 5 5 4 4 4 3 3 3 3 3 2 2 2 2 1 0 0 0 0 0 0 1 1 1 2 2 2 2 1 1 1 1 1 2 2 3 3 3 4 3 3 3 3 4 4
    2 2 2 3 3 4 4 5 5 5 5 4 4 4 3 3 3 3 3 3 3 2 2 2 1 0 0 0 0 0 0 1 1 1 2 1 1 2 1 1 1 1 2 2 3 3 4 4 4 4 3 4 4 4
    2 2 2 2 3 3 4 4 5 5 5 4 4 4 4 4 3 4 3 3 3 3 2 2 1 1 0 0 0 0 0 0 1 1 1 2 2 2 2 2 1 2 2 3 3 3 4 4 4 4 4 4 4 4
    2 2 2 2 3 3 4 4 4 5 5 4 4 4 4 4 4 4 3 3 3 2 2 2 2 2 1 0 0 0 0 0 1 1 2 2 2 2 2 2 2 2 2 3 3 3 4 4 4 4 4 4 4 4
    2 2 2 2 2 2 3 3 4 4 5 5 4 4 4 4 4 4 4 3 3 3 2 2 2 2 1 1 0 0 0 0 1 1 2 2 2 2 2 2 2 2 2 3 3 3 4 4 4 4 4 4 4 4
    1 2 2 2 2 2 3 3 4 4 4 5 5 5 4 4 4 4 3 3 3 2 2 2 2 2 1 0 0 0 0 0 1 1 1 1 2 2 2 2 2 2 3 3 3 3 4 4 4 4 4 4 4 4
    1 1 2 1 2 2 2 3 3 4 4 5 5 5 5 4 4 4 3 3 2 2 2 1 1 1 1 0 0 0 0 0 1 1 1 1 2 2 2 2 2 2 3 3 3 3 3 3 4 4 4 4 4 4
    1 1 1 1 1 1 2 2 3 4 4 5 5 5 5 5 4 4 3 3 2 2 1 1 1 0 0 0 0 0 0 1 1 1 1 1 1 1 2 2 2 2 3 3 3 3 3 3 4 4 4 4 4 4
    1 1 1 1 1 1 2 2 3 3 4 5 5 5 5 5 4 4 3 2 2 2 1 1 0 0 0 0 0 0 0 1 1 1 1 1 1 1 2 2 2 2 3 3 3 3 3 3 3 4 4 4 4 4
    1 1 1 1 1 1 2 2 3 3 4 4 5 5 5 5 4 4 3 2 2 1 1 0 0 0 0 0 0 1 1 1 1 1 1 1 1 1 1 2 2 2 3 3 3 3 3 3 3 3 4 4 4 4
    1 1 1 1 1 1 2 2 3 3 4 4 5 5 5 5 4 4 3 2 2 1 0 0 0 0 0 0 1 1 1 1 1 1 1 1 1 1 1 2 2 2 3 3 3 3 3 3 3 3 4 4 4 4
    1 1 1 1 1 1 2 2 3 3 3 4 4 4 5 4 4 4 3 3 2 1 0 0 0 0 0 1 1 1 2 2 2 2 1 1 1 1 1 1 2 2 3 3 3 3 3 3 3 3 3 3 4 4
    1 1 1 1 1 2 2 2 3 3 3 3 4 4 4 4 4 4 3 3 2 1 0 0 0 0 1 1 2 2 2 2 2 2 2 2 1 1 1 1 2 2 3 3 3 3 3 3 3 3 3 3 4 4
    1 1 1 1 1 2 2 3 3 3 3 3 4 4 4 4 4 4 3 3 2 1 0 0 0 0 0 1 2 2 2 2 2 2 2 2 1 1 1 2 2 2 2 3 3 3 3 3 3 3 3 3 4 4
    1 1 1 1 1 2 2 3 3 3 3 4 4 4 4 4 4 4 3 3 2 1 0 0 0 0 0 0 1 1 1 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 4 4
    2 2 1 2 2 2 3 3 3 4 4 4 4 4 4 5 4 4 4 3 2 2 1 1 0 0 0 0 0 1 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 4 4 4
    2 2 2 2 2 2 3 3 3 4 4 4 4 4 4 5 4 4 4 4 3 2 1 2 1 1 0 0 0 0 1 1 1 2 2 2 2 2 2 3 2 3 3 3 3 3 3 3 3 3 3 4 4 4
    2 2 2 2 2 2 3 3 3 4 4 4 4 4 5 5 5 5 4 4 3 3 3 3 2 1 0 0 0 0 0 1 2 2 2 2 2 2 3 3 3 3 3 2 3 2 3 3 3 3 4 4 4 4
    2 2 2 2 2 2 3 3 3 3 4 4 4 4 4 5 5 4 4 4 4 4 4 3 2 2 1 1 0 0 0 1 2 2 2 2 2 2 2 2 3 3 2 2 2 2 3 3 3 3 4 4 4 4
    2 2 2 2 2 2 2 3 3 3 3 3 4 4 4 4 4 4 4 5 4 4 4 4 3 3 2 1 0 0 1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 4 4 4 4
    2 2 2 2 2 2 2 2 3 3 3 3 4 4 4 4 4 4 5 5 5 5 5 5 4 3 2 1 0 0 1 2 2 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 4 4 4
    2 2 2 2 2 2 2 2 2 2 3 3 3 3 4 4 4 4 5 5 5 5 5 5 4 3 2 1 0 0 1 2 2 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 4 4 4
    2 2 2 2 2 3 2 2 2 2 3 3 3 3 4 4 4 4 5 5 5 5 5 5 4 3 2 1 0 0 1 2 3 3 3 3 3 2 2 2 2 3 3 3 3 3 2 3 3 3 3 4 4 4
    2 2 2 3 3 3 3 3 2 2 2 2 3 3 4 4 4 4 5 5 5 5 5 4 4 3 2 1 0 0 1 2 3 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4
    2 2 2 3 3 3 3 3 3 2 2 2 3 3 3 4 4 4 5 5 5 5 5 4 3 2 2 1 0 0 1 2 3 4 4 4 3 3 3 3 3 4 3 4 3 3 3 3 3 3 4 4 4 5
    2 2 2 3 3 3 3 3 3 2 2 2 3 3 3 4 4 4 4 4 5 5 4 3 3 2 1 0 0 0 1 2 3 4 4 4 4 4 3 4 4 4 4 4 3 3 3 3 3 3 4 4 4 5
    2 2 2 2 3 3 3 3 3 2 2 2 3 3 3 4 4 4 4 4 4 4 4 3 2 1 1 0 0 1 1 2 3 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 4 4 4 5
    3 2 2 2 3 3 3 3 3 2 2 3 3 3 3 4 4 4 4 4 4 4 3 2 2 1 0 0 0 1 2 3 3 3 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 4 4 4 4 4
    3 3 2 2 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 3 3 3 2 1 0 0 0 1 2 2 3 4 4 4 4 4 5 4 5 4 4 4 3 3 3 3 3 3 4 4 4 4 4
    3 3 3 3 2 2 3 3 3 3 3 3 3 3 3 4 4 4 4 3 3 3 2 1 1 0 0 1 1 2 3 3 3 4 4 5 5 5 5 5 4 4 4 3 3 3 3 3 3 4 4 4 4 4
    3 3 3 3 2 2 2 3 3 3 3 3 3 3 3 3 4 3 4 3 3 3 2 1 0 0 0 1 2 3 3 3 4 4 4 5 5 5 5 5 5 4 4 3 3 3 3 3 3 4 4 4 4 4
    4 3 3 3 3 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 1 0 0 1 2 2 3 3 4 4 4 5 5 5 5 5 5 5 4 4 3 3 3 3 3 3 3 4 3 4 4
    4 3 3 3 3 3 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 1 0 0 1 2 3 3 3 4 4 5 5 5 5 5 5 5 4 4 3 3 3 3 3 3 3 3 3 3 3 3
  metres_per_level: 5
  places:
    Caldosa: [27, 50]
    Pedrareda: [23, 19]
    Barillo: [27, 42]
    Navada: [3, 45]
    Olmanona: [32, 28]
    Navedo: [12, 13]
    Torranedo: [40, 46]
    Esparosa: [3, 36]
    Salanedo: [46, 3]
    Espillada: [26, 13]
    Calderuela: [44, 24]
    Pedrona: [13, 51]
    Caldilluela Farm: [30, 19]
    Torrada Farm: [51, 47]
    Montarosa Farm: [11, 6]
    Zarzeda Farm: [26, 10]
    Zarzaral Farm: [18, 30]
    Rivedo Farm: [14, 16]
    Montillosa Farm: [40, 10]
    Albaral Farm: [7, 44]
    Blue's road home: [0, 23]
    Red's road home: [53, 23]
    Valdillal Ford: [25, 20]
    Espona Bridge: [27, 40]
    Olmedo Ford: [30, 29]
    Montedo Ford: [28, 12]
    Fonteral Ford: [29, 49]
    Fonteda Redoubt: [34, 28]
    Caldal Redoubt: [30, 40]
    Pedral Redoubt: [30, 17]
    Caldillo Redoubt: [29, 22]
    Olmanillo Hill: [33, 48]
    Carrarejo Hill: [23, 47]
    Carruela Hill: [28, 37]
    Albanuela Hill: [39, 19]
    Lucillo Hill: [25, 28]
    Olmilledo Hill: [15, 40]
    Caldarejo Hill: [20, 14]
    Barares Hill: [9, 28]
    Valdedo Hill: [43, 49]
    Zarzada Hill: [14, 2]
    Baranares Hill: [33, 1]
    Zarzona Wood: [17, 2]
    Olmanedo Wood: [43, 12]
    Torrejo Wood: [12, 18]
    Lucanona Wood: [41, 26]
    Barilluela Wood: [23, 31]
    Espedo Wood: [9, 33]
    Pedreda Wood: [21, 45]
    Rivares Wood: [30, 5]
    Valdanares Wood: [34, 46]
    Barada Wood: [30, 14]
    Albona Wood: [5, 50]
  # Each road is a list of waypoints.
  roads:
    - [[0, 4], [1, 3], [8, 7], [8, 10], [11, 11], [12, 13], [14, 14], [15, 15], [18, 16], [20, 16],
       [22, 15], [24, 16], [24, 19], [23, 19], [24, 20], [21, 21], [21, 23], [15, 26], [14, 26],
       [10, 28], [2, 24], [0, 23]]
    - [[3, 24], [3, 29], [4, 30], [4, 35], [3, 35], [3, 38], [4, 39], [4, 45], [3, 45], [9, 48],
       [11, 51], [14, 52], [14, 55], [16, 56], [16, 57]]
    - [[11, 11], [14, 10], [14, 6], [16, 4], [18, 1], [18, 0]]
    - [[16, 56], [17, 55], [19, 55], [19, 54], [27, 50], [28, 49], [30, 50], [31, 51], [34, 53],
       [34, 57]]
    - [[18, 25], [19, 27], [19, 33], [21, 34], [21, 38], [26, 41], [27, 42], [28, 43], [28, 49]]
    - [[24, 16], [24, 15], [26, 14], [26, 13], [27, 11], [29, 12], [33, 10], [33, 12], [35, 13],
       [36, 16], [36, 19], [31, 21], [28, 20], [26, 21], [24, 20]]
    - [[26, 41], [28, 40], [29, 41], [33, 41], [35, 40], [40, 43], [40, 47], [34, 50], [34, 53]]
    - [[29, 28], [31, 29], [31, 28], [32, 28], [33, 28], [33, 30], [37, 32], [37, 35], [40, 37],
       [40, 43], [45, 40], [45, 37], [48, 36], [50, 37], [52, 36], [53, 36]]
    - [[31, 21], [31, 25], [32, 26], [32, 28]]
    - [[33, 0], [35, 1], [35, 6], [34, 7], [33, 9], [33, 10]]
    - [[35, 1], [36, 1], [41, 3], [43, 2], [46, 3]]
    - [[36, 19], [40, 21], [41, 20], [43, 20], [45, 19], [49, 21], [44, 24]]
    - [[49, 21], [52, 23], [52, 31], [52, 36]]
    - [[52, 23], [53, 23]]
    - {at: [0, 4], sides: [SW]}
    - {at: [0, 23], sides: [NW]}
    - {at: [16, 57], sides: [S]}
    - {at: [18, 0], sides: [N]}
    - {at: [33, 0], sides: [N]}
    - {at: [34, 57], sides: [S]}
    - {at: [53, 23], sides: [SE]}
    - {at: [53, 36], sides: [SE]}
  # These run between hexes, and slow those who cross.
  streams:
    - {along: [[0, 37], [2, 36], [2, 35], [3, 33]], side: east}
    - along: [[4, 55], [2, 53], [1, 51], [1, 50], [0, 49], [0, 48], [3, 43], [2, 42], [2, 39],
         [1, 37]]
      side: east
    - along: [[10, 6], [9, 8], [9, 10], [11, 11], [12, 13], [14, 14], [15, 15], [20, 18], [23, 16],
         [24, 17]]
      side: south
    - {along: [[12, 51], [10, 51], [10, 50], [7, 46], [4, 45]], side: north}
    - along: [[30, 42], [31, 41], [39, 45], [42, 44], [44, 44], [44, 41], [46, 39], [47, 37]]
      side: south
    - {along: [[31, 27], [38, 24], [40, 25], [41, 24], [43, 24], [46, 23], [50, 25]], side: south}
    - {along: [[32, 31], [35, 32], [36, 34], [37, 34], [38, 37]], side: west}
    - {along: [[44, 3], [48, 3], [50, 2], [53, 2]], side: south}
    - {along: [[47, 48], [45, 45]], side: east}
    - {along: [[51, 15], [51, 11], [53, 10]], side: east}
    - {at: [3, 32], sides: [SE]}
    - {at: [13, 50], sides: [S, SW]}
    - {at: [31, 30], sides: [S]}
    - {at: [38, 38], sides: [N, NE]}
    - {at: [43, 2], sides: [S]}
    - {at: [45, 44], sides: [S, SW]}
  bridges:
    - {at: [4, 44], sides: [S]}
    - {at: [8, 10], sides: [SE]}
    - {at: [24, 17], sides: [S]}
    - {at: [32, 27], sides: [S]}
    - {at: [40, 45], sides: [S]}

# The attacker scores the points of those that it holds.
objectives:
  - {name: Caldillo Redoubt, at: [29, 22], points: 420, holder: defender}
  - {name: Caldal Redoubt, at: [30, 40], points: 390, holder: defender}
  - {name: Olmanona, at: [32, 28], points: 310, holder: defender}
  - {name: Pedral Redoubt, at: [30, 17], points: 380, holder: defender}
  - {name: Olmanillo Hill, at: [33, 48], points: 440, holder: defender}
  - {name: Calderuela, at: [44, 24], points: 340, holder: defender}
  - {name: Torranedo, at: [40, 46], points: 395, holder: defender}

# The attacker's score at which each result begins.
victory: {minor_defeat: -1615, draw: -1449, minor_victory: 514, major_victory: 1108}

# Units gather round their formation's 'at', and inherit its quality and facing.
attacker:
  name: Blue
  briefing: Force the river, and push on beyond it. Olmanillo Hill matters most.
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
              leadership: 3
              quality: 4
              at: [18, 8]
              units:
                - {type: infantry, count: 2, men: 540}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 2
              quality: 3
              at: [19, 11]
              units:
                - {type: infantry, count: 4, men: 560}
            - name: 3rd Brigade
              leadership: 4
              quality: 4
              at: [12, 8]
              units:
                - {type: infantry, count: 2, men: 550}
                - {type: light_infantry, men: 450}
            - name: 4th Brigade
              leadership: 4
              quality: 4
              at: [15, 11]
              units:
                - {type: infantry, count: 2, men: 700}
                - {type: light_infantry, men: 560}
                - {type: artillery, guns: 8}
        - name: 2nd Division
          leadership: 3
          brigades:
            - name: 5th Brigade
              leadership: 3
              quality: 4
              at: [17, 13]
              units:
                - {type: infantry, count: 4, men: 490}
                - {type: light_infantry, men: 460}
            - name: 6th Brigade
              leadership: 4
              quality: 2
              at: [18, 17]
              units:
                - {type: infantry, count: 3, men: 680}
                - {type: artillery, guns: 8}
            - name: 7th Brigade
              leadership: 4
              quality: 4
              at: [14, 14]
              units:
                - {type: infantry, count: 4, men: 630}
            - name: 8th Brigade
              leadership: 4
              quality: 5
              at: [15, 16]
              units:
                - {type: infantry, count: 4, men: 720}
        - name: 3rd Division
          leadership: 2
          brigades:
            - name: 9th Cavalry Brigade
              leadership: 2
              quality: 3
              at: [9, 8]
              units:
                - {type: cavalry, count: 4, men: 320}
                - {type: horse_artillery, guns: 6}
            - name: 10th Cavalry Brigade
              leadership: 3
              quality: 4
              at: [11, 11]
              units:
                - {type: cavalry, count: 3, men: 380}
                - {type: horse_artillery, guns: 6}
            - name: 11th Cavalry Brigade
              leadership: 4
              quality: 4
              at: [7, 10]
              units:
                - {type: cavalry, count: 3, men: 390}
    - name: II Corps
      leadership: 3
      wagons: 3
      divisions:
        - name: 4th Division
          leadership: 5
          brigades:
            - name: 12th Brigade
              leadership: 2
              quality: 5
              at: [18, 20]
              units:
                - {type: infantry, count: 4, men: 710}
                - {type: artillery, guns: 8}
            - name: 13th Brigade
              leadership: 3
              quality: 5
              at: [17, 21]
              units:
                - {type: infantry, count: 2, men: 540}
                - {type: light_infantry, men: 520}
            - name: 14th Brigade
              leadership: 3
              quality: 5
              at: [14, 21]
              units:
                - {type: infantry, count: 2, men: 600}
                - {type: light_infantry, men: 540}
                - {type: artillery, guns: 8}
        - name: 5th Division
          leadership: 3
          brigades:
            - name: 15th Brigade
              leadership: 4
              quality: 3
              at: [18, 25]
              units:
                - {type: infantry, count: 4, men: 510}
            - name: 16th Brigade
              leadership: 3
              quality: 4
              at: [19, 27]
              units:
                - {type: infantry, count: 3, men: 720}
                - {type: light_infantry, men: 560}
                - {type: artillery, guns: 8}
            - name: 17th Brigade
              leadership: 5
              quality: 3
              at: [14, 26]
              units:
                - {type: infantry, count: 3, men: 660}
                - {type: light_infantry, men: 560}
        - name: 6th Division
          leadership: 4
          brigades:
            - name: 18th Brigade
              leadership: 4
              quality: 4
              at: [20, 30]
              units:
                - {type: infantry, count: 3, men: 580}
            - name: 19th Brigade
              leadership: 5
              quality: 3
              at: [17, 32]
              units:
                - {type: infantry, count: 3, men: 500}
                - {type: artillery, guns: 8}
            - name: 20th Brigade
              leadership: 4
              quality: 4
              at: [13, 31]
              units:
                - {type: infantry, count: 4, men: 570}
    - name: III Corps
      leadership: 5
      wagons: 3
      divisions:
        - name: 7th Division
          leadership: 3
          brigades:
            - name: 21st Brigade
              leadership: 5
              quality: 5
              at: [17, 35]
              units:
                - {type: infantry, count: 4, men: 670}
                - {type: artillery, guns: 8}
            - name: 22nd Brigade
              leadership: 3
              quality: 4
              at: [17, 38]
              units:
                - {type: infantry, count: 3, men: 670}
            - name: 23rd Brigade
              leadership: 3
              quality: 4
              at: [13, 35]
              units:
                - {type: infantry, count: 3, men: 580}
                - {type: artillery, guns: 8}
            - name: 24th Brigade
              leadership: 2
              quality: 4
              at: [13, 38]
              units:
                - {type: infantry, count: 4, men: 590}
        - name: 8th Division
          leadership: 4
          brigades:
            - name: 25th Brigade
              leadership: 4
              quality: 4
              at: [17, 41]
              units:
                - {type: infantry, count: 3, men: 550}
            - name: 26th Brigade
              leadership: 3
              quality: 4
              at: [19, 43]
              units:
                - {type: infantry, count: 3, men: 720}
                - {type: light_infantry, men: 540}
                - {type: artillery, guns: 8}
            - name: 27th Brigade
              leadership: 5
              quality: 4
              at: [13, 42]
              units:
                - {type: infantry, count: 5, men: 710}
        - name: 9th Division
          leadership: 3
          brigades:
            - name: 28th Brigade
              leadership: 4
              quality: 3
              at: [22, 46]
              units:
                - {type: infantry, count: 2, men: 600}
                - {type: light_infantry, men: 410}
                - {type: artillery, guns: 8}
            - name: 29th Brigade
              leadership: 4
              quality: 4
              at: [20, 49]
              units:
                - {type: infantry, count: 5, men: 500}
            - name: 30th Brigade
              leadership: 5
              quality: 3
              at: [16, 46]
              units:
                - {type: infantry, count: 4, men: 550}
            - name: 31st Brigade
              leadership: 3
              quality: 4
              at: [14, 50]
              units:
                - {type: infantry, count: 2, men: 540}
                - {type: artillery, guns: 8}
    - name: IV Corps
      leadership: 2
      wagons: 4
      divisions:
        - name: 10th Division
          leadership: 5
          brigades:
            - name: 32nd Brigade
              leadership: 5
              quality: 4
              at: [9, 21]
              units:
                - {type: infantry, count: 3, men: 510}
                - {type: light_infantry, men: 590}
            - name: 33rd Brigade
              leadership: 4
              quality: 4
              at: [9, 24]
              units:
                - {type: infantry, count: 3, men: 630}
                - {type: artillery, guns: 8}
            - name: 34th Brigade
              leadership: 2
              quality: 4
              at: [7, 21]
              units:
                - {type: infantry, count: 3, men: 730}
                - {type: light_infantry, men: 430}
            - name: 35th Brigade
              leadership: 4
              quality: 4
              at: [6, 25]
              units:
                - {type: infantry, count: 4, men: 700}
                - {type: artillery, guns: 8}
        - name: 11th Division
          leadership: 2
          brigades:
            - name: 36th Brigade
              leadership: 4
              quality: 4
              at: [8, 28]
              units:
                - {type: infantry, count: 3, men: 660}
                - {type: light_infantry, men: 500}
            - name: 37th Brigade
              leadership: 4
              quality: 4
              at: [9, 30]
              units:
                - {type: infantry, count: 4, men: 500}
            - name: 38th Brigade
              leadership: 4
              quality: 3
              at: [5, 27]
              units:
                - {type: infantry, count: 3, men: 640}
                - {type: light_infantry, men: 470}
                - {type: artillery, guns: 8}
            - name: 39th Brigade
              leadership: 4
              quality: 4
              at: [6, 32]
              units:
                - {type: infantry, count: 3, men: 700}
                - {type: light_infantry, men: 410}
        - name: 12th Division
          leadership: 4
          brigades:
            - name: 40th Cavalry Brigade
              leadership: 4
              quality: 6
              at: [8, 35]
              units:
                - {type: cavalry, count: 4, men: 360}
            - name: 41st Cavalry Brigade
              leadership: 4
              quality: 5
              at: [8, 38]
              units:
                - {type: heavy_cavalry, count: 4, men: 280}
            - name: 42nd Cavalry Brigade
              leadership: 3
              quality: 3
              at: [5, 34]
              units:
                - {type: cavalry, count: 4, men: 300}
                - {type: horse_artillery, guns: 6}
            - name: 43rd Cavalry Brigade
              leadership: 2
              quality: 4
              at: [6, 38]
              units:
                - {type: cavalry, count: 2, men: 300}
                - {type: horse_artillery, guns: 6}

defender:
  name: Red
  briefing: Keep the enemy from your bank. Olmanillo Hill matters most.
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
              leadership: 4
              quality: 4
              at: [33, 48]
              units:
                - {type: infantry, count: 3, men: 680}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 5
              quality: 3
              at: [33, 43]
              units:
                - {type: infantry, count: 5, men: 590}
            - name: 3rd Brigade
              leadership: 4
              quality: 4
              at: [38, 46]
              units:
                - {type: infantry, count: 3, men: 680}
                - {type: light_infantry, men: 420}
        - name: 2nd Division
          leadership: 3
          brigades:
            - name: 4th Brigade
              leadership: 3
              quality: 5
              at: [33, 40]
              units:
                - {type: infantry, count: 2, men: 590}
                - {type: light_infantry, men: 550}
                - {type: artillery, guns: 8}
            - name: 5th Brigade
              leadership: 4
              quality: 4
              at: [30, 37]
              units:
                - {type: infantry, count: 4, men: 580}
                - {type: light_infantry, men: 460}
            - name: 6th Brigade
              leadership: 4
              quality: 3
              at: [37, 38]
              units:
                - {type: infantry, count: 3, men: 600}
                - {type: artillery, guns: 8}
        - name: 3rd Division
          leadership: 3
          brigades:
            - name: 7th Brigade
              leadership: 4
              quality: 4
              at: [33, 33]
              units:
                - {type: infantry, count: 5, men: 600}
            - name: 8th Brigade
              leadership: 3
              quality: 4
              at: [34, 28]
              units:
                - {type: infantry, count: 2, men: 660}
                - {type: artillery, guns: 8}
            - name: 9th Brigade
              leadership: 4
              quality: 5
              at: [38, 32]
              units:
                - {type: infantry, count: 4, men: 630}
                - {type: light_infantry, men: 580}
        - name: 4th Division
          leadership: 3
          brigades:
            - name: 10th Cavalry Brigade
              leadership: 5
              quality: 4
              at: [41, 47]
              units:
                - {type: cavalry, count: 4, men: 300}
            - name: 11th Cavalry Brigade
              leadership: 5
              quality: 4
              at: [40, 43]
              units:
                - {type: cavalry, count: 3, men: 280}
            - name: 12th Cavalry Brigade
              leadership: 4
              quality: 4
              at: [42, 45]
              units:
                - {type: heavy_cavalry, count: 4, men: 360}
                - {type: horse_artillery, guns: 6}
    - name: II Corps
      leadership: 3
      wagons: 3
      divisions:
        - name: 5th Division
          leadership: 4
          brigades:
            - name: 13th Brigade
              leadership: 4
              quality: 3
              at: [34, 27]
              units:
                - {type: infantry, count: 2, men: 720}
                - {type: light_infantry, men: 580}
                - {type: artillery, guns: 8}
            - name: 14th Brigade
              leadership: 5
              quality: 5
              at: [31, 23]
              units:
                - {type: infantry, count: 4, men: 650}
            - name: 15th Brigade
              leadership: 4
              quality: 3
              at: [38, 27]
              units:
                - {type: infantry, count: 3, men: 620}
            - name: 16th Brigade
              leadership: 4
              quality: 3
              at: [39, 23]
              units:
                - {type: infantry, count: 4, men: 690}
                - {type: artillery, guns: 8}
        - name: 6th Division
          leadership: 4
          brigades:
            - name: 17th Brigade
              leadership: 4
              quality: 4
              at: [29, 20]
              units:
                - {type: infantry, count: 3, men: 720}
            - name: 18th Brigade
              leadership: 4
              quality: 4
              at: [30, 17]
              units:
                - {type: infantry, count: 3, men: 550}
                - {type: artillery, guns: 8}
            - name: 19th Brigade
              leadership: 5
              quality: 4
              at: [35, 18]
              units:
                - {type: infantry, count: 3, men: 610}
                - {type: light_infantry, men: 490}
        - name: 7th Division
          leadership: 4
          brigades:
            - name: 20th Brigade
              leadership: 5
              quality: 4
              at: [34, 14]
              units:
                - {type: infantry, count: 4, men: 730}
                - {type: artillery, guns: 8}
            - name: 21st Brigade
              leadership: 3
              quality: 4
              at: [33, 10]
              units:
                - {type: infantry, count: 3, men: 720}
            - name: 22nd Brigade
              leadership: 3
              quality: 5
              at: [37, 13]
              units:
                - {type: infantry, count: 2, men: 690}
                - {type: light_infantry, men: 510}
                - {type: artillery, guns: 8}
            - name: 23rd Brigade
              leadership: 5
              quality: 4
              at: [37, 10]
              units:
                - {type: infantry, count: 4, men: 520}
    - name: III Corps
      leadership: 3
      wagons: 3
      divisions:
        - name: 8th Division
          leadership: 4
          brigades:
            - name: 24th Brigade
              leadership: 4
              quality: 4
              at: [43, 37]
              units:
                - {type: infantry, count: 3, men: 730}
                - {type: artillery, guns: 8}
            - name: 25th Brigade
              leadership: 3
              quality: 4
              at: [43, 34]
              units:
                - {type: infantry, count: 5, men: 540}
            - name: 26th Brigade
              leadership: 4
              quality: 4
              at: [46, 35]
              units:
                - {type: infantry, count: 5, men: 590}
        - name: 9th Division
          leadership: 3
          brigades:
            - name: 27th Brigade
              leadership: 3
              quality: 3
              at: [43, 30]
              units:
                - {type: infantry, count: 3, men: 520}
                - {type: light_infantry, men: 470}
                - {type: artillery, guns: 8}
            - name: 28th Brigade
              leadership: 4
              quality: 4
              at: [43, 27]
              units:
                - {type: infantry, count: 4, men: 740}
            - name: 29th Brigade
              leadership: 3
              quality: 3
              at: [45, 29]
              units:
                - {type: infantry, count: 2, men: 600}
                - {type: artillery, guns: 8}
        - name: 10th Division
          leadership: 4
          brigades:
            - name: 30th Cavalry Brigade
              leadership: 3
              quality: 5
              at: [43, 24]
              units:
                - {type: heavy_cavalry, count: 3, men: 380}
            - name: 31st Cavalry Brigade
              leadership: 3
              quality: 4
              at: [42, 21]
              units:
                - {type: cavalry, count: 3, men: 320}
                - {type: horse_artillery, guns: 6}
            - name: 32nd Cavalry Brigade
              leadership: 2
              quality: 3
              at: [45, 24]
              units:
                - {type: heavy_cavalry, count: 4, men: 380}
                - {type: horse_artillery, guns: 6}
            - name: 33rd Cavalry Brigade
              leadership: 5
              quality: 5
              at: [45, 20]
              units:
                - {type: heavy_cavalry, count: 3, men: 330}
                - {type: horse_artillery, guns: 6}
