# Made by strada new, with seed 16011. Edit freely, then run strada check.
# In 91 trial games between scripted commanders, the attacker won 7 and the defender 84.
format: 2
name: Crossing near Osthagen
description: >-
  An invented battle: Blue's 45,780 men and 88 guns against Red's 36,220 men and 56 guns.
ruleset: napoleonic
start: "07:30"
# Each turn is 15 minutes.
turns: 34

# A hex is [column, row] from 0, or the name of a place. Odd columns sit lower.
map:
  # . clear, f forest, v village, r rough, m marsh, h farm, e earthwork, = ford, b bridge, ~ water,
  # x impassable
  terrain: |
    . . . . . . . . . . . . . . . . . . f . . . . . . . . . . . r . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . r . . . . . . . . . . . . . . f . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . f . . h . . . . . . . . . . . . f . . . . . . . . . . . . . . . . .
    . . . f f . . . . . . . . . . . . . . f . . . . . . . . . . . . . . f f . . . . . . . . . . . . . . . . .
    . . . f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . r r . f f . . . . . . . . . . . . . . . . . . . . . .
    . . h . . . . . . . . . . . . . . . . . . . . . . . r r . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . r r r . . . . . . . . r . . . . . . . . . . . . . . . . . . . . r . . . . .
    . . . . . . . . . . . . . . . r r r . . . . . f f . . . . . . . . . . . . . . . . . . f f . r r r r . . .
    . . . . . . . . . . . . . . . . r . . . . . . . f . . . . . . . . . . . . . . . . . . f f . r r r r r r .
    . . . . . . . . . . . . . . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . f f f r r r r r . .
    . . . . . . v v . . . r r . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f r r r . .
    . . . . . . . . . . . . r . v . . . . . . . . . . . . . . . . . . . . . . . . r . . . . . f f f . . . . .
    . . h . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . h . . . . . . . . . . f f f f . . . .
    . . . . . m . . . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . v v . f f f . . . . .
    . . . . . m f f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . m . . . . . . . f f . . . . .
    . . . . . f f f f f f f . r . . . e . . . . . . . . . m . . . . . v m . . . . . . . . . . . f . . . . . .
    . . . . . f f f f f f r r r r . . . . . . . . v . . . . . f . . . r v . . . . . . . . . . . . . . . . . .
    . . . . . f f f f f f r r r r . . . . . . . . . . . . . . . f . r r r r . . . . . . . . . . . . . . . . .
    . . . . . f f . . . . . . . . . . . . . . . . . . . . . . . f r r . . . . . . . . . . . f . . . . . . r r
    . . . . . . . . f . . . . . . . . . . . . . . . . . . . . . . . . . f f . . . . . . . . . . . . . . . r r
    . . . . . . . . . f f f . . . . . . . . . . . . f f . . . . . . . . f . r . . . . . . . . . . . . . . . r
    . . . . . . . . . . f . . . . . . . . . . . . m . f . f . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . m . . f f f f . . . . . . . . . . . . . . . . . . . . . v . .
    . . . . . . . . . . . . . . . . . . . . . . m . . . f . . . . . . . . . . . . . . . . . . . . . . . v . .
    . . . . . . . . . . . . . . . . . . . . . . m . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . v v . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . v . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . f v . . . . . . . . . . . . . . . . . . . . . . . . . . . . f . f . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f . . . .
    . . . . . v . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f . . . .
    . . . v v . . . . . . . . . . . . . . . . . . . . . . . . . . . f . . . . . . . . . . . . . f f f . . . .
    . . . . r f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
  # The level of each hex.
  elevation: |
    5 5 4 4 3 3 3 3 4 4 4 4 3 3 3 2 2 2 3 3 3 3 4 4 4 4 4 5 5 5 5 5 4 4 4 3 3 3 3 3 3 3 3 3 4 4 4 4 5 5 5 5 5
    5 5 4 4 4 3 3 4 4 4 4 4 4 3 3 3 2 2 3 3 3 4 4 4 4 4 4 5 5 5 5 4 4 4 4 4 3 3 3 3 3 3 3 3 4 4 4 4 4 4 5 4 4
    5 5 4 4 4 4 4 4 4 4 4 4 4 4 3 3 2 3 3 3 3 4 4 4 4 5 5 5 5 5 5 4 4 4 4 4 4 4 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4
    5 5 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 4 4 4 5 5 5 5 5 5 4 4 4 4 4 4 4 4 4 4 3 4 4 4 4 4 4 3 3 3 4 4 4
    5 5 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 4 4 5 5 5 5 5 5 4 4 4 5 4 5 4 4 4 4 4 4 4 4 4 4 3 3 3 3 4 4 4
    5 5 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 4 4 5 5 5 5 5 5 5 5 5 5 5 5 5 4 4 4 4 3 4 4 4 4 4 3 3 3 3 4 4
    5 5 5 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 4 4 5 5 5 5 5 5 5 5 5 5 5 5 5 4 4 4 3 3 3 3 4 4 4 4 3 4 4 4 4
    5 5 5 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 4 4 5 5 5 5 5 5 5 5 5 5 5 5 5 4 4 4 3 3 3 3 4 4 4 4 4 4 4 4 4
    6 5 5 4 4 4 4 4 4 4 4 3 4 3 3 3 3 3 3 3 3 3 3 4 4 5 5 5 5 5 5 5 5 5 5 5 5 4 4 4 3 3 3 3 3 4 4 4 4 4 4 5 4
    6 5 5 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 5 5 5 5 5 5 5 5 5 5 4 4 4 3 3 3 3 3 3 3 4 4 4 5 5 5 5
    6 5 5 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 2 3 3 3 3 4 4 4 4 5 4 5 5 5 5 5 4 4 4 4 3 3 3 3 3 3 3 4 4 4 5 5 5 5
    5 5 5 4 4 4 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 3 3 3 3 4 4 4 4 4 4 5 4 5 4 4 4 3 3 3 3 3 2 3 3 4 4 4 5 5 5 5
    5 5 5 4 4 4 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 3 3 3 3 3 3 4 4 4 4 4 4 4 3 3 3 3 2 2 2 3 2 3 3 4 4 5 5 4
    5 4 4 4 4 3 3 2 2 2 2 2 3 2 3 2 2 1 1 1 2 1 2 2 2 2 2 2 3 3 3 3 4 4 4 4 3 3 3 2 2 2 2 1 2 1 2 3 3 3 4 4 4
    4 4 4 3 3 3 3 2 1 1 1 1 2 1 2 1 2 1 1 1 1 1 1 1 2 1 2 2 2 2 3 3 3 3 4 3 3 2 2 2 2 1 1 0 1 0 1 2 2 2 3 3 3
    4 3 3 3 3 2 2 1 1 1 1 1 1 0 1 0 1 0 0 0 1 0 1 1 1 1 1 1 2 2 2 2 3 2 3 2 3 2 2 1 1 0 0 0 0 0 0 1 1 1 2 2 2
    3 2 2 2 2 1 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 1 1 1 1 1 2 1 2 2 2 2 2 2 2 1 0 0 0 0 0 0 0 0 0 0 1 1 1
    3 2 2 1 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 1 1 1 1 1 1 1 2 1 2 1 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0
    2 2 2 1 0 0 0 1 1 1 1 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 1 1 1 0 1 0 1 0 1 0 0 0 0 0 0 0 0 1 0 0 0 0 0 0 0
    2 1 1 0 0 0 1 2 2 2 2 2 1 1 0 1 0 1 1 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 1 1 1 1 1 1 0 0 0
    1 0 0 0 0 1 1 2 3 3 3 3 2 2 1 2 1 2 1 1 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 1 1 1 2 2 2 2 2 1 1 1
    0 0 0 1 1 2 2 3 3 4 4 4 3 3 2 3 2 2 2 2 1 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 1 1 1 2 2 2 2 2 2 3 2 2 2
    0 1 1 2 2 3 3 4 4 5 5 5 4 4 3 3 2 3 2 2 1 1 1 1 0 0 0 0 0 0 0 1 0 1 0 1 0 1 1 2 2 2 2 2 2 3 2 3 3 3 3 3 3
    1 2 2 3 3 3 3 4 4 5 5 5 4 4 4 3 3 3 3 2 2 2 1 1 1 1 1 1 1 1 1 2 1 2 1 2 1 2 2 3 2 3 3 3 3 3 3 3 3 3 3 3 3
    1 2 2 3 3 4 4 4 4 5 5 5 4 4 4 3 3 3 3 3 2 2 2 2 1 1 1 2 2 2 2 3 2 3 2 3 2 3 3 3 3 4 3 4 3 4 3 3 3 3 3 3 3
    2 3 3 3 3 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 2 2 2 1 1 2 2 2 2 3 3 4 3 4 3 4 3 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 4
    2 3 3 3 3 3 4 4 4 4 4 3 3 3 3 3 3 3 3 2 2 2 2 1 2 2 2 3 3 3 3 4 4 5 4 5 4 5 4 4 4 4 4 5 4 5 4 4 3 3 3 3 4
    3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 1 2 2 3 3 3 3 3 4 4 4 5 5 5 5 5 5 5 5 5 5 5 5 5 4 4 4 4 3 3 4
    2 2 3 2 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 1 2 2 3 3 3 3 4 4 4 4 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 4 4 4 4 4
    2 2 2 2 2 2 3 3 3 3 3 2 2 2 2 1 1 1 1 1 1 1 1 2 2 2 3 3 4 4 4 4 4 5 5 5 5 5 5 5 5 5 5 6 6 6 5 5 4 4 4 4 4
    2 2 2 2 2 2 2 3 3 3 3 2 2 2 1 1 1 1 1 1 1 1 1 2 2 2 3 3 3 4 4 4 5 5 5 5 5 5 5 6 6 6 6 6 6 6 6 5 5 4 4 4 4
    2 2 2 2 2 2 2 3 3 3 3 3 2 2 2 1 1 1 1 1 1 1 1 2 2 2 3 3 3 4 4 4 5 5 5 6 5 6 6 6 6 6 6 6 6 6 6 5 5 5 4 4 4
    2 2 2 2 2 3 3 3 3 3 3 3 3 2 2 2 1 1 1 1 1 1 1 2 2 2 3 3 3 4 4 5 5 5 6 6 6 6 6 6 6 6 6 7 6 6 6 6 5 5 4 4 4
    2 2 2 3 3 3 3 3 3 3 3 3 3 3 2 2 1 1 1 1 1 1 1 2 2 2 3 3 3 4 4 5 5 6 6 6 6 6 6 6 6 6 7 7 6 6 6 6 5 5 5 5 4
    2 2 3 3 3 3 3 4 3 3 3 3 3 3 3 2 2 1 1 1 1 1 2 2 2 3 3 3 3 4 4 5 5 6 6 6 6 6 6 6 6 6 7 6 6 6 6 6 5 5 5 5 5
    2 2 3 3 3 4 4 4 4 4 3 3 3 3 3 3 2 2 1 1 1 2 2 3 3 3 3 3 3 4 4 5 6 6 6 7 6 6 6 6 6 6 6 6 6 6 6 6 5 5 5 5 5
    2 2 3 3 4 4 4 4 4 4 3 3 3 3 3 3 2 2 2 2 2 2 2 3 3 4 3 4 4 4 4 5 5 6 6 7 7 7 6 6 6 6 6 6 6 6 6 5 5 5 5 5 5
    2 2 3 3 4 4 4 4 4 4 4 3 3 3 3 3 3 3 2 3 2 3 3 4 4 4 4 4 4 4 4 5 5 6 6 6 7 7 6 6 6 6 6 5 5 5 5 5 5 5 5 5 6
  metres_per_level: 5
  places:
    Osthagen: [23, 21]
    Erlrode: [14, 16]
    Wendheim: [34, 21]
    Dornbach: [42, 18]
    Morhagen: [18, 32]
    Grunstedt: [6, 15]
    Grunenbach: [4, 35]
    Tannau: [31, 30]
    Rabensfeld: [50, 27]
    Lindelfeld Farm: [2, 10]
    Haselfeld Farm: [22, 3]
    Grunbach Farm: [34, 17]
    Kaltfeld Farm: [2, 17]
    Blue's road home: [24, 0]
    Red's road home: [25, 37]
    Lindensbach Bridge: [17, 17]
    Falkbach Ford: [7, 17]
    Dornheim Ford: [25, 21]
    Morenbach Bridge: [43, 16]
    Lindfeld Bridge: [36, 21]
    Tannelhagen Ford: [31, 20]
    Steinfeld Redoubt: [17, 20]
    Birkelitz Hill: [11, 22]
    Birkfeld Hill: [51, 12]
    Mordorf Hill: [33, 26]
    Wenditz Hill: [43, 32]
    Birkheim Hill: [34, 14]
    Rabingen Hill: [14, 13]
    Wendau Hill: [49, 21]
    Birkingen Wood: [8, 21]
    Tannhagen Wood: [46, 17]
    Grunhagen Wood: [47, 33]
  # Each road is a list of waypoints.
  roads:
    - [[0, 14], [4, 16], [6, 15], [6, 17], [7, 17], [5, 20], [4, 21], [4, 24], [1, 25], [1, 27],
       [0, 28], [1, 28], [1, 33], [6, 36], [6, 37]]
    - [[6, 17], [8, 16], [11, 16], [13, 16], [14, 16], [22, 20], [23, 20], [23, 21]]
    - [[6, 36], [8, 36], [10, 35], [14, 35], [18, 33], [18, 32], [26, 36], [25, 36], [25, 37]]
    - [[16, 17], [22, 14], [24, 18], [24, 20], [25, 20], [25, 21], [23, 20]]
    - [[22, 14], [22, 8], [23, 6], [23, 2], [24, 1], [24, 0]]
    - [[25, 21], [29, 23], [29, 27], [27, 28], [27, 35], [26, 36]]
    - [[27, 22], [31, 20], [36, 21], [36, 20], [38, 18], [42, 16], [43, 16], [42, 17], [44, 20],
       [50, 23], [50, 25], [51, 25], [49, 28], [41, 32], [40, 34], [37, 35], [37, 36], [31, 33],
       [31, 31], [27, 33]]
    - [[29, 27], [31, 28], [31, 31]]
    - [[31, 19], [31, 20]]
    - [[37, 36], [37, 37]]
    - [[42, 16], [48, 13], [51, 14], [52, 14]]
    - [[51, 25], [52, 25]]
    - {at: [0, 14], sides: [NW]}
    - {at: [0, 28], sides: [SW]}
    - {at: [6, 37], sides: [S]}
    - {at: [24, 0], sides: [N]}
    - {at: [25, 37], sides: [S]}
    - {at: [37, 37], sides: [S]}
    - {at: [52, 14], sides: [NE]}
    - {at: [52, 25], sides: [NE]}
  # These run between hexes, and slow those who cross.
  streams:
    - along: [[15, 29], [19, 31], [19, 30], [21, 27], [21, 26], [23, 23], [23, 21], [24, 21]]
      side: east
    - {at: [14, 29], sides: [S]}
  # These run between hexes, and are crossed only at a bridge or a ford.
  rivers:
    - along: [[0, 21], [4, 19], [4, 18], [8, 16], [11, 16], [17, 16], [18, 16], [23, 18], [24, 20],
         [30, 20], [31, 19], [37, 19], [41, 17], [41, 16], [43, 15], [46, 16], [49, 16], [51, 17],
         [52, 17]]
      side: south
  bridges:
    - {at: [16, 17], sides: [SE]}
    - {at: [24, 21], sides: [SE]}
    - {at: [36, 20], sides: [S]}
    - {at: [42, 16], sides: [SE]}
  fords:
    - {at: [6, 17], sides: [SE]}
    - {at: [25, 20], sides: [S]}
    - {at: [31, 19], sides: [S]}

# The attacker scores the points of those that it holds.
objectives:
  - {name: Steinfeld Redoubt, at: [17, 20], points: 285, holder: defender}
  - {name: Birkelitz Hill, at: [11, 22], points: 335, holder: defender}
  - {name: Osthagen, at: [23, 21], points: 515, holder: defender}
  - {name: Morhagen, at: [18, 32], points: 335, holder: defender}
  - {name: Eichrode Crossroads, at: [37, 36], points: 365, holder: defender}

# The attacker's score at which each result begins.
victory: {minor_defeat: -1092, draw: -1033, minor_victory: -984, major_victory: -866}

# Units gather round their formation's 'at', and inherit its quality and facing.
attacker:
  name: Blue
  briefing: Force the river, and push on beyond it. Osthagen matters most.
  retreat: Blue's road home
  scatter: 1
  corps:
    - name: I Corps
      leadership: 3
      wagons: 3
      divisions:
        - name: 1st Division
          leadership: 2
          brigades:
            - name: 1st Brigade
              leadership: 3
              quality: 4
              at: [43, 9]
              units:
                - {type: infantry, count: 3, men: 500}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 4
              quality: 4
              at: [40, 11]
              units:
                - {type: infantry, count: 3, men: 630}
            - name: 3rd Brigade
              leadership: 5
              quality: 5
              at: [41, 6]
              units:
                - {type: infantry, count: 2, men: 510}
                - {type: light_infantry, men: 550}
        - name: 2nd Division
          leadership: 3
          brigades:
            - name: 4th Brigade
              leadership: 3
              quality: 3
              at: [37, 12]
              units:
                - {type: infantry, count: 2, men: 670}
                - {type: artillery, guns: 8}
            - name: 5th Brigade
              leadership: 4
              quality: 4
              at: [34, 14]
              units:
                - {type: infantry, count: 3, men: 590}
            - name: 6th Brigade
              leadership: 4
              quality: 5
              at: [35, 9]
              units:
                - {type: infantry, count: 2, men: 560}
                - {type: artillery, guns: 8}
        - name: 3rd Division
          leadership: 4
          brigades:
            - name: 7th Brigade
              leadership: 3
              quality: 3
              at: [31, 13]
              units:
                - {type: infantry, count: 2, men: 680}
                - {type: light_infantry, men: 410}
            - name: 8th Brigade
              leadership: 4
              quality: 4
              at: [27, 14]
              units:
                - {type: infantry, count: 2, men: 650}
                - {type: artillery, guns: 8}
            - name: 9th Brigade
              leadership: 4
              quality: 3
              at: [29, 10]
              units:
                - {type: infantry, count: 4, men: 590}
    - name: II Corps
      leadership: 4
      wagons: 3
      divisions:
        - name: 4th Division
          leadership: 3
          brigades:
            - name: 10th Brigade
              leadership: 2
              quality: 5
              at: [25, 12]
              units:
                - {type: infantry, count: 4, men: 580}
            - name: 11th Brigade
              leadership: 4
              quality: 2
              at: [21, 11]
              units:
                - {type: infantry, count: 2, men: 640}
                - {type: light_infantry, men: 420}
                - {type: artillery, guns: 8}
            - name: 12th Brigade
              leadership: 3
              quality: 5
              at: [23, 8]
              units:
                - {type: infantry, count: 3, men: 510}
        - name: 5th Division
          leadership: 5
          brigades:
            - name: 13th Brigade
              leadership: 5
              quality: 4
              at: [18, 10]
              units:
                - {type: infantry, count: 2, men: 720}
                - {type: artillery, guns: 8}
            - name: 14th Brigade
              leadership: 4
              quality: 5
              at: [15, 10]
              units:
                - {type: infantry, count: 4, men: 520}
            - name: 15th Brigade
              leadership: 5
              quality: 3
              at: [17, 6]
              units:
                - {type: infantry, count: 2, men: 600}
                - {type: artillery, guns: 8}
        - name: 6th Division
          leadership: 4
          brigades:
            - name: 16th Brigade
              leadership: 2
              quality: 5
              at: [12, 11]
              units:
                - {type: infantry, count: 3, men: 520}
            - name: 17th Brigade
              leadership: 3
              quality: 4
              at: [9, 10]
              units:
                - {type: infantry, count: 3, men: 670}
            - name: 18th Brigade
              leadership: 3
              quality: 3
              at: [10, 6]
              units:
                - {type: infantry, count: 2, men: 500}
                - {type: artillery, guns: 8}
    - name: III Corps
      leadership: 3
      wagons: 3
      divisions:
        - name: 7th Division
          leadership: 3
          brigades:
            - name: 19th Brigade
              leadership: 5
              quality: 3
              at: [34, 5]
              units:
                - {type: infantry, count: 4, men: 670}
            - name: 20th Brigade
              leadership: 4
              quality: 3
              at: [31, 4]
              units:
                - {type: infantry, count: 2, men: 620}
                - {type: artillery, guns: 8}
            - name: 21st Brigade
              leadership: 4
              quality: 5
              at: [33, 2]
              units:
                - {type: infantry, count: 3, men: 490}
        - name: 8th Division
          leadership: 3
          brigades:
            - name: 22nd Brigade
              leadership: 3
              quality: 4
              at: [26, 5]
              units:
                - {type: infantry, count: 3, men: 660}
                - {type: artillery, guns: 8}
            - name: 23rd Brigade
              leadership: 4
              quality: 6
              at: [23, 3]
              units:
                - {type: infantry, count: 4, men: 650}
            - name: 24th Brigade
              leadership: 3
              quality: 4
              at: [25, 2]
              units:
                - {type: infantry, count: 2, men: 660}
                - {type: artillery, guns: 8}
        - name: 9th Division
          leadership: 3
          brigades:
            - name: 25th Cavalry Brigade
              leadership: 2
              quality: 4
              at: [19, 2]
              units:
                - {type: heavy_cavalry, count: 3, men: 380}
            - name: 26th Cavalry Brigade
              leadership: 3
              quality: 2
              at: [16, 2]
              units:
                - {type: cavalry, count: 3, men: 400}
            - name: 27th Cavalry Brigade
              leadership: 2
              quality: 5
              at: [17, 0]
              units:
                - {type: cavalry, count: 3, men: 310}

defender:
  name: Red
  briefing: Keep the enemy from your bank. Osthagen matters most.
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
              at: [13, 21]
              units:
                - {type: infantry, count: 4, men: 510}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 4
              quality: 5
              at: [13, 25]
              units:
                - {type: infantry, count: 3, men: 580}
        - name: 2nd Division
          leadership: 4
          brigades:
            - name: 3rd Brigade
              leadership: 5
              quality: 4
              at: [16, 22]
              units:
                - {type: infantry, count: 5, men: 590}
            - name: 4th Brigade
              leadership: 4
              quality: 5
              at: [20, 23]
              units:
                - {type: infantry, count: 3, men: 610}
                - {type: artillery, guns: 8}
            - name: 5th Brigade
              leadership: 3
              quality: 4
              at: [18, 26]
              units:
                - {type: infantry, count: 4, men: 580}
        - name: 3rd Division
          leadership: 3
          brigades:
            - name: 6th Brigade
              leadership: 4
              quality: 4
              at: [23, 24]
              units:
                - {type: infantry, count: 2, men: 560}
                - {type: artillery, guns: 8}
            - name: 7th Brigade
              leadership: 4
              quality: 5
              at: [24, 29]
              units:
                - {type: infantry, count: 4, men: 590}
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
              at: [28, 25]
              units:
                - {type: infantry, count: 3, men: 500}
                - {type: artillery, guns: 8}
            - name: 9th Brigade
              leadership: 5
              quality: 4
              at: [32, 25]
              units:
                - {type: infantry, count: 3, men: 630}
                - {type: light_infantry, men: 450}
            - name: 10th Brigade
              leadership: 6
              quality: 3
              at: [30, 29]
              units:
                - {type: infantry, count: 5, men: 540}
        - name: 5th Division
          leadership: 2
          brigades:
            - name: 11th Brigade
              leadership: 4
              quality: 5
              at: [36, 25]
              units:
                - {type: infantry, count: 3, men: 610}
                - {type: light_infantry, men: 490}
                - {type: artillery, guns: 8}
            - name: 12th Brigade
              leadership: 4
              quality: 3
              at: [39, 23]
              units:
                - {type: infantry, count: 3, men: 670}
                - {type: light_infantry, men: 510}
            - name: 13th Brigade
              leadership: 5
              quality: 4
              at: [37, 28]
              units:
                - {type: infantry, count: 4, men: 530}
                - {type: artillery, guns: 8}
    - name: III Corps
      leadership: 3
      wagons: 2
      divisions:
        - name: 6th Division
          leadership: 3
          brigades:
            - name: 14th Brigade
              leadership: 3
              quality: 4
              at: [23, 33]
              units:
                - {type: infantry, count: 3, men: 660}
                - {type: light_infantry, men: 390}
            - name: 15th Brigade
              leadership: 3
              quality: 3
              at: [24, 36]
              units:
                - {type: infantry, count: 4, men: 650}
                - {type: artillery, guns: 8}
        - name: 7th Division
          leadership: 3
          brigades:
            - name: 16th Cavalry Brigade
              leadership: 5
              quality: 3
              at: [26, 34]
              units:
                - {type: cavalry, count: 4, men: 320}
            - name: 17th Cavalry Brigade
              leadership: 3
              quality: 3
              at: [27, 36]
              units:
                - {type: cavalry, count: 3, men: 330}
