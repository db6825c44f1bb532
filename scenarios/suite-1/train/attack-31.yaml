# Made by strada new, with seed 16030. Edit freely, then run strada check.
# In 79 trial games between scripted commanders, the attacker won 32 and the defender 42.
format: 2
name: Assault on Rochières
description: >-
  An invented battle: Blue's 46,710 men and 88 guns against Red's 42,500 men and 100 guns.
ruleset: napoleonic
start: "09:30"
# Each turn is 15 minutes.
turns: 35

# A hex is [column, row] from 0, or the name of a place. Odd columns sit lower.
map:
  # . clear, f forest, v village, r rough, m marsh, h farm, e earthwork, = ford, b bridge, ~ water,
  # x impassable
  terrain: |
    . . . . f . . . . . . . . . f f f . . . . . . . . f f . . . . . . . . . . . f . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . f f f . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . v . . . . . f f f . . . . . . . . . . . . . . . . . . . . h . . .
    . . . . . . . . . . f . . . . . . . . . . . v . . . . f f f f . . . . . . . v . . . . . . . . f r f . . . . .
    . f . . . . . . . . f . . . . . f f . . . . . . . . . . f f f . . . . f f f . f f f . . . . . f f f . . . . .
    . f f . . . . . . . . . . . . f f . . . . . . . . . . . . . . . . . . f f f f . f . . . . . . f f f f f . . .
    . . f . . . . . . . . . . . . . f . . . . . . . . . . . . h . . . . . . . . . . . . . . . . . . . . f . . . .
    . . . . . . . . . v . . . . . . . . . . . . . . . . . . . . . . . . . . . . h . . . . . . . . . . v . . . . .
    . . . . . . . . . . . . . . . . . . f f . . . . . . . . . f f f . . . . . . . . . . . . . . . . v . . . . . .
    . . . . . . . f . . . . . . . . . . f f f f . f . . . . f f f f f . . . . . . . f . . . . . . . . . . . . . .
    . . . . . f f f f f . . . . . . . . f f f f f f f v v . f f f f f . . . . . . . . . . . . . . . . . . . . . .
    . . . . . f f f f . . . . . . . . . . f f . . . f v . . . . f . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . f f . . . . . . . . . . m . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . m m . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f . . . . .
    . . . . . . . . . . . . . . . . m m . . . . . . . . . . . . . . . . . . . f . . . . . . . f . f f f . . . . .
    . . . . . . . . . . . . . . . . v v . . . . . . . . . . . . . . . f f f f f f . . . . . . f f f f f . . . . .
    . . . r r r . . . . . . . . . . v v . . . . . . . . . . . . f f f f f . f f f . . . . . v . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f . . . f f f . . . . . v . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . h . . . . . . . f f f f . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . v . v . f . . . . . . . . . . . . . . . . . . f f f . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . v f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . e f f f f f f . . . . . . . f . . v . . . . . . . . . . v . . . . . . . . . . . . . . . .
    . . . . . . . . . . . f f f f f . . . . . . . . . . . v . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . h f f f . . . . . . f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . f . . . . . . . . f f f . . . . . . . . . . . . . . . . m m . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . v . . . . . . . . . . . . . . . . . f f f . . . . m m m m . . h . . . . . . . . . . . . . . . .
    . . . . . v v . . . . . . . . v . . . . . . . . . f f f . . . . m . m m m m . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . f f . . . v v . . . . m m m m . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . f f f . . . . . . . . . . f . . v v . . . . . . . m m m . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . f f f . . . . . . . . . . . . . . . . . . . . . . . m . . . . . v . . . . f . . m
    . . . . . . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . v . . f f f f f f
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f . . . . . . . . f f f f f f
    . . . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f . . . . . . . . f f f f f
    . . . . . . . . . . . . . . . . . . . . . . . f . . . . . . . . . . . . . . . . f f f f . . r r . . . r f f f
    . . . . . . . . . . . . . . . . . . . . . . f f f f . . f . . . . . . . . . . . f f f f f . . . r r r r r r f
    . . . . . . . . . . . . . . . . . . . . . . f f f f . . . . . . . . . . . . . . . . f f f . . . . . r r r r f
  # The level of each hex.
  elevation: |
    4 4 4 4 4 4 5 4 4 4 4 3 3 3 3 3 2 2 2 1 2 2 2 3 3 4 4 4 4 4 4 3 3 3 2 2 2 1 1 1 1 1 1 0 0 0 0 0 0 0 0 0 0 0 1
    4 3 3 3 4 4 4 4 4 4 4 3 3 3 3 2 2 2 1 1 1 2 2 2 3 3 4 3 4 3 3 3 3 2 2 1 1 1 1 1 1 1 0 0 0 0 0 0 0 0 0 0 0 0 0
    3 3 3 3 3 3 4 4 4 4 3 3 3 3 3 2 2 2 1 1 1 2 2 2 3 3 3 3 3 3 3 2 2 2 1 1 1 1 1 1 1 0 0 0 0 0 0 0 0 0 0 0 0 0 1
    3 2 2 3 3 3 3 3 4 3 3 3 3 3 3 2 2 2 1 2 2 2 2 2 2 2 3 3 3 3 3 2 2 1 1 1 1 1 1 1 1 0 0 0 0 0 0 1 1 1 1 1 0 1 1
    3 3 2 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 2 2 1 1 1 1 1 1 1 0 0 0 0 1 1 2 1 2 1 1 1 1 1
    3 3 3 3 3 3 3 3 4 4 4 4 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 2 2 2 2 1 1 1 1 1 1 0 1 1 1 1 2 2 2 2 2 2 2 2
    3 4 3 4 3 4 3 4 4 4 4 4 4 4 3 3 3 3 2 2 2 2 2 2 2 3 3 3 3 4 4 4 3 3 2 2 2 2 2 2 1 2 1 1 1 2 2 3 3 3 3 3 2 2 2
    4 4 4 4 4 4 3 4 4 4 4 4 4 4 3 3 3 3 3 2 2 2 2 2 2 3 3 3 4 4 5 5 4 4 3 3 2 3 2 3 2 2 2 2 2 3 3 3 3 4 3 3 3 3 3
    4 4 4 4 4 3 3 3 4 4 4 4 4 4 4 3 3 2 2 2 2 2 2 2 2 2 3 3 4 4 5 5 5 4 4 4 3 3 3 3 3 3 3 3 3 3 3 4 4 4 3 3 3 3 3
    3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 3 3 2 2 2 2 2 2 2 2 2 3 3 4 4 5 5 5 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3
    3 3 3 3 3 3 3 3 3 3 4 4 4 4 3 3 2 2 2 2 2 2 2 2 2 2 2 2 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3
    3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3
    2 2 3 2 2 2 2 2 2 2 3 3 3 2 2 2 2 2 1 2 2 2 2 2 2 2 2 3 2 3 3 3 3 3 4 3 4 3 4 4 4 3 4 3 4 3 3 3 3 3 3 3 3 3 3
    2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3
    2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1 2 2 2 3 3 3 3 3 3 3 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 3 2 3 2 3
    2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1 2 2 2 2 2 2 2 2 3 2 3 3 4 4 3 3 3 3 3 3 3 3 3 2 3 2 3 2 2 2 2 2 2 2 2 2 2
    2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 2 2 2 2 2 2 2 2 2 2 3 3 4 4 4 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2
    1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 2 2 2 1 1 1 1 2 2 2 2 2 3 3 3 4 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 2 3 2
    1 1 1 1 1 1 1 1 2 2 2 2 2 2 2 2 2 1 2 1 1 1 1 1 2 2 2 3 2 2 2 2 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3
    1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 2 2 3 3 2 3 3 3 2 2 2 2 3 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 4 3 3 3
    2 3 2 2 2 2 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 2 2 3 3 4 3 4 4 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 4 4 4 4 4 3 4 3
    4 4 3 3 3 3 2 2 2 2 2 2 1 1 1 1 1 1 1 2 2 2 2 3 3 4 4 4 4 4 3 3 2 3 2 3 2 2 2 2 2 2 2 3 3 3 3 4 4 4 4 4 4 4 4
    3 4 4 4 4 4 4 3 3 3 3 2 2 1 1 1 1 2 2 2 2 2 2 3 3 3 4 3 4 4 4 3 3 3 3 3 3 3 2 2 2 2 2 3 3 4 4 4 4 4 4 3 4 4 4
    3 3 4 4 4 4 4 4 4 4 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 2 3 3 4 4 4 4 3 4 3 3 2 2 2 2 2 3 4 4 4 3 3 3 3 2 3 3 3
    2 2 3 3 3 3 3 3 3 4 4 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 4 4 4 4 4 3 3 2 2 2 2 2 3 4 3 3 2 2 2 2 2 2 2 3
    2 2 2 2 3 2 2 2 2 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 4 3 3 3 2 2 2 2 2 3 4 3 2 2 2 2 2 2 2 2 2
    2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 2 2 3 3 3 2 2 2 2 2 2 3 3 2 2 2 2 2 2 2 2 2 2
    2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 2 2 2 2 3 2 3 2 2 2 2 2 2 2 3 2 2 2 2 2 2 2 2 2 2
    2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1
    2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1 1 1
    2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1 1 1 0 0
    2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 4 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1 1 1 1 1 0 0
    2 2 2 2 2 2 2 3 3 3 3 3 3 3 2 2 2 2 2 2 2 3 3 4 4 4 4 4 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 1 1 1 0 1 0 0 0 0
    2 2 2 3 2 3 3 3 3 4 3 3 3 3 3 3 3 3 2 3 3 3 4 4 4 5 4 5 4 4 4 4 3 4 3 3 3 3 2 2 2 2 2 2 2 2 1 1 0 1 0 1 0 0 0
    3 3 3 3 3 4 4 4 4 4 4 4 4 4 3 4 3 3 3 3 3 4 4 5 5 5 5 5 5 5 4 4 4 4 4 4 3 3 3 3 3 3 3 3 2 2 1 1 1 1 1 1 1 1 0
    3 3 3 4 4 4 5 5 5 5 5 5 4 5 4 4 4 4 4 4 4 4 5 5 5 6 5 5 5 5 5 5 5 5 4 4 4 4 3 3 3 3 3 3 2 2 2 2 1 2 1 2 1 1 1
    3 3 3 4 4 5 5 6 6 6 5 5 5 5 5 5 5 5 4 5 4 5 5 5 6 6 6 5 5 5 5 5 5 5 5 5 4 4 3 3 3 3 3 3 3 3 3 3 2 3 2 3 2 2 1
    4 4 4 4 5 5 6 6 6 6 6 6 6 6 6 6 6 6 5 5 5 5 5 6 6 6 6 5 5 5 5 5 5 5 5 4 4 3 3 3 3 3 3 4 4 4 3 4 3 4 3 4 3 3 3
    4 4 4 5 5 6 6 6 6 7 6 6 6 7 7 7 6 6 6 5 5 5 5 5 6 6 6 5 5 5 5 5 5 4 4 4 4 3 3 3 3 3 4 4 4 4 4 5 4 5 4 5 4 4 3
  metres_per_level: 5
  places:
    Tournanac: [14, 22]
    Beaurival Farm: [27, 19]
    Aubany: [38, 24]
    Montreleuil: [38, 4]
    Marbival: [15, 29]
    Courac: [17, 16]
    Rochay: [27, 24]
    Clairange: [25, 11]
    Couranois: [22, 4]
    Grenigny: [6, 29]
    Sauvany: [44, 18]
    Rochières: [30, 31]
    Claireloncourt: [9, 8]
    Vauroncourt: [46, 32]
    Fontay: [48, 9]
    Sauvières Farm: [2, 26]
    Marbac Farm: [29, 7]
    Chaumignaines Farm: [38, 28]
    Clairelois Farm: [51, 3]
    Marbières Farm: [38, 8]
    Blue's road home: [21, 0]
    Red's road home: [27, 38]
    Marbay Redoubt: [10, 24]
    Marbaneuil Hill: [44, 25]
    Clairois Hill: [6, 22]
    Beaurelac Hill: [32, 8]
    Brezesois Hill: [25, 21]
    Fontoncourt Hill: [8, 36]
    Couresières Hill: [34, 25]
    Grenac Hill: [35, 36]
    Ormival Hill: [25, 35]
    Brezay Wood: [52, 34]
    Grenignières Wood: [13, 25]
    Pierray Wood: [37, 19]
    Montrac Wood: [30, 10]
    Montrignoncourt Wood: [42, 37]
    Marbignois Wood: [20, 11]
    Clairignois Wood: [7, 11]
    Clairesival Wood: [26, 29]
  # Each road is a list of waypoints.
  roads:
    - [[0, 10], [2, 11], [2, 19], [2, 21], [0, 21]]
    - [[1, 21], [1, 26], [6, 29], [7, 28], [12, 31], [19, 27], [20, 29], [27, 32], [27, 38]]
    - [[2, 11], [4, 11], [8, 9], [9, 10], [15, 13], [15, 18], [16, 19], [15, 20], [14, 21],
       [14, 22]]
    - [[8, 9], [9, 8]]
    - [[15, 13], [17, 12], [17, 8], [19, 7], [25, 10], [25, 11]]
    - [[16, 19], [17, 17], [17, 16]]
    - [[16, 20], [18, 21], [18, 26], [19, 26], [19, 27]]
    - [[18, 22], [22, 24], [24, 23], [30, 26], [30, 31], [27, 32]]
    - [[19, 7], [20, 7], [20, 8]]
    - [[20, 7], [20, 4], [21, 3], [22, 4]]
    - [[21, 0], [21, 3]]
    - [[25, 10], [28, 9], [28, 7], [35, 3], [43, 3], [46, 5], [46, 8], [47, 8], [44, 10], [44, 18],
       [43, 17], [40, 19], [40, 23], [34, 26], [32, 25], [30, 26]]
    - [[38, 24], [42, 26], [43, 27], [44, 28], [44, 32], [45, 32], [43, 33], [43, 38]]
    - [[45, 32], [52, 29], [52, 27], [54, 26]]
    - [[46, 5], [46, 4], [52, 1], [52, 0]]
    - [[47, 8], [52, 11], [54, 10]]
    - {at: [0, 10], sides: [NW]}
    - {at: [0, 21], sides: [NW]}
    - {at: [21, 0], sides: [N]}
    - {at: [27, 38], sides: [S]}
    - {at: [43, 38], sides: [S]}
    - {at: [52, 0], sides: [N]}
    - {at: [54, 10], sides: [NE]}
    - {at: [54, 26], sides: [NE]}
  # These run between hexes, and slow those who cross.
  streams:
    - along: [[0, 18], [1, 17], [3, 18], [4, 18], [7, 19], [8, 19], [11, 19], [13, 20], [14, 20],
         [16, 20], [16, 16], [15, 14], [17, 13], [17, 12], [22, 10], [25, 10], [27, 11], [28, 11],
         [31, 12]]
      side: south
    - {along: [[0, 29], [2, 30], [3, 29], [5, 29], [6, 29]], side: south}
    - {along: [[19, 33], [16, 30], [14, 29], [14, 22]], side: east}
    - {along: [[20, 0], [19, 1], [24, 4]], side: west}
    - along: [[27, 25], [25, 24], [23, 25], [20, 24], [20, 23], [18, 22], [18, 21], [17, 20]]
      side: north
    - along: [[30, 31], [31, 29], [31, 27], [32, 27], [38, 30], [38, 31], [39, 29], [39, 28],
         [40, 27], [40, 19], [43, 17], [45, 17], [48, 16]]
      side: south
    - {along: [[34, 3], [35, 2], [43, 2], [45, 0], [47, 0], [48, 0]], side: south}
    - along: [[40, 31], [41, 30], [46, 33], [47, 32], [49, 32], [50, 32], [52, 32], [53, 31],
         [54, 32]]
      side: south
    - {at: [7, 28], sides: [S]}
    - {at: [14, 21], sides: [SE]}
    - {at: [18, 20], sides: [N, NW]}
    - {at: [19, 19], sides: [NE, SE, S, SW]}
    - {at: [20, 18], sides: [SE]}
    - {at: [20, 19], sides: [N, NW]}
    - {at: [20, 34], sides: [SW, NW]}
    - {at: [21, 17], sides: [SE, S]}
    - {at: [22, 17], sides: [SE, S]}
    - {at: [23, 16], sides: [S]}
    - {at: [24, 17], sides: [N, NE, NW]}
    - {at: [25, 4], sides: [N, NW]}
    - {at: [25, 16], sides: [S]}
    - {at: [26, 17], sides: [SE, S, SW]}
    - {at: [27, 17], sides: [N, NE]}
    - {at: [28, 17], sides: [S]}
    - {at: [28, 18], sides: [NE]}
    - {at: [28, 25], sides: [S]}
    - {at: [29, 17], sides: [S]}
    - {at: [29, 18], sides: [NE]}
    - {at: [29, 31], sides: [SE]}
    - {at: [30, 19], sides: [N, NE, SE]}
    - {at: [31, 19], sides: [S, SW]}
    - {at: [33, 3], sides: [N, NE]}
    - {at: [39, 31], sides: [NE]}
    - {at: [49, 15], sides: [S]}
  bridges:
    - {at: [14, 21], sides: [NE]}
    - {at: [16, 19], sides: [NE]}
    - {at: [16, 20], sides: [SE]}
    - {at: [20, 23], sides: [SE]}
    - {at: [21, 2], sides: [S]}
    - {at: [25, 10], sides: [S]}
    - {at: [40, 25], sides: [SE]}
    - {at: [44, 33], sides: [NE]}

# The attacker scores the points of those that it holds.
objectives:
  - {name: Marbay Redoubt, at: [10, 24], points: 380, holder: defender}
  - {name: Brezesois Hill, at: [25, 21], points: 330, holder: defender}
  - {name: Aubany, at: [38, 24], points: 340, holder: defender}
  - {name: Marbaneuil Hill, at: [44, 25], points: 275, holder: defender}
  - {name: Rochières, at: [30, 31], points: 395, holder: defender}
  - {name: Vauroncourt, at: [46, 32], points: 370, holder: defender}

# The attacker's score at which each result begins.
victory: {minor_defeat: -1115, draw: -1039, minor_victory: 361, major_victory: 3173}

# Units gather round their formation's 'at', and inherit its quality and facing.
attacker:
  name: Blue
  briefing: The enemy stands on the defensive. Break his line. Rochières matters most.
  retreat: Blue's road home
  scatter: 1
  corps:
    - name: I Corps
      leadership: 4
      wagons: 3
      divisions:
        - name: 1st Division
          leadership: 3
          brigades:
            - name: 1st Brigade
              leadership: 3
              quality: 4
              at: [45, 13]
              units:
                - {type: infantry, count: 2, men: 680}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 4
              quality: 4
              at: [41, 13]
              units:
                - {type: infantry, count: 4, men: 660}
            - name: 3rd Brigade
              leadership: 3
              quality: 4
              at: [43, 9]
              units:
                - {type: infantry, count: 3, men: 500}
        - name: 2nd Division
          leadership: 2
          brigades:
            - name: 4th Brigade
              leadership: 5
              quality: 4
              at: [38, 14]
              units:
                - {type: infantry, count: 3, men: 650}
                - {type: artillery, guns: 8}
            - name: 5th Brigade
              leadership: 4
              quality: 2
              at: [35, 13]
              units:
                - {type: infantry, count: 3, men: 570}
                - {type: light_infantry, men: 440}
            - name: 6th Brigade
              leadership: 6
              quality: 5
              at: [36, 10]
              units:
                - {type: infantry, count: 3, men: 520}
                - {type: artillery, guns: 8}
        - name: 3rd Division
          leadership: 3
          brigades:
            - name: 7th Brigade
              leadership: 4
              quality: 4
              at: [32, 13]
              units:
                - {type: infantry, count: 3, men: 550}
            - name: 8th Brigade
              leadership: 4
              quality: 4
              at: [29, 12]
              units:
                - {type: infantry, count: 2, men: 650}
                - {type: artillery, guns: 8}
            - name: 9th Brigade
              leadership: 3
              quality: 4
              at: [30, 8]
              units:
                - {type: infantry, count: 3, men: 650}
                - {type: light_infantry, men: 490}
    - name: II Corps
      leadership: 2
      wagons: 3
      divisions:
        - name: 4th Division
          leadership: 3
          brigades:
            - name: 10th Brigade
              leadership: 3
              quality: 3
              at: [26, 12]
              units:
                - {type: infantry, count: 3, men: 690}
            - name: 11th Brigade
              leadership: 3
              quality: 3
              at: [22, 10]
              units:
                - {type: infantry, count: 2, men: 480}
                - {type: artillery, guns: 8}
            - name: 12th Brigade
              leadership: 3
              quality: 5
              at: [24, 7]
              units:
                - {type: infantry, count: 4, men: 490}
        - name: 5th Division
          leadership: 3
          brigades:
            - name: 13th Brigade
              leadership: 4
              quality: 4
              at: [18, 13]
              units:
                - {type: infantry, count: 3, men: 600}
                - {type: artillery, guns: 8}
            - name: 14th Brigade
              leadership: 5
              quality: 5
              at: [15, 13]
              units:
                - {type: infantry, count: 3, men: 490}
            - name: 15th Brigade
              leadership: 4
              quality: 5
              at: [17, 8]
              units:
                - {type: infantry, count: 2, men: 670}
                - {type: light_infantry, men: 420}
                - {type: artillery, guns: 8}
        - name: 6th Division
          leadership: 4
          brigades:
            - name: 16th Brigade
              leadership: 3
              quality: 4
              at: [12, 12]
              units:
                - {type: infantry, count: 3, men: 640}
            - name: 17th Brigade
              leadership: 4
              quality: 2
              at: [9, 13]
              units:
                - {type: infantry, count: 2, men: 490}
                - {type: artillery, guns: 8}
            - name: 18th Brigade
              leadership: 4
              quality: 5
              at: [11, 9]
              units:
                - {type: infantry, count: 3, men: 490}
    - name: III Corps
      leadership: 3
      wagons: 3
      divisions:
        - name: 7th Division
          leadership: 4
          brigades:
            - name: 19th Brigade
              leadership: 3
              quality: 5
              at: [38, 5]
              units:
                - {type: infantry, count: 3, men: 490}
            - name: 20th Brigade
              leadership: 3
              quality: 5
              at: [34, 5]
              units:
                - {type: infantry, count: 2, men: 620}
                - {type: light_infantry, men: 380}
                - {type: artillery, guns: 8}
            - name: 21st Brigade
              leadership: 4
              quality: 4
              at: [36, 3]
              units:
                - {type: infantry, count: 2, men: 600}
                - {type: light_infantry, men: 460}
        - name: 8th Division
          leadership: 5
          brigades:
            - name: 22nd Brigade
              leadership: 4
              quality: 4
              at: [31, 4]
              units:
                - {type: infantry, count: 3, men: 570}
                - {type: artillery, guns: 8}
            - name: 23rd Brigade
              leadership: 4
              quality: 4
              at: [26, 4]
              units:
                - {type: infantry, count: 5, men: 510}
            - name: 24th Brigade
              leadership: 4
              quality: 5
              at: [28, 1]
              units:
                - {type: infantry, count: 2, men: 690}
                - {type: artillery, guns: 8}
        - name: 9th Division
          leadership: 3
          brigades:
            - name: 25th Cavalry Brigade
              leadership: 3
              quality: 5
              at: [23, 2]
              units:
                - {type: heavy_cavalry, count: 5, men: 340}
            - name: 26th Cavalry Brigade
              leadership: 4
              quality: 4
              at: [19, 3]
              units:
                - {type: heavy_cavalry, count: 3, men: 350}
            - name: 27th Cavalry Brigade
              leadership: 3
              quality: 5
              at: [21, 0]
              units:
                - {type: cavalry, count: 3, men: 290}

defender:
  name: Red
  briefing: Hold your position. Rochières matters most.
  retreat: Red's road home
  scatter: 1
  corps:
    - name: I Corps
      leadership: 4
      wagons: 3
      divisions:
        - name: 1st Division
          leadership: 5
          brigades:
            - name: 1st Brigade
              leadership: 4
              quality: 3
              at: [10, 24]
              units:
                - {type: infantry, count: 3, men: 530}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 4
              quality: 4
              at: [13, 24]
              units:
                - {type: infantry, count: 2, men: 670}
                - {type: light_infantry, men: 510}
            - name: 3rd Brigade
              leadership: 4
              quality: 5
              at: [11, 28]
              units:
                - {type: infantry, count: 2, men: 520}
                - {type: light_infantry, men: 460}
        - name: 2nd Division
          leadership: 4
          brigades:
            - name: 4th Brigade
              leadership: 3
              quality: 4
              at: [16, 25]
              units:
                - {type: infantry, count: 2, men: 510}
                - {type: artillery, guns: 8}
            - name: 5th Brigade
              leadership: 4
              quality: 3
              at: [19, 23]
              units:
                - {type: infantry, count: 2, men: 730}
                - {type: light_infantry, men: 530}
            - name: 6th Brigade
              leadership: 2
              quality: 4
              at: [17, 27]
              units:
                - {type: infantry, count: 2, men: 680}
                - {type: artillery, guns: 8}
        - name: 3rd Division
          leadership: 2
          brigades:
            - name: 7th Brigade
              leadership: 3
              quality: 5
              at: [22, 22]
              units:
                - {type: infantry, count: 3, men: 640}
            - name: 8th Brigade
              leadership: 3
              quality: 4
              at: [26, 23]
              units:
                - {type: infantry, count: 3, men: 610}
                - {type: artillery, guns: 8}
            - name: 9th Brigade
              leadership: 3
              quality: 4
              at: [24, 26]
              units:
                - {type: infantry, count: 4, men: 610}
    - name: II Corps
      leadership: 4
      wagons: 3
      divisions:
        - name: 4th Division
          leadership: 3
          brigades:
            - name: 10th Brigade
              leadership: 2
              quality: 4
              at: [29, 23]
              units:
                - {type: infantry, count: 2, men: 550}
                - {type: artillery, guns: 8}
            - name: 11th Brigade
              leadership: 5
              quality: 4
              at: [32, 24]
              units:
                - {type: infantry, count: 2, men: 610}
                - {type: light_infantry, men: 470}
            - name: 12th Brigade
              leadership: 3
              quality: 3
              at: [30, 28]
              units:
                - {type: infantry, count: 2, men: 560}
                - {type: artillery, guns: 8}
        - name: 5th Division
          leadership: 3
          brigades:
            - name: 13th Brigade
              leadership: 4
              quality: 3
              at: [35, 24]
              units:
                - {type: infantry, count: 3, men: 540}
            - name: 14th Brigade
              leadership: 4
              quality: 5
              at: [38, 25]
              units:
                - {type: infantry, count: 2, men: 700}
                - {type: artillery, guns: 8}
            - name: 15th Brigade
              leadership: 5
              quality: 5
              at: [37, 28]
              units:
                - {type: infantry, count: 2, men: 520}
                - {type: light_infantry, men: 540}
        - name: 6th Division
          leadership: 4
          brigades:
            - name: 16th Brigade
              leadership: 3
              quality: 5
              at: [41, 24]
              units:
                - {type: infantry, count: 2, men: 550}
                - {type: artillery, guns: 8}
            - name: 17th Brigade
              leadership: 3
              quality: 4
              at: [45, 24]
              units:
                - {type: infantry, count: 2, men: 590}
                - {type: light_infantry, men: 440}
            - name: 18th Brigade
              leadership: 3
              quality: 4
              at: [43, 28]
              units:
                - {type: infantry, count: 2, men: 570}
                - {type: artillery, guns: 8}
    - name: III Corps
      leadership: 3
      wagons: 3
      divisions:
        - name: 7th Division
          leadership: 4
          brigades:
            - name: 19th Brigade
              leadership: 5
              quality: 3
              at: [18, 33]
              units:
                - {type: infantry, count: 2, men: 680}
                - {type: light_infantry, men: 570}
            - name: 20th Brigade
              leadership: 4
              quality: 3
              at: [22, 31]
              units:
                - {type: infantry, count: 2, men: 590}
                - {type: light_infantry, men: 590}
                - {type: artillery, guns: 8}
            - name: 21st Brigade
              leadership: 3
              quality: 4
              at: [20, 35]
              units:
                - {type: infantry, count: 2, men: 660}
                - {type: light_infantry, men: 550}
        - name: 8th Division
          leadership: 4
          brigades:
            - name: 22nd Brigade
              leadership: 4
              quality: 4
              at: [26, 32]
              units:
                - {type: infantry, count: 3, men: 620}
            - name: 23rd Brigade
              leadership: 4
              quality: 4
              at: [29, 32]
              units:
                - {type: infantry, count: 2, men: 560}
                - {type: artillery, guns: 8}
            - name: 24th Brigade
              leadership: 5
              quality: 4
              at: [27, 34]
              units:
                - {type: infantry, count: 3, men: 580}
        - name: 9th Division
          leadership: 4
          brigades:
            - name: 25th Cavalry Brigade
              leadership: 4
              quality: 4
              at: [33, 33]
              units:
                - {type: cavalry, count: 3, men: 280}
            - name: 26th Cavalry Brigade
              leadership: 4
              quality: 4
              at: [37, 33]
              units:
                - {type: heavy_cavalry, count: 2, men: 390}
                - {type: horse_artillery, guns: 6}
            - name: 27th Cavalry Brigade
              leadership: 3
              quality: 4
              at: [35, 35]
              units:
                - {type: heavy_cavalry, count: 2, men: 360}
                - {type: horse_artillery, guns: 6}
