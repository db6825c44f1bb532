# Made by strada new, with seed 16041. Edit freely, then run strada check.
# In 84 trial games between scripted commanders, the attacker won 42 and the defender 40.
format: 2
name: Encounter at Rochival Field
description: >-
  An invented battle: Blue's 44,790 men and 100 guns against Red's 44,320 men and 88 guns.
ruleset: napoleonic
start: "07:00"
# Each turn is 15 minutes.
turns: 33

# A hex is [column, row] from 0, or the name of a place. Odd columns sit lower.
map:
  # . clear, f forest, v village, r rough, m marsh, h farm, e earthwork, = ford, b bridge, ~ water,
  # x impassable
  terrain: |
    . . . . . . . . . . . . . . . . . . . . . f . . . . . . . f . . . . . . . . . . . . . . . . . . . . . . . . f f .
    . . . . . . . . . . . . . . . . . . . . . f f f . . . . f f f . . . . . . . . . . . . . . . . . . . . . . . f . .
    . f . . . . . . . . . . . . . . . . . . . f f f . . h f f f f . . . . . . . . . . . . . . . . . . . . . . . . . .
    f f f . . . . . . . . . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . r . r . . . . . . . . . . . . . r . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    r r r r r . . . . . . . . . . . . r r . . . . . . . . . . . . . . . . . . . . . . r . . . . . . . . . . . . . . .
    . . r r f f . . . . . . . . . . . . r . . . . . . . . . . . . . . . . . . . . r r r . . . . . . . . . . . . . . .
    . . . . f f . . . . . . . . . . . f . . . . . . . . . . h . . . . . . . . . . . f . . . . . . . . . . . . v . . .
    . . . . . . . . . . . . . . . f f f . . . . . . . . . . . . . . . . . h . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . f f . . . . . . . . . . . . . . . . f . f . . . . . . . . . . . . r . . . . . . . .
    . . . . . . . . . . v v v . f f f . . v . v . . . . . . . . . . . . f f f f . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . f f . . v v . . . . . . . . . . . . f f f . . . . f f . . . . . . . . . . . . . .
    . v v . . . . . . . . . . . . f f f f . . . . . . . . . . . . . . . . . . . . . . f f f h . . . . . . . . . . . .
    . . v . . . . . . . . . . . . f f f f f . f . . . . . . . . . . . . . . . . . . f f f f . . . . . . . . . . . . .
    . . v . . . . . . . . . . r . r f . f f f f f f . . . . . . . . . . . . v . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . r r r r r . . f f f . . . f f . . . . . . . . . v v v . . . . . . f f . . . f . . . . . . .
    f f . . . . . . . . . r r r r r . f f f f . . . f f . . . . . . . . . . . . . . . . . . f f f . . f f . . . . . .
    f f f f f . . . . . . . r r r . . f f f f . . . f f f . . . . . . . . . . . . . . . . . . . f f . . f f . . . . .
    . . . f f f . . . . . . . . . . . f f f f . . . . f f f . . . . . . . . . . . . . . . . . . . . . . . f . . . . .
    . . . . f f v . . . . . . . . . . . . . . . . . . . f f . . . . . . . . . . r . . . . . . . . . . . . r . . . . .
    . . . . f . v . . . . . . . . . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . v . . . . . . . . . . . . . . . . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . h . . . . . . . . . . . . . . . . . . . . f f f . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f . . . . . . . . . . . . . v . v . f . . .
    . . . . . . . . f f . . . . . . . . . . . . . . . . . r . . . . f f f f . . . . . . . . . . . . . . v . f f . . .
    . . . . . r . f f f . . . . . . . . . . . . . . . r r r r . . f f f f f . . . . . . . . . . . . . . . . f f . . .
    . . . . h . f f f f f f . . . . . . . . . . . . r r r r . . . . f f f f . . . . . . . . . . . . . . . . . . . . .
    . . . . . . f f f f f f . . v . . . . . . . . . r r r . . . . . . f f f f . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . f . f f f f . f f f . . . . . . . v r . . . . . f f f f f . . . . . . . . . . . . r . . . . . . .
    . . . . . . . . . . f f f f f f f f . . . . . . . . v . . . . . . f f f . . . . . . . . . . . r r r r . . . . . .
    . . . . . . . . . . . . f f f . f . . . . . . . . . . . . . . . . . f . . . . . . . . v . . . f f f r . . . . . .
    . . . . . . . . . . . . . . f . . . f f . . . r . . . . . . . . . . . . . . . . . . . f f f f . f f f . . . . . .
    . . . . . . . . . . . . . . . . . . f f f f r r r . . . . . . . . . . . . r . . . . . f f f f . . . f f . . . . .
    . . . . . . . . . . . . . . . . . . f f f f f f f . . . . . . . . . . . . . . . . . . . f f f . . . . . . . . . .
    r . . . . . . . . . . . . . . . . v . . f f f f f . . . . . . . . . . . . . . . . . . . f . f . . . . . . . . . .
    f . . . . . . . . . . . . . . . . v . . . . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . v . . r . . . . . . . . . . . . . . . r . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . r r r . . . . . . . . . . . . r r . . . . . . . . . . . . . . . . . . .
  # The level of each hex.
  elevation: |
    9  9  8  8  8  8  8  8  8  8  9  8  8  8  7  7  7  6  6  6  6  6  6  6  5  5  5  5  5  5  6  6  7  7  7  7  7  7  6  6  5  5  5  5  6  6  7  7  7  7  7  7  6  6  6  6  5
    9  9  8  8  8  7  7  7  7  7  8  8  8  8  8  7  7  7  6  6  6  6  6  6  6  6  6  6  6  6  6  6  7  7  7  8  8  8  7  7  6  6  5  6  6  6  7  7  7  7  7  7  7  7  6  6  5
    9  9  9  8  8  7  7  6  7  6  7  7  8  7  8  7  7  7  7  6  6  6  6  6  6  7  6  7  6  7  6  7  7  7  8  8  8  8  8  8  7  7  6  6  6  6  6  6  7  7  7  7  7  7  6  6  5
    9  8  8  8  7  7  6  6  6  5  6  6  7  7  7  7  7  7  7  7  6  7  6  7  7  7  7  7  7  7  7  7  7  8  8  8  8  8  8  8  7  7  6  6  6  6  6  6  6  6  7  7  7  7  7  6  6
    8  7  8  7  7  6  6  5  5  5  5  5  6  6  7  7  7  7  7  7  7  7  7  7  7  7  7  8  8  8  8  8  8  8  8  8  8  8  8  8  8  7  7  7  6  6  6  5  6  6  6  6  7  6  7  6  6
    6  6  7  6  6  6  6  5  5  4  5  4  5  5  6  6  7  7  7  7  7  7  7  7  7  7  7  8  8  8  8  8  8  8  8  8  8  8  8  8  8  7  7  7  6  6  5  5  5  5  6  6  6  6  6  6  6
    5  5  5  5  5  5  5  4  4  4  4  4  4  5  5  6  6  6  7  7  7  7  7  7  7  7  7  8  8  8  8  9  8  9  8  8  8  8  8  7  7  7  7  6  6  6  5  5  5  5  5  5  6  6  6  6  6
    4  3  4  3  4  3  4  3  4  3  4  3  4  4  5  5  6  6  7  7  7  7  7  7  7  7  7  7  8  8  9  9  9  9  8  8  8  7  7  7  7  6  6  6  6  5  5  5  5  5  5  5  5  5  5  5  6
    3  3  3  2  3  2  3  2  3  2  3  3  3  3  4  4  5  5  6  6  7  7  7  7  7  7  7  7  8  8  8  8  9  8  8  8  8  7  7  6  6  6  6  5  5  5  5  5  5  5  5  5  5  5  5  5  5
    3  2  2  2  2  1  2  1  2  1  2  2  3  3  4  4  5  5  6  6  6  6  7  7  7  7  7  7  7  7  8  8  8  8  8  8  8  7  7  6  6  5  5  4  5  4  5  5  5  5  5  6  6  6  6  6  6
    3  2  2  1  1  1  1  0  1  1  1  1  2  2  3  3  4  5  5  6  6  6  7  7  7  7  7  7  7  7  7  7  7  7  8  7  7  7  6  6  5  5  5  4  4  4  4  4  5  5  5  6  6  6  6  6  6
    3  2  2  1  1  1  0  0  0  0  1  1  1  2  2  3  4  4  5  5  6  6  6  7  7  7  6  6  6  6  7  6  7  6  7  6  7  6  6  6  5  5  4  4  4  4  4  4  4  5  5  6  6  7  7  7  7
    3  2  2  2  1  0  0  0  0  0  0  0  1  1  2  3  3  4  5  5  6  6  6  7  7  7  6  6  6  6  6  6  6  5  6  5  6  5  6  5  5  4  4  5  4  4  4  4  4  4  5  5  6  7  7  7  7
    3  2  2  0  0  1  1  1  0  0  0  1  1  1  2  3  3  4  5  5  6  6  7  7  7  7  6  6  6  6  6  5  5  5  5  5  5  5  5  5  5  4  5  5  5  5  4  4  4  5  5  5  6  6  7  7  8
    0  0  0  2  2  2  1  1  1  1  1  1  1  2  2  3  3  4  5  6  6  7  7  7  7  7  6  6  6  5  5  5  5  4  4  4  4  4  4  4  4  5  5  5  5  5  5  5  5  5  5  5  6  6  7  7  8
    2  2  2  2  2  2  2  2  1  2  1  2  2  3  3  3  4  5  5  6  7  7  7  8  7  7  6  6  6  5  5  4  4  4  4  4  4  4  4  4  4  5  5  5  6  6  6  6  5  6  5  5  5  6  6  6  7
    2  2  2  2  2  2  2  2  2  3  2  3  3  4  3  4  5  6  6  7  7  8  8  8  8  7  7  6  5  5  4  4  4  3  4  3  3  3  4  4  4  4  5  5  6  6  6  6  6  6  6  6  5  5  6  6  6
    3  3  3  3  3  3  3  3  3  3  3  4  4  5  5  6  6  7  7  8  8  8  8  9  8  8  7  6  5  5  4  4  4  3  3  3  3  3  3  4  4  4  5  5  6  6  6  6  6  6  6  6  5  5  5  5  5
    3  4  3  4  3  4  3  4  4  4  4  5  5  6  6  7  7  8  8  8  8  9  9  9  8  8  7  7  6  5  4  4  3  3  3  3  3  4  4  4  4  4  4  5  5  5  6  6  6  6  6  6  6  5  5  5  5
    4  5  4  5  4  5  4  5  4  5  5  6  6  7  7  8  8  8  8  9  9  9  9  9  9  8  8  7  6  5  4  4  3  3  3  3  3  4  4  4  4  4  4  4  5  5  5  5  6  6  6  6  5  5  5  4  4
    5  5  5  6  5  6  5  6  6  6  6  7  7  8  8  9  9  9  9  9  9  9  9  9  9  8  8  7  6  5  4  4  3  3  3  3  3  4  4  4  4  5  5  4  4  4  5  4  5  5  5  5  5  4  4  4  4
    5  6  6  7  6  7  7  7  7  8  7  8  8  9  9  9  9  10 10 10 9  9  9  9  9  8  8  7  6  6  5  4  3  3  3  3  3  4  4  4  5  5  5  5  4  4  4  3  4  3  4  4  4  4  4  4  4
    5  6  6  7  7  8  8  9  8  9  8  9  9  9  9  10 10 10 10 10 9  9  9  8  8  7  7  7  6  6  5  5  4  4  3  3  3  3  4  4  5  5  5  4  4  4  3  3  3  2  3  2  3  3  3  3  3
    5  6  7  7  8  9  9  10 9  10 10 10 10 10 10 10 10 10 10 9  9  8  8  7  7  6  6  6  6  5  5  5  4  4  4  4  4  3  4  4  5  5  5  4  4  4  3  3  2  2  2  2  2  2  3  2  3
    6  6  7  7  8  9  9  10 10 11 11 11 11 11 11 11 10 10 10 9  9  8  7  6  6  5  6  5  5  5  5  5  5  5  4  4  4  4  3  3  4  4  4  4  4  3  3  2  2  1  1  1  1  1  2  2  2
    6  6  7  7  8  9  10 10 11 11 11 12 11 11 11 11 10 10 9  9  8  7  7  6  5  4  5  4  4  4  5  5  5  5  5  5  4  4  4  4  3  3  4  4  4  3  3  2  2  2  1  1  1  1  1  2  2
    6  7  7  7  8  9  9  10 11 11 12 12 12 11 11 11 10 10 9  8  8  7  6  5  5  4  4  3  4  3  4  4  5  5  5  5  5  5  4  4  4  4  3  3  3  3  3  2  2  2  1  1  1  1  1  1  1
    7  7  7  8  8  8  9  10 10 11 11 11 11 11 11 10 10 9  9  8  7  6  6  5  4  4  3  3  3  3  4  4  4  4  5  5  5  5  4  4  4  4  4  3  3  3  3  3  2  2  2  2  2  2  2  2  2
    7  7  7  8  8  8  9  9  10 10 11 10 11 10 10 9  9  8  8  7  7  6  5  5  4  4  3  3  3  3  3  3  4  4  5  5  5  5  5  4  4  4  4  3  3  3  3  3  3  3  2  3  2  3  2  3  3
    7  8  8  8  8  8  9  9  9  9  10 9  10 9  9  8  8  7  7  6  6  5  5  5  4  3  3  3  3  3  3  4  4  4  4  5  5  5  5  4  4  4  4  4  3  3  3  3  3  3  3  3  3  3  3  4  3
    8  8  8  8  8  8  8  9  9  9  9  9  9  8  8  7  7  6  6  5  5  5  5  4  3  4  4  4  4  4  4  4  4  4  4  5  5  5  4  4  4  4  4  4  4  4  3  4  3  4  4  4  4  4  4  4  4
    8  8  8  8  8  8  8  8  8  8  8  8  8  7  7  6  6  5  5  4  4  4  4  3  3  4  4  4  4  5  4  5  5  5  5  5  5  5  5  4  4  4  4  4  4  4  4  4  4  4  4  4  4  5  4  5  5
    8  8  8  8  8  8  8  8  8  8  8  7  7  6  6  5  5  4  4  3  4  3  3  4  4  4  5  5  5  5  5  6  5  6  5  6  5  5  5  5  4  4  4  4  4  4  4  5  5  5  5  5  5  5  5  5  5
    8  9  9  9  8  8  8  8  8  7  7  6  6  6  5  5  4  4  3  3  3  3  3  3  4  4  5  5  5  6  6  6  6  7  6  6  6  6  5  5  5  5  4  4  4  5  5  5  5  5  5  5  5  5  5  5  5
    9  9  9  9  8  8  8  7  7  6  6  6  6  5  5  4  4  3  3  3  3  3  3  3  4  4  5  5  6  6  6  7  7  7  7  7  7  7  6  6  5  5  5  5  5  5  5  5  5  5  5  6  5  5  5  5  5
    9  9  9  9  9  8  8  7  7  6  6  5  5  4  4  4  4  3  3  3  3  3  3  3  3  4  5  5  6  6  6  7  7  7  7  8  7  7  7  7  6  6  5  5  5  5  5  5  5  5  6  6  5  5  5  5  5
    9  9  9  9  9  8  8  7  6  6  5  5  4  4  4  4  4  3  3  3  3  3  3  3  4  4  5  5  6  6  6  7  7  7  8  8  8  8  8  8  7  7  6  6  5  5  5  5  5  5  5  5  5  5  5  5  5
    9  9  9  9  9  8  8  7  6  5  5  4  4  3  4  3  3  4  3  4  3  4  3  4  4  4  5  5  6  6  6  7  7  7  7  7  8  8  8  8  7  7  7  6  6  6  5  5  5  5  5  5  5  5  5  5  5
    9  9  9  9  9  8  8  7  6  5  5  4  4  3  3  3  3  4  4  4  4  4  4  5  4  5  5  5  6  6  6  6  7  7  7  7  7  7  8  8  8  7  7  7  6  6  5  5  5  5  5  5  5  5  5  5  5
  metres_per_level: 5
  places:
    Aubières: [11, 11]
    Couranange: [17, 36]
    Couranaines: [50, 25]
    Brezange: [26, 30]
    Beaurois: [43, 31]
    Pierray: [36, 16]
    Couranoncourt: [2, 14]
    Marbac: [53, 8]
    Grenois: [20, 12]
    Couray: [14, 28]
    Montry: [6, 21]
    Chaumaines Farm: [26, 2]
    Chaumigny Farm: [44, 13]
    Beauraines Farm: [35, 9]
    Courelaines Farm: [4, 27]
    Ormival Farm: [28, 8]
    Grenange Farm: [12, 23]
    Blue's road home: [26, 38]
    Red's road home: [24, 0]
    Rocheuil Hill: [10, 26]
    Fontelaines Hill: [24, 21]
    Pierrignoncourt Hill: [49, 19]
    Beauresac Hill: [2, 2]
    Montraines Hill: [32, 8]
    Couresoncourt Hill: [39, 36]
    Vauray Hill: [12, 2]
    Fonty Hill: [51, 34]
    Tournelières Wood: [34, 28]
    Rochanières Wood: [8, 27]
    Tournignoncourt Wood: [19, 17]
    Vaurival Wood: [45, 33]
    Rochois Wood: [20, 34]
    Pierrois Wood: [22, 2]
  # Each road is a list of waypoints.
  roads:
    - [[0, 3], [2, 1], [3, 1], [5, 4], [7, 5], [7, 11], [2, 14], [2, 16], [5, 17], [6, 20], [5, 21],
       [3, 22], [3, 26], [2, 27], [1, 28], [0, 29]]
    - [[2, 0], [2, 1]]
    - [[6, 21], [9, 22], [10, 24], [13, 25], [13, 27], [15, 28], [16, 28], [18, 29], [18, 31],
       [17, 31], [17, 36], [19, 35], [22, 37], [23, 36], [26, 38], [28, 36], [31, 34], [33, 35],
       [35, 34], [38, 35], [42, 37], [42, 38]]
    - [[7, 11], [8, 11], [10, 12], [11, 11], [14, 13], [19, 10], [21, 11], [20, 12]]
    - [[21, 11], [25, 9], [25, 15], [26, 16], [27, 17], [28, 18], [28, 20], [30, 21], [30, 29],
       [29, 29], [28, 31], [26, 30]]
    - [[24, 0], [24, 7], [25, 7], [25, 9]]
    - [[25, 10], [33, 14], [41, 18], [46, 21], [47, 20], [50, 22], [50, 25], [43, 28], [43, 31],
       [42, 32], [42, 37]]
    - [[27, 30], [27, 36]]
    - [[27, 31], [28, 31]]
    - [[49, 25], [50, 27], [51, 27], [52, 29], [54, 30], [54, 32], [56, 33]]
    - [[50, 22], [52, 21], [52, 19], [53, 17], [53, 15], [55, 13], [54, 13], [54, 14]]
    - [[53, 8], [54, 9], [54, 13]]
    - [[55, 13], [56, 14]]
    - {at: [0, 3], sides: [SW]}
    - {at: [0, 29], sides: [SW]}
    - {at: [2, 0], sides: [N]}
    - {at: [24, 0], sides: [N]}
    - {at: [26, 38], sides: [S]}
    - {at: [42, 38], sides: [S]}
    - {at: [56, 14], sides: [SE]}
    - {at: [56, 33], sides: [SE]}
  # These run between hexes, and slow those who cross.
  streams:
    - {along: [[0, 14], [2, 14], [8, 11], [10, 11], [10, 10], [11, 8], [11, 6]], side: south}
    - along: [[16, 37], [19, 35], [19, 34], [22, 33], [22, 32], [24, 31], [24, 30], [27, 28],
         [27, 27], [25, 26], [25, 25]]
      side: east
    - {along: [[17, 17], [11, 14], [11, 13], [10, 13]], side: north}
    - {along: [[20, 12], [16, 14], [15, 13], [13, 13], [12, 13]], side: north}
    - along: [[27, 11], [33, 14], [34, 17], [34, 18], [34, 17], [41, 13], [41, 12], [46, 10],
         [46, 9], [48, 8], [48, 7], [49, 6], [52, 7], [53, 7]]
      side: south
    - along: [[42, 31], [42, 30], [50, 26], [51, 25], [45, 28], [37, 24], [35, 22], [33, 19]]
      side: east
    - {along: [[56, 26], [54, 26], [53, 25]], side: north}
    - {at: [9, 12], sides: [NE]}
    - {at: [11, 5], sides: [SE]}
    - {at: [11, 12], sides: [SE]}
    - {at: [15, 37], sides: [SE]}
    - {at: [25, 24], sides: [S, SW]}
    - {at: [26, 11], sides: [S]}
    - {at: [33, 18], sides: [SE]}
    - {at: [42, 32], sides: [N, NW]}
    - {at: [52, 25], sides: [SE, S]}
    - {at: [54, 8], sides: [N, NW]}
  bridges:
    - {at: [2, 14], sides: [S]}
    - {at: [36, 16], sides: [SE]}
    - {at: [43, 29], sides: [S]}
    - {at: [49, 25], sides: [S]}

# The attacker scores the points of those that it holds.
objectives:
  - {name: Grenange Farm, at: [12, 23], points: 285, holder: nobody}
  - {name: Fontelaines Hill, at: [24, 21], points: 275, holder: nobody}
  - {name: Couranival Field, at: [33, 20], points: 455, holder: nobody}
  - {name: Rochival Field, at: [44, 18], points: 470, holder: nobody}
  - {name: Beauraines Farm, at: [35, 9], points: 355, holder: defender}
  - {name: Brezange, at: [26, 30], points: 340, holder: attacker}

# The attacker's score at which each result begins.
victory: {minor_defeat: -1186, draw: -1031, minor_victory: 3249, major_victory: 3414}

# Units gather round their formation's 'at', and inherit its quality and facing.
attacker:
  name: Blue
  briefing: >-
    The enemy is marching for the same ground. Be there first. Rochival Field matters most.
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
              leadership: 4
              quality: 4
              at: [10, 25]
              units:
                - {type: infantry, count: 2, men: 500}
                - {type: light_infantry, men: 520}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 4
              quality: 5
              at: [13, 24]
              units:
                - {type: infantry, count: 3, men: 500}
            - name: 3rd Brigade
              leadership: 5
              quality: 3
              at: [12, 28]
              units:
                - {type: infantry, count: 4, men: 550}
        - name: 2nd Division
          leadership: 4
          brigades:
            - name: 4th Brigade
              leadership: 4
              quality: 4
              at: [16, 24]
              units:
                - {type: infantry, count: 2, men: 550}
                - {type: artillery, guns: 8}
            - name: 5th Brigade
              leadership: 4
              quality: 3
              at: [20, 25]
              units:
                - {type: infantry, count: 2, men: 680}
                - {type: light_infantry, men: 390}
            - name: 6th Brigade
              leadership: 3
              quality: 4
              at: [18, 29]
              units:
                - {type: infantry, count: 2, men: 700}
                - {type: light_infantry, men: 500}
                - {type: artillery, guns: 8}
        - name: 3rd Division
          leadership: 2
          brigades:
            - name: 7th Brigade
              leadership: 4
              quality: 4
              at: [23, 26]
              units:
                - {type: infantry, count: 4, men: 520}
            - name: 8th Brigade
              leadership: 4
              quality: 4
              at: [26, 26]
              units:
                - {type: infantry, count: 2, men: 610}
                - {type: artillery, guns: 8}
            - name: 9th Brigade
              leadership: 5
              quality: 3
              at: [25, 30]
              units:
                - {type: infantry, count: 3, men: 640}
    - name: II Corps
      leadership: 4
      wagons: 3
      divisions:
        - name: 4th Division
          leadership: 3
          brigades:
            - name: 10th Brigade
              leadership: 3
              quality: 3
              at: [30, 26]
              units:
                - {type: infantry, count: 2, men: 620}
                - {type: artillery, guns: 8}
            - name: 11th Brigade
              leadership: 4
              quality: 5
              at: [32, 28]
              units:
                - {type: infantry, count: 3, men: 650}
            - name: 12th Brigade
              leadership: 2
              quality: 5
              at: [31, 30]
              units:
                - {type: infantry, count: 2, men: 580}
                - {type: light_infantry, men: 530}
                - {type: artillery, guns: 8}
        - name: 5th Division
          leadership: 3
          brigades:
            - name: 13th Brigade
              leadership: 5
              quality: 5
              at: [36, 27]
              units:
                - {type: infantry, count: 4, men: 580}
            - name: 14th Brigade
              leadership: 5
              quality: 6
              at: [40, 26]
              units:
                - {type: infantry, count: 4, men: 670}
            - name: 15th Brigade
              leadership: 3
              quality: 5
              at: [38, 31]
              units:
                - {type: infantry, count: 2, men: 620}
                - {type: artillery, guns: 8}
        - name: 6th Division
          leadership: 4
          brigades:
            - name: 16th Brigade
              leadership: 5
              quality: 4
              at: [43, 25]
              units:
                - {type: infantry, count: 3, men: 500}
            - name: 17th Brigade
              leadership: 3
              quality: 5
              at: [46, 25]
              units:
                - {type: infantry, count: 3, men: 500}
                - {type: artillery, guns: 8}
            - name: 18th Brigade
              leadership: 2
              quality: 5
              at: [44, 29]
              units:
                - {type: infantry, count: 3, men: 530}
    - name: III Corps
      leadership: 4
      wagons: 3
      divisions:
        - name: 7th Division
          leadership: 3
          brigades:
            - name: 19th Brigade
              leadership: 4
              quality: 4
              at: [17, 33]
              units:
                - {type: infantry, count: 2, men: 660}
                - {type: light_infantry, men: 450}
                - {type: artillery, guns: 8}
            - name: 20th Brigade
              leadership: 5
              quality: 4
              at: [23, 36]
              units:
                - {type: infantry, count: 3, men: 580}
            - name: 21st Brigade
              leadership: 3
              quality: 5
              at: [20, 36]
              units:
                - {type: infantry, count: 2, men: 510}
                - {type: artillery, guns: 8}
        - name: 8th Division
          leadership: 2
          brigades:
            - name: 22nd Brigade
              leadership: 5
              quality: 4
              at: [26, 35]
              units:
                - {type: infantry, count: 3, men: 610}
            - name: 23rd Brigade
              leadership: 4
              quality: 5
              at: [29, 35]
              units:
                - {type: infantry, count: 2, men: 540}
                - {type: artillery, guns: 8}
            - name: 24th Brigade
              leadership: 4
              quality: 5
              at: [27, 37]
              units:
                - {type: infantry, count: 4, men: 470}
        - name: 9th Division
          leadership: 3
          arrives: 2
          at: [42, 38]
          brigades:
            - name: 25th Cavalry Brigade
              leadership: 4
              quality: 4
              units:
                - {type: cavalry, count: 3, men: 390}
            - name: 26th Cavalry Brigade
              leadership: 4
              quality: 2
              units:
                - {type: heavy_cavalry, count: 2, men: 300}
                - {type: horse_artillery, guns: 6}
            - name: 27th Cavalry Brigade
              leadership: 3
              quality: 3
              units:
                - {type: cavalry, count: 2, men: 400}
                - {type: horse_artillery, guns: 6}

defender:
  name: Red
  briefing: >-
    The enemy is marching for the same ground. Be there first. Rochival Field matters most.
  retreat: Red's road home
  scatter: 1
  corps:
    - name: I Corps
      leadership: 2
      wagons: 3
      divisions:
        - name: 1st Division
          leadership: 4
          brigades:
            - name: 1st Brigade
              leadership: 3
              quality: 4
              at: [47, 12]
              units:
                - {type: infantry, count: 2, men: 550}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 3
              quality: 4
              at: [43, 12]
              units:
                - {type: infantry, count: 3, men: 640}
            - name: 3rd Brigade
              leadership: 3
              quality: 4
              at: [45, 8]
              units:
                - {type: infantry, count: 3, men: 650}
        - name: 2nd Division
          leadership: 3
          brigades:
            - name: 4th Brigade
              leadership: 4
              quality: 4
              at: [40, 13]
              units:
                - {type: infantry, count: 2, men: 530}
                - {type: artillery, guns: 8}
            - name: 5th Brigade
              leadership: 3
              quality: 4
              at: [36, 14]
              units:
                - {type: infantry, count: 2, men: 480}
                - {type: light_infantry, men: 490}
            - name: 6th Brigade
              leadership: 4
              quality: 4
              at: [38, 10]
              units:
                - {type: infantry, count: 2, men: 610}
                - {type: artillery, guns: 8}
        - name: 3rd Division
          leadership: 2
          brigades:
            - name: 7th Brigade
              leadership: 4
              quality: 4
              at: [33, 13]
              units:
                - {type: infantry, count: 3, men: 530}
            - name: 8th Brigade
              leadership: 2
              quality: 6
              at: [30, 13]
              units:
                - {type: infantry, count: 2, men: 500}
                - {type: artillery, guns: 8}
            - name: 9th Brigade
              leadership: 3
              quality: 6
              at: [31, 9]
              units:
                - {type: infantry, count: 3, men: 560}
    - name: II Corps
      leadership: 4
      wagons: 3
      divisions:
        - name: 4th Division
          leadership: 3
          brigades:
            - name: 10th Brigade
              leadership: 3
              quality: 4
              at: [26, 13]
              units:
                - {type: infantry, count: 2, men: 660}
                - {type: artillery, guns: 8}
            - name: 11th Brigade
              leadership: 3
              quality: 3
              at: [23, 13]
              units:
                - {type: infantry, count: 3, men: 560}
            - name: 12th Brigade
              leadership: 3
              quality: 4
              at: [25, 9]
              units:
                - {type: infantry, count: 2, men: 490}
                - {type: artillery, guns: 8}
        - name: 5th Division
          leadership: 4
          brigades:
            - name: 13th Brigade
              leadership: 3
              quality: 4
              at: [20, 12]
              units:
                - {type: infantry, count: 2, men: 510}
                - {type: light_infantry, men: 410}
            - name: 14th Brigade
              leadership: 3
              quality: 4
              at: [17, 11]
              units:
                - {type: infantry, count: 2, men: 650}
                - {type: artillery, guns: 8}
            - name: 15th Brigade
              leadership: 4
              quality: 4
              at: [18, 8]
              units:
                - {type: infantry, count: 3, men: 680}
        - name: 6th Division
          leadership: 4
          brigades:
            - name: 16th Brigade
              leadership: 3
              quality: 4
              at: [13, 11]
              units:
                - {type: infantry, count: 2, men: 570}
                - {type: light_infantry, men: 400}
                - {type: artillery, guns: 8}
            - name: 17th Brigade
              leadership: 3
              quality: 6
              at: [9, 12]
              units:
                - {type: infantry, count: 4, men: 470}
            - name: 18th Brigade
              leadership: 4
              quality: 4
              at: [11, 8]
              units:
                - {type: infantry, count: 2, men: 570}
                - {type: artillery, guns: 8}
    - name: III Corps
      leadership: 4
      wagons: 3
      divisions:
        - name: 7th Division
          leadership: 2
          brigades:
            - name: 19th Brigade
              leadership: 4
              quality: 3
              at: [39, 4]
              units:
                - {type: infantry, count: 4, men: 610}
            - name: 20th Brigade
              leadership: 5
              quality: 5
              at: [36, 5]
              units:
                - {type: infantry, count: 2, men: 520}
                - {type: light_infantry, men: 530}
            - name: 21st Brigade
              leadership: 3
              quality: 5
              at: [37, 2]
              units:
                - {type: infantry, count: 3, men: 670}
                - {type: artillery, guns: 8}
        - name: 8th Division
          leadership: 3
          brigades:
            - name: 22nd Brigade
              leadership: 3
              quality: 5
              at: [32, 5]
              units:
                - {type: infantry, count: 5, men: 660}
            - name: 23rd Brigade
              leadership: 3
              quality: 6
              at: [28, 4]
              units:
                - {type: infantry, count: 3, men: 660}
                - {type: artillery, guns: 8}
            - name: 24th Brigade
              leadership: 4
              quality: 5
              at: [31, 2]
              units:
                - {type: infantry, count: 2, men: 650}
                - {type: light_infantry, men: 490}
        - name: 9th Division
          leadership: 2
          brigades:
            - name: 25th Cavalry Brigade
              leadership: 3
              quality: 3
              at: [24, 4]
              units:
                - {type: heavy_cavalry, count: 3, men: 300}
            - name: 26th Cavalry Brigade
              leadership: 3
              quality: 4
              at: [21, 3]
              units:
                - {type: cavalry, count: 3, men: 350}
            - name: 27th Cavalry Brigade
              leadership: 3
              quality: 4
              at: [20, 1]
              units:
                - {type: heavy_cavalry, count: 4, men: 310}
