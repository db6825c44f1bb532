# Made by strada new, with seed 16033. Edit freely, then run strada check.
# In 97 trial games between scripted commanders, the attacker won 51 and the defender 43.
format: 2
name: Encounter at Alberuela Farm
description: >-
  An invented battle: Blue's 41,790 men and 76 guns against Red's 43,260 men and 106 guns.
ruleset: napoleonic
start: "07:00"
# Each turn is 15 minutes.
turns: 32

# A hex is [column, row] from 0, or the name of a place. Odd columns sit lower.
map:
  # . clear, f forest, v village, r rough, m marsh, h farm, e earthwork, = ford, b bridge, ~ water,
  # x impassable
  terrain: |
    . . . . . . r . . . . . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . . . . . . . f . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . r r . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . f . . . . . . . r . . . . . . f . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . f . f f f f . . . . . . h . . . . . . . . . . . . . . . . m m . . . . . . . .
    . . . . . . . . . . . . f f f f f f f . . . . . . . . . . . . . v v . . . . . . . . m v . . . . . . . .
    . . . . . . . . . . . . . . . f f . . . . . . . . . . . . . . v v . . . . . . h . . . . . . . . . . . .
    r f . . . . f f . . . . . . . . . . . . . . . f . . . . . . . r r r . . . . . . . . . . . . . . . . . .
    r . . . m . . f . . . . . . . . . . . . . . f f f f . . . . . r r r . . . . . . . . . . . . . . . . . .
    . . . . . . . f f f . . . . . . . . . . . . . . f f . . . . . f r . . . . . . . . . . . . . . . . . . .
    . . . . . . . f f f . . . . . . . . . . . . . . . . . . . . . f f . . . . . . . . . . . . . . . . . . .
    . . . . . . v v f . . . . . . . . . . . . . . . . . . . . . . . . . . v . . . . . . . . . . . . f f . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . v . . . . . . . . . . . . f f f .
    . . . r . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . v v . . . . . . h . . . . . . . .
    . . r r . . . . . . . . . . . . . . . . . . . . . . . . . . . . . m . . . . . . . r . r . . . . . . . .
    . r r f f . . . . . . . . . . . . m . . . . . . . . . . . . . . . . . . . . . . r r r r . m . . . . . .
    . r r f f . . . . . . . . . . m m m . . . . . . . . . . . . . . . m . . . . . . r r r r m m m m . . . .
    f . r v . v . . m . . . . . . . m . . f f . . . . . . r . . . . . . m m . . . . f f r . m m m . . . . .
    f f . v v . . m . f . . . . . . f . . . f f . h . . . . . . . . . . . . . f . . f f f . . . . . v v . .
    f . . . . . f m f f f . . . . r r r . f f . . . . . . . . . . . . . . . . v v . f . f . . . . . . . . .
    . . . . . . . m . . r . . . . r r r f f f . f f f f f f . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . m . . . . . . r r r . f . . . . . f . f . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . m . . f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . r r . . m . . . f f . . . . . . . . . . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . .
    . . . . . m m . . . . . . . . . . . . . . . . . . . . . . f . . f . . . . . . . . . . . . . . . . . . .
    . . . . . m . . . . . . . . . . . . . . . r . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . r r r r . . . . . . . . . h . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . r r r . . f f f . . . . . . . . . . . f f . . . . . . . . . . .
    . m . f . . . . . . . . . . . . . . . . . . . . f f f f . . . . . . . . . . . . . . . . . . . . . . . .
    m m . f f . . . . v m m . m . . . . . . . . . . f f f . . . . . . . . . . . . . . . . . . . . . . . . f
    m . . . . . . . . . m m m m . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . f . . . . . . . . . . . h . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . f f . v v . . . . . . . . . . . . . . . . . . . v . . . . . . . .
    . . . f . . . r r . . . . v . . m m m m . . m . v . . . . . . . . . . . . . . f . v v v . . . . . . . .
    . . f f f r r r r r . . v . . f m m m . . . . . . . . . . . . h . . . . . . f f . . . . . . . . . . . .
    r r . . . r r r r . . . . f f f . . . . . . . . . . . . . . . . . . . . f . . . f . . . . . . . . . . .
    r . . . . . r . . . . . . f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
  # The level of each hex.
  elevation: |
    3 3 3 3 4 4 4 4 5 5 5 5 5 5 5 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 3 3 3 3 3 4 4 4 4 4 4 4 4 5 5
    3 2 3 3 3 4 4 4 5 5 5 5 5 5 5 4 4 3 3 3 3 2 2 3 3 3 3 3 3 3 3 3 2 2 2 2 2 3 3 3 3 3 3 3 3 3 4 4 4 4 5 5
    2 2 3 3 3 3 4 4 4 5 5 5 5 5 4 4 4 3 3 3 2 2 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 4 4 4 5 5
    2 3 3 3 3 3 4 4 4 4 5 5 5 5 4 4 4 3 3 3 2 3 3 3 3 4 4 4 3 3 3 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4
    3 3 3 3 3 3 3 4 4 4 4 5 5 4 4 4 4 3 3 3 3 3 3 3 4 4 4 3 3 3 3 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4
    3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 4 4 4 4 3 3 3 3 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4
    3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 4 3 4 3 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 3
    3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 3
    4 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4
    4 3 3 3 3 3 3 3 3 3 3 3 4 3 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4
    4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4
    4 4 3 3 3 3 3 2 2 2 2 2 3 2 3 3 3 3 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3
    4 4 3 3 3 3 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 3 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3
    4 3 3 3 3 2 2 2 2 1 1 1 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3
    4 3 3 3 2 2 2 1 1 1 1 1 1 1 2 2 2 2 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 2 2 2 2 3 3 3
    3 3 3 2 2 1 1 1 1 1 1 1 1 1 2 2 2 2 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 3 3
    3 3 3 2 2 1 1 0 0 0 1 1 1 1 2 2 2 2 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 3 3
    3 2 2 2 1 1 1 0 0 0 1 1 1 1 2 2 2 2 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 3 2 2 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2
    3 2 2 1 1 1 0 0 0 1 1 1 1 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 2 2 2 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2
    3 2 2 1 1 1 0 0 0 1 1 1 1 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 3 3 2 2 2
    2 2 2 1 1 1 1 0 1 1 1 1 1 2 2 2 3 3 3 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 3 3 3 3 2 2 2
    2 2 2 1 1 1 1 0 1 1 1 1 1 2 2 3 3 3 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 3 3 3 3 3 3 2 2 2
    2 2 2 1 1 1 1 0 1 1 1 1 1 2 2 3 3 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2
    2 2 2 1 1 1 0 1 1 1 1 1 1 2 2 3 3 4 4 4 4 4 4 4 4 4 4 4 3 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 3
    2 1 1 1 1 0 0 1 1 1 1 1 2 2 2 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3
    1 1 1 1 1 0 1 1 1 1 1 2 2 2 2 3 3 3 4 4 4 4 4 5 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3
    1 1 1 0 0 1 1 1 1 1 1 2 2 2 2 2 3 3 4 4 4 4 5 5 5 5 5 5 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3
    1 0 0 0 0 1 1 1 1 1 2 2 2 2 2 2 3 3 3 4 4 4 5 5 5 5 5 5 5 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3
    0 0 0 0 0 1 1 1 1 2 2 2 2 2 2 2 2 2 3 3 4 4 5 5 5 5 5 5 5 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 4
    0 0 0 0 0 1 1 1 1 1 2 2 2 1 2 2 2 2 3 3 4 4 5 5 5 5 5 5 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 4
    0 0 0 0 1 1 1 1 2 2 1 1 2 1 2 2 2 2 3 3 4 4 4 4 5 5 5 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4
    0 0 0 1 1 1 1 2 2 2 2 2 1 2 2 2 2 2 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4
    0 0 0 1 1 1 1 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4
    0 1 1 1 1 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 4 3 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 5
    1 1 1 2 2 2 2 3 2 3 2 3 2 2 2 2 2 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 4 4 4 5 5 5
    1 1 1 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 4 4 4 5 5 5
    1 2 2 2 3 3 3 4 3 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 4 4 4 4 5 5 5
    1 2 2 3 3 3 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 3 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 4 4 4 4 4 5 4
    2 2 2 3 3 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 4 4 4 4 3 3 3 3 3 4 4 4 4 4 4 3 3 3 3 3 3 3 3 4 4 4 4 4 4
  metres_per_level: 5
  places:
    Barada: [9, 29]
    Barejo: [42, 35]
    Zarzillal: [37, 19]
    Fontarillo: [43, 5]
    Fontosa: [35, 12]
    Saleda: [7, 11]
    Albuela: [23, 34]
    Salares: [48, 18]
    Navejo: [4, 18]
    Navares: [32, 6]
    Torruela: [12, 36]
    Alberuela Farm: [23, 18]
    Lucada Farm: [43, 13]
    Lucedo Farm: [32, 26]
    Rivada Farm: [39, 6]
    Olmal Farm: [20, 32]
    Torrilledo Farm: [31, 36]
    Lucanillo Farm: [25, 4]
    Blue's road home: [24, 38]
    Red's road home: [25, 0]
    Montedo Hill: [6, 37]
    Carrillo Hill: [1, 12]
    Albada Hill: [50, 2]
    Caldeda Hill: [22, 29]
    Albillo Hill: [11, 4]
    Navosa Hill: [49, 34]
    Zarzarillo Wood: [16, 5]
    Espejo Wood: [25, 28]
  # Each road is a list of waypoints.
  roads:
    - [[0, 2], [2, 2], [3, 1], [3, 8], [6, 10], [7, 12], [7, 15], [6, 16], [5, 17], [4, 18],
       [3, 19], [0, 21]]
    - [[3, 1], [4, 1], [5, 2], [13, 6], [15, 7], [23, 3], [24, 3], [24, 7], [26, 8], [26, 16],
       [25, 16], [25, 24], [29, 26], [29, 29], [28, 30], [28, 36], [24, 38]]
    - [[3, 19], [6, 21], [7, 22], [8, 23], [8, 29], [9, 29], [10, 31], [12, 32], [12, 36]]
    - [[4, 1], [5, 0]]
    - [[12, 34], [15, 32], [18, 34], [20, 33], [23, 34], [24, 34], [25, 34], [25, 37]]
    - [[24, 3], [24, 1], [25, 0]]
    - [[24, 5], [26, 5], [27, 4], [31, 6], [32, 6], [34, 7], [34, 9], [35, 9], [35, 15], [36, 16],
       [36, 18], [37, 18], [38, 20], [39, 19], [43, 19], [44, 19], [46, 19], [46, 27], [50, 29],
       [42, 33], [39, 31], [36, 32], [28, 36]]
    - [[34, 7], [37, 8], [43, 5]]
    - [[42, 33], [42, 35], [47, 37], [47, 38]]
    - [[46, 19], [50, 17], [51, 17]]
    - [[50, 29], [51, 28]]
    - {at: [0, 2], sides: [NW]}
    - {at: [0, 21], sides: [SW]}
    - {at: [5, 0], sides: [N]}
    - {at: [24, 38], sides: [S]}
    - {at: [25, 0], sides: [N]}
    - {at: [47, 38], sides: [S]}
    - {at: [51, 17], sides: [SE]}
    - {at: [51, 28], sides: [NE]}
  # These run between hexes, and slow those who cross.
  streams:
    - {along: [[5, 7], [6, 8], [8, 12], [8, 17], [12, 15], [15, 15], [16, 16]], side: south}
    - along: [[24, 35], [22, 36], [21, 35], [19, 36], [18, 36], [16, 36], [16, 35], [13, 30],
         [11, 30], [5, 27], [0, 30]]
      side: north
    - along: [[26, 21], [26, 20], [30, 15], [32, 14], [32, 13], [39, 9], [39, 8], [41, 6], [42, 5]]
      side: east
    - {along: [[40, 32], [41, 32], [41, 34], [42, 35], [42, 37]], side: west}
    - {along: [[51, 19], [45, 16], [44, 18], [40, 20], [39, 19], [37, 19], [31, 16]], side: north}
    - {along: [[8, 18], [8, 22]], side: west}
    - {at: [3, 26], sides: [SE]}
    - {at: [3, 27], sides: [N, SW, NW]}
    - {at: [4, 7], sides: [SE]}
    - {at: [4, 26], sides: [SE, S]}
    - {at: [5, 25], sides: [NE, SE, S]}
    - {at: [6, 24], sides: [NE, SE, S]}
    - {at: [6, 25], sides: [NW]}
    - {at: [7, 22], sides: [SE]}
    - {at: [7, 23], sides: [N, NW]}
    - {at: [17, 16], sides: [N, NW]}
    - {at: [26, 22], sides: [NE]}
    - {at: [30, 16], sides: [NE]}
    - {at: [41, 37], sides: [SE]}
    - {at: [42, 4], sides: [SE]}
  bridges:
    - {at: [7, 22], sides: [SE]}
    - {at: [8, 28], sides: [S]}
    - {at: [14, 33], sides: [NE]}
    - {at: [48, 18], sides: [NE]}

# The attacker scores the points of those that it holds.
objectives:
  - {name: Bararedo Field, at: [12, 19], points: 365, holder: nobody}
  - {name: Alberuela Farm, at: [23, 18], points: 415, holder: nobody}
  - {name: Zarzillal, at: [37, 19], points: 375, holder: nobody}
  - {name: Fontosa, at: [35, 12], points: 260, holder: nobody}
  - {name: Barares Field, at: [16, 7], points: 250, holder: defender}
  - {name: Albuela, at: [23, 34], points: 340, holder: attacker}

# The attacker's score at which each result begins.
victory: {minor_defeat: -1063, draw: -941, minor_victory: 3056, major_victory: 3135}

# Units gather round their formation's 'at', and inherit its quality and facing.
attacker:
  name: Blue
  briefing: >-
    The enemy is marching for the same ground. Be there first. Alberuela Farm matters most.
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
              quality: 3
              at: [10, 25]
              units:
                - {type: infantry, count: 3, men: 570}
                - {type: light_infantry, men: 570}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 3
              quality: 3
              at: [14, 26]
              units:
                - {type: infantry, count: 2, men: 700}
                - {type: light_infantry, men: 500}
            - name: 3rd Brigade
              leadership: 3
              quality: 2
              at: [12, 29]
              units:
                - {type: infantry, count: 4, men: 570}
        - name: 2nd Division
          leadership: 4
          brigades:
            - name: 4th Brigade
              leadership: 3
              quality: 3
              at: [18, 27]
              units:
                - {type: infantry, count: 2, men: 740}
                - {type: artillery, guns: 8}
            - name: 5th Brigade
              leadership: 3
              quality: 5
              at: [22, 28]
              units:
                - {type: infantry, count: 4, men: 720}
                - {type: light_infantry, men: 540}
            - name: 6th Brigade
              leadership: 4
              quality: 4
              at: [20, 31]
              units:
                - {type: infantry, count: 3, men: 770}
                - {type: light_infantry, men: 560}
                - {type: artillery, guns: 8}
        - name: 3rd Division
          leadership: 2
          brigades:
            - name: 7th Brigade
              leadership: 3
              quality: 5
              at: [26, 26]
              units:
                - {type: infantry, count: 3, men: 660}
            - name: 8th Brigade
              leadership: 5
              quality: 4
              at: [26, 30]
              units:
                - {type: infantry, count: 4, men: 650}
                - {type: artillery, guns: 8}
    - name: II Corps
      leadership: 3
      wagons: 2
      divisions:
        - name: 4th Division
          leadership: 4
          brigades:
            - name: 9th Brigade
              leadership: 4
              quality: 5
              at: [29, 26]
              units:
                - {type: infantry, count: 3, men: 560}
            - name: 10th Brigade
              leadership: 3
              quality: 5
              at: [33, 25]
              units:
                - {type: infantry, count: 2, men: 760}
                - {type: artillery, guns: 8}
            - name: 11th Brigade
              leadership: 4
              quality: 5
              at: [31, 29]
              units:
                - {type: infantry, count: 3, men: 780}
        - name: 5th Division
          leadership: 5
          brigades:
            - name: 12th Brigade
              leadership: 4
              quality: 4
              at: [37, 25]
              units:
                - {type: infantry, count: 2, men: 590}
                - {type: artillery, guns: 8}
            - name: 13th Brigade
              leadership: 5
              quality: 4
              at: [41, 25]
              units:
                - {type: infantry, count: 2, men: 630}
                - {type: light_infantry, men: 570}
            - name: 14th Brigade
              leadership: 3
              quality: 5
              at: [39, 29]
              units:
                - {type: infantry, count: 5, men: 570}
    - name: III Corps
      leadership: 4
      wagons: 2
      divisions:
        - name: 6th Division
          leadership: 4
          brigades:
            - name: 15th Brigade
              leadership: 4
              quality: 4
              at: [20, 36]
              units:
                - {type: infantry, count: 4, men: 560}
                - {type: artillery, guns: 8}
            - name: 16th Brigade
              leadership: 4
              quality: 3
              at: [24, 35]
              units:
                - {type: infantry, count: 3, men: 580}
            - name: 17th Brigade
              leadership: 3
              quality: 5
              at: [22, 38]
              units:
                - {type: infantry, count: 3, men: 640}
                - {type: artillery, guns: 8}
        - name: 7th Division
          leadership: 2
          arrives: 3
          at: [51, 28]
          brigades:
            - name: 18th Cavalry Brigade
              leadership: 3
              quality: 3
              units:
                - {type: cavalry, count: 4, men: 350}
            - name: 19th Cavalry Brigade
              leadership: 3
              quality: 5
              units:
                - {type: heavy_cavalry, count: 4, men: 330}
                - {type: horse_artillery, guns: 6}
            - name: 20th Cavalry Brigade
              leadership: 4
              quality: 5
              units:
                - {type: cavalry, count: 4, men: 360}
                - {type: horse_artillery, guns: 6}

defender:
  name: Red
  briefing: >-
    The enemy is marching for the same ground. Be there first. Alberuela Farm matters most.
  retreat: Red's road home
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
              quality: 5
              at: [42, 12]
              units:
                - {type: infantry, count: 2, men: 630}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 5
              quality: 4
              at: [39, 12]
              units:
                - {type: infantry, count: 3, men: 580}
            - name: 3rd Brigade
              leadership: 3
              quality: 2
              at: [41, 8]
              units:
                - {type: infantry, count: 2, men: 610}
                - {type: light_infantry, men: 420}
        - name: 2nd Division
          leadership: 3
          brigades:
            - name: 4th Brigade
              leadership: 4
              quality: 6
              at: [36, 12]
              units:
                - {type: infantry, count: 2, men: 690}
                - {type: artillery, guns: 8}
            - name: 5th Brigade
              leadership: 3
              quality: 4
              at: [33, 12]
              units:
                - {type: infantry, count: 3, men: 680}
            - name: 6th Brigade
              leadership: 2
              quality: 4
              at: [34, 8]
              units:
                - {type: infantry, count: 2, men: 750}
                - {type: artillery, guns: 8}
        - name: 3rd Division
          leadership: 4
          brigades:
            - name: 7th Brigade
              leadership: 4
              quality: 4
              at: [30, 13]
              units:
                - {type: infantry, count: 2, men: 730}
                - {type: light_infantry, men: 580}
            - name: 8th Brigade
              leadership: 5
              quality: 3
              at: [27, 13]
              units:
                - {type: infantry, count: 2, men: 730}
                - {type: artillery, guns: 8}
            - name: 9th Brigade
              leadership: 5
              quality: 5
              at: [29, 9]
              units:
                - {type: infantry, count: 2, men: 670}
                - {type: light_infantry, men: 420}
    - name: II Corps
      leadership: 3
      wagons: 3
      divisions:
        - name: 4th Division
          leadership: 4
          brigades:
            - name: 10th Brigade
              leadership: 4
              quality: 4
              at: [24, 13]
              units:
                - {type: infantry, count: 2, men: 630}
                - {type: artillery, guns: 8}
            - name: 11th Brigade
              leadership: 4
              quality: 4
              at: [21, 13]
              units:
                - {type: infantry, count: 3, men: 700}
            - name: 12th Brigade
              leadership: 3
              quality: 5
              at: [22, 10]
              units:
                - {type: infantry, count: 3, men: 750}
        - name: 5th Division
          leadership: 3
          brigades:
            - name: 13th Brigade
              leadership: 2
              quality: 4
              at: [18, 14]
              units:
                - {type: infantry, count: 2, men: 560}
                - {type: artillery, guns: 8}
            - name: 14th Brigade
              leadership: 2
              quality: 5
              at: [15, 13]
              units:
                - {type: infantry, count: 3, men: 730}
            - name: 15th Brigade
              leadership: 2
              quality: 3
              at: [17, 9]
              units:
                - {type: infantry, count: 2, men: 730}
                - {type: artillery, guns: 8}
        - name: 6th Division
          leadership: 3
          brigades:
            - name: 16th Brigade
              leadership: 4
              quality: 4
              at: [12, 12]
              units:
                - {type: infantry, count: 3, men: 650}
            - name: 17th Brigade
              leadership: 3
              quality: 4
              at: [9, 12]
              units:
                - {type: infantry, count: 2, men: 610}
                - {type: artillery, guns: 8}
            - name: 18th Brigade
              leadership: 4
              quality: 4
              at: [10, 8]
              units:
                - {type: infantry, count: 2, men: 730}
                - {type: light_infantry, men: 450}
    - name: III Corps
      leadership: 3
      wagons: 3
      divisions:
        - name: 7th Division
          leadership: 3
          brigades:
            - name: 19th Brigade
              leadership: 3
              quality: 4
              at: [36, 3]
              units:
                - {type: infantry, count: 2, men: 550}
                - {type: artillery, guns: 8}
            - name: 20th Brigade
              leadership: 5
              quality: 4
              at: [32, 4]
              units:
                - {type: infantry, count: 3, men: 670}
            - name: 21st Brigade
              leadership: 5
              quality: 4
              at: [34, 1]
              units:
                - {type: infantry, count: 2, men: 530}
                - {type: artillery, guns: 8}
        - name: 8th Division
          leadership: 2
          brigades:
            - name: 22nd Brigade
              leadership: 5
              quality: 4
              at: [28, 4]
              units:
                - {type: infantry, count: 3, men: 540}
            - name: 23rd Brigade
              leadership: 4
              quality: 3
              at: [25, 4]
              units:
                - {type: infantry, count: 3, men: 610}
            - name: 24th Brigade
              leadership: 4
              quality: 3
              at: [26, 2]
              units:
                - {type: infantry, count: 2, men: 690}
                - {type: artillery, guns: 8}
        - name: 9th Division
          leadership: 2
          arrives: 2
          at: [25, 0]
          brigades:
            - name: 25th Cavalry Brigade
              leadership: 3
              quality: 5
              units:
                - {type: cavalry, count: 2, men: 330}
                - {type: horse_artillery, guns: 6}
            - name: 26th Cavalry Brigade
              leadership: 3
              quality: 3
              units:
                - {type: cavalry, count: 2, men: 310}
                - {type: horse_artillery, guns: 6}
            - name: 27th Cavalry Brigade
              leadership: 5
              quality: 4
              units:
                - {type: heavy_cavalry, count: 2, men: 290}
                - {type: horse_artillery, guns: 6}
