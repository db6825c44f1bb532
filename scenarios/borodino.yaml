# yaml-language-server: $schema=scenario.schema.json
format: 2
name: Borodino
description: >
  The flèches, 7 September 1812. Davout and Ney, with the Young Guard behind them, cross the
  Kamenka to storm Bagration's earthworks and the village beyond the ravine. A sketch after
  history: the ground, the strengths and the names are approximate.
start: "06:00"
turns: "12:00"

rules:
  will: {quits: 0.45}  # each side has the rest of a great army behind it, and is slow to quit

map:
  # . clear, f forest, v village, r rough, m marsh, h farm, e earthwork
  terrain: |
    . . . . . . . . . . . f . f . m . . . . . . . . . . . . . . . . . f f
    . . . . . . . h . . f . f . . . m . . . . . . . . . . . . . . . . f f
    . . . . . . . . . . . . . . . . . . . r r r . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . r . . . . . . . . . . . . . .
    . . . v v . . . . . . . r r r r . . . . . . . . . . . . . v . . . . .
    . . . . v . . . . . . . r r r r . . . . . . . . . . . . . v v . . . .
    . . . . . . . . . . . . . . r r . . . . . . . . . . . . . v v . . . .
    . . . . . . . . . . . . . . . . . . . . . . e . . . . . . . . . . . .
    . . e . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . . . . . e . . . . . . . . . .
    . . . . . . . . . . . r r r r r . . . . . . . . . . . . . . . . . . .
    v v . . . . . . . . . r r r r r . . . . . . e . . . . . . . . . . . .
    . . . . . . . . . . . . . . r r r . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . r . . r r r . . . r . . . . . . . . .
    . . . . . . r r r . . . . . . f . f m m r r r r r r r . . . . . . . .
    . . . . . . r . . . . . . f f f f f . . r . . . r f r m . . . . . . .
    f f . . . . . . . f . f . f f f f f f f f f . f f f f f f f . . . f f
    f f . . . . . f f f f f f f f f f f f f f f f f f f f f f f f . f f f
    f . . . . . . f f f f f f f f f f f f f f f f f f f f f f f f . f f f
  elevation: |
    2 2 2 2 2 2 1 1 1 1 1 1 0 0 0 0 0 0 1 1 1 0 0 0 0 0 1 1 1 2 2 2 2 2 2
    2 2 2 2 2 2 1 1 1 1 1 1 1 0 0 0 0 0 1 1 1 1 0 0 0 0 1 1 2 2 2 2 2 2 2
    2 2 2 2 2 2 2 2 1 1 1 1 1 1 0 0 0 1 1 2 2 2 1 0 0 0 1 2 2 3 3 3 2 2 2
    2 2 2 2 2 2 2 2 2 2 2 2 1 1 1 1 0 1 1 2 2 2 1 1 0 0 1 2 3 3 3 4 3 3 2
    2 3 3 3 2 3 2 2 2 2 2 2 2 2 1 1 1 1 1 2 2 2 2 2 1 1 1 2 3 4 4 4 3 3 2
    3 3 3 3 3 3 3 3 2 3 2 2 2 2 2 1 1 1 1 2 2 3 3 3 2 1 1 2 3 4 4 4 4 4 3
    3 4 4 4 3 3 3 3 3 3 3 3 2 2 2 1 1 1 1 2 3 3 3 3 3 2 1 2 3 4 4 5 4 4 3
    4 5 5 5 4 4 3 3 3 3 3 3 2 2 2 2 1 1 1 2 3 3 4 3 3 2 1 1 3 4 4 5 5 4 4
    4 5 5 5 4 4 4 3 3 3 3 3 3 2 2 2 1 1 1 2 3 3 4 3 3 2 1 1 2 3 4 4 5 4 4
    4 4 5 4 4 4 4 3 3 3 3 3 3 2 2 2 1 1 1 2 2 3 3 3 3 2 1 1 2 3 4 4 4 4 4
    3 4 4 4 4 3 3 3 3 3 3 3 3 2 2 2 1 1 1 1 2 3 3 3 3 2 1 1 1 2 3 3 4 4 4
    3 3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 1 1 1 2 3 4 3 3 2 1 1 1 2 3 3 4 3 3
    3 3 3 3 3 3 3 3 3 3 3 3 2 2 2 2 2 1 1 2 2 3 4 3 3 2 1 1 1 2 3 3 3 3 3
    2 2 2 2 3 3 3 3 3 3 3 3 2 2 2 2 2 1 1 2 2 3 4 3 3 2 1 1 1 2 3 3 3 3 3
    2 2 2 2 2 2 2 3 3 3 3 3 2 2 2 2 2 2 1 2 2 3 3 3 3 2 1 1 1 2 3 3 3 3 3
    2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 2 2 2 2 2 2 3 3 3 3 2 1 1 1 2 3 3 3 3 3
    2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 2 2 2 2 3 3 3 3 3 3 2 2 2 3 3 3 3 3 2
    2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 3 3 3 3 3 2
    2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2
    2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 3 2 2
  places:
    Shevardino: [4, 4]
    Shevardino Redoubt: [2, 8]
    Doronino: [1, 12]
    Aleksinki: [7, 1]
    Kamenka Bridge: [17, 5]
    North Flèche: [22, 7]
    South Flèche: [22, 12]
    Rear Flèche: [24, 10]
    Semenovskoye: [29, 5]
    Semenovka Ravine: [27, 11]
    Utitsa Woods: [20, 18]
  roads:
    - [[0, 4], Shevardino, [10, 5], Kamenka Bridge, [22, 5], [26, 5], Semenovskoye, [34, 4]]
    - [[0, 12], Doronino, [3, 10], Shevardino, Aleksinki, [8, 0]]
    - [[28, 0], Semenovskoye, [31, 11], [30, 16], [29, 19]]
  streams:
    - {along: [[18, 15], [18, 11], Kamenka Bridge, [15, 0]], side: east}  # the Kamenka
    - {along: [[27, 16], [27, 10], [26, 5], [22, 0]], side: east}  # the Semenovka
  embankments:
    - {along: [[28, 13], [28, 10], [27, 6]], side: east}
    - {along: [[26, 3], [24, 1]], side: east}
  bridges: [Kamenka Bridge, [26, 5]]

objectives:
  - {at: North Flèche, points: 300}
  - {at: South Flèche, points: 300}
  - {at: Semenovskoye, points: 600}

victory: {minor_defeat: -550, draw: 250, minor_victory: 500, major_victory: 1500}

attacker:
  name: French
  army: Grande Armée
  leader: Napoleon
  leadership: 5
  briefing: >
    The Russian left rests on three open earthworks beyond the Kamenka. Take the two forward
    flèches, then cross the ravine and take Semenovskoye. Davout is on the right, Ney on the left,
    and Mortier in reserve. More Russians are marching up from the south.
  facing: E
  shape: limbered  # this reaches only the guns
  retreat: [0, 4]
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
              at: [12, 12]
              units:
                - {name: 57e Ligne, type: infantry, count: 5, men: 600, quality: 5}
            - leader: Duppelin
              at: [13, 14]
              units:
                - {name: 25e Ligne, type: infantry, count: 4, men: 550}
                - {name: Voltigeurs of Compans, type: light_infantry, men: 500}
            - leader: Guyardet
              at: [10, 13]
              units:
                - {name: 61e Ligne, type: infantry, count: 3, men: 500}
                - {name: 111e Ligne, type: infantry, count: 3, men: 500}
            - name: Artillery of Compans
              at: [13, 10]
              units:
                - {name: Compans Foot Battery, type: artillery, count: 2, guns: 8}
                - {name: Compans Horse Battery, type: horse_artillery, guns: 6}
        - leader: Dessaix
          brigades:
            - leader: Friederichs
              at: [9, 15]
              units:
                - {name: 85e Ligne, type: infantry, count: 4, men: 550}
                - {name: Dessaix Battery, type: artillery, guns: 8}
            - leader: Leguay
              at: [7, 14]
              units:
                - {name: 108e Ligne, type: infantry, count: 4, men: 550}
        - leader: Friant
          leadership: 5
          brigades:
            - leader: Dufour
              at: [8, 11]
              units:
                - {name: 15e Léger, type: light_infantry, count: 4, men: 600}
            - leader: Van Dedem
              at: [6, 11]
              units:
                - {name: 33e Ligne, type: infantry, count: 4, men: 600}
                - {name: Friant Battery, type: artillery, guns: 8}
            - leader: Grandeau
              at: [4, 13]
              units:
                - {name: 48e Ligne, type: infantry, count: 3, men: 600}
                - {name: Joseph Napoléon, type: infantry, count: 2, men: 450}
        - name: I Corps Cavalry
          brigades:
            - leader: Girardin
              at: [4, 16]
              units:
                - {name: 1er Chasseurs, type: cavalry, men: 400}
                - {name: 2e Chasseurs, type: cavalry, men: 400}
                - {name: 3e Chasseurs, type: cavalry, men: 400}
            - leader: Bordessoulle
              at: [2, 15]
              units:
                - {name: 9th Polish Lancers, type: cavalry, count: 2, men: 300}
                - {name: I Corps Horse Battery, type: horse_artillery, guns: 6}
    - name: Ney
      leader: Ney
      leadership: 5
      wagons: 2
      divisions:
        - leader: Ledru
          brigades:
            - leader: Gengoult
              at: [12, 5]
              units:
                - {name: 24e Léger, type: light_infantry, count: 4, men: 500}
            - leader: Morel
              at: [10, 6]
              units:
                - {name: 46e Ligne, type: infantry, count: 3, men: 500}
                - {name: 72e Ligne, type: infantry, count: 3, men: 500}
            - name: III Corps Artillery
              at: [13, 7]
              units:
                - {name: III Corps Foot Battery, type: artillery, count: 2, guns: 8}
                - {name: III Corps Horse Battery, type: horse_artillery, guns: 6}
        - leader: Razout
          brigades:
            - leader: Joubert
              at: [10, 3]
              units:
                - {name: 4e Ligne, type: infantry, count: 4, men: 500}
                - {name: Razout Battery, type: artillery, guns: 8}
            - leader: d'Hénin
              at: [8, 3]
              units:
                - {name: 18e Ligne, type: infantry, count: 2, men: 500}
                - {name: 93e Ligne, type: infantry, count: 2, men: 500}
        - leader: Marchand
          brigades:
            - leader: Hügel
              at: [8, 7]
              units:
                - {name: Württemberg Foot, type: infantry, count: 2, men: 500}
                - {name: Württemberg Jäger, type: light_infantry, men: 500}
                - {name: Württemberg Battery, type: artillery, guns: 6}
        - name: III Corps Cavalry
          brigades:
            - leader: Mouriez
              at: [6, 2]
              units:
                - {name: 11e Hussards, type: cavalry, men: 300}
                - {name: 6e Lanciers, type: cavalry, men: 300}
                - {name: Württemberg Horse Battery, type: horse_artillery, guns: 6}
            - leader: Beurmann
              at: [6, 6]
              units:
                - {name: 4e Chasseurs, type: cavalry, men: 300}
                - {name: Württemberg Chevaulegers, type: cavalry, count: 2, men: 300}
    - name: Mortier
      leader: Mortier
      leadership: 4
      quality: 5
      wagons: 1
      divisions:
        - leader: Roguet
          brigades:
            - leader: Lanabère
              at: [4, 8]
              units:
                - {name: Tirailleurs, type: infantry, count: 2, men: 450}
                - {name: Voltigeurs, type: light_infantry, men: 450}
            - leader: Boyeldieu
              at: [2, 8]
              units:
                - {name: Fusiliers, type: infantry, count: 3, men: 450}
            - name: Guard Artillery
              at: [5, 9]
              units:
                - {name: Guard Foot Battery, type: artillery, count: 2, guns: 8}
                - {name: Guard Horse Battery, type: horse_artillery, count: 2, guns: 6}
        - leader: Claparède
          brigades:
            - leader: Chłopicki
              at: [2, 5]
              units:
                - {name: 1st Vistula, type: infantry, count: 2, men: 500}
                - {name: 2nd Vistula, type: infantry, men: 500}
            - leader: Bronikowski
              at: [2, 11]
              units:
                - {name: 3rd Vistula, type: infantry, count: 3, men: 500}

defender:
  name: Russians
  army: Second Western Army
  leader: Bagration
  leadership: 5
  briefing: >
    Hold the flèches as long as they are worth their cost, and Semenovskoye whatever it costs. The
    grenadiers and the cuirassiers are your reserve. Konovnitsyn will come up from the south in an
    hour and a half.
  facing: W
  retreat: [34, 4]
  scatter: 1
  corps:
    - name: Borozdin
      leader: Borozdin
      wagons: 2
      divisions:
        - leader: Vorontsov
          leadership: 4
          quality: 5
          shape: line
          brigades:
            - name: North Grenadiers
              at: North Flèche
              scatter: 0
              units:
                - {name: 2nd Combined Grenadiers, type: infantry, count: 4, men: 600}
                - {name: 11th Heavy Battery, type: artillery, guns: 12, at: North Flèche}
            - name: South Grenadiers
              at: South Flèche
              scatter: 0
              units:
                - {name: 7th Combined Grenadiers, type: infantry, count: 4, men: 600}
                - {name: 32nd Heavy Battery, type: artillery, guns: 12, at: South Flèche}
        - leader: Neverovsky
          leadership: 4
          brigades:
            - leader: Stavitsky
              at: [25, 8]
              units:
                - {name: Odessa, type: infantry, count: 2, men: 600}
                - {name: Tarnopol, type: infantry, count: 2, men: 600}
            - leader: Knyazhnin
              at: [24, 11]
              units:
                - {name: Vilna, type: infantry, count: 2, men: 600}
                - {name: Simbirsk, type: infantry, count: 2, men: 600}
                - {name: 21st Light Battery, type: artillery, guns: 12, at: Rear Flèche}
            - leader: Voeikov
              at: [20, 15]
              units:
                - {name: 49th Jägers, type: light_infantry, count: 2, men: 500}
                - {name: 50th Jägers, type: light_infantry, count: 2, men: 500}
    - name: Raevsky
      leader: Raevsky
      leadership: 5
      wagons: 1
      divisions:
        - leader: Vasilchikov
          brigades:
            - leader: Ryleev
              at: [27, 2]
              units:
                - {name: Narva, type: infantry, count: 2, men: 650}
                - {name: Smolensk, type: infantry, count: 2, men: 650}
                - {name: 22nd Light Battery, type: artillery, guns: 12}
            - leader: Glebov
              at: [21, 4]
              units:
                - {name: 6th Jägers, type: light_infantry, count: 2, men: 550}
                - {name: 41st Jägers, type: light_infantry, men: 550}
        - leader: Paskevich
          brigades:
            - leader: Liebhardt
              at: [31, 2]
              units:
                - {name: Ladoga, type: infantry, count: 2, men: 650}
                - {name: Poltava, type: infantry, count: 2, men: 650}
                - {name: 26th Heavy Battery, type: artillery, guns: 12}
            - leader: Savoini
              at: [33, 3]
              units:
                - {name: Nizhny Novgorod, type: infantry, count: 2, men: 600}
                - {name: Orel, type: infantry, count: 2, men: 600}
    - name: Grenadier Reserve
      wagons: 1
      divisions:
        - leader: Mecklenburg
          quality: 5
          brigades:
            - leader: Shatilov
              at: Semenovskoye
              units:
                - {name: Kiev Grenadiers, type: infantry, count: 2, men: 650}
                - {name: Moscow Grenadiers, type: infantry, count: 2, men: 650}
                - {name: 2nd Heavy Battery, type: artillery, guns: 12}
            - leader: Buxhoeveden
              at: [32, 7]
              units:
                - {name: Astrakhan Grenadiers, type: infantry, count: 2, men: 650}
                - {name: Fanagoria Grenadiers, type: infantry, count: 2, men: 650}
        - leader: Konovnitsyn
          leadership: 4
          arrives: "07:30"
          brigades:
            - leader: Tuchkov
              at: [29, 19]
              units:
                - {name: Murom, type: infantry, count: 2, men: 650}
                - {name: Reval, type: infantry, count: 2, men: 650}
                - {name: 3rd Light Battery, type: artillery, guns: 12}
            - leader: Ushakov
              at: [29, 19]
              units:
                - {name: Chernigov, type: infantry, count: 2, men: 650}
                - {name: Selenginsk, type: infantry, count: 2, men: 650}
    - name: Golitsyn
      leader: Golitsyn
      divisions:
        - leader: Duka
          quality: 5
          brigades:
            - name: 2nd Cuirassiers
              at: [33, 10]
              units:
                - {name: Military Order, type: heavy_cavalry, men: 450}
                - {name: Ekaterinoslav, type: heavy_cavalry, men: 450}
                - {name: Glukhov, type: heavy_cavalry, men: 450}
                - {name: Novgorod, type: heavy_cavalry, men: 450}
        - leader: Sievers
          brigades:
            - leader: Panchulidzev
              at: [30, 12]
              units:
                - {name: Kharkov Dragoons, type: cavalry, men: 400}
                - {name: Chernigov Dragoons, type: cavalry, men: 400}
                - {name: Akhtyrka Hussars, type: cavalry, men: 450}
                - {name: 8th Horse Battery, type: horse_artillery, guns: 12}
