# Made by strada new, with seed 16037. Edit freely, then run strada check.
# In 73 trial games between scripted commanders, the attacker won 6 and the defender 67.
format: 2
name: Encounter at Haselstedt Field
description: >-
  An invented battle: Blue's 49,110 men and 106 guns against Red's 51,510 men and 100 guns.
ruleset: napoleonic
start: "07:00"
# Each turn is 15 minutes.
turns: 34

# A hex is [column, row] from 0, or the name of a place. Odd columns sit lower.
map:
  # . clear, f forest, v village, r rough, m marsh, h farm, e earthwork, = ford, b bridge, ~ water,
  # x impassable
  terrain: |
    . r . . . . . . . . . . . . . . . . . f f f f . . . . . . . . . . . f . . . . f f . . f . . . . . . . . . . . f f
    . . . f f . . . . . . . . . . . . . . . f f f f . . . . . . . . . . . . . . f f f . . f f f . . . . . . . . f f f
    f f f f f . . . . . . . . . . . . . . . . . f f f . . . . . . . . . . . . . . . . . . f f f f . . . . . . f f f f
    f f . . . . . . v . . . . . . . . f f f . . . . . . . . . f . . . . . . . . . f f f f f f . . . . . . . . . f f f
    f f . . . . . . . . . . . . . . . . f f . . . . . f . f f f . . . . . . . . . . f f f f . v . . f f . . . . . . f
    f . . . . . . . . f . f f . . . . . . . . . . . . f f f f f . . . . . . . . . . f f f f . . v . f . . . . . . . f
    . . . h . . . f f f f . . . . . . f . . . . . . . f f . . r . . . . . . . . . f f f f f . . . . . . . . . . . . .
    . . . . . . f f f f f . . . . . f f f . . v . f f f f . r r r . . . . . . . . . f f f . . f . . . . . . . . . . .
    . . . . . . f f f f . . . . . . . . . f v . . . f f f . r . . . . . . . . . . . . . . . . f f f . . . . . . . . .
    . . . . . . f . . . . . . . . . . . f f f . . . . f f . . . . . . . . . . . . . . f . . . . f . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . f . . . . f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . f f . . . . . . . . . . . . . . . . f . . . . . . . . . . f f f . . . . . . . . . . . . . . . . .
    . . . . . . . . f . . . . . . . . . . . . f . . . . . . . . . . . . . . f f f f . . . . . . . . . . . . . . . . .
    . . . f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f . . . . . . . . . . . . . . . . .
    . . . f f f f v v v . . . . . . . . . . . . . . . . . . . . . . . f f f f f f . . . . . . . . . . . . . . f f f r
    r r . . f f f f v r . . . . . . . . . . . . . f . . . . . . . . . f f f f . . . . . . . . . . . . . . . . f f f f
    r . . . f f f f f r r r r . . . . . . . . v f f f . . f f f . . . . f f f . . . . . . . . . . . . v v f f f f f f
    . . . f f f f f f r r r r . . . . . . . v . f f f f . . f f . . . . . f f . . . . . . . . f . f v v f . f . f f f
    . . f f f f f . r r r r r . . . . . r r v f f f f f . . . . . . . . . . . . . . . . . . . f f f f . . . . . . . f
    . . f f f f f . . . r . . . . . . . f f f . f f f f f . . f . . . . . . . . . . . . . f f f f f f f . . . . . . .
    . . f f f f f . . . . . . h . . . . f f f . . . f f f f f f . . . v . . . . . . . f f f f f f f f . f . . . . . .
    . . . . f f . . . . . . . f f f . . . . . . . f f f f . . . . . . . v . . . . . . f f f f f f . . . . . . . . . .
    . . . . . . . . . . . . f f f f . . . . . . . f f f f . r . . . . . . . . . . . . f f f f f f . . . . . . f . . .
    . . . . . . . r . f f f f f f f f . . . . . . f f f f . r . . . . . . . . . . f f f f f f f f . . . . . h f f . .
    . . . . . . r . f f f f f f f f f . . . . . . . f f f . . . . . . . . . . . f . . . . . . . f f . . . . . . r r .
    . . . . . r . f f f f f f f f f . . . . . . . . . . f f . . . . . . . . . . . . . . . . . . f . . . . . . . r r .
    . . . . . r f f f f f f f f f . . . . . . . . . . . f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . r f f f f f f f f f . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . v . f f f f f f f f . . . . . . . r . f f f . . . . . . f f f . . . . . . . . . . . . . . . . . . . . . . .
    . . . . v f f f f f f . . . . . . . . . . . f f . . . . . . . . f f . . . . . . . . . . . . . . . . . . . . . . .
    . . . . f f f . f . f . . . . . . . . . . . . . . . . . . . . . . f f . . . . . . . . . . . . . . . . . . . . . .
    . . . . f . . . . . . . . . . . . . . . . . . . . . . . . r . . . f f . . . . . . . . . . . . . . . . . . . . f .
    . . . . . . . . . . . . . . . . . r . . . . . . . . . r r f f . . . . . . . . f . . . . . v . . . . . . . f f f f
    . . . . . . . . f . . . . . . . . v . . . . . . . . . . . f f . . . . . . f f f f . . . . . . . . . . f f f . . .
    . r r r . f . f . . . . . . . . . . v . . . . . . . . . . f f f . . . . f . f . . . . . . . . . . . f f f f . . .
    r . r . f f f . . . . . . . . . . . v . . . . . . . . r . . f f f f . . . . . . . f . . . . r . . . f f f f . . .
    . . . f f f f . . . . . . . . . . . . . . . . . . . f f . . . . . v . . . . . . f f f . . . . . . . f f f . . . .
    . . . . f f f . . . . . . . . . . . . . . . . . . . f f . . . . v v . . . . . . . . . . . . . f . . f f f . . . .
    . f f . . . . . . . . . . . . f . . . . . . . v . . f . . . . . v . . . f . . . . . . h . . f . . . . . . . . . f
    f f f f . . . . . . . . . . f f f . . . . . . v v . f f . . . . . . . . r . . . . . . . . . f f f f . . . . . . .
    . f f f f . . . . . f f f f f f f . . . . . . . . f f f . . . . . . . . . . . . . . . . . . f f f f . . . . . . .
    . . f . . . . . . . f f f f f f . . . . . . . . . . r . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
  # The level of each hex.
  elevation: |
    2 2 2 3 3 3 3 3 4 4 4 3 3 3 3 3 3 3 4 4 4 4 4 4 3 3 3 3 2 3 4 4 4 4 4 4 4 5 5 5 5 5 5 5 6 5 6 5 5 5 5 4 4 4 4 4 4
    2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 3 3 2 4 4 4 4 4 4 4 4 4 5 5 5 5 5 5 5 5 5 5 5 5 5 4 4 4 4 3 4
    2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 5 5 5 4 4 4 4 2 4 4 4 4 4 4 4 4 4 5 5 5 5 5 5 5 4 5 4 5 4 4 4 4 3 3 3 3
    2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 5 4 4 4 4 2 2 3 3 4 4 4 4 4 4 4 4 4 5 4 5 4 4 4 4 4 4 4 4 4 4 3 3 3 3
    3 3 3 3 3 4 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 3 2 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3
    3 3 3 3 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 3 3 3 2 2 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3
    3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 3 3 3 3 3 3 3 3 3 4 4 4 4 3 3 3 3 3 3 4 4 4 4 4 4 5 5 5 5 4 4 4
    3 3 3 3 3 3 3 3 3 2 3 2 3 2 3 3 3 3 3 3 3 3 3 4 4 4 4 4 3 3 3 3 3 4 4 4 4 4 3 3 3 3 3 3 4 4 4 4 4 4 5 5 5 4 4 4 4
    3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4
    3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 4 4 4 4 5 5 5 5 5 5 4 4 4 4 4 4 4 4 3 3 3 3 3 3 4 4 4 4 4 4 4 3 4 3 3
    3 3 3 3 2 2 2 1 2 1 2 2 2 2 2 2 2 2 3 3 3 3 4 4 4 4 5 5 5 5 5 5 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 4 4 4 3 3 3 3 3 3
    3 3 3 3 2 2 1 1 1 1 1 1 1 1 1 1 2 2 2 3 3 3 4 4 4 4 5 5 5 5 5 4 4 4 4 3 4 3 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3
    3 3 3 2 2 1 1 1 1 1 1 1 1 1 1 1 2 2 2 2 3 3 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 2 2 2 3 3 3 3 3 3 3 3 3 3 3
    3 2 2 2 2 0 0 0 0 0 0 0 1 1 1 1 2 2 2 2 3 3 3 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 3 3 3 3 3 3 3 3 3
    0 0 2 0 2 0 1 0 0 0 0 0 1 1 1 2 1 1 2 2 3 3 3 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 3 3 3 3 3 3 3
    3 3 0 2 0 2 1 1 0 0 0 1 1 1 2 2 2 2 1 1 3 3 3 3 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 3 3 3 3 3 3 3
    3 3 3 3 2 2 2 2 1 1 1 1 1 2 2 3 3 3 3 1 3 2 3 3 3 3 3 3 4 3 4 3 4 4 4 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 3 2 2 2 2
    4 4 3 3 3 3 2 3 2 2 2 2 2 3 3 3 3 3 3 3 1 1 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2
    4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 4 3 4 3 3 3 2 1 1 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 1
    4 4 4 4 3 3 3 4 3 4 4 4 4 4 4 4 4 4 4 4 3 3 2 2 1 2 2 2 3 3 3 3 3 2 3 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 1 1
    4 4 4 4 4 4 4 4 4 4 4 5 4 5 4 5 4 4 4 4 3 3 3 3 1 1 2 3 3 3 3 3 3 3 2 2 2 3 3 3 3 3 3 3 3 4 4 4 3 3 3 2 2 2 1 1 1
    4 4 4 4 4 4 4 4 4 5 5 5 5 5 5 5 5 5 5 5 4 4 3 3 3 3 1 3 3 3 3 3 3 3 3 2 3 3 3 3 3 4 4 4 4 4 4 4 4 3 3 2 2 2 1 1 1
    4 4 4 4 4 5 5 5 5 6 6 6 6 6 6 6 5 5 5 5 5 5 4 4 3 3 1 3 3 3 3 3 3 3 3 2 3 3 3 4 4 4 4 5 4 5 4 4 4 4 3 3 2 2 1 1 1
    4 4 5 5 5 5 5 6 6 6 6 7 7 7 6 7 6 6 5 5 5 5 4 4 3 3 1 1 2 2 3 2 3 3 3 2 3 3 3 4 4 5 5 5 5 5 5 5 4 4 3 3 3 2 2 2 1
    4 5 5 5 5 6 6 6 6 7 7 7 7 7 7 7 7 6 6 6 5 5 5 4 4 3 3 1 2 2 2 2 2 2 3 2 3 3 3 4 4 5 5 5 5 5 5 5 5 4 4 4 3 3 2 2 2
    4 4 5 5 5 6 6 6 7 7 7 7 7 7 7 7 7 7 6 6 5 5 5 4 4 3 2 2 1 1 1 2 2 2 2 3 3 3 3 4 4 5 5 5 5 5 5 5 5 5 4 4 4 4 3 3 3
    4 4 4 4 5 5 6 6 6 6 7 7 7 7 7 7 7 7 6 6 6 5 5 4 4 3 3 2 2 2 1 2 2 2 2 3 3 3 3 4 4 4 5 5 5 5 5 5 5 5 4 4 4 4 4 4 3
    4 4 4 4 4 4 5 5 6 6 6 6 7 7 7 7 7 7 6 6 6 5 5 4 4 4 3 3 2 2 2 2 2 3 3 3 3 4 4 4 4 4 5 5 5 5 5 5 5 5 4 4 4 4 4 4 3
    4 4 3 3 4 4 5 5 6 6 6 6 6 6 7 7 7 6 6 6 6 5 5 4 4 4 3 3 3 3 2 3 2 3 3 4 4 4 4 4 4 4 5 5 5 5 5 5 5 4 4 4 4 4 4 3 3
    4 4 3 3 3 4 4 5 5 6 6 6 6 6 6 6 6 6 6 6 6 5 5 5 4 4 4 4 3 3 3 3 2 2 3 4 4 4 4 4 4 4 4 4 5 5 5 5 5 4 4 3 3 3 3 3 3
    4 4 4 3 4 4 4 5 5 6 6 7 7 7 6 6 6 6 6 6 6 5 5 5 4 4 4 4 4 4 3 3 3 2 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3
    4 4 4 3 4 4 4 5 5 6 6 7 7 7 6 6 6 6 6 6 6 6 5 5 5 5 4 4 4 4 3 3 3 2 3 3 3 3 4 4 4 4 4 3 4 3 4 3 4 3 3 3 3 2 2 2 3
    3 3 3 4 4 4 4 5 5 5 6 6 7 6 6 6 6 6 6 6 6 6 6 6 5 5 4 4 4 4 3 3 3 3 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 3
    3 3 3 4 4 4 4 4 5 5 6 6 6 6 6 6 6 5 5 5 6 6 6 6 5 5 5 5 4 4 3 3 3 3 3 3 3 3 3 3 4 4 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2
    3 3 3 4 4 4 4 5 5 5 5 5 6 6 6 6 6 5 5 5 5 5 6 6 6 5 5 5 4 4 4 4 3 3 3 3 3 4 3 4 4 4 4 4 3 3 3 3 2 2 2 2 2 2 2 2 2
    3 4 4 5 5 5 5 5 5 5 5 5 6 6 6 6 5 5 5 5 5 5 6 5 6 5 5 5 4 4 4 4 4 4 4 4 4 4 4 5 4 5 4 4 4 4 3 3 2 2 2 2 2 2 2 2 2
    4 4 4 5 5 6 5 6 5 6 5 6 6 6 6 6 6 5 5 5 5 5 5 5 5 5 5 5 4 4 4 4 4 4 4 4 4 5 5 5 5 5 5 5 4 4 3 3 3 2 2 2 2 2 2 2 2
    4 5 5 5 6 6 6 6 6 6 6 6 6 6 6 6 6 6 5 5 5 5 5 5 5 5 5 4 4 4 4 4 4 4 4 4 5 5 5 5 5 5 5 4 4 4 3 3 3 2 2 2 2 2 2 2 2
    4 5 5 5 6 6 6 6 6 6 6 6 6 6 6 6 6 6 5 5 5 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 5 5 5 5 5 4 4 4 4 4 3 3 3 3 2 2 2 3 2 2 2
    4 4 5 5 5 5 6 5 6 6 6 6 6 5 5 5 5 5 5 5 5 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 5 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 2
    4 4 4 4 5 5 5 5 5 5 6 5 5 5 5 5 5 5 5 5 5 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3
    3 3 4 4 4 4 5 5 5 5 5 5 5 5 5 5 5 4 5 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3
  metres_per_level: 5
  places:
    Wendhagen: [46, 5]
    Eichstedt: [21, 7]
    Kaltenbach: [4, 29]
    Dornhagen: [34, 21]
    Lindenshagen: [32, 37]
    Tanndorf: [49, 16]
    Osthagen: [18, 34]
    Kaltau: [20, 17]
    Erlstedt: [8, 3]
    Kaltrode: [8, 15]
    Rabrode: [23, 39]
    Morensitz: [45, 32]
    Tannitz Farm: [52, 23]
    Kaltensheim Farm: [3, 6]
    Eichelrode Farm: [13, 20]
    Rabelheim Farm: [43, 38]
    Blue's road home: [26, 0]
    Red's road home: [25, 41]
    Morrode Hill: [11, 31]
    Morensau Hill: [22, 3]
    Eichdorf Hill: [53, 6]
    Tannheim Hill: [6, 5]
    Dornau Hill: [4, 38]
    Rabeningen Hill: [24, 35]
    Birkfeld Hill: [30, 9]
    Eichelitz Hill: [5, 24]
    Altenhagen Wood: [4, 19]
    Falkenrode Wood: [43, 21]
    Haselfeld Wood: [13, 24]
    Haselrode Wood: [41, 5]
    Altau Wood: [23, 17]
    Haselerheim Wood: [54, 16]
    Falkerbach Wood: [51, 35]
    Alteldorf Wood: [8, 7]
  # Each road is a list of waypoints.
  roads:
    - [[0, 17], [1, 17], [1, 25], [3, 26], [3, 28], [4, 29], [3, 29], [3, 31], [2, 32], [0, 35]]
    - [[1, 17], [3, 16], [5, 16], [9, 14], [11, 14], [14, 13], [17, 14], [17, 22], [18, 25],
       [18, 28], [19, 28], [19, 31], [20, 32], [20, 35], [18, 34], [10, 38], [8, 39], [7, 40],
       [3, 38], [3, 37], [1, 36], [1, 34]]
    - [[2, 0], [8, 3], [7, 3], [7, 5], [5, 6], [5, 9], [7, 10], [7, 12], [8, 13], [8, 15]]
    - [[7, 40], [7, 41]]
    - [[20, 35], [23, 36], [24, 39], [24, 40], [23, 39]]
    - [[25, 41], [25, 40], [24, 40], [31, 36], [35, 38], [36, 40], [38, 40], [39, 39], [41, 40],
       [41, 41]]
    - [[26, 0], [24, 3], [22, 4], [22, 6], [21, 6], [21, 10], [17, 12], [17, 14], [19, 15],
       [20, 17], [24, 19], [26, 18], [28, 19], [29, 18], [34, 21], [34, 20], [42, 16], [43, 15],
       [45, 16], [47, 15], [49, 16], [49, 18], [51, 19], [51, 23], [53, 24], [54, 26], [55, 26],
       [54, 28], [52, 29], [51, 30], [46, 33], [45, 32], [44, 33], [44, 37], [41, 38], [41, 40]]
    - [[26, 1], [31, 1], [35, 3], [36, 3], [41, 5], [42, 5], [44, 5], [46, 4], [47, 4], [46, 5]]
    - [[47, 4], [47, 3], [52, 1], [52, 4], [55, 5], [54, 8], [54, 11], [53, 11], [51, 14], [49, 15],
       [49, 16]]
    - [[52, 0], [52, 1]]
    - [[55, 6], [56, 7]]
    - [[55, 27], [56, 27]]
    - {at: [0, 17], sides: [NW]}
    - {at: [0, 35], sides: [SW]}
    - {at: [2, 0], sides: [NW]}
    - {at: [7, 41], sides: [S]}
    - {at: [25, 41], sides: [S]}
    - {at: [26, 0], sides: [N]}
    - {at: [41, 41], sides: [S]}
    - {at: [52, 0], sides: [N]}
    - {at: [56, 7], sides: [SE]}
    - {at: [56, 27], sides: [NE]}
  # These run between hexes, and slow those who cross.
  streams:
    - along: [[0, 13], [2, 14], [3, 13], [5, 13], [6, 13], [8, 14], [14, 11], [14, 10], [20, 7]]
      side: south
    - {along: [[0, 33], [0, 32], [2, 31], [2, 29], [3, 28], [5, 29], [6, 29], [7, 29]], side: south}
    - {along: [[14, 2], [10, 4], [6, 2], [4, 2], [3, 1], [0, 2]], side: north}
    - {along: [[23, 40], [20, 37], [18, 36], [18, 35], [17, 33], [17, 32]], side: east}
    - {along: [[28, 0], [28, 4], [31, 5]], side: west}
    - along: [[36, 13], [42, 13], [43, 12], [44, 13], [42, 10], [42, 9], [41, 7], [41, 6], [45, 4]]
      side: east
    - along: [[40, 19], [36, 21], [35, 20], [35, 24], [31, 26], [32, 27], [32, 29], [33, 29],
         [33, 31], [34, 32], [33, 33], [32, 34], [32, 38]]
      side: west
    - {along: [[44, 32], [51, 35], [54, 34], [56, 35]], side: south}
    - {along: [[56, 22], [54, 20], [49, 17], [49, 16], [45, 14], [45, 13]], side: north}
    - along: [[10, 14], [14, 12], [20, 15], [21, 16], [25, 18], [26, 20], [27, 20], [27, 22],
         [28, 23], [29, 24], [30, 25]]
      side: south
    - {at: [8, 30], sides: [N, NW]}
    - {at: [9, 14], sides: [NE]}
    - {at: [14, 2], sides: [NE]}
    - {at: [23, 40], sides: [SE]}
    - {at: [30, 26], sides: [NE]}
    - {at: [32, 38], sides: [S]}
    - {at: [35, 12], sides: [S]}
    - {at: [41, 18], sides: [S, SW]}
    - {at: [43, 31], sides: [S]}
    - {at: [45, 12], sides: [S]}
    - {at: [46, 4], sides: [S]}
  bridges:
    - {at: [3, 29], sides: [NE]}
    - {at: [5, 1], sides: [SE]}
    - {at: [8, 14], sides: [S]}
    - {at: [17, 13], sides: [S]}
    - {at: [27, 1], sides: [NE]}
    - {at: [31, 36], sides: [SE]}
    - {at: [44, 33], sides: [NE]}

# The attacker scores the points of those that it holds.
objectives:
  - {name: Eichelrode Farm, at: [13, 20], points: 400, holder: nobody}
  - {name: Erlenitz Field, at: [22, 22], points: 380, holder: nobody}
  - {name: Dornhagen, at: [34, 21], points: 450, holder: nobody}
  - {name: Haselstedt Field, at: [41, 19], points: 555, holder: nobody}
  - {name: Osthagen, at: [18, 34], points: 285, holder: defender}
  - {name: Wendhagen, at: [46, 5], points: 355, holder: attacker}

# The attacker's score at which each result begins.
victory: {minor_defeat: -1377, draw: -1308, minor_victory: -1250, major_victory: -1121}

# Units gather round their formation's 'at', and inherit its quality and facing.
attacker:
  name: Blue
  briefing: >-
    The enemy is marching for the same ground. Be there first. Haselstedt Field matters most.
  retreat: Blue's road home
  scatter: 1
  corps:
    - name: I Corps
      leadership: 3
      wagons: 3
      divisions:
        - name: 1st Division
          leadership: 4
          brigades:
            - name: 1st Brigade
              leadership: 4
              quality: 4
              at: [46, 14]
              units:
                - {type: infantry, count: 2, men: 670}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 4
              quality: 3
              at: [43, 13]
              units:
                - {type: infantry, count: 2, men: 610}
                - {type: light_infantry, men: 420}
            - name: 3rd Brigade
              leadership: 5
              quality: 4
              at: [45, 9]
              units:
                - {type: infantry, count: 3, men: 700}
                - {type: light_infantry, men: 540}
        - name: 2nd Division
          leadership: 3
          brigades:
            - name: 4th Brigade
              leadership: 4
              quality: 3
              at: [40, 13]
              units:
                - {type: infantry, count: 2, men: 620}
                - {type: light_infantry, men: 560}
                - {type: artillery, guns: 8}
            - name: 5th Brigade
              leadership: 5
              quality: 4
              at: [35, 12]
              units:
                - {type: infantry, count: 4, men: 600}
            - name: 6th Brigade
              leadership: 2
              quality: 3
              at: [38, 9]
              units:
                - {type: infantry, count: 4, men: 500}
                - {type: artillery, guns: 8}
        - name: 3rd Division
          leadership: 3
          brigades:
            - name: 7th Brigade
              leadership: 3
              quality: 3
              at: [32, 13]
              units:
                - {type: infantry, count: 4, men: 600}
            - name: 8th Brigade
              leadership: 4
              quality: 4
              at: [29, 14]
              units:
                - {type: infantry, count: 3, men: 700}
                - {type: artillery, guns: 8}
            - name: 9th Brigade
              leadership: 3
              quality: 3
              at: [31, 10]
              units:
                - {type: infantry, count: 4, men: 660}
    - name: II Corps
      leadership: 4
      wagons: 3
      divisions:
        - name: 4th Division
          leadership: 5
          brigades:
            - name: 10th Brigade
              leadership: 3
              quality: 5
              at: [26, 15]
              units:
                - {type: infantry, count: 4, men: 530}
                - {type: artillery, guns: 8}
            - name: 11th Brigade
              leadership: 3
              quality: 3
              at: [23, 14]
              units:
                - {type: infantry, count: 4, men: 560}
            - name: 12th Brigade
              leadership: 3
              quality: 4
              at: [24, 11]
              units:
                - {type: infantry, count: 2, men: 610}
                - {type: artillery, guns: 8}
        - name: 5th Division
          leadership: 4
          brigades:
            - name: 13th Brigade
              leadership: 3
              quality: 3
              at: [20, 16]
              units:
                - {type: infantry, count: 3, men: 620}
            - name: 14th Brigade
              leadership: 4
              quality: 3
              at: [16, 15]
              units:
                - {type: infantry, count: 3, men: 650}
            - name: 15th Brigade
              leadership: 4
              quality: 3
              at: [18, 11]
              units:
                - {type: infantry, count: 2, men: 550}
                - {type: artillery, guns: 8}
        - name: 6th Division
          leadership: 4
          brigades:
            - name: 16th Brigade
              leadership: 5
              quality: 3
              at: [13, 14]
              units:
                - {type: infantry, count: 3, men: 560}
                - {type: light_infantry, men: 580}
            - name: 17th Brigade
              leadership: 4
              quality: 4
              at: [9, 13]
              units:
                - {type: infantry, count: 2, men: 630}
                - {type: artillery, guns: 8}
            - name: 18th Brigade
              leadership: 4
              quality: 5
              at: [12, 10]
              units:
                - {type: infantry, count: 3, men: 560}
    - name: III Corps
      leadership: 4
      wagons: 3
      divisions:
        - name: 7th Division
          leadership: 3
          brigades:
            - name: 19th Brigade
              leadership: 3
              quality: 4
              at: [36, 4]
              units:
                - {type: infantry, count: 2, men: 500}
                - {type: artillery, guns: 8}
            - name: 20th Brigade
              leadership: 5
              quality: 2
              at: [32, 5]
              units:
                - {type: infantry, count: 3, men: 510}
            - name: 21st Brigade
              leadership: 3
              quality: 4
              at: [34, 2]
              units:
                - {type: infantry, count: 2, men: 670}
                - {type: artillery, guns: 8}
        - name: 8th Division
          leadership: 3
          brigades:
            - name: 22nd Brigade
              leadership: 2
              quality: 3
              at: [28, 6]
              units:
                - {type: infantry, count: 4, men: 540}
            - name: 23rd Brigade
              leadership: 4
              quality: 4
              at: [24, 6]
              units:
                - {type: infantry, count: 4, men: 540}
                - {type: artillery, guns: 8}
            - name: 24th Brigade
              leadership: 3
              quality: 4
              at: [26, 4]
              units:
                - {type: infantry, count: 3, men: 680}
        - name: 9th Division
          leadership: 5
          arrives: 2
          at: [3, 0]
          brigades:
            - name: 25th Cavalry Brigade
              leadership: 4
              quality: 3
              units:
                - {type: heavy_cavalry, count: 2, men: 280}
                - {type: horse_artillery, guns: 6}
            - name: 26th Cavalry Brigade
              leadership: 3
              quality: 5
              units:
                - {type: cavalry, count: 3, men: 330}
                - {type: horse_artillery, guns: 6}
            - name: 27th Cavalry Brigade
              leadership: 3
              quality: 5
              units:
                - {type: heavy_cavalry, count: 2, men: 280}
                - {type: horse_artillery, guns: 6}

defender:
  name: Red
  briefing: >-
    The enemy is marching for the same ground. Be there first. Haselstedt Field matters most.
  retreat: Red's road home
  scatter: 1
  corps:
    - name: I Corps
      leadership: 5
      wagons: 3
      divisions:
        - name: 1st Division
          leadership: 5
          brigades:
            - name: 1st Brigade
              leadership: 3
              quality: 3
              at: [9, 26]
              units:
                - {type: infantry, count: 3, men: 590}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 5
              quality: 3
              at: [13, 28]
              units:
                - {type: infantry, count: 3, men: 580}
                - {type: light_infantry, men: 580}
            - name: 3rd Brigade
              leadership: 3
              quality: 5
              at: [11, 31]
              units:
                - {type: infantry, count: 3, men: 480}
                - {type: light_infantry, men: 400}
        - name: 2nd Division
          leadership: 5
          brigades:
            - name: 4th Brigade
              leadership: 4
              quality: 4
              at: [16, 28]
              units:
                - {type: infantry, count: 2, men: 510}
                - {type: light_infantry, men: 400}
                - {type: artillery, guns: 8}
            - name: 5th Brigade
              leadership: 4
              quality: 5
              at: [20, 29]
              units:
                - {type: infantry, count: 4, men: 510}
            - name: 6th Brigade
              leadership: 4
              quality: 4
              at: [18, 32]
              units:
                - {type: infantry, count: 4, men: 700}
                - {type: artillery, guns: 8}
        - name: 3rd Division
          leadership: 2
          brigades:
            - name: 7th Brigade
              leadership: 4
              quality: 4
              at: [24, 29]
              units:
                - {type: infantry, count: 3, men: 680}
                - {type: light_infantry, men: 550}
            - name: 8th Brigade
              leadership: 2
              quality: 4
              at: [27, 27]
              units:
                - {type: infantry, count: 3, men: 640}
                - {type: artillery, guns: 8}
            - name: 9th Brigade
              leadership: 3
              quality: 5
              at: [25, 31]
              units:
                - {type: infantry, count: 4, men: 630}
    - name: II Corps
      leadership: 3
      wagons: 3
      divisions:
        - name: 4th Division
          leadership: 4
          brigades:
            - name: 10th Brigade
              leadership: 4
              quality: 3
              at: [30, 27]
              units:
                - {type: infantry, count: 3, men: 620}
            - name: 11th Brigade
              leadership: 4
              quality: 4
              at: [33, 26]
              units:
                - {type: infantry, count: 3, men: 700}
                - {type: artillery, guns: 8}
            - name: 12th Brigade
              leadership: 3
              quality: 3
              at: [31, 31]
              units:
                - {type: infantry, count: 2, men: 630}
                - {type: light_infantry, men: 430}
        - name: 5th Division
          leadership: 4
          brigades:
            - name: 13th Brigade
              leadership: 4
              quality: 5
              at: [36, 26]
              units:
                - {type: infantry, count: 2, men: 590}
                - {type: artillery, guns: 8}
            - name: 14th Brigade
              leadership: 5
              quality: 4
              at: [40, 26]
              units:
                - {type: infantry, count: 4, men: 560}
            - name: 15th Brigade
              leadership: 4
              quality: 3
              at: [38, 30]
              units:
                - {type: infantry, count: 3, men: 580}
                - {type: artillery, guns: 8}
        - name: 6th Division
          leadership: 4
          brigades:
            - name: 16th Brigade
              leadership: 4
              quality: 4
              at: [43, 26]
              units:
                - {type: infantry, count: 4, men: 550}
            - name: 17th Brigade
              leadership: 3
              quality: 4
              at: [47, 27]
              units:
                - {type: infantry, count: 2, men: 540}
                - {type: artillery, guns: 8}
            - name: 18th Brigade
              leadership: 4
              quality: 3
              at: [45, 30]
              units:
                - {type: infantry, count: 3, men: 530}
                - {type: light_infantry, men: 510}
    - name: III Corps
      leadership: 3
      wagons: 3
      divisions:
        - name: 7th Division
          leadership: 2
          brigades:
            - name: 19th Brigade
              leadership: 4
              quality: 4
              at: [19, 37]
              units:
                - {type: infantry, count: 5, men: 560}
            - name: 20th Brigade
              leadership: 3
              quality: 5
              at: [23, 37]
              units:
                - {type: infantry, count: 2, men: 510}
                - {type: artillery, guns: 8}
            - name: 21st Brigade
              leadership: 4
              quality: 4
              at: [21, 39]
              units:
                - {type: infantry, count: 3, men: 510}
                - {type: light_infantry, men: 540}
        - name: 8th Division
          leadership: 4
          brigades:
            - name: 22nd Brigade
              leadership: 4
              quality: 4
              at: [28, 37]
              units:
                - {type: infantry, count: 2, men: 520}
                - {type: artillery, guns: 8}
            - name: 23rd Brigade
              leadership: 5
              quality: 4
              at: [31, 36]
              units:
                - {type: infantry, count: 3, men: 690}
            - name: 24th Brigade
              leadership: 2
              quality: 3
              at: [28, 40]
              units:
                - {type: infantry, count: 3, men: 550}
                - {type: artillery, guns: 8}
        - name: 9th Division
          leadership: 4
          arrives: 3
          at: [0, 35]
          brigades:
            - name: 25th Cavalry Brigade
              leadership: 5
              quality: 5
              units:
                - {type: cavalry, count: 4, men: 300}
            - name: 26th Cavalry Brigade
              leadership: 3
              quality: 3
              units:
                - {type: heavy_cavalry, count: 3, men: 400}
                - {type: horse_artillery, guns: 6}
            - name: 27th Cavalry Brigade
              leadership: 3
              quality: 3
              units:
                - {type: cavalry, count: 3, men: 350}
                - {type: horse_artillery, guns: 6}
