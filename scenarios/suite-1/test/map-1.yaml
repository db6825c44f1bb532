# Made by strada new, with seed 17000. Edit freely, then run strada check.
# In 91 trial games between scripted commanders, the attacker won 37 and the defender 45.
format: 2
name: Assault on Mokrniki Farm
description: >-
  An invented battle: Blue's 42,610 men and 100 guns against Red's 36,700 men and 68 guns.
ruleset: napoleonic
start: "08:00"
# Each turn is 15 minutes.
turns: 34

# A hex is [column, row] from 0, or the name of a place. Odd columns sit lower.
map:
  # . clear, f forest, v village, r rough, m marsh, h farm, e earthwork, = ford, b bridge, ~ water,
  # x impassable
  terrain: |
    f . f f f f f . . . . . . . . . . f f f . f . . . . . . . . f f . . . . . . . . . f f f f f f . . . . . .
    f . . f f . . . . . . . . . . f f f f f f f . . . . . . . f f f . . . . . . f f . . f f f f f . . . . . .
    . . . . f . . . . . h . . . . f f f f f f f . . . . . . . . f f f f . . . . . m m . . . . . . . . . . . .
    . . . . . . . . . . . . r r . . . . . . f . . . . . . . . . . f f f . . v m m m m . . . . . . . . . . . .
    . . . . . . . . . . . . . . f f . . . . . . . . . . . . . . f f f f . . . m m m m . . . . . r . . . . . .
    . . . . . f . . . v . . . . . f . . . . . . . . . . . . . . f f f f f f . . . . . . . . . . f . . . . . .
    . . . . f f . . . . . . . . . f f f . . . . . . . . . . f . r . f f f . . . . . . . . . . . . . . . . . .
    . . . . . f f . . . . . . . . . . . . . . . . . . . . m . m . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . f . . . . m . m h . . . . . . . . . . . . m m . . . . . . . . . . . . . . . . . . . . . f f f
    . . . . . m . . . . . f m m m . . . . f . . . . . . . . . . . . . . f f . . . . . . . . . . . . . . . f f
    f . . . . m . . . . f f f f . . . . v . f . . . . . . . . . . . . . f f f . . . . . . . . . . . . . . f f
    . . . . . . . . . . f f f f . . . v v . . . . . . . . . . . . . . . . v . . . . . . . . . . . . . . . f f
    . . . . . . . . . . . f f . f f . . v . . . . . . h . . . . . . . . v f v . . . . . f f f f . . . . . . f
    . . . . . . . . . . . . f f f f . . . . . . . . . . . . . f . . . . . . f . . . . . f f f f . . . m . . .
    . . . . . . . . . . . . . f f f . . . f . . . . . . . . f f . . . . . . f . . . . . . f f f . . . . m . .
    . . . . . . . . . . . . . . . . . . f f f f . . . . . . . . f . . . . . . . . . . . . f f f . . . . . . .
    . . . . . . . . . . . . . . . . . . f f f f f f . . f . . . f . . . . . . . . f f . . f f f f . . . . m m
    . . . . . . . . . . . . . . . . . f f f f f f f . . . . . . . . . . . . . . f f . . . f f . . . . . . m m
    . . . . . . . . . . . . . . . . . f f f f f f . . . . . . . . . . . . . . . f . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . f f f f f f . . . . . . . . . . . . . . . . . . . . . . . f . . . . . . .
    . . . . . . . . . . . . . . . . f . f . . . . v . . . . . . . . . f . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . v v . . . f f f . f . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . h . . . . . . . . . . . . . f f f f f f f f . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f f f f f . . . h . . . . . . . . . . .
    f . r . . . f f . . . . . . . . . . . . . . . . . . . . . . . f f . f f f f . . . . . . . . . . . . . . .
    . . . . . . . . f f f . . . . . . . . . . . . . f m m m . . . . f . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . f . . . . . . . . . . . . . f f . m m . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . f f f f f . . . m . . . . . . . f f . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . f f f . f f f . . . m . . . . . . f f f f f . . . . . . . . . . h . .
    . . . . . . . . . . h . . . . . . f f f f . . . f . . . . m . . . . . f f f f . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . f f f f f f . . . . . . . . . . . . . . f f f f f . . . . . . . . . v . . .
    f . . . . . . . . f f f . f f f f f f . . . . . . . . . . v v . . . . f f f f f . . . . . . . . . . . . f
    f . . . . . v . . . f f f f f f . . . . . . . . . . . . . . . . . . f f f f f f . . . . . . . . . . . f f
    f . . . . . . . . . . f f f f f . . . . . . . . . . . . . f . . . . . . . . f v . . . . . . . . . . . f .
    . f f f . . . . . . . f f f f f . . . . . . . . . . . . . f f f . . . . . . v v . . . . . . . f f . . . .
    . . f f f f f . . . f f f . f f . . . . v . . . . . . f f f f m m m . . . . v . . . . . . f f . f f . . .
    f . f f f f f . . . . . . . . h . . . . . . . . . . f f f f f f . . . . . . . . m m . . . f f . . . . . .
    f f . . f f f . . . . . . . . . . . . . . . . . . f f f f f f f . . . . . . . f m m . . f . . . . . . . .
    f . . . f . . . . . . . . . . . . . . . . . . . . f f f f f f . . . . . . . . f m . . . . . . . . . . . .
  # The level of each hex.
  elevation: |
    1 1 1 1 1 1 1 1 0 1 1 1 2 2 2 3 3 3 4 4 4 5 5 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 2 1 2 2 2 3 3 3 3 3 4 4 4 4
    1 1 1 1 1 1 1 1 0 0 1 1 2 2 2 2 3 3 4 4 4 5 5 5 4 4 4 4 4 4 4 3 3 2 3 2 3 2 2 2 1 2 2 3 3 3 4 4 4 4 4 4 4
    2 2 1 1 1 1 1 1 0 0 1 1 1 2 2 2 3 3 3 4 4 5 5 5 4 4 4 4 4 3 3 3 2 2 2 2 2 2 2 1 1 2 2 3 3 4 4 4 4 5 4 5 4
    2 2 1 1 1 1 1 1 0 0 0 1 1 2 2 2 3 3 3 4 4 4 5 4 4 4 4 4 4 3 3 2 2 1 1 1 2 1 1 1 2 2 2 3 3 4 4 5 5 5 5 5 5
    2 2 2 1 1 1 1 1 1 1 1 1 1 2 2 2 2 3 3 3 4 4 4 4 4 4 4 3 3 3 3 2 2 1 1 1 1 2 2 2 2 2 2 3 3 4 5 5 5 5 5 5 5
    3 2 2 1 1 1 1 1 1 1 1 1 1 2 2 3 3 3 3 3 4 4 4 4 4 3 3 3 3 3 2 2 2 1 1 1 1 2 2 2 2 2 2 3 3 4 4 5 5 5 5 5 5
    3 2 2 1 1 1 1 1 1 1 1 2 2 2 2 3 3 3 3 3 3 4 4 3 3 3 3 2 2 2 2 2 2 2 1 2 2 2 2 2 2 3 3 3 3 4 4 5 5 5 5 5 5
    3 3 2 2 1 1 1 1 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 4 4 4 5 5 5 5 4
    3 3 2 2 2 1 1 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 4 4 4 5 5 5 4 4
    3 3 3 2 2 2 2 2 2 2 2 3 3 3 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 3 3 3 3 3 3 3 4 4 4 4 4 5 4 4
    3 3 3 3 2 2 2 2 2 2 3 3 3 3 3 3 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 3 3 3 3 3 3 4 4 4 4 4 4 4 4
    3 3 3 3 3 3 2 2 2 3 3 3 3 3 3 3 3 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4
    3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4
    3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 3 4 3 4
    3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 3 3 3 3 3
    3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 3 3 3 3 3 3 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 3 3 3 3 3 3
    2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 4 3 4 3 3 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 3 3 3 3 3 3
    2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 4 4 4 3 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3
    3 3 3 3 3 3 3 3 2 2 2 2 2 2 3 3 4 3 4 3 3 3 3 3 3 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3
    4 4 4 4 4 3 3 3 3 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 4 5 4 4 3 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3
    4 4 4 4 4 4 4 4 3 3 3 2 2 2 2 2 3 2 3 3 3 3 3 4 4 5 4 5 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4
    4 4 4 4 4 4 4 4 4 4 3 3 2 2 2 2 2 3 2 3 3 3 3 4 5 5 5 5 5 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4
    4 4 4 4 4 4 4 4 4 3 3 3 3 3 2 3 2 4 3 4 4 4 4 5 5 5 5 4 5 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 3 4 4 4 4 4 4
    3 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 4 4 5 5 5 5 5 5 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 3 4 4 4 4 4 4 4 4
    3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 5 5 5 5 5 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4
    3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 3 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 3 4 3 4 3 3
    3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 3 4 4 3 3 3 3 3 3 3
    3 3 3 3 3 3 3 3 3 3 3 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 3 3 3 3 3 3 3 3
    3 3 3 3 3 3 3 3 3 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 3 2 3 3 3 3 3 3 3 3 3 3 3 3 3
    3 3 3 3 3 3 3 3 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 4 4 4 3 3 3 2 2 2 3 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3
    3 3 3 3 3 2 3 3 2 2 2 2 2 2 2 3 3 3 3 3 3 3 4 4 4 4 3 3 3 2 2 2 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3
    3 3 3 2 2 2 2 2 2 3 2 2 2 2 3 3 3 3 3 3 3 3 4 4 4 3 3 3 3 2 2 2 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3
    3 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 4 3 4 4 4 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 1 2 2 2 2 2 2 2 2 2 2 3 3 3
    2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 4 4 4 4 4 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 1 1 1 1 1 2 1 2 1 2 2 2 2 3 3 3
    2 2 2 2 2 2 2 2 3 3 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 1 1 1 1 1 1 1 1 2 1 2 2 2 3 3 3
    2 2 2 2 2 2 2 2 3 3 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 1 1 1 1 1 1 1 2 2 2 2 2 2 3 3 3
    2 2 2 3 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 1 1 1 1 1 1 1 2 2 2 2 2 3 3 3 3
    1 2 2 3 3 3 3 3 3 4 4 4 5 5 4 4 4 4 4 3 3 3 3 3 3 2 2 2 2 2 2 3 3 3 3 3 2 2 1 1 1 1 1 2 2 2 2 2 2 2 3 3 3
    1 1 2 2 3 3 3 3 4 4 4 4 5 5 5 4 4 4 3 3 3 3 3 2 2 2 2 2 2 3 3 3 3 3 3 3 2 2 2 2 1 2 2 2 2 2 2 2 2 2 3 3 3
  metres_per_level: 5
  places:
    Lipanskoye Farm: [15, 22]
    Sosnniki: [24, 21]
    Mokrniki Farm: [41, 23]
    Gorbevo: [9, 5]
    Belelevo: [35, 11]
    Borkelishche: [6, 32]
    Kalishche: [49, 30]
    Tenskoye: [39, 34]
    Belskoye: [18, 11]
    Kalovka: [30, 31]
    Klenovka: [20, 35]
    Rudniki: [36, 3]
    Tenichino Farm: [50, 28]
    Tenovka Farm: [25, 12]
    Veshovo Farm: [10, 29]
    Peskskoye Farm: [10, 2]
    Zarishche Farm: [15, 36]
    Borkovo Farm: [14, 8]
    Blue's road home: [32, 0]
    Red's road home: [23, 38]
    Olshichitsa Hill: [18, 24]
    Mokritsa Hill: [28, 22]
    Logyany Hill: [46, 4]
    Olshevo Hill: [9, 21]
    Peskelino Hill: [12, 37]
    Borkovka Hill: [22, 3]
    Olshishche Hill: [35, 37]
    Belishche Wood: [20, 17]
    Klenskoye Wood: [37, 30]
    Dubrovo Wood: [13, 33]
    Veshets Wood: [29, 36]
    Belutyany Wood: [32, 23]
    Tenutniki Wood: [32, 4]
    Peskino Wood: [19, 1]
  # Each road is a list of waypoints.
  roads:
    - [[0, 12], [2, 13], [3, 15], [3, 23], [3, 28], [5, 29], [5, 31], [0, 34]]
    - [[2, 13], [9, 9], [9, 5], [10, 5], [17, 8], [17, 10], [19, 11], [21, 10], [24, 12], [25, 14],
       [25, 17], [23, 18], [22, 20], [21, 20], [21, 28], [21, 31], [22, 32], [22, 34], [23, 34],
       [22, 36], [20, 35], [15, 37], [12, 36], [10, 36], [7, 32], [5, 31]]
    - [[21, 23], [24, 22], [24, 21], [23, 19]]
    - [[22, 36], [23, 36], [23, 38]]
    - [[23, 34], [30, 31], [38, 35], [36, 36], [36, 38]]
    - [[23, 35], [23, 36]]
    - [[24, 9], [24, 12]]
    - [[24, 9], [29, 11], [25, 13]]
    - [[24, 9], [24, 6], [31, 2], [31, 1], [32, 1], [36, 3], [40, 1], [43, 2], [44, 2], [49, 4],
       [49, 8], [51, 9], [48, 11], [48, 14], [49, 14], [50, 17], [51, 19], [51, 27], [51, 29],
       [49, 30], [49, 29], [41, 33], [38, 35]]
    - [[29, 11], [31, 10], [34, 11], [35, 11]]
    - [[32, 0], [32, 1]]
    - [[44, 0], [44, 2]]
    - [[51, 9], [52, 10]]
    - [[51, 29], [52, 29]]
    - {at: [0, 12], sides: [NW]}
    - {at: [0, 34], sides: [SW]}
    - {at: [23, 38], sides: [S]}
    - {at: [32, 0], sides: [N]}
    - {at: [36, 38], sides: [S]}
    - {at: [44, 0], sides: [N]}
    - {at: [52, 10], sides: [SE]}
    - {at: [52, 29], sides: [NE]}
  # These run between hexes, and slow those who cross.
  streams:
    - along: [[0, 16], [5, 16], [8, 17], [15, 20], [16, 20], [18, 20], [20, 19], [21, 19]]
      side: south
    - {along: [[0, 35], [5, 32], [5, 31], [10, 29], [14, 29], [15, 28]], side: south}
    - {along: [[4, 10], [4, 6], [6, 4], [8, 3], [8, 2], [7, 0]], side: east}
    - {along: [[18, 14], [18, 13], [16, 11], [9, 7], [9, 3]], side: east}
    - {along: [[27, 7], [30, 6], [32, 6], [38, 3], [39, 3], [39, 2], [40, 1], [40, 0]], side: south}
    - along: [[26, 25], [29, 26], [30, 29], [30, 34], [35, 34], [39, 34], [39, 33], [36, 32],
         [36, 29], [35, 27], [35, 24], [34, 23]]
      side: south
    - along: [[27, 16], [27, 15], [29, 14], [31, 15], [32, 15], [34, 15], [35, 13], [35, 9],
         [34, 8], [34, 6]]
      side: east
    - {along: [[40, 37], [39, 35]], side: east}
    - {along: [[41, 11], [39, 11], [36, 10]], side: north}
    - {along: [[45, 20], [42, 21], [39, 22], [38, 25], [38, 31]], side: west}
    - {along: [[49, 13], [50, 14], [51, 15], [52, 16], [52, 17]], side: west}
    - {along: [[48, 31], [46, 34], [41, 36]], side: north}
    - {at: [9, 2], sides: [S]}
    - {at: [21, 19], sides: [SE]}
    - {at: [26, 8], sides: [SE]}
    - {at: [27, 16], sides: [S]}
    - {at: [37, 31], sides: [SE]}
    - {at: [41, 37], sides: [SW, NW]}
    - {at: [42, 11], sides: [S, SW]}
    - {at: [45, 20], sides: [NE]}
    - {at: [48, 30], sides: [SE, S]}
  bridges:
    - {at: [5, 31], sides: [SE]}
    - {at: [9, 5], sides: [NE]}
    - {at: [29, 31], sides: [NE]}
    - {at: [37, 35], sides: [NE]}
    - {at: [39, 34], sides: [NE]}
    - {at: [40, 1], sides: [SE]}

# The attacker scores the points of those that it holds.
objectives:
  - {name: Lipanskoye Farm, at: [15, 22], points: 360, holder: defender}
  - {name: Sosnniki, at: [24, 21], points: 380, holder: defender}
  - {name: Mokrniki Farm, at: [41, 23], points: 385, holder: defender}
  - {name: Klenovka, at: [20, 35], points: 360, holder: defender}
  - {name: Kalovka, at: [30, 31], points: 345, holder: defender}

# The attacker's score at which each result begins.
victory: {minor_defeat: -969, draw: -871, minor_victory: 362, major_victory: 910}

# Units gather round their formation's 'at', and inherit its quality and facing.
attacker:
  name: Blue
  briefing: The enemy stands on the defensive. Break his line. Mokrniki Farm matters most.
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
              leadership: 3
              quality: 3
              at: [42, 15]
              units:
                - {type: infantry, count: 2, men: 660}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 3
              quality: 4
              at: [40, 13]
              units:
                - {type: infantry, count: 2, men: 610}
                - {type: light_infantry, men: 470}
            - name: 3rd Brigade
              leadership: 5
              quality: 5
              at: [42, 11]
              units:
                - {type: infantry, count: 3, men: 650}
        - name: 2nd Division
          leadership: 3
          brigades:
            - name: 4th Brigade
              leadership: 4
              quality: 4
              at: [37, 13]
              units:
                - {type: infantry, count: 2, men: 640}
                - {type: artillery, guns: 8}
            - name: 5th Brigade
              leadership: 4
              quality: 4
              at: [34, 13]
              units:
                - {type: infantry, count: 3, men: 540}
            - name: 6th Brigade
              leadership: 4
              quality: 4
              at: [36, 9]
              units:
                - {type: infantry, count: 2, men: 510}
                - {type: artillery, guns: 8}
        - name: 3rd Division
          leadership: 4
          brigades:
            - name: 7th Brigade
              leadership: 3
              quality: 4
              at: [31, 12]
              units:
                - {type: infantry, count: 4, men: 600}
            - name: 8th Brigade
              leadership: 4
              quality: 5
              at: [27, 11]
              units:
                - {type: infantry, count: 2, men: 650}
                - {type: artillery, guns: 8}
            - name: 9th Brigade
              leadership: 4
              quality: 3
              at: [30, 8]
              units:
                - {type: infantry, count: 3, men: 460}
    - name: II Corps
      leadership: 4
      wagons: 3
      divisions:
        - name: 4th Division
          leadership: 4
          brigades:
            - name: 10th Brigade
              leadership: 3
              quality: 3
              at: [24, 12]
              units:
                - {type: infantry, count: 2, men: 530}
                - {type: artillery, guns: 8}
            - name: 11th Brigade
              leadership: 3
              quality: 5
              at: [21, 13]
              units:
                - {type: infantry, count: 3, men: 520}
            - name: 12th Brigade
              leadership: 4
              quality: 5
              at: [23, 8]
              units:
                - {type: infantry, count: 2, men: 620}
                - {type: artillery, guns: 8}
        - name: 5th Division
          leadership: 5
          brigades:
            - name: 13th Brigade
              leadership: 3
              quality: 4
              at: [18, 14]
              units:
                - {type: infantry, count: 3, men: 670}
            - name: 14th Brigade
              leadership: 4
              quality: 5
              at: [15, 11]
              units:
                - {type: infantry, count: 2, men: 630}
                - {type: artillery, guns: 8}
            - name: 15th Brigade
              leadership: 3
              quality: 5
              at: [17, 9]
              units:
                - {type: infantry, count: 3, men: 500}
        - name: 6th Division
          leadership: 4
          brigades:
            - name: 16th Brigade
              leadership: 3
              quality: 4
              at: [13, 12]
              units:
                - {type: infantry, count: 2, men: 560}
                - {type: artillery, guns: 8}
            - name: 17th Brigade
              leadership: 4
              quality: 5
              at: [9, 11]
              units:
                - {type: infantry, count: 3, men: 660}
            - name: 18th Brigade
              leadership: 3
              quality: 4
              at: [11, 7]
              units:
                - {type: infantry, count: 2, men: 610}
                - {type: light_infantry, men: 440}
                - {type: artillery, guns: 8}
    - name: III Corps
      leadership: 4
      wagons: 3
      divisions:
        - name: 7th Division
          leadership: 6
          brigades:
            - name: 19th Brigade
              leadership: 4
              quality: 5
              at: [35, 4]
              units:
                - {type: infantry, count: 3, men: 610}
            - name: 20th Brigade
              leadership: 4
              quality: 3
              at: [30, 3]
              units:
                - {type: infantry, count: 5, men: 660}
            - name: 21st Brigade
              leadership: 2
              quality: 5
              at: [34, 2]
              units:
                - {type: infantry, count: 2, men: 550}
                - {type: artillery, guns: 8}
        - name: 8th Division
          leadership: 3
          brigades:
            - name: 22nd Brigade
              leadership: 4
              quality: 4
              at: [27, 2]
              units:
                - {type: infantry, count: 2, men: 520}
                - {type: light_infantry, men: 460}
            - name: 23rd Brigade
              leadership: 3
              quality: 4
              at: [24, 3]
              units:
                - {type: infantry, count: 2, men: 620}
                - {type: artillery, guns: 8}
            - name: 24th Brigade
              leadership: 3
              quality: 5
              at: [25, 0]
              units:
                - {type: infantry, count: 3, men: 490}
                - {type: light_infantry, men: 460}
        - name: 9th Division
          leadership: 4
          brigades:
            - name: 25th Cavalry Brigade
              leadership: 3
              quality: 4
              at: [20, 4]
              units:
                - {type: heavy_cavalry, count: 3, men: 320}
            - name: 26th Cavalry Brigade
              leadership: 3
              quality: 3
              at: [17, 4]
              units:
                - {type: cavalry, count: 2, men: 380}
                - {type: horse_artillery, guns: 6}
            - name: 27th Cavalry Brigade
              leadership: 4
              quality: 3
              at: [18, 3]
              units:
                - {type: cavalry, count: 2, men: 320}
                - {type: horse_artillery, guns: 6}

defender:
  name: Red
  briefing: Hold your position. Mokrniki Farm matters most.
  retreat: Red's road home
  scatter: 1
  corps:
    - name: I Corps
      leadership: 4
      wagons: 2
      divisions:
        - name: 1st Division
          leadership: 3
          brigades:
            - name: 1st Brigade
              leadership: 4
              quality: 4
              at: [13, 23]
              units:
                - {type: infantry, count: 3, men: 560}
                - {type: light_infantry, men: 520}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 3
              quality: 4
              at: [16, 25]
              units:
                - {type: infantry, count: 3, men: 620}
                - {type: light_infantry, men: 410}
            - name: 3rd Brigade
              leadership: 3
              quality: 4
              at: [15, 28]
              units:
                - {type: infantry, count: 4, men: 610}
                - {type: light_infantry, men: 500}
        - name: 2nd Division
          leadership: 3
          brigades:
            - name: 4th Brigade
              leadership: 2
              quality: 4
              at: [20, 24]
              units:
                - {type: infantry, count: 3, men: 550}
                - {type: artillery, guns: 8}
            - name: 5th Brigade
              leadership: 4
              quality: 3
              at: [21, 28]
              units:
                - {type: infantry, count: 4, men: 630}
                - {type: light_infantry, men: 520}
        - name: 3rd Division
          leadership: 4
          brigades:
            - name: 6th Brigade
              leadership: 5
              quality: 5
              at: [24, 23]
              units:
                - {type: infantry, count: 2, men: 510}
                - {type: light_infantry, men: 550}
                - {type: artillery, guns: 8}
            - name: 7th Brigade
              leadership: 3
              quality: 3
              at: [25, 26]
              units:
                - {type: infantry, count: 5, men: 580}
    - name: II Corps
      leadership: 4
      wagons: 2
      divisions:
        - name: 4th Division
          leadership: 3
          brigades:
            - name: 8th Brigade
              leadership: 4
              quality: 4
              at: [28, 23]
              units:
                - {type: infantry, count: 3, men: 660}
                - {type: light_infantry, men: 520}
                - {type: artillery, guns: 8}
            - name: 9th Brigade
              leadership: 5
              quality: 4
              at: [33, 24]
              units:
                - {type: infantry, count: 4, men: 550}
            - name: 10th Brigade
              leadership: 3
              quality: 5
              at: [30, 27]
              units:
                - {type: infantry, count: 3, men: 560}
                - {type: light_infantry, men: 390}
        - name: 5th Division
          leadership: 5
          brigades:
            - name: 11th Brigade
              leadership: 3
              quality: 4
              at: [36, 25]
              units:
                - {type: infantry, count: 3, men: 470}
                - {type: artillery, guns: 8}
            - name: 12th Brigade
              leadership: 2
              quality: 4
              at: [39, 24]
              units:
                - {type: infantry, count: 5, men: 560}
            - name: 13th Brigade
              leadership: 5
              quality: 4
              at: [39, 29]
              units:
                - {type: infantry, count: 2, men: 630}
                - {type: light_infantry, men: 420}
                - {type: artillery, guns: 8}
    - name: III Corps
      leadership: 4
      wagons: 2
      divisions:
        - name: 6th Division
          leadership: 4
          brigades:
            - name: 14th Brigade
              leadership: 4
              quality: 4
              at: [24, 32]
              units:
                - {type: infantry, count: 3, men: 590}
                - {type: light_infantry, men: 500}
            - name: 15th Brigade
              leadership: 4
              quality: 3
              at: [23, 34]
              units:
                - {type: infantry, count: 2, men: 530}
                - {type: light_infantry, men: 530}
                - {type: artillery, guns: 8}
        - name: 7th Division
          leadership: 4
          brigades:
            - name: 16th Cavalry Brigade
              leadership: 3
              quality: 4
              at: [28, 32]
              units:
                - {type: heavy_cavalry, count: 3, men: 390}
                - {type: horse_artillery, guns: 6}
            - name: 17th Cavalry Brigade
              leadership: 4
              quality: 4
              at: [28, 34]
              units:
                - {type: heavy_cavalry, count: 3, men: 360}
                - {type: horse_artillery, guns: 6}
