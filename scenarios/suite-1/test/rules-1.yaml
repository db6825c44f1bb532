# Made by strada new, with seed 17020. Edit freely, then run strada check.
# In 94 trial games between scripted commanders, the attacker won 20 and the defender 74.
format: 2
name: Assault on Grenival Farm
description: >-
  An invented battle: Blue's 45,400 men and 98 guns against Red's 37,500 men and 54 guns.
ruleset: civil-war
start: "10:00"
# Each turn is 15 minutes.
turns: 33

# A hex is [column, row] from 0, or the name of a place. Odd columns sit lower.
map:
  # . clear, f forest, v village, r rough, m marsh, h farm, e earthwork, = ford, b bridge, ~ water,
  # x impassable
  terrain: |
    . . . . . . . . . . . . . . . . r . . . . . . r f . . . . . . . . . . . . . . . . . . . . . . . . r . . .
    . . . . . . . . . . . . . . . . . . . . . . . r r r . . . . . . . . . . . . . . . . . . . . . . . r r r .
    . . . . . . . . . . . . . . f f . . . v . . . r r r . . . . . . . . . . . . . r . r . . . . . . . r r r f
    . . . . . . . . . . . . . . f . . . . . . . . . r r . . . . . . . . . . . . . r r r . . . . . . . . r . r
    . . . . . . . . . . . . . . . . . . f f . . . . . . . . . . . . . . . f . f f . r r . . . . . . . . . . .
    . . . . . . . . . . . . . . . f f f f f . . . . . . . . . . . . . . f f f f f f . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . f f f f f . . . . . . . . . . . . . . f f f f f f f . . . . . . . . . . . .
    . . . . . . . . . . . . . f f f f f f f . . . . . . . . . . . . . . . f f h . . f f . . . . . . . . . . .
    . . . . . . . . . . . . . f f f . . f . . . . . . . . . . . . . . . . f f . . . f f . . . f . . . . . . .
    . . . . . . . . . . . . . . f . . . f . . . . . . . . . . . . . . . f . f f . f . . . . f . . . . . h . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . h . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . v . . . . . . . . . . . f f . . . . . . . . . . . v v . . . . . . . . . . . . . . . f
    r . . . . . . . . . v v . . . . . . . . . f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . f
    r . . . . . . . . . v . . . . . . . . . . f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . f
    . . . . . . . . . . . . . . . . . . . . . f f f f . . . . . . . . . . . . . . r . . . . . . . . . . . . f
    . . . . . . . . . . . . . . . . . . . . f f f f f . . . . . . . . . . . . . . . . . . v . v . . . . . . f
    . . . . . . . . . . . . . . . . . . . f f f f f f . . . . . . . . . . . . . . . . . . . v . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . f f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . f . . h . . . . . . . . . . v . . . . . . . . . . . . . . .
    . . . . . . . . . . . e . . . . . . . . . . . . . . . . . . . . . . . . . v v f f f . . . . . . . . . . .
    . . . . . . . . . . . . . . . v v . . . . . . . . . . . . . . . . . . . v f f f f f f f . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f f f f . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f f f . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f . . . . . . . . . .
    . . . . . . . . . . . . . . . v v . . . . . . . . . . . . . . v . . . . . . . . f f . . . . . . . . . . .
    . . . . . . . . . . . . . . . . v f . . . . . . . . . . . . . . . . . . . . . . f f . . . . v v v . . . .
    . . . . . . . . . . . . . . . . . f f f . . . . . . . . . . . . . . . . . . . . . . . . . . v . . . . . .
    . . . . . . v v . . . . . . . f f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . v v . . . . . . . . f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . f f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . r . . . . . . . . . . . f f f f f f f . . . . . . . . . . . . . v . v . . . . . . . . . . . h . . . . .
    r r r r . . . . . . . . h f f f f f f f f . . . . . . . . . . . . . v f f . . . . . . . . . . . . . . f f
    r r r r r . . . . . . . . . f . f f f f . . . . . . . . . . . . . . v . f . . . . . . . . . . . . . . . f
    r f f r . . . . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    f f r . . . . . . . . . . . . . . . . . . . . . . . . . r . . . . . . r . . . . . r r r . . . . . . . . .
    f . . . . . . . . . . . . . . . . . . . . . . . . . . f r . . . . . . f r . . . . . r r . . . . . . . . .
  # The level of each hex.
  elevation: |
    5 6 7 7 8 8 8 8 8 8 8 7 7 6 5 5 5 4 4 4 3 2 3 3 3 4 4 5 5 6 6 6 6 6 5 5 5 4 4 4 4 4 4 2 4 4 4 4 4 3 3 3 3
    5 5 6 6 7 7 8 7 7 7 7 6 6 5 5 4 4 4 4 4 3 2 3 4 4 5 5 6 6 6 6 6 6 5 5 5 4 4 4 4 4 3 3 2 3 3 4 4 4 4 4 4 4
    5 5 6 6 7 6 7 6 7 6 6 5 5 4 4 3 3 3 3 2 2 4 4 5 5 6 6 6 6 6 6 6 6 5 5 5 5 4 4 4 3 3 3 2 3 3 4 4 4 5 5 5 5
    4 4 5 5 6 6 6 5 6 5 5 4 4 3 3 2 3 2 2 3 4 4 5 6 6 7 7 7 6 6 6 5 5 5 5 5 5 4 4 3 3 2 2 2 2 3 4 4 5 5 5 6 6
    4 4 4 5 5 5 5 5 5 4 4 4 4 3 3 2 2 3 3 4 4 4 5 6 7 7 7 7 6 6 6 5 5 5 5 4 4 4 4 3 3 2 2 2 2 3 4 4 5 5 6 6 6
    4 4 4 4 5 5 5 4 4 4 4 4 4 3 3 3 3 3 3 4 4 5 5 6 7 7 7 7 7 6 6 5 5 5 5 4 4 3 3 3 3 2 2 2 2 3 4 4 5 5 6 6 7
    4 4 4 4 4 4 4 4 4 3 4 4 4 4 4 4 4 4 4 5 5 5 6 6 7 7 8 8 7 6 6 5 5 5 4 3 3 2 3 2 2 2 2 3 3 3 4 4 5 5 5 6 6
    4 4 4 4 4 4 4 3 3 3 4 4 4 5 4 5 4 5 5 5 5 6 6 6 7 7 7 7 7 6 6 5 5 4 4 3 3 2 2 2 2 3 3 3 3 4 4 4 4 5 5 5 6
    4 3 4 4 4 4 4 3 3 3 4 4 5 5 5 5 5 5 5 5 5 6 6 6 7 7 7 7 7 6 6 5 5 4 4 3 3 2 2 3 3 3 3 4 4 4 4 5 5 5 5 6 6
    3 3 3 3 4 3 3 3 3 3 4 4 4 4 5 4 5 5 5 5 6 6 6 6 7 6 7 6 6 5 5 5 5 4 4 3 3 3 3 3 3 4 4 4 4 5 5 5 5 5 5 6 6
    3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 5 5 5 6 6 6 6 6 6 6 6 6 5 5 5 5 4 4 4 3 3 3 4 4 4 4 4 5 5 5 5 6 6 6 6 7
    3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 5 5 6 6 6 6 6 5 5 5 5 5 5 5 5 4 4 4 4 4 4 4 4 4 4 4 5 5 5 5 6 6 6 6 7
    3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 4 4 4 4 4 4 4 4 4 4 4 4 5 5 5 6 5 6 6 6
    4 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 5 5 5 5 5 5 5 5 5 5 5 5 5 5 4 4 4 4 4 4 5 5 4 4 4 4 4 4 4 5 5 5 5 5 6
    4 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 5 5 5 5 5 5 5 5 5 5 5 4 5 5 4 5 5 5 5 5 5 5 5 5 4 4 4 4 4 4 5 5 5 5 5
    3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 5 5 5 5 5 5 4 4 4 4 4 4 5 5 5 5 5 5 5 5 5 5 5 4 4 4 4 4 4 4 4 5 5 5
    3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 5 5 5 5 4 4 4 4 5 5 4 4 4 4 4 4 4 4 4 5 5
    3 3 3 4 4 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 5 4 4 5 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4
    3 4 4 5 5 5 4 4 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 5 5 5 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4
    4 5 5 5 5 5 5 5 3 3 3 4 3 3 3 3 3 3 4 4 4 4 4 4 4 5 5 5 5 6 5 5 4 5 5 5 5 5 4 4 4 4 4 4 4 4 5 5 4 5 4 4 4
    5 5 5 5 5 6 6 6 4 4 3 5 4 4 4 4 3 4 4 4 4 4 4 4 5 6 6 6 6 6 5 6 5 6 6 6 6 5 5 4 4 4 4 4 5 5 5 5 5 5 4 4 4
    5 5 5 5 5 5 6 6 5 6 5 6 5 5 4 4 4 4 4 4 4 5 5 5 5 6 6 6 6 6 6 6 6 6 6 6 6 5 5 4 4 4 4 4 5 6 6 6 5 5 5 5 4
    4 4 5 4 4 4 5 5 6 6 6 6 6 5 5 5 4 4 4 4 5 6 6 6 6 6 6 6 6 5 6 6 6 6 6 6 6 5 5 4 4 4 4 5 5 6 6 6 5 6 5 5 5
    4 4 4 4 4 4 4 4 5 5 6 5 6 6 5 5 4 4 4 5 5 6 6 6 6 6 6 6 5 5 6 5 6 6 6 6 6 5 5 4 4 4 4 4 5 5 6 6 6 6 6 6 6
    4 4 4 3 3 4 4 4 4 4 5 5 5 5 5 5 4 4 4 5 5 5 5 6 6 5 5 5 5 4 5 4 5 5 5 5 5 5 4 4 4 4 4 4 4 4 5 5 6 6 6 6 6
    4 3 3 3 3 3 3 4 4 4 5 4 5 4 4 4 4 4 4 5 5 5 5 5 5 5 5 5 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 6 5 6 6 6
    3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 5 5 5 5 5 5 5 5 5 5 5 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 5 4 5 5 5
    3 3 3 2 2 2 3 3 3 3 4 4 4 4 4 4 5 5 5 5 5 5 5 5 5 5 5 5 5 5 4 5 4 5 5 5 5 5 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4
    2 2 2 2 2 2 2 2 3 3 4 4 4 4 4 5 5 5 5 5 5 5 5 5 5 6 5 5 5 5 5 5 5 5 5 5 5 5 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4
    2 2 2 1 1 1 1 2 3 3 4 4 4 5 5 5 5 5 5 5 5 6 6 6 6 6 6 5 5 5 5 5 5 5 5 5 5 5 4 4 4 4 4 4 4 4 4 4 4 4 4 3 4
    2 2 2 1 1 1 1 2 3 3 4 4 5 5 5 6 6 6 5 6 6 6 6 6 6 6 6 5 5 5 5 5 5 4 5 4 5 4 4 4 4 4 4 4 4 4 4 3 3 3 3 4 3
    1 2 1 1 1 1 1 2 3 4 4 5 5 6 6 7 7 7 6 6 6 6 6 6 6 6 6 5 5 5 5 5 5 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 4 4 4
    1 1 1 1 1 2 2 3 3 4 5 5 6 6 7 7 7 7 7 7 6 6 6 6 6 5 5 5 5 5 5 5 4 4 4 4 4 4 4 5 5 5 5 5 5 4 4 4 3 4 4 4 4
    0 1 1 1 1 2 2 4 4 5 5 6 6 6 7 7 8 8 7 7 7 7 7 6 6 5 5 4 4 4 5 5 4 4 4 4 5 5 5 5 5 5 5 5 5 5 4 5 4 4 4 5 4
    0 0 1 1 2 2 3 4 5 5 5 6 6 6 7 7 8 8 8 8 7 7 7 6 5 5 4 4 4 4 5 5 5 5 5 5 5 5 5 5 5 5 5 6 6 6 5 5 5 5 5 5 5
    0 0 1 2 2 3 3 4 5 6 6 6 6 7 7 7 8 8 8 8 8 7 7 6 5 4 4 4 4 4 5 5 5 5 5 5 5 5 5 5 5 5 6 6 6 6 6 6 6 6 5 5 5
    0 1 1 2 2 3 4 5 5 6 6 7 6 7 7 8 8 8 8 7 7 7 6 6 5 4 4 4 4 4 5 5 5 4 4 4 5 5 5 5 5 5 5 6 6 6 6 6 6 6 6 5 5
    1 2 2 2 2 3 4 5 6 7 7 7 7 8 8 8 8 8 8 7 7 6 6 5 5 5 4 4 4 4 5 4 4 3 4 3 4 4 4 4 5 5 5 5 6 5 6 5 5 5 5 5 5
  metres_per_level: 5
  places:
    Fontange: [15, 22]
    Grenival Farm: [26, 20]
    Ormaines: [37, 21]
    Vauray: [47, 27]
    Brezay: [16, 26]
    Vaurelières: [19, 2]
    Vaury: [6, 30]
    Rochoncourt: [31, 26]
    Beaureuil: [10, 13]
    Clairy: [44, 17]
    Sauvival: [34, 33]
    Aubival: [36, 12]
    Beauresières Farm: [47, 32]
    Sauvay Farm: [12, 33]
    Montray Farm: [50, 9]
    Fontanival Farm: [37, 7]
    Pierry Farm: [21, 11]
    Blue's road home: [24, 0]
    Red's road home: [23, 37]
    Clairières Redoubt: [11, 21]
    Pierranival Hill: [27, 6]
    Sauvaines Hill: [6, 20]
    Auboncourt Hill: [6, 1]
    Vaureloncourt Hill: [45, 21]
    Aubois Hill: [21, 22]
    Greneleuil Hill: [20, 35]
    Pierrignange Hill: [12, 8]
    Pierreuil Wood: [22, 17]
    Clairely Wood: [40, 23]
    Ormay Wood: [16, 32]
    Tournelières Wood: [17, 6]
    Chaumanaines Wood: [35, 5]
  # Each road is a list of waypoints.
  roads:
    - [[0, 3], [1, 3], [1, 7], [3, 8], [4, 10], [12, 14], [18, 17], [19, 19], [18, 21], [15, 22],
       [15, 25], [16, 26], [15, 26], [14, 28], [8, 31], [7, 32], [6, 31], [4, 32], [3, 33], [0, 35]]
    - [[6, 30], [6, 31]]
    - [[7, 32], [7, 35], [10, 37]]
    - [[15, 25], [16, 25], [19, 26], [20, 29], [20, 31], [23, 32], [23, 37]]
    - [[18, 17], [19, 15], [19, 8], [20, 7], [20, 6], [22, 5], [27, 7], [28, 9], [33, 11], [34, 13],
       [36, 12], [39, 12], [42, 14], [42, 16], [44, 17], [37, 20], [36, 23], [36, 25], [32, 27],
       [31, 26]]
    - [[19, 2], [21, 1], [22, 2], [22, 5]]
    - [[19, 20], [19, 26]]
    - [[22, 2], [24, 1], [24, 0]]
    - [[23, 32], [31, 28], [33, 29], [33, 32], [34, 33]]
    - [[32, 27], [33, 27], [33, 29]]
    - [[39, 19], [44, 22], [45, 23], [47, 24], [47, 29], [52, 32]]
    - [[42, 14], [47, 11], [47, 9], [51, 7], [50, 7], [50, 8]]
    - [[45, 0], [46, 1], [47, 2], [48, 3], [50, 7]]
    - [[51, 7], [52, 8]]
    - {at: [0, 3], sides: [NW]}
    - {at: [0, 35], sides: [SW]}
    - {at: [10, 37], sides: [S]}
    - {at: [23, 37], sides: [S]}
    - {at: [24, 0], sides: [N]}
    - {at: [45, 0], sides: [N]}
    - {at: [52, 8], sides: [SE]}
    - {at: [52, 32], sides: [SE]}
  # These run between hexes, and slow those who cross.
  streams:
    - along: [[0, 16], [2, 16], [4, 15], [6, 16], [6, 15], [8, 13], [9, 12], [7, 9], [7, 7], [8, 7]]
      side: east
    - along: [[0, 33], [3, 31], [3, 30], [11, 26], [13, 26], [16, 25], [19, 26], [19, 28]]
      side: south
    - {along: [[17, 5], [15, 4], [15, 3], [20, 1], [20, 0]], side: east}
    - along: [[25, 25], [27, 24], [30, 25], [38, 25], [39, 24], [41, 25], [41, 24], [40, 23],
         [40, 21], [41, 20], [39, 18], [37, 17], [35, 18], [34, 18], [32, 19], [30, 18], [30, 17],
         [29, 15]]
      side: east
    - along: [[26, 17], [25, 17], [24, 19], [21, 19], [19, 20], [18, 20], [16, 20], [15, 19],
         [13, 19], [11, 18], [9, 18], [7, 17]]
      side: north
    - {along: [[34, 12], [36, 11], [36, 8], [42, 5], [42, 3], [43, 1], [43, 0]], side: east}
    - {along: [[34, 32], [41, 28], [41, 27], [42, 27]], side: south}
    - {along: [[52, 31], [51, 30], [48, 32], [46, 29], [46, 28], [44, 27]], side: north}
    - {along: [[42, 19], [42, 18], [46, 16], [47, 16]], side: south}
    - {at: [6, 17], sides: [NE]}
    - {at: [8, 6], sides: [S, SW]}
    - {at: [8, 7], sides: [NE]}
    - {at: [29, 14], sides: [SE]}
    - {at: [33, 32], sides: [NE]}
    - {at: [42, 20], sides: [N, NW]}
    - {at: [42, 26], sides: [S, SW]}
    - {at: [43, 26], sides: [SE, S, SW]}
    - {at: [47, 16], sides: [SE]}
  bridges:
    - {at: [15, 25], sides: [SE]}
    - {at: [19, 19], sides: [S]}
    - {at: [34, 26], sides: [NE]}
    - {at: [40, 19], sides: [NE]}
    - {at: [49, 30], sides: [SE]}

# The attacker scores the points of those that it holds.
objectives:
  - {name: Fontange, at: [15, 22], points: 275, holder: defender}
  - {name: Grenival Farm, at: [26, 20], points: 365, holder: defender}
  - {name: Ormaines, at: [37, 21], points: 245, holder: defender}
  - {name: Tournières Crossroads, at: [23, 32], points: 240, holder: defender}
  - {name: Sauvival, at: [34, 33], points: 270, holder: defender}

# The attacker's score at which each result begins.
victory: {minor_defeat: -852, draw: -795, minor_victory: -749, major_victory: 323}

# Units gather round their formation's 'at', and inherit its quality and facing.
attacker:
  name: Blue
  briefing: The enemy stands on the defensive. Break his line. Grenival Farm matters most.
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
              leadership: 3
              quality: 4
              at: [43, 13]
              units:
                - {type: infantry, count: 2, men: 530}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 4
              quality: 4
              at: [40, 12]
              units:
                - {type: infantry, count: 2, men: 720}
                - {type: light_infantry, men: 430}
            - name: 3rd Brigade
              leadership: 3
              quality: 4
              at: [42, 9]
              units:
                - {type: infantry, count: 3, men: 580}
        - name: 2nd Division
          leadership: 2
          brigades:
            - name: 4th Brigade
              leadership: 3
              quality: 5
              at: [37, 11]
              units:
                - {type: infantry, count: 2, men: 560}
                - {type: artillery, guns: 8}
            - name: 5th Brigade
              leadership: 4
              quality: 3
              at: [34, 11]
              units:
                - {type: infantry, count: 2, men: 670}
                - {type: light_infantry, men: 460}
            - name: 6th Brigade
              leadership: 3
              quality: 5
              at: [34, 7]
              units:
                - {type: infantry, count: 2, men: 570}
                - {type: artillery, guns: 8}
        - name: 3rd Division
          leadership: 2
          brigades:
            - name: 7th Brigade
              leadership: 4
              quality: 4
              at: [31, 11]
              units:
                - {type: infantry, count: 3, men: 660}
            - name: 8th Brigade
              leadership: 4
              quality: 3
              at: [28, 12]
              units:
                - {type: infantry, count: 3, men: 570}
                - {type: light_infantry, men: 510}
            - name: 9th Brigade
              leadership: 4
              quality: 3
              at: [29, 7]
              units:
                - {type: infantry, count: 3, men: 580}
                - {type: artillery, guns: 8}
    - name: II Corps
      leadership: 2
      wagons: 3
      divisions:
        - name: 4th Division
          leadership: 3
          brigades:
            - name: 10th Brigade
              leadership: 4
              quality: 4
              at: [25, 12]
              units:
                - {type: infantry, count: 4, men: 570}
            - name: 11th Brigade
              leadership: 4
              quality: 4
              at: [21, 12]
              units:
                - {type: infantry, count: 2, men: 690}
                - {type: artillery, guns: 8}
            - name: 12th Brigade
              leadership: 5
              quality: 5
              at: [23, 9]
              units:
                - {type: infantry, count: 3, men: 760}
        - name: 5th Division
          leadership: 5
          brigades:
            - name: 13th Brigade
              leadership: 4
              quality: 3
              at: [18, 13]
              units:
                - {type: infantry, count: 2, men: 770}
                - {type: artillery, guns: 8}
            - name: 14th Brigade
              leadership: 2
              quality: 3
              at: [15, 12]
              units:
                - {type: infantry, count: 4, men: 660}
            - name: 15th Brigade
              leadership: 2
              quality: 3
              at: [17, 8]
              units:
                - {type: infantry, count: 2, men: 730}
                - {type: light_infantry, men: 600}
        - name: 6th Division
          leadership: 3
          brigades:
            - name: 16th Brigade
              leadership: 3
              quality: 5
              at: [12, 12]
              units:
                - {type: infantry, count: 2, men: 570}
                - {type: artillery, guns: 8}
            - name: 17th Brigade
              leadership: 4
              quality: 5
              at: [9, 11]
              units:
                - {type: infantry, count: 2, men: 680}
                - {type: light_infantry, men: 460}
            - name: 18th Brigade
              leadership: 4
              quality: 3
              at: [11, 7]
              units:
                - {type: infantry, count: 2, men: 570}
                - {type: artillery, guns: 8}
    - name: III Corps
      leadership: 3
      wagons: 3
      divisions:
        - name: 7th Division
          leadership: 2
          brigades:
            - name: 19th Brigade
              leadership: 4
              quality: 5
              at: [35, 2]
              units:
                - {type: infantry, count: 2, men: 590}
                - {type: light_infantry, men: 580}
            - name: 20th Brigade
              leadership: 2
              quality: 4
              at: [32, 3]
              units:
                - {type: infantry, count: 2, men: 580}
                - {type: artillery, guns: 8}
            - name: 21st Brigade
              leadership: 5
              quality: 5
              at: [33, 0]
              units:
                - {type: infantry, count: 2, men: 730}
                - {type: light_infantry, men: 520}
        - name: 8th Division
          leadership: 6
          brigades:
            - name: 22nd Brigade
              leadership: 4
              quality: 4
              at: [27, 3]
              units:
                - {type: infantry, count: 4, men: 550}
            - name: 23rd Brigade
              leadership: 5
              quality: 5
              at: [24, 4]
              units:
                - {type: infantry, count: 2, men: 520}
                - {type: artillery, guns: 8}
            - name: 24th Brigade
              leadership: 4
              quality: 4
              at: [26, 1]
              units:
                - {type: infantry, count: 2, men: 690}
                - {type: light_infantry, men: 490}
        - name: 9th Division
          leadership: 4
          brigades:
            - name: 25th Cavalry Brigade
              leadership: 4
              quality: 4
              at: [20, 4]
              units:
                - {type: cavalry, count: 3, men: 320}
                - {type: horse_artillery, guns: 6}
            - name: 26th Cavalry Brigade
              leadership: 2
              quality: 4
              at: [17, 3]
              units:
                - {type: heavy_cavalry, count: 2, men: 280}
                - {type: horse_artillery, guns: 6}
            - name: 27th Cavalry Brigade
              leadership: 3
              quality: 4
              at: [18, 1]
              units:
                - {type: cavalry, count: 3, men: 320}
                - {type: horse_artillery, guns: 6}

defender:
  name: Red
  briefing: Hold your position. Grenival Farm matters most.
  retreat: Red's road home
  scatter: 1
  corps:
    - name: I Corps
      leadership: 4
      wagons: 2
      divisions:
        - name: 1st Division
          leadership: 2
          brigades:
            - name: 1st Brigade
              leadership: 4
              quality: 3
              at: [15, 23]
              units:
                - {type: infantry, count: 2, men: 550}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 3
              quality: 4
              at: [15, 27]
              units:
                - {type: infantry, count: 4, men: 520}
                - {type: light_infantry, men: 550}
        - name: 2nd Division
          leadership: 4
          brigades:
            - name: 3rd Brigade
              leadership: 3
              quality: 5
              at: [18, 24]
              units:
                - {type: infantry, count: 3, men: 630}
                - {type: light_infantry, men: 480}
            - name: 4th Brigade
              leadership: 2
              quality: 2
              at: [22, 24]
              units:
                - {type: infantry, count: 4, men: 700}
                - {type: artillery, guns: 8}
            - name: 5th Brigade
              leadership: 4
              quality: 4
              at: [20, 28]
              units:
                - {type: infantry, count: 5, men: 650}
        - name: 3rd Division
          leadership: 3
          brigades:
            - name: 6th Brigade
              leadership: 4
              quality: 5
              at: [26, 23]
              units:
                - {type: infantry, count: 3, men: 510}
                - {type: light_infantry, men: 510}
                - {type: artillery, guns: 8}
            - name: 7th Brigade
              leadership: 4
              quality: 5
              at: [26, 27]
              units:
                - {type: infantry, count: 4, men: 630}
                - {type: light_infantry, men: 510}
    - name: II Corps
      leadership: 5
      wagons: 2
      divisions:
        - name: 4th Division
          leadership: 5
          brigades:
            - name: 8th Brigade
              leadership: 3
              quality: 3
              at: [30, 23]
              units:
                - {type: infantry, count: 3, men: 550}
                - {type: light_infantry, men: 400}
            - name: 9th Brigade
              leadership: 3
              quality: 4
              at: [30, 27]
              units:
                - {type: infantry, count: 3, men: 510}
                - {type: artillery, guns: 8}
        - name: 5th Division
          leadership: 4
          brigades:
            - name: 10th Brigade
              leadership: 3
              quality: 3
              at: [34, 22]
              units:
                - {type: infantry, count: 4, men: 650}
            - name: 11th Brigade
              leadership: 4
              quality: 3
              at: [37, 22]
              units:
                - {type: infantry, count: 2, men: 670}
                - {type: light_infantry, men: 470}
                - {type: artillery, guns: 8}
            - name: 12th Brigade
              leadership: 3
              quality: 5
              at: [36, 26]
              units:
                - {type: infantry, count: 4, men: 690}
    - name: III Corps
      leadership: 5
      wagons: 2
      divisions:
        - name: 6th Division
          leadership: 2
          brigades:
            - name: 13th Brigade
              leadership: 3
              quality: 4
              at: [22, 33]
              units:
                - {type: infantry, count: 3, men: 710}
                - {type: artillery, guns: 8}
            - name: 14th Brigade
              leadership: 4
              quality: 5
              at: [23, 35]
              units:
                - {type: infantry, count: 2, men: 620}
                - {type: light_infantry, men: 580}
        - name: 7th Division
          leadership: 5
          brigades:
            - name: 15th Cavalry Brigade
              leadership: 4
              quality: 5
              at: [26, 32]
              units:
                - {type: cavalry, count: 5, men: 380}
            - name: 16th Cavalry Brigade
              leadership: 4
              quality: 5
              at: [30, 32]
              units:
                - {type: cavalry, count: 4, men: 350}
            - name: 17th Cavalry Brigade
              leadership: 5
              quality: 4
              at: [28, 34]
              units:
                - {type: cavalry, count: 3, men: 400}
                - {type: horse_artillery, guns: 6}
