# Made by strada new, with seed 16044. Edit freely, then run strada check.
# In 91 trial games between scripted commanders, the attacker won 61 and the defender 30.
format: 2
name: Assault on Fontières
description: >-
  An invented battle: Blue's 47,800 men and 86 guns against Red's 33,060 men and 66 guns.
ruleset: napoleonic
start: "07:30"
# Each turn is 15 minutes.
turns: 34

# A hex is [column, row] from 0, or the name of a place. Odd columns sit lower.
map:
  # . clear, f forest, v village, r rough, m marsh, h farm, e earthwork, = ford, b bridge, ~ water,
  # x impassable
  terrain: |
    . . . . . . . . . . . . . . . f f . . . . . . . . . . . . . . . . f f f f f f . . . . . . . . . . . . . f .
    . . . . . . . . . . v . . . . . f . . . . . . . . . . . . . . . f . f f f . . . . . . . . . . . . . . . f .
    . . . . . . . . . . v . . . . . . . f . v . . . . . . . . . . . f f f f f . f . . . . . . . . . . . . . . .
    . f f . . . . . . . v . . . f f . . . . . . . . . . . . . . . . . m f f . . . . . . . . . . . . . . . . . .
    . f f . f . . . . . . f . . . f . . . . . . . . . . . . . . . . . m m m . . . . h . . . . . . . . f f . . .
    f f . . . . . . . . . . . . . f . . f f . . . . . . . . . . . . f f m . . . . . . . . . . . . . . . f . . .
    . . f . . . . . . . . . . f f f f f f . . . . . . . . . . . h f f f m . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . f f . f f . f . . . . . . . . . . f f f f f f . . v . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . f . . . . . . . . . . . . f f f f f f f . . v v . . . . . . . . . . f f f f f
    . . . . . . . . . . . . . . . f f . . . . . . . . . . . f f f . f f f f . . . . . . . . . . . . . f f f f f
    . . . . . . . . . . . . . . . f f . . . . . v . . . . . . f f f f f f f f . . . . m . . . . . . . f f f f f
    . . . . . . . . . . . . . . f f f . . . . . v v . f . . . . f . f f f f . . . . . m m . . . . f . . f f f f
    . . . . . . . . . . . . . . . f f f . . . . v . f f . . . . . . . f f f f f . . . . . . . . . . . . f . f f
    . . . . . . . . . . . . . f . f f . . . . . . f f f f . . . . . . f f f f f f . . . . . . . . . . . f f f f
    . . . . . . . . . . . . . f f f f . . . . . . . f f f . . . f . f f f f f f f f . . . . . . . . . . f f f f
    . . v v . . . . . . . . . . . . . . . . . . . . f f f f . . f . . . f f f f f . . . . . . . . . . f f f f f
    . . . v v . . . . . v v v . . f . . . h . . . f f f f . . . . . . . . . f . f . . . . . . . . . . f f f f .
    . . . . . . . . . . v f f f f f . . . . . . . f f f . . . . . . . . . . . . . . . . . . . . . f . . f . . .
    . . . . . . . . . . f . f . . . . . . . . . . f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . f . . . . . . f . f . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . e . . f f f f . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . e . . h . . . f f f f f . . e . . . v . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f . . . . . v v . . . . . . . . . . .
    . . . . . . . . . . . . . . v v . . . . . . . . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . v . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . v . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . v . . . . . . . . . . . . . . . f f f . . v v . . . . . . . . f f . . f f . f . . . . . h . . . . . .
    . . . . v . . . . . . . . . . . . . . . f . . . . . v . . . . . . . . . f f f f . f . . . . . . . . . . . .
    . . . . . . . . . . . . m m m . . . . . . . . . . . . . . . . . . . . . f f f f f f f . . . . . . . . . . .
    . . . . . . . . . . . . . . m . . v . . . . . . . . . . . . . . . . . f f f f f f f f . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f . . . . . . v . . . . . f .
    . . . . . . . . . . . . . . . f . . f . . . . . . . . . . . . . . . . . . . f f . . . . . . v f . . . . f .
    . . . . . . . . . . . . . . . f f . . . . . . . f . . . . . . . . v v v . . f f f f . . . . . . . . . . . .
    . f . . . . . . . . . . . . . . f . . . . . . . f . . . . . . . . . v . f . . h . . . . . . . . . . . . . .
    f f f . . . v v . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f . . f . . .
    f f f f . . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f . . f . . . .
    f f f . . . . . . . . . . f . f f . f f . . . . . . . . . . . . f f . . . . . . . . . . . . . . . . . . . .
    f . f . . . . . . . . . f f . f f . . f . . . . . . . . . f . . f f . . . . . . . . . . . . . . . . f . . .
  # The level of each hex.
  elevation: |
    1 1 1 1 1 1 1 1 1 0 1 1 1 2 2 2 2 2 2 2 2 2 2 2 3 3 2 2 2 2 1 2 2 2 2 2 2 2 1 1 1 1 1 1 1 1 1 1 1 0 1 1 1 1
    1 1 1 1 1 1 1 1 1 1 0 1 1 1 2 2 2 2 2 2 2 2 2 2 3 3 3 3 2 2 1 1 2 2 2 2 2 2 1 1 1 1 1 1 1 1 1 1 0 0 0 0 1 1
    1 1 1 1 1 1 1 1 1 1 0 0 1 1 1 1 2 2 2 2 2 2 2 2 3 3 3 3 2 2 2 1 2 2 2 2 2 2 2 1 1 1 1 1 1 1 1 1 0 0 0 0 0 1
    2 2 1 1 1 1 1 1 1 0 0 0 0 1 1 1 2 2 2 2 2 2 2 2 3 3 3 3 3 2 2 2 1 1 2 2 2 2 2 2 1 1 1 1 1 1 1 1 1 1 0 0 0 1
    2 2 1 1 1 1 1 1 1 0 0 0 0 0 1 1 1 2 2 2 2 2 2 2 2 3 3 3 3 3 2 2 2 1 2 2 2 2 2 2 1 1 1 1 1 2 1 1 1 1 0 0 0 1
    2 2 2 2 1 1 1 1 1 0 0 0 0 0 0 1 1 2 2 2 2 2 2 2 3 3 3 3 3 3 2 2 2 2 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1 1 1 1
    2 2 2 2 2 1 1 1 1 0 0 0 0 0 0 1 1 2 2 2 2 2 2 2 3 3 3 3 3 3 3 2 2 2 1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1 1 1
    2 2 2 2 2 2 1 1 1 1 0 0 0 0 0 1 1 2 2 2 2 3 2 3 3 3 3 3 3 3 3 2 2 2 2 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 2
    2 2 2 2 2 2 2 1 1 1 0 0 0 0 1 1 1 2 2 2 2 3 2 2 2 2 3 2 3 3 3 2 2 2 2 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2
    2 2 2 2 2 2 2 2 1 1 1 1 0 1 1 1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1 1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2
    2 2 2 2 2 2 2 2 1 1 1 1 1 1 1 1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1 1 1 2 2 2 2 2 2 2 2 2 2 2 3 2 2
    2 2 2 2 2 2 2 2 1 1 1 1 1 1 1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1 2 2 2 2 2 2 2 2 2 2 2 3 2 2
    2 2 2 2 2 2 2 2 1 1 1 1 1 1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2
    2 2 2 2 2 2 2 2 2 2 1 1 1 1 1 2 2 2 2 2 2 2 2 2 2 3 2 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2
    2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2
    2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 2 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2
    2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 2 2 2 2 2 2 2 2 1 1 1 1 1 2 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2
    2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 2 1 1 2 2 2 2 2 2 2 2 2 2 2 1
    2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1 2 2 2 2 2 1 1 1 1 1
    2 3 2 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 2 3 3 3 2 2 2 2 2 3 2 3 2 2 2 2 2 1 1 1 1 1 1 1 1 1 1 1
    3 4 3 4 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 3 3 2 3 3 3 4 3 4 4 4 3 2 2 2 3 3 3 3 3 2 3 2 2 2 2 2 2 2 2 2 1 1 1 2
    4 4 4 4 4 4 3 3 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 4 4 4 4 4 3 3 3 2 2 2 3 4 3 4 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2
    4 3 4 3 4 4 4 4 2 2 2 2 2 2 2 3 3 3 4 4 4 4 4 4 4 3 4 3 2 2 2 2 2 2 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 3 2 2 2 2
    4 3 3 2 3 3 3 3 3 3 2 2 2 2 2 3 3 4 4 4 4 4 4 3 3 2 3 2 2 2 2 2 2 2 2 2 3 3 4 4 4 4 4 4 4 4 4 4 4 3 3 2 2 2
    3 2 3 2 3 3 3 3 3 2 2 2 2 2 3 3 4 4 4 3 4 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 3 2 3 3 3 3 3 3 3 4 4 3 3 3 2 2 2 2
    2 2 2 2 2 3 2 3 3 2 2 2 2 2 3 2 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 2 3 3 3 2 2 2 2 2 2 2 2
    2 2 2 2 2 2 2 2 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3
    2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3
    2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3
    2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3
    2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3
    2 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3
    2 3 3 3 3 2 2 2 2 2 2 2 2 2 2 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 2 3 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3
    2 2 3 3 3 2 2 2 2 2 2 2 2 2 2 1 1 1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 3 3 3 3 3
    2 2 3 3 3 2 2 2 2 2 2 2 2 1 1 1 1 1 1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 3 3 3 3 3 3
    2 2 2 2 2 2 2 2 2 2 2 2 2 1 1 1 1 1 1 1 2 2 2 3 3 3 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 3 3 3 3 3 3
    2 2 2 2 2 2 2 2 2 2 2 2 2 1 1 1 1 1 1 1 2 2 2 3 3 3 3 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 3 3 3 2
    2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1 1 1 1 1 1 2 2 2 3 3 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 3 3 3 2
  metres_per_level: 5
  places:
    Grenelival: [14, 24]
    Ormelac Farm: [26, 21]
    Tourny: [41, 22]
    Vauranac: [11, 16]
    Fontières: [17, 29]
    Aubignières: [46, 31]
    Tournaines: [10, 2]
    Rochesac: [25, 26]
    Grenac: [37, 8]
    Rochières: [20, 2]
    Sauvay: [22, 11]
    Clairesac: [3, 26]
    Aubanay: [34, 32]
    Brezy: [3, 15]
    Ormaneuil: [6, 34]
    Beaurois Farm: [40, 4]
    Brezignay Farm: [47, 26]
    Tournières Farm: [19, 16]
    Pierrange Farm: [39, 33]
    Brezac Farm: [30, 6]
    Blue's road home: [26, 0]
    Red's road home: [29, 37]
    Vauresy Redoubt: [28, 20]
    Chaumeleuil Redoubt: [23, 21]
    Beaurival Redoubt: [37, 21]
    Sauvival Hill: [48, 22]
    Aubange Hill: [7, 22]
    Ormières Hill: [17, 24]
    Couresange Hill: [21, 8]
    Brezeuil Hill: [23, 35]
    Sauvy Hill: [3, 34]
    Pierry Hill: [29, 13]
    Beaurignières Wood: [35, 13]
    Montrelaines Wood: [51, 9]
    Rochac Wood: [38, 29]
    Sauvange Wood: [25, 14]
    Rochange Wood: [1, 35]
    Chaumaines Wood: [33, 21]
    Chaumignois Wood: [35, 1]
  # Each road is a list of waypoints.
  roads:
    - [[0, 13], [2, 14], [3, 15], [6, 14], [11, 16], [11, 18], [13, 19], [13, 22], [14, 23],
       [13, 24], [8, 27], [6, 26], [2, 26], [1, 25], [0, 26]]
    - [[1, 13], [5, 11], [5, 8], [7, 7], [7, 6], [10, 5], [10, 2], [12, 3], [14, 2], [16, 2],
       [18, 1], [22, 3], [24, 2], [26, 3], [26, 10], [23, 11], [22, 11], [17, 13], [16, 15],
       [13, 15], [11, 16]]
    - [[3, 26], [3, 29], [5, 30], [5, 32], [6, 33], [7, 34], [11, 36], [12, 36], [13, 36], [13, 37]]
    - [[12, 36], [12, 34], [14, 33], [14, 31], [22, 27], [24, 26], [27, 26], [28, 27], [29, 29],
       [29, 37]]
    - [[14, 24], [15, 24], [17, 28], [17, 29]]
    - [[23, 11], [22, 14], [22, 19], [25, 20], [26, 23], [26, 26]]
    - [[24, 2], [26, 1], [26, 3]]
    - [[26, 0], [26, 1]]
    - [[26, 2], [31, 4], [32, 6], [37, 8], [38, 8], [46, 12], [46, 18], [43, 19], [41, 22],
       [43, 23], [44, 25], [46, 26], [46, 32], [44, 33], [39, 30], [36, 32], [35, 31], [29, 34]]
    - [[46, 16], [49, 14], [51, 15], [53, 14]]
    - [[46, 32], [47, 32], [48, 34], [50, 35], [49, 37]]
    - [[50, 35], [53, 33]]
    - {at: [0, 13], sides: [NW]}
    - {at: [0, 26], sides: [SW]}
    - {at: [13, 37], sides: [S]}
    - {at: [26, 0], sides: [N]}
    - {at: [29, 37], sides: [S]}
    - {at: [49, 37], sides: [S]}
    - {at: [53, 14], sides: [NE]}
    - {at: [53, 33], sides: [NE]}
  # These run between hexes, and slow those who cross.
  streams:
    - {along: [[9, 0], [10, 1], [10, 3], [11, 3], [12, 5], [14, 5], [20, 2], [21, 2]], side: south}
    - {along: [[11, 20], [10, 19], [10, 12], [11, 10], [11, 6]], side: east}
    - {along: [[12, 12], [12, 7]], side: east}
    - {along: [[16, 36], [15, 34], [15, 29], [12, 28], [12, 27]], side: east}
    - along: [[24, 11], [26, 10], [29, 10], [32, 12], [36, 10], [36, 9], [35, 7], [35, 6], [32, 3],
         [30, 0]]
      side: east
    - along: [[27, 16], [28, 16], [30, 16], [31, 15], [33, 16], [34, 16], [37, 16], [40, 17],
         [44, 19], [45, 18], [51, 18], [53, 17]]
      side: south
    - {along: [[42, 11], [40, 11], [39, 10], [37, 10]], side: north}
    - along: [[44, 32], [44, 31], [45, 29], [45, 27], [39, 27], [37, 26], [35, 26], [32, 25],
         [28, 27], [27, 26], [23, 28], [22, 28], [17, 30], [17, 34]]
      side: north
    - {at: [12, 6], sides: [S, NW]}
    - {at: [12, 13], sides: [NE]}
    - {at: [12, 21], sides: [SW, NW]}
    - {at: [12, 26], sides: [S]}
    - {at: [16, 35], sides: [SE]}
    - {at: [17, 36], sides: [SW, NW]}
    - {at: [23, 11], sides: [SE]}
    - {at: [26, 17], sides: [SE]}
    - {at: [44, 32], sides: [S]}
  bridges:
    - {at: [10, 16], sides: [SE]}
    - {at: [15, 30], sides: [NE]}
    - {at: [26, 26], sides: [SE]}

# The attacker scores the points of those that it holds.
objectives:
  - {name: Chaumeleuil Redoubt, at: [23, 21], points: 430, holder: defender}
  - {name: Beaurival Redoubt, at: [37, 21], points: 485, holder: defender}
  - {name: Fontières, at: [17, 29], points: 570, holder: defender}
  - {name: Aubanay, at: [34, 32], points: 525, holder: defender}

# The attacker's score at which each result begins.
victory: {minor_defeat: -1062, draw: 2991, minor_victory: 3066, major_victory: 3159}

# Units gather round their formation's 'at', and inherit its quality and facing.
attacker:
  name: Blue
  briefing: The enemy stands on the defensive. Break his line. Fontières matters most.
  retreat: Blue's road home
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
              leadership: 5
              quality: 3
              at: [44, 12]
              units:
                - {type: infantry, count: 3, men: 690}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 4
              quality: 5
              at: [41, 12]
              units:
                - {type: infantry, count: 3, men: 540}
            - name: 3rd Brigade
              leadership: 4
              quality: 4
              at: [42, 8]
              units:
                - {type: infantry, count: 3, men: 670}
                - {type: light_infantry, men: 410}
        - name: 2nd Division
          leadership: 4
          brigades:
            - name: 4th Brigade
              leadership: 3
              quality: 4
              at: [38, 12]
              units:
                - {type: infantry, count: 3, men: 550}
                - {type: artillery, guns: 8}
            - name: 5th Brigade
              leadership: 4
              quality: 5
              at: [34, 11]
              units:
                - {type: infantry, count: 2, men: 530}
                - {type: light_infantry, men: 500}
            - name: 6th Brigade
              leadership: 5
              quality: 3
              at: [36, 8]
              units:
                - {type: infantry, count: 2, men: 510}
                - {type: artillery, guns: 8}
        - name: 3rd Division
          leadership: 4
          brigades:
            - name: 7th Brigade
              leadership: 4
              quality: 5
              at: [31, 9]
              units:
                - {type: infantry, count: 3, men: 610}
            - name: 8th Brigade
              leadership: 5
              quality: 5
              at: [28, 11]
              units:
                - {type: infantry, count: 3, men: 650}
            - name: 9th Brigade
              leadership: 5
              quality: 4
              at: [29, 6]
              units:
                - {type: infantry, count: 2, men: 680}
                - {type: artillery, guns: 8}
    - name: II Corps
      leadership: 4
      wagons: 3
      divisions:
        - name: 4th Division
          leadership: 2
          brigades:
            - name: 10th Brigade
              leadership: 3
              quality: 4
              at: [25, 10]
              units:
                - {type: infantry, count: 3, men: 530}
            - name: 11th Brigade
              leadership: 4
              quality: 3
              at: [22, 12]
              units:
                - {type: infantry, count: 2, men: 600}
                - {type: artillery, guns: 8}
            - name: 12th Brigade
              leadership: 4
              quality: 4
              at: [23, 8]
              units:
                - {type: infantry, count: 3, men: 680}
                - {type: light_infantry, men: 490}
        - name: 5th Division
          leadership: 5
          brigades:
            - name: 13th Brigade
              leadership: 5
              quality: 4
              at: [19, 12]
              units:
                - {type: infantry, count: 2, men: 680}
                - {type: artillery, guns: 8}
            - name: 14th Brigade
              leadership: 3
              quality: 5
              at: [14, 13]
              units:
                - {type: infantry, count: 3, men: 540}
                - {type: light_infantry, men: 530}
            - name: 15th Brigade
              leadership: 4
              quality: 4
              at: [17, 9]
              units:
                - {type: infantry, count: 3, men: 540}
        - name: 6th Division
          leadership: 5
          brigades:
            - name: 16th Brigade
              leadership: 3
              quality: 3
              at: [11, 14]
              units:
                - {type: infantry, count: 2, men: 520}
                - {type: light_infantry, men: 390}
                - {type: artillery, guns: 8}
            - name: 17th Brigade
              leadership: 2
              quality: 4
              at: [9, 12]
              units:
                - {type: infantry, count: 4, men: 610}
            - name: 18th Brigade
              leadership: 3
              quality: 3
              at: [11, 10]
              units:
                - {type: infantry, count: 3, men: 570}
                - {type: light_infantry, men: 450}
                - {type: artillery, guns: 8}
    - name: III Corps
      leadership: 5
      wagons: 3
      divisions:
        - name: 7th Division
          leadership: 4
          brigades:
            - name: 19th Brigade
              leadership: 5
              quality: 4
              at: [38, 3]
              units:
                - {type: infantry, count: 2, men: 620}
                - {type: light_infantry, men: 410}
            - name: 20th Brigade
              leadership: 4
              quality: 3
              at: [33, 1]
              units:
                - {type: infantry, count: 2, men: 560}
                - {type: artillery, guns: 8}
            - name: 21st Brigade
              leadership: 4
              quality: 3
              at: [36, 1]
              units:
                - {type: infantry, count: 3, men: 500}
        - name: 8th Division
          leadership: 4
          brigades:
            - name: 22nd Brigade
              leadership: 4
              quality: 3
              at: [30, 3]
              units:
                - {type: infantry, count: 3, men: 680}
                - {type: light_infantry, men: 520}
            - name: 23rd Brigade
              leadership: 4
              quality: 5
              at: [26, 3]
              units:
                - {type: infantry, count: 3, men: 640}
                - {type: artillery, guns: 8}
            - name: 24th Brigade
              leadership: 3
              quality: 3
              at: [28, 0]
              units:
                - {type: infantry, count: 2, men: 560}
                - {type: light_infantry, men: 430}
        - name: 9th Division
          leadership: 5
          brigades:
            - name: 25th Cavalry Brigade
              leadership: 4
              quality: 3
              at: [22, 3]
              units:
                - {type: cavalry, count: 3, men: 380}
                - {type: horse_artillery, guns: 6}
            - name: 26th Cavalry Brigade
              leadership: 3
              quality: 2
              at: [19, 3]
              units:
                - {type: heavy_cavalry, count: 3, men: 360}
            - name: 27th Cavalry Brigade
              leadership: 3
              quality: 3
              at: [20, 1]
              units:
                - {type: heavy_cavalry, count: 5, men: 320}

defender:
  name: Red
  briefing: Hold your position. Fontières matters most.
  retreat: Red's road home
  scatter: 1
  corps:
    - name: I Corps
      leadership: 3
      wagons: 2
      divisions:
        - name: 1st Division
          leadership: 3
          brigades:
            - name: 1st Brigade
              leadership: 3
              quality: 4
              at: [17, 24]
              units:
                - {type: infantry, count: 2, men: 560}
                - {type: light_infantry, men: 510}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 3
              quality: 3
              at: [21, 23]
              units:
                - {type: infantry, count: 4, men: 570}
                - {type: light_infantry, men: 420}
            - name: 3rd Brigade
              leadership: 2
              quality: 5
              at: [19, 27]
              units:
                - {type: infantry, count: 3, men: 650}
        - name: 2nd Division
          leadership: 4
          brigades:
            - name: 4th Brigade
              leadership: 3
              quality: 4
              at: [25, 22]
              units:
                - {type: infantry, count: 2, men: 630}
                - {type: light_infantry, men: 430}
                - {type: artillery, guns: 8}
            - name: 5th Brigade
              leadership: 4
              quality: 4
              at: [28, 22]
              units:
                - {type: infantry, count: 4, men: 510}
            - name: 6th Brigade
              leadership: 5
              quality: 4
              at: [27, 26]
              units:
                - {type: infantry, count: 2, men: 530}
                - {type: artillery, guns: 8}
    - name: II Corps
      leadership: 2
      wagons: 2
      divisions:
        - name: 3rd Division
          leadership: 3
          brigades:
            - name: 7th Brigade
              leadership: 4
              quality: 3
              at: [32, 23]
              units:
                - {type: infantry, count: 5, men: 640}
            - name: 8th Brigade
              leadership: 3
              quality: 3
              at: [32, 26]
              units:
                - {type: infantry, count: 2, men: 730}
                - {type: light_infantry, men: 530}
                - {type: artillery, guns: 8}
        - name: 4th Division
          leadership: 4
          brigades:
            - name: 9th Brigade
              leadership: 4
              quality: 4
              at: [36, 23]
              units:
                - {type: infantry, count: 5, men: 640}
            - name: 10th Brigade
              leadership: 2
              quality: 3
              at: [37, 26]
              units:
                - {type: infantry, count: 4, men: 700}
                - {type: artillery, guns: 8}
    - name: III Corps
      leadership: 3
      wagons: 2
      divisions:
        - name: 5th Division
          leadership: 2
          brigades:
            - name: 11th Brigade
              leadership: 4
              quality: 5
              at: [22, 32]
              units:
                - {type: infantry, count: 4, men: 550}
            - name: 12th Brigade
              leadership: 4
              quality: 4
              at: [26, 32]
              units:
                - {type: infantry, count: 3, men: 700}
                - {type: light_infantry, men: 440}
            - name: 13th Brigade
              leadership: 3
              quality: 2
              at: [24, 34]
              units:
                - {type: infantry, count: 3, men: 740}
                - {type: artillery, guns: 8}
        - name: 6th Division
          leadership: 2
          brigades:
            - name: 14th Cavalry Brigade
              leadership: 3
              quality: 5
              at: [30, 31]
              units:
                - {type: heavy_cavalry, count: 2, men: 360}
                - {type: horse_artillery, guns: 6}
            - name: 15th Cavalry Brigade
              leadership: 4
              quality: 4
              at: [33, 30]
              units:
                - {type: heavy_cavalry, count: 4, men: 300}
                - {type: horse_artillery, guns: 6}
            - name: 16th Cavalry Brigade
              leadership: 4
              quality: 3
              at: [32, 33]
              units:
                - {type: cavalry, count: 2, men: 300}
                - {type: horse_artillery, guns: 6}
