# yaml-language-server: $schema=scenario.schema.json
# A model for a rearguard action: an exit, objectives that count until an hour, walls, and a type
# of unit that the rule set lacks. Plans bring the outposts back; the rest is the player's.
format: 2
name: The Coa
description: >
  24 July 1810. Craufurd has kept the Light Division too long on the wrong bank of the Coa, and Ney
  falls on it. Guns, wagons and men must all go back over one bridge. A sketch after history: the
  ground, the strengths and the names are approximate.
ruleset: napoleonic
start: "06:00"
turns: "10:00"

rules:
  # An army that quits the field has lost, but this one is meant to leave it.
  will: {quits: 0}
  types:
    # A new row copies the one that it is `like`, and lists what differs. The Baker rifle is slower
    # to load than a musket, and carries further.
    rifles: {like: light_infantry, range: 3, fire: 3.0, falloff: 0.5}
  hexsides:
    bridge: {cover: 0.7}  # a change to a row that exists: this bridge is long and narrow
  terrain:
    vineyard: {like: rough, symbol: w, cavalry: 7, cover: 0.2, open: 0, colour: "#8f9f55"}

map:
  # . clear, f forest, r rough, w vineyard, x the fortress of Almeida
  terrain: |
    . . . . . . r r r . r r r . . . . . . . . x x x . . . . . . . . . . . .
    . . . . . . r r r . r r r . . . . . . . . x x x x . . . . . . . . . . .
    . . . . . . r r r . r r r . . . . . . . . . x x x . . . . . . . . . . .
    . . f f . . r r r . r r r . . . . . . . . . . . . . . . . . . . . . . .
    . . f . . . r r r . r r r . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . r r r . r r r . . w . . . . . . . . . . . . . . . . . . . .
    . . . . . . r r r . r r r . . w . . . . r . . . . . . . . . . . . . . .
    . . . . . . r r r . r r r . w w w . . . . . . . . . . . . . . . . . . .
    . . . . . . r r r . r r r . . w . . . . . . . . . . . . . . . . . . . .
    . . . . . . r r r . r r r . . . . w w w . . . . . . . . . . . . . . . .
    . . . . . . r r r . . . . . . . . w w w . . . . . . . . . . . . . . . .
    . . . . . . . r r . . . . f . w w w w w . . . . . . . . . . . . . . . .
    . . . . . . . . r . . . . f . . . w w w . . . . . . . . . . . . . . . .
    . . . . . . . . r . . r . . . . . w w w . . . . . . . . . . . . . . . .
    . . . . . . . r . . r r . . . . w w w w . . . . . . . . . . . . . . . .
    . . . . . . r r r . r r r . . w w w w . . . . . . . . . . . . . . . . .
    . . . . . . r r r . r r r r . w w w . . . . . . . . . . . . . . . . . .
    . . . . . . r r r . r r r r . . w . . . . . . . . . . . . . . . . . . .
    . . f f . . . r r r r r r r . . . . . . . . . . . . . . . . . . . . . .
    . . f . . . . r r r . r r r . . . . . . . . . . . . . . f f . . . . . .
    . . . . . . . . r r r . r r r . . . . . . . . . . . . . . f . . . . . .
    . . . . . . . . r r r . r r r . . . . . . . . . . . . . . . . . . . . .
  elevation: |
    4 4 4 4 3 2 2 1 0 0 1 1 1 2 2 3 3 4 4 4 5 6 6 6 5 5 5 5 5 5 5 5 5 5 5 5
    4 4 4 4 3 2 2 1 0 0 1 1 1 2 2 3 3 4 4 5 5 6 6 6 5 5 5 5 5 5 5 5 5 5 5 5
    4 4 4 4 3 2 2 1 0 0 1 1 1 2 2 3 3 4 4 5 5 6 6 5 5 5 5 5 5 5 5 5 5 5 5 5
    4 4 4 4 3 2 2 1 0 0 1 1 1 2 2 3 3 4 4 5 5 6 6 5 5 5 5 5 5 5 5 5 5 5 5 5
    4 4 4 4 3 2 2 1 0 0 1 1 1 2 2 3 3 4 4 5 6 6 6 5 5 5 5 5 5 5 5 5 5 5 5 5
    4 4 4 4 3 2 2 1 0 0 1 1 1 2 2 3 3 4 4 5 6 6 5 5 5 5 5 5 5 5 5 5 5 5 5 5
    4 4 4 4 3 2 2 1 0 0 1 1 1 2 2 3 3 4 4 5 6 6 5 5 5 5 5 5 5 5 5 5 5 5 5 5
    4 4 4 4 3 2 2 1 0 0 1 1 1 2 2 3 3 4 4 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5
    4 4 4 4 3 2 2 1 0 0 1 1 1 2 2 3 3 4 4 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5
    4 4 4 4 3 2 2 1 0 0 1 1 1 2 2 3 3 4 4 4 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5
    4 4 4 4 3 2 2 1 0 0 1 1 2 2 2 3 3 4 4 4 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5
    4 4 4 4 3 2 2 1 0 0 1 1 2 3 3 3 3 4 4 4 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5
    4 4 4 4 3 2 2 1 0 0 1 1 2 2 3 3 3 4 4 4 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5
    4 4 4 4 3 2 2 1 0 0 1 1 2 2 2 3 3 4 4 4 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5
    4 4 4 4 3 2 2 1 0 0 1 1 1 2 2 3 3 4 4 4 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5
    4 4 4 4 3 2 2 1 0 0 1 1 1 2 2 3 3 3 4 4 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5
    4 4 4 4 3 2 2 1 0 0 1 1 1 2 2 2 3 3 4 4 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5
    4 4 4 4 3 3 2 1 1 0 0 1 1 2 2 2 3 3 4 4 4 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5
    4 4 4 4 3 3 2 2 1 0 0 1 1 1 2 2 3 3 3 4 4 5 5 5 5 5 5 5 5 5 5 5 5 5 5 5
    4 4 4 4 4 3 2 2 1 1 0 0 1 1 2 2 2 3 3 4 4 4 5 5 5 5 5 5 5 5 5 5 5 5 5 5
    4 4 4 4 4 3 3 2 1 1 0 0 1 1 2 2 2 3 3 4 4 4 5 5 5 5 5 5 5 5 5 5 5 5 5 5
    4 4 4 4 4 4 3 2 2 1 0 0 1 1 1 2 2 3 3 4 4 4 5 5 5 5 5 5 5 5 5 5 5 5 5 5
  metres_per_level: 10
  places:
    Almeida: [22, 1]
    Windmill: [20, 6]
    Vineyards: [19, 11]
    Pine Knoll: [13, 11]
    Bridge: [9, 12]
    Bridgehead: [8, 12]
    Pinhel Road: [0, 10]
    Rodrigo Road: [35, 9]
  roads:
    - [Rodrigo Road, [24, 7], [18, 8], [14, 9], [11, 12], Bridge, Bridgehead, [5, 13], Pinhel Road]
    - [[18, 8], [21, 3]]
  rivers:
    - {along: [[9, 0], Bridge, [9, 16], [11, 21]], side: west}
  streams:
    - {along: [[20, 20], [14, 19]], side: south}
  bridges: [Bridge]
  walls:  # they cover whoever stands behind them, and a road passes through by a gate
    - {along: [[20, 5], [20, 8], [19, 10], [19, 13], [17, 16]], side: east}
    - {along: [[16, 7], [16, 12]], side: east}
    - {at: Pine Knoll, sides: [NE, SE]}

# Each objective goes for good to whoever holds it at its `until`, so the rearguard gains nothing
# by staying longer. The bridgehead pays for every turn that it is held.
objectives:
  - {at: Windmill, points: 40, until: "06:45"}
  - {at: Vineyards, points: 40, until: "07:00"}
  - {at: Pine Knoll, points: 80, until: "07:30"}
  - {at: Bridgehead, points_per_turn: 8, until: "08:00"}

# All 400 points if every man, gun and wagon leaves here, and a share for a share.
exits:
  - {at: Pinhel Road, side: British, points: 400}

# What the British earn comes off the French score, so these can be below zero.
victory: {minor_defeat: -355, draw: -320, minor_victory: -295, major_victory: -240}

attacker:
  name: French
  army: VI Corps
  leader: Ney
  leadership: 5
  briefing: >
    The English have a gorge at their backs, and one bridge over it. Drive in their line quickly,
    and reach the bridge before they do. The rest of the corps comes up over the next two hours.
  facing: W
  retreat: Rodrigo Road
  shape: limbered
  scatter: 1
  corps:
    - leader: Loison
      wagons: 1
      brigades:
        - leader: Simon
          at: [33, 7]
          units:
            - {name: 26e Ligne, type: infantry, count: 3, men: 530}
            - {name: Légion du Midi, type: light_infantry, men: 560}
            - {name: Hanoverian Legion, type: infantry, count: 2, men: 500}
        - leader: Ferey
          at: [35, 12]
          arrives: "06:30"
          units:
            - {name: 32e Léger, type: light_infantry, men: 420}
            - {name: 66e Ligne, type: infantry, count: 3, men: 600}
            - {name: 82e Ligne, type: infantry, count: 2, men: 600}
            - {name: Loison Battery, type: artillery, guns: 6}
    - name: Cavalry
      brigades:
        - leader: Lamotte
          at: [34, 10]
          units:
            - {name: 3e Hussards, type: cavalry, men: 450}
            - {name: 15e Chasseurs, type: cavalry, men: 450}
        - leader: Gardanne
          at: [35, 17]
          arrives: "07:00"
          units:
            - {name: Dragoons, type: heavy_cavalry, count: 2, men: 500}
            - {name: Horse Battery, type: horse_artillery, guns: 6}
    - leader: Marchand
      at: Rodrigo Road
      arrives: {earliest: "07:00", latest: "08:00"}
      units:
        - {name: 6e Léger, type: light_infantry, count: 2, men: 700}
        - {name: 69e Ligne, type: infantry, count: 3, men: 570}

defender:
  name: British
  army: Light Division
  leader: Craufurd
  leadership: 4
  briefing: >
    A whole corps is coming. Beckwith and Barclay hold the walls while the guns and wagons cross,
    and fall back by seven. Cover them from the knoll until half past, keep the bridgehead until
    eight, and bring the division away by the Pinhel road. Your men are worth more than the ground.
  facing: E
  retreat: Pinhel Road  # where the army makes for if it quits the field
  quality: 5
  shape: line
  # Each formation directly under the army is sent to the exit by itself, so a rearguard needs
  # several if it is to leave by stages.
  brigades:
    - leader: Beckwith
      leadership: 5
      at: [19, 7]
      # Defenders stay to fight whoever is next to them. To break off, wait at a place behind.
      plan:
        - {posture: defend, at: Windmill, until: "06:45"}
        - {posture: wait, at: Bridgehead, until: "07:45"}
      units:
        - {name: 43rd Light, type: light_infantry, count: 2, men: 470}
        - {name: 95th Left Wing, type: rifles, men: 400, at: Windmill}
        - {name: 95th Right Wing, type: rifles, men: 400, at: [20, 8]}
    - leader: Barclay
      leadership: 4
      at: [18, 13]
      plan:
        - {posture: defend, at: Vineyards, until: "06:45"}
        - {posture: wait, at: Bridgehead, until: "07:45"}
      units:
        - {name: 52nd Light, type: light_infantry, count: 2, men: 500}
        - {name: 1st Caçadores, type: light_infantry, men: 550, quality: 4, at: Vineyards}
    - leader: Elder
      at: Pine Knoll
      units:
        - {name: 3rd Caçadores, type: rifles, count: 2, men: 290, quality: 4}
    - name: Cavalry and Train
      leader: Anson
      at: [17, 8]
      wagons: 3
      plan:  # a formation that is sent to an exit leaves by it, and its wagons go too
        - {posture: defend, until: {time: "06:30", enemy_within: 4}}
        - {posture: defend, at: Pinhel Road}
      units:
        - {name: Light Dragoons, type: cavalry, count: 2, men: 330}
        - {name: 1st KGL Hussars, type: cavalry, men: 400}
        - {name: Ross's Troop, type: horse_artillery, guns: 6, at: [20, 7]}
