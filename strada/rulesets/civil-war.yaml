# The American Civil War. Rifles reach further, so horse seldom charges home and nobody forms
# square. The numbers are a sketch of the period, not fitted to its records.
format: 1
like: napoleonic

types:
  # Rifled muskets, and the sharpshooters and skirmishers who carry them. They have over twice the
  # fire of smoothbores, and cannot be loaded on the march.
  infantry:       {fire: 12.5, range: 4, falloff: 0.4, fire_on_move: 0.25, shapes: [column, line]}
  light_infantry: {fire: 12.5, range: 5, falloff: 0.3, shapes: [column, line, skirmish]}
  smoothbore_infantry: {like: infantry, fire: 5.5, range: 2, falloff: 1.2}
  # Troopers ride to battle, and hold ground on foot with carbines.
  cavalry:
    {melee: 0.8, power: 1.1, shapes: [mounted, dismounted],
     fire: 9, range: 3, falloff: 0.7, fire_on_move: 0.5}
  heavy_cavalry:  {melee: 1.0, power: 1.3}
  # Rifled guns.
  artillery:       {range: 14, falloff: 0.55}
  horse_artillery: {range: 12, falloff: 0.55}
  # The 12-pounder does not carry as far, but its canister is heavier.
  smoothbore_artillery: {like: artillery, fire: 18, range: 10, falloff: 0.9}

formations:
  column: {assault: 1.0, musketry: 1.4}   # a deep mass is only a better target
  line: {against_horse: 1.2}
  dismounted: {like: skirmish, purpose: fire, fire: 0.75, change: 3}   # one in four holds the horses

hexsides:
  wall: {cover: 0.6, fire_cover: 0.75}   # men kneel behind it, and pile rails and earth on top

# Troops under rifle fire lie down and dig in, so a battle is little bloodier than Napoleon's.
fire: {least: 2, most: 10}

drill:
  deploy: 10
  unlimber: 7
  unlimber_close: 5

uphill:
  cover: 0.25   # rifles reach a crest from well beyond its slope

melee:
  charge: 1.6
  countercharge: 1.4

sight:
  radius: 14
