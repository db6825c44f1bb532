# yaml-language-server: $schema=scenario.schema.json
format: 2
name: Quatre Bras
description: >
  16 June 1815, from two in the afternoon. Ney marches on a crossroads held by one Netherlands
  division, while Wellington's army hurries towards it by two roads. A sketch after history: the
  ground, the strengths and the names are approximate.
start: "14:00"
turns: "21:00"

rules:
  will: {quits: 0.38}  # each side expects help, and is slow to quit

map:
  # . clear, f forest, v village, r rough, m marsh, h farm, e earthwork, ~ water
  terrain: |
    . . . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    f f f . f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . v . . . . . . . v v . . . . . . .
    . . . . . . . . . . . . . f . . . . v . . . . . . . . . v . . . . f . .
    . . . . . . . . . . . . f f f f . . . . . . . . . . . . . . . . . . f f
    . . . . . . . . . . . . f f f f . . . . . . . . . . . . . . . . . . f f
    . . . . . . . . . . . f f f f . . h . . . . . . . . . . . . . . . . f f
    . . . . . . . . . . . f f f f . . . . . . . . . . . . . . . . . . . f .
    . . . . . . . . . f f f f f f . . . . . . r r r r r . . . . . . . . . .
    . . . . . . . . . f f f f f f . . . . . . r r r r r . . . . . . . . . .
    . . . . . . . . . f f f f f . . . . . . . . r . r . . . . . . . . . . .
    . . . . . . . . . f f f f . . . . . . . . . . . . . . m ~ ~ m . . . . .
    . . . . . . . . f f f f f m . . . . . . . . . . . . . . . . . . . v . .
    . . . . . . . f f f f f f r r r r . . h . . . . . . . . . . . . . . v .
    . . . . . . . f f f f f . . r r r . . . . . . . . . . . . v . . . . . .
    . . . . . . . f f f f f . . . . . . . . . . . . . . . . v v . . . . . .
    . . . . . . . . f f f . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . h . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . h . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . h . . . . . . f . f f f . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f f f f f
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f f f f f
    . . . r r r . . . . . . . . . . . . . . . . . . . . . . f f f f f f f f
    . . . . r r r r . . . . . . . . . . . . . . . . . . . . f f f f f f f f
    . . . . . r r . . . . . . . . . . . . . . . . . . . . . . . f . f f f f
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f f f f
    f f f f . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . f .
    f f f f . . . . . . . . . . . . . v v v . . . . . . . . . . . . . . . .
  elevation: |
    2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 2 2 2 2 2 2 2 1 1 1 1 1 1 2 2 2 2 2 2 2 2
    2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 2 2 2 2 2 2 2 1 1 1 2 2 2 2 2 2 2 2 2 2 2
    2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1
    2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 2 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 1 1
    2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 2 3 2 2 2 3 2 2 2 2 2 2 2 2 2 2
    2 2 2 2 2 2 2 3 3 3 3 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2
    2 2 2 2 2 3 3 3 3 3 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 2
    2 3 3 3 3 3 3 3 3 3 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2
    3 3 3 3 3 3 3 3 3 3 4 4 4 3 3 3 3 3 3 3 3 3 3 4 3 4 3 3 3 3 3 3 3 2 2 2
    3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 3 3 3 3 3 2 2 2
    3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4 4 3 3 3 2 2 2
    3 3 3 3 3 3 3 3 3 3 3 2 3 2 2 2 2 2 2 2 3 3 3 3 3 3 4 4 4 3 3 3 3 2 2 2
    3 3 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 2 2 2 2 1
    2 2 3 3 3 3 3 3 3 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 2 3 2 3 2 2 2 2 1 1 1
    2 2 3 3 3 3 3 3 3 2 2 1 1 1 2 1 2 2 2 2 2 1 2 1 2 1 2 2 2 1 1 1 1 0 1 0
    2 2 3 3 3 3 3 3 3 2 2 1 1 0 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 0 1
    2 2 2 3 3 3 3 3 3 2 1 1 0 0 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 2 1 2 1 1 1 1
    2 2 2 3 3 3 3 3 3 2 2 1 1 1 1 1 1 1 1 1 1 1 1 2 1 2 2 2 2 2 2 2 2 2 2 2
    2 2 2 3 3 3 3 3 3 2 2 2 2 2 2 2 2 3 2 2 2 2 2 3 2 3 2 3 2 3 2 3 2 2 2 2
    2 2 2 3 3 3 3 3 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2
    2 2 2 2 3 2 3 2 2 2 2 2 2 3 3 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3
    2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 4 3 4 3 3 3 3 3 3 3 3 3 2 2 2 3 3 3 3 3
    2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 2 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 3 3 3 3 3
    2 1 2 1 2 1 1 1 1 1 2 1 2 2 2 2 2 2 3 2 3 2 3 2 3 2 2 2 2 2 2 3 3 3 3 3
    1 1 1 1 1 1 1 1 1 1 1 1 1 2 1 2 2 2 2 2 2 3 3 3 3 3 2 2 2 2 3 3 3 3 3 3
    2 2 2 2 2 2 1 2 1 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 2 3 3 3 3 3 3 3
    2 2 2 2 2 2 2 2 2 2 2 3 2 3 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3
    3 3 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 4 3 3 3 3 3 3 3 3 3 3 3 3
    3 3 2 2 2 2 2 2 2 3 3 3 3 4 3 4 3 4 3 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3
    2 2 2 2 2 2 2 2 2 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 3
    2 2 2 2 2 2 2 2 2 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3
    2 2 2 2 2 2 2 2 2 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3
    2 2 2 2 2 2 2 2 2 3 3 3 4 4 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 2 2 2
    2 2 2 2 2 2 2 2 2 2 3 3 4 4 4 4 4 4 4 4 4 4 4 3 3 3 3 3 3 3 3 3 2 2 2 2
  places:
    Quatre Bras: [18, 7]
    Gémioncourt: [19, 17]
    Bossu Wood: [12, 12]
    La Bergerie: [17, 10]
    Piraumont: [28, 19]
    Thyle: [33, 16]
    Materne Pond: [28, 15]
    Grand Pierrepont: [9, 23]
    Petit Pierrepont: [12, 22]
    Lairalle: [22, 25]
    Sart-Dames-Avelines: [28, 6]
    Delhutte Wood: [32, 27]
    Charleroi Road: [18, 33]
    Brussels Road: [19, 0]
    Nivelles Road: [0, 5]
  roads:
    - [Charleroi Road, [18, 16], Quatre Bras, Brussels Road]
    - [Nivelles Road, [9, 5], Quatre Bras, [26, 11], [31, 14], Thyle, [35, 18]]  # on to Namur
    - [[18, 29], Lairalle, Piraumont, Thyle]
    - [[18, 27], Petit Pierrepont, Grand Pierrepont, [5, 17], [6, 9], [9, 5]]
    - [[26, 11], Sart-Dames-Avelines, [31, 0]]
  streams:
    - {along: [[13, 16], [18, 16], [23, 15], [27, 15]], side: south}  # the Gémioncourt brook
    - {along: [[30, 15], [35, 13]], side: south}
    - {along: [[14, 24], [8, 25], [0, 24]], side: north}  # the Pierrepont brook
  embankments:
    - {along: [[21, 8], [26, 11]], side: south}  # the Namur road's bank
  bridges: [[18, 16]]

objectives:
  - {at: Quatre Bras, points: 500}
  - {at: Gémioncourt, points: 150}
  - {at: Bossu Wood, points: 150}
  - {at: Piraumont, points: 100, holder: nobody}

victory: {minor_defeat: -450, draw: 100, minor_victory: 250, major_victory: 600}

attacker:
  name: French
  army: Left Wing
  leader: Ney
  leadership: 4
  briefing: >
    Take the crossroads, and Wellington cannot reach the Prussians. You outnumber the enemy now,
    and will not by evening. The rest of Jérôme's division is close behind you, and Kellermann's
    cuirassiers are three hours away.
  facing: N
  shape: limbered  # this reaches only the guns
  retreat: Charleroi Road
  scatter: 1
  corps:
    - name: Reille
      leader: Reille
      wagons: 2
      divisions:
        - leader: Bachelu
          brigades:
            - leader: Husson
              at: [25, 27]
              units:
                - {name: 2e Léger, type: light_infantry, count: 3, men: 650}
                - {name: 61e Ligne, type: infantry, count: 2, men: 500}
            - leader: Campi
              at: [25, 29]
              units:
                - {name: 72e Ligne, type: infantry, count: 2, men: 600}
                - {name: 108e Ligne, type: infantry, count: 3, men: 500}
                - {name: Bachelu Battery, type: artillery, guns: 8}
        - leader: Foy
          leadership: 5
          brigades:
            - leader: Gauthier
              at: [19, 27]
              units:
                - {name: 92e Ligne, type: infantry, count: 2, men: 600}
                - {name: 93e Ligne, type: infantry, count: 2, men: 600}
                - {name: Foy Battery, type: artillery, guns: 8}
            - leader: Jamin
              at: [18, 30]
              units:
                - {name: 4e Léger, type: light_infantry, count: 3, men: 650}
                - {name: 100e Ligne, type: infantry, count: 3, men: 450}
    - name: Left Column
      wagons: 1
      divisions:
        - leader: Jérôme
          brigades:
            - leader: Bauduin
              at: [13, 30]
              units:
                - {name: 1er Léger, type: light_infantry, count: 3, men: 700}
                - {name: 3e Ligne, type: infantry, count: 2, men: 650}
        - leader: Guilleminot
          brigades:
            - leader: Soye
              at: Charleroi Road
              arrives: "14:45"
              units:
                - {name: 1er Ligne, type: infantry, count: 3, men: 700}
                - {name: 2e Ligne, type: infantry, count: 3, men: 700}
            - name: II Corps Artillery
              at: Charleroi Road
              arrives: "14:45"
              units:
                - {name: Jérôme Battery, type: artillery, guns: 8}
                - {name: 12-pounder Battery, type: artillery, guns: 8}
    - name: Cavalry
      divisions:
        - leader: Piré
          leadership: 4
          brigades:
            - leader: Huber
              at: [28, 24]
              units:
                - {name: 1er Chasseurs, type: cavalry, men: 480}
                - {name: 6e Chasseurs, type: cavalry, men: 550}
                - {name: Piré Battery, type: horse_artillery, guns: 6}
            - leader: Wathiez
              at: [24, 24]
              units:
                - {name: 5e Lanciers, type: cavalry, count: 2, men: 220}
                - {name: 6e Lanciers, type: cavalry, men: 400}
        - leader: Kellermann
          leadership: 5
          quality: 5
          arrives: "17:00"
          brigades:
            - leader: Guiton
              at: Charleroi Road
              units:
                - {name: 8e Cuirassiers, type: heavy_cavalry, count: 2, men: 230}
                - {name: 11e Cuirassiers, type: heavy_cavalry, men: 330}
                - {name: Kellermann Battery, type: horse_artillery, guns: 6}

defender:
  name: Allies
  army: Anglo-Allied Army
  leader: Wellington
  leadership: 6
  briefing: >
    Perponcher must hold for an hour, until Picton arrives by the Brussels road. The Brunswickers
    follow him. Alten comes from Nivelles at five, and the Guards at half past six. Keep the
    crossroads, then win back what you have lost.
  facing: S
  retreat: Brussels Road
  scatter: 1
  corps:
    - name: Orange
      leader: Prince of Orange
      leadership: 2
      wagons: 1
      divisions:
        - leader: Perponcher
          leadership: 4
          brigades:
            - leader: Bijlandt
              at: [19, 14]
              units:
                - {name: 27th Jagers, type: light_infantry, men: 700, at: Gémioncourt}
                - {name: 7th Belgian Line, type: infantry, men: 650}
                - {name: Dutch Militia, type: infantry, count: 3, men: 500, quality: 3}
                - {name: Bijleveld Battery, type: horse_artillery, guns: 8}
            - leader: Saxe-Weimar
              at: [12, 14]
              units:
                - {name: 2nd Nassau, type: infantry, count: 3, men: 700}
                - {name: Orange-Nassau, type: infantry, count: 2, men: 650}
                - {name: Stevenart Battery, type: artillery, guns: 8, at: [16, 13]}
        - leader: Collaert
          quality: 3
          arrives: "15:00"
          brigades:
            - leader: Van Merlen
              at: Nivelles Road
              units:
                - {name: 6th Dutch Hussars, type: cavalry, count: 2, men: 320}
                - {name: 5th Belgian Dragoons, type: cavalry, men: 440}
    - name: Reserve
      wagons: 1
      divisions:
        - leader: Picton
          leadership: 5
          arrives: "15:00"
          brigades:
            - leader: Kempt
              at: Brussels Road
              quality: 5
              units:
                - {name: 28th Foot, type: infantry, men: 550}
                - {name: 32nd Foot, type: infantry, men: 600}
                - {name: 79th Highlanders, type: infantry, men: 650}
                - {name: 95th Rifles, type: light_infantry, men: 500}
                - {name: Rogers Battery, type: artillery, guns: 6}
            - leader: Pack
              at: Brussels Road
              quality: 5
              units:
                - {name: Royal Scots, type: infantry, men: 550}
                - {name: 42nd Highlanders, type: infantry, men: 500}
                - {name: 44th Foot, type: infantry, men: 400}
                - {name: 92nd Highlanders, type: infantry, men: 550}
            - leader: Best
              at: Brussels Road
              quality: 3
              arrives: "15:15"
              units:
                - {name: Hanoverian Landwehr, type: infantry, count: 4, men: 500}
                - {name: Braun Battery, type: artillery, guns: 6}
        - leader: Brunswick
          arrives: "15:45"
          brigades:
            - leader: Buttlar
              at: Brussels Road
              units:
                - {name: Brunswick Light, type: light_infantry, count: 3, men: 600}
            - leader: Specht
              at: Brussels Road
              quality: 3
              units:
                - {name: Brunswick Line, type: infantry, count: 3, men: 600}
            - name: Brunswick Cavalry
              at: Brussels Road
              units:
                - {name: Brunswick Hussars, type: cavalry, count: 2, men: 340}
                - {name: Brunswick Uhlans, type: cavalry, men: 230}
    - name: Nivelles Column
      wagons: 1
      divisions:
        - leader: Alten
          arrives: "17:00"
          brigades:
            - leader: Halkett
              at: Nivelles Road
              units:
                - {name: 30th Foot, type: infantry, men: 550}
                - {name: 33rd Foot, type: infantry, men: 500}
                - {name: 69th Foot, type: infantry, men: 450}
                - {name: 73rd Foot, type: infantry, men: 500}
                - {name: Lloyd Battery, type: artillery, guns: 6}
            - leader: Kielmansegge
              at: Nivelles Road
              units:
                - {name: Hanoverian Field, type: infantry, count: 4, men: 550}
                - {name: Hanoverian Jäger, type: light_infantry, men: 300}
        - leader: Cooke
          quality: 6
          arrives: "18:30"
          brigades:
            - leader: Maitland
              at: Nivelles Road
              units:
                - {name: 1st Guards, type: infantry, count: 2, men: 900}
                - {name: Sandham Battery, type: artillery, guns: 6}
            - leader: Byng
              at: Nivelles Road
              units:
                - {name: Coldstream Guards, type: infantry, men: 900}
                - {name: 3rd Guards, type: infantry, men: 900}
                - {name: Kuhlmann Battery, type: horse_artillery, guns: 6}
