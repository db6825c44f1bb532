# Made by strada new, with seed 16000. Edit freely, then run strada check.
# In 94 trial games between scripted commanders, the attacker won 19 and the defender 75.
format: 2
name: Assault on Alteningen
description: >-
  An invented battle: Blue's 43,500 men and 92 guns against Red's 38,250 men and 56 guns.
ruleset: napoleonic
start: "09:00"
# Each turn is 15 minutes.
turns: 33

# A hex is [column, row] from 0, or the name of a place. Odd columns sit lower.
map:
  # . clear, f forest, v village, r rough, m marsh, h farm, e earthwork, = ford, b bridge, ~ water,
  # x impassable
  terrain: |
    . . . . . . . . . . . . . . . f f f f f f f . . . . . . . . . . . . . . . f f f f f f f f . . . . . . . . .
    . . . . . . . . . . . . . . . f f f f f f f f f f f . . . . . . . . . . . . f f f f f f f . . . . . . . . .
    . . . . . . . . . . h . . f f f f f f f f f f f f f . . . . . . . . . . . . . . f f f f f f . . . . . . . .
    . . . . . . . . . . . . . . f . f f f f f f f f f f f . . . . . . . . . . . . . . f f f f f f f . . . . . .
    . . . . . . . . . . . . . . . . . . f f f . f f f f f . . . . h . . . . . . . . . . f f f f f f f . . . . .
    . . . . . . . . . . . . . m m . . . . . . . . . f . . . . . . . . . . . . . . . . . f f f f f f f . . . . .
    . . . . . . . . . . . . v v m . . . . . . . . . . . . . . . . . . . . v . . . . . . . . . . . . f . . . . .
    . . . . . . . . . . . . . v v . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f . .
    f f v v . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f . . f f . .
    f . . . . . . . . . . . . . . . . . . . . . . v v . . . . . . . . . . . . . . . . . . . . f f f f v f . . .
    . . . . f f . . . . . . . . . . . . . . m m v . . . . . . . . . . . . . . . . . . . . . . . f . . v v . . .
    . . . . f . . . . . . . . . . . . . . . m m . . . . . f . . . . . . . . . . . . . . . . . . . . . . v . . .
    . . . . f . . . . . . . . . . . . . . . m . . . . f . f f . . . . . . . . . . . . . . . . . . . . f . f . .
    . . . . . . . . . . . . . . . . . . . . . . . . . f f f f f . . . . . . . . . v . . . . . . . . . f f f f .
    . . . . . . . . . . . . . . . . . . . . . . h f . f f f f f . . . . . f f . . . . . . . . . . . f f f . . .
    . . . . . . . . . . . . . . . . . . . f f f f f f f f f f f f f . . . f f h . . . . . . . . . . f f . . . f
    . . . . . . . . . . . . . . . . . . . . f . f . . . f f f . f f f f . . . . . . . . . . . m . . . . . . . f
    . . . . . . . . . . . . . . . . . f f . . . . . . . f f f . . . . . r . . . . . . . . . . . m . v v . f . .
    . . . . . . . . . f . v . . . . . . . . . . . . . . f . f . . . . . . . . . . . . . . . . . . . . . f . . .
    . . . . . . f . f . f . v . . . . . . . . . . . . . f . . . . . . . . . f . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . f . . v . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . v f f f . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . h . . . . . . . . . . . . . . . . f f f . . . h . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f . . . . . e . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f f . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f . . f f f . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . v . . f . . f f f . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f . . . f f . . . . . . . r . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f m . . . f . . . . . . . . . . . . . . . . .
    . . . . . . . m . . . . . f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . v v . . . . . . . . .
    . . . . . . m m . . . f f f . . . . . . . . . . . . . . . . . . . . . v . . . . . . . . v . . . . f f f . f
    . . . v . m m . . . f f f f . . . . . . . . . . . . . . . . . . . . v v v . . . . . . . . . . . . . f . f f
    . . . . v . . . . . f . f . . . . . . . . . . . . v . . . . . f . . . . . . . . . . . . . . . . . . . . f f
    . . . . . f . . . f f f . . . . . . . . . . . . v . . . . . . f f f . . . . . . . . . . . . . . . . . . f f
    . . . f f f f f f f f f f f f f . . . . . . . . v . . . . . . f f f f f . . . . . . . . . . . . . . . . . .
    f f . f f f f f f f f f f . . . . . . . . . . . . . . . . . . f f f f f f . . . . . . . . . . . . . . . . .
    f f f f f f f f f f f f f . . . . . . . . . . . . . . . . . . f f f f f f . . . . . . . . . . . . . . . . .
    . f f f f f f f f f f f f f . . . . . . . . . . . . . . . . f f f f f f f . . . . . . . . . . . . . . . . .
    . f f f f . . . f . f . . . f . . . . . . . . . . . . . . . . f f . . . f . . . . . . . . . . . . . . . . .
  # The level of each hex.
  elevation: |
    3 3 3 2 2 2 2 2 1 1 1 1 1 1 1 1 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 1 2 1 1 1 1 0 1 0 1 0 0 0 0
    3 3 3 2 2 2 2 2 2 1 1 1 1 1 1 1 1 1 2 1 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 1 1 1 1 1 1 1 1 1 1
    3 3 3 2 2 2 2 2 2 2 1 1 1 1 1 1 1 1 1 1 1 1 2 2 2 2 3 2 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 2 1 1
    3 3 2 2 2 2 2 2 2 2 2 1 1 1 1 1 1 1 1 1 1 1 1 1 2 2 2 2 2 2 3 2 3 2 2 2 2 2 2 2 2 2 2 3 3 3 2 3 2 2 2 2 2 2
    3 3 3 2 2 2 2 2 2 2 1 1 1 0 0 0 0 0 1 0 1 0 1 1 1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 2 2
    3 3 3 3 2 2 2 2 2 2 1 1 1 0 0 0 0 0 0 0 0 0 0 0 1 1 1 1 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 4 4 4 4 4 3 3 3 3 3 3
    3 3 3 3 3 3 2 2 2 2 1 1 1 0 0 0 0 0 0 0 0 0 0 0 0 0 1 1 1 1 2 1 2 1 2 2 2 2 2 3 3 4 4 4 4 4 4 4 3 3 3 3 3 3
    3 3 3 3 3 3 3 2 2 2 1 1 1 1 0 0 0 0 0 0 0 0 0 0 0 0 1 1 1 1 1 1 1 1 1 2 2 2 3 3 3 4 4 4 4 4 4 4 4 4 3 3 3 3
    3 3 3 3 3 3 3 2 2 2 1 1 1 1 1 1 0 1 0 0 0 0 0 0 0 0 0 1 1 1 1 1 1 1 1 2 2 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 3 3
    2 2 3 3 3 2 2 2 2 2 2 2 1 1 1 1 1 1 0 0 0 0 0 0 0 0 0 1 1 1 1 1 1 1 1 2 2 3 3 3 3 4 4 4 4 4 4 4 4 4 4 3 3 3
    2 2 2 2 2 2 2 2 2 1 2 2 2 2 1 1 1 1 1 0 0 0 0 0 0 0 0 1 1 1 1 1 1 1 1 1 2 2 3 3 3 3 4 3 4 3 4 4 3 4 3 3 3 3
    1 1 2 1 2 1 1 1 1 1 2 2 2 2 2 1 1 1 1 1 0 0 0 0 0 1 1 1 1 1 1 1 1 1 1 1 2 2 2 2 3 2 3 3 3 3 3 3 3 3 3 3 3 2
    1 1 1 1 1 1 1 1 1 1 1 1 2 2 1 1 1 1 1 1 0 1 0 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 2 2 2 2 2 2 3 2 3 2 3 2 3 2 2 2
    1 1 1 1 1 1 1 1 1 1 1 1 2 1 1 1 1 1 1 1 0 1 1 1 1 1 1 1 1 1 1 1 2 1 1 1 1 1 2 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2
    1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 0 1 1 1 1 1 1 1 1 1 1 2 2 2 1 1 1 1 1 1 2 2 2 1 2 2 2 2 2 2 2 1 1 1
    1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 0 1 1 1 1 1 1 1 1 1 2 2 2 2 2 2 1 2 1 2 2 2 2 2 1 1 2 1 1 1 1 1 1 1
    1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 0 1 1 0 1 0 1 1 1 1 1 1 1 2 2 2 2 2 2 2 2 2 2 2 1 1 1 1 1 1 1 1 1 1
    1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 0 0 0 0 0 0 0 1 1 1 1 1 1 1 1 2 2 2 2 2 2 3 2 2 2 1 1 1 1 1 1 1 1 1 1
    1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 0 0 1 0 1 0 0 0 1 0 1 1 1 1 1 1 1 1 1 2 1 2 2 2 2 2 2 2 1 1 1 1 1 1 1 1 1
    0 0 1 0 1 0 1 0 1 1 1 1 1 1 1 1 1 0 0 1 1 1 1 1 1 1 1 2 1 1 1 1 1 1 1 1 1 1 2 1 1 1 2 1 1 1 1 1 1 1 1 2 2 1
    0 0 0 0 0 0 0 0 0 0 1 0 1 0 0 0 0 1 1 2 1 2 1 2 1 2 2 2 1 2 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 2 2 2 2 2 2
    1 1 0 1 0 1 0 1 0 0 0 0 0 0 1 1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1 1 1 1 1 1 1 1 2 2 1 2 1 2 1 2 2 2 2 3 3 2
    2 1 1 1 1 2 1 1 0 1 0 1 0 1 1 2 2 2 2 2 2 2 2 2 2 1 2 2 2 2 2 1 1 1 1 1 1 1 1 1 2 2 2 3 2 3 2 3 2 2 3 3 3 2
    2 2 1 2 1 2 2 2 1 1 1 1 1 1 2 2 2 2 2 2 2 1 2 1 2 1 2 1 2 1 1 1 1 1 1 1 1 1 1 1 2 3 2 3 3 3 3 3 3 3 3 3 2 1
    2 2 2 2 2 2 2 2 2 1 1 1 1 2 2 2 2 2 2 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 2 2 3 3 3 3 3 3 3 3 3 3 2 1 1
    1 2 2 2 2 2 2 2 2 1 1 1 1 2 2 2 2 2 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 2 3 3 3 3 2 3 2 2 2 2 1 1 1
    1 1 2 1 2 1 2 1 1 1 1 1 1 1 1 2 2 1 1 2 1 2 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 2 2 3 2 3 2 2 1 1 1 1 1 1 1
    1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 2 2 2 2 2 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 2 1 2 1 1 1 1 1 1 1 1 1
    1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 2 2 2 2 2 2 2 2 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 2 1 1 1 1 1 1 1 1 1
    0 0 1 1 1 1 1 1 1 1 1 1 1 1 1 1 2 2 2 2 2 2 2 2 1 2 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 2
    0 0 0 0 1 1 1 1 1 1 1 1 1 1 1 1 2 2 2 2 2 2 2 2 2 2 2 2 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 2
    0 0 0 0 0 0 1 1 1 1 1 1 1 1 1 1 1 1 2 2 2 2 2 2 2 2 2 2 2 2 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1
    0 0 0 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 2 2 2 2 2 2 2 2 2 2 2 2 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1
    0 0 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 2 2 2 3 2 3 2 2 2 2 2 2 2 2 2 2 1 2 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1
    0 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 2 2 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1
    1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 2 2 2 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1
    1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 2 2 2 3 3 3 2 2 2 2 2 2 3 3 3 2 2 2 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1
    1 1 1 1 1 1 1 1 1 1 1 1 1 0 1 1 1 1 1 1 2 2 2 2 2 2 2 2 2 2 3 3 3 3 2 2 2 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1
    2 2 1 1 1 2 1 2 1 1 1 0 0 0 0 0 1 1 1 1 1 1 2 2 2 2 2 2 2 3 3 3 3 3 3 2 2 1 1 1 1 1 1 1 1 0 0 0 0 0 1 1 1 1
  metres_per_level: 5
  places:
    Tannstedt Farm: [14, 22]
    Dorningen: [29, 20]
    Dornrode Farm: [37, 22]
    Raberrode: [13, 6]
    Wendensingen: [35, 6]
    Birkensbach: [49, 17]
    Altstedt: [23, 9]
    Linddorf: [28, 26]
    Alterstedt: [3, 31]
    Haselitz: [11, 18]
    Steindorf: [50, 10]
    Dornelitz: [44, 30]
    Alteningen: [24, 33]
    Haselstedt: [3, 8]
    Tanningen: [35, 30]
    Birkbach: [39, 13]
    Grunensstedt Farm: [31, 4]
    Ostendorf Farm: [22, 14]
    Ostensau Farm: [10, 2]
    Wendeningen Farm: [37, 15]
    Blue's road home: [22, 0]
    Red's road home: [33, 38]
    Morrode Redoubt: [41, 23]
    Kaltensheim Hill: [40, 17]
    Altdorf Hill: [42, 26]
    Rabdorf Hill: [52, 21]
    Wendenhagen Hill: [40, 8]
    Wenderfeld Hill: [5, 22]
    Ostelingen Hill: [22, 36]
    Tannensstedt Hill: [14, 11]
    Erlerdorf Hill: [6, 7]
    Morhagen Wood: [18, 2]
    Tannhagen Wood: [27, 14]
    Eicheningen Wood: [5, 35]
    Dornitz Wood: [33, 35]
    Tannerdorf Wood: [43, 2]
    Tannerstedt Wood: [34, 24]
  # Each road is a list of waypoints.
  roads:
    - [[0, 10], [4, 8], [6, 8], [11, 5], [12, 6], [11, 6], [11, 14], [11, 19], [8, 21], [8, 23],
       [1, 26], [0, 26]]
    - [[1, 26], [1, 30], [5, 32], [13, 28], [15, 27], [23, 31], [24, 33], [28, 31], [28, 28],
       [33, 30], [34, 30], [37, 31], [37, 35], [33, 37], [33, 38]]
    - [[12, 6], [14, 7], [15, 6], [22, 10], [29, 6], [31, 7], [31, 12], [32, 13], [33, 14],
       [34, 15], [35, 17], [35, 18], [34, 18], [28, 21], [28, 28]]
    - [[22, 0], [29, 3], [29, 6]]
    - [[29, 3], [30, 4], [29, 5]]
    - [[30, 5], [31, 5], [31, 7]]
    - [[31, 5], [34, 6], [36, 7], [36, 10], [37, 10], [40, 15], [35, 17]]
    - [[35, 18], [35, 22], [37, 23], [37, 26], [38, 27], [36, 30], [35, 30]]
    - [[37, 29], [37, 31]]
    - [[38, 28], [39, 27], [47, 31], [48, 31], [50, 32], [51, 31], [53, 32]]
    - [[40, 15], [47, 18], [50, 17], [50, 12], [52, 11], [50, 10]]
    - [[52, 11], [53, 11]]
    - {at: [0, 10], sides: [SW]}
    - {at: [0, 26], sides: [NW]}
    - {at: [22, 0], sides: [NW]}
    - {at: [33, 38], sides: [S]}
    - {at: [53, 11], sides: [SE]}
    - {at: [53, 32], sides: [SE]}
  # These run between hexes, and slow those who cross.
  streams:
    - along: [[0, 19], [2, 20], [3, 19], [6, 20], [9, 20], [13, 20], [20, 17], [20, 10], [22, 8],
         [19, 6], [17, 6], [16, 6], [14, 6]]
      side: east
    - {along: [[0, 31], [1, 30], [4, 31], [6, 31], [6, 30]], side: south}
    - along: [[37, 4], [36, 6], [33, 7], [33, 10], [30, 12], [29, 11], [27, 11], [23, 9]]
      side: north
    - {along: [[44, 15], [48, 17], [49, 16], [51, 16], [52, 16], [53, 16]], side: south}
    - along: [[21, 17], [22, 17], [24, 17], [25, 16], [30, 17], [34, 19], [34, 24], [33, 24],
         [32, 27], [31, 28], [24, 25], [22, 25]]
      side: west
    - {at: [6, 29], sides: [SE]}
    - {at: [13, 5], sides: [SE, S]}
    - {at: [20, 18], sides: [NE]}
    - {at: [21, 24], sides: [SE, S]}
    - {at: [22, 9], sides: [NE]}
  bridges:
    - {at: [2, 31], sides: [SE]}
    - {at: [21, 9], sides: [SE]}
    - {at: [23, 9], sides: [NE]}
    - {at: [28, 26], sides: [S]}
    - {at: [32, 19], sides: [NE]}
    - {at: [34, 6], sides: [SE]}
    - {at: [49, 17], sides: [NE]}

# The attacker scores the points of those that it holds.
objectives:
  - {name: Tannstedt Farm, at: [14, 22], points: 315, holder: defender}
  - {name: Dorningen, at: [29, 20], points: 265, holder: defender}
  - {name: Dornrode Farm, at: [37, 22], points: 250, holder: defender}
  - {name: Alteningen, at: [24, 33], points: 325, holder: defender}
  - {name: Tanningen, at: [35, 30], points: 300, holder: defender}

# The attacker's score at which each result begins.
victory: {minor_defeat: -858, draw: -808, minor_victory: -779, major_victory: 221}

# Units gather round their formation's 'at', and inherit its quality and facing.
attacker:
  name: Blue
  briefing: The enemy stands on the defensive. Break his line. Alteningen matters most.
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
              leadership: 6
              quality: 4
              at: [44, 14]
              units:
                - {type: infantry, count: 3, men: 590}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 4
              quality: 5
              at: [40, 13]
              units:
                - {type: infantry, count: 4, men: 490}
            - name: 3rd Brigade
              leadership: 3
              quality: 3
              at: [42, 10]
              units:
                - {type: infantry, count: 2, men: 710}
                - {type: light_infantry, men: 510}
        - name: 2nd Division
          leadership: 3
          brigades:
            - name: 4th Brigade
              leadership: 5
              quality: 6
              at: [37, 13]
              units:
                - {type: infantry, count: 2, men: 700}
                - {type: artillery, guns: 8}
            - name: 5th Brigade
              leadership: 2
              quality: 5
              at: [34, 13]
              units:
                - {type: infantry, count: 3, men: 550}
            - name: 6th Brigade
              leadership: 3
              quality: 4
              at: [36, 10]
              units:
                - {type: infantry, count: 2, men: 640}
                - {type: artillery, guns: 8}
        - name: 3rd Division
          leadership: 4
          brigades:
            - name: 7th Brigade
              leadership: 3
              quality: 5
              at: [31, 12]
              units:
                - {type: infantry, count: 3, men: 570}
            - name: 8th Brigade
              leadership: 3
              quality: 5
              at: [28, 11]
              units:
                - {type: infantry, count: 3, men: 590}
            - name: 9th Brigade
              leadership: 2
              quality: 3
              at: [30, 8]
              units:
                - {type: infantry, count: 2, men: 590}
                - {type: artillery, guns: 8}
    - name: II Corps
      leadership: 4
      wagons: 3
      divisions:
        - name: 4th Division
          leadership: 4
          brigades:
            - name: 10th Brigade
              leadership: 4
              quality: 5
              at: [25, 11]
              units:
                - {type: infantry, count: 3, men: 500}
            - name: 11th Brigade
              leadership: 3
              quality: 6
              at: [22, 12]
              units:
                - {type: infantry, count: 2, men: 610}
                - {type: artillery, guns: 8}
            - name: 12th Brigade
              leadership: 3
              quality: 5
              at: [23, 7]
              units:
                - {type: infantry, count: 3, men: 610}
        - name: 5th Division
          leadership: 4
          brigades:
            - name: 13th Brigade
              leadership: 4
              quality: 3
              at: [19, 11]
              units:
                - {type: infantry, count: 2, men: 730}
                - {type: artillery, guns: 8}
            - name: 14th Brigade
              leadership: 3
              quality: 4
              at: [15, 13]
              units:
                - {type: infantry, count: 3, men: 640}
            - name: 15th Brigade
              leadership: 4
              quality: 3
              at: [17, 8]
              units:
                - {type: infantry, count: 2, men: 710}
                - {type: light_infantry, men: 570}
        - name: 6th Division
          leadership: 4
          brigades:
            - name: 16th Brigade
              leadership: 5
              quality: 5
              at: [12, 14]
              units:
                - {type: infantry, count: 2, men: 600}
                - {type: artillery, guns: 8}
            - name: 17th Brigade
              leadership: 3
              quality: 5
              at: [9, 13]
              units:
                - {type: infantry, count: 3, men: 690}
                - {type: light_infantry, men: 460}
            - name: 18th Brigade
              leadership: 4
              quality: 4
              at: [11, 9]
              units:
                - {type: infantry, count: 2, men: 510}
                - {type: artillery, guns: 8}
    - name: III Corps
      leadership: 4
      wagons: 3
      divisions:
        - name: 7th Division
          leadership: 3
          brigades:
            - name: 19th Brigade
              leadership: 4
              quality: 3
              at: [36, 5]
              units:
                - {type: infantry, count: 2, men: 610}
                - {type: light_infantry, men: 540}
            - name: 20th Brigade
              leadership: 4
              quality: 3
              at: [33, 3]
              units:
                - {type: infantry, count: 3, men: 630}
            - name: 21st Brigade
              leadership: 4
              quality: 5
              at: [35, 2]
              units:
                - {type: infantry, count: 2, men: 610}
                - {type: artillery, guns: 8}
        - name: 8th Division
          leadership: 4
          brigades:
            - name: 22nd Brigade
              leadership: 3
              quality: 4
              at: [29, 2]
              units:
                - {type: infantry, count: 3, men: 570}
                - {type: light_infantry, men: 440}
            - name: 23rd Brigade
              leadership: 3
              quality: 4
              at: [26, 2]
              units:
                - {type: infantry, count: 2, men: 550}
                - {type: artillery, guns: 8}
            - name: 24th Brigade
              leadership: 3
              quality: 4
              at: [27, 0]
              units:
                - {type: infantry, count: 2, men: 620}
                - {type: light_infantry, men: 560}
        - name: 9th Division
          leadership: 4
          brigades:
            - name: 25th Cavalry Brigade
              leadership: 3
              quality: 5
              at: [21, 4]
              units:
                - {type: heavy_cavalry, count: 2, men: 300}
                - {type: horse_artillery, guns: 6}
            - name: 26th Cavalry Brigade
              leadership: 4
              quality: 4
              at: [17, 4]
              units:
                - {type: cavalry, count: 3, men: 340}
            - name: 27th Cavalry Brigade
              leadership: 3
              quality: 4
              at: [20, 1]
              units:
                - {type: cavalry, count: 2, men: 400}
                - {type: horse_artillery, guns: 6}

defender:
  name: Red
  briefing: Hold your position. Alteningen matters most.
  retreat: Red's road home
  scatter: 1
  corps:
    - name: I Corps
      leadership: 5
      wagons: 2
      divisions:
        - name: 1st Division
          leadership: 3
          brigades:
            - name: 1st Brigade
              leadership: 4
              quality: 4
              at: [15, 24]
              units:
                - {type: infantry, count: 3, men: 600}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 2
              quality: 4
              at: [15, 28]
              units:
                - {type: infantry, count: 4, men: 670}
                - {type: light_infantry, men: 530}
        - name: 2nd Division
          leadership: 3
          brigades:
            - name: 3rd Brigade
              leadership: 4
              quality: 5
              at: [19, 22]
              units:
                - {type: infantry, count: 5, men: 620}
            - name: 4th Brigade
              leadership: 2
              quality: 3
              at: [19, 26]
              units:
                - {type: infantry, count: 4, men: 640}
                - {type: artillery, guns: 8}
        - name: 3rd Division
          leadership: 3
          brigades:
            - name: 5th Brigade
              leadership: 3
              quality: 3
              at: [23, 22]
              units:
                - {type: infantry, count: 4, men: 670}
                - {type: light_infantry, men: 510}
            - name: 6th Brigade
              leadership: 4
              quality: 4
              at: [27, 22]
              units:
                - {type: infantry, count: 3, men: 500}
                - {type: light_infantry, men: 530}
                - {type: artillery, guns: 8}
            - name: 7th Brigade
              leadership: 2
              quality: 5
              at: [25, 26]
              units:
                - {type: infantry, count: 3, men: 670}
                - {type: light_infantry, men: 470}
    - name: II Corps
      leadership: 3
      wagons: 2
      divisions:
        - name: 4th Division
          leadership: 5
          brigades:
            - name: 8th Brigade
              leadership: 5
              quality: 5
              at: [30, 23]
              units:
                - {type: infantry, count: 3, men: 500}
                - {type: artillery, guns: 8}
            - name: 9th Brigade
              leadership: 3
              quality: 6
              at: [29, 27]
              units:
                - {type: infantry, count: 3, men: 570}
                - {type: light_infantry, men: 520}
        - name: 5th Division
          leadership: 4
          brigades:
            - name: 10th Brigade
              leadership: 3
              quality: 5
              at: [34, 24]
              units:
                - {type: infantry, count: 3, men: 670}
                - {type: artillery, guns: 8}
            - name: 11th Brigade
              leadership: 4
              quality: 5
              at: [38, 25]
              units:
                - {type: infantry, count: 4, men: 500}
            - name: 12th Brigade
              leadership: 3
              quality: 5
              at: [36, 29]
              units:
                - {type: infantry, count: 3, men: 540}
                - {type: light_infantry, men: 400}
    - name: III Corps
      leadership: 4
      wagons: 2
      divisions:
        - name: 6th Division
          leadership: 4
          brigades:
            - name: 13th Brigade
              leadership: 3
              quality: 5
              at: [23, 31]
              units:
                - {type: infantry, count: 3, men: 510}
                - {type: artillery, guns: 8}
            - name: 14th Brigade
              leadership: 3
              quality: 4
              at: [26, 32]
              units:
                - {type: infantry, count: 4, men: 530}
            - name: 15th Brigade
              leadership: 4
              quality: 5
              at: [24, 34]
              units:
                - {type: infantry, count: 4, men: 550}
                - {type: artillery, guns: 8}
        - name: 7th Division
          leadership: 2
          brigades:
            - name: 16th Cavalry Brigade
              leadership: 3
              quality: 3
              at: [30, 32]
              units:
                - {type: cavalry, count: 4, men: 350}
            - name: 17th Cavalry Brigade
              leadership: 2
              quality: 4
              at: [29, 34]
              units:
                - {type: cavalry, count: 5, men: 350}
