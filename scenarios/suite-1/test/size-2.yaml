# Made by strada new, with seed 17009. Edit freely, then run strada check.
# In 198 trial games between scripted commanders, the attacker won 112 and the defender 85.
format: 2
name: Encounter at Carreda
description: >-
  An invented battle: Blue's 20,940 men and 32 guns against Red's 21,609 men and 38 guns.
ruleset: napoleonic
start: "09:00"
# Each turn is 15 minutes.
turns: 28

# A hex is [column, row] from 0, or the name of a place. Odd columns sit lower.
map:
  # . clear, f forest, v village, r rough, m marsh, h farm, e earthwork, = ford, b bridge, ~ water,
  # x impassable
  terrain: |
    . . . . . r . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . r f f . f
    . . . . . . . . . f . . . . . . . . . . . . . . . . . . . . . . . . . . r f r . .
    . . . . . . . . . f f . . . . . . . . . . . . . . . . . . . . . . m . . . . . . r
    . . . . . m . . . . . . . . . . . . . . . . . . h . . . . . . . . m . . . . . . r
    . . . . . m m . . . . . . . . . . . . . . v . f . . . . . . . . . m m r r . . . .
    . r . . . . . f . f f f . . . . . . . . . f f f . f . . . . . . . . m m v v . . .
    . . r . . . f f f f f . . . . . . . . f f . f . . . . r . . . . . . . . v v . . .
    . . . . . . f f f f . . . . . . . . . f f . . . . r r r . . . . . . . . . . . . .
    . . . v . f f f f f . . . . . . . . . f f f . f . r r r . . . . . . h . . . . . .
    . . . . v f f f f f . . . . . . . . . f f f f f f m . . . . . . . . . . . . . . .
    . . . . v . f . . . . . . . . . . . . f f f f f m m m . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . f f f f f f m m m . f . f . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . f f f f m m f f f . . . . . . . . . . . . .
    . . . . . . . . h . . . . . . . . . . . f . h m . f f . . . . . . . . . . . . . .
    . . . . . . . f . . . . . v . . . . . f f . . . . . f . . f . . . . . r . . . . .
    . . . . . f f . . . . . . . . . . . . . . . . . . . . f f . . . . . . . . . . . .
    . . . . . . f . . . . . . . . . . . . . . . . v . . . . f . . . . . . . . . f f .
    . . . f . f . . . . . . . . . . . . . . . . v . v . . . . . . . . . . . . . f f .
    . . f f f f r r r . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . f f f f f r r r . . . . . . f . . . . . . . . . . . . . . . . . . . v v f . . .
    r f f . f f . . . . . . . . . f f . . . . . . . . h . r . . . . . . . v v f f . .
    . . . . . v v m m m . . . r f f f . . r . . . . . . . . . . . . . . . . . . . . .
    . . . . . . v . . . m m . . r . f . . r r r . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . f . m . . . . . . r . . . . . . . . m . . . r r r r r . . .
    f f . f . . . . . . f f f f m m f . . . . . . . . . . . . m m . . r r r r . . . .
    f f f f . . . . . . . f f f m m f . . . . . m . . . . . . f . . . r r r r . . . f
    f f f f f f f . . . . f f f f m m f . . . m m . . . . . . . . . . . . . v f . f f
    f f f v f f f . . . . f f f f m m f . . . . . . . f f f f . . . . . . v v f f . .
    f f f . v v . . . . . f f f f m m . . . . . . . f f f f f . . . . . r . v . f . .
    . . f . v . . . . . . f f f f f f . . . . . . f f f f f f . . . . . f f f . . . .
    . . . . . r . r . r . f f f f v . . . . . . f f f f f . . . . . h f f f f . . . .
    . . . . . . r r r r r f f . . . . . . . . . . . f . . . . . . . . f . . . . . . .
    r . . . . . . . . . . . . . . . . . . . . . . r . . . . . f f . f f . . . . . . .
    r . . . . . . . . . . . . . . . m . . . . r . . . . . . . r f . . . f . . . . . .
  # The level of each hex.
  elevation: |
    5 5 5 4 4 3 2 2 2 1 1 1 1 1 1 2 2 3 3 4 4 5 5 5 5 6 6 6 6 5 5 4 4 4 4 4 4 4 4 3 3
    5 5 4 4 3 3 2 2 1 1 1 1 1 1 2 2 3 3 4 4 4 5 5 5 5 5 6 5 5 5 5 4 4 4 4 4 4 4 4 3 2
    5 4 4 3 3 2 2 2 2 2 1 1 1 2 2 3 3 4 4 4 4 4 5 5 5 5 5 5 5 5 4 4 4 4 4 4 4 4 3 3 2
    4 4 4 3 3 2 2 2 2 2 2 2 2 2 2 3 3 4 4 4 4 4 4 5 5 5 5 5 5 5 4 4 4 4 4 4 4 4 3 3 2
    4 3 3 3 3 2 2 2 2 2 2 2 2 3 3 3 3 3 4 4 4 4 4 4 5 5 5 5 5 4 4 4 4 4 4 4 4 3 3 3 2
    3 3 3 2 2 2 2 3 2 3 2 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 2
    2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 3 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3
    2 2 2 2 2 2 3 3 3 3 3 3 3 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 4 4 3 3 3
    1 1 2 2 2 2 2 2 3 3 3 4 4 4 4 4 3 3 3 3 3 3 3 3 3 2 3 2 3 3 3 4 4 4 4 4 4 4 4 3 3
    2 2 1 1 2 2 2 2 3 3 3 3 4 4 4 4 4 4 4 4 3 3 3 2 2 2 2 2 3 3 3 4 4 4 4 4 4 4 4 3 3
    2 2 2 1 2 1 2 2 2 2 3 3 4 4 4 4 4 4 4 4 4 3 3 2 2 2 2 2 3 3 3 4 4 4 4 4 4 4 4 3 3
    3 2 2 2 1 1 1 1 2 2 3 3 3 3 4 4 4 4 4 4 4 3 3 2 2 2 2 3 3 4 4 4 4 4 4 4 4 4 4 4 3
    3 3 2 2 1 1 1 2 2 2 3 3 3 3 3 3 4 4 4 4 3 3 2 2 2 2 2 3 3 4 4 4 4 4 4 4 4 5 4 4 3
    3 3 2 2 2 2 1 2 2 2 2 2 3 2 3 3 3 3 3 3 3 3 2 2 2 3 3 3 4 4 4 4 4 4 4 5 5 5 4 4 4
    3 3 2 2 2 2 2 2 2 3 3 3 2 2 2 2 3 3 3 3 3 2 2 2 2 3 3 4 4 4 4 4 4 4 4 5 5 5 5 5 4
    4 3 3 2 2 2 2 3 3 3 3 3 2 2 2 3 3 3 3 3 3 2 2 2 2 3 3 3 4 4 4 4 4 4 4 5 5 5 5 5 5
    4 3 3 3 2 2 3 3 3 3 3 3 2 3 3 3 3 3 3 3 3 3 2 2 2 3 3 3 4 4 4 4 4 4 4 4 5 5 5 5 5
    4 3 3 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 3 3 3 4 4 4 4 4 4 4 4 4 5 5 5
    4 3 3 2 2 2 2 2 2 2 3 3 3 3 3 3 4 4 3 3 3 3 2 2 2 2 3 3 3 4 4 4 4 4 4 4 4 4 5 5 5
    3 3 2 2 2 2 2 2 2 2 2 2 3 3 3 3 4 3 3 3 3 3 3 2 2 2 2 3 3 4 4 4 4 4 4 4 4 4 5 5 5
    3 3 2 2 2 2 2 1 2 2 2 2 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 3 3 4 4 4 4 4 4 4 4 5 5 5 5
    3 3 2 2 2 2 1 1 1 1 2 2 2 2 2 2 3 2 3 3 3 2 2 2 2 2 2 3 4 4 4 4 4 4 4 4 4 5 5 6 6
    3 3 2 2 2 2 2 2 2 2 1 1 2 2 2 1 2 2 2 2 2 2 2 2 2 2 3 3 4 4 4 4 4 4 4 4 4 5 5 6 6
    3 3 3 3 2 2 2 2 2 2 2 2 1 1 1 1 1 1 2 2 2 2 2 2 2 2 3 3 4 4 4 4 4 4 4 4 5 5 6 6 7
    3 3 3 3 2 2 2 2 2 2 2 2 2 1 1 1 1 1 1 2 2 2 2 2 2 2 3 3 4 4 4 4 4 4 4 4 5 6 6 7 7
    3 3 3 3 2 2 2 3 3 3 2 2 2 1 1 1 1 1 1 1 2 1 1 1 2 2 3 3 4 4 4 4 4 4 4 5 5 6 6 6 7
    2 3 3 2 2 2 2 3 3 3 2 2 2 1 1 1 1 1 1 1 1 1 1 1 2 2 3 4 4 4 4 5 4 5 5 5 5 6 6 6 6
    2 3 2 2 2 2 2 3 3 3 2 2 2 1 1 1 1 1 1 1 1 1 1 1 2 2 3 4 4 5 5 5 5 5 5 6 6 6 6 6 6
    2 3 2 3 2 3 3 3 3 3 2 2 2 1 1 1 1 1 1 1 1 1 1 1 2 3 3 4 5 5 5 6 6 6 6 6 6 6 6 6 6
    3 3 3 3 3 3 3 3 3 3 3 2 2 1 1 1 1 0 1 0 1 1 1 2 2 3 3 4 5 5 6 6 6 6 6 6 6 6 6 6 6
    3 3 3 3 3 4 4 4 4 3 3 2 2 1 1 0 0 0 0 0 1 1 1 2 2 3 4 4 5 5 6 6 6 6 6 6 6 6 6 6 6
    3 3 3 4 4 4 4 4 4 4 3 2 2 1 1 0 0 0 0 1 1 2 2 3 3 3 4 4 5 5 6 6 6 6 6 6 6 6 6 6 6
    3 3 4 4 4 5 5 5 4 4 3 2 2 1 1 0 0 0 0 1 1 2 2 3 3 4 4 4 5 5 6 6 6 6 6 6 6 6 6 6 6
    3 3 4 4 5 5 5 4 4 4 3 3 2 1 1 0 0 0 1 1 2 2 3 3 3 4 4 5 5 5 6 6 6 6 5 5 6 6 6 6 6
  metres_per_level: 5
  places:
    Riveda: [36, 20]
    Carrillillo: [36, 6]
    Carreda: [23, 16]
    Salillosa: [6, 21]
    Zarzejo: [4, 9]
    Caldedo: [36, 27]
    Valdaruela: [21, 4]
    Carrada: [13, 14]
    Salaral: [4, 28]
    Lucareda: [15, 30]
    Pedrada Farm: [25, 20]
    Albaredo Farm: [24, 3]
    Caldona Farm: [8, 13]
    Riveredo Farm: [32, 30]
    Espilledo Farm: [22, 13]
    Olmada Farm: [34, 8]
    Blue's road home: [22, 0]
    Red's road home: [23, 33]
    Pedrilledo Hill: [39, 24]
    Montillo Hill: [7, 32]
    Esparillo Hill: [16, 19]
    Barillares Hill: [1, 1]
    Montejo Hill: [26, 1]
    Olmuela Wood: [21, 10]
    Fontedo Wood: [7, 7]
    Pedrillona Wood: [13, 28]
    Zarzillo Wood: [2, 26]
    Rivareda Wood: [26, 29]
  # Each road is a list of waypoints.
  roads:
    - [[0, 4], [3, 5], [4, 8], [5, 9], [9, 11], [10, 13], [13, 14], [14, 14], [17, 14], [9, 18],
       [8, 20], [3, 22], [0, 21]]
    - [[4, 22], [4, 30], [5, 31], [6, 32], [6, 33]]
    - [[6, 32], [12, 32], [15, 30], [17, 31], [19, 30], [23, 32], [23, 33]]
    - [[17, 14], [22, 17], [25, 15], [28, 17], [31, 15], [31, 23], [31, 27], [29, 28], [28, 30],
       [23, 32]]
    - [[21, 4], [22, 3], [22, 1], [25, 2], [25, 4], [31, 7], [31, 15], [32, 15], [36, 17], [36, 25],
       [36, 28], [33, 26], [31, 27]]
    - [[22, 0], [22, 1]]
    - [[31, 7], [33, 7], [36, 6], [37, 7], [38, 8], [38, 13], [40, 14], [37, 15], [37, 17],
       [36, 18]]
    - [[36, 28], [38, 29], [40, 28]]
    - {at: [0, 4], sides: [NW]}
    - {at: [0, 21], sides: [NW]}
    - {at: [6, 33], sides: [S]}
    - {at: [22, 0], sides: [N]}
    - {at: [23, 33], sides: [S]}
    - {at: [40, 14], sides: [NE]}
    - {at: [40, 28], sides: [NE]}
  # These run between hexes, and slow those who cross.
  streams:
    - {along: [[0, 7], [4, 9], [5, 10], [13, 14], [14, 14], [15, 14]], side: south}
    - {along: [[4, 27], [4, 26], [5, 24], [5, 21], [6, 21], [4, 20], [4, 19]], side: east}
    - {along: [[5, 3], [11, 0]], side: south}
    - {along: [[16, 32], [16, 31], [15, 29], [15, 26], [13, 24], [7, 21]], side: east}
    - {along: [[21, 4], [20, 6], [18, 7], [12, 4], [12, 2]], side: north}
    - {along: [[33, 3], [36, 5], [40, 3]], side: south}
    - along: [[33, 9], [32, 9], [29, 9], [27, 10], [26, 10], [25, 10], [24, 13], [23, 15], [25, 19],
         [25, 21], [24, 22], [25, 21], [29, 23], [30, 23], [32, 23], [35, 18]]
      side: west
    - {along: [[35, 27], [33, 24]], side: east}
    - {along: [[17, 30], [19, 28], [21, 27], [21, 26], [22, 25], [22, 24], [23, 23]], side: east}
    - {at: [4, 28], sides: [NE]}
    - {at: [12, 1], sides: [S, SW]}
    - {at: [16, 15], sides: [N, NW]}
    - {at: [16, 33], sides: [NE]}
    - {at: [24, 23], sides: [SW, NW]}
    - {at: [32, 3], sides: [NE, SE]}
    - {at: [33, 23], sides: [S, SW]}
    - {at: [35, 17], sides: [SE]}
  bridges:
    - {at: [16, 31], sides: [SE]}
    - {at: [22, 17], sides: [NE]}
    - {at: [31, 8], sides: [S]}
    - {at: [31, 23], sides: [S]}

# The attacker scores the points of those that it holds.
objectives:
  - {name: Esparillo Hill, at: [16, 19], points: 240, holder: nobody}
  - {name: Carreda, at: [23, 16], points: 245, holder: nobody}
  - {name: Caldarosa Hill, at: [28, 14], points: 195, holder: nobody}
  - {name: Lucareda, at: [15, 30], points: 205, holder: defender}
  - {name: Valdaruela, at: [21, 4], points: 140, holder: attacker}

# The attacker's score at which each result begins.
victory: {minor_defeat: -595, draw: -474, minor_victory: 1537, major_victory: 1621}

# Units gather round their formation's 'at', and inherit its quality and facing.
attacker:
  name: Blue
  briefing: The enemy is marching for the same ground. Be there first. Carreda matters most.
  retreat: Blue's road home
  scatter: 1
  corps:
    - name: I Corps
      leadership: 2
      wagons: 2
      divisions:
        - name: 1st Division
          leadership: 3
          brigades:
            - name: 1st Brigade
              leadership: 4
              quality: 4
              at: [28, 9]
              units:
                - {type: infantry, count: 3, men: 644}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 4
              quality: 5
              at: [28, 5]
              units:
                - {type: infantry, count: 3, men: 624}
                - {type: light_infantry, men: 483}
        - name: 2nd Division
          leadership: 3
          brigades:
            - name: 3rd Brigade
              leadership: 4
              quality: 4
              at: [24, 8]
              units:
                - {type: infantry, count: 4, men: 493}
                - {type: light_infantry, men: 533}
            - name: 4th Brigade
              leadership: 3
              quality: 3
              at: [24, 5]
              units:
                - {type: infantry, count: 2, men: 493}
                - {type: artillery, guns: 8}
        - name: 3rd Division
          leadership: 4
          brigades:
            - name: 5th Brigade
              leadership: 3
              quality: 3
              at: [20, 11]
              units:
                - {type: infantry, count: 3, men: 604}
                - {type: light_infantry, men: 372}
            - name: 6th Brigade
              leadership: 3
              quality: 5
              at: [21, 6]
              units:
                - {type: infantry, count: 3, men: 584}
                - {type: artillery, guns: 8}
    - name: II Corps
      leadership: 3
      wagons: 2
      divisions:
        - name: 4th Division
          leadership: 4
          brigades:
            - name: 7th Brigade
              leadership: 3
              quality: 3
              at: [16, 12]
              units:
                - {type: infantry, count: 4, men: 594}
            - name: 8th Brigade
              leadership: 3
              quality: 5
              at: [12, 11]
              units:
                - {type: infantry, count: 3, men: 594}
                - {type: artillery, guns: 8}
            - name: 9th Brigade
              leadership: 4
              quality: 5
              at: [14, 7]
              units:
                - {type: infantry, count: 2, men: 493}
                - {type: light_infantry, men: 372}
        - name: 5th Division
          leadership: 4
          arrives: 2
          at: [22, 0]
          brigades:
            - name: 10th Cavalry Brigade
              leadership: 5
              quality: 4
              units:
                - {type: heavy_cavalry, count: 5, men: 310}
            - name: 11th Cavalry Brigade
              leadership: 3
              quality: 5
              units:
                - {type: cavalry, count: 4, men: 380}

defender:
  name: Red
  briefing: The enemy is marching for the same ground. Be there first. Carreda matters most.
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
              leadership: 4
              quality: 5
              at: [12, 24]
              units:
                - {type: infantry, count: 3, men: 596}
                - {type: artillery, guns: 8}
            - name: 2nd Brigade
              leadership: 4
              quality: 5
              at: [12, 28]
              units:
                - {type: infantry, count: 5, men: 507}
        - name: 2nd Division
          leadership: 4
          brigades:
            - name: 3rd Brigade
              leadership: 4
              quality: 4
              at: [17, 24]
              units:
                - {type: infantry, count: 3, men: 507}
                - {type: light_infantry, men: 437}
            - name: 4th Brigade
              leadership: 3
              quality: 4
              at: [17, 28]
              units:
                - {type: infantry, count: 3, men: 507}
                - {type: artillery, guns: 8}
        - name: 3rd Division
          leadership: 3
          brigades:
            - name: 5th Brigade
              leadership: 4
              quality: 3
              at: [20, 24]
              units:
                - {type: infantry, count: 4, men: 527}
            - name: 6th Brigade
              leadership: 2
              quality: 3
              at: [24, 22]
              units:
                - {type: infantry, count: 3, men: 676}
                - {type: light_infantry, men: 467}
                - {type: artillery, guns: 8}
            - name: 7th Brigade
              leadership: 3
              quality: 5
              at: [22, 27]
              units:
                - {type: infantry, count: 3, men: 646}
    - name: II Corps
      leadership: 3
      wagons: 2
      divisions:
        - name: 4th Division
          leadership: 4
          brigades:
            - name: 8th Brigade
              leadership: 4
              quality: 3
              at: [28, 22]
              units:
                - {type: infantry, count: 4, men: 517}
                - {type: artillery, guns: 8}
            - name: 9th Brigade
              leadership: 2
              quality: 5
              at: [28, 26]
              units:
                - {type: infantry, count: 3, men: 626}
        - name: 5th Division
          leadership: 4
          arrives: 2
          at: [6, 33]
          brigades:
            - name: 10th Cavalry Brigade
              leadership: 4
              quality: 4
              units:
                - {type: cavalry, count: 4, men: 330}
                - {type: horse_artillery, guns: 6}
            - name: 11th Cavalry Brigade
              leadership: 4
              quality: 3
              units:
                - {type: heavy_cavalry, count: 4, men: 310}
