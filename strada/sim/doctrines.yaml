# The temperaments of the scripted commanders. `bold` and `cautious` list what they change.

scripted:
  # The army
  attack_ratio: 1.1       # strength, per enemy, that gives an even chance to take a place
  defence_ratio: 0.25     # and to keep one
  unseen: 0.75            # the enemy's whole power, until more is seen, as a share of the own
  haste: 0.09             # value lost per turn of marching
  persistence: 0.012      # share of the objectives' points that a change of plan must gain
  spread: 3.5             # hexes at which troops count half towards an objective
  exposure: 0.3           # how much the enemy elsewhere counts against an objective held
  nearness: 0.09          # value of keeping the whole army from marching
  hopeless: 0.08          # chance of success below which a corps stands where it is
  army_reserve: 0.2       # share of the battle after which the reserve goes in regardless
  final_push: 5           # turns from the end at which attacks become extreme
  last_stand: 4           # and defences
  # Corps and divisions
  reserve: 0.4 
  pressure: 0.7           # enemy per friend, around the place, that calls in the reserve
  detach: 1.2             # most enemies, per own man, at a side objective worth going for
  detach_reach: 4.5       # hexes that a division sends a brigade aside; a corps sends twice as far
  guard: 0.45             # other friends, per own man, below which a side objective needs a guard
  abreast: 1.5            # hexes from its post at which an attacking wing closes in
  close_up: 1.0           # enemies near the place, per friend on it, that call in defending wings
  overwhelming: 3.0       # friends per enemy at which an attack becomes extreme
  spent: 0.2              # share of its power below which a formation is pulled out
  # Brigades
  tired: 800              # fatigue at which a unit is relieved
  rested: 550
  assault_odds: 2.5
  charge_odds: 1.7
  counter_odds: 2.8
  support: 3.5            # hexes within which a defending unit joins its brigade's fight
  stand: 2.0              # and within which it stands where it is
  regroup: 2.0            # hexes beyond which a disordered attacker halts to re-form
  flank: 2.5              # hexes that a unit goes to reach a pinned enemy's flank
  engage: 3.5             # hexes within which an attacking unit goes for the enemy
  gun_range: 7            # hexes within which a battery in action stays put

bold:
  attack_ratio: 0.9
  hopeless: 0.02
  army_reserve: 0.0
  final_push: 8
  reserve: 0.2
  overwhelming: 1.8
  spent: 0.2
  tired: 750
  assault_odds: 1.1
  charge_odds: 1.3
  counter_odds: 1.5

cautious:
  attack_ratio: 1.5
  hopeless: 0.2
  army_reserve: 0.35
  final_push: 3
  reserve: 0.6
  pressure: 1.0
  detach: 0.6
  overwhelming: 5.0
  spent: 0.4
  tired: 500
  rested: 250
  assault_odds: 2.2
  charge_odds: 2.5
  counter_odds: 3.0
  gun_range: 7
