# Guesses for Tiled maps, from what tiles and layers are called.
format: 1
layers:
  road: road
  roads: road
  stream: stream
  streams: stream
  elevation: heights
  height: heights
  heights: heights
# A word in a tile's class, picture, text properties or one-tile tileset. Earlier lines win, so
# "river bridge" is a bridge and "grass with trees" a forest. A plural counts as its singular.
words:
  bridge pontoon: bridge
  ford shallow: ford
  road path track trail highway street lane: road
  stream brook creek: stream
  earthwork redoubt trench fort bunker: earthwork
  farm castle fortress tower chateau abbey: farm
  village town city house building hamlet urban church: village
  marsh swamp bog fen wetland mud: marsh
  forest wood woodland tree jungle orchard pine: forest
  mountain: {terrain: rough, elevation: 4}
  hill: {terrain: clear, elevation: 2}
  water sea ocean lake pond river boat: water
  impassable cliff wall lava chasm void blocked: impassable
  rough rock rocky scrub bush rubble ruin cave dune: rough
  clear grass grassland plain field farmland meadow open land: clear
  dirt sand beach desert snow steppe tundra: clear
  empty blank none nothing transparent filler: ignore
