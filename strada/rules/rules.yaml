# Every number in the rules. A scenario overrides any of them under `rules:`.
# A hex is 100 m and a turn 15 minutes. A factor multiplies a strength; a chance is from 0 to 1.

# What fills a hex. Mixed arms share it in proportion.
stacking: {infantry: 1800, cavalry: 600, guns: 14}

types:
  # allowance: movement points a turn. fire, melee: strength per man; a gun has 20 crew.
  # range: hexes. falloff: fire is divided by 1 + falloff for each hex beyond the first.
  # fire_on_move: factor in a turn that the unit moved. points: score per man lost.
  # power: a man's weight, against a foot soldier's, when commanders size up a force.
  # arm: infantry, cavalry or artillery, which says how it stacks and where it can go.
  # shapes: those that it may take. It deploys in the first.
  # battery: its fire is gunfire, and it fights from afar. charges: it can, in a mounted shape.
  # holds_ground: it takes objectives. target_range: hexes within which it seeks a weak enemy.
  infantry:
    {arm: infantry, shapes: [column, line, square],
     battery: false, charges: false, holds_ground: true, target_range: 2,
     allowance: 10, fire: 3.3, range: 2, falloff: 1.2, fire_on_move: 0.5, melee: 1.0, points: 0.04, power: 1.0}
  light_infantry:
    {arm: infantry, shapes: [column, line, square, skirmish],
     battery: false, charges: false, holds_ground: true, target_range: 2,
     allowance: 11, fire: 3.3, range: 2, falloff: 0.8, fire_on_move: 0.7, melee: 0.9, points: 0.04, power: 1.0}
  cavalry:
    {arm: cavalry, shapes: [mounted],
     battery: false, charges: true, holds_ground: true, target_range: 5,
     allowance: 14, fire: 0.0, range: 0, falloff: 0.0, fire_on_move: 0.0, melee: 1.0, points: 0.08, power: 1.5}
  heavy_cavalry:
    {arm: cavalry, shapes: [mounted],
     battery: false, charges: true, holds_ground: true, target_range: 5,
     allowance: 13, fire: 0.0, range: 0, falloff: 0.0, fire_on_move: 0.0, melee: 1.3, points: 0.1, power: 1.9}
  artillery:
    {arm: artillery, shapes: [unlimbered, limbered],
     battery: true, charges: false, holds_ground: false, target_range: 6,
     allowance: 10, fire: 14.0, range: 10, falloff: 0.7, fire_on_move: 0.0, melee: 0.4, points: 0.15, power: 3.0}
  horse_artillery:
    {arm: artillery, shapes: [unlimbered, limbered],
     battery: true, charges: false, holds_ground: false, target_range: 6,
     allowance: 14, fire: 12.0, range: 8, falloff: 0.7, fire_on_move: 0.5, melee: 0.4, points: 0.15, power: 3.0}

formations:
  # Factors on the unit's own fire; on the musketry and gunfire that it takes; on its assault;
  # on its defence against foot and against horse; and on its pace. change: points to adopt it.
  # purpose: what drill takes it for: march (and assault), fire, square (against horse) or skirmish.
  # gait: the column of the terrain table that it pays. mounted: the enemy meets it as horse.
  # all_round: it has no flank. controls: it has a zone of control. abandoned: lost if driven back.
  line:
    {purpose: fire, gait: line, mounted: false, all_round: false, controls: true, abandoned: false,
     fire: 1.0, musketry: 1.0, gunfire: 1.0, assault: 1.0, defence: 1.0, against_horse: 0.7, pace: 1.0, change: 3}
  column:
    {purpose: march, gait: column, mounted: false, all_round: false, controls: true, abandoned: false,
     fire: 0.2, musketry: 1.1, gunfire: 1.3, assault: 1.25, defence: 1.0, against_horse: 1.0, pace: 1.0, change: 2}
  square:
    {purpose: square, gait: line, mounted: false, all_round: true, controls: true, abandoned: false,
     fire: 0.25, musketry: 1.3, gunfire: 1.8, assault: 0.0, defence: 0.8, against_horse: 6.0, pace: 0.2, change: 3}
  skirmish:
    {purpose: skirmish, gait: column, mounted: false, all_round: true, controls: true, abandoned: false,
     fire: 0.6, musketry: 0.5, gunfire: 0.3, assault: 0.4, defence: 0.5, against_horse: 0.3, pace: 1.0, change: 1}
  mounted:
    {purpose: march, gait: cavalry, mounted: true, all_round: false, controls: true, abandoned: false,
     fire: 0.0, musketry: 1.0, gunfire: 1.0, assault: 1.0, defence: 1.0, against_horse: 1.0, pace: 1.0, change: 0}
  limbered:
    {purpose: march, gait: guns, mounted: false, all_round: false, controls: false, abandoned: false,
     fire: 0.0, musketry: 0.8, gunfire: 0.6, assault: 0.0, defence: 0.5, against_horse: 0.5, pace: 1.0, change: 4}
  unlimbered:
    {purpose: fire, gait: guns, mounted: false, all_round: false, controls: true, abandoned: true,
     fire: 1.0, musketry: 0.4, gunfire: 0.2, assault: 0.0, defence: 1.0, against_horse: 1.0, pace: 0.0, change: 2}

condition:
  quality_step: 0.08      # strength gained or lost for each grade of quality from 3.5
  disordered: 0.67        # factor on strength and on pace
  routed: 0.25            # factor on defence
  exhausted: 0.45         # factor on strength at the most fatigue, in proportion below it
  least_men: 0.15         # a unit below this share of its men breaks up

movement:
  impulses: 5             # all units take turns to spend this many parts of their allowance
  turning: 2              # points to turn by more than one hexside before marching
  crowding: 2             # points of detour that a unit near the enemy takes to avoid stacking
  road_pull: 0.25         # share of a road's saving over clear ground that counts in choosing a route;
                          # at 1 a whole army crowds onto one road
  entry_spread: 4         # hexes from its entry within which a reinforcement may appear

drill:
  # Distances in hexes at which a unit acts by itself, where its order names no formation.
  deploy: 3               # infantry leaves column
  square: 2               # infantry in the open forms square against cavalry
  unlimber: 5             # attacking guns go into action
  unlimber_close: 3       # so do guns in an extreme attack, or on the way to a defence
  keep_away: 3            # a waiting unit comes no nearer
  flee: 6                 # a routed unit runs until this far away
  give_way_odds: 2.5      # a disordered defender steps back from this many times its power

fire:
  least: 5                # men lost per 1,000 of fire value
  most: 25
  frontage: 0.45          # the share of a full hex of infantry that can fire from it
  enfilade: 1.2
  dense: 1.3              # on a hex filled beyond the frontage
  at_assault: 0.6         # the extra volley that meets an assault
  low_ammunition: 0.6

melee:
  attacker_least: 40      # men lost per 1,000 of the opposing strength; who loses fewer wins
  attacker_most: 160
  defender_least: 20
  defender_most: 100
  bloodiness: 0.6         # factor on the men that both sides then really lose
  most_odds: 4            # strength beyond this many times the other's is wasted
  flank: 1.6
  charge: 3.0
  countercharge: 2.4      # steady cavalry that meets a charge from its front
  leader: 1.1
  fair_odds: 1.6          # at which an attack assaults
  counter_odds: 2.2       # at which a defence assaults
  square_penalty: 1       # off morale, to form square in the face of a charge
  last_stand: 0.5         # chance that an extreme defence keeps its hex though beaten
  last_stand_losses: 1.0  # the further losses that this costs, as a factor on the melee's
  trapped_losses: 0.4     # share of its men lost by a beaten unit with no way back

morale:
  # A loss L forces a check with chance L / (L + max(nerve, men x nerve_per_man)).
  # A die above quality and modifiers routs the unit; otherwise it is disordered.
  nerve: 25
  nerve_per_man: 0.1
  base: 1
  leader: 1
  cover: 1                # in a hex of at least `good_cover`
  good_cover: 0.2
  disorder: -1
  medium_fatigue: -1
  high_fatigue: -2
  low_ammunition: -1
  enfilade: -2
  heavy_losses: -1        # when below `heavy_losses_at` of its men
  heavy_losses_at: 0.6
  spent: 0                # taken off when its brigade is spent
  flanks: 0               # in the open: added with a friend on each flank, and taken off with none
  panic: 0.4              # chance that a rout forces a check on each neighbour
  flight: 2               # hexes run at once
  rally: 0.08             # chance a turn, per point of morale, that a routed unit rallies
  rally_range: 3          # hexes from the enemy that this needs
  reform: 0.09            # the same, that a disordered unit re-forms
  resting: 1.6            # factor on both chances for a unit left in peace

fatigue:
  most: 900
  medium: 300
  high: 600
  per_loss_least: 1       # per man lost, in a unit of `typical_men`
  per_loss_most: 3
  typical_men: 600
  per_hex: 2
  per_melee: 30
  extreme_posture: 20     # a turn
  rest: 25                # recovered in a turn without moving, firing or loss
  waiting_rest: 60
  contact: 0              # a turn within `contact_range` of an enemy in sight, less the hex's cover
  contact_range: 0
  per_rout: 0
  per_charge: 0           # for horse that assaults
  blown: 0                # fatigue at which horse cannot charge; 0 for never

will:
  # A unit's will is 1, less these. A formation's is the mean over its men. With 0, nobody is spent.
  losses: 0               # times the share of its men lost
  fatigue: 0              # times its share of the most fatigue
  rout: 0                 # while it is routed
  rear: 0                 # while the nearest enemy is behind it, within `rear_range`
  rear_range: 6
  # An army's will is lessened by these too.
  last_reserve: 0         # when it has no fresh brigade, and in part with fewer than a rearguard
  way_home: 0             # times the enemy seen near its line of retreat, as a share of its power
  fresh: 0.8              # the will above which a formation is fresh
  spent: 0.5              # below which it will not attack
  broken: 0.25            # below which it withdraws, until it is no longer spent
  quits: 0                # below which an army quits the field
  safe_range: 9           # hexes from the enemy at which a broken brigade halts
  stragglers: 0           # share of its men that a broken unit loses in a turn of close pursuit
  rearguard: 0.2          # share of a beaten army that covers its retreat
  rearguard_turns: 3
  pursuit: 6              # turns from an army's quitting to the battle's end
  victory: 0              # share of all the points that the other side then gains

supply:
  running_low: 0.07       # chance per shot to go from full to low, or from low to none
  reach: 5                # hexes from a wagon, by a path free of the enemy
  wagon_loads: 12         # resupplies per wagon
  wagon_allowance: 8
  wagon_distance: 3       # how far behind its formation's leader a wagon keeps
  wagon_points: 10

command:
  # Radius in hexes at leadership 3. Orders beyond it go by courier, and take a turn or more.
  army_radius: 40
  corps_radius: 24
  division_radius: 7
  brigade_radius: 4
  leadership_step: 0.1    # radius gained or lost for each grade from 3
  courier_speed: 12       # hexes a turn
  leader_reach: 1         # hexes within which a brigade's leader lifts morale and melee
  leader_hit: 0.03        # chance, each time a unit in his hex loses men
  leader_replaced: 3      # turns without his bonuses
  leaderless: 0.5         # factor on the radius meanwhile
  men_per_turn: 0         # a formation needs a turn to act on a new order for so many men; 0 for none
  longest_preparation: 2
  # Turns between reviews of the orders given. New orders from above also force one.
  army_review: 3
  corps_review: 2
  division_review: 2
  brigade_review: 1

fog:
  memory: 6               # turns over which a lost contact fades from the staff's picture
  horse_watch: 5          # hexes within which infantry reports cavalry

objectives:
  turns_to_take: 2        # turn-ends running on which unrouted foot or horse must stand there

script:
  general: false          # whether commanders choose among posts and positions, and the script is a general
