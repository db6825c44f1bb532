# Made by strada new, with seed 17014. Edit freely, then run strada check.
# In 91 trial games between scripted commanders, the attacker won 36 and the defender 54.
format: 2
name: Defile near Carrejo Crossroads
description: >-
  An invented battle: Blue's 47,930 men and 86 guns against Red's 34,630 men and 54 guns.
ruleset: napoleonic
start: "08:00"
# Each turn is 15 minutes.
turns: 34

# A hex is [column, row] from 0, or the name of a place. Odd columns sit lower.
map:
  # . clear, f forest, v village, r rough, m marsh, h farm, e earthwork, = ford, b bridge, ~ water,
  # x impassable
  terrain: |
    . . . . . . . . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f . .
    . . . . . . . . . . . . . . . . . . . . . v . v . . . . . . . . . . . . . . . . . . . . . . . . . r . . .
    . . . . . . . . . . . . . . . . . . . . . . v . . . . . . . . . . . . . . . . . . . . . . . . . . r . . .
    . . . . . h . . . . . . . . . . . . . . . . v . . . . . . . . . . . . . . . . . . . . . . . . . . v . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . r r . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . m . . . . . . .
    . . . . . . r . . . . v v v . . . . . . . . . . . . . f . . . . . . . f . . . . v . . . . m m . . . . . .
    . . . . . f f . . f f f v f . . . . . . . . . . . f f f . . . . . . . . f f . f v . . f . . . . . . . . .
    . . . . . f f f f f f f f . . . . . . f . . . . . f f f . . . . . . . . f f f f . . . f f . . . . . . . .
    . . . . . . . m f . . . . . . . . . f f f f . . . . f . . . . . . . . . . . . . . . . . . . . . . v . . .
    . . . . . . m . . . . . . . . . . . f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . v . . .
    . . . . . m m . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . v . . . .
    . . . . h . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f . . . . . . . .
    . . . m m m . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . m m ~ ~ ~ . . . . . . . . . . . . . . . . . . . . . . . . . r r . . . . . . . . . . . f m . . . . . . .
    m ~ m ~ ~ ~ ~ ~ m ~ m m . . . . . . . . . . . m m m . . . . . . . . . . . . . . . . . . f m ~ ~ . . . . .
    m ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ m . . . . . . . . . . f ~ ~ m f f f m m m m . . . . . . . . . . m m ~ ~ ~ ~ ~ . . .
    ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ m . . . . m m ~ ~ ~ ~ ~ ~ ~ f . . ~ ~ ~ ~ ~ . . . . . f . . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
    ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . m ~ ~ ~ ~ ~ ~ ~ ~ . . . ~ ~ ~ ~ ~ ~ ~ m m f f . f ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
    ~ . ~ m ~ ~ ~ ~ ~ m m m ~ ~ . . . ~ ~ ~ ~ ~ ~ ~ m . . . . r ~ ~ ~ ~ ~ ~ ~ m f . f ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
    . . m . m m ~ f m . . m ~ . . . . ~ ~ ~ ~ ~ ~ m . . . r r r ~ . ~ ~ ~ ~ ~ ~ . . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . ~
    . . f . f f f . . . . . m . v v . . ~ m ~ m m . . . . r r r . . ~ ~ ~ ~ ~ ~ . . . m ~ . ~ ~ ~ . m m m . m
    . . . . r r r . . . . . . . . . . . . f m . . . . . . . . . . . m m ~ m ~ . . . . . m . . . . . . . . . .
    . . . . r r r v . . . . . r . . . . f f f . . . . . . . . . . . . . m . . . . h . . . . . . . . . . . . .
    . . . . r r r . . . . . r r . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . r r . . . . . . . . . f . . . . . . . . . . . f f . . . . . . . . . . . . . r . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f . . . . . . . . . . . . r . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f . . f f f f . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . f . . . . . . . . . r r . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . r r . . . . . . . . . . . . . . . . . . . . v . . . . .
    . . . . . . . . . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . v . . . .
    . . . . . . . . . f f f . . . . . . . h . . . . . . . . . . . . . . . . . . . . . . . f . . . . . . . . .
    . . . . . . . . . f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f . . . . . . . .
    . . . . . . . . . f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f . . . . . . . .
    . . . . . . . . . f f f f . . . . . . . . . . . . . . . . . . . . v . v . . . . . . f f f . . . . . . . .
    . . . . . . r . . . f f f . . . . . . . f f . f . . . f . . . . . . v . . . . . . . . . f . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . f
    . . . . . . . . . . . . . . . . . . . . . . f f f . . . . . . . . . . . . f . . . . . . . . . . . . . . .
  # The level of each hex.
  elevation: |
    6  6  6  5  5  4  5  4  5  5  5  5  5  5  5  5  5  5  4  4  3  3  3  3  3  3  3  3  3  3  3  3  3  3  3  3  4  4  5  5  6  6  6  6  6  5  5  4  3  2  2  2  2
    5  5  5  4  4  4  4  4  4  5  5  5  5  5  5  5  5  5  4  4  3  3  3  4  4  4  4  4  3  3  3  3  3  3  3  3  3  3  4  5  5  5  5  5  5  4  4  3  3  1  1  1  1
    5  4  4  4  4  3  4  4  4  5  5  5  5  5  5  5  5  5  4  4  4  4  4  4  4  4  4  4  4  4  3  3  3  3  3  3  3  3  4  4  5  4  5  4  4  3  3  2  2  1  1  0  1
    4  4  4  4  3  3  3  3  4  4  5  5  5  5  5  4  5  5  4  4  4  4  4  4  4  5  4  4  4  4  4  4  3  3  3  3  3  3  3  4  4  4  4  3  3  2  2  1  1  0  0  0  0
    4  4  4  4  3  3  3  3  4  4  4  4  4  4  4  4  4  5  5  5  4  5  4  5  5  5  5  5  4  4  4  4  4  4  3  3  3  3  3  3  3  3  3  2  2  2  2  1  1  0  0  0  0
    4  4  4  3  3  3  3  3  3  3  4  4  4  4  4  4  4  5  5  5  5  5  5  5  5  5  5  5  4  4  4  4  4  4  3  3  3  3  3  3  3  2  2  2  2  1  1  1  1  1  0  0  0
    4  4  4  3  3  3  3  2  3  2  3  3  3  3  4  4  4  5  5  5  5  5  5  5  5  5  5  5  5  4  4  4  4  4  4  3  3  3  3  3  3  2  2  2  1  1  1  1  1  1  0  0  0
    3  3  3  3  3  2  2  2  2  2  3  3  3  3  3  4  4  5  5  5  5  5  5  5  5  5  5  5  5  4  4  4  4  4  4  3  3  3  3  3  3  3  2  2  2  2  2  2  1  1  1  0  0
    3  3  3  2  2  2  2  1  2  2  2  3  3  3  3  3  4  4  5  5  5  5  5  5  5  5  5  5  5  4  4  4  4  4  4  3  3  3  3  3  3  3  3  3  2  2  2  2  1  1  1  0  0
    3  2  2  2  2  2  1  1  1  2  2  2  3  3  3  3  4  4  5  5  5  5  5  5  5  5  5  5  5  4  4  4  4  4  4  4  3  3  3  4  4  4  3  3  2  2  2  2  2  1  1  1  0
    2  2  2  2  2  2  1  2  2  2  2  2  3  3  3  3  3  3  4  4  5  5  5  5  5  5  5  5  4  4  4  3  4  4  4  4  4  4  4  4  4  4  4  3  3  2  2  2  2  2  1  1  1
    2  1  2  1  1  1  1  2  2  2  2  2  2  2  2  2  3  3  4  4  4  4  5  4  4  4  5  4  4  3  3  3  3  4  4  4  4  5  4  5  5  4  4  3  3  2  2  2  2  2  1  2  1
    1  1  1  1  1  1  2  2  2  2  2  2  2  2  2  2  3  3  3  3  4  4  4  4  4  4  4  4  4  3  3  3  3  4  4  4  4  5  5  5  5  4  4  3  3  2  2  2  2  2  2  2  2
    1  1  1  1  1  1  1  1  2  1  2  2  2  2  2  2  2  3  3  3  3  3  3  3  3  3  4  3  4  3  3  3  3  3  4  4  5  5  5  5  5  4  4  3  2  2  2  2  2  2  2  2  2
    1  1  1  0  0  0  1  1  1  1  1  1  2  2  2  2  2  2  3  2  3  3  3  2  2  2  3  3  3  3  2  3  3  3  4  4  4  4  5  4  4  4  4  3  2  1  1  1  2  2  2  2  2
    1  0  1  0  0  0  0  0  1  0  1  1  1  2  2  2  2  2  2  2  2  2  2  1  1  1  2  3  3  2  2  2  2  2  3  3  4  3  4  4  4  3  3  2  2  1  0  0  1  1  2  2  2
    1  0  0  0  0  0  0  0  0  0  0  1  2  2  2  2  2  1  2  1  1  1  1  0  0  1  2  2  2  1  1  1  1  1  2  2  3  3  3  3  3  2  2  1  1  0  0  0  0  0  1  1  1
    0  0  0  0  0  0  0  0  0  0  0  0  1  1  2  2  1  1  1  0  0  0  0  0  0  0  1  3  1  0  0  0  0  0  1  1  2  2  3  3  2  1  1  0  0  0  0  0  0  0  0  0  0
    0  0  0  0  0  0  0  0  0  0  0  0  0  0  1  2  2  1  0  0  0  0  0  0  0  0  1  3  1  0  0  0  0  0  0  0  1  1  2  2  2  1  0  0  0  0  0  0  0  0  0  0  0
    0  1  0  1  0  0  0  0  0  1  1  1  0  0  1  2  1  0  0  0  0  0  0  0  1  1  1  2  1  1  0  0  0  0  0  0  0  1  2  2  1  0  0  0  0  0  0  0  0  0  0  0  0
    1  1  1  2  1  1  0  1  1  2  2  1  0  1  1  2  1  0  0  0  0  0  0  1  1  2  2  3  2  1  0  1  0  0  0  0  0  0  1  2  1  0  0  0  0  0  0  0  0  0  0  1  0
    1  2  1  2  2  2  1  2  2  3  2  2  1  2  2  2  1  1  0  1  0  1  1  2  2  3  3  3  2  2  1  1  0  0  0  0  0  0  1  2  1  1  0  1  0  0  0  1  1  1  1  2  1
    2  2  2  3  3  3  2  3  3  4  3  3  2  4  4  4  3  3  1  3  1  3  2  3  3  4  4  4  3  4  2  2  1  1  0  1  0  1  1  2  1  1  1  1  1  1  1  2  2  2  2  3  2
    2  3  3  4  4  4  3  4  4  4  4  4  3  5  5  5  4  4  3  4  3  4  3  4  4  5  5  5  4  5  4  4  3  3  1  2  1  2  2  2  2  2  1  2  1  1  1  2  3  3  3  3  2
    3  4  4  4  4  5  4  5  5  5  5  5  4  6  6  6  5  5  4  5  4  5  4  5  5  5  5  6  5  6  5  5  4  4  3  4  2  3  2  3  2  2  2  2  2  2  2  3  3  3  3  4  3
    3  4  4  5  5  5  5  6  5  6  5  5  5  6  6  6  6  6  5  6  5  6  6  6  6  6  6  6  6  6  6  5  5  5  4  4  3  4  3  4  3  3  3  3  2  2  2  3  3  3  4  4  3
    4  5  5  5  5  6  6  6  6  6  6  6  6  6  7  7  6  7  6  7  6  7  6  7  6  7  7  7  7  6  6  6  5  5  5  5  4  5  4  4  4  4  3  4  3  3  3  3  3  4  4  5  4
    4  5  5  6  6  7  6  7  6  6  6  6  6  6  7  7  7  7  7  8  7  8  7  7  7  7  7  7  7  6  6  6  6  5  5  6  5  5  5  5  4  5  4  4  4  4  3  4  4  4  5  5  5
    5  6  6  6  6  7  7  7  7  6  6  6  6  6  7  7  7  7  7  8  8  8  8  8  7  7  7  6  6  6  6  6  6  6  6  6  6  6  5  5  5  5  5  5  4  4  4  4  4  5  5  6  5
    5  6  6  7  7  7  7  7  7  6  6  6  6  6  7  7  7  7  8  8  8  8  8  7  7  6  6  6  6  6  6  5  5  5  6  6  6  6  6  6  5  6  5  6  5  5  5  5  5  5  6  6  6
    6  7  6  7  7  7  7  7  7  7  6  6  6  6  7  7  7  7  8  8  8  8  8  7  7  6  6  5  6  5  5  5  5  5  5  6  6  6  6  6  6  6  6  6  6  6  5  5  5  6  6  6  6
    7  7  7  7  7  7  7  8  7  7  6  6  6  7  7  7  7  7  7  7  7  7  7  6  6  6  5  5  5  5  5  5  5  5  5  5  5  5  6  6  6  6  6  7  6  6  6  6  6  6  6  6  6
    7  7  7  7  7  8  8  8  8  8  7  7  7  7  7  7  7  6  7  6  7  6  7  6  6  5  5  5  5  5  5  4  4  4  4  4  5  5  5  5  6  6  6  7  7  7  6  6  6  5  6  6  6
    8  8  7  8  8  8  8  9  8  8  8  7  7  7  7  6  6  6  6  6  6  6  6  6  6  5  5  5  5  5  5  4  4  4  4  4  4  5  5  5  6  6  7  7  7  7  6  6  5  5  5  6  6
    8  8  8  8  8  9  9  9  9  9  8  8  7  7  7  6  6  5  5  5  6  6  6  6  6  5  5  5  5  5  4  4  4  3  3  3  4  4  5  5  5  6  6  7  7  7  6  6  5  6  6  6  6
    8  9  8  9  9  9  9  10 10 9  9  8  7  7  6  6  6  5  5  5  5  6  6  6  6  5  5  5  5  4  4  4  3  3  3  3  4  4  4  5  5  5  6  6  7  7  6  6  6  6  6  6  6
    9  9  9  9  9  9  10 10 10 9  9  8  7  7  6  6  6  5  5  5  5  5  6  6  5  5  5  5  5  4  4  4  3  3  3  3  3  4  4  4  5  5  6  6  7  7  7  7  6  6  6  7  7
    9  9  9  9  9  9  9  10 10 9  9  8  8  7  7  6  6  5  5  5  5  5  5  5  5  5  5  5  5  4  4  4  3  3  3  3  3  3  4  4  4  5  5  6  7  7  7  7  7  7  7  7  7
  metres_per_level: 5
  places:
    Espares: [15, 21]
    Navedo: [49, 3]
    Torrares: [40, 7]
    Navona: [12, 7]
    Caldillares: [22, 2]
    Rivanosa: [34, 35]
    Albarejo: [49, 10]
    Barada: [7, 23]
    Saluela: [48, 30]
    Calduela Farm: [5, 3]
    Carrerada Farm: [39, 23]
    Fontillo Farm: [19, 31]
    Valduela Farm: [4, 12]
    Blue's road home: [26, 0]
    Red's road home: [20, 37]
    Esperejo Gap: [15, 19]
    Luceral Gap: [39, 20]
    Rivosa Gap: [27, 18]
    Espanada Hill: [14, 24]
    Pedrares Hill: [8, 35]
    Fonterona Hill: [28, 26]
    Montarosa Hill: [38, 14]
    Pedredo Hill: [48, 23]
    Carrona Hill: [27, 15]
    Naverares Hill: [42, 2]
    Olmuela Wood: [10, 33]
    Fontada Wood: [43, 33]
    Lucerillo Wood: [35, 26]
    Olmosa Wood: [26, 8]
  # Each road is a list of waypoints.
  roads:
    - [[0, 2], [5, 4], [6, 4], [12, 7], [13, 6], [14, 7], [15, 9], [15, 17], [15, 21], [14, 21],
       [9, 23], [8, 23], [7, 23], [6, 25], [3, 26], [2, 29], [1, 31], [0, 31]]
    - [[1, 31], [1, 34], [6, 37], [9, 35], [11, 36], [14, 35], [17, 36], [18, 36], [20, 37]]
    - [[14, 7], [18, 5], [18, 4], [22, 2], [24, 2], [26, 1], [30, 3], [30, 11], [30, 13], [27, 14],
       [27, 19], [26, 20], [25, 21], [22, 23], [21, 22], [17, 22], [15, 21]]
    - [[19, 36], [19, 34], [23, 32], [29, 35], [32, 34], [35, 35], [36, 35], [39, 36], [39, 37]]
    - [[23, 32], [23, 29], [25, 27], [26, 26], [26, 21]]
    - [[26, 0], [26, 1]]
    - [[30, 10], [31, 9], [33, 10], [35, 9], [37, 10], [40, 9], [40, 8], [47, 11], [43, 13],
       [41, 16], [40, 17], [39, 19], [39, 22], [46, 26], [49, 24], [49, 27], [48, 28], [48, 30],
       [45, 31], [43, 30], [39, 32], [39, 36]]
    - [[40, 7], [40, 8]]
    - [[47, 11], [51, 9], [50, 9], [50, 10]]
    - [[49, 24], [52, 23]]
    - [[50, 0], [50, 3], [49, 3], [49, 6], [50, 7], [50, 9]]
    - [[51, 9], [52, 10]]
    - {at: [0, 2], sides: [NW]}
    - {at: [0, 31], sides: [NW]}
    - {at: [6, 37], sides: [S]}
    - {at: [20, 37], sides: [S]}
    - {at: [26, 0], sides: [N]}
    - {at: [39, 37], sides: [S]}
    - {at: [50, 0], sides: [N]}
    - {at: [52, 10], sides: [SE]}
    - {at: [52, 23], sides: [NE]}
  # These run between hexes, and slow those who cross.
  streams:
    - {along: [[3, 12], [3, 11], [5, 10], [5, 9], [7, 8], [9, 8], [12, 7]], side: south}
    - {along: [[33, 33], [34, 34], [34, 36]], side: west}
    - along: [[36, 3], [37, 3], [39, 6], [41, 5], [43, 5], [44, 5], [46, 5], [50, 3], [52, 3]]
      side: south
    - {at: [3, 13], sides: [NE]}
    - {at: [13, 6], sides: [S]}
    - {at: [32, 33], sides: [NE, SE]}
    - {at: [34, 37], sides: [N, NE]}
    - {at: [35, 2], sides: [NE, SE]}
  bridges:
    - {at: [49, 3], sides: [S]}

# The attacker scores the points of those that it holds.
objectives:
  - {name: Espares, at: [15, 21], points: 310, holder: defender}
  - {name: Carrerada Farm, at: [39, 23], points: 395, holder: defender}
  - {name: Navada Crossroads, at: [26, 21], points: 350, holder: defender}
  - {name: Carrejo Crossroads, at: [23, 32], points: 405, holder: defender}
  - {name: Rivanosa, at: [34, 35], points: 230, holder: defender}

# The attacker's score at which each result begins.
victory: {minor_defeat: -892, draw: -810, minor_victory: 309, major_victory: 1109}

# Units gather round their formation's 'at', and inherit its quality and facing.
attacker:
  name: Blue
  briefing: Force a way through, and push on beyond it. Carrejo Crossroads matters most.
  retreat: Blue's road home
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
              leadership: 2
              quality: 5
              at: [44, 13]
              units:
                - {type: infantry, count: 2, men: 690}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 2
              quality: 5
              at: [40, 14]
              units:
                - {type: infantry, count: 2, men: 490}
                - {type: light_infantry, men: 550}
            - name: 3rd Brigade
              leadership: 3
              quality: 2
              at: [41, 9]
              units:
                - {type: infantry, count: 3, men: 670}
        - name: 2nd Division
          leadership: 4
          brigades:
            - name: 4th Brigade
              leadership: 4
              quality: 3
              at: [37, 14]
              units:
                - {type: infantry, count: 2, men: 560}
                - {type: artillery, guns: 8}
            - name: 5th Brigade
              leadership: 3
              quality: 4
              at: [33, 12]
              units:
                - {type: infantry, count: 3, men: 690}
                - {type: light_infantry, men: 510}
            - name: 6th Brigade
              leadership: 4
              quality: 4
              at: [35, 9]
              units:
                - {type: infantry, count: 3, men: 650}
                - {type: artillery, guns: 8}
        - name: 3rd Division
          leadership: 4
          brigades:
            - name: 7th Brigade
              leadership: 3
              quality: 5
              at: [31, 10]
              units:
                - {type: infantry, count: 3, men: 490}
            - name: 8th Brigade
              leadership: 3
              quality: 4
              at: [28, 12]
              units:
                - {type: infantry, count: 3, men: 520}
            - name: 9th Brigade
              leadership: 3
              quality: 4
              at: [29, 7]
              units:
                - {type: infantry, count: 2, men: 680}
                - {type: light_infantry, men: 500}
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
              at: [25, 11]
              units:
                - {type: infantry, count: 3, men: 710}
            - name: 11th Brigade
              leadership: 4
              quality: 2
              at: [21, 12]
              units:
                - {type: infantry, count: 2, men: 500}
                - {type: artillery, guns: 8}
            - name: 12th Brigade
              leadership: 3
              quality: 4
              at: [23, 7]
              units:
                - {type: infantry, count: 3, men: 520}
                - {type: light_infantry, men: 480}
        - name: 5th Division
          leadership: 4
          brigades:
            - name: 13th Brigade
              leadership: 3
              quality: 2
              at: [18, 13]
              units:
                - {type: infantry, count: 4, men: 690}
                - {type: artillery, guns: 8}
            - name: 14th Brigade
              leadership: 5
              quality: 4
              at: [15, 12]
              units:
                - {type: infantry, count: 3, men: 690}
            - name: 15th Brigade
              leadership: 4
              quality: 5
              at: [17, 9]
              units:
                - {type: infantry, count: 3, men: 520}
        - name: 6th Division
          leadership: 4
          brigades:
            - name: 16th Brigade
              leadership: 4
              quality: 3
              at: [12, 12]
              units:
                - {type: infantry, count: 2, men: 500}
                - {type: artillery, guns: 8}
            - name: 17th Brigade
              leadership: 4
              quality: 4
              at: [9, 10]
              units:
                - {type: infantry, count: 4, men: 540}
            - name: 18th Brigade
              leadership: 4
              quality: 4
              at: [10, 6]
              units:
                - {type: infantry, count: 2, men: 510}
                - {type: artillery, guns: 8}
    - name: III Corps
      leadership: 4
      wagons: 3
      divisions:
        - name: 7th Division
          leadership: 4
          brigades:
            - name: 19th Brigade
              leadership: 3
              quality: 3
              at: [36, 5]
              units:
                - {type: infantry, count: 3, men: 580}
            - name: 20th Brigade
              leadership: 4
              quality: 5
              at: [32, 3]
              units:
                - {type: infantry, count: 2, men: 670}
                - {type: artillery, guns: 8}
            - name: 21st Brigade
              leadership: 5
              quality: 5
              at: [35, 2]
              units:
                - {type: infantry, count: 4, men: 660}
        - name: 8th Division
          leadership: 4
          brigades:
            - name: 22nd Brigade
              leadership: 3
              quality: 5
              at: [28, 3]
              units:
                - {type: infantry, count: 4, men: 640}
            - name: 23rd Brigade
              leadership: 4
              quality: 4
              at: [25, 2]
              units:
                - {type: infantry, count: 4, men: 490}
                - {type: artillery, guns: 8}
            - name: 24th Brigade
              leadership: 3
              quality: 4
              at: [27, 0]
              units:
                - {type: infantry, count: 3, men: 640}
        - name: 9th Division
          leadership: 4
          brigades:
            - name: 25th Cavalry Brigade
              leadership: 5
              quality: 4
              at: [20, 3]
              units:
                - {type: heavy_cavalry, count: 3, men: 300}
            - name: 26th Cavalry Brigade
              leadership: 2
              quality: 3
              at: [17, 4]
              units:
                - {type: cavalry, count: 3, men: 330}
                - {type: horse_artillery, guns: 6}
            - name: 27th Cavalry Brigade
              leadership: 4
              quality: 4
              at: [19, 1]
              units:
                - {type: cavalry, count: 3, men: 320}

defender:
  name: Red
  briefing: Keep the enemy in the defiles. Carrejo Crossroads matters most.
  retreat: Red's road home
  scatter: 1
  corps:
    - name: I Corps
      leadership: 3
      wagons: 2
      divisions:
        - name: 1st Division
          leadership: 2
          brigades:
            - name: 1st Brigade
              leadership: 3
              quality: 4
              at: [14, 24]
              units:
                - {type: infantry, count: 2, men: 680}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 4
              quality: 4
              at: [15, 27]
              units:
                - {type: infantry, count: 5, men: 680}
        - name: 2nd Division
          leadership: 4
          brigades:
            - name: 3rd Brigade
              leadership: 3
              quality: 3
              at: [18, 24]
              units:
                - {type: infantry, count: 2, men: 570}
                - {type: light_infantry, men: 560}
            - name: 4th Brigade
              leadership: 3
              quality: 6
              at: [18, 28]
              units:
                - {type: infantry, count: 2, men: 680}
                - {type: artillery, guns: 8}
        - name: 3rd Division
          leadership: 3
          brigades:
            - name: 5th Brigade
              leadership: 3
              quality: 4
              at: [22, 23]
              units:
                - {type: infantry, count: 4, men: 600}
            - name: 6th Brigade
              leadership: 3
              quality: 3
              at: [26, 23]
              units:
                - {type: infantry, count: 4, men: 590}
                - {type: artillery, guns: 8}
            - name: 7th Brigade
              leadership: 2
              quality: 3
              at: [24, 26]
              units:
                - {type: infantry, count: 3, men: 570}
                - {type: light_infantry, men: 510}
    - name: II Corps
      leadership: 4
      wagons: 2
      divisions:
        - name: 4th Division
          leadership: 4
          brigades:
            - name: 8th Brigade
              leadership: 3
              quality: 3
              at: [30, 23]
              units:
                - {type: infantry, count: 2, men: 590}
                - {type: artillery, guns: 8}
            - name: 9th Brigade
              leadership: 4
              quality: 3
              at: [30, 27]
              units:
                - {type: infantry, count: 3, men: 680}
        - name: 5th Division
          leadership: 3
          brigades:
            - name: 10th Brigade
              leadership: 2
              quality: 3
              at: [34, 24]
              units:
                - {type: infantry, count: 3, men: 690}
                - {type: artillery, guns: 8}
            - name: 11th Brigade
              leadership: 4
              quality: 3
              at: [38, 25]
              units:
                - {type: infantry, count: 4, men: 700}
                - {type: light_infantry, men: 430}
            - name: 12th Brigade
              leadership: 4
              quality: 4
              at: [36, 29]
              units:
                - {type: infantry, count: 4, men: 510}
                - {type: light_infantry, men: 540}
    - name: III Corps
      leadership: 4
      wagons: 2
      divisions:
        - name: 6th Division
          leadership: 3
          brigades:
            - name: 13th Brigade
              leadership: 4
              quality: 4
              at: [22, 32]
              units:
                - {type: infantry, count: 3, men: 600}
                - {type: light_infantry, men: 480}
                - {type: artillery, guns: 8}
            - name: 14th Brigade
              leadership: 5
              quality: 4
              at: [21, 34]
              units:
                - {type: infantry, count: 2, men: 600}
                - {type: light_infantry, men: 440}
        - name: 7th Division
          leadership: 3
          brigades:
            - name: 15th Cavalry Brigade
              leadership: 3
              quality: 2
              at: [25, 31]
              units:
                - {type: cavalry, count: 4, men: 310}
            - name: 16th Cavalry Brigade
              leadership: 4
              quality: 4
              at: [29, 31]
              units:
                - {type: cavalry, count: 4, men: 390}
                - {type: horse_artillery, guns: 6}
            - name: 17th Cavalry Brigade
              leadership: 3
              quality: 4
              at: [27, 33]
              units:
                - {type: heavy_cavalry, count: 3, men: 310}
