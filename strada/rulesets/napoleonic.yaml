# The wars of 1792 to 1815: the rules of a format 2 scenario that names no others.
# Troops tire long before they are destroyed, and a battle ends when one army's will gives way.
format: 1
like: classic

script: {general: true}

will:
  losses: 1.3
  fatigue: 0.6
  rout: 0.3
  rear: 0.15
  last_reserve: 0.05
  way_home: 0.5
  quits: 0.57
  stragglers: 0.04
  victory: 0.5

fatigue:
  contact: 50
  attacking: 15
  contact_range: 4
  per_rout: 100
  per_charge: 200
  blown: 400
  per_hex: 1
  rest: 6
  waiting_rest: 12

types:
  artillery: {falloff: 0.4}
  horse_artillery: {falloff: 0.4}

fire: {least: 4, most: 16, at_assault: 1.0, enfilade: 1.5, dense: 1.5}
melee: {bloodiness: 0.5, frontage: 0.45, flank: 2.0, trapped_losses: 0.25}
morale: {spent: 1, flanks: 1}
uphill: {cover: 0.45}
drill: {keep_away: 6}
command: {men_per_turn: 7000}
