# yaml-language-server: $schema=scenario.schema.json
format: 2
name: Shevardino
description: >
  5 September 1812. Two days before Borodino, the French wheel off the Moscow road to take a lone
  redoubt in front of the Russian left. A sketch after history: the ground, the strengths and the
  names are approximate.
start: "14:00"
turns: "22:00"

rules:
  will: {quits: 0.5}  # each side has the rest of a great army behind it, and is slow to quit

map:
  # . clear, f forest, v village, r rough, m marsh, h farm, e earthwork
  terrain: |
    f f f f f f . . . . . . . . . . . . . . . . . . f f f f f f f f f f f f . . . . . . . . . . . v v . . .
    f f f f f . . . . . . . . . . . . . . . . . . . f f f f f f f f f f f f . . . . . . . . . . v . . . . .
    f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . m m . . . . . . . . .
    . . . . . . . . . v v . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . v . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . m m . . . . . . . . . . . r . . . . . . . . . f . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . r r r r r r . . . . f f f .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . v v . . . . . . . r r r r r r . . . . . f f f
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . v . . . . . . . . . r . r . . . . . . f f f
    . . . . . . . . . . . . . . . . . . . . . . . r r r . . . . . . . . . . . . . . . . . . . . . . . f f f
    . . . . . . . . . . . . . . . . . . . . . . . r r r . . . . . . . . . . . . . . . . . . . . . . . f f f
    . . . . . . . . . . . . . . . v v . . . . . . . r r . . . . . . . . . . . . . . . . . . . . . . . . f .
    . . . . . . . . . . . . . . . . v . . . . . . . . r r r . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . r r . . . . . . . . v . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . v v v . . . . . . . . . . . . . .
    . . . m m . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . v . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . f f f . . . . . . . . . . e . . . . . . . . . . . . . . . . . .
    . f . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    f f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . h . . . . . . . .
    . . f f f . . . . . . . . . . . . . . . . . . . . . . v . . . . . . . . . . . . . . . . . . . . . . . .
    . . f . . . . . . . . . . . . . . . . . . . . . . . v v . . . . . . . . . r . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . r . r . . . . v . . . . . . . . . r r r r . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . r r r . . . . . . . . . . . . . . . r r r r r . r . . . . . . . .
    . . . r r r r r . r f f . . . . . . r r r r r r . . . . . . . . . . . . . r r r r r r r r . . . . . . .
    . . . . r r r r r f f f f f . f . . . . r r r r . . . m . . . . . . . . . . . . . . r r r f . m . . . .
    . . . . r . r . . f f f f f f f f f . . . r r r r . . m m . . . . . . . . . . . . f . f f f . . . . . .
    . . . . . . . . f f f f f f f f f f . . . . r f . f f f . . . . . . . . f f f f f f f f f f f f . f . .
    . . . . . . . . . f f f f f f f f . . . . . f f f f f f f f f . . . . f f f f f f f f f f f f f f f f f
    . . . . . . . . . . f . f . . . . . . . . . f f f f f f f f f . . . . f f f f f f f f f f f f f f f f f
    . . . . . . . . . . . . . . . . . . . . . . . . f f f f f f f . . . . . f f f f f f f f f f f f f f f f
    . . . . . . . . . . . . . v . . . . . . . . . . f . f . f f f . . . . . . . f . . . . . f . f f f f f f
    . . . . . . . . . . . . v v . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . h . . . . . . . . . . . . . . . . f f
    . f . . . f . . . . . . . . . . . . . . . . . . . f f f . . . . . . . . . f . . . . . . . . . . . . . .
    f f f f f f f f . . . . . . . . . . . . . f f f f f f f f f f f . f f f f f . . . . . . . . . . . . . .
    f f f f f f f f . . . . . . . . . . . . . f f f f f f f f f f f f f f f f f f . . . . . . . . . . . . .
  elevation: |
    3 3 3 3 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 1 2 1 1 1 1 1 1 1 1 1 1 1 1 1
    3 3 3 3 3 3 3 3 3 3 3 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 1 1 1 1 1 1 1 1 0 1 0 1 0 1 1 1 1
    3 3 3 3 3 3 3 3 3 4 4 4 4 4 4 3 3 3 3 3 3 2 3 3 3 2 2 2 2 2 2 1 2 1 1 1 1 1 1 0 1 0 0 0 0 0 0 0 0 1 1 1
    3 3 3 3 3 3 3 4 4 4 4 4 4 4 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 1 1 1 1 1 1 0 1 0 0 0 0 0 0 0 0 0 0 0 0 1 1 1
    3 3 3 4 3 3 3 4 4 4 4 4 4 3 3 3 3 3 3 2 2 2 2 2 2 2 2 1 1 1 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 1 2
    3 3 4 4 3 3 3 3 4 3 4 3 3 3 3 3 3 3 3 2 2 2 2 2 2 1 1 1 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 0 0 0 0 1 1 1 2
    3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 3 2 2 2 2 1 2 1 1 1 1 1 0 0 0 0 0 0 0 1 0 1 1 1 1 1 1 1 1 1 0 1 1 2 2 2
    3 3 3 3 3 3 3 3 3 3 3 2 3 2 2 2 2 2 2 1 2 1 1 1 1 1 1 1 0 1 0 1 0 1 1 1 1 1 1 1 1 1 1 2 1 1 1 1 1 2 2 2
    3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 1 1 1 1 1 1 0 0 0 1 1 1 1 1 1 1 2 1 2 2 2 2 2 2 2 2 2 2 1 1 1 1 2 2 2
    2 2 3 2 3 2 2 2 2 2 2 2 2 1 2 1 1 1 1 0 0 0 0 0 0 1 1 1 1 2 2 2 2 2 2 3 2 3 2 2 2 2 2 2 2 1 1 1 1 2 2 2
    2 2 2 2 2 2 2 2 2 1 1 1 1 1 1 1 1 0 0 0 0 0 0 1 1 1 1 2 2 2 2 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 1 1 1 2 2 2
    2 2 2 2 2 2 2 1 1 1 1 1 1 0 1 1 0 0 0 0 0 0 1 1 1 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 1 1 1 1 2 2
    2 2 2 2 2 2 2 1 1 0 0 0 0 0 0 1 0 1 0 0 0 1 1 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 1 1 1 1 2 2
    2 2 2 2 2 1 1 1 1 0 0 0 0 0 1 1 1 1 1 1 0 1 1 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 1 1 1 1 2 2
    2 2 2 1 1 1 1 0 0 0 0 0 0 1 1 2 1 2 1 1 1 1 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 1 1 1 1 2 2
    2 1 1 1 1 0 0 0 0 0 0 1 1 1 2 2 2 2 2 2 1 1 1 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 1 1 1 1 2 2
    1 1 1 0 0 0 0 0 0 1 1 1 1 2 2 2 2 2 2 2 1 1 1 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 1 1 2 2 2
    1 0 0 0 0 0 0 1 1 1 1 2 2 2 2 3 3 3 2 2 1 1 1 1 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 1 2 2 3
    0 0 0 0 0 1 1 1 1 2 2 2 2 3 3 3 3 3 3 2 2 1 1 1 1 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 3
    0 0 0 1 1 1 1 2 2 2 2 2 2 3 3 3 3 3 3 3 2 1 1 1 1 2 2 2 2 3 3 3 3 4 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 3 3
    0 1 1 1 1 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 2 1 1 1 1 2 2 3 3 3 3 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 2 2 2 2 3 3
    1 1 1 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 2 2 1 1 1 1 2 4 4 4 4 4 5 5 5 5 4 3 3 3 3 3 3 3 3 3 2 2 2 2 3 3
    1 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 1 1 1 1 3 4 4 4 4 5 5 6 5 5 4 3 3 3 3 3 3 3 3 2 2 2 2 2 3 3
    2 2 2 2 2 2 3 3 3 3 3 3 3 4 4 4 4 3 3 3 3 2 1 1 1 1 2 3 4 4 4 4 5 5 5 4 4 3 3 3 3 3 3 3 3 2 2 1 2 2 2 3
    2 2 2 2 2 3 3 3 3 3 3 4 4 4 4 4 4 3 3 3 3 2 2 1 1 1 2 2 3 3 4 4 5 4 5 4 4 3 3 3 3 3 3 3 2 2 2 1 1 2 2 2
    2 2 2 2 3 3 3 3 3 3 3 4 4 4 4 4 3 3 3 3 3 2 2 1 1 1 2 2 3 3 3 3 4 4 4 3 3 3 3 3 3 3 3 2 2 2 1 1 1 2 2 2
    2 2 2 2 3 3 3 3 3 3 4 4 4 4 4 3 3 3 3 3 3 2 2 2 1 1 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 1 1 1 1 2 2
    2 2 2 2 3 3 3 3 3 3 3 4 4 4 4 3 3 3 3 3 3 3 2 2 1 1 1 2 2 2 3 3 3 3 3 3 3 2 3 2 3 2 2 2 2 2 1 1 1 2 2 2
    2 2 2 2 2 3 3 3 3 3 3 3 4 3 3 3 3 3 3 3 3 3 2 2 2 1 1 1 2 2 2 2 3 3 3 3 3 2 3 2 2 2 2 2 2 1 1 1 1 2 2 2
    2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 1 1 1 2 2 2 2 2 3 3 3 3 3 3 3 2 2 2 2 2 1 1 1 1 2 2 2
    2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 1 1 2 2 2 2 2 3 3 3 3 3 3 3 3 2 2 2 2 1 1 1 1 2 2 2
    2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 2 2 2 3 3 3 3 3 2 2 2 1 1 1 2 2 2 2 3 3 3 3 3 3 3 3 3 2 2 2 2 1 1 1 2 2 2
    2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 1 1 1 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2
    2 2 2 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 3 2 3 2 2
    2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 4 4 4 3 4 3 3 3 3 3 3 3 3 3 3 2 2
    2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 2
    2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 2
    2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 4 4 4 4 4 4 3 4 3 3 3 3 3 3 3 3 2
    2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 4 3 4 3 3 3 3 3 3 3 3 3 3 3 2 2
    2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2
    2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 3 2 3 2 3 2 2 2
    2 2 2 2 2 2 2 2 2 2 2 2 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 2 2 2 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2
  places:
    Shevardino Redoubt: [33, 22]
    Shevardino: [36, 17]
    Doronino: [26, 26]
    Doronino Knoll: [28, 22]
    Doronino Wood: [27, 33]
    Aleksinki: [30, 10]
    Fomkino: [16, 14]
    Valuevo: [10, 6]
    Yelnya: [13, 37]
    Borodino: [47, 0]
    Fomkino Bridge: [14, 12]
    Aleksinki Ford: [27, 7]
    Kamenka Farm: [43, 24]
    Post House: [33, 38]
    Utitsa Woods: [44, 33]
  roads:
    - [[0, 9], Valuevo, [22, 3], [36, 2], Borodino]  # the new Smolensk road
    - [[0, 36], Yelnya, [22, 37], Post House, [42, 38], [51, 39]]  # the old Smolensk road
    - [Valuevo, Fomkino Bridge, Fomkino, [19, 21], [22, 26], Doronino]
    - [Doronino, [31, 24], [35, 21], Shevardino]
    - [[22, 3], Aleksinki Ford, Aleksinki, Shevardino, [44, 18], [51, 17]]
    - [Yelnya, [20, 33], [23, 29], Doronino]
    - [[35, 21], Kamenka Farm, [35, 31], Post House]
  streams:
    # The Kolocha can be waded anywhere, but below Fomkino its right bank is steep.
    - along: [[0, 19], [7, 15], Fomkino Bridge, [21, 9], Aleksinki Ford, [40, 4], [51, 1]]
      side: south
    - {along: [[27, 30], [24, 26], [22, 18], [19, 11]], side: west}  # the Doronino brook
    - {along: [[47, 30], [48, 18], [46, 4]], side: west}  # the Kamenka
  embankments:
    - {along: [[21, 10], [25, 9]], side: south}
    - {along: [[31, 7], [39, 5]], side: south}
  bridges: [Fomkino Bridge, [24, 26], [48, 18]]

objectives:
  - {at: Aleksinki, points: 100}
  - {at: Doronino, points: 200}
  - {at: Shevardino, points: 200}
  - {at: Shevardino Redoubt, points: 1000}

victory: {minor_defeat: 0, draw: 200, minor_victory: 380, major_victory: 1500}

attacker:
  name: French
  army: Grande Armée
  leader: Napoleon
  leadership: 5
  briefing: >
    The army cannot deploy while the Russians hold the redoubt. Take it before dark. Compans faces
    it, Friant and Morand can turn it by Aleksinki and Shevardino, and Poniatowski is coming up the
    old road to the south.
  facing: E
  shape: limbered  # this reaches only the guns
  retreat: [0, 9]
  scatter: 1
  corps:
    - name: Davout
      leader: Davout
      leadership: 6
      wagons: 2
      divisions:
        - leader: Compans
          leadership: 4
          brigades:
            - leader: Teste
              at: [17, 22]
              units:
                - {name: 57e Ligne, type: infantry, count: 5, men: 500, quality: 5}
            - leader: Duppelin
              at: [17, 26]
              units:
                - {name: 25e Ligne, type: infantry, count: 4, men: 450}
                - {name: Voltigeurs of Compans, type: light_infantry, count: 2, men: 350}
            - leader: Guyardet
              at: [15, 24]
              units:
                - {name: 61e Ligne, type: infantry, count: 5, men: 450}
            - leader: Lonchamp
              at: [16, 19]
              units:
                - {name: 111e Ligne, type: infantry, count: 5, men: 450}
            - name: Artillery of Compans
              at: [19, 24]
              units:
                - {name: Compans Foot Battery, type: artillery, count: 3, guns: 8}
                - {name: Compans Horse Battery, type: horse_artillery, guns: 6}
        - leader: Dessaix
          brigades:
            - leader: Friederichs
              at: [10, 21]
              units:
                - {name: 85e Ligne, type: infantry, count: 4, men: 450}
                - {name: Dessaix Battery, type: artillery, guns: 8}
            - leader: Leguay
              at: [10, 25]
              units:
                - {name: 108e Ligne, type: infantry, count: 4, men: 450}
        - leader: Gudin
          brigades:
            - leader: Leclerc
              at: [3, 13]
              units:
                - {name: 7e Léger, type: light_infantry, count: 4, men: 350}
            - leader: Desailly
              at: [3, 9]
              units:
                - {name: 12e Ligne, type: infantry, count: 4, men: 350}
                - {name: Gudin Battery, type: artillery, guns: 8}
            - leader: Boyer
              at: [7, 11]
              units:
                - {name: 21e Ligne, type: infantry, count: 4, men: 350}
    - name: Northern Column
      wagons: 2
      divisions:
        - leader: Friant
          leadership: 5
          brigades:
            - leader: Dufour
              at: [20, 13]
              units:
                - {name: 15e Léger, type: light_infantry, count: 5, men: 400}
            - leader: Van Dedem
              at: [17, 16]
              units:
                - {name: 33e Ligne, type: infantry, count: 4, men: 400}
                - {name: Friant Foot Battery, type: artillery, guns: 8}
            - leader: Grandeau
              at: [13, 16]
              units:
                - {name: 48e Ligne, type: infantry, count: 4, men: 400}
                - {name: Friant Horse Battery, type: horse_artillery, guns: 6}
        - leader: Morand
          leadership: 4
          brigades:
            - leader: d'Alton
              at: [22, 5]
              units:
                - {name: 13e Léger, type: light_infantry, count: 5, men: 400}
            - leader: Gratien
              at: [19, 6]
              units:
                - {name: 17e Ligne, type: infantry, count: 4, men: 400}
                - {name: Morand Foot Battery, type: artillery, guns: 8}
            - leader: Bonnamy
              at: [16, 7]
              units:
                - {name: 30e Ligne, type: infantry, count: 4, men: 400}
                - {name: Morand Horse Battery, type: horse_artillery, guns: 6}
            - name: I Corps Reserve Artillery
              at: [13, 9]
              units:
                - {name: 12-pounder Battery, type: artillery, count: 3, guns: 8}
    - name: Poniatowski
      leader: Poniatowski
      leadership: 4
      wagons: 1
      divisions:
        - leader: Krasiński
          brigades:
            - leader: Mielżyński
              at: [19, 36]
              units:
                - {name: 3rd Polish, type: infantry, count: 3, men: 400}
                - {name: Polish Voltigeurs, type: light_infantry, count: 2, men: 350}
            - leader: Paszkowski
              at: [16, 37]
              units:
                - {name: 15th Polish, type: infantry, count: 2, men: 400}
                - {name: 16th Polish, type: infantry, count: 2, men: 400}
                - {name: Krasiński Battery, type: artillery, guns: 6}
        - leader: Kniaziewicz
          brigades:
            - leader: Grabowski
              at: [13, 38]
              units:
                - {name: 2nd Polish, type: infantry, count: 3, men: 400}
                - {name: 8th Polish, type: infantry, count: 2, men: 400}
            - name: V Corps Artillery
              at: [11, 36]
              units:
                - {name: Polish Foot Battery, type: artillery, count: 2, guns: 6}
                - {name: Polish Horse Battery, type: horse_artillery, guns: 6}
        - name: V Corps Cavalry
          brigades:
            - leader: Tyszkiewicz
              at: [19, 39]
              units:
                - {name: 4th Polish Chasseurs, type: cavalry, men: 350}
                - {name: 12th Uhlans, type: cavalry, men: 350}
                - {name: 13th Hussars, type: cavalry, men: 350}
    - name: Murat
      leader: Murat
      leadership: 4
      divisions:
        - leader: Nansouty
          brigades:
            - leader: Bruyères
              at: [16, 29]
              units:
                - {name: 7e Hussards, type: cavalry, count: 2, men: 300}
                - {name: 9e Lanciers, type: cavalry, count: 2, men: 300}
                - {name: Nansouty Light Battery, type: horse_artillery, guns: 6}
            - leader: Saint-Germain
              at: [12, 28]
              quality: 5
              units:
                - {name: 2e Cuirassiers, type: heavy_cavalry, count: 2, men: 300}
                - {name: 3e Cuirassiers, type: heavy_cavalry, count: 2, men: 300}
                - {name: Nansouty Horse Battery, type: horse_artillery, guns: 6}
        - leader: Montbrun
          leadership: 5
          brigades:
            - leader: Pajol
              at: [9, 17]
              units:
                - {name: 5e Hussards, type: cavalry, count: 2, men: 300}
                - {name: 11e Chasseurs, type: cavalry, count: 2, men: 300}
            - leader: Wathier
              at: [6, 21]
              quality: 5
              units:
                - {name: 5e Cuirassiers, type: heavy_cavalry, count: 2, men: 300}
                - {name: 8e Cuirassiers, type: heavy_cavalry, count: 2, men: 300}
                - {name: Montbrun Horse Battery, type: horse_artillery, guns: 6}

defender:
  name: Russians
  army: Gorchakov's Detachment
  leader: Gorchakov
  leadership: 4
  briefing: >
    The army needs the evening to dig in behind you. Hold the redoubt until dark. The jägers in the
    villages will buy time; keep the cuirassiers and the grenadiers for the counter-attack.
  facing: W
  retreat: [51, 17]
  scatter: 1
  corps:
    - name: Redoubt Force
      wagons: 2
      divisions:
        - leader: Neverovsky
          leadership: 4
          brigades:
            - leader: Stavitsky
              at: Shevardino Redoubt
              scatter: 0
              shape: line
              units:
                - {name: Odessa, type: infantry, count: 2, men: 600}
                - {name: Tarnopol, type: infantry, count: 2, men: 600}
                - {name: 12th Heavy Battery, type: artillery, guns: 12, at: Shevardino Redoubt}
            - leader: Knyazhnin
              at: [35, 20]
              units:
                - {name: Vilna, type: infantry, count: 2, men: 600}
                - {name: Simbirsk, type: infantry, count: 2, men: 600}
                - {name: 23rd Light Battery, type: artillery, guns: 12}
        - name: Southern Jägers
          brigades:
            - leader: Gogel
              at: Doronino
              units:
                - {name: 5th Jägers, type: light_infantry, count: 2, men: 500}
                - {name: 42nd Jägers, type: light_infantry, count: 2, men: 500}
            - leader: Voeikov
              at: [30, 30]
              units:
                - {name: 49th Jägers, type: light_infantry, count: 2, men: 500}
                - {name: 50th Jägers, type: light_infantry, count: 2, men: 500}
    - name: Northern Force
      wagons: 1
      divisions:
        - name: Northern Jägers
          brigades:
            - leader: Glebov
              at: Aleksinki
              units:
                - {name: 6th Jägers, type: light_infantry, count: 2, men: 500}
                - {name: 41st Jägers, type: light_infantry, count: 2, men: 500}
        - leader: Vorontsov
          leadership: 4
          quality: 5
          brigades:
            - name: 2nd Grenadier Brigade
              at: Shevardino
              units:
                - {name: 2nd Combined Grenadiers, type: infantry, count: 5, men: 500}
                - {name: 47th Light Battery, type: artillery, guns: 12}
            - name: 7th Grenadier Brigade
              at: [39, 15]
              units:
                - {name: 7th Combined Grenadiers, type: infantry, count: 5, men: 500}
        - name: Northern Cavalry
          brigades:
            - leader: Panchulidzev
              at: [33, 14]
              units:
                - {name: Kharkov Dragoons, type: cavalry, count: 2, men: 250}
                - {name: Chernigov Dragoons, type: cavalry, count: 2, men: 250}
    - name: Golitsyn
      leader: Golitsyn
      divisions:
        - leader: Sievers
          brigades:
            - leader: Emmanuel
              at: [31, 26]
              units:
                - {name: Kiev Dragoons, type: cavalry, count: 2, men: 250}
                - {name: New Russia Dragoons, type: cavalry, count: 2, men: 250}
                - {name: 9th Horse Battery, type: horse_artillery, guns: 8}
            - name: Hussar Brigade
              at: [35, 28]
              units:
                - {name: Akhtyrka Hussars, type: cavalry, count: 2, men: 300}
                - {name: Lithuanian Uhlans, type: cavalry, count: 2, men: 250}
        - leader: Duka
          quality: 5
          brigades:
            - leader: Kretov
              at: [40, 23]
              units:
                - {name: Military Order, type: heavy_cavalry, count: 2, men: 250}
                - {name: Ekaterinoslav, type: heavy_cavalry, count: 2, men: 250}
            - leader: Tolbuzin
              at: [41, 26]
              units:
                - {name: Glukhov, type: heavy_cavalry, count: 2, men: 250}
                - {name: Little Russia, type: heavy_cavalry, count: 2, men: 250}
                - {name: Novgorod, type: heavy_cavalry, count: 2, men: 250}
        - leader: Karpov
          quality: 2
          brigades:
            - name: Don Cossacks
              at: [31, 37]
              units:
                - {name: Cossacks, type: cavalry, count: 4, men: 250}
                - {name: Don Battery, type: horse_artillery, guns: 6}
    - name: Borozdin
      leader: Borozdin
      wagons: 1
      divisions:
        - leader: Mecklenburg
          quality: 5
          brigades:
            - leader: Shatilov
              at: [45, 17]
              units:
                - {name: Kiev Grenadiers, type: infantry, count: 2, men: 550}
                - {name: Moscow Grenadiers, type: infantry, count: 2, men: 550}
                - {name: 2nd Heavy Battery, type: artillery, guns: 12}
            - leader: Buxhoeveden
              at: [45, 21]
              units:
                - {name: Astrakhan Grenadiers, type: infantry, count: 2, men: 550}
                - {name: Fanagoria Grenadiers, type: infantry, count: 2, men: 550}
        - leader: Konovnitsyn
          brigades:
            - leader: Tuchkov
              at: [42, 37]
              units:
                - {name: Murom, type: infantry, count: 2, men: 500}
                - {name: Reval, type: infantry, count: 2, men: 500}
            - leader: Shakhovskoy
              at: [37, 36]
              units:
                - {name: 20th Jägers, type: light_infantry, count: 2, men: 500}
                - {name: 21st Jägers, type: light_infantry, count: 2, men: 500}
        - name: Grenadier Rearguard
          quality: 5
          arrives: "16:00"
          brigades:
            - leader: Levin
              at: [51, 17]
              units:
                - {name: Siberia Grenadiers, type: infantry, count: 2, men: 550}
                - {name: Little Russia Grenadiers, type: infantry, count: 2, men: 550}
                - {name: 3rd Light Battery, type: artillery, guns: 8}
