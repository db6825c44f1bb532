# Made by strada new, with seed 16039. Edit freely, then run strada check.
# In 42 trial games between scripted commanders, the attacker won 17 and the defender 17.
format: 2
name: Crossing near Dornerhagen Redoubt
description: >-
  An invented battle: Blue's 90,630 men and 140 guns against Red's 63,430 men and 102 guns.
ruleset: napoleonic
start: "08:00"
# Each turn is 15 minutes.
turns: 40

# A hex is [column, row] from 0, or the name of a place. Odd columns sit lower.
map:
  # . clear, f forest, v village, r rough, m marsh, h farm, e earthwork, = ford, b bridge, ~ water,
  # x impassable
  terrain: |
    . . . . . . . . . . . . . . . r . . . . . . . . . . . . . . . . . . . . . . . . f f . . . r . r . . . . . . . . . . . . f f . . . . . .
    . . . . . . . . . . . . . . . r r . . . . . . . . . . . . . . . . . . . . . . . . . . . r r r r . . . . . . . . . . . f f . . . . . . .
    . . . . . . . . . . . . . . . . r . . . . . . . . . . . h . . . . r r . . . . . . . . . r r r . . . . . . . . . . . . f f . . . . . . .
    . . . . . . . . . . . . . . . . . . . f . . . . . . . . . . . . . r r . . . . . . . . . . . . . . . . . . . . . . f f . . . . . . . . .
    . . . . . . . . . . . . . . . . . . f f . . . . . . . . . . . . . . . . . . . . . . . . . . . f . . . . v v . . . . . . . . . . . . . .
    . . . . . . . . . . . . . v v . . f f . . . . . . . . . . . . . . . . . f . . . . . . . . . f f f . . . . . . . . . . . . . . r . . . .
    . . . . . . . . . . . . . v v . . f f f . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f . . . . . . . . . . . . r r . . . .
    . . . . . . f f . . . . . . . . . f f f . . . . . . . . . . . . . . . . . . . . . . . . . f f f f f . . . . . . . . . . . . r . f f . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f f r . . . . . . . . . . . . f f f .
    . . . . . f f . . . . . . . . . . f f . . . . . . r r . . . . . . . . . . . . . . . . . . . . f f f f r r . . . . . . . . . . . . . f .
    . . . . f . f f . . . . . . . . . f f f . . . . . . . . . . . f . . . . . . . . . . . . . . . f f . . . . . . . . . . . . . . . . . . r
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f . . . . . . . . . . . . . . . f . r
    . . . . . . . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . v f f f f . . . . . . . . . . f f . f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . f . . . . . . . . . . . f f . f f . . . . . . . . . . f f f f f . . . . . . . . . r . . . f f . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . f . . . . . . . . . . . . . . . f f f f f . . . . . . . . . . . . . f f f . f f . . . . . r . . . . . . . .
    . . . . . r r . . . . . . . . . . . . . . . . . . . . . . . . f f f f . . . . . . . . . . . . . f . . . f . . . . . r r r . . . . . . .
    . . . . . r r . . . . . . . . . . . . . . . . . . . . . . . . f f f f . . r . . . . . . . . . . . r f f . . . . . . . . . . . . . . . .
    . . . . . r r . . . . . . f f . . . . r . r r . . . . . . . f f f f . r r r r . . . . . . . . r r r f f f f f f . . . . . . . . . . . .
    f f . . . . . . . . . . . f f . . . . . . . . . . . . . . . . . f f r r r r . . . f . . . . . r r r . . f f f . . . . . . . . . . r . r
    f f r r . . . . . h . . . . f . . . . . . v . . . . . . . . . . . r f r r . . . . f f f . . . . r r . . . . . . . . . ~ . . . . r r r r
    f f f f . . . . . . . . . . f f . . . . . ~ . ~ . . . . . . . . r r r . r . . . . f f f . . . . . r r r r . . ~ ~ ~ ~ . ~ ~ . . . r r r
    f f f . . . . . . . . . . . f . . . . ~ ~ . = . ~ ~ ~ ~ ~ ~ ~ b . v v . . . . . . f f f . . . . . . . . . ~ b . v v . r r . ~ ~ . . r r
    f f . . . r r . . . . . . . . . . ~ ~ . . . . . . . . . . r . . ~ ~ v . . . . r r f f . . . . b . ~ ~ ~ ~ . . v v . . r f . . . ~ ~ . .
    . ~ . ~ . . . . . . . . . . . ~ ~ . . . . . . . . . . r r r r . . . ~ ~ . . . . r f f . . ~ ~ . ~ . . . . e . . . . r r . . . . . . ~ ~
    ~ . ~ . ~ ~ ~ ~ . . . . . b ~ . . . . . . . . f . r r r r r r . . . . . ~ ~ . . . . f ~ ~ . . . v . . . . . . . . . r . . . . . . . . .
    f . . . . . . . ~ ~ ~ ~ ~ . . . . . . . . . . r f r r . r . . . . . . . . . b ~ ~ ~ ~ . . . e . . . . . . . . . . . . . . . . . . . . .
    . . . . . r . . . . . . v v v . . . . . . . . . . . . . . . . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . r r r r . . . . . v . . . . . . . . . . . . f . f . . . . . . . . . . e . . f . . . f . . . . . . . . . . . . r r . . . . . . . .
    . . . . r . r . . . . r . . . . . . . . . . . . f f f f . . . h . . . . . . . . . . . . . . . . . . . . . . . . . . r r . . . . . . . .
    . . . . . . . . . . . r . . . . . . . . . . . . f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . f f . . . . . . . . . . . . . . . . . . f f r . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . f f f . . . . . . . . . . . . . . . . . . f f . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . h . . . . . . . . . . f f f . . . . . . . . . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . f . . . . . . . . . . . . . f f . . . . . . . . . . . . . . . . . . f f f f . . . . . . . . . . f . . . . . . . .
    . . . . . . . . . . . f f . . . . . . . . . . . . f f f . . . . . . . . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . f f f f f . . . . . . . . . . . f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . r r f f . v . . . . . . .
    . . . . . . . . . . . . f f f f . . . r r . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . r r r . . v . . . . f . .
    . . . . . . . . . . f f f f f . . . . r r r . . . . . . . v f f . . . . . . . r . . . . . . . . . . . . . . . . r r . . . . . . . . . .
    . . . . . . . . r . . . . . . . . . . r r r . . . . . . . v f . . . . . . r r r r . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . r r . . . . . . . . f f . . . . . . r r r r . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f . . . . . . . . r . . . . . . . . . . . . . . . . . . . . . . . . v . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f . v . . . r
    . . . . . . . . . . . . . . . f . . . . . . . . . . . . . . f f . . . . . . . . . f f f . . . . . . . . . . . . . . . . . . v v . r r r
    . . . . . . . . . . . . . . f f f . . . . . . . . . . . . . . . . . . . . . . . f f f f f . . . . . . . . . . . . . . . . r . . r r r r
  # The level of each hex.
  elevation: |
    3 4 4 5 5 5 6 5 5 5 5 5 5 4 4 3 3 3 3 3 3 4 4 4 4 4 4 5 5 5 5 5 5 4 4 4 4 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 4 4 5 6 6 6 6 6
    3 4 4 5 5 5 5 5 5 4 4 4 4 4 4 3 3 3 3 3 3 3 4 4 4 4 4 4 5 5 5 5 5 4 4 4 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 4 4 5 5 6 6 6 6
    4 4 4 5 5 5 5 5 5 4 4 4 4 4 3 3 3 3 3 3 3 3 4 4 4 4 4 4 5 5 5 5 5 4 4 3 3 3 3 3 3 3 3 3 3 3 2 3 2 2 2 2 2 2 2 2 3 3 3 3 3 4 5 5 6 6 6 6
    4 4 4 4 5 5 5 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 5 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 3 2 2 2 3 3 4 5 5 6 6 6
    4 4 4 4 5 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 3 3 4 4 5 5 6 6
    5 5 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 4 4 4 3 3 2 2 2 2 2 2 2 2 2 2 2 3 3 4 5 5 5 6
    5 5 5 5 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 4 4 4 4 4 4 3 3 2 2 2 2 3 2 2 2 2 2 3 3 3 4 4 5 5
    5 5 5 5 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 3 3 4 3 4 3 3 3 4 4 4 4 4 4 4 3 3 2 3 3 3 2 2 2 2 2 2 3 3 4 4 5 5
    5 5 5 5 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 4 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 3 4 4 4 5 5 5 4 4 3 3 3 3 3 3 3 2 2 2 2 2 3 3 3 4 4 5
    6 5 5 5 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 4 4 4 3 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 5 5 5 4 4 4 3 3 3 3 3 3 3 2 2 2 2 3 3 3 3 4 4
    6 5 5 5 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 4 4 4 3 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 5 5 5 5 4 4 4 3 3 3 3 3 3 3 3 3 2 2 2 3 3 4 4
    5 5 5 5 4 4 4 4 4 4 3 3 3 3 3 2 3 3 3 3 4 4 4 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 5 5 5 5 5 4 4 4 3 3 3 3 3 3 3 3 2 2 2 3 3 3 3
    5 5 5 5 4 4 4 4 4 3 3 3 3 3 3 2 2 3 3 3 4 4 4 4 3 3 3 3 3 3 3 3 4 3 4 4 4 4 4 4 4 4 4 4 5 5 5 5 5 5 4 4 4 3 3 3 3 3 3 2 3 2 2 2 2 3 3 3
    5 5 5 4 4 4 4 3 3 3 3 3 3 3 3 2 2 2 3 3 4 4 4 4 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4 5 5 5 5 5 5 4 4 4 3 3 3 2 2 2 2 2 2 2 2 2 2 3 3
    5 5 5 4 4 4 3 3 3 3 3 3 3 3 3 2 2 2 3 3 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 4 5 5 5 5 5 5 4 4 4 3 3 2 2 2 2 2 2 2 2 2 2 2 3 3
    4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 2 2 2 3 3 3 3 4 3 3 3 3 3 2 2 2 2 3 3 3 3 4 4 4 4 4 4 4 4 5 5 5 4 5 4 4 4 4 3 3 2 2 2 2 1 2 2 2 2 2 2 2 3
    4 4 4 4 4 4 3 3 2 2 3 3 3 3 2 2 2 2 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 2 2 2 1 1 1 1 1 1 2 2 2 2 2 3
    4 4 4 4 4 3 3 2 2 2 2 3 3 2 2 2 2 2 2 2 3 2 3 2 3 3 2 2 2 2 1 1 2 2 3 3 3 3 4 4 4 4 4 4 4 4 4 3 4 3 3 3 3 2 2 1 1 1 1 0 1 1 2 2 2 2 2 2
    3 3 4 3 4 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 2 1 2 2 2 2 1 1 1 1 1 2 2 3 3 3 3 3 4 4 4 4 4 3 3 3 3 3 2 2 2 1 1 1 1 0 0 0 0 1 1 1 2 2 2 2
    3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 1 1 1 1 1 1 0 1 0 1 1 1 1 1 1 1 1 1 1 2 2 3 3 3 3 3 3 4 3 3 3 3 2 3 2 2 1 1 1 1 0 0 0 0 0 0 0 1 1 2 2 2 2
    2 2 3 2 3 3 2 2 2 2 2 2 2 1 1 1 1 1 1 0 0 0 0 0 0 1 0 0 0 0 0 0 1 1 1 2 2 2 3 3 3 3 3 2 3 2 2 1 2 1 1 1 1 0 0 0 0 0 0 0 0 0 0 0 1 1 2 2
    2 1 2 1 2 2 2 2 2 2 2 2 1 1 1 1 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 1 2 2 2 2 2 2 2 2 2 1 1 0 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 1
    1 0 1 0 1 1 1 1 1 1 1 1 1 1 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 1 2 2 2 2 2 1 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 0 0 0 0 0 0 0 0
    0 0 0 0 0 0 0 0 1 1 1 1 1 0 0 0 0 0 0 0 0 1 0 1 1 1 1 1 0 0 0 0 0 0 0 0 0 0 1 1 1 1 1 0 0 0 0 0 0 0 0 0 0 0 0 1 1 1 1 1 1 1 0 0 0 0 0 0
    0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 1 2 1 2 1 2 2 2 1 1 1 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 1 1 1 1 1 2 1 2 1 1 0 0 0 0
    0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 1 1 1 2 2 3 2 2 2 2 2 2 2 2 1 1 0 0 0 0 0 0 0 0 0 0 0 0 0 1 0 1 1 1 1 1 1 1 1 2 2 2 2 2 2 2 1 1 0 0
    0 1 0 1 0 0 0 0 0 0 0 0 0 0 0 1 1 1 1 2 2 2 2 3 3 3 3 3 3 3 3 2 1 1 1 1 0 0 0 0 0 0 0 0 0 1 1 1 1 1 1 1 1 1 1 2 2 2 2 3 3 3 3 3 2 2 1 1
    1 2 1 1 1 1 1 1 0 0 0 0 0 1 1 1 1 2 2 2 2 3 3 3 3 3 4 4 4 4 3 3 2 2 1 1 1 1 0 0 0 0 0 1 1 1 1 1 1 1 1 1 1 2 2 2 2 2 3 3 3 4 3 3 3 3 2 2
    2 2 1 2 1 1 1 2 1 1 1 1 1 1 1 2 2 2 2 2 3 3 3 3 3 4 4 4 4 4 4 3 2 2 1 1 1 1 1 1 1 1 1 1 1 1 1 2 1 2 2 2 2 2 2 2 2 3 3 4 4 4 4 4 3 3 3 3
    2 2 2 2 2 2 2 2 2 2 2 2 1 2 2 2 2 2 2 3 3 3 3 3 3 4 4 4 4 4 4 3 2 2 2 1 1 1 1 1 1 1 1 1 1 2 2 2 2 2 2 2 2 3 2 3 3 3 3 4 4 5 4 4 4 4 3 3
    2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 4 4 4 4 4 4 3 3 2 2 2 1 1 1 1 1 1 1 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 4 4 4 5 5 4 4 4 4 4
    2 2 2 2 2 2 2 2 2 2 2 2 2 3 2 2 2 2 3 3 3 3 3 3 3 4 4 4 4 4 4 3 3 2 2 2 1 1 1 1 1 1 1 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 4 4 5 5 5 5 4 5 4 4
    2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 2 2 2 3 3 3 3 3 3 3 4 4 4 4 4 3 3 2 2 2 1 1 1 1 1 1 2 2 2 2 2 3 3 3 3 4 4 4 3 3 3 3 4 4 4 5 5 5 5 5 4 4
    2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 2 2 2 3 3 3 3 3 3 3 4 4 4 4 3 3 3 2 2 2 1 1 1 1 1 1 2 2 2 2 2 3 3 4 4 4 4 4 3 3 3 3 4 4 4 4 5 5 5 5 5 4
    2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 3 2 3 3 3 3 4 4 4 3 3 3 3 2 2 2 1 1 1 1 1 2 2 2 2 3 3 3 3 4 4 4 4 4 4 4 3 3 3 4 4 4 5 5 5 5 5 5
    1 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 3 3 3 4 3 3 3 3 3 3 3 2 2 2 1 1 1 1 2 2 2 3 3 3 3 4 4 4 5 5 4 4 4 4 3 3 3 4 4 4 5 5 5 5 4
    1 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 2 2 2 1 1 1 1 2 2 3 3 3 3 4 4 4 5 5 5 5 4 4 4 3 3 3 3 4 4 4 5 5 5 4
    1 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 2 2 2 1 1 2 2 2 3 3 3 3 4 4 5 5 5 5 5 5 4 4 3 3 3 3 3 4 4 4 4 4 4
    1 2 2 2 3 3 3 3 3 4 4 4 4 4 3 4 3 3 3 3 2 2 2 2 2 3 3 3 3 3 2 2 3 3 3 2 2 2 2 2 2 2 3 3 3 3 4 4 4 5 5 5 5 5 5 5 4 4 3 3 3 3 4 4 4 4 4 4
    1 2 2 2 3 3 3 4 4 4 4 4 4 4 4 4 4 4 3 3 2 2 2 2 2 3 3 3 3 2 2 2 3 3 3 2 2 2 2 2 2 3 3 3 3 4 4 4 4 5 5 5 5 5 5 5 4 4 3 3 3 3 3 3 4 4 4 4
    1 2 2 2 3 3 3 4 4 4 4 4 4 4 4 4 4 4 3 3 2 2 2 2 2 2 3 3 3 2 2 2 3 3 3 2 2 2 2 3 3 3 3 3 4 4 4 5 5 5 5 5 5 5 5 5 4 3 3 3 2 2 3 3 3 3 4 4
    1 2 2 2 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 3 2 2 2 2 2 2 3 2 2 2 2 3 3 3 3 3 3 3 3 3 3 4 3 4 4 4 4 5 5 5 5 5 5 5 5 5 4 3 3 2 2 2 2 2 3 3 4 4
    1 2 2 3 3 3 4 4 4 5 4 4 4 4 4 4 4 4 4 3 3 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 5 5 5 5 5 5 5 5 5 5 5 4 3 3 2 2 2 2 2 2 3 3 4
    2 2 2 3 3 3 4 4 5 5 4 4 4 4 4 4 5 4 4 3 3 3 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 5 5 5 5 5 5 5 5 5 5 4 4 3 3 2 2 2 2 2 2 2 3 4
    2 2 3 3 3 4 4 5 5 5 4 4 4 4 4 4 4 4 4 3 3 3 3 3 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 5 5 5 5 5 5 5 5 5 5 5 5 4 4 3 3 2 2 1 1 1 2 2 3 4
    2 3 3 3 3 4 4 5 5 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 2 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 5 5 5 5 5 5 5 5 5 5 5 5 5 4 4 3 3 2 2 1 1 1 1 2 3 4
    3 3 3 4 4 4 4 5 5 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 5 5 5 5 5 5 5 5 5 5 5 5 5 4 4 3 3 2 2 1 1 1 1 2 3 3
  metres_per_level: 5
  places:
    Rabenstedt: [21, 20]
    Rabelfeld: [13, 27]
    Grunstedt: [48, 25]
    Kaltenitz: [33, 22]
    Erlhagen: [56, 23]
    Wendelheim: [53, 4]
    Haselelrode: [60, 38]
    Kaltstedt: [13, 5]
    Grunenshagen: [29, 41]
    Tannau: [15, 13]
    Erlenshagen: [63, 44]
    Falkerstedt Farm: [28, 2]
    Tannstedt Farm: [14, 33]
    Haselbach Farm: [31, 29]
    Ostingen Farm: [9, 20]
    Blue's road home: [26, 0]
    Red's road home: [33, 46]
    Birkdorf Bridge: [54, 22]
    Eicherbach Bridge: [13, 25]
    Haselau Bridge: [38, 26]
    Wendenbach Ford: [22, 22]
    Dornstedt Bridge: [31, 22]
    Altrode Bridge: [47, 23]
    Altelstedt Redoubt: [46, 26]
    Dornerhagen Redoubt: [38, 28]
    Wendheim Redoubt: [53, 24]
    Steinitz Hill: [16, 43]
    Dornenfeld Hill: [61, 29]
    Rabeldorf Hill: [28, 27]
    Steinensrode Hill: [25, 17]
    Falkingen Hill: [5, 20]
    Kalthagen Hill: [42, 19]
    Wendensfeld Hill: [52, 35]
    Tannerrode Hill: [65, 3]
    Eichheim Hill: [7, 45]
    Wendbach Hill: [45, 8]
    Wenderfeld Hill: [66, 20]
    Falkitz Wood: [48, 8]
    Altitz Wood: [32, 15]
    Rabhagen Wood: [11, 36]
    Birkstedt Wood: [26, 30]
    Dornbach Wood: [1, 21]
    Lindhagen Wood: [42, 22]
  # Each road is a list of waypoints.
  roads:
    - [[0, 20], [3, 18], [5, 19], [8, 18], [12, 18], [15, 16], [15, 14], [16, 15], [17, 16],
       [20, 18], [21, 20], [13, 24], [13, 27], [12, 28], [12, 32], [7, 34], [6, 36], [3, 37],
       [2, 37], [0, 38]]
    - [[3, 37], [11, 41], [14, 43], [14, 46]]
    - [[14, 45], [16, 44], [18, 44], [22, 42], [26, 44], [28, 43], [28, 42], [29, 41], [32, 43],
       [32, 45], [33, 45], [33, 46]]
    - [[15, 14], [15, 13], [14, 12], [14, 9], [13, 7], [13, 5], [21, 1], [22, 1], [24, 2], [26, 1],
       [26, 8], [28, 9], [28, 11], [29, 11], [29, 19], [29, 20], [28, 20], [25, 21], [23, 20],
       [21, 20]]
    - [[22, 21], [22, 23]]
    - [[26, 0], [26, 1]]
    - [[26, 3], [34, 7], [35, 6], [39, 6], [41, 5], [43, 5], [49, 2], [55, 5], [59, 3], [59, 7],
       [66, 11], [66, 14], [58, 18], [57, 18], [56, 20], [53, 21], [55, 22], [51, 24], [50, 24],
       [48, 25], [47, 23], [47, 22], [41, 25], [40, 25], [38, 25], [30, 21], [29, 20]]
    - [[32, 22], [30, 23], [31, 23], [31, 26], [33, 27], [33, 35], [33, 38], [32, 39], [32, 43]]
    - [[33, 28], [39, 25]]
    - [[33, 45], [37, 43], [40, 44], [43, 44], [45, 45], [50, 43], [53, 44], [55, 43], [59, 45],
       [59, 46]]
    - [[55, 22], [57, 23], [58, 23], [60, 24], [61, 23], [66, 26], [66, 28], [65, 28], [65, 32],
       [60, 35], [60, 38], [62, 39], [62, 44], [63, 44], [61, 45], [60, 45], [59, 45]]
    - [[59, 3], [62, 2], [62, 0]]
    - [[66, 12], [67, 11]]
    - [[66, 26], [67, 26]]
    - {at: [0, 20], sides: [SW]}
    - {at: [0, 38], sides: [SW]}
    - {at: [14, 46], sides: [S]}
    - {at: [26, 0], sides: [N]}
    - {at: [33, 46], sides: [S]}
    - {at: [59, 46], sides: [S]}
    - {at: [62, 0], sides: [N]}
    - {at: [67, 11], sides: [NE]}
    - {at: [67, 26], sides: [SE]}
  # These run between hexes, and slow those who cross.
  streams:
    - {along: [[15, 22], [15, 14], [15, 10], [13, 7], [13, 5], [16, 2]], side: east}
    - along: [[30, 40], [29, 41], [28, 42], [27, 43], [25, 43], [22, 42], [22, 41], [21, 39],
         [21, 37], [19, 35], [17, 34], [17, 33], [16, 32], [16, 30], [14, 27], [14, 26]]
      side: east
    - {along: [[36, 5], [36, 4], [38, 2], [40, 1], [42, 1], [44, 0]], side: south}
    - along: [[35, 40], [35, 39], [37, 38], [37, 36], [38, 35], [38, 30], [39, 28], [39, 27]]
      side: east
    - {along: [[58, 7], [51, 3], [51, 0], [52, 0]], side: east}
    - {along: [[59, 37], [60, 38], [60, 40], [61, 40], [62, 43], [63, 45]], side: west}
    - {at: [15, 23], sides: [NE]}
    - {at: [30, 39], sides: [S]}
    - {at: [36, 6], sides: [N, NW]}
    - {at: [58, 7], sides: [SE]}
  bridges:
    - {at: [14, 5], sides: [NE]}
    - {at: [15, 14], sides: [SE]}
    - {at: [15, 23], sides: [NE]}
    - {at: [55, 5], sides: [NE]}

# The attacker scores the points of those that it holds.
objectives:
  - {name: Wendheim Redoubt, at: [53, 24], points: 330, holder: defender}
  - {name: Rabelfeld, at: [13, 27], points: 315, holder: defender}
  - {name: Dornerhagen Redoubt, at: [38, 28], points: 425, holder: defender}
  - {name: Eichhagen Field, at: [22, 24], points: 405, holder: defender}
  - {name: Dornstedt Bridge, at: [31, 22], points: 345, holder: defender}
  - {name: Eichingen Hill, at: [33, 35], points: 385, holder: defender}
  - {name: Wendensfeld Hill, at: [52, 35], points: 300, holder: defender}

# The attacker's score at which each result begins.
victory: {minor_defeat: -1466, draw: 370, minor_victory: 709, major_victory: 1190}

# Units gather round their formation's 'at', and inherit its quality and facing.
attacker:
  name: Blue
  briefing: Force the river, and push on beyond it. Dornerhagen Redoubt matters most.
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
              quality: 4
              at: [57, 14]
              units:
                - {type: infantry, count: 4, men: 540}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 3
              quality: 3
              at: [54, 15]
              units:
                - {type: infantry, count: 2, men: 710}
                - {type: light_infantry, men: 490}
            - name: 3rd Brigade
              leadership: 2
              quality: 4
              at: [55, 10]
              units:
                - {type: infantry, count: 5, men: 650}
        - name: 2nd Division
          leadership: 3
          brigades:
            - name: 4th Brigade
              leadership: 3
              quality: 4
              at: [50, 16]
              units:
                - {type: infantry, count: 4, men: 580}
                - {type: artillery, guns: 8}
            - name: 5th Brigade
              leadership: 4
              quality: 4
              at: [46, 17]
              units:
                - {type: infantry, count: 4, men: 670}
                - {type: light_infantry, men: 450}
            - name: 6th Brigade
              leadership: 5
              quality: 4
              at: [50, 12]
              units:
                - {type: infantry, count: 2, men: 690}
                - {type: light_infantry, men: 460}
                - {type: artillery, guns: 8}
            - name: 7th Brigade
              leadership: 3
              quality: 4
              at: [46, 13]
              units:
                - {type: infantry, count: 4, men: 510}
                - {type: light_infantry, men: 460}
        - name: 3rd Division
          leadership: 2
          brigades:
            - name: 8th Brigade
              leadership: 4
              quality: 4
              at: [43, 18]
              units:
                - {type: infantry, count: 3, men: 610}
                - {type: artillery, guns: 8}
            - name: 9th Brigade
              leadership: 5
              quality: 4
              at: [39, 19]
              units:
                - {type: infantry, count: 3, men: 570}
            - name: 10th Brigade
              leadership: 4
              quality: 4
              at: [41, 15]
              units:
                - {type: infantry, count: 3, men: 700}
                - {type: light_infantry, men: 590}
                - {type: artillery, guns: 8}
        - name: 4th Division
          leadership: 4
          brigades:
            - name: 11th Cavalry Brigade
              leadership: 3
              quality: 5
              at: [57, 7]
              units:
                - {type: cavalry, count: 3, men: 340}
                - {type: horse_artillery, guns: 6}
            - name: 12th Cavalry Brigade
              leadership: 4
              quality: 5
              at: [53, 8]
              units:
                - {type: heavy_cavalry, count: 4, men: 280}
            - name: 13th Cavalry Brigade
              leadership: 3
              quality: 2
              at: [55, 5]
              units:
                - {type: cavalry, count: 4, men: 330}
                - {type: horse_artillery, guns: 6}
    - name: II Corps
      leadership: 3
      wagons: 4
      divisions:
        - name: 5th Division
          leadership: 3
          brigades:
            - name: 14th Brigade
              leadership: 4
              quality: 4
              at: [35, 17]
              units:
                - {type: infantry, count: 4, men: 540}
            - name: 15th Brigade
              leadership: 2
              quality: 3
              at: [32, 16]
              units:
                - {type: infantry, count: 4, men: 740}
                - {type: artillery, guns: 8}
            - name: 16th Brigade
              leadership: 5
              quality: 5
              at: [36, 14]
              units:
                - {type: infantry, count: 3, men: 750}
                - {type: light_infantry, men: 560}
            - name: 17th Brigade
              leadership: 3
              quality: 4
              at: [32, 12]
              units:
                - {type: infantry, count: 3, men: 580}
                - {type: artillery, guns: 8}
        - name: 6th Division
          leadership: 4
          brigades:
            - name: 18th Brigade
              leadership: 4
              quality: 3
              at: [28, 15]
              units:
                - {type: infantry, count: 4, men: 690}
            - name: 19th Brigade
              leadership: 4
              quality: 4
              at: [24, 15]
              units:
                - {type: infantry, count: 5, men: 540}
            - name: 20th Brigade
              leadership: 3
              quality: 4
              at: [26, 11]
              units:
                - {type: infantry, count: 2, men: 570}
                - {type: light_infantry, men: 560}
                - {type: artillery, guns: 8}
        - name: 7th Division
          leadership: 2
          brigades:
            - name: 21st Brigade
              leadership: 4
              quality: 3
              at: [21, 14]
              units:
                - {type: infantry, count: 4, men: 690}
            - name: 22nd Brigade
              leadership: 4
              quality: 5
              at: [17, 16]
              units:
                - {type: infantry, count: 3, men: 690}
                - {type: light_infantry, men: 500}
                - {type: artillery, guns: 8}
            - name: 23rd Brigade
              leadership: 3
              quality: 4
              at: [19, 11]
              units:
                - {type: infantry, count: 4, men: 660}
        - name: 8th Division
          leadership: 3
          brigades:
            - name: 24th Brigade
              leadership: 3
              quality: 2
              at: [13, 17]
              units:
                - {type: infantry, count: 3, men: 640}
                - {type: light_infantry, men: 450}
                - {type: artillery, guns: 8}
            - name: 25th Brigade
              leadership: 5
              quality: 3
              at: [10, 19]
              units:
                - {type: infantry, count: 4, men: 710}
            - name: 26th Brigade
              leadership: 4
              quality: 4
              at: [14, 14]
              units:
                - {type: infantry, count: 3, men: 620}
                - {type: artillery, guns: 8}
            - name: 27th Brigade
              leadership: 4
              quality: 3
              at: [10, 15]
              units:
                - {type: infantry, count: 5, men: 670}
    - name: III Corps
      leadership: 4
      wagons: 4
      divisions:
        - name: 9th Division
          leadership: 4
          brigades:
            - name: 28th Brigade
              leadership: 4
              quality: 4
              at: [45, 8]
              units:
                - {type: infantry, count: 4, men: 640}
                - {type: artillery, guns: 8}
            - name: 29th Brigade
              leadership: 4
              quality: 4
              at: [41, 10]
              units:
                - {type: infantry, count: 4, men: 640}
            - name: 30th Brigade
              leadership: 3
              quality: 3
              at: [42, 8]
              units:
                - {type: infantry, count: 3, men: 560}
                - {type: artillery, guns: 8}
        - name: 10th Division
          leadership: 4
          brigades:
            - name: 31st Brigade
              leadership: 3
              quality: 4
              at: [38, 10]
              units:
                - {type: infantry, count: 5, men: 540}
            - name: 32nd Brigade
              leadership: 4
              quality: 3
              at: [34, 8]
              units:
                - {type: infantry, count: 3, men: 640}
                - {type: light_infantry, men: 460}
                - {type: artillery, guns: 8}
            - name: 33rd Brigade
              leadership: 3
              quality: 3
              at: [37, 7]
              units:
                - {type: infantry, count: 4, men: 560}
        - name: 11th Division
          leadership: 2
          brigades:
            - name: 34th Brigade
              leadership: 4
              quality: 3
              at: [30, 6]
              units:
                - {type: infantry, count: 4, men: 520}
            - name: 35th Brigade
              leadership: 3
              quality: 3
              at: [26, 6]
              units:
                - {type: infantry, count: 2, men: 650}
                - {type: artillery, guns: 8}
            - name: 36th Brigade
              leadership: 3
              quality: 4
              at: [30, 3]
              units:
                - {type: infantry, count: 3, men: 520}
            - name: 37th Brigade
              leadership: 3
              quality: 6
              at: [26, 4]
              units:
                - {type: infantry, count: 3, men: 580}
                - {type: light_infantry, men: 510}
                - {type: artillery, guns: 8}
        - name: 12th Division
          leadership: 3
          brigades:
            - name: 38th Cavalry Brigade
              leadership: 3
              quality: 3
              at: [23, 5]
              units:
                - {type: cavalry, count: 5, men: 310}
            - name: 39th Cavalry Brigade
              leadership: 3
              quality: 3
              at: [18, 8]
              units:
                - {type: cavalry, count: 5, men: 380}
            - name: 40th Cavalry Brigade
              leadership: 3
              quality: 3
              at: [21, 3]
              units:
                - {type: heavy_cavalry, count: 3, men: 350}

defender:
  name: Red
  briefing: Keep the enemy from your bank. Dornerhagen Redoubt matters most.
  retreat: Red's road home
  scatter: 1
  corps:
    - name: I Corps
      leadership: 3
      wagons: 3
      divisions:
        - name: 1st Division
          leadership: 3
          brigades:
            - name: 1st Brigade
              leadership: 3
              quality: 3
              at: [12, 30]
              units:
                - {type: infantry, count: 3, men: 570}
                - {type: light_infantry, men: 570}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 4
              quality: 3
              at: [17, 27]
              units:
                - {type: infantry, count: 4, men: 490}
            - name: 3rd Brigade
              leadership: 4
              quality: 3
              at: [13, 33]
              units:
                - {type: infantry, count: 5, men: 530}
            - name: 4th Brigade
              leadership: 3
              quality: 5
              at: [16, 32]
              units:
                - {type: infantry, count: 3, men: 610}
                - {type: artillery, guns: 8}
        - name: 2nd Division
          leadership: 5
          brigades:
            - name: 5th Brigade
              leadership: 3
              quality: 5
              at: [20, 26]
              units:
                - {type: infantry, count: 4, men: 560}
            - name: 6th Brigade
              leadership: 4
              quality: 3
              at: [24, 27]
              units:
                - {type: infantry, count: 4, men: 480}
                - {type: artillery, guns: 8}
            - name: 7th Brigade
              leadership: 3
              quality: 3
              at: [22, 30]
              units:
                - {type: infantry, count: 3, men: 690}
                - {type: light_infantry, men: 530}
        - name: 3rd Division
          leadership: 6
          brigades:
            - name: 8th Brigade
              leadership: 3
              quality: 4
              at: [27, 26]
              units:
                - {type: infantry, count: 3, men: 550}
                - {type: artillery, guns: 8}
            - name: 9th Brigade
              leadership: 5
              quality: 5
              at: [32, 27]
              units:
                - {type: infantry, count: 4, men: 500}
                - {type: light_infantry, men: 450}
            - name: 10th Brigade
              leadership: 3
              quality: 4
              at: [30, 30]
              units:
                - {type: infantry, count: 3, men: 680}
                - {type: artillery, guns: 8}
    - name: II Corps
      leadership: 4
      wagons: 3
      divisions:
        - name: 4th Division
          leadership: 3
          brigades:
            - name: 11th Brigade
              leadership: 4
              quality: 3
              at: [35, 28]
              units:
                - {type: infantry, count: 3, men: 630}
                - {type: light_infantry, men: 480}
            - name: 12th Brigade
              leadership: 5
              quality: 4
              at: [39, 30]
              units:
                - {type: infantry, count: 3, men: 570}
                - {type: artillery, guns: 8}
            - name: 13th Brigade
              leadership: 4
              quality: 4
              at: [37, 33]
              units:
                - {type: infantry, count: 4, men: 660}
                - {type: light_infantry, men: 560}
        - name: 5th Division
          leadership: 3
          brigades:
            - name: 14th Brigade
              leadership: 4
              quality: 4
              at: [43, 29]
              units:
                - {type: infantry, count: 3, men: 570}
                - {type: artillery, guns: 8}
            - name: 15th Brigade
              leadership: 4
              quality: 5
              at: [47, 27]
              units:
                - {type: infantry, count: 4, men: 680}
            - name: 16th Brigade
              leadership: 3
              quality: 3
              at: [45, 32]
              units:
                - {type: infantry, count: 3, men: 560}
                - {type: artillery, guns: 8}
        - name: 6th Division
          leadership: 5
          brigades:
            - name: 17th Brigade
              leadership: 4
              quality: 5
              at: [51, 27]
              units:
                - {type: infantry, count: 4, men: 560}
            - name: 18th Brigade
              leadership: 4
              quality: 6
              at: [54, 26]
              units:
                - {type: infantry, count: 4, men: 630}
                - {type: light_infantry, men: 560}
            - name: 19th Brigade
              leadership: 5
              quality: 6
              at: [52, 31]
              units:
                - {type: infantry, count: 2, men: 670}
                - {type: artillery, guns: 8}
    - name: III Corps
      leadership: 3
      wagons: 3
      divisions:
        - name: 7th Division
          leadership: 3
          brigades:
            - name: 20th Brigade
              leadership: 3
              quality: 4
              at: [24, 35]
              units:
                - {type: infantry, count: 3, men: 670}
                - {type: light_infantry, men: 540}
            - name: 21st Brigade
              leadership: 4
              quality: 5
              at: [29, 35]
              units:
                - {type: infantry, count: 2, men: 550}
                - {type: light_infantry, men: 450}
                - {type: artillery, guns: 8}
            - name: 22nd Brigade
              leadership: 2
              quality: 4
              at: [25, 37]
              units:
                - {type: infantry, count: 3, men: 650}
                - {type: light_infantry, men: 490}
            - name: 23rd Brigade
              leadership: 3
              quality: 5
              at: [29, 38]
              units:
                - {type: infantry, count: 2, men: 620}
                - {type: artillery, guns: 8}
        - name: 8th Division
          leadership: 3
          brigades:
            - name: 24th Brigade
              leadership: 3
              quality: 4
              at: [33, 35]
              units:
                - {type: infantry, count: 3, men: 590}
                - {type: light_infantry, men: 460}
            - name: 25th Brigade
              leadership: 3
              quality: 4
              at: [36, 38]
              units:
                - {type: infantry, count: 3, men: 620}
                - {type: light_infantry, men: 490}
                - {type: artillery, guns: 8}
            - name: 26th Brigade
              leadership: 3
              quality: 5
              at: [35, 40]
              units:
                - {type: infantry, count: 4, men: 650}
                - {type: light_infantry, men: 550}
        - name: 9th Division
          leadership: 4
          brigades:
            - name: 27th Cavalry Brigade
              leadership: 4
              quality: 5
              at: [40, 39]
              units:
                - {type: heavy_cavalry, count: 3, men: 360}
            - name: 28th Cavalry Brigade
              leadership: 3
              quality: 4
              at: [44, 38]
              units:
                - {type: cavalry, count: 5, men: 410}
            - name: 29th Cavalry Brigade
              leadership: 4
              quality: 5
              at: [42, 41]
              units:
                - {type: heavy_cavalry, count: 3, men: 360}
                - {type: horse_artillery, guns: 6}
