# The rules that a format 1 scenario can set, and that a rule set with no `like` must give.
# Whatever is added to the rules later is left out of this list, so that such files stay valid.
stacking:
  keys: [infantry, cavalry, guns]
types:
  rows: [infantry, light_infantry, cavalry, heavy_cavalry, artillery, horse_artillery]
  keys: [allowance, fire, range, falloff, fire_on_move, melee, points, power]
formations:
  rows: [line, column, square, skirmish, mounted, limbered, unlimbered]
  keys: [fire, musketry, gunfire, assault, defence, against_horse, pace, change]
condition:
  keys: [quality_step, disordered, routed, exhausted, least_men]
movement:
  keys: [impulses, turning, crowding, road_pull, entry_spread]
drill:
  keys: [deploy, square, unlimber, unlimber_close, keep_away, flee, give_way_odds]
fire:
  keys: [least, most, frontage, enfilade, dense, at_assault, low_ammunition]
melee:
  keys: [attacker_least, attacker_most, defender_least, defender_most, bloodiness, most_odds, flank,
    charge, countercharge, leader, fair_odds, counter_odds, square_penalty, last_stand,
    last_stand_losses, trapped_losses]
morale:
  keys: [nerve, nerve_per_man, base, leader, cover, good_cover, disorder, medium_fatigue,
    high_fatigue, low_ammunition, enfilade, heavy_losses, heavy_losses_at, panic, flight, rally,
    rally_range, reform, resting]
fatigue:
  keys: [most, medium, high, per_loss_least, per_loss_most, typical_men, per_hex, per_melee,
    extreme_posture, rest, waiting_rest]
supply:
  keys: [running_low, reach, wagon_loads, wagon_allowance, wagon_distance, wagon_points]
command:
  keys: [army_radius, corps_radius, division_radius, brigade_radius, leadership_step, courier_speed,
    leader_reach, leader_hit, leader_replaced, leaderless, army_review, corps_review,
    division_review, brigade_review]
fog:
  keys: [memory, horse_watch]
objectives:
  keys: [turns_to_take]
terrain:
  rows: [clear, forest, village, rough, marsh, farm, earthwork, ford, bridge, water, impassable]
  keys: [line, column, cavalry, guns, cover, height, open]
road:
  keys: [line, column, cavalry, guns]
hexsides:
  rows: [stream, embankment, ford, bridge]
  keys: [line, column, cavalry, guns, cover]
uphill:
  keys: [line, column, cavalry, guns, cover]
sight:
  keys: [radius, eye_height]
