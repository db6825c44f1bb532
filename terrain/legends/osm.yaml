# OpenStreetMap's tags. What is not listed is left out, such as motorways, railways and tracks.
# Where two places want one hex or one name, the earlier line has it.
format: 1
metres_per_level: 0                  # chosen to suit the relief
tags:
  place=city: village
  place=town: village
  place=village: village
  natural=peak: name
  natural=hill: name
  natural=volcano: name
  place=hamlet: village
  historic=castle: farm
  historic=manor: farm
  historic=monastery: farm
  historic=fort: earthwork
  place=isolated_dwelling: farm
  place=farm: farm
  natural=saddle: name
  natural=ridge: name

  landuse=residential: village
  landuse=retail: village
  building=*: village                # where several stand in one hex
  building=no: ignore
  landuse=farmyard: farm

  landuse=forest: forest
  natural=wood: forest
  landuse=orchard: rough
  landuse=vineyard: rough
  landuse=quarry: rough
  natural=scrub: rough
  natural=heath: rough
  natural=scree: rough
  natural=bare_rock: rough
  natural=glacier: impassable
  natural=wetland: marsh
  natural=marsh: marsh
  natural=mud: marsh
  landuse=farmland: clear            # these make clearings in a larger wood
  landuse=meadow: clear

  natural=coastline: water           # the sea, which lies on its right
  natural=water: water
  landuse=reservoir: water
  waterway=riverbank: water
  waterway=river: river
  waterway=canal: river
  waterway=stream: stream
  ford=yes: ford
  highway=ford: ford
  natural=cliff: embankment

  highway=trunk: road
  highway=primary: road
  highway=secondary: road
  highway=tertiary: road
  highway=unclassified: road
  highway=road: road
