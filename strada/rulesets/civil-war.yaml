# The American Civil War. Rifles reach further, so horse seldom charges home and nobody forms
# square. The numbers are a sketch of the period, not fitted to its records.
format: 1
like: classic

types:
  # Rifled muskets, and the sharpshooters and skirmishers who carry them.
  infantry:       {fire: 6.0, range: 4, falloff: 0.5, shapes: [column, line]}
  light_infantry: {fire: 6.0, range: 5, falloff: 0.4, shapes: [column, line, skirmish]}
  smoothbore_infantry: {like: infantry, fire: 3.3, range: 2, falloff: 1.2}
  # Troopers ride to battle, and hold ground on foot with carbines.
  cavalry:
    {melee: 0.8, power: 1.1, shapes: [mounted, dismounted],
     fire: 3.3, range: 3, falloff: 0.9, fire_on_move: 0.5}
  heavy_cavalry:  {melee: 1.0, power: 1.3}
  # Rifled guns.
  artillery:       {range: 14, falloff: 0.55}
  horse_artillery: {range: 12, falloff: 0.55}
  smoothbore_artillery: {like: artillery, range: 10, falloff: 0.7}

formations:
  line: {against_horse: 1.2}
  dismounted: {like: skirmish, purpose: fire, fire: 0.75, change: 3}   # one in four holds the horses

drill:
  deploy: 10
  unlimber: 7
  unlimber_close: 5
  keep_away: 5

melee:
  charge: 1.6
  countercharge: 1.4

sight:
  radius: 14
