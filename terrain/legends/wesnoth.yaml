# Battle for Wesnoth's terrain codes. A cell such as Hh^Fp is a base, Hh, under an overlay, ^Fp.
# An exact name comes before a pattern, and a longer pattern before a shorter one.
format: 1
metres_per_level: 10
tiles:
  "G*": clear                                # grass
  "R*": {terrain: clear, road: true}
  "D*": clear                                # sand
  "A*": clear                                # snow and ice
  "I*": clear                                # floors
  "U*": clear                                # cave floor
  "Uh*": {terrain: rough, elevation: 1}      # rockbound cave
  "T*": rough                                # mushroom grove
  "H*": {terrain: rough, elevation: 1}       # hills
  "M*": {terrain: rough, elevation: 3}       # mountains
  "Mv": impassable                           # volcano
  "S*": marsh
  "W*": ford                                 # shallow water is waded, as in Wesnoth
  "Wo*": water
  "Wd*": water
  "C*": earthwork                            # castle
  "K*": farm                                 # keep
  "Q*": impassable                           # chasm and lava
  "X*": impassable                           # walls
  "_*": impassable                           # off the map

  "^F*": forest
  "^V*": village
  "^B*": bridge
  "^Br*": road                               # mine rails
  "^X*": impassable
  "^Q*": impassable                          # bluffs and gulches
  "^Qh*": ignore                             # the edge of higher or lower ground
  "^Qhux": impassable                        # ravine
  "^Uf*": rough                              # mushrooms
  "^Tf*": rough
  "^Dr": rough                               # rubble
  "^Dc": rough                               # crater
  "^Do": forest                              # oasis
  "^Wm": farm                                # windmill
  "^Cov": earthwork
  "^Kov": farm
  "^Gvs": ignore                             # farmland
  "^E*": ignore                              # decoration
  "^Eqf": impassable                         # iron fence
  "^I*": ignore                              # light
  "^P*": impassable                          # gates and doors
  "^P*o": ignore                             # the same, standing open
  "^_*": ignore                              # editor's marks
  "^_fme": impassable                        # a false edge of the map
  "^_s": impassable                          # a false shroud
