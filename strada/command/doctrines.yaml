# The temperaments of the scripted commanders. The others list what they change.

scripted:
  # The army
  attack_ratio: 1.2       # strength, per enemy, that gives an even chance to take a place
  defence_ratio: 0.2      # and to keep one
  unseen: 0.75            # the enemy's whole power, until more is seen, as a share of the own
  haste: 0.09             # value lost per turn of marching
  persistence: 0.012      # share of the objectives' points that a change of plan must gain
  spread: 4.0             # hexes at which troops count half towards an objective
  exposure: 0.3           # how much the enemy elsewhere counts against an objective held
  nearness: 0.09          # value of keeping the whole army from marching
  hopeless: 0.08          # chance of success below which a corps stands where it is
  army_reserve: 0.2       # share of the battle after which the reserve goes in regardless
  final_push: 5           # turns from the end at which attacks become extreme
  last_stand: 5           # and defences
  exit_margin: 1.5        # turns allowed for each turn of the march to an exit
  guns_first: 3           # turns by which guns and wagons set out ahead of the rest
  # Corps and divisions
  reserve: 0.35           # share of the battle for which an attack keeps its reserve
  pressure: 0.6           # enemy per friend, around the place, that calls in a defence's reserve
  detach: 1.4             # most enemies, per own man, at a side objective worth going for
  detach_reach: 4.5       # hexes that a division sends a brigade aside; a corps sends twice as far
  guard: 0.38             # other friends, per own man, below which a side objective needs a guard
  abreast: 1.5            # hexes from its post at which an attacking wing closes in
  close_up: 1.0           # enemies near the place, per friend on it, that call in defending wings
  overwhelming: 3.4       # friends per enemy at which an attack becomes extreme
  spent: 0.2              # share of its power below which a weary formation is pulled out
  tired: 850              # fatigue at which a formation is relieved
  rested: 650             # and below which it goes back in
  # Brigades
  assault_odds: 4.0       # at which attacking foot leaves its task to storm a weak enemy
  counter_odds: 4.0       # the same, for defending foot
  charge_odds: 1.7        # at which horse charges
  support: 4.5            # hexes within which a defending unit joins its brigade's fight
  stand: 1.5              # and within which it stands where it is
  regroup: 2.0            # hexes beyond which a disordered attacker halts to re-form
  flank: 3.0              # hexes that a unit goes to reach a pinned enemy's flank
  engage: 2.5             # hexes within which an attacking unit goes for the enemy
  gun_range: 7            # hexes within which a battery in action stays put
  settled: 99             # hexes from the enemy within which a defender no longer shifts by one
  disengage: 0            # whether a defending unit far from its place breaks contact to go there
  # All echelons
  reserves: 1             # whether anyone is held back
  terrain: 1              # whether places come from the terrain analysis, or are drawn at random
  # What changes, and what is added, under rules whose script is a general.
  general:
    unseen: 1.2
    gun_range: 9.6
    disengage: 1
    settled: 2
    assault_odds: 5.1
    counter_odds: 8.0
    charge_odds: 2.4
    support: 1.5
    stand: 1
    regroup: 1.03
    flank: 3.8
    engage: 2.6
    # The army
    attacking_corps: 0.33 # share of the corps that attack at once, while the others pin
    prepare: 0.14         # share of the battle that the guns get, before a defended place is attacked
    approach: 10          # hexes from its objective beyond which a corps goes by a covered avenue
    hidden: 0.17          # enemies assumed at any objective, as a share of the corps' own power
    on_the_way: 0.35      # how much the enemy before an objective counts against it
    beyond: 0.12          # factor on the value of an objective that lies beyond another
    respect_ground: 6.4   # how far the merit of the enemy's position lowers the odds
    march_cost: 0.11      # value lost for each turn of marching
    sector: 12.1          # hexes aside from a corps at which an objective is worth half as much to it
    perseverance: 1.5     # value added to an attack that is under way
    massing: 0.16         # value added to an objective beside the main effort
    same_place: 0.16      # factor on the value of the main effort's own objective
    exploit: 1.76         # odds at which any corps attacks
    commit: 0.8           # will of the main effort at which the reserve goes in
    follow: 16.2          # hexes from the enemy beyond which the reserve moves up
    all_in: 19.0          # turns from the end at which every corps attacks
    corps_worn: 0.7       # will below which a corps only holds, and is relieved
    call_off: 0.0         # margin of will, above quitting, at which an army stops attacking
    counterstroke: 1.47   # own power, per enemy, at which a defender goes over to the attack
    crisis: 0.63          # enemies per friend, around an objective, that call in the reserve
    vital: 0.2            # share of the points below which an objective must be pressed harder
    lost_crisis: 0.93     # and around one that has been lost
    # Corps and divisions
    corps_line: 0.77      # share of its subordinates that an attacking corps puts in the line
    division_line: 0.62   # and an attacking division
    last_effort: 7.6      # turns from the end at which either puts them all in
    defending_line: 0.75  # and either, when it takes up a new position
    second_line: 2.8      # hexes behind another at which a formation is its reserve
    covered: 0.52         # if it is no more than this many frontages aside
    spare_horse: 0.94     # will by which horse must be fresher than foot to go in before it
    relieve: 0.53         # will at which a formation in the line is relieved
    fit: 0.69             # will that a formation needs to go in again
    outnumbered: 2.2      # enemies per friend at which a part of the line is reinforced
    retake: 2.1           # friends per enemy at which a lost objective is counter-attacked
    garrison: 0.41        # enemies near an empty objective, per own man, that call for a garrison
    idle: 12.7            # hexes from any enemy at which a part of the line may be taken out of it
    quiet: 8              # and at which one of two at the same post goes back into reserve

no-reserves: {reserves: 0, army_reserve: 0.0, reserve: 0.0, pressure: 0.0}

no-terrain: {terrain: 0}

bold:
  attack_ratio: 0.9
  hopeless: 0.02
  army_reserve: 0.0
  final_push: 8
  reserve: 0.15
  detach: 2.0
  overwhelming: 2.0
  assault_odds: 2.0
  counter_odds: 2.2
  charge_odds: 1.3
  engage: 3.5
  general: {attacking_corps: 0.7, prepare: 0.0, commit: 0.95, corps_worn: 0.55, counterstroke: 1.1,
            division_line: 0.8, retake: 1.0}

cautious:
  attack_ratio: 1.5
  defence_ratio: 0.35
  hopeless: 0.15
  army_reserve: 0.35
  final_push: 3
  reserve: 0.55
  pressure: 0.9
  detach: 0.8
  guard: 0.6
  overwhelming: 5.0
  spent: 0.35
  tired: 700
  rested: 450
  charge_odds: 2.5
  general: {prepare: 0.3, commit: 0.65, all_in: 10, counterstroke: 2.0, corps_line: 0.5,
            division_line: 0.5, relieve: 0.65, fit: 0.75, charge_odds: 3.0, call_off: 0.05}
