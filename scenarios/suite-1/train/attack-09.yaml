# Made by strada new, with seed 16008. Edit freely, then run strada check.
# In 81 trial games between scripted commanders, the attacker won 70 and the defender 11.
format: 2
name: Assault on Olshovo Redoubt
description: >-
  An invented battle: Blue's 54,850 men and 86 guns against Red's 36,950 men and 68 guns.
ruleset: napoleonic
start: "07:30"
# Each turn is 15 minutes.
turns: 34

# A hex is [column, row] from 0, or the name of a place. Odd columns sit lower.
map:
  # . clear, f forest, v village, r rough, m marsh, h farm, e earthwork, = ford, b bridge, ~ water,
  # x impassable
  terrain: |
    . . . . . . . . . . . . . . . . . . . . . f . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . f f . . . . . . . . . . . . f f . . . . . . v . . . . . . . . . . . .
    . . r . . . . . . . . . . . . . . . . . . . . . . . . . . . . r r r . f f f f f . . v . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . r . . f f . f f f f . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . .
    . . . . . v . . . . . . . . h . . . f f . . . . . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . .
    . . . . v . v f . f f f f . . . . . . . . . . . . . . . . v v . f . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . f f f f . . . . . . . . . . r r r . . . . . v . . f . . . . . . . . . . . . . . . . . . f f f .
    . . . . . . . . f f f . . v v . . . . . . r r r . . h . . . . . . . . . . . . . . . . . . r r . . . . . f . f
    . . . . . . . . . . f . f f . . . . . h . r r . . . . . . . . . . . . . . . v v v . . . . . r . . . . . . . .
    . . . . . . . . . . . . . . . . . f . . . r . . . . . . . . . . . . . . . . . . . . . . . . . . v . . . . . .
    . . . . f f . . . . . . . . . . . f f . . . r . . . . . . . . . . . . . . . . . . . . . . . . . . . . f . . f
    . . . . f . . . . . . . . . . . . . . . . f . f . . . . . . . r h . . . . . . . . . . . . . . . f f . f f . f
    . . . . . . . . . . . . . . . . . . . . . . f f . . . . . . r r r r . . . . . . . . . . . . . f f f f f f . .
    . . . . . . . . . . f f . . f . . . . . . . . f . . . . . . . . r r . . . . . . . . . . . . . . f . . . f . .
    . . . . . . . . . f f f . f f . . . . v . . . . . . f f f f . . r . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . f f . f f f f . . . v . . . . . . . . f f . f f f . . . . . h . . . . . . . . . v . v . . .
    . . . . . . f f f f . . f f f f . . . . . . . f . . . . . . . . . . . . . . . . . . . . . . . . . . v . . . .
    . . . . . . . . . . . . . f f f . . . r . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . v . . . .
    . . . . . . . . . . . . . f f f f . . . r . . . . . . . . . . . . . . . . . h . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . f . . . . . . . . . . . . . . . . . . f . f . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . f . . . . . . . . . . . . . . . e f f f f f f . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . h f f . . . . . . . . . . v . . . . f f f f f f f f . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . e . . . v . . . f f f f f f f f . . . . . e . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . v . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . e . . . . . . . . . . . . . . . . . . . . v v . . . . . . . . . . . . . . . .
    . . . . . . . r r . . . . . . . . . . . . . . . . . . . . . . . . . . . . . v . . . . . . . . v f f . f . . .
    . . . . . . . . . . . . f . . . . . . . . . . . v . . . . . . h . . . . . . . . . . . . . . m v f f f f . . .
    . . . . . . . . . . . . . m . . . . . f . . . . v . . . . . . . m m . . . . . . . . . . . f v f . . . . . . .
    . . . . . . . . . . . . m m m . . . f f . . . . . . . . . . . . m m m . . . . . . . . . . . f . . . . . . . .
    . . . . . f . . . . . . . m m . . . . . . . . . . . . . . . . . . . m . . . . . . f f . . . . . . . . . . . .
    . . . f f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f . f f . . . . . . . . . . . .
    . . . f f f f f f f . . . . v v . . . . . . . . . . . . . . . . . . . . f . f f f f f . . . . . . . . . . . .
    . . . . . . . . f f f f . . v v . . . f . . . . . . . . h . . . . . . . f . f f f f f . . . . . . . . . . . .
    . . . f . . . . . . . . . . . f . f . f . . . . . . . . . . . . . . . . . . . . f . f . . . . . . . . . . . .
    . . f f . . . . . . . . . . . . f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . f f f f . . . . . . . . . . f f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . f f f f . . f f f . . . . . . . . . . . . . . . . . f . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . f f f f f f f f f f . . . . . . . . . . . . . f f . f . . . . . . . . . . . . .
  # The level of each hex.
  elevation: |
    3 3 3 3 3 3 3 3 3 2 2 2 0 2 2 2 3 3 3 4 4 4 5 5 5 5 5 5 5 5 5 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3
    3 3 3 3 3 3 3 3 3 2 2 2 0 2 2 2 3 3 3 4 4 4 4 5 5 6 6 6 5 5 5 4 4 4 4 4 4 4 4 4 4 3 3 3 3 2 3 3 3 3 3 3 3 3 3
    3 3 3 3 3 3 3 3 3 2 2 2 0 2 2 2 3 3 3 4 4 4 4 5 5 6 6 6 6 5 5 4 4 4 4 4 4 4 4 4 3 3 3 2 2 2 2 2 3 3 3 3 3 3 3
    3 3 3 3 3 3 3 3 3 2 2 2 0 2 2 2 3 3 3 3 4 4 4 5 6 6 6 6 6 5 5 4 4 4 4 4 4 4 4 4 3 3 2 2 2 2 2 2 3 3 3 3 3 4 3
    3 2 2 2 2 2 3 2 2 2 2 2 0 2 2 2 3 3 3 3 4 4 4 5 5 6 6 6 6 5 5 4 4 3 4 4 4 4 4 4 3 3 2 2 2 2 2 3 3 3 4 4 4 4 4
    2 2 2 2 2 2 2 2 2 2 2 1 0 1 2 2 2 3 3 3 4 4 4 4 5 5 6 5 5 4 4 3 3 3 3 3 4 4 4 3 3 2 2 2 2 2 2 3 3 4 4 4 4 4 4
    2 2 2 2 2 2 2 2 2 2 2 1 0 0 1 1 2 2 3 3 3 3 4 4 4 4 5 4 4 4 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 3 3 4 4 4 4 4 4 4
    2 2 2 2 2 2 2 2 2 2 1 1 1 0 1 1 2 2 3 3 3 3 3 3 4 3 4 3 4 3 3 2 2 2 2 2 3 3 3 2 2 2 2 2 2 2 3 3 3 4 4 4 4 4 5
    2 2 2 2 2 2 2 2 2 2 1 1 0 0 1 1 2 2 2 2 3 2 3 2 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 4 4 4
    3 3 3 3 3 3 3 2 2 2 1 1 0 1 1 1 2 2 2 2 2 2 2 2 2 2 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1 1 2 2 2 2 3 2 3 3 3 3 4
    3 3 3 3 3 3 3 2 2 2 1 1 1 1 1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1 1 1 1 2 2 2 2 2 2 3 3 3
    3 3 3 3 3 3 3 2 2 2 2 2 1 1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1 1 1 1 2 2 2 2 2 2 3 3 3
    3 3 3 2 3 2 2 2 2 2 2 2 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 2 2 2 2 2 2 2 2 2 2 2 1 1 1 1 1 2 2 2 2 2 2 2 2 3
    3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 1 2 1 2 2 2 2 2 2 2 2 2 2
    2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 2 2 2 2 2 2 2 2 1 1 2 2 2 2 2 2 2 2 2 2 2 2
    2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 2 2 2 2 2 2 1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2
    2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2
    2 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 2 2 2 2 2 2 1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2
    1 1 1 1 2 1 1 1 1 1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 2 2 1 2 2 2 2 2 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2
    1 2 1 1 1 1 1 1 1 1 1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1 2 1 1 1 1 1 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2
    2 3 2 3 1 2 2 2 2 2 1 1 1 1 1 1 2 1 2 1 2 1 1 1 1 1 1 2 2 3 2 2 2 2 2 2 2 2 2 2 2 3 2 3 2 2 3 3 3 3 2 3 2 2 3
    3 4 3 4 2 3 3 3 3 2 2 2 1 1 1 1 1 2 1 2 1 2 2 2 2 2 2 3 3 3 3 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 4 3 3 3
    4 4 4 4 4 4 4 4 4 3 2 2 2 2 2 2 2 2 2 3 2 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 3 3 3 4 4 4 4 4 4 4 3 4 4 4 4
    4 3 4 3 4 3 3 3 3 3 3 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 3 4 3 4 3 4 4 4 4 4 4 4 4 4
    3 2 3 2 3 3 3 3 3 3 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 3 2 2 2 3 3 3 3 4 3 4 3 3
    2 2 2 2 3 2 2 3 2 2 2 2 2 2 2 2 3 3 3 3 3 2 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 2 3 2 2
    2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 2 3 2 3 2 2 2 2 2 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2
    3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2
    3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2
    3 4 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2
    4 4 4 4 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 2 2 2 2 2 3 3 3 2 2 2 2 2
    4 4 4 4 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2
    4 5 4 4 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 3 3 3 3 2 2 2 2 2 3 3 3 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2
    4 5 4 4 4 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 3 3 3 3 2 2 2 2 3 3 3 3 3 2 2 2 2 2 2 3 3 4 4 4 4 4 4 4 3 3 3 3 3 2 2
    5 5 5 5 4 4 3 3 3 2 2 2 2 2 2 1 2 2 2 2 2 3 3 2 2 2 2 3 3 3 3 3 3 3 2 2 2 2 3 3 4 4 4 4 4 4 4 4 4 3 3 3 3 3 2
    5 5 5 5 4 3 3 3 3 2 2 2 2 2 2 1 1 1 2 2 2 2 2 2 2 3 3 3 3 4 4 4 3 3 2 3 2 3 3 4 4 4 5 5 4 4 4 4 4 3 3 3 3 3 2
    5 5 5 4 4 3 3 2 2 2 2 2 2 2 2 1 1 1 1 2 2 2 2 3 3 3 3 3 4 4 4 4 4 4 3 3 3 3 3 4 4 4 5 5 5 4 4 4 4 4 3 3 3 2 2
    5 5 5 4 4 3 3 2 2 2 2 2 2 2 2 1 1 1 1 1 2 2 2 3 3 3 3 4 4 4 4 4 4 4 4 4 3 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 2 2
    4 4 4 4 3 3 3 2 2 2 2 2 2 2 2 1 1 1 1 1 2 2 2 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 2
  metres_per_level: 5
  places:
    Kalniki Farm: [12, 22]
    Mokranevo: [25, 23]
    Logitsa Farm: [38, 19]
    Logelets: [38, 25]
    Zaritsa: [39, 9]
    Gorbniki: [14, 33]
    Tenets: [24, 27]
    Peskets: [50, 17]
    Klenutskoye: [47, 27]
    Zarutniki: [13, 8]
    Veshino: [5, 5]
    Liputino: [48, 10]
    Olshniki: [42, 2]
    Olshelishche: [29, 6]
    Zarelishche: [19, 16]
    Borkovo Farm: [28, 33]
    Dubrovo Farm: [19, 9]
    Belichovo Farm: [39, 16]
    Logyany Farm: [32, 12]
    Tenichishche Farm: [31, 27]
    Veshevo Farm: [14, 5]
    Borkitsa Farm: [26, 8]
    Blue's road home: [28, 0]
    Red's road home: [33, 38]
    Sosnichino Redoubt: [42, 23]
    Veshovo Redoubt: [29, 21]
    Olshovo Redoubt: [16, 25]
    Peskelovka Redoubt: [21, 23]
    Lipskoye Hill: [8, 22]
    Kalishche Hill: [26, 5]
    Belets Hill: [42, 35]
    Gorbichets Hill: [45, 22]
    Lipichitsa Hill: [48, 6]
    Sosnovo Hill: [37, 5]
    Olshovka Hill: [1, 32]
    Sosnishche Hill: [22, 17]
    Peskino Wood: [34, 22]
    Olshitsa Wood: [17, 36]
    Olshichovka Wood: [14, 18]
    Borkyany Wood: [40, 33]
    Veshitsa Wood: [9, 7]
    Mokrovka Wood: [5, 31]
  # Each road is a list of waypoints.
  roads:
    - [[0, 6], [1, 5], [1, 13], [1, 21], [1, 24], [0, 25]]
    - [[1, 5], [3, 4], [5, 5], [6, 5], [14, 9], [14, 13], [15, 13], [16, 15], [23, 18], [24, 21],
       [24, 23], [25, 23], [24, 24], [24, 27], [22, 28], [21, 29], [14, 33], [12, 32], [12, 31],
       [7, 28], [7, 27], [1, 24]]
    - [[13, 8], [13, 4], [14, 3], [14, 1], [21, 4], [28, 1], [29, 1], [30, 3], [31, 3], [30, 5],
       [29, 5], [29, 9], [24, 12], [23, 13], [22, 14], [21, 15], [19, 16]]
    - [[13, 38], [13, 33], [14, 33]]
    - [[14, 0], [14, 1]]
    - [[25, 23], [26, 23], [32, 26], [34, 25], [36, 26], [36, 31], [35, 31], [34, 33], [33, 33],
       [33, 38]]
    - [[28, 0], [28, 1]]
    - [[31, 3], [32, 4], [31, 4]]
    - [[32, 4], [33, 6], [33, 9], [34, 10], [34, 18], [35, 18], [37, 21], [38, 22], [38, 25],
       [36, 26]]
    - [[33, 7], [38, 10], [42, 8], [47, 10], [48, 10], [51, 10], [53, 11], [53, 14], [50, 16],
       [50, 20], [53, 21], [52, 23], [47, 25], [47, 26], [43, 24], [40, 25], [38, 25]]
    - [[42, 2], [42, 8]]
    - [[47, 26], [48, 29], [48, 37], [49, 37], [49, 38]]
    - [[53, 11], [54, 11]]
    - [[53, 22], [54, 23]]
    - {at: [0, 6], sides: [SW]}
    - {at: [0, 25], sides: [SW]}
    - {at: [13, 38], sides: [S]}
    - {at: [14, 0], sides: [N]}
    - {at: [28, 0], sides: [N]}
    - {at: [33, 38], sides: [S]}
    - {at: [49, 38], sides: [S]}
    - {at: [54, 11], sides: [NE]}
    - {at: [54, 23], sides: [SE]}
  # These run between hexes, and slow those who cross.
  streams:
    - along: [[0, 18], [1, 17], [4, 19], [6, 18], [8, 19], [9, 18], [13, 20], [14, 20], [18, 20],
         [19, 19], [21, 19], [22, 19], [26, 19], [29, 17], [31, 18], [32, 18], [34, 18], [34, 17],
         [41, 13], [41, 12], [42, 11], [41, 10], [35, 10], [34, 10], [32, 11], [31, 10], [28, 12]]
      side: south
    - {along: [[4, 6], [5, 5], [8, 6], [12, 8], [12, 7], [11, 5], [11, 0]], side: south}
    - along: [[8, 28], [8, 27], [9, 26], [14, 29], [15, 31], [15, 33], [16, 34], [17, 36], [17, 37]]
      side: west
    - along: [[23, 27], [24, 27], [26, 28], [27, 27], [29, 28], [30, 28], [33, 28], [34, 29],
         [34, 28], [37, 26], [37, 25], [38, 25], [41, 25], [45, 27], [48, 26], [50, 27], [51, 26],
         [54, 28]]
      side: south
    - {along: [[49, 16], [47, 14], [44, 13], [44, 12], [43, 11]], side: north}
    - {at: [3, 6], sides: [N, NE]}
    - {at: [50, 17], sides: [SW, NW]}
  bridges:
    - {at: [1, 17], sides: [S]}
    - {at: [12, 8], sides: [SE]}
    - {at: [14, 33], sides: [NE]}
    - {at: [23, 19], sides: [SE]}
    - {at: [34, 18], sides: [SE]}
    - {at: [36, 27], sides: [S]}
    - {at: [47, 26], sides: [S]}

# The attacker scores the points of those that it holds.
objectives:
  - {name: Olshovo Redoubt, at: [16, 25], points: 395, holder: defender}
  - {name: Mokranevo, at: [25, 23], points: 290, holder: defender}
  - {name: Logitsa Farm, at: [38, 19], points: 370, holder: defender}
  - {name: Gorbniki, at: [14, 33], points: 290, holder: defender}
  - {name: Zarovka Field, at: [35, 31], points: 395, holder: defender}

# The attacker's score at which each result begins.
victory: {minor_defeat: 362, draw: 2665, minor_victory: 2703, major_victory: 2775}

# Units gather round their formation's 'at', and inherit its quality and facing.
attacker:
  name: Blue
  briefing: The enemy stands on the defensive. Break his line. Olshovo Redoubt matters most.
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
              at: [45, 12]
              units:
                - {type: infantry, count: 3, men: 690}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 4
              quality: 4
              at: [41, 11]
              units:
                - {type: infantry, count: 3, men: 640}
            - name: 3rd Brigade
              leadership: 3
              quality: 4
              at: [43, 7]
              units:
                - {type: infantry, count: 3, men: 470}
        - name: 2nd Division
          leadership: 4
          brigades:
            - name: 4th Brigade
              leadership: 5
              quality: 5
              at: [38, 11]
              units:
                - {type: infantry, count: 3, men: 680}
                - {type: artillery, guns: 8}
            - name: 5th Brigade
              leadership: 3
              quality: 4
              at: [35, 11]
              units:
                - {type: infantry, count: 2, men: 510}
                - {type: light_infantry, men: 540}
            - name: 6th Brigade
              leadership: 2
              quality: 4
              at: [36, 8]
              units:
                - {type: infantry, count: 2, men: 670}
                - {type: artillery, guns: 8}
        - name: 3rd Division
          leadership: 3
          brigades:
            - name: 7th Brigade
              leadership: 4
              quality: 4
              at: [32, 12]
              units:
                - {type: infantry, count: 4, men: 490}
            - name: 8th Brigade
              leadership: 3
              quality: 4
              at: [29, 12]
              units:
                - {type: infantry, count: 3, men: 640}
            - name: 9th Brigade
              leadership: 4
              quality: 5
              at: [30, 8]
              units:
                - {type: infantry, count: 3, men: 570}
                - {type: artillery, guns: 8}
    - name: II Corps
      leadership: 3
      wagons: 3
      divisions:
        - name: 4th Division
          leadership: 4
          brigades:
            - name: 10th Brigade
              leadership: 2
              quality: 3
              at: [25, 14]
              units:
                - {type: infantry, count: 5, men: 610}
            - name: 11th Brigade
              leadership: 4
              quality: 4
              at: [22, 14]
              units:
                - {type: infantry, count: 2, men: 600}
                - {type: light_infantry, men: 380}
                - {type: artillery, guns: 8}
            - name: 12th Brigade
              leadership: 4
              quality: 4
              at: [24, 10]
              units:
                - {type: infantry, count: 4, men: 540}
                - {type: light_infantry, men: 490}
        - name: 5th Division
          leadership: 3
          brigades:
            - name: 13th Brigade
              leadership: 3
              quality: 5
              at: [19, 13]
              units:
                - {type: infantry, count: 3, men: 650}
                - {type: light_infantry, men: 460}
                - {type: artillery, guns: 8}
            - name: 14th Brigade
              leadership: 3
              quality: 4
              at: [16, 14]
              units:
                - {type: infantry, count: 3, men: 680}
                - {type: light_infantry, men: 500}
            - name: 15th Brigade
              leadership: 4
              quality: 5
              at: [17, 9]
              units:
                - {type: infantry, count: 4, men: 670}
        - name: 6th Division
          leadership: 3
          brigades:
            - name: 16th Brigade
              leadership: 2
              quality: 4
              at: [13, 13]
              units:
                - {type: infantry, count: 3, men: 600}
                - {type: light_infantry, men: 410}
                - {type: artillery, guns: 8}
            - name: 17th Brigade
              leadership: 4
              quality: 3
              at: [9, 12]
              units:
                - {type: infantry, count: 5, men: 470}
            - name: 18th Brigade
              leadership: 3
              quality: 4
              at: [11, 8]
              units:
                - {type: infantry, count: 2, men: 480}
                - {type: light_infantry, men: 470}
                - {type: artillery, guns: 8}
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
              at: [36, 4]
              units:
                - {type: infantry, count: 3, men: 540}
                - {type: light_infantry, men: 390}
            - name: 20th Brigade
              leadership: 4
              quality: 5
              at: [33, 3]
              units:
                - {type: infantry, count: 2, men: 670}
                - {type: artillery, guns: 8}
            - name: 21st Brigade
              leadership: 5
              quality: 4
              at: [35, 0]
              units:
                - {type: infantry, count: 4, men: 550}
        - name: 8th Division
          leadership: 5
          brigades:
            - name: 22nd Brigade
              leadership: 5
              quality: 4
              at: [28, 4]
              units:
                - {type: infantry, count: 5, men: 600}
            - name: 23rd Brigade
              leadership: 3
              quality: 4
              at: [25, 5]
              units:
                - {type: infantry, count: 4, men: 650}
                - {type: artillery, guns: 8}
            - name: 24th Brigade
              leadership: 5
              quality: 5
              at: [27, 1]
              units:
                - {type: infantry, count: 5, men: 460}
        - name: 9th Division
          leadership: 2
          brigades:
            - name: 25th Cavalry Brigade
              leadership: 3
              quality: 3
              at: [21, 4]
              units:
                - {type: cavalry, count: 3, men: 320}
            - name: 26th Cavalry Brigade
              leadership: 5
              quality: 3
              at: [17, 4]
              units:
                - {type: cavalry, count: 3, men: 300}
                - {type: horse_artillery, guns: 6}
            - name: 27th Cavalry Brigade
              leadership: 4
              quality: 6
              at: [19, 2]
              units:
                - {type: cavalry, count: 3, men: 330}

defender:
  name: Red
  briefing: Hold your position. Olshovo Redoubt matters most.
  retreat: Red's road home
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
              leadership: 4
              quality: 4
              at: [16, 25]
              units:
                - {type: infantry, count: 2, men: 670}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 4
              quality: 4
              at: [19, 24]
              units:
                - {type: infantry, count: 5, men: 630}
            - name: 3rd Brigade
              leadership: 3
              quality: 3
              at: [16, 29]
              units:
                - {type: infantry, count: 4, men: 600}
        - name: 2nd Division
          leadership: 3
          brigades:
            - name: 4th Brigade
              leadership: 3
              quality: 3
              at: [22, 25]
              units:
                - {type: infantry, count: 2, men: 600}
                - {type: artillery, guns: 8}
            - name: 5th Brigade
              leadership: 2
              quality: 2
              at: [25, 25]
              units:
                - {type: infantry, count: 5, men: 680}
            - name: 6th Brigade
              leadership: 4
              quality: 3
              at: [23, 29]
              units:
                - {type: infantry, count: 2, men: 590}
                - {type: artillery, guns: 8}
        - name: 3rd Division
          leadership: 2
          brigades:
            - name: 7th Brigade
              leadership: 3
              quality: 2
              at: [29, 24]
              units:
                - {type: infantry, count: 3, men: 530}
            - name: 8th Brigade
              leadership: 3
              quality: 2
              at: [33, 24]
              units:
                - {type: infantry, count: 2, men: 560}
                - {type: light_infantry, men: 470}
                - {type: artillery, guns: 8}
            - name: 9th Brigade
              leadership: 3
              quality: 3
              at: [31, 27]
              units:
                - {type: infantry, count: 4, men: 470}
    - name: II Corps
      leadership: 4
      wagons: 2
      divisions:
        - name: 4th Division
          leadership: 4
          brigades:
            - name: 10th Brigade
              leadership: 4
              quality: 4
              at: [37, 23]
              units:
                - {type: infantry, count: 4, men: 640}
                - {type: artillery, guns: 8}
            - name: 11th Brigade
              leadership: 2
              quality: 4
              at: [37, 26]
              units:
                - {type: infantry, count: 4, men: 680}
        - name: 5th Division
          leadership: 4
          brigades:
            - name: 12th Brigade
              leadership: 5
              quality: 2
              at: [42, 23]
              units:
                - {type: infantry, count: 3, men: 650}
                - {type: artillery, guns: 8}
            - name: 13th Brigade
              leadership: 2
              quality: 3
              at: [40, 26]
              units:
                - {type: infantry, count: 4, men: 660}
    - name: III Corps
      leadership: 3
      wagons: 2
      divisions:
        - name: 6th Division
          leadership: 3
          brigades:
            - name: 14th Brigade
              leadership: 4
              quality: 4
              at: [23, 34]
              units:
                - {type: infantry, count: 4, men: 700}
                - {type: light_infantry, men: 490}
            - name: 15th Brigade
              leadership: 4
              quality: 3
              at: [23, 36]
              units:
                - {type: infantry, count: 2, men: 530}
                - {type: light_infantry, men: 550}
                - {type: artillery, guns: 8}
        - name: 7th Division
          leadership: 4
          brigades:
            - name: 16th Cavalry Brigade
              leadership: 3
              quality: 5
              at: [27, 33]
              units:
                - {type: heavy_cavalry, count: 3, men: 280}
                - {type: horse_artillery, guns: 6}
            - name: 17th Cavalry Brigade
              leadership: 3
              quality: 4
              at: [31, 32]
              units:
                - {type: cavalry, count: 5, men: 310}
            - name: 18th Cavalry Brigade
              leadership: 4
              quality: 4
              at: [29, 35]
              units:
                - {type: cavalry, count: 2, men: 350}
                - {type: horse_artillery, guns: 6}
